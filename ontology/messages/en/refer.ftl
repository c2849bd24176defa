refer-you-means = On { $card }, “you” means { $names }.
refer-assumed-one-shot = The words are those of a one-shot effect.
refer-one-player = The words mean just one player, out of: { $names }.
