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
"106.3":
  en: "Mana comes from mana abilities, and sometimes from spells and other abilities, all of which say to \"add\" it. Its source is the spell, or the ability's source."
  ru: "Ману дают мана-способности, а иногда заклинания и другие способности; в них сказано «добавьте». Источник маны — само заклинание или источник способности."
"106.4":
  en: "Added mana goes to the player's mana pool, to be spent at once or later. Whatever is left there is lost as each step and phase ends."
  ru: "Добавленная мана попадает в хранилище игрока, откуда ее можно потратить сразу или позже. Остаток теряется в конце каждого шага и каждой фазы."
