# A model-written summary of section 603, not the official text.
"603":
  en: "Handling Triggered Abilities"
  ru: "Порядок работы срабатывающих способностей"
"603.2":
  en: "An ability triggers by itself each time its event or game state occurs, but does nothing yet."
  ru: "Способность срабатывает сама всякий раз, когда наступает ее событие или состояние игры, но пока ничего не делает."
"603.3":
  en: "Just before anyone next gets priority, a triggered ability's controller puts it on top of the stack, as a non-card object with only its text. It stays until it resolves, is countered or is otherwise removed."
  ru: "Перед тем как кто-либо получит приоритет, контролирующий игрок кладет сработавшую способность на верх стека как объект, у которого есть только текст. Там она лежит, пока не разрешится, не будет отменена или убрана иначе."
"603.3b":
  en: "Players stack their waiting triggers in APNAP order, each ordering their own; those triggered by another ability triggering go in a second round. State-based actions and new triggers are then handled until there are none, and someone gets priority."
  ru: "Сработавшие способности игроки кладут в стек в порядке «активный игрок, неактивный игрок», каждый свои как хочет; сработавшие от срабатывания другой способности идут вторым кругом. Затем обрабатывают действия, вызванные состоянием, и новые срабатывания, пока они не кончатся, и лишь потом дают приоритет."
