# A model-written summary of section 121, not the official text.
"121":
  en: "Drawing a Card"
  ru: "Взятие карты"
"121.1":
  en: "To draw is to move your library's top card to your hand. It happens in your draw step as a turn-based action, and through costs and effects."
  ru: "Взять карту — значит переложить верхнюю карту своей библиотеки в руку. Это делают на своем шаге взятия карты как действие, обусловленное ходом, а также по стоимостям и эффектам."
"121.2":
  en: "Drawing several cards is that many separate draws of one."
  ru: "Несколько карт берут по одной, и каждое взятие отдельное."
"121.2a":
  en: "A replacement effect that cares how many cards are drawn changes the whole instruction first, before any single draw is considered."
  ru: "Эффект замещения, которому важно число взятых карт, сначала меняет все указание целиком, и лишь потом рассматривают отдельные взятия."
"121.2b":
  en: "A limit of one draw a turn stops single draws, so an order to draw several is carried out in part. But the player can't opt to draw several, or pay a cost that includes doing so."
  ru: "Предел в одну карту за ход действует на отдельные взятия, так что указание взять несколько карт выполняют частично. Но решить взять несколько карт по желанию или оплатить такую стоимость игрок не может."
"121.2c":
  en: "When several players must draw, the active player finishes drawing first, and the others follow in turn order."
  ru: "Если карты должны взять несколько игроков, сначала все свои берет активный, затем остальные в порядке ходов."
"121.2d":
  en: "With shared team turns, the active team's players do their draws first, in the order that the team likes, and then each other team in turn order does likewise."
  ru: "При общих ходах сначала карты берут игроки активной команды в удобном ей порядке, затем так же остальные команды в порядке ходов."
"121.3":
  en: "You may accept an optional draw with an empty library, but not while an effect says that you can't draw."
  ru: "Согласиться на необязательное взятие карты можно и с пустой библиотекой, но нельзя, если эффект запрещает вам брать карты."
"121.3a":
  en: "Likewise when you choose whether someone else draws: their empty library doesn't bar the choice, but a ban on their drawing does."
  ru: "Так же и когда вы решаете, брать ли карту другому: его пустая библиотека выбору не мешает, а запрет брать карты — мешает."
"121.4":
  en: "Trying to draw from an empty library loses the game when state-based actions are next checked."
  ru: "Попытка взять карту из пустой библиотеки приводит к поражению при ближайшей проверке действий, вызванных состоянием."
"121.5":
  en: "Cards that go from library to hand without the word \"draw\" aren't drawn: draw triggers and draw replacements ignore them, and an empty library doesn't lose the game."
  ru: "Карты, попавшие из библиотеки в руку без слова «возьмите», не считаются взятыми: срабатывания и замещения взятия их не касаются, а пустая библиотека не ведет к поражению."
"121.6":
  en: "A draw can be replaced; the subrules say how."
  ru: "Взятие карты можно заместить; как именно, сказано в подпунктах."
"121.6a":
  en: "A draw is replaced even when the library is empty."
  ru: "Взятие карты замещается, даже если библиотека пуста."
"121.6b":
  en: "When one draw in a series is replaced, the replacement is carried out in full before the next draw."
  ru: "Если замещено одно из нескольких взятий подряд, замещение выполняют до конца и лишь потом берут следующую карту."
"121.6c":
  en: "When an effect would do something more with the drawn card and the draw is replaced, it isn't done to cards drawn through that replacement or later ones."
  ru: "Если эффект должен еще что-то сделать со взятой картой, а взятие замещено, с картами, взятыми по этому или следующим замещениям, этого не делают."
"121.7":
  en: "When a replacement or prevention effect leads to draws, whatever is left of the original event happens first, and then the cards are drawn one by one."
  ru: "Если эффект замещения или предотвращения ведет к взятию карт, сначала происходит незамещенная часть исходного события, а затем карты берут по одной."
"121.8":
  en: "A card drawn in the middle of casting or activating something else stays face down, with no characteristics, until that is finished or reversed, and so can't pay a cost that needs particular ones. Any reveal on drawing it waits until the casting or activation is done."
  ru: "Карта, взятая посреди разыгрывания или активации чего-то другого, остается рубашкой вверх и без характеристик, пока их не завершат или не откатят, и не годится для стоимости, где характеристики важны. Если ее можно или нужно показать при взятии, это делают по завершении разыгрывания или активации."
"121.9":
  en: "A player who may reveal a card as they draw it can look at it before deciding."
  ru: "Игрок, который может показать карту при взятии, вправе посмотреть ее, прежде чем решить."
