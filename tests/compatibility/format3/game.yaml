format: 3
colors:
  red: {letter: R, aliases: [fire], label: Fire}
  green: {letter: G}
synonyms: {minion: creature}
tribes: [beast]
types: {item: spell}
sheets:
  - {file: sheet.csv, map: {Hit Points: def}, default: {color: green}}
keywords:
  flying: {points: 0.5, per_atk: 0.25, text: It can attack over a Block.}
  grounded: {points: -2, says: ["can't leave the ground"]}
effects:
  hex: {points: 2, harms: true, says: ["hex {target}"]}
triggers:
  enter: {says: [battlecry]}
  inspire: {times: 1.5, says: [inspire]}
modifiers:
  combo: {times: 0.6, says: [combo]}
mechanics:
  kindle: {means: "When you discard this to pay a cost, {effect}", text: "When you discard this card to pay a cost, do this."}
  bulwark: "This has +{amount} DEF while adjacent to a friendly Block."
assume: {creatures: 3}
doubt: {most: 3}
budget: {free: {energized: 2}}
