# A model-written summary of section 609, not the official text.
"609":
  en: "Effects"
  ru: "Эффекты"
"609.1":
  en: "An effect is what a spell or ability makes happen, as opposed to its text. Resolving ones make one-shot or continuous effects, and static abilities continuous ones."
  ru: "Эффект — то, что происходит из-за заклинания или способности, а не сам их текст. При разрешении возникают однократные или продолжительные эффекты, от статических способностей — продолжительные."
"609.3":
  en: "An effect that can't be carried out in full does as much as it can."
  ru: "Эффект, который нельзя выполнить целиком, выполняется, насколько это возможно."
"609.4":
  en: "An \"as though\" effect pretends that its condition is true for that one purpose only; for everything else the game is as it really is."
  ru: "Эффект со словами «как будто» считает условие выполненным только для названного действия; во всем остальном игра остается как есть."
"609.7":
  en: "Some effects, such as certain prevention shields, care which source damage comes from."
  ru: "Некоторым эффектам, например предотвращающим, важно, от какого источника исходят повреждения."
