# A model-written summary of section 612, not the official text.
"612":
  en: "Text-Changing Effects"
  ru: "Эффекты изменения текста"
"612.1":
  en: "A text-changing effect is a continuous effect that alters an object's words or symbols, usually in its rules text or type line."
  ru: "Эффект изменения текста — продолжительный эффект, меняющий слова или символы на объекте, обычно в тексте правил или строке типа."
"612.2":
  en: "A text change touches a word only where it is used in the intended sense, as a color, land type or creature type, say. Changing a color word or subtype never changes a card's name."
  ru: "Изменение текста затрагивает слово лишь там, где оно употреблено в нужном смысле, например как цвет, тип земли или тип существа. Замена цвета или подтипа никогда не меняет имени карты."
"612.2a":
  en: "A creature type in an instruction to create a token can be changed by a text change, even though it also supplies the token's name."
  ru: "Тип существа в указании создать фишку можно заменить изменением текста, хотя он же дает фишке и имя."
"612.3":
  en: "Gaining or losing abilities doesn't change an object's text, so a text change on that object can't alter abilities granted to it."
  ru: "Получение и потеря способностей не меняют текста объекта, поэтому изменение его текста не затрагивает данных ему способностей."
"612.4":
  en: "A token's subtypes and rules text, set by whatever created it, are open to text changes."
  ru: "Подтипы и текст правил фишки, заданные при ее создании, поддаются изменению текста."
"612.5":
  en: "Exchange of Words swaps two objects' text boxes, giving each the other's whole rules text in place of its own. With cards beyond these rules (100.7), more of the box may be swapped."
  ru: "Exchange of Words меняет местами текстовые поля двух объектов: весь текст правил каждого заменяется текстом другого. С картами, выходящими за рамки этих правил (100.7), меняться могут и другие элементы поля."
"612.6":
  en: "Having another object's \"full text\", as Volrath's Shapeshifter does, covers name, mana cost, color indicator, power and toughness as well as the type line and text box."
  ru: "«Полный текст» другого объекта, как у Volrath's Shapeshifter, — это не только строка типа и текстовое поле, но и имя, мана-стоимость, индикатор цвета, сила и выносливость."
"612.7":
  en: "Spy Kit, by a text change, gives an object the name of every nonlegendary creature card in Oracle."
  ru: "Spy Kit изменением текста дает объекту имена всех карт нелегендарных существ, какие есть в Оракле."
"612.8":
  en: "Setting an object's name is a text change, which leaves it with that name and no other."
  ru: "Эффект, задающий объекту имя, — это изменение текста: прежние имена пропадают, остается только заданное."
"612.9":
  en: "A name sticker's continuous effect adds a word to the text of the name, on a permanent or on a card in another zone (see 123.6)."
  ru: "Наклейка имени продолжительным эффектом добавляет слово в текст имени перманента или карты в другой зоне (см. 123.6)."
"612.10":
  en: "Splice is a text change that appends the spliced card's rules text to the spell's own, which stays as it was."
  ru: "Сращивание — изменение текста: текст правил сращиваемой карты дописывается после собственного текста заклинания, а тот остается прежним."
