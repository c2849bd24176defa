# A model-written summary of section 903, not the official text.
"903":
  en: "Commander"
  ru: "Командир"
"903.1":
  en: "Commander is a fan-made variant in which a legendary creature, the commander, leads each deck. The ordinary rules apply, with this section's additions."
  ru: "Командир — придуманный игроками вариант, где каждую колоду возглавляет легендарное существо, ее командир. Действуют обычные правила с дополнениями из этого раздела."
"903.2":
  en: "Commander is for two players or more. Multiplayer defaults to Free-for-All, with attacks on multiple players and unlimited range of influence."
  ru: "В Командира играют вдвоем или большим составом. Многопользовательская партия по умолчанию — «Каждый сам за себя» с атакой нескольких игроков и без ограничения радиуса влияния."
"903.3":
  en: "A commander must be a legendary creature, a legendary Vehicle, or a legendary Spacecraft that has a power/toughness box. Being a commander belongs to the card itself, isn't a characteristic, and survives zone changes."
  ru: "Командиром может быть легендарная карта существа, Машины или Звездолета с полем силы и выносливости. Быть командиром — свойство самой карты, а не характеристика, и при смене зон оно сохраняется."
"903.3a":
  en: "A card that says it can be your commander may be one: that ability changes deck building and works before the game."
  ru: "Карта, на которой сказано, что она может быть вашим командиром, годится в командиры: эта способность меняет правила составления колоды и действует еще до партии."
"903.3b":
  en: "When a commander melds with its pair, the melded permanent is the commander."
  ru: "Если командир соединен со своей парой, командиром считается весь соединенный перманент."
"903.3c":
  en: "A merged permanent that includes a player's commander is their commander."
  ru: "Слитый перманент, в состав которого входит командир игрока, сам считается его командиром."
"903.3d":
  en: "To control a commander is to control it as a permanent; to cast one is to cast it as a spell; and a commander in a named zone is the card in that zone."
  ru: "Контролировать командира — значит контролировать его как перманент на поле битвы; разыграть — разыграть как заклинание; а командир в названной зоне — это карта в этой зоне."
"903.3e":
  en: "An effect that asks about a characteristic of \"your commander\" sees its current value, changes included, in any zone, even the hand or library."
  ru: "Эффект, которому нужна характеристика «вашего командира», видит ее текущее значение со всеми изменениями в любой зоне, даже в руке и библиотеке."
"903.4":
  en: "Color identity, which decides what a commander's deck may hold, is all the colors of the mana symbols in a card's cost and rules text, together with those from its color indicator and characteristic-defining abilities."
  ru: "Цветовая принадлежность, от которой зависит состав колоды командира, складывается из цветов мана-символов в стоимости и тексте правил карты, а также из цветов от ее индикатора цвета и способностей, определяющих характеристику."
"903.4a":
  en: "A card's color identity is fixed before play and stays the same all game."
  ru: "Цветовая принадлежность карты устанавливается до партии и по ходу игры не меняется."
"903.4b":
  en: "A color chosen for a commander before the game, through its static ability, counts toward its color identity, in deck building and in every zone. It is announced as the commander first goes to the command zone."
  ru: "Цвет, выбранный для командира до партии по его статической способности, входит в его цветовую принадлежность и при составлении колоды, и во всех зонах. Выбор объявляют, выкладывая командира в зону командования."
"903.4c":
  en: "Symbols in reminder text don't count toward color identity."
  ru: "Текст-напоминание на цветовую принадлежность не влияет."
"903.4d":
  en: "Both faces of a double-faced card count toward its color identity."
  ru: "В цветовую принадлежность двусторонней карты входят обе ее стороны."
"903.4e":
  en: "Alternative characteristics, such as an Adventure, count toward color identity."
  ru: "Альтернативные характеристики карты, например Приключение, входят в ее цветовую принадлежность."
"903.4f":
  en: "For a player with no commander, the colors of their commander's identity, and how many there are, are undefined: that part of an ability does nothing, and a cost based on it can't be paid."
  ru: "У игрока без командира цвета принадлежности командира и их число не определены: такая часть способности ничего не делает, а зависящую от них стоимость оплатить нельзя."
"903.5":
  en: "The subrules say how a Commander deck is built."
  ru: "Требования к колоде для Командира перечислены в подпунктах."
"903.5a":
  en: "A Commander deck has 100 cards, no more and no fewer, counting the commander."
  ru: "В колоде для Командира ровно 100 карт вместе с командиром."
"903.5b":
  en: "No English name may appear twice in a Commander deck, except among basic lands. Interchangeable names count as one name."
  ru: "Английские имена карт в колоде для Командира не повторяются; исключение — базовые земли. Взаимозаменяемые имена считаются одним именем."
"903.5c":
  en: "Every card's color identity must fit inside the commander's."
  ru: "Цветовая принадлежность каждой карты должна укладываться в принадлежность командира."
"903.5d":
  en: "A card that has a basic land type is allowed only when all the colors of mana it could make are in the commander's color identity."
  ru: "Карта с базовым типом земли допустима, только если все цвета маны, которую она может дать, входят в цветовую принадлежность командира."
"903.5e":
  en: "There are no sideboards in Commander."
  ru: "Дополнительных колод в Командире нет."
"903.6":
  en: "The commander starts face up in the command zone, and the rest of the deck is shuffled to form the library."
  ru: "Командир начинает партию рубашкой вниз в зоне командования, а остальная колода тасуется и становится библиотекой."
"903.7":
  en: "In Commander, after the starting player is picked, everyone goes to 40 life and draws seven cards."
  ru: "В Командире, когда начинающий игрок определен, у каждого становится 40 жизней, и все берут по семь карт."
"903.8":
  en: "You may cast your own commander from the command zone, paying {2} more for every earlier time you cast it from there in this game: the \"commander tax\"."
  ru: "Своего командира можно разыграть из зоны командования, доплатив {2} за каждый раз, когда вы уже разыгрывали его оттуда в этой партии. Это «налог на командира»."
"903.9":
  en: "A commander can go back to the command zone during play."
  ru: "По ходу партии командир может возвращаться в зону командования."
"903.9a":
  en: "At the first check of state-based actions after a commander reaches a graveyard or exile, its owner may move it to the command zone."
  ru: "При первой проверке действий, вызванных состоянием, после того как командир попал на кладбище или в изгнание, владелец может переместить его в зону командования."
"903.9b":
  en: "A commander headed for its owner's hand or library may go to the command zone instead, if the owner wishes. Unusually, this replacement can apply to one event repeatedly."
  ru: "Командир, который должен попасть в руку или библиотеку владельца, по желанию владельца вместо этого идет в зону командования. В виде исключения это замещение может применяться к одному событию не раз."
"903.9c":
  en: "When a melded or merged commander is sent to the command zone instead of a hand or library, only the commander card goes there; the other components go where they were headed."
  ru: "Если соединенного или слитого командира отправляют в зону командования вместо руки или библиотеки, туда идет только сама карта командира, а остальные части — туда, куда направлялись."
"903.10":
  en: "Commander adds a way to lose on top of the usual ones."
  ru: "В Командире к обычным условиям окончания партии добавляется еще одно."
"903.10a":
  en: "Taking at least 21 combat damage from one commander during the game is a loss, as a state-based action."
  ru: "Игрок, получивший за партию 21 или более боевых повреждений от одного командира, проигрывает; это действие, вызванное состоянием."
"903.11":
  en: "Traditional cards can enter a Commander game from outside only through a rule, special action or effect that expressly does so for this variant."
  ru: "Традиционные карты извне можно ввести в партию только по правилу, особому действию или эффекту, которые прямо разрешают это для Командира."
"903.11a":
  en: "A card brought into a Commander game from outside must fit the commander's color identity, and can't share a name with a card from that player's starting deck or one they own in the game."
  ru: "Карта, которую вводят в партию Командира извне, должна укладываться в цветовую принадлежность командира и не совпадать по имени с картой из начальной колоды игрока или с картой, которой он владеет в партии."
"903.12":
  en: "Brawl Option"
  ru: "Опция «Схватка»"
"903.12a":
  en: "Brawl is Commander with the changes given in these subrules."
  ru: "Схватка — это Командир с изменениями, перечисленными в этих подпунктах."
"903.12b":
  en: "Brawl normally uses the Standard card pool."
  ru: "Колоды для Схватки обычно составляют из карт Стандарта."
"903.12c":
  en: "A Brawl commander must be legendary, and a creature, a planeswalker, a Vehicle, or a Spacecraft that has a power/toughness box."
  ru: "Командиром в Схватке может быть легендарная карта существа, planeswalker'а, Машины или Звездолета с полем силы и выносливости."
"903.12d":
  en: "A Brawl deck has 60 cards, no more and no fewer, counting the commander."
  ru: "В колоде для Схватки ровно 60 карт вместе с командиром."
"903.12e":
  en: "A Brawl deck whose commander has a colorless identity may use as many basic lands as it likes, all of one chosen basic land type."
  ru: "Если в цветовой принадлежности командира нет цветов, в колоду для Схватки можно положить сколько угодно базовых земель одного выбранного типа."
"903.12f":
  en: "Brawl starts at 25 life with two players, and at 30 with more."
  ru: "В Схватке начинают с 25 жизнями при игре вдвоем и с 30, если игроков больше."
"903.12g":
  en: "The first mulligan is free in every Brawl game: it sends no card to the bottom and doesn't use up the limit on mulligans. Later ones count as usual."
  ru: "В любой Схватке первая пересдача бесплатна: за нее не кладут карту в низ библиотеки, и в предел числа пересдач она не входит. Следующие считаются как обычно."
"903.12h":
  en: "In Brawl, 21 combat damage from a commander doesn't make a player lose."
  ru: "В Схватке 21 боевое повреждение от командира не приводит к поражению."
"903.13":
  en: "Commander Draft"
  ru: "Командирский драфт"
"903.13a":
  en: "In Commander Draft, players draft their decks, by default from Commander Legends boosters, and then play a multiplayer Commander game."
  ru: "В командирском драфте игроки набирают колоды из бустеров, по умолчанию Commander Legends, а затем играют многопользовательскую партию."
"903.13b":
  en: "A Commander draft usually has three rounds, with one booster per player in each. Players take two cards at a time, face down, and pass the rest on until none are left."
  ru: "В командирском драфте обычно три раунда, в каждом игрок открывает по бустеру. Из бустера берут по две карты рубашкой вверх и передают остаток дальше, пока карты не кончатся."
"903.13c":
  en: "Boosters go left in the first and third rounds, and right in the second."
  ru: "В первом и третьем раундах бустеры передают налево, во втором — направо."
"903.13d":
  en: "While drafting you may see only your current booster and your own picks, and may show picks to others only when an ability says to."
  ru: "Во время драфта можно смотреть только текущий бустер и уже взятые вами карты, а показывать их другим — лишь по указанию способности."
"903.13e":
  en: "Your picks are your card pool. For use only as commanders, you may add up to two of The Prismatic Piper if Commander Legends or Commander Masters was drafted, and up to two of Faceless One if Battle for Baldur's Gate was."
  ru: "Взятые карты составляют ваш пул. Только на роль командиров к нему можно добавить до двух The Prismatic Piper, если в драфте были бустеры Commander Legends или Commander Masters, и до двух Faceless One, если были бустеры Battle for Baldur's Gate."
"903.13f":
  en: "Commander Draft uses the Commander deck rules, except that a deck has 60 cards or more and may repeat names from the pool. If Commander Masters was drafted, any card that could be a commander alone and has at most one color in its identity counts as having partner for deck building."
  ru: "Колоду для командирского драфта составляют как в Командире, но в ней от 60 карт без верхнего предела, а имена карт из пула могут повторяться. Если в драфте были бустеры Commander Masters, карта, способная быть командиром в одиночку и имеющая в принадлежности не больше одного цвета, при составлении колоды считается имеющей Партнера."
"903.13g":
  en: "Commander Draft games are played as ordinary Commander."
  ru: "Партии после командирского драфта идут по обычным правилам Командира."
"2014-02-01/903.3":
  en: "A commander must be a legendary creature card. Being a commander belongs to the card itself, isn't a characteristic, and survives zone changes."
  ru: "Командиром может быть только легендарная карта существа. Быть командиром — свойство самой карты, а не характеристика, и при смене зон оно сохраняется."
"2014-02-01/903.8":
  en: "A Commander mulligan is partial: exile any cards from your hand face down, where you may still see them, and draw one fewer than that. Once you keep, shuffle them into your library."
  ru: "В Командире пересдача частичная: игрок изгоняет рубашкой вверх любые карты из руки (смотреть их он может) и берет на одну меньше. Оставив руку, он втасовывает их в библиотеку."
"2014-02-01/903.11":
  en: "A commander headed for its owner's graveyard may go to the command zone instead, if the owner wishes."
  ru: "Командир, который должен попасть на кладбище владельца, по желанию владельца вместо этого идет в зону командования."
"2014-02-01/903.12":
  en: "A commander headed for exile may go to the command zone instead, if its owner wishes."
  ru: "Командир, который должен попасть в изгнание, по желанию владельца вместо этого идет в зону командования."
