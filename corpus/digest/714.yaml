# A model-written summary of section 714, not the official text.
"714":
  en: "Saga Cards"
  ru: "Карты Саг"
"714.1":
  en: "A Saga has a banded text box with chapter symbols, beside an upright picture."
  ru: "У Саги текстовое поле разбито на полосы с символами глав, а рядом вертикальная иллюстрация."
"714.2":
  en: "Each chapter symbol stands for a triggered ability, a chapter ability."
  ru: "Каждый символ главы обозначает срабатывающую способность — способность главы."
"714.2b":
  en: "Chapter N triggers when added lore counters take the Saga from below N to N or more."
  ru: "Глава N срабатывает, когда с добавлением жетонов знаний их число на Саге поднимается с меньшего до N или выше."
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
