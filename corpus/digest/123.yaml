# A model-written summary of section 123, not the official text.
"123":
  en: "Stickers"
  ru: "Наклейки"
"123.1":
  en: "A sticker is a marker that changes an object or matters to a rule or effect; the four kinds are name, ability, power and toughness, and art. It is no object, counter or token, and isn't copied."
  ru: "Наклейка — отметка, которая меняет объект или важна для правила либо эффекта; видов четыре: имя, способность, сила с выносливостью и рисунок. Это не объект, не жетон и не фишка, и она не копируется."
"123.2":
  en: "A sticker sheet is the fixed set of stickers on one numbered Unfinity insert, and can be looked up in Gatherer. It isn't a card, and has no characteristics."
  ru: "Лист наклеек — это неизменный набор наклеек с одного нумерованного вкладыша выпуска Unfinity; его можно найти в базе Gatherer. Это не карта, и характеристик у него нет."
"123.2a":
  en: "To use stickers in constructed, a player brings ten or more sheets, all different and with no upper limit, reveals them all and takes three at random."
  ru: "Чтобы играть с наклейками в констрактеде, игрок заранее отбирает десять или больше разных листов (верхнего предела нет), показывает их все и случайно берет три."
"123.2b":
  en: "In limited, a player picks and reveals at most three of the sheets that they opened."
  ru: "В ограниченном формате игрок выбирает и показывает не больше трех листов из тех, что ему достались."
"123.2c":
  en: "The chosen sheets stay revealed, and theirs are the only stickers that the player can use in that game."
  ru: "Выбранные листы остаются на виду, и в партии игроку доступны наклейки только с них."
"123.3":
  en: "A player told to put a sticker on an object picks one of their available stickers that isn't already on something they own."
  ru: "Игрок, которому велено поместить наклейку на объект, выбирает одну из доступных ему, которой сейчас нет ни на одном из принадлежащих ему объектов."
"123.3a":
  en: "Every sticker is a separate one, even if another looks identical."
  ru: "Каждая наклейка — отдельная, даже если другая выглядит точно так же."
"123.3b":
  en: "You can sticker only what you own; a part of an effect that would have you sticker anything else does nothing."
  ru: "Помещать наклейки можно только на принадлежащие вам объекты; часть эффекта, требующая иного, ничего не делает."
"123.3c":
  en: "A sticker with a ticket cost can be placed only if the object's owner pays that many {TK}."
  ru: "Наклейку со стоимостью в билетах можно поместить, только если владелец объекта заплатит столько {TK}."
"123.3d":
  en: "Moving a sticker from one object to another costs no tickets."
  ru: "За перенос наклейки с одного объекта на другой билеты заново не платят."
"123.4":
  en: "An object is \"stickered\" only while a sticker of some kind is on it; past stickers don't count."
  ru: "Объект считается объектом «с наклейкой», только пока на нем есть хоть какая-то наклейка; прежние не в счет."
"123.5":
  en: "Stickers come off when their object goes to a hidden zone. Going to a public zone it keeps them and they still apply, despite 400.7."
  ru: "При переходе объекта в скрытую зону наклейки снимаются. При переходе в открытую они остаются и продолжают действовать вопреки 400.7."
"123.5a":
  en: "A melded permanent has all the stickers of its cards, in the same timestamp order as before."
  ru: "На соединенном перманенте оказываются все наклейки его карт, с прежним порядком временных меток."
"123.5b":
  en: "When a stickered object joins a merged permanent, its sticker is on the merged permanent."
  ru: "Когда объект с наклейкой входит в состав слитого перманента, наклейка оказывается на этом перманенте."
"123.5c":
  en: "When a melded or merged permanent goes to another public zone, its owner picks one of the resulting objects to keep all the stickers, and they apply to that one alone."
  ru: "Когда соединенный или слитый перманент переходит в другую открытую зону, владелец выбирает один из получившихся объектов: все наклейки остаются на нем и действуют только на него."
"123.6":
  en: "A name sticker adds its word or words to the name of a permanent, or of a card in another zone, as a text-changing effect."
  ru: "Наклейка имени добавляет свои слова к имени перманента или карты в другой зоне; это эффект изменения текста."
"123.6a":
  en: "For name stickers, a word is whatever stands between spaces, hyphens and punctuation included. A blank line in a name isn't a word."
  ru: "Для наклеек имени слово — это все, что стоит между пробелами, включая дефисы и знаки препинания. Прочерк в имени словом не считается."
"123.6b":
  en: "The object's controller picks where the sticker's word goes, at the start or after any word, and announces the new name; a nameless object gets just that word. More stickers can follow, and none alters or removes the other words."
  ru: "Контролирующий объект игрок выбирает место для слова с наклейки, в начале имени или после любого слова, и объявляет новое имя; у безымянного объекта именем становится само это слово. Можно добавлять и другие наклейки, но прежних слов они не меняют и не удаляют."
"123.6c":
  en: "A stickered name is built from the copiable values, with name stickers and other text changes applied in timestamp order; each sticker's word follows as many words as it first did, or comes last if there are now fewer. Its position and order survive moves between public zones, despite 400.7."
  ru: "Имя с наклейками строят от копируемых значений, применяя наклейки и прочие изменения текста в порядке временных меток; слово с наклейки стоит после стольких же слов, как вначале, а если их стало меньше — в конце. Его место и очередность сохраняются при переходах между открытыми зонами вопреки 400.7."
"123.6d":
  en: "When letters on a name sticker are counted, case doesn't matter."
  ru: "При подсчете букв на наклейке имени строчные и прописные не различаются."
"123.6e":
  en: "A name sticker's \"unique vowels\" are how many of A, E, I, O, U and Y it shows, in either case, with repeats counted once."
  ru: "Число «разных гласных» на наклейке имени — это сколько букв из A, E, I, O, U и Y на ней есть, без учета регистра и повторов."
"123.7":
  en: "An ability sticker gives what is printed on it to a permanent, or to a card in another zone."
  ru: "Наклейка способности дает напечатанные на ней способности перманенту или карте в другой зоне."
"123.7a":
  en: "An ability sticker's ability is the one that it grants, even while some other effect keeps its object from having it."
  ru: "Способность наклейки — та, которую она дает, даже если из-за другого эффекта у объекта сейчас этой способности нет."
"123.8":
  en: "A power and toughness sticker sets those values for a creature, or for a creature or Vehicle card in another zone. Among several, timestamps decide."
  ru: "Наклейка силы и выносливости задает эти значения существу либо карте существа или Машины в другой зоне. Если таких наклеек несколько, решает порядок временных меток."
"123.8a":
  en: "A sticker's power or toughness is only what a power and toughness sticker shows; numbers on other stickers don't count."
  ru: "Сила и выносливость наклейки — только числа на наклейке силы и выносливости; числа на прочих наклейках не в счет."
"123.9":
  en: "An art sticker does nothing itself, but spells and abilities can look for it."
  ru: "Наклейка с рисунком сама ничего не делает, но ее могут учитывать заклинания и способности."
