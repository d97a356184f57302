reading: ISL 12.2.4
subject: scaling and signs in principal components analysis
lesson: |
  PCA always centers the variables. Scaling them to standard deviation 1 is a choice, and it changes
  the loadings, the scores and the proportions of variance explained. Unscaled, the first component
  leans toward whichever variable has the largest variance, which may be an accident of its units.
  So scale when the units differ. When the units are the same and the differences in spread are
  meaningful, it can be better not to.

  A loading vector marks a line, and a line runs both ways. Two programs may therefore report a
  component with all its signs reversed, in both loadings and scores. Nothing of substance changes.
  Each component can be flipped on its own, but only as a whole.

  The usual trap is to blame rounding or signs for loadings that differ in size. That points to a
  difference in scaling, or in the data.
templates:
  - id: what-changes-in-pca
    title: What a change to the data does to the first component
    difficulty: 2
    hidden:
      count: integer(3, 6)
      shift: decimal(200, 900, -2)
      factor: choice([10, 12, 100, 1000])
      alike: decimal(0.5, 0.7, 1)
    situations:
      - situation: >-
          all standardized. X1 is then converted from dollars to cents, and the analysis is repeated,
          standardizing again
        answer: Its loadings and scores stay as they were, up to sign
        because: Standardizing removes the units, so the same numbers enter the analysis.
        rivals:
          Its loadings stay, up to sign, but its scores grow: That needs all the prepared variables to grow by one factor.
          It loads almost wholly on X1: That needs X1 to gain far more variance than the others.
          It loads hardly at all on X1: That needs X1 to be left with far less variance than the others.
          It loads on the variables more evenly: That needs unequal variances to be made more alike.
      - situation: >-
          centered but not scaled. Then {shift} is added to every value of X1, and the analysis is repeated in
          the same way
        answer: Its loadings and scores stay as they were, up to sign
        because: Centering removes any constant added to a variable.
        rivals:
          Its loadings stay, up to sign, but its scores grow: That needs all the prepared variables to grow by one factor.
          It loads almost wholly on X1: That needs X1 to gain far more variance than the others.
          It loads hardly at all on X1: That needs X1 to be left with far less variance than the others.
          It loads on the variables more evenly: That needs unequal variances to be made more alike.
      - situation: >-
          centered but not scaled. Every variable is then multiplied by {factor}, and the analysis is repeated
          in the same way
        answer: Its loadings stay, up to sign, but its scores grow
        because: >-
          A common factor stretches the cloud without turning it. The directions stay, and the scores are
          multiplied by {factor}.
        rivals:
          Its loadings and scores stay as they were, up to sign: The prepared values differ between the two runs.
          It loads almost wholly on X1: That needs X1 to gain far more variance than the others.
          It loads hardly at all on X1: That needs X1 to be left with far less variance than the others.
          It loads on the variables more evenly: That needs unequal variances to be made more alike.
      - situation: >-
          centered but not scaled, and its first component has loadings of similar size. X1 is then
          converted from thousands of dollars to dollars, and the analysis is repeated in the same way
        answer: It loads almost wholly on X1
        because: >-
          The variance of X1 grows a millionfold, so the direction of greatest variance is almost exactly
          its axis.
        rivals:
          Its loadings and scores stay as they were, up to sign: The prepared values differ between the two runs.
          Its loadings stay, up to sign, but its scores grow: That needs all the prepared variables to grow by one factor.
          It loads hardly at all on X1: That needs X1 to be left with far less variance than the others.
          It loads on the variables more evenly: That needs unequal variances to be made more alike.
      - situation: >-
          centered but not scaled, and its first component has loadings of similar size. X1 is then
          converted from dollars to thousands of dollars, and the analysis is repeated in the same way
        answer: It loads hardly at all on X1
        because: >-
          The variance of X1 shrinks a millionfold, so it adds almost nothing to any direction's variance.
        rivals:
          Its loadings and scores stay as they were, up to sign: The prepared values differ between the two runs.
          Its loadings stay, up to sign, but its scores grow: That needs all the prepared variables to grow by one factor.
          It loads almost wholly on X1: That needs X1 to gain far more variance than the others.
          It loads on the variables more evenly: That needs unequal variances to be made more alike.
      - situation: >-
          centered but not scaled, and its first component has a loading of 0.999 on X1. All the
          correlations are near {alike}. The analysis is repeated with standardized variables
        answer: It loads on the variables more evenly
        because: >-
          X1 dominated through its variance alone. With equal variances and similar correlations, the
          loadings are all near {1/sqrt(count):1}.
        rivals:
          Its loadings and scores stay as they were, up to sign: The prepared values differ between the two runs.
          Its loadings stay, up to sign, but its scores grow: That needs all the prepared variables to grow by one factor.
          It loads almost wholly on X1: That needs X1 to gain far more variance than the others.
          It loads hardly at all on X1: That needs X1 to be left with far less variance than the others.
      - situation: >-
          all standardized. Every variable is then multiplied by {factor}, and the analysis is repeated,
          standardizing again
        answer: Its loadings and scores stay as they were, up to sign
        because: Each standard deviation grows by the same factor as its variable, so the standardized values are as before.
        rivals:
          Its loadings stay, up to sign, but its scores grow: That needs all the prepared variables to grow by one factor.
          It loads almost wholly on X1: That needs X1 to gain far more variance than the others.
          It loads hardly at all on X1: That needs X1 to be left with far less variance than the others.
          It loads on the variables more evenly: That needs unequal variances to be made more alike.
      - situation: >-
          all standardized. X1 has {factor} times the standard deviation of any other variable. The
          analysis is repeated with centering but no scaling
        answer: It loads almost wholly on X1
        because: X1 now has at least {factor^2} times the variance of any other, so the most variable direction is close to its axis.
        rivals:
          Its loadings and scores stay as they were, up to sign: The prepared values differ between the two runs.
          Its loadings stay, up to sign, but its scores grow: That needs all the prepared variables to grow by one factor.
          It loads hardly at all on X1: That needs X1 to be left with far less variance than the others.
          It loads on the variables more evenly: That needs unequal variances to be made more alike.
    question: >-
      An analyst runs a PCA on {count} correlated variables with different variances, {situation}.
      Determine what to expect of the new first component, compared with the old.
    hint: Ask whether the numbers that enter the analysis, after centering and any scaling, have changed.
    options:
      - Its loadings and scores stay as they were, up to sign
      - Its loadings stay, up to sign, but its scores grow
      - It loads almost wholly on X1
      - It loads hardly at all on X1
      - It loads on the variables more evenly

  - id: loadings-from-another-program
    title: Which output another program could give
    difficulty: 2
    hidden:
      size: sample([0.28, 0.36, 0.44, 0.52, 0.6, 0.68], 4)
      signs: shuffle([1, 1, 1, -1])
      loading: round(signs*size/sqrt(sum(size^2)), 2)
      score: decimal(0.6, 2.8, 2)
      flipped: -loading
      positive: abs(loading)
      partly: loading*[-1, -1, 1, 1]
    question: >-
      One program reports that the first principal component has the loadings ({loading:2}), and that
      observation 1 has the score {score:2}. A second program analyzes the same data, prepared in the same
      way, and the first component's variance is well above the second's. Determine which output the
      second program could correctly give.
    hint: A loading vector marks a line. What happens to a score when the line is read from its other end?
    answer: Loadings ({flipped:2}), score {-score:2}
    because: >-
      A component is unique up to reversing all its signs at once. A score is a weighted sum with the
      loadings as weights, so it reverses with them.
    rivals:
      - text: Loadings ({flipped:2}), score {score:2}
        because: If every loading changes sign, so does every score.
      - text: Loadings ({loading:2}), score {-score:2}
        because: The same loadings applied to the same data give the same score.
      - text: Loadings ({positive:2}), score {score:2}
        because: Changing the sign of only some loadings gives a different direction.
      - text: Loadings ({partly:2}), score {-score:2}
        because: Only two of the loadings are reversed there, which gives a different direction.

  - id: dominant-variable-unscaled
    title: The variable that dominates an unscaled PCA
    hidden:
      ranks: shuffle(seq(1, 5))
    given:
      m: >-
        round([uniform(300, 500), uniform(900, 2000), uniform(20, 60), uniform(5, 12), uniform(60, 99)][ranks], 0)
        | the variables' means
      s: >-
        round([uniform(120, 200), uniform(8, 16), uniform(3, 7), uniform(1, 2.5), uniform(8, 20)][ranks], 1)
        | the variables' standard deviations | above 0
    let:
      variable: paste('X', seq(1, len(s)))
    valid:
      - if: len(m) == len(s) and len(s) >= 2
        say: Give a mean and a standard deviation for each of at least two variables.
      - if: max(s^2) > 0.9*sum(s^2)
        say: One variable must hold over 90% of the variance, or the answer depends on the correlations.
    question:
      - A principal components analysis is run on these variables, centered but not scaled.
      - table: {Variable: variable, Mean: m, Standard deviation: s}
        across: true
      - Determine which variable has the largest loading, in absolute value, on the first component.
    steps:
      - name: share
        symbol: Share
        say: Centering removes the means, so only spread matters. Find the share of the total variance that the most variable one holds.
        formula: max(s)^2/sum(s^2)
      - name: leader
        say: The direction of greatest variance therefore lies almost along the axis of {variable[leader]}.
        formula: argmax(s)
        mistakes:
          - formula: argmax(m)
            say: That variable has the largest mean, but centering removes the means.
          - formula: argmin(s)
            say: That variable has the least variance. The first component seeks the most.
    answer: {value: leader, options_from: variable, ordered: true}
    meaning: Standardizing first would stop the units from deciding the result.

  - id: pve-lost-by-standardizing
    title: The first component's PVE before and after standardizing
    difficulty: 3
    hidden:
      drawn_r: choice([-1, 1])*uniform(0.2, 0.7)
      spread: shuffle([uniform(3, 6), uniform(10, 16)])
    given:
      v1: round(spread[1]^2, 0) | the variance of X1 | above 0
      v2: round(spread[2]^2, 0) | the variance of X2 | above 0
      c: round(drawn_r*sqrt(v1*v2), 0) | the covariance of X1 and X2
    let:
      second: round((v1 + v2)/2 - sqrt(((v1 - v2)/2)^2 + c^2), 2)
    valid:
      - if: 0 < c^2 < v1*v2
        say: The covariance must not be 0, and its square must be below the product of the variances.
      - if: second >= 0.5
        say: The second component's variance is too small to show to two decimals. Restate both variables in smaller units.
    symbols: {c: Cov, second: Var(Z₂), raw: PVE(A), standard: PVE(B), gap: Difference}
    question:
      - "Two actuaries each run a principal components analysis on the same two variables. You are given:"
      - items:
          - The variables have variances of {v1} and {v2}, and a covariance of {c}.
          - Actuary A centers them but does not scale them. The scores on A's second component have a variance of {second}.
          - Actuary B standardizes them. The two loadings of B's first component are equal in size.
      - Calculate the proportion of variance explained by A's first component, less that explained by B's.
    hint: Standardized variables have variances of 1, and their covariance is their correlation.
    steps:
      - name: raw
        say: A's two components share the sum of the variances, so the first has what the second leaves.
        formula: 1 - second/(v1 + v2)
        mistakes:
          - formula: max(v1, v2)/(v1 + v2)
            say: You used the share of the more variable of the two variables. The component explains more.
      - name: r
        say: After standardizing, the covariance is the correlation.
        formula: c/sqrt(v1*v2)
      - name: standard
        say: >-
          B's loadings are each 1/√2 in size, with signs that make the covariance term positive. So the
          component's variance is 1/2 + 1/2 + |r|, out of a total of 2.
        formula: (1 + abs(r))/2
        mistakes:
          - formula: (1 - abs(r))/2
            say: You used the share of B's second component. The first has at least half.
          - formula: abs(r)
            say: The correlation is not itself the share. The component's variance is 1 + |r|, out of 2.
          - formula: (1 + abs(r)/2)/2
            say: The covariance term in the variance of a sum has a factor of 2.
          - formula: "0.5"
            say: Standardizing gives the variables equal shares, but not the components.
      - name: gap
        say: Subtract.
        formula: raw - standard
    answer: {value: gap, decimals: 3, range: [0, 0.5]}
    meaning: A high proportion in an unscaled analysis may only show that one variable has most of the variance.
facts:
  - id: pca-scaling-changes-loadings
    core: true
    right: Changing one variable's units can change the loadings of an unscaled PCA.
    wrong: Changing one variable's units generally leaves an unscaled PCA's loadings alone.
    why: >-
      A regression coefficient absorbs the change of units. PCA seeks variance, and units change a
      variable's variance.
    group: pca-scaling-matters
  - id: pca-scaling-changes-pve
    core: true
    right: Standardizing the variables before a PCA can change the proportions of variance explained.
    wrong: Reordering the variables before a PCA can change the proportions of variance explained.
    why: >-
      Scaling reshapes the cloud of points, so its main directions and their shares can change.
      Reordering only relabels the axes.
    group: pca-scaling-matters
  - id: pca-unscaled-dominance
    core: true
    right: >-
      In a PCA of centered, unscaled variables, the first component tends to load most on a variable
      with a very large variance.
    wrong: >-
      In a PCA of centered, unscaled variables, the first component tends to load most on a variable
      with a very large mean.
    why: >-
      Centering removes the means. A variable with far more variance than the rest nearly defines
      the direction of greatest spread.
    group: pca-dominance
  - id: pca-smaller-units
    core: true
    right: >-
      In an unscaled PCA, restating one variable in cents instead of dollars tends to increase the
      size of its loading on the first component.
    wrong: >-
      In an unscaled PCA, restating one variable in cents instead of dollars tends to decrease the
      size of its loading on the first component.
    why: >-
      Its values grow 100 times and its variance 10,000 times, which draws the first component
      toward it.
    group: pca-dominance
  - id: pca-when-to-scale
    core: true
    right: >-
      The case for standardizing before PCA is stronger when the variables are measured in different
      units.
    wrong: >-
      The case for standardizing before PCA is stronger when the variables are measured in identical
      units.
    why: >-
      Variances in different units cannot be compared, so the result would rest on an arbitrary
      choice.
    group: pca-scale-choice
  - id: pca-same-units-option
    core: true
    right: >-
      When the variables share one unit and their spreads are meaningful, PCA may reasonably be run
      without scaling.
    wrong: >-
      When the variables share one unit and their spreads are meaningful, PCA is invalid unless the
      variables are scaled.
    why: Scaling is a choice. Here it would throw away real differences in how much the variables vary.
    group: pca-scale-choice
  - id: pca-shift-no-effect
    core: false
    right: >-
      In a PCA of centered, unscaled data, adding a constant to one of the original variables never
      changes the loadings.
    wrong: >-
      In a PCA of centered, unscaled data, multiplying one of the original variables by a constant
      never changes the loadings.
    why: Centering undoes a shift. A multiplier changes that variable's variance relative to the rest.
    group: pca-centering
  - id: pca-standardized-unit-free
    core: true
    right: >-
      If the variables are standardized first, PCA always gives the same scores whether a length is
      recorded in feet or in meters.
    wrong: >-
      If the variables are centered first, PCA always gives the same scores whether a length is
      recorded in feet or in meters.
    why: Dividing by the standard deviation cancels the unit. Subtracting the mean does not.
    group: pca-centering
  - id: pca-sign-whole-vector
    core: true
    right: >-
      Reversing the sign of every loading in a principal component always gives an equally valid
      solution.
    wrong: >-
      Reversing the sign of the largest loading in a principal component always gives an equally
      valid solution.
    why: >-
      The whole vector reversed lies along the same line. Reversing one entry generally points
      somewhere else.
    group: pca-sign-flip
  - id: pca-two-programs
    core: true
    right: Two programs that run the same PCA may report loading vectors of opposite sign.
    wrong: Two programs that run the same PCA and report opposite signs cannot both be right.
    why: A loading vector marks a line, and either direction along it may be reported.
    group: pca-sign-flip
  - id: pca-flip-scores
    core: true
    right: >-
      Reversing the signs of a principal component's loadings reverses the signs of its scores and
      keeps their variance.
    wrong: >-
      Reversing the signs of a principal component's loadings keeps the signs of its scores and
      changes their variance.
    why: Every score is multiplied by -1, and Z and -Z have the same variance.
    group: pca-flip-effects
  - id: pca-flip-approximation
    core: true
    right: >-
      The approximation to the data from principal components is always unchanged if one component's
      loadings and scores both change sign.
    wrong: >-
      The approximation to the data from principal components is always unchanged if one component's
      loadings but not its scores change sign.
    why: >-
      The approximation uses products of a score and a loading, so two reversals cancel and one does
      not.
    group: pca-flip-effects
  - id: pca-flip-independent
    core: false
    right: >-
      If the signs of the first principal component's loadings are reversed, the signs of the first
      component's scores must be reversed as well.
    wrong: >-
      If the signs of the first principal component's loadings are reversed, the signs of the second
      component's loadings must be reversed as well.
    why: >-
      Scores are computed from their own loadings. A vector orthogonal to a direction is also
      orthogonal to its reverse, so each component's sign is a separate choice.
    group: pca-flip-effects
  - id: pca-common-factor
    core: false
    right: >-
      In an unscaled PCA, multiplying every variable by 10 leaves the proportions of variance
      explained the same.
    wrong: >-
      In an unscaled PCA, multiplying every variable by 10 leaves the variances of the component
      scores the same.
    why: Every variance grows 100 times, the total included, so the shares are as before.
  - id: pca-correlation-matrix
    core: false
    right: >-
      A PCA of standardized variables finds the eigenvectors of the original variables' correlation
      matrix, whatever their variances are.
    wrong: >-
      A PCA of standardized variables finds the eigenvectors of the original variables' covariance
      matrix, whatever their variances are.
    why: >-
      The covariances of standardized variables are the correlations of the original ones. The
      covariance matrix gives the unscaled analysis.
    reading: ISL 12.2.1, 12.2.4
  - id: pca-scale-usual
    core: true
    right: Variables in different units are usually scaled to standard deviation 1 before PCA.
    wrong: Variables in different units are usually centered, but left unscaled, before PCA.
    why: >-
      Centering removes the means but not the units. Without scaling, an arbitrary choice of units would
      shape the components.
    group: pca-scale-choice
  - id: pca-center-first
    core: true
    right: Variables are centered to have mean 0 before PCA is performed.
    wrong: Variables are centered before PCA just when their units differ.
    why: >-
      PCA describes variation about the means, so centering is part of it. Scaling is the step that
      depends on the units.
    group: pca-centering
