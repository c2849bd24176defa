# A model-written summary of section 807, not the official text.
"807":
  en: "Grand Melee Variant"
  ru: "Вариант «Большая схватка»"
"807.1":
  en: "Grand Melee is a form of Free-for-All for large tables, as a rule those that start with at least ten players."
  ru: "Большая схватка — разновидность игры «Каждый сам за себя» для больших столов, как правило от десяти игроков на старте."
"807.2":
  en: "Grand Melee options are settled before the game; the subrules give the defaults."
  ru: "Опции Большой схватки оговаривают до партии; принятые по умолчанию перечислены в подпунктах."
"807.2a":
  en: "In Grand Melee everyone's range of influence is 1."
  ru: "В Большой схватке радиус влияния у всех равен 1."
"807.2b":
  en: "In Grand Melee players attack to the left."
  ru: "В Большой схватке атакуют налево."
"807.2c":
  en: "Grand Melee allows neither attacking multiple players nor deploying creatures."
  ru: "В Большой схватке нет ни атаки нескольких игроков, ни передачи существ."
"807.3":
  en: "Grand Melee seating is random."
  ru: "В Большой схватке рассадка случайная."
"807.4":
  en: "Several turns run at once in Grand Melee. Each is shown by a turn marker, which travels round the table."
  ru: "В Большой схватке одновременно идут несколько ходов. Каждый обозначен маркером хода, который передают по кругу."
"807.4a":
  en: "The number of turn markers is the number of players divided by four, rounded down."
  ru: "Число маркеров хода равно числу игроков, деленному на четыре, с округлением вниз."
"807.4b":
  en: "The first marker goes to the starting player, and each further one, numbered in order, four seats to the left of the last. All their holders begin their turns together."
  ru: "Первый маркер получает начинающий игрок, а каждый следующий по номеру — тот, кто сидит на четыре места левее. Все обладатели маркеров начинают ход одновременно."
"807.4c":
  en: "A marker moves one player to the left when its turn ends. If its holder leaves mid-turn, it moves once that turn is over; if they leave before starting the turn, it moves at once."
  ru: "По окончании хода маркер переходит к соседу слева. Если обладатель выбыл посреди своего хода, маркер переходит, когда ход закончится; если до начала хода — сразу."
"807.4d":
  en: "A marker's new holder must wait to start their turn while another marker is within three seats on their left, until that one reaches the player four seats away."
  ru: "Получивший маркер не начинает ход, пока в пределах трех мест слева есть другой маркер: он ждет, когда тот дойдет до игрока в четырех местах от него."
"807.4e":
  en: "When a departure leaves too many markers, the nearest one on the departed player's right is marked for removal; if simultaneous departures leave a choice, the lowest-numbered one is. One marker can be marked more than once."
  ru: "Если после выбывания игрока маркеров должно стать меньше, к удалению назначают ближайший маркер справа от него; если выбыли сразу несколько и маркеров на выбор несколько — тот, чей номер меньше. Один маркер можно назначить к удалению не раз."
"807.4f":
  en: "Markers already marked for removal aren't counted when checking whether a departure leaves too many."
  ru: "Проверяя, должно ли маркеров стать меньше, уже назначенные к удалению не считают."
"807.4g":
  en: "A marker marked for removal goes when its current turn ends, or at once if its holder isn't taking a turn. If it was marked several times, all but one of the marks move to the marker on its right."
  ru: "Назначенный к удалению маркер убирают в конце его хода, а если обладатель сейчас не ходит — сразу. Если он был назначен несколько раз, все назначения, кроме одного, переходят на маркер справа."
"807.4h":
  en: "Players who become neighbours because those between them left come into each other's range only when the next turn starts."
  ru: "Игроки, ставшие соседями из-за выбывания сидевших между ними, попадают в радиус влияния друг друга только с началом следующего хода."
"807.4i":
  en: "A marker's holder who gets an extra turn keeps the marker and goes again, but waits while another marker is within three seats on their left. With one within three seats on their right, they pass the marker and take the extra turn just before their next turn."
  ru: "Обладатель маркера, получивший дополнительный ход, оставляет маркер и ходит снова, но ждет, пока другой маркер находится в пределах трех мест слева. Если же другой маркер в пределах трех мест справа, он передает свой, а дополнительный ход делает прямо перед следующим своим ходом."
"807.4j":
  en: "A player who would have no marker when their extra turn is due takes it just before their next turn."
  ru: "Игрок, у которого к началу дополнительного хода не будет маркера, делает этот ход прямо перед следующим своим."
"807.5":
  en: "Grand Melee has a separate stack for every turn marker."
  ru: "В Большой схватке у каждого маркера хода свой стек."
"807.5a":
  en: "You get priority on a stack only if its marker is in your range, or a player in your range controls something on it."
  ru: "Приоритет в стеке вы получаете, только если в вашем радиусе находится его маркер или игрок, контролирующий объект в этом стеке."
"807.5b":
  en: "A player with priority on several stacks says which one each new spell or ability goes on. There is no choice when an object on a stack triggered it, had it cast or copied, or is its target: it joins that stack, and can't have targets on different stacks."
  ru: "Игрок с приоритетом в нескольких стеках сам указывает, в какой идет его заклинание или способность. Выбора нет, если объект в одном из стеков вызвал срабатывание, разыгрывание или копирование либо служит целью: тогда используется тот же стек, а цели в разных стеках запрещены."
