quota-menace = у { GEN($card, as: "creature") } есть «Угроза», и блокировать его могут не меньше двух существ.
quota-met = Число существ допустимо: { $demand }
quota-too-few-attack = Слишком мало атакующих: { $demand }
quota-too-many-attack = Слишком много атакующих: { $demand }
quota-too-few-block = Слишком мало блокирующих: { $demand }
quota-too-many-block = Слишком много блокирующих: { $demand }
