reading: ISL 6.1.3
subject: the one-standard-error rule
lesson: |
  A cross-validation (CV) curve is often nearly flat at the bottom, and a new split into folds
  would move its lowest point. When several models are about equally good, prefer the simplest.

  - Find the model with the lowest CV error.
  - Add that model's standard error to its CV error. This is the top of its error bar.
  - Choose the simplest model whose CV error is at or below that limit.

  With k folds, the standard error is the standard deviation of the fold errors over √k.

  The usual trap is the direction of "simplest". It means fewer predictors, components or leaves,
  but a larger λ in ridge or the lasso, and a larger K in nearest neighbors. Compare each model's
  point with the limit: it is not enough for its error bar to reach the limit.
symbols: {cv: CV, se: SE, lowest: Lowest, limit: Limit}
templates:
  - id: one-se-size-from-curve
    title: Choose a size from a CV curve with error bars
    hidden:
      x: normal_matrix(100, 8)
      y: uniform(11, 20)*(x @ (uniform(0.8, 1.05)*uniform(0.45, 0.85)^seq(0, 7)) + normal(0, 1, 100))
      curve: cv_forward(x, y, 5)
    given:
      cv: whole(curve.cv) | the CV error of each size, from 1 | at least 0
      se: whole(curve.se[argmin(curve.cv)]) | the standard error of the lowest CV error | above 0
    let:
      size: seq(1, len(cv))
    valid:
      - if: len(cv) >= 2
        say: Give two or more errors.
      - if: margin(cv) > 0
        say: Two sizes tie for the lowest cross-validation error.
    require:
      - abs(cv - limit) > 1
      - chosen < argmin(cv)
    question:
      - >-
        The plot shows the cross-validation (CV) error of the best model of each size. Each bar
        reaches one standard error, {se}, on either side.
      - plot:
          - {x: size, y: cv, style: points, names: cv, error: "repeat(se, len(cv))"}
        x_label: Number of predictors
        y_label: CV error
        x_ticks: size
      - Determine the number of predictors chosen by the one-standard-error rule.
    steps:
      - name: lowest
        say: The lowest CV error is at size {argmin(cv)}.
        ask: Find the lowest CV error.
        hint: Start from the lowest point, and go to the top of its bar.
        formula: min(cv)
      - name: limit
        say: Errors within one standard error of it could be as good, so add that standard error.
        sheet: The highest cross-validation error that the one-standard-error rule accepts
        notation: \text{CV}_{\text{min}} + \text{SE}_{\text{min}}
        formula: lowest + se
        mistakes:
          - formula: lowest
            say: That working picks the model with the lowest CV error. The rule takes the smallest model within one standard error of it.
          - formula: lowest + 2*se
            say: That working picks a model whose bar reaches the limit, but whose CV error is above it.
      - name: chosen
        say: Go up from size 1. The first CV error at or below the limit is {cv[chosen]}, at size {chosen}.
        ask: Which is the smallest size at or below the limit?
        formula: which(cv <= limit)[1]
        mistakes:
          - formula: max(which(cv <= limit))
            say: That is the largest model within the limit. The rule takes the smallest.
    answer: {value: chosen, among: size}
    meaning: The data cannot clearly tell apart the sizes within the limit, so the simplest of them is preferred.

  - id: one-se-tuning-from-curve
    title: Choose λ or K from a CV curve with error bars
    difficulty: 2
    cases:
      - name: lasso
        words: {method: the lasso, knob: λ, reason: A larger λ shrinks more}
        formulas:
          settings: choice([60, 80, 100])*seq(0, 7)
          errors: cv_shrinkage(x, linear, 5, drawn, 'lasso')
      - name: ridge
        words: {method: ridge regression, knob: λ, reason: A larger λ shrinks more}
        formulas:
          settings: choice([4, 5, 6])*seq(0, 7)
          errors: cv_shrinkage(x, linear, 5, drawn, 'ridge')
      - name: neighbors
        words: {method: K-nearest neighbors, knob: K, reason: A larger K averages over more neighbors}
        formulas:
          settings: 1 + choice([2, 3])*seq(0, 7)
          errors: cv_neighbors(columns(column(x, 1)), curved, 5, drawn)
    hidden:
      x: normal_matrix(30, 4)
      linear: x @ [uniform(14, 22), uniform(0, 10), 0, 0] + normal(0, 16, 30)
      curved: uniform(14, 22)*column(x, 1) + 5*column(x, 1)^2 + normal(0, 16, 30)
      drawn: settings
      curve: errors
    given:
      tuning: whole(drawn) | the values of {knob}, in increasing order | at least 0
      cv: whole(curve.cv) | the CV error at each value | at least 0
      se: whole(curve.se) | the standard error of each CV error | above 0
    valid:
      - if: len(cv) >= 2 and len(se) == len(cv) and len(tuning) == len(cv)
        say: Give two or more values, with a CV error and a standard error for each.
      - if: min(diff(tuning)) > 0
        say: The values must be in increasing order.
      - if: knob == 'λ' or all(tuning >= 1 and tuning == whole(tuning))
        say: K counts neighbors, so each value must be a whole number, at least 1.
      - if: margin(cv) > 0
        say: Two values tie for the lowest cross-validation error.
    require:
      - abs(cv - limit) > 1
      - tuning[argmin(cv)] < chosen < max(tuning)
      - argmin(cv) > 1
    question:
      - Cross-validation (CV) of {method} gives these errors. Each bar reaches one standard error on either side.
      - plot:
          - {x: tuning, y: cv, style: points, names: cv, error: se}
        x_label: "{knob}"
        y_label: CV error
        x_ticks: tuning
      - table: {"{knob}": tuning, Standard error: se}
        across: true
      - Determine the value of {knob} chosen by the one-standard-error rule.
    steps:
      - name: limit
        say: The lowest CV error is {min(cv)}, at {knob} = {tuning[argmin(cv)]}. Add its own standard error, {se[argmin(cv)]}.
        ask: Find the highest CV error that the rule accepts.
        hint: Ask which end of the axis has the less flexible models.
        formula: min(cv) + se[argmin(cv)]
        mistakes:
          - formula: min(cv)
            say: That working picks the setting with the lowest CV error. The rule moves on to the simplest one within a standard error of it.
          - formula: min(cv) + 2*se[argmin(cv)]
            say: That working picks a setting that is within two standard errors of the lowest, but not within one.
      - name: chosen
        say: "{reason}, so the simplest fit is the furthest right. The largest {knob} with an error at or below the limit is {chosen}."
        ask: Which is the simplest setting at or below the limit?
        formula: tuning[max(which(cv <= limit))]
        mistakes:
          - formula: tuning[min(which(cv <= limit))]
            say: That is the most flexible setting within the limit. {reason}, and gives the simpler fit.
    answer: {value: chosen, among: tuning}
    meaning: Flexibility falls from left to right here, so the rule never moves left of the minimum.

  - id: one-se-from-fold-errors
    title: Work out the standard error from the folds, and choose a size
    difficulty: 2
    hidden:
      x: normal_matrix(100, 7)
      y: uniform(11, 20)*(x @ (uniform(0.8, 1.05)*uniform(0.45, 0.85)^seq(0, 6)) + normal(0, 1, 100))
      curve: cv_forward(x, y, 5)
      means: row_sums(whole(curve.folds))/5
    given:
      folds: whole(curve.folds[argmin(means)]) | the fold errors of the model with the lowest CV error | at least 0
      cv: round(means, 1) | the CV error of each size, from 1 | at least 0
    let:
      size: seq(1, len(cv))
      k: len(folds)
    valid:
      - if: k >= 2 and len(cv) >= 2
        say: Give two or more fold errors, and two or more CV errors.
      - if: margin(cv) > 0
        say: Two sizes tie for the lowest cross-validation error.
      - if: abs(mean(folds) - min(cv)) <= 0.005*min(cv)
        say: The fold errors must average to the lowest cross-validation error.
    require:
      - abs(cv - limit) > 1.5
      - chosen < argmin(cv)
    symbols: {folds: MSE}
    question:
      - Cross-validation (CV) with {k} equal folds gives these mean squared errors.
      - table: {Predictors: size, CV error: cv}
        across: true
      - The model with the lowest CV error has these errors on the folds.
      - table: {Fold: "seq(1, k)", Error: folds}
        across: true
      - >-
        Its standard error is their sample standard deviation over the square root of the number of folds. Determine the
        number of predictors chosen by the one-standard-error rule.
    steps:
      - name: lowest
        say: The lowest CV error is the mean of those fold errors.
        formula: mean(folds)
      - name: s
        say: Their sample standard deviation measures how much one fold's error varies.
        formula: sqrt(sum((folds - lowest)^2)/(k - 1))
      - name: se
        say: The CV error is a mean of k fold errors, so it varies less than one of them does.
        formula: s/sqrt(k)
        mistakes:
          - formula: s
            say: That working picks a model that is within one standard deviation of the lowest. Divide by √k for the standard error.
      - name: limit
        say: Add it to the lowest error.
        formula: min(cv) + se
        mistakes:
          - formula: min(cv)
            say: That working picks the model with the lowest CV error. The rule takes the smallest model within one standard error of it.
      - name: chosen
        say: Go up from size 1. The first CV error at or below the limit is {cv[chosen]}, at size {chosen}.
        ask: Which is the smallest size at or below the limit?
        formula: which(cv <= limit)[1]
        mistakes:
          - formula: max(which(cv <= limit))
            say: That is the largest model within the limit. The rule takes the smallest.
    answer: {value: chosen, among: size}
    meaning: The more the folds disagree, the higher the limit, and the simpler the model that can pass.

  - id: one-se-spread-from-choice
    title: Work back from the rule's choice to the spread of the folds
    difficulty: 3
    hidden:
      count: choice([5, 6, 10])
      x: normal_matrix(120, 7)
      y: uniform(11, 20)*(x @ (uniform(0.8, 1.05)*uniform(0.55, 0.8)^seq(0, 6)) + normal(0, 1, 120))
      curve: cv_forward(x, y, count)
    given:
      k: whole(count) | the number of folds | whole, at least 2
      cv: whole(curve.cv) | the CV error of each size, from 1 | at least 0
      chosen: whole(which(curve.cv <= min(curve.cv) + curve.se[argmin(curve.cv)])[1]) | the size that the rule selects | whole, at least 2
    let:
      size: seq(1, len(cv))
    valid:
      - if: len(cv) >= 2 and margin(cv) > 0
        say: Give two or more CV errors, with no tie for the lowest.
      - if: chosen <= argmin(cv)
        say: The rule never selects a larger model than the one with the lowest CV error.
      - if: cv[chosen] < min(first(cv, chosen - 1))
        say: The selected size must have a lower CV error than every smaller size.
      - if: cv[chosen] <= 2*min(cv)
        say: Fold errors are not negative, so their standard error is at most their mean. The rule cannot select a CV error above twice the lowest.
    require:
      - least >= 5 and most > 1.3*least
    symbols: {least: Least SE, most: Greatest SE, low: Lower, high: Upper}
    question:
      - "The size of a model of {response} is chosen by {k}-fold cross-validation (CV). You are given:"
      - table: {Predictors: size, CV error: cv}
        across: true
      - items:
          - The one-standard-error rule selects the model with {chosen} predictors.
          - The model with the lowest CV error has fold errors with sample standard deviation s.
          - Its standard error is s over the square root of the number of folds.
      - Determine the widest range of values of s that agrees with this information.
    steps:
      - name: lowest
        say: The rule's limit is the lowest CV error plus its standard error. The lowest is at size {argmin(cv)}.
        ask: Find the lowest CV error.
        hint: The selected size must be within the limit, and every smaller size must be above it.
        formula: min(cv)
      - name: least
        say: Size {chosen} qualified, so the standard error covers at least its excess over the lowest.
        formula: cv[chosen] - lowest
        mistakes:
          - formula: (cv[chosen] - lowest)/2
            say: Only the lowest point's standard error counts. It is not enough for two error bars to meet.
      - name: most
        say: No smaller size qualified, so the standard error falls short of the excess of even the best of them.
        formula: min(first(cv, chosen - 1)) - lowest
        mistakes:
          - formula: min(first(cv, chosen - 1)) - cv[chosen]
            say: The limit is measured from the lowest CV error, not from the selected model's.
      - name: low
        say: The standard error is s/√k, so multiply by √k to get back to s.
        formula: least*sqrt(k)
        mistakes:
          - formula: least
            say: That bounds the standard error. Multiply by √k for s.
      - name: high
        say: The upper end converts in the same way.
        formula: most*sqrt(k)
        mistakes:
          - formula: most*k
            say: Multiply by √k, not by k.
    answer:
      - {value: low, label: At least, decimals: 1, range: [0, high]}
      - {value: high, label: Below, decimals: 1, range: [0, null]}
    meaning: >-
      The noisier the folds, the higher the limit. From the upper end on, a smaller model would qualify.
      {if(most > lowest, 'That end comes from the rule alone. No fold error is negative, so s also cannot exceed √k times the lowest CV
      error, which is a tighter bound here.', '')}
facts:
  - id: one-se-lambda-direction
    core: false
    right: >-
      For the lasso, the one-standard-error rule always picks a λ at least as large as the one with
      the lowest cross-validation error.
    wrong: >-
      For the lasso, the one-standard-error rule always picks the smallest λ whose cross-validation error
      is at most the minimum plus one standard error.
    why: The rule moves toward simpler models, and a larger λ means more shrinkage.
    group: one-se-direction
  - id: one-se-bias-for-variance
    core: false
    right: Compared with taking the lowest cross-validation error, the one-standard-error rule tends to accept more bias for less variance.
    wrong: >-
      Compared with taking the lowest cross-validation error, the one-standard-error rule tends to reduce both
      the bias and the variance.
    why: It chooses a model that is no more flexible, and less flexible models are steadier but more biased.
    group: one-se-direction
  - id: one-se-limit-from-minimum
    core: true
    right: The one-standard-error rule measures its limit upward from the lowest cross-validation error.
    wrong: The one-standard-error rule measures its limit upward from the full model's cross-validation error.
    why: The benchmark is the best model on the curve, whatever its size. Models within one standard error of it count as about as good.
    group: one-se-limit
  - id: one-se-can-keep-minimum
    core: false
    right: The one-standard-error rule can select the very model that has the lowest cross-validation error.
    wrong: The one-standard-error rule has to select a simpler model than the one with the lowest cross-validation error.
    why: If every simpler model lies above the limit, the minimum is itself the simplest that qualifies.
  - id: one-se-wider-bars
    core: false
    right: With the cross-validation errors held fixed, larger standard errors can only keep or shrink the model that the one-standard-error rule picks.
    wrong: With the cross-validation errors held fixed, larger standard errors can only keep or enlarge the model that the one-standard-error rule picks.
    why: A higher limit lets more models qualify, and the rule takes the simplest of them.
    group: one-se-direction
  - id: one-se-reason
    core: true
    right: The one-standard-error rule is used because the lowest point of a cross-validation curve shifts with the choice of folds.
    wrong: The one-standard-error rule is used because the lowest point of a cross-validation curve always falls at the full model.
    why: CV errors are estimates, so small differences among them may be noise. It is training error that always favors the full model.
  - id: one-se-points-not-bars
    core: true
    right: A model qualifies under the one-standard-error rule whenever its estimated error is below the top of the best model's error bar.
    wrong: A model qualifies under the one-standard-error rule whenever any part of its error bar is below the top of the best model's error bar.
    why: Only one standard error is allowed. Letting the bars merely overlap would allow about two.
    group: one-se-limit
  - id: one-se-takes-smallest
    core: true
    right: The one-standard-error rule selects the smallest model within one standard error of the lowest error.
    wrong: The one-standard-error rule selects the model whose estimated error has the smallest standard error.
    why: >-
      The standard error only sets the allowance. Among the models within it of the lowest error, the simplest
      wins.
    group: one-se-limit
  - id: one-se-prefers-simple
    core: true
    right: Among models with about the same estimated test error, the simplest is preferred.
    wrong: Among models with about the same estimated test error, the best training fit is preferred.
    why: >-
      Extra predictors that bring no clear gain on held-out data only make the model harder to explain and
      more variable.
  - id: one-se-uses-test-error
    core: true
    right: The one-standard-error rule is applied to estimates of test error.
    wrong: The one-standard-error rule is applied to each model's training error.
    why: >-
      It starts from a cross-validation or validation set curve. Training error never rises along nested
      models, so it cannot mark a best size.
  - id: one-se-minimum-moves
    core: true
    right: A different split into folds can change which model has the lowest cross-validation error.
    wrong: With the data and the number of folds fixed, the lowest cross-validation error cannot move.
    why: >-
      Rows are dealt to the folds at random, so each estimate has noise. Near a flat minimum, that noise
      decides the winner.
    group: one-se-reason
  - id: one-se-not-coefficient-error
    core: true
    right: The one-standard-error rule uses the standard error of an estimated test error.
    wrong: The one-standard-error rule uses the standard errors of the fitted coefficients.
    why: >-
      The question is how precisely the test error has been estimated, and the coefficients' standard errors
      do not measure that.
    group: one-se-uses-test-error
