# A model-written summary of section 309, not the official text.
"309":
  en: "Dungeons"
  ru: "Подземелья"
"309.1":
  en: "Dungeons are nontraditional cards with a card type of their own."
  ru: "Подземелья — нетрадиционные карты особого типа."
