# A model-written summary of section 902, not the official text.
"902":
  en: "Vanguard"
  ru: "Авангард"
"902.1":
  en: "Vanguard is an ordinary game in which everyone plays a famous character, shown by one face-up vanguard card that affects play."
  ru: "Авангард — обычная игра, в которой каждый выступает за известного персонажа: его открытая карта авангарда влияет на партию."
"902.2":
  en: "Vanguard is for two players or more."
  ru: "В Авангард играют вдвоем или большим составом."
"902.3":
  en: "Everyone brings a vanguard card and lays it face up by their library before play. It is in the command zone all game."
  ru: "Каждый игрок до начала партии кладет свою карту авангарда рубашкой вниз рядом с библиотекой. Всю партию она находится в зоне командования."
"902.4":
  en: "In Vanguard, starting life is 20 adjusted by the vanguard's life modifier."
  ru: "В Авангарде начальное количество жизней равно 20 с поправкой на модификатор жизни карты авангарда."
"902.5":
  en: "In Vanguard, the starting hand is seven cards adjusted by the vanguard's hand modifier."
  ru: "В Авангарде начальный размер руки — семь карт с поправкой на модификатор руки карты авангарда."
"902.5a":
  en: "Vanguard mulligans work as usual, each new hand being of that player's own starting size. In multiplayer the first one costs no card."
  ru: "Пересдача в Авангарде обычная: игрок каждый раз берет руку своего начального размера. В многопользовательской партии первая пересдача не отнимает карту."
"902.5b":
  en: "In Vanguard, maximum hand size is seven adjusted by the vanguard's hand modifier."
  ru: "В Авангарде максимальный размер руки — семь с поправкой на модификатор руки карты авангарда."
"902.6":
  en: "Whoever began the game with a vanguard in the command zone owns it, and controls it while it is face up."
  ru: "Картой авангарда владеет тот, кто начал с ней партию в зоне командования; он же контролирует ее, пока она открыта."
"902.7":
  en: "A face-up vanguard works from the command zone, with its static, triggered and activated abilities alike."
  ru: "Открытая карта авангарда действует из зоны командования: работают и статические, и срабатывающие, и активируемые способности."
"2014-02-01/902.5a":
  en: "Vanguard mulligans work as usual, each new hand being one card smaller. In multiplayer the first one costs no card."
  ru: "Пересдача в Авангарде обычная: каждая новая рука на одну карту меньше. В многопользовательской партии первая пересдача не отнимает карту."
