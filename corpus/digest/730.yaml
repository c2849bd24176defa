# A model-written summary of section 730, not the official text.
"730":
  en: "Merging with Permanents"
  ru: "Слияние с перманентами"
"730.1":
  en: "Mutate is the keyword that merges an object with a permanent."
  ru: "Объект сливается с перманентом благодаря Мутации."
