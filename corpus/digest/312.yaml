# A model-written summary of section 312, not the official text.
"312":
  en: "Phenomena"
  ru: "Феномены"
"312.1":
  en: "Phenomena are nontraditional cards, used only in Planechase."
  ru: "Феномены — нетрадиционные карты, которые используются только в Погоне по мирам."
