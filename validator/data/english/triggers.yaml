# The standard triggers' phrases, in the notation of grammar.yaml. Their multipliers are in game-2.yaml, and what
# each is like is in model/traits.py.

triggers:
  enter: |
    $event {doer} <(enters ($board)? | comes into play | arrives) | $is <(summoned | placed | created) | played @played>> [$where] [under your control @owner=own]
    $when you <play @played | (summon | place)> {subject:this} [$where]
    (on | upon) <play @played | (entry | entering ($board)? | enter | arrival)> @subject=this
    when <played @played | summoned> @subject=this
  death: |
    $event {doer} <dies | would die @would | $is <(destroyed | killed) | sacrificed @sacrificed>> [(in | by) (a)? $fight @in_conflict | $by] (each game)?
    $when {someone} destroys {doer}
    $event {doer} $is (sent | put) (from $board)? $in ({~owner} | the)? $pile (from $board)?
    ((on | upon) death | when destroyed) @subject=this
  leave: |
    $event {doer} <leaves | would leave @would> $board
  each_turn: |
    (at the | (at)?) $part of (your turn | each of your turns)
    (each turn | every turn | (during | on) each of your turns)
    (during | at | in) your <end step @end | upkeep @start>
    $when your turn <(starts | begins) @start | ends @end>
  every_turn: |
    (at the | (at)?) $part of ((each | every) turn | {~everyone} 's turn)
  their_turn: |
    at the $part of (each of)? {someone/enemy} 's turn
    $when {someone/enemy} (<(starts | begins) @start | ends @end> their turn | 's turn <(starts | begins) @start | ends @end>)
  attack: |
    $event {doer} (attacks | (starts | begins | initiates) a $fight (with | against)? | declares an attack (on | against)?) [{about}]
    on attack @subject=this
  attacked: |
    $event {doer} <$is attacked [by {about}] | (defends | blocks) [(against)? {about}]>
    $when {subject:someone} $is attacked [by {about}]
    $when {someone} (attacks | declares an attack) [{about} | with {about} @with]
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
    $event {doer} (destroys | kills | defeats) {about} [(by | in) (a)? $fight @in_conflict]
  hit: |
    $when {doer} (deals damage [to {about}] | damages {about})
  damaged: |
    $when {doer} <($would takes damage | $is (damaged | dealt damage)) | survives damage @survives> [(from | by) {about}]
  player_hurt: |
    $when {subject:someone} <($would (takes damage | loses $life) | $is (damaged | dealt damage)) | $would takes (lethal | fatal) damage @lethal> [(from | by) {about}]
  healed: |
    $when <{doer} | {subject:someone}> <$is healed | (heals | gains $life)>
  targeted: |
    $when {doer} <$is (targeted | chosen) [by {about}] | becomes the target of {about}>
    $when {about} targets {doer}
  flipped: |
    $event {doer} ($is flipped | $would flips) [(to | toward | towards) <{someone} ('s $side)? | your $side @player=you> | away from you @player=opponent | by {about}]
    (when flipped | on flip) @subject=this
  flips: |
    $when <{doer} | {someone}> $would flips [or destroys @or_destroys] {about}
  moved: |
    $when {doer} <moves | $is moved> [to {cell} | $beside {beside:about}]
    $when {someone} moves {doer}
  energized: |
    $event <you energize {subject:this} | {doer} <$is (energized | put into ({~owner} | the)? Energy Zone) | enters ({~owner} | the)? Energy Zone>>
    (when energized | on energize) @subject=this
  reclaimed: |
    $event <you Reclaim {subject:this} | {doer} $is reclaimed> (from ({~owner} | the)? Energy Zone)?
    (when reclaimed | on Reclaim) @subject=this
  discarded: |
    $when <{doer} $is discarded | you discard {subject:this}> (from (your)? hand)? [$paying]
    if (you discard {subject:this} | {subject:this} is discarded) (from (your)? hand)? [$paying]
    <when discarded [$paying] | on discard> @subject=this
  you_play: |
    $when {someone} $would <plays | (summons | creates | places) @enters> {subject:card} [$in {cell}]
  you_draw: |
    $when {someone} draws <{subject:card} | (their | your) second card (in a turn | $a_turn)? @second>
  you_discard: |
    $when {someone} discards <{subject:held} | {subject:several} @together> [$paying]
    $when {someone} (uses hand payment | pays (a cost)? (with | by) (a discard | discarding (a card)?)) @to_pay
  you_energize: |
    $event {someone} energizes [{subject:card}]
  you_reclaim: |
    $event {someone} Reclaims [{subject:card}]
  you_exhaust: |
    $when {someone} <exhausts | readies @ready> {subject:standing} [$paying]
    $when {doer} $is <exhausted | readied @ready> [$paying]
  you_trap: |
    $when {someone} <(activates | springs | reveals) | sets @set> {subject:card} (face down)?
    $when {doer} activates (an | its) (effect | ability) @ability
    $when {doer} $is <(activated | sprung | revealed) | set @set>
