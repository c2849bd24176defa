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
"109.3":
  en: "Characteristics are name, mana cost, color and color indicator, the three kinds of type, rules text and abilities, power, toughness, loyalty, defense, and the hand and life modifiers. Nothing else is: not being tapped, targets, owner or controller."
  ru: "Характеристики — это имя, мана-стоимость, цвет и его индикатор, типы, подтипы и супертипы, текст правил и способности, сила, выносливость, верность, оборона и модификаторы руки и жизни. Повернутость, цели, владелец, контроль и все прочее к ним не относятся."
"109.5":
  en: "\"You\" on an object is its controller, the player trying to play it, or, with no controller, its owner. For a static ability that is the current controller; for an activated one, the activator; for a triggered one that isn't delayed, the controller when it triggered."
  ru: "«Вы» на объекте — тот, кто его контролирует или пытается разыграть, а если такого нет — владелец. Для статической способности это нынешний контролирующий игрок, для активируемой — активировавший, для срабатывающей (кроме отложенной) — контролировавший объект в момент срабатывания."
