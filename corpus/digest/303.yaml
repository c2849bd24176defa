# A model-written summary of section 303, not the official text.
"303":
  en: "Enchantments"
  ru: "Чары"
"303.1":
  en: "An enchantment is cast from hand in your own main phase, with priority and an empty stack. It goes on the stack as a spell."
  ru: "Чары разыгрывают из руки в свою главную фазу, имея приоритет при пустом стеке. Они идут в стек как заклинание."
"303.4":
  en: "An Aura is an enchantment that enters attached to an object or player. Its enchant ability says what it may be attached to, and other effects can narrow that."
  ru: "Аура — чары, которые выходят на поле битвы прикрепленными к объекту или игроку. К чему ее можно прикрепить, задает способность Зачаровать, а другие эффекты могут сузить выбор."
"303.4a":
  en: "An Aura spell always targets; its enchant ability says what."
  ru: "У заклинания Ауры всегда есть цель; какая — задает способность Зачаровать."
"303.4c":
  en: "State-based actions put an Aura into its owner's graveyard when what it enchants is illegal for it, no longer exists or has left the game."
  ru: "Действия, вызванные состоянием, отправляют Ауру на кладбище владельца, если зачарованный объект или игрок стал для нее нелегальным, исчез или выбыл из партии."
"303.7":
  en: "Role is a subtype of some Auras."
  ru: "Роль — подтип некоторых Аур."
