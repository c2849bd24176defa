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
  ru: "Разыгрывание земли — особое действие: ее просто кладут на поле битвы. Для него нужны приоритет и пустой стек в свою главную фазу, и по умолчанию оно доступно раз за ход."
"116.2b":
  en: "Turning a face-down creature face up is a special action that needs only priority."
  ru: "Перевернуть лежащее рубашкой вверх существо рубашкой вниз — особое действие, для которого нужен только приоритет."
"116.2c":
  en: "An action that an effect allows later on, usually to end it or head off a delayed trigger, is a special action. It needs only priority, unless the effect says more."
  ru: "Действие, которое эффект разрешает совершить позже, обычно чтобы прекратить его или избежать отложенного срабатывания, — особое. Для него нужен только приоритет, если в эффекте не сказано иное."
"116.2d":
  en: "An action that lets you ignore a static ability's effect for a while is a special action that needs only priority."
  ru: "Действие, позволяющее на время игнорировать эффект статической способности, — особое; для него нужен только приоритет."
"116.2e":
  en: "Discarding Circling Vultures by its own ability is a special action that needs only priority."
  ru: "Сбросить Circling Vultures по ее собственной способности — особое действие, для которого нужен только приоритет."
"116.2f":
  en: "Suspending a card from hand is a special action. It needs priority, at a time when you could start casting that card."
  ru: "Отсрочить карту из руки — особое действие. Для него нужен приоритет в момент, когда эту карту можно было бы начать разыгрывать."
"116.2g":
  en: "Paying {3} to take your chosen companion into hand is a special action, allowed once a game at sorcery timing."
  ru: "Заплатить {3} и положить выбранного компаньона в руку — особое действие, доступное раз за партию в то же время, что и волшебство."
"116.2h":
  en: "Paying {2} to foretell a card from hand is a special action that needs priority in your own turn."
  ru: "Заплатить {2} и изгнать из руки рубашкой вверх карту с Пророчеством — особое действие, для которого нужен приоритет в свой ход."
"116.2i":
  en: "Rolling the planar die is a special action at sorcery timing. It costs one mana for each earlier use of this action that turn; rolls caused by effects don't count."
  ru: "Бросок кубика миров — особое действие, доступное в то же время, что и волшебство. Оно стоит по одной мане за каждое такое действие ранее в этом ходу; броски по указанию эффектов не считаются."
"116.2j":
  en: "Turning up a face-down conspiracy in the command zone is a special action that needs only priority."
  ru: "Открыть карту заговора, лежащую в зоне командования рубашкой вверх, — особое действие, для которого нужен только приоритет."
"116.2k":
  en: "Plotting a card from hand is a special action that needs priority and an empty stack in your own turn."
  ru: "Замыслить карту из руки — особое действие, для которого нужны приоритет и пустой стек в свой ход."
"116.2m":
  en: "Paying a locked half's mana cost to unlock it on your permanent is a special action at sorcery timing."
  ru: "Заплатить мана-стоимость запертой половины своего перманента и отпереть ее — особое действие, доступное в то же время, что и волшебство."
"116.3":
  en: "After a special action, the player who took it gets priority."
  ru: "После особого действия приоритет получает тот, кто его совершил."
