topics:
  - id: lines
    title: Straight lines
    weight: [100, 100]
units:
  - id: first-lines
    title: First lines
    topic: lines
    skills:
      - {id: fit, title: "Fit [b]R²[/b]", kind: calculation}
      - {id: ideas, title: Ideas, kind: concept}
      - {id: broken, title: Half written, kind: concept}
