assign-wrong-step = Боевые повреждения распределяют только на шаге боевых повреждений.
assign-step-assumed = Идёт шаг боевых повреждений, на котором это существо наносит повреждения.
assign-whether-in-combat = Атакует ли { NOM($card) } или блокирует.
assign-not-in-combat = { NOM($card) } не атакует и не блокирует.
assign-no-counters = На { PREP($card) } нет жетонов.
assign-whole-amount = { NOM($card, as: "creature") } распределяет в сумме { $total } { $total ->
        [one] повреждение
        [few] повреждения
       *[other] повреждений
    }.
assign-wrong-amount = { NOM($card, as: "creature") } должно распределить ровно { $amount } { $amount ->
        [one] повреждение
        [few] повреждения
       *[other] повреждений
    }, а не { $total }.
assign-effect-changes-amount = Это правило меняет эффект: { $says }
assign-assumed-unblocked = { NOM($card, as: "creature") } не заблокировано.
assign-unblocked = { NOM($card, as: "creature") } не заблокировано и распределяет все повреждения тому, что атакует: { DAT($target) }.
assign-what-became-of-it = Что стало с { INS($card) }.
assign-among-those-in-combat = { NOM($card, as: "creature") } распределяет повреждения только существам, с которыми сражается: { $names }.
assign-all-to-what-it-attacks = оно не заблокировано
assign-freely-divided = повреждения делятся по выбору контролирующего игрока

assign-what-others-assign = Сколько повреждений распределяют { DAT($card, as: "creature") } другие существа на этом шаге.
assign-banding-chooses = Как распределяет эти повреждения другой игрок: при «Объединении» выбор за ним.
assign-deathtouch = У { GEN($card, as: "creature") } есть «Смертельное касание», так что даже 1 повреждение считается смертельным.
assign-whom-it-attacks = Кого атакует { NOM($card) }.
assign-trample-elsewhere = «Пробивной удар» переносит повреждения только на то, что атакует { NOM($card, as: "creature") }.
assign-lethal-first = У { GEN($card, as: "creature") } есть «Пробивной удар», но сначала нужно назначить смертельные повреждения тем, кто на пути: { $names }.
assign-tramples-over = У { GEN($card, as: "creature") } есть «Пробивной удар», и всем на пути назначены смертельные повреждения, поэтому остаток проходит дальше.
assign-as-though-unblocked = Блокирующих можно не учитывать: { $says }
assign-order-incomplete = В порядок назначения повреждений для { GEN($card, as: "creature") } должно по одному разу входить каждое существо, с которым оно сражается.
assign-which-order = Порядок назначения повреждений для { GEN($card, as: "creature") }: `order`.
assign-has-an-order = Для { GEN($card, as: "creature") } объявлен порядок назначения повреждений.
assign-in-order = Существу распределяют повреждения, только когда всем до него по порядку распределены смертельные.
assign-lethal-then-trample = у него есть «Пробивной удар» и всем на пути назначены смертельные повреждения
assign-since-power = его сила равна { $power }
assign-since-an-effect = по эффекту оно распределяет всего { $total }
assign-as-it-says = { $says }
assign-effect-misses = Эффект { GEN($source) } на { ACC($card) } не действует.
assign-not-its-power = Сила { GEN($card, as: "creature") } равна { $power }, поэтому оно должно распределить ровно { $amount } { $amount ->
        [one] повреждение
        [few] повреждения
       *[other] повреждений
    }, а не { $total }.
assign-lethal-amount = Для { GEN($card, as: "creature") } смертельно повреждений: { $amount }.
