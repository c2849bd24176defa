# A model-written summary of section 406, not the official text.
"406":
  en: "Exile"
  ru: "Изгнание"
"406.1":
  en: "Exile is a zone where objects are set aside, for good or for a while."
  ru: "Изгнание — зона, куда объекты откладывают насовсем или на время."
"406.2":
  en: "Exiling moves an object from wherever it is to the exile zone; a card put there is an exiled card."
  ru: "Изгнать объект — значит переместить его из любой зоны в изгнание; попавшая туда карта называется изгнанной."
"406.3":
  en: "Exiled cards are face up and open to all by default, while face-down ones can be seen only with permission. A player who was told to look at the card before exiling it face down, or was ever allowed to see it there, may keep looking until it leaves exile or is shuffled in a pile."
  ru: "По умолчанию изгнанные карты открыты для всех, а изгнанные рубашкой вверх смотрят только по разрешению. Кому было велено посмотреть карту перед таким изгнанием или хоть раз разрешено смотреть ее там, тот может делать это, пока она не покинет изгнание или не будет перетасована в стопке."
"406.3a":
  en: "A face-down exiled card has no characteristics, though what exiled it may let it be played. It is turned up just before the play is announced, unless it is being cast face down."
  ru: "У карты, изгнанной рубашкой вверх, нет характеристик, но изгнавшие ее заклинание или способность могут позволять ее разыграть. Ее открывают прямо перед объявлением об этом, если только не разыгрывают рубашкой вверх."
"406.3b":
  en: "Permission to cast spells of some kind from face-down exiled cards works only for a card that you may look at, and only if the resulting spell is of that kind."
  ru: "Разрешение разыгрывать заклинания с заданными свойствами из карт, изгнанных рубашкой вверх, действует, только если вы вправе смотреть эту карту и у получившегося заклинания есть эти свойства."
"406.4":
  en: "Face-down exiled cards are kept in piles by when and how they were exiled; you can pick a particular one only if you may look at it, and otherwise pick a pile and get a random card of it. A card picked while casting or activating isn't revealed until the cost is paid in full."
  ru: "Карты, изгнанные рубашкой вверх, держат в стопках по времени и способу изгнания; выбрать конкретную можно, только если вы вправе ее смотреть, а иначе выбирают стопку и берут из нее случайную. Карту, выбранную при разыгрывании или активации, показывают лишь после полной оплаты стоимости."
"406.5":
  en: "Exiled cards that may come back, or that still matter through their own abilities or those of the cards that exiled them, should be kept in separate piles."
  ru: "Изгнанные карты, которые могут вернуться или влияют на игру через свои способности либо способности изгнавших их карт, следует держать в отдельных стопках."
"406.6":
  en: "An object's printed ability that exiles cards is linked to its ability about \"the exiled cards\" or cards \"exiled with\" it, which sees only what the first exiled."
  ru: "Напечатанная на объекте способность, изгоняющая карты, связана с его способностью об «изгнанных картах» или картах, «изгнанных им»: вторая видит только изгнанное первой."
"406.7":
  en: "Exiling an object that is already in exile is no zone change, but makes it a new, freshly exiled object."
  ru: "Если изгнать уже изгнанный объект, зоны он не меняет, но становится новым, только что изгнанным объектом."
"406.8":
  en: "\"Remove from the game\" and \"set aside\" on old cards mean exile."
  ru: "Слова «удалите из игры» и «отложите в сторону» на старых картах означают изгнание."
