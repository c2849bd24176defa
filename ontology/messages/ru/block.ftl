block-who-defends = Кто защищается от { GEN($card, as: "creature") }.

block-forbidden = { NOM($blocker, as: "creature") } не может блокировать { ACC($attacker, as: "creature") }: { $says }
block-obeys-restrictions = Блок не должен нарушать ни одного ограничения.

block-wrong-step = Блокирующих объявляют только в начале шага объявления блокирующих.
block-step-begins = Начинается шаг объявления блокирующих.
block-by-attacking-player = { $player } { VERB($player, "атакует", "атакуете") }, а блокирует только защищающийся игрок.
block-with-none = Игрок может не выбирать блокирующих существ.
block-untapped-creatures = Блокировать могут только развёрнутые существа защищающегося игрока; здесь это { $names }.
block-assumed-untapped = Блокирующие существа развёрнуты.
block-whom-it-attacks = Кого атакует { NOM($card) }: `attacking`.
block-not-attacking = { NOM($card, as: "creature") } не атакует.
block-attacks-another = { $player } не { VERB($player, "может", "можете") } блокировать { ACC($card, as: "creature") }: от него { VERB($defends, "защищается", "защищаетесь") } { $defends }.
block-attacks-this-player = От { GEN($card, as: "creature") } { VERB($defends, "защищается", "защищаетесь") } { $defends }, так что { $player } { VERB($player, "может", "можете") } его блокировать.
block-declared-in-turn = Атакованные игроки объявляют блокирующих по очереди.
block-others-dont-count = Атаки на других игроков и их блокирующие для { GEN($player) } не учитываются.
block-too-many-attackers = { NOM($card, as: "creature") } не может блокировать сразу { $count } { $count ->
        [one] атакующее существо
        [few] атакующих существа
       *[other] атакующих существ
    }.
block-which-band = Какие атакующие входят в объединение: укажите только то существо, против которого объявлен блок.
block-several-allowed = { NOM($card) } может блокировать их всех: { $says }
block-nothing-holds-back = { VERB($names, "это развёрнутое существо", "это развёрнутые существа") } и блок ничем не ограничен

block-despite-evasion = { NOM($blocker, as: "creature") } может блокировать { ACC($attacker, as: "creature") }: { $rule }.
block-evaded = { NOM($blocker, as: "creature") } не может блокировать { ACC($attacker, as: "creature") }: { $rule }.
block-evasion-restricts = Способность уклонения ограничивает блок.
block-flying = существо с «Полетом» блокируют только существа с «Полетом» или «Захватом»
block-fear = существо со «Страхом» блокируют только чёрные и артефактные существа
block-intimidate = существо с «Устрашением» блокируют только артефактные существа и существа, у которых есть общий с ним цвет
block-shadow = «Тень» должна быть либо у обоих существ, либо ни у одного
block-horsemanship = существо с «Верховой ездой» блокируют только существа с «Верховой ездой»
block-skulk = существо со «Скрытностью» не блокируют существа с большей силой
block-protection = существо со способностью «{ KEYWORD($ability) }» не блокируют существа, которые под неё подпадают
block-landwalk = существо со способностью «{ KEYWORD($ability) }» нельзя блокировать, пока у защищающегося игрока есть такая земля
block-protection-from-what = От чего у { GEN($card) } есть «Защита».
block-as-though = эффект позволяет блокировать, несмотря на способность { $keyword }
block-is-of-color = цвет { GEN($card) } — { $words }
block-no-greater-power = сила { GEN($card) } не больше, и «Скрытность» этому не мешает
block-not-covered = { NOM($card) } не подпадает под способность «{ KEYWORD($ability) }»
block-no-such-land = у защищающегося игрока нет земли, которая нужна для способности «{ KEYWORD($ability) }»
