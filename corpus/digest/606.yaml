# A model-written summary of section 606, not the official text.
"606":
  en: "Loyalty Abilities"
  ru: "Способности верности"
"606.3":
  en: "You may use your permanent's loyalty ability in your own main phase, with priority and an empty stack, provided nobody has used one of that permanent's this turn."
  ru: "Способность верности своего перманента можно активировать в свою главную фазу, имея приоритет при пустом стеке, если в этом ходу никто еще не активировал его способности верности."
"606.6":
  en: "A minus ability needs enough loyalty counters on the permanent to pay it, additional costs included."
  ru: "Для способности с отрицательной стоимостью на перманенте должно хватать жетонов верности с учетом дополнительных стоимостей."
