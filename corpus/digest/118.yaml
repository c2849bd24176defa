# A model-written summary of section 118, not the official text.
"118":
  en: "Costs"
  ru: "Стоимости"
"118.1":
  en: "A cost is what must be done or paid to take an action or to stop one. It is paid by following its instructions."
  ru: "Стоимость — то, что нужно сделать или заплатить, чтобы совершить действие или помешать ему. Оплатить ее — значит выполнить эти указания."
"118.3":
  en: "A cost can be paid only by someone who has everything it takes to pay it in full."
  ru: "Оплатить стоимость может лишь тот, у кого есть все нужное для полной оплаты."
"118.5":
  en: "A cost of {0} isn't paid automatically: the player has to say that they pay it."
  ru: "Стоимость {0} не оплачивается сама собой: игрок должен подтвердить, что платит ее."
"118.6":
  en: "A missing mana cost, or a cost based on one, is unpayable. Starting to cast or activate with such a cost is legal, but trying to pay it isn't."
  ru: "Отсутствующая мана-стоимость, как и стоимость, основанная на ней, неоплатима. Начать розыгрыш или активацию с такой стоимостью можно, а пытаться ее оплатить нельзя."
"118.7":
  en: "Effects can change or reduce a cost, and paying the result counts as paying the original. Mana reduced to nothing is {0}."
  ru: "Эффекты могут менять и снижать стоимость; оплата измененной считается оплатой исходной. Мана-часть, сниженная до нуля, равна {0}."
"118.7a":
  en: "A reduction of generic mana never lowers a cost's colored or colorless part."
  ru: "Скидка на немаркированную ману не уменьшает цветную и бесцветную части стоимости."
"118.8":
  en: "An additional cost is paid together with the mana cost or activation cost. It can come from the spell's text, a keyword or another effect."
  ru: "Дополнительную стоимость платят вместе с мана-стоимостью или стоимостью активации. Ее задает текст заклинания, ключевое слово или другой эффект."
"118.9":
  en: "An alternative cost is one that may be paid in place of a spell's mana cost. It can come from the spell's text, a keyword or another effect, and includes casting without paying the mana cost."
  ru: "Альтернативную стоимость можно заплатить вместо мана-стоимости заклинания. Ее дает текст заклинания, ключевое слово или другой эффект; сюда же относится розыгрыш без уплаты мана-стоимости."
"118.9a":
  en: "A spell can use just one alternative cost, announced during casting."
  ru: "К заклинанию можно применить лишь одну альтернативную стоимость; о ней объявляют при розыгрыше."
"118.9c":
  en: "An alternative cost changes what is paid; the spell's mana cost stays what it was."
  ru: "Альтернативная стоимость меняет лишь то, что платят; мана-стоимость заклинания остается прежней."
"118.9d":
  en: "Additional costs, increases and reductions apply to an alternative cost too."
  ru: "Дополнительные стоимости, надбавки и скидки применяются и к альтернативной стоимости."
"118.12":
  en: "In \"do this; if you do, that\", the first action is a cost paid on resolution. The \"if\" asks only whether the player chose, or began, to pay it, not what came of it."
  ru: "В тексте «сделайте это; если вы это делаете, то…» первое действие — стоимость, которую платят при разрешении. «Если» проверяет лишь, решил ли или начал ли игрок платить, а не что из этого вышло."
"118.12a":
  en: "\"Unless\" gives a player the option of doing the named thing; if they don't, the effect happens."
  ru: "Слова «если только не» дают игроку возможность совершить названное действие; если он отказывается, эффект происходит."
