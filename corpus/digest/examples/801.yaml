# A model-written summary of the examples of section 801, not the official text.
"801.2a/1":
  en: "With range 1, you reach yourself and your neighbours and nobody else."
  ru: "При радиусе 1 в него входите только вы и ваши соседи."
"801.2a/2":
  en: "With range 2, you reach yourself and two players on each side."
  ru: "При радиусе 2 в него входите вы и по два игрока с каждой стороны."
"801.2c/1":
  en: "With range 1, your neighbour leaves the game. The player beyond them comes into your range only as the next turn starts."
  ru: "При радиусе 1 ваш сосед выбывает. Сидящий за ним игрок войдет в ваш радиус только с началом следующего хода."
"801.5a/1":
  en: "With range 1, you activate Cuombajj Witches and have your neighbour pick the second target. It must be in both your ranges: one of you, or a creature that either controls."
  ru: "При радиусе 1 вы активируете Cuombajj Witches и поручаете выбор второй цели соседу. Она должна быть и в его, и в вашем радиусе: это один из вас или существо одного из вас."
"801.5b/1":
  en: "You, with range 2, have an opponent two seats away, with range 1, choose your spell's mode. They may choose, though the modes affect you and you are outside their range."
  ru: "Вы с радиусом 2 поручаете выбор режима своего заклинания оппоненту с радиусом 1, сидящему через одного. Он может выбрать, хотя режимы касаются вас, а вы вне его радиуса."
"801.5c/1":
  en: "An emperor with range 1 casts Fact or Fiction, with no opponent in range. The nearest opponent on their left makes the piles."
  ru: "Император с радиусом 1 разыгрывает «Факт или Вымысел», а оппонентов в радиусе нет. Карты на стопки делит ближайший оппонент слева от него."
"801.7/1":
  en: "With range 1, your Auras are on a neighbour's Runeclaw Bear, which is blocked by a creature outside your range. Your \"becomes blocked\" trigger happens; your \"becomes blocked by a creature\" one doesn't, since its event includes the blocker."
  ru: "При радиусе 1 ваши Ауры зачаровывают «Руннолапого Медведя» соседа, и его блокирует существо вне вашего радиуса. Способность «становится заблокированным» срабатывает, а «становится заблокированным существом» — нет: в ее событие входит блокирующий."
"801.7a/1":
  en: "You control a Runeclaw Bear whose owner is mutually out of range with you, each of you has an Extractor Demon, and the Bear dies. Only your Demon triggers: the Bear left the battlefield in your range, wherever its graveyard is."
  ru: "Вы контролируете чужого «Руннолапого Медведя», с владельцем которого вы вне радиусов друг друга; у каждого из вас есть «Демон-Извлекатель», и Медведь умирает. Срабатывает только ваш Демон: поле битвы Медведь покинул в вашем радиусе, на чье бы кладбище он ни попал."
"801.10/1":
  en: "With range 1 at a table of six, you cast Pyroclasm. It damages only your creatures and your neighbours'."
  ru: "За столом из шести игроков с радиусом 1 вы разыгрываете «Пироклазм». Повреждения получают только ваши существа и существа ваших соседей."
"801.11/1":
  en: "With range 1 at a table of six, you control Coat of Arms. For your creatures' bonus it counts only your creatures and your neighbours'."
  ru: "За столом из шести игроков с радиусом 1 вы контролируете «Гербовый Щит». Для прибавки вашим существам он считает только ваших существ и существ ваших соседей."
"801.11/2":
  en: "The same Coat of Arms boosts your right-hand neighbour's creatures by what is in your range. That includes your left-hand neighbour's creatures, though those are outside theirs."
  ru: "Тот же «Гербовый Щит» усиливает существ вашего соседа справа по тому, что есть в вашем радиусе. Считаются и существа вашего соседа слева, хотя они вне радиуса соседа справа."
"801.13a/1":
  en: "Your Lava Axe targets a player who redirects 3 of its 5 damage, with Captain's Maneuver, to someone outside your range. The target takes 2, and the other player nothing."
  ru: "Игрок, выбранный целью вашего «Топора из Лавы», картой Captain's Maneuver перенаправляет 3 из 5 повреждений тому, кто вне вашего радиуса. Сам он получает 2, а тот игрок — ничего."
"801.13b/1":
  en: "Your enchantment prevents all damage from creatures. A creature from outside your range attacks a player inside it, and still deals its damage."
  ru: "Ваши чары предотвращают все повреждения от существ. Существо, находящееся вне вашего радиуса, атакует игрока в вашем радиусе и все равно наносит повреждения."
"801.13b/2":
  en: "A player outside your range aims Lightning Blast at one inside it, whom you shield with Mending Hands. The damage is prevented."
  ru: "Игрок вне вашего радиуса направляет Lightning Blast в игрока в вашем радиусе, а вы защищаете того заклинанием «Умелые руки». Повреждения предотвращаются."
"801.13b/3":
  en: "A player in your range blocks an attacker from outside it, and you cast Fog. The creatures still damage each other."
  ru: "Игрок в вашем радиусе блокирует атакующего, который вне вашего радиуса, и вы разыгрываете «Туман». Существа все равно наносят друг другу повреждения."
