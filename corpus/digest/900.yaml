# A model-written summary of section 900, not the official text.
"900":
  en: "General"
  ru: "Общие положения"
"900.1":
  en: "This chapter gives optional rules for some casual variants, though far from all."
  ru: "В этой главе даны необязательные правила некоторых неформальных вариантов, но далеко не всех."
"900.2":
  en: "These variants bring in zones, rules, cards and accessories that an ordinary game lacks."
  ru: "В этих вариантах появляются зоны, правила, карты и принадлежности, которых нет в обычной игре."
