# A model-written summary of section 205, not the official text.
"205":
  en: "Type Line"
  ru: "Строка типа"
"205.4":
  en: "Supertypes"
  ru: "Супертипы"
"205.4e":
  en: "Casting a legendary instant or sorcery requires controlling a creature or planeswalker that is legendary."
  ru: "Легендарное мгновенное заклинание или волшебство можно разыграть, лишь контролируя легендарное существо или легендарного planeswalker'а."
