# A model-written summary of section 206, not the official text.
"206":
  en: "Expansion Symbol"
  ru: "Символ выпуска"
"206.1":
  en: "The expansion symbol shows a card's set and has no effect on play."
  ru: "Символ выпуска показывает, из какого выпуска карта, и на игру не влияет."
"206.2":
  en: "The symbol's color shows rarity: black or white for commons and basic lands, silver for uncommon, gold for rare, red-orange for mythic, purple for special. Before Exodus all were black, and early core sets mostly had none."
  ru: "Цвет символа показывает редкость: черный или белый — обычная карта или базовая земля, серебряный — необычная, золотой — редкая, красно-оранжевый — раритетная, фиолетовый — особая. В самых старых выпусках все символы черные, а в ранних базовых их, как правило, нет."
"206.3":
  en: "Cards that once looked for a set's expansion symbol now, by Oracle, look for names first printed in that set."
  ru: "Карты, которые раньше проверяли символ выпуска, теперь по Ораклу проверяют, было ли имя впервые напечатано в этом выпуске."
"206.3a":
  en: "The rule lists the names first printed in Arabian Nights, which City in a Bottle looks for."
  ru: "В правиле перечислены имена, впервые напечатанные в выпуске «Арабские ночи»; их проверяет карта City in a Bottle."
"206.3b":
  en: "The rule lists the names first printed in Antiquities, which Golgothian Sylex looks for."
  ru: "В правиле перечислены имена, впервые напечатанные в выпуске «Древности»; их проверяет карта Golgothian Sylex."
"206.3c":
  en: "The rule lists the names first printed in Homelands, which Apocalypse Chime looks for."
  ru: "В правиле перечислены имена, впервые напечатанные в выпуске «Родные земли»; их проверяет карта Apocalypse Chime."
"206.4":
  en: "Any printing of a card may go in a constructed deck, if the card is in a set that the format allows or the Tournament Rules specially permit it. Those rules define the formats."
  ru: "В колоду для констрактеда можно класть любое издание карты, если она есть в разрешенном форматом выпуске или особо допущена Турнирными правилами. Там же определены и форматы."
"206.5":
  en: "Every set and its symbol is listed in the set archive on the game's website."
  ru: "Все выпуски и их символы перечислены в архиве выпусков на сайте игры."
