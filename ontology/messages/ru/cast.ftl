cast-assumed-x = Значение X — { $x }.
cast-assumed-modes = Выбранные режимы: { $numbers }.

cast-with-keyword = с помощью способности { $keyword }
cast-assumed-flashback-cost = Стоимость «Воспоминания» равна мана-стоимости карты.
cast-whether-keyword-applies = Позволяют ли предыдущие события разыграть { ACC($card) } с помощью способности { $keyword }.

cast-from-hand = { NOM($card, as: "card") } — в { OWN($player, "руке", "вашей") }.
cast-from-elsewhere = { NOM($card, as: "card") } находится { $where }, и способность позволяет разыграть её оттуда.
cast-own-commander = { $player } { VERB($player, "может", "можете") } разыграть своего командира из зоны командования.
cast-whether-commander = Является ли { NOM($card) } командиром.
cast-not-in-hand = не в { OWN($player, "руке", "вашей") }
cast-wrong-zone = { NOM($card, as: "card") } находится { $where }, и ничто не позволяет { DAT($player) } разыграть её оттуда.
cast-anothers-commander = Разыграть командира из зоны командования может только его владелец — { $owner }.
cast-by-method = { NOM($card) } разыгрывается { $how }.
cast-not-by-method = { ACC($card) } нельзя разыграть { $how }.
cast-aftermath = Половину со способностью «Последствия» можно разыграть только с кладбища.
cast-is-a-land = { NOM($card, as: "card") } — земля: её нельзя разыграть как заклинание.
cast-has-a-legend = { $player } { VERB($player, "контролирует", "контролируете") } легендарное существо или легендарного planeswalker'а.
cast-needs-a-legend = { NOM($card, as: "card") } — легендарное заклинание, а { $player } не { VERB($player, "контролирует", "контролируете") } ни легендарного существа, ни легендарного planeswalker'а.
cast-not-stopped = Это не мешает разыграть { ACC($card) }
cast-forbidden = { $player } не { VERB($player, "может", "можете") } разыграть { ACC($card) }
cast-split-second-spares-mana = «Мгновение ока» у { GEN($card) } не мешает активировать мана-способности.
cast-split-second = У { GEN($card) } есть «Мгновение ока»: пока это заклинание в стеке, можно активировать только мана-способности.

cast-too-many-ways = Какие выбраны режимы и значение X: вариантов слишком много, чтобы перебрать все.

cast-whether-adventured = Была ли { NOM($card, as: "card") } изгнана при разрешении её Приключения.
cast-after-adventure = после Приключения
cast-as-face = как { $face }
cast-with-that-face = этой стороной вверх
cast-whether-defeated = Разыгрывается ли { NOM($card) } после победы над битвой на её лицевой стороне.
cast-whether-prepared = Копия ли это, которую { NOM($card, as: "permanent") } держит в изгнании, пока он подготовлен.

cast-assumed-on-top = { NOM($card, as: "card") } лежит на верху библиотеки.
cast-assumed-no-other-spells = В этом ходу { NOM($player) } не { VERB($player, "разыгрывал", "разыгрывали") } заклинаний, кроме тех, что сейчас в стеке.
cast-which-spells = Какие заклинания уже разыграны { INS($player) } в этом ходу.

cast-kind-creature = Заклинание существа
cast-kind-planeswalker = Заклинание planeswalker'а
cast-kind-sorcery = Волшебство
cast-kind-enchantment = Заклинание чар
cast-kind-artifact = Заклинание артефакта
cast-kind-battle = Заклинание битвы
cast-instant-any-time = { NOM($card, as: "card") } — мгновенное заклинание: его можно разыграть в любой момент, имея приоритет.
cast-is-an-instant = { NOM($card, as: "card") } — мгновенное заклинание.
cast-no-instant = { NOM($card, as: "card") } — не мгновенное заклинание, а { $obstacle }.
cast-in-a-main-phase = { $kind } разыгрывают в главной фазе своего хода при пустом стеке.
cast-method-has-own-timing = При таком способе розыгрыша { GEN($card) } не нужно ждать главной фазы.
cast-as-though-flash = { ACC($card, as: "card") } можно разыграть, как если бы у неё был «Миг»
cast-at-sorcery-timing = Заклинание разыгрывается как волшебство
cast-only-as-a-sorcery = { $player } не { VERB($player, "может", "можете") } разыграть { ACC($card) }, так как { $obstacle }
cast-since-instant = мгновенное заклинание можно разыграть в любой момент, имея приоритет
cast-since-main-phase = идёт { OWN($player, "главная фаза", "ваша") } и стек пуст

cast-assumed-targets-fit = Цели соответствуют тексту, который в запросе не приведён.

cast-every-step = Значит, все шаги розыгрыша выполнимы.
cast-as-allowed = так, как разрешает { NOM($card) } («{ $sentence }»)

cast-assumed-nothing-else = В партии нет других объектов, кроме перечисленных.
cast-assumed-no-permission = Никакой эффект, кроме перечисленных, не позволяет разыграть карту оттуда.
cast-assumed-permission-unused = В этом ходу это разрешение ещё не использовано.
cast-after-warping = из изгнания, куда карта попала из-за способности «Варп»
cast-using = { $how }, используя { ACC($card) }
cast-which-mana-was-spent = Какая мана потрачена на разыгрывание { GEN($card) }.
cast-what-is-spliced = что сращивается с { INS($card) }
cast-with-a-splice = с добавленным текстом { GEN($card) }
cast-as-prepared = как заклинание подготовленного перманента
cast-which-commander = Командир игрока и его поле `commander_casts`.
cast-which-is-next = какая карта разыгрывается следующей по эффекту { GEN($card) }
cast-makes-the-mana = Получает ли игрок { $player } ману, которую требует { $card }?
cast-which-unspent-mana = Сколько неиспользованной маны у игрока { $player }?
cast-since-method = эту карту можно разыграть { $how }
