# A model-written summary of section 722, not the official text.
"722":
  en: "Preparation Cards"
  ru: "Карты подготовки"
"722.1":
  en: "A preparation card has a small second frame set into its text box."
  ru: "У карты подготовки в текстовое поле врезана вторая, меньшая рамка."
"722.2":
  en: "The inset on the right gives alternative characteristics, those of a spell. The normal ones are in their usual places, with the text on the left."
  ru: "Врезка справа задает альтернативные характеристики — характеристики заклинания. Обычные стоят на своих местах, а их текст — слева."
"722.2a":
  en: "The inset is the \"prepare spell\". An object has one if it has those alternative characteristics, whether or not it is using them."
  ru: "Врезка называется «подготавливаемым заклинанием». Оно есть у объекта, если у того есть такие альтернативные характеристики, даже когда он их не использует."
"722.2b":
  en: "The prepare spell and its characteristics are copiable."
  ru: "Наличие подготавливаемого заклинания и его характеристики входят в копируемые значения."
"722.2c":
  en: "A preparation card counts as one card, for drawing, discarding and all else."
  ru: "Карта подготовки — одна карта: при взятии, сбросе и во всем остальном."
"722.3":
  en: "A preparation card's inset spell can't be cast from the card itself; it only defines copies that can be cast."
  ru: "Саму карту подготовки нельзя разыграть как заклинание из ее врезки: врезка лишь задает характеристики копий, которые можно разыгрывать."
"722.3a":
  en: "Prepared is a marker that an effect gives a permanent, or has it enter with. Only a permanent that has a prepare spell and isn't prepared already can gain it."
  ru: "«Подготовленный» — метка, которую перманент получает от эффекта или с которой выходит. Получить ее может лишь перманент с подготавливаемым заклинанием, у которого ее еще нет."
"722.3b":
  en: "Becoming \"unprepared\" is losing that marker."
  ru: "Стать «неподготовленным» — значит потерять эту метку."
"722.3c":
  en: "As a permanent becomes prepared or phases in prepared, its controller makes a copy in exile with just the prepare spell's characteristics as its normal ones, ignoring other copy exceptions; the copy lasts while the permanent is on the battlefield and prepared. The permanent's controller may cast it, and the permanent stops being prepared once it is cast."
  ru: "Когда перманент становится подготовленным или возвращается таким из противофазы, контролирующий его игрок создает в изгнании копию, чьи обычные характеристики — только характеристики подготавливаемого заклинания, без прочих исключений копирования; она существует, пока перманент на поле битвы и подготовлен. Контролирующий перманент игрок может ее разыграть, и в момент, когда она разыграна, перманент перестает быть подготовленным."
"722.3d":
  en: "A copy of a prepare spell is one too, and counts as cast as one for rules and effects about them."
  ru: "Копия подготавливаемого заклинания тоже им является; к ней относятся правила и эффекты о заклинаниях, разыгранных как подготавливаемые."
"722.4":
  en: "The card itself has just its normal characteristics, wherever it is."
  ru: "У самой карты подготовки в любой зоне только обычные характеристики."
"722.5":
  en: "A prepare spell's name is a valid choice of card name."
  ru: "Называя имя карты, можно выбрать имя подготавливаемого заклинания."
