values:
  # Two strongly correlated predictors, each with a true slope of 2, and 25 sets of responses.
  z: normal_matrix(30, 2)
  pair: unit_variance_columns(columns(column(z, 1), z @ [1, 0.25]))
  moments: transpose(pair) @ (repeat_columns(pair @ [2, 2], 25) + 4*normal_matrix(30, 25))
  plain: inverse(transpose(pair) @ pair) @ moments
  shrunk: inverse(transpose(pair) @ pair + diag([10, 10])) @ moments
  # Five predictors, of which only the first two matter.
  x: unit_variance_columns(normal_matrix(40, 5))
  y: x @ [5, -3, 0, 0, 0] + normal(0, 4, 40)
  least: ridge_path(x, y, [0])[1]
  ridge: ridge_path(x, y, [15])[1]
  lasso: lasso_path(x, y, [80])[1]
require:
  - min(plain[1]) < -1 and max(plain[1]) > 5 and mean(shrunk[1]) < 1.9
  - (lasso != 0) == (seq(1, 5) <= 2)
  - abs(ridge) > 0.05 and abs(ridge) < abs(least) and ridge*least > 0
pages:
  - title: When least squares is too jumpy
    defines:
      - term: shrinkage method
        also: [regularization, regularisation, penalized regression]
        means: A way of fitting that pulls the estimated coefficients toward zero, to reduce their variance.
    body: |
      You are pricing home insurance from floor area and number of rooms. The two move together, so
      the data can hardly tell their effects apart. One year's claims give area a huge slope and
      rooms a negative one. The next year's claims say the reverse.

      Least squares is unbiased for a correct model, but here its variance is high. The same happens
      when there are nearly as many predictors as observations.

      Subset selection would answer by dropping a predictor, which is all or nothing. A shrinkage
      method is gentler. It fits all the predictors together, but pulls their slopes toward zero.
      This is also called regularization. The two main kinds are ridge regression and the lasso.

  - title: Ridge regression
    teaches: [ridge-penalty-is-squares, penalty-spares-intercept, ridge-cheaper-than-subsets]
    defines:
      - term: ridge regression
        also: [ridge]
        means: A linear fit that minimizes RSS plus λ times the sum of the squared slopes.
      - term: shrinkage penalty
        means: The charge for large slopes that ridge regression or the lasso adds to RSS.
      - term: tuning parameter
        also: [hyperparameter]
        means: A setting, such as λ, that controls a method's flexibility and is chosen apart from the fit, usually by cross-validation.
    body:
      - |
        Least squares minimizes the residual sum of squares (RSS). Ridge regression adds a charge for
        the size of the p slopes, and minimizes the total:
      - math: \text{RSS} + \lambda \sum_{j=1}^{p} \beta_j^2
      - |
        The second term is the shrinkage penalty. A large slope must now earn its place by lowering
        RSS enough. You set the price λ, which is called a tuning parameter. At λ = 0 the fit is least
        squares, and a larger λ shrinks more.

        The intercept is not charged. It only sets the level of the response, and we have no reason
        to pull that toward zero.

        For each λ there is just one model to fit, so ridge is far quicker than a search of subsets.

  - title: A little bias buys a lot of stability
    body:
      - plot:
          - {x: "plain[1]", y: "plain[2]", style: points, label: Least squares}
          - {x: "shrunk[1]", y: "shrunk[2]", style: points, label: Ridge}
        x_label: Slope of area
        y_label: Slope of rooms
        caption: The estimates from 25 simulated samples. Both true slopes are 2.
      - |
        The least squares slope of area has a standard deviation of {sd(plain[1]):1}. Ridge's has only {sd(shrunk[1]):1}.
        Ridge averages {mean(shrunk[1]):1}, a little too low, but it is usually much nearer the truth.

  - title: When shrinking pays
    teaches: [penalty-gain-is-variance, penalty-helps-with-collinearity, penalty-training-rss-higher, ridge-with-wide-data]
    body: |
      Shrinking adds bias and removes variance. It improves predictions when the fall in variance
      outweighs the rise in squared bias. So it helps most where least squares varies most:

      - when the predictors are highly correlated;
      - when there are nearly as many predictors as observations;
      - when there are more predictors than observations. Least squares then has no unique
        solution, but a penalized fit can still be made, and can predict well.

      With a few predictors and plenty of data, there is little variance to remove.

      The gain shows only on new data. No linear fit on the same predictors can have a lower
      training RSS than least squares, since that is what least squares minimizes.

  - title: The lasso
    teaches: [lasso-penalty-is-l1]
    defines:
      - term: lasso
        also: [LASSO, lasso regression]
        means: A linear fit that minimizes RSS plus λ times the sum of the slopes' absolute values, and can set slopes to exactly zero.
      - term: ℓ₁ norm
        also: [L1 norm, L1 penalty, ℓ₁ penalty]
        means: The sum of the absolute values of the slopes.
      - term: ℓ₂ norm
        also: [L2 norm, L2 penalty, ℓ₂ penalty]
        means: The square root of the sum of the squared slopes, which is their distance from zero.
    body:
      - Ridge makes slopes small, but keeps every predictor. The lasso charges for absolute values instead, and minimizes
      - math: \text{RSS} + \lambda \sum_{j=1}^{p} |\beta_j|
      - |
        That sum is called the ℓ₁ norm of the slopes, so the lasso has an ℓ₁ penalty. The ℓ₂ norm is
        the square root of the sum of squares. Ridge charges for its square, and has an ℓ₂ penalty.

        The change matters near zero. Cutting a slope from 0.1 to 0 saves ridge only 0.01λ, but
        saves the lasso 0.1λ. A square's pull fades as the slope gets small, so ridge stops short of
        zero. An absolute value pulls equally hard all the way, and can hold a weak slope at exactly
        zero.

  - title: The lasso selects variables
    teaches: [lasso-can-zero-slopes, ridge-keeps-all-predictors, lasso-easier-to-interpret, lasso-wins-when-sparse, penalty-neither-dominates]
    defines:
      - term: sparse model
        also: [sparsity]
        means: A model in which only some of the candidate predictors have coefficients that are not zero.
    body:
      - Here are three fits to simulated data in which only X1 and X2 matter.
      - table: {Predictor: "paste('X', seq(1, 5))", Least squares: "round(least, 2)", Ridge: "round(ridge, 2)", Lasso: "round(lasso, 2)"}
        across: true
      - |
        The lasso has dropped three predictors, and shrunk the other two. A model with only some of
        the predictors is called sparse, and it is easier to interpret than one with them all.

        Neither method always predicts better. The lasso tends to win when a few predictors have
        large effects and the rest have little or none. Ridge tends to win when many have effects of
        similar size. You do not know the true slopes, so compare the two by cross-validation.

  - title: Standardize first
    teaches: [penalty-depends-on-units, penalty-standardize-both]
    defines:
      - term: scale equivariant
        also: [scale equivariance]
        means: Said of an estimate that simply rescales when its predictor's units change, leaving the predictions as they were.
    body:
      - |
        Restate a predictor in thousands of dollars in place of dollars. Its least squares slope
        becomes 1,000 times as large, and the predictions do not change. Least squares is said to be
        scale equivariant.

        A penalized fit is not. The same effect now costs ridge a million times as much, and the
        lasso a thousand times as much, so the whole fit changes. To stop the units from deciding,
        standardize each predictor before either method, by dividing it by its standard deviation:
      - math: \tilde{x}_{ij} = \frac{x_{ij}}{\sqrt{\frac{1}{n} \sum_{i=1}^{n} (x_{ij} - \bar{x}_j)^2}}
      - Here i is the row and j the predictor. Subtracting the mean as well changes only the intercept.

  - title: A budget in place of a price
    teaches: [penalty-budget-best-subset, which-penalized-method-fits]
    defines:
      - term: constraint form
        also: [budget form]
        means: Ridge regression or the lasso stated as minimizing RSS while the sum that it penalizes stays within a budget s.
    body:
      - |
        Each method also has a constraint form: minimize RSS, but keep the size of the slopes within
        a budget s. For every λ, some budget gives the same fit. Best subset selection can be
        written in this way too.
      - rows:
          - [Method, At most s, Shrinks, Drops predictors]
          - [Ridge, Sum of squared slopes, "Yes", "No"]
          - [Lasso, Sum of absolute slopes, "Yes", It can]
          - [Best subset, Number of nonzero slopes, "No", "Yes"]
      - |
        A cap on the count needs a search through subsets, and the other two caps do not. So the
        lasso is a practical way to get a short model from very many candidates. Its slopes change
        smoothly as you tune it, while a subset search's slopes jump as predictors come and go.

  - check: which-penalized-method-fits

  - title: A Bayesian view
    teaches: [penalty-bayesian-priors]
    defines:
      - term: posterior mode
        means: The most probable value of the coefficients, once a prior belief about them has been combined with the data.
      - term: Laplace distribution
        also: [double-exponential distribution, Laplace prior]
        means: A symmetric distribution with a sharp peak, whose density falls exponentially with distance from its center.
    body: |
      A penalty expresses a belief that slopes are probably small. Write that belief as a
      distribution for each slope, centered on zero, called the prior. Bayes' theorem combines it with
      the data to give the posterior distribution, whose peak is the posterior mode. Take the errors
      to be normal, and the slopes to be independent under the prior. The narrower the prior, the
      larger the λ that it matches.

      - The logarithm of a normal density involves a square. So with a normal prior, the posterior
        mode is the ridge estimate. It is also the posterior mean.
      - The Laplace distribution, or double-exponential, has a sharp peak, and the logarithm of its
        density involves an absolute value. With that prior, the posterior mode is the lasso
        estimate. The posterior mean is different, and is not sparse.

  - title: Traps
    body:
      - trap: A large enough λ makes ridge drop its weak predictors.
        tempts: their slopes look like zero in a printout or a plot.
        truth: They only approach zero. Ridge does not select variables, and the lasso does.
      - trap: The lasso is more flexible than least squares, since it has a setting to tune.
        tempts: more settings sound like more freedom.
        truth: A penalty restricts the slopes. Both methods are less flexible than least squares on the same predictors.

  - check: lasso-wins-when-sparse
