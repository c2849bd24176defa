# A model-written summary of section 600, not the official text.
"600":
  en: "General"
  ru: "Общие положения"
