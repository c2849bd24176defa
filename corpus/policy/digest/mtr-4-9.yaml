# Model-written summaries, not the official text.
MTR 4:
  title: Communication | Общение
  en: What players must tell each other, and how shortcuts, loops, triggers and take-backs work.
  ru: Что игроки обязаны сообщать друг другу; сокращения, циклы, триггеры и отмена решений.
MTR 4.1:
  title: Player Communication | Общение игроков
  en: Status information, such as life, poison and floating mana, is announced and visibly tracked, and not on dice at Competitive or Professional REL. Questions on free information, such as names and tapped state, get full, true answers. Derived information, such as a creature's size or a count of cards, needn't be worked out for the opponent but can't be misstated; at Regular REL it is free. The rest is private, and may be bluffed about. A judge is always told the truth.
  ru: Статусную информацию — жизни, яд, ману в хранилище — объявляют и отмечают на виду, причём на соревновательном и профессиональном уровнях не кубиками. На вопросы об открытой информации, например о названии карты или о том, повёрнута ли она, отвечают полно и честно. Выводимую информацию, например силу существа или число карт, считать за оппонента не обязательно, но искажать нельзя; на обычном уровне она считается открытой. Всё остальное — закрытая информация, о ней можно блефовать. Судье всегда отвечают правду.
MTR 4.2:
  title: Tournament Shortcuts | Турнирные сокращения
  en: Players may skip priority passes where both understand it. By default, a response to "combat" is in the beginning of combat, and one to "go" in the end step. Whoever adds to the stack passes priority unless they say that they hold it. A choice announced early binds unless the opponent responds. Attacks are at the player, not a planeswalker, and a forgotten scry leaves the cards in place.
  ru: Передачи приоритета можно опускать, если это понятно обоим. По умолчанию ответ на «бой» даётся в шаге начала боя, а на «ходи» — в заключительном шаге. Положив что-то в стек, игрок передаёт приоритет, если не сказал, что удерживает его. Выбор, объявленный заранее, обязателен, пока оппонент не ответил. Атака по умолчанию идёт в игрока, а не в planeswalker-а; при забытом предсказании карты остаются на месте.
MTR 4.3:
  title: Out-of-Order Sequencing | Действия не по порядку
  en: A batch of actions may be done in the wrong order if each is legal, the result is clear and the player learns nothing early. The opponent may ask for the right order. It is no way to go back for something missed.
  ru: Несколько действий подряд можно выполнить не в том порядке, если каждое допустимо, итог ясен и игрок ничего не узнаёт раньше времени. Оппонент может попросить выполнить их по порядку. Вернуться так к пропущенному действию нельзя.
MTR 4.4:
  title: Loops | Циклы
  en: A player who keeps up a loop of identical steps names a number of repeats, and others may name a lower one at which they act. A loop that nobody will or can break is a draw. One that depends on chance can't be shortcut, and must stop when a game state recurs. The judge decides what is a loop.
  ru: Игрок, поддерживающий цикл из одинаковых действий, называет число повторений; другие могут назвать меньшее, после которого вмешаются. Если цикл никто не прерывает, партия заканчивается вничью. Цикл, зависящий от случая, сокращать нельзя, и его прекращают, как только повторилось состояние игры. Что считать циклом, решает судья.
MTR 4.5:
  title: Triggered Abilities | Срабатывающие способности
  en: Players answer for their own triggers, and skipping one on purpose is Cheating. They may stay silent about an opponent's. A trigger is forgotten once its controller acts past the point where it would have shown.
  ru: За свои триггеры игрок отвечает сам; пропустить свой триггер нарочно — мошенничество. О триггерах оппонента можно не напоминать. Триггер считается забытым, когда игрок сделал что-то после момента, в который тот должен был проявиться.
MTR 4.6:
  title: Team/Two-Headed Giant Communication | Общение в команде
  en: Teammates may confer unless the format forbids it. One who has had a chance to learn hidden information, as by talking to spectators, may not for the rest of that match.
  ru: Товарищи по команде могут советоваться, если формат этого не запрещает. Тот, кто мог узнать скрытую информацию, например поговорив со зрителями, до конца матча подсказывать не может.
MTR 4.7:
  title: Game Layout | Расположение карт на столе
  en: At Competitive and Professional REL, lands lie nearest their player and other permanents in front; a creature is always in front, even Dryad Arbor. Library, graveyard and exile stay together on one side. What stands for a token must show tapping, and not look like anyone's sleeves.
  ru: На соревновательном и профессиональном уровнях земли лежат ближе к игроку, остальные перманенты — перед ними; существо всегда лежит впереди, даже если оно земля. Библиотеку, кладбище и изгнание держат рядом, с одной стороны. По предмету, заменяющему фишку, должно быть видно, повёрнута ли она, и он не должен походить на чьи-то протекторы.
MTR 4.8:
  title: Reversing Decisions | Отмена решений
  en: A play that was communicated normally stands. A judge may let a player take it back if sure that they have learnt nothing since, not even from the opponent's reaction.
  ru: Объявленное действие обычно остаётся в силе. Судья может разрешить переходить, если уверен, что с тех пор игрок ничего не узнал, в том числе по реакции оппонента.
MTR 4.9:
  title: Day/Night | День и ночь
  en: Both players track day and night. A wrong marker is handled as a Communication Policy Violation with no Warning for either. If nobody can tell which it is, it is night.
  ru: За днём и ночью следят оба игрока. Неверно отмеченное состояние разбирают как нарушение правил общения, но предупреждения никто не получает. Если восстановить состояние не удаётся, считается, что сейчас ночь.
MTR 5:
  title: Tournament Violations | Нарушения на турнире
  en: Cheating, bribery, wagering, unsporting conduct, slow play and outside assistance are forbidden.
  ru: Запрещены мошенничество, подкуп, ставки, неспортивное поведение, медленная игра и посторонняя помощь.
MTR 5.1:
  title: Cheating | Мошенничество
  en: The Head Judge looks into every claim of cheating, and penalizes by the IPG or the JAR. A Disqualification is reviewed, and more sanctions may follow.
  ru: Каждое подозрение в мошенничестве разбирает главный судья и наказывает по IPG или JAR. Дисквалификацию затем рассматривают, и за ней могут последовать другие санкции.
MTR 5.2:
  title: Bribery | Подкуп
  en: No concession, draw or drop may be traded for a reward, and no result settled by a die or the like. Sharing prizes is fine if it doesn't depend on a result. Finalists may agree on a winner and a split, with one of them dropping. In a playoff for cash, credit or packs, the prizes may be split evenly if the organizer and all remaining players agree.
  ru: Нельзя сдаваться, соглашаться на ничью или выходить из турнира за вознаграждение и нельзя определять результат кубиком или подобным способом. Делиться призами можно, если это не зависит от результата. Финалисты могут договориться о победителе и разделе призов, и тогда один из них выходит из турнира. В плей-офф деньги, кредит магазина и бустеры можно поделить поровну с согласия организатора и всех оставшихся игроков.
MTR 5.3:
  title: Wagering | Ставки
  en: Nobody at an event may bet on any part of it, or play for ante.
  ru: Ни игрокам, ни судьям, ни зрителям нельзя делать ставки на турнир, матч или партию и играть на ставку.
MTR 5.4:
  title: Unsporting Conduct | Неспортивное поведение
  en: Everyone must be civil. Swearing, insults, harassment in person or online, invading privacy and ignoring an official are forbidden, and are looked into promptly.
  ru: Все обязаны вести себя уважительно. Брань, оскорбления, травля вживую или в сети, вторжение в личную жизнь и неподчинение судье запрещены; такие случаи разбирают без промедления.
MTR 5.5:
  title: Slow Play | Медленная игра
  en: However hard the position, players keep a pace that lets the match finish in time. A player may ask a judge to watch for slow play.
  ru: Какой бы сложной ни была позиция, играть нужно в темпе, позволяющем закончить матч вовремя. Игрок может попросить судью последить за темпом.
MTR 5.6:
  title: Outside Assistance | Посторонняя помощь
  en: Players and spectators exchange no advice during a match, a draft, or deck building until the list is handed in. At Competitive and Professional REL a draft is silent.
  ru: Игрокам и зрителям нельзя обмениваться советами во время матча, на драфте и при сборке колоды, пока не сдан деклист. На соревновательном и профессиональном уровнях драфт проходит в тишине.
MTR 6:
  title: Constructed Tournament Rules | Турниры в констрактеде
  en: Deck sizes, and each Constructed format's sets and banned cards.
  ru: Размер колоды, легальные выпуски и запрещённые карты каждого формата.
MTR 6.1:
  title: Deck Construction Restrictions | Ограничения на состав колоды
  en: A Constructed deck has 60 cards or more and a sideboard of up to 15. Together they hold at most four of a card, except basics and cards that say otherwise.
  ru: В колоде не меньше 60 карт, в сайдборде не больше 15. Вместе в них может быть не больше четырёх копий карты, кроме базовых земель и карт, в тексте которых сказано иное.
MTR 6.2:
  title: Card Legality | Легальность карт
  en: Any printing may be played if a card of that name is in a legal set. A banned card can't be played, and a restricted one is limited to one copy, sideboard included.
  ru: Можно играть картой любого издания, если карта с таким названием есть в легальном выпуске. Запрещённой картой играть нельзя, ограниченной — только одной копией, считая сайдборд.
MTR 6.3:
  title: Standard Format Deck Construction | Колоды Стандарта
  en: The sets and the banned cards of Standard. Where snow basics aren't legal they count as plain basics, and are swapped with no infraction.
  ru: Выпуски и запрещённые карты Стандарта. Если снежные базовые земли нелегальны, их считают обычными и заменяют без наказания.
MTR 6.4:
  title: Modern Format Deck Construction | Колоды Модерна
  en: The sets of Modern, from Eighth Edition on, and its banned cards.
  ru: Выпуски Модерна, начиная с Восьмой редакции, и его запрещённые карты.
MTR 6.5:
  title: Vintage Format Deck Construction | Колоды Винтажа
  en: Vintage allows every set. It bans ante, Conspiracy, sticker, Attraction and offensive cards and a few others, and restricts many to one copy.
  ru: В Винтаже легальны все выпуски. Запрещены карты со ставкой, Заговоры, карты с наклейками и Аттракционами, оскорбительные и ещё несколько карт; многие ограничены одной копией.
MTR 6.6:
  title: Legacy Format Deck Construction | Колоды Легаси
  en: Legacy allows every set, and has a long list of banned cards.
  ru: В Легаси легальны все выпуски, но список запрещённых карт длинный.
MTR 6.7:
  title: Pioneer Format Deck Construction | Колоды Пионера
  en: The sets of Pioneer, from Return to Ravnica on, and its banned cards.
  ru: Выпуски Пионера, начиная с «Возвращения в Равнику», и его запрещённые карты.
MTR 7:
  title: Limited Tournament Rules | Турниры в лимитеде
  en: How Sealed Deck and Booster Draft are run.
  ru: Как проводятся силед и бустер-драфт.
MTR 7.1:
  title: Deck Construction Restrictions | Ограничения на состав колоды
  en: A Limited deck has 40 cards or more, with any number of copies. The rest of the pool is the sideboard.
  ru: В колоде не меньше 40 карт, число копий не ограничено. Остальные карты пула служат сайдбордом.
MTR 7.2:
  title: Card Use in Limited Tournaments | Какими картами играют в лимитеде
  en: Everyone gets the same sealed product from the staff, normally six boosters for Sealed and three for a draft. A deck uses only that pool and any number of the five ordinary basic lands, but no added snow lands or Wastes. With a judge's leave a card may be swapped for another printing.
  ru: Все получают от организатора одинаковые запечатанные бустеры — обычно шесть на силед и три на драфт. Колоду собирают только из своего пула и любого числа пяти обычных базовых земель; добавлять снежные земли и Пустоши нельзя. С разрешения судьи карту можно заменить такой же из другого издания.
MTR 7.3:
  title: Continuous Construction | Пересборка колоды между матчами
  en: In a Regular Limited event with no decklists, players may rebuild from their pool between matches, unless told otherwise beforehand.
  ru: В лимитеде обычного уровня без деклистов колоду можно пересобирать из своего пула между матчами, если заранее не объявлено иное.
MTR 7.4:
  title: Abnormal Product | Бракованные бустеры
  en: A player who opens a booster with unusual contents calls a judge. The Head Judge and the organizer decide whether to replace it.
  ru: Открыв бустер с необычным составом, игрок зовёт судью. Заменять ли бустер, решают главный судья и организатор.
MTR 7.5:
  title: Sealed Deck Pool Registration | Регистрация пула на силеде
  en: Players sitting opposite watch each other open their boosters, register each other's pool, and then take their own back to build.
  ru: Сидящие друг напротив друга игроки по очереди вскрывают бустеры на глазах у соседа, записывают пулы друг друга и собирают колоды каждый из своего.
MTR 7.6:
  title: Draft Pod Assembly | Рассадка на драфт
  en: Players are seated at random in pods of about one size, and play only within their pod. At Regular REL the organizer may lift that by saying so in advance.
  ru: Игроков случайно рассаживают по примерно равным подам, и играют они только внутри своего пода. На обычном уровне организатор может заранее снять это ограничение.
MTR 7.7:
  title: Booster Draft Procedures | Порядок бустер-драфта
  en: Packs go left, then right, then left, and a pick is final once it is on the pile. Picks and packs aren't shown, double-faced cards aside. At Competitive and Professional REL picks are reviewed only between packs; at Regular, whenever no other cards are in hand. A pack with the wrong count needs a judge.
  ru: Бустеры передают налево, затем направо и снова налево; карта выбрана, как только легла в стопку. Показывать выбранные карты и бустер нельзя, кроме двусторонних карт. На соревновательном и профессиональном уровнях свои карты смотрят только между бустерами, на обычном — в любой момент, когда в руках нет других. Если в бустере неверное число карт, зовут судью.
MTR 8:
  title: Team Tournament Rules | Командные турниры
  en: How teams are formed, and how they build and draft.
  ru: Как составляются команды, как они собирают колоды и драфтуют.
MTR 8.1:
  title: Team Names | Названия команд
  en: An offensive or obscene team name may be refused.
  ru: Оскорбительное или непристойное название команды могут не принять.
MTR 8.2:
  title: Team Composition and Identification | Состав команды
  en: A team has two or three members, who keep seats A, B and C all event and play their opposite numbers. If one drops or is disqualified, so is the team.
  ru: В команде два или три игрока; места A, B и C закреплены за ними на весь турнир, и каждый играет с соперником на том же месте. Если один вышел из турнира или дисквалифицирован, выбывает вся команда.
MTR 8.3:
  title: Team Communication Rules | Правила общения в команде
  en: Teammates confer as section 4.6 allows.
  ru: Товарищи по команде советуются так, как разрешает раздел 4.6.
MTR 8.4:
  title: Unified Deck Construction Rules | Единая сборка колод
  en: Where a team's decks are all of one format, no card but a basic may be in two of them.
  ru: Если все колоды команды одного формата, никакая карта, кроме базовых земель, не может быть в двух из них.
MTR 8.5:
  title: Team Rochester Draft Tournaments | Командный рочестер-драфт
  en: Two teams of three draft one face-up booster at a time, picking round the table and back. A player who runs out of time gets the card that has lain there longest.
  ru: Две команды по три игрока разбирают по одному выложенному в открытую бустеру, выбирая по кругу и обратно. Не уложившийся во время получает карту, которая лежит на столе дольше всех.
MTR 8.6:
  title: Team Sealed Deck Tournaments | Командный силед
  en: A team of two normally gets eight boosters, and of three twelve. Each card is assigned to one player for the event; only at Regular REL with no lists may they swap between rounds.
  ru: Команда из двух игроков обычно получает восемь бустеров, из трёх — двенадцать. Каждая карта закрепляется за одним игроком на весь турнир; меняться между раундами можно только на обычном уровне без деклистов.
MTR 9:
  title: Two-Headed Giant Tournament Rules | Турниры «Двухголовый гигант»
  en: What differs in Two-Headed Giant events.
  ru: Особенности турниров в формате «Двухголовый гигант».
MTR 9.1:
  title: Match Structure | Структура матча
  en: A Two-Headed Giant match is one game. After a draw, another is played if there is time.
  ru: Матч «Двухголового гиганта» состоит из одной партии. После ничьей играют ещё одну, если позволяет время.
MTR 9.2:
  title: Communication Rules | Правила общения
  en: Two-Headed Giant teammates may always confer.
  ru: В «Двухголовом гиганте» напарники могут советоваться когда угодно.
MTR 9.3:
  title: Play-Draw Rule | Выбор первого хода
  en: A random team chooses whether to start, before either member sees their hand; if one looks first, that team starts. The starting team skips its first draw.
  ru: Выбранная жребием команда решает, ходить ли первой, пока никто из двоих не видел руку; если кто-то посмотрел раньше, она ходит первой. Начинающая команда пропускает первый шаг взятия карты.
MTR 9.4:
  title: Pregame Procedure | Подготовка к партии
  en: Each team picks its primary player, who sits on the right. Then all shuffle and present, the starting team is settled, and they draw and mulligan.
  ru: Команда выбирает основного игрока, он садится справа. Затем все тасуют и передают колоды оппонентам, определяют, кто ходит первым, берут карты и пересдают.
MTR 9.5:
  title: Two-Headed Giant Constructed Rules | «Двухголовый гигант» в констрактеде
  en: The two decks share no card but basics, and have no sideboards. Erayo, Soratami Ascendant is banned as well as the format's own list.
  ru: В двух колодах не может быть одинаковых карт, кроме базовых земель; сайдбордов нет. Помимо списка формата, запрещена карта Erayo, Soratami Ascendant.
MTR 9.6:
  title: Two-Headed Giant Limited Rules | «Двухголовый гигант» в лимитеде
  en: A team normally gets eight boosters for Sealed and six for a draft. Its unused cards are one sideboard for both players.
  ru: Команда обычно получает восемь бустеров на силед и шесть на драфт. Не вошедшие в колоды карты служат общим сайдбордом.
MTR 9.7:
  title: Two-Headed Giant Booster Draft Tournaments | Бустер-драфт в «Двухголовом гиганте»
  en: Teammates sit together and take two cards a pick into one pool. The direction changes with each of the six packs.
  ru: Напарники сидят рядом и берут из бустера по две карты в общий пул. Направление меняется с каждым из шести бустеров.
