# A model-written summary of section 119, not the official text.
"119":
  en: "Life"
  ru: "Жизни"
"119.1":
  en: "Players start at 20 life, unless their variant says otherwise."
  ru: "Игроки начинают партию с 20 жизнями, если вариант не задает другого числа."
"119.1a":
  en: "A Two-Headed Giant team starts at 30 life."
  ru: "В Двухголовом гиганте команда начинает с 30 жизнями."
"119.1b":
  en: "In Vanguard, starting life is 20 adjusted by the vanguard's life modifier."
  ru: "В Авангарде начальное количество жизней равно 20 с поправкой на модификатор жизни карты авангарда."
"119.1c":
  en: "Commander players start at 40 life."
  ru: "В Командире игроки начинают с 40 жизнями."
"119.1d":
  en: "Brawl players start at 25 life in a two-player game, and at 30 in multiplayer."
  ru: "В Схватке начинают с 25 жизнями при игре вдвоем и с 30 в многопользовательской партии."
"119.1e":
  en: "The archenemy starts at 40 life."
  ru: "Заклятый враг начинает с 40 жизнями."
"119.2":
  en: "As a rule, a player loses one life per point of damage."
  ru: "Как правило, игрок теряет по одной жизни за каждое повреждение."
"119.3":
  en: "Gaining or losing life moves the player's total by that amount."
  ru: "Когда игрок получает или теряет жизни, их количество меняется на эту величину."
"119.4":
  en: "To pay more than 0 life you must have at least that much. Life paid is life lost."
  ru: "Чтобы заплатить больше 0 жизней, нужно иметь не меньше этой суммы. Заплаченные жизни считаются потерянными."
"119.4a":
  en: "In Two-Headed Giant, a payment of more than 0 life comes from the team's total, which must cover what both teammates are paying for that cost or effect."
  ru: "В Двухголовом гиганте плата больше 0 жизней вычитается из общего счета, и его должно хватать на все, что оба напарника платят за эту стоимость или эффект."
"119.4b":
  en: "Paying 0 life is always possible, at any life total and even when paying life is forbidden."
  ru: "Заплатить 0 жизней можно всегда: при любом счете и даже когда платить жизни запрещено."
"119.5":
  en: "Setting a life total to a number makes the player gain or lose the difference."
  ru: "Когда количество жизней становится равным числу, игрок получает или теряет разницу."
"119.6":
  en: "Being at 0 life or below loses the game, as a state-based action."
  ru: "Игрок, у которого 0 жизней или меньше, проигрывает; это действие, вызванное состоянием."
"119.7":
  en: "A player who can't gain life can't end up higher through an exchange (it doesn't happen) or a redistribution. Costs that have them gain life can't be paid, and effects replacing their life gain do nothing."
  ru: "Игрок, который не может получать жизни, не может увеличить их ни обменом (он не происходит), ни перераспределением. Стоимость, по которой он получал бы жизни, оплатить нельзя, а замещения такого получения не действуют."
"119.8":
  en: "A player who can't lose life can't end up lower through an exchange (it doesn't happen) or a redistribution, and costs that have them pay life can't be paid."
  ru: "Игрок, который не может терять жизни, не может уменьшить их ни обменом (он не происходит), ни перераспределением, а стоимость, по которой он платил бы жизни, оплатить нельзя."
"119.9":
  en: "A life-gain trigger fires once for each source that makes the player gain life. Gaining 0 is no gain, and triggers nothing."
  ru: "Способность, следящая за получением жизней, срабатывает отдельно на каждый источник, от которого игрок их получает. Получить 0 жизней — значит не получить их, и она не срабатывает."
"119.10":
  en: "An effect that replaces life gain applies to each source's gain separately. Gaining 0 is no gain, so there is nothing to replace."
  ru: "Эффект, замещающий получение жизней, применяется отдельно к получению от каждого источника. Получить 0 жизней — значит не получить их, и замещать нечего."
