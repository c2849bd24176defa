# A model-written summary of section 203, not the official text.
"203":
  en: "Illustration"
  ru: "Иллюстрация"
"203.1":
  en: "A card's picture has no effect on play."
  ru: "Иллюстрация карты на игру не влияет."
