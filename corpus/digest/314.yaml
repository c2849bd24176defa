# A model-written summary of section 314, not the official text.
"314":
  en: "Schemes"
  ru: "Козни"
"314.1":
  en: "Schemes are nontraditional cards, used only in Archenemy."
  ru: "Козни — нетрадиционные карты, которые используются только в Заклятом враге."
