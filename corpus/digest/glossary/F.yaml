# Model-written definitions of the glossary terms under F, not the official text.
"Fabricate":
  en: "A triggered ability. When a permanent with fabricate N enters, you get either N +1/+1 counters on it or N colorless 1/1 Servo artifact creature tokens."
  ru: "Срабатывающая способность. Когда выходит перманент с Производством N, вы либо кладете на него N жетонов +1/+1, либо создаете N бесцветных фишек артефактных существ 1/1 Сервотрон."
"Face a Villainous Choice":
  en: "A keyword action. The named player picks one of two outcomes, which is then carried out as far as possible. They may pick one that can't be done."
  ru: "Действие с ключевым словом. Названный игрок выбирает один из двух исходов, и тот выполняется, насколько возможно. Выбрать можно и невыполнимый."
"Face Down":
  en: "1. Of a card: lying with its back up, as in a library. 2. Of a permanent: a status, as with morph, in which it is by default a nameless 2/2 creature with no text, subtypes or mana cost. 3. Of a spell: cast that way, and likewise showing only the characteristics that the ability gives it."
  ru: "1. О карте: лежит так, что видна только рубашка, как в библиотеке. 2. О перманенте: статус, например от Оборотня, при котором он по умолчанию существо 2/2 без имени, текста, подтипов и мана-стоимости. 3. О заклинании: разыгранное так, оно тоже имеет лишь характеристики, которые задает позволившая это способность."
"Face Up":
  en: "1. Of a card: lying with its face visible, as in a graveyard. 2. Of a permanent: the usual status, in which it has its own characteristics. A double-faced permanent is face up on either side."
  ru: "1. О карте: лежит лицом вверх, как на кладбище. 2. О перманенте: обычный статус, при котором у него свои собственные характеристики. Двусторонний перманент лежит лицом вверх на любой из сторон."
"Fading":
  en: "A keyword ability. With fading N, the permanent starts with N fade counters and loses one in each of your upkeeps. It is sacrificed in the upkeep when there is none left to remove."
  ru: "Способность с ключевым словом. Перманент с Угасанием N выходит с N жетонами угасания и теряет по одному на каждом вашем шаге поддержки. Жертвуют его на том шаге поддержки, когда снять уже нечего."
"Fateseal":
  en: "A keyword action. It is scry on an opponent's library: look at its top N cards, send any to the bottom and leave the rest on top, in the order you like."
  ru: "Действие с ключевым словом. Это предсказание по библиотеке оппонента: посмотрите N ее верхних карт, любые уберите вниз, а прочие оставьте наверху, порядок выбираете вы."
"Fear":
  en: "An evasion ability. Only a black creature or an artifact creature can block this one."
  ru: "Способность уклонения. Блокировать существо со Страхом могут только черные и артефактные существа."
"Fight":
  en: "A keyword action. Two creatures damage each other at once, each by its power. It isn't combat damage, and if either is gone or no longer a creature, neither deals any."
  ru: "Действие с ключевым словом. Два существа одновременно наносят друг другу повреждения, каждое по своей силе. Повреждения эти не боевые, а если хоть одно исчезло или перестало быть существом, их не наносит никто."
"Finality Counter":
  en: "A permanent with one is exiled whenever it would go to a graveyard, so it doesn't die."
  ru: "Перманент с таким жетоном изгоняется вместо того, чтобы попасть с поля битвы на кладбище, а значит, не умирает."
"Firebending":
  en: "A triggered ability. When a creature with firebending N attacks, you get N red mana, which keeps until combat ends."
  ru: "Срабатывающая способность. Когда атакует существо с Магией огня N, вы добавляете N красной маны, и она не пропадает до конца боя."
"First Strike":
  en: "A static ability. The creature deals its combat damage in an earlier step of its own, with double strikers. What it kills there never strikes back, unless it too struck in that step."
  ru: "Статическая способность. Существо наносит боевые повреждения на отдельном, более раннем шаге, вместе с обладателями Двойного удара. Убитый на этом шаге противник без таких способностей нанести свои повреждения не успевает."
"Flanking":
  en: "A triggered ability. Each creature that blocks this one and lacks flanking itself gets -1/-1 for the turn."
  ru: "Срабатывающая способность. Каждое существо без Обхода, заблокировавшее это существо, получает -1/-1 до конца хода."
"Flash":
  en: "A static ability. The card can be played with an instant's timing: whenever you have priority, even in response or on another player's turn."
  ru: "Статическая способность. Карту можно разыграть в то же время, что и мгновенное заклинание: когда у вас есть приоритет, в том числе в ответ и в чужой ход."
"Flashback":
  en: "A keyword ability. The instant or sorcery can be cast from your graveyard for its flashback cost, at its usual timing. It is then exiled however it leaves the stack."
  ru: "Способность с ключевым словом. Мгновенное заклинание или волшебство можно в обычное для него время разыграть из своего кладбища за стоимость Воспоминания. После этого карта изгоняется, как бы она ни покидала стек."
"Flavor Text":
  en: "The italic quotation or bit of story in a text box. It is there for atmosphere and means nothing in play."
  ru: "Набранная курсивом цитата или кусочек истории в текстовом поле. Нужен для атмосферы и в игре ничего не значит."
"Flavor Word":
  en: "An italic title made up for one particular ability. It is decoration, and doesn't change how the ability works."
  ru: "Курсивный заголовок, придуманный для одной конкретной способности. Это украшение, на ее работу оно не влияет."
"Flip Cards":
  en: "Cards with a second version printed upside down on the same face. Once the permanent flips, that half's name, text, types and size apply; its color and mana cost stay."
  ru: "Карты, на лицевой стороне которых вверх ногами напечатана вторая версия. Когда перманент переворачивается, действуют имя, текст, типы, сила и выносливость этой половины, а цвет и мана-стоимость остаются прежними."
"Flipped":
  en: "The status of a flip card's permanent that has been turned to use its upside-down half. It can't flip back, and it has nothing to do with transforming."
  ru: "Статус, при котором карта-перевертыш на поле битвы использует свою нижнюю половину. Обратно перманент не переворачивается, и к трансформации это отношения не имеет."
"Flipping a Coin":
  en: "A fifty-fifty random result, by coin or an agreed substitute. The flipper calls it and wins or loses the flip, unless the card cares only about heads or tails."
  ru: "Случайный выбор из двух равновероятных исходов монетой или, по договоренности, ее заменой. Бросающий загадывает сторону и выигрывает или проигрывает бросок, если только карте не важно лишь, орел выпал или решка."
"Flying":
  en: "An evasion ability. Blocking this creature takes flying or reach. It can itself block creatures on the ground as well."
  ru: "Способность уклонения. Блокировать такое существо могут только существа с Полетом или Захватом. Само оно может блокировать и нелетающих."
"Food Token":
  en: "A colorless artifact token: pay {2}, tap it and sacrifice it to gain 3 life."
  ru: "Бесцветная фишка артефакта, которая дает 3 жизни, если заплатить {2}, повернуть и пожертвовать ее."
"For Mirrodin!":
  en: "A triggered ability. The Equipment comes with its own bearer: when it enters, you get a red 2/2 Rebel token and attach it to that."
  ru: "Срабатывающая способность. Снаряжение приходит со своим носителем: когда оно выходит, вы создаете красную фишку Повстанца 2/2 и прикрепляете его к ней."
"Forage":
  en: "A keyword action. You either sacrifice a Food or exile three of the cards in your graveyard, usually as a cost."
  ru: "Действие с ключевым словом. Вы на выбор жертвуете Еду или изгоняете три карты из своего кладбища, обычно в уплату стоимости."
"Forecast":
  en: "An activated ability. It is used from your hand by revealing the card, which you keep. It works only in your own upkeep, once a turn."
  ru: "Активируемая способность. Ее активируют из руки, показав карту, которая там и остается. Делать это можно только на своем шаге поддержки и раз за ход."
"Forest":
  en: "The basic land type that lets a land tap for green mana, {G}, whether the land is basic or not."
  ru: "Базовый тип земли. Любая земля с ним, даже небазовая, поворачивается за зеленую ману, {G}."
"Forestcycling":
  en: "A form of cycling: pay the cost and discard this card to fetch a Forest card, basic or not, from your library into your hand, revealing it, and shuffle."
  ru: "Разновидность Цикла: заплатите стоимость и сбросьте эту карту, чтобы найти в своей библиотеке карту с типом Лес, базовую или нет, показать ее, положить в руку и перетасовать библиотеку."
"Forestwalk":
  en: "An evasion ability. Nothing can block the creature while the defending player has a Forest, meaning any land of that type."
  ru: "Способность уклонения. Существо нельзя заблокировать, пока защищающийся игрок контролирует Лес, то есть любую землю с этим типом."
"Foretell":
  en: "A keyword ability. On your turn you may pay {2}, as a special action, to exile the card from your hand face down. On any later turn it can be cast for its foretell cost, at its usual timing."
  ru: "Способность с ключевым словом. В свой ход можно особым действием заплатить {2} и изгнать карту из руки рубашкой вверх. В любой из следующих ходов ее можно в обычное для нее время разыграть за стоимость Пророчества."
"Foretold":
  en: "Said of a card exiled by foretelling, or marked so by an effect, and of the spell cast from such a card, whatever cost was paid."
  ru: "Напророченной называют карту, изгнанную по Пророчеству или объявленную такой эффектом, а также разыгранное из нее заклинание, какую бы стоимость за него ни заплатили."
"Fortification":
  en: "An artifact subtype that is to lands what Equipment is to creatures; fortify attaches it."
  ru: "Подтип артефактов, которые прикрепляются к землям так же, как Снаряжение к существам; для этого служит способность Укрепить."
"Fortify":
  en: "An activated ability. As a sorcery, pay the cost to move the Fortification onto a target land of yours."
  ru: "Активируемая способность. Только как волшебство заплатите стоимость, чтобы прикрепить Укрепление к целевой земле под вашим контролем."
"Free-for-All":
  en: "A multiplayer game with no teams: everyone is everyone's opponent, and the last player left wins."
  ru: "Многопользовательский вариант без команд: все друг другу оппоненты, и побеждает последний оставшийся."
"Freerunning":
  en: "A static ability. It offers an alternative cost in any turn in which an Assassin or a commander of yours has dealt a player combat damage."
  ru: "Статическая способность. Она дает альтернативную стоимость, доступную, если в этом ходу ваше существо — Убийца или командир — нанесло боевые повреждения игроку."
"Frenzy":
  en: "A triggered ability. An attacker with frenzy N that goes unblocked gets +N/+0 for the turn."
  ru: "Срабатывающая способность. Атакующее существо с Безумием N, оставшись незаблокированным, получает +N/+0 до конца хода."
"Full Party":
  en: "A Cleric, a Rogue, a Warrior and a Wizard under your control, as four different creatures."
  ru: "Священник, Бродяга, Воин и Чародей под вашим контролем, причем это должны быть четыре разных существа."
"Fuse":
  en: "A static ability. From your hand, the split card can be cast as both halves in one spell, for both mana costs together."
  ru: "Статическая способность. Из руки такую двойную карту можно разыграть обеими половинами как одно заклинание, заплатив обе мана-стоимости."
"Fused Split Spell":
  en: "One spell made of both halves of a card with fuse, or a copy of it. It has the characteristics of both, and resolves left half first."
  ru: "Единое заклинание из обеих половин карты со Слиянием или его копия. У него характеристики обеих половин, и при разрешении сначала выполняют левую, потом правую."
