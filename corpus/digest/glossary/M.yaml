# Model-written definitions of the glossary terms under M, not the official text.
"Madness":
  en: "A keyword ability. When you discard the card it goes to exile, and a trigger lets you cast it right then for its madness cost, whatever its type. If you don't, it goes to the graveyard."
  ru: "Способность с ключевым словом. Сброшенная карта с Бешенством попадает в изгнание, и срабатывает способность, позволяющая тут же разыграть ее за стоимость Бешенства, каков бы ни был ее тип. Неразыгранная карта идет на кладбище."
"Main Game":
  en: "The game that is paused while a subgame that it started is played."
  ru: "Партия, в которой создали подыгру; она приостановлена, пока та не закончится."
"Main Phase":
  en: "The part of your turn in which, with the stack empty, you can play a land and cast any kind of spell. A turn normally has two, one on each side of combat."
  ru: "Часть хода, в которую активный игрок при пустом стеке может разыграть землю и заклинания любого типа. Обычно главных фаз две: до боя и после него."
"Mana":
  en: "What spells and abilities are mostly paid with, made chiefly by lands. It comes in five colors and colorless, and what isn't spent is lost as each step or phase ends."
  ru: "То, чем в основном платят за заклинания и способности; дают ее прежде всего земли. Мана бывает пяти цветов и бесцветная, а непотраченная пропадает в конце каждого шага и фазы."
"Mana Ability":
  en: "A targetless ability that can add mana and resolves at once, with no stack and no response. An activated one must not be a loyalty ability or move cards to or from a library; a triggered one must trigger from an activated mana ability or from mana being added."
  ru: "Способность без цели, которая может добавить ману и разрешается сразу, мимо стека, так что ответить на нее нельзя. Активируемая не должна быть способностью верности или перемещать карты в библиотеку либо из нее; срабатывающая должна срабатывать от активируемой мана-способности или от добавления маны."
"Mana Burn (Obsolete)":
  en: "An obsolete term. Players once lost life for mana left unspent. Today the mana just disappears, at no cost."
  ru: "Устаревший термин. Когда-то за непотраченную ману игрок терял жизни. Теперь этого правила нет: мана просто пропадает."
"Mana Cost":
  en: "The mana symbols at the top right of a card: its normal price, and usually the source of its color. Discounts and extra costs change what you pay, but not the mana cost."
  ru: "Мана-символы в правом верхнем углу карты: ее обычная цена, по которой чаще всего определяется и цвет. Скидки и доплаты меняют то, что вы платите, но не саму мана-стоимость."
"Mana Pool":
  en: "Where a player's mana waits between being added and being spent. It empties whenever a step or phase ends."
  ru: "Место, где добавленная игроком мана ждет, пока ее потратят. В конце каждого шага и фазы оно опустошается."
"Mana Source (Obsolete)":
  en: "An obsolete term. Cards of this old type are now instants, and abilities once played as mana sources are mana abilities."
  ru: "Устаревший термин. Карты старого типа «источник маны» теперь мгновенные заклинания, а способности, которые разыгрывались как источник маны, стали мана-способностями."
"Mana Symbol":
  en: "A sign for mana or for a piece of a cost, such as {G}, {C}, {2}, {X} or a hybrid, Phyrexian or snow symbol."
  ru: "Значок, которым записывают ману или часть стоимости: например, {G}, {C}, {2}, {X}, гибридный, фирексийский или снежный символ."
"Mana Value":
  en: "A mana cost counted as one number: {2}{U}{U} is 4. What was actually paid doesn't matter, and X is 0 except on the stack."
  ru: "Мана-стоимость, сведенная к одному числу: у {2}{U}{U} это 4. Сколько заплатили на деле, не важно, а X везде, кроме стека, равен 0."
"Manifest":
  en: "A keyword action. The card enters face down as a nameless 2/2 with no abilities. If it is a creature card, you can turn it up for its mana cost whenever you have priority."
  ru: "Действие с ключевым словом. Карта выходит на поле битвы рубашкой вверх как безымянное существо 2/2 без способностей. Если это карта существа, ее можно, имея приоритет, перевернуть рубашкой вниз за ее мана-стоимость."
"Manifest Dread":
  en: "A keyword action. Of your top two cards, you choose one to manifest as a face-down 2/2, and the other goes to your graveyard."
  ru: "Действие с ключевым словом. Вы смотрите две верхние карты своей библиотеки: одну воплощаете как существо 2/2 рубашкой вверх, а другую кладете на кладбище."
"Map":
  en: "A colorless artifact token. As a sorcery, pay {1}, tap it and sacrifice it to have a target creature of yours explore."
  ru: "Бесцветная фишка артефакта. Только как волшебство заплатите {1}, поверните и пожертвуйте ее, чтобы ваше целевое существо провело разведку."
"Match":
  en: "One pairing at a tournament: for two players, a series usually played to two wins; in multiplayer, a single game."
  ru: "Одна встреча на турнире: для двоих — серия партий, обычно до двух побед, а в многопользовательской игре — одна партия."
"Max Speed":
  en: "1. A player's speed of 4, the top of the scale. 2. A keyword before an ability that the object has only while its controller, or its owner if it has none, is at that speed."
  ru: "1. Скорость игрока, равная 4, — верх шкалы. 2. Ключевое слово перед способностью, которая есть у объекта, только пока такая скорость у контролирующего его игрока, а если его нет — у владельца."
"Maximum Hand Size":
  en: "How many cards you may keep at your own cleanup step, normally seven. At other times you may hold more."
  ru: "Сколько карт можно оставить в руке на своем шаге очистки, обычно семь; лишние сбрасывают. В остальное время карт может быть и больше."
"Mayhem":
  en: "A static ability. In the turn that you discard the card, you can cast it from your graveyard for its mayhem cost, at its usual timing. With no cost given, you may simply play it from there."
  ru: "Статическая способность. В тот ход, когда вы сбросили эту карту, ее можно в обычное для нее время разыграть из своего кладбища за стоимость Погрома. Если стоимость не указана, карту просто можно разыграть оттуда."
"Megamorph":
  en: "A static ability. It is morph with a bonus: cast face down for {3} as a 2/2, the creature gets a +1/+1 counter if you turn it up by paying the megamorph cost."
  ru: "Статическая способность. Это Оборотень с прибавкой: карту можно за {3} разыграть рубашкой вверх как существо 2/2, и оно получит жетон +1/+1, если перевернуть его именно за стоимость Мегаоборотня."
"Meld":
  en: "A keyword action. The two cards of a matching pair enter with their backs joined, as one permanent. Tokens and other cards that merely copy them can't meld."
  ru: "Действие с ключевым словом. Две карты одной пары выходят на поле битвы сложенными оборотами вверх как один перманент. Фишки и другие карты, которые их только копируют, соединить нельзя."
"Meld Cards":
  en: "Double-faced cards that come in pairs, whose two backs together make one large card. They can't transform."
  ru: "Парные двусторонние карты, обороты которых вместе составляют одну большую карту. Трансформироваться они не могут."
"Melee":
  en: "A triggered ability. When the creature attacks, it gets +1/+1 for the turn per opponent whom you attacked in this combat."
  ru: "Срабатывающая способность. Атакуя, существо получает до конца хода по +1/+1 за каждого оппонента, которого вы атаковали в этом бою."
"Menace":
  en: "An evasion ability. It takes at least two creatures to block this one."
  ru: "Способность уклонения. Блокировать такое существо можно только двумя или более существами сразу."
"Mentor":
  en: "A triggered ability. When the creature attacks, a target attacker with less power gets a +1/+1 counter."
  ru: "Срабатывающая способность. Когда это существо атакует, целевое атакующее существо с меньшей силой получает жетон +1/+1."
"Merged Permanent":
  en: "One permanent made of a stack of cards or tokens, as mutate produces. It has the top one's characteristics, plus whatever the merging effect adds."
  ru: "Один перманент, состоящий из нескольких карт или фишек, как после Мутации. У него характеристики верхней из них и то, что добавляет эффект слияния."
"Mill":
  en: "A keyword action. The stated number of cards go from the top of a player's library to their graveyard. It isn't drawing, so running out this way doesn't by itself lose the game."
  ru: "Действие с ключевым словом. Указанное число верхних карт библиотеки игрока отправляется на его кладбище. Это не взятие карт, так что нехватка их в библиотеке сама по себе к поражению не ведет."
"Minimum Deck Size":
  en: "The fewest cards that a deck may have: normally 60 in constructed, 40 in limited and 100 in Commander."
  ru: "Наименьшее допустимое число карт в колоде: обычно 60 в констрактеде, 40 в ограниченном формате и 100 в Командире."
"Miracle":
  en: "A keyword ability. If the card is your first draw of a turn, anyone's turn, you may reveal it as you draw it. A trigger then lets you cast it right away for its miracle cost."
  ru: "Способность с ключевым словом. Если это первая карта, взятая вами за ход, свой или чужой, ее можно показать в момент взятия. Тогда срабатывает способность, позволяющая тут же разыграть ее за стоимость Чуда."
"Mobilize":
  en: "A triggered ability. When a creature with mobilize N attacks, N red 1/1 Warrior tokens join it, tapped and attacking. They are sacrificed when the next end step begins."
  ru: "Срабатывающая способность. Когда атакует существо с Мобилизацией N, к нему присоединяются N красных фишек Воинов 1/1, повернутых и атакующих. В начале следующего заключительного шага их жертвуют."
"Modal Double-Faced Cards":
  en: "Double-faced cards for which you choose the face as you play them. Put onto the battlefield without being played, they normally enter front face up."
  ru: "Двусторонние карты, у которых сторону выбирают при разыгрывании. Если такую карту кладут на поле битвы, не разыгрывая, она обычно выходит лицевой стороной."
"Modal, Mode":
  en: "A modal spell or ability offers a bulleted list to choose from, and each item is a mode. The choice is made as it goes on the stack, not as it resolves."
  ru: "Модальное заклинание или способность предлагает выбор из списка с пунктами; каждый пункт — режим. Выбирают при помещении в стек, а не при разрешении."
"Modified":
  en: "Said of a permanent that has any counter, any Equipment, or an Aura controlled by the same player as the permanent. Another player's Aura doesn't count."
  ru: "Так называют перманент, на котором есть любой жетон, любое Снаряжение или Аура под контролем того же игрока, что и он сам. Чужая Аура не в счет."
"Modular":
  en: "A keyword ability. With modular N, the permanent starts with N +1/+1 counters. When it dies, you may give a target artifact creature as many as it had."
  ru: "Способность с ключевым словом. Перманент с Модульностью N выходит с N жетонами +1/+1. Когда он умирает, можно положить на целевое артефактное существо столько таких жетонов, сколько было на нем."
"Monarch":
  en: "A title that an effect gives to one player at a time. A trigger draws the monarch a card in their end step, and another hands the title to the controller of a creature that deals them combat damage."
  ru: "Звание, которое дает эффект; монарх в партии только один. В начале своего заключительного шага он берет карту, а игрок, чье существо нанесло ему боевые повреждения, сам становится монархом; и то и другое идет через стек."
"Mono Artifact (Obsolete)":
  en: "An obsolete term. Early artifacts that tapped when used had this type line. They are now plain artifacts with {T} in the ability's cost."
  ru: "Устаревший термин. «Моноартефактами» назывались ранние артефакты, которые поворачивались при использовании. Теперь это просто артефакты с {T} в стоимости способности."
"Monocolored":
  en: "Of one color, no more and no fewer; so neither multicolored nor colorless."
  ru: "Имеющий ровно один цвет. Бесцветные и многоцветные объекты сюда не относятся."
"Monocolored Hybrid Mana Symbols":
  en: "Hybrid symbols with only one color. {2/W} takes one white mana or any two mana; {C/W} takes one white or one colorless."
  ru: "Гибридные символы, в которых только один цвет. За {2/W} платят одну белую ману или две любые, за {C/W} — одну белую или одну бесцветную."
"Monstrosity":
  en: "A keyword action. Monstrosity N gives the permanent N +1/+1 counters and makes it monstrous. On one that is already monstrous it does nothing."
  ru: "Действие с ключевым словом. Чудовищность N дает перманенту N жетонов +1/+1 и делает его чудовищным. Если он уже чудовищный, не происходит ничего."
"Monstrous":
  en: "The mark that monstrosity leaves, which other abilities check. It lasts until the permanent leaves the battlefield, even without the counters, and isn't copied."
  ru: "Чудовищный — метка, которую оставляет Чудовищность и проверяют другие способности. Она держится, пока перманент не покинет поле битвы, даже если жетонов не осталось, и не копируется."
"More Than Meets the Eye":
  en: "A static ability. For this alternative cost, the double-faced card is cast converted, that is, as its back face."
  ru: "Статическая способность. За эту альтернативную стоимость двустороннюю карту разыгрывают конвертированной, то есть оборотной стороной."
"Morph":
  en: "A static ability. You may cast the card face down for {3}, as a nameless 2/2 with no abilities. Whenever you have priority, you can pay its morph cost to turn it up, without using the stack."
  ru: "Статическая способность. Карту можно за {3} разыграть рубашкой вверх как безымянное существо 2/2 без способностей. Имея приоритет, его можно особым действием, мимо стека, перевернуть рубашкой вниз за стоимость Оборотня."
"Mountain":
  en: "The basic land type that lets a land tap for red mana, {R}, whether the land is basic or not."
  ru: "Базовый тип земли. Любая земля с ним, даже небазовая, поворачивается за красную ману, {R}."
"Mountaincycling":
  en: "A form of cycling: pay the cost and discard this card to fetch a Mountain card, basic or not, from your library into your hand, revealing it, and shuffle."
  ru: "Разновидность Цикла: заплатите стоимость и сбросьте эту карту, чтобы найти в своей библиотеке карту с типом Гора, базовую или нет, показать ее, положить в руку и перетасовать библиотеку."
"Mountainwalk":
  en: "An evasion ability. Nothing can block the creature while the defending player has a Mountain, meaning any land of that type."
  ru: "Способность уклонения. Существо нельзя заблокировать, пока защищающийся игрок контролирует Гору, то есть любую землю с этим типом."
"Move":
  en: "To shift a counter from one object onto another; if it can't be both removed and put on, it stays. Old cards that \"moved\" Auras now say \"attach\"."
  ru: "Переложить жетон с одного объекта на другой; если нельзя либо снять его, либо положить, он остается на месте. Там, где старые карты «перемещали» Ауры, теперь говорится «прикрепить»."
"Mulligan":
  en: "Trading in your first cards before the game: shuffle them back, draw a full hand, and put one card on the bottom for each mulligan so far. In multiplayer and Brawl the first is free."
  ru: "Замена стартовых карт перед партией: их втасовывают в библиотеку, берут полную руку и убирают вниз по карте за каждую сделанную пересдачу. В многопользовательской партии и Схватке первая пересдача бесплатна."
"Multicolored":
  en: "Of at least two colors. It can't be picked when you choose a color."
  ru: "Имеющий хотя бы два цвета. При выборе цвета назвать «многоцветный» нельзя."
"Multikicker":
  en: "A static ability. It is a kicker that you may pay as many times as you like while casting the spell. Paying even once makes the spell kicked."
  ru: "Статическая способность. Это Усилитель, который при разыгрывании можно оплатить сколько угодно раз. Уже после одной оплаты заклинание считается получившим Усилитель."
"Multiplayer Game":
  en: "A game started by three or more players. It stays one even when only two are left."
  ru: "Партия, которую начали трое или больше игроков. Она остается многопользовательской, даже когда в ней остались двое."
"Mutate":
  en: "A static ability. For this alternative cost, the creature spell targets a non-Human creature with the same owner and merges with it, over or under. The result is the top card with the abilities of them all."
  ru: "Статическая способность. За эту альтернативную стоимость заклинание существа выбирает целью существо того же владельца, не являющееся Человеком, и сливается с ним, ложась сверху или снизу. Получается верхняя карта со способностями всех частей."
"Mutating Creature Spell":
  en: "A creature spell cast for its mutate cost. It doesn't enter, but joins its target, which then has the top part's characteristics and every part's abilities. If the target has become illegal, it enters as an ordinary creature."
  ru: "Заклинание существа, разыгранное за стоимость Мутации. Оно не выходит на поле битвы, а сливается с целью, и у той оказываются характеристики верхней части и способности всех частей. Если цель стала нелегальной, оно выходит как обычное существо."
"Myriad":
  en: "A triggered ability. When the creature attacks, for each opponent but the defending one you may make a token copy, tapped and attacking that player or their planeswalker. The tokens are exiled at end of combat."
  ru: "Срабатывающая способность. Когда существо атакует, на каждого оппонента, кроме защищающегося игрока, можно создать повернутую фишку-копию, атакующую этого оппонента или его planeswalker'а. В конце боя фишки изгоняются."
