reading: ISL 12.2.1
subject: principal component loadings
lesson: |
  Two rules bind the loadings, and exam questions use them to fill in a blank.

  - Unit length: within one component, the squared loadings sum to 1. Without this, the variance
    could be made as large as we liked by inflating the weights.
  - Orthogonality: for two different components, the products of matching loadings sum to 0. For
    principal components, this goes with their scores being uncorrelated.

  Unit length gives the size of a missing loading but not its sign. The sign comes from
  orthogonality, from a known score, or from the question.

  The usual trap is to make the loadings themselves sum to 1, or to forget the final square root.
symbols: {known: φ}
templates:
  - id: missing-loading
    title: A missing loading from unit length
    cases:
      - {name: positive, words: {side: positive}, formulas: {signed: sqrt(rest), unrooted: rest, summed: 1 - sum(known)}}
      - {name: negative, words: {side: negative}, formulas: {signed: -sqrt(rest), unrooted: -rest, summed: 1 - sum(known)}}
    given:
      known: round(uniform(0.2, 0.6, 3)*[1, 1, choice([-1, 1])], 2) | the known loadings | -1 to 1
    valid:
      - if: sum(known^2) < 1
        say: The squares of the known loadings must sum to less than 1.
    require:
      - rest > 0.1
    question: >-
      A principal component of {len(known) + 1} variables has the loadings {known} on the first
      {len(known)}. Its loading on the last variable is {side}. Calculate that loading.
    steps:
      - name: rest
        symbol: Square
        say: The squared loadings sum to 1, which gives the square of the missing one.
        sheet: The square of the last of component m's p loadings φ
        notation: \phi_{pm}^2 = 1 - \sum_{j=1}^{p-1} \phi_{jm}^2
        formula: 1 - sum(known^2)
      - name: loading
        symbol: Loading
        say: Take the {side} root.
        formula: signed
        mistakes:
          - formula: unrooted
            say: You did not take the square root.
          - formula: summed
            say: You made the loadings sum to 1. It is their squares that do.
          - formula: -signed
            say: The size is right, but this loading is {side}.
    answer: {value: loading, decimals: 3, range: [-1, 1]}
    meaning: Unit length fixes only the size. The sign had to be given.

  - id: loading-from-orthogonality
    title: A missing loading from orthogonality
    difficulty: 2
    hidden:
      size: uniform(0.22, 0.86)
      height: uniform(0.33, min(0.88, 0.97*sqrt(1 - size^2)))
      width: sqrt(1 - height^2)
      raw: choice([-1, 1], 2)*uniform(0.2, 1, 2)
      along: raw/sqrt(sum(raw^2))
      across: choice([-1, 1])*reverse(along)*[-1, 1]
      tilt: choice([-1, 1])*size/width
    given:
      a: round(width*along, 3) | PC1's loadings on X1 and X2 | -1 to 1
      b: round(sqrt(1 - tilt^2)*across - tilt*height*along, 3) | PC2's loadings on X1 and X2 | -1 to 1
    valid:
      - if: len(a) == 2 and len(b) == 2 and sum(a^2) < 1 and sum(b^2) <= 1
        say: Give two loadings for each component, whose squares sum to less than 1.
      - if: abs(sum(b^2) + b3^2 - 1) < 0.02
        say: No two orthogonal vectors of unit length have these loadings.
    require:
      - 0.3 < a3 < 0.9 and 0.2 < abs(b3) < 0.9
      - abs(abs(b3) - sqrt(1 - sum(b^2))) < 0.002
    question:
      - A principal components analysis of three variables gives these loadings.
      - rows:
          - [Variable, PC1, PC2]
          - [X1, "{a[1]}", "{b[1]}"]
          - [X2, "{a[2]}", "{b[2]}"]
          - [X3, "?", "?"]
      - The loading of X3 on PC1 is positive. Calculate the loading of X3 on PC2.
    steps:
      - name: a3
        say: Call PC1's loadings a, and PC2's b. PC1 has unit length, and its last loading is positive.
        formula: sqrt(1 - sum(a^2))
        mistakes:
          - formula: 1 - sum(a^2)
            say: You left out the square root in finding the last loading of PC1.
      - name: b3
        say: The two vectors are orthogonal, so the products of their loadings sum to 0.
        sheet: The third variable's loading on component 2, from the other loadings φ of three variables
        notation: \phi_{32} = -\frac{\phi_{11} \phi_{12} + \phi_{21} \phi_{22}}{\phi_{31}}
        formula: -(a[1]*b[1] + a[2]*b[2])/a3
        mistakes:
          - formula: sum(a*b)/a3
            say: The size is right but the sign is not. The three products must sum to 0.
          - formula: -sum(a*b)
            say: That is the product of the two missing loadings. Divide by the one on PC1.
          - formula: 1 - sum(b)
            say: You made PC2's loadings sum to 1. It is their squares that do.
    answer: {value: b3, decimals: 2, range: [-1, 1]}
    meaning: Unit length of PC2 gives the same size, but only orthogonality gives the sign.

  - id: loadings-from-a-score
    title: A centered value from a score and one loading
    difficulty: 2
    hidden:
      weight: decimal(0.35, 0.9, 2)
    given:
      phi1: round(weight, 2) | the loading on X1 | above -1, below 1
      x1: decimal(1, 6, 1) | the centered value of X1
      z: round(weight*x1 - sqrt(1 - weight^2)*choice([-1, 1])*uniform(1.5, 6), 2) | the score on the first component
    question: >-
      In a principal components analysis of two centered variables, the first component's loading on X1
      is {phi1}, and its loading on X2 is negative. An observation has a centered value of {x1} for X1,
      and a score of {z} on the first component. Calculate its centered value for X2.
    steps:
      - name: phi2
        say: Unit length gives the size of the other loading, and its sign is given.
        formula: -sqrt(1 - phi1^2)
        mistakes:
          - formula: sqrt(1 - phi1^2)
            say: You took the positive root. The loading on X2 is negative.
          - formula: -(1 - abs(phi1))
            say: You made the sizes of the loadings sum to 1. It is their squares that do.
          - formula: -(1 - phi1^2)
            say: You left out the square root in finding the loading.
      - name: x2
        say: A score is the sum of each loading times its centered value, z = φ₁x₁ + φ₂x₂. Solve for x₂.
        formula: (z - phi1*x1)/phi2
    answer: {value: x2, decimals: 2, range: [null, null]}
    meaning: The observation is {if(x2 > 0, 'above', if(x2 < 0, 'below', 'at'))} the mean of X2.

  - id: possible-second-loading-vector
    title: Which vector could be the second component
    difficulty: 2
    hidden:
      phi: principal_components(normal_matrix(6, 3)).loadings
      a: column(phi, 1)
      b: column(phi, 2)
      c: column(phi, 3)
      b_flipped: if(abs(a*b) == max(abs(a*b)), -b, b)
      c_flipped: if(abs(a*c) == max(abs(a*c)), -c, c)
      base: choice([b, b_flipped, c_flipped])
      swaps: "[base[[2, 1, 3]], base[[1, 3, 2]], base[[3, 2, 1]]]"
    given:
      one: round(a, 2) | the first component's loadings | -1 to 1
      candidates: >-
        round(shuffle([b, choice([0.7, 1.3])*c, b_flipped, c_flipped, swaps[argmax(abs(swaps @ a))]]), 2)
        | the candidate vectors, one in each row
    let:
      vector: paste('(', join_rows(candidates, ', ', 2), ')')
      number: seq(1, len(candidates))
    valid:
      - if: len(one) == 3 and abs(sum(one^2) - 1) < 0.03
        say: Give three loadings whose squares sum to 1.
      - if: len(candidates) >= 2 and len(transpose(candidates)) == 3
        say: Give at least two candidate vectors, each of three loadings.
      - if: sum(abs(products) < 0.02 and abs(squares - 1) < 0.03) == 1
        say: Exactly one of the vectors must be possible.
    require:
      - sum(abs(products) > 0.1) == 3
    question:
      - The first principal component of three variables has the loadings ({one}).
      - table: {Vector: number, Loadings: vector}
      - Allowing for rounding, determine which vector could hold the second component's loadings.
    steps:
      - name: products
        symbol: Products
        say: For each vector, multiply by the first component's loadings and add. The sum must be 0.
        formula: row_sums(candidates*one)
        decimals: 2
      - name: squares
        symbol: Squares
        say: For each vector, add the squared loadings. The sum must be 1.
        formula: row_sums(candidates^2)
        decimals: 2
      - name: possible
        say: Only vector {possible} passes both tests.
        ask: Which vector passes both tests?
        formula: which(abs(products) < 0.02 and abs(squares - 1) < 0.03)[1]
        mistakes:
          - formula: argmax(abs(squares - 1))
            say: >-
              {if(any(abs(products) < 0.02 and abs(squares - 1) == max(abs(squares - 1))),
              'That vector is orthogonal to the first, but its squares do not sum to 1.',
              'That vector is not orthogonal to the first.')}
    answer: {value: possible, label: Vector, among: number}
    meaning: A loading vector must have unit length and be orthogonal to every earlier one.

  - id: loadings-from-a-scatter-plot
    title: A component's direction from a scatter plot
    difficulty: 2
    kind: figure
    hidden:
      slope: choice([-1, 1])*choice([uniform(0.33, 0.48), uniform(2.1, 3)])
      along: grid(-4, 4, 22) + normal(0, 0.3, 22)
      across: normal(0, 0.45, 22)
      x1: (along - slope*across)/sqrt(1 + slope^2)
      x2: (slope*along + across)/sqrt(1 + slope^2)
      found: column(principal_components(columns(x1, x2)).loadings, 1)
      a: abs(found[1])
      b: abs(found[2])
      rise: sign(slope)
      long: round(choice([-1, 1])*[a, rise*b], 2)
      short: round(choice([-1, 1])*[b, -rise*a], 2)
      mirrored: round(choice([-1, 1])*[a, -rise*b], 2)
      swapped: round(choice([-1, 1])*[b, rise*a], 2)
      even: round(choice([-1, 1])*[0.71, choice([-0.71, 0.71])], 2)
    require:
      - 0.28 < min(a, b) < 0.45
    question:
      - A principal components analysis is run on these two variables, which are centered but not scaled.
      - plot: [{x: x1 - mean(x1), y: x2 - mean(x2)}]
        x_label: X1
        y_label: X2
        square: true
      - Determine which could be the loadings on (X1, X2) of the {situation} principal component.
    hint: Read the slope of the cloud's long axis from the scales. A vector (u, v) has the slope v/u.
    situations:
      - situation: first
        answer: ({long:2})
        because: >-
          The first component runs along the cloud, whose slope is about {rise*b/a:1}. This vector has that
          slope, and unit length. Reversing both its signs would give the same line.
        rivals:
          - {text: "({short:2})", because: "That runs across the cloud, so it is the second component."}
          - {text: "({mirrored:2})", because: "That has the slope {-rise*b/a:1}, which tilts the wrong way."}
          - {text: "({swapped:2})", because: "That has the slope {rise*a/b:1}. The larger loading belongs to the variable with more spread."}
          - {text: "({even:2})", because: "Loadings of equal size would need variables of equal spread, as after standardizing."}
      - situation: second
        answer: ({short:2})
        because: >-
          The first component runs along the cloud, with a slope of about {rise*b/a:1} and the loadings
          ({long:2}). The second is perpendicular to it, so swap the two loadings and reverse one sign.
        rivals:
          - {text: "({long:2})", because: "That runs along the cloud, so it is the first component."}
          - {text: "({mirrored:2})", because: "Reversing one sign without swapping the loadings does not make a right angle."}
          - {text: "({swapped:2})", because: "Swapping the loadings without reversing one sign does not make a right angle."}
          - {text: "({even:2})", because: "Loadings of equal size would need variables of equal spread, as after standardizing."}

  - id: two-missing-loadings
    title: Two missing loadings of one component
    difficulty: 3
    hidden:
      raw: uniform(0.4, 1, 3)*shuffle([1, 1, choice([-1, 1])])
    given:
      a: round(raw/sqrt(sum(raw^2)), 3) | PC1's three loadings | -1 to 1
      b1: round(choice([-1, 1])*uniform(0.25, 0.6), 2) | PC2's loading on X1 | above -1, below 1
    valid:
      - if: len(a) == 3 and abs(sum(a^2) - 1) < 0.03 and a[3] != 0
        say: Give three loadings whose squares sum to 1, of which the last is not 0.
      - if: c < 0
        say: The sign of the loading on X2 does not single out one solution for these numbers.
    require:
      - c < -0.2 and 0.15 < abs(b3) < 0.7 and b2 > 0.15
    question:
      - "You are given the following about a principal components analysis of X1, X2 and X3:"
      - items:
          - The first component's loadings are ({a}).
          - The second component's loading on X1 is {b1}.
          - The second component's loading on X2 is positive.
      - Calculate the second component's loading on X3.
    hint: Two unknowns need two equations. Use orthogonality to remove one unknown, and then unit length.
    steps:
      - name: u
        say: >-
          Call the loading vectors a and b. They are orthogonal, so a₁b₁ + a₂b₂ + a₃b₃ = 0. That makes
          b₃ = u + vb₂, for a constant u and a slope v.
        ask: Orthogonality gives b₃ = u + vb₂, where b is the second loading vector. Find u.
        formula: -a[1]*b1/a[3]
        mistakes:
          - formula: a[1]*b1/a[3]
            say: The product a₁b₁ changes sign when it moves to the other side of the equation.
      - name: v
        say: The slope comes from the same equation.
        formula: -a[2]/a[3]
      - name: c
        say: >-
          Unit length requires b₁² + b₂² + (u + vb₂)² = 1. Expanded, that is the quadratic
          (1 + v²)b₂² + 2uvb₂ + c = 0.
        ask: Unit length gives (1 + v²)b₂² + 2uvb₂ + c = 0. Find c.
        formula: u^2 + b1^2 - 1
        mistakes:
          - formula: u^2 - 1
            say: You left the known loading out of the sum of squares.
      - name: b2
        say: Since c is negative, the roots have opposite signs. Take the positive one.
        formula: (-u*v + sqrt((u*v)^2 - (1 + v^2)*c))/(1 + v^2)
        mistakes:
          - formula: (-u*v - sqrt((u*v)^2 - (1 + v^2)*c))/(1 + v^2)
            say: You took the negative root, but the loading on X2 is positive.
      - name: b3
        say: Substitute it back.
        formula: u + v*b2
        mistakes:
          - formula: b2
            say: That is the loading on X2.
    answer: {value: b3, decimals: 2, range: [-1, 1]}
    meaning: The second loading vector is ({b1}, {b2:2}, {b3:2}).

  - id: second-component-of-two-variables
    title: The second component's loadings, with two variables
    difficulty: 2
    hidden:
      weight: choice([uniform(0.25, 0.6), uniform(0.8, 0.96)])
    given:
      a: round(weight, 3) | the first component's loading on X1 | -1 to 1
      b: round(choice([-1, 1])*sqrt(1 - weight^2), 3) | its loading on X2 | -1 to 1
    valid:
      - if: abs(a^2 + b^2 - 1) < 0.02
        say: The squares of a component's loadings must add up to 1.
      - if: b != 0
        say: With no loading on X2, the second component is X2 itself, and has no loading on X1.
    symbols: {a: φ₁₁, b: φ₂₁, on_first: φ₁₂, on_second: φ₂₂}
    question: >-
      A data set has two variables. Its first principal component has the loadings {a} on X1 and {b}
      on X2. Calculate the loadings of the second component, taking its loading on X1 to be positive.
    steps:
      - name: on_first
        say: >-
          The second vector has length 1 and is perpendicular to the first. In a plane, that swaps the
          sizes of the two loadings.
        formula: abs(b)
      - name: on_second
        say: The products of the two components' loadings must add up to 0.
        formula: -a*on_first/b
        mistakes:
          - {formula: a*on_first/b, say: "With that sign, the products add up to twice one of them, not to 0."}
    answer:
      - {value: on_first, label: X1, decimals: 3, range: [0, 1]}
      - {value: on_second, label: X2, decimals: 3, range: [-1, 1]}
    meaning: Changing both signs gives the same component.

facts:
  - id: loadings-squares-sum-to-one
    core: true
    right: The squares of a principal component's loadings always sum to 1.
    wrong: The absolute values of a principal component's loadings always sum to 1.
    why: >-
      A loading vector has unit Euclidean length. For (0.6, 0.8), the squares sum to 1 and the
      absolute values to 1.4.
    group: loadings-unit-length
  - id: loadings-bounded
    core: false
    right: No principal component loading can exceed 1 in absolute value.
    wrong: No principal component score can exceed 1 in absolute value.
    why: >-
      Squared loadings sum to 1, so none exceeds 1. Scores are on the scale of the data, and have no
      such limit.
    group: loadings-unit-length
  - id: loadings-why-normalized
    core: true
    right: Loadings are constrained because a component's variance could otherwise be made arbitrarily large.
    wrong: Loadings are constrained so that the scores on each component will have a variance of 1.
    why: >-
      Doubling every weight quadruples the variance without finding a better direction. The constraint
      fixes the weights' size, not the scores' variance.
  - id: loadings-inner-product-zero
    core: true
    right: For two different principal components, the products of matching loadings sum to 0.
    wrong: For two different principal components, the products of matching loadings sum to 1.
    why: Loading vectors are orthogonal. A sum of 1 is what a vector gives when multiplied by itself.
    group: loadings-orthogonal
  - id: loadings-two-variables
    core: true
    right: >-
      If the first principal component of two variables has loadings (0.6, 0.8), the second can have
      loadings (0.8, -0.6).
    wrong: >-
      If the first principal component of two variables has loadings (0.6, 0.8), the second can have
      loadings (-0.6, -0.8).
    why: >-
      The second vector must be perpendicular to the first: 0.6 × 0.8 - 0.8 × 0.6 = 0. Negating both
      loadings gives the first direction again.
    group: loadings-orthogonal
  - id: loadings-second-has-mixed-signs
    core: false
    right: >-
      If the first principal component's loadings are all positive, the second's must include both
      signs.
    wrong: >-
      If the first principal component's loadings are all positive, the second's must all be
      negative.
    why: >-
      The products of matching loadings must sum to 0, which needs some positive terms and some
      negative ones.
  - id: loadings-equal-weights
    core: false
    right: >-
      In a PCA of exactly four variables, if a component has four equal, positive loadings, each of
      them is 0.5.
    wrong: >-
      In a PCA of exactly four variables, if a component has four equal, positive loadings, each of
      them is 0.25.
    why: The squares sum to 1, so each square is 0.25 and each loading is its root.
  - id: loadings-last-is-determined
    core: false
    right: >-
      With three variables, the first two loading vectors determine the third loading vector, up to
      its sign.
    wrong: >-
      With three variables, the first loading vector determines the third loading vector, up to its
      sign.
    why: >-
      Only one line is perpendicular to two orthogonal directions in three dimensions. A whole plane
      is perpendicular to one.
  - id: loadings-perpendicular
    core: true
    right: The second principal component's direction is perpendicular to the first's.
    wrong: The second principal component's direction is opposite to the first's.
    why: >-
      Scores uncorrelated with the first component's come from a direction at right angles to it. The
      opposite direction is the same line.
    group: loadings-orthogonal
  - id: loadings-may-be-negative
    core: true
    right: A principal component's loadings can include both positive and negative numbers.
    wrong: A principal component's loadings can be read as probabilities that add up to 1.
    why: The constraint is on the squares of the loadings, which says nothing about their signs.
  - id: loadings-same-length
    core: true
    right: The first and second loading vectors have the same sum of squares.
    wrong: The first loading vector has a larger sum of squares than the second.
    why: Each has unit length. It is the variance of the scores that falls from one component to the next.
    group: loadings-unit-length
  - id: loadings-mark-direction
    core: true
    right: The first loading vector points in the direction along which the data vary most.
    wrong: The first loading vector points from the origin toward the variables' means.
    why: The data are centered first, so the means play no part. The loadings give the long axis of the cloud.
  - id: loadings-second-fixed-in-plane
    core: true
    right: With two variables, the first loading vector determines the second, up to sign.
    wrong: With three variables, the first loading vector determines the second, up to sign.
    why: >-
      In a plane, one line through the center is perpendicular to a given one. In three dimensions there
      are many.
    group: loadings-last-is-determined
