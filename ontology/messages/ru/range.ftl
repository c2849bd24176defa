range-ability-falls-short = { NOM($card) } не действует ни на { ACC($names) }, ни на то, что { $names } { VERB($names, "контролирует", "контролируете", "контролируют") }: это вне радиуса влияния.
range-counts-only-within = { NOM($card) } учитывает только то, что находится в радиусе влияния контролирующего игрока.

range-from-the-command-zone = Способности { GEN($card, as: "card") } действуют из зоны командования, пока она лежит лицом вверх.
range-unlimited = { OWN($controller, "радиус влияния", "ваш") } не ограничен.
range-subject-within = { NOM($subject) } — в радиусе влияния игрока, который контролирует { ACC($card) }.
range-subject-outside = { NOM($subject) } — вне радиуса влияния игрока, который контролирует { ACC($card) }.

range-target-within = Выбранная цель — { NOM($card) } — находится в { OWN($player, "радиусе влияния", "вашем") }.
range-target-outside = { $player } не { VERB($player, "может", "можете") } выбрать целью { ACC($card) }: это вне радиуса влияния.
range-source-within = { NOM($card) } — в { OWN($player, "радиусе влияния", "вашем") }.
range-source-outside = { $player } не { VERB($player, "может", "можете") } активировать способности { GEN($card) }: это вне радиуса влияния.

range-of-one = { OWN($player, "радиус влияния", "ваш") } равен { $seats }
range-of-several = { OWN($names, "радиус влияния", "ваш") } равен { $seats }
range-is-limited = В этой партии действует ограничение
range-grand-melee = Это «Большая схватка»
range-alternating-teams = Это вариант «Чередующиеся команды»
range-an-emperor = император
range-a-general = генерал
range-role = { $player } — { $role }
range-emperors = Это императоры
range-generals = Это генералы
range-by-reason = { $why }, и { $has }.
range-own = { $player } всегда { VERB($player, "находится", "находитесь") } в своём радиусе влияния.
range-within = в радиусе
range-outside = вне радиуса
range-distance = От { GEN($player) } до { GEN($other) } — { $away }: это { $side } влияния.
range-by-controller = Расстояние до { GEN($card) } считается по { OWN($player, "месту", "вашему") }: { $player } { AGREE($card, "его", "её", "его", "их") } { VERB($player, "контролирует", "контролируете") }.
range-by-protector = Расстояние до { GEN($card) } считается по { OWN($player, "месту", "вашему") }: { $player } { AGREE($card, "его", "её", "его", "их") } { VERB($player, "обороняет", "обороняете") }.
range-seats-closed = Места игроков, покинувших партию до начала этого хода ({ $names }), уже не считаются.
range-seats-still-count = Места игроков, покинувших партию в этом ходу ({ $names }), считаются до начала следующего хода.
range-planar-exempt = { NOM($card) } — из колоды миров, поэтому радиус влияния здесь не действует.
