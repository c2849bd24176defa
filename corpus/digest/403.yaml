# A model-written summary of section 403, not the official text.
"403":
  en: "Battlefield"
  ru: "Поле битвы"
"403.1":
  en: "The battlefield is the area between the players where permanents are, usually in front of their controllers. It starts empty."
  ru: "Поле битвы — пространство между игроками, где лежат перманенты, обычно перед теми, кто их контролирует. В начале партии оно пусто."
"403.5":
  en: "\"In play\" and similar phrases on old cards mean the battlefield."
  ru: "Слова «в игре» и подобные им на старых картах означают поле битвы."
