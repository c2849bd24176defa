# A model-written summary of section 101, not the official text.
"101":
  en: "The Magic Golden Rules"
  ru: "Золотые правила Magic"
"101.1":
  en: "A card beats a rule that it directly contradicts, for that situation only. No card can take away the right to concede."
  ru: "Карта сильнее правила, которому прямо противоречит, но только в этой ситуации. Отнять право сдаться не может никакая карта."
"101.2":
  en: "\"Can't\" wins: an effect that forbids something beats any rule or effect that allows or orders it."
  ru: "«Не может» сильнее: запрещающий эффект побеждает любое правило или эффект, которые разрешают или предписывают то же самое."
"101.2a":
  en: "\"Can't wins\" doesn't decide between gaining an ability and losing it; 113.10 does."
  ru: "Старшинство запрета не распространяется на получение и потерю способностей; о них см. 113.10."
"101.3":
  en: "The impossible part of an instruction is skipped, with no consequence unless the card names one."
  ru: "Невыполнимую часть указания пропускают; последствия наступают, только если они названы на карте."
"101.4":
  en: "When several players choose or act at once, the active player chooses first and the others follow in turn order; the actions then happen together. This is APNAP order."
  ru: "Когда несколько игроков выбирают или действуют одновременно, первым выбирает активный, за ним остальные в порядке ходов, а затем все действия происходят разом. Это порядок «активный игрок, неактивный игрок»."
"101.4a":
  en: "When everyone picks a card in a hidden zone, the cards can stay face down, so long as each player makes clear which one they picked."
  ru: "Когда каждый выбирает карту в скрытой зоне, карты можно оставить рубашкой вверх, но нужно ясно указать, какая именно выбрана."
"101.4b":
  en: "Those who choose later know what was chosen before them, apart from the hidden cards of 101.4a."
  ru: "Выбирающий позже знает, что выбрали до него, за исключением скрытых карт из 101.4a."
"101.4c":
  en: "A player with several simultaneous choices follows the stated order, or any order they like if none is stated."
  ru: "Несколько одновременных выборов игрок делает в указанном порядке, а если он не указан — в каком захочет."
"101.4d":
  en: "When a nonactive player's choice creates a new choice for someone earlier in APNAP order, the order starts over for all choices still to be made."
  ru: "Если из-за выбора неактивного игрока выбирать приходится тому, чья очередь уже прошла, для всех еще не сделанных выборов очередь снова идет с активного игрока."
"101.4e":
  en: "For simultaneous choices and actions during the game's set-up, the starting player stands in as the active player, and the rest are nonactive."
  ru: "При одновременных выборах и действиях во время подготовки к партии активным считается начинающий игрок, а остальные — неактивными."
