## Counters

action-proliferates = { $player } { VERB($player, "использует", "используете") } Распространение: каждый выбранный перманент или игрок получает ещё по одному жетону каждого имеющегося вида.
action-team-is-poisoned-once = Жетоны яда у команды общие, поэтому второго жетона через { ACC($player) } она не получает.
action-becomes-monstrous = { NOM($card, as: "creature") } становится чудовищным.
action-is-monstrous-already = { NOM($card, as: "creature") } уже чудовищное, поэтому ничего не происходит.
action-adapts = { NOM($card) } адаптируется.
action-does-not-adapt = У { GEN($card) } уже есть жетон +1/+1, поэтому Адаптация ничего не добавляет.
action-bolsters = { $player } { VERB($player, "использует", "используете") } Подмогу и { VERB($player, "выбирает", "выбираете") } { ACC($card) } с наименьшей выносливостью.
action-blights = { $player } { VERB($player, "использует", "используете") } Скверну и { VERB($player, "выбирает", "выбираете") } { ACC($card) }.
action-endures = { NOM($card) } использует «Выстоять { $amount }».
action-endures-nothing = { NOM($card) } использует «Выстоять 0»: нет ни жетонов, ни фишки.
action-whether-counters = положить ли жетоны на { ACC($card) } вместо создания Духа
action-time-travels = { $player } { VERB($player, "путешествует", "путешествуете") } во времени.
action-how-time-changes = как изменить число жетонов времени у { GEN($card) }
action-counters-move = Жетоны перемещаются на { ACC($card) }.
action-no-counter-moves = Жетон не перемещается: его нужно и удалить с одного объекта, и положить на другой.
action-counters-double = Жетонов у { GEN($whom) } становится вдвое больше.

## Tokens

action-investigates = { $player } { VERB($player, "использует", "используете") } Дознание.
action-populates = { $player } { VERB($player, "использует", "используете") } Заселение, копируя { ACC($card) }.
action-nothing-to-populate = У { GEN($player) } нет фишек существ, поэтому Заселение ничего не создаёт.
action-amasses = { $player } { VERB($player, "собирает", "собираете") } Скопище, выбирая { ACC($card) }.
action-incubates = { $player } { VERB($player, "использует", "используете") } «Инкубацию { $amount }».

## Cards

action-which-is-next = какой перманент действует следующим
action-acts-though-gone = { GEN($card) } уже нет на поле битвы, но игрок, контролировавший этот перманент последним, всё равно выполняет указание.
action-explores = { NOM($card) } использует Разведку.
action-whether-to-bury = положить ли { ACC($card) } на кладбище
action-connives = { NOM($card) } сговаривается.
action-connives-nothing = Сговор 0 сговором не считается.
action-learns = { $player } { VERB($player, "выучивает", "выучиваете") } урок.
action-has-no-lesson = { $player } не { VERB($player, "берёт", "берёте") } карту Урока из-за пределов игры.
action-recruits = { $player } { VERB($player, "использует", "используете") } Вербовку.
action-discovers = { $player } { VERB($player, "использует", "используете") } «Открытие { $amount }».
action-fateseals = { $player } { VERB($player, "использует", "используете") } Сглаз, глядя в библиотеку { GEN($other) }.
action-wins-the-clash = { $player } { VERB($player, "выигрывает", "выигрываете") } столкновение: мановая ценность карты выше.
action-nobody-wins-the-clash = Столкновение никто не выигрывает: ни у одной карты мановая ценность не выше.

## Designations

action-is-goaded = { NOM($card, as: "creature") } разъярено до следующего хода { GEN($player) }.
action-is-detained = До следующего хода { GEN($player) } { NOM($card) } под задержанием: нельзя атаковать, блокировать и активировать способности.
action-is-suspected = { NOM($card) } под подозрением, поэтому имеет Угрозу и не может блокировать.
action-is-suspected-already = { NOM($card) } уже под подозрением.
action-is-harnessed = { NOM($card, as: "object") } обуздан.
action-airbends = { $player } { VERB($player, "использует", "используете") } магию воздуха: владелец каждой изгнанной карты может разыграть её за две немаркированные маны.
action-earthbends = { $player } { VERB($player, "использует", "используете") } магию земли: земля становится существом и вернётся, если умрёт или будет изгнана.
action-is-tempted = Кольцо искушает { ACC($player) }.
action-bears-the-ring = { NOM($card) } становится Хранителем Кольца.
action-bears-it-no-more = { NOM($card) } переходит под чужой контроль и перестаёт быть Хранителем Кольца.
action-becomes-monarch = { $player } { VERB($player, "становится", "становитесь") } монархом.
action-becomes-initiative = { $player } { VERB($player, "перехватывает", "перехватываете") } инициативу.
action-only-one-has-it = Значение «{ $word }» в `designations` может быть только у одного игрока.
action-rule-triggers = Под контролем { GEN($player) } срабатывает способность { $what }.
action-of-the-monarch = монарха
action-of-the-initiative = инициативы
action-of-radiation = жетонов радиации

## Dungeons

action-which-dungeon = в какое подземелье войти
action-which-room = в какую комнату перейти
action-room = { $effect }
action-ventures = { $player } { VERB($player, "входит", "входите") } в комнату подземелья { $dungeon }: «{ $effect }»
action-completes = { $player } { VERB($player, "проходит", "проходите") } подземелье { $dungeon }.
action-dungeon-is-finished = Способность последней комнаты в подземелье { GEN($player) } покинула стек, поэтому подземелье удаляется из игры.

## Votes and choices

action-which-vote = за что голосовать
action-votes = { $player } { VERB($player, "голосует", "голосуете") }: { $option }.
action-votes-again = У { GEN($player) } есть ещё один голос, который подаётся в то же время.
action-faces-a-choice = { $player } { VERB($player, "делает", "делаете") } злодейский выбор: вариант { $number }.

## Chance

action-how-many-flips-are-won = сколько бросков монеты выиграно
action-how-many-heads = сколько раз выпал орёл
action-flips = { $player } { VERB($player, "подбрасывает", "подбрасываете") } монету. Выиграно: { $good }; проиграно: { $bad }.
action-flips-uncalled = { $player } { VERB($player, "подбрасывает", "подбрасываете") } монету. Орлов: { $good }; решек: { $bad }. Такой бросок никто не выигрывает и не проигрывает.
action-what-is-rolled = что выпало на кубике d{ $sides }
action-rolls = { $player } { VERB($player, "бросает", "бросаете") } кубик; результат: { $result }.

## Libraries, mana and life

action-which-card-is-on-top = Какая карта лежит на верху библиотеки { GEN($player) }.
action-separates = { $player } { VERB($player, "составляет", "составляете") } две стопки: из { $first } и из { $second }.
action-which-pile = какую стопку выбрать
action-mills = { $player } { VERB($player, "скручивает", "скручиваете") } карты: { $amount }.
action-adds-no-mana = Ни один тип маны не подходит, поэтому { NOM($card) } ничего не добавляет.
action-mana-trigger-resolves = Срабатывающая способность { GEN($card) } — мана-способность, поэтому разрешается сразу.
action-life-is-exchanged = { $player } и { $other } меняются количеством жизней, получая и теряя жизни.
action-life-is-exchanged-with = Количество жизней { GEN($player) } меняется местами с показателем { GEN($card) }.
action-size-is-multiplied = { NOM($card) } получает прибавку, которая считается сейчас по текущим силе и выносливости.
action-cant-choose-to-draw = { DAT($player) } нельзя взять столько карт, поэтому и выбрать это нельзя.
action-replaced-draws-are-others = С картами, которые { $player } { VERB($player, "берёт", "берёте") } по эффекту замены, дальнейшие действия указания не выполняются.
