# A model-written summary of section 505, not the official text.
"505":
  en: "Main Phase"
  ru: "Главная фаза"
"505.1":
  en: "A turn has two main phases, the precombat (first) and the postcombat (second), with combat between them."
  ru: "В ходе две главные фазы — предбоевая (первая) и послебоевая (вторая), а между ними бой."
"505.6":
  en: "After the phase's turn-based actions, priority goes to the active player."
  ru: "После действий, обусловленных ходом, приоритет получает активный игрок."
