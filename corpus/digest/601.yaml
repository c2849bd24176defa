# A model-written summary of section 601, not the official text.
"601":
  en: "Casting Spells"
  ru: "Разыгрывание заклинаний"
"601.1":
  en: "Old cards say \"play\" a spell where the rules now say \"cast\"; Oracle has updated them."
  ru: "На старых картах о заклинаниях говорилось «играть» там, где теперь говорят «разыграть»; в Оракле их текст исправлен."
"601.1a":
  en: "To \"play a card\" is to play it as a land or cast it as a spell, whichever fits."
  ru: "«Разыграть карту» — значит разыграть ее как землю или как заклинание, смотря что к ней подходит."
"601.2":
  en: "Casting a spell means moving it to the stack, making its choices, and working out and paying its costs, in the order of the subrules. It must be allowed to begin with, and if a step can't be completed, the casting is illegal and is undone."
  ru: "Разыграть заклинание — значит поместить его в стек, сделать нужный выбор, определить и оплатить стоимость в порядке подпунктов. Это должно быть разрешено изначально, а если какой-то этап выполнить нельзя, разыгрывание нелегально, и игра возвращается к моменту перед ним."
"601.2a":
  en: "Casting starts by moving the card or copy to the top of the stack, under the caster's control. Effects that alter it as it is cast start to apply."
  ru: "Разыгрывание начинается с того, что карту или копию кладут на верх стека под контролем разыгрывающего. С этого момента действуют эффекты, меняющие заклинание при разыгрывании."
"601.2b":
  en: "The caster announces modes, splices (revealing the cards), alternative and additional costs, X (making now any later choice that defines it), and how hybrid and Phyrexian symbols will be paid; earlier choices, such as flashback, may narrow these. One spell can't use two alternative costs or two alternative ways of casting."
  ru: "Игрок объявляет режимы, сращивание (показывая карты), альтернативные и дополнительные стоимости, значение X (сразу делая выбор, которым оно задано) и способ оплаты гибридных и фирексийских символов; прежние решения, например Воспоминание, могут сузить выбор. К одному заклинанию нельзя применить две альтернативные стоимости или два альтернативных способа разыгрывания."
"601.2c":
  en: "The caster fixes the number of targets for good and names a legal one for each that the chosen modes and costs call for, never the same twice for one word \"target\", obeying as many \"must be targeted\" effects as is legal. Abilities that trigger on this targeting wait until the spell is cast."
  ru: "Игрок окончательно фиксирует число целей и называет легальную цель для каждой, которой требуют выбранные режимы и стоимости, не повторяясь для одного слова «целевой» и выполняя как можно больше эффектов, обязывающих выбрать кого-то целью. Сработавшие на выбор цели способности ждут конца разыгрывания."
"601.2d":
  en: "Any division among targets is announced during casting, with at least one for each target."
  ru: "Деление между целями объявляют при разыгрывании, и каждой должна достаться хотя бы единица."
"601.2e":
  en: "The proposed spell is then checked for legality; if it fails, the casting is undone."
  ru: "Затем проверяют, легально ли заявленное заклинание; если нет, игра возвращается к моменту перед разыгрыванием."
"601.2f":
  en: "The total cost is the mana cost or an alternative cost, with additional costs and increases added and then reductions subtracted in any order, never below {0}. Effects on the total itself apply last, and it is then locked in."
  ru: "Общая стоимость — это мана-стоимость или альтернативная стоимость плюс дополнительные стоимости и надбавки минус скидки в любом порядке, но не ниже {0}. Последними применяются эффекты, меняющие саму общую стоимость, после чего она фиксируется."
"601.2g":
  en: "If mana is owed, the caster may use mana abilities, before paying anything."
  ru: "Если нужно платить ману, игрок может перед оплатой активировать мана-способности."
"601.2h":
  en: "The total cost is paid in full, in any order, except that parts involving chance or moving library cards to a public zone come last. An unpayable cost can't be paid."
  ru: "Общую стоимость платят полностью и в любом порядке, но части со случайностью или с перемещением карт из библиотеки в открытую зону — последними. Неоплачиваемую стоимость оплатить нельзя."
"601.2i":
  en: "With every step done, effects that change the spell as it is cast apply; it then counts as cast, and abilities that watch for that trigger. A caster who had priority gets it back."
  ru: "Когда все этапы пройдены, применяются эффекты, меняющие заклинание при разыгрывании; затем оно считается разыгранным, и срабатывают следящие за этим способности. Если у игрока был приоритет, он получает его снова."
"601.3":
  en: "To start casting a spell, you need a rule or effect that permits it and none that forbids it."
  ru: "Чтобы начать разыгрывать заклинание, нужно, чтобы правило или эффект это разрешали и ничто не запрещало."
"601.3a":
  en: "A ban on spells with some quality doesn't stop you from starting to cast one, if a choice made while proposing it could take it outside the ban."
  ru: "Запрет на заклинания с каким-то свойством не мешает начать разыгрывание, если выбор, сделанный при объявлении заклинания, может вывести его из-под запрета."
"601.3b":
  en: "If spells with some quality may be cast as though they had flash, you can start casting one that way when a choice made while proposing it could give it that quality."
  ru: "Если заклинания с каким-то свойством разрешено разыгрывать, как если бы у них был Миг, так можно начать разыгрывать и то, которое способно получить это свойство от выбора при объявлении."
"601.3c":
  en: "When flash timing depends on paying an alternative or additional cost, you may start casting at that timing, before it is paid."
  ru: "Если заклинание разрешено разыграть, как если бы у него был Миг, лишь за альтернативную или дополнительную стоимость, начать разыгрывание так можно еще до ее оплаты."
"601.3d":
  en: "A spell that would have flash under certain conditions can be started at that timing while they hold."
  ru: "Заклинание, у которого Миг был бы лишь при определенных условиях, можно начать разыгрывать как с Мигом, если они выполнены."
"601.3e":
  en: "Where a rule or effect says to judge a casting by alternative or partial characteristics, only those count, along with the continuous effects that would apply to an object having them."
  ru: "Если по правилу или эффекту легальность разыгрывания оценивают по альтернативным характеристикам или их части, учитывают только их, а также продолжительные эффекты, которые действовали бы на такой объект."
"601.3f":
  en: "Under a permission to cast spells of some kind from face-down exiled cards, you can start casting only a card that you may look at."
  ru: "По разрешению разыгрывать заклинания с заданными свойствами из карт, изгнанных рубашкой вверх, начать разыгрывать можно лишь ту карту, которую вы вправе смотреть."
"601.4":
  en: "A mode or an alternative or additional cost can be chosen when what makes it available is a choice that comes later in the same step, 601.2b."
  ru: "Режим, альтернативную или дополнительную стоимость можно выбрать и тогда, когда доступными их делает выбор, идущий позже на том же этапе 601.2b."
"601.5":
  en: "In choosing targets and divisions, the caster may rely on choices to be made later in the casting, including which objects will pay its costs."
  ru: "Выбирая цели и деление, игрок может учитывать выбор, который сделает позже при этом разыгрывании, в том числе какими объектами оплатит стоимость."
"601.6":
  en: "If casting the spell is no longer allowed once it has been proposed, the casting is illegal and is undone. A ban that would arise while costs are worked out or paid, or later, doesn't matter."
  ru: "Если по окончании объявления разыгрывать заклинание уже нельзя, разыгрывание нелегально, и игра возвращается к моменту перед ним. Запрет, возникший при расчете или оплате стоимости либо позже, значения не имеет."
"601.6a":
  en: "Once you have started casting a spell with flash that depended on conditions, you can finish even if they stop holding."
  ru: "Начав разыгрывать заклинание благодаря Мигу, зависящему от условий, можно закончить, даже если они перестали выполняться."
"601.7":
  en: "When a spell has an opponent make one of its casting choices, such as a mode or target, they make it at the point where the caster would."
  ru: "Если по тексту заклинания какой-то выбор при разыгрывании, например режима или цели, делает оппонент, он делает его тогда же, когда делал бы разыгрывающий."
"601.7a":
  en: "With several eligible opponents, the spell's controller picks who chooses."
  ru: "Если таких оппонентов несколько, выбирающего назначает тот, кто контролирует заклинание."
"601.7b":
  en: "When the caster and another player must act at the same point of a casting, the caster goes first, despite 101.4."
  ru: "Если при разыгрывании контролирующий заклинание игрок и другой игрок должны действовать одновременно, первым действует контролирующий, вопреки 101.4."
"601.8":
  en: "A spell that changes costs does nothing to spells and abilities already on the stack."
  ru: "Заклинание, меняющее стоимости, не затрагивает заклинания и способности, которые уже в стеке."
