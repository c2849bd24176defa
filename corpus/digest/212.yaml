# A model-written summary of section 212, not the official text.
"212":
  en: "Life Modifier"
  ru: "Модификатор жизни"
"212.1":
  en: "The life modifier, at a vanguard's bottom right, adjusts its owner's starting life."
  ru: "Модификатор жизни справа внизу карты авангарда меняет начальное количество жизней ее владельца."
