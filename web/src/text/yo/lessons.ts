// The words of the lessons, whose positions are in learn/lessons.ts.

import type { Translation } from "../translation";

// The three courses teach much alike, and must say it alike.
const ANTICLOCKWISE = "Ọmọ ayò ń bọ́ lọ́kọ̀ọ̀kan sí àwọn ihò tó kàn, lòdì sí bí aago ṣe ń yí.";
const ENDS_IN_EMPTY_HOLE = "Tí èyí tó kẹ́yìn bá bọ́ sí ihò òfo, ìgbésẹ̀ rẹ parí.";
const LIFTS_ALL = "Ní ìgbésẹ̀ kan, o máa kó gbogbo ọmọ ayò inú ọ̀kan nínú wọn.";
const PAST_THE_ROW = "Pínpín kì í dúró ní òpin ìlà rẹ.";
const HOLE_ORDER = "Lẹ́yìn ihò F, ihò a ló kàn, ní ìlà alátakò rẹ. Lẹ́yìn ihò f, ihò A ló tún kàn.";
const NOT_INTO_STORES = "A kì í pín sí ibi ìkójọ tó wà ní etí méjèèjì.";
const COUNT_AHEAD = "Ṣíṣírò pínpín léraléra kí o tó ta ni kókó eré yìí.";
const RIGHT_ROUND = { task: "Tẹ ihò C, tó ní ọmọ ayò méjìlá.", before: "Ìyẹn tó láti lọ yíká ọpọ́n." };
const MAY_EMPTY_ROW = "O lè sọ ìlà alátakò di òfo. Tí ẹnì kan kò bá rí nǹkan ta, eré parí.";
const ASK_FIRST = "O lè jẹ lójú ẹsẹ̀. Àmọ́ kọ́kọ́ ro ohun tí Àríwá lè jẹ padà.";
const LOSE_NOTHING = "Wá ìgbésẹ̀ tí kò ní jẹ́ kí o pàdánù nǹkan kan.";
const COUNT_THE_REPLY = "Ṣírò ohun tí o máa jẹ àti ohun tí alátakò lè jẹ padà. O ti ṣe tán láti ta!";

const sowAcross = {
  task: "Báyìí, tẹ ihò E.",
  before: PAST_THE_ROW,
  after: `${HOLE_ORDER} ${NOT_INTO_STORES}`,
};
const relayOpening = {
  task: "Tẹ ihò A, kí o wo ọmọ ayò tó kẹ́yìn.",
  before: "Ó máa bọ́ sí ihò C, tó ti ní ọmọ ayò.",
};
const longRelay = {
  task: "Tẹ ihò E, kí o fojú tẹ̀lé ọwọ́ tó ń pín.",
  before:
    "Ọmọ ayò mẹ́rin ní ihò kọ̀ọ̀kan ni eré gidi fi ń bẹ̀rẹ̀, nítorí náà pínpín léraléra máa ń gùn, ó sì ń gba ìlà méjèèjì kọjá.",
  after:
    "Ibi tí ọmọ ayò tó kẹ́yìn bọ́ sí ni ọwọ́ tuntun kọ̀ọ̀kan ti bẹ̀rẹ̀. O lè fo àfihàn ìgbésẹ̀ èyíkéyìí, tàbí kí o tún un wò.",
};
const skip = {
  ...RIGHT_ROUND,
  after:
    "Ọwọ́ kọ̀ọ̀kan máa ń fo ihò tí a ti kó o jáde. Ìgbà tí ọmọ ayò bá tó méjìlá tàbí jù bẹ́ẹ̀ lọ nìkan ni èyí ń ṣẹlẹ̀.",
};
const feed = {
  task: "Fún alátakò rẹ ní ọmọ ayò.",
  before: "Ìlà rẹ̀ ṣófo. Tí o bá lè fi ọmọ ayò kan sílẹ̀ fún un, o gbọdọ̀ ṣe bẹ́ẹ̀.",
  after: "Bí a ṣe ń fúnni ní ọmọ ayò nìyẹn. Tí kò bá sí ìgbésẹ̀ tó lè ṣe bẹ́ẹ̀, o lè ta èyí tó bá wù ọ́.",
};

export const lessons: Translation["lessons"] = {
  titles: {
    sowing: "Pínpín",
    relay: "Pínpín léraléra",
    capturing: "Jíjẹ",
    skipping: "Ihò tí a ń fò",
    feeding: "Fífúnni ní ọmọ ayò",
    ending: "Òpin eré",
    tactics: "Ọgbọ́n ìpìlẹ̀",

    "jerin-sowing": "Pínpín",
    "jerin-relay": "Pínpín léraléra",
    "jerin-capturing": "Sísọ ihò di mẹ́rin",
    "jerin-on-the-way": "Mẹ́rin lójú ọ̀nà",
    "jerin-feeding": "Fífúnni ní ọmọ ayò",
    "jerin-ending": "Òpin eré",
    "jerin-tactics": "Ọgbọ́n ìpìlẹ̀",

    "twos-sowing": "Pínpín",
    "twos-capturing": "Jíjẹ",
    "twos-runs": "Jíjẹ ihò tó tẹ̀léra",
    "twos-skipping": "Ihò tí a ń fò",
    "twos-feeding": "Fi ọmọ ayò sílẹ̀ fún un",
    "twos-ending": "Òpin eré",
    "twos-tactics": "Ọgbọ́n ìpìlẹ̀",
  },
  tasks: {
    sow: {
      task: "Tẹ ihò B.",
      before: `Ihò A sí F, tí nọ́ńbà wọn mọ́lẹ̀, ni tìrẹ. ${LIFTS_ALL}`,
      after: `${ANTICLOCKWISE} ${ENDS_IN_EMPTY_HOLE}`,
    },
    sowAcross,
    relay: {
      ...relayOpening,
      after:
        "Tí èyí tó kẹ́yìn bá bọ́ sórí àwọn mìíràn, o máa kó gbogbo wọn, kí o máa pín lọ. Pínpín léraléra nìyẹn. Ihò òfo nìkan ló máa ń parí sí.",
    },
    longRelay,
    capture: {
      task: "Tẹ ihò B.",
      before: "Ọmọ ayò tó kẹ́yìn máa bọ́ sí ihò D, tó ṣófo ní ìlà tìrẹ. Wo ohun tó kọjú sí ihò D.",
      after: "Tí o bá parí sí ìlà tìrẹ, o máa jẹ gbogbo ọmọ ayò inú ihò òdìkejì. Wọ́n máa lọ sí ibi ìkójọ rẹ.",
    },
    findCapture: {
      task: "Jẹ ọmọ ayò mẹ́fà tó wà ní ihò c.",
      before: "Wọ́n kọjú sí ihò D. Pínpín léraléra wo ló máa parí síbẹ̀?",
      after: `Ọmọ ayò ihò A bọ́ sórí ti ihò B, àwọn méjèèjì sì dé ihò D. ${COUNT_AHEAD}`,
    },
    skip,
    feed,
    finish: {
      task: "Jẹ ọmọ ayò kan tó kù ní ìlà alátakò.",
      before: MAY_EMPTY_ROW,
      after:
        "Àríwá kò rí nǹkan ta, nítorí náà o kó gbogbo èyí tó kù, o sì borí 26–22. Ó dájú pé ẹni tó bá jẹ ọmọ ayò 25 máa borí.",
    },
    defend: {
      task: "Gba ọmọ ayò mẹ́fà rẹ tó wà ní ihò C là.",
      before: "Àríwá fẹ́ ta ihò c sínú ihò d tó ṣófo, tó sì kọjú sí wọn.",
      after: "Kí o tó ta, máa wo àwọn ihò òfo ní ìlà kejì. Ohun tó bá kọjú sí wọn wà nínú ewu.",
    },
    decline: {
      task: "Wá ìgbésẹ̀ tó dára jù lọ.",
      before: ASK_FIRST,
      after: `Ká ní o jẹ méjì ni, ò bá pàdánù mẹ́fà tó wà ní ihò D. ${COUNT_THE_REPLY}`,
    },

    jerinSow: {
      task: "Tẹ ihò B.",
      before: `Ihò A sí F ni tìrẹ. ${LIFTS_ALL}`,
      after: `${ANTICLOCKWISE} ${ENDS_IN_EMPTY_HOLE}`,
    },
    jerinSowAcross: sowAcross,
    jerinRelay: {
      ...relayOpening,
      after:
        "Tí èyí tó kẹ́yìn bá bọ́ sórí àwọn mìíràn, o máa kó gbogbo wọn, kí o pín ọwọ́ mìíràn. Pínpín léraléra nìyẹn. Èyí parí sí ihò F tó ṣófo.",
    },
    jerinLongRelay: longRelay,
    jerinRightRound: {
      ...RIGHT_ROUND,
      after:
        "A kì í fo ihò kankan, kódà èyí tí o kó. Ọmọ ayò tó kẹ́yìn padà bọ́ sí ihò C tó ṣófo, ibẹ̀ ni ìgbésẹ̀ rẹ sì parí sí.",
    },
    jerinFour: {
      task: "Tẹ ihò A.",
      before: "Ọmọ ayò tó kẹ́yìn máa bọ́ sí ihò C, tó ní mẹ́ta.",
      after:
        "Tí ọmọ ayò rẹ tó kẹ́yìn bá mú kí ihò ní mẹ́rin, o máa jẹ wọ́n sí ibi ìkójọ rẹ, ìgbésẹ̀ rẹ sì parí. Ẹni tó bá jẹ jù ló borí.",
    },
    jerinFindFour: {
      task: "Jẹ mẹ́rin ní ìlà Àríwá.",
      before: "Ọmọ ayò rẹ tó kẹ́yìn lè jẹ ní ìlà méjèèjì. Wá ihò tó ní mẹ́ta, kí o kà sẹ́yìn láti ibẹ̀.",
      after:
        "Ọmọ ayò tó kẹ́yìn láti ihò F sọ ihò c di mẹ́rin. Tí ihò bá ní mẹ́ta, ẹnikẹ́ni nínú yín lè sọ ọ́ di mẹ́rin, kó sì jẹ ẹ́.",
    },
    jerinRelayToFour: {
      task: "Sọ ihò a di mẹ́rin.",
      before: "Kò sí ihò tó lè fi ọwọ́ kan ṣoṣo dé ibẹ̀. Pínpín léraléra wo ló máa parí síbẹ̀?",
      after: `Ọmọ ayò ihò C bọ́ sórí ti ihò E, àwọn méjèèjì sì dé ihò a. ${COUNT_AHEAD}`,
    },
    jerinFourOnTheWay: {
      task: "Tẹ ihò B, kí o wo ihò C.",
      before: "Ọmọ ayò rẹ àkọ́kọ́ máa sọ ọ́ di mẹ́rin, nígbà tí méjì ṣì kù láti pín.",
      after:
        "Ojú ẹsẹ̀ ni a ń jẹ ihò tó bá di mẹ́rin lójú ọ̀nà, pínpín sì ń bá a lọ. Ẹni tó ni ìlà ló ń jẹ ẹ́: ìwọ ni níbí.",
    },
    jerinFourGiven: {
      task: "Báyìí, tẹ ihò F, kí o wo ihò a.",
      before: "Lọ́tẹ̀ yìí, ìlà Àríwá ni ihò ti máa di mẹ́rin lójú ọ̀nà.",
      after:
        "Ìwọ ló sọ ọ́ di mẹ́rin, àmọ́ Àríwá ló jẹ ẹ́. Ní ìlà Àríwá, ọmọ ayò tó kẹ́yìn nínú ọwọ́ nìkan ni o lè fi jẹ.",
    },
    jerinGiveNone: {
      task: "Jẹ mẹ́rin, má sì fún alátakò ní nǹkan kan.",
      before: "Ìgbésẹ̀ méjì ló lè fi ọmọ ayò tó kẹ́yìn sọ ihò di mẹ́rin. Wo ibi tí ọ̀kọ̀ọ̀kan máa gbà kọjá.",
      after: "Ihò E parí sí ihò a. Ihò F ì bá jẹ ihò b, àmọ́ ì bá fún Àríwá ní mẹ́rin inú ihò a bó ṣe ń kọjá.",
    },
    jerinFeed: feed,
    jerinLastSeeds: {
      task: "Jẹ mẹ́rin, kí o borí eré.",
      before: "Ọmọ ayò mẹ́jọ péré ló kù lórí ọpọ́n, nítorí náà jíjẹ tó kàn ló máa kẹ́yìn.",
      after:
        "Tí ẹnì kan bá jẹ, tó sì ku ọmọ ayò mẹ́rin péré, òun ló máa kó wọn, eré sì parí. O jẹ mẹ́jẹ̀ẹ̀jọ, o sì borí 28–20.",
    },
    jerinNoMove: {
      task: "Má ṣe jẹ́ kí Àríwá rí nǹkan ta.",
      before: MAY_EMPTY_ROW,
      after:
        "Àríwá kò rí nǹkan ta, nítorí náà o kó gbogbo èyí tó kù, o sì borí 28–20. Ó dájú pé ẹni tó bá jẹ ọmọ ayò 25 máa borí.",
    },
    jerinDefend: {
      task: "Gba ọmọ ayò mẹ́ta rẹ tó wà ní ihò A là.",
      before: "Àríwá fẹ́ ta ihò d, tí ọmọ ayò rẹ̀ tó kẹ́yìn máa sọ ihò A di mẹ́rin.",
      after: "Kí o tó ta, máa wo àwọn ihò rẹ tó ní mẹ́ta. Èyí tí ọmọ ayò Àríwá tó kẹ́yìn bá lè dé wà nínú ewu.",
    },
    jerinSetUp: {
      task: "Múra sílẹ̀ láti jẹ mẹ́rin ní ìgbésẹ̀ rẹ tó kàn.",
      before: "O kò tíì lè jẹ. Sọ ihò kan di mẹ́ta, níbi tí ìwọ lè dé tí Àríwá kò lè dé.",
      after:
        "Ihò C ti ní mẹ́ta báyìí, ọmọ ayò ihò B sì ti ṣe tán láti sọ ọ́ di mẹ́rin. Kò sí ohun tí Àríwá lè ta láti dí i lọ́wọ́.",
    },
    jerinDecline: {
      task: LOSE_NOTHING,
      before: ASK_FIRST,
      after:
        "Ká ní o jẹ mẹ́rin ni, ì bá ku mẹ́jọ, Àríwá ì bá sì fi ihò e jẹ gbogbo wọn. Máa ṣírò ohun tí alátakò lè jẹ padà. O ti ṣe tán láti ta!",
    },

    twosSow: {
      task: "Tẹ ihò B.",
      before: `Ihò A sí F ni tìrẹ. ${LIFTS_ALL} Nínú eré gidi, mẹ́rin ni ọ̀kọ̀ọ̀kan fi ń bẹ̀rẹ̀.`,
      after: `${ANTICLOCKWISE} Ọwọ́ kan nìyẹn, ọwọ́ kan ṣoṣo sì ni ìgbésẹ̀ kan.`,
    },
    twosSowAcross: {
      task: sowAcross.task,
      before: `${PAST_THE_ROW} ${HOLE_ORDER}`,
      after: `Ọmọ ayò tó kẹ́yìn ló ń parí ìgbésẹ̀ rẹ, bó tilẹ̀ bọ́ sórí àwọn mìíràn. ${NOT_INTO_STORES}`,
    },
    twosCapture: {
      task: "Tẹ ihò E, kí o wo ọmọ ayò tó kẹ́yìn.",
      before: "Ó máa bọ́ sí ihò b, tó ní ọmọ ayò kan, ní ìlà Àríwá.",
      after:
        "Tí ọmọ ayò rẹ tó kẹ́yìn bá mú kí ihò kan nínú ìlà alátakò rẹ ní méjì tàbí mẹ́ta, o máa jẹ wọ́n. Wọ́n máa lọ sí ibi ìkójọ rẹ.",
    },
    twosFindCapture: {
      task: "Wá ibi tí o ti lè jẹ.",
      before: "Wá ihò tó ní ọ̀kan tàbí méjì ní ìlà Àríwá, kí o kà sẹ́yìn láti ibẹ̀.",
      after: "Ihò D sọ ihò c di mẹ́ta. O kò lè jẹ ihò tó di mẹ́rin, tàbí èyí tó di méjì tàbí mẹ́ta ní ìlà tìrẹ.",
    },
    twosRun: {
      task: "Tẹ ihò E, kí o wo ihò a, b àti c.",
      before: "Ọmọ ayò rẹ tó kẹ́yìn máa sọ ihò c di méjì. Wo ohun tí ihò méjì tó ṣáájú rẹ̀ máa dà.",
      after:
        "Tí o bá jẹ, o tún máa jẹ àwọn ihò tó ní méjì tàbí mẹ́ta tó tẹ̀léra ṣáájú ihò náà. Iye mìíràn, tàbí òpin ìlà alátakò, ló ń dá jíjẹ dúró.",
    },
    twosLongestRun: {
      task: "Jẹ ọmọ ayò tó pọ̀ jù tí o lè jẹ.",
      before: "Ìgbésẹ̀ mẹ́ta ni o lè fi jẹ. Fún ọ̀kọ̀ọ̀kan, ka àwọn ihò tó tẹ̀léra sẹ́yìn láti ọmọ ayò tó kẹ́yìn.",
      after:
        "Ihò F jẹ méjì ní ihò e àti mẹ́ta ní ihò d. Márùn-ún inú ihò c dá jíjẹ dúró, nítorí náà ihò a àti b bọ́ lọ́wọ́ ewu.",
    },
    twosSkip: skip,
    twosSecondRound: {
      task: "Wá ibi tí o ti lè jẹ.",
      before: "Àríwá ní ihò òfo kan. Tí o bá pín sínú rẹ̀ lẹ́ẹ̀mejì ńkọ́?",
      after:
        "Ihò F lọ yíká ọpọ́n, ó sì fi ọmọ ayò méjì sí ihò b. Ihò tó kún dáadáa lè jẹ níbi tí kò sí nǹkan kan tẹ́lẹ̀.",
    },
    twosFeed: {
      ...feed,
      after:
        "Bí a ṣe ń fúnni ní ọmọ ayò nìyẹn. Tí kò bá sí ìgbésẹ̀ tó lè ṣe bẹ́ẹ̀, eré parí, ọmọ ayò ìlà rẹ sì di tìrẹ.",
    },
    twosWholeRow: {
      task: "Jẹ, àmọ́ fi ọmọ ayò sílẹ̀ fún Àríwá.",
      before: "Ihò F máa jẹ gbogbo ohun tó wà ní ìlà Àríwá. Wá ìgbésẹ̀ tí kò jẹ tó bẹ́ẹ̀.",
      after:
        "O kò gbọdọ̀ jẹ odidi ìlà alátakò tí ìgbésẹ̀ mìíràn bá lè fi ọmọ ayò sílẹ̀ fún un. Nínú Oware, o lè ta ihò F, àmọ́ kò ní jẹ nǹkan kan.",
    },
    twosFinish: {
      task: "Mú kí ọmọ ayò rẹ pé 25, kí o borí eré.",
      before: "O ní 22. Gbogbo ọmọ ayò jẹ́ 48, nítorí náà kò sí ẹni tó lè borí ẹni tó ní 25.",
      after:
        "Eré máa ń parí tí ẹnì kan bá ní 25, tàbí tí ipò kan bá tún wáyé. Oníkálukú á wá fi ọmọ ayò ìlà tirẹ̀ kún un: o borí 29–19.",
    },
    twosDefend: {
      task: "Má ṣe jẹ́ kí Àríwá jẹ.",
      before: "Àríwá fẹ́ ta ihò f, tó máa sọ ihò A àti B di méjì-méjì. Ìgbésẹ̀ kan ṣoṣo ló lè gba méjèèjì là.",
      after:
        "Báyìí, ihò òfo ni ihò f máa parí sí. Kí o tó ta, máa wo àwọn ihò rẹ tó ní ọ̀kan tàbí méjì, àti ohun tó lè dé ibẹ̀.",
    },
    twosSetUp: {
      task: "Múra sílẹ̀ láti jẹ lọ́nà tí Àríwá kò lè dí.",
      before: "O kò tíì lè jẹ. Wá ìgbésẹ̀ tó máa fi ihò méjì sínú ewu lẹ́ẹ̀kan náà.",
      after:
        "Báyìí, ihò E ń dọdẹ ihò a, ihò F sì ń dọdẹ ihò b. Àríwá lè gba ọ̀kan là, àmọ́ kò lè gba méjèèjì là.",
    },
    twosDecline: {
      task: LOSE_NOTHING,
      before: ASK_FIRST,
      after: `Ká ní o jẹ méjì ni, ò bá pàdánù márùn-ún ní ihò C àti D. ${COUNT_THE_REPLY}`,
    },
  },
};
