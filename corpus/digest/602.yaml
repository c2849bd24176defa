# A model-written summary of section 602, not the official text.
"602":
  en: "Activating Activated Abilities"
  ru: "Активация активируемых способностей"
"602.1":
  en: "An activated ability is written as a cost, a colon and an effect, sometimes followed by instructions on activating it."
  ru: "Активируемая способность записывается так: стоимость, двоеточие, эффект и иногда указания по активации."
"602.1a":
  en: "All that comes before the colon is the activation cost, and the activating player pays it."
  ru: "Все, что стоит до двоеточия, — стоимость активации; платит ее тот, кто активирует."
"602.1b":
  en: "Activation instructions come after the effect, and can say who may activate, when, or something about the cost. They aren't part of the effect, and always apply."
  ru: "Указания по активации стоят после эффекта и могут определять, кто и когда активирует способность, или уточнять стоимость. В эффект они не входят и действуют всегда."
"602.1c":
  en: "Only activated abilities can be activated, so any mention of activating an ability means one of those."
  ru: "Активировать можно только активируемые способности, поэтому любое упоминание активации относится к ним."
"602.1d":
  en: "Old cards say \"play\" an ability where the rules now say \"activate\"; Oracle has updated them."
  ru: "На старых картах способности «разыгрывали», а теперь их «активируют»; в Оракле текст исправлен."
"602.1e":
  en: "An effect that changes how an \"activation cost\" may be paid covers the ability's total cost, with any increases and reductions."
  ru: "Эффект, меняющий способ оплаты «стоимости активации», относится ко всей общей стоимости способности, с любыми надбавками и скидками."
"602.2":
  en: "Activating an ability means putting it on the stack and paying for it, and no announcement or payment can be changed afterward. Only the object's controller (with none, its owner) may, unless it says otherwise; an activation that can't be completed is illegal and is undone."
  ru: "Активировать способность — значит поместить ее в стек и оплатить; объявленное и заплаченное изменить уже нельзя. Это может только контролирующий объект игрок (если такого нет — владелец), когда не сказано иное; активация, которую нельзя довести до конца, нелегальна, и игра возвращается к моменту перед ней."
"602.2a":
  en: "The player announces the activation, revealing the card if it is in a hidden zone. The ability goes on top of the stack under their control, as a non-card object with only its text, until it resolves, is countered or is moved."
  ru: "Игрок объявляет об активации и показывает карту, если та в скрытой зоне. Способность идет на верх стека под его контролем как объект без карты, у которого есть только текст, и лежит там, пока не разрешится, не будет отменена или убрана эффектом."
"602.2b":
  en: "From choosing modes onward, activating works like casting a spell, with the activation cost in place of the mana cost."
  ru: "Начиная с выбора режимов активация идет так же, как разыгрывание заклинания, только вместо мана-стоимости берется стоимость активации."
"602.3":
  en: "When an ability has an opponent make one of its activation choices, such as a mode or target, they make it at the point where its controller would."
  ru: "Если по тексту способности какой-то выбор при активации, например режима или цели, делает оппонент, он делает его тогда же, когда делал бы активирующий."
"602.3a":
  en: "With several eligible opponents, the ability's controller picks who chooses."
  ru: "Если таких оппонентов несколько, выбирающего назначает тот, кто контролирует способность."
"602.3b":
  en: "When the activator and another player must act at the same point of an activation, the activator goes first, despite 101.4."
  ru: "Если при активации контролирующий способность игрок и другой игрок должны действовать одновременно, первым действует контролирующий, вопреки 101.4."
"602.4":
  en: "An ability that changes costs does nothing to spells and abilities already on the stack."
  ru: "Способность, меняющая стоимости, не затрагивает заклинания и способности, которые уже в стеке."
"602.5":
  en: "You can't even start an activation that is forbidden."
  ru: "Запрещенную активацию нельзя даже начать."
"602.5a":
  en: "A creature's ability that costs {T} or {Q} needs the creature to have haste, or to have been its controller's since their latest turn started."
  ru: "Для способности существа с {T} или {Q} в стоимости нужно, чтобы у него было Ускорение или игрок контролировал его с начала своего последнего хода."
"602.5b":
  en: "A limit on an ability's use, such as once a turn, stays with the object through a change of controller."
  ru: "Ограничение на активацию, например «только раз за ход», остается в силе для объекта и после смены контроля над ним."
"602.5c":
  en: "A limit on an ability acquired from another object binds only that ability, as acquired from that object, and not others with the same wording."
  ru: "Ограничение способности, полученной от другого объекта, касается только ее, полученной именно от него, а не других способностей с тем же текстом."
"602.5d":
  en: "\"Activate only as a sorcery\" imposes sorcery timing. It doesn't make the ability a sorcery or require having one."
  ru: "«Активируйте только как волшебство» задает лишь время активации. Способность не становится волшебством, и карта волшебства не нужна."
"602.5e":
  en: "\"Activate only as an instant\" imposes instant timing. It doesn't make the ability an instant or require having one."
  ru: "«Активируйте только как мгновенное заклинание» задает лишь время активации. Способность не становится мгновенным заклинанием, и такая карта не нужна."
