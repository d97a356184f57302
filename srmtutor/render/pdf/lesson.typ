// The parts of a lesson, from the data of book.py. Each function takes the width that it has.

#import "blocks.typ": blocks
#import "fitting.typ": prose
#import "paper.typ": choices, letter

#let ACCENT = rgb("#1d4270")
#let WARNING = rgb("#8c2f1b")
#let GRAY = luma(85)
#let PADDING = 10pt
// A panel of no more lines than this is not split between pages.
#let SHORT = 15

#let aside(body) = text(size: 8.5pt, fill: GRAY, body)
#let run-in(body, color: ACCENT) = text(fill: color, weight: "bold", body)

// An anchor's name is made of numbers by book.py, and is never a bank's text.
#let anchor(name) = [#metadata(none)#label(name)]
#let page-of(name) = link(label(name), context counter(page).at(label(name)).first())

// About how many lines some blocks take. Measuring them would double the work and the memory.
#let lines-in(list) = list.map(data => if data.kind == "text" {
  1.3 + calc.floor(data.text.len() / 85)
} else if data.kind == "item" {
  lines-in(data.blocks)
} else if data.kind == "table" {
  1.3 * data.columns.first().cells.len()
} else if data.kind == "listing" {
  data.text.split("\n").len()
} else if data.kind == "figure" {
  data.height / 14
} else { 3 }).sum(default: 0)

#let panel = block.with(width: 100%, spacing: 1.4em)

#let trap(data) = panel(
  breakable: false,
  fill: WARNING.lighten(95%),
  stroke: (left: 2pt + WARNING),
  inset: PADDING,
  grid(
    columns: (auto, 1fr),
    gutter: 0.95em,
    run-in(color: WARNING)[Wrong],
    par[“#prose(data.belief)” It is tempting because #prose(data.tempts)],
    run-in[Right],
    par(prose(data.truth)),
  ),
)

#let captioned(data, width) = block(width: 100%, spacing: 1.6em, breakable: false, {
  context align(center, blocks(data.figure, width, indent: 0pt))
  set text(size: 0.9em)
  let caption = par[#run-in[Figure #data.number] #h(0.5em) #prose(data.caption)]
  block(width: 100%, inset: (x: 24pt), caption)
})

#let body(parts, width) = for (position, data) in parts.enumerate() {
  if data.kind == "trap" {
    trap(data)
  } else if data.kind == "captioned" {
    captioned(data, width)
  } else {
    let next = parts.at(position + 1, default: (kind: none))
    context blocks(data.blocks, width, leads-on: next.kind == "captioned")
  }
}

// Short choices share a line. Needs a context.
#let offered(data, width) = if data.choice_table != none {
  blocks(data.choice_table, width, indent: 0pt)
} else if data.choices != () {
  let line = if data.choices.all(each => each.kind == "text") {
    data.choices.enumerate().map(((at, each)) => [#letter(at) #prose(each.text)]).join(h(2em))
  }
  let fits = line != none and measure(line).width < width
  block(breakable: false, if fits { line } else { choices(data.choices, width) })
}

// A worked example with its solution, or an exercise with the page of its answer.
#let problem(data, width, title: none, lead: ()) = {
  let room = width - PADDING
  let worked = data.kind == "example"
  let inside = {
    block(sticky: true, {
      run-in(if worked [Example #data.number] else [Exercise #data.number])
      let usual = (example: none, turn: "Your turn", check: "Check yourself").at(data.kind)
      h(0.8em)
      if title != none { emph(prose(title)) } else { emph(usual) }
      if data.outside [#h(0.8em) #aside[Outside the exam’s readings]]
      if not worked {
        anchor("exercise-" + data.number)
        h(1fr)
        aside[Answer on page #page-of("answer-" + data.number)]
      }
    })
    body(lead, room)
    context {
      blocks(data.blocks, room)
      offered(data, room)
      blocks(data.after, room)
      if worked {
        block(sticky: true, run-in[Solution])
        blocks(data.solution, room)
      }
    }
  }
  let rule = if worked { 2pt + ACCENT } else { 2pt + luma(195) }
  let lines = lines-in(data.blocks + data.choices + data.after)
  let long = worked or lead != () or lines > SHORT
  panel(inside, breakable: long, stroke: (left: rule), inset: (left: PADDING, y: 3pt))
}

#let answer(data, width) = {
  let inside = {
    block(sticky: true, {
      run-in[Exercise #data.number]
      anchor("answer-" + data.number)
      h(0.8em)
      aside[page #page-of("exercise-" + data.number)]
    })
    context blocks(data.solution, width)
  }
  let long = lines-in(data.solution) > SHORT
  panel(inside, breakable: long, stroke: (top: 0.4pt + luma(195)), inset: (top: 7pt))
}

#let pages(list, width) = for data in list {
  let mark = if data.anchor != none { anchor(data.anchor) }
  if data.problems == () {
    heading(level: 3, prose(data.title) + mark)
    body(data.body, width)
  } else {
    let (first, ..rest) = data.problems
    mark
    problem(first, width, title: data.title, lead: data.body)
    for each in rest { problem(each, width) }
  }
}

#let formulas(list, width, above: auto) = for formula in list {
  block(breakable: false, above: above, {
    block(par(justify: false, emph(prose(formula.title))))
    context blocks(formula.blocks, width, indent: 10pt)
  })
}

#let recap(data, width) = {
  let room = width - 2 * PADDING
  let inside = {
    block(sticky: true, run-in[Summary])
    context blocks(data.blocks, room)
    if data.formulas != () { block(sticky: true, run-in[Formulas to know]) }
    formulas(data.formulas, room, above: 1.5em)
    block(aside[Reading: #prose(data.reading) #h(1fr) #box(raw("srmtutor practice " + data.skill))])
  }
  panel(inside, fill: ACCENT.lighten(94%), inset: PADDING)
}
