# What loose words may well mean. That is too unsure to price, so they are only offered, in rewordings.
# Each line has the words that cardlint reads, and then those that may stand for them.
may_mean:
  destroy: kill off, wipe out, get rid of, take out, nuke, wipe, wreck, crush, slay, obliterate, annihilate, vaporize,
    eliminate, demolish, murder, execute, shatter, remove, trash, scrap, pop, eat, devour, break
  sacrifice: sac, give up, offer, offer up, trash, scrap, kill, eat, lose
  discard: toss, toss out, ditch, dump, pitch, chuck, throw away, throw out, bin, drop, burn, lose, trash, spend
  banish: purge, erase, remove, scrap, delete
  return: get, fetch, retrieve, recover, take, grab, pull, send, bounce, pick up, dig up, rescue, recall, bring,
    resurrect, revive, raise, go, goes, come, comes, salvage
  put: stick, slap, drop, toss, throw, tuck, slot, slide, pop, plop, lay, leave, move, add, bury, flip, turn, install
  play: drop, cast, deploy, install, use, summon, build
  deal: do, does, hurl, fling, dish out, zap, blast, ping, hit, burn, shoot, throw, cause
  deal damage to: zap, blast, ping, hit, hits, burn, shoot, hurt, damage, strike, bite, sting
  draw: get, grab, pull, pick up
  gain: get, make, add, take, earn, collect, generate, produce, recover, regain, get back
  gets: is, grows, picks up, keeps, earns
  give: buff, pump, boost, grant, hand
  heal: get back, recover, repair, patch up, mend, cure
  create: make, get, spawn, add, put, leave, grow, produce, generate, drop
  move: slide, shift, shove, scoot, nudge, drag, push, hop, hops, jump, step, relocate, teleport
  flip: steal, take over, convert, capture, charm, seize, claim
  freeze: stun, stunned, tap, paralyze
  cancel: counter, stop, fizzle, deny, prevent, negate
  ready: refresh, untap, wake, wake up, reset, unexhaust, stand up
  look at: see, check, peek, view, inspect, examine, scout
  search: dig through, look through, go through, dig in, dig
  choose: name, select, nominate, designate, pick out, point at
  enters: arrives, lands, drops, hits the board, comes down, is installed, enters play, enter, appears
  dies: is killed, goes down, falls, breaks, croaks, perishes, is trashed, is lost, dies off
  attacks: swings, swings in, fights, charges, declares an attack
  discarded: tossed, ditched, pitched, dumped, chucked, spent, trashed
  destroyed: killed, wrecked, slain, trashed, removed, died
  damage: dmg, dam, dmge, dps, hurt, points of damage, wounds
  life: hp, health, lives, hearts
  Creature: dude, critter, body, thing, fella, troop, fighter, character, mob, creat, one
  Creatures: dudes, critters, bodies, things, stuff, troops, fighters, characters, mobs, ones, team, army, board
  a Creature: something, anything, whatever, someone
  all Creatures: everything, everyone, the board
  Block: wall, building, structure, base
  your opponent: opp, opponent, oppo, the other player, the other guy, the enemy, they, them, rival, your rival, face
  your opponent's: opps, opp's, opponents, their, the other player's, your opponents, your opps
  its owner's: its owners, it's owner's, it's owners, their owners
  its: it's
  it is: its
  doesn't: doesnt, wont, won't
  if able: if it can, if possible, if they can
  when this dies: destroyed
  enemy: opp, opps, opposing, rival, hostile, their
  your: ur, yr, my
  you: u, i, me
  this: it, he, him, she, me, i, itself, this one, this guy, this thing, here
  that Creature: it, he, him, them, the attacker, the target
  discards: discard, grave, bin, heap, archives, dump, scrap heap, dead pile
  Energy Zone: ez, zone, energy, energy row, pool, mana zone
  hand: grip, hands
  with: w/, w, that has, having, of
  without: w/o
  when: on, upon, if, any time, anytime, wen
  if: as long as, provided that, assuming, so long as, in case, should, when
  may: can choose to, could, are allowed to, are free to, might
  each: every single, all of, each and every, every one of, all
  for each: per, for every one of, for every, times the number of, x
  adjacent: nearby, close, touching, neighbors, neighbours, adj, surrounding
  adjacent to: near, by, around, touching, adj to, alongside, next
  this turn: for the remainder of the turn, eot, until eot, til eot, till eot, for the turn, for a turn, for one turn, for now, temporarily
  until your next turn: until your next turn begins, until your next turn starts
  must: has to, have to, needs to, must either
  face down: facedown
  until: til, till, untill
  once per turn: 1x per turn, 1/turn, 1x/turn, once a round, opt, limit once per turn, max once per turn, once each turn
  at the start of your turn: each turn, every turn, start of turn, start of your turn, each of your turns, upkeep,
    on your turn, when your turn begins, when your turn starts
  at the end of your turn: end of turn, end of your turn, eot, when your turn ends
  to: at, and put it in, and put it into, and put them in, and put them into, and add it to, back to, back into, back in
  from: out of, back from, off, off of, in
  and: also, plus, "&", "+", but, while, n
  without paying its cost: for free, free, at no cost, ignoring its cost, ignoring all costs
  less: fewer, cheaper, lower, under
  more: extra, additional, higher, over, greater
  a: some, any, another, one, 1 of, any one

# Words that seldom change what a card does.
idle: really, actually, basically, literally, totally, completely, straight, right, away, back, up, down, out, off,
  over, again, still, even, just, ever, own, single, whole, entire, big, little, lil, ok, so, like, please, lol, btw,
  etc, directly, quickly, currently, fully, all the way, of course, at once, for real, there, total, printed, normally,
  either, yours too, as normal, each time, to do so

# Small words that may be missing.
links: to, a, of, your, from, this, you, damage, card, energy, Creature

# One of these may stand for another.
places: to, from, on, in, into, onto, at, of, for, with

# A phrase that starts with one of those or of these can be dropped, and leave a sentence.
openers: that, which, who, where, by, during, after, before, as, and, but, then, if, unless, while, until, without,
  except, when, the, so, ",", ";"

# Dropping one of these turns the meaning around, or widens it.
weighty: not, no, never, can't, cannot, don't, doesn't, isn't, only, unless, except, instead, if, when, whenever, while,
  until, each, all, every, other, another, enemy, opponent, opponent's, friendly, your, their, may, once, twice, half,
  random, less, more, or, hand, deck, discards, energy, life, damage, atk, def, turn

# To try in the place of a verb that is not known, if what follows it is a number or starts as a target does.
verbs: destroy, banish, freeze, move, flip
verbs_of_amounts: deal, draw, gain, create
targets: a, an, target, all, each, it, that, another
