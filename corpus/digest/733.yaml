# A model-written summary of section 733, not the official text.
"733":
  en: "Handling Illegal Actions"
  ru: "Исправление нелегальных действий"
"733.1":
  en: "An illegal or unfinishable action is undone, with payments refunded and nothing triggered; mana abilities used for it may be undone too. Shuffling or revealing a library, and moving cards into it or out of it other than to the stack, can't be undone."
  ru: "Нелегальное или незавершимое действие откатывают: оплата возвращается, ничего не срабатывает, а использованные для него мана-способности тоже можно откатить. Нельзя откатить перетасовку библиотеки, показ ее карт и перемещение карт в нее или из нее, кроме как в стек."
