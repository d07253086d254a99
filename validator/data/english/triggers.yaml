# The standard triggers' phrases, in the notation of grammar.yaml. Their multipliers are in defaults.yaml, and what
# each is like is in model/traits.py.

triggers:
  enter: |
    $event {doer} <(enters ($board)? | comes into play | arrives) | $is <(summoned | placed | created | put | deployed) | played @played> ($in $board)?> [$where] [under {owner} control]
    $when you <(play {subject:this} | put {subject:this} down) @played | (summon | place) {subject:this}> [$where]
    (on | upon) <play @played | (entry | entering ($board)? | enter | arrival)> @subject=this
    <(when played | play :) @played | when summoned> @subject=this
  death: |
    $event <{doer} | {subject:several} @together> <dies | would die @would | $is <(destroyed | killed) | sacrificed @sacrificed>> [(in | by) (a)? $fight @in_conflict | $by] (each game | and (is)? sent to $usual_pile)?
    $event {someone} destroys {doer}
    $event {doer} $is (sent | put) (from $board)? $in $usual_pile (from $board)?
    ((on | upon) death | when destroyed | destroyed :) @subject=this
  leave: |
    $event {doer} <leaves | would leave @would> $board [$by]
  each_turn: |
    (at the | (at)?) $part of (your turn | each of your turns)
    (each turn | every turn | (during | on) each of your turns)
    (during | at (the (start | beginning) of)? | in) (your | each of your) <end step @end | upkeep @start>
    $when your turn <(starts | begins) @start | ends @end>
  every_turn: |
    (at the | (at)?) $part of ((each | every) turn | {~everyone} 's turn)
    (during | at (the (start | beginning) of)?) (each | every | {~everyone} 's) <end step @end | upkeep @start>
  their_turn: |
    at the $part of (each of)? {someone/enemy} 's turn
    (during | at (the (start | beginning) of)?) {someone/enemy} 's <end step @end | upkeep @start>
    $when {someone/enemy} (<(starts | begins) @start | ends @end> their turn | 's turn <(starts | begins) @start | ends @end>)
  attack: |
    $event <{doer} | {subject:several} @together> (attacks | (starts | begins | initiates) a $fight (with | against)? | declares an attack (on | against)?) [{about}]
    (on attack) @subject=this
  attacked: |
    $event {doer} <$is (attacked | targeted (for | by) an attack) [by {about}] | (defends | blocks) [(against)? {about}]>
    when attacked @subject=this
    $when {subject:someone} $is attacked [by {about}]
    $when {someone} (attacks | declares an attack) [{about} | with <{about} | {other:several}> @with]
  conflict: |
    $when {doer} <(enters | is in | joins) | survives @survives> (a $fight | $fight) [with {about}]
    $when {doer} fights [{about}]
    at the <(start | beginning) | end @end> of a $fight [involving {doer}]
    $when a $fight [involving {doer}] <(starts | begins) | (ends | is resolved) @end | would be resolved @end @would>
  win: |
    $event {doer} <wins | would win @would> (a $fight)? [against {about}]
    $when {someone} wins a $fight
  lose: |
    $event {doer} <loses | would lose @would> a $fight [(to | against) {about}]
    $when {someone} loses a $fight
  kill: |
    $event {doer} [attacks and @attacking] (destroys | kills | defeats) {about} [(by | in) (a)? $fight @in_conflict]
  hit: |
    $event {doer} $would <(deals | does) [$fight @in_conflict] damage [to {about}] | (damages | hits) {about}>
  damaged: |
    $when {doer} <($would takes damage | $is (damaged | dealt damage)) | survives damage @survives> [(from | by) {about}]
    if {doer} would (take damage | be (damaged | dealt damage)) [(from | by) {about}] @would
  player_hurt: |
    $when {subject:someone} <($would (takes damage | loses $life) | $is (damaged | dealt damage)) | $would takes (lethal | fatal) damage @lethal> [(from | by) {about}]
    if {subject:someone} would <(take damage | lose $life | be dealt damage) | take (lethal | fatal) damage @lethal> [(from | by) {about}] @would
  healed: |
    $when <{doer} | {subject:someone}> <$is healed | (heals | gains $life)>
  targeted: |
    $when {doer} <$is (targeted | chosen) [by {about}] | becomes the target of {about}>
    $when {about} targets {doer}
  flipped: |
    $event {doer} ($is flipped | $would flips) [(to | toward | towards) <{someone} ('s $side)? | your $side @player=you | their $side @player=opponent> | away from you @player=opponent | by {about}]
    (when flipped | on flip) @subject=this
  flips: |
    $event <{doer} | {someone}> $would flips [or destroys @or_destroys] {about} (over)? (to (your | their | its) $side)?
  moved: |
    $when {doer} <moves | $is moved> [(to | into | onto) {cell} | $beside {beside:about}]
    $when {someone} moves {doer}
  energized: |
    $event <(you energize {subject:this} | you (put | move) {subject:this} (from your hand)? $in your energy (zone)?) | {doer} <$is (energized | (put | placed) (into | in) $usual_zone) | enters $usual_zone>>
    (when energized | on energize) @subject=this
  reclaimed: |
    $event <(you Reclaim {subject:this} | you take {subject:this} back ($in your hand)? (from | out of) your energy (zone)? ($in your hand)?) | {doer} $is reclaimed> (from $usual_zone)?
    (when reclaimed | on Reclaim) @subject=this
  discarded: |
    $when <{doer} $is discarded | you (discard {subject:this} | throw {subject:this} away)> (from (your)? hand)? [$paying]
    if (you (discard {subject:this} | throw {subject:this} away) | {subject:this} is discarded) (from (your)? hand)? [$paying]
    $event {doer} $is (sent | put) from (your | the) hand $in $usual_pile
    <when discarded [$paying] | on discard> @subject=this
  you_play: |
    $event {someone} $would <(plays | uses) | (summons | creates | places) @enters> {subject:card} [$where]
    $when {someone} plays (your | their) second {subject:kind} $a_turn @second
  you_draw: |
    $when {someone} $would draws <{subject:card} | (their | your) second card ($a_turn)? @second>
    if {someone} would draw {subject:card} @would
  you_discard: |
    <$when {someone} discards <{subject:held} | {subject:several} @together> [$paying] | if {someone} discards {subject:held} $paying>
    $when {someone} (uses hand payment | pays (a cost)? (with | by) (a discard | discarding (a card)?)) @to_pay
  you_energize: |
    $event {someone} (energizes [{subject:card}] | puts [{subject:card}] $in (your | their) energy (zone)?)
  you_reclaim: |
    $event {someone} (Reclaims [{subject:card}] | takes [{subject:card}] back (from | out of) (your | their) energy (zone)?)
  you_exhaust: |
    $when {someone} <exhausts | readies @ready> {subject:standing} [$paying]
    $when {doer} $is <exhausted | readied @ready> [$paying]
  you_trap: |
    $event {someone} <(activates | springs | reveals) | sets @set> {subject:card} (face down)?
    $when {doer} activates (an | its) (effect | ability) @ability
    $when {doer} <$is <(activated | sprung | revealed) | set @set> | (triggers | goes off)>
