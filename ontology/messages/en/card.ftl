card-no-data = No card data is imported: run `rulechain fetch`, or import a card file.
card-name-on-line = { $line ->
     [0] “{ $name }”
    *[other] “{ $name }” (line { $line })
}
card-unknown = No card is named { $name }.
card-unknown-with-options = No card is named { $name }. Did you mean { $options }?
card-ambiguous = Several cards are named { $name }. Did you mean { $options }?
card-corrected = No card is named “{ $name }”. This is the one that it can mean: { $card }.
card-printed-names = If it is a name from Arena or a flavour name, only files of printings have it: download { $file ->
     [none] `AllPrintings.json.gz`
    *[other] `{ $file }` or `AllPrintings.json.gz`
} from mtgjson.com/api/v5, or Scryfall's Default Cards, and run `rulechain import` on it.

card-not-a-card-file = { $file } is not a card file of MTGJSON or Scryfall.
card-file-damaged = { $file } is damaged or cut short.
card-file-damaged-after = { $file } is damaged or cut short after { $place }.
card-file-malformed = { $file } has a malformed record at { $place }: { $cause }.
card-file-empty = { $file } holds no cards and no rulings.
card-place-start = its start
card-place-key = "{ $key }"
card-place-object = object { $number }
card-field-not-text = "{ $key }" should be text
card-field-missing = "{ $key }" is missing
card-field-misshapen = a field has the wrong shape
card-database-unwritable = The card database can't be written in { $folder }: { $cause }
card-database-unopenable = The card database in { $folder } can't be opened: { $cause }
card-database-unreadable = The card database can't be read: { $cause }
card-database-changed = The card database { $file } changed while it was open.
