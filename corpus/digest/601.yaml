# A model-written summary of section 601, not the official text.
"601":
  en: "Casting Spells"
  ru: "Разыгрывание заклинаний"
"601.1":
  en: "Old cards say \"play\" a spell where the rules now say \"cast\"; Oracle has updated them."
  ru: "На старых картах о заклинаниях говорилось «играть» там, где теперь говорят «разыграть»; в Оракле их текст исправлен."
"601.2":
  en: "Casting a spell means moving it to the stack, making its choices, and working out and paying its costs, in the order of the subrules. It must be allowed to begin with, and if a step can't be completed, the casting is illegal and is undone."
  ru: "Разыграть заклинание — значит поместить его в стек, сделать нужный выбор, определить и оплатить стоимость в порядке подпунктов. Розыгрыш должен быть разрешен изначально, а если какой-то этап выполнить нельзя, он нелегален, и игра возвращается к моменту перед ним."
"601.2a":
  en: "Casting starts by moving the card or copy to the top of the stack, under the caster's control. Effects that alter it as it is cast start to apply."
  ru: "Розыгрыш начинается с того, что карту или копию кладут на верх стека под контролем разыгрывающего. С этого момента действуют эффекты, меняющие заклинание при розыгрыше."
"601.2b":
  en: "The caster announces modes, splices, alternative and additional costs, X, and how hybrid and Phyrexian symbols will be paid. One spell can't use two alternative costs or two alternative ways of casting."
  ru: "Игрок объявляет режимы, сращивание, альтернативные и дополнительные стоимости, значение X и способ оплаты гибридных и фирексийских символов. К одному заклинанию нельзя применить две альтернативные стоимости или два альтернативных способа розыгрыша."
"601.2c":
  en: "The caster fixes the number of targets and names a legal one for each that the chosen modes and costs call for, never the same twice for one word \"target\". As many \"must be targeted\" effects as is legal have to be obeyed."
  ru: "Игрок фиксирует число целей и называет легальную цель для каждой, которой требуют выбранные режимы и стоимости, не повторяясь для одного слова «целевой». Эффектов, обязывающих выбрать кого-то целью, нужно выполнить как можно больше."
"601.2d":
  en: "Any division among targets is announced during casting, with at least one for each target."
  ru: "Деление между целями объявляют при розыгрыше, и каждой должна достаться хотя бы единица."
"601.2e":
  en: "The proposed spell is then checked for legality; if it fails, the casting is undone."
  ru: "Затем проверяют, легально ли заявленное заклинание; если нет, игра возвращается к моменту перед розыгрышем."
"601.2f":
  en: "The total cost is the mana cost or an alternative cost, with additional costs and increases added and then reductions subtracted, never below {0}. Effects on the total itself apply last, and it is then locked in."
  ru: "Общая стоимость — это мана-стоимость или альтернативная стоимость плюс дополнительные стоимости и надбавки минус скидки, но не ниже {0}. Последними применяются эффекты, меняющие саму общую стоимость, после чего она фиксируется."
"601.2g":
  en: "If mana is owed, the caster may use mana abilities, before paying anything."
  ru: "Если нужно платить ману, игрок может перед оплатой активировать мана-способности."
"601.2h":
  en: "The total cost is paid in full, in any order, except that parts involving chance or moving library cards to a public zone come last. An unpayable cost can't be paid."
  ru: "Общую стоимость платят полностью и в любом порядке, но части со случайностью или с перемещением карт из библиотеки в открытую зону — последними. Неоплатимую стоимость оплатить нельзя."
"601.2i":
  en: "With every step done, the spell counts as cast, and abilities that watch for that trigger. A caster who had priority gets it back."
  ru: "Когда все этапы пройдены, заклинание считается разыгранным, и срабатывают следящие за этим способности. Если у игрока был приоритет, он получает его снова."
"601.3":
  en: "To start casting a spell, you need a rule or effect that permits it and none that forbids it."
  ru: "Чтобы начать разыгрывать заклинание, нужно, чтобы правило или эффект это разрешали и ничто не запрещало."
