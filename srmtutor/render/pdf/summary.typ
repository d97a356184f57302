// The course in brief: summaries and formulas in two columns, and then the tables of comparison.

#import "blocks.typ": blocks
#import "fitting.typ": prose
#import "lesson.typ": ACCENT, aside, body, formulas

#let GUTTER = 18pt

#let unit-heading(chapter) = heading(level: 2)[#chapter.number #h(0.4em) #prose(chapter.title)]

#let lesson(data, width) = {
  heading(level: 3, [#data.number #h(0.3em) #prose(data.title)])
  if data.outside { block(sticky: true, emph[Outside the exam’s readings.]) }
  context blocks(data.blocks, width, indent: 6pt)
  for each in data.formulas {
    block(width: 100%, fill: ACCENT.lighten(94%), inset: 5pt, spacing: 0.6em, breakable: false, {
      formulas((each,), width - 10pt)
    })
  }
}

#let summary(data, area) = {
  set text(size: 8.5pt, hyphenate: true)
  set par(leading: 0.5em, spacing: 0.8em)
  show heading: set text(fill: ACCENT, hyphenate: false)
  show heading.where(level: 2): set text(size: 11pt)
  show heading.where(level: 2): set block(
    stroke: (bottom: 0.6pt + ACCENT), inset: (bottom: 4pt), width: 100%, above: 1.5em, below: 7pt,
  )
  show heading.where(level: 3): set text(size: 9pt, fill: black)
  show heading.where(level: 3): set block(above: 1.3em, below: 0.7em)
  heading(prose(data.title))
  columns(2, gutter: GUTTER, for chapter in data.chapters.filter(each => each.sections != ()) {
    unit-heading(chapter)
    for each in chapter.sections { lesson(each, (area.width - GUTTER) / 2) }
  })
  let compared = data.chapters.filter(each => each.comparisons != ())
  if compared != () {
    pagebreak(weak: true)
    heading[The methods compared]
  }
  for chapter in compared {
    unit-heading(chapter)
    for each in chapter.comparisons {
      block(breakable: false, above: 1.3em, {
        heading(level: 3, prose(each.title))
        body(each.body, area.width)
      })
    }
  }
}
