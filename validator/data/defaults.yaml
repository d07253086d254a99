# The settings of every game, until its game file says otherwise.
life: 20
colors:
  red: {letter: R, aliases: [fire]}
  green: {letter: G}
  black: {letter: B}
  blue: {letter: U, aliases: [water]}
deck: {size: 40, opening_hand: 5, draws: 1, max_copies: 3, last_turn: 10}
cost: {max_colors: 1}
budget: {base: 1, generic: 2, pip: 2.5, curve: 0, atk: 1, def: 1, lopsided: 0,
         block: -0.5, activation: 1, over: 1, under: 2, drawbacks: 0.4,
         free: {energized: 3, reclaimed: 4, discarded: 3, set: 3, hand: 3, energy: 3, discards: 3}}
playability: {threshold: 0.85, discards: 1, share: 1}
synergy: {enabled: true, atk: 1, def: 1, neighbors: 1}
# What a game looks like, where the rules do not say.
assume:
  lifetime: 2         # turns that a card in play works for. Triggers, activations and locks all count from it
  board: 5            # cells along a side
  creatures: 2        # on one side of the board
  blocks: 1
  traps: 0.5
  events: 0.7         # how often a given thing, such as a death, happens in a turn
  share: 0.5          # of a deck that is Creatures, or spells
  steering: 0.6       # how often a player can arrange what a card asks for
  unlikely: 0.05      # the least chance of a benefit, since other cards can stretch any limit
  spare: 2            # energy or cards that a player can spare in a turn
  endless: 10         # uses in a turn of an ability that nothing limits
doubt: {plain: 0.2, guessed: 0.6, most: 4}
keywords:
  conduit: {points: 0, colors: [green], energy: 2}
# The standard effects and their prices are in verbs.yaml.
# How often each happens in one card's lifetime. The others follow from `assume`: `phrases --known` lists them.
triggers: {death: 0.6, leave: 0.75}
modifiers:
  condition: 0.7      # one that cannot be worked out. For a drawback it is what is left: 0.3
  timing: 0.9
  trap: 0.9
  this_turn: 0.6
  next_turn: 0.7
  while_here: 0.9
  later: 0.8
  on_creature: 0.6    # an effect that comes with a body, beside the same on a spell
  engine: 1.25        # cards or energy that a trigger gives again and again, since they pay for more
  out_of_reach: 2     # how much longer a thing lasts that has no card on the board to remove
  option: 0.5         # how much of a free use counts against the printed cost, since the card can go only one way
  avoidable: 0.2      # a drawback on cards that a deck can do without
targets:
  # How many cards "all" is on one side of the board. Hands, sources and discards follow from the energy rules.
  all: 2.5
  pile: 4             # "the rest" of some cards
  deck: 25            # "all" of a deck
  each_kind: 0.5      # more for "all", for each further kind: Creatures and Blocks, or a player too
  watched: 1.5         # a trigger on other cards, beside one on this card
  either_side: 1.5    # counting or watching both sides, beside one
  typical_stat: 3     # the ATK and DEF of a Creature that is granted a keyword
  both_sides: 0.75    # twice over, if the player does not pick the moment
  drawback: 0.5       # a player arranges for drawbacks to matter little
  other_options: 0.25
  random: 0.7
  # What is left of a target's worth when it is narrowed.
  block: 0.6
  trap: 0.6
  color: 0.8
  tribe: 0.7
  except: 0.9
  adjacent: 0.7
  line: 0.75
  state: 0.7
  keyword: 0.6
  token: 0.6
  compared: 0.8
  limit_step: 0.1     # for each point that a limit such as "2 or less ATK" shuts out, up to six
  narrowest: 0.3
  narrowest_elsewhere: 0.7   # off the board, since players build their decks to fit
rarities: {common: 0, uncommon: 0, rare: 0, legendary: 0}
rules: {}
exclude: []
