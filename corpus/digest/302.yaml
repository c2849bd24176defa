# A model-written summary of section 302, not the official text.
"302":
  en: "Creatures"
  ru: "Существа"
"302.1":
  en: "A creature is cast from hand in your own main phase, with priority and an empty stack. It goes on the stack as a spell."
  ru: "Существо разыгрывают из руки в свою главную фазу, имея приоритет при пустом стеке. Оно идет в стек как заклинание."
"302.2":
  en: "A resolving creature spell enters the battlefield under its controller's control."
  ru: "Разрешаясь, заклинание существа выходит на поле битвы под контролем того, кто его контролировал."
"302.3":
  en: "A creature's subtypes, called creature types, follow the dash, usually one word each, and it may have several. They are listed in 205.3m."
  ru: "Подтипы существа, или типы существ, стоят после тире, обычно по слову на каждый; их может быть несколько. Список — в 205.3m."
"302.4":
  en: "Only creatures have power and toughness."
  ru: "Сила и выносливость есть только у существ."
"302.4a":
  en: "Power is how much combat damage a creature deals."
  ru: "Сила — это сколько повреждений существо наносит в бою."
"302.4b":
  en: "Toughness is how much damage it takes to destroy a creature."
  ru: "Выносливость — это сколько повреждений нужно, чтобы уничтожить существо."
"302.4c":
  en: "A creature's power and toughness are its printed numbers with continuous effects applied."
  ru: "Сила и выносливость существа — это напечатанные числа с поправкой на продолжительные эффекты."
"302.5":
  en: "Attacking and blocking are things that creatures do; the rules for them start at 508.1 and 509.1."
  ru: "Существа могут атаковать и блокировать; правила об этом начинаются с 508.1 и 509.1."
"302.6":
  en: "Summoning sickness: a creature can attack, or use abilities that cost {T} or {Q}, only if its controller has had it without a break since their latest turn started."
  ru: "Болезнь вызова: существо может атаковать и использовать способности с {T} или {Q} в стоимости, только если игрок непрерывно контролирует его с начала своего последнего хода."
"302.7":
  en: "Damage is marked on a creature unless its source has wither or infect, and stays until cleanup or regeneration. Once it reaches the toughness it is lethal, and a state-based action destroys the creature."
  ru: "Повреждения отмечаются на существе, если у источника нет ни Увядания, ни Инфекции, и остаются до шага очистки или регенерации. Достигнув выносливости, они становятся смертельными, и существо уничтожается действием, вызванным состоянием."
