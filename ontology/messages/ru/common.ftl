common-and = и
common-or = или
common-quoted = «{ $text }»
