# A model-written summary of the examples of section 700, not the official text.
"700.1/1":
  en: "Two creatures block one attacker. An ability that watches for it becoming blocked sees one event; one that watches for it becoming blocked by a creature sees two."
  ru: "Атакующего блокируют два существа. Для способности «когда становится заблокированным» это одно событие, а для способности «когда становится заблокированным существом» — два."
"700.3c/1":
  en: "The cards that an opponent sorts into piles for Fact or Fiction are still in the library, until they go to the hand or graveyard."
  ru: "Карты, которые оппонент делит на стопки по заклинанию «Факт или Вымысел», остаются в библиотеке, пока не попадут в руку или на кладбище."
"700.5a/1":
  en: "You control Purphoros, God of the Forge, a permanent costing {R}{R}{R}, and Altar of the Pantheon, which adds one to devotion. Devotion to red is already five when Purphoros's type is worked out, so he is a creature."
  ru: "У вас «Пирфор, Бог Кузницы», перманент со стоимостью {R}{R}{R} и «Алтарь Пантеона», повышающий преданность на единицу. Когда определяется тип Пирфора, преданность красному уже равна пяти, поэтому он существо."
"700.7/1":
  en: "An ability gives a creature +2/+2 and will destroy \"that creature\" at the next end step. The object is destroyed even if it has stopped being a creature by then."
  ru: "Способность дает существу +2/+2 и велит уничтожить «то существо» на ближайшем заключительном шаге. Объект будет уничтожен, даже если к тому времени перестанет быть существом."
"700.14/1":
  en: "A player casts Bark-Knuckle Boxer for two mana and then Divination, bringing the turn's total to five. That crosses four, so the Boxer's \"expend 4\" ability triggers."
  ru: "Игрок разыгрывает Bark-Knuckle Boxer за две маны, а затем «Прорицание», доводя потраченное за ход до пяти. Порог пройден, и способность «когда вы расходуете 4» срабатывает."
