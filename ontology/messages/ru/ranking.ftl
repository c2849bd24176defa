ranking-background = Правило, которое за этим стоит: { $summary }
