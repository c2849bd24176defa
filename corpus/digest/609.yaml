# A model-written summary of section 609, not the official text.
"609":
  en: "Effects"
  ru: "Эффекты"
"609.4":
  en: "An \"as though\" effect pretends that its condition is true for that one purpose only; for everything else the game is as it really is."
  ru: "Эффект со словами «как будто» считает условие выполненным только для названного действия; во всем остальном игра остается как есть."
