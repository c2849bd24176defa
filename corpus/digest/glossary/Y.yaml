# Model-written definitions of the glossary terms under Y, not the official text.
"Y":
  en: "A second variable, for cards that already use X. It follows the same rules."
  ru: "Вторая переменная на картах, где уже есть X. Правила для нее те же."
"You, Your":
  en: "On a card, these mean its controller, or the player trying to play or activate it; if it has no controller, its owner. They never include a teammate."
  ru: "«Вы» и «ваш» в тексте объекта — это контролирующий его игрок или тот, кто пытается его разыграть или активировать, а если объект никто не контролирует — владелец. Напарника эти слова не включают."
