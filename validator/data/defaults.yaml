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
         block: -0.5, activation: 1, over: 1, under: 2, uses: 2, drawbacks: 0.4,
         free: {energized: 3, reclaimed: 3, discarded: 3, set: 3, hand: 3, energy: 3, discards: 3}}
playability: {threshold: 0.85, discards: 1, share: 1}
synergy: {enabled: true, atk: 1, def: 1, neighbors: 1}
# What a game looks like, where the rules do not say.
assume:
  creatures: 2        # on one side of the board
  blocks: 1
  traps: 0.5
  events: 0.7         # how often a given thing, such as a death, happens in a turn
  share: 0.5          # of a deck that is Creatures, or spells
  steering: 0.6       # how often a player can arrange what a card asks for
  unlikely: 0.05      # the least chance of a benefit, since other cards can stretch any limit
  spare: 2            # energy or cards that a player can spare in a turn
  stay: 4             # turns that a lock, a discount or a refund lasts, since its player protects it
  endless: 10         # uses in a turn of an ability that nothing limits
doubt: {plain: 0.2, guessed: 0.6, most: 4}
keywords:
  conduit: {points: 0, colors: [green], energy: 2}
effects:
  # Stats and bodies, by the game's own weights. Taking stats away is capped by what the target has.
  boost: {times: 1, text: "A Creature gets +{amount}/+{amount}."}
  weaken: {times: 0.9, text: "A Creature gets -{amount}/-{amount}."}
  grant: {times: 1}
  create: {times: 1}
  transform: {points: 6, times: 1}
  # Damage is 1.5 a point. Undoing it wins nothing by itself, so that costs less.
  damage: {per_amount: 1.5, text: "Deal {amount} damage."}
  heal: {per_amount: 0.75, text: "Heal {amount}."}
  drain: {per_amount: 2.25, text: "Steal {amount} life."}
  mend: {points: 2, text: Fully heal a Creature.}
  shield: {per_amount: 0.75, text: "Prevent {amount} damage."}
  # Removal. Destroying trades with a Creature that costs 3 or 4; a flip also gives you the card.
  destroy: {points: 9, text: Destroy a Creature.}
  banish: {points: 10, text: Banish a Creature.}
  flip: {points: 14, text: Flip a Creature.}
  bury: {points: 8, text: Shuffle a Creature into its owner's deck.}
  sacrifice: {points: 5, text: Your opponent sacrifices a Creature.}
  bounce: {points: 4.5, text: Return a Creature to its owner's hand.}
  cancel: {points: 6, text: Cancel a spell.}
  fight: {points: 4, text: A Creature fights another Creature.}
  shrink: {points: 4, text: Change a Creature's ATK to 1.}
  stop: {points: 3, text: End the conflict.}
  freeze: {points: 2, text: Freeze a Creature.}
  silence: {points: 2, text: A Creature loses all abilities.}
  # Cards. Each is a card and an energy. Picking it is worth another point or two.
  draw: {per_amount: 3, text: "Draw {amount} card{s}."}
  discard: {per_amount: 3, text: "Your opponent discards {amount} card{s}."}
  keep: {per_amount: 3, text: "Put {amount} of them into your hand."}
  revive: {points: 3.5, text: Return a Creature from your discards to your hand.}
  search: {points: 5, text: Search your deck for a card.}
  raise: {points: 10, text: Return a Creature from your discards to the board.}
  deploy: {points: 10, text: Play a card without paying its cost.}
  copy: {points: 8, text: Create a copy of a Creature.}
  look: {per_amount: 0.25, text: "Look at the top {amount} card{s} of your deck."}
  mill: {per_amount: 0.5, text: "Your opponent mills {amount} card{s}."}
  spy: {points: 0.5, text: Look at a card in your opponent's hand.}
  recycle: {points: 0.5, text: Shuffle a card from your discards into your deck.}
  arrange: {points: 0.25, text: Put the rest on the bottom of your deck.}
  set_trap: {points: 1, text: Set a trap from your hand.}
  choose: {points: 0, text: Choose a Creature.}
  shuffle: {points: 0, text: Shuffle your deck.}
  # A named counter does nothing itself: it is paid for by what counts it or spends it.
  add_counters: {per_amount: 0}
  remove_counters: {per_amount: 0}
  # Energy. One energy buys 2 points of budget; a source must be there to be readied, and one more pays every turn.
  energy: {per_amount: 2, text: "Gain {amount} energy."}
  discount: {per_amount: 2, text: "A card in your hand costs {amount} less."}
  surcharge: {per_amount: 2, text: "A card in your opponent's hand costs {amount} more."}
  ready: {points: 1.5, text: Ready a source.}
  exhaust: {points: 1.5, text: Exhaust a source.}
  lock: {points: 1.5, text: A source does not ready next turn.}
  energize: {points: 3, text: Energize a card from your hand.}
  ramp: {points: 5, text: Energize the top card of your deck.}
  absorb: {points: 6, text: Put a Creature into its owner's Energy Zone.}
  extra_energize: {per_amount: 6, text: "You may energize {amount} additional card{s} each turn."}
  enrich: {per_amount: 3, text: "A source is worth {amount} more energy."}
  arrive_ready: {points: 1.5, text: This enters the Energy Zone ready.}
  rich_discard: {points: -2, per_amount: 2, text: "This pays {amount} energy when discarded."}
  any_color: {points: 1, text: This counts as every color.}
  reclaim: {points: 1, text: Reclaim a source.}
  free_reclaim: {points: 3, text: You may Reclaim exhausted sources.}
  # The board and lasting rules, priced like keywords: from a point for a nudge to most of a Creature.
  move: {points: 1, text: Move a Creature.}
  swap: {points: 1.5, text: Swap a Creature with another Creature.}
  swap_stats: {points: 2, text: Swap a Creature's ATK and DEF.}
  double: {points: 4, text: Double a Creature's ATK.}
  indestructible: {points: 5, text: This can't be destroyed.}
  steadfast: {points: 2, text: This can't be flipped.}
  untargetable: {points: 2, text: This can't be targeted.}
  unblockable: {points: 2, text: This can't be blocked.}
  immovable: {points: 0.5, text: This can't be moved.}
  haste: {points: 1.5, text: This can attack the turn it enters.}
  extra_attack: {points: 3, text: This can attack twice each turn.}
  long_reach: {points: 1.5, text: This can attack diagonally.}
  taunt: {points: 1, text: Enemies must attack this if able.}
  pacify: {points: 6, text: A Creature can't attack.}
  expose: {points: 2, text: A Creature can't defend.}
  goad: {points: 1, text: A Creature must attack each turn if able.}
  echo: {points: 6, text: Your abilities trigger twice.}
  wide_synergy: {points: 3, text: This also boosts diagonal Creatures.}
  no_synergy: {points: 1.5, text: A Creature gets no bonus from Blocks.}
  bind: {points: 1, text: A card can't be reclaimed.}
  # These two, and `lock`, are for one turn. Forbidding some kinds of card is their share of a lockout.
  lockout: {points: 8, text: Your opponent can't play cards.}
  forbid: {points: 3, text: Your opponent can't energize.}
# About how often each happens in one card's life. A card can be Reclaimed and energized again every turn.
triggers: {enter: 1, death: 0.75, each_turn: 1.5, every_turn: 2.5, their_turn: 1.5, leave: 0.9,
           attack: 1.25, attacked: 1, conflict: 1.5, win: 0.75, lose: 0.75, kill: 0.75, hit: 1, damaged: 1,
           healed: 0.5, targeted: 0.5, flipped: 0.5, flips: 0.75, moved: 0.75,
           energized: 1, reclaimed: 2, discarded: 1,
           you_play: 1.5, you_draw: 2, you_discard: 2, you_energize: 1.5, you_reclaim: 1.5, you_exhaust: 4,
           you_trap: 1, player_hurt: 1.5}
modifiers:
  condition: 0.7      # one that cannot be worked out. For a drawback it is what is left: 0.3
  timing: 0.9
  unless: 0.6
  in_conflict: 1
  forever: 1
  trap: 0.9
  this_turn: 0.6
  next_turn: 0.7
  while_here: 0.9
  later: 0.8
  limit: 0.8          # once a turn, on a trigger that could happen more often
  at_will: 1
  twice: 2
  thrice: 3
  for_each: 1
  by_atk: 3
  by_def: 3
  by_cost: 3
  by_counters: 3
  by_life: 10
  on_creature: 0.7    # an effect that comes with a body, beside the same on a spell
  engine: 2           # cards or energy that a trigger gives again and again, since they pay for more
  out_of_reach: 2     # what goes on working off the board, where nothing can answer it
  option: 0.5         # how much of a free use counts against the printed cost, since the card can go only one way
  avoidable: 0.2      # a drawback on cards that a deck can do without
targets:
  # How many cards "all" is on one side of the board. Hands, sources and discards follow from the energy rules.
  all: 2.5
  pile: 4             # "the rest" of some cards
  deck: 25            # "all" of a deck
  each_kind: 0.5      # more for "all", for each further kind: Creatures and Blocks, or a player too
  watched: 2          # a trigger on other cards, beside one on this card
  either_side: 1.5    # counting or watching both sides, beside one
  each_turn: 2.5      # the first card that you play each turn
  typical_stat: 3     # the ATK and DEF of a Creature that is granted a keyword
  both_sides: 0.6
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
  state: 0.8
  keyword: 0.6
  token: 0.6
  compared: 0.8
  limit_step: 0.1     # for each point that a limit such as "2 or less ATK" shuts out, up to six
  narrowest: 0.3
  narrowest_elsewhere: 0.7   # off the board, since players build their decks to fit
rarities: {common: 0, uncommon: 0, rare: 0, legendary: 0}
rules: {}
exclude: []
