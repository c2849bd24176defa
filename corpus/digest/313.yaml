# A model-written summary of section 313, not the official text.
"313":
  en: "Vanguards"
  ru: "Карты авангарда"
"313.1":
  en: "Vanguards are nontraditional cards, used only in the Vanguard variant."
  ru: "Карты авангарда — нетрадиционные карты, которые используются только в варианте «Авангард»."
