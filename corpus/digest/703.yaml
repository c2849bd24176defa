# A model-written summary of section 703, not the official text.
"703":
  en: "Turn-Based Actions"
  ru: "Действия, обусловленные ходом"
"703.1":
  en: "Turn-based actions happen by themselves, off the stack, as certain steps and phases start and as each one ends."
  ru: "Действия, обусловленные ходом, происходят сами и минуя стек в начале некоторых шагов и фаз и в конце каждого из них."
"703.1a":
  en: "An ability that waits for a step or phase to start is a trigger, and no turn-based action."
  ru: "Способность, которая ждет начала шага или фазы, — срабатывающая, а не действие, обусловленное ходом."
"703.2":
  en: "Nobody controls a turn-based action."
  ru: "Действия, обусловленные ходом, никто не контролирует."
"703.3":
  en: "A step's or phase's turn-based actions come first, ahead of state-based actions, putting triggers on the stack, and priority."
  ru: "Действия, обусловленные ходом, выполняются в начале шага или фазы первыми: до действий, вызванных состоянием, до помещения сработавших способностей в стек и до приоритета."
"703.4":
  en: "The subrules list the turn-based actions."
  ru: "Действия, обусловленные ходом, перечислены в подпунктах."
"703.4a":
  en: "First in the untap step, and all at once, the active player's permanents with phasing phase out and those that phased out under their control phase in."
  ru: "В самом начале шага разворота перманенты активного игрока с Противофазой уходят в противофазу, и одновременно возвращаются ушедшие в нее под его контролем."
"703.4b":
  en: "After phasing, if it is day or night, the game checks whether that changes. If it is neither, there is no check."
  ru: "После ухода в противофазу и возвращения игра проверяет, не должны ли смениться день и ночь. Если нет ни дня, ни ночи, проверки нет."
"703.4c":
  en: "After phasing and any check of day and night, the active player works out which of their permanents untap, and untaps them together."
  ru: "После противофазы и проверки дня и ночи, если она была, активный игрок определяет, какие его перманенты развернутся, и разворачивает их разом."
"703.4d":
  en: "The draw step opens with the active player's draw."
  ru: "Шаг взятия карты начинается с того, что активный игрок берет карту."
"703.4e":
  en: "The archenemy's precombat main phase opens with their top scheme being set in motion."
  ru: "В самом начале своей предбоевой главной фазы заклятый враг приводит в действие верхнюю карту колоды козней."
"703.4f":
  en: "As a player's precombat main phase opens, each of their Sagas with chapter abilities gets a lore counter. In Archenemy, the scheme comes first."
  ru: "В самом начале своей предбоевой главной фазы игрок кладет по жетону знаний на каждую свою Сагу со способностями глав. В Заклятом враге это идет после козней."
"703.4g":
  en: "After the lore counters, an active player who has Attractions rolls to visit them."
  ru: "После жетонов знаний активный игрок, если у него есть Аттракционы, делает бросок на их посещение."
"703.4h":
  en: "In a multiplayer game where not all opponents defend automatically, the beginning of combat step opens with the active player picking one as the defending player."
  ru: "В многопользовательской партии, где защищающимися не становятся сразу все оппоненты, в самом начале шага начала боя активный игрок выбирает защищающимся одного из них."
"703.4i":
  en: "The declare attackers step opens with the active player's declaration."
  ru: "Шаг объявления атакующих начинается с того, что их объявляет активный игрок."
"703.4j":
  en: "The declare blockers step opens with the defending player's declaration."
  ru: "Шаг объявления блокирующих начинается с того, что их объявляет защищающийся игрок."
"703.4k":
  en: "The combat damage step opens with the players, in APNAP order, saying how their attackers and blockers assign damage."
  ru: "В самом начале шага боевых повреждений игроки в порядке «активный игрок, неактивный игрок» объявляют, как распределяют повреждения их атакующие и блокирующие."
"703.4m":
  en: "Right after it is assigned, all combat damage is dealt at once."
  ru: "Сразу после распределения все боевые повреждения наносятся одновременно."
"703.4n":
  en: "The cleanup step opens with the active player discarding down to their maximum hand size, usually seven."
  ru: "В самом начале шага очистки активный игрок сбрасывает карты сверх максимального размера руки, обычно равного семи."
"703.4p":
  en: "After that discard, if any, damage wears off permanents and, at the same moment, effects lasting \"this turn\" or \"until end of turn\" end."
  ru: "После этого сброса, если он нужен, с перманентов снимаются повреждения, и одновременно заканчиваются эффекты «до конца хода» и «в этом ходу»."
"703.4q":
  en: "Mana pools empty whenever a step or phase ends."
  ru: "В конце каждого шага и каждой фазы хранилища маны опустошаются."
