# A model-written summary of section 604, not the official text.
"604":
  en: "Handling Static Abilities"
  ru: "Порядок работы статических способностей"
"604.1":
  en: "A static ability is a statement that holds all the time, with no activating or triggering."
  ru: "Статическая способность — утверждение, которое верно постоянно; ее не активируют, и она не срабатывает."
"604.2":
  en: "A static ability's continuous effects, prevention and replacement ones included, last while its object has the ability on the battlefield, or is in another zone where it works (113.6)."
  ru: "Продолжительные эффекты статической способности, в том числе замещения и предотвращения, действуют, пока объект с ней остается на поле битвы и не теряет ее или находится в другой зоне, где она работает (113.6)."
"604.3":
  en: "A characteristic-defining ability is a static ability that adds to or overrides what is normally printed elsewhere on the card, such as its colors, subtypes or power. It works in every zone, and outside and before the game."
  ru: "Способность, определяющая характеристику, — статическая способность, которая дополняет или заменяет то, что обычно напечатано в другом месте карты, например цвета, подтипы или силу. Она работает во всех зонах, вне игры и до начала партии."
"604.3a":
  en: "A static ability is characteristic-defining if it unconditionally defines its own object's colors, subtypes, power or toughness, and directly affects no other object's characteristics. It must also be printed on the card, given to a token at its creation, or got by copying or a text change, and not be granted by the object to itself."
  ru: "Статическая способность определяет характеристику, если без всяких условий задает цвета, подтипы, силу или выносливость своего объекта и напрямую не меняет характеристик других. Еще она должна быть напечатана на карте, дана фишке при создании или получена копированием либо изменением текста, но не выдана объектом самому себе."
"604.4":
  en: "The static abilities of Auras, Equipment and Fortifications don't target what they are attached to. When one moves, they leave the old object and apply to the new."
  ru: "Статические способности Аур, Снаряжения и Укреплений не выбирают целью то, к чему те прикреплены. При переносе они перестают действовать на прежний объект и действуют на новый."
"604.5":
  en: "Some static abilities work while their spell is on the stack: often those about countering it, and also those that give it an additional or alternative cost or let it be cast without its mana cost."
  ru: "Некоторые статические способности работают, пока их заклинание в стеке: часто это способности о его отмене, а также задающие дополнительную или альтернативную стоимость либо разыгрывание без уплаты мана-стоимости."
"604.6":
  en: "Static abilities saying that you may, can't or can only cast or play their own card in some way work in every zone that it could be cast or played from, usually the hand."
  ru: "Статические способности о том, что их карту можно, нельзя или можно только при каком-то условии разыграть, работают в любой зоне, откуда ее можно было бы разыграть, обычно в руке."
"604.7":
  en: "Static abilities, unlike spells and other abilities, never use last known information in applying their effects."
  ru: "Статические способности, в отличие от заклинаний и прочих способностей, не используют последнюю известную информацию, применяя свои эффекты."
