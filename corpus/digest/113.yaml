# A model-written summary of section 113, not the official text.
"113":
  en: "Abilities"
  ru: "Способности"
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
