# A model-written summary of section 725, not the official text.
"725":
  en: "The Monarch"
  ru: "Монарх"
"725.1":
  en: "A player can be the monarch; nobody is until an effect makes someone so."
  ru: "Игрок может быть монархом; пока эффект никого им не сделал, монарха нет."
"725.2":
  en: "Two sourceless triggers come with the title: the monarch draws a card as their end step starts, and a creature that deals them combat damage makes its controller the monarch."
  ru: "С титулом связаны две срабатывающие способности без источника: монарх берет карту в начале своего заключительного шага, а игрок, чье существо нанесло ему боевые повреждения, сам становится монархом."
