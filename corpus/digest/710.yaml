# A model-written summary of section 710, not the official text.
"710":
  en: "Flip Cards"
  ru: "Карты-перевертыши"
"710.1":
  en: "A flip card has its normal characteristics upright and alternative ones upside down, with an ordinary back."
  ru: "На карте-перевертыше обычные характеристики напечатаны прямо, а альтернативные — вверх ногами; рубашка у нее обычная."
