# A model-written summary of section 113, not the official text.
"113":
  en: "Abilities"
  ru: "Способности"
"113.1":
  en: "An ability is a characteristic of an object, something that a player has, or an object on the stack."
  ru: "Способность — это характеристика объекта, свойство игрока или объект в стеке."
"113.1a":
  en: "An object's abilities let it affect the game by making effects. They come from its rules text or the effect that made it, or are granted by rules and effects."
  ru: "Способности объекта позволяют ему влиять на игру, порождая эффекты. Их задает его текст правил или создавший его эффект, либо их дают правила и эффекты."
"113.1b":
  en: "A player can have an ability too, normally only from an effect; it changes how the game treats them."
  ru: "Способность может быть и у игрока, обычно только от эффекта; она меняет то, как игра на него действует."
"113.1c":
  en: "An activated or triggered ability on the stack is an object."
  ru: "Активированная или сработавшая способность в стеке — это объект."
"113.2":
  en: "An ability may act on its own object, on other objects and on players."
  ru: "Способность может действовать на свой объект, на другие объекты и на игроков."
"113.2a":
  en: "A drawback is an ability as much as a benefit is."
  ru: "Способность может быть как полезной, так и вредной."
"113.2b":
  en: "A card's additional and alternative casting costs count among its abilities."
  ru: "Дополнительные и альтернативные стоимости разыгрывания карты относятся к ее способностям."
"113.2c":
  en: "Each paragraph of a card is one ability, though keywords may share a line, and an object may get more from the effect that made it or from other spells and abilities. Repeated instances work independently; whether that adds anything depends on the ability."
  ru: "Каждый абзац на карте — отдельная способность, хотя ключевые слова могут стоять в одной строке; способности дают объекту также создавший его эффект и другие заклинания и способности. Одинаковые способности работают независимо, а дает ли повтор что-то еще, зависит от способности."
"113.2d":
  en: "An ability's effects are one-shot or continuous; replacement and prevention effects are among the continuous ones."
  ru: "Эффекты способностей бывают однократными и продолжительными; к продолжительным относятся и эффекты замещения и предотвращения."
"113.3":
  en: "Abilities fall into four kinds, given in the subrules."
  ru: "Способности делятся на четыре вида, описанных в подпунктах."
"113.3a":
  en: "Spell abilities are the instructions carried out as an instant or sorcery resolves: all its text but activated, triggered and certain static abilities."
  ru: "Способности заклинания — указания, выполняемые при разрешении мгновенного заклинания или волшебства: весь его текст, кроме активируемых, срабатывающих и некоторых статических способностей."
"113.3b":
  en: "An activated ability is a cost, a colon and an effect. A player with priority may activate it, and it goes on the stack."
  ru: "Активируемая способность — это стоимость, двоеточие и эффект. Игрок с приоритетом может ее активировать, и она идет в стек."
"113.3c":
  en: "A triggered ability is a condition, marked by \"when\", \"whenever\" or \"at\", and an effect. After its event it goes on the stack, before anyone next gets priority."
  ru: "Срабатывающая способность — это условие со словами «когда», «каждый раз, когда» или «в начале» и эффект. После своего события она идет в стек, прежде чем кто-либо получит приоритет."
"113.3d":
  en: "A static ability is a statement that just holds, making a continuous effect while its object has it and is in the right zone."
  ru: "Статическая способность — утверждение, которое просто верно: она дает продолжительный эффект, пока есть у объекта и тот находится в нужной зоне."
"113.4":
  en: "Mana abilities, which may be activated or triggered, skip the stack, and in some situations can be activated without priority."
  ru: "Мана-способности, активируемые или срабатывающие, не идут в стек, а в некоторых случаях активируются и без приоритета."
"113.5":
  en: "You can activate your permanent's loyalty ability with priority and an empty stack in your own main phase, provided that nobody has activated any of its loyalty abilities this turn."
  ru: "Способность верности своего перманента активируют с приоритетом при пустом стеке в свою главную фазу и только если в этом ходу никто еще не активировал ни одной из его способностей верности."
"113.6":
  en: "As a rule, an instant's or sorcery's abilities work only on the stack, and anything else's only on the battlefield. The subrules give the exceptions."
  ru: "Как правило, способности мгновенных заклинаний и волшебства работают только в стеке, а прочих объектов — только на поле битвы. Исключения даны в подпунктах."
"113.6a":
  en: "A characteristic-defining ability works in every zone, and also outside and before the game."
  ru: "Способность, определяющая характеристику, работает во всех зонах, а также вне игры и до начала партии."
"113.6b":
  en: "An ability that names the zones where it works works nowhere else."
  ru: "Способность, в которой названы зоны ее действия, работает только в них."
"113.6c":
  en: "An ability that names zones where it doesn't work works everywhere else, including outside and before the game."
  ru: "Способность, в которой названы зоны, где она не работает, работает во всех остальных местах, в том числе вне игры и до начала партии."
"113.6d":
  en: "An ability that gives its own object an alternative cost, or otherwise changes its cost to cast, works on the stack."
  ru: "Способность, которая дает своему объекту альтернативную стоимость или иначе меняет стоимость его разыгрывания, работает в стеке."
"113.6e":
  en: "An ability that limits or changes how its own object is played or cast works on the stack and in every zone it could be played from. One that merely grants its object such an ability works on the stack alone."
  ru: "Способность, которая ограничивает или меняет порядок разыгрывания своего объекта, работает в стеке и во всех зонах, откуда его можно разыграть. Та, что лишь дает своему объекту такую способность, работает только в стеке."
"113.6f":
  en: "An ability that limits or changes the zones its own object can be played or cast from works in every zone and outside the game."
  ru: "Способность, которая ограничивает или меняет то, из каких зон можно разыграть ее объект, работает во всех зонах и вне игры."
"113.6g":
  en: "An object's own \"can't be countered\" or \"can't be copied\" works on the stack."
  ru: "Собственная способность объекта «не может быть отменен» или «не может быть скопирован» работает в стеке."
"113.6h":
  en: "An ability that changes how its own object enters the battlefield works during that entry (see 614.12)."
  ru: "Способность, которая меняет то, как ее объект выходит на поле битвы, работает в момент выхода (см. 614.12)."
"113.6i":
  en: "An ability that forbids counters on its own object works both on the battlefield and while the object is entering."
  ru: "Способность, которая запрещает класть жетоны на свой объект, работает и на поле битвы, и в момент выхода на него."
"113.6j":
  en: "An activated ability whose cost is impossible to pay on the battlefield works wherever the cost can be paid."
  ru: "Активируемая способность, стоимость которой невозможно оплатить на поле битвы, работает там, где ее оплатить можно."
"113.6k":
  en: "A trigger condition that could never be met from the battlefield works in every zone where it could. Each condition of one ability may have its own zones."
  ru: "Условие срабатывания, которое не может выполниться с поля битвы, работает во всех зонах, где это возможно. У разных условий одной способности зоны могут быть разными."
"113.6m":
  en: "An ability whose cost or effect (or delayed trigger) moves its own object out of a named zone works only there. The exception is when its trigger or an earlier part puts the object there, or has an Aura's enchanted object leave the battlefield."
  ru: "Способность, которая стоимостью, эффектом или отложенным срабатыванием выводит свой объект из названной зоны, работает только в ней. Исключение — когда по условию срабатывания или более ранней части способности объект сам туда попадает либо зачарованный этой Аурой объект покидает поле битвы."
"113.6n":
  en: "An ability that changes deck building works before the game and overrides tournament and format deck rules too. It can't change whether a card is legal, banned or restricted in a format."
  ru: "Способность, меняющая правила составления колоды, работает до партии и распространяется также на турнирные правила и правила форматов. На легальность карты в формате, ее запрет или ограничение она не влияет."
"113.6p":
  en: "The command zone is where the abilities of emblems, planes, vanguards, schemes and conspiracies work."
  ru: "Способности эмблем, миров, карт авангарда, козней и заговоров работают в зоне командования."
"113.7":
  en: "An ability's source is the object it came from: the one whose ability was activated or triggered. Delayed triggers have rules of their own."
  ru: "Источник способности — объект, от которого она исходит: тот, чья способность активирована или сработала. Для отложенных срабатываний есть отдельные правила."
"113.7a":
  en: "Removing a source doesn't stop an ability already activated or triggered, and the source can still do what the ability has it do. Facts about the source are read on stacking the ability if needed then, and otherwise on resolution, from last known information if it has left its zone."
  ru: "Устранение источника не останавливает уже активированную или сработавшую способность, и он все равно совершает предписанное ею. Сведения об источнике берут при помещении способности в стек, если они нужны тогда, а иначе при разрешении; если он покинул свою зону, идет в ход последняя известная информация."
"113.8":
  en: "On the stack, an activated ability is controlled by its activator, and a triggered one by its source's controller, or failing that its owner, as of the moment it triggered. For delayed triggers see 603.7d–f."
  ru: "В стеке активированную способность контролирует тот, кто ее активировал, а сработавшую — тот, кто в момент срабатывания контролировал источник, или, если такого не было, его владелец. Об отложенных см. 603.7d–f."
"113.9":
  en: "Only an effect that counters abilities can counter an activated or triggered one; a counter for spells can't. Static abilities never go on the stack, so nothing counters them."
  ru: "Активированную или сработавшую способность отменяет только эффект, отменяющий способности, но не тот, что отменяет лишь заклинания. Статические способности в стек не идут, и отменить их нельзя."
"113.10":
  en: "Effects give objects abilities with words such as \"gains\" and \"has\", and take them away with \"loses\"."
  ru: "Эффекты дают объектам способности словами вроде «получает» и «имеет», а отнимают словом «теряет»."
"113.10a":
  en: "Activation instructions that come with a granted activated ability are part of that ability."
  ru: "Указания по активации, с которыми объекту дана активируемая способность, входят в саму эту способность."
"113.10b":
  en: "Losing an ability means losing every instance of it."
  ru: "Теряя способность, объект теряет все ее экземпляры."
"113.10c":
  en: "Between effects that give and take away the same ability, the latest generally wins; the layer rules (from 613.1) have the details."
  ru: "Из эффектов, дающих и отнимающих одну и ту же способность, обычно побеждает самый поздний; подробности — в правилах о слоях (начиная с 613.1)."
"113.11":
  en: "An object that \"can't have\" an ability loses it, and no effect or keyword counter can give it. A resolving spell or ability that would grant it still has all its other effects, while a static ability's effect that would grant it doesn't apply to that object."
  ru: "Объект, который «не может иметь» способность, теряет ее и не получает ни от эффекта, ни от жетона ключевого слова. У разрешающегося заклинания или способности, дающих ее, все прочее действует, а дающий ее эффект статической способности к этому объекту не применяется."
"113.12":
  en: "Only \"gains\" or \"has\" grants an ability, which other effects can then remove. Setting a characteristic grants none, and stating a quality, such as \"can't be blocked\", neither grants an ability nor sets a characteristic."
  ru: "Способность дают слова «получает» или «имеет», и тогда ее может отнять другой эффект. Эффект, задающий характеристику, способности не дает, а называющий свойство, например «не может быть заблокировано», не дает способности и не задает характеристики."
