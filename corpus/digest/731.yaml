# A model-written summary of section 731, not the official text.
"731":
  en: "Day and Night"
  ru: "День и ночь"
"731.1":
  en: "A game starts as neither day nor night. Once daybound, nightbound or an effect makes it one, it is always exactly one of the two."
  ru: "В начале партии нет ни дня, ни ночи. Как только из-за Дневной или Ночной формы либо эффекта наступит одно из двух, дальше всегда будет либо день, либо ночь."
