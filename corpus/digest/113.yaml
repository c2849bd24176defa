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
"113.6":
  en: "As a rule, an instant's or sorcery's abilities work only on the stack, and anything else's only on the battlefield. The subrules give the exceptions."
  ru: "Как правило, способности мгновенных заклинаний и волшебства работают только в стеке, а прочих объектов — только на поле битвы. Исключения даны в подпунктах."
"113.6c":
  en: "An ability that names zones where it doesn't work works everywhere else, including outside and before the game."
  ru: "Способность, в которой названы зоны, где она не работает, работает во всех остальных местах, в том числе вне игры и до начала партии."
"113.6j":
  en: "An activated ability whose cost is impossible to pay on the battlefield works wherever the cost can be paid."
  ru: "Активируемая способность, стоимость которой невозможно оплатить на поле битвы, работает там, где ее оплатить можно."
"113.6m":
  en: "An ability whose cost or effect (or delayed trigger) moves its own object out of a named zone works only there. The exception is when its trigger or an earlier part puts the object there, or has an Aura's enchanted object leave the battlefield."
  ru: "Способность, которая стоимостью, эффектом или отложенным срабатыванием выводит свой объект из названной зоны, работает только в ней. Исключение — когда по условию срабатывания или более ранней части способности объект сам туда попадает либо зачарованный этой Аурой объект покидает поле битвы."
"113.6n":
  en: "An ability that changes deck building works before the game and overrides tournament and format deck rules too. It can't change whether a card is legal, banned or restricted in a format."
  ru: "Способность, меняющая правила составления колоды, работает до партии и распространяется также на турнирные правила и правила форматов. На легальность карты в формате, ее запрет или ограничение она не влияет."
"113.7":
  en: "An ability's source is the object it came from: the one whose ability was activated or triggered. Delayed triggers have rules of their own."
  ru: "Источник способности — объект, от которого она исходит: тот, чья способность активирована или сработала. Для отложенных срабатываний есть отдельные правила."
"113.7a":
  en: "Removing a source doesn't stop an ability already activated or triggered. If the source is gone when the ability needs it, last known information is used, and it can still act."
  ru: "Устранение источника не останавливает уже активированную или сработавшую способность. Если в нужный момент источника нет, берется последняя известная информация, и он все равно совершает свое действие."
