# A model-written summary of section 210, not the official text.
"210":
  en: "Defense"
  ru: "Оборона"
"210.1":
  en: "The number at a battle's bottom right is its defense off the battlefield, and how many defense counters it enters with."
  ru: "Число справа внизу карты битвы — ее оборона вне поля битвы и количество жетонов обороны, с которыми она выходит."
