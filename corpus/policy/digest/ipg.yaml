# Model-written summaries, not the official text.
IPG Introduction:
  title: Introduction | Введение
  en: The IPG tells judges which penalty and which fix go with each violation at Competitive and Professional REL. Regular REL has a document of its own, the JAR.
  ru: IPG указывает судье, какое наказание назначить и как исправить ситуацию на соревновательном и профессиональном уровнях. На обычном уровне судят по отдельному документу, JAR.
IPG Framework of this Document:
  title: Framework of this Document | Устройство документа
  en: Chapter 1 has definitions and principles, and chapters 2 to 4 the infractions. Where a translation disagrees with the English, the English prevails.
  ru: В главе 1 даны определения и общие принципы, в главах 2–4 — нарушения. Если перевод расходится с английским текстом, верен английский.
IPG 1:
  title: General Philosophy | Общие принципы
  en: A judge steps in after a violation, on request or to calm things down, and doesn't head off play errors. Penalties are there to teach. Only the Head Judge may deviate, and only in truly exceptional circumstances; a player's age or experience isn't one. Where staff misinformed a player and so caused the violation, the Head Judge may lower the penalty or back up.
  ru: Судья вмешивается, когда правило уже нарушено, когда его позвали или когда назревает конфликт; предотвращать игровые ошибки он не должен. Цель наказания — научить. Отступить от руководства вправе только главный судья и только в исключительных обстоятельствах; возраст и опыт игрока к ним не относятся. Если игрок нарушил правила из-за неверного ответа судьи, главный судья может смягчить наказание или разрешить откат.
IPG 1.1:
  title: Definition of Penalties | Виды наказаний
  en: A Warning is a record. A Game Loss ends the game under way, or else applies to the next; its recipient then chooses to play or draw, and if it comes before the match nobody sideboards for the first game played. Game Losses given to both players at once don't change the score. A Match Loss applies to the current match, or the next if that is over. A disqualified player is removed from the event and the standings, keeps prizes already received and gets no more; after a cut nobody advances in their place.
  ru: Предупреждение заносится в протокол. Поражение в партии завершает текущую партию, а если она не идёт — засчитывается в следующей; наказанный выбирает, кто ходит первым. Если оно назначено до начала матча, первую сыгранную партию оба играют без сайдборда. Поражения в партии, назначенные обоим одновременно, на счёт не влияют. Поражение в матче относится к текущему матчу, а если тот окончен — к следующему. Дисквалифицированный выбывает из турнира и из таблицы; полученные призы остаются у него, новых он не получает. После отсечки его место в плей-офф никто не занимает.
IPG 1.2:
  title: Applying Penalties | Назначение наказаний
  en: The Head Judge is told of every Game Loss or worse and should usually give it, except for tardiness and decklists. Spectators and staff can be penalized too. The judge explains the infraction, the fix and the penalty, and doesn't adjust a fix for who gains by it. One error that makes several infractions gets only the heaviest penalty.
  ru: О поражении в партии и более строгих наказаниях сообщают главному судье; обычно он их и назначает, кроме опозданий и ошибок в деклисте. Наказать можно и зрителя, и сотрудника турнира. Судья объясняет игрокам нарушение, исправление и наказание и не подгоняет исправление под то, кому оно выгодно. Если одна ошибка образует несколько нарушений, назначают только самое строгое наказание.
IPG 1.3:
  title: Randomizing a Library | Тасование библиотеки при исправлении
  en: Before a library is shuffled as a fix, ask both players which cards have known places, as after a scry. Set those aside, shuffle the rest and put them back. The game doesn't count this as a shuffle.
  ru: Прежде чем тасовать библиотеку, судья выясняет у обоих игроков, положение каких карт известно, например после предсказания. Эти карты откладывают, остальные тасуют, а отложенные возвращают на место. Для игры это тасованием не считается.
IPG 1.4:
  title: Backing Up | Откат
  en: A backup is a last resort, for when leaving the game alone is clearly worse. It takes the Head Judge's leave, which can be delegated to team leads. Every action is undone, the latest first; a drawn card that the opponent doesn't know is returned at random. A simple backup undoes just the last action and involves nothing random.
  ru: Откат — крайняя мера на случай, когда оставить всё как есть заметно хуже. Разрешает его главный судья или тимлид, которому он это поручил. Отменяют все действия подряд, начиная с последнего; вместо взятой карты, неизвестной оппоненту, возвращают случайную. Простой откат отменяет только последнее действие и не затрагивает ничего случайного.
IPG 1.5:
  title: Sets | Наборы карт
  en: A set is a group of cards kept physically apart by a rule or effect, such as a hand or the cards being scried. A card belongs to one set until it joins another.
  ru: Набор — это группа карт, физически отделённая от других по правилу или эффекту, например рука или карты, просматриваемые при предсказании. Карта остаётся в прежнем наборе, пока не попадёт в новый.
IPG 2:
  title: Game Play Errors | Игровые ошибки
  en: These are accidental breaches of the game's rules; a deliberate one may be Cheating. From the third Warning for the same infraction in a day, the penalty is a Game Loss, but Failure to Maintain Game State always stays a Warning.
  ru: Это непреднамеренные нарушения правил игры; умышленное нарушение может оказаться мошенничеством. Третье и каждое следующее за день предупреждение за одно и то же нарушение повышается до поражения в партии. Наказание за невнимание к состоянию игры не повышается никогда.
IPG 2.1:
  title: Game Play Error — Missed Trigger | Игровая ошибка — Пропущенный триггер
  penalty: none
  en: A player shows no awareness of their triggered ability by the time it would first matter visibly. There is no penalty, or a Warning if the trigger is normally bad for them and comes from a card they own. An opponent never has to point it out.
  ru: Игрок никак не обозначил свою срабатывающую способность к моменту, когда она должна была заметно повлиять на игру. Наказания нет, но если триггер обычно вреден игроку и вызван его собственной картой, назначается предупреждение. Оппонент напоминать о триггере не обязан.
  remedy:
    en: An Aura's enters trigger that visibly changes only the enchanted permanent resolves at once. A delayed trigger that undoes a zone change resolves now or in the next phase, as the opponent chooses. Any other is skipped if its effect would have ended, or if it was missed before this phase of the previous turn; otherwise the opponent decides whether it goes on the stack.
    ru: Триггер выхода Ауры, заметно меняющий только зачарованный перманент, разрешается сразу. Отложенный триггер, отменяющий смену зоны, разрешается сейчас или в следующей фазе — по выбору оппонента. Любой другой триггер пропадает, если его эффект уже истёк бы или если он пропущен раньше этой же фазы прошлого хода; иначе оппонент решает, класть ли его в стек.
  sign:
    en: The player forgot a triggered ability of their own altogether.
    ru: Игрок полностью забыл о собственной срабатывающей способности.
IPG 2.2:
  title: Game Play Error — Looking at Extra Cards | Игровая ошибка — Просмотр лишних карт
  penalty: warning
  en: A player may have seen cards that they had no right to see, for instance by dropping or flipping one. It is one Warning, however many were seen at once.
  ru: Игрок мог увидеть карты, которые видеть не должен, например уронил или перевернул карту. Назначается одно предупреждение, сколько бы карт он ни увидел за раз.
  remedy:
    en: Library cards that were unknown before are shuffled into its random part, and cards with known places stay in them.
    ru: Ранее неизвестные карты библиотеки втасовывают в её случайную часть; карты, положение которых было известно, остаются на своих местах.
  sign:
    en: A card was seen, but didn't join the hand or another hidden set.
    ru: Карту увидели, но она не попала ни в руку, ни в другой скрытый набор.
IPG 2.3:
  title: Game Play Error — Hidden Card Error | Игровая ошибка — Ошибка со скрытыми картами
  penalty: warning
  en: An error involves hidden cards, so that public information can't put it right, as with an extra card drawn or a card not revealed. It is a Warning, or a Game Loss where a creature was cast face down without having morph or disguise.
  ru: Ошибка затронула скрытые карты, и по открытой информации её не исправить — например, игрок взял лишнюю карту или не показал найденную. Назначается предупреждение, а если рубашкой вверх разыграна карта без оборотня или маскировки — поражение в партии.
  remedy:
    en: The player reveals the smallest set that holds the error, and the opponent picks from its unknown cards. Excess cards go back where they came from, and are shuffled in if that is the library and their place wasn't known. Cards taken too early are set aside until due. Cards that should have been revealed are taken to be the picked ones, and the action is redone. If the set is gone, nothing is done.
    ru: Игрок показывает наименьший набор, в котором есть ошибка, и оппонент выбирает из неизвестных ему карт. Лишние карты возвращаются туда, откуда взяты; в библиотеку их втасовывают, если их положение не было известно. Взятые раньше времени откладывают до нужного момента. Если карты забыли показать, выбранные считаются этими картами, и действие выполняется заново. Если набора уже нет, ничего не исправляют.
  sign:
    en: A card that only one player knows is now among their hidden cards, and the opponent hadn't confirmed the action.
    ru: Карта, известная только одному игроку, оказалась среди его скрытых карт, а оппонент этого действия не подтверждал.
IPG 2.4:
  title: Game Play Error — Mulligan Procedure Error | Игровая ошибка — Ошибка при пересдаче
  penalty: warning
  en: A player gets a step of the mulligan wrong, as by drawing eight cards, and it is caught before the game begins. It is a Warning. A slip that gains nothing is no infraction.
  ru: Игрок ошибся при пересдаче, например взял восемь карт, и это заметили до начала партии. Назначается предупреждение. Оплошность, не дающая преимущества, нарушением не считается.
  remedy:
    en: The player mulligans once more.
    ru: Игрок делает ещё одну пересдачу.
  sign:
    en: It concerns the opening hand, and the game hasn't begun.
    ru: Ошибка касается стартовой руки, и партия ещё не началась.
IPG 2.5:
  title: Game Play Error — Game Rule Violation | Игровая ошибка — Нарушение правил игры
  penalty: warning
  en: Any breach of the game's rules that no other Game Play Error covers, such as paying the wrong mana or an illegal block. It is a Warning. An opponent who let it pass gets Failure to Maintain Game State, or this infraction too if they shared the responsibility.
  ru: Любое нарушение правил игры, не подпадающее под другие игровые ошибки, например оплата не той маной или недопустимый блок. Назначается предупреждение. Оппонент, пропустивший ошибку, получает невнимание к состоянию игры, а если отвечал за неё наравне с игроком — это же нарушение.
  remedy:
    en: Try a simple backup first. Failing that, use a partial fix if the error is purely a missed untap this turn, a missing or illegal choice for a static ability, a forgotten draw, discard or return from the hand, a known object put in the wrong zone, or an undeclared damage assignment order. Otherwise either back up fully or leave the game as it is.
    ru: Сначала рассматривают простой откат. Если его мало, применяют частичное исправление, но только когда ошибка сводится к одной из этих — игрок не развернул перманенты в этом ходу; не сделал допустимого выбора для статической способности; не взял, не сбросил или не вернул из руки карты; известный всем объект попал не в ту зону; не объявлен порядок распределения повреждений. В остальных случаях делают полный откат или оставляют всё как есть.
  sign:
    en: A rule of the game was broken in the open, and no narrower infraction fits.
    ru: Правило игры нарушено в открытую, и более узкое нарушение не подходит.
IPG 2.6:
  title: Game Play Error — Failure to Maintain Game State | Игровая ошибка — Невнимание к состоянию игры
  penalty: warning
  en: A player didn't notice another's Game Play Error in time. It is a Warning that is never upgraded. Keeping quiet on purpose may be Cheating, except about an opponent's triggers.
  ru: Игрок вовремя не заметил чужую игровую ошибку. Назначается предупреждение, которое никогда не повышается. Умышленное молчание может быть мошенничеством, но о триггерах оппонента молчать можно.
  remedy:
    en: There is no fix of its own; the other player's error is fixed.
    ru: Отдельного исправления нет — исправляют ошибку другого игрока.
  sign:
    en: The error was the other player's, and this one honestly failed to notice it.
    ru: Ошибся другой игрок, а этот действительно не заметил.
IPG 3:
  title: Tournament Errors | Турнирные ошибки
  en: These are accidental breaches of the Tournament Rules. A breach that isn't listed gets an explanation and no penalty. From the second Warning for the same infraction in a day, the penalty is a Game Loss.
  ru: Это непреднамеренные нарушения Турнирных правил. Если нарушения нет в списке, судья объясняет, как поступать правильно, и не наказывает. Второе и каждое следующее за день предупреждение за одно и то же нарушение повышается до поражения в партии.
IPG 3.1:
  title: Tournament Error — Tardiness | Турнирная ошибка — Опоздание
  penalty: game_loss
  en: A player isn't seated when the round starts, sits at the wrong table or misses a deadline. It is a Game Loss; a Warning if under a minute late; a Match Loss at ten minutes. With a judge's leave, a player may be away for up to ten minutes unpenalized.
  ru: Игрока нет на месте к началу раунда, он сел не за тот стол или не уложился в срок. Назначается поражение в партии; при опоздании меньше минуты — предупреждение, на десять минут — поражение в матче. С разрешения судьи можно отлучиться на срок до десяти минут без наказания.
  remedy:
    en: The match gets as much extra time as was lost. A player ten minutes late is dropped, unless they see the Head Judge or Scorekeeper before the round ends.
    ru: Матчу добавляют столько времени, сколько было потеряно. Опоздавшего на десять минут исключают из турнира, если до конца раунда он не подойдёт к главному судье или скоркиперу.
  sign:
    en: The player wasn't in the right seat, or hadn't finished a task, in time.
    ru: Игрок не оказался вовремя на своём месте или не выполнил требуемое в срок.
IPG 3.2:
  title: Tournament Error — Outside Assistance | Турнирная ошибка — Посторонняя помощь
  penalty: match_loss
  en: Someone asks for or gives play advice or private information once the players are seated, or reads notes from before the match during a game. Drafting and deck building count too. It is a Match Loss, or a Game Loss if the information would have been allowed between games.
  ru: Кто-то просит или даёт игровой совет либо закрытую информацию, когда игроки уже сели за стол, или во время партии читает записи, сделанные до матча. То же относится к драфту и сборке колоды. Назначается поражение в матче, а если эта информация была бы доступна между партиями — поражение в партии.
  remedy:
    en: The game needs no fix. A spectator who isn't in the event may be asked to leave.
    ru: В партии ничего не исправляют. Зрителя, не участвующего в турнире, могут попросить уйти.
  sign:
    en: Advice, private information or earlier notes came from outside the match.
    ru: Совет, закрытая информация или старые записи пришли извне матча.
IPG 3.3:
  title: Tournament Error — Slow Play | Турнирная ошибка — Медленная игра
  penalty: warning
  en: A player takes unreasonably long, or repeats a loop without being able to say how often and to what end. A request to speed up usually comes first; then it is a Warning. Doing it on purpose to use the clock is Stalling.
  ru: Игрок тратит на действия неоправданно много времени или повторяет цикл, не называя числа повторений и результата. Обычно сначала просят играть быстрее, затем дают предупреждение. Если игрок медлит нарочно, в расчёте на конец раунда, это затягивание времени.
  remedy:
    en: If the match goes to time, it gets two more additional turns, unless it was in them already.
    ru: Если матч не уложится во время, к дополнительным ходам прибавляют ещё два — кроме случая, когда дополнительные ходы уже начались.
  sign:
    en: The player is too slow, but isn't trying to use up the clock.
    ru: Игрок играет слишком медленно, но не пытается тянуть время.
IPG 3.4:
  title: Tournament Error — Decklist Problem | Турнирная ошибка — Проблема с деклистом
  penalty: game_loss
  en: The list is illegal, isn't what the player meant to play, or must change because cards were lost. It is a Game Loss, which the Head Judge may waive where the list itself makes the meaning obvious.
  ru: Деклист нелегален, не совпадает с тем, чем игрок собирался играть, или его приходится менять из-за потери карт. Назначается поражение в партии; главный судья может не наказывать, если из самого деклиста очевидно, что имелось в виду.
  remedy:
    en: Strike out illegal cards and make the list match the deck. The player chooses which excess cards go, and fills a short deck with basic lands.
    ru: Нелегальные карты вычёркивают, а деклист приводят в соответствие с колодой. Лишние карты убирают по выбору игрока, недостающие он заменяет базовыми землями.
  sign:
    en: The list is what is wrong, and has to be changed.
    ru: Ошибка в самом деклисте, и менять нужно его.
IPG 3.5:
  title: Tournament Error — Deck Problem | Турнирная ошибка — Проблема с колодой
  penalty: warning
  en: The list is right but the deck or sideboard differs, as after forgetting to take sideboard cards out. It is a Warning. It is a Game Loss if a short deck or an oversized sideboard is presented or checked, if the opponent may have played around a sideboard card, or if surplus copies of a main deck card were in use. Lost sideboard cards are only noted.
  ru: Деклист верен, но колода или сайдборд с ним расходятся — например, игрок забыл убрать карты сайдборда. Назначается предупреждение. Поражение в партии дают, если при передаче колоды оппоненту или на дек-чеке в ней не хватает карт либо в сайдборде есть лишние, если оппонент мог строить игру с учётом карты сайдборда или если в игре оказались лишние копии карты основной колоды. Пропажу карт сайдборда только отмечают.
  remedy:
    en: Show the opponent the wrong and the missing cards. The opponent says when to fix it and which missing card replaces each wrong one; the rest are shuffled in. If cards were in another player's deck, both players are penalized.
    ru: Лишние и недостающие карты показывают оппоненту. Он решает, когда вносить исправление и какая недостающая карта заменит каждую лишнюю; остальные втасовывают. Если карты нашлись в чужой колоде, наказывают обоих игроков.
  sign:
    en: The list is what the player meant, but the cards don't match it.
    ru: Деклист записан так, как игрок и хотел, но карты ему не соответствуют.
IPG 3.6:
  title: Tournament Error — Limited Procedure Violation | Турнирная ошибка — Нарушение процедуры драфта
  penalty: warning
  en: A technical slip in a draft, such as passing the wrong way, picking late or taking a pick back. It is a Warning.
  ru: Техническая ошибка на драфте — например, игрок передал бустер не в ту сторону, не уложился во время или передумал после выбора карты. Назначается предупреждение.
  remedy:
    en: No fix is prescribed.
    ru: Особого исправления не предусмотрено.
  sign:
    en: It is a slip in the procedure of a draft.
    ru: Игрок ошибся в процедуре драфта.
IPG 3.7:
  title: Tournament Error — Communication Policy Violation | Турнирная ошибка — Нарушение правил общения
  penalty: warning
  en: A player breaks the rules of communication, as by misstating a life total or hand size, and the opponent acts or holds back because of it. It is a Warning. Mere confusion isn't this infraction.
  ru: Игрок нарушил правила общения, например неверно назвал количество жизней или карт в руке, и оппонент из-за этого что-то сделал или не стал делать. Назначается предупреждение. Простое недопонимание нарушением не считается.
  remedy:
    en: The judge may back up to the action that relied on the wrong information, and no further.
    ru: Судья может откатить партию до действия, совершённого из-за неверной информации, но не до самих слов.
  sign:
    en: The player gave wrong information by mistake, and the opponent relied on it.
    ru: Игрок по ошибке дал неверную информацию, и оппонент на неё положился.
IPG 3.8:
  title: Tournament Error — Marked Cards | Турнирная ошибка — Меченые карты
  penalty: warning
  en: Some cards or sleeves in the deck can be told apart in the library, by scuffs, bends or curled foils. It is a Warning, or a Game Loss if the pattern could give a real advantage or the cards have to be replaced by basic lands.
  ru: Некоторые карты или протекторы можно отличить в библиотеке по потёртостям, заломам или изгибу фойлы. Назначается предупреждение, а если метки образуют систему, дающую заметное преимущество, или карты приходится заменить базовыми землями — поражение в партии.
  remedy:
    en: The player replaces the marked cards or sleeves, or sleeves the deck. For cards worn during the event, the Head Judge may issue proxies.
    ru: Игрок заменяет меченые карты или протекторы либо одевает колоду в протекторы. Вместо карт, пострадавших на этом турнире, главный судья может выдать прокси.
  sign:
    en: Cards can be recognised from the back, and the player wasn't using that.
    ru: Карты можно узнать по рубашке, но игрок этим не пользовался.
IPG 3.9:
  title: Tournament Error — Insufficient Shuffling | Турнирная ошибка — Недостаточное тасование
  penalty: warning
  en: A player accidentally shuffles too little or not at all, or doesn't offer the deck to the opponent. It is a Warning. Dealing into piles is allowed only at the start of a game, and doesn't randomize.
  ru: Игрок без умысла плохо перетасовал колоду, не перетасовал её вовсе или не передал оппоненту. Назначается предупреждение. Раскладывать колоду на стопки можно только в начале партии, и тасования это не заменяет.
  remedy:
    en: The part that should be random is shuffled well.
    ru: Ту часть колоды, которая должна быть случайной, тщательно тасуют.
  sign:
    en: The player could know where some cards are, because a shuffle was skipped or skimped.
    ru: Игрок мог знать положение карт, потому что не перетасовал колоду или сделал это небрежно.
IPG 4:
  title: Unsporting Conduct | Неспортивное поведение
  en: This is behaviour that seriously harms an event's safety, fairness or enjoyment. Being less than friendly isn't enough, and the Head Judge draws the line. Calm things down first, and penalize afterwards.
  ru: Это поведение, которое заметно вредит безопасности, честности или атмосфере турнира. Простая нелюбезность к нему не относится; границу проводит главный судья. Сначала нужно погасить конфликт, а потом наказывать.
IPG 4.1:
  title: Unsporting Conduct — Minor | Неспортивное поведение — Незначительное
  penalty: warning
  en: A player disturbs the event or those in it, as by heavy swearing, throwing their deck, littering or demanding a penalty for the opponent. It is a Warning, and each further one, of whatever kind, is a Game Loss.
  ru: Игрок мешает турниру или окружающим — например, грубо ругается, швыряет колоду, оставляет мусор или требует наказать оппонента. Назначается предупреждение, а за каждое следующее такое нарушение, даже другого рода, — поражение в партии.
  remedy:
    en: The player stops at once. A Game Loss earned as a game ends may be applied to the next game.
    ru: Игрок обязан немедленно прекратить. Поражение, заработанное в конце партии, можно перенести на следующую.
  sign:
    en: The behaviour is disruptive, but harasses and threatens nobody.
    ru: Поведение мешает окружающим, но в нём нет ни травли, ни угроз.
IPG 4.2:
  title: Unsporting Conduct — Major | Неспортивное поведение — Серьёзное
  penalty: match_loss
  en: Someone acts in a way likely to make another feel harassed, bullied or stalked, slurs included, whether or not harm was meant. It is a Match Loss, or a Disqualification if it was malicious, unrepented or repeated.
  ru: Поступок, который другой человек вправе воспринять как травлю, запугивание или преследование, в том числе оскорбление по признаку национальности, пола или веры; злой умысел не обязателен. Назначается поражение в матче, а при умысле, отсутствии раскаяния или повторении — дисквалификация.
  remedy:
    en: End the match, part the players and have the behaviour stop. If the match was ending, the penalty may go to the next one. A disqualified offender leaves the venue.
    ru: Матч прекращают, игроков разводят, нарушитель обязан остановиться. Если матч уже заканчивался, наказание можно перенести на следующий. Дисквалифицированного удаляют с площадки.
  sign:
    en: A person was harassed, bullied or insulted for who they are, with no threat of violence.
    ru: Человека травили, преследовали или оскорбляли за то, кто он есть, но насилием не угрожали.
IPG 4.3:
  title: Unsporting Conduct — Improperly Determining a Winner | Неспортивное поведение — Недопустимое определение победителя
  penalty: match_loss
  en: A player uses or proposes something outside the game to settle a result, such as a die, a coin or a look at the top of the libraries. It is a Match Loss, or Cheating if they knew it was forbidden.
  ru: Игрок определяет или предлагает определить результат не игрой — кубиком, монеткой, просмотром верхних карт библиотек. Назначается поражение в матче, а если он знал о запрете, это мошенничество.
  remedy:
    en: No fix is prescribed. A match that ran out of time level is reported as a draw.
    ru: Особого исправления не предусмотрено. Матч, не доигранный при равном счёте, записывают как ничью.
  sign:
    en: Chance or something else outside the game was to decide the result, with no reward offered.
    ru: Исход должен был решить случай или что-то ещё вне игры, но вознаграждения не предлагали.
IPG 4.4:
  title: Unsporting Conduct — Bribery and Wagering | Неспортивное поведение — Подкуп и ставки
  penalty: match_loss
  en: Someone offers, invites or accepts a reward for a concession, a draw or a changed result, or bets on any part of the event. It is a Match Loss, or Cheating if they knew it was forbidden.
  ru: Кто-то предлагает, выпрашивает или принимает вознаграждение за сдачу, ничью или изменение результата либо делает ставку на любую часть турнира. Назначается поражение в матче, а если он знал о запрете, это мошенничество.
  remedy:
    en: No fix is prescribed.
    ru: Особого исправления не предусмотрено.
  sign:
    en: A reward was tied to a result, or a bet was made on one.
    ru: За результат обещали вознаграждение или на него сделали ставку.
IPG 4.5:
  title: Unsporting Conduct — Aggressive Behavior | Неспортивное поведение — Агрессивное поведение
  penalty: disqualification
  en: A player is threatening or violent towards people or their things, as by offering to hit someone, tearing up their card or overturning a table. It is a Disqualification.
  ru: Игрок угрожает людям или их имуществу либо применяет силу — например, грозится ударить, рвёт чужую карту, переворачивает стол. Назначается дисквалификация.
  remedy:
    en: The organizer asks the offender to leave the venue.
    ru: Организатор просит нарушителя покинуть площадку.
  sign:
    en: There was violence, or a threat of it, against a person or their property.
    ru: Было насилие или угроза насилия в отношении человека или его вещей.
IPG 4.6:
  title: Unsporting Conduct — Theft of Tournament Material | Неспортивное поведение — Кража турнирного имущества
  penalty: disqualification
  en: A player steals cards or equipment of the event, or hides an opponent's card that they find they have. It is a Disqualification. Other thefts are the organizer's business.
  ru: Игрок крадёт карты или турнирный инвентарь либо прячет оказавшуюся у него чужую карту. Назначается дисквалификация. Прочими кражами занимается организатор.
  remedy:
    en: The organizer asks the offender to leave the venue.
    ru: Организатор просит нарушителя покинуть площадку.
  sign:
    en: The player meant to keep cards or equipment that aren't theirs.
    ru: Игрок собирался оставить себе чужие карты или инвентарь.
IPG 4.7:
  title: Unsporting Conduct — Stalling | Неспортивное поведение — Затягивание времени
  penalty: disqualification
  en: A player slows down on purpose so that the clock works for them. It is a Disqualification. Without that purpose it is Slow Play.
  ru: Игрок нарочно медлит, чтобы извлечь выгоду из окончания раунда. Назначается дисквалификация. Без такого умысла это медленная игра.
  remedy:
    en: No fix is prescribed.
    ru: Особого исправления не предусмотрено.
  sign:
    en: The judge believes that the player is slow on purpose, to use up the clock.
    ru: Судья убеждён, что игрок медлит нарочно, чтобы истекло время.
IPG 4.8:
  title: Unsporting Conduct — Cheating | Неспортивное поведение — Мошенничество
  penalty: disqualification
  en: Someone breaks a rule, lies to an official or keeps quiet about an offence in their match, while both seeking an advantage and knowing that it is illegal. It is a Disqualification. If either is lacking, it is some other infraction.
  ru: Человек нарушает правило, лжёт судье или умалчивает о нарушении в своём матче, причём и стремится получить преимущество, и знает, что так нельзя. Назначается дисквалификация. Если хотя бы одного из двух условий нет, это другое нарушение.
  remedy:
    en: No fix is prescribed. The judge investigates what the player knew and meant.
    ru: Особого исправления не предусмотрено. Судья проводит расследование и выясняет, что игрок знал и чего хотел.
  sign:
    en: The judge believes that the player knew it was illegal and sought an advantage.
    ru: Судья убеждён, что игрок знал о запрете и стремился получить преимущество.
IPG A:
  title: Penalty Quick Reference | Сводная таблица наказаний
  en: A table of the 23 infractions with their base penalties.
  ru: Таблица всех 23 нарушений с базовыми наказаниями.
IPG B:
  title: Changes from Previous Versions | Изменения по сравнению с прошлыми редакциями
  en: What each recent edition changed, section by section.
  ru: Что изменилось в последних редакциях, по разделам.
