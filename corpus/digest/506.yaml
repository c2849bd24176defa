# A model-written summary of section 506, not the official text.
"506":
  en: "Combat Phase"
  ru: "Фаза боя"
"506.1":
  en: "Combat's five steps are its beginning, declaring attackers, declaring blockers, damage and its end. With no attackers, blocks and damage are skipped; first or double strike adds a second damage step."
  ru: "В бою пять шагов: начало боя, объявление атакующих, объявление блокирующих, боевые повреждения и конец боя. Без атакующих блок и повреждения пропускают, а Первый или Двойной удар добавляет второй шаг повреждений."
"506.2":
  en: "In combat the active player is the attacker, and their creatures may attack. With two players the other one defends: they, their planeswalkers and the battles they protect can be attacked."
  ru: "В бою атакующий игрок — активный, и атаковать могут его существа. При игре вдвоем второй игрок защищается: атаковать можно его самого, его planeswalker'ов и обороняемые им битвы."
"506.2a":
  en: "In multiplayer, variant and options decide who defends. Unless all opponents do, the attacker picks one at the beginning of combat, as a turn-based action that the variant or options may constrain."
  ru: "В многопользовательской партии защищающихся определяют вариант и опции. Если это не все оппоненты сразу, атакующий на шаге начала боя выбирает одного, причем вариант или опции могут предрешить выбор."
"506.2b":
  en: "With shared team turns, the active team attacks and the nonactive team defends."
  ru: "При общих ходах активная команда — атакующая, а неактивная — защищающаяся."
"506.3":
  en: "Attackers and blockers must be creatures, and what they attack must be a player, a planeswalker or a battle."
  ru: "Атакуют и блокируют только существа, а атаковать можно лишь игрока, planeswalker'а или битву."
"506.3a":
  en: "A noncreature permanent told to enter attacking or blocking enters, but is never attacking or blocking."
  ru: "Перманент, который не является существом и должен выйти атакующим или блокирующим, выходит, но ни тем ни другим не считается."
"506.3b":
  en: "A creature told to enter attacking under someone who isn't an attacking player enters, but is never attacking."
  ru: "Существо, которое должно выйти атакующим под контролем не атакующего игрока, выходит, но атакующим не считается."
"506.3c":
  en: "A creature told to enter attacking a player who has left, or a permanent that is gone or is no planeswalker or battle, enters, but is never attacking."
  ru: "Существо, которое должно выйти атакующим выбывшего игрока либо перманент, которого уже нет или который не planeswalker и не битва, выходит, но атакующим не считается."
"506.3d":
  en: "A creature that enters attacking in the declare blockers step or later in that combat is unblocked."
  ru: "Существо, вышедшее атакующим на шаге объявления блокирующих или позже в этом бою, выходит незаблокированным."
"506.3e":
  en: "A creature told to enter blocking enters, but is never blocking, if the would-be blocked creature isn't attacking its controller, their planeswalker or a battle they protect."
  ru: "Существо, которое должно выйти блокирующим, выходит, но блокирующим не считается, если блокируемое не атакует контролирующего его игрока, его planeswalker'а или обороняемую им битву."
"506.3f":
  en: "A creature that is a battle too, told to enter attacking or blocking, enters but does neither."
  ru: "Существо, которое одновременно является битвой и должно выйти атакующим или блокирующим, выходит, но ни тем ни другим не считается."
"506.3g":
  en: "No resolving spell or ability can make a battle an attacker or blocker; that part of its effect is ignored."
  ru: "Разрешающиеся заклинание или способность не могут сделать битву атакующим или блокирующим существом; эта часть эффекта ничего не делает."
"506.4":
  en: "A permanent leaves combat when it leaves the battlefield, changes controller or protector, phases out, is removed by an effect or loses the type it was fighting or attacked as; a creature also when it regenerates or becomes a battle. It then no longer attacks, blocks or is attacked."
  ru: "Перманент удаляется из боя, если покинул поле битвы, сменил контролирующего или обороняющего игрока, ушел в противофазу, удален эффектом или потерял тип, в качестве которого участвовал в бою, а существо — еще и если регенерировало или стало битвой. После этого он не атакует, не блокирует и не атакован."
"506.4a":
  en: "What would have stopped a creature from attacking or blocking doesn't take it out of combat once it has been declared."
  ru: "То, что помешало бы существу атаковать или блокировать, не удаляет его из боя, если оно уже объявлено."
"506.4b":
  en: "A declared attacker or blocker that becomes tapped or untapped stays in combat and still deals its damage."
  ru: "Если объявленное атакующее или блокирующее существо повернуть или развернуть, оно остается в бою и наносит повреждения как обычно."
"506.4c":
  en: "When the planeswalker or battle that a creature attacks leaves combat, the creature is still attacking, though at nothing. It can be blocked, and deals no combat damage if it isn't."
  ru: "Если атакованный planeswalker или битва удалены из боя, существо остается атакующим, хотя никого не атакует. Его можно заблокировать, а незаблокированное боевых повреждений не наносит."
"506.4d":
  en: "A permanent that is blocking as a creature and being attacked as a planeswalker leaves combat on losing both types. On losing one, it keeps the role that goes with the other."
  ru: "Перманент, который блокирует как существо и атакован как planeswalker, удаляется из боя, потеряв оба типа. Потеряв один, он сохраняет роль, отвечающую другому."
"506.4e":
  en: "An attacked permanent that is a planeswalker and a battle leaves combat on losing both types. Left as only a battle, it is still attacked; left as only a planeswalker, it leaves combat unless its protector controls it."
  ru: "Атакованный перманент, который сразу и planeswalker, и битва, удаляется из боя, потеряв оба типа. Оставшись только битвой, он по-прежнему атакован, а оставшись только planeswalker'ом, удаляется из боя, если его контролирует не тот, кто его обороняет."
"506.5":
  en: "A creature attacks or blocks alone if no other was declared with it. It is attacking or blocking alone if no other is doing so right now."
  ru: "Существо атакует или блокирует в одиночку, если вместе с ним не объявлено других. Атакующим или блокирующим в одиночку оно считается, пока других таких сейчас нет."
"506.6":
  en: "A creature \"had to attack\" only if some effect required it to when attackers were declared in that combat. It isn't enough that no other attack was legal."
  ru: "Существо «должно было атаковать», только если при объявлении атакующих в том бою этого требовал какой-то эффект. Того, что другой легальной атаки не было, недостаточно."
"506.7":
  en: "Some spells can be cast only before or after a named point: the declaring of attackers or blockers, the combat damage or end of combat step, or combat itself. The subrules explain these."
  ru: "Некоторые заклинания разыгрывают только до или после названного момента: объявления атакующих или блокирующих, шага боевых повреждений, шага конца боя или самого боя. Как это понимать, сказано в подпунктах."
"506.7a":
  en: "Before or after \"attackers are declared\" means before or after the start of the declare attackers step, even if nothing attacks."
  ru: "«До (после) объявления атакующих» значит до (после) начала шага объявления атакующих, даже если никто не атакует."
"506.7b":
  en: "Before or after \"blockers are declared\" means before or after the start of the declare blockers step, even if nothing blocks."
  ru: "«До (после) объявления блокирующих» значит до (после) начала шага объявления блокирующих, даже если никто не блокирует."
"506.7c":
  en: "If such a spell also says \"during combat\", or during some player's combat phase, it can be cast at the right time in any of the turn's combats."
  ru: "Если в таком заклинании сказано еще и «во время боя» или в фазе боя определенного игрока, его можно разыграть в подходящий момент любого боя этого хода."
"506.7d":
  en: "Without the wording of 506.7c, \"before\" or \"after\" a point of combat goes by the turn's first combat."
  ru: "Без слов из 506.7c «до» и «после» какого-то момента боя отсчитывают по первому бою этого хода."
"506.7e":
  en: "If the point that a spell must precede is lost because blocks and damage are skipped, the deadline is the end of the declare attackers step. If that whole combat is skipped, it is the end of the precombat main phase."
  ru: "Если момента, до которого нужно разыграть заклинание, не будет из-за пропуска шагов блока и повреждений, успеть надо до конца шага объявления атакующих. Если пропущен весь этот бой — до конца предбоевой главной фазы."
"506.7f":
  en: "A spell limited to combat after blockers are declared can't be cast in a combat whose declare blockers step is skipped."
  ru: "Заклинание, которое разыгрывают только во время боя после объявления блокирующих, нельзя разыграть в бою, где этот шаг пропущен."
"506.7g":
  en: "Abilities that can be activated only at certain points of combat follow 506.7 and its subrules, as spells do."
  ru: "Способности, которые активируются только в определенные моменты боя, подчиняются 506.7 с подпунктами так же, как заклинания."
