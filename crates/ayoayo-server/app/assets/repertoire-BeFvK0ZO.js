var e=`- A-4aFb B+2bf C+6af D-2bEd E-10bAa F-2eEf
Bb B+2bdf D-2dBf E-6dBe F-8cDf
BbBb A+0fCb B+0aBf D-2dAa F+2ac
BbBbFa A-2bFe C+2cef D-6bDa E-4cFe
BbBbFaCc A-4bEf B+2f C+0bDe D-2cEe E-2cBe F+0aBe
BbBbFaCe A+2c B+0cCc D+2c E-2bCa F-4aDc
BbBbFaCeDc B+4a C+4a D+0cAd F+2b
BbBbFaCf A+2a B-2cCb D+2d E-2eDe F-2cEf
BbBbFaCfAa B+0eDc D+2b E+0bCe
BbBbFaCfAaDb A+0bCc B+2b C-8fDe E-2aFc F-2cFf
BbBbFaCfDd A+4c B+4a E+2b
BbBbFaCfDdAc C+0aCb D+2a E+4a F+0aFf
BbBbFc A-4aEb B-6dFd D+4dbf E-4bAc
BbBbFcDd A-6dEc B+0eEe C+4e D-4dDb E+0eDd F-4aDa
BbBbFcDb B+6a C+2e D-4dCa E+0dAa F-8eFe
BbBbFcDbCe B+2a C+4a D+2a F-2bBa
BbBbFcDf A+2b B+0aFf C-2dFb E+4a F-4aCe
BbBbFcDfAb A+4a B+2c C-6cDf D+2a E+0cEc F-2aCf
BbBd A+2ca B+2ae F-2aAe
BbBdAc B+4aed F-4aDf
BbBdAcBa B+0aFb D+6b E+6a F+2b
BbBdAcBe C+0dEd D-2cFc E+4a F+0cCe
BbBdAcBd A+2f C+0bCa D+0bEe E+0aFf F+4a
BbBdAcBdAf A+0cCa B+0bFd C+0eFa D+2a E-2cEf F-2fEd
BbBdAcBdAfDa A+2a C-2aDb D+4a F-2eCf
BbBdAcBdFa B+4d C+2a D+2b F+2c
BbBdAcBdFaBd A+4a C+0bCf D+2b E+4c F+2a
BbBdAa B+0dFf D-2eEf E+2bd F+0bFd
BbBdAaEb A+2c C-6aDa D-2fEb F+0aBd
BbBdAaEbAc A+0cFb B+2e C+2a D+0eFc E+0cDa F+0fFb
BbBdAaEd B+0aBe C+2b D+2c F-4eDf
BbBdAaEdCb A+0bFf C+4e D+4f E-4aEc
BbBdAaEdCbCe A+4c B+0bFf C+0dEf D-2dFf E-2dCc F+2a
BbBdAaEdDc B+2a E+2b
BbBdAaEdDcBa B+2a D-2dBf E+0eEf F+0cEe
BbBdAaEdDcEb A+2b B-2bFf C+2f F+0fBc
BbBdBa A+0eFf B+0dEc D+2cea E+0dFf
BbBdBaDe A+0cEe B+2b C+0cFe D-4cFe E-4dFd F-2dDf
BbBdBaDa B+4c C+4b D+4a E+4a F+2a
BbBdBaDaBc A+0cFe B+4e C+4e D+6a E+6c F+0dDa
BbBdBe C+0aAe D+2a F-2aCf
BbBdBeDa B+2b D+2a E+0aBa F+0aBb
BbBf A+2ce C+0dDa D+0dFa E-2eDa F-4eEc
BbBfAc A+0fCa B-4bBa C+0aDd D+2bec E-2cDb F+2cdb
BbBfAcDb A-2fFa C+4b D+2c E+2a F+2c
BbBfAcDe B+2a D+4b E-8aFb
BbBfAcDeBa A+2a B+0fFb C+0bFf D-4bFf F+2e
BbBfAcDc A-2aDb B-10aDe C+0eDd E+0aAf F+2b
BbBfAcDcFb A+0cEd B-2bEe D-6fEc E+2c
BbBfAcDcFbEc B+0cFa C-2dDa E+4d
BbBfAcFc B-4aAa C+0eFf D-4dEd E+2c
BbBfAcFcEc B-2aAe D+2b F+0aDa
BbBfAcFd A+4b B+0fBf D-2bFf E-4dAf
BbBfAcFdAb A+4c B+2b C+0cCf D-2cCf E+4d F+4d
BbBfAcFdAbEd A+2e B-2cEe D+4b F+0cCd
BbBfAcFdAbEdAe A+4a C+2b D-2eDe E+2b F+4b
BbBfAcFb A+2e B+2a D-8fCc
BbBfAcFbAe A+0cFf B+0cDd C+2a E+0eDf F+4e
BbBfAcFbAeCa B+2a D+2a E+2a F-2cAb
BbBfAcFbBa A+4e B-2fCb C-2aFb D-2bCe E-4dBf F+0cAf
BbBfAcFbBaAe C+2d D+4c F+4a
BbBfAe A+4ad B-2eEd C+0dBd E-2eAd
BbBfAeAa A+6d C+2c D+4d E+2e
BbBfAeAaAd A+4a B-6cEe C+4a D+8a E+0cFe
BbBfAeAaCc B+2a F+2e
BbBfAeAaCcFe B+2c
BbBfAeAaDd A+4a B-6cFf C+2a D-4fAe F+4c
BbBfAeAaEe C-12bFf D+0dEf F+2c
BbBfAeAd A+4a B+4e C+4a D+4d E+4d F+4e
BbBfAeAdAa D+2a F+4a
BbBfAeAdBe B+6a D+2a E+4a F+4a
BbBfAeAdBeDa A+0cFa B+2a C+2a D+0cEc F-2bEa
BbBfAeAdCa A+6a C+0cDf D+2d F+6a
BbBfAeAdDd A+0aFb C+2a D+2a F+4a
BbBfAeAdDdFa A-2eDd C+4a E-2eCd
BbBfAeAdEd A+4e C+2b D+2b E+6c
BbBfAeAdEdAe A+4a D+6a E+4a F+6a
BbBfAeAdFe A+4b B+6a C+2b E+2e
Bf A+0eDc B-12bBe C+4ea E-4aFc
BfCe A+4cb B+2cb C-12bCe D-12bDf E+0cEf F-14fDe
BfCeAc B-2aBf E+6a F-12aBf
BfCeAcEa B+6f E+2a F+6f
BfCeAcEaBf A+6a C+6c D+8a F+2c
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
BfCeAb B-6bEa C-14fCc D+0eAc E+6b
BfCeAbEb B+6a C+2a D+2d
BfCeAbEbBa A+0aFf B-2aFb C+8e D+0fFe E+2d F-2bFf
BfCeAbEbBaEd A-2cFa B-6eEf C+2f F+0fDe
BfCeAbEbCa B-2cEb D-2cBf E+2f
BfCeAbEbCaEf A+2e B+2f D-2aAd F+0cBf
BfCeAbEbDd B+2a D+4a F+2b
BfCeAbEbDdBa A+4f C-2cAf D-4dAf F+0dCd
BfCeAbEbDdFb B+2a D+0eFe
BfCeBc A+2e D-2dFc E-2eDe F-14eAd
BfCeBcAe B+2f C+0cEd D+2a E+0dAe F-2dAa
BfCeBcAeBf A+2c D+2b E+0aFe F+0aAf
BfCeBcAeBfAc A+0bEb B-10fFa D+0aEf E+2d F+0eCa
BfCeBcAeBfDb A+2b C-4bCe D+2b E-4aCb F+0eEd
BfCeBb A+4a B+0dEa C-8bBa D-14aBe E-8eFb F-16bCe
BfCeBbAa A+4d B-2aAc D+0cEb E+2e F+2d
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
BfCa A+6db C+6ba D-14dDf E+6ba
BfCaAd A+6b D+4ceb E+6bcf F+0eDb
BfCaAdAb B+4c E+6a F+0bEc
BfCaAdAbBc E+4c F+0dEa
BfCaAdAbEa A+2f B+6b D+4a E+4d F+2a
BfCaAdDc E+4a
BfCaAdDe E+4a
BfCaAdDb E+4a
BfCaAdDbEa B+0dFf C+6a E+0eDf
BfCaAdEc A+4a B+4a C+6e D+4a E+2d F+4d
BfCaAdEcAa A+4a B+4b C+4b E+4b F+2b
BfCaAdEcBa A+2a B+2a C+4b D+4e E+4e F+4a
BfCaAdEcCe A+6b B+6a E+8b
BfCaAdEf A+8a B+6c C+8b D+4c E+4c F+4b
BfCaAdEfBc B+8b E+6b
BfCaAdEfCb A+4a B+6a E+8c
BfCaAdEfDc A+6a B+6c C+0cFe D+6f F+6c
BfCaAb A+4ace B+6bf E+6ebc F+2de
BfCaAbAa D+4e E+4a
BfCaAbAaDe A+2f B+2f C+4e D+2c F+6e
BfCaAbAaDeCe A+2b C+0eFf D+2a E+4c
BfCaAbAaDeCeDa B+0cDf D+2b E+0cFe F-2cFe
BfCaAbAaDeDc A-2bCf B+0bEc F+2a
BfCaAbAaDeFe D+6a E+6a F+6a
BfCaAbAaEa A+4d B-2bFb C+0cBe D+2f E+2a F+0dDf
BfCaAbAaEaAd B+4a C-2bFa D+6a
BfCaAbAaEaEa A-2cFf B+2f C+0fEe F-2eEf
BfCaAbAc A+2b C+4b D-2dBf E+2b
BfCaAbAcAb B+4a C-10aDd E+0dCf
BfCaAbAcAbBa A+4a C+4a D+0fFf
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
BfCaAbAe A+6c B+4c C+4b D+2b E+4a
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
BfCaAbAeCb B+4e E+2a F-10aBf
BfCaAbAeCbBe B-2bAf E+4a F-10aB
BfCaAbAeDb A+2a B+2a C+0cBf
BfCaAbAeEa B+4a C+2b D+2c
BfCaAbAeEaBa A+4a B+4c C+2e D+2e E+2a F+2d
BfCaAbBb A+6c C+6c E+6f F+4d
BfCaAbBbAc A+8a B+8a C+6b E+6b
BfCaAbBbAcCb A+6e B+4e C+2a F+2c
BfCaAbBbAcCbBe A+6b C-4fDd E+2c
BfCaAbBbAcEb A+6b B+4a E+4a F+4f
BfCaAbBbAcEbEa A+6b B+6b
BfCaAbBbEf A+6a B+4a C+4b F+4a
BfCaAbBf A+8c B+8b C+6b D+6d E+4a
BfCaAbBfBb A+8a B+8a C+6a E+2d F+2a
BfCaAbBfBbBa A+8a D+8a F+4d
BfCaAbBfBbEd B+2a C+2a F+2d
BfCaAbBfBbFa A+2b B+2b C+2e
BfCaAbBfCb B+2c C+4e E+6a
BfCaAbBfDd A+2c B+8d C+4e D+4d E+6b F+4d
BfCaAbBfDdBd C+6b D-10cFd E+8a F+2e
BfCaAbBfDdFd C+0aCe D+4d E+2a F+4a
BfCaAbBfDdFdFa A+4a B+4b C+2a D+4b E+2b
BfCaAbBfEa A+6e B+2d D+4a F+0cCd
BfCaAbEe B+6a D+2e E+2b F+6b
BfCaAbEb B+6c C+6c D+6c E+4c F+8a
BfCaAbEbBc A+8c B+0bFd D+6a F+8c
BfCaAbEbBcAc B+10a D+4a F+4b
BfCaAbEbCc A+6e B+4b D+6b F+2b
BfCaAbEbCcAe A+6a B+2b C+2b D+4b F+6c
BfCaAbEbCcAeDb B+6b C+4b
BfCaAbEbCcBb A+2b B+4a C+2c D+4f F+4f
BfCaAbEbCcFb A+2a C+2a D+2a
BfCaAbEbDc A+6e B+2e D+6a F+0aAf
BfCaAbEbDcAe A+8c B+0aCe C-2aDc D+2a F+4d
BfCaAbEbEc A+4b B+4b D+4d F+2a
BfCaAbEbEcDd A+2a C+2a D+4e E+6a F+2e
BfCaAbEbFa B+8a C+0cCf D+2c
BfCaAbEc B+8b C+2b D+0cEd E+6b F+6a
BfCaAbEcBb A+6d B+2b C+8a D+4d E+2e F+4e
BfCaAbEcBbAd A+8a B+4a D+4a F+2a
BfCaAbEcBbBb A+2a E+0fCd
BfCaAbEcBbCa A+2b B+8b F+0bCd
BfCaAbEcBbDd A+4a B+0fCe D+2c F+2c
BfCaAbEcBbFe A+0eBa B+4a D+6a F+2a
BfCaAbEcCb A+2a B+0aEe C+0fAc D+2a
BfCaAbEcEb A+4b B+6b D+4b F+2a
BfCaAbEcEbDb A+2c B+4e C+2e D+4d E+2b F+2b
BfCaAbEcEbDbAc A+4f C+4e D+0dDf E+4c F+4e
BfCaAbEcEbDbBe A-2bDb B+6b C+0eDc E+4a
BfCaAbEcEbDbCe A+4b B+0eDf D+0eBf E-2bCd F+4d
BfCaAbEcEbDbDd A+4f B+2a C+0aBd D+4a E+2f F+2a
BfCaAbEcEbDbEb A+4b B-2cFf D+2d E+4d
BfCaAbEcFa A+2e C+8a D+8c F+2b
BfCaAbEcFaCa A+10a B+0bDe D+2e F+6a
BfCaAbEcFaDc C+6a D+6a E+10b
BfCaAbFd B+4a E+4c
BfCaAbFdBa A+0aFb B+6a C+0dEe D+0dEf
BfCaAbFe B+2f E+0cFa
BfCaAbFeBf A+0cFf B-2dFe C+4d E+0dCe F-4cBa
BfCaAbFeBfCd A+0aDe B+6b C+0fCd
BfCaCb A+4bce B+8a C+4bd E+4ba
BfCaCbAb A-2aEc B+0fEb C+4b D+0fCd E+0dDe F+0fDd
BfCaCbAbCb A+4a B-2eEc C+0fDc D+0fDc
BfCaCbAbCbAa A+4a C+6a E+4a F+0eBe
BfCaCbAc B+6d C+4a D+2e E-2cEf F+2a
BfCaCbAcBd A+6a C+8a D+6c F+4a
BfCaCbAcCa A+0aCb B+6e D+6a E-4eDe F+0aDc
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
BfCaCbAe A+4d B+4f C+6e E+2e F+2a
BfCaCbAeBf A+2c B-2eEa C+2e D+2a E-2bEf F+4b
BfCaCbAeBfAc A+0fEf B+2b C+2a F+0aAa
BfCaCbAeBfAcBb A+2e B+0fFd C+2d D-2dEe E+0cAc F+0eAf
BfCaCbAeBfAcBbAe A-2bFa B-2bDf C+0eFb D-6bEd E+2e F-2eAf
BfCaCbAeBfAcCa A+4b B+0eBf D+0fEe
BfCaCbAeBfCe B+2a E-2dAd
BfCaCbAeBfDa A+0cFa B+2a D+2b F+2e
BfCaCbAeBfFb B+4a C+2a D+4a F+2b
BfCaCbAeEe B+0aBf D+2a E-2dDa F+2a
BfCaCbAeEeDa A-4fFc B-4dDf C-2fDd D+2c E+0cFf
BfCaCbAeEeFa A+0cCd B+0bCd C+2b D-2cDa
BfCaCbAeFa B+2b C+2b D+0bAa E+2f F+0aDe
BfCaCbAeFaBb A+2f B-2eCc C+0eBb E-2dEb
BfCaCbAeFaBbAf A+0cEe B+0cBe C+0eEe D+0dCd E-2eDd F+2e
BfCaCbAeFaCb A+2a C-2bEe F-6cBc
BfCaCbAeFaEf A+2b C+0bEc D+0dBc
BfCaCbAeFaEfAb A+2b B+4c D+2c E+2b F+0bFb
BfCaCbBa A+2d C+4c E+8a
BfCaCbBaAd C+2b E+2a
BfCaCbBaAdCb A+2d D+2a E+2a F-12aDf
BfCaCbBaAdCbAd D+2a E+2d F-12aDf
BfCaCbBaAdCbDa B+2a C+2a E-2fDe
BfCaCbBaAdEa A+0cBf C+2f E+0cFd F-4cAd
BfCaCbBaAdEaCf B+2b C+0aEa E+0bBc
BfCaCbBaCc D+4a E+4d F+2b
BfCaCbBaCcFb E+2a
BfCaCbBaEa B+0bEe C+8c D+4c E+6c
BfCaCbBaEaDc A+4a B+4b C+4a E+0aDf F+4e
BfCaCbCb B+0cCd C-2cFf D+0aCf F+4a
BfCaCbCbFa B-2cFf C+0eDf D+4b
BfCaCbCd A+4e B+6a D+4b E+4e
BfCaCbCdAe A+2a B+4a E+2c F+0cEf
BfCaCbCdAeBa B+4b C+0aFb E+2a F+2a
BfCaCbCdBa A+8b B+4c C+0dFe E+2b F+0dEe
BfCaCbCdBaAb A+10a C+0cEf D+2d F+10a
BfCaCbCdBaAbDd A+2d D+2b E+2e
BfCaCbCdBaEb A+0eDa C+0cFf D+0cFe F+2b
BfCaCbCdBaEbFb A+2d B-2fFe D+0aFe E-2eFe
BfCaCbCdEe A+4a B+6d E+4a F+4c
BfCaCbEb B+4b D+6c F+6d
BfCaCbEbDc A+6c B+2b C+6f D+4d E+6f F+4d
BfCaCbEbDcCf A+6a C+6a E+6a F+8b
BfCaCbEa B+4c C+4b E+4b
BfCaCbEaBc A+0eCc B+4c E+2a
BfCaCbEaCb C+4a D+4d E+2d F+0fAd
BfCaCbEaCbCa A+4b B+4b D+2a E+2c
BfCaCbEaCbCaBb A+6b B+6c C+4c D+6a F+2d
BfCaCbEaCbDd A+2a B+4a D+4a F+0bDe
BfCaCbEaEb A+4a C+2a D+2d E+4d
BfCaCbEaEbCa D+2a E+2a F+2a
BfCaCbEaEbDd A+2d B+2b C+2e D+0aBf E+2a F-2aBf
BfCaCbEaEbDdBb A+0dDd B+0cCb C+2d D+2d E-2dEf F+0bEb
BfCaCbEaEbDdEa A+2a B+2a C+2b D+2d
BfCaCa A+4bc B+4bd C+4bac E+6bed
BfCaCaAb B+4c C+2a D+2a
BfCaCaAc B+4b C+2f D+6a
BfCaCaBb C+4c D+6f E+4e
BfCaCaBbCc D+4b E+4d F-20aDb
BfCaCaBbCcDb E+6a
BfCaCaBbCcDbEa A+4a C+0fFc D+6b
BfCaCaBbCcEd A+6b C+6a D+6a F+2b
BfCaCaBbCcEdFb A+2a B+0fDe D+2a F+2c
BfCaCaBd A+4b C+2b D+4e E+4e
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
BfCaCaCb A-2eEd C+4d D-2dAf E+2d F+2b
BfCaCaCbCd A+6a B+0cFa D+2a E+2b F-2dCe
BfCaCaCbCdDa B-2fDe C+0cEf D+0dFf E+2a
BfCaCaCbCdEb A+2a C-4cEf F+2a
BfCaCaCbEd A+2a B-2bDe D-3aBb E-4dEf F-2aEd
BfCaCaCbFb A+4b B+0aEc D+0dFf F-2eDe
BfCaCaCa A+2e B+4a C-2aCe D+0aBd E+2b F+2b
BfCaCaCaAe A+0bBf C+2b E+0aEf F+0eCd
BfCaCaCaBa A+4e C+4d D-2eDf F+4d
BfCaCaCaBaAe A-6bBf C+4b D+4a
BfCaCaCaBaAeDa A+4a C+2b E+2b F+2a
BfCaCaCaBaCd B+4a C-4aAb D-8aDa F+0dFe
BfCaCaCaBaFd A+0aFd C+2f F+4a
BfCaCaCaBaFdFa A-2cEb B+4a C-4cBf D-2dFd E+0fBc F+0eAf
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
BfCaCaCc A+2b B+2f E+4e F+2b
BfCaCaCcAb A+4d B-2fCd D+0aCb F+4e
BfCaCaCcAbAd A+2c B+6a E-2cEc F+6a
BfCaCaCcAbAdAc A+0bAd B+2c C-2dFf D+0aFe E+2b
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
BfCaCaEb B+4b D+6a F+4b
BfCaCaEbDa A+6b B+2a C+6c D+6e F+4a
BfCaCaEbDaDe A+6b B+6b C+6b D+6d E+6b
BfCaCaEbFb B-2cEd C+0aEc D+4a E+2d
BfCaCaEe B+8b C+4e E+8d
BfCaCaEeBb A+4f C+6a D+8d E+8a F+6a
BfCaCaEeBbEa A+8b C+6b D+10c F+10c
BfCaCaEeCe A+4b C+2b D+2b E+2c
BfCaCaEeCeAb A-2eDf B+6c C+0eDf E-2bDb F+0bEa
BfCaCaEeCeCb A+2e B+0eDf C-2eCa E+2d F+0eEb
BfCaCaEeCeDb A+2c B+2a C+2d E+2a F+2a
BfCaCaEd A+6a B+6a C+4a D+8b E+4c F+6c
BfCaCaEdAa A+0fBf B+0fDe C+2a D+4d E+4b F+6a
BfCaCaEdAaEb A+0cFe B+4d D+2a E+4a F+4c
BfCaCaEdAaFa B+6b E+6a F+6a
BfCaCaEdBa A+0cFe B+6a C+4a E+2f
BfCaCaEdEc A+6b B+0bCa E+4a F+4d
BfCaCaEdEcAb A+6a B+2a C+2a D+2f E-2bDf F+2b
BfCaCaEdEcAbBa C+2b D-2bCe F+0aDa
BfCaCaEdFc A+8d B+4e E+4e F+4e
BfCaEb A+2cdb B+4ade C+6dec E+4dec
BfCaEbAc D-2eFa E+2d F-2bCe
BfCaEbAd A+2c B+2c C+0bEd D+4e F-2aBc
BfCaEbAdAc C+0bEb E+4e
BfCaEbAdAcEe A+6c C-2bCf E+0eFb
BfCaEbAdBc D+0eEd E+2a F+0bEe
BfCaEbAdBcEa A+4b D-2fAf F-6dDd
BfCaEbAdDe A+4e B+2a C+2d E+2a
BfCaEbAdDeAe A+0aCd C-2bAd E+4c
BfCaEbAdDeBa A+0fFf B+2b C+0fEd D+0aFf F+0aBd
BfCaEbAdDeBaBb A+0bFb B+2e C+0fDe E+0cEe F+0cAb
BfCaEbAdDeCd B+0dDb C+4e E+0cFf
BfCaEbAdDeEa A+2a C-4fFc F-4eEb
BfCaEbAb A+2a B+2a C+2a D+0dDf F+2d
BfCaEbAbAa A+4e B+0eCa C+2b E-2eBe
BfCaEbAbAaAe A+4b C+4a E-2fAb F+2d
BfCaEbAbAaAeCa A+4c C+4b E+2a
BfCaEbAbAaAeCaEa A+2a B+2a D+2a
BfCaEbAbAaAeFd A-8fFc B+2b C-2fFf D-4cBf E+0eDd
BfCaEbAbAaCb A+2a D+0fEb F-4eFd
BfCaEbAbBa A+0cDf B-2fCc D+0bEd E+2b F+0fDe
BfCaEbAbBaEb B+2a D+4a
BfCaEbAbBaEbBa B-2bCe D+2a
BfCaEbAbCa A+4e B+4e D+0dEc F-6eFc
BfCaEbAbCaAe D+2c E+4a
BfCaEbAbFd B+2d D-2dDf F+2e
BfCaEbAbFdBd A+2b B+0bDd E-2aEf F-2eBa
BfCaEbAbFdFe B+2d C+0aDd F-2dEd
BfCaEbAbFdFeBd A+2c B+0eFa C-2aAe D+2a F-2bEa
BfCaEbBa C+2b E+4a F-2aCa
BfCaEbBaCb A+2a B+2a D+4a E+0fDd F+0eFd
BfCaEbBd A+6a B+6a C+4c E-2cBb
BfCaEbBdCc A+2f C+4a D+4a E+4d F+0eDc
BfCaEbBe A+4a B+2a C+4e E+2a
BfCaEbBeAa B+0aFe D+4c F+0eDc
BfCaEbBeBa B+2b D+2d E+2b F+0eCe
BfCaEbBeBaEb A+2c B-4fEe C-6fCd E+0eAd F-2fFe
BfCaEbBeEa A-4aDb C+0cDe D+2c F+0eFe
BfCaEbBeEaDc B+0bDc C+2e D+0eEb
BfCaEbCc B+2a D+6e E+4e F+2a
BfCaEbEc B+6e C+2b F+4e
BfCaEa C+6cab D+2fba E+2abc
BfCaEaCc A+4b B+2b D+4a E+6a F-2aFe
BfCaEaCcAb A+2b B+2c C+2c D+0dEe E+4b
BfCaEaCcAbBc A+4e C+0aDd E+2b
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
BfCaEaCa A+4b B+6c C+2b D+8f E+2b F+2a
BfCaEaCaAb C+2c D+4a F+0bAf
BfCaEaCaBc A+4a B+6a D+0bBb F+0dDd
BfCaEaCaBcAa A+0dCc B+4c D+0aCe E+4b
BfCaEaCaBcAaEb A+2c B+0bFc C+4b D+2b
BfCaEaCaBcAaEbDb A+2d B+0dFc D+0dFe
BfCaEaCaBcBa A+6b C+4a D+6d E+4c F+8a
BfCaEaCaBcBaCa C+6a E+2d F+0dBf
BfCaEaCaBcBaCaEd A+2a B-2bEf C+0bFe D+2c F-2dCc
BfCaEaCaCb A+2e D+0eFc F+0aEe
BfCaEaCaEb B+0fCb C-2cFc D+4b E+2b F-2cCc
BfCaEaCaFa A-2eDa B+2d C+2a D+2a E+2c F+0bDe
BfCaEaCaFaBd B+2b D+2a E+4b
BfCaEaCaFaBdBb A+2c B+0aEc C+0fFb D+2c F+0fBe
BfCaEaCaFaBdBbDc A+2b B+0eDd C+0eCf F+2b
BfCaEaCaFaBdEb B+4a D+4c F+2c
BfCaEaCaFaCa C-4bBa D+2f E-2cBe F-4bCe
BfCaEaCaFaCaDf A+4a C-4cCf E+2b F+0bFc
BfCaEaCaFaDa A+2b B+2a C-4eCf D-2dAa
BfCaEaCb A+8f D+6d E+4e F-2fEa
BfCaEaCbAf C+4b E+6a F+8a
BfCaEaCbAfCb E+0aDe F+4f
BfCaEaCbAfCbFf A+4b E+4c
BfCaEaCbDd A+8a B+0cCb C+4c D+2f E+4f F+0cFd
BfCaEaCbDdAa B+8a C+6b E+8a
BfCaEaCbDdAaCb A+6a C+6e D+4d E+2b F+2d
BfCaEaCbDdCc A+4b B+2a D-2fAe E+0aFf
BfCaEaCbDdEf B+0cEd C-2eFd E+4b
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
BfCaEaDf B+2b D+4c F-2eFc
BfCaEaDfBb A+2d B+2a C+0aEc D+0aDd F+0eDc
BfCaEaDfBbBa B+0dFd C+2c D+2c E+2a F+0dFb
BfCaEaDfBbBaCc A+0eEd B+2a E+0dFa F+0eDc
BfCaEaDb A+0dEc B+2c C+2c D+0cCe E+2c F+0bDc
BfCaEaDbBc B+2e C+2b D+0eFc E+2a
BfCaEaDbCc A+0cDa B+2b D+2f F-2eDa
BfCaEaDbCcBb A+2a D-4cDe F-2cEe
BfCaEaDbCcDf A+0cCc B-8aEc C-6bEe D+2e E-6aBc F+0cCd
BfCaEaDbEc A+0cBb B+0eEd D-2fCd E+2a
BfCaEaDbEcEa A-6dCf B+2a C-6dEf D-4eDe E+0eDf F-8eCd
BfCaEaDbEcEaBa A+4b C-2bDe D-4cFa
BfCaEaDa A+2e B+4c C+2a D+2a E+0aDb
BfCaEaDaAe A+4b B+0bEe D+0cFc E+4f
BfCaEaDaAeAb A-8aFc B+6a C+0aAd D+0dAf E+2b F-6aBe
BfCaEaDaAeAbEb A+2c B+2f C+0eFd D-4fBb E+0fFe F+2b
BfCaEaDaBc A+4a B+0bAf C-2aEd E-2dBa
BfCaEaDaCa A-4eCa C+2a E+0cDf
BfCaEaDaDa A+0eDb C+2b D-2cDf F+0cFf
BfCaEaDaDaCb A+0eCa B+4f D+0fFa E+0dCf
BfCaEaEa A+4a B+0bFa C+2a D+0cCa E+2c F+4b
BfCaEaEaAa A+0aCd B+4b E+0cFd
BfCaEaEaCa A+2a C-2fEc D-4fEa
BfCaEaEb A-2dFa C-2bAf D+2a F+0bDa
BfCaEaEbDa B+2a C+0bFa D-2bDe F+2b
BfCaEaEbDaBa A-2bFc C-4bFb D+0bEf E+2b F+0cFe
BfCaEaEc A+4a B+2b C+4e D+0bEb F+4a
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
BfCaEaEcFa A+6d B+2b C+0eDf E-2cCb F+0cEe
BfCaEaEcFaAd A+6b B+6a C+2a D-2eEf
BfCaEaEcFaBb A+2c C-2bCa D-6eDf F+0fDe
Ca A-2cAd B-2dCa C+4c D+8a F-2cEb
CaCc A-2bFe B+4b C+4b D-6dBf E+2c F-4dEa
CaCcBb B-6fBe C+6bac E-4eBb F-8aBf
CaCcBbCb A+4e B+6c D+6c E+4a
CaCcBbCa A+6a B+4b D+6a E+4a
CaCcBbCaBb D+2a F+4a
CaCcBbCc B+8c C+4b D+4b E+8c
CaCcBbCcCb A+0cDa B+2c C+2a D+2a E+2d F+4c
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
CaCcCbDf A+2e B-4cCf D-2fBc E+0fDc F-4cBd
CaCcCbDfAe A+4d C+0dFf D+0fCd F-2cAa
CaCcCbDfAeAd A-4cFf C-2bCb D+4a F+0aAf
CaCcCbDfAeAdDa B+0cFb C+2e D+4b E+0fEc
CaCcCbDfAeAdDaCe A-2aFc B+0bFb C+2a E-2bCf F+0eEc
CaCcCbDfAeAdDaDb A+0dEe B+4d C+4e E-2aFf F+0fCe
CaCcCbEc A-6aDe B+0aDe C+2f F+0dFb
CaCcCbEcCf A+4c C+0aCc E-2dEe F-2eFe
CaCcCbEcCfAc A+2b C+4c E+2b
CaCcCbEcCfAcCc B-2aBf C+2c D+4a F+2e
CaCcCbEcCfAcCcDa A+4b B+0cFc C+0dEf D+0dCf E-2eFf F+0cFe
CaCcCbEcCfAcEb B+0fCd C+2d D-2bFa E+2c
CaCcEc A+2dc B-6fDf C-8aEb E-8aDd F-4bBf
CaCcEcAd A+0dFa B-4aEd C+2a D+2c E-2aCf F+2d
CaCcEcAdCa B+0bDc C+0fEb D-2dFd E+2c
CaCcEcAdDc C+0cFf D+2a E+4b
CaCcEcAdFd A-6bDa C+4b D+0fCc E-2fBf
CaCcEcAc A+4e B+4e C+2a D+2b E+4a F+4b
CaCcEcAcAe B+6b D+6b F+2b
CaCcEcAcBe D+2b E+6b F+6a
CaCcEcAcCa B-8bDf C+0bAc D+0cCc E+2e
CaCcEcAcDb B+2b C+0aEc F+2a
CaCcEcAcEa A+0cFa B-2cEe D+0cFd E+6b F+6b
CaDa B+0fDb C+8e D-2fDc F+2b
CaDaCe A+8b B+6b E+2d F+2bd
CaDaCeBb C+4d D+4e E+6e F+2a
CaDaCeBbCd A+4a B+2b C+4c D+6a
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
CaDaCeBbFa A+2b B-2eFf C+0eBa F+0cCf
CaDaCeEd A+2c F+0eDc
CaDaCeFb A+2c E-2cEe
CaDaCeFd A+4c E+0eDd
CaDaFb A+0dBe C+2a D+2dac F-4fCd
CaDaFbCa B+2b D-4dFe E-6dFb F-2dDa
CaDaFbDd A+2c E+0cFa
CaDaFbDdAc A+4b C+0aCe D+2d E-2aCc
CaDaFbDdAcAb C+2b D+6b E+0aEd
CaDaFbDdAcAbDb A+4a C+6d F+6a
CaDaFbDdAcAbDbCd B+4d C+8a D+2b E+6a F+6a
CaDaFbDdAcDd B+0aEf C+2a E+0eFa F-2aAc
CaDaFbDdAcDdCa A-2cBc C+2c E-2eDb
CaDaFbDdAcDdCaCc A+4e D+2a F+0dBc
CaDaFbDa A+2c C+4d D-2eDd E+2b F+2f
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
CaDaFbDaEb A+2f B+0fEd C+0cCd D-2aDd
CaDaFbDaEbAf A-6bCd C-2bAd D+2e
CaDaFbDaFf A-2bBc C-6aCe D-4fAd F+4c
CaDaFbDc B+4e C+0bFe D-2cAc E+2b F-2bDe
CaDaFbDcBe A+6d C+0eFf E+0cFf F+0cFa
CaDaFbDcBeAd A+8e B+0aDa E+2f F+8a
CaDaFbDcBeAdAe B+10a D+10b E+2a
CaDaFbDcBeAdEf A+4c C+0bFe E-2bEe
CaDaFbDcBeAdEfAc A+4a B+4b C+6a F+6c
CaDaFbDcEb A+2a B-4aEf C-2eFe F-2bBc
CaDaFbDcEbAa A+2a B-2bEe C+2c D-2cFd E+0cAc
CaDaFbDcEbAaAa A+0dEb B+2a C+0aEb D-4aFf E+0dFd F-2bFd
Cf B+6d C+4c D+2b F+6d
CfBd A+6f C+8b D+0aEc E-10aEc F+4adf
CfBdAf A+6ac B-6aEe C+6abe D-8bFd
CfBdAfAa A+2b C+6b D+0fEc E+6b
CfBdAfAaAb B-2fDe C+2a E-2dCe
CfBdAfAaCb A+4e D+6b F+4f
CfBdAfAaEb A-2dCe C+6a F-2fEf
CfBdAfAc C+4a D+4a E+8d
CfBdAfAcCa A+2d D+4b F+4e
CfBdAfAcCaDb A+6b C+2d
CfBdAfAcCaFe A+6e B+2b C+4a D+0fDf E+4d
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
CfBdFaBc B+4e C+6d D+0bBf F+2d
CfBdFaBcCd A+4c B+6d C+2b D+2d E+4b F+4b
CfBdFaBd A+2f B+6b C+4b D+6c E+4a F+4b
CfBdFaBdBb A+6d B+4e C+6a D+4a E+2a F+2e
CfBdFaBe A+4d C+4a D+2a E+4a F+4c
CfBdFaBeEa A+4b B+2b D+0dFc E+4e
CfBdFd A+2e B+6a E+0eBe
CfBdFdAe A+2a C-2aCe D+2d E+0bDe F-8bAd
CfBdFdAeAa B-2aAd C+2a D-6aCe E+0aEf F+0aCe
CfBdFdAeDd B+2c D-2bDd E+0fFe F+0dFc
CfBdFdAeDdBc B+2a C-4aAf F-2aEf
CfBdFdAeDdBcBa A+0fEf D+2a E-6fCa F-2fDd
CfBdFdAeDdBcBaDa A+2b B+2b F+2a
CfBdFdBa A+8c B-2cFa E-2fFa F-6aEd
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
CfBdFfEc A+8a B+4c D+4a
CfBdFfEf A+4a B+4b D+6c
CfBdFfEe A+2f C+6c D+4d E+4d
CfBdFfEeAf B+2a C+2a E+0cFe F+2a
CfBdFfEeDd A+4b B+4c D+0dFa E+4b
CfCc A-10dCe B+4e C+0bFc D-4fFa
CfCcBe A-10fFd B+4a D+4a E+2cb F+0bDf
CfCcBeBa A+2d C+4c D+4f F-4bCa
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
CfCcBeDa A-2eEb B+4f C+2f D+2f F+4f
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
CfCcBeEc B+2d C+0dEd D+0aEb E-8bCe
CfCcBeEcBd A-2fEd B+2c E+0dAe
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
CfDb A+2e B+0bCd D+2e E-2cCc F-2dFf
CfDbAe A-8aEf B+2ca C-8aFd D+2cfa F+0bFa
CfDbAeBc A+4c C+0bBc D+0eEe E-2dFe F+0cEc
CfDbAeBcAc B+4a D-2cAd E-2fFe F+4a
CfDbAeBcAcBa C-2aFd D+6d E-2dEf F-8cBf
CfDbAeBcAcFa A+4a B-4cEf C+2a D-6bCe E-4cEf F+0eCa
CfDbAeBa A+0bDe B-8eCd C+2b E+0bFd F+0dEc
CfDbAeBaCb A+2a D-2bFa E-12aEd F+2c
CfDbAeBaCbAa A+0eDd B+2d C-2cEd D+0dDe E-2fDa
CfDbAeBaCbAaBd B-6bCc D+2b E-6eEf
CfDbAeBaCbFc A+2b D-2eDd E-4dCf
CfDbAeBaCbFcAb A+2a B-2bEb C-4aCb D+2a F-2aEe
CfDbAeBaCbFcAbAa A+0aBe B+0fCb C+2e D-2bBc E-2bFf F-2dFb
CfDbAeDc A-4fFe C+0fCf D-6eAb F+2d
CfDbAeDcFd C+0cBb D+0aBd E-2bCf F+4a
CfDbAeDf B+0cAd C+0aDe D-6eDc E+0aBb F+2d
CfDbAeDfFd B+2b C+0cEb D-4bBc E+0bFa
CfDbAeDfFdBb A+2b B+0dEf E-2fEb F-2bCc
CfDbAeDfFdBbAb B+0dFa E+0eEe F+2d
CfDbAeDfFdBbAbFd B+2b C+2b D+0dDe E+0bDf
CfDbAeDa A+2b C-2bBa E+2a F-4bAf
CfDbAeDaAb A-6cFc C+0fFc D-2cEe E-4cFc F+4d
CfDbAeDaAbFd A-2fCe C+2c D-4aBb E+4e
CfDbAeDaAbFdEe A+4c B+6c D+2b E+0dBa F-2cCe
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
CfDbDeBc A+2b B-2aDc E+4e F-10fCe
CfDbDeBcAb B+0aFe E+2e F+2a
CfDbDeBcAbEe A-4cEf B-4aAf F+2f
CfDbDeBcAbEeFf C+2c D-2cDe E+0cFe F-2cCf
CfDbDeBcAbEeFfCc A+2a B+0fEd C-2aDf D+0fFe F-4cDf
CfDbDeBcAbEeFfCcAa A+2a C-4dFf D-2fEb
CfDbDeBcAbFa A+0eDa B-2eFa C+0fFf D-10dDa E+2b
CfDbDeBcAbFaEb A+2a C+2d D-2aDd E+0cDc F-4cFf
CfDbDeBcEe A+4e B+4a C+2b E+0dFe
CfFd A+2a B+2c C-4cAa D+4ab E+6b
CfFdAa B+2c D-4bEc E+0eAb
CfFdAaBc A+0dDc B-2bDa C+2d D+0eEf E-8bFe
CfFdAaBcCd A+4e D-2bCe E+0bBf
CfFdAaBcCdAe B+4a C+6a F+4f
CfFdAaBcCdAeBa E+4b
CfFdBc A+0fEe B+2e C-4cAa D+2b F+0cBc
CfFdBcBe A+2d B-4cEf C-4dAb D+0dEf
CfFdBcBeAd C+0bEa D-2dDc E-2aFf F+2b
CfFdBcBeAdFb A+2d B+4b C+2a D+0aDa E+0fDe F+0aDe
CfFdBcBeAdFbAd B+0aFd D-6bDe E-2aAf F+2d
CfFdBcBeAdFbBb B+4a D+4b E+6a F+2c
CfFdBcBeAdFbCa A-2eBb C-8bAc D-8bBe E-2bEf F+2c
CfFdBcBeAdFbCaFc A+2b B-12dDe F-22bCa
CfFdBcDb B+2b C+0eFf D+0fFe E+0eCd
CfFdBcDbBb A+0bCd B-2dBc C-2bCf E-2fCb F+2a
CfFdBcDbBbFa A+2d B+0eDf C-4eFd E+0cBe F-6eFf
CfFdDa A+0aCd D+2bad E+0fDe F+4adc
CfFdDaDb A+4a B+4a E+0dBf
CfFdDaDa B+0eEd C+2b E+0cFb
CfFdDaDaCb A+0bFd B-4dDe C-2eDd D+0eBd E+2f
CfFdDaDd B+4f C+0aEa E+4a
CfFdDaDdBf A+4c B+6c C+4c D+2c E+6c
CfFdDaDdEa A+2b C+0bBf D+4d E-2cFd F-2bAd
CfFdDaFc A+2c B+2c C+2d D+4f E+2a
CfFdDb A+2ab D+4fab E+0fDe F+6af
CfFdDbDf A+6a B+6b C+4e E+2d
CfFdDbDfEd A+4a C+2e D+0aDa E+2f F+2a
CfFdDbDa B+2b C+4b E+4a
CfFdDbDaBb A+2d B+0cFe C+2a D+2b
CfFdDbDaCb A+4f C+4f E+4a F+0aCb
CfFdDbDb A+4c B+2c E+0eFf
CfFdDbDbBc A+0dEe B+2a C+0fFe E+2a
CfFdDbDbBcBa A+2b B+0bBf D-2bFd
CfFdDbDbBcBaAb A-2bCc B+0dEb C+2c D+0eEe E+0bCf F-4dFe
CfFdDbDbBcEa A+4d C+2c D+2c F-2eEf
CfFdDbFf A+4a B+8d C+2c D+2c F+6d
CfFdEb A+6c B-4cEe D+6d F+6d
CfFdEbAc A-4cFd B+2c C+6f D+2e E-4bCf F+6e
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
CfFdEbDd A+6b B+6b F+4b
CfFdEbFd A+2c C+6e D+0bBe E+4a F-6cEf
CfFdEbFdAc B-2cEd D+2c E-2bBd F+0fDa
CfFdEbFdAcDc A+2b E-2aDe F+2a
CfFdEbFdAcDcAb B+2c E+0aAf F+0bEf
CfFdEbFdAcDcAbBc E-12cFf F+2b
CfFdEbFdAcDcAbBcFb E+2a
CfFdEbFdCe A+2e B+6d C+0dCb D-4aCf
CfFdEbFdCeAe A+0cFf C+2b D+0dFe F-2dDb
CfFdEbFdCeAeCb A+4a B+0cCa E-2eBc F-2aBc
CfFdEbFdEa A-8bBc B+4b D+4c E-10bCb
CfFdEbFdEaBb B+2d D-2aDe E-4cFf F+4f
CfFdEbFdEaBbBd C+2c D-2aBf F+4a
CfFdEbFdEaDc A+2c B+4b E+4a
CfFdEbFdEaDcAc A+0bFf B-4cEe C-2dEd D+4b
A a+4F b+0BeD e+2CAB f-10CbC
AaF a-2EfB b+4C c+2E d+0EeB e-8FcE f-6FeE
AaFbC c+2A e+4BCD f+2BAF
AaFbCcA e+0BeB f+2B
AaFbCcAfB a+2D c+2A d+0FbC f+0AdF
AaFbCcAfBcA a+0EdA b+2A e-6DeE f-2AcF
AaFbCcAfBcAbA a-4FdE c+2B f-4DfC
AaFbCeB b+4D c+6B
AaFbCeBbD a+4B b+0BdA d+0AeB f+0DeD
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
AaFbCfB b-2DaB c+2B
AaFbCfBcB a+2A c-2BcC d+0DfF
AaFbCfA a+2C c+0BfF d+4B e-4EfC
AaFbCfAaC a+2B b+0EfD c-4BdB e-2AdD
AaFbCfAaCaB a+2C b+0DdD c-4CfF d-4FcC f-4EcE
AaFbCfAaCaBaC b+2B d-6DdF e-6EdD
AaFbCfAaCaBaCbB a+2C b+4B d+2A e+0AfD
AaFbCfAdB a+4B c-4FeD
AaFbCfF a+4B c-2EfA d-4BdB e+4B
AaFbCfFaB a+4D c+0DbB e+6A f+2F
AaFbCfFaBaD a+4A b+4A c+6A e+2E
AaFbCfFaBeA b+6A c-2AcB e+6B
AaFbCfFaBeAeB a+6D c+4B d+4F f+6F
AaFbCfFaBfF a+4F b-6CaE c+2A d-6AaC e+0DcD f-6CbE
AaFbCfFeB a+4B c+4C d-2CfB e+0FfF f+0CbD
AaFbCfFeBaB b+2A c+4B e+4A f+0DcC
AaFbCfFeBaBcB d-8BfB e+2E f+4B
AaFbCfFeBcC a-2AfB b-2BfA d+4D f+0EeC
AaFbCfFeBcCdD a+2A c+6C d+4A e+4A f+2C
AaFbCfFeBcCdDaA b+4C c+2A d+4A f+4F
AaFbCfFeBcCdDaAbC a+2B d+2E e+2A f+4B
AaFbCfFeBcCdDcC b+6C c+4A d+0EeF f+2F
AaFcE a-4FcA b+0BdF c+2C d-6DeF e+2C f-6AaB
AaFcEcC b-14EaE c-16DcF e-16AaF f+2D
AaFcEcCfD b+2C c-10CfC d+4F e-2AeC
AaFcEcCfDbC b+4A c-2AfD d+2D e+0AfE f-10EdF
AaFcEcCfDbCdD a+2A c+4B d+0BeB e+2B f+0AeC
AaFcEcCfDdF a+6E b-10AdE c+2C e+6A f-4AcE
AaFcEeC b+2A d-2BcD e+2C f+2F
AaFcEeCbA b-4CbF c-2AfD d+0CdD e+2E
AaFcEeCbAeE a+2D b+0FeD c+0DdD d-2BdD e+0FeE
AaFcEeCbAeEaD a+2A b-8CbF d-2BeD e+0FdD
AaFcEeCbAeEaDaA a-2BcC c+0EcF d+2D e+0CaE f-4AeF
AaFcEeCeC b-2EeF d+2E f+0CaB
AaFcEeCeCdE a+0DfC b+0FfC c+0AdF d+2F e-4FdF f+0DaD
AaFcEeCfF a+0DeB c+0FeC e+2F f+0FdC
AeC c+2E d+0DdF e-8AbF f+0CcD
AeCcE d+2AD f-2BcA
AeCcEdA b-12BdF c-12EdB e-2CeF f+2D
AeCcEdAfD a+4B b+0CcE c-4EfE e-2AaE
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
AeA a+0DdF c+0EeC d+2D e-2DaB f+4EA
AeAdD a+2EB b-6BfA c-6BfD e-6DfF f+2DEC
AeAdDaE b-4BfF c+4B e-8CbB f-12CeF
AeAdDaEcB c+4A d+4C f+4C
AeAdDaEcBcA a+4B b+0EaC c+2A e+4D
AeAdDaEcBcAcA a+2A b+2B c+2A d+2B e+2A
AeAdDaB b+2D c-4BcD d-2AdE e+0DeF
AeAdDaBbD a+2A b+0AaF c-4FfF e+0CdC f-2CaF
AeAdDaBbDaA c+2A d-2EdF e+0DfD
AeAdDaBbDaAcA a+4B d-4EdC f-6DdB
AeAdDfD b+2F c-4FdD
AeAdDfDbF a+4B b+4A c+2A
AeAdDfE a-4AdC b+4C c-2EeF
AeAdDfEbC a+4B c+2A
AeAdDfEbCcA c+2A e+0DfF f+0AcE
AeAdDfC b+4F c+0FfB
AeAdDfCbF b+2C c+4A d+2A e+4B
AeAdDfCbFbC a+2C b+2B c+0CeC d+0FeE f+0DfD
AeAdDfCbFbCbB c+0AbE e-2EdF f+4B
AeAdDfCbFcA a+0BbE b+6B d-4AdF f+0DfE
AeAfE a-4FcE b+4C c-10EaD d+0AeD e-2EeC
AeAfEbC a+2D b+2F c+4D d+0AdC
AeAfEbCaD a+4D b+2B c-2FeB d-4DdB
AeAfEbCaDaD c+6A e+4A f+0BeE
AeAfEbCaDbB a+2D d-2EaE e-2FbE f+0FeD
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
AeAfEbCcD a+4F b+4B c+4E d+4B
AeAfEbCcDaF b+6A d+2A e+0CfA f+4A
AeAfEbCcDcE a+4B b+4D c+0AaD f+4D
AeAfEbCcDdB a+4A b+4A c+4E e+4A f+4C
AeAfA d-2FaB e+4B f-8BeE
AeAfAeB a+4B b-2FeF c+2E d+0FfF e+2F f+4B
AeAfAeBaB b+4F c+4B d+0EdA f+0AaB
AeAfAeBaBbF c+6A e-2CfC
AeAfAeBaBcB a-2AaE c+4A d+2A e+4A f+0DcA
AeAfAeBcE b-2DcE c-2BfA d+2D e+0CeB f+2E
AeAfAeBcEdD a+4B b-4EdE c-6BdE d+0EeF e-6DdC
AeAfAeBcEfE a+2C c-2EfD e+0DfD f+0CeF
AeAfAeBcEfEaC c-2BfB e+0DaB f+2C
AeAfAeBeF a+2C d-2EfA e+0EfB f+2E
AeAfAeBeFaC b+4A c+2A d+0EcF
AeAfAeBeFfE d+2D e-2DfB
AeAfAeBfB a+0CdB c+4A e-2BfF f-4CfE
AeB a+4A c-6BcB d+0EfA e+2BC f-2EeF
AeBaA a-10DcF b+4F c+2B d-14AdF f-8FfC
AeBaAbF a-4EaC c-6BbE d+4B e+4F
AeBaAbFdB c+4B d+2B e+4B f+0FcC
AeBaAbFdBcB a+2A b+2A d+2C e+6B
AeBaAbFdBeB a+6B b+0CfF d+0AdA f+2E
AeBaAbFeF a+0CfF c+4B f-12AcB
AeBaAcB a-2CaD b-6CeA d+2A f+0CbC
AeBaAcBdA a+2C d-8DfB e+0AbE f-10FbB
AeBaAcBdAaC a+0AfB c+4E d+0FbE e+2E f-6BcD
AeBaAcBdAaCcE e+0CaD f+4C
AeBaAcBdAaCeE c+0CfF d-2BeF f+2D
AeBeB b+2BF c-4CeE e-10DeE f+0DdA
AeBeBbB a+2D b+0FfD c-4BbD d+0FdF e+0CeE
AeBeBbBaD a-12FdB b+2A e-6FfE f-8FaA
AeBeBbF b+4A c+0EaC e-8EdF
AeBeBbFbA c+4A d-2DeA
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
DbBcAaB b-2DeC c+4D d+0AaA e-4BfC
DbBcAaBcD a+6B b+2D e+2D f+0CdE
DbBcAaBcDbD c+2A e+4A f+2A
DbBcAaA a+2D b-18FdA c+0DeD d+2B e-2DcC
DbBcAaAaD b+4A c+0AeF f+0FfE
DbBcAaAaDbA b+4D d+4B e+4B
DbBcAaAdB a+2B d+0FeD e-2DaC
DbBcAdD a-2AeF b+2E c-2FaE d-2FfC f-4DfE
DbBcAdDbE b+2A c-2AbE d-4CeF f-4AfB
DbBcAdE a-4EdC c+4B d-2BaF e-2DfF
DbBcAdEcB a+4C c+2A d+2A e+4B f+0EeD
DbBcAdA b+0EfD c+2D f+0EdD
DbBcAdAcD a+2E b+0EfD d+0FdA f+0EeB
DbBcAdAcDaE a+2A d-2AeE e-2AeB
DbA a+2B b-8FaE c+4CFE e+4EA f-6EcB
DbAaB a-2BcC b+0DeE c+0EaD d+2ECF e+2CDE
DbAaBdE a-2DcB b+0DeE c+0FfF d+2A
DbAaBdC b+0BcA c+2D d+4A e+2F f+2D
DbAaBdCcD a+2A b+0AeC c+0EcF e-6FeB
DbAaBdCdA a+6E b-4CfF c+2F f-4AbD
DbAaBdCeF a-4BaD b+4B c+0FbB e+2B
DbAaBdCfD a-4CfE b+2A c-2AfE e+2C f-4AbE
DbAaBdCfDeC b+4C e+2C
DbAaBdF a+4B b+4C c+4F d+4D f+2A
DbAaBdFaB b+2A c+6A d+0AeD e+0AeF f+0DfA
DbAaBdFaBcA a+6C b+0FcD c+0AbB d+2C e+6D
DbAaBdFcF b+0DcA d+4A f+2B
DbAaBdFcFdA b+4A e+0CeA f+2F
DbAaBdFcFfB b+2C d+0BfA
DbAaBdFfA a+2D b+0DfA e-4CaF f-2BcE
DbAaBeC b+0DcC c+0AfF e+2F
DbAaBeD b+0DdF c-2BcC e+2F
DbAaBeE a-4EeA b+2C c+2C d+2C
DbAaBeEcC a+2A c+0CeC d-2CfE
DbAcC a+0EfE b+4ED c-6DdD d-2CfB
DbAcCbE c+0BdC d+2A e+4C
DbAcCbD a+2B b+2B d+2B e+4D
DbAcCbDaB b+0AcD c+2A d+2A e+0CeE f-2AcE
DbAcCbDaBdA b+0EbB d+2C e+2C
DbAcCbDdB a+2B c-2AeC d+0AdD f+2B
DbAcCbDdBaB a+2C b-2EdF e+0EcF
DbAcCbDdBfB a-2EeB b+2B c+2D e+0DeF f+0DbA
DbAcCbDdBfBbB a+0AbC e+2F
DbAcCbDdBfBbBeF a-2AeC b-2BaC d+2D
DbAcCbDdBfBcD b+2B d+2A e-2AeE f+2D
DbAcCbDdBfBcDdA a+2B b+2C d+0EaD e+0EfE
DbAcCbDeD a+4B b+2C d+4D f+4B
DbAcF a+4AE b+0CeE c+2CAE e+4EFD
DbAcFaA b+2B c+4B d+4E
DbAcFaAbB c+2A e-16C f-2CeD
DbAcFaE c+4C d+6B e+4A
DbAcFaEcC a+2B d+4A e+4A f+4B
DbAcFcC b-4EdD d+0EdE f+2E
DbAcFcCfE a-2BdF b+2A c+2A e-4DeE f-4BdF
DbAcFcA b+2A c+0FeE d+0CcB e+0AbB f+2A
DbAcFcAbA a+2E b+0CbF c-2BfC e+0AdE
DbAcFcAfA a+4A b+0DdD c+0CdE d+0EaD e+0AfF
DbAcFcE a+0CaE c+0DfA d-2DfA f+2B
DbAcFcEfB a+4A b+4A e+2B
DbAcFcEfBbA a+2B b+4B d+4B
DbAcFcEfBeB a+0BeC b+2D c+0DbE f+0DbE
DbAcFeE a+4F b+2C d+4E e+4C f+0AfC
DbAcFeEaF c+2D d+4D f+0BbB
DbAcFeEbC b+2A e+2A f+4B
DbAcFeEdE b-2FeD c+0EeD d+4A f-2BdA
DbAcFeEeC b+0FbB c+4F d-2FdE f+4B
DbAcFeEeCcF b+4B d+0CfC f+2B
DbAcFeEeCcFfB a+0EeD c+2B d-2BdF e-4BfF
DbAcFeF a+2A b-2AcA c+0BbD d+0DdD e+4A f+2D
DbAcFeFaA c+2B d+2D f+0CdE
DbAcFeFaAcB e-2CaE f+2A
DbAcFeFaAcBfA b+2A c-2CeE d+2A e-6BdC
DbAcFeFaAdD b+2B d+0BeD f+0CeB
DbAcFeFeA b-4CeD c+4C d-2CeD
DbAcFeFeAcC b+4D d-2BbD e-2BbD f+0EfF
DbAcFeFfD b+0BfD d+2A e+0EbB f+0EeE
DbAcFeD a+4A c+4E d-2BcC e+2D
DbAcFeDaA a+4D b+4B d+2A e+2D f+2B
DbAcFeDaAbB b+4A c+2A d-2DbF f+0CcE
DbAcFeDaAbBcA b+0CfE d+0AeA f+2C
DbAcFeDaAfB b+0CeD c+2A d-2FdE f+0DeA
DbAcFeDcE a+6B c+2A d+2A f+6B
DbAcFeDeD a+4E b-2FdC c+2A e+2A f+2D
DbAcFeDeDaE a-10BdD b+4A c+4A e+4E
DbAcFeDeDaEbA b+4B c+6C d+4A e+4C f+2C
DbAcFeDeDaEcA b+6A c+2A d+4A e+2C f+2C
DbAcFeDeDfD b+0AdC d-2FdA e+2C f+4F
DbAcFeDeDfDfF a+2A b+0FfE c+4A d+0FdE f-2AeD
DbAcE b+6AC c+6ECD d+4ACD e+6DAC
DbAcEbC a+6A b+6A d+6A e+4B f+6A
DbAcEcE b+0CaB d+6B e+8B f+4A
DbAcEcEdB b+8A e+4B f+8B
DbAcEcEfA b+4B c+4B
DbAcEcC a+8A b+8C c+4A d+6F f+6D
DbAcEcCaA b+6A d+6A f+8A
DbAcEcCaAfA b+8A d+8A
DbAcEcCbC a+8A d+8A e+4C f+2A
DbAcEcCdF b+6A d+4C f+0AdF
DbAcEcD a+6A d+4E f+2A
DbAcEcDaA b+8C d+6B f+6C
DbAcEcDdE a+4A b+4A e+4D f+6C
DbAcEcDdEeD a+4C
DbAcEcDdEeDaC a+0BeE b+4B c+4D d+6C e+4B
DbAcEcDfA a-2BbF b-2BaE c+4B d+0BbE e-4BfF
DbAcEdA a+2A d+4A f+0DdC
DbAcEdC c+0BfA e+4A
DbAcEdD a+2A b+4B d+6C e+2A f+0AdC
DbAcEdDaA a+0BbD b+0AfF d+2C e+0FdD
DbAcEdDaAdC b+0BcF c+0AeE d+4B e+0BcE f+2B
DbAcEdDbB b+2F d+4D e+2A f+2B
DbAcEdDbBdD a+0AfD b+6C f+4B
DbAcEdDbBeA a+4B d+0DeA f+0CdD
DbAcEdDbBfB c-2AfF d-2AfC e+2C f+2D
DbAcEdDbBfBeC a+0EfE b+0BfA c-6EcF d+0AcF f+2D
DbAcEdDbBfBfD a+2B b+0FdD c+0BcD d+0CdE e+0DcE
DbAcEdDdC a+4D b+6C c+2B d-2CeF e+2B f+2B
DbAcEdDdCaD a+4B b+0AbC d+0CeF f+2D
DbAcEdDdCaDaB a+4D b+2A c+0FfF f+0BcE
DbAcEdDdCaDfD a+2C b+0FcC c+2F d+0CeE
DbAcEdDdCcB b+2A c+2C e+2D
DbAcEdDdCeB a+2E b+2B c+0DeF d-2CaA
DbAcEdDdCeBaE a+2A b+2A d+0EfA f+0BdF
DbAcEdDdCfB a+2A b+2A d+0FcF e+2E
DbAcEdDdCfBbA a+2C c+2A d+0CdC
DbAcEdDeA a+2A d-14EfA e+0CfD f+2B
DbAcEeD a+4B b+8B d+2E e+0FaB f-2CcF
DbAcEeDaB d+6B e+6E
DbAcEeDbB a+10A b+10A c+2D d+6F e+4B f+4D
DbAcEeDbBaA a+8A c+10A d+10A f+6A
DbAcEeDbBcD a+4A c+2C d+4B e-2AbB f+2B
DbAcEeDbBcDcC b+4D c+4E d+0BfC
DbAcEeDbBcDcCcE a+2B b+2B d+0DbC e+4A f+2E
DbAcEeDbBcDdB b+0CaD c+6D e-2FdE f+0DaE
DbAcEeDbBcDfB a+2E b+4B d+0FfD f+0BeE
DbAcEeDbBdF a+2B c+8B e+2A
DbAcEeDbBfD b+4A c+2A e+2B f+0BfD
DbAcEeA a+6A c+4C d-2EfD e+0DfC f-2BaD
DbAcEeAaA b-2BeF d+8E f-2CdD
DbAcEeAcC a+2A c+2D d+4B e+4E f+4E
DbAcEeAcCcD b+2B d+2E
DbAcEeAcCcDdE a+2B b+2A c+0CcF d+0FdF f+0FaD
DbAcEeAcCdB c+6B d+4D e+6B
DbAcEeAcCeE a+4D c+4B e+4B
DbAcEeAcCfE a+0CdD b+0EfA c+4C e+2D f-4BeD
DbAcEeAcCfEcC a-4CbE b+2E c+4E d+4A e+4E
DbAcEeAcCfEcCeE a+2B c+0BfC d+0BcF e+4A
DbAcEeAcCfEeD a+4A c+2A d+4B
DbAcEeC a+4A b+6A c+6F d+0EcC e+4A f+8B
DbAcEeCbA b+6C c+2A e-8EeD f+0EdC
DbAcEeCbAbC a+6B d+2B e+4D f+4A
DbAcEeCbAbCdB a+2E b-2BdE c+0CeF d+2C f+2B
DbAcEeCbAbCeD a+6B c+6C d+6C e+6B
DbAcEeCcF a+2B b+6A e+6C f+2D
DbAcEeCcFaB d-10FfB e+2B f+2A
DbAcEeCcFeC a+6A b+4B c+2A d+4B e+4C f+4C
DbAcEeCcFeCdB a+2E b+4B c+0DeB d+0CeF f+0DdC
DbAcEeCcFeCfC a+4D b+0BdE d+0BdE
DbAcEeCcFfD b+2A e+0CeD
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
DbAeE b+4AF c+0EaD d+0DdD e+4BCA
DbAeEbA a+4D c+2F e+0BeB f+0DeF
DbAeEbAaD c+6F e+4D f-2BeF
DbAeEbAaDcF b+6A d+8A f+4B
DbAeEbAaDeD a+4E c+2B e-2CfD
DbAeEbAaDeDaE b+4B c+6A f+4B
DbAeEbAaDeDcB b+2A c-8BbC
DbAeEbAcF b+4C d+4A f-2BdE
DbAeEbF a+6B c+6A e+4B f+2D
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
DbAeEbFeB c+4A e-2FcE
DbAeEbFeBcA a+4B b+4A c+2B e+4A f+0BfE
DbAeEbFfD a+0AcD c+0CcF e+4F
DbAeEeB a-2AdE b-2EcF e+6B f-2EdD
DbAeEeC a+2B c+4E d+2B e+4A f+2B
DbAeEeCaB b+0EfC c+2B e+0BcE f+2B
DbAeEeCcE b+4A c+6B d+0AfF e+2D f+0AfB
DbAeEeCcEbA a+2A b+0CbE c+6F d+6A f-4FfC
DbAeEeCcEbAaA a-2FdC c+0EeF e+0CdF f+4A
DbAeEeCcEbAcF a+4B b+6A c+8C f+4B
DbAeEeCcEbAdA a+4B d+6B e+2A
DbAeEeCcEcB d+6A f+4A
DbAeEeCdB b+2E d+0FfB e+0BfB f+0BcF
DbAeEeCdBbE a+2B b-2CfC f-16DaC
DbAeEeCeA a+4C b-6BcE c+0CfA d-2CaC e+0DeC f-2CcE
DbAeEeCeAaC b+6E e+2C
DbAeEeCfB b-4CfF c+2C d+0CbB f-2AdF
DbAeEeA a+4D b+2F c+2E d-2BcF f+2B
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
DbAeEeAcE a+2A b-2BcD c+2D d-4EfF
DbAeEeAcEaA b+2D c-8BfE d-4CaA
DbAeEeAfB a+2D c+2D d-4AeD e-2BfA
DbAeA a+4C d+2DFE e+4FCE
DbAeAaC a-2EfB b+4A c+0FfA d+4D e+4E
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
DbAeAdD a+2C b+0EeD c+0BcB d-2DdB e+0CeD
DbAeAdDaC b+2D c-4BdF d+2B e+2D f+4B
DbAeAdDaCbD a+0FeB c+4B e+4A f-2BfD
DbAeAdDaCdB a+4A c-2FaD d-2AeC f-2BcD
DbAeAdDaCeD a+2A b+2B d+0DbC e+0FeD f+0EbD
DbAeAdF a+2E b+4C c+2E d+4A f+4E
DbAeAdFaE d-2EfE e+2A f+2A
DbAeAdFbC b+4D c+0EfB f+2E
DbAeAdFbCbD a+0CeE b+0EaB d+0EeB e+4C f+4C
DbAeAdFbCbDfC a+4D b+2E d+0CbE e+2D
DbAeAdFcE b+2A c-6AfA e+0BbF f-2CcE
DbAeAdFdA a+4D b+4C c+6D f+2D
DbAeAdFdAbC b+0AdE c+4E d+2E
DbAeAdFdAfD c+4C d+4C e+2B
DbAeAdFfE c+0BbE d+0FdA e+6C f+0FcD
DbAeAdFfEeC a+6A b+8A c+6A e+2B f+4A
DbAeAdE a+2B b+4A d+4A e+0FeD f-2DeA
DbAeAdEaB a-2BeB b+0AeE c+0FbC d+2E e+0EfB f-2AcD
DbAeAdEaBdE a-4BbF d+2C e-2DfD
DbAeAdEbA b+4B c+6B d+6A e+2D
DbAeAdEbAbB a+2C d+4A e+2A f+0AaC
DbAeAdEbAbBeA a+4C d+4A f+2A
DbAeAdEbAeD a-2DfE e+2B f+0EeC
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
DbAeAeF b-2FaE c+6A e+4E
DbAeAeFeE a+0AfF b+0BfF d+4A f+0DeB
DbAeAeFeEdA a+6F b-4EdF e+4B f+4A
DbAeAeC a+4A b+0EfB c+4E e+6E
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
DbAeAeCcE b+4B c+4A d+4E e-2CaD f+0AeE
DbAeAeCcEcA a+0CeB b+2A d+4D f+0EdF
DbAeAeCcEdE a+4B b+2A c+4A d+4A e+0DfB f+2B
DbAeAeCcEdEcA a+4A b+6A d+4A f+4A
DbAeAeCcEdEdA b+4A c+6A d-4FcB f+4A
DbAeAeCcEdEdAbA a+2C b+4A c-2FfD d+0FfD e+0AcC f+0FfC
DbAeAeCcEdEfB a+0BfB c+0CeF d+0BfF e+2B
DbAeAeCeE a+4D b+2D c+6A e+4B f+4B
DbAeAeCeEaD b+4B e+4B f+2B
DbAeAeCeEbD b+4A c+0EcD d+0BeD f+2B
DbAeAeCeEbDfB a+0EcB b+0DfE c+2C d-4BbB
DbAeAeCeEfB a+6A c+6A d+4B f+0AdF
DbAeAeE a+4C b+4B d+2F e-2FfE f+0BbE
DbAeAeEaC a+4E c-4AbD d-2CdD e+2C f-4BcF
DbAeAeEaCaE a+6A c+2C d+0DdC
DbAeAeEaCaEaA a+4B b+2A c+6A e+4C f+2A
DbAeAeEaCeC a+2C b-2EcC d+4A e+0CcA f-6AeE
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
DbAeAeEdF b-4BbA c+2D e+0BfA f+2B
DbAeAeEdFcD a-2FbC b+0EeB c-2DeC d+2C f+2B
DbAeAeEdFcDfB b+0BcF c+4B d+0DfC e+0EaF
DbAeAeEdFfB b+2A d+0DeA e+2A f-4AdF
DbAeAeEdFfBeA a+0DbF b+0CfA c+2D e+2B
DbE a+2C b+2CB d+2AB e-4CdB f-6FdF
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
DbEaCbF a-4BeE b-6AdF d+4A e-2AeE f+2D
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
DbEaCbFfD a-4CeF b-8BfF d+4D e-8CaB f+0FdC
DbEaCbFfDdD a+4D e+2D f-4EcA
DbEaCbFfDdDeD a-2AcF f+2B
DbEaCbFfDdDeDfB a+2B b-2CdE c+0BeD d-2CeB e+0BbC f-2BfE
DbEaCbFfDdDeDfBaB c+0FfC d+4C e+0FcB
DbEbC a+2CAE b-6CeE c-2FfD e-8CeD f-8BdC
DbEbCaC b+4D c-14FeF d-4FbC f+0DbD
DbEbCaCbD a-4AaB b+6D d+0DfE e+2E
DbEbCaCbDeE a+0BdF b+0BeA c-2EbB d+2E e+0AeD
DbEbCaA a-4AbC b-6EeF c+0EdF d+2A e+0CaE f-14AfF
DbEbCaAdA b+2A c+2E e+0AcF f-12EeE
DbEbCaAdAbA a-4AbE c-4DdD d-4DdA e+2B
DbEbCaAdAbAeB a-2BcF b-4BfB c+2C d+2A e-2CfC f-2CfA
DbEbCaAdAbAeBcC a+4B b+2E c-2EbA f+0EfA
DbEbCaAdAbAeBcCaB a+2A c-4DeE d+0FfB e+6C f+2C
DbEbCaAdAbAeBdA a+4A c+0EaB e+0DdC f+2B
DbEbCaAdAcE a-2EcE b-2BbB c-2BcD e-2FcF f+2D
DbEbCaAdAcEfD a+2B b+2A d+0FdE e-2CdE f+0FeD
DbEbCaE b+2B d+0DfF e+0FdB
DbEbCaEbB a+2C b-4AeE c-4BdA d-4DeE e+0FeE f+2C
DbEbCaEbBaC a-4CdA b-2DeD d+2A f-4BbE
DbEbCaEbBaCdA a-6CdC b+2D c+2D e+2C f-2BfC
DbEbCaEbBaCdAbD a+0EfB c+4B d+4A f+0BfF
DbEbCaEbBaCdAbDcB a+4B b+4B e+4B
DbEbCaEbBfC a-2BfF b+0FbB c-6BcF d+2C e-2AaD f-6EaF
DbEbCaEbBfCdC a+4B c-8FcA d-2CeD e-2BfD
DbEbCaEbBfCdCaB b+0DfE c-2EdE d-4DeF e+0CeF f+4C
DbEbB a+4C b-4BbE c-12CeF d-6AaE e-8DaB f+0AdA
DbEbBaC a-8EeA b+4B d+4B e-2BaF
DbEbBaCbB a+4A b-4EfB c+4B d+0BaA f-2AbB
DbEbBaCbBaA b+6A d-4BdF e-2BaD f+0CdC
DbEbBaCbBcB a-2EaE b+4E d-4AaE e-6CeF f+0CeD
DbEbBaCdB a+4A b-4EdD c+2E e-2DeA f-4AbD
DbEbBaCdBcE a+2B b+0BeB c+0DeC d+2D e+0DdF f+0AbD
DbEdA a+0BbF b+2BAE d+2AEF e+0AcA
DbEdAbB a+2B d+2B e+2D
DbEdAbBaB a-4BfB b-10AaF c+2E e-2AeB f+0AaD
DbEdAbBaBcE c+2B d+2A f+0CcE
DbEdAbBdB a+0BfB c+0BfF d+2A e+0DfA f+0CeD
DbEdAbBdBdA a+2F b+2A c+0EfB e+0FfC f+0FdB
DbEdAbA a+2D b+2D c+4A e+4E f-10AbD
DbEdAbAaD c+0AeA d-6AeE e+0DeC f+2A
DbEdAbAaDfA a+0EeF b+0DdA c+2B d+2E e+0CaE
DbEdAbAaDfAcB a+0EeE b+2C e-2AcB f-10AaE
DbEdAbAaDfAcBbC a+0DeA e+2A f-16AaD
DbEdAbAbD a+0EcB d-2DbF e+2C
DbEdAbAbDeC a+0BeC c+2A e+0CeD
DbEdAbAbDeCcA a+2A c+0BcF e-2CfD
DbEdAbAcA a+4A d+2A e+0AeC f+2A
DbEdAbAcAdA a+4B b-2FfE c+2F d+0AeE e+0CfF
DbEdAbAcAdAaB a+6B d+6C e+4B
DbEdAbAcAfA a-2CeD b+4A c-4CeD e-2FfC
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
DbEdAdA a+0FfB d+0BeE e+0BbE f+2B
DbEdAdE a-4CcD b+2C d+0AbD e-4DaD f-6DeC
DbEdAdEbC a+4B c+0BdD d+0AbF e-2BfD f+0BcA
DbEdAdEbCaB a+4B d+0CcF f+4A
DbEdAdF b+0EcC c+2C d+2B e+2E
DbEdAdFcC a+0FfF b+0BeB c+0EfA e+0FaF f+2C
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
DbEdB a+4BD b+2FCE c+2FCA d-6FfC e+2C
DbEdBaB a-2DdF b+4B c-4CfF d+2D e-4CfB f-4CfB
DbEdBaBbB a+4B b+4B e-6DeF f-6BeA
DbEdBaBdD a+0EdE b+4C c-4DbC d-10FeC e-6DdF
DbEdBaBdDbC a-4BeF c+4A d+0FcE e+2A f-6BcE
DbEdBaD a+0AeF b-4AfA c-2EbF e+6C
DbEdBaDeC a+2B c+0FfB d+6B e-2CcD
DbEdBaDeCaB a+0EbA b+2A c+0FfF
DbEdBaDeCdB a+4D c+4B e+6E f+4A
DbEdBaDeCdBeE a+6C b+6A c+4A f+2D
DbEdBbF b+2A d+2E e-2DeC
DbEdBbC a+4A b+4B c-2EaC d+2D f+2C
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
DbEdBbCbB b+2E d+4A e+0EfA f+2A
DbEdBbCbBbE a+2D b+0FfD c+0BfF d+4A e+2C f+0CdF
DbEdBbCbBbEeC a+2E b-2AfE d+0EfA e+0CdC f-8BeD
DbEdBbCbBbEeCaE b+4C c-2EeB d+2E e-2AdC f-6AeF
DbEdBbCbBfA b-2CdD d+2A
DbEdBbCdD b+0CeA c-8AdE d-10CdE f+4C
DbEdBbCdDfC a+2A b+6C d+2F f+2C
DbEdBbCdDfCaA a+0EfC b+2A d+2A
DbEdBbCfC c+2C d+2A e+2D
DbEdBbE a+2C c+2D d+0CdB e+4E f+2B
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
DbEdBcF a+4B b-2EdA c+0EbB e+0CeD f+0CdC
DbEdBcFaB a+0AfB c+6B d+4B f+0EcD
DbEdBcC b+2E c+0AaE d-2AdE f+4C
DbEdBcCbE a-2AeF c+0FeE d+2B e+4B
DbEdBcCbEeB a+2D b+4A c+4B d+4B
DbEdBcCfC a+2B b+4A d+2E e+0BbF f+2A
DbEdBcA a-2CfB b-6BaA c-4BdE d+2F e+0BdD
DbEdBcAdF b+2A c-4EeF d-4CeE e+0AcA f+2B
DbEdBcAdFbA d+2A e-4AfF f+2A
DbEdBcAdFfB b+2A c+0DeE f-2DcF
DbEdBeC c+0AaE d+2D e-2AaF f+0CeD
E a-8DcB b+10A c-6DfC d+6B e-4FaB f+0DeA
EbA a+10D b+8A c+8A e+8A f+4A
EbAaD c+8F d+6DF e+4CAF f+10CDA
EbAaDcF a+8B e+4A f+6F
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
EbAaDdD a+6D b+4B c+4B f+4D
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
EbAaDdF a+4D b+6C c+0DfD e+4E
EbAaDdFbC a+2B c+2A d+6B e+4A f+2A
EbAaDdFbCdB b+4A c+4E e+8D f+6A
EbAaDdFbCdBcE a+2A c+6B d+0BeE f+2C
EbAaDdFbCdBeD a+8B b+6C c+8A d+8A e+8B
EbAaDdFbCeA a+4A b+0FaA d-2DfF e+0DcE
EbAaDdFeE b+4F d+4C e+0FfE f+0CfA
EbAaDeC a+4D b+2E d+0EdC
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
EbAaDeA a+6A c+2D d+4D e+6D f+4E
EbAaDeAaA a-2EfF b+6F d+2A e+0CeF
EbAaDeAaAbF a+4B d+6C e+2E
EbAaDeAaAdA b+2E e-2AeE f+2A
EbAaDeAaAdAbE a+2A b+2A c-2FeF e+0FeF f-2CbD
EbAaDeAcD b+0DfD c+2A e-2DdC f+0CeD
EbAaDeAdD a+2C b-2DdA e+4A
EbAaDeAdDaC b+2B c+4C d+4A e+2A f+4B
EbAaDeAeD a+4B b+0EfB e+6A f-4CfD
EbAaDeAfE a+4C b+0AeF c-2CdF e+2A f-2BeD
EbAaDeAfEaC b+2B e+4A f+2B
EbAaDeAfEeA b+2C c+0EcA d+0FdD e+0EfF
EbAaDeF b+4A d+4E f+2C
EbAaDeFbA a+0BdA b+4D c+2C d+2D e+0BdF
EbAaDeFbAbD a+2C b+2C d+6A e+2D f+4A
EbAaDeFbAbDeD d-10FfA e+2C
EbAaDeFbAbDfA a+2A d+2A f+4A
EbAaDeFbAcC a+0DfE b+0DcF c+0DfA d+2C f+0EeF
EbAaDeFdE a+4A b+6C c+0BcD d+2C e+6A f+4F
EbAaDeFdEaA b+6A c+2D d+4B e+0FfE f+0CeD
EbAaDeFdEbC a+4A b+2A e+6A
EbAaDeFdEdC a+2E c+2D e+2D
EbAaDeFdEeA a+8D b+6A c+6B d+2F
EbAaDeFdEeAaD a+6A c+4C d+6B e+8C
EbAaDeFdEeAdF b+4D d+0CeE e+2A f+0EcC
EbAaDeFdEeAdFeA a+2B c+0BfF d+2A e+0EeE f+0CdD
EbAaDeFdEfF b+6B c+4B d+4A
EbAaDeFfC a+4B b+2B f+2A
EbAaDfC a+8A c+10A d+8B e+10C
EbAaDfCdB a+6D b+8A e+6E
EbAaDfD a+8A c+4C d+10A e+12C
EbAaDfDcC e-10BfE f+6C
EbAaDfDdA a+10B b+8A d+6A e+6B
EbAaDfA b+8A c+12C d+8C e+10C f+8B
EbAaDfAcC a+10B b+12E d+10D e+10E
EbAaDfAeC a+10C b+10A c+8E d+8D f+8B
EbAaDfAeCdD a+8C c+8B e+8C
EbAaDfAfB a+6C c+4A e+8F f+4A
EbAbA a+10DC c+8E e+10B
EbAbAaD c+8A d+10B f+10B
EbAbAaDcA a+8B b+8B c+8B d+4A e+8E f+8C
EbAbAaDcAaB a+6A d+6B f+8A
EbAbAaDcAcB b+8A c+6B e+6A f+8E
EbAbAaDcAeE b+6A d+4F e+8C
EbAbAaC a+8D b+8E c+8D e+10B
EbAbAaCaD a+6D b+6A c+8A d+8A f+4B
EbAbAaCaDcA a+8A c+6A d+10A e+6B f+4B
EbAbAaCaDdA a+6A c+4B d+8E e+4B f+4B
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
EbAbAcE a+6D b+6F c+10D d+2B f+4E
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
EbAbAcEfE b+4F d+0DfE e+0DdB
EbAbAcEfEbF a+6D c+4B d+4B e+6A f+4A
EbAbAcEfEbFdB b+6A c+4C e+4A f+4C
EbAbAcEfEbFeA a+0BeE c+4C d+6B f+4C
EbAbAcEfEbFeAfC a-2AeD b-2BaC c+4F d+4A e+0BbE f+4E
EbAbAeB a+10E c+4C f+8C
EbAbAeBaE b+12B d+12B e+12A f+8C
EbAbAeBaEfC a+6A b+8B d+6A f+8B
EbAbAeBaEfCbB b+8E d+4A f+6A
EbAbAeBaEfCbBbE b+6B d+8A e+2A f+4B
EbAbAeBaEfCbBfA a+6C b+8C c+6C d+8C
EbAbAeBcC b+2D c+4B d+2A e+2D
EbAbAeBfC a+10A b+2C c+6D d+8F f+8F
EbAbAeBfCaA b+8E c+8B e+10A f+0CeF
EbAbAeBfCaAbE a+2F c+8A d-8AfD e+8A f+0AeF
EbAbAeBfCaAbEeA a+10B c+10A d+8C
EbAbAeBfCaAcB a+4C b+8C c+6B d+4A e+4A
EbAbAeBfCaAeA b+10B c+6A
EbAcA a+8D b+8A d+10EC e+8F
EbAcAaD a-2EfF b+8B e+2A
EbAcAaDbB a+8B c+8B d+6A e+6A f+6F
EbAcAaDbBeA a+6A c+6A f+4E
EbAcAaDeA b-2EfA f+2B
EbAcAaDeAfB a+0EeB b+2E
EbAcAbA a+2B b+4A c+4A d+2E f+8D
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
EbAcAdE a+10B b+12C d-2CaF f+6F
EbAcAdEaB c+10E d+10A f+6D
EbAcAdEbC b+12A c+10B d+8A f+10D
EbAcAdEbCcB a+4C b+4C c+10D f+10A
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
EbAeAaC a+4B c+4C f+2B
EbAeAbB a+6B b+4B c+8D e+4B f+8B
EbAeAbBcD a+4C b+4B c+10F d+6D e+8F f+8D
EbAeAbBcDcF a+8C b+10D d+6A f+6D
EbAeAbBcDcFaC a+8B c+10A d+10A f+6D
EbAeAbBcDcFaCfD a+4A b+6B c+4A d+2A e+6F f+6D
EbAeAbBcDdD b+0EcF c+0EeF d+6C e+4C f+4C
EbAeAbBcDeF b+0EfE c+8B e+6B
EbAeAbBeB a+2C b+2A f+4D
EbAeAbBeBaC a+2B b-2EbE e+0AaE f+0CeC
EbAeAbBfB a+4E b+6A e+10A
EbAeAbBfBbA b+4B c+6A d+4C e+2C
EbAeAdE a+8A d+2D f+6F
EbAeAeD b-4BeB c+4A e+4A f+2B
EbAeAeDcA b+6B e+4E f+6D
EbAeAeDfB b+2D d+2B
EbAeAeDfBbD a+4B c+2A d+0BeE e+0EdF f-2CfE
EbAeAeB a+4B b+2C c+6B d+2B e+6C f+4B
EbAeAeBaB b-2BfD d+4E f+2B
EbAeAeBaBdE a+6D c+4D d+0EfB f+0AfF
EbAeAeBaBfB a+0CdC c+2E d+0FfE
EbAeAeBaBfBcE a+2C b+0BdE c+2D d+2B e-2CaE f+2B
EbAeAeBcB b+0AbF c-2DaA d+6A f+6C
EbAeAeBcBdA a+2A b+6B c+0FfE d+4A
EbAeAeBcBfC a+6D b+4F c+2A d+2F
EbAeAeBcBfCbF a+6A b+6C d+4D e+0CeC f+6E
EbAeAeBcBfCbFaA b+8A c+8A d+6D f+2E
EbAeAeBcBfCbFbC a+6C d+2C e+2B f+4C
EbAeAeBdB a+0BfF b+2B d+0FdA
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
EbAeAfD b+4E c+2B e+6E f+2B
EbAeAfDbE a-4CaC b+4A c+4A e+4A
EbAeAfDeE a+0BcA b+4A c+4A d+4C f+6C
EbAeAfC b+8A d+6E e+8C f+0AdD
EbAeAfCdE a+6A b+2A c+4C f+6B
EbAeAfCdEbA a+2B b+4A d+2D e+0FeC
EbAeAfCdEcC a+0FdB c+2F d+4B
EbAfA b+2A c+6AE d-4CdE e+0EfB f+2C
EbAfAbA a+2D b+0EaF c-2EaE d-4FaB e+2C
EbAfAbAaD a-6BcB d+0EeE f+2B
EbAfAbAeC a-2CdB c+2A d+4D e-8CbE f-10CeF
EbAfAbAeCcA a+0AeD c+0EcC e+2A
EbAfAbAeCcAeA b-2DdB c+0DeF e-2DeF f+2C
EbAfAbAeCdD a+2A b+4A e+0CaE
EbAfAcA a+4F b+6A c+6B d+2D f+6E
EbAfAcAbA a+8C d+4A e+4E f+6A
EbAfAcAcB b+4C c+6B d+6A e+2E
EbAfAcAfE a+6D c+6C d+4B f+4B
EbAfAcE a+8C c+6A d+2B f+6B
EbAfAcEaC c+10A d+4A e+8B
EbAfAcEaCdA a+2B b+4D c+2A d+4C f+2B
EbAfAcEfB c+4B d+8A f+6C
EbAfAcEfBfC a+0BbD c+6B d+4A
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
EdB c+8AB d-2CbC e-6EeC f-8DeE
EdBcA a+2FC b+8ABE c+8BEA e+8B
EdBcAaF c+2A e+0AfA f+0BdF
EdBcAaFcA a+2D b+2C c-2AeD d+0EbC f+2C
EdBcAaC a+4E b+4E c+0BfE d+0DeB e+4F f+0BfF
EdBcAaCaE b+2D d+6A e+4B f+4B
EdBcAaCaEdA a+6C b+6A d+0CeD e+2B f+2B
EdBcAaCbE b+6B d+2A e+2B f+4A
EdBcAaCeF a-2BcE b+4C d+2E e-2BbE
EdBcAbA b+6A c+8C e+6D f+2A
EdBcAbAcC a+10B b+8B d+10A e+10A
EdBcAbB a+10C b+8C c+4A d+8A e+6A
EdBcAbBdA a+8D c+6F d+10D f+6B
EdBcAbE a+10B b+8B c+10D d+8C e+10D
EdBcAbEdC b+10A c+8C d+6C e+6A f+8B
EdBcAcA b+10A c+4F e+10A f+4A
EdBcB a+0CdB d+10E e+2BCE
EdBcBeB a-6EeB b+4A c-2EaE d-4EfC
EdBcBeBbA a+4B b-8CfE c+0EcF d-2BdA e+0DeF f+0DaF
EdBcBeC a-2FdC b-2DfD c+2C d-2BcF e+4A f+0EdF
EdBcBeCcC a+2A b+0AfC e-4DeA f-2BbA
EdBcBeCcCaA a-2EdE b-2CdF c-6CfF f+2B
EdBcBeCeA a-6BfE b+4C c+0AdB d-2DdE e-6AfD f-4BfD
EdBcBeE b-2CfF c-6CeE d+2C f-2FfF
EdBcBeEdC a+2A b-6AaB c-2BbA d+0BfB e+0FbB f-6AdC
EdBcBeEdCaA a-2EfF c-6AdF f+2F
F a+0BeD b-4CeF c+0AbD d-2EbB e+2E f+0FcF
FeE a-10CeC c+0FdB d-8AeD f+2AB
FeEfA b+2ABE c-2BcD d+2CB e-2CaE f+0DbE
FeEfAbA a+0CeF b+0EeA c-4AfD d+2D e-2FeA
FeEfAbAdD d+4A e-2AfC f+4A
FeEfAbB b+0AdE e+2F f-4CfC
FeEfAbBeF b+4C c+2F e+0DfA
FeEfAbE a-2FcE b+0CbB d-2CdF e-2FbC f+2C
FeEfAbEfC b+0AdB d+2B e+2A
FeEfAbEfCdB b+2D e-2EdF f-6AbE
FeEfAbEfCdBbD a+4B b+0EdB c+2F d+2B e-2AeD f-2DdA
FeEfAbEfCeA b+0CaF c-14BfF d+2C f+0FdB
FeEfAdC c+0AbF e+2C f+0CeE
FeEfAdCeC a+0CfE b+0EfD d-4BeF e+2D
FeEfAdCeCeD a+0AdD b+0FeD c+2B d+2B f+0AcF
FeEfAdB b+2E d+4B e+2B f-2FcE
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
FeEfB a+4CA c+2C d-2DfD e-2EfF f+2CE
FeEfBaC a+0CbE c+0AdF f+6D
FeEfBaCfD b+6A c+6E d+6C
FeEfBaA a-2FcC b+2F c+4C e-2BdF
FeEfBaAbF b+2D c-10EcC e+0BcF
FeEfBaAbFbD a+0DdD b+2A e+0BfD
FeEfBaAbFbDbA a+2B e+0AfD
FeEfBaAcC a+2A b+4B d+4A f+6A
FeEfBaAcCdA a+4B b+2A f+4A
FeEfBcC d-6DcE f+2A
FeEfBcCfA a+2A c+2D e-2DbC f+0AcF
FeEfBcCfAaA a+0DfD b+0FfD c+2D e-2DfD f-2CbB
FeEfBcCfAcD b+2A c+2C d+2A f+2B
FeEfBfC b+2C c+2D d+2C
FeEfBfCbC a+0AeE c+4A f+4C
FeEfBfCcD a+0BfA b+4A c-2AeC d+2C
FeEfBfCdC b+2E c-6EdD d+2A f+0CbF
FeEfBfCdCbE a+0CfC b+0CeF c+2B d+2F e+2B f+2F
FeEfBfCdCbEcB a+0AaF b+0BeF c-4EdF d-8EdF e+2D f+2E
FeEfBfCdCbEfF b+0BfE c-2CeE d+2A e+0CcF f+0FeB
FeEfBfCdCdA a+4A c+0DcD d+2A f+0EeD
FeEfBfE a+2F b+4E d+0FdC e+4A
FeEfBfEbE c+4E d+2A e+2A f+2C
FeEfBfEbEcE b+2A d+0CbA f+4A
FeEfBfEbEdA b+4A c+4C d-2EdD f-2AdC
FeEfBfEbEdAbA a+6B c+2C
FeEfBfEbEeA b+2B d+0EdE e+0CeE
FeEfBfEeA a-4FaB c+0FcD d-2DdD e+4B f-6FaC
FeEfBfEeAeB c+4B d+4A e-8BcE f+2C
FeEfBfEeAeBcB a+2D d+6A f-14BaD
FeEfBfEeAeBfC a+2A b+2B d+2A e-2BaD
`;export{e as default};