# A model-written summary of section 305, not the official text.
"305":
  en: "Lands"
  ru: "Земли"
"305.1":
  en: "A land is played from hand in your own main phase, with priority and an empty stack. This special action puts it straight onto the battlefield: it is never a spell, and nobody can respond."
  ru: "Землю разыгрывают из руки в свою главную фазу, имея приоритет при пустом стеке. Это особое действие: она сразу попадает на поле битвы, заклинанием не бывает, и ответить на это нельзя."
"305.2":
  en: "The limit is one land in each of your turns, unless continuous effects raise it."
  ru: "За свой ход можно разыграть одну землю, если продолжительные эффекты не разрешают больше."
"305.3":
  en: "Nothing lets you play a land in someone else's turn; an instruction to do so is ignored."
  ru: "В чужой ход землю нельзя разыграть ни при каких условиях; такое указание эффекта пропускают."
"305.6":
  en: "Each basic land type gives a land a built-in ability to tap for mana, printed or not: Plains {W}, Island {U}, Swamp {B}, Mountain {R}, Forest {G}."
  ru: "Каждый базовый тип земли сам дает ей способность поворачиваться за ману, даже если она не напечатана: Равнина — {W}, Остров — {U}, Болото — {B}, Гора — {R}, Лес — {G}."
"305.7":
  en: "A land set to a basic land type loses its old land types and its own abilities and gains the new type's mana ability; abilities granted by other effects, card types and supertypes stay. A land that gains a type in addition loses nothing."
  ru: "Земля, которой задали базовый тип, теряет прежние типы земли и собственные способности и получает мана-способность нового типа; данные другими эффектами способности, типы карты и супертипы остаются. Если тип дан в дополнение, она ничего не теряет."
"305.9":
  en: "A land that has another card type too is still played as a land, never cast."
  ru: "Земля, у которой есть и другой тип карты, все равно разыгрывается только как земля, а не как заклинание."
