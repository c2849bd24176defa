# A model-written summary of section 714, not the official text.
"714":
  en: "Saga Cards"
  ru: "Карты Саг"
"714.1":
  en: "A Saga has a banded text box with chapter symbols, beside an upright picture."
  ru: "У Саги текстовое поле разбито на полосы с символами глав, а рядом вертикальная иллюстрация."
"714.1a":
  en: "A Saga creature also has a power/toughness box and a further text box under the type line, whose abilities don't depend on chapters."
  ru: "У Саги-существа есть еще поле силы и выносливости и добавочное текстовое поле под строкой типа; способности в нем от глав не зависят."
"714.2":
  en: "Each chapter symbol stands for a triggered ability, a chapter ability."
  ru: "Каждый символ главы обозначает срабатывающую способность — способность главы."
"714.2a":
  en: "Chapters are numbered in Roman numerals."
  ru: "Главы нумеруются римскими цифрами."
"714.2b":
  en: "Chapter N triggers when added lore counters take the Saga from below N to N or more."
  ru: "Глава N срабатывает, когда с добавлением жетонов знаний их число на Саге поднимается с меньшего до N или выше."
"714.2c":
  en: "An effect with several chapter symbols is a separate chapter ability for each."
  ru: "Эффект с несколькими символами глав — отдельная способность главы для каждого из них."
"714.2d":
  en: "The final chapter number is the highest among the Saga's chapter abilities, or 0 if it has none."
  ru: "Номер последней главы — наибольший среди способностей глав Саги, а если их нет, он равен 0."
"714.2e":
  en: "The final chapter ability is the one that bears the final chapter number."
  ru: "Способность последней главы — та, в символе которой стоит номер последней главы."
"714.3":
  en: "Lore counters show how far a Saga has got."
  ru: "Жетоны знаний показывают, до какой главы дошла Сага."
"714.3a":
  en: "A Saga without read ahead enters with one lore counter, through a built-in replacement effect."
  ru: "Сага без способности Забежать вперед выходит с одним жетоном знаний; это присущий ей эффект замещения."
"714.3b":
  en: "A Saga with read ahead enters with as many lore counters as you choose, from one to its last chapter."
  ru: "Сага со способностью Забежать вперед выходит с выбранным вами числом жетонов знаний: от одного до номера последней главы."
"714.3c":
  en: "As your precombat main phase starts, each of your Sagas with chapters gets a lore counter, off the stack."
  ru: "В начале вашей предбоевой главной фазы каждая ваша Сага с главами, минуя стек, получает жетон знаний."
"714.4":
  en: "As a state-based action, a Saga with chapter abilities is sacrificed once its lore counters reach its last chapter and none of its triggered chapters is still waiting or on the stack."
  ru: "Сагу со способностями глав жертвуют действием, вызванным состоянием, когда жетонов знаний на ней не меньше номера последней главы и все ее сработавшие главы покинули стек."
