# A model-written summary of section 725, not the official text.
"725":
  en: "The Monarch"
  ru: "Монарх"
"725.1":
  en: "A player can be the monarch; nobody is until an effect makes someone so."
  ru: "Игрок может быть монархом; пока эффект никого им не сделал, монарха нет."
"725.2":
  en: "Two sourceless triggers come with the title, controlled by whoever was the monarch when they triggered. The monarch draws a card as their end step starts, and a creature that deals them combat damage makes its controller the monarch."
  ru: "С титулом связаны две срабатывающие способности без источника; их контролирует тот, кто был монархом при срабатывании. Монарх берет карту в начале своего заключительного шага, а игрок, чье существо нанесло ему боевые повреждения, сам становится монархом."
"725.3":
  en: "There is at most one monarch: a new one displaces the old."
  ru: "Монарх может быть только один: с появлением нового прежний теряет титул."
"725.4":
  en: "As the monarch leaves the game, the active player takes the title; if that player is leaving too or there is none, the next in turn order who is able to does. If nobody can, there is no monarch."
  ru: "Когда монарх покидает партию, титул тут же переходит к активному игроку, а если тот тоже уходит или его нет — к следующему в порядке ходов, кто может стать монархом. Если не может никто, монарха нет."
"725.5":
  en: "A static ability's continuous effect that depends on who is the monarch does nothing until there is one."
  ru: "Продолжительный эффект статической способности, зависящий от того, кто монарх, ничего не делает, пока монарх не появится."
