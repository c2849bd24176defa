ranking-background = The rule behind this: { $summary }
ranking-bears = A rule for such cases: { $summary }
