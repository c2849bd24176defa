stack-one-for-each-marker = У каждого маркера хода свой стек.
stack-no-such-marker = Маркера { $stack } и его стека нет.
stack-marker-in-range = Маркер { $number } или объект в его стеке находится в { OWN($player, "радиусе влияния", "вашем") }.
stack-object-in-range = В стеке есть объект в { OWN($player, "радиусе влияния", "вашем") }.
stack-no-priority = { $player } не { VERB($player, "получает", "получаете") } приоритет: в радиусе влияния нет ни маркера хода, ни объектов из его стека.
stack-targets-apart = Цели не могут находиться в разных стеках.
stack-follows-its-cause = Поместить можно только в стек маркера { $stack }, где находится { NOM($card) }.
stack-which = В стеке какого маркера находится { NOM($card) }.
