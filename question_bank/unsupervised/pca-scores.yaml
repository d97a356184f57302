reading: ISL 12.2.1-12.2.2
subject: principal component scores
lesson: |
  A score says where an observation lies along a component. Prepare the observation as the data
  were prepared: subtract each variable's mean and, if the analysis was scaled, divide by its
  standard deviation. Then multiply each value by its loading, and add.

  The same loadings lead back. Multiply each score by the variable's loading on that component, and
  add over the components kept. That approximates the prepared value, and with every component it
  is exact. To return to the original units, multiply by the standard deviation and add the mean.

  The usual traps are to use raw values, and to read the loading table the wrong way. A score uses
  one component's column. Rebuilding a variable uses that variable's row.
symbols: {phi: φ, m: mean, s: sd, x: x}
templates:
  - id: score-from-centered-data
    title: A score from unscaled data
    hidden:
      weights: uniform(0.3, 1, 3)*shuffle([1, 1, -1])
    given:
      phi: round(weights/sqrt(sum(weights^2)), 3) | the component's loadings | -1 to 1
      m: decimal(10, 40, 1, 3) | the variables' means
      x: round(m + uniform(2, 8, 3)*choice([-1, 1], 3), 0) | the observation's values
    let:
      variable: paste('X', seq(1, len(phi)))
    valid:
      - if: len(phi) == len(m) and len(m) == len(x)
        say: Give a loading, a mean and a value for each variable.
      - if: abs(sum(phi^2) - 1) < 0.03
        say: The squared loadings must sum to 1.
    question:
      - A principal components analysis is run on variables that are centered but not scaled.
      - table: {Variable: variable, Mean: m, PC1 loading: phi, Observation 1: x}
      - Calculate the score of observation 1 on the first principal component.
    steps:
      - name: c
        say: The loadings measure from the center of the data, so subtract each mean.
        formula: x - m
        mistakes:
          - formula: x
            say: You used the raw values. Subtract each variable's mean first.
          - formula: m - x
            say: You subtracted the values from the means, which reverses the sign.
      - name: z
        say: Multiply each centered value by its loading, and add.
        sheet: Observation i's score on component m, from the loadings φ of p unscaled variables
        notation: z_{im} = \sum_{j=1}^{p} \phi_{jm} (x_{ij} - \bar{x}_j)
        formula: sum(phi*c)
        mistakes:
          - formula: sum(phi^2*c)
            say: You squared the loadings. They are used as they are.
          - formula: sum(abs(phi)*c)
            say: You dropped the sign of a negative loading.
    answer: {value: z, decimals: 2, range: [null, null]}
    meaning: Scores average 0, so this observation is {if(z > 0, 'on the positive side of', if(z < 0, 'on the negative side of', 'level with'))} the center.

  - id: score-from-standardized-data
    title: A score from standardized data
    difficulty: 2
    hidden:
      found: principal_components(unit_variance_columns(normal_matrix(8, 3))).loadings
    given:
      other: round(column(found, 1), 3) | PC1's loadings | -1 to 1
      phi: round(column(found, 2), 3) | PC2's loadings | -1 to 1
      m: decimal(30, 90, 0, 3) | the variables' means
      v: round(sample(seq(3, 12), 3)^2, 0) | the variables' variances | above 0
      x: round(m + sqrt(v)*uniform(0.5, 2, 3)*choice([-1, 1], 3), 0) | the observation's values
    let:
      variable: paste('X', seq(1, len(phi)))
    valid:
      - if: len(phi) == len(m) and len(m) == len(x) and len(x) == len(v) and len(v) == len(other)
        say: Give two loadings, a mean, a variance and a value for each variable.
      - if: abs(sum(phi^2) - 1) < 0.03 and abs(sum(other^2) - 1) < 0.03 and abs(sum(phi*other)) < 0.03
        say: The two loading vectors must have unit length and be orthogonal.
    require:
      - abs(z) > 0.2
    question:
      - >-
        Variables are standardized with these means and variances, and a principal components analysis
        gives these loadings.
      - table: {Variable: variable, Mean: m, Variance: v, PC1: other, PC2: phi}
      - An observation has the values ({x}). Calculate its score on the second principal component.
    steps:
      - name: u
        say: The loadings apply to standardized values, so subtract each mean and divide by the root of the variance v.
        formula: (x - m)/sqrt(v)
        mistakes:
          - formula: x - m
            say: You centered the values but did not scale them.
          - formula: (x - m)/v
            say: You divided by the variances. Divide by the standard deviations.
      - name: z
        say: Weight the standardized values by the PC2 loadings, and add.
        formula: sum(phi*u)
        mistakes:
          - formula: sum(other*u)
            say: That is the score on the first component.
    answer: {value: z, decimals: 3, range: [null, null]}
    meaning: Its score on the first component is {sum(other*u):3}.

  - id: rebuild-from-scores
    title: Rebuild a value from two scores
    difficulty: 2
    hidden:
      found: principal_components(unit_variance_columns(normal_matrix(8, 3))).loadings
    given:
      a: round(column(found, 1), 3) | PC1's loadings | -1 to 1
      b: round(column(found, 2), 3) | PC2's loadings | -1 to 1
      m: decimal(40, 90, 0, 3) | the variables' means
      s: decimal(4, 12, 1, 3) | the variables' standard deviations | above 0
      z1: round(choice([-1, 1])*uniform(0.8, 2.5), 2) | the score on PC1
      z2: round(choice([-1, 1])*uniform(0.4, 1.5), 2) | the score on PC2
      j: integer(1, 3) | the number of the variable to rebuild | whole, at least 1
    let:
      variable: paste('X', seq(1, len(a)))
    valid:
      - if: len(a) == len(b) and len(b) == len(m) and len(m) == len(s) and 1 <= j <= len(a)
        say: Give two loadings, a mean and a standard deviation for each variable, and let j be one of them.
      - if: abs(sum(a^2) - 1) < 0.03 and abs(sum(b^2) - 1) < 0.03 and abs(sum(a*b)) < 0.03
        say: The two loading vectors must have unit length and be orthogonal.
    question:
      - A principal components analysis of standardized variables gives these loadings.
      - table: {Variable: variable, Mean: m, Standard deviation: s, PC1: a, PC2: b}
      - >-
        An observation has the scores {z1} on PC1 and {z2} on PC2. Calculate the approximation of its
        value of X{j}, in the original units, that these two components give.
    steps:
      - name: u
        say: Multiply each score by X{j}'s loading on that component, a for PC1 and b for PC2, and add.
        sheet: A centered or standardized value, rebuilt from M scores z and loadings φ
        notation: x_{ij} \approx \sum_{m=1}^{M} z_{im} \phi_{jm}
        formula: z1*a[j] + z2*b[j]
        mistakes:
          - formula: z1*a[j]
            say: You used only the first component.
          - formula: z1*a[1] + z2*a[2]
            say: You read down the PC1 column. Read across the row for X{j}.
      - name: rebuilt
        symbol: x
        say: That is in standard deviations from the mean, so undo the standardization.
        formula: m[j] + s[j]*u
        mistakes:
          - formula: u
            say: That is in standard units. Multiply by the standard deviation and add the mean.
          - formula: m[j] + u
            say: You added the mean without first multiplying by the standard deviation.
    answer: {value: rebuilt, decimals: 2, range: [null, null]}
    meaning: The gap between this and the true value is the part that the first two components leave out.

  - id: approximation-error-of-one-observation
    title: How far two components miss one observation
    difficulty: 3
    hidden:
      digits_of: shuffle(choice([[1, 1, 7, 7], [1, 3, 3, 9], [1, 5, 5, 7], [2, 4, 4, 8]]))
    given:
      a: round(digits_of/10, 1) | PC1's loadings | -1 to 1
      b: round(choice([-1, 1])*a[[2, 1, 4, 3]]*[-1, 1, -1, 1], 1) | PC2's loadings | -1 to 1
      m: decimal(40, 90, 0, 4) | the variables' means
      s: round(2*sample(seq(2, 8), 4), 0) | the variables' standard deviations | above 0
      x: round(m + s*choice([-2, -1.5, -1, -0.5, 0.5, 1, 1.5, 2], 4), 0) | the observation's values
    let:
      variable: paste('X', seq(1, len(a)))
    valid:
      - if: len(a) == len(b) == len(m) == len(s) == len(x)
        say: Give two loadings, a mean, a standard deviation and a value for each variable.
      - if: abs(sum(a^2) - 1) < 0.03 and abs(sum(b^2) - 1) < 0.03 and abs(sum(a*b)) < 0.03
        say: The two loading vectors must have unit length and be orthogonal.
    require:
      - 0.4 < error < 0.6*sum(u^2) and abs(z1) > 0.5 and abs(z2) > 0.5
    symbols: {error: Squared distance, rebuilt: û}
    question:
      - An insurer runs a principal components analysis on {len(a)} standardized measures of its agencies.
      - table: {Variable: variable, Mean: m, Standard deviation: s, PC1: a, PC2: b, Agency 1: x}
      - >-
        Calculate the squared Euclidean distance, in standardized units, between Agency 1 and its
        approximation by the first two components.
    hint: Go from the values to the two scores, and from the scores back to approximate values.
    steps:
      - name: u
        say: The loadings apply to standardized values.
        formula: (x - m)/s
      - name: z1
        say: Weight them by PC1's loadings, a, for the first score.
        formula: sum(a*u)
      - name: z2
        say: PC2's loadings, b, give the second.
        formula: sum(b*u)
      - name: rebuilt
        say: The approximation goes z₁ along the first direction, and z₂ along the second.
        formula: z1*a + z2*b
        mistakes:
          - formula: z1*a
            say: You used only the first component.
          - formula: z2*b
            say: You used only the second component.
      - name: error
        say: Add the squared misses.
        formula: sum((u - rebuilt)^2)
        mistakes:
          - formula: z1^2 + z2^2
            say: That is the squared length of the approximation, which is the part that is kept.
          - formula: sqrt(sum((u - rebuilt)^2))
            say: That is the distance. The question asks for its square.
    answer: {value: error, decimals: 2, range: [0, null]}
    meaning: By Pythagoras there is a shortcut, Σu² - z₁² - z₂², which agrees apart from any rounding of the loadings.

  - id: statements-on-component-directions
    title: Judge statements on component directions in a scatter plot
    difficulty: 2
    kind: figure
    hidden:
      slope: choice([-1, 1])*uniform(0.45, 0.8)
      turn: shuffle([1, 2])
      along: concat((choice([-1, 1], 2)*[4, 2])[turn], grid(-3.2, 3.2, 14) + normal(0, 0.2, 14))
      across: concat((choice([-1, 1], 2)*[0.2, 2.3])[turn], normal(0, 0.45, 14))
      one: (along - slope*across)/sqrt(1 + slope^2)
      two: (slope*along + across)/sqrt(1 + slope^2)
    given:
      x1: round(one - mean(one), 1) | the values of X1, starting with points P and Q
      x2: round(two - mean(two), 1) | the values of X2, starting with points P and Q
      lead: integer(1, 2) | 1 if the first component's arrow is labeled U, and 2 if V | whole, 1 to 2
      way: whole(choice([-1, 1])) | 1, or -1 to reverse the first component's arrow | whole, -1 to 1
    let:
      fit: principal_components(columns(x1, x2))
      a: way*column(fit.loadings, 1)
      b: column(fit.loadings, 2)
      z1: way*column(fit.scores, 1)
      z2: column(fit.scores, 2)
      reach: 1.3*max(abs(z1))
      arrow: if(lead == 1, ['U', 'V'], ['V', 'U'])
    valid:
      - if: len(x1) == len(x2) and len(x1) >= 4 and way != 0
        say: Give both values for each of at least four points, and let way be 1 or -1.
      - if: fit.pve[1] > 0.6 and abs(a[1]*a[2]) > 0.1
        say: The points must form a cloud with a clear tilt.
      - if: min(abs([z1[1], z1[2], abs(z1[1]) - abs(z1[2]), abs(z2[1]) - abs(z2[2])])) > 0.22*reach
        say: P and Q must be clear of the center, and differ clearly along both components.
    question:
      - >-
        Two variables are centered but not scaled. Arrows U and V point along the two loading vectors,
        in some order, and are shown at equal length. P and Q are two of the observations.
      - plot:
          - {x: "last(x1, -2) - mean(x1)", y: "last(x2, -2) - mean(x2)"}
          - {x: "reach*[a[1], b[1]]", y: "reach*[a[2], b[2]]", style: arrows, names: arrow}
          - {x: "first(x1, 2) - mean(x1)", y: "first(x2, 2) - mean(x2)", names: "['P', 'Q']"}
        x_label: X1
        y_label: X2
        square: true
    hint: The first component runs along the cloud. A score is a position along an arrow, measured from the center.
    subject: the principal components
    statements:
      - say: The scores along U have the larger variance.
        opposite: The scores along V have the larger variance.
        true_if: lead == 1
        why: "{arrow[1]} runs along the cloud, so it is the first component."
      - say: The first component's two loadings have the same sign.
        opposite: The first component's two loadings have opposite signs.
        true_if: a[1]*a[2] > 0
        why: The cloud {if(a[1]*a[2] > 0, 'rises', 'falls')} to the right, and the loadings are ({a:2}).
      - say: P has a positive score on the first component.
        opposite: P has a negative score on the first component.
        true_if: z1[1] > 0
        why: P lies {if(z1[1] > 0, 'in the direction of', 'in the direction opposite to')} {arrow[1]}, which is the first component's arrow.
      - say: The first component alone approximates P more closely than Q.
        opposite: The first component alone approximates Q more closely than P.
        true_if: abs(z2[1]) < abs(z2[2])
        why: The miss is the distance from the line of {arrow[1]}, which is {abs(z2[1]):1} for P and {abs(z2[2]):1} for Q.
        group: misses
      - say: In absolute value, Q has a larger score than P on the second component.
        opposite: In absolute value, P has a larger score than Q on the second component.
        true_if: abs(z2[1]) < abs(z2[2])
        why: Along {arrow[2]}, P is {abs(z2[1]):1} from the center and Q is {abs(z2[2]):1}.
        group: misses
facts:
  - id: scores-average-zero
    core: true
    right: When PCA is run on centered data, the scores on each component always have a mean of 0.
    wrong: When PCA is run on centered data, the scores on each component always have a variance of 1.
    why: >-
      A weighted sum of variables with mean 0 has mean 0. The variance of the scores is what the
      component explains, and differs from one to the next.
  - id: scores-are-projections
    core: true
    right: >-
      An observation's first principal component score is its signed distance along the first
      component's line, after centering.
    wrong: >-
      An observation's first principal component score is its signed distance from the first
      component's line, after centering.
    why: >-
      The score is the position of the observation's projection on the line. Its distance from the
      line is what the later components describe.
  - id: scores-at-the-mean
    core: true
    right: >-
      An observation that equals the mean of every variable has a score on each principal component
      equal to zero, whatever the loadings.
    wrong: >-
      An observation that equals the mean of every variable has a score on each principal component
      equal to the sum of its loadings.
    why: Its centered values are all 0, so every weighted sum of them is 0.
  - id: scores-rebuild-rule
    core: true
    right: >-
      To approximate a centered value from M principal components, multiply each of the M scores by
      the variable's loading on that component, and add.
    wrong: >-
      To approximate a centered value from M principal components, divide each of the M scores by
      the variable's loading on that component, and add.
    why: >-
      Each component contributes its score times its direction, and a variable's share of that
      direction is its loading.
  - id: scores-keep-length
    core: false
    right: >-
      With all the principal components kept, the sum of an observation's squared scores always
      equals the sum of its squared centered values, in an unscaled PCA.
    wrong: >-
      With all the principal components kept, the sum of an observation's scores always equals the
      sum of its centered values, in an unscaled PCA.
    why: >-
      The components rotate the axes. A rotation keeps each point's distance from the center, but
      not the plain sum of its coordinates.
  - id: scores-new-observation
    core: false
    right: >-
      To score a new observation on existing principal components, center it with the means of the
      original data.
    wrong: >-
      To score a new observation on existing principal components, center it with the mean of its
      own values.
    why: >-
      The loadings describe directions from the center of the original data, so a new point must be
      measured from there too.
  - id: scores-weighted-sum
    core: true
    right: A score is a sum of an observation's centered values, each times its loading.
    wrong: A score is a sum of an observation's centered values, each times its squared loading.
    why: >-
      The loadings are used as they are, signs included. Their squares appear only in the unit-length
      constraint.
    group: scores-formula
  - id: scores-first-spread-most
    core: true
    right: Scores on the first principal component vary at least as much as scores on the second.
    wrong: Scores on the first principal component have a larger mean than scores on the second.
    why: The components come in order of variance. With centered data, the scores on each have a mean of 0.
  - id: scores-best-approximation
    core: true
    right: >-
      The first M score and loading vectors give the best M-dimensional linear approximation to centered
      data.
    wrong: >-
      The M variables with the most variance give the best M-dimensional linear approximation to
      centered data.
    why: >-
      Keeping M of the variables is just one of the approximations that the first M components match or
      beat in squared error.
  - id: scores-plot-is-projection
    core: true
    right: Plotting the first two score vectors shows the data projected onto a plane.
    wrong: Plotting the first two score vectors shows the two variables that vary the most.
    why: >-
      Each score combines all the variables. The two scores are a point's coordinates in the plane of
      the first two directions.
