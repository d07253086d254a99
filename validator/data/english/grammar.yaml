# The words that hold a sentence together, and those of targets. Here and in the files beside it, a line is one phrase:
#   [may be left out]   <one | or the other>   $macro   {blank}
# Letter case and a final -s make no difference. {s} marks a plural for wording.
#
# Blanks for values: amount (a, 2, two), number, least (not 0), plus (+1/+2), minus, mixed (+2/-1), points (1 ATK), cost,
#   color, tribe, keyword, lost (a keyword that is not priced), token, cell, and equal (a measure such as "equal to its ATK").
# Blanks for targets: target (anything), card (any card), piece (on the board), victim (a piece or a player),
#   standing (a piece or a source), someone (a player), this, and cards by where they are: source, banked,
#   held, in_hand (which says so), discarded, gone (or "it"), stacked, sought. With :own or :enemy, that side is assumed.
# Subjects that may be left out: player, actor, sufferer, priced, dealer; bare is always left out.
# Targets that are not affected: second, about, doer (what a trigger watches), group (what is counted).

macros:
  when: <when | whenever | after | each time | every time | as | as soon as | once | the first time [<each | in a> turn] | the next time>
  event: <$when | if>
  if: <if | while | as long as | so long as | only if | only while | provided>
  is: <is | was | becomes | gets | would be | has been>
  in: <into | in | on | onto | to | at>
  hand: <{owner} hand | hand | the hand of <its owner | the player who owns it>>
  deck: <{owner} <deck | library> | deck>
  discards: "[{owner}] <discards [pile] | graveyard>"
  zone: <{owner} Energy Zone | Energy Zone>
  board: <<the | your> <board | battlefield | field | grid> | play>
  side: <side [of the <board | battlefield | field | grid>] | control>
  gets: <gets | gains | has | receives>
  cannot: <can't | may not>
  extra: <additional | extra | more>
  a_turn: <each | per | a | every | during each of your | on each of your> turn
  next_turn: <during | on | at the start of | until the end of> [{owner}] next turn
  readily: "[,] [<exhausted | ready | face up | face down>] [<and | ,> <exhausted | ready>]"
  beside: <adjacent to | next to | beside | neighboring | touching | orthogonally adjacent to | directly <above , below , left [,] or right of | adjacent to | beside | next to>>
  stat: <ATK | DEF | attack | defense | power | [total] [energy] cost>
  fewer: or <less | fewer | lower>
  more: or <more | greater | higher>
  to_pay: <to pay [for] [<[a] cost | {about} ['s cost] | the cost of {about} | energy | for it>] | as [a] [hand] payment [for {about}] | for energy | for [hand] payment | to <play | activate> {about}>
  fight: <conflict | fight | battle | combat>
  by: by <{about} [effect] | [an | enemy | <your | an> opponent 's] [card] effects>
  bonus: "[usual | normal] <[Color] Synergy [bonus] | bonus>"
  life: <life | health | hit points | HP>

synonyms:
  noncreature: non creature
  nontoken: non token
  monster: creature
  exile: banish
  cast: play
  untap: ready
  tap: exhaust
  inflict: deal
  tribute: sacrifice
  end phase: end step

marks:
  and: |
    [,] <and [then | also] | then [,] | but | plus>
  comma: ","
  or: "[,] or"
  semicolon: ; [or | and | then]
  colon: ":"
  option: <• | ● | · | * | - | / | ; or>
  aside: |
    [,] <including <your own | this | itself> | who [now] <owns | controls> it | even if it is exhausted | if <able | possible> | as usual | first | flipped toward you | [up] to a maximum of <{number} | {signed}>>
    instead of <$discards | destroying it | [it] being destroyed>
  to: "[in order] to"
  may: you <may | can> [choose to]
  paid: <if | when> you <do [so] | did>
  instead: instead
  otherwise: <otherwise | if not>
  choose 1: <choose | pick | activate | apply> <one | 1> [of <the following | these> [effects | options]]
  choose 2: <choose | pick> <two | 2 | one or both>
  only: |
    this [ability | effect] <triggers | happens | can be <used | activated> | may be <used | activated>> [only]
    [you <may | can>] <activate | use | play | do | trigger | reveal | spring | cast> [this [ability | effect | card | trap | spell]] [only]
  filler: |
    have
    <then | first | also | in addition | additionally | either | trap | set | effect | [Color] Synergy | off turn | passive | aura>
    as an additional cost [to <play | activate> {this}]
    <to <play | activate> {this} | you must [also] [either]>

owners:
  own: your [own]
  enemy: <your | an | the | each | target | that> <opponent | enemy> 's
  none: |
    <the | a | any | either | their [own] | his or her | its | each player 's | a player 's | that player 's | target player 's | either player 's>
    <its | their | that card 's | that Creature 's> <owner | controller> 's

# The name of each says what it sets: pick, side, zone, noun, role, or a filter, which is priced under `targets`.
whole:
  pick=this side=own noun=card: <this [one | card | Creature | unit | Block | spell | trap | source | token] | itself | me | she | he | her | him | herself | himself>
  pick=it noun=thing: <it | that one | that target>
  pick=it noun=thing+player: <them [both] | they | those | each of them | both [of them]>
  pick=chosen noun=cell: <<its | that | their | this | the same | this <card | Creature> 's> [old | former] <cell | space | place | square> | the <cell | space | square> it <occupied | was in | left>>
  pick=it noun=creature: the target
  pick=it noun=creature role=attacker: the attacker
  pick=it noun=creature role=defender: the defender
  pick=it noun=creature role=winner: the winner
  pick=it noun=creature role=loser: the loser
  pick=it noun=creature role=other: the other <Creature | unit>
  side=own noun=player: <you | yourself>
  side=enemy noun=player: <[your | an | the | target | each | that | each of your] opponent | the other player>
  side=both noun=player: <each | all | both | every> player
  pick=it noun=player: <<its | their | that <card | Creature | unit | Block | source> 's> [new | former | previous] <owner | controller> | they>
  noun=creature+player: <any | a | one> target
  pick=all zone=hand noun=card: "{owner} [whole | entire] hand"

before:
  pick=chosen: <target | any | the chosen | either>
  pick=chosen amount: "{amount} [of [the]]"
  pick=up_to each: each of up to {amount}
  pick=chosen another: <another [of] | a different | a second | a single | the new>
  pick=all: <all [of] [the] | each [of] [the] | every>
  pick=the: the
  pick=the next: <the next | your next | the first | the top | the bottom> [{amount}]
  pick=it: <that | those | [the] <attached | enchanted | equipped>>
  pick=up_to: up to {amount} [of [the]]
  pick=any_number: any number of
  pick=random: <random | randomly chosen>
  side=own: <friendly | allied | your [own] | ally>
  side=enemy: <enemy | opposing | opponent 's | <your | an | the> <opponent | enemy> 's | hostile>
  plain: <other | different | empty | open | unoccupied | free | face up | orthogonally>
  filter=color: "{color}"
  filter=tribe: "{tribe}"
  filter=token: token
  filter=keyword: "{keyword}"
  filter=except: non <{color} | {tribe} | {keyword} | token | Block | Creature>
  filter=adjacent: <adjacent | neighboring | nearby | diagonal | diagonally adjacent | its adjacent>
  filter=compared: <nearest | closest | weakest | strongest>
  filter=state: <damaged | undamaged | wounded | injured | attacking | defending | blocking | frozen | flipped>
  plain states: <exhausted | ready | face down | set>

nouns:
  noun=creature: <Creature | unit> [card]
  noun=creature filter=token: <[Creature] token>
  noun=creature filter=tribe: "{tribe} [card]"
  noun=creature filter=adjacent: "[its] neighbor"
  noun=creature side=own: ally
  noun=creature+player side=enemy: enemy
  noun=creature+player: character
  noun=block: Block [card | token]
  noun=trap: trap [card]
  noun=spell: spell [card]
  noun=card: <card | permanent>
  noun=card filter=keyword: Conduit
  noun=source zone=energy: "[energy] source"
  noun=player: player
  noun=cell: <cell | space | square | tile | spot>

after:
  side=own: <you [currently] <control | own | have> | on your $side | under your control | of yours | you <play | energize> [this turn]>
  side=own filter=each_turn: you <play | energize> each turn
  side=enemy: |
    <your | an | the | target | that> opponent <controls | owns | plays [<this | next> turn]>
    <you do not <control | own> | on <your | the> <opponent | enemy> 's $side | <controlled | owned> by <your | an> opponent>
  side=both: on <both | either> sides [of the board]
  zone=board: <on | in | from> $board
  zone=hand: <in | from> $hand
  zone=deck: <in | from | of | from the top of> $deck
  zone=discards: <in | from> $discards
  zone=energy: <in | from> $zone
  pick=random: <at random | chosen at random>
  role=among: from <it | among them | them>
  plain: <of <your | their> choice | other than {about} | except {this} | you choose | they <control | own> | controlled by the same player | that player <controls | owns>>
  filter=adjacent: "[that is] [diagonally] <$beside | diagonal to | around> [at least | {least} $more] {about}"
  filter=line: |
    in <its | this | that | the same | a | one | target | the chosen | your | {about} 's> [front | back] <row | column | line> [or column] [as {about}]
    in it
    [directly] <above | below | in front of | behind | opposite | across from> [or below] {about}
    <in a corner [cell | space | square] | on <the | an> edge [of $board]>
  filter=at_most: |
    <with | that has> <{number} $fewer $stat | [a] $stat [of] {number} $fewer | {number} $stat $fewer>
    <that costs | costing> {number} [energy] $fewer
  filter=at_least: |
    <with | that has> <{number} $more $stat | [a] $stat [of] {number} $more | {number} $stat $more | at least {number} $stat>
    <that costs | costing> {number} [energy] $more
  filter=compared: |
    <nearest | closest> to {about}
    with the <highest | lowest | least | most | greatest> $stat
    with <less | lower | more | greater | higher> $stat [than {about} ['s [$stat]]]
    with $stat <less | lower | greater | higher> than [or equal to] <{about} ['s [$stat]] | its $stat>
    <with [a] $stat [of] | that costs> {number}
    with <{number} $stat | equal or <lower | less> $stat>
  filter=keyword: <with | that has> {keyword}
  filter=keyword named: named {this}
  filter=except: <without {keyword} | that is not {color} | [that is] not $beside {about}>
  filter=color: |
    <of | with | that shares> <its | this | that | the same | the chosen | a | {this} 's> <color | element> [<as | with> {about}]
    that is {color}
  filter=state: |
    <<damaged | flipped | attacked> <this turn | this way> | boosted by {about}>
    <in [a | the | that] $fight [with {about}] | that <attacks | targets | defeated | destroyed | boosts> {about} | you discard [from $hand] [$to_pay] [this turn] | discarded $to_pay | {about} <is | was> in [a] $fight with | attacking {about} | that <attacked | died | was <flipped | destroyed> | entered [play] | was played> this turn>

bodies:
  change atk def: "{signed} / {signed}"
  change atk def spelled: "{signed} <ATK | attack> <and | / | ,> {signed} <DEF | defense>"
  change def atk: "{signed} <DEF | defense> <and | / | ,> {signed} <ATK | attack>"
  change atk def once: "{signed} <ATK | attack> and <DEF | defense>"
  change atk: "{signed} <ATK | attack>"
  change def: "{signed} <DEF | defense>"
  points atk def: "{digits} <ATK | attack> and {digits} <DEF | defense>"
  points atk def once: "{digits} <ATK | attack> and <DEF | defense>"
  points atk: "{digits} <ATK | attack>"
  points def: "{digits} <DEF | defense>"
  body spelled: "{digits} ATK <and | / | ,> {digits} DEF"
  body: "{digits} / {digits}"
  atk: "{digits} ATK"
  defense: "{digits} DEF"

reminders:
  energy: |
    [[while | when] [<{this} | it> is] in $zone [,]] [<{this} | it>] <[is] worth | counts as | gives | provides | produces | pays | makes> {number} [{color}] energy [$a_turn] [[,] <not | instead of | rather than> <1 | one>] [[while] in $zone | as a source | <when | while> energized] [[,] <not | instead of | rather than> <1 | one>]
