permanents-siege-is-defeated = С { GEN($card) } удалён последний жетон обороны, и срабатывает способность Осады.
permanents-cast-transformed = { NOM($card) } разыгрывается задней стороной вверх без уплаты мана-стоимости.
