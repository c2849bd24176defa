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

card-not-a-card-file = { $file } — не файл с картами от MTGJSON или Scryfall.
card-file-damaged = Файл { $file } повреждён или оборван.
card-file-damaged-after = Файл { $file } повреждён или оборван; последнее целое место — { $place }.
card-file-malformed = В файле { $file } неверная запись ({ $place }): { $cause }.
card-file-empty = В файле { $file } нет ни карт, ни разъяснений.
card-place-start = начало
card-place-key = «{ $key }»
card-place-object = объект { $number }
card-field-not-text = в поле `{ $key }` должен быть текст
card-field-missing = нет поля `{ $key }`
card-field-misshapen = одно из полей устроено неверно
card-database-unwritable = Не удаётся записать базу карт в { $folder }: `{ $cause }`
card-database-unopenable = Не удаётся открыть базу карт в { $folder }: `{ $cause }`
card-database-unreadable = Не удаётся прочитать базу карт: `{ $cause }`
card-database-changed = База карт { $file } изменилась, пока была открыта.
