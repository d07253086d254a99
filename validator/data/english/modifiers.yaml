# The standard modifiers' phrases, in the notation of grammar.yaml. Their multipliers are in game-2.yaml.
# The kinds are condition, duration (only for lasting effects), scaling, limit and at will.

condition:
  kind: condition
  says: |
    $if {someone} [do not] <controls | has | owns | is holding | holds> [no | exactly | at least | only] {card}
    $if {someone} <controls | has | owns | is holding> <{least} <$more | $fewer> | <more | fewer> than {least}> {card}
    $if {someone} <controls | has | owns> <more | fewer | less> <{card} | $life> than {someone} [does]
    $if {someone} has {least} <$more | $fewer> <$life | DEF>
    $if there is [no | at least | {least} <$more | $fewer>] {card}
    $if [no | at least | {least} <$more | $fewer>] {card} is <in <$hand | $zone | $discards | $board> | on $board | [not] $beside {about}>
    $if <$hand | $zone | $discards> <is empty | <has | contains | holds> [no | at least | {least} <$more | $fewer>] {card}>
    $if {card} <is | was> [not | still] <{color} | {tribe} | {card} | damaged | undamaged | exhausted | ready | attacking | defending | flipped | destroyed | alone | frozen | boosted [by {about}]>
    $if {card} <is | was> [not] <$beside [at least | {least} $more] {about} | in [a] $fight [with {about}] | in a corner [cell] | on <the | an> edge [of $board] | in the <center | centre> [cell | row | column]>
    $if <its | {card} 's> $stat is {number} [$more | $fewer]
    $if <that | the> <cell | space | square> is <empty | occupied>
    $if {card} has <{keyword} | {least} <$more | $fewer> $stat | no {card}>
    $if [no | {least} $more [of]] {card} <dies | survives | wins | loses | died | attacked | moved | <was | is | has been> <destroyed | flipped | reclaimed | energized | played [from $zone]>> [<a | the | that> $fight] [this <turn | way>]
    $if {someone} [have | did not | have not] <played | discarded | reclaimed | energized | activated | set | flipped | drew | drawn | attacked> [no | {least} $more | at least] [{card}] [$to_pay] [this turn | last turn | this way]
    $if {someone} <did | do> not <Reclaim | energize> [{card}] [this turn | last turn]
    $if {someone} <Reclaim | energize> [{card}] <this turn | this way>
    $if [no | {least} $more | at least] {card} <was | is> discarded $to_pay
    $if <you paid for {about} | {about} was paid for> [entirely | only] <with | by> <{card} | discarding [{card}] | [a] discard | hand payment>
    <while | when> <attacking | defending | damaged | exhausted | ready | in $zone | $beside {about}>
    [in [a] $fight] against {about}
    if it can't <move | be moved>
    if <you | they> <can't | do not>
timing:
  kind: condition
  says: |
    <during | on> <your | your opponent 's | an opponent 's | the opponent 's> turn [only]
    $if it is [not] <your | your opponent 's> turn
unless:
  kind: condition
  says: |
    unless {someone} <pays {cost} | pays {number} $life | discards {held} | exhausts {source} | sacrifices {standing} | Reclaims {card} | <controls | has> [{least} $more] {card}>
    unless {card} is <$beside {about} | {color}>
in_conflict:
  kind: condition
  says: |
    <in | during> [a] $fight
    while <a $fight is [being] resolved | in [a] $fight>
this_turn:
  kind: duration
  says: |
    <this turn | <until | till> [the] end of [the | this] turn | until the turn ends | for the rest of <the | this> turn | next turn | $next_turn>
    <for | in | during | until the end of> <this | that | the> $fight
    this $fight
next_turn:
  kind: duration
  says: |
    until [the <start | beginning | end> of] <your | your opponent 's | its owner 's | their> next turn
forever:
  kind: duration
  says: |
    <permanently | for the rest of the game>
while_here:
  kind: duration
  says: |
    until {this} <leaves $board | dies | is <destroyed | flipped>>
    <while | [for] as long as> {card} <<is | remains | stays> <in | on> $board | <is | remains | stays> attached>
later:
  kind: condition
  says: |
    at [the] end of [the | this | that] <turn | $fight>
    at the <start | beginning | end> of <your | the | your opponent 's> next turn
    after <the | that> $fight
    during the end step
limit:
  kind: limit
  says: |
    [only] once <$a_turn | during your turn | per game | on your turn>
    <for the first time $a_turn | each turn>
    only the first time $a_turn
at_will:
  kind: at will
  says: |
    <at any time | any number of times [$a_turn] | as often as you like | <on | during> either [player 's] turn>
twice:
  kind: scaling
  says: |
    <twice | two times | 2 times>
thrice:
  kind: scaling
  says: |
    <thrice | three times | 3 times>
for_each:
  kind: scaling
  says: |
    <for <each | every> | per> {group} [[you] [have] <discarded | reclaimed | energized | played | destroyed | flipped | exhausted | returned> [$to_pay | this <turn | way>]]
    equal to the number of {group} [[you] discarded [$to_pay | this <turn | way>]]
    <in | on> {cells}
by_atk:
  kind: scaling
  says: |
    equal to <<its | their> [original | printed | base | current] ATK | {about} 's ATK | the ATK of {about}>
    <that <much | many> | the same number of>
by_def:
  kind: scaling
  says: |
    equal to <<its | their> DEF | {about} 's DEF | the DEF of {about}>
by_cost:
  kind: scaling
  says: |
    equal to <<its | their> | {about} 's> [total] cost
