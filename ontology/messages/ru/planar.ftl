planar-no-planechase = Это не партия в «Погоню по мирам».
planar-anothers-priority = приоритет у другого игрока
planar-wrong-moment = { $player } не { VERB($player, "может", "можете") } бросить кубик миров: { $why }.
planar-right-moment = У { GEN($player) } приоритет в своей главной фазе, и стек пуст.
planar-each-head-rolls = Бросать может каждый в команде, считая только свои броски.
planar-assumed-first-roll = В этом ходу у { GEN($player) } ещё не было бросков.
planar-cost-and-mana = Этот бросок стоит { $price }, а маны у { GEN($player) }: { $mana }.
planar-cost = Этот бросок стоит { $price }.
