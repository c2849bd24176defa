# A model-written summary of section 102, not the official text.
"102":
  en: "Players"
  ru: "Игроки"
"102.1":
  en: "The players are the people in the game. The one taking the turn is active, and the rest are nonactive."
  ru: "Игроки — это участники партии. Тот, чей сейчас ход, — активный игрок, остальные — неактивные."
"102.2":
  en: "With two players, each is the other's opponent."
  ru: "При игре вдвоем игроки — оппоненты друг друга."
"102.3":
  en: "In a team game, the others on your team are your teammates, and everyone else is an opponent."
  ru: "В командной партии остальные участники вашей команды — ваши напарники, а все прочие — оппоненты."
"102.4":
  en: "\"Your team\" covers you and your teammates; in a game without teams it is just you."
  ru: "«Ваша команда» — это вы и ваши напарники; в партии без команд — только вы."
