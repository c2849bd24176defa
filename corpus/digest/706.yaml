# A model-written summary of section 706, not the official text.
"706":
  en: "Rolling a Die"
  ru: "Бросок кубика"
"706.1":
  en: "An effect that calls for dice says which kind and how many."
  ru: "Эффект, требующий броска, указывает, какие кубики бросать и сколько."
"706.1a":
  en: "An N-sided die, or dN, gives each number from 1 to N with equal chance."
  ru: "Кубик с N гранями, он же dN, с равной вероятностью дает любое число от 1 до N."
"706.1b":
  en: "By agreement, another method, digital ones included, may stand in for a die if it has as many equally likely outcomes."
  ru: "По общему согласию кубик можно заменить другим способом, в том числе электронным, с тем же числом равновероятных исходов."
"706.2":
  en: "The number showing is the natural result. The result of the roll is that number after all modifiers, from the instruction or elsewhere."
  ru: "Выпавшее число — натуральный результат. Результат броска получается из него после всех модификаторов, как из самого указания, так и из других источников."
"706.2a":
  en: "A modifier can be optional or have a cost. For a mana cost, the roller may first use mana abilities."
  ru: "Модификатор может быть необязательным или иметь стоимость. Если она в мане, бросавший может сначала активировать мана-способности."
"706.2b":
  en: "Among several effects that would modify a natural result, the roller picks which to apply, taking rerolls before those that add or subtract."
  ru: "Из нескольких эффектов, меняющих натуральный результат, применяемый выбирает бросавший: сначала среди перебросов, затем среди прибавок и вычетов."
"706.3":
  en: "A dice ability may come with a table of results."
  ru: "К способности с броском кубиков может прилагаться таблица результатов."
"706.3a":
  en: "Each row of the table pairs an effect with a number, a range, or a number and up. The row that the result falls in, if any, is what happens."
  ru: "Каждая строка таблицы связывает эффект с числом, диапазоном или числом «и выше». Выполняется та строка, в которую попал результат, если такая есть."
"706.3b":
  en: "The roll, modifiers in its paragraph, further instructions that use the result, and the table make up a single ability."
  ru: "Бросок, модификаторы из того же абзаца, дальнейшие указания, зависящие от результата, и таблица составляют одну способность."
"706.3c":
  en: "\"Roll again\" repeats the original roll: the same kind and number of dice, with the modifiers that apply."
  ru: "«Бросьте еще раз» повторяет исходный бросок: те же кубики в том же числе и с применимыми модификаторами."
"706.4":
  en: "A dice ability with no table says in its text what, if anything, the result is for."
  ru: "Способность с броском без таблицы сама говорит, как использовать результат, если он вообще нужен."
"706.5":
  en: "For Celebr-8000, rolling doubles means that the two dice have equal results."
  ru: "Для карты Celebr-8000 выбросить дубль — значит получить на двух кубиках одинаковые результаты."
"706.6":
  en: "An ignored roll never happened: it triggers nothing and no effect applies to it. If the lowest is to be ignored and several tie, the player picks one."
  ru: "Игнорируемого броска как бы не было: от него ничего не срабатывает, и эффекты к нему не применяются. Если игнорировать нужно наименьший, а таких несколько, игрок выбирает один."
"706.7":
  en: "Rolling the planar die sets off triggers on rolling dice, but effects that use, swap or compare a roll's number ignore it."
  ru: "От броска кубика миров срабатывают способности, следящие за бросками, но эффекты, которые используют, обменивают или сравнивают выпавшее число, его не учитывают."
"706.8":
  en: "Centaur of Attention stores die results on itself, and lets any of them be rerolled."
  ru: "Карта Centaur of Attention хранит на себе результаты бросков и позволяет перебрасывать любые из них."
"706.8a":
  en: "Storing a result on a permanent means noting the kind of die and the number rolled, which is that stored result's value."
  ru: "Сохранить результат на перманенте — значит записать вид кубика и результат броска; это число и есть значение сохраненного результата."
"706.8b":
  en: "To reroll stored results, roll a die of the noted kind for each, and store the new results in their place."
  ru: "Чтобы перебросить сохраненные результаты, за каждый бросают кубик записанного вида и сохраняют новые результаты вместо прежних."
"706.8c":
  en: "A permanent's ability that stores results is linked to its ability that uses them."
  ru: "Способность перманента, сохраняющая результаты, связана с его способностью, которая на них ссылается."
