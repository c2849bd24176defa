# A model-written summary of section 109, not the official text.
"109":
  en: "Objects"
  ru: "Объекты"
"109.1":
  en: "Objects are cards, copies of cards, tokens, spells, permanents, emblems and abilities on the stack."
  ru: "Объекты — это карты, копии карт, фишки, заклинания, перманенты, эмблемы и способности в стеке."
"109.2":
  en: "A type or subtype named alone, with no zone and no word like \"card\", \"spell\", \"source\" or \"scheme\", means such a permanent on the battlefield."
  ru: "Тип или подтип, названный без зоны и без слов «карта», «заклинание», «источник» или «козни», означает такой перманент на поле битвы."
"109.2a":
  en: "A description with \"card\" and a zone refers to such a card in that zone."
  ru: "Описание со словом «карта» и названием зоны относится к такой карте в этой зоне."
"109.2b":
  en: "A description with \"spell\" refers to such a spell on the stack."
  ru: "Описание со словом «заклинание» относится к такому заклинанию в стеке."
"109.2c":
  en: "A description with \"source\" refers to such a source of an ability, damage or mana, whatever zone it is in."
  ru: "Описание со словом «источник» относится к такому источнику способности, повреждений или маны, в какой бы зоне он ни был."
"109.2d":
  en: "On a scheme, \"this scheme\" is that very card in the command zone."
  ru: "На карте козней слова «эти козни» означают саму эту карту в зоне командования."
"109.3":
  en: "Characteristics are name, mana cost, color and color indicator, the three kinds of type, rules text and abilities, power, toughness, loyalty, defense, and the hand and life modifiers. Nothing else is: not being tapped, targets, owner or controller."
  ru: "Характеристики — это имя, мана-стоимость, цвет и его индикатор, типы, подтипы и супертипы, текст правил и способности, сила, выносливость, верность, оборона и модификаторы руки и жизни. Повернутость, цели, владелец, контроль и все прочее к ним не относятся."
"109.4":
  en: "An object has a controller only on the battlefield or the stack, apart from the exceptions in the subrules."
  ru: "Объект кто-то контролирует только на поле битвы и в стеке; исключения даны в подпунктах."
"109.4a":
  en: "A mana ability has the controller that it would have on the stack."
  ru: "Мана-способность контролирует тот, кто контролировал бы ее в стеке."
"109.4b":
  en: "A trigger waiting to go on the stack is controlled by whoever controlled its source when it triggered. For delayed triggers see 603.7d–f."
  ru: "Сработавшую способность, которая ждет помещения в стек, контролирует тот, кто контролировал ее источник в момент срабатывания. Об отложенных см. 603.7d–f."
"109.4c":
  en: "Whoever puts an emblem in the command zone controls it."
  ru: "Эмблему контролирует тот, кто поместил ее в зону командования."
"109.4d":
  en: "In Planechase the planar controller, normally the active player, controls the face-up plane or phenomenon."
  ru: "В Погоне по мирам открытый мир или феномен находится под контролем того, кто контролирует миры; обычно это активный игрок."
"109.4e":
  en: "A vanguard's owner controls it."
  ru: "Карту авангарда контролирует ее владелец."
"109.4f":
  en: "A scheme's owner controls it."
  ru: "Карту козней контролирует ее владелец."
"109.4g":
  en: "A conspiracy's owner controls it."
  ru: "Карту заговора контролирует ее владелец."
"109.5":
  en: "\"You\" on an object is its controller, the player trying to play it, or, with no controller, its owner. For a static ability that is the current controller; for an activated one, the activator; for a triggered one that isn't delayed, the controller when it triggered."
  ru: "«Вы» на объекте — тот, кто его контролирует или пытается разыграть, а если такого нет — владелец. Для статической способности это нынешний контролирующий игрок, для активируемой — активировавший, для срабатывающей (кроме отложенной) — контролировавший объект в момент срабатывания."
