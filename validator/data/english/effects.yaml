# The standard effects' phrases, in the notation of grammar.yaml. Their prices are in game-2.yaml, and what each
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
    {actor} $gets [an $extra @extra] <{plus} (more)? | {mixed}>
    (give | grant) {recipient} [an $extra @extra] <{plus} | {mixed}>
    {dealer} (gives | grants) ({piece} [an $extra @extra] {plus} | [an $extra @extra] {plus} to {piece})
    {bare} {plus}
    {actor} gains {points}
    put {amount} {plus} counter{s} on {piece} @counters
    {actor} <$gets | enters ($board)? with @on_entry> {amount} {plus} counter{s} @counters
  weaken: |
    {actor} $gets {minus}
    {dealer} gives ({piece} {minus} | {minus} to {piece})
    {bare} {minus}
    {actor} loses {points}
    put {amount} {minus} counter{s} on {piece} @counters
  create: |
    {player} (creates | summons | makes | spawns | puts | places) {token} ($in $board)? [$where] (under your control)?
    (create | summon) {token} for {target:someone}
  transform: |
    (transform | turn | change) {piece} into {token} (with no (abilities | text))?
    {piece} becomes {token}
  damage: |
    {dealer} deals {amount} [$extra @extra] (damage | ) [to {victim}]
    {dealer} deals (damage [to {victim}] {equal} | damage {equal} [to {victim}] | {equal} damage [to {victim}])
    {dealer} deals {victim} {amount} damage
    {dealer} deals {amount} damage (,)? <(divided | split) <(as you (choose | like))? | evenly @evenly> | (randomly (split | divided) | (split | divided) randomly) @randomly> (among | between) {about} @divided
    {sufferer} (takes | suffers | is dealt) <{amount} [$extra @extra] damage | damage {equal}>
    {player} (loses | pays) <{amount} $life | $life {equal}>
  drain: |
    (steal | drain) {amount} (life | $life)? [from {target:someone}]
  heal: |
    (heal | restore) {amount} (damage | $life | DEF)? [(to | from | on) {victim}]
    heal {victim} (for | by)? {amount} (damage | $life)?
    {sufferer} heals (for)? {amount} (damage | $life)?
    {player} (gains | regains | recovers) <{amount} $life | $life {equal}>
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
    flip {piece}
    flip {piece/enemy} ((back)? (to | toward | towards) (you | your $side) | back)
    flip {piece/own} (back)? (to | toward | towards) (your | the) opponent ('s $side)?
    ((take | gain) control of | steal) {piece/enemy}
    <{piece} (flips | is flipped) | {piece/own} (flips | is flipped) (to | toward | towards) (your | the) opponent ('s $side)?>
  sacrifice: |
    {player} (must)? sacrifices {yielded}
    {someone} (must)? chooses {yielded} and (destroys | sacrifices | discards | puts) it ($in ({~owner} | the)? $pile)?
  cancel: |
    (cancel | counter | negate) {card} ('s (effect | activation))?
    (cancel | counter | negate) (that | its | the) (effect | activation | ability)
  fight: |
    {piece} <fights | ((starts | begins) a $fight with | immediately attacks) @attacks> {second}
  shrink: |
    (change | set | reduce) ({piece} 's $either_stat | the $either_stat of {piece}) to <1 @number=1 | 0 @number=0>
    {piece} 's $either_stat (becomes | is) <1 @number=1 | 0 @number=0>
  stop: |
    (end | cancel | negate | stop | prevent) (the | that | its) <$fight @conflict | attack @attack | flip @flip | damage @damage>
    (the | that) <$fight @conflict | attack @attack> (ends | is (canceled | cancelled | negated))
    prevent <it | all [$fight @conflict] damage ((that would be)? dealt)? [to {second}] @all_damage>
  freeze: |
    <exhaust | (freeze | stun) @frozen> {piece}
  silence: |
    {actor} loses (all (of)? (its | their)? | its | their) <(abilities | text | effects) | keywords @keywords>
    {piece} loses {name:keyword}
    silence {piece}
    <{piece} 's | its @target=it> (effects | abilities) <are negated | $cannot be activated @activated>
  draw: |
    {player} draws {amount} ($extra)? card{s}
    {player} draws <another card @amount=1 | {amount} (more)? | (cards {equal} | {equal} cards)>
  discard: |
    {player} (must (either)?)? discards <{amount} (card{s} | (card)?) | (cards {equal} | {equal} cards)>
  mill: |
    {player} mills {amount} card{s}
  search: |
    {player} searches (your | their) deck for {sought} [(,)? reveal (it | them) @reveal] ((,)? (and)? (put | add) (it | them) $in your hand)?
  send: |
    {player} <(puts | returns | sends | places | moves | adds | takes) | shuffles @shuffled> {moved} (back)? <$in $hand @to=hand | $in $discards @to=discards | $in $zone @to=energy | $in $deck @to=deck | on (the)? <top @top | bottom @bottom> [of $deck] @to=deck> $in_order $readily
    {player} (puts | returns | sends | places) {moved} (back)? <$in $field [under your control @yours] [$where] | $where> [under your control @yours] $readily @to=board
    {player} (must (either)?)? discards {moved} ($in ({~owner} | the)? $pile)? @to=discards @from=hand
    {player} energizes {moved} $readily @to=energy @from=hand @doers
    {player} energizes <again | <{amount} $extra | (another | a second)> (card{s} | time) (from (your)? hand)?> (this turn)? @to=energy @additional
    {player} Reclaims {moved} [(,)? even if it is exhausted @even_exhausted] @to=hand @from=energy
    (banish {moved} | remove {moved} (from (the game | $board))?) @to=banished
    (play | activate) {moved} [$where] [(without paying (its | their) (energy)? cost | for free) @free] @to=board @from=anywhere @played
    (summon | resummon | revive | resurrect) {moved} [$in $field] [$where] @to=board @from=said
    <draw @from=said | keep @from=seen> {moved} @to=hand
    return to $hand {moved} @to=hand
    take {moved} and (put | add) (it | them) $in your hand @to=hand @owner=own
    ((put | return | leave) {moved} (back)? | rearrange {moved}) $in_order @to=deck @from=seen
    {moved} goes on (the)? <top @top | bottom @bottom> of $deck @to=deck
  copy: |
    (create | summon | put) a (token)? copy of {card} ($in $board)? [$where]
    copy {card}
    {dealer} (becomes | enters ($board)? as) a copy of {piece} @becomes
  spy: |
    <look at | reveal @reveal> {card}
    {someone} reveals {held} @reveal
  set_trap: |
    set {second} (face down)? (again | at once)?
  choose: |
    (you)? (choose | pick | select | target) {target}
    ((attach | equip) ({~this})? (only)? to | enchant | equip) {piece} @attach
    (choose | pick | name) a <color @color | row @row | column @column | row or column @line | card type @type>
  shuffle: |
    shuffle <@owner=own | $deck>
  pay: |
    (pay | spend) {cost}
  energy: |
    {player} (gains | adds | gets) {amount} ($extra | temporary)? <energy | {color} energy | generic energy @color=none | energy of any (one)? color @color=any> (this turn | until (the)? end of (the)? turn)?
    {player} (gains | adds) [{color}] energy {equal}
  discount: |
    {priced} costs (you)? {amount} $energy less (energy (of any color)?)? $to_play
    reduce (the cost of {held} | {held} 's cost) by {amount}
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
    {priced} (pays | provides) {amount} [{color}] energy ($not_one | instead)?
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
    <(move | shift | slide) | push @push | pull @pull> {piece} [$distance] [to {cell}] [$direction]
    {actor} (may | can)? moves [$distance] [to {cell}]
  swap: |
    (swap | exchange | switch) (the (positions | places | cells) of)? {piece} [(with | and) {second}]
    (swap | exchange | switch) their (places | positions | cells) @other=them
    {actor} (swaps | trades | switches) (places | cells | positions) with {second}
    (swap | exchange | switch) {piece} 's (position | place | cell) with {second}
  swap_stats: |
    (swap | switch | exchange) (the ATK and DEF of {piece} | {piece} 's ATK and DEF)
  double: |
    double (the $either_stat of {piece} | {piece} 's $either_stat)
  indestructible: |
    {actor} $cannot be <destroyed | (damaged | dealt damage) @damage> [$by]
    {sufferer} takes no damage [from {about}] @damage
  steadfast: |
    {actor} $cannot be flipped [$by]
    {actor} (is not flipped | does not flip)
  untargetable: |
    {actor} $cannot be <<(targeted | chosen) | attacked @attacks | affected @affected> [$by] | the target of {about}>
    {about} $cannot target {piece}
    {by:someone} $cannot target {piece} with {about}
    {actor} is (immune to | unaffected by) {about} @affected
  unblockable: |
    {actor} $cannot be blocked [by {about}]
  immovable: |
    {actor} $cannot <(be moved | move) | be swapped @swapped | be returned (from $board)? to ({~owner} | the)? hand @returned> [$by]
  haste: |
    {actor} $can (attack | start a $fight) ((on)? the turn (it | they) (enters ($board)? | is played) | immediately | as soon as it is played | this turn)
  extra_attack: |
    {actor} $can attack <(twice | an $extra time) [$a_turn @each_turn] | again @again>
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
    {actor} (is boosted by | $gets (the)? $bonus from) {about} [$any_hue] @gets
  no_synergy: |
    {actor} <$gets | gives @gives> no $bonus [from {about}] (from (Color)? Synergy)?
    {actor} ($cannot | does not) <$gets | give @gives> (a | the | any)? $bonus [from {about}]
    {actor} $cannot be boosted [by {about}]
  bind: |
    {actor} $cannot be <played @play | reclaimed @reclaim | energized @energize | discarded $paying | paid for (with | by) (discards | discarding (cards)? | hand payment) @hand_payment>
    you $cannot <Reclaim @reclaim | energize @energize | discard (cards)? to pay for @hand_payment> {this}
  lockout: |
    {player} $cannot play (cards | any cards | anything)
  forbid: |
    {player} $cannot <play @play | activate @activate | set @set> {about}
    {player} $cannot <Reclaim @reclaim [{about}] | energize (cards)? @energize | draw cards @draw | discard (cards)? $paying | use hand payment @to_pay>
    {player} ($cannot Reclaim more than | can Reclaim (no more than | only | at most)) {number} (sources | cards) [$a_turn @each_turn] @reclaim
