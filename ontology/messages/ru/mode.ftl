mode-has-none = У { GEN($card) } нет режимов.
mode-none = ни одного
mode-no-such-mode = У { GEN($card) } всего { $modes } { $modes ->
        [one] режим
        [few] режима
       *[other] режимов
    }.
mode-repeated = Один режим нельзя выбрать дважды.
mode-entwine = «Сплетение» позволяет выбрать все режимы.
mode-allowed = Текст допускает эти режимы: { $chosen }.
mode-wrong-number = { NOM($card) } требует другого числа режимов, а выбраны: { $chosen }.
mode-announced-first = Режимы объявляются в первую очередь.
mode-x-not-zero = Для { GEN($card) } X не может быть равен 0.
mode-x-must-be-zero = Если стоимость с X не оплачивается, X равен 0.
