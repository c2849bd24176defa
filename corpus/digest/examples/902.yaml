# A model-written summary of the examples of section 902, not the official text.
"902.4/1":
  en: "A life modifier of -3 gives 17 starting life."
  ru: "При модификаторе жизни -3 игрок начинает с 17 жизнями."
"902.5a/1":
  en: "With a hand modifier of +2, every hand drawn has 9 cards. After three mulligans, three of them go to the bottom."
  ru: "При модификаторе руки +2 игрок каждый раз берет 9 карт. После трех пересдач три из них он кладет в низ библиотеки."
"902.5b/1":
  en: "A hand modifier of -1 makes the maximum hand size six, so the player discards down to six in cleanup."
  ru: "При модификаторе руки -1 максимальный размер руки равен шести, и на шаге очистки игрок сбрасывает карты сверх шести."
