# A model-written summary of section 719, not the official text.
"719":
  en: "Case Cards"
  ru: "Карты Дел"
"719.1":
  en: "A Case has an upright picture on the left and its type line at the bottom."
  ru: "У карты Дела вертикальная иллюстрация слева, а строка типа внизу."
