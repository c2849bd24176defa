# A model-written summary of section 718, not the official text.
"718":
  en: "Prototype Cards"
  ru: "Карты-прототипы"
"718.1":
  en: "A prototype card has an inset frame with the keyword and a second mana cost, power and toughness."
  ru: "У карты-прототипа есть врезка с ключевым словом и вторым набором мана-стоимости, силы и выносливости."
"718.2":
  en: "The inset's mana cost, power and toughness are alternative characteristics that the card can have as a spell or permanent."
  ru: "Мана-стоимость, сила и выносливость во врезке — альтернативные характеристики, которые карта может иметь как заклинание или перманент."
"718.2a":
  en: "The alternative characteristics, and having them, are copiable."
  ru: "Наличие альтернативных характеристик и их значения входят в копируемые значения."
"718.3":
  en: "A prototype card is cast either normally or prototyped, as the player chooses."
  ru: "Карту-прототип разыгрывают на выбор: как обычно или как прототип."
"718.3a":
  en: "Whether it can be cast prototyped is judged by the alternative mana cost, power and toughness, not the normal ones."
  ru: "Можно ли разыграть карту как прототип, определяют по альтернативным мана-стоимости, силе и выносливости, а не по обычным."
"718.3b":
  en: "A prototyped spell, and the permanent that it becomes, use just the alternative mana cost, power and toughness, and have the colors in that cost."
  ru: "У заклинания, разыгранного как прототип, и у получившегося перманента только альтернативные мана-стоимость, сила и выносливость, а также цвета символов этой стоимости."
"718.3c":
  en: "A copy of a prototyped spell is prototyped too, for all rules and effects, with the alternative mana cost, power and toughness."
  ru: "Копия заклинания, разыгранного как прототип, для всех правил и эффектов тоже прототип, с альтернативными мана-стоимостью, силой и выносливостью."
"718.3d":
  en: "A copy of a permanent that was cast prototyped has the alternative mana cost, power and toughness, and counts as such a permanent for rules and effects."
  ru: "У копии перманента, разыгранного как прототип, альтернативные мана-стоимость, сила и выносливость, и для правил и эффектов она считается таким же перманентом."
"718.4":
  en: "Unless it was cast prototyped and is on the stack or battlefield, the card has just its normal characteristics."
  ru: "Если карта не разыграна как прототип или находится не в стеке и не на поле битвы, у нее только обычные характеристики."
"718.5":
  en: "Prototyping changes nothing but mana cost, color, power and toughness."
  ru: "Разыгрывание как прототипа меняет только мана-стоимость, цвет, силу и выносливость."
