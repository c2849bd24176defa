# A model-written summary of section 616, not the official text.
"616":
  en: "Interaction of Replacement and/or Prevention Effects"
  ru: "Взаимодействие эффектов замещения и предотвращения"
"616.1":
  en: "When several replacement or prevention effects compete for an event, the affected player, or the affected object's controller (with none, its owner), picks one to apply, within the order in the subrules. Several choosers go in APNAP order."
  ru: "Если на событие претендуют несколько эффектов замещения или предотвращения, один из них, соблюдая очередность из подпунктов, выбирает затронутый игрок либо тот, кто контролирует затронутый объект (если такого нет — владелец). Несколько игроков выбирают в порядке «активный игрок, неактивный игрок»."
