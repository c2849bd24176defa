toll-whether-paid = Оплачена ли стоимость: { $says }
toll-there-is-a-cost = Нужно заплатить: { $says }
toll-too-few-permanents = У { GEN($payer) } не хватает перманентов для оплаты: { $fitting } из { $wanted }.
toll-how-much-life = Сколько жизней { VERB($payer, "может", "можете") } заплатить { $payer }.
toll-life = { $life } { $life ->
        [one] жизнь
        [few] жизни
       *[other] жизней
    }
toll-affordable = { $payer } { VERB($payer, "может", "можете") } оплатить общую стоимость.
toll-unaffordable = { $payer } не { VERB($payer, "может", "можете") } оплатить общую стоимость: { $price }.
