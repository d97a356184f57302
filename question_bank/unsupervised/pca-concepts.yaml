reading: ISL 12.1, 12.2.1-12.2.2
lesson: |
  Principal components analysis (PCA) summarizes many correlated variables with a few new ones. It
  is unsupervised: no response plays any part. The first component is the linear combination of
  the centered variables that has the largest variance, among those whose squared weights sum to 1.
  Each later one has the largest variance among those uncorrelated with all the earlier ones.

  The weights are the loadings, one for each variable. The values that a component takes are the
  scores, one for each observation. There are at most min(n - 1, p) components.

  There is a second view. The first M components span the flat surface that lies closest to the
  observations, in squared perpendicular distance. Keeping the most variance and losing the least
  are the same goal.

  That approximation can also fill in values that are missing at random, which is called matrix
  completion. Start each gap at its variable's mean, find the components, refill the gaps from them,
  and repeat.

  The usual trap is to call PCA variable selection. Each component generally uses every variable.
templates:
  - id: pca-component-count
    hidden:
      sizes: shuffle([integer(8, 40), integer(45, 200)])
    given:
      n: whole(sizes[1])
      p: whole(sizes[2])
    valid:
      - if: n >= 2 and p >= 1
        say: There must be at least two observations and one variable.
    question: >-
      A data set has {n} {units} and {p} numeric {p|variable|variables}, which are centered. Calculate the largest
      number of principal components with positive variance that it can have.
    steps:
      - name: count
        symbol: M
        say: Centered, n points span at most n - 1 dimensions, and there are only p to span.
        sheet: The most principal components that n observations of p variables can have
        formula: min(n - 1, p)
        mistakes:
          - formula: min(n, p)
            say: Centering uses up one dimension, so n observations give at most n - 1 components.
          - formula: min(n, p - 1)
            say: The 1 comes off the number of observations, not the number of variables.
          - formula: max(n - 1, p)
            say: Both limits apply, so take the smaller of n - 1 and p.
    answer: {value: count, range: [1, null]}
    meaning: All {count} together reproduce the centered data exactly.

  - id: which-pca-output
    difficulty: 2
    situations:
      - situation: plot the policyholders in two dimensions and look for groups
        answer: The scores
        because: The scores are the observations' coordinates along the components.
      - situation: replace 40 correlated predictors by three uncorrelated ones in a regression
        answer: The scores
        because: The first three score vectors serve as the new predictors, with a value for each observation.
      - situation: see which variables weigh most heavily in the first component
        answer: The loadings
        because: The loadings are the weights that a component gives to the variables.
      - situation: find the direction along which the observations are most spread out
        answer: The loadings
        because: That direction is the first loading vector.
      - situation: judge how much information a two-dimensional picture leaves out
        answer: The proportions of variance explained
        because: What is left out is 1 less the proportions of variance explained by the first two components.
      - situation: draw a scree plot
        answer: The proportions of variance explained
        because: A scree plot shows the share of the total variance that each component explains.
      - situation: >-
          name one point, in the original units, that the closest line to the data is sure to pass through
        answer: The column means
        because: >-
          The data are centered first, so every component's line passes through the mean of the
          observations.
    question: >-
      After a principal components analysis, an analyst wants to {situation}. Determine which output
      serves this purpose directly.
    hint: Is the question about the observations, the variables, or a component as a whole?
    options:
      - The scores
      - The loadings
      - The proportions of variance explained
      - The column means
      - The column standard deviations
facts:
  - id: pca-first-maximizes-variance
    right: >-
      Among normalized linear combinations of the variables, the first principal component has the
      largest variance.
    wrong: >-
      Among normalized linear combinations of the variables, the first principal component has the
      smallest variance.
    why: >-
      PCA treats spread as information, so it starts with the direction in which the observations
      differ most.
    group: pca-objective
  - id: pca-closest-line
    right: >-
      If the misses are measured at right angles to the line, no line has a smaller total squared
      miss than the first principal component's.
    wrong: >-
      If the misses are measured parallel to the vertical axis, no line has a smaller total squared
      miss than the first principal component's.
    why: >-
      PCA treats all the variables alike and measures straight to the line. Vertical distances
      belong to regression, which singles out a response.
    group: pca-objective
  - id: pca-variance-and-error
    right: >-
      Among projections of centered data onto M dimensions, the one that keeps the most variance has
      the smallest squared error.
    wrong: >-
      Among projections of centered data onto M dimensions, the one that keeps the least variance
      has the smallest squared error.
    why: The variance kept and the mean squared error add up to the total variance, which is fixed.
    group: pca-objective
  - id: pca-ignores-response
    right: Principal component directions are chosen using only the variation in the features.
    wrong: Principal component directions are chosen using only the features' link to a response.
    why: >-
      PCA is unsupervised. Partial least squares is the related method that uses a response to
      choose directions.
    group: pca-uses-no-response
  - id: pca-scores-uncorrelated
    right: >-
      The scores on the first two principal components are uncorrelated, however strongly the
      original variables are correlated.
    wrong: >-
      The scores on the first two principal components are more correlated, the more strongly the
      original variables are correlated.
    why: >-
      Each component is required to be uncorrelated with the earlier ones, whatever the correlations
      in the data.
    group: pca-orthogonal
  - id: pca-second-component
    right: >-
      In a PCA of five variables, the second component has the most variance among normalized
      linear combinations that are uncorrelated with the first.
    wrong: >-
      In a PCA of five variables, the second component has the least variance among normalized
      linear combinations that are uncorrelated with the first.
    why: Each component takes as much as it can of the variance that the earlier ones left.
    group: pca-orthogonal
  - id: pca-count-wide-data
    right: >-
      For 20 observations of 50 centered variables, the largest possible number of principal
      components with positive variance is 19.
    wrong: >-
      For 20 observations of 50 centered variables, the largest possible number of principal
      components with positive variance is 20.
    why: The limit is min(n - 1, p). Twenty points span at most 19 dimensions about their mean.
    group: pca-count
  - id: pca-all-components-exact
    right: >-
      The centered data can always be rebuilt exactly from the scores and loadings of all the
      principal components.
    wrong: >-
      The centered data can always be rebuilt exactly from the scores and loadings of the first two
      principal components.
    why: >-
      The full set of components only rotates the axes, so nothing is lost. Two components give just
      an approximation in general.
    group: pca-count
  - id: pca-not-selection
    right: PCA reduces dimension by forming combinations of the original variables.
    wrong: PCA reduces dimension by choosing a subset of the original variables.
    why: Loadings are rarely zero, so even one component generally needs every variable to be measured.
  - id: pca-vector-lengths
    right: With n observations of p variables, a principal component has p loadings and n scores.
    wrong: With n observations of p variables, a principal component has n loadings and p scores.
    why: There is one weight for each variable, and one resulting value for each observation.
  - id: pca-works-with-correlation
    right: >-
      A few principal components summarize standardized variables best when those variables are
      highly correlated.
    wrong: >-
      A few principal components summarize standardized variables best when those variables are
      nearly uncorrelated.
    why: >-
      Correlated variables repeat each other's information. If p standardized variables are
      uncorrelated, each component explains just 1/p.
  - id: pca-is-linear
    right: >-
      Approximating the observations by two principal components always places them on a flat plane,
      even if the data follow a curved surface.
    wrong: >-
      Approximating the observations by two principal components places them on a curved surface
      whenever the data follow one.
    why: Components are linear combinations, so PCA cannot bend to follow a curved pattern.
    group: pca-objective
  - id: pca-earlier-unchanged
    right: >-
      Keeping three principal components instead of two leaves the loadings of the first two the
      same, provided that the third has positive variance.
    wrong: >-
      Keeping three principal components instead of two leaves the error of the approximation the
      same, provided that the third has positive variance.
    why: >-
      Each component is defined without reference to later ones. The third adds to the fit, so the
      error falls by its variance.
  - id: completion-needs-random-gaps
    outside: true
    right: >-
      Filling in missing values from principal components is better suited to values lost by
      accident than to values withheld because they were large.
    wrong: >-
      Filling in missing values from principal components is better suited to values withheld
      because they were large than to values lost by accident.
    why: >-
      Matrix completion assumes that values are missing at random. If the gap itself says something
      about the value, the observed entries mislead.
    reading: ISL 12.3
  - id: completion-uses-correlation
    outside: true
    right: >-
      Imputing by principal components gains most over imputing each variable's mean when the
      variables are strongly correlated.
    wrong: >-
      Imputing by principal components gains most over imputing each variable's mean when the
      variables are nearly uncorrelated.
    why: >-
      The components let an observation's other values inform the missing one. Without correlation
      they have nothing to say about it.
    reading: ISL 12.3
  - id: completion-updates-only-gaps
    outside: true
    right: >-
      Each round of matrix completion overwrites only the missing entries with the principal
      components' approximation.
    wrong: >-
      Each round of matrix completion overwrites all of the entries with the principal components'
      approximation.
    why: >-
      The gaps start at the column means and are refilled each round. The observed entries stay as
      they are, and the error on them decides when to stop.
    reading: ISL 12.3
