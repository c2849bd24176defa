# A model-written summary of the examples of section 732, not the official text.
"732.2a/1":
  en: "A creature with Presence of Gond taps for a token, and Intruder Alarm untaps it each time. Its controller may just propose a million tokens, covering every activation, trigger and pass until the last token is made."
  ru: "Существо с «Присутствием Гонда» поворачивается, создавая фишку, а Intruder Alarm каждый раз его разворачивает. Игрок может просто предложить миллион фишек, подразумевая все активации, срабатывания и пасы вплоть до создания последней."
"732.2b/1":
  en: "The active player draws and says \"Go\"; the opponent, holding Into the Fray, asks to act in the beginning of combat step. The shortcut now is that everyone passes until the opponent has priority in that step."
  ru: "Активный игрок берет карту и передает ход, а оппонент с Into the Fray в руке просит остановиться на шаге начала боя. Теперь сокращение такое: все пасуют, пока оппонент не получит приоритет на этом шаге."
"732.3/1":
  en: "For {0} each time, the active player gives their creature flying and the opponent takes it away. The active player must stop, so the opponent has the last word on whether it flies."
  ru: "Активный игрок за {0} дает своему существу Полет, а оппонент за {0} его отнимает. Остановиться обязан активный игрок, так что будет ли у существа Полет, решает оппонент."
"732.5/1":
  en: "A mandatory loop depends on an artifact that a player's Seal of Cleansing could destroy. They needn't use it."
  ru: "Обязательная петля держится на артефакте, который игрок мог бы уничтожить «Печатью Очищения». Делать это он не обязан."
