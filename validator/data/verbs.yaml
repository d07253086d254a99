# The standard verbs. Each is declared here once, and the reader, the pricer, the engine and the loop search all work
# from its entry. A game file changes a verb's `price` and `prints` under `effects`, where `prints` is called `text`.
#
#   prints    the sentence of a listed effect. One with none may have an `example`, for `phrases --known`.
#   price     as under `effects` in a game file
#   aim       what its target can be: a kind of card, any `card`, a `player`, or `nothing` if it needs none
#   zones     where those cards can be. A text that aims it at any other is not read.
#   harms     whether it is bad for its target. Without this it is never a drawback.
#   duration  `priced` if it is worth less when cut short, `free` if it may say how long it holds. Others are over at once.
#   traits    rule: it says what holds, and so needs no trigger      counted: plain cards are its amount
#             steals: its target changes sides                       own_turn: it cannot matter on the other's turn
#             plain: its worth does not hang on other cards          payable: a player can be asked to do it
#             by_turn: its price is for one turn, and grows with its length
#             decisive: no price settles it, so a card with it waits for review
#   to        where its cards end up, the usual place first. A move is the first verb here that goes from `zones` to `to`.
#   gives, takes   what else its target's player has more or less of: card, token, energy, readiness, counter, life
#   changes   for a rule that the engine follows: what cards `cost`, or what they are worth in a `payment`
#   sets_off  for a payoff on cards: the trigger that it sets off for each
#   plays     its handler in play/engine/effects.py. A verb with none is a payoff, which only counts its points.
#   says      its phrases, in the notation of english/grammar.yaml. Of two that match the same words, the earlier wins.
#             `player` is who does it, and `from` is where its cards are if the text does not say.

# Stats and bodies, by the game's own weights. Taking stats away is capped by what the target has.
boost:
  prints: "A Creature gets +{amount}/+{amount}."
  price: {times: 1}
  aim: [creature, block]
  zones: [board, hand, deck]
  harms: false
  duration: priced
  traits: [plain]
  says: |
    {actor} <($gets | grows (by)?) | enters ($board)? with @on_entry> [an $extra @extra] <{plus} (more)? | {mixed} | {more}>
    (give | grant) {recipient} [an $extra @extra] <{plus} | {mixed} | {more}>
    {dealer} (gives | grants) ({piece} [an $extra @extra] {plus} | [an $extra @extra] {plus} to {piece})
    {bare} {plus}
    {actor} gains {points}
    {actor} permanently (gains | gets) <{points} | {plus}> @duration=forever
    {actor} $gets {scaled} {equal}
    <{piece} 's | its @target=it> {scaled} (is | becomes) (each | both)? {equal} @sets
    put {amount} {plus} counter{s} on {piece} @counters
    {actor} <$gets | enters ($board)? with @on_entry> {amount} {plus} counter{s} (on it)? @counters
    <{other:piece} (gives | 's $bonus is) | its $bonus is @other=this> <{plus} (instead of | rather than | , not) {usual:plus} | an $extra {plus}> (through (Color)? Synergy | for (Color)? Synergy)? @synergy
weaken:
  prints: "A Creature gets -{amount}/-{amount}."
  price: {times: 0.9}
  aim: [creature, block]
  zones: [board, hand, deck]
  harms: true
  duration: priced
  traits: [plain]
  says: |
    {actor} $gets <{minus} | {less}>
    {dealer} gives ({piece} {minus} | {minus} to {piece})
    {bare} {minus}
    {actor} loses <{points} | {scaled} {equal}>
    put {amount} {minus} counter{s} on {piece} @counters
grant:
  example: A Creature gains Conduit.
  price: {times: 1}
  aim: [card]
  zones: [board, hand, energy]
  harms: false
  duration: priced
  plays: rule
  says: |
    {actor} (gains | $gets) <{keyword} | {quote}>
    (give | grant) {recipient} <{keyword} | {quote}>
    {bare} <{keyword} | {keyword:conduit}>
    {piece} (is)? {keyword}
create:
  example: Create a 1/1 Ember token.
  price: {times: 1}
  aim: [player]
  harms: false
  traits: [plain]
  to: [board]
  gives: token
  plays: create
  says: |
    {player} (creates | summons | makes | spawns | puts | places | adds | gets) {token} ($in $board)? [$where] (under your control)?
    ({~itself})? comes with {token} @player=you
    (create | summon) {token} for {target:someone}
    {player} (create | summon) a number of {token:tokens} {equal}
transform:
  example: Transform a Creature into a 0/1 Frog.
  price: {points: 9, times: 1}
  aim: [card]
  zones: [board]
  says: |
    (transform | turn | change) {piece} into {token} (with no (abilities | text))?
    {piece} becomes {token}

# Damage is 1.5 a point. Undoing it wins nothing by itself, so that costs less.
damage:
  prints: "Deal {amount} damage."
  price: {per_amount: 1.5}
  aim: [creature, block, player]
  zones: [board]
  harms: true
  traits: [plain, payable]
  takes: life
  says: |
    {dealer} (deals {amount} [$extra @extra] (damage | ) | does {amount} [$extra @extra] damage) [to {victim}]
    {dealer} (hits | burns | zaps | blasts | shoots) {victim} for {amount} (damage)?
    {dealer} (deals | does) (damage [to {victim}] {equal} | damage {equal} [to {victim}] | {equal} damage [to {victim}])
    {dealer} deals {victim} {amount} damage
    {amount} damage to {victim}
    {dealer} deals {amount} damage (,)? <(divided | split) <(as you (choose | like))? | evenly @evenly> | (randomly (split | divided) | (split | divided) randomly) @randomly> (among | between) {about} @divided
    {sufferer} takes {amount:number}
    {sufferer} (takes | suffers | is dealt) <{amount} [$extra @extra] damage | damage {equal}>
    {player} (loses | pays) <{amount} $life | ($life {equal} | {equal} $life)>
heal:
  prints: "Heal {amount}."
  price: {per_amount: 0.6}
  aim: [creature, block, player]
  zones: [board]
  harms: false
  traits: [plain]
  gives: life
  says: |
    (heal | restore) <{amount} | {equal}> (damage | $life | DEF)? [(to | from | on) {victim}]
    heal {victim} (for | by)? {amount} (damage | $life)?
    {sufferer} heals (for)? {amount} (damage | $life)?
    {player} (gains | regains | recovers | gets) <{amount} ($extra)? $life (back)? | ($life {equal} | {equal} $life)>
    remove {amount} damage from {piece}
drain:
  prints: "Steal {amount} life."
  price: {per_amount: 2.1}
  aim: [player]
  traits: [plain]
  gives: life
  says: |
    (steal | drain) {amount} (life | $life)? [from {target:someone}]
mend:
  prints: Fully heal a Creature.
  price: {points: 2}
  aim: [creature, block]
  zones: [board]
  harms: false
  says: |
    fully (heal | restore) {piece}
    {actor} (heals fully | fully heals)
    (heal | restore) {piece} (fully | to full ($life | DEF)?)
    (heal | remove) all damage (from | on) {piece}
shield:
  prints: "Prevent {amount} damage."
  price: {per_amount: 0.75}
  aim: [creature, block, player]
  zones: [board]
  harms: false
  duration: free
  traits: [rule]
  says: |
    prevent (the next | up to)? {amount} (of that)? damage [(((that would be)? dealt)? to {victim} | {victim} would take)]
amplify:
  prints: "Your spells deal {amount} extra damage."
  price: {per_amount: 1}
  aim: [card]
  zones: [board]
  harms: false
  duration: priced
  traits: [rule]
  says: |
    {piece} deals {amount} $extra damage

# Removal. Destroying trades with a Creature that costs 3 or 4; a flip also gives you the card.
destroy:
  prints: Destroy a Creature.
  price: {points: 9}
  aim: [card]
  zones: [board, energy]
  harms: true
  traits: [plain]
  to: [discards]
  plays: move
  says: |
    (destroy | kill | slay) {standing}
    {standing} (all)? (dies | is destroyed)
    {whoever} destroys {yielded}
banish:
  prints: Banish a Creature.
  price: {points: 10}
  aim: [card]
  zones: [board, energy]
  harms: true
  duration: priced
  traits: [plain]
  to: [banished]
  plays: move
flip:
  prints: Flip a Creature.
  price: {points: 14}
  aim: [creature, block]
  zones: [board]
  harms: true
  duration: priced
  traits: [steals]
  says: |
    flip {piece} (over)?
    flip {piece/enemy} ((back | over)? (to | toward | towards | to face | so (that)? it faces) (you | your $side) | (straight | right)? back)
    flip {piece/own} (back | over)? (to | toward | towards) (your | the) opponent ('s $side)?
    {piece/enemy} ((becomes | is) yours (now)? | (joins | flips (over)? to) your $side)
    ((take | gain) control of | steal) {piece/enemy}
    <{piece} (flips (over)? | is flipped) | {piece/own} (flips | is flipped) (to | toward | towards) (your | the) opponent ('s $side)?>
bury:
  prints: Shuffle a Creature into its owner's deck.
  price: {points: 8}
  aim: [card]
  zones: [board, energy]
  harms: true
  traits: [plain]
  to: [deck]
  plays: move
sacrifice:
  prints: Your opponent sacrifices a Creature.
  price: {points: 5}
  aim: [card]
  zones: [board, energy]
  harms: true
  traits: [payable]
  to: [discards]
  plays: move
  says: |
    {player} (must)? sacrifices {yielded}
    {whoever} (must)? chooses {yielded} and (destroys | sacrifices | discards | puts) it ($in $usual_pile)?
bounce:
  prints: Return a Creature to its owner's hand.
  price: {points: 5.5}
  aim: [card]
  zones: [board, energy]
  harms: true
  traits: [plain]
  to: [hand]
  plays: move
cancel:
  prints: Cancel a spell.
  price: {points: 6}
  aim: [card]
  zones: [board, discards]
  harms: true
  says: |
    (cancel | counter | negate) {card} ('s (effect | activation))?
    (cancel | counter | negate) (that | its | the) (effect | activation | ability)
    {card} (does nothing | has no effect | is (canceled | cancelled | countered | negated))
fight:
  prints: A Creature fights another Creature.
  price: {points: 4}
  aim: [creature, block]
  zones: [board]
  says: |
    {piece} <fights | ((starts | begins) a $fight with | immediately attacks) @attacks> {second}
shrink:
  prints: Change a Creature's ATK to 1.
  price: {points: 4}
  aim: [creature, block]
  zones: [board]
  harms: true
  duration: priced
  says: |
    (change | set | reduce) ({piece} 's $either_stat | the $either_stat of {piece}) to <1 @number=1 | 0 @number=0>
    {piece} 's $either_stat (becomes | is) <1 @number=1 | 0 @number=0>
stop:
  prints: End the conflict.
  price: {points: 3}
  duration: free
  traits: [by_turn, rule]
  says: |
    (end | cancel | negate | stop | prevent) (the | that | its) <$fight @conflict | attack @attack | flip @flip | damage @damage>
    (the | that) <$fight @conflict | attack @attack> (ends | does not happen | fails | is (canceled | cancelled | negated | stopped | prevented))
    prevent <it | all [$fight @conflict] damage ((that would be)? dealt)? [to {second}] @all_damage>
freeze:
  prints: Freeze a Creature.
  price: {points: 2.5}
  aim: [card]
  zones: [board, energy]
  harms: true
  duration: free
  traits: [payable]
  takes: readiness
  plays: readiness
  says: |
    <exhaust | (freeze | stun) @frozen> {piece}
    {actor} <(enters ($board)? | comes into play) exhausted @on_entry | (gets | becomes) <exhausted | (frozen | stunned) @frozen>>
silence:
  prints: A Creature loses all abilities.
  price: {points: 2}
  aim: [card]
  zones: [board, hand, energy]
  duration: priced
  says: |
    {actor} loses (all (of)? (its | their)? | its | their) <(abilities | text | effects) | keywords @keywords>
    {piece} loses {name:keyword}
    <(silence {piece} | negate ({piece} 's effects | the effects of {piece})) | negate its effects @target=it>
    <{piece} 's | its @target=it | their @target=them> (effects | abilities) <are negated | $cannot be activated @activated>

# Cards. Each is a card and an energy. Picking it is worth another point or two.
draw:
  prints: "Draw {amount} card{s}."
  price: {per_amount: 3}
  aim: [player]
  harms: false
  traits: [counted, plain]
  to: [hand]
  gives: card
  plays: draw
  says: |
    {player} draws {amount} ($extra | new)? card{s}
    {player} draws (cards)? until (you | they) have {amount} (cards)? (in (your | their)? hand)? @up_to
    {player} draws that many @amount=many
    {player} draws <another card @amount=1 | {amount} (more)? | (cards {equal} | {equal} cards)>
discard:
  prints: "Your opponent discards {amount} card{s}."
  price: {per_amount: 3}
  aim: [card, player]
  zones: [hand]
  harms: true
  traits: [counted, plain, payable]
  to: [discards, deck, banished]
  plays: move
  says: |
    {player} (must (either)?)? discards <{amount} (card{s} | (card)?) | (cards {equal} | {equal} cards)>
revive:
  prints: Return a Creature from your discards to your hand.
  price: {points: 3.5}
  aim: [card]
  zones: [discards, banished]
  harms: false
  to: [hand]
  plays: move
search:
  prints: Search your deck for a card.
  price: {points: 5}
  aim: [card]
  zones: [deck]
  to: [hand, deck, discards, banished]
  plays: move
  says: |
    draw {sought} @randomly
    {player} (searches | looks through | goes through) (your | their) (deck | library) (for | and (get | find)) {sought} [(, | ) reveal (it | them) @reveal] (and put it into your hand | (,)? (and)? (put | add) (it | them) $in your hand | )
# Any move between zones. It is read as the verb that goes that way, whatever word the text has for it.
send:
  traits: [payable]
  says: |
    {player} <(puts | places | adds) @from=unsure | shuffles @shuffled> {moved} (back)? <$in $hand @to=hand | $in $discards @to=discards | $in $zone @to=energy | $in $deck @to=deck | on (the)? <top @top | bottom @bottom> [of $deck] @to=deck> $in_order $readily
    {player} <(returns | sends | moves | bounces) | (takes | gets) @from=unsure> {moved} (back)? <$to $hand @to=hand | $to $discards @to=discards | $to $zone @to=energy | $to $deck @to=deck | on (the)? <top @top | bottom @bottom> [of $deck] @to=deck> $in_order $readily
    {player} (puts | returns | sends | places) {moved} (back)? <$in $field [under your control @yours] [$where] | $where> [(under your control | on your $side) @yours] $readily (for free | without paying (its | their) costs)? @to=board
    {player} (must (either)?)? discards {moved} ($in $usual_pile)? @to=discards @from=hand
    {player} energizes {moved} $readily @to=energy @from=hand @doers
    {player} energizes <again | <(up to)? {amount} $extra | (another | a second)> (card{s} | time) (from (your)? hand)?> (this turn)? @to=energy @additional
    {player} puts <{amount} $extra | (another | a second)> card{s} $in your Energy Zone (this turn)? @to=energy @additional
    {player} Reclaims {moved} [(,)? even if it is exhausted @even_exhausted] @to=hand @from=energy
    (banish {moved} | remove {moved} (from (the game | $board))? | take {moved} out of the game) @to=banished
    (play | activate) {moved} [$where] [(without paying (its | their) (energy)? cost | for free) @free] @to=board @from=anywhere @played
    <summon @from=said | (resummon | revive | resurrect) @from=discards> {moved} [$in $field] [$where] @to=board
    (bounce | recall) {moved} @to=hand @from=board
    <draw @from=said | keep @from=seen> {moved} @to=hand
    return to $hand {moved} @to=hand
    take {moved} and (put | add) (it | them) (back)? <$in your hand @to=hand | $in your energy (zone)? @to=energy | $in $board (for free)? @to=board> @owner=own
    ((put | return | leave) {moved} (back)? | rearrange {moved}) $in_order @to=deck @from=seen
    {moved} (goes | returns | comes | is (put | sent | returned)) (straight | right)? (back)? <$in $hand @to=hand | $in $discards @to=discards | $in $zone @to=energy | on (the)? <top @top | bottom @bottom> of $deck @to=deck | $in $field (for free)? @to=board> $readily
    {moved} (is | gets) <discarded @to=discards | banished @to=banished>
raise:
  prints: Return a Creature from your discards to the board.
  price: {points: 10}
  aim: [card]
  zones: [discards, banished]
  to: [board]
  plays: move
deploy:
  prints: Play a card without paying its cost.
  price: {points: 10}
  aim: [card]
  zones: [hand, deck, energy, anywhere]
  to: [board]
  plays: move
copy:
  prints: Create a copy of a Creature.
  price: {points: 8}
  aim: [card]
  zones: [board, hand, deck, discards, energy, banished]
  to: [board]
  gives: token
  plays: copy
  says: |
    (create | summon | put | make) a (token (that is a)? | exact)? copy of {card} ($in $board)? [$where]
    (add | put | create) a copy of {card} $in (your)? hand @to=hand
    copy {card}
    {dealer} (becomes | turns into | enters ($board)? as) a (exact)? copy of {piece} @becomes
keep:
  prints: "Put {amount} of them into your hand."
  price: {per_amount: 3}
  aim: [card, nothing]
  zones: [deck, banished]
  duration: free
  to: [hand]
  plays: move
look:
  prints: "Look at the top {amount} card{s} of your deck."
  price: {per_amount: 0.25}
  aim: [card, player]
  zones: [deck]
  traits: [counted]
  to: [deck]
  plays: look
mill:
  prints: "Your opponent mills {amount} card{s}."
  price: {per_amount: 0.5}
  aim: [card, player]
  zones: [deck]
  traits: [counted]
  to: [discards]
  plays: move
  says: |
    {player} mills {amount} (card{s} | )
    mill {target:someone} (for)? {amount} (cards)?
spy:
  prints: Look at a card in your opponent's hand.
  price: {points: 0.5}
  aim: [card]
  zones: [board, hand, deck, discards, energy, banished]
  says: |
    <look at | reveal @reveal> {card}
    reveal {card} to your opponent @reveal
    {whoever} <reveals (you)? {held} | plays with {card} (face up | revealed)> @reveal
recycle:
  prints: Shuffle a card from your discards into your deck.
  price: {points: 0.5}
  aim: [card]
  zones: [discards, banished]
  to: [deck, discards, banished]
  plays: move
arrange:
  prints: Put the rest on the bottom of your deck.
  price: {points: 0.25}
  aim: [card, nothing]
  zones: [deck, hand]
  to: [deck]
  plays: move
set_trap:
  prints: Set a trap from your hand.
  price: {points: 1}
  aim: [player, nothing]
  plays: set
  says: |
    set {second} (face down)? (again | at once)?
choose:
  prints: Choose a Creature.
  price: {points: 0}
  aim: [card, player, nothing]
  zones: [board, hand, deck, discards, energy, banished]
  plays: choose
  says: |
    <(you)? | (your | an | target | the) opponent @by=opponent> (choose | pick | select | target) {target}
    ((attach | equip) ({~itself})? (only)? to | enchant | equip) {piece} @attach
    (choose | pick | name | select) a <color @color | row @row | column @column | row or column @line | card type @type>
shuffle:
  prints: Shuffle your deck.
  price: {points: 0}
  aim: [player, nothing]
  traits: [counted]
  plays: choose
  says: |
    shuffle <@owner=own | $deck>

# A named counter does nothing itself: it is paid for by what counts it or spends it.
add_counters:
  example: Put a charge counter on this.
  price: {per_amount: 0}
  aim: [card]
  zones: [board, energy, hand]
  gives: counter
  plays: counters
  says: |
    (put | place | add) <{amount} | another @amount=1 | {equal}> {counter} (on | to) {recipient}
    {actor} <$gets | enters ($board)? with @on_entry> {amount} {counter} (on it)?
remove_counters:
  example: Remove two charge counters from this.
  price: {per_amount: 0}
  aim: [card]
  zones: [board, energy, hand]
  traits: [payable]
  takes: counter
  plays: counters
  says: |
    (remove | spend | take (off)?) <{amount} | (all | all the) @all | any number of @any_number> {counter} <(from | off (of)?) {recipient} | @target=this>

# Energy. One energy buys 2 points of budget; a source must be there to be readied, and one more pays every turn.
pay:
  aim: [nothing]
  traits: [payable]
  takes: energy
  plays: pay
  says: |
    (you (must | have to))? (pay | spend) {cost} (of any color | $extra (energy)?)?
energy:
  prints: "Gain {amount} energy."
  price: {per_amount: 2}
  aim: [player]
  harms: false
  traits: [plain]
  gives: energy
  plays: energy
  says: |
    {player} (gains | adds | gets) (+)? {amount} ($extra | temporary)? <energy | {color} (energy | ) | generic energy @color=none | energy of any (one)? color @color=any> ((to (spend | use))? this turn | until (the)? end of (the)? turn)?
    {player} (gains | adds) ([{color}] energy {equal} | {equal} [{color}] energy)
discount:
  prints: "A card in your hand costs {amount} less."
  price: {per_amount: 2}
  aim: [card]
  zones: [hand, board, discards, deck, banished]
  harms: false
  duration: free
  traits: [rule]
  changes: cost
  plays: rule
  says: |
    {priced} (costs (you)? {amount} $energy less (energy (of any color)?)? | is {amount} $energy cheaper) $to_play
    {priced} (costs (nothing | {~zero}) | is free) $to_play @amount=its_cost
    you pay {amount} $energy less (energy)? (to play | for) {target:billed}
    it costs you {amount} $energy less (energy)? to <play | activate @activate> {target:billed}
    reduce (the cost (of | to play) {held} | {held} 's cost) by {amount}
surcharge:
  prints: "A card in your opponent's hand costs {amount} more."
  price: {per_amount: 2}
  aim: [card]
  zones: [hand, board]
  harms: true
  duration: free
  traits: [rule]
  changes: cost
  plays: rule
  says: |
    {priced} costs {amount} $energy more (energy)? $to_play
    {held/enemy} costs (your | an) opponent {amount} (energy)? more $to_play
    increase (the cost of {held} | {held} 's cost) by {amount}
ready:
  prints: Ready a source.
  price: {points: 2}
  aim: [card]
  zones: [energy, board]
  harms: false
  gives: readiness
  plays: readiness
  says: |
    ready {standing}
    make {standing} ready
    {whoever} readies {yielded}
    {source} (readies | becomes ready)
exhaust:
  prints: Exhaust a source.
  price: {points: 1.5}
  aim: [card]
  zones: [energy, board]
  harms: true
  traits: [payable]
  takes: readiness
  plays: readiness
  says: |
    exhaust {source}
    {whoever} exhausts {yielded}
lock:
  prints: A source does not ready next turn.
  price: {points: 1.5}
  aim: [card]
  zones: [energy, board]
  harms: true
  duration: free
  traits: [by_turn, rule]
  plays: rule
  says: |
    {standing} ((does not | can't | will not) ready | (stays | remains) exhausted)
energize:
  prints: Energize a card from your hand.
  price: {points: 3}
  aim: [card]
  zones: [hand]
  harms: false
  to: [energy]
  plays: move
ramp:
  prints: Energize the top card of your deck.
  price: {points: 5}
  aim: [card]
  zones: [deck, discards, banished]
  harms: false
  to: [energy]
  plays: move
absorb:
  prints: Put a Creature into its owner's Energy Zone.
  price: {points: 6}
  aim: [card]
  zones: [board]
  to: [energy]
  plays: move
extra_energize:
  prints: "You may energize {amount} additional card{s} each turn."
  price: {per_amount: 6}
  aim: [player, nothing]
  duration: free
  traits: [rule]
  plays: rule
  says: |
    you may energize <{amount} $extra (card{s} | time) | (twice | two cards | a second (card | time)) @amount=1> $a_turn ($not_one)?
enrich:
  prints: "A source is worth {amount} more energy."
  price: {per_amount: 3}
  aim: [card]
  zones: [energy, board, hand]
  harms: false
  duration: priced
  traits: [rule]
  changes: payment
  plays: rule
  says: |
    {actor} (is worth | gives | provides | produces | pays) ({amount} (more | $extra) | + {amount} | an $extra {amount}) energy
arrive_ready:
  prints: This enters the Energy Zone ready.
  price: {points: 1.5}
  aim: [card]
  zones: [energy, board, hand]
  harms: false
  duration: free
  traits: [rule]
  plays: rule
  says: |
    {actor} (enters | arrives (in)?) ($usual_zone)? ready (instead of exhausted)?
rich_discard:
  prints: "This pays {amount} energy when discarded."
  price: {points: -2, per_amount: 2}
  aim: [card]
  zones: [hand, discards]
  harms: false
  duration: priced
  traits: [rule]
  changes: payment
  plays: rule
  says: |
    {priced} (pays | is worth | gives | provides | counts as) {amount} [{color}] energy ($not_one)? (when | if) (it is)? discarded (from (your)? hand)? ((to pay (for)? (a)? (cost | energy)?) | as (a)? (hand)? payment | for energy)? ($not_one)?
    {priced} ((pays (for)? | provides) {amount} [{color}] energy ($not_one | instead)? | (counts as | is worth | gives) {amount} [{color}] energy ($not_one | instead))
    {priced/own} (that)? you discard (from your hand)? (to pay (a)? (cost)?)? (pays | is worth | gives | provides) {amount} [{color}] energy ($not_one)?
any_color:
  prints: This counts as every color.
  price: {points: 1}
  aim: [card]
  zones: [board, hand, energy, discards]
  duration: priced
  traits: [rule]
  changes: payment
  plays: rule
  says: |
    {actor} (counts as | is | has) (every | all | any) $hue @color=every
    {actor} [also @also] (counts as | is | becomes) [also @also] <{color} | (that | the chosen) color @color=chosen> [(as well | too | in addition to (its (own | other)? color | {~color})) @also]
    {actor} (can | $can)? (pays | produces | provides) (for)? ((1 | one)? energy of)? any color @color=every @as_energy
    <{piece} 's | its @target=it> $hue becomes {color}
    {actor} becomes the $hue of your choice @color=any
reclaim:
  prints: Reclaim a source.
  price: {points: 1}
  aim: [card]
  zones: [energy]
  to: [hand]
  plays: move
free_reclaim:
  prints: You may Reclaim exhausted sources.
  price: {points: 3}
  aim: [card, nothing]
  zones: [energy, board]
  duration: priced
  traits: [rule]
  plays: rule
  says: |
    you (may | can) Reclaim <exhausted (energy)? sources @exhausted | (sources | cards)? (during | on) your opponent 's turn @off_turn>
    {card} $can be reclaimed (while | even (if | when | while)) (it is)? exhausted @exhausted

# The board and lasting rules, priced like keywords: from a point for a nudge to most of a Creature.
move:
  prints: Move a Creature.
  price: {points: 1}
  aim: [creature, block]
  zones: [board]
  sets_off: moved
  says: |
    <(move | shift | slide) | (push | knock | shove) @push | (pull | drag) @pull> {piece} [$distance] [to {cell} | next to {beside:about}] [$direction]
    {actor} (may | can)? moves [$distance] [to {cell}]
swap:
  prints: Swap a Creature with another Creature.
  price: {points: 1.5}
  aim: [creature, block]
  zones: [board]
  sets_off: moved
  says: |
    (swap | exchange | switch) (the (positions | places | cells) of)? {piece} [(with | and) {second}]
    (swap | exchange | switch) their (places | positions | cells) @other=them
    {actor} (swaps | trades | switches) (places | cells | positions) [with {second}]
    (swap | exchange | switch) {piece} 's (position | place | cell) [with {second}]
swap_stats:
  prints: Swap a Creature's ATK and DEF.
  price: {points: 2}
  aim: [creature, block]
  zones: [board]
  duration: priced
  says: |
    (swap | switch | exchange) <(the $atk and ($def | health) of {piece} | {piece} 's $atk and ($def | health)) | its $atk and ($def | health) @target=it>
double:
  prints: Double a Creature's ATK.
  price: {points: 6}
  aim: [creature, block]
  zones: [board]
  harms: false
  duration: priced
  says: |
    double <(the $either_stat of {piece} | {piece} 's $either_stat) | its $either_stat @target=it>
indestructible:
  prints: This can't be destroyed.
  price: {points: 5}
  aim: [card, player]
  zones: [board, energy]
  harms: false
  duration: priced
  traits: [rule]
  says: |
    {actor} ($cannot be | is not) <destroyed | dealt damage @damage> [$by]
    {actor} $cannot be damaged [$by] @damage
    {sufferer} takes no damage [from {about}] @damage
steadfast:
  prints: This can't be flipped.
  price: {points: 2}
  aim: [card]
  zones: [board]
  harms: false
  duration: priced
  traits: [rule]
  says: |
    {actor} $cannot be flipped (over)? [$by]
    {actor} (is not flipped | does not flip)
untargetable:
  prints: This can't be targeted.
  price: {points: 2}
  aim: [card]
  zones: [board, energy, hand]
  harms: false
  duration: priced
  traits: [rule]
  says: |
    {actor} $cannot be <<(targeted | chosen) | attacked @attacks | affected @affected> [$by] | the target of {about}>
    {about} $cannot target {piece} [for attacks @attacks]
    {by:whoever} $cannot target {piece} [with <{about} | (card)? effects @effects>]
    {actor} is (immune to | unaffected by) {about} @affected
unblockable:
  prints: This can't be blocked.
  price: {points: 2}
  aim: [creature, block]
  zones: [board]
  harms: false
  duration: priced
  traits: [rule]
  says: |
    {actor} $cannot be blocked [by {about}]
immovable:
  prints: This can't be moved.
  price: {points: 0.5}
  aim: [card]
  zones: [board, energy]
  duration: priced
  traits: [rule]
  says: |
    {actor} $cannot <be moved | move @itself | be swapped @swapped | be returned (from $board)? to ($its)? hand @returned> [$by]
haste:
  prints: This can attack the turn it enters.
  price: {points: 1.5}
  aim: [creature, block]
  zones: [board]
  harms: false
  duration: priced
  traits: [rule]
  says: |
    {actor} $can (attack | start a $fight) ((on)? the (same)? turn (that)? ((it | they) (enters ($board)? | is played) | you play it) | immediately | as soon as it is played | this turn)
extra_attack:
  prints: This can attack twice each turn.
  price: {points: 3}
  aim: [creature, block]
  zones: [board]
  harms: false
  duration: priced
  traits: [rule]
  says: |
    {actor} <$can (attack (twice | two times | an $extra time) | make a (second | $extra) attack) [$a_turn @each_turn] | ($can | ) attack again @again>
long_reach:
  prints: This can attack diagonally.
  price: {points: 1.5}
  aim: [creature, block]
  zones: [board]
  harms: false
  duration: priced
  traits: [rule]
  says: |
    {actor} $can attack <(diagonally | (diagonal | diagonally adjacent) Creatures) @diagonally | over Blocks @over_blocks | (Creatures)? (up to)? two cells away @number=2>
taunt:
  prints: Enemies must attack this if able.
  price: {points: 1}
  aim: [creature, block]
  zones: [board]
  duration: priced
  traits: [rule]
  says: |
    {about} must attack {piece} (if able | if they can | first)?
pacify:
  prints: A Creature can't attack.
  price: {points: 6}
  aim: [creature]
  zones: [board]
  harms: true
  duration: priced
  traits: [rule, own_turn]
  says: |
    {actor} $cannot (attack | (start | begin | initiate) (a)? $fight) [or (block | defend) @nor_defend]
expose:
  prints: A Creature can't defend.
  price: {points: 2}
  aim: [creature]
  zones: [board]
  harms: true
  duration: priced
  traits: [rule]
  says: |
    {actor} $cannot (defend | block)
goad:
  prints: A Creature must attack each turn if able.
  price: {points: 1}
  aim: [creature]
  zones: [board]
  harms: true
  duration: priced
  traits: [rule, own_turn]
  says: |
    {actor} ((must | has to) attack ((each | every) turn)? (if able | (whenever | if) it can)? | attacks each turn if able)
echo:
  prints: Your abilities trigger twice.
  price: {points: 6}
  aim: [nothing]
  duration: priced
  traits: [rule]
  plays: rule
  says: |
    <your (triggered)? <{name:mechanic} (effects | abilities)? | (effects | abilities)> | [{name:mechanic}] (effects | abilities) of {about}> (trigger | happen | activate) (twice | two times | an $extra time)
wide_synergy:
  prints: This also boosts diagonal Creatures.
  price: {points: 3}
  aim: [creature, block]
  zones: [board]
  harms: false
  duration: priced
  traits: [rule]
  says: |
    {actor} (also)? boosts <diagonally @diagonally | {about} [diagonally @diagonally | $any_hue]> (as well | too)?
    {actor} (('s $bonus)? also (applies | reaches) (to)? | also gives its $bonus to) <{about} | (diagonally | diagonals) @diagonally>
    {actor} <$gets @gets | gives> (double the $bonus | double $bonus | twice the $bonus | the $bonus twice) [from {about}] @doubled
    {actor} (also)? (counts | is treated) as a [{color}] Block (for (Color)? Synergy | in addition to its other types | as well | too)? @as_block
    {actor} (is boosted by | $gets (the)? $bonus from) {about} [$any_hue] @gets
no_synergy:
  prints: A Creature gets no bonus from Blocks.
  price: {points: 1.5}
  aim: [creature, block]
  zones: [board]
  harms: true
  duration: priced
  traits: [rule]
  says: |
    {actor} <$gets | gives @gives> no $bonus [from {about}] (from (Color)? Synergy)?
    {actor} ($cannot | does not) <$gets | give @gives> (a | the | any)? $bonus [from {about}]
    {actor} $cannot be boosted [by {about}]
    (Color)? Synergy (is (turned | switched) off | is disabled | does not (apply | work)) @target=everyone
bind:
  prints: A card can't be reclaimed.
  price: {points: 1}
  aim: [card]
  zones: [board, hand, energy]
  harms: true
  duration: priced
  traits: [rule, own_turn]
  plays: rule
  says: |
    {actor} $cannot be <played @play | (summoned | put $in $board (by (card)? effects)?) @put | reclaimed @reclaim | energized @energize | discarded $paying | paid for (with | by) (discards | discarding (cards)? | hand payment) @hand_payment>
    you $cannot <Reclaim @reclaim | energize @energize | discard (cards)? to pay for @hand_payment> {this}

# These two, and `lock`, are for one turn. Forbidding some kinds of card is their share of a lockout.
lockout:
  prints: Your opponent can't play cards.
  price: {points: 7}
  aim: [player]
  harms: true
  duration: priced
  traits: [by_turn, rule, own_turn]
  plays: rule
  says: |
    {player} $cannot play (cards | any cards | anything)
forbid:
  prints: Your opponent can't energize.
  price: {points: 3}
  aim: [player]
  harms: true
  duration: priced
  traits: [by_turn, rule, own_turn]
  plays: rule
  says: |
    {player} $cannot <play @play | activate @activate | set @set> {about}
    {player} $cannot <Reclaim @reclaim [{about}] | energize (cards)? @energize | draw cards @draw | discard (cards)? $paying | use hand payment @to_pay>
    {player} ($cannot Reclaim more than | can Reclaim (no more than | only | at most)) {number} (sources | cards) [$a_turn @each_turn] @reclaim
tribe:
  example: This is a Beast.
  price: {points: 0}
  aim: [creature, block]
  zones: [board]
  duration: free
  traits: [rule]
  says: |
    {actor} (is | counts as | becomes) (also)? a {name:tribe} (as well | too | in addition to its other types)?
    {bare} {name:tribe}

# The game itself. An extra turn is a card, an energize, and every source and attack once more: a spell that costs 6.
extra_turn:
  prints: Take an extra turn.
  price: {points: 14}
  aim: [player]
  harms: false
  says: |
    {player} (takes | gets) (an $extra | another) turn (after this (one | turn))?
# No price is right for this. It counts as more than any cost can buy, and always waits for a person.
win:
  prints: You win the game.
  price: {points: 40}
  aim: [player]
  harms: false
  traits: [decisive]
  says: |
    {someone} wins the game
    (your | the | each | target) opponent loses the game @player=you
