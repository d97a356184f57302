// Keeping content inside its room, and leaving a record of any that had to give way.

// The tests query <fault>. A reader sees nothing of it.
#let fault(kind, detail) = [#metadata((kind: kind, detail: detail)) <fault>]

#let SMALLEST = 0.75

// Content that cannot wrap, scaled down if it is wider than `room`. Needs a context.
#let fitted(body, room, detail) = {
  let ratio = room / calc.max(measure(body).width, 1pt)
  if ratio >= 1 { return body }
  if ratio < SMALLEST { fault("too wide", detail) }
  scale(ratio * 100%, reflow: true, box(width: room / ratio, body))
}

#let LOWERED = regex("[₀-₎ₐ-ₜᵢⱼ]+")
#let RAISED = regex("[⁰¹²³⁴-⁾ⁿᵀ]+|\\^(\\([^()]+\\)|[0-9]+(\\.[0-9]+)?|[a-zA-Z]\\b)")
#let SCRIPT = (typographic: false, size: 0.72em)

#let unraised(words) = if words.starts-with("^") {
  words.slice(1).trim("(").trim(")")
} else { words.normalize(form: "nfkc") }

// A string, with its small characters and typed powers set as real subscripts and superscripts.
#let prose(words) = if LOWERED in words or RAISED in words or "√" in words {
  // The text font's root sign is so narrow that it runs into its neighbors.
  show "√": set text(font: "Libertinus Serif")
  show LOWERED: it => sub(..SCRIPT, it.text.normalize(form: "nfkc"))
  show RAISED: it => super(..SCRIPT, unraised(it.text))
  words
} else { words }
