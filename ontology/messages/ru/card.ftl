card-no-data = Данные о картах не загружены: выполните `rulechain fetch` или импортируйте файл с картами.
card-name-on-line = { $line ->
     [0] «{ $name }»
    *[other] «{ $name }» (строка { $line })
}
card-unknown = В данных нет карты { $name }.
card-unknown-with-options = В данных нет карты { $name }. Возможно, это { $options }?
card-ambiguous = Имя { $name } носят несколько карт. Это { $options }?
card-corrected = Карты «{ $name }» нет. Показана единственная подходящая: { $card }.
card-printed-names = Если это имя из MTG Arena или альтернативное имя, оно есть только в файлах с изданиями карт: скачайте { $file ->
     [none] `AllPrintings.json.gz`
    *[other] `{ $file }` или `AllPrintings.json.gz`
} с `mtgjson.com/api/v5` либо `Default Cards` со Scryfall и передайте файл команде `rulechain import`.
