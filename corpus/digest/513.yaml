# A model-written summary of section 513, not the official text.
"513":
  en: "End Step"
  ru: "Заключительный шаг"
"513.1":
  en: "Nothing happens by itself in the end step; the active player simply gets priority."
  ru: "На заключительном шаге нет действий, обусловленных ходом: активный игрок просто получает приоритет."
"513.1a":
  en: "\"At end of turn\" in old cards' triggers now reads, in Oracle, as the beginning of the end step or of the next one."
  ru: "Слова «в конце хода» в условиях срабатывания старых карт теперь по Ораклу означают начало заключительного шага или следующего такого шага."
"513.2":
  en: "An end step trigger on a permanent that enters during the end step, or a delayed one created then, waits for the next turn's end step. Effects lasting \"until end of turn\" or \"this turn\" aren't extended in this way."
  ru: "Способность, срабатывающая в начале заключительного шага, ждет такого шага следующего хода, если ее перманент вышел или она сама создана как отложенная уже на этом шаге. Эффекты «до конца хода» и «в этом ходу» так не продлеваются."
