# A model-written summary of section 201, not the official text.
"201":
  en: "Name"
  ru: "Имя"
"201.1":
  en: "A card's name is at its top left."
  ru: "Имя карты напечатано слева вверху."
"201.2":
  en: "Whatever language a card is printed in, its name is the English one."
  ru: "На каком бы языке ни была напечатана карта, ее именем считается английское."
"201.2a":
  en: "Objects have the same name when they share any name, whatever other names they have. A nameless object matches nothing, not even another nameless one."
  ru: "У объектов одно и то же имя, если совпадает хотя бы одно из их имен. Безымянный объект не совпадает по имени ни с каким другим, даже с безымянным."
"201.2b":
  en: "A group of objects has \"different names\" only when every one has a name and none shares a name with another."
  ru: "У объектов «разные имена», только если имя есть у каждого и ни одно не повторяется."
"201.2c":
  en: "An object's name is different from others' when it has a name and shares none with them, even if they are nameless. A nameless object never has a different name."
  ru: "Имя объекта отличается от имен других, если оно у него есть и ни с одним из них не совпадает, даже когда те безымянны. О безымянном объекте нельзя сказать, что у него другое имя."
"201.3":
  en: "Certain cards with different English names count as having one name; such names are called interchangeable."
  ru: "Некоторые карты с разными английскими именами считаются одноименными; такие имена называют взаимозаменяемыми."
"201.3a":
  en: "Interchangeable names are one name for every rule, ability and effect."
  ru: "Для всех правил, способностей и эффектов взаимозаменяемые имена — одно имя."
"201.3b":
  en: "Interchangeable names are also one name for deck building and format legality."
  ru: "При составлении колоды и проверке легальности в формате взаимозаменяемые имена — тоже одно имя."
"201.3c":
  en: "A later printing under an interchangeable name shows the original's set code and collector number at its bottom left."
  ru: "На переиздании с взаимозаменяемым именем слева внизу указаны код выпуска и коллекционный номер исходной карты."
"201.4":
  en: "A chosen card name has to be that of a card in Oracle. A token's name will do only if a card has it too."
  ru: "Выбирая имя карты, называют карту, которая есть в Оракле. Имя фишки подходит, только если так же называется какая-то карта."
"201.4a":
  en: "When the name must be of a card with certain characteristics, the card's Oracle text has to fit them."
  ru: "Если нужно имя карты с определенными характеристиками, им должен отвечать ее текст в Оракле."
"201.4b":
  en: "For a split card you name one half, never both, and only that half has to fit any required characteristics."
  ru: "У двойной карты называют одну половину, а не обе, и с требуемыми характеристиками сверяют только ее."
"201.4c":
  en: "A flip card's alternative name can be chosen; any required characteristics are checked against the card as flipped."
  ru: "Можно выбрать альтернативное имя карты-перевертыша; с требуемыми характеристиками тогда сверяют карту в перевернутом виде."
"201.4d":
  en: "A double-faced card's back face can be named; any required characteristics are checked against that face alone."
  ru: "Можно выбрать имя оборотной стороны двусторонней карты; с требуемыми характеристиками тогда сверяют только эту сторону."
"201.4e":
  en: "A meld pair's combined back face can be named; any required characteristics are checked against that face alone."
  ru: "Можно выбрать имя общей оборотной стороны соединяемых карт; с требуемыми характеристиками тогда сверяют только эту сторону."
"201.4f":
  en: "An Adventure's name can be chosen; any required characteristics are checked against the card as that Adventure."
  ru: "Можно выбрать имя Приключения; с требуемыми характеристиками тогда сверяют карту в виде этого Приключения."
"201.4g":
  en: "Choosing one of several interchangeable names chooses them all."
  ru: "Выбрать одно из взаимозаменяемых имен — значит выбрать их все."
"201.5":
  en: "An object's own name in its text means that very object, even after a change of name, and no namesake."
  ru: "Собственное имя в тексте объекта означает именно этот объект, даже если имя потом изменилось, а не другие одноименные."
"201.5a":
  en: "When a granted ability names the object that granted it, it means that one object and no namesake, even if the ability is copied. If the granted ability itself moves that object to another public zone, the name follows it there."
  ru: "Если в полученной способности назван по имени давший ее объект, имеется в виду только он, а не одноименные, даже когда способность скопирована. Если она сама перемещает этот объект в другую открытую зону, имя относится к нему и там."
"201.5b":
  en: "When an object gains another's ability in which that other refers to itself by name, read the name as the new holder's."
  ru: "Когда объект получает чужую способность, в которой прежний носитель называет себя по имени, это имя читают как имя нового носителя."
"201.5c":
  en: "A card that calls itself by a shortened name means its full name."
  ru: "Сокращенное имя, которым карта называет себя в тексте, равносильно полному."
"201.6":
  en: "On a card with an alternate name, the real name is in the secondary title bar. Only that one counts, in deck building and in play, and the alternate name in its text means it."
  ru: "У карты с альтернативным именем настоящее имя стоит во второй строке имени. Только оно учитывается в колоде и в игре, и его же означает альтернативное имя в тексте карты."
