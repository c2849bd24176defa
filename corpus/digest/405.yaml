# A model-written summary of section 405, not the official text.
"405":
  en: "Stack"
  ru: "Стек"
"405.1":
  en: "The stack holds cast spells, as cards, and activated and triggered abilities, without cards."
  ru: "В стеке лежат разыгранные заклинания в виде карт и активированные или сработавшие способности без карт."
"405.2":
  en: "Each new object goes on top, so the stack records the order they came in."
  ru: "Каждый новый объект кладут сверху, так что стек хранит порядок их появления."
"405.5":
  en: "When everyone passes in a row, the newest object on the stack resolves; with an empty stack, the game moves to the next step or phase."
  ru: "Когда все пасуют подряд, разрешается последний добавленный в стек объект, а при пустом стеке начинается следующий шаг или фаза."
