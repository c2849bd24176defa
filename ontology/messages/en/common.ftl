common-and = and
common-or = or
common-quoted = “{ $text }”
