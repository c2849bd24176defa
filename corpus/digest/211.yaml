# A model-written summary of section 211, not the official text.
"211":
  en: "Hand Modifier"
  ru: "Модификатор руки"
"211.1":
  en: "The hand modifier, at a vanguard's bottom left, adjusts its owner's starting and maximum hand size."
  ru: "Модификатор руки слева внизу карты авангарда меняет начальный и максимальный размер руки ее владельца."
