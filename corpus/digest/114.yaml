# A model-written summary of section 114, not the official text.
"114":
  en: "Emblems"
  ru: "Эмблемы"
"114.1":
  en: "An emblem is an object in the command zone that has abilities and, as a rule, nothing else."
  ru: "Эмблема — объект в зоне командования, у которого есть способности и, как правило, больше ничего."
"114.2":
  en: "A player who gets an emblem puts it in the command zone, and owns and controls it."
  ru: "Игрок, получивший эмблему, кладет ее в зону командования, владеет ею и контролирует ее."
"114.3":
  en: "An emblem has only the abilities that it was created with: no type, mana cost or color, and usually no name."
  ru: "У эмблемы есть только способности, с которыми она создана: ни типа, ни мана-стоимости, ни цвета, а обычно и имени у нее нет."
"114.4":
  en: "An emblem's abilities work from the command zone."
  ru: "Способности эмблемы работают из зоны командования."
"114.5":
  en: "Emblems aren't permanents or cards, and there is no such card type."
  ru: "Эмблема — не перманент и не карта, и такого типа карт нет."
