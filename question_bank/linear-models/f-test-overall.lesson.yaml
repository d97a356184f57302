values:
  n: 30
  k: 4
  df: n - k - 1
  sst: 1000
  sse: 600
  f: ((sst - sse)/k)/(sse/df)
  critical: f_critical(k, df, 0.05)
  at: grid(0.01, 5, 90)
  density: (f_tail(at - 0.005, k, df) - f_tail(at + 0.005, k, df))/0.01
pages:
  - title: Does the model explain anything?
    teaches: [overall-f-and-many-t-tests, overall-f-alternative, overall-f-leaves-intercept]
    defines:
      - term: overall F test
        also: [global F test]
        means: The test that all the slopes of a regression are zero, against the alternative that at least one is not.
    body:
      - |
        An insurer tries 40 rating variables in a multiple regression, and two have p-values below
        0.05. Has it found something? Perhaps not. Each t test has a 5% chance of a false alarm, so 40
        useless variables would give {40*0.05} on average.

        We need one test for the whole model, whose chance of a false alarm is 5% however many
        predictors are tried. That is the overall F test. With k predictors, its hypotheses are
      - math: >-
          H_0: \beta_1 = \cdots = \beta_k = 0, \qquad H_a: \text{at least one slope is not } 0
      - |
        The intercept is not tested. Under the null hypothesis, every observation has the same mean,
        which need not be zero.

  - title: Two estimates of the same variance
    teaches: [overall-f-from-sums, overall-f-near-one, overall-f-upper-tail]
    defines:
      - term: F statistic
        also: [F-ratio, F test]
        means: A ratio of two mean squares, which tends to be near 1 if the predictors being tested are useless.
    body:
      - |
        Even a useless predictor explains something by chance: on average, σ² of the total sum of squares.
        So if all k are useless, the regression sum of squares divided by k estimates σ². The error
        mean square, s², estimates σ² whether they are useless or not. The F statistic is the ratio:
      - math: F = \frac{(\text{SST} - \text{SSE})/k}{\text{SSE}/(n - k - 1)}
      - |
        Under the null hypothesis it tends to be near 1. A real slope of either sign raises the
        numerator, so only a large F is evidence against it. ISL writes the same formula with TSS, RSS
        and p.

        Take n = {n}, k = {k}, SST = {sst} and SSE = {sse}. The mean squares are {(sst - sse)/k} and {sse/df}, so
        F = {f:2}. Is that far enough above 1?

  - title: The F distribution
    defines:
      - term: F distribution
        means: The distribution of an F statistic under its null hypothesis, with degrees of freedom for the numerator and for the denominator.
    body:
      - Under the null hypothesis, with normal errors, F has the F distribution on k and n - k - 1 degrees of freedom.
      - plot:
          - {x: at, y: density, style: line}
        marks: "[critical]"
        x_label: F, on {k} and {df} degrees of freedom
        y_label: Density
        caption: Only 5% of the area lies beyond the critical value, {critical:2}. Our F is {f:2}, so we reject.

  - title: Making the decision
    teaches: [overall-f-critical-value-and-n, overall-f-approximate-without-normality, overall-f-needs-enough-rows]
    body:
      - |
        The exam has no F table. A question that wants a decision gives a critical value or a p-value.

        The critical value depends on the sample size. With few observations, s² is erratic, and a larger
        F is needed. For {k} predictors, it is {f_critical(k, 10 - k - 1, 0.05):2} when n = 10, and
        {f_critical(k, 200 - k - 1, 0.05):2} when n = 200. In a large sample, the test is also approximately
        valid without normal errors.

        It does need more observations than coefficients. If the predictors outnumber the observations,
        least squares has no unique fit, nothing is left to estimate σ², and the test cannot be used.

  - example: overall-f-from-sums

  - title: F from other numbers
    teaches: [overall-f-decision-from-r2, r2-from-overall-f, overall-f-grows-with-n,
              overall-f-from-two-standard-deviations, overall-f-from-class-summaries]
    body:
      - Divide the top and bottom by SST, and only R² remains. You can solve for it too.
      - math: F = \frac{R^2/k}{(1 - R^2)/(n - k - 1)}, \qquad R^2 = \frac{kF}{kF + n - k - 1}
      - |
        For a given R², F grows with n, so a weak model can be highly significant in a large sample.

        Given standard deviations, rebuild the sums. SST is n - 1 times the sample variance of y, and
        SSE is n - k - 1 times s².

        If the only predictor is a factor with c levels, then k = c - 1, and each fitted value is its
        level's mean. From each level's size, mean and sample variance,
      - math: >-
          \text{SST} - \text{SSE} = \sum n_j (\bar{y}_j - \bar{y})^2, \qquad \text{SSE} = \sum (n_j - 1) s_j^2

  - turn: overall-f-decision-from-r2

  - title: F and t
    teaches: [overall-f-is-t-squared, slope-error-from-anova, overall-f-does-not-say-which, overall-f-without-any-t]
    body:
      - |
        With one predictor, the F test and the slope's two-sided t test ask the same question. They
        have the same p-value, and
      - math: F = t^2, \qquad se(b_1) = \frac{|b_1|}{\sqrt{F}}
      - trap: A significant F shows that each predictor matters.
        tempts: the test is about all of them.
        truth: One useful predictor is enough to reject, and the test does not say which it is.
      - trap: If no t test is significant, F cannot be.
        tempts: the whole seems to be the sum of its parts.
        truth: >-
          Each t test keeps the other predictors in. Closely correlated predictors can explain much
          together, while each adds little to the rest.

  - check: overall-f-alternative
  - check: overall-f-near-one
