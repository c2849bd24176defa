# A model-written summary of section 508, not the official text.
"508":
  en: "Declare Attackers Step"
  ru: "Шаг объявления атакующих"
"508.1":
  en: "The step opens with the active player declaring attackers, off the stack, by the subrules in order. If any can't be met, the whole declaration is illegal and is undone."
  ru: "Шаг начинается с того, что активный игрок, минуя стек, объявляет атакующих, по порядку выполняя подпункты. Если какой-то из них выполнить нельзя, все объявление нелегально, и игра возвращается к моменту перед ним."
"508.1a":
  en: "The active player picks attackers from their own untapped creatures that aren't battles. Each needs haste, or to have been theirs without a break since the turn started."
  ru: "Активный игрок выбирает атакующих из своих развернутых существ, не являющихся битвами. У каждого должно быть Ускорение, либо игрок должен непрерывно контролировать его с начала хода."
"508.1b":
  en: "Where there is a choice of players, planeswalkers or battles to attack, the active player names one for each attacker."
  ru: "Если атаковать можно разных игроков, planeswalker'ов или битвы, активный игрок для каждого существа называет, кого оно атакует."
"508.1c":
  en: "An attack is illegal if it breaks any restriction, that is, an effect saying that a creature can't attack, outright or unless a condition is met."
  ru: "Атака нелегальна, если нарушает хоть одно ограничение, то есть эффект, по которому существо не может атаковать вообще или без какого-то условия."
"508.1d":
  en: "An attack must obey as many \"attacks if able\" requirements as is possible without breaking a restriction, but nobody has to pay a cost to meet one. A requirement for a turn applies in each of its combats."
  ru: "Атака должна выполнять столько требований «атакует, если может», сколько возможно без нарушения ограничений, но платить ради этого никто не обязан. Требование на ход действует в каждом бою этого хода."
"508.1e":
  en: "The active player says which attackers, if any, form bands."
  ru: "Активный игрок объявляет, какие атакующие существа выступают объединениями, если такие есть."
"508.1f":
  en: "The attackers are tapped. This is a result of attacking, not a cost."
  ru: "Атакующих поворачивают. Это следствие атаки, а не стоимость."
"508.1g":
  en: "The active player decides which optional costs of attacking to pay."
  ru: "Активный игрок решает, какие необязательные стоимости атаки он оплатит."
"508.1h":
  en: "Any costs of attacking, required or chosen, are added up and then locked in; later changes don't count."
  ru: "Все стоимости атаки, обязательные и выбранные, складываются и фиксируются; дальнейшие изменения не учитываются."
"508.1j":
  en: "With enough mana ready, the attacker pays all the costs in full, in any order."
  ru: "Набрав нужную ману, атакующий полностью оплачивает все стоимости в любом порядке."
"508.1k":
  en: "The chosen creatures that the active player still controls are now attacking, until they leave combat or it ends."
  ru: "Выбранные существа, которых активный игрок все еще контролирует, становятся атакующими до удаления из боя или до его конца."
"508.4":
  en: "A creature that enters attacking, or is said to be attacking, goes at the defending player, planeswalker or battle that its controller picks, unless the effect names one. It is attacking, but never \"attacked\" for triggers and effects."
  ru: "Существу, которое вышло атакующим или объявлено таковым по эффекту, контролирующий игрок выбирает защищающегося игрока, planeswalker'а или битву, если эффект их не назвал. Оно атакующее, но для срабатываний и эффектов не «атаковало»."
"508.5":
  en: "For an attacking creature, \"defending player\" means by default the player it attacks, or the controller of the planeswalker or protector of the battle it attacks. Once it is out of combat, use what it was attacking before."
  ru: "Для атакующего существа «защищающийся игрок» — по умолчанию тот, кого оно атакует, либо тот, кто контролирует атакуемого planeswalker'а или обороняет атакуемую битву. Если существо уже вне боя, смотрят, кого оно атаковало до этого."
