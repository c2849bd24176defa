# Model-written summaries, not the official text. The tables hold the figures of the appendices.
MTR 10:
  title: Sanctioning Rules | Условия санкционирования
  en: The fewest players and rounds that an event needs, and how it is paired.
  ru: Сколько игроков и раундов нужно турниру и как составляются пары.
MTR 10.1:
  title: Participation Minimums | Минимум участников
  en: A rated event needs four players, or four teams. Some Premier events need more.
  ru: Для рейтингового турнира нужны четыре игрока или четыре команды. Для некоторых премьерных турниров — больше.
MTR 10.2:
  title: Number of Rounds | Число раундов
  en: A rated event has at least three rounds, or two for teams. The number, or the condition for ending, is announced by round one and can't then change.
  ru: В рейтинговом турнире не меньше трёх раундов, в командном — двух. Число раундов или условие окончания объявляют не позже начала первого раунда и потом не меняют.
MTR 10.3:
  title: Invitation-Only Tournaments | Турниры по приглашениям
  en: Invitations to Premier events follow a policy of their own. An organizer may hold an invitational only as part of a Premier Series.
  ru: Приглашения на премьерные турниры выдают по отдельному положению. Свой турнир по приглашениям организатор может провести только в рамках премьерной серии.
MTR 10.4:
  title: Pairing Algorithm | Составление пар
  en: Events are Swiss unless announced otherwise. A top 8 is paired first against eighth, second against seventh and so on. A playoff draft is seated at random, and players meet the one opposite.
  ru: Если не объявлено иное, турнир идёт по швейцарской системе. В топ-8 первый играет с восьмым, второй с седьмым и так далее. На драфт в плей-офф рассаживают случайно, и играют с сидящим напротив.
MTR A:
  title: Changes From Previous Versions | Изменения по сравнению с прошлыми редакциями
  en: What the last two editions changed, section by section.
  ru: Что изменилось в двух последних редакциях, по разделам.
MTR B:
  title: Time Limits | Лимиты времени
  en: A round should last 50 minutes and never under 40; a quarterfinal or semifinal 90; a final has no limit. Sealed gets 20 minutes to register and 30 to build, and a draft deck 25 for both; teams get longer. A timed pick starts at 40 seconds and shrinks with the pack.
  ru: На раунд рекомендуется 50 минут, и не меньше 40; на четвертьфинал и полуфинал — 90; финал не ограничен. На силеде дают 20 минут на регистрацию пула и 30 на сборку, после драфта — 25 минут на всё; командам дают больше. На выбор карты в драфте по таймеру сначала даётся 40 секунд, затем всё меньше.
  tables:
    time_limits:
      - [round, minimum, 40]
      - [round, match, 50]
      - [quarterfinal_or_semifinal, match, 90]
      - [final, match, ""]
      - [sealed, registration, 20]
      - [sealed, construction, 30]
      - [sealed, extra_construction, 15]
      - [draft, registration_and_construction, 25]
      - [team_sealed, registration, 20]
      - [team_sealed, construction, 60]
      - [team_sealed, extra_construction, 15]
      - [team_draft, registration_and_construction, 40]
      - [two_headed_giant_sealed, registration, 20]
      - [two_headed_giant_sealed, construction, 60]
      - [two_headed_giant_sealed, extra_construction, 15]
      - [two_headed_giant_draft, registration_and_construction, 40]
    draft_timing:
      [[15, 40], [14, 40], [13, 35], [12, 30], [11, 25], [10, 25], [9, 20], [8, 20], [7, 15], [6, 10], [5, 10], [4, 5],
       [3, 5], [2, 5], [1, ""]]
    team_draft_timing:
      [[15, 14, 50], [13, 12, 45], [11, 10, 40], [9, 8, 30], [7, 6, 20], [5, 4, 10], [3, "", 5], [1, 2, ""]]
MTR C:
  title: Tiebreaker Explanation | Как считаются тай-брейки
  en: A win is 3 points and a draw 1, for matches and games alike. A win percentage is points earned over points possible, and never counts as less than 0.33. The opponents' percentages are averages. A bye is a 2-0 win, and is left out of those averages.
  ru: За победу дают 3 очка, за ничью 1 — и в матчах, и в партиях. Процент побед — это доля набранных очков от возможных, но не меньше 0,33. Проценты оппонентов усредняются. Бай считается победой 2-0 и в эти средние не входит.
MTR D:
  title: Recommended Play Booster Mix for Limited Tournaments | Рекомендуемый набор бустеров для лимитеда
  en: Which boosters to use for the current sets, and how many. A player gets six for Sealed and three for a draft, a team of three twelve, and a Two-Headed Giant team eight for Sealed and six for a draft.
  ru: Какие бустеры текущих выпусков выдавать и сколько. Игроку — шесть на силед и три на драфт, команде из трёх — двенадцать, «Двухголовому гиганту» — восемь на силед и шесть на драфт.
MTR E:
  title: Recommended Number of Rounds in Swiss Tournaments | Рекомендуемое число раундов по швейцарской системе
  en: From 5 to 8 players play three knockout rounds. From 9 to 16 play five Swiss rounds and a top 4, or four and a top 8 where the playoff is a draft. With a top 8, up to 32 play five rounds, to 64 six, to 128 seven, to 226 eight, to 409 nine, and more ten. Premier events must follow this. A team counts as one player, and a player with one, two or three byes as 2, 4 or 8.
  ru: От 5 до 8 игроков играют три раунда на выбывание. От 9 до 16 — пять раундов швейцарки и топ-4, а если плей-офф проходит драфтом, четыре раунда и топ-8. Дальше всегда топ-8; до 32 игроков — пять раундов, до 64 — шесть, до 128 — семь, до 226 — восемь, до 409 — девять, больше — десять. Для премьерных турниров это обязательно. Команда считается за одного игрока, игрок с одним, двумя или тремя баями — за 2, 4 или 8.
  tables:
    rounds:
      - [4, 2, single_elimination, "", teams]
      - [5-8, 3, single_elimination, "", ""]
      - [9-16, 4, swiss, 8, draft_playoff]
      - [9-16, 5, swiss, 4, other_playoff]
      - [17-32, 5, swiss, 8, ""]
      - [33-64, 6, swiss, 8, ""]
      - [65-128, 7, swiss, 8, ""]
      - [129-226, 8, swiss, 8, ""]
      - [227-409, 9, swiss, 8, ""]
      - [410+, 10, swiss, 8, ""]
MTR F:
  title: Rules Enforcement Levels of Programs | Уровни применения правил для разных турниров
  en: FNM, Prereleases, Game Days and Store Championships are at least Regular. Qualifiers, Regional Championships and a Spotlight's first day are at least Competitive. The Pro Tour, the World and Limited Championships and a Spotlight's second day are Professional.
  ru: FNM, пререлизы, Game Day и чемпионаты магазинов проводятся как минимум на обычном уровне. Отборочные, региональные чемпионаты и первый день Spotlight — как минимум на соревновательном. Про-тур, чемпионат мира, чемпионат по лимитеду и второй день Spotlight — на профессиональном.
