# Effects that change how much damage is dealt, or what it does.
cards:
  Zap: {type_line: Instant, mana_cost: "{R}", text: Zap deals 3 damage to any target.}
  Last Gasp of Fire: {type_line: Instant, mana_cost: "{R}", text: This spell deals 2 damage to any target. It deals 5 damage instead if an opponent has 9 or less life.}
  Ox: {type_line: Creature — Ox, mana_cost: "{4}{R}", power: 5, toughness: 5}
  Buckler: {type_line: Artifact, mana_cost: "{2}", text: "If a source would deal damage to you, prevent half that damage, rounded up."}
  Padding: {type_line: Artifact, mana_cost: "{2}", text: "If a source would deal damage to you, prevent 1 of that damage."}
  Rot: {type_line: Enchantment, mana_cost: "{2}", text: All damage is dealt as though its source had wither.}
  Fever: {type_line: Enchantment, mana_cost: "{2}", text: "As long as you have 5 or less life, all damage is dealt to you as though its source had infect."}
  Thirst: {type_line: Enchantment, mana_cost: "{2}", text: "If an opponent would lose life, they lose twice that much life instead."}
objects:
  zap: &zap {card: Zap, controller: A, zone: stack, targets: [B]}
  gasp: &gasp {spell: {card: Last Gasp of Fire, controller: A, zone: stack, targets: [B]}}
scenarios:
  - name: the greater amount is dealt instead where its condition is met
    game: {players: [A, {name: B, life: 9}], objects: *gasp}
    event: &resolve {type: resolve, object: spell}
    verdict: decided
    cites: ["608.2c"]
    after: {players: {B: {life: 4}}}
  - name: the lesser amount doesn't go on to meet the condition of the greater
    game: {players: [A, {name: B, life: 10}], objects: *gasp}
    event: *resolve
    verdict: decided
    cites: ["608.2c"]
    after: {players: {B: {life: 8}}}
  - name: half of the damage is prevented, rounded up
    game: {players: [A, B], objects: {spell: *zap, buckler: {card: Buckler, controller: B}}}
    event: *resolve
    verdict: decided
    cites: ["615.1"]
    after: {players: {B: {life: 19}}}
  - name: preventing half and preventing one depend on their order
    game: {players: [A, B], objects: {spell: *zap, buckler: {card: Buckler, controller: B}, padding: {card: Padding, controller: B}}}
    event: *resolve
    verdict: unknown
    needs: order
  - name: damage dealt as though with wither isn't marked
    game: {players: [A, B], objects: {spell: {<<: *zap, targets: [ox]}, ox: {card: Ox, controller: B}, rot: {card: Rot, controller: B}}}
    event: *resolve
    verdict: decided
    cites: ["120.3d"]
    after: {objects: {ox: {damage: 0, zone: battlefield}}}
  - name: damage dealt as though with infect gives poison
    game: {players: [A, {name: B, life: 5}], objects: &fever {spell: *zap, fever: {card: Fever, controller: B}}}
    event: *resolve
    verdict: decided
    cites: ["120.3b"]
    after: {players: {B: {life: 5, poison: 3}}}
  - name: damage that brings about the condition for infect is itself ordinary
    game: {players: [A, {name: B, life: 6}], objects: *fever}
    event: *resolve
    verdict: decided
    cites: ["120.3a"]
    after: {players: {B: {life: 3, poison: 0}}}
  - name: a loss of life by damage is doubled
    game: {players: [A, B], objects: {spell: *zap, thirst: {card: Thirst, controller: A}}}
    event: *resolve
    verdict: decided
    cites: ["614.1a"]
    after: {players: {B: {life: 14}}}
