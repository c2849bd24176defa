# A model-written summary of section 801, not the official text.
"801":
  en: "Limited Range of Influence Option"
  ru: "Опция «Ограниченный радиус влияния»"
"801.1":
  en: "Most multiplayer games can be played with a limited range of influence. Emperor always is, and tables of five or more often are."
  ru: "Радиус влияния можно ограничить почти в любой многопользовательской партии. В Императоре он ограничен всегда, а за столом от пяти игроков — часто."
"801.2":
  en: "Range of influence is how many seats away a player can reach; the players that close, and the objects they control, are in range. It limits spells, abilities, effects, damage, attacks, choices and winning."
  ru: "Радиус влияния показывает, на сколько мест от себя игрок может действовать; в него входят сидящие не дальше игроки и объекты под их контролем. Он ограничивает заклинания, способности, эффекты, повреждения, атаки, выбор и победу."
"801.2a":
  en: "A range is usually 1 or 2 seats, and need not be the same for everyone."
  ru: "Обычно радиус равен 1 или 2 местам и не обязан быть у всех одинаковым."
"801.2b":
  en: "Nobody is ever outside their own range of influence."
  ru: "Сам игрок никогда не выходит из своего радиуса влияния."
"801.2c":
  en: "Who is in whose range is fixed at the start of each turn."
  ru: "Кто в чей радиус влияния входит, устанавливается в начале каждого хода."
"801.2d":
  en: "An object is in your range when its controller is you or someone seated in your range. A battle is also in your range when such a player protects it."
  ru: "Объект входит в ваш радиус, если его контролируете вы или игрок в вашем радиусе. Битва входит в него и тогда, когда такой игрок ее обороняет."
"801.3":
  en: "An attack must be aimed at an opponent in the attacker's range, or at such an opponent's planeswalker or a battle they protect. A player with no opponent in range can't attack at all."
  ru: "Атаковать можно лишь оппонента в своем радиусе влияния, его planeswalker'а или битву, которую он обороняет. Если в радиусе нет оппонентов, существа игрока не атакуют вовсе."
"801.4":
  en: "Your spells and abilities can target only the players and objects in your range of influence."
  ru: "Целями ваших заклинаний и способностей могут быть только игроки и объекты в вашем радиусе влияния."
"801.5":
  en: "A limited range of influence changes how the choices that cards call for are made."
  ru: "Ограниченный радиус влияния меняет то, как делается выбор, которого требуют карты."
"801.5a":
  en: "Whoever chooses a player or an object has to pick from their own range of influence."
  ru: "Игрока или объект можно выбрать только в радиусе влияния того, кто выбирает."
"801.5b":
  en: "A choice among options, as opposed to objects or players, is unrestricted, even where an option mentions something outside the chooser's range."
  ru: "Выбор между вариантами действия, а не между объектами или игроками, не ограничен, даже если вариант касается чего-то вне радиуса выбирающего."
"801.5c":
  en: "When nobody in range of an effect's controller can make a choice that it calls for, the nearest suitable player on the controller's left makes it."
  ru: "Если в радиусе игрока, контролирующего эффект, некому сделать нужный выбор, его делает ближайший подходящий игрок слева от него."
"801.6":
  en: "You may activate an object's abilities only while it is in your range of influence."
  ru: "Активировать способности объекта можно, только пока он в вашем радиусе влияния."
"801.7":
  en: "An ability triggers only if the whole triggering event lies in range of the player who controls its source."
  ru: "Способность срабатывает, только если все событие целиком происходит в радиусе влияния игрока, контролирующего ее источник."
"801.7a":
  en: "Where the event takes an object into or out of range, triggering is judged on the game just before or just after it, whichever that kind of trigger normally looks at."
  ru: "Если в ходе события объект входит в радиус или покидает его, срабатывание проверяют по состоянию игры до события или после него — как положено для способности такого рода."
"801.8":
  en: "An Aura may enchant only what is in its controller's range. State-based actions send an illegally attached one to its owner's graveyard."
  ru: "Аура может зачаровывать только то, что входит в радиус контролирующего ее игрока. Нелегально прикрепленную Ауру действия, вызванные состоянием, отправляют на кладбище владельца."
"801.9":
  en: "Equipment and Fortifications may be attached only to objects in their controller's range. State-based actions unattach an illegally attached one, which stays on the battlefield."
  ru: "Снаряжение и Укрепление могут быть прикреплены только к объекту в радиусе контролирующего их игрока. Нелегально прикрепленные открепляются действием, вызванным состоянием, и остаются на поле битвы."
"801.10":
  en: "A spell or ability does nothing to players and objects beyond its controller's range, and works as usual on the rest."
  ru: "Заклинание или способность ничего не делает с игроками и объектами вне радиуса контролирующего игрока, а на остальных действует как обычно."
"801.11":
  en: "When a spell or ability counts or checks something, it sees only the objects and events in its controller's range."
  ru: "Подсчитывая или проверяя что-либо, заклинание или способность видит лишь объекты и события в радиусе контролирующего игрока."
"801.12":
  en: "A world permanent is subject to the world rule only when its controller has another world permanent in range."
  ru: "Мировой перманент подпадает под правило мировых чар, только если в радиусе контролирующего его игрока есть другой мировой перманент."
"801.13":
  en: "If limited range makes part of an event impossible once a replacement or prevention effect has changed it, that part is ignored."
  ru: "Если из-за ограниченного радиуса часть события, измененного эффектом замещения или предотвращения, невыполнима, ее пропускают."
"801.13a":
  en: "A replacement effect can't carry a spell or ability beyond its controller's range: that much of the event has no effect."
  ru: "Эффект замещения не может вывести заклинание или способность за радиус контролирующего их игрока: эта часть события ни к чему не приводит."
"801.13b":
  en: "Prevention from a spell or ability that specifies the damage's source needs the source in its controller's range; one that specifies the recipient needs the recipient in range. One that specifies neither needs both in range."
  ru: "Если предотвращающее заклинание или способность указывает источник повреждений, в радиусе контролирующего игрока должен быть источник; если получателя — получатель. Если не указано ни то ни другое, в радиусе должны быть оба."
"801.14":
  en: "An effect that would make a player win makes the opponents in that player's range lose instead."
  ru: "Эффект, по которому игрок выиграл бы партию, вместо этого приводит к поражению оппонентов в его радиусе влияния."
"801.15":
  en: "A draw declared by a spell or ability covers only its controller and the players in their range. Those leave, and everyone else plays on."
  ru: "Ничья от заклинания или способности касается только контролирующего игрока и тех, кто в его радиусе. Они выбывают, остальные играют дальше."
"801.16":
  en: "An unstoppable loop of mandatory actions is a draw for the controllers of the objects in it and for everyone in range of any of them. Those leave, and everyone else plays on."
  ru: "Неостановимая петля обязательных действий означает ничью для тех, кто контролирует вовлеченные в нее объекты, и для всех в радиусе любого из них. Они выбывают, остальные играют дальше."
"801.17":
  en: "Restarting the game ignores range of influence: everyone still playing joins the new game."
  ru: "Когда партия начинается заново, радиус влияния не учитывается: в новой партии участвуют все, кто еще играет."
"801.18":
  en: "Planes and phenomena ignore range of influence and reach the whole table, except in Grand Melee."
  ru: "Карты миров и феноменов не ограничены радиусом влияния и действуют на весь стол; исключение — Большая схватка."
