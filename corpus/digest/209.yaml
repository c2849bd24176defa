# A model-written summary of section 209, not the official text.
"209":
  en: "Loyalty"
  ru: "Верность"
"209.1":
  en: "The number at a planeswalker's bottom right is its loyalty off the battlefield, and how many loyalty counters it enters with."
  ru: "Число справа внизу карты planeswalker'а — его верность вне поля битвы и количество жетонов верности, с которыми он выходит."
"209.2":
  en: "A loyalty ability is an activated one that costs a loyalty symbol. You can use one of your permanent's with priority and an empty stack in your own main phase, if none of them was used this turn."
  ru: "Способность верности — активируемая способность с символом верности в стоимости. У своего перманента ее активируют с приоритетом при пустом стеке в свою главную фазу, если в этом ходу ни одну из его способностей верности еще не активировали."
