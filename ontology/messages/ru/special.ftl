special-not-from-there = { NOM($player) } не { VERB($player, "может", "можете") } совершить особое действие { $action } с { INS($card) } в нынешнем положении.
special-not-now = { NOM($player) } не { VERB($player, "может", "можете") } сейчас совершить особое действие { $action }: { $obstacle }.
special-is-open = { NOM($player) } { VERB($player, "может", "можете") } совершить особое действие { $action } с { INS($card) }. Стек при этом не используется.
special-could-not-be-cast = Отсрочить { ACC($card) } можно, только когда эту карту можно было бы начать разыгрывать.
special-at-a-cost = { $action } за { $cost }
special-is-taken = { NOM($player) } { VERB($player, "совершает", "совершаете") } особое действие { $action } с { INS($card) }.
special-may-be-cast-later = { ACC($card) } можно будет разыграть из изгнания в один из следующих ходов.
