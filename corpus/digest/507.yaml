# A model-written summary of section 507, not the official text.
"507":
  en: "Beginning of Combat Step"
  ru: "Шаг начала боя"
"507.1":
  en: "In multiplayer, unless all opponents defend automatically, combat opens with the active player picking one as the defending player, off the stack."
  ru: "В многопользовательской партии, если защищаются не все оппоненты сразу, бой начинается с того, что активный игрок, минуя стек, выбирает одного защищающегося."
"507.2":
  en: "After any choice of a defending player, priority goes to the active player."
  ru: "После выбора защищающегося игрока, если он нужен, приоритет получает активный игрок."
