# A model-written summary of section 713, not the official text.
"713":
  en: "Substitute Cards"
  ru: "Карты-заменители"
"713.1":
  en: "A substitute card, with an ordinary back, can stand in for a double-faced or meld card."
  ru: "Карта-заменитель с обычной рубашкой может замещать двустороннюю или соединяемую карту."
"713.2":
  en: "A substitute card must clearly show at least the name of the front face. Other details of the card may be added."
  ru: "На карте-заменителе должно быть ясно указано хотя бы имя лицевой стороны. Прочие данные карты можно дописать."
"713.2a":
  en: "On checklist substitutes, from 2011–2018, exactly one of the listed cards must be marked."
  ru: "На заменителях со списком карт, выходивших в 2011–2018 годах, должна быть отмечена ровно одна карта."
"713.2b":
  en: "A substitute from Core Set 2019 stands for one card only, Nicol Bolas, the Ravager."
  ru: "Заменитель из Базового выпуска 2019 представляет одну-единственную карту — «Никол Болас, Опустошитель»."
"713.2c":
  en: "A Zendikar Rising substitute can stand for any modal double-faced card, with both faces' names written in."
  ru: "Заменитель из выпуска «Расцвет Зендикара» может представлять любую модальную двустороннюю карту; в него вписывают имена обеих сторон."
"713.3":
  en: "A substitute may be in a deck only for a double-faced or meld card, which is set aside before play and kept at hand all game."
  ru: "Заменитель допустим в колоде только вместо двусторонней или соединяемой карты; ее откладывают до начала партии и всю партию держат под рукой."
"713.4":
  en: "In the game, a substitute is the card that it stands for."
  ru: "В игре заменитель во всем считается той картой, которую представляет."
"713.5":
  en: "Once a substitute is face up in a public zone, swap in the real card."
  ru: "Когда заменитель оказывается рубашкой вниз в открытой зоне, его откладывают и берут настоящую карту."
