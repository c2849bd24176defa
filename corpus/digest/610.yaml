# A model-written summary of section 610, not the official text.
"610":
  en: "One-Shot Effects"
  ru: "Однократные эффекты"
"610.1":
  en: "A one-shot effect, such as dealing damage or making a token, happens once and has no duration."
  ru: "Однократный эффект, например нанесение повреждений или создание фишки, происходит один раз и не имеет длительности."
