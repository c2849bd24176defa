# A model-written summary of section 721, not the official text.
"721":
  en: "Station Cards"
  ru: "Карты станций"
"721.1":
  en: "A station card has a banded text box with one or two station symbols, usually the station ability, and sometimes power/toughness boxes."
  ru: "У карты станции текстовое поле разбито на полосы с одним или двумя символами станции; обычно есть способность Станция, иногда — поля силы и выносливости."
"721.2":
  en: "A station symbol, a number with a plus, stands for a static ability. The abilities and any power/toughness box in its band belong to it."
  ru: "Символ станции, число со знаком «плюс», обозначает статическую способность. В нее входят способности и поле силы и выносливости из той же полосы."
"721.2a":
  en: "With at least that many charge counters, the permanent has the band's abilities."
  ru: "Пока жетонов заряда не меньше указанного числа, у перманента есть способности из этой полосы."
"721.2b":
  en: "If the band has a power/toughness box, enough charge counters give the permanent the band's abilities and also make it a creature of that base size, keeping its other types."
  ru: "Если в полосе есть поле силы и выносливости, то при нужном числе жетонов заряда перманент имеет ее способности и вдобавок к своим типам является существом с такими базовыми силой и выносливостью."
"721.2c":
  en: "Off the battlefield, a station card has no power or toughness."
  ru: "Вне поля битвы у карты станции нет силы и выносливости."
"721.3":
  en: "The bands only show what goes with which station symbol; the card has a single text box."
  ru: "Полосы лишь показывают, что к какому символу станции относится; текстовое поле у карты одно."
"721.4":
  en: "Abilities not under a station symbol work as usual. So station is always there, and can be activated with any number of charge counters."
  ru: "Способности, перед которыми нет символа станции, работают как обычно. В частности, способность Станция есть всегда, и активировать ее можно при любом числе жетонов заряда."
