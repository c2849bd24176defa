# A model-written summary of section 313, not the official text.
"313":
  en: "Vanguards"
  ru: "Карты авангарда"
"313.1":
  en: "Vanguards are nontraditional cards, used only in the Vanguard variant."
  ru: "Карты авангарда — нетрадиционные карты, которые используются только в варианте «Авангард»."
"313.2":
  en: "A vanguard never leaves the command zone. It is no permanent, and can't be cast."
  ru: "Карта авангарда никогда не покидает зону командования. Это не перманент, и разыграть ее нельзя."
"313.3":
  en: "Vanguards are without subtypes."
  ru: "У карт авангарда нет подтипов."
"313.4":
  en: "A vanguard's static, triggered and activated abilities work while it is in the command zone."
  ru: "Статические, срабатывающие и активируемые способности карты авангарда работают, пока она в зоне командования."
"313.5":
  en: "Whoever began the game with a vanguard in the command zone owns it, and controls it while it is face up."
  ru: "Картой авангарда владеет тот, кто начал с ней партию в зоне командования; он же контролирует ее, пока она открыта."
"313.6":
  en: "The hand modifier, at a vanguard's bottom left, adjusts both its owner's starting hand and their maximum hand size, normally seven."
  ru: "Модификатор руки слева внизу карты авангарда меняет и начальный, и максимальный размер руки ее владельца, обычно равные семи."
"313.7":
  en: "The life modifier, at a vanguard's bottom right, adjusts its owner's starting life, normally 20."
  ru: "Модификатор жизни справа внизу карты авангарда меняет начальное количество жизней ее владельца, обычно равное 20."
