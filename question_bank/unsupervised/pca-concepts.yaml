reading: ISL 12.1, 12.2.1-12.2.2
subject: principal components analysis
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

  PCA is used to picture data, and to make a few predictors out of many. It can also fill in missing
  values, which is called matrix completion. That method (ISL 12.3) is not assigned for the exam.

  The usual trap is to call PCA variable selection. Each component generally uses every variable.
templates:
  - id: pca-component-count
    title: The number of principal components
    hidden:
      sizes: shuffle([integer(8, 40), integer(45, 200)])
    given:
      n: whole(sizes[1]) | the number of observations | whole, at least 2
      p: whole(sizes[2]) | the number of variables | whole, at least 1
    question: >-
      A data set has {n} {units} and {p} numeric {p|variable|variables}, which are centered. Calculate the largest
      number of principal components with positive variance that it can have.
    steps:
      - name: count
        symbol: M
        say: Centered, n points span at most n - 1 dimensions, and there are only p to span.
        sheet: The most principal components that n observations of p variables can have
        notation: M \le \min(n - 1, p)
        formula: min(n - 1, p)
        mistakes:
          - formula: min(n, p)
            say: Centering uses up one dimension, so n observations give at most n - 1 components.
          - formula: min(n, p - 1)
            say: The 1 comes off the number of observations, not the number of variables.
          - formula: max(n - 1, p)
            say: Both limits apply, so take the smaller of n - 1 and p.
    answer: {value: count, range: [1, null]}
    meaning: With {count} {count|component|components}, the centered data are reproduced exactly.

  - id: statements-on-pca-output
    title: Judge statements on what a PCA produces
    formerly: [which-pca-output]
    difficulty: 2
    kind: concept
    hidden:
      sizes: shuffle([integer(9, 24), integer(30, 60)])
    given:
      n: whole(sizes[1]) | the number of observations | whole, at least 4
      p: whole(sizes[2]) | the number of variables | whole, at least 3
      enough: >-
        whole(min(n - 1, p) - choice([0, 1]))
        | the number of components that a statement says reproduce the data | whole, at least 2
      plots: >-
        whole(p*(p - 1)/choice([1, 2]))
        | the number of scatter plots that a statement claims | whole, at least 1
    valid:
      - if: n != p
        say: The numbers of observations and variables must differ, or some statements cannot be told apart.
      - if: enough <= min(n - 1, p)
        say: A statement cannot use more components than there are.
    question: >-
      An actuary runs a principal components analysis on {n} {units} and {p} centered variables. It has
      as many components with positive variance as data of this size can have.
    hint: Loadings belong to variables, and scores to observations. Both n and p limit the number of components.
    steps:
      - name: count
        symbol: M
        say: Centered, n points span at most n - 1 dimensions, and there are only p to span.
        formula: min(n - 1, p)
    subject: this analysis
    statements:
      - say: Each loading vector has {p} entries.
        opposite: Each loading vector has {n} entries.
        true_if: n != p
        why: A component has a loading for each of the {p} variables.
        group: lengths
      - say: Each component has {n} scores.
        opposite: Each component has {p} scores.
        true_if: n != p
        why: A component has a score for each of the {n} observations.
        group: lengths
      - say: There are {p} components with positive variance.
        true_if: count == p
        why: There are {count}, the smaller of {n - 1} and {p}.
        group: count
      - say: The first {enough} components reproduce the centered data exactly.
        true_if: enough == count
        why: That takes all {count} of the components with positive variance.
        group: count
      - say: Plotting each pair of the original variables once would take {plots} scatter plots.
        true_if: plots == p*(p - 1)/2
        why: There are {p}({p - 1})/2 = {p*(p - 1)/2} pairs.
      - say: To look for groups among the observations, the actuary should plot the scores.
        opposite: To look for groups among the observations, the actuary should plot the loadings.
        true_if: n > 0
        why: The scores are the observations' coordinates along the components. The loadings describe the variables.
facts:
  - id: pca-first-maximizes-variance
    core: true
    right: >-
      Among normalized linear combinations of the variables, the first principal component has the
      largest variance.
    wrong: >-
      Among normalized linear combinations of the variables, the first principal component has the
      largest mean.
    why: >-
      PCA treats spread as information, so it starts with the direction in which the observations
      differ most.
    group: pca-objective
  - id: pca-closest-line
    core: true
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
    core: true
    right: >-
      The principal components that keep the most variance also give the smallest squared approximation
      error.
    wrong: >-
      The principal components that keep the most variance do so at the cost of a larger squared
      approximation error.
    why: The variance kept and the mean squared error add up to the total variance, which is fixed.
    group: pca-objective
  - id: pca-ignores-response
    core: true
    right: Principal components are found without using a response variable.
    wrong: Principal components are found by their correlation with a response variable.
    why: >-
      PCA is unsupervised. Partial least squares is the related method that uses a response to
      choose directions.
    group: pca-uses-no-response
  - id: pca-scores-uncorrelated
    core: true
    right: >-
      The scores on the first two principal components are uncorrelated, however strongly the
      original variables are correlated.
    wrong: >-
      The scores on the first two principal components are more correlated, the more strongly the
      original variables are correlated.
    why: >-
      Each component is required to be uncorrelated with the earlier ones, whatever the correlations
      in the data.
    group: pca-objective
  - id: pca-second-component
    core: true
    right: >-
      In a PCA of five variables, the second component has the most variance among normalized
      linear combinations that are uncorrelated with the first.
    wrong: >-
      In a PCA of five variables, the second component has the least variance among normalized
      linear combinations that are uncorrelated with the first.
    why: Each component takes as much as it can of the variance that the earlier ones left.
    group: pca-objective
  - id: pca-count-wide-data
    core: true
    right: >-
      For 20 observations of 50 centered variables, the largest possible number of principal
      components with positive variance is 19.
    wrong: >-
      For 20 observations of 50 centered variables, the largest possible number of principal
      components with positive variance is 20.
    why: The limit is min(n - 1, p). Twenty points span at most 19 dimensions about their mean.
    group: pca-count
  - id: pca-all-components-exact
    core: true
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
    core: true
    right: PCA reduces dimension by forming combinations of the original variables.
    wrong: PCA reduces dimension by choosing a subset of the original variables.
    why: Loadings are rarely zero, so even one component generally needs every variable to be measured.
  - id: pca-vector-lengths
    core: true
    right: A principal component has one loading for each variable.
    wrong: A principal component has one loading for each observation.
    why: There is one weight for each variable, and one resulting value for each observation.
  - id: pca-works-with-correlation
    core: false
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
    core: false
    right: >-
      Approximating the observations by two principal components always places them on a flat plane,
      even if the data follow a curved surface.
    wrong: >-
      Approximating the observations by two principal components places them on a curved surface
      whenever the data follow one.
    why: Components are linear combinations, so PCA cannot bend to follow a curved pattern.
    group: pca-objective
  - id: pca-earlier-unchanged
    core: false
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
    core: false
    outside: true
    right: Filling in missing values from principal components suits values that were lost by accident.
    wrong: Filling in missing values from principal components suits values withheld for being large.
    why: >-
      Matrix completion assumes that values are missing at random. If the gap itself says something
      about the value, the observed entries mislead.
    reading: ISL 12.3
  - id: completion-uses-correlation
    core: false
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
    core: false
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
  - id: pca-pictures-data
    core: true
    right: PCA can be used to visualize data with any number of variables.
    wrong: PCA can be used to visualize data with up to three variables only.
    why: >-
      A plot of the first two components' scores is a flat picture of the data, however many variables
      there are.
    group: pca-uses
  - id: pca-makes-predictors
    core: true
    right: Principal components can serve as predictors in a supervised model.
    wrong: Principal components can be predictors only if found with the response.
    why: They are found without a response, but their scores are columns of numbers like any others.
    group: pca-uses
  - id: pca-closest-plane
    core: true
    right: No plane lies closer to the observations than that of the first two principal components.
    wrong: No plane lies closer to the observations than that of the last two principal components.
    why: >-
      The plane that keeps the most variance leaves the least squared distance. The last components
      describe the misses.
    group: pca-objective
  - id: pca-hard-to-validate
    core: true
    right: The results of PCA are harder to validate than those of a regression.
    wrong: The results of PCA are validated by their error in predicting a test response.
    why: With no response, there is no true answer to check the results against.
    group: pca-uses-no-response
