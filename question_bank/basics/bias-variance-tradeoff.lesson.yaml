values:
  age: grid(20, 75, 12)
  u: (age - 47.5)/27.5
  f: 7 + 11*exp(-(age - 20)/9)
  sigma: 2
  a: normal(f, sigma)
  b: normal(f, sigma)
  fine: grid(-1, 1, 80)
  fine_age: 47.5 + 27.5*fine
  truth: 7 + 11*exp(-(fine_age - 20)/9)
  lines: columns(ols(u, a).fitted, ols(u, b).fitted)
  basis: columns(1 + 0*fine, powers(fine, 8))
  curves: basis @ columns(ols(powers(u, 8), a).coefficients, ols(powers(u, 8), b).coefficients)
  # The exact averages over all training sets at these ages.
  degree: seq(1, 8)
  bias2: polynomial_sse(u, f, 8)/12
  variance: sigma^2*(degree + 1)/12
  shown: "[1, 2, 3, 4, 8]"
  best: argmin(bias2 + variance)
  rich: argmin(bias2 + variance/20)
  noisy: argmin(bias2 + 9*variance)
require:
  - max(abs(column(lines, 1) - column(lines, 2))) < 1.3
  - mean(abs(column(curves, 1) - column(curves, 2))) > 1.9 and 2 < min(curves) and max(curves) < 21
  - best == 3 and rich > best and noisy < best
mentions: [K-nearest neighbors, ridge regression, decision tree, regression tree, leaf]
pages:
  - title: What if you had drawn another sample?
    body: |
      You have seen that test error makes a U: a model can be too rigid, or too flexible. This lesson looks at
      the two forces behind that shape, so that you can say which way to move when something changes.

      Your training data are one sample among many that could have come. Another year would have brought other
      drivers and other luck, and so another fitted curve. To judge a method, think of all the curves that it
      might have given you.

      Picture an archer's arrows on a target. They can miss in two ways. The whole group may be off center,
      or the arrows may be widely scattered. The first is bias, and the second is variance.

      On the next two pages, we simulate two years of claim costs from one true f, and fit each year
      separately. First we fit a line, and then a polynomial of degree 8.

  - title: A rigid method is steady, but wrong
    teaches: [bias-comes-from-simplifying]
    body:
      - plot:
          - {x: fine_age, y: truth, style: line, label: True f}
          - {x: age, y: lines, style: line, labels: "['Year 1', 'Year 2']"}
        x_label: Age
        y_label: Cost
        caption: >-
          The two lines are much alike, a sign of low variance. But both miss the bend in the same way, and so
          would the average of many. That is bias: the error of using a simple model for a complicated truth.

  - title: A flexible method is right on average, but jumpy
    teaches: [unstable-fit-is-variance, overfit-is-high-variance]
    body:
      - plot:
          - {x: fine_age, y: truth, style: line, label: True f}
          - {x: fine_age, y: curves, style: line, labels: "['Year 1', 'Year 2']"}
        x_label: Age
        y_label: Cost
        caption: >-
          These curves wander on both sides of f, a sign of low bias. But each follows its own year's noise, and
          moving a few points would change it greatly. That is high variance, the mark of overfitting.

  - title: The trade-off
    teaches: [flexibility-moves-bias-and-variance, test-error-follows-the-faster-change, best-model-need-not-equalize, flexibility-leaves-noise-alone, statements-about-bias-and-variance]
    defines:
      - term: bias-variance trade-off
        also: [bias-variance tradeoff]
        means: The tendency of more flexibility to lower a method's bias while raising its variance.
    body:
      - |
        As a rule, more flexibility lowers bias and raises variance. That is the bias-variance trade-off. Here
        are the exact averages for our simulation.
      - table:
          Degree: shown
          Squared bias: round(bias2[shown], 2)
          Variance: round(variance[shown], 2)
          Var(ε): sigma^2 + 0*shown
          Expected test MSE: round(bias2[shown], 2) + round(variance[shown], 2) + sigma^2
      - |
        The last column adds the three before it. Var(ε), the irreducible error, is the same in every row,
        because no method affects it.

        So a step in flexibility helps exactly when it removes more squared bias than it adds variance. The
        early steps do. Past degree {best} there is little bias left to remove, and the variance keeps growing.

        The best model has the lowest sum. It need not have the lowest of either part, and the two parts need
        not be equal there.

  - check: flexibility-moves-bias-and-variance

  - title: What moves the best choice
    teaches: [more-data-cuts-variance, more-data-favors-flexibility, noise-favors-simplicity, linear-truth-no-bias-to-gain, nonlinear-truth-favors-flexibility]
    body: |
      More data. Luck averages out in a larger sample, so the variance falls. The bias of a fixed form stays,
      since a line is still a line. Flexibility is now cheaper, so you can afford more. With 20 times as many
      observations at each age, the best degree in our simulation goes from {best} to {rich}.

      More noise. The average fit is unchanged, but each single fit is pulled further from it. The variance
      rises, which favors a simpler model. With the standard deviation of ε tripled, the best degree is {noisy}.

      The shape of f. If f is far from a line and data are plentiful, a line's reducible error is nearly all
      squared bias, and flexibility pays well. If f really is a line, a fitted line has no bias to remove.
      Extra powers, or extra predictors that are pure noise, then add variance and nothing else.

  - title: One rule for any method
    teaches: [effect-on-bias-and-variance, rank-models-by-bias-or-variance, shrinkage-buys-variance-with-bias]
    body:
      - |
        You can reason about a method that you have never met. Ask whether a change gives the fit more freedom
        to follow the data, or less.
      - rows:
          - [Change, Flexibility, Bias, Variance]
          - [Add powers or useful predictors, More, Falls, Rises]
          - [Give more groups their own mean, More, Falls, Rises]
          - [Average over more neighbors, Less, Rises, Falls]
          - [Pull the coefficients toward zero, Less, Rises, Falls]
      - |
        Training error tends to move with the bias: it falls when the fit has more freedom.

        Later methods give these changes names. The groups are a tree's leaves, the number of neighbors is K,
        and the strength of the pull is a penalty λ (lambda), as in ridge regression.

        One more move is worth knowing. If you average many fits of the same kind, the average has about the
        same bias as each, but some of their scatter cancels, so its variance is lower.

  - check: effect-on-bias-and-variance

  - title: Traps
    teaches: [one-method-can-beat-on-both, bias-and-variance-not-observed]
    body:
      - trap: The method with the least bias predicts best.
        tempts: being right on average sounds ideal.
        truth: You get one fit, and not the average of many. If the variance is high, that one may be far off.
      - trap: Of any two methods, the one with less bias has more variance.
        tempts: it is called a trade-off.
        truth: >-
          It is only a tendency. If f is a steep line, a fitted line beats an average of a few neighbors on
          both counts.
      - trap: You can read a method's bias from its training errors.
        tempts: both measure a miss.
        truth: >-
          Bias is measured from the true f, over all possible training sets. With real data you have neither, so
          it generally cannot be computed.

  - check: statements-about-bias-and-variance
