pay-life-enough = У { GEN($player) } { $life } { $life ->
        [one] жизнь
        [few] жизни
       *[other] жизней
    }: этого хватает, чтобы заплатить { $amount }.
pay-life-too-little = У { GEN($player) } { $life } { $life ->
        [one] жизнь
        [few] жизни
       *[other] жизней
    }: этого не хватает, чтобы заплатить { $amount }.
pay-team-life = Команда не может заплатить больше жизней, чем имеет.
pay-no-life = Заплатить 0 жизней можно всегда.
pay-cant-lose-life = { $bound_player } не { VERB($bound_player, "может", "можете") } терять жизни, поэтому { $player } не { VERB($player, "может", "можете") } ими платить

pay-how-much-assist = Сколько маны добавит другой игрок за счёт «Помощи».
pay-which-objects = Какими объектами оплачивается каждая из частей стоимости.
pay-which-hybrid = Какой из гибридных символов убирает снижение стоимости.
pay-how-much-of-x = Какую часть X покрывают снижение стоимости или помощь.
pay-which-snow = Какая часть маны получена из снежных источников.
pay-which-life-total = { OWN($player, "количество жизней", "ваше") }.

pay-hybrid = Гибридный символ оплачивается любой из половин.
pay-phyrexian = Фирексийский символ оплачивается маной своего цвета или 2 жизнями.
pay-colorless = { "{" }C{ "}" } оплачивается только бесцветной маной.
pay-x = X равен объявленному значению.
pay-no-mana-cost = У { GEN($card) } нет мана-стоимости, а такую стоимость оплатить невозможно.
pay-total-cost = Общую стоимость нужно оплатить.
pay-which-mana-cost = Мана-стоимость { GEN($card) }.
pay-ability-in-full = Стоимость способности, как и заклинания, нужно оплатить полностью.
pay-not-with-life = Платить за это жизнями нельзя
pay-no-mana = нет
pay-mana-enough = { $player } { VERB($player, "может", "можете") } оплатить { $bill } (доступная мана: { $has }).
pay-mana-too-little = { $player } не { VERB($player, "может", "можете") } оплатить { $bill } (доступная мана: { $has }).
pay-needs-the-means = Без нужных ресурсов стоимость не оплатить.
pay-least-cost = У стоимости есть нижний предел
pay-total = Общая стоимость в мане — { $bill }.
pay-total-cast-so = Карта разыгрывается { $how }, и общая стоимость в мане — { $bill }.
pay-helpers = { $keyword }: каждый подходящий объект оплачивает одну ману, а таких объектов { $helpers }.

pay-assumed-full-library = В библиотеке достаточно карт.
pay-affordable = { $player } { VERB($player, "может", "можете") } оплатить стоимость { $what }.
pay-unaffordable = { DAT($player) } нечем оплатить стоимость { $what }.
pay-not-in-part = Стоимость нельзя оплатить частично.
pay-which-cards-in-hand = Какие карты в { OWN($player, "руке", "вашей") }.
pay-which-counters = Жетоны на { PREP($card) }.
pay-is-tapped = { NOM($card) } { AGREE($card, "повёрнут", "повёрнута", "повёрнуто", "повёрнуты") }.
pay-is-untapped = { NOM($card) } { AGREE($card, "развёрнут", "развёрнута", "развёрнуто", "развёрнуты") }.
pay-already-tapped = { NOM($card) } уже { AGREE($card, "повёрнут", "повёрнута", "повёрнуто", "повёрнуты") }, поэтому оплатить { $sign } нельзя.
pay-already-untapped = { NOM($card) } уже { AGREE($card, "развёрнут", "развёрнута", "развёрнуто", "развёрнуты") }, поэтому оплатить { $sign } нельзя.
pay-whether-possible = { VERB($player, "Может", "Можете") } ли { $player } выполнить «{ $sentence }»?
pay-how-it-is-paid = Как оплачивается стоимость.

pay-costs-more = Стоимость повышается
pay-costs-less = Стоимость снижается
pay-own-ability-changes-cost = Стоимость меняет собственная способность { GEN($card) }.
pay-commander-tax = Командир стоит на { $tax } больше за каждый прежний розыгрыш, а их было { $casts }.
pay-assumed-first-cast = Командир ещё не разыгрывался.
pay-whether-it-entered = Был ли в этом ходу выход { GEN($card) } на поле битвы.
pay-banned = { $player } не { VERB($player, "может", "можете") } оплатить стоимость { $what }: { $says }
pay-price-cast-so = { $bill } при розыгрыше { $how }
pay-with-life = жизни вместо фирексийской маны
pay-helped-enough = { $player } { VERB($player, "может", "можете") } оплатить { $bill } (доступная мана: { $has }; кроме неё — { $besides }).
pay-manaless-enough = На { ACC($card) } нельзя тратить ману, а иначе { $player } { VERB($player, "может", "можете") } оплатить { $bill }.
pay-helped-too-little = { $player } не { VERB($player, "может", "можете") } оплатить { $bill } (доступная мана: { $has }; кроме неё — { $besides }).
pay-manaless-too-little = На { ACC($card) } нельзя тратить ману, а иначе { $player } не { VERB($player, "может", "можете") } оплатить { $bill }.
pay-not-changed-by = Текст { GEN($card) } эту стоимость не меняет.
pay-which-modes = Какие режимы { GEN($card) } выбраны?
pay-instead-of-mana-cost = Вместо мана-стоимости { GEN($card) } оплачивается альтернативная стоимость.
pay-changes-apply-to-alternative = Всё, что повышает или снижает стоимость заклинания, действует и на альтернативную стоимость.
pay-only-generic-is-reduced = Снижается только число в стоимости, а цветную ману нужно заплатить.
pay-way-supposed = { ACC($card) } можно разыграть с помощью способности { $keyword }.
