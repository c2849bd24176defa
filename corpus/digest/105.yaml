# A model-written summary of section 105, not the official text.
"105":
  en: "Colors"
  ru: "Цвета"
"105.1":
  en: "White, blue, black, red and green are the game's five colors."
  ru: "Белый, синий, черный, красный и зеленый — пять цветов игры."
"105.2":
  en: "An object may have any number of the colors, or none. They come from its mana cost's symbols, a color indicator or a characteristic-defining ability, never from its frame."
  ru: "У объекта может быть сколько угодно цветов или ни одного. Их задают символы в мана-стоимости, индикатор цвета или способность, определяющая характеристику, но не рамка карты."
"105.2a":
  en: "Monocolored means having one color and no more."
  ru: "Одноцветный — значит имеющий ровно один цвет."
"105.2b":
  en: "Multicolored means having at least two colors."
  ru: "Многоцветный — значит имеющий хотя бы два цвета."
"105.2c":
  en: "Colorless means having none of the colors."
  ru: "Бесцветный — значит не имеющий ни одного цвета."
"105.3":
  en: "Effects can add, change or remove colors. A new color replaces the old ones, unless it is given \"in addition\" to them."
  ru: "Эффекты могут давать, менять и отнимать цвета. Новый цвет заменяет прежние, если не сказано, что он дается «в дополнение» к ним."
"105.4":
  en: "Choosing a color means naming one of the five; \"colorless\" and \"multicolored\" aren't valid choices."
  ru: "Выбирая цвет, называют один из пяти; «бесцветный» и «многоцветный» выбрать нельзя."
"105.5":
  en: "A color pair is any two different colors, which makes ten pairs in all."
  ru: "Пара цветов — это любые два разных цвета; всего таких пар десять."
