// Displayed math, from the tree of latex/tree.py. Its texts are set as text, and never evaluated.

#import "fitting.typ": fitted

#let SIGNS = ("-": "−", "*": "∗")
#let MARKS = (hat: math.hat, bar: math.macron, tilde: math.tilde)

#let sign(text) = if text != "" { [#symbol(SIGNS.at(text, default: text))] }

#let atom(node) = if node.role == "space" {
  h(if node.text.len() == 1 { 0.2em } else { node.text.len() / 3 * 1em })
} else if node.role == "word" {
  math.class("normal", math.upright(text(node.text.replace(" ", "\u{a0}"))))
} else if node.role == "function" {
  math.op(node.text)
} else if node.role == "large" and node.text.clusters().len() > 1 {
  math.op(node.text, limits: true)
} else { sign(node.text) }

#let part(node) = if node != none {
  let kind = node.kind
  if kind == "symbol" {
    atom(node)
  } else if kind == "row" {
    node.items.map(part).join(default: [])
  } else if kind == "fraction" {
    math.frac(part(node.above), part(node.below))
  } else if kind == "root" {
    math.sqrt(part(node.body))
  } else if kind == "accent" {
    let wide = node.mark == "bar" and node.body.items.len() > 1
    (if wide { math.overline } else { MARKS.at(node.mark) })(part(node.body))
  } else if kind == "bold" {
    math.bold(part(node.body))
  } else if kind == "scripts" {
    let primed = node.above != none and node.above.at("text", default: "") == "′"
    let above = if primed { math.primes(1) } else { part(node.above) }
    math.attach(part(node.base), t: above, b: part(node.below))
  } else if kind == "fenced" {
    math.lr(sign(node.left) + part(node.body) + sign(node.right))
  } else if kind == "grid" {
    let rows = node.rows.map(row => row.map(cell => math.display(part(cell))))
    // Columns with no gap are one formula a row, lined up at the points between its cells.
    if node.gap == 0 { rows = rows.map(row => (row.join($&$.body),)) }
    let align = if node.alignments.first() == "left" { left } else { center }
    math.mat(delim: none, align: align, column-gap: node.gap * 0.45em, row-gap: 0.6em, ..rows)
  }
}

#let display(data, width) = fitted(math.equation(block: true, part(data.tree)), width, data.latex)
