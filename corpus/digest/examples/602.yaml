# A model-written summary of the examples of section 602, not the official text.
"602.1a/1":
  en: "With \"{2}, {T}\" before the colon, activating takes any two mana and tapping that permanent."
  ru: "Если до двоеточия стоит «{2}, {T}», для активации нужно заплатить две любые маны и повернуть сам перманент."
