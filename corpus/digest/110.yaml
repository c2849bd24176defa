# A model-written summary of section 110, not the official text.
"110":
  en: "Permanents"
  ru: "Перманенты"
"110.1":
  en: "Any card or token is a permanent for as long as it is on the battlefield, where it stays until something moves it."
  ru: "Любая карта или фишка — перманент, пока находится на поле битвы; там она остается, пока ее что-нибудь не переместит."
"110.2":
  en: "A nontoken permanent's owner is its card's owner. Every permanent has a controller, by default the player it entered under."
  ru: "Перманентом, который не является фишкой, владеет владелец его карты. Любой перманент кто-то контролирует, по умолчанию тот, под чьим контролем он вышел на поле битвы."
"110.2a":
  en: "Whoever is told to put an object onto the battlefield controls it there, unless the effect names someone else."
  ru: "Объект выходит на поле битвы под контролем того, кому велено его туда положить, если в эффекте не сказано иное."
"110.4":
  en: "The six permanent types are creature, land, artifact, enchantment, planeswalker and battle. Instants and sorceries never enter the battlefield; a kindred card goes by its other types."
  ru: "Типов перманентов шесть: существо, земля, артефакт, чары, planeswalker и битва. Мгновенные заклинания и волшебство на поле битвы не выходят, а для племенной карты все решают другие ее типы."
"110.4a":
  en: "A permanent card is a creature, land, artifact, enchantment, planeswalker or battle card."
  ru: "Карта перманента — это карта существа, земли, артефакта, чар, planeswalker'а или битвы."
"110.4b":
  en: "A permanent spell is one that resolves onto the battlefield: a creature, artifact, enchantment, planeswalker or battle spell."
  ru: "Заклинание перманента — то, что при разрешении выходит на поле битвы: заклинание существа, артефакта, чар, planeswalker'а или битвы."
"110.5":
  en: "Status is a permanent's physical state in four respects: whether it is tapped, flipped, face down and phased out."
  ru: "Статус — физическое состояние перманента по четырем признакам: повернут ли он, перевернут ли, лежит ли рубашкой вверх и находится ли в противофазе."
