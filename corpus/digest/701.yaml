# A model-written summary of section 701, not the official text.
"701":
  en: "Keyword Actions"
  ru: "Действия с ключевыми словами"
"701.1":
  en: "Keyword actions are verbs with a special meaning in the game; other verbs mean what they usually do."
  ru: "Действия с ключевыми словами — глаголы с особым игровым значением; остальные понимаются как обычно."
"701.2":
  en: "Activate"
  ru: "Активировать"
"701.2a":
  en: "Activating an ability means putting it on the stack and paying for it, which takes priority. Only the object's controller (with none, its owner) may, unless it says otherwise."
  ru: "Активировать способность — значит, имея приоритет, поместить ее в стек и оплатить. Это может только контролирующий объект игрок (если такого нет — владелец), когда не сказано иное."
"701.3":
  en: "Attach"
  ru: "Прикрепить"
"701.3a":
  en: "Attaching moves an Aura, Equipment or Fortification onto an object or player. It can't be moved onto something it couldn't enchant, equip or fortify."
  ru: "Прикрепить — значит переместить Ауру, Снаряжение или Укрепление на объект или игрока. Прикрепить их к тому, что они не могут зачаровать, снарядить или укрепить, нельзя."
"701.3b":
  en: "Nothing moves or happens if the new host isn't allowed, if it is already the host, or if the thing to be attached is no Aura, Equipment or Fortification."
  ru: "Ничего не перемещается и не происходит, если к новому носителю прикрепить нельзя, если он и так носитель или если прикрепляют не Ауру, не Снаряжение и не Укрепление."
"701.3c":
  en: "An Aura, Equipment or Fortification on the battlefield gets a fresh timestamp on moving to a different host."
  ru: "Аура, Снаряжение или Укрепление на поле битвы получает новую временную метку, когда прикрепляется к другому носителю."
"701.3d":
  en: "Unattached Equipment stays on the battlefield, equipping nothing. An Aura, Equipment or Fortification \"becomes unattached\" whenever it stops being attached, even because it or its host has left."
  ru: "Открепленное Снаряжение остается на поле битвы и никого не снаряжает. Аура, Снаряжение или Укрепление «открепляется» всякий раз, когда перестает быть прикрепленным, в том числе из-за своего ухода или ухода носителя."
"701.4":
  en: "Behold"
  ru: "Узреть"
"701.4a":
  en: "To behold something, show a card of that kind from your hand or pick such a permanent of yours."
  ru: "Узреть — значит показать из руки карту названного вида или выбрать такой перманент под своим контролем."
"701.4b":
  en: "Whether something of a kind \"was beheld\" depends on what it was when beheld, not on what it is at resolution."
  ru: "Удалось ли узреть объект названного вида, определяют по тому, каким он был в тот момент, а не при разрешении."
"701.5":
  en: "Cast"
  ru: "Разыграть"
"701.5a":
  en: "Casting a spell means moving it to the stack, usually from hand, and paying for it. It takes priority."
  ru: "Разыграть заклинание — значит, имея приоритет, поместить его в стек, обычно из руки, и оплатить."
"701.5b":
  en: "Casting a card means casting it as a spell."
  ru: "Когда речь о разыгрывании заклинаний, «разыграть карту» — значит разыграть ее как заклинание."
"701.6":
  en: "Counter"
  ru: "Отменить"
"701.6a":
  en: "A countered spell or ability leaves the stack without resolving or doing anything; a spell goes to its owner's graveyard."
  ru: "Отмененное заклинание или способность покидает стек, не разрешившись и ничего не сделав; заклинание идет на кладбище владельца."
"701.6b":
  en: "Costs paid for a countered spell or ability aren't given back."
  ru: "Стоимости, уплаченные за отмененное заклинание или способность, не возвращаются."
"701.7":
  en: "Create"
  ru: "Создать"
"701.7a":
  en: "Creating tokens means putting them onto the battlefield, as many as stated and as described."
  ru: "Создать фишки — значит положить их на поле битвы в указанном числе и с указанными характеристиками."
"701.7b":
  en: "Replacement effects on creating a token see it without the continuous effects that will change it; those on its entering the battlefield see it with them."
  ru: "Эффекты замещения, относящиеся к созданию фишки, видят ее без продолжительных эффектов, которые изменят ее характеристики, а относящиеся к ее выходу на поле битвы — уже с ними."
"701.7c":
  en: "Old cards that put tokens onto the battlefield now say \"create\" in Oracle."
  ru: "Старые карты, велевшие положить фишки на поле битвы, в Оракле теперь велят их создать."
"701.8":
  en: "Destroy"
  ru: "Уничтожить"
"701.8a":
  en: "A destroyed permanent goes to its owner's graveyard."
  ru: "Уничтоженный перманент отправляется с поля битвы на кладбище владельца."
"701.8b":
  en: "Destruction comes only from an effect that says \"destroy\", or from the state-based actions for lethal damage and deathtouch. No other trip to the graveyard counts."
  ru: "Уничтожают только эффекты со словом «уничтожить» и действия, вызванные состоянием, при смертельных повреждениях или Смертельном касании. Попадание на кладбище по любой другой причине — не уничтожение."
"701.8c":
  en: "Regeneration replaces being destroyed; see rule 701.19."
  ru: "Регенерация замещает уничтожение; см. правило 701.19."
"701.9":
  en: "Discard"
  ru: "Сбросить"
"701.9a":
  en: "A discarded card goes from its owner's hand to their graveyard."
  ru: "Сброшенная карта отправляется из руки владельца на его кладбище."
"701.9b":
  en: "The discarding player picks the card, unless the effect makes it random or gives the choice to someone else."
  ru: "Карту выбирает сам сбрасывающий, если эффект не требует случайного сброса и не отдает выбор другому игроку."
"701.9c":
  en: "A discarded card that goes unrevealed to a hidden zone, instead of the graveyard, has undefined characteristics. If a cost needed a particular kind of card, that payment is illegal and the game goes back to before it."
  ru: "У сброшенной карты, которая вместо кладбища ушла в скрытую зону непоказанной, характеристики не определены. Если стоимость требовала карту определенного вида, такая оплата нелегальна и партия откатывается к моменту перед ней."
"701.10":
  en: "Double"
  ru: "Удвоить"
"701.10a":
  en: "Doubling power or toughness is a continuous effect that modifies the value rather than setting it."
  ru: "Удвоение силы или выносливости — продолжительный эффект, который изменяет значение, а не задает его."
"701.10b":
  en: "Doubling adds to a creature's power, toughness or both whatever that value is on resolution."
  ru: "При удвоении к силе, выносливости или к обеим прибавляется их значение на момент разрешения."
"701.10c":
  en: "Doubling a power or toughness below 0 takes it as far down again. When both are doubled, each goes by its own sign."
  ru: "Сила или выносливость меньше 0 при удвоении уходит в минус еще на столько же. Если удваивают обе, каждая меняется по своему знаку."
"701.10d":
  en: "Doubling a life total is gaining or losing whatever makes it twice as much."
  ru: "При удвоении количества жизней игрок получает или теряет столько, чтобы его счет умножился на два."
"701.10e":
  en: "Doubling a kind of counter gives the player or permanent as many again."
  ru: "При удвоении жетонов какого-то вида игрок или перманент получает еще столько же, сколько их у него есть."
"701.10f":
  en: "Doubling a type of mana in a pool means that its player adds as much again."
  ru: "При удвоении маны какого-то типа игрок добавляет ее еще столько, сколько уже есть в его хранилище маны."
"701.10g":
  en: "Doubling damage is a replacement effect: the source deals twice the amount instead."
  ru: "Удвоение повреждений — эффект замещения: источник вместо обычного наносит вдвое больше."
"701.11":
  en: "Triple"
  ru: "Утроить"
"701.11a":
  en: "Tripling power or toughness is a continuous effect that modifies the value rather than setting it."
  ru: "Утроение силы или выносливости — продолжительный эффект, который изменяет значение, а не задает его."
"701.11b":
  en: "Tripling adds to a creature's power, toughness or both twice whatever that value is on resolution."
  ru: "При утроении к силе, выносливости или к обеим прибавляется их удвоенное значение на момент разрешения."
"701.11c":
  en: "Tripling a power or toughness below 0 takes it down by twice its distance from 0. When both are tripled, each goes by its own sign."
  ru: "Сила или выносливость меньше 0 при утроении уменьшается еще на удвоенное расстояние до 0. Если утраивают обе, каждая меняется по своему знаку."
"701.12":
  en: "Exchange"
  ru: "Поменять"
"701.12a":
  en: "An exchange, of life totals or control for instance, is all or nothing: if any part is impossible, none happens."
  ru: "Обмен, например жизнями или контролем, происходит только целиком: если невозможна его часть, не происходит ничего."
"701.12b":
  en: "In an exchange of control, both players take each other's permanent at the same moment. If one player controls both, nothing happens."
  ru: "При обмене контролем игроки одновременно получают перманенты друг друга. Если оба перманента контролирует один игрок, ничего не происходит."
"701.12c":
  en: "In an exchange of life totals, each player gains or loses enough to reach the other's old total, which can be replaced or trigger abilities. Nobody who can't gain life goes up, and nobody who can't lose it goes down."
  ru: "При обмене количеством жизней каждый получает или теряет столько, чтобы выйти на прежний счет другого; это можно заместить, и от этого срабатывают способности. Кто не может получать жизни, не поднимется, а кто не может терять — не опустится."
"701.12d":
  en: "Cards can be exchanged between zones only if one player owns them all. It works like any exchange, but an empty zone doesn't stop it."
  ru: "Обменять карты между зонами можно, только если у всех один владелец. Это обычный обмен, но пустая зона ему не мешает."
"701.12e":
  en: "If a card exchanged between zones was attached to an object, the other card is attached there in its place."
  ru: "Если одна из карт, обмениваемых между зонами, была прикреплена к объекту, вместо нее к нему прикрепляется другая."
"701.12f":
  en: "An exchange of two whole zones happens even when one has no cards."
  ru: "Обмен содержимым двух зон происходит, даже если одна из них пуста."
"701.12g":
  en: "Exchanged numbers take each other's old value: a life total by gaining or losing life (which can be replaced or trigger abilities, and is impossible for a player who can't gain or lose it), power or toughness by a continuous effect that sets it. Switching a creature's power and toughness isn't covered."
  ru: "Обмениваемые числа принимают прежние значения друг друга: количество жизней — через получение или потерю жизней (с замещениями и срабатываниями, и только если игрок может их получать или терять), сила или выносливость — через задающий ее продолжительный эффект. К перестановке силы и выносливости существа это не относится."
"701.12h":
  en: "Exchange of Words swaps the rules text of two creatures, as a text-changing effect."
  ru: "Карта Exchange of Words меняет местами тексты правил двух существ; это эффект изменения текста."
"701.13":
  en: "Exile"
  ru: "Изгнать"
"701.13a":
  en: "Exiling moves an object, from any zone, to the exile zone."
  ru: "Изгнать объект — значит переместить его из любой зоны в зону изгнания."
"701.14":
  en: "Fight"
  ru: "Драться"
"701.14a":
  en: "When two creatures fight, each deals as much damage as its power to the other."
  ru: "Когда два существа дерутся, каждое наносит другому повреждения, равные своей силе."
"701.14b":
  en: "There is no fight, and no damage, if either creature has left the battlefield, stopped being a creature or become an illegal target."
  ru: "Драки и повреждений нет, если хотя бы одно из существ покинуло поле битвы, перестало быть существом или стало нелегальной целью."
"701.14c":
  en: "A creature that fights itself deals itself twice its power in damage."
  ru: "Существо, дерущееся с самим собой, наносит себе повреждения, равные своей удвоенной силе."
"701.14d":
  en: "Damage from a fight is noncombat damage."
  ru: "Повреждения от драки — не боевые."
"701.15":
  en: "Goad"
  ru: "Разъярить"
"701.15a":
  en: "A creature stays goaded until the next turn of the player whose spell or ability goaded it."
  ru: "Существо остается разъяренным до следующего хода игрока, чье заклинание или способность его разъярили."
"701.15b":
  en: "A goaded creature must attack in every combat if it can, and if possible attack a player other than the one who goaded it. Being goaded isn't an ability and isn't copied."
  ru: "Разъяренное существо обязано атаковать в каждом бою, если может, и по возможности игрока, отличного от разъярившего. Это не способность, и оно не копируется."
"701.15c":
  en: "Several players can goad one creature, and each adds combat requirements."
  ru: "Одно существо могут разъярить несколько игроков, и от каждого добавляются требования к атаке."
"701.15d":
  en: "Goading a creature that the same player has already goaded does nothing and adds no requirement."
  ru: "Если тот же игрок разъяряет существо повторно, это ничего не дает и требований не добавляет."
"701.16":
  en: "Investigate"
  ru: "Дознание"
"701.16a":
  en: "Investigating makes a Clue token."
  ru: "Провести дознание — значит создать фишку Улики."
"701.17":
  en: "Mill"
  ru: "Скрутить"
"701.17a":
  en: "Milling moves that many cards off the top of a player's library to their graveyard."
  ru: "Скрутить карты — значит положить столько верхних карт своей библиотеки на свое кладбище."
"701.17b":
  en: "A player told to mill more cards than their library holds mills what there is. They can't opt to mill that many, or pay a cost that requires it."
  ru: "Игрок, которому велено скрутить больше карт, чем есть в библиотеке, скручивает сколько есть. Выбрать такое действие по желанию или оплатить им стоимость он не может."
"701.17c":
  en: "An effect can find a milled card wherever it went from the library, provided that zone is public."
  ru: "Эффект находит скрученную карту там, куда она попала из библиотеки, если эта зона открытая."
"701.17d":
  en: "If a replacement turns milling one card into milling several, questions about it get an answer from each, summed for a variable, and permissions or actions for \"that\" or \"the\" card cover them all. For an action on \"a\" card, the controller of the spell or ability picks one."
  ru: "Если из-за замещения вместо одной карты скручено несколько, сведения берут с каждой (для переменной их складывают), а разрешение разыграть «ту карту» или действие с ней относится ко всем. Если же действие совершается с «одной из карт», ее выбирает игрок, контролирующий заклинание или способность."
"701.18":
  en: "Play"
  ru: "Играть"
"701.18a":
  en: "Playing a land is a special action, off the stack, allowed once a turn in your own main phase with priority and an empty stack. A land put onto the battlefield by an effect isn't played."
  ru: "Разыгрывание земли — особое действие мимо стека, доступное раз за ход в свою главную фазу при наличии приоритета и пустом стеке. Земля, положенная на поле битвы эффектом, разыгранной не считается."
"701.18b":
  en: "Playing a card covers both playing it as a land and casting it, whichever fits."
  ru: "Сыграть карту — значит разыграть ее как землю или как заклинание, смотря что к ней подходит."
"701.18c":
  en: "In instructions such as playing with a card revealed, \"play\" just means playing the game."
  ru: "В указаниях вроде «играйте с открытой верхней картой библиотеки» слово «играть» означает просто вести партию."
"701.18d":
  en: "Old cards that spoke of playing a spell now say \"cast\" in Oracle."
  ru: "На старых картах заклинания «играли»; в Оракле это слово заменено на «разыгрывать»."
"701.18e":
  en: "Old cards that spoke of playing an activated ability now say \"activate\" in Oracle."
  ru: "На старых картах активируемые способности «играли»; в Оракле это слово заменено на «активировать»."
"701.19":
  en: "Regenerate"
  ru: "Регенерировать"
"701.19a":
  en: "A resolving spell or ability that regenerates a permanent shields it from its next destruction this turn: instead it is tapped, loses its marked damage and leaves combat."
  ru: "Регенерация от разрешившегося заклинания или способности защищает перманент от ближайшего уничтожения в этом ходу: вместо этого он поворачивается, избавляется от повреждений и удаляется из боя."
"701.19b":
  en: "Regeneration from a static ability replaces every destruction of the permanent: instead it is tapped, loses its marked damage and leaves combat."
  ru: "Регенерация от статической способности замещает каждое уничтожение перманента: вместо этого он поворачивается, избавляется от повреждений и удаляется из боя."
"701.19c":
  en: "Making a regeneration shield isn't yet regenerating. \"Can't be regenerated\" still lets you cast or activate what makes one; the shield just isn't applied."
  ru: "Создать щит регенерации — еще не значит регенерировать. Запрет регенерации не мешает разыграть или активировать то, что создает щит: щит просто не применяется."
"701.20":
  en: "Reveal"
  ru: "Показать"
"701.20a":
  en: "A revealed card is shown to all for as long as the effect needs it; one revealed as a cost or to activate an ability from a hidden zone stays so until that spell or ability leaves the stack. If revealing it triggers an ability, it stays revealed until that one leaves the stack, or fails to go on it the next time priority is due."
  ru: "Показанную карту видят все, пока она нужна эффекту; показанная в оплату стоимости или для активации из скрытой зоны остается на виду, пока заклинание или способность не покинет стек. Если от показа сработала способность, карта открыта, пока та не покинет стек, а если та не попала в него перед ближайшим приоритетом — только до этого момента."
"701.20b":
  en: "A revealed card stays in its zone."
  ru: "Показанная карта остается в своей зоне."
"701.20c":
  en: "Being revealed already doesn't stop a card from being revealed again."
  ru: "Уже показанную карту можно показать еще раз."
"701.20d":
  en: "Revealed cards in a library that get shuffled or reordered are no longer revealed, and are new objects."
  ru: "Показанные карты в библиотеке, которые перетасовали или иначе переставили, перестают быть показанными и становятся новыми объектами."
"701.20e":
  en: "Looking at a card works like revealing it, but only the named player sees it."
  ru: "Просмотр карты подчиняется тем же правилам, что и показ, но видит ее только названный игрок."
"701.21":
  en: "Sacrifice"
  ru: "Пожертвовать"
"701.21a":
  en: "Sacrificing sends a permanent you control, and nothing else, to its owner's graveyard. It isn't destruction, so regeneration and the like don't help."
  ru: "Пожертвовать можно только перманент под своим контролем: он идет на кладбище владельца. Это не уничтожение, так что регенерация и подобные эффекты не спасают."
"701.22":
  en: "Scry"
  ru: "Предсказать"
"701.22a":
  en: "Scry N: see your library's top N cards, send any of them to the bottom and leave the others on top, each group ordered as you like."
  ru: "Предсказать N: посмотрите N верхних карт своей библиотеки, любые из них уберите вниз, а прочие оставьте наверху, и те и другие в любом порядке."
"701.22b":
  en: "Scrying 0 isn't scrying, and triggers nothing."
  ru: "Предсказание 0 — не предсказание, и способности от него не срабатывают."
"701.22c":
  en: "Players who scry at once all look together, decide in APNAP order, and then move the cards together."
  ru: "Предсказывающие одновременно игроки смотрят карты разом, решают в порядке «активный игрок, неактивный игрок», а затем разом их перекладывают."
"701.22d":
  en: "Scry triggers happen once the scrying is over, even if part or all of it couldn't be done."
  ru: "Способности, следящие за предсказанием, срабатывают по его окончании, даже если выполнить его частично или целиком было невозможно."
"701.23":
  en: "Search"
  ru: "Найти"
"701.23a":
  en: "Searching a zone, even a hidden one, means looking through all of it for a card that fits the description."
  ru: "Искать в зоне, даже скрытой, — значит просмотреть все ее карты и найти подходящую под описание."
"701.23b":
  en: "In searching a hidden zone for cards of a stated kind, a player may leave any or all of them unfound."
  ru: "Игрок, который ищет в скрытой зоне карты с названным свойством, вправе не найти часть из них или все, даже если они там есть."
"701.23c":
  en: "If the quality sought in a hidden zone is undefined, the player may search but finds nothing."
  ru: "Если свойство, по которому ищут в скрытой зоне, не определено, искать можно, но найти ничего нельзя."
"701.23d":
  en: "A search of a hidden zone for just a number of cards, of no stated kind, must find that many, or all there are."
  ru: "Если в скрытой зоне ищут просто сколько-то карт, без указания свойств, нужно найти именно столько или все, какие есть."
"701.23e":
  en: "Found cards are revealed only if the effect says so."
  ru: "Найденные карты показывают, только если это велит эффект."
"701.23f":
  en: "A search cut down to part of a zone still counts as searching that zone, for the effect's other instructions and for triggers."
  ru: "Поиск, замещенный поиском в части зоны, остается поиском в этой зоне и для прочих указаний эффекта, и для срабатывающих способностей."
"701.23g":
  en: "A player may take an optional search even if what is to be done with the found cards is illegal or impossible."
  ru: "Необязательный поиск можно выбрать, даже если дальнейшие действия с найденными картами нелегальны или невозможны."
"701.23h":
  en: "Several instructions to search one library before it is shuffled make a single search for all those cards."
  ru: "Несколько указаний искать в одной библиотеке до ее перетасовки — это один поиск всех этих карт."
"701.23i":
  en: "Players who search at once all look together, then pick their cards in APNAP order."
  ru: "Ищущие одновременно игроки смотрят карты разом, а выбирают их в порядке «активный игрок, неактивный игрок»."
"701.23j":
  en: "Searching outside the game lets a player pick a fitting card that they own there."
  ru: "При поиске вне игры игрок может выбрать там подходящую карту, которой владеет."
"701.24":
  en: "Shuffle"
  ru: "Перетасовать"
"701.24a":
  en: "Shuffling mixes a library or face-down pile until nobody knows its order."
  ru: "Перетасовать библиотеку или закрытую стопку — значит перемешать ее так, чтобы порядка карт не знал никто."
"701.24b":
  en: "If an effect searches, shuffles and only then places the found cards, those cards are left out of the shuffle, though still in the library. Shuffle triggers happen as usual."
  ru: "Если эффект велит найти карты, перетасовать библиотеку и лишь затем положить их куда-то, найденные карты не тасуются, хотя и числятся в библиотеке. Способности, следящие за перетасовкой, срабатывают как обычно."
"701.24c":
  en: "When particular objects are to be shuffled into a library, it is shuffled even if they are missing, go elsewhere or stay where they are."
  ru: "Если в библиотеку нужно втасовать конкретные объекты, ее тасуют, даже когда их нет на месте, они уходят в другую зону или остаются в прежней."
"701.24d":
  en: "When a set of objects is to be shuffled into a library, it is shuffled even if the set is empty."
  ru: "Если в библиотеку нужно втасовать набор объектов, ее тасуют, даже когда набор пуст."
"701.24e":
  en: "Shuffling an empty or one-card library still sets off shuffle triggers."
  ru: "От перетасовки пустой библиотеки или библиотеки из одной карты способности тоже срабатывают."
"701.24f":
  en: "If several effects shuffle a library at once, its shuffle triggers happen once for each."
  ru: "Если библиотеку одновременно тасуют несколько эффектов, следящие за этим способности срабатывают за каждую перетасовку."
"701.24g":
  en: "If a library is shuffled just as an object is put at a set place in it, the object ends up in that place and the rest is random."
  ru: "Если библиотеку тасуют одновременно с помещением объекта на определенное место в ней, объект оказывается на этом месте, а остальное перемешано."
"701.25":
  en: "Surveil"
  ru: "Слежка"
"701.25a":
  en: "Surveil N: see your library's top N cards, send any of them to your graveyard and leave the others on top, ordered as you like."
  ru: "Слежка N: посмотрите N верхних карт своей библиотеки, любые из них положите на кладбище, а прочие оставьте наверху в любом порядке."
"701.25b":
  en: "Extra cards that an effect lets you see while surveilling may go to the graveyard or back on top like the rest."
  ru: "Дополнительные карты, которые эффект позволяет посмотреть при Слежке, можно, как и прочие, положить на кладбище или вернуть наверх в любом порядке."
"701.25c":
  en: "Surveilling 0 isn't surveilling, and triggers nothing."
  ru: "Слежка 0 — не Слежка, и способности от нее не срабатывают."
"701.25d":
  en: "Surveil triggers happen once the surveilling is over, even if part or all of it couldn't be done."
  ru: "Способности, реагирующие на Слежку, срабатывают по ее окончании, даже если выполнить ее частично или целиком было невозможно."
"701.26":
  en: "Tap and Untap"
  ru: "Поворот и разворот"
"701.26a":
  en: "Tapping turns an untapped permanent sideways; one that is already tapped can't be tapped."
  ru: "Повернуть перманент — значит положить его боком; уже повернутый повернуть нельзя."
"701.26b":
  en: "Untapping turns a tapped permanent upright; one that is already untapped can't be untapped."
  ru: "Развернуть перманент — значит вернуть его в прямое положение; уже развернутый развернуть нельзя."
"701.27":
  en: "Transform"
  ru: "Трансформировать"
"701.27a":
  en: "Transforming turns a permanent to its other face. Only double-faced cards and tokens can do it."
  ru: "Трансформировать перманент — значит перевернуть его другой стороной. Это возможно только для двусторонних карт и фишек."
"701.27b":
  en: "Transforming isn't turning face up or face down, though it looks the same, and doesn't set off the same triggers."
  ru: "Трансформация — не то же, что переворот рубашкой вверх или вниз, хотя выглядит так же, и следящие за ним способности от нее не срабатывают."
"701.27c":
  en: "An instruction to transform does nothing to a permanent that is no double-faced card or token."
  ru: "Указание трансформировать перманент, не представленный двусторонней картой или фишкой, ничего не делает."
"701.27d":
  en: "A permanent doesn't transform if its other face is an instant or sorcery."
  ru: "Перманент не трансформируется, если другая его сторона — мгновенное заклинание или волшебство."
"701.27e":
  en: "A \"transforms into\" trigger happens when the object transforms or converts and, right afterwards, has the named characteristic."
  ru: "Способность со словами «трансформируется в» срабатывает, если объект трансформировался или конвертировался и сразу после этого имеет названную характеристику."
"701.27f":
  en: "A permanent's own activated or triggered ability doesn't transform it if it has transformed or converted since that ability went on the stack. For its delayed trigger, count from when the trigger was created."
  ru: "Собственная активируемая или срабатывающая способность перманента не трансформирует его, если он уже трансформировался или конвертировался с тех пор, как она попала в стек. Для его отложенной срабатывающей способности отсчет идет с момента ее создания."
"701.27g":
  en: "A \"transformed permanent\" is a double-faced permanent showing its back face now. One showing its front never is, nor is a melded or merged permanent."
  ru: "«Трансформированный перманент» — двусторонний перманент, лежащий сейчас оборотной стороной вверх. Лежащий вверх лицевой стороной, а также соединенный или слитый перманент таким не считается."
"701.28":
  en: "Convert"
  ru: "Конвертировать"
"701.28a":
  en: "Converting turns a permanent to its other face, under the same rules as transforming."
  ru: "Конвертировать перманент — значит перевернуть его другой стороной по тем же правилам, что и при трансформации."
"701.28b":
  en: "Converting isn't turning face up or face down, though it looks the same, and doesn't set off the same triggers."
  ru: "Конвертация — не то же, что переворот рубашкой вверх или вниз, хотя выглядит так же, и следящие за ним способности от нее не срабатывают."
"701.28c":
  en: "An instruction to convert does nothing to a permanent that is no double-faced card or token."
  ru: "Указание конвертировать перманент, не представленный двусторонней картой или фишкой, ничего не делает."
"701.28d":
  en: "A permanent doesn't convert if its other face is an instant or sorcery."
  ru: "Перманент не конвертируется, если другая его сторона — мгновенное заклинание или волшебство."
"701.28e":
  en: "A permanent's own activated or triggered ability doesn't convert it if it has converted or transformed since that ability went on the stack. For its delayed trigger, count from when the trigger was created."
  ru: "Собственная активируемая или срабатывающая способность перманента не конвертирует его, если он уже конвертировался или трансформировался с тех пор, как она попала в стек. Для его отложенной срабатывающей способности отсчет идет с момента ее создания."
"701.28f":
  en: "What forbids transforming forbids converting too."
  ru: "Запрет трансформироваться запрещает и конвертироваться."
"701.29":
  en: "Fateseal"
  ru: "Сглазить"
"701.29a":
  en: "Fateseal N: see the top N cards of an opponent's library, send any to the bottom and leave the others on top, each group ordered as you like."
  ru: "Сглазить N: посмотрите N верхних карт библиотеки оппонента, любые из них уберите вниз, а прочие оставьте наверху, и те и другие в любом порядке."
"701.30":
  en: "Clash"
  ru: "Столкнуться"
"701.30a":
  en: "A clashing player shows their library's top card, and may send it to the bottom."
  ru: "При столкновении игрок показывает верхнюю карту своей библиотеки и может убрать ее вниз."
"701.30b":
  en: "To clash with an opponent, pick one, and you both clash."
  ru: "Чтобы столкнуться с оппонентом, выберите его, и в столкновении участвуете вы оба."
"701.30c":
  en: "Clashing players reveal together, decide in APNAP order where their cards go, and then move them together."
  ru: "Участники столкновения показывают карты разом, решают, куда их положить, в порядке «активный игрок, неактивный игрок», а затем разом их перекладывают."
"701.30d":
  en: "A clash is won by revealing a card of strictly the highest mana value."
  ru: "Столкновение выигрывает тот, чья показанная карта строго превосходит остальные по мановой ценности."
"701.31":
  en: "Planeswalk"
  ru: "Перейти в другой мир"
"701.31a":
  en: "Planeswalking exists only in Planechase, and only for the planar controller."
  ru: "Переходить в другой мир можно только в Погоне по мирам и только контролирующему миры игроку."
"701.31b":
  en: "When you planeswalk, every face-up plane and phenomenon goes face down under its owner's planar deck, and you turn up the top card of yours."
  ru: "При переходе все открытые миры и феномены уходят рубашкой вверх в низ колод своих владельцев, а вы открываете верхнюю карту своей колоды миров."
"701.31c":
  en: "Planeswalking can come from the planeswalking ability, from the owner of a face-up plane or phenomenon leaving the game, from a phenomenon's trigger leaving the stack, or from an ability that says so."
  ru: "В другой мир переходят по способности перехода, при уходе из партии владельца открытого мира или феномена, после ухода из стека сработавшей способности феномена или по указанию другой способности."
"701.31d":
  en: "You planeswalk to the plane or phenomenon that is turned up, and away from the one that is turned down or leaves the game."
  ru: "Переходят в тот мир или феномен, который открывается, а покидают тот, который переворачивается рубашкой вверх или уходит из партии."
"701.32":
  en: "Set in Motion"
  ru: "Привести в действие"
"701.32a":
  en: "Setting in motion exists only in Archenemy, and is done only by the archenemy, to a scheme."
  ru: "Приводить в действие можно только козни, только в Заклятом враге и только самому заклятому врагу."
"701.32b":
  en: "Setting a scheme in motion takes it off the top of your scheme deck and turns it face up, as far as either is needed. It counts even if neither was."
  ru: "Чтобы привести козни в действие, их снимают с верха своей колоды козней, если они там, и открывают, если они закрыты. Козни приведены в действие, даже если не понадобилось ни то ни другое."
"701.32c":
  en: "Several schemes are set in motion one after another, never together."
  ru: "Несколько козней приводят в действие только по очереди."
"701.33":
  en: "Abandon"
  ru: "Отказаться от козни"
"701.33a":
  en: "Abandoning exists only in Archenemy, and only for ongoing schemes that are face up."
  ru: "Отказаться можно только от открытых длительных козней и только в Заклятом враге."
"701.33b":
  en: "An abandoned scheme goes face down under its owner's scheme deck."
  ru: "Козни, от которых отказались, уходят рубашкой вверх в низ колоды козней владельца."
"701.34":
  en: "Proliferate"
  ru: "Распространение"
"701.34a":
  en: "To proliferate, pick any permanents and players that have counters; each gets one more of every kind it has."
  ru: "При Распространении выберите любые перманенты и игроков с жетонами: каждый получает еще по одному жетону всех имеющихся у него видов."
"701.34b":
  en: "Proliferating gives a Two-Headed Giant team, whose poison is shared, at most one poison counter. If several teammates were picked, the proliferating player says who gets it."
  ru: "В Двухголовом гиганте яд у команды общий, и Распространение дает ей не больше одного жетона яда. Если выбраны несколько напарников, получателя назначает тот, кто использует Распространение."
"701.35":
  en: "Detain"
  ru: "Задержать"
"701.35a":
  en: "A detained permanent can't attack, block or have its abilities activated until the detaining player's next turn."
  ru: "До следующего хода задержавшего игрока задержанный перманент не может атаковать и блокировать, а его способности нельзя активировать."
"701.36":
  en: "Populate"
  ru: "Заселение"
"701.36a":
  en: "To populate, make a token copy of one of your creature tokens."
  ru: "При Заселении вы создаете копию одной из своих фишек существ."
"701.36b":
  en: "With no creature token of yours, populating makes nothing."
  ru: "Если у вас нет фишек существ, Заселение ничего не создает."
"701.37":
  en: "Monstrosity"
  ru: "Чудовищность"
"701.37a":
  en: "Monstrosity N gives a permanent that isn't yet monstrous N +1/+1 counters and makes it monstrous."
  ru: "Чудовищность N дает перманенту, который еще не чудовищный, N жетонов +1/+1 и делает его чудовищным."
"701.37b":
  en: "Monstrous is only a marker on a permanent for other abilities to check, and lasts until it leaves the battlefield. It isn't an ability and isn't copied."
  ru: "«Чудовищный» — лишь метка перманента, которую проверяют другие способности; она держится, пока он не покинет поле битвы. Это не способность, и она не копируется."
"701.37c":
  en: "After monstrosity X, the X in the permanent's other abilities is the value with which it became monstrous."
  ru: "После Чудовищности X в других способностях перманента X равен значению, с которым он стал чудовищным."
"701.38":
  en: "Vote"
  ru: "Голосовать"
"701.38a":
  en: "In a vote, everyone picks one of the listed choices, in turn order from the named player."
  ru: "При голосовании все по очереди, начиная с названного игрока, выбирают один из предложенных вариантов."
"701.38b":
  en: "Players may be voting for objects, for words that only label effects, or for other things that the resolution depends on."
  ru: "Голосовать могут за объекты, за условные слова, каждое из которых связано со своим эффектом, или за иные величины, важные для разрешения."
"701.38c":
  en: "\"Voting\" means only choices that a card calls a vote, not any other decision by players."
  ru: "Голосованием считается только выбор, прямо названный этим словом, а не любые решения игроков."
"701.38d":
  en: "A player with several votes casts them all at their usual point in the order."
  ru: "Игрок с несколькими голосами отдает их все разом, в свою обычную очередь."
"701.39":
  en: "Bolster"
  ru: "Подмога"
"701.39a":
  en: "Bolster N puts N +1/+1 counters on your creature with the lowest toughness; you choose among ties."
  ru: "Подмога N кладет N жетонов +1/+1 на ваше существо с наименьшей выносливостью; при равенстве выбираете вы."
"701.40":
  en: "Manifest"
  ru: "Воплотить"
"701.40a":
  en: "A manifested card enters face down as a 2/2 creature that lacks text, a name, subtypes and a mana cost, until it is turned face up."
  ru: "Воплощенная карта выходит на поле битвы рубашкой вверх как существо 2/2 без текста, имени, подтипов и мана-стоимости и остается такой, пока ее не перевернут."
"701.40b":
  en: "With priority, you may turn your manifested permanent face up as a special action, by showing that it is a creature card and paying its mana cost. It must have one."
  ru: "Имея приоритет, можно особым действием перевернуть свой воплощенный перманент рубашкой вниз, показав, что это карта существа, и заплатив ее мана-стоимость. Без мана-стоимости это невозможно."
"701.40c":
  en: "A manifested card with morph can be turned face up either for its morph cost or in the way that manifest allows."
  ru: "Воплощенную карту с Оборотнем можно перевернуть рубашкой вниз либо за стоимость Оборотня, либо по правилам воплощения."
"701.40d":
  en: "A manifested card with disguise can be turned face up either for its disguise cost or in the way that manifest allows."
  ru: "Воплощенную карту с Маскировкой можно перевернуть рубашкой вниз либо за стоимость Маскировки, либо по правилам воплощения."
"701.40e":
  en: "Several cards from a player's library are manifested one by one."
  ru: "Несколько карт из своей библиотеки игрок воплощает по одной."
"701.40f":
  en: "If the face-down object is barred from entering, the card isn't manifested: it stays where and as it was, face up if it was face up."
  ru: "Если объекту рубашкой вверх запрещено выходить на поле битвы, карта не воплощается: она остается в своей зоне без изменений, а открытая — открытой."
"701.40g":
  en: "A manifested instant or sorcery that would turn face up is revealed and stays face down. Nothing triggers as if it had turned up."
  ru: "Воплощенную карту мгновенного заклинания или волшебства вместо переворота рубашкой вниз показывают и оставляют рубашкой вверх. Способности, следящие за таким переворотом, не срабатывают."
"701.40h":
  en: "Points to the section on face-down spells and permanents (708.1 onward)."
  ru: "Отсылает к разделу о заклинаниях и перманентах рубашкой вверх (708.1 и далее)."
"701.41":
  en: "Support"
  ru: "Содействие"
"701.41a":
  en: "Support N gives one +1/+1 counter each to as many as N target creatures. A permanent can't support itself."
  ru: "Содействие N дает по жетону +1/+1 не более чем N целевым существам. Перманент не может выбрать сам себя."
"701.42":
  en: "Meld"
  ru: "Соединить"
"701.42a":
  en: "Melding puts both cards of a meld pair onto the battlefield, back faces up, as one permanent."
  ru: "При соединении обе карты пары выходят на поле битвы оборотами вверх как один перманент."
"701.42b":
  en: "Melding takes the two actual cards of one meld pair; tokens and any other cards won't do."
  ru: "Соединить можно только две карты одной пары; фишки и любые другие карты не годятся."
"701.42c":
  en: "Objects that are told to meld but can't remain where they are."
  ru: "Объекты, которые велено, но невозможно соединить, остаются в той зоне, где находятся."
"701.43":
  en: "Exert"
  ru: "Подстегнуть"
"701.43a":
  en: "A permanent that you exert doesn't untap in your next untap step."
  ru: "Подстегнутый вами перманент не разворачивается на вашем следующем шаге разворота."
"701.43b":
  en: "An untapped or already exerted permanent can be exerted. However often you do it before your next untap step, it misses only that one."
  ru: "Подстегнуть можно и развернутый, и уже подстегнутый перманент. Сколько бы раз вы ни сделали это до своего следующего шага разворота, он пропустит только этот разворот."
"701.43c":
  en: "Only something on the battlefield can be exerted."
  ru: "Подстегнуть можно только объект на поле битвы."
"701.43d":
  en: "Exerting a creature as it attacks is an optional attack cost. A \"when you do\" trigger in the same paragraph is linked to it."
  ru: "Подстегнуть существо в момент атаки — необязательная стоимость атаки. Способность «когда вы это делаете» из того же абзаца связана с ней."
"701.44":
  en: "Explore"
  ru: "Разведка"
"701.44a":
  en: "When a permanent explores, its controller reveals their top library card and takes it into hand if it is a land. If not, the permanent gets a +1/+1 counter and the card may go to the graveyard."
  ru: "Когда перманент проводит разведку, контролирующий его игрок показывает верхнюю карту своей библиотеки и, если это земля, кладет ее в руку. Иначе перманент получает жетон +1/+1, а карту можно положить на кладбище."
"701.44b":
  en: "A permanent has explored once the process is over, even if part or all of it couldn't be done."
  ru: "Перманент считается проведшим разведку по ее окончании, даже если выполнить ее частично или целиком было невозможно."
"701.44c":
  en: "For a permanent that has left the battlefield, last known information says what explored and under whose control."
  ru: "Если перманент уже покинул поле битвы, то, кто провел разведку и под чьим контролем, определяют по последней известной информации."
"701.44d":
  en: "Permanents told to explore together do so one by one: each time, the first player in APNAP order who controls, or last controlled, any that remain picks the next."
  ru: "Перманенты, которым велено провести разведку одновременно, делают это по одному: очередной выбирает первый в порядке «активный игрок, неактивный игрок» из тех, кто контролирует или последним контролировал оставшиеся."
"701.45":
  en: "Assemble"
  ru: "Собрать устройство"
"701.45a":
  en: "Assembling puts Contraptions onto the battlefield. It belongs to Unstable, which these rules don't cover."
  ru: "Сборка выводит на поле битвы Устройства. Это механика выпуска Unstable, который эти правила не описывают."
"701.46":
  en: "Adapt"
  ru: "Адаптировать"
"701.46a":
  en: "Adapt N gives the permanent N +1/+1 counters, provided it has none."
  ru: "Адаптировать N — значит дать перманенту N жетонов +1/+1, если таких жетонов на нем нет."
"701.47":
  en: "Amass"
  ru: "Скопище"
"701.47a":
  en: "Amass N puts N +1/+1 counters on one of your Army creatures and adds the named subtype to it. If you have none, first make a black 0/0 Army creature token of that subtype."
  ru: "Скопище N кладет N жетонов +1/+1 на одно ваше существо-Армию и добавляет ему названный подтип. Если такого у вас нет, сначала создается черная фишка существа Армия 0/0 с этим подтипом."
"701.47b":
  en: "A player has amassed once the process is over, even if part or all of it couldn't be done."
  ru: "Игрок считается использовавшим Скопище по окончании этих действий, даже если они были частично или целиком невозможны."
"701.47c":
  en: "The amassed Army is the creature that you picked, even if it got no counters."
  ru: "Армия, для которой использовано Скопище, — это выбранное вами существо, даже если жетонов оно не получило."
"701.47d":
  en: "Old cards whose amass names no subtype amass Zombies in Oracle."
  ru: "Старые карты со Скопищем без подтипа по Ораклу собирают Скопище Зомби."
"701.48":
  en: "Learn"
  ru: "Выучить урок"
"701.48a":
  en: "To learn, you may either discard a card and draw one, or reveal a Lesson of yours from outside the game and take it into hand."
  ru: "Выучить урок — значит по желанию либо сбросить карту и взять новую, либо показать свою карту Урока вне игры и положить ее в руку."
"701.49":
  en: "Venture into the Dungeon"
  ru: "Углубиться в подземелье"
"701.49a":
  en: "A player who ventures with no dungeon in the command zone brings one in from outside the game and starts in its top room."
  ru: "Игрок, который углубляется в подземелье, не имея его в зоне командования, вводит туда свое подземелье извне и начинает с верхней комнаты."
"701.49b":
  en: "Venturing from any room but the bottom one moves the marker along an arrow to the next room; the player picks among arrows."
  ru: "Углубляясь из любой комнаты, кроме нижней, игрок передвигает маркер по стрелке в соседнюю; если стрелок несколько, выбирает он."
"701.49c":
  en: "Venturing from the bottom room removes that dungeon from the game, completing it. The player then brings in a suitable dungeon of theirs from outside the game and starts in its top room."
  ru: "Углубляясь из нижней комнаты, игрок удаляет подземелье из игры и тем самым проходит его. Затем он вводит извне в зону командования свое подходящее подземелье и начинает с верхней комнаты."
"701.49d":
  en: "Venturing into a named kind of dungeon makes a player with no dungeon in the command zone start one of that kind. A player already in a dungeon ventures as usual."
  ru: "Указание углубиться в подземелье названного вида заставляет игрока без подземелья в зоне командования начать именно такое. Тот, у кого подземелье уже есть, углубляется как обычно."
"701.50":
  en: "Connive"
  ru: "Сговариваться"
"701.50a":
  en: "When a permanent connives, its controller draws and then discards. Discarding a nonland card gives it a +1/+1 counter."
  ru: "Когда перманент сговаривается, контролирующий его игрок берет карту, а затем сбрасывает карту. Если сброшена не земля, перманент получает жетон +1/+1."
"701.50b":
  en: "For a permanent that has left the battlefield, last known information says what connived and under whose control."
  ru: "Если перманент уже покинул поле битвы, то, кто сговаривался и под чьим контролем, определяют по последней известной информации."
"701.50c":
  en: "Permanents told to connive together do so one by one: each time, the first player in APNAP order who controls, or last controlled, any that remain picks the next."
  ru: "Перманенты, которым велено сговариваться одновременно, делают это по одному: очередной выбирает первый в порядке «активный игрок, неактивный игрок» из тех, кто контролирует или последним контролировал оставшиеся."
"701.50d":
  en: "With connive N, the controller draws N and then discards N, and the permanent gets a +1/+1 counter per nonland card discarded."
  ru: "Сговариваться N: контролирующий игрок берет N карт, затем сбрасывает N карт, и перманент получает по жетону +1/+1 за каждую сброшенную не землю."
"701.50e":
  en: "Conniving 0 isn't conniving, and triggers nothing."
  ru: "Сговор с числом 0 — не сговор, и способности от него не срабатывают."
"701.50f":
  en: "A permanent has connived once the process is over, even if part or all of it couldn't be done."
  ru: "Перманент считается сговорившимся по окончании этих действий, даже если они были частично или целиком невозможны."
"701.51":
  en: "Open an Attraction"
  ru: "Открыть аттракцион"
"701.51a":
  en: "Only a player with an Attraction deck can open an Attraction."
  ru: "Открыть Аттракцион может только игрок, у которого есть колода Аттракционов."
"701.51b":
  en: "Opening an Attraction puts your Attraction deck's top card onto the battlefield, face up and under your control."
  ru: "Открыть Аттракцион — значит положить верхнюю карту своей колоды Аттракционов на поле битвы рубашкой вниз под своим контролем."
"701.51c":
  en: "Triggers on opening an Attraction need the card to really enter; they don't happen if that is stopped or replaced by another event."
  ru: "Способности, следящие за открытием Аттракциона, срабатывают, только если карта при этом вышла на поле битвы; если выход запрещен или замещен другим событием, они не срабатывают."
"701.52":
  en: "Roll to Visit Your Attractions"
  ru: "Бросок на посещение аттракционов"
"701.52a":
  en: "Roll a six-sided die: each of your Attractions with that number lit is visited, which triggers its visit ability."
  ru: "Бросьте шестигранный кубик: каждый ваш Аттракцион, на котором горит выпавшее число, посещен, и его способность посещения срабатывает."
"701.53":
  en: "Incubate"
  ru: "Инкубировать"
"701.53a":
  en: "Incubate N makes an Incubator token carrying N +1/+1 counters."
  ru: "Инкубировать N — значит создать фишку Инкубатора с N жетонами +1/+1."
"701.53b":
  en: "The Incubator token is double-faced: a colorless Incubator artifact that transforms for {2}, with Phyrexian Token, a colorless 0/0 Phyrexian artifact creature, on the back."
  ru: "Фишка Инкубатора двусторонняя: это бесцветный артефакт Инкубатор, который трансформируется за {2}, а на обороте — бесцветное артефактное существо Фирексиец 0/0 с именем «Фишка Фирексийца»."
"701.54":
  en: "The Ring Tempts You"
  ru: "Кольцо искушает вас"
"701.54a":
  en: "Whenever the Ring tempts you, pick a creature of yours as your Ring-bearer. It stays so until you have another or someone else gains control of it."
  ru: "Всякий раз, когда Кольцо искушает вас, выберите свое существо Хранителем Кольца. Оно остается им, пока у вас не появится другой Хранитель или оно не перейдет к другому игроку."
"701.54b":
  en: "Ring-bearer is a designation of a permanent, and isn't copied."
  ru: "Хранитель Кольца — обозначение перманента, и оно не копируется."
"701.54c":
  en: "A tempted player who lacks The Ring emblem gets it before choosing; it makes their Ring-bearer legendary and unblockable by creatures of greater power. From two temptations on, the bearer's attack makes them draw and then discard; from three, each creature that blocks it is sacrificed at end of combat; from four, its combat damage to a player costs each opponent 3 life."
  ru: "Искушаемый игрок без эмблемы Кольцо получает ее до выбора Хранителя; она делает Хранителя легендарным и не дает блокировать его существам с большей силой. После двух искушений при его атаке игрок берет и затем сбрасывает карту; после трех каждое заблокировавшее его существо жертвуют в конце боя; после четырех, когда он наносит игроку боевые повреждения, каждый оппонент теряет 3 жизни."
"701.54d":
  en: "The Ring has tempted a player, for triggers, once the process is over, even if part or all of it couldn't be done."
  ru: "Для срабатывающих способностей искушение Кольцом состоялось по окончании его действий, даже если они были частично или целиком невозможны."
"701.54e":
  en: "A creature \"is your Ring-bearer\" when it has that designation and you control it on the battlefield."
  ru: "Существо «является вашим Хранителем Кольца», если имеет это обозначение и находится на поле битвы под вашим контролем."
"701.55":
  en: "Face a Villainous Choice"
  ru: "Злодейский выбор"
"701.55a":
  en: "A player facing a villainous choice picks one of its two options, which is then carried out in full."
  ru: "Игрок, поставленный перед злодейским выбором, выбирает один из двух вариантов, и тот выполняется целиком."
"701.55b":
  en: "An illegal or impossible option may be picked in a villainous choice, despite rule 608.2d. The player does as much of it as they can."
  ru: "При злодейском выборе, вопреки правилу 608.2d, можно взять нелегальный или невыполнимый вариант. Игрок выполняет из него все, что может."
"701.55c":
  en: "If a replacement effect has a player face the choice extra times, each is chosen and carried out before the next."
  ru: "Если эффект замещения ставит игрока перед этим выбором дополнительные разы, каждый выбор делается и выполняется до следующего."
"701.55d":
  en: "Several players face a villainous choice one by one in APNAP order, each choosing and carrying it out before the next, despite rule 608.2e."
  ru: "Несколько игроков, вопреки правилу 608.2e, проходят злодейский выбор по одному в порядке «активный игрок, неактивный игрок»: каждый выбирает и выполняет до следующего."
"701.56":
  en: "Time Travel"
  ru: "Путешествие во времени"
"701.56a":
  en: "To time travel, add or remove one time counter on any of your permanents and suspended cards that have some, deciding for each."
  ru: "Путешествуя во времени, вы можете добавить или снять по одному жетону времени с любых своих перманентов и отсроченных карт, на которых они есть."
"701.57":
  en: "Discover"
  ru: "Открытие"
"701.57a":
  en: "Discover N exiles from the top of your library until a nonland card of mana value N or less appears; cast it without its mana cost, as a spell of mana value N or less, or take it into hand. The others go to the bottom at random."
  ru: "Открытие N: изгоняйте верхние карты библиотеки, пока не встретится не земля с мановой ценностью не больше N; разыграйте ее без уплаты мана-стоимости (ценность заклинания тоже не больше N) или положите в руку. Прочие уходят вниз в случайном порядке."
"701.57b":
  en: "A player has discovered once the process is over, even if part or all of it couldn't be done."
  ru: "Игрок считается совершившим Открытие по окончании этих действий, даже если они были частично или целиком невозможны."
"701.57c":
  en: "The last card exiled is the \"discovered card\" if its mana value is at most N, whether it was cast or taken into hand."
  ru: "Последняя изгнанная карта считается найденной при Открытии, если ее мановая ценность не больше N; неважно, разыграли ее или положили в руку."
"701.58":
  en: "Cloak"
  ru: "Укрыть плащом"
"701.58a":
  en: "A cloaked card enters face down as a 2/2 creature that has ward {2} and lacks a name, subtypes and mana cost, until it is turned face up."
  ru: "Укрытая плащом карта выходит на поле битвы рубашкой вверх как существо 2/2 с Оберегом {2}, без имени, подтипов и мана-стоимости и остается такой, пока ее не перевернут."
"701.58b":
  en: "With priority, you may turn your cloaked permanent face up as a special action, by showing that it is a creature card and paying its mana cost. It must have one."
  ru: "Имея приоритет, можно особым действием перевернуть свой укрытый плащом перманент рубашкой вниз, показав, что это карта существа, и заплатив ее мана-стоимость. Без мана-стоимости это невозможно."
"701.58c":
  en: "A cloaked card with morph can be turned face up either for its morph cost or in the way that cloak allows."
  ru: "Укрытую плащом карту с Оборотнем можно перевернуть рубашкой вниз либо за стоимость Оборотня, либо по правилам для укрытых плащом."
"701.58d":
  en: "A cloaked card with disguise can be turned face up either for its disguise cost or in the way that cloak allows."
  ru: "Укрытую плащом карту с Маскировкой можно перевернуть рубашкой вниз либо за стоимость Маскировки, либо по правилам для укрытых плащом."
"701.58e":
  en: "Several cards from one library are cloaked one by one."
  ru: "Несколько карт из одной библиотеки укрывают плащом по одной."
"701.58f":
  en: "If the face-down object is barred from entering, the card isn't cloaked: it stays where and as it was, face up if it was face up."
  ru: "Если объекту рубашкой вверх запрещено выходить на поле битвы, карта не укрывается плащом: она остается в своей зоне без изменений, а открытая — открытой."
"701.58g":
  en: "A cloaked instant or sorcery that would turn face up is revealed and stays face down. Nothing triggers as if it had turned up."
  ru: "Укрытую плащом карту мгновенного заклинания или волшебства вместо переворота рубашкой вниз показывают и оставляют рубашкой вверх. Способности, следящие за таким переворотом, не срабатывают."
"701.58h":
  en: "Points to the section on face-down spells and permanents (708.1 onward)."
  ru: "Отсылает к разделу о заклинаниях и перманентах рубашкой вверх (708.1 и далее)."
"701.59":
  en: "Collect Evidence"
  ru: "Собрать доказательства"
"701.59a":
  en: "To collect evidence N, exile cards from your graveyard whose mana values add up to at least N."
  ru: "Собрать доказательства N — значит изгнать из своего кладбища карты с общей мановой ценностью не меньше N."
"701.59b":
  en: "A player who can't exile enough mana value from their graveyard can't opt to collect evidence."
  ru: "Игрок, который не может изгнать со своего кладбища карты на нужную мановую ценность, не может решить собрать доказательства."
"701.59c":
  en: "A spell's ability that asks whether evidence was collected is linked to its own additional cost of collecting it."
  ru: "Способность заклинания, проверяющая, собраны ли доказательства, связана с его же способностью, позволяющей собрать их как дополнительную стоимость."
"701.60":
  en: "Suspect"
  ru: "Заподозрить"
"701.60a":
  en: "A creature stays suspected until it leaves the battlefield or an effect clears it."
  ru: "Существо остается заподозренным, пока не покинет поле битвы или эффект не снимет подозрение."
"701.60b":
  en: "Suspected is a designation that only permanents can have. It isn't an ability and isn't copied."
  ru: "«Заподозренный» — обозначение, которое бывает только у перманентов. Это не способность, и оно не копируется."
"701.60c":
  en: "While suspected, a permanent has menace and can't block."
  ru: "Пока перманент заподозрен, у него есть Угроза и он не может блокировать."
"701.60d":
  en: "What is already suspected can't be suspected anew."
  ru: "Уже заподозренный перманент нельзя заподозрить снова."
"701.61":
  en: "Forage"
  ru: "Добыть пропитание"
"701.61a":
  en: "To forage, either sacrifice a Food or exile three cards from your graveyard."
  ru: "Добыть пропитание — значит пожертвовать Еду или изгнать три карты из своего кладбища."
"701.62":
  en: "Manifest Dread"
  ru: "Воплотить ужас"
"701.62a":
  en: "To manifest dread, see your library's top two cards, manifest one and send the other to your graveyard."
  ru: "Воплотить ужас — значит посмотреть две верхние карты своей библиотеки, одну воплотить, а другую положить на кладбище."
"701.62b":
  en: "Triggers on manifesting dread happen once the process is over, even if part or all of it couldn't be done."
  ru: "Способности, следящие за воплощением ужаса, срабатывают по его окончании, даже если выполнить его частично или целиком было невозможно."
"701.63":
  en: "Endure"
  ru: "Выстоять"
"701.63a":
  en: "When a permanent endures N, its controller either gives it N +1/+1 counters or makes a white N/N Spirit token."
  ru: "Выстоять N: контролирующий игрок либо кладет на перманент N жетонов +1/+1, либо создает белую фишку Духа N/N."
"701.63b":
  en: "Enduring 0 does nothing: no counters and no token."
  ru: "Выстоять 0 — значит не сделать ничего: ни жетонов, ни фишки не будет."
"701.64":
  en: "Harness"
  ru: "Обуздать"
"701.64a":
  en: "Harnessing makes a permanent harnessed, if it isn't already."
  ru: "Обуздать перманент — значит сделать его обузданным, если он еще не таков."
"701.64b":
  en: "Harnessed is only a marker on a permanent for other abilities to check, and lasts until it leaves the battlefield. It isn't an ability and isn't copied."
  ru: "«Обузданный» — лишь метка перманента, которую проверяют другие способности; она держится, пока он не покинет поле битвы. Это не способность, и она не копируется."
"701.65":
  en: "Airbend"
  ru: "Магия воздуха"
"701.65a":
  en: "Airbending exiles permanents or spells. While such a card stays in exile, its owner may cast it for {2} in place of its mana cost."
  ru: "Магия воздуха изгоняет перманенты или заклинания. Пока такая карта в изгнании, владелец может разыграть ее за {2} вместо мана-стоимости."
"701.65b":
  en: "Airbend triggers happen only if the airbending exiled at least one object."
  ru: "Способности, следящие за Магией воздуха, срабатывают, когда игрок изгнал ею хотя бы один объект."
"701.66":
  en: "Earthbend"
  ru: "Магия земли"
"701.66a":
  en: "Earthbend N makes a target land of yours also a hasty 0/0 creature and gives it N +1/+1 counters. When it dies or is exiled, it comes back tapped under your control."
  ru: "Магия земли N делает вашу целевую землю еще и существом 0/0 с Ускорением и дает ей N жетонов +1/+1. Умерев или попав в изгнание, она возвращается повернутой под вашим контролем."
"701.66b":
  en: "Earthbend triggers happen as the delayed trigger that will return the land is created."
  ru: "Способности, следящие за Магией земли, срабатывают, когда создается отложенная способность, возвращающая землю."
"701.67":
  en: "Waterbend"
  ru: "Магия воды"
"701.67a":
  en: "To waterbend is to pay the stated cost, where each untapped artifact or creature of yours that you tap covers one generic mana."
  ru: "Магия воды — это оплата указанной стоимости, при которой каждый повернутый для этого ваш развернутый артефакт или существо заменяет одну немаркированную ману."
"701.67b":
  en: "Tapping for waterbend pays only the generic mana of the waterbend cost itself, not other generic mana in the total cost."
  ru: "Поворотом перманентов оплачивается лишь немаркированная мана самой стоимости Магии воды, но не прочая немаркированная мана в общей стоимости."
"701.67c":
  en: "Waterbend triggers happen whenever a waterbend cost is paid, by whatever means."
  ru: "Способности, следящие за Магией воды, срабатывают при оплате ее стоимости любым способом."
"701.68":
  en: "Blight"
  ru: "Скверна"
"701.68a":
  en: "To blight N, give one of your creatures N -1/-1 counters."
  ru: "Скверна N: положите N жетонов -1/-1 на одно из своих существ."
"701.68b":
  en: "A player who can't put the -1/-1 counters on any creature of theirs can't opt to blight."
  ru: "Игрок, который не может положить нужные жетоны -1/-1 ни на одно свое существо, не может выбрать Скверну."
"701.68c":
  en: "The \"blighted creature\" is the one that the player picked to receive the -1/-1 counters."
  ru: "Существо, пораженное Скверной, — то, которое игрок выбрал для жетонов -1/-1."
"701.68d":
  en: "Blight triggers happen once the process is over, whatever really took place."
  ru: "Способности, следящие за Скверной, срабатывают по ее окончании, что бы ни произошло на деле."
"701.69":
  en: "Heal"
  ru: "Исцелить"
"701.69a":
  en: "Healing removes marked damage from a permanent; when its damage \"is healed\", all of it goes."
  ru: "Исцеление снимает с перманента отмеченные повреждения; если сказано, что они «исцеляются», снимаются все."
"701.70":
  en: "Recruit"
  ru: "Завербовать"
"701.70a":
  en: "To recruit, draw and then discard. Discarding a nonland card makes a white 1/1 Human Soldier token."
  ru: "Завербовать: возьмите карту, затем сбросьте карту. Если сброшена не земля, создайте белую фишку 1/1 Человек Солдат."
