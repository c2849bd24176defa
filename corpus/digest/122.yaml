# A model-written summary of section 122, not the official text.
"122":
  en: "Counters"
  ru: "Жетоны"
"122.1":
  en: "A counter is a marker on an object or player that changes it or matters to a rule, ability or effect. It is neither an object nor a token, has no characteristics, and is the same as any other of its name."
  ru: "Жетон — отметка на объекте или игроке, которая меняет его или важна для правила, способности либо эффекта. Это не объект и не фишка, характеристик у него нет, а одноименные жетоны взаимозаменяемы."
"122.1c":
  en: "A permanent with shield counters loses one instead of being destroyed by an effect. Damage to it is prevented, which also removes one."
  ru: "Перманент с жетонами щита вместо уничтожения эффектом теряет один такой жетон. Повреждения ему предотвращаются, и при этом тоже снимается один жетон."
"122.1h":
  en: "A permanent with a finality counter is exiled instead of going from the battlefield to a graveyard."
  ru: "Перманент с жетоном окончательности изгоняется вместо того, чтобы попасть с поля битвы на кладбище."
