// How cards are laid out. This follows the card template, which defines card(c) and back(title).

// Typst has no way to raise a warning, but it warns of an unknown font. That carries each <overflow>
// mark out of the one compilation, where a query would take a second one.
#show <overflow>: mark => text(font: "overflow-" + str(mark.value))[]

#let cardlint-size(job) = (width: job.width * 1mm, height: job.height * 1mm)

// A card, or with none the back, and the bleed around it.
#let cardlint-slot(job, c) = {
  let (width, height) = cardlint-size(job)
  let edge = job.bleed * 1mm
  let face = box(width: width, height: height, if c == none { back(job.title) } else { card(c) })
  box(width: width + 2 * edge, height: height + 2 * edge, {
    if edge > 0mm and job.has_bleed { place(top + left, bleed(c)) }
    // Without the template's own, the bleed is the edge of a larger copy.
    if edge > 0mm and not job.has_bleed {
      place(top + left, scale(x: width + 2 * edge, y: height + 2 * edge, origin: top + left, face))
      place(top + left, dx: edge, dy: edge, rect(width: width, height: height, fill: white))
    }
    place(top + left, dx: edge, dy: edge, face)
  })
}

#let cardlint-sheet(job, slots) = {
  let edge = job.bleed * 1mm
  let (width, height) = (job.width * 1mm + 2 * edge, job.height * 1mm + 2 * edge)
  let (across, down) = (job.columns * width, job.rows * height)
  box(width: across, height: down, {
    for (column, row, c) in slots { place(top + left, dx: column * width, dy: row * height, cardlint-slot(job, c)) }
    if job.marks {
      let cuts(many, step) = range(many).map(i => (i * step + edge, (i + 1) * step - edge)).flatten()
      let draw(x, y, length, angle, stroke) = place(top + left, line(start: (x, y), length: length, angle: angle, stroke: stroke))
      for x in cuts(job.columns, width) { for y in (-5mm, down + 1mm) { draw(x, y, 4mm, 90deg, 0.3pt) } }
      for y in cuts(job.rows, height) { for x in (-5mm, across + 1mm) { draw(x, y, 4mm, 0deg, 0.3pt) } }
      // Cards of one color run together, so the cuts between them are drawn too.
      if edge == 0mm {
        for i in range(1, job.columns) { draw(i * width, 0mm, down, 90deg, 0.2pt + white) }
        for i in range(1, job.rows) { draw(0mm, i * height, across, 0deg, 0.2pt + white) }
      }
    }
  })
}

// A card of none is a back. Without a paper, each page is as large as its cards.
#let pages(job) = {
  set document(title: job.title)
  set page(margin: 0pt, ..if job.trims {
    (width: job.width * 1mm, height: job.height * 1mm, bleed: job.bleed * 1mm)
  } else if job.paper == none {
    (width: job.columns * (job.width + 2 * job.bleed) * 1mm, height: job.rows * (job.height + 2 * job.bleed) * 1mm)
  } else { (width: job.paper.at(0) * 1mm, height: job.paper.at(1) * 1mm) })
  for some in job.cards.chunks(job.columns * job.rows) {
    let slots = some.enumerate().map(((i, c)) => (calc.rem(i, job.columns), calc.quo(i, job.columns), c))
    page(place(center + horizon, align(top + left, cardlint-sheet(job, slots))))
    // Turned over on its long edge, a page has its columns in the other order.
    if job.backs {
      let backs = slots.map(((column, row, _)) => (job.columns - 1 - column, row, none))
      page(place(center + horizon, align(top + left, cardlint-sheet(job + (marks: false), backs))))
    }
  }
}

#let sizes(job) = context [#metadata(job.cards.map(c => measure(card(c)).values().map(side => side.mm()))) <sizes>]
