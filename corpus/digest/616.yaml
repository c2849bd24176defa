# A model-written summary of section 616, not the official text.
"616":
  en: "Interaction of Replacement and/or Prevention Effects"
  ru: "Взаимодействие эффектов замещения и предотвращения"
"616.1":
  en: "When several replacement or prevention effects compete for an event, the affected player, or the affected object's controller (with none, its owner), picks one to apply, within the order in the subrules. Several choosers go in APNAP order."
  ru: "Если на событие претендуют несколько эффектов замещения или предотвращения, один из них, соблюдая очередность из подпунктов, выбирает затронутый игрок либо тот, кто контролирует затронутый объект (если такого нет — владелец). Несколько игроков выбирают в порядке «активный игрок, неактивный игрок»."
"616.1a":
  en: "Self-replacement effects must be picked first."
  ru: "Первыми обязательно выбирают эффекты самозамещения."
"616.1b":
  en: "Next in the order of replacements come effects that change who an object enters under."
  ru: "Следующими среди замещений идут эффекты, меняющие, под чьим контролем выходит объект."
"616.1c":
  en: "After control changes come effects that make an object enter as a copy."
  ru: "После смены контроля идут эффекты, по которым объект выходит как копия."
"616.1d":
  en: "After copying come effects that make a card enter back face up."
  ru: "После копирования идут эффекты, по которым карта выходит оборотной стороной вверх."
"616.1e":
  en: "Once none has precedence, any effect that applies may be picked."
  ru: "Когда первоочередных эффектов нет, можно выбрать любой из применимых."
"616.1f":
  en: "After each effect is applied, the choice is made again among those that still apply, until none do."
  ru: "После применения каждого эффекта выбор повторяют среди тех, что теперь применимы, пока они не кончатся."
"616.1g":
  en: "An effect on a whole event must be picked before one on an event inside it."
  ru: "Эффект, относящийся ко всему событию, выбирают раньше эффекта, относящегося к вложенному в него."
"616.2":
  en: "One replacement or prevention effect can change an event so that another comes to apply to it."
  ru: "Один эффект замещения или предотвращения может так изменить событие, что к нему станет применим другой."
