# A model-written summary of section 724, not the official text.
"724":
  en: "Ending Turns and Phases"
  ru: "Завершение ходов и фаз"
"724.1":
  en: "An effect that ends the turn follows a special sequence, set out in the subrules, rather than normal resolution."
  ru: "Эффект, завершающий ход, выполняется в особом порядке, описанном в подпунктах, а не как обычное разрешение."
"724.1a":
  en: "First, triggers that were already waiting to go on the stack vanish. Those that trigger during this process are spared."
  ru: "Сначала исчезают способности, которые уже сработали, но еще не попали в стек. Сработавших во время самого завершения хода это не касается."
"724.1b":
  en: "Next the whole stack is exiled, the resolving object too. Noncard objects outside the battlefield and command zone vanish at the next check of state-based actions."
  ru: "Затем изгоняется весь стек, включая разрешающийся объект. Не представленные картами объекты вне поля битвы и зоны командования исчезнут при ближайшей проверке действий, вызванных состоянием."
"724.1c":
  en: "Then state-based actions are checked, with no priority and no triggers put on the stack."
  ru: "Затем проверяются действия, вызванные состоянием; приоритета никто не получает, и сработавшие способности в стек не идут."
"724.1d":
  en: "Then the current step and phase end, creatures and planeswalkers leave any combat, and play jumps to the cleanup step. If it was cleanup already, a new one starts."
  ru: "Затем текущие шаг и фаза кончаются, существа и planeswalker'ы удаляются из боя, если он шел, и игра переходит сразу к шагу очистки. Если это и был шаг очистки, начинается новый."
"724.1e":
  en: "The end step is skipped, so abilities that wait for its start don't trigger."
  ru: "Заключительный шаг пропускается, поэтому способности, ждущие его начала, не срабатывают."
"724.1f":
  en: "Abilities that triggered during this process go on the stack in the cleanup step; the active player then gets priority, and another cleanup step follows. If none did, nobody gets priority in cleanup."
  ru: "Способности, сработавшие во время завершения хода, идут в стек на шаге очистки; тогда активный игрок получает приоритет, а затем следует еще один шаг очистки. Если таких нет, приоритета на шаге очистки никто не получает."
"724.2":
  en: "Mandate of Peace ends the combat phase by a special sequence, set out in the subrules."
  ru: "«Декрет о Мире» заканчивает фазу боя в особом порядке, описанном в подпунктах."
"724.2a":
  en: "First, triggers that were already waiting to go on the stack vanish. Those that trigger during this process are spared."
  ru: "Сначала исчезают способности, которые уже сработали, но еще не попали в стек. Сработавших во время самого окончания боя это не касается."
"724.2b":
  en: "Next the whole stack is exiled, the resolving object too. Noncard objects outside the battlefield and command zone vanish at the next check of state-based actions."
  ru: "Затем изгоняется весь стек, включая разрешающийся объект. Не представленные картами объекты вне поля битвы и зоны командования исчезнут при ближайшей проверке действий, вызванных состоянием."
"724.2c":
  en: "Then state-based actions are checked, with no priority and no triggers put on the stack."
  ru: "Затем проверяются действия, вызванные состоянием; приоритета никто не получает, и сработавшие способности в стек не идут."
"724.2d":
  en: "Then combat ends: creatures and planeswalkers leave it, \"until end of combat\" effects expire, and play jumps to the next phase, usually the postcombat main phase."
  ru: "Затем фаза боя кончается: существа и planeswalker'ы удаляются из боя, эффекты «до конца боя» истекают, и игра переходит сразу к следующей фазе, обычно послебоевой главной."
"724.2e":
  en: "The end of combat step is skipped, so \"at end of combat\" abilities don't trigger."
  ru: "Шаг конца боя пропускается, поэтому способности «в конце боя» не срабатывают."
"724.2f":
  en: "Nobody gets priority during this process. Abilities that triggered during it go on the stack in the next phase, and the active player then gets priority."
  ru: "Пока эффект заканчивает бой, приоритета никто не получает. Сработавшие за это время способности идут в стек в следующей фазе, после чего приоритет получает активный игрок."
"724.2g":
  en: "Outside combat, an effect that ends the combat phase does nothing."
  ru: "Вне фазы боя эффект, заканчивающий ее, ничего не делает."
