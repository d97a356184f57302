reading: ISL 3.2.2; Frees 2.5.3, 6.1.2
subject: confidence and prediction intervals in regression
lesson: |
  At given predictor values you can ask two questions. What is the average response of all such
  cases? That takes a confidence interval. What will one new case be? That takes a prediction
  interval. Both are centered on the fitted value and use the same t value.

  The confidence interval covers only the error in the estimated coefficients. The prediction
  interval adds the new case's own error, the irreducible part, so its squared standard error is
  larger by s². At the same point and level it is the wider. The exam takes that as strict
  unless it says that there is no noise, and then the two coincide.

  Both widen with s, with the level, and with distance from the center of the data. More data
  shrink the confidence interval toward a point, but the prediction interval only toward the
  spread of the errors. Both assume that the model is right and still holds at the new point. The
  prediction interval also leans on normal errors, however large the sample.

  The usual trap is to quote the narrow interval for a single outcome.
symbols: {critical: t*, xbar: mean(x), sx: sd(x), inner: M(mean), outer: M(new)}
templates:
  - id: which-interval-fits
    title: Which interval fits a purpose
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
      - situation: a credit limit that one new 52-year-old is unlikely to exceed
        answer: Prediction interval for a response
        because: The limit must allow for this one customer's own departure from the average.
      - situation: a 38-year-old whose record was lost before the fit, to fill in what that customer spent
        answer: Prediction interval for a response
        because: The lost amount is a single outcome that played no part in the fit, so it has its own error.
      - situation: the middle 95% or so of the bills that 40-year-olds run up
        answer: Prediction interval for a response
        because: A range that holds most individual bills must include their scatter about the line.
      - situation: >-
          the most and least that the firm might plausibly refund, having promised to repay the spending of one
          28-year-old prize winner
        answer: Prediction interval for a response
        because: The refund is one outcome, with no averaging over customers.
      - situation: the long-run spending per head of 55-year-olds, to compare with an industry benchmark
        answer: Confidence interval for a mean response
        because: Spending per head over the long run is the expected response at that age.
      - situation: the expected spending of one new customer aged 33
        answer: Confidence interval for a mean response
        because: >-
          Although there is one customer, the target is an expected value, which leaves out the customer's own
          error.
      - situation: deciding whether age is related to expected spending at all
        answer: Confidence interval for the slope
        because: Age drops out of the model exactly when the slope is 0, so see whether its interval excludes 0.
      - situation: checking a manager's claim that customers spend 12 more, on average, for each year that they are older
        answer: Confidence interval for the slope
        because: The claim is a value for the slope, and it is rejected if it lies outside the interval.
      - situation: the yearly rate at which an age-based fee should rise to keep pace with expected spending
        answer: Confidence interval for the slope
        because: Expected spending rises by the slope with each year, whatever the starting age.
      - situation: deciding whether expected spending is simply proportional to age
        answer: Confidence interval for the intercept
        because: A line is a proportion exactly when it passes through the origin, which means an intercept of 0.
      - situation: the fixed part of a fee that will match expected spending by a fixed part plus a rate per year of age
        answer: Confidence interval for the intercept
        because: The fixed part is what remains of the line when the term in age is taken away.
      - situation: the mean squared error that would remain if the true line were known
        answer: Confidence interval for the error variance
        because: With the true line, the only miss is the error term, whose expected square is its variance.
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
    meaning: >-
      Each interval has one target. A prediction interval is for a single outcome. The others are for fixed numbers, which
      are the line's height at an age, its rise per year, its height at age 0, and the scatter about it.

  - id: interval-width-gap
    title: How much wider the prediction interval is
    difficulty: 2
    given:
      n: integer(10, 28) | the number of observations | whole, at least 3
      sse: round((n - 2)*uniform(5, 14)^2, -1) | the error sum of squares | above 0
      xbar: integer(30, 50) | the mean of x
      sx: decimal(5, 10, 1) | the sample standard deviation of x | above 0
      x0: round(xbar + choice([-1, 1])*uniform(1, 2)*sx, 0) | the x of interest
    symbols: {sse: SSE, gap: Gap}
    question:
      - "A health insurer fits a simple linear regression of cost on age to {n} members. You are given:"
      - items:
          - The error sum of squares is {sse}.
          - Age has mean {xbar} and sample standard deviation {sx}.
          - One 95% interval is built for the expected cost at age {x0}, and another for the cost of one new member of that age.
      - Calculate the absolute difference between the widths of the two intervals.
    hint: Both use the same s and the same t value. They differ only by a 1 under the root.
    steps:
      - name: s
        say: Both intervals rest on s, which has n - 2 degrees of freedom.
        formula: sqrt(sse/(n - 2))
      - name: h
        say: The variance of the fitted value is s² times h, which allows for the line's height and its slope.
        formula: 1/n + (x0 - xbar)^2/((n - 1)*sx^2)
        mistakes:
          - formula: 1/n
            say: 1/n alone holds only at the mean of x. Add the term for the distance from it.
          - formula: 1/n + (x0 - xbar)^2/sx^2
            say: You used the variance of x for Sxx, which is n - 1 times as large.
      - name: critical
        say: Both use the t value for {n - 2} {n - 2|degree|degrees} of freedom, with 0.025 in the upper tail.
        formula: t_table(n - 2, 0.025)
      - name: inner
        say: The margin for the mean allows for the line alone.
        formula: critical*s*sqrt(h)
      - name: outer
        say: The margin for a new member allows for that member's own error too.
        formula: critical*s*sqrt(1 + h)
        mistakes:
          - formula: critical*s*(1 + sqrt(h))
            say: You added standard errors. Add the variances, and then take the root.
          - formula: critical*s
            say: The prediction interval includes the uncertainty in the line as well as s.
      - name: gap
        say: Each width is twice its margin.
        formula: 2*(outer - inner)
        mistakes:
          - formula: outer - inner
            say: That is the difference between the margins. A width is twice a margin.
    answer: {value: gap, decimals: 2, range: [0, null], choices: rounded}
    meaning: The prediction interval is {outer/inner:1} times as wide. The fitted line itself was not needed.

  - id: prediction-limit-from-intervals-elsewhere
    title: A prediction limit from R's intervals at another point
    difficulty: 3
    hidden:
      noise: uniform(14, 30)
      h: "[uniform(0.1, 0.25), uniform(0.4, 0.7)][shuffle([1, 2])]"
    given:
      fit1: decimal(150, 300, 2) | the fitted value for the first case
      fit2: decimal(150, 300, 2) | the fitted value for the second case
      mean1: round(fit1 + noise*sqrt(h[1]), 2) | the upper confidence limit for the first case
      mean2: round(fit2 + noise*sqrt(h[2]), 2) | the upper confidence limit for the second case
      new1: round(fit1 + noise*sqrt(1 + h[1]), 2) | the upper prediction limit for the first case
    valid:
      - if: fit1 < mean1 < new1 and fit2 < mean2
        say: Each upper limit must exceed its fitted value, and the prediction limit must exceed the confidence limit.
    symbols: {fit1: ŷ₁, fit2: ŷ₂, mean1: C₁, mean2: C₂, new1: P₁, own: (t*s)², upper: Upper}
    question:
      - An actuary fits a linear model of {response} in R, and applies it to two new cases.
      - listing: |
          > predict(model, cases, interval = "confidence")
               fit    lwr    upr
          1 {fit1:2} {2*fit1 - mean1:2} {mean1:2}
          2 {fit2:2} {2*fit2 - mean2:2} {mean2:2}
          > predict(model, cases, interval = "prediction")
               fit    lwr    upr
          1 {fit1:2} {2*fit1 - new1:2} {new1:2}
          2 {fit2:2}      ?      ?
      - Calculate the upper limit of the prediction interval for the second case.
    hint: Square the two margins of the first case. Their difference is the same for every case.
    steps:
      - name: own
        say: >-
          A squared prediction margin is the squared margin for the mean plus (t*s)², which is the same for every case.
          The first case gives it, from its upper limits P₁ for prediction and C₁ for the mean.
        formula: (new1 - fit1)^2 - (mean1 - fit1)^2
        mistakes:
          - formula: (new1 - fit1)^2
            say: The first prediction margin includes that case's own uncertainty in the fit. Take it out first.
      - name: inner
        say: The second case has its own margin for the mean, since it lies elsewhere among the data.
        formula: mean2 - fit2
      - name: outer
        say: Add the squares, as variances add, and take the root.
        formula: sqrt(own + inner^2)
        mistakes:
          - formula: inner + new1 - mean1
            say: You kept the gap between the margins fixed. It is the gap between their squares that is fixed.
          - formula: inner*(new1 - fit1)/(mean1 - fit1)
            say: You kept the ratio of the margins fixed. It is the gap between their squares that is fixed.
          - formula: new1 - fit1
            say: You reused the first case's margin. The width depends on where the case lies.
      - name: upper
        say: Both intervals are centered on the fitted value.
        formula: fit2 + outer
    answer: {value: upper, decimals: 1, range: [mean2, null]}
    meaning: Neither n nor s was needed, because t* and s are the same at every point.

  - id: s-from-two-bands
    title: The residual standard error from a plot of both bands
    difficulty: 3
    hidden:
      size: integer(7, 14)
      noise: t_critical(size - 2, 0.025)*uniform(11, 20)
    given:
      center: decimal(120, 260, 0) | the fitted value at the mean of x
      near: round(center + noise/sqrt(size), 1) | the height of the upper inner curve there
      far: round(center + noise*sqrt(1 + 1/size), 1) | the height of the upper outer curve there
      xbar: integer(20, 40) | the mean of x
      sx: integer(4, 8) | the sample standard deviation of x, which shapes the plot | above 0
      b1: round(choice([-1, 1])*uniform(0.1, 0.2)*noise/sx, 2) | the slope, which tilts the plot
    let:
      x: grid(xbar - 2*sx, xbar + 2*sx, 21)
      line: center + b1*(x - xbar)
      tilt: (x - xbar)^2*((far - center)^2 - (near - center)^2)/sx^2/max(((far - center)/(near - center))^2 - 2, 1)
      narrow: sqrt((near - center)^2 + tilt)
      wide: sqrt((far - center)^2 + tilt)
      heights: "[far, near, 2*center - near, 2*center - far]"
    valid:
      - if: center < near < far
        say: The inner curve must be above the fitted value, and the outer curve above that.
      - if: n >= 3 and abs((outer/inner)^2 - 1 - n) < 0.3
        say: The squared ratio of the two margins must be close to a whole number, n + 1, of at least 4.
    require:
      # Once n is known, either margin alone also gives s, and must round to the same answer.
      - round(inner*sqrt(n)/critical, 1) == round(s, 1) and round(outer/sqrt(1 + 1/n)/critical, 1) == round(s, 1)
    symbols: {center: ŷ, near: Inner, far: Outer}
    question:
      - >-
        For a simple linear regression, the plot shows the limits of the 95% confidence interval for the mean response and
        of the 95% prediction interval. The four heights are marked at the sample mean of x.
      - plot:
          - {x: x, y: line + wide, style: line}
          - {x: x, y: line + narrow, style: line}
          - {x: x, y: line - narrow, style: line}
          - {x: x, y: line - wide, style: line}
          - {x: "repeat(xbar, 4)", y: heights, names: paste(heights)}
        x_label: x
        y_label: y
      - Calculate the residual standard error.
    hint: At the mean of x, the ratio of the two margins depends only on n. You need n for the t value.
    steps:
      - name: inner
        say: >-
          The fitted value is midway between the curves, at {center}. The inner pair is for the mean, and at the
          mean of x its margin is t*s√(1/n).
        formula: near - center
      - name: outer
        say: The outer pair is for a new observation, with margin t*s√(1 + 1/n).
        formula: far - center
      - name: n
        symbol: n
        say: In their ratio t* and s cancel, and its square is n + 1.
        formula: whole((outer/inner)^2 - 1)
        mistakes:
          - formula: whole((outer/inner)^2)
            say: The squared ratio of the margins is n + 1, not n.
      - name: critical
        say: Read the t table at {n - 2} {n - 2|degree|degrees} of freedom, with 0.025 in the upper tail.
        formula: t_table(n - 2, 0.025)
        mistakes:
          - formula: z_table(0.025)
            say: You used the normal value. The ratio of the margins gives n, and so the t value.
      - name: s
        say: The squared margins differ by (t*s)².
        formula: sqrt(outer^2 - inner^2)/critical
        mistakes:
          - formula: outer/critical
            say: That is the standard error of prediction, which includes the uncertainty in the line.
          - formula: (outer - inner)/critical
            say: You subtracted the margins. It is their squares that differ by (t*s)².
    answer: {value: s, decimals: 1, range: [0, null]}
    meaning: With more data the inner band would close on the line, and the outer one would settle about 1.96σ from it.

  - id: statements-on-two-bands
    title: Judge statements on a plot of both bands
    difficulty: 2
    given:
      n: integer(8, 16) | the number of observations | whole, at least 3
      xbar: integer(25, 45) | the mean of x
      sx: integer(5, 8) | the sample standard deviation of x | above 0
      s: decimal(6, 15, 1) | the residual standard error | above 0
      center: decimal(90, 200, 0) | the mean of y
      b1: round(choice([-1, 1])*uniform(0.25, 0.5)*s/sx, 2) | the slope
      x1: whole(xbar - integer(2, 10)) | one x that the statements name
      x2: whole(xbar + integer(2, 10)) | another x that the statements name
      flipped: bernoulli(0.5) | 1 if P is the inner band, or else 0 | whole, 0 to 1
      times: round(sqrt(n + 1) + choice([-0.4, 0.4]), 1) | a ratio of widths that a statement names | above 0
    let:
      x: grid(xbar - 2.2*sx, xbar + 2.2*sx, 21)
      line: center + b1*(x - xbar)
      h: 1/n + (x - xbar)^2/((n - 1)*sx^2)
      p: t_critical(n - 2, 0.025)*s*sqrt(h + if(flipped == 1, 0, 1))
      q: t_critical(n - 2, 0.025)*s*sqrt(h + if(flipped == 1, 1, 0))
      narrow: if(flipped == 1, 'P', 'Q')
      wide: if(flipped == 1, 'Q', 'P')
      farther: if(abs(x1 - xbar) > abs(x2 - xbar), x1, x2)
    valid:
      - if: abs(x1 - xbar) != abs(x2 - xbar)
        say: The two values of x must be at different distances from the mean.
    require:
      - abs(x1 + x2 - 2*xbar) >= 2
    question:
      - >-
        A simple linear regression is fitted to {n} observations, whose x values have mean {xbar}. Of the two bands P and
        Q, one shows the 95% confidence intervals for the mean response, and the other the 95% prediction intervals.
      - plot:
          - {x: x, y: line + p, style: line, label: P}
          - {x: x, y: line + q, style: line, label: Q}
          - {x: x, y: line - q, style: line, label: Q}
          - {x: x, y: line - p, style: line, label: P}
        x_label: x
        y_label: y
    hint: The margins are t*s√h and t*s√(1 + h), where h is 1/n at the mean of x and grows with the distance from it.
    subject: the two bands
    statements:
      - say: Band P is the one to quote for a single new policy.
        opposite: Band Q is the one to quote for a single new policy.
        true_if: flipped == 0
        why: A single outcome needs the prediction interval, which is the wider band, {wide}.
        group: which
      - say: As more data of the same kind are added, the width of band P tends to zero.
        opposite: As more data of the same kind are added, the width of band Q tends to zero.
        true_if: flipped == 1
        why: Only the band for the mean, {narrow}, closes on the line. The other keeps the new observation's own error.
        group: which
      - say: Band P is wider at x = {x1} than at x = {x2}.
        opposite: Band P is wider at x = {x2} than at x = {x1}.
        true_if: farther == x1
        why: Both bands widen with the distance from the mean of x, and {farther} is the farther from {xbar}.
        group: distance
      - say: The ratio of the outer band's width to the inner band's is greater at x = {x1} than at x = {x2}.
        opposite: The ratio of the outer band's width to the inner band's is greater at x = {x2} than at x = {x1}.
        true_if: farther == x2
        why: The ratio is √(1 + 1/h), which falls as h grows. So it is smaller at {farther}, which is farther from the mean.
        group: distance
      - say: At x = {xbar}, the outer band is more than {times} times as wide as the inner band.
        true_if: sqrt(n + 1) > times
        why: At the mean of x, h = 1/n, so the ratio is √(n + 1) = {sqrt(n + 1):2}.
      - say: Raising the level to 99% would add more to the width of band P than to that of band Q.
        opposite: Raising the level to 99% would add more to the width of band Q than to that of band P.
        true_if: flipped == 0
        why: Both widths are multiplied by the same factor, so the wider band, {wide}, gains more.
facts:
  - id: intervals-prediction-never-narrower
    core: true
    right: At the same point and level, a regression's prediction interval is never narrower than its confidence interval for the mean.
    wrong: >-
      At the same point and level, a regression's prediction interval becomes the narrower of the two once the
      sample is large enough.
    why: The prediction interval carries all the uncertainty of the mean, and the new observation's own error as well.
    group: intervals-width
  - id: intervals-irreducible-error
    core: true
    right: A prediction interval allows for the irreducible error and also the error in the estimated coefficients.
    wrong: A prediction interval allows for the irreducible error but not the error in the estimated coefficients.
    why: A forecast misses because the line is estimated and because the outcome is off the true line. Its variance is the sum of the two.
    group: intervals-width
  - id: intervals-variance-gap
    core: false
    right: At any point, the squared standard errors for a new observation and for the mean response differ by exactly s².
    wrong: At any point, the standard errors for a new observation and for the mean response differ by exactly s.
    why: The new error is independent of the fit, so variances add. Standard errors do not.
    group: intervals-width
  - id: intervals-same-center
    core: true
    right: In a linear model, the confidence interval for the mean and the prediction interval at one point have the same midpoint.
    wrong: In a linear model, the confidence interval for the mean and the prediction interval at one point have the same upper limit.
    why: A new error has mean 0, so the fitted value is the best guess for both. Only the margins differ.
    group: intervals-shared-parts
  - id: intervals-same-t
    core: true
    right: At one level, a regression's prediction interval uses the same t value as its confidence interval for the mean.
    wrong: At one level, a regression's prediction interval uses a larger t value than its confidence interval for the mean.
    why: Both take their degrees of freedom from s. The extra width comes from the standard error.
    group: intervals-shared-parts
  - id: intervals-large-sample
    core: true
    right: However large a regression's sample, random errors keep its prediction interval from shrinking to a point.
    wrong: As a regression's sample grows, its prediction interval shrinks to a point despite the random errors.
    why: More data pin down the line, but do nothing about a new observation's own error.
    group: intervals-limits
  - id: intervals-known-coefficients
    core: true
    right: Even if a noisy linear model's true coefficients were known, a new response could not be predicted exactly.
    wrong: If a noisy linear model's true coefficients were known, its prediction interval would have a width of zero.
    why: Knowing the coefficients removes the reducible error. The irreducible error remains in each outcome.
    group: intervals-limits
  - id: intervals-narrowest-at-mean
    core: true
    right: In simple linear regression, the prediction interval is always narrowest where x equals its sample mean.
    wrong: In simple linear regression, the prediction interval is always narrowest where x equals its sample median.
    why: The variance has a term in the squared distance of x from the sample mean, because an error in the slope matters more farther out.
    group: intervals-distance
  - id: intervals-ratio-far-out
    core: false
    right: In simple linear regression, the ratio of the prediction interval's width to the mean interval's falls as x moves away from its mean.
    wrong: In simple linear regression, the ratio of the prediction interval's width to the mean interval's rises as x moves away from its mean.
    why: The ratio is √(1 + 1/h), where s²h is the variance of the fitted value. As h grows, the line's error swamps the new one.
    group: intervals-distance
  - id: intervals-level
    core: false
    right: Raising the level from 90% to 99% widens a regression's mean interval and its prediction interval by the same factor.
    wrong: Raising the level from 90% to 99% widens a regression's mean interval and its prediction interval by the same amount.
    why: Each margin is the same t value times its own standard error, so the wider interval gains more.
  - id: intervals-mean-is-not-individuals
    core: true
    right: A regression interval that is meant to cover a single new response 95% of the time must be a prediction interval.
    wrong: A regression interval that is meant to cover a single new response 95% of the time must be an interval for the mean.
    why: The confidence interval aims at the average. In a large sample it is so narrow that most single outcomes fall outside it.
    group: intervals-limits
  - id: intervals-normality
    core: false
    right: In a large sample, non-normal errors threaten the usual prediction interval more than the confidence interval for the mean.
    wrong: In a large sample, non-normal errors threaten the usual prediction interval less than the confidence interval for the mean.
    why: The fitted mean averages many errors and is nearly normal. A new outcome has one error, with whatever shape errors have.
  - id: intervals-assume-same-model
    core: true
    right: The usual prediction interval assumes that the model behind the sample also holds for the case being predicted.
    wrong: The usual prediction interval assumes that the case being predicted has the predictor values of a sampled one.
    why: The formula takes any predictor values, but it is valid only if the coefficients and error variance still apply there.
    group: intervals-model-risk
  - id: intervals-ignore-model-error
    core: false
    right: When a line is extrapolated, the usual prediction interval widens to allow for error in the estimated slope.
    wrong: When a line is extrapolated, the usual prediction interval widens to allow for curvature in the true relation.
    why: The formula takes the straight line as correct. If the truth bends beyond the data, the interval can miss badly.
    group: intervals-model-risk
  - id: intervals-spread-of-x
    core: false
    right: With n, s and the mean of x fixed, more spread in the sampled x values narrows a line's intervals at a given x away from that mean.
    wrong: With n, s and the mean of x fixed, less spread in the sampled x values narrows a line's intervals at a given x away from that mean.
    why: Widely spread x values pin down the slope, and the slope's error is what grows with distance from the mean.
    group: slr-se-and-design
  - id: intervals-no-noise
    core: true
    right: If a linear model holds with no random error, its prediction interval and its confidence interval for the mean coincide.
    wrong: If a linear model holds with no random error, its prediction interval still exceeds its confidence interval for the mean.
    why: With no noise the fit is exact and s is 0, so both shrink to the fitted value.
    group: intervals-width
  - id: intervals-unequal-variance
    core: false
    right: If the error variance rises sharply with x, the usual prediction intervals tend to be too narrow at large x.
    wrong: If the error variance rises sharply with x, the usual prediction intervals tend to be too narrow at small x.
    why: They use one pooled s everywhere, which understates the scatter where it is large and overstates it where it is small.
  - id: intervals-prediction-is-wider
    core: true
    right: With random errors, a prediction interval is wider than the matching confidence interval.
    wrong: With random errors, a prediction interval is as wide as the matching confidence interval at the mean of x.
    why: It adds the new observation's own variance at every x, the mean of x included.
    group: intervals-width
  - id: intervals-model-bias
    core: true
    right: Approximating a curved relation by a line is a source of reducible error.
    wrong: Approximating a curved relation by a line is a source of irreducible error.
    why: This is model bias, and a better form of model could remove it. Only the noise in each outcome is irreducible.
    group: intervals-model-risk
