invalid-no-such-field = there is no such field
invalid-missing = this field is required
invalid-not-one-of = { $given } isn't one of { $expected }
invalid-mapping = this must be a mapping of names to values
invalid-list = this must be a list
invalid-text = this must be text
invalid-integer = this must be a whole number
invalid-number = this must be a number
invalid-flag = this must be `true` or `false`
invalid-date = this must be a date, such as 2026-08-07
invalid-pattern = this isn't written in the form that the field takes
invalid-at-least = this must be at least { $limit }
invalid-at-most = this must be at most { $limit }
invalid-above = this must be greater than { $limit }
invalid-below = this must be less than { $limit }
invalid-short-text = this must have at least { $limit } { $limit ->
        [one] character
       *[other] characters
    }
invalid-long-text = this must have at most { $limit } characters
invalid-short-list = this must have at least { $limit } { $limit ->
        [one] item
       *[other] items
    }
invalid-long-list = this must have at most { $limit } { $limit ->
        [one] item
       *[other] items
    }
invalid-value = this value can't be used here
invalid-query-needs = asking `{ $ask }` needs { $fields }
invalid-did-you-mean = Did you mean { $suggestions }?
invalid-no-route = There is no such route. The routes are listed in `/openapi.json`.
invalid-method = The route doesn't take this method. The routes are listed in `/openapi.json`.
invalid-our-fault = rulechain failed, and gives no verdict. The server's log has the cause.
invalid-unicode = this isn't valid unicode text
