// The page and its type. All content arrives as JSON, and none of it is evaluated.

#import "book.typ": book
#import "paper.typ": paper
#import "sheet.typ": sheet
#import "summary.typ": summary

#let data = json(bytes(sys.inputs.document))
#let (width, height) = (letter: (8.5in, 11in), a4: (210mm, 297mm)).at(data.size)
#let margin = (
  paper: (x: 64pt, y: 60pt),
  sheet: (x: 48pt, y: 60pt),
  summary: (x: 42pt, y: 50pt),
  book: (x: 80pt, y: 70pt),
).at(data.kind)
#let area = (width: width - 2 * margin.x, height: height - 2 * margin.y)

#set document(title: data.title)
#set page(width: width, height: height, margin: margin, footer: context {
  set text(size: 8.5pt, fill: luma(70))
  [Exam SRM #h(0.4em) · #h(0.4em) #data.title]
  if data.id != none [ #h(0.4em) · #h(0.4em) Paper #data.id]
  h(1fr)
  counter(page).display("1 of 1", both: true)
})
#set text(size: 11pt, font: ("New Computer Modern", "New Computer Modern Math", "Libertinus Serif"))
#set par(spacing: 1.1em)
#show heading.where(level: 1): set text(size: 18pt)
#show heading.where(level: 1): set block(below: 16pt)
#show heading.where(level: 2): set text(size: 12pt)
#show heading: set block(below: 10pt)
#show math.equation: set align(left)
#show math.equation: set block(spacing: 0pt, breakable: false)

#(paper: paper, sheet: sheet, book: book, summary: summary).at(data.kind)(data, area)
