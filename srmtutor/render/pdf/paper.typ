// A paper: its questions, the exam's tables, the answer key and the worked solutions.

#import "blocks.typ": blocks, hanging, tabled
#import "fitting.typ": fault, prose

#let NUMBER = 28pt
#let LETTER = 26pt
#let TITLE = 100pt
#let WORKING_ROOM = 100pt
#let small(body) = text(size: 9pt, fill: luma(70), body)
#let letter(position) = numbering("(A)", position + 1)

// Sentences go one below another, and figures as many to a row as fit.
#let choices(list, width) = {
  let figures = list.all(choice => choice.kind == "figure")
  let widest = if figures { calc.max(..list.map(choice => choice.width)) * 1pt } else { width }
  let columns = calc.clamp(calc.floor(width / (0.85 * widest + LETTER + 6pt)), 1, 3)
  let room = width / columns - LETTER - 6pt
  grid(
    columns: (1fr,) * columns,
    row-gutter: if list.all(choice => choice.kind == "text") { 0.95em } else { 1.4em },
    ..list.enumerate().map(((position, choice)) => (
      hanging(letter(position), LETTER, blocks((choice,), room, indent: 0pt))
    )),
  )
}

#let question(number, data, area) = {
  let width = area.width - NUMBER
  let body = hanging(strong[#number.], NUMBER, {
    if data.outside { block(small(emph[Outside the exam's readings.])) }
    blocks(data.blocks, width)
    block(above: 1.3em, if data.choice_table == none { choices(data.choices, width) } else {
      blocks(data.choice_table, width, indent: 0pt)
    })
  })
  let spare = area.height - measure(body, width: area.width).height
  if spare < 0pt { fault("taller than a page", data.code) }
  let wanted = if data.worked { WORKING_ROOM } else { 20pt }
  let room = calc.max(calc.min(wanted, spare - if number == 1 { TITLE } else { 0pt }), 0pt)
  block(breakable: spare < 0pt, inset: (bottom: room), body)
  v(1fr)
}

#let boxes(cells) = grid(
  columns: (1fr,) * 5,
  row-gutter: 7pt,
  ..cells.enumerate().map(((position, cell)) => grid(
    columns: (22pt, 28pt),
    column-gutter: 6pt,
    align: (right + horizon, center + horizon),
    [#(position + 1).], rect(width: 100%, height: 20pt, stroke: 0.5pt, strong(cell)),
  )),
)

#let marking(paper) = [
  To have it graded, type your letters into the app's Paper screen, or run
  #box(raw("srmtutor mark " + paper.id + " LETTERS")), with a dash for a blank.
]

#let counted(number, noun) = [#number #noun#if number != 1 [s]]

#let cover(paper) = {
  let (hours, minutes) = (calc.quo(paper.minutes, 60), calc.rem(paper.minutes, 60))
  v(1fr)
  align(center, {
    text(size: 13pt, smallcaps[Exam SRM: Statistics for Risk Modeling])
    block(above: 22pt, below: 22pt, text(size: 28pt, strong(paper.title)))
    [Paper #strong(paper.id) #h(2em) #counted(paper.questions.len(), "question") #h(2em)]
    if hours > 0 [#counted(hours, "hour") ]
    if minutes > 0 { counted(minutes, "minute") }
  })
  v(1fr)
  enum(
    spacing: 1em,
    [Each question has one right answer. A wrong answer costs no more than a blank.],
    [Use a calculator, and the normal, _t_ and chi-square tables after the last question.],
    [The answer key and the solutions follow the tables. Set those pages aside before you start.],
    [Write your letters in the boxes below. #marking(paper)],
    ..if paper.notice != "" { (paper.notice,) },
  )
  v(2em)
  boxes(paper.questions.map(_ => none))
  v(2fr)
  small[A practice paper, neither written nor endorsed by the Society of Actuaries.]
  pagebreak()
}

// A short solution stays on one page. Needs a context.
#let solution(number, data, area) = {
  let body = {
    block(sticky: true, stroke: (top: 0.4pt), inset: (top: 8pt), grid(
      columns: (NUMBER, auto, 1fr),
      column-gutter: (0pt, 1em),
      strong[#number.],
      strong[Answer #data.key],
      align(right, small[#prose(data.skill) #h(0.6em) #text(size: 8pt, raw(data.code))]),
    ))
    set text(size: 10pt)
    context pad(left: NUMBER, blocks(data.solution, area.width - NUMBER))
  }
  let long = measure(body, width: area.width).height > area.height / 3
  block(above: 1.8em, width: 100%, breakable: long, body)
}

#let paper(data, area) = {
  if data.minutes != none { cover(data) } else {
    heading(data.title)
    small[Paper #strong(data.id) has #counted(data.questions.len(), "question"). #marking(data)]
    v(1em)
  }
  for (position, each) in data.questions.enumerate() {
    context question(position + 1, each, area)
  }
  for (caption, table) in data.tables {
    pagebreak(weak: true)
    align(center, heading(level: 2, caption.text.trim(".")))
    set text(size: 10pt)
    context align(center, tabled(table, area.width))
  }
  pagebreak(weak: true)
  heading[Answer key]
  boxes(data.questions.map(each => each.key))
  pagebreak()
  heading[Solutions]
  for (position, each) in data.questions.enumerate() {
    context solution(position + 1, each, area)
  }
}
