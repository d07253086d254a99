# The standard effects' phrases, in the notation of grammar.yaml. Their prices are in game-2.yaml.
# Of two that match the same words, the earlier wins. The first phrase that fits is used for wording.
#
#   is:       harmful or helpful to its target (with neither, it is never a drawback); lasting, so that it can
#             have a duration; exact, if its amount, stats and target say all that its words do;
#             taking, so that its target changes sides; for fighters, so only Creatures mind it;
#             standing, a rule that needs no trigger; on its own turn, so it cannot matter on the other's
#   sends:    where its cards end up
#   becomes:  the effect that it is when "it" turns out to be in another zone
#   resource: what it gives or takes, causes: the trigger that it sets off, and undoes: the triggers whose
#             price it gives back; these are for finding loops

grant:
  is: [exact, helpful, lasting]
  says: |
    {actor} <gains | $gets> {keyword}
    <give | grant> <{piece} | {source} | {held}> {keyword}
    {bare} <{keyword} | {conduit}>
    {piece} [is] {keyword}
boost:
  is: [exact, helpful, lasting]
  says: |
    {actor} $gets [an $extra] {plus} [more]
    <give | grant> {piece} [an $extra] {plus}
    {dealer} <gives | grants> <{piece} [an $extra] {plus} | [an $extra] {plus} to {piece}>
    {bare} {plus}
    <{actor} $gets | <give | grant> {piece}> {mixed}
    {actor} gains {points}
    put {amount} {plus} counter on {piece}
    {actor} <$gets | enters [$board] with> {amount} {plus} counter
weaken:
  is: [exact, harmful, lasting]
  says: |
    {actor} $gets {minus}
    {dealer} gives <{piece} {minus} | {minus} to {piece}>
    {bare} {minus}
    {actor} loses {points}
    put {amount} {minus} counter on {piece}
create:
  is: [exact, helpful]
  sends: board
  causes: enter
  says: |
    {player} <creates | summons | makes | spawns | puts | places> {token} [$in <{cell} | $board | its cell | that cell> | $beside {second} | there | here] [under your control]
    <create | summon> {token} for {someone}
transform:
  says: |
    <transform | turn | change> {piece} into {token} [with no <abilities | text>]
    {piece} becomes {token}
damage:
  is: [exact, harmful]
  causes: player_hurt
  says: |
    {dealer} deals {amount} [$extra] damage [to {victim}]
    {dealer} deals {amount} [to {victim}]
    {dealer} deals damage <{equal} [to {victim}] | to {victim} {equal}>
    {dealer} deals {equal} damage [to {victim}]
    {dealer} deals {victim} {amount} damage
    {dealer} deals {amount} damage [,] [randomly] <split | divided> [randomly | evenly | as you <choose | like>] <among | between> {about}
    {sufferer} <takes | suffers | is dealt> <{amount} [$extra] damage | damage {equal}>
    {player} <loses | pays> <{amount} $life | $life {equal}>
drain:
  says: |
    <drain | steal> {amount} [$life] [from {someone}]
heal:
  is: [exact, helpful]
  causes: healed
  says: |
    <heal | restore> {amount} [damage | $life | DEF] [<to | from | on> {victim}]
    heal {victim} [for | by] {amount} [damage | $life]
    {sufferer} heals [for] {amount} [damage | $life]
    {player} <gains | regains | recovers> <{amount} $life | $life {equal}>
    remove {amount} damage from {piece}
mend:
  is: [helpful]
  says: |
    fully <heal | restore> {piece}
    {actor} <heals fully | fully heals>
    <heal | restore> {piece} <fully | to full [$life | DEF]>
    <heal | remove> all damage <from | on> {piece}
shield:
  is: [helpful, standing]
  says: |
    prevent [the next | up to] {amount} [of that] damage [[that would be] [dealt] to {victim}] [this turn]
destroy:
  is: [exact, harmful]
  sends: discards
  says: |
    <destroy | kill | slay> {standing}
    {standing} <dies | is destroyed>
    <put | send> {standing} $in $discards
    discard {source}
    {someone} <destroys | puts> {standing} [$in $discards]
banish:
  is: [exact, harmful]
  sends: discards
  becomes: {discards: recycle}
  says: |
    banish {standing}
    remove {standing} from <the game | $board>
    remove {piece}
flip:
  is: [exact, harmful, lasting, taking]
  says: |
    flip {piece}
    flip {piece:enemy} [back] <<to | toward | towards> <you | your $side> | back>
    flip {piece:own} [back] <to | toward | towards> <your | the> opponent ['s $side]
    <take | gain> control of {piece:enemy}
    steal {piece:enemy}
    {piece} <flips | is flipped> [<to | toward | towards> <your | the> opponent ['s $side]]
bury:
  is: [harmful]
  sends: deck
  becomes: {discards: recycle}
  says: |
    {standing} goes on [the] <top | bottom> of $deck
    <shuffle | put | return> {standing} <into | to | on [the] <top | bottom> of> $deck
sacrifice:
  is: [exact, harmful]
  sends: discards
  says: |
    {player} [must] sacrifices {standing}
    {someone} [must] chooses {standing} and <destroys | sacrifices | discards | puts> it [$in $discards]
revive:
  is: [exact, helpful]
  sends: hand
  resource: card
  undoes: [you_discard, discarded]
  says: |
    {player} <returns | puts | adds> {discarded} $in $hand
    <return | put> {this} [back] $in $hand
    return to $hand {discarded}
    take {discarded} [and <put | add> <it | them>] $in your hand
reclaim:
  is: [exact]
  sends: hand
  says: |
    Reclaim {banked:own} [even if it is exhausted]
    <return | put> {source:own} $in $hand
bounce:
  is: [exact, harmful]
  sends: hand
  becomes: {this: revive, discards: revive, deck: keep}
  says: |
    <return | send | put> {standing} [back] to <its owner 's hand | $hand>
    put {standing} [back] $in $hand
    {someone} returns {standing} to $hand
    {someone} Reclaims {banked}
    Reclaim {banked:enemy}
cancel:
  is: [exact, harmful]
  says: |
    <cancel | counter | negate> {card} ['s <effect | activation>]
    <cancel | counter | negate> <its | that | the> <effect | activation | ability>
fight:
  says: |
    {piece} <fights | <starts | begins> a $fight with | immediately attacks> {second}
shrink:
  is: [harmful, lasting]
  says: |
    <change | set | reduce> <{piece} 's <ATK | DEF> | the <ATK | DEF> of {piece}> to <1 | 0>
    {piece} 's <ATK | DEF> <becomes | is> <1 | 0>
stop:
  is: [standing]
  says: |
    <end | cancel | negate | stop | prevent> <the | that | its> <$fight | attack | flip | damage>
    <the | that> <$fight | attack> <ends | is <canceled | cancelled | negated>>
    prevent <it | all [$fight] damage [[that would be] dealt] [to {second}] [this turn]>
freeze:
  is: [exact, harmful]
  becomes: {energy: exhaust}
  says: |
    exhaust {this}
    <freeze | stun | exhaust> {piece} [until <your | its owner 's> next turn]
silence:
  is: [lasting]
  says: |
    {actor} loses <all [of] [its | their] | its | their> <abilities | keywords | text | effects>
    {piece} loses {lost}
    silence {piece}
    <{piece} 's | its> <effects | abilities> <are negated | $cannot be activated>
draw:
  is: [exact, helpful]
  sends: hand
  resource: card
  causes: you_draw
  says: |
    {player} draws {amount} [$extra] card{s}
    {player} draws <another card | {amount} [more] | cards {equal} | {equal} cards>
discard:
  is: [exact, harmful]
  resource: card
  says: |
    {player} [must [either]] discards {amount} card{s}
    {player} discards <{held} | {amount} | cards {equal}>
keep:
  sends: hand
  says: |
    keep <{amount} [of them] | {second}>
    <put | add | take> {amount} [of <them | those cards>] $in your hand
    add <it | that card> to your hand
search:
  sends: hand
  says: |
    search your deck for {sought} [[,] reveal <it | them>] [[,] [and] <put | add> <it | them> $in your hand]
    <draw | put | add> {stacked} [$in your hand]
raise:
  sends: board
  says: |
    <return | put> {gone} [back] $in <$board | {cell}> [under your control] [$in {cell} | $beside {second}]
    <summon | resummon | revive | resurrect> {gone} [$in <{cell} | $board | your $side>]
    play {discarded} [$in {cell}] [without paying <its | their> cost | for free]
deploy:
  sends: board
  says: |
    <play | activate> {card} [$in {cell}] <without paying <its | their> [energy] cost | for free>
    put <{held} | {stacked} | {source}> $in <$board | {cell}>
    summon <{stacked} | {in_hand}>
copy:
  sends: board
  says: |
    <create | summon | put> a [token] copy of {card} [$in <{cell} | $board>]
    copy {card}
    {dealer} <becomes | enters [$board] as> a copy of {piece}
look:
  sends: deck
  says: |
    <look at | reveal> the top {amount} card{s} of $deck
    <look at | reveal> the top card of $deck
mill:
  says: |
    {player} mills {amount} card{s}
    {player} <discards | puts | sends> the top [{amount}] card{s} of $deck [$in $discards]
spy:
  says: |
    <look at | reveal> {card}
    {someone} reveals {held}
recycle:
  says: |
    <shuffle | put | return> {discarded} <into | to | on [the] <top | bottom> of> $deck
    banish {discarded}
    remove {discarded} from the game
arrange:
  says: |
    <put | return | leave> <the <rest | other | others> | them | any number of them | {number} [of them] | it> [back] [on [the] <top | bottom> [of $deck] | $in $discards] [in <any | a random> order]
    discard the <rest | other>
    <put | shuffle> {in_hand} <on [the] <top | bottom> of | into> $deck
    rearrange them [in any order]
set_trap:
  says: |
    set {second} [face down] [again | at once]
choose:
  says: |
    [you] <choose | pick | select | target> {target}
    <<attach | equip> [{this}] [only] to | enchant | equip> {piece}
    <choose | pick | name> a <color | row | column | row or column | card type>
shuffle:
  says: |
    shuffle [$deck]
energy:
  is: [exact, helpful]
  resource: energy
  says: |
    {player} <gains | adds | gets> {amount} [$extra] [{color} | generic | temporary] energy [of any [one] color] [this turn | until [the] end of [the] turn]
    {player} <gains | adds> energy {equal}
discount:
  is: [exact, helpful, standing]
  says: |
    {priced} costs [you] {amount} [{color} | any | generic] [energy] less [energy [of any color]] [to <play | activate>] [this turn]
    reduce <the cost of {held} | {held} 's cost> by {amount}
surcharge:
  is: [exact, harmful, standing]
  says: |
    {priced} costs {amount} [{color} | any | generic] [energy] more [energy] [to <play | activate>] [this turn | next turn | until your next turn]
    {held:enemy} costs <your | an> opponent {amount} [energy] more [to <play | activate>]
    increase <the cost of {held} | {held} 's cost> by {amount}
ready:
  is: [exact, helpful]
  resource: energy
  undoes: [you_exhaust]
  says: |
    ready {standing}
    {someone} readies {standing}
    {source} <readies | becomes ready>
exhaust:
  is: [exact, harmful]
  resource: energy
  says: |
    exhaust {source}
    {someone} exhausts {source}
lock:
  is: [harmful, standing]
  says: |
    {standing} <does not | can't | will not> ready [next turn | $next_turn]
    {standing} <stays | remains> exhausted [next turn | $next_turn]
energize:
  is: [helpful]
  sends: energy
  becomes: {board: absorb, deck: ramp, discards: ramp}
  says: |
    {player} energizes {held} $readily
    {player} energizes again [this turn]
    {player} energizes [{amount} $extra | another | a second] <card{s} | time> [from $hand] [this turn]
    {player} <puts | moves | places> {in_hand} $in $zone $readily
    {player} <puts | moves | places> a card $in $zone $readily
ramp:
  is: [helpful]
  sends: energy
  says: |
    {player} energizes <{stacked} | {discarded}> $readily
    {player} <puts | moves | places | returns> <{stacked} | {discarded}> $in $zone $readily
absorb:
  sends: energy
  says: |
    <put | move | place | send> {piece} $in $zone $readily
    energize {piece}
extra_energize:
  is: [standing]
  says: |
    you may energize {amount} $extra <card{s} | time> $a_turn
    you may energize <twice | two cards | a second <card | time>> $a_turn
enrich:
  is: [helpful, lasting]
  says: |
    {actor} <is worth | gives | provides | produces | pays> {amount} $extra energy
    {actor} <is worth | gives | provides | produces | pays> <+ {amount} | an $extra {amount}> energy
arrive_ready:
  is: [helpful, standing]
  says: |
    {actor} <enters | arrives [in]> [$zone] ready [instead of exhausted]
rich_discard:
  is: [helpful, lasting]
  says: |
    {priced} <pays | is worth | gives | provides | counts as> {amount} [{color}] energy [[,] <instead of | not> <1 | one>] <when | if> [it is] discarded [from $hand] [$to_pay] [[,] <instead of | not> <1 | one>]
    {priced} <pays | provides> {amount} [{color}] energy [[,] <instead of | not> <1 | one> | instead]
any_color:
  is: [lasting]
  says: |
    {actor} <counts as | is | has> <every | all | any> <color | element>
    {actor} [also] <counts as | is | becomes> [also] <{color} | that color | the chosen color> [as well | too | in addition to <its [own | other] color | {color}>]
    {actor} [can | may] <pays | produces | provides> [for] [energy of | [{number}] energy of] any color
    <{piece} 's | its> <color | element> becomes {color}
    {actor} becomes the <color | element> of your choice
free_reclaim:
  is: [lasting]
  says: |
    you <may | can> Reclaim <exhausted sources | [sources | cards] <during | on> your opponent 's turn>
    {card} <can | may> be reclaimed <while | even <if | when | while>> [it is] exhausted
move:
  causes: moved
  says: |
    <move | push | pull | shift | slide> {piece} [[up to] {number} <cells | spaces | squares | tiles>] [to {cell}] [back | forward | left or right | in any direction [except diagonally] | [directly] <away from | toward> {second}]
    {actor} [may | can] moves [[up to] {number} cells] [to {cell}]
swap:
  says: |
    <swap | exchange | switch> [the <positions | places | cells> of] {piece} [<with | and> {second}]
    <swap | exchange | switch> their <places | positions | cells>
    {actor} <swaps | trades | switches> <places | cells | positions> with {second}
    <swap | exchange | switch> {piece} 's <position | place | cell> with {second}
swap_stats:
  is: [lasting]
  says: |
    <swap | switch | exchange> <{piece} 's ATK and DEF | the ATK and DEF of {piece}>
double:
  is: [helpful, lasting]
  says: |
    double <{piece} 's <ATK | DEF> | the <ATK | DEF> of {piece}>
indestructible:
  is: [helpful, lasting]
  says: |
    {actor} $cannot be <destroyed | damaged | dealt damage> [$by]
    {sufferer} takes no damage [from {about}]
steadfast:
  is: [helpful, lasting]
  says: |
    {actor} $cannot be flipped [$by]
    {actor} <is not flipped | does not flip>
untargetable:
  is: [helpful, lasting]
  says: |
    {actor} $cannot be <targeted | chosen | attacked | affected | the target of {about}> [$by]
    {about} $cannot target {piece} [with {about}]
    {actor} is <immune to | unaffected by> {about}
unblockable:
  is: [helpful, lasting]
  says: |
    {actor} $cannot be blocked [by {about}]
immovable:
  is: [lasting]
  says: |
    {actor} $cannot <be <moved | swapped | returned [from $board] to $hand> | move> [$by]
haste:
  is: [helpful, lasting]
  says: |
    {actor} <can | may> <attack | start a $fight> <[on] the turn <it | they> <enters [$board] | is played> | immediately | as soon as it is played | this turn>
extra_attack:
  is: [helpful, lasting]
  says: |
    {actor} <can | may> attack <twice [$a_turn] | again | an $extra time [$a_turn]>
long_reach:
  is: [helpful, lasting]
  says: |
    {actor} <can | may> attack <diagonally | <diagonal | diagonally adjacent> Creatures | over Blocks | [Creatures] [up to] two cells away>
taunt:
  is: [lasting]
  says: |
    {about} must attack {piece} [if able | if they can | first]
pacify:
  is: [harmful, lasting, for fighters, on its own turn]
  says: |
    {actor} $cannot <attack | <start | begin | initiate> [a] $fight> [or <block | defend>]
expose:
  is: [harmful, lasting, for fighters]
  says: |
    {actor} $cannot <defend | block>
goad:
  is: [harmful, lasting, for fighters, on its own turn]
  says: |
    {actor} <must attack [each turn] [if able | whenever it can] | attacks each turn if able>
wide_synergy:
  is: [helpful, lasting]
  says: |
    {actor} [also] boosts <diagonal Creatures | diagonally | {about} [diagonally | of any <color | element> | regardless of [their] <color | element>]> [as well | too]
    {actor} ['s $bonus] also <applies | reaches> [to] <{about} | diagonally | diagonals>
    {actor} <$gets | gives> <double [the] $bonus | twice the $bonus | the $bonus twice> [from {about}]
    {actor} <$gets [the] $bonus from | is boosted by> {about} [of any <color | element> | regardless of [their] <color | element>]
no_synergy:
  is: [harmful, lasting]
  says: |
    {actor} <<$gets | gives> no $bonus [from <{about} | [Color] Synergy>] | <$cannot | does not> <$gets | give> [a | the | any] $bonus [from {about}] | $cannot be boosted [by {about}]>
bind:
  is: [harmful, lasting, on its own turn]
  says: |
    {actor} $cannot be <played | reclaimed | energized | discarded $to_pay | paid for <with | by> <discards | discarding [cards] | hand payment>>
    you $cannot <Reclaim | energize | discard [cards] to pay for> {this}
lockout:
  is: [harmful, lasting, on its own turn]
  says: |
    {player} $cannot play <[any] cards | anything>
forbid:
  is: [harmful, lasting, on its own turn]
  says: |
    {player} can Reclaim <no more than | only | at most> {number} <sources | cards> $a_turn
    {player} $cannot <play <spells | Creatures | Blocks> | <activate | set> traps | Reclaim [[more than {number}] {about} [$a_turn]] | play {about} | energize [cards] | discard [cards] $to_pay | use hand payment | draw cards>
