# Model-written definitions of the glossary terms under G, not the official text.
"General":
  en: "In the Emperor variant, each of the emperor's teammates, who sit on either side to shield them. A team plays on after losing a general."
  ru: "В варианте Император — любой напарник императора; генералы сидят по бокам и прикрывают его. Потеряв генерала, команда продолжает игру."
"Generic Mana":
  en: "The part of a cost shown as a number or {X}, which any mana can pay. It exists only in costs, and isn't the same as colorless mana."
  ru: "Часть стоимости, записанная числом или {X}; оплатить ее можно любой маной. Она бывает только в стоимостях, и это не то же, что бесцветная мана."
"Gift":
  en: "A keyword ability. As you cast the spell you may promise an opponent the named gift, and the card says what that earns you. They get it first thing as an instant or sorcery resolves, or from a trigger when a permanent enters."
  ru: "Способность с ключевым словом. Разыгрывая заклинание, можно пообещать оппоненту названный подарок; что это дает вам, написано на карте. От мгновенного заклинания или волшебства он получает подарок в самом начале разрешения, от перманента — по способности, срабатывающей при выходе."
"Global Enchantment (Obsolete)":
  en: "An obsolete term. It meant any enchantment that isn't an Aura, and cards now say \"non-Aura enchantment\"."
  ru: "Устаревший термин. «Глобальными» называли чары, которые ни к чему не прикрепляются. Теперь говорят «чары, не являющиеся Аурой»."
"Goad":
  en: "A keyword action. Until your next turn the creature must attack in each combat if it can, and must attack a player other than you if it can."
  ru: "Действие с ключевым словом. До вашего следующего хода существо обязано атаковать в каждом бою, если может, и притом не вас, а другого игрока, если может."
"Goaded":
  en: "The mark on a creature that must attack each combat if able, and attack a player other than the one who goaded it if able. It isn't an ability, and isn't copied."
  ru: "Разъяренное существо обязано атаковать в каждом бою, если может, и по возможности атаковать не того игрока, кто его разъярил, а другого. Это метка, а не способность, и она не копируется."
"Gold Token":
  en: "A colorless artifact token that you sacrifice for one mana of any color. Unlike a Treasure, it doesn't need to tap."
  ru: "Бесцветная фишка артефакта, которую жертвуют ради одной маны любого цвета. В отличие от Клада, поворачивать ее не нужно."
"Graft":
  en: "A keyword ability. With graft N, the permanent starts with N +1/+1 counters. Each time another creature enters, on any side, you may move one of them to it."
  ru: "Способность с ключевым словом. Перманент с Прививкой N выходит с N жетонами +1/+1. Каждый раз, когда выходит другое существо, чье угодно, на него можно переместить один из них."
"Grand Melee":
  en: "Free-for-All for a big table, normally ten or more. Range of influence is 1, attacks go left, and several players take turns at the same time."
  ru: "Вариант «каждый сам за себя» для большого стола, обычно от десяти игроков. Радиус влияния равен 1, атакуют налево, и несколько игроков делают ходы одновременно."
"Gravestorm":
  en: "A triggered ability. Casting the spell gives you a copy for every permanent that has gone from the battlefield to a graveyard this turn. The copies may have new targets."
  ru: "Срабатывающая способность. Разыграв заклинание, вы получаете по копии за каждый перманент, попавший в этом ходу с поля битвы на кладбище. Копиям можно выбрать новые цели."
"Graveyard":
  en: "1. Each player's face-up pile, a public zone, where their cards go when destroyed, sacrificed, discarded, countered or done resolving. 2. Those cards as a whole, as in \"exile your graveyard\"."
  ru: "1. Открытая зона, своя у каждого игрока: сюда идут его уничтоженные, пожертвованные и сброшенные карты, а также отмененные и отработавшие заклинания. 2. Все эти карты вместе, как в указании «изгоните ваше кладбище»."
