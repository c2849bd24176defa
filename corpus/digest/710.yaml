# A model-written summary of section 710, not the official text.
"710":
  en: "Flip Cards"
  ru: "Карты-перевертыши"
"710.1":
  en: "A flip card has its normal characteristics upright and alternative ones upside down, with an ordinary back."
  ru: "На карте-перевертыше обычные характеристики напечатаны прямо, а альтернативные — вверх ногами; рубашка у нее обычная."
"710.1a":
  en: "The top half has the normal name, text, type line, power and toughness, and usually the ability that flips it."
  ru: "На верхней половине — обычные имя, текст, строка типа, сила и выносливость, а как правило, и способность, которая переворачивает перманент."
"710.1b":
  en: "The bottom half has the alternative name, text, type line, power and toughness, used only by a flipped permanent on the battlefield."
  ru: "На нижней половине — альтернативные имя, текст, строка типа, сила и выносливость; они действуют только у перевернутого перманента на поле битвы."
"710.1c":
  en: "Flipping leaves color and mana cost as they were, and outside effects still apply."
  ru: "При перевороте цвет и мана-стоимость не меняются, а внешние эффекты продолжают действовать."
"710.2":
  en: "A flip card has only its normal characteristics except as a flipped permanent, when the alternative name, text, type line, power and toughness replace them."
  ru: "У карты-перевертыша только обычные характеристики, пока она не станет перевернутым перманентом; тогда имя, текст, строка типа, сила и выносливость заменяются альтернативными."
"710.3":
  en: "You must keep it clear whether your permanent is flipped, tapped or not, for instance with a coin or die."
  ru: "Всегда должно быть видно, перевернут ли ваш перманент, повернут он или нет; можно отмечать это монетой или кубиком."
"710.4":
  en: "A flipped permanent can never unflip, but forgets that it flipped on leaving the battlefield."
  ru: "Перевернутый перманент не может перевернуться обратно, но, покинув поле битвы, этот статус теряет."
"710.5":
  en: "A flip card's alternative name is a valid choice of card name."
  ru: "Называя имя карты, можно выбрать альтернативное имя карты-перевертыша."
