# A model-written summary of section 511, not the official text.
"511":
  en: "End of Combat Step"
  ru: "Шаг конца боя"
"511.1":
  en: "Nothing happens by itself at end of combat; the active player simply gets priority."
  ru: "На шаге конца боя нет действий, обусловленных ходом: активный игрок просто получает приоритет."
"511.3":
  en: "When the end of combat step is over, everything leaves combat and the postcombat main phase starts."
  ru: "Когда шаг конца боя заканчивается, все удаляются из боя и начинается послебоевая главная фаза."
