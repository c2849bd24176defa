# What a question's words show it to be about. Model-written.
# An item with a dot is a sense of the reader's lexicon, and one after "@" a concept of the termbase. Any other is a
# phrase: an English one as written, a Russian one in any inflection.

# What is asked.
may: can.may, can.impersonal, legal.yes, legal.no, allowed, legal, able, can, could, можно, могу, может, вправе
many: wh.many, how often, сколько
times: how many times, how often, how many triggers, twice, once, сколько раз, сколько триггеров, дважды
size: wh.size, noun.size, noun.power, noun.toughness, how big, size, stats, размер, статы, какой он, какая она, какое оно
cost: verb.cost, noun.cost, verb.pay, tax, discount, costs, how much is, cheaper, стоит ли, стоимость, платить, заплатить, скидка
happens: wh.happens, wh.where, what happens, end up with, what becomes, where does, shake out, что будет, что произойдет
order: wh.first, order, resolves first, goes first, which first, порядок, порядке, первым, раньше
trigger: >-
  verb.trigger, noun.trigger, @trigger, @triggered-ability, go off, goes off, set off, fire, etb, proc, сработает,
  триггерит, триггернет
stop: verb.stop, verb.save, shut down, get around, get past, помешает, выключает, остановит, спасет
still: still, anyway, все равно, все еще, по прежнему
has: still have, have, keep, lose, still a, count as, будет ли у, есть ли у, остается, является
must: must, have to, has to, forced, decline, choose not, обязан, должен, придется
whose: >-
  own, their, theirs, opponent, opponents, opp, opps, оппонент, опп, оппа, своего, свое, свой, собственный

# What is done.
cast: verb.cast, @cast
activate: verb.activate, verb.use, verb.ping, @activate, @activated-ability
ability: noun.ability, @ability
response: >-
  when.response, when.trigger_response, prep.response, verb.respond, @respond, on the stack, answered with, responded, on top of it, before that resolved, before it resolved, before it resolves, в ответ,
  в стеке
on_the_trigger: when.trigger_response, trigger on the stack, trigger is on the stack, to the trigger, to the etb
countered: >-
  countered, countering, counter it, counter that, counter the, counter my, counter his,
  counter their, counterspell, uncounterable, законтрить, законтрил, контрить, контрит, отменить, отменяет, отменяю
target: verb.target, noun.target, prep.targeting, @target, aim, point, целью, таргет
retarget: verb.redirect, @change-a-target, new target, redirect, перенаправить
fizzle: verb.fizzle, @illegal-target
choose: verb.choose, verb.name, choice
nothing: none, nothing, zero, empty, no creatures, no cards, no legal, only creature, hellbent, пустой, ни одного, нет существ
midway: >-
  resolving, in the middle, in between, between, halfway, partway, pause, window, before that happens, before it,
  before the, before he, before she, before her, before they, before i, in time, во время разрешения, между, успею, успеет, до того как
paying: >-
  as a cost, additional cost, part of the cost, part of paying, to pay, pay for, paying, for mana, в качестве стоимости,
  в оплату, оплатить
free: fact.free, for free, free, without paying, бесплатно, без уплаты
alternative: >-
  method.overload, method.flashback, method.alternative, method.evoke, method.dash, @alternative-cost, @overload,
  @flashback, @evoke, @dash, @emerge, @escape, @blitz, @madness, @bestow, @mutate, @foretell, instead of paying, pitch,
  питч
additional: method.kicker, @kicker, @additional-cost, @buyback, @entwine, kick
timing: >-
  when.instant_speed, when.any_time, time.end, time.upkeep, time.combat, time.draw, their turn, his turn, her turn,
  opponent turn, opponents turn, opps turn, instant speed, sorcery speed, during combat, в ход оппонента, в чужой ход,
  в ход оппа
step: time.end, time.upkeep, time.draw, time.beginning_of_combat, @upkeep-step, @end-step
later_turn: прошлый ход, when.next_turn, when.last_turn, next turn, end of turn, cleanup, wears off, wear off
together: >-
  when.together, at the same time, at once, simultaneously, together, both, all of them, одновременно, вместе, оба
stacking: stack with, stack, two copies, second copy, both, twice, double, two instances, again, складываются, дважды
afterwards: link.then, link.after, later, afterwards, already, timestamp, first, позже, затем, после, уже
main_phase: time.main, time.second_main, @main-phase
combat: time.combat, when.in_combat, when.before_blocks, when.after_blocks, combat
own: det.own, my own, its own, his own, her own, their own, mine, myself, собственный, мой же, мои же, я же, своего же, себя
so_that: so that, so they, so he, so she, so it, чтобы
directly: directly, напрямую
land_play: land drop, play a land, play another land, play a second, second land, play it, play the, @word-land-play, сыграть землю, вторую землю, ленддроп
minus: sign.minus, minus, go negative, ultimate, ult, минус, ульту
at_life: im at, i'm at, i am at, noun.life
enchanted: enchanted, зачарованным
zero: number.0, 0, zero
mode: noun.mode, @modal, modes

# What becomes of things.
dies: verb.die, verb.kill, verb.destroy, verb.survive, state.dead, переживет, @dies, @destroy, wipe, goner, убивает, умрет
removal: >-
  verb.kill, verb.destroy, verb.sacrifice, verb.exile, verb.bounce, verb.die, verb.blink, verb.leave, @sacrifice,
  @destroy, @dies, removal, gone
sacrifice: verb.sacrifice, @sacrifice, sacked, sacced, saccing, fed
exile: verb.exile, zone.exile, @exile
bounce: verb.bounce, to hand, to my hand, to his hand, to their hand, в руку
blink: verb.blink, blinked, flickered, блинк
returns: verb.return, verb.reanimate, come back, comes back, вернется
enters: verb.enter, kind.enters, @enter, etb, came in, coming in, come in, comes in, выйдет, заходит, выходит
graveyard: zone.graveyard, @graveyard
library: zone.library, @library, top of my deck
draw: verb.draw, @drawing-a-card
discard: verb.discard, @discard
token: thing.token, @token
copy: noun.copy, verb.copy, prep.copying, @copy, clone
counters: counters, noun.counter, @counter, жетон
minus_counter: counter.-1/-1
pump: verb.pump, verb.benefit, bonus, anthem
control: verb.steal, verb.seize, @word-gain-control, stole, stolen, borrowed, украл
attached: verb.equip, verb.enchant, verb.attach, verb.wear, verb.fall, prep.wearing, thing.aura, thing.equipment, висит
animate: verb.animate, when.animating, becomes a creature, into a creature, оживляю
tapped: state.tapped, verb.tap, @tap, come in untapped, enter untapped, развернутой
untap: verb.untap, @untap
fresh: >-
  state.sick, state.fresh, when.just, when.at_once, @summoning-sickness-rule, this turn, right away, brand new,
  same turn, только что, в этот ход, в этом ходу, сразу
face_down: "@face-down, @face-up, @morph, @manifest, @disguise, @cloak"
transform: "@transform, back face, back side, flipped, flip"
phasing: "@phasing, @headword-phased-in-phased-out, phase out, phased out, phases, phase it out, phase them out"

# Combat, life and the game's end.
attack: verb.attack, thing.attacker, state.attacking, @attack, swung
block: verb.block, thing.blocker, state.blocking, @block, in front of it
put_attacking: tapped and attacking, повернутым и атакующим, повернутой и атакующей
unblocked: when.unblocked, state.unblocked, verb.connect
after_blocks: when.after_blocks, after blocks, after blockers, before damage, still blocked, после блока, после блоков
damage: noun.damage, verb.deal, @damage, урон
prevent: "@prevent, @prevention-effect, fog"
life: noun.life, verb.drain, @life, жизни, хитов
gain_life: verb.gain_life, @word-gain-life, life gain, lifegain, life do i gain, gained
lose_game: >-
  verb.fail, verb.win, @lose-the-game, @win-the-game, i lose, he lose, she lose, they lose, i survive, i die, am i dead,
  i live, opponent lose, opp lose, opp die, проиграю, выживу, выиграл, выиграю
tie: noun.tie, a draw, ничья
loop: "infinite, forever"
poison: noun.poison, @poison-counter
leaves_game: verb.concede, verb.quit, verb.eliminate, @concede, left the game, leaves the game, knocked out

# Characteristics, and kinds of game.
mana: noun.mana, @mana, tap for, for black, for blue, for red, for green, for white
mana_value: noun.value, @mana-value
x: noun.x, @x
color: noun.color, @color, @colorless, @multicolored
type: noun.type, @type, @subtype, @creature-type, @card-type, @land-type, still a creature
land: thing.land, @land, @basic
legend: quality.legendary, @legendary, @legend-rule
each_has: each control, each have, both control, both have, у обоих, у каждого
artifact: thing.artifact, thing.enchantment
another: another, second, two copies, второй, второго
loyalty: noun.loyalty, thing.planeswalker, @loyalty, @loyalty-ability, minus, go negative, ultimate
commander: thing.commander, zone.command, @command, my commander, командир
command_zone: zone.command, @command, @commander-tax
commander_damage: noun.commander_damage, @commander-damage, 21
deck: noun.deck, verb.include, brewing
multiplayer: setting.multiplayer, four player, 4 player, three player, 3 player, pod, вчетвером, втроем
two_headed: setting.two_headed_giant, @two-headed-giant-variant
range: noun.range, setting.emperor, @range-of-influence, @grand-melee
