# A model-written summary of section 719, not the official text.
"719":
  en: "Case Cards"
  ru: "Карты Дел"
"719.1":
  en: "A Case has an upright picture on the left and its type line at the bottom."
  ru: "У карты Дела вертикальная иллюстрация слева, а строка типа внизу."
"719.2":
  en: "A Case's frame means nothing in the rules."
  ru: "Оформление карты Дела для правил ничего не значит."
"719.3":
  en: "A Case has two keywords of its own: one for a triggered ability, and one for an ability that is static, triggered or activated."
  ru: "У карты Дела два особых ключевых слова: одно обозначает срабатывающую способность, другое — статическую, срабатывающую или активируемую."
"719.3a":
  en: "\"To solve\" triggers as your end step starts, if its condition holds and the Case is unsolved, and solves it."
  ru: "Способность «Чтобы раскрыть» срабатывает в начале вашего заключительного шага, если ее условие выполнено, а Дело не раскрыто, и делает его раскрытым."
"719.3b":
  en: "Solved is only a marker on a permanent for abilities to check, and lasts until it leaves the battlefield. It isn't an ability and isn't copied."
  ru: "«Раскрытый» — лишь метка перманента, которую проверяют способности; она держится, пока он не покинет поле битвы. Это не способность, и она не копируется."
"719.3c":
  en: "Once a Case is solved, its \"Solved\" ability works: it applies, triggers or can be activated, according to its kind."
  ru: "Когда Дело раскрыто, его способность «Раскрыто» работает: действует, срабатывает или может быть активирована, смотря по ее виду."
