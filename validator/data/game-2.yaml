# The defaults of format 2. Projects rely on them, so entries are added but never changed.
format: 2
read_text: true
colors:
  red: {letter: R, aliases: [fire]}
  green: {letter: G}
  black: {letter: B}
  blue: {letter: U, aliases: [water]}
deck: {size: 40, opening_hand: 5, draws: 1, max_copies: 3, last_turn: 10}
cost: {max_colors: 1}
budget: {base: 1, generic: 2, pip: 2.5, curve: 0, atk: 1, def: 1, lopsided: 0,
         block: 1, activation: 1, over: 1, under: 2, uses: 3, drawbacks: 0.5,
         free: {energized: 3, reclaimed: 3, discarded: 3, set: 3, hand: 3, energy: 3, discards: 3}}
playability: {threshold: 0.85, discards: 1, share: 1}
synergy: {enabled: true, atk: 1, def: 1, neighbors: 1.5}
keywords:
  conduit: {points: 0, colors: [green], energy: 2}
effects:
  # Stats and bodies, by the game's own weights. Taking stats away is capped by what the target has.
  boost: {times: 1, text: "A Creature gets +{amount}/+{amount}."}
  weaken: {times: 0.9, text: "A Creature gets -{amount}/-{amount}."}
  grant: {times: 1}
  create: {times: 1}
  transform: {points: 6, times: 1}
  # Damage is 1.5 a point, as in format 1. Undoing it wins nothing by itself, so that costs less.
  damage: {per_amount: 1.5, text: "Deal {amount} damage."}
  heal: {per_amount: 0.5, text: "Heal {amount}."}
  drain: {per_amount: 2, text: "Steal {amount} life."}
  mend: {points: 2, text: Fully heal a Creature.}
  shield: {per_amount: 0.75, text: "Prevent {amount} damage."}
  # Removal. Destroying trades with a Creature that costs 3 or 4; a flip also gives you the card.
  destroy: {points: 8, text: Destroy a Creature.}
  banish: {points: 9, text: Banish a Creature.}
  flip: {points: 10, text: Flip a Creature.}
  bury: {points: 7, text: Shuffle a Creature into its owner's deck.}
  sacrifice: {points: 5, text: Your opponent sacrifices a Creature.}
  bounce: {points: 4.5, text: Return a Creature to its owner's hand.}
  cancel: {points: 6, text: Cancel a spell.}
  fight: {points: 4, text: A Creature fights another Creature.}
  shrink: {points: 4, text: Change a Creature's ATK to 1.}
  stop: {points: 3, text: End the conflict.}
  freeze: {points: 2, text: Freeze a Creature.}
  silence: {points: 2, text: A Creature loses all abilities.}
  # Cards. The first one drawn only replaces the card that drew it. Picking a card is worth one more point or two.
  draw: {by_amount: [2, 5, 8, 11, 14, 17, 20, 23, 26, 29], text: "Draw {amount} card{s}."}
  discard: {per_amount: 2, text: "Your opponent discards {amount} card{s}."}
  keep: {per_amount: 2.5, text: "Put {amount} of them into your hand."}
  revive: {points: 3, text: Return a Creature from your discards to your hand.}
  search: {points: 4, text: Search your deck for a card.}
  raise: {points: 8, text: Return a Creature from your discards to the board.}
  deploy: {points: 8, text: Play a card without paying its cost.}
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
  rich_discard: {per_amount: 0.75, text: "This pays {amount} energy when discarded."}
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
  pacify: {points: 4, text: A Creature can't attack.}
  expose: {points: 2, text: A Creature can't defend.}
  goad: {points: 1, text: A Creature must attack each turn if able.}
  echo: {points: 6, text: Your abilities trigger twice.}
  wide_synergy: {points: 3, text: This also boosts diagonal Creatures.}
  no_synergy: {points: 1.5, text: A Creature gets no bonus from Blocks.}
  bind: {points: 1, text: A card can't be reclaimed.}
  lockout: {points: 15, text: Your opponent can't play cards.}
  forbid: {points: 6, text: Your opponent can't play spells.}
# About how often each happens in one card's life. The first three are format 1's.
triggers: {enter: 1, death: 0.75, each_turn: 2.5, every_turn: 4, their_turn: 2.5, leave: 0.9,
           attack: 1.5, attacked: 1.25, conflict: 2, win: 1, lose: 0.75, kill: 1, hit: 1.25, damaged: 1.25,
           healed: 1, targeted: 0.75, flipped: 0.75, flips: 1, moved: 1,
           energized: 0.75, reclaimed: 0.75, discarded: 0.75,
           you_play: 2.5, you_draw: 3, you_discard: 2, you_energize: 2.5, you_reclaim: 2, you_exhaust: 4,
           you_trap: 1.5, player_hurt: 2}
modifiers: {condition: 0.7, timing: 0.9, unless: 0.6, in_conflict: 1, forever: 1, trap: 0.9, this_turn: 0.5, next_turn: 0.6, while_here: 0.9,
            later: 0.8, limit: 1, at_will: 1, twice: 2, thrice: 3, for_each: 1, by_atk: 3, by_def: 3, by_cost: 3,
            by_counters: 3, by_life: 10}
targets:
  # How many cards "all" is on one side of the board, and in a hand, pile or Energy Zone.
  all: 2.5
  pile: 4
  deck: 25            # and in a deck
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
rules: {unpriced-text: error, endless: error}
exclude: []
