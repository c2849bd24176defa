# A model-written summary of section 209, not the official text.
"209":
  en: "Loyalty"
  ru: "Верность"
"209.1":
  en: "The number at a planeswalker's bottom right is its loyalty off the battlefield, and how many loyalty counters it enters with."
  ru: "Число справа внизу карты planeswalker'а — его верность вне поля битвы и количество жетонов верности, с которыми он выходит."
