# A model-written summary of the examples of section 120, not the official text.
"120.4d/1":
  en: "A 3/3 with wither and lifelink is blocked by a 2/2, 2 of its damage is prevented, and its controller's Boon Reflection doubles life gain. The blocker gets one -1/-1 counter, the attacking player gains 2 life, and 2 damage is marked on the attacker."
  ru: "Существо 3/3 с Увяданием и Цепью жизни заблокировано существом 2/2, 2 его повреждения предотвращены, а «Отражение Блага» атакующего игрока удваивает получаемые жизни. Блокирующее получает один жетон -1/-1, атакующий игрок — 2 жизни, а на атакующем существе отмечаются 2 повреждения."
"120.4d/2":
  en: "A player at 2 life with Worship and a creature faces two unblocked 5/5s, and casts Awe Strike on one. They lose 5 life and gain 5 in the same event, so their total wouldn't drop below 1 and Worship doesn't apply."
  ru: "Игрока с 2 жизнями, «Поклонением» и существом атакуют два незаблокированных существа 5/5, и он разыгрывает Awe Strike на одно из них. В одном событии он теряет 5 жизней и получает 5, ниже 1 счет не падает, и «Поклонение» не применяется."
"120.5/1":
  en: "Lightning Bolt deals 3 damage to a 2/2: a state-based action destroys the creature, not the Bolt or its damage."
  ru: "«Удар Молнии» наносит 3 повреждения существу 2/2: уничтожает его действие, вызванное состоянием, а не заклинание и не повреждения."
