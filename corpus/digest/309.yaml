# A model-written summary of section 309, not the official text.
"309":
  en: "Dungeons"
  ru: "Подземелья"
"309.1":
  en: "Dungeons are nontraditional cards with a card type of their own."
  ru: "Подземелья — нетрадиционные карты особого типа."
"309.2":
  en: "Dungeons start outside the game, in neither deck nor sideboard, and come in when a player ventures into the dungeon (701.49)."
  ru: "Подземелья начинают партию вне игры, не входя ни в основную, ни в дополнительную колоду, и вводятся в нее, когда игрок углубляется в подземелье (701.49)."
"309.2a":
  en: "A player who ventures with no dungeon of their own in the command zone picks one that they own outside the game and puts it there."
  ru: "Игрок, который углубляется в подземелье, не имея своего в зоне командования, выбирает принадлежащее ему подземелье вне игры и кладет его туда."
"309.2b":
  en: "A dungeon spends its whole time in the game in the command zone."
  ru: "Все время, пока подземелье в игре, оно лежит в зоне командования."
"309.2c":
  en: "A dungeon is no permanent and can't be cast, and its only way out of the command zone is out of the game."
  ru: "Подземелье — не перманент, разыграть его нельзя, а зону командования оно покидает, только уходя из игры."
"309.2d":
  en: "Only venturing brings a dungeon into the game; any other effect leaves it outside."
  ru: "Ввести подземелье в игру можно только углублением; при любом другом эффекте оно остается вне игры."
"309.3":
  en: "A player has at most one dungeon of their own in the command zone, and can't bring in another while it is there."
  ru: "В зоне командования у игрока не больше одного своего подземелья, и пока оно там, ввести другое нельзя."
"309.4":
  en: "A dungeon is a set of rooms joined by arrows, and the venture marker shows which one its owner is in."
  ru: "Подземелье состоит из комнат, соединенных стрелками, а маркер углубления показывает, в какой из них находится владелец."
"309.4a":
  en: "The venture marker goes on the top room as the dungeon is put in the command zone."
  ru: "Кладя подземелье в зону командования, игрок ставит маркер углубления на верхнюю комнату."
"309.4b":
  en: "Rooms' names are flavor text, with no effect on play."
  ru: "Названия комнат — художественный текст, на игру они не влияют."
"309.4c":
  en: "A room's ability triggers when the venture marker moves into it. The dungeon's owner controls it."
  ru: "Способность комнаты срабатывает, когда в нее перемещают маркер углубления. Контролирует ее владелец подземелья."
"309.5":
  en: "Venturing is how a player moves their marker down through a dungeon's rooms."
  ru: "Углубляясь в подземелье, игрок продвигает свой маркер вниз по комнатам."
"309.5a":
  en: "Venturing from any room but the bottom one moves your marker along an arrow to the next room; with several arrows, you pick."
  ru: "Углубляясь из любой комнаты, кроме нижней, игрок передвигает маркер по стрелке в следующую; если стрелок несколько, он выбирает одну."
"309.5b":
  en: "Venturing from the bottom room removes that dungeon from the game. You then put a dungeon that you own outside the game in the command zone, with your marker on its top room."
  ru: "Углубляясь из нижней комнаты, игрок удаляет это подземелье из партии. Затем он кладет в зону командования принадлежащее ему подземелье извне игры и ставит маркер на верхнюю комнату."
"309.6":
  en: "With the marker on the bottom room, a state-based action removes the dungeon from the game once none of its room abilities is waiting or on the stack."
  ru: "Когда маркер стоит на нижней комнате, подземелье удаляется из партии действием, вызванным состоянием, как только ни одна способность его комнат не лежит в стеке и не ждет помещения туда."
"309.7":
  en: "A dungeon is completed when its card leaves the game."
  ru: "Подземелье считается пройденным, когда его карта удаляется из партии."
