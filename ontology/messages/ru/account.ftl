account-cards = { $count } { $count ->
        [one] карта
        [few] карты
       *[other] карт
    }
account-times = { $card } × { $count }
account-several-destroyed = { $count ->
        [1] Уничтожается
       *[other] Уничтожаются
    } { $cards }.
account-several-sacrificed = { $count ->
        [1] В жертву приносится
       *[other] В жертву приносятся
    } { $cards }.
account-several-discarded = { $count ->
        [1] Сбрасывается
       *[other] Сбрасываются
    } { $cards }.
account-several-milled = { $count ->
        [1] Из библиотеки на кладбище отправляется
       *[other] Из библиотеки на кладбище отправляются
    } { $cards }.
account-several-exiled = { $count ->
        [1] Изгоняется
       *[other] Изгоняются
    } { $cards }.
account-several-to-hand = { $count ->
        [1] В руку владельца отправляется
       *[other] В руку владельца отправляются
    } { $cards }.
account-several-to-graveyard = { $count ->
        [1] На кладбище владельца отправляется
       *[other] На кладбище владельца отправляются
    } { $cards }.
account-several-to-library = { $count ->
        [1] В библиотеку владельца отправляется
       *[other] В библиотеку владельца отправляются
    } { $cards }.
account-several-lethal = Смертельные повреждения получили { $cards }.
account-several-no-toughness = Выносливость 0 или меньше имеют { $cards }.
account-several-survive = Повреждения не смертельны, и выживают { $cards }.
account-draws = { $player } { VERB($player, "берёт", "берёте") } { $count } { $count ->
        [one] карту
        [few] карты
       *[other] карт
    }.
account-deals-each = { NOM($card) } наносит по { $amount } { $amount ->
        [one] повреждению
        [few] повреждения
       *[other] повреждений
    }, и получают их { $whom }.
account-team-gains = Общее количество жизней { GEN($names) } увеличивается на { $amount } и равно { $life }.
account-team-loses = Общее количество жизней { GEN($names) } уменьшается на { $amount } и равно { $life }.
account-prevented = Повреждения { DAT($whom) } от { GEN($card) } ({ $amount }) предотвращаются.
account-prevented-in-all = Всего предотвращено повреждений: { $amount }.
account-banned = { $outcome }: в тексте { GEN($card) } сказано { QUOTE($sentence) }
account-no-countered = { NOM($whom) } не отменяется
account-no-counters = { NOM($whom) } не { VERB($whom, "получает", "получаете") } жетонов
account-no-gain-life = { $whom } не { VERB($whom, "получает", "получаете") } жизней
account-no-lose-life = { $whom } не { VERB($whom, "теряет", "теряете") } жизней
account-no-draw = { $whom } не { VERB($whom, "может", "можете") } взять эту карту
account-no-lose = { $whom } не { VERB($whom, "проигрывает", "проигрываете") } партию
account-no-untap = { NOM($whom) } не разворачивается
account-cant-wins = Эффект со словами «не может» сильнее эффекта, который велит это сделать.
account-protection-sheds = У { GEN($host) } есть «Защита», под которую подпадает { NOM($card) }.
account-enters-unbestowed = { NOM($card, as: "card") } перестаёт быть Аурой и выходит на поле битвы как существо под { OWN($player, "контролем", "вашим") }.
account-no-effect = При этом ничего не меняется.
account-would = Так было бы, если бы не эффект. { $step }
account-game-goes-on = Для { GEN($player) } партия не заканчивается: в тексте { GEN($card) } сказано { QUOTE($sentence) }
account-rest-is-open = Остальное зависит от карт, которых нет в запросе.
