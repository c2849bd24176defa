# A model-written summary of the examples of section 810, not the official text.
"810.8a/1":
  en: "One teammate's Transcendence keeps them from losing at 0 life or below. The team doesn't lose for that either."
  ru: "Transcendence не дает одному из напарников проиграть при 0 жизней или меньше. По этой причине не проигрывает и команда."
"810.8a/2":
  en: "One teammate has to draw from an empty library. They lose, and so does the team."
  ru: "Один из напарников должен взять карту из пустой библиотеки. Он проигрывает, а с ним и вся команда."
"810.8a/3":
  en: "One teammate controls Platinum Angel. Neither teammate can lose, and neither opponent can win."
  ru: "Один из напарников контролирует «Платинового Ангела». Ни один из них не может проиграть, и ни один оппонент не может выиграть."
"810.9/1":
  en: "Flame Rift deals each player 4 damage. That makes 8 for each team."
  ru: "«Пламенный Разлом» наносит каждому игроку 4 повреждения. На каждую команду приходится 8."
"810.9a/1":
  en: "Beacon of Immortality doubles the life of a player whose team is at 17. They gain 17, and the team is at 34."
  ru: "«Маяк Бессмертия» удваивает количество жизней игрока, у команды которого 17. Он получает 17, и у команды становится 34."
"810.9a/2":
  en: "One teammate controls Test of Endurance. The team wins in that player's upkeep if its shared total is at least 50."
  ru: "Один из напарников контролирует Test of Endurance. Команда выигрывает на его шаге поддержки, если общих жизней у нее не меньше 50."
"810.9a/3":
  en: "Lurking Evil costs half your life, rounded up, and your team is at 11. You pay 6, leaving it 5."
  ru: "Способность Lurking Evil стоит половину ваших жизней с округлением вверх, а у команды их 11. Вы платите 6, и остается 5."
"810.9c/1":
  en: "An ability sets a player's life to 10 while their team is at 25. They lose 15, and the team is at 10."
  ru: "Способность делает количество жизней игрока равным 10, а у его команды 25. Он теряет 15, и у команды становится 10."
"810.9d/1":
  en: "With the teams at 7 and 13, Repay in Kind sets everyone to the lowest total. It affects one chosen member of each team, so the team at 13 loses 6 just once and is at 7."
  ru: "При счете команд 7 и 13 «Ответить Тем Же» приравнивает жизни всех игроков к наименьшим. В каждой команде это затрагивает одного выбранного игрока, так что команда с 13 теряет 6 лишь однажды и остается с 7."
