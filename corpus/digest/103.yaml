# A model-written summary of section 103, not the official text.
"103":
  en: "Starting the Game"
  ru: "Начало партии"
"103.1":
  en: "Someone chooses the starting player: in a match's first game, whoever wins an agreed method such as a die roll; later, the last game's loser, or after a draw whoever chose last time. Turns go clockwise by default."
  ru: "Начинающего игрока выбирает: в первой партии матча — тот, кого определили по договоренности, например жребием; дальше — проигравший прошлую партию, а после ничьей — тот же, кто выбирал в ней. По умолчанию ходят по часовой стрелке."
"103.1a":
  en: "With shared team turns a whole team starts, not one player."
  ru: "При общих ходах начинает целая команда, а не один игрок."
"103.1b":
  en: "In Archenemy nobody chooses: the archenemy always starts."
  ru: "В Заклятом враге ничего не выбирают: всегда начинает заклятый враг."
"103.1c":
  en: "The card Power Play makes its controller the starting player, overriding whoever was picked."
  ru: "Карта Power Play делает начинающим того, кто ее контролирует, кого бы ни выбрали до этого."
"103.2":
  en: "Once the starting player is known, any of the set-up steps in the subrules that apply are done in order."
  ru: "Когда начинающий игрок известен, по порядку выполняют те подготовительные шаги из подпунктов, которые нужны в этой партии."
"103.2a":
  en: "Sideboards, and cards that substitute cards stand for, are put aside. What remains is the starting deck."
  ru: "Дополнительные колоды и карты, вместо которых используются заменители, откладывают. Оставшееся — начальная колода."
"103.2b":
  en: "Each player may reveal one companion that they own outside the game, if their deck meets its condition. It stays outside the game."
  ru: "Каждый игрок может показать одного своего компаньона вне игры, если колода отвечает его условию. Карта при этом остается вне игры."
"103.2c":
  en: "In Commander, commanders are taken from the decks and placed face up in the command zone."
  ru: "В Командире командиров вынимают из колод и кладут рубашкой вниз в зону командования."
"103.2d":
  en: "Sticker sheets are revealed: in constructed three are then picked at random, and in limited a player picks up to three of those they opened. Only those stay revealed and usable."
  ru: "Игроки показывают листы наклеек: в констрактеде из них случайно берут три, в ограниченном формате игрок выбирает до трех из открытых им. Только они остаются на виду и доступны в партии."
"103.2e":
  en: "In Conspiracy Draft, players move as many conspiracies as they like from their sideboards to the command zone."
  ru: "В драфте с заговорами игроки переносят сколько угодно карт заговоров из дополнительной колоды в зону командования."
"103.3":
  en: "After set-up, everyone shuffles their deck and may shuffle or cut their opponents'. The decks are now libraries."
  ru: "После подготовки каждый тасует свою колоду и может перетасовать или подснять колоды оппонентов. С этого момента колоды становятся библиотеками."
"103.3a":
  en: "Supplementary decks are shuffled by their owners too, and opponents may shuffle or cut them."
  ru: "Вспомогательные колоды тоже тасуют их владельцы, а оппоненты могут перетасовать или подснять их."
"103.4":
  en: "Players start at 20 life, unless their variant says otherwise."
  ru: "Игроки начинают партию с 20 жизнями, если вариант не задает другого числа."
"103.4a":
  en: "A Two-Headed Giant team starts at 30 life."
  ru: "В Двухголовом гиганте команда начинает с 30 жизнями."
"103.4b":
  en: "In Vanguard, starting life is 20 adjusted by the vanguard's life modifier."
  ru: "В Авангарде начальное количество жизней равно 20 с поправкой на модификатор жизни карты авангарда."
"103.4c":
  en: "Commander players start at 40 life."
  ru: "В Командире игроки начинают с 40 жизнями."
"103.4d":
  en: "Brawl players start at 25 life in a two-player game, and at 30 in multiplayer."
  ru: "В Схватке начинают с 25 жизнями при игре вдвоем и с 30 в многопользовательской партии."
"103.4e":
  en: "The archenemy starts at 40 life."
  ru: "Заклятый враг начинает с 40 жизнями."
"103.5":
  en: "Players draw a starting hand, normally seven cards, then in rounds declare mulligans in turn order and take them together: shuffle the hand away, draw a full new one, and put one card on the bottom for each mulligan taken so far. Keeping is final, and nobody mulligans below zero cards."
  ru: "Игроки берут начальную руку, обычно семь карт, затем круг за кругом по очереди объявляют о пересдаче и делают ее одновременно: втасовывают руку, берут полную новую и кладут в низ библиотеки по карте за каждую свою пересдачу. Оставивший руку больше не пересдает; предел — рука из нуля карт."
"103.5a":
  en: "In Vanguard, the starting hand is seven cards adjusted by the vanguard's hand modifier."
  ru: "В Авангарде начальный размер руки — семь карт с поправкой на модификатор руки карты авангарда."
"103.5b":
  en: "An action allowed whenever you could mulligan is taken when it is your turn to declare, in any round. After it, you still declare whether you mulligan."
  ru: "Действие, разрешенное, когда вы могли бы пересдать, совершают в свою очередь объявлять о пересдаче, на любом круге. После него вы все равно объявляете, пересдаете ли."
"103.5c":
  en: "In multiplayer and in all Brawl games the first mulligan is free: it sends no card to the bottom and doesn't use up the limit on mulligans. Later ones count as usual."
  ru: "В многопользовательской партии и в любой Схватке первая пересдача бесплатна: за нее не кладут карту в низ библиотеки, и в предел числа пересдач она не входит. Следующие считаются как обычно."
"103.5d":
  en: "With shared team turns, mulligans are declared team by team from the starting team and then taken all at once. Teammates may confer, and one may mulligan after another has kept."
  ru: "При общих ходах о пересдаче объявляют команда за командой, с начинающей, а затем все пересдают разом. Напарники могут советоваться, и один может пересдать, когда другой уже оставил руку."
"103.6":
  en: "After mulligans, players take the actions that cards in their opening hands allow: the starting player first, in any order, and then the others in turn order."
  ru: "После пересдач игроки совершают действия, которые разрешают карты в их начальной руке: сперва начинающий, в любом порядке, затем остальные в порядке ходов."
"103.6a":
  en: "A card that lets you start with it on the battlefield is put there at this point."
  ru: "Карту, с которой разрешено начать партию на поле битвы, выкладывают туда именно в этот момент."
"103.6b":
  en: "A card that may be revealed from the opening hand is revealed only once, and stays so until the first turn starts."
  ru: "Карту, которую разрешено показать из начальной руки, показывают лишь один раз, и она остается на виду до начала первого хода."
"103.6c":
  en: "With shared team turns, opening-hand actions go team by team from the starting team. Teammates act in any order and may confer."
  ru: "При общих ходах действия с картами начальной руки совершают команда за командой, с начинающей. Напарники действуют в любом порядке и могут советоваться."
"103.7":
  en: "In Planechase, the starting player turns up cards from the top of their planar deck, sending phenomena to the bottom, until a plane appears. That is the starting plane."
  ru: "В Погоне по мирам начинающий игрок открывает верхние карты своей колоды миров, убирая феномены вниз, пока не откроется мир. Он и становится начальным."
"103.8":
  en: "Play then opens with the starting player's turn."
  ru: "Затем начинающий игрок делает первый ход."
"103.8a":
  en: "With two players, whoever goes first has no draw step in their first turn."
  ru: "При игре вдвоем тот, кто ходит первым, в первом ходу пропускает шаг взятия карты."
"103.8b":
  en: "In Two-Headed Giant, the starting team has no draw step in its first turn."
  ru: "В Двухголовом гиганте начинающая команда в первом ходу пропускает шаг взятия карты."
"103.8c":
  en: "In any other multiplayer game, everyone draws in their first turn."
  ru: "В остальных многопользовательских партиях в свой первый ход карту берут все."
"2014-02-01/103.4":
  en: "Players draw a starting hand, normally seven cards, then in rounds declare mulligans in turn order and take them together: shuffle the hand away and draw one card fewer. Keeping is final, and a hand of zero cards must be kept."
  ru: "Игроки берут начальную руку, обычно семь карт, затем круг за кругом по очереди объявляют о пересдаче и делают ее одновременно: втасовывают руку и берут на одну карту меньше. Оставивший руку больше не пересдает, а руку из нуля карт оставляют обязательно."
"2014-02-01/103.4c":
  en: "In multiplayer the first mulligan draws a hand of the same size; each later one draws a card fewer."
  ru: "В многопользовательской партии при первой пересдаче берут столько же карт, а при каждой следующей — на одну меньше."
"2014-02-01/103.4e":
  en: "A Commander mulligan is partial: exile any cards from your hand face down and draw one fewer than that. Once you keep, shuffle the exiled cards into your library."
  ru: "В Командире пересдача частичная: игрок изгоняет рубашкой вверх любые карты из руки и берет на одну меньше. Оставив руку, он втасовывает изгнанные карты в библиотеку."
