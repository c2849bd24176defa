# A model-written summary of section 606, not the official text.
"606":
  en: "Loyalty Abilities"
  ru: "Способности верности"
"606.1":
  en: "Loyalty abilities are activated abilities with rules of their own."
  ru: "Способности верности — активируемые способности с особыми правилами."
"606.2":
  en: "A loyalty ability is one whose activation cost has a loyalty symbol, normally on a planeswalker."
  ru: "Способность верности — та, в чьей стоимости активации есть символ верности; обычно они бывают у planeswalker'ов."
"606.3":
  en: "You may use your permanent's loyalty ability in your own main phase, with priority and an empty stack, provided nobody has used one of that permanent's this turn."
  ru: "Способность верности своего перманента можно активировать в свою главную фазу, имея приоритет при пустом стеке, если в этом ходу никто еще не активировал его способности верности."
"606.4":
  en: "A loyalty ability's cost is adding or removing as many loyalty counters as the symbol shows, which effects can alter."
  ru: "Стоимость способности верности — положить или снять столько жетонов верности, сколько показано в символе; эффекты могут это менять."
"606.5":
  en: "Several costs of adding or removing loyalty counters in one activation are netted into one."
  ru: "Если в общей стоимости способности верности жетоны верности нужно класть или снимать несколько раз, все это сводят в одну стоимость."
"606.6":
  en: "A minus ability needs enough loyalty counters on the permanent to pay it, additional costs included."
  ru: "Для способности с отрицательной стоимостью на перманенте должно хватать жетонов верности с учетом дополнительных стоимостей."
