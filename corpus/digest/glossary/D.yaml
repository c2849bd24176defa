# Model-written definitions of the glossary terms under D, not the official text.
"Damage":
  en: "Harm that a source deals. Normally a player loses that much life, a planeswalker that much loyalty and a battle that much defense, while on a creature it stays marked for the turn and destroys it on reaching its toughness."
  ru: "Вред, который наносит источник. Обычно игрок теряет от повреждений столько же жизней, planeswalker — жетонов верности, битва — жетонов обороны, а на существе они отмечаются до конца хода и уничтожают его, сравнявшись с выносливостью."
"Damage Assignment Order (Obsolete)":
  en: "An obsolete term. Players used to line up multiple blockers, or multiple blocked attackers, and assign damage down the line. Now a creature's controller splits its combat damage among them freely."
  ru: "Устаревший термин. Раньше нескольких блокирующих (или заблокированных одним существом) выстраивали в очередь и распределяли повреждения по ней. Теперь очереди нет: контролирующий существо игрок делит его боевые повреждения между ними как хочет."
"Dash":
  en: "A keyword ability. Cast for this alternative cost, the creature has haste, and goes back to its owner's hand when the next end step begins."
  ru: "Способность с ключевым словом. Существо, разыгранное за эту альтернативную стоимость, имеет Ускорение, а в начале следующего заключительного шага возвращается в руку владельца."
"Day":
  en: "A state of the whole game, which starts as neither day nor night. If the active player casts no spell in a turn while it is day, night falls in the next untap step."
  ru: "Состояние всей партии; в ее начале нет ни дня, ни ночи. Если днем активный игрок за свой ход не разыграл ни одного заклинания, на ближайшем шаге разворота наступает ночь."
"Daybound":
  en: "A keyword ability. It marks the front face that a double-faced permanent shows by day. The permanent transforms when night falls, and in no other way, and enters transformed at night. If it is neither day nor night, it makes it day."
  ru: "Способность с ключевым словом. Она отмечает лицевую сторону, которой двусторонний перманент лежит днем. С наступлением ночи он трансформируется, а иначе трансформироваться не может; ночью он сразу выходит оборотной стороной. Если нет ни дня, ни ночи, с ним наступает день."
"Deal":
  en: "The verb for damage: a source deals it to a player, creature, planeswalker or battle. Prevented damage is never dealt."
  ru: "Глагол для повреждений: источник наносит их игроку, существу, planeswalker'у или битве. Предотвращенные повреждения нанесенными не считаются."
"Deathtouch":
  en: "A static ability. Any damage from this source, in combat or not, is enough to destroy a creature. In assigning combat damage, 1 counts as lethal."
  ru: "Статическая способность. Любых повреждений от такого источника, боевых или нет, достаточно, чтобы уничтожить существо. При распределении боевых повреждений смертельным считается уже 1."
"Decayed":
  en: "A keyword ability. The creature can't block, and once it attacks it is sacrificed at end of combat."
  ru: "Способность с ключевым словом. Такое существо не может блокировать, а если атакует, в конце боя его жертвуют."
"Deck":
  en: "The cards that a player brings to play with. Once shuffled at the start of the game, they are that player's library."
  ru: "Набор карт, которым игрок собирается играть. После тасования в начале партии колода становится его библиотекой."
"Declare Attackers":
  en: "The active player's single announcement of which creatures attack and which player, planeswalker or battle each attacks. They tap, and any costs to attack are paid; the stack isn't used."
  ru: "Активный игрок разом объявляет, какие существа атакуют и какого игрока, planeswalker'а или битву атакует каждое. Существа поворачиваются, стоимости атаки оплачиваются; стек при этом не используется."
"Declare Attackers Step":
  en: "Combat's second step. It opens with the attack being declared; then attack triggers go on the stack and players may act before blocks."
  ru: "Второй шаг боя. Он начинается с объявления атаки, затем в стек идут сработавшие от нее способности, и игроки могут действовать до блока."
"Declare Blockers":
  en: "The defending player's single announcement of which untapped creatures block which attackers, with any costs to block paid. The stack isn't used, and blockers don't tap."
  ru: "Защищающийся игрок разом объявляет, какие его развернутые существа каких атакующих блокируют, и оплачивает стоимости блока. Стек не используется, и блокирующие не поворачиваются."
"Declare Blockers Step":
  en: "Combat's third step. It opens with blocks being declared; then players may act before damage."
  ru: "Третий шаг боя. Он начинается с объявления блока, после чего игроки могут действовать до нанесения повреждений."
"Defender":
  en: "A static ability. The creature can't attack, though it blocks as usual."
  ru: "Статическая способность. Существо с Защитником не может атаковать, но блокирует как обычно."
"Defending Player":
  en: "In combat, the player open to attack, along with their planeswalkers and the battles they protect. With two players it is the nonactive one; a multiplayer game may have several."
  ru: "В бою — игрок, которого можно атаковать, как и его planeswalker'ов и битвы, которые он обороняет. При игре вдвоем это неактивный игрок, а в многопользовательской партии таких может быть несколько."
"Defending Team":
  en: "With shared team turns, the team open to attack in this combat. Its players make one combined block."
  ru: "При общих ходах команды — команда, которую можно атаковать в этом бою. Ее игроки объявляют один общий блок."
"Defense":
  en: "1. The number at the bottom right of a battle card: how many defense counters it enters with. 2. The battle's matching characteristic, which on the battlefield equals its defense counters; damage removes them."
  ru: "1. Число в правом нижнем углу карты битвы: со столькими жетонами обороны она выходит. 2. Соответствующая характеристика битвы; на поле битвы она равна числу жетонов обороны, которые снимаются повреждениями."
"Delayed Triggered Ability":
  en: "A trigger that an effect sets up for later, such as \"sacrifice it at the beginning of the next end step\". It fires just once unless it has a stated duration."
  ru: "Срабатывающая способность, которую эффект заготавливает на будущее, например «пожертвуйте его в начале следующего заключительного шага». Если срок ее действия не указан, она срабатывает один раз."
"Delve":
  en: "A static ability. Each card you exile from your graveyard while paying for the spell covers {1} of its generic mana."
  ru: "Статическая способность. Каждая карта, которую вы при оплате заклинания изгоняете из своего кладбища, заменяет одну немаркированную ману в его стоимости."
"Demonstrate":
  en: "A triggered ability. On casting the spell you may copy it, but then an opponent you pick gets a copy too. Each copy may have new targets."
  ru: "Срабатывающая способность. Разыграв заклинание, вы можете его скопировать, но тогда копию получает и выбранный вами оппонент. Каждой копии можно выбрать новые цели."
"Dependency":
  en: "The exception to timestamps within one layer or sublayer: if applying one effect would change whether another exists, its text, what it affects or what it does, the other waits for it. Effects that depend on each other go by timestamp."
  ru: "Исключение из порядка временных меток внутри слоя или подслоя: если один эффект меняет существование другого, его текст, круг объектов или действие на них, зависимый применяется после него. Взаимно зависимые эффекты идут по временным меткам."
"Deploy Creatures Option":
  en: "A team rule, always on in Emperor: as a sorcery, any creature can use {T} to pass to a target teammate's control."
  ru: "Командная опция, обязательная в Императоре: любое существо может за {T}, только как волшебство, перейти под контроль целевого напарника."
"Destroy":
  en: "A keyword action. A permanent goes to its owner's graveyard through the word \"destroy\", lethal damage or deathtouch. Indestructible and regeneration stop it; a sacrifice or 0 toughness isn't destruction."
  ru: "Действие с ключевым словом. Перманент отправляется на кладбище владельца из-за слова «уничтожьте», смертельных повреждений или Смертельного касания. От этого спасают Неразрушимость и регенерация; жертва и нулевая выносливость — не уничтожение."
"Detain":
  en: "A keyword action. Until the detaining player's next turn, the permanent is barred from attacking and blocking, and nobody can activate its abilities."
  ru: "Действие с ключевым словом. До следующего хода задержавшего игрока перманент не может ни атаковать, ни блокировать, а его способности нельзя активировать."
"Dethrone":
  en: "A triggered ability. The creature gets a +1/+1 counter when it attacks a player whom nobody exceeds in life, you included."
  ru: "Срабатывающая способность. Существо получает жетон +1/+1, когда атакует игрока, у которого жизней не меньше, чем у любого другого, включая вас."
"Devoid":
  en: "A characteristic-defining ability: the object has no color in any zone, whatever its mana cost shows."
  ru: "Способность, определяющая характеристику: объект бесцветен в любой зоне, какие бы символы ни стояли в его мана-стоимости."
"Devotion":
  en: "How many symbols of a given color appear in the mana costs of your permanents; text boxes don't count. For two colors, a symbol of either or both counts once."
  ru: "Число символов данного цвета в мана-стоимостях ваших перманентов; символы в тексте не считаются. Для преданности двум цветам каждый символ любого из них или обоих считают один раз."
"Devour":
  en: "A static ability. As a permanent with devour N enters, you may sacrifice creatures, and each gives it N +1/+1 counters. Some versions eat another named kind of permanent."
  ru: "Статическая способность. При выходе перманента с Пожиранием N можно пожертвовать сколько угодно существ, и за каждое он получит N жетонов +1/+1. Некоторые разновидности пожирают перманенты другого названного вида."
"Dies":
  en: "Goes from the battlefield to a graveyard, for whatever reason. Tokens die too; something exiled instead doesn't."
  ru: "Попасть с поля битвы на кладбище, по любой причине. Фишки тоже умирают, а то, что вместо кладбища изгнано, — нет."
"Discard":
  en: "A keyword action. A card goes from a player's hand to their graveyard. That player picks it unless the effect says otherwise."
  ru: "Действие с ключевым словом. Карта отправляется из руки игрока на его кладбище. Какая именно, решает он сам, если эффект не говорит иного."
"Discover":
  en: "A keyword action. For discover N, exile from the top of your library until you hit a nonland card of mana value N or less. Cast it free, as a spell within that limit, or take it into your hand; the rest go to the bottom at random."
  ru: "Действие с ключевым словом. При Открытии N вы изгоняете верхние карты своей библиотеки до первой неземельной карты с мановой ценностью не больше N. Разыграйте ее без уплаты мана-стоимости, если и заклинание укладывается в N, или положите в руку; прочие уходят вниз в случайном порядке."
"Disguise":
  en: "A static ability. You may cast the card face down for {3}, as a nameless 2/2 with ward {2}. Whenever you have priority, you can pay its disguise cost to turn it up, without using the stack."
  ru: "Статическая способность. Карту можно за {3} разыграть рубашкой вверх как безымянное существо 2/2 с Оберегом {2}. Имея приоритет, его можно особым действием перевернуть рубашкой вниз за стоимость Маскировки."
"Disturb":
  en: "A keyword ability. For its disturb cost, the double-faced card can be cast from your graveyard as its back face, and it enters that way."
  ru: "Способность с ключевым словом. За стоимость Разупокоения двустороннюю карту можно разыграть из своего кладбища оборотной стороной; ею же она и выйдет на поле битвы."
"Doctor’s Companion":
  en: "A partner ability: this legendary creature can share command with a legendary creature whose creature types are exactly Time Lord and Doctor."
  ru: "Одна из способностей партнерства: такое легендарное существо может быть командиром в паре с легендарным существом, у которого ровно два типа существа — Повелитель Времени и Доктор."
"Door":
  en: "Either half of a Room on the battlefield. Each is locked or unlocked separately, and only an unlocked one works."
  ru: "Любая из двух половин Комнаты на поле битвы. Каждую отпирают отдельно, и работает только отпертая."
"Double":
  en: "A keyword action. It makes a value twice what it is now: a creature gets a bonus equal to its power or toughness, a player gains or loses the life needed, as many counters or as much mana is added again, or twice the damage is dealt."
  ru: "Действие с ключевым словом. Величина становится вдвое больше нынешней: существо получает прибавку, равную его силе или выносливости, игрок получает или теряет нужное число жизней, жетонов или маны добавляется еще столько же, а повреждений наносится вдвое больше."
"Double Agenda":
  en: "A static ability. It is hidden agenda with two secret card names: the conspiracy starts face down, and both names are shown when you turn it up."
  ru: "Статическая способность. Это Тайный замысел, при котором загадывают два разных имени карт: карта заговора начинает партию рубашкой вверх, а оба имени объявляют, когда ее открывают."
"Double Strike":
  en: "A static ability. The creature deals combat damage both in the first-strike step and again in the regular one, if it is still in combat."
  ru: "Статическая способность. Существо наносит боевые повреждения и вместе с обладателями Первого удара, и еще раз вместе с остальными, если оно по-прежнему в бою."
"Double-Faced Cards":
  en: "Cards printed on both sides in place of a card back: nonmodal, modal and meld cards. Away from the battlefield and the stack, only the front face counts."
  ru: "Карты, у которых вместо рубашки вторая сторона: немодальные, модальные и соединяемые. Вне поля битвы и стека учитывается только лицевая сторона."
"Draft":
  en: "1. Limited play in which boosters go round the table, each player picks from them in turn, and decks are built from the picks and basic lands. 2. To make such a pick."
  ru: "1. Ограниченный формат: бустеры идут по кругу, каждый выбирает из них карты, а потом собирает колоду из набранного и базовых земель. 2. Задрафтовать — забрать таким выбором карту в свой пул."
"Draft Round":
  en: "One booster per player, picked and passed until no cards remain. There are usually three rounds, passing left, right and left."
  ru: "Часть драфта, в которой каждый открывает по бустеру и карты разбирают до конца. Обычно раундов три: бустеры передают налево, направо и снова налево."
"Draw":
  en: "1. To take your library's top card into your hand, in the draw step or because an effect says \"draw\"; other ways of getting a card into your hand don't count. 2. A game that ends with no winner or loser, as when everyone loses at once."
  ru: "1. Взять карту: переложить верхнюю карту своей библиотеки в руку на шаге взятия карты или по слову «возьмите»; если эффект просто кладет карту в руку, это не взятие. 2. Ничья: исход без победителя и проигравшего, например когда все проигрывают одновременно."
"Draw Step":
  en: "The step after upkeep. The active player draws a card first, and only then can anyone act. In a two-player game, whoever starts skips it on their first turn."
  ru: "Шаг после поддержки: сначала активный игрок берет карту, и лишь потом можно действовать. При игре вдвоем начинающий игрок пропускает этот шаг в свой первый ход."
"Dredge":
  en: "A static ability. While a card with dredge N is in your graveyard, you may replace a draw by milling N cards and taking it back into your hand. Your library must hold at least N."
  ru: "Статическая способность. Пока карта с Перетягиванием N лежит на вашем кладбище, можно вместо взятия карты скрутить N карт и вернуть ее в руку. В библиотеке для этого должно быть не меньше N карт."
"Dungeon":
  en: "A card type for maps of rooms that you move through by venturing. A dungeon isn't in your deck and is never cast or a permanent: it comes from outside the game to the command zone, one at a time."
  ru: "Тип нетрадиционной карты со схемой комнат, по которым игрок движется, углубляясь в подземелье. Ее не кладут в колоду и не разыгрывают, и она не перманент: она попадает извне в зону командования, не больше одной на игрока."
"During (Obsolete)":
  en: "An obsolete term. Old \"phase abilities\" said to do something \"during\" a phase. Most now trigger as that step or phase begins; on today's cards the word has its everyday meaning."
  ru: "Устаревший термин. Старые «фазовые способности» велели сделать что-то «во время» фазы. Теперь они, как правило, срабатывают в начале шага или фазы, а на нынешних картах эти слова имеют обычный смысл."
