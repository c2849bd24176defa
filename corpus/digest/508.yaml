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
"508.1i":
  en: "If attacking costs mana, the active player may now use mana abilities."
  ru: "Если за атаку нужно платить ману, активный игрок теперь может активировать мана-способности."
"508.1j":
  en: "With enough mana ready, the attacker pays all the costs in full, in any order."
  ru: "Набрав нужную ману, атакующий полностью оплачивает все стоимости в любом порядке."
"508.1k":
  en: "The chosen creatures that the active player still controls are now attacking, until they leave combat or it ends."
  ru: "Выбранные существа, которых активный игрок все еще контролирует, становятся атакующими до удаления из боя или до его конца."
"508.1m":
  en: "Abilities that watch for attackers being declared trigger at this point."
  ru: "В этот момент срабатывают способности, следящие за объявлением атакующих."
"508.2":
  en: "After attackers are declared, priority goes to the active player."
  ru: "После объявления атакующих приоритет получает активный игрок."
"508.2a":
  en: "An attack trigger looks at the creature only as it is declared; coming to fit the condition later doesn't trigger it."
  ru: "Способность, срабатывающая на атаку, проверяет существо только в момент объявления; если оно подойдет под условие позже, она не сработает."
"508.2b":
  en: "Everything that triggered on or during the declaration of attackers is stacked before the active player gets priority, no matter which triggered first."
  ru: "Все, что сработало на объявление атакующих или по его ходу, идет в стек, прежде чем активный игрок получит приоритет; что сработало раньше, неважно."
"508.3":
  en: "Attack triggers come in several wordings, which work differently."
  ru: "Способности, срабатывающие при атаке, бывают в разных формулировках и работают по-разному."
"508.3a":
  en: "\"Whenever a creature attacks\" triggers when it is declared as an attacker, against the named player or permanent if there is one. Entering attacking doesn't trigger it."
  ru: "«Каждый раз, когда существо атакует» срабатывает, когда его объявляют атакующим, причем против нужного игрока или перманента, если он назван. На выход атакующим такая способность не срабатывает."
"508.3b":
  en: "\"Whenever a player (or planeswalker, or battle) is attacked\" triggers when at least one attacker is declared against them. Entering attacking doesn't trigger it."
  ru: "«Каждый раз, когда игрока (planeswalker'а, битву) атакуют» срабатывает, когда против него объявлен хотя бы один атакующий. На выход атакующим такая способность не срабатывает."
"508.3c":
  en: "\"Whenever a player attacks with a creature\" triggers when such a creature of theirs is declared as an attacker."
  ru: "«Каждый раз, когда игрок атакует существом» срабатывает, когда такое существо под его контролем объявляют атакующим."
"508.3d":
  en: "\"Whenever a player attacks\" triggers when at least one of their creatures is declared as an attacker."
  ru: "«Каждый раз, когда игрок атакует» срабатывает, когда хотя бы одно его существо объявляют атакующим."
"508.3e":
  en: "\"Whenever a player attacks another player\" triggers when at least one of the first's creatures is declared against the second. Entering attacking, or attacking a planeswalker or battle, doesn't count."
  ru: "«Каждый раз, когда игрок атакует другого игрока» срабатывает, когда хотя бы одно существо первого объявлено атакующим второго. Выход атакующим и атака на planeswalker'а или битву не в счет."
"508.3f":
  en: "\"Attacks and isn't blocked\" triggers in the declare blockers step, not when attackers are declared (see 509.3g)."
  ru: "«Атакует и не заблокировано» срабатывает на шаге объявления блокирующих, а не атакующих (см. 509.3g)."
"508.4":
  en: "A creature that enters attacking, or is said to be attacking, goes at the defending player, or their planeswalker or protected battle, that its controller picks, unless the effect names one. It is attacking until it leaves combat or combat ends, but never \"attacked\" for triggers and effects."
  ru: "Существу, которое вышло атакующим или стало таковым по эффекту, контролирующий игрок выбирает защищающегося игрока, его planeswalker'а или обороняемую им битву, если эффект их не назвал. Оно атакующее до удаления из боя или его конца, но для срабатываний и эффектов не «атаковало»."
"508.4a":
  en: "A creature told to enter attacking enters, but is never attacking, if the named player has left the game. So too if the named planeswalker or battle is gone, is no longer either, or is no longer a defending player's to control (a planeswalker) or protect (a battle)."
  ru: "Существо, которое должно выйти атакующим, выходит, но атакующим не считается, если названный игрок выбыл. Так же и если названный planeswalker или битва покинули поле битвы, перестали быть таковыми либо защищающийся игрок больше не контролирует этого planeswalker'а или не обороняет эту битву."
"508.4b":
  en: "An effect saying that a creature is attacking a named player fails to make it an attacker if, on resolution, they have left the game. So too if a named planeswalker or battle is gone, is no longer either, or is no longer a defending player's to control (a planeswalker) or protect (a battle)."
  ru: "Эффект, по которому существо атакует названного игрока, не делает его атакующим, если к разрешению тот выбыл. Так же и если названный planeswalker или битва покинули поле битвы, перестали быть таковыми либо защищающийся игрок больше не контролирует этого planeswalker'а или не обороняет эту битву."
"508.4c":
  en: "Restrictions and requirements on declaring attackers don't apply to a creature that enters attacking or is said to be attacking."
  ru: "Ограничения и требования к объявлению атакующих не касаются существа, которое вышло атакующим или стало таковым по эффекту."
"508.4d":
  en: "A creature that enters attacking in the declare blockers step or later is unblocked, until it leaves combat, an effect makes it blocked, or combat ends."
  ru: "Существо, вышедшее атакующим на шаге объявления блокирующих или позже, остается незаблокированным, пока его не удалят из боя, эффект не сделает его заблокированным или бой не кончится."
"508.5":
  en: "For an attacking creature, \"defending player\" means by default the player it attacks, or the controller of the planeswalker or protector of the battle it attacks. Once it is out of combat, use what it was attacking before."
  ru: "Для атакующего существа «защищающийся игрок» — по умолчанию тот, кого оно атакует, либо тот, кто контролирует атакуемого planeswalker'а или обороняет атакуемую битву. Если существо уже вне боя, смотрят, кого оно атаковало до этого."
"508.5a":
  en: "In multiplayer, \"defending player\" is always one player, worked out separately for each attacker. If several would fit, the spell's or ability's controller picks one."
  ru: "В многопользовательской партии «защищающийся игрок» — всегда кто-то один, и для каждого атакующего существа его определяют отдельно. Если подходят несколько, одного выбирает тот, кто контролирует заклинание или способность."
"508.6":
  en: "You \"are attacking\" a player while a creature of yours is attacking them, and \"have attacked\" them if you declared an attacker against them."
  ru: "Вы «атакуете» игрока, пока его атакует существо под вашим контролем, и «атаковали» его, если объявили против него хотя бы одного атакующего."
"508.7":
  en: "Some cards let a player pick anew what a creature is attacking; the subrules say how."
  ru: "Некоторые карты позволяют заново выбрать, кого атакует существо; как именно, сказано в подпунктах."
"508.7a":
  en: "The creature stays in combat and doesn't attack again. It is now attacking the new choice, but the one it \"attacked\" is still the one declared."
  ru: "Существо остается в бою и не считается атаковавшим повторно. Теперь оно атакует выбранного заново, но «атаковало» по-прежнему того, против кого было объявлено."
"508.7b":
  en: "Restrictions and requirements on declaring attackers don't apply to the new choice."
  ru: "Ограничения и требования к объявлению атакующих на новый выбор не распространяются."
"508.7c":
  en: "The new choice has to be an opponent of the creature's controller, or a planeswalker that such an opponent controls or a battle that they protect."
  ru: "Заново выбрать можно только оппонента того, кто контролирует существо, planeswalker'а такого оппонента или обороняемую им битву."
"508.7d":
  en: "In multiplayer without the attack multiple players option, the new choice is limited to the chosen defending player, their planeswalkers and battles they protect."
  ru: "В многопользовательской партии без атаки нескольких игроков заново выбрать можно лишь уже выбранного защищающегося игрока, его planeswalker'а или обороняемую им битву."
"508.7e":
  en: "With limited range of influence, the new choice has to be in range of the creature's controller, and so does a battle's protector."
  ru: "При ограниченном радиусе влияния выбранный заново игрок или перманент, а для битвы и ее обороняющий, должны быть в радиусе того, кто контролирует существо."
"508.8":
  en: "When nothing was declared as an attacker and nothing entered attacking, there is no declare blockers step or combat damage step."
  ru: "Если никто не объявлен атакующим и не вышел атакующим, шаги объявления блокирующих и боевых повреждений пропускают."
