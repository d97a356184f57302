// Blocks from the data of blocks.py. Each function needs a context, and takes the width it has.

#import "scene.typ": scene
#import "display.typ": display
#import "fitting.typ": fitted, prose
#import "math.typ": equation

#let INDENT = 14pt
#let STEP = regex("^[0-9]+$")
#let CELL_PADDING = 7pt

#let ruled(columns, across) = {
  let rows = range(columns.first().cells.len()).map(row => (
    columns.map(column => prose(column.cells.at(row)))
  ))
  set par(justify: false, leading: 0.5em)
  table(
    columns: columns.len(),
    inset: (x: CELL_PADDING, y: 4.5pt),
    stroke: none,
    align: (x, y) => {
      let to-right = if across { x > 0 } else { columns.at(x).numeric }
      (if to-right { right } else { left }) + (if y == 0 { bottom } else { top })
    },
    table.hline(stroke: 0.8pt),
    ..if across {
      (table.vline(x: 1, stroke: 0.4pt), ..rows.first())
    } else {
      (table.header(..rows.first(), table.hline(stroke: 0.4pt)),)
    },
    ..rows.slice(1).flatten(),
    table.hline(stroke: 0.8pt),
  )
}

// A table too wide for the page wraps its words, and then goes on below with its first column.
#let tabled(data, width) = {
  let least(column) = {
    let unbroken = if data.across { column.cells } else {
      column.cells.map(cell => cell.split(" ")).flatten()
    }
    calc.max(..unbroken.map(words => measure(prose(words)).width)) + 2 * CELL_PADDING
  }
  let (first, ..rest) = data.columns
  let parts = ((first,),)
  let used = least(first)
  for column in rest {
    if used + least(column) > width and parts.last().len() > 1 {
      parts.push((first,))
      used = least(first)
    }
    parts.last().push(column)
    used += least(column)
  }
  for part in parts {
    block(breakable: first.cells.len() > 15, ruled(part, data.across))
  }
}

#let listing(data, width) = {
  set text(font: "DejaVu Sans Mono", size: calc.min(8.5pt, 0.8 * text.size))
  let lines = data.text.split("\n").map(line => line.replace(" ", "\u{a0}") + "\u{a0}")
  let rule = (left: 0.5pt + luma(120))
  block(stroke: rule, inset: (left: 8pt, y: 3pt), breakable: lines.len() > 20, context {
    fitted(stack(spacing: 0.55em, ..lines), width - 8pt, lines.first())
  })
}

#let hanging(marker, hang, body) = grid(columns: (hang, 1fr), marker, body)

// With `leads-on`, a sentence at the end stays with whatever follows the blocks.
#let blocks(list, width, indent: INDENT, leads-on: false) = for (position, data) in list.enumerate() {
  let room = width - indent
  // A closing sentence is not left alone at the top of a page.
  let before-close = position == list.len() - 2 and list.last().kind == "text"
  if data.kind == "text" {
    // A sentence stays with the working or the table that it introduces.
    let next = list.at(position + 1, default: (kind: if leads-on { "figure" } else { "text" }))
    let sticky = before-close or next.kind not in ("text", "item")
    block(width: 100%, sticky: sticky, par(prose(data.text)))
  } else if data.kind == "item" {
    let step = STEP in data.marker
    let least = if data.marker == "•" { INDENT } else if step { 18pt } else { 26pt }
    let hang = calc.max(measure(data.marker).width + 6pt, least)
    let marker = if step { data.marker + "." } else { data.marker }
    block(sticky: before-close, hanging(marker, hang, blocks(data.blocks, width - hang)))
  } else {
    let body = if data.kind == "equation" {
      equation(data.sides, room)
    } else if data.kind == "math" {
      display(data, room)
    } else if data.kind == "table" {
      tabled(data, room)
    } else if data.kind == "listing" {
      listing(data, room)
    } else {
      fitted(scene(data), room, data.labels.map(label => label.text).join(" "))
    }
    block(inset: (left: indent), body)
  }
}
