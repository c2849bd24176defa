moment-main-phase = Сейчас { OWN($player, "ход", "ваш") }, идёт главная фаза, и стек пуст.

moment-which-step = Какой сейчас шаг: `step`.
moment-assumed-main-phase = Сейчас главная фаза.
moment-assumed-empty-stack = Стек пуст.
moment-assumed-quiet-cleanup = На этом шаге очистки ничего не сработало и не было действий, вызванных состоянием.
moment-not-a-main-phase = сейчас не главная фаза
moment-stack-not-empty = стек не пуст
moment-not-their-turn = сейчас не { OWN($player, "ход", "ваш") }
moment-sorcery-timing = «Как волшебство» значит: когда идёт { OWN($player, "ход", "ваш") }, в главной фазе и при пустом стеке.
moment-untap-step = На шаге разворота никто не получает приоритет.
moment-cleanup-step = На шаге очистки обычно никто не получает приоритет.
moment-assumed-no-payment = От { GEN($player) } сейчас не требуется заплатить ману.
moment-no-priority = У { GEN($player) } нет приоритета.
moment-has-priority = У { GEN($player) } есть приоритет.
moment-team-priority = { $player } { VERB($player, "может", "можете") } действовать, пока приоритет у команды.

moment-whose-turn = Чей сейчас ход: `active`.
