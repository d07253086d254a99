// The card template, in Typst. To replace it, put a card.typ beside game.yaml.
// It defines card(c) and back(title), which are of one size, and bleed(c). docs/export.md lists the fields of c.

// The largest of `sizes` at which `body` fits. If none does, it is cut, and the <overflow> mark makes cardlint warn.
#let fit(c, body, sizes, width, height) = context {
  let at(size) = block(width: width, text(size: size, body))
  let size = sizes.find(size => measure(at(size)).height <= height)
  if size != none { return at(size) }
  [#metadata(c.index) <overflow>]
  block(height: height, clip: true, outset: (top: 1.5mm), align(top, at(sizes.last())))
}

// A word too long for a line may break anywhere. Japanese and Chinese have rules of their own for that.
#let breakable(body) = {
  show regex("[^\s\p{Han}\p{Hiragana}\p{Katakana}\u{3000}-\u{30ff}\u{ff00}-\u{ffef}]{24,}"): word => word.text.clusters().join(sym.zws)
  body
}

// Text runs the way that its first letter does.
#let directed(words, body) = if words.match(regex("^\P{L}*[\p{Hebrew}\p{Arabic}]")) == none { body } else {
  set text(dir: rtl)
  align(right, body)
}

#let dark(paint) = paint.darken(if oklab(paint).components().first() > 62% { 55% } else { 25% })

// Pips are dark with a letter and generic energy is light with a number, so both read in gray.
#let symbol(label, fill, ink) = box(
  width: if label.len() > 2 { 7mm } else { 4.8mm }, height: 4.8mm, radius: 2.4mm, fill: fill, stroke: 0.5pt + black,
  align(center + horizon, text(size: 9pt, weight: "bold", fill: ink, label)),
)

#let cost(c) = {
  let many = c.pips.map(pip => pip.amount).sum(default: 0) > 4
  let symbols = c.pips.map(pip => {
    let one(label) = symbol(label, dark(rgb(pip.paint)), white)
    if many { (one(str(pip.amount) + pip.letter),) } else { (one(pip.letter),) * pip.amount }
  }).flatten()
  if c.generic > 0 or c.pips.len() == 0 { symbols.push(symbol(str(c.generic), white, black)) }
  stack(dir: ltr, spacing: 0.4mm, ..symbols)
}

#let stat(label, value, paint) = box(
  fill: dark(paint), radius: 1mm, inset: (x: 1.6mm, y: 1.3mm),
  text(fill: white, weight: "bold")[#text(size: 6pt, label) #text(size: 12pt, str(value))],
)

// In text, a symbol goes by the size of the letters.
#let small-symbol(run) = box(
  inset: (x: 0.06em),
  box(
    width: if run.symbol.len() in (2, 3) { 1.6em } else { 1.05em }, height: 1.05em, radius: 0.525em, stroke: 0.4pt + black,
    fill: if run.paint == none { white } else { dark(rgb(run.paint)) },
    align(center + horizon, text(
      size: 0.8em, weight: "bold", style: "normal", fill: if run.paint == none { black } else { white },
      if run.symbol == "exhaust" { move(dy: -0.1em, $arrow.cw$) } else { run.symbol },
    )),
  ),
)

// Flavor is italic, so there the italics are upright.
#let styled(lines, is-flavor: false) = for line in lines.filter(line => line.len() > 0) {
  let words = line.filter(run => run.symbol == none).map(run => run.text).sum(default: "")
  directed(words, par(hanging-indent: if line.first().text.starts-with("•") { 0.6em } else { 0em }, for run in line {
    if run.symbol != none { small-symbol(run) } else {
      let is-italic = run.italic != is-flavor or (is-flavor and line.all(run => run.italic))
      text(weight: if run.bold { "bold" } else { "regular" }, style: if is-italic { "italic" } else { "normal" }, run.text)
    }
  }))
}

#let title-case(word) = upper(word.first()) + word.slice(word.first().len())

#let card(c) = {
  let paint = rgb(c.paint)
  let inner = 53mm
  let wordy = (c.rules.join() + "" + c.flavor).len() > 330
  let art-height = if wordy { 14mm } else { 31mm }
  let text-height = 57mm - art-height
  set text(font: "Libertinus Serif", size: 9pt, hyphenate: false)
  set par(leading: 0.45em, spacing: 0.7em)
  set block(spacing: 0pt)
  let at(y, body) = place(top + left, dx: 5mm, dy: y, body)
  let words = breakable({
    styled(c.styled)
    text(size: 0.92em, styled(c.styled_flavor, is-flavor: true))
  })
  box(width: 63mm, height: 88mm, fill: paint, {
    place(dx: 3mm, dy: 3mm, rect(width: 57mm, height: 82mm, radius: 2mm, fill: white))
    at(4mm, context {
      let price = if c.is_token { [] } else { cost(c) }
      let room = calc.max(15mm, inner - measure(price).width - 1mm)
      let name = fit(c, directed(c.name, breakable(strong(c.name))), (11pt, 10pt, 9pt, 8pt, 7pt, 6pt), room, 6.5mm)
      grid(columns: (room, inner - room), rows: 7mm, align: (left + horizon, right + horizon), name, price)
    })
    at(11.5mm, box(width: inner, height: art-height, fill: paint.lighten(88%), clip: c.art != none, if c.art != none {
      image(c.art, width: 100%, height: 100%, fit: "cover")
    } else {
      align(center + horizon, text(size: art-height * 0.6, weight: "bold", fill: paint.lighten(60%), c.letter))
    }))
    at(13mm + art-height, box(width: inner, stroke: (bottom: 0.5pt + paint), inset: (bottom: 1.2mm), text(size: 8pt)[
      #strong((c.color_label + " " + c.type).split(" ").filter(word => word != "").map(title-case).join(" ")) #h(1fr) #c.rarity
    ]))
    at(18mm + art-height, fit(c, words, (9pt, 8.5pt, 8pt, 7.5pt, 7pt, 6.5pt, 6pt, 5.5pt), inner, text-height))
    if c.atk != none { place(bottom + left, dx: 5mm, dy: -4.5mm, stat("ATK", c.atk, paint)) }
    if c.def != none { place(bottom + right, dx: -5mm, dy: -4.5mm, stat("DEF", c.def, paint)) }
    place(bottom + center, dy: -5mm, box(width: 24mm, text(size: 5pt, fill: luma(70), (c.set, c.stamp).filter(part => part != none).join(" "))))
  })
}

#let back(title) = box(width: 63mm, height: 88mm, fill: rgb("#242238"), inset: 4mm, box(
  width: 100%, height: 100%, radius: 2mm, stroke: 1.5pt + rgb("#d8c690"), inset: 3mm,
  align(center + horizon, text(font: "Libertinus Serif", size: 18pt, fill: rgb("#d8c690"), smallcaps(title))),
))

// What lies beyond the cut. For the back, c is none.
#let bleed(c) = rect(width: 100%, height: 100%, fill: rgb(if c == none { "#242238" } else { c.paint }))
