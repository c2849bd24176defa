# A model-written summary of section 905, not the official text.
"905":
  en: "Conspiracy Draft"
  ru: "Драфт с заговорами"
"905.1":
  en: "In Conspiracy Draft, players draft their decks, by default from boosters of the Conspiracy sets, and then play a multiplayer game."
  ru: "В драфте с заговорами игроки набирают колоды из бустеров, по умолчанию выпусков Conspiracy, а затем играют многопользовательскую партию."
"905.1a":
  en: "A draft usually has three rounds, with one booster per player in each. Players take one card at a time, face down, and pass the rest on until none are left."
  ru: "В драфте обычно три раунда, в каждом игрок открывает по бустеру. Из бустера берут по одной карте рубашкой вверх и передают остаток дальше, пока карты не кончатся."
"905.1b":
  en: "Boosters go left in the first and third rounds, and right in the second."
  ru: "В первом и третьем раундах бустеры передают налево, во втором — направо."
"905.1c":
  en: "While drafting you may see only your current booster, your own picks, and cards now revealed or drafted face up. You may show picks to others only when an ability says to."
  ru: "Во время драфта можно смотреть только текущий бустер, уже взятые вами карты, а также показываемые сейчас и взятые в открытую. Показывать свои карты другим можно лишь по указанию способности."
"905.1d":
  en: "Once the draft and any actions during or after it are done, your picks are your card pool. Your deck is built from it and as many basic lands as you like."
  ru: "Когда драфт и все действия во время и после него закончены, взятые карты становятся вашим пулом. Колоду составляют из него и любого числа базовых земель."
"905.2":
  en: "Some abilities work during the draft itself."
  ru: "Некоторые способности действуют во время самого драфта."
"905.2a":
  en: "A draft has no active player and no priority. Players who want to act at once and can't agree on an order go in a random one."
  ru: "В драфте нет ни активного игрока, ни приоритета. Если игроки хотят действовать одновременно и не могут договориться об очередности, ее определяют случайно."
"905.2b":
  en: "Some cards are revealed as they are drafted, have something noted, and then join the player's picks face down. Abilities can use the note in the game, and anyone may read it at any time."
  ru: "Некоторые карты при взятии показывают, записывают для них какие-то сведения и кладут к взятым рубашкой вверх. На запись могут ссылаться способности в партии, и прочесть ее может любой игрок в любое время."
"905.2c":
  en: "A card drafted face up is open to everyone until the draft ends, an effect turns it down, or it leaves that player's picks."
  ru: "Карту, взятую в открытую, видят все, пока драфт не кончится, эффект не велит ее закрыть или она не покинет стопку взятых этим игроком."
"905.3":
  en: "Conspiracy Draft is multiplayer. It defaults to Free-for-All, with attacks on multiple players and unlimited range of influence."
  ru: "Партия после драфта с заговорами многопользовательская. По умолчанию это «Каждый сам за себя» с атакой нескольких игроков и без ограничения радиуса влияния."
"905.4":
  en: "Before decks are shuffled, players may move any conspiracies from their sideboards to the command zone."
  ru: "До перетасовки колод игроки могут положить сколько угодно карт заговоров из дополнительной колоды в зону командования."
"905.4a":
  en: "A conspiracy with hidden agenda starts face down. Its controller may turn it up whenever they have priority."
  ru: "Карту заговора с Тайным замыслом кладут рубашкой вверх. Контролирующий ее игрок может открыть ее, когда у него есть приоритет."
"905.5":
  en: "Whoever put a conspiracy in the command zone at the start owns and controls it."
  ru: "Картой заговора владеет и контролирует ее тот, кто в начале партии положил ее в зону командования."
"905.6":
  en: "After the starting player is picked, everyone goes to 20 life and draws seven cards."
  ru: "Когда начинающий игрок определен, у каждого становится 20 жизней, и все берут по семь карт."
