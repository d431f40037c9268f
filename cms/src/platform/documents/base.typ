// What every document shares. docs/developers/documents.md shows how to use it.

/// What `renderPdf` was given. Its texts are already isolated for direction, and are never read as markup.
#let data = json(bytes(sys.inputs.data))
#let arabic = data.locale == "ar"

/// A template's own words, in the document's language.
#let say(ar, en) = if arabic { ar } else { en }

/// A text without the invisible characters that were added for the layout: for a link's target, or to compare it.
#let bare(value) = value.replace(regex("[\u{2066}-\u{2069}\u{200b}]"), "")

/// Whatever is given and not empty.
#let given(values) = values.filter(value => value not in (none, ""))

// As in styles/tokens.ts.
#let colours = (
  teal: rgb("#0b5d57"), teal-deep: rgb("#083b38"), teal-tint: rgb("#e0f0ec"), sand: rgb("#fbf6ec"),
  amber: rgb("#f4ab37"), amber-tint: rgb("#fdf0d5"), ink: rgb("#172a29"), ink-soft: rgb("#4a5c5a"),
  line: rgb("#e4dac5"), danger: rgb("#b3261e"), success: rgb("#1b6e3e"),
)

#let small-print(body) = text(size: 0.82em, fill: colours.ink-soft, body)

/// Several texts on one line, each keeping its own direction.
#let in-line(values, between: "  ·  ") = given(values).join(say("\u{200f}", "\u{200e}") + between)

#let page-number = context {
  let (here, last) = (counter(page).get().first(), counter(page).final().first())
  if last > 1 { say[صفحة #here من #last][Page #here of #last] }
}

#let site-header = grid(
  columns: (1fr, auto), align: (start + horizon, end + horizon), inset: (bottom: 7pt),
  stroke: (bottom: 1.2pt + colours.amber),
  text(size: 13pt, weight: 600, fill: colours.teal, data.site.name), small-print(data.site.today),
)

#let site-footer = small-print(grid(columns: (1fr, auto), column-gutter: 1em, data.title, page-number))

/// A4, with the title, language, fonts and headings set. Other arguments go to `page`, such as `header: none`.
#let sheet(size: 10pt, ..page-settings, body) = {
  set document(title: bare(data.title))
  set page(
    paper: "a4", margin: (x: 17mm, top: 27mm, bottom: 20mm), header: site-header, footer: site-footer,
    ..page-settings.named(),
  )
  // A character that no font has is drawn as a crossed box.
  set text(
    font: ("Readex Pro", "Noto Sans Arabic", "Libertinus Serif", "Noto Emoji"),
    lang: data.locale, size: size, fill: colours.ink, hyphenate: false, ligatures: false,
  )
  set par(leading: say(0.95em, 0.75em), spacing: say(1.25em, 1.1em))
  set strong(delta: 200)
  set table(stroke: (_, y) => (bottom: 0.5pt + colours.line), inset: (x: 5pt, y: 7pt), align: start)
  show table.cell.where(y: 0): set text(weight: 600, fill: colours.teal)
  show heading: set text(weight: 600, fill: colours.teal-deep)
  show heading: set block(above: 1.75em, below: 0.95em)
  show heading.where(level: 1): set text(size: size * 1.9)
  show heading.where(level: 2): set text(size: size * 1.25)
  show heading.where(level: 3): set text(size: size * 1.05)
  body
}

/// Keeps its content on one page. What is taller than a page flows on, where an unbreakable block would lose its end.
#let keep(body, ..settings) = layout(room => block(
  width: 100%, breakable: measure(body, width: room.width).height > room.height - 15mm, ..settings, body,
))

#let panel(body, fill: colours.sand) = block(width: 100%, fill: fill, inset: 11pt, radius: 6pt, body)

/// Pairs of a label and a value. One with no value is left out.
#let facts(..pairs) = grid(
  columns: (auto, 1fr), column-gutter: 1.4em, row-gutter: 1em,
  ..pairs.pos().filter(pair => pair.last() not in (none, ""))
    .map(((label, value)) => (text(fill: colours.ink-soft, label), [#value])).flatten(),
)

/// `share` runs from 0 to 1. It has no text, so put the figure beside it.
#let bar(share, fill: colours.teal) = box(
  width: 100%, height: 7pt, radius: 3.5pt, fill: fill.lighten(86%),
  align(start, rect(width: share * 100%, height: 100%, radius: 3.5pt, fill: fill)),
)

/// Shrinks what would not fit on one page.
#let one-page(body) = layout(room => {
  let laid(factor) = block(width: room.width / factor, body)
  let factor = (1, 0.93, 0.86, 0.78, 0.7, 0.6).find(factor => measure(laid(factor)).height * factor <= room.height)
  if factor in (1, none) { body } else { box(scale(factor * 100%, reflow: true, laid(factor))) }
})
