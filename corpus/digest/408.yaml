# A model-written summary of section 408, not the official text.
"408":
  en: "Command"
  ru: "Зона командования"
"408.1":
  en: "The command zone holds special objects that affect the whole game but aren't permanents and can't be destroyed."
  ru: "В зоне командования находятся особые объекты, которые влияют на всю партию, но не являются перманентами и не могут быть уничтожены."
"408.2":
  en: "The command zone is where emblems are created."
  ru: "В зоне командования создаются эмблемы."
"408.3":
  en: "Planechase, Vanguard, Commander, Archenemy and Conspiracy Draft each start certain cards in the command zone, by their own rules in section 9."
  ru: "В Погоне по мирам, Авангарде, Командире, Заклятом враге и драфте с заговорами некоторые карты начинают партию в зоне командования; правила каждого варианта — в главе 9."
