# A model-written summary of section 808, not the official text.
"808":
  en: "Team vs. Team Variant"
  ru: "Вариант «Команда против команды»"
"808.1":
  en: "Team vs. Team takes at least two teams, of any sizes."
  ru: "В варианте «Команда против команды» играют не меньше двух команд любой численности."
"808.2":
  en: "In Team vs. Team, teammates sit in a row on their side, in an order they choose."
  ru: "В варианте «Команда против команды» напарники сидят рядом на своей стороне стола в выбранном ими порядке."
"808.3":
  en: "Team vs. Team options are settled before the game; the subrules give the defaults."
  ru: "Опции варианта «Команда против команды» оговаривают до партии; принятые по умолчанию перечислены в подпунктах."
"808.3a":
  en: "Team vs. Team allows attacking multiple players."
  ru: "В варианте «Команда против команды» можно атаковать нескольких игроков."
"808.3b":
  en: "Team vs. Team normally has no deploying of creatures and no limit on range of influence."
  ru: "В варианте «Команда против команды» обычно нет ни передачи существ, ни ограничения радиуса влияния."
"808.4":
  en: "In Team vs. Team a random team starts: its middle player if its size is odd, or the one just left of the middle if even. Turns then pass to the left."
  ru: "В варианте «Команда против команды» начинает случайно выбранная команда: при нечетном составе — игрок в центре, при четном — первый слева от середины. Дальше ход передается налево."
"808.5":
  en: "Team vs. Team teammates don't pool cards, mana or other resources, and don't handle one another's cards or permanents. They may always see one another's hands and talk strategy."
  ru: "В варианте «Команда против команды» карты, мана и прочие ресурсы у каждого свои, и распоряжаться картами и перманентами напарника нельзя. Смотреть руки друг друга и советоваться можно всегда."
