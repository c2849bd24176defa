# A model-written summary of section 717, not the official text.
"717":
  en: "Attraction Cards"
  ru: "Карты Аттракционов"
"717.1":
  en: "Attractions are nontraditional artifact cards with their own back and a column of numbers, some lit up. Cards of one name may light different numbers."
  ru: "Аттракционы — нетрадиционные карты артефактов с особой рубашкой и столбцом чисел, часть которых горит. У одноименных карт могут гореть разные числа."
"717.2":
  en: "Attractions form a separate deck, shuffled before play and kept in the command zone. They don't count toward the main deck's size."
  ru: "Аттракционы образуют отдельную колоду, которую тасуют до партии и держат в зоне командования. В размер основной колоды они не входят."
"717.2a":
  en: "A constructed Attraction deck has ten or more cards, with no English name repeated."
  ru: "В констрактеде в колоде Аттракционов от десяти карт без повторов английских имен."
"717.2b":
  en: "A limited Attraction deck has three or more cards from the player's pool, and may repeat names."
  ru: "В ограниченном формате в колоде Аттракционов от трех карт из пула игрока, и имена могут повторяться."
"717.3":
  en: "Effects bring Attractions from the command zone onto the battlefield; see rule 701.51."
  ru: "Из зоны командования на поле битвы Аттракционы выводят эффекты; см. правило 701.51."
"717.4":
  en: "As your precombat main phase starts, if you control an Attraction, you roll to visit. This is a turn-based action, off the stack."
  ru: "В начале своей предбоевой главной фазы игрок, контролирующий хотя бы один Аттракцион, делает бросок на посещение. Это действие, обусловленное ходом, и оно идет мимо стека."
"717.5":
  en: "Every Attraction has a visit ability, which triggers when your roll to visit matches one of its lit numbers."
  ru: "У каждого Аттракциона есть способность посещения; она срабатывает, когда при вашем броске на посещение выпадает одно из горящих на нем чисел."
"717.6":
  en: "A card with the Attractions' Astrotorium back goes to the command zone instead of any zone but that, the battlefield or exile. Unusually, this replacement can apply to one event repeatedly."
  ru: "Карта с рубашкой Аттракциона («Астроториум») вместо любой зоны, кроме поля битвы, изгнания и зоны командования, идет в зону командования. В виде исключения это замещение может применяться к одному событию не раз."
"717.6a":
  en: "Each player keeps such cards of theirs in one face-up pile, the \"junkyard\", apart from Attraction decks. It is no separate zone."
  ru: "Такие карты каждого владельца лежат одной открытой стопкой, «свалкой», отдельно от колод Аттракционов. Особой зоной она не является."
