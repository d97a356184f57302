// Equations from the data of layout/equations.py, broken into lines that fit.

#import "fitting.typ": fitted

// A fraction within a fraction keeps its full size, but one in a script does not.
#let formula(node, in-script: false) = {
  let script(part) = if part != none { formula(part, in-script: true) }
  let formula = formula.with(in-script: in-script)
  let kind = node.kind
  if kind in ("letter", "sign") {
    if node.text == "∑" { math.class("large", symbol("∑")) } else { [#symbol(node.text)] }
  } else if kind == "word" {
    if node.text == " " { h(0.3em, weak: true) } else { math.class("normal", text(node.text)) }
  } else if kind == "accent" {
    math.accent(symbol(node.letter), node.accent)
  } else if kind == "row" {
    node.items.map(formula).join(default: [])
  } else if kind == "fraction" {
    // The main bar must be clearly longer than one just above or below it.
    let nested = "fraction" in (node.above.kind, node.below.kind)
    let padded(part) = if nested { h(0.6em) + formula(part) + h(0.6em) } else { formula(part) }
    let stacked = math.frac(padded(node.above), padded(node.below))
    if in-script { stacked } else { math.display(stacked) }
  } else if kind == "root" {
    math.sqrt(formula(node.body))
  } else if kind == "fenced" {
    math.lr([#symbol(node.left)] + formula(node.body) + [#symbol(node.right)])
  } else if kind == "scripts" {
    math.attach(formula(node.base), tr: script(node.raised), br: script(node.lowered))
  } else if kind == "matrix" {
    math.mat(delim: "[", align: right, column-gap: 1em, ..node.rows.map(row => row.map(formula)))
  }
}

#let displayed(nodes) = math.equation(block: true, nodes.map(formula).join())
#let width-of(nodes) = measure(displayed(nodes)).width
#let sign(text) = (kind: "sign", text: text)
#let word(text) = (kind: "word", text: text)
#let bracketed(body) = (kind: "fenced", body: body, left: "(", right: ")")

// `node` between the nodes `before` and `after`: whole if it fits, or else in pieces that do.
// A fraction too wide to stack becomes (a) / (b), and a root a power of a half.
#let pieces(before, node, after, room) = {
  let whole = (..before, node, ..after)
  if width-of(whole) <= room { return (whole,) }
  let items = node.at("items", default: ())
  if items.len() == 3 and items.at(1).kind == "sign" {
    pieces(before, items.first(), (), room) + pieces((items.at(1),), items.last(), after, room)
  } else if items.len() == 2 {
    pieces((..before, items.first()), items.last(), after, room)
  } else if node.kind == "fenced" {
    pieces((..before, sign(node.left)), node.body, (sign(node.right), ..after), room)
  } else if node.kind == "fraction" {
    let below = node.below
    if below.kind not in ("word", "letter") { below = bracketed(below) }
    pieces(before, bracketed(node.above), (), room) + pieces((sign("/"),), below, after, room)
  } else if node.kind == "root" {
    let half = (kind: "scripts", base: sign(")"), raised: word("1/2"), lowered: none)
    pieces((..before, sign("(")), node.body, (half, ..after), room)
  } else {
    (whole,)
  }
}

// Lines break before an equals sign, and then between terms.
#let equation(sides, width) = {
  let whole = sides.intersperse(sign("="))
  if width-of(whole) <= width { return displayed(whole) }
  let margin = calc.min(width-of(sides.slice(0, 1)) + 3pt, width / 5)
  let hang = margin + 12pt
  // An empty word before a line's first sign keeps it spaced as an operator.
  let lead = word("")
  let lines = ((indent: 0pt, nodes: ()),)
  for (place, side) in sides.enumerate() {
    let parts = pieces(if place > 0 { (sign("="),) } else { () }, side, (), width - hang - 4pt)
    for (position, part) in parts.enumerate() {
      let last = lines.last()
      let fresh = position == 0 and place > 1 and parts.len() > 1
      if last.nodes != () and (fresh or last.indent + width-of(last.nodes + part) > width) {
        lines.push((indent: if position == 0 { margin } else { hang }, nodes: (lead, ..part)))
      } else {
        lines.last().nodes += part
      }
    }
  }
  stack(spacing: 0.7em, ..lines.map(line => pad(
    left: line.indent,
    fitted(displayed(line.nodes), width - line.indent, repr(sides.first())),
  )))
}
