# Model-written definitions of the glossary terms under S, not the official text.
"Sacrifice":
  en: "A keyword action. You put a permanent under your own control into its owner's graveyard. It isn't destruction, so indestructible and regeneration don't help."
  ru: "Действие с ключевым словом. Вы отправляете перманент под своим контролем на кладбище его владельца. Это не уничтожение, поэтому Неразрушимость и регенерация не спасают."
"Saddle":
  en: "An activated ability. For saddle N, as a sorcery, tap other creatures of yours whose power adds up to N or more. The permanent is then saddled for the turn."
  ru: "Активируемая способность. Для «Оседлать N» поверните, только как волшебство, другие свои существа с общей силой не меньше N. Перманент станет оседланным до конца хода."
"Saddled":
  en: "The mark that saddle gives, which matters only to abilities that ask about it. It ends with the turn or when the permanent leaves, and isn't copied."
  ru: "Оседланный — метка от способности Оседлать; она важна только для способностей, которые о ней спрашивают. Держится до конца хода или до ухода с поля битвы и не копируется."
"Saga":
  en: "An enchantment subtype with numbered chapters. It gets a lore counter on entering and as each of your first main phases begins, triggering the chapter reached, and is sacrificed once the last chapter has left the stack."
  ru: "Подтип чар с пронумерованными главами. Сага получает жетон знаний при выходе и в начале каждой вашей предбоевой главной фазы, отчего срабатывает очередная глава; когда последняя глава покинула стек, Сагу жертвуют."
"Scavenge":
  en: "An activated ability. As a sorcery, pay the cost and exile the card from your graveyard. A target creature gets as many +1/+1 counters as that card's power."
  ru: "Активируемая способность. Только как волшебство заплатите стоимость и изгоните карту из своего кладбища. Целевое существо получит столько жетонов +1/+1, какова сила этой карты."
"Scheme":
  en: "The Archenemy card type. The archenemy turns one up as each of their first main phases begins, and it works from the command zone; it is never cast or a permanent."
  ru: "Тип нетрадиционной карты в Заклятом враге. Заклятый враг открывает по одной такой карте в начале каждой своей предбоевой главной фазы, и она действует из зоны командования; козни не разыгрывают, и они не перманенты."
"Scheme Deck":
  en: "The archenemy's side deck: twenty or more schemes, at most two of a name. In Archenemy Commander it is ten or more, all different."
  ru: "Вспомогательная колода заклятого врага: от двадцати карт козней, не больше двух с одним именем. В Заклятом враге с командирами — от десяти, и все разные."
"Scry":
  en: "A keyword action. For scry N, look at your top N cards, send any of them to the bottom and leave the rest on top, in the order you like."
  ru: "Действие с ключевым словом. «Предсказать N» — посмотреть N верхних карт своей библиотеки, любые из них убрать вниз, а прочие оставить наверху; порядок выбираете вы."
"Search":
  en: "A keyword action. You look through a whole zone for cards that fit. In a hidden zone you may fail to find a card of a stated kind, but if any card will do, you must take one."
  ru: "Действие с ключевым словом. Вы просматриваете всю зону в поисках подходящих карт. В скрытой зоне карту названного вида можно и не найти, даже если она там есть, но если годится любая карта, найти ее обязательно."
"Secondary Title Bar":
  en: "The small line under an alternate name that gives the card's real name, the only one that the rules use."
  ru: "Маленькая строка под альтернативным именем, где указано настоящее имя карты. Правила учитывают только его."
"Set Aside (Obsolete)":
  en: "An obsolete term. Where an old card sets something aside, it now exiles it."
  ru: "Устаревший термин. Если старая карта велит «отложить» что-то в сторону, теперь это значит изгнать."
"Set in Motion":
  en: "A keyword action. The archenemy turns up the top scheme of their scheme deck, and its abilities go to work."
  ru: "Действие с ключевым словом. Заклятый враг открывает верхнюю карту своей колоды козней, и ее способности начинают работать."
"Shadow":
  en: "An evasion ability. Creatures with shadow block and are blocked only among themselves: neither they nor creatures without it can block the other kind."
  ru: "Способность уклонения. Существо с Тенью могут блокировать только существа с Тенью, и само оно может блокировать только их."
"Shard Token":
  en: "A colorless enchantment token: pay {2} and sacrifice it to scry 1 and then draw."
  ru: "Бесцветная фишка чар. Заплатив {2} и пожертвовав ее, вы предсказываете 1, а затем берете карту."
"Shared Life Total":
  en: "One life total for a whole team, as with the 30 of Two-Headed Giant. Damage and life changes happen to each player, and the result goes to the team's total."
  ru: "Один счет жизней на всю команду, как 30 в Двухголовом гиганте. Повреждения, потеря и получение жизней происходят с отдельными игроками, а результат идет в общий счет."
"Shared Team Turns Option":
  en: "A team rule, always on in Two-Headed Giant and Archenemy: teammates take one turn together, attacking and blocking as one. Each still draws a card and may play a land."
  ru: "Командная опция, обязательная в Двухголовом гиганте и Заклятом враге: напарники делают один общий ход, вместе атакуют и блокируют. При этом каждый берет свою карту и может разыграть свою землю."
"Shield Counter":
  en: "When its permanent would take damage or be destroyed by an effect, that is stopped and one such counter comes off. It doesn't stop exile, a sacrifice or 0 toughness."
  ru: "Когда перманент должен получить повреждения или быть уничтожен эффектом, этого не происходит, а с него снимается один такой жетон. От изгнания, жертвы и нулевой выносливости он не спасает."
"Shortcut":
  en: "Skipping over a run of legal, predictable choices and priority passes, such as a loop, in a way that all players understand. Another player may cut it short by saying where they will act differently."
  ru: "Понятный всем игрокам пропуск череды легальных и предсказуемых решений и передач приоритета, например повторов петли. Другой игрок может укоротить его, назвав момент, когда поступит иначе."
"Shroud":
  en: "A static ability. Nobody's spells or abilities can target this permanent or player, not even your own. Untargeted effects work as usual."
  ru: "Статическая способность. Перманент или игрока не могут выбирать целью ничьи заклинания и способности, даже ваши собственные. Эффекты без цели действуют как обычно."
"Shuffle":
  en: "A keyword action. A deck, library or pile is mixed until nobody knows where any card is. \"Shuffle\" by itself means your library."
  ru: "Действие с ключевым словом. Колоду, библиотеку или стопку перемешивают так, чтобы порядка карт не знал никто. Без уточнения речь идет о вашей библиотеке."
"Sideboard":
  en: "Spare cards, outside the game, to swap into the deck between games of a match. In constructed it holds up to fifteen; in limited, the rest of your pool."
  ru: "Запасные карты вне игры, которыми можно менять колоду между партиями матча. В констрактеде их не больше пятнадцати, в ограниченном формате это весь остаток пула."
"Siege":
  en: "A battle subtype that its controller gives an opponent to protect, and so can attack. When its last defense counter goes, it is exiled, and its controller may cast its back face free."
  ru: "Подтип битвы, которую контролирующий игрок поручает оборонять оппоненту и потому может атаковать сам. Когда снят последний жетон обороны, Осада изгоняется, и он может разыграть ее трансформированной без уплаты мана-стоимости."
"Silver-Bordered":
  en: "Said of joke and novelty cards marked by a silver edge. They are meant for casual games, and the rules don't cover all that they do."
  ru: "Так называют шуточные и сувенирные карты, отмеченные серебряной рамкой. Они предназначены для неформальной игры, и правила описывают не все, что они делают."
"Skip":
  en: "To pass over a draw, step, phase, turn or other event as if it weren't there. It is a replacement effect, and can't apply to a step, phase or turn already begun."
  ru: "Миновать событие, шаг, фазу или ход, как будто их нет. Это эффект замещения, и уже начавшийся шаг, фазу или ход пропустить нельзя."
"Skulk":
  en: "An evasion ability. Only a creature with the same power or less can block this one."
  ru: "Способность уклонения. Блокировать такое существо могут только существа с такой же или меньшей силой."
"Slivercycling":
  en: "A form of cycling: pay the cost and discard this card to fetch a Sliver card from your library into your hand, revealing it, and shuffle."
  ru: "Разновидность Цикла: заплатите стоимость и сбросьте эту карту, чтобы найти в своей библиотеке карту Щепки, показать ее, положить в руку и перетасовать библиотеку."
"Sneak":
  en: "A static ability. In your declare blockers step, you may cast the spell for this cost by also returning an unblocked attacker of yours to its owner's hand. A creature cast so enters tapped and attacking whatever that one attacked."
  ru: "Статическая способность. На своем шаге объявления блокирующих заклинание можно разыграть за эту стоимость, вернув свое незаблокированное существо в руку владельца. Разыгранное так существо выходит повернутым и атакующим того же, кого атаковало возвращенное."
"Snow":
  en: "A supertype that does nothing by itself. Other cards look for it, and mana from a snow source can pay {S}."
  ru: "Супертип, который сам ничего не делает. На него ссылаются другие карты, а маной из снежного источника можно оплатить {S}."
"Snow Mana Symbol":
  en: "{S}. In a cost, it takes one mana of any type from a snow source, and generic discounts don't reduce it. In text, it can also mean such mana that was spent."
  ru: "{S}. В стоимости он требует одну ману любого типа из снежного источника, и скидки на немаркированную ману его не затрагивают. В тексте он может означать и такую уже потраченную ману."
"Snow-Covered (Obsolete)":
  en: "An obsolete term. In rules text it has become the supertype \"snow\"; it survives only in card names."
  ru: "Устаревший термин. В тексте правил слово «заснеженный» заменено супертипом «снежный» и сохранилось только в именах карт."
"Solved":
  en: "1. The mark that a Case gets once its condition is met at your end step, and keeps while on the battlefield. 2. The keyword before the ability that works only with that mark."
  ru: "1. Метка, которую Дело получает, если на вашем заключительном шаге выполнено его условие, и сохраняет, пока оно на поле битвы. 2. Ключевое слово перед способностью, которая работает только при этой метке."
"Sorcery":
  en: "A card type for spells normally cast only in your main phase with the stack empty. It resolves and goes to the graveyard, never becoming a permanent."
  ru: "Тип карты: заклинание, которое обычно можно разыграть только в свою главную фазу при пустом стеке. Разрешившись, оно идет на кладбище и перманентом не бывает."
"Soulbond":
  en: "A keyword ability. You may pair this creature with another of yours when either of the two enters, if both are unpaired. The card says what the pair gains, for as long as you control both as creatures."
  ru: "Способность с ключевым словом. Когда выходит это существо, его можно поставить в пару с другим вашим, а когда выходит другое ваше — с вышедшим; оба должны быть без пары. Что дает пара, написано на карте, а держится она, пока оба остаются вашими существами."
"Soulshift":
  en: "A triggered ability. When a permanent with soulshift N dies, you may take back into your hand a target Spirit card in your graveyard of mana value up to N."
  ru: "Срабатывающая способность. Когда умирает перманент с Переселением душ N, можно вернуть в руку из своего кладбища целевую карту Духа с мановой ценностью до N включительно."
"Source of an Ability":
  en: "The object that an ability came from. Removing it doesn't stop an ability that is already on the stack."
  ru: "Объект, от которого исходит способность. Если его убрать, способность, уже попавшая в стек, никуда не денется."
"Source of Damage":
  en: "The object that deals the damage, such as an attacker or a burn spell. When an ability says that a permanent deals damage, the source is the permanent, not the ability."
  ru: "Объект, который наносит повреждения, например атакующее существо или заклинание. Если способность говорит, что повреждения наносит перманент, источник — он, а не сама способность."
"Source of Mana":
  en: "Where mana came from: the spell that added it, or the object whose ability did."
  ru: "То, откуда взялась мана: добавившее ее заклинание или объект, чья способность это сделала."
"Space Sculptor":
  en: "A keyword ability. While a permanent has it, every creature must be assigned by its controller to the alpha, beta or gamma sector, which other abilities then refer to."
  ru: "Способность с ключевым словом. Пока на поле битвы есть перманент с ней, каждое существо должно быть отнесено контролирующим его игроком к сектору альфа, бета или гамма. На эти секторы ссылаются другие способности."
"Special Action":
  en: "Something a player with priority does directly, such as playing a land or turning up a morph. It skips the stack, so nobody can respond to it or counter it."
  ru: "То, что игрок с приоритетом делает напрямую: например, разыгрывает землю или переворачивает Оборотня рубашкой вниз. Стек не используется, так что ни ответить на это, ни отменить это нельзя."
"Spectacle":
  en: "A static ability. It offers an alternative cost in any turn in which an opponent has lost life, through damage or otherwise."
  ru: "Статическая способность. Она дает альтернативную стоимость, доступную, если в этом ходу оппонент терял жизни — от повреждений или как-то иначе."
"Speed":
  en: "A player's number, absent until \"start your engines!\" or another effect gives it. It then rises by 1, up to 4, once in each of your turns in which an opponent loses life."
  ru: "Показатель игрока, которого нет, пока его не даст способность «Заводите моторы!» или другой эффект. Дальше скорость растет на 1, до 4, один раз в каждый ваш ход, когда оппонент теряет жизни."
"Spell":
  en: "What a card, or a copy of a card or spell, is while on the stack. Any card in a deck but a land is cast as one; abilities aren't spells."
  ru: "То, чем карта либо копия карты или заклинания является, пока находится в стеке. Заклинаниями разыгрывают любые карты колоды, кроме земель; способности заклинаниями не являются."
"Spell Ability":
  en: "The instructions of an instant or sorcery, carried out when it resolves."
  ru: "Указания мгновенного заклинания или волшебства, которые выполняют при его разрешении."
"Spell Type":
  en: "A subtype that instants and sorceries share: Adventure, Arcane, Lesson, Omen or Trap."
  ru: "Подтип, общий для мгновенных заклинаний и волшебства, например Приключение, Урок, Знамение или Ловушка."
"Splice":
  en: "A static ability. As you cast a spell of the named kind, you may reveal this card and pay its splice cost to add its rules text to that spell. The card itself stays in your hand."
  ru: "Статическая способность. Разыгрывая заклинание названного вида, можно показать эту карту и доплатить стоимость Сращивания, чтобы добавить ему ее текст правил. Сама карта остается в руке."
"Split Cards":
  en: "Cards with two small faces side by side. You normally cast one half, and only that half counts on the stack; elsewhere the card has both halves' characteristics, except that a Room on the battlefield has only its unlocked ones."
  ru: "Карты с двумя маленькими половинами на лицевой стороне. Обычно разыгрывают одну, и в стеке учитывается только она; в других зонах у карты характеристики обеих, а у Комнаты на поле битвы — только отпертых."
"Split Second":
  en: "A static ability. While the spell is on the stack, nobody can cast spells or activate anything but mana abilities. Triggers and special actions still work."
  ru: "Статическая способность. Пока такое заклинание в стеке, никто не может разыгрывать заклинания и активировать что-либо, кроме мана-способностей. Срабатывающие способности и особые действия работают как обычно."
"Spree":
  en: "A static ability. You choose at least one of the spell's modes, and pay the cost beside each on top of the mana cost."
  ru: "Статическая способность. Вы выбираете хотя бы один режим заклинания и сверх мана-стоимости платите то, что указано при каждом выбранном."
"Squad":
  en: "A keyword ability. While casting the creature you may pay this extra cost as often as you like. When it enters, you get a token copy for each payment."
  ru: "Способность с ключевым словом. При разыгрывании существа эту дополнительную стоимость можно заплатить сколько угодно раз. Когда оно выйдет, за каждую оплату вы создадите его фишку-копию."
"Stack":
  en: "The shared zone where spells and abilities wait, so that players can respond. They resolve one at a time, newest first."
  ru: "Общая зона, где заклинания и способности ждут своей очереди, а игроки могут на них ответить. Разрешаются они по одному, начиная с последнего добавленного."
"Start Your Engines!":
  en: "A static ability. If you have no speed, controlling this permanent sets it to 1. From then on, even without the permanent, it rises by 1, up to 4, once in each of your turns in which an opponent loses life."
  ru: "Статическая способность. Если у вас нет скорости, контроль над таким перманентом делает ее равной 1. Дальше, даже без него, она растет на 1, до 4, один раз в каждый ваш ход, когда оппонент теряет жизни."
"Starting Deck":
  en: "Your deck as the game begins, without the sideboard. A companion's condition is checked against it, and in Commander that includes the commander."
  ru: "Колода на начало партии, без дополнительной колоды. По ней проверяют условие компаньона, причем в Командире в нее входит и командир."
"Starting Hand Size":
  en: "How many cards you draw before the game, and again for each mulligan: seven, unless a vanguard or an effect changes it."
  ru: "Сколько карт игрок берет перед партией и при каждой пересдаче: семь, если этого не меняет авангард или эффект."
"Starting Life Total":
  en: "The life that you begin with: normally 20, but 40 in Commander and for an archenemy, 30 for a Two-Headed Giant team, and 25 or, in multiplayer, 30 in Brawl."
  ru: "Жизни, с которыми начинают партию: обычно 20, но 40 в Командире и у заклятого врага, 30 на команду в Двухголовом гиганте, а в Схватке — 25 вдвоем и 30 в многопользовательской партии."
"Starting Player":
  en: "Whoever goes first. A randomly picked player usually decides who that is, and in a match's later games the previous game's loser does."
  ru: "Тот, кто ходит первым. Обычно его назначает случайно выбранный игрок, а в следующих партиях матча — проигравший предыдущую."
"Starting Team":
  en: "With shared team turns, the team that goes first."
  ru: "При общих ходах команды — команда, которая ходит первой."
"State Trigger":
  en: "An ability that triggers on a situation, such as \"when you control no Islands\", and not on an event. It uses the stack, and can't trigger again until it has left it."
  ru: "Способность, которая срабатывает от положения дел, например «когда вы не контролируете Островов», а не от события. Она идет в стек и не срабатывает снова, пока его не покинет."
"State-Based Actions":
  en: "The game's automatic checks just before anyone gets priority: a player at 0 life loses, a lethally damaged creature is destroyed, the legend rule applies, and so on. They skip the stack and aren't made during a resolution."
  ru: "Автоматические проверки перед каждым получением приоритета: игрок с 0 жизней проигрывает, существо со смертельными повреждениями уничтожается, действует правило легенд и так далее. Стек они не используют и посреди разрешения не выполняются."
"Static Ability":
  en: "An ability written as a plain statement, which is simply true while the object is in the right zone, usually the battlefield. It never uses the stack."
  ru: "Способность в виде простого утверждения: она действует, пока объект находится в нужной зоне, обычно на поле битвы. Ее не активируют, она не срабатывает и в стек не идет."
"Station":
  en: "An activated ability. As a sorcery, tap another of your creatures to give this permanent as many charge counters as that creature's power."
  ru: "Активируемая способность. Только как волшебство поверните другое свое существо, чтобы положить на этот перманент столько жетонов заряда, какова сила того существа."
"Station Cards":
  en: "Cards with station, whose text box has bands marked with a number. With that many charge counters or more the permanent has the band's abilities, and is a creature if the band shows a size."
  ru: "Карты со способностью Станция, у которых в текстовом поле есть полосы с числами. Набрав столько жетонов заряда или больше, перманент имеет способности полосы, а если в ней даны сила и выносливость — становится еще и существом."
"Status":
  en: "Four either-or facts about a permanent: tapped or not, flipped or not, face down or up, phased out or in. Status isn't a characteristic and isn't copied."
  ru: "Четыре признака перманента: повернут ли он, перевернут ли, лежит ли рубашкой вверх и находится ли в противофазе. Статус — не характеристика, и он не копируется."
"Step":
  en: "A part of the beginning, combat or ending phase, such as upkeep or declare attackers. Main phases have none."
  ru: "Часть начальной фазы, фазы боя или завершающей фазы, например шаг поддержки или объявления атакующих. В главных фазах шагов нет."
"Sticker":
  en: "An Unfinity add-on that an effect lets you put on an object you own, to change its name, art, abilities or size. It isn't a counter or a token, and isn't copied."
  ru: "Пометка, которую по эффекту помещают на объект, которым владеют: она меняет его имя, рисунок, способности либо силу и выносливость. Наклейка — не жетон и не фишка, и она не копируется."
"Sticker Kicker":
  en: "A keyword ability. It is a kicker that, if paid, also gives you a ticket counter and lets you put a sticker on the spell."
  ru: "Способность с ключевым словом. Это Усилитель, при оплате которого вы еще и получаете жетон билета и можете поместить на заклинание наклейку."
"Sticker Sheet":
  en: "A fixed, numbered set of stickers from Unfinity. You play with at most three: drawn at random from ten or more in constructed, chosen from those you opened in limited."
  ru: "Пронумерованный вкладыш с постоянным набором наклеек. В партии их у игрока не больше трех: в констрактеде они выбираются случайно из десяти или более, в ограниченном формате — по желанию из открытых."
"Storied":
  en: "A static ability. As soon as you have three or more permanents among artifacts, Sagas and legendaries, it gives you an enduring story, which you keep all game."
  ru: "Статическая способность. Как только вы контролируете хотя бы три перманента из числа артефактов, Саг и легендарных, она дает вам вечное предание до конца партии."
"Storm":
  en: "A triggered ability. Casting the spell gives you a copy for every spell that anyone cast earlier in the turn. The copies aren't cast, and may have new targets."
  ru: "Срабатывающая способность. Разыграв заклинание, вы получаете по копии за каждое заклинание, которое кто угодно разыграл до него в этом ходу. Копии не разыгрываются, и им можно выбрать новые цели."
"Stun Counter":
  en: "Each time its permanent would untap, for any reason, it stays tapped and loses one such counter."
  ru: "Каждый раз, когда перманент с такими жетонами должен по любой причине развернуться, он остается повернутым и теряет один из них."
"Subgame":
  en: "A game within a game, played with the libraries as decks while the main game waits. Nothing carries over but what the effect that started it says."
  ru: "Партия внутри партии: в нее играют библиотеками, пока основная ждет. Эффекты одной не действуют в другой, кроме того, что сказано в создавшем подыгру эффекте."
"Substitute Card":
  en: "An official stand-in with a normal back, kept in the deck for a double-faced or meld card so that it can't be spotted. It must name the real card, which has to be at hand."
  ru: "Официальная замена с обычной рубашкой, которую кладут в колоду вместо двусторонней или соединяемой карты, чтобы ту нельзя было опознать. На ней должно быть указано имя настоящей карты, а сама карта должна быть под рукой."
"Subtype":
  en: "A word after the dash on a type line, such as Goblin, Aura or Forest. Each belongs to particular card types."
  ru: "Слово после тире в строке типа, например Гоблин, Аура или Лес. Каждый подтип относится к определенным типам карт."
"Successfully Cast (Obsolete)":
  en: "An obsolete term. Such cards now mostly say just \"cast\", so the spell need not resolve."
  ru: "Устаревший термин. Вместо «успешно разыгранного» заклинания теперь, как правило, говорят просто о разыгранном; разрешаться ему для этого не нужно."
"Summon (Obsolete)":
  en: "An obsolete term. An old card with \"Summon\" on its type line is a creature card. Its creature types may have changed too, so check Oracle."
  ru: "Устаревший термин. Старая карта со словом «вызов» в строке типа — это карта существа. Ее типы существа тоже могли измениться, поэтому сверяйтесь с Ораклом."
"Summoning Sickness Rule":
  en: "A creature can't attack or pay {T} or {Q} for its own abilities unless you have controlled it without a break since your latest turn began. It can still block, and haste lifts the limit."
  ru: "Существо не может атаковать и платить {T} или {Q} за свои способности, если вы не контролировали его непрерывно с начала своего последнего хода. Блокировать оно может, а Ускорение снимает запрет."
"Sunburst":
  en: "A static ability. The permanent enters with one counter per color of mana spent on casting it: +1/+1 counters if it is a creature, charge counters if not."
  ru: "Статическая способность. Перманент выходит с одним жетоном за каждый цвет маны, потраченной на его разыгрывание: существо — с жетонами +1/+1, остальные — с жетонами заряда."
"Supertype":
  en: "One of five words that can qualify a card type: basic, legendary, snow, world and ongoing. It stays when the card type changes."
  ru: "Одно из пяти слов, уточняющих тип карты: базовый, легендарный, снежный, мировой и длительный. При смене типа карты супертип сохраняется."
"Supervillain Rumble":
  en: "Archenemy without teams: everyone has a scheme deck and 40 life, and plays for themselves."
  ru: "Заклятый враг без команд: у каждого своя колода козней и 40 жизней, и каждый играет сам за себя."
"Support":
  en: "A keyword action. Support N gives one +1/+1 counter each to as many as N target creatures. A permanent can't support itself."
  ru: "Действие с ключевым словом. Содействие N дает по одному жетону +1/+1 целевым существам числом до N. Перманент не может выбрать целью сам себя."
"Surge":
  en: "A static ability. It offers an alternative cost in any turn in which you or a teammate has already cast a spell."
  ru: "Статическая способность. Она дает альтернативную стоимость, доступную, если в этом ходу вы или ваш напарник уже разыграли другое заклинание."
"Surveil":
  en: "A keyword action. For surveil N, look at your top N cards, put any of them into your graveyard and leave the rest on top, in the order you like."
  ru: "Действие с ключевым словом. При Слежке N вы смотрите N верхних карт своей библиотеки, любые из них кладете на кладбище, а прочие оставляете наверху в любом порядке."
"Suspend":
  en: "A keyword ability. When you could begin casting the card from your hand, you may pay this cost to exile it with N time counters. One comes off in each of your upkeeps; after the last you may play it free, and a creature has haste. While in exile with suspend and a time counter, it is \"suspended\"."
  ru: "Способность с ключевым словом. Когда карту можно было бы начать разыгрывать из руки, ее можно за эту стоимость изгнать с N жетонами времени. На каждом вашем шаге поддержки снимается один; когда снят последний, ее можно разыграть без уплаты мана-стоимости, и существо получит Ускорение. Карта с Отсрочкой и жетоном времени в изгнании называется отсроченной."
"Swamp":
  en: "The basic land type that lets a land tap for black mana, {B}, whether the land is basic or not."
  ru: "Базовый тип земли. Любая земля с ним, даже небазовая, поворачивается за черную ману, {B}."
"Swampcycling":
  en: "A form of cycling: pay the cost and discard this card to fetch a Swamp card, basic or not, from your library into your hand, revealing it, and shuffle."
  ru: "Разновидность Цикла: заплатите стоимость и сбросьте эту карту, чтобы найти в своей библиотеке карту с типом Болото, базовую или нет, показать ее, положить в руку и перетасовать библиотеку."
"Swampwalk":
  en: "An evasion ability. Nothing can block the creature while the defending player has a Swamp, meaning any land of that type."
  ru: "Способность уклонения. Существо нельзя заблокировать, пока защищающийся игрок контролирует Болото, то есть любую землю с этим типом."
