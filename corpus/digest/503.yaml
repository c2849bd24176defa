# A model-written summary of section 503, not the official text.
"503":
  en: "Upkeep Step"
  ru: "Шаг поддержки"
"503.1":
  en: "Nothing happens by itself in the upkeep; the active player simply gets priority."
  ru: "На шаге поддержки нет действий, обусловленных ходом: активный игрок просто получает приоритет."
"503.1a":
  en: "Triggers from the untap step and from the start of the upkeep are stacked together before the active player gets priority, no matter which triggered first."
  ru: "Способности, сработавшие на шаге разворота и в начале шага поддержки, идут в стек вместе, прежде чем активный игрок получит приоритет; какая сработала раньше, неважно."
"503.2":
  en: "In a turn with several upkeeps, \"only after the upkeep step\" is satisfied once the first is over."
  ru: "Если в ходу несколько шагов поддержки, условие «только после шага поддержки» выполнено, как только кончился первый."
