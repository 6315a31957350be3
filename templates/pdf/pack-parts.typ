// What the game pack's own sheets share.

#import "theme.typ": *

#let sheet-title(words) = context heading(display(2.3 * text.size, words))

#let part(title, note: none) = block(above: 1.3em, sticky: true, part-head(title, note: note))

/// Draws with the first of `choices` that keeps to one sheet, or else with the first of all.
#let on-one-sheet(choices, draw) = context {
  let (width, height) = (page.width - 2 * margin.x, page.height - margin.top - margin.bottom)
  let fitting = choices.find(choice => measure(width: width, draw(choice)).height <= height)
  draw(if fitting == none { choices.first() } else { fitting })
}

#let shrunk-to-fit(body, sizes: (type-size, 8pt, 7pt)) = on-one-sheet(sizes, size => {
  set text(size: size)
  body
})
