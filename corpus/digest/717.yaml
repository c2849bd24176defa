# A model-written summary of section 717, not the official text.
"717":
  en: "Attraction Cards"
  ru: "Карты Аттракционов"
"717.1":
  en: "Attractions are nontraditional artifact cards with their own back and a column of numbers, some lit up. Cards of one name may light different numbers."
  ru: "Аттракционы — нетрадиционные карты артефактов с особой рубашкой и столбцом чисел, часть которых горит. У одноименных карт могут гореть разные числа."
"717.2":
  en: "Attractions form a separate deck, shuffled before play and kept in the command zone. They don't count toward the main deck's size."
  ru: "Аттракционы образуют отдельную колоду, которую тасуют до партии и держат в зоне командования. В размер основной колоды они не входят."
"717.2a":
  en: "A constructed Attraction deck has ten or more cards, with no English name repeated."
  ru: "В констрактеде в колоде Аттракционов от десяти карт без повторов английских имен."
"717.2b":
  en: "A limited Attraction deck has three or more cards from the player's pool, and may repeat names."
  ru: "В ограниченном формате в колоде Аттракционов от трех карт из пула игрока, и имена могут повторяться."
