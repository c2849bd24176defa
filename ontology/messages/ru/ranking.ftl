ranking-background = Правило, которое за этим стоит: { $summary }
ranking-bears = Правило для таких случаев: { $summary }
