# A model-written summary of section 206, not the official text.
"206":
  en: "Expansion Symbol"
  ru: "Символ выпуска"
"206.1":
  en: "The expansion symbol shows a card's set and has no effect on play."
  ru: "Символ выпуска показывает, из какого выпуска карта, и на игру не влияет."
