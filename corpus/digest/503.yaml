# A model-written summary of section 503, not the official text.
"503":
  en: "Upkeep Step"
  ru: "Шаг поддержки"
"503.1":
  en: "Nothing happens by itself in the upkeep; the active player simply gets priority."
  ru: "На шаге поддержки нет действий, обусловленных ходом: активный игрок просто получает приоритет."
