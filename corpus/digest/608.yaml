# A model-written summary of section 608, not the official text.
"608":
  en: "Resolving Spells and Abilities"
  ru: "Разрешение заклинаний и способностей"
"608.1":
  en: "The top of the stack resolves whenever everyone has passed in a row."
  ru: "Верхний объект стека разрешается всякий раз, когда все игроки спасовали подряд."
"608.2":
  en: "An instant, sorcery or ability resolves in stages, set out in the subrules: the opening checks, then its instructions, then the closing steps."
  ru: "Мгновенное заклинание, волшебство или способность разрешается поэтапно, как описано в подпунктах: сначала проверки, затем указания, затем завершение."
"608.2a":
  en: "A triggered ability whose intervening \"if\" is no longer true leaves the stack and does nothing."
  ru: "Сработавшая способность, чье промежуточное «если» уже не выполняется, покидает стек и ничего не делает."
"608.2b":
  en: "Targets are rechecked on resolution, by last known information if the source is gone; one that has changed zones or no longer fits is illegal. If all are illegal, the spell or ability leaves the stack unresolved (a spell goes to the graveyard); otherwise it resolves, but the parts for which a target is illegal don't affect it, and parts that need information about it don't happen."
  ru: "При разрешении цели проверяют заново (для ушедшего источника — по последней известной информации); сменившая зону или переставшая подходить цель нелегальна. Если нелегальны все, заклинание или способность покидает стек, не разрешившись (заклинание идет на кладбище); иначе оно разрешается, но части, для которых цель нелегальна, на нее не действуют, а части, которым нужны сведения о ней, не выполняются."
"608.2c":
  en: "The controller carries out the instructions in their written order, subject to replacement effects. Later text can qualify earlier text, so read it as a whole."
  ru: "Контролирующий игрок выполняет указания в том порядке, в каком они написаны, с учетом эффектов замещения. Дальнейший текст может уточнять предыдущий, поэтому читать его надо целиком."
"608.2d":
  en: "Choices not made on the way to the stack are made as the effect applies, and can't be illegal or impossible ones (drawing from an empty library is possible). An untargeted division gives each chosen recipient at least one."
  ru: "Выбор, не сделанный при помещении в стек, делают, применяя эффект; нелегальное и невозможное выбирать нельзя (взятие карты из пустой библиотеки невозможным не считается). При делении без целей каждому выбранному достается хотя бы единица."
"608.2e":
  en: "When several players go through several actions, each action in turn has its choices made in APNAP order and then happens for all at once."
  ru: "Если несколько игроков выполняют несколько действий, для каждого действия по очереди делают выбор в порядке «активный игрок, неактивный игрок», после чего оно происходит у всех разом."
"608.2f":
  en: "An action on several players or objects happens to all at once if it can. If not, it goes in APNAP order, and the resolving object's controller orders it within one player's things."
  ru: "Действие над несколькими игроками или объектами по возможности происходит разом. Иначе его выполняют в порядке «активный игрок, неактивный игрок», а очередность в пределах одного игрока выбирает тот, кто контролирует разрешающийся объект."
"608.2g":
  en: "During a resolution, a player offered a mana payment may use mana abilities, and a spell that the effect has or lets them cast is cast as usual, on top of the stack, but the resolution goes on with nobody getting priority. Normally nothing else can be cast or activated then."
  ru: "Во время разрешения игрок, которому предложено заплатить ману, может активировать мана-способности, а заклинание, которое эффект велит или позволяет разыграть, разыгрывается как обычно и ложится на верх стека, но приоритета никто не получает, и разрешение продолжается. Ничего другого в это время обычно разыгрывать и активировать нельзя."
"608.2h":
  en: "An effect reads the game once, as it applies; for an object that has left the public zone where it was expected, or that the effect moved to a hidden one, it uses last known information. What an ability has an object do is done by that object, as it is or last was."
  ru: "Эффект получает сведения об игре один раз, когда применяется; если объект покинул открытую зону, где должен был быть, или сам эффект убрал его в скрытую, берется последняя известная информация. Действие, которое способность приписывает объекту, совершает сам объект, каков он есть или каким был в последний раз."
"608.2i":
  en: "An effect that asks about the past, and does nothing to the objects concerned, needs them only to have fitted at that time; their zone and state now don't matter. This overrides 608.2h."
  ru: "Эффекту, который спрашивает о прошлом и ничего не делает с самими объектами, достаточно, что они подходили тогда; их нынешние зона и состояние неважны. Это исключение из 608.2h."
"608.2j":
  en: "An effect checks only the characteristic value that it names, whatever related ones the object also has."
  ru: "Эффект проверяет только названное в нем значение характеристики, какие бы еще значения ни были у объекта."
"608.2k":
  en: "An untargeted object named in an ability's cost or trigger is still affected by it even if its characteristics have changed."
  ru: "Объект, который упомянут в стоимости или условии срабатывания и не является целью, попадает под эффект, даже если его характеристики изменились."
"608.2m":
  en: "An instant, sorcery or ability that has legally begun to resolve finishes, even if it leaves the stack meanwhile."
  ru: "Мгновенное заклинание, волшебство или способность, легально начав разрешаться, разрешаются до конца, даже если при этом покинут стек."
"608.2n":
  en: "Resolution ends with an instant or sorcery going to its owner's graveyard, or an ability vanishing from the stack."
  ru: "В конце разрешения мгновенное заклинание или волшебство идет на кладбище владельца, а способность исчезает из стека."
"608.2p":
  en: "Abilities that watch for a spell or ability resolving trigger once all its other steps are done."
  ru: "Способности, следящие за разрешением заклинания или способности, срабатывают, когда пройдены все остальные его этапы."
"608.3":
  en: "A permanent spell resolves in stages, set out in the subrules, which depend on whether it has a target and what kind of spell it is."
  ru: "Заклинание перманента разрешается поэтапно, как описано в подпунктах, в зависимости от наличия цели и от вида заклинания."
"608.3a":
  en: "A permanent spell without targets enters the battlefield as a permanent, under its controller's control."
  ru: "Заклинание перманента без целей выходит на поле битвы перманентом под контролем того, кто контролировал заклинание."
"608.3b":
  en: "A permanent spell whose target is now illegal goes to the graveyard unresolved, unless it is bestowed or mutating: then it resolves as a plain creature."
  ru: "Заклинание перманента, чья цель стала нелегальной, идет на кладбище, не разрешившись; но разыгранное за стоимость Дара или мутирующее разрешается как обычное существо."
"608.3c":
  en: "A resolving Aura spell enters under its controller's control, attached to its target."
  ru: "Разрешившись, Аура выходит на поле битвы под контролем того, кто контролировал заклинание, прикрепленной к своей цели."
"608.3d":
  en: "A resolving mutating creature spell merges with its target."
  ru: "Разрешаясь, мутирующее заклинание существа сливается со своей целью."
"608.3e":
  en: "A resolved permanent spell that can't be put onto the battlefield goes to its owner's graveyard."
  ru: "Разрешившееся заклинание перманента, которое нельзя положить на поле битвы, идет на кладбище владельца."
"608.3f":
  en: "A copy of a permanent spell enters as a token, and is no longer a copy of a spell. No rule or effect counts that token as created."
  ru: "Копия заклинания перманента выходит на поле битвы фишкой и перестает быть копией заклинания. Созданной такая фишка ни для правил, ни для эффектов не считается."
"608.3g":
  en: "A delayed trigger from a permanent spell's static ability that works on the stack, as with dash, blitz or warp, is created as the permanent enters."
  ru: "Отложенная способность от работающей в стеке статической способности заклинания перманента, как у Рывка, Блица или Варпа, создается в момент выхода перманента на поле битвы."
