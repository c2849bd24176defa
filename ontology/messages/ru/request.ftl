request-no-such-player = в партии нет игрока «{ $name }»
request-no-such-object = в партии нет объекта «{ $name }»
request-no-such-either = в партии нет ни игрока, ни объекта «{ $name }»
request-no-such-color = «{ $name }» — не цвет
request-needs-commander = этот вопрос относится к партиям в «Командира»: добавьте `commander`
request-needs-grand-melee = несколько стеков бывает только в «Большой схватке»
request-exchange-with-oneself = для обмена нужны два разных игрока
request-other-totals = раздать можно только эти количества жизней, в любом порядке: { $totals }
request-no-such-trigger = в тексте { GEN($card) } нет срабатывающей способности № { $place }
request-needs-event-object = укажите, с каким объектом происходит событие
request-needs-blocking = укажите в `blocking`, кто кого блокирует
request-needs-chooser = укажите, какой объект требует выбора или кто должен был его сделать
request-vanguard-unlisted = у { GEN($player) } есть авангард, но в `casual` нет значения `vanguard`
request-archenemy-unlisted = { $player } — заклятый враг, но в `casual` нет значения `archenemy`
request-role-outside-emperor = у { GEN($player) } роль `{ $role }`, но вариант игры — { $variant }
request-marker-outside-melee = у { GEN($player) } есть маркер хода, но вариант игры — { $variant }
request-needs-a-marker = у { GEN($player) } нет маркера хода, поэтому поле `{ $field }` неприменимо
request-needs-a-team = в вариант { $variant } играют командами, а у { GEN($player) } команды нет
request-needs-an-archenemy = укажите, кто заклятый враг: `role: archenemy`
request-only-one-teamless = у { GEN($player) } нет команды, хотя у других игроков она есть
request-total-on = { $total } у { GEN($player) }
request-two-life-totals = у команды { $team } общее количество жизней, а указано { $given }
request-two-poison-totals = у команды { $team } общие жетоны яда, а указано { $given }
request-everyone-left = все игроки покинули партию
request-active-has-left = { GEN($player) } нет в партии с прошлых ходов, а выбывший игрок не может быть активным
request-marker-twice = маркер хода { $number } указан сразу у { GEN($names) }
request-holder-has-left = { GEN($player) } нет в партии с прошлых ходов, а у выбывшего игрока не может быть маркера
request-no-such-marker = маркера хода { $number } нет ни у одного игрока
request-active-without-marker = у { GEN($player) } нет маркера хода, а без него игрок не может быть активным
request-too-many-for-two = в партии двух игроков не может быть { $count } { $count ->
        [one] игрока
        [few] игроков
       *[other] игроков
    }
request-one-team = все игроки в одной команде, поэтому оппонентов ни у кого нет
request-variant-has-no-teams = игроки объединены в команды, но в варианте { $variant } команд нет: укажите командный вариант
request-head-left-alone = { $player } не { VERB($player, "может", "можете") } покинуть партию в одиночку: головы гиганта выбывают вместе
request-needs-an-emperor = в команде { $team } нет императора на среднем месте: назначьте его через `role: emperor`
request-several-emperors = в команде { $team } несколько императоров

request-effect-card-or-text = у эффекта указывают либо `card`, либо `text`
request-priority-has-left = { GEN($player) } уже нет в партии, а у выбывшего игрока не может быть приоритета
request-name-twice = двух игроков зовут «{ $name }»
request-player-and-object = именем «{ $name }» назван и игрок, и объект
request-teams-look-alike = названия команд «{ $first }» и «{ $second }» различаются только написанием
request-card-and-field = у объекта «{ $name }» указана карта, а у неё своё значение `{ $field }`: оставьте что-то одно
request-not-on-the-battlefield = объект «{ $name }» находится { $where }, поэтому поле `{ $field }` неприменимо
request-face-down = объект «{ $name }» может лежать рубашкой вверх только на поле битвы, в стеке или в зоне командования
request-not-in-exile = объект «{ $name }» находится { $where }, а не в изгнании
request-not-on-a-stack = объект «{ $name }» находится { $where }, а не в стеке маркера хода
request-attacks-and-blocks = объект «{ $name }» не может атаковать и блокировать одновременно
request-attacks-its-controller = объект «{ $name }» не может атаковать игрока, который его контролирует
request-departed-controller = объект «{ $name }» не может быть под { OWN($player, "контролем", "вашим") }: этот игрок покинул партию
request-departed-owner = объект «{ $name }» не может принадлежать { DAT($player) }: этот игрок покинул партию
request-attachment-loop = объекты прикреплены друг к другу по кругу: { $loop }
