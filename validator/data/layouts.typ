// How cards are laid out. This follows the card template, which defines card(c) and back(title).

// Typst has no way to raise a warning, but it warns of an unknown font. That carries each <overflow>
// mark out of the one compilation, where a query would take a second one.
#show <overflow>: mark => text(font: "overflow-" + str(mark.value))[]

#let cardlint-slot(c) = box(width: 63mm, height: 88mm, card(c))

#let cardlint-grid(cards, columns) = grid(columns: (63mm,) * columns, rows: 88mm, ..cards.map(cardlint-slot))

#let pages(job) = {
  set document(title: job.title)
  set page(paper: job.paper, margin: 0pt)
  let mark = 0.3pt + black
  for nine in job.cards.chunks(9) {
    page(place(center + horizon, box(width: 189mm, height: 264mm, {
      place(top + left, cardlint-grid(nine, 3))
      for i in range(4) {
        for y in (-5mm, 265mm) { place(top + left, line(start: (i * 63mm, y), length: 4mm, angle: 90deg, stroke: mark)) }
        for x in (-5mm, 190mm) { place(top + left, line(start: (x, i * 88mm), length: 4mm, stroke: mark)) }
      }
      // Cards of one color run together, so the cuts between them are drawn too.
      for i in (1, 2) {
        place(top + left, line(start: (i * 63mm, 0mm), length: 264mm, angle: 90deg, stroke: 0.2pt + white))
        place(top + left, line(start: (0mm, i * 88mm), length: 189mm, stroke: 0.2pt + white))
      }
    })))
    // Turned over on its long edge, a page has its columns in the other order.
    if job.backs {
      page(place(center + horizon, box(width: 189mm, height: 264mm, for slot in range(nine.len()) {
        place(top + left, dx: (2 - calc.rem(slot, 3)) * 63mm, dy: calc.quo(slot, 3) * 88mm, back(job.title))
      })))
    }
  }
}

#let sheet(job) = page(
  width: job.columns * 63mm, height: job.rows * 88mm, margin: 0pt, place(top + left, cardlint-grid(job.cards, job.columns)),
)

#let reverse(job) = page(width: 63mm, height: 88mm, margin: 0pt, place(top + left, back(job.title)))
