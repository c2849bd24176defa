# A model-written summary of section 809, not the official text.
"809":
  en: "Emperor Variant"
  ru: "Вариант «Император»"
"809.1":
  en: "Emperor is played by teams of three, at least two of them."
  ru: "В Императора играют команды по три человека, и команд не меньше двух."
"809.2":
  en: "Emperor teammates sit in a row, in an order they choose. The middle one is the emperor, and the rest are the generals who guard them."
  ru: "В Императоре напарники сидят рядом в выбранном ими порядке. Посередине — император, остальные — защищающие его генералы."
"809.3":
  en: "The subrules give Emperor's default options."
  ru: "Опции Императора по умолчанию перечислены в подпунктах."
"809.3a":
  en: "An emperor's range of influence is 2, and a general's is 1."
  ru: "Радиус влияния императора равен 2, генерала — 1."
"809.3b":
  en: "Creatures can be deployed to teammates in Emperor."
  ru: "В Императоре действует передача существ напарникам."
"809.3c":
  en: "In Emperor you may attack only an opponent in a seat adjacent to yours, or an adjacent player's planeswalker or a battle they protect."
  ru: "В Императоре можно атаковать только оппонента на соседнем месте, а также planeswalker'а соседа или обороняемую соседом битву."
"809.4":
  en: "An emperor picked at random starts, and turns pass to the left."
  ru: "Начинает случайно выбранный император, дальше ход передается налево."
"809.5":
  en: "Emperor adds its own ways to win and lose on top of the usual ones."
  ru: "В Императоре к обычным условиям победы и поражения добавляются свои."
"809.5a":
  en: "An emperor's win is a win for their whole team."
  ru: "Победа императора — победа всей его команды."
"809.5b":
  en: "An emperor's loss is a loss for their whole team."
  ru: "Поражение императора — поражение всей его команды."
"809.5c":
  en: "An emperor's draw is a draw for their whole team."
  ru: "Ничья для императора — ничья для всей его команды."
"809.6":
  en: "Emperor works with any number of teams of one size. With teams larger than three, ranges of influence should be changed to suit."
  ru: "В Императора может играть сколько угодно команд одной численности. Если в команде больше трех игроков, радиусы влияния стоит пересчитать."
"809.6a":
  en: "Each range should be the smallest that, at the start, reaches one enemy general for a general and two for an emperor. The seating should keep emperors out of one another's starting range."
  ru: "Радиус берут наименьший, при котором в начале партии генерал достает до одного вражеского генерала, а император — до двух. Рассаживаться нужно так, чтобы императоры на старте не доставали друг до друга."
"809.7":
  en: "Emperor teammates don't pool cards, mana or other resources, and don't handle one another's cards or permanents. They may always see one another's hands and talk strategy."
  ru: "В Императоре карты, мана и прочие ресурсы у каждого свои, и распоряжаться картами и перманентами напарника нельзя. Смотреть руки друг друга и советоваться можно всегда."
