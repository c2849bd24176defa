# A model-written summary of section 117, not the official text.
"117":
  en: "Timing and Priority"
  ru: "Время действий и приоритет"
"117.1":
  en: "Priority decides who may act, except when a spell or ability tells someone to. Its holder can cast spells, activate abilities and take special actions."
  ru: "Кто может действовать, определяет приоритет, если только действие не предписано заклинанием или способностью. Его обладатель может разыгрывать заклинания, активировать способности и совершать особые действия."
"117.1a":
  en: "An instant needs only priority. Any other spell also needs its caster's own main phase and an empty stack."
  ru: "Для мгновенного заклинания достаточно приоритета. Для любого другого нужны еще своя главная фаза и пустой стек."
"117.1b":
  en: "Priority is all the timing that an activated ability normally needs."
  ru: "Активировать способность можно всякий раз, когда у вас есть приоритет."
"117.3":
  en: "The subrules say who holds priority when."
  ru: "У кого и когда приоритет, сказано в подпунктах."
"117.3b":
  en: "After a spell or ability resolves, mana abilities aside, priority goes to the active player."
  ru: "После разрешения заклинания или способности, кроме мана-способности, приоритет получает активный игрок."
"117.3d":
  en: "A player who doesn't act passes, announcing any mana left in their pool, and priority moves to the next player in turn order."
  ru: "Игрок, который не хочет действовать, пасует и объявляет оставшуюся в хранилище ману, а приоритет переходит к следующему по ходу."
"117.4":
  en: "Once everyone has passed in a row, the top of the stack resolves; with an empty stack, the step or phase ends."
  ru: "Когда все игроки спасовали подряд, разрешается верхний объект стека, а при пустом стеке кончается шаг или фаза."
