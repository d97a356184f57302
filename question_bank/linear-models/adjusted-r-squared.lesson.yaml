values:
  # Twenty drivers whose true mean cost is a parabola in age, and polynomials fitted to them.
  n: 20
  u: grid(-1, 1, n)
  cost: normal(10 - 3*u + 3.5*u^2, 1.8)
  k: seq(1, 8)
  sse: polynomial_sse(u, cost, 8)
  sst: (n - 1)*var(cost)
  r2: 1 - sse/sst
  s2: sse/(n - k - 1)
  adjusted: 1 - s2/var(cost)
  shown: "[1, 2, 3, 8]"
require:
  - argmax(adjusted) == 2
  - adjusted[2] - adjusted[8] > 0.07 and adjusted[2] - adjusted[3] > 0.005
  - r2[3] - r2[2] > 0.002 and r2[8] - r2[2] > 0.04
mentions: [t statistic, standard error, AIC, BIC, Poisson regression]
pages:
  - title: R² always votes for more
    body:
      - |
        You have the claim costs of {n} drivers, and want to predict cost from age x. A line uses
        one predictor, x. A parabola uses two, x and x². A polynomial of degree k uses k of them,
        and an intercept as well. How many should you keep?
      - table: {Predictors k: shown, SSE: "round(sse[shown], 1)", R²: "round(r2[shown], 3)"}
        across: true
      - |
        R² says to keep them all. But these costs were simulated from a parabola plus noise, so
        every term after the second is useless. Those terms raise R² only by bending the curve
        toward the noise in these {n} drivers.

        R² can never fall when a predictor is added. We need a measure that makes each predictor
        pay for its place.

  - title: Charging for each predictor
    teaches: [adjusted-r2-from-sums, adjusted-r2-numerator, adjusted-r2-denominator-is-fixed, adjusted-r2-charges-for-predictors, adjusted-r2-uses-training-data]
    defines:
      - term: adjusted R²
        also: [adjusted R-squared, adjusted R2, R²adj, adjusted coefficient of determination]
        means: R² with each sum of squares divided by its degrees of freedom, so that a predictor must earn its place to raise it.
    body:
      - |
        With n observations, k predictors and an intercept, the errors have n - k - 1 degrees of
        freedom. If a model already has every term that matters, a useless predictor lowers the
        expected SSE in just the proportion that it lowers n - k - 1. So their ratio,
        s² = SSE/(n - k - 1), is not fooled on average: it is unbiased for the variance of the errors.

        Adjusted R² is R² with each sum of squares divided by its degrees of freedom:
      - math: >-
          R^2_{\text{adj}} = 1 - \frac{\text{SSE}/(n - k - 1)}{\text{SST}/(n - 1)}
          = 1 - \frac{s^2}{s_y^2}
      - |
        On top is s², the variance that the model leaves. Below is the sample variance of y, which
        is what there was to explain. Higher is better. It needs only the rows that the model was
        fitted to, and its charge depends on how many predictors there are, not on how large their
        coefficients are.

        Frees marks it with a subscript a. ISL writes d for k, RSS for SSE and TSS for SST.

  - title: Now there is a peak
    teaches: [adjusted-r2-can-fall]
    body:
      - Here are both measures for the {n} drivers.
      - plot:
          - {x: k, y: r2, style: connected, label: R²}
          - {x: k, y: adjusted, style: connected, label: Adjusted}
        x_label: Predictors k
        y_label: Share explained
        x_ticks: k
        caption: >-
          R² creeps up to {r2[8]:2}. Adjusted R² peaks at {adjusted[2]:2} with the true parabola, and
          is down to {adjusted[8]:2} by k = 8.

  - example: adjusted-r2-from-sums

  - title: Straight from R²
    teaches: [adjusted-r2, adjusted-r2-negative, adjusted-r2-gap-and-n, predictors-from-adjusted-r2, sample-size-from-adjusted-r2, r2-needed-for-added-predictors]
    body:
      - SSE/SST is 1 - R², so you do not need the sums of squares. Two forms are useful.
      - math: >-
          R^2_{\text{adj}} = 1 - (1 - R^2) \frac{n - 1}{n - k - 1}
          = R^2 - \frac{k}{n - k - 1} (1 - R^2)
      - |
        The second shows the charge that is taken off R². It is never negative, so adjusted R² never
        exceeds R². For a given R² below 1, it grows with k and shrinks as n grows. The charge can
        even be more than R² itself: adjusted R² is negative when R² is below k/(n - 1).

        The exam may give both measures and ask for k or n. Solve for the error degrees of freedom,
        n - k - 1, first. Use the first form if you know n, and the second if you know k. To find the R² that a
        larger model must reach, solve the first form for R², with that model's k.

  - turn: predictors-from-adjusted-r2

  - title: When does a predictor pay its way?
    teaches: [added-term-and-adjusted-r2, adjusted-r2-tracks-s2, adjusted-r2-t-above-one, statements-on-three-models]
    body:
      - |
        The sample variance of y is the same for every model. So adjusted R² rises exactly when s²
        falls, and the model with the highest adjusted R² is the one with the smallest s.
      - table: {Predictors k: shown, SSE: "round(sse[shown], 1)", s²: "round(s2[shown], 2)", Adjusted R²: "round(adjusted[shown], 3)"}
        across: true
      - |
        The third predictor lowers SSE, but not by enough to make up for a smaller divisor.

        There is a neat rule for one added predictor. Its t statistic is its estimated coefficient
        divided by that estimate's standard error. Adjusted R² rises exactly when |t| > 1. That is a
        low bar, since a test at the 5% level asks for about 2. In a large sample, a useless predictor
        clears it about {200*(1 - normal_table(1)):0}% of the time, so adjusted R² tends to keep too many.
        ISL says that, in theory, the highest adjusted R² picks out just the useful predictors. That is
        the aim, and not a guarantee.

  - check:
      ask: One predictor is added to a linear model, and its t statistic is -1.4. What happens?
      right: R² and adjusted R² both rise.
      wrong:
        - R² rises and adjusted R² falls.
        - R² and adjusted R² both fall.
        - R² falls and adjusted R² rises.
      why: >-
        The new coefficient is not zero, so SSE falls and R² rises. Adjusted R² rises too, because
        |t| > 1. The sign does not matter, and neither does significance at the 5% level.

  - title: A common currency
    teaches: [best-model-from-mixed-summaries, gap-between-r2-and-adjusted]
    body:
      - |
        Rival models may each be reported in a different way. Turn every report into s², and choose the
        smallest. Here df is that model's own n - k - 1.
      - rows:
          - [You are given, s² is]
          - [The error sum of squares, SSE/df]
          - [The regression sum of squares, (SST - Regression SS)/df]
          - [R², (1 - R²) SST/df]
          - [Adjusted R², (1 - Adjusted R²) SST/(n - 1)]
      - |
        Notice that s and the standard deviation of y give adjusted R² with no more ado. Plain R² compares
        sums of squares, so getting it from those two takes n and k as well. If one of them is missing, R²
        cannot be determined.

  - title: What it can compare
    teaches: [adjusted-r2-non-nested, adjusted-r2-log-response, adjusted-r2-needs-least-squares]
    body:
      - |
        Adjusted R² is a fair contest between any least squares fits of the same response on the same
        rows, because they all share one SST.

        - The models need not be nested. You can set age and mileage against region alone, or x
          against ln x as the predictor.
        - The errors need not be normal. Nothing in the formula uses their distribution.

        It cannot compare a model of y with a model of ln y. They have different totals to explain,
        and a larger share of one need not be better than a smaller share of the other. Nor can it
        compare a least squares fit with one made another way, such as a Poisson regression, whose
        sums of squares need not split into explained and unexplained parts.

  - check: adjusted-r2-log-response

  - title: Traps
    teaches: [adjusted-r2-direction]
    body:
      - trap: The error degrees of freedom are n - k.
        tempts: there are k predictors.
        truth: >-
          The intercept is estimated too, so they are n - k - 1. If a question counts coefficients,
          see whether the intercept is already among them.
      - trap: If adjusted R² rises, the new predictor is significant.
        tempts: the predictor has paid its charge.
        truth: It needed only |t| > 1, which is far short of significance at the 5% level.
      - trap: Choose the model with the lowest adjusted R².
        tempts: other criteria that you will meet, such as AIC and BIC, are minimized.
        truth: They measure lack of fit. Adjusted R² measures fit, so choose the highest.
