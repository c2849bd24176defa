# A model-written summary of section 302, not the official text.
"302":
  en: "Creatures"
  ru: "Существа"
"302.1":
  en: "A creature is cast from hand in your own main phase, with priority and an empty stack. It goes on the stack as a spell."
  ru: "Существо разыгрывают из руки в свою главную фазу, имея приоритет при пустом стеке. Оно идет в стек как заклинание."
"302.4":
  en: "Only creatures have power and toughness."
  ru: "Сила и выносливость есть только у существ."
"302.6":
  en: "Summoning sickness: a creature can attack, or use abilities that cost {T} or {Q}, only if its controller has had it without a break since their latest turn started."
  ru: "Болезнь вызова: существо может атаковать и использовать способности с {T} или {Q} в стоимости, только если игрок непрерывно контролирует его с начала своего последнего хода."
