// The course as a book: title page, contents, a chapter for each unit, and the glossary.

#import "fitting.typ": prose
#import "lesson.typ": ACCENT, GRAY, answer, aside, page-of, pages, recap, run-in

// The running head of this page, from the last <running> mark that is on it or before it.
#let running-head = context {
  let number = here().page()
  let marks = query(selector(<running>).before(here()))
  let opens = false
  for mark in query(selector(<running>).after(here())) {
    if mark.location().page() > number { break }
    marks.push(mark)
    opens = opens or mark.value.opens
  }
  if marks != () and not opens {
    let (unit, lesson) = marks.last().value
    block(width: 100%, stroke: (bottom: 0.4pt + luma(170)), inset: (bottom: 5pt), aside(grid(
      columns: (auto, 1fr),
      column-gutter: 2em,
      align: (left + bottom, right + bottom),
      par(justify: false, smallcaps(prose(unit))), par(justify: false, emph(prose(lesson))),
    )))
  }
}

#let running(unit, lesson, opens: false) = [
  #metadata((unit: unit, lesson: lesson, opens: opens)) <running>
]

#let title-page(data) = page(header: none, footer: none, {
  set par(justify: false)
  v(2fr)
  text(size: 14pt, fill: GRAY, smallcaps[A course for Exam SRM])
  block(above: 20pt, below: 26pt, text(size: 38pt, par(leading: 0.4em, run-in[
    Statistics for \ Risk Modeling
  ])))
  line(length: 100%, stroke: 1.5pt + ACCENT)
  if data.scope != "" { block(above: 22pt, text(size: 18pt, prose(data.scope))) }
  block(above: 22pt, text(size: 12pt)[Lessons, worked examples, and exercises with answers])
  v(3fr)
  aside[
    Printed by srmtutor. Language models wrote these lessons, and no actuary has reviewed them.
    This book is neither written nor endorsed by the Society of Actuaries.
  ]
})

#let contents() = {
  heading(outlined: false, bookmarked: true)[Contents]
  set par(justify: false)
  show outline.entry: entry => {
    let number = entry.element.supplement
    let unit = entry.level == 1
    let dots = box(width: 1fr, if not unit { text(fill: luma(150), repeat(gap: 0.35em)[.]) })
    let row = grid(
      columns: (30pt, 1fr, 24pt),
      align: (left, left, right + bottom),
      number, [#entry.body() #dots], entry.page(),
    )
    block(
      above: if unit { 1.5em } else { 0.65em },
      below: 0.65em,
      sticky: unit and number != [],
      link(entry.element.location(), if unit { run-in(row) } else { row }),
    )
  }
  outline(title: none, depth: 2)
}

// A heading's number is given as its supplement, since a part of the course skips some.
#let numbered(level, number, title) = heading(
  level: level,
  supplement: number,
  numbering: if number != none { (..counts) => number },
  prose(title),
)

#let chapter(data, width) = {
  let unit = "Unit " + str(data.number) + ": " + data.title
  let section(number, title) = {
    block(sticky: true, above: 2.6em, {
      running(unit, if number == none { title } else { number + " " + title })
      numbered(2, number, title)
    })
  }
  pagebreak(weak: true)
  running(unit, "", opens: true)
  v(36pt)
  block(below: 14pt, text(size: 12pt, fill: GRAY, smallcaps[Unit #data.number · #prose(data.topic)]))
  numbered(1, str(data.number), data.title)
  pages(data.opening, width)
  for each in data.sections {
    section(each.number, each.title)
    if each.outside { block(sticky: true, aside(emph[Outside the exam’s readings.])) }
    pages(each.pages, width)
    recap(each.summary, width)
  }
  if data.closing != () {
    section(none, "Looking back")
    pages(data.closing, width)
  }
  let all-pages = (data.opening, data.sections.map(each => each.pages), data.closing).flatten()
  let exercises = all-pages.map(each => each.problems).flatten().filter(each => each.kind != "example")
  if exercises != () {
    pagebreak(weak: true)
    section(none, "Answers to the exercises")
    set text(size: 9.5pt)
    set par(spacing: 0.95em)
    for each in exercises { answer(each, width) }
  }
}

#let glossary(terms) = {
  pagebreak(weak: true)
  running("Glossary", "", opens: true)
  numbered(1, none, "Glossary")
  set text(size: 9pt)
  set par(justify: false, leading: 0.55em, hanging-indent: 1em)
  columns(2, gutter: 20pt, for term in terms {
    block(breakable: false, spacing: 1em, par({
      run-in(prose(term.name))
      if term.also != "" [ (#emph(prose(term.also)))]
      [#h(0.6em, weak: true)#prose(term.means) ]
      aside(if term.anchor != none [Page~#page-of(term.anchor).] else if term.lesson != none [
        Lesson: #prose(term.lesson).
      ] else [Known from Exam~P.])
    }))
  })
}

#let book(data, area) = {
  set text(size: 10.5pt)
  set par(justify: true)
  set page(header: running-head, footer: context align(center, aside(counter(page).display())))
  set heading(supplement: none)
  show heading: set par(justify: false)
  show heading: set text(fill: ACCENT, hyphenate: false)
  show heading.where(level: 1): it => block(
    width: 100%, below: 24pt, stroke: (bottom: 1pt + ACCENT), inset: (bottom: 14pt),
    text(size: 24pt, it.body),
  )
  show heading.where(level: 2): set text(size: 15pt)
  show heading.where(level: 3): set heading(bookmarked: false)
  show heading.where(level: 3): set text(size: 11pt, fill: black)
  show heading.where(level: 3): set block(above: 1.7em, below: 0.9em)
  title-page(data)
  contents()
  for each in data.chapters { chapter(each, area.width) }
  if data.glossary != () { glossary(data.glossary) }
}
