# The standard triggers' phrases, in the notation of grammar.yaml. Their multipliers are in game-2.yaml.
# The kind tells what "it" means afterwards: end (it is gone), flip (it may have changed sides), energy (it is
# a source) or deed (it belongs to the player who did it). `sends` says where it is then.
# `role` is its card's part in a conflict. `needs` says which cards it can happen to: a creature, any that is on
# the board, or one in hand whose player chooses to.

enter: |
  $event {doer} <enters [$board] | $is <played | summoned | created | placed> | comes into play | arrives> [$in {cell} | $beside {about} | under your control]
  $when you <play | summon | place> {this} [$in {cell} | $beside {about}]
  <on | upon> <play | entry | entering [$board] | enter | arrival>
  when <played | summoned>
death:
  kind: end
  needs: board
  says: |
    $event {doer} <dies | would die | $is <destroyed | killed | sacrificed>> [<in | by> [a] $fight | $by] [each game]
    $when {someone} destroys {doer}
    $event {doer} $is <sent | put> [from $board] $in $discards [from $board]
    <<on | upon> death | when destroyed>
leave:
  kind: end
  needs: board
  says: |
    $event {doer} leaves $board
each_turn: |
  [at [the]] <start | beginning | end> of <your turn | each of your turns>
  <each | every> turn
  <during | on> each of your turns
  <during | at | in> your <end step | upkeep>
  $when your turn <starts | begins | ends>
every_turn: |
  [at [the]] <start | beginning | end> of <<each | every> turn | {everyone} 's turn>
their_turn: |
  at the <start | beginning | end> of [each of] {someone:enemy} 's turn
  $when {someone:enemy} <<starts | begins | ends> their turn | 's turn <starts | begins | ends>>
attack:
  role: attacker
  needs: creature
  says: |
    $event {doer} <attacks | <starts | begins | initiates> a $fight [with | against] | declares an attack [on | against]> [{about}]
    on attack
attacked:
  role: defender
  needs: board
  says: |
    $event {doer} <$is attacked [by {about}] | defends [against {about}] | blocks [{about}]>
    $when {someone} $is attacked [by {about}]
    $when {someone} <attacks | declares an attack> [{about} | with {about}]
conflict:
  role: fighter
  needs: board
  says: |
    $when {doer} <enters | is in | joins | survives> [a] $fight [with {about}]
    $when {doer} fights [{about}]
    at the <start | beginning | end> of a $fight [involving {doer}]
    $when a $fight [involving {doer}] <starts | begins | ends | $is resolved | would be resolved>
win:
  role: winner
  needs: creature
  says: |
    $event {doer} <wins | would win> [a $fight] [against {about}]
    $when {someone} wins a $fight
lose:
  role: loser
  needs: board
  says: |
    $event {doer} <loses | would lose> a $fight [<to | against> {about}]
    $when {someone} loses a $fight
kill:
  role: winner
  needs: creature
  says: |
    $event {doer} <destroys | kills | defeats> {about} [<in | by> [a] $fight]
hit: |
  $when {doer} <deals damage [to {about}] | damages {about}>
damaged:
  needs: board
  says: |
    $when {doer} <takes damage | would take damage | $is <damaged | dealt damage> | survives damage> [<by | from> {about}]
player_hurt: |
  $when {someone} <[would] takes [lethal | fatal] damage | $is <damaged | dealt damage> | loses $life> [<by | from> {about}]
healed:
  needs: board
  says: |
    $when <{doer} | {someone}> <$is healed | heals | gains $life>
targeted:
  needs: board
  says: |
    $when {doer} <$is <targeted | chosen> [by {about}] | becomes the target of {about}>
    $when {about} targets {doer}
flipped:
  kind: flip
  needs: board
  says: |
    $event {doer} <$is flipped | flips | would flip> [<to | toward | towards> <{someone} ['s $side] | your $side> | by {about} | away from you]
    <when flipped | on flip>
flips:
  kind: flip
  needs: board
  says: |
    $when <{doer} | {someone}> [would] flips [or destroys] {about}
moved:
  needs: board
  says: |
    $when {doer} <moves | $is moved> [to {cell} | $beside {about}]
    $when {someone} moves {doer}
energized:
  kind: energy
  needs: choice
  says: |
    $event <you energize {this} | {doer} <$is energized | <enters | $is put into> $zone>>
    <when energized | on energize>
reclaimed:
  sends: hand
  needs: choice
  says: |
    $event <you Reclaim {this} | {doer} $is reclaimed> [from $zone]
    <when reclaimed | on Reclaim>
discarded:
  kind: end
  needs: choice
  says: |
    $when <you discard {this} | {doer} $is discarded> [from $hand] [$to_pay]
    if <you discard {this} | {this} is discarded> [from $hand] [$to_pay]
    <when discarded [$to_pay] | on discard>
you_play:
  kind: deed
  says: |
    $when {someone} [would] <plays | summons | creates | places> {card} [$in {cell}]
you_draw:
  kind: deed
  sends: hand
  says: |
    $when {someone} draws <{card} | <their | your> second card [in a turn | $a_turn]>
you_discard:
  kind: deed
  sends: discards
  says: |
    $when {someone} discards [{least} or more] {held} [$to_pay]
    $when {someone} <uses hand payment | pays [a cost] <with | by> <a discard | discarding [a card]>>
you_energize:
  kind: energy
  says: |
    $event {someone} energizes [{card}]
you_reclaim:
  kind: deed
  sends: hand
  says: |
    $event {someone} Reclaims [{card}]
you_exhaust:
  kind: energy
  says: |
    $when {someone} <exhausts | readies> {standing} [$to_pay]
    $when {doer} $is <exhausted | readied> [$to_pay]
you_trap:
  kind: deed
  says: |
    $when {someone} <activates | sets | springs | reveals> {card} [face down]
    $when {doer} activates <its | an> <effect | ability>
    $when {doer} $is <activated | set | sprung | revealed>
