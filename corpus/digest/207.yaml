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
"207.2c":
  en: "An ability word, such as landfall or threshold, is an italic label that groups similar abilities. It has no rules meaning of its own."
  ru: "Слово способности, например Землепад или Порог, — курсивная пометка, объединяющая похожие способности. Собственного значения в правилах у него нет."
"207.2d":
  en: "A flavor word is an italic label made up for one particular ability. It has no rules meaning."
  ru: "Художественное слово — курсивная пометка, придуманная для одной конкретной способности. Значения в правилах у него нет."
