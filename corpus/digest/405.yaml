# A model-written summary of section 405, not the official text.
"405":
  en: "Stack"
  ru: "Стек"
"405.1":
  en: "The stack holds cast spells, as cards, and activated and triggered abilities, without cards."
  ru: "В стеке лежат разыгранные заклинания в виде карт и активированные или сработавшие способности без карт."
"405.2":
  en: "Each new object goes on top, so the stack records the order they came in."
  ru: "Каждый новый объект кладут сверху, так что стек хранит порядок их появления."
"405.3":
  en: "When an effect stacks several objects at once, the active player's go lowest and the others' follow in APNAP order. Each player orders their own."
  ru: "Если эффект кладет в стек несколько объектов сразу, ниже всех идут объекты активного игрока, затем остальных в порядке ходов. Свои объекты каждый располагает как хочет."
"405.4":
  en: "A spell has its card's characteristics, while an ability on the stack has only its text. They are controlled by the caster, the activator, or the source's controller at the time of triggering; for delayed triggers see 603.7d–f."
  ru: "У заклинания характеристики его карты, а у способности в стеке — только ее текст. Контролирует их тот, кто разыграл, активировал или контролировал источник в момент срабатывания; об отложенных способностях см. 603.7d–f."
"405.5":
  en: "When everyone passes in a row, the newest object on the stack resolves; with an empty stack, the game moves to the next step or phase."
  ru: "Когда все пасуют подряд, разрешается последний добавленный в стек объект, а при пустом стеке начинается следующий шаг или фаза."
"405.6":
  en: "The subrules list things that happen without the stack."
  ru: "В подпунктах перечислено то, что происходит без стека."
"405.6a":
  en: "An effect is what a resolution produces, and is never on the stack. A delayed trigger that it creates can go there on triggering."
  ru: "Эффект — результат разрешения, и в стек он не идет. Но созданная им отложенная способность, сработав, может туда попасть."
"405.6b":
  en: "Static abilities, characteristic-defining ones included, apply all the time and never go on the stack."
  ru: "Статические способности, в том числе определяющие характеристику, действуют постоянно и в стек не идут."
"405.6c":
  en: "A mana ability resolves at once, with any other effect that it has. Whoever had priority before it has priority after it."
  ru: "Мана-способность разрешается сразу, вместе с прочими своими эффектами. У кого был приоритет до нее, тот получает его и после."
"405.6d":
  en: "A special action happens at once, without the stack."
  ru: "Особое действие происходит сразу, минуя стек."
"405.6e":
  en: "Turn-based actions happen by themselves, off the stack: at the start of certain steps and phases, before priority, and at the end of each, with no priority afterward."
  ru: "Действия, обусловленные ходом, происходят сами, минуя стек: в начале некоторых шагов и фаз, до получения приоритета, и в конце каждого шага и фазы, после чего приоритета никто не получает."
"405.6f":
  en: "State-based actions happen by themselves, off the stack, when their conditions hold and before anyone gets priority."
  ru: "Действия, вызванные состоянием, происходят сами, минуя стек, когда выполнены их условия и прежде чем кто-либо получит приоритет."
"405.6g":
  en: "Conceding is possible at any moment, and takes the player out of the game at once."
  ru: "Сдаться можно в любой момент, и игрок тут же выбывает из партии."
"405.6h":
  en: "When someone leaves a multiplayer game, what follows for objects (leaving, vanishing, changing control, exile) happens at once; see 800.4a."
  ru: "Когда игрок выбывает из многопользовательской партии, объекты покидают ее, исчезают, переходят под другой контроль или изгоняются немедленно; см. 800.4a."
