# A model-written summary of section 118, not the official text.
"118":
  en: "Costs"
  ru: "Стоимости"
"118.1":
  en: "A cost is what must be done or paid to take an action or to stop one. It is paid by following its instructions."
  ru: "Стоимость — то, что нужно сделать или заплатить, чтобы совершить действие или помешать ему. Оплатить ее — значит выполнить эти указания."
"118.2":
  en: "A player who has to pay mana gets a chance to use mana abilities. For casting and activating, payment goes by 601.2f–h."
  ru: "Игрок, которому нужно заплатить ману, получает возможность активировать мана-способности. При разыгрывании и активации оплата идет по 601.2f–h."
"118.3":
  en: "A cost can be paid only by someone who has everything it takes to pay it in full."
  ru: "Оплатить стоимость может лишь тот, у кого есть все нужное для полной оплаты."
"118.3a":
  en: "Mana is paid by taking it out of your pool, and you announce any that is left. Paying 0 mana is always possible."
  ru: "Ману платят, забирая ее из хранилища, а остаток объявляют. Заплатить 0 маны можно всегда."
"118.3b":
  en: "Life is paid by lowering your total by that much. Paying 0 life is always possible."
  ru: "Жизни платят, уменьшая их количество на эту величину. Заплатить 0 жизней можно всегда."
"118.3c":
  en: "Even a mandatory cost never forces a player to use mana abilities."
  ru: "Даже обязательная стоимость не заставляет игрока активировать мана-способности."
"118.4":
  en: "For X in a cost, see 107.3."
  ru: "Об X в стоимости см. 107.3."
"118.5":
  en: "A cost of {0} isn't paid automatically: the player has to say that they pay it."
  ru: "Стоимость {0} не оплачивается сама собой: игрок должен подтвердить, что платит ее."
"118.5a":
  en: "A spell or activated ability costing {0} still has to be cast or activated in the usual way; it doesn't happen by itself."
  ru: "Заклинание или активируемую способность стоимостью {0} все равно нужно разыграть или активировать обычным порядком; само собой это не происходит."
"118.6":
  en: "A missing mana cost, or a cost based on one, is unpayable. Starting to cast or activate with such a cost is legal, but trying to pay it isn't."
  ru: "Отсутствующая мана-стоимость, как и стоимость, основанная на ней, — неоплачиваемая. Начать разыгрывание или активацию с такой стоимостью можно, а пытаться ее оплатить нельзя."
"118.6a":
  en: "Increases and additional costs leave an unpayable cost unpayable. An alternative cost, including casting without paying the mana cost, can be paid in its place."
  ru: "С надбавкой или дополнительной стоимостью неоплачиваемая стоимость остается неоплачиваемой. Но вместо нее можно заплатить альтернативную, в том числе разыграть заклинание без уплаты мана-стоимости."
"118.7":
  en: "Effects can change or reduce a cost, and paying the result counts as paying the original. Mana reduced to nothing is {0}."
  ru: "Эффекты могут менять и снижать стоимость; оплата измененной считается оплатой исходной. Мана-часть, сниженная до нуля, равна {0}."
"118.7a":
  en: "A reduction of generic mana never lowers a cost's colored or colorless part."
  ru: "Скидка на немаркированную ману не уменьшает цветную и бесцветную части стоимости."
"118.7b":
  en: "A reduction by colored or colorless mana of a type that the cost lacks comes off the generic part."
  ru: "Скидка на цветную или бесцветную ману того типа, которого в стоимости нет, вычитается из немаркированной части."
"118.7c":
  en: "When a colored reduction is more than the cost has of that color, that color is wiped out and the rest comes off the generic part."
  ru: "Если скидка на цветную ману больше, чем маны этого цвета в стоимости, этот цвет исчезает из нее, а остаток вычитается из немаркированной части."
"118.7d":
  en: "When a colorless reduction is more than the cost's colorless part, that part is wiped out and the rest comes off the generic part."
  ru: "Если скидка на бесцветную ману больше бесцветной части стоимости, эта часть исчезает, а остаток вычитается из немаркированной."
"118.7e":
  en: "For a reduction by a hybrid symbol, the payer picks a half as it is applied: one mana of that color or colorless, or the half's number in generic mana."
  ru: "При скидке на гибридный символ платящий в момент ее применения выбирает половину: одну ману этого цвета или бесцветную либо столько немаркированной, сколько указано на половине."
"118.7f":
  en: "A reduction by a Phyrexian symbol is one mana of its color."
  ru: "Скидка на фирексийский символ — это скидка на одну ману его цвета."
"118.7g":
  en: "A reduction by snow symbols is that much generic mana."
  ru: "Скидка на символы снежной маны — это скидка на столько же немаркированной маны."
"118.8":
  en: "An additional cost is paid together with the mana cost or activation cost. It can come from the spell's text, a keyword or another effect."
  ru: "Дополнительную стоимость платят вместе с мана-стоимостью или стоимостью активации. Ее задает текст заклинания, ключевое слово или другой эффект."
"118.8a":
  en: "A spell or ability can have any number of additional costs; its controller announces which they will pay, as in 601.2b."
  ru: "Дополнительных стоимостей у заклинания или способности может быть сколько угодно; какие из них он заплатит, игрок объявляет по 601.2b."
"118.8b":
  en: "An additional cost may be optional."
  ru: "Дополнительная стоимость бывает и необязательной."
"118.8c":
  en: "Being told to cast a spell \"if able\" doesn't bind you when its mandatory additional cost needs cards of a given quality from a hidden zone, even if you have them."
  ru: "Указание разыграть заклинание, «если можете», не обязывает вас, когда для его обязательной дополнительной стоимости нужны карты с заданным свойством из скрытой зоны, даже если они там есть."
"118.8d":
  en: "An additional cost changes what is paid; the spell's mana cost stays what it was."
  ru: "Дополнительная стоимость меняет лишь то, что платят; мана-стоимость заклинания остается прежней."
"118.9":
  en: "An alternative cost is one that may be paid in place of a spell's mana cost. It can come from the spell's text, a keyword or another effect, and includes casting without paying the mana cost."
  ru: "Альтернативную стоимость можно заплатить вместо мана-стоимости заклинания. Ее дает текст заклинания, ключевое слово или другой эффект; сюда же относится разыгрывание без уплаты мана-стоимости."
"118.9a":
  en: "A spell can use just one alternative cost, announced during casting."
  ru: "К заклинанию можно применить лишь одну альтернативную стоимость; о ней объявляют при разыгрывании."
"118.9b":
  en: "An alternative cost is usually optional, but an effect that lets you cast a spell may insist on one."
  ru: "Альтернативная стоимость обычно необязательна, но эффект, разрешающий разыграть заклинание, может потребовать именно ее."
"118.9c":
  en: "An alternative cost changes what is paid; the spell's mana cost stays what it was."
  ru: "Альтернативная стоимость меняет лишь то, что платят; мана-стоимость заклинания остается прежней."
"118.9d":
  en: "Additional costs, increases and reductions apply to an alternative cost too."
  ru: "Дополнительные стоимости, надбавки и скидки применяются и к альтернативной стоимости."
"118.10":
  en: "One payment serves one spell, ability or effect: a single sacrificed creature can't pay for two abilities. Nor does a resolving spell or ability pay another's cost by doing the same thing."
  ru: "Одна оплата идет лишь на одно заклинание, способность или эффект: одним пожертвованным существом не оплатить две способности. И разрешение заклинания или способности не оплачивает чужую стоимость, даже если делает то же самое."
"118.11":
  en: "A cost counts as paid even when effects change what is actually done to pay it."
  ru: "Стоимость считается оплаченной, даже если эффекты изменили действия, которыми ее платят."
"118.12":
  en: "In \"do this; if you do (or don't, or can't), that\", the first action is a cost paid on resolution. The \"if\" asks only whether the player chose to pay an optional cost, or began to pay a mandatory one, not what came of it."
  ru: "В тексте «сделайте это; если вы это делаете (не делаете, не можете), то…» первое действие — стоимость, которую платят при разрешении. «Если» проверяет лишь, решил ли игрок платить необязательную стоимость или начал ли платить обязательную, а не что из этого вышло."
"118.12a":
  en: "\"Unless\" gives a player the option of doing the named thing; if they don't, the effect happens."
  ru: "Слова «если только не» дают игроку возможность совершить названное действие; если он отказывается, эффект происходит."
"118.12b":
  en: "After an optional search with further actions on the cards found, \"if you do\" asks only whether the player chose to search."
  ru: "После необязательного поиска с дальнейшими действиями над найденными картами слова «если вы это делаете» проверяют лишь, решил ли игрок искать."
"118.13":
  en: "Some symbols in costs, such as hybrid and Phyrexian ones, offer more than one way to pay."
  ru: "Некоторые символы в стоимости, например гибридные и фирексийские, можно оплатить по-разному."
"118.13a":
  en: "In a mana cost or activation cost, the way to pay such a symbol is chosen while proposing the spell or ability (601.2b)."
  ru: "Способ оплаты такого символа в мана-стоимости или стоимости активации выбирают при объявлении заклинания или способности (601.2b)."
"118.13b":
  en: "In a cost paid during a resolution, the payer picks the way to pay such a symbol just before paying."
  ru: "Если стоимость платят во время разрешения, способ оплаты такого символа платящий выбирает прямо перед оплатой."
"118.13c":
  en: "In a special action's cost, the player picks the way to pay such a symbol just before paying."
  ru: "В стоимости особого действия способ оплаты такого символа игрок выбирает прямо перед оплатой."
"118.14":
  en: "\"Mana of any type can be spent\" lets mana stand in for any color or for colorless in that cost. If the same effect permits casting spells, it covers only spells cast by that permission."
  ru: "Слова «можно тратить ману любого типа» позволяют платить эту стоимость маной так, как если бы она была любого цвета или бесцветной. Если тот же эффект разрешает разыгрывать заклинания, это касается только разыгранных по этому разрешению."
