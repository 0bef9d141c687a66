var e=`- A-4aFb B+2bf C+6af D-2bEd E-10bAa F-2eEf
Bb B+2bdf D-2dBf E-6dBe F-8cDf
BbBb A+0fCb B+0aBf D-2dAa F+2ac
BbBbFa A-2bFe C+2cef D-6bDa E-4cFe
BbBbFaCc A-4bEf B+2fae C+0bDe D-2cEe E-2cBe F+0aBe
BbBbFaCcBa A+0dCe D+2c F-2aBc
BbBbFaCcBe A+4a C+4a E+0cDf F+0cDe
BbBbFaCe A+2cf B+0cCc D+2cfb E-2bCa F-4aDc
BbBbFaCeAf A+0dFe D+4a F+2b
BbBbFaCeAfFb A+0cEf B+2c D-2cCe
BbBbFaCeDc B+4a C+4a D+0cAd F+2b
BbBbFaCeDf B+4a C+2b E-2aAe
BbBbFaCeDb B+2a C+2a D+2f F+0cEe
BbBbFaCeDbBa C+0cBf D+2a F+2a
BbBbFaCeDbBaDa A+2e B+2a C+0dDd E+0fEd F+2b
BbBbFaCeDbCa B-2dAf D+2b F+0eBf
BbBbFaCeDbCaDb A+2a B+0eFb E+2a F+0aCd
BbBbFaCf A+2abc B-2cCb D+2df E-2eDe F-2cEf
BbBbFaCfAa B+0eDc D+2b E+0bCe
BbBbFaCfAaDb A+0bCc B+2b C-8fDe E-2aFc F-2cFf
BbBbFaCfAb A+0cBb B+4b C+0dBf D+0dEd E+0cFe
BbBbFaCfAbBb A+6b B+0bEc C+4b E-4bAc F+4b
BbBbFaCfAbBbCb A+4a D+2a E+4a
BbBbFaCfAc B+4f C+0dDd D+2c E+2a
BbBbFaCfAcBf A+4c C+4e E+2a
BbBbFaCfAcBfAc A+4a E+6b
BbBbFaCfAcBfEa A+4b B-2cCb C+0cFc F+0cDd
BbBbFaCfAcDc A+2b B+2b C+2b E+4b
BbBbFaCfDd A+4c B+4a E+2b
BbBbFaCfDdAc C+0aCb D+2a E+4a F+0aFf
BbBbFaCfDf A-2eAb B+2a C+2a D+2d E+2d F+0dEc
BbBbFaCfDfBa A-6dAf B-4dBf C+2e E+0bDe
BbBbFaCfDfCa A+4a B+2e C-2eEb E+2e
BbBbFaCfDfDd A+2c C-4fCd D-2dEf E+2b F+0eCf
BbBbFaCfDfEd B+0bFe C+4f D+0eBd E+2b
BbBbFc A-4aEb B-6dFd D+4dbf E-4bAc
BbBbFcDd A-6dEc B+0eEe C+4ead D-4dDb E+0eDd F-4aDa
BbBbFcDdCa B+2a C+4a D+2b E+0bDb
BbBbFcDdCd A+4a B+4a C+0aFb E+2c F+2d
BbBbFcDb B+6abd C+2ebc D-4dCa E+0dAa F-8eFe
BbBbFcDbCe B+2a C+4a D+2a F-2bBa
BbBbFcDbCb A+0aEc B+2c E+0cFf
BbBbFcDbCbBc A+0aEb B+0cAa D+2c E-2bFf
BbBbFcDbCc B+4b E+4a
BbBbFcDbCcBb A+4c B-4aEe D+4b E+4b
BbBbFcDf A+2bd B+0aFf C-2dFb E+4ace F-4aCe
BbBbFcDfAb A+4a B+2c C-6cDf D+2a E+0cEc F-2aCf
BbBbFcDfAd B+0dEa C-2dFf D-6bFd E+2a F+0aCa
BbBbFcDfAdEa A+2e B+2a C-2dDe D+2a E-2eFf F+0dDc
BbBd A+2ca B+2ae F-2aAe
BbBdAc B+4aed F-4aDf
BbBdAcBa B+0aFb D+6be E+6acf F+2be
BbBdAcBe C+0dEd D-2cFc E+4a F+0cCe
BbBdAcBd A+2f C+0bCa D+0bEe E+0aFf F+4a
BbBdAcBdAf A+0cCa B+0bFd C+0eFa D+2a E-2cEf F-2fEd
BbBdAcBdAfDa A+2a C-2aDb D+4a F-2eCf
BbBdAcBdFa B+4d C+2a D+2b F+2c
BbBdAcBdFaBd A+4a C+0bCf D+2b E+4c F+2a
BbBdAa B+0dFf D-2eEf E+2bd F+0bFd
BbBdAaEb A+2ced C-6aDa D-2fEb F+0aBd
BbBdAaEbAc A+0cFb B+2e C+2a D+0eFc E+0cDa F+0fFb
BbBdAaEbAe A+4a C+0bFf E+0fEc F+0aDd
BbBdAaEbAd A+4b C-2aEe D+2b E+0bFf
BbBdAaEbAdDb C+2a D+0fFf F+0dFe
BbBdAaEd B+0aBe C+2bae D+2cab F-4eDf
BbBdAaEdCb A+0bFf C+4e D+4f E-4aEc
BbBdAaEdCbCe A+4c B+0bFf C+0dEf D-2dFf E-2dCc F+2a
BbBdAaEdCa A+2e B+0cFd C-2eBa E+2c F+2d
BbBdAaEdCaAe C+4a D+2a F+0eDa
BbBdAaEdCaEc A-10dCe B+2c C-6dFe E-8dFe F-6dCe
BbBdAaEdCaFd A+0aDe B+2b E-2eFc
BbBdAaEdCe A+2b B+0cFa C-4dEb D+2f E+2f F-4aCd
BbBdAaEdCeAb B+2c C+2c D+2c E-2cDc
BbBdAaEdCeAbCc A+4f B+4a C+0dBf D+0aBc F+4c
BbBdAaEdCeAbCcAf A+6b B+0bFc C+0dDa E+0cFe
BbBdAaEdCeAbCcBa A+6a B+4a C+0eAb D-2bFd E+2d
BbBdAaEdCeAbDc A+2a B-4bCf C-4bCa E+0aCe F+0bDb
BbBdAaEdCeDf A-4aDd D+2b E+0aFd F-2bEf
BbBdAaEdCeDfDb A+2a B+0cFf C-2cCf D+0fFc E-2cFb F-2bCe
BbBdAaEdCeEf C+2c D-2cCd E-2cFd F+2b
BbBdAaEdDc B+2a E+2b
BbBdAaEdDcBa B+2a D-2dBf E+0eEf F+0cEe
BbBdAaEdDcEb A+2b B-2bFf C+2f F+0fBc
BbBdAaEdDa A+2b B-2cFc C+2d D+0aFf E+2f
BbBdAaEdDaAb B+0bDf D-4aFe E+2e F+0fAa
BbBdAaEdDaCd A-6cEe B+2b C-4dEf D-6dFf
BbBdAaEdDaCdBb A+0fFe C+2b D+0cFc E-2cCd F+0cEb
BbBdAaEdDaEf C-8eAd D+0bEe E+2a F-2dBc
BbBdAaEdDb A+4e B-2aEf C+2e D+2d F+0dBe
BbBdAaEdDbAe A+4a B+2a C+4a D+2b
BbBdAaEdDbAeCa A+6a B+6b C-6dFe E+4e F-4dEf
BbBdAaEdDbCe A+2a B-2dCb C-6dFf E-10bFd F-6bEf
BbBdAaEdDbDd B+0dFb C+2e E+0fCe F-2eBd
BbBdBa A+0eFf B+0dEc D+2cea E+0dFf
BbBdBaDe A+0cEe B+2bdf C+0cFe D-4cFe E-4dFd F-2dDf
BbBdBaDeBd A+0bFb C-2aFb D-2bAf E+2c F+0fEd
BbBdBaDeBf A+2b B-6aFa C+4a D+2b E-2eDa F+0cEa
BbBdBaDeBfAb A-2cFe B-2cFe C-2bFd D+2a F+0fEe
BbBdBaDeBfCa B+4e C+4d D+4a E+0cEe F-2aCe
BbBdBaDeBfDb B-2cEa C+4a D+4a E+2b F+0cFd
BbBdBaDa B+4cfb C+4bea D+4aec E+4aed F+2abd
BbBdBaDaBc A+0cFe B+4e C+4e D+6a E+6c F+0dDa
BbBdBaDaBf A+6d C+4d D+6d E+2a F+4d
BbBdBaDaBb A+4d B-2bEd C+0bAf D+6b E+4b F+4b
BbBdBaDaBbAd A+4b B+4b C+4d E-2aEd F+2b
BbBdBaDaCa A+4b B+4f D+4a F+4a
BbBdBaDaCaBf A+4a B+6a C-2fDe D+4b F+4b
BbBdBaDaCaFa A+4d B+0aEd C+0aCd D+0bFd
BbBdBaDaDc A+4b B+2b D+6b E+2e
BbBdBaDaDcAb A+4c C+6d E+0bFb F+2a
BbBdBaDaDcEe A+4c B+2c C+2b D+4b F+0cDd
BbBdBaDaEd B+4a D+4a E+2a
BbBdBe C+0aAe D+2a F-2aCf
BbBdBeDa B+2bde D+2abf E+0aBa F+0aBb
BbBdBeDaBe A+2e C+4c E+2a
BbBdBeDaBeAe A+2a B+0fDa C+2a E+2a
BbBdBeDaBeCc A-2aBb B+2b D+4a E+4a F+2a
BbBdBeDaDf A+2c B+0bEe C+0eFf D+4a E+0aAd F+0eEd
BbBf A+2ce C+0dDa D+0dFa E-2eDa F-4eEc
BbBfAc A+0fCa B-4bBa C+0aDd D+2bec E-2cDb F+2cdb
BbBfAcDb A-2fFa C+4bd D+2cd E+2abd F+2cd
BbBfAcDe B+2a D+4bcd E-8aFb
BbBfAcDeBa A+2a B+0fFb C+0bFf D-4bFf F+2e
BbBfAcDc A-2aDb B-10aDe C+0eDd E+0aAf F+2be
BbBfAcDcFb A+0cEd B-2bEe D-6fEc E+2c
BbBfAcDcFbEc B+0cFa C-2dDa E+4d
BbBfAcDcFe A-4aCf B+2c D-8aAb E-2bBf F-6aDd
BbBfAcDcFeBc A+2b D+2d E+4b F+0eEe
BbBfAcDcFeBcAb A+2a B+2a D+2d
BbBfAcDcFeBcDd A-2fAb E+4a F+0eCb
BbBfAcDcFeBcDdEa A+0aEe B+2b D+4e E-4eDb F-2eBf
BbBfAcDcFeBcEb A+2b B+4a C-2aFe F+0cEb
BbBfAcFc B-4aAa C+0eFf D-4dEd E+2c
BbBfAcFcEc B-2aAe D+2b F+0aDa
BbBfAcFd A+4be B+0fBf D-2bFf E-4dAf
BbBfAcFdAb A+4c B+2b C+0cCf D-2cCf E+4d F+4d
BbBfAcFdAbEd A+2e B-2cEe D+4b F+0cCd
BbBfAcFdAbEdAe A+4a C+2b D-2eDe E+2b F+4b
BbBfAcFdAe A+4e C+2c D+6e E+2a F+6b
BbBfAcFdAeAe B+6b C+4d E+6c F+6c
BbBfAcFdAeAeBb C+6b E+4b F+4d
BbBfAcFdAeAeBbFd A+6b B-2aCd C+2a D+4c E+6a F+2b
BbBfAcFdAeAeCd D-6bFf E+4b F+4b
BbBfAcFdAeCc B+0aFa C-2eFe D-2eFd E+2a F+2d
BbBfAcFdAeCcEa A+2d B+2c C+2b D+2d E+0bBc F-2eDe
BbBfAcFdAeCcFd A+0fFc B+0aBf C+2b D+0aAe
BbBfAcFdAeDe B+6b C+6d D+4a E+2e
BbBfAcFdAeEa B+0dFe C+2d E+2b
BbBfAcFdAeEaCd A+0aEc C+2e D-2eEf E+2a F+2b
BbBfAcFdAeEaEb A+4e B-2fEd C+0fEb F+2a
BbBfAcFdAeEaEbFa A+2b B+0fEb C+2f
BbBfAcFdAeFb B+6d C+4b D+4c F+0cFe
BbBfAcFdAeFbBd A+6e B+6e C+4b E+8b
BbBfAcFdAeFbCb A+6c D+0fDe F+0bFd
BbBfAcFb A+2ecb B+2abe D-8fCc
BbBfAcFbAe A+0cFf B+0cDd C+2a E+0eDf F+4e
BbBfAcFbAeCa B+2a D+2a E+2a F-2cAb
BbBfAcFbAc A+2a B-10fBb C-2eDb D-4eDe E+4d F-2fDf
BbBfAcFbAcAa A+2a B+2d C+2b D-2aAb E+0fEd
BbBfAcFbAcEd A+2e C+2e D+4a E+0cDe F+2c
BbBfAcFbAcEdCe A+2a C+0cFf D+2c E+2c F-2aEe
BbBfAcFbAb A+2a B+2e C-2bFd D-6eDf E+0cDe F-4fDc
BbBfAcFbAbAa A+2a B-2bEf C-2cEe D-2aFa E-2cAb
BbBfAcFbAbBe A+2c C+2c D+2d E+2a
BbBfAcFbAbBeAc C+2c E+4a F-2bEe
BbBfAcFbAbBeCc A-2aCe B+2a D-4fDe F+2c
BbBfAcFbAbBeDd A-10eAd B+2d D+4b E-4dFe
BbBfAcFbAbBeEa A+0eDf B+2a C+0fDf D+0dDf E+0eBf
BbBfAcFbBa A+4e B-2fCb C-2aFb D-2bCe E-4dBf F+0cAf
BbBfAcFbBaAe C+2d D+4c F+4a
BbBfAcFbBb A+2a B+0aEc C+0eFa D+0bAf E+4e F+0fCa
BbBfAcFbBbAa A+0eEb B-2fFe C+4a E+0eBd
BbBfAcFbBbEe A+2a C+4b D+4f F-4cEa
BbBfAcFbBe B+0aFb D+2a E-4dCe F+2a
BbBfAcFbBeDa A-6eFc C+4a D-4fDe E+0eDe
BbBfAcFbBeFa A+2b C+0aDd D-2aCd E-2fDe F+0fBc
BbBfAe A+4ad B-2eEd C+0dBd E-2eAd
BbBfAeAa A+6dce C+2c D+4df E+2e
BbBfAeAaAd A+4a B-6cEe C+4a D+8a E+0cFe
BbBfAeAaAc A+4a B-2cEd C+2c D+6a F+6d
BbBfAeAaAcFd A+6a C+2a D+4c E+0cAf
BbBfAeAaAe B+6d C+6a E+6f F+4d
BbBfAeAaAeBd A+4a B+2c D+6e E+6a F+6a
BbBfAeAaAeBdDe A+6a C+6a D+4a F+4b
BbBfAeAaAeCa A+8b B+6f D+4b F+6d
BbBfAeAaAeCaFd A+6c B+6f C+0aDc D+4d
BbBfAeAaAeEf A+8a B+4e C+6a F-2cEe
BbBfAeAaAeEfAa C+6c D+8d F-6eAc
BbBfAeAaAeEfBe D+0cEe E-2aBf F+6d
BbBfAeAaAeEfCa A+0aDd D+6b F+0aDf
BbBfAeAaCc B+2a F+2e
BbBfAeAaCcFe B+2c
BbBfAeAaDd A+4a B-6cFf C+2a D-4fAe F+4c
BbBfAeAaDf A+0dDf B+4c C+6e D+6a E-2dDe F+6a
BbBfAeAaDfBc A+4a C+4c E+4a F+4b
BbBfAeAaDfBcEa A+4a C+4b E+4a F+4a
BbBfAeAaDfBcEaAa B+2e C+4d D+2d
BbBfAeAaDfDa A+0dDe B+4d C+6b F+6b
BbBfAeAaDfDaCb B+2e C+4e D+8a E+8a
BbBfAeAaDfFa A-2dEb B+4c C+0cDf D+6d
BbBfAeAaEe C-12bFf D+0dEf F+2c
BbBfAeAd A+4ae B+4ed C+4ad D+4dab E+4dca F+4edc
BbBfAeAdAa D+2a F+4a
BbBfAeAdAe B+6a D+0aCe E+4a F+4b
BbBfAeAdBe B+6a D+2a E+4a F+4a
BbBfAeAdBeDa A+0cFa B+2a C+2a D+0cEc F-2bEa
BbBfAeAdBd B+4a D-4aEe E+4a F+2c
BbBfAeAdBdBa A+4d B+6c C+4b E+2c F+0eAf
BbBfAeAdBdEa A+6b C+4a D-4eBd E+4c
BbBfAeAdCa A+6a C+0cDf D+2d F+6a
BbBfAeAdCd A+2a C+4a D+0aBe F+4a
BbBfAeAdDd A+0aFb C+2a D+2a F+4a
BbBfAeAdDdFa A-2eDd C+4a E-2eCd
BbBfAeAdDa A+6a C+4b D+2c F+2c
BbBfAeAdDaCb A+4a B+0aEe C+2a F+4b
BbBfAeAdDaFc A-8bDa E+0bFb F+2d
BbBfAeAdDb A+6c B+6f C+4d D+2a E+2a F+2a
BbBfAeAdDbAc B+2a C+6b E+0dDc F-2fCe
BbBfAeAdDbAcBa A+2d B+2c C+0fEe D+2e F+2d
BbBfAeAdDbAcBaAd A+2c E+0fFc F+0fDd
BbBfAeAdDbAcBaBc B+0bCa D+2a
BbBfAeAdDbAcBaDe A+0cFe B+4b C+2a D+0aEe
BbBfAeAdDbAcBaFd A-2dEf B+0cAf C+4f D-2bEe
BbBfAeAdDbAcCb B-4cEd E+8a
BbBfAeAdDbCd D+4c E+4c
BbBfAeAdDbCdDc A+2b B+2d C+4b D+4e E+0cEf
BbBfAeAdDbCdDcDe B+2a D+4b E-2cFd F+2b
BbBfAeAdDbCdEc A+0eCf B+0dFc C+2a D+2d E+4b
BbBfAeAdDbEa A+4d B+4f C+2e E-2bEf F+0bEe
BbBfAeAdDbFa B-4aFc C+0eDe E+0eFd F+2d
BbBfAeAdEd A+4e C+2b D+2b E+6c
BbBfAeAdEdAe A+4a D+6a E+4a F+6a
BbBfAeAdEc A+4e C+2c D-6bFd E+6d
BbBfAeAdEcAe A+2b D+6a E+6a F+6a
BbBfAeAdEcCc B+2a D-4aDb F+2b
BbBfAeAdEcCcFb A+2c B+0dDe C+0bEf D-2dDf F+0dAc
BbBfAeAdEa A+4d B+2b D+4a E+2c F+4d
BbBfAeAdEaAd B+2b C+2a D+4e F+6a
BbBfAeAdEaAdFa B+6c D+2b
BbBfAeAdEaDa A+4a B+4c C+0dEf D-2aEc
BbBfAeAdEaFd A+4a B+2b C+0bFf D+2a E+4c F+0aCe
BbBfAeAdEaFdAa B+6a C-2cBf D+4a E+0aDa F+4b
BbBfAeAdEaFdAaFb A+4a C+6a E+2b F+2c
BbBfAeAdEaFdEc A+4a E+0bAa F-2eCb
BbBfAeAdEaFdEcAa B+2e D+4e E+2d F-2bFa
BbBfAeAdFe A+4b B+6a C+2b E+2e
BbBfAeAdFd A+4b B+2a C+0aEf D-2bFb
BbBfAeAdFdBa A+0aAf B+2d C+0eEe E+2c F-2dEf
BbBfAeAdFdBaBd A+0cEf B+2a E+0cDe
BbBfAeAdFc A+6a B+0dEe C+2a D+4f
BbBfAeAdFcCa A+2a D+2c E+2c F+2d
BbBfAeAdFcCaAa A+2a B+0eFe D+2a F+2b
BbBfAeAdFcDf A+4a C+0bBa D+2d
Bf A+0eDc B-12bBe C+4eaf E-4aFc
BfCe A+4cb B+2cb C-12bCe D-12bDf E+0cEf F-14fDe
BfCeAc B-2aBf E+6a F-12aBf
BfCeAcEa B+6fcb E+2a F+6fab
BfCeAcEaBf A+6a C+6c D+8a F+2c
BfCeAcEaBc A+8b C+4b D+6f E+6c F+6c
BfCeAcEaBcDf A+6b C+6a D+4a
BfCeAcEaBb A+4b B+4a D+2b E+6e F+4a
BfCeAcEaBbDb B-2eBf C-2eBf F+2a
BfCeAcEaBbFa A+4a C+4d E+2f F+4a
BfCeAcEaBbFaFa A+4d B+4e C+6f E+2f
BfCeAcEaEa A+2a B+2e
BfCeAcEaEaAa A+0aAa B+2f C+0cFd D+2e
BfCeAcEaEaBe B-2aCd C-2aDb D+0dEc E+2a F+0aBc
BfCeAcEaEaBeEa B+0bCb C+2b D+0eDc F+0eBb
BfCeAcEaFf A+6a B+8c D+8a F+6c
BfCeAcEaFfAa A+4f B+6e C+6b D+6d E+4d F+2a
BfCeAcEaFfAaDd A+8f B+4c C+4a E+6b
BfCeAcEaFfAaEd A+4c D+2a E+2c F+2a
BfCeAcEaFfBc A+8d B+6b C+6e D+8c E+6a F+4c
BfCeAcEaFfBcAd A+10c C+8c D+8f E+8a F+6b
BfCeAcEaFfBcAdDf A+8a D-2dFa F+6a
BfCeAcEaFfBcBb C+2a E+6a F+8b
BfCeAcEaFfBcCe B+0aCe D+4c F+8b
BfCeAcEaFfBcDc A+10a B+8a D+8e F+8b
BfCeAcEaFfBcFc A+2f C+4a D+4f E+4e F-2fBc
BfCeAcEaFa A+6b B-2cCf C+6d D+6a E+4f F-2eAf
BfCeAcEaFaAb A+8c C+8c D+4a F+2c
BfCeAcEaFaAbCc A-2fFd D+8a E+4b F-2bEf
BfCeAcEaFaAbCcEb A+2a B+4a D+4e
BfCeAcEaFaAbDa A+2b B+4b D+6d E+0dDf
BfCeAcEaFaAbFc A-10bBc D+2c
BfCeAcEaFaCd A+4b D+6c E+6b
BfCeAcEaFaDa A+4a C+6a D+0bCd F+4e
BfCeAcEaFaDaFe A+4a B+6c C+4d D+0dBd E+4f
BfCeAcEaFaDaFeAa B-2fEb D+6c F+2e
BfCeAcEaFaDaFeBc A+0eBf B-2eBc C+6b D+4a E+0eCf F+6a
BfCeAcEaFb A+8c B+8c C+4f D+6d F+8c
BfCeAcEaFbAc A+2c C+6e E+8b
BfCeAcEaFbAcAc A+2c B+2a C+2a D+2e E+0dEe F-2dEd
BfCeAcEaFbCf A+4a B+4b D+4c E+2a F+4a
BfCeAcEaFbCfAa A+2b B+6c C+2b F+0eFf
BfCeAcEaFbCfBb A+2d C+0fDf E+2d F+4a
BfCeAcEaFbCfBbAd A+2b D+4c F+0fEb
BfCeAcEaFbCfBbFa A+0fAe B+0fAe C+2c D+4f E+0cFd
BfCeAcEaFbCfFa B+2d C+4a F+4a
BfCeAcEaFbCfFaBd A+0aDc C+2a D-8aFc E+0fCd F+0eEb
BfCeAcEaFbCfFaBdCa A+0dDa D+0bCc E+2c F+2a
BfCeAcEaFbCfFaCa B+6b D+4e F+2c
BfCeAcEaFbDd A+6b D+2c E+6a F+4b
BfCeAcEaFbDdDc A+0fEf F+2a
BfCeAcEaFbDdEa A+0fDe B+6c D+0dCe F+2a
BfCeAcEaFbFc A+2a B+6a D+4b E+8d
BfCeAb B-6bEa C-14fCc D+0eAc E+6b
BfCeAbEb B+6afe C+2afb D+2dc
BfCeAbEbBa A+0aFf B-2aFb C+8e D+0fFe E+2d F-2bFf
BfCeAbEbBaEd A-2cFa B-6eEf C+2f F+0fDe
BfCeAbEbBf A-6dFe C+8c D+2a E-4aDb F+0eFc
BfCeAbEbBfCc A+8a D+10a F+6b
BfCeAbEbBfDa B-6bDe D+2c F-4aDf
BfCeAbEbBe A-8dEc C+8a D+4a E-2cEd F+2d
BfCeAbEbBeCa B+8e D+10a E+6a F+4a
BfCeAbEbBeCaEa A+6b C+6c F+4b
BfCeAbEbBeCaFa A+6e B+2b C+4c D+6c F+2c
BfCeAbEbBeCaFaAe A+4a B+2b C+6b D+4d F+6b
BfCeAbEbBeDa B-4cFd C+4c D+2c F-4aBd
BfCeAbEbBeFd A+0eBd B-4fAd D+4b E+2c
BfCeAbEbBeFdDb A+4a C+2a D+2c F+2c
BfCeAbEbCa B-2cEb D-2cBf E+2f
BfCeAbEbCaEf A+2e B+2f D-2aAd F+0cBf
BfCeAbEbCf B+0fAd C+2a E+0cBd F-2dDa
BfCeAbEbCfCa A+0aEa C+2f D-4bEc E+0aBb
BfCeAbEbCb A+2c B+2b C+0aAe D-2eDe F+2a
BfCeAbEbCbAc B-2bFd D+2c E-8eEd F-6cCb
BfCeAbEbCbAcDc A+4b C+0eCf E-2bDf F-6cCf
BfCeAbEbCbBb A+4e B+2d C-2cAc D-2aBd E+4c
BfCeAbEbCbBbBd A+0aDa B+0fDa C+0fFc D+2e E+0fDf
BfCeAbEbCbFa C+2a D+2a E+0fDe
BfCeAbEbCbFaCa A-2bFa B+0fBb C+0aFf D+4a E-2fDf F+0cFe
BfCeAbEbDd B+2a D+4a F+2b
BfCeAbEbDdBa A+4f C-2cAf D-4dAf F+0dCd
BfCeAbEbDdFb B+2a D+0eFe
BfCeAbEbDc B+0bFf C+2d D+2e E+4f F+4e
BfCeAbEbDcCd A+2d B+2d C+4e F-2dDe
BfCeAbEbDcCdAd A+4a B+0aFb C+4a F-2fFd
BfCeAbEbDcCdBd A+0aDc B+0eFe C-2aEd D+0eDd E+0eFf F+4d
BfCeAbEbDcDe A-4cBc B+2a E-4dAe
BfCeAbEbDcEf B+4d C+2a D+2b F+2d
BfCeAbEbDcEfBd C+4d D+4e E+4d F+4a
BfCeAbEbDcEfBdCd A+2d C-2eEb D+6c E+3b F+4c
BfCeAbEbDcEfBdCdDc A+4b B-4aDf C+8d D-2eBf F+2d
BfCeAbEbDcEfBdDe A+2a D+4b E+6a
BfCeAbEbDcEfBdEd A+4a C+4c E+4a F+0dFd
BfCeAbEbDcEfBdEdCc A+4a B+6a D+2a E+2b
BfCeAbEbDcEfCa A-4fAf B+2a D+2d F+0bBd
BfCeAbEbDcEfCaBa B+2c C+0bDe D+2e E+4e
BfCeAbEbDcEfCaDd A+0bBe C+2a D-2eCc E+0cAd F-4bFf
BfCeAbEbDcEfFd A+4a C+2a D+2a E+4a F+2d
BfCeAbEbDcEfFdAa C+2a E+4a F+4a
BfCeAbEbDcEfFdCa B+4d C-2aEf D-2bDf F+0fFf
BfCeAbEbDcEfFdCaBd A+4b B+4c D+4f E+2a F+2b
BfCeAbEbDcEfFdDa A+2a B+2b C+0bFf E+0eFc F+0eFe
BfCeAbEbDcEfFdFd A+2a C+2f E+0aFe
BfCeAbEbDcFe A-6cEf B+4a C-4cDf D+4e E-2cFc F-6cDc
BfCeAbEbDcFeBa B+4a C-2eAc D+2b E+4b F+0aEe
BfCeAbEbDcFeBaBa D-10aFa E+4a F+4a
BfCeBc A+2e D-2dFc E-2eDe F-14eAd
BfCeBcAe B+2fd C+0cEd D+2ae E+0dAe F-2dAa
BfCeBcAeBf A+2c D+2b E+0aFe F+0aAf
BfCeBcAeBfAc A+0bEb B-10fFa D+0aEf E+2d F+0eCa
BfCeBcAeBfDb A+2b C-4bCe D+2b E-4aCb F+0eEd
BfCeBcAeBd A-2eEc B-2aBf C+2e D+2b E+2c F-4bCa
BfCeBcAeBdCe A+0bFe B+4a C+4a E+0aCd F+4a
BfCeBcAeBdDb A-2dFa C-4cDe E+2c
BfCeBcAeBdEc B+0fEd C+0eFe D-2eFc E+4b F+0dFc
BfCeBb A+4a B+0dEa C-8bBa D-14aBe E-8eFb F-16bCe
BfCeBbAa A+4d B-2aAc D+0cEb E+2e F+2dfa
BfCeBbAaAd A+4b C+2d D+0fDb E+0cEf F+0fFc
BfCeBbAaAdAb A+0cCe B+0dEc C+2e F+4e
BfCeBbAaAdAbCe B+2a C+0fFa E-4dFa F-6aFe
BfCeBbAaAdAbFe A+4f B+4b C+4b D+4f E+0eFe
BfCeBbAaAdAbFeAf B+6d D+6a E+6d F+2a
BfCeBbAaAdAbFeDf A+4a D+0cDe E+0eEe F+4c
BfCeBbAaAdCd A-6dBf C-8dFd E+2c
BfCeBbAaAdCdEc A+4b B-4aDe C-2aEd F+0aAe
BfCeBbAaEe B+2b C-4aEd D-2aEa E-4aDe F+2c
BfCeBbAaEeBb B+2a F+0eDe
BfCeBbAaEeBbBa F+2d
BfCeBbAaEeBbBaFd A+0aDe B+0bCe C+2e D-2dBb F-2eEb
BfCeBbAaEeBbBaFdCe A+4b B+0cEe C+0dFb D+0dFa F-2dDb
BfCeBbAaEeFc A+0aDc B+0fAf C-2dDe D+2b F+2a
BfCeBbAaEeFcDb A-2aBb B-2dCf C-4dDc D-2cBf F+2d
BfCeBbAaEeFcDbFd A+0aFe C+0dAe E-2dEb F+2a
BfCeBbAaEeFcDbFdFa A+0cEa B+4a C-2dEf
BfCeBbAaEeFcFa A+2b C-2aEb F+0fFf
BfCeBbAaEeFcFaAb A+2c C-2fEc E+0eBd F-2fFe
BfCeBbAaEeFcFaAbAc A+0fAd B-2aEa C+2a D+0fFd E+0fEf F+0fFf
BfCeBbAaEeFcFaAbAcCa A+2e B+2a D-2eFc F+0fEd
BfCeBbAaFd B+2c D+0eFa E-2cDf
BfCeBbAaFdBc A-2cDf B+2b C-2aAd D-2dDc E-14bAd
BfCeBbAaFdBcBb A-2eCd C-6aEd D+4b E+0fFd
BfCeBbAaFf A-6aEe B+2a C+0cCf D+4b E+4d F+0fEf
BfCeBbAaFfBa A+0fCc B-2bEc D+2a E-2eDc
BfCeBbAaFfBaDa B-2bDd C+2b E-2dFc
BfCeBbAaFfEd B+2b C+4f D+4e
BfCeBbAaFfEdBb A-2dCd B-4bCf D+2e F+0fDe
BfCeBbAaFfEdCf A+6f C+6b D+2a E+0eEe
BfCeBbAaFfEdCfAf A+4a C+6e E+8a
BfCeBbAaFfEdCfCb B+6a C+4b D+6a E+2a
BfCeBbAaFfEdCfCbBa A+4a B+2b C+6b E+6a F+4c
BfCeBbAaFfEdCfCbCb A+4a B-2eDd C+0fAe E+4a F+4a
BfCeBbAaFfEdCfDa A-2bEc B+4a D+0dBa E+0dEf
BfCeBbAaFfEdDe C+4d D+6a E+2a F+6a
BfCeBbAaFa B-6fAa C+0fDd D+2d E+0fEd
BfCeBbAaFaDd B+2e C+4b D+0aCd F-4eEa
BfCeBbAaFaDdBe A+0dAa B+0cEc C+4b D-2bFa E-2aEa F+0fBb
BfCeBbAaFaDdBeCb A-2cDf D+6b F-2bCd
BfCeBbAaFaDdCb A-2aDc C+6a E-2aEd F-4eEe
BfCa A+6db C+6bad D-14dDf E+6bae
BfCaAd A+6b D+4ceb E+6bcf F+0eDb
BfCaAdAb B+4c E+6afd F+0bEc
BfCaAdAbBc E+4c F+0dEa
BfCaAdAbEa A+2f B+6b D+4a E+4d F+2a
BfCaAdAbEf C+4a D+6b E+4b
BfCaAdAbEd A+6d B+4d C-2bEd D+2a E+2a F+2f
BfCaAdAbEdAd A+4b C+6f D+4a E+2a F+4a
BfCaAdAbEdAdCf B+0aFd C+6a D+0aDe F+6d
BfCaAdAbEdBd A+6b B+6b C+4c D+0bDc E+0eEe
BfCaAdAbEdBdCc A+4f C+6b E+4a F+0cCc
BfCaAdAbEdDa A+4b C-2bEd D+4c E+2a
BfCaAdAbEdEa A+4b C+0eEe D+0cDe E+2b
BfCaAdAbEdFf A+2a B+2a D+4d F+4d
BfCaAdAbEdFfDd B+4a E+4a F-2cDd
BfCaAdAbEdFfFd B+4f D+2b
BfCaAdDc E+4acd
BfCaAdDe E+4ace
BfCaAdDb E+4adc
BfCaAdDbEa B+0dFf C+6a E+0eDf
BfCaAdDbEd B-2cBf D+0eDf E+4e F+2a
BfCaAdDbEdFa A+0bAb B+4a C+0fDc D-2bEe
BfCaAdDbEc A+4a B+4d C+4b D+6f E+4b
BfCaAdDbEcBd B-2bDd C+4a D+2a F+6c
BfCaAdDbEcCb B+4b E+0cCf F+2a
BfCaAdDbEcCbBb A+4a B+4c C+4a D+2d E+2b F+2a
BfCaAdDbEcCbFa B+2c
BfCaAdEc A+4acb B+4ad C+6efa D+4a E+2dfb F+4def
BfCaAdEcAa A+4a B+4b C+4b E+4b F+2b
BfCaAdEcAc A+6f B+6c C+6c D+4c E+2a F+6e
BfCaAdEcAb A+6a B+4c C+4c F+4a
BfCaAdEcAbBc A+4d C+0bDd D+4b E+4b F-2cFc
BfCaAdEcAbBcAd A+4b B+4d C+0aCf D+0aCf F+2a
BfCaAdEcAbCc A+4a B+4d C+2b E+2d F+0aEe
BfCaAdEcBa A+2a B+2a C+4b D+4e E+4e F+4a
BfCaAdEcBd A+4e B+2f E+4a
BfCaAdEcBdEa A+6a B+2b C+6e D+6c F+2b
BfCaAdEcCe A+6b B+6a E+8b
BfCaAdEcCf A+6a B+6a E+8b
BfCaAdEcCa A+4a B+2d C+2d D+4d E+4c F+6c
BfCaAdEcCaDd A+4b B+4b C+4c D+4c F+4a
BfCaAdEcCaFc A+6a B+4b D+2b E+2c
BfCaAdEcEb A+2d B+2c C+2c E+0eDc F+2d
BfCaAdEcEbFd A+2c B+0cAb C+2a F+0bBd
BfCaAdEf A+8abd B+6cae C+8bda D+4cbe E+4cae F+4bce
BfCaAdEfBc B+8b E+6b
BfCaAdEfBa A+6b B+6b C+4f D+2d E+4a
BfCaAdEfBaAb B+4b C+8a E+8b F+2a
BfCaAdEfBaBb A+0fCc C+4a E+8a F+2a
BfCaAdEfBe A+8b C+2b E+6a F+6b
BfCaAdEfBeAb A+4b B+6a C+4b D+8a E+6b F+8b
BfCaAdEfBeAbFb A+2a B+8d C+8d E+4a F+2a
BfCaAdEfBeFb A+0fCc C+6a E+6a F+0aCf
BfCaAdEfCb A+4a B+6a E+8c
BfCaAdEfCd A+8b D+6a F+6b
BfCaAdEfCa A+2a B+4b C+10e E+6f F+6a
BfCaAdEfCaFa A+6e B+6c E+2f
BfCaAdEfDc A+6a B+6c C+0cFe D+6f F+6c
BfCaAdEfDb A+6a B+6b C+4f
BfCaAdEfDbAa A+2d B+2a C+6c D+6c
BfCaAdEfDe A+6b B+6e C+0bAc D+2a E+0bFe
BfCaAdEfDeAb A+8a C+8a D+4a F+6c
BfCaAdEfEa A+4c B+6c D+4b F+4a
BfCaAdEfEaBc A+6f B+6d C+6c D+4e E+4d F+2a
BfCaAdEfEaBcCc A+6e B+4a C+6b E+4c F+4a
BfCaAdEfEaDb A+4d B+4b C+4f E+4a F+2f
BfCaAdEfEaFa A+6b B+6c D+2a
BfCaAdEfEe A+6e B+4e E+6b F+2e
BfCaAdEfEeAe A+6f C+6b D+6d E+6a F+6c
BfCaAdEfEeAeCb A+6c D+6b F+6f
BfCaAdEfEeAeCbFf A+8a B+6b D+8c
BfCaAdEfEeAeDd B+4f D+8a E+2d F+4b
BfCaAdEfEeAeEa A+8b B+4a D+4a F+4e
BfCaAdEfEeAeFc A+8a B+8c C+8a D+2f F+4b
BfCaAdEfEeEb A+6d B+2a C+8a D+4a E+4c F+2c
BfCaAdEfEeEbDa A+4a B+4d C+0cFd D+2c F+2a
BfCaAdEfFe D+4d F+4b
BfCaAb A+4ace B+6bf E+6ebc F+2de
BfCaAbAa D+4eac E+4ace
BfCaAbAaDe A+2f B+2f C+4e D+2c F+6e
BfCaAbAaDeCe A+2b C+0eFf D+2a E+4c
BfCaAbAaDeCeDa B+0cDf D+2b E+0cFe F-2cFe
BfCaAbAaDeDc A-2bCf B+0bEc F+2a
BfCaAbAaDeFe D+6a E+6a F+6a
BfCaAbAaDa A+2a B+4b C+4d D+4e E+2a F-2dDa
BfCaAbAaDaAa A+2a B+0cFe C+2c F+0eCf
BfCaAbAaDaBb A+6a C+0eFf F-2aCf
BfCaAbAaDaCd A+2a D+6a E+6c
BfCaAbAaDaCdAa A+4a B+2a C+4a F+2d
BfCaAbAaDaCdEc A+8b C+2a D+0eEd E+0bAe F+0dFf
BfCaAbAaDaCdEcCa A+2e B+0cFa D+2f F+0eEe
BfCaAbAaDaDe A+4a D+0eCc F-2eCc
BfCaAbAaDaEa A+0cFf B+2d C+0cFe E+0cFf
BfCaAbAaDaEaBd A+2a B-2aCc D+0fBe E+0bEd
BfCaAbAaDc A+0fCe B+0fCa D+2c E+4f F+0dFc
BfCaAbAaDcDc A+0bFd B+4a C+0bFc D+2f F+2b
BfCaAbAaDcDcBa A+4a B+2b C+0aFf D-2eEd
BfCaAbAaDcDcFb A+4a C+2f D+4e E+4f
BfCaAbAaDcEf A+4b B+4b C+0cFe D+0dFe E+2e
BfCaAbAaDcEfAb A+0dCb B+4b C+2b D+2a
BfCaAbAaDcEfBb A+4d B-2bCa C+4b D+0aEb
BfCaAbAaDcEfEe A+4c C-2fCd E+0aEe
BfCaAbAaEa A+4d B-2bFb C+0cBe D+2f E+2a F+0dDf
BfCaAbAaEaAd B+4a C-2bFa D+6a
BfCaAbAaEaEa A-2cFf B+2f C+0fEe F-2eEf
BfCaAbAaEc A+6e B+2b D+0dEe E+4b F+4d
BfCaAbAaEcAe A+4f C+4a E+6a F+4b
BfCaAbAaEcBb A+2d B+2d C+0fEd D-4eDf
BfCaAbAaEcEb A+4e B+2d C+2a D+4e
BfCaAbAaEcEbAe A-4bCc B+4f C+4c D+2a
BfCaAbAaEcEbBd A+0cFf B+2a D-2aFd E+0dEe
BfCaAbAaEcEbCa A+2c C+2b D+2a
BfCaAbAaEcEbCaAc A-2aEa B+2a C+0eBf D-2eDb E+0eFe F+0eCf
BfCaAbAaEcEbDe C+6a E+2b F+4c
BfCaAbAaEcFd A+2d C+2e D+4a F+2b
BfCaAbAaEcFdCe B+4a C-2eBe F+0eEa
BfCaAbAaEcFdFb A+0aDe B+2b C-2bBe D-2bDe
BfCaAbAaEe A+2f B+6c C-2aDf D+4f F+0fEb
BfCaAbAaEeBc A+6a B+2e C+8b D+2f E+2a F+4a
BfCaAbAaEeBcAa C-8aFa D+8b E+8a F+6a
BfCaAbAaEeBcCb A+2a B+8a C+4a E+4d F+0aEe
BfCaAbAaEeBcFa A+4d B+0aCf E+2b F+0bEf
BfCaAbAaEeDf A+4a C+4d D+0dCf E+4b F+0eFd
BfCaAbAaEeDfAa A+2a B+6a C+4a D+2b E+2d F+2a
BfCaAbAaEeDfAaCa C+4a E+4a F+2d
BfCaAbAaEeDfCd A-4aBf C+4a F+4b
BfCaAbAaEeDfCdFb A+0eDe B+4c C-2aBe
BfCaAbAc A+2bad C+4b D-2dBf E+2bc
BfCaAbAcAb B+4a C-10aDd E+0dCf
BfCaAbAcAbBa A+4a C+4a D+0fFf
BfCaAbAcAa A+2c D+2e E+2d F+2b
BfCaAbAcAaAc A+0fAf B+2a F+2c
BfCaAbAcAaAcBa B+2b D+0aDe E+2a F+2a
BfCaAbAcAaDe B+2c C+0cFd D+2a F+0dCb
BfCaAbAcAaDeBc B+0eEe E+2b
BfCaAbAcAaDeDa A+2b C+0aBc D+0dFd E+4c F+0dEb
BfCaAbAcAaEd A+0bDc C-4eDf D-2eBe E+2d F+0fDc
BfCaAbAcAaEdEd A+2c C+2a D+0aCe F-2cFd
BfCaAbAcAaFb A+0fBd C+2f D+0dEc E+0bDc F-2aEa
BfCaAbAcAaFbCf A+0eFa B+2b C-4cEf D-2eCc F+2c
BfCaAbAcAd C+4b D+2e E+4c
BfCaAbAcAdCb E+4a F-20a
BfCaAbAcAdCbEa A+4b B+4e D+2f E+4e F+2b
BfCaAbAcAdCbEaAb C+4d F-4cCb
BfCaAbAcAdCbEaFb A+2d B-2bAd C+0cFb D+0eBc E+0bBe
BfCaAbAcAdDe A-2fDe B-4cBb E+2d F-2bCa
BfCaAbAcAdDeEd A+0bFc B+2b C+0eFe
BfCaAbAcAdEc B+4a C-4fDf D+4f E+4b F+0dFe
BfCaAbAcAdEcBa A+2c B+0fFa D+6c F+2d
BfCaAbAcAdEcBaFd A-2aBf B+2b C-2bEd D+0dFe E+2b F+0bCd
BfCaAbAcAdEcDf C+0aCf E+4d F+2c
BfCaAbAcAdEcDfEd A+6e B+4a D+2b E+2a F+2e
BfCaAbAcAdEcEb A+2f C+6b F+0bCc
BfCaAbAcAdEcEbAf A+4c C+0bEe D+2c F+2b
BfCaAbAcAdEcEbAfFb B+2a C+2a E-2eEf
BfCaAbAcCb A+4d E+2a F-20aAd
BfCaAbAcCbAd E+4a F-20a
BfCaAbAcCbAdEa A+4b B+4e D+2f E+4e F+2b
BfCaAbAcCbAdEaAb C+4d F-4cCb
BfCaAbAcCbAdEaFb A+2d B-2bAd C+0cFb D+0eBc E+0bBe
BfCaAbAcCbEa B+4a C+4a E+0dEf
BfCaAbAcEb A-2dFe B+0eDc C+2e D+2e F-2eFd
BfCaAbAcEbCe D+0eCf E+0cDa F+2b
BfCaAbAcEbDe B+2f C-2aAa E-2cAa F+0aEb
BfCaAbAcEbDeBf A+0bCe D+4a E+0dCe F-6aDa
BfCaAbAcEc A+0dAf B+2a C-4cEc D+4e F+0cFf
BfCaAbAcEcBa A-4dEf B+2b C-2fCa D+2e F+2d
BfCaAbAcEcBaBb A+0cBf B+2e C-2bEe D+0aFa E+2a
BfCaAbAcEcBaBbBe A+0cCe C+2b D+2f
BfCaAbAcEcBaBbBeCb B+2a C+2a D+2a E-2dFb F+2a
BfCaAbAcEcBaBbBeCbCa A+0dCe C+0aEf D+2d E+2a F-2bFe
BfCaAbAcEcBaBbEa A+0aFe B+2e D-2eCb E+2c
BfCaAbAcEcBaBbEaBe C+2e D+0fDc F+2f
BfCaAbAcEcBaBbEaBeCe A+0eFa B+2d C+0aEf D+0dFb F-2bFd
BfCaAbAcEcBaBbEaBeCeBd D+0aFd E+0eDc F+2a
BfCaAbAcEcBaBbEaBeFf B+0fDb D-4bCf E+2d
BfCaAbAcEcBaBbEaEc A+0bBb C+2f D+0eCf E+2d
BfCaAbAcEcBaBbEaEcEd A+0cFc C+2d E+4a F-4cCe
BfCaAbAcEcBaDe A+0bEe B+0bEd C+2f E+0dFe F-2dEf
BfCaAbAcEcBaDeCf A+0dEe B+2e D+2e E+2e F+0bFc
BfCaAbAcEcBaFd A+0dBf B+0cEd E+4b F+2d
BfCaAbAcEcBaFdEb A+4a C+2c D+0cFd F+4e
BfCaAbAcEcBaFdFd A+0eEa D+2a E+0eDf F-2aEe
BfCaAbAcEcBaFdFdDa A+2a B+2e C+2a D+0fDe F+0fFa
BfCaAbAe A+6c B+4cfb C+4b D+2b E+4a
BfCaAbAeAc C+8f E+4b F+4a
BfCaAbAeAcCf A+6b D+8a E+8b
BfCaAbAeAcEb A+4d B+4e C+2a F+4c
BfCaAbAeAcEbAd B+4b D+0bFb E+4e
BfCaAbAeAcEbBe A+4a C+2a D+4a F+4f
BfCaAbAeAcEbBeFf A+6b B+4b C+4a D+4a
BfCaAbAeAcEbCa A+0cFb B+2a D-2bCa E+0eDd
BfCaAbAeAcEbCaBa A+0cFd B+2d C-2bCe D-2dEd F-2bCe
BfCaAbAeAcEbFc A+4d C+4d D+2a
BfCaAbAeAcEbFcAd A+0bFf B+6c C+2a E+0cFc F+2b
BfCaAbAeAcEbFcCd B+2a C+4b D+2b
BfCaAbAeAcEbFcDa A+0cFe B+2b C+0bDd E+0eEf
BfCaAbAeAcEbFcDaBb A+0fFc B+0aEe C+0eCf D+2a F-4eDe
BfCaAbAeAcFa C+4b E+6b
BfCaAbAeBf B+2b C+4c E+6a
BfCaAbAeBb A+2a B+2e C+4a E+4a
BfCaAbAeBbEa A+4f B+4a C+4a D+4a E+4f F+4a
BfCaAbAeCb B+4e E+2a F-10aBf
BfCaAbAeCbBe B-2bAf E+4a F-10aB
BfCaAbAeDb A+2a B+2a C+0cBf
BfCaAbAeEa B+4a C+2b D+2c
BfCaAbAeEaBa A+4a B+4c C+2e D+2e E+2a F+2d
BfCaAbBb A+6cfa C+6cbf E+6fbc F+4d
BfCaAbBbAc A+8a B+8a C+6b E+6b
BfCaAbBbAcCb A+6e B+4e C+2a F+2c
BfCaAbBbAcCbBe A+6b C-4fDd E+2c
BfCaAbBbAcEb A+6b B+4a E+4a F+4f
BfCaAbBbAcEbEa A+6b B+6b
BfCaAbBbAf A+6f B+6c C-2eBd D+4d F+6c
BfCaAbBbAfBc A+8a B+8a D+8a E+6a F+6e
BfCaAbBbAfBcFe A+0aEb B+2a C+2a D+2a F+6f
BfCaAbBbAfBcFeFf C+8a D+6a E+6a F+6b
BfCaAbBbAfDd B+4b D+4a F+4a
BfCaAbBbAfDdDa A+4b B+2a C+4b E+4a F+2b
BfCaAbBbAfFc A+4b B+4d C+6e D+4e E+4b F+6a
BfCaAbBbAa B+6a C+4a D+6c F+6e
BfCaAbBbAaBa A+6c B+4b D+6a F+6d
BfCaAbBbAaDc A+8d C+6b D+6d E+8b F+8a
BfCaAbBbAaDcCb A+6a E+4d F+8a
BfCaAbBbAaDcCbEd B+4a C+2a D+4e F+4a
BfCaAbBbAaDcDd A-2aDf B-6aDf E+6a F+6a
BfCaAbBbCb A+8a B+2a C+2a E+2a
BfCaAbBbCf A+6b C+2b E+2a
BfCaAbBbEf A+6a B+4a C+4b F+4a
BfCaAbBbEb A+6a B+2a C+0dEf
BfCaAbBbEbBa A+2a B+2a C+2b D+2c
BfCaAbBbEc A+8a C+2a D+2b F+2c
BfCaAbBbEcAa A+8a B+6b C+8a E+6d F+6b
BfCaAbBbEcAaAa B+10b C+6b D+6b E+4b
BfCaAbBf A+8cad B+8bc C+6be D+6def E+4ac
BfCaAbBfAa A+6f B+10a C+6b E+8d
BfCaAbBfAd C+8b D-6aEf F+6d
BfCaAbBfBb A+8a B+8a C+6a E+2d F+2a
BfCaAbBfBbBa A+8a D+8a F+4d
BfCaAbBfBbEd B+2a C+2a F+2d
BfCaAbBfBbFa A+2b B+2b C+2e
BfCaAbBfBc A+6a B+8e C+4c E+8f F+8b
BfCaAbBfBcAa A+6c B+6c C+2d D+4e F+2d
BfCaAbBfBcAaFd B+2b D+0cDe F+2b
BfCaAbBfBcBe C+6a E+8a
BfCaAbBfBcBeCa E+6a
BfCaAbBfBcCc A+4a B+4d C+4b D+4b E+2a
BfCaAbBfBcEf A+8a D+10b E+6e
BfCaAbBfBcFb A+4a B+4a C+2e D+8f E+6d F+4f
BfCaAbBfCb B+2c C+4e E+6a
BfCaAbBfCe B+8b C+6b E+4b
BfCaAbBfDd A+2c B+8d C+4e D+4d E+6b F+4d
BfCaAbBfDdBd C+6b D-10cFd E+8a F+2e
BfCaAbBfDdFd C+0aCe D+4d E+2a F+4a
BfCaAbBfDdFdFa A+4a B+4b C+2a D+4b E+2b
BfCaAbBfDe A+8a B+2c D+4b E+8b F+4a
BfCaAbBfDeBc A+2b B+2b C+0dEf E+2b
BfCaAbBfDeDb A+2b D+2b E+4b
BfCaAbBfDeDbAb A+0dBe B+2d C+2a E+2a F+2e
BfCaAbBfDeDbEb A+2b B+2d C+2c D+2d E+4d
BfCaAbBfDeFa A+2f B+2b C+2b D+4b E+0dFa
BfCaAbBfDeFaAf B+2c C+0fDd D+2c F+0eAd
BfCaAbBfDeFaBb A+2d B+2d C+0bFf D+2d
BfCaAbBfDeFaCb A+2d B-2bEc C+4d D+4a
BfCaAbBfDeFaDb A+2b B+0bFa C+4a D+4d
BfCaAbBfDeFaDbCa A+4b B+0cEa E+2d
BfCaAbBfDf A+2d C+0aDf D+6b E+4d F+6d
BfCaAbBfDfDb D+8b E+8a F+8b
BfCaAbBfDfEd A+4a B+0aFe C+2a D+4b E+4c F+0cEe
BfCaAbBfDfEdAa A+6a B+4c C+2a D+2b F+4a
BfCaAbBfDfEdDb A+4c B+4a E+0dFe
BfCaAbBfDfEdEc A+6d B+0dEe D+4b
BfCaAbBfDfEdEcDb A+4a C+4c D+2a
BfCaAbBfDfFd A+6a B+4e C+8b D+6d E+0aCa
BfCaAbBfDfFdCb A+8d B+6a D+2a E+2b F+4e
BfCaAbBfEa A+6e B+2d D+4a F+0cCd
BfCaAbBfEc A+4b B+2b D+2d F+0dBd
BfCaAbEe B+6acd D+2ef E+2b F+6bad
BfCaAbEeBc A+8a C+8a E+6a F+6d
BfCaAbEeBcEa C+8a D+2c F+4a
BfCaAbEeBd A+4a B+4a C+6a D+6c F+6d
BfCaAbEeBdCa A+6e B+4a E+6b F+4a
BfCaAbEeBdCaAe A+6a B+8a C+6e D+8a E+4d F+4b
BfCaAbEeBdCaFa A+0dEf B+4a C+0dEf D+4d E+0dFa
BfCaAbEeBdDc A+6d B+6d D+8a F+4a
BfCaAbEeBdDcBd A+8c B+4b C+4b D+8c E+6c
BfCaAbEeBdFd A+6f C+2c D+6f E+4e F+4e
BfCaAbEeFa A+8a B+6c F+4a
BfCaAbEeFd A+4a B+6a C+8b D+4d E+4e F+4c
BfCaAbEeFdEe A+6c B+4b C+4b D+4a E+4a
BfCaAbEeFdEeAc A+6b B+0fFa C+4b E+2c F+6e
BfCaAbEeFdFc A+2a B+4b E+2c F+0cEc
BfCaAbEeFdFcBb A+0dDf B+4a C+2c D+2b F+4f
BfCaAbEb B+6cbe C+6cba D+6c E+4c F+8af
BfCaAbEbBc A+8c B+0bFd D+6a F+8c
BfCaAbEbBcAc B+10a D+4a F+4b
BfCaAbEbBb A+6a B+4a D+6a F+8f
BfCaAbEbBbAa B+8c D+0fEd F+4c
BfCaAbEbBbAaFc A+6d B+2d D+6a
BfCaAbEbBbBa A+4b D+2b E+2e
BfCaAbEbBbBaAb A+2a B+2b C+4e D+2e E+4e F+0aFf
BfCaAbEbBe A+8c B+6a C+6a D+8c E+4b
BfCaAbEbBeBa A+6d B+0aDe D+6a E+4c
BfCaAbEbBeBaAd A+6c B+2c C+2c D+2e E+4b
BfCaAbEbBeCa A+4d B+6d D+4c E+6c
BfCaAbEbBeCaAd A-2aDc C+4a D+0aFa E+4a
BfCaAbEbBeEb B+6d C+2a F+4a
BfCaAbEbBeEbFa A+6a B+2a C+6a E+4a
BfCaAbEbBeEbFaBa A+2e B+2e C+2f D+2a E+0aEe F+0dFc
BfCaAbEbCc A+6e B+4b D+6b F+2b
BfCaAbEbCcAe A+6a B+2b C+2b D+4b F+6c
BfCaAbEbCcAeDb B+6b C+4b
BfCaAbEbCcBb A+2b B+4a C+2c D+4f F+4f
BfCaAbEbCcFb A+2a C+2a D+2a
BfCaAbEbCb A+8c B+4a C+6a E+6a
BfCaAbEbCbBa A+4a B+4a C+2e E+2b
BfCaAbEbCbCa A+4a B+0cFe D+6f
BfCaAbEbCbCaDf A+6a B+0cCb C+6f D+4a E+4a F+4b
BfCaAbEbCbEa A+6d B+0aDc C+4f F+6a
BfCaAbEbCbEaCf C+2d E+4a F+4b
BfCaAbEbCbEaCfEa A+4d C+2d F+4f
BfCaAbEbCbEaCfFb A+4a C+4d E+2b
BfCaAbEbCbEaCfFbCd A+4b B+4c D+4d E+4b F+4a
BfCaAbEbCbEaCfFbCdDd B+2a C+4d D+2e F+2b
BfCaAbEbCbEaFa B+6e D-2cFe E-2cFe
BfCaAbEbCbEaFaBe B+6f E+6b
BfCaAbEbCbEaFaBeBf A+8d C+8d D+2b E+2c
BfCaAbEbCbEaFaBeEb B+6a F+4d
BfCaAbEbCa A+6b B+2a C+6c D+6e E+4a
BfCaAbEbCaCc A+6b B+6f C+0eBa E+4b F+4a
BfCaAbEbCaCcBf A+2d C+4e E+8c
BfCaAbEbCaCcBfAd B+4a D+4a E+4b F+4b
BfCaAbEbCaCcFa A+4d B+0dEd C+0dEd
BfCaAbEbCaDe A+6b B+4b D+6c F+2a
BfCaAbEbCaEa A+4a B+2e D+6e F+6a
BfCaAbEbCaEaDe A-4dFa B+2c C+8d E+0dCe F+6d
BfCaAbEbCaEaFa A+6b B+2b D+8e
BfCaAbEbCaEaFaDe A-4dDe B+4a C+10d E+6d
BfCaAbEbDc A+6e B+2e D+6a F+0aAf
BfCaAbEbDcAe A+8c B+0aCe C-2aDc D+2a F+4d
BfCaAbEbEc A+4b B+4b D+4d F+2a
BfCaAbEbEcDd A+2a C+2a D+4e E+6a F+2e
BfCaAbEbFa B+8a C+0cCf D+2c
BfCaAbEbFf A+4d B+4b C+8c D+2c E+6d
BfCaAbEbFfAd B+2b D+4a E+2a
BfCaAbEbFfAdDa A+0bCf B+0fBb C+4a D-4aEb F+0bCd
BfCaAbEbFfAdDaCa A-4eFe B+2a C+4f E-4dDf F-6eCd
BfCaAbEbFfBb A+4c B+0dAc D+4a E+0bAe F+4c
BfCaAbEbFfBbAc A+4a C+4f D+2d E+4b
BfCaAbEbFfBbAcCf A+2c B+2e D+2a F+4a
BfCaAbEbFfBbAcCfAc B+0cFb D+0dDf F+2b
BfCaAbEbFfBbAcCfAcFb B+2a D+2e
BfCaAbEbFfBbAcCfDa A+2e C+2a D+0cFf E+2a F+2c
BfCaAbEbFfBbAcCfFa A+2c B+2a C+4f D+6a E+6c
BfCaAbEbFfBbDa B+4b E+2a F+4a
BfCaAbEbFfBbDaEa A+2a B+0bFe C+0bFe D-2dDb F+2a
BfCaAbEbFfBbFc A+4a C+4d D+2b E+0bCe F+0bCf
BfCaAbEbFfBbFcAa B+2b C+4d D+2b
BfCaAbEbFfBbFcCd A+4a B+0aEb E+4c
BfCaAbEbFfBbFcCdAa A+4b B+2b C+4a D+4f E+2c F+2b
BfCaAbEbFfCc A+6b B+6b D+4b F+8a
BfCaAbEbFfCcAb A+4d B+6d C+6a D+6d F+4d
BfCaAbEbFfDc A+2a C+2b E+2b
BfCaAbEbFfEd A+8a B+4c C+6a E+4f
BfCaAbEc B+8bdf C+2bc D+0cEd E+6bea F+6a
BfCaAbEcBb A+6d B+2b C+8a D+4d E+2e F+4e
BfCaAbEcBbAd A+8a B+4a D+4a F+2a
BfCaAbEcBbBb A+2a E+0fCd
BfCaAbEcBbCa A+2b B+8b F+0bCd
BfCaAbEcBbDd A+4a B+0fCe D+2c F+2c
BfCaAbEcBbFe A+0eBa B+4a D+6a F+2a
BfCaAbEcBd A+4d B+8a C+6f D+2b E+6a
BfCaAbEcBdAd A+2a B+2c C+0eFc D+2a F+4b
BfCaAbEcBdAdFb B+0eEc C+0bBf D+4a E+4c F+0bEe
BfCaAbEcBdBa A+8c B+6b C+6a D+6d F+2d
BfCaAbEcBdBaBb A+4a C+6a F+6a
BfCaAbEcBdBaBbFa B+4c C+4b D+6c
BfCaAbEcBdCf B+8f C+2c D+2a F+4d
BfCaAbEcBdCfBf C+10a E+4a
BfCaAbEcBdEa A+6b B+6b C+4b D+6b E+6b F+4d
BfCaAbEcBdEaAb A+8b B+8a C+8a F+6c
BfCaAbEcBdEaEb B+6a C+4e E+4b F+6a
BfCaAbEcBdEaFd A+2a D-2aAd E+4c F+4c
BfCaAbEcBf A+10b C+6b D+8b E+6a F+4d
BfCaAbEcBfAb B+8a C+10b D+6d E+6a F+6b
BfCaAbEcBfCb B+6b C+8b F+6b
BfCaAbEcBfCbBb C+2d F+8b
BfCaAbEcBfCbCb B+6a F+8b
BfCaAbEcBfDb B+4c C+2c D+6e E+8d
BfCaAbEcBfDbDe B-2cCf D+6a F+8b
BfCaAbEcBfEa B+8c E+2f F+4f
BfCaAbEcBfEaFf A+2a C+4b E+4b
BfCaAbEcCb A+2a B+0aEe C+0fAc D+2a
BfCaAbEcCc A+2c B+2c C+0dEe D+2a
BfCaAbEcEb A+4b B+6b D+4b F+2a
BfCaAbEcEbDb A+2c B+4e C+2e D+4d E+2b F+2b
BfCaAbEcEbDbAc A+4f C+4e D+0dDf E+4c F+4e
BfCaAbEcEbDbBe A-2bDb B+6b C+0eDc E+4a
BfCaAbEcEbDbCe A+4b B+0eDf D+0eBf E-2bCd F+4d
BfCaAbEcEbDbDd A+4f B+2a C+0aBd D+4a E+2f F+2a
BfCaAbEcEbDbEb A+4b B-2cFf D+2d E+4d
BfCaAbEcEe A+2c B+6d C+0aEb D+8f F+4c
BfCaAbEcEeBd A+6e B+6b D+8b E+4f
BfCaAbEcEeBdBb B+6c C+6a F+6c
BfCaAbEcEeFc A+4a B+4d D+0eDf F+2d
BfCaAbEcEeFcAa A+4d B+2a C+4b E+4e
BfCaAbEcEeFcAaAd A+0cDe C+2a D+4d E+4a F+4e
BfCaAbEcEeFcAaAdDd A+2a D+4a F-2dDd
BfCaAbEcEeFcAaAdFe B+2b D+4b E+6b F+6b
BfCaAbEcEa A+0eEc C+6a D+6e F+2b
BfCaAbEcEaCa A+6b B+6c D+6d F+4a
BfCaAbEcEaDe A+4d B+6b C+6b E+6b F+4a
BfCaAbEcEaDeBb A+4b D+4e E+0bEf F+6e
BfCaAbEcEaDeCb A+4b B+8a E+2e F+2a
BfCaAbEcEaDeFa A+2e B+2a C+0fFc D+4f E+0bFf F-2bEf
BfCaAbEcFa A+2e C+8a D+8c F+2b
BfCaAbEcFaCa A+10a B+0bDe D+2e F+6a
BfCaAbEcFaDc C+6a D+6a E+10b
BfCaAbFd B+4adf E+4cad
BfCaAbFdBa A+0aFb B+6a C+0dEe D+0dEf
BfCaAbFdBd A+0bAa B-2bEd C+4d E+0eBf F+6c
BfCaAbFdBdCd B+6b C+2c E+6a
BfCaAbFdBdFc B+6a D+6d F+4d
BfCaAbFdBf A+4d B+2e C+2a E-2cDf F+2a
BfCaAbFdBfAd A+2c B+6b C+0fDf D+0fEb E+0cEf
BfCaAbFdBfBe A-4cFc B+2b C+0bCf D+2b E-4fEf F-2bDe
BfCaAbFdBfBeBb A-4eBe B+2a C+2a F-2aAb
BfCaAbFdBfBeDb A+4c B+4c C+0cAb D-2cFf E-2dFf
BfCaAbFdBfCa A+2b C-2aDb D+0bFd E+2c F+2a
BfCaAbFdBfCaAb B+2e D+0eFe F-18bDa
BfCaAbFdBfCaEc C+2a D+0aFe F+0eEe
BfCaAbFdBfCaEcCa A+2a C+0cFf D+0dFf E-2bAc F+0aCd
BfCaAbFdBfCaFa C+2e D-2eFf E+0dFf
BfCaAbFdBfCaFaCe A-2bFf C+0aCf D+0bDf E+2a F-2eDc
BfCaAbFdBfFa B-2dEf D+4a
BfCaAbFdBfFaDa B+6d
BfCaAbFdEa B+2f C+4a E+6b
BfCaAbFdEd A+4a D+4d E+4b F+6a
BfCaAbFdEdDd A+4c B+2a E+4c
BfCaAbFdEdEb B+0cFb C+0cDe D+4c
BfCaAbFe B+2fa E+0cFa
BfCaAbFeBf A+0cFf B-2dFe C+4d E+0dCe F-4cBa
BfCaAbFeBfCd A+0aDe B+6b C+0fCd
BfCaAbFeBa A+2d B+0aCd C+2c D-4cDb E+2c
BfCaAbFeBaAd A-2bBc B+2c C+2a D+2b E+2c F-2aCa
BfCaAbFeBaAdBc B+2a C+0aFf D+0dFd E-2cEd F-4dFa
BfCaAbFeBaAdCa B+2a D+0fEd F-2fAc
BfCaAbFeBaAdEc A-2fDe B+0dBa E+4e F+2a
BfCaAbFeBaAdEcFa B+0fFa C+2a D-2fEe E-2bCe F-2dFf
BfCaAbFeBaCc B+2a C+2a D-2dFd E+0aDe F+2a
BfCaAbFeBaCcBa A-6cAc C+2b D-4cBd E+0eFf
BfCaAbFeBaCcCa A+2b B+0eCf C+0aEc D-2eAf E-2eDa
BfCaAbFeBaCcFa B-2aEd D+2c E-2bFc
BfCaAbFeBaCcFaDc E+0eAd F+4b
BfCaAbFeBaEc A+0fFf B+0fEe C+2b D+0dEc E-4bFf F-2aDd
BfCaAbFeBaEcCb B-2cDd D+2b
BfCaCb A+4bce B+8a C+4bd E+4ba
BfCaCbAb A-2aEc B+0fEb C+4bcd D+0fCd E+0dDe F+0fDd
BfCaCbAbCb A+4a B-2eEc C+0fDc D+0fDc
BfCaCbAbCbAa A+4a C+6a E+4a F+0eBe
BfCaCbAbCc B+2e D+2b E+4e F+6b
BfCaCbAbCcBe A+4a B-2bEc C+4b D-2bDe E+4c
BfCaCbAbCcDb B+2a E+0bDf F+2e
BfCaCbAbCcEe B+0aEc D+6a
BfCaCbAbCcFb B-4fDe E+8a
BfCaCbAbCd A+6e B+4b D+4b F+4c
BfCaCbAbCdAe A+4d C+6a D+2b F+4d
BfCaCbAbCdAeAd C-6cFa D+4b F+4c
BfCaCbAbCdAeAdDb B+4b C+4b D+0eDf F+4a
BfCaCbAbCdAeAdDbFa A+4d B+4d D+2c E+2c
BfCaCbAbCdAeDb C+0eDb D+2a E+0bFb F+0dFb
BfCaCbAc B+6dac C+4ae D+2e E-2cEf F+2ab
BfCaCbAcBd A+6a C+8a D+6c F+4a
BfCaCbAcBa A+0fAb B+4f C+6c D+2a F-4eEd
BfCaCbAcBaBf A+0bAe B+0eFd C-2aFe D+4b F-2cCf
BfCaCbAcBaCc A+6a B+8c E-8dAc F+2d
BfCaCbAcBaDa A+2a B-4eEb D+0fBf
BfCaCbAcBc A+0cFe B+2e C+4a D+2f E+6c F+2b
BfCaCbAcBcBe C-4aEd D-2cEa F+2d
BfCaCbAcBcBeFd A+2b B+0bDc D+0bBa E+0dBb F+2e
BfCaCbAcBcCa B+6a D-2eDb E-2dDe
BfCaCbAcBcDf B-2aEf C+2a
BfCaCbAcBcDfCa A+0aDf B+2a D+0eFe F-2fDa
BfCaCbAcBcFb B+2b D+2b E+2b
BfCaCbAcBcFbDb A+4a C-2dDd D-18aDa F-4eCb
BfCaCbAcBcFbEb A+4b C-2eCe D-2aDf F+2e
BfCaCbAcBcFbEbFe A-4cDe B+2b C+0dDe D+0dAc E+0bFe
BfCaCbAcBcFbEbFeBb A+4b C+0eFa D-6bEe E-2dEd F+0cCf
BfCaCbAcCa A+0aCb B+6e D+6a E-4eDe F+0aDc
BfCaCbAcCe A+6a B+2b C+2b D+4f E-2dEb F+0bDf
BfCaCbAcCeAa C+2d D+6a F+4c
BfCaCbAcCeAaDa A+6d B+6d C+2a E+4d
BfCaCbAcCeBb A-2bFb B+2a D-2aEb E+0dDe F+0dCf
BfCaCbAcCeBbBa A+2b B+0dDf C+4e D-4aBc F-4eFf
BfCaCbAcCeBbBaCe A+4b B+6c C+0fEb F+2d
BfCaCbAcCeCb B-4aAd C+2d E+2f F+0dEe
BfCaCbAcCeCbCd A+2b B+2f C+2b F+0cCf
BfCaCbAcCeCbCdAb B+0cFe E+2a F+0bBf
BfCaCbAcCeCbCdCb A-8aBb B+0aBf F+2b
BfCaCbAcCeCbEf A-6fEb B+0cFd C+0cBa D-6dBe F+2b
BfCaCbAcCeCbEfFb A-2eAf B-2eBf D+2a E+0aCb F-4fEe
BfCaCbAcCeCbEfFbDa A+2b B-4eCb C+2b
BfCaCbAcCeDf B+6a D+6a F-2dBd
BfCaCbAcDe A+0cFe B+2c C+0bFa D+0bDe E+0bCd F+0cEb
BfCaCbAcDeBc B+2a C-2bFe E-4aFa F-2bDf
BfCaCbAcFa A+0fEb B+2a C+0eDd D+2f E+0dCe
BfCaCbAcFaBa A+2d B-2cEf C+0dFb D+0bFa F+2e
BfCaCbAcFaBaAd A+2a D+0aFd E+0fEc F+2a
BfCaCbAcFaBaFe C+2b E-2cDd F-2fAf
BfCaCbAcFaDf A-2dDb B+0cDd D+2b F+2e
BfCaCbAcFaDfDb A+2c B+2f C+0bFa D-2cDf E-2bFe
BfCaCbAcFaDfDbAc A+2d B+0aEa D+2a E-2bCe
BfCaCbAcFaDfDbAcDa A+0aAd B+2c E+0cFe F+0eEe
BfCaCbAcFaDfDbBf B+0eFe C+2a D+2d E+2e
BfCaCbAcFaDfDbBfEe A+2a B+2b C+0cBf E+0bFc
BfCaCbAcFaDfFe A+0bDe B+0eCd D+0aCd F+2a
BfCaCbAcFb A+2c B+2a D+2d F+2b
BfCaCbAcFbAc A+0cEd B+4d C+0aCd D+2f F+2b
BfCaCbAcFbAcBd B+4a C+4b E+2c F+2d
BfCaCbAcFbAcBdEc B+2b E+2b F+0cDe
BfCaCbAcFbAcFb A-2eCf B+2c C+0fFd
BfCaCbAcFbBa A+0eAc B+0cFb C+0aDd D+2a E-2eBd F-4cFf
BfCaCbAcFbBaDa A+2b B-2dBb C+2b F-4eEb
BfCaCbAcFbFb A+0dDa C+0cDd D+2a E+0bAd F+0eEc
BfCaCbAcFbFbDa A+2b B-4aEf C-6eAe D+0fEf F+0eBc
BfCaCbAcFbFbDaAb A+2a B+0cEd C-4dEc F-2bBf
BfCaCbAe A+4df B+4fba C+6ea E+2ebf F+2abd
BfCaCbAeBf A+2c B-2eEa C+2e D+2a E-2bEf F+4b
BfCaCbAeBfAc A+0fEf B+2b C+2a F+0aAa
BfCaCbAeBfAcBb A+2e B+0fFd C+2d D-2dEe E+0cAc F+0eAf
BfCaCbAeBfAcBbAe A-2bFa B-2bDf C+0eFb D-6bEd E+2e F-2eAf
BfCaCbAeBfAcCa A+4b B+0eBf D+0fEe
BfCaCbAeBfCe B+2a E-2dAd
BfCaCbAeBfDa A+0cFa B+2a D+2b F+2e
BfCaCbAeBfFb B+4a C+2a D+4a F+2b
BfCaCbAeBb A+4f B+6a D+2e F+0dFc
BfCaCbAeBbAf A+2e B+4d C+2c D+2d E+0fBc F+4e
BfCaCbAeBbAfBd A+2b C+4a E+6a F+2a
BfCaCbAeBbAfBdCa A+2a B+2a C+4e D+0aFf E+6b F+0fFc
BfCaCbAeBbAfBdFa C+2a D+2c F+2b
BfCaCbAeBbAfBdFaCa A+4b C-2aCf D+2d E+0dBe F+0bEd
BfCaCbAeBbAfBdFaCaAb A+2a C+4c E+0fAc
BfCaCbAeBbAfBdFaDc A+2a B+4a D+2a F+0aDe
BfCaCbAeBbAfBdFaFb A+0cFc B+2e C+0cBd D+0eEe E+0fAe F+0bBd
BfCaCbAeBbAfCc A+0bCa B+2b C+2b E+4e
BfCaCbAeBbAfCcBb A+2c B+0cDa C+0bAe D+4d E+2d
BfCaCbAeBbAfCcCb A+2a B+0eEd E+0aDe
BfCaCbAeBbAfCcCbAa A+2f B+0dCc C+0eFd D+0dEf E+2f
BfCaCbAeBbAfCcEe A+2a B+2c C+2a D+2a F+4e
BfCaCbAeBbAfCcEeBc B+0eCc C+0cEe E+2b
BfCaCbAeBbAfCcEeFe B+4a C+0dEa E+2d F+2a
BfCaCbAeBbAfCcEeFeEd A+0cFb C-2aDe D+2c F+2f
BfCaCbAeBbAfCcEeFeEdFf A+2b C+2b E+2d F-2aAf
BfCaCbAeBbAfFe C+2a D+4c E+4b F+2a
BfCaCbAeBbAfFeEb A+4c C+0eDc D+0eFf F-2cAd
BfCaCbAeBbAfFeFa A+0bCf B+0dEc C+2c D-2bFe E+0dDd
BfCaCbAeBbBa A+6b B+2b C+2c D+2c E+0bFe
BfCaCbAeBbBaAb B+8a D+4a E+2e F+4e
BfCaCbAeBbDe C+0aAd D-2bDe E+2d F+2d
BfCaCbAeBbDeFd A-2bFa B+0bEa C+2f D+0bEf E-2eCf
BfCaCbAeBa A+4d B+0cDf C-2cDf D+0bDe E+0eDd
BfCaCbAeBaAd A+4a B+2a D+2a E+4f F+6b
BfCaCbAeBaAdDa A+2e C+0eBd D-2fEc E+4a
BfCaCbAeBaAdEf C+4b D+0aFc E+4b
BfCaCbAeBaAdFb B+2f C+4b D+8a E+0bBf
BfCaCbAeBaAdFbDa A+8e B+8c E+4a F+4b
BfCaCbAeCa A+8c B+4b C+4b D+0cDe F+4b
BfCaCbAeEe B+0aBf D+2a E-2dDa F+2a
BfCaCbAeEeDa A-4fFc B-4dDf C-2fDd D+2c E+0cFf
BfCaCbAeEeFa A+0cCd B+0bCd C+2b D-2cDa
BfCaCbAeEb B+2d C+2b D+4d E+0aEf
BfCaCbAeEbBd A+2e B+2a D+0eFb F+0eEc
BfCaCbAeEbDd A+2c B+4b D-2dFf F+0aDd
BfCaCbAeEbDdAc B+2b D-2aEe F+4a
BfCaCbAeEf A+4b B-4bFf D+4f E-2eDc
BfCaCbAeEfDf A+6b C-2bCa D-4eFf E+4a F-4dEb
BfCaCbAeEfDfAb A+6d B+0aDf D+4a E+6a F+4a
BfCaCbAeFa B+2b C+2b D+0bAa E+2f F+0aDe
BfCaCbAeFaBb A+2f B-2eCc C+0eBb E-2dEb
BfCaCbAeFaBbAf A+0cEe B+0cBe C+0eEe D+0dCd E-2eDd F+2e
BfCaCbAeFaCb A+2a C-2bEe F-6cBc
BfCaCbAeFaEf A+2b C+0bEc D+0dBc
BfCaCbAeFaEfAb A+2b B+4c D+2c E+2b F+0bFb
BfCaCbAeFb A+2b B+0aEd C+0aCe E-4fBc F-4dBf
BfCaCbAeFbAb A-4cBe C-2bFb F+2e
BfCaCbAeFbAbFe A+0dEd B+2d C-2cEb
BfCaCbAeFd A-2dFb B+2b D+2a E+4c F+2c
BfCaCbAeFdBb B+2a E-2fFe F-2bFf
BfCaCbAeFdDa B+0aCc D+2e E+2a F-2aCd
BfCaCbAeFdDaDe A+4f B+4f C+4d E+2d
BfCaCbAeFdDaDeAf B+2a D+0cEf E+6d
BfCaCbAeFdFc A+2e C+0cEa D-2dEf
BfCaCbAeFdFcAe A+2a C+2a E+0bBe F+0aBc
BfCaCbAeFdFcAeAa C+2d E+0cFe F+0eDc
BfCaCbBa A+2dc C+4c E+8aeb
BfCaCbBaAd C+2b E+2a
BfCaCbBaAdCb A+2d D+2a E+2a F-12aDf
BfCaCbBaAdCbAd D+2a E+2d F-12aDf
BfCaCbBaAdCbDa B+2a C+2a E-2fDe
BfCaCbBaAdEa A+0cBf C+2f E+0cFd F-4cAd
BfCaCbBaAdEaCf B+2b C+0aEa E+0bBc
BfCaCbBaAc B+4a C+2b E+2d
BfCaCbBaAcBa D+4e E+4a F-16aDf
BfCaCbBaAcBaDe A+4f B+2f C+4e D+4e F+2d
BfCaCbBaAcBaDeCe B+6b C+6b D+4c E+2b
BfCaCbBaAcBaDeDe B+4c C+4a D+4c E+2c
BfCaCbBaAcBaDeFd C+2b E+2a F+2a
BfCaCbBaAcBaDeFdEa A+0bEe B+0dEb C+0cEf D+2d E+2b
BfCaCbBaAcBaEa A+0eBf B+2b D+0aDf F+4c
BfCaCbBaAcCb B+2c E+0aCf F-20aBc
BfCaCbBaAcCbBc E+2a F-20a
BfCaCbBaCc D+4a E+4d F+2b
BfCaCbBaCcFb E+2a
BfCaCbBaEa B+0bEe C+8c D+4c E+6c
BfCaCbBaEaDc A+4a B+4b C+4a E+0aDf F+4e
BfCaCbBaEe B+8b C+6a E+10b
BfCaCbBaEeBb A+8c B+6b C+10a D+4d E+8c
BfCaCbBaEb B+8a C+6d E+8c
BfCaCbBaEbBa A+8b B+6b C+6f E+0cAf F+0cEc
BfCaCbBaEbCd A+8e B+4d C+6a D+6d E+4c F+6f
BfCaCbBaEbCdAe A+10b B+10c C+6a D+6f E+4b
BfCaCbBaEbCdCa A+4b B+2b C+6b E+8a
BfCaCbBaEbCdDd A+6c B+2b D+4f E+8d F+6c
BfCaCbCb B+0cCd C-2cFf D+0aCf F+4aed
BfCaCbCbFa B-2cFf C+0eDf D+4b
BfCaCbCbFe C+4c D+2b F+4c
BfCaCbCbFeFc A-2aCd C-4aEe D+4f
BfCaCbCbFd B+6a D-2eDe F+0bFd
BfCaCbCbFdBa A+2a C+6b D+2b E+4b F+4b
BfCaCbCbFdBaDb A+2b B+2c D+2a F+2c
BfCaCbCd A+4efa B+6aeb D+4bd E+4eb
BfCaCbCdAe A+2a B+4a E+2c F+0cEf
BfCaCbCdAeBa B+4b C+0aFb E+2a F+2a
BfCaCbCdAf A+4e B+6d C+0cCf D+4f E+2e
BfCaCbCdAfAe A+4c C+4a E+0cDb F+6a
BfCaCbCdAfDf A+4e D+4a F+0dDb
BfCaCbCdAfEe A+0cFf B+2a E+0cFf F-2dEf
BfCaCbCdAa A+4d B+4e C+2e D+4a E+2c
BfCaCbCdAaAd A+4a B+2b C+0cEe D+0eFf
BfCaCbCdAaBe A+6a B+4a C+4a D+4f E+2a F+0eFc
BfCaCbCdAaBeAa B+6a C+6b F+8a
BfCaCbCdAaBeAaBa A+4a B+6a C+8c D+4a E+8b F+4a
BfCaCbCdAaBeCa A+2a C+4b E+2c
BfCaCbCdAaBeCaAa A+0dFc B+2c D+0fFb E-2dAd
BfCaCbCdAaBeDf A+4a B+6b D+6e E+0eEf F+2e
BfCaCbCdAaBeEa B+2a C-2cFf E+0eEf F+0bEf
BfCaCbCdAaCe A+2c B+0cEc D+2e E+0dAc
BfCaCbCdAaDa B+4a D+4b E+0bFc
BfCaCbCdAaDaDb A+4a D+2a E+2a F+0aEe
BfCaCbCdAaDaDbEa A-2fDd B+0eBd C-2eDf D+2e F+0eCd
BfCaCbCdAaEc A-4bBa B-4bFf C+0aDb D+2b
BfCaCbCdBa A+8b B+4c C+0dFe E+2b F+0dEe
BfCaCbCdBaAb A+10a C+0cEf D+2d F+10a
BfCaCbCdBaAbDd A+2d D+2b E+2e
BfCaCbCdBaEb A+0eDa C+0cFf D+0cFe F+2b
BfCaCbCdBaEbFb A+2d B-2fFe D+0aFe E-2eFe
BfCaCbCdBe A+2b B+2a C+0bAd D+2f E+6e F+0cEc
BfCaCbCdBeAb B+2a F+2b
BfCaCbCdBeBa B+0aCe C+2a D+4e E+0eBc F+4b
BfCaCbCdBeEe A+6a B+4b C+2a D+4b E+2d F+0dEc
BfCaCbCdBeEeBb B+4a C+4c E+0aDf F+2a
BfCaCbCdBb B+6f C+2a D+2b E+4c F+4b
BfCaCbCdBbBf A+0aDf B+4b D+6c E+2a
BfCaCbCdBbBfEa A+0dFb B+0aFe C+2b D-2cDf E+0dCf
BfCaCbCdBbCa A+0aDf B+2e D+0eFc F+0eEc
BfCaCbCdBbCaBe A+2a B+0eEd C+0cAa D-2dEe
BfCaCbCdBbDb A-2fEe B+2c C+2e F+0aEc
BfCaCbCdBbDbBc A+0aDf B+0aFe D+2c E+2b
BfCaCbCdBbDbCe A+2c B+2b C+2a E+0eFf
BfCaCbCdBbFb A+2d C+4d E+4d F+2a
BfCaCbCdEe A+4a B+6d E+4a F+4c
BfCaCbCdEb A+2a C+4b D+4f E+2a F+2e
BfCaCbCdEbAa B+2c C-2cEc E+2a F+2a
BfCaCbCdEbAaFa A+2c B-4dFe C+0cFb D+2b E+0eEd
BfCaCbCdEbDf B+6e D+2e F+2d
BfCaCbEb B+4bdf D+6caf F+6d
BfCaCbEbDc A+6c B+2b C+6f D+4d E+6f F+4d
BfCaCbEbDcCf A+6a C+6a E+6a F+8b
BfCaCbEbDa A+4c B+4d E+4a F+6a
BfCaCbEbDaBd A+4b B+4b C+6b D+4a E+2b
BfCaCbEbDaEa A+6c B+4f C+4b D+6c
BfCaCbEbDaEaCb B+2b C+4e D+4e E+4b F+2a
BfCaCbEbDaFa A+4a B+2a C+6c D+6a
BfCaCbEbDf A+6d B+6c E+4a F+4c
BfCaCbEbDfAd A+8b B+8c D+8a F+0bFf
BfCaCbEbDfAdBc B+6a D+0fAf E+6a F+8f
BfCaCbEa B+4cbd C+4ba E+4bd
BfCaCbEaBc A+0eCc B+4c E+2a
BfCaCbEaBb A+2b B+4d C+6d D+4b E+2d F+6c
BfCaCbEaBbAb C+0bBa E+2b
BfCaCbEaBbAbEb C+2b F+0fAe
BfCaCbEaBbAbEbCb B+0aFe C+2c E+2a
BfCaCbEaBbBd A+2a B+2a C+4a F+4a
BfCaCbEaBbCd C+6a D+6a F+2b
BfCaCbEaBbCdFb A+2c B+2c C+2c D+2c
BfCaCbEaBbDb B+4b C+2d F+2a
BfCaCbEaBbDbCd A+2d B-2aBf D+2d F+0aDe
BfCaCbEaBbDbFa B+4b C+2f
BfCaCbEaBbDbFaBb B+4d C+0bBa
BfCaCbEaBbEd C+2c D+0cEf F-16bDa
BfCaCbEaBbFc A+6b B+4a E+2c F+0cDd
BfCaCbEaBd A+4a B+4f C+4d D+4d E+0aCb F+6d
BfCaCbEaBdAa D+4d F+2b
BfCaCbEaBdAaDd A+2a B+2b C+4a D+2c E+4b F+2c
BfCaCbEaBdBf B+4a D+4a E+4b
BfCaCbEaBdBfBa A+6d B+4b C+4a E+6a F-2aCe
BfCaCbEaBdBfBaBb B+4a C+4d D+6a E+2c
BfCaCbEaBdCd A+4c E+4f F+4a
BfCaCbEaBdCdAc B+6b E+4b F+4c
BfCaCbEaBdCdAcEb A+0aFb B+4a C+4a F+2a
BfCaCbEaBdCdAcFc A+2b B+0bDe C+4b D+0aFa E+2b
BfCaCbEaBdCdFa A+6b B+0eBf C+4a E+0cFb F+0aAe
BfCaCbEaBdDd A+2b C+4a E+2b
BfCaCbEaBdDdAb A+0cBe B+2c C+2c D+0dEe F+2c
BfCaCbEaBdDdEb A+4a B+2c D+4c
BfCaCbEaBdFd A+4c B+6f C+2b D+2a E+6b F+4a
BfCaCbEaCb C+4a D+4d E+2d F+0fAd
BfCaCbEaCbCa A+4b B+4b D+2a E+2c
BfCaCbEaCbCaBb A+6b B+6c C+4c D+6a F+2d
BfCaCbEaCbDd A+2a B+4a D+4a F+0bDe
BfCaCbEaCa A+2a B+0aFe D+4f E+2e F+2a
BfCaCbEaCaAa C+0aCc D+2b F+0cBb
BfCaCbEaCaDf C+4c D+2b E+2b F+2c
BfCaCbEaCaDfFc A+2b B+2c C+0aEb D+0dCf E+2b F+2c
BfCaCbEaCaFa A+2a B+0dCc D+2e
BfCaCbEaEb A+4a C+2a D+2d E+4d
BfCaCbEaEbCa D+2a E+2a F+2a
BfCaCbEaEbDd A+2d B+2b C+2e D+0aBf E+2a F-2aBf
BfCaCbEaEbDdBb A+0dDd B+0cCb C+2d D+2d E-2dEf F+0bEb
BfCaCbEaEbDdEa A+2a B+2a C+2b D+2d
BfCaCbEaEd B+2a C+4b D+4d E+6d F+4d
BfCaCbEaEdCb A+4c B+2b C+4a E+4c
BfCaCbEaEdCbCa A+2a B+2b E+4d
BfCaCbEaEdDd B+4b C+2e D+4e F+2c
BfCaCbEaEdDdFc B+2b D+2a
BfCaCbEaEdEd B+2a C+6b E+6a F+2a
BfCaCbEaEdEdEa B+4c C+6d
BfCaCbEaEdFd A+6a B+4a C+0dFf E-2dFf F+0dCf
BfCaCbEaEdFdAa A+4f C+6f E+6d F+8c
BfCaCa A+4bc B+4bd C+4bac E+6bed
BfCaCaAb B+4cde C+2ab D+2ace
BfCaCaAc B+4bde C+2fea D+6ade
BfCaCaAcCe A+4c B+0cEd C+2e D+2b E+2a F+2b
BfCaCaAcCa A+4a B+2d D+2a E+0bBd F+0aEd
BfCaCaAcCaBd A+2b B+2a C+0bFd D+2a E+2b F+2c
BfCaCaBb C+4ce D+6fac E+4ef
BfCaCaBbCc D+4b E+4d F-20aDb
BfCaCaBbCcDb E+6a
BfCaCaBbCcDbEa A+4a C+0fFc D+6b
BfCaCaBbCcEd A+6b C+6a D+6a F+2b
BfCaCaBbCcEdFb A+2a B+0fDe D+2a F+2c
BfCaCaBbCe A-18aCb B+4c D+4b E+2a F-18aDb
BfCaCaBbCeBc A+2d D+2a E+4a F-20aDb
BfCaCaBbCeBcAd D+2b E-2aDa F-20aDe
BfCaCaBbCeBcAdDb E+4c
BfCaCaBbCeBcAdDbEc A+4b B+4b C+2b D+2e E+2b F+4b
BfCaCaBbCeBcDa E+2d
BfCaCaBbCeBcDaEd A+0bEb B+2e E+0aFb F+2b
BfCaCaBbCeBcEa A+4b B-4aDe F+0eCa
BfCaCaBbCeDb A-12aBb E+4b
BfCaCaBbDa A+2a B+6c D+2e E+2c F+4a
BfCaCaBbDaBc A+4e B+6a C+8b D+2d F+6b
BfCaCaBbDc A+4c B+2c C+8c D+4b F+6e
BfCaCaBbDcAc A+4a C+4a D+2a E+4d F+0cFe
BfCaCaBbDcCc B+8a C+10e D+8e E+8b F+4c
BfCaCaBbDcCcCe A+10b B+8a D+2c F+6c
BfCaCaBd A+4b C+2b D+4eaf E+4e
BfCaCaBdAb B+4c D+2a E+4a
BfCaCaBdAbBc D+4d E+4a
BfCaCaBdAbBcDd A+0aDb B+4b C+0fCe E+2b
BfCaCaBdAbEa A+4c B+2b D+4d E+2e F+0eBf
BfCaCaBdCb A+2d D+2c E+2a F-18aDc
BfCaCaBdCbAd D+2e E+0aFd F-18aDe
BfCaCaBdCbAdDe E+2d
BfCaCaBdCbDc E+4c
BfCaCaBdCbEa B+2a C+2a D+2d E+2f F+0aEb
BfCaCaBdCbEaBa C+2a E+2d F+2b
BfCaCaBdCbEaBaCa A+2d B+0dFe C+0cCe D+0bDe E+2f
BfCaCaBdCbEaBaCaEf A+4a C-2fCc D+0eFb E+0eEf
BfCaCaBdCbEaBaEd A+2a B+0dCa D+2b E+0cBc
BfCaCaBdCbEaBaFb A-2fEf B+2b D-2dFb E+0eAf F+0cAb
BfCaCaBdCbEaBaFbBb A+2d B-2bBd C-2aBa D-2cFa F+2a
BfCaCaBdCbEaCa E+0eBb F+2b
BfCaCaBdCbEaCaFb A-2fEf B+2b D-2dFb E+0eAf F+0cAb
BfCaCaBdCbEaCaFbBb A+2d B-2bBd C-2aBa D-2cFa F+2a
BfCaCaBdCbEaDd A+0dEc B+0fDe D+2c F+0eCe
BfCaCaBdCbEaDdDc A+2c B-2dEc C-2fDf D-4dCf E-2fAd
BfCaCaBdCbEaEf A+2c C+0fBf D-2aBf E+0aBa F+0cEf
BfCaCaBdCbEaEfAc A+2d B+2d C+2b F+2c
BfCaCaBdDe A+0dDe B+6c E+4c F+6e
BfCaCaBdDeBc A+4a E+6b F+4c
BfCaCaBdDa A+4c B+2c C+1c E+2c
BfCaCaBdDaAc B-4fEd D+4a F-4bDe
BfCaCaBdDaBc A+0eFc C-2aEb D-2aBe F+2c
BfCaCaBdDaBcFc A+0cDd B-2aEd D-2dFf E+2d
BfCaCaBdDaCc A+1b B-2aEd C-2aAb D+0dEd
BfCaCaBdDaEc A+4e B+0bCf F-2bCf
BfCaCaBdDf B+6d C+4f E-2bDc
BfCaCaBdDfBd A-2aBe B+8d C+6c D+2e E+0bFf F+2d
BfCaCaBdDfBdFd B+0bEa C+2a D+2a E-4bCa
BfCaCaBdDfCf A+4c B+6d D+6b E+0bCc
BfCaCaBdDfCfAc A+4a B+4b C+2a E+2d
BfCaCaBdDfCfAcAa A+0dEe B-4aDe D+4c E+2a
BfCaCaBdDfCfAcAaDc A+2b B+0eCf C-4eCa E+2a F+6a
BfCaCaBdDfCfAcBb A+4c B+4c D+4a E+2a F-2aDf
BfCaCaBdDfCfBd A+2a B+8c C+6c D+2b F+4d
BfCaCaBdDfCfBdAa B+2b D+0bCf E+2e
BfCaCaBdDfCfBdAaEe A+2a B+2d D+2d F+0aEe
BfCaCaBdDfCfDb A+2d C+4d D+0fFe F+6c
BfCaCaBdEe A+4b C+2c E+4d
BfCaCaBdEeAb A+4a C+2b D+2a E+6e
BfCaCaBdEeAbAa A+4b B+2c C+4f D+2d E+4c F+2f
BfCaCaBdEeAbAaAb C+6a D+4c F+6b
BfCaCaBdEeAbAaBc A+2a C+2a D+0cFe F+2b
BfCaCaBdEeAbEe A+4a B+4d C+4e D+6d F+4d
BfCaCaBdEeAbEeBd A+2b B+4a C+4f D+4e E+4a F+4b
BfCaCaBdEeAbEeBdFb A+4a B+4a D+6c E+2c F+2c
BfCaCaBdEeCc A+2e B+2a D-2aEb E+2b F+2f
BfCaCaBdEeCcBa A+0eDc D+0fBe E+2b F+0bFe
BfCaCaBdEeCcBaEb A+2f B+0dEe C+2c D+0cEf E+4b
BfCaCaBdEeCcEb A+2c B+2d C+2b F-2dCe
BfCaCaBdEeCcEbAc A+0dFc C+0eFb D+2a E+2a F+2a
BfCaCaBdEeCcFf A+4b B+4d C+2a D+2a E+2b F+0dCf
BfCaCaBdEeEd D+4b E+6b F+6c
BfCaCaCb A-2eEd C+4d D-2dAf E+2de F+2bce
BfCaCaCbCd A+6a B+0cFa D+2a E+2b F-2dCe
BfCaCaCbCdDa B-2fDe C+0cEf D+0dFf E+2a
BfCaCaCbCdEb A+2a C-4cEf F+2a
BfCaCaCbEd A+2a B-2bDe D-3aBb E-4dEf F-2aEd
BfCaCaCbEe A+4b B+2a C+0bFe D+2a
BfCaCaCbEeAb C+0aFb D+0dEe E+4d F+0aDd
BfCaCaCbEeBa A+2a C+0bFf F-2eFf
BfCaCaCbFb A+4b B+0aEc D+0dFf F-2eDe
BfCaCaCbFc B+2a C+4a D+2b F+2f
BfCaCaCbFcBa A+4a B+0dFd C+0dFe D+0aEd E+0dDd
BfCaCaCbFcFf A+2b C+4a D+2a E+2e F+2e
BfCaCaCbFe B+2a C-2fFe D+0eDf F+2d
BfCaCaCbFeBa A+2a B+4a C-4bFb D-2eEe E+0fDe F-2cAc
BfCaCaCbFeFd A+4f B+2a C+2a D+0aEc E-2bCe
BfCaCaCa A+2eca B+4afe C-2aCe D+0aBd E+2b F+2bdf
BfCaCaCaAe A+0bBf C+2b E+0aEf F+0eCd
BfCaCaCaAc A+4d B+4e D+0fEf F-2bDe
BfCaCaCaAcAd A+4b B-2fDd C+0fDe D+0dAa
BfCaCaCaAcBe A+4c B+2b D+4a E+2a
BfCaCaCaAa B+4d D+2f F+4a
BfCaCaCaAaBd B+2a C+2e D+4d E+2c F+2c
BfCaCaCaAaBdBa D+2a F+0aDe
BfCaCaCaAaBdBaDa A+4d B+0eDf E+0cEe F+0fAe
BfCaCaCaAaBdCe B+4a C+2b E+4c
BfCaCaCaAaBdDd B+6e D+0cDb E+4d F-2aFe
BfCaCaCaAaBdEc B-6dCf D+2e F-8bBe
BfCaCaCaAaBdEcDe B+4a C+2a D+2e F+2d
BfCaCaCaAaBdEcDeBa C+2a D+4a F-2dEe
BfCaCaCaAaBdEcDeCa B+4c D+0bFc F+0dDb
BfCaCaCaAaBdFc B-6bFc D+2a E-2bDb
BfCaCaCaAaBdFcDa A+0bFe B-2dDf C+0fEd D-4bEf E+2f
BfCaCaCaAaFa A+0bBf B+4d D-2bCb E+2d F+2e
BfCaCaCaAaFaBd A+2b B+2a D+0eEc F+6c
BfCaCaCaAaFaBdBa A+2a B-2bFf C+2b E-2bFe
BfCaCaCaAaFaBdFc C+2c D+6b E+4b
BfCaCaCaAaFaEd C+2a D+2c E+2b
BfCaCaCaAaFaFe C+0cFc D+2a E+0bFb F-2dDf
BfCaCaCaBa A+4e C+4d D-2eDf F+4d
BfCaCaCaBaAe A-6bBf C+4b D+4a
BfCaCaCaBaAeDa A+4a C+2b E+2b F+2a
BfCaCaCaBaCd B+4a C-4aAb D-8aDa F+0dFe
BfCaCaCaBaFd A+0aFd C+2f F+4a
BfCaCaCaBaFdFa A-2cEb B+4a C-4cBf D-2dFd E+0fBc F+0eAf
BfCaCaCaBf A+0cCb B+2b D+4d F+4c
BfCaCaCaBfBb A+2b B+0cDf C+2a E+2d
BfCaCaCaBfBbAb A+4d C+0eEb D+0dEf F-2aEd
BfCaCaCaBfDd B-2aDf C+0aBd D+2c F+4e
BfCaCaCaBfFc B+0dFc C+6f D+4e E+0aDf F+0bBd
BfCaCaCaBfFcCf A+0dFd B+4d C+6c D+6d E+6b F+4d
BfCaCaCaBfFcCfEb B+2b C+8e D+4d E+4b F+6b
BfCaCaCaBfFcCfEbFb A+6a C+4b D+4a E+4c F+2e
BfCaCaCaBe A+4d C+2e E+4a F+2b
BfCaCaCaBeCe C+0bDe E+0eFf F+2d
BfCaCaCaBeEa A+4a B+4b C+4e D+4f E+0bFa
BfCaCaCaBeEaAa A+4b B+4b C+6b D+4b E+2a F+4b
BfCaCaCaBeEaAaBb A+0bFc B+4c E+4a F+0dEe
BfCaCaCaBeEaBb B+6b C+6b D+4b
BfCaCaCaBeEaCe A+0aDa B+2a C+2a D+2b E+4a F-2bFb
BfCaCaCaBeEaCeCa B+0bAd E+4a F+2a
BfCaCaCaBeEaCeDb A+4c B+0bCd D+2b E+2b
BfCaCaCaBeEaCeEa B+4c C+2a D+0bFf F+2a
BfCaCaCaBeEaDf A+6c E+4b F+2c
BfCaCaCaBeEaDfFc A+4d B+4a E-2cFf
BfCaCaCaBeEaDfFcBa A+0dDc B+4b C+2e E+2d
BfCaCaCaEb B+2d C+2b D+2b E+2c
BfCaCaCaEbBd A+4c C+2a D+4a E+0cEd F-4bFd
BfCaCaCaEbBdAc B+0bFd D+4e E+4a F+4c
BfCaCaCaEbBdAcDe B+6c D+4a E+2a F+4a
BfCaCaCaEbBdCa A-2cEe B+2b D+0eFc F+0eFf
BfCaCaCaEbBdCaBb A+2f C+0dFb D-2aDf F+0dBc
BfCaCaCaEbBdDa B+4b C-2cDf D+0cFd F-2dBa
BfCaCaCaEbCb B+2a E-2aBb F+0cFe
BfCaCaCaEbCbBa B-2dAa C+0dFc D-2dAa E+2b
BfCaCaCaEbDb A+0cFe B+4a C-2bFe D+0eFe E-6aEc
BfCaCaCaEbEc A+2a D+0aFe E+2a F+0fDb
BfCaCaCaEbEcEa A+4c C-2aCf D+2d
BfCaCaCaFb A-2cEd B+0bDe D+2d E+0aDd
BfCaCaCaFd A+4a B+2a E+2e F+0dCf
BfCaCaCaFdAa B+4c C+2b E+4d F+2b
BfCaCaCaFdBa B-2aFb C-6bDe D+2a E+0fFa F-4aEe
BfCaCaCaFdBaDa B+2b C-4fFe
BfCaCaCaFdEe A+2a C+2a D+0bEe F-4fEd
BfCaCaCaFf B-8cAf D+0cEe F+2d
BfCaCaCaFfFd A+2a B+0bDd C+0bBd D-2aCe E+0bFc
BfCaCaCaFfFdAa A+2a B+2a C+0aEf D+4c F+4c
BfCaCaCc A+2ba B+2fa E+4e F+2bda
BfCaCaCcAb A+4d B-2fCd D+0aCb F+4e
BfCaCaCcAbAd A+2c B+6a E-2cEc F+6a
BfCaCaCcAbAdAc A+0bAd B+2c C-2dFf D+0aFe E+2b
BfCaCaCcAa A+2f B+0bAb C+0dEb E+2d F+2f
BfCaCaCcAaAf A+0aEd C+2b E+0eEe
BfCaCaCcAaEd A+2a C+0bDf F+0dEb
BfCaCaCcAaEdAa A+2c B+2b C+0eEd D-2eEd E+0dCe F-2bFd
BfCaCaCcAaFf A-2dFe B+0bAe C+0cDd D-2cDd E+2b
BfCaCaCcAaFfEb A+2a B+2a C+0cEf D+2b
BfCaCaCcAaFfEbAa A+2f B+0bEa C-2aFf D+0aFc E+0fEe F-2aCf
BfCaCaCcAaFfEbAaAf A+4a C+4a F+2b
BfCaCaCcAaFfEbDb A+2a C+0bBa E+0fAb F-2bCe
BfCaCaCcBa A+4b C+0fDb D+2b E+2c
BfCaCaCcBaAb A+2a B+0aEd D+2c F+4a
BfCaCaCcBaAbFa A-2fFf B+6b C+2c D+2c E+2b
BfCaCaCcBaDb A+0dDe B-4bFa C-4cFa D+2b E-4bDf
BfCaCaCcBaEc A+2b B+0bEe D+2e E+0eEf
BfCaCaCcEe B+4b C+4f D+2c E+4e F+2d
BfCaCaCcEeBb A+4b B+4e C-8cAd F+0dCb
BfCaCaCcEeCf A+4b B+2b D-2bCe F+4c
BfCaCaCcEeCfAb C+0aEb E+0cDf F+6a
BfCaCaCcEeCfFc B+4b D-2dEd
BfCaCaCcEeCfFcBb A+2a B+2f C+4a D+0dDf
BfCaCaCcEeCfFcBbBf A+2c B+4b D+4a E+4a F+2b
BfCaCaCcEeDc A+0cAe B+4a C+2b D+2b
BfCaCaCcEeEe A+4a B+4b C-2aEc D+4a
BfCaCaCcEeEeBb A+4f C+2b D+4a E-2aDd F+4b
BfCaCaCcEeEeBbCb A+4c F+4a
BfCaCaCcEeEeBbDa A+6a C+2a E+0cEb F+0bEe
BfCaCaCcEeEeBbFb A+4a C+0bFf E+4b
BfCaCaCcFb A+2e B+2b C+4a E+0cEe F-4cFe
BfCaCaCcFbAe A-2bFd C+2b D+2b E+0bEf
BfCaCaCcFbBb A+0fDc B+2d C+2b E+0dFb F+2b
BfCaCaCcFbBbBd A+0dEe C-2bDd E+4a F-2dDf
BfCaCaCcFbBbCb A+0bDe B-4dDf E-2cFd F+2a
BfCaCaCcFd A+0aAb B+2c C-2eFc D+2f E+0bAf F+0bDf
BfCaCaCcFdBc A+0bEe B-4aEb C+2e D+0dAf E+0dEb F+0dAf
BfCaCaCcFdBcCe B+4b D-4dDf E+2b
BfCaCaCcFdBcCeBb A+4c C+4a D+0eFc E+2a F+2a
BfCaCaCcFdBcCeEb A+0fAe C+2d D+0cFd E+0cEe
BfCaCaCcFdDf B+0eDf C-4cFd F+2a
BfCaCaCcFa A-4fDc B+2b C+4b D+0dDf E+0bEe
BfCaCaCcFaBb A+0dEe B-4bDc C-2dFf E+2a F-6aFd
BfCaCaCcFaCb A+4d B-2eEc C+0dFf E+4a F-6bFe
BfCaCaCcFaCbAd B+4c C-6dCb D+0bBb E-2eEa F-6eFf
BfCaCaCcFaCbEa B+6a C+0cBb D+2c
BfCaCaEb B+4b D+6acd F+4bea
BfCaCaEbDa A+6b B+2a C+6c D+6e F+4a
BfCaCaEbDaDe A+6b B+6b C+6b D+6d E+6b
BfCaCaEbDc A+4b B+6b C+4a D-2dEd E+6e F-2dEd
BfCaCaEbDcCa A+0cCa B+2e C+4b E+2c
BfCaCaEbDd A+6b B+6a C+6e E+4c F+2a
BfCaCaEbDdAb A+6a B+8a C+4a D+6a F+4c
BfCaCaEbDdEc A+4b B+2c
BfCaCaEbFb B-2cEd C+0aEc D+4a E+2d
BfCaCaEbFe A+4d C+0bFc D+2b F+4b
BfCaCaEbFeAd A+2a C+6a D+0bEc E+4b F+2c
BfCaCaEbFa B+4b C+4f E+2b
BfCaCaEbFaEb A+4d B+2a C+2e E+2d F-2bDf
BfCaCaEbFaEbBa A+4c B+4a C+0aBa D+2b E+4d F+2d
BfCaCaEe B+8bd C+4ed E+8dbf
BfCaCaEeBb A+4f C+6a D+8d E+8a F+6a
BfCaCaEeBbEa A+8b C+6b D+10c F+10c
BfCaCaEeBd A+10a B+8a C+10d D+8a E+10e F+8b
BfCaCaEeBdBa A+8c B+6c C+6a D+6a E+4d F+6d
BfCaCaEeCe A+4b C+2b D+2b E+2c
BfCaCaEeCeAb A-2eDf B+6c C+0eDf E-2bDb F+0bEa
BfCaCaEeCeCb A+2e B+0eDf C-2eCa E+2d F+0eEb
BfCaCaEeCeDb A+2c B+2a C+2d E+2a F+2a
BfCaCaEeCd A+6e B+4b C+4a D+4c E+4b F+2f
BfCaCaEeCdBb A+4a B+4a C+0fDe D+4a E-2bDc F+2b
BfCaCaEeCdBbDa A+4e B+4b C+2d E+0bFb
BfCaCaEeCdDc A-2bEf B+6c C-4aEb D-2bFf E+0aDf F+6d
BfCaCaEeCdDcBc B+4a D+8d F+6b
BfCaCaEeCdDcFd A+6c B+2a D+0cFf F+0eBc
BfCaCaEeCdDcFdBa A+2b B+0cDf C+0cBf D+0cCd E+2d F+0aBe
BfCaCaEeCdEb A+6a C+6e D+4a F+4b
BfCaCaEeCdEbCe A+6d B+2a D+4e E+4a F+4a
BfCaCaEeCdEbCeFa B+6c C+6c D+2a
BfCaCaEeEb A+8a B+6d C+4a F+6d
BfCaCaEeEf A+10a B+8a C+6a F+8a
BfCaCaEeEfAa A+10a B+12 C+8a D+4d E+8b F+6b
BfCaCaEd A+6acf B+6aef C+4ace D+8bce E+4ca F+6caf
BfCaCaEdAa A+0fBf B+0fDe C+2a D+4d E+4b F+6a
BfCaCaEdAaEb A+0cFe B+4d D+2a E+4a F+4c
BfCaCaEdAaFa B+6b E+6a F+6a
BfCaCaEdAc B+8d C+8c D+0aEe F+6a
BfCaCaEdAcBd B+10a D+8a E+6e F+4a
BfCaCaEdAcBdEe A-4aDe B+2d D+4d F+6a
BfCaCaEdAcCc B+8a D+8b E+6a F+4a
BfCaCaEdAcFa A+8a D+8c E+6a
BfCaCaEdAf A+8c B+4c E+4b
BfCaCaEdAfAc A+8a C+4c D+10a E+6a F+8b
BfCaCaEdAfAcCc B+4a E+4a
BfCaCaEdAfAcCcBa B+6d C+6c D+6a F+6d
BfCaCaEdAfAcEa A+6d B+4b C+4b D+4e E+6d
BfCaCaEdAfAcEaEd A+6c B+6c D+4f E+6b
BfCaCaEdAfBc A+6a B-4eCf E+4a
BfCaCaEdAfEb A+4e B+2a C+4a F+2d
BfCaCaEdAfEbAe A+4a B+6b C-2dAb D+6d E+4d F+2d
BfCaCaEdAfEbAeFd B-2bEf C+2d E+0bCa F+0cEe
BfCaCaEdAfEbBa A+2d C-2bFf D+2e E+2e F-2bFf
BfCaCaEdAfEbCa A+6a B+4b C+4e D+4c E+4c F+4e
BfCaCaEdBa A+0cFe B+6a C+4a E+2f
BfCaCaEdBe A+8b B+2d C+4d D+2a E+4a F+4b
BfCaCaEdBeAb A+6b B+8f C+6a F+8b
BfCaCaEdBeAbBf B+10a D+8b F+6d
BfCaCaEdBeAbBfDb A+8b B+8a C+8a E+10c
BfCaCaEdBeBd D+0bDf F+2a
BfCaCaEdBeCd B+2c E+4a F+4a
BfCaCaEdBeDa A+2a C+2e E+2e
BfCaCaEdBeDaAa A-2eEd B+2c D+2c F+0eAf
BfCaCaEdBeDaAaDc A+0aEf B+2a D+2a E+2b F+0bBe
BfCaCaEdBeEa A+4c D+4e F+0aAd
BfCaCaEdBeFb A+2b C+2b E+4c
BfCaCaEdBeFbEc A+2d B+4e C+2e F+0bBc
BfCaCaEdBf A+6b B+4a D+2d E+2b F+8c
BfCaCaEdBfAb A+4c B+2f C+6a F+6b
BfCaCaEdBfAbAc B+4d D+4d E+4d F+2c
BfCaCaEdBfAbAcBd A+4c B+2a C+2b D+4c E+2e F+4c
BfCaCaEdBfAbAcFc A+4c B+2a D+2c E+0dEf F+2e
BfCaCaEdBfAbCa A+6f D+4b F+4c
BfCaCaEdBfAbCaAf B+8c C+6e D+4c F+2b
BfCaCaEdBfAbCaDb A+4c B+4a C+4a D+4a E+2b F+4b
BfCaCaEdBfDd B+0cEe E+2a
BfCaCaEdBfDdEa A+2b B+0eFc D+0dCf E-2bCd F+2a
BfCaCaEdBfFc A+4e B+8c E+2d
BfCaCaEdDe A+6a B+6a C+8b D+8a E+4e F+8b
BfCaCaEdEc A+6b B+0bCa E+4a F+4d
BfCaCaEdEcAb A+6a B+2a C+2a D+2f E-2bDf F+2b
BfCaCaEdEcAbBa C+2b D-2bCe F+0aDa
BfCaCaEdEa A+4b B+0dEe C+4d E+4a F+4b
BfCaCaEdEaAb B+2a C+4b D+4b E+4b F+0aDc
BfCaCaEdEaAbCb A+4b B+2a D+4d E+4e
BfCaCaEdEaAbCbAb C+4a E+4a F+0bCe
BfCaCaEdEaAbDb A+2a B+4d C+2f E+4f
BfCaCaEdEaEa A+4b B+0cFe C+4c D+2d E+2c
BfCaCaEdEaEaAb A+4a B+2e D+4a F+2e
BfCaCaEdEaEaCc A+2c B+4c C+6c F+2d
BfCaCaEdEaEaDd B+0eAb C+2b
BfCaCaEdFc A+8d B+4e E+4e F+4e
BfCaCaEdFa A+6c B+6a C+6d E+4f F+2f
BfCaCaEdFaAc A+6b B-2aBe D+8f E+6a
BfCaCaEdFaAcAb B+8a C+4e D+4c F+6b
BfCaCaEdFaAcAbCe A+4a B+4c C+6c D+4c E+4d F+4b
BfCaCaEdFaAcDf A+2a C-2aAd D+8d E+8a F+2b
BfCaCaEdFaAcEa A+6a C+4f D+2c E+4c F+6a
BfCaCaEdFaAcEaFa A+6e B+6c D+4b E+0cEe F+0cCe
BfCaCaEdFaCd B+4b C+6e D+6b E+4e
BfCaCaEdFaEf A+0bDe C+0eEe E+4a
BfCaCaEdFf A+6a C+4d E+6d F+2d
BfCaCaEdFfAa B+4b C+2b F+6c
BfCaCaEdFfAaFc A+6a C+6a F+4d
BfCaCaEdFfAaFcFd A-4aDf B+6c C+0dFe
BfCaCaEdFfCd D+4f E+2b F+4c
BfCaCaEdFfCdDf A-8dFd F+4a
BfCaCaEdFfEd A-2dDb B+6b C+6c F+4c
BfCaCaEdFfEdBb D-6aFd E+6a F+4a
BfCaCaEdFfEdFc A+4d B+2e C+0bFf D+0eFe E+2e
BfCaCaEdFfEdFcEe B+0bFa C+2b D+2d E+2b
BfCaCaEdFfFd C-2bBa E+2d
BfCaCd A+6ab C+2ad D+8e E+2a
BfCaCdAa B+4bc C+6cde E+6bce
BfCaCdAaBb D+2a E+4f F-18aDd
BfCaCdAaBc D+6e E+2b F+2b
BfCaCdAaBcDe A+8c B+6c D+6c E+6a F+4b
BfCaCdAaBcFb D+4d E+4a
BfCaCdAaBcFbDd A+2a B+2b C+2b D-2aCe E-2aEe F+4c
BfCaCdAaBcFbEa B+2d E+4f F+4a
BfCaCdAaBcFbEaBd A+4a C+4b E+4b
BfCaCdAaEb B+6b C+4a D-2dAa E+2a F+4f
BfCaCdAaEc B+6b C+4a D+2b E+6a F+4a
BfCaCdAaEcFa A+6a B+2a D+6b
BfCaCdAaEe B+6f D+2d E+4d F+4b
BfCaCdAaEeBf A+6a C+6a D+6b F+6d
BfCaCdAaEeBfFd A+6a C+4c D+4b
BfCaCdAb B+6c C+4ea E+2bc
BfCaCdAbBc D+6e E+6c F-10aDd
BfCaCdAbBcDe A+8c B+6c D+6c E+6a F+4b
BfCaCdAbCe B+4b C+6a F+4b
BfCaCdAbCa A+4b B+4a C+4a D+4d E+4f F+2b
BfCaCdAbCaAb A+4a B+4a D+4a F+2a
BfCaCdAbCaBa A+4c D+2b E+2d
BfCaCdAbCaBaEd A+2a B+4a C+2a D+4c F-2bDf
BfCaCdAbCaCa A+4b B-2eDe F+2a
BfCaCdCa A+2eb B+2c C+2eac E+2bf F+0bAe
BfCaCdCaAe A+2c C+2a E+0bFa
BfCaCdCaAeAc C-4dEd E+2b
BfCaCdCaAeAcEb A+2d B+0cEd C+0cCe F+0eFf
BfCaCdCaAb A+2d B+0bCe C+0bFc D+0cEc F+2e
BfCaCdCaAbAd A-4aAe B+0aDd D-4dCb F+2b
BfCaCdCaAbAdFb A-2cEa B+0bFc E+4a
BfCaCdCaAbFe A+0dCf B+2d D-2bFb E-2eBe
BfCaCdCaBc A+2b B+2d C+0aFe D-2eCd E+0aEe F+0dCa
BfCaCdCaBcAb A+0aAe B+2d D+2b E-4eFd
BfCaCdCaBcAbBd A+2a B+2a E+0bCf F+0aDd
BfCaCdCaBcAbDb A+0fDa B+4c C+0aDf D-2dAd E+0aCd F-8dDd
BfCaCdCaBcBd A+0fEa C+2c E+0cFd F+2f
BfCaCdCaBcBdCc A+2a C-4bCb E+0bFf
BfCaCdCaBcBdFf A+2b B+0cFc D+0fFf F+0fFf
BfCaCdCaBcBdFfAb B-2aEe C+4b D+0eDc E+0bFa F+2a
BfCaCdCaCe A+2b C+0aEb E+2c
BfCaCdCaCeAb A+2a C+0bFf
BfCaCdCaCeEc B+0dCa C+0fEc D+0bDd E+2b
BfCaCdCaCa A+4e B+0eAe C-2aAb D+2a E+4d F+4d
BfCaCdCaCaAe B+4b C+4a D+4d E+4d F+0aDf
BfCaCdCaCaDa A-4cBd C-2bCf D+2e
BfCaCdCaCaDaDe A-4cFe B+0fEe C-2bFc D+0aDe E+2d F+0bCb
BfCaCdCaCaDaDeEd A+4d E+4a F+0aCe
BfCaCdCaCc A+0dDc B+4b C+2d D+4a F+2a
BfCaCdCaCcBb A+6a C+2a
BfCaCdCaCcCd A+2f C+0aCe D-6dFf E+2a F+2c
BfCaCdCaCcCdEa A+2a B+0fDe D-4dCe E-4dCf F+0eEb
BfCaCdCaCcCdFc A+0eAd D+4a E+2f
BfCaCdCaCcCdFcEf A+4a B-2eDc D-2eFa F-2eDa
BfCaCdCaCcDa A+2d B+2f C+2f F+4a
BfCaCdCaCcDaFa A+4c B+2d C+2c D+4c E+4c F+4c
BfCaCdCaCcFa A+0aCf B-2bEe C+0fAf D+2a E-4aFc F+0aCe
BfCaCdCaCcFaDa A-2fEb B+0fFa C-2dFa D+2f
BfCaCdCaCcFaDaDf A+4c B-4eDf D-4eBf E-6eDd
BfCaCdCaEb A+2b C+4a D+2c
BfCaCdCaEbDc A+0bCe B+2a D-2dEf
BfCaCdCaEf B+2c C+2d D+2e E+2d
BfCaCdCaEfBc A+0aDb C+0bBe E+2b F+0eAe
BfCaCdCaEfBcEb B+0fFb C+4a F+2e
BfCaCdCaEfCd A-2cFb B-4bBe C+4f D-2dCb E-2fFe
BfCaCdCaEfDe A+2d C+2b E+2c F-2bFd
BfCaCdCaEfDeAd A+0bEc B+2a D-4aAe E+0eEb F+0dEb
BfCaCdCaEfDeAdBa A+2a B+2a C+2a D+2c F+4b
BfCaCdCaEfDeCb A+2b B+2a C+0eDf D-2eEa F+2c
BfCaCdCaEfDeEc A+2d B+0fBb C+0dEd
BfCaCdCaEfEd A-2cDa B+0bEf C+0fEc D-4cFd E+2f
BfCaCdCd A+2bc B+2b C+4c D+4efd F+2cb
BfCaCdCdAb A+0fCf C+2a
BfCaCdCdAbCa A+2e B+2a C-2fBf E+0fBb F-2aEa
BfCaCdCdAbCaBa A+0fDd D-2eEb E-2aEd F+2a
BfCaCdCdAc A+4b C+4a D+2a E+4d F+0dFd
BfCaCdCdAcAb A+0dDc C+4a
BfCaCdCdAcDa A+2c B+0eDf D-2aEb E+0eEe
BfCaCdCdAcEd B-4bEc E+4b F+2a
BfCaCdCdAcEdEb A-2cFe B+4c C+2c D+0cDc
BfCaCdCdAcEdFa A+0bAd B+0eFc C+2e D+0eEf E-4dFa
BfCaCdCdBb B-2dBc C+2e D+2e E+2e F+2c
BfCaCdCdBbCe A+2a B+0cFa C+0eBc D-8bAb F-2dDb
BfCaCdCdBbCeAa A+4f B+0bBe D+0cFc E+0fEc F+2d
BfCaCdCdBbCeAaFd A+4b C-2bFb D-2bFe E-2dEe
BfCaCdCdBbDe A+0dCa B+2f C+0cAf D-2bCe F+0aBa
BfCaCdCdBbDeBf A+2b B+2a D-2dEf E+2a F+4b
BfCaCdCdBbDeBfAb B+0eEa D+2a E+4b F-2eFe
BfCaCdCdBbDeBfBa C+0fBf D+2c E+2a F-2bEc
BfCaCdCdBbDeBfEa B+2f C-2cBe D+0cEc E-6cCe F+0aDd
BfCaCdCdBbDeBfEaBf B+2a C+2b E+0cFe
BfCaCdCdBbEe A+0bFb D+2e E-2bDc
BfCaCdCdBbFc B+2b D+0aAe E+2d F-2cBb
BfCaCdCdBbFcBb C+2f F+0cAb
BfCaCdCdBbFcBbCf A+2b B+4b C+4a E+0aEd F+0cDa
BfCaCdCdCc A+2c C+4a D+2a E+0bFd F-2dBd
BfCaCdCdCcDa A+0bFe B+2b C+0eEe D+0eEd E+0fAd
BfCaCdCdCcDaBb A+2a D+0fFe E+0fEc F+2d
BfCaCdCdDd A+6d C+4a D+2e E+6d
BfCaCdCdFc A+0dFb B+2b C+2a D-2cDc E+0bEe
BfCaCdCdFcBb A+0bFe B+4b D-2aEb
BfCaCdCdFb A+4d C-2eAe D+2c
BfCaCdCdFbAd A+2a B+2a C+2a D+4a F+2d
BfCaCdCdFbAdBa A+0cEd B+2c C+0aBd E+2c
BfCaCdCdFbDc A+0dBd B+0dEe C+0dDf E+2d
BfCaCdDe C+8dac E+6bca F+2af
BfCaCdDeCa A+8a B+6c C+6c E+6b F+4a
BfCaCdDeCc A+4f B+6f C+10a D+6e F+6a
BfCaCdDeCcFa A+6f B+4d C+4e E+6c F+4e
BfCaCdDeEb C+6a D+6c E+6a
BfCaCdDeEc C+8a D+8a E+8a
BfCaCdDeEa A+2d B+2a C+6e E+6e F+6a
BfCaCdDeEaAd B+2e D-2aBb E+0aEd F+2a
BfCaCdDeEaAdBe A+0aDe B+2a D+0fBe F+2c
BfCaCdDeEaAdFa B+4e D+0dDf E+0bBa
BfCaCdDeEaBa A+0dFd B+2d C+0fDf D+0fDe E+2a F+0eFb
BfCaCdDeEaBaEa A-2bEe B+2d C+0cDf D-2dFc E+2c
BfCaCdDeEaCe A+2a B+6c C+6a D+6d E+6d F+6a
BfCaCdDeEaCeFa B+4a C+8a E+6a F+4a
BfCaCdDeEaEe A+6f B+8c D-6aDf E+4d F+6d
BfCaCdDeEaEeAf A+6b C+4a E+4a F+6a
BfCaCdDeEaEeEd A+6c B+4a C+4a D+6a
BfCaCdDeFa E+2a
BfCaCdDeFf A+4a C-2fEe E+2a
BfCaCdDeFfAa B+4c E+2a
BfCaCdDeFfAaBc E+4d
BfCaCdDeFfAaBcEd A+0aDb B+4b C+0fCe E+2b
BfCaCdDeFfEa A+2b C+0aAe
BfCaCdEa B+2afb C-4eAd E+0dDd
BfCaCdEaBb C+0eDf E+2d
BfCaEb A+2cdb B+4ade C+6dec E+4dec
BfCaEbAc D-2eFa E+2df F-2bCe
BfCaEbAd A+2ca B+2ce C+0bEd D+4e F-2aBc
BfCaEbAdAc C+0bEb E+4e
BfCaEbAdAcEe A+6c C-2bCf E+0eFb
BfCaEbAdAa C+2e
BfCaEbAdAaCe A+2b B-6aFc C-2eEa D+0dAc E+2a F+0dDf
BfCaEbAdAaCeAb A-2bCb B+4a C-6fAc E-2cEf
BfCaEbAdAaCeEa B+0fEf C-4aAc D+2b F+2c
BfCaEbAdAaCeEaDb A+0fDf B+4e C-6aCa E-2eDa
BfCaEbAdBc D+0eEd E+2a F+0bEe
BfCaEbAdBcEa A+4b D-2fAf F-6dDd
BfCaEbAdBe A+2b B+2a C+4b E+2f F+2a
BfCaEbAdBeAb B-2cCb C+2c F+2b
BfCaEbAdBeAbCc B-2cEc C+2b
BfCaEbAdBeCb A-4aDf B+0aFb C+4f F+4b
BfCaEbAdBeEf B+0cEe D+2c E+4b
BfCaEbAdBeEfDc A+4d B+4a C-2dFd D+4d F+0aEe
BfCaEbAdBeFa B+4a D+4a E+0dBc F-2aDc
BfCaEbAdDe A+4e B+2a C+2d E+2a
BfCaEbAdDeAe A+0aCd C-2bAd E+4c
BfCaEbAdDeBa A+0fFf B+2b C+0fEd D+0aFf F+0aBd
BfCaEbAdDeBaBb A+0bFb B+2e C+0fDe E+0cEe F+0cAb
BfCaEbAdDeCd B+0dDb C+4e E+0cFf
BfCaEbAdDeEa A+2a C-4fFc F-4eEb
BfCaEbAb A+2ae B+2ad C+2ad D+0dDf F+2d
BfCaEbAbAa A+4e B+0eCa C+2b E-2eBe
BfCaEbAbAaAe A+4b C+4a E-2fAb F+2d
BfCaEbAbAaAeCa A+4c C+4b E+2a
BfCaEbAbAaAeCaEa A+2a B+2a D+2a
BfCaEbAbAaAeFd A-8fFc B+2b C-2fFf D-4cBf E+0eDd
BfCaEbAbAaCb A+2a D+0fEb F-4eFd
BfCaEbAbAe A+4b B+2a C+4c D+2b E-4bEe F+2b
BfCaEbAbAeAb B+2d D-2dEf E+4f F+0bEc
BfCaEbAbAeAbBd A+2a B+0cCe C+2e E+2a
BfCaEbAbAeCc B-2fAf C+6a D+6a F+2b
BfCaEbAbAeCcFb A+4a C-2fFf D-2cBf F+0fFd
BfCaEbAbAeDb B+2d C+0aFf D+2a E-2bFa
BfCaEbAbAeDbDa B+2f C+2d F+0fCd
BfCaEbAbAeFb A-6eDf C-2dFe D-2dEf E+2a
BfCaEbAbBa A+0cDf B-2fCc D+0bEd E+2b F+0fDe
BfCaEbAbBaEb B+2a D+4a
BfCaEbAbBaEbBa B-2bCe D+2a
BfCaEbAbBd B+2e C+0eDf D+0cBa E+0cBa F+2a
BfCaEbAbBdBe A+0aEb B+4e C-4cEb D-4aDf E+4c F+2c
BfCaEbAbBdBeBe B+4c D+4d F+2b
BfCaEbAbBdBeFc B+2a E+2b F+0aBc
BfCaEbAbBdFa A+4a D-2eFe E-2cFa
BfCaEbAbCa A+4e B+4e D+0dEc F-6eFc
BfCaEbAbCaAe D+2c E+4a
BfCaEbAbCd B-6cFa C+2b D+2b E+0aBb F-2aEc
BfCaEbAbCdCb A+2a D+0eDd F-4cFa
BfCaEbAbCdDb A+2e B+0bFc C+2a D+0aDf E+0cEc F-2eFe
BfCaEbAbCdDbCa A+4a C-4eDf E-4fBc
BfCaEbAbFd B+2d D-2dDf F+2e
BfCaEbAbFdBd A+2b B+0bDd E-2aEf F-2eBa
BfCaEbAbFdFe B+2d C+0aDd F-2dEd
BfCaEbAbFdFeBd A+2c B+0eFa C-2aAe D+2a F-2bEa
BfCaEbBa C+2bce E+4acd F-2aCa
BfCaEbBaCb A+2a B+2a D+4a E+0fDd F+0eFd
BfCaEbBaCc A+0aBf B+0dDa C+0fCc D+2a E+0aEb F-2aFb
BfCaEbBaCcDa A-2eFe C+4d D+2d F-2cEf
BfCaEbBaCe A+0bFd B+4a D+0bFb E-2bFa F+2a
BfCaEbBaCeFa A+0eEc B+2c E+2a
BfCaEbBd A+6acd B+6adb C+4cab E-2cBb
BfCaEbBdBb B+8b C+6d D+8a F+8a
BfCaEbBdBbCd B+4a D+6a E+6a F+6d
BfCaEbBdBbCdFd A+6b B+6b C+6d D+6c E+6b
BfCaEbBdCc A+2f C+4a D+4a E+4d F+0eDc
BfCaEbBdCa A+2b B+2a D+4c E+2a F+2b
BfCaEbBdCaEa A+2e B+0eAd C+0dEe D+0fAe F+0dFa
BfCaEbBdCaFb A+2d C+0cBb D-4cCb F+0bBc
BfCaEbBdCb B+4c C+4e D+6a F+4e
BfCaEbBdCbBc A+4b B+4c C-2eAc F+2b
BfCaEbBdCbCe A+4b B+4a C+6a F+4a
BfCaEbBdCbCeBa B+4b D+4c E+0dDe F+2d
BfCaEbBe A+4abe B+2a C+4eda E+2acf
BfCaEbBeAa B+0aFe D+4c F+0eDc
BfCaEbBeAb A+2a B+4a F+4c
BfCaEbBeAbAa C+2a D+2c E+0aDb F+0eCb
BfCaEbBeAe A+2c C+4a D+4c E+4b F+2b
BfCaEbBeAeCa A+4c B+2e D+4d F+2a
BfCaEbBeBa B+2b D+2d E+2b F+0eCe
BfCaEbBeBaEb A+2c B-4fEe C-6fCd E+0eAd F-2fFe
BfCaEbBeCd A+4a C+4a E+2a F+0bFf
BfCaEbBeCa A+6b B+6f C+4a D+4a E+4d F+4a
BfCaEbBeCaBf A+6c B+4e C+4e E+4b F+4a
BfCaEbBeCaBfAc A+6a B+2a C+6b D+8a F+4d
BfCaEbBeCaEd A+4c C+4b D+4c E+4c F+0aEb
BfCaEbBeCaEdCb A+2b B+4f D+2a F+2e
BfCaEbBeEa A-4aDb C+0cDe D+2c F+0eFe
BfCaEbBeEaDc B+0bDc C+2e D+0eEb
BfCaEbBeEc A+2f C+0aEe D+0aFd F+4c
BfCaEbBeEcAf B-2bFe D+0dDc F+2b
BfCaEbBeEcFc A+0bCf B+4e D+2f E+0bAd
BfCaEbBeEf B+4c C+4e D+0eEc F+2c
BfCaEbBeEfBc B+0aEb C+2e E+4c
BfCaEbBeEfCe B+4d D-2fBa E+2e F+2a
BfCaEbBeEfCeEe B+4b D+0cEe
BfCaEbBeEfCeFa A-2dAe B-2aDd C-2aCf D+2a F+2d
BfCaEbBeEfFc B+2e D+0bFf E-2bFc F+2a
BfCaEbBeEfFcFa A-2eEd B-2dFf C+2a D-2fDd F+0dAe
BfCaEbCc B+2a D+6eab E+4eaf F+2ae
BfCaEbCcDa B+6d F+2b
BfCaEbCcDb B+8a F-12cBb
BfCaEbCcEa B+2b D+6e F+6d
BfCaEbCcEf A+4a B+6a D+4e F+6a
BfCaEbEc B+6e C+2bea F+4ea
BfCaEbEcCa B+2d D+2d E+2d
BfCaEbEcFa B+2b C+4b
BfCaEa C+6cab D+2fba E+2abc
BfCaEaCc A+4bdf B+2b D+4a E+6abc F-2aFe
BfCaEaCcAb A+2b B+2c C+2c D+0dEe E+4b
BfCaEaCcAbBc A+4e C+0aDd E+2b
BfCaEaCcAd A+4b B+4b C+0eDb D+2f E+0aBa F+6c
BfCaEaCcAdAb A-2fAd C+6f D+2d E-2bBe
BfCaEaCcAdAbCf A+6a B+4a C+6a E+2a
BfCaEaCcAdBb A+4a C+0eFb D-2dCf E-2dFb
BfCaEaCcAf A+6a C+0bDf E+6f F-2bCd
BfCaEaCcAfAa C+6b E+4e F-10aCb
BfCaEaCcAfAaCb A+6c D+2d E+8b F+6a
BfCaEaCcAfAaEe B+4f D+4a E+4c F+4b
BfCaEaCcAfAaEeFb A+4a C+4a D+2a E+4c F+0fCc
BfCaEaCcAfAaEeFbAa A+2e C+6b E+4b
BfCaEaCcAfEf B+6d E+4c
BfCaEaCcDa A+4d C+2b D+4f E+0fFe F+0aDd
BfCaEaCcDaAd A+6b B+4a D+4f E+6d
BfCaEaCcDaAdAb A+8c B+4a C+6b D+2e E+6c
BfCaEaCcDaAdAbBa A+4b B+4b D+2a
BfCaEaCcDaAdDf B+4e C+6a D+2a F+0cEd
BfCaEaCcDaAdEd A+6b B+8b C+2a D+4a E+4a
BfCaEaCcDaCb B+2c D-2dEe F+0bFd
BfCaEaCcDaCbBc A+4e B+0dFd C+0dDd E+0dCf
BfCaEaCcDaCbBcAe A+6b C+2a D+0aFe F+0bFa
BfCaEaCcEa A+4e B+6d C+2a E+2b F+0fCb
BfCaEaCcEaAe B+4b C+2c D+0cFd E+4b F+2a
BfCaEaCcEaAeFa C+2d D+2d E+2b
BfCaEaCcEaAeFaEb A+0cDe B+2a C+0eFa D+0eBd F-2dEf
BfCaEaCcEaBd A+2f B+6a D+6a E+4a F+6b
BfCaEaCcEaBdFb A+8b C+8d E+8b F+2a
BfCaEaCcEaEb B+2d C+2c D+0cFe
BfCaEaCcEaEbCc B+4e D+2d F+2e
BfCaEaCcEb B+8d C+2e D-2bDe E+2f F+2e
BfCaEaCcEbBd A+6b B-6cDb D-2dBf E+10c F+2c
BfCaEaCcEbBdAb A+0fDe B+6b C-2aDf E+4c
BfCaEaCcEbCe B+2e D+0fCc E+0bEd F-2cDe
BfCaEaCcEbCeBe A+4c B+0bEb C-2eFc D-2bEf E-6fBf F-8bFd
BfCaEaCcEbCeBeAc A+4b B-6aBf D+4e F-2bCf
BfCaEaCcEbFe A-4bEf C+2f D+0cEd E-4bFf
BfCaEaCcEc B+4d C+0aEf D+2d E+6c F+4c
BfCaEaCcEcBd A+4a B+2c D+0dCf E-4dEb F+2c
BfCaEaCcEcBdAa B-12cFd F+4d
BfCaEaCcEcBdAaFd B+6b C+6a
BfCaEaCcEcBdBc B+0aFe E+2b F+0eDe
BfCaEaCcEcBdBcEb A+2b C+0eFd E+0bCf F+0bCf
BfCaEaCcEcDd A-4dFe B+2a C+0eFb D-2eBf E-4aDf F-2eDc
BfCaEaCcEcFc B+2d C+2d D+4d E+4d
BfCaEaCcEcFcBd A+0dFf B-2aAd C+2a D+0cEa E+0eFe
BfCaEaCcEcFcBdCa A+0bCe B+2c E+4f F+0aEc
BfCaEaCcEcFcCd A+2c B+2c C+2a D+2a E+0dFb
BfCaEaCcEcFcDd A+2c B+6b C+2b D+0aFf E-4cFc
BfCaEaCcEcFcEd A-2cFf B+2a C+4b D-2cFd E+4b
BfCaEaCcEcFcEdCb A+4a C+6a D+2a F+0cEf
BfCaEaCa A+4ba B+6cdb C+2b D+8fbd E+2bd F+2a
BfCaEaCaAb C+2c D+4a F+0bAf
BfCaEaCaAa A+4a B+6b C+6b E+4f
BfCaEaCaAaAa B+6b C+6b F+0eEa
BfCaEaCaAaBb B-2aDe C+6b E+0bCd F-4aCe
BfCaEaCaAaBbCb A+6a C+6c D+4b E+4a F+4b
BfCaEaCaAaBbCbAa A+6b C-2aDc E+4b F+2a
BfCaEaCaAaCb B+6a C+0fDe E+6c F-2aCe
BfCaEaCaBc A+4a B+6a D+0bBb F+0dDd
BfCaEaCaBcAa A+0dCc B+4c D+0aCe E+4b
BfCaEaCaBcAaEb A+2c B+0bFc C+4b D+2b
BfCaEaCaBcAaEbDb A+2d B+0dFc D+0dFe
BfCaEaCaBcBa A+6b C+4a D+6d E+4c F+8a
BfCaEaCaBcBaCa C+6a E+2d F+0dBf
BfCaEaCaBcBaCaEd A+2a B-2bEf C+0bFe D+2c F-2dCc
BfCaEaCaBd A+4a B+4a D+8a F+2b
BfCaEaCaBdAa A+0dEe B+4c D+2a E+0eEc
BfCaEaCaBdAaBc A+4b B+4b C+2a F+2a
BfCaEaCaBdAaDa A+4c B+0aFd F-4dAc
BfCaEaCaBdAaDaAc A+4a B+2a C+0fEe D-6dEe E+0bFe
BfCaEaCaBdAaDaAcAa A+4a C+0cEa E+6a F+2b
BfCaEaCaBdAaDaAcAaFb A-2aFb C-2eFb E+0eDd F+2f
BfCaEaCaBdBa A+4a B+0dFd C+0bCb D+0eEe E+0bFf F-2cDd
BfCaEaCaBdBaAa A-2dAb B+4b E+0dEe F-2bEe
BfCaEaCaBdFb B+2b C-2fCa F-2aCf
BfCaEaCaBdFbBb C+2a F-4bCc
BfCaEaCaBb A+4f B+6f D+8b F+0bBe
BfCaEaCaBbAf A+2f B+0aEe D+4e E+0fEd F+4b
BfCaEaCaBbAfAf B+2a C+2b D+2a E+2c
BfCaEaCaBbAfDe A+4c D+4b E+0eFc F+2e
BfCaEaCaBbAfDeFe A+2b B+0aEc D+2b E+0cCa
BfCaEaCaBbAfFb A+4c B+2b C+2b D+0aCd E+0dEc F+0aDe
BfCaEaCaBbAfFbAc B+0cAc D+6a F+4c
BfCaEaCaBbBf A+6a B-4cAf D+0cDf E+0fEe F+2a
BfCaEaCaBbBfAa A+0bEe B+2b D+6c F+2c
BfCaEaCaCb A+2e D+0eFc F+0aEe
BfCaEaCaDb A+10a C+8b D+8a E+6c F+8d
BfCaEaCaDbFd A+10a B+10b C+8a E+10a F+4b
BfCaEaCaDd A+10b C+10a D+10a E+6b F+8c
BfCaEaCaDdAb B+10b C+10b E+8c F+6c
BfCaEaCaDdCa A+8a C+8b D+10a E+8a F+4c
BfCaEaCaEb B+0fCb C-2cFc D+4b E+2b F-2cCc
BfCaEaCaEd B+0eEf C+0eCd D+2b E+0bDe F-2aEc
BfCaEaCaEdDb A+2d B-6eEe C-2bEb F+2b
BfCaEaCaFa A-2eDa B+2d C+2a D+2a E+2c F+0bDe
BfCaEaCaFaBd B+2b D+2a E+4b
BfCaEaCaFaBdBb A+2c B+0aEc C+0fFb D+2c F+0fBe
BfCaEaCaFaBdBbDc A+2b B+0eDd C+0eCf F+2b
BfCaEaCaFaBdEb B+4a D+4c F+2c
BfCaEaCaFaCa C-4bBa D+2f E-2cBe F-4bCe
BfCaEaCaFaCaDf A+4a C-4cCf E+2b F+0bFc
BfCaEaCaFaDa A+2b B+2a C-4eCf D-2dAa
BfCaEaCb A+8fa D+6df E+4ec F-2fEa
BfCaEaCbAf C+4b E+6a F+8a
BfCaEaCbAfCb E+0aDe F+4f
BfCaEaCbAfCbFf A+4b E+4c
BfCaEaCbAa A+6a B+6d C+10b D+6c E+4c F+6d
BfCaEaCbAaAa B+6e E+2c
BfCaEaCbAaAaBe A+2a B+4a C+2a D+6a E+6a F+2b
BfCaEaCbAaBd A+6a E+2b F+0cEb
BfCaEaCbAaBdAa A+4a B+0dEf C+6a D-2fBc F+0cEf
BfCaEaCbAaCb B+10a D+6a
BfCaEaCbAaEc C+6b D+2c E+4b
BfCaEaCbAaFd A+6e B+0aFe C+4c D+4a E+2c F+0aAe
BfCaEaCbAaFdAe A+8a B+8e C+6e D+6e F+4b
BfCaEaCbAaFdAeAa C+6a D+8a F+2a
BfCaEaCbAaFdAeDe A+8a C+4c E+6e
BfCaEaCbAaFdAeFb A+4b B+2b C+4a D+2a E+0dCe F+4a
BfCaEaCbDd A+8a B+0cCb C+4c D+2f E+4f F+0cFd
BfCaEaCbDdAa B+8a C+6b E+8a
BfCaEaCbDdAaCb A+6a C+6e D+4d E+2b F+2d
BfCaEaCbDdCc A+4b B+2a D-2fAe E+0aFf
BfCaEaCbDdEf B+0cEd C-2eFd E+4b
BfCaEaCbDf A+2a B+6a C+2a E+2a F+2c
BfCaEaCbDfAa C+0aFa D+2d E-2dFd F-2aDd
BfCaEaCbDfBa A+0bEa C+6a D+4d E-2dFb F+0dBd
BfCaEaCbDfBaCa B+6d C+4d D+2a F+6a
BfCaEaCbDfCa A+2a D+2a E-2dFb F+0fFb
BfCaEaCbDfCaAa B+4a C+2d E+2a
BfCaEaCbDfFc A-4bEd C+2b E+2b F-2dCe
BfCaEaCbEe B+4a C+0bCf D+2f F+4a
BfCaEaCbEeBa D+4b E+0aDd F+2e
BfCaEaCbEeBaDb A+2c B+6c D+6b E+2a
BfCaEaCbEeBaFe A+0dCe C+2b D+2c
BfCaEaCbEeBaFeDc B+4a C+2a D+2a E-2dEd F+0bEd
BfCaEaCbEeDf B+2d C+2d D+0dDc F+2b
BfCaEaCbEeDfCd A+0bEc B+0fDc D+2a E-4fFc
BfCaEaCbEeDfFb A+0aDa B+0dFd D+2b
BfCaEaCbEeDfFbDb A+2d B+2d E+0eDf F-2dDf
BfCaEaCbEeFa A+4c B+4b D+2a F+0dFe
BfCaEaCbEc A+4c B+2c C+0cDf D+0cDf E+2e F+4b
BfCaEaCbEcAc A+4c B+4a D-2bAc F+2b
BfCaEaCbEcAcAc B+2c D+0eEd F+4a
BfCaEaCbEcAcAcBc D+2a E+4a F+4a
BfCaEaCbEcAcAcBcDa B+2a D+2a F-2bBb
BfCaEaCbEcAcAcBcFa A+0dCe B+4a C+2a D-2fCe
BfCaEaCbEcAcAcFa A+0dDd B+2d C+4b E+4f
BfCaEaCbEcAcBa A-2fEd C+0bDe D+4d F+2d
BfCaEaCbEcAcFb B+4a E+0eCb
BfCaEaCbEcBc A+0aDf B+2b D+0dFd F-2cBe
BfCaEaCbEcBcBb A+0eFf E+2b
BfCaEaCbEcEe A+2a B+2b C+4c E+4e F-4eFb
BfCaEaCbEcEeAa A-2aDd B+0eAd C+2f E+0cFf F+2a
BfCaEaCbEcEeAaCf B-4bDf C+0bEd D+2b E+2a
BfCaEaCbEcEeBb A+2e C+2a F+2d
BfCaEaCbEcEeBbAe C+0aEd E+2d
BfCaEaCbEcEeBbCa A+2a B+0bCf C+0bCe D-4eCf E+0dFc F-4eBf
BfCaEaCbEcEeBbFd A+2b D+4a E+2b F+2a
BfCaEaCbEcEeBbFdAb A+4a B+2a D+4a F+2b
BfCaEaCbEcEeCc B+6d C+4d D-2fFb E-2fFc
BfCaEaCbEcEeEe B+0aBc D+4f E+4b F-2dDb
BfCaEaDf B+2bec D+4ce F-2eFc
BfCaEaDfBb A+2d B+2a C+0aEc D+0aDd F+0eDc
BfCaEaDfBbBa B+0dFd C+2c D+2c E+2a F+0dFb
BfCaEaDfBbBaCc A+0eEd B+2a E+0dFa F+0eDc
BfCaEaDfBe A+4d B-2bCf D+2a E+0eBb F+2c
BfCaEaDfBeDa A+2b B+2b C+2a D+2a E+0eAb F+0dFb
BfCaEaDfBeDaCa A+0aFf B+0fCe C+0fAd D+2e E+0aFe
BfCaEaDfBeFc A+0fBf B+4a C+2b D+2a E+2d F-2dEa
BfCaEaDfBc B+2a D+2a E+2b F+4b
BfCaEaDfBcBa A+2b B+0bEc C+0cFd D-2aEf E-2cFf F+0cBe
BfCaEaDfBcBaAb B-2dDb D+0cEe F+2c
BfCaEaDfBcDa A+0dCf B+2d C+0bBf F+0fDc
BfCaEaDb A+0dEc B+2cf C+2cdf D+0cCe E+2ca F+0bDc
BfCaEaDbBc B+2e C+2b D+0eFc E+2a
BfCaEaDbBf B+0bDe C+2d D+4a E+0cEf
BfCaEaDbCc A+0cDa B+2b D+2f F-2eDa
BfCaEaDbCcBb A+2a D-4cDe F-2cEe
BfCaEaDbCcDf A+0cCc B-8aEc C-6bEe D+2e E-6aBc F+0cCd
BfCaEaDbCd A+2b B+2a D+0cBc E-2dEf F+2b
BfCaEaDbCdAb A-2fDf B+4c D+0cBe F+0dEd
BfCaEaDbCdAbBc A+0aDe C-2eEe E+4a F-2eDe
BfCaEaDbCdBa A+0aEc B+0aEf C+0aEa D-2bEe F+4c
BfCaEaDbCdBaFc A+4a D+0eBb E+2d
BfCaEaDbCdFb A-2cEc B-6fEe C+0aEb E+2e
BfCaEaDbCf A+0aEc B+2d C+4b D+0dEf E+0eEd
BfCaEaDbCfBd B-2aFa D+2f E+0aCb F+0eCb
BfCaEaDbCfBdDf B+4b C+0eDe D-2bEe E-4bBf F-4bDa
BfCaEaDbCfCb A+4d B+4a C+2a E+4e
BfCaEaDbCfCbAd A+2c B+0bFe C+4e D+2c E+2a
BfCaEaDbEc A+0cBb B+0eEd D-2fCd E+2a
BfCaEaDbEcEa A-6dCf B+2a C-6dEf D-4eDe E+0eDf F-8eCd
BfCaEaDbEcEaBa A+4b C-2bDe D-4cFa
BfCaEaDbEa A-2bEf B+2c C+2b D+0dEd E-4fFe
BfCaEaDbEaBc A+4a B+2b D+2b E-4aFe F-2bEb
BfCaEaDbEaBcBb A+0cEe C+2f E-2cFe F-2aAf
BfCaEaDbEaBcDb B+4a E+0bDd F+2a
BfCaEaDbEaBcDbBa A+6b B+2a C+6b E+4d F+4a
BfCaEaDbEaBcDbFa A+0eEd B+0eEf C+2a D+2a
BfCaEaDbEaCb A-4eBc B+2c C+2d D+0dAe F-2cBf
BfCaEaDbEaCbBc B-2cDc C+2c E+0fBa F+0bAb
BfCaEaDbEaCbBcCc A+4a B+0aEa C+0fFb F+4c
BfCaEaDbEaCbCd A+0aBc B-6bFd C-6eFc D-2bCe E+2f F-8aEb
BfCaEaDa A+2eb B+4cbe C+2acb D+2ab E+0aDb
BfCaEaDaAe A+4b B+0bEe D+0cFc E+4f
BfCaEaDaAeAb A-8aFc B+6a C+0aAd D+0dAf E+2b F-6aBe
BfCaEaDaAeAbEb A+2c B+2f C+0eFd D-4fBb E+0fFe F+2b
BfCaEaDaAb B-2eCe C+2c E+2c F-2aBb
BfCaEaDaAbCc A+2e B+0aEf C+0fDe D+0dBd F-2cFc
BfCaEaDaAbCcAe A+4b B+2a C+0bCf D+4f
BfCaEaDaAbEc B+4a D+0eAb F+0cCd
BfCaEaDaBc A+4a B+0bAf C-2aEd E-2dBa
BfCaEaDaBb D+2a E+6a F-4aDe
BfCaEaDaBbDa A+4e B-4eDe E-2bFb
BfCaEaDaBe A+4b B+2a C+2c D-6cDe E-2dCa F+0dFe
BfCaEaDaBeAb A+4a C+4e D+2a E+4f F+4f
BfCaEaDaBeAbCe A+6a B+4f F+4a
BfCaEaDaBeAbCeFa A+4a B+4c C+2b D+2c E+4d
BfCaEaDaBeAbDa A+2c B+2c C-2bDe D+2b E+2c F+2d
BfCaEaDaBeAbDaAc B+2a C+2e E+2d F+2e
BfCaEaDaBeAbDaAcBa A+2e B+0dFf C+0bCe E+0eBd
BfCaEaDaBeAbDaAcBaAe A+0cEf B+2a C+0cDd D+2b F+4a
BfCaEaDaBeAbDaBc B+0aEe C+2e E+0aEe F+2e
BfCaEaDaBeAbDaDb B+2a C+2a D-4dEf F+2b
BfCaEaDaBeAbDaEc A-2dFd B+4b C+4c D-2aEf F-2aEf
BfCaEaDaBeAbEf B+4c D+4c E+0bFd
BfCaEaDaBeAbFf B+6c D+4b E+4a
BfCaEaDaBeCc A+4b E+2b F-4fCa
BfCaEaDaBeCcEb A+0bDd B+0fBc D+2a E-2bFc F-2cCd
BfCaEaDaBeCcEbDa A+4b B-2dAa F+0eDb
BfCaEaDaCa A-4eCa C+2a E+0cDf
BfCaEaDaCc A+0aCb C+2e E+2b F-2bBa
BfCaEaDaCcCe A+0bCd B+2a C+0fDa D+2f
BfCaEaDaCcEb A+4b B+0eEa D-2fAb
BfCaEaDaCb B-2eBc C+0cFe D+2b E+0cDe F+0eAf
BfCaEaDaCbDb B-2aFd C+2e D-2dDa E-2dAa F-2cDf
BfCaEaDaCbDbCe A-4cFb B+0bDe F+2a
BfCaEaDaDa A+0eDb C+2b D-2cDf F+0cFf
BfCaEaDaDaCb A+0eCa B+4f D+0fFa E+0dCf
BfCaEaDaDb B-2bBa C+2c D-2dFa E+2c F+0eFd
BfCaEaDaDbCc A+2c B-4fDd D+2e E-2eFd
BfCaEaDaDbCcAc A-2eAd B+2e E-2dFc F+0eBf
BfCaEaDaDbCcAcBe B+2b C+0cEe D+0bFe E-2dFf
BfCaEaDaDbCcDe A-2aDf B+2a C+0dEc E+2e F+0eEe
BfCaEaDaDbCcDeBa B+2c E+0bEf F+0aEc
BfCaEaDaDbCcDeEe B-2dFa C+2b D-2bFd E+2b
BfCaEaDaDbEc A+0aEf B+2f C+0eBd D+0fEa
BfCaEaEa A+4aeb B+0bFa C+2ac D+0cCa E+2ce F+4b
BfCaEaEaAa A+0aCd B+4b E+0cFd
BfCaEaEaAe A-2eEf B+4a C+0bDf D-2fFb E+4c
BfCaEaEaAeBa A+4b C+2e D+6a F-2dDc
BfCaEaEaAeBaAb A+4a D+4f F+2c
BfCaEaEaAeBaAbAa B+4b D+4c F+2a
BfCaEaEaAeBaAbFc A-2fFd B+0fFa C-2dDa E+2c F-4dEe
BfCaEaEaAeBaCe A+4a B+2c C+4a D+0eFf
BfCaEaEaAeBaDa A+6d B+6a C+0bDf D+6d
BfCaEaEaAeEc A+0dEe B+4b E+0dDe F+2d
BfCaEaEaAb A+4b B-2aDf D+2c F+4e
BfCaEaEaAbAb A+2c B+2a C+2b E+6d
BfCaEaEaAbAbAc A+2b C+2f F-18cAd
BfCaEaEaAbAbAcAb B+2f C+4a F+2b
BfCaEaEaAbAbAcAbBf A-2fEe B+4a C-4eCd D+0aDb F+2a
BfCaEaEaAbAbAcAbFb B+0fFc C+2e
BfCaEaEaAbAbAcCf A-2aBc B-4aBb D+4b E-4aFa F+0fAf
BfCaEaEaAbAbBa A+2b B+0aDe C+0aDd D+0bDf E+0aFa
BfCaEaEaAbAbBaAb B+2a C+2e D+2b F+2a
BfCaEaEaAbAbBaAbBa A+0bBd C+4c D-4eEd E-2eFf F+0bCc
BfCaEaEaAbAbCb A+0cFc B+2a F+0fEb
BfCaEaEaAbAbCbBa A+4a B+2a C+4b D+0dEf E+2d F-4dBe
BfCaEaEaAbAbEd A+6c C+6a F+4a
BfCaEaEaAbDc A+0cFe D+0aEc E+0bEf F+2b
BfCaEaEaAbFe B+2a C+4c D+2a E+4f
BfCaEaEaAbFeCc A+4a B+4f D+2a E+0eEc F-4eFe
BfCaEaEaAbFeDa B+2b E-2dFf F-4dEf
BfCaEaEaAbFeEf A+2d B-2bCc C+2b D+2a F+4a
BfCaEaEaAbFeEfDa A+4b B+2a E+4b F-2dAb
BfCaEaEaAbFeEfFa A+4b B+0cCf C-2dEe D+0dCe
BfCaEaEaCa A+2a C-2fEc D-4fEa
BfCaEaEaCc A+2b C+2c D+2f F-2cEc
BfCaEaEaCcAb C+0eEf D-8aCc F+4a
BfCaEaEaCcCc A+2a B+0cEb E+0fEf F+0dCe
BfCaEaEb A-2dFa C-2bAf D+2ab F+0bDa
BfCaEaEbDa B+2a C+0bFa D-2bDe F+2b
BfCaEaEbDaBa A-2bFc C-4bFb D+0bEf E+2b F+0cFe
BfCaEaEbDb A+0aBe B+2b C+2a E+2b F+0cEe
BfCaEaEbDbBb A+0eFf B+0eCf C+2a D-2eFe E+0eFb F+0eEa
BfCaEaEbDbBbCa A+0aBe B+2c C+2d D+0aDf E-4cFf
BfCaEaEbDbBbCaBc A+0aFc B-2aBe C+0dFb D+2b E-4bFa F-2bCf
BfCaEaEbDbBbCaBcDb B-2eBc C+0fDd E+2b F-4aCf
BfCaEaEbDbBbCaCd A-2cEb B+4c D+0eFe F-2dDf
BfCaEaEc A+4a B+2b C+4eca D+0bEb F+4ade
BfCaEaEcAa A+2d C+4a E+4b F+2c
BfCaEaEcAaAd A+4a B+2b C-2aEd D+0fFf
BfCaEaEcAaCa A+4b B+2c D+2a E+2a F+2b
BfCaEaEcAaCaAb A+4a C+4b D+4d E+2f
BfCaEaEcAaCaDa A+0bFe B+0dEb F+2c
BfCaEaEcAaCaFb A+2e C+2b D-4eAf E+4a
BfCaEaEcAaEb B+4a C+6a
BfCaEaEcAaEbBa A+4e B+0aDf D-2fDa F+0aCb
BfCaEaEcAaFc B+0eFa C+2e E+2d
BfCaEaEcBb A+2b C+0eDd D+2a E+0eBd F+0dDd
BfCaEaEcBbAb B+2c E+0dDd
BfCaEaEcBbAbBc A+2f B+0aDe C-2eFe E+0fDa
BfCaEaEcBbAbBcAf A+4d B+2d C+0cDe D+0cCa E+0eBd
BfCaEaEcBbDa B+2c C+2c D-4aEe E+0cFe F-2dEf
BfCaEaEcBbDaBc A+4f B+2f D+0bFe E-6dEe F+0dEf
BfCaEaEcBbDaBcAf A+0bCa B+4b C-6bDe E+4a F+4a
BfCaEaEcBbDaBcAfBb A+0eDf B+6a C+0dFe D+0eBe E-2cDb F+0cFd
BfCaEaEcBbDaBcBf A-2aBf B+0aCf D-2eEe F+2c
BfCaEaEcBbDaCc A+2a B+2a F-4aEf
BfCaEaEcCe A-2cEd C+6d E+6b
BfCaEaEcCc A+0eEc B+6b C+4a D+0aEa F+0bDc
BfCaEaEcCcCa B+4c D-6bDe E+0eEa
BfCaEaEcCcCaBc A+4b D-2aFa E-2cDe
BfCaEaEcCa B+2f C+4c D-2bDe E-2bFa F+0fFd
BfCaEaEcCaBf A+2a B+0cAb D+2b E+2b F+0cFe
BfCaEaEcCaBfAa A+2d B+2b F+2a
BfCaEaEcCaBfAaAd A+2c C+0dFd D+2b E+2b F+2f
BfCaEaEcCaBfAaBb A+2d F+2e
BfCaEaEcCaBfAaFa A+2d B+4d C+4d D+4d
BfCaEaEcCaBfDb A+2e B-2bBe C+0aEc E+0dFe
BfCaEaEcCaBfEb A-4eDd B+4f C+0cDf E+0cAf F+0dFb
BfCaEaEcCaCc A+6a C+0eFe F-4aCe
BfCaEaEcFa A+6d B+2b C+0eDf E-2cCb F+0cEe
BfCaEaEcFaAd A+6b B+6a C+2a D-2eEf
BfCaEaEcFaBb A+2c C-2bCa D-6eDf F+0fDe
BfCaEaEcFd A+4e B+0fEb C+0fBe D+0cAd E+2b F+0dFd
BfCaEaEcFdAe B+6b C+6f D+2b E+2c
BfCaEaEcFdAeBb A+8a B+4a C+6f D+4a E+4a F+4c
BfCaEaEcFdAeCf A+6a C+4c D+2d F+4a
BfCaEaEcFdAeEc A+2a C+2d D-2eCb E+2b
BfCaEaEcFdAeEcAa A+0eBf B+2b C+4a D+0dFf E+2a F+2a
BfCaEaEcFdEb A+4a B+2b D-2aDf
BfCaEaEcFe A+2b B+2d C+2d E+2c F+4f
BfCaEaEcFeAb C+0bCe D+2d E-4cDd F+2b
BfCaEaEcFeAbFb A+0dEa C+2a E+2c
BfCaEaEcFeBd A+0dFa D+2a F+2a
BfCaEaEcFeCd A-4aFb B+0aEe C+2f E-4aFe
BfCaEaEcFeCdCf A+2c C-2eCa F+0fBd
BfCaEaEcFeEc A-4dBc C+2e D-4dDe
BfCaEaEcFeEcCe A+0bDf C+0cFc F+4d
BfCaEaEcFeFf B+2b C-2cEf D+4a
BfCaEaEcFeFfBb C+2f E-6cEe F+2a
BfCaEaEcFeFfBbCf C+0aEc E+4a
BfCaEaEcFeFfBbFa C+2b
BfCaEaEcFeFfBbFaCb A+4b B+0bFf E+2a F+0eEd
BfCaEaEcFeFfDa B+2b C+4a
BfCaEe C+8cfa E+4db F+4a
BfCaEeCc A+8fbd D+10eca E+6cde F+2a
BfCaEeCcAf C+8f E+8a
BfCaEeCcAfCf A+10b D+2e E+8c
BfCaEeCcAfCfAb B+8a D+10a E+4a
BfCaEeCcAfCfDe F+2d
BfCaEeCcAfEa B+10a C+10b E+8e F+4c
BfCaEeCcAb D+8f E+2c F+8a
BfCaEeCcAbDf A+8b B-6cFc F+8b
BfCaEeCcAbDfAb C+8a F+6b
BfCaEeCcAbDfFb B+8a
BfCaEeCcAd D+8c E+6d F+4c
BfCaEeCcAdDc A+8a B+8a F+6c
BfCaEeCcAdDcAa A+8b B+10a C+8d D+6b E+6c F+6b
BfCaEeCcAdDcFc A+6b B+6a
BfCaEeCcAdFc D+2d E+4b
BfCaEeCcDe B+12a C+4a D+4a F+8c
BfCaEeCcDeBa A+8a B+8a C+10a D+12a E+8d F+6b
BfCaEeCcDeBaEd A+8a B+8b C+8b D+6b E+8b F+8b
BfCaEeCcDeFc C+10a D+8a
BfCaEeCcDc A+10a B+8a F+6b
BfCaEeCcDcAa A+8b B+8b C+10a D+8a E+8c F+8b
BfCaEeCcDcBa A+8b B+6f C+8c D+8a E+8b F+6b
BfCaEeCcDcBaCc A+8b C+10b E+8b F+6b
BfCaEeCcDcBaDa A+2c C+8d D+2e F+8b
BfCaEeCcDcFb A+6d B+6a C+6a
BfCaEeCcDcFbBa A+4d B+2a C+4c D+6c E+6c F+4e
BfCaEeCcDcFbCa A+6d B+4a C+6a D+6c E+6c F+2e
BfCaEeCcDa A+10b B+4e C+10a D+10d E+6b F+8b
BfCaEeCcDaCa A+10c C+8c D+10c E+8d F+6a
BfCaEeCcDaCaAc B+10d C+6d D+8d F+6c
BfCaEeCcDaCaEd A+6f B+10c C+6a D+4a E+8c
BfCaEeCcDaDd A+12d B+6b C+6b D+6b E+6b
BfCaEeCcDaDdAd A+10a B+10b C+12e D+8a E+6a F+6a
BfCaEeCcDaDdDb A+8b C+6b D+8a E+6c
BfCaEeCcFa B+2f C+2b D+0aCd
BfCaEeCf A+8ac E+10ade
BfCaEeCfAa A+8d C+8c D+6a E+6a F+6d
BfCaEeCfAaAd A+6b B+6a C+6a D+8a E+6a F+6a
BfCaEeCfAaAdAb A+8e C+8a E+8f F+4a
BfCaEeCfAaAdAbAe C+8d D+8a F+6b
BfCaEeCfAaAdDa A+4a B+10a C+2c D+4e E+4c F+2d
BfCaEeCfAaAdEa A+6c B+8a C+4c F+6b
BfCaEeCfAaAdEaBa A+4a C+6b D+6c F+8c
BfCaEeCfAaEa A+4c C+6b F+4c
BfCaEeCfAaFd A+8a B+4a D+6f E+8f
BfCaEeCfAc B+6a C+6e E+8a
BfCaEeCfAcBa A+0dFd B+6a C+2a D+2c E+2b F+2a
BfCaEeCfAcCe A+6d C+6a E+6c F+2b
BfCaEeCfAcCeAd C+6a E+6c F+0bDf
BfCaEeCfAcCeAdCa C+2a E+8a F+4a
BfCaEeCfAcCeAdEc F+8a
BfCaEeCfAcCeCa B+6d D+4c E+4c
BfCaEeCfAcCeEc C+6a F+6a
BfCaEeCfAcCeEcCa A+4a C+2c E+6f F+6a
BfCaEeCfAcCeEcCaEf A+8b D+4b E+8b
BfCaEeCfAcCeEcCaFa A+4c B+4a C+2f D+4e F+8d
BfCaEeCfAcCeEcCaFaAc B+4a E-4bCa F+6a
BfCaEeCfAcCeEcCaFaBa A+4b C+4a F+4a
BfCaEeCfAcEa B+8e C+6b D+4d E+4c F+6a
BfCaEeCa A+8b B+8ba C+0eEd D+2f E+8ced
BfCaEeCaAb A+4d B+4b C+6e E+8b F+4a
BfCaEeCaAbCe B+6a C+6d E+6a F+0dFf
BfCaEeCaAbEb B+6e E+8d
BfCaEeCaAbEbBe A+6b B+4c D+6c F+6d
BfCaEeCaAbEbBeBc B+2a C+4e D+2a E+0cCd F+2a
BfCaEeCaAbEbBeBcCe A+4a B+2a D+6f E+2b F+6b
BfCaEeCaAbEbBeBcDa A+0eEc B+4a C+2b D+0bFb E+0fCf F+2a
BfCaEeCaAbFa A+4b B+4b C+4c
BfCaEeCaBa A+10 B+8f C+6c F+8a
BfCaEeCaBaFa A+8d B+4c C+6c D+6c
BfCaEeCaEc A+8b B+2f C+8b D+8e E+6b
BfCaEeCaEcDe A+8d B+4d D+6a E+6c
BfCaEeCaEcEb A+8f B+6a C+6a F+6c
BfCaEeCaEe A+8b B+6e C+6c D+8b E+8c
BfCaEeCaEeBe A+6c B+2e C+4e D+4d E+4d F+4d
BfCaEeCaEeBeAc A+6b B+4b E+6a
BfCaEeCaEeDb A+6d B+10d D+8b E+6a
BfCaEeCaEeEc A+8e C+6b E+10b
BfCaEeCaEd A+8a D+8a E+6a F+6a
BfCaEeCaEdDa B+8a C+4d D+8a E+2a
BfCaEeCaEdDaCd A+2a B+4a C+4b D+4a E+2a F+0aDc
BfCaEeCaEdEa B+2d C+0aFe D+0aEe E+6d
BfCaEeCaEdFa B+2a C+4a D+4f E+6b
BfCaEeCaEdFaDf B+4a C+6b D+4c F+6a
BfCaEeCaEdFaEb A+6c B+6a C+4f D+4c E+0bBd F+0cFd
BfCaEeCaEdFaEbDc A+4a D+2c F+0aEe
BfCaEeEd A+2d C+4b D+6fa
BfCaEeEdAd B+2a D+2b F-2dDf
BfCaEeEdAdBa A+0aEe B+2c C+0eEb F+2b
BfCaEeEdAdDb B+2f C-2cFd D+0fBf E+0cDf
BfCaEeEdCb A+0aBd C+4b D-2eDa
BfCaEeEdDf B+4a D+6a E+2b F+2c
BfCaEeEdDfDa A+6b B+4b C+6a E+2a F+4a
BfCaEeEdDfEb B+2c D+0dDa F+2e
BfCaEeEdDa A-4dFd B+6f C+2c D+6c E-2dAf
BfCaEeEdDaBf A+4c C+0bDf D+6a F+2b
BfCaEeEdDaCc A+2b C-2eEf E+2a
BfCaEeEdDaDc A-4cDe B+4a C+6e D-4bFd E+6c F-2cEe
BfCaEeEdDaDcBa B+4a C+0cCe D+0aDa F+2f
BfCaEeEdDaDcBaFf A+2b B+2b D+0eBa E+0eDa
BfCaEeEdDaDcCe B+8b D+4c E+8f
BfCaEeEdDaDcCeDc A+4c B+4c F+2b
BfCaEeEdDaDcCeDcAc B+4d C+4d D+4b F+2b
BfCaEeEdDaDcCeDcAcFb A-4bEd B+2c C-4bFe D+0eFb E+2c
BfCaEeEdDaDcCeDcFb B+2d C+0aEe E-2fBc
BfCaEeEdDaDcEc B+6e C+4a D+4a
BfCaEeEdDaDcEcDa B+2b C+4b E-4cFb
BfCaEeEb A+4f C+4af
BfCaEeEbAf A+2d C+2a D+4d
BfCaEeEbAfAd B+2b C+0cCd F-4bFe
BfCaEeEbAfCa A+2c B+4d C+4a D+0eDd
BfCaEeEbAfCaBd B+6b C-2bFf D+4b E+0bFb F-2bEd
BfCaEeEbAfDd C+4a E+0cBa
BfCaEeEbAfDdCa A+4a B+4b C+4c D+2a E+4b F+4d
BfCaEeEbAfDdCaCc A+4a B+4a C+2b E+4b F+2a
BfCaEeEbCa A+4a B+0aDe C+0dEb D+2d E+0aDe F+0cFe
BfCaEeEbCaDd B+0eCd C+2b E+2b
BfCaEeEbCaDdCb A+2d B+2c C+0fFa D+2c E-2aEe
BfCaEeEbCaDdEb A+2b B+2c C+0aCb D-2dFd E+2c
BfCaEeEbCf A+0aAf B+0fAe D-2dEc F+4e
BfCaEeEbCfFe A+4e C+2b E+2a F+4e
BfCaEeEbCfFeAe D+4a E-2aEb F+0bEe
BfCaEeEbCfFeCb A+2c E-2aCf F+0dCa
BfCaEeEbCfFeCbAc A+2a B+0aDa E+4a
BfCaEeEbCfFeEa B+0cAd C+0fEd E+2b F+2c
BfCaEeEbCfFeEaEb A+2a B+0dDc C+0fEc
BfCaEeEbCfFeEaFc A+0aAf B+2a D-2cFe F-4eEb
BfCaEeEbCfFeFe B+2b D+4a E+0fDa F+0bEf
BfCaEeEbCfFeFeBb A+2c C+4e E-2aEe F-2eFf
BfCaEeFa A+4da B+4c C+2db D+2df E+2dfb
BfCaEeFaAd A+4c B-2aEf D+2f F+0eCe
BfCaEeFaAdAc A+0dFd B+0cCd C-6cAb D+2b E+4b F+4e
BfCaEeFaAdAcDb A+2a C+2a D+2a F-4cDd
BfCaEeFaAdAcEb A+2a B+6a D+4a
BfCaEeFaAdDf A-2dDe D+2a F-4eDc
BfCaEeFaAa A-6dCe B+2d C+6b D+6b E+0dDf F+0fBd
BfCaEeFaAaBd B+0cFf D-2aDf E+2a F-2cCd
BfCaEeFaAaBdEa A+0fEf B+0cEb D+2a
BfCaEeFaAaCb C+4a D-10bDe F+8a
BfCaEeFaAaCbCa D-2cFc F+6a
BfCaEeFaAaDb C-2bCf D-2dDc F+6a
BfCaEeFaBc A+2c B+4b C+2f D-8cFa E+0dCd F+2a
BfCaEeFaBcFa A-6cDf B+0bDe C+2c D+0cBa F+2d
BfCaEeFaBcFaFd B+2a C+2a E+0eBe F+2d
BfCaEeFaCd A+0aEb B+0bFb D+4a F-2eBd
BfCaEeFaCdDa B+4b C+2a D+2c
BfCaEeFaCb A+2d B-2fFf C-4cFf D+0bEb E+0eDc F+0fEd
BfCaEeFaCbAd A+2b B+2f C+2e D-6fAd E+2a
BfCaEeFaCbAdBf B-2dDf C-4dFa E-2dEb F+2d
BfCaEeFaCbAdCe A+2b B+0cFb C+2a E+2b F-2fFd
BfCaEeFaCbAdCeAb A+0fEb C+4a F-2fAc
BfCaEeFaCbAdCeCa A-2bEc B+2c E+4f F+0bEd
BfCaEeFaCbAdCeCaEf A+4a B+2a C+2c E+4b
BfCaEeFaCbAdCeEb A+2d B-2dEe C+0fCc D+0fDe F+0bAd
BfCaEeFaCbAdEa A+0cCd B+2b C+0bDc D+2d
BfCaEeFaCbAdEaDd A+4b B-2dDf C-2cFe D+2c F+0cFd
BfCaEeFaDd B+0bAe C+2a D-4bBa F+2a
BfCaEeFaDf B+2c D-2cEf E+4d F+4d
BfCaEeFaDfBc A+2b C+4b F-2bDe
BfCaEeFaDfEd A+0bEc B+2b C+4a D+0bEd
BfCaEeFaDfFd A+0aEe B+2a C+4c D+0cDc F+0aEc
BfCaEeFaDfFdCc A+4a C+6a E+6c F+6f
BfCaEeFaEd A+2d C+0dAc D+2a E+0bEf
BfCaEeFaEf B+2f D+2d E+2d F+0cFe
BfCaEeFaEfBf C+0bAd E+2a F+0cEf
BfCaEeFaEfDd A+2d B+2d C+4a F+0aCd
BfCaEeFaEfEd A+4b B+2b C+4a D-2dBc
BfCaEeFaEb B+4a C+0bEc
BfCaEeFaEbBa C+4c D+4d
BfCaEeFaEbBaDd A+4f B+4d C+0fEd D+2a E+2e
BfCaEeFaEbBaDdAf A-6cEb B+2d C+4c D+2e F+4c
BfCaEeFaEbBaDdAfBd A+2a B+4b C+0fCb D+2a
BfCaEeFaEbBaDdAfDe A+4e C+4c D-8cAb E-6cDa F+4a
BfCaEeFaEbBaDdAfDeFa A+4b C+6c E-12cAb
BfCaEeFaEbBaDdAfFc B+4a C+2c D+4e
BfCaEeFaEbBaDdAfFcBa A+4a B+6d C-2eFe D+6a E+0aBc F+2b
BfCaEeFaEbBaDdAfFcBaDa A+6b B+6f C-4cBc E+0aFf
BfCaEeFaEbBaDdAfFcDe B+4a C+2b E+2a F+0bEd
BfCaEeFaEbBaDdBd A+2b D+0aBf E+4a F+2b
BfCaEeFaEbBaDdDa A+0bCe B+2a C+2a F-4aAe
BfCaEeFaEbBaDdDaBa A+2b B+2b C+2b E+0fFf
BfCaEeFaEbBaDdDaCa A+2b B+2b C+2a E+2f
BfCaEeFaEbBaDdDaCaCa B+2f C+2a F+0bEf
BfCaEeFaEbBaDdDaCaEf A+0aAd C-2eEf D-2eFa E+2e F+0cEe
BfCaEeFaEbBaDdEe A+2c C+4b
BfCaEeFaEbBaDdEeAc B+2a D-2eEe F+2c
BfCaEeFaEbBaDdEeCb A+4a B+4a C+4c E+6b F+4c
BfCf B+2e C-6aAa E+6e F-2bFd
BfCfBe A+2d C+2b D+0bEf E-12eEd
BfCfBeAd C+2b D+2b E+0bEf
BfCfBeAdCb A+2a B+0fCd C+2b D-12aCe E+2b F-14fAe
BfCfBeAdCbAa B-2bEb D+2c E+2c
BfCfBeAdCbAaDc A-2dFf B-2eEc C+2b E-2eFd
BfCfBeAdCbAaEc A-2bAb B+2b C+0dCe E-2eEc
BfCfBeAdCbCb A+0fDb C+2a D-2aDf E+0aBf F+2b
BfCfBeAdCbCbCa A+2b E+0cEc
BfCfBeAdCbCbCaAb B+2c E+2c
BfCfBeAdCbCbCaAbBc E+2a
BfCfBeAdCbCbCaAbBcEa A+2b B+2c C+2a E-2bFe
BfCfBeAdCbCbCaAbEc A+0aAb B+2b C+2b E-2dFf
BfCfBeAdCbCbCaAbEcCb A+2a B+4c E+2b
BfCfBeAdCbCbFb A+2c C+4a E-2cFd
BfCfBeAdCbCbFbAc A+0cAd B+2b C+0eCe E-2dCb
BfCfBeAdCbCbFbCa A+4c E-2cFd
BfCfBeAdCbCbFbCaAc B+4b E+0eEf
BfCfBeAdCbCbFbCaAcBb C+6f E+4a
BfCfBeAdCbCbFbCaAcBbCf B+2c D+6b E+4a
BfCfBeAdCbEb B+2d C+2c D-4fFf
BfCfBeAdCbEbBd D+2b E+0aDc F+2e
BfCfBeAdCbEbCc B+0eFf C+0fDe D+0dCb E+2c F+2b
BfCfBeAdCbEbCcFb A+0aDf B+2a C-2bBa D+0dAa E+0aEe F+0aBd
BfCfBeAdDb A+2c B-12aAf D+0bEe E-2dEc
BfCfBeAdDbAc A+0fAc C-2eBe D-4dDe E+2a F+0bCc
BfCfBeAdDbAcEa B+0bEe D+4a E+0dEd
BfCfBeCb A-2bFd B-2bBf C+2cad D-14aFf E-6cFf F-16eFe
BfCfBeCbCc B-2cEe C+0eDa D+0eDb E+4c F-2fDb
BfCfBeCbCcEc A+0aFd C-2bFe D+4b F-2cEe
BfCfBeCbCcEcDb A-2bCd B+4c C+0fAb D-2aBb E-10fEc F-2fDb
BfCfBeCbCa B-2aCf C+0bEb D+2d E+0dEd F+0eBd
BfCfBeCbCaDd B-2aDf D-2eFf F+2c
BfCfBeCbCaDdFc A+0fFf C-2fEb D+4e E+4f
BfCfBeCbCd A+2a B+0bCe C+0bFe E+2f F-4aEf
BfCfBeCbCdAa B-4cBf D+2a E+2c F+0cBe
BfCfBeCbCdAaDa A-4aCf B+2f D-4fEb E-2fAe F+0fEb
BfCfBeCbCdAaDaBf A-8bEe B-6dEf C+2e D-6fDf F+0aDa
BfCfBeCbCdAaDaBfCe A+0fEa D+2e F-4cEa
BfCfBeCbCdEf A-2eFd B+2c E-2fFc
BfCfEe A+4e B+4ba C+0aEe D+2e E+6ec F-2eBe
BfCfEeAe A+4c B+0cBd C-4cFe D+4d E-2dAd F+4cb
BfCfEeAeAc A+4c B+4e C+0fDe D+0eFe F+2f
BfCfEeAeAcAc B+2c F+6a
BfCfEeAeAcBe A+6c B+6b D+2a E+0cFd F+0dAc
BfCfEeAeAcBeBb A+6c D+6c E+6b F+6b
BfCfEeAeAcBeDa A-2dDe C+0aEe D+2a E-4fEa F-2aDf
BfCfEeAeAcBeDaDa A+0cCf C+2d F+0bFc
BfCfEeAeDd A+2c C+4e D+2a E+2c F+2e
BfCfEeAeDdAc A+2c B+0bFe C+0bFf F+0dBe
BfCfEeAeDdAcAc A+0fEc B+2b C+0bFf E+0bFf
BfCfEeAeDdAcAcBb C+2a D+0cDa E+0dFb F+0dDc
BfCfEeAeDdCe A-8aDa B-4bFf C+4b D+6d E-2aCf F+0eAa
BfCfEeAeDdCeCb C+2a D+0dEd F+4a
BfCfEeAeDdCeDd B+0cDf C+6a E+6a
BfCfEeAeDdDa A+2b C+2d D+2a F+2f
BfCfEeAeDdDaCd A-4eBd B-4eAe C+4f E+0cFd F-2bCe
BfCfEeAeDdDaCdCf A+4a B+0aEd F+4a
BfCfEeAeDdDaCdCfAa A+6c C+4d D+6a E+6c F+2a
BfCfEeAeDdDaCdCfAaDa A+4c C+8b F+2d
BfCfEeAeDdDaDa C-2cFa E+0eDf F+4b
BfCfEeAeDdDaFf A-2aFf B+4e D+2a E+2f F-2cFe
BfCfEeAeDdDaFfBe A+4b D+4a F+0bFe
BfCfEeAeDdDaFfDa B+0fEc C+4a D-2dEa F-2fDb
BfCfEeAeDdDaFfEf A+2c D+0eBc E+0bCd
BfCfEeAeDdDaFfEfAc A+0cEf C+2f D-14aDa E+0eDb
BfCfEeAeDdDaFfEfAcCf A-2aFa B+0cEe D+2b E+2a F-2cFb
BfCfEeAeDdDaFfEfAcCfDb A+2b B+4a C+2d E+0aDf F+2b
BfCfEeAeDdEc A+2d B+0aDf C+0aCd E-4aEf F+2c
BfCfEeAeDdEcAd B+0bEa C+2b E+0aFb F-4dEe
BfCfEeAeDdEcAdCb A-2cEf D+2e E+0eFe F+0dDe
BfCfEeAeDdEcAdCbDe A-4cCe D+2a F-2bBe
BfCfEeAeDdEcFc B-8fEc C-6aDe E+2b
BfCfEeAeDdFe A-4dCd B+2a D+0bFe F-2fEb
BfCfEeAeDdFeBa A-2eCd B-2eFe C+4d E-6dAf F-4bFd
BfCfEeAeFc A-6bBd C+2f D+4f E-8cFd F+2c
BfCfEeAeFcCf A+0eFd B+2e D+0fAe F-2aDb
BfCfEeAeFcCfBe A+0cCf C-2eEb E+2d
BfCfEeAeFcCfBeEd A+0eCc D+4c E+4c
BfCfEeAeFcDf A+4b D-20eFc E-6cFb F+2b
BfCfEeAeFcDfAb B+0bFe C+4a E+0dAe
BfCfEeAeFcDfFb B-4aCe C+2e E-2dDf F-6aCe
BfCfEeAeFcFc B-2bDa D+2a E+0cAa F+2e
BfCfEeAeFcFcDa A+4d B+0bDc C+0bFd E+2c F+0cEb
BfCfEeAeFcFcFe B+2a C+0eBd D+4a F+2b
BfCfEeAeFb B+0aFa C+0eBc D+6d E+2e
BfCfEeAeFbEe A-6aBf B+2c C+2d D+2a
BfCfEeAeFbEeBc A+2a B+2d E+4d F-2bDe
BfCfEeAeFbEeBcAa A+0aEf B+0fDf C+0bEa D+0cEe E+2c F+2d
BfCfEeAeFbEeBcAaEc A+0aEf D+2c E+2b
BfCfEeAeFbEeBcAaFd A+4b D+0cFf E+2e F+0cFf
BfCfEeAeFbEeBcBd B+4a C-2eFc D+0eCe F+2d
BfCfEeAeFbEeCd A+0fEe D+2b E+0cEb F+0bEc
BfCfEeAeFbEeCdDb A+2a E-2eFc F-2cCf
BfCfEeAeFbEeDa A+2b D+2a E+0eFb F+2a
BfCfEeBb A+4a B+0aCb C+0fAe D-4bEc F-4bDf
BfCfEeBbAa B+6a D-2bFd
BfCfEeBa A+2ae B+2cb C+6ea E+4ae
BfCfEeBaAa A+2b C+2a D+2a E+0aEa F+2c
BfCfEeBaAaAb B+0bFe C+4a E+0eAc F-2bEd
BfCfEeBaAaAbCa D+0dCe E+4a
BfCfEeBaAaCa B+2e C+2e D+2a E-2dFc F-2cAd
BfCfEeBaAaCaBe B+2f C-6cDa D+2b E+0aCa
BfCfEeBaAaCaBeDb A+2e B+0fFc C+0eAc F+0fEf
BfCfEeBaAaCaCe A-6aEb B-4cEc C+2f D+2d F+0dCf
BfCfEeBaAaDa B-4aFe C+0cEd D+0cEd E+2c F-4aEf
BfCfEeBaAaDaEc A+2e B+0bCe C-2aBe D+0fCd
BfCfEeBaAaFc B+4a C-2bFd D+0fDa E-2cEb
BfCfEeBaAe A+2c C+2b D+2f E+0bDe F+2a
BfCfEeBaAeAc A+2a B+2b E+0cCe F+0aEf
BfCfEeBaAeCb B+2a C+2a D+2c E+2a
BfCfEeBaAeCbBa B+2b D-2dDd
BfCfEeBaAeCbBaBb A+4a B+2a C+2a D+2a F+0cFd
BfCfEeBaAeCbCa E+2d F+2a
BfCfEeBaAeCbCaFa A+0cEc E+2a
BfCfEeBaAeCbCaFaEa A+0aFf B+2f D-2aEf E+0eEa F+0fDc
BfCfEeBaAeCbCaFaEaBf B+4a C+0dDf D+4b E+4b
BfCfEeBaAeCbDc A+2a B-2cDe D+2a E+0aCd
BfCfEeBaAeCbDcDa A+0eEd B+0dCf C+0fFe D+2b E-2cAe
BfCfEeBaAeCbEa A+0fEf B+2d C+0dAe D-2bDb F+2a
BfCfEeBaAeCbEaBd A+4e B+4a C+2e D+2c
BfCfEeBaAeCbEaFa A+4d C+0bFd D+2a
BfCfEeBaAeCbEaFaAd A+4b B+2d C+0bCf D+0bDf E+2c
BfCfEeBaAeCbEaFaDa A+0cAc C+2b F+0fEe
BfCfEeBaAeDf C+2a E+2d
BfCfEeBaAeFa A+0fBc B+0eCc E+4b F-6aBc
BfCfEeBaBc B+2e C+2e E+0eFa
BfCfEeBaBcBe A+2e B+2e C-2cFa D+0eFb F-2cCf
BfCfEeBaBcBeAe A-2dEe B+4c C-2dBc D+0fDd E+0cEe F+2c
BfCfEeBaBcBeAeFc A-2eFe B+2b D-4dFc E+2b
BfCfEeBaBcBeBe D+2b E+2b
BfCfEeBaBcBeBeDb A+2a B+2a F-2dDb
BfCfEeBaBcCe B+0aFd D-2aEd F+2b
BfCfEeBaBb C+0bDe D+2f E+4d F+0cAe
BfCfEeBaBbDf A+2a C+2f E-2bCf F+2c
BfCfEeBaBbDfAa D+0bFc E+0aEf F+2a
BfCfEeBaBbDfCf A+0aEd B+0fEc C+0aCa D+2c E-4aDd F+0fBe
BfCfEeBaBbDfFc A-2dEf B+2a C+0fDa D+2b
BfCfEeBaBbEd B+4a D+2a E+2b F+2d
BfCfEeBaBbEdBa D+2a E+6c F-2cCf
BfCfEeBaBbEdEb A+4a B+0dFc D+2a
BfCfEeBaBbEdFd B+2b D+2b E+2c
BfCfEeBaCe A+6d C+8e D+6f E+0bEb F-2bFa
BfCfEeBaCeCe B-4bEd C+10a D+6f E+2c
BfCfEeBaCeCeDf A+2b B+6f C+2a E+0cBb F+0cEd
BfCfEeBaCeDf B+8c D+0aFd F+0dDa
BfCfEeBaCa A+6c C+2b D+0aEc E+4a F+0eEe
BfCfEeBaCaCb A+0eEd B-2bCf C-2fDc D+2c E+2c F+2a
BfCfEeBaCaCbDc A+0bFf C+0aFe D-16dCb F+2f
BfCfEeBaCaCbEc A+0cFe C+0aDf D+2a F-2cEe
BfCfEeBaCaCbFa A+0bAe C+2a E-2cFb F+0dDd
BfCfEeBaCaCbFaCa B-6fDe C+4e D+2a E+4a F+4a
BfCfEeBaCaEa A+4a B-2eEc D-2bEe E+4c
BfCfEeBaEa A+6c B+4d E+6e F+4e
BfCfEeBaEaAc A+2c B+6e C+0cAd E+6e
BfCfEeBaEaAcAc B+2a C+2a F+2a
BfCfEeBaEaAcAcBa A+0bEa B+2a C+0fCe E+0cCd F+0bDf
BfCfEeBaEaAcAcBaBa B+0aFb C+2a D+2d E+2b F+0eEc
BfCfEeBaEaAcBe A+4b B+6a D+4b E+4e F+6a
BfCfEeBaEaAcEe A+4a B+2c D+6b E+6a F+6a
BfCfEeBaEaBd A+2b B+4b D+6f
BfCfEeBaEaBdBb A+4c C+2e
BfCfEeBaEaBdDf B+4e C+6b D+4d E+4b
BfCfEeBaEaEe A+8a B+2b D+0eEf E+0eCf F-6eEc
BfCfEeBaEaEeAa B+10a C+10a D+4d F+8a
BfCfEeBaEaFe A+6d C-2fDe D+2b E+4c F-2bEe
BfCfEeBaEaFeDb A-2cFe B+4b D+4a E-2aFd F+0bAc
BfCfEeBaEe A+2a B+2d C+4a E+2c F+2f
BfCfEeBaEeAa A+2c B+0cBb C+0dFc D+2a E+2b
BfCfEeBaEeAaDa B+2d D+2a
BfCfEeBaEeAaDaBd B-2cFc C+2e F-2eEd
BfCfEeBaEeAaDaBdCe C+4a D+2a E+2a F+4b
BfCfEeBaEeAaDaDa B+2d
BfCfEeBaEeAaEb B+0cBd D+4d E+2d
BfCfEeBaEeBd B+2c D+0dFc E+0fCe F-2aFe
BfCfEeBaEeBdBc A+2d C+2d E+0eEb
BfCfEeBaEeEc B+2b C-2bDd D-4bFc E+2b
BfCfEeDe A+2dea B+0fEf C-2aCf D+0eAa
BfCfEeDeAd B+2e C+2a D+2d F-4cDf
BfCfEeDeAdBe A+4a D+2e F+4b
BfCfEeDeAdCa C+2b E+0dEb
BfCfEeDeAdDd A-14fAd C+0cFd D+2b E+0aFd F-6bDb
BfCfEeDeAe A+0fFc B+2c C+2a F+2b
BfCfEeDeAeBc B+2a C+2a D+0fEf F-2aCd
BfCfEeDeAeCa A+2d C+0bFd E+0fBa F+0eEf
BfCfEeDeAeCaAd C+2a D-2cFa E+2a F+0bEe
BfCfEeDeAeFb B+2a C+4a
BfCfEeDeAa B+4e C-2cCc D+2c
BfCfEeDeAaBe B+4b C+4b E-4dEe F+2a
BfCfEeDeAaBeBb A+2c D+0bFc E+0bFc F+4b
BfCfEeDeAaBeBbFb A+6a E-2cDc
BfCfEeDeAaBeCb B+6c E+4c
BfCfEeDeAaBeFa A+2b C-2aDd E+2a
BfCfEeDeAaDc A+2f B-2cBf C-4dEe E+0eCd F+0cAa
BfCfEeDeAaDcAf A+0bEc C+2f E+0cCf
BfCfEeEe A+2bed C-2bDb D+2cfb E+6e F-2aDa
BfCfEeEeAb A-6aFe B+2d C+0fBe D-4aDf E-2aCe
BfCfEeEeAbBd A+2e B+2e D+0dFd E-2aEd F-2bDa
BfCfEeEeAbBdAe A-4aCe C-2eFb D+0eEf F+2a
BfCfEeEeAbBdBe A-2aAa C-2eFb D+0eEf F+2a
BfCfEeEeAbBdBeFa A+0bCd C+4c D+4c
BfCfEeEeAe A+4c B-2bBf C+0bEe E+4e F+4b
BfCfEeEeAeAc B-4bCf D+4a E+2a F-6bDe
BfCfEeEeAeAcDa A+6b C+0aFc D+4c F+0bFf
BfCfEeEeAeAcEa A+2c D+2e F-2aBe
BfCfEeEeAeFb B+4f C-4dCe E+2c
BfCfEeEeAeFbBf A+0dDa B+4c C+4b D+0cEd E+4a
BfCfEeEeAeFbBfCb A+0dDe B+4c E+2a F+4d
BfCfEeEeAeFbEc B+4b C+2b E-4cBc
BfCfEeEeAeFbEcCb C+0bFc D+4a E+2a F-2aCe
BfCfEeEeAd A+4e B+4a C+2a D-4aEe F-2eEf
BfCfEeEeAdAe A-2fBf C-4fBa D-4fEf E+0dAa F+4d
BfCfEeEeAdAeFd B+6a E-6aDd F-4aAd
BfCfEeEeAdBa A+4a B+4a C+0dEd E+2a F-2bEd
BfCfEeEeAdBaAa A+4d B+2a C+2c D+2a E-2fEd F-4eAc
BfCfEeEeAdBaAaAd A+2a C+6c E+6c
BfCfEeEeAdBaAaBa B+2c D+4b E+0bFe F+2d
BfCfEeEeAdCa A+2b B+2a C-2bAf E-2cBf F-2bEf
BfCfEeEeAdCaAb C+2a D+2a F+2b
BfCfEeEeDc A-2bEf B+0eEe D+4a F+0fDd
BfCfEeEeDf A+2b C+0bFe D-4dBb E+0fDf F+0cFc
BfCfEeEeDfAb A+0dAa B+4b C-4eAd D-2fFe F+2f
BfCfEeEeDb A+2d B+2f D+0fAd E+2f
BfCfEeEeDbBf A-10aCe B+2d C+0cEb D+2a E+2b F+2b
BfCfEeEeDbBfEb A+2a C+0aEe D+2f E+0fEf F-2bFf
BfCfEeEeDbEf A+4b B-4eFd E-6dFc F-4eEd
BfCfEeEeEe B+4b D+4d F+6e
BfCfEeEc C+6b D-2aCe E+4b F+2b
BfCfEeEcCb B+2e C-2aCd E+6e F+2d
BfCfEeEcCbBe A+4d B+4b E+2b F+2b
BfCfEeEcCbBeAd A+4a B+0bEf C+0aFe D+4c F+2b
BfCfEeEcCbBeAdAa B+4d D+2a F+4a
BfCfEeEcCbBeBb A+2c E+4a F+2c
BfCfEeEcCbBeBbAc E+2a F+4a
BfCfEeEcCbBeBbEa B+2a C+0eEf D-6eDc F+6b
BfCfEeEcCbBeEb A+0cEd C+2b D+0bFf E+2c
BfCfEeEcCbBeFb B+2c C+2a D+0aBf E+0dDf
BfCfEeEcCbEe A+4c B+4d C+6d D+4a F+4e
BfCfEeEcCbEeAc D+4d F+0fFe
BfCfEeEcCbEeAcDd A+6f B-16eDa E-2dEb F+2a
BfCfEeEcCbEeCd A+8a C+8a E+2e F+8f
BfCfEeEcCbEeDa A+4b C+4b E+2a F+4a
BfCfEeEcCbFd B+2b D-6aCe E+0aEc F+0eEe
BfCfEeEcCbFdBb B+0bEc C-2eEa E+0aBf F+2b
BfCfEeEcCbFdBbFb A+2c C+0cEd E-4eAd
BfCfEeEcEb C+2d D+4d F+4c
BfCfEeEcFb A-4bFf B+2a D-4aDd F-6cFb
Ca A-2cAd B-2dCa C+4c D+8acd F-2cEb
CaCc A-2bFe B+4be C+4b D-6dBf E+2c F-4dEa
CaCcBb B-6fBe C+6bac E-4eBb F-8aBf
CaCcBbCb A+4e B+6cde D+6cea E+4abe
CaCcBbCbDa A+6b B+2e C+2b D+2c E+0aDc
CaCcBbCa A+6ace B+4bec D+6ace E+4abf
CaCcBbCaBb D+2a F+4a
CaCcBbCaBe A+4b C+4d D+6c F+4c
CaCcBbCaBc A+6a C+4b E+6b
CaCcBbCaBcAa B+8a C-8bCb E+0dFc
CaCcBbCc B+8cde C+4bea D+4bde E+8cde
CaCcBbCcCb A+0cDa B+2c C+2a D+2a E+2d F+4c
CaCcBbCcCe A+6c B+2d E+2b F+2a
CaCcBbCcCeAc A+6b B+4a C+6a E+4d
CaCcBbCcCa A+2c B+2b E+6c F+2e
CaCcBbCcCaBb A+0dCe B+2e D+0aBc F+2b
CaCcBbCcCaEc A+6a B+4d C-2aEf F+2a
CaCcBbCcCaFe A+2c B+4f D+4f E+2b F+2a
CaCcBe A-4eDa B+4a C-4aFa D+0bAf E+2c F-4fEe
CaCcBeBa D+2db F+4a
CaCcBeBaDd A-2fEd D-4fBe E-4bEf F+2f
CaCcBeBaDdFf A+2a C-4eDd D+4b F+2e
CaCcBeBaDdFfAa A+2a B+2c C+0fFb D+0fEf
CaCcBeBaDdFfAaAa C+0cFc D+2a
CaCcBeBaDdFfAaBc A+4e C+0cEf D+0cEb E+4a F+0cDa
CaCcBeBaDdFfDb A+4a B+2a D+4b E-4aEe
CaCcBeBaDdFfDbAa B+6b D+2d E-2fDe F+0aEe
CaCcBeBaDdFfFe B+0eAf D+0aCf E+2e F+0eFd
CaCcBeBaDb B+2f C-2cDa E+2f F+0bAd
CaCcBeBaDbBf B+0bEb D+2c E+0cEb F-4aEc
CaCcBeBaDbBfDc A+0aAe C-2cDa D+2d E+0bDe F-2fDd
CaCcBeBaDbBfDcDd B+0bFa C-2bAb D+0bFe E+4d
CaCcBeBaDbBfDcDdEd B+4f D+0dAc F+2c
CaCcBeBaDbEf B+0aEa C+0dFe E+0eDc F+2f
CaCcBeBaDbEfFf A+4b C+4a D+0aEf E-4bBe F+0aAe
CaCcBeBaFa D+4c
CaCcBeBaFaDc B+4b C-2bAc D+4c E-2bDb
CaCcBeBaFaDcBb A+6a C+2b E+4a F+2a
CaCcBeBaFaDcBbAa A+8b B+6c D+4a F+2b
CaCcBeBaFaDcBbAaAb A+6b C+2b D+6a E+6b F+8a
CaCcBeBaFaDcBbAaAbAb A+6a E+4e F+8a
CaCcBeBaFaDcBbAaAbAbEe A+0dFa B+2a C+6a D+4f F+4b
CaCcBeBaFaDcBbAaAbCb A+0fDd C+2c D+2a E+0aEf F+0aDe
CaCcBeBaFaDcBbAaAbFa A+8c B+4b D+4b E+2c
CaCcBeBaFaDcBbAaBc A+6f B+8f E+2b F+4d
CaCcBeBaFaDcBbAaBcAf A+4b B+4a C+0cFc E+6d
CaCcBeBaFaDcBbAaBcBf A+8a B+4b C+2a E+6d
CaCcBeBaFaDcBbAaBcEb A+4d B+4c C+4c D+2a
CaCcBeBaFaDcBbAaDa B+2a C+4d E+2c F-2aDe
CaCcBeBaFaDcBbAaDaBa C-4dCc D+2d F+2c
CaCcBeBaFaDcBbAaDaBaFc A+0aFe C+2a E+2a F+0aDe
CaCcBeBaFaDcBbAaDaBaFcCa A+2d B+2a C+4a D+0aFc E+0fEc F+0bFe
CaCcBeBaFaDcBbAaDaBaFcEa A+2d B+0bFc D+4a F+2a
CaCcBeBaFaDcBbAaDaEc A+2b C+0cFb E+0fEf F-4fAd
CaCcBeBaFaDcBbAaDaEcAb A+4a B+4a D+0aFd E+0aFf F+0fEf
CaCcBeBaFaDcBbAaFb A+0cDb B+2c E+0cBf
CaCcBeBaFaDcBbAaFbBc A+4d E+0aCe
CaCcBeBaFaDcBbCb C-2bFf E+2b F-2cBe
CaCcBeBaFaDcBbCbEb A+2a C+2c D+0cFf
CaCcBeBaFaDcBbEa A+6b B-2cDe C+0bEf D+2a E+0cEe
CaCcBeBaFaDcBbEaDa A+0fEf C-2eEd D-2eEd E+2a
CaCcBeBaFaDcBbEaDaEa B+4c C-6dEf D-2eFd
CaCcBeBaFaDcBbFa A+0cAc B+2b C-2cFe D+0dBe
CaCcBeBaFaDcBbFaBb A+2b B+0dEd C+0eBa D+0fFe E-6bAe F-2cBb
CaCcBeBaFaDcDc A-4dFf C+4d D+4b E+4a F+0eDd
CaCcBeBaFaDcDcCd A+4b C+6a E-2cAe F-4fEc
CaCcBeBaFaDcDcDb A+4d C+4a F+2a
CaCcBeBaFaDcDcDbCa A+6c B+6c D+2a E+6d F+2a
CaCcBeBaFaDcDcDbCaFa A+4c D+0bFb E+0aFd
CaCcBeBaFaDcDcDbFa A-4cEf C+2a
CaCcBeBaFaDcDcEa C+4e D+0bEf E+2a F+2a
CaCcBeBaFaDcDcEaCe A+2c B+4c C+2e D+2c F-2cEb
CaCcBeBaFaDcDcEaEa A+4f C+0fBe D-2fEf F-2eDb
CaCcBeEc A+2cab C-4bDe E+0fEe
CaCcBeEcAc B-2dFb C+2a D+0aAd E-4dCf F-2dEd
CaCcBeEcAcCa A-6fDe B-6aCc D-10fBe E+4c
CaCcBeEcAa A-16dEc B-2bCc C-4cFd D+2e E-4fDe F+0aDc
CaCcBeEcAaDe A-6dEa B-4bEc C-10aEd E+2e F-2dEb
CaCcBeEcAaDeEe A+2a C-2fEb D+0eCd E-2eBb
CaCcBeEcAb A+2d B-8aAa C-6aBf D+0bFa E-6fDb F-4dBe
CaCcBeEcAbAd A-10aDe B-8eAf C-4fDb E+2c
CaCcBeEcAbAdEc A-4aCe B-4cDe D+2d
CaCcBeEcAbAdEcDd A+0eDc D+0dEc E+2a F+2b
CaCcBeEcAbAdEcDdFb A-2aCc C-6cEf D+2a E-2bCe F+0fCa
CaCcBeEcAbAdEcDdFbDa A-6cFd B+0aBc C+2b E-6cBe
CaCcCb A+6f B-4fBa D+2f E+2c F+0bCd
CaCcCbAf A-4cCd D+2a E+6e F+2c
CaCcCbAfDa A+0bBf B+0aCd C-2fEf D+2d E+2b
CaCcCbAfDaDd A-2bEf D+2d F+0bEa
CaCcCbAfDaDdDd A+0bFf B+2d C-2fFf F-2fDc
CaCcCbAfDaEb B+4d C-4aFc F-2bCf
CaCcCbAfEe A+2b C+4c D+6f F+2d
CaCcCbAfEeAb A-2bFe B+0fBe E+0bFe F+2b
CaCcCbAfEeCc A+4d B+4a C+4b D+2b F+2f
CaCcCbAfEeCcBa A+6b D+4a F+2e
CaCcCbAfEeCcBaDa A+2d E+4a F+2e
CaCcCbAfEeCcCb A+4b B+4f E+2a
CaCcCbAfEeCcCbAb B-2dFb D+4b E+4b F+4b
CaCcCbAfEeCcCbEa B+2e C+2b D+2c
CaCcCbAfEeCcDb A+0fCd B+2d C+2f D+0fAd F+4b
CaCcCbAfEeCcDbCf A+0dDe C+2d D+0bBe E+2f
CaCcCbAfEeCcDbCfCd A-2bFf B+0cFb D+2b F-2fCf
CaCcCbAfEeCcDbCfCdDb B+4a C+4a E-8eDd F-4fBe
CaCcCbAfEeCcDbFb A+2a C+4f D+2c E+0cBc
CaCcCbAfEeCcFf B+4a C+2b E+0fAb F+2b
CaCcCbAfEeDf C+6a D-2aBf E+4b
CaCcCbAfEeFd B+2f D+2a E+0aAc F-2cCb
CaCcCbAfEeFdDa A+0dEf B+2c C+0dAe E+0dCf
CaCcCbAfEeFdDaBc A+2a C+4f D+2a E+0bEf F+0aEe
CaCcCbAfFc A+2c B+0aFa C-4aBd D+2d E-2cFa
CaCcCbAfFcAc A+4b B+4f D-4bEb E+2b
CaCcCbAfFcAcAb A+0cCd B-6cEe C-2bAf D+4d E-4bBa F-4aDf
CaCcCbAfFcAcAbDd A+0bFb B+2e C+2a E+4a F+4a
CaCcCbAfFcAcAbDdBe D+2a E+2a F+0dEb
CaCcCbAfFcAcAbDdCa B+2c D+2b E+2a
CaCcCbAfFcAcBf B+0bEc C+4b E-2bCf F+2d
CaCcCbAfFcAcBfCb A+2a B+6a C+0cEe D+0aFe F+4d
CaCcCbAfFcAcBfCbAa A+2a B+0dFd D-4eAe E+0cBf F-4eFd
CaCcCbAfFcAcBfCbAaAa A-2dCe B+2a C+2a D+0eEe
CaCcCbAfFcAcBfFd A+0aEb B+4a C-2bBd D+0cFd E+2e F-6aDe
CaCcCbAfFcAcEb A+0cCe C-8aAd F+2a
CaCcCbAfFcDd A+2f D-6eAa E+2a F-2fCe
CaCcCbAfFcDdAf B+0aEc D-12dAa E+2a F-8aEd
CaCcCbAfFcDdAfEa A+4d B-2eFd C-4dDc D-6bCd E-4bCa F-2eEe
CaCcCbAfFcDdEa A-2aEf C+2b E-4fEa
CaCcCbDf A+2ec B-4cCf D-2fBc E+0fDc F-4cBd
CaCcCbDfAe A+4d C+0dFf D+0fCd F-2cAa
CaCcCbDfAeAd A-4cFf C-2bCb D+4a F+0aAf
CaCcCbDfAeAdDa B+0cFb C+2e D+4b E+0fEc
CaCcCbDfAeAdDaCe A-2aFc B+0bFb C+2a E-2bCf F+0eEc
CaCcCbDfAeAdDaDb A+0dEe B+4d C+4e E-2aFf F+0fCe
CaCcCbDfAc B-2fDf D+2a E+0aAf F-4cAb
CaCcCbDfAcDa A-2bAb B+2b C-4bCf D-4bDb E+0aCe
CaCcCbDfAcDaBb A+0bBa B+2f C-6bEd D-6bFe
CaCcCbDfAcDaBbBf A-2cBf B+2a C+2a D-4eFe E-4eCc F-2dBe
CaCcCbDfAcDaBbBfBa B+0bEf D+2b E+0cEb
CaCcCbDfAcDaBbBfBaDb A+0cDd B+2d E+0eDd F-2aBd
CaCcCbDfAcDaBbBfCa B+2a F+2f
CaCcCbDfAcDaBbBfCaBa C+2d D+2d E+2b
CaCcCbDfAcDaBbBfCaBaCd A+2a B+4d C+4b D+2b E+2b F-2cFc
CaCcCbDfAcDaBbBfCaBaDd A+4c B+2c C+2f D+2c E+0cAd F+2c
CaCcCbDfAcDaBbBfCaBaEb A+2a B+2c C+2c
CaCcCbEc A-6aDe B+0aDe C+2fa F+0dFb
CaCcCbEcCf A+4c C+0aCc E-2dEe F-2eFe
CaCcCbEcCfAc A+2b C+4c E+2b
CaCcCbEcCfAcCc B-2aBf C+2c D+4a F+2e
CaCcCbEcCfAcCcDa A+4b B+0cFc C+0dEf D+0dCf E-2eFf F+0cFe
CaCcCbEcCfAcEb B+0fCd C+2d D-2bFa E+2c
CaCcCbEcCa A-2eCf B+2e C+2c D+0aFe E+0eBa
CaCcCbEcCaBe A+2d B+0dCb C-2bBa D-2eBd E+0eEc
CaCcCbEcCaBeAd C-8aCb D-4aAd E+2a F-2aEd
CaCcCbEcCaBeAdEa A+0bBe B+2a C-4bBf D-4dCb F+0cFa
CaCcCbEcCaBeAdEaBa A+0aDd B+2a D+0eCa E+0fDe F+0dFb
CaCcCbEcCaCc B+2b C-2fDf E+0fDd F-2bFd
CaCcCbEcCaCcBb A+4b B-2aCb D-2eAc F-4bFb
CaCcEc A+2dc B-6fDf C-8aEb E-8aDd F-4bBf
CaCcEcAd A+0dFa B-4aEd C+2aec D+2cda E-2aCf F+2dab
CaCcEcAdCa B+0bDc C+0fEb D-2dFd E+2c
CaCcEcAdCe A+2a C+0eEe D+4b E+0eDc F+0dEf
CaCcEcAdCeAa A+2b C+0dFa D-2bFf E+0fFe
CaCcEcAdCeAaAb A+2b B+0cFd D+4e E+4a
CaCcEcAdCeAaAbDe A+2b B+4c C+2d D+2a E+2a F+0dEe
CaCcEcAdCeDb B+0bAa C-4bEf D-2eFf E+6b F+0bBf
CaCcEcAdCc A+2c C+2b D+2b E+0bFc F+4b
CaCcEcAdCcAc A-2dDd B+2a E-2cFf
CaCcEcAdCcAcBa A+2a B-2cEe C+2b E+2a
CaCcEcAdCcCb B+2a C+0aDc D-2aDc F-2fDa
CaCcEcAdCcCbBa A+0eEd B-2bEc C+0dCb D+2a E+0eBf F-2aCc
CaCcEcAdCcDb A-4fAc B+2a C+2a F-2aEf
CaCcEcAdCcDbBa A+2d B-2fDb D-2fCa E-2fBa F+0cFe
CaCcEcAdCcDbCa A-2aDe B+0fEa C+2c F+0dEe
CaCcEcAdCcFb A+4a C+4b E+4a F-4aCf
CaCcEcAdDc C+0cFf D+2a E+4b
CaCcEcAdDd A+0cCf C+2a F+2a
CaCcEcAdDa B+2b C-2fDd D-2fAd F+0bDe
CaCcEcAdDaBb A+2b C+2c D+0cAe F+2e
CaCcEcAdFd A-6bDa C+4b D+0fCc E-2fBf
CaCcEcAdFa B-2aDd C+0aFe E+4a F-2aEb
CaCcEcAdFaEa B+4b C+2e F+2a
CaCcEcAdFb B+2a C+2a E+4a F+0fEa
CaCcEcAdFbBa A+0bEc B+2a C+0eEc D+0aFe E+0fFa
CaCcEcAdFbBaBa A+4c B+4f D+0bAf E-2cEf F-2dBe
CaCcEcAc A+4ebc B+4efb C+2ace D+2ba E+4adb F+4bcf
CaCcEcAcAe B+6b D+6b F+2b
CaCcEcAcAb B+4b C-6aEd D+4a F+0eDa
CaCcEcAcAbBb A+2f C+4a D+4a E+2b F+4b
CaCcEcAcAbBbCa A+0bFe D+4a F+4a
CaCcEcAcAbDa A+0dCe B+6a C+4a E+4a
CaCcEcAcAc A-2fDd B+2c D+6d F+4b
CaCcEcAcAcBc A+2c B+2a C+0bDa D+2a F+0bAb
CaCcEcAcAcBcBa A+2b B+0bEd C+0fDc E+0fDb
CaCcEcAcAcDd A+6a C+2b E+2d F-2aCf
CaCcEcAcBe D+2b E+6b F+6a
CaCcEcAcBf A+0eFc C+2d E+4c F+4a
CaCcEcAcBfCd B+2a C+2a F+2d
CaCcEcAcBb B+4b C+4a D+0eCa E+2d
CaCcEcAcBbBb A+4e B+0dDc C+4b E+4a F+0aAb
CaCcEcAcBbBbEa B+4b C-2dFf F+2e
CaCcEcAcBbCa B+0cBf D+2a E+0cFd F+4a
CaCcEcAcCa B-8bDf C+0bAc D+0cCc E+2e
CaCcEcAcCc A+4a C+2d D-2cFa E+0aCe F+2f
CaCcEcAcCcAa A+4b C+0dEd D+2b E-2dFe
CaCcEcAcCcAaAb A+4a B+2d C-2aAe E-2cEe F-4dDa
CaCcEcAcCcCd A+4b B-2fAf E-2eDd
CaCcEcAcCe A+4f C+2c D+2b E+2e F+0cEe
CaCcEcAcCeAf A+6a B+4e C+4a D+2e E+6a F+2e
CaCcEcAcCeAfBe D+2b E+6b
CaCcEcAcCeAfCa A+4d B+2b D+6a E+0bBf F+4b
CaCcEcAcCeAfDe B+4a C+0cFb E+0eFb F+0dEd
CaCcEcAcCeAfFe D+2a F+0dDb
CaCcEcAcCeCc A+2d E-2dFe
CaCcEcAcCeDb A+0eFf B+0fFb D-4cEf E+4e F+0bEc
CaCcEcAcCeEe C-2aEe D+0dEe F+2a
CaCcEcAcCeEeFa A-4cFf B+2b D-4fFe E-6bEe
CaCcEcAcDb B+2b C+0aEc F+2a
CaCcEcAcDa A+2f B+2d C-4cEe D+0dCf F+0eFe
CaCcEcAcDaAf A+2a B+2a C+0aBe E+0eFf F+0aEf
CaCcEcAcDaAfBa B+0bFc C+2d E+0aEd F+2e
CaCcEcAcDaBd B+2a C+2a D+4c E-2aFf F-2bCf
CaCcEcAcEa A+0cFa B-2cEe D+0cFd E+6b F+6b
CaCcEcAcEd C+0eEe D+6c E+6b
CaCcEcAcEb A+2a C-2aEb D+0eAd F+4b
CaCcEcAcEbAa A+0fCe B-4eDf D+2a E+2a F-6eFb
CaDa B+0fDb C+8e D-2fDc F+2b
CaDaCe A+8b B+6b E+2d F+2bd
CaDaCeBb C+4dbe D+4e E+6ec F+2abc
CaDaCeBbCd A+4a B+2b C+4c D+6a
CaDaCeBbCb A+4e B+0cFd C+2c D+2a
CaDaCeBbCbAe B+6 D+2b E+0bFc
CaDaCeBbCbCc B+2d D+2d E+2d
CaDaCeBbCbDa A+2a B+2d C+2c
CaDaCeBbCe B+4a C+4d E+4b F+6b
CaDaCeBbCeBa A+6c C+2d D+2d F+4b
CaDaCeBbCeBaAc B+6d C+2b D+4b E+4b
CaDaCeBbCeBaCd A-2cAf B+0cBe C+0aFd D+0eBf E+2e F+2b
CaDaCeBbCeBaCdEe B+0aEf C-12dFd D+2b
CaDaCeBbCeBaCdFb A+4f B-2eFa D-4dFa E-4dFc
CaDaCeBbCeBaCdFbAf A+2c D+4a F+6a
CaDaCeBbCeBaDd A+2c C+2b F+2c
CaDaCeBbCeBaFb A+0eBc B+0fEb C+2a D+2a F+6f
CaDaCeBbCeBaFbCa B+0eDd D+2b E+0bBe F+0aFd
CaDaCeBbCeEb B+6d D+6b
CaDaCeBbCeFb B+8 D+2b
CaDaCeBbDe B+4d C+4b E+4c F+4a
CaDaCeBbDeBd A+4c B+4a C+4c E+4b
CaDaCeBbDeBdAc A+0aDf B+0fBd D+4a E+4f F+4b
CaDaCeBbDeBdAcFb A+4c B+2c C+4c D+2c E+4c
CaDaCeBbDeEc B+4d C+4d F+2d
CaDaCeBbDeFa A+2d B+2b C+6e E+2a
CaDaCeBbDeFaBb A+2d B+2f C+0aFf F+2c
CaDaCeBbDeFaCe B+2d C+2d D+2a E+6a
CaDaCeBbDeFaEa A+0eFc B+0cEf C-2eFe D-2aDe E+2e
CaDaCeBbEe A+6a C+4c D+8a F+4b
CaDaCeBbEeAa D+2c E+8c
CaDaCeBbEeAaDc B+2d C+2b D+2b E+2b
CaDaCeBbEeAaDcBd A-4aBe B+0dFc C+0fFe D+0eCc E+4c F+0cAd
CaDaCeBbEeAaDcCb A+0bEa B+2c C+2a F+0aDd
CaDaCeBbEeCc D+4d F-12bDa
CaDaCeBbEeDa C+8f E+6a
CaDaCeBbEeDaCf B+6f C+10d E+8f
CaDaCeBbEeFb A+4b B+2f C+0aDf D+0eBf E+0eDe
CaDaCeBbEc B+4a C+6d D+4a F+0bFd
CaDaCeBbEcBa A+4a B+2d C+2e D+4b E+0eEc
CaDaCeBbEcBaAa A+0bDf B+6a D+4a F+2c
CaDaCeBbEcBaBd A+0aAe B+2a D+2b E+0cEa F+4f
CaDaCeBbEcBaBdBa A+2a B+0eFe C+2a F+0eEf
CaDaCeBbEcBaBdDb B+0dEa C+2b D-2eEe E+0cCd F-2aEe
CaDaCeBbEcBaBdFf A+6a C+2e D+2a E+4e F+2b
CaDaCeBbEcBaBdFfAa B+6b D+4e F+0dDf
CaDaCeBbEcBaBdFfCe D+2a E+2c F+2c
CaDaCeBbEcBaBdFfCeDa B+0dEc C+2b E+2f F+2b
CaDaCeBbEcBaBdFfCeDaEf A+4a B+4a C+2a F+4c
CaDaCeBbEcBaBdFfDa C+2a E+0cFa F+0bEf
CaDaCeBbEcBaBdFfEe C+4b D+4b F-2aCd
CaDaCeBbEcBaBdFfFb B+0bEf C+0eEf F+2b
CaDaCeBbEcBaCe A+4b B+4a C+2a D+2d E+2c F+0cDc
CaDaCeBbEcBaCeAb A+4a B+0eFf C+2d E+2a
CaDaCeBbEcBaCeEc B+2c C+2a D+0eFc F+0aCf
CaDaCeBbEcBaDb A+4a B-2fEf D+0bCd E-2dFe
CaDaCeBbEcCd A+8b B+4c D+4b E+4a F+4a
CaDaCeBbEcCdBc A+4b D+4b E+4b
CaDaCeBbEcCdDb A+0dDf B+4a C+0dDf E+4c
CaDaCeBbEcCdDbBa A+6d B+4e C+4c D+0aBf F+0dBc
CaDaCeBbEcCdEa A+0aDd C+6a D+0dEe E+4b
CaDaCeBbEcCdFa A+4b C+4a D+2d E+0cEd
CaDaCeBbEcDa A+0aDc B+0cEb C+0dBf E+4b F+0cCd
CaDaCeBbFa A+2b B-2eFf C+0eBa F+0cCf
CaDaCeBbFb A+2b B+0eAb C+2b F+0dCf
CaDaCeBbFc A+4b B-2cFc C+0dFf F+2c
CaDaCeEd A+2c F+0eDc
CaDaCeFb A+2c E-2cEe
CaDaCeFd A+4c E+0eDd
CaDaFb A+0dBe C+2a D+2dac F-4fCd
CaDaFbCa B+2bc D-4dFe E-6dFb F-2dDa
CaDaFbDd A+2c E+0cFa
CaDaFbDdAc A+4b C+0aCe D+2d E-2aCc
CaDaFbDdAcAb C+2b D+6b E+0aEd
CaDaFbDdAcAbDb A+4a C+6d F+6a
CaDaFbDdAcAbDbCd B+4d C+8a D+2b E+6a F+6a
CaDaFbDdAcDd B+0aEf C+2a E+0eFa F-2aAc
CaDaFbDdAcDdCa A-2cBc C+2c E-2eDb
CaDaFbDdAcDdCaCc A+4e D+2a F+0dBc
CaDaFbDa A+2c C+4dfc D-2eDd E+2bdc F+2fde
CaDaFbDaAc A-2dFf B-2aBc C-2aDf D+2e E-2eEd F+2d
CaDaFbDaAcDe A+2a C+2a E-2eFe F-2dCc
CaDaFbDaAcDeAa D+2b E+2a F-4bEc
CaDaFbDaAcDeAaDb A+0fFc B+2a C+0aBc D+0dFc F+2a
CaDaFbDaAcDeCa A+0bCc B+2a D+2a F-6dFe
CaDaFbDaAcDeCaBa A+2d B-6cFe C-4cBe D-4cEe F-4cDe
CaDaFbDaAcFd B+2c C+2b D+2e E+0aFe
CaDaFbDaAcFdBc D+4a E-6eCf F-6aBe
CaDaFbDaAcFdCb A+2b C-4aBe D-4fCb F-6eEd
CaDaFbDaAcFdDe A+0aEc C-2aCa D+2d E+0fCe F+0eFb
CaDaFbDaAcFdDeDd A+0cBc C+2c
CaDaFbDaCd A+0dFa B-2fFa C-2bCe D-4bBc E+0bAd F+4e
CaDaFbDaCdFe B+4b D+0aDe F+4a
CaDaFbDaCdFeFa A+2b B+4a D+2a
CaDaFbDaCdFeFaDa A+0fFd B+0bDd C+0bFd E+2a F+0aDe
CaDaFbDaCf A+6a B-4dFc C+0eFa D-2aDe E-4fAa
CaDaFbDaCfAa A+2c B+4a D+6b E+2a F+4d
CaDaFbDaCfAaBa A+4b C+6a E+6b
CaDaFbDaCc A+2b B+6b C-4dFa E+0bFe
CaDaFbDaCcAb A+4f C-6eFd D-2bFb E+0eEa F-2cFe
CaDaFbDaCcBb C+0aDd D+2a E+8a F-4dDd
CaDaFbDaCcBbDa A-8bFe B+0fCf C+2a E-4fCa
CaDaFbDaEb A+2f B+0fEd C+0cCd D-2aDd
CaDaFbDaEbAf A-6bCd C-2bAd D+2e
CaDaFbDaEd A+2f B+0bDe C+0fFd D+0dEf
CaDaFbDaEdAf A+2a D+2a E+2a
CaDaFbDaEc A+4d B+0bEb C+2a E+2f F+0aFe
CaDaFbDaEcAd A+2b B+4b D+0fFb E+4d F+4b
CaDaFbDaEcCa B-2bFd C+4b D-2cCa E-2bDd
CaDaFbDaEcCaCb B-2eBe E+6a F-2dBf
CaDaFbDaEcEf A+0aEd D+0eFd E+2e
CaDaFbDaFf A-2bBc C-6aCe D-4fAd F+4c
CaDaFbDaFd A-2bCb B-2aEf C-2aEb E+2b
CaDaFbDaFdEb A-2bFf D+0cEd E+0fDc F+2a
CaDaFbDaFe A-6cDa B-8aCd D+2e E+0fDb
CaDaFbDaFeDe C+2b D+0aFe E-6fEb F-2bDd
CaDaFbDaFeDeCb A-2cEa B-2cBa C-2cFd D+2f E-2cEe
CaDaFbDc B+4e C+0bFe D-2cAc E+2b F-2bDe
CaDaFbDcBe A+6d C+0eFf E+0cFf F+0cFa
CaDaFbDcBeAd A+8e B+0aDa E+2f F+8a
CaDaFbDcBeAdAe B+10a D+10b E+2a
CaDaFbDcBeAdEf A+4c C+0bFe E-2bEe
CaDaFbDcBeAdEfAc A+4a B+4b C+6a F+6c
CaDaFbDcEb A+2a B-4aEf C-2eFe F-2bBc
CaDaFbDcEbAa A+2a B-2bEe C+2c D-2cFd E+0cAc
CaDaFbDcEbAaAa A+0dEb B+2a C+0aEb D-4aFf E+0dFd F-2bFd
CaDc A+0dDe B-2cFf C+4ecd D-6cBc E+4e F+8e
CaDcCe A+4abe C-4bBb D-4bEc E-10dCa
CaDcCeAa A-4fEb B+4abd C+2bf F+6ea
CaDcCeAaBa B-2fFe D+4a E-8cFc F-4eEb
CaDcCeAaBb A-2dEd B-2cCf C+6a D+2a F+0dCd
CaDcCeAaBbCa B+4a C+2a D+2d E+6c F+4c
CaDcCeAaBbDa A-2dCe B-2eFe C+2a F-4cCf
CaDcCeAaBd A-4fAc B+4b C-6aFc E-8cBb
CaDcCeAaBdBb A+6c B+4a C+4a
CaDcCeAaBdBbBa B+4e C+2b D+4b E+2b
CaDcCeAaBdBbCa B+2e C+4e D+2b E+4b
CaDcCeAaCb A+2b B+2b C+4a E+0cEb
CaDcCeAaCf A+2d D+2c E+0eFd
CaDcCeAaCfAd C-2eBf D+4b F+2c
CaDcCeAaCfAdDb A+4a C+2a E-2cFf
CaDcCeAaFe A+6d B+2d E+0bEf
CaDcCeAaFa A+6c B+4a D+0bFc E+4d F+2b
CaDcCeAaFaAc A+6b B+4e C+6b D+6d F+6c
CaDcCeAaFaAcAb B+6a C+4a D+4d E+4b F+4b
CaDcCeAaFaAcAbFb C+4b E+2c F-2aCe
CaDcCeAaFaAcAbFbEc A+0aBc C+4a F+2c
CaDcCeAaFaAcAbFbEcFc A+2a B+2a D+2a E-2aEf F+0cFe
CaDcCeAaFaAcBe A+4f B+2d C+4b D+2c
CaDcCeAaFaAcBeDc A+4e B+4b C+2d D+0bFc E+2b
CaDcCeAaFaAcCb B+4b C+6b F+2a
CaDcCeAaFaAcDd C+4e D+4d E+6e F+6a
CaDcCeAaFaBa B+4c C+2c D+2d F+6e
CaDcCeAaFaEd A+4c C+0eFd D+0eFf F+0bCc
CaDcCeAaFaFb B+2c D+2b E+2c
CaDcCeAb B+4bc C-6aAc E-2aFc F-6bDe
CaDcCeAbBb B+2a C+4b E+2b
CaDcCeAbBbEb A+2a C-2bEe D+0eDa
CaDcCeAbBc A+4b B+6f C+2a E+6a
CaDcCeAbBcBf B+6b D+4a E+4e F+2b
CaDcCeAbBcBfFb A+2b B+0aFe C+2a D+4a E+2b F-2bEa
CaDcCeAbBcCa A+2e B-2aDc D+2e E+0fAa
CaDcCeAe D+6e E-2bDe F+4ca
CaDcCeAeDe A-2bDd B-2fFe C+6e E-2cEe
CaDcCeAeFc A+4a B-2dCc C-2dBb D-2fFf E-6cFe F-8bDd
CaDcCeAeFcAa B+6f D+0dAb F+4c
CaDcCeAeFcAaBf A+6d C+4a D+4c E+2b F+4c
CaDcCeAeFcAaBfAd A+6a B+2a C+6c D+0bDf F+0aCd
CaDcCeAeFcAaBfDc D+4a F+2a
CaDcCeAeFcAaBfDcDa A-2dCc E+0bCe F+4a
CaDcCeAeFcAaFc B+4d D+2d
CaDcCeAeFa A-6bFe D-2cAc E+4e
CaDcCeAeFaEe A+6c D+0bEa F+2a
CaDcCeAeFaEeAc A+0eCd B+0cFb C+8a D-4dDe F+0bDc
CaDcCeAeFaEeFa A-2bDe B+2c D-2eEe
CaDcCeAeFaEeFaBc A+2f B+0eBd C-2bFf D+2f E-4aEf F+2b
CaDcCeAeFaEeFaBcAf A+0cFb B+0bEd C+2c E-2dBf
CaDcCeAeFaEeFaBcDf A+0cCf B+2d C-2bFb D+0eFb F+0bFf
CaDcCeAeFaEeFaBcFb A-2dEa B-2cBf C+2b D+0dCd
CaDcCeAeFaEeFaBcFbCb B+0aEb C+0bDd E+2b
CaDcCeAeFaEeFaBcFbCbEb B+4b C+4b D+4a F+4a
CaDcCc A+4ae B-4eFf C-6fBf D+4e E+2d
CaDcCcAa C-8dCc E-6aFe F+4b
CaDcCcAaFb A+0fDe B+4d C+2f F+4e
CaDcCcAaFbCf A+0bDd C+2a D+0bFe E-2aEe F-2cFe
CaDcCcAaFbCfCa A+2a C+0cEd F+0bDf
CaDcCcAaFbCfCaAa A+2c B+2d C+2c D+2d E+2c
CaDcCcAaFbFe B+4d C+2e D+4c
CaDcCcAaFbFeBd A-10aFe B+6c C+6a F+2e
CaDcCcAaFbFeCe A+2a C+0aEf D+2a F+2a
CaDcCcAe D+0dFe E+4a F+0dEe
CaDcCcAeEa A+4c B+0dAf C+2c D+0cEd
CaDcCcAeEaAc A-4dAc B+4c C+0fEe E+2e
CaDcCcAeEaAcBc A+0aFe B+4a C-4bCa D-2fCb E+2d F+2b
CaDcCcAeEaAcBcBa A+0bCf B+0dFb C+0cBb D+4a F-4aDd
CaDcCcAeEaAcBcFb B-4aFf C-4bFf D+2a E+0bCd F-4cFf
CaDcCcAeEaAcBcFbDa A+0aFf C+2a E-8aFf
CaDcCcAeEaAcEe D-6dEb E+0fDe F+2d
CaDcCcAeEaAcEeFd A-2aDe D+2b F+2a
CaDcCcAeEaAcEeFdFa A+2c B-2dEe C+0cFc D-2bCc
CaDcCcAeEaCc A-4cFc B+2b C-4dCe E+0cAd
CaDcCcAeEaCcBb A+2a C+0dBc E-2cDa F-2aCd
CaDcCcAeEaCcBbAa A+0fAd C+2a E+2a F-6cDb
CaDcCcAeEaCcBbAaEa A-4dFf C+2b E-2fFc F-4fFf
CaDcCcDe B+0fAd C-2bEf D+4cba E-10dEd F-8aDc
CaDcCcDeDc A+4c B-8cFb D-14fDf E+2b
CaDcCcDeDcEb A+2e B+2d C+2e D+2c F+2e
CaDcCcDeDb A-4fDd C-12bEc D+0aEc E-12dDf F+6a
CaDcCcDeDbFa B+6a C+6b E+2c F+0cCc
CaDcCcDeDbFaBa A+4d B+4e C+6e D+6b E+4e
CaDcCcDeDbFaBaBe C+2b E+6a F+4a
CaDcCcDeDbFaBaBeFa C+4a E+6a
CaDcCcDeDbFaBaCe B-4bCf E+8a F+2a
CaDcCcDeDbFaBaDb A+8a B+2d C+8e E+6b F+2a
CaDcCcDeDbFaBaEe A+4b B+2e C+2b D+2a
CaDcCcDeDbFaEc A+4d B+4b C+4f D+0aDd E+4e
CaDcCcDeDa A+4e B+0fCd C-2aDf D-4eFd E-2bFa F+4a
CaDcCcDeDaAe A+4b C-2dEb E+4b F-2bDe
CaDcCcDeDaAeAb C-4dAf D+0eFe F+4a
CaDcCcDeDaAeAbFa A+4c C+4c D+2a
CaDcCcDeDaAeEb B+2a C+4b E+0bAf
CaDcCcDeDaFa A+4a C+4a D+0aCf E+2a F+4f
CaDcCcDeDaFaAa A+4a B+0eFe C+4c D+2b E+0dFe
CaDcCcDeDaFaCa A+6a B+0dFd C+0eBf D+2a E+0aEf
CaDcCcDeDaFaCaDa A+0aDe B+2d C+0aDe E+0eDf F+0aEe
CaDcCcDeDaFaEa A+2d B+0cDc C+2f D+0fEb E+2c
CaDcCcDeDaFaFf B+4a D+4a E+2b
CaDcCcDeDaFaFfBa A+6b C+2a D+0fBd F+2b
CaDcCcEd B+2cf C+2da E+0aEe
CaDcCcEdBc A+2a C+2a D+2f F+0dEd
CaDcCcEdBcAa A-14aBc E+2c
CaDcCcEdBcCa A+2b B+0eCf D+0aBc E+2d F+0bFa
CaDcCcEdBcCaAb A-4dDc C-2fEc D+2c
CaDcCcEdBcCaEd A+0eCd C+2b F-2cCf
CaDcCcEdBcCaEdCb A+2c B-2eFf D-6eFe F+0eFc
CaDcCcEdBcDf C+2c E+2a
CaDcCcEdBf A+2d C+4a D+2b E+4b F+2a
CaDcCcEdBfAd A+2b B-2cEf C-2cEf D+0dFe F+0fCf
CaDcCcEdBfAdAb A+4b C+0cFd D+0aEd E-4cDe F-4bDf
CaDcCcEdBfAdAbAb A+0aDa B+6a D+0dFd E-2fDf F-2bFe
CaDcCcEdBfCa A+4c B-4dFa D+0aFe F+4e
CaDcCcEdBfDb A+0eFa B+2b D-2fEe F-2dFd
CaDcCcEdBfFa A+2c C+2b E+2a
CaDcCcEdBfFaEa A+0bDc C+4b E+2a
CaDcCcEdCd D-10dAa E+2e
CaDcCcEdCdEe A-2aCe C+0fFe D+0bBd E-2aCb F+2b
CaDcCcEdCa B+2e E+2f
CaDcCcEdCaBe A+0aEf D+4a E+0aEe
CaDcCcEdCaEf B+2a C+0bBf D-2cEe E-2cCf F+2c
CaDcCcEdCaEfBa B+2b C+2c D+0eEb E+2a
CaDcCcEdCaEfBaBb A+0eEd B+4a D+2d E+2c F+0aBf
CaDcCd B+2ef E-12fAc F+4c
CaDcCdBe A-6bEd C-2cDf D+0dEf E+4c F-2aAd
CaDcCdBeEc A+4a B+4d E+4b F+2a
CaDcCdBeEcEb A+4a B+4a C+2d F+2b
CaDcCdBeEcEbFb B+4d C+2a D+0dDa
CaDcCdBf B+2a C+0eFd D+2a E+0bEf F+0eEb
CaDcCdBfBa A+0fDe B-2bEb C+2b D-10dBf E+0cAd
CaDcCdBfBaCb B+0cEd C+2c E-2cFa
CaDcCdBfBaCbCc B+2a D+2c E+0aDf F-4aFc
CaDcCdBfBaCbCcBa A-4aEe D+2f E+4a F+0fEc
CaDcCdBfBaCbCcBaEa A+4f D+2e
CaDcCdBfBaCbCcDc A+2a C-2aFe E+2d F+0eEd
CaDcCdBfBaCbCcDcAa A+0cDa C-2eFf D-2dEf E-6dDf F+4b
CaDcCdBfBaCbCcDcEd A+0fBd E+2b
CaDcCdBfDa A+2e B+0fBc C-4aBc D-8eFc E-4eCf
CaDcCdBfDaAe C-4fCf E+2b F-2dEd
CaDcCdFc B+0aCd C+4e D+4a F-4dCe
CaDcCdFcCe C+4b D+2e E-4aAd F+4b
CaDcCdFcCeCb B+2a C+2e D+4a E+0dDe
CaDcCdFcCeCbBa B+2a D+0cFa E+2a F+0cDe
CaDcCdFcCeDe D+2d F+0bDd
CaDcCdFcCeDeDd A+2a B+2f C+0eFc D-4aDf F+2a
CaDcCdFcCeDeDdAa A+2b B+2a C+0cAd D+2e E+0cEe
CaDcCdFcCeDeDdAaAb A+2e C+0fEd E+0bFf
CaDcCdFcCeDeDdAaBa A+2a B+4c D+0aEb E-2eDd F+2a
CaDcCdFcCeDeDdAaBaFa A-2cFb B+2b D-2cDe
CaDcCdFcCeDeDdBf A-6aDf B-6aBe D+2a E+0bDc F-6bEe
CaDcCdFcCeDeDdBfDa A-2fFf B+0aEb C-2aEb E+4f F+0aCf
CaDcCdFcCeDeDdFa A+0dEd B-4fAd C+2b E+0eCb
CaDcCdFcCeFb A+4e B+2f C-2eFa D+0fBe F+0fAd
CaDcCdFcCeFbAe B+0bCa C-4aFe D+0fDd E+4a F-2cFc
CaDcCdFcCeFbAeEa A+4b C+0dDe E+0eCf
CaDcCdFcCeFbBf B+2c C+2b E-2cBe F-4cCf
CaDcCdFcCeFbBfBc B+0aBd C+0eEd D+0aDf F+2a
CaDcCdFcCeFbBfBcFa A+0aEf B-2aEd C-2aEc D-2bFe E+2b F+2b
CaDcCdFcCeFbBfBcFaEb A+0eFf C-6cEf D-2dDe F+2a
CaDcCdFcCeFbBfBcFaFb B+2c D+0eCf E+0eFe F+0eFe
CaDcCdFcCeFbBfBcFaFbBc C+4e E+0bAa F-2dCb
CaDcCdFcCeFbBfCb B+2c E+0fDc F+0fBa
CaDcCdFcDa B+4d C+2a F-6eCc
CaDcCdFcDaBd A-6aCb B-2eAf C+0fEa F+4c
CaDcCdFcDaBdFc A+4b B+4b C+2d D+2d E+0bCa
CaDcCdFcDaBdFcCd B+0fDd C-2dFd D+2d F+0dDc
CaDcCdFcDaCa B+0eEd C+2c F+0dFf
CaDcCdFcDaCaCc A+0fDd B-2bFd C+2e
CaDcCdFcDaCaCcCe A+0aBd B-2aBe C+0bFc D+2a
CaDcEe B-2cDf C-2aDc D+4a E-8cBf F-8aEc
CaDcEeDa A-8eDe B-2eEf C-2dCe D+4d E-4fEd F+4f
CaDcEeDaDd A+2a B+0fDd C-2eDa D+4b E-2bBa F-4dAd
CaDcEeDaDdAa B+0cEa C+0eFb D+0dDe E+2d F-2bCd
CaDcEeDaDdAaEd B-4aCe C-10bDe E-8aEa F+2d
CaDcEeDaDdAaEdFd A+0dFc C+2b D+2b F+0aEe
CaDcEeDaDdDb C+4d D-16dBe E-2eAc F-4dFa
CaDcEeDaDdDbCd A+2b B+4b C-4cCb E+0dFf
CaDcEeDaDdDbCdAb A+2d C+2a F+0eFf
CaDcEeDaDdDbCdAbAd A+0cEe B+4b C+0bAd D+4b
CaDcEeDaDdDbCdBb B+2a D-2bFa E+4a F-6eDa
CaDcEeDaFf B+6b D-12eFf F-10eDe
CaDcEeDaFfBb B+6b C+0eDf D+0aCf E+4f F+4a
CaDcEeDaFfBbBb A+6a C+4b F+6a
CaDcEeDaFfBbEf A+2c B+2e E+6c
CaDcFe A+4bd C+8bac D+0eDa E+6bcd
CaDcFeCb A+8cdf D+8ad F+8bcd
CaDcFeCa B+8cde C+2ac D+4b F+6fbc
CaDcFeCaDb B+2c C+2c D+2c F+4d
CaDcFeCaFb A+8b B+2f D+2b E+4c
CaDcFeCaFbBf A+2a B+4a C+4a D+2c F+2b
CaDcFeCaFc A+6b B+4f D+2a E+6b
CaDcFeCaFcDa A+2a B+2a C+2d E+2d F+0dEb
CaDcFeCc A+8abd D+6adf F+8bcd
CaDcFeCcDa A+6b B+4b E+6a F+8a
CaDcFeCcDd A+6a B+6c E+4a F+4a
CaDcFeCcDdEa A+4b B+4b C+4b
CaDcFeCcDf B+6c C+6a E+6a F+2a
CaDcFeCcDfEa A+6b B+6b D+6a E+4b F+4a
CaDd A-8cBf B+6e C+2a D+4e E-6dFf F+8d
CaDdBe A+0aBf C+4a D+6c F+2d
CaDdBeCa A+4c B-12cEe D+0aCd E+0cEf F-4eAf
CaDdBeCaAc A+0eAc B-18fBe C+0fEc D-8aBb E+6c F+2c
CaDdBeCaAcEc A+6e B-4cCe C-2cBf D+2a F+0fAf
CaDdBeCaAcEcAe A+4c B+4c C+4a E+6d
CaDdBeCaAcEcAeAc A+4d B+4a D+4b E+4b F+2c
CaDdBeCaAcEcAeAcAd B+2d C+2a D+4e F+0bDa
CaDdBeCaAcEcAeAcBa A+4f B+2c C+4b E+4b
CaDdBeCaAcEcAeAcBaAf B+0cFc E+4a F+2d
CaDdBeCaAcEcAeAcBaAfFd A+4a B+2c C+4b D+2b E+4b
CaDdBeCaAcEcAeAcBaCb A+2a B+0aCf C+2a D+2e E+4f F+0aCf
CaDdBeCaAcEcAeAcBaEb C+0aFf D+2c F+6b
CaDdBeCaAcEcAeAcDb A+4f F+2a
CaDdBeCaAcEcAeAcDbAf A+6a C+4a D+4a F+4b
CaDdBeCaAcEcAeAcDbAfAa B+8 D+4c E+2b F+2b
CaDdBeCaAcEcAeAcDbAfCa A+0bDe B+2a C+4b E+4b
CaDdBeCaAcEcAeAcDbAfDa A+2a B+0aEf C+4d E+2a F+0aBe
CaDdBeCaAcEcAeAcDbFa A+4c B+4c C+2b
CaDdBeCaAcEcAeAcEb A+4c B+4a F+4b
CaDdBeCaAcEcAeAcEbBa A+4c B+2c C+2a D+2c F+2c
CaDdBeCaAcEcAeAcEbFb A+4a
CaDdBeCaAcEcAeAcFc A-4dFd B-2bFd C+0bFc D+0aDb E+2b
CaDdBeCaAcEcAeCa A+4b C+2c D+0bBe E+2b
CaDdBeCaAcEcDa A-6dFc B-2eCc E+2d F-6aAb
CaDdBeCaAcEcDaEd A+2b C+2b D-2bDf E+0cFb
CaDdBeCaAcEcDaEdAb A+2a B-2bEe C-2bFe D+0fDd
CaDdBeCaAcEcDaEdCb A+0bAf E+2a F-2eFa
CaDdBeCaAcEcDaEdCbEa A+2c
CaDdBeCaAcFc A-8bFa B+2c C-4eEa D-6eFe E-4cBa
CaDdBeCaAcFcBc A+2a B+0aFf D-2aDe E-2eBa F-8cBa
CaDdBeCaAcFcBcAa B+2f C+0eFd D-4fFb E-2eCa F+0dCd
CaDdBeDc B-6aCf C+8cd D-10dFa E+8cdf
CaDdBeDcCd A+8a B+8c C+8b D+8a F+6a
CaDdBeDcCdFa A+2b B+0bCe D+6a E+2b
CaDdBeDcEc A+8a B+8a C+6e D+4b
CaDdBeDcEd A+2c B+8d C+6a D+6a E+4a F+4c
CaDdBeDcEf A+8d B+2c C+8b D+6a F+6e
CaDdBeDcEfAd A+8b B+2b C+4c E+6e
CaDdBeFd A-6bFf C+2b D-4eAd E-4fEf F-6eFe
CaDdBeFdCb A-2bEe B+2c C-4cBe D-2fBb F-8bBe
CaDdBeFdCbBc A-2fAc B+2b C+2b E+2b
CaDdBeFdCbBcBb C+2b D-6fCb E+0dFe
CaDdBeFdCbBcCb B+0cDe D+2b E+0fFc
CaDdCa A+2cba B+0cEf C-6dDa F+0dEd
CaDdCaAc A+2ea D-2fCb F-4cFc
CaDdCaAcAe A+0aDe B+2c D-4dEe E-2eCf F-4dDe
CaDdCaAcAeBc B+4b D+0aCd E+0bBe F+4e
CaDdCaAcAeBcBb C-4aFd E+6b
CaDdCaAcAeBcFe A+4a D-4aDe F-4eDa
CaDdCaAcAa A-12dEc B-4aDd C+2b D+0bDb E+2c F+0aEf
CaDdCaAcAaCb B+2a D-4aCd F+0eCe
CaDdCaAcAaCbBa A+2e B+2b C+2b D+2a E+2e
CaDdCaAcAaEc A+0bDe B-2fDf C+2e D-2bFe
CaDdCaAcAaEcCe A+2b B+0fFb D-4cFa E+0fEb F-4aEe
CaDdCaAcAaEcCeAb B+0bFc D+4c
CaDdCaAb A+0dDb B-2bEc D-2fCb E+2df F+0cDf
CaDdCaAbEd A-4cFa B+2b C+2a D-12dAf F-8dAf
CaDdCaAbEdBb B+0cFb D+0aFc E+2a F+2c
CaDdCaAbEdBbEa A+2b B+0aEb D+2f E+0eEc
CaDdCaAbEdCa B+2c D-6dBa E+0eBd F+0cAa
CaDdCaAbEdCaBc A-2fEf C+2c F+0bBc
CaDdCaAbEf A-4cEb B-4eAc C+4d D-4aFb E+0dCa F-2bCd
CaDdCaAbEfCd A+4b B+0dCc E+0eCc F+2f
CaDdCaAbEfCdAb A+2c B+6e D-2cFf
CaDdCaAbEfCdFf A+2a B+2a C+2b F+2b
CaDdCaAbEfCdFfFb A+2e B-2cEb D+0fEe E+2c
CaDdCaAa B-2aDe C+4db D-4aAb E+0fBf F+2a
CaDdCaAaCd A+0bCe B+2f C+4e F-8cEf
CaDdCaAaCdBf A-2dDd C+2e E-4bFc
CaDdCaAaCdCe A+4a B-2aDb D-14bEd
CaDdCaAaCdCeAa A+4c B+2e C+6a D+6a E+0bAb
CaDdCaAaCdCeAaAc A+0aDd B+4b C+4d E+2a F+2b
CaDdCaAaCb A+2e B+0eEd E+4d F+0bFf
CaDdCaAaCbAe A+2a B+0cFd D+0cAe E-2dAf
CaDdCaAaCbAeAa C+0dAe D+2b E+0dEd F-2aFe
CaDdCaAaCbAeAaDb A+2d B-2aFe C+2a F-2eEe
CaDdCaAaCbAeAaDbAd A+2e B+2b E-4eFd F-2fBa
CaDdCaAaCbAeAaDbAdAe A+2b B+0bFb C-2eAd D-4fDd E+0dCd F+0bDb
CaDdCaAaCbAeAaDbAdBb A+0aCf B-8aEd C-2fEd D-4aDe F+4b
CaDdCaAaCbAeAaDbCa A+2e C-2fFd D-2fEc E-6cFf F-4bDf
CaDdCaAaCbAeAaDbCaAe A-2aEf C-2bDe E+2b F+0aAf
CaDdCaAaCbEd A+6a B-4bFe C+2e E-4bDe
CaDdCaAaFa A-4dAa D-10fAe E+2a F+2d
CaDdCaAaFaEa A+4b D-8bEf E-4cCe F-6bEd
CaDdCaAaFaFd A-2bCd B+2d C-2aDe D+0fEa E+0aDf
CaDdCaAaFaFdBd A-6fAf C-2dBc E-8eEd F+2c
CaDdCaAaFaFdBdFc A-2dFb B+0dEb C-6fAf E+2a
CaDdCaAaFaFdBdFcEa A-2cFc B+0bCd D+0dDe E+2c
CaDdCaAaFaFdBdFcEaEc A-4aEd B+2a C-2aFe D+0eBa F-2fAb
CaDdCaAaFaFdBdFcEaEcBa A+4a D+0aFf E+0eAc
CaDdDe B+0aDf C+6e D-8dBf E-2dCf F+0dCe
CaDdDeCe B-2cFf C+8b E-2dCa F-2dCa
CaDdDeCeCb B+8d E-18bFd F-4bEb
CaDdDeCeCbBd B+2a C+8a E+4a F+6b
CaDdDeCeCbBdBa A+0cCe C+2b E+2d
CaDdDeCeCbBdBaCb A-2eCe B+0bDd C+2b D+0aCd E+0fEd F-2cFd
CaDdDeCeCbBdEa B+0bEf D+0cCf E+4c
CaDdDeCeCbBdEaEc A+4c B+4d C+0eFc D+0aEb
CaDdDeCeCbBdFb A+4e D+0bCf E+6d F-2fCb
CaDdDeCeCbBdFbEd A+6b B+0aDe D+4a
CaDdFd A+8e B-4fEb C-2dEd D-2fCc E-4aDe F-2fEe
CaDdFdAe A+8e B+6f C+4c E+4e F+8e
CaDdFdAeAe A+4f B+8d C+10b D+6b
CaDdFdAeAeAf B+2b E+4c F+4b
CaDdFdAeAeAfBb E-2bFc F+2a
CaDdFdAeAeAfBbFa A+4b B+4a C+2b E+0dFc
CaDdFdAeAeBd B+6a C+6e D+6a E+8a F+4b
CaDdFdAeAeBdDa A+8c C+4b D+4e E+6c F+4c
CaDdFdAeAeBdDaCb A+6a B+6a D+4a E+0fDf F+4c
CaDdFdAeAeDb C+2c D+4d E+4d F+6b
CaDdFdAeAeDbDd A+4c C+0cAe F+2b
CaDdFdAeAeDbDdAc C+4c F+4a
CaDdFdAeAeDbDdFb B+0fFe C+2b D+0eEf
CaDdFdAeAeDbFb A+0dEb B+6a D+0aEe F-2cFb
CaDdFdAeBf A+6e B+4d C+2d D+0eEd E+2e F+2a
CaDdFdAeBfAe B+6a C+2a E+4a
CaDdFdAeBfAeBa C+6e E+2e F+2e
CaDdFdAeBfAeBaCe A-4bCa C+2c D+4f E+6a F+2b
CaDdFdAeBfAeBaCeCc A-2fDd B+0fDe C+0aEd E+2a F+0aFb
CaDdFdAeBfAeBaCeCcEa A-4dEb C+4f F+0aCf
CaDdFdAeBfAeBaCeDf B+2a D+4a F+4c
CaDdFdAeBfAeBaCeEa A+8a B+4d C-6cFf E-2dFc
CaDdFdAeBfAeBaCeFb A+0bEc B+2b C+0bBf D-2cFc E+0bCc F-4aAe
CaDdFdAeBfAeBaCeFbBb C-8bBd E+2a
CaDdFdAeBfAeBaEe A-4bEc C+0bDf D+0bAd E+2b F+2b
CaDdFdAeBfAeBaEeEb A+0eFf C+2a D+0fFe
CaDdFdAeBfAeBaEeEbCa A-4cCe D+2a E+0eEd
CaDdFdAeBfAeBaEeFb A+0aCc C-2dEd D+2d E+0fEe F+0dEe
CaDdFdAeBfAeBaEeFbDd B-6aDc C+0bCe D+2e E-2dFf
CaDdFdAeBfAeBaFe A-6cCf B-4cBf D+2b E-2aEd F-2cFf
CaDdFdAeBfAeCa A+0aBb B+2b C+2c D+2b E+0cFc
CaDdFdAeBfAeCaBb A+2a B+2b C+0dEb D-6bAe
CaDdFdAeBfAeCaBbAa B+2b C+2d D-4bEf
CaDdFdAeBfAeCaBbAaBb B+2c C+0dEf D-4aFb E-6dFd
CaDdFdAeBfAeCaBbAaBbBc A-4dAf B-6bDe C+2a E-4cBf F-6aAc
CaDdFdAeBfAeCaBbAaCd B+2a D-2aFe F-6aFe
CaDdFdAeBfAeCaBbAaCdBa A+0bCe B+0bFa C+2a D-4bDc
CaDdFdAeBfAeCaBbBb A+0cAe B-2cDd D+4d F+0eAa
CaDdFdAeBfAeCaCc A+2d B+0aCe C+2e E-2eEb F-2fFd
CaDdFdAeBfAeCaCcAd A-4aBd C-4bCd D-6fEd E-6fDf F+2d
CaDdFdAeBfAeCaCcCe A-2dEc C+2a D-2aDd E+0bFd F+0bBe
CaDdFdAeBfAeCaCcCeCa B+2a C-4fDe D+0bEb E-6cEb
CaDdFdAeBfAeCaDb B+2c C-2cCb E+0fCe F-2aBc
CaDdFdAeBfAeCaDbBc A+2f B+0dEa C-6bCc E+2e F+0dDd
CaDdFdAeBfAeCaDbBcAf A-6aCb B+0cEa C+2c D+0aFf E-4cDf F+2b
CaDdFdAeBfAeCaDbBcAfCc A+2a B+0fFe C+2b E+0aEe
CaDdFdAeBfAeCaDbBcAfCcAa B+4c D+4c F-2aCe
CaDdFdAeBfAeCaDbBcAfCcCb B+4a C-2eEe D-2dDe E+0aEd F-2fFb
CaDdFdAeBfAeCaDbBcAfFb A+0bBc B+2b C+0dFd D+2a E+0fDc F+2a
CaDdFdAeBfAeCaDbBcAfFbBb B-4bDe C+0eEc D+0bEe E+2c F+4a
CaDdFdAeBfAeCaDbBcAfFbFa A+4c D+0fFd F+0fFd
CaDdFdAeBfAeCaDbBcEe B-6aBb C-2aEe E+2a
CaDdFdAeBfAeCaDbBcEeEa A+2d B-2bEa C+2b D+0fDd
CaDdFdAeBfAeEa A-4eAe C+0cEc D+0cFe F+4e
CaDdFdAeBfAeEaFe A+0aCc B-2bAb C-6cDf D+0cEb E+4a F+4e
CaDdFdAeBfAeEaFeEa C+4a D+0fAb E+0eBf F-2eDe
CaDdFdAeBfAeEaFeEaCa A+4b B+2b E+2a F+4f
CaDdFdAeBfAeEaFeFe A+6e C+6d D+2a E+2c
CaDdFdAeBfAeEaFeFeAe A+2a B+4f C+8a E+4b F+2c
CaDdFdAeBfAeEaFeFeAeAa C+0aDc E+2d F+2b
CaDdFdAeBfAeEaFeFeAeAaEd A+2a B+2a E+2b
CaDdFdAeBfAeEaFeFeAeBf A+2d C+6a D+4b E+2a F+2c
CaDdFdAeBfAeEaFeFeAeFc A-2bFe C+4b D+2d E+4a F+0bEe
CaDdFdAeBfAeEaFeFeCd A+6c B+0bCc E+0cBd F+2c
CaDdFdAeBfAeEaFeFeCdAc B+6a C+8a D+4d F+2a
CaDdFdAeBfAeEaFeFeCdFc A+0eEf B+2d C-2dEc E+0fCb
CaDdFdAeBfAeEaFeFeDa A+2d C+0bEe F+2c
CaDdFdAeBfAeEaFeFeEc C+2a D+2b E-4bCc F-2aDf
CaDdFdAeBfBd A+2d B+0bBf C+4f D+2e
CaDdFdAeBfBdAd A+0bAd B+2b D+0aFf F-8cAd
CaDdFdAeBfBdAdBb A-10cEa D+2e F-8cCe
CaDdFdAeBfBdAdBbDe A+2c B+0aFe D+0aEd E+2c F-2eFc
CaDdFdAeBfBdAdBbDeAc A+2b B+2b F+0aEf
CaDdFdAeBfBdAdBbDeEc A-2fDe B+2e C+0bCf D+2f F+0cBe
CaDdFdAeBfBdCf A-4aBa B-6cCf C+2e D+4a E-2dCa
CaDdFdAeBfBdCfCe A-4bAb B+2a D+0dFe E+0cCd
CaDdFdAeBfBdCfCeBa B+0bAe C+2c E+2c F+2a
CaDdFdAeBfBdCfCeBaCc A+2a D+2e F+2b
CaDdFdAeBfBdCfCeBaFa B+2b C+0aAc E+2b
CaDdFdAeBfBdCfCeBaFaBb C-4dDf E+2a
CaDdFdAeBfBdCfDa A+0fDf C+6e F+0eDb
CaDdFdAeBfBdCfDaCe A+0bBc C+6c F+0bCd
CaDdFdAeBfBdCfDaCeCc A+2d C+6f E+4a
CaDdFdAeBfBdDe C+0fEb D-2bFe F+2c
CaDdFdAeBfCd B+2b C-2aFf D+2b E-4cFd
CaDdFdAeBfCdBb A+4c B-2cDf C-2dEd D-6aAd E+0eFf F-6dFf
CaDdFdAeBfCdBbAc A+0cDa C+4a D-4aFc E+4c
CaDdFdAeBfCdDb A-4aDd C-2cFd D+4c E-4eFf
CaDdFdAeBfEe A+2e C+2b D-6eFa E-2fFe
CaDdFdAeBfEeAe A+2e B-6aDf C+0dDf D+2a E+2a F+0bEe
CaDdFdAeBfEeAeDa A-2cCb B+2a C+0fCe D-2dDb F+0dBc
CaDdFdAeBfEeAeDaBa A+0fCd D+2a F+0bEe
CaDdFdAeBfEeAeEa B+4f C+0fEe D+4d
CaDdFdAeBfEeCb A+0bFc D+0bEd F+2a
CaDdFdAeBfFa B+2c C-2cFb D+2c
CaDdFdAeBfFaBc A+0bEe B+2b C+0fCe E-8aCd F-4fDf
CaDdFdAeBfFaBcBb C-4bDe E+2a
CaDdFdAeBfFaDc B+2e C+0cDf D-4aFa E+2c F-2eFb
CaDdFdAeBfFaDcBe B-2eBf D+2c F-4dFd
CaDdFdAeBfFaDcEc B-6fAa D+2e F-8aEe
CaDdFdAeBfFaDcEcDe A+2a B-2dDf C-12dFc E+0eBe F-10dCa
CaDdFdAeCc A-8fCd B+4b E-2dBe F+2a
CaDdFdAeCcBb B+0fBa D+4c E-2cAd F-2dFe
CaDdFdAeCcBbDc A+4a C+0dDd D+0cEb E+4a F+0aEb
CaDdFdAeCcFa A+2a B-8fDd D+2b F+2b
CaDdFdAeCcFaAa A+2c B+0fCa C+0cEd D+0bEe E-2bDd
CaDdFdAeCcFaAaAc A+2a B+2f D+0bEf E-4dDa F-8aBd
CaDdFdAeCcFaAaAcAa A-4eAb B-2bDa C+2e E-2fDf
CaDdFdAeCcFaAaAcAaCe A+0cEd B-4cFb E+2d
CaDdFdAeCcFaAaAcAaCeEd A+2b C-4dCb F+0aDd
CaDdFdAeCcFaAaAcBf B-2aEe D+2c F+2d
CaDdFdAeCcFaAaAcBfDc A-6aEb D+2a E-4cFd
CaDdFdAeCcFaAaAcBfFd A+2e C+4f E-2bFb
CaDdFdAeCcFaAaAcBfFdAe B+2d C+2a
CaDdFdAeCcFaAaAcBfFdAeBd B+2a D+0aCe E+2b F+0cDf
CaDdFdAeCcFaAaAcBfFdCf C+6a D+6a F+6a
CaDdFdAeCcFaAaAcBfFdCfCa A+2c B+6a C+4c D+4a
CaDdFdAeCcFaAaAcBfFdCfCaCc B+4a C+4a D+0bFb E+6a F+0bBf
CaDdFdAeCcFaDb A+0bDa C+2a D-2dBe
CaDdFdAeCcFaDbCa A+2b D+4a
CaDdFdAeCcFaFb A-8cBd B+2a D-4aFe E+0cFc F-2dDf
CaDdFdAeCcFaFbBa A-4bDf C+2b D+2b E+0fFc
CaDdFdAeCcFaFbBaCb A-4eCd E+2a F-6cCe
CaDdFdAeCcFaFbBaCbEa B+0fEb C+2b E+2b F+2b
CaDdFdAeCcFaFbBaDb A-2eCf C-4aFe E+2d F-6cDe
CaDdFdAeCcFaFbBaDbEd A+4b B+2a D+4c E+2a F-4eFa
CaDdFdAeEe A+4b B+2b C+4e
CaDdFdAeEeAb A+4e C+4a D+0eCc E+0dDd
CaDdFdAeEeAbAe B+2b C+4a E+2c
CaDdFdAeEeAbAeBb C+2a D+2a F+0bDf
CaDdFdAeEeAbAeCa B+2a E+4a
CaDdFdAeEeAbAeCaBa A+2f B+2d C+2a D+2e F+2c
CaDdFdAeEeAbAeCaBaAf A+2d B+2c D+2b E+2b F+2a
CaDdFdAeEeAbAeCaBaAfAd A+4a B+2d C+2a F+4d
CaDdFdAeEeAbAeCaBaAfBc C+2a E+0cBe F+0dDe
CaDdFdAeEeAbAeCaBaAfDb B+0bFf C+2a E+2c
CaDdFdAeEeAbAeCaBaAfEb B+0dBe C+2b D+2d
CaDdFdAeEeAbAeCaBaAfFa A+2c B+0aDc D+0cFf
CaDdFdAeEeAbAeCaBaCa A+2c B+0cDf C+2c D+0cFf
CaDdFdAeEeAbAeCaBaFc A+0eCe C+0eEb E+2a F+0dDc
CaDdFdAeEeAbAeCaBaFcEa A+0dEb C+4c
CaDdFdAeEeAbCa A+6e B+4a C+4b D+2d
CaDdFdAeEeAbCaAe D+6b F-4bAd
CaDdFdAeEeBb A+2b B+0fFa C-10aDf E-6cBe
CaDdFdAeFe A+6f C+8c D+6c F+4b
CaDdFdAeFeAf B+6c D+4c E-6eDf F+8b
CaDdFdAeFeAfBc A+6d B+2c C+2a D+6c E+2a F-4bDa
CaDdFdAeFeAfBcAd A+6a B+4b D+4a F+4b
CaDdFdAeFeAfBcBc D+0eDc F+2a
CaDdFdAeFeAfBcBcFa A+4d B+2f C+2d D+4f E+4b
CaDdFdAeFeAfBcCa B+2e E+2e F+2b
CaDdFdAeFeAfBcCaBe A+0dEc B+2a D+2a F+2b
CaDdFdAeFeAfBcCaEe A+0cDe B+4b C+4b E+4b F+2c
CaDdFdAeFeAfBcCaFb B+2a D+2a F+2c
CaDdFdAeFeAfBcDc A+6b B+4a E+2a F+4b
CaDdFdAeFeAfBcDcAb B+2b E+6a F+2a
CaDdFdAeFeAfBcDcBa A+4e B+4c C+4b D+0dDb E+2c F+4a
CaDdFdAeFeAfBcDcBaCb A+0aBe B+4a E+2a
CaDdFdAeFeAfBcDcEa B+4b F+2d
CaDdFdAeFeAfBcDcFb B+4e E+0dCf
CaDdFdAeFeAfBcEa A+2a B-4eAf C+2e D+2a F+2c
CaDdFdAeFeAfBcEaAa E+0dEd F+2a
CaDdFdAeFeAfBcEaCe A-10fAd C+0bEb D+0eBa F+2a
CaDdFdAeFeAfBcEaDa A+4f B+2d C+2d D+4f E+2b
CaDdFdAeFeAfDc B+6c C+2d E+6c
CaDdFdAeFeCc B+8e C+0eFc D+2d F+6a
CaDdFdAeFeCcBe C+8a E+2d F+6a
CaDdFdAeFeCcDd A-2eAf B+2b E+0eDc F+2b
CaDdFdAeFeCcDdBb B-6cEe D+4a E-2aFc F+0cFf
CaDdFdAeFeCcFa A+2d C+2f E+8d F+2b
CaDdFdAeFeCcFaAd A+2f B+0eDc C+2b
CaDdFdAeFeCcFaAdCb A+2c B+0cDf
CaDdFdAeFeCcFaEd A+4b B+8a E+6a F+6a
CaDdFdAeFeCcFaEdAb A+2d B+2b C+6d D+4b E+4b F+4b
CaDdFdAeFeCcFaEdBa A+8e B+8a C+6a D+8b E+0aDf F+6c
CaDdFdAeFeCcFaEdBaAe A+8d D+6c F+6a
CaDdFdAeFeCcFaEdBaCa A+6b C+0fDe D+0fDd F+4a
CaDdFdAeFeCcFaEdBaDb A+8a B+8a D+6a E+6e F+6a
CaDdFdAeFeCcFaEdEa A+8b C+0dFc D+2c E+6c
CaDdFdAeFeCcFaFb A-4cBf B-4cBc C+2c E+2b
CaDdFdAeFeCcFaFbEb B+2b D-2eCf
CaDdFdAeFeDc B+6d C+2c D+2e F+4e
CaDdFdAeFeDcBd D+6a E+6b F+2a
CaDdFdAeFeDcBdFa A+2a B+0cFe D+0cFd
CaDdFdAeFeDcCc C+2d D+2a E+2e
CaDdFdAeFeDcCcDa A+0dFa B+2a C-4bDf F-2fDe
CaDdFdAeFeDcCcDaBa A+4d E+0aDe F-2cEd
CaDdFdAeFeDcCcEe A+0dAa C-2bDf D+0bFc E+4a F+2b
CaDdFdAeFeDcCcEeFb A+4a C-2aAe E+0dAd
CaDdFdAeFeDcDe B+2b C+2a E+0fEb
CaDdFdAeFeDcDeBb A-14cEd B+4a C+2a D+2d E-4aFe F-2cEf
CaDdFdAeFeDcFe B+4c D+6e F+2b
CaDdFdAeFeDcFeBc D+2d E-18b F+4e
CaDdFdAeFeDcFeBcDd E+4a F+4f
CaDdFdAeFeDcFeBcDdEa B+2c D+6b F+0cFd
CaDdFdAeFeDcFeBcDdEaBc A+2a B+2e C+0dEd E+0eCc F+0fEc
CaDdFdAeFeDcFeBcDdEaBcAa C-2eAf D+4d F-2cFf
CaDdFdAeFeDcFeBcDdEaBcBe A+2d C+4b D-2dCf E+0eAb
CaDdFdAeFeDcFeBcDdFf A+2d E+4a
CaDdFdAeFeDcFeBcDdFfAd E+2a
CaDdFdAeFeDcFeBcDdFfAdEa A+2a B+2f C+2a D+0bDe F+0bFe
CaDdFdAeFeDcFeBcDdFfAdEaBf A+4a B+4a F+4a
CaDdFdAeFeDcFeBcDdFfAdEaCa A+0bEf B+0cDf F+2b
CaDdFdAeFeDcFeBcFe A+2a C+4a E+6a F+2a
CaDdFdAeFeDcFeDe A+6a B+2a C+6e E+6a
CaDdFdAeFeDcFeDeAa C+2b E+8a
CaDdFdAeFeDcFeDeCe B+6a C+6a E+2c
CaDdFdAeFeDcFeDeEa A+4a B+2a C+2e D+6a E+6c F+2a
CaDdFdAeFeDcFeDeEaDa A+6b B+4d C+6c
CaDdFdAeFeDcFeFb D+2d F-2cDe
CaDdFdAeFeFb A+0eFb B+2a C+4b D+4d F+0cCc
CaDdFdAeFeFbCb A+2b B+4f C+4f D-2aCf E+2a F+4f
CaDdFdAeFeFbCbBf C+6b E+2a F+2b
CaDdFdAeFeFbCbBfCb A+6a B+8c D+6d E+6d F+4b
CaDdFdAeFeFbCbBfEa A+0fDb B+2e C+0aEb D+0fDd E+2b F-2dEc
CaDdFdAeFeFbCbBfEaBe A+2b B+4a D+2e E+4b F+0bAc
CaDdFdAeFeFbCbBfEaEb A+0eFd B+2c C+2e D+2d E+0dDc
CaDdFdAeFeFbCbEa A+2b B-2cBc D+2a E+2b
CaDdFdAeFeFbCbEaEb A+2a B+2a C+2a
CaDdFdAeFeFbCbFf B+2a D+6a E+4a F+2a
CaDdFdAeFeFbDd A+4e B-8fBc C+6d D+0dAb E+4d F-6aEd
CaDdFdAeFeFbDdAe B+4a D+6b E+6b F+6a
CaDdFdAeFeFbDdCd A+6a E+0dAa F+6a
CaDdFdAeFeFbDdEd A+2b C+2a D+4c
Cf B+6dba C+4c D+2b F+6dbe
CfBd A+6f C+8b D+0aEc E-10aEc F+4adf
CfBdAf A+6ac B-6aEe C+6abe D-8bFd
CfBdAfAa A+2b C+6bfe D+0fEc E+6be
CfBdAfAaAb B-2fDe C+2a E-2dCe
CfBdAfAaCb A+4e D+6b F+4f
CfBdAfAaCf A+8a B+8a F+2a
CfBdAfAaCe A+6a C+8a F+6e
CfBdAfAaCeFe A+6b B+4f C+8b D+4c E+6b
CfBdAfAaCeFeBf B+0aAb C+4a D+4b E+2a
CfBdAfAaCeFeDc B+4b C+2f D+0cBb E+4b
CfBdAfAaEb A-2dCe C+6a F-2fEf
CfBdAfAaEe A+6b B+4f C+6e D+4a F+2b
CfBdAfAaEeCe B+4b D+8b E+8a
CfBdAfAaEeDa A+0bFe B+6b D+2f F+0cCe
CfBdAfAaEeFb A-4aCb B-4fDf C+2a
CfBdAfAc C+4ae D+4a E+8d
CfBdAfAcCa A+2d D+4b F+4e
CfBdAfAcCaDb A+6b C+2d
CfBdAfAcCaFe A+6e B+2b C+4a D+0fDf E+4d
CfBdAfAcCe A+6f C+4a F+4a
CfBdAfAcCeFa B+4d C+4d D+4e E+4d
CfBdAfAcCeFaCd A+6d B+4c C+0aBb D+2b F+2e
CfBdAfAcCeFaCdAd B+6b C+6b E+6b F+4c
CfBdAfAcCeFaDe A+6d B+4e C+4e F+4d
CfBdAfAcCeFaDeFd B+4f D+2f E+4f
CfBdAfAcCeFaEd A+0cFd B+2a C+4e D+0aCe F+2b
CfBdAfAcDa B+0eEe C-2eFf D+4a
CfBdAfAcEd A-6cFe B+8f C+8e D-6aEa F+8f
CfBdAfAcEdFf A+6d C+8a E+4d F+4d
CfBdAfAcEdFfAd C+8c D+6b F+8b
CfBdAfAcEdFfAdFb B+8c D+8e E+6d
CfBdAfAcEdFfCa A+8c C+6b D+6b F+6a
CfBdAfAcEdFfCaCb A+6a B+8a E+6a F+6c
CfBdAfAcEdFfEd A-8aDd B+2a C+4c
CfBdAfAcEdFfFd A+2b B+6a C+6a E+0bAf
CfBdCb A+8adf C+0dCe F-4aFf
CfBdFa B+4cde D-8cEf F-10bEb
CfBdFaBc B+4edb C+6deb D+0bBf F+2da
CfBdFaBcBd A+4c B+6c C+4b D+4d E+4a F+2c
CfBdFaBcBb A+2d B+6b C+2a D+4b E+4a F+2d
CfBdFaBcBbEa A+2a C+2a E+4c F+2e
CfBdFaBcCd A+4c B+6d C+2b D+2d E+4b F+4b
CfBdFaBcCe A+2a B+6d C+0bEb E+6a F+4a
CfBdFaBcCb A+4d B+6b C+4d D+0dDc E+4a F+2a
CfBdFaBcCbEa A+2c C+2a D+0cCf E+4c F+2b
CfBdFaBcFa B+4a C+4a D+2a
CfBdFaBd A+2f B+6bdc C+4bfe D+6cbf E+4afc F+4bdc
CfBdFaBdBb A+6d B+4e C+6a D+4a E+2a F+2e
CfBdFaBdBd A+6c D+6e F+2d
CfBdFaBdBdFd B-2cFe C+2d D+2b
CfBdFaBdBc B+6b C+2f D+0fCd E+4c F+2d
CfBdFaBdBcBb A+6a B+0bCf C+2c E+4b
CfBdFaBdBcEc A+2a C+4b D+6b E+4b
CfBdFaBdCe A+2d B+4a C+4a E+2a
CfBdFaBdDb A+4c B+4f C+0dDe D+8f E+8a F+4b
CfBdFaBdDf A+6a C+4d D+6a E+0bFd F+6d
CfBdFaBdDfCd A+0cDa D+2a F+4a
CfBdFaBdDfDa A+6b C+2d F+4b
CfBdFaBdDfFd A+8c C+2a D+4a E+2e
CfBdFaBdEf A+6a B+4b C+4b D+6b E+4a F+2d
CfBdFaBdEc A+4e B+4a D+4a E+4b
CfBdFaBdEcDa B+4c C+4a D+2a E+4c F+2c
CfBdFaBdFc A+6a B+2a C+2a E+4b F+0bDd
CfBdFaBe A+4dcf C+4abd D+2a E+4adf F+4cea
CfBdFaBeAc B+4c C+4c D+4b F+2f
CfBdFaBeAf A+4b B+6a C+4a D+6a E+4a F+6c
CfBdFaBeCd A+4b B+6a C+6a E+4f
CfBdFaBeEa A+4b B+2b D+0dFc E+4e
CfBdFaBeEd A+6a C+4b D+4a
CfBdFaBeEf A+6a B+4a C+4a D+4a
CfBdFaBeEfDa B+4a C+4d D+2a E+4c F+2d
CfBdFaBeFa A+6c B+4c D+4a F+4e
CfBdFd A+2e B+6a E+0eBe
CfBdFdAe A+2ac C-2aCe D+2de E+0bDe F-8bAd
CfBdFdAeAa B-2aAd C+2a D-6aCe E+0aEf F+0aCe
CfBdFdAeAc A+0cEe B+4a C+4d D+4e E+0aFe F+0bCd
CfBdFdAeAcBa A+4f B-6eDb C-2aDf E+0aEf F-4eCf
CfBdFdAeAcCd A+4a B+2b E+2e F+4b
CfBdFdAeAcCdAa B+4b D+4a E+2b F+2c
CfBdFdAeAcCdAaEb A+0cEe B+2b C+2d F+2e
CfBdFdAeAcCdAaFc A+2a B+2e D-2eAf E+0aEa
CfBdFdAeAcDe B+0bEa C+4c E-6dEd F+2e
CfBdFdAeAcDeCc A+0dEa C+4a E+0eCe
CfBdFdAeAcDeFe A+2c B+4a E+2c F+0bDe
CfBdFdAeAcDeFeAc B+0aCb E+2c F+0dEe
CfBdFdAeAcDeFeBa A+4a C-6dBa E-2aDe F-8aAd
CfBdFdAeAcDeFeEc C+2b D-2eEf E-4cDb F-4cBe
CfBdFdAeDd B+2c D-2bDd E+0fFe F+0dFc
CfBdFdAeDdBc B+2a C-4aAf F-2aEf
CfBdFdAeDdBcBa A+0fEf D+2a E-6fCa F-2fDd
CfBdFdAeDdBcBaDa A+2b B+2b F+2a
CfBdFdAeDe B+2a D+0eFe E+0cFc F+0eFb
CfBdFdAeDeBa A+2d C+2a D+0aEf E+2e F+2d
CfBdFdAeDeBaAd C-20a D+4a E+2b F+0aEf
CfBdFdAeDeBaAdEb A+2c D-4fCd E+0fEb F+0fCc
CfBdFdAeDeBaEe A+0bAe B+0bAe C+0eCe E-2bBd F+2f
CfBdFdAeDeBaEeFf A+2a B-4eDf D+0aDf E-4eDd F-6eEe
CfBdFdAeDeBaEeFfAa A+0bEf B+4a C+2a D-2fDe F-2aEe
CfBdFdAeDeBaFd B+4e D-2aFe E+4b F+4a
CfBdFdAeDeBaFdBe A+0eEf B+2b C-4dEe D+6b E+0bFe
CfBdFdAeDeBaFdBeBb A-2bAf C+2a D+0dDf E+0dAa F-2fDc
CfBdFdAeDeBaFdBeBbCa A+0cDf B+4b F-2fFb
CfBdFdAeDeBaFdEb A+2a B+4c C+2a
CfBdFdAeDeBaFdFa D+6a E+0bBf
CfBdFdBa A+8ce B-2cFa E-2fFa F-6aEd
CfBdFf B-2cBe C+2a D+4bac E+6cfe F-4bDe
CfBdFfCa B-8dFd D+0aEd E+2a
CfBdFfCaEa B+2a C+0eFd D+0aAd E+2b
CfBdFfCaEaEb A+2e B+2c C-2eFf F+2b
CfBdFfDb A+2c C+6e E+0dEa
CfBdFfDbAc C-4dCf E+2b
CfBdFfDbAcEb A+2d B-4cFa C-4aCe F+2f
CfBdFfDbAcEbAd A+0bCb B+2f C+2b E-2eFa F-2cBe
CfBdFfDbAcEbAdBf A+2c B+0cFc D+2a E+2b F+0aCb
CfBdFfDbAcEbAdBfAc A-6dDd D+2a F-4fCf
CfBdFfDbAcEbAdBfDa A+0fCb B-2eEf C+2d D+2e F+2c
CfBdFfDbAcEbAdBfDaFc A+0bDe C+4a D-2cCb E+4c
CfBdFfDbAcEbAdBfDaFcEc A-4cCe B+6e C+0dDf D-4aCf F-6aDe
CfBdFfDbAcEbAdBfEb A+2c B+2c D+2e E+2b F+2a
CfBdFfDbAcEbAdCb A-4cFb B+2e D-2dFa E+4b F-2aFe
CfBdFfDbAcEbFf A+4d B-2dBb C+2a D-2dAd
CfBdFfDbAcEbFfAd A+4a C+4a E-4eCa
CfBdFfDbAcEbFfAdAa A+0aDc B+4a D+0cEa E-2aFb F+0dFc
CfBdFfDbAcEbFfCa C-4eCf D-8eEd F+4a
CfBdFfDbCe D+6d E+2a F-6aDf
CfBdFfDbCeDd A+2b B+4f C+6f E+4d F+2c
CfBdFfDbCeDdBf B+2d C+6c E+6b
CfBdFfDbCeDdBfBd A+4c C+2a D+0dEd E+0aEd
CfBdFfDbCeEa B+2d E+2c
CfBdFfDa B+4b C+0eCa E-2dFf
CfBdFfDaBb A-8dCf B+4a C-6dAa D+2f E+0fFd
CfBdFfDaBbBa C-2aEf E-6fCb F+4d
CfBdFfDaBbDf A+0aFf B+0dEa C+4a E-2fEd
CfBdFfDc A-8aDf B-10dCe C-6bAe E+6b
CfBdFfDcEb A+0bEd B+6f D+6d F+4c
CfBdFfDcEbBf A+4b B+0cAe C+4a D+8a E+4f F+6e
CfBdFfDcEbBfAb A+2e C+4b F+0cFc
CfBdFfDcEbBfAbAe A+2b C+2c D+2b E+2a F+0aFe
CfBdFfDcEbBfAbAeCc A+2b B+2b C+2a E+4a F+2b
CfBdFfDcEbBfAbAeCcFb A+0eDf B+2e C+0aDe D-2aEf E+0aFc
CfBdFfDcEbBfAbAeEa A+2f B+0eFa D+2a E+0cDf F+0cDe
CfBdFfDcEbBfAbCb A+6a F+2c
CfBdFfDcEbBfEf A+4e B+4b C+4e D+6e E+2a F+4a
CfBdFfDcEbBfEfAe A+2b B+4d C+2b D+0eDc E+0dEd
CfBdFfDcEbBfEfDe A+6a B+4a D+6d E+8c F+2a
CfBdFfDcEbBfEfDeAa B+8b E+2a F+2c
CfBdFfDcEbBfEfDeAaFc A+2f C+2e D+2b E+2a F+2a
CfBdFfDcEbBfEfDeFa A+0eBe B+2c C-4dFf E+0bBd
CfBdFfDcEbBfEfEa B+2b E+2e
CfBdFfDcEbBfEfFa B+4b D+4c
CfBdFfDcEbBfEfFaBb A+4e B+4a C+4c D+2b F+4e
CfBdFfDcEbBfEfFaBbAe A+6b C+6a E+6d
CfBdFfDcEbBfEfFaBbCc A+4a D+2a E+4b F-2aEf
CfBdFfDcEbBfEfFaBbCcEb B-4aEc C+4c D+2b
CfBdFfDcEbBfEfFaDc A+6e B+6a D+6e F+0dCe
CfBdFfDcEbBfEfFaDcAe A+6a C+6b D+6a E+6b F+4a
CfBdFfDcEbBfEfFaDcDe A+2b B+8c D+2e E+2b F+2b
CfBdFfDcEbBfFe B+0fEd C+4a D+6a
CfBdFfDcEbBfFeCa B+0bEc C+4b D+4b E+0cFb F+0cCf
CfBdFfDcEbBfFeCaCb A+6b B+4b C+4a D+2a
CfBdFfDcEbBfFeCaDb C+6a F+0fBf
CfBdFfDcEbDd A+6e B+6b C+8b D+6b E+8b
CfBdFfDcEbDdBb B+8b E+4d
CfBdFfDcEbDdCb B+6a C+8a F+8c
CfBdFfDcEbDdDb A+6a B+6a C+8d D+8c E+6c F+6c
CfBdFfDcEbDdDbCd B+6b D+8b E+2c
CfBdFfDcEbDdDbDc A+8b B+10a E+4a F+4c
CfBdFfDcEbDdDbEc A+8b B+8a E+4a F+2c
CfBdFfDcEbDdDbFc A+6b B+8a E+4a F+4a
CfBdFfDcEbDdEb A+2b B+8a C+6c E+6c
CfBdFfDcEbFc C+6b D+0dEe E+6d
CfBdFfEc A+8acd B+4cfd D+4ace
CfBdFfEcBd A+6c C+4c D+4a E+4a F+4f
CfBdFfEcBdCc B+4c C+2d E+4d F+2e
CfBdFfEf A+4ace B+4bde D+6cae
CfBdFfEfAe B+4f C+4d D+4b E+4b
CfBdFfEfAeBf A+2a B+2a C+4b E+4c F+2a
CfBdFfEfAeCd A+4a B+4a C+2c D+4a E+4c
CfBdFfEfDa A+2b B+6b C+2b E+2a F+2a
CfBdFfEfDe A+6b B+4a D+2d F+8e
CfBdFfEe A+2f C+6cea D+4dfb E+4de
CfBdFfEeAf B+2a C+2a E+0cFe F+2a
CfBdFfEeCa A+4b B+4e C+6c D+2b F+0bCe
CfBdFfEeDd A+4b B+4c D+0dFa E+4b
CfBdFfEeDf B+6b C+2a D+6a F+6c
CfBdFfEeDb A+4e B+6a D+2c E+4d
CfBdFfEeDbDc B+2b F+0cEf
CfBb A-2dBf B-8cEe C-4aBb D-2cFf E+6ba F+2e
CfBbEb B+0aAe C-2aCd D+0aAf E-2aDd F+8bd
CfBbEbFb B+0cDf C-8cEa D+0dFe E+8dfe
CfBbEbFbEd A+4f C+8a D+0aFf E+8c F+0aEf
CfBbEbFbEdCa A+8a C+10a D+8a E+8d F+6f
CfBbEbFbEdCaAa A+6a B+10a E+10a F+6a
CfBbEbFbEdCaDa A+6d B+4a C+8a D+6a E+6a F+6b
CfBbEbFbEdCaEd A+8a C+8a D+6b E+6e F+6b
CfBbEbFbEdEc B+10a D+8e E+2e F+2e
CfBbEbFbEf A+10d B+8a C+6c D+4b F+6e
CfBbEbFbEfAd A+0aFc B+12a C+10c D+12a E+2a F+10c
CfBbEbFbEfAdDa A+12b B+10b C+6a F+6c
CfBbEbFbEfAdDaFc A+6a C+4a D+6a
CfBbEbFbEfAdFc A+10a B+10a C+8a D+4b E+10c F+10b
CfBbEbFbEfBa C+10a E+4c
CfBbEbFbEfFe D+6e E+8a F+4b
CfBbEbFbEfFeFb A+4d B+2a C+4a D+4d F+2b
CfBbEbFbEe A+10d B+8a C+6e F+8c
CfBbEbFbEeAd A+0aFd B+8b C+10a D+8a E+2a F+8e
CfBbEbFbEeAdBb A+10f B+8a C+4f D+8d E+6c F+8d
CfBbEbFbEeAdBbAf A+10b C+12a E+4c
CfBbEbFbEeAdBbAfAb A+10d C+10d D+8a E+8a F+10a
CfBbEbFbEeAdBbAfEc B+2b C+4b
CfBbEbFbEeAdBbBa A+6a B+8c D+10a E+6a
CfBbEbFbEeAdBbEc A+2a B+6a D+6a F+6b
CfBbEbFbEeAdCa B+10a D+8b E+8d F+8d
CfBbEbFbEeAdDa A+8b B+6a C+8a F+8d
CfBbEbFbEeAdDaBa A+6b C+4d D+4d E+6b
CfBbEbFbEeAdFe A+8a B+8a C+6a F+6c
CfBbEbFbEeBa B+8a C+8a E+2d
CfBbEbFbEeFc A+4b C+6a D+8b
CfBbEbFbEeFcDb A+8c C+2b E+6b F+6a
CfBbEbFd B-2aEe C-4aCb D+8be E+8b
CfBbEbFdDb A+6c B+8d C+6c E+8c F+8a
CfBbEbFdDbCc A+2b B+8c C+4c E+8a
CfBbEbFdDbCcBc C+2f D+8a E+8d F+8e
CfBbEbFdDbCcCc B+2c D+4a F+2a
CfBbEbFdDbEc A+8b D+2c E+4a F+4b
CfBbEbFdDbEcDc A+2f C+2f D-2fCd F+0eEe
CfBbEbFdDbFa A+8d B+8b C+4a
CfBbEbFdDe A+8d B+10b C+8e E+8d F+4d
CfBbEbFdDeAd B+8a C+8a E+8d
CfBbEbFdDeBb B+8e C+10d E+10f F+6a
CfBbEbFdDeBbBe A+10b B+6e C+2a D+8b E+6c F+8b
CfBbEbFdDeBbBeFb A+4a C+6f D+8a E+4c
CfBbEbFdDeBbCd A+12a D+8a F+6b
CfBbEbFdDeBbEf A+10a B+8a C+8a F+12a
CfBbEbFdDeCe B+8b C+6b D+4a E+4f F+6a
CfBbEbFdDeEd A+2c C+6b F+8a
CfBbEbFdDeEdCb A+6c B+6c D+8e E+6c F+8b
CfBbEbFdDeFd A+2c C+4b E+4e
CfBbEbFdDeFdCb A+4c B+4a D+4b E+4d F+4e
CfBbEbFdDeFdCbDb B+4a C+4d F+4d
CfBbEbFdDeFdCbDbFd A+6a B+4a C+4a
CfBbEbFdDeFdCbEd C+2c D+4c E+4c
CfBbEbFdEb A+8c B+8c C+6f D+8d F+8c
CfBbEbFdEbAc B+6a C+4a D+4b E+8e F+8b
CfBbEbFdEbAcDb C+2a F+4a
CfBbEbFdEbAcEe A+8a C+8b D+8b E+10b
CfBbEbFdEbAcEeAa C+8b D+6b E+6b
CfBbEbFdEbAcFb C+8b D+6a E+4c
CfBbEbFdEbAcFbEc A+2a C+4a D+4a F+2b
CfBbEbFdEbCf B+4a C+4d D+6d F+2e
CfBbEbFdEbCfDd C+6b D+6c E+6a F+8a
CfBbEbFdEbFc A+8a D+4b E+2a F+4b
CfBbEa B-2aDe C-2aAe D+6d E-4bDe F+2bd
CfBbEaDd A+0eAd E-10cBe F+6a
CfBbEaDdFa A+4a B+6e D+4e E+0aEc
CfBbEaDdFaAa B+4a E+0eEe
CfBbEaDdFaBe B+2b C+6e E+4a F+2a
CfBbEaDdFaBeBb A-2cEc C-2bEf D+0cBe E+0aDd F+2a
CfBbEaDdFaBeCe B+4a C-4bDc D+6c E+6c
CfBbEaDdFaBeCeEc A+4a B+6d C+6c D+8a F+6e
CfBbEaDdFaBeFa A+0bCf B+0bDe C+2c E+0eEe
CfBbEaDdFaDe B-4cCd C+4c E+2a
CfBbEaFb A-2cDa B-2dBe C+4fd D-6bFb
CfBbEaFbCf C+4b E-4dEf F+0dBb
CfBbEaFbCfCb A+4a C+2b E+2d F+0eFb
CfBbEaFbCfCbCb A-2bCc B+2a D+0eDd E-2eEf F+0cBf
CfBbEaFbCfCbEd A+2a B-2bEd D+0bCd E+0fEc
CfBbEaFbCd C-2fEe D+4e E-8aEe F-2bDd
CfBbEaFbCdDe B+2b C+0dEf D+4c E+4a F+0dDc
CfBbEaFbCdDeBb B+4d E+0aFf F+2a
CfBbEaFbCdDeBbFa B+2b D+0dFf E+0fEe F+2a
CfBbEaFbCdDeEa B+4c D-14dEa
CfBbEaFd A+2a E+0aBb F-4eBe
CfBbEaFdAa C+0cCe D+2a E+0fCf
CfBbEaFdAaDa A+4e B-4dEf D-6bAf E+0dCf
CfBbFe A+2cd B-8bEd E+0eEf F+0bAf
CfBbFeAc A+2b B+0aCd C+2c E+0aCf F+2e
CfBbFeAcAb C-10aAc D-12aAa E-8fEb F+2e
CfBbFeAcAbFe A+2b C+0bBb D+0aFb E+0aEc F+0aEf
CfBbFeAcAbFeAb A+2d C-4dCb D-2dBd F-2bEd
CfBbFeAcAbFeAbAd A+0dAc B+2c C-4cEc E-6dFd F-6bEa
CfBbFeAcCc A+2e C-8bDd D+0fFe E+2a
CfBbFeAcCcAe A+2a D+2a E-4dEf F+2c
CfBbFeAcCcAeAa A-4cEe C+2b E-4fCc
CfBbFeAcCcAeDa A+4a B+2e F+2f
CfBbFeAcCcAeFc A+2e B+0fBb C-4fEb E-2eBa F-2cAc
CfBbFeAcCcEa B+2a C-6eEf E-6dCf
CfBbFeAcCcEaBa A-4aBc B+0fAa C-2cAf D+2a F+0bAd
CfBbFeAcFe A+2d B+0fFa E-2bDd F+0dEa
CfBbFeAcFeAd A-6bEa D+0bEa E+2a F+2b
CfBbFeAcFeAdEa A-6fDd B-6fDb E+2c F+0dDe
CfBbFeAcFeAdEaEc A-4cDa B+2b F-2bAf
CfBbFeAcFeAdFb B+4e C-4bAe D-4dFa E+0dDa
CfBbFeAcFeAdFbBe B+6b E-6eFe F+4d
CfBbFeAd B+2a D-10bDc E+2cf
CfBbFeAdBa A+2c C-10aBf E-2eBf F+0eEb
CfBbFeAdBaAc A+0fBe B-6cCa C-4fFb D-4eFd E+2a F-2dEe
CfBbFeAdBaAcEa A+2c B-4fDa E-6eAf F-2dFb
CfBbFeAdBaAcEaAc A-2cFc B+2d C+2e D+0bDd E-4bFe F-6cDf
CfBbFeAdBaAcEaAcBd B+2c C+0bEa D+0eFa
CfBbFeAdBaAcEaAcCe A+0bAd C+0bDe D+0aDb E+2e
CfBbFeAdEc A+2f B+2c D+0cFd E+0bFb
CfBbFeAdEcAf B+2a E-24cCa F-2eBf
CfBbFeAdEcBc B+0bEb C+2a D-4cEb E+0aDc F-4aCf
CfBbFeAdEf A+0cEe B+2c D-2cDa E+0eFc
CfBbFeAdEfBc A-6dDc C+0bEd D-4cAb E+2e F+0bCa
CfBbFeAdEfBcEe B-6bBe C+2d D-4fAe E-4eEe
CfBbFeAdEfBcEeCd A+2b C-2fFd E+0bEf F-6dDe
CfBbFeAdEfBcEeCdAb A+4e B+4b C+0bFb D+2d F+0dEe
CfBa A+6f B-8cDe C-8aEd D+4d E+6b F+0fCc
CfBaAf A+6a B+2c C+0fCd E+0bBb F+6e
CfBaAfAa A+6d B-2cFa C+2ef D+6e F+2b
CfBaAfAaAd A+6a E+4a F+6b
CfBaAfAaAdAa B+4c E+2d F+8d
CfBaAfAaAdAaBc A+2f C-2fDe E-6aBf F+6a
CfBaAfAaAdAaBcFa A+6d B+6b C+4b E+4f F+4b
CfBaAfAaAdAaBcFaAd A+4a C+6a D+4a F+4f
CfBaAfAaAdAaEd A+0fDc B+2c C+0dEd D-8fDe E+0eCb F+0cCd
CfBaAfAaAdAaEdBc C+2d D+0cFc E-2bFa
CfBaAfAaAdEa A+0fCd B-4fDd C-4fEd F+4f
CfBaAfAaAdFb B+6e C+4d E+4a
CfBaAfAaAdFbBe A+6a B+6a D+4c E+4b F+6b
CfBaAfAaAdFbEa B+2b C-2cDc E+4b
CfBaAfAaCe A+0aDd C+2b D+0eFe E+0dEf
CfBaAfAaCeCb A+2a C+2b D-2cBf E-6fFb
CfBaAfAaCf B+2b C+2b E-6eCf F-2cDf
CfBaAfAaCfBb A-2eCe B+2a C+2c D+0dCf E-6eAe F+2c
CfBaAfAaCfBbBa B-4eDf D-4eDf E+2c
CfBaAfAaCfBbBaEc A+4f B+4f D+4b F-2cAb
CfBaAfAaCfBbCc B+2c C-2aBf E-2bCe F+2f
CfBaAfAaCfBbFc A+0dFd B+0aEe C+2a E+0aEc F+0fFf
CfBaAfAaCfBbFcCa A+2a D+0fFc E+0cFe F+0dBe
CfBaAfAaCfCb A+2a B+2a C+2b F-6fFa
CfBaAfAaDe A+8a C+4e D+8e F+2c
CfBaAfAaDeAa A+6a B+4a C+8a E+0eDc F+6f
CfBaAfAaDeAaAa A+6b B+4b C-2eEf E+2d
CfBaAfAaDeAaAaAb A+6a B+8c D+6d F+2e
CfBaAfAaDeAaAaAbAa B+6b C+6d E+2c F+6b
CfBaAfAaDeAaAaAbAaBb A-4bBb B+4c D+6b E+0fEd F+4a
CfBaAfAaDeAaAaAbAaFb B+6b C+4a E+6a F+0dDa
CfBaAfAaDeAaAaAbAaFbCa B+2a E+4a F-2dFc
CfBaAfAaDeAaAaAbBc B+2a C+6e F+10b
CfBaAfAaDeAaAaAbFe A+2b B+2d C+0bDd D+2b E+2b
CfBaAfAaDeAaAaAbFeBd A+2b B+2a C+2e D+2a F+2a
CfBaAfAaDeAaAaAbFeBdDa A+2b B+2a C+2c F+0eEf
CfBaAfAaDeAaAaAbFeBdFa A+2a D-2bCa E-2dFd F-2bDe
CfBaAfAaDeAaAaEd B+2a C-2fDa D+2c F+0cBd
CfBaAfAaDeAaAaEdBa A+2a C+2a D-4aEe
CfBaAfAaDeAaBa B+2c C+0cEe D+0dEe E+4e
CfBaAfAaDeAaBaBc A+2c B+0bEb D+2f E+0eDf
CfBaAfAaDeAaBaBcAc B-6cEb D-10bCe E+2a
CfBaAfAaDeAaBaBcAcEa A+0dBe B+0fDf D+0eCd F+2a
CfBaAfAaDeAaBaBcAcEaFa B+0bFf D+2f
CfBaAfAaDeAaBaBcAcEaFaDf B+4c E-4bBb F+2a
CfBaAfAaDeAaBaBcDf A+2b C-4dFb D+0dCf E-4dDe
CfBaAfAaDeAaBaBcDfAb B+0aDa C+2a D+0dEf E+0cFf F+0eFf
CfBaAfAaDeAaBaEe A+4d C+2b E+2c F+4b
CfBaAfAaDeAaBaEeFb A+4c B+0dEd C+0aFe D+0fCb E-2bFf
CfBaAfAaDeAaCa A+6b C+8b D+4f F+2a
CfBaAfAaDeAaFf A-2bCe B-2bAd C-2bCd D+4b E+6b
CfBaAfAaDeAaFfDb A+2b C-4aFc D+2e E+4d F+0aDf
CfBaAfAaDeAaFfDbAb C-6bEb E+2e
CfBaAfAaDeAaFfDbAbEe A+2c B+2d F+2b
CfBaAfAaDeAaFfDbAbEeAc B-2cDe F+2a
CfBaAfAaDeAaFfDbAbEeAcFa A+4c B+0eAe
CfBaAfAaDeAaFfDbAbEeBd A+0aEb C+4a E+0bEc F+4c
CfBaAfAaDeAaFfDbAbEeBdCa A+4a B+4a D-2bEc
CfBaAfAaDeAaFfDbAbEeBdFc A+4a C+0eDf D+6a E+0eDf
CfBaAfAaDeAaFfDbAbEeFb A-2aFa B-2aAf C+2e D+0fFc E+0eCc F+0bCb
CfBaAfAaDeAaFfDbDe B+4a C-4aEa D-2dDd E+2d F+0dAd
CfBaAfAaDeAaFfDbDeBa A+4b B+4 E+0aFe F+2d
CfBaAfAaDeAaFfDbDeBaFd A+0cDf B+2a C+2a E+4a F+0fEd
CfBaAfAaDeAaFfDbEd B+6a C+2d D+4d E+2a
CfBaAfAaDeAaFfDbEdCd A+0cFd C+0aEf E+4d F+0dCa
CfBaAfAaDeAaFfDbEdDd A+4f C-2eFd D-4cFd E+4a F-2eDc
CfBaAfAaDeAaFfEb A+2d B+8a C+4d E-6aEe F+2a
CfBaAfAaDeAaFfEbAd A+4b C-2aDe F+2a
CfBaAfAaDeAaFfEbAdFa A+2e B-2bFd D+2b E+0bCe
CfBaAfAaDeAaFfEbCd A+6a B+4c C+0fDd D+2a E+2f F+4c
CfBaAfAaDeAaFfEbCdAa A+2f C+2c D+6a E+4a
CfBaAfAaDeAaFfEbCdAaCc A-2dDa C+0fDe E+4b
CfBaAfAaDeAaFfEbCdBc A-2aDe C-2cDe D+6c F+0dDe
CfBaAfAaDeAaFfEbCdDa A+0aEb B+2c E+0aCf F+2b
CfBaAfAaDeAaFfEbCdDaFb A+0fBb B+2a C+2a E-2eFf
CfBaAfAaDeAaFfEbCdFc B+6a C+2c F+4a
CfBaAfAaDeAaFfEbFa A+0cFe D+2e E-2cFe
CfBaAfAaDeCe D+2d E+0fBe F+4c
CfBaAfAaDeCeDd B+2e C+0aEc D+2a F+2c
CfBaAfAaDeCeDdBe A-2cFf B+2f D-2cDe F+0cEb
CfBaAfAaDeCeDdBeBf A+0aDf B+2c C+0dFa D+0bFd F+0cEf
CfBaAfAaDeCeDdBeBfBc A+0bFa B-2fFf D+0eEe E+0eEe F+2b
CfBaAfAaDeCeDdDa A+4a C+0fEc D+0fDe E-2dDf
CfBaAfAaDeCeDdFc A+2a C+0dBe D+0dEb E+0dDd
CfBaAfAaDeCeFc B+6c D+2b E+4b
CfBaAfAaDeCeFcBc A+8e B+8e C+4f D+2d F+4b
CfBaAfAaDeCeFcBcDd A+0aEd C+2d D+0dDe E+4e F+0dDc
CfBaAfAaDeCeFcBcFb A+4c B+6c D+4a
CfBaAfAaDeCeFcDb A+0bFb B+2a E+2d F-2bCf
CfBaAfAaDeCeFcDbBa A+2c B-2cEe C+0bDf D+0fDc F-2dBf
CfBaAfAaDeCeFcDbEd A+4a C+4a D+2a E+4b F+0dEb
CfBaAfAaDeDe C+8a E+0cFc F+2a
CfBaAfAaDeDeCa D+8d F-14eDa
CfBaAfAaDeDeCaDd A-4aEe B+8e D+4a F+4f
CfBaAfAaDeDeCaDdBe A+0aFa B+2a C+6a D+6b E+6b F+8a
CfBaAfAaDeDeCaDdBeCa A+6e B+0eFd D+2a F+4f
CfBaAfAaDeDeCaDdBeEb A+6d C+4e D+4c
CfBaAfAaDeDeCaDdBeFa A+8f B+6a C+4e D+4c
CfBaAfAaDeDeCaDdBeFaBa A+6b B+4a C+0eFe D+4a
CfBaAfAaDeDeCaDdBeFaDc B+2a E+4b F+4c
CfBaAfAaDeDeCaDdDa B+4b C+6a D+2c
CfBaAfAaDeDeFa A-2eEc B+0fEb D+2b F+0bCd
CfBaAfAaDeFc A+4e B+4e D+0fFa F+0dBe
CfBaAfAaFb A+2c B+0fEd C-2bEe E-2cBc
CfBaAfAaFbAc A-8aBc D-2fFd E+2a
CfBaAfAaFbAcEa A+2a B+2f C-2eEa E+0bCe F-2eFe
CfBaAfBc B+2acd D+0eEe
CfBaAfFe B+0dEd C+4b E+6d
CfBaAfFeCb A+4d B+0dFd C+2c E-6eDf
CfBaAfFeCbAd B+6c C-2aBf E-4dFf F+0bFb
CfBaAfFeCbAdBc A+6b B+6a D+6c E+8a
CfBaAfFeCbCc A+4b B+0dAe C+2e D+2e E-2eFd
CfBaAfFeCbCcAb A+2a B+4a C-2aBf D+6a F+0eEf
CfBaAfFeCbCcCe A-4fEd B+2f C+0fDe D+0fDc
CfBaAfFeCbCcCeBf B+2b C+0aCe D-2eFe E-2cCd
CfBaAfFeCbCcDe A+2f B-4dEb C-2dEd D+2a
CfBaAfFeCbCcDeDa A+2d B-4dAe C-2fFe
CfBaAfFeEd A+0eDc B+6b C+2e E-10cFe F+0bFb
CfBaAfFeEdBb A+0bAd B-6cEb C+6d D+2c F-2eCe
CfBaAfFeEdBbCd A+6a B+4f D+0aDf F+2a
CfBaAfFeEdBbCdAa A+8b B+8b C+6a D+2a F+6a
CfBaAfFeEdBbCdAaAb A+10a B+4a C+6d E+4a F+6a
CfBaAfFeEdBbCdAaBb A+8a B+6c C+4e E+6a F+8c
CfBaAfFeEdBbCdAaFa A+0cFe B+6a D+6b E+4d
CfBaAfFeEdBbCdBf C+2a E+4c F+6b
CfBaAfFeEdBbCdBfCa A+2d B+2b D+2a E+2d F+0cDf
CfBaAfFeEdBbCdBfCaDa A+0cDe B+0eBc C+2a E+0eEc
CfBaAfFeEdBbCdBfEc A+0fEd B+4b C+2d F+2a
CfBaAfFeEdBbCdFa A+4b B+0cCf D+0eFd E-2cEe F-2dFe
CfBaAfFeEdBbCdFaAb A-8aFe B+0dBb D+4a E+2b
CfBaAfFeEdBbDc A-6eAe B+0cEe D+2e F+0eBf
CfBaAfFeEdBbDcDe A-6bFe B-2cEb C-4dAf E-6bCa F+4d
CfBaAfFeEdBbDcDeFd A-6bBc C-6aEf E+4b
CfBaAfFeEdCe A+4e B+0dCf C+0cEb F+2b
CfBaAfFeEdCeAe B+0aAc C+4a D+2c E+2a F+0cEb
CfBaAfFeEdCeAeCa A+4b B+6e E+2c
CfBaAfFeEdCeAeDc C-4aFe F+2b
CfBaAfFeEdCeAeDcFb A+2b B+2b C+0bDf
CfBaAfFeEdCeAeEa A+0dEa B+4b D-2dEe E+2a
CfBaAfFeEdCeAeEaEa A+0fBc C-8fCd D+2c
CfBaAfFeEdCeFb B-2dAb E+2b F+0aCe
CfBaAfFeEdCeFbEb A+2c B-2bFd E+0dFd
CfBaDd A+2fea B-4fAc C+4a D+2a F+4ace
CfBaDdAf A+4ebc B-2bFa C+0eDc E-2fFd F-2eCa
CfBaDdAfAb A+2a B+4b D+4b E+4a F+0aDc
CfBaDdAfAbDb B-2bCf C+0fFf E+6a
CfBaDdAfAc A+4a B+4a C+0dFf D-2fFe E-2dDd F+0dDf
CfBaDdAfAcAa B+4b C+4a D+2a F+2a
CfBaDdAfAcBa A+4b C+4d D+2a E+4a F-2bFb
CfBaDdAfAcBaEa A+0dDe B+4f C+4a E+0dDf F-2bBf
CfBaDdAe B-2bEf C+2dab E+0dFc
CfBaDdAeCd A-2dFb D+0fCe F+2b
CfBaDdAeCa A-2bEc B+2a C+0fEd D-2dFd E-2aFd
CfBaDdAeCaBa C+0cEf D+4a F+0cDe
CfBaDdAeCb B+4d E+0fEe
CfBaDdAeCbBd A+6e B+0bFd C+4e D+0aEf E-2dFa
CfBaDdAa A+2abf B+2bcf E+0fFb F+0fBe
CfBaDdAaAa A-4aCe B+2f D-4aCe E-4cFf F-2eFf
CfBaDdAaAaBf A+0eDf B+4b D+0fCa E-2cFc F+0fCc
CfBaDdAaAaBfBb B+2c C+6a E-6dEb F-2aFf
CfBaDdAaAb A+0fFf C+0fCa D+0aCf E+2b F+0cAc
CfBaDdAaAbEb B+2a C+0cDd D+0eDd F-2eEe
CfBaDdAaAbEbBa A+4b B+2b C+0eFc D+0dFc E-2dFc F+0aEe
CfBaDdAaAf A+4d C+2c D+2d E+0cCd
CfBaDdAaAfAd A+4d C+0cFc D+0fAe E+0cDd F+4a
CfBaDdAaAfAdAd A+4e B+6a C+0dCb D-2aDd E+2d F+0aBe
CfBaDdAaAfAdAdBa A+4a B+6e D+6a E+4a F+4c
CfBaDdAaAfAdAdEd C+2a E+2c
CfBaDdAaAfAdAdEdCa B+2f D+2e E+0eBf F+2a
CfBaDdAaAfAdAdEdCaDe A+0dFb C+2a D-2aDf F+0eFd
CfBaDdAaAfAdAdEdEc A+2d C+2d F+2d
CfBaDdAaAfAdFa A+4a C-2bFf D+4a E+0bCd
CfBaDdAaAfDd A+0cEc B+2b C+0cFe F+2a
CfBaDdAaAfDdBb A-2dBc B-4cBf D+2b F+0bFe
CfBaDdAaAfDdFa A+0cEd B+2a C+0bAd D-2dBd
CfBaDdAaBb A+4c B+2f C+0fEd E+2c F+0fFf
CfBaDdAaBc A+2a E+2b F+0bFe
CfBaDdAaBcEb A+2a B+2a D+2c E+0fEc F+2c
CfBaDdAaBf A+2d B+0eDb C+0eEa E+4a
CfBaDdAaBfEa A+4a C-4cFa D-2cCe F-4cCf
CfBaDdCa A+4f B+4efb D+4bac F+4eab
CfBaDdCaAf B+2a C+4b E+4a
CfBaDdCaAfCb A+2e B+2c D+0cFe E+4a F+0aDc
CfBaDdCaBb A+4d C+4a E+4c F+4c
CfBaDdCaBbFc C+4f D+0cFf F-4cDc
CfBaDdCaDb A+2a B+4e E-4bFe F+0eEd
CfBaDdCaDbAa B+0cFe E+2f F-2aBc
CfBaDdCaDbBe B+2c C+4a E+2a
CfBaDdCaDbBeCa A+2c B+6a D+6b
CfBaDdCaDbBeEa A-2fFe C+2a F-2fEf
CfBaDdCaDa A+4e B+0eFe E+0bCf F+0eEf
CfBaDdCaDaAe B+2a C+2b E+2f F+4a
CfBaDdCaDaAeBa A-2cCe B+0cAb C+0dFc D+0dEd F+2b
CfBaDdCaDaAeEf C+2a D+2b E+0bEe F-2eEf
CfBaDdCaDc A+2e C+2c D+4d E+4c F+0bFc
CfBaDdCaDcAe A-8aEb B-4eCe C-8aBf D+2e F-2cAf
CfBaDdCaDcAeDe C-4dAf D+2d F-2cFe
CfBaDdCaDcAeDeDd A+2b B+2a C+0bFa D+2e E+2b F+2b
CfBaDdCaDcAeDeDdDe B-2fDb E+0aDf F+2d
CfBaDdCaDcDd A+2f B+6a C+2b E+2a
CfBaDdCaDcDdAf B+4a D+2b
CfBaDdCaDcDdAfDb A+0eBd B+0cBb D+2a F+0aCe
CfBaDdCaDcDdBa A+2a B+6b C+6a D+0bAf
CfBaDdCaDcDdEa B+2d D-2bCf E+4b F+0aEf
CfBaDdCaDcEc A+6d C+2a D+0aDf F+6d
CfBaDdCaDcEcAd A+4a C+6a E+4f F+2b
CfBaDdCaDcEcFd A+4a C+0bAd D+4b E+8b F-2bCf
CfBaDdCaDcEcFdAa B+4a C+4c D+4c F+4c
CfBaDdCaDcEcFdAaDc A+4a C+2a D+2c E+2c F+2a
CfBaDdCaDcEcFdEb C+8b D+6a F-4bCd
CfBaDdCaFe A+4c B+2a C+2d D+2d E+4d F+0dEf
CfBaDdCaFeAc A+2a B+0fBb C+4b E+4a
CfBaDdCaFa A+6a B+2a C+6d D+4c
CfBaDdCaFaBa A+2a B+4a D+0dFe E+2d F+2e
CfBaDdCaFaBaFe A+4c B+4b C+4d D+0cFf E+4b
CfBaDdCaFb A+4b C+4a D+2d E+4b F+4a
CfBaDdCaFbAb B+2b C+4b E+0fAb F+4b
CfBaDdCaFbCa A+2c B+2e D+4f E+0bFa
CfBaDdCaFbCaDf B+2c C+6d D+2a E+0cDe
CfBaDdDa A+0aCf B+0fFb E+2e F+2cfa
CfBaDdDaEe A+2a B+0aCe D+0fFe F+0dAb
CfBaDdDaEeAa A+2a B+0cDa C+0cBc D-2bDd F-2eDe
CfBaDdDaFc A-4fDf B+2c F-6dAf
CfBaDdDaFcBc B+0cEb C+4c F-2fEd
CfBaDdDaFcBcCc A+0bEb E+4b
CfBaDdDaFf A+2e B+0dBa D+4e E+0bFe F-6fBb
CfBaDdDaFfAe B+0aAd C+2c D-2bAf E+0fFc F+2b
CfBaDdDaFfAeCc A+0cAc B-2aCa C-4fCa D-2eFe E-2aEe F+2b
CfBaDdDaFfAeCcFb A+0dEe B-6aEe E+0bBe F+2a
CfBaDdDaFfAeFb B+0aBc C+2a D+0dEb E-2cFf F-2cFe
CfBaDdDaFfAeFbCa A+4b B+0eCd C-2aDd E-2dDb F-2eBf
CfBaDdDaFfDe A+4a B+2a C+2a F-2aCf
CfBaDdDaFfDeAa B+2c D-16dFb E+4b F-4cAc
CfBaDdDaFfDeAaBc A+2a C+2b F+0aEf
CfBaDdDaFfDeAaEb A+6a B-2fAe D+0aBd
CfBaDdDaFfDeBa A+0fFa C+4a E+0eBc
CfBaDdDaFfDeCa A-4dDd B+2d D-6dFf F+2e
CfBaDdDaFa A+4f B+2f C+0bBb
CfBaDdDaFaAf A+2c B+2c D+4f E+2b F-2eFf
CfBaDdDaFaAfAc B-4cFf F+2a
CfBaDdDaFaAfBc B+2a F+0aEd
CfBaDdDaFaAfDf B+2b C+6a E+0aBa
CfBaDdDaFaAfDfBb A+0eCe B+0fFf D+2b
CfBaDdDaFaAfDfCa B+4a E+6a
CfBaDdDaFaAfDfCaEa B+6a F+4a
CfBaDdDaFaAfDfCaEaFa B+4a
CfBaDdDaFaAfEb B+2a D+2d F-6dCf
CfBaDdDaFaAfEbDd A-2cFd B+4a F+0eBe
CfBaDdDaFaBf B+0bAc C+2c D-2bDa E+0fCb F-4dDe
CfBaDdFa A-6dBb B-2bFf C+4ea D+0dCa E-4bCe
CfBaDdFaCe A+0eEb C-2aAc D+0eFe F+4b
CfBaDdFaCa B+0dFb C+2d D+4a E+0dDe F+0cCa
CfBaDdFaCaCd A+2a C-4aDd D+0dEe E+0bEe F+0cDe
CfBaDdFaCaDa B+2a C+0eFf E+4e
CfBaDdFaCaDaBa B+4c E+2d F+2d
CfBaDdFaCaDaBaFd A+2b B+2b C+0aEe E+0aBf F+0eDf
CfBaDdFaCaDaEe A+6a B+6a C-8cEd F-8cAf
CfBaDdFc A-8dAd C+4acd E+2bc F-6fCf
CfBaDdFcCa A+4a D+4e E-10bEc F-4bCd
CfBaDdFcCaDe B-4bCf C+4a D+2a F+2f
CfBaDdFcCc A+6c B+2f E-2bEc
CfBaDdFcCcAc A+4b C+4a D+0cEe E+6a F+2d
CfBaDdFcCcBf C+2c D+0eBd E-2fDc F-2eEf
CfBaDdFcCd A-2eBc B+4d C-2eEb D+0eDa E+4a F+4c
CfBaDdFcCdBd A+2f B+0aEd C+0fAe D+4c E+2b F+0eEb
CfBaDdFcCdBdAf A+2e B+2b D-2fAb E+2a F-2dBe
CfBaDdFcCdBdAfAe A+2b B+4a D+0aFd
CfBaDdFcCdBdAfBb B+2b C-2aDf E+0cFf F+2a
CfBaDdFcCdBdAfEa A+0cBc C-4cDe D+4a E-2cDb
CfBaDdFcCdBdDc A+4a B+0fBc E+0cDa F+2c
CfBaDdFcEb A+2f B+0bCd C+2a D-4aCe E+2d F+0dEa
CfBaDdFcEbAf A+2a C+2a E+2b F+0aEb
CfBaDdFcEbCa A-2dDe B-2aAe C-2bEa E+2a
CfBaDdFcEbCaEa B+4a C+2a D+2a
CfBaDdFcEbEd A+2a C+4e E-10cAb
CfBaDdFcEbEdAa B+2a C+0eFd E-20cBb
CfBaDdFcEbEdCe B+4c C+4a D+4c E+4a
CfBaDdFcEc B-2bFe C-8aDa D-2bEc E+2b
CfBaDdFcEcEb A+2d B+0cCe D-2aFe E+2b
CfBaDdFcEcEbAd B-10eDf C-4bEc D+4d F-2bCb
CfBaDdFcEcEbEb B+2a C+0bEa D-8cEc F-8cCb
CfBaDdFcEcEbEbBa A+2b B+0cDf C-4aDc D-4aAa
CfBaDdFcEcEbEbBaAb A+2a B-10bAa C-2eEf D-6dBe E-10bBe F-2eCf
CfBaDdFe A-2dDf C+2af D+4f E-4dDf F-4dDe
CfBaDdFeCa A+2f B+0dFf E-4fFc F+2a
CfBaDdFeCaAf C+2a D-2fFc F+0cBd
CfBaDdFeCf A+2a B+0fFe C-4dEe E-4fCf F-6fFd
CfBaDdFeCfAa A+4a B+0aEc D-4aDf E-2bFb F-2bFa
CfBaDdFeCfAaAa A+4b B+2b F-10bDe
CfBaDdFeDf A-4bBe C+0dDf D+4b E+0aBf F+0bEa
CfBaDdFeDfDb A-4cDe B+4a C-2aEf D+0dAd E+4f F+0aDe
CfBaDdFeDfDbBa A+0fCa D+4a F-4cCf
CfBaDdFeDfDbEf A+0eFf B+2c D+0dEe F+4d
CfBaDdFeDfDbEfBc A+2d E+0dAe F+0dEd
CfBaEb A+6b B+0aEc C+2a E-2aDe F+0bCe
CfBaEbAb B+6bed C+6ba E+2cea
CfBaEbAbBb C+6b E+6c
CfBaEbAbBe A+4d B+8b C+8e E+4b F+6c
CfBaEbAbBeBb B+6c C+6c D+2d E+8b F+6a
CfBaEbAbBeBbFa B+4c D+6b E+2e
CfBaEbAbBeEb A+4c B+4c C+2f D+4d F+4b
CfBaEbAbBeEbDd A+2c B+4a D+2a E+2b F+2b
CfBaEbAbBeFc B+8b D+6b E+8c
CfBaEbAbBd A+6e B+6b D+6a E+6a F+8b
CfBaEbAbBdAe A+6d B+6b C+4c D+6b E+6b
CfBaEbAbBdAeAd A+4a C+6b D+4a E+4a
CfBaEbAbBdAeAdAa A+4c C+4a E+4a F+0eFc
CfBaEbAbBdAeBb B+6a C+6c D+6b E+2b F+6a
CfBaEbAbBdAeBbBa D+6a F+6c
CfBaEbAbBdAeBbCc A+6a B+6a C+6e E+4a F+6f
CfBaEbAbBdAeBbDb A+6e B+6d E+4c F+2f
CfBaEbAbBdAeBbDbAe A+6e B+6b C+4c D+8b E+4b
CfBaEbAbBdAeBbFa B+6e C+6b D+6c
CfBaEbAbBdAeBbFaBe A+6b B+6a D+8a E+2a F+6b
CfBaEbAbBdAeBbFaCb A+4e B+8a C+4a D+4c E+2b F+0fFd
CfBaEbAbBdBb A+6a C+2a E+6c F+4b
CfBaEbAbBdDa A+2b B+4a C+4a D+4b E+6a F+6a
CfBaEbAbBdDaDb A+4b B+4a C+6b D+6b E+4b
CfBaEbAbBdDaFa B+8b C+6b E+6b F-2aCc
CfBaEbAbBdFb A-2cDf B+8c D+0dDf E+6a
CfBaEbAbBdFbBc A+6b B+4b C+6a D+0aFe E+8c F-2fCa
CfBaEbAbCb B+2a E+6a
CfBaEbAbCa A+8a B+6f D+4e E+4c
CfBaEbAbCaBf A+6b B+6d C+4d E+6b
CfBaEbAbCaBfBd A+4a B+4a C+6a E+6e F+6a
CfBaEbAbCaBfBdCa A+8e B+6b D+8c F+6c
CfBaEbAbCaBfBdFa A+6c B+4e E+0cFe
CfBaEbAbCaEc A+4e C+4a D+6a E+4b F+4b
CfBaEbAbEc A+0aEe C+2d D+4b
CfBaEbAbEe A+0eFf C+0dEf D-4bCf E+2b
CfBaEbAbEa A+0bFf B+0fCe C-2eFe D+2e E+0eAb F+0dEc
CfBaEbAbEaDe A+2f B+0cEb C+0eEf E+4d
CfBaEbAbEaDeAf A+2b C+2b E+2b F+0dBb
CfBaEbCa A-4aBd B-4cEa C+2bfe D-4cFb E-4dEc
CfBaEbCaCb A+2d B-2aDe C-12dEb D-12dDf E+0eDa F-12eCd
CfBaEbCaCbAd A+4c C-4aCe D+0eEe E+0dCb F+0aEd
CfBaEbCaCbAdAc A+6a C-8bDf D-2aDe F-2fBf
CfBaEbCaCf A+0eAf B-8bFb C+4b D+0eEb F+0eCd
CfBaEbCaCfCb A+4d B+0bDd C+0dFa E-12bFf F-2cFf
CfBaEbCaCfCbAd A+4a B-2fFa D-2eBe E-2cFe
CfBaEbCaCe B-6bBd C+4e E+2a F+2c
CfBaEbCaCeCe B+2b D-18cFf E+4f F+0aBd
CfBaEbCaCeCeBb B+2b C+0eEd D+0eEd E+0bFf
CfBaEbCaCeCeEf A+4a B+4f D+2e F+4c
CfBaEbCaCeCeEfAa A+2e B+4e D+0cFe
CfBaEbCaCeCeEfAaAe A-2bCd B+2a E+2a F+2b
CfBaEbCaCeCeEfAaBe A+6f C+0aFc E+2c F-2bBa
CfBaEbCaCeCeEfBf C+2a E+4c
CfBaEbCaCeCeEfBfEc A+4c C+2b D+2e F+0bDa
CfBaEbCaCeCeEfBfEcCb A+4a B-2eAd C+4a E+2a F+2a
CfBaEbCaCeCeEfDe B+2b E+2c F-12aEf
CfBaEbCaCeCeEfFc B+0eFd D+4a
CfBaEbCaCeCeEfFcDa B+4c E+2b
CfBaEbCaCeEa A+2a B+2b F+0aAd
CfBaEbCaCeFc A+0eDe B+2a E+2c
CfCc A-10dCe B+4ea C+0bFc D-4fFa
CfCcBe A-10fFd B+4a D+4a E+2cb F+0bDf
CfCcBeBa A+2d C+4c D+4fb F-4bCa
CfCcBeBaAd C-14bFc D+2d E+2c
CfCcBeBaAdDd B-2cEc C+2b D+2c E-2fDc F+0fDc
CfCcBeBaAdDdCb A+0cFa C+2a E+0fEa F-2eDe
CfCcBeBaAdEc D+0dEc F+2d
CfCcBeBaAdEcFd A+4a D+2f
CfCcBeBaAdEcFdAa B-8bCf D+4b
CfCcBeBaCc A+2b B+2c C+4a E+2a F+4b
CfCcBeBaCcAb B+2d D-2cDe F+0eEd
CfCcBeBaCcAbBd A+4a B+2a E+0eFd F+0cEd
CfCcBeBaCcAbBdAa D-2dAc E+6c
CfCcBeBaCcAbBdBa A+2c D+0eFd F+4a
CfCcBeBaCcBc B+2a C+2b E+0dFe F+2b
CfCcBeBaCcBcBa B+4b C-2aDf D+0eFd E+0cAe
CfCcBeBaCcCa B+4a C+4c D-2aBf E+2a F+2f
CfCcBeBaCcCaBa A+0cFf B+6a D+0fDd F+0dDc
CfCcBeBaCcCaEa A+2e B+0aEf D-2eFf E+2d
CfCcBeBaCcCaEaEd A+2a C+2c D+2c
CfCcBeBaCcCaFf A+0bFe C+2a E+2d F+2b
CfCcBeBaCcCaFfCa A+4f C+0cAa D+0bCb E+0eFe
CfCcBeBaCcCaFfCaAf A+2d C+4b D+2b E+2b F+0bCb
CfCcBeBaCcEa C+0dCe D-2eEf F+2b
CfCcBeBaCcFb A+0bDd B+6b C+4a E+6a
CfCcBeBaDf A+4a C+2d E-2aBf
CfCcBeBaDfAa C+0aFe E+4a
CfCcBeBaDfCd A-2bAc B-2bFc D+2b E-2eDe F+0eFb
CfCcBeBaDfCdDb A+2c B+0cAc C-2eFd D+0eBf F+0eDa
CfCcBeBaDb A+6c B+6d C+2d F+2c
CfCcBeBaDbAc A+8b B+2c C+0aEc D+6b E+4b
CfCcBeBaDbAcBc A-2bDf C-2aEf D+0bFd E+0eAe F+2f
CfCcBeBaDbBd A+2b B+8a D+6d F+4b
CfCcBeBaDbBdAb B+2c C+0fFb
CfCcBeBaDbBdBa A+8a B+6a C+6c D+4b E+6b F+6b
CfCcBeBaDbBdDd B+6a C+4a E+6c F+4a
CfCcBeBaDbCd A-2eFe B+0aDf C+2b E+2b F+2b
CfCcBeBaDbCdCb B-2dEe C+2b D-2eEd F+0dDe
CfCcBeBaDbCdCbCb A+0bFf B+2b C+2d E+0eEb F+2a
CfCcBeBaDbCdEb A+0bEe B+2a C+0fCd E+0fEb F+0aCd
CfCcBeBaDbCdFb A+2f B+2c D+0eDf F+0bAd
CfCcBeBaDbCdFbBc B-4bEc C-4bBc D+0bFa E+2b F+2b
CfCcBeBaDbFc A+2a B+2a C+2a D+0fEa E+0cEd F-2eDf
CfCcBeBaDbFcAa B+2e D+0cAd
CfCcBeBaDbFcAaBe A+2b C+0aDf E+0aDf F+0eFf
CfCcBeBaDbFcBa B+4b C+2e D-2fDa
CfCcBeBaDbFcCa A+2e B+0cFd D-2bFf E+2a
CfCcBeDa A-2eEb B+4f C+2f D+2f F+4fa
CfCcBeDaBf A+4a B+0eDa D+2e E+2e F+0dCb
CfCcBeDaBfAa A+0fCd C+4a E-4eCd
CfCcBeDaBfDe A+2c C+0eEe E-2dFe F+0dAd
CfCcBeDaBfDeAc A-2bFd B-2eFa C+0fAe E+2a F+2d
CfCcBeDaBfEe B+2b D+2a E-4fEf
CfCcBeDaBfEeBb B-2dBd C+0bFc D-2aEa F+2d
CfCcBeDaBfEeBbFd A+4b B+0bFe C+0bFc D+0dAf E+4b
CfCcBeDaBfEeDa A-4aDf B-2bEd F+2f
CfCcBeDaBfEeDaFf B+0bFe C+4a D+2a E+4a F+0eBc
CfCcBeDaBfEeDaFfDa A+2d B+0cFc D+2a F+2b
CfCcBeDaBfEeDaFfDaAd A+2b B+0fFb D+0dEb F+0eBd
CfCcBeDaBfEeDaFfDaDa A+0bAe B+0fDe F+4a
CfCcBeDaCf A+0bDd B-6dEd C-6dFf D+2b
CfCcBeDaCfDb A+2a C+2a F+0bCc
CfCcBeDaCfDbCa A+2a D+2d F+2a
CfCcBeDaDf A+2b B-6dFa C-6dEb D+0dBa
CfCcBeDaDfAb A+0bFf B+2e D+0cFc F+0fCe
CfCcBeDaFf B+6a D+4c F-4dBf
CfCcBeDaFfBa C+6a D+0eEf E+4f
CfCcBeDaFfBaEf A+6b C-2aDf D+0dEf F-2bEa
CfCcBeDaFfDc A+0fFf B+2c C-4eDf E+4c
CfCcBeDaFfDcBc A+2a B+0dFb C+2c F+0cEb
CfCcBeDaFfDcBcAa A+2a B+4c C+2d D+4c F+2b
CfCcBeDaFa A+4d B+4c C-2bDb E+2b
CfCcBeDaFaAd A-2cEc B+6e C+4b D+4e E+2c F+6d
CfCcBeDaFaAdBe B+4b C+6b D+6a E+0aEb F+6a
CfCcBeDaFaAdBeCb A+6d B+4c E+6a F+4c
CfCcBeDaFaAdBeCbFc B+2b C+4b E+2a
CfCcBeDaFaAdBeDa A+6b C+6a D+4c E+0aFe
CfCcBeDaFaAdCb A+2e B+0cFb C+4a D+0eEd E-6bEd F-4bFf
CfCcBeDaFaAdCbAe A+0fEc D+0bFb E+2a F+2b
CfCcBeDaFaAdCbAeEa B+4a C+4a F+2a
CfCcBeDaFaAdCbAeFb B+4a C+0cCe D+0bBe E+0aFc
CfCcBeDaFaAdDe B+2c D+2e E+2a F+4b
CfCcBeDaFaAdDeBc B+2e C+0bEa E+2b
CfCcBeDaFaAdDeDe B+4a D+0aBb E+4a F-2dCf
CfCcBeDaFaAdDeFb B+4c D+0bFd E+4c
CfCcBeDaFaAdFd B+6b D+2a E+0aDa F+0bFe
CfCcBeDaFaAdFdDa A-2eEe B+2a C+2a E-2fFe
CfCcBeDaFaBc A-2eDd C+4f
CfCcBeDaFaBcCf B+4b C+2b E+4a
CfCcBeDaFaBcCfBb A+6d B+4b C+4e D+4b E+2d
CfCcBeDaFaBcCfCb A+0aFf B+0eDf D-2cFd F+2c
CfCcBeDaFaEb A+0bFb C+4c D+2a
CfCcBeDaFaEbDa A+0dDe C+4c
CfCcBeEc B+2dfe C+0dEd D+0aEb E-8bCe
CfCcBeEcBd A-2fEd B+2c E+0dAe
CfCcBeEcBf B+2d C+0bBc E+2c
CfCcBeEcBfBd A+2b B+2a C+0aAf D+0aBf F+2f
CfCcBeEcBfBdBa A-2bFd D+0bEe E+0fDc F+2d
CfCcBeEcBfBdBaFd A-6fAb B+4a D-2eEe
CfCcBeEcBfBdFf A+2d C-2fDc D+2e F+2c
CfCcBeEcBe A-2bBd B+2f C-2dDf D-6aDf F-2fCf
CfCcBeEcBeBf A+2b C+0cEb E+2c
CfCcBeEcBeBfAb A+4b C-4bAa
CfCcBeEcBeBfEc A+2a B+0cFb C+0fEf D+0aFc E+2b F+0dCa
CfCcBeEcBeBfEcEb B-6cAb C+2a D+0dAc F+0dEf
CfCcBeEcBeBfEcEbCa B+2a C+0eEe D-4fEb E-2bCb
CfCcBeEb A+4e D+0fCd F-10dCf
CfCcBeEbAe A+2b D+4b F+0eDa
CfCcBeEbAeAb A+2c B+2d C+0aDe D+0aEa F+2c
CfCcBeEbAeAbAc D+2a E-22b F+2a
CfCcBeEbAeAbAcDa A+2b C+0aEd E+2a F-2aEd
CfCcBeEbAeAbAcDaAb A-2cDe B+2b C+0bCe E+2b
CfCcBeEbAeAbAcFa D+2f
CfCcBeEbAeAbFc A+0aDf B+2a D+2a
CfCcBeEbAeAbFcBa A+0dEc B+0fDe C+0bDa D+2a E+2f F-2aBb
CfCcBeEbAeAbFcBaDa A+2a B-2bEc C-2bFa D-2cDd F+0bBb
CfCcBeEbAeAbFcDa B+0aAb D+2a E+0cEb F+0dFc
CfCcBeEbAeDb B+6a D+0bCe E-2eAa
CfCcBa A+4ed C+4f D-2eFe
CfCcBaAe A-12bFe B+2ba D+0dBc E+4b
CfCcBaAeBb A+2b D+0aBd E+0bFa F+2c
CfCcBaAeBbAb A+2f C+0eFb E+0eFf
CfCcBaAeBbFc A+4a B+4a D+4a F+2b
CfCcBaAeBa A+2b D+4a E+2d F+2a
CfCcBaAeBaAb A+4b B-2aEe C-6bFe D+4e E+2a F-4aDc
CfCcBaAeBaAbDe B+2c C+4b E+2a
CfCcBaAeBaEd A+4b B+2e D+0eFf E+0eFf
CfCcBaAeBaFa A+2a C+0bDc D-2dFc
CfCcBaAeEb A+4f D+0aFf F+0dDf
CfCcBaAeEbAf A+4b B+4d D+2a E+6c
CfCcBaAeEbAfBd A+4b B+4a C+6b E+2c F+4b
CfCcBaAeEbAfBdFb A+2e C+4a E+4a
CfCcBaAeEbAfEc B+4b C+2d D+6b
CfCcBaAd A+4b B+0aDf C+0aDd E+4a
CfCcBaAdAb C+4b D+2a E+4b
CfCcBaAdAbDa A+2d C+0bEa F+2c
CfCcBaAdAbDaFc A+4c B+2d C+4b D+4a
CfCcBaAdEa B+4c C+4f D+2d E+2c F+2c
CfCcBaAdEaBc B+2a C+2d D+4a F+0bCe
CfCcBaAdEaBcCd B-2eBc C+0bBa D+0eFd E+2e
CfCcBaAdEaBcCdEe A+2b B+0bAd D-2dEe E+0cAb
CfCcBaAdEaBcDa A-2cAd B-2dEf C+4d D+6f F+2f
CfCcBaAdEaCf B+0eFc C+2d E+4d F-2eEa
CfCcBaAdEaCfCd A+4a B+2a E+0eEf F-2eEd
CfCcBaAdEaCfEd A-4eDc B+4a E-2bFf F-6aEe
CfCcBaAdEaDd A+0bCa B-2eBc C+2a F+0dCe
CfCcBaAdEaDdCa A+2a B+0fEd D+0cEf F+0eDf
CfCcBaAdEaEc B+2a F+0cBd
CfCcBaAdEaFc B+0fFc C+2f D+0cBf E-2eFd F+0cFc
CfCcBaAdEaFcCf B+0bEf D+2d F+0dBc
CfCcBaAdEaFcCfDd A-4cEe B+2f C+0cEf
CfCcBaCf B-12bFc C+4c D+4cd E+4a F+4d
CfCcBaCfCc A+2d B+6e C+4e D+4f F+0aFb
CfCcBaCfCcAd A+2e B+2b E-2fEb F+4b
CfCcBaCfCcBe A+4f D+0aFc E+6e
CfCcBaCfCcBeAf A+6a C+4e D+0aEe E+2d F+2e
CfCcBaCfCcBeAfEd B-2aDd D+2f E+0eEa F+0eCd
CfCcBaCfCcBeEe A+8a B+6b C+6a D+4a E+6d F+6a
CfCcBaCfCcCe B-2aDa C+0aBc D+4e F+6e
CfCcBaCfCcCeFe B+4d C+6e D+2d
CfCcBaCfCcCeFeCe C+4a D+6c F+2c
CfCcBaCfCcDf A+2e B-2aBd C+0eBb D+6e E+4b F+2a
CfCcBaCfCcDfAe B-2cBf C+2a E-2dCc
CfCcBaCfCcDfAeCa A+2b B+0bBe C-4bDe E+2b
CfCcBaCfCcDfAeCaAb A+0dBe B+2b D+2a E+0aFc F+0aBf
CfCcBaCfCcDfAeCaAbBb A+0eCf B+0aEe E+2c
CfCcBaCfCcDfAeCaAbDa A+2e B+2d C+0aDf D+0dDf F+0eCc
CfCcBaCfCcDfAeCaEb A+0eEe B+0cCe C+2b D-4dCf F-2dEc
CfCcBaCfCcDfAeCaEbCb A+2c B-4dDe C+0fFf F-2bAf
CfCcBaCfCcDfDe B-2cBf C+6b F-2cEc
CfCcBaCfCcDfEb C+6a D+4a E-4fFc F-4bDe
CfCcBaCfCcDfFa C+2a E-2eBe F+2d
CfCcBaCfCcDfFaCa A-2bEc B+2f C+0eAe D+0fDe E-2dCe
CfCcBaCfCcDfFaFd A+0aDf B-2aFa C+0fFf D+2d E+0eFa F-2cBf
CfCcBaCfCcDfFaFdDd A+2c C+0eBa F+2a
CfCcBaCfCcDfFaFdDdAc C+0dFa F+2c
CfCcBaCfCcDfFaFdDdAcFc A+2c B+0dEf C+0eCe D-2cBf E+0eBf F-2eEe
CfCcBaCfCcDfFaFdDdFa B-8dBe C+2a E+0dFe F-8dAe
CfCcBaCfDc C+6c D-2eCa F+6a
CfCcBaCfDd C+6a D-2aFb F+4a
CfCcBaCfEa B+4d C+2a D+0cFc F+4e
CfCcBaCfEaBd D+4d E+0aDc F-8bEc
CfCcBaCfEaBdDd B+4a D+2e F+2b
CfCcBaCfEaBdDdDe A+4a B-2dDc E+4b F+2f
CfCcBaCfEaBdDdFb A+2d B-2bFf C+2d D+2e E+2e F+0dCf
CfCcBaCfEaBdDdFbDe A+2b B+0fEd C+0fEe D+2c E+2c F+2d
CfCcBaCfEaCa A+0cEd C+2a D+0eEb E+0fBf F-2aBd
CfCcBaCfEaCaCa A+0aEe B+0aCe C+0dEf D+0aFd E+0eCb F+2c
CfCcBaCfEaCaCaFc A-2aEb B+0bBd D+0eDd F+2c
CfCcBaCfEaFe A+4b C-2dFe D+2c E+2a
CfCcBaCfEaFeAb C+4a D-2aFe E+2a F-2aDd
CfCcBaCfEaFeDc B+2b C+4a D+4a E+2b
CfCcBaCfEaFeEa A-2aCd B+4c C+2f F-2aDc
CfCcBaCfFd B-12bFf C+0bDc D+2f E+4c
CfCcBaCfFdDf B-2aAb D-2aBe E+2a F+2e
CfCcBaCfFdDfEa A-2bCf C+0cBc D+2b E+2c
CfCcBaCfFdDfFe C+2a D+0bFe E+4b F+4a
CfCcBaCfFdDfFeEb A+2f C+2d F+4a
CfCcBaCfFdDfFeFa A+0cFf B+6a C+0cFc D-6aCf E+0cDd
CfCcBaCfFdEc B-6bCe D+4c F-20bBc
CfCcBaCfFdEcDc A+4e D+2a E+4f F+2b
CfCcBaCfFdEcDcEf A+4e B+4b C+2b D+4a E+4f
CfDb A+2e B+0bCd D+2e E-2cCc F-2dFf
CfDbAe A-8aEf B+2ca C-8aFd D+2cfa F+0bFa
CfDbAeBc A+4cf C+0bBc D+0eEe E-2dFe F+0cEc
CfDbAeBcAc B+4a D-2cAd E-2fFe F+4a
CfDbAeBcAcBa C-2aFd D+6d E-2dEf F-8cBf
CfDbAeBcAcFa A+4a B-4cEf C+2a D-6bCe E-4cEf F+0eCa
CfDbAeBcAf A-4eFe B+4a E+0eAd F-2bBc
CfDbAeBcAfBa C+4a D+2a E-2aFa F-2cFd
CfDbAeBcAfBaDa A+2c C+4b F+2a
CfDbAeBa A+0bDe B-8eCd C+2bd E+0bFd F+0dEc
CfDbAeBaCb A+2a D-2bFa E-12aEd F+2c
CfDbAeBaCbAa A+0eDd B+2d C-2cEd D+0dDe E-2fDa
CfDbAeBaCbAaBd B-6bCc D+2b E-6eEf
CfDbAeBaCbFc A+2b D-2eDd E-4dCf
CfDbAeBaCbFcAb A+2a B-2bEb C-4aCb D+2a F-2aEe
CfDbAeBaCbFcAbAa A+0aBe B+0fCb C+2e D-2bBc E-2bFf F-2dFb
CfDbAeBaCd A-4eFd B+2f C+2c D-8eBf F-6fCb
CfDbAeBaCdBf B+2a C-2fDc D+2a E-2eEc F-2fFf
CfDbAeBaCdBfBa B+0cEf D+0dBe E+2e F+0fAe
CfDbAeBaCdBfDa A+2b B+4a C+4d D+0eAb F+0fCf
CfDbAeBaCdBfDaAb B+0cFd E+2a F+0dFb
CfDbAeBaCdBfDaBa A+0fDf B+4d C+2a E+2c F+2b
CfDbAeBaCdBfDaBaBd C+4a D+4b E+2e F+2b
CfDbAeBaCdBfDaBaBdDb A+0aCf C+4a E+4a F+4f
CfDbAeBaCdBfDaBaBdEe A+2a B+2a D+0eDe E+2c F+2c
CfDbAeBaCdBfDaBaBdEeEc A+2b B+0eFf C+0dFe D+2d E+2d
CfDbAeBaCdBfDaBaBdEeFc A+2a B+4a D+2d F+0aDd
CfDbAeBaCdBfDaBaCa C+2b D+0bEc E+0dCe
CfDbAeBaCdBfDaBaEc A-4fEe B+0eFd C+2f D+2e F+2d
CfDbAeBaCdBfDaBaFb A-2dEd C+2b E+0bCd
CfDbAeBaCdBfDaCd A+2b B-2eBf D+4b
CfDbAeBaCdCc A+0fEb C+2a D-10cDf
CfDbAeBaCdCcCa A+0cAb D+2c
CfDbAeBaCdCcCaDc A+2a B+0eBf E+2b F-8cBe
CfDbAeBaCdCcCaDcEb A+4c B+2c
CfDbAeBaCdCcCaDcEbBc A+4a
CfDbAeDc A-4fFe C+0fCf D-6eAb F+2da
CfDbAeDcFd C+0cBb D+0aBd E-2bCf F+4a
CfDbAeDcFa A+2c C-2cCa D-6dDe
CfDbAeDcFaAc A-6fEb C+2a F-2bFe
CfDbAeDcFaAcCa B+0cAf D+2a E-6bFd F+2c
CfDbAeDcFaAcCaDa A+2c B-2bCc C+0dDe D-4aFd E-2bEe
CfDbAeDcFaAcCaFc A+4a C-4eCd E+0dEe
CfDbAeDf B+0cAd C+0aDe D-6eDc E+0aBb F+2dca
CfDbAeDfFd B+2b C+0cEb D-4bBc E+0bFa
CfDbAeDfFdBb A+2b B+0dEf E-2fEb F-2bCc
CfDbAeDfFdBbAb B+0dFa E+0eEe F+2d
CfDbAeDfFdBbAbFd B+2b C+2b D+0dDe E+0bDf
CfDbAeDfFc A+0aCf D+4c E+2d F+2c
CfDbAeDfFcEd A-4aFf C-8bEe D-6eAa E+4b F+0cEe
CfDbAeDfFcFc A-2cEd B+0fAe D-4bFd F+4d
CfDbAeDfFcFcFd A+2b B+2b C+5e E+6a F+0bEf
CfDbAeDfFcFcFdCe C+4b D+2a F+6b
CfDbAeDfFa B+2d D+0eEc E+4a
CfDbAeDfFaBd A-4bAb B+4a C-4dCf D+4c E+0eEb F-4aDa
CfDbAeDfFaBdBa A+2a E+4b F+2b
CfDbAeDfFaBdDc A+2c C+4b D+2a E+4c F+4b
CfDbAeDfFaBdDcCb A+4a E-4dEb F+6b
CfDbAeDfFaBdDcCbAa B+6a D+6a E+6b F+4d
CfDbAeDfFaBdDcDa B+2b C+0eCf E+2c
CfDbAeDfFaEa B+6b C+2a E+0dFf F+0fDd
CfDbAeDfFaEaBb A+4a B+0fDc D+6a E+4c F+6b
CfDbAeDfFaEaBbAa A+2b B+4a C+4b E+2a
CfDbAeDfFaEaBbAaAb A+0cEd B+2f C+2f D+2f E+2e
CfDbAeDfFaEaBbAaCb A+2a C+6f E+2f F+0aAf
CfDbAeDfFaEaCa A-2eCb B+2a C-2cFd D-2dBf
CfDbAeDfFaEaCaBa A+2a D+4a E+4c F+0bEe
CfDbAeDfFaEaCaBaAa A+2f B+0bFe C+2f E+2c F+0fEc
CfDbAeDa A+2bed C-2bBa E+2a F-4bAf
CfDbAeDaAb A-6cFc C+0fFc D-2cEe E-4cFc F+4d
CfDbAeDaAbFd A-2fCe C+2c D-4aBb E+4e
CfDbAeDaAbFdEe A+4c B+6c D+2b E+0dBa F-2cCe
CfDbAeDaAe B+0eFf C-4dFd D+0cFd E+2b F+0bFf
CfDbAeDaAeEb B+2a C+2a D-2cEd
CfDbAeDaAeEbBa A-2fFa B+4a D+2b E-2eDa
CfDbAeDaAeEbBaBa A+4c B-2bEa F-2eEf
CfDbAeDaAeEbCa C+4b D+0aFc E-2bEa F-4aBf
CfDbAeDaAeEbCaCb A+4d E+2a F+4b
CfDbAeDaAeEbCaCbAd B+4d D+0cFa E+6a F+6c
CfDbAeDaAeEbCaCbAdFc B+8a C-2eCd D+6a F+4b
CfDbAeDaAeEbCaCbEa A+2b B+4b D+2b E+2e
CfDbAeDaAeEbCaCbEaBb A+4c B+4a C+2c D+2b E+4c
CfDbAeDaAeEbCaCbFb B+2c C+4a E+2a
CfDbAeDaAeEbCaCbFbCa A+4f B+0aBf C+2b D+2b E+2a
CfDbAeDaAeEbCaCbFbEa A+2c C+4c D+4c F+2c
CfDbAeDaAd A-8aDc C-6bDd D+2c E+0dBf F+4f
CfDbAeDaAdDc A+0fAe C+2b E+2d F+0fAb
CfDbAeDaAdDcEd A+0bAe B+0eBc C+2a D+2a F+2c
CfDbAeDaAdFf A-8aCb B+4a D+2b E+0fFb
CfDbAeDaAdFfBa B-4eDf C+0bAb D+4f E+2e F+0dAb
CfDbAeDaAdFfBaDf A+2d B+2d C+4a E+4d
CfDbAeDaAdFfBaDfBd A+0eBf D+0eFb E+2a F+2b
CfDbAeDaAdFfBaDfCa A+2a D+6 F-2bEf
CfDbAeDaAdFfBaDfEd A+4a B+4f C+2b D+4f F+2f
CfDbAeDaAdFfBaEe A+2a D+0eFf E+0eFf
CfDbAeDaAdFfDb A+2b C-2dEc D+0dEc
CfDbAeDaEa A+0aFf B-2dDc C+0cBc D+4d F+0cCe
CfDbAeDaEaDd A+4a C+2c D+2a E+0aAc F-6dFf
CfDbAeDaEaDdAa B+0fEc C+0dEe D-10dEc F+4d
CfDbAeDaEaDdAaFd A+4b C+0eEd D+2a F+0eFe
CfDbAeDaEaDdAaFdDa A-10cBb B-2bFc C+4d D+0eCe F+0eEd
CfDbAeDaEaDdCc A+4b D+4e E-10dEc F+0cDf
CfDbAeDaEaDdCcAb A+4a C+0cCf F+0dAe
CfDbAeDaEaDdCcDe A+4e C-4cEf D-2aFb E+0bFf
CfDbAeDaEaDdCcDeAe B+4a C+4c D+0fFd F+0eFf
CfDbAeDaEaDdDa A-6aEd C+0fCd F+2a
CfDbAeDaEaDdDaFa A+2c B+0dDf C+0eAb D+2d
CfDbAeDaEaDdDaFaAc A+2a C-4dEa E+0aFd
CfDbAeDaEaDdDaFaDd A+2b B-4cAf C-2eBd D-4fBa
CfDbAeDaEaDdDaFaDdAb B+2d C+0fFd E+0dCf F+0bCb
CfDbAeDaEaDdDaFaDdAbBd A+2a B+0dEd C+0dBc D+0bCe E-2dBd
CfDbDe B+2c C+0dDa E-4eBd F-4bBb
CfDbDeBc A+2b B-2aDc E+4ea F-10fCe
CfDbDeBcAb B+0aFe E+2e F+2a
CfDbDeBcAbEe A-4cEf B-4aAf F+2f
CfDbDeBcAbEeFf C+2c D-2cDe E+0cFe F-2cCf
CfDbDeBcAbEeFfCc A+2a B+0fEd C-2aDf D+0fFe F-4cDf
CfDbDeBcAbEeFfCcAa A+2a C-4dFf D-2fEb
CfDbDeBcAbFa A+0eDa B-2eFa C+0fFf D-10dDa E+2b
CfDbDeBcAbFaEb A+2a C+2d D-2aDd E+0cDc F-4cFf
CfDbDeBcEe A+4e B+4a C+2b E+0dFe
CfDbDeBcEa A+6c B+6b C+0eDe D+4e E+4c
CfDbDeBcEaEc A+4a B+2f C+4a D+4a E+2b F+4b
CfFd A+2a B+2c C-4cAa D+4ab E+6b
CfFdAa B+2c D-4bEc E+0eAb
CfFdAaBc A+0dDc B-2bDa C+2dfc D+0eEf E-8bFe
CfFdAaBcCd A+4e D-2bCe E+0bBf
CfFdAaBcCdAe B+4a C+6a F+4f
CfFdAaBcCdAeBa E+4b
CfFdAaBcCf C-2cEd D+2c E+0bFc F+2a
CfFdAaBcCfDc A-4aEb B-2bCf C+4f E-4eEb
CfFdAaBcCfDcCf A+4e B+4c C+4b D+4a E+6e
CfFdAaBcCfDcCfAe A+2c B+0bCe D+6c E+4a
CfFdAaBcCfDcCfBc A+2a B+2b C+4a E+0dCd
CfFdAaBcCfDcCfCb A+2a B+4c C+2b D+4a E+0dEf
CfFdAaBcCfFa A+0bCe B+0dAf C-4cFf D+2e E-4cBb
CfFdAaBcCfFaDe A+2d C+0eDf D-2dFe F+2c
CfFdAaBcCfFaDeAd A+2a B+2b C+2b D+4c E+0eFf F+2c
CfFdAaBcCc A+2b B+4b D-2bDc E+2c
CfFdAaBcCcAb A+2e C+2f D+2e F+0fDa
CfFdAaBcCcAbAe A+2b C+2a D+2a E+4e F+0cEa
CfFdAaBcCcAbAeCa A+2a B+2a C-2cFf D+2a F-2bFe
CfFdAaBcCcAbCf A+0cFf B+0bCf C-2aEb E+0bEf F+2b
CfFdAaBcCcAbCfFb B+2c C-2aDf E-2bFf F-2cFe
CfFdAaBcCcAbDe A+2b C-4aDa D-4aEe E-2aCd F-2dDd
CfFdAaBcCcBb B-2bCd C-2dCd D+4a
CfFdAaBcCcEc B-2bFa C+0fFd E-4dCa F+2a
CfFdAaBcCcEcFa A-2cFc B+4a C+0fEd D+0eEd
CfFdBc A+0fEe B+2e C-4cAa D+2b F+0cBc
CfFdBcBe A+2d B-4cEf C-4dAb D+0dEf
CfFdBcBeAd C+0bEa D-2dDc E-2aFf F+2b
CfFdBcBeAdFb A+2d B+4b C+2a D+0aDa E+0fDe F+0aDe
CfFdBcBeAdFbAd B+0aFd D-6bDe E-2aAf F+2d
CfFdBcBeAdFbBb B+4a D+4b E+6a F+2c
CfFdBcBeAdFbCa A-2eBb C-8bAc D-8bBe E-2bEf F+2c
CfFdBcBeAdFbCaFc A+2b B-12dDe F-22bCa
CfFdBcDb B+2bad C+0eFf D+0fFe E+0eCd
CfFdBcDbBb A+0bCd B-2dBc C-2bCf E-2fCb F+2a
CfFdBcDbBbFa A+2d B+0eDf C-4eFd E+0cBe F-6eFf
CfFdBcDbBa A+2b B+0eFf C+4b D+4d E+0bCf
CfFdBcDbBaAb C+0aFf D-4eAc E+2a F-2aDc
CfFdBcDbBaCb A+0aCf D+4a E+6b F-2aDd
CfFdBcDbBaCbDa A-4cCa B+0fDf E+4a
CfFdBcDbBaDd A+4a C+4a D+4b
CfFdBcDbBd A+0aFb B+4c C-2aDe D-4cBe F+2c
CfFdBcDbBdBc A+6a B-2fFe C+0bFc E+0aFc F+4b
CfFdBcDbBdBcAa A-2aEe B+0fFc C-2fAd D-2eDd F+8b
CfFdBcDbBdFc B+0cEb C-2aEa D+2d F+0eEb
CfFdBcDbBdFcDd A-4cBe C+2a E+0dDf
CfFdDa A+0aCd D+2bad E+0fDe F+4adc
CfFdDaDb A+4ac B+4a E+0dBf
CfFdDaDa B+0eEd C+2b E+0cFb
CfFdDaDaCb A+0bFd B-4dDe C-2eDd D+0eBd E+2f
CfFdDaDd B+4fba C+0aEa E+4abf
CfFdDaDdBf A+4c B+6c C+4c D+2c E+6c
CfFdDaDdBb A+2e B+2c C+6a D+0aDc F+2c
CfFdDaDdBbAe A+4a B+4b C+0aCf E+4b
CfFdDaDdBbBc A+0aEd B+2a C+0aBc D-2cDf
CfFdDaDdBbCa A+0fEe B+4b C+6f E+0bFc
CfFdDaDdBbFc B+2a C+0fCe E+2d
CfFdDaDdBa A+4e B+0cFc C+2e D+2d E-2dFb F+2a
CfFdDaDdBaAe A+6a B+2a C+2a E-2eFf F+2d
CfFdDaDdBaAeBa B+2b C+2b E+2a
CfFdDaDdBaCe A-2aCd C+2a D+0dDd E+0bBf F+2e
CfFdDaDdBaCeCa B+2a C+2b E+0aDd
CfFdDaDdBaCeCaCb A+2a B+0aAd C+0aBf D+0eFf E+2d F-6dCe
CfFdDaDdBaFa A+2d B+0aBf C+2e D+0dAc
CfFdDaDdBaFaCe A+0aCa B-2bBf C+2c D-2fEe E+0dFf
CfFdDaDdEa A+2b C+0bBf D+4d E-2cFd F-2bAd
CfFdDaDdEb A+4a B+2a D+4b
CfFdDaDdEf A+4b B+0eFf C+2a D+4a E+0bCf F+0eEd
CfFdDaDdEfDa A+4a C+4c D+2c
CfFdDaDdEfDaDc A+2a B+0aAb C+2d D+2d E+2d F+2d
CfFdDaFc A+2ced B+2cde C+2def D+4f E+2abe
CfFdDaFcAd A-2aDd B+2b C+0bEe E+0aDe F+0bEc
CfFdDb A+2ab D+4fab E+0fDe F+6af
CfFdDbDf A+6ac B+6bca C+4eba E+2db
CfFdDbDfBa B+6d C+4a D+6a E+2b F+2d
CfFdDbDfBaDa A+8b C+2a D+2d F+2e
CfFdDbDfBaEb A+2a B+0aCf C+0cCf E+2c
CfFdDbDfCb A+4a C+2e E+2b F+4b
CfFdDbDfCbAa A+4b B-2aCc C+4a D+4b E+2a F+4a
CfFdDbDfCbAaFa A+4c B+0aFd D+0bEe E+2e F-2aAe
CfFdDbDfCbEb A+2a B+0dEc C+0dDf F+0dBa
CfFdDbDfCa B+6b C+6f E+6a F+4a
CfFdDbDfCaBb A+6a B+8a C+2f D+4c E+2b F+0aDf
CfFdDbDfCaBbAa A+6f B+6e C+0aDf D+6a E+4e
CfFdDbDfCaCf A+0bFd B+2a D+6c E+4b F+8a
CfFdDbDfCaFa A+4c B+0eEf D+2c F+2b
CfFdDbDfCaFaFb A+2a B+0fBe C+0dAe D+0cEf
CfFdDbDfEd A+4a C+2e D+0aDa E+2f F+2a
CfFdDbDfEb C+2c D+2a F-2cCd
CfFdDbDfEbDa A+2b B-4bDc C+0fEd E-4fCb F+0fEc
CfFdDbDa B+2bec C+4b E+4ade
CfFdDbDaBb A+2d B+0cFe C+2a D+2b
CfFdDbDaBe B+0dAd C+4e D-2dCe E+4e
CfFdDbDaBc A+0cBe B+2c C+0aDe E-2bFd F-2aEc
CfFdDbDaBcBc A+2a B+0bFd D+0eFe F+2c
CfFdDbDaCb A+4f C+4f E+4a F+0aCb
CfFdDbDb A+4cae B+2c E+0eFf
CfFdDbDbAa A+0eFd B+4d C+2d E+4a
CfFdDbDbAe A+2d B+4f C+4f E+2c
CfFdDbDbAeAd C+2c D+2f F+0eFd
CfFdDbDbAeEc A+2a B-2bEf D+0fAd E+4e
CfFdDbDbBc A+0dEe B+2a C+0fFe E+2a
CfFdDbDbBcBa A+2b B+0bBf D-2bFd
CfFdDbDbBcBaAb A-2bCc B+0dEb C+2c D+0eEe E+0bCf F-4dFe
CfFdDbDbBcEa A+4d C+2c D+2c F-2eEf
CfFdDbFf A+4ad B+8de C+2c D+2c F+6df
CfFdEb A+6c B-4cEe D+6d F+6d
CfFdEbAc A-4cFd B+2c C+6f D+2ef E-4bCf F+6e
CfFdEbAcBc C+2a D+0eEf E+2b F+2a
CfFdEbAcBcFa A+4f C-6cAf D+2a E-2dEe
CfFdEbAcBcFaAf A+4d B+4d C-4aDd E+2a F+0aAd
CfFdEbAcBcFaAfAd C+6d E-6cFd F-4cEf
CfFdEbAcBcFaAfEa A+2a B+2d C-2aCd D+0eDb E+0cFe
CfFdEbAcBcFaDa A+0cDe B+2c C-2aEf D+0cDf F-2bDa
CfFdEbAcCf A+2d B+6d C+0aEf E+8e
CfFdEbAcCfAd A+2c B+0dCc D+0dAf F-2fFe
CfFdEbAcCfAdAc A+0cEf B+0cEb C-2aFf D-4eCf F+2a
CfFdEbAcCfBd A+6c B+6a C+6a
CfFdEbAcCfBdCa A+4e B+6b C+4b D+4d E+2b
CfFdEbAcCfBdCaAe B-2fFd C+2f D+4c E+4a
CfFdEbAcCfEe D+2e E+4b F+8c
CfFdEbAcCfEeEb A+2c B+4f C+4f D+4b E+4f F+2c
CfFdEbAcDe A+2a B+2b D+2a F+0aCa
CfFdEbAcDeAa C+2e D+0dFd F+0dDb
CfFdEbAcDf A+4c B+4a D+4d F+2b
CfFdEbAcDfAc B+2e D+4a F+0bBe
CfFdEbAcDfAcBe A+2a C+2a D+0dFd E+2b
CfFdEbAcDfBa A+2a C+4c F-2bFf
CfFdEbAcDfFb B+2a C+2a E+0eCb
CfFdEbAcFe A+2c B+8f D-2eEd E-2aDd F+2c
CfFdEbAcFeAc A+0eDb B-2dBc C+0dAb E-4eEd F+2b
CfFdEbAcFeAcFb A+2a C+2a D-2dFc E-2bEb F+0aAf
CfFdEbAcFeAcFbAa A-2eCf B+2a D-6eDf F-2bAf
CfFdEbAcFeAcFbCa A+0cBb B+0eCd D+2f F+0bDe
CfFdEbAcFeAcFbCaDf A+2b B+0eEa C+0aBd D+0bFa E-8aCf F+0dEf
CfFdEbAcFeAcFbCaDfAb A+0eFd C-4aAe D+2e F-4bCe
CfFdEbAcFeAcFbCaDfAbDe B+2c C-2bFe D+0fFd E+0bEf F+0eEe
CfFdEbAcFeBf A+8c C+4c F+8b
CfFdEbAcFeBfAc B+6c D+8a E+4d F+4e
CfFdEbAcFeBfAcBc A+6d B+4b E+2a F+4b
CfFdEbAcFeBfAcDa A+0fDf B+8d C+2a D+2f E+4e F+6d
CfFdEbAcFeBfAcFe A+4a B+4c C+4a D+4d E+4c
CfFdEbAcFeBfAcFeBc C+4b E+4f F+4d
CfFdEbAcFeFc A+2b B+2c F+0eFb
CfFdEbAcFeFcAb A+2b B-2dAf C-4cCa E+0cBe
CfFdEbAcFeFcBc A+2b F+2e
CfFdEbAcFeFcBcAb A+0eFf B+2a C-2cBe E+0aDe F-2dBe
CfFdEbAcFeFcBcAbBa B-2bCd D-2bFe E+2c
CfFdEbAcFeFcBcFe A+2f B+2d C+0bEa D+2f E+2a F+0cAb
CfFdEbAcFeFcBcFeEa A+4a C+2c D+0eEb
CfFdEbDd A+6bd B+6b F+4b
CfFdEbFd A+2cb C+6e D+0bBe E+4a F-6cEf
CfFdEbFdAc B-2cEd D+2c E-2bBd F+0fDa
CfFdEbFdAcDc A+2b E-2aDe F+2a
CfFdEbFdAcDcAb B+2c E+0aAf F+0bEf
CfFdEbFdAcDcAbBc E-12cFf F+2b
CfFdEbFdAcDcAbBcFb E+2a
CfFdEbFdAb A+0cFf C+2c D+0cEf E-2bAf
CfFdEbFdAbCc A-6dBb B-6eCc D-2fCe F+4e
CfFdEbFdAbCcFe A+0bCa C-8cAd D+6c
CfFdEbFdAbCcFeDc B+4c C+6e D+2d E+4b F+6d
CfFdEbFdAbCcFeDcCe C+6f E+6a F+4a
CfFdEbFdAbCcFeDcCeCf A+4b D+8b E+6a F+6e
CfFdEbFdAbCcFeDcCeCfEa A+4d C+4b D+4b E+6b
CfFdEbFdAbCcFeDcCeEa A+6a B+6a C+2c D+2c F+6d
CfFdEbFdAbCcFeDcCeEaFd A+6f B+4b C+4b D+0eFd E+4b
CfFdEbFdAbCcFeDcCeFa A+2b B+6b C+4b D+2a E+4c F+4a
CfFdEbFdAbCcFeDcCeFaAb A+2b B+0eDc C+2e D+0eBc F+0aCb
CfFdEbFdAbCcFeDcCeFaDa B+2e C-2dFc D-2aCc E+2a F-2dCf
CfFdEbFdAbCcFeDcCeFaDaEa A+2f B+0bFb C-2dFb D-2fEe E+0fAd
CfFdEbFdAbCcFeDcCeFaEc A+4d C+2e D+2c E+6e
CfFdEbFdAbCcFeDcCeFaEcDc A+2d B+2d C+2d D+2d E+0dEd F+2d
CfFdEbFdAbCcFeDcCeFaFa A+0cFe B+0fCe C+2a F+4c
CfFdEbFdAbCcFeDcCeFaFaCa A+2a B+2b E+0eBf
CfFdEbFdCe A+2e B+6d C+0dCb D-4aCf
CfFdEbFdCeAe A+0cFf C+2b D+0dFe F-2dDb
CfFdEbFdCeAeCb A+4a B+0cCa E-2eBc F-2aBc
CfFdEbFdEa A-8bBc B+4b D+4c E-10bCb
CfFdEbFdEaBb B+2d D-2aDe E-4cFf F+4f
CfFdEbFdEaBbBd C+2c D-2aBf F+4a
CfFdEbFdEaDc A+2c B+4b E+4a
CfFdEbFdEaDcAc A+0bFf B-4cEe C-2dEd D+4b
CfFb A+0bAb B-4cCb C-6cAa D+4a E+8e F-4cEe
CfFbDa A+2a D+4ab E+4abc F+4cfe
CfFbDaEa A+2ce B+0bFd D-4cCd F+4adc
CfFbDaEaFc B+0bEc C-2aFd D+4b E+4c F+2c
CfFbDaEb A+4be C+2cbe D+2bd E+2bcd F+2bea
CfFbDaEbAb A+4a B+2a C+4a F+4a
CfFbDaEbAe A+2a B+6b D+6f E+4d F-2eFc
CfFbDaEbAeAa A+4a C+2d D+2d F+2c
CfFbDaEbAeEd A+0aDe B+2a C+0eFd D+4b E+0cEd F-2eCe
CfFbDaEbCb A+0bDc B+0bFb C+2b D+2a E+2f F+4b
CfFbDaEbCe A+4a B+4c C-4fBd E+2f F+0aBd
CfFbDaEbFa A+2b B+2b C+0dCf D+0bFd
CfFbDaEc A+4adf B+4fd C+2bcd D+2df F+2de
CfFbDaEcBf A+4a B+6b C+2b D+6b E+4b F+2a
CfFbDaEcBd A-4eDd C+4f D+0dEe E+0dEe F+0cFa
CfFbDaEcBdCf A+6b B-4bBd D+2e F+4a
CfFbDaEcDf A+2b B+2a C+4f D+2a E+2d F+4b
CfFbDaEcDfBa A+2c B+0cBa D+0aBc E+2a F+2a
CfFbDaFc A+2afe B+2aef D+4be E+0cDd
CfFbDaFcAe A+2a B-8bBc C+4d D+2b E+2a
CfFbDaFf A+6abd B+2adf C+4bef D+4bce E-2dEd
CfFbDaFfAa A+8c B+8c C+4a D+2a F+4f
CfFbDaFfAb B+4a C+4d D+6b F+4b
CfFbDaFfAbCd A+6a B+6d C+4a E+4a F+4a
CfFbDaFfAd A+6c C+6a D+8a E+6a F+2b
CfFbDaFfAdCa B+4b C+2a D+6a E+4f F+4c
CfFbDaFfBf A+4a B+2a C+0dEf D+2d E+4a F+4a
CfFbDaFfBfAa B+4b D+4c E+4d
CfFbDaFfBfDd A+2b B+4a C+2e D+0fDe F+2b
CfFbDaFe A+2ae C+4fab D+2fa E+4a F+2fc
CfFbDaFeCf B+4d C+2a D+4d E+4d F+2c
CfFbDaFeCa A+4f B+6c C+4c D+2d F+4b
CfFbDaFeCaFb A+0eFf C-2dEf E+4a F+2d
CfFbDaFeCb A+4a B+4a D+2d F+2f
CfFbDaFeCbAa B+6a C+6c D+0dFd F+6a
CfFbDaFeDf B+4d C+4a D+2d E+2b F-2cFb
CfFbDaFeDa A+2c C+2d E+0dEe F+2d
CfFbDaFeDaFd B+4b C+2b D+0bCa E+2c
CfFbDaFeFc A+4a B+4a D+4d E+4b F+2c
CfFbDaFeFcAa A+2b B+4a C+4b D+2a E+0cEb
CfFbDaFeFcAaDa A+2d B+2e C+4c D+2c F+0aBe
CfFbDaFeFcAaDaBe A+4b C+0aFf D+4a E+4d F+4d
CfFbDaFeFcDd B+2e C+6a E+4d F+2b
CfFbDaFeFcEb A+4a B+2a C+4a F+0cCf
CfFbDaFeFcFc A+2c B+2f C+0eDd D+2a E+2a
CfFbEe B-4bCf C+2a D+2bf E+6e F+8b
CfFbEeCa A-8cAb B-6fBe E+0aCc F+2fa
CfFbEeCaFf A-4eBe C-10fDe D-6eEd F+2a
CfFbEeCaFfFa A+4b B-4eDe C-2fEe E-4eFe F-4bAa
CfFbEeCaFfFaAb A+2d C+4b D+4f E-2aEd F+2d
CfFbEeCaFfFaAbAd A+0aCe B+4c E-2bDa F+4a
CfFbEeCaFfFaAbCb A+4c C+0bAe E+4a F-6fDd
CfFbEeCaFfFaAbDf A+6c B+2d C+6f E+2d
CfFbEeCaFfFaAbFd A+0dDc B+4a D+2b F+0cBd
CfFbEeCaFfFaAbFdBa A+4c D+0cFe F+0bCd
CfFbEeCaFa A+0aDc B+2c C-4aAe D-6fBc E-4cBe F-6cCe
CfFbEeCaFaBc A-2eDe B-2eEa C+2a D-6aDd F-2fFe
CfFbEeCaFaBcCa A-6bEe B+2e C-8eFe E+2f F+0fBe
CfFbEeCaFaBcCaBe A-8aEd B-8aFa C+2f D+2d E-2cBe F-4cEf
CfFbEeCaFaBcCaBeCf C+2d E+0bAf F+0bAd
CfFbEeCaFaBcCaBeCfCd A+0cEb B+4a D-4cFb E-4bAe F+0bDf
CfFbEeCaFaBcCaBeCfCdBa A+4b C-2bBf E+0fEe F-2aBc
CfFbEeCaFaBcCaBeDd A-4bCb C+0bDf D-8dFb E+2d F+0eFf
CfFbEeCaFaBcCaBeDdEd A-8eFd C+2f D-6aFf E-6aDe F+2a
CfFbEeCaFaBcCaBeDdEdCf C+2a E+2a F-2aEd
CfFbEeCaFaBcCaBeDdEdFa A+2a C+0fFd D+2f
CfFbEeCaFaBcCaBeDdEdFaAa B-4fDc C+2c D-2aDd F-8aAd
CfFbEeCaFaBcCaBeDdEdFaAaCc A-2aDc B+0eEd C+4a D-2dBc F-2cBf
CfFbEeCaFaBcCaBeDdEdFaAaCcCa A+2b C+4a E-2eDc F+4e
CfFbEeCaFaBcCaBeDdEdFaDf A+0bDc B-2bEb C+2a E+0dCe
CfFbEeCaFaBcCaBeDdEdFaDfCa A+0cBc C-2aCf D+2c E+0eAd
CfFbEeCaFaBcCaBeDdEdFaDfCaDc A+0dAd B-4fDf C+0eDe E+0fFc F+2b
CfFbEeCaFaBcCaBeDdEdFaDfCaDcFb B-2bDf C+2b D-6cCb E+0dCc F-4dCb
CfFbEeCaFaBcCaBeDdEdFaDfCaDcFbCb A-2eFe C+2a D+0dEb E+0fFe F-6aDf
CfFbEeCaFaBcCaEf C+4d D+4d E-6fDd F-4dFa
CfFbEeDb A+2bd B-6fDf E-10dEf F-4aDa
CfFbEeDbAd A+4c B+2f C-2dFf E+2c F+0cBb
CfFbEeDbAdAc B+2c C+2a D+4a F-2aDf
CfFbEeDbAdAcBc B+4a D+4a F+2a
CfFbEeDbAdAcCa A-2eBe B+0eEe C+2b E+0dCb F+0dEf
CfFbEeDbAdBf B+4b C+4b D+0cBb F+2a
CfFbEeDbAdBfCb A+2c B+4c D+0fFc E-2dBc F+0eFb
CfFbEeDbAdEc A-4dEd B+2b E+2d
CfFbEeDf A+4cf B+0cEb C+0eEe E-2cDb F-6bDd
CfFbEeDfAc A-4aFf B+6a D-2bFe F-6cDc
CfFbEeDfAf A-2dFd B-4dBe C+4c D-4eEe F+0cEa
CfFbEeDfAfCc A+2a C+0dDf D+0aDc F+4d
CfFbEeDfAfCcAa A+2b C+0cCc E+2e
CfFbEeDfAfCcAaAb C+2a E+2e
CfFbEeDfAfCcAaAbCa D+2c F-14eDa
CfFbEeDfAfCcAaAbEe C+0dEd F+2d
CfFbEeDfAfCcAaAbEeFd A+4c B+4c C+2c D+2a E+4e
CfFbEeDfAfCcAaEe C+2b F+2b
CfFbEeDfAfCcAaEeCb D-2aEc E+2a F+2b
CfFbEeDfAfCcAaEeCbFb A+2b B+4f C+0aBf D-2aBf E+0dBf
CfFbEeDfAfCcAaEeCbFbAb A+0aCf B-2bEe C+2b D+0dEd E+2b F-2aCd
CfFbEeDfAfCcAaEeFb C+2a
CfFbEeDfAfCcAaEeFbCa A-2eDe B+0cAe C+0bCa D+2a E-2cBa
CfFbEeDfAfCcFd C+6b E+0cEd
CfFbEeEe A+2a B+2b C+4f D+2a E+2e F+6b
CfFbEeEeAa B+2b D+0aAc F-8aBf
CfFbEeEeAaBb A+2a B+2b C+0cEf E+0eFc F+0fDd
CfFbEeEeBb A+0fFe B+0aEf C+2e E+2d F+0dEe
CfFbEeEeBbCe B+0aBe C+2c E+2d F+2b
CfFbEeEeBbCeCc B-6dFe C+0bCb D+4f E+4d
CfFbEeEeBbCeCcDf B+2b D+4b E+4c
CfFbEeEeBbCeCcEd B+4c D+2a E+0cDc F+0eDb
CfFbEeEeBbCeEd A+0cFc B+2b C-2aFd D-2aFe E-2bBc F-2cFd
CfFbEeEeBbCeEdBb A+2d C-2fFb F-2bEa
CfFbEeEeBbCeFb B+0fFd D+2a F-10cBf
CfFbEeEeBbEd A+4a C-2aEd F+4f
CfFbEeEeBbEdAa A-4fDc C+4a D-2bCe
CfFbEeEeBbEdFf A+2a B+0aCc E+4b F-2cBd
CfFbEeEeBbEdFfAa A+2c C-2dCc D-4aEc
CfFbEeEeBbEdFfEb A+2f B+4a D+0eAb E+0cDc
CfFbEeEeBbEdFfEbAf A+2a B+4c C+4d D+2a E+4a F+2d
CfFbEeEeCf C+4e E+2d F-4aBe
CfFbEeEeCfCe D-14bAd E+4a F+6c
CfFbEeEeCfCeEa B+4a D+4b
CfFbEeEeCfEd A-18eCb C+0bEb E+4b
CfFbEeEeCfEdEb A+6a C-2fCe
CfFbEeEeDa B+2a C-4cFb D-4eDd F+2c
CfFbEeEeDaBa A+2a B-4aFc D-4cCf F-4cEf
CfFbEeEeDaFc A+4b B-2aFb E-2dDe F-2aFc
CfFbEeEeEe C+0dFc D+2c E-2cFa
CfFbEeEeEeDc A-6fDe C-2dEe D+0fEd E+0fEd F+2b
CfFbEeEeEeDcFb B+2a D+2c F+2c
CfFbEeEeFb A+2c B+8e C+4a E+8c F+6e
CfFbEeEeFbAc A+2b B+2d C+0aCb D+0eCf
CfFbEeEeFbAcAb A-2dFf B+4b C+2b D-4fCa
CfFbEeEeFbAcAbBb A+4a B+2b C+2e D+2c F+0aDe
CfFbEeEeFbAcAbBbBb A-4aDd B+0bFe C-2aFd D+2b E+2b F+0fEb
CfFbEeEeFbAcAbBbDc A-2bFe B+0bCc C+0dCf D+4d F+2a
CfFbEeEeFbAcAbBbDcFa B-4aFe C+0cBd D-2cDf E+2c
CfFbEeEeFbAcAbCb C+0dBa E+2f F+0aBc
CfFbEeEeFbAcAbCbEf A+0aCe B+2b E+0aCe F+0aCa
CfFbEeEeFbAcAbCbEfBb B+2c D+4b E+2a F+2b
CfFbEeEeFbAcBd A+0bCa B+2b C-2eEe D+0fEa
CfFbEeEeFbAcBdBb A+0bBa B+2a C+4c D-2bDe
CfFbEeEeFbAcBdBbBa A+0eEf D+2b
CfFbEeEeFbAcBdBbCc B+2d D+2d E+0dEd F+4d
CfFbEeEeFbBe A+0bCe B+8a E+2d F+4b
CfFbEeEeFbBeBa A+6b B+8c D+4b E+10e F+4e
CfFbEeEeFbBeBaAb A+0aFa B+6b C-2fCf D+2f F+2e
CfFbEeEeFbBeBaAbBb A+6a C-10bEe E+0bBb F+0eFe
CfFbEeEeFbBeBaAbBbAa A+4d B+4d C+6c D+4d E+4a
CfFbEeEeFbBeBaAbBbAaDd A+2b B+4a C+4a D+2e F+2b
CfFbEeEeFbBeBaAbDf B-4aFa C+2a D+2c E+0dDf
CfFbEeEeFbBeBaAbDfCa B-8bEd D+4a E+2a F-6cFc
CfFbEeEeFbBeBaAbFe B-2cCf C-2dBb D+2a E+0aFf F+0fCb
CfFbEeEeFbBeBaAbFeDa B-4dDf D-2eBf E+2a
CfFbEeEeFbBeBaBc B-4cCc C+10b E+6a F+6a
CfFbEeEeFbBeBaBcCb B+10b C+0bFd D+2b E+6b
CfFbEeEeFbBeBaBcCbDb A+2e B+2f C+0eFe F+2d
CfFbEeEeFbBeBaBcCbEb A+8b C+6d D+4d
CfFbEeEeFbBeBaBcFa A+4a C+6e D+6a E+6b
CfFbEeEeFbBeBaBcFaCe A+4b B+4c D+4c E+4a F+6c
CfFbEeEeFbBeBaBcFaDa A+4d B+4a C+6b D+6e
CfFbEeEeFbBeBaBcFaDaCb A+6d B+6f C+8c E+4a F+2b
CfFbEeEeFbBeBaBcFaDaDe A+6b C+6e D+6a E+4d F+4b
CfFbEeEeFbBeBaBcFaEb A+6a B+6b C+6d D+6a E+4a F+6c
CfFbEeEeFbBeBaBcFaEbAa B+8b C+4a F+4a
CfFbEeEeFbBeBaBcFaEbBb A+4a B+6a D+6c E+4c F+2a
CfFbEeEeFbBeBaBcFaEbBbDc B+6e D+6a E+6c
CfFbEeEeFbBeBaBcFaEbBbEc B+4d D+4d E+4d
CfFbEeEeFbBeBaBcFaEbEa A+4a B+0cEc D+2e F+4b
CfFbEeEeFbBeBaDb B-4aCe D+4d E+0fBc
CfFbEeEeFbBeBaDbDd A+4c B-4cEb D+4b E-2eFf
CfFbEeEeFbBeBaDbDdAc A-2aCb B+6a C+4e D-2cFa E+2d F+0fFb
CfFbEeEeFbBeBaDbDdAcBa A+2b B+6c E+2a
CfFbEeEeFbBeBaDbDdAcEd A+0cEb C+0eFf D-2dEf E+0cDe F+2c
CfFbEeEeFbBeBaDbDdAcEdFc A+0cFe B+4b C+4b
CfFbEeEeFbBeBaDbDdDb A+4e B-2eFb D+0bFc E+0aAc F-2cCf
CfFbEeEeFbBeBaEe C+10a D+10a E+6d F+10a
CfFbEeEeFbBeBaFe A+2e D+4d F-8aDd
CfFbEeEeFbBeBaFeDd A+0aBe B+0fAd E+2f F+4a
CfFbEeEeFbBeBaFeDdEf A+2b B-6aDc C+0eDd
CfFbEeEeFbBeBaFeDdEfAb A+2c B+0fEf C-2eEe F+2a
CfFbEeEeFbBeBaFeDdFa A+0bDe B-6eEc C+4e D+4e E-4eCc
CfFbEeEeFbBeEd A+2c C-2bBe D-4fBa
CfFbEeEeFbBeEdAc A-4eDf B-4eDf C+4b F-6eEd
CfFbEeEeFbBeFb C-2fFb D+0eCe E+2f F+4b
CfFbEeEeFbBeFbEf A+2a B+0dDe C-2dBb D+0dDc F+2b
CfFbEeEeFbBeFbEfAa C+4d D+0aCf F-2cCc
CfFbEeEeFbBeFbFb A-2aFd C+4b E+2d F-4aAf
CfFbEeEeFbBeFbFbCb B+2c C-10fAa E+4b F+2c
CfFbEeEeFbCa B+4c D-6dEa
CfFbEeEeFbCaBc A+4b B+2a C+0aEf E+0bFb F+0bEf
CfFbEeEeFbCaBcAb A+2a B+2a C+4e D-2aDf E+2d F+2f
CfFbEeEeFbCaBcAbAa A+0bBb B-4fAc D+2d F-2eEb
CfFbEeEeFbCaBcAbBa A+2e B-2cCe D-4cFe
CfFbEeEeFbCaBcAbBaAe A+2c B+2a C-2aAf D+0aCc
CfFbEeEeFbCaBcAbCe A+0cEc C+4b E+2b F+0cEa
CfFbEeEeFbCaBcAbCeCb A+4a B+2a C+4c D+0dDe E+0bBa F+2b
CfFbEeEeFbCaBcAbCeCbAa B+6e C+4a E+2c
CfFbEeEeFbCaBcAbCeEb C+0cFf D+2a F+2a
CfFbEeEeFbCaBcAbCeEbDa C-4cDe F+2a
CfFbEeEeFbCaBcAbEd A+2b C-2dFb D+4b
CfFbEeEeFbCaBcAbEdAb A+0dCc B+2b E+2d
CfFbEeEeFbCaBcAbFf B+2f C+0cEa E-2aBe F-2eEc
CfFbEeEeFbCaBcAbFfBf A+2a E+2a
CfFbEeEeFbCaBcBa B+2a C-2cFf D+0aAe F-4bDe
CfFbEeEeFbEc A+8b B+4d D+6e E+6f F+6e
CfFbEeEeFbEcAb C+8a D+8a F+8a
CfFbEeEeFbEcBd A+4a B-2aEe D-8eBa F-6eDd
CfFbEeEeFbEcDe A+6a C+4a D+8e E+4b
CfFbEeEeFbEcDeCa A+6a B+6d D+2a E+0dFf F+2b
CfFbEeEeFbEcDeDe A+6f B+6a D+6b E+8a
CfFbEeEeFbEcDeEb B+6a C+4e E+4e
CfFbEeEeFbEcEf A+8c B-10eDb C+2e D-8dBf E-10dFe
CfFbEeEeFbFe B-2dEa C-2aBd E+6b
CfFbEeEeFbFeEb A+4a B+6b C+2a D+4a
CfFbEeFb A+2a B+6e D+8f E+0eDf
CfFbEeFbAa D+2a E+2d F+0dCf
CfFbEeFbAaDa A+2b F-20e
CfFbEeFbAaDaAb A+2b B+2f C+2d D+2e E+0dBc
CfFbEeFbAaDaAbCd A+2a B+2a F-2bCe
CfFbEeFbAaDaAbDe B+0cDc C+4d
CfFbEeFbAaEd A+2d B+0bAe C-2dCb E+0dDa
CfFbEeFbBe B+6a C+4c D+6b F+6c
CfFbEeFbBeBa B+6d D+2a E+0aAc F+4e
CfFbEeFbBeBaBd A+4a B+4f E+4c F+6a
CfFbEeFbBeBaBdAa A+4a B+6c D-2cCf E+6d F+0eCb
CfFbEeFbBeBaBdEc B-4dBc C+0aFe F+4b
CfFbEeFbBeBaBdFa B+8a E+8a
CfFbEeFbBeBaDa A-2dBb B-2cEf C+2f D+0eFe E+2b
CfFbEeFbBeBaFe A+2b D+6a E+4a
CfFbEeFbBeCc A+0eEc B+0bFd C+2c D+4e
CfFbEeFbBeCcCc B+2d C+2a D+0dFf F-2dFb
CfFbEeFbBeCcCcBd A-2dFa C+2a D-2eDb E+0eDd F-2cFb
CfFbEeFbBeCcCcBdCa B-4aEe C+0fCe E-2fCf F+4a
CfFbEeFbBeCcCcCa B+2c D+2c E+2c
CfFbEeFbBeCcDe A+4a B+0fDc C+0bBb D+2b
CfFbEeFbBeDb A+6d B+0cEb D+6c E+4a F+2f
CfFbEeFbBeDbAd A+4b B+4b C+2a D+6b E+4b
CfFbEeFbBeDbAdAb B-2cAf D+4a F+4b
CfFbEeFbBeDbAdAbDa B+2e D+4b F+2b
CfFbEeFbBeDbAdAbFb C+4a E+2c F+2d
CfFbEeFbBeDbAdDb A+6b B+6b E+4c
CfFbEeFbBeDbDc A+2d B+6b C+0dFb E+4a F+0bDe
CfFbEeFbBeDbDcAd A+2c B-2cEf C+2b D-2fEd E-2fFe
CfFbEeFbBeDbDcAdCb A+2e B+2a D-4dEe E-4dFf F-6dEf
CfFbEeFbBeDbDcAdCbAe B+2b D-4aDb F+0bEe
CfFbEeFbBeDbDcBb A+4e B+4a C+4f E+6f F+2b
CfFbEeFbBeDbDcBbAe A+6b B+2b E+4b F+6a
CfFbEeFbBeDbDcBbAeAb A+6a C+4c D+4a E+2c F+4a
CfFbEeFbBeDbDcBbAeAbDa A+0cFf B+0cFf C+4b D+4d E+4d F+0cEf
CfFbEeFbBeDbDcBbAeBb A+0bFa B+4a D+0aFf F-2bDf
CfFbEeFbBeDbDcBbAeEb A+2d B+4b C+4a D+0cDf E+0cBc F+2a
CfFbEeFbBeDbDcBbAeEbCa A+6a B+0cCc C+4f D+0cFf E+4b F+0cBe
CfFbEeFbBeDbDcBbAeEbFa A+4c B-2cFa C+2f D+2d
CfFbEeFbBeDbDcBbBa A+4f B+2e E+4c
CfFbEeFbBeDbDcBbBaAf A+0aCd B+6b C+6e D+6a E+6f F+2b
CfFbEeFbBeDbDcBbBaAfBb A-4cCa B+6e D+2d E+6a
CfFbEeFbBeDbDcBbBaAfDa B+6a D+2b E+2c
CfFbEeFbBeDbDcBbBaBe B-8cFb F+2d
CfFbEeFbBeDbDcBbCf B+4d D-2aCf F+6e
CfFbEeFbBeDbDcBbCfBd A+4f B+6f C+2f E+4d F+2c
CfFbEeFbBeDbDcBbCfBdEd B+2c C+2a D+0aBe E+4c F+6c
CfFbEeFbBeDbDcBbCfBdEdBc D+2b E+0aFe
CfFbEeFbBeDbDcBbCfBdEdEc B+6b D+6a
CfFbEeFbBeDbDcEa A+0aDd C+4a E+4d
CfFbEeFbBeDbDcEaCa A-2bDd B+4a C-2cEd E+2d
CfFbEeFbBeDbDcEaEd C+2a D+6b E+4a F+2f
CfFbEeFbBeDbDcEaEdEa A+2c B+4d C+4d F+4b
CfFbEeFbBeDbDcEaEdFf B+2c D+2c E+0bFb F+2c
CfFbEeFbBeDbDcEaEdFfBc A+0eFa B+2a C+0fEc E+4d F+2d
CfFbEeFbBeDbDcEaEdFfBcBa B+4a E+0bAd
CfFbEeFbBeDbDcEaEdFfBcFd A+0bFf B+0aCc D+2c F+0eFf
CfFbEeFbBeDbDcEaEdFfDc A+2d B+2a C+2a F+0eBf
CfFbEeFbBeDbDcEaEdFfDcBa A-2eEd B+0fDc C+2c D+0eDf F+0dFf
CfFbEeFbBeDbDcEaEdFfDcCa A+0dFd C+0cEe D+2a E-2eBa F-2fDd
CfFbEeFbBeDbDcEaEdFfFc A+2a B+0dDa C+0aFf F+2c
CfFbEeFbBeDbEa A+2e B+4b C+4d D+0cEe F+4b
CfFbEeFbBeDbEaAe A+4d B+2c C-6aEc D+2b
CfFbEeFbBeDbEaAeBc A+2c B+0dFc D-2aFf E+0aDe
CfFbEeFbBeDbEaBb B+4a C+4b E+2d
CfFbEeFbBeDbEaBbCb B+4f C+2a D+4b F+4b
CfFbEeFbBeDbEaBbEd B+0aEf C+2b E+2b
CfFbEeFbBeDbEaCd A+0aCf C+2c D+4c E+4a F+0cAe
CfFbEeFbBeDbEaCdCc B+2a D+4c E-2fDa
CfFbEeFbBeDbEaCdDc B+4a D+2b E+0cFf
CfFbEeFbBeDbEaCdEa A+0dFf D+0fDc F+4d
CfFbEeFbBeDbEaCdEaFd B-2fEb C-2fDa D+4b E+4b
CfFbEeFbBeDbEaFb B+6d D+0dFb F+0cDf
CfFbEeFbBeDbEaFbBd A+6a B+6a E+6a F+6a
CfFbEeFbBeDbEaFbBdAa B+6a E+2c F+2b
CfFbEeFbBeDbEaFbBdAaEc A+0eFa B+2b C-2aDf D+4a F+0fFf
CfFbEeFbBeDbFf A+2c B+2c C+4a E+4d
CfFbEeFbBeDbFfAc A+2c B+2c E+0dFf F+0bDc
CfFbEeFbBeDbFfBc A+2d C+0aEb D+0aEd E-2aBe F+0cFf
CfFbEeFbBeDbFfCa A+2b B+0fDa E+4b
CfFbEeFbBeDbFfCaAb A+0bBc D+2a F+2a
CfFbEeFbBeDbFfCaEb A-4aDd B+6b F+0bCc
CfFbEeFbBeFc A+6c B+6a C+4b F+4a
CfFbEeFbBeFcAc A+4b B+2a E+6c
CfFbEeFbBeFcBa A+6b B+4a E+4d
CfFbEeFbBeFcCb A-2aDb D-2aDc F+4b
CfFbEeFbBeFcFa B+2a C+2f D+2a E+4a F+2a
CfFbEeFbBeFcFaBa A+0dAf B+2b C+0fDd D+2f
CfFbEeFbBeFcFaBaBb A+0aBe B+2e C+2a D+2e
CfFbEeFbBeFcFaBaBbCa A+4e C+2c D+0aEb F+4b
CfFbEeFbBeFcFaBaDf A+0cFb B-2dEf C+0eDd D+2c
CfFbEeFbBeFcFaCf A+2d C-2eFc E-2cEf F-2cFe
CfFbEeFbBeFcFaDa A+0dDe C+0dCd D-2fFe E+2e
CfFbEeFbBeFcFaDaEe A-4bEe B+4d C+0dEc D+0dBe
CfFbEeFbBeFcFaDaEeBd B+0bFc D+4e F-2aCe
CfFbEeFbBeFcFaEa A+4a B+0eFd E+0fCc F-2eEd
CfFbEeFbBeFcFaFa A+0cEc C+2d D+0eDa E+0fFb
CfFbEeFbBeFcFaFaCd A-8cCb B+2a C+2b D+0dFf
CfFbEeFbBeFcFaFaCdCb A-2eFd B-2bAd D+2b E-2eDf F-4dBb
CfFbEeFbDf A+8a B+0bFd C+8b E+4e F+2c
CfFbEeFbDfAa B+8b D-4aDa E-4aFf
CfFbEeFbDfAaBb A+6a B+8b D+6c F+6c
CfFbEeFbDfAaBbAa A+8b B+6b C+6a D+6b E+4c
CfFbEeFbDfAaBbBb B+6b D+8a E+4a
CfFbEeFbDfAaBbDc A+2b B+2d C+4d D+6d E+2d
CfFbEeFbDfAaBbDcDd A+0aEe B+6a D+0bFf E+0bDf F+4c
CfFbEeFbDfAaBbFc A+6a C+4c E+0eEd F+2c
CfFbEeFbDfAaBbFcCc A+6b B+4e D+6e E+4c
CfFbEeFbDfCb A+4b B+6d E+8e F+4e
CfFbEeFbDfCbBd C+6a E+6a
CfFbEeFbDfCbEe B+6b D+8a F+4a
CfFbEeFbDfCbFe B+4b D+2b F+0aFc
CfFbEeFbDfEe B+0cAc D+4c E+0bFc
CfFbEeFbDfEeDc A+4c B+2c C+4a D+4d E+4a F+2b
CfFbEeFbDfEeDcDd A+2a B+2d D+4b E+4a F+6d
CfFbEeFbDfFc B+4e D-4cAd E-2aEe
CfFbEeFbDfFcBe A+6c B+6c C-2bCf D+0dDf E+2a
CfFbEeFbDfFcBeEa B+0dCf C+0cFa D+2b E+0bFf
CfFe B-6cCe C+8b D+6e
CfFeCb A+8b B+2b C+6a D+2bd
CfFeCbAb C-6bFc D+10dc E+6a F-4bBf
CfFeCbAbDd A+8e C+10a D+12a F+8a
CfFeCbAbDdAe A+8a B+10b C+10a D+2a F+6e
CfFeCbAbDdAeAa A+2d C+8b D+6b E+6b F+4b
CfFeCbAbDc B+10c C+8e E+10d F+8a
CfFeCbAbDcBc A+10a C+10a D+8c
CfFeCbAbDcCe B+10a D+8d F+6d
CfFeCbAbDcCeBa A+2b C+12a D+10a E+6d F+6b
CfFeCbAbDcCeBaFb A+6c B+6c C+8e D+6a E+6f
CfFeCbAbDcEd A+6a B+10b D+6c E+10f
CfFeCbAbEa D+6a
CfFeCbAbEaDa A+6c B+6d D+4e
CfFeCbAbEaDaAc B+8a C+0eFc D+2c E+2b F+4c
CfFeCbAbEaDaBd A+6c B+4a D+2f
CfFeCbAbEaDaBdBa A+2b C+4c D+4f
CfFeCbAbEaDaDe A+0bDb B+0aEa E+4c
CfFeCbBb A+2c B+0eDd D+0dEe
CfFeCbBbAc A+2c D-6aFb E-2bAe
CfFeCbBbAcAc A+2a B-20aFd C+2f D+0fFf E+0bFa
CfFeCbBbAcAcAa B+2f D-2aFf E+0cDe F+2e
CfFeCbBbAcAcAaFe A+0dEc B+0dFc C+2b F+2a
CfFeCbBbAcAcAaFeFa A+0bFf B+2b C+0aCe D-2cAe E+2a F+0eDf
CfFeCbBbAcAcCf A+0cBb B+0cAd D+2a F-2eCa
CfFeCbCa A+4bd B+6b C+0dEf D+0dFf E+4b
CfFeCbCaAb A+4f B+0fFe D+2a E+0bFf
CfFeCbCaAbAf A+0bEe B+2b C+2c D+4e E+2b
CfFeCbCaAbAfEb B+2c C+4b D+0bAa E+0bFc F+2b
CfFeCbCaAbDa A+2a B+2a C+0eDb D+2d E-14eEf
CfFeCbCaAbDaDd A+2b C-4dAe F+0fAc
CfFeCbCaAd A+2b B+6f D-8dFf E-4aDf
CfFeCbCaAdAb A+2b B+0eEf C+0eBd D+2d F+2d
CfFeCbCaAdAbAb A+2b C-4fEd D-4bCf E+0aDf
CfFeCbCaAdAbDd A+2e C+0bFf D-2dDa F-2dFa
CfFeCbCaAdAbDdAe B+4a C-4dDd D+2d F+0bCe
CfFeCbCaAdAbDdAeDd A-4aCe B+2a D+4a F+2a
CfFeCbCaAdAbFd A-2aEf B+0aEe D+2a E+2d F+0bFf
CfFeCbCaAdAbFdDa A-2bEe C-4bFd D+0cDf E+2c
CfFeCbCaAdAbFdEd A+2b C-6bAd D+2a E-4bDe
CfFeCbCaAdBf A-2dCb B+6a C+2a D+4b F+6b
CfFeCbCaAdBfCa A+2c B+4b C+4a D+0eBe E-2bBe F-2bBe
CfFeCbCaAdBfCaAc A+0aFc B+2a D+2a E+2a F+0cEb
CfFeCbCaAdBfCaCa A+2a C+4b D+2b E+2b F+0aDd
CfFeCbCaAdBfDb A+4a B+4a D+4f F+2b
CfFeCbCaAdBfDbDf A+2a C+0bEe D+2b E+2b F+4b
CfFeCbCaEb A+4e B+0eFe C-2dBa D+0bBb E+0dBc F+0dDc
CfFeCbCaEbAe A+2b B+4f D-10eFc F+0dCb
CfFeCbCaEbAeAb B-2dAb D-2eDb F+2e
CfFeCbCaEbAeAbFe A+2a B+2e D+2e
CfFeCbCaEbAeAbFeAa B+2f C-2dEb D+0cAd
CfFeCbCaEbAeBf B+6c D+2e E+2d
CfFeCbCaEbAeBfDe B+4a D+0dFe E+0bEe F+2a
CfFeCbCaEbAeBfDeBa A+2b C+0bFe E+4a
CfFeCbCaEbAeBfDeFa A+0bEb B+0bEe D+4a F+0cEd
CfFeCbCaEbAeBfEd B+2c D+0eDf F+0dEe
CfFeCbCaEbAeBfEdBc A+2c B-2eEd C-2eDd D+0dFe F+0bEe
CfFeCbDb A+4c C-2bCc D-4bBa E+0fBa F+0eCc
CfFeCbDbAc A+0fEb B+4c D-2bEa E+0cDc F+2b
CfFeCbDbAcBc A+0dFa B+0eEd D+0eEe E+2d F+4c
CfFeCbDbAcBcEd C-6aBa E+4a F-2eEe
CfFeCbDbAcBcFc A+6a B+4b E+6b
CfFeCbDbAcBcFcBb A+4b C+4a E+0dCe
CfFeCbDbAcBcFcEb A+4e B+6e C+8e F+6e
CfFeCbDbAcFb A-4fFf B+2c E-2cFd
CfFeCbDd B-2bFe C+2f D-2aDf F-2dAb
CfFeCbDdCf A+2a B+2e D+2a E+0aBf F+2a
CfFeCbDdCfAa E+2e F+0dDc
CfFeCbDdCfAaEe A+0bFf B-4cEd C+2a D+0fCc F-2dBe
CfFeCbDdCfAaEeCa A+0eAb B+4b C-2fCe D-2eFf E-4bFe
CfFeCbDdCfBe A+2a B+0fCb D-2aBb
CfFeCbDdCfBeAa B+2d C-2cFe D+2b
CfFeCbDdCfBeAaBd A+0bBc C+0bFe E-2dFd F+4d
CfFeCbDdCfBeAaDb A+4b C+0aFd E+2d F+4a
CfFeCbDdCfBeAaDbAb A+0bFe D+0eFb E-8aEb F+4a
CfFeCbDdCfBeAaDbEd B+0aEa D+4e E+0dDe F-2dFc
CfFeCbDdCfDa A+0cDd B+2d C+2c D+0aDf F+0dCe
CfFeCbDdCfDaBd A+2a B+0fDa E+0bCf F-2bCf
CfFeCbDdCfDaBdAa D-2cFd E+2a
CfFeCbDdCfFa A-2bFc B-6cFb D+2d
CfFeCbDdCfFaDd A-2cFe B+2b C+0fAf D-2eDd F-4eBc
CfFeCbDdCfFaDdBb A+4e B-4bBe C-6aFa D+0eFf E+0dDe
CfFeCbDdCfFaDdBbAe A+4d B+4a C+2a D+2a F+4f
CfFeCbDdCfFaDdBbAeAd A+4a B+4a C+6e D+4a E+2b
CfFeDe B+2d C-4bBf E+6c
CfFeDeBd B+2f D+0fEb E+2e F+0eCb
CfFeDeBdBf A+2c C+0bBa D+2a E-6cEf F+2f
CfFeDeBdBfAc B+2b E+0bAa
CfFeDeBdBfAcBb A+2a C-2bAe E+2b F-2fDf
CfFeDeBdBfAcBbAa A+2f B+0aBe C+2c D+0dBf E+0dDf
CfFeDeBdBfAcBbAaAf B+0aDd C+0aEd D+4a F+0eFb
CfFeDeBdBfAcBbAaCc A+0fFf D-4eCc E+2e F+0dBe
CfFeDeBdBfAcBbEb A-2cFb B+0cBe C+4c D+0fBa
CfFeDeBdBfDa B+2c D-6bFb E+2c
CfFeDeBdBfFf A+2c B+2b C+0eFe D+0cFf
CfFeDeBdBfFfAc A+2b C+0fEb D-2eBf F+2f
CfFeDeBdBfFfAcAb C+0aBf D+4a F-12bCa
CfFeDeBdBfFfAcAbDa C+0dDb E-6bCe F+4a
CfFeDeBdBfFfAcFf B+2c C-4bCa E+2e F-2bEc
CfFeDeBdBfFfAcFfBc A+0eFe B+2e C+4d D-2dDe E-2cFd
CfFeDeBdBfFfAcFfEe A-2dEf B+0eBe C+2d D-2fFc
CfFeDeBdBfFfBb A+0bFd B-4eEe F+2c
CfFeDeBdEe A-4aFa B+0fBa C+2e D+0dFe F-6aFc
CfFeDeBdEeCe B+0cFf C-4aFc F+4d
CfFeDeBdEeCeFd B-2cEa C+6c
CfFeDeBdEeCeFdCc B+6f C+6a F+4e
CfFeDeBdEeCeFdCcCa A+6b B+4c C+6e D+2e F+4d
CfFeDeBdEeCeFdCcFe B+2b D+2d E+4c F+2c
CfFeDeEc A+4a B+6c D+0eBa E+8e F-2bFc
CfFeDeEcAa A+4b B+4e C+2b D+0bDf E+2b
CfFeDeEcAaAb A+4c B-2eEe C+0cDf D-2cCb E+4c F+0eAe
CfFeDeEcAaAbAc B-4dCe C+0dEf D+0eAb E+0eFf F+4e
CfFeDeEcAaAbAcFe A+4a B-2cEd D+0aBf E+0bEf F-4dEe
CfFeDeEcAaAbAcFeAa C+4a D+0fEb E-4dFa F-2aEa
CfFeDeEcAaAbEc A+0fFc B-12eFf D+4c
CfFeDeEcAaAbEcDc A+0bFf B+4d C+4a D-6bFe E-6bFe
CfFeDeEcAaAbEcDcBd A+2a B+2a D+4a E-2bFd
CfFeDeEcAaAbEcDcBdAa A+2d C+2b D+0eEb E+0eDd
CfFeDeEcAaAbEcDcBdBa A+0bFd D+2a E+0fBe
CfFeDeEcAaAbEcDcCa A+6b B+2a E+0eFe F+0aAf
CfFeDeEcAaAbEcDcCaBa A+2d B+0eFf C+2a D+0aFe E+0eFe F+0cDd
CfFeDeEcAaBe B+6d C-2bEe
CfFeDeEcAaBeBd B+8b C+6d D+6a E+6b F+4a
CfFeDeEcAaBeBdFa A+2a B+0cFf D+4d E+4c
CfFeDeEcAaCb B+2b C-4aEe E-2fEc F+2b
CfFeDeEcAaCbBb A+2d B+0eDf E+2a F-2cAd
CfFeDeEcAaCbFb A+0dCd B+0bFe C-2bFa D+2a
CfFeDeEcAaEb A+2b B+0aDd C-2fBd
CfFeDeEcAaEbAb A+0eEf B+2a C+2a D-2dBe E+0fAe F+0eDa
CfFeDeEcBc A+2c B+0cFd C+6e D+0bDf E+6e
CfFeDeEcBcAc A+2a B+0fCe E-2aEe F-2bFc
CfFeDeEcBcCe B+6c D+2a E-2eEd F+2a
CfFeDeEcBcCeBc B+6b C+6a D+6a E+6a F-2aCf
CfFeDeEcBcCeBcCa B+4f D+8a E+4b F+4b
CfFeDeEcBcCeDa A-2cFd B+2c C-4cDa D+0aFc E-2aCb
CfFeDeEcBcCeFa D+2b E-4bFd
CfFeDeEcBcEe C+8a D+8a E+4c F+0cFa
CfFeDeEcBcEeEc A+6a C+4a D+2b F+4e
CfFeDeEcBcEeEcAa C+6a D+0aFf F+2c
CfFeDeEcBcEeEcCa A+0fDb B+0bEe C+0fDd E+4b F+2b
CfFeDeEcBcEeEcDb A+2a B+0bAd C+0cCb
A a+4F b+0BeD e+2CAB f-10CbC
AaF a-2EfB b+4C c+2E d+0EeB e-8FcE f-6FeE
AaFbC c+2A e+4BCD f+2BAF
AaFbCcA e+0BeB f+2BAC
AaFbCcAfB a+2D c+2A d+0FbC f+0AdF
AaFbCcAfBcA a+0EdA b+2A e-6DeE f-2AcF
AaFbCcAfBcAbA a-4FdE c+2B f-4DfC
AaFbCcAfA a+4F b+2A d+2D f-6DdA
AaFbCcAfAaF a+4E b+2A c+2B d+0BfC
AaFbCcAfAbA a-4BfD b+2B c-2EfA d+0DfC e+0EeE f-2FdC
AaFbCcAfAbAbB a-4EbF f+2B
AaFbCcAfAdD a+0DfC b+2C c+2F d+4D e+0FeE
AaFbCcAfAdDbC a+2A b-6EfF c-6EfE d-6EfA f-6EbE
AaFbCcAfAdDbCaA a+0BfE b+4F c+0AeD d+0DeD e+2F f+0CfB
AaFbCcAfAdDcF a+2A b-2EdC c-2CfF d-2EbB e+0EaB
AaFbCcAfAdDdD a+0AcB b-6BeE d+0FfA e+4B f+0EcE
AaFbCcAfC a+2B e+2B
AaFbCcAfCaB a+0FeD c+2A d-2EbD f+2F
AaFbCcAfCaBcA a+4A b-2AaE c-4BaC d-4FdE
AaFbCcAfCaBfF b+4A c-2BaF d-4CeC f-4BdA
AaFbCcAfCeB a+0EbE b+2B c-4DcA d+0CfF
AaFbCeB b+4DA c+6BDC
AaFbCeBbD a+4B b+0BdA d+0AeB f+0DeD
AaFbCeBbA a+4A b+2D c+2A d-2BdC f+2A
AaFbCeBbAaA a+0AeF b+2B c+2D e+4D f+4A
AaFbCeBbAaAfA b+4D c+6E d+2C
AaFbCeBbAbD a+0AeA b+2D c+2D d-2EaF e+2D f+0DfE
AaFbCeBbAbDbD b+2C d+0BfC f+2C
AaFbCeBbAbDbDfC a+0EfA c+2A d+0EeE
AaFbCeBbAbDcD a+0FbC d+4B e+2B
AaFbCeBbAbDcDeB a-2DdC b+2C d-2AeE f+0CaC
AaFbCeBbAbDeD a+4B c+4B d+0AdF
AaFbCeBbAcA a-2EfF c-2CdE d+2E
AaFbCeBbAcAdE a+0EeD b-2FdF c+2A d+0CaD e+0FcC
AaFbCeBbAfA a+2F c+2B d+0CbD e+0CdB
AaFbCeBbAfAcB a-4AeF b-4AeE c+2A d+0AeD
AaFbCeBbAfAcBcA b+4A c+4A d+0DdC e+0AeC
AaFbCeBcD a+6A b+6A c+4A d+6A e+6C f+4B
AaFbCeBcDdA a+6A b+4B f+6C
AaFbCeBcC a+6C b+6B d+6E e+2E f+4A
AaFbCeBcCdE a+0CbA c+6B e+8B
AaFbCeBcCfA a+4A b+4C c+0DfE d+4C
AaFbCeC a+4B c+4B
AaFbCeCaB b+4D d+6B
AaFbCeCaBbD a+2B b+0CcD c+2E f+4B
AaFbCeCcB b+2E c+4B d+2F e-2AaF
AaFbCeCcBbE a+2A b+2D c+4B e-2BaF
AaFbCeCcBbEaA c-4CfE d+4D e-2DeF
AaFbCeCcBbEbD b+0DdB c+2A e+0AcE f+0EdD
AaFbCeCcBbEcB a+6A b+2D c+0FeC d+2C e+0FdC
AaFbCeCcBbEcBbD c-12AdE d+2A e+4A f+2A
AaFbCeCcBcB a-2BcF b+0CfF c-2FcF d+4C e+0DbF
AaFbCeCcBdF a+0AeD b+0AfF c+2D f+0EaE
AaFbCeCcBdFcD a+0EeB c+2D d+0FdC f+0DdC
AaFbCeD b+4C d+4D e+6B
AaFbCeDbC a+4B c-2BeD e+4B f+2A
AaFbCeDbCaB a+2E b+4A d+4A e+4A f+2A
AaFbCeDbCaBbA a+2E b+4F e+2B
AaFbCeDbCaBbAeB a+0CcE b+0EfA c+2B d+2A
AaFbCeDbCaBeA b+4A d+4B
AaFbCeDbCaBeAdB a+4B c+4C d+0DdA f+4A
AaFbCeDbCaBfA a+0CcD b+2D d+0BfD
AaFbCeDbCeB a+4C d+4F f+2B
AaFbCeDbCfA a+2A c+2B
AaFbCeDdD a+4B f-18E
AaFbCeDdDaB a+2D b+4F c+4B d+4A e+2C f+0EeD
AaFbCeDdDaBaD c+2B d+2B e+2C
AaFbCeDdDaBaDeC a+4C b+4C c+4B d+4A
AaFbCeDdDaBcB a+2B b+4A c+2A e+4B
AaFbCeDdDaBdA a+4B c+4A d+2B
AaFbCeDeB a+6A c+2A d+6A e+4B
AaFbCeDeBcA a+4C b+4C c+2C d+0CbE e+2A f+2F
AaFbCfB b-2DaB c+2BCE
AaFbCfBcB a+2A c-2BcC d+0DfF
AaFbCfBcC a+0CfC b+2E d+2E e-2EaC f+0AbE
AaFbCfBcCbE a+2F b+0FcD c-2CdE d+0BdF f+0FbF
AaFbCfBcCdE a+2C c+2B e+2F
AaFbCfBcCdEcB a+2A b+2B d-2CeC f+0FdF
AaFbCfBcE a+4A b+0BfD d+2C e+0CdF f+2A
AaFbCfBcEdC b+0CfF c+2E f+2A
AaFbCfBcEdCcE a-2AfC b+0AfC c+0BdF e+4A f-2BdD
AaFbCfBcEfA a+2E b+0AdF c+4F e+0CfF f+0CeA
AaFbCfA a+2CBE c+0BfF d+4BF e-4EfC
AaFbCfAaC a+2B b+0EfD c-4BdB e-2AdD
AaFbCfAaCaB a+2C b+0DdD c-4CfF d-4FcC f-4EcE
AaFbCfAaCaBaC b+2B d-6DdF e-6EdD
AaFbCfAaCaBaCbB a+2C b+4B d+2A e+0AfD
AaFbCfAaB a+0EeB e+2D f+2F
AaFbCfAaBeD a+0FcE c-2DbC d-2BdA e+2F f-4BfB
AaFbCfAaBfF b+2D c-2DeB e-2FeD f-2CeB
AaFbCfAaBfFbD a+2A c-2CfF d+4A f-2CeC
AaFbCfAaE a+0DfE b+2B c+0BcF e-2AaF
AaFbCfAaEbB a+4D b+4C c-4DfC e+2C f+4A
AaFbCfAaEbBaD a+4F b+2C e-6BfA f+4E
AaFbCfAaEbBaDbC a+4D e-8DaB f+0BeF
AaFbCfAaEbBaDbCaD e-12BfD f+6C
AaFbCfAaEbBbC a+4A b+4D c+4A e+0CeA f+0EbF
AaFbCfAaEbBeC a+2A b-4AeE c+2A e+2D f-2CdA
AaFbCfAaEbBeCaA a-2EdE b+2A d-2BdD e+2B
AaFbCfAaEbBeCcA a+2A b+2F c+0EcD d+2F f+2A
AaFbCfAaEbBfA a+0AcD b+0DeA e-4AfC f+4D
AaFbCfAaEbBfAfD a+0BdF b+2F c+6E d-4DfE e+4E
AaFbCfAdB a+4B c-4FeD
AaFbCfAdF a+4C b-2DbC d+0EdA f+2D
AaFbCfAdFaC b-4FfA d+2D f+4F
AaFbCfAdFaCfF b+2C c+4A e-2CfD f+4E
AaFbCfAdFaCfFbC b+0AdF d+2C e+0DfD f+0AaA
AaFbCfAdFaCfFbCdC a+2A b+2F d+2E e+0AeF f+0EcE
AaFbCfAdFaCfFbCdCaA c+0FfF d+2A e+2A f+0DeC
AaFbCfAdFaCfFbCdCbF b+2B e-16DfC f+0AeF
AaFbCfAdFaCfFcA b+2D e+0CeE f+4E
AaFbCfAdFaCfFcAbD a+2C c+2A d+0BdA e+2D
AaFbCfAdFaCfFcAbDcA b+2B d-2DfD f+0CdE
AaFbCfAdFaCfFfE a+4B b+2D c+2D d+4C
AaFbCfAdFaCfFfEaB a+2B b+4C c+0BfE d+0CeF e-2BfF f-2BfE
AaFbCfAdFaCfFfEbD a+2E b+2D c+4A d+2E e+2D f+2D
AaFbCfAdFaCfFfEbDaE b-2AfE c+4A d+0BfA e+2C f-2CbF
AaFbCfAdFaCfFfEbDbD a+0BfC d+2F f+0BbA
AaFbCfAdFaCfFfEbDcA a+4C b+2A c+2B f+0BdD
AaFbCfAdFaCfFfEbDdE b-2AaD c+2A d+0DdA f-2CfD
AaFbCfAdFaCfFfEbDeD d+2B e+2C
AaFbCfAdFaCfFfEbDfD a+2A b+2B c+0BbA e+0CcA
AaFbCfAdFfD a+0CfD b+4F c-2FcA d+4A
AaFbCfAdFfDbF c+4A e-10AaD f+0AeF
AaFbCfAdFfDdA b+4D d-2CfA e-2BdE f-2AbE
AaFbCfF a+4BC c-2EfA d-4BdB e+4B
AaFbCfFaB a+4D c+0DbB e+6A f+2F
AaFbCfFaBaD a+4A b+4A c+6A e+2E
AaFbCfFaBeA b+6A c-2AcB e+6B
AaFbCfFaBeAeB a+6D c+4B d+4F f+6F
AaFbCfFaBfF a+4F b-6CaE c+2A d-6AaC e+0DcD f-6CbE
AaFbCfFaC d+2A e+2E f+4A
AaFbCfFaCdA b+2B c+0EfB d+0FcE e+0CeC
AaFbCfFaCdAbB a+0BfF b+2A c+0AfF f-2CaF
AaFbCfFaCeE d-2AeB f+2C
AaFbCfFaCeEfC a+4D b+2A c+0AfC e+0EfF f+0EdC
AaFbCfFaCeEfCaD a+6B b+0CeA d+4B f+0AbE
AaFbCfFaCeEfCbA b+2A c+0DeD d+0EeC f-2BbD
AaFbCfFaCfA a+6A c-2AeC f-4EeD
AaFbCfFeB a+4B c+4C d-2CfB e+0FfF f+0CbD
AaFbCfFeBaB b+2A c+4B e+4A f+0DcC
AaFbCfFeBaBcB d-8BfB e+2E f+4B
AaFbCfFeBcC a-2AfB b-2BfA d+4D f+0EeC
AaFbCfFeBcCdD a+2A c+6C d+4A e+4A f+2C
AaFbCfFeBcCdDaA b+4C c+2A d+4A f+4F
AaFbCfFeBcCdDaAbC a+2B d+2E e+2A f+4B
AaFbCfFeBcCdDcC b+6C c+4A d+0EeF f+2F
AaFcE a-4FcA b+0BdF c+2C d-6DeF e+2C f-6AaB
AaFcEcC b-14EaE c-16DcF e-16AaF f+2DC
AaFcEcCfD b+2C c-10CfC d+4F e-2AeC
AaFcEcCfDbC b+4A c-2AfD d+2D e+0AfE f-10EdF
AaFcEcCfDbCdD a+2A c+4B d+0BeB e+2B f+0AeC
AaFcEcCfDdF a+6E b-10AdE c+2C e+6A f-4AcE
AaFcEcCfC b+2C c-4EcD d+2D e-2EcF
AaFcEcCfCbC a+2B b+2B c-2AfA d+2A e+0DaC f+0BeD
AaFcEcCfCbCdA a+2C b+2C e+2A f+0BeE
AaFcEcCfCdD a+2E b+2A c+0BeC e+2A f-6AcE
AaFcEcCfCdDaE a-12FfD c-6AdA d+2C e+2A f-6FbB
AaFcEeC b+2ACE d-2BcD e+2CBE f+2FCD
AaFcEeCbA b-4CbF c-2AfD d+0CdD e+2E
AaFcEeCbAeE a+2D b+0FeD c+0DdD d-2BdD e+0FeE
AaFcEeCbAeEaD a+2A b-8CbF d-2BeD e+0FdD
AaFcEeCbAeEaDaA a-2BcC c+0EcF d+2D e+0CaE f-4AeF
AaFcEeCbC b+2B d+2E e+2B
AaFcEeCbCdE a-6BfE c-2DbA d+0DbA e-2DeD f+2A
AaFcEeCbCdEfA a+2D b-4AdD c+0AfA e+0EcC f-2AdB
AaFcEeCbE a-2BeF b-2BaC c+2A d+0AeE e+4C f+0AdB
AaFcEeCbEcA a+0BcD b-2AbF d+0BfC e+2B f-2BdE
AaFcEeCbEcAeB b+2B c+2D d-2BfB f+0CeC
AaFcEeCbEcAeBcD a+0CcE b+2C c-2EdE d+0FfE e+2A f-2DcD
AaFcEeCbEcAeBcDeA a-2FaF b-4CbE d+2A
AaFcEeCbEcAeBcDeAdA a+4E b-2AdF f+0CeF
AaFcEeCbEeC b-2CeD c+0DbE d+4A
AaFcEeCeC b-2EeF d+2E f+0CaB
AaFcEeCeCdE a+0DfC b+0FfC c+0AdF d+2F e-4FdF f+0DaD
AaFcEeCeB b+4A c+2E d+0EcC f+0AdC
AaFcEeCeBbA b+4A c+4A e+0CfC f+2D
AaFcEeCeBcE a+2A c+0CbC d-4BdD e+0DdE f-2AdA
AaFcEeCeBcEaA a-4BcE b+4C c+0EcF d+0DdF f-2EeB
AaFcEeCeE b-2FfC c+2E d-6DcF f+2B
AaFcEeCeEcE b+2B e+2F
AaFcEeCeEcEbB a+4A b+4A e+4A
AaFcEeCeEcEeF a+2E b+4A f-8AaD
AaFcEeCeEfB a+2E c-4AeE d+0AbA e+2E f-2DfF
AaFcEeCeEfBaE a+0AdC b+4A d+0BeD f-2DfF
AaFcEeCfF a+0DeB c+0FeC e+2F f+0FdC
AaFcEeCfC a+4A b+0CbA d+0BdE e+2C
AaFcEeCfCaA a+0DeC c+6A d-2DfE f+0EcE
AaFcEeCfCeC a-4BeB d+0DfF e-4BaF f+2B
AaFcEeCfD a+2D b+0AfF d+4E e-2EfE
AaFcEeCfDaD a+0BfE c+2B d-2FdD f+0EdC
AaFcEeCfDdE c+2B d+2A e+4A f-2AcF
AeC c+2EA d+0DdF e-8AbF f+0CcD
AeCcE d+2AD f-2BcA
AeCcEdA b-12BdF c-12EdB e-2CeF f+2DB
AeCcEdAfD a+4B b+0CcE c-4EfE e-2AaE
AeCcEdAfB a+2E b+2D c-4BcC d-2DeF e+0FcD
AeCcEdAfBaE a+2D c-2DeA d+0DeD f-4CcF
AeCcEdAfBaEaD b+2B d-8CcE e+0EcF f-6EdD
AeCcEdAfBbD b+0EfD c+0BbF d+4C e+0FfB f+0CbD
AeCcEdAfBbDdC a+6C b+2B c+0BeA e+4B f+0DeD
AeCcEdAfBbDdCbB a-2DbC c+0CeB e+0BcE f+4A
AeCcEdAfBbDdCeB a+0DfB b+2A c+4E d+2A f-2DaD
AeCcEdAfBbDdCeBbA c+2A d+0BeD e-4DfF f-4CfF
AeCcEdAfBbDdCeBcE b+4C d+2E e-4BdF f+2E
AeCcEdAfBbDdCeBdA b+2A c+0AdC e+0BbD f+2A
AeCcEdD b+2C e+0AaC f-4FeE
AeCcEdDbC a-6AdA c+2B e+4D f+2B
AeCcEdDbCcB a+4A b-6EbB d-10CeE e-2AeE f-4CfD
AeCcEdDbCcBaA a-6DfE b+0BcB c+4C d+0EcD e+0BaD
AeCcEdDbCeD b+0FfD e+0DdF f+6A
AeCcEdDbCeDfA b+6D e+4A
AeCcEdDbCeDfAeA a+4B b+2C f+4E
AeCcEdDbCfB a+0CfE b+0AaB c+4B d+2A
AeCcEdDbCfBdA a+2B b+2F c-2FeB
AeCcEdDbCfBdAaB a+2D c-2BfE d+0DfF e-2DfF f-2DfD
AeCcEdDbCfBdAbF a+0BcA b+0FbB c+2A d+0CfD
AeCcA a+2C b+2DF c-16AcD d+0EfE f+0FdF
AeCcAaC b+2B c+2E e+2BF f+0BfE
AeCcAaCbB a+0CeB b+0DfA c+2F e+2E f+0EaD
AeCcAaCbBcF a-2DaC c+2E e+0DaF
AeCcAaCbBcFcE a+2D b+0EbD c+0DaB d+0DdF e-6BeD f-6CfA
AeCcAaCbBcFcEaD a+0BbE b+0DfF c+2B d+0FfC e+2B f+2A
AeCcAaCbBcFcEaDcB b+2D c-2BfE d+2A f-2FfD
AeCcAaCbBcFcEaDcBbD a+0EfE b+0AbD d+2A e+0AfA f+0AdD
AeCcAaCbBcFcEaDcBdA a-6CdA b+2C c+0BaF e-2DbE f+2A
AeCcAaCbBcFcEaDcBdAbC a+0FfF b-10AeD d+2B f+0BbB
AeCcAaCbBcFcEaDcBdAbCdB a+2D c+0AdF e+2C
AeCcAaCbBcFcEaDcBdAfA b+0CfE d+0FdB e+2F f+0AdC
AeCcAaCbBcFcEaDcBdAfAeF b+2E d-2DcC
AeCcAaCbBcFcEaDeB a-6CeD b+2B c+0DcE f+2A
AeCcAaCbBcFcEaDeBbB a+0BfE c+2F e-2FeD
AeCcAaCbBcFcEaDeBfA a+0EfE b+2A c-2FeE d-2FeE f-2AbE
AeCcAaCbBcFcEaDeBfAbA a+0DfC d+4A e+4A f+4A
AeCcAaCbBcFcEaDfA a+0AdF c+2D e+2A f-4DfE
AeCcAaCbBcFcEaDfAcD b-2AbF d+2A e+2C f-4BaD
AeCcAaCbBcFcEaDfAcDdA a+2A b-2BdD c+0EdE d-4AdD
AeCcAaCbBcFcEaDfAcDeC a+0FeD b-2CfE c+2A d+2A
AeCcAaCbBcFcEaDfAeA a-4FdE b+2C c+2B f-4EdD
AeCcAaCbBcFcEaDfAeAbC a-6BeA b+0EdB c-6EcB d+4E e-2EcF
AeCcAaCbBcFcEaDfAeAbCdE a+4A c-2AaE d-6CfA e-4AfF f+0AdF
AeCcAaCbBcFcEaDfAeAcB a+0BaD b-2CeE c+2F d-4EeC e-4CfE
AeCcAaCbBcFcEaDfAeAcBcF a-2BfA c-6EdE d+2B e-6AeE f-2DdC
AeCcAaCbBeE b-2FeC c-4EfF d-2AbB e+2A
AeCcAaCbBeEeA b-4EeF c-2EdB f+4C
AeCcAaCcE b-2BeE c+2E e+0EbD f-8FaC
AeCcAaCcEcE a+0DeA c+2B e-2DcE f-2DeA
AeCcAaCcEcEcB a+2F d+0FdC e+0FaC f-2CfB
AeCcAaCeB b+4F c+2A e-4CcB
AeCcAaCeBbF a+2A b+4A c+2E d+0AeD f+0BfF
AeCcAaCeBcA b+0CbF d+2F
AeCcAaCeBcAdF a-4FdE b-4DfE c+2D d+0DaF e+0DcC
AeCcAaCeF b+0BfD c+4A e+0FeF
AeCcAaCeFcA a-2BbD b-2BbF e+4B
AeCcAaCeFcAeB a+2C b+6C c+0DbE e+0DeE
AeCcAbD a-4BbF b+2C c-2DeD d+2D f-2DaF
AeCcAbDbC a-4FbC b+2B c+0EcF e-4EfE f-4AcC
AeCcAbDbCbB b-4DeE c+2F d-8FbF f-10AeC
AeCcAbDbCbBcF c+4A d+4C e+0EdD f+0BbC
AeCcAbDdD a+0DeE c+2A d+0DcE e+2D
AeCcAbDdDcA a+2F d-2FaE e+2C f+0FbE
AeCcAbDdDcAaF a+0BbF b+0AeB c+0CfE d-4BaF e+2F
AeCcAbDdDcAaFeF a+2E c+0BfE d-2BbE f+0FeE
AeCcAbDdDcAeC a+2D d+0EfA e-14BaD f+0DfE
AeCcAbDdDeD a+0CcE c+2B d-2CfF e-8DeF f+0BbC
AeCcAbDdDeDcB b-6AdC d-4FdD e+2A
AeCcAbDdDeDcBeA a+0DdF b+0DfD d-2DfF f+2E
AeCcAbDdDeDcBeAfE a-2AeF c-2DeB d-4DaB e+2D f-2FfE
AeCcAbF a-4BcA b+4D c-4BbC d+2DF e+2BEC f+0FaD
AeCcAbFbD a-2DaB b+6E c-2EaC d+2E f-6EfC
AeCcAbFbDbE a+6B b-2CfE c+6A d+2F e+6A
AeCcAbFbDdE a-8FfB b+2D c-8CfC d-2DaB e-4DaA
AeCcAbFbDdEbD a+0BcC d+2B e+4A
AeCcAbFbDdEbDdB b-2AdF c+0CeE d+0FeE e+4A
AeCcAbFbDdEbDeA a-2BeC b+6A c+6E d+0EfF e+4C f+0EeD
AeCcAbFdD a+0BbE b-2BbA c+2B f-8AdE
AeCcAbFdDcB a+0AfE b+4D f+0FdF
AeCcAbFdF b-2DcF c+2B f-4CfB
AeCcAbFdFcB b+2D f-4AeF
AeCcAbFeB a-2CbF b-4CbB c+0CdA d-2FfF e-4DeC f+2A
AeCcAbFeBfA a-6CeB b-6CbC c-4AdC d+2F
AeCcAbFeBfAdF a+2C b-2AdD c-4FbB d-4FdA f+0EdC
AeCcAbFeBfAdFaC b+2C c-6FbB d-6DeC e-2EbB
AeCcAbFeBfAdFaCbC a+2B b-4BfC c+2A d+0BdA e+2F
AeCcAbFeE b+2D d-2BaC e-2EcA f+0DeC
AeCcAbFeEbD a-6BbD b-4CcE c-2CfE d-10BdD e-6BbF f+2D
AeCcAbFeEbDfD b+2D d-2BfF e-2DdC f+0CbC
AeCcAbFeC a+2B b+2C f-4EdA
AeCcAbFeCaB a+2A b-2FaE c-2AdF
AeCcAbFeCaBaA a-2CeE b+0CaD c+2F d-2CbF
AeCcAbFeCbC a+2A f+2D
AeCcAbFeCbCaA b+4F c+0FbD d+0DdA
AeCcAbFeCbCaAbF a+2B b+0AaC c+4B d+4C e+2A f+4C
AeA a+0DdF c+0EeC d+2DEF e-2DaB f+4EA
AeAdD a+2EB b-6BfA c-6BfD e-6DfF f+2DEC
AeAdDaE b-4BfF c+4BE e-8CbB f-12CeF
AeAdDaEcB c+4A d+4C f+4C
AeAdDaEcBcA a+4B b+0EaC c+2A e+4D
AeAdDaEcBcAcA a+2A b+2B c+2A d+2B e+2A
AeAdDaEcE b+4C d+0BaA e+6B f-4AdA
AeAdDaEcEbC d+4F e+4B f-2EeE
AeAdDaEcEbCdF a-12DfD f+6A
AeAdDaEcEbCdFfA c+6B
AeAdDaEcEbCeB c+4D d+2B f+2B
AeAdDaEcEbCeBcD a+4A b+4A c+2B d+4A e+2A f+0BbF
AeAdDaEcEbCeBcDbA a+4F d+4A f+2B
AeAdDaEcEbCeBdB a+2D b+4A c+0BdC e+2B f+2B
AeAdDaEcEbCeBfB b+2B c+2B d+0FfE e+0AdB f-2CbE
AeAdDaEcEeB a+4B c+6B
AeAdDaB b+2DFC c-4BcD d-2AdE e+0DeF
AeAdDaBbD a+2A b+0AaF c-4FfF e+0CdC f-2CaF
AeAdDaBbDaA c+2A d-2EdF e+0DfD
AeAdDaBbDaAcA a+4B d-4EdC f-6DdB
AeAdDaBbF a+2C c-2EfE d+0EcB e-2BfD f-4AeC
AeAdDaBbFaC a+2D b-2FeA c+2A d+0FbF f-4CdF
AeAdDaBbFaCaD a+4A b-8EdD d-10AdE f-4CeF
AeAdDaBbFaCcA a+2B b+2F e-2EdA f-2BbC
AeAdDaBbFaCcAaB c+2C d-2DbD f-2EcC
AeAdDaBbC a+4B b+0CeB c+0EfA d-2DcD e+0DeE
AeAdDaBbCaB a+6D b+0BaC c+0AfF e+0AeD
AeAdDaBbCaBaD c+4B d+6C e+6B f+0AdE
AeAdDaBbCaBaDcB a+4A b+0CaD c+4E e+2A f+4C
AeAdDaBbCaBaDcBaA b+4A c+2D d+0DfE e-2CfE f-2DfE
AeAdDaBbCaBaDcBaAcD a+2A d+2E f+0AdF
AeAdDaBbCaBaDcBaAcDaA a-2CfD b+0AfF c+0EcD d+0DfA e+2B f+0BfE
AeAdDaBbCaBaDcBfC a+6B b+4B c+0EeF d+0EeF e+6B
AeAdDaBbCaBaDdC a+8E b+2D c+2B d+6F f+4B
AeAdDaBbCaBaDdCfB b+4E c+2D d+4E
AeAdDaBbCaBaDeB b+4B c+2C d+4D e+6C f+6B
AeAdDaBbCaBaDeBdD a+4A b+2A c+4A d+4C e+4B f+2A
AeAdDaBbCaBaDeBfB b+4B d+4D e+6C
AeAdDfD b+2FCE c-4FdD
AeAdDfDbF a+4B b+4A c+2A
AeAdDfDbC a+0EcA b+0EbF d-2DbC e+2D f+0AcB
AeAdDfDbCeD b+4A c+4A d+2A
AeAdDfDbE a+0FfA c+2C d+2B e+0DcB f+0EcB
AeAdDfDbEcC a+0FdE b+2B d-4AeF
AeAdDfDbEdB a-8CdD b+0DeE c+2B e-6CbA f-6CbA
AeAdDfE a-4AdC b+4CFA c-2EeF
AeAdDfEbC a+4B c+2A
AeAdDfEbCcA c+2A e+0DfF f+0AcE
AeAdDfEbF b+0DeE c+2C d+6B
AeAdDfEbFcC b+4B c+0AeA d+0BeF e+4C f+2B
AeAdDfEbA a+4A b+6D c+2D d+2C e+2D
AeAdDfEbAaA a+2B c+2A d+4A f+2A
AeAdDfEbAbD a+2E b+2B e+4A f+6D
AeAdDfEbAbDaE b+4A c+4C d+2C f+2B
AeAdDfEbAbDbB a+2C e+2A f+2A
AeAdDfEbAbDbBeA b-2BeC c+4D d+0EeA e+0CfF
AeAdDfEbAbDbBfA b+4A c+4C d+4C e+0BfB f+0AeC
AeAdDfEbAbDeA b+2F c+0CfE d+0AdD e+4B
AeAdDfEbAbDfD a+8C c+6C d+4D e+8C
AeAdDfEbAdC b+2A c+0FbE e+2E f-2DeB
AeAdDfEbAdCeE a+2B b+2A c+2B d+0BeD e+2A f+2A
AeAdDfEbAeD a+2A b+0CdC d+2A e+2B
AeAdDfC b+4FCE c+0FfB
AeAdDfCbF b+2C c+4A d+2A e+4B
AeAdDfCbFbC a+2C b+2B c+0CeC d+0FeE f+0DfD
AeAdDfCbFbCbB c+0AbE e-2EdF f+4B
AeAdDfCbFcA a+0BbE b+6B d-4AdF f+0DfE
AeAdDfCbC a-2DdF b+6A c+0FeE d+4E f+4B
AeAdDfCbCdE b+2C c+6D e+2A f+2A
AeAdDfCbCdEbC a+4A b+2A c+2A d-8FeF e+2B f+0EeC
AeAdDfCbCdEfA a+2B c-2BfF d-2BcF e-2DfD
AeAdDfCbCfB b+2B c+4C d+0BbE
AeAdDfCbE a+2A b+0FdE c-2FeD d+4B e+0FaE f+0CcD
AeAdDfCbEaA c+0FeB d+2D f+2A
AeAdDfCbEaAdD a+2B b+0AfD d+0BfA e+0FcC f+2B
AeAdDfCbEaAdDaB a+4E b+2D c-2DfE d-2CdF e-2BbB
AeAdDfCbEaAfA a+4D c+2F d+2C
AeAdDfCbEdB c+6D e+0CbF
AeAdE b+0EeF c+0EaC d+0EdF e-4DaB f+2F
AeAdEfF c+2CB d+2B e-2AdF f-6CaA
AeAdEfFcC a+0AcA b-4DeB c+2E d+0FaB e-2CdE f-8DbE
AeAdEfFcCcE a+2A c-2BbB d-2DdB e-2FaC
AeAdEfFcCcEaA b+2D d-6BdF e+0CdB
AeAdEfFcCcEaAbD a+2A b+0CeC d+4C f+4C
AeAdEfFcCcEaAbDaA b-2CfD d+2C f-4EcF
AeAdEfFcCcEaAbDdC a+4B b+4B c+4B e+4C
AeAdEfFcCcEaAbDfC a+4E b+2A c+0DfD d+2F e+0CeF
AeAdEfFcB a-4FeF c+4A e+0EaB
AeAdEfFcBcA a-4AbF d+6D
AeAdEfFcBcAdD a+6E b+0FcB e-2DcF
AeAdEfFcBcAdDaE b+6A c-4CdE d+6D f-6CdB
AeAdEfFcBcAdDaEbA b+8A c+6A e+4C f-2BdE
AeAdEfFcBcAdDaEdD b+6A d+4A f+2D
AeAdEfFdB a-8FaD c+2A e-4CaA
AeAdEfFdBcA a-8AbF d+2D
AeAdEfFdBcAdD a+2C b-4FcB e-6DcF
AeAdEfFdBcAdDaC a-4BdE b+0BfE d+4B f-2AbA
AeAdF b+2D c+2C d-2CbC e+4C f-6DfD
AeAdFbD b+0DdF c-2EfB d+4E e-4CeF f+0EeC
AeAdFbDdE d+2A e+4A f+2A
AeAdFbDdEdA e+2B
AeAdFbDdEeA a+2C b+6A d-4FdE f-6AeB
AeAdFbDdEeAaC a+2D c+0AaF d-2CdF e-2CfE f-2CdB
AeAdFbDdEeAbA a+6D b+0BeE c+2A d+0EbC f+2D
AeAdFbDdEfA b+2A c-6EcB e-2DeE f-4AcE
AeAdFcC a+0FeE b+2C d+0AdA e-4CcB f+0FcB
AeAdFcCbC a-2AaD c-2DeC e+0FeE f+2F
AeAdFcCbCfF b+2B d-2FbD e+0CcF f-6EeE
AeAdFcCbCfFbB a-2CaA b+4A d+0EeE e-4FcE f-2CdD
AeAdFeC b-2FcE d+4AC e+2ABE f-4DfA
AeAdFeCdA a+2C b+4B c+2F d+2C e+2F f+0FeA
AeAdFeCdAaC a+0DcB b+2C c+2C f+0DeE
AeAdFeCdAbB a+0CaE b+0FfE c+0EeE d+4A e+0FbB
AeAdFeCdAbBdA c+4B d+4B e-2DeC
AeAdFeCdAcF a+0EeF b+2A c+0BbC
AeAdFeCdAdC a-2BeE c+2D d+0CfB e+0EeE f+2F
AeAdFeCdAdCcD a-6FbE b+2B d+0AbD f-2FeE
AeAdFeCdAdCcDbB a-10DdC d+2B f+0BeE
AeAdFeCdAdCcDbBdB a+2E b+2A c+2A e+2C
AeAdFeCdAdCfF a+4D b+4B d+4A e+2A f+2A
AeAdFeCdAeF a+0FfE b+2F d+0AfE e+0FaB f+0FdE
AeAdFeCdAeFbF b+2E d-4FeC f+2A
AeAdFeCdC b+2B c+2E e+4C f+4A
AeAdFeCdCbB a+2A b-4FbF c-2BdF d+0EeC e+2A f+0BeF
AeAdFeCdCbBeA b+2A c+2D d+2D f+0EdC
AeAdFeCdCcE a+4B b+0EeE c+2B e+0CdD f-4BaC
AeAdFeCdCeC a+0BfD c-8BaF d-2BfE e+0CeC f+4A
AeAdFeCdCeCfA a+4A b+4D c+2B d+2D e+2F f+2F
AeAdFeCdCeCfAaA b+2C c+2B f+6C
AeAdFeCdCfA a+0BbF b+4C c+2B d+2B
AeAdFeCdCfAbC a+4C c+2E e+2E f+2E
AeAdFeCdCfAbCfE a+2A c-4DfC d+2E f+0BfC
AeAdFeCeA a+4D b+4B c-4EfE e+0DdF
AeAdFeCeAaD a+4C b+2E c-2BbE e+0EcD
AeAdFeCeB a+4A b+4A c-2CeD d-2BfB
AeAdFeCeBaA b+6C d-2DdC
AeAdFeCeBaAbC a+6A b+4A c-2AcE d-2FdE e+2D
AeAdFeCeBaAbCbA a+4B d+6B f-4BaA
AeAdFeCeBaAbCeD a-2DeD b+0DfB c+0CfE e+2D f+0CbE
AeAdFeCeBbA a+4B b+2D c+4C d+2A e+4D f+4D
AeAdFeCeBbAfD a+2A b+2A e+2E f+4E
AeAdFeCeE b+2C c+2B d+0BeD
AeAdFeCeEbC a+4E c+2A d-2BaE e+0EdC f+2A
AeAdFeCeEbCaE a+0BfC b+0BfB d+4A f+0BdA
AeAdFeCeEbCcA a+4D c+2A e+2D f+0DdE
AeAdFeCeEbCfA a+2A b+2A c+2A d-4DcF
AeAdFeCeEbCfAaA b+2C c+2C d+0EfD
AeAdFeCeEcB a+2A b+2A c+2C d+0AdE e+0FbA f+2B
AeAdFeCeEcBaA b+2E c+0AaD f+2A
AeAdFeCeEcBbA a+4F c+0CfF f+2A
AeAdFeCeEcBcC a+2D b+2A c+2D f+4B
AeAdFeCeEcBcCbA a+0FaF c+0DeC e+0AcC f+2B
AeAdFeCeEcBfB a+2D b+0DcE c+0FeB f-2DdC
AeAfE a-4FcE b+4C c-10EaD d+0AeD e-2EeC
AeAfEbC a+2DEF b+2FA c+4DAF d+0AdC
AeAfEbCaD a+4D b+2B c-2FeB d-4DdB
AeAfEbCaDaD c+6A e+4A f+0BeE
AeAfEbCaDbB a+2D d-2EaE e-2FbE f+0FeD
AeAfEbCaE a+2F d+2F e+2D
AeAfEbCaEaF a-2BfA b+0CfD d+4A e-2FfF f+0FdC
AeAfEbCaEdF a+0DaC b+0BeB c+0BbA e+2C f+0DdE
AeAfEbCaEdFeC a+0BfA b-4BeE d-2BcF e+2B f-2AdF
AeAfEbCaEeD a+2A b+0CdF c+0CdD d-4DfD e-2EdE
AeAfEbCaF a+0CfB b+2A c+4C d+4A e+0CfD f+2C
AeAfEbCaFbA a+2F b+2A e+0DdF f+0FbC
AeAfEbCaFbAaF a+0BaB b+4B c+2B
AeAfEbCaFbAbA a+4B b-2CeF c+0BcD f+2C
AeAfEbCaFcC b-2DbF d-2AdA f+4A
AeAfEbCaFcCfA a-8BeD c+4C d+0FeE e-6BcE
AeAfEbCaFdA a+2A b+4B c+0FfE d+4D f-2BbC
AeAfEbCaFdAdD a+2A b+4A c+0BfF e+2D
AeAfEbCaFfC b+0EcF c-8DfB d-2BdF e+2B
AeAfEbCaFfCeB a-2DdF b+2C c+0CdE d+0CaE e-4CdE
AeAfEbCaFfCeBbC a+4D d-2CfE e-2FbA f-6AdC
AeAfEbCbF a+2F c-6EfA
AeAfEbCbFaF b+2D c+2F f+2D
AeAfEbCbFaFbD b+0CeC d-2DeD f+2B
AeAfEbCbFaFfD c+2C d+0BfB f+2C
AeAfEbCbFaFfDcC a+2A b+2B c+0AfD e+2B f+0BfE
AeAfEbCbFaFfDcCaA a+0DeE c+0DfB d+2D e-2CcE f+0DdE
AeAfEbCbFaFfDcCaAdD a-2DeF b+2D c+0AdF f-2AeB
AeAfEbCbFaFfDcCbB b-4CeD c+2A d-2FbE f+0FfF
AeAfEbCbFaFfDcCeB b+2C c+2A e+2A f+0BfD
AeAfEbCbFaFfDcCeBeA a-2BdE b-4BfC c+0AbC d+2A e+0BfE
AeAfEbCbA a+0FfF b+4D c-2AfF e+0CbF f+2F
AeAfEbCbAbD b+4A c+6A e+4A f+2B
AeAfEbCbAbDeA a+6C b+0DeB c+6C f+0CeB
AeAfEbCbAfF a+2C c-2EeF d-2EfF e+2D
AeAfEbCbAfFaC a+2E c+2A f+2B
AeAfEbCbAfFaCaE a+2E b+2A c+4A e+2D
AeAfEbCbAfFaCaEbA a+2B c-2DbF d+0BeE e+0EeC
AeAfEbCbAfFaCaEeD a-2DdC b+4A d+0AfA e+0DcB f+0AcF
AeAfEbCbAfFaCfB a+2A c+0CbD
AeAfEbCcD a+4F b+4B c+4E d+4B
AeAfEbCcDaF b+6A d+2A e+0CfA f+4A
AeAfEbCcDcE a+4B b+4D c+0AaD f+4D
AeAfEbCcDdB a+4A b+4A c+4E e+4A f+4C
AeAfEbCcA a+0BfD b+2A c+4D e+2C f+0BeD
AeAfEbCcAbA a+0EaD b+2A c+0FdA d+2F e+0FdD
AeAfEbCcAcD a+6D b+4C d+4D e+2A
AeAfEbCcAcDaD a+6A b+4B c+2C d+2C e+2C f+2C
AeAfEbCcAcDaDaA a+6A b+4B d+4A f+4A
AeAfEbCcAcDaDbB a+4A b+4A d+2A f+0BcD
AeAfEbCcAeC a-2DfC b+2B e-4EbE
AeAfEbCcAeCbB a+4B b+2A f+4B
AeAfEbCcF a+2F c+6A d+6D
AeAfEbCcFcA a+2A b+4A c+6A d+4A e+0AeC
AeAfEbCcFcAbA a+4A b+2B d-4DfA f-4DdF
AeAfEbCcFcAcA b+8E c+0AeD d+6A f+6E
AeAfEbCcFcAdA a+4A c-2DfF d-2DcA e+4C f-4DcA
AeAfEbCcFcAdAeC b+4C c+2D d+6B e+6B f+0BbF
AeAfA d-2FaB e+4B f-8BeE
AeAfAeB a+4B b-2FeF c+2EDB d+0FfF e+2FAC f+4B
AeAfAeBaB b+4F c+4B d+0EdA f+0AaB
AeAfAeBaBbF c+6A e-2CfC
AeAfAeBaBcB a-2AaE c+4A d+2A e+4A f+0DcA
AeAfAeBcE b-2DcE c-2BfA d+2D e+0CeB f+2E
AeAfAeBcEdD a+4B b-4EdE c-6BdE d+0EeF e-6DdC
AeAfAeBcEfE a+2C c-2EfD e+0DfD f+0CeF
AeAfAeBcEfEaC c-2BfB e+0DaB f+2C
AeAfAeBcD a+0AbF b+0CdA c+2F e+4B f-2AbE
AeAfAeBcDcF a+0DeF b+2C c-2EcB d+2E e+4A f-2EfF
AeAfAeBcDcFbC a+4F d+4C e+2A
AeAfAeBcDcFbCdC a+6B b+4A c+6B d+0EeF e+4B
AeAfAeBcDcFbCeA a+4B d+4A f+0DfD
AeAfAeBcDcFdE a+2C c+2B e+0BaA f+2A
AeAfAeBcDcFdEaC b+2A d+0AfF e-4BaF f+0AaF
AeAfAeBcDcFdEcB a+0EaA d+0FfC f+2A
AeAfAeBcDcFdEfA a+2A b+2A c+2A d-2FfF e+0EeB f+0EeD
AeAfAeBcDcFeA b+4A d+4A e+0DdA
AeAfAeBcDeB a+6A b+6A c+0FdD
AeAfAeBcB a+2F b+2D f+2D
AeAfAeBcBaF c+0CfB d+4D e+2C
AeAfAeBcBbD a+2A b+0EeB c+2E e+2C f+0BcF
AeAfAeBcBbDaA b+2A d-8EaD f+2B
AeAfAeBcBbDcE a+0FeC b+0FaF c-4FfA e+2E
AeAfAeBcBfD a+2A b-2EdE c+0FbB d-2EcE f+0AeC
AeAfAeBcBfDaA a-2DeD b+2F c+0DeE d+0DdF e-4DeE
AeAfAeBcBfDaAbF c+4A d-2BfD e+4C
AeAfAeBeF a+2C d-2EfA e+0EfB f+2E
AeAfAeBeFaC b+4A c+2A d+0EcF
AeAfAeBeFfE d+2D e-2DfB
AeAfAeBeA a+2C c+4C d+2D
AeAfAeBeAaC a+2F b-6EbC c+2A e+0DfA f-2AdC
AeAfAeBeAcC a+6A b+0BdD c+0AdF e+0AeC f-2AcE
AeAfAeBeAdD a+2E b-4FeE d+0FfA e-2DcF f-2EfD
AeAfAeBeC a+2D b+0FeE c-2FeA e+0DdD f+4E
AeAfAeBeCaD a+0CeE b+2F c+0BbE d-2CeE e+2C
AeAfAeBeCaDeC a+0DfD c+2C d+2D f-2CcC
AeAfAeBeCfE a+4B c-4DfA d-4DfE f+2A
AeAfAeBfB a+0CdB c+4A e-2BfF f-4CfE
AeB a+4ABC c-6BcB d+0EfA e+2BC f-2EeF
AeBaA a-10DcF b+4F c+2B d-14AdF f-8FfC
AeBaAbF a-4EaC c-6BbE d+4BEF e+4FEA
AeBaAbFdB c+4B d+2B e+4B f+0FcC
AeBaAbFdBcB a+2A b+2A d+2C e+6B
AeBaAbFdBeB a+6B b+0CfF d+0AdA f+2E
AeBaAbFdE a+4C b-2AfC c+2B e-2EfE f-4AcE
AeBaAbFdEaC a+2B b+4B e+0CfE
AeBaAbFdEaCaB a-8FcA c+2B d+2A e+4A f-4AdE
AeBaAbFdEaCaBcB a+2C b+0AeE c-2DeA e+0DfC
AeBaAbFdEaCbB a+4A c+0AdC
AeBaAbFdEcB a+2B d+0EdF e-2BeC f-6EeF
AeBaAbFdEcBaB a-4AcD b+2E c+2A e+0DfB f+0CeF
AeBaAbFdF b+4B c+2B e+0BfD f+2A
AeBaAbFdFbB b+2A c+4C d+2A e+2C
AeBaAbFdFbBcC a+0BfB b+6F d+4A e+2A f+2C
AeBaAbFdFcB b-2CfF c+0CeD d+0CeF f+2A
AeBaAbFdFcBfA a+0DfE b+2C c+2E d+0FfA e+0FfD f+0EcA
AeBaAbFdFfA b+0BeB c+2A e+0AaE
AeBaAbFeF a+0CfF c+4B f-12AcB
AeBaAbFeE b+4A d+6A e+0CaB f-2DaB
AeBaAbFeEbA b+6A c-2BbF d-4BcF e+0AeE f+4B
AeBaAbFeA a+6A b+4B d+4B e-6CcF f-4FfB
AeBaAbFeAbB a+4C b+4A d+4B
AeBaAbFeAbBdB a+4A b+4A e-16CbA f+2F
AeBaAbFeAdB a+4A b-4DdF c-4DeF e-2DcF f-4DeE
AeBaAbFeAdBaA c+6A d+6A f+4C
AeBaAcB a-2CaD b-6CeA d+2AE f+0CbC
AeBaAcBdA a+2C d-8DfB e+0AbE f-10FbB
AeBaAcBdAaC a+0AfB c+4E d+0FbE e+2E f-6BcD
AeBaAcBdAaCcE e+0CaD f+4C
AeBaAcBdAaCeE c+0CfF d-2BeF f+2D
AeBaAcBdE a-10AdB b-12AfE c-10EfD f+2E
AeBaAcBdEfE a+4C c-10EfC d-8BcB e-6BcC
AeBaAcBdEfEaC a+4D c+0FfF f-2BaA
AeBaAcBdEfEaCaD a+4A e+4C
AeBaB b+0DeA c+0DeA d+2B f+4D
AeBaBdB a+2D c-4DcB d-14CbC e-2EfF f-6FdC
AeBaBdBaD a-2EfA b+0EdA c-2AfA e+0DbB f+2A
AeBaBdBaDfA a+4C b+4C d+2A e-6BbF
AeBaBdBaDfAaC a+2D b-4CdE c-2FdE e+2E f+4E
AeBaBdBaDfAaCaD a-4EfC c+2A e-2BfC
AeBaBdBaDfAaCeE b+2A c-6DfF e-6DcB f-6DcF
AeBaBdBaDfAaCeEbA b+2B d+0BdE e+2B
AeBaBdBaDfAaCfE b+2A d+0EfE e+4F f-6CeE
AeBaBdBaDfAaCfEbA a+2A b-2CdE c-2CaF e-2FeD
AeBaBdBaDfAaCfEeF a+6B c+2B d+2A e+2B f+0BdE
AeBaBdBaDfAaCfEeFcB a+2A d+0DeF e-4AaB f+0AfD
AeBaBdBaDfAaCfEeFdA a+0EbB b+2B c+2B
AeBaBdBaDfAbC a+0BfD b+4A d+4C e-2BbC f-4BcE
AeBaBdBaDfAbCbA c+2C d+0DdE e+6A f-4EdF
AeBaBdBaDfAbCdC c+4B d+4B f+4B
AeBaBdBaDfAbCdCdB a+4A c+4B e+2E f+0EcF
AeBaBdBaDfAdA b-2CeB c+0BbF e+2D f+0EbF
AeBaBdBaDfAdAeD a+4A d-2BcF e+0CeD f+2B
AeBaBfD b+0FdB c-2DdA d+4CF f-8CeD
AeBaBfDdC a-2CfE b+4D c+2B d+0EcB e+6C
AeBaBfDdCbD a+2E b+0FdB c+2A f+4A
AeBaBfDdF b+6D d+4E f+4D
AeBaBfDdFbD a+4C b+4C d+8B e+4B
AeBaBfDdFbDaC a+2A b+4A d+4B e+4B
AeBaBfDdFbDbC b+2B c+2A d+4B e+4A
AeBaBfDdFbDeB b+4B d+2A f+4C
AeBaBfDdFbDeBfC a+4D b+4B c+2A d+2A e+4D
AeBaBfDdFdE a+6F b+2B c+4D d+4E e+6D
AeBaBfDdFdEbB a+0EdD b+0BcF c+0BbD f+2C
AeBaBfDdFdEdE b+4B d+4D e+4D f+4A
AeBaBfDdFdEdEbB a+0AfB c+6A d+4A e+2A f+6B
AeBaBfDdFfD a+4E b+2A d+4E
AeBaBfDdFfDaE b+4B c+4A d+6A
AeBaBfDdFfDaEcA a+4A b+2A c+4F e+0CeF f-2EaB
AeBaBfDdFfDaEdA a+4A b+2B c+6F d-6AdC e+8D f+4A
AeBaBfDdFfDaEdAcF c+8A d+6B e+6A f+2B
AeBaBfDdFfDaEdAfA b+6A d-16BeA e+0DbC f+4A
AeBaBfDdFfDaEdAfAfA b+4A d-12BeD
AeBaBfDdFfDdE b+4B e-16D f-14DeB
AeBaBfDdFfDdEbB b+4F d+6B e+2A f+4C
AeBaC a+6A b+0DbC c-8AdF d-6CbD f-2CdF
AeBaCaA a-16FeB b-12FeE c+6A e-12FbC f+2B
AeBaCaAcA a-6FcF d-14FcA e-16FcA f+6E
AeBaCaAcAfE a+4A b+4E d+0FaF e+0DeC f+8D
AeBaCaAcAfEaA a+4B b+2D d+6E e+4C f-2BeF
AeBaCaAcAfEaAbD b+2C d+0CdE f+0DfC
AeBaCaAcAfEaAbDbC a-4BbB b+0FfD c+2C e+4C f+2B
AeBaCaAcAfEaAdE b+0CcE c+6A e+2D
AeBaCaAcAfEaAeC a+4D b+6B c+2C e+2E f+0EdC
AeBaCaAcAfEbE a+4D c+2E d+0DfE e+4F f+0EbF
AeBaCaAcAfEbEaD b+4A c+2B d+2B e+4D f+0EfD
AeBaCaAcAfEbEaDbA a-2EbD b+6F d+2E f+4B
AeBaCaAcAfEbEaDbAbF a+8B b+4C c+4E d+2C f+2D
AeBaCaAcAfEbEaDbAdE a+4E b-2AdC c+0AeD e+4F f-2FeD
AeBaCaAcAfEbEaDbAdEaE a+2E c+2E d+4B e+4A
AeBaCaAcAfEbEaDbAdEeF b+4A c+4C d+4B f+4C
AeBaCaAcAfEbEaDbAfB a+4C c+0CeD d+2C
AeBaCaAcAfEbEeF a+2C b+4E c+0EdD d+4E
AeBaCaAcAfEbEeFaC a-2AfC b+2A f-2EeB
AeBaCaAcAfEfD a+8C b+8A c+8E e+8F f+4D
AeBaCaAcAfEfDbA a+6D b+6C d+10A e+4C
AeBaCaAcAfEfDcE a+8B c+10A e+10B
AeBaCaAcAfEfDfD a+4C b+2B c+4B d+2B e+4A
AeBaCaAfB b+2D c+2E d+2B
AeBaCaAfBbD a+2A b+0EfE d+0EaF e-2AaF
AeBaCaAfBcE c+2A d+2A e+2C f+0AcD
AeBaCaAfBcEcA b+0DfB c+0AdF e+2A f+2C
AeBaCaAfBcEdA b+0DdF c+2A e+2A
AeBaCaAfBcEeC b+2A c+2A e+0BbD f+0DcC
AeBaCaAfBcEeCbA a+4B c+2C f+4A
AeBaCaAfBdB a+2A b+0BfE c+4F d+0CfC f+2D
AeBaCaAfBdBaA a-4DeB b+0EeA e+2F f+0BcD
AeBaCaAfBdBaAeF b+0DcF c+4B
AeBaCaAfBdBaAeFcB b+4C d+0DeE
AeBaCaAfBdBcF b-2DaB c+4E e+0AfF f+0BcA
AeBaCaAfBdBfD a-4DcD b-4AdD c+2B d-6AeF e-6AdD f-4DeB
AeBaCaAfBdBfDcB b+2A c-4DeE e+0EdA f-2EeD
AeBaCaAfBdBfDcBbA a+0DbF b-2AcF d+2A f+2B
AeBeB b+2BF c-4CeE e-10DeE f+0DdA
AeBeBbB a+2DAC b+0FfD c-4BbD d+0FdF e+0CeE
AeBeBbBaD a-12FdB b+2A e-6FfE f-8FaA
AeBeBbBaA a-2FeE c+2C d+0BaD e-2BcD f-2FdC
AeBeBbBaAcC a-2AbD b-2BfA c-2AfB e-4DdB f+2D
AeBeBbBaC a-4CaE b-8DdF c+4B d+2D f-8BeF
AeBeBbBaCcB c+0AcF d+0FfB e-4EcC f+4B
AeBeBbBaCcBfB b+0DcE c+4D d+0EfE f+4D
AeBeBbBaCcBfBfD a+4D b-2BfE e-2AeD f-2DaF
AeBeBbBaCdD c+2B e-12BeC f+0EaB
AeBeBbBaCdDcB b+4A e-2CfE f-4BdD
AeBeBbBaCdDcBbA b+0EdC c+4E d-4CbF f+2A
AeBeBbF b+4AEF c+0EaC e-8EdF
AeBeBbFbA c+4A d-2DeA
AeBeBbFbE a+0FfB b+0BfF c+4E e-6CeB f+0FdB
AeBeBbFbEcE b+4A c+0FeD e+4B
AeBeBbFbF a+4A c+2A d+2C e+0EdF
AeBeBbFbFcA a+2A b-4FeE c+0AcD e-2EfC f-2FeA
AeBeBbFbFcAaA b-2BaC d+4D f+0DaB
AeBeBbFbFdC a+0EfC b+2B c-2BaE f+2C
AeBeBbFbFdCfC b-2BaF c-14CdA d+4D e+0DfB
AeBeC a+2D b-20DcA c-6AfC e-14CeE f-8FfF
AeBeCaD a+0EbF c-18AcE f+2D
AeBeCaDfD b-2EdF c+2B e+0EcE f+2B
AeBeCaDfDcB a+0DaB b+0FbF c+2F e-2FdE
AeBeCaDfDcBcF a+2C b-2BbC c+0EdF e+2E f+0BaE
AeBeCaDfDcBcFaC b+2E d-8BeF
AeBeCaDfDfB a+4D b+2A c+0FcA d+0CcD e+4E
AeBeCaDfDfBaD c+4B d-10AeF e-4AdF f+2A
AeBeCaDfDfBaDcB b+2A c+0AeC d+4B e-2BfE f+6D
AeBeCaDfDfBaDcBbA b+2F d-2AfA e+0BcA
AeBeCaDfDfBaDcBdB a+4B c+0EeD e+0AeC f+0EeB
AeBeCaDfDfBaDcBdBaB a+4A b+4D c+4C d+4C e+4A
AeBeCaDfDfBaDcBfD c+2B d+0CaD e+2B f+6A
AeBeCaDfDfBaDcBfDcB e+2C f+4B
AeBeCaDfDfBaDcBfDeB a+2F c-4EeC d+0EbF f+2F
AeBeCaDfDfBaDfA c+0BeE d+2B
AeBeCaDfDfBaDfAdB a+0FbD c+2A e-2EbB f+0AcC
AeBeCaDfDfBbA a-2FcF b+4A c-4EeE d-4FbF e+2A f+0FfD
AeBeCaDfDfBbAbA b+2B c+4D d-2EfA e+2B
AeBeCaDfDfBbAbAbB a+4B b-4CaE c+4B d-2DbA e+0AeB f+2B
AeBeCaDfDfBbAbAeB a+2C b+0EaE c+0CbA d+0AeC f+0CdE
AeBeCaDfDfBbAeA a-2FbD c+4E d+0AfB e-4DfE
AeBeCaDfDfBeE b+4C c-2BfC d+0EeC e+0DeA
D b+2BAE c-12AaE d-6EdE e-6EcD
DbB a-2BdF b+0EeC c+2A d-12CdD e-6DaF f-6EfD
DbBcA a+2BA b+0EdD d+2DEA e-2CeF
DbBcAaB b-2DeC c+4DFE d+0AaA e-4BfC
DbBcAaBcD a+6B b+2D e+2D f+0CdE
DbBcAaBcDbD c+2A e+4A f+2A
DbBcAaBcF a+2A b+6D e-2BeE f-2CeE
DbBcAaBcFaA a+2C b+0DeE c+0CeD d-2EfF e-2EeE
DbBcAaBcFaAaC b+4A d+0EeB e+0CcF f+0FaC
DbBcAaBcFbD a+6A d+0BeD e+4A
DbBcAaBcE a+2D c-4FdF d+4A e+0FeE f+0CeF
DbBcAaBcEaD a+0EeA b+2C c+2E e+0CcB f-2CeD
DbBcAaBcEaDbC d-2AeF e+2B f+0AfD
DbBcAaBcEaDbCeB a+2E b-6DcC c+0CeF d-6DbF f-4EfC
DbBcAaBcEaDcE a+2A c+2A e+2A
DbBcAaA a+2DAC b-18FdA c+0DeD d+2BDC e-2DcC
DbBcAaAaD b+4A c+0AeF f+0FfE
DbBcAaAaDbA b+4D d+4B e+4B
DbBcAaAaA a+2A b+0CcB c+0CcB d+0CeF f+2E
DbBcAaAaAaA c+2E f+0CcE
DbBcAaAaAaAcE b+2E c+0EdD d+4A e+4A f+2A
DbBcAaAaAfE a+2D b+0FbD c+0FbE d+0DeD e+0BaA f-2DdB
DbBcAaAaC a-2CeB b+2A c+4A d+0EdA f+0CbE
DbBcAaAaCbA a+0DeA c+0BdD e+2B f-4EdD
DbBcAaAaCcA a+2A b+4E d+0EfC f+0BbE
DbBcAaAaCcAaA c+2D f-16AcB
DbBcAaAaCcAbE a+4A d+0EeD e+2C
DbBcAaAdB a+2B d+0FeD e-2DaC
DbBcAaAdD a+2E b-2BfA c+0EeF d+0DeE e+0EcE
DbBcAaAdDaE a+0FeE b+0AcD c+0AdF e+4A f+0AbC
DbBcAaAdC a+2A c+2E d-2CaB e-4CdA f+0CaB
DbBcAaAdCaA a+4A c-2CeC e+2B f+0FbE
DbBcAaAdCcE a-2CaF b+2D c-2DfB d-8AdB f+0AdB
DbBcAdD a-2AeF b+2EF c-2FaE d-2FfC f-4DfE
DbBcAdDbE b+2A c-2AbE d-4CeF f-4AfB
DbBcAdDbF a+2E b+2B c-2FeA e+0EfB
DbBcAdDbFbB a+2C e+2E f+0AaE
DbBcAdDbFbBaC b+2E e-2EeF f+0AbE
DbBcAdDbFbBeE a+2B b+0CeD c-2AbF d+0AdB f+0BdF
DbBcAdE a-4EdC c+4BFE d-2BaF e-2DfF
DbBcAdEcB a+4C c+2A d+2A e+4B f+0EeD
DbBcAdEcF a+4B b+4A c+6A d+2A e-2CcE f+2D
DbBcAdEcFaB a+4A b+4A c+0AcB e+4D f+2A
DbBcAdEcE a+4B b+4C c+4A e+2B f+4C
DbBcAdEcEbC a+6B c+4B d+0DeF e+6B
DbBcAdEcEbCcB a+0DeD c+6A e+2C
DbBcAdA b+0EfD c+2DBE f+0EdD
DbBcAdAcD a+2E b+0EfD d+0FdA f+0EeB
DbBcAdAcDaE a+2A d-2AeE e-2AeB
DbBcAdAcB b+2E f-2FaE
DbBcAdAcBbE a+0BeF c+2C e+0DfF f-2BeE
DbBcAdAcBbEcC a+0DfE b+0BeF e+0BeD f+2A
DbBcAdAcE a+2F c-2DdD d+0EbB e+2C
DbBcAdAcEaF a+4C b+4A c+0BeD d+0AcF e+2D f+0BdB
DbBcAdAcEaFbA a-2AdF c-4AdF e+4C f+2D
DbBcAdAcEaFeD a-2BfD b+2B c+0EfD e+4C f-2DfF
DbBcAdAcEeC b+2D e-4EeD f+4A
DbBcAdAcEeCbD a+0BcD b+2E f+0AfD
DbA a+2B b-8FaE c+4CFE e+4EA f-6EcB
DbAaB a-2BcC b+0DeE c+0EaD d+2ECF e+2CDE
DbAaBdE a-2DcB b+0DeE c+0FfF d+2ACD
DbAaBdC b+0BcA c+2DFB d+4AFE e+2FDE f+2DE
DbAaBdCcD a+2A b+0AeC c+0EcF e-6FeB
DbAaBdCcF a-2BdD b-2BdF c+2A e+0CaF
DbAaBdCcB b-2FcF e+2C f+0AfB
DbAaBdCcBeC a+0CfD b+2A f-2FdD
DbAaBdCdA a+6E b-4CfF c+2F f-4AbD
DbAaBdCdF a+6C b+6D c+0FeD e+4D
DbAaBdCdFaC a+6A d+2A e+6B f+4B
DbAaBdCdE a+4D b+2A c+2E f+6D
DbAaBdCdEaD d+4B e+4A f+4C
DbAaBdCdEbA a+0DfA c+2D d+2D f+2A
DbAaBdCeF a-4BaD b+4B c+0FbB e+2B
DbAaBdCeD a-4CfF b+2A c+0AfC e+0AeE f+2A
DbAaBdCeDbA a+4A d+2A e+4C f+2B
DbAaBdCeDfA a+0BfA b+4A c+0CfF d+2D e+2C f+0AbE
DbAaBdCeDfAeC a+0BeE b+0AbB c+0BdB d-2CfF e+2B
DbAaBdCeE a-2DfC b+2A c+4F d+2A f-2DdE
DbAaBdCeEbA a+0FdD c+2A d+2D f+0BcD
DbAaBdCeEbAcA a+2F d+2E e+2B f+0BcE
DbAaBdCeEcF a-2AdE b-2AcE c+6E e+2C f+0FbE
DbAaBdCeEdA a+2D b+2D c+0EdC f+2D
DbAaBdCeEdAaD d+4B e+4A f+2A
DbAaBdCfD a-4CfE b+2A c-2AfE e+2C f-4AbE
DbAaBdCfDeC b+4C e+2C
DbAaBdCfE a+2D b+0DeC c+2A d+0DeF e-2DaE
DbAaBdCfEcA a-2EdF b+2E e+2F f-2DbF
DbAaBdF a+4BFC b+4CEA c+4FEA d+4DEC f+2AC
DbAaBdFaB b+2A c+6A d+0AeD e+0AeF f+0DfA
DbAaBdFaBcA a+6C b+0FcD c+0AbB d+2C e+6D
DbAaBdFaF b+2A d+2C f+4E
DbAaBdFaFfE a+4D c+2D d+4D e+2C f+2C
DbAaBdFaC a+4A c+4D d+2B e+2D f+0AeD
DbAaBdFaCcD b+4F c+4B e+2A f+0BeB
DbAaBdFaCcDeA a+2D b+0CeF d+2D e+2A f+0CaB
DbAaBdFaCdB a+2A b+0BfB d+2C f+2B
DbAaBdFbA a+4B c+6A d+2A f+2A
DbAaBdFbAaB a-6DeB c+2A d+4D e+4A f+6B
DbAaBdFbAaBcA a+2F d+2A e+2A f+0FbC
DbAaBdFbAaBdD a+2C b+2C c+6A f+4B
DbAaBdFbAaBfB a+8A b+6B c+2B d+0EaE e+4F
DbAaBdFbAfA a+2A c+2A d+2E
DbAaBdFcF b+0DcA d+4A f+2B
DbAaBdFcFdA b+4A e+0CeA f+2F
DbAaBdFcFfB b+2C d+0BfA
DbAaBdFcE b+2D d+4D f+2A
DbAaBdFcEbD a+0EeD b+2F c+2C d+0DdF e-6CcD f+0EcF
DbAaBdFcEbDbF a+0AeE c+2B e+2E f+4C
DbAaBdFcEfA b+2B d-4DfE e-4DdB
DbAaBdFcA a+0DeF b+4E c+2E d+0DaB e+4E f-2DdE
DbAaBdFcAbE a+4A b+2B c+2B d+0DfE e+6A f+4F
DbAaBdFcAbEeA a+6A b+2D c+6D d+4A f-2CeD
DbAaBdFcAcE a+2B c+2B e+2E f+2F
DbAaBdFcAcEeE a-4EdC b+2C c+0DeE d+0DeD f+0DeA
DbAaBdFcAcEeEbC b+2B e+2B
DbAaBdFcAeE a+2B b+4C c+0BeB d+6D e+2C
DbAaBdFdC b+4B c+4D f+4B
DbAaBdFdCcD a+6A b+6A c+6A f+4A
DbAaBdFdCfB a+4C c+2A d+4A e+0BeB f+2C
DbAaBdFdCfBcA a+4C b+2C d+0BeE e-2EdF f+2E
DbAaBdFdCfBdA a+4C c+0AfC f+2A
DbAaBdFdCfBfC d+2D e+2C f+2C
DbAaBdFfA a+2D b+0DfA e-4CaF f-2BcE
DbAaBdFfC a+4D c+4E d+4E e+2B f+0BfD
DbAaBdFfCaD a+4A b+6A c+4A d+4D e+0EcF f+6A
DbAaBdFfCaDaA b-2DaA d+2A e+4D f+4B
DbAaBdFfCaDdD a+0EcF c-2EeB d-2BfF e+6C f+0AeE
DbAaBdFfCcE a+2F b+4C d+0CdA e+0CeF f+0BfD
DbAaBdFfCcEbC a+4F d+0CeF e+0CeB f+0EfD
DbAaBdFfCdE a+4D b+4C c-2BcA e+2C
DbAaBdFfCdEbC c+4B d+4A e+4A f+4B
DbAaBdFfCdEeC b-14BeE c+2D d-6CfA e-4BfF
DbAaBdFfCeB a+2C c+2B
DbAaBeC b+0DcC c+0AfF e+2FE
DbAaBeCeE a-4DdC b+2D c+0BeF f+2D
DbAaBeD b+0DdF c-2BcC e+2FC
DbAaBeDeC a+2A b+2E c+0FfF f+0DbF
DbAaBeE a-4EeA b+2CAD c+2CEF d+2CFD
DbAaBeEbA a+4E c+4A d+2A
DbAaBeEbAaE a+4E b+2A c+2A d+0BcA e+2E f+4B
DbAaBeEbD a+4B c+0BeE d+2E e+2E
DbAaBeEbDaB a+6A c+2C e+6B f+6B
DbAaBeEcC a+2A c+0CeC d-2CfE
DbAaBeEcE a+2A c+0BfD d+0DeF
DbAaBeEcF b+2A d+0AfF f+2A
DbAaBeEcFfA b+2B d+0EfF
DbAaBeEdD a-4CeF b+4B c+0BcD d-2CbB e-4CfE f-2CdF
DbAcC a+0EfE b+4ED c-6DdD d-2CfB
DbAcCbE c+0BdC d+2ABC e+4CD
DbAcCbD a+2BCD b+2BCE d+2B e+4DAE
DbAcCbDaB b+0AcD c+2A d+2A e+0CeE f-2AcE
DbAcCbDaBdA b+0EbB d+2C e+2C
DbAcCbDaC a+0AeD b+2C d+2B f+2D
DbAcCbDaCdB a+0AfF b+0FfC d-2BfC f+2E
DbAcCbDaD b+4C c+4B d+0EeE e+2B f+2A
DbAcCbDaDbC a+6D c+4E e+4A f-4EaB
DbAcCbDaDbCeA a+2C c+4D f+0AdF
DbAcCbDaDcB c+4A d+4C f+4B
DbAcCbDaDcBdC a+4B b+0EfC c+2A d+0AbB e+0EdD f+0EbF
DbAcCbDaDcBdCaB a+0AcD b+4A c+0BaC d-2DeD f+0BcF
DbAcCbDaDeB a+2C b-2DbA c-2FdE d+0DfD f-2BeE
DbAcCbDaDfA a+0BcE b-4EdA c+2A d+2C e+0EdF
DbAcCbDaDfAdC a+0FbF b+4B c-2EbD d+2C e+2B
DbAcCbDdB a+2B c-2AeC d+0AdD f+2B
DbAcCbDdBaB a+2C b-2EdF e+0EcF
DbAcCbDdBfB a-2EeB b+2B c+2D e+0DeF f+0DbA
DbAcCbDdBfBbB a+0AbC e+2F
DbAcCbDdBfBbBeF a-2AeC b-2BaC d+2D
DbAcCbDdBfBcD b+2B d+2A e-2AeE f+2D
DbAcCbDdBfBcDdA a+2B b+2C d+0EaD e+0EfE
DbAcCbDeD a+4B b+2C d+4D f+4B
DbAcCbDeA b+4A c+4A d+0FfF e+4A f+2B
DbAcCbDeAbA a+4D b+2C d+4D e+4E
DbAcCbDeAbAeE a+0DcD b+2C c+2D d+0FfF e+4A f+0DcE
DbAcCbDeAcA a+2D b+4A c+6E e+2F f+0BdF
DbAcCbDeE b+4C c+2C d+4C e+4B f+0AbC
DbAcCbDeEdC a-2DcF b+4A d+2B e+2A f+0DdD
DbAcCbDeEdCdB a+2D b+2A c+2A d+0DfB f+2B
DbAcCbDeEeB b+4C c+4A f+2A
DbAcCbDeEeBcA b+2D d+4E f+2C
DbAcF a+4AE b+0CeE c+2CAE e+4EFD
DbAcFaA b+2B c+4BE d+4E
DbAcFaAbB c+2A e-16C f-2CeD
DbAcFaAcE a+6B c+2A d+2A e+2E
DbAcFaAcEdA a+2B b-2AdC c+0AfA e+2C f+2A
DbAcFaE c+4CAF d+6BCD e+4ABD
DbAcFaEcC a+2B d+4A e+4A f+4B
DbAcFaEcA a+4D d+0AaB e+2A f+4C
DbAcFaEcAfC a+2A b+4A c+4D d+4A e+0DeE
DbAcFaEcF a+4A d+2A e+2A f+4C
DbAcFaEcFfC a+6B b+6B d+2A e+2A
DbAcFcC b-4EdD d+0EdE f+2E
DbAcFcCfE a-2BdF b+2A c+2A e-4DeE f-4BdF
DbAcFcA b+2A c+0FeE d+0CcB e+0AbB f+2ADE
DbAcFcAbA a+2E b+0CbF c-2BfC e+0AdE
DbAcFcAfA a+4A b+0DdD c+0CdE d+0EaD e+0AfF
DbAcFcAfD b+2A e+0EcF f+0EbF
DbAcFcAfE b+4B c+2B e+0DeD f-2FfA
DbAcFcAfEcB b+4B e+0AaF f+0AeC
DbAcFcE a+0CaE c+0DfA d-2DfA f+2BDE
DbAcFcEfB a+4A b+4A e+2B
DbAcFcEfBbA a+2B b+4B d+4B
DbAcFcEfBeB a+0BeC b+2D c+0DbE f+0DbE
DbAcFcEfD a+4A b+2E c+4A d+2F e+0EeF f+0CbD
DbAcFcEfDaA a-2AcF c+6A e-2BdD f+4F
DbAcFcEfDcA a+2D b+4A c+4E e+2C f+2C
DbAcFcEfDdF b+0BfD d+4A f-8FeB
DbAcFcEfE a+2A b+0BfD c+0BfA d+2F e+2F f-2AfB
DbAcFcEfEaA a-2BaC c+4F d+2F f+2B
DbAcFcEfEaAcF b-4AbF c+4A e+2B f+2A
DbAcFcEfEaAdF a+4B b+2B c-4AdF f+4A
DbAcFcEfEaAdFaB b+4C c+2B d+4C f+4B
DbAcFcEfEaAdFaBbC a+4A b+4A c+4E d+4A e+2A f+2A
DbAcFcEfEaAdFaBbCdA a+4A c+0AeB d-4AaE e+2E
DbAcFcEfEaAfB a+2D c+0DbE d+0BcB
DbAcFcEfEaAfBaD a+2B b+0BeE c+0BfF d+2B e-4DfF
DbAcFcEfEdF a+2A c+0AeD e+2D
DbAcFeE a+4FDE b+2CEB d+4ECF e+4CAB f+0AfC
DbAcFeEaF c+2D d+4D f+0BbB
DbAcFeEaD a+2F c+6B d+0AcB e+0EbB f+4F
DbAcFeEaDaF a+2A b-2AdE d+0DfB f+0BcA
DbAcFeEaDcB b+4A e-4EbC f+8D
DbAcFeEaDfF b+4A c+4A d+0AeF f+2B
DbAcFeEaDfFfB a+4B b+0FbB c-2AeE e-6CeC
DbAcFeEaE b+4B c+4A d-2EaD f+4A
DbAcFeEaEbB a+2A d+2A e+4C
DbAcFeEaEcA b+4C d+4A f+4A
DbAcFeEaEcAbC a+2B c+4A d+4B f+4A
DbAcFeEaEcAdA a+4D b+2C e+4B f+4B
DbAcFeEaEfA a+6B b+4A d+4F e+4C f-2DfC
DbAcFeEbC b+2A e+2A f+4B
DbAcFeEbE b+4A c+2A d+0AeF f-2BfD
DbAcFeEbEcA a+2E b+2B d+2A e+0EcC f+2D
DbAcFeEbEcAdA b+2A c+0DfF d+0AeD e+0DdF f-2DeE
DbAcFeEbEcAdAbA a+2A b+2A c+2A d+0EeD f+0BfF
DbAcFeEbB a+2A b+0CdA d+2A f-4EeE
DbAcFeEbBaA a+2E b+2B c-4EdE d-2AdE e+0EaF
DbAcFeEbBdA b+2A c+2B d+2A e-2EfF f+2D
DbAcFeEbBdAbA a+2A b+0BdF c+4A d-2BdF f+0DeF
DbAcFeEdE b-2FeD c+0EeD d+4A f-2BdA
DbAcFeEdC c+4E d+4A e+2C f+0EdD
DbAcFeEdCcE a+4A c+0AdF d+2B f+2A
DbAcFeEdCdA a+2B c+4A e+2E f+0EeF
DbAcFeEdF a+2A b+2A c+4A d+4A e+0FeB f-2AcD
DbAcFeEdFaA a+2C b+0CfD f+0BcD
DbAcFeEdFbA c+0DfE d+4A e+2B f+2F
DbAcFeEdFbAeB b+4A c+0EfA d+0CeF e+2B
DbAcFeEdFbAfF a+2B b+2A d+0AdF e-4AdA
DbAcFeEdFdA a+4D c+2A d+4C f+0EfF
DbAcFeEdFdAcA a+2A d+0FcD f+0EdB
DbAcFeEdFdAdC a+4F b+2B c+2B e+2B f+0DeF
DbAcFeEdFdAdCcB d-2AfD e+2E
DbAcFeEeC b+0FbB c+4F d-2FdE f+4B
DbAcFeEeCcF b+4B d+0CfC f+2B
DbAcFeEeCcFfB a+0EeD c+2B d-2BdF e-4BfF
DbAcFeEeA a+2C b+4A d+2A f+6A
DbAcFeEeAbA a+2B c+4E d+4E e+2C f+2E
DbAcFeEeAdA b-4AfB c+0FcD e+2E f+0CdF
DbAcFeEeAdAeE b+2A c+2C d+0AeB e+0BbC f+2D
DbAcFeEeAdAeEfD a+0AcF b+0CfE c+2E d-2AcE e+2F
DbAcFeEeAfA a+6C b+4A c+4B d+4C
DbAcFeEeB a-4DfB b+2C c+2B d+4D e+6B f+0FdB
DbAcFeEeBbC b+4A d-2AfC f+2B
DbAcFeEeBcB a+2A c+0DbF d+0AcE f+2C
DbAcFeEeBcBfC a+2A c+2B e+0DbB f+2B
DbAcFeEeBdD a+4B d+2A e+0BfF f+0DbA
DbAcFeEeBdDdA b+0BdC c+2D d+0AfC e+0EfC f+0BeF
DbAcFeEeBdDdAcD a+0CfF b+0EbA c+2B d-2CfF e+0FfD
DbAcFeF a+2AD b-2AcA c+0BbD d+0DdD e+4AEB f+2DA
DbAcFeFaA c+2B d+2D f+0CdE
DbAcFeFaAcB e-2CaE f+2A
DbAcFeFaAcBfA b+2A c-2CeE d+2A e-6BdC
DbAcFeFaAdD b+2B d+0BeD f+0CeB
DbAcFeFaD a+4D b+4B d+0AaD e+4C f+4D
DbAcFeFaDaD a+4B d+6C f+6C
DbAcFeFaDbB b+4A c+4A f+4A
DbAcFeFaDeC b+6E c+6E d+4D e+4B f+2E
DbAcFeFaDeCbE a+6A c+8A e+8A f+2A
DbAcFeFaDeCcE a+8A b+4A c+6B e+4B f+6A
DbAcFeFaDeCdD b+6E c+4A e+4C
DbAcFeFaDeCfE a-4CfB c+4B e+0EeD f-2EeD
DbAcFeFeA b-4CeD c+4C d-2CeD
DbAcFeFeAcC b+4D d-2BbD e-2BbD f+0EfF
DbAcFeFeE a-2EeE b+6B c-2BcF e+0CeB f+4A
DbAcFeFeEbB b+6A c+4A e+0DfB f+2A
DbAcFeFeB a+4D b+6E c+2E
DbAcFeFeBaD a-2BdA b+2A d+2B e+2B f+4D
DbAcFeFeBaDdB a-2AcF c+0FfB d-6CeC f+2A
DbAcFeFeBaDdBfA a+0EdF d+2C
DbAcFeFeBaDeB a-2BeB b+4A c-2FfB d+2A e+0BbF f+0CdC
DbAcFeFeBaDfD a+0AaE b+6B c-4EfC e+4B f+2B
DbAcFeFeBbE a+8A b-2BfF c+4A e-2AeF f+0CcF
DbAcFeFeBbEcA a+6A b+2B c+2E d+6A f-4DfB
DbAcFeFeBcE a+2B b+4A c+2C d+2C e-2CdA f+0CcC
DbAcFeFeBcEaB a+0EfD b+0DdA c+2A e+0FfA f+0DdF
DbAcFeFeBcEcC a+0DaD c+2B d+2B e+2A f-4AdE
DbAcFeFeBcEcCdB b+2C d-2EeF e+2B
DbAcFeFeBcEdC a+2D c+2F d+2B e+2B f+0CeF
DbAcFeFfD b+0BfD d+2A e+0EbB f+0EeE
DbAcFeFfA a+4E b+2E c+0BfC d+0DfC
DbAcFeFfAaE d+4A e+4A f+4A
DbAcFeFfAbE c+2A e-4EeB
DbAcFeFfAbEcA a+4A b+0FaC d+2A e+0CeB f+0CfF
DbAcFeFfAbEcAdA a+0FeD b+2D c+2D f-2BdE
DbAcFeD a+4AEC c+4EBA d-2BcC e+2DCB
DbAcFeDaA a+4D b+4B d+2A e+2D f+2B
DbAcFeDaAbB b+4A c+2A d-2DbF f+0CcE
DbAcFeDaAbBcA b+0CfE d+0AeA f+2C
DbAcFeDaAfB b+0CeD c+2A d-2FdE f+0DeA
DbAcFeDaE a+6A c+2B e+2A f+2A
DbAcFeDaEaA c+2D e+8A f+0FfE
DbAcFeDaEcB d-2BfB e+0CfF f+2F
DbAcFeDaEcBfF a+2B d+0BfF e+0CeF
DbAcFeDaEeA a-2BdF c+2D d+0DdA f+2E
DbAcFeDaEeAfE b+2B c+4B d+2D e+2D
DbAcFeDaC a+4C b+4A d+4C e+0AbA f+0AeB
DbAcFeDaCaC e+6C f+6A
DbAcFeDaCbA a+4F d-2AfE e-2DeE f+4B
DbAcFeDaCbAfB b+4A e+2A f+2A
DbAcFeDaCdC a+4B d+2B e+4B f+0DfF
DbAcFeDcE a+6B c+2A d+2A f+6B
DbAcFeDcB b+6B c+6E e+0FcE f+2E
DbAcFeDcBcE a+2B c+8C d+4A f+4D
DbAcFeDcBfE a+2A c+4E d+2D f+0BdC
DbAcFeDcBfEaA a+2A b+2C c+2C d+4C f+0CcC
DbAcFeDcA a-2BeE b+2A c+4F e+2A f-2AcF
DbAcFeDcAbA a+0AbD b+2A c+0AfC d-2AaE e+2E f-2DeD
DbAcFeDcAbAbA a+2A b+0AeF d-2FeE e-4CfF
DbAcFeDcAcF a+4A c+2D d+0CeE f+0FeE
DbAcFeDeD a+4E b-2FdC c+2A e+2A f+2D
DbAcFeDeDaE a-10BdD b+4A c+4A e+4E
DbAcFeDeDaEbA b+4B c+6C d+4A e+4C f+2C
DbAcFeDeDaEcA b+6A c+2A d+4A e+2C f+2C
DbAcFeDeDfD b+0AdC d-2FdA e+2C f+4F
DbAcFeDeDfDfF a+2A b+0FfE c+4A d+0FdE f-2AeD
DbAcFeDeC a+4B c+2E d+4C e-4BdE f+2D
DbAcFeDeCaB b+2D c+4F e+2D f+2C
DbAcFeDeCaBbD a+0AdC d+0DfE e+0FeE f+2C
DbAcFeDeCaBcF b+4B c+2B d+0BfD f+2A
DbAcFeDeCaBcFcB a+0EfD b+0AdD c+2A d+2A f+2B
DbAcFeDeCaBcFcBdA a-2EdF b+2F c+0FfF f+0DeE
DbAcFeDeCaBcFfA a+2B c+0BdB d-2BdA e-2BdA
DbAcFeDeCaBeD a+0BcB b+2B c+2C
DbAcFeDeCaBeDcC a-2CfB b+4C c+0DeF d-2DfD f+0BbF
DbAcFeDeCcE b+4B c+4A d+2B e+0CfA
DbAcFeDeCdC a+2A b+0CeE c-4DcE d+4C e+0CcC f+0BfA
DbAcFeDeCdCaA a+2B c+0CbB d+0FeE e+0CcC
DbAcFeDeCfD d+2A e+2C f+2C
DbAcFeDeCfDdA a+2A c+2C d+2B f+2D
DbAcFeDeCfDdAcC a+0EeD b+0DbC c+2A e+2B f+2A
DbAcFeDeB c+2F e+0BcF f+2A
DbAcFeDeBcF a+2F c-2EeB d+0AcB e+2A f+2A
DbAcFeDeBcFaF a+2B b-2FdB c+0AdE d+2C e+0AeB
DbAcFeDeBcFeA a+0DaA b+2B d+0BfC e+0EaD
DbAcFeDeBcFfA b+2C c+2A d-2BfF
DbAcFeDeBfA a+0DeD b-2AaB c+2D d+0EfF
DbAcFeDeBfAcD b+0AeE c+0BeB d+4A e-4EdF f+0CdF
DbAcE b+6AC c+6ECD d+4ACD e+6DAC
DbAcEbC a+6AE b+6ACE d+6ABF e+4BEA f+6AEB
DbAcEbCbE a+8A b+6C c+8B e+6D
DbAcEbCbEeD a+8A c+8A d+8C f+6B
DbAcEbCeE a+6D b+4A c+6D d+4A f+6A
DbAcEbCeEfA b+6F c+4B d+4B e+4B
DbAcEbCeA a+6C c+4B d+4C e+4C f+4E
DbAcEbCeAdC a+4E b+2E c+4A e+4B
DbAcEbCeAeC a+4D b+4D c+2B d+4B
DbAcEbCfE a+6B c+8B d+4E f+6B
DbAcEbCfB a+6A b+6A e+6B
DbAcEbCfBeB a+2D c+4D d+8C e+4B f+8C
DbAcEcE b+0CaB d+6BDA e+8BCF f+4ABF
DbAcEcEdB b+8A e+4B f+8B
DbAcEcEdD a+6A e+6E f+4C
DbAcEcEdDaA a+6A c+6B d+4C e+4A f+6D
DbAcEcEdDeE f+6B
DbAcEcEdDfC a+2B b+2A c+4C d+4D f+4A
DbAcEcEdDfCfA a+2B b+4D c+2C d+4C e+2C
DbAcEcEdA a+6B c+6B d+4A e+4A f+4B
DbAcEcEdAaB a+4C c+4A e+6C f+4F
DbAcEcEdAaBeC a+8A b+6A d+4A f+6B
DbAcEcEdAdA a+6B b+4E c+4E d+2D e+2E
DbAcEcEdAdAaB a+6B b+0CeB c+4B e+4A
DbAcEcEdAeA a+4B b+0DdF c+2B e+2E
DbAcEcEeF b+6A c+4C d+6E e+6E f+8C
DbAcEcEfA b+4B c+4B
DbAcEcEfB a+4B b+4D c+0FeF d+2A
DbAcEcEfBdA a-2DeE b+2B c+0BeF d+0FfD e-2CeF
DbAcEcEfBdAbB a+2D c+0FfE e+2D f-2AcA
DbAcEcEfF a+2F b+4C d+4A f+4B
DbAcEcEfFbC a+6B b+6B c+0DdF e+6B
DbAcEcEfFdA a+2D b+2F c+0FeB d+6C e+0EeC f+0CfC
DbAcEcEfFdAaD d+2C f-2DfA
DbAcEcEfFdAbF d+4A e+4D f+0EcB
DbAcEcEfFdAdC a+2E b+2E c+2D e+4A f+6D
DbAcEcEfFfB b+4C c+4A e-2EaF
DbAcEcC a+8ACE b+8CEA c+4ABC d+6FDA f+6DB
DbAcEcCaA b+6A d+6A f+8A
DbAcEcCaAfA b+8A d+8A
DbAcEcCaC b+8A d+8A e+6C f+2A
DbAcEcCaCeC b+6C c+4D e+4A f+4B
DbAcEcCaE a+4B c+10A d+6B f+10E
DbAcEcCaEfE a+8D b+8B c+6D d+10A e+10B
DbAcEcCbC a+8A d+8A e+4C f+2A
DbAcEcCbE a+6A b+8F d+6E e+0BbA f+6F
DbAcEcCbA a+8C d+8A f+6A
DbAcEcCbAfA a+8B d+8B
DbAcEcCcC a-2BeC c+2E e+6A f+4C
DbAcEcCcCfC a+2E b+4A c-10FfA d+4C e+2D f+2D
DbAcEcCdF b+6A d+4C f+0AdF
DbAcEcCdD a+0AdA b+4A d+6C f+8A
DbAcEcCdDbA a+0AdB b+6A d+2A
DbAcEcCdDbAbA a+6C c+4E d+6C
DbAcEcCdDbAdA a+2C b+4B
DbAcEcCdDbAdAaC a+4A c+0AdD d+2D
DbAcEcCdA a+4A b+2D c+4D d+2D e+6A f+2B
DbAcEcCdAaA a+2A b+0DbF d+4A e+2B
DbAcEcCdAaAdA a+6A b+4C c+4F d+4D f+2E
DbAcEcCdAcD b+0CfB d+4C f+0AeB
DbAcEcCdAdD b+0AcB c+4E f+0AeB
DbAcEcCdAfB a+2A b+0BfD c+0AdC d+2B f+2B
DbAcEcCdAfBaA a-2BfC b+0BdC c+2E d+2A e+0CfA
DbAcEcCdAfBdB a+2A b+2A c+0AdD e+0FdB f+0DeF
DbAcEcCdAfBdBbA a+4A c+2C f+0CdD
DbAcEcCdAfBfB a+2C b+2A c+0DcB
DbAcEcCfB a+4B b+4C c+4A e+6A f+6B
DbAcEcCfBfB a+6B c+4A d+6A e+6E f+4A
DbAcEcD a+6ABD d+4EB f+2ADF
DbAcEcDaA b+8C d+6B f+6C
DbAcEcDaB d+6A f-8EdE
DbAcEcDaD d+6A f+4E
DbAcEcDaDfE a+2C d+6B
DbAcEcDdE a+4A b+4A e+4D f+6C
DbAcEcDdEeD a+4C
DbAcEcDdEeDaC a+0BeE b+4B c+4D d+6C e+4B
DbAcEcDdB a+4C b+4C e+2E f+4B
DbAcEcDdBaC a+6C b+2A c+4B d+0EfA e-2DeB f+2A
DbAcEcDdBaCaC a+6A c+6F f+0AcA
DbAcEcDdBbC a+4C b+4A c+0BfB d+2A e+0BeF f+0EeD
DbAcEcDdBeE a+4B b+2B c+2B d+4F
DbAcEcDdBeEdF a+4C c+0EfC d+2C f-2AdC
DbAcEcDfA a-2BbF b-2BaE c+4B d+0BbE e-4BfF
DbAcEcDfD a+2C b+0CfC d+2B
DbAcEcDfDdB a+4B b+4B c+4B d-2DfD
DbAcEcDfF b+4A c+4B d+4B
DbAcEcDfFbA a+4A b+4A c+4C d+2B
DbAcEcDfFbAbA a-2BbC d+4A
DbAcEcDfFdB a+4B b+6B c+4A d+0DeE
DbAcEdA a+2ABC d+4ACD f+0DdC
DbAcEdC c+0BfA e+4ABC
DbAcEdD a+2AC b+4BAE d+6CDF e+2AEB f+0AdC
DbAcEdDaA a+0BbD b+0AfF d+2C e+0FdD
DbAcEdDaAdC b+0BcF c+0AeE d+4B e+0BcE f+2B
DbAcEdDaC a+0EdC d-2FfC e+2D f+0EaD
DbAcEdDaCeD a+4B c-2EeF d-2EcC e+2B
DbAcEdDbB b+2F d+4D e+2A f+2B
DbAcEdDbBdD a+0AfD b+6C f+4B
DbAcEdDbBeA a+4B d+0DeA f+0CdD
DbAcEdDbBfB c-2AfF d-2AfC e+2C f+2D
DbAcEdDbBfBeC a+0EfE b+0BfA c-6EcF d+0AcF f+2D
DbAcEdDbBfBfD a+2B b+0FdD c+0BcD d+0CdE e+0DcE
DbAcEdDbA b+4C d+4A e+2C f+2E
DbAcEdDbAdA b+0BeE f+4
DbAcEdDbAeC a+4E b+2F c+0AcE d+0AfD f+2C
DbAcEdDbAeCaE a+0CbD b+2E d+4B e+4B
DbAcEdDbAeCaEbE b+4A c+0BdC d-2AfB e+0EdF f+2C
DbAcEdDbAfE a-4AeE c+2E d+2A f-4BdC
DbAcEdDbAfEdA a+0CfE c+2D e+2A f-2AeE
DbAcEdDbE a+4C b+6C d+2B e+0DeC f+6E
DbAcEdDbEdB a+2D b+0CbF c+2C d+2D f+2E
DbAcEdDbEdBaD a+2A b+2A e+0EdF f+0CeF
DbAcEdDbEdBcC a+2C b+4D d-2EcE f-2EfE
DbAcEdDbEdBcCaC b-2DaF d+2D f-2EdB
DbAcEdDbEdBdD a-4FdD b+4B c+4E d+0DeD e+2B
DbAcEdDbEdBfE a+2A c+4A d+2B e+0CeE
DbAcEdDdC a+4D b+6C c+2B d-2CeF e+2B f+2B
DbAcEdDdCaD a+4B b+0AbC d+0CeF f+2D
DbAcEdDdCaDaB a+4D b+2A c+0FfF f+0BcE
DbAcEdDdCaDfD a+2C b+0FcC c+2F d+0CeE
DbAcEdDdCcB b+2A c+2C e+2D
DbAcEdDdCeB a+2E b+2B c+0DeF d-2CaA
DbAcEdDdCeBaE a+2A b+2A d+0EfA f+0BdF
DbAcEdDdCfB a+2A b+2A d+0FcF e+2E
DbAcEdDdCfBbA a+2C c+2A d+0CdC
DbAcEdDdD a+4A b+4C c+8A f+4E
DbAcEdDdDaA b+2A d+4C f+4D
DbAcEdDdDaAbA d+2B e+2B f+2B
DbAcEdDdDbC a+4C b+4A c+0EeD d+4E e+6C f+6E
DbAcEdDdDbCbA a+4F c+2A e+2B f+2B
DbAcEdDdDbCfE a+8A b+8A c+6A f+8C
DbAcEdDdF b+6C c+0CeC e+2C f+6C
DbAcEdDdFeC a+2D b+2B c+2B d-2CeB e+0DeB
DbAcEdDdFeCcB a+2A b+0BfD c+2A d+0EdF e-2DdF f+2A
DbAcEdDdFfC a+6B b+2B c+6B d+2A e+4B
DbAcEdDdFfCaB a+6A c+6B d+2E f+6B
DbAcEdDdFfCaBdE a+4A c+4A
DbAcEdDdFfCcB a+8B b+8A c+2A d+2E e+2D f+2A
DbAcEdDdFfCdA a+2A b+2D d+0CcC e+4B
DbAcEdDdFfCeB a+2B c+6D d+0DdF e+4D
DbAcEdDeA a+2A d-14EfA e+0CfD f+2B
DbAcEdDeE b+4B c+0DeF d+4C f+2D
DbAcEdDeEbB c+6C d+4C e+4C
DbAcEdDeEbBcC a+2A b+6B c+6A d+2A e+6A f+4D
DbAcEdDeB a+4A b+0EeA d+0EfC f+2C
DbAcEdDeBaA b+2B c+4C d+4C f+2B
DbAcEdDeBaAcC a+4D b+4A c+4D e+2A f+2A
DbAcEdDeBfC b+2F d-4FdE f-6AdD
DbAcEeD a+4BCF b+8BFD d+2EDB e+0FaB f-2CcF
DbAcEeDaB d+6B e+6E
DbAcEeDaC b+4F d+6A e+4A f-6CfE
DbAcEeDaCbF a+6A c+4B d+6C e-2BaD
DbAcEeDaCbFcB d+0DdC f+4C
DbAcEeDaCeA b+6C d+4D
DbAcEeDaCeAbC a-2BcD c+6B d+4F
DbAcEeDaF a+4C b+2A d+0FcB f+4A
DbAcEeDaFbA a+0FdD b+0FdD c+2D f+0DcB
DbAcEeDaFfA b+0BeB c+2B d+6F
DbAcEeDaFfAcB a+4C b+0BbB c+4C d+4A
DbAcEeDaFfAcBcC a+2A c+2A e+4D f+2E
DbAcEeDaFfAcBdA a+0AcE b-2FcB c+4B
DbAcEeDaFfAdF a+2F b+4C d+6E
DbAcEeDaFfAdFdE b+6D e+4C
DbAcEeDbB a+10A b+10A c+2D d+6F e+4B f+4D
DbAcEeDbBaA a+8A c+10A d+10A f+6A
DbAcEeDbBcD a+4A c+2C d+4B e-2AbB f+2B
DbAcEeDbBcDcC b+4D c+4E d+0BfC
DbAcEeDbBcDcCcE a+2B b+2B d+0DbC e+4A f+2E
DbAcEeDbBcDdB b+0CaD c+6D e-2FdE f+0DaE
DbAcEeDbBcDfB a+2E b+4B d+0FfD f+0BeE
DbAcEeDbBdF a+2B c+8B e+2A
DbAcEeDbBfD b+4A c+2A e+2B f+0BfD
DbAcEeDbF a+6A b+8C c+4E d+6C f+0AaF
DbAcEeDbFaA b+6C d+6C f-4FfC
DbAcEeDbFaAbC a+4E b+6C c+6C f+6A
DbAcEeDbFaAbCaE a+2F c+4B d+4D f+4C
DbAcEeDbFaAbCaEcB a+4E b+0FeE c+2D d+2B e+4E f+2A
DbAcEeDbFaAdC a+8A b+6C c+4B f+4B
DbAcEeDbFbC a+4A c+8C d+8A e+2F f+6A
DbAcEeDbFbCaA a+2E b+4A c+2E d-2CdF f+6A
DbAcEeDbFcE b+4B e+4C f-6EeB
DbAcEeDbFcEeC a+0DdE b+2C c+6A d+6C e+0CeE f+0BcD
DbAcEeDbFdC b+6B d+2C e+0CeB
DbAcEeDbD a+8C c+8F d+4B f+0AbF
DbAcEeDbDaC d+2C e+10B
DbAcEeDbDcF a+8D b+6A d+10D f+4B
DbAcEeDbDcFaD c-10AfE d+6B e+8B f+8A
DbAcEeDbDcFbA b+6A d+2A
DbAcEeDbDcFbAdA b+4B
DbAcEeDbDcFfB b+6C d+4C
DbAcEeDbDcFfBdC a+4C b+2A c-2EfF d+2A f+2C
DbAcEeDbDdB a+0CdF b+0CdE d+0CbE f+4B
DbAcEeDbDdBfB b+4C c+2C d+0CaA
DbAcEeDdD a+2D d+0DfD e+0EdA f+0CeD
DbAcEeDdB a+4A c+4B d+4D e+4B f+4A
DbAcEeDdBaA a+4B d+4A e+2B f+4B
DbAcEeDdBcB b+4A c+2A f+0EcE
DbAcEeDdBdD b+6B d+0CeE e+4B f+2A
DbAcEeDdBdDeB a+0EcF b+0DeF d+4C
DbAcEeDdBeB a+2E b+4F c+2A d+2D e+2D
DbAcEeDdBeBaE b+4A c+4A e+0BeE f+2A
DbAcEeDdBeBaEfA b+2A c+2A
DbAcEeDdBeBbF a-2DeF b+6C d+6C e+6C
DbAcEeDdBeBdD b+2F d+0BfE e+2B f+0CcE
DbAcEeA a+6AFC c+4C d-2EfD e+0DfC f-2BaD
DbAcEeAaA b-2BeF d+8E f-2CdD
DbAcEeAaF a+4A b+6A d+2A e+0DaE f+6C
DbAcEeAaFbA a+2B c+6C d+0DeF f+4E
DbAcEeAaFbAcC a+4A b+6B d+6A e+2E f+4B
DbAcEeAaFbAcCdA a+0AcE c+2A d+6A e+2B f+6A
DbAcEeAaFbAfE c+4B d+2A
DbAcEeAaFdA a+0CdA b-2BdE c+2B d+2A e+0CaC
DbAcEeAaFfC b+8D d+2D e+2C
DbAcEeAaC a-2AfF b+8A c+6A d+2E f+8C
DbAcEeAaCcA a+2B b+8A e+8A f+6C
DbAcEeAaCcAfC a+6C c+6A d+4A e+6E f+4D
DbAcEeAaCdE b+2B c+3B e+4D
DbAcEeAaCfC b+6C d+4D e+8B
DbAcEeAaCfCeB b+6D d+8A f+8C
DbAcEeAcC a+2A c+2D d+4B e+4E f+4E
DbAcEeAcCcD b+2B d+2E
DbAcEeAcCcDdE a+2B b+2A c+0CcF d+0FdF f+0FaD
DbAcEeAcCdB c+6B d+4D e+6B
DbAcEeAcCeE a+4D c+4B e+4B
DbAcEeAcCfE a+0CdD b+0EfA c+4C e+2D f-4BeD
DbAcEeAcCfEcC a-4CbE b+2E c+4E d+4A e+4E
DbAcEeAcCfEcCeE a+2B c+0BfC d+0BcF e+4A
DbAcEeAcCfEeD a+4A c+2A d+4B
DbAcEeC a+4A b+6AED c+6FA d+0EcC e+4A f+8BDE
DbAcEeCbA b+6C c+2A e-8EeD f+0EdC
DbAcEeCbAbC a+6B d+2B e+4D f+4A
DbAcEeCbAbCdB a+2E b-2BdE c+0CeF d+2C f+2B
DbAcEeCbAbCeD a+6B c+6C d+6C e+6B
DbAcEeCbE b+8C c+6A d+6C e+6D f+4D
DbAcEeCbEbC b+10A d+10A e+10A f+8C
DbAcEeCbEbCbA a+8B c+12B e+6C
DbAcEeCbEcA a+6B b+6B c+6D d+6B e+8B
DbAcEeCbEcAcD b+6A c+6B
DbAcEeCbEeD c+6A d+6C f+4D
DbAcEeCbD a+6B c+4C d+6A e+6C f+2D
DbAcEeCbDaB c+6B d+4B e+0AdC
DbAcEeCbDdA a+8D c+6C f+6A
DbAcEeCbDdAaD a+4D b+6E c+6F d+8F e+10C f+2A
DbAcEeCbDdAaDaD a-14CdA d+4B f+2A
DbAcEeCbDdAaDaDfA b+2B d+2B
DbAcEeCbDdAaDbE a+4A b+4D c+6B e+4B f+4B
DbAcEeCbDdAaDfA a+2A b-4FcB c+0DcF d+0CfB f+2B
DbAcEeCbDdAaDfAaA a+0AfF b-4BbE c+2C d+0DeE
DbAcEeCbDdAcC a+2A b+6A c+6E e+8C
DbAcEeCbDdAcCbA a+4A b+6B d+4A e+2C f+0CeB
DbAcEeCbDdAfA a+2A c+6B f+2C
DbAcEeCcF a+2B b+6A e+6C f+2D
DbAcEeCcFaB d-10FfB e+2B f+2A
DbAcEeCcFeC a+6A b+4B c+2A d+4B e+4C f+4C
DbAcEeCcFeCdB a+2E b+4B c+0DeB d+0CeF f+0DdC
DbAcEeCcFeCfC a+4D b+0BdE d+0BdE
DbAcEeCcFfD b+2A e+0CeD
DbAcEeCcA a+2F b+6F c+6E d+4B f-2EfC
DbAcEeCcAbF b+6A c+2A e+4A f+4B
DbAcEeCcAbFbA a+6C c+2A d+8A e+4A f+4C
DbAcEeCcAbFbAeA a+6B b+4E e+4A f+2C
DbAcEeCcAbFcA a+2B b+0EfA c+0DcF d+0EbC
DbAcEeCcAcE b+4A c+6B d+0CfD e+6B
DbAcEeCcAdB a+4E b+0AeD d+6D f-2FdF
DbAcEeCcAdBaE c+6A e+2C f+4A
DbAcEeCcAdBdD a+4B d+4B e+4A f+6D
DbAcEeCeA a+2B c+4E e+4A f+4A
DbAcEeCeAcE a+2B b+6C d+4E e+6A f+6A
DbAcEeCeAcEaB a+0DaA b+2D d+2E e+0CdD f+4B
DbAcEeCeAeA a+0CfB b+4A d+2F f+6A
DbAcEeCeAeAdF a+4B c+0BdE d-2FeE e-2CcB f+2F
DbAcEeCeAfA a+0EeB b+4A d+0DeE f+0BdE
DbAcEeCfB a+8B c+10F d+6B e+6C f+4C
DbAcEeCfBaB a+10A c+8B d+8F e+6B
DbAcEeCfBaBeB a+6C b+4A d+4F e+6D f+6C
DbAcEeCfBaBeBfC b+8C c+4E d+2C e+4E f+2E
DbAcEeCfBcF a+8D b+10A c+8A d+6B f+10A
DbAcEeCfBcFdB c+2D d+6A e+6A f+2C
DbAcEeCfBcFdBdA c+4C f+8A
DbAcEeCfBeC a+2F b+0AeB c+2B d+6E f+6A
DbAcEeCfD a+10B c+6B e+6E f+4A
DbAcEeCfDaB a+12A b+8A d+10A e+10A f+10B
DbAcEeCfDcB a+6B b+2A c+4A d-2BdF e+4A f+4B
DbAcEeCfDcBaB a+6A b+6B c+6A d+6A e+2C f+6B
DbAcEeCfDcBaBbB a+4C b+6A c+4A d+6B f+8A
DbAcEeCfDcBcA a+4A c+6A e-2BfB
DbAcEeCfDcBeA a+6D c+4A e+0BcD f+4C
DbAcEeCfDeE a+8A b+4A c+6E f+2A
DbAcEeCfDeEcE a+4B c+6A e+6E
DbAcEeCfE b+8A c+0DfD d+2C e+6E f+2B
DbAcEeCfEbA a+6F c+8F d+4B e+8B f+6B
DbAcEeCfEbAcF a+8A b+8A d+8D e+4B f+2B
DbAcEeCfEbAcFdD b+6C c+6B d+8A e+8D f+6B
DbAcEeCfEbAeB a+8A c+8A f+6A
DbAcEeCfEeE a+4C b+6A c+6D d+4A e+4D f+0BdC
DbAcEeCfEeEcD a+2D b+8C c+6D d+2F e+6F f+2F
DbAcEeCfEeEdA a+6A b+2B e+4B
DbAeE b+4AF c+0EaD d+0DdD e+4BCA
DbAeEbA a+4DBC c+2FA e+0BeB f+0DeF
DbAeEbAaD c+6F e+4D f-2BeF
DbAeEbAaDcF b+6A d+8A f+4B
DbAeEbAaDeD a+4E c+2B e-2CfD
DbAeEbAaDeDaE b+4B c+6A f+4B
DbAeEbAaDeDcB b+2A c-8BbC
DbAeEbAaB a+4A b+0BbF d+2A e+0AeF f+4F
DbAeEbAaBfF b+0CfE c+0CcF d+4A e+2C
DbAeEbAaBfFdA a+4B c+2E d+2C e+4C
DbAeEbAaBfFdAcE d+4A f+2B
DbAeEbAaC b+2B c+0BaD d+6B e+6E f+4A
DbAeEbAaCbB b+2A e+0EaD f-2BcF
DbAeEbAaCbBbA a+0FeB b+2C c+0FfD d+2E f-2FaC
DbAeEbAaCeE a+8B b+8A c+6B d+6C f+4B
DbAeEbAaCfA b+2B e+4F f+2E
DbAeEbAaCfAbB e-10AfD f+2B
DbAeEbAaCfAeF a+6D c+2B d+6A f+2D
DbAeEbAaCfAeFaD c+2A d+6A f+4A
DbAeEbAaCfAeFcB a+2A b+4A e+2C
DbAeEbAaCfAfE a+2C c+2B d+2B
DbAeEbAcF b+4C d+4A f-2BdE
DbAeEbAcA a-2DaC b+2A c+2C d+0EfD e-2EeA f+0FfA
DbAeEbAcAbA a+0AdC b-2BcD c+4B d-2DfF
DbAeEbAcAcC a-2CdE b+0CfF c+2F e-2EeB f-2FdF
DbAeEbAcAcCcF b+2A d-2BdC f+2D
DbAeEbF a+6B c+6AB e+4BAE f+2DC
DbAeEbFaB a+2B b+6F c+2B d+6E f-2BeE
DbAeEbFaBbF a+2A b+2C c+8D d+4C e+6C
DbAeEbFaBbFdC a-2AdB b+0BcB c+4A d+2A f+4F
DbAeEbFaBbFdCcA a+4F b+2D c+0DfC d-2DcA
DbAeEbFaBbFdCdA a+2C b+0DbF c+0EcA d+2C
DbAeEbFaBbFdCfF a+4A b+4E c+6E d+2E
DbAeEbFcA a+8B b-2AcE d+8B e+0BbD f+2D
DbAeEbFcAaB b+8E d+4C e+10B f+8A
DbAeEbFcAaBfA a+6B b+8B c+8A d+6C e+6E
DbAeEbFcAfD a+2F b+2E c+2E e+2D f-2BcF
DbAeEbFcAfDaF b-16AdA d+2B e+2E
DbAeEbFcAfDaFdB b+2C e+4A f-14AbC
DbAeEbFcAfDeD a+2A b-2DdA c-4AdE e+2D f-2AeC
DbAeEbFcB a+4C b+6E d+4A e+2A f+2A
DbAeEbFcBaC b+4A d-2CeF e+0AbC f+2D
DbAeEbFcBaCbA a+6A b+0AeF c+0DfB d+4A f+2D
DbAeEbFcBaCbAfD a+4B b+2F c-4EcA d+0FfA e-2FfA
DbAeEbFcBaCfD a+2A c+2B d+0BfD f+2C
DbAeEbFcBaCfDcB a+0EdE b+2E c+0DeE e+2E
DbAeEbFcBbE c+4B e+6A
DbAeEbFcBdA a+6E b+4E d+6E e+0BcF f+2B
DbAeEbFcBeA a-2EcB b+2C c+0CdC d+0CdA e-2DeE
DbAeEbFcBeAbC a+2B b-2DeD e-2CfD f-2CeA
DbAeEbFcBfA a+2C b+2C c-2BfE d+2C e+2E
DbAeEbFcBfAaC a-2AdC d+4A e-2AeD
DbAeEbFcBfAbC a+2C d+2C e+2A
DbAeEbFeB c+4A e-2FcE
DbAeEbFeBcA a+4B b+4A c+2B e+4A f+0BfE
DbAeEbFeA a+0DdE b+2B c+6F d+4D e+0CeD
DbAeEbFeAbB b+0EdF c+2E d-4EcF
DbAeEbFeAdD b+0AfB c+4B e+4B f+2A
DbAeEbFeE a+4E b-2FcF c+4D e+4C
DbAeEbFeEaE b+6A c+4A d+2A f+0BcE
DbAeEbFeEaEbA a+4A b+6A c+2B d-2CeE e+4A f+2A
DbAeEbFeEaEbAcB a+2A b-2FeF c+0FbD d+2B e+0DeB f+0AdF
DbAeEbFeEaEbAeA b+0AfA d+0EdD f+6A
DbAeEbFeEaEbAfA b-2AfA d-2AeF f+2B
DbAeEbFeEaEcA a+2E b+4A c+0AeD d+0FcB
DbAeEbFeEaEdA a+0EfA b+0CdF c+2B d+0DdF
DbAeEbFeEcD a+4D d+2C e+6C
DbAeEbFeEcDdC a+2A b+0DfB c+0FfC f+0EeF
DbAeEbFfD a+0AcD c+0CcF e+4F
DbAeEbFfC c+2B e+0AaD f+0EfD
DbAeEbFfCcB a+4C b+2F c+0EbC d+0DaF e+2C
DbAeEbFfCcBeC b+2E c+2B
DbAeEeB a-2AdE b-2EcF e+6BDF f-2EdD
DbAeEeC a+2B c+4E d+2BEA e+4AD f+2B
DbAeEeCaB b+0EfC c+2B e+0BcE f+2B
DbAeEeCcE b+4A c+6B d+0AfF e+2D f+0AfB
DbAeEeCcEbA a+2A b+0CbE c+6F d+6A f-4FfC
DbAeEeCcEbAaA a-2FdC c+0EeF e+0CdF f+4A
DbAeEeCcEbAcF a+4B b+6A c+8C f+4B
DbAeEeCcEbAdA a+4B d+6B e+2A
DbAeEeCcEcB d+6A f+4A
DbAeEeCdB b+2E d+0FfB e+0BfB f+0BcF
DbAeEeCdBbE a+2B b-2CfC f-16DaC
DbAeEeCdE a+0BdA b+0EdD c+0EbB e+2A
DbAeEeCdEeA a+0FeA e-4DeA f+2A
DbAeEeCdA a+2B b+0EfD c+0BfC d+4E e+2A f+2B
DbAeEeCdAaB a+2C d+0BbF e+2A f-4BaD
DbAeEeCdAaBaC a-2CfA b+0FcB c+2D d+0AfF e-2BfB f+0BfF
DbAeEeCdAeA a+2C b-2CfF d-4EdD e-2AdD f+0EcF
DbAeEeCdAeAaC a+2E b+0BfB d+2A f+0FdB
DbAeEeCdAfB a+0CdA b+2C d-2EfC
DbAeEeCeA a+4C b-6BcE c+0CfA d-2CaC e+0DeC f-2CcE
DbAeEeCeAaC b+6E e+2C
DbAeEeCeD a+4A b+4D c+2D d+6C e+0DcF f+0DcF
DbAeEeCeDaA a+4A b+6B c-4BfC d+2F e+0AaA f+4E
DbAeEeCeDaAaA a+2A b+0AfF d+4B f-4EfE
DbAeEeCeDbD a+4B c+0AaF e+0FeD f+0AbD
DbAeEeCeDbDaB b+0CfD d+4F e+0FaD f+2A
DbAeEeCeDbDaBdF a+4A b+4A f+4A
DbAeEeCeDbDaBfA a+4A c+0BfF d+2E e+2D f+0BfF
DbAeEeCeDbDaBfAaA a+2A b+6B d+6A e+0AfA
DbAeEeCeDcD a+4F e-2FeD f+0DfF
DbAeEeCeDcDaF a-2CeE b+6C c+2B d+2A e+2D f+0AfD
DbAeEeCeDcDaFcB b+4A c+2D e+0CfF
DbAeEeCeDdC a+8B b+8C d+6D f+0EeC
DbAeEeCeDdCaB a+10B b+2C c+10B e+10B
DbAeEeCfB b-4CfF c+2C d+0CbB f-2AdF
DbAeEeA a+4D b+2FDC c+2EFD d-2BcF f+2BCF
DbAeEeAaD a+6B b+4B c+6B d+4A e+0AbF f+4A
DbAeEeAaDaB a+2A b+0AaF c+6C e+6C f-4CaE
DbAeEeAaDaBaA c+2A d+2E f-2CdD
DbAeEeAaDaBeC a+6D b+4B d+2D f+2E
DbAeEeAaDaBeCaD a+8A c+4A e+4A f+6E
DbAeEeAaDaBeCdD a+4C b+4A d+2C f+4A
DbAeEeAaDaBeCfE a+2A b+4C c+4C d+0EeC
DbAeEeAaDbB a+4A b+0AaF c+0AcA d+4A f+2A
DbAeEeAaDbBdA b+2D d+2A e+6A f+0EfA
DbAeEeAaDbBdAdA b+2B c+2B d+4B e+2B
DbAeEeAaDbBfA b+2A d+0EaA e+4F
DbAeEeAaDcB a+8D b+4F c+6C d+8D e+8C
DbAeEeAaDcBaD a+6A b+4A c+6A d+6A e+8C f+6A
DbAeEeAaDcBbF b+4A c+4E d+2D e+0AcF
DbAeEeAaDcBbFcE a+6A b+0BcE c+0FeF e+4B f+4B
DbAeEeAaDfA a+4D b+2B c+0EeF d+2F
DbAeEeAaDfAbB a+2A b+0BeD e-2CeF f+0CfF
DbAeEeAaDfAdF b+2B d+0EfA e+0BfE f+0EfC
DbAeEeAbF b+2A d+0CdB f+2B
DbAeEeAbFbA a+0AcE b-2CeD c+2C d+2B e+0AaB f-4EbC
DbAeEeAbFbAcC a+0EeF b-2EeD c-2EdE d-2DfC f+2A
DbAeEeAbFbAcCfA a-2EfF b+2E c-2BaA d-2FeE e-4EcB
DbAeEeAbFbAdB a+2D b-2EfE c+0DeE d-12EaD f+0EdD
DbAeEeAbD a+0BfE b-4CeE c+4E d-6DeE e+2A f-4BaE
DbAeEeAbDcE b+4C d-2DeF e+2C f+0EbE
DbAeEeAbDcEbC b+4A c+4A e+2B f-2DeE
DbAeEeAbDcEbCbA a+4B b+6A c+6A d+0BeF e-2BfA f+0DcD
DbAeEeAbDcEeC a-4BcA c+2E e+0CfA f+2B
DbAeEeAbDeA a+0CeD b+2D c+0AcE e-8CeD
DbAeEeAbDeAbD a+4C b+0DeB c-2EfE d-8CbA f+2D
DbAeEeAbDeAbDaC c+2A d+4D e+4D
DbAeEeAbDeAbDfD b-10CfF c+4A d-6BbF e-10BbF
DbAeEeAbC a+0DeB b-6DbE c+2D d+4F e-2EcE f-4DbF
DbAeEeAbCcD a+2B b+2F c-2AeE d-6BeF f-2CcE
DbAeEeAbCcDaB a+4F b+0DdF c+0BeE d+0DdA e+2E
DbAeEeAbCcDaBeE b+0DcE d+2A
DbAeEeAbCcDbF a+2B c+2F d+0AeA e+0DdE
DbAeEeAbCcDbFaB a+2A b+2A c-4BcF d+2D e-4BeF f-2AcC
DbAeEeAbCcDbFaBaA a-4DbF b-6BfB c+2C d+0DeC e+2A f-6AcE
DbAeEeAbCcDbFaBaAcC b+2B d+0CfF e+2E
DbAeEeAbCcDbFaBaAeA b+2D d+2B e+2E
DbAeEeAbCcDbFaBbA a+4D d+2F e+0DfD
DbAeEeAbCcDbFaBbAaD d+2A e+4A
DbAeEeAbCcDbFaBbAdF a+2D d+0DfC f+0AdF
DbAeEeAbCcDbFaBdD a-2FfA b+2C c+0BbA e+2F f-2EaC
DbAeEeAbCcDbFcF a+4E b+4E d+4B e-2AeB f+2F
DbAeEeAbCcDbFcFaE b+2A d+4B f+6A
DbAeEeAbCcDbFcFbE b+2A d+4A f+4A
DbAeEeAbCcDbFcFdB a+6A b+6A f+4A
DbAeEeAbCcDbFcFdBfA a+4E b+4C c+2B d+4C
DbAeEeAbCdF a+2C b-6DeF c-2CbF d-4DbF f+4D
DbAeEeAbCdFaC a+2A c-4BbB d-2CeA e-10CdE
DbAeEeAbCdFfD a-8BeE c+4B d-8CfF e-8CfE
DbAeEeAcE a+2A b-2BcD c+2D d-4EfF
DbAeEeAcEaA b+2D c-8BfE d-4CaA
DbAeEeAcF c+2A d+4A e+4C
DbAeEeAcFcA a+2B b-2FeE c+0EeF d+0DaE f+0AaF
DbAeEeAcFdA a+2A b+4A c+2D d+0CfF e+2C f+0CbF
DbAeEeAcD b+0EcD c+4E d-4BfC
DbAeEeAcDcE a-6FeB b+0EdD d+0EeB e+0BbF f+4F
DbAeEeAcDcEfF a-16BbA b-4BcC c+4A d+2A e-2BdD f+0CbE
DbAeEeAfB a+2D c+2D d-4AeD e-2BfA
DbAeEeAfC a+2A b-2EfF e+0AcD f-2BdE
DbAeEeAfF a+2B c+2A d+2D e+0BfC
DbAeEeAfFaB a-4AcE b-2EeD c+2B d+2A e-4CeF f-4CaD
DbAeEeAfFaBcB a-2BfF c-4FfD d+0DaE e+2A
DbAeEeAfFaBdA b-2BbE c+0AeB e+2F f-2CeE
DbAeEeAfFaBdAeF a+0BdF c+0BfF d+2A e+0CbF f-2CfF
DbAeEeAfFaBdAeFdA a+0BeC b-2BaB c+0BfB d+2B e+0EeE
DbAeEeAfFaBdAeFdAdB a-2DfD b+0CeF e+4B f+2A
DbAeEeAfFcA b+2D c+0AeF d+0CeD e+0DcF
DbAeEeAfFcAbD a-2CeF b-2BcD c+2A d+2A e+0CbB f-2CdF
DbAeEeAfFcAbDcA a+0AeC b+2C c+4A d+4A e+0DfD f+0AbA
DbAeEeAfFdD a-4AfD c-4AfA d-4AfD e+2B f+2E
DbAeEeAfFdDeB a-8DdF b+2A c+0FbA e-2DcD
DbAeEeAfFdDfE c-4CcF d+2C e-2FdD
DbAeEeAfFdDfEdC a-2FbB b+2B c-2FeE d-2EcD
DbAeA a+4C d+2DFE e+4FCE
DbAeAaC a-2EfB b+4A c+0FfA d+4D e+4EFD
DbAeAaCbA a+4A b+2A c+4E d+2A
DbAeAaCbAaA b+4D d+0CbC
DbAeAaCbAaAbD a-2DcE b-2EdE c+0FaF d+4A e+4E
DbAeAaCbAaAbDeE a+0DbE b+6A c+4D e+4C
DbAeAaCbAbA a+2C d+0AaE
DbAeAaCbAbAaC b+2B d-2EcA
DbAeAaCbAcE b+0FfD d+4D e+6B
DbAeAaCbAdA a+2B b+0FfA e-2EeD
DbAeAaCdD b+4A c+0BfC d+2D e+2B f+0AcD
DbAeAaCdDbA a+6B d+2F e+2F f+2A
DbAeAaCdDbAeF a+4B b+4B d+4A f-4BeB
DbAeAaCdDeB a+0EfD b+0EbF c+0AeE e+2C f+0EbA
DbAeAaCeE c+4B e+2A f-2BfC
DbAeAaCeEeA a+2B b-8AeB c+0AfD d+2C f+2D
DbAeAaCeEeAaB a+4C b+0AeE c+0AeB d-4EbB e+2C
DbAeAaCeEeAfD a+2D b+0CeD c+0CeE d+2C e+0BfD f+2A
DbAeAaCeF a+4A b-2AeC c+2B d+2C e+2F f+4E
DbAeAaCeFaA b+4C d+2E
DbAeAaCeFaAbC d+0BfE e+4D
DbAeAaCeFaAbCeD a+4B d-4AcD f+0BcB
DbAeAaCeFaAdE a+2A b-2EfA c-2CfF e+0DdE
DbAeAaCeFcB a+2A b+0DaE f-18CbB
DbAeAaCeFcBaA b+2C c+2E f+0DdD
DbAeAaCeFdC a+2E b-2DfF e-2DaB
DbAeAaCeFdCaE a+0BdD b+2B c-4BaF e+0EfE
DbAeAaCeFeF a+2A d+2A e+0BfA f+2A
DbAeAaCeFfE c+4B d+2B f+0AcB
DbAeAaCeFfEdB a+0FeD b+4A d+2D f+0AcF
DbAeAaCeD a+2C c+4D d+2D f+4D
DbAeAaCeDaC a+0EfE d-2DfE f+2A
DbAeAaCeDcD b+4B e-2CeC
DbAeAaCeDdD b+2C c+2A d+2B e+2A f+0EcD
DbAeAaCeDdDbC a+4B b+0EfA d+2A e-8DaC f+0CeF
DbAeAaCeDdDbCaB a+4B b+0BdE c-4BaE e+0BfE
DbAeAaCeDdDcA a+4D e+2A f+0CeC
DbAeAaCeDdDdB a+0DfF b+0FfA d+2A f+4A
DbAeAaCeDfD b+6A c+2E d+2B
DbAeAaCeDfDcE a+4A c+4C d-2BdE
DbAeAaCeDfDcEcC a+4A b+2B c+2B e+4B f+2D
DbAeAaCeDfDcEcCaA b+4C c+4A d+2E f+2C
DbAeAaCeDfDcEcCcB a+2A b+4A e+4B f+4B
DbAeAaCeDfDcEcCeB a+6C c+0BfC d+4B e+2B f+4C
DbAeAaCeDfDcEcCfD a+2A b+0BeE c+2A d+0CdF e+2A
DbAeAaCeDfDdB a+2A b+0BfE c+0CfE d-2AaA e+0CeD f+0FfB
DbAeAaCeDfDdBaA a-4BbD b+0FfE c+2A f-2DfD
DbAeAdD a+2CBE b+0EeD c+0BcB d-2DdB e+0CeD
DbAeAdDaC b+2D c-4BdF d+2B e+2D f+4B
DbAeAdDaCbD a+0FeB c+4B e+4A f-2BfD
DbAeAdDaCdB a+4A c-2FaD d-2AeC f-2BcD
DbAeAdDaCeD a+2A b+2B d+0DbC e+0FeD f+0EbD
DbAeAdDaB a+0FeD c-2AfA d+0BfD e+2A f-2AdA
DbAeAdDaBeA a+0DfE c-2BcD d+2A f+0AbD
DbAeAdDaBeAdA a-2DfD b+2A c+0CfD f-4BcB
DbAeAdDaE c+2A d+2A e+0BfF f+0FeC
DbAeAdDaEcA a-4AfB b+2C d+0DfF e+0AbE f-4BaF
DbAeAdDaEcAbC a+2D c+0AeA d+0AcD e+0AfD f-2EfD
DbAeAdF a+2ECA b+4CE c+2EFA d+4AC f+4EFB
DbAeAdFaE d-2EfE e+2A f+2A
DbAeAdFaC a+0EdE b+0EdF d+2B e+2B
DbAeAdFaCdB a+0AfF c+2B e+0EbA
DbAeAdFaCeB b+0CeA d+4A e+0CdD
DbAeAdFaA a+4D b+2A d+2C e+0BbC f+0DdF
DbAeAdFaAaD b+2B c+4B
DbAeAdFaAaDbB c+0EdF d+0EaA e+2C f+0AeC
DbAeAdFaAaDcB b+6A
DbAeAdFaAbA a+0CfA b+0CfF d+2B f+0EaF
DbAeAdFaAbAdB a-6BdD c+2B e+2B
DbAeAdFaAbAdBeB a+2D b+4B c+4D d-4DaA e+4D
DbAeAdFaAdC a+2A b+0AcB f-4DeF
DbAeAdFaAdCaA b+0BfE c+0EfC f+2A
DbAeAdFaAdCaAfA b+2E c+0DcE
DbAeAdFaAdCaAfAbE a+2D b+2B c-2CaD d-4CeF e+2B f-2AfF
DbAeAdFaAdCaAfAbEbB b-2BeE c+2B e+0CaD f+0CeB
DbAeAdFaAdCaAfAbEeB b+0AfC e+2E f+2A
DbAeAdFbC b+4D c+0EfB f+2E
DbAeAdFbCbD a+0CeE b+0EaB d+0EeB e+4C f+4C
DbAeAdFbCbDfC a+4D b+2E d+0CbE e+2D
DbAeAdFbE a+2D b-6BeD c+2A d+4D e+4F f-2CbE
DbAeAdFbEcA b-2CdF c-2CdE d-2CcF e+2C
DbAeAdFbEcAeC a+2B b+0DfE c+0DdA e-2DfB f-2CdD
DbAeAdFbEdD b+2C d+4A
DbAeAdFbEdDdA a+2A b+4C c+4B d+4A
DbAeAdFbEeF a+4E b+4A d-4AdD f+4A
DbAeAdFbEeFfA a+0CbF c+2A d+0AeE e+2C f+4C
DbAeAdFcE b+2A c-6AfA e+0BbF f-2CcE
DbAeAdFcF b-8AcB d+2D f+2E
DbAeAdFcFdD a+2A b+0CdF c+2C f+2C
DbAeAdFcFdDaA a-2CdD b+0DeB c+2B d+2C f+0CaA
DbAeAdFcFfE a+0CfC b+2D d+2B f+0AaD
DbAeAdFcFfEbD a+2D e-2AeE f-2CeB
DbAeAdFcFfEbDaD c-2CeA d-16CfD e+2A f+2A
DbAeAdFcFfEdB b-6AdF c+4A e+0AfE f+2A
DbAeAdFcFfEdBfA b+0AcF c+0EdC d-2AbA e+2A f+2A
DbAeAdFcFfEdBfAeA a+4A b+4A c+0DbF f-2BdE
DbAeAdFcA a+0FeC b+2D c+0DdE e+0FaC
DbAeAdFcAbD a+2B d-2BfB e+2D f+0AeC
DbAeAdFcAbDaB a+0FfD b-2AdF c+0DfB d+2F e-2BcE f-2BcF
DbAeAdFcAbDaBdF a+0BfB c+2E d+2E f+4B
DbAeAdFcAbDeD a+4A d+0BfE e+4A
DbAeAdFcAbDeDaA a+4A b-8CfD d+0FfF e-2FcF
DbAeAdFdA a+4D b+4C c+6D f+2D
DbAeAdFdAbC b+0AdE c+4E d+2E
DbAeAdFdAfD c+4C d+4C e+2B
DbAeAdFdC b+2E c+4E f+4E
DbAeAdFdCbE d+2B e+2B f+2C
DbAeAdFdCbEdB b+2B f+0CcF
DbAeAdFdCbEeB b-2EfD d+0AbA e+0CdA f+2A
DbAeAdFdCbEfC b+2B c+0AaD d+0FfE f+2C
DbAeAdFdCcE a+6B d+4C e+6D f+4A
DbAeAdFdCcEaB a+4B c+6D e+6F f+4B
DbAeAdFdCcEaBaB c+2A e+4B f+2B
DbAeAdFdCcEaBaBeB a+2F c+4F f+4A
DbAeAdFdCcEdC a+6A b+2B c+2A e+2C
DbAeAdFdCcEfA c+4B d+2A e+4E
DbAeAdFdCfE a+4A b+0EfD d+2E f+2C
DbAeAdFfE c+0BbE d+0FdA e+6C f+0FcD
DbAeAdFfEeC a+6A b+8A c+6A e+2B f+4A
DbAeAdFfF a+0BeC b+4A e+2A f+0BfE
DbAeAdFfFeA a+2D c-2CdE d-2CeE e+2B
DbAeAdFfB b+0AeA c+4C d-2CeD
DbAeAdFfBcC b+4B d+0CbD e+2A f+2D
DbAeAdFfBcCbB c+4F e-18C f-16AcB
DbAeAdFfBcCbBcF a+0AeC b+4E d+4E e+0BbE f+0EbB
DbAeAdFfBcCbBcFbE a+4E c+2A e+2A f+0EeE
DbAeAdFfBcCbBcFdE b+4B c+6A d+4A e+4B f+4B
DbAeAdFfBcCeA a+2C b+2B c+0CfC d+0CeC
DbAeAdFfBcCeAaC d-2AfE e+2D
DbAeAdFfBcCeAbB a+0AeD c+2A e-2DcB
DbAeAdFfBcCfD a+2A d+0DdE f-2AfD
DbAeAdE a+2BCD b+4AD d+4A e+0FeD f-2DeA
DbAeAdEaB a-2BeB b+0AeE c+0FbC d+2E e+0EfB f-2AcD
DbAeAdEaBdE a-4BbF d+2C e-2DfD
DbAeAdEaC b+4B c+0FeC e+2A f+2C
DbAeAdEaCbB a+0FbF d+4B e+2A f-6BdD
DbAeAdEaCeA a+2B b+2F c+0FeE d+4C
DbAeAdEaD a+2A b+2A d+2B e+2A
DbAeAdEaDaA b+2A c+0DdC d-2DeE
DbAeAdEaDbA a+0CeE c+2A d-4BfE
DbAeAdEaDdB b+0DaE c+4B e+0AcC f+2A
DbAeAdEaDdBcB a+4D c-4DfB e+0AaE f-2BdE
DbAeAdEaDdBfA a+2B c+2D d-2CbE e+0CcB f-4BdA
DbAeAdEaDdBfAcD a-2BfE b+0AdF c+2E d+0CcD e+0BfF f+0FcF
DbAeAdEaDeA a+0CbF c+2A d+2A
DbAeAdEaDeAcA a+2C d+0EeF
DbAeAdEaDeAdA a+2C c+2C
DbAeAdEbA b+4B c+6B d+6A e+2D
DbAeAdEbAbB a+2C d+4A e+2A f+0AaC
DbAeAdEbAbBeA a+4C d+4A f+2A
DbAeAdEbAeD a-2DfE e+2B f+0EeC
DbAeAdEbD b+4B d+4A e+4E
DbAeAdEbDdA a+6D c+0AeF f+0FdD
DbAeAdEbDdAaD a+8B b+4A d+6B e+8B f+4C
DbAeAdEbDeE a+4B c-2AdD e+2B f-2FfE
DbAeAdEbDeEeB a-2CcD b-2DdD c+2C d+0CdF e+2C
DbAeAdEdA a-2DbE b-6BcD c+6A d-2CfC e+0AdE f+4B
DbAeAdEdAcA a+6C b-2AfD d+4D e+4E
DbAeAdEdAcAaC b+6B d+6A e+4E
DbAeAdEdAfB a+4B b-4AdC c+2A e+2E f-2AcE
DbAeAdEdAfBaB a+2B c+4F e+2A f-2CeA
DbAeAdEdAfBaBaB c-6DdF e+4C f-6BcF
DbAeAdEdAfBaBcF b+4A c+4C d+2A e+2A f+2C
DbAeAdEdAfBaBcFfC a+4A b+2A d-4AcB e+4A f+0AeF
DbAeAdEdAfBcA b-2FeD c+0EbD f+2A
DbAeAdEdAfBcAfA a+0BeD b+2E c-6CeF d-6CaF e-6CaD
DbAeAdEdAfBcAfAbE b+2A e+0AeB f+0EfC
DbAeAdEdAfBeE b+0CeB d-2AdC e+2A f-2BeF
DbAeAdEdAfBeEeA a+2B c+0DaB d+0FfC e-2AfC f-2DaE
DbAeAeF b-2FaE c+6AEF e+4E
DbAeAeFeE a+0AfF b+0BfF d+4A f+0DeB
DbAeAeFeEdA a+6F b-4EdF e+4B f+4A
DbAeAeC a+4AE b+0EfB c+4EA e+6EC
DbAeAeCaA c+4E d+4E
DbAeAeCaAcE b-2FcD c+4F d+2A e+2B f+4D
DbAeAeCaAcEcF b+6B d+6A f+2A
DbAeAeCaAcEfD a+0BfE c+4E e+0AfC f-4FbD
DbAeAeCaAdE b+4A c+2E d-2BfD e+0CcB f+4F
DbAeAeCaAdEbA a+6A b+4B d+4A e+2B f+0AaC
DbAeAeCaAdEbAaA b+6A d+6A f+0CeF
DbAeAeCaAdEbAeB a+2A d+2A e+4A f-2AeE
DbAeAeCaAdEcE a+2B b-2BcB c+2D d+2C f+4A
DbAeAeCaAdEfF a+4A b+4A c+2A e+4A f+2D
DbAeAeCaAdEfFbA a+4B c+2A e+0CeF
DbAeAeCaE b+4B c+2B d+4A e+4B f+2A
DbAeAeCaEbB a+2B b+6C d+6A e+2A f+0EfC
DbAeAeCaEbBbC a+6A d+6B f+2A
DbAeAeCaEbBeA b+2A d+2D f-2BcB
DbAeAeCaEbBeAbA a+2A b+2A c-2FbF d+0DdC e+0FfE f+0EfF
DbAeAeCaEcB b+2C d+0DcF f+0CdF
DbAeAeCaEdA a+4C c-4AbF f+2C
DbAeAeCaEdAfC a+4C b+2B c+0CfE d+0BfE e-2EfE
DbAeAeCaEeB b+4F c+0BaD d+6C e+6C
DbAeAeCaEfA a+4B c+2B e+2A f+2A
DbAeAeCaEfAaB a-2EcE b+4B c+6A e-2AaF f-2AcA
DbAeAeCaEfAcB a+0AdF b+0AdE d+4A e-2BdF f+0CfA
DbAeAeCaEfAeA a+0FfA b+2B c+0BcE d+0EdA
DbAeAeCaEfAfA a+2C b+2B c+0EfE e-4FaF
DbAeAeCcE b+4B c+4A d+4E e-2CaD f+0AeE
DbAeAeCcEcA a+0CeB b+2A d+4D f+0EdF
DbAeAeCcEdE a+4B b+2A c+4A d+4A e+0DfB f+2B
DbAeAeCcEdEcA a+4A b+6A d+4A f+4A
DbAeAeCcEdEdA b+4A c+6A d-4FcB f+4A
DbAeAeCcEdEdAbA a+2C b+4A c-2FfD d+0FfD e+0AcC f+0FfC
DbAeAeCcEdEfB a+0BfB c+0CeF d+0BfF e+2B
DbAeAeCcA a+2F b+4F d+6E
DbAeAeCcAaF a+2E b+0EdC d-2CfE e+0FfD
DbAeAeCcAaFaE a-6CdF b+2B c+0AbB e+0BaF
DbAeAeCcAbF a-2AdB b+0CdB c+0BfA d+0AaD e+4C f+0AdC
DbAeAeCcAbFeC b+4E c+0AdE d+0EdB
DbAeAeCcAbFeCbE a+4A b-2DcC e+0AeB f+2A
DbAeAeCcAbFeCbEfA a+2C c+4A d+0EeB e+0BfB f+2A
DbAeAeCcAbFeCbEfAfA a+2A b+0EdD d+0FdC f+0EfF
DbAeAeCcAdE b+2B c+6A d+0BdE e+2D f+2A
DbAeAeCcAdEbB b+0AfE c+0EbC d+2A e+2E f+0FbE
DbAeAeCeE a+4D b+2D c+6A e+4B f+4B
DbAeAeCeEaD b+4B e+4B f+2B
DbAeAeCeEbD b+4A c+0EcD d+0BeD f+2B
DbAeAeCeEbDfB a+0EcB b+0DfE c+2C d-4BbB
DbAeAeCeEfB a+6A c+6A d+4B f+0AdF
DbAeAeCeC a+2D b+6F f+2D
DbAeAeCeCaD a+2A d-2BcA e+0BeA
DbAeAeCeCbF a+6B b+2B c+2E d+6A
DbAeAeCeCbFaB b+6E e+0BeE f+2A
DbAeAeCeCbFbB a+2C e-12CaA f+0AaE
DbAeAeCeCbFdA a+6B b+2B c-2EdA
DbAeAeCeCbFdAaB b+6E e+0BeE f+2A
DbAeAeCeCbFdAbB a+2C e-12CaA f+0AaE
DbAeAeCeCfD b+2A c-6DbF d-4DdE e+0EeD f+0DfF
DbAeAeE a+4CF b+4BD d+2FA e-2FfE f+0BbE
DbAeAeEaC a+4E c-4AbD d-2CdD e+2C f-4BcF
DbAeAeEaCaE a+6A c+2C d+0DdC
DbAeAeEaCaEaA a+4B b+2A c+6A e+4C f+2A
DbAeAeEaCeC a+2C b-2EcC d+4A e+0CcA f-6AeE
DbAeAeEaF c+4E e+4C f+2D
DbAeAeEaFcE b+2E c+6B d+2C e+4C
DbAeAeEaFcEbE d+4D f+4B
DbAeAeEaFcEbEfB a+4C d+2D
DbAeAeEaFcEcB e+6A f-16A
DbAeAeEaFfD c-2BcF e+4C
DbAeAeEbB a+0BeE b+4C c-2CdE d+0DfA f+2B
DbAeAeEbBbC a-2BbF b+4F d+4F e+2B f+0FcA
DbAeAeEbBbCdF a+6B d+2B f+4E
DbAeAeEbBbCdFaB a+6A c+2A f-2CfF
DbAeAeEbBbCdFaBcA a-6EbC b-2EaF d+2E e+2B f+2C
DbAeAeEbBbCdFaBcAdE a+2B b+4B c+4B f+4A
DbAeAeEbBbCdFdB a+2A c+0AdF
DbAeAeEbBbCdFfE c+4D d-2DeE e+6D f+0CcB
DbAeAeEbBbCeB a-4BfD d+2A
DbAeAeEbBbCeBdA a+0AdC b+2F d-2EcD e-2FcD f-2CfD
DbAeAeEbBbCeBdAbF c+2B e+0DcB
DbAeAeEbBfB b+2A c-4FeD d-4DdF
DbAeAeEbBfBbA a-4CfC b-2DdC c-4CfF d+2A e-2FfA
DbAeAeEbD a+0AbE c+6A e+2A f-2DeD
DbAeAeEbDcA a+6D c+4B e+6D f+4A
DbAeAeEbDcAaD c+4A e+4A f+6A
DbAeAeEbDcAaDeA a+4A b+4B c+2D e+2A f+0AdC
DbAeAeEbDcAaDfA b+4E c+4A d+6C e+4B f+4D
DbAeAeEbDcAcB a+2E b+2E c+4C d+0DfF e+4D
DbAeAeEbDcAcBbE a+2A b+2A c+2A e+2D f+2A
DbAeAeEbDcAcBbEeD a+2A c+0CfC d+2A f+0CcE
DbAeAeEbDcAeD d+4E e+6E
DbAeAeEbDcAeDdE d+4A f+4A
DbAeAeEbDcAfA b+4A e+4C
DbAeAeEbDeA a+0BfC b+2B c+2F
DbAeAeEbDeAbB b+2A d+4D
DbAeAeEbDeAcF a+2D b+2C c-2FdD d+2B
DbAeAeEdF b-4BbA c+2D e+0BfA f+2B
DbAeAeEdFcD a-2FbC b+0EeB c-2DeC d+2C f+2B
DbAeAeEdFcDfB b+0BcF c+4B d+0DfC e+0EaF
DbAeAeEdFfB b+2A d+0DeA e+2A f-4AdF
DbAeAeEdFfBeA a+0DbF b+0CfA c+2D e+2B
DbAeAeEdA a+0AbF c+2B d+2A e-4FfA
DbAeAeEdAcB a+0EdB b-6FbD d+0CcB e+2A f+2F
DbAeAeEdAcBeA b+2A c+0FcE d+2F f+0CaD
DbAeAeEdAcBeAbA a+2C b-2CdD d+0EfB e+0AdE f-2CeE
DbAeAeEdAcBeAdF a+2A b+4D c-2AcB d+0EfB e+2A f+2E
DbAeAeEdAcBeAdFaA d+4E e+0DfB f+0DfA
DbAeAeEdAcBeAdFbD a-6BeC b+4A c+2B d+0AeD e+2B f+4C
DbAeAeEdAcBeAdFeA a+0AcD c+0EfA d+2E
DbAeAeEdAcBeAdFfE b-2BfB c-2AcE d+2B e+4C
DbAeAeEdAcBfF c+2A d+4A e+2D f-2AfB
DbAeAeEdAcBfFcA a+2D d-2CcD e+2B
DbAeAeEdAcBfFdA a+0CdA c+4A f-12AaD
DbAeAeEdAcBfFeD a-2BcA b+2E d+0CbB f-2AdF
DbAeAeEdAdA a-2FdB b+2A c+0EfE d-4CdF e+2A
DbAeAeEdAdAeA b+0FdD c+4A d-2CbD
DbE a+2C b+2CBF d+2AB e-4CdB f-6FdF
DbEaC a-6EdC b+2CF c-6BfE d-6BbC e-4AaD
DbEaCbC a+2C d-2EeF e-2FfF f-2FdE
DbEaCbCaC a+2E b+2B c-2FcD e+0AeD
DbEaCbCaCaE b+2F d+2F e+2E f+0BfA
DbEaCbCaCaEbF a+2A c+0DeA f-2BcF
DbEaCbCaCaEbFaA a-2DcE b+0FfA c+2B d+0CfE e-2EeD f-4EfB
DbEaCbCaCaEdF a-2FbF b+2A c-4CeF e-4CcF f-6EbB
DbEaCbCaCaEdFbA a-6EdE b+2F c+0CeD d+0FfD f+0FcB
DbEaCbCaCaEeE b+2E c+0AbE d-2EfA e-2BfF f+0BdE
DbEaCbCaCaEeEbE a+2B c+0EdF e+2C f+0AdE
DbEaCbCaCaEeEbEaB c-4AdC e+4B f-6AcC
DbEaCbCaCbB b+2C d+0CeF e+0CdD f-2BfE
DbEaCbCaCbBbC a+2A b-16BfD f-2CbD
DbEaCbF a-4BeE b-6AdF d+4AFB e-2AeE f+2D
DbEaCbFdA a-8EdB b+0EbF e+0EfD f+6A
DbEaCbFdAfA a+4B b+8B d+6A f+4B
DbEaCbFdAfAbB b+4C c+6B d+8D e+2B f+6B
DbEaCbFdAfAbBdD b+6E d+8B e+8B f+6A
DbEaCbFdAfAbBdDbE a+6B c+8A d+6B f+8A
DbEaCbFdAfAbBdDbEfA a+10B b+10B d+6A e+4B
DbEaCbFdAfAdA d+6B f+6B
DbEaCbFdAfAfB a+0CeB b+2D c+4D e+2B f-2FaA
DbEaCbFdAfAfBbD b+2A c+0EcD d-4EdF f+2D
DbEaCbFdAfAfBbDbA a+4C c+4F e+0AdC f-2AcF
DbEaCbFdAfAfBbDfD a+2C b+4B d+2A e+2E f+0EfE
DbEaCbFdAfAfBbDfDaC a-2BeB b+4B c+0DeD e+0AdB f+0EcF
DbEaCbFdAfAfBcD b+4A c+4A d+2D f+2B
DbEaCbFdAfAfBcDbA a+4E b-2BfF c+4E d+2A e+0CbB f+2B
DbEaCbFdAfAfBeB a+4A c-2FcE
DbEaCbFdF a+4E b+0DeE c-6AeE d+0EfF e+4C f-8EbE
DbEaCbFdFaE a+2D b+4C d+2D e-6DbC f+0DfC
DbEaCbFdFaEaD a+2A c+0EfA e+0BaF f+0EeF
DbEaCbFdFaEaDaA a+2B b+2C c+2C d-2DeB e+0DeE
DbEaCbFdFaEbC a+2C b+0EeA c-2FcE e+0EeA f+4A
DbEaCbFdFaEbCfA a+2F b+4F c+0FcE d+0FbC e+0FeD f-4BfE
DbEaCbFdFaEbCfAaF a+2C b-2BfE c-2BbB d+0BdD e-2BcF
DbEaCbFdFaEbCfAaFaC a+0BcF b+2C c+0CeC e+0FeB f+0EeD
DbEaCbFdFaEbCfAaFaCbC b+2A d+2A e+0FbE f+2A
DbEaCbFdFaEdD a+0BfD c+2E e-2BbE f-2CeF
DbEaCbFdFeC b+0FeF d+0DeB f+4C
DbEaCbFdB a+2C b+2C e+6C f+4E
DbEaCbFdBaC a+0EdF b+0EeB c-2FfE e+4B f-4EfC
DbEaCbFdBaCeB b+0FeE c+4C d+2A e+4C
DbEaCbFdBbC a+2E e-4CbB f-6BbD
DbEaCbFdBbCaE a-6AfD b-4AfF d+2A f+2C
DbEaCbFdBbCaEfC a+2A d+2C e+0AdC
DbEaCbFdBeC a+6C b+2E c+2B f+2C
DbEaCbFdBeCcB b+0AeD c+2B
DbEaCbFdBfE a+0CeD b-2CaC d+4E
DbEaCbFdBfEdE a+6B c-6EfB e+6E
DbEaCbFfD a-4CeF b-8BfF d+4D e-8CaB f+0FdC
DbEaCbFfDdD a+4D e+2D f-4EcA
DbEaCbFfDdDeD a-2AcF f+2B
DbEaCbFfDdDeDfB a+2B b-2CdE c+0BeD d-2CeB e+0BbC f-2BfE
DbEaCbFfDdDeDfBaB c+0FfC d+4C e+0FcB
DbEbC a+2CAE b-6CeE c-2FfD e-8CeD f-8BdC
DbEbCaC b+4DEB c-14FeF d-4FbC f+0DbD
DbEbCaCbD a-4AaB b+6D d+0DfE e+2E
DbEbCaCbDeE a+0BdF b+0BeA c-2EbB d+2E e+0AeD
DbEbCaCbE b-2DeF c+4C e+2C f+0FfC
DbEbCaCbEeC a+2E b+0EdE c+2F d+0FfF f+0EbA
DbEbCaCbEeCaE a-4AcF b+4B c-6AeD d+2E f+0CbC
DbEbCaCbEeCcF a+2A b+2A c+2F d+0FeF f+0FbF
DbEbCaCbEeCcFaA c-2BeA e+2A f-2BcE
DbEbCaCbB a+4C b+0DfD c+0AdD e+0BeF f+0DaF
DbEbCaCbBaC a+2B b+4A c+4B e+4A f-4AcF
DbEbCaCbBaCaB c+2A e+0DaC f-6AbA
DbEbCaCbBaCaBcA a-6BaD b-4BdA c+2A d+4A e+2C f-4EeF
DbEbCaCbBaCaBcAcA b+2D c+2D e+2A
DbEbCaCbBaCaBcAdA b+6A d+6D f+6A
DbEbCaCbBaCbA a+4A b+0BdF c+2B d+2A e+0CfB f-6EdF
DbEbCaCbBaCbAcB a-4AcD b+0AdE e+2C
DbEbCaCbBaCcB a+4F b-2CfF d+4B e+2C f+2D
DbEbCaCbBaCcBaF c+6A d+2E e+4A
DbEbCaCbBaCcBaFdE a+2C b+2C c+2E d+2A e+2A
DbEbCaCbBaCcBfD a+2C b+4F c+2C d+2C e+4D
DbEbCaCbBaCeA b+0FeE c-2FeC f+4A
DbEbCaA a-4AbC b-6EeF c+0EdF d+2A e+0CaE f-14AfF
DbEbCaAdA b+2A c+2E e+0AcF f-12EeE
DbEbCaAdAbA a-4AbE c-4DdD d-4DdA e+2B
DbEbCaAdAbAeB a-2BcF b-4BfB c+2C d+2A e-2CfC f-2CfA
DbEbCaAdAbAeBcC a+4B b+2E c-2EbA f+0EfA
DbEbCaAdAbAeBcCaB a+2A c-4DeE d+0FfB e+6C f+2C
DbEbCaAdAbAeBdA a+4A c+0EaB e+0DdC f+2B
DbEbCaAdAcE a-2EcE b-2BbB c-2BcD e-2FcF f+2D
DbEbCaAdAcEfD a+2B b+2A d+0FdE e-2CdE f+0FeD
DbEbCaE b+2BC d+0DfF e+0FdB
DbEbCaEbB a+2C b-4AeE c-4BdA d-4DeE e+0FeE f+2C
DbEbCaEbBaC a-4CdA b-2DeD d+2A f-4BbE
DbEbCaEbBaCdA a-6CdC b+2D c+2D e+2C f-2BfC
DbEbCaEbBaCdAbD a+0EfB c+4B d+4A f+0BfF
DbEbCaEbBaCdAbDcB a+4B b+4B e+4B
DbEbCaEbBfC a-2BfF b+0FbB c-6BcF d+2C e-2AaD f-6EaF
DbEbCaEbBfCdC a+4B c-8FcA d-2CeD e-2BfD
DbEbCaEbBfCdCaB b+0DfE c-2EdE d-4DeF e+0CeF f+4C
DbEbCaEbC a-6AeB b+2D c+2B d-4DfF e+0BdA f+2F
DbEbCaEbCbD c+0AbC d+0AcF e+2D f+0BdD
DbEbCaEbCbDeD a+4A c+0AfE f+0FfB
DbEbCaEbCcB a+2F b+0BdE d+0EfE f-2DeC
DbEbCaEbCcBaF a+2A b-6FfE c+0CeD d-2EbC f+0BcA
DbEbCaEbCcBaFaA a+2D b+2B d-2DeF e-8EdE f+0AfF
DbEbCaEbCfF a+0CdE b-4DeD c-2DcC e+2B
DbEbCaEbCfFeB a+4A b+2D f-2FaF
DbEbB a+4C b-4BbE c-12CeF d-6AaE e-8DaB f+0AdA
DbEbBaC a-8EeA b+4B d+4BD e-2BaF
DbEbBaCbB a+4A b-4EfB c+4B d+0BaA f-2AbB
DbEbBaCbBaA b+6A d-4BdF e-2BaD f+0CdC
DbEbBaCbBcB a-2EaE b+4E d-4AaE e-6CeF f+0CeD
DbEbBaCdB a+4A b-4EdD c+2E e-2DeA f-4AbD
DbEbBaCdBcE a+2B b+0BeB c+0DeC d+2D e+0DdF f+0AbD
DbEbBaCdD a+4B e+0CbF f+2B
DbEbBaCdDaB b+2C c-2EbC d-2AeC f+4A
DbEbBaCdDfB a+4A b+4A c-2AdE e-2DfF
DbEbF a+4E b-6AcB c-8CeB e+4A f-6BfB
DbEbFaE a+2C b+4B c+4E d+4D e+0BbC f+0CdB
DbEbFaEaC e+2B
DbEbFaEaCeB a-4BfA b+2D c-2FdD d+2F f+2E
DbEbFaEaCeBbD a+4F b+4F c+0FcB d+0EdC e+4C
DbEbFaEaCeBdF b+0FcE c+0DcA d-2BdE e-2AeF f+4A
DbEbFaEaCeBfE a+0DeB b+2A c+0DaB d+0EfE f-4EaB
DbEbFaEbB a+6F c-4CcD e+2F
DbEbFaEbBeF a+0AfD b+2A c-2DdF d+0DfD e-2EbF f-2DdF
DbEbFaEbBeFbA a-2AfA b+0EdF c-4BdF d+2A e+0DbF
DbEbFaEbBeFbAdA a+2A b+2A d+0EdF f+2C
DbEbFaEcE a+2B e+4A f+0AbB
DbEbFaEcEaB a-2CfE b+0DeB c-4DfC d-2EaF e+2C
DbEbFaEcEaBeC a+2E d-2DaB e+0BbC f+0CeD
DbEbFaEcEaBeCaE a+4E b-2CeE d+0EbD e+2A f+2A
DbEbFaEcEeA b+2A c+0EfB e+4A f-2DdE
DbEbFeA a-2BaB c+0BbF f+4A
DbEbFeAfA b+2D c+4E d-2DbC f-2CaD
DbEbFeAfAcE a+4B c+2C d+0AbF f+4A
DbEdA a+0BbF b+2BAE d+2AEF e+0AcA
DbEdAbB a+2BFA d+2BA e+2DB
DbEdAbBaB a-4BfB b-10AaF c+2E e-2AeB f+0AaD
DbEdAbBaBcE c+2B d+2A f+0CcE
DbEdAbBaF b+2A e-4CcE
DbEdAbBaFbA a-2BcF b+2D c-2FaA d-4EcE e-6BfE
DbEdAbBaFbAbD b+2B c+0EeD d-4EeE e-2CfE
DbEdAbBaA a+2B b+0FeD d+4E e+0FdA
DbEdAbBaAaB c+2D e+0FdC f-20AcB
DbEdAbBaAaBcD d+2A e+2E f-8AdF
DbEdAbBaAdE a+4A c+4B e+6C f+2C
DbEdAbBaAdEaA a+2B b+0BeC c+4A d+4A
DbEdAbBaAdEcB a+2C b+6C d+4A e+4F f+4F
DbEdAbBdB a+0BfB c+0BfF d+2A e+0DfA f+0CeD
DbEdAbBdBdA a+2F b+2A c+0EfB e+0FfC f+0FdB
DbEdAbBdA b+4A c+4A d+4A e+4A f+0CeD
DbEdAbBdAbA c+2A f+4A
DbEdAbBdAbAcA a+0BbA b+2A c+0BfA f-2FfD
DbEdAbBdAcA b+6E d+4D f+4C
DbEdAbBdAcAdD a+2C b+2C c-2FfB e+2A f+4A
DbEdAbBeB a+0EaC b+0DeE c+0EaE e+2B f-2CdE
DbEdAbA a+2DAF b+2DC c+4AB e+4E f-10AbD
DbEdAbAaD c+0AeA d-6AeE e+0DeC f+2A
DbEdAbAaDfA a+0EeF b+0DdA c+2B d+2E e+0CaE
DbEdAbAaDfAcB a+0EeE b+2C e-2AcB f-10AaE
DbEdAbAaDfAcBbC a+0DeA e+2A f-16AaD
DbEdAbAaA a+4F b+2D c+0AcE e+2B f+2C
DbEdAbAaAaF b+0BbD d+0EbB e+4D
DbEdAbAaAaFeD a+2A b+2C c+2B d+4C
DbEdAbAaAaFeDbC a+2B b+2A c+2B e+2B f+0BbE
DbEdAbAaAbD a+0BaE b-4BfA c-2BfD d+2B e-6BfF
DbEdAbAaAbDdB a-2BfE b-2BbE c+2F d-2AaE e+0CdB f+0FcC
DbEdAbAaAeB a-4AcD b+4C c-2EbF d+0CaC f-2AfE
DbEdAbAaAeBbC a+4D c+2D d+2B e+0EcA
DbEdAbAaAfC b-4BcD d+0BfF e+2A f-2BaC
DbEdAbAaAfCeA a+0FfD b-2FfA c+0FfF d+2B
DbEdAbAaF a+4A b-10BfD c+0AeC d-2DdB e-2FcD f+2A
DbEdAbAaFaA b+4A c+6C d+4C e+2C f+0EcF
DbEdAbAaFaAbA a+4A b+2B d+2A e+2A f+0CfE
DbEdAbAaFaAcC a+6B c+8A e+6A f+4C
DbEdAbAaFaAcCaB a+4A b+6A c+6A e+4A
DbEdAbAaFaAcCeA c-2AeF d+6B e+4B f+8A
DbEdAbAaFaAcCeAdB c+8D f+6A
DbEdAbAaFaAdC a+4A b+2D c+2A e+2A
DbEdAbAaFaAeC a+4A b+2A c+0AcB d+0DdE e-2CdE
DbEdAbAaFaAeCbA a+2D c+0EfB e-2DcE
DbEdAbAaFaAeCbAaD b+2B c+2A e+0CbF
DbEdAbAaFfA a+0EbB b-4BbA e+4C f-2BdE
DbEdAbAbD a+0EcB d-2DbF e+2C
DbEdAbAbDeC a+0BeC c+2A e+0CeD
DbEdAbAbDeCcA a+2A c+0BcF e-2CfD
DbEdAbAbC a+4E b-4EeC d+4D e-6DdE
DbEdAbAbCaE b+0FeC c+2D d+2A e+4E f+2B
DbEdAbAbCaEcD e+2A f-12AaB
DbEdAbAbCaEdA b+2A c-10EbB d+0AdF
DbEdAbAbCaEfB c-22AfF d+2F e+0CdD
DbEdAbAbCaEfBdF a+2D c+2D e-2BfD f-8AaD
DbEdAbAbCaEfBdFaD b+2E c-14EaA e-2AeC f-8AbE
DbEdAbAbCaEfBdFcD d+0AeE e+4C f-8AdF
DbEdAbAbCdD a+4A b-10EeD e+4B
DbEdAbAbCdDeB a+4B c-8CeF d-8CcF f-8CcF
DbEdAbAcA a+4A d+2A e+0AeC f+2A
DbEdAbAcAdA a+4B b-2FfE c+2F d+0AeE e+0CfF
DbEdAbAcAdAaB a+6B d+6C e+4B
DbEdAbAcAfA a-2CeD b+4A c-4CeD e-2FfC
DbEdAbAcB a+2A b+0AfA c+4E d-4BdD e+2D f-2BfA
DbEdAbAcBaA a+2A b+0EfF c-2DfF e-2BcF f+0FcA
DbEdAbAcBcE a+4A b+2D c+0CeC f-2FfC
DbEdAbAcBeD a-2AdC b+2A d+0BeD e+2B
DbEdAbAcBeDbA a+2B b-4CcF c+0EdD d-2DdD e+0DdD
DbEdAbAcBeDbAaB a+0CeD b-2EdE d+2B e-2CdA f-4BfF
DbEdAbAcBeDeB a+2C d+0FbA f-4CcF
DbEdAbAeE c+2C d+2A e+4F f+0BeB
DbEdAbAeEcC a+2D e-16EfE f+0FcD
DbEdAbAeEcCaD a+2C b+0BaB c+2A d+2C e+2B f-2AcE
DbEdAbAeEdA a-2AfD c-2EcD d+4B e+2A f-6EfB
DbEdAbE a+2A b+0BcC d+2F e+4F f-4EfA
DbEdAbEaA a+2A c+2A d+0EcD e-4BfE
DbEdAbEdF a+2B b+2C c-2AfE d-4FeF e+2B f-2FeF
DbEdAbEdFaB a+2A c+0EfF f+2A
DbEdAbEdFaBaA a+0AcC b-2AbB c+0BcE d+0CdC e+2C f+0EaE
DbEdAbEdFaBaAeC a+2D b+2A c-2EfD e-2FeF f-2FeD
DbEdAbEdFaBfA a+0AdF b+0FeF c+2A e-2DfE f-2BeC
DbEdAbEdFbC a+4C c-2CcE e+0AdD
DbEdAbEdFeB a-2FeE d-2DeF e-2EeC f+4B
DbEdAbEeF b+6D c+2D d+0CfE f-2AdB
DbEdAbEeFbD b+6D c+0DbB d+6E e+6E f+4E
DbEdAbEeFbDbD a+0BeD c+6B d+6C e+4A
DbEdAbEeFbDbDcB b+2A c+8B d+6C e+6B f+2A
DbEdAbEeFbDdE a+6B b+4C d+4A f+6A
DbEdAdA a+0FfB d+0BeE e+0BbE f+2BCE
DbEdAdAfE a+2B b+4A c+2A e+2E f+4A
DbEdAdE a-4CcD b+2CAB d+0AbD e-4DaD f-6DeC
DbEdAdEbC a+4B c+0BdD d+0AbF e-2BfD f+0BcA
DbEdAdEbCaB a+4B d+0CcF f+4A
DbEdAdEbA a+2B c-6FeB d-2CeD e+0AaF f+2C
DbEdAdEbAaB a+0EfF b+2B c-6FcE f-4AcB
DbEdAdEbAfC a+2D b+2A e-4CaD f-2DeA
DbEdAdEbB b-2EfE c-2AdD d+0FdB e+2F f-8BcE
DbEdAdEbBeF b+2D c-2FbF e+0CcC f-2BeE
DbEdAdEbBeFbD b-4FdD d+4B e+0CeB
DbEdAdF b+0EcC c+2CE d+2B e+2EB
DbEdAdFcC a+0FfF b+0BeB c+0EfA e+0FaF f+2C
DbEdAdFcE a+0AdF b+2A c-8AfE d-6CfA f-6DaF
DbEdAdFcEbA a+2C c+0CdF d-2BfE f-4DeA
DbEdAdFdB b+0AfB c-4EfD d+2A f+2F
DbEdAdFdBdA b+4E c+0BbA f+2D
DbEdAdFdBdAbE a+0DeC c+4F d-2FdC e+0BbE f-2AfF
DbEdAdFdBdAfD a+2B c-4DcA d-6DcE f-2BbF
DbEdAdFdBdAfDaB a+0AfF c+0EfE d-2FfB e-2BdA f+4C
DbEdAdFdBfF b-4AdD d+4E e-2CeE
DbEdAdFdBfFdE c+4B e+0AeE f+2A
DbEdAdFdBfFdEfA a+2C c+0DeC e+0FfB
DbEdAdFeE a+0AaB b+0AfE c-2DeF d+4E e+2C
DbEdAdFeEdE a+6C b+6B c+4F d-2DeA f-4DcE
DbEdAdFeEdEbB d+6B e+8C
DbEdAdFeEdEcF c+2A d+6C e+2D f+0CeE
DbEdAdFeEdEcFeD b+2B c+2B d+0BdE e+0BcE
DbEdAdFeEeC a-4DfE c+2D d-6AdE f-6AdF
DbEdAdFeB a+0EbB b+2A d+0CfD e+2B f+0AdE
DbEdAdFeBbA b-2AfB d+2E f+0DeB
DbEdAdFeBbAdE a+2B b+2A c+0DdE d-8BeB e+4A f+2E
DbEdAdFeBbAdEaB a-2DaF c+2A d-6AeD f-2DcB
DbEdAdFeBbAdEaBcA a+4A c+2C e+0BbE
DbEdAdFeBbAdEbA b-4BdA c-4CaE e-2EeB f+2E
DbEdAdFeBbAdEeA a-2AfB b-2CfD e+2A f+4A
DbEdAdFeBbAdEfE a-4DdF b+2B c+0DbA d+0DfD e+2D
DbEdAdFeBbAdEfEbB a+0CbF b+2C e-8AdF f-4DaF
DbEdAdFeBbAdEfEeD a-4AfD b+2E e+0FbF f+0AdC
DbEdAdFeBeB b+2E c-6EeD d+0DfF
DbEdAdFeBeBbE a+0AbE c+0EfC d+0BfF e+2A f+0EeB
DbEdAdFeBeBbEeA a-6AdE b-4CfA c+2A d-8BeE
DbEdB a+4BD b+2FCE c+2FCA d-6FfC e+2C
DbEdBaB a-2DdF b+4BFC c-4CfF d+2DA e-4CfB f-4CfB
DbEdBaBbB a+4B b+4B e-6DeF f-6BeA
DbEdBaBbF c+0FfC d+2A f+4A
DbEdBaBbFdA c+2E e+2C
DbEdBaBbFdAcE a+2B b+0DeF c+0AcD d+0EeB e+0EdD f-2EaE
DbEdBaBbFdAcEaB d+2C e+2B f+0BfB
DbEdBaBbFdAeC a+0BfA b+2E c+0FfD d-2CaF e+0DfB
DbEdBaBbFfA b+6A d+0BcD e+0EdF
DbEdBaBbC a+0FcD b+2F c+4B d+0CdF e+0CdE
DbEdBaBbCbF a+2B c+2B d-2CdE
DbEdBaBbCbFaB b+0CfA c+0CeE d+2D e+0FdB f-2AdB
DbEdBaBbCbFaBdD b+0CfA e-2CfE f+2B
DbEdBaBbCbFcB d+2A e-4BaD f-2EcF
DbEdBaBbCcB a+4C b+6C e-4DaB f-4DfB
DbEdBaBdD a+0EdE b+4C c-4DbC d-10FeC e-6DdF
DbEdBaBdDbC a-4BeF c+4A d+0FcE e+2A f-6BcE
DbEdBaBdA a+0DeE b+2B c+2B e+0CfB f-2EdC
DbEdBaBdAbB b+2B c-6BaF d-2CeF e+2D f+0FeE
DbEdBaBdAbBbB c+0FfA d-2CaF f+2D
DbEdBaBdAbBeD b-6BdF c+2E e-6AeF
DbEdBaBdAbBeDcE a+0EeF b+0AdD c+0AdE f+2E
DbEdBaBdAcB a-8AfD b-2DfF c+0DfB d+2E e-10AfB
DbEdBaBdAcBdE a+2A d+2A e+0CcE f-8CfD
DbEdBaBdAcBdEaA a+0DeC b+0FeE c+0DeB e+4A
DbEdBaBdAcBdEdA c+2E d-4FdF f+0AfF
DbEdBaD a+0AeF b-4AfA c-2EbF e+6C
DbEdBaDeC a+2B c+0FfB d+6B e-2CcD
DbEdBaDeCaB a+0EbA b+2A c+0FfF
DbEdBaDeCdB a+4D c+4B e+6E f+4A
DbEdBaDeCdBeE a+6C b+6A c+4A f+2D
DbEdBbF b+2AC d+2EF e-2DeC
DbEdBbC a+4AB b+4BD c-2EaC d+2DC f+2CD
DbEdBbCaA b+0BaC c+2E e+4B f+2B
DbEdBbCaAcE b+2C d+0BfD f+2B
DbEdBbCaAcEbC a-4CeB b+4E c+0EfF d-6AbE f+0DeF
DbEdBbCaAcEbCbE a+4F b-8FbA d+2F e+2F f-2BfD
DbEdBbCaAcEbCbEdF a+2D b+0AfE c+0AfF e+0BfF f+0AeE
DbEdBbCaAcEbCbEeF a+0EfC b+2D c+2D d+4A e+0DeB
DbEdBbCaAcEfB a-2AdF b+2A d+0FfF
DbEdBbCaAeB b+2A c+4A
DbEdBbCaAeBcA b+2B d+4E
DbEdBbCaAeBcAdE a+4A b+0AdE c+4F d+6C e+4F
DbEdBbCaAfB a+2A b-2AdE c-2AdF e-2BdC
DbEdBbCaB b+4A c+2B e+6E f+0EbD
DbEdBbCaBbA a+2B b+0AcC c+4A d+0EcE e+4E f+0CdB
DbEdBbCaBbAaB a+2B b+2B c+2E f+0AeD
DbEdBbCaBbAaBaB a+2D b-2DcF c+2D e+0EeD f+0FbA
DbEdBbCaBbAaBcE b+0CeE c+2A d+2A f+2A
DbEdBbCaBbAcA a+0BfF b+4B f-2EeB
DbEdBbCaBbAeE b+0BfE c+0EdA d+6A f+2A
DbEdBbCaBbAeEfA b+2B c+2B d+0CfE e-2DeE f-4DeD
DbEdBbCaBbAeEfAcB a+2A b+2A c+4B d+0FaA f+0BbC
DbEdBbCaBcB a+2A c+2F e+2D f+2B
DbEdBbCaBeE a+6A b+6A d+2B e+4E f+2A
DbEdBbCaBeEeE c+4C d+4C e+4C
DbEdBbCbB b+2E d+4A e+0EfA f+2A
DbEdBbCbBbE a+2D b+0FfD c+0BfF d+4A e+2C f+0CdF
DbEdBbCbBbEeC a+2E b-2AfE d+0EfA e+0CdC f-8BeD
DbEdBbCbBbEeCaE b+4C c-2EeB d+2E e-2AdC f-6AeF
DbEdBbCbBfA b-2CdD d+2A
DbEdBbCbD a+4E b+4B c+6B d+2A e+6C f+0EfF
DbEdBbCbDaE b+6A c+6A d+4B e+2A f+2A
DbEdBbCbDaEeA c-2EdF d+2A f+2C
DbEdBbCbDaEeAfC a+2B c-2DfC d+0CdB
DbEdBbCbDaEfA c+2A d+0AdF e+0EfF
DbEdBbCbDbB a+6B b+2F c+4A e+2B
DbEdBbCbDbBaB a+0CaC b-4CcB c+4F f+6B
DbEdBbCbDbBeB a+4B b+2D d+0FdE
DbEdBbCbDdA a+2B b+2D c+0BbF d+0EcE e+0DfC
DbEdBbCbDdAaB a+4A b+4A d+4B f+4A
DbEdBbCbDeC a+6A d+0AeE e+6D
DbEdBbCdD b+0CeA c-8AdE d-10CdE f+4C
DbEdBbCdDfC a+2A b+6C d+2F f+2C
DbEdBbCdDfCaA a+0EfC b+2A d+2A
DbEdBbCdC b+0CfF c+2A d-4EeD f+2B
DbEdBbCdCcA b-2EeC e-2EeB f+2A
DbEdBbCdCfB a+2C b+0DaD c+0EeF d+0AdA e+0BbC f+4C
DbEdBbCdCfBaC b+2A c+0EcE e-4DfA
DbEdBbCdCfBfC a+4D b+6B d+0EfF e-2DcF
DbEdBbCfC c+2C d+2A e+2D
DbEdBbCfD c+4B d+2A e+4E
DbEdBbE a+2C c+2D d+0CdB e+4E f+2BE
DbEdBbEaC a-2FeE b+0DbE d+2B e+0FbC
DbEdBbEcD a-2FcE c+0EfA f+2B
DbEdBbEcDfB a+2A b+0BbF d+2C e+2F f-2CcF
DbEdBbEcDfBdC a+2A b+2B c+0EfD d+0FfB f+2D
DbEdBbEcDfBdCaA b+2A e+2C f+2A
DbEdBbEcDfBdCaAbA a+4A b-6EbC d+2A e+0EcF f+0BeF
DbEdBbEcDfBdCbB a+2C b+2B c+2E d-2AfF e+4C
DbEdBbEcDfBeF a+0AfD b+2A c-2BfE d+4A e+0CaE f+4D
DbEdBbEeE a+0CfD b+4D c-4FeE d+4D
DbEdBbEeEbD a-4BbD b+4E c+0AaB d-8CfF
DbEdBbEeEbDbE a+4E b-4CdA d-2AeE
DbEdBbEeEdD a+4A b+2C d+4C f+2C
DbEdBbEfB b-2BfB c+2A d+0BfB f+2A
DbEdBbEfBcA a-6CaF b+0FdC e+0DeE f+2F
DbEdBbEfBcAfF b+2A c+0FfD d+4B e-2BfD
DbEdBbEfBcAfFbA b+0BfD d+0CfB f+2A
DbEdBbEfBfA a-2DaB b+2C d+0BbD
DbEdBbEfBfAbC a+0FfA b+2B c+2A d-2BfF
DbEdBbEfBfAbCbB a+2A b-2DfF c+0FfE e+0EdD f+0EfF
DbEdBbEfBfAbCcA a+2B b+0BcF d+0EeC
DbEdBbEfE b+0AcB c+2E d+2B f+2A
DbEdBbEfEcE a+0CaC b+0CdE d-2EfA e+0EfD f+2B
DbEdBbEfEcEfB b+2F d-6BbD f+0EaF
DbEdBbEfEdB a-6AcD b+0DfA c+2A f+0AdE
DbEdBbEfEfA a+2F b+0FdB c+0EeE d-6BfC
DbEdBbEfEfAaF a+0EeF b+0EeA c+0EdA d+0AfA e+2C
DbEdBbEfEfAaFeC a-8DeF b+2B c-6BaC d+0AcA e-6BbF f-8DcC
DbEdBcF a+4B b-2EdA c+0EbB e+0CeD f+0CdC
DbEdBcFaB a+0AfB c+6B d+4B f+0EcD
DbEdBcC b+2EFB c+0AaE d-2AdE f+4CEF
DbEdBcCbE a-2AeF c+0FeE d+2B e+4B
DbEdBcCbEeB a+2D b+4A c+4B d+4B
DbEdBcCbF a+0CbA c-2DbD d+2C e+0AcE f+0AcD
DbEdBcCbFdC b+0AfA c+2C f-2DeA
DbEdBcCbB a-4CbD b+2C c+0CaC d+0EdE e+2C f+0CcA
DbEdBcCbBbC a+0EeC b+0BfD c+4B d+0DfB e+2D
DbEdBcCbBeC b-8CfE c+4A d-4BeA e-8CfC
DbEdBcCfC a+2B b+4A d+2E e+0BbF f+2A
DbEdBcCfE a+2B c+0AeC d+0EeD f+4A
DbEdBcCfF a+6F b+2B c+6C d+0DeF
DbEdBcA a-2CfB b-6BaA c-4BdE d+2FAD e+0BdD
DbEdBcAdF b+2A c-4EeF d-4CeE e+0AcA f+2B
DbEdBcAdFbA d+2A e-4AfF f+2A
DbEdBcAdFfB b+2A c+0DeE f-2DcF
DbEdBcAdA a+0AeC b+4C c+4B d-4BbF e+0FfF f+2E
DbEdBcAdAbC a+4B c+0BfE d+2D
DbEdBcAdAbCdD a+4A c+2A d+0AcC e+2D f+0BeD
DbEdBcAdAcB c+4B d+6A e-4CfF f+2A
DbEdBcAdAfE a+0BcC b-4AfC d+0DaB e+2B
DbEdBcAdAfEeB a+2C c+2B e-4AcE
DbEdBcAdD a-4CfB b+4C c+0EeE d-4CeE f-2DaF
DbEdBcAdDbC c+4A d+2D f-2FfB
DbEdBcAdDbCcA d+2A f+4C
DbEdBcAdDbCdD a+0EdE b-2AeC c+0EeD e+2B f-4BeD
DbEdBcAdDbCdDeB a+0CdE b+2F c+2E d+0FdD
DbEdBcAdDbCdDeBbF a+2E b+0DdA c+0AbC d+2B e+0DfF
DbEdBcAdDbCdDeBbFdB b+2E c-2FeC e-2EdF f-2FeE
DbEdBeC c+0AaE d+2DE e-2AaF f+0CeD
E a-8DcB b+10AE c-6DfC d+6BAE e-4FaB f+0DeA
EbA a+10DE b+8A c+8A e+8AB f+4AB
EbAaD c+8F d+6DF e+4CAF f+10CDA
EbAaDcF a+8B e+4A f+6FBC
EbAaDcFaB e+0BfC f+8A
EbAaDcFeA a-4EdF b-4EdA c+4C d+4D e+2D f+4D
EbAaDcFeAcC b+4F d+4A e+2A
EbAaDcFeAdD a+4B c+4C d+4C f+4C
EbAaDcFeAdDcC d+4A e+2E f+2A
EbAaDcFeAdDcCdA a+4E b+0AeB c+2E e+2E
EbAaDcFeAdDcCeE a+2A c+0DeE d+2C e+0CbE f+0FbB
EbAaDcFeAdDdC c-6DeF e+2A f+4B
EbAaDcFeAdDdCeA a+4D b+2A c+2E
EbAaDcFeAdDfC a+4A b+4A c+2A d+2C f+2B
EbAaDcFeAdDfCbA a+2B c+4A d+4B e+4C f+2B
EbAaDcFeAfD b+4C c+2A f+2E
EbAaDcFeAfDcA b+0EcD f+4C
EbAaDcFeAfDfE b+4B c+0EdD d+0BeD e+0AfF f+0AeF
EbAaDcFfF a+6B b+2D c+6A e+4C
EbAaDcFfFaB d+6F e+4C
EbAaDcFfFaBeC d+4E f+4D
EbAaDcFfFbD a+2B c+0FaC e+0CeF
EbAaDcFfFcA a+4A c-2CbF d+4A e+6F
EbAaDcFfFeC a+6B c+2A f+4C
EbAaDcFfFeCfC a-2BcA b+4A e+4E f+2F
EbAaDcFfFeCfCbA a+6D e+4A f+2B
EbAaDcFfFeCfCbAeA a+2C b+4A c+2C d+2A e+2C f+2D
EbAaDcFfFeCfCeE a+4C b+6C c+6C d-2FdF
EbAaDcFfFeCfCeEaC c+4B d+6C e+6C f+4B
EbAaDcFfB b+6A e+6B
EbAaDcFfBeB a+2A b+8A f+2F
EbAaDcFfBeBaA b+2A c+0EdC d-2CfE f+0CdE
EbAaDcFfBeBaAbA b+2A d+2A f+0AdA
EbAaDcFfBeBbA a+8A b+6A c+6C e+6D f+4E
EbAaDcFfBeBbAeD a+4F b+6D c+4B e+4B f+2E
EbAaDcFfBeBbAeDbD c+8A d+6F e+6B
EbAaDcFfBeBfF b+4D c+4B e+2A f+0EeD
EbAaDcFfC a+6A b+6D c+6F f+0CcD
EbAaDcFfCbD a+8A c+4E d+8E f+6E
EbAaDcFfCbDaA b+6A d+10C f+10B
EbAaDcFfCbDcE a+2A b+4B d+4B e+4A
EbAaDcFfCbDfE a+4D c+4E d+4D f+8B
EbAaDcFfCbDfEcE a+2A c+0DeC e+4D
EbAaDdD a+6DBF b+4BA c+4BCA f+4D
EbAaDdDaD a+4A b+4B d+4B e+6B f+6C
EbAaDdDaDbB a+2A c+2F d+4D f+4B
EbAaDdDaDbBaA b-6CdE c+0AcC d+2C f+2C
EbAaDdDaDbBaAfC a+2B b+0AdD e+0DfC f+2F
EbAaDdDaDbBdD a+4F c+2A d+4A e+2A f+4F
EbAaDdDaDbBdDdA b+4A d+4A e+4C
EbAaDdDaDbBdDeA b+2A d+0DeA e+2C
EbAaDdDaDdB a+4A f+2B
EbAaDdDaDeB a+6B b+2D c+4A d+4A
EbAaDdDaDfC a+6F b+4B d+4E e+6B
EbAaDdDaB a+6C b+4F d+4A e+4E f+6A
EbAaDdDaBaC a+4C b+4A e+8D f+4C
EbAaDdDaBbF a+4A c+2E e+2F f+2A
EbAaDdDaBbFaA b+0BbF c+4B f+2A
EbAaDdDaBbFcE d+2A f+2A
EbAaDdDaBbFeF a+2A b+2A c+2A e-2AfE f+0AbB
EbAaDdDaBbFfA b+2D c+2B d+0BcF e+0CeF
EbAaDdDaBdA a+2C b-2DdE f+4A
EbAaDdDaBdAaC a-2FdD b+2A c-2DeD f+0EfE
EbAaDdDaBdAfA b+4A c+2F e+2B f+6D
EbAaDdDaF a+6D b+6D c+6B d+6A e+8B f+2C
EbAaDdDaFaD a-8AeE c+6A d+6D e+6C f+8B
EbAaDdDaFaDcA a+6B d+2D f+6A
EbAaDdDaFaDdD a+8E c+6A e+6B
EbAaDdDaFaDeC a-4BeE d+4B f+8A
EbAaDdDaFaDfB a+8A d+6D e+0BfA
EbAaDdDaFbD b+6A c+2A f+2C
EbAaDdDaFdA b+2D c+2D f+6A
EbAaDdDaFeB a+2B c+4A d+4A f+8A
EbAaDdDbA a+2A c+6A d+6F f+6C
EbAaDdDbAcA a-2EeB d+6A f+4C
EbAaDdDbAdF a+6A b+6A d+4A f+6A
EbAaDdDcA a+6A b+2B c+4A d+2B
EbAaDdF a+4DB b+6CA c+0DfD e+4E
EbAaDdFaB a+4D b+4C c+2A d+4D e+4B
EbAaDdFbC a+2B c+2A d+6B e+4A f+2A
EbAaDdFbCdB b+4A c+4E e+8D f+6A
EbAaDdFbCdBcE a+2A c+6B d+0BeE f+2C
EbAaDdFbCdBeD a+8B b+6C c+8A d+8A e+8B
EbAaDdFbCeA a+4A b+0FaA d-2DfF e+0DcE
EbAaDdFbA a+6E c+0CeC d+6A e+8F f+8B
EbAaDdFbAaE c+8F e+8B
EbAaDdFbAdA a+8A d+6F f+4C
EbAaDdFbAdAaA a+2D b+4D c+8A d+2B f+8A
EbAaDdFbAdAdF b+0BbE c+4A e+4D f+6C
EbAaDdFbAdAfC a+2C b+4A c+4B e+2C f-2BbE
EbAaDdFbAdAfCcB a+4A b-4CcF c-2CeC d+0CfF e-2AdE f+0CeE
EbAaDdFbAeF c+6A d+10A e+8C f+8C
EbAaDdFbAeFeC a+8A b-6EbC d+4D e+6B f+4C
EbAaDdFbAeFeCeB a+6A b+4C c+4A e+2C f+2D
EbAaDdFbAeFfC a+8A b-4EfE d+8A e+2C f+4C
EbAaDdFbAfB c+8B d+6A e+6C f+4A
EbAaDdFeE b+4F d+4C e+0FfE f+0CfA
EbAaDeC a+4D b+2EF d+0EdC
EbAaDeCaD c+4E e+0AbE f+4F
EbAaDeCaDcE a+4B d+4B e+4A
EbAaDeCaDcEaB d+6A e+4A
EbAaDeCaDcEdB b+0DfB c+4A f+2C
EbAaDeCaDfF a+4A c+4C d+2B e+2F
EbAaDeCaDfFaA a+2F b+4A c+2A e+2A
EbAaDeCaDfFcC a+2C c+0AdF d+2A e+6D f+2B
EbAaDeCaDfFcCfB a-2CcD b+0CeE c+2C d+4D e+4C
EbAaDeCaDfFcCfBdD b+2A c+2A d+4A e+2C f+2A
EbAaDeCaDfFdB c+2A f+2C
EbAaDeCaDfFeF b+0AcD c+2C
EbAaDeCbF b+4B d+4A
EbAaDeCbFbB d+4D
EbAaDeCbFdA b+6E e+6A f+4E
EbAaDeCbFdAeA a+8B b+8B
EbAaDeCbFdAfE a+4E b+4D d+0BfF e+2F
EbAaDeA a+6AD c+2D d+4DA e+6DAC f+4EAF
EbAaDeAaA a-2EfF b+6F d+2A e+0CeF
EbAaDeAaAbF a+4B d+6C e+2E
EbAaDeAaAdA b+2E e-2AeE f+2A
EbAaDeAaAdAbE a+2A b+2A c-2FeF e+0FeF f-2CbD
EbAaDeAaD b+4C c+6A e+6B f+4B
EbAaDeAaDcA a+4B b+6B c+4D d-2CdB e+4B f+4A
EbAaDeAaDcAaB a+2B c+2A d+4A f+2D
EbAaDeAaDcAfA b+2A c+4A e+0CcF f+2A
EbAaDeAaDeB a+6D c+2A d+2F f+2A
EbAaDeAaDeBaD a+6D d+6A e+4D f+4A
EbAaDeAaDeBaDeD b+4A c+4D d+4A f+2F
EbAaDeAaDeBaDeDcD e+4B f-2DaB
EbAaDeAaDeBaDeDfF c+4B e+4A f+4B
EbAaDeAaDeBdF a-2AdE b+2B e+2B
EbAaDeAaDeBdFeB a+2E c+2E d+2A e-2FeC
EbAaDeAaDeBdFeBdA a+0CdE b-2AeA d+2A f+2A
EbAaDeAaDeBfA a+2E d+2C e-4BfD
EbAaDeAaDeBfAaE a+2C d+4A f+0CdE
EbAaDeAaDeBfAdC a+2E b+2B e-8BbC f-8BeD
EbAaDeAaDeBfAdCbB a+2A e-4CfF f-4CeE
EbAaDeAcD b+0DfD c+2A e-2DdC f+0CeD
EbAaDeAdD a+2C b-2DdA e+4A
EbAaDeAdDaC b+2B c+4C d+4A e+2A f+4B
EbAaDeAdA a+2A c+6B d+0BdE e+6B f+4B
EbAaDeAdAcB b+6A c-4FcA e+2C f-4AbE
EbAaDeAdAeB a+6B c+4A d+2E f+2D
EbAaDeAdAfB a+2C b+0FdB c-2EfD d+6A e+2F
EbAaDeAdAfBaC a+0DdD c+2C d+2A
EbAaDeAdAfBdA a+6D c+0BdE f+2A
EbAaDeAdAfBdAaD b+2B c+4C d+8B e+0CdE
EbAaDeAdAfBdAfA a+2D c+0FdF
EbAaDeAeD a+4B b+0EfB e+6A f-4CfD
EbAaDeAeA a+6B c+6B d+0AdE e+2F f+2B
EbAaDeAeAaB a+6B b+2B c+2B d+0DeC
EbAaDeAeAcB a+6C d+4E e+2D
EbAaDeAeC b+8A d+8A e+4A f+4A
EbAaDeAeCeA a-2FdF b+4B d+2C f+2E
EbAaDeAeCeAdC a+2A e-8CbB f+0CfA
EbAaDeAeCeAfE a+2D b+4A c+2A d-2BfE e+4C f+0CfE
EbAaDeAeCfA b+4A d+6A e+4A f-2BbF
EbAaDeAfE a+4C b+0AeF c-2CdF e+2A f-2BeD
EbAaDeAfEaC b+2B e+4A f+2B
EbAaDeAfEeA b+2C c+0EcA d+0FdD e+0EfF
EbAaDeAfA a+6A b+0DeE c+2B d+0FeE f+0BfF
EbAaDeAfAcB a-2DcC b+2F c+0CfD d+0CbA e-4DeB f+2A
EbAaDeAfAcBfA a+2D b+0CdF c-4CfD d-2BdD
EbAaDeAfF a+6D b+4B c+2C d+2B e+6B
EbAaDeAfFaD a+2A c+4B d-2BfE e+6A f+0BfD
EbAaDeAfFbB d-4AfD e+4A f-2AdB
EbAaDeAfFcC b+0AcB d+2D f+2C
EbAaDeAfFdB b+2B c+2A e+2A f-2CeE
EbAaDeAfFeB a+6B c+4F d+0AaB e+2D f+4A
EbAaDeAfFeBaB a+6D c+2A d+6A e+6D f+4B
EbAaDeAfFeBaBdA a+6C b+4B c+8E d+8D e+2A f+4B
EbAaDeAfFeBaBdAdD a+4A c+0AdF d+8A f+2C
EbAaDeAfFeBaBdAfB a+2A c+4C e+4D f+0CfB
EbAaDeAfFeBaBeD a+2B b+2B d+8A f+4D
EbAaDeAfFeBaBeDdA a+2B b+8B e+8A f+6A
EbAaDeAfFeBcF a+6D e+6B f+6A
EbAaDeAfFeBeD b+2A d+2E e+2F f+2B
EbAaDeAfFeBeDdE a+2B b+2B e+2B f+2A
EbAaDeAfFeBfA c+2E d+4B e+4D f-2FaF
EbAaDeF b+4AB d+4EAD f+2CAB
EbAaDeFbA a+0BdA b+4D c+2C d+2D e+0BdF
EbAaDeFbAbD a+2C b+2C d+6A e+2D f+4A
EbAaDeFbAbDeD d-10FfA e+2C
EbAaDeFbAbDfA a+2A d+2A f+4A
EbAaDeFbAcC a+0DfE b+0DcF c+0DfA d+2C f+0EeF
EbAaDeFbB a+4B b+2E c+6B e+2D f+2B
EbAaDeFbBaB c+2B d+2A e+4D f+4A
EbAaDeFbBaBdA a+4B b+4A c+2A d+4C f+4A
EbAaDeFbBfB a+0DcF c+2C d+2B e+0BaC
EbAaDeFbBfBdB a+2D b+2C c+2D f+0EdF
EbAaDeFdE a+4A b+6C c+0BcD d+2C e+6A f+4F
EbAaDeFdEaA b+6A c+2D d+4B e+0FfE f+0CeD
EbAaDeFdEbC a+4A b+2A e+6A
EbAaDeFdEdC a+2E c+2D e+2D
EbAaDeFdEeA a+8D b+6A c+6B d+2F
EbAaDeFdEeAaD a+6A c+4C d+6B e+8C
EbAaDeFdEeAdF b+4D d+0CeE e+2A f+0EcC
EbAaDeFdEeAdFeA a+2B c+0BfF d+2A e+0EeE f+0CdD
EbAaDeFdEfF b+6B c+4B d+4A
EbAaDeFdA a+0AfA b+2A c+0DeB d+2E e+6D
EbAaDeFdAbA a-2CeF b+2C d+0CeD e+0BdB
EbAaDeFdAdE a+4C c+4A d+4D f+2A
EbAaDeFdAdEcA a+0EfC b+0BbE d+4D e+2B f+0EdB
EbAaDeFdAdEdD b+6B c+2A d+6B e+2A f+2B
EbAaDeFdAdEfA a+0CbE c+2C d+2C
EbAaDeFdAeD a+4F d+0DbB e+2A f+6A
EbAaDeFdD c+4F d+4C e+4F f+4F
EbAaDeFdDcF a+2C b+4A c+4A f+2A
EbAaDeFdDcFfA b+2A c+0BfE d+0BfC e+2C f+0CeF
EbAaDeFdDdC a+4E c+6C e+4C
EbAaDeFdDdCaE b+6B c+4C d+4C f+2B
EbAaDeFdDdCaEdC b+2A d+2B e+6B f+6B
EbAaDeFdDdCcC a+6A b+2A c+0EfE d+4A e+2D f+4C
EbAaDeFdDdCcCbA a+2E b-2DfB c-2DeF e-2DbF
EbAaDeFdDdCcCbAaE a+2A c+2B f+2C
EbAaDeFdDdCcCbAaEcB b-2BeD c+2A d+0CcF e+2B f+0AeB
EbAaDeFdDeF b+4B c+2B e+2C f+2C
EbAaDeFdDfF b+4A d+6B e+6B f+4B
EbAaDeFfC a+4B b+2B f+2A
EbAaDeFfA b+2A d-2FdF
EbAaDeFfAbA a+0DdD b+2B c+2A d-2EfF
EbAaDeFfB a+4A b+2A c+4F f+0FcD
EbAaDeFfBaA a+6A d+4C e+0EcB f+2B
EbAaDfC a+8AB c+10ACF d+8BCD e+10CDE
EbAaDfCcC b+10A e+8A f+6E
EbAaDfCcF a+10A b+10A c+12A e+8A f+8C
EbAaDfCcFcA a+10C b+12C d+8B e+8B f+8A
EbAaDfCcFcAbC b+12E c+12E d+10C e+8C f+10B
EbAaDfCcFfC a+6A b+8A c+8A d+8B f+10C
EbAaDfCdB a+6D b+8A e+6E
EbAaDfCdC a+10D b+8B d+10A e+8D f+8A
EbAaDfCdCfA a+8D c+8D e+8D f+6A
EbAaDfCdCfAeD a+6D b+6A c+6B d+8F e+8F f+6C
EbAaDfCdD a+10B b+8D c+10B e+10B
EbAaDfCdDaB a+8D b+10A c+2D d+6C f+10A
EbAaDfCdDaBfA a+12C b+8D c+8C d+8C
EbAaDfCdDbD a+6C b+6A d+8B e+8A
EbAaDfD a+8AC c+4CE d+10ABE e+12CDE
EbAaDfDcC e-10BfE f+6C
EbAaDfDcE e-8DfF f+4B
EbAaDfDdA a+10B b+8A d+6A e+6B
EbAaDfDdB a+8A d+10C e+8E
EbAaDfDdE a+12A b+2F d+8A f+6A
EbAaDfDdEdA a+6F b+2C f+8B
EbAaDfA b+8ABD c+12CDB d+8CB e+10CDF f+8BDE
EbAaDfAcC a+10B b+12E d+10D e+10E
EbAaDfAcD a+12E b+8A d+10B e+10F
EbAaDfAcDbA b+6E c+6D e+8A f+8A
EbAaDfAcB a+6D c+12A d+10A e+10E f+10B
EbAaDfAcBcA a+10C b+12A c+14B e+12D f+8A
EbAaDfAcBcAcB a+12C b+14C d+12A e+12E f+10A
EbAaDfAcBcAeD a+12F c+14A d+14A f+12C
EbAaDfAdB a+8F b+8E d+8A f+8C
EbAaDfAeC a+10C b+10A c+8E d+8D f+8B
EbAaDfAeCdD a+8C c+8B e+8C
EbAaDfAeD a+12A b+8C c+12B d+12A f+8D
EbAaDfAeDdA a+12A c+10B e+8B
EbAaDfAeDdAaA b+10A d+12A f+10B
EbAaDfAeF a+10A b+10A c+8A d+10B e+10D
EbAaDfAeFbA b+8B d+12A f+10E
EbAaDfAeFbAfE a+12A b+12C d+12A
EbAaDfAeFcA a+6B b+8C f+8B
EbAaDfAeFcAfB a+6D c+8A d+8C e+8A f+8A
EbAaDfAfB a+6C c+4A e+8F f+4A
EbAaDfAfD a+6A b+6A c+6B d+4A e+6A f+8A
EbAaDfAfE a+8A b+10C c+8C e+10B
EbAaDfAfEbC a+10A b+8A c+12A d+10A e+10A f+10C
EbAaDfAfEbCfC a+10A c+10B e+6A f+8A
EbAaDfAfEeB a+10A b+12A d+8A e+8A f+4B
EbAaE b+8D c+6AC d+6A f+12FCE
EbAaEbD a+4FB b+6FDA c+8FEA d+10AE e+0DeE f+4DCE
EbAaEbDaF c+4A e+2A f+2C
EbAaEbDaFcA a+0CeD b-2CcF c+4A d-2EbF f+0CfF
EbAaEbDaFfC a+2B b+2B c+2B d+0CbB e+2B
EbAaEbDaB a+4A b+4B c+2D d+4B
EbAaEbDaBbB a+6B c+4A e+4A f+2D
EbAaEbDaBbBeA a+2A b+0CfD c+4B f+0CfD
EbAaEbDaBbBfD a+2B b+2D c+2B e+2C
EbAaEbDaBcD a+2A b-2FeE c-2EdC d+2F f+2B
EbAaEbDbD a+6E c+6F e+6E f+6E
EbAaEbDbDaE a+6F d+0CdE f+4E
EbAaEbDbDeE a+6D e+0EcB
EbAaEbDbDeEaD b+6C c+6D e+4B f+4B
EbAaEbDbDfE a+4F c+6B
EbAaEbDbA a+6F c+8F e+8C f+8B
EbAaEbDbAaF b+6A d+2B
EbAaEbDbAaFbA a+8D c+4B d+2B f+4D
EbAaEbDbAaFbAcB b+4B c+6D e+4A f+4A
EbAaEbDbAaFbAcBfA a+2A b+2B c+4B d+2B e+2B
EbAaEbDbAaFbAfD a+4B b+0FbE d+4C e+4B
EbAaEbDbAaFbAfDdC a+4A b+4A e+6B f+4B
EbAaEbDbAcF a+8E b+2E c+6D d+4D e+8B
EbAaEbDbAeC a+4A e+8B
EbAaEbDbAeCaA a+2D c+4B e+4E f+2A
EbAaEbDbAfB b+8A c+8A d+6F f+4B
EbAaEbDcF a+10A b+10D d+8A f+2C
EbAaEbDcFbD c+12A e+12A
EbAaEbDcE a+8D b+6C c+6C d+6D e+6D f+6D
EbAaEbDcEbC c+6A d+4C e+6A f+2A
EbAaEbDcEbCcA a-2BdA b+8A c+6B d+0AcD e+4C
EbAaEbDcEbCcAcB a+4E b+2A c+2A e+6A f+6D
EbAaEbDcEcC b+2C d+4A f+6A
EbAaEbDcEdD c+8A d+4A e+8A f+4A
EbAaEbDcEeD a+6A c+4E d+6A f+6A
EbAaEbDcEfD a+6C c+2D d+6D e+2C
EbAaEbDcEfDdD c+6D e+4D
EbAaEbDcA a+10B b+4B c+8B e+10D
EbAaEbDcAaB a+6C c+12A d+12B f+6B
EbAaEbDcAaBcA b+12B d+10A e+12E
EbAaEbDcAaBfB a+6F b+4F d+8E
EbAaEbDcAbB b+4D c+4B d+2B
EbAaEbDcAcB b+4A c+4A d+4B e+8D f+4D
EbAaEbDcAeD a+12A b+6A c+10A d+8A f+10A
EbAaEbDdA a+6E b+10A e+4A f+4F
EbAaEbDdAbA a+10C c+8C d+8F e+10C
EbAaEbDdE a+12E d+6C e+10A f+4D
EbAaEbDdEaE a+10A b+12C c+12B d+10F e+8C
EbAaEbDdEeA a+6B b+6C d+6C f+10C
EbAaEbDdEeAfC a+10A c+8A f+8B
EbAaEbDfD a+2A b+4B e+4A
EbAaEbDfDaA a+0BeA b-4AdF d+2B e+0EaE f+2D
EbAaEbDfDaAdB a+4B b-4DfF c-4EcA e-2AcA
EbAaEbDfDaAfD a+0EcB d+2A e+0FfC
EbAaEbDfDbB b+2D c+4A e+2B f+4F
EbAaEbDfDbBeB a+2A d+2B e+4C
EbAaEbDfC b+4C c+4F d+6C f+2B
EbAaEbDfCbC b+2A c+4A d+4B f+4C
EbAaEbDfCbCcA a+4A c+0EeC d+4A
EbAaEbDfCbCfC b+4B c+4E d+0BdA
EbAaEbDfCcF b+4B e+0DfD f-4CdD
EbAaEbDfCdC b+6B c+0AfE d-4BfF e+4B
EbAaEbDfCdCbB a+2B b+6A c+6A d+4B e+6A f+6A
EbAaEbDfE a+4C b+6A d+0CeD f+6E
EbAaEbDfEfE a+4B c+0EeF d+6A f-2EdA
EbAaEbDfEfEaB b+4A d+2D e+4D f+4A
EbAaEbDfEfEaBdD a+4A b+4A d+2A f+4E
EbAaEbDfEfEaBfA b+4B c-2EfE e+6B
EbAaEbDfEfEdA a+2B c+6E f+2F
EbAaEbDfEfEdAcE c+6E d+6A e+6F f+4C
EbAaEbDfEfEdAfF b+2A d+2C f+2B
EbAaEbDfEfEdAfFbA a+2D c+2A d+4C f+0BeE
EbAaEcA a+0DdD c+8ACF d+0CeB e+2DF
EbAaEcAeF a+4A b+4C c+4C d+4D e+4B f+0EbD
EbAaEcAeFaA c+6D d+2B f+2C
EbAaEcC d+4AC e+6AC f+4CA
EbAaEcCdA a+4C b+4B c+4E e+4C
EbAaEcCdAaC c+2A d+6D e+6B
EbAaEcCdAaCcA a+4D c+0EeB e+2A
EbAaEcCdAaCcAaD a+4C b+2C c+0DfE d+0DfD f+2C
EbAaEcCdAbB b+2A c+2A e+6C f+2A
EbAaEcCdAeC b+6A c+6A d+6A f+6D
EbAaEcCdAeCfD a+8B b+2B c+2B d+4C e+2B
EbAaEcCdC a+4A b+6F c+6F d+6B e+4A f+0BdA
EbAaEcCdCaA a+2B b+4B c+4A e+2C
EbAaEcCdCbF a+4D c+4F e+6C f+2D
EbAaEcCdCbFaD c+4B e+4E f+4A
EbAaEcCdCbFaDcB a+4B b+4A c+2F d+4F e+2B f+0BfC
EbAaEcCdCbFaDcBdF a+6C c+4B d+6C f+0BdA
EbAaEcCdCbFaDeE c+4C f+4C
EbAaEcCdCbFaDfA b+4F c+4B d+4F e+0DeF
EbAaEcCdCbFaDfAcB a+4F b+4B d+4A e+4D f+0BdE
EbAaEcCdCcF a+6A c+4B d+6A e+6C f+4D
EbAaEcCdCcFaA a+6A b+0AfF c+8B e+8A
EbAaEcCdCcFcB b+6A c+6A d+6E f+4B
EbAaEcCdCcFeC a-10BbC d+6A f+6A
EbAaEcCdCcFeCdA a+6C b+4C c+6C d+2A e+2B f+2D
EbAaEcCdCdB b+6A c+4A d+2C f+4C
EbAaEcCdCdBbA a+6A b+0FcA c+4B e+2B
EbAaEcCdCdBcA a+6B b+2B c+4A e+2D
EbAaEcCdCdBdC c+0EdF e+2C f+2A
EbAaEcCdCdBdCeC a+4A c+4A
EbAaEcCdCdBfC c+4A d+2A
EbAaEcCdCeA a+0DcA b+4F c+4B d+2E
EbAaEcCeA a+6C b+2D c+2A d+4E
EbAaEcCeAaC a+6D b+4D d+6A e+6D
EbAaEcCeAcA a+2D c+0CeA d+2C
EbAaEcCeAdE a+2B c+4A d+6A
EbAaEcCeC a+4F b+6D c+4D d+4D e+2A f+2A
EbAaEcCeCaF a+2B d+2E e+4C
EbAaEcCeCaFaB a+0DfC b+2B c+0BdE d+0BdD e+2B
EbAaEcCeCbD c+4A d+6E e+2D f+4A
EbAaEcCeCbDdE b+6B c+4D d+8E e+6B
EbAaEcCeCdD a+4A c+2B e+4A
EbAaEcCeCeA a+4A b+2D c+2E d+2A
EbAaEcCeCeAaA b+6A c+2D e+4C f+2B
EbAaEcCfC a+4C b+2A c+4F d+6B e+4C f+4A
EbAaEcCfCaC b+4A d+4A f+4B
EbAaEcCfCcF a+2B c+4A f+4D
EbAaEcCfCdB a+6E c+8A d+6A f+6B
EbAaEcCfCdBfB a+6C b+4F c+4C d+6E
EbAaEcCfA a+4D b+2D c+2A d+2B e+2C
EbAaEcCfAaD b+4E d+2C f-2BaD
EbAaEcCfAaDbE a+6E b+4D c+2D d+4A f-4BbE
EbAaEcCfAcA a+2A c+2A d+2D e+2D f+0CeE
EbAaEcCfAdB b+2A c+2D d+2D e+0DeE f+2A
EbAaEcCfAdBfA b+2D c+2D d+2D
EbAaEcCfAeC b+0DcE c+0CdE e+2B
EbAaEdA a+6C b+4A c+0CcB e+4DB f+6B
EbAaEdAaC a+0DbB b+6B d+0AeE
EbAaEdAbA a+4A d+4B e+2F
EbAaEdAbAdB a+4A d+0FeB e+0DfD f-2CdA
EbAaEdAbAeF a+2C b+2E d+0DdF f+0DbA
EbAaEdAbAeFaC a-2BfE b-6EfB c+2A d+2E
EbAaEdAbAeFaCcA a+0BcE b+2D d+2A
EbAaEdAbAeFaCdE a+2A d+0BeA e-2CcE f-2CeB
EbAaEdAeD a+4A c+0BbA d+2A
EbAaEdAeDaA b+4A c+2E d+0BeF
EbAaEdAeDdA a+2A c+0AbD e+2C f+2C
EbAaEdAeDdAaA a+0EfE b+4A c+0FfC d+0CbB f+0BbD
EbAaEdAeDdAeC a+2A b+0BcE c-2AfE d+4D
EbAaEdAeDdAfC b+2A c+2A d+2A e+2C f-2CdE
EbAaEdAeDdAfCbA a+0DeE b+0FaC c+2D e-2BfF
EbAaEdAeB a+4D c+6C f+2D
EbAaEdAeBaD a+4D b+4B d+2B e+4C f+4C
EbAaEdAeBaDbB a+2C b+2C c+4B d+2E e+2E f+2D
EbAaEdAeBaDeC a+4A c+4B d+6B e+2C f+0BcB
EbAaEdAeBcC a+0DfC b+4B e+6E
EbAaEdAeBcCeE b+0AfE c+6B f-2CcA
EbAaEdAfB c+4E d+6A f+4C
EbAaEfC b+12BE d+8C e+10B f+10C
EbAaEfE a+10A b+14ADE d+14DEA e+10A f+14CED
EbAaEfEbD c+12E d+14C e+12A f+12A
EbAaEfEbDcE a+12D e+12A f+12B
EbAaEfEbDdC b+14A c+14A d+14A f+12B
EbAaEfEbDfA a+14C b+12A c+14A d+12B f+10A
EbAaEfEbE c+14E d+14A e+14D f+12B
EbAaEfEbEeD a+14B b+14A c+8C d+14D f+14A
EbAaEfEbEeDfA b+14C d+10B e+10B
EbAaEfEdD b+14A f+10A
EbAaEfEdE b+14A f+14A
EbAaEfEdEbA a+8C c+12A d+12B e+14A f+12A
EbAaEfEdA a+16B b+10D c+14B f+14B
EbAaEfEdAaB b+16A c+14C f+12B
EbAaEfEdAaBcC a+16A b+12E c+14A f+12A
EbAaEfEdAaBcCfA a+12A c+12C d+12A e+10D
EbAaEfEdAcB a+16D b+8A f+10C
EbAaEfEdAcBaD a+14A b+14B c+14F d+16F f+14A
EbAaEfEdAfB a+16C d+10B e+12A f+12B
EbAaEfEfC a+14A c+14A e+16A f+10B
EbAaEfEfE b+12B d+10D e+14B
EbAaEfEfD b+10A d+12A e+14B
EbAaEfEfDdA b+12A f+10B
EbAbA a+10DC c+8E e+10B
EbAbAaD c+8AC d+10BCD f+10BD
EbAbAaDcA a+8B b+8B c+8B d+4A e+8E f+8C
EbAbAaDcAaB a+6A d+6B f+8A
EbAbAaDcAcB b+8A c+6B e+6A f+8E
EbAbAaDcAeE b+6A d+4F e+8C
EbAbAaDcC a+10A b+8A c+10B e+6C f+6B
EbAbAaDcCbA a+8E b+8E c+4B d+8D f+8A
EbAbAaDcCbAfA a+10E c+6D e+6D f+8D
EbAbAaDcCcB a+12E b+10A e+8B f+10D
EbAbAaDcCcBfD a+6C b+10 c+12 d+6C e+8C
EbAbAaDcCfB b+6A d+6E f+6B
EbAbAaDcCfBdE a+6B b+4C d+2A e+2B f+2C
EbAbAaC a+8DA b+8E c+8D e+10BD
EbAbAaCaD a+6D b+6A c+8A d+8A f+4B
EbAbAaCaDcA a+8A c+6A d+10A e+6B f+4B
EbAbAaCaDdA a+6A c+4B d+8E e+4B f+4B
EbAbAaCaA a+6B b+10E e+8F f+6A
EbAbAaCaAbE b+10C c+10A d+6E e+8A f+8A
EbAbAaCaAbEcA a+6C b+8C c+12A d+6D f+8E
EbAbAaCaAbEeA a+8C b+8C d+8A e+8C f+8C
EbAbAaCaAbEeAaC b+10A c+8A e+4A f+4A
EbAbAaCaAbEfA a+8A b+6B d+6D
EbAbAaCbE a+8B c+8B e+8A
EbAbAaCbEeA b+8E c+6A d+6D e+6D
EbAbAaCbEeAcA b+6D d+4B
EbAbAaCbEeAdD b+4A c+6A d+4C f+2B
EbAbAaCcD a+8A b+4B c+2A d+4A f+4C
EbAbAaCeB a+8D c+10F f+6B
EbAbAaCeBaD a+4B b+10 c+2A f+8D
EbAbAaCeBaDfD b+6B d+8B e+8
EbAbAaCeBaDfDbB a+6A b+6A c+6D d+6A f+4A
EbAbAaCeBcF b+8C c+8D d+12B
EbAbAaCeBcFbC b+6F d+8A f+8D
EbAbAaCeBcFbCfD d+8A
EbAbAaCeD a+12B b+8A c+6A e+6A f+10E
EbAbAaCeDcA d+6F e+6D
EbAbAaCeDcAeD a+4A b+4F d+6A f+6A
EbAbAaCeDcAeDaA a+4C b+4C c+4A d+2A
EbAbAaCeDcAeDdA a+6E b+4C c+6B d+4E f+4A
EbAbAaCeDcAeDfA a+6F b+4C f+4E
EbAbAaCeDeA b+6B d+6C f+4A
EbAbAaCeDeAbB a+6B b+4B c+6B d+4A e+4A f+4A
EbAbAaCeDfE a+10A b+10A d+10C f+10B
EbAbAaCeDfEaA a+10B c+10A d+10F e+4D f+6C
EbAbAcE a+6D b+6F c+10D d+2BE f+4E
EbAbAcEaD c+6B d+4C e+8C
EbAbAcEaDdC a+2A c-2DaC d+6
EbAbAcEbF a+6B b+4A c+6B d+4A e+6A f+6E
EbAbAcEbFaB a+6C b+2F c-2AdE e+4A
EbAbAcEbFaBaC a+8B c+4A d+4A e+2A f+2A
EbAbAcEbFaBeA b+6A d+2E e+6A f+2A
EbAbAcEbFbA d+4C e+4B
EbAbAcEbFbAeB a+4B b+2C d-2DeC f-2EcF
EbAbAcEbFbAeBbC a+2B b+2B c+0AbF d+0AeD
EbAbAcEbFcB a+6C b+4A c+4B e+2C
EbAbAcEbFdA b+2B c+4C e+2B f+4C
EbAbAcEbFdAeB a+2A c+2B d-2EeE f-2CfA
EbAbAcEbFeA b+4C c+6C d+4C
EbAbAcEbFfE a+6A d+6B f+6A
EbAbAcEcD a+8D e+10B f+6F
EbAbAcEcDfF a+2C b+4A e+6E
EbAbAcEcDfFaC a+2B b+0DdE c+0DfE e+2A f-2BfC
EbAbAcEcDfFaCaB b+2E c+0EcE e+0FeE f+4A
EbAbAcEcDfFbA a+2A c+4B
EbAbAcEcDfFbAaA b+2A d+0DeE f-2AdF
EbAbAcEdB b+0AbF d-2FfE f+2A
EbAbAcEdBfA a+4A b+0DfE c-4DfC f+0BfF
EbAbAcEdE b+4B d-4DfE f+2B
EbAbAcEdEbB a+2A c+0BfB d+4C e+2C
EbAbAcEfE b+4F d+0DfE e+0DdB
EbAbAcEfEbF a+6D c+4B d+4B e+6A f+4A
EbAbAcEfEbFdB b+6A c+4C e+4A f+4C
EbAbAcEfEbFeA a+0BeE c+4C d+6B f+4C
EbAbAcEfEbFeAfC a-2AeD b-2BaC c+4F d+4A e+0BbE f+4E
EbAbAeB a+10EF c+4C f+8CE
EbAbAeBaE b+12B d+12B e+12A f+8C
EbAbAeBaEfC a+6A b+8B d+6A f+8B
EbAbAeBaEfCbB b+8E d+4A f+6A
EbAbAeBaEfCbBbE b+6B d+8A e+2A f+4B
EbAbAeBaEfCbBfA a+6C b+8C c+6C d+8C
EbAbAeBaF a+10A c+8B
EbAbAeBaFaA a-4CdF b+10A c+8A d+2C f+10B
EbAbAeBaFaAbA a+10C b+8F c+10E e+6D
EbAbAeBaFcB b+8B d+8D f+8A
EbAbAeBcC b+2D c+4B d+2A e+2D
EbAbAeBfC a+10A b+2C c+6D d+8F f+8F
EbAbAeBfCaA b+8E c+8B e+10A f+0CeF
EbAbAeBfCaAbE a+2F c+8A d-8AfD e+8A f+0AeF
EbAbAeBfCaAbEeA a+10B c+10A d+8C
EbAbAeBfCaAcB a+4C b+8C c+6B d+4A e+4A
EbAbAeBfCaAeA b+10B c+6A
EbAbAeBfE a+8C d+4E e+4A f+6F
EbAbAeBfEaC a+8E b+8D d+8A e+4E
EbAbAeBfEaCaE a+8A b+8A e+6B f+8A
EbAbAeBfEaCdA b+8D e+4A f+8B
EbAbAeBfEeA a+4B c+0BbC e+4B f+4A
EbAbAeBfEeAaB a+2A c+2D d+2A e+2C f+4A
EbAbAeBfEeAeB a+6A b+2A c+6D f+2B
EbAbAeBfEeAeBfB a+2C b+4D d+2C e+4D
EbAbAeBfEeAfA a+6D b+2F c+4D e+2B
EbAcA a+8D b+8A d+10EC e+8F
EbAcAaD a-2EfF b+8BDC e+2AC
EbAcAaDbB a+8B c+8B d+6A e+6A f+6F
EbAcAaDbBeA a+6A c+6A f+4E
EbAcAaDbD a+8A c+6A d+6E f+6D
EbAcAaDbDcA a+6B b+4A c+6C d+4C e+4B
EbAcAaDbDcAcC a+4A b+2D c+4D e+4C f+6C
EbAcAaDbDcAcCeC a+4A c+2A d+4B e+4C f+4C
EbAcAaDbDcAdC c+4B d+4A e+2B f+4A
EbAcAaDbC a+8E b+8A c+6A d+6B e+8B f+8A
EbAcAaDbCaE a+8B c+10E d+6B e+8B f+8A
EbAcAaDbCaEcE b+10B c+6A e+8A f+10A
EbAcAaDbCaEdB d+6A e+4E
EbAcAaDbCaEeB d+8C e+8D
EbAcAaDbCeB a+8A b+4D c+4B f+8A
EbAcAaDeA b-2EfA f+2B
EbAcAaDeAfB a+0EeB b+2E
EbAcAaDeC b+4F f+2B
EbAcAaDeCbF b+6B d+4A e+6E f+0CbC
EbAcAaDeCbFeE a+6B b+6A d+6D f+4A
EbAcAaDeCfB b+4A
EbAcAbA a+2B b+4A c+4A d+2EB f+8D
EbAcAbAbA a+2C b+0DcD c+2B d+4A e+0FeE
EbAcAbAbAaC a+2C c-2AdE f+0CeD
EbAcAbAbAcB a+0BdF c+2A e+2A
EbAcAbAbAdA a+2A c+4F f+4A
EbAcAbAbAdAaA a+0EeF b+0DbF d+2D f+2B
EbAcAbAbAdAaAdD a+4A b+2B c+4B e+2C f+2D
EbAcAbAbAdAcF a+4B b-2EfF c-2EbB d+0EcD e+0EdA f+4D
EbAcAbAbAdAfA a+2E b+2C d+0EcD f+4D
EbAcAbAcA a+4C b+2D c+2B d+4F e+2F
EbAcAbAcAaC a+0AfA c+4F d+2C e+0CfE
EbAcAbAcAaCcF a+6B b+2B c+4B d-2AfE e+4B f+4A
EbAcAbAcAbD a+2D e+2A f+0AaE
EbAcAbAcAdF a+4B b+6A d-2EfE e-2EbB f-2EbB
EbAcAbAcAdFaB a+4A b+4A c+2A f+6D
EbAcAbAcAdFaBaA a+4B c+0DdE d+0BeD e+0DeE
EbAcAbAdE c+2C d+0CdB f+0BdC
EbAcAbAdB c+4C d+2C f+2E
EbAcAbAdBcC a+0AeA b+2A c+2C d-4CdA f+4A
EbAcAbAdBdC a+0CcF b+2B c+2A d+2A f+0EfD
EbAcAbAdBdCbB a+2C b+2C c+0AfD d+2A e+0DfB f-2FfE
EbAcAbAdBfE a-2BbC c+2C d+0CeF
EbAcAbAfD a+8B c+4F d+8D
EbAcAbAfDaB a+8A b+8A c+0BaF d+4B
EbAcAbAfDaBaA c+0BfF d+8A
EbAcAbAfDcF b+2B c+6B
EbAcAbAfDdD c+8C d+2B e+4E f+4C
EbAcAbAfDdDcC a+10A b+8A c+4A d+6B f+6A
EbAcAbAfDdDdB a+2B c+2B e+0FeA f+2A
EbAcAbAfDdDdBaB a+2A e+2A
EbAcAbAfDdDeE b+6C d+6B e+6C
EbAcAbAfDdDeEbC b+4B d+6A
EbAcAbAfDdDeEdB a+6C c-8AeA d+6C e+6C f+6C
EbAcAbAfDdDeEeC a+2B b+6B c+6A f+2A
EbAcAbAfDdDfC a+2A b+6A c+2D d-2BaE f+2C
EbAcAdE a+10BC b+12C d-2CaF f+6FBD
EbAcAdEaB c+10E d+10A f+6D
EbAcAdEaC a+8B b+12E c+12C d+8A f+10B
EbAcAdEbC b+12A c+10B d+8A f+10D
EbAcAdEbCcB a+4C b+4C c+10D f+10A
EbAcAdEfB a+4C b+8F c+4B d+2A e+2E
EbAcAdEfD a+8B b+2B c+2E d+6A e+4B
EbAcAdC a+10E b+8C c+8D e+0FeE f+6E
EbAcAdCbC b+10B c+4B e+6A
EbAcAdCbCbB d+10B e+10B f+8A
EbAcAdCbCeA a+6B b+2B d+0BeF
EbAcAdCbCeAaB a+6A c+2A d+6A
EbAcAdCbCeAbB a+0CeD b+0FfA c+2A e-2CbE f+0DeD
EbAcAdCcD a+10D b+6C e+2C
EbAcAdCcDbC b+4A c+2D e+2E f+6F
EbAcAdCcDbCbA b+6D c+4B d+4B e+6B
EbAcAdCcDbCbAbD a+2B b+6A c+4D e+2B f+2B
EbAcAdCcDbCbAcB a+2A b+4D c+4A d+4C e+2C f+2A
EbAcAdCcDbCbAdB a+4A b+4A d+2C f+4C
EbAcAdCcDbCfF a+2B c+4D d+6B e+2A
EbAcAdCcDeC b+2D f+2B
EbAcAdCfE a+6D b+4C c+4E d-2CeB e+0CcE f+4E
EbAcAdCfEaD a+4B b+6D e+4F
EbAcAdCfEbC c+2A d-4CeB e+4C f-4BdD
EbAcAdCfEbCcA a+2C b+0CaF d+2A e-2AeE f-2EaB
EbAcAdCfEcE c+2B d+4A e+4A f+4A
EbAcAdCfEcEcB a+2A b+0EdE d+4D e+0CdA f+4B
EbAcAdCfEfE c+2A d+4D e+2B f+4B
EbAcAeF b+8A d+8B e+6E f+6C
EbAcAeFbA b+6A d+8A e+8C f+6A
EbAcAeFdB b+8A c+8A f+8B
EbAcAeFfC b+4D c+6B d+6C e+4A
EbAcAeFfCbD a+4A c+4A f+4B
EbAcAeFfCdC a+6D b+8C c+6B d+6B e+6C
EbAeA a+4C b+8B d+6AE e+4DB f+6DC
EbAeAaC a+4BDE c+4CE f+2B
EbAeAbB a+6B b+4B c+8DBC e+4B f+8BCF
EbAeAbBcD a+4C b+4B c+10F d+6D e+8F f+8D
EbAeAbBcDcF a+8C b+10D d+6A f+6D
EbAeAbBcDcFaC a+8B c+10A d+10A f+6D
EbAeAbBcDcFaCfD a+4A b+6B c+4A d+2A e+6F f+6D
EbAeAbBcDdD b+0EcF c+0EeF d+6C e+4C f+4C
EbAeAbBcDeF b+0EfE c+8B e+6B
EbAeAbBcB a+8D b+8D c+10E e+6A f+2D
EbAeAbBcBaD b+6B c+4A d+8C e+8C
EbAeAbBcBbD b+6B c+2A d+8C e+6D
EbAeAbBcBcE c+10E e+12A
EbAeAbBcBeA a+2F b+2F c+4A f+8C
EbAeAbBcBeAcA a+4B b+0EfE c-2AcD d+0EdF
EbAeAbBcBeAfC a+8D b+4C c+4A f+4A
EbAeAbBcBfD a+2C b+2D d+2B f-2BeF
EbAeAbBcBfDdB a+2D b+2D c+2D d+0DeC e+4D
EbAeAbBcC a+2A b+2A c+2F d+6A e+8E f+4B
EbAeAbBcCaA a-2FcC b+2A c+2A e+0DfF
EbAeAbBcCbA a+2A b+0CeE c+2A e+0DeE
EbAeAbBcCdA a+4A b+6A c+2F e+6E f+6F
EbAeAbBcCdAbA a+2F c+4F d+2F f+6C
EbAeAbBcCeE c+10A e+4D
EbAeAbBcCeEeD a+2C c+4A f-12CaD
EbAeAbBcCfB a+6E b+4D c+6A f+4A
EbAeAbBeB a+2C b+2A f+4D
EbAeAbBeBaC a+2B b-2EbE e+0AaE f+0CeC
EbAeAbBfB a+4E b+6A e+10A
EbAeAbBfBbA b+4B c+6A d+4C e+2C
EbAeAbBfC a+8C c+10A d+8A f+10A
EbAeAbBfCaC a+8D c+8B d+6C e+8C f+4B
EbAeAbBfCcA a+10A c+10A e+10A
EbAeAbBfF b-8AcB d+6C e+8C f+8C
EbAeAbBfFdC a+8E b+6E f+6A
EbAeAbBfFdCbE a+4B b+4B c+8A e+4B
EbAeAbBfFfC b+0BdF d+8A e+6C
EbAeAdE a+8AFD d+2D f+6FCE
EbAeAdEaF b+10C c+10A d+8D e+8B f+8D
EbAeAdEaD a+10B c+6B e+6B f+8A
EbAeAdEaDcB a+4C b+6C c+6A d+6C f+4A
EbAeAdEfC b+6B d+6A f+6E
EbAeAdEfCfE a+2A b+6B c+4A d+4E e+4F f+2A
EbAeAdEfE b+8A d+6A f+8A
EbAeAdEfEfA a+6B b+8C c+4A d+4C
EbAeAeD b-4BeB c+4AEF e+4ACD f+2BDC
EbAeAeDcA b+6B e+4E f+6D
EbAeAeDcE b+4B c+4A
EbAeAeDcF a-2EeC b+4B d+4B e+4B f+2B
EbAeAeDcFbB a+4A b+2A c+4A e+0AdF
EbAeAeDcFdB b+6D f+2C
EbAeAeDcFeB a+0CcE c+4B d+4C e+4C
EbAeAeDfB b+2D d+2B
EbAeAeDfBbD a+4B c+2A d+0BeE e+0EdF f-2CfE
EbAeAeDfD a+4C b+2C c+0EfD d+2D e-2AbF f+0BcE
EbAeAeDfDdD a-2BfF b+2A f+2A
EbAeAeDfC b+4B d-6BbA f+2B
EbAeAeDfCbB a+4D b-2AfD c+2A d-2AdE f+2B
EbAeAeDfCbBcA a+4B b+4B e+4A f+2A
EbAeAeDfCfB a+2D b+2B f+0CdE
EbAeAeB a+4BA b+2CF c+6BA d+2BE e+6CE f+4B
EbAeAeBaB b-2BfD d+4E f+2B
EbAeAeBaBdE a+6D c+4D d+0EfB f+0AfF
EbAeAeBaBfB a+0CdC c+2E d+0FfE
EbAeAeBaBfBcE a+2C b+0BdE c+2D d+2B e-2CaE f+2B
EbAeAeBaA a+4F d+2A e+4F f+2B
EbAeAeBaAeF a+6A b+4A d-4FdE f+0CcD
EbAeAeBaAeFaA b+4B d+6A f+4A
EbAeAeBaAeFaAbB a+2E b+4B f+2A
EbAeAeBaAeFaAdA b+8D f+4A
EbAeAeBaAeFbA a+6C d+4A f+4B
EbAeAeBaAeFbAdA a+4B f+4A
EbAeAeBcB b+0AbF c-2DaA d+6A f+6C
EbAeAeBcBdA a+2A b+6B c+0FfE d+4A
EbAeAeBcBfC a+6D b+4F c+2A d+2F
EbAeAeBcBfCbF a+6A b+6C d+4D e+0CeC f+6E
EbAeAeBcBfCbFaA b+8A c+8A d+6D f+2E
EbAeAeBcBfCbFbC a+6C d+2C e+2B f+4C
EbAeAeBcA b+2A d+6E
EbAeAeBcAbA a+0FdE b+0EdD c-2FdC d+0DeB e+2D
EbAeAeBcAbAeD a+2A b+2A c+0CfA d-2DeE f+2D
EbAeAeBcAdE a+8A b+6B c+8D f+2A
EbAeAeBcAdEbB a+4F b+6F c+4A d+4E f+4C
EbAeAeBcAdEfA a+2D b+2B c+2C
EbAeAeBdB a+0BfF b+2B d+0FdA
EbAeAeBdE b+4B c+2C d+2A e+4D f+4C
EbAeAeBdEbB a+4B c-2AaD d+0AcC
EbAeAeBdEcC a+4B b+4B e+4C
EbAeAeBdEcCaB b+4A d+2B
EbAeAeBdEcCbB b+2C c+4B d+2A
EbAeAeBdEcCeC b+4B f-2AeE
EbAeAeBdEdA a+0CeB b+2C c+0CdE d+0EeF
EbAeAeBdEeD a+4E b+4B c+2D d+2F e+6D
EbAeAeBdEeDaE a+6A b+4C d+4D e+4D f+4D
EbAeAeBdEeDcD b+0AeB c+2A d-2CbF e+0CfC f+0FcD
EbAeAeBdEeDdF b+2A d+4A f-2AdD
EbAeAeBdEeDeD a+8D d+0DdE e+2F
EbAeAeBdEfC c+2A d+2D e+4B
EbAeAeBfB b+0CfD c+4E d+4E f+2A
EbAeAeBfBcE a+4F d+0AdC e+4A f+4B
EbAeAeBfBcEaF b+4A c+4A e+4D
EbAeAeBfBcEaFbA a+4B b+4A d+4B e+0AeB
EbAeAeBfBcEaFeD a+0CdD b+2B c+4A f+2D
EbAeAeBfBcEeA a+6B b+2F c+4D d+2C f+6A
EbAeAeBfBcEfB a+2B b+0EeC c+0DfF f+4C
EbAeAeBfBdE a+4F c+4F d+2C f+2D
EbAeAeBfBdEaF a+2A c+4A e+6B f+0EfE
EbAeAeBfBdEcF a+4A b+2A c+2A f+2D
EbAeAeBfBdEfD a-2BfE c+2B d-2CfA
EbAeAeBfBfA a-2CdB b-2AfB c+4C d+0CfF e+0CaE f+0CeF
EbAeAfD b+4EB c+2BE e+6EDF f+2BCD
EbAeAfDbE a-4CaC b+4A c+4A e+4A
EbAeAfDbB a+2B c+6A d+0DfE f+2E
EbAeAfDbBfE a-2CeF b+0AaA d+2A f+2A
EbAeAfDeE a+0BcA b+4A c+4A d+4C f+6C
EbAeAfDeD a+0BfC b+0EeD c+2F d+2B e+4B f+6C
EbAeAfDeDcF c-4AaC d+4B e+2B
EbAeAfDeDdB a+0CfE b+2F d+0EeE e+0CeF
EbAeAfDeF a+6A b+6B c+6A f+2A
EbAeAfDeFfA a+2A b+0CcD c+0AcC d+0CfC e+0BeE f-2BfE
EbAeAfDeFfAaA a+0AfE b+0BcE c+0BcE d+0AcE e+2C f-2CfC
EbAeAfC b+8A d+6EDF e+8CD f+0AdD
EbAeAfCdE a+6A b+2A c+4C f+6B
EbAeAfCdEbA a+2B b+4A d+2D e+0FeC
EbAeAfCdEcC a+0FdB c+2F d+4B
EbAeAfCdD a+4F b+4D c+6A d+0EdD e+4B
EbAeAfCdDaF b+4C c-4BbA d+0EeF e-6BeE f-2FeD
EbAeAfCdDeB a+4C b+4E d+4C e+4D f+2D
EbAeAfCdDeBdC a+4A c+4A e+0CfF
EbAeAfCdF a+6D b+6E d+8A f+6A
EbAeAfCdFaD b+4B c+4B d+6B e+4B
EbAeAfCdFaDbB a-4FcA b+4C c-4AaE e+2A f-4AbE
EbAeAfCdFaDbBbC b+6E c+2A d+2E e-6BcB f+4C
EbAeAfCdFaDbBbCcA e+4A
EbAeAfCdFaDbBeA b-2BeE c+2A d+0BeB e+0AbF
EbAeAfCdFaDbBeAcA a-2AfE b-2BfD c+0DaC d+2F e+0FaD f+0DdE
EbAeAfCdFaDdB b-4FfE c+4A e+6A f-2AbF
EbAeAfCdFaDdBcA a+2F b+4B d+2D e+4C f+0BfF
EbAeAfCdFaDeB a-2AaB b+4A c+2C d+0DaC f+4F
EbAeAfCdFaDeBbA b+4D c+4E e+0BcF f+2B
EbAeAfCdFbE a+8A b+6B c+2C f+2E
EbAeAfCdFbEcC a+0BfE b+2C c-2BfA d+0AeE f+0BdD
EbAeAfCdFfA a+4E b+8A c+6D e+4E
EbAeAfCdFfAeE a+2C b+0DeD c+2B d+0BcF e+4C
EbAeB a+8AB b+10E c+4A d+2F e+6BD f+4E
EbAeBaA a+0CdF b+8A c+8CBF d+6F e+6C
EbAeBaAbA a+8D b+8A c+2A e+6B
EbAeBaAbAcA a+0BdA b+0EfB c+2B d+2D e+2D
EbAeBaAbAcAcB a+2D b+2B c+2B d-2AdD f+0AdA
EbAeBaAbAcAdD a+2C b+2A c+2E d+0CdB e-2BfB f+0CaD
EbAeBaAbAeB b-8AeC c+6D d-6CfF f-2CbE
EbAeBaAcC a+10B c+4B d+2A e+4A f+2A
EbAeBaAcCcB a+6B b+6A d+2B e+4B f+4B
EbAeBaAcB b+6C c+6E d+8A e+6E f+10A
EbAeBaAcBbC b+6B d+2A f+8B
EbAeBaAcBeE a+2B c+8B e+6A f+4D
EbAeBaAcBfA b+6A d+12D e+10D
EbAeBaAcF a+4D b+8B e+2A f+2A
EbAeBaAcFbB c+4C d+8A e+6A f+6A
EbAeBaAcFbBcC a+4A b+4E e+6A
EbAeBaAcFeA b+4A f+4A
EbAeBaAdF b+8B d+6B e+8B f+8F
EbAeBaAdFbB a+8A b+6F c+6A d+6D f+8A
EbAeBaAdFbBaA b+8C d+10A
EbAeBaAdFeB a+0FfB b+4B c+8B d+8C e+10C
EbAeBaB b+10A c+6BC e+2DC f+2C
EbAeBaBbA c+4B d+10D f+12A
EbAeBaBbAcB a+2A b+2A c+0AaE d+0CdE f+4F
EbAeBaBbAcBfF a+0BdB c+4B d+2C e+2C
EbAeBaBbAdD a+0AdC b+8E c+12A e+12A
EbAeBaBcB a+6C b+0CbA c+2C e+4B
EbAeBaBcBaC a+6B b+6F d+4A e+0DeF f+2A
EbAeBaBcBaCaB c+6A e+4A f+4A
EbAeBaBcBaCaBfA a+6C b+4B c-2CfE d+4C e+6C
EbAeBaBcBaCdA b+2A f+4F
EbAeBaBcBcC b+2E c+0AdA d+0BcB
EbAeBaBcC a+8D b-2BbE c+4D e+2B
EbAeBaBcCaD b+8B d+4D e+6E f+4B
EbAeBaBcCaDbB d+4A e+10D f+4A
EbAeBaBcCaDbBfA a+4A b+0EcC c+2A d+0EbD e+0DeE f+4B
EbAeBaBcCaDbBfAaA a-2BeD b+2D c+2D d+4D e+2B
EbAeBaBcCaDbBfAcA a+2D b+2B c+2F e+2A
EbAeBaBcCaDeE b+6A e+4A f+6B
EbAeBaBcCaDeEeA a+2B b+4C c+2A d+4C f+2C
EbAeBaBcCaDfB b+4D d+4A e+0CbF
EbAeBaBcCaDfBdA b+4A f+4A
EbAeBaBcCcD a+2E b+4A c+2E d+4D e+2B
EbAeBaBeD a+4B b+2C d+2B e+4B
EbAeBaBeC a+0CfB b+0BfE d+2A e+2A f+2E
EbAeBaBeCdA a-6DdC b+4D c+2D f+0CeD
EbAeBaBfC a+0AfD b+0BfD d+2A e+0BfF f+2B
EbAeBaBfCfB a-4BaD b+4A c+4E e+0DdF f+0DaD
EbAeBcA a+4ADC c+4B f+4E
EbAeBcAaA b+0AfD c+4D d+2D f+4B
EbAeBcAaAfB a+6A c+2A e+4D
EbAeBcAaD b+2C c-2FcD d+4A f+2C
EbAeBcAaDdA a+4C b+2A c+4F d+6C f+4B
EbAeBcAaDfC b-2CbF c+2B d+2D e+0BcF f+4E
EbAeBcAaC c+2E d+4D e+6F f+4C
EbAeBcAaCdD a+4A b+2E d+0EdD e+4A f+4B
EbAeBcAaCeF b+6A c+2A d+4A f+4D
EbAeBcAaCfC a+0AfE b+4F c+6F e+6B f+4B
EbAeBcAcB a+4A f+4A
EbAeBcAcBaA b+2D c+4A d+2D f+4B
EbAeBcAcBfA a+6C
EbAeBcAfE b+4B c+2D d+0DcF
EbAeBdF a+2ABD c+2BD d+0AdC f+0CfD
EbAeBdFcD a+2B b+2B c+4A d+2B e+4B
EbAeBeB a+8DA b+2CB c+4F f+0CaC
EbAeBeBaD a+2C b+10C c+6C e+2C
EbAeBeBaDbC a+12C b+2B c+2B e+4F f+6C
EbAeBeBaDbCbB a+2B b+2A c-2CfF d+2C e+0EcF
EbAeBeBaDbCcB a+0BfE b-4AdF c+2B d+2C e-2BcB
EbAeBeBaDbCeF a+4C c+0AbF d+4B e+2D
EbAeBeBaDbCfC a+4D c+2F d+6C
EbAeBeBaA b+8B c+4C d+10F f+6A
EbAeBeBaAbB b+8A c+8A e+2C
EbAeBeBaAbBbA c+10A d+10E
EbAeBeBaAbBcA b+4D d+10A e+6B f+8D
EbAeBeBaAbBcAfD a+10 d+6C f+6C
EbAeBeBaAcC b+4A c+4C f+2B
EbAeBeBaAdF a+10A c+8B d+4E
EbAeBeBaAdFaA b+8B c+8B d+10D
EbAeBeBaAdFcB a+8 d+6A e+6B f+4F
EbAeBeBaAdFcBdA a+8C b-2BfB c+4D d+6C e+2C
EbAeBeBaAfA a+6A c+8A e+4A f+2B
EbAeBeBbC a+2E b+0DdE c+0AfE e+2A
EbAeBeBbCeA a+0BdF b+2C c+0FaD f+0FfC
EbAeBeBbB a+4E b+4A c+2D e+2E
EbAeBeBbBeE a+0BeF b+0BeE d+2D e+2D
EbAeBeBbBeEdD a-2DfA d+2D e+0EfD
EbAeBeD a+6F b+2B c+6AB e+2BC
EbAeBeDaF b+8A d+6B e+4E f+4E
EbAeBeDaFbA a+10B c+6D e+4B
EbAeBeDaFbAeB a+2A b+2C c+4D f+2B
EbAeBeDaFdB b+4A c+6D e+6C
EbAeBeDaFdBeC a+0DdD b+6C c+0DfF d+4D e+0DfF
EbAeBeDaFeE b+4B c+4A d+4B e+6C
EbAeBeDaFeEeC b+6B c+6A d+6F f+4B
EbAeBeDaFfE a+6A d+2D e+4A f+4C
EbAeBeDaFfEaA a+6A b+6B c+4F e+6A
EbAeBeDaFfEeA b+4D c+2D d+2E e+4D f+2B
EbAeBeDaFfEfC a+4D b+4D c+6D d+2A e+4C
EbAeBeDcA a+8A c+6E d+4D e+2C
EbAeBeDcAdD a+2A b+2A d+4A e+2E
EbAeBeDcAdDaA b-6EbC d+2A e+0EbE
EbAeBeDcAdDbA a+4C d+4A e+0CeC
EbAeBeDcAeC a+2A b+0BcD c+0AfD d-2AeD e+2F
EbAeBeDcB a+6A b+4F c+0AaB d+4B e+2D f+4E
EbAeBeDcBaA c+4A d+0CeA e+6A
EbAeBeDcBbF b+2B c+2C e+4A f-2DeF
EbAeBeDcBbFbB a+0CbF b+0CfE d+0BfF e+2B f-2AfA
EbAeBeDcBdB a+4E c+2B e+2D f+4A
EbAeBeDcBeD b+2F c-2DfF d+2F e+2B
EbAeBeDcBeDeB a+2A c+2F d+0DeD e+2E
EbAeBeDcBfE a+0CbE b+2B d+2A e+4E
EbAeBeDcBfEdA a+2A b+2A f+2D
EbAeBeDcBfEdAfD a+4A c-4BeB d-6CfC e-6BdA f-2CeE
EbAeBeDcBfEeE a+0AeC b+0DdB e+6B f+2A
EbAeBeDcBfEeEeB b+0BeF c+6F f+2A
EbAeBfE a+2AEB b+2FBD d+2CEA e+4ADE f+2ABE
EbAeBfEaE a+4A b+0EfE c+0EfE e+0DcE f+0CdE
EbAeBfEaB a+2D b+0BfF c+2A e+0DdE f+0AeB
EbAeBfEaBcA a+2D c+0BfB e+0CfD f+0BbE
EbAeBfEbB a+2E b+4A c+2D d+2A e+0BfD f+2C
EbAeBfEbD b+2A d+0CfC e+0DdB f+2D
EbAeBfEbDbA d+2B e+2B f+0EdE
EbAeBfEdA a+0EfA b+0FeD d+4A e+2F f+4F
EbAfA b+2A c+6AE d-4CdE e+0EfB f+2C
EbAfAbA a+2D b+0EaF c-2EaE d-4FaB e+2CDB
EbAfAbAaD a-6BcB d+0EeE f+2B
EbAfAbAeC a-2CdB c+2A d+4D e-8CbE f-10CeF
EbAfAbAeCcA a+0AeD c+0EcC e+2A
EbAfAbAeCcAeA b-2DdB c+0DeF e-2DeF f+2C
EbAfAbAeCdD a+2A b+4A e+0CaE
EbAfAbAeD a+2D c+2D d-4BcE e+2F
EbAfAbAeDaD b-6CeE c-8BcE d+2A f+0AdD
EbAfAbAeDaDdA a+2C c+0EfC e-2CeF f+0AdA
EbAfAbAeDcD b+2A c+2B d+2D
EbAfAbAeDcDbA d+2B
EbAfAbAeDeF a-2BaE b-2EfD c-6CfE d-2AfF f+2E
EbAfAbAeDeFfE b-8BfE c-2DfF d+4A
EbAfAbAeB a+0AdE c+4C d+2E
EbAfAbAeBcC a+2C c+2B d+4B e-2BeE f+0CcF
EbAfAbAeBcCaC a+2C d-4AdC f+2B
EbAfAbAeBcCaCaC b+2A d-4FaF f+2B
EbAfAbAeBcCaCfB a+2A b-2EfD d+2B
EbAfAbAeBcCdB a-2EaD c-4EeB d+6B
EbAfAbAeBdE a+4C c-4BdD d+0AeF e+0AcE
EbAfAbAeBdEaC a+4A b+4C c+0BfD d+0CdA
EbAfAbAeBdEaCaA c+4A d+4A
EbAfAcA a+4F b+6ABE c+6BFC d+2D f+6EDC
EbAfAcAbA a+8C d+4A e+4E f+6A
EbAfAcAbB b+4C c+0BcF d+6D e+6E
EbAfAcAbE a+8C b+8D c+2A d+6B e+4B f+6C
EbAfAcAbEbD a+6B d+10A e+6F
EbAfAcAbEbDaB b+8E d+6A e+2B
EbAfAcAbEbDaBdA a+4A b+4B c+6C d+6C e+6A
EbAfAcAbEbDaBdAdC a+6A b+4B d+6B e+6C f+4C
EbAfAcAbEbDeF b+6B c+6A d-2FeD e+6C
EbAfAcAbEdB b+8A c+6A d+6A e+4C f+4A
EbAfAcAbEeB a-2FbC b+4A d+4E e+4C f+0CfF
EbAfAcAbEeBdE b+2A c+4D d+4A f+4B
EbAfAcAbEeBeC a-2FeC b+4A c+2F d+0FeE
EbAfAcAbEfC a+6C b+2A d+6A e+6D f+6A
EbAfAcAbEfCeD a+6B c+4F d+4C e+2C f+4B
EbAfAcAbEfCeDcF a+4A b+2B e+0CeF f+0DeB
EbAfAcAbEfCfA a+6A c+8B d+4B f+6D
EbAfAcAcB b+4C c+6B d+6A e+2E
EbAfAcAcF b+0EdD c+2B d+4E f+6A
EbAfAcAcC a+2B b+6B c+0DfA e+6B f+0AeF
EbAfAcAcCbB b+4A c+8A d+6A e+6B f+0BdE
EbAfAcAcCeB b+6E c+8D d+6D
EbAfAcAfE a+6D c+6C d+4B f+4B
EbAfAcAfD a+6C b+4C d+8F e+8C
EbAfAcAfDbC b+4B c+2E d+2A e+4B f+4B
EbAfAcAfDbCcE a+0EaF b+2B c+2C d-4DeF e+2A f+2B
EbAfAcAfDdF a+8D b+4B c+6E d+6E e+6C
EbAfAcAfDdFcE b+6A d+6A f+6D
EbAfAcAfDeC a+8B b+6A c+2A d+6D e+6E
EbAfAcAfDeCaB a+8C b+10B c+8B e-2DeB f+8F
EbAfAcAfDeCaBaC a+4B b+2B c+8A d+6B e+4C f+4C
EbAfAcAfC a+4A b+4A c+6D d+2E e+4B f+6B
EbAfAcAfCcD b+0CcF d+6F f+6E
EbAfAcAfCcDdF a+6B b+6D e+4B f+4A
EbAfAcAfCcDdFaB c+6A e+2B f+4A
EbAfAcAfCcDdFeB b+4A c+0AbD
EbAfAcAfCcDdFfA a+6C b+6D e+4D
EbAfAcAfCcDfE a+2B c+6C d+4C e+4B
EbAfAcAfCeB a+6D b+2B c+4D
EbAfAcAfCfB a+6A b+2D c+2E f+4B
EbAfAcE a+8CBA c+6ACF d+2BC f+6BCA
EbAfAcEaC c+10A d+4A e+8B
EbAfAcEaCdA a+2B b+4D c+2A d+4C f+2B
EbAfAcEaB a+8C c+10A d+6A e+2A f+2A
EbAfAcEaBaC a+6A d+6B e+6F f+10B
EbAfAcEaBaCeF b+8A c+6A d+8A f+6A
EbAfAcEaBdA a+6B b+2E d+4A
EbAfAcEaBfA a+2D c+2A e+2B
EbAfAcEaA a+6A b+6E c+6A d+4B e+8D
EbAfAcEaAaA b+4A c+6A d+4A e+6C
EbAfAcEaAbE c+6B e+6A f+8B
EbAfAcEaAcA a+4B b+4C c+2B e+4D f+6E
EbAfAcEaAcAbC b+4B c+6B e+6B
EbAfAcEaAcAfE b+6D c+2A d+4F e+4B
EbAfAcEaAdB b+0EeC d+0DeD e+4E f+4C
EbAfAcEaAdBfC a+2B b+2C c+6B d+2B e+2B
EbAfAcEcC a+8A d+4A e+4A f+6A
EbAfAcEcCfA a+8B b+8C c+6A d+6B e+4E
EbAfAcEcCfAaB a+6D b+8A c+6A d+8A f+8C
EbAfAcEcF a+8C b+8A d+8D e+4D
EbAfAcEcFaC a+6A b+8B c+6D e+4A f+8A
EbAfAcEcFdD a+10A c+8C d+8D e+8A f+8C
EbAfAcEcFdDfC a+10A b+10A d+6B e+6A f+6A
EbAfAcEfB c+4B d+8A f+6C
EbAfAcEfBfC a+0BbD c+6B d+4A
EbAfAcEfC a+2E b+8B c+6F d+6C f+6E
EbAfAcEfCbB b+8A d+6A e+8B f+8B
EbAfAcEfA a+6C c+6B d+4A e+2B f+0CeF
EbAfAcEfAaC c+4B d+6A e+0CfC f+2B
EbAfAcEfAaCdA b+8B c+8A d+6F e+4C
EbAfAcEfAcB d+6A e+6F f+6E
EbAfAcEfAcBdA a+6B e+6C f+6D
EbAfAcEfAcBeF a+6B d+6D f+6E
EbAfAcEfAcBeFdD a+8A b+2A c+2A e+8A f+6B
EbAfAcEfAcBfE a+6B d+6D e+2C
EbAfAcEfAcBfEaB d+8A e+4A
EbAfAcEfAcBfEdD a+6D b+4A c+8A e+8D f+6B
EbAfAfC a+0EdD b+0FdE c+0FcB f+2F
EbAfAfCfF a+2A b-2DfA c+2A d+2C e+2C
EbAfAfCfFaA a+2B b+0FbE c+2F d+0DeD
EbAfAfCfFaAaB a+2A b+2E c-4CeF d-2EeD e+0EdD f+2B
EbAfAfCfFaAaBaA a+2C b-2AfE d+0BeF e+0FbE
EbAfAfCfFaAaBaAaC a+2B b-2DaD e-2DcA
EbAfAfCfFaAaBbE b+4A c+4A d+0EfA e+0DbC f-4AaB
EbAfAfCfFaAaBfB a+2C c+0FbB d-4DcA f-2EeB
EbAfAfCfFaAaBfBaC a+2A b+0FeC e-2EeB f+0AbD
EbAfAfCfFaAcF c+4A d+0BbC e+2B f+2C
EbAfAfCfFaAcFcA a+4B e+0CeE f+2A
EbAfAfCfFaAcFeB a+4D d+0BbF f-2AdC
EbAfAfCfFcA a-2EbA b+2A c-4EfE d+2C
EbAfAfCfFcAdC a+2A b+4A c-2CeC d+0BcC e-6BeB f-4FeD
EbAfAfCfFcAdCaA a+2A c+2A d+0AfA e+2B
EbAfAfCfFcAdCaAcA a+2B b+2B d+2A f+0BbC
EbAfAfCfFdC a-2DaB d-2BfF e+4A f-6FcF
EbAfAfCfFeC a-2BcF d-10AeC e+4A f-6FaD
EbAfB b-2CbC c+0DeF d+4B e+2AD f-2DbC
EbAfBdB b+4D c+4F d+2B e+0FfA
EbAfBdBbD a+4D b+2B c+2E d-2AfA e+4F f+4A
EbAfBdBbDaD a+4A b+4A e+2A
EbAfBdBbDaDaA b-2EeD c+4E e+4C
EbAfBdBbDbB a+2A e+0EeE f+0FeB
EbAfBdBbDcE a-2EaC b+2A c+2A e+0DfE
EbAfBdBbDeF a+0DfD b+0CfE e+4D f+0CdD
EbAfBdBbDfA a+4B b+2E c-4BeF d-2BfE
EbAfBdBbDfAaB a+0BcF c-2CdA e+2B f+4C
EbAfBdBbDfAaBfC a+4B b+4B d+2A e+2E
EbAfBdBbDfAbE a+2A b+0AaB c+0EcE d-2DdF
EbAfBdBcF a+2A b+4B d+4E e+2A f+0AbE
EbAfBdBcFaA c-4AdF d+2E f+0FeC
EbAfBdBcFbB a+4A c+0DeE e-2DfC
EbAfBdBcFdE a+4B c+2D d+2B e+4D
EbAfBdBcFdEdB a+2A c+0AfC f+0FfC
EbAfBdBcFeA a-2DfB b-2DfF c+2E e-2EeB
EbAfBdBdB a+0AeA b-4BfC c+2B d-6AaD
EbAfBeA a+2CD c-4CcE d-4BdA e+0DeD
EbAfBeAaC c+2B d+2D e+2B
EbAfBeAaCcB a+2F d-2EdB e+2D f+0EfA
EbAfBeAaCcBaF a+2D b+0DaF c+0EdC d+0EfF
EbAfBeAaCcBaFaD b+2A d+2A e+0EfD
EbAfBeAaCcBaFaDbA b-2EeF d+4C f+0DdC
EbAfBeAaCcBaFaDdA a-2FcD b+2A c+0FbD d+2A f-2FdE
EbAfBeAaCcBeD a-4AdC b+4B d+4A e+0BfD f-4DdD
EbAfBeAaCcBeDbB c+4C d+2A e+0BeA f+2A
EbAfBeAaCdD a+4D c+0BbA e+0DfF f-2DaE
EbAfBeAaCeB a-6CfC b+2B c+2A d+2F e-2CbF
EbAfBeAaCeBbB a+0BfD b-2EfE c+2B d+0CeD f+2C
EbAfBeAaCeBcA a+2E b-2BaF c-2BcA d+0DbB e+0FeF
EbAfBeAaCeBcAaE a+2C b+0AdD c+0CdA d+4A e+2C
EbAfBeAaCeBcAaEaC b+2A d-2BfB f+0FdF
EbAfBeAaCeBdF a+0DeA b+4A c+2C d+2D e-8EfF
EbAfBeAaCeBdFcC b+0AeB d-2CaD f+2A
EbAfBeAaCeBdFdD a+2B c+0BeC e-10BaE f-6AeF
EbAfBeAaD a+2A b+4C c+4C d-4DcB e+4B
EbAfBeAaDaA a-2CbF b+0DeD c+2C d+0BfE e+2A f+0AcF
EbAfBeAaDaAcC b+2D c+2A d+0FdD e+0AbF f+0FdF
EbAfBeAaDaAcCbD a+4A b+2B c+0AbD d-4AdF e-4AeA f+0EeD
EbAfBeAaDaAcCcA a+0CfD b+0DeD c+2A d+0FfE e+0FeE f-2BbB
EbAfBeAaDaAeA a+0CeC c+2E d+2C f+0EdD
EbAfBeAaDaAeAcE b+0FeF c+2A e+0BfA f+2A
EbAfBeAaDbC c+4C d+0CfF f+2E
EbAfBeAaDbCfE a+2A b+2E c+0AfA d-8CeD
EbAfBeAaDbCfEaA c+4A e+0CeC f+0AbF
EbAfBeAaDbCfEaAcA a+4D c+0AeB d+2D e+0AbB
EbAfBeAaDbCfEbE a+2C c+2A e+2A f+0CcE
EbAfBeAaDcC a+6A b+0DfD d-2BcE e+6E
EbAfBeAaDcCaA a+8A c+0AbB d+2F e+2E
EbAfBeAaDcCaAdF a+2C b-2AdF d+0DeF
EbAfBeAaDeB a-4BfC c+4A d-6DdF
EbAfBeD a+0AbF e+4C f+4C
EbAfBeDeC a+4C d-2AdC f+0BfD
EbAfBeDeCaC d+0AcD f+6B
EbAfBeDeCaCfB a+6A c+6F f+4F
EbAfBeDfC a+4B d+4B f-4AdE
EbAfBeDfCaB a+4B c+2C d+4C
EbAfBeDfCdB a-4EaD b-2FdE c-2AdE d+4B
EbE a+8B b+0FeE c+4C d+0CaE e+12B f+10FB
EbEaB a-6EdF b-6FdB c-8EcD d+4A e+8C f+8F
EbEaBdA a+4DE b+2AB d+2F f-6DcD
EbEaBdAaD a+4B b-2EeD c-4BeB d+0BeD e-4BeF
EbEaBdAaE a+0FfC b-2DdF c+6A d-2DeD e-4BcF
EbEaBdAbA a+0CeE b+0FeA c-4FbD e+2B
EbEaBdAbAeB a+2A b-2CeA c-2EcA d+2D e+0CaD
EbEaBdAbAeBdD a+0BfF c+0FaA d+0FfE e-4AdE f+2F
EbEaBdAbAeBdDfF c+4A d+2D f-2DbE
EbEaBdAbB a+4D b-2CaD c+0BbA d-10AcE e+2D
EbEaBdAbBaD a+2B b+4B d+2A e+0CeD f+2F
EbEaBdAbBaDbB a+4C e+4D f+0DfE
EbEaBdAbBaDbBaC b+4A c+0AdC d+2E f+6B
EbEaBdAbBaDbBaCbA a+4B c+4E d+0CcF e+4A f+0CcE
EbEaBdAbBaDbBaCbAcE a+2F b+4F e+4A f+4B
EbEaBdAbBaDbBaCbAeA a+4A b+2A c+4D d+2A
EbEaBdAbBaDfF b+2A e+0EbD f-2BcF
EbEaBdAbBaDfFbA a+0BfB b+2C d+2B e+0BbC f+0BfA
EbEaBdAbBaDfFbAdB a+2B c+0AeC e+0BfC
EbEaBdAbBeD a+2B c-6FcE d-4AaE e-4AdC f+0AaB
EbEaBdAbBeDaB a+0AfC c+0CfD d+0DcB f+2B
EbEaBdAdF a+2E b+2A d-8EfF e-8EfD f+0CbB
EbEaBdAdFaE b+2B e+0EbB f-4BcA
EbEaBdAdFaEbB a-2EeC b+4B c-2BbA d+0FaD e+2F f-6FfB
EbEaBdAdFaEbBeF b+4A c-2AeD d+0FfC e-2CdA f+0CdF
EbEaBdAdFbA a+0CfA b-8EdF c+0EeB d+2E f+2E
EbEaBdAdFbAdE b-16AdA c+2A e+2B f-12FcD
EbEaBdAdFbAfE b-8AdF c+2E d-12EeC
EbEaBeC a+0DbB b+2D c+2D d+10D e+4CB f+2A
EbEaBeCbD b-2AfC c-2FdF f+2A
EbEaBeCbDfA a+4F b+0BbE c-4FeB
EbEaBeCbDfAaF a+4D b+2B c-2BbF d+2E
EbEaBeCbDfAaFdE a+0AdE b-2AdE d+2C e+0AdC f+2A
EbEaBeCbDfAaFdEdC a+2B b+2B c+2B e+2A f+2C
EbEaBeCbDfAaFdEdCeA b+2C c+0FfD d+2C e+0DdD f+0DcE
EbEaBeCcD a-4EcC b+2A c-2EaF e-4CfA f+0FdF
EbEaBeCcDbA b+4A c-2DdA d-4DaD e+0BfE f-2EfE
EbEaBeCcDbAbA a+6B b+2B c+0DdF f+0EeF
EbEaBeCdD a+10A d+8A e+8D f+4A
EbEaBeCdDaA c+8A d+4F e+10D f+10D
EbEaBeCdDaAdF b+4B d+6A e-2CfE f+0AbE
EbEaBeCdDaAdFbB a+4E b+4C d+0DfF
EbEaBeCdDaAeD c+12A d+8C f+10A
EbEaBeCdDaAeDdC e+10A f+4D
EbEaBeCdDaAfD c+10A d+10B e+10B
EbEaBeCdDdA a+10A b+10A d+2E e+4B
EbEaBeCdDdAeB a+4C b+4C f+2B
EbEaBeCdDeD a+6C b+8A c+8B d+8F e+6A f+6E
EbEaBeCdDeDbA a+4C d+8B f+6C
EbEaBeCdDeDcB b+6A c+6A e+8A f+6B
EbEaBeCdDeDdF b+10A c+8E f+8B
EbEaBeCdDeDeA a+4C b+6C d+6A
EbEaBeCdDeDfE b+4C c+6A d+6A f+2C
EbEaBeCdDfA a+2B b+0DfD c+0AfF d+2A e+2B f+4C
EbEaBeCdDfAaB a+2A b+2A c+2A d+2D
EbEaBeCdDfAeB a+0DfE b+4D c-4AeE e-2BcD f-2BeD
EbEaBeCdDfAfC a+2C b+2E c+4A d+0CfE e+2C
EbEaBeCdDfAfCaC b-2BcF d+2A f-2BbD
EbEaBeCdDfAfCbE b+2B c+4E e+2B f+0FdF
EbEaBeCdDfAfCbEcE b+6B c+4B d+4B e+2C
EbEaBeCdDfAfCbEeB a+2B b+0DfE d+0EdD f-4AfC
EbEaBeCdDfAfCcA c-10AaC d+4C e+0FdE f-2AdD
EbEaBeCdDfAfCeC c+2D e+4A f-4DeD
EbEaBeCeC c+4E d+0AdF f+0AdE
EbEaBeCeCcE a+4D c+2A d+2A
EbEaBeCeCcEaD c+4B d+2A
EbEaBeCeCcEaDcB a+0DeA b+0AbA c+4B e+2D
EbEaBeCeCcEcA b+2A c+0BfA d+0DeE e+2B
EbEaBeCeCcEcAbA a+2C b+0BaE d+0AaE e+0EdF f+0BdE
EbEaBeCeB a-2AdF c+2A d+4F
EbEaBeCeBcA a-4CbD b-4BcE c+2C d-4BfB
EbEaBeCeBcAcC b+0CbE c-6DeB f+2C
EbEaBeCeBdF a+0AfC c+4E d+4A f-2DfB
EbEaBeCeBdFdA a+0CfF b+4B c+0CdF e+4B f+2F
EbEaBeCeBdFdAeB b+4F e+2A f+2D
EbEaBeCfA a+0FeA b+2D c-4FdF e-6CcF
EbEaBeCfAbD b-4DcD c-2FaE f+2B
EbEaBeCfAbDfB a+0FcE b+4A c-8FeD
EbEaBeCfAbDfBbA a+4A b-6AfB c-4FdD d+0FeC
EbEaBfF b+8BDE c+6BE e+2ECB f+8CB
EbEaBfFbB a+2C b+10B d+2D e+4D
EbEaBfFbBaC a+0EdF b+0EfF e+2C
EbEaBfFbBdD a+0CfC b+0DdE c+2A d-2DdC
EbEaBfFbBdDcA a+0EeE b+2D d+2D
EbEaBfFbBeD a+4B c+2A e-4CbE
EbEaBfFbBeDcA c+2B e+0CfD
EbEaBfFbD a+2D b-2BcC c+0BcF d+4D e+8D f+0BdC
EbEaBfFbDaD a+2B b-2BcB d+2B
EbEaBfFbDaDaB a+2A b+2B c-2DcF d+2D
EbEaBfFbDaDaBbB a-2BeB b+0BeF c+0AdD d+2A e+0FeE f+2A
EbEaBfFbDaDdB a+4A b+4A e-2AfD
EbEaBfFbDdD b+4C d+2C e+0AcC
EbEaBfFbDdDbC a+2F c+4A d-6AfE e+4A f-6AcC
EbEaBfFbDdDbCcA a+2B b+2B c+4E e+4A f+4B
EbEaBfFbDdDbCcAbB a+2B b+2B c+0CeD d+0AbA
EbEaBfFbDdDbCcAcE a+2B b+4A c+2F d+4C e+4C f+2F
EbEaBfFbDdDbCcAcEbA a+6D e+4C
EbEaBfFbDdDbCcAeA a+4C c+0AeC d+0AeC e+0AdE f+4B
EbEaBfFbDdDbCcAfB a+2D b+4F c+6C d+4C e+4C
EbEaBfFbDdDbCeA a+4B b+4B d+6A f+0EcF
EbEaBfFbDdDdC a-6AdE b+2B e+2B f-4AbF
EbEaBfFbDdDdCbB a-8AcB c+0AdE e+2A
EbEaBfFbDdDdCeB a-2DcF b+2A c+0DeF d+0DaF f+0DaF
EbEaBfFbE a+8A c+10D e+6D f+2A
EbEaBfFbEaA a+8B b+8C c+6E d+4B e+6F
EbEaBfFbEaAbC a+8A b+8B d+4A e+6A f+6B
EbEaBfFbEaAdB a+2C b+4D c+6D f+4D
EbEaBfFbEcD b+8A c+8B e+12B
EbEaBfFbEcDcB a+4C b+4A d+8D e+8A
EbEaBfFbEeD a+6A e+6B
EbEaBfFcB a+6C b+6A d+4C e+4C f+4E
EbEaBfFcBaC b+4A d+2E f+8B
EbEaBfFcBaCfB a+8A b+0CfF d+4C
EbEaBfFcBfE a+4A d+6C e+4B f+6F
EbEaBfFcE a+2B b+8B e+8D
EbEaBfFcEbB b+8D c+10A e+8A
EbEaBfFcEeD a+6D b+4D c+8F d+8A f+4E
EbEaBfFcEeDaD a+8A b+8A d+8A e+8D f+8E
EbEaBfFcEeDaDaA b+8A d+2A e-2DfF f+4D
EbEaBfFcEeDaDaAbA a+8C c+4A d+6B e+6E f+6C
EbEaBfFcEeDaDbA b+6B c+8B e+4D
EbEaBfFcEeDaDeD b+4D c+4A d+6B f+8E
EbEaBfFcEeDaDfE c+8B d+6A e+4A f+4B
EbEaBfFcEeDaDfEfB a+4A b+4A c+4A d+2D f+4B
EbEaBfFcEeDbD a+4A b+2C e+2C
EbEaBfFcEeDbDbC a+2A e+2B
EbEaBfFcEeDcF c+6A d+6B e+6E f+8A
EbEaBfFcEeDcFdB a+4C c+8A e+6B
EbEaBfFcEeDfE b+6C c+0DfD d+2D e+2D
EbEaBfFeE a+4A b-2BcE c+0EeE e-4CcE
EbEaBfFeC b-4CdF c-6FeD e+2F
EbEaBfFeCeF a+0CbD b+2B c-10DfE d+2D f+2D
EbEaBfFeB a+2A b-2CbC c-2BbD e+2D
EbEaBfFeBaA b+0DfD c-2BfA d+2D
EbEaBfFeBeD a+2A b-2BeB d+2A
EbEaBfFfC b-2CeA c-2EfF d+8A e-2BfF
EbEaBfFfCdA b+2A c+8B e+2A
EbEaBfFfCdAbA b-4AcD c-4AbD d-2DfE e+2F f+0FeE
EbEaBfFfCdAbAeF b+0AeF c+2E d+4A f+2D
EbEaBfFfCdAeA a-2CdD b+2A d+4D e+4E
EbEaBfFfCdAeAbA a+4B b-2EfB c-2EfB e-2FfC
EbEaBfFfCdAeAdD b+0CaD c+4A f+2E
EbEaBfFfCdAeAdDfE a-12DeB b+2A c-4DaE d-2DaE e-6DaE f-6DaE
EbEaBfFfB a+8D c+2F d+2B e+8F
EbEaBfFfBaD c+8B d+8A f+8C
EbEaBfFfBaDfC a+10A c+10B d+10B
EbEaBfFfBcF b+4B d-2EcD f+4A
EbEaBfFfBcFfA a+6B c+4A d-2AeD e+0DfE
EbEaBfFfBdB b-2DdC c-2EcB f+2B
EbEaBfFfBeF a+10D b+4A c+2A d+4D f+2E
EbEaBfFfBeFaD a+10F c+10A d+6C
EbEaBfFfBeFcA a-2BeF c+2A d+2B
EbEaBfFfBeFcAcA a-2CfE d+2C
EbEaBfFfBeFcAcAdC a+2B b+2A e+0DaB f-4CeF
EbEaBfFfBeFcAdB a+4B c+2C e+2C f+2A
EbEaBfFfBeFdD a+0CdF c+4F d-2CaC e+0FeE f+0CfF
EbEaBfFfBeFfE b+2B c-2AdD d+0BfA
EbEaBfFfBeFfEbB a+2C d+2A e+4C f+2A
EbEaBfFfBeFfEbBeC a+0BbC d+4C
EbEcC a+4D b-2AbC c+2BFA d-8AdD f+4E
EbEcCaD a-6AcF b+4B d+4C e+2D
EbEcCaDbB b-2FeF d+2B e+4C
EbEcCaDdC a-4BcE b-2CfF c+6E d+4F e+2E f+0BeF
EbEcCaDdCcE b+6A d+2C e+6D
EbEcCaDdCdF a+4B b+4C c+2A e+0EcD f+4D
EbEcCaDdCdFaB a+2A b+2A d+4C e-2EeF f+2B
EbEcCaDdCdFaBaA a-2AaC b+4D c-2AdC d+0EfF f+2A
EbEcCaDdCdFaBdC b+4A c+2A f+4A
EbEcCaDdCdFcA a-8CfD c-6FcD d+2E e+0DcC
EbEcCaDdCdFcAdE b-4EdF c+4A d+4A f+4E
EbEcCaDdCdFcAdEdA b-4EeB c+4A f+4C
EbEcCaDdCdFfD a+4F b+4F d+0AdC
EbEcCaDdCdFfDaF a+2B b+0BfA c+4A d+0CcD
EbEcCaDdCdFfDaFaB a-2CfC b+0DfA c+2A d+0CdE e+2D
EbEcCaDdCdFfDbF a-8CdB b+2A c+4B e+0FeE f+2F
EbEcCaDdCdFfDbFbA a+2B c+2E e+2F
EbEcCaDdCeE a+0CfE d+2E e+2C f+0BfC
EbEcCaDdCeEeC b+0FbD c-4AdF d-6BdC f+2A
EbEcCaDeD a+2B d-4CbC e+2D f+2E
EbEcCaDeDaB c+2E d+2B e+0EeE f-10BfB
EbEcCaDeDaBcE a+2A c-2FbA d+0FfE f-2CdA
EbEcCaDeDaBcEaA a+2A c+2A e-2DcB
EbEcCaDeDaBcEaAaA a+4E b+0DeF c-2EaC e-2CfC
EbEcCaDeDaBdB b+2D d-2CbE f+2A
EbEcCaDeDaBdBbD c+0AfC e+0AcE f+2A
EbEcCaDeDaBdBfA a+2A b+0BfD d-2EfB
EbEcCaDeDeD a-2FbF b+2D d+0AeC e+0CfC
EbEcCaDeDeDbD c-2AeC d+0EbD e+2A f+2B
EbEcCaDeDeDbDeA a+4B d+2B
EbEcCaDeDeDbDfB a+0DaF b+2A c-4AfE d+0BdB e+2A f-2BfC
EbEcCaDeDeDbDfBeA a+0FdD c+2D d-2FfC
EbEcCaDeDfE b-14EbB c-4FcB d+2A e+2C
EbEcCaDeDfEdA b+2B d+0CbB e+2B
EbEcCaDeDfEdAbB a+0DfE c+0EcF f+2B
EbEcCaDeDfEeC a-14EaD b+2B c-6FaE d+2D
EbEcCaDeDfEeCbB a+2A d+2B e-2AeF f+2F
EbEcCcB a+2B e+0FcF f-6AcE
EbEcCcBaB a+2B b+0DfF c-2DfC d-2AdD f+0FeC
EbEcCcF a+4ACE d-2EbC f-4EdB
EbEcCcFaA a+4D b+2F c+2B d-2EdD f+0DdC
EbEcCcFaAbF a-4CbF b+2A c+0DeD d+2B
EbEcCcFaAbFbA a+4B d-2BfD
EbEcCcFaC a+4B b+0BfD d+0DfF e-2BbA f+2E
EbEcCcFaCaB a+4B c+4B d+4F f+4A
EbEcCcFaCaBcB a+0FcE b+2E e+4A f+6B
EbEcCcFaCaBfA a-4BbE b-2BcE d+4B e-4BbE
EbEcCcFaCfE b+4C d-2AcF e+2B f+2C
EbEcCcFaE a+2C b+2A c+2D d+2D e+4A f+2B
EbEcCcFaEaC a+0BeA b+2B c+2B d+0CfF e-2FdA f+2F
EbEcCcFaEaCbB a+2A b+2D c+2A d+0CaD f+4B
EbEcCcFaEaCbBaA a-2AfF b+0CfD e+2A f+0DfC
EbEcCcFaEaCbBbD a+0DdF b-2AfF e+2D f+2A
EbEcCcFaEaCbBbDeD a+2B b-4DaD e-4CdB
EbEcCcFaEaCbBbDfA a+4A b-2BeD c-2CcB d+0FcF e-2AfB f-2CbE
EbEcCcFaEaCbBcA a+4A b+4A e+2D f-2BbC
EbEcCcFaEaCcB b+0CfF c+0AeC f+2E
EbEcCcFaEbA c+2E e+0EfF f+0DeF
EbEcCcFaEbAcE a+2B c+0BcA e+2B
EbEcCcFaEcD b+2C c-2AdD d-2EcD f+0DdA
EbEcCcFaEcDbC a+2A c+2A f+2D
EbEcCcFaEcDbCaA b+2B c+0DeE d+2B e+0BfD
EbEcCcFaEcDbCfD a+4A b+4A c+2A
EbEcCcFaEdD a+2A c+0AcC e+2B f+0EcF
EbEcCcFaEdDaA b+0BcE c+2C e+0BcB f+2C
EbEcCcFaEdDeB a+0CfD b+2A d+0DfA f+2C
EbEcCcFaEeA b+2A c+4E d+0BfF
EbEcCcFaEeAbA c+2B e+2B f+0AcB
EbEcCcFaEeAcE a+2D c+4B d+2B
EbEcCcFaEfB a+2B b+2A c+4F d-4AeF
EbEcCcFaEfBaB a+0DdF c+0DeF d+4A e+0DeD
EbEcCcFaEfBbA a+4A c-8BfF d+2A
EbEcCcFaEfBcF a+0DfE c+4A d-2BcA
EbEcCcA a+0CaF e+2D f+4F
EbEcCcAeD a+0CfA b+2F c-2FbE d+0AfF e-2DaA
EbEcCcAeDbF a-2BcD b-2CfA c-4EeD e+2A
EbEcCcAfF a-2AfE b+4B d-8DfA
EbEcCfE a+4D b+2D c-8EeD f-10AfB
EbEcCfEaD c+6B d+2C e+0AeD f+4D
EbEcCfEaDcB c+6A d+6A f+4C
EbEcCfEaDcBfC a+4E b+4E c+4C e+2A f+4D
EbEcCfEaDdC a+2B b-4DfE c+2D e-2DcA
EbEcCfEaDdCaB a+0EaC b+2C c-2CeD d+0FfE
EbEcCfEaDdCcD a-8FbB d-2BbF e-6AeE f+2C
EbEcCfEaDdCcDfC a-8BcF c+2A e+2A
EbEcCfEaDfD a+2B b+0CaB d+4D e+0EcE f+0CbF
EbEcCfEaDfDaB a-2AbF b-2AfE c+2C e+2C f+0DbF
EbEcCfEaDfDaBcC a-2AfE b+2C d+0DcD e+0CfD
EbEcCfEaDfDaBcCbC a-4EcC c+0FaE d+2F f+0EdA
EbEcCfEaDfDaBeC a+2C b+2F c+0FeE d+0FeB e+0CfA f+2A
EbEcCfEaDfDaBeCaC b+4E e-4BeC f+2D
EbEcCfEaDfDaBeCbF a+2E b-2EaA c+2C e-2AfB
EbEcCfEaDfDaBeCbFcC a+2C b+0DfE c+4F d-4BbD e-2EeA
EbEcCfEaDfDaBeCbFcCaC a+4F c+2B d+0AeA e+2B f-2AaB
EbEcCfEaDfDaBeCfA a+4B c+0AfF d-2AeF f-2AfC
EbEcCfEbD a+2B b+2D c-4AcD d-4FeB e-4FeF f+0AeF
EbEcCfEbDaB b+2F c-2FfB e-2FdD f+0FeC
EbEcCfEbDaBbF a+0BeA c+2E d+2E e+2E
EbEcCfEbDaBbFcE a-6CfB b-4DfF d+2D f+0FfC
EbEcCfEbDaBbFcEdD a+2F d-2CfE e-10FeD f-2AeF
EbEcCfEbDaBbFdE a+2A b+2C c-4CcD d-2DeF
EbEcCfEbDaBbFeE a+2C b-4CcD c-6CdB d-6FeF
EbEcCfEbDaBbFeEaC a+0BfE b+0AaC c+4B e+0BfF f+0BeD
EbEcCfEbDbD a-6AdE b-4EeD c+4E d+0AeB e-6BdF f-2EbA
EbEcCfEbDbDcE c-2EeB d-2AcE e+4B f+0DdD
EbEeB b+4D c+12C d+10A
EbEeBbD a+4B c+2B e+2B
EbEeBbDaB a-12AbC c+4A
EbEeBbDeB b+0CfB c+0EfE d+2B e+2F
EbEeBbDeBdB b+0AfF c+0DeF f+2E
EbEeBbDeBdBfE a+0AdA b+0EbC c+2A e+0CfF
EbEeBbDeBeF a+2B c+0CfD
EbEeBbDeBeFaB c+2F
EbEeBcC a+8B b+8B c+12C e+4A
EbEeBcCaB a+6A b+6B d+8A f+6B
EbEeBcCaBbB b+8A c+2A f+6A
EbEeBcCaBfB b+6A d+6E
EbEeBcCaBfBdE a+6A b+6B c+2D e-2DaC f-2DeC
EbEeBcCbB c+8E d+8A e+8A f+6B
EbEeBcCbBcE a+6C b+4C c+8A e+2C
EbEeBcCbBcEbC b+4C c+4B d+2A e+2B f+2D
EbEeBcCbBcEeC a+4A c+4A d+4A f+0CfD
EbEeBcCbBdA b+6C d+8B f+10B
EbEeBcCbBdAbC a+6F b+6A c+4E e+6E f+2C
EbEeBcCbBdAbCbA b+4A c+0AfB d+6A e+4A f+4B
EbEeBcCbBdAbCbAeA a+4A b+2C c+2A d+4B f+2A
EbEeBcCbBdAbCcE b+4F c+4B d+4A e+4A f+2B
EbEeBcCbBdAbCcEbF a+6A c+4E e+4D f+0DaC
EbEeBcCbBdAbCcEfB a+4A b+0DdF c+2B d+0EfA e+0BdB f+0EeF
EbEeBcCbBdAbCeE b+2A c+4B d+4C e+6A f+0BfF
EbEeBcCbBdAbCeEcB a+6A c+2C d+0FdC f+4A
EbEeBcCbBdAbCeEcBcC a+2A b+2A c+2D e+2A f+0CeF
EbEeBcCbBdAbCeEdC a+6A b+4E c+0FdB f+2D
EbEeBcCbBdAbCfC a+2A b-2DdB d+2B e+2F f+2B
EbEeBcCbBdAbCfCfB a+2A c+2B d+4A f+0CbF
EbEeBcCbBeA a+6A b+6B e+4D f+8B
EbEeBcCbBeAaA b+0CdF e+8A f+4C
EbEeBcCbBeAeD b+4B c+0FbE d+6A f+2C
EbEeBcCbBeAeDbB a+4B b+4C c+4E d+6B e+6C f+6A
EbEeBcCbBfB a+6E b+6B c+4A d+4D e+2D
EbEeBcCbBfBaE a+4B c+6F d+2B f+2D
EbEeBcCbBfBbB a+6A e+4C f+6F
EbEeBcCbBfBbBfF a+4C b+2B c+6E d+4A e+0AaF
EbEeBcCbBfBdD a+6C b+4E d+4E e+4A f+4D
EbEeBcCbBfBdDaC a+8A b+6B f+4A
EbEeBcCcC a+2E b+12E d+10B e+10C f+10D
EbEeBcCcCbE a+12A d+6E f+12E
EbEeBcCcCbEfE c+12A d+12A e+8E f+10A
EbEeBcCcCbEfEcA a+10E b+10A d+12D f+12A
EbEeBcCcCdB b+10A c+8B d+6F e+6B
EbEeBcCcCeC b+6A d+12A f+8C
EbEeBcCcCfD a+4D b+6A c+6B d+4A e+10A
EbEeBcCeA a+2E c+2B e+4B
EbEeBcCeAaE a+2A d+4A e+0FbC f+2C
EbEeBcCeAaEdA a+4B e+0DfE
EbEeBcCeAaEdAaB a+0DfF b+4D c+4D e+2D
EbEeBcCeAcB a+0CfA b-4BdC c+2B d-4BfF e+2E f+2B
EbEeBcCeAcBeE a+2A b+0DfF c+0DeF e+2A
EbEeBcCeAcBfB a+2A c+0CfD d+0DeE f+2A
EbEeBcCeAeB b-2AeB c+2D d+2C f+4C
EbEeBcCeAeBcD b+4B c+4E d+4D e+4C
EbEeBcCeAeBdC a-6CdC b-2EfB c+2A d-2CaF e+0CbF f-6EaC
EbEeBdA b+0BeD c+10C
EbEeBdAcC a+6B b+6C c+12B e+10D
EbEeBdAcCaB b+6C c+2C d+2A e+0AeF
EbEeBdAcCbC b+4B c+6E d+6A e+0DfF
EbEeBdAcCbCbB a-2AdE b+6A c+0EfD e+2D
EbEeBdAcCbCcE a+8D b+8A c+8F d+4A e+6F f+8E
EbEeBdAcCbCcEcF a+6A b+8A c+2E e+8B f+8B
EbEeBdAcCbCdA a+6A b+4B c+2A d+4A e+2A f+4B
EbEeBdAcCcB b+14A d+6A e+8C f+10A
EbEeBdAcCcBdA c+6A e+6D f+2A
EbEeBdAcCeD a+10B b+4A c-2DfF
EbEeBdAcCeDaB c+10A d+12B e+8A f+10B
EbEeBdAcCeDaBeA a+6B b+4B c+6A d+10C
EbEeBdAcCeDaBeAaB a+8D b+6A c+6A f+6C
EbEeBdAcCeDaBeAdC a+10B c+8B d+8F e+6D
EbEeBdAcCeDaBeAdCeD a+0AdE b+6B c+4E
EbEeBdAcCeDaBeAdCeDbB a+6D b+6C d+6B e+4B f+8C
EbEeBdAcCeDbA a+6A c+6A e+2C
EbEeBdAcCeDbAeC a+0EbA b-4BfC d+2B
EbEfF a+4C c+10BDA d+10BCF f+8ACE
EbEfFcB c+10CDA d+10CFA e+8AC f+12ABD
EbEfFcBcA b+12B c+8C d+10C e+10D
EbEfFcBcAdC b+8B c+6A d+8E e+8A f+10C
EbEfFcBdA a+12C b+10A c+4F d+8C f+10B
EbEfFcD a+12AC b+8EB d+10BE e+8BC
EbEfFcDbB a+8A b+8A c+6C d+6C f+6A
EbEfFcA b+6DA c+10BD e+8AC f+8BDE
EbEfFcAbA a+6D d+4D f+4A
EbEfFcAfB a+8A b+8D c+8D e+8C
EbEfFcAfD a+6D b+8B c+6A e+8E f+6C
EbEfFcAfE a+8D c+8D d+10D e+10B
EbEfFdB a+4D c+10DAB e+8ADC f+6ACF
EbEfFdBcD d+6C e+10B
EbEfFdBcDdC a+6E b+6A f+6B
EbEfFdBcA a+6B b+6A c+8D d+10E e+8D
EbEfFdBcAaB a+0DbE b+6C c+4B d-6BfE
EbEfFdBcAbA a+6B b+2E c+6E d+6D f+4E
EbEfFdBcAcD b+8B c+6F d+10C e+8A
EbEfFdBcAcDcF b+6C d+6D e+4A f+6C
EbEfFdBcB a+12D b+12F d+8A e+6A
EbEfFdBcBaD a+12A b+14A c+8A d+14A e+12E f+8A
EbEfFdBcBbF b+10 c+14A d+10E e+8B f+10B
EbEfFdBcBdA a+6B b+8B d+4D e+8C f+2B
EbEfFdBcBdAbB a+8C d+2A e+2A f+8E
EbEfFdBcBdAeC a+10A c+10D d+8A e+6B f+8A
EbEfFdBcBeA b+6B c+8A e+8B f+6A
EbEfFdBeA a+6C b+8A d+8B e+4C
EbEfFdBeD c+10A f+8A
EbEfFdBeDfA a+10B b+2B c+2B
EbEfFdBeC b+6C c+8B e+10D
EbEfFdBeCbC a+8D c+6B e+4A
EbEfFdBeCbCaD a+8A b+6A f+8B
EbEfFdBeCbCcB a+6A e+4A
EbEfFdBeCbCcBaA a+6B c+6C d+4A e+4A
EbEfFdBeCbCcBaAcC b+6A c+2B e+4C f+4D
EbEfFdBeCbCcBeA a+6C b+6D c+4B f+4C
EbEfFdBeCbCcBeAfC a+2B c+2A d+4D
EbEfFdBeCcB a+8A b+4B c+4B d+8B f+6B
EbEfFdBfF b+8B c+6C d+2B f+4A
EbEfFdBfFbB b+8D c+6A
EbEfFdBfFbBbD a+6C b+6A c+6B d+6B e+10E
EbEfFdBfFbBbDdB a+6A c+6B d+4D f+4D
EbEfFdBfFfA b+4C c+4F
EbEfFdC a+8A c+12D e+8D f+2A
EbEfFdCaA a+8B b+8A c+2F d+6C e+8E f+6F
EbEfFdCaAbA a+4F b+8A c+8E d+2E f+6C
EbEfFdCaAdC a+4B b+6A d+2E
EbEfFdCaAeE b+6A d+8A f+2D
EbEfFdCcD a+6A b+12A c+10A d+12A e+10F f+10A
EbEfFdF a+10C b+12BDC c+10ADB d+6BDC f+6DC
EbEfFdFaC a+12A c+12C d+6E e+6B f+4C
EbEfFdFaCeB a+8A c+8B
EbEfFdFaCfC a+2A b-2AeF c+0AbF d+4A
EbEfFdFbD b+10B c+12A d+14A e+10A f+12A
EbEfFdFbC a+12E c+12A d+14A e+12C f+8E
EbEfFdFbCaE a+12A c+12A d+12A e+12B
EbEfFdFbCdA a+14B c+12A e+10A
EbEfFdFcA a+8D c+8B d+10A
EbEfFdFcAaD a+8D b+8E d+8E e+6C
EbEfFdFcD a+10C b+8B e+8C
EbEfFdFcDbB a+10A b+10A d+6A f+2B
EbEfFdFcDeC a+4F b+6B c+2B d+2B e+8B
EbEfFdFcB a+10C b+8B c+6B f+4A
EbEfFdFcBbB a+6D c+6C d+4C f+8E
EbEfFdFcBfA b+4B d+4D e+4C
EbEfFdFcBfAbB a+4D b+2C c+2D f+2C
EbEfFdFcBfAdD c+4E e+4F f+2F
EbEfFdFcBfAeC a+2B b+4B c+4E d+4E
EbEfFdFdB b+6C c+2A d+6A f+6A
EbEfFdFdBbC d-2FdA e+4B f+6A
EbEfFdFdBdA b+0FaC c+8A e+4C
EbEfFdFdD a+0CeC c+6F d+0CfE e+8B f+6F
EbEfFdFdDeB a+8F b+6B c+6F f+6A
EbEfFdFdDeBaF a+8C b+4A c+4A d+4C
EbEfFdFdDeBfA a-2AeE b-2AaD c+8B d+6E e+0AaE f+4E
EbEfFdFdDeBfAcB b+4D c+6B e+8A f+0BdD
EbEfFdFdC a+4A b+8F d+2C e+4E f+6A
EbEfFdFdCbF a+6A b+8A c+8B f+4A
EbEfFdFdCbFfA a+2C b+4A c+4B d+4C e+2C
EbEfFdFdCdC a+0DeE c+2C d+2B e+2A f+2A
EbEfFdFdCdCdB b+2C c-2DdE d+0FdD f+2B
EbEfFdFdCdCeA b+2A c+2A e+2C f+2A
EbEfFdFdCeE a-4AdD c+2E e+4B
EbEfFdFdCfA a+4C b+4A c+6E d+8F f+6E
EbEfFdFdCfAbA a+6B b+6E e+4B f+6D
EbEfFdFdCfAcE b+2C c+6F d+6A f+2B
EbEfFdFfD b+6A c+6D f+6B
EbEfFdFfDcD a+8C b+2A d+4B f+6A
EbEfFdFfC a+8D b+4B c+8A d+6D e+8D
EbEfFdFfCcA a+4A b+10B d+4E f+6B
EbEfFdFfCdD a+6F c+6A d+6A e+2C f+2C
EbEfFdFfCdDcA a+6E e+4C f+6C
EbEfFdFfCdDdA a+6C c+6E f+6F
EbEfFdFfCeD a+8E c+4E f+8C
EbEfFdFfCeDfC a+8D b+6E e+4C f+6A
EbEfFfA a+6A c+8DFC d+10AE f+6BEF
EbEfFfAaA d+6A f+4A
EbEfFfAaAdA f+6A
EbEfFfAcD c+2A d+0AdE f+8A
EbEfFfAcF a+4A b+8C c+4A d+4A f+8C
EbEfFfAcFbC a+8A b+8A c+10F d+6A f+8C
EbEfFfAcFfC a+4C b+6D c+8B d+10B e+8D
EbEfFfAcC a+4A c+2A d+8B e+4C
EbEfFfAcCaA a-2CfD d+6A f+6F
EbEfFfAcCdB a+10D c+6E e+6F f+6A
EbEfFfAcCdBaD a+10A b+8A d+8C f+8C
EbEfFfAcCeC b+0BeD c+4C d+0DbD e+2D f+2A
EbEfFfAfB a+6A b+6A e+2C f+2C
EbEfFfAfE b+2C d+8B e+4B f+6C
EbEfFfAfEeB d+2E f+4B
EbEfFfAfEeBfB a+2A b+0DbF c+4A d+2A
EbEfFfAfF b+2C d+4B e+6B f+6C
EbEfFfAfFeB a+6D c+6C d+6D e+6C
EbEfFfAfFeBeC a+8D c+6A d+2D f+4A
EbEfFfAfFeBeCfA a+2B c+6B d+6D
EbEfFfC a+10DB c+10D d+8C e+4AEC f+8B
EbEfFfCaB b+10E c+8A e+8D f+8C
EbEfFfCaBbE d+12B e+8F f+10A
EbEfFfCaBbEeF a+10D d+10A f-8AaB
EbEfFfCaBcA d-6CfF e+8B
EbEfFfCaBfC a+10D b+8A c+8D e+8D
EbEfFfCcD a+10A d+2C f+10A
EbEfFfCcDfA a+4F c+10A e+4D f+0BbD
EbEfFfCdC c+8A d+6D f+6B
EbEfFfCdCfB a+6D b+6A c+6A d+4E e+6E f+4C
EbEfFfCdCfBaD b+8B d+6E e+6A f+4B
EbEfFfCdCfBcA a+4D b+6B c+2E d-2AdF f+4F
EbEfFfCeE b+4C c+2B d+4C e+4C f+2B
EbEfFfCeC a+6A b+4E d+2A e+6A f+6E
EbEfFfCeCeA a+6D b+4A d+2A
EbEfFfE a+8AD c+10BEA d+8DB e+8E f+6E
EbEfFfEaA b+8A d+2C f+6A
EbEfFfEaD d+10B e+6F f+6A
EbEfFfEaDeF a+4A b+8A d+2C f+4A
EbEfFfEaDeFfA b+6C d+2B
EbEfFfEcB a+4B c+4A f+12C
EbEfFfEcE a+12A e+10E f+8A
EbEfFfEcEeE a+12A c+10A d+10A f+10B
EbEfFfEcEfA a+8A b+8B e+6D
EbEfFfEcEfAeD b+4B c+4B e+4B f+8A
EbEfFfEcA a+10E b+8E c+4C e+6D f+8C
EbEfFfEcAaE b+10C c+8D d+6A f+8A
EbEfFfEcAcC b+2A c+0BfA d+4C f+2A
EbEfFfEcAcCdC a+0CfD b+0CeE c+4A d+2B e+2A f+4A
EbEfFfEcAeD b+6B d+6B e+6B f+4B
EbEfFfEcAfC a+4E b+8F d+4D e+10A f+2F
EbEfFfEcAfCdD a+2B b+4B d+4C
EbEfFfEcAfCeA a+8A d+2D e+6D f+10C
EbEfFfEdD b+8E d+10D e+10A f+8A
EbEfFfEdDbE a+6A c+8A d+10C e+6D f+6A
EbEfFfEdDfA a+8D c+8B e+6B
EbEfFfEdB a+8C b+6E c+8B d+6D e+2C f+4E
EbEfFfEdBaC b+10B d+2B f+8E
EbEfFfEdBaCbB a+12A c+6A d+4A e+10C
EbEfFfEdBaCfE a+4A c+6A d+8A f+4A
EbEfFfEdBcB b+8A e+6D f+2A
EbEfFfEdBcBbA a+10C c+4A d+0EbC f+4A
EbEfFfEeE a+6B b+2C c+6C d+6C f+8F
EbEfFfEeEcC a+6D c+4E d+6E f+8B
EbEfFfEeEdC a+6F d+4C f+6B
EbEfFfEeEdCdC a+2B c+4B d+0AbE f+0EfC
EbEfFfEeEdCfB b+6E c+6A d+6B e+6B f+4A
EbEfFfEeEdCfBcA a+0BbE b+4A c+6B d+4A e+4A
EbEfFfEeEdCfBeB b+6A c+6A
EbEfFfEeEdCfBfA a+4A b+4B d+4C
EbEfFfEfE c+6B d+6B e+6B
EbEfFfEfEdB a+6B c+2B e+6A f+6E
EbEfFfEfEdBfE a+2A b+2A c+6A d+4A f+4C
EbEfFfEfEeB a+6A b+4A c+4A f+4B
EbEfB a+6EBC b+8BEF e+10EFA f+6FAD
EbEfBaE a+6ABF c+6DFB d+6ADB
EbEfBaEaA a+8D c+8A e+6C f+4F
EbEfBaEaB a+6B b+6A c+4D
EbEfBaEaF b+4A d+8D e+2A f+4A
EbEfBaEaFdD a+6A c+10B d+4C e+4A
EbEfBaEcD a+8E d+6B e+6C f+2B
EbEfBaEcF a+8A b+6B c+6B d+4C e+4B f+6B
EbEfBaEcB c+6B d+6C e+6A
EbEfBaEcBeA a+4E b+6D c+4B d+6F f+6B
EbEfBaEdB a+6C b+8C c+8B d+6B e+8D f+4D
EbEfBaEdBaC a+8B b+6B c+8C d+8B e+6D
EbEfBaEdBaCcC a+8A b+8A d+6C f+6B
EbEfBaEdBaCeD a+2B b+8C d+4F
EbEfBaEdBbC a+8A b+4B d+6B e+4E
EbEfBaEdBcB a+8B c+6B f+8C
EbEfBaEdBdB a+6A b+6E c+2E f+8D
EbEfBaEdBfD a+4B d+4A f+6A
EbEfBaB a+6ECD b+4CF d+6DFA e+2B
EbEfBaBaC b+6C c+6B d+8A f+4A
EbEfBaBaCcB a+4A d+2A f+6B
EbEfBaBaD a+6B c+6F e+8D f+4E
EbEfBaBaDcF a+8B b+8A c+4C e+4A f+2B
EbEfBaBaDcFeA a+4B c+2B d+0CbF f+2B
EbEfBaBaDcFeAaB a+4D b+6D c+4A d+2B e+4A
EbEfBaBbC a+4A b+2A c+4C d+2F f+4C
EbEfBaBbCfC b+4A d+2A e-12CfC f+0DcF
EbEfBaBbF a+6C b+4D c+6C d+2A f+4E
EbEfBaBbFbD a+4B d+4A e-6EdD f+4E
EbEfBaBbFcC a+8E b+6B c+6E e+6D f+4E
EbEfBaBbFcCaE a+10B b+10B c+8B d+6A e+8A
EbEfBaBbFcCbB a+4C b-2DfF c+2C d+8B e-2DfF
EbEfBaBbFcCeD a+4A c+6B d+2B e+8B
EbEfBaBbFfE a+4C e+4A f+4A
EbEfBaBbFfEaC a+6A b+0BdE c+4A d+6A f+6C
EbEfBaBbFfEeA a+4B b+2B c+4A d+4D e+2C f+4B
EbEfBaBdA a+4E b+6C c+0EeB e+4D f+4F
EbEfBaBdAfF a+2A b+2B f+4B
EbEfBaC a+4E b+4B d+4A f+8BFA
EbEfBaCfB a+8A b+8D c+8E d+2B e+4F
EbEfBaCfBbD a+6B d+8A e+4E f+4C
EbEfBaCfF b+8E c+6C d+6E
EbEfBaCfFbE c+8C e+6A f+10B
EbEfBaCfA a+10B c+6B d+6C e+8B
EbEfBaCfAcB a+6A b+0EfC c+4A
EbEfBaCfAeB a+6A b+8D c+6C d+4B e+6C
EbEfBbB a+6A c+6A e+8AFC f+10ADB
EbEfBbBeA a+8A b+4B c+4B d+6D e+4E
EbEfBbBeAeE b+4B c+2D d+4A f+4A
EbEfBbBeF c+10A e+6C f+8A
EbEfBbBeFfA a+6B b+8A d+6A e+6C
EbEfBbBeC d+10E e+4E f+10D
EbEfBbBeCdE a+10A b+10A c+10D e+8B f+4A
EbEfBbBeCfD a+8D c+8A e+10D
EbEfBbBeCfDaD d+8F e+8A f+8F
EbEfBbBfA b+12A d+4D
EbEfBbBfD a+6B b+10D d+6A e+6C
EbEfBbBfDbD b+10A d+8A e+8A f+4A
EbEfBbBfB b+10D d+8A
EbEfBbBfBdA a+8B c+4C d+8C
EbEfBbBfBdAdC a+6C b+6B d+8C e+2A
EbEfBbE a+2B b+2B c+6CD e+8DA
EbEfBbEcC a+8A b+6A d+4C f+6A
EbEfBbEcCaA b+6A d+4E f+8C
EbEfBbEcCbA a+6A b+4C c+2A d+2B
EbEfBbEcCdC b+4C c+2A d+4C f+4A
EbEfBbEcCfA a+6B d+8A
EbEfBbEcD a+6C b+6C d+6A e+6A f+4B
EbEfBbEcDbC a+4D b+6E c+6D d+4A e+4C f+4A
EbEfBbEcDbCcD a+6A b+6D d+6A f+4A
EbEfBbEcDdA a+6B b+6B c+8B e+6B
EbEfBbEcDfB a+6B b+4C c+4C d+6F e+4D
EbEfBbEcDfBbC a+0BaD b+4A c+2B e+2D
EbEfBbEcDfBcC a+6B b+2D c+2B e+4B
EbEfBbEcDfBdF a+8A b+6A d+6A f+8C
EbEfBbEeD b+8C d+6A e+4A f+4A
EbEfBbEeDeA a+2B b+4E d+4A f+2E
EbEfBbEeDfA a+4E b+4E d+2C e+0EdE
EbEfBbEeA a+8B b+8B c+8B d+10D e+6B
EbEfBbEeAcB a+8B b+6A c+4A d+6A e+8C f+6A
EbEfBbEeAcBfA a+6C b+6C c+2A d+4B
EbEfBbEeAeB a+2E b+4B d+6C e+6C
EbEfBbF b+8B c+10AD d+6ABD f+10C
EbEfBbFcA a+6A b+8D c+2A d+10A f+10B
EbEfBbFcD a+12A b+10B d+8A e+12B
EbEfBbFcDaA a+10A c+12A e+10D f+14
EbEfBbFcDbB a+8E b+4F c+10C d+10D f+10F
EbEfBbFcDbBfF a+6A c+10C d+8C
EbEfBbFcDdA a+6B b+8A c+6D d+6C e+8A f+8D
EbEfBbFdA b+4F c+8A e+6B
EbEfBbFdB a+4A c+4F d+4C e+6B
EbEfBbFdBaA a+6A c+6A f+2F
EbEfBbFdD a+8F d+6B e+4A f+2A
EbEfBbFdDaF b+10A c+4A d+8F f+10F
EbEfBbFdDaFfF a+10B b+12A c+6A d+6C
EbEfBbFdDdB a+2D b+4B c+4D d+6C e+6A
EbEfBbFdDeA a-2DbA b+2A d+0EcC f+4A
EbEfBbFfC a+8A b+12A c+8B e+4F f+8A
EbEfBbFfCaA b+8A e+4E f+2E
EbEfBbFfCcB a+8D b+8A c+8B
EbEfBbFfCeF b+4B c+4B e+2C
EbEfBbFfCfA a+10B c+8A e+8C
EbEfBbFfCfAeC a+4B b+6A c+8A d+0CaE e+6C f+4B
EbEfBeE b+10C c+12CBD d+10BCF e+10BE f+10E
EbEfBeEcC b+10F e+10C f+14A
EbEfBeEcB a+12E b+2A c+10D d+12E e+6A f+8B
EbEfBeEcBaE a+8A b+12B e+12B f+12A
EbEfBeEcBcD b+10C e+2F f+10D
EbEfBeEcBcDbC e+6C f+10A
EbEfBeEcBdE b+8C c+4C d+12B e+12B f+12A
EbEfBeEcBfB a+6A b+6A d+8A
EbEfBeEcD a+12B b+10B d+10F f+8A
EbEfBeEcDaB b+10B d+8B f+12A
EbEfBeEcDaBdB b+6F d+8E e+8A f+8D
EbEfBeEcDbB a+10F d+6A f+8A
EbEfBeEcDdF a+6B b+10C f+8B
EbEfBeEcDdFaB a+8A b+4A c+8F e+6A f+6E
EbEfBeEcDdFaBeA a+6C b+4B c+6C
EbEfBeEcDdFaBfE a+6D b+8C c+4F d+6B e+6A f+6F
EbEfBeEdB b+12A c+8B e+12A
EbEfBeEdC b+8A c+8A e+10A
EbEfBeEdF b+12E d+12B e+10A f+8A
EbEfBeEdFbE a+12A d+12D f+8A
EbEfBeEdFbEaA a+12B c+12B f+10A
EbEfBeEdFbEdD a+10A b+8A c+10F d+10E e+12 f+8C
EbEfBeEdFdB b+8A c+10A e+12C
EbEfBeEeB b+10A c+10A f+8C
EbEfBeEeBcA b+10A d+8D f+8A
EbEfBeEeBfC a+8B b+8F c+6B d+10B e+8C f+6B
EbEfBeEeE c+12A d+6E e+12B f+12B
EbEfBeEeEcA b+12A c+6B d+12B e+8E f+10D
EbEfBeEeEcAdB a+12C c+8B d+10C f+10A
EbEfBeEeEcAfD a+8C c+8A e+10D f+8A
EbEfBeEeEfB a+10D c+14C d+8A e+12C
EbEfBeEfE c+12C d+10B e+8A f+10B
EbEfBeF b+8A c+10DF d+10DB e+8CDA
EbEfBeFbA b+8A d+4D e+8C
EbEfBeFbAbA a+8B b+6A c+8A e+6C f+8C
EbEfBeFbAeC b+6A c+8E e+8C f+8C
EbEfBeFcD b+12C d+10A e+6C
EbEfBeFcDeC a+6A b+8A c+4B d+2A f+6A
EbEfBeFcF b+12E d+10B f+12A
EbEfBeFcFfA b+14C d+4D
EbEfBeFdB b+12A c+12C e+10B f+8A
EbEfBeFeC a+8A b+6A d+8A f+8A
EbEfBeFeD a+8B b+6A d+6C f+6A
EbEfBeFeDfA a+6A c+6D d+6C e+6C
EbEfBeFeDfAcD a+4A e+6B f+4B
EbEfBeFeDfAdC a+2C b+6A c+2D e+4B f+2B
EbEfBeFeDfAeC a+6B b+6D c+4B d+6A f+4A
EbEfBeFeA a+6E b+10A c+8B d+8A e+8D f+6A
EbEfBeFeAaE b+6C f-4CaB
EbEfBeFeAaEbC a+6D c+4B e+6B
EbEfBeFeAbA a+10B d+10A f+8B
EbEfBeFeAcB a+8A b+6A e+8B
EbEfBeFeAdA a+8E b+6D c+6E f+6D
EbEfBeFeAdAfD a+6A b+4B c+6B d+6A
EbEfBeFeAeD a+4B b+6B c+8B d+6B e+6B
EbEfBeFeAfA b+6A c+6A f+8D
EbEfBeA a+10E b+6A c+10CE d+10ECF f+10CE
EbEfBeAaE a+8B b+6B c+0CfF d+10F e+8B
EbEfBeAaEdF b+10C f+0CaA
EbEfBeAbA b+6B c+6D e+6E
EbEfBeAcC b+8A c+6C d+4C e+10E f+8E
EbEfBeAcCeE b+6A d+10B e+10A
EbEfBeAcE a+12B b+8B c+10A e+10D f+12D
EbEfBeAcEaB a+6A c+12B d+8C e+6C
EbEfBeAcEbB a+8A c+8D d+8D e+8D
EbEfBeAcEbBaA b+8A c+8C d+6B
EbEfBeAcEbBaAcC a+8A b+8A c+4A d+8A f+10B
EbEfBeAcEbBcD a+8E b+8C c+8E d+8E e+8E f+8A
EbEfBeAcEbBcDaE a+10A b+6D d+8D f+8D
EbEfBeAcEbBcDbC a+8A b+8A d+6B f+8A
EbEfBeAcEbBcDcE b+6B c+10B d+10A e+8D f+10C
EbEfBeAcEbBcDdE b+8C c+8A d+10B e+10F f+10C
EbEfBeAcEbBcDeE b+10B c+8A f+8B
EbEfBeAcEcA b+10E c+10B e+10E
EbEfBeAcEeD b+8A c+8A d+8E f+10A
EbEfBeAcEfD a+12A b+12A c+12C f+6C
EbEfBeAdE a-4CeE b+10A c+2C d+2C e+8E
EbEfBeAdC b+12E c+4D d+2D e+2B f+2D
EbEfBeAdCbE b+12A d+10C f+10A
EbEfBeAdF b+8A c+8B d+8D e+10D
EbEfBeAdFbA a+8B c+4E d+8A e+8A f+6B
EbEfBeAdFcB a+8C b+6D c+8A d+6E e+8C f+8B
EbEfBeAfC a+12D b+10D c+8D e+6C f+6D
EbEfBeAfCaD b+14A c+12A d+12A e+4D f+10A
EbEfBeAfCaDcA b+12A d+8D
EbEfBeAfCaDcAdD a+8B b+8A c+8B e+4C f+2B
EbEfBeAfCbD b+10B d+10C e+10A f+8B
EbEfBeAfCcD b+8B d+6A f+6A
EbEfBeAfCeC a+6F b+6A e-6DfC f+0DeF
EbEfBeAfCeCbA b+6A c+4D d+4F e+4A f+4E
EbEfBeAfCfD b+4B c+6B e+6C
EbEfBeAfE b+10A c+8B d+10D
EbEfBeAfEbA a+12B c+10A d+10A e+10D f+10A
EbEfBeAfEdD b+8B d+12A f+10A
EbEfBeAfEdDbB d+8A f+8A
EbEfBeAfEdDbBdA f+10A
EbEfBeAfEdDdA b+12B f+10A
EbEfBfA a+6DAE b+4BDE
EbEfBfAaA b+6B c+6A d+4A e+4A f+2B
EbEfBfAaE c+8D e+6A f+6A
EbEfBfAaEcD a+6C b+4A c+6C d+8A e+8F f+2B
EbEfBfAaEcDcC a+8B b+8A e+8B
EbEfBfAbB a+4B b+6C c+2A d+4B
EbEfBfAbD a+2F b+2B c+4E f+2B
EbEfBfAbE a+4C c+2E d+4D e+4A
EbEfBfD a+6D b+4D c+6F d+6D e+8D
EbEfBfDbD b+4B e+4A f-6AbC
EbEfBfDbDbB e+4C f+2A
EbEfBfDeD b+8F e+4D
EbEfBfDeDbF b+10B c+10A d+10B e+8B f+6B
EbEfBfDeDbFcA a+10E b+10C d+10A e+10E f+8A
EbEfBfDeDbFdB a+8D b+6D c+10B d+8C e+8C f+4A
EbEfBfDeDbFdBcB a+12A e+6A
EbEfBfDeDbFdBdC b+6D c+6D d+8F f+6C
EbEfBfDeDbFdBdCdF a+8D b+6C c+6A d+6B e+6A f+8D
EbEfBfDeDbFdBeC a+8D b+4B d+8D f+4A
EbEfBfDeDbFeB a+8E b+4A c+8C e+6A f+4A
EbEfBfDeDbFeBaE b+6B c+10A e+8A
EbEfBfDeDbFeBeA a+2C b+2C c+6A d+4C e+2C
EbEfBfDeDbFfB a+6A b+6A c+6A e+6B f+2A
EbEfBfDeDbFfBaA b+4B c+6A d+6A f+6B
EbEfBfDeDbFfBeB b+6D c+4B f+0BcD
EbEfBfDeDbFfBeBbD a+4F b+8A c+8A e+6C
EbEfBfDeDbFfBeBcB d+6B e+4B f+2D
EdB c+8AB d-2CbC e-6EeC f-8DeE
EdBcA a+2FC b+8ABE c+8BEA e+8B
EdBcAaF c+2AEC e+0AfA f+0BdF
EdBcAaFcA a+2D b+2C c-2AeD d+0EbC f+2C
EdBcAaFcE b+2B d+2B e+0BfF f+0CfE
EdBcAaFcC a+0EaF b+2C c+0FfD d+4B f+0CfF
EdBcAaFcCbC a+2B b+2B d+2A e+4C f+4B
EdBcAaFcCbCaB a+0AeD b+2B c-2AfE d+4C e+4C
EdBcAaC a+4EDA b+4EBA c+0BfE d+0DeB e+4F f+0BfF
EdBcAaCaE b+2D d+6A e+4B f+4B
EdBcAaCaEdA a+6C b+6A d+0CeD e+2B f+2B
EdBcAaCaD a+2B c+4B e+2B
EdBcAaCaDcB a+2A d+4A f+0CfD
EdBcAaCaDeB a-2FfF c+0FdC f+2C
EdBcAaCaA a+4B b+2D c+2B e+2A f+0CeA
EdBcAaCaAaB a+0DdE c+0BeC d+4A e+0BcE
EdBcAaCaAaBdA a+0AbF b+2A c+4C d+4A e-2AfE f-2EbC
EdBcAaCaAaBdAcC a+2D b+2A c+2B d+4D f+0BdF
EdBcAaCaAaBdAcCaD a+2C b+2A e+0DfA f+2C
EdBcAaCaAaBdAcCaDbA a+2A b+2D d+2A e+4A f+2D
EdBcAaCaAaBdAcCdD a-4AeE c+4C d+2E f+0EaF
EdBcAaCaAaBdAdA a+6B b+6B c+0AbF
EdBcAaCaAcB b-2CcE c-2CdF d+2F e+2B
EdBcAaCaAcBdF b+2B c+2A e+2D
EdBcAaCaAcBeB b+2A c+0AfA f+0AfF
EdBcAaCaAcBeBbA a-2AdE b+0AbE c+4F d+0EdD e+0CfD
EdBcAaCaAeA a+4C b+0EfC c-2BeF f+2D
EdBcAaCaAeAaC a+4C b+4C c+0AeB e+0EeE
EdBcAaCaAeAfD a+0CbC b+0CdE c+0AdE d+2B e+0BdE
EdBcAaCbE b+6B d+2A e+2B f+4A
EdBcAaCbB a+4E c+4E e+6A f+4B
EdBcAaCbBeA a-2DeF b+6A d+0FeF e+0CeF
EdBcAaCbBfB b+2A c+0CbF f+4B
EdBcAaCbBfBfB a+4A b+2A c+4B d+2C e+2C
EdBcAaCbA c+0DeF d+4A f+4A
EdBcAaCbAfA a+2B c+6A d+6D
EdBcAaCbAfAaB a+0DbF b+0CfF c+0FbC d+2C
EdBcAaCbAfAaBdC a+0BcE b+2F c+0BeE d+0FeE e-4FeD
EdBcAaCbAfAcA a+8C b+8C d+0AbF e-2CfE f+0CcE
EdBcAaCeF a-2BcE b+4C d+2E e-2BbE
EdBcAbA b+6A c+8CAB e+6DFB f+2A
EdBcAbAcC a+10B b+8B d+10A e+10A
EdBcAbAcA a+8C b+8C d+10A e+6A
EdBcAbAcAaC a+8C b+6A c+6A d+8A f-2CdA
EdBcAbAcB a+4A c+4A e+8A f+8C
EdBcAbAcBfC a+8A b+8A c+8B e+8A
EdBcAbAeF b+6A c+6A d+6D e+6E f+6C
EdBcAbAeB a+4E b+8C c+6D d+6C e+6A f+4B
EdBcAbAeBeA a+6A b+6C d+4C e+4C
EdBcAbB a+10CDE b+8CD c+4AB d+8ACD e+6A
EdBcAbBdA a+8D c+6F d+10D f+6B
EdBcAbBdC a+8C b+6A c+8C d+4A e+8C
EdBcAbBdD b+8C c+8D d+6C e+8A f+8C
EdBcAbE a+10BD b+8B c+10DCE d+8CFB e+10DEB
EdBcAbEcC b+12A c+10C d+8D e+8A f+10B
EdBcAbEcE a+12A c+12C e+8A f+6C
EdBcAbEdC b+10A c+8C d+6C e+6A f+8B
EdBcAbEdF b+10C c+8C d+8B e+8D f+10B
EdBcAbEdFcC a+10A b+10A c+8C d+8B f+8C
EdBcAbEdB b+8B c+8A d+8C e+8B f+8A
EdBcAbEdBcA a+8A b+10A d+8D e+8D f+6E
EdBcAbEdBeB a+4B b+8A c+8B d+6A e+8A f+4B
EdBcAbEeB b+10B c+8A d+6C e+8D f+6A
EdBcAbEeBcA a+4F b+8A d+8A e+8B f+8A
EdBcAbEeBeD a+6A b+8A c+10B d+8B
EdBcAcA b+10ABC c+4F e+10ACD f+4A
EdBcB a+0CdB d+10E e+2BCE
EdBcBeB a-6EeB b+4A c-2EaE d-4EfC
EdBcBeBbA a+4B b-8CfE c+0EcF d-2BdA e+0DeF f+0DaF
EdBcBeC a-2FdC b-2DfD c+2CAE d-2BcF e+4A f+0EdF
EdBcBeCcC a+2A b+0AfC e-4DeA f-2BbA
EdBcBeCcCaA a-2EdE b-2CdF c-6CfF f+2B
EdBcBeCcA a+4F c-2FdE d-4CcF e+0AaF f-2DeD
EdBcBeCcAaF d+4C e+2B f+4C
EdBcBeCcAaFdC a+2B b+6A c+4B e+4A f+2B
EdBcBeCcAaFdCaB d+2B e+2B f+0BeC
EdBcBeCcAaFdCcB a+6A b+0FdC d+4B e+2A f+4B
EdBcBeCcAaFdCfB a+2C c+0BfA d+0BfB e+4A
EdBcBeCcAaFeB a-2AdC b+2A e+2A f+0EdC
EdBcBeCcAaFfC a+4A b+0AeB d+2A e+2A
EdBcBeCcAaFfCdA a-2FdE c+0AcB d+4A e+4A f+0AeB
EdBcBeCcE a+4C b+2F d+2A f+0AeF
EdBcBeCcEaC b-2AcD d+4A e+0AeF f+0AdA
EdBcBeCcEaCdA c+4A e+6A f+4B
EdBcBeCcEbF b+2B d+0CfF e+0CfD
EdBcBeCcEbFbB c-4BfA d+2D e+0BaE
EdBcBeCcEbFbBdD a-2AaF b-6AdF c+2E d-2EdB e+0EfF f+0BfF
EdBcBeCcEdA a-2DbC b+2F d+0CaF f+2F
EdBcBeCcEdAbF b+0DcE c+2B e+2B
EdBcBeCcEdAbFcB b+2D c+0CbF d+0AeF e+2C f+0DcB
EdBcBeCcEdAbFcBeC a+2A c+0CeF d+0CfF e+0CfF f+0DbF
EdBcBeCcEdAbFeB b+2B d+2A f+2C
EdBcBeCcEdAfF a+2F b-2DfE e-2FdD
EdBcBeCeA a-6BfE b+4C c+0AdB d-2DdE e-6AfD f-4BfD
EdBcBeE b-2CfF c-6CeE d+2CA f-2FfF
EdBcBeEdC a+2A b-6AaB c-2BbA d+0BfB e+0FbB f-6AdC
EdBcBeEdCaA a-2EfF c-6AdF f+2F
EdBcBeEdA a+4A b-6BcD c+2C d-4DeF e-2AfC f+0CbF
EdBcBeEdAaA a+4B c+4C d+4D f+2C
EdBcBeEdAaAcC a+4B e+0AdF f+2D
EdBcBeEdAaAcCaB b+4A c+4A d+4A e+4D f+2A
EdBcBeEdAaAdD a+6E c+4D d+4D f+6A
EdBcBeEdAaAdDcD c+4D d+4B e+6B
EdBcBeEdAcC a+4A b+2B c-4AbC d-4CfE f+0EdC
EdA a+4A b+6A c-2BdA d-6BeE e+4E f-4EdB
EdAaA a-6BaC b-4AbF c+0AdF d+0CdF f+4A
EdAaAfA a+4BCD c-2AeF e+0AbD f+0EeC
EdAaAfAaB a+4B b+4A e+6B f+0CcA
EdAaAfAaBaB b+4A d+4B e+2B f+2B
EdAaAfAaC a+4B c+0BaD d+4A e+2C f+2D
EdAaAfAaCdA a+2A c+4A e+4F f+2F
EdAaAfAaD a-2AfF b+2A c+4F d+0AbF e+4C f-2AeF
EdAaAfAaDeC b+4B e-2EdE f+4A
EdAbA b+6C c+4C d+4CA f+2AD
EdAbAbC b-2FeC c+6C e-4CfE
EdAbAbCcC b-4AaB c-4AdF d+6F f+4D
EdAbAbCcCdF a+6A c+6C d+4E e+4A f+6A
EdAbAbCcCdFaA a+6D b+2D c+2A d+6A e+4A f+6E
EdAbAbCcCdFaAaD a+2C b+4C c+6A e+0CdE
EdAbAbCcCdFaAaDaC d+4C e+0BdD f+4C
EdAbAbCcCdFaAaDaCdC a+6B f+4A
EdAbAbCcCdFaAaDcA a-2FbA c+4F d+4F e+6A
EdAbAbCcCdFaAaDcAcF a+4D b-4FfF c-2FfC d+0FfF e+2E f+2A
EdAbAbCcCdFaAaDcAcFaD a+0BfD c+0DfB d+2A e+4C
EdAbAbCcCdFaAaDcAcFaDdA a-14BcE b+0BdE c-6BaE e+2A f+0DeC
EdAbAbCcCdFaAaDcAcFeE b-2FeD c-4EfD d+4A f-4EdA
EdAbAbCcCdFaAaDcAcFfA a+0AeE b+2A c+0CcB f-2DfF
EdAbAbCcCdFaAaDcAcFfAbA a+2A b+0AcE c+0FcE d+0FfB e+0FcC
EdAbAbCcCdFaAaDcAdF b+4A d+6C f+2A
EdAbAbCcCdFaAbD a+2A b-4FeF c+2A f+0EfF
EdAbAbCcCdFaAcA b+2B d-4AdF e+2F
EdAbAbCcCdFaAcAbB a+2B b-2DfF c+0BcF d+0EaA e-2EcD f-2DbB
EdAbAbCcCdFaAcAbBaB a+2A e+0BfF
EdAbAbCcCdFaAcAeF a+0AeE b+2B d+2B f+0FcF
EdAbAbCcCdFaAcAeFbB a+0BbE b+0BaE c-2AeF d+2A
EdAbAbCcCdFaAcAeFbBdA a+0AbC d+0DcE e+2C f+0DcA
EdAbAbCcCdFaAcAeFdB a+0CbE c+0FfF d+2A e-4FcF f-2BfE
EdAbAbCcCdFaAdA b+0BfF c+2B e-2BaB f+6E
EdAbAbCcCdFaAdAcB a+0EdE d-2BcE f+2A
EdAbAbCcCdFaAdAcBfA a+4B b+0CdA e-4FeB f-4BeE
EdAbAbCcCdFaAdAfE a+4C b+8A c+2B d+2F e+2B f+0DbA
EdAbAbCcCdFaAdAfEaC a+6B b+2B c+4A e+4A
EdAbAbCcCdFaAdAfEaCcA a+2A b+4A c-2BfA d+2B e+2B
EdAbAbCcCdFaAdAfEbA a+8B b+2A c+4F d+6A e+4B
EdAbAbCcCdFaAdAfEbAaB a+2B b+4C c+8A d+6D e+6A
EdAbAbCcCdFaAdAfEbAbA a-4BcF c+2B e+0DfE
EdAbAbCcCdFaAdAfEbAcF c+4B e+6A f-2AcB
EdAbAbCcCdFaAdAfEbAeB b+6A d+2A e+2A f-2CfB
EdAbAbCcCdFaAdAfEcB a-2AfF b-2AeE c+0AbF e+0AfF f+2E
EdAbAbCcCdFaAdAfEeB a+4B c-2FeD e+2C f+0EeA
EdAbAbCcCdFaAeA b-2CcF c+0EcA d+4E
EdAbAbCcCdFaAeAdE a+0DfC b+4B c+0BdC d+2A
EdAbAbCcCdFaAeAdEdA a+2F b+0AeD c+0EdD d+0FeC e+0EfF
EdAbAbCcCdFaAfE a+6C b+6E c+0EcF d+4C
EdAbAbCcCdFaAfEaC b+6A d+2A
EdAbAbCcCdFaAfEbE a+0CdC c+6B d-2EfB
EdAbAbCcCdFaAfEdC b+4A d-4DeD e+4A f-2DfC
EdAbAbCcCdFcC b+0BfC c+6F d+6A e-4AdB f+4C
EdAbAbCcCdFcCcF a+6D c+4C f+6B
EdAbAbCcCdFcCcFaD a+6B b+2B c+4B d+2C e+2D
EdAbAbCcCdFcCcFaDaB a+0AfB b+2A c+2A d+2D e+6D f+2A
EdAbAbCcCdFcCcFaDbB b+2A c+2A d+2A
EdAbAbCcCdFcCcFcC a+4E b+4A c+4E e+4C f+4A
EdAbAbCcCdFcCcFcCaE a+4C b+4A c+4D d+4D e+4A f+4B
EdAbAbCcCdFcCcFcCaEcD a+4A d+2B f+4A
EdAbAbCcCdFcCcFcCaEdD a+4C c+4A f+2A
EdAbAbCcCdFcCcFcCaEeA a-10CdE b+4D d-6FdA f+4A
EdAbAbCcCdFcCcFcCaEfB a+4A b+2A c+4A d+4A e+4A f+4A
EdAbAbCcCdFcCcFcCbA a+4B d-6EbA f+4C
EdAbAbCcCdFcCcFcCbAaB a+4D b+0FcC c+0AdD e+2A
EdAbAbCcCdFcCcFcCbAaBaD a+4D b+0AaB d+2C e+4E
EdAbAbCcCdFcCcFcCbAaBeA a+2D b+2C c+4B f+0BdC
EdAbAbCcCdFcCcFcCcE b-2EdD d+2B f+4A
EdAbAbCcCdFcCcFcCeC a+4B b+4A f+4A
EdAbAbCcCdFcCcFcCeCaB b+4A c+2A f+2C
EdAbAbCcCdFcCcFcCeCaBbA c+4E d+6D f+6A
EdAbAbCcCdFcCcFcCeCaBcA b+2D d-2DcF f+2C
EdAbAbCcCdFcCcFcCeCaBfC a+4A b+4B d+4A e+0BfE f+0BcF
EdAbAbCcCdFcCcFcCeCbA a+6D f+0DfF
EdAbAbCcCdFcCcFcCfA a+4B b+4D d+4B e+4A f+2A
EdAbAbCcCdFcCcFfB a+6D c+6A
EdAbAbCcCdFcCcFfBaD a+6A b+4D c+4A d+2D f+2B
EdAbAbCcCdFcCdA a+2B b+0BfA c+0DfE e+6D f+0CfE
EdAbAbCcCdFcCdAaB a+2C b+0AaE c-2CdE d+0DdF f+0DfD
EdAbAbCcCdFcCdAaBaC a+2A c+0FeF e-2CcB f-2AeE
EdAbAbCcCdFcCdAeD b+6A c+4B d+2A e+0EfE
EdAbAbCcCdFcCdAeDbA a+0AfB d+2B e+4B f+6A
EdAbAbCcCdFcCdAeDbAdB a+2A f+2A
EdAbAbCcCdFcCdAeDcB b+0BdC c+2F d+4C e+2A f+6A
EdAbAbCcCdFcCdAeDcBcF b+2A d+2B e+2D f-2EeC
EdAbAbCcCdFcCdAeDcBcFbA a+2B b+2A d+2A
EdAbAbCcCdFcCdAeDcBcFdB a+2D b-2DeD c+2D e+0DdF f+0AdB
EdAbAbCcCdFcCdAeDcBcFdBaD a+2B c-2AdF d+0AbB f+0EfD
EdAbAbCcCdFcCdAeDcBcFdBaDaB b+2B c+0AcD f+2A
EdAbAbCcCdFcCdAeDcBcFdBaDaBbB a+0EfA b+2A c+2A e+0CfF f+0CfC
EdAbAbCcCdFcCdAeDcBcFdBaDaBfA a+2B b+0CcB c+0AdB d+2E e+0FdF f+0EfF
EdAbAbCcCdFcCdAeDcBcFdBaDaBfAaB a+4A c+2E d+0DeF f+2C
EdAbAbCcCdFcCdAeDcBcFdBcD b+0BfD c+0CeE d+2A e-2EdD f+2F
EdAbAbCcCdFcCdAeDcBcFdBcDdA a-4AbA b+2C c+0FdF d+0DeF e+4E f+0BaE
EdAbAbCcCdFcCdAeDcBcFdBcDdAbC a+2D c+2D f+0AeF
EdAbAbCcCdFcCdAeDcBcFdBcDdAbCaD b+2A c+0AeE d-2AfE f+0AeC
EdAbAbCcCdFcCdAeDcBcFdBcDdAbCcD a+2A b+0CdE d+0CfC e+0FfF f+0DeF
EdAbAbCcCdFcCdAeDcBcFdBcDfF a+0BaC b+0AdE d+2B f+0AfC
EdAbAbCcCdFcCdAeDcBcFdBcDfFdB b+2F c-2BdF f-2AcB
EdAbAbCcCdFcCdAeDcBcFeD a+4C b+2C f-2CfC
EdAbAbCcCdFcCdAeDcBdC b+6A d+2C f+2A
EdAbAbCcCdFcCdAeDcBeA a+4B c+4A d+0CfB e+0CfB
EdAbAbCcCdFcCdAeDcBeAaB c+0AfB d+4C e+4C
EdAbAbCcCdFcCdAeDcBeAaBeC a+0CfE b+4A d+0CfB f-2AeF
EdAbAbCcCdFcCdAeDcBeAcA a-2EaF b+0EfF c+4A f+6A
EdAbAbCcCdFcCdAeDcBfA a+4B c+6B d+6B
EdAbAbCcCdFcCdAeDdA b+2B c+0AeB d-2FdD e+2F f+0DfC
EdAbAbCcCdFcCfC a+4A b+4C e+2E f+2A
EdAbAbCcCdFcCfCaA a+4B b+0EfA c+4A d-4EdC f+2C
EdAbAbCcCdFcCfCaAaB a+2B b+2A c+4A f-2DfB
EdAbAbCcCdFcCfCaAaBbA a+0AbC b+0FfD c+2A d+0CfF e-2BdA f+2B
EdAbAbCcCdFcCfCaAfC a+0BeC b-2FcE c+4B e+0AaD f+0AbF
EdAbAbCcCdFcCfCbC a+4F b+0CfF c+2C d+2A e+2F f+4F
EdAbAbCcCdFcCfCbCaF b+6A c+0EcA d+6C f+6B
EdAbAbCcCdFcCfCeE a+2A b+2A c-2CaD d+0CeF
EdAbAbCcCdFcCfCfA a+0CdE c+2E d+0EfE e+0BfD
EdAbAbCcCdFdE a+4D b+4A e+2A f+2A
EdAbAbCcCdFdEeA b-4EbB c+0EfA d+0CfB e+2A f+0DeE
EdAbAbCcCdFdEeAeA a+0CbF b+0CdE d+2E
EdAbAbCcCdFdEfA a+4A b-2FfE d+0EfA e-2BfD f+0FfF
EdAbAbCcCdFeA a-4DdB b+4A e+0DeD
EdAbAbCcCdFfA b+6D c+4E e+4A f+4E
EdAbAbCcCdFfAbD a+0BfB b+6C c+6E e+2F
EdAbAbCcCdFfAbDbC a+0BfF b-2BfB e+4A f+6B
EdAbAbCcCdFfAbDcE a+2B b+0AdE c+0AdD d+6E e+4B f+6C
EdAbAbCcCdFfAbDcEaB b+2F d+2E
EdAbAbCcCdFfAbDcEaBbF a+0CdF b+2B c+2A d+0CaB e+2D
EdAbAbCcCdFfAbDcEdE b+4C c+6B d+6B e+6B
EdAbAbCcCdFfAbDcEdEcB a+6A b+6B c+0EdA d+2D
EdAbAbCcCdFfAbDcEdEdB a+6A b+4B c+2B d+4A
EdAbAbCcCdFfAbDcEdEeB a+6A b+4E c+2B d+4E e+2B f+0EfD
EdAbAbCcCdFfAbDcEeB a+4B c+4F d+0CfD e+2B
EdAbAbCcCdFfAbDcEfC a+6F b+4B d+2D e+0CaA
EdAbAbCcCdFfAbDcEfCaF a+4A c+8A d+0FfB f+2B
EdAbAbCcCdFfAbDcEfCaFfB a+0AfB b+2A c+2F d+0AbC e+0CaD
EdAbAbCcCdFfAbDcEfCbB b+2B c+4A d+2C e+4A f+4A
EdAbAbCcCdFfAbDcEfCbBbB b+4A c+4A e+2D f+2B
EdAbAbCcCdFfAbDcEfCbBcA a+0AfF b+2D c+4D e+0CdA f+2A
EdAbAbCcCdFfAbDcEfCdD a+2A c+2A e+0CaC f+0FbA
EdAbAbCcCdFfAbDeF a+0CeF b-2CfD c+2E d+0AeD e+2A f+0CeD
EdAbAbCcCdFfAbDeFcE c+2A d+2A e+2A f+2B
EdAbAbCcCdFfAbDeFcEcA a+4D d+4A f-2AcD
EdAbAbCcCdFfAbDeFcEcAaD a+4D b-2FaB c+0DfC e+0FbF
EdAbAbCcCdFfAbDeFcEcAdA a-8CdF b-2FaC e+6A f+4A
EdAbAbCcCdFfAbDeFeA b+0AeF c+2A d+2A e+0FdA f-2CfA
EdAbAbCcCdFfAbDeFeAcA a+0DeC c+2A d+2C f+2A
EdAbAbCcCdFfAbDeFeAcAcA a+2A b+0FeD c+2F e+0AeE f+0BdF
EdAbAbCcCdFfAbDeFeAcAcAaA a+0DaE b+2D c-2AfD d+0DeF e+0CbF f-2EfC
EdAbAbCcCdFfAbDeFeAcAcAcF b+2B c+4B d+2B
EdAbAbCcCdFfAbDeFeAcAdC a+0FcE b+2B c+2D d-4EdD f+4A
EdAbAbCcCdFfAbDeFeAcAdCbB b+2A c+0DdA d-2AdF e-2DfD f+0EbE
EdAbAbCcCdFfAbDeFeAcAdCcD a+0BfC b-2EaA c+4A e+0DbC
EdAbAbCcCdFfAbDeFeAdA b+2C c+0CbB f+0FeD
EdAbAbCcCdFfAbDeFeAdAbC b+2A d+2B e-4AbE f+0EfA
EdAbAbCcCdFfAcE a+4A c+4A f+2D
EdAbAbCcCdFfAcEaA a+0FcB b+0DcF c+0FdD d+0FbE f+4D
EdAbAbCcCdFfAcEaAfD a+0DdE b+4D d+2F e+2B f+0EbF
EdAbAbCcCdFfAcEaAfDbD a+4A b+2A c+2A f+2B
EdAbAbCcCdFfAcEcA a+2C b+4C d+2C e+2B f+2B
EdAbAbCcCdFfAcEcAbC a-2EfF d+4C e+0AeF
EdAbAbCcCdFfAcEcAdC a+2B b+2B d+0CcE
EdAbAbCcCdFfAcEcAeB a+0DcF b+2B c-2AfB d+0BbC e+0BbC
EdAbAbCcCdFfAcEcAfB a-2BfE c-4AeF d+4B
EdAbAbCcCdFfAcEfD a+2B b+2B d+2A e+0CbF f+2B
EdAbAbCcCdFfAcEfDaB a+2C b-2CfF c-2DeC d-2DdC
EdAbAbCcCdFfAcEfDbB a+0AdF b+2F c+0DcF d+0DdC
EdAbAbCcCdFfAcEfDdA a-2CeE b-4EeD c+2A e-2EeB f+0CdF
EdAbAbCcCdFfAcEfDfB a+2B b-4DfA c+0EaE d-2EdD e-2BbE
EdAbAbCcCdFfAcEfDfBaB a+4A c+4B d+4A e-4EeE
EdAbAbCcCdFfAeA a+4A b+0FeD d+2D f+2D
EdAbAbCcCdFfAeAaA a+4E b+2B c+4B d+0AaC e-2BdF
EdAbAbCcCdFfAeAaAaE b+4D c+0CdF e-4AeC f+0AbD
EdAbAbCcCdFfAeAaAaEbD b+2B c+4A d+2A e+2E
EdAbAbCcCdFfAeAaAaEbDcA b+4D d+0CfF e+2B f+4C
EdAbAbCcCdFfAeAaAaEbDdA a+2A c+0AcE d+2F
EdAbAbCcCdFfAeAaAbB c+0BfD e+2C f-2AcB
EdAbAbCcCdFfAeAaAcB a+4C c-6BaA d-2EfE e+0BfC
EdAbAbCcCdFfAeAaAcBaC a+4A b+2A d-4BaF e+2C
EdAbAbCcCdFfAeAdD a+2A b+0FcB c-2CfD d+0EbC e-2CeE
EdAbAbCcCdFfAeAdDaA a-4BdE b+0AfD c-4BdC d-2BaE e+2B f-2BcF
EdAbAbCcCdFfAeAdDaAeB a+2A b-4FbC c+0FeF f-4AfE
EdAbAbCcCdFfAeAfD a+0EcD b+2B c+2A d+0FdE f+2B
EdAbAbCcCdFfAeAfDbB a+2C b+0CaD c-2EeF d+2A e+2B f+0CeF
EdAbAbCcCdFfAeAfDbBdA a+0EeC b+0CeE e-2DbE f+2D
EdAbAbCcCdFfAeAfDbBeB a-2EfE b+4D c-2FdE
EdAbAbCcCdFfAeAfDcA a+2B b+0FdA e+2A f-6FeC
EdAbAbCcCdFfAeAfDcAeA a+2B b+0BaE
EdAbAbCcCdFfAeAfDfB a+0CcD c+2C d+0CfE f+2D
EdAbAbCcCdFfAeAfDfBcC d+2B e+2D
EdAbAbCcCdFfAeAfDfBfD a-2CfA c-2BfE d+2B e+0EfD f-2FbA
EdAbAbCcCdFfAfE a-2BdA b+4B e+4A f+2B
EdAbAbCcCdFfAfEbB a+4A b+0EfE c-4CdA d+2C f+2E
EdAbAbCcCdFfAfEbBaA a+4A b+2A c+2D e+4B f-4BdE
EdAbAbCcCdFfAfEbBfE a+0BfE b+2A c+2A f+0EeF
EdAbAbCcCdFfAfEeA a+0EdA b+2E c+2E d+0BeF f+4C
EdAbAbCcCdFfAfEeAbE a+2A b+0AfE c+2D f+0EdA
EdAbAbCcCdFfAfEeAbEaA b+2A d+2A f+2B
EdAbAbCcCdFfAfEeAcE a+2B b-2DdC c-4DdE f+0DfE
EdAbAbCcCdFfAfEeAcEaB b+2D c+0BfA d+2B e+2C
EdAbAbCcCdFfAfEfB b+2C e+2A
EdAbAbCcCdFfAfEfBeA a+2A c+0AbD e+4B
EdAbAbCcCfD a+2B b+0FeD e+4E f+2F
EdAbAbCcCfDaB a+2E b+0CfE d+0EfE e+0CdF f+0EcF
EdAbAbCcCfDaBaE a-2FeD c+0EfE e+2F f+0EfD
EdAbAbCcCfDeE a+4F c+4E d+4A e+4B f+2C
EdAbAbCcCfDeEdA b+4F c+2C d+4B
EdAbAbCcCfDeEeB a+4A c+2A
EdAbAbCcCfDfF a+2E b+2E c-2EfD e+2B f+2B
EdAbAcC c+6B d+4C e+4B f+0AeF
EdAbAcCcB a+4E b+4A e+6C f+6B
EdAbAcCcBaE b+2C d+6D e+6B
EdAbAcCcBaEdD a+8B c+6C d+4A e+6B f+4B
EdAbAcCcBaEeB a+6C b+4C d+4B f+4E
EdAbAcCcBeC a+8A b+4E c+6E d+6F f+8D
EdAbAcCcBeCaA b+8D c+8D e+2E f+8A
EdAbAcCcBfB a+4C b+4C d+4C e+6C f+0CfC
EdAbAcCcBfBbC a+2C c+2F d+4A e+2B f+2B
EdAbAcCcBfBbCdA a+4A b+2A c+0FfE d+4A e+4C f+0FfF
EdAbAcCdC a-4BeD b+4B d+2B e-2EcD
EdAbAcCdCbB b+4D c+2A d+2B e+6C
EdAbAcCdCbBbD a+4F c+4E d+2E f+0AdB
EdAbAcCdCbBcA a+4A c+4E d+2D e+2E
EdAbAcCdCdB a+0DfE b+2A c+2A d+2A f+2B
EdAbAcCdCdBfB b+4E c+2D d+2E e+4D
EdAbAcCeB a+4D d+0AdE f+4C
EdAbAcCeBaD d+2A f+4D
EdAbAcCeBaDfD a+6C d+6B
EdAbAcCeBfC b+4C c+4C d+2C e+0AeF f+2B
EdAbAcCeBfCbC a+6D c+6B d+4A f+2A
EdAbAcCeBfCbCdA a+4E b+0DfE c+2C d+4A
EdAbAcCeBfCbCfA a+0FeB b-4BdE d+2B e-2DdF
EdAbAcCeBfCfB a+2D c+0DeB d+0DeC f-4BfD
EdAbAdC a-2DfD b+4C c+2A d+2D e-2DeB f+2D
EdAbAdCbC b-4DfE c-4BeB d-2CbF e+4F f-2BbC
EdAbAdCbCeF b+4B c+2B f+4B
EdAbAdCbCeFbB a+6D b+4A c+2C d-2BdD e+0AcD
EdAbAdCbCeFbBaD a+6A c+2C d+0CdB e+2E f+4C
EdAbAdCbCeFbBaDcC a+4C b+0CcF c+2A e+0CdE f+2B
EdAbAdCbCeFbBaDfC a+4A b-2BeF c+0EdE e-2AbC f+2B
EdAbAdCbCeFbBaDfCfB a+2E b+2D c+2A d+2A e+2D f-2AdF
EdAbAdCbCeFbBbA a+2D e+4B f+2A
EdAbAdCbCeFbBbAaD c+4E e+4E f+4B
EdAbAdCbCeFbBbAaDfB a+4D b+6D c+2D d+2C e+6D
EdAbAdCbCeFbBbAeB a+4A c+0AeB d+4D e+0EfD f+0CeB
EdAbAdCbCeFbBbAeBdD a-4AdF b+6E c+6E f+4A
EdAbAdCbCeFbBbAeBdDfA a+4A b-6DfD c-6EeD d-4EfA e-4EfF
EdAbAdCbCeFbBbAfA b+2B c+0BfF d+0EeB e+2A
EdAbAdCbCeFbBcC c+4C d-4BeA e+4C
EdAbAdCbCeFcB b+2A d-2EaD f-2EcD
EdAbAdCbCeFcBbA a+2A b+2B c+0AaD e+2B
EdAbAdCbCeFfB a+4B b+2A c-4EbF e+4E
EdAbAdCbCeFfBaB a+4B b-2CfE c-10AeB d-10CfA
EdAbAdCbCeFfBbA a+0DbD c+4A d-2CfD e-4CeA f-2CeF
EdAbAdCbCeFfBeE a+2A b+0EbC c-8AfC d-6AaD e+4C f-6AaF
EdAbAdCbCeFfBeEaA b-2EcB c+2E
EdAbAdCbCeFfBeEaAcE a+4A b+2A c+0EbE d-4DdA
EdAbAdCbCeFfBeEeC b+0EfC c+4A d+0FaE e+0CbB
EdAbAdCcA a+0AbE b-2DfF c+0AcF e+2C
EdAbAdCcAeC a-4AaB b+2B c+2B e+2B
EdAbAdCdD a+0EaC b+2A e-4EeF
EdAbAdCfD a+2C b-2CeD d-6DeA e-4CcB f-4CbD
EdAbAdCfDaC b+2F d-6DeF e-8BfD f-6EdF
EdAbAdCfDaCbF a+0BdB c+4A d-2BdE f-2DeC
EdAbAdA b+0EfC e+6D f+4A
EdAbAdAeD b+4B c+6A d+2B e+4E f+4E
EdAbAdAeDbB c+4B e+0EeC f+0DdF
EdAbAdAeDbBcB a-2AbC b+4D d+0FdE f+2D
EdAbAdAeDbBcBbD d+4A e+4A f+4F
EdAbAdAeDbBcBbDdA a+4D e+4A f+2B
EdAbAdAeDbBcBbDeA a+4F d+0EeE f+4A
EdAbAdAeDbBcBbDfF a+4A b+4B c+6B d+4A e+4A
EdAbAdAeDbBcBfD a+2E b+0CdD c+0FcB d+0FdA
EdAbAdAfA a+4F b+0CdE e+2E
EdAbAdAfAaF a+4A c+4A d-4EcA f-2DeA
EdAbAdAfAaFaA a+4A c-2FdB d-4DcA
EdAbAdAfAaFcA b-6AdA c+4A d-4BeC
EdAbAdAfAeE a+2C c+0DeF d+2A e+0CfE f+0EdA
EdAbAfA a-2BaF b+2AD c+0AeD e+0FaC
EdAbAfAbA b+2B c+4A e+0FbF f-4AfC
EdAbAfAbAbB a+2D c-6FcB d+0EeC f-2AdE
EdAbAfAbAbBaD c+2A d-8BfB f-8BdA
EdAbAfAbAbBaDcA a+2B b-4AfD c-2FfD d-8DeB e-2FeE f-2AdF
EdAbAfAbAcA a+6A b+0CfC d+4A
EdAbAfAbD b+2C c-2AaD d+2D e+0DfE
EdAbAfAbDbC a-8BfD b+4A e-8DfF f-6FaB
EdAbAfAbDdD a+0CfE b+2A c+0FfC e-8DfC
EdAbAfAbDdDbA a+0EeD b-2BfA c+2C d+2F e-2EfF
EdAbAfAbDdDbAcC b+2A c+0AeB d+0EcE e+2C f+2C
EdAbAfAbDdDbAcCbA a+2A b+0DeE c-4CcD d-2DdC e-4CcF
EdAbAfAbDdDbAcCfC b+2E d-4DaA
EdAbAfAbDdDbAdF b-4AfB d+4A f-2BdE
EdAbAfD a+2E b-4CbA c-4CeE d+0DcC f+0FcD
EdAbAfDaE a+0EfA b-4DbC c+2B e-8BcD f-4CfD
EdAbAfDaEcB a+0AcA b-4CfC c+0CeF d+2C e+2B f-2FfE
EdAbAfDaEcBdC b-2FaE c+0BcA e-2DeB f+4C
EdAbAfDaEcBdCfC a+2A b+0AdC c+4A f-4EdD
EdAbAfDaEcBdCfCaA b+2A c+2E d+0CfD e+0BbF
EdAbAfDaEcBdCfCaAbA a+2A b+2B c-6CfE d-2BfA f-2BeF
EdAbAfDaEcBdCfCaAbAaA a+2B c+0DdC e+2A f-2BcE
EdAbAfDaEcBdCfCaAbAbB a-2DaE b+2B c+0BeE d+0AfB e-2CfC f-4AcF
EdAbAfDaEcBdCfCaAbAbBbB a+0FfF c+0BeF e+2C f-2CdF
EdAbAfDaEcBdCfCaAcE a+2A b+0FfC e-2FfB f-2FfC
EdAbAfDaEcBdCfCaAcEaA a+4E c+0CfA d-2FdA f-2DeF
EdAbAfDaEcBdCfCcA a+0BaE b+0BdF e+4B f+0AdF
EdAbAfDaEcBdCfCcAeB a+2C b+2D c+6B e+2C f+2B
EdAbAfDaEcBdCfCcAeBfB a+2C b+2F e+2D f+2A
EdAbAfDaEcBeB a+0BeD b+2D c-6AbE f+0CeE
EdAbAfDaEcBeBbD a-2DdD b-8BfC c+0CcE d+4E e+0FfE f-2EeD
EdAeE a-8AaD c-12AfD d-2AeD e+6BE f-2AdE
EdAeEeB a-6AeD b-4AfB c+4B d-4CeD e-2FdA f+6DA
EdAeEeBcB a-2FeE b-2BfF c+6B d+0FdF e-2CfB
EdAeEeBcBcB a+8A b-8FdC c-8FbA e-4BbF f-2FdF
EdAeEeBfD a+0BfC b+8B d-2EeC f-4FdE
EdAeEeBfA a+6A b-4AfE c+0BaE e-2DdB f-4DdC
EdAeEeBfAaA a+2F b+2D c+4D d+8D f-2BcE
EdAeEeBfAaAaF a+0AcB c+2B e+0FdC f+2B
EdAeEeBfAaAbD b-2CeF c+0EbB d-6DeD f+2A
EdAeEeBfAaAbDfA a+2C c-2CfB d+0FcF e+0EcF
EdAeEeBfAaAdD b+8B c+4C d+2C e+4C f+0EfC
EdAeEeE c-2EbC d-4BcE f+8D
EdAeEeEfD a+8A b+8D d+4A f+4B
EdAeEeEfDaA b-2BeC d+8D e+6C
EdAeEeEfDaAdD a+8B c+6A d+8A e+8A f+4B
EdAeEeEfDbD a+6A b+8A c+6F f+4C
EdAeEeEfDbDaA a+4D b+4C c+6B d+4B
EdAeEeEfDbDbA a+8B b+4C c+4B d+2B
EdAeEeEfDbDbAcB a+2A c+2A d+2A f+4A
EdAeEeEfDbDbAcBfA a+2B b+2A c+4E e+2B
EdAeEeEfDbDcF a+6B c+4A
EdAeEeEfDdA a+6C b+6B c+6B e+4E
EdAeEeEfDdAaC a+2A d+2D e+6A f+4D
EdAeEeEfDdAaCfD a+4C b+2B c+0EeC e+0BeE f+0EbC
EdAeEeEfDdAbB a+4A b+4A d+6D
EdAeEeEfDdAcB a+6E b+6E e+6C
EdAeEeEfDdAcBeC b+4A c+8E d+4B e+6E
EdAeEeEfDdAeE a+2C b+4F c+2C d+2C f+0CdD
EdAeEeEfDdAeEbF a+6A b+4A e+6E f+2C
EdAeEeEfDfB a+6E b+4C d+4E
EdAeEeEfDfBaE a+6B b+6A c+0DfF f+8A
EdAeEeEfDfBdE a+0CfE b+4F c+2C d+2C e+2C f+2C
EdE c+8E d+4C e+0BbF f+4A
EdEcE a+6B b+8A d+2B e+0BdD
EdEcEaB a-2DdE b+2C c+0DcE f+6B
EdEcEaBbC b-8AdB d+2D f-2EfC
EdEcEaBbCdD b-2CfE c+2B d-4AeA f-6BfE
EdEcEaBbCdDcB a-2CeF d-6FfE e-2CcF f+2A
EdEcEaBfB a+2A c+6A e+4A
EdEcEaBfBaA b-4BaD c+2A d+0AbB
EdEcEaBfBaAcA a+2A b+4A c-2BeB d-2DdE
EdEcEaBfBaAcAaA b+0BcE d+2A
EdEcEaBfBaAcAbA a-2BeF c+2D d+4A
EdEcEaBfBcA a+0DfC b+4C d+0BaF e+0BdE f+6D
EdEcEaBfBcAbC c+0AeE d+4E e+4B
EdEcEaBfBcAbCeB b-4DcC c+2B e+2B f+4D
EdEcEaBfBcAbCeBcB a+2A b-4FdD c-2FfA d+0EeF e+0FdD
EdEcEaBfBcAbCeBeB b+0BfF c+0EcE e+4D
EdEcEaBfBcAbCeBfD a-2FbB b+4B c-2BbF d+4E e+0FaD
EdEcEaBfBcAbCeBfDbB a+2A c+2F e+4A f+4C
EdEcEaBfBcAbCeBfDbBfC a+4C c-4AbF e+0DdA
EdEcEaBfBcAfD a+6F c+0BfF d+2A e+0CfC f+0AeC
EdEcEaBfBcAfDaF a+2D c+0FeD d+6F e-2BdF f+2C
EdEcEaBfBcAfDaFaD a+4C b+2A c-2EdB d-2EdC e+2D f-2EaD
EdEcEaBfBcAfDaFaDaC a-6BeE b+6E d-2BfF e+0CdA f-2BeE
EdEcEaBfBcAfDaFaDbA a-2EeD e-8FdE f+2A
EdEcEaBfBcAfDaFaDeD a+0BbE c+4B d-4EaC e-2EdD f-2FeB
EdEcEaBfBcAfDaFdF a+6C b+2D e+4E f+6A
EdEcEaBfBcAfDaFdFaC a+4E c+6B d+4C e+6B
EdEcEaBfBcAfDaFdFeE b+6A
EdEcEaBfBcAfDaFfC a+0DaF c-2AaD d+2C e+2E f-2AdF
EdEcEaBfBcAfDaFfCdC a+2F b-4FfF c+0BfA e+0DeE
EdEcEaBfBcAfDaFfCdCaF a+4B b+4A c+2D d+0CfD e+4E
EdEcEaBfBcAfDaFfCdCaFbA c+6A d-2AcA f-6AdD
EdEcEaBfBcAfDaFfCeE a+2B c+0FeF d+0FbA e+0EfC f-2EcB
EdEcEaBfBcAfDdA a+2C e+0AfD f+2A
EdEcEaBfBcAfDdAaC a-8BbD b+2C c+0DfB d+0BbE f+0EdF
EdEcEaBfBcAfDdAaCbC c-2BfD d-2BfB e+2D f-2BdF
EdEcEaBfBcAfDdAfA a+2C b+2F e+0FeF
EdEcEaBfBcAfDdAfAaC b+4D e+2D f-2DfC
EdEcEaBfBcAfDdAfAaCbD b+4A d-2FfC e+2B
EdEcEaBfBcAfDdAfAbF c+2C e-8BdD
EdEcEaBfBeA b+6C d-8DdD e-6DaC f-6EcB
EdEcEbA b+0AbA c+0DcF e+10CA
EdEcEbAeC a+10D b+2B d+2A f+6E
EdEcEbAeA c+8E d+10F e+2C f+2B
EdEcEbAeAcE a+8E b+6E c+6E d+10A e+8E f+6D
EdEcEbAeAcEaE b+10A c+4D e+8C
EdEcEbAeAcEaEbA c+4A d+12A e+8A
EdEcEbAeAcEaEcD a+4A b+4A d+4F e+4D f+2A
EdEcEbAeAcEaEcDfA a+2A b+0EfD d+2B
EdEcEdB a+2FA b-4BbF d-2FeA f-6FdF
EdEcEdBaF a-10FdC b+2A c+0EfB f+0BfC
EdEcEdBaFbA a+0DaC c+2B d-2BfD e-4BbA
EdEcEdBaA a+4B b-2BaD c+2C d-6FdD e+0CaF f-2EdD
EdEcEdBaAaB a+0CcF b+2C c+2B d+4A e+4C
EdEcEdBaAaBdA a+6C c+0DaB d+6C e+4A f+2B
EdEcEdBaAcC b+2C e-10CcE f+2A
EdEdC a+4F c-2BcB e+2C f+0AdF
EdEdCaF a+4D c-6DbF d+4B e-2AdC f-6CcE
EdEdCaFaD d+2B e+4B f-4FfD
EdEdCaFaDdB a-2BeD b-2FeF c-4CaD d+2C
EdEdCaFaDdBdC a+2A c-2BdD d+0EdE e+2A f-6CeE
EdEdCaFaDdBdCaA b+0BdA c-6CfF d+0AeA e+0CfB f+2D
EdEdCaFaDdBdCaAfD a-4AcE c-2CfE d-2CeD e+2C f-8BbC
EdEdCaFaDdBdCaAfDeC a+2B b+0AfF c+0DfD f+0CdA
EdEdCaFaDdBdCeA a+2E b-8CfE c-4EbB d-10CeF
EdEdCaFaDdBdCeAaE d+2A f+2A
EdEdCaFaDeB b+0BeE d+0CbE f+4B
EdEdCaFaDeBfB a-4DdD b+4F c+2A d-2FfF
EdEdCaFaDeBfBbF b+2C c+0AeF d+4A f+4A
EdEdCaFaDeBfBbFbC a-4AeD c+2C d-8DeD e-2EeF f-2CeF
EdEdCaFaDeBfBbFbCcC a+0CeC b-2BdC d-2BdC f+2A
EdEdCaFaDeBfBbFbCcCfA b+2D c+2F d+2E f+0EfD
EdEdCaFaDeBfBbFdA a+0DdF b+4B c+2B d+0EcF f+0BcC
EdEdCaFaDeBfBbFdAcB a+2D b+0BaF e-2DfE
EdEdCaFaDeBfBbFfA a+4B b+4C d+0BfB e-2FcE f+4D
EdEdCaFaDeBfBbFfAfD a+0FfD b+4D c+0AaE e+0FcB f+2E
EdEdCaFaDeBfBcA a+2A e-6EdC f+0EdD
EdEdCaFdB a+2B b+4B d+4E e-6DaA
EdEdCaFdBaB a-2FdC b-2AdF d+2E e-4AeD
EdEdCaFdBaBdE a+0CfD b+0FeE c-4FeE d+2C
EdEdCaFdBaBdEdC b+4A c-2BeB d+2B e-6DfC f+0EaC
EdEdCaFdBaBdEdCdB a-4DdD b-4CeF c+0AfA f+2E
EdEdCaFdBbB a+6E b+2B c+2B f+2B
EdEdCaFdBbBaE a+2B c+6A d+4C e+2C f+4C
EdEdCaFdBbBaEcA b+4B c+4A e+6D f+4E
EdEdCaFdBbBaEdC a+4B b+4A e+4B
EdEdCaFdBbBaEeC a-2EeC b+0EeC c+0AfF e+2D f+0BdE
EdEdCaFdBbBaEfC a+6A b+6A d+4A e+4D f+2B
EdEdCaFdBbBaEfCaA a+8A b+6A c+6A d+4B e+0FaD f+2A
EdEdCaFdBbBaEfCdA b+4E c+4B e+4A f+4A
EdEdCaFdBbBaEfCeD b+4C d+0AdE f+0EeF
EdEdCaFdBbBaEfCfB a+4C c+2B e+4B
EdEdCaFdBbBbB a+2A b+0AcA c-2CeE d-14BfC
EdEdCaFdBbBbBaA b+0BbB c+4D d-2EeB e+2B
EdEdCaFdBbBbBaAcD c-2BfD d+6C f+6A
EdEdCaFdBbBbBaAeB b+2A c+0DfF d+0CaD f+4A
EdEdCaFdBbBbBaAeBbA a-2FbF b+2A c+0FfE d-2FbF e+0DcB f-2DfC
EdEdCaFdBbBcB a+4E b-8FcE f-2CaB
EdEdCaFdBbBcBaE c+6D d+6A e+2B f+2A
EdEdCaFdBbBcBaEcD a+2D c+4B d+6F f+0DeE
EdEdCaFdBbBcBaEcDcB b+2C c+2A d+4A f+2B
EdEdCaFdBbBcBaEcDcBfB b-2FbD d+2A f+4C
EdEdCaFdBbBcBaEdA a+8A b+2B c+6A e+6E f+6E
EdEdCaFdBbBcBaEdAbB a+0AdF b-2EeE c+0EeD d+0DfA f+2D
EdEdCaFdBbBcBaEdAbBfD b+2B c+2C d+2A
EdEdCaFdBbBcBaEdAfE a+6E b+6F d+0DfA e+4B f+4E
EdEdCaFdBbBcBaEdAfEaE c+2A d+2E e+6F f+4A
EdEdCaFdBbBcBaEdAfEbF a+6B c-2AfE f+2A
EdEdCaFdBbBcBaEdAfEbFaB a+4F b+2B c+6B d+6A e+6B f+4B
EdEdCaFdBbBcBaEdAfEeB c+4E d+4C e+0CcD f+2D
EdEdCaFdBbBcBaEdAfEeBcE d-6EdF f+4A
EdEdCaFdBbBcBaEdAfEeBdC b+4E c+0AdF e+4C
EdEdCaFdBbBcBaEdAfEeBfD b+2A c+0AaC d+2A f+0BdC
EdEdCaFdBbBcBaEdAfEfE a+4B c+4A e-6EfE f-4EeF
EdEdCaFdBbBcBaEfA a+0BeD b+0BdF c+0DeE d+4B e-2BdA
EdEdCaFdBbBcBaEfAdB a-4BfE b+6A c-4CeD d+2C
EdEdCaFdBbBfB a+2B b-10EfF c+2B d+2B
EdEdCaFdBbBfBaB a+0FfF b+2F f-4AcB
EdEdCaFdBbBfBcB a-4EaE b-12CfE c-10CbE d+2A
EdEdCaFdBbBfBcBdA a+2B b+0DeF c-12BfE e-4CfA f-12CeB
EdEdCaFdBbBfBcBdAaB b+2E d+2A f-6EaD
EdEdCaFdBbBfBcBdAaBbE a+4F b+2C c+2B d+2B e+2D f+2D
EdEdCaFdBbBfBcBdAaBbEaF b+4A c+2A d+4A e+4A f+2B
EdEdCaFdBbBfBcBdAaBbEcB a+0DfF c+4B d+4D e+0EfA
EdEdCaFdBbBfBcBdAaBbEfD a+2C c+2B d-2AfF e+4C
EdEdCaFdBbBfBdB a+4B b-12CeF c-12CeF d-8AaA
EdEdCaFdBbBfBdBaB a+2A b+4A e-2EfA f-4AeC
EdEdCaFdBbBfBdBaBaA a+2C c-4FeF d-4DeB e-2EcB f-6FfB
EdEdCaFdBdE a-2CeA b+4B e-6AeB f-4FdF
EdEdCaFdBdEbB a+4A b-4EeE d-2DfE f-8EaD
EdEdCeC a+0BdE b-8DfC c-4CaF d+2ADF
EdEdCeCdA a+0AbC b+2A c-6AdC
EdEdCeCdAbA a-2BeD c-2AaF d+0EfC e-2DfF f+2D
EdEdCeCdAbAfD a+2C b-2DdE c+0BdE e+0BcE
EdEdCeCdD b-6DfF c+4A d-8CbD e+2F
EdEdCeCdDcA a-6BfB b+6A c-10AaF e+0DdC
EdEdCeCdDcAbA a+6A b+4B d+0BcF e+2C
EdEdCeCdDeF b+2B d-6DeD e+0FbB
EdEdCeCdDeFbB b-2CeE c-4BaA d+2A e-4CeC f-2CbF
EdEdCeCdF b+2B c+0AdA d+4C e+4D
EdEdCeCdFbB a-4AcE b-4CcE d+2E f+4C
EdEdCeCdFbBdE c+2B d+2C e-2CeF
EdEdCeCdFbBfC b+4B c+4B d+4A e+4C
EdEdCeCdFdC a+4F b-2CdE c+0BcF d+2F f-2CfD
EdEdCeCdFdCaF a-4DdF b+4B c+4A f+0CeD
EdEdCeCdFdCaFbB a+4A b+0DfC c+6D e+0BfF f+0DbD
EdEdCeCdFdCdF a+2C b+0DbC c-2DcF f+0EbC
EdEdCeCdFeD a+0AcB b+6C c-10EfD d+0EaD f+2A
EdEdCeCdFeDbC a+6B b+0AcA d-4DfF f+0EbF
EdEdCeCdFeDfA a+2D b+2E c-10EfD d+2E
EdEdCeCdFeDfAaD b+0AdF c+0AaA f+4C
EdEdCeCdFeDfAaDfC b+4B d+2C e+4B
EdEdCeCdFeDfAbE a+2A b+0BcE c+0CbE f+0AeD
EdEdCeCdFeDfAdE b-4BdC d+2B e+2C
EdEdCeCdFeDfAdEdB b+0FeF d-4EfD e+2A f+0AdE
EdEdCeCdFeDfAdEdBeA a+4E c+0AeD d+0CfC f+0AbC
EdEdCeCdFeDfAdEeC a+0EcB b+2A d-2EcC
EdEfA a+4AC b-2DeC c-2CaF d+4D e+4F f+2F
EdEfAaA b-6BfB c+4B e+0FaC
EdEfAaAcB a+4A b-4CbC c-6EbB d-10DdD f-4DbA
EdEfAaC a-10FdE c-6BbF e+4D f-4DaF
EdEfAaCeD b-2CdD c+4E d+2E e-4EaA
EdEfAaCeDcE b+2A d+4A f+4B
EdEfAdD a+2D c+0AdB d+4A f-2BfF
EdEfAdDaD a+2D b-2CfF c+0FcD d+0AdF
EdEfAdDdA b+4C c+0AaE d+0DbC
EdEfAdDdAbC a-8DeB c+4A e-12CdE f+2B
EdEfAdDdAbCcA d+2B e+6A
EdEfAdDdAbCcAdB a+0FdE b+2B c+0FdD e-2AfB f-8AcD
EdEfAdDdAbCfB a+2D c+0CdD e+2C
EdEfAdDdAbCfBaD a-12EfF b-12CeE c+4A d-10CbF e+2C f+2C
EdEfAdDdAbCfBaDcA b+4A c+2F d+0EfD f+0AbC
EdEfAdDdAbCfBaDcAcF a+2C d-14CfC e+0BfD f+2A
EdEfAdDdAbCfBaDcAcFfA b+4A c+4B e-4AeC f+0BeD
EdEfAdDdAbCfBaDeC c-2AcE d+2A e+2A f+2A
EdEfAdDdAbCfBaDfC c+0DfC d+2A e+0AdF f+0DeC
EdEfAdDdAbCfBeC a+0AeA b+0BbD c+0DfC d-10CaF e+2E
EdEfAdDdAbCfBeCeE a-20AdD b-12AaD c+2A
EdEfAdDdAbCfBeCeEcA b+2A d+0AfE f+2A
EdEfAdDdAbCfBeCeEcAbA a+4A b+0CdF c+4B d-6AdF e+0AbB f-2BbD
EdEfAdDdAbCfBeCeEcAfA a+2A c+4A d+0FcE f+2D
EdEfAeF b+4A c+0AdF f+4C
EdEfAeFbA a-4CdA b+4E c+2E d-6CfE f+0BeE
EdEfAeFbAbE a+0FfB c+4A d+0AeE e-2AdE f-2DeB
EdEfAeFbAbEcA a+4C b+4F d+4A e+4C
EdEfAeFbAcE a+0DfB c+0EfA d+0AbF e+2A f+0BfC
EdEfAeFbAcEeA a+2B c-4CdE d+2F e+0BaB f+0DeC
EdEfAeFbAcEeAaB a+2C b+2F e-2EeD f-2FaA
EdEfAeFbAcEeAaBaC a+2C b-2DeE c+0DbB d-2EdE e-4BdD f-2CeD
EdEfAeFbAcEeAaBbF a+0CfF b-2EdF c+2A d+2C e-2EdD f-2CfE
EdEfAeFbAcEeAaBbFcA a+2B b-6CeE d+0EdE f-2EbA
EdEfAeFbAcEeAaBbFdC a+2A b-2DeF c-2CeB d+0EaE f+0BeE
EdEfAeFbAcEeAdF a+2C b-4DbC c+0FfF f-4BfE
EdEfAeFfC a+2A b+0CfA c+4B e+2E f+4C
EdEfAeFfCaA a-2DcF c+0FbF d+2A e-4AbE
EdEfAeFfCaAdA a+2C b+0CfE c+2A d+2A e+0BfF f+0DfE
EdEfAeFfCcB a+0AcD c+0AeF d+4A e+2E f+0FdD
EdEfAeFfCcBdA a+4C b+4B c+2B e+4A f+2A
EdEfAeFfCcBdAaC a+4B b+0BdE c+4E e+4D
EdEfAeFfCcBdAaCaB a+2C c-2FdE d+4A e-2AdD f+2A
EdEfAeFfCcBdAaCcE a+4C d+0AbF e+0BaF f+4A
EdEfAeFfCcBdAaCcEfA a-2AfF b+6E d+2D e+0FeE
EdEfAeFfCcBdAbB a+0BeD b+4C c+4C d+2A e+2C f+2C
EdEfAeFfCcBdAbBbC a+4E b+4A c+4E e+2B f+4F
EdEfAeFfCcBdAbBbCbA a+2A c+4D d+4B e+4D
EdEfAeFfCcBdAbBcC a+2E b+4B c+4B e+2D f+2F
EdEfAeFfCcBdAbBdA a+2E b+2C c-2BeE d-4DeD e+0FfC
EdEfAeFfCcBdAbBeC a-2CfE b-2EbC c+2C e+2F f+2D
EdEfAeFfCcBdAbBfC a+4B b-2EbC c+0AdF e+2F f+0EeC
EdEfAeFfCcBdAcB a+2D c+2A f+0DbD
EdEfAeFfCcBdAcBcA a+2B f+0DcF
EdEfAeFfCcBdAeA a+4A c+0AfD d+2D e+2A f+4B
EdEfAeFfCcBdAeAaA a-4CfF b-6CeF c-4DaB d-2CeE f+4D
EdEfAeFfCcBdAeAdD a+2E b+2A d+2B e+2B
EdEfAeFfCcBdAeAeA a+0CbF b+2A c+2E d+2D f+2F
EdEfAeFfCcBdAeAeAcE a+4B b-2FeE c+2A f-2EdD
EdEfAeFfCcBdAeAfB c+2B d+0DdF e+4D
EdEfAeFfCcBdAeAfBcB a-2DbF b+0DaE c-4DfE e+2D
EdEfAeFfCcBdAfA a-2DbF c+2B d+2A f+2B
EdEfAeFfCcBdAfAcB a+2E b+4A c-2CbB d+0FeF f+0AeF
EdEfAeFfCcBdAfAcBbA a+4C d+0EfE f-2FbD
EdEfAeFfCcBdAfAdA a+2D c+2D f+0BcD
EdEfAeFfCcBdAfAfB a+0CbF b+2A c+2E d+2D f+2F
EdEfAeFfCcBdAfAfBcE a+4B b-2FeE c+2A f-2EdD
EdEfAeFfCcBeE a+2B b+0BeE c+2E d+2D e-2EfA f-2BaD
EdEfAeFfCcBeEaB a+2C c-2AdB d+2E f+0DdC
EdEfAeFfCcBeEaBaC a-2BfF b+0BcF c+2A e+0CfB
EdEfAeFfCcBeEaBdE c+0CfD e+4A
EdEfAeFfCcBeEaBdEeA a+4B b+2B c+4A d+4C f-2AbF
EdEfAeFfCcBeEcE b-2BfF d+2D e-2BaD f-6EcB
EdEfAeFfCcBeEdD c+0BeE d+2A e+2D f-6AdC
EdEfAeFfCcBeEdDdA c+2C f-18A
EdEfAeFfCcBeEdDdAcC a+2D b+2A c+0EfE e+0BfD f-2CfC
EdEfAeFfCcBeEdDeD a-2AbC c+2A d+2A f+2A
EdEfAeFfCcBeEdDeDdA a+2B c+0AdC f+0EcD
EdEfAeFfCeE a-2CdA b+2B c+2C e+0DcA
EdEfAeFfCeEbB a+2D c-2BeA e-2CcA f-2CcC
EdEfAeFfCeEbBaD c+2B e-20CfD f-20CeE
EdEfAeFfCeEbBaDcB a+2E b-4CdE c-2FfA e+0AfD f-2DfB
EdEfAeFfCeEcC a-4BbA b+0CfB c-4EfC d+2B e-4FeE f-6DdD
EdEfAeFfCeEcCdB b+2A c-2AcF d-2CfB f-2CfE
EdEfAeFfCfC b-2BcB c+4E d-8DfC e-8AbE
EdEfAeFfCfCcE b+4D c+4C d+2A f+2F
EdEfAeFfCfCcEbD a+4A b+2E c+4C d-4AbE e+2E f+0DeA
EdEfAeFfCfCcEbDaA a+4D b+2D c+4D e+4D
EdEfAeFfCfCcEbDaAaD a+4C b+2B c+6A d+4C f+0CfD
EdEfAeFfCfCcEbDaAaDcA a+2C b+6B d+6A f+4D
EdEfAeFfCfCcEbDaAbD a+2A d+4A e+2E f+2C
EdEfAeFfCfCcEbDaAbDdA b+0BbE c+2B d+0EfA e+6B
EdEfAeFfCfCcEbDaAbDdAcB a-2EdD b+0EcA e+2F f-6AaE
EdEfAeFfCfCcEbDaAbDeE a+2A c+2B d+0BeD e+0CfA f+0EeC
EdEfAeFfCfCcEbDaAcD a+2B b-4AfF c-4AaE d+2A e+4A f+2A
EdEfAeFfCfCcEbDaAcDaB a+4B d+4F e+0AaE
EdEfAeFfCfCcEbDaAcDeA b+6A c+2C f+2A
EdEfAeFfCfCcEbDaAcDeAfA a-4BdF b-2AaA d+4B e-4CfA
EdEfAeFfCfCcEbDaAeD a+0AbE b+0AaB c+0AaE d+6D e+2B f+0AdD
EdEfAeFfCfCcEbDaAeDeB b+0EfE c+0CfE d+2A f+0BbF
EdEfAeFfCfCcEbDbE a+0CeB b-6EbC d+2A e-2BdD f+2E
EdEfAeFfCfCcEbDbEdA a-4AfA b+0FeE c+2A d+0EaF e+2B
EdEfAeFfCfCcEbDbEdAeB a-2FfE b+2B d-4EeF
EdEfAeFfCfCcEbDbEfE a+4E c+4A d+0EfC f-2BdD
EdEfAeFfCfCcEbDbEfEaE b+4D c+4D e+4B
EdEfAeFfCfCcEbDbEfEaEeB a+4E b+4D c-2AcF d+2A f+0EfD
EdEfAeFfCfCcEbDbEfEcA a+4A d+4A e-6BbF f+2C
EdEfAeFfCfCcEbDbEfEcAaA a+2B b+4A e+2A f+2A
EdEfAeFfCfCcEbDcC b+4B c+0AeC d-2BfC e+6E
EdEfAeFfCfCcEbDeE a+2B c-2EfF d-2EeB
EdEfAeFfCfCcEbDeEaB a+0CbD b-2CcB c+0BdE d+4E e+0CdE f-2FdE
EdEfAeFfCfCcEdA a-6EdE b-6EaD d+0CeA f+2B
EdEfAeFfCfCcEdAfB b+4C c+2F d+0AfE e+0EdF
EdEfAeFfCfCcEdAfBcF c+4A e+2A f+2B
EdEfAeFfCfCcEfF a+4B c+0AbC d+2D e-2AeD f-2BcA
EdEfAeFfCfCcEfFaB a+2A d+4C f+2B
EdEfAeFfCfCcEfFdD a+2B b-4FbC c-4EeE d-4AaD
EdEfAfF b+2A c+0EcF d-6EcF e-2EfA
EdEfAfFbA b+0AcC c-2DeD d-6AdF e+2E
EdEfAfFbAeE a+2B b-8BcA c-6CeD d-6DeE f-6AbF
EdEfAfFbAeEaB a-8BbC b+2D c+2C e-4AcE
F a+0BeD b-4CeF c+0AbD d-2EbB e+2E f+0FcF
FeE a-10CeC c+0FdB d-8AeD f+2AB
FeEfA b+2ABE c-2BcD d+2CB e-2CaE f+0DbE
FeEfAbA a+0CeF b+0EeA c-4AfD d+2DBC e-2FeA
FeEfAbAdD d+4A e-2AfC f+4A
FeEfAbAdB a+0EaC b+2A d+2F f+0FaE
FeEfAbAdBbA a+4B c+0FdE f+2A
FeEfAbAdC a+2B b+0DfD e+0DeF f+0FcA
FeEfAbAdCaB a+2B c+0BeD d-2DbF e+0BfE
FeEfAbB b+0AdE e+2FDA f-4CfC
FeEfAbBeF b+4C c+2F e+0DfA
FeEfAbBeD a+4F b-6BeD d+2D e-2AfD f+0EcE
FeEfAbBeDaF a+4A b-2CfB d+0EeC f+2A
FeEfAbBeA a-4DeE c-4DeE e+2D f+2D
FeEfAbBeAeD a+2C b+2E c+4A d-4CfE f+0DdB
FeEfAbBeAfD a+2A c+0FdE
FeEfAbE a-2FcE b+0CbB d-2CdF e-2FbC f+2CDE
FeEfAbEfC b+0AdB d+2B e+2A
FeEfAbEfCdB b+2D e-2EdF f-6AbE
FeEfAbEfCdBbD a+4B b+0EdB c+2F d+2B e-2AeD f-2DdA
FeEfAbEfCeA b+0CaF c-14BfF d+2C f+0FdB
FeEfAbEfD b+4A d+2B e+4C
FeEfAbEfDbA a+4B b+2B c+2C f+0CeD
FeEfAbEfDbAbB b+2B f-4AdC
FeEfAbEfDbAcC d+2D e+2D f+2B
FeEfAbEfDbAcCfB a+0AdB d+2F e+0FeB
FeEfAbEfDdB b+2E e-6EeB f-6AbE
FeEfAbEfDdBbE a+0BfE c+0BeA d+4B e+0AbE f+0DeC
FeEfAbEfE b+4C c+4B d+2D e+2B
FeEfAbEfEbC a+4A b-4AdB c+0BeE d+4E e-2CeF f-4AdE
FeEfAbEfEbCdE d+6A e+2B f+2D
FeEfAbEfEbCdEfD a+2B b+0AfE d+0BdE e+2A
FeEfAbEfEbCdEfDaB a-8FaD b+0DeF c+4D e-2FeD f-4AcF
FeEfAbEfEcB a+2C b+6C d+6E e+4C f+2B
FeEfAbEfEdD a+2D d+0AfF e-2AeB f-6AbF
FeEfAbEfEeB a+2B b+0EdC d+2B e-2FeD
FeEfAbEfEeBdB a+2A b+2A c+2A e-4CfA f+0EfF
FeEfAdC c+0AbF e+2CD f+0CeE
FeEfAdCeC a+0CfE b+0EfD d-4BeF e+2D
FeEfAdCeCeD a+0AdD b+0FeD c+2B d+2B f+0AcF
FeEfAdCeD a-2BfA b-2BfE c+2A d+2A e+0BfB f+2B
FeEfAdCeDcA a+0DfE b+2D c+0DfD f-2BdB
FeEfAdCeDcAbD c+0CdB d+0CbE e+2A f+2A
FeEfAdCeDdA b+4C c-6CfF e+0FeF
FeEfAdCeDfB b+0DcF c+2F f+0BdF
FeEfAdB b+2E d+4B e+2BCA f-2FcE
FeEfAdBbE b+0CeF c+0AdC d+2D e+0BeC f-4AcF
FeEfAdBbEdD c+2B e+2A f+0AfF
FeEfAdBdB a+2A b+0CfB c+4A d+4F e-4AfC f-4AeC
FeEfAdBdBaA b+2B c+0EeF
FeEfAdBdBaAbB a+2E b+2F c+2B d+2D f+0FfD
FeEfAdBdBcA a+4E b-2BcB
FeEfAdBdBdF b+4D c-2BaE d+0AbB e+2A f+0AfA
FeEfAdBdBdFbD a+2E b+2A d+4F e+4C f+2A
FeEfAdBdBdFeA a-4EdD b-4BfE d+2E e+2C
FeEfAdBdBdFeAdE b-2BaD f+2B
FeEfAdBdBdFeAdEfB a+2A b+2A c-6DaB f+0EeE
FeEfAdBdBdFeAdEfBaA b-4AdE d+0EeE f+2B
FeEfAdBdBdFeAdEfBbA a+2C c-2FeE f+0DaC
FeEfAdBeB a-4AbB b+2A d+0AaC
FeEfAdBeBbA a+2B b+0EdC d-4CfB e-4BbE
FeEfAdBeC a-4BcB b+2B d+0EdE
FeEfAdBeCbB b+2D c-4BfD d-2BcF e-4DeE
FeEfAdBeA a+2B b+0EbF c+0AdC e+2F
FeEfAdBeAaB a+0DeF b+2A c+2A d-4CbC
FeEfAdBeAeF b+2D c+2B e+0DcA f+0AeF
FeEfB a+4CA c+2C d-2DfD e-2EfF f+2CE
FeEfBaC a+0CbE c+0AdF f+6DC
FeEfBaCfD b+6A c+6E d+6C
FeEfBaCfC a+6F c+6E d+6E e+6E
FeEfBaCfCaF b+6A c+6B d+6E e+6F f+2C
FeEfBaCfCdE a+4D b+4A c+4A d+6A f+6B
FeEfBaA a-2FcC b+2FED c+4CA e-2BdF
FeEfBaAbF b+2D c-10EcC e+0BcF
FeEfBaAbFbD a+0DdD b+2A e+0BfD
FeEfBaAbFbDbA a+2B e+0AfD
FeEfBaAbE a+4F b+2B c-4AbF e-2CeA f+0AcF
FeEfBaAbEaF a-4CfE b+4E c-2BdF d+6A f+0CdE
FeEfBaAbEaFbE a+6B c+2B
FeEfBaAbEaFdA a+4B b+6B c+0DeF f+2B
FeEfBaAbEaFdAaB c+4B f-2EaA
FeEfBaAbEaFdAbB a+6A b+4A c+6B e+4A f+4A
FeEfBaAbEbB a+0AbE b+2A c+2A f+0DdB
FeEfBaAbD a+4E b+0EfC d+2E e-2CeE
FeEfBaAbDaE a+4D b+0CfD c+2B d+0FeF e+4C
FeEfBaAbDaEaD a+0FeE c+6A d+0FdD f+2E
FeEfBaAbDaEcB a-2CfE b+0EdB c+0EeA d+2A e-2AdE
FeEfBaAbDdE b+2B c+2A d+2C e+4A f+0BeA
FeEfBaAbDdEbB b-6AdF e+2B f-4AeA
FeEfBaAcC a+2A b+4B d+4A f+6A
FeEfBaAcCdA a+4B b+2A f+4A
FeEfBaAcA b+0AeD c+4A d-2AeF e+2E f+2B
FeEfBaAcAcA a+6B b+4B c+4E d+4F f+6A
FeEfBaAcAcAaB a+2D b+6A e+8B
FeEfBaAcAfB b+0CfF c+4A e+2C
FeEfBcC d-6DcE f+2ABC
FeEfBcCfA a+2A c+2D e-2DbC f+0AcF
FeEfBcCfAaA a+0DfD b+0FfD c+2D e-2DfD f-2CbB
FeEfBcCfAcD b+2A c+2C d+2A f+2B
FeEfBcCfB a+2D b+2C d+0DeF e+0AaC f+2F
FeEfBcCfBaD c+2C d-2AeD e-2AdE f+0AdF
FeEfBcCfBbC a+0BcA b+2A d-2CfD
FeEfBcCfBfF c+2A e-2BbF f+0BbD
FeEfBcCfC a+2E b+2B d+2C e+4E f-2BeF
FeEfBcCfCbB a+0DeC b+2C c+0CeF d+2A
FeEfBcCfCbBbC a+2E d+2A e-12BaC f+0AaF
FeEfBcCfCeE a+4A b-12BfC c+4C d+2A e+2C
FeEfBcCfCeEcC a+0DfB d+4A e+4E
FeEfBfC b+2CBD c+2DCB d+2C
FeEfBfCbC a+0AeE c+4A f+4C
FeEfBfCbB c+2A d-2BcE f+0EcD
FeEfBfCbBcA a-2FfD b+4B d+0BcE e+0FbE f-2EeF
FeEfBfCbD b+2B c+2A e-2FeB
FeEfBfCbDbB e+2B f-18A
FeEfBfCcD a+0BfA b+4A c-2AeC d+2C
FeEfBfCcC a+4F b+2B c+0EdE d+0DeB e+0DfC f-6EaE
FeEfBfCcCaF b+4A d-4BcA e-6BfC
FeEfBfCcCbB a+4D d+4C f+0CdC
FeEfBfCcB a+2E b-6CcD c+2B d+2E e+2B f+2C
FeEfBfCcBaE a+4C b+0AeC d+0DeD f+0FaC
FeEfBfCcBcB a+0EdF b+0BbD c+0DfC e-4EeB f+2E
FeEfBfCcBdE b+4C c+2C e+0FfC f+4B
FeEfBfCcBeB b-8DcF c+0AfF d+2C
FeEfBfCcBfC a-8BbC b-8AeC c-8BbA d+2F e-2CdB f+0FfD
FeEfBfCdC b+2E c-6EdD d+2A f+0CbF
FeEfBfCdCbE a+0CfC b+0CeF c+2B d+2F e+2B f+2F
FeEfBfCdCbEcB a+0AaF b+0BeF c-4EdF d-8EdF e+2D f+2E
FeEfBfCdCbEfF b+0BfE c-2CeE d+2A e+0CcF f+0FeB
FeEfBfCdCdA a+4A c+0DcD d+2A f+0EeD
FeEfBfE a+2F b+4EFA d+0FdC e+4A
FeEfBfEbE c+4E d+2A e+2A f+2C
FeEfBfEbEcE b+2A d+0CbA f+4A
FeEfBfEbEdA b+4A c+4C d-2EdD f-2AdC
FeEfBfEbEdAbA a+6B c+2C
FeEfBfEbEeA b+2B d+0EdE e+0CeE
FeEfBfEbF a+2A b+4B c+0CbB d+4B f+0CfC
FeEfBfEbFaA a+2C d+0EfE e+0EdF
FeEfBfEbFaAaC a-2BfF b+2A c+2A d+0BfF e+0CfD
FeEfBfEbFbB a+4B b-4CaC c+4A d+6E f+2D
FeEfBfEbFbBaB a+4A c+4F f+4B
FeEfBfEbFbBaBcF b+4C c+4B d+4A e+2C f+0BdC
FeEfBfEbFbBcA a+4C b+6B d+4B f+2E
FeEfBfEbFdB a+4C b+0BdE d+0DdB f+2A
FeEfBfEbFdBfA b+0FdB c+2C d-2EfF f+0DbF
FeEfBfEbFdBfAcC a+2C b-4EaF d+0AfF f+0EdF
FeEfBfEbA a+2A b+4E d+4E f+4C
FeEfBfEbAaA a+2A c-4CbE d-4CeE
FeEfBfEbAbE b+4C d+2D e+4C
FeEfBfEbAbEbC a+4A d+2B e+0AeB
FeEfBfEbAbEbCdB a-6FcE b+2A c+0FaE e+2A f-2AcF
FeEfBfEbAbEeC a+4D b+2D c+2A d-2CcA e+2B
FeEfBfEbAbEeCcA a+2E b+0CeF c-2BbD e+0AfD f+0BeD
FeEfBfEbAbEeCeB b+2A d-2DfF e+2B f+0AbE
FeEfBfEbAdE b+6B c+2B d+6C f+4A
FeEfBfEbAfC a+2C b+4F c+2D d+0DdE
FeEfBfEbAfCcD b-4DdD d+2E e-2CbC f-2EfE
FeEfBfEeA a-4FaB c+0FcD d-2DdD e+4B f-6FaC
FeEfBfEeAeB c+4B d+4A e-8BcE f+2C
FeEfBfEeAeBcB a+2D d+6A f-14BaD
FeEfBfEeAeBfC a+2A b+2B d+2A e-2BaD
`;export{e as default};