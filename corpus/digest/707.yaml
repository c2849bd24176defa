# A model-written summary of section 707, not the official text.
"707":
  en: "Copying Objects"
  ru: "Копирование объектов"
"707.1":
  en: "An object can become a copy of a spell, permanent or card, and a token can be made as a copy."
  ru: "Объект может стать копией заклинания, перманента или карты, а фишка может быть создана как копия."
"707.2":
  en: "A copy gets the original's printed values, as changed by copy effects, being face down, and \"as it enters\" or \"as it is turned face up\" abilities that set power and toughness; on the stack, also the choices made for it. Other effects, status, counters and stickers aren't copied."
  ru: "Копия получает напечатанные значения оригинала с учетом эффектов копирования, положения рубашкой вверх и способностей, задающих силу и выносливость при выходе или перевороте, а в стеке — еще и сделанный для него выбор. Прочие эффекты, статус, жетоны и наклейки не копируются."
"707.10":
  en: "A copy of a spell or ability goes on the stack without being cast or activated, and keeps the original's modes, targets, X and cost choices, but not choices made on resolution. It belongs to the player it was put there under."
  ru: "Копия заклинания или способности попадает в стек без розыгрыша и активации и сохраняет режимы, цели, X и выбранные стоимости оригинала, но не выбор, который делают при разрешении. Она принадлежит тому, под чьим контролем туда помещена."
