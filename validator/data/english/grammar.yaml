# The words that hold a sentence together. Here and in the files beside it, a line is one phrase, and it sets
# the fields of a node in model/ability.py:
#
#   @field=value      sets a field               {blank}          fills its usual field (book/notation.py)
#   @flag             adds to `how`              {field:blank}    fills another one
#   <one | other>     options that differ        (one | other)    options that are noise: they mean the same
#   [this]            matters if it is there     (this)?          is noise, and may be left out
#   $macro                                       (this | )        the same, but wording keeps it
#                                                {~blank}         a blank that is noise
#
# The loader refuses a line whose options set the same fields without being declared noise, one that sets a
# field twice, and one that sets a field which its section does not have. Letter case and a final -s make no
# difference. For wording, the first phrase and option that fit are used, and {s} marks a plural.
#
# Blanks for values: amount (a, 2, two), number, measure (its ATK), quantity (either), equal (equal to its ATK),
#   plus (+1/+2), minus, mixed (+2/-1), points (1 ATK), cost, color, tribe, keyword, mechanic, token, quote, title (a name in quotes), counter (charge counter), formula (twice its ATK),
#   owner (your), cell,
#   quality (Red, damaged, in your hand) and payment (discards a card).
# Blanks for targets: target (anything), card (any card), piece (on the board), victim (a piece or a player),
#   standing (a piece or a source), recipient (either, or in a hand), source, held, sought, someone (a player),
#   this, and moved or yielded (these belong to whoever moves them). With /own or /enemy, that side is assumed.
# Subjects that may be left out: player, actor, sufferer, priced, dealer; bare is always left out.
# Targets that are not affected: second (one), about, doer (what a trigger watches), group and counted.

macros:
  when: "<(when | whenever | after | each time | every time | any time | trigger : | as | as soon as | once) | the first time @first [(each | in a) turn @each_turn] | the next time @next>"
  event: "<(when | whenever | after | each time | every time | any time | trigger : | as | as soon as | once | if) | the first time @first [(each | in a) turn @each_turn] | the next time @next>"
  if_only: <(if | only if | provided) | (while | as long as | so long as | only while) @ongoing>
  if: <$if_only | unless @unless>
  is: <(is | was | becomes | gets | has been) | would be @would>
  would: "[would @would]"
  not: "[not @not]"
  in: (into | in | on | onto | to | at | (straight | directly) (into | in | on | onto | to))
  to: ((straight | directly)? (into | onto | to | on) | back in)
  hand: <{owner} hand | (the)? hand | the hand of (its owner | the player who owns it) @owner=owner>
  deck: <{owner} (deck | library) | (deck | the deck | the library)>
  pile: (discards (pile)? | graveyard | trash (pile)?)
  its: (your | its owner 's | their owner 's | the)
  usual_pile: ($its)? $pile
  usual_zone: ($its)? Energy Zone
  discards: <{owner} $pile | ($pile | the $pile)>
  zone: <{owner} (Energy Zone | energy) | (Energy Zone | the Energy Zone)>
  table: (board | battlefield | field | grid)
  board: ((the | your) $table | play)
  here: ((on | in) $board | out | alive | around | face up (on $board)?)
  side: (side (of the $table)? | control | team)
  field: <(the $table | play) | {owner} ($table | side (of the $table)?)>
  somewhere: <$hand @zone=hand | $deck @zone=deck | $discards @zone=discards | $zone @zone=energy>
  gets: (gets | gains | has | receives | suffers)
  cannot: (can't | may not)
  can: (can | may)
  extra: (additional | extra | more)
  a_turn: (each | per | a | every | in a | (during | on) each (of your)?) turn
  beside: (adjacent to | (right)? (next to | beside) | neighboring | touching | orthogonally adjacent to | directly (above , below , left (,)? or right of | adjacent to | beside | next to))
  where: <$in {cell} | $beside {beside:about} | (there | here) @place=its_cell>
  atk: (ATK | attack | power)
  def: (DEF | defense | defence | toughness)
  stat: <$atk @attribute=atk | ($def | health) @attribute=def | (cost | total cost | (total)? energy cost) @attribute=cost>
  either_stat: <$atk @atk | ($def | health) @def>
  fewer: or (less | fewer | lower) @op=at_most
  more: (or (more | greater | higher) | +) @op=at_least
  than: <(less | fewer | lower) than <@op=less | or equal to @op=at_most> | (more | greater | higher) than <@op=more | or equal to @op=at_least>>
  bound: <{value:number} <$more | $fewer> | <at least @op=at_least | (at most | no more than) @op=at_most | exactly @op=is | $than> {value:quantity}>
  counters: <$bound | {value:amount} @op=at_least | no @value=0> {name:counter}
  to_pay: (to pay (for)? ((a | any)? cost | energy | something | anything)? | as (a)? cost | as (a)? (hand)? payment | for (energy | (hand)? payment)) @to_pay
  paying: <$to_pay | ((to pay for | to pay) {about} ('s cost)? | to pay (for)? the cost of {about} | as (a)? (hand)? payment for {about} | to (play | activate) {about}) @to_pay>
  fight: (conflict | fight | battle | combat)
  by: by <{about} (effect)? | (an | card)? effects @effects | (an)? (enemy | (your | an) opponent 's) (card)? effects @enemy_effects>
  bonus: (usual | normal)? (bonus | (Color)? Synergy (bonus)?)
  life: (life | health | hit points | HP)
  hue: (color | element)
  cell: (cell | space | square | tile | spot | slot | zone)
  line: <row @attribute=row | column @attribute=column | (row (or | and) (its)? column | line) @attribute=line>
  part: <(start | beginning) @start | end @end>
  readily: <((,)? face up)? | (,)? (face up (and | ,)?)? <exhausted @exhausted | ready @ready> | (,)? face down @face_down>
  in_order: <(in any order (you (like | want | choose))? | (in whatever order | however) you (like | want))? | in a random order @randomly>
  energy: <{color} (energy)? | (any | generic)? (energy)?>
  to_play: <(to (play | use | summon))? | to activate @activate>
  not_one: (,)? (instead of | not) (1 | one)
  any_hue: (of any $hue | regardless of (their)? $hue) @any_color
  distance: "[up to @up_to] {number} (cell{s} | $cell)"
  direction: <back @back | forward @forward | up or down @upright | left or right @sideways | in any direction @any_direction [except diagonally @straight] | (orthogonally | in a straight line) @straight | (directly)? <away from @away | toward @toward> {second}>
  period: <((so far | earlier | during | already)? this turn | since the start of (your | the) turn) @when=turn | last turn @when=last_turn | this game @when=game | (this way | by this (effect | card ('s effect)?)) @when=way>
  done: <discarded @event=discarded | reclaimed @event=reclaimed | energized @event=energized | played @event=played | activated @event=activated | set @event=set | flipped @event=flipped | (drawn | drew) @event=drawn | destroyed @event=destroyed | exhausted @event=exhausted | (returned | sent) @event=returned | banished @event=banished | sacrificed @event=sacrificed | revealed @event=revealed | damaged @event=damaged>
  do: <discard @event=discarded | Reclaim @event=reclaimed | energize @event=energized | play @event=played | attack @event=attacked>
  fared: <(died | dies) @event=died | survives @event=survived | wins @event=won | loses @event=lost | attacked @event=attacked | moved @event=moved | entered (play)? @event=entered>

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
  standby phase: upkeep
  main phase: turn
  battle phase: turn
  special summon: summon
  normal summon: play
  normal or special summon: summon
  threw away: discarded
  show: reveal
  wake up: ready
  hurt: damaged
  beat: defeat
  picked: chosen
  are allowed to: may
  excavate: reveal
  throw away: discard
  throw out: discard
  thrown away: discarded
  toss: discard
  peek at: look at
  put down: play
  come in: enter
  come out: enter
  show up: enter
  blow up: destroy
  smash: destroy
  bring back: return
  bring: return
  grab: take
  get to: may
  guy: creature
  hero: player
  his: its
  her: its
  lp: life
  life point: life
  gy: graveyard
  energy pile: Energy Zone
  energy area: Energy Zone
  energy card: source
  forever: permanently
  for good: permanently
  everyone: each player
  everybody: each player
  anybody: any player
  anyone: any player
  somebody: a player
  someone: a player
  amount: number
  dmg: damage
  etb: when this enters
  eliminate: destroy
  knock out: destroy
  knocked out: destroyed
  exert: exhaust
  exerted: exhausted
  inspect: look at
  examine: look at
  marker: counter
  faceup: face up
  at no cost: for free
  w /: with
  "- >": ":"
  til: until
  eot: end of turn
  opp: opponent
  sac: sacrifice
  refresh: ready
  facedown: face down
  mana value: cost
  untap step: turn
  my: this 's

# One unknown word may be a token's name, but not one of these: small words, and the abilities of well-known games.
never_names: >
  a all and at each every for if in is it of on or that the then this to twice unless until when which with
  named called attacking blocking exhausted ready tapped frozen legendary temporary
  flying haste hasty trample lifelink lifesteal deathtouch hexproof shroud vigilance menace reach defender prowess
  flash ward taunt charge rush stealth stealthy windfury poisonous venomous reborn elusive immune unblockable
  overwhelm fearsome ephemeral fleeting challenger regeneration piercing swift ranged invisible invincible immortal

# What may stand between a subject and its verb.
adverbs:
  noise: |
    (also | then | now | just | simply | still | always | immediately | instantly | automatically | each | all | both | will | must | has to)

marks:
  and: |
    (,)? <(and (also)? (,)? | also (,)? | but | plus | so) | (and then | then | after that | afterwards) (,)? @later>
  comma: ","
  or: (,)? or
  semicolon: ; (or)?
  colon: ":"
  option: (• | * | - | / | ; or)
  # Function words that add nothing, after a clause. With `adverbs` and `filler`, they are all that is ever skipped.
  aside: |
    (,)? (too | as well | only | right (now | away) | immediately | instantly | as usual | if (able | possible))
  # These add nothing only where the card has what they are `about` (english/meaning/remarks.py).
  remark: |
    (,)? ((including | even) (your own | yours) | (yes)? (yours | your own) too) @about=yours
    (,)? (including | even) (this (one | card | Creature)? | itself) @about=itself
    (,)? ((diagonals | corners) do not count | (but)? not (diagonally | diagonals) | no diagonals | up , down , left (,)? (or | and) right) @about=adjacency
    (,)? ((you | its controller) (pick | choose) if (it is a tie | tied | there is a tie) | you break ties) @about=tie
    (,)? (they (choose | pick) (which (one)?)? | their choice) @about=their_pick
    (,)? ((you must | you have to)? (spend | use) (it | this energy) (only)? this turn | (it | this energy | which) lasts until (the)? end of (the)? turn) @about=energy
    (,)? (in addition to (your | the) (normal | usual) energize | this does not (count as | use (up)?) your (one | normal)? energize (for (the | this) turn | this turn)? | (it | they) (arrives | enters) exhausted) @about=energize
    (,)? (if there is room | (anywhere | wherever) you (want | like)) @about=cell
    (,)? (flipped toward you | you keep it | it is yours (now | for the rest of the game)?) @about=control
    instead of ((sending it | putting it | going)? ($in)? $usual_pile | destroying it | (it)? being destroyed | discarding it) @about=move
    (,)? (minimum (of)? 0 | (but)? not (below | less than) 0) @about=floor
    (for (Color)? Synergy | (for the purposes of | when working out) (Color)? Synergy) @about=synergy
  # A heading that says what kind of ability follows.
  label: |
    (effect | quick effect | off turn | passive | aura | ongoing)
    <(trap | set | secret | activate | trigger | reveal | spring) @about=trap | (Color)? Synergy @about=synergy>
  cap: |
    (,)? ((up)? to a maximum of | max | maximum (of)?) <{most:number} | {most:signed} | {stats:plus}>
  where: |
    (,)? where X (is | equals | is equal to) {amount:formula}
  except: (,)? (except (for)? | other than) {about}
  if you want: (,)? if you (want | like | wish) (to)?
  to: (in order)? to
  may: you (also | then)? $can (also | then)? (choose to)?
  paid: (if | when) (you | it | they) (do (so | this | that)? | did)
  instead: instead
  otherwise: (otherwise | if not)
  choose: |
    (choose | pick | activate | apply) (one | 1) (of (the following | these) (effects | options)?)?
    (your | an | target | the) opponent (chooses | picks) (one | 1) (of (the following | these))? @chooser=opponent
    (choose | pick) <(two | 2) @least=2 | one or both> @picks=2
  only: |
    limit
    (this (ability | effect | trap)? | it)? (only)? (triggers | happens | works | goes off | $can be (used | activated)) (only)?
    (you $can (only)? | only)? <(activate | use | do | trigger | reveal | spring) | play @played> <((this | the) (ability | effect) of {~itself} | this (ability | effect | card | trap | spell)? | (1 | one) {~itself})? | each (ability | effect) of {~itself} @each> (only)?
    ((flip | turn) this (card | trap)? (over | (face)? up) | flip (over)?)
  then: (then | after that | afterwards)
  filler: |
    (have | make | first | also | in addition | additionally | either)
  extra cost: |
    (as an additional cost ((in order)? to (play | activate) {~itself})? | (in order)? to (play | activate) {~itself})
