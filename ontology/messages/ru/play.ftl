## Casting, activating and paying

play-casts = { $player } { VERB($player, "разыгрывает", "разыгрываете") } { ACC($card) }.
play-casts-at = { $player } { VERB($player, "разыгрывает", "разыгрываете") } { ACC($card) }, выбрав целью { ACC($targets) }.
play-activates = { $player } { VERB($player, "активирует", "активируете") } способность { GEN($card) }: { QUOTE($sentence) }
play-activates-at = { $player } { VERB($player, "активирует", "активируете") } способность { GEN($card) }, выбрав целью { ACC($targets) }: { QUOTE($sentence) }
play-plays-a-land = { $player } { VERB($player, "разыгрывает", "разыгрываете") } { ACC($card, as: "land") }.
play-mana-ability = Это мана-способность { GEN($card) }, поэтому она разрешается сразу.
play-x-is = Для { GEN($card) } значение X равно { $x }.
play-pays-an-optional-cost = { $player } { VERB($player, "оплачивает", "оплачиваете") } необязательную стоимость { GEN($card) }: { $cost }.
play-pays = { $player } { VERB($player, "платит", "платите") } { $mana }.
play-life-for-mana = { $player } { VERB($player, "платит", "платите") } { $amount } { $amount ->
        [one] жизнь
        [few] жизни
       *[other] жизней
    } вместо фирексийской маны.
play-helps-to-pay = Часть стоимости { GEN($card) } ({ $amount }) оплачивается не маной, а поворотом или изгнанием объектов.
play-cant-pay = { $player } не { VERB($player, "может", "можете") } оплатить стоимость полностью.
play-targets-do-not-fit = Целей не столько, сколько требует { NOM($card) }.
play-as-it-resolves = при разрешении { GEN($card) }
play-cast-during-resolution = { NOM($card) } разыгрывается при разрешении { GEN($source) }, и обычные ограничения по времени не действуют.
play-adds-mana = { $player } { VERB($player, "добавляет", "добавляете") } { $mana }.
play-mana-empties = В конце шага { $player } { VERB($player, "теряет", "теряете") } неизрасходованную ману.
play-no-such-ability = У { GEN($card) } нет активируемой способности «{ $words }».
play-no-such-object = В этот момент в партии нет объекта «{ $name }».
play-moment-never-comes = Партия не доходит до момента, указанного для этого действия.

## The stack

play-spell-resolves = { NOM($card) } разрешается.
play-ability-resolves = Способность { GEN($card, as: "object") } разрешается.
play-goes-to-graveyard = { NOM($card) } отправляется на кладбище владельца.
play-source-is-gone = Способность разрешается, хотя её источника, { GEN($card, as: "object") }, уже нет.
play-does-not-resolve = { NOM($card) } не разрешается: легальных целей не осталось.
play-target-is-illegal = { NOM($whom) } больше не { VERB($whom, "является", "являетесь") } легальной целью { GEN($card) }.
play-new-object = { NOM($card) } после смены зоны — новый объект.
play-new-target = Цель { GEN($card) } теперь не { NOM($old) }, а { NOM($new) }.
play-ability-is-countered = Способность { GEN($card, as: "object") } отменяется.
play-excess-damage = Избыточные повреждения ({ $amount }) наносятся не { DAT($whom) }, а { DAT($player) }.
play-is-countered = { NOM($card) } отменяется.
play-is-copied = { $player } { VERB($player, "копирует", "копируете") } { ACC($card) }. Копия не разыгрывается.
play-condition-met = Условие в тексте { GEN($card) } выполнено.
play-condition-not-met = Условие в тексте { GEN($card) } не выполнено.
play-declines = { $player } { VERB($player, "отказывается", "отказываетесь") } от того, что предлагает { NOM($card) }.
play-pays-to-stop-it = { $player } { VERB($player, "платит", "платите") } то, что требует { NOM($card) }.
play-does-not-pay = { $player } не { VERB($player, "платит", "платите") } того, что требует { NOM($card) }.
play-chooses = Для { GEN($card) } { $player } { VERB($player, "выбирает", "выбираете") }: { $word }.

## Triggered abilities

play-triggers = Срабатывает способность { GEN($card) }: { QUOTE($sentence) }
play-delayed-triggers = Срабатывает отложенная способность, созданная { INS($card) }: { QUOTE($sentence) }
play-ability-for-later = { NOM($card) } создаёт отложенную срабатывающую способность: { QUOTE($sentence) }
play-keyword-at-work = У { GEN($card) } есть способность { QUOTE($keyword) }
play-once-for-each-occurrence = Способность { GEN($card) } срабатывает по одному разу на каждое такое событие.
play-intervening-if-holds = Условие «если» в способности { GEN($card) } выполнено.
play-intervening-if-fails = Условие «если» в способности { GEN($card) } не выполнено, поэтому она не срабатывает.
play-intervening-if-fails-later = Условие «если» в способности { GEN($card, as: "object") } больше не выполняется, поэтому она ничего не делает.
play-triggers-again = Способность { GEN($source) } срабатывает ещё раз из-за { GEN($card) }: { QUOTE($sentence) }
play-does-not-trigger = Способность { GEN($source) } не срабатывает из-за { GEN($card) }: { QUOTE($sentence) }
play-trigger-out-of-range = Для { GEN($card) } событие происходит вне радиуса влияния, поэтому способность не срабатывает.
play-trigger-targets = Способность { GEN($card, as: "object") } нацелена на { ACC($targets) }.
play-trigger-has-no-target = Для способности { GEN($card, as: "object") } нельзя выбрать легальную цель или режим, поэтому она удаляется из стека.
play-apnap = Способности активного игрока кладутся в стек первыми и потому разрешаются последними.
play-orders-triggers = { $player } { VERB($player, "кладёт", "кладёте") } способности в стек так, чтобы первой разрешилась способность { GEN($card, as: "object") }.
play-no-ability-for-the-departed = { NOM($player) } уже вне партии, поэтому способность не кладётся в стек.

## Effects

play-effect-applies = Применяется эффект { GEN($card) }: { QUOTE($sentence) }
play-effect-begins = Начинает действовать эффект { GEN($card) }: { QUOTE($sentence) }
play-gets-a-boost = { NOM($whom) } { VERB($whom, "получает", "получаете", "получают") } { $boost } от эффекта { GEN($card) }.
play-effect-begins-for = На { ACC($whom) } начинает действовать эффект { GEN($card) }: { QUOTE($sentence) }
play-effect-never-begins = Срок действия эффекта { GEN($card) } уже истёк, поэтому он ничего не делает.
play-effect-ends = Эффект { GEN($card) } заканчивается.
play-set-is-locked-in = Эффект { GEN($card) } действует только на те объекты, которые подходили в момент его начала.
play-cant-happen = { NOM($card) } не допускает того, что произошло бы с { INS($whom) }: { QUOTE($sentence) }
play-picks-a-replacement = Событие могут изменить несколько эффектов, и первым { $player } { VERB($player, "применяет", "применяете") } этот: { $effect }.
play-out-of-range = Для { GEN($card) } { NOM($whom) } вне радиуса влияния.
play-gains-control = { $player } { VERB($player, "получает", "получаете") } контроль над { INS($card) }.
play-exchange = Происходит обмен контролем над { INS($card) } и { INS($other) }.
play-no-exchange = Обмен нельзя совершить целиком, поэтому он не происходит вовсе.
play-exiled-for-want-of-a-controller = { NOM($card) } изгоняется: игрок, к которому перешёл бы контроль, покинул партию.

## Zones

play-enters = { NOM($card) } выходит на поле битвы под { OWN($player, "контролем", "вашим") }.
play-is-destroyed = { NOM($card) } уничтожается.
play-is-sacrificed = { NOM($card) } приносится в жертву.
play-is-discarded = { NOM($card) } сбрасывается.
play-is-milled = { NOM($card) } скручивается.
play-goes-to-hand = { NOM($card) } отправляется в руку владельца.
play-goes-to-library = { NOM($card) } отправляется в библиотеку владельца.
play-goes-to-exile = { NOM($card) } изгоняется.
play-goes-to-command = { NOM($card) } отправляется в зону командования.
play-goes-to-stack = { NOM($card) } помещается в стек.
play-goes-to-ante = { NOM($card) } отправляется в зону ставки.
play-goes-to-gone = { NOM($card) } покидает партию.
play-exiled-instead = Вместо этого { NOM($card) } изгоняется: действует { $keyword }.
play-returns-at-once = То, что было изгнано { INS($card) }, возвращается сразу, не используя стек.
play-too-late-to-move = { GEN($card) } уже нет на поле битвы, поэтому ничего не изгоняется.
play-token-cant-move = { GEN($card, as: "token") } уже нет на поле битвы, а покинувшая его фишка больше не может менять зоны.
play-instant-cant-enter = { NOM($card) } остаётся на месте: мгновенное заклинание или волшебство не может выйти на поле битвы.
play-cant-enter-transformed = { NOM($card) } остаётся на месте: нет оборотной стороны, которой можно выйти на поле битвы.
play-aura-has-no-host = { NOM($card) } не выходит на поле битвы: нет ничего, что можно легально зачаровать.
play-aura-gets-a-host = { NOM($card) } выходит на поле битвы и прикрепляется к { DAT($host) }; цель при этом не выбирается.
play-enters-with-its-counters = { NOM($card) } выходит на поле битвы с { $count } { $count ->
        [one] жетоном
       *[other] жетонами
    }, как напечатано на карте.
play-saga-enters = { NOM($card) } выходит на поле битвы с жетоном знаний.
play-enters-as-a-copy = { NOM($card) } выходит на поле битвы как копия { GEN($original) }.
play-copies-what-is-printed = Копия получает напечатанные значения { GEN($card) }; жетоны и действующие эффекты не копируются.
play-creates = { $player } { VERB($player, "создаёт", "создаёте") } { $amount } { $amount ->
        [one] фишку
        [few] фишки
       *[other] фишек
    } { $token }.
play-no-token-for-the-departed = { NOM($player) } уже вне партии, поэтому фишка не создаётся.
play-gets-an-emblem = { $player } { VERB($player, "получает", "получаете") } эмблему от { GEN($card) }.

## Libraries and hands

play-draws = { $player } { VERB($player, "берёт", "берёте") } карту.
play-draws-for-the-turn = { $player } { VERB($player, "берёт", "берёте") } карту за ход.
play-draws-from-nothing = { DAT($player) } нечего взять: библиотека пуста.
play-scry = { $player } { VERB($player, "предсказывает", "предсказываете") } { $amount }.
play-surveil = { $player } { VERB($player, "использует", "используете") } «Слежку { $amount }».
play-finds = { $player } { VERB($player, "ищет и находит", "ищете и находите") } { ACC($cards) }.
play-finds-nothing = { $player } ничего не { VERB($player, "находит", "находите") }.
play-shuffles = { $player } { VERB($player, "тасует", "тасуете") } библиотеку.
play-reveals = { $player } { VERB($player, "показывает", "показываете") } { ACC($cards) }.
play-discards-to-hand-size = У { GEN($player) } на { $amount } { $amount ->
        [one] карту
        [few] карты
       *[other] карт
    } больше максимального размера руки.

## Life and damage

play-gains-life = { $player } { VERB($player, "получает", "получаете") } { $amount } { $amount ->
        [one] жизнь
        [few] жизни
       *[other] жизней
    }, итого { $life }.
play-loses-life = { $player } { VERB($player, "теряет", "теряете") } { $amount } { $amount ->
        [one] жизнь
        [few] жизни
       *[other] жизней
    }, остаётся { $life }.
play-life-is-set = Чтобы количество жизней стало равно { $life }, { $player } { VERB($player, "получает или теряет", "получаете или теряете") } разницу.
play-life-is-shared = У { OWN($player, "команды", "вашей") } общее количество жизней.
play-poison-is-shared = У { OWN($player, "команды", "вашей") } общие жетоны яда.
play-bars-the-whole-team = Запрет действует на всю { OWN($player, "команду", "вашу") }.
play-deals-damage = { NOM($card) } наносит { $amount } { $amount ->
        [one] повреждение
        [few] повреждения
       *[other] повреждений
    } { DAT($whom) }.
play-dealt-with = У { GEN($card) } есть { $keyword }, поэтому повреждения наносятся в виде жетонов.
play-cant-be-damaged = { DAT($whom) } нельзя нанести повреждения.
play-cant-be-prevented = Повреждения от { GEN($card) } не могут быть предотвращены.
play-keyword-prevents = Повреждения { DAT($whom) } от { GEN($card) } ({ $amount }) предотвращаются: { QUOTE($keyword) }
play-damage-is-redirected = Вместо этого { $amount } { $amount ->
        [one] повреждение наносится
        [few] повреждения наносятся
       *[other] повреждений наносятся
    } { DAT($whom) }.
play-lifelink = У { GEN($card) } есть «Цепь жизни», поэтому одновременно с нанесением повреждений { $player } { VERB($player, "получает", "получаете") } { $amount } { $amount ->
        [one] жизнь
        [few] жизни
       *[other] жизней
    }.
play-lifelink-each-apart = Получение жизней от каждого источника с «Цепью жизни» — отдельное событие.
play-toxic = У { GEN($card) } есть «Токсичность», поэтому { $player } также { VERB($player, "получает", "получаете") } { $amount } { $amount ->
        [one] жетон
        [few] жетона
       *[other] жетонов
    } яда.
play-commander-damage = За эту партию { DAT($player) } нанесено { $amount } { $amount ->
        [one] боевое повреждение
        [few] боевых повреждения
       *[other] боевых повреждений
    } от { GEN($card) }.
play-fight = { NOM($card) } дерётся с { INS($other) }.
play-no-fight = Одного из двух уже нет, либо он не существо или нелегальная цель, поэтому повреждений не наносит никто.

## Permanents

play-taps = { NOM($card) } поворачивается.
play-untaps = { NOM($card) } разворачивается.
play-gets-counters = { NOM($whom) } { VERB($whom, "получает", "получаете") } { $amount } { $amount ->
        [one] жетон
        [few] жетона
       *[other] жетонов
    } { COUNTER($kind) }, итого { $total }.
play-loses-counters = { NOM($whom) } { VERB($whom, "теряет", "теряете") } { $amount } { $amount ->
        [one] жетон
        [few] жетона
       *[other] жетонов
    } { COUNTER($kind) }, остаётся { $total }.
play-counter-is-spent = Вместо этого с { GEN($card) } удаляется жетон { COUNTER($kind) }.
play-indestructible = { NOM($card) } не уничтожается: у { AGREE($card, "него", "неё", "него", "них") } есть «Неразрушимость».
play-regenerates = { NOM($card) } регенерирует: поворачивается, избавляется от повреждений и удаляется из боя.
play-cant-regenerate = { ACC($card) } нельзя регенерировать.
play-umbra-armor = Вместо { GEN($card) } уничтожается { NOM($aura) }, а все отмеченные повреждения снимаются.
play-is-attached = { NOM($card) } прикрепляется к { DAT($host) }.
play-is-unattached = { NOM($card) } больше ни к чему не { AGREE($card, "прикреплён", "прикреплена", "прикреплено", "прикреплены") }.
play-cant-be-attached = { ACC($card) } нельзя прикрепить к { DAT($host) }.
play-transforms = { NOM($card) } трансформируется в { ACC($face) }.
play-cant-transform = У { GEN($card) } нет другой стороны, поэтому трансформации не происходит.
play-has-transformed = { NOM($card) } не трансформируется: с тех пор как способность попала в стек, трансформация уже произошла.
play-phases-out = { NOM($card) } уходит в противофазу.
play-phases-in = { NOM($card) } возвращается из противофазы.
play-gains-a-level = { NOM($card) } получает уровень { $level }.

## Turns and combat

play-turn-begins = Начинается { OWN($player, "ход", "ваш") }.
play-extra-turns = { $player } { VERB($player, "сделает", "сделаете") } { $amount ->
        [1] дополнительный ход
        [one] { $amount } дополнительный ход
        [few] { $amount } дополнительных хода
       *[other] { $amount } дополнительных ходов
    }.
play-skips-the-first-draw = { $player } { VERB($player, "пропускает", "пропускаете") } первый в партии шаг взятия карты.
play-saga-goes-on = { NOM($card) } получает жетон знаний за этот ход.
play-damage-wears-off = С { GEN($card) } снимаются повреждения.
play-attacks = { NOM($card, as: "creature") } атакует { ACC($whom) }.
play-blocks = { NOM($card, as: "creature") } блокирует { ACC($other, as: "creature") }.
play-must-attack = Требование обязывает { ACC($player) } атаковать.
play-must-block = Требование обязывает { ACC($player) } блокировать.
play-vigilance = У { GEN($card, as: "creature") } есть «Бдительность», поэтому при атаке оно не поворачивается.
play-leaves-combat = { NOM($card) } удаляется из боя.
play-strikes-first = У { GEN($card, as: "creature") } есть «Первый удар», поэтому оно наносит повреждения в первом шаге боевых повреждений.
play-strikes-twice = У { GEN($card, as: "creature") } есть «Двойной удар», поэтому оно наносит повреждения в обоих шагах боевых повреждений.
play-two-damage-steps = Остальные существа наносят повреждения во втором шаге, если к тому времени остаются в бою.
play-assigns-its-power = { NOM($card, as: "creature") } назначает { $amount } { $amount ->
        [one] боевое повреждение
        [few] боевых повреждения
       *[other] боевых повреждений
    }.
play-stays-blocked = { NOM($card, as: "creature") } остаётся заблокированным, хотя блокирующих уже нет.
play-no-blocker-left = Блокирующих не осталось, поэтому { NOM($card, as: "creature") } не распределяет боевых повреждений.
play-tramples = У { GEN($card, as: "creature") } есть «Пробивной удар», и оно назначает { $shares }.
play-divides-damage = { NOM($card, as: "creature") } назначает { $shares }.
play-combat-damage-at-once = Все боевые повреждения этого шага наносятся одновременно.

## State-based actions

play-state-based-actions = Действия, вызванные состоянием, выполняются одновременно, прежде чем кто-либо получит приоритет.
play-nothing-happens = Ничего не происходит.
play-has-no-life = У { GEN($player) } { $life } { $life ->
        [one] жизнь
        [few] жизни
       *[other] жизней
    }, а это поражение в партии.
play-drew-from-nothing = { DAT($player) } пришлось брать карту из пустой библиотеки, а это поражение в партии.
play-has-lethal-poison = У { GEN($player) } { $amount } { $amount ->
        [one] жетон
        [few] жетона
       *[other] жетонов
    } яда, а для поражения достаточно { $limit }.
play-ceases-to-exist = { NOM($card, as: "object") } перестаёт существовать.
play-has-no-toughness = Выносливость { GEN($card, as: "creature") } равна { $toughness }: с такой не выживает даже неразрушимое существо.
play-has-lethal-damage = На { PREP($card, as: "creature") } { $damage } { $damage ->
        [one] повреждение
        [few] повреждения
       *[other] повреждений
    } при выносливости { $toughness }: это смертельные повреждения.
play-was-touched = { DAT($card, as: "creature") } нанёс повреждения источник со «Смертельным касанием», а такие повреждения смертельны.
play-has-no-loyalty = У { GEN($card) } не осталось верности.
play-has-no-defense = У { GEN($card) } не осталось обороны.
play-new-protector = Теперь { ACC($card) } { VERB($player, "обороняет", "обороняете") } { $player }.
play-counters-cancel = С { GEN($card) } удаляются жетоны +1/+1 и -1/-1, по { $amount } каждого вида.
play-too-many-counters = На { PREP($card) } таких жетонов может быть не больше { $most }.
play-saga-is-finished = Последняя глава { GEN($card) } завершена.
play-aura-falls-off = { NOM($card) } ничего легально не зачаровывает и не может остаться на поле битвы.
play-bestow-ends = { NOM($card, as: "permanent") } ничего легально не зачаровывает и остаётся на поле битвы как существо.
play-comes-loose = { NOM($card) } открепляется и остаётся на поле битвы.
play-older-role = { NOM($card) } — более старая из двух Ролей одного игрока на одном перманенте.
play-legend-rule = { $player } { VERB($player, "контролирует", "контролируете") } несколько легендарных перманентов с именем { $card } и { VERB($player, "оставляет", "оставляете") } один.
play-world-rule = { NOM($card) } — не самый новый из мировых перманентов.
play-world-out-of-range = Для { GEN($card) } в радиусе влияния нет более нового мирового перманента.

## What is assumed

play-library-does-not-run-out = В { OWN($player, "библиотеке", "вашей") } хватает карт.
play-library-holds-it = В { OWN($player, "библиотеке", "вашей") } есть искомые карты.
play-hand-is-small-enough = { DAT($player) } не нужно сбрасывать карты в шаге очистки.
play-has-its-first-counters = На { PREP($card) } { $amount } { $amount ->
        [one] жетон
        [few] жетона
       *[other] жетонов
    } { COUNTER($kind) }, как при выходе на поле битвы.
play-aura-is-on-something = { NOM($card) } зачаровывает что-то, что не указано в запросе.
play-stays-alive = Выносливость { GEN($card) } больше 0.
play-legends-have-their-own-names = У легендарных перманентов разные имена.
play-choice-not-asked = Выбор № { $number } из запроса не подошёл ни к одному из возникших вопросов.

## What is needed

play-too-much-work = Ситуация требует больше вычислений, чем отведено на запрос: возможно, это бесконечная петля.
play-too-many-ways = Вариантов слишком много, чтобы перебрать все. Укажите, что выбирают игроки.
play-too-many-cards = Указание затрагивает слишком много карт. Укажите размер библиотеки.
play-too-many-tokens = Пришлось бы создать сразу больше { $most } { $most ->
        [one] фишки
       *[other] фишек
    }.
play-which-hand-size = Сколько карт в руке у { GEN($player) }?
play-which-library-size = Сколько карт в { OWN($player, "библиотеке", "вашей") }?
play-which-cards-are-found = Какие карты { $player } { VERB($player, "находит", "находите") }?
play-which-first-counters = В данных о картах не сказано, со сколькими жетонами { NOM($card) } выходит на поле битвы.
play-which-ability = Каков текст способности { GEN($card, as: "object") }?
play-from-which-zone = В тексте { GEN($card) } говорится о картах, но не удалось понять, в какой они зоне.
play-unknown-quality = Программа не знает такого ключевого слова, типа или цвета: «{ $words }».
play-may-be-waiting = Если эта способность { GEN($card) } сработала, она ещё ждёт разрешения: { QUOTE($sentence) }
play-is-in-range = { $whom } — в радиусе влияния { GEN($card) }, как и требуется.
play-source-is-chosen = { NOM($player) } { VERB($player, "выбирает", "выбираете") } источник: { NOM($card) }.
play-permanent-spell-checks-its-target = Заклинание перманента с целью, как { NOM($card, as: "card") }, проверяет её так же, как любое заклинание.
play-replaced-never-happens = Замещённое событие не происходит.
play-devotion-is = Преданность { GEN($player) }, считая по символам маны, равна { $amount }.
play-alike-triggers-in-a-row = Из множества одновременно сработавших способностей { $player } { VERB($player, "разрешает", "разрешаете") } одинаковые подряд, в порядке срабатывания.
play-discarded-unseen = Считается ли { $card } землёй: карта сброшена в скрытую зону, и её типы не определены.
play-chooses-a-listed-card = Для { GEN($card, as: "object") } { $player } { VERB($player, "выбирает", "выбираете") } из перечисленных карт в руке.
play-resolved-as-combat-began = Начало боя прошло, и всё, к чему тогда привела способность { GEN($card, as: "object") }, указано.
