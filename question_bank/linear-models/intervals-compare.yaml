reading: ISL 3.2.2; Frees 2.5.3, 6.1.2
lesson: |
  At given predictor values you can ask two questions. What is the average response of all such
  cases? That takes a confidence interval. What will one new case be? That takes a prediction
  interval. Both are centered on the fitted value and use the same t value.

  The confidence interval covers only the error in the estimated coefficients. The prediction
  interval adds the new case's own error, the irreducible part, so its squared standard error is
  larger by s². At the same point and level it is the wider, unless s is 0.

  Both widen with s, with the level, and with distance from the center of the data. More data
  shrink the confidence interval toward a point, but the prediction interval only toward the
  spread of the errors. Both assume that the model is right and still holds at the new point. The
  prediction interval also leans on normal errors, however large the sample.

  The usual trap is to quote the narrow interval for a single outcome.
symbols: {ci: Margin for mean, pi_margin: Margin for new, t_crit: t*}
templates:
  - id: which-interval-fits
    situations:
      - situation: the amount that one particular new customer, aged 45, will spend
        answer: Prediction interval for a response
        because: One outcome carries its own random error, as well as the error in the fitted line.
      - situation: the average spending of the whole population of customers aged 45
        answer: Confidence interval for a mean response
        because: Individual errors average out over a population, leaving only the error in the fitted line.
      - situation: how much expected spending changes with each extra year of age
        answer: Confidence interval for the slope
        because: The change in expected spending for one unit of the predictor is the slope.
      - situation: the height of the true regression line at age 60
        answer: Confidence interval for a mean response
        because: The true line gives the expected response at each age.
      - situation: the bill of the next 30-year-old who signs up, to flag it if it is unusual
        answer: Prediction interval for a response
        because: A single bill is judged against the spread of single bills.
      - situation: the gap in average spending between customers aged 51 and those aged 50
        answer: Confidence interval for the slope
        because: The intercept cancels from the difference of two means a year apart, leaving the slope.
      - situation: how widely customers of one age scatter about their own average
        answer: Confidence interval for the error variance
        because: Scatter about the true line is what the error variance measures.
      - situation: >-
          the break-even flat fee for serving a very large number of 35-year-olds at a cost equal to their
          spending
        answer: Confidence interval for a mean response
        because: A fee that breaks even over many customers is their expected spending.
    question: >-
      An analyst fits a simple linear regression of customers' spending on their age in years, and
      wants a range for {situation}. Determine which interval fits the purpose.
    hint: Ask whether the target is one outcome, an average, or a feature of the model.
    options:
      - Prediction interval for a response
      - Confidence interval for a mean response
      - Confidence interval for the slope
      - Confidence interval for the intercept
      - Confidence interval for the error variance

  - id: prediction-limit-from-confidence-interval
    difficulty: 2
    hidden:
      middle: uniform(80, 200)
      h: uniform(0.12, 0.4)
    given:
      k: integer(1, 4)
      n: whole(k + 1 + integer(10, 25))
      s: decimal(5, 15, 1)
      low: round(middle - t_critical(n - k - 1, 0.025)*s*sqrt(h), 1)
      high: round(middle + t_critical(n - k - 1, 0.025)*s*sqrt(h), 1)
    valid:
      - if: k >= 1 and n > k + 1
        say: There must be a predictor, and more observations than coefficients.
      - if: s > 0 and low < high
        say: s must be positive, and the lower limit below the upper.
    symbols: {fit: ŷ, se: se(mean), upper: Upper limit, low: L, high: U}
    question: >-
      A linear model with an intercept and {k} {if(k == 1, 'predictor', 'predictors')} is fitted to
      {n} observations, with residual standard error {s}. At a certain point, the 95% confidence
      interval for the mean response is ({low}, {high}). Calculate the upper limit of the 95%
      prediction interval at that point.
    steps:
      - name: fit
        say: Both intervals are centered on the fitted value.
        formula: (low + high)/2
      - name: t_crit
        say: Both use the t value with n - k - 1 = {n - k - 1} {n - k - 1|degree|degrees} of freedom.
        formula: t_table(n - k - 1, 0.025)
      - name: se
        say: Recover the standard error of the mean from half the width.
        formula: (high - low)/(2*t_crit)
        mistakes:
          - formula: (high - low)/t_crit
            say: You used the whole width as the margin. The margin is half of it.
      - name: upper
        say: A new observation adds s² to the variance.
        formula: fit + t_crit*sqrt(s^2 + se^2)
        mistakes:
          - formula: fit + t_crit*(s + se)
            say: You added the standard errors. Add their squares, then take the root.
          - formula: fit + t_crit*s
            say: You left out the error in the fitted value.
          - formula: fit + sqrt(s^2 + se^2)
            say: You did not multiply the standard error by the t value.
    answer: {value: upper, decimals: 2, range: [high, null]}
    meaning: The prediction interval is {(upper - fit)/(high - fit):1} times as wide as the confidence interval.
facts:
  - id: intervals-prediction-never-narrower
    right: At the same point and level, a regression's prediction interval is never narrower than its confidence interval for the mean.
    wrong: At the same point and level, a regression's confidence interval for the mean is never narrower than its prediction interval.
    why: The prediction interval carries all the uncertainty of the mean, and the new observation's own error as well.
    group: intervals-width
  - id: intervals-irreducible-error
    right: A prediction interval allows for the irreducible error and also the error in the estimated coefficients.
    wrong: A prediction interval allows for the irreducible error but not the error in the estimated coefficients.
    why: A forecast misses because the line is estimated and because the outcome is off the true line. Its variance is the sum of the two.
    group: intervals-width
  - id: intervals-variance-gap
    right: At any point, the squared standard errors for a new observation and for the mean response differ by exactly s².
    wrong: At any point, the standard errors for a new observation and for the mean response differ by exactly s.
    why: The new error is independent of the fit, so variances add. Standard errors do not.
    group: intervals-width
  - id: intervals-same-center
    right: In a linear model, the confidence interval for the mean and the prediction interval at one point have the same midpoint.
    wrong: In a linear model, the confidence interval for the mean and the prediction interval at one point have the same upper limit.
    why: A new error has mean 0, so the fitted value is the best guess for both. Only the margins differ.
    group: intervals-shared-parts
  - id: intervals-same-t
    right: At one level, a regression's prediction interval uses the same t value as its confidence interval for the mean.
    wrong: At one level, a regression's prediction interval uses a larger t value than its confidence interval for the mean.
    why: Both take their degrees of freedom from s. The extra width comes from the standard error.
    group: intervals-shared-parts
  - id: intervals-large-sample
    right: As a regression's sample grows, the width of the confidence interval for a mean tends to 0, but that of a prediction interval does not.
    wrong: As a regression's sample grows, the width of a prediction interval tends to 0, but that of the confidence interval for a mean does not.
    why: More data pin down the line, but do nothing about a new observation's own error.
    group: intervals-limits
  - id: intervals-known-coefficients
    right: If a noisy linear model's true coefficients were known, the mean response would need no interval, but a new outcome would.
    wrong: If a noisy linear model's true coefficients were known, a new outcome would need no interval, but the mean response would.
    why: Knowing the coefficients removes the reducible error. The irreducible error remains in each outcome.
    group: intervals-limits
  - id: intervals-narrowest-at-mean
    right: In simple linear regression, the prediction interval is always narrowest where x equals its sample mean.
    wrong: In simple linear regression, the prediction interval is always narrowest where x equals its sample median.
    why: The variance has a term in the squared distance of x from the sample mean, because an error in the slope matters more farther out.
    group: intervals-distance
  - id: intervals-ratio-far-out
    right: In simple linear regression, the ratio of the prediction interval's width to the mean interval's falls as x moves away from its mean.
    wrong: In simple linear regression, the ratio of the prediction interval's width to the mean interval's rises as x moves away from its mean.
    why: The ratio is √(1 + 1/h), where s²h is the variance of the fitted value. As h grows, the line's error swamps the new one.
    group: intervals-distance
  - id: intervals-level
    right: Raising the level from 90% to 99% widens a regression's mean interval and its prediction interval by the same factor.
    wrong: Raising the level from 90% to 99% widens a regression's mean interval and its prediction interval by the same amount.
    why: Each margin is the same t value times its own standard error, so the wider interval gains more.
  - id: intervals-mean-is-not-individuals
    right: A regression interval that is meant to cover a single new response 95% of the time must be a prediction interval.
    wrong: A regression interval that is meant to cover a single new response 95% of the time must be an interval for the mean.
    why: The confidence interval aims at the average. In a large sample it is so narrow that most single outcomes fall outside it.
    group: intervals-limits
  - id: intervals-normality
    right: In a large sample, non-normal errors threaten the usual prediction interval more than the confidence interval for the mean.
    wrong: In a large sample, non-normal errors threaten the usual prediction interval less than the confidence interval for the mean.
    why: The fitted mean averages many errors and is nearly normal. A new outcome has one error, with whatever shape errors have.
  - id: intervals-assume-same-model
    right: The usual prediction interval assumes that the new observation follows the same model as the sample.
    wrong: The usual prediction interval assumes that the new observation has the same predictor values as a sampled one.
    why: The formula takes any predictor values, but it is valid only if the coefficients and error variance still apply there.
    group: intervals-model-risk
  - id: intervals-ignore-model-error
    right: When a line is extrapolated, the usual prediction interval widens to allow for error in the estimated slope.
    wrong: When a line is extrapolated, the usual prediction interval widens to allow for curvature in the true relation.
    why: The formula takes the straight line as correct. If the truth bends beyond the data, the interval can miss badly.
    group: intervals-model-risk
  - id: intervals-spread-of-x
    right: With n, s and the mean of x fixed, more spread in the sampled x values narrows a line's intervals at a given x away from that mean.
    wrong: With n, s and the mean of x fixed, less spread in the sampled x values narrows a line's intervals at a given x away from that mean.
    why: Widely spread x values pin down the slope, and the slope's error is what grows with distance from the mean.
    group: slr-se-and-design
  - id: intervals-no-noise
    right: If a linear model holds with no random error, its prediction interval and its confidence interval for the mean coincide.
    wrong: If a linear model holds with no random error, its prediction interval still exceeds its confidence interval for the mean.
    why: With no noise the fit is exact and s is 0, so both shrink to the fitted value.
    group: intervals-width
  - id: intervals-unequal-variance
    right: If the error variance rises sharply with x, the usual prediction intervals tend to be too narrow at large x.
    wrong: If the error variance rises sharply with x, the usual prediction intervals tend to be too narrow at small x.
    why: They use one pooled s everywhere, which understates the scatter where it is large and overstates it where it is small.
