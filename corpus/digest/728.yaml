# A model-written summary of section 728, not the official text.
"728":
  en: "Rad Counters"
  ru: "Жетоны радиации"
"728.1":
  en: "As their precombat main phase starts, a player with rad counters mills that many cards, through a sourceless trigger that the active player controls. Each nonland card milled costs them 1 life and one rad counter."
  ru: "В начале своей предбоевой главной фазы игрок с жетонами радиации скручивает столько же карт по срабатывающей способности без источника, которую контролирует активный игрок. За каждую скрученную не землю он теряет 1 жизнь и один такой жетон."
"728.1a":
  en: "Life lost \"from radiation\" is life lost to that trigger."
  ru: "Жизни, потерянные «от радиации», — те, что потеряны по этой срабатывающей способности."
