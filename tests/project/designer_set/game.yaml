# cards.csv was written by a language model, from the game's rules alone.
format: 3
cost: {max_colors: 2}
sheets: [cards.csv]
mechanics:
  kindle: {means: "When you discard this to pay a cost, {effect}", text: "When you discard this card to pay a cost, do this."}
  tide: {means: "If you Reclaimed a card this turn, {effect}", text: "You get this bonus if you Reclaimed a card this turn."}
  fortified: {means: "While this is adjacent to a friendly Block, {effect}", text: "This has the bonus while it is adjacent to a Block you control."}
