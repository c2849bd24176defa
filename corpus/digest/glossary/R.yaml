# Model-written definitions of the glossary terms under R, not the official text.
"Rad Counter":
  en: "A counter on a player. As their first main phase begins, a trigger mills them one card per counter; each nonland card milled costs 1 life and takes a counter away."
  ru: "Жетон, который получает игрок. В начале его предбоевой главной фазы срабатывает способность: он скручивает по карте за жетон и за каждую скрученную неземельную карту теряет 1 жизнь и один такой жетон."
"Rampage":
  en: "A triggered ability. When a creature with rampage N is blocked, each blocker after the first gives it +N/+N for the turn."
  ru: "Срабатывающая способность. Когда существо с Яростью N заблокировано, каждый блокирующий, кроме первого, дает ему +N/+N до конца хода."
"Range of Influence":
  en: "How many seats away, to either side, a player can target, attack and affect. It matters only in multiplayer games that limit it."
  ru: "Число мест в обе стороны от игрока, в пределах которого он может выбирать цели, атаковать и действовать эффектами. Имеет значение только в многопользовательских партиях, где радиус ограничен."
"Ravenous":
  en: "A keyword ability. The creature gets as many +1/+1 counters on entering as the X it was cast for, and an X of 5 or more also draws you a card."
  ru: "Способность с ключевым словом. Существо выходит с числом жетонов +1/+1, равным выбранному при разыгрывании X, а при X от 5 и выше вы еще и берете карту."
"Reach":
  en: "A static ability. The creature can block fliers. It doesn't have flying, so it is no harder to block itself."
  ru: "Статическая способность. Существо может блокировать существ с Полетом. Самого Полета у него нет, так что блокируют его как обычно."
"Read Ahead":
  en: "A keyword ability. You choose which chapter the Saga starts at, and it enters with that many lore counters. The skipped chapters don't trigger."
  ru: "Способность с ключевым словом. Вы выбираете, с какой главы начнется Сага, и она выходит с таким числом жетонов знаний. Пропущенные главы не срабатывают."
"Rebound":
  en: "A static ability. Cast from your hand, the spell is exiled as it resolves, and in your next upkeep you may cast it once more for free."
  ru: "Статическая способность. Разыгранное из руки заклинание при разрешении изгоняется, и в начале вашего следующего шага поддержки его можно разыграть еще раз без уплаты мана-стоимости."
"Reconfigure":
  en: "A keyword ability. As a sorcery, pay the cost to attach this Equipment to another target creature of yours, or to take it off. While attached it isn't a creature."
  ru: "Способность с ключевым словом. Только как волшебство за указанную стоимость это Снаряжение можно прикрепить к другому вашему целевому существу или открепить. Пока оно прикреплено, само оно не существо."
"Recover":
  en: "A triggered ability. It fires from your graveyard when a creature goes there from the battlefield. Pay the cost and the card returns to your hand; otherwise it is exiled."
  ru: "Срабатывающая способность. Она срабатывает на вашем кладбище, когда туда с поля битвы попадает существо. Заплатите стоимость, и карта вернется в руку; иначе она изгоняется."
"Recruit":
  en: "A keyword action. You draw and then discard. If the discard wasn't a land, you get a white 1/1 Human Soldier token."
  ru: "Действие с ключевым словом. Вы берете карту и затем сбрасываете карту. Если сброшена не земля, вы создаете белую фишку 1/1 Человек Солдат."
"Redirect (Obsolete)":
  en: "An obsolete term. Cards that said to \"redirect\" damage now say that it is dealt to the other recipient \"instead\"."
  ru: "Устаревший термин. Карты, которые велели «перенаправить» повреждения, теперь говорят, что те «вместо этого» наносятся другому получателю."
"Redirection Effect":
  en: "A replacement effect that sends damage to a different player, creature, planeswalker or battle. The source and kind of the damage stay the same; if the new recipient is gone, nothing is redirected."
  ru: "Эффект замещения, который переводит повреждения на другого игрока, существо, planeswalker'а или битву. Источник и вид повреждений остаются прежними; если нового получателя уже нет, перенаправления не происходит."
"Reflexive Triggered Ability":
  en: "A \"when you do\" trigger inside a spell or ability, set off by something done during that same resolution. It goes on the stack separately, with its own targets, and can be responded to."
  ru: "Способность вида «когда вы это делаете» внутри заклинания или другой способности: она срабатывает от сделанного при том же разрешении. В стек она идет отдельно, со своими целями, и на нее можно ответить."
"Regenerate":
  en: "A keyword action. It shields a permanent from its next destruction this turn, or from every one if it comes from a static ability. The permanent is instead tapped, cleared of damage and taken out of combat. It doesn't stop a sacrifice or 0 toughness."
  ru: "Действие с ключевым словом. Перманент получает защиту от ближайшего уничтожения в этом ходу, а при статической способности — от каждого. Вместо уничтожения он поворачивается, избавляется от повреждений и удаляется из боя. От жертвы и нулевой выносливости это не спасает."
"Reinforce":
  en: "An activated ability. For reinforce N, pay the cost and discard the card from your hand to give a target creature N +1/+1 counters."
  ru: "Активируемая способность. При Упрочнении N заплатите стоимость и сбросьте эту карту из руки, чтобы положить N жетонов +1/+1 на целевое существо."
"Reminder Text":
  en: "The italic explanation in parentheses on a card. It is only a hint: the rule that it sums up is what applies."
  ru: "Курсивное пояснение в скобках на карте. Это только подсказка: действует не она, а правило, которое она пересказывает."
"Remove from Combat":
  en: "To stop being an attacker, a blocker or a thing attacked, as on leaving the battlefield, changing controller, phasing out, regenerating or losing the relevant type. Merely tapping or untapping doesn't do it."
  ru: "Лишить перманент роли атакующего, блокирующего или атакуемого. Так бывает по указанию эффекта, при уходе с поля битвы или в противофазу, смене контроля, регенерации, потере нужного типа. Простой поворот или разворот из боя не удаляет."
"Remove from the Game, Removed, Removed-from-the-Game Zone (Obsolete)":
  en: "An obsolete term. These are now \"exile\", \"exiled\" and the exile zone. Such cards aren't outside the game."
  ru: "Устаревший термин. Вместо «удалить из игры», «удаленная карта» и «зона удаленных из игры» теперь говорят «изгнать», «изгнанная карта» и «зона изгнания». Вне игры такие карты не находятся."
"Renown":
  en: "A triggered ability. When a creature with renown N that isn't yet renowned deals a player combat damage, it gets N +1/+1 counters and becomes renowned."
  ru: "Срабатывающая способность. Когда еще не прославленное существо с Прославленностью N наносит боевые повреждения игроку, оно получает N жетонов +1/+1 и становится прославленным."
"Renowned":
  en: "The mark that renown leaves, which keeps it from working again. It lasts until the permanent leaves the battlefield, and isn't copied."
  ru: "Прославленный — метка, которую оставляет Прославленность и которая не дает ей сработать снова. Она держится, пока перманент не покинет поле битвы, и не копируется."
"Replacement Effect":
  en: "An effect that changes an event before it happens, usually worded with \"instead\", \"skip\" or \"enters with\". It doesn't use the stack, and the original event never occurs."
  ru: "Эффект, который подменяет событие до того, как оно произошло; обычно его узнают по словам «вместо», «пропустите» или «выходит с». Стек он не использует, а исходное событие не происходит вовсе."
"Replicate":
  en: "A keyword ability. While casting the spell you may pay this extra cost as often as you like. A triggered ability makes a copy for each payment, which may have new targets."
  ru: "Способность с ключевым словом. При разыгрывании эту дополнительную стоимость можно заплатить сколько угодно раз. Тогда сработает способность, создающая по копии заклинания за каждую оплату; копиям можно выбрать новые цели."
"Requirement":
  en: "A \"must attack\" or \"must block\" effect. A declaration has to meet as many as it can without breaking a restriction, but nobody is forced to pay a cost for that."
  ru: "Эффект, обязывающий атаковать или блокировать. Нужно выполнить как можно больше требований, не нарушая ограничений, но платить ради этого какую-либо стоимость никто не обязан."
"Resolve":
  en: "To take effect. When all players pass in a row, the top object of the stack is carried out in written order, or enters the battlefield if it is a permanent spell. Nobody gets priority meanwhile."
  ru: "Подействовать. Когда все спасовали по очереди, верхний объект стека выполняется в порядке своего текста, а заклинание перманента выходит на поле битвы. Приоритета в это время никто не получает."
"Respond":
  en: "To act, with an instant, a flash card or an ability, before something on the stack resolves. The response resolves first."
  ru: "Разыграть мгновенное заклинание или карту с Мигом либо активировать способность, пока что-то в стеке еще не разрешилось. Ответ разрешается первым."
"Restart the Game":
  en: "To drop the current game with no result and have its remaining players begin anew. Whoever controlled the effect goes first."
  ru: "Оборвать текущую партию без победы, поражения и ничьей и начать новую с теми, кто в ней оставался. Первым ходит игрок, контролировавший этот эффект."
"Restriction":
  en: "A \"can't attack\" or \"can't block\" effect, outright or with a condition. No declaration may break one, even to meet a requirement."
  ru: "Эффект, запрещающий атаковать или блокировать, совсем или при каком-то условии. Нарушить его нельзя даже ради выполнения требования."
"Retrace":
  en: "A static ability. The card can be cast from your graveyard if you discard a land card on top of its other costs. It isn't exiled, so you can do it again."
  ru: "Статическая способность. Карту можно разыграть из своего кладбища, сбросив карту земли в придачу к прочим стоимостям. Она при этом не изгоняется, так что повторить можно."
"Reveal":
  en: "A keyword action. Everyone gets to see the card for as long as the effect or cost needs it. It stays in its zone."
  ru: "Действие с ключевым словом. Карту видят все игроки, пока это нужно эффекту или стоимости. Своей зоны она не покидает."
"Ring-bearer":
  en: "The creature that you chose when the Ring tempted you, which the emblem's abilities help. It stays so until you choose another, it changes controller or it leaves; the role isn't copied."
  ru: "Существо, которое вы выбрали при искушении Кольцом и которому помогают способности эмблемы. Оно остается Хранителем, пока вы не выберете другого, оно не перейдет к другому игроку или не покинет поле битвы; эта метка не копируется."
"Riot":
  en: "A static ability. As the creature enters, you choose one: an extra +1/+1 counter, or haste."
  ru: "Статическая способность. При выходе существа вы выбираете, что оно получит: дополнительный жетон +1/+1 или Ускорение."
"Ripple":
  en: "A triggered ability. On casting a spell with ripple N, you may reveal your top N cards and cast for free any that share its name. The others go to the bottom."
  ru: "Срабатывающая способность. Разыграв заклинание с Рябью N, можно показать N верхних карт своей библиотеки и без уплаты мана-стоимости разыграть любые одноименные с ним. Остальные уходят вниз библиотеки."
"Role":
  en: "A subtype of colorless Aura tokens for creatures, such as Monster or Cursed. Of one player's Roles on the same permanent only the newest stays; the others go to the graveyard."
  ru: "Подтип бесцветных фишек Аур для существ, например «Чудовище» или «Проклятый». Из Ролей одного игрока на одном перманенте остается только самая новая, а прочие идут на кладбище."
"Roll a d20":
  en: "To get a random number from 1 to 20 with a die. The number after the \"d\" is always how many equally likely faces it has."
  ru: "Бросить двадцатигранный кубик и получить случайное число от 1 до 20. Число в записи вроде d20 или d6 — это количество равновероятных граней."
"Room":
  en: "1. One space on a dungeon, whose ability triggers when your marker arrives. 2. A subtype of split enchantments with two doors: the half that you cast enters unlocked, and you can unlock the other later for its mana cost."
  ru: "1. Одна клетка подземелья; ее способность срабатывает, когда туда приходит ваш маркер. 2. Подтип двойных карт чар с двумя дверями: разыгранная половина выходит отпертой, а вторую можно отпереть позже за ее мана-стоимость."
"Room Ability":
  en: "The effect printed in a dungeon's room. It triggers, and uses the stack, when you move your venture marker there."
  ru: "Эффект, напечатанный в комнате подземелья. Он срабатывает и идет в стек, когда вы перемещаете туда свой маркер углубления."
"Rules Text":
  en: "The part of a text box that gives an object its abilities, as opposed to reminder and flavor text."
  ru: "Часть текстового поля, которая дает объекту способности, в отличие от напоминаний и художественного текста."
