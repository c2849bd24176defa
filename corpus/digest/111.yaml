# A model-written summary of section 111, not the official text.
"111":
  en: "Tokens"
  ru: "Фишки"
"111.2":
  en: "A token is owned by its creator, and enters under their control."
  ru: "Фишкой владеет создавший ее игрок, и под его контролем она выходит на поле битвы."
