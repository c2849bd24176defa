choice-by-player = { $player } { VERB($player, "решает", "решаете") }, { $question }: { $option }.
choice-by-chance = Случай решает, { $question }: { $option }.

## Options

choice-yes = да
choice-no = нет
choice-none = ничего
choice-plain = { $word }
choice-plainly = за мана-стоимость
choice-regeneration = регенерация
choice-pair = { NOM($one) } против { GEN($other) }
choice-numbered = вариант { $number }

## Questions

choice-ability = какая способность { GEN($card, as: "object") } имеется в виду
choice-attacked = кого атаковать
choice-attackers = кем атаковать
choice-blockers = кем блокировать
choice-basic-land-type = какой базовый тип земли выбрать для { GEN($card) }
choice-card-name = какое имя карты выбрать для { GEN($card) }
choice-card-type = какой тип карты выбрать для { GEN($card) }
choice-cast = что разыграть с помощью { GEN($card) }
choice-color = какой цвет выбрать для { GEN($card) }
choice-combat-damage = как распределить боевые повреждения { GEN($card, as: "creature") }
choice-cost = как оплатить стоимость { GEN($card) }
choice-counter = какой жетон удалить с { GEN($card) }
choice-creature-type = какой тип существа выбрать для { GEN($card) }
choice-damage-step = ждать ли второго шага боевых повреждений
choice-discard = что сбросить
choice-division = как распределить эффект { GEN($card) }
choice-face = какой стороной разыграть { ACC($card) }
choice-helpers = что повернуть или изгнать для оплаты { GEN($card) }
choice-host = к чему прикрепить { ACC($card) }
choice-how-many = какое количество выбрать для { GEN($card) }
choice-legend = какой из перманентов с именем { $card } оставить
choice-mana = какую ману выбрать для { GEN($card) }
choice-may = делать ли то, что предлагает { NOM($card) }
choice-modes = какие режимы выбрать для { GEN($card) }
choice-number = какое число выбрать для { GEN($card) }
choice-objects = какие объекты выбрать для { GEN($card) }
choice-option = какой вариант выбрать для { GEN($card) }
choice-optional-cost = доплачивать ли за { ACC($card) } ({ $topic })
choice-original = что копирует { NOM($card) }
choice-pay = платить ли то, что требует { NOM($card) }
choice-phyrexian = сколько фирексийских символов в стоимости { GEN($card) } оплатить жизнями
choice-player = какого игрока выбрать для { GEN($card) }
choice-protector = кто обороняет { ACC($card) }
choice-replacement = какой эффект применить к { DAT($card) } первым
choice-reveal = что показать для { GEN($card) }
choice-sacrifice = что пожертвовать для { GEN($card) }
choice-scry = что положить в низ библиотеки
choice-search = что найти с помощью { GEN($card) }
choice-shield-is-shared = к части каждых
choice-shielded = к каким повреждениям сначала применить эффект { GEN($card) }
choice-surveil = что положить на кладбище
choice-targets = какие цели выбрать для { GEN($card) }
choice-times-paid = сколько раз оплатить необязательную стоимость { GEN($card) }
choice-top-card = какая карта лежит на верху { OWN($card, "библиотеки", "вашей") }
choice-top-or-bottom = класть ли { ACC($card) } на верх библиотеки
choice-trigger-order = какая из сработавших способностей разрешится первой
choice-way-to-cast = как разыграть { ACC($card) }
choice-which = какой из объектов с именем { $card } имеется в виду
choice-word = какое слово выбрать для { GEN($card) }
choice-x = какое значение X выбрать для { GEN($card) }
