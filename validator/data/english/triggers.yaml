# The standard triggers' phrases, in the notation of grammar.yaml. Their multipliers are in game-2.yaml.
# The kind tells what "it" means afterwards: end (it is gone), flip (it may have changed sides), energy (it is
# a source) or deed (it belongs to the player who did it).

enter: |
  $event {doer} <enters [$board] | $is <played | summoned | created | placed> | comes into play | arrives> [$in {cell} | $beside {about} | under your control]
  $when you <play | summon | place> {this} [$in {cell} | $beside {about}]
  <on | upon> <play | entry | entering [$board] | enter | arrival>
  when <played | summoned>
death:
  kind: end
  says: |
    $event {doer} <dies | would die | $is <destroyed | killed | sacrificed>> [<in | by> [a] $fight | $by] [each game]
    $when {someone} destroys {doer}
    $event {doer} $is <sent | put> [from $board] $in $discards [from $board]
    <<on | upon> death | when destroyed>
leave:
  kind: end
  says: |
    $event {doer} leaves $board
each_turn: |
  [at [the]] <start | beginning | end> of <your turn | each of your turns>
  <each | every> turn
  <during | at | in> your <end step | upkeep>
  $when your turn <starts | begins | ends>
every_turn: |
  [at [the]] <start | beginning | end> of <<each | every> turn | {everyone} 's turn>
their_turn: |
  at the <start | beginning | end> of [each of] {someone:enemy} 's turn
  $when {someone:enemy} <<starts | begins | ends> their turn | 's turn <starts | begins | ends>>
attack: |
  $event {doer} <attacks | <starts | begins | initiates> a $fight [with | against] | declares an attack [on | against]> [{about}]
  on attack
attacked: |
  $event {doer} <$is attacked [by {about}] | defends [against {about}] | blocks [{about}]>
  $when {someone} $is attacked [by {about}]
  $when {someone} <attacks | declares an attack> [{about} | with {about}]
conflict: |
  $when {doer} <enters | is in | joins | survives> [a] $fight [with {about}]
  $when {doer} fights [{about}]
  at the <start | beginning | end> of a $fight [involving {doer}]
  $when a $fight [involving {doer}] <starts | begins | ends | $is resolved | would be resolved>
win: |
  $event {doer} <wins | would win> [a $fight] [against {about}]
  $when {someone} wins a $fight
lose: |
  $event {doer} <loses | would lose> a $fight [<to | against> {about}]
  $when {someone} loses a $fight
kill: |
  $event {doer} <destroys | kills | defeats> {about} [<in | by> [a] $fight]
hit: |
  $when {doer} <deals damage [to {about}] | damages {about}>
damaged: |
  $when {doer} <takes damage | would take damage | $is <damaged | dealt damage> | survives damage> [<by | from> {about}]
player_hurt: |
  $when {someone} <[would] takes [lethal | fatal] damage | $is <damaged | dealt damage> | loses $life> [<by | from> {about}]
healed: |
  $when <{doer} | {someone}> <$is healed | heals | gains $life>
targeted: |
  $when {doer} <$is <targeted | chosen> [by {about}] | becomes the target of {about}>
  $when {about} targets {doer}
flipped:
  kind: flip
  says: |
    $event {doer} <$is flipped | flips | would flip> [<to | toward | towards> <{someone} ['s $side] | your $side> | by {about} | away from you]
    <when flipped | on flip>
flips:
  kind: flip
  says: |
    $when <{doer} | {someone}> [would] flips [or destroys] {about}
moved: |
  $when {doer} <moves | $is moved> [to {cell} | $beside {about}]
  $when {someone} moves {doer}
energized:
  kind: energy
  says: |
    $event <you energize {this} | {doer} <$is energized | <enters | $is put into> $zone>>
    <when energized | on energize>
reclaimed: |
  $event <you Reclaim {this} | {doer} $is reclaimed> [from $zone]
  <when reclaimed | on Reclaim>
discarded:
  kind: end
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
  says: |
    $when {someone} draws <{card} | <their | your> second card [in a turn | $a_turn]>
you_discard:
  kind: deed
  says: |
    $when {someone} discards [{least} or more] {held} [$to_pay]
    $when {someone} <uses hand payment | pays [a cost] <with | by> <a discard | discarding [a card]>>
you_energize:
  kind: energy
  says: |
    $when {someone} energizes [{card}]
you_reclaim:
  kind: deed
  says: |
    $when {someone} Reclaims [{card}]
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
