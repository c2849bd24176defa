# A model-written summary of section 733, not the official text.
"733":
  en: "Handling Illegal Actions"
  ru: "Исправление нелегальных действий"
"733.1":
  en: "An illegal or unfinishable action is undone whole, with payments refunded, a spell back in its zone, and no triggers or effects from it; mana abilities used for it may be undone too, unless their mana, or mana that they triggered, paid for one that isn't. Shuffling or revealing from a library, and moving cards into it or out of it other than to the stack, can't be undone."
  ru: "Нелегальное или незавершимое действие откатывают целиком: оплата возвращается, заклинание идет в прежнюю зону, ничего не срабатывает и не применяется; использованные для него мана-способности тоже можно откатить, если их мана или мана от вызванных ими срабатываний не ушла на другую, оставленную в силе мана-способность. Нельзя откатить перетасовку библиотеки, показ ее карт и перемещение карт в нее или из нее, кроме как в стек."
"733.2":
  en: "After the reversal, whoever had priority keeps it, and may redo the action legally, do something else or pass."
  ru: "После отката приоритет остается у того, у кого был; он может повторить действие по правилам, сделать что-то другое или спасовать."
