# Model-written summaries, not the official text.
MTR Introduction:
  title: Introduction | Введение
  en: The MTR governs every sanctioned tournament. It prevails over the Comprehensive Rules, and an event's official fact sheet prevails over it.
  ru: По MTR проводятся все санкционированные турниры. При расхождении MTR важнее Полных правил, а официальный регламент турнира важнее MTR.
MTR 1:
  title: Tournament Fundamentals | Основы турнира
  en: Kinds of tournament, who may take part, each role's duties, and the levels of enforcement.
  ru: Виды турниров, допуск к участию, обязанности участников и уровни применения правил.
MTR 1.1:
  title: Tournament Types | Виды турниров
  en: A sanctioned event is rated or casual, and a rated one is Premier or not. In Limited the cards are handed out at the event; in Constructed players bring decks.
  ru: Санкционированные турниры бывают рейтинговыми и неформальными, а рейтинговые — премьерными и обычными. В лимитеде карты выдают на турнире, в констрактеде игроки приносят свои колоды.
MTR 1.2:
  title: Publishing Tournament Information | Публикация сведений о турнире
  en: Wizards of the Coast may publish decks, coverage, penalties and suspensions at any time. An organizer may publish event information once the event is over.
  ru: Wizards of the Coast вправе в любое время публиковать колоды, репортажи, сведения о наказаниях и отстранениях. Организатор может публиковать сведения о турнире после его окончания.
MTR 1.3:
  title: Tournament Roles | Роли на турнире
  en: The organizer, Head Judge, floor judges and Scorekeeper are officials, and one person may hold several of these roles. Everyone else, press included, is a player or a spectator.
  ru: Организатор, главный судья, судьи в зале и скоркипер — официальные лица; один человек может совмещать эти роли. Все остальные, включая прессу, — игроки или зрители.
MTR 1.4:
  title: Participation Eligibility | Допуск к участию
  en: Anyone may play unless suspended or otherwise barred; children of 13 and under need a parent's permission. Officials may play in their own event only at the likes of FNM and Prereleases, and it must then be Regular REL.
  ru: Играть может любой, кто не отстранён и кому это не запрещено иначе; детям до 13 лет включительно нужно разрешение родителей. Судья или организатор может играть в своём турнире только на FNM, пререлизах и подобных турнирах, и тогда уровень должен быть обычным.
MTR 1.5:
  title: Registration | Регистрация
  en: Players must identify themselves. In EventLink that takes a Wizards Account or a full name.
  ru: Для участия игрок сообщает свои данные. В EventLink нужна учётная запись Wizards либо имя и фамилия.
MTR 1.6:
  title: Tournament Organizer | Организатор турнира
  en: The organizer sanctions and advertises the event, and provides its venue, staff and product.
  ru: Организатор санкционирует и объявляет турнир, обеспечивает помещение, персонал и бустеры.
MTR 1.7:
  title: Head Judge | Главный судья
  en: Every sanctioned event has a Head Judge on site, certified or not, whose ruling is final. They hear appeals and direct the floor judges, and may hand over their duties for a time.
  ru: На каждом санкционированном турнире присутствует главный судья; сертификат ему не обязателен, а его решение окончательно. Он рассматривает апелляции, руководит судьями и может на время передать свои обязанности.
MTR 1.8:
  title: Floor Judges | Судьи в зале
  en: Floor judges answer questions on rules and Oracle text, away from the table if asked, and deal with illegal plays once they happen. Only at Regular REL do they help with the game state. Players can't pick their judge, but may ask for a translator.
  ru: Судьи отвечают на вопросы о правилах и тексте Oracle, по просьбе игрока — в стороне от стола, и разбирают уже случившиеся нарушения. Разобраться в состоянии игры они помогают только на обычном уровне. Выбирать судью игрок не может, но может попросить переводчика.
MTR 1.9:
  title: Scorekeeper | Скоркипер
  en: The Scorekeeper makes pairings, enters results and posts standings. The Head Judge decides how a scorekeeping error is corrected.
  ru: Скоркипер составляет пары, вносит результаты и публикует таблицу. Как исправить ошибку в результатах, решает главный судья.
MTR 1.10:
  title: Players | Игроки
  en: Players must be polite and punctual, keep the game clear and legal, point out infractions in their matches and report results correctly. They bring their deck and a reliable way to record the game.
  ru: Игрок обязан вести себя вежливо, не опаздывать, поддерживать ясное и легальное состояние игры, сообщать о нарушениях в своём матче и верно указывать результат. Колоду и надёжное средство для записей он приносит сам.
MTR 1.11:
  title: Spectators | Зрители
  en: Spectators stay silent, and fetch a judge if they see a violation. They may ask the players to pause at Regular and Competitive REL, but not at Professional. A player can have a judge send a spectator away.
  ru: Зрители молчат, а заметив нарушение, зовут судью. На обычном и соревновательном уровнях они могут попросить игроков приостановить матч, на профессиональном — нет. Игрок может через судью попросить зрителя не смотреть его матч.
MTR 1.12:
  title: Rules Enforcement Levels | Уровни применения правил
  en: Regular REL stresses fun and learning, and uses the JAR. Competitive REL, for real prizes or invitations, expects players to know the rules, and Professional REL expects the most exact play; both use the IPG.
  ru: На обычном уровне важнее всего удовольствие и обучение, и судят там по JAR. На соревновательном, где разыгрываются крупные призы и приглашения, от игроков ждут знания правил, а на профессиональном — самой точной игры; на обоих судят по IPG.
MTR 2:
  title: Tournament Mechanics | Ход турнира
  en: How a match starts and ends, and the rules on decklists, appeals, dropping, notes and devices.
  ru: Как начинается и заканчивается матч; деклисты, апелляции, выход из турнира, записи и устройства.
MTR 2.1:
  title: Match Structure | Структура матча
  en: A match usually goes to two game wins, and drawn games don't count. When the round ends, whoever has won more games wins; equal wins make a draw.
  ru: Матч обычно идёт до двух побед; ничейные партии не считаются. Если раунд окончен, побеждает тот, кто выиграл больше партий, а при равенстве матч заканчивается вничью.
MTR 2.2:
  title: Play/Draw Rule | Выбор первого хода
  en: Who chooses to play or draw is random in Swiss, and the higher seed in a playoff; they choose before seeing their hand. Later the last game's loser chooses, after sideboarding if they like, and after a drawn game the same player chooses again.
  ru: В швейцарке право выбрать первый ход разыгрывают жребием, в плей-офф оно у того, кто выше в таблице; выбирают до просмотра руки. Дальше выбирает проигравший прошлую партию, можно и после сайдборда. После ничьей выбирает тот же, кто выбирал в ней.
MTR 2.3:
  title: Pregame Procedures | Подготовка к партии
  en: In order, players sideboard, shuffle, present deck and sideboard, name a companion, choose who starts, draw seven and mulligan. The game begins when mulligans end. All this may be done before the round's clock starts.
  ru: Игроки по порядку меняют карты с сайдбордом, тасуют, передают колоду оппоненту и предъявляют сайдборд, объявляют компаньона, выбирают, кто ходит первым, берут по семь карт и пересдают. Партия начинается, когда закончены пересдачи. Всё это можно сделать до начала отсчёта времени.
MTR 2.4:
  title: End-of-Match Procedure | Окончание матча
  en: When time is called, the current turn is finished and five more are played in all, or three in Two-Headed Giant. No new game starts, and an unfinished one is a draw. In single elimination with games level, the higher life total then wins, and a tie goes on until it is broken.
  ru: Когда время вышло, доигрывают текущий ход и ещё пять дополнительных на двоих, в «Двухголовом гиганте» — три. Новую партию не начинают, недоигранная считается ничьей. В играх на выбывание при равном счёте побеждает тот, у кого больше жизней, а при равенстве играют до первой разницы в жизнях.
MTR 2.5:
  title: Conceding or Intentionally Drawing Games or Matches | Сдача и ничья по соглашению
  en: Players may concede or agree a draw until the result is recorded, but never for a reward. A draw with no games played is reported 0-0-3, and a concession by a player who won a game 2-1. Refusing to play concedes the match.
  ru: Сдаться или договориться о ничьей можно, пока результат не записан, но не за вознаграждение. Ничью без игры записывают как 0-0-3, а если сдавшийся выиграл партию — счёт 2-1. Отказ играть считается сдачей матча.
MTR 2.6:
  title: Time Extensions | Добавочное время
  en: A judge who holds up a match for over a minute gives the time back. A deck check earns its length plus three minutes. Slow play adds turns, not time.
  ru: Если судья остановил матч больше чем на минуту, это время добавляют. После дек-чека добавляют его длительность и ещё три минуты. За медленную игру добавляют не время, а ходы.
MTR 2.7:
  title: Deck Registration | Регистрация колоды
  en: Decklists are required at Competitive and Professional REL, and at Regular if the Head Judge says so. An accepted list can't be changed, though a player may ask to see theirs between matches. Lists are private, except that opponents get them at Professional REL.
  ru: Деклисты обязательны на соревновательном и профессиональном уровнях, а на обычном — по решению главного судьи. Принятый деклист менять нельзя, но между матчами игрок может попросить показать ему свой. Деклисты закрыты; только на профессиональном уровне их выдают оппонентам.
MTR 2.8:
  title: Deck Checks | Проверка колод
  en: At Competitive and Professional REL at least a tenth of the decks should be checked; at Regular it is optional. No full check is made once an opening hand is drawn.
  ru: На соревновательном и профессиональном уровнях проверяют не меньше десятой части колод, на обычном — по желанию главного судьи. Если стартовая рука уже взята, полный дек-чек не проводят.
MTR 2.9:
  title: Appeals to the Head Judge | Апелляция к главному судье
  en: A player may appeal to the Head Judge once the floor judge has finished ruling. There is no appeal from the Head Judge or an appointed Appeals Judge.
  ru: Выслушав решение судьи до конца, игрок может обжаловать его у главного судьи. Решение главного или назначенного им апелляционного судьи окончательно.
MTR 2.10:
  title: Dropping from a Tournament | Выход из турнира
  en: A player may drop at any time by telling the Scorekeeper before the next pairings, and a no-show is dropped. In Limited they keep the cards and packs that they hold. After a cut nobody takes their place. The Head Judge may let them back in before any cut. Dropping for a reward is bribery.
  ru: Выйти из турнира можно в любой момент, сообщив скоркиперу до составления следующих пар; не явившегося на матч исключают. В лимитеде карты и бустеры, которые у игрока на руках, остаются ему. После отсечки его место никто не занимает. До отсечки главный судья может вернуть игрока в турнир. Выход за вознаграждение — подкуп.
MTR 2.11:
  title: Taking Notes | Записи
  en: Players may take notes in a match, on a sheet that starts blank and stays in view, and needn't explain them to the opponent. A page or two of earlier notes may be read between games only. No notes are allowed in a draft, and no outside notes in deck building. Oracle text may be looked up openly at any time.
  ru: Во время матча можно вести записи на листе, который в начале пуст и всё время лежит на виду; объяснять их оппоненту не нужно. Заранее сделанные записи, не больше пары листов, можно читать только между партиями. На драфте записи запрещены, при сборке колоды нельзя пользоваться принесёнными. Текст Oracle можно открыто посмотреть в любой момент.
MTR 2.12:
  title: Electronic Devices | Электронные устройства
  en: Devices may be used in a match in everyone's sight, but not for real strategic advice; private use takes a judge's leave, short calls aside. At Competitive and Professional REL, phones and the like are barred while drafting and building. Officials may restrict them further.
  ru: Устройствами можно пользоваться в матче на виду у всех игроков, но не ради стратегических советов; чтобы посмотреть что-то скрытно, нужно разрешение судьи, кроме коротких звонков. На соревновательном и профессиональном уровнях телефоны и подобные устройства запрещены на драфте и при сборке колоды. Главный судья или организатор может ввести свои ограничения.
MTR 2.13:
  title: Video Coverage | Видеосъёмка
  en: Players may refuse to be on camera, except in a Professional playoff. Spectators may film discreetly. Only at the top championships may the Head Judge rule from a replay, and players can't ask for one.
  ru: Игрок может отказаться от съёмки, кроме плей-офф профессионального уровня. Зрителям можно снимать, не мешая игре. Выносить решение по видеоповтору главный судья вправе только на главных чемпионатах, и требовать этого игроки не могут.
MTR 3:
  title: Tournament Rules | Правила турнира
  en: Tiebreakers, formats, and the rules for cards, dice, shuffling, sleeves and sideboards.
  ru: Тай-брейки, форматы, требования к картам, кубикам, тасованию, протекторам и сайдборду.
MTR 3.1:
  title: Tiebreakers | Тай-брейки
  en: Players are ranked by match points, then by how often their opponents won matches, then by their own share of games won, and last by their opponents' share.
  ru: Места определяют по матчевым очкам, затем по проценту побед оппонентов в матчах, по собственному проценту побед в партиях и, наконец, по проценту побед оппонентов в партиях.
MTR 3.2:
  title: Format Categories | Форматы
  en: The sanctioned formats are Standard, Pioneer, Modern, Legacy and Vintage, and in Limited, Sealed Deck, Booster Draft and team Rochester Draft.
  ru: Санкционируются Стандарт, Пионер, Модерн, Легаси и Винтаж, а в лимитеде — силед, бустер-драфт и командный рочестер-драфт.
MTR 3.3:
  title: Authorized Cards | Допустимые карты
  en: Only genuine cards of normal size are allowed. Gold borders never are, and silver borders and acorns only in casual events that say so. Other languages, misprints and textless promos are fine. Altered art must stay recognisable, inoffensive and free of real advice, with name and cost showing. The Head Judge has the last word, and a card that can't be replaced becomes a basic land.
  ru: Играть можно только подлинными картами обычного размера. Карты с золотой рамкой запрещены, с серебряной рамкой или жёлудем — допустимы лишь на неформальных турнирах, где это оговорено. Карты на других языках, с опечатками и промокарты без текста разрешены. У перерисованной карты должны узнаваться иллюстрация и быть видны название и стоимость; оскорбления и подсказки недопустимы. Последнее слово за главным судьёй; карту, которую нечем заменить, меняют на базовую землю.
MTR 3.4:
  title: Proxy Cards | Прокси
  en: Players can't bring their own proxies. The Head Judge may issue one, for that event only, for a card accidentally damaged or worn in it, or one printed only in foil. The real card stays at hand and is used in public zones.
  ru: Свои прокси приносить нельзя. Главный судья может выдать прокси на один турнир вместо карты, случайно повреждённой или истёршейся на нём, либо карты, которая выходила только в фойле. Оригинал держат рядом и выкладывают в открытых зонах.
MTR 3.5:
  title: Substitute Cards | Карты-заменители
  en: Double-faced cards need fully opaque sleeves or else official substitute cards. If one copy is substituted, all are, and the player must have a real card for each substitute.
  ru: Двусторонними картами играют в полностью непрозрачных протекторах или с официальными картами-заменителями. Если заменена одна копия, заменяют все, и на каждый заменитель у игрока должна быть настоящая карта.
MTR 3.6:
  title: Card Identification and Interpretation | Как назвать карту и какой текст верен
  en: Any description that fits only one card names it. Oracle is the official text, and a player may ask for that of any card they can describe. Versions of a card under other names are the same card.
  ru: Чтобы назвать карту, достаточно описания, которое подходит только к ней. Официальный текст карты — текст Oracle; игрок может запросить его для любой карты, которую сумеет описать. Версии карты под другими названиями считаются той же картой.
MTR 3.7:
  title: New Releases | Новые выпуски
  en: This lists the dates on which the newest sets become legal. At a Prerelease a set and its rules changes apply early.
  ru: Здесь указано, с какого дня легальны новые выпуски. На пререлизе выпуск и связанные с ним изменения правил действуют досрочно.
MTR 3.8:
  title: Game Markers | Маркеры-напоминания
  en: A player may put a small reminder on their own library or graveyard, if it hides neither a whole card nor how many there are.
  ru: На свою библиотеку или кладбище можно положить небольшой предмет для памяти, если он не закрывает карту целиком и не мешает оценить их число.
MTR 3.9:
  title: Die Rolling | Броски кубика
  en: Any method with equal odds may stand for a die that the game calls for, but not a spindown. A die that falls off the table or lands cocked is rolled again, and so is a roll of too many dice.
  ru: Бросок, которого требует игра, можно заменить любым способом с равными шансами, но спиндаун не годится. Кубик, упавший со стола или вставший на ребро, перебрасывают; если брошено слишком много кубиков, бросок повторяют.
MTR 3.10:
  title: Card Shuffling | Тасование
  en: A deck is shuffled until nobody can know where any card is, and then offered to the opponent, who at Competitive and Professional REL must shuffle it too. Piles may be dealt once a game, at its start, to count. A deck whose faces were glimpsed is shuffled again. A player may ask for a judge to shuffle.
  ru: Колоду тасуют так, чтобы никто не мог знать положение карт, и передают оппоненту; на соревновательном и профессиональном уровнях он обязан её перетасовать. Разложить колоду на стопки можно один раз, в начале партии, для пересчёта. Если при тасовании были видны карты, тасуют заново. Можно попросить, чтобы вместо оппонента тасовал судья.
MTR 3.11:
  title: Sleeves | Протекторы
  en: Sleeves are optional, but must be all alike and put on the same way, and opaque for double-faced cards. Competitive and Professional REL bar mirror-like and holographic ones. A judge may inspect sleeves and have them changed.
  ru: Протекторы не обязательны, но должны быть одинаковыми и надетыми одинаково, а для двусторонних карт — непрозрачными. На соревновательном и профессиональном уровнях запрещены зеркальные и голографические. Судья может осмотреть протекторы и потребовать их сменить.
MTR 3.12:
  title: Marked Cards | Меченые карты
  en: A card or sleeve is marked if it can be recognised without seeing its face. Players answer for their own, and the Head Judge decides. New sleeves may be required at once or before the next round.
  ru: Карта или протектор считаются мечеными, если карту можно узнать, не видя её лица. За свои карты отвечает игрок, а решает главный судья. Сменить протекторы могут потребовать сразу или к следующему раунду.
MTR 3.13:
  title: Hidden Information | Скрытая информация
  en: Players keep their cards above the table and take care to hide them, but may show their own hand if they wish. They mustn't try to peek, though they needn't warn an opponent who shows cards by accident.
  ru: Карты держат над столом и стараются не показывать, хотя свою руку игрок вправе показать. Подглядывать нельзя, но предупреждать оппонента, который случайно светит карты, игрок не обязан.
MTR 3.14:
  title: Tapped/Flipped Cards | Повёрнутые и перевёрнутые карты
  en: A tapped card is turned about a quarter of the way round, and a flipped one half.
  ru: Повёрнутую карту кладут примерно под прямым углом, перевёрнутую разворачивают на 180 градусов.
MTR 3.15:
  title: Graveyard Order | Порядок карт на кладбище
  en: In formats with no cards older than Urza's Saga, players may reorder their own graveyard, but never an opponent's.
  ru: В форматах, где нет карт старше выпуска Urza's Saga, игрок может менять порядок карт на своём кладбище, но не на чужом.
MTR 3.16:
  title: Sideboard | Сайдборд
  en: The sideboard is used from a match's second game, with swaps not necessarily one for one, and the deck is restored before the next match. Players may look at their own during a game and count the opponent's, but not see that of a player they control. If game one is lost to a penalty before it starts, nobody sideboards for the next. Cards from outside the game come from the sideboard.
  ru: Сайдбордом пользуются со второй партии матча, менять карты один к одному не обязательно; к следующему матчу колоду возвращают в исходный вид. Свой сайдборд можно смотреть во время партии, чужой — только пересчитать, даже контролируя этого игрока. Если первая партия проиграна из-за наказания ещё до начала, следующую играют без сайдборда. Карты «вне игры» берут из сайдборда.
