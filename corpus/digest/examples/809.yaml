# A model-written summary of the examples of section 809, not the official text.
"809.3c/1":
  en: "As an Emperor game starts, the emperors can attack nobody, though the enemy generals are in their range."
  ru: "В начале партии императорам некого атаковать, хотя вражеские генералы и входят в их радиус влияния."
"809.6a/1":
  en: "Two teams of four each sit, in the same direction, as general, emperor, general, general. The emperors have range 3, the generals seated between teammates 2, and those at the ends 1."
  ru: "Две команды по четыре игрока садятся в одном направлении так: генерал, император, генерал, генерал. Радиус императоров — 3, генералов, сидящих между напарниками, — 2, а крайних — 1."
