# A model-written summary of section 312, not the official text.
"312":
  en: "Phenomena"
  ru: "Феномены"
"312.1":
  en: "Phenomena are nontraditional cards, used only in Planechase."
  ru: "Феномены — нетрадиционные карты, которые используются только в Погоне по мирам."
"312.2":
  en: "A phenomenon never leaves the command zone, whether in the planar deck or face up. It is no permanent, and can't be cast."
  ru: "Феномен никогда не покидает зону командования, лежит ли он в колоде миров или открыт. Это не перманент, и разыграть его нельзя."
"312.3":
  en: "Phenomena are without subtypes."
  ru: "У феноменов нет подтипов."
"312.4":
  en: "A face-up phenomenon is controlled by the planar controller, normally the active player. Just before that player would leave the game, the role passes to the next in turn order who is staying, until they leave or the active player changes."
  ru: "Открытый феномен находится под контролем того, кто контролирует миры; обычно это активный игрок. Перед его выбыванием эта роль переходит к следующему по ходу остающемуся игроку, пока тот не выбудет или не сменится активный игрок."
"312.5":
  en: "Every phenomenon triggers when you encounter it, that is, take it off a planar deck and turn it up."
  ru: "У каждого феномена есть способность, срабатывающая, когда вы его встречаете, то есть снимаете с колоды миров и открываете."
"312.6":
  en: "Turning a phenomenon face down makes it a new object."
  ru: "Феномен, перевернутый рубашкой вверх, становится новым объектом."
"312.7":
  en: "Once a face-up phenomenon has no triggered ability waiting or on the stack, the planar controller planeswalks as a state-based action."
  ru: "Когда ни одна сработавшая способность открытого феномена не лежит в стеке и не ждет помещения туда, контролирующий миры игрок переходит в другой мир; это действие, вызванное состоянием."
