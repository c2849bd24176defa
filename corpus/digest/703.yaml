# A model-written summary of section 703, not the official text.
"703":
  en: "Turn-Based Actions"
  ru: "Действия, обусловленные ходом"
"703.1":
  en: "Turn-based actions happen by themselves, off the stack, as certain steps and phases start and as each one ends."
  ru: "Действия, обусловленные ходом, происходят сами и минуя стек в начале некоторых шагов и фаз и в конце каждого из них."
