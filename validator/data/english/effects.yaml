# The standard effects' phrases, in the notation of grammar.yaml. Their prices are in defaults.yaml, and what each
# is like is in model/traits.py. Of two phrases that match the same words, the earlier wins.
#
# `player` is who does it: the effect's target, unless it has cards for that. `from` is where those cards are if
# the text does not say.

effects:
  grant: |
    {actor} (gains | $gets) <{keyword} | {quote}>
    (give | grant) {recipient} <{keyword} | {quote}>
    {bare} <{keyword} | {keyword:conduit}>
    {piece} (is)? {keyword}
  boost: |
    {actor} <($gets | grows (by)?) | enters ($board)? with @on_entry> [an $extra @extra] <{plus} (more)? | {mixed} | {more}>
    (give | grant) {recipient} [an $extra @extra] <{plus} | {mixed} | {more}>
    {dealer} (gives | grants) ({piece} [an $extra @extra] {plus} | [an $extra @extra] {plus} to {piece})
    {bare} {plus}
    {actor} gains {points}
    {actor} $gets {scaled} {equal}
    <{piece} 's | its @target=it> {scaled} (is | becomes) (each | both)? {equal} @sets
    put {amount} {plus} counter{s} on {piece} @counters
    {actor} <$gets | enters ($board)? with @on_entry> {amount} {plus} counter{s} (on it)? @counters
    <{other:piece} (gives | 's $bonus is) | its $bonus is @other=this> <{plus} (instead of | rather than | , not) {usual:plus} | an $extra {plus}> (through (Color)? Synergy | for (Color)? Synergy)? @synergy
  weaken: |
    {actor} $gets <{minus} | {less}>
    {dealer} gives ({piece} {minus} | {minus} to {piece})
    {bare} {minus}
    {actor} loses <{points} | {scaled} {equal}>
    put {amount} {minus} counter{s} on {piece} @counters
  create: |
    {player} (creates | summons | makes | spawns | puts | places | gets) {token} ($in $board)? [$where] (under your control)?
    (create | summon) {token} for {target:someone}
    {player} (create | summon) a number of {token:tokens} {equal}
  transform: |
    (transform | turn | change) {piece} into {token} (with no (abilities | text))?
    {piece} becomes {token}
  damage: |
    {dealer} (deals {amount} [$extra @extra] (damage | ) | does {amount} [$extra @extra] damage) [to {victim}]
    {dealer} (hits | burns | zaps | blasts | shoots) {victim} for {amount} (damage)?
    {dealer} (deals | does) (damage [to {victim}] {equal} | damage {equal} [to {victim}] | {equal} damage [to {victim}])
    {dealer} deals {victim} {amount} damage
    {amount} damage to {victim}
    {dealer} deals {amount} damage (,)? <(divided | split) <(as you (choose | like))? | evenly @evenly> | (randomly (split | divided) | (split | divided) randomly) @randomly> (among | between) {about} @divided
    {sufferer} (takes | suffers | is dealt) <{amount} [$extra @extra] damage | damage {equal}>
    {player} (loses | pays) <{amount} $life | ($life {equal} | {equal} $life)>
  drain: |
    (steal | drain) {amount} (life | $life)? [from {target:someone}]
  heal: |
    (heal | restore) <{amount} | {equal}> (damage | $life | DEF)? [(to | from | on) {victim}]
    heal {victim} (for | by)? {amount} (damage | $life)?
    {sufferer} heals (for)? {amount} (damage | $life)?
    {player} (gains | regains | recovers | gets) <{amount} ($extra)? $life (back)? | ($life {equal} | {equal} $life)>
    remove {amount} damage from {piece}
  mend: |
    fully (heal | restore) {piece}
    {actor} (heals fully | fully heals)
    (heal | restore) {piece} (fully | to full ($life | DEF)?)
    (heal | remove) all damage (from | on) {piece}
  shield: |
    prevent (the next | up to)? {amount} (of that)? damage [((that would be)? dealt)? to {victim}]
  destroy: |
    (destroy | kill | slay) {standing}
    {standing} (dies | is destroyed)
    {someone} destroys {yielded}
  flip: |
    flip {piece} (over)?
    flip {piece/enemy} ((back | over)? (to | toward | towards | to face) (you | your $side) | (straight | right)? back)
    flip {piece/own} (back | over)? (to | toward | towards) (your | the) opponent ('s $side)?
    {piece/enemy} ((becomes | is) yours (now)? | (joins | flips (over)? to) your $side)
    ((take | gain) control of | steal) {piece/enemy}
    <{piece} (flips (over)? | is flipped) | {piece/own} (flips | is flipped) (to | toward | towards) (your | the) opponent ('s $side)?>
  sacrifice: |
    {player} (must)? sacrifices {yielded}
    {someone} (must)? chooses {yielded} and (destroys | sacrifices | discards | puts) it ($in ({~owner} | the)? $pile)?
  cancel: |
    (cancel | counter | negate) {card} ('s (effect | activation))?
    (cancel | counter | negate) (that | its | the) (effect | activation | ability)
    {card} (does nothing | has no effect | is (canceled | cancelled | countered | negated))
  fight: |
    {piece} <fights | ((starts | begins) a $fight with | immediately attacks) @attacks> {second}
  shrink: |
    (change | set | reduce) ({piece} 's $either_stat | the $either_stat of {piece}) to <1 @number=1 | 0 @number=0>
    {piece} 's $either_stat (becomes | is) <1 @number=1 | 0 @number=0>
  stop: |
    (end | cancel | negate | stop | prevent) (the | that | its) <$fight @conflict | attack @attack | flip @flip | damage @damage>
    (the | that) <$fight @conflict | attack @attack> (ends | does not happen | fails | is (canceled | cancelled | negated))
    prevent <it | all [$fight @conflict] damage ((that would be)? dealt)? [to {second}] @all_damage>
  freeze: |
    <exhaust | (freeze | stun) @frozen> {piece}
    {actor} <(enters ($board)? | comes into play) exhausted @on_entry | (gets | becomes) <exhausted | (frozen | stunned) @frozen>>
  silence: |
    {actor} loses (all (of)? (its | their)? | its | their) <(abilities | text | effects) | keywords @keywords>
    {piece} loses {name:keyword}
    <(silence {piece} | negate ({piece} 's effects | the effects of {piece})) | negate its effects @target=it>
    <{piece} 's | its @target=it | their @target=them> (effects | abilities) <are negated | $cannot be activated @activated>
  draw: |
    {player} draws {amount} ($extra | new)? card{s}
    {player} draws (cards)? until (you | they) have {amount} (cards)? (in (your | their)? hand)? @up_to
    {player} draws <another card @amount=1 | {amount} (more)? | (cards {equal} | {equal} cards)>
  discard: |
    {player} (must (either)?)? discards <{amount} (card{s} | (card)?) | (cards {equal} | {equal} cards)>
  mill: |
    {player} mills {amount} card{s}
  search: |
    draw {sought} @randomly
    {player} (searches | looks through | goes through) (your | their) (deck | library) (for | and (get | find)) {sought} [(,)? reveal (it | them) @reveal] ((,)? (and)? (put | add) (it | them) $in your hand)?
  send: |
    {player} <(puts | returns | sends | places | moves | adds | takes | gets) | shuffles @shuffled> {moved} (back)? <$in $hand @to=hand | $in $discards @to=discards | $in $zone @to=energy | $in $deck @to=deck | on (the)? <top @top | bottom @bottom> [of $deck] @to=deck> $in_order $readily
    {player} (puts | returns | sends | places) {moved} (back)? <$in $field [under your control @yours] [$where] | $where> [(under your control | on your $side) @yours] $readily (for free | without paying (its | their) costs)? @to=board
    {player} (must (either)?)? discards {moved} ($in ({~owner} | the)? $pile)? @to=discards @from=hand
    {player} energizes {moved} $readily @to=energy @from=hand @doers
    {player} energizes <again | <{amount} $extra | (another | a second)> (card{s} | time) (from (your)? hand)?> (this turn)? @to=energy @additional
    {player} Reclaims {moved} [(,)? even if it is exhausted @even_exhausted] @to=hand @from=energy
    (banish {moved} | remove {moved} (from (the game | $board))? | take {moved} out of the game) @to=banished
    (play | activate) {moved} [$where] [(without paying (its | their) (energy)? cost | for free) @free] @to=board @from=anywhere @played
    <summon @from=said | (resummon | revive | resurrect) @from=discards> {moved} [$in $field] [$where] @to=board
    <draw @from=said | keep @from=seen> {moved} @to=hand
    return to $hand {moved} @to=hand
    take {moved} and (put | add) (it | them) (back)? <$in your hand @to=hand | $in your energy (zone)? @to=energy | $in $board (for free)? @to=board> @owner=own
    ((put | return | leave) {moved} (back)? | rearrange {moved}) $in_order @to=deck @from=seen
    {moved} (goes | returns | comes | is (put | sent | returned)) (straight | right)? (back)? <$in $hand @to=hand | $in $discards @to=discards | $in $zone @to=energy | on (the)? <top @top | bottom @bottom> of $deck @to=deck | $in $field (for free)? @to=board> $readily
    {moved} (is | gets) <discarded @to=discards | banished @to=banished>
  copy: |
    (create | summon | put | make) a (token | exact)? copy of {card} ($in $board)? [$where]
    copy {card}
    {dealer} (becomes | turns into | enters ($board)? as) a (exact)? copy of {piece} @becomes
  spy: |
    <look at | reveal @reveal> {card}
    {someone} <reveals {held} | plays with {card} (face up | revealed)> @reveal
  set_trap: |
    set {second} (face down)? (again | at once)?
  choose: |
    <(you)? | (your | an | target | the) opponent @by=opponent> (choose | pick | select | target) {target}
    ((attach | equip) ({~this})? (only)? to | enchant | equip) {piece} @attach
    (choose | pick | name) a <color @color | row @row | column @column | row or column @line | card type @type>
  shuffle: |
    shuffle <@owner=own | $deck>
  add_counters: |
    (put | place | add) <{amount} | another @amount=1 | {equal}> {counter} (on | to) {recipient}
    {actor} <$gets | enters ($board)? with @on_entry> {amount} {counter} (on it)?
  remove_counters: |
    (remove | spend | take (off)?) <{amount} | (all | all the) @all | any number of @any_number> {counter} <(from | off (of)?) {recipient} | @target=this>
  echo: |
    <your (triggered)? <{name:mechanic} (effects | abilities)? | (effects | abilities)> | [{name:mechanic}] (effects | abilities) of {about}> (trigger | happen | activate) (twice | two times | an $extra time)
  pay: |
    (you (must | have to))? (pay | spend) {cost} (of any color | $extra (energy)?)?
  energy: |
    {player} (gains | adds | gets) {amount} ($extra | temporary)? <energy | {color} (energy | ) | generic energy @color=none | energy of any (one)? color @color=any> (this turn | until (the)? end of (the)? turn)?
    {player} (gains | adds) [{color}] energy {equal}
  discount: |
    {priced} (costs (you)? {amount} $energy less (energy (of any color)?)? | is {amount} $energy cheaper) $to_play
    {priced} (costs (nothing | {~zero}) | is free) $to_play @amount=its_cost
    reduce (the cost (of | to play) {held} | {held} 's cost) by {amount}
  surcharge: |
    {priced} costs {amount} $energy more (energy)? $to_play
    {held/enemy} costs (your | an) opponent {amount} (energy)? more $to_play
    increase (the cost of {held} | {held} 's cost) by {amount}
  ready: |
    ready {standing}
    {someone} readies {yielded}
    {source} (readies | becomes ready)
  exhaust: |
    exhaust {source}
    {someone} exhausts {yielded}
  lock: |
    {standing} ((does not | can't | will not) ready | (stays | remains) exhausted)
  extra_energize: |
    you may energize <{amount} $extra (card{s} | time) | (twice | two cards | a second (card | time)) @amount=1> $a_turn
  enrich: |
    {actor} (is worth | gives | provides | produces | pays) ({amount} (more | $extra) | + {amount} | an $extra {amount}) energy
  arrive_ready: |
    {actor} (enters | arrives (in)?) (({~owner} | the)? Energy Zone)? ready (instead of exhausted)?
  rich_discard: |
    {priced} (pays | is worth | gives | provides | counts as) {amount} [{color}] energy ($not_one)? (when | if) (it is)? discarded (from (your)? hand)? ((to pay (for)? (a)? (cost | energy)?) | as (a)? (hand)? payment | for energy)? ($not_one)?
    {priced} ((pays (for)? | provides) {amount} [{color}] energy ($not_one | instead)? | (counts as | is worth | gives) {amount} [{color}] energy ($not_one | instead))
  any_color: |
    {actor} (counts as | is | has) (every | all | any) $hue @color=every
    {actor} [also @also] (counts as | is | becomes) [also @also] <{color} | (that | the chosen) color @color=chosen> [(as well | too | in addition to (its (own | other)? color | {~color})) @also]
    {actor} (can | $can)? (pays | produces | provides) (for)? ((1 | one)? energy of)? any color @color=every @as_energy
    <{piece} 's | its @target=it> $hue becomes {color}
    {actor} becomes the $hue of your choice @color=any
  free_reclaim: |
    you (may | can) Reclaim <exhausted (energy)? sources @exhausted | (sources | cards)? (during | on) your opponent 's turn @off_turn>
    {card} $can be reclaimed (while | even (if | when | while)) (it is)? exhausted @exhausted
  move: |
    <(move | shift | slide) | (push | knock | shove) @push | (pull | drag) @pull> {piece} [$distance] [to {cell}] [$direction]
    {actor} (may | can)? moves [$distance] [to {cell}]
  swap: |
    (swap | exchange | switch) (the (positions | places | cells) of)? {piece} [(with | and) {second}]
    (swap | exchange | switch) their (places | positions | cells) @other=them
    {actor} (swaps | trades | switches) (places | cells | positions) [with {second}]
    (swap | exchange | switch) {piece} 's (position | place | cell) [with {second}]
  swap_stats: |
    (swap | switch | exchange) <(the $atk and ($def | health) of {piece} | {piece} 's $atk and ($def | health)) | its $atk and ($def | health) @target=it>
  double: |
    double <(the $either_stat of {piece} | {piece} 's $either_stat) | its $either_stat @target=it>
  indestructible: |
    {actor} ($cannot be | is not) <destroyed | dealt damage @damage> [$by]
    {actor} $cannot be damaged [$by] @damage
    {sufferer} takes no damage [from {about}] @damage
  steadfast: |
    {actor} $cannot be flipped (over)? [$by]
    {actor} (is not flipped | does not flip)
  untargetable: |
    {actor} $cannot be <<(targeted | chosen) | attacked @attacks | affected @affected> [$by] | the target of {about}>
    {about} $cannot target {piece} [for attacks @attacks]
    {by:someone} $cannot target {piece} [with <{about} | (card)? effects @effects>]
    {actor} is (immune to | unaffected by) {about} @affected
  unblockable: |
    {actor} $cannot be blocked [by {about}]
  immovable: |
    {actor} $cannot <(be moved | move) | be swapped @swapped | be returned (from $board)? to ({~owner} | the)? hand @returned> [$by]
  haste: |
    {actor} $can (attack | start a $fight) ((on)? the turn (it | they) (enters ($board)? | is played) | immediately | as soon as it is played | this turn)
  extra_attack: |
    {actor} <$can (attack (twice | two times | an $extra time) | make a (second | $extra) attack) [$a_turn @each_turn] | ($can)? attack again @again>
  long_reach: |
    {actor} $can attack <(diagonally | (diagonal | diagonally adjacent) Creatures) @diagonally | over Blocks @over_blocks | (Creatures)? (up to)? two cells away @number=2>
  taunt: |
    {about} must attack {piece} (if able | if they can | first)?
  pacify: |
    {actor} $cannot (attack | (start | begin | initiate) (a)? $fight) [or (block | defend) @nor_defend]
  expose: |
    {actor} $cannot (defend | block)
  goad: |
    {actor} (must attack (each turn)? (if able | whenever it can)? | attacks each turn if able)
  wide_synergy: |
    {actor} (also)? boosts <diagonally @diagonally | {about} [diagonally @diagonally | $any_hue]> (as well | too)?
    {actor} ('s $bonus)? also (applies | reaches) (to)? <{about} | (diagonally | diagonals) @diagonally>
    {actor} <$gets @gets | gives> (double the $bonus | double $bonus | twice the $bonus | the $bonus twice) [from {about}] @doubled
    {actor} (also)? (counts | is treated) as a ({~color})? Block (for (Color)? Synergy | in addition to its other types | as well | too)? @as_block
    {actor} (is boosted by | $gets (the)? $bonus from) {about} [$any_hue] @gets
  no_synergy: |
    {actor} <$gets | gives @gives> no $bonus [from {about}] (from (Color)? Synergy)?
    {actor} ($cannot | does not) <$gets | give @gives> (a | the | any)? $bonus [from {about}]
    {actor} $cannot be boosted [by {about}]
    (Color)? Synergy (is (turned | switched) off | is disabled | does not (apply | work)) @target=everyone
  bind: |
    {actor} $cannot be <played @play | (summoned | put $in $board (by (card)? effects)?) @put | reclaimed @reclaim | energized @energize | discarded $paying | paid for (with | by) (discards | discarding (cards)? | hand payment) @hand_payment>
    you $cannot <Reclaim @reclaim | energize @energize | discard (cards)? to pay for @hand_payment> {this}
  lockout: |
    {player} $cannot play (cards | any cards | anything)
  forbid: |
    {player} $cannot <play @play | activate @activate | set @set> {about}
    {player} $cannot <Reclaim @reclaim [{about}] | energize (cards)? @energize | draw cards @draw | discard (cards)? $paying | use hand payment @to_pay>
    {player} ($cannot Reclaim more than | can Reclaim (no more than | only | at most)) {number} (sources | cards) [$a_turn @each_turn] @reclaim
