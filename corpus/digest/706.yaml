# A model-written summary of section 706, not the official text.
"706":
  en: "Rolling a Die"
  ru: "Бросок кубика"
"706.1":
  en: "An effect that calls for dice says which kind and how many."
  ru: "Эффект, требующий броска, указывает, какие кубики бросать и сколько."
