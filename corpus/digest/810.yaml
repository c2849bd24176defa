# A model-written summary of section 810, not the official text.
"810":
  en: "Two-Headed Giant Variant"
  ru: "Вариант «Двухголовый гигант»"
"810.1":
  en: "Two-Headed Giant is a game of two against two."
  ru: "В Двухголового гиганта играют двое на двое."
"810.2":
  en: "In Two-Headed Giant, teammates take their turns together."
  ru: "В Двухголовом гиганте ходы у команды общие."
"810.3":
  en: "Two-Headed Giant teammates sit side by side, in an order they choose."
  ru: "В Двухголовом гиганте напарники сидят рядом в выбранном ими порядке."
"810.4":
  en: "Two-Headed Giant teammates share one life total, 30 at the start."
  ru: "В Двухголовом гиганте количество жизней у команды общее, в начале партии — 30."
"810.5":
  en: "Two-Headed Giant teammates share only life and poison counters, not cards or mana, and don't handle one another's cards or permanents. They may always see one another's hands and talk strategy."
  ru: "В Двухголовом гиганте общие только жизни и жетоны яда, а карты и мана у каждого свои, и распоряжаться картами и перманентами напарника нельзя. Смотреть руки друг друга и советоваться можно всегда."
"810.6":
  en: "In Two-Headed Giant the starting team has no draw step in its first turn."
  ru: "В Двухголовом гиганте у начинающей команды в первом ходу нет шага взятия карты."
"810.7":
  en: "Two-Headed Giant combat follows the rules for shared team turns, unlike in earlier editions."
  ru: "Бой в Двухголовом гиганте идет по правилам общих ходов команды; в прежних редакциях было иначе."
"810.8":
  en: "Two-Headed Giant is won and lost in the usual ways, with the changes in the subrules."
  ru: "Победа и поражение в Двухголовом гиганте определяются как обычно, с поправками из подпунктов."
"810.8a":
  en: "In Two-Headed Giant, one member's win or loss is the whole team's. Likewise, when a member can't win or can't lose, neither can the team."
  ru: "В Двухголовом гиганте победа или поражение одного участника — это победа или поражение всей команды. Если участник не может выиграть или не может проиграть, то не может и команда."
"810.8b":
  en: "One member's concession takes the whole team out at once, as a loss."
  ru: "Если один участник сдается, вся команда тут же выбывает и проигрывает."
"810.8c":
  en: "A team at 0 life or below loses, as a state-based action."
  ru: "Команда, у которой 0 жизней или меньше, проигрывает; это действие, вызванное состоянием."
"810.8d":
  en: "A team with at least fifteen poison counters loses, as a state-based action."
  ru: "Команда, набравшая пятнадцать жетонов яда или больше, проигрывает; это действие, вызванное состоянием."
"810.9":
  en: "Each player is dealt damage, loses life and gains life separately, and the outcome changes the team's total."
  ru: "Повреждения, потеря и получение жизней касаются каждого игрока отдельно, а итог отражается на общем количестве жизней команды."
"810.9a":
  en: "Costs and effects that look at one player's life total read the team's."
  ru: "Стоимости и эффекты, которым нужно количество жизней игрока, берут количество жизней его команды."
"810.9b":
  en: "Teammates paying life at the same moment can't together pay more than the team has. Paying 0 is always allowed."
  ru: "Платя жизни одновременно, напарники вместе не могут заплатить больше, чем есть у команды. Заплатить 0 можно всегда."
"810.9c":
  en: "Setting one player's life total to a number makes that player gain or lose the difference, and the team's total moves by as much."
  ru: "Если количество жизней одного игрока становится равным числу, он получает или теряет разницу, и на столько же меняется счет команды."
"810.9d":
  en: "An effect that sets every teammate's life total applies to just one of them, picked by the team."
  ru: "Эффект, задающий количество жизней каждому игроку команды, действует лишь на одного из них по выбору команды."
"810.9e":
  en: "An exchange of life totals between teammates doesn't happen."
  ru: "Обмен количеством жизней между напарниками не происходит."
"810.9f":
  en: "A redistribution of life totals may involve at most one player from each team."
  ru: "Перераспределение жизней может затронуть не больше одного игрока из каждой команды."
"810.9g":
  en: "When one member can't gain life, nobody on the team can."
  ru: "Если один участник не может получать жизни, не может никто в его команде."
"810.9h":
  en: "When one member can't lose life, nobody on the team can lose life, or pay more than 0 of it."
  ru: "Если один участник не может терять жизни, никто в команде не может ни терять их, ни платить больше 0 жизней."
"810.10":
  en: "Each player gets poison counters separately, but the team holds them in common."
  ru: "Жетоны яда каждый игрок получает отдельно, но счет им у команды общий."
"810.10a":
  en: "An effect that counts a player's poison counters counts their team's; one that counts their opponents' counts those of the opposing teams."
  ru: "Эффект, считающий жетоны яда игрока, считает жетоны его команды, а считающий жетоны оппонентов — жетоны команд соперников."
"810.10b":
  en: "Poison counters that a player loses come off the team's count."
  ru: "Жетоны яда, которые теряет игрок, вычитаются у его команды."
"810.10c":
  en: "When one member can't get poison counters, nobody on the team can."
  ru: "Если один участник не может получать жетоны яда, не может никто в его команде."
"810.10d":
  en: "The kinds of counters a player has include the kinds their team has. A player is poisoned as soon as the team has a poison counter."
  ru: "Виды жетонов у игрока включают и виды жетонов его команды. Игрок отравлен, если у команды есть хотя бы один жетон яда."
"810.11":
  en: "Larger teams of equal size can play too (Three-Headed Giant and up). Every member past the second adds 15 to the starting life and five to the poison counters it takes to lose."
  ru: "Играть могут и равные команды побольше (Трехголовый гигант и далее). Каждый участник сверх второго добавляет 15 к начальным жизням и пять к числу жетонов яда, нужному для поражения."
"2014-02-01/810.7a":
  en: "Teams fight as groups. In combat, both members of the active (attacking) team are attacking players, and both members of the other (defending) team are defending players."
  ru: "Команды сражаются сообща. В бою оба участника активной (атакующей) команды — атакующие игроки, а оба участника другой (защищающейся) — защищающиеся."
"2014-02-01/810.7b":
  en: "In a one-shot effect or a characteristic-defining ability, \"defending player\" is one defender, picked by its controller; elsewhere it is both, so a positive test holds if either meets it and a negative one only if both do. \"Attacking player\" works alike in one-shot effects and in those other cases."
  ru: "В однократном эффекте и в способности, определяющей характеристику, «защищающийся игрок» — один из двоих по выбору контролирующего; в прочих случаях — оба: утверждение верно, если верно хоть для одного, а отрицание — если для обоих. В однократных эффектах и прочих случаях так же понимают «атакующего игрока»."
"2014-02-01/810.7c":
  en: "The active team declares a single joint attack, judged as a whole. A creature that a defender's object forbids to attack that defender can't attack their team at all."
  ru: "Активная команда объявляет одну общую атаку, легальную в целом. Существо, которому объект защищающегося игрока запрещает атаковать этого игрока, не может атаковать и его команду."
"2014-02-01/810.7d":
  en: "The defending team declares a single joint block, judged as a whole. Either member's creatures may block any attacker."
  ru: "Защищающаяся команда объявляет один общий блок, легальный в целом. Существа любого из участников могут блокировать любых атакующих."
"2014-02-01/810.7f":
  en: "The active team assigns its attackers' damage first, picking one defending player for each creature that would hit the team. The defending team then assigns its blockers'."
  ru: "Сначала активная команда распределяет повреждения атакующих, выбирая для каждого существа, которое бьет по команде, одного защищающегося игрока. Затем защищающаяся распределяет повреждения блокирующих."
