summary-attack-none-allowed = { $player } { VERB($player, "может", "можете") } не объявлять атакующих
summary-attack-none-refused = { $player } не { VERB($player, "может", "можете") } отказаться от атаки

summary-attack-one-allowed = { NOM($cards) } { VERB($cards, "может", "можете", "могут") } атаковать { ACC($targets) }
summary-attack-one-refused = { NOM($cards) } не { VERB($cards, "может", "можете", "могут") } атаковать { ACC($targets) }

summary-attack-several-allowed = { $player } { VERB($player, "может", "можете") } объявить такую атаку { $count } { $count ->
        [one] существом
        [few] существами
       *[other] существами
    }
summary-attack-several-refused = { $player } не { VERB($player, "может", "можете") } объявить такую атаку { $count } { $count ->
        [one] существом
        [few] существами
       *[other] существами
    }

summary-block-none-allowed = { $player } { VERB($player, "может", "можете") } не объявлять блокирующих
summary-block-none-refused = { $player } не { VERB($player, "может", "можете") } отказаться от блока

summary-block-one-allowed = { NOM($cards) } { VERB($cards, "может", "можете", "могут") } блокировать { ACC($targets) }
summary-block-one-refused = { NOM($cards) } не { VERB($cards, "может", "можете", "могут") } блокировать { ACC($targets) }

summary-block-several-allowed = { $player } { VERB($player, "может", "можете") } объявить такой блок { $count } { $count ->
        [one] существом
        [few] существами
       *[other] существами
    }
summary-block-several-refused = { $player } не { VERB($player, "может", "можете") } объявить такой блок { $count } { $count ->
        [one] существом
        [few] существами
       *[other] существами
    }

summary-assign-allowed = { NOM($card, as: "creature") } может назначить { $shares }
summary-assign-refused = { NOM($card, as: "creature") } не может назначить { $shares }

summary-assign-so-allowed = { NOM($card, as: "creature") } может так распределить боевые повреждения
summary-assign-so-refused = { NOM($card, as: "creature") } не может так распределить боевые повреждения

summary-cast-allowed = { $player } { VERB($player, "может", "можете") } разыграть { ACC($card) }
summary-cast-refused = { $player } не { VERB($player, "может", "можете") } разыграть { ACC($card) }

summary-cast-at-allowed = { $player } { VERB($player, "может", "можете") } разыграть { ACC($card) }, выбрав целью { ACC($targets) }
summary-cast-at-refused = { $player } не { VERB($player, "может", "можете") } разыграть { ACC($card) }, выбрав целью { ACC($targets) }

summary-activate-allowed = { $player } { VERB($player, "может", "можете") } активировать эту способность { GEN($card) }
summary-activate-refused = { $player } не { VERB($player, "может", "можете") } активировать эту способность { GEN($card) }

summary-activate-at-allowed = { $player } { VERB($player, "может", "можете") } активировать эту способность { GEN($card) }, выбрав целью { ACC($targets) }
summary-activate-at-refused = { $player } не { VERB($player, "может", "можете") } активировать эту способность { GEN($card) }, выбрав целью { ACC($targets) }

summary-play_land-allowed = { $player } { VERB($player, "может", "можете") } разыграть { ACC($card) }
summary-play_land-refused = { $player } не { VERB($player, "может", "можете") } разыграть { ACC($card) }

summary-pay_life-allowed = { $player } { VERB($player, "может", "можете") } заплатить { $amount } { $amount ->
        [one] жизнь
        [few] жизни
       *[other] жизней
    }
summary-pay_life-refused = { $player } не { VERB($player, "может", "можете") } заплатить { $amount } { $amount ->
        [one] жизнь
        [few] жизни
       *[other] жизней
    }

summary-setup-allowed = Рассадка, команды и опции подходят для варианта { $variant }
summary-setup-refused = Рассадка, команды и опции не подходят для варианта { $variant }

summary-choose-allowed = { $player } { VERB($player, "может", "можете") } выбрать { ACC($choice) }
summary-choose-refused = { $player } не { VERB($player, "может", "можете") } выбрать { ACC($choice) }

summary-choose-word-allowed = { $player } { VERB($player, "может", "можете") } выбрать «{ $choice }»
summary-choose-word-refused = { $player } не { VERB($player, "может", "можете") } выбрать «{ $choice }»

summary-exchange_life-allowed = { $player } { VERB($player, "может", "можете") } обменяться количеством жизней с { INS($other_player) }
summary-exchange_life-refused = { $player } не { VERB($player, "может", "можете") } обменяться количеством жизней с { INS($other_player) }

summary-redistribute_life-allowed = Жизни можно так перераспределить
summary-redistribute_life-refused = Жизни нельзя так перераспределить

summary-deploy-allowed = { $player } { VERB($player, "может", "можете") } передать { ACC($card) } { DAT($other_player) }
summary-deploy-refused = { $player } не { VERB($player, "может", "можете") } передать { ACC($card) } { DAT($other_player) }

summary-look_at_hand-allowed = { $player } { VERB($player, "может", "можете") } посмотреть { OWN($other_player, "руку", "вашу") }
summary-look_at_hand-refused = { $player } не { VERB($player, "может", "можете") } посмотреть { OWN($other_player, "руку", "вашу") }

summary-look_at_own_hand-allowed = { $player } { VERB($player, "может", "можете") } посмотреть свою руку
summary-look_at_own_hand-refused = { $player } не { VERB($player, "может", "можете") } посмотреть свою руку

summary-roll_planar_die-allowed = { $player } { VERB($player, "может", "можете") } бросить кубик миров
summary-roll_planar_die-refused = { $player } не { VERB($player, "может", "можете") } бросить кубик миров

summary-begin_turn-allowed = { $player } { VERB($player, "может", "можете") } начать ход
summary-begin_turn-refused = { $player } не { VERB($player, "может", "можете") } начать ход

summary-mulligan-allowed = { $player } { VERB($player, "может", "можете") } взять пересдачу
summary-mulligan-refused = { $player } не { VERB($player, "может", "можете") } взять пересдачу

summary-use_opening_hand-allowed = { $player } { VERB($player, "может", "можете") } так использовать { ACC($card) } до начала партии
summary-use_opening_hand-refused = { $player } не { VERB($player, "может", "можете") } так использовать { ACC($card) } до начала партии

summary-concede-allowed = { $player } { VERB($player, "может", "можете") } сдаться
summary-concede-refused = { $player } не { VERB($player, "может", "можете") } сдаться

summary-bring_in-allowed = { $player } { VERB($player, "может", "можете") } ввести { ACC($card) } в партию
summary-bring_in-refused = { $player } не { VERB($player, "может", "можете") } ввести { ACC($card) } в партию

summary-draft_pick-allowed = { $player } { VERB($player, "может", "можете") } взять { $count } { $count ->
        [one] карту
        [few] карты
       *[other] карт
    } и передать бустер { DAT($other_player) }
summary-draft_pick-refused = { $player } не { VERB($player, "может", "можете") } взять { $count } { $count ->
        [one] карту
        [few] карты
       *[other] карт
    } и передать бустер { DAT($other_player) }

summary-look_at_draft-allowed = { $player } { VERB($player, "может", "можете") } посмотреть { OWN($other_player, "карты", "ваши") } на драфте
summary-look_at_draft-refused = { $player } не { VERB($player, "может", "можете") } посмотреть { OWN($other_player, "карты", "ваши") } на драфте

summary-decide-allowed = { $player } { VERB($player, "может", "можете") } сделать этот выбор
summary-decide-refused = { $player } не { VERB($player, "может", "можете") } сделать этот выбор

summary-decide_for_team-allowed = Последнее слово в команде за { INS($player) }
summary-decide_for_team-refused = Последнее слово в команде не за { INS($player) }

summary-act_in_order-allowed = Игроки могут действовать в таком порядке
summary-act_in_order-refused = Игроки не могут действовать в таком порядке

summary-use_stack-allowed = { $player } { VERB($player, "может", "можете") } использовать стек маркера { $number }
summary-use_stack-refused = { $player } не { VERB($player, "может", "можете") } использовать стек маркера { $number }

summary-trigger-allowed = Способность { GEN($card) } срабатывает
summary-trigger-refused = Способность { GEN($card) } не срабатывает

summary-trigger-times-allowed = Способность { GEN($card) } срабатывает { $count } { $count ->
        [one] раз
        [few] раза
       *[other] раз
    }
summary-trigger-times-refused = Неверно, что способность { GEN($card) } срабатывает { $count } { $count ->
        [one] раз
        [few] раза
       *[other] раз
    }

summary-affect-allowed = { NOM($card) } может подействовать на { ACC($subject) }
summary-affect-refused = { NOM($card) } не может подействовать на { ACC($subject) }

summary-see-allowed = { NOM($card) } может учитывать { ACC($subject) }
summary-see-refused = { NOM($card) } не может учитывать { ACC($subject) }

summary-refer-allowed = Эти слова в тексте { GEN($card) } могут означать именно это
summary-refer-refused = Эти слова в тексте { GEN($card) } не могут означать именно это

summary-has_color-allowed = { NOM($card) } — { $color } объект
summary-has_color-refused = { NOM($card) } — не { $color } объект

summary-is_commander-allowed = { NOM($card) } — командир
summary-is_commander-refused = { NOM($card) } — не командир

summary-share = { $amount } { $amount ->
        [one] повреждение
        [few] повреждения
       *[other] повреждений
    } { DAT($recipient) }
