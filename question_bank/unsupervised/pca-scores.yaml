reading: ISL 12.2.1-12.2.2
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
    hidden:
      weights: uniform(0.3, 1, 3)*shuffle([1, 1, -1])
    given:
      phi: round(weights/sqrt(sum(weights^2)), 3)
      m: decimal(10, 40, 1, 3)
      x: round(m + uniform(2, 8, 3)*choice([-1, 1], 3), 0)
    let:
      variable: paste('X', seq(1, len(phi)))
    valid:
      - if: len(phi) == len(m) and len(m) == len(x) and len(x) <= 12
        say: Give a loading, a mean and a value for each of at most 12 variables.
      - if: abs(sum(phi^2) - 1) < 0.03
        say: The squared loadings must sum to 1.
    question:
      - A principal components analysis is run on variables that are centered but not scaled.
      - table: {Variable: variable, Mean: m, PC1 loading: phi, Observation 1: x}
      - Calculate the score of observation 1 on the first principal component.
    steps:
      - name: c
        say: Center the observation.
        formula: x - m
        mistakes:
          - formula: x
            say: You used the raw values. Subtract each variable's mean first.
          - formula: m - x
            say: You subtracted the values from the means, which reverses the sign.
      - name: z
        say: Multiply each centered value by its loading, and add.
        where: [c]
        sheet: A principal component score, from the loadings φ and the centered values c
        formula: sum(phi*c)
        mistakes:
          - formula: sum(phi^2*c)
            say: You squared the loadings. They are used as they are.
          - formula: sum(abs(phi)*c)
            say: You dropped the sign of a negative loading.
    answer: {value: z, decimals: 2, range: [null, null]}
    meaning: Scores average 0, so this observation is on the {if(z > 0, 'positive', 'negative')} side of the center.

  - id: score-from-standardized-data
    difficulty: 2
    hidden:
      found: principal_components(unit_variance_columns(normal_matrix(8, 3))).loadings
    given:
      other: round(column(found, 1), 3)
      phi: round(column(found, 2), 3)
      m: decimal(30, 90, 0, 3)
      v: whole(sample(seq(3, 12), 3)^2)
      x: round(m + sqrt(v)*uniform(0.5, 2, 3)*choice([-1, 1], 3), 0)
    let:
      variable: paste('X', seq(1, len(phi)))
    valid:
      - if: len(phi) == len(m) and len(m) == len(x) and len(x) == len(v) and len(v) == len(other)
        say: Give two loadings, a mean, a variance and a value for each variable.
      - if: v > 0
        say: Variances must be positive.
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
        say: Standardize each value, dividing by the root of its variance v.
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
    difficulty: 2
    hidden:
      found: principal_components(unit_variance_columns(normal_matrix(8, 3))).loadings
    given:
      a: round(column(found, 1), 3)
      b: round(column(found, 2), 3)
      m: decimal(40, 90, 0, 3)
      s: decimal(4, 12, 1, 3)
      z1: round(choice([-1, 1])*uniform(0.8, 2.5), 2)
      z2: round(choice([-1, 1])*uniform(0.4, 1.5), 2)
      j: integer(1, 3)
    let:
      variable: paste('X', seq(1, len(a)))
    valid:
      - if: len(a) == len(b) and len(b) == len(m) and len(m) == len(s) and 1 <= j <= len(a)
        say: Give two loadings, a mean and a standard deviation for each variable, and let j be one of them.
      - if: s > 0
        say: Standard deviations must be positive.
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
        sheet: Variable j's prepared value, rebuilt from two scores z and the loading vectors a and b
        formula: z1*a[j] + z2*b[j]
        mistakes:
          - formula: z1*a[j]
            say: You used only the first component.
          - formula: z1*a[1] + z2*a[2]
            say: You read down the PC1 column. Read across the row for X{j}.
      - name: rebuilt
        symbol: x
        say: Undo the standardization.
        formula: m[j] + s[j]*u
        mistakes:
          - formula: u
            say: That is in standard units. Multiply by the standard deviation and add the mean.
          - formula: m[j] + u
            say: You added the mean without first multiplying by the standard deviation.
    answer: {value: rebuilt, decimals: 2, range: [null, null]}
    meaning: The gap between this and the true value is the part that the first two components leave out.
facts:
  - id: scores-average-zero
    right: When PCA is run on centered data, the scores on each component always have a mean of 0.
    wrong: When PCA is run on centered data, the scores on each component always have a variance of 1.
    why: >-
      A weighted sum of variables with mean 0 has mean 0. The variance of the scores is what the
      component explains, and differs from one to the next.
  - id: scores-are-projections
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
    right: >-
      An observation that equals the mean of every variable has a score on each principal component
      equal to zero, whatever the loadings.
    wrong: >-
      An observation that equals the mean of every variable has a score on each principal component
      equal to the sum of its loadings.
    why: Its centered values are all 0, so every weighted sum of them is 0.
  - id: scores-rebuild-rule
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
    right: >-
      To score a new observation on existing principal components, center it with the means of the
      original data.
    wrong: >-
      To score a new observation on existing principal components, center it with the mean of its
      own values.
    why: >-
      The loadings describe directions from the center of the original data, so a new point must be
      measured from there too.
