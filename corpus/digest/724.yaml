# A model-written summary of section 724, not the official text.
"724":
  en: "Ending Turns and Phases"
  ru: "Завершение ходов и фаз"
"724.1":
  en: "An effect that ends the turn follows a special sequence, set out in the subrules, rather than normal resolution."
  ru: "Эффект, заканчивающий ход, выполняется в особом порядке, описанном в подпунктах, а не как обычное разрешение."
"724.2":
  en: "Mandate of Peace ends the combat phase by a special sequence, set out in the subrules."
  ru: "Карта Mandate of Peace заканчивает фазу боя в особом порядке, описанном в подпунктах."
