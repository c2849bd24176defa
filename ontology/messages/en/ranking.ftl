ranking-background = The rule behind this: { $summary }
