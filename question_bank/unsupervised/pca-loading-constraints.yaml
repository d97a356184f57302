reading: ISL 12.2.1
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
    cases:
      - {words: {side: positive}, formulas: {signed: sqrt(rest), unrooted: rest, summed: 1 - sum(known)}}
      - {words: {side: negative}, formulas: {signed: -sqrt(rest), unrooted: -rest, summed: 1 - sum(known)}}
    given:
      known: round(uniform(0.2, 0.6, 3)*[1, 1, choice([-1, 1])], 2)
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
        sheet: The square of a component's last loading, from its other loadings φ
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
      a: round(width*along, 3)
      b: round(sqrt(1 - tilt^2)*across - tilt*height*along, 3)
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
        sheet: The third loading of a component b, from its orthogonality to a component a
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
    difficulty: 2
    hidden:
      weight: decimal(0.35, 0.9, 2)
    given:
      phi1: round(weight, 2)
      x1: decimal(1, 6, 1)
      z: round(weight*x1 - sqrt(1 - weight^2)*choice([-1, 1])*uniform(1.5, 6), 2)
    valid:
      - if: -1 < phi1 < 1
        say: A loading on one of two variables must lie strictly between -1 and 1 here.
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
          - formula: -(1 - phi1)
            say: You made the sizes of the loadings sum to 1. It is their squares that do.
          - formula: -(1 - phi1^2)
            say: You left out the square root in finding the loading.
      - name: x2
        say: Solve z = φ₁x₁ + φ₂x₂ for x₂.
        formula: (z - phi1*x1)/phi2
    answer: {value: x2, decimals: 2, range: [null, null]}
    meaning: The observation is {if(x2 > 0, 'above', 'below')} the mean of X2.

  - id: possible-second-loading-vector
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
      one: round(a, 2)
      candidates: round(shuffle([b, choice([0.7, 1.3])*c, b_flipped, c_flipped, swaps[argmax(abs(swaps @ a))]]), 2)
    let:
      vector: paste('(', join_rows(candidates, ', ', 2), ')')
      number: seq(1, 5)
    valid:
      - if: len(one) == 3 and abs(sum(one^2) - 1) < 0.03
        say: Give three loadings whose squares sum to 1.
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
        formula: argmin(abs(products) + abs(squares - 1))
        mistakes:
          - formula: argmax(abs(squares - 1))
            say: That vector is orthogonal to the first, but its squares do not sum to 1.
    answer: {value: possible, label: Vector, among: number}
    meaning: A loading vector must have unit length and be orthogonal to every earlier one.
facts:
  - id: loadings-squares-sum-to-one
    right: The squares of a principal component's loadings always sum to 1.
    wrong: The absolute values of a principal component's loadings always sum to 1.
    why: >-
      A loading vector has unit Euclidean length. For (0.6, 0.8), the squares sum to 1 and the
      absolute values to 1.4.
    group: loadings-unit-length
  - id: loadings-bounded
    right: No principal component loading can exceed 1 in absolute value.
    wrong: No principal component score can exceed 1 in absolute value.
    why: >-
      Squared loadings sum to 1, so none exceeds 1. Scores are on the scale of the data, and have no
      such limit.
    group: loadings-unit-length
  - id: loadings-why-normalized
    right: >-
      PCA constrains the length of a loading vector because otherwise the component's variance could
      be made arbitrarily large.
    wrong: >-
      PCA constrains the length of a loading vector because otherwise the component's mean could be
      made arbitrarily large.
    why: >-
      Doubling every weight quadruples the variance without finding a better direction. The mean of
      centered data stays at 0.
  - id: loadings-inner-product-zero
    right: For two different principal components, the products of matching loadings sum to 0.
    wrong: For two different principal components, the products of matching loadings sum to 1.
    why: Loading vectors are orthogonal. A sum of 1 is what a vector gives when multiplied by itself.
    group: loadings-orthogonal
  - id: loadings-two-variables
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
    right: >-
      In a PCA of exactly four variables, if a component has four equal, positive loadings, each of
      them is 0.5.
    wrong: >-
      In a PCA of exactly four variables, if a component has four equal, positive loadings, each of
      them is 0.25.
    why: The squares sum to 1, so each square is 0.25 and each loading is its root.
  - id: loadings-last-is-determined
    right: >-
      With three variables, the first two loading vectors determine the third loading vector, up to
      its sign.
    wrong: >-
      With three variables, the first loading vector determines the third loading vector, up to its
      sign.
    why: >-
      Only one line is perpendicular to two orthogonal directions in three dimensions. A whole plane
      is perpendicular to one.
