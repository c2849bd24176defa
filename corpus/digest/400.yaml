# A model-written summary of section 400, not the official text.
"400":
  en: "General"
  ru: "Общие положения"
"400.1":
  en: "Zones are where objects can be. Each player has a library, hand and graveyard; the battlefield, stack, exile and command zone are shared, as is the ante of some old cards."
  ru: "Зоны — места, где могут находиться объекты. Библиотека, рука и кладбище у каждого игрока свои, а поле битвы, стек, изгнание, зона командования и нужная некоторым старым картам зона ставки — общие."
"400.2":
  en: "Libraries and hands are hidden zones, even when fully revealed. All other zones are public: everyone sees their cards, except those allowed to be face down."
  ru: "Библиотеки и руки — скрытые зоны, даже если все карты в них показаны. Остальные зоны открытые: карты в них видны всем, кроме тех, которым разрешено лежать рубашкой вверх."
"400.3":
  en: "An object can go only to its own owner's library, graveyard or hand, whichever player's it was sent to."
  ru: "Объект попадает только в библиотеку, на кладбище или в руку своего владельца, к какому бы игроку его ни отправляли."
"400.4":
  en: "Some zones are closed to some card types, as the subrules say."
  ru: "Картам некоторых типов в некоторые зоны нельзя; об этом сказано в подпунктах."
"400.4a":
  en: "An instant or sorcery card headed for the battlefield stays where it was."
  ru: "Карта мгновенного заклинания или волшебства, которая должна выйти на поле битвы, остается в прежней зоне."
"400.4b":
  en: "Conspiracies, phenomena, planes, schemes and vanguards never leave the command zone."
  ru: "Карты заговоров, феномены, миры, козни и карты авангарда не покидают зону командования."
"400.5":
  en: "Libraries, graveyards, the stack and face-down piles can be reordered only when a rule or effect allows. Owners may lay out other objects as they like, so long as control, tapping, flipping and attachments stay clear to all."
  ru: "Порядок в библиотеке, на кладбище, в стеке и в стопках рубашкой вверх меняют только по правилу или эффекту. Прочие объекты владельцы раскладывают как хотят, лишь бы всем было ясно, кто их контролирует, повернуты и перевернуты ли они и что к ним прикреплено."
"400.6":
  en: "Before an object changes zones, it is checked for abilities that affect the move, by its owner if they will see it in a public zone, and by all who will see it if it is headed for the battlefield; then replacement effects apply, and it moves. Where rules or effects would do incompatible things to it, even two destructions, its controller (or else its owner) picks which applies and what it does."
  ru: "Перед сменой зоны объект проверяют на способности, влияющие на переход: владелец, если увидит его в открытой зоне, а при выходе на поле битвы — все, кто его там увидит; затем применяют эффекты замещения и перемещают его. Если правила или эффекты делают с ним несовместимое, даже два уничтожения, контролирующий игрок (а без такого владелец) выбирает, что применить и как."
"400.7":
  en: "Changing zones makes an object a new one, unconnected to what it was, with the exceptions in the subrules."
  ru: "Сменив зону, объект становится новым и никак не связан с прежним; исключения даны в подпунктах."
"400.7a":
  en: "Changes to a permanent spell's characteristics or controller, made by a spell or an activated or triggered ability, carry over to the permanent."
  ru: "Изменения характеристик заклинания перманента или контроля над ним, внесенные заклинанием, активируемой или срабатывающей способностью, переходят на сам перманент."
"400.7b":
  en: "When a static ability gives a permanent spell an ability that works on the battlefield, the permanent keeps it (see 611.3d)."
  ru: "Если статическая способность дала заклинанию перманента способность, работающую на поле битвы, она остается и у перманента (см. 611.3d)."
"400.7c":
  en: "An effect that prevents damage from a permanent spell also prevents damage from the resulting permanent."
  ru: "Эффект, предотвращающий повреждения от заклинания перманента, действует и на повреждения от получившегося перманента."
"400.7d":
  en: "A permanent's ability can look back at the spell that it was, such as which costs were paid and with what mana."
  ru: "Способность перманента может обращаться к сведениям о заклинании, которым он был: например, какие стоимости и какой маной оплачены."
"400.7e":
  en: "A trigger on an object's zone change can find it in the zone that it moved to, if that zone is public."
  ru: "Способность, сработавшая на смену зоны объектом, может найти его в той зоне, куда он перешел, если она открытая."
"400.7f":
  en: "A trigger on an enchanted permanent leaving the battlefield can find its Auras in their owners' graveyards, whether they went there at the same moment or afterward, as a state-based action for being unattached."
  ru: "Способность, сработавшая на уход зачарованного перманента с поля битвы, может найти его Ауры на кладбищах владельцев, попали ли они туда одновременно с его уходом или позже, действием, вызванным состоянием, как неприкрепленные."
"400.7g":
  en: "A nonland card that is granted an ability letting it be cast, and is cast that way, keeps that ability on the stack."
  ru: "Карта, не являющаяся землей, которой эффект дал позволяющую ее разыграть способность, сохраняет эту способность в стеке, если разыграна именно так."
"400.7h":
  en: "An effect that lets a nonland card be cast can, in its other parts, find the spell cast that way."
  ru: "Эффект, позволяющий разыграть карту, не являющуюся землей, в других своих частях может найти разыгранное так заклинание."
"400.7i":
  en: "An effect that lets a land card be played can, in its other parts, find the land played that way on the battlefield."
  ru: "Эффект, позволяющий разыграть карту земли, в других своих частях может найти разыгранную так землю на поле битвы."
"400.7j":
  en: "An effect can find an object that it moved to a public zone, and a spell or ability can find one that its cost moved to such a zone."
  ru: "Эффект может найти объект, который сам переместил в открытую зону, а заклинание или способность — объект, попавший в такую зону при оплате их стоимости."
"400.7k":
  en: "When a madness trigger resolves and the card, left uncast, goes to a public zone, effects about the discarded card can find it there."
  ru: "Если после разрешения способности Бешенства изгнанная карта не разыграна и перешла в открытую зону, эффекты, говорящие о сброшенной карте, могут найти ее там."
"400.7m":
  en: "Stickers stay on an object, and go on applying, when it moves between public zones."
  ru: "При переходе объекта из одной открытой зоны в другую наклейки остаются на нем и продолжают действовать."
"400.8":
  en: "Exiling an object that is already in exile is no zone change, but makes it a new, freshly exiled object."
  ru: "Если изгнать уже изгнанный объект, зоны он не меняет, но становится новым, только что изгнанным объектом."
"400.9":
  en: "In the command zone, being turned from face up to face down makes an object a new one."
  ru: "Открытый объект в зоне командования, перевернутый рубашкой вверх, становится новым объектом."
"400.10":
  en: "Putting an object into the command zone when it is already there is no zone change, but makes it a new, freshly arrived object."
  ru: "Если поместить в зону командования объект, который уже там, зоны он не меняет, но становится новым, только что попавшим туда объектом."
"400.11":
  en: "Whatever is in no zone is outside the game, which isn't a zone itself."
  ru: "Все, что не находится ни в одной зоне, находится вне игры; зоной это не считается."
"400.11a":
  en: "The sideboard is outside the game."
  ru: "Карты дополнительной колоды находятся вне игры."
"400.11b":
  en: "A card brought in from outside stays in the game until the game is over, its owner leaves, or a rule or effect takes it out."
  ru: "Карта, введенная в игру извне, остается в ней, пока не кончится партия, не выбудет ее владелец или ее не удалит из игры правило либо эффект."
"400.11c":
  en: "Nothing affects cards outside the game but their own characteristic-defining abilities, and spells and abilities that can bring them in."
  ru: "На карты вне игры действуют только их собственные способности, определяющие характеристику, и заклинания и способности, позволяющие ввести их в игру."
"400.12":
  en: "Doing something to a zone, such as shuffling your hand away, means doing it to every card there; the zone itself is untouched."
  ru: "Сделать что-то с зоной, например втасовать руку в библиотеку, — значит сделать это со всеми картами в ней; сама зона не затрагивается."
