# Model-written definitions of the glossary terms under O, not the official text.
"Object":
  en: "The rules' word for a game piece: any permanent, spell, card, token, emblem, copy of a card or ability on the stack. Players and counters aren't objects."
  ru: "Общее слово правил для перманентов, заклинаний, карт, фишек, эмблем, копий карт и способностей в стеке. Игроки и жетоны объектами не являются."
"Offering":
  en: "A static ability. By sacrificing a permanent of the named kind as you cast the spell, you get instant timing and take that permanent's mana cost, colors included, off the price."
  ru: "Статическая способность. Пожертвовав при разыгрывании перманент названного вида, заклинание можно разыграть как мгновенное и вычесть из цены мана-стоимость этого перманента, включая цветную ману."
"Offspring":
  en: "A keyword ability. If you pay this optional extra cost, the creature's entering triggers the creation of a 1/1 token copy of it."
  ru: "Способность с ключевым словом. Если доплатить эту необязательную стоимость, при выходе существа сработает способность, создающая его фишку-копию 1/1."
"Omen Card":
  en: "A card with a second spell, the Omen, in a box at its lower left. You cast one or the other; an Omen that resolves is shuffled into its owner's library."
  ru: "Карта со вторым заклинанием — Знамением — во врезке слева. Разыгрывают что-то одно; разрешившееся Знамение втасовывается в библиотеку владельца."
"One-Shot Effect":
  en: "An effect that happens and is over, such as dealing damage, destroying a permanent or drawing a card."
  ru: "Эффект, который происходит и на этом кончается: например, нанесение повреждений, уничтожение перманента или взятие карты."
"Ongoing":
  en: "A supertype for schemes that stay face up and keep working until abandoned, where others go straight back under the deck."
  ru: "Супертип козней, которые остаются открытыми и действуют, пока от них не откажутся; обычные козни, отработав, уходят под колоду."
"Opening Hand":
  en: "The cards that you finally keep after any mulligans, not counting those put on the bottom."
  ru: "Карты, которые игрок в итоге оставил себе после всех пересдач, не считая убранных вниз библиотеки."
"Opponent":
  en: "Any other player in the game who isn't on your team."
  ru: "Любой другой участник партии, который не входит в вашу команду."
"Option":
  en: "An add-on rule for multiplayer, such as limited range of influence or attack left. A game has one variant but may use several options."
  ru: "Добавочное правило для многопользовательской игры, например ограниченный радиус влияния или атака налево. Вариант у партии один, а опций может быть несколько."
"Oracle":
  en: "The official current English wording of every card, found in the Gatherer database. It overrides whatever is printed, in any language."
  ru: "Свод действующих английских текстов карт, доступный в официальной базе карт. Он главнее напечатанного, на каком бы языке ни была карта."
"Outlast":
  en: "An activated ability. As a sorcery, pay the cost and tap the creature to give it a +1/+1 counter. Summoning sickness prevents this."
  ru: "Активируемая способность. Только как волшебство заплатите стоимость и поверните это существо, чтобы положить на него жетон +1/+1. С болезнью вызова этого сделать нельзя."
"Outside the Game":
  en: "In no zone at all, like a sideboard card. Exile is a zone, so exiled cards aren't outside the game."
  ru: "Не в какой-либо из зон, как карты дополнительной колоды. Изгнание — зона, поэтому изгнанные карты вне игры не находятся."
"Overload":
  en: "A keyword ability. Cast for this alternative cost, the spell reads \"each\" wherever it said \"target\". It then has no targets, so hexproof doesn't stop it."
  ru: "Способность с ключевым словом. Если разыграть заклинание за эту альтернативную стоимость, слово «целевой» в нем везде меняется на «каждый». Целей у него тогда нет, и Порчеустойчивость от него не спасает."
"Owner":
  en: "The player who brought the card into the game, created the token or put the copy on the stack. A change of control doesn't change it, and a card always goes to its owner's hand, library or graveyard."
  ru: "Игрок, который принес карту в партию, создал фишку или под чьим контролем копия попала в стек. Со сменой контроля владелец не меняется, и карта всегда идет именно в его руку, библиотеку или на его кладбище."
