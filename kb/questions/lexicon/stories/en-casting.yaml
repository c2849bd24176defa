# How spells are cast and abilities used. Model-written. It adds to `../en.yaml`, and a phrase that is here means only what it means here.
# A way of casting whose keyword is no verb needs no entry: `stories/ways.py` finds it by the card.
method.bargain: (with|for|via|using) [(its|the)] bargain [cost]
method.mutate: (with|for|via|using) [(its|the)] mutate [cost]
method.warp: (with|for|via|using) [(its|the)] warp [cost]
method.suspend: (off|off of|from|with|via|using|through) suspend, (after|when|as) it (comes|came) off suspend
verb.choose noun.even: (choose|chose|name|pick|call) even
verb.choose noun.odd: (choose|chose|name|pick|call) odd
prep.naming noun.even: (choosing|naming|picking|calling) even
prep.naming noun.odd: (choosing|naming|picking|calling) odd
method.unearth: by way of unearth
method.gift: >-
  [by] promising (the|a|its) gift, with [(the|a|its)] gift [promised]
method.plain: >-
  unbargained, unentwined, (no|without) [paying] [(the|its)] (offspring|dash|blitz|replicate|casualty|squad) [cost],
  without (promising|gifting|giving) (anything|the gift|a gift), for full price
verb.pay method.gift: gift (a|the) (card|fish|food|treasure|tapped fish)
verb.pay method.bargain: pay [for] [(the|its)] bargain [cost]
verb.pay method.blitz: pay [for] [(the|its)] blitz [cost]
verb.pay method.flashback: pay [for] [(the|its)] flashback [cost]
verb.pay method.escape: pay [for] [(the|its)] escape [cost]
verb.pay method.alternative: pay [for] (the|its) (alternative|alternate|alt|pitch) cost
verb.cast method.kicker: multikick
verb.cast method.warp: warp out
verb.cast method.prototype: prototyped
verb.cast method.replicate: replicated
verb.cast method.disturb: disturbed
verb.activate kind.saddle noun.ability: saddle, saddle up
verb.activate kind.station noun.ability: station
verb.activate kind.boast noun.ability: boast with
verb.activate kind.encore noun.ability: encored
kind.regenerate noun.ability: regeneration ability, regen ability
method.evoke noun.cost: evoke cost
method.dash noun.cost: dash cost
method.blitz noun.cost: blitz cost
method.overload noun.cost: overload cost
method.flashback noun.cost: flashback cost
method.escape noun.cost: escape cost
method.bestow noun.cost: bestow cost
method.emerge noun.cost: emerge cost
method.mutate noun.cost: mutate cost
kind.channel noun.ability: channel (ability|cost)
kind.unearth noun.ability: unearth (ability|cost)
