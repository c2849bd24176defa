# A model-written summary of section 110, not the official text.
"110":
  en: "Permanents"
  ru: "Перманенты"
"110.2":
  en: "A nontoken permanent's owner is its card's owner. It always has a controller, by default the player it entered under."
  ru: "Перманентом, который не является фишкой, владеет владелец его карты. Контролирует его всегда кто-то из игроков, по умолчанию тот, под чьим контролем он вышел на поле битвы."
"110.2a":
  en: "Whoever is told to put an object onto the battlefield controls it there, unless the effect names someone else."
  ru: "Объект выходит на поле битвы под контролем того, кому велено его туда положить, если в эффекте не сказано иное."
