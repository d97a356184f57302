values:
  along: grid(-4, 4, 20) + normal(0, 0.3, 20)
  across: normal(0, 0.5, 20)
  fit: principal_components(columns(0.9*along + 0.4*across, -0.4*along + 0.9*across))
  x: fit.scores @ transpose(fit.loadings)
  a: column(fit.loadings, 1)
  b: column(fit.loadings, 2)
  last_one: sqrt(1 - 0.48^2 - 0.6^2)
require:
  - -0.45 < a[2] < -0.35
pages:
  - title: The squares sum to 1
    teaches: [loadings-squares-sum-to-one, loadings-why-normalized, loadings-may-be-negative, loadings-same-length,
              loadings-bounded, loadings-equal-weights, missing-loading]
    defines:
      - term: unit length
        also: [normalized linear combination]
        means: Said of a vector of weights whose squares add up to 1.
    body:
      - |
        A report gives the loadings of three loss ratios on a component as 0.48, 0.60 and a smudge.
        You can recover the third, because loadings obey two rules.

        The first rule stops a cheat. PCA looks for the most variance, and doubling every weight would
        multiply the variance by 4 without finding anything new. So every loading vector, first or
        last, must have unit length. With φⱼₘ for the loading of variable j on component m,
      - math: \sum_{j=1}^{p} \phi_{jm}^2 = 1
      - |
        The smudge therefore has the square 1 - 0.48² - 0.60² = {last_one^2:4}, and is {last_one:2} or
        {-last_one:2}. Loadings can be negative, and this rule gives only the size.

        It follows that no loading exceeds 1 in size. Four equal, positive loadings are 0.5 each, not 0.25.

  - title: Different components are at right angles
    teaches: [loadings-inner-product-zero, loadings-perpendicular, loadings-two-variables, loadings-second-fixed-in-plane,
              loadings-second-has-mixed-signs, loadings-last-is-determined, possible-second-loading-vector]
    defines:
      - term: orthogonal vectors
        also: [orthogonality]
        means: Two vectors at right angles, so that the products of their matching entries add up to 0.
    body:
      - |
        The second component's scores must be uncorrelated with the first's. That turns out to be the
        same as asking for the two directions to be perpendicular, which is also called orthogonal. To
        test two vectors for a right angle, multiply their matching entries and add. You must get 0:
      - math: \sum_{j=1}^{p} \phi_{j1} \phi_{j2} = 0
      - |
        With two variables, that settles the second vector apart from its sign. Swap the two loadings
        and reverse one sign: (0.6, 0.8) gives (0.8, -0.6) or (-0.8, 0.6). With three variables, many
        directions are perpendicular to the first, and the data decide among them.

        If the first loadings are all positive, the second must have both signs, or the products could
        not cancel. A proposed second vector has to pass both tests: unit length, and orthogonality.

  - title: Loadings are a direction
    teaches: [loadings-mark-direction, loadings-from-a-scatter-plot]
    body:
      - The first loading vector points along the cloud, where the data vary most.
      - plot:
          - {x: "column(x, 1)", y: "column(x, 2)"}
          - {x: "[5.2*a[1], 2*b[1]]", y: "[5.2*a[2], 2*b[2]]", style: arrows, names: "['PC1', 'PC2']"}
        x_label: X1
        y_label: X2
        square: true
        caption: >-
          PC1 is ({a:2}). The cloud falls, so the signs differ, and it is wider than it is tall, so X1 has
          the larger loading. Its slope is the second loading over the first. PC2 is ({b:2}).

  - check: loadings-from-a-scatter-plot

  - title: Filling in the blanks
    teaches: [loading-from-orthogonality, second-component-of-two-variables, loadings-from-a-score, two-missing-loadings]
    body: |
      Count the unknowns, and find one equation for each.

      - One loading is missing from a component. Unit length gives its size.
      - You need its sign too. Use orthogonality to a component that you know in full. That equation
        has no squares in it, so it gives both size and sign.
      - Two loadings of one component are missing. Use orthogonality to write one in terms of the
        other, and put that into the unit-length rule. Solve the quadratic, and let the sign that you
        are told pick the root.
      - You are given a score. It is the sum of each loading times the observation's centered value,
        which is one more equation for a missing loading or a missing value.

  - example: loading-from-orthogonality
  - turn: loading-from-orthogonality

  - title: Traps
    body:
      - trap: Loadings are weights, so they add up to 1.
        tempts: the weights in an average do.
        truth: Their squares add up to 1. The loadings (0.6, 0.8) add up to 1.4.
      - trap: The second component is the first with its signs reversed.
        tempts: opposite sounds as different as can be.
        truth: The reversed vector lies along the same line. The second is at a right angle to it.
      - trap: Unit length gives the scores a variance of 1.
        tempts: something has been normalized.
        truth: Only the weights have. The scores' variance is what PCA makes as large as it can.

  - check: loadings-inner-product-zero
