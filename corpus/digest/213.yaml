# A model-written summary of section 213, not the official text.
"213":
  en: "Information Below the Text Box"
  ru: "Сведения под текстовым полем"
"213.1":
  en: "The small print under the text box varies by set and has no effect on play."
  ru: "Мелкий шрифт под текстовым полем зависит от выпуска и на игру не влияет."
"213.1a":
  en: "Most sets number their cards, with or without the set's total. Some special cards have a number above that total."
  ru: "В большинстве выпусков у карт есть коллекционный номер, иногда с общим числом карт выпуска. У некоторых особых карт номер больше этого числа."
"213.1b":
  en: "The letter after the collector number is the rarity."
  ru: "Буква после коллекционного номера обозначает редкость."
"213.1c":
  en: "A promotional card may name its promotion there."
  ru: "На промокарте там может быть указано, к какой акции она выпущена."
"213.1d":
  en: "A card with an interchangeable name may point there to a particular version of the card (see 201.3)."
  ru: "На карте с взаимозаменяемым именем там может быть ссылка на определенную версию этой карты (см. 201.3)."
"213.1e":
  en: "The set's code and the language's code have a dot between them, or a star on a premium card."
  ru: "Между кодом выпуска и кодом языка стоит точка, а на премиальной карте — звездочка."
"213.1f":
  en: "The artist is named after a paintbrush icon, or after \"Illus.\" on older cards."
  ru: "Имя художника стоит после значка кисти, а на старых картах — после сокращения слова «иллюстрация»."
"213.1g":
  en: "The legal text at the card's bottom gives trademarks and copyright."
  ru: "Юридический текст внизу карты сообщает о товарных знаках и авторских правах."
