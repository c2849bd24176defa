# A model-written summary of section 800, not the official text.
"800":
  en: "General"
  ru: "Общие положения"
"800.1":
  en: "A game counts as multiplayer if three or more players start it. This chapter holds the optional rules for such games."
  ru: "Партия считается многопользовательской, если ее начали трое или больше игроков. В этой главе собраны необязательные правила для таких партий."
"800.2":
  en: "Multiplayer rules come as options and as variants. Options can be combined in one game; variants can't."
  ru: "Многопользовательские правила делятся на опции и варианты. Опции в одной партии можно сочетать, а вариант выбирают только один."
"800.3":
  en: "Multiplayer tournaments often add rules of their own, on deck building for instance; those are in the Tournament Rules."
  ru: "На многопользовательских турнирах часто действуют свои требования, например к колодам; их ищут в Турнирных правилах."
"800.4":
  en: "A multiplayer game may go on without the players who have left it."
  ru: "Многопользовательская партия может продолжаться и без тех, кто из нее выбыл."
"800.4a":
  en: "The moment a player leaves (no waiting for state-based actions), what they own goes with them and effects giving them control of objects or players end; next their non-card objects on the stack vanish; last, whatever they still control is exiled. Priority they held goes to the next remaining player in turn order."
  ru: "Как только игрок выбывает (не дожидаясь действий, вызванных состоянием), все, чем он владеет, покидает партию, а эффекты, дававшие ему контроль над объектами и игроками, кончаются; затем исчезают его объекты в стеке, не представленные картами, и наконец изгоняется все, что осталось под его контролем. Если у него был приоритет, его получает следующий по ходу оставшийся игрок."
"800.4b":
  en: "Nothing comes under a departed player's control: no object or player changes hands to them and no token is made for them. An object headed for the battlefield or the stack under their control stays where it is."
  ru: "Выбывший игрок ничего не получает под контроль: к нему не переходят объекты и игроки, для него не создаются фишки. Объект, который должен попасть под его контролем на поле битвы или в стек, остается на месте."
"800.4c":
  en: "When a remaining player's control effect runs out, no other effect hands the object to someone still playing, and its default controller is gone, it is exiled at once, without waiting for state-based actions."
  ru: "Если у оставшегося игрока кончился эффект контроля, другие эффекты не отдают объект никому из играющих, а тот, кто контролировал его по умолчанию, выбыл, объект изгоняется сразу, не дожидаясь действий, вызванных состоянием."
"800.4d":
  en: "No object is created, in any zone, with a departed player as its owner, and triggered abilities that such a player would control never reach the stack."
  ru: "Объекты, владельцем которых стал бы выбывший игрок, не создаются ни в какой зоне, а сработавшие способности, которые он контролировал бы, в стек не попадают."
"800.4e":
  en: "No combat damage is assigned to a departed player."
  ru: "Выбывшему игроку боевые повреждения не распределяются."
"800.4f":
  en: "A cost that an object makes a departed player pay, or lets them decide on paying, goes unpaid."
  ru: "Если объект требует от выбывшего игрока оплатить стоимость или решить, платить ли, она остается неоплаченной."
"800.4g":
  en: "Any other choice that an object asks of a departed player goes to a substitute picked by that object's controller. If the chooser was to be their opponent, the substitute is an opponent too, where there is one."
  ru: "Любой другой выбор, которого объект требует от выбывшего, делает игрок, назначенный тем, кто контролирует объект. Если выбирать должен был его оппонент, замена по возможности тоже берется из оппонентов."
"800.4h":
  en: "A choice that a rule asks of a departed player falls to whoever is next in turn order."
  ru: "Выбор, которого от выбывшего требует правило, достается тому, кто ходит следующим."
"800.4i":
  en: "Effects see a departed player as they last were before leaving, and can still find what that player did. What they did on their \"last turn\" can be found only until their next turn would have started."
  ru: "Эффекты берут о выбывшем игроке последнюю известную информацию и по-прежнему видят его прошлые действия. То, что он сделал в свой «последний ход», видно лишь до момента, когда начался бы его следующий ход."
"800.4j":
  en: "A turn whose player leaves is still played out, with nobody as active player. Wherever they would get priority, the next player in turn order gets it, the top of the stack resolves, or the step or phase ends, as the case may be."
  ru: "Ход выбывшего игрока доигрывается, но активного игрока в нем нет. Когда приоритет полагался бы ему, то, смотря по ситуации, приоритет получает следующий по ходу игрок, разрешается верхний объект стека или кончается шаг либо фаза."
"800.4k":
  en: "A departed player's turns never start."
  ru: "Ходы выбывшего игрока не начинаются."
"800.4m":
  en: "A continuous effect that lasts until a departed player's next turn, or some point in it, ends when that turn would have started. It neither ends at once nor goes on forever."
  ru: "Продолжительный эффект, действующий до следующего хода выбывшего игрока или до какого-то момента в нем, кончается, когда этот ход начался бы. Он не обрывается сразу, но и не длится вечно."
"800.4n":
  en: "As an exception, what a departing player owns in the ante zone stays in the game."
  ru: "В виде исключения объекты выбывающего игрока в зоне ставки остаются в партии."
"800.4p":
  en: "In Planechase, just before the planar controller leaves, that role moves to the next player in turn order who is staying."
  ru: "В Погоне по мирам перед выбыванием контролирующего миры игрока его роль переходит к следующему по ходу игроку, который остается в партии."
"800.5":
  en: "Players sit in any way they all agree on, unless their variant or an option fixes the seating."
  ru: "Игроки садятся как договорятся, если рассадку не задает вариант или опция."
"800.6":
  en: "In multiplayer the first mulligan is free: it sends no card to the bottom of the library and doesn't use up the limit on mulligans. Later ones count as usual."
  ru: "В многопользовательской партии первая пересдача бесплатна: за нее не кладут карту в низ библиотеки, и в предел числа пересдач она не входит. Следующие считаются как обычно."
"800.7":
  en: "In multiplayer the starting player does draw on their first turn. The exception is Two-Headed Giant, where the starting team skips its first draw step."
  ru: "В многопользовательской партии начинающий игрок берет карту в свой первый ход. Исключение — Двухголовый гигант: там начинающая команда пропускает свой первый шаг взятия карты."
"2014-02-01/800.5":
  en: "In multiplayer the first mulligan draws seven cards again; each later one draws a card fewer."
  ru: "В многопользовательской партии при первой пересдаче снова берут семь карт, а при каждой следующей — на одну меньше."
"2014-02-01/800.7":
  en: "In multiplayer with unlimited range of influence, an effect that would make a player win makes all their opponents lose instead."
  ru: "В многопользовательской партии без ограничения радиуса влияния эффект, дающий игроку победу, вместо этого приводит к поражению всех его оппонентов."
