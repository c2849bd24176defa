academy-ability-word = { $word } is an ability word: a label for abilities that work alike. It has no rules of its own, so the text after it says all that the ability does.{ $rule ->
        [none] {""}
       *[other] {" "}See rule { $rule }.
    } [Unofficial]
academy-no-entry = The glossary has no entry { $term }.
academy-no-neighbour = There is no other imported edition to compare this one with.
