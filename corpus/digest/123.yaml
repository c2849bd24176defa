# A model-written summary of section 123, not the official text.
"123":
  en: "Stickers"
  ru: "Наклейки"
"123.1":
  en: "A sticker is a marker that changes an object or matters to a rule or effect; the four kinds are name, ability, power and toughness, and art. It is no object, counter or token, and isn't copied."
  ru: "Наклейка — отметка, которая меняет объект или важна для правила либо эффекта; видов четыре: имя, способность, сила с выносливостью и рисунок. Это не объект, не жетон и не фишка, и она не копируется."
