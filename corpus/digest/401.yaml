# A model-written summary of section 401, not the official text.
"401":
  en: "Library"
  ru: "Библиотека"
"401.1":
  en: "Your library is your deck, once the game has started."
  ru: "Библиотека — это колода игрока после начала партии."
"401.2":
  en: "A library is one face-down pile, which nobody may look through or reorder."
  ru: "Библиотека — одна стопка рубашкой вверх; смотреть карты в ней и менять их порядок нельзя."
"401.3":
  en: "Anyone may count any library, whenever they like."
  ru: "Пересчитать карты в любой библиотеке может кто угодно и когда угодно."
"401.4":
  en: "When several cards go to the same place in a library at once, their owner orders them, and doesn't show the order."
  ru: "Если несколько карт одновременно кладут в одно место библиотеки, их порядок выбирает владелец и никому его не показывает."
"401.5":
  en: "If a library's top card is revealed or may be looked at, and changes in the middle of casting, activating or a special action, the new one stays unseen until that is finished."
  ru: "Если верхняя карта библиотеки открыта или ее разрешено смотреть, а она сменилась посреди разыгрывания, активации или особого действия, новую не открывают и не смотрят до их завершения."
"401.6":
  en: "A top card played revealed becomes a new object if it is hidden, however briefly, and then revealed again."
  ru: "Верхняя карта библиотеки, с которой играют открытой, становится новым объектом, если хоть ненадолго перестала быть открытой, а затем открыта снова."
"401.7":
  en: "A card meant to go Nth from the top of a library with fewer than N cards goes on the bottom."
  ru: "Карту, которую нужно положить в библиотеку на место N сверху, кладут в самый низ, если карт там меньше N."
