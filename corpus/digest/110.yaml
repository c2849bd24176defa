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
"110.2b":
  en: "If you take control of someone's permanent spell, you control the resulting permanent, but its default controller is whoever put the spell on the stack. That matters in multiplayer (800.4c)."
  ru: "Получив контроль над чужим заклинанием перманента, вы контролируете и сам перманент, но контролирующим по умолчанию остается тот, кто поместил заклинание в стек. Это важно в многопользовательской партии (800.4c)."
"110.3":
  en: "A permanent that isn't a token has its card's printed characteristics, with continuous effects applied."
  ru: "У перманента, не являющегося фишкой, характеристики те, что напечатаны на карте, с поправкой на продолжительные эффекты."
"110.4":
  en: "The six permanent types are creature, land, artifact, enchantment, planeswalker and battle. Instants and sorceries never enter the battlefield; a kindred card goes by its other types."
  ru: "Типов перманентов шесть: существо, земля, артефакт, чары, planeswalker и битва. Мгновенные заклинания и волшебство на поле битвы не выходят, а для племенной карты все решают другие ее типы."
"110.4a":
  en: "A permanent card is a creature, land, artifact, enchantment, planeswalker or battle card."
  ru: "Карта перманента — это карта существа, земли, артефакта, чар, planeswalker'а или битвы."
"110.4b":
  en: "A permanent spell is one that resolves onto the battlefield: a creature, artifact, enchantment, planeswalker or battle spell."
  ru: "Заклинание перманента — то, что при разрешении выходит на поле битвы: заклинание существа, артефакта, чар, planeswalker'а или битвы."
"110.4c":
  en: "A permanent left with no permanent type stays on the battlefield as a permanent."
  ru: "Перманент, у которого не осталось ни одного типа перманента, остается перманентом на поле битвы."
"110.5":
  en: "Status is a permanent's physical state in four respects: whether it is tapped, flipped, face down and phased out."
  ru: "Статус — физическое состояние перманента по четырем признакам: повернут ли он, перевернут ли, лежит ли рубашкой вверх и находится ли в противофазе."
"110.5a":
  en: "Status can influence characteristics, but isn't one of them."
  ru: "Статус может влиять на характеристики, но сам к ним не относится."
"110.5b":
  en: "Unless a spell or ability says otherwise, a permanent arrives face up and is neither tapped, flipped nor phased out."
  ru: "Если заклинание или способность не говорят иного, перманент выходит развернутым, неперевернутым, рубашкой вниз и не в противофазе."
"110.5c":
  en: "A status lasts, even while it means nothing for that permanent, until a spell, ability or turn-based action changes it."
  ru: "Статус сохраняется, даже когда он для перманента ничего не значит, пока его не изменит заклинание, способность или действие, обусловленное ходом."
"110.5d":
  en: "Status is for permanents alone: a card in another zone is neither tapped nor untapped, and being face down in exile has nothing to do with a permanent's face-down status."
  ru: "Статус есть только у перманентов: карта в другой зоне не повернута и не развернута, а положение рубашкой вверх в изгнании никак не связано с таким же статусом перманента."
