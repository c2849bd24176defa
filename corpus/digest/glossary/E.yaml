# Model-written definitions of the glossary terms under E, not the official text.
"Earthbend":
  en: "A keyword action. For earthbend N, a target land of yours also becomes a 0/0 creature with haste and gets N +1/+1 counters. If it dies or is exiled, it re-enters tapped, with you as its controller."
  ru: "Действие с ключевым словом. При Магии земли N ваша целевая земля становится еще и существом 0/0 с Ускорением и получает N жетонов +1/+1. Когда она умрет или будет изгнана, она вернется на поле битвы повернутой под вашим контролем."
"Echo":
  en: "A triggered ability. In your first upkeep after the permanent comes under your control, you pay its echo cost or sacrifice it."
  ru: "Срабатывающая способность. На первом своем шаге поддержки после того, как перманент оказался под вашим контролем, вы либо платите стоимость Эха, либо жертвуете его."
"EDH (Obsolete)":
  en: "An obsolete term. It is short for Elder Dragon Highlander, as Commander was first known."
  ru: "Устаревший термин. Так сокращенно называли вариант, который теперь называется Командир."
"Effect":
  en: "What a spell or ability actually does to the game, either once or over a period. Paying a cost isn't an effect."
  ru: "То, что заклинание или способность на деле меняет в партии, однократно или на какое-то время. Оплата стоимости эффектом не является."
"Embalm":
  en: "An activated ability. As a sorcery, pay the cost and exile the card from your graveyard to get a token copy that is white, also a Zombie, and without a mana cost."
  ru: "Активируемая способность. Только как волшебство заплатите стоимость и изгоните карту из своего кладбища, чтобы создать ее фишку-копию: белую, без мана-стоимости и с добавочным типом Зомби."
"Emblem":
  en: "An object that an effect gives a player in the command zone, with abilities and usually nothing else. It is neither a card nor a permanent, so removal can't touch it."
  ru: "Объект, который игрок получает от эффекта в зону командования; у него есть способности и обычно больше ничего. Эмблема — не карта и не перманент, поэтому уничтожить ее нельзя."
"Emerge":
  en: "A keyword ability. You may cast the spell for its emerge cost plus a sacrificed creature, whose mana value comes off the generic part. Some versions name another kind of permanent to sacrifice."
  ru: "Способность с ключевым словом. Заклинание можно разыграть за стоимость Явления, пожертвовав существо; немаркированная часть стоимости уменьшается на его мановую ценность. В некоторых разновидностях жертвуют перманент другого названного вида."
"Emperor":
  en: "In the Emperor variant, the player seated in the middle of a team, whose win or loss is the whole team's."
  ru: "В варианте Император — игрок, сидящий в середине команды. Его победа или поражение — это победа или поражение всей команды."
"Emperor Variant":
  en: "A multiplayer game for teams, normally of three: an emperor between two generals. Range of influence is limited, only neighbors can be attacked, and a team falls with its emperor."
  ru: "Многопользовательский вариант для команд, обычно по трое: император и два генерала по бокам. Радиус влияния ограничен, атаковать можно только соседей, а с поражением императора проигрывает вся его команда."
"Enchant":
  en: "A static ability. It says what kind of object or player an Aura goes on, and so limits both the spell's target and where the Aura may stay."
  ru: "Статическая способность. Она указывает, для каких объектов или игроков предназначена Аура: только их она может выбрать целью как заклинание и только на них может оставаться."
"Enchantment":
  en: "A permanent card type for lasting magic, normally cast in your main phase with the stack empty. Auras are enchantments that attach to something."
  ru: "Тип карты для долго действующей магии. Чары — перманент, и разыгрывают их обычно в свою главную фазу при пустом стеке. Чары, которые к чему-то прикрепляются, называются Аурами."
"Enchantment Type":
  en: "A subtype that belongs to enchantments, such as Aura, Saga or Class."
  ru: "Подтип, свойственный чарам, например Аура, Сага или Класс."
"Encoded":
  en: "Said of a card that cipher has exiled and tied to a creature. The tie holds while the card is in exile and that permanent on the battlefield, even under a new controller."
  ru: "Закодированной называют карту, которую Шифр изгнал и связал с существом. Связь держится, пока карта в изгнании, а этот перманент на поле битвы, даже если он перешел к другому игроку."
"Encore":
  en: "An activated ability. As a sorcery, pay the cost and exile the card from your graveyard. You get a hasty token copy for each opponent, which must attack that opponent this turn if it can; they are sacrificed at the next end step."
  ru: "Активируемая способность. Только как волшебство заплатите стоимость и изгоните карту из своего кладбища. На каждого оппонента вы получите фишку-копию с Ускорением, которая в этом ходу атакует его, если может; в начале следующего заключительного шага фишки жертвуют."
"Encounter":
  en: "In Planechase, to turn up a phenomenon from the planar deck, which sets off its ability."
  ru: "В Погоне по мирам — открыть феномен с верха колоды миров; от этого срабатывает его способность."
"End of Combat Step":
  en: "Combat's last step, when \"at end of combat\" abilities trigger. Creatures are still attacking and blocking until it is over."
  ru: "Последний шаг боя, в начале которого срабатывают способности «в конце боя». Пока он не кончился, существа остаются атакующими и блокирующими."
"End Step":
  en: "The step before cleanup, normally the last chance to act in a turn. \"Until end of turn\" effects and marked damage are still there."
  ru: "Шаг перед очисткой, обычно последняя возможность что-то сделать в этом ходу. Эффекты «до конца хода» на нем еще действуют, и повреждения еще не сняты."
"End the Combat Phase":
  en: "An effect's order to cut combat short: the stack is exiled, everything leaves combat and play jumps to the next phase. \"At end of combat\" abilities don't trigger."
  ru: "Указание эффекта оборвать бой: все в стеке изгоняется, все удаляются из боя, и сразу начинается следующая фаза. Способности «в конце боя» не срабатывают."
"End the Turn":
  en: "An effect's order to cut the turn short: the stack is exiled, combat stops and play jumps to cleanup. The end step is skipped, but discarding and the end of \"this turn\" effects still happen."
  ru: "Указание эффекта оборвать ход: все в стеке изгоняется, бой прекращается, и сразу наступает шаг очистки. Заключительный шаг пропускается, но лишние карты сбрасывают и эффекты «до конца хода» кончаются как обычно."
"Ending Phase":
  en: "The phase that closes a turn, made of the end step and the cleanup step."
  ru: "Фаза, которой кончается ход; состоит из заключительного шага и шага очистки."
"Endure":
  en: "A keyword action. When a permanent endures N, its controller either gives it N +1/+1 counters or creates a white N/N Spirit token."
  ru: "Действие с ключевым словом. Когда перманенту велено выстоять N, контролирующий его игрок либо кладет на него N жетонов +1/+1, либо создает белую фишку существа Дух N/N."
"Enduring Story":
  en: "A mark that storied gives a player who has three or more permanents among artifacts, Sagas and legendaries. It lasts the whole game and matters only to cards that ask about it."
  ru: "Метка, которую способность «Овеянный преданиями» дает игроку, контролирующему хотя бы три перманента из числа артефактов, Саг и легендарных. Она остается до конца партии и важна только для карт, которые о ней спрашивают."
"Energy Symbol":
  en: "{E}, one energy counter. Players get these counters and spend them on costs; they aren't mana, and keep from turn to turn."
  ru: "{E}, один жетон энергии. Такие жетоны получает сам игрок и снимает их с себя в уплату стоимостей; это не мана, и между ходами они сохраняются."
"Enlist":
  en: "A keyword ability. As the creature attacks, you may tap one of your nonattacking creatures that isn't summoning sick. A trigger then adds that one's power to the attacker's for the turn."
  ru: "Способность с ключевым словом. Объявляя это существо атакующим, можно повернуть одно свое неатакующее существо без болезни вызова. Тогда срабатывает способность, которая до конца хода прибавляет его силу к силе атакующего."
"Enter":
  en: "On a card, \"enters\" by itself is short for \"enters the battlefield\"."
  ru: "На карте слово «выходит» без уточнения означает «выходит на поле битвы»."
"Enters the Battlefield":
  en: "Arrives there as a permanent, from another zone or as a new token; current cards mostly say just \"enters\". Changing control, transforming, turning face up and phasing in aren't entering."
  ru: "Появиться на поле битвы как перманент: из другой зоны или при создании фишки; новые карты обычно говорят просто «выходит». Смена контроля, трансформация, переворот рубашкой вниз и возвращение из противофазы выходом не считаются."
"Entwine":
  en: "A static ability. For an extra cost you get every mode of the spell, carried out in printed order."
  ru: "Статическая способность. За дополнительную стоимость вы выбираете сразу все режимы заклинания; выполняются они в напечатанном порядке."
"Epic":
  en: "A keyword ability. Once the spell resolves you can never cast another this game. In return, each of your upkeeps gives you a copy of it without epic, which may have new targets."
  ru: "Способность с ключевым словом. После разрешения такого заклинания вы до конца партии не можете разыгрывать заклинания. Взамен на каждом своем шаге поддержки вы получаете его копию без Эпоса и можете выбрать ей новые цели."
"Equip":
  en: "An activated ability. As a sorcery, pay the cost to move the Equipment onto a target creature of yours."
  ru: "Активируемая способность. Только как волшебство заплатите стоимость, чтобы прикрепить Снаряжение к целевому существу под вашим контролем."
"Equipment":
  en: "An artifact subtype for things that a creature carries, usually attached with equip. When the creature leaves, the Equipment stays on the battlefield."
  ru: "Подтип артефактов, которые носит существо; обычно их прикрепляют способностью Снарядить. Когда существо уходит, Снаряжение остается на поле битвы."
"Escalate":
  en: "A static ability. The spell's first mode is covered by its usual cost, and each further one costs the escalate cost extra."
  ru: "Статическая способность. Первый режим заклинания входит в его обычную стоимость, а за каждый следующий доплачивают стоимость Эскалации."
"Escape":
  en: "A static ability. The card can be cast from your graveyard for its escape cost in place of its mana cost. Escape doesn't exile it afterwards, so it can be used again."
  ru: "Статическая способность. Карту можно разыграть из своего кладбища за стоимость Побега вместо мана-стоимости. Сам Побег ее после этого не изгоняет, так что повторить можно."
"Eternalize":
  en: "An activated ability. As a sorcery, pay the cost and exile the card from your graveyard to get a token copy that is a black 4/4, also a Zombie, and without a mana cost."
  ru: "Активируемая способность. Только как волшебство заплатите стоимость и изгоните карту из своего кладбища, чтобы создать ее фишку-копию: черную, 4/4, без мана-стоимости и с добавочным типом Зомби."
"Evasion Ability":
  en: "An attacker's ability that makes it harder to block, such as flying or menace. Several add up, and gaining one after blocks changes nothing."
  ru: "Способность атакующего, которая мешает его блокировать, например Полет или Угроза. Разные способности уклонения складываются, а полученная после блока его уже не отменяет."
"Event":
  en: "Any occurrence in the game, which triggers and replacement effects may watch for. The same occurrence can be one event for one ability and several for another."
  ru: "Любое происшествие в партии; событий ждут срабатывающие способности и эффекты замещения. Одно и то же происшествие для одной способности может быть одним событием, а для другой — несколькими."
"Evoke":
  en: "A keyword ability. You may cast the card for its evoke cost instead. If you do, entering triggers its sacrifice; its other enter abilities still work."
  ru: "Способность с ключевым словом. Карту можно разыграть за стоимость Вызывания вместо мана-стоимости. Тогда при выходе перманента срабатывает способность, по которой его жертвуют; прочие его способности при выходе тоже срабатывают."
"Evolve":
  en: "A triggered ability. The creature gets a +1/+1 counter when another enters on your side with more power or more toughness than it has. The comparison is made again on resolution."
  ru: "Срабатывающая способность. Существо получает жетон +1/+1, когда под вашим контролем выходит существо, превосходящее его по силе или по выносливости. При разрешении их сравнивают еще раз."
"Exalted":
  en: "A triggered ability. When a creature of yours is the only attacker declared, it gets +1/+1 for the turn from each instance of exalted you control."
  ru: "Срабатывающая способность. Когда ваше существо объявлено единственным атакующим, каждое Повышение под вашим контролем дает ему +1/+1 до конца хода."
"Excess Damage":
  en: "The part of damage beyond what was needed: beyond lethal for a creature (beyond 1 with deathtouch), beyond loyalty for a planeswalker, beyond defense for a battle."
  ru: "Часть повреждений сверх необходимого: для существа — сверх смертельных (при Смертельном касании — сверх одного), для planeswalker'а — сверх его верности, для битвы — сверх ее обороны."
"Exchange":
  en: "A keyword action. Two things trade places, such as control of permanents, life totals or cards in two zones. If any part can't be done, none of it is."
  ru: "Действие с ключевым словом. Две вещи меняются местами: например, контроль над перманентами, количества жизней или карты в двух зонах. Если невозможна хоть часть обмена, он не происходит вовсе."
"Exert":
  en: "A keyword action. You choose that the permanent will stay tapped through your next untap step, usually to pay for a benefit."
  ru: "Действие с ключевым словом. Вы соглашаетесь, что перманент не развернется на вашем следующем шаге разворота, — обычно в уплату за какую-то выгоду."
"Exhaust":
  en: "A keyword ability. It marks an activated ability that can be used just once. A permanent that leaves and returns is a new object and can use it again."
  ru: "Способность с ключевым словом. Она отмечает активируемую способность, которой можно воспользоваться лишь однажды. Перманент, который ушел с поля битвы и вернулся, — новый объект, и ему она доступна снова."
"Exile":
  en: "1. The shared zone for cards put aside, for good or for a while, normally face up. It was once called \"removed from the game\", but is inside the game. 2. To move something there from any zone; this isn't destroying it."
  ru: "1. Изгнание: общая зона для карт, отложенных на время или насовсем, обычно рубашкой вниз. Раньше их называли «удаленными из игры», но вне игры они не находятся. 2. Изгнать: переместить объект туда из любой зоны; уничтожением это не считается."
"Expansion Symbol":
  en: "The small emblem at the right of the type line that shows a card's set and, by its color, its rarity. It means nothing in play."
  ru: "Значок справа в строке типа, который показывает выпуск карты, а своим цветом — ее редкость. В игре он ничего не значит."
"Expend":
  en: "You expend N at the moment when the mana you have spent on casting spells this turn first reaches N. Mana spent on abilities doesn't count."
  ru: "Вы расходуете N в тот момент, когда мана, потраченная вами в этом ходу на разыгрывание заклинаний, впервые достигает N. Мана на способности не считается."
"Exploit":
  en: "A triggered ability. When the creature enters, you have the option to sacrifice a creature, even that one. Doing so \"exploits\" it, which the card's other ability rewards."
  ru: "Срабатывающая способность. Когда существо выходит, вы можете пожертвовать существо, хотя бы и его само. Это и значит угнетать; награду за это дает другая способность карты."
"Explore":
  en: "A keyword action. The permanent's controller reveals their top card. A land goes to their hand; otherwise the permanent gets a +1/+1 counter, and the card stays on top or goes to the graveyard, as they like."
  ru: "Действие с ключевым словом. Контролирующий перманент игрок показывает верхнюю карту своей библиотеки. Землю он кладет в руку; иначе перманент получает жетон +1/+1, а карту игрок оставляет наверху или кладет на кладбище."
"Extort":
  en: "A triggered ability. Each time you cast a spell you may pay {W/B} once, to take 1 life from each opponent and gain as much as they lost."
  ru: "Срабатывающая способность. За каждое разыгранное вами заклинание можно один раз заплатить {W/B}: каждый оппонент потеряет 1 жизнь, а вы получите столько, сколько они потеряли вместе."
"Extra Turn":
  en: "A turn that an effect inserts right after a given turn. Of several, the newest is taken first. With shared team turns the whole team takes it, and Grand Melee may delay it."
  ru: "Ход, который эффект вставляет сразу после указанного. Из нескольких первым делают созданный последним. При общих ходах команды его получает вся команда, а в Большой схватке он может быть отложен."
