# A model-written summary of section 117, not the official text.
"117":
  en: "Timing and Priority"
  ru: "Время действий и приоритет"
"117.1":
  en: "Priority decides who may act, except when a spell or ability tells someone to. Its holder can cast spells, activate abilities and take special actions."
  ru: "Кто может действовать, определяет приоритет, если только действие не предписано заклинанием или способностью. Его обладатель может разыгрывать заклинания, активировать способности и совершать особые действия."
"117.1a":
  en: "An instant needs only priority. Any other spell also needs its caster's own main phase and an empty stack."
  ru: "Для мгновенного заклинания достаточно приоритета. Для любого другого нужны еще своя главная фаза и пустой стек."
"117.1b":
  en: "Priority is all the timing that an activated ability normally needs."
  ru: "Активировать способность можно всякий раз, когда у вас есть приоритет."
"117.1c":
  en: "Some special actions need only priority; others also need the player's own main phase and an empty stack."
  ru: "Для одних особых действий достаточно приоритета, для других нужны еще своя главная фаза и пустой стек."
"117.1d":
  en: "A mana ability can be activated with priority, while casting or activating something that costs mana, or when a rule or effect asks for mana, even in mid-resolution."
  ru: "Мана-способность можно активировать, имея приоритет, при разыгрывании или активации, за которые надо платить ману, и когда ману требует правило или эффект, даже посреди разрешения."
"117.2":
  en: "Other abilities and actions need no priority: the game produces them itself, or players perform them without it."
  ru: "Прочим способностям и действиям приоритет не нужен: их порождает сама игра, или игроки выполняют их без него."
"117.2a":
  en: "An ability can trigger at any moment, even in the middle of casting, activating or resolving. Nothing happens then: it goes on the stack the next time that someone is about to get priority."
  ru: "Способность может сработать в любой момент, даже посреди разыгрывания, активации или разрешения. Сразу ничего не происходит: в стек она идет, когда кто-то в следующий раз должен получить приоритет."
"117.2b":
  en: "Static abilities apply all the time, and have nothing to do with priority."
  ru: "Статические способности действуют постоянно и от приоритета не зависят."
"117.2c":
  en: "Turn-based actions happen by themselves at the start of certain steps and phases, before anyone gets priority. Those at the end of a step or phase are followed by no priority."
  ru: "Действия, обусловленные ходом, происходят сами в начале некоторых шагов и фаз, прежде чем кто-либо получит приоритет. После тех, что происходят в конце шага или фазы, приоритета никто не получает."
"117.2d":
  en: "State-based actions happen by themselves when their conditions hold, before anyone gets priority."
  ru: "Действия, вызванные состоянием, происходят сами при выполнении своих условий, прежде чем кто-либо получит приоритет."
"117.2e":
  en: "Nobody has priority during a resolution, even when it has players choose, act or use mana abilities."
  ru: "Во время разрешения приоритета нет ни у кого, даже если игроки по его ходу выбирают, действуют или активируют мана-способности."
"117.3":
  en: "The subrules say who holds priority when."
  ru: "У кого и когда приоритет, сказано в подпунктах."
"117.3a":
  en: "Most steps and phases give the active player priority once turn-based actions are done and opening triggers are stacked. The untap step never does, and cleanup usually doesn't."
  ru: "На большинстве шагов и фаз активный игрок получает приоритет после действий, обусловленных ходом, и помещения в стек начальных срабатываний. На шаге разворота приоритета не бывает, а на шаге очистки его обычно нет."
"117.3b":
  en: "After a spell or ability resolves, mana abilities aside, priority goes to the active player."
  ru: "После разрешения заклинания или способности, кроме мана-способности, приоритет получает активный игрок."
"117.3c":
  en: "A player who uses priority to cast, activate or take a special action gets it back afterward."
  ru: "Игрок, который с приоритетом разыграл заклинание, активировал способность или совершил особое действие, снова получает приоритет."
"117.3d":
  en: "A player who doesn't act passes, announcing any mana left in their pool, and priority moves to the next player in turn order."
  ru: "Игрок, который не хочет действовать, пасует и объявляет оставшуюся в хранилище ману, а приоритет переходит к следующему по ходу."
"117.4":
  en: "Once everyone has passed in a row, the top of the stack resolves; with an empty stack, the step or phase ends."
  ru: "Когда все игроки спасовали подряд, разрешается верхний объект стека, а при пустом стеке кончается шаг или фаза."
"117.5":
  en: "Before a player gets priority, state-based actions are done until none apply and then triggers are stacked, over and over until neither is left."
  ru: "Прежде чем игрок получит приоритет, выполняют все действия, вызванные состоянием, затем кладут в стек сработавшие способности, и так до тех пор, пока не останется ни тех ни других."
"117.6":
  en: "With shared team turns, priority belongs to a team, not to one player."
  ru: "При общих ходах приоритет принадлежит команде, а не отдельному игроку."
"117.7":
  en: "Responding means casting or activating something while another spell or ability is on the stack. The response resolves first."
  ru: "Ответить — значит разыграть или активировать что-то, пока в стеке лежит другое заклинание или способность. Ответ разрешается первым."
