# A model-written summary of section 729, not the official text.
"729":
  en: "Subgames"
  ru: "Подыгры"
"729.1":
  en: "Shahrazad has the players play a game within the game."
  ru: "Карта Shahrazad заставляет игроков сыграть партию внутри партии."
"729.1a":
  en: "A subgame is a wholly separate game that an effect creates. The main game, where that effect came from, pauses until it is over."
  ru: "Подыгра — совершенно отдельная партия, созданная эффектом. Основная партия, в которой он возник, приостанавливается до ее конца."
"729.1b":
  en: "Effects and definitions don't cross between the main game and the subgame, except as the creating effect says, for instance about the winner."
  ru: "Эффекты и определения основной партии и подыгры друг на друга не распространяются, кроме сказанного в создавшем ее эффекте, например о победителе."
"729.2":
  en: "A subgame has fresh zones, and each player's main-game library, shuffled, becomes their library there; only what the subrules name comes along too. A random player goes first, and it otherwise starts like any game."
  ru: "У подыгры свои новые зоны, и библиотекой игрока в ней становится его перетасованная библиотека из основной партии; кроме нее переносится лишь названное в подпунктах. Первым ходит случайный игрок, а в остальном она начинается как обычная партия."
"729.2a":
  en: "Supplementary decks move to the subgame's command zone and are shuffled. Face-up nontraditional cards stay behind."
  ru: "Вспомогательные колоды переносят в зону командования подыгры и тасуют. Открытые нетрадиционные карты остаются в основной партии."
"729.2b":
  en: "Vanguard cards move to the subgame's command zone."
  ru: "Карты авангарда переносят в зону командования подыгры."
"729.2c":
  en: "A commander moves to the subgame's command zone only if it is in the main game's."
  ru: "Командира переносят в зону командования подыгры, только если он в зоне командования основной партии."
"729.3":
  en: "A player with under seven cards in their deck can't draw a full opening hand, and so loses in the subgame's first upkeep, mulligans or not."
  ru: "Игрок, у которого в колоде меньше семи карт, не сможет взять начальную руку и проиграет на первом шаге поддержки подыгры, сколько бы ни пересдавал."
"729.4":
  en: "Whatever is in or outside the main game is outside the subgame unless brought in, and so are players who aren't in it."
  ru: "Все, что находится в основной партии или вне ее, для подыгры находится вне игры, если не введено в нее; то же относится к не участвующим в ней игрокам."
"729.4a":
  en: "Bringing a card from the main game into the subgame sets off main-game triggers on its leaving its zone. They go on the stack only when the main game resumes."
  ru: "Когда карту вводят в подыгру из основной партии, там срабатывают способности, следящие за ее уходом из зоны. В стек они попадут лишь с возобновлением основной партии."
"729.4b":
  en: "A player's counters from the main game don't count in the subgame, but are there afterwards. Those got in the subgame end with it."
  ru: "Жетоны игрока из основной партии в подыгре не учитываются, но после нее остаются у него. Полученные в подыгре исчезают вместе с ней."
"729.5":
  en: "When a subgame ends, players shuffle all their traditional cards there, even exiled or phased-out ones but not those in its command zone, into their main-game libraries; all else vanishes, except as the subrules say. The spell or ability that made it then finishes resolving, even if its card has left the stack, and main-game triggers that were waiting go on the stack."
  ru: "По окончании подыгры игроки втасовывают в библиотеки основной партии все свои традиционные карты из нее, даже изгнанные и в противофазе, но не из ее зоны командования; все прочее исчезает, кроме названного в подпунктах. Затем создавшее ее заклинание или способность заканчивает разрешаться, даже если карты уже нет в стеке, и в стек идут ждавшие способности основной партии."
"729.5a":
  en: "Nontraditional cards that began the subgame in a supplementary deck go back under it, face down. Those decks then return to the main game's command zone and are shuffled."
  ru: "Нетрадиционные карты, начавшие подыгру во вспомогательной колоде, возвращаются в ее низ рубашкой вверх. Затем эти колоды переносят в зону командования основной партии и тасуют."
"729.5b":
  en: "Vanguard cards return to the main game's command zone, despite rule 313.2."
  ru: "Карты авангарда, вопреки правилу 313.2, возвращаются в зону командования основной партии."
"729.5c":
  en: "A commander returns to the main game's command zone only if it is in the subgame's."
  ru: "Командир возвращается в зону командования основной партии, только если он в зоне командования подыгры."
"729.6":
  en: "A subgame can have its own subgame, for which it is the main game."
  ru: "В подыгре может начаться своя подыгра, и для нее первая будет основной партией."
