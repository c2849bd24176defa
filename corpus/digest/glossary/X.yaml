# Model-written definitions of the glossary terms under X, not the official text.
"X":
  en: "A number to be filled in: the text defines it, or else the player chooses it, for a cost as they cast or activate. In a mana cost it is 0 off the stack, and when the spell is cast free."
  ru: "Переменная: ее значение задает текст, а иначе выбирает игрок, для стоимости — при разыгрывании или активации. В мана-стоимости X равен 0 вне стека и при разыгрывании без уплаты мана-стоимости."
