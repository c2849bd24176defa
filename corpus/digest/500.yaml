# A model-written summary of section 500, not the official text.
"500":
  en: "General"
  ru: "Общие положения"
"500.1":
  en: "Every turn runs through five phases: beginning, precombat main, combat, postcombat main, ending. All but the main phases are divided into steps."
  ru: "Каждый ход проходит пять фаз: начальную, предбоевую главную, фазу боя, послебоевую главную и завершающую. Все они, кроме главных, делятся на шаги."
"500.2":
  en: "A step or phase with priority ends only when everyone passes in a row on an empty stack; the stack emptying isn't enough."
  ru: "Шаг или фаза, где игроки получают приоритет, кончается, только когда все подряд спасовали при пустом стеке; одного опустевшего стека мало."
"500.3":
  en: "A step without priority, which only the untap step and some cleanup steps are, ends once its actions are done."
  ru: "Шаг без приоритета кончается, когда выполнены все его действия; таковы только шаг разворота и некоторые шаги очистки."
"500.4":
  en: "Effects that last until a step or phase end as it starts."
  ru: "Эффекты, длящиеся до какого-то шага или фазы, кончаются с их началом."
"500.5":
  en: "At the close of a step or phase, effects lasting until then end, and then mana pools empty, off the stack."
  ru: "По окончании шага или фазы кончаются длившиеся до этого момента эффекты, а затем, минуя стек, пустеют хранилища маны."
"500.5a":
  en: "\"Until end of combat\" lasts through the end of combat step, to the close of the combat phase."
  ru: "Эффект «до конца боя» длится весь шаг конца боя и кончается вместе с фазой боя."
"500.5b":
  en: "\"Until end of turn\" effects end in cleanup, as 514.2 says."
  ru: "Эффекты «до конца хода» кончаются на шаге очистки, как сказано в 514.2."
"500.6":
  en: "\"At the beginning of\" abilities trigger as their step or phase starts, and go on the stack when someone is next about to get priority."
  ru: "Способности со словами «в начале» срабатывают с началом своего шага или фазы и идут в стек, когда кто-то в следующий раз должен получить приоритет."
"500.7":
  en: "Extra turns are inserted one by one right after the stated turn, in APNAP order if several players get them. The one created last is taken first."
  ru: "Дополнительные ходы вставляются по одному сразу после указанного хода, а для нескольких игроков — в порядке «активный игрок, неактивный игрок». Созданный последним делается первым."
"500.8":
  en: "An extra phase is inserted right after the stated one. Of several added at the same point, the one created last comes first."
  ru: "Дополнительная фаза вставляется сразу после указанной. Из нескольких, добавленных в одно место, первой идет созданная последней."
"500.9":
  en: "An extra step is inserted right before or after the stated one. Of several added after the same step, the one created last comes first."
  ru: "Дополнительный шаг вставляется сразу до или сразу после указанного. Из нескольких, добавленных после одного шага, первым идет созданный последним."
"500.10":
  en: "Adding a step after a phase creates, right there, the phase that the step belongs to, with all its other steps skipped."
  ru: "Если шаг добавлен после фазы, сразу за ней создается фаза, к которой этот шаг относится, а все прочие ее шаги пропускаются."
"500.10a":
  en: "An effect saying that \"you get\" an extra step or phase adds nothing to a turn that isn't its controller's."
  ru: "Эффект со словами «вы получаете» дополнительный шаг или фазу ничего не добавляет, если идет ход не того игрока, который его контролирует."
"500.11":
  en: "A skipped step, phase or turn is passed over as if it weren't there (see 614.10)."
  ru: "Пропущенные шаг, фазу или ход минуют, как если бы их не было (см. 614.10)."
"500.12":
  en: "Nothing happens in the game between one step, phase or turn and the next."
  ru: "Между шагами, фазами и ходами в игре ничего не происходит."
