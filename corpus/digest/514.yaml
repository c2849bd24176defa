# A model-written summary of section 514, not the official text.
"514":
  en: "Cleanup Step"
  ru: "Шаг очистки"
"514.1":
  en: "Cleanup opens with the active player discarding down to their maximum hand size, normally seven. This skips the stack."
  ru: "Очистка начинается с того, что активный игрок сбрасывает карты до максимального размера руки, обычно до семи. Стек при этом не используется."
"514.2":
  en: "After the discard in cleanup, at one moment and off the stack, marked damage is wiped from all permanents, even phased-out ones, and effects lasting for the turn end."
  ru: "После сброса на шаге очистки одновременно и минуя стек со всех перманентов, даже находящихся в противофазе, снимаются повреждения и кончаются эффекты «до конца хода» и «в этом ходу»."
"514.3":
  en: "Cleanup normally gives nobody priority, so nothing can be cast or activated; the subrule gives the exception."
  ru: "На шаге очистки приоритет обычно никто не получает, так что разыгрывать и активировать ничего нельзя; исключение дано в подпункте."
"514.3a":
  en: "If state-based actions or triggers are pending in cleanup, they are handled and the active player gets priority. Once everyone passes on an empty stack, there is another cleanup step."
  ru: "Если на шаге очистки есть действия, вызванные состоянием, или сработавшие способности, их обрабатывают, и активный игрок получает приоритет. Когда все спасуют при пустом стеке, начинается еще один шаг очистки."
