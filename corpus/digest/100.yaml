# A model-written summary of section 100, not the official text.
"100":
  en: "General"
  ru: "Общие положения"
"100.1":
  en: "The rules cover every game of Magic, whether it has two players or more."
  ru: "Правила действуют в любой партии Magic, будь в ней двое игроков или больше."
"100.1a":
  en: "A game counts as two-player if exactly two players start it."
  ru: "Партией для двоих считается та, которую начали ровно два игрока."
"100.1b":
  en: "A game counts as multiplayer if more than two players start it; section 8 has its rules."
  ru: "Многопользовательской считается партия, которую начали больше двух игроков; ее правила — в главе 8."
"100.2":
  en: "Each player needs a deck of traditional cards, something to stand for tokens and counters, and a clear way to record life."
  ru: "Каждому игроку нужны колода традиционных карт, предметы для обозначения фишек и жетонов и понятный способ вести счет жизней."
"100.2a":
  en: "A constructed deck, built in advance, has 60 cards or more, with at most four of each English name; basic lands are unlimited. Interchangeable names count as one name."
  ru: "В колоде для констрактеда, которую собирают заранее, от 60 карт и не больше четырех с одним английским именем; базовых земель может быть сколько угодно. Взаимозаменяемые имена считаются одним именем."
"100.2b":
  en: "A limited deck, built from the product a player opens plus basic lands, has 40 cards or more. It may use every copy of a card that the product held."
  ru: "В колоде ограниченного формата, собранной из открытых карт и базовых земель, от 40 карт. Копий одной карты можно класть столько, сколько досталось."
"100.2c":
  en: "Commander adds deck-building rules of its own, given in the Commander section (from 903.1)."
  ru: "В Командире к колоде есть дополнительные требования; они даны в разделе о Командире (начиная с 903.1)."
"100.2d":
  en: "Some formats and variants add a supplementary deck of nontraditional cards, built by its own rules: see Attractions (717.1), Planechase (901.1) and Archenemy (904.1)."
  ru: "В некоторых форматах и вариантах есть вспомогательная колода нетрадиционных карт со своими правилами составления: см. Аттракционы (717.1), Погоню по мирам (901.1) и Заклятого врага (904.1)."
"100.3":
  en: "Certain cards call for coins or ordinary dice, and casual variants may call for special dice and for designated or nontraditional cards."
  ru: "Для отдельных карт понадобятся монеты или обычные кубики, а для неформальных вариантов — особые кубики, специально назначенные или нетрадиционные карты."
"100.4":
  en: "A sideboard is an optional set of spare cards for changing the deck between a match's games. The Tournament Rules adjust it for some formats."
  ru: "Дополнительная колода — необязательный запас карт для замен между партиями матча. Для некоторых форматов ее уточняют Турнирные правила."
"100.4a":
  en: "A constructed sideboard has at most fifteen cards, and the limit of four copies covers deck and sideboard together."
  ru: "В констрактеде в дополнительной колоде не больше пятнадцати карт, а предел в четыре копии общий для нее и основной колоды."
"100.4b":
  en: "In individual limited play, the sideboard is whatever of the player's pool isn't in the deck."
  ru: "В одиночном ограниченном формате дополнительная колода — весь пул игрока, не вошедший в основную."
"100.4c":
  en: "A limited Two-Headed Giant team shares one sideboard: whatever of its pool is in neither deck."
  ru: "В ограниченном формате у команды Двухголового гиганта одна дополнительная колода: весь ее пул, не вошедший в колоды напарников."
"100.4d":
  en: "In limited team variants other than Two-Headed Giant, the team's unused cards are shared out among its members' personal sideboards, and can't be passed between players."
  ru: "В ограниченном формате в командных вариантах, кроме Двухголового гиганта, не вошедшие в колоды карты делят по личным дополнительным колодам участников; передавать их друг другу нельзя."
"100.5":
  en: "The fewest cards a deck may have is its minimum deck size. Only Commander decks have a maximum."
  ru: "Наименьшее допустимое число карт в колоде называется ее минимальным размером. Максимум есть только у колод для Командира."
"100.6":
  en: "Most tournaments also follow the Tournament Rules, which can restrict cards or shut out whole older sets."
  ru: "На большинстве турниров действуют еще и Турнирные правила, которые могут ограничивать отдельные карты и исключать целые старые выпуски."
"100.6a":
  en: "A tournament is normally a run of matches. With two players a match usually goes to two game wins, and in multiplayer it is usually a single game."
  ru: "Турнир обычно складывается из матчей. Вдвоем матч, как правило, играют до двух побед, а многопользовательский — из одной партии."
"100.6b":
  en: "Local tournaments are listed in the store and event finder on the publisher's website."
  ru: "Ближайшие турниры можно найти через поиск магазинов и мероприятий на сайте издателя."
"100.7":
  en: "Some cards meant for casual play go beyond these rules: playtest cards, silver-bordered cards, and Unfinity cards marked with an acorn."
  ru: "Некоторые карты для неформальной игры выходят за рамки этих правил: тестовые карты, карты с серебряной рамкой и карты Unfinity со значком желудя."
