# A model-written summary of section 303, not the official text.
"303":
  en: "Enchantments"
  ru: "Чары"
"303.1":
  en: "An enchantment is cast from hand in your own main phase, with priority and an empty stack. It goes on the stack as a spell."
  ru: "Чары разыгрывают из руки в свою главную фазу, имея приоритет при пустом стеке. Они идут в стек как заклинание."
"303.2":
  en: "A resolving enchantment spell enters the battlefield under its controller's control."
  ru: "Разрешаясь, заклинание чар выходит на поле битвы под контролем того, кто его контролировал."
"303.3":
  en: "An enchantment's subtypes, called enchantment types, follow the dash, one word each, and it may have several. They are listed in 205.3h."
  ru: "Подтипы чар, или типы чар, стоят после тире, по слову на каждый; их может быть несколько. Список — в 205.3h."
"303.4":
  en: "An Aura is an enchantment that enters attached to an object or player. Its enchant ability says what it may be attached to, and other effects can narrow that."
  ru: "Аура — чары, которые выходят на поле битвы прикрепленными к объекту или игроку. К чему ее можно прикрепить, задает способность Зачаровать, а другие эффекты могут сузить выбор."
"303.4a":
  en: "An Aura spell always targets; its enchant ability says what."
  ru: "У заклинания Ауры всегда есть цель; какая — задает способность Зачаровать."
"303.4b":
  en: "An Aura \"enchants\" whatever object or player it is attached to, which is then \"enchanted\"."
  ru: "Аура «зачаровывает» объект или игрока, к которому прикреплена, а тот называется зачарованным."
"303.4c":
  en: "State-based actions put an Aura into its owner's graveyard when what it enchants is illegal for it, no longer exists or has left the game."
  ru: "Действия, вызванные состоянием, отправляют Ауру на кладбище владельца, если зачарованный объект или игрок стал для нее нелегальным, исчез или выбыл из партии."
"303.4d":
  en: "An Aura that enchants itself goes to its owner's graveyard as a state-based action, and one that is a creature comes off and then goes there too. An Aura enchants only one thing; if an effect names several, its controller picks."
  ru: "Аура, зачаровавшая саму себя, отправляется на кладбище владельца действием, вызванным состоянием, а ставшая существом открепляется и затем идет туда же. Зачаровывать она может только что-то одно; если эффект называет несколько объектов или игроков, выбирает тот, кто ее контролирует."
"303.4e":
  en: "An Aura is controlled separately from what it enchants, and a change of control of one doesn't affect the other. The Aura's abilities are for its controller alone to activate, and those that it grants an object are for that object's."
  ru: "Аура контролируется независимо от того, что она зачаровывает, и смена контроля над одним не затрагивает другое. Способности Ауры активирует только тот, кто контролирует ее, а данные объекту — только тот, кто контролирует объект."
"303.4f":
  en: "When an Aura enters other than by resolving as an Aura spell, and the effect doesn't say what it enchants, the player it enters under picks something that it can legally enchant as it enters."
  ru: "Если Аура выходит не при разрешении заклинания Ауры и в эффекте не сказано, что она зачарует, игрок, под чьим контролем она выходит, выбирает при выходе объект или игрока, которого ей разрешено зачаровать."
"303.4g":
  en: "An Aura with nothing legal to enchant doesn't enter: it stays where it is, or goes to its owner's graveyard if it was on the stack. A token isn't created."
  ru: "Аура, которой нечего легально зачаровать, не выходит на поле битвы: она остается в своей зоне, а из стека идет на кладбище владельца. Фишка в таком случае не создается."
"303.4h":
  en: "Only Auras, Equipment and Fortifications can enter attached; any other permanent that an effect tries this with enters unattached."
  ru: "Выйти прикрепленными могут только Ауры, Снаряжение и Укрепления; любой другой перманент вопреки эффекту выходит неприкрепленным."
"303.4i":
  en: "An Aura told to enter attached to something undefined, or that it can't enchant, stays where it is, or goes to its owner's graveyard if it was on the stack. A token isn't created."
  ru: "Аура, которой велено выйти прикрепленной к чему-то неопределенному или к тому, что она не может зачаровать, остается в своей зоне, а из стека идет на кладбище владельца. Фишка в таком случае не создается."
"303.4j":
  en: "An Aura on the battlefield stays put when an effect would move it to something that it can't enchant."
  ru: "Аура на поле битвы остается на месте, если эффект пытается прикрепить ее к тому, что она не может зачаровать."
"303.4k":
  en: "When an effect lets an Aura attach as it turns face up, its controller must pick something that the face-up Aura can legally enchant."
  ru: "Если эффект позволяет прикрепить Ауру, когда ее переворачивают рубашкой вниз, контролирующий ее игрок обязан выбрать то, что она может легально зачаровать уже в открытом виде."
"303.4m":
  en: "\"Enchanted\" in a permanent's ability points to whatever it is attached to, even if that permanent isn't an Aura."
  ru: "Слово «зачарованный» в способности перманента указывает на то, к чему он прикреплен, даже если сам он не Аура."
"303.5":
  en: "Saga is an enchantment subtype, whose rules start at 714.1."
  ru: "Сага — подтип чар; правила о Сагах начинаются с 714.1."
"303.6":
  en: "Class is an enchantment subtype, whose rules start at 716.1."
  ru: "Класс — подтип чар; правила о Классах начинаются с 716.1."
"303.7":
  en: "Role is a subtype of some Auras."
  ru: "Роль — подтип некоторых Аур."
"303.7a":
  en: "Of the Roles that one player controls on one permanent, only the newest by timestamp stays; a state-based action sends the rest to their owners' graveyards."
  ru: "Из Ролей одного игрока на одном перманенте остается только та, чья временная метка новее всех; прочие идут на кладбища владельцев действием, вызванным состоянием."
