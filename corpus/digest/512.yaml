# A model-written summary of section 512, not the official text.
"512":
  en: "Ending Phase"
  ru: "Завершающая фаза"
"512.1":
  en: "The ending phase is the end step followed by cleanup."
  ru: "Завершающая фаза — это заключительный шаг и следующий за ним шаг очистки."
