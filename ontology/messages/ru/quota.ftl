quota-menace = у { GEN($card, as: "creature") } есть «Угроза», и блокировать его могут не меньше двух существ.
quota-met = Число существ отвечает условию: { $demand }
quota-wrong-attack = Недопустимое число атакующих: { $demand }
quota-wrong-block = Недопустимое число блокирующих: { $demand }
