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
"305.2a":
  en: "You can play a land while you have played fewer this turn than you are allowed. Lands played during a resolution count as well as those played as special actions."
  ru: "Землю можно разыграть, пока в этом ходу вы разыграли меньше земель, чем вам разрешено. В счет идут и разыгранные особым действием, и разыгранные при разрешении заклинаний и способностей."
"305.2b":
  en: "Once you have played as many lands this turn as you are allowed, or more, nothing lets you play another; an instruction to do so is ignored."
  ru: "Если в этом ходу вы уже разыграли столько земель, сколько разрешено, или больше, еще одну нельзя разыграть ни при каких условиях; такое указание эффекта пропускают."
"305.3":
  en: "Nothing lets you play a land in someone else's turn; an instruction to do so is ignored."
  ru: "В чужой ход землю нельзя разыграть ни при каких условиях; такое указание эффекта пропускают."
"305.4":
  en: "A land that an effect \"puts\" onto the battlefield isn't played, and doesn't use up a land play."
  ru: "Земля, которую эффект «кладет» на поле битвы, не считается разыгранной и в счет земель за ход не идет."
"305.5":
  en: "A land's subtypes, called land types, follow the dash, one word each, and it may have several. They are listed in 205.3i."
  ru: "Подтипы земли, или типы земель, стоят после тире, по слову на каждый; их может быть несколько. Список — в 205.3i."
"305.6":
  en: "Each basic land type gives a land a built-in ability to tap for mana, printed or not: Plains {W}, Island {U}, Swamp {B}, Mountain {R}, Forest {G}."
  ru: "Каждый базовый тип земли сам дает ей способность поворачиваться за ману, даже если она не напечатана: Равнина — {W}, Остров — {U}, Болото — {B}, Гора — {R}, Лес — {G}."
"305.7":
  en: "A land set to a basic land type loses its old land types and the abilities from them, its text and copy effects, and gains the new type's mana ability; abilities granted by other effects, card types and supertypes stay. A land that gains a type in addition loses nothing, and gets that type's mana ability too."
  ru: "Земля, которой задали базовый тип, теряет прежние типы земли и способности от них, от своего текста и от эффектов копирования, а получает мана-способность нового типа; данные другими эффектами способности, типы карты и супертипы остаются. Если тип дан в дополнение, она ничего не теряет и получает еще и его мана-способность."
"305.8":
  en: "A land is basic only if it has that supertype; all others are nonbasic, even with a basic land type."
  ru: "Земля базовая, только если у нее есть этот супертип; все прочие небазовые, даже с базовым типом земли."
"305.9":
  en: "A land that has another card type too is still played as a land, never cast."
  ru: "Земля, у которой есть и другой тип карты, все равно разыгрывается только как земля, а не как заклинание."
