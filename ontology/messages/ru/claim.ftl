claim-ability-lost = У { GEN($card) } больше нет этой способности.
claim-after = после
claim-before = до
claim-where-it-is = Важно, где объект находится непосредственно { $when } перемещения.
claim-for-each-teammate = За каждого игрока команды она срабатывает, только если в ней говорится об этом игроке.
claim-events = Событие срабатывания происходит { $times } { $times ->
        [one] раз
        [few] раза
       *[other] раз
    }.
claim-events-in-range = Целиком в { OWN($player, "радиусе влияния", "вашем") } событие срабатывания происходит { $times } { $times ->
        [one] раз
        [few] раза
       *[other] раз
    }.
