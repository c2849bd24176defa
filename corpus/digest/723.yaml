# A model-written summary of section 723, not the official text.
"723":
  en: "Controlling Another Player"
  ru: "Контроль над другим игроком"
"723.1":
  en: "Control of a player \"during their next turn\" covers all of the next turn they really take, up to the start of the one after."
  ru: "Контроль над игроком «в его следующий ход» охватывает весь ближайший ход, который тот действительно сделает, до начала следующего."
"723.1a":
  en: "Of several effects that control one player, only the newest works."
  ru: "Из нескольких эффектов контроля над одним игроком действует только созданный последним."
"723.1b":
  en: "If the turn is skipped, the control waits for a turn that the player really takes."
  ru: "Если ход пропущен, контроль ждет хода, который игрок действительно сделает."
"723.2":
  en: "Word of Command and Opposition Agent give control of a player for a limited time."
  ru: "Карты Word of Command и Opposition Agent дают контроль над игроком на ограниченное время."
"723.3":
  en: "Controlling a player doesn't change who controls any object, and in their turn they are still the active player."
  ru: "Контроль над игроком не меняет контроля над объектами, и в свой ход он остается активным игроком."
"723.4":
  en: "A player's controller sees whatever that player may see in the game, but not their cards outside the game."
  ru: "Контролирующий видит все, что подконтрольный игрок может видеть в партии, но не его карты вне игры."
"723.5":
  en: "The controller makes every choice that the rules or objects give the controlled player, including what to play and what spells and abilities ask."
  ru: "Контролирующий принимает за подконтрольного игрока все решения, которые дают тому правила и объекты: и что разыгрывать, и те, которых требуют заклинания и способности."
"723.5a":
  en: "The controlled player's costs are paid only with that player's own cards, mana and other resources."
  ru: "Стоимости подконтрольного игрока оплачиваются только его собственными картами, маной и прочими ресурсами."
"723.5b":
  en: "The controller decides nothing that the game's rules or objects don't call for, and nothing that the tournament rules do."
  ru: "Контролирующий не решает за игрока ничего, чего не требуют правила игры или объекты, и ничего, что относится к турнирным правилам."
"723.6":
  en: "A controlled player can't be made to concede, but may always choose to."
  ru: "Подконтрольного игрока нельзя заставить сдаться, но сам он может сдаться в любой момент."
"723.7":
  en: "The controlling effect may limit what the controlled player can do, or dictate actions."
  ru: "Эффект контроля может ограничивать действия подконтрольного игрока или предписывать их."
"723.8":
  en: "Controlling someone else doesn't stop a player making their own choices."
  ru: "Контролируя другого, игрок продолжает принимать и собственные решения."
"723.9":
  en: "A player given control of themselves decides as usual."
  ru: "Игрок, получивший контроль над самим собой, принимает решения как обычно."
