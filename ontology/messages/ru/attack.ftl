attack-who-protects = Кто обороняет { ACC($card, as: "battle") }.

attack-has-defender = У { GEN($card, as: "creature") } есть «Защитник», поэтому оно не может атаковать.
attack-lost-defender = { NOM($card, as: "creature") } потеряло способность «Защитник».
attack-as-though = { NOM($card, as: "creature") } может атаковать: { $says }
attack-forbidden = { NOM($card, as: "creature") } не может атаковать { ACC($whom) }: { $says }
attack-obeys-restrictions = Атака не должна нарушать ни одного ограничения.
attack-no-band = Существа, атакующие разных игроков, не могут быть в одном объединении.

attack-wrong-step = Атакующих объявляют только в начале шага объявления атакующих.
attack-step-begins = Начинается шаг объявления атакующих.
attack-with-none = Игрок может не выбирать атакующих существ.
attack-untapped-creatures = Атаковать могут только развёрнутые существа атакующего игрока; здесь это { $names }.
attack-assumed-untapped = Атакующие существа развёрнуты.
attack-summoning-sick = { NOM($card, as: "creature") } не может атаковать из-за «болезни вызова»: игрок не контролирует его непрерывно с начала своего хода.
attack-assumed-not-sick = У атакующих существ нет «болезни вызова».
attack-nothing-holds-back = { VERB($names, "это развёрнутое существо и атаковать ему", "это развёрнутые существа и атаковать им") } ничто не мешает

attack-both-defend = «Защищающийся игрок» означает обоих игроков защищающейся команды.
attack-defending-player = Для { GEN($card, as: "creature") } защищающийся игрок — только { $player }.
attack-team-is-covered = Что запрещает атаковать одного игрока, запрещает атаковать и его команду.
attack-one-player-restriction = Сказанное об атаке на одного игрока касается только существ, атакующих этого игрока.
attack-whole-attack-restriction = Ограничение, в котором не назван игрок, учитывает всех атакующих, кого бы они ни атаковали.

attack-in-range = { $defender } — один из оппонентов в { OWN($attacker, "радиусе влияния", "вашем") }.
attack-why-out-of-range = { $player } вне радиуса влияния
attack-option-in-use = В партии действует опция { $option }.
attack-why-no-opponent = { $player } не оппонент
attack-sits-on-that-side = { $defender } { VERB($defender, "сидит", "сидите") } сразу { $side } от { GEN($attacker) }.
attack-why-wrong-side = { $player } не { VERB($player, "сидит", "сидите") } сразу { $side }
attack-neighbour = { $defender } { VERB($defender, "сидит", "сидите") } рядом с { INS($attacker) }.
attack-whether-planeswalker = Можно ли атаковать { OWN($defender, "planeswalker'а", "вашего") }: в этой редакции речь только об игроках.
attack-why-no-neighbour = до { GEN($player) } { $away }, а атаковать можно только соседа

attack-own-turn = Сейчас { OWN($player, "ход", "ваш") }, так что { $player } — атакующий игрок.
attack-anothers-turn = { $player } не { VERB($player, "может", "можете") } атаковать не в свой ход.
attack-all-opponents-defend = Защищаются все оппоненты атакующего игрока.
attack-giants-share-turns = Гиганты сражаются по правилам общих ходов команды.
attack-as-one-team = Команда, в которую входят { $team }, объявляет одну общую атаку.
attack-defends = { $defender } — защищающийся игрок.

attack-player-refused = { $attacker } не { VERB($attacker, "может", "можете") } атаковать { ACC($defender) }: { $why }.
attack-permanent-refused = { $attacker } не { VERB($attacker, "может", "можете") } атаковать { ACC($card, as: "permanent") }: его { VERB($defender, "защищает", "защищаете") } { $defender }, а { $why }.
attack-target-off-the-battlefield = { NOM($card) } не на поле битвы.
attack-whether-attackable = Является ли { NOM($card, as: "permanent") } planeswalker'ом или битвой.
attack-not-attackable = { ACC($card) } нельзя атаковать: это не игрок, не planeswalker и не битва.
attack-attackable = { NOM($card, as: "permanent") } — такого типа, который можно атаковать.
attack-protector-is-no-opponent = { ACC($card, as: "battle") } { VERB($protector, "обороняет", "обороняете") } { $protector }, а это не защищающийся игрок.
attack-on-the-protector = Атака на { ACC($card, as: "battle") } — это атака на того, кто её обороняет, то есть на { ACC($protector) }, кто бы её ни контролировал.
attack-combat-is-skipped = Эта фаза боя пропускается из-за { GEN($card) }: «{ $sentence }»
