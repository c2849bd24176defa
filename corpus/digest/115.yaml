# A model-written summary of section 115, not the official text.
"115":
  en: "Targets"
  ru: "Цели"
"115.1":
  en: "Targets are the objects or players that a spell or ability is aimed at, declared as it goes on the stack. Only a spell or ability that says so can change them."
  ru: "Цели — это объекты или игроки, на которых направлено заклинание или способность; их объявляют при помещении в стек. Изменить их может лишь заклинание или способность, где это прямо сказано."
"115.1a":
  en: "An instant or sorcery targets when its spell ability says \"target\" something, chosen during casting. The word in its activated or triggered ability makes only that ability targeted."
  ru: "Мгновенное заклинание или волшебство имеет цель, если в его способности заклинания есть слово «целевой»; цель выбирают при розыгрыше. То же слово в его активируемой или срабатывающей способности дает цель только ей."
"115.1c":
  en: "An activated ability targets when it says \"target\" something, chosen during activation."
  ru: "Активируемая способность имеет цель, если в ней есть слово «целевой»; цель выбирают при активации."
"115.1d":
  en: "A triggered ability targets when it says \"target\" something, chosen as it goes on the stack."
  ru: "Срабатывающая способность имеет цель, если в ней есть слово «целевой»; цель выбирают при помещении в стек."
"115.2":
  en: "A target has to be a permanent, unless the text allows a player or an object in another zone, or names something that is never on the battlefield, like a spell."
  ru: "Целью может быть только перманент, если текст не разрешает выбрать игрока или объект в другой зоне и не называет то, чего на поле битвы не бывает, например заклинание."
"115.3":
  en: "Each use of the word \"target\" can pick a given object or player only once, but separate uses may pick the same one. This also holds when targets are changed."
  ru: "Для одного слова «целевой» один и тот же объект или игрока можно выбрать лишь раз, а для разных таких слов — повторно. То же верно и при смене целей."
"115.4":
  en: "\"Any target\" and similar wording in damage effects allows only a creature, a player, a planeswalker or a battle."
  ru: "«Любая цель» и подобные слова в эффектах с повреждениями позволяют выбрать только существо, игрока, planeswalker'а или битву."
"115.5":
  en: "No spell or ability can target itself."
  ru: "Ни заклинание, ни способность не могут выбрать целью самих себя."
"115.7":
  en: "Effects may let a player change targets, or choose new ones; the two work differently."
  ru: "Эффекты могут позволять изменить цели или выбрать новые; это разные действия."
"115.7a":
  en: "\"Change the targets\" needs another legal target for every one. Otherwise they all stay, even if illegal."
  ru: "Чтобы «изменить цели», для каждой нужна другая легальная. Иначе все остаются прежними, даже нелегальные."
"115.7d":
  en: "With \"choose new targets\" you may keep any, even illegal ones. Those you change must be legal, and mustn't make a kept one illegal."
  ru: "«Выбирая новые цели», можно оставить любые прежние, даже нелегальные. Новые должны быть легальными и не делать нелегальными оставленные."
