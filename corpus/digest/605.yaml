# A model-written summary of section 605, not the official text.
"605":
  en: "Mana Abilities"
  ru: "Мана-способности"
"605.1":
  en: "An activated or triggered ability is a mana ability only if it meets the criteria in the subrules. Its other effects and timing limits make no difference."
  ru: "Активируемая или срабатывающая способность считается мана-способностью, только если отвечает условиям из подпунктов. Прочие ее эффекты и ограничения по времени роли не играют."
"605.1a":
  en: "An activated mana ability is one that could add mana, has no target, isn't a loyalty ability, and moves no card into or out of a library by cost or effect. Replacement effects are disregarded, except self-replacement ones."
  ru: "Активируемая мана-способность — та, что может добавить ману, не имеет цели, не является способностью верности и ни стоимостью, ни эффектом не перемещает карты в библиотеку или из нее. Эффекты замещения, кроме самозамещения, не учитываются."
"605.1b":
  en: "A triggered mana ability is one that could add mana, has no target, and triggers off an activated mana ability or off mana being added."
  ru: "Срабатывающая мана-способность — та, что может добавить ману, не имеет цели и срабатывает от активируемой мана-способности или от добавления маны."
"605.2":
  en: "A mana ability is still one when, as things stand, it can't make any mana."
  ru: "Мана-способность остается таковой, даже если в нынешнем положении дать ману не может."
"605.3":
  en: "Mana abilities are activated like other abilities, with the exceptions in the subrules."
  ru: "Мана-способности активируют так же, как прочие, с исключениями из подпунктов."
"605.3a":
  en: "A mana ability may be activated with priority, or whenever mana has to be paid, even in the middle of a casting, activation or resolution."
  ru: "Мана-способность можно активировать, имея приоритет или когда требуется заплатить ману, даже посреди разыгрывания, активации или разрешения."
"605.3b":
  en: "An activated mana ability resolves at once, off the stack, so nobody can target, counter or respond to it."
  ru: "Активируемая мана-способность разрешается сразу, минуя стек, поэтому ее нельзя выбрать целью, отменить или ответить на нее."
"605.3c":
  en: "A mana ability that is being activated can't be activated again before it resolves."
  ru: "Начав активировать мана-способность, нельзя активировать ее снова, пока она не разрешится."
"605.4":
  en: "Triggered mana abilities work like other triggers, with the exception in the subrule."
  ru: "Срабатывающие мана-способности работают как прочие срабатывающие, с исключением из подпункта."
"605.4a":
  en: "A triggered mana ability resolves right after the mana ability that set it off, without the stack or priority, so nobody can target, counter or respond to it."
  ru: "Срабатывающая мана-способность разрешается сразу после вызвавшей ее мана-способности, минуя стек и не дожидаясь приоритета, поэтому ее нельзя выбрать целью, отменить или ответить на нее."
"605.5":
  en: "No spell is a mana ability, nor is any ability that misses the criteria for one."
  ru: "Заклинания мана-способностями не бывают, как и способности, не отвечающие нужным условиям."
"605.5a":
  en: "Not mana abilities, and so under the normal rules, are any ability with a target, a trigger that makes mana off some event other than a mana ability's use, and a trigger off a mana ability that can't make mana itself."
  ru: "Не являются мана-способностями и работают по обычным правилам: любая способность с целью; дающая ману способность, которая срабатывает не от применения мана-способности; срабатывающая от мана-способности, но сама маны не дающая."
"605.5b":
  en: "A spell that makes mana is still an ordinary spell, not a mana ability. Old \"mana source\" cards are now instants."
  ru: "Заклинание, дающее ману, остается обычным заклинанием, а не мана-способностью. Старые карты типа «источник маны» теперь мгновенные заклинания."
"2014-02-01/605.1a":
  en: "An activated mana ability is one that could add mana, has no target and isn't a loyalty ability."
  ru: "Активируемая мана-способность — та, что может добавить ману, не имеет цели и не является способностью верности."
