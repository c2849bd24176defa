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
