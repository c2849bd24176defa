common-and = { $first } and { $last }
