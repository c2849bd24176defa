# A model-written summary of section 728, not the official text.
"728":
  en: "Rad Counters"
  ru: "Жетоны радиации"
"728.1":
  en: "As their precombat main phase starts, a player with rad counters mills that many cards, through a sourceless trigger. Each nonland card milled costs them 1 life and one rad counter."
  ru: "В начале своей предбоевой главной фазы игрок с жетонами радиации по способности без источника скручивает столько же карт. За каждую скрученную не землю он теряет 1 жизнь и один такой жетон."
