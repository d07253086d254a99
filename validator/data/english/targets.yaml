# Cards, players and cells, in the notation of grammar.yaml. A target is one of `whole`, or a noun with words
# before it. Either may have words after it.
#
# A line that sets `attribute` or `event` adds a filter. `pick=it` is a pronoun, and its `role` says how to trace it.
# As a value, `earlier` is the card that the ability named last, or else this one.

owners:
  own: your (own)?
  enemy: ((your | an | the | each | target | that) (opponent | enemy) 's | the other player 's)
  both: each player 's
  any: (any | a | either | (a | target | either | any) player 's)
  their: (their (own)? | his or her | that player 's)
  owner: (its | it is | their | that (card | Creature) 's) (owner | controller) ('s)?

whole:
  this: |
    <(this (one | card | spell | trap | source | token | character | {~tribe})? | me | I) | this (Creature | unit) @role=creature | this Block @role=block> @pick=this @noun=card
    (she | he | her | him) @pick=this @noun=card @role=person
    (itself | herself | himself) @pick=this @noun=card @role=self
  pronouns: |
    (it | that one | that target) @pick=it @noun=thing
    (them (both | all)? | all of them | they | those | each of them | both (of them)?) @pick=it @noun=thing+player
    the target @pick=it @noun=creature
    the (sacrificed | destroyed | discarded | revealed | targeted | returned | banished | summoned | played | drawn | new) <card @noun=card | Creature @noun=creature | Block @noun=block> @pick=it
    the <attacker @role=attacker | defender @role=defender | winner @role=winner | loser @role=loser | other (Creature | unit) @role=facing> @pick=it @noun=creature
    <{count:number} | up to {count:number} @pick=up_to | (any number | any) @pick=any_number> of (them | those cards) @noun=card @role=among
    the (rest (of them)? | remainder | other | (remaining | other) cards) @pick=it @noun=card @role=rest
  players: |
    (you | yourself | your player) @noun=player @side=own
    (your opponent | (an | the | target | each | that | each of your)? opponent | the other player | the enemy player) @noun=player @side=enemy
    (you and your opponent | both you and your opponent) @noun=player @side=both
    (its | their | that (card | Creature | unit | Block | source) 's) <@role=owner | new @role=new | (former | previous) @role=former> (owner | controller) @pick=it @noun=player
  others: |
    ((any | a | one) target | anything) @noun=creature+player
    {owner} (whole | entire)? <hand @zone=hand | discard pile @zone=discards> @pick=all @noun=card
    <(one | 1) of | all of @pick=all> <yours @side=own | theirs @side=enemy> @noun=creature
    (<(its | that | their | the same) @value=that | (this | this (card | Creature) 's) @value=this> (old | former)? ($cell | place)) @noun=cell @attribute=holds
    the $cell <it @value=that | this (card)? @value=this> (occupied | was (in | on) | left) @noun=cell @attribute=holds

before:
  how many: |
    <{count:amount} (of (the)?)? | that many @count=many>
    (any | the chosen | chosen | either | a single) @pick=chosen
    this (Creature | card | Block)? or another @role=or_this
    target @pick=chosen @targeted
    (each of)? up to {count:amount} (of (the)?)? @pick=up_to
    (any number of | as many) @pick=any_number
    (all (of)? (the)? | each (of)? (the)? | every | both) @pick=all
    (random | randomly chosen) @pick=random
    the @pick=the
    <the top @pick=top | the bottom @pick=bottom | (the next | the first) @pick=next | (your next | your first) @pick=next @side=own> [{count:number}]
    (that | those | (the)? (attached | enchanted | equipped)) @pick=it
  whose: |
    (friendly | allied | your (own)? | ally) @side=own
    (enemy | opposing | hostile | opponent 's | (your | an | the) (opponent | enemy) 's) @side=enemy
    their @side=their
    (revealed | milled) @role=among
    dead @zone=discards
  which: |
    {count:number} different @attribute=name @op=is_not @value=same
    other @attribute=card @op=is_not @value=earlier
    (another (of)? | a second | a different) @pick=chosen @attribute=card @op=is_not @value=earlier
    [non @op=is_not] <{value:color} @attribute=color | {value:tribe} @attribute=tribe | {value:keyword} @attribute=keyword | {value:mechanic} @attribute=mechanic | {value:title} @attribute=name | token @attribute=token>
    non <Block @value=block | Creature @value=creature> @attribute=type @op=is_not
    <(adjacent | orthogonally adjacent | neighboring | nearby | its adjacent) @attribute=adjacent | (diagonally adjacent | diagonal) @attribute=diagonal> @value=earlier
    <(highest cost | most expensive) @attribute=cost @op=highest | (lowest cost | cheapest) @attribute=cost @op=lowest | (nearest | closest) @attribute=distance @op=lowest @value=earlier | (weakest | smallest) @attribute=strength @op=lowest | (strongest | biggest) @attribute=strength @op=highest>
    <(damaged | wounded | injured) @value=damaged | undamaged @op=is_not @value=damaged | attacking @value=attacking | (defending | blocking) @value=defending | frozen @value=frozen | flipped @value=flipped | boosted @value=boosted | alone @value=alone> @attribute=state
    <(exhausted | used | spent) @value=exhausted | (ready | unused | unspent) @value=ready> @attribute=readiness
    <(face down | set) @value=down | face up @value=up> @attribute=face
    <(empty | open | unoccupied | free) | occupied @op=is_not> @attribute=empty

nouns:
  cards: |
    (Creature | unit) (card)? @noun=creature
    (Creature)? token @noun=creature @attribute=token
    {value:tribe} (card)? @noun=creature @attribute=tribe
    (its)? neighbor @noun=creature @attribute=adjacent @value=earlier
    ally @noun=creature @side=own
    enemy @noun=creature+player @side=enemy
    character @noun=creature+player
    Block <(card)? | token @attribute=token> @noun=block
    trap (card)? @noun=trap
    spell (card)? @noun=spell
    spell or (ability | effect) @noun=card
    (card (or effect)? | permanent | stuff | thing) @noun=card
    <everything @pick=all | (something | anything) @pick=chosen> @noun=card
    Conduit @noun=card @attribute=keyword @value=conduit
    (energy)? source @noun=card @zone=energy
  others: |
    player @noun=player
    [<edge @value=edge | corner @value=corner> @attribute=cell] $cell @noun=cell

after:
  whose: |
    ((that)? you (currently)? (control | own | have (out)?) | under your control | of yours) @side=own
    ((that)? (your | an | the | target | that) opponent (controls | owns) | you do not (control | own) | (controlled | owned) by (your | an) opponent) @side=enemy
    (they (control | own) | that player (controls | owns) | controlled by the same player) @side=their
    (target | a) player (controls | owns) @side=any
    on (both | either) sides (of the board)? @side=both
    <you @side=own | (your | an | the | target | that) opponent @side=enemy> <(play | activate) @attribute=played | energize @attribute=energized> [this turn @value=turn | next turn @value=next_turn | each turn @value=each_turn]
    <this turn @value=turn | each turn @value=each_turn> @attribute=played @side=own @of_next
    <(of your choice | you (choose | pick | want)) @value=you | (of their choice | they (choose | pick)) @value=they | of your opponent 's choice @value=opponent> @attribute=chooser
  where: |
    (on | in | from) $field @zone=board
    (in | (back)? from | of | (back)? out of) $somewhere [or (from | in)? (your | the)? <hand @value=hand | deck @value=deck | $pile @value=discards | Energy Zone @value=energy> @attribute=or_zone]
    (from | off | off of) the top of $deck @zone=deck @pick=top
    ((from)? among (them | those cards) | from (it | them | there) | in it) @role=among
  which: |
    (at random | chosen at random) @pick=random
    as (possible | you (want | like | can)) @pick=any_number
    with different names @attribute=name @op=is_not @value=same
    (other than | except (for)?) {value:about} @attribute=card @op=is_not
    (that | which | who) (is | was) $not {quality}
    <(with | that has) | without @op=is_not> <{value:keyword} @attribute=keyword | {value:mechanic} (ability)? @attribute=mechanic>
    <with | without @op=is_not> (a | any)? {value:counter} (on (it | them))? @attribute=counter
    named {~itself} @attribute=name @value=this
    (of | with | that (shares | has | is)) <(the same $hue (as | with) {value:about} | a $hue with {value:about} | {value:about} 's $hue) | (its | the same) $hue @value=it | this $hue @value=this | (that | the chosen) $hue @value=chosen> @attribute=color
  position: |
    [not @op=is_not] <$beside @attribute=adjacent | (diagonally $beside | diagonal to) @attribute=diagonal | (around | surrounding) @attribute=around> (at least)? {value:about}
    (in | on) (the | a) <$cell $beside @attribute=adjacent | eight $cell (around | surrounding) @attribute=around> {value:about}
    $beside {value:several} @attribute=adjacent
    in <(the same $line as {value:about} | {value:about} 's $line) | (its | the same) $line @value=it | this $line @value=this | (a | one | target | that | the chosen) $line @value=chosen | your $line @value=own>
    in (the | your) <front @value=front | back @value=back> row @attribute=cell
    (directly)? <above @attribute=above | below @attribute=below | above or below @attribute=above_or_below | in front of @attribute=in_front | behind @attribute=behind | (opposite | across from) @attribute=opposite> {value:about}
    <(in | on) a corner ($cell | of $board)? @value=corner | (on | in | at) (an | the) edge ($cell | of $board)? @value=edge | (in | on) the (center | centre | middle) <($cell)? @value=center | row @value=center_row | column @value=center_column>> @attribute=cell
    (nearest | closest) to {value:about} @attribute=distance @op=lowest
  stats: |
    (with | that has) {value:number} $stat [$fewer | $more]
    (with | that has) ((a)? $stat (of)? $bound | $bound $stat)
    with (a)? $stat (of)? {value:number}
    (that costs | costing | of cost) {value:number} (energy)? [$fewer | $more] @attribute=cost
    with the <(lowest | least) @op=lowest | (highest | most | greatest) @op=highest> $stat
    with <(less | lower) @op=less | (more | greater | higher) @op=more | equal or (lower | less) @op=at_most> $stat <@value=compared | than {value:measure} | than {value:about} ('s)?>
    with $stat $than {value:about} ('s)?
  history: |
    (that)? {someone} (have)? (just | already)? $done [$paying] [$period]
    you $do (from your hand)? [$paying] [$period] @player=you
    (that (was | has been))? $done <$paying [$period] | $period>
    that $fared $period
    (that was)? attacked $period @event=defended
    <boosted by @attribute=boosted_by | that boosts @attribute=boosts | (attacking | that attacks) @attribute=attacks | that targets @attribute=targets | that (destroyed | defeated | killed) @attribute=defeated | in (a | the | that)? $fight with @attribute=fights> {value:about}
    {value:about} (is | was) in (a)? $fight with @attribute=fights
    in (a | the | that)? $fight @attribute=state @value=fighting
