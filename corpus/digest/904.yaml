# A model-written summary of section 904, not the official text.
"904":
  en: "Archenemy"
  ru: "Заклятый враг"
"904.1":
  en: "Archenemy sets a team against one player who is backed by scheme cards. The ordinary rules apply, with this section's additions."
  ru: "В Заклятом враге команда сражается с одним игроком, которому помогают карты козней. Действуют обычные правила с дополнениями из этого раздела."
"904.2":
  en: "By default Archenemy is Team vs. Team with two teams, and its only options are attacking multiple players and shared team turns."
  ru: "По умолчанию Заклятый враг — это «Команда против команды» с двумя командами, а из опций действуют только атака нескольких игроков и общие ходы."
"904.2a":
  en: "The archenemy is a team of one."
  ru: "Заклятый враг составляет команду из одного игрока."
"904.2b":
  en: "The team facing the archenemy may be of any size."
  ru: "В команде против заклятого врага может быть сколько угодно игроков."
"904.3":
  en: "The archenemy brings a scheme deck of twenty or more schemes, with at most two of each English name."
  ru: "Заклятому врагу нужна колода козней: от двадцати карт, не больше двух с одним английским именем."
"904.4":
  en: "Schemes never leave the command zone, whether face up or in the scheme deck."
  ru: "Карты козней не покидают зону командования — ни открытые, ни лежащие в колоде."
"904.5":
  en: "The archenemy starts at 40 life, and everyone else at 20."
  ru: "Заклятый враг начинает с 40 жизнями, остальные — с 20."
"904.6":
  en: "The archenemy always goes first."
  ru: "Первым всегда ходит заклятый враг."
"904.7":
  en: "Whoever began the game with a scheme in the command zone owns it, and controls it while it is face up."
  ru: "Картой козней владеет тот, кто начал с ней партию в зоне командования; он же контролирует ее, пока она открыта."
"904.8":
  en: "A face-up scheme works from the command zone, with its static, triggered and activated abilities alike."
  ru: "Открытая карта козней действует из зоны командования: работают и статические, и срабатывающие, и активируемые способности."
"904.9":
  en: "As each of the archenemy's precombat main phases starts, they set a scheme in motion by turning up the top card of their scheme deck. This turn-based action skips the stack, and triggers that scheme's set-in-motion abilities."
  ru: "В самом начале каждой своей предбоевой главной фазы заклятый враг приводит козни в действие: открывает верхнюю карту колоды козней. Это действие, обусловленное ходом, идет мимо стека, и от него срабатывают соответствующие способности карты."
"904.10":
  en: "Once no scheme's triggered ability is on the stack or waiting to go there, state-based actions put a face-up scheme that isn't ongoing face down under its owner's scheme deck."
  ru: "Когда ни одна сработавшая способность козней не лежит в стеке и не ждет помещения туда, действия, вызванные состоянием, убирают открытые недлительные козни рубашкой вверх в низ колоды козней владельца."
"904.11":
  en: "An ongoing scheme stays face up until an ability has it abandoned."
  ru: "Длительные козни остаются открытыми, пока способность не велит от них отказаться."
"904.12":
  en: "Supervillain Rumble Option"
  ru: "Опция «Разборка суперзлодеев»"
"904.12a":
  en: "Supervillain Rumble is Free-for-All with a scheme deck for everyone. Its only option is attacking multiple players."
  ru: "Разборка суперзлодеев — это «Каждый сам за себя», где колода козней есть у всех. Из опций действует только атака нескольких игроков."
"904.12b":
  en: "In Supervillain Rumble, everyone is an archenemy."
  ru: "В Разборке суперзлодеев заклятым врагом считается каждый."
"904.12c":
  en: "A random player starts a Supervillain Rumble. In all else, the rules for the archenemy hold for every player."
  ru: "Разборку суперзлодеев начинает случайно выбранный игрок. В остальном на каждого распространяются все правила о заклятом враге."
"904.13":
  en: "Archenemy Commander Option"
  ru: "Опция «Заклятый враг с командирами»"
"904.13a":
  en: "Commander can be played with the Archenemy rules laid over it, subject to the exceptions in these subrules."
  ru: "В Командира можно играть, наложив на него правила Заклятого врага, с исключениями из этих подпунктов."
"904.13b":
  en: "In Archenemy Commander the archenemy starts at 60 life, and so does the other team, which shares one total as in Two-Headed Giant."
  ru: "В игре с командирами заклятый враг начинает с 60 жизнями; столько же и у команды против него, причем ее жизни общие, как в Двухголовом гиганте."
"904.13c":
  en: "In Archenemy Commander poison is counted per player: anyone, archenemy or not, with at least ten poison counters loses, as a state-based action."
  ru: "В Заклятом враге с командирами жетоны яда у каждого свои: любой игрок, включая заклятого врага, набрав десять или больше, проигрывает; это действие, вызванное состоянием."
"904.13d":
  en: "In Archenemy Commander the scheme deck needs ten or more cards, with no English name repeated."
  ru: "В Заклятом враге с командирами в колоде козней должно быть от десяти карт без повторов английских имен."
"2014-02-01/904.10":
  en: "Once a face-up scheme that isn't ongoing has no triggered ability of its own waiting or on the stack, state-based actions put it face down under its owner's scheme deck."
  ru: "Когда все собственные сработавшие способности открытых недлительных козней покинули стек, действия, вызванные состоянием, убирают эту карту рубашкой вверх в низ колоды козней владельца."
