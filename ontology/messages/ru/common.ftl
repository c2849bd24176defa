common-and = { $first } и { $last }
