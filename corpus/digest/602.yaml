# A model-written summary of section 602, not the official text.
"602":
  en: "Activating Activated Abilities"
  ru: "Активация активируемых способностей"
"602.1":
  en: "An activated ability is written as a cost, a colon and an effect, sometimes followed by instructions on activating it."
  ru: "Активируемая способность записывается так: стоимость, двоеточие, эффект и иногда указания по активации."
"602.1c":
  en: "Only activated abilities can be activated, so any mention of activating an ability means one of those."
  ru: "Активировать можно только активируемые способности, поэтому любое упоминание активации относится к ним."
"602.2":
  en: "Activating an ability means putting it on the stack and paying for it. Only the object's controller (with none, its owner) may, unless it says otherwise; an activation that can't be completed is illegal and is undone."
  ru: "Активировать способность — значит поместить ее в стек и оплатить. Это может только контролирующий объект игрок (если такого нет — владелец), когда не сказано иное; активация, которую нельзя довести до конца, нелегальна, и игра возвращается к моменту перед ней."
"602.2b":
  en: "From choosing modes onward, activating works like casting a spell, with the activation cost in place of the mana cost."
  ru: "Начиная с выбора режимов активация идет так же, как розыгрыш заклинания, только вместо мана-стоимости берется стоимость активации."
"602.5":
  en: "You can't even start an activation that is forbidden."
  ru: "Запрещенную активацию нельзя даже начать."
"602.5a":
  en: "A creature's ability that costs {T} or {Q} needs the creature to have haste, or to have been its controller's since their latest turn started."
  ru: "Для способности существа с {T} или {Q} в стоимости нужно, чтобы у него было Ускорение или игрок контролировал его с начала своего последнего хода."
"602.5d":
  en: "\"Activate only as a sorcery\" imposes sorcery timing. It doesn't make the ability a sorcery or require having one."
  ru: "«Активируйте только как волшебство» задает лишь время активации. Способность не становится волшебством, и карта волшебства не нужна."
