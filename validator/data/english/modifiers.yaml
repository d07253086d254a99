# Conditions, durations, delays, limits and scalings, in the notation of grammar.yaml. An entry is named for its
# multiplier in defaults.yaml and, after the dot, for the node that it makes (english/parsing/modifiers.py).
#
# `trigger` is what the words mean instead, where nothing else would set their effect off.

modifiers:
  condition.count: |
    $if {someone} [do not @not] <(controls | has (got)? | owns) | (is holding | holds) @holding> [$bound | no @none | only @only] (at least)? {counted} (left | out)? (afterwards)?
    $if (there is | {~itself} has) [$bound | no @none] (at least)? {counted}
    $if $somewhere <is empty @none | (has | contains | holds) [$bound | no @none] (at least)? {counted}>
    $if {someone} (controls | has | owns) <more @op=more | (fewer | less) @op=less> {counted} than {other:someone} (does)?
  condition.life: |
    $if {someone} has $bound ($life | DEF)
    $if {someone} has <more @op=more | (less | fewer) @op=less> $life than {other:someone} (does)?
    $if your life (total)? is $than (your opponent 's | theirs) @other=opponent @player=you
  condition.deed: |
    $if {someone} <(have)? | (have | did | do) not @not> (already)? <$done | attacked @event=attacked> [$bound | no @none] (at least)? [{counted}] [$paying] [$period]
    $if_only {someone} <(did | do) not @not $do [{counted}] [$period] | $do [{counted}] $period>
    $if [$bound (of)? | no @none] (at least)? {card:about} <(was | is | has been) $done [from (your)? Energy Zone @from_energy] [$paying] | $fared ((a | the | that) $fight)?> [$period]
    if (that | this | the damage) (kills | destroys) {card:about} @event=died
    $if (you paid for {about} | {about} was paid for) [(entirely | only) @only] (with | by) <(discarding | (a)? discard | hand payment) @event=discarded | discarding {counted} @event=discarded | {counted} @event=spent> @to_pay @player=you
  condition.state: |
    $if [$bound | no @none] (at least)? {card:about} (is | was) <not @not | (still)?> <{quality} | {cards:kind}>
    $if {card:about} has <{value:keyword} @attribute=keyword | $bound $stat>
    $if {card:about} (costs | cost) {value:number} (energy)? [$fewer | $more] @attribute=cost
    $if (that | the) $cell is <empty | occupied @op=is_not> @attribute=empty @card=its_cell
    (while | when) @ongoing <attacking @value=attacking @trigger=attack | defending @value=defending @trigger=attacked | damaged @value=damaged @trigger=damaged> @attribute=state @card=bearer
    (while | when) <exhausted @value=exhausted @trigger=you_exhaust | ready @value=ready> @attribute=readiness @card=bearer @ongoing
    (while | when) <in $usual_zone @attribute=zone @value=energy | $beside {value:about} @attribute=adjacent> @card=bearer @ongoing
    <(in (a)? $fight)? against {value:about} @attribute=fights | (while | when) attacking {value:about} @attribute=attacks> @card=bearer @ongoing
  condition.measure: |
    <$if | (when | once)> ({card:about} has $counters (on it)? | there is $counters on {card:about})
    $if {cards:measure} is <$bound | {value:number}>
  condition.outcome: |
    if <(you | they | your opponent | that player) (do | did) (not | neither) @was=declined | ((you | they | your opponent | that player) can't | it can't (move | be moved)) @was=failed>
  timing.moment: |
    (during | on) {whose:owner} turn (only)? @period=turn @ongoing
    $if it is $not {whose:owner} turn @period=turn
  unless.pays: |
    unless {someone} {payment}
    {someone/enemy} $can (choose to)? {payment} @offered
  in_conflict.moment: |
    ((in | during) (a)? $fight | while (a $fight is (being)? resolved | in (a)? $fight)) @period=conflict @trigger=conflict @ongoing
  this_turn.duration: |
    ((just)? this turn | just for (this | one | a) turn | (until | till) (the)? end of (the | this)? turn | until (the | this | your) turn (ends | is over) | (for | during | until the end of) (the (rest | remainder) of)? (this | the | your) turn | until the end step) @period=turn
    <next turn | (during | on) [{whose:owner}] next turn | until the end of [{whose:owner}] next turn @part=end> @period=next_turn
    ((for | in | during | until the end of) (this | that | the) $fight | this $fight) @period=conflict
  next_turn.duration: |
    <until (the (start | beginning) of)? {whose:owner} next turn (starts | begins)? | (until next turn | for (a | one) turn) @whose=own> @period=next_turn @part=start
  forever.duration: |
    (for the rest of the game | permanently)
  while_here.duration: |
    until {card:this} <leaves $board @fate=leaves | (dies | is destroyed) @fate=dies | is flipped @fate=flipped>
    (while | (for)? as long as) {card:about} (is | remains | stays) <$here @fate=leaves | attached @fate=detached>
    (while | (for)? as long as) you control {card:this} @fate=leaves
  later.later: |
    at (the)? end of <(this | that) turn | (the)? turn @trigger=every_turn> @period=turn @part=end
    (during | at (the (start | beginning) of)?) <the end step @trigger=every_turn | (the | your) next end step> @period=turn @part=end
    (at (the)? end of | after) <(this | that) $fight | (the)? $fight @trigger=conflict> @period=conflict @part=end
    at the <(start | beginning) @part=start | end @part=end> of <{whose:owner} | the> next turn @period=next_turn
  limit.limit: |
    (only | max | maximum | at most)? (once | one time) <$a_turn | (per | a | each) (game | duel) @per=game | (during | on | in) (your turn | each of your turns) @per=own_turn>
    (only | at most | up to | no more than | max | maximum)? <twice @times=2 | three times @times=3> $a_turn
    (for the first time $a_turn | (during | on) each of your turns | each turn | per turn | only the first time $a_turn)
  at_will.limit: |
    (any number of times ($a_turn)? | as often as you like) @per=turn
    ((at)? any time | (on | during) either (player 's)? turn) @per=either_turn
  twice.repeat: |
    (twice | two times | 2 times) @times=2
  thrice.repeat: |
    (three times | thrice | 3 times) @times=3
  for_each.repeat: |
    (for each | for every | per) {group} [$done @when=way]
    (for each | for every | per) {name:counter} <on {card:about} | removed (this way)? @card=this | @card=holder>
    for each (one)? ((destroyed | discarded | returned | banished | sacrificed) (this way)?)? @times=many
    (in | on) {cards:cells}
    {times:equal}
