# A model-written summary of section 207, not the official text.
"207":
  en: "Text Box"
  ru: "Текстовое поле"
"207.1":
  en: "The text box, in a card's lower half, usually holds the rules text that gives its abilities."
  ru: "Текстовое поле в нижней половине карты обычно содержит текст правил, задающий ее способности."
"207.2":
  en: "Text in italics there has no effect on play."
  ru: "Курсив в текстовом поле на игру не влияет."
"207.2a":
  en: "Reminder text, in italics and brackets, restates a rule that applies to the card."
  ru: "Текст-напоминание, набранный курсивом в скобках, кратко пересказывает относящееся к карте правило."
"207.2b":
  en: "Flavor text, in italics and usually under the rules text, is only there for atmosphere."
  ru: "Художественный текст, набранный курсивом обычно под текстом правил, нужен только для атмосферы."
"207.2c":
  en: "An ability word, such as landfall or threshold, is an italic label that groups similar abilities. It has no rules meaning of its own."
  ru: "Слово способности, например Землепад или Порог, — курсивная пометка, объединяющая похожие способности. Собственного значения в правилах у него нет."
"207.2d":
  en: "A flavor word is an italic label made up for one particular ability. It has no rules meaning."
  ru: "Художественное слово — курсивная пометка, придуманная для одной конкретной способности. Значения в правилах у него нет."
"207.3":
  en: "Icons behind the text, such as guild, faction or promotional marks, are decoration with no effect on play."
  ru: "Значки на фоне текста, например знаки гильдий, фракций или промокарт, служат украшением и на игру не влияют."
"207.4":
  en: "On a plane, the chaos symbol stands beside the ability that triggers when chaos ensues, and has no rules meaning itself."
  ru: "На карте мира символ хаоса стоит рядом со способностью, срабатывающей, когда наступает хаос; сам он в правилах ничего не значит."
"207.5":
  en: "While building a deck, a player circles or clearly marks two colors on Cryptic Spires. Their mana symbols count as printed rules text, and toward its color identity."
  ru: "Составляя колоду, игрок обводит или иначе ясно отмечает на Cryptic Spires два цвета. Их мана-символы считаются напечатанным текстом правил и входят в цветовую принадлежность карты."
