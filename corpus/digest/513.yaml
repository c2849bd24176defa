# A model-written summary of section 513, not the official text.
"513":
  en: "End Step"
  ru: "Заключительный шаг"
"513.1":
  en: "Nothing happens by itself in the end step; the active player simply gets priority."
  ru: "На заключительном шаге нет действий, обусловленных ходом: активный игрок просто получает приоритет."
