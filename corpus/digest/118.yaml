# A model-written summary of section 118, not the official text.
"118":
  en: "Costs"
  ru: "Стоимости"
"118.3":
  en: "A cost can be paid only by someone who has everything it takes to pay it in full."
  ru: "Оплатить стоимость может лишь тот, у кого есть все нужное для полной оплаты."
"118.6":
  en: "A missing mana cost, or a cost based on one, is unpayable. Starting to cast or activate with such a cost is legal, but trying to pay it isn't."
  ru: "Отсутствующая мана-стоимость, как и стоимость, основанная на ней, неоплатима. Начать розыгрыш или активацию с такой стоимостью можно, а пытаться ее оплатить нельзя."
"118.7":
  en: "Effects can change or reduce a cost, and paying the result counts as paying the original. Mana reduced to nothing is {0}."
  ru: "Эффекты могут менять и снижать стоимость; оплата измененной считается оплатой исходной. Мана-часть, сниженная до нуля, равна {0}."
"118.9":
  en: "An alternative cost is one that may be paid in place of a spell's mana cost. It can come from the spell's text, a keyword or another effect, and includes casting without paying the mana cost."
  ru: "Альтернативную стоимость можно заплатить вместо мана-стоимости заклинания. Ее дает текст заклинания, ключевое слово или другой эффект; сюда же относится розыгрыш без уплаты мана-стоимости."
