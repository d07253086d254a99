# For `cardlint phrases --known`. Effects have theirs in verbs.yaml.
triggers:
  enter: When this enters
  death: When this dies
  each_turn: At the start of your turn
  every_turn: At the end of each turn
  their_turn: At the start of your opponent's turn
  leave: When this leaves the board
  attack: When this attacks
  attacked: When this is attacked
  conflict: When this enters a conflict
  win: When this wins a conflict
  lose: When this loses a conflict
  kill: When this destroys a Creature
  hit: When this deals damage
  damaged: When this takes damage
  healed: When this is healed
  targeted: When this is targeted
  flipped: When this is flipped
  flips: When this flips a Creature
  moved: When this moves
  energized: When you energize this
  reclaimed: When you Reclaim this
  discarded: When this is discarded to pay a cost
  you_play: Whenever you play a spell
  you_draw: Whenever you draw a card
  you_discard: Whenever you discard a card
  you_energize: Whenever you energize a card
  you_reclaim: Whenever you Reclaim a card
  you_exhaust: Whenever you exhaust a source
  you_trap: Whenever you activate a trap
  player_hurt: Whenever you take damage
modifiers:
  condition: if you control a Block
  timing: during your turn
  unless: unless your opponent discards a card
  in_conflict: in a conflict
  forever: permanently
  this_turn: this turn
  next_turn: until your next turn
  while_here: until this leaves the board
  later: at the end of the turn
  limit: once per turn
  at_will: at any time
  twice: twice
  thrice: three times
  for_each: for each Block you control
  by_atk: equal to its ATK
  by_def: equal to its DEF
  by_cost: equal to its cost
targets:
  all: all enemy Creatures
  pile: all cards in your hand
  each_kind: all Creatures and Blocks
  watched: whenever a friendly Creature dies
  either_side: for each Creature
  typical_stat: a Creature gains a keyword
  both_sides: all Creatures
  drawback: destroy a friendly Creature
  other_options: choose one
  random: a random enemy Creature
  color: a Red Creature
  except: a non-Red Creature
  adjacent: an adjacent Creature
  line: a Creature in this row
  state: a damaged Creature
  keyword: a Creature with Conduit
  compared: the Creature with the lowest ATK
  limit_step: a Creature with 2 or less ATK
