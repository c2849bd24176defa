# A model-written summary of section 115, not the official text.
"115":
  en: "Targets"
  ru: "Цели"
"115.1":
  en: "Targets are the objects or players that a spell or ability is aimed at, declared as it goes on the stack. Only a spell or ability that says so can change them."
  ru: "Цели — это объекты или игроки, на которых направлено заклинание или способность; их объявляют при помещении в стек. Изменить их может лишь заклинание или способность, где это прямо сказано."
"115.1a":
  en: "An instant or sorcery targets when its spell ability says \"target\" something, chosen during casting. The word in its activated or triggered ability makes only that ability targeted."
  ru: "Мгновенное заклинание или волшебство имеет цель, если в его способности заклинания есть слово «целевой»; цель выбирают при разыгрывании. То же слово в его активируемой или срабатывающей способности дает цель только ей."
"115.1b":
  en: "An Aura spell always has a target, set by its enchant ability and chosen during casting. On the battlefield the Aura targets nothing, though its activated or triggered abilities may."
  ru: "У заклинания Ауры всегда есть цель: ее задает способность Зачаровать, а выбирают при разыгрывании. У Ауры на поле битвы цели нет, хотя цели могут быть у ее активируемых и срабатывающих способностей."
"115.1c":
  en: "An activated ability targets when it says \"target\" something, chosen during activation."
  ru: "Активируемая способность имеет цель, если в ней есть слово «целевой»; цель выбирают при активации."
"115.1d":
  en: "A triggered ability targets when it says \"target\" something, chosen as it goes on the stack."
  ru: "Срабатывающая способность имеет цель, если в ней есть слово «целевой»; цель выбирают при помещении в стек."
"115.1e":
  en: "A keyword can target without the word being on the card, when its rule says \"target\": equip and modular are targeted abilities, and mutate gives a spell a target."
  ru: "Цель может быть и без слова «целевой» на карте, если оно есть в правиле ключевого слова: Снарядить и Модульность — способности с целью, а Мутация дает цель заклинанию."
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
"115.6":
  en: "A spell or ability that allows zero targets still \"requires targets\", but counts as targeted only when at least one was chosen."
  ru: "Заклинание или способность, для которых можно выбрать ноль целей, все равно «требуют целей», но имеющими цель считаются, только если выбрана хотя бы одна."
"115.7":
  en: "Effects may let a player change targets, or choose new ones; the two work differently."
  ru: "Эффекты могут позволять изменить цели или выбрать новые; это разные действия."
"115.7a":
  en: "\"Change the targets\" needs another legal target for every one. Otherwise they all stay, even if illegal."
  ru: "Чтобы «изменить цели», для каждой нужна другая легальная. Иначе все остаются прежними, даже нелегальные."
"115.7b":
  en: "\"Change a target\" works as in 115.7a, but for just one of the targets."
  ru: "«Изменить цель» работает как в 115.7a, но лишь для одной из целей."
"115.7c":
  en: "\"Change any targets\" works as in 115.7a, but for as many of the targets as the player likes."
  ru: "«Изменить любые цели» работает как в 115.7a, но для любого числа целей по выбору игрока."
"115.7d":
  en: "With \"choose new targets\" you may keep any, even illegal ones. Those you change must be legal, and mustn't make a kept one illegal."
  ru: "«Выбирая новые цели», можно оставить любые прежние, даже нелегальные. Новые должны быть легальными и не делать нелегальными оставленные."
"115.7e":
  en: "A change of targets is judged legal or not by the final set alone."
  ru: "Легальность смены целей оценивают только по итоговому набору."
"115.7f":
  en: "New or changed targets leave the original division of damage, counters or the like as it was."
  ru: "При смене целей или выборе новых исходное деление повреждений, жетонов и тому подобного остается прежним."
"115.8":
  en: "Each mode may have its own targeting requirements, and changing targets or choosing new ones never changes the mode."
  ru: "У каждого режима могут быть свои требования к целям; при смене целей или выборе новых режим изменить нельзя."
"115.9":
  en: "What looks at a spell's or ability's targets may see them as they are now, as they were when chosen, or both, according to its wording."
  ru: "То, что проверяет цели заклинания или способности, смотрит, в зависимости от формулировки, на их нынешнее состояние, на состояние при выборе или на то и другое."
"115.9a":
  en: "A spell's or ability's number of targets is the number of choices made as it went on the stack, still legal or not. Something chosen more than once counts each time."
  ru: "Число целей заклинания или способности — это число выборов, сделанных при помещении в стек, даже если цели уже нелегальны. Выбранное несколько раз считается за каждый раз."
"115.9b":
  en: "\"That targets\" looks at the targets as they are now, legal or not. A target that has left its zone, or a player who has left the game, is ignored, with no use of last known information."
  ru: "Условие «целью которого является» смотрит на цели в их нынешнем виде, даже нелегальные. Цель, покинувшую свою зону, и выбывшего игрока не учитывают, и последняя известная информация не используется."
"115.9c":
  en: "\"That targets only\" needs exactly one distinct object or player to have been chosen, however many times, counting changes of targets and targets no longer legal. That one is then checked as in 115.9b."
  ru: "Условие «единственной целью которого является» требует, чтобы целью был выбран, пусть и несколько раз, ровно один объект или игрок, с учетом смены целей и целей, ставших нелегальными. Затем его проверяют по 115.9b."
"115.10":
  en: "A spell or ability can affect what it doesn't target; such objects and players are normally chosen only on resolution."
  ru: "Заклинание или способность могут действовать и не на свои цели; такие объекты и игроков обычно выбирают лишь при разрешении."
"115.10a":
  en: "Being affected isn't being targeted: a target is only what the word \"target\" points to, in the text or in a keyword's rule."
  ru: "Попасть под действие — не значит стать целью: цель лишь то, на что указывает слово «целевой» в тексте или в правиле ключевого слова."
"115.10b":
  en: "\"You\" on an object makes nobody a target."
  ru: "Слово «вы» на объекте никого не делает целью."
