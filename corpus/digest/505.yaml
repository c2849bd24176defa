# A model-written summary of section 505, not the official text.
"505":
  en: "Main Phase"
  ru: "Главная фаза"
"505.1":
  en: "A turn has two main phases, the precombat (first) and the postcombat (second), with combat between them."
  ru: "В ходе две главные фазы — предбоевая (первая) и послебоевая (вторая), а между ними бой."
"505.1a":
  en: "A turn has just one precombat main phase, its first. Every later one is postcombat, even an extra one or one after a skipped combat."
  ru: "Предбоевая главная фаза в ходу одна — первая. Все следующие послебоевые, даже дополнительные и даже если бой был пропущен."
"505.1b":
  en: "\"First main phase\", \"second main phase\" and so on count within the current turn, unless the text says otherwise."
  ru: "«Первая главная фаза», «вторая главная фаза» и так далее считаются в пределах текущего хода, если не сказано иное."
"505.2":
  en: "A main phase, having no steps, is over once everyone passes in a row on an empty stack."
  ru: "В главной фазе нет шагов; она кончается, когда все подряд спасуют при пустом стеке."
"505.3":
  en: "In Archenemy, the archenemy's precombat main phase opens with setting their top scheme in motion, off the stack."
  ru: "В Заклятом враге предбоевая главная фаза заклятого врага начинается с того, что он, минуя стек, приводит в действие верхнюю карту своей колоды козней."
"505.4":
  en: "In the precombat main phase, after any scheme and off the stack, the active player adds a lore counter to each of their Sagas that has a chapter ability."
  ru: "В предбоевой главной фазе, после козней и минуя стек, активный игрок кладет по жетону знаний на каждую свою Сагу, у которой есть способности глав."
"505.5":
  en: "In the precombat main phase, after Sagas and off the stack, an active player with any Attraction rolls to visit them."
  ru: "В предбоевой главной фазе, после Саг и минуя стек, активный игрок делает бросок на посещение Аттракционов, если контролирует хотя бы один."
"505.6":
  en: "After the phase's turn-based actions, priority goes to the active player."
  ru: "После действий, обусловленных ходом, приоритет получает активный игрок."
"505.6a":
  en: "Creatures, artifacts, enchantments, planeswalkers and sorceries are normally cast only in a main phase, by the active player."
  ru: "Существ, артефакты, чары, planeswalker'ов и волшебство обычно разыгрывает только активный игрок и только в главной фазе."
"505.6b":
  en: "In either main phase, with priority and an empty stack, the active player may play a land from hand if they have played none this turn or an effect allows more. This skips the stack, so it can't be countered or responded to."
  ru: "В любой главной фазе активный игрок с приоритетом при пустом стеке может разыграть землю из руки, если в этом ходу еще не разыгрывал или эффект разрешает больше. Стек не используется, так что ни отменить это, ни ответить на это нельзя."
