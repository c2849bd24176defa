# Model-written definitions of the glossary terms under B, not the official text.
"Background":
  en: "An enchantment subtype. A legendary Background can be a second commander, but only beside one that has \"choose a Background\"."
  ru: "Подтип чар. Легендарная Предыстория может быть вторым командиром, но только в паре с картой, у которой есть способность «Выберите предысторию»."
"Backup":
  en: "A triggered ability. When a creature with backup N enters, a target creature gets N +1/+1 counters. If you pick a different creature, it also borrows, for the turn, the other abilities printed under backup."
  ru: "Срабатывающая способность. Когда выходит существо с Подстраховкой N, целевое существо получает N жетонов +1/+1. Если выбрано другое существо, оно до конца хода получает еще и прочие способности, напечатанные ниже Подстраховки."
"Banding, “Bands with Other”":
  en: "A static ability. Creatures with banding, plus at most one without, may attack as a group that is blocked as a whole. When a creature with banding blocks or is blocked, its controller divides the opposing creature's combat damage. \"Bands with other\" does much the same for two or more creatures of a named kind."
  ru: "Статическая способность. Существа с Объединением и не больше одного существа без него могут атаковать группой: заблокировав одного, блокируют всех. Когда существо с Объединением блокирует или заблокировано, боевые повреждения противостоящего ему существа распределяет игрок, контролирующий существо с Объединением. «Объединение с другими» дает примерно то же двум или нескольким существам названного вида."
"Bargain":
  en: "A static ability. While casting the spell you may also sacrifice one token, artifact or enchantment. If you choose to, it is \"bargained\", and the card says what that adds."
  ru: "Статическая способность. Разыгрывая заклинание, можно дополнительно пожертвовать одну фишку, артефакт или чары. Если вы на это пошли, сделка заключена, а что она дает, написано на карте."
"Base Power, Base Toughness":
  en: "A creature's size before bonuses, penalties and counters: the printed or defined numbers, or those that an effect sets. Setting them leaves such modifiers working on top."
  ru: "Сила и выносливость существа без учета прибавок, штрафов и жетонов: напечатанные, определенные его способностью или заданные эффектом. Когда эффект задает базовые значения, все прибавки и штрафы продолжают действовать поверх них."
"Basic":
  en: "The supertype that makes a land a basic land, of which a deck may hold any number. Having a type such as Forest doesn't make a land basic."
  ru: "Супертип, который делает землю базовой; таких карт в колоде может быть сколько угодно. Один лишь тип вроде Леса базовой землю не делает."
"Basic Land Type":
  en: "Plains, Island, Swamp, Mountain or Forest. Any land with one, basic or not, can tap for white, blue, black, red or green mana respectively."
  ru: "Равнина, Остров, Болото, Гора или Лес. Любая земля с таким типом, даже небазовая, поворачивается соответственно за белую, синюю, черную, красную или зеленую ману."
"Basic Landcycling":
  en: "A form of cycling: pay the cost and discard this card to fetch a basic land card from your library into your hand, revealing it, and shuffle."
  ru: "Разновидность Цикла: заплатите стоимость и сбросьте эту карту, чтобы найти в своей библиотеке карту базовой земли, показать ее, положить в руку и перетасовать библиотеку."
"Battle":
  en: "A permanent card type that can be attacked. It enters with defense counters, loses them to damage, and is defended by the player chosen as its protector."
  ru: "Тип карты; перманент, который можно атаковать. Битва выходит с жетонами обороны и теряет их от повреждений, а защищает ее игрок, выбранный обороняющим."
"Battle Cry":
  en: "A triggered ability. When this creature attacks, all the other attackers get +1/+0 for the turn."
  ru: "Срабатывающая способность. Когда это существо атакует, все остальные атакующие получают +1/+0 до конца хода."
"Battlefield":
  en: "The shared public zone that holds all permanents; old cards call it \"in play\"."
  ru: "Общая открытая зона, в которой находятся все перманенты. На старых картах о ней говорили «в игре»."
"Becomes":
  en: "In a trigger, a word for the moment of change. The ability doesn't fire because a state already holds, and entering tapped isn't becoming tapped."
  ru: "В условии срабатывания это слово означает сам момент перемены. Уже существующее состояние способность не запускает, а выйти повернутым — не значит стать повернутым."
"Beginning of Combat Step":
  en: "The step that opens combat. It is the last chance to cast spells or activate abilities before attackers are declared."
  ru: "Шаг, открывающий фазу боя. Это последняя возможность разыграть заклинание или активировать способность до объявления атакующих."
"Beginning Phase":
  en: "The phase that opens a turn, made of the untap, upkeep and draw steps."
  ru: "Фаза, с которой начинается ход; состоит из шагов разворота, поддержки и взятия карты."
"Behold":
  en: "A keyword action. You show that you have something of the named kind, by choosing such a permanent of yours or revealing such a card in your hand."
  ru: "Действие с ключевым словом. Вы подтверждаете, что у вас есть что-то названного вида: выбираете такой перманент под своим контролем или показываете такую карту из руки."
"Bestow":
  en: "A static ability. For an alternative cost, the creature card is cast as an Aura for a creature. If its target is illegal as it resolves, or it later comes unattached, it is a creature again and isn't lost."
  ru: "Статическая способность. За альтернативную стоимость карту существа можно разыграть как Ауру, зачаровывающую существо. Если к разрешению цель нелегальна или Аура позже открепляется, она не пропадает, а снова становится существом."
"Blight":
  en: "A keyword action. For blight N, choose one of your own creatures and give it N -1/-1 counters."
  ru: "Действие с ключевым словом. При Скверне N вы выбираете одно свое существо и кладете на него N жетонов -1/-1."
"Blitz":
  en: "A keyword ability. Cast for this alternative cost, the creature has haste and draws you a card when it dies, but is sacrificed when the next end step begins."
  ru: "Способность с ключевым словом. Существо, разыгранное за эту альтернативную стоимость, имеет Ускорение и дает взять карту, когда умирает, но в начале следующего заключительного шага его жертвуют."
"Block":
  en: "To put an untapped creature of the defending player in an attacker's way, so that the attacker's combat damage goes to the blocker. Normally a creature blocks one attacker, and several may block the same one."
  ru: "Выставить развернутое существо защищающегося игрока навстречу атакующему, чтобы боевые повреждения того достались блокирующему. Обычно существо блокирует одного атакующего, а одного атакующего могут блокировать несколько существ."
"Block Alone":
  en: "\"Blocks alone\" looks at the declaration: no other creature was declared as a blocker at all. \"Is blocking alone\" looks at the present: no other creature is blocking now."
  ru: "Если речь о самом блоке, существо должно быть вообще единственным объявленным блокирующим. Если речь о состоянии («является блокирующим в одиночку»), важно лишь, что других блокирующих нет прямо сейчас."
"Blocked Creature":
  en: "An attacker that a blocker or an effect has blocked. Losing its blockers doesn't undo this: only leaving combat, the end of combat or an effect that unblocks it does."
  ru: "Атакующее существо, которое заблокировали существом или эффектом. Даже лишившись всех блокирующих, оно остается заблокированным, пока не покинет бой, бой не кончится или эффект не сделает его незаблокированным."
"Blocking Creature":
  en: "A creature that blocks in the current combat, whether legally declared or put onto the battlefield that way. It stays one until combat is over or it is removed from combat, even if the attacker is gone."
  ru: "Существо, которое блокирует в текущем бою: его легально объявили блокирующим или оно таким вышло на поле битвы. Даже если атакующий исчез, оно остается блокирующим, пока бой не кончится или его не удалят из боя."
"Blood Token":
  en: "A colorless artifact token that trades one card for another: pay {1}, tap it, discard a card and sacrifice it to draw a card."
  ru: "Бесцветная фишка артефакта для замены карты в руке: заплатите {1}, поверните ее, сбросьте карту и пожертвуйте фишку, чтобы взять карту."
"Bloodthirst":
  en: "A static ability. With bloodthirst N, the permanent arrives with N +1/+1 counters provided an opponent has taken damage this turn. Bloodthirst X gives one for each point your opponents have taken this turn."
  ru: "Статическая способность. Перманент с Кровожадностью N выходит с N жетонами +1/+1, если в этом ходу оппонент получал повреждения. При Кровожадности X жетонов столько, сколько повреждений получили за этот ход все ваши оппоненты."
"Boast":
  en: "A keyword ability. It marks an activated ability that you can use once a turn, and only in a turn when that creature has attacked."
  ru: "Способность с ключевым словом. Она отмечает активируемую способность, которой можно воспользоваться раз за ход и только если это существо в этом ходу атаковало."
"Bolster":
  en: "A keyword action. For bolster N, your creature with the lowest toughness gets N +1/+1 counters. You break ties, and it doesn't target."
  ru: "Действие с ключевым словом. При Подмоге N ваше существо с наименьшей выносливостью получает N жетонов +1/+1. Из равных выбираете вы; целью существо не становится."
"Booster Pack":
  en: "A sealed pack of assorted cards from one set, from which players get their cards in draft and sealed deck."
  ru: "Запечатанная упаковка случайных карт одного выпуска. Из бустеров игроки получают карты в ограниченных форматах."
"Brawl":
  en: "A smaller form of Commander: exactly 60 cards, usually from Standard, and a legendary planeswalker may lead. Players start at 25 life, or 30 in multiplayer, and commander damage doesn't apply."
  ru: "Уменьшенный Командир: в колоде ровно 60 карт, обычно из Стандарта, а командиром может быть и легендарный planeswalker. Вдвоем начинают с 25 жизнями, в многопользовательской партии — с 30; правило о 21 повреждении от командира не действует."
"Bury (Obsolete)":
  en: "An obsolete term. It sent a permanent to the graveyard. Such cards now mostly say either to destroy it with no regeneration or to sacrifice it."
  ru: "Устаревший термин. «Похоронить» значило отправить перманент на кладбище. Теперь такие карты, как правило, велят либо уничтожить его без возможности регенерации, либо пожертвовать."
"Bushido":
  en: "A triggered ability. With bushido N, a creature that blocks or is blocked grows by +N/+N for the turn."
  ru: "Срабатывающая способность. Существо с Бусидо N, когда блокирует или становится заблокированным, получает +N/+N до конца хода."
"Buyback":
  en: "A keyword ability. If you pay this optional extra cost, the spell goes back to its owner's hand after resolving. If it doesn't resolve, it doesn't come back."
  ru: "Способность с ключевым словом. Если доплатить эту необязательную стоимость, заклинание после разрешения отправится в руку владельца, а не на кладбище. Неразрешившееся заклинание не возвращается."
