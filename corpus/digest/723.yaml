# A model-written summary of section 723, not the official text.
"723":
  en: "Controlling Another Player"
  ru: "Контроль над другим игроком"
"723.1":
  en: "Control of a player \"during their next turn\" covers all of the next turn they really take, up to the start of the one after."
  ru: "Контроль над игроком «в его следующий ход» охватывает весь ближайший ход, который тот действительно сделает, до начала следующего."
