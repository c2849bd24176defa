# A model-written summary of section 501, not the official text.
"501":
  en: "Beginning Phase"
  ru: "Начальная фаза"
"501.1":
  en: "The beginning phase is the untap, upkeep and draw steps, in that order."
  ru: "Начальная фаза — это по порядку шаги разворота, поддержки и взятия карты."
