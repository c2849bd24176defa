companion-cheap-permanents = мановая ценность каждой карты перманента должна быть не больше { $most }
companion-odd = мановая ценность { $lands ->
     [0] всех карт
    *[other] всех карт, кроме земель,
} должна быть нечётной
companion-even = мановая ценность { $lands ->
     [0] всех карт
    *[other] всех карт, кроме земель,
} должна быть чётной
companion-least = мановая ценность { $lands ->
     [0] всех карт
    *[other] всех карт, кроме земель,
} должна быть не меньше { $least }
companion-creature-types = у каждой карты существа должен быть тип { $types }
companion-different-names = повторяться могут только земли
companion-shared-type = у всех карт, кроме земель, должен быть общий тип
companion-activated-abilities = у каждой карты перманента должна быть активируемая способность
companion-no-symbol-twice = ни в одной мана-стоимости не должен повторяться символ маны

companion-lacks-ability = { $card } не имеет способности Компаньон.
companion-unread = Не удалось разобрать условие { GEN($card) }: «{ $sentence }»
companion-whether = Отвечает ли { $card } условию компаньона { $companion }: { $condition }.
companion-broken = { $card } нарушает условие компаньона { $companion }: { $condition }.
companion-met = Колода отвечает условию компаньона { $companion }: { $condition }.
companion-second = { $card } — второй компаньон, а показать можно только одного.
companion-size = { $card } требует колоды размером не меньше { $least }; здесь { $has }{ $most ->
     [0] .
    *[other] , и больше { $most } быть не может.
}
companion-binds-commander = Условие относится и к командиру.
companion-spares-sideboard = К дополнительной колоде условие не относится.
companion-from-outside = Карта извне попадает в партию «Командира», только если это прямо предусмотрено правилом или эффектом.
companion-provides = Способность Компаньон это предусматривает.
companion-repeated = Компаньон, { $card }, носит то же имя, что и одна из карт колоды.
companion-outside = Компаньон, { $card }, выходит за цветовую принадлежность командира. Лишнее: { $colors }.
companion-fits = Компаньон, { $card }, укладывается в цвета командира и не повторяет имён из колоды.

companion-type = { $type ->
     [Cat] Кошка
     [Elemental] Элементаль
     [Nightmare] Кошмар
     [Dinosaur] Динозавр
     [Beast] Зверь
    *[other] «{ $type }»
}
