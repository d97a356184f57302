values:
  claims: "[20, 30]"
  years: "[400, 300]"
  rate: claims/years
  b1: ln(rate[2]/rate[1])
  se: sqrt(sum(1/claims))
  r: grid(0.06, 0.15, 46)
  few: 10*ln(r/0.1) - 100*(r - 0.1)
  many: 40*ln(r/0.1) - 400*(r - 0.1)
mentions: [covariance matrix]
pages:
  - title: Where the slope is zero
    teaches: [glm-score-is-first-derivative, glm-number-of-score-equations]
    defines:
      - term: score equations
        also: [score function, score equation]
        means: The equations that set the log-likelihood's first derivatives, the score function, to zero.
    body:
      - |
        A rating model may have forty coefficients. You cannot find the highest likelihood by trying
        values. And once you have the estimates, you will want to know how far to trust them.

        At the top of a smooth hill, the ground is level in every direction. So take the first
        derivative of the log-likelihood with respect to each coefficient. These derivatives are the
        score function, and setting them to zero gives the score equations. With k predictors and an
        intercept there are k + 1 equations, one for each coefficient.

        With a canonical link, such as the logit for 0/1 responses or the log for Poisson counts, and
        no weights, they are simple. For each predictor xⱼ,
      - math: \sum_{i=1}^{n} (y_i - \mu_i) \, x_{ij} = 0
      - For the intercept, every x is 1. Least squares solves equations of just this form.

  - title: What the equations tell you
    teaches: [glm-canonical-balance, glm-balance-within-levels, glm-score-two-group-rates, fitted-mean-from-score-equations]
    body:
      - |
        The intercept's equation says that the residuals y - μ add up to zero. Each other equation
        says that the residuals times that predictor do. If two fitted means are missing from a
        table, two of these equations will recover them.

        An indicator is 1 for one group and 0 elsewhere, so its equation makes the group's fitted
        total equal its observed total. With only that indicator in a Poisson model, each group's
        fitted rate is its claims over its exposure.
      - table: {Area: "['Rural', 'Urban']", Exposure: years, Claims: claims, Fitted rate: rate}
      - |
        Under the log link, the urban coefficient is ln({rate[2]}/{rate[1]}) = {b1:3}.

        Other links, such as the probit, weight the residuals unequally, and the totals need not match.

  - title: Solving them
    teaches: [glm-fitted-by-iteration, glm-scale-not-needed-for-estimates, glm-estimates-large-sample, glm-estimates-nearly-normal]
    defines:
      - term: iteratively reweighted least squares
        also: [iterated reweighted least squares, IRLS]
        means: The way that software fits a GLM, by repeating a weighted least squares fit with weights from the latest fitted means.
      - term: consistent estimator
        means: An estimator that closes in on the true value as the sample grows.
    body: |
      Usually no formula solves the score equations, since μ is not linear in the coefficients.
      Software starts from a guess, and improves it by a least squares fit in which each row has a
      weight. The weights depend on the fitted means, so it repeats the fit until nothing changes.
      This is iteratively reweighted least squares.

      The scale parameter φ divides every score equation alike, so it cancels. You can estimate the
      coefficients first, and φ afterward, when you need standard errors.

      Maximum likelihood has two large-sample virtues. It gives a consistent estimator: one that
      closes in on the true value as the sample grows. And the estimates are approximately normal, so
      b ± 1.96 se(b) is an approximate 95% confidence interval. The method does not promise unbiased estimates.

  - title: A sharp peak is a precise estimate
    teaches: [glm-curvature-and-precision]
    body:
      - Two portfolios both have a claim rate of 0.1, but one is four times as large.
      - plot:
          - {x: r, y: few, style: line, label: 10 claims}
          - {x: r, y: many, style: line, label: 40 claims}
        x_label: Claim rate
        y_label: Log-likelihood, less its maximum
        caption: >-
          With more data the curve bends more sharply, so rates a little away from 0.1 fit much worse.

  - title: The information matrix
    teaches: [glm-information-definition, glm-covariance-is-inverse-information, glm-logit-information-weights, glm-standard-error-from-information]
    defines:
      - term: information matrix
        also: [Fisher information]
        means: Minus the expected matrix of the log-likelihood's second derivatives, whose inverse is the large-sample covariance matrix of the estimates.
    body:
      - |
        Second derivatives measure that bend. The information matrix I is minus their expected value.
        For Poisson and logistic regression, with x the column of a row's predictors, 1 first,
      - math: >-
          \mathbf{I} = \sum \mu_i \mathbf{x}_i \mathbf{x}_i' \quad \text{and} \quad
          \mathbf{I} = \sum \pi_i (1 - \pi_i) \mathbf{x}_i \mathbf{x}_i'
      - |
        More information means less variance: the inverse of I is the large-sample covariance matrix
        of the estimates. Standard errors are the square roots of the inverse's diagonal entries.
        (Frees 11.3.2 leaves out the inverse, which his later chapters have.) For two coefficients,
      - math: >-
          \begin{pmatrix} a & b \\ b & d \end{pmatrix}^{-1}
          = \frac{1}{ad - b^2} \begin{pmatrix} d & -b \\ -b & a \end{pmatrix}
      - So the slope's variance is a/(ad - b²), and not 1/d.

  - title: The two areas again
    teaches: [poisson-relativity-limit-from-totals]
    body:
      - |
        Here x is (1, 0) for a rural policy and (1, 1) for an urban one. In each area the fitted means
        add up to the claims. So the top left of I is all {sum(claims)} claims, and its other entries
        are the {claims[2]} urban claims. Inverting gives
      - math: >-
          \operatorname{Var} b_1 = \frac{\val{sum(claims)}}{\val{sum(claims)} \cdot \val{claims[2]} - \val{claims[2]}^2}
          = \frac{1}{\val{claims[1]}} + \frac{1}{\val{claims[2]}}
      - |
        The standard error is {se:3}, and the 95% interval for β₁ runs from {b1 - 1.96*se:3} to
        {b1 + 1.96*se:3}. Exponentiate both ends, and the urban rate is from {exp(b1 - 1.96*se):2} to
        {exp(b1 + 1.96*se):2} times the rural one.

  - turn: glm-standard-error-from-information

  - title: If the model is wrong
    teaches: [glm-consistency-needs-mean, glm-inference-needs-two-moments, glm-what-survives-misspecification]
    body:
      - |
        The score equations are sums of y - μ, which average zero whenever the mean is right. So
        consistency needs only the right mean. The usual standard errors need the right variance too.
        Neither needs the whole distribution: a Poisson fit can work for responses that are not counts.

        - If the true variance is above the assumed one, the standard errors are too small. If it is
          below, they are too large.
        - If you leave out a variable that affects the mean and moves with x, the slope on x absorbs its
          effect, and more data will not help. The slope is too high if a larger x brings a higher mean
          through that variable, and too low if it brings a lower one.
      - trap: A standard error is 1 over the root of a diagonal entry of I.
        tempts: that works when there is only one coefficient.
        truth: Invert the whole matrix first. The shortcut ignores correlation between the estimates.

  - check: glm-consistency-needs-mean
  - check: glm-number-of-score-equations
