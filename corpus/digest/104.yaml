# A model-written summary of section 104, not the official text.
"104":
  en: "Ending the Game"
  ru: "Окончание партии"
"104.1":
  en: "A win, a draw or a restart ends the game on the spot."
  ru: "Победа, ничья или начало партии заново немедленно заканчивают партию."
"104.2":
  en: "The subrules list the ways to win."
  ru: "Способы выиграть партию перечислены в подпунктах."
"104.2a":
  en: "Once all your opponents have left while you remain, you win at once, even if an effect says you can't."
  ru: "Когда все ваши оппоненты выбыли, а вы остались, вы сразу выигрываете, даже если какой-то эффект запрещает вам выигрывать."
"104.2b":
  en: "A player can win because an effect says so."
  ru: "Игрок может выиграть по указанию эффекта."
"104.2c":
  en: "The last team with anyone left in the game wins. All its members share the win, including those who had already lost."
  ru: "Выигрывает последняя команда, в которой кто-то остался в партии. Победа засчитывается всем ее участникам, даже уже проигравшим."
"104.2d":
  en: "In Emperor, the emperor's win is the team's."
  ru: "В Императоре победа императора — победа его команды."
"104.3":
  en: "The subrules list the ways to lose."
  ru: "Способы проиграть партию перечислены в подпунктах."
"104.3a":
  en: "You may concede whenever you like; you leave at once and lose."
  ru: "Сдаться можно когда угодно: игрок тут же выбывает и проигрывает."
"104.3b":
  en: "A player at 0 life or below loses when state-based actions are next checked."
  ru: "Игрок, у которого 0 жизней или меньше, проигрывает при ближайшей проверке действий, вызванных состоянием."
"104.3c":
  en: "A player who must draw more cards than their library holds draws what there is, and loses when state-based actions are next checked."
  ru: "Игрок, который должен взять больше карт, чем есть в его библиотеке, берет оставшиеся и проигрывает при ближайшей проверке действий, вызванных состоянием."
"104.3d":
  en: "A player with at least ten poison counters loses when state-based actions are next checked."
  ru: "Игрок с десятью или более жетонами яда проигрывает при ближайшей проверке действий, вызванных состоянием."
"104.3e":
  en: "A player can lose because an effect says so."
  ru: "Игрок может проиграть по указанию эффекта."
"104.3f":
  en: "Winning and losing at the same moment counts as losing."
  ru: "Одновременные победа и поражение считаются поражением."
"104.3g":
  en: "A team loses once every one of its members has lost."
  ru: "Команда проигрывает, когда проиграли все ее участники."
"104.3h":
  en: "With limited range of influence, an effect that would make a player win makes the opponents in their range lose instead, so the game may go on."
  ru: "При ограниченном радиусе влияния эффект, дающий игроку победу, вместо этого приводит к поражению оппонентов в его радиусе, так что партия может и продолжиться."
"104.3i":
  en: "In Emperor, the emperor's loss is the team's."
  ru: "В Императоре поражение императора — поражение его команды."
"104.3j":
  en: "In Commander, taking at least 21 combat damage from one commander during the game is a loss, as a state-based action."
  ru: "В Командире игрок, получивший за партию 21 или более боевых повреждений от одного командира, проигрывает; это действие, вызванное состоянием."
"104.3k":
  en: "At a tournament, a judge's penalty can cost a player the game."
  ru: "На турнире игрок может проиграть партию из-за наказания, назначенного судьей."
"104.4":
  en: "The subrules list the ways for a game to be drawn."
  ru: "Случаи, когда партия заканчивается вничью, перечислены в подпунктах."
"104.4a":
  en: "When everyone still playing loses at the same moment, the result is a draw."
  ru: "Если все оставшиеся игроки проигрывают одновременно, это ничья."
"104.4b":
  en: "Without limited range of influence, an unstoppable loop of mandatory actions draws the game. A loop with an optional action in it doesn't."
  ru: "Если радиус влияния не ограничен, неостановимая петля обязательных действий приводит к ничьей. Петля, в которой есть необязательное действие, ничьей не дает."
"104.4c":
  en: "A game can be drawn because an effect says so."
  ru: "Ничья может наступить по указанию эффекта."
"104.4d":
  en: "When all the teams still playing lose at the same moment, the result is a draw."
  ru: "Если все оставшиеся команды проигрывают одновременно, это ничья."
"104.4e":
  en: "With limited range of influence, a draw declared by a spell or ability covers its controller and the players in their range. They leave, and the rest play on."
  ru: "При ограниченном радиусе влияния ничья от заклинания или способности касается контролирующего игрока и тех, кто в его радиусе. Они выбывают, остальные играют дальше."
"104.4f":
  en: "With limited range of influence, an unstoppable mandatory loop is a draw for the controllers of the objects in it and everyone in range of any of them. They leave, and the rest play on."
  ru: "При ограниченном радиусе влияния неостановимая обязательная петля — ничья для тех, кто контролирует вовлеченные объекты, и для всех в радиусе любого из них. Они выбывают, остальные играют дальше."
"104.4g":
  en: "A team draws when all its remaining members do."
  ru: "Для команды наступает ничья, если она наступила для всех ее оставшихся участников."
"104.4h":
  en: "In Emperor, the emperor's draw is the team's."
  ru: "В Императоре ничья для императора — ничья для его команды."
"104.4i":
  en: "Tournament players may draw a game on purpose if they all agree."
  ru: "На турнире игроки могут по общему согласию завершить партию вничью."
"104.5":
  en: "A player who loses or draws leaves the game; the multiplayer rules say what follows."
  ru: "Игрок, который проиграл или для которого наступила ничья, выбывает из партии; последствия описаны в многопользовательских правилах."
"104.6":
  en: "Karn Liberated can restart the game: everyone still playing goes straight into a new one."
  ru: "Карта «Карн Освобожденный» может начать партию заново: все, кто еще играет, сразу переходят в новую."
"2014-02-01/104.3h":
  en: "In multiplayer, an effect that would make a player win makes all their opponents lose instead. With limited range of influence the game may go on."
  ru: "В многопользовательской партии эффект, дающий игроку победу, вместо этого приводит к поражению всех его оппонентов. При ограниченном радиусе влияния партия может продолжиться."
