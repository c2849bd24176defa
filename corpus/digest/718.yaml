# A model-written summary of section 718, not the official text.
"718":
  en: "Prototype Cards"
  ru: "Карты-прототипы"
"718.1":
  en: "A prototype card has an inset frame with the keyword and a second mana cost, power and toughness."
  ru: "У карты-прототипа есть врезка с ключевым словом и вторым набором мана-стоимости, силы и выносливости."
