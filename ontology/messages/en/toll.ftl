toll-whether-paid = Whether this cost is paid: { $says }
toll-there-is-a-cost = There is a cost: { $says }
toll-too-few-permanents = { $payer } { VERB($payer, "has", "have") } too few permanents to pay with: { $fitting } of { $wanted }.
toll-how-much-life = How much life { $payer } can pay.
toll-life = { $life } life
toll-affordable = { $payer } can pay the total cost.
toll-unaffordable = { $payer } can't pay the total cost, { $price }.
