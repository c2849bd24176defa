invalid-no-such-field = такого поля нет
invalid-missing = это поле обязательно
invalid-not-one-of = значения { $given } нет среди допустимых: { $expected }
invalid-mapping = здесь нужны пары «имя: значение»
invalid-list = здесь нужен список
invalid-text = здесь нужен текст
invalid-integer = здесь нужно целое число
invalid-number = здесь нужно число
invalid-flag = здесь нужно `true` или `false`
invalid-date = здесь нужна дата, например 2026-08-07
invalid-pattern = значение записано не в том виде, который принимает это поле
invalid-at-least = значение должно быть не меньше { $limit }
invalid-at-most = значение должно быть не больше { $limit }
invalid-above = значение должно быть больше { $limit }
invalid-below = значение должно быть меньше { $limit }
invalid-short-text = нужно не меньше { $limit } { $limit ->
        [one] символа
       *[other] символов
    }
invalid-long-text = допускается не больше { $limit } { $limit ->
        [one] символа
       *[other] символов
    }
invalid-short-list = нужно не меньше { $limit } { $limit ->
        [one] элемента
       *[other] элементов
    }
invalid-long-list = допускается не больше { $limit } { $limit ->
        [one] элемента
       *[other] элементов
    }
invalid-value = такое значение здесь не подходит
invalid-query-needs = для вопроса `{ $ask }` нужно поле { $fields }
invalid-did-you-mean = Возможно, имелось в виду { $suggestions }?
invalid-no-route = Такого адреса нет. Адреса перечислены в `/openapi.json`.
invalid-method = Этот адрес не принимает такой метод. Адреса перечислены в `/openapi.json`.
invalid-our-fault = В rulechain произошёл сбой, вердикта нет. Причина записана в журнале сервера.
invalid-unicode = в тексте есть недопустимые символы Юникода
