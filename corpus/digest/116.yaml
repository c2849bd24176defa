# A model-written summary of section 116, not the official text.
"116":
  en: "Special Actions"
  ru: "Особые действия"
"116.1":
  en: "A special action is something a player with priority may do without the stack. Turn-based and state-based actions differ: the game does those itself."
  ru: "Особое действие игрок совершает, имея приоритет и минуя стек. Этим оно отличается от действий, обусловленных ходом или вызванных состоянием, которые игра выполняет сама."
"116.2":
  en: "The subrules list the twelve special actions."
  ru: "В подпунктах перечислены все двенадцать особых действий."
"116.2a":
  en: "Playing a land, which puts it straight onto the battlefield, is a special action. It needs priority and an empty stack in your own main phase, and by default is allowed once a turn."
  ru: "Розыгрыш земли — особое действие: ее просто кладут на поле битвы. Для него нужны приоритет и пустой стек в свою главную фазу, и по умолчанию оно доступно раз за ход."
