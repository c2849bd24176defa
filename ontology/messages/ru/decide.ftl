decide-cost-unpaid = { GEN($instead_of) } уже нет в партии, и за выбывшего никто не выбирает: стоимость не оплачивается.
decide-by-turn-order = Выбор { VERB($chooser, "делает", "делаете") } { $chooser }: к следующему по очереди он переходит только от игрока, покинувшего партию.
decide-only-these = Выбор может достаться только { DAT($names) }.
decide-chooser-in-range = { $controller } { VERB($controller, "назначает", "назначаете") } выбирающего в своём радиусе влияния, и такой игрок там есть.
decide-nearest-chooses = В { OWN($controller, "радиусе влияния", "вашем") } выбирать некому, поэтому выбирает ближайший слева: { $nearest }.
decide-no-primary-player = Без общих ходов главного игрока нет: каждый делает свой выбор сам.
decide-primary-player = Решает главный игрок — { $primary }, крайний справа в команде.
