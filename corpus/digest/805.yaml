# A model-written summary of section 805, not the official text.
"805":
  en: "Shared Team Turns Option"
  ru: "Опция «Общие ходы команды»"
"805.1":
  en: "Teams may share their turns, provided that teammates sit side by side. Two-Headed Giant and Archenemy always do."
  ru: "Ходы команды могут быть общими, если напарники сидят рядом. В Двухголовом гиганте и Заклятом враге они общие всегда."
"805.2":
  en: "A team's primary player is the one furthest right, as the team itself faces the table. They decide whenever the team can't agree."
  ru: "Главный игрок команды — крайний справа, если смотреть с ее стороны. Когда команда не может договориться, решает он."
"805.3":
  en: "The starting team is picked in the same ways as a starting player."
  ru: "Начинающую команду определяют теми же способами, что и начинающего игрока."
"805.3a":
  en: "Mulligans are declared team by team in turn order, from the starting team, in any order within a team, and then taken all at once. Teammates may confer, also on what goes to the bottom, and one may mulligan after another has kept."
  ru: "О пересдаче объявляют команды в порядке ходов, с начинающей, внутри команды — в любом порядке; затем все пересдают разом. Напарники могут советоваться, в том числе о картах для низа библиотеки, и один может пересдать, когда другой уже оставил руку."
"805.3b":
  en: "Opening-hand cards that may start on the battlefield are put there team by team in turn order, from the starting team. Teammates go in any order and may confer."
  ru: "Карты из начальной руки, с которыми можно начать партию на поле битвы, команды выкладывают в порядке ходов, с начинающей. Напарники действуют в любом порядке и могут советоваться."
"805.4":
  en: "Turns belong to teams, not to single players."
  ru: "Ходы делают команды, а не отдельные игроки."
"805.4a":
  en: "The team taking the turn is active, and all the others are nonactive."
  ru: "Команда, которая сейчас ходит, — активная, все прочие — неактивные."
"805.4b":
  en: "In a team's draw step, every one of its members draws a card."
  ru: "На шаге взятия карты карту берет каждый участник активной команды."
"805.4c":
  en: "Every member has their own land play in each of the team's turns."
  ru: "В каждый ход команды каждый ее участник может разыграть свою землю."
"805.4d":
  en: "An ability that triggers as \"each player's\" or \"each opponent's\" step or phase begins triggers once per such player if its condition, effect or intervening \"if\" speaks of \"that player\", \"that opponent\" or the like."
  ru: "Способность, срабатывающая в начале шага или фазы «каждого игрока» или «каждого оппонента», срабатывает по разу на каждого из них, если в ее условии, эффекте или промежуточном «если» сказано «тот игрок», «тот оппонент» и т. п."
"805.5":
  en: "Priority is held by a whole team rather than by one player."
  ru: "Приоритетом владеет вся команда, а не отдельный игрок."
"805.5a":
  en: "While a team holds priority, any of its members may cast spells, activate abilities and take special actions."
  ru: "Пока приоритет у команды, любой ее участник может разыгрывать заклинания, активировать способности и совершать особые действия."
"805.5b":
  en: "A team passes when none of its members wants to act. Once every team has passed in a row, the top of the stack resolves and the active team gets priority, or, with an empty stack, the game moves to the next step or phase."
  ru: "Команда пасует, если никто в ней не хочет действовать. Когда подряд спасовали все команды, разрешается верхний объект стека и приоритет получает активная команда, а при пустом стеке начинается следующий шаг или фаза."
"805.6":
  en: "Simultaneous choices are made by the active team first and then by the other teams in turn order, with teammates going in any order they like. The actions then happen together."
  ru: "Одновременный выбор делает сначала активная команда, потом остальные в порядке ходов; внутри команды очередность любая. После этого все действия происходят разом."
"805.6a":
  en: "When several players must draw, the active team's members do their draws first, in an order the team picks, followed by the other teams in turn order."
  ru: "Если карты должны взять несколько игроков, сначала их берут участники активной команды в удобном ей порядке, затем остальные команды в порядке ходов."
"805.7":
  en: "The active team stacks all its members' waiting triggered abilities in whatever order it likes; the other teams follow in turn order."
  ru: "Активная команда кладет в стек сработавшие способности всех своих участников в любом порядке; за ней то же делают остальные команды в порядке ходов."
"805.8":
  en: "A turn, phase or step that a player gains or skips is gained or skipped by their team, and only once if one effect does this to several teammates. Controlling a player means controlling their team."
  ru: "Ход, фазу или шаг, которые получает или пропускает игрок, получает или пропускает вся его команда, причем лишь один раз, если один эффект затронул нескольких напарников. Контроль над игроком означает контроль над его командой."
"805.9":
  en: "\"Active player\" in an ability means just one member of the active team, picked by the ability's controller as the effect applies."
  ru: "«Активный игрок» в способности — лишь один участник активной команды; его выбирает контролирующий способность игрок, когда применяется эффект."
"805.10":
  en: "Shared team turns have combat rules of their own."
  ru: "При общих ходах команды бой идет по особым правилам."
"805.10a":
  en: "Teams fight as groups. In combat, all members of the active (attacking) team are attacking players, and all members of the nonactive (defending) team are defending players."
  ru: "Команды сражаются сообща. В бою все участники активной (атакующей) команды — атакующие игроки, а все участники неактивной (защищающейся) — защищающиеся."
"805.10b":
  en: "The active team declares a single joint attack, naming for each creature the defending player, planeswalker or battle it goes after. Legality is judged for the attack as a whole."
  ru: "Активная команда объявляет одну общую атаку и для каждого существа называет, какого защищающегося игрока, planeswalker'а или битву оно атакует. Легальной должна быть вся атака в целом."
"805.10c":
  en: "\"Attacking player\" always means one player: for a blocking creature, by default the controller of the attacker it blocks, worked out blocker by blocker. If several could be meant, the controller of the spell or ability picks one."
  ru: "«Атакующий игрок» — всегда кто-то один: для блокирующего существа это по умолчанию тот, кто контролирует блокируемое им существо; для каждого блокирующего он свой. Если подходят несколько, выбирает тот, кто контролирует заклинание или способность."
"805.10d":
  en: "The defending team declares a single joint block, judged as a whole. Any member's creature may block an attacker aimed at any member, at their planeswalker or at a battle they protect."
  ru: "Защищающаяся команда объявляет один общий блок, легальный в целом. Существо любого участника может блокировать тех, кто атакует любого из участников, его planeswalker'а или обороняемую им битву."
"805.10e":
  en: "\"Defending player\" means one member of the defending team: for an attacking creature, by default the one it attacks (or attacked before leaving combat), or whose planeswalker or protected battle it attacks, worked out creature by creature. If several could be meant, the controller of the spell or ability picks one."
  ru: "«Защищающийся игрок» — один участник защищающейся команды: для атакующего существа это по умолчанию тот, кого оно атакует (или атаковало до удаления из боя), либо тот, чьего planeswalker'а или обороняемую битву оно атакует; для каждого существа он свой. Если подходят несколько, выбирает тот, кто контролирует заклинание или способность."
"805.10f":
  en: "The active team assigns its attackers' combat damage first, and the defending team its blockers' after that."
  ru: "Сначала активная команда распределяет боевые повреждения атакующих существ, затем защищающаяся — блокирующих."
