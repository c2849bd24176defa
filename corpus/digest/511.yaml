# A model-written summary of section 511, not the official text.
"511":
  en: "End of Combat Step"
  ru: "Шаг конца боя"
"511.1":
  en: "Nothing happens by itself at end of combat; the active player simply gets priority."
  ru: "На шаге конца боя нет действий, обусловленных ходом: активный игрок просто получает приоритет."
"511.2":
  en: "\"At end of combat\" triggers as that step starts, while \"until end of combat\" effects last until the combat phase is over."
  ru: "Способности «в конце боя» срабатывают с началом шага конца боя, а эффекты «до конца боя» длятся до окончания фазы боя."
"511.3":
  en: "When the end of combat step is over, everything leaves combat and the postcombat main phase starts."
  ru: "Когда шаг конца боя заканчивается, все удаляются из боя и начинается послебоевая главная фаза."
