# A model-written summary of section 106, not the official text.
"106":
  en: "Mana"
  ru: "Мана"
"106.1":
  en: "Mana is the game's main resource, spent on costs, mostly those of spells and activated abilities."
  ru: "Мана — главный ресурс игры: ею оплачивают стоимости, чаще всего заклинаний и активируемых способностей."
"106.1a":
  en: "Mana comes in five colors, the game's white, blue, black, red and green."
  ru: "Мана бывает пяти цветов: белая, синяя, черная, красная и зеленая."
"106.1b":
  en: "The five colors and colorless make up the six types of mana."
  ru: "Типов маны шесть: пять цветов и бесцветная."
