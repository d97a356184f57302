// Figures from the data of scene.py, in black and gray only.

#import "fitting.typ": fault, prose

#let PENS = (
  curve: (thickness: 0.9pt),
  rule: (thickness: 0.5pt),
  guide: (thickness: 0.5pt, paint: luma(90)),
  grid: (thickness: 0.3pt, paint: luma(215)),
)
#let DASHES = ((), (4, 2.5), (1, 2), (6, 2, 1, 2), (9, 3), (5, 2, 1, 2, 1, 2), (2, 4))

#let marker(shape) = {
  let ink = (stroke: 0.6pt, fill: if calc.rem(shape, 8) in (0, 2, 5, 7) { black } else { white })
  (
    circle(radius: 2pt, ..ink),
    circle(radius: 2.3pt, ..ink),
    polygon.regular(vertices: 3, size: 5.6pt, ..ink),
    square(size: 4.2pt, ..ink),
    rotate(45deg, square(size: 4pt, ..ink)),
    square(size: 3.8pt, ..ink),
    polygon.regular(vertices: 3, size: 6pt, ..ink),
    rotate(45deg, square(size: 3.8pt, ..ink)),
  ).at(calc.rem(shape, 8))
}

#let stroked(line) = {
  let (first, ..rest) = line.points.map(point => point.map(value => value * 1pt))
  let dash = DASHES.at(calc.rem(line.dash, DASHES.len())).map(length => length * 1pt)
  let pattern = if dash == () { (cap: "square") } else { (dash: dash) }
  place(curve(
    stroke: PENS.at(line.pen) + pattern + (join: "round"),
    fill: if line.fill != none { luma(line.fill) },
    curve.move(first),
    ..rest.map(curve.line),
  ))
}

// A label with the box that it really takes, which Python could only estimate.
#let measured(label) = {
  let body = text(size: 9pt, prose(label.text))
  let (width, height) = measure(body)
  body = box(width: width + 0.1pt, body)
  if label.turned {
    (body, width, height) = (rotate(-90deg, reflow: true, body), height, width)
  }
  let ((x, y), (across, up)) = (label.at, label.side)
  let clear = 1.5pt * up
  (
    text: label.text,
    body: body,
    width: width,
    height: height,
    x: x * 1pt + (across - 1) * width / 2,
    y: y * 1pt - (up + 1) * height / 2 - clear,
  )
}

#let collide(a, b) = (
  a.x < b.x + b.width and b.x < a.x + a.width and a.y < b.y + b.height and b.y < a.y + a.height
)

// Needs a context.
#let scene(data) = block(width: data.width * 1pt, height: data.height * 1pt, breakable: false, {
  set align(top + left)
  data.strokes.map(stroked).join()
  for (at, shape) in data.markers {
    let centered = box(width: 8pt, height: 8pt, align(center + horizon, marker(shape)))
    place(dx: (at.first() - 4) * 1pt, dy: (at.last() - 4) * 1pt, centered)
  }
  let labels = data.labels.map(measured)
  for (count, label) in labels.enumerate() {
    place(dx: label.x, dy: label.y, label.body)
    if labels.slice(0, count).any(other => collide(label, other)) {
      place(fault("labels collide", label.text))
    }
  }
})
