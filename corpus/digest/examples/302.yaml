# A model-written summary of the examples of section 302, not the official text.
"302.3/1":
  en: "A creature with \"Goblin Wizard\" after the dash is both a Goblin and a Wizard."
  ru: "Существо со словами «Гоблин Чародей» после тире — и Гоблин, и Чародей."
