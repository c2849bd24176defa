# A model-written summary of section 711, not the official text.
"711":
  en: "Leveler Cards"
  ru: "Карты с уровнями"
"711.1":
  en: "A leveler has a banded text box with two level symbols, and three power/toughness boxes."
  ru: "У карты с уровнями текстовое поле разбито на полосы с двумя символами уровня, а полей силы и выносливости три."
"711.2":
  en: "A level symbol, showing a range or a number and up, is a keyword for a static ability. The abilities and the power/toughness box in its band belong to it."
  ru: "Символ уровня с диапазоном или числом «и выше» — ключевое слово, обозначающее статическую способность. В нее входят способности и поле силы и выносливости из той же полосы."
"711.2a":
  en: "While its level counters are within a band's range, ends included, the creature has that band's base power and toughness and abilities."
  ru: "Пока число жетонов уровня лежит в диапазоне полосы, включая границы, у существа базовые сила и выносливость и способности из этой полосы."
"711.2b":
  en: "While its level counters are at least the number marked with a plus, the creature has that band's base power and toughness and abilities."
  ru: "Пока жетонов уровня не меньше числа со знаком «плюс», у существа базовые сила и выносливость и способности из этой полосы."
"711.3":
  en: "The bands only show what goes with which level symbol; the card has a single text box."
  ru: "Полосы лишь показывают, что к какому символу уровня относится; текстовое поле у карты одно."
"711.4":
  en: "Abilities not under a level symbol work as usual. So level up is always there, and can be activated at any level."
  ru: "Способности, перед которыми нет символа уровня, работают как обычно. В частности, Повышение уровня есть всегда, и активировать его можно при любом числе жетонов."
"711.5":
  en: "With fewer level counters than its first level symbol asks, a leveler uses its top power/toughness box."
  ru: "Пока жетонов меньше, чем требует первый символ уровня, сила и выносливость существа берутся из верхнего поля."
"711.6":
  en: "Off the battlefield, a leveler uses its top power/toughness box."
  ru: "Вне поля битвы сила и выносливость карты с уровнями берутся из верхнего поля."
"711.7":
  en: "A Class's levels have nothing to do with level up or level counters (see 716.1 onward)."
  ru: "Уровни Класса никак не связаны с Повышением уровня и жетонами уровня (см. 716.1 и далее)."
