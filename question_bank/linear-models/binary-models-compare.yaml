reading: Frees 11.1-11.2
subject: models for a binary response
lesson: |
  A 0/1 response has mean π and variance π(1 - π). The linear probability model sets π = x'β and
  uses least squares. It is easy to read, but fitted values can leave the range from 0 to 1, the
  variance is not constant, and the usual residual checks mean little. Refitting with weights of
  1/[π(1 - π)] mends only the variance.

  Logit and probit pass the linear predictor η = x'β = β₀ + β₁x₁ + ... through a distribution
  function: π = 1/(1 + exp(-η)), or π = Φ(η) with Φ the standard normal's.
  Both are symmetric S-curves, fitted by maximum likelihood, and they give very similar fitted
  probabilities. The logit has a closed form, heavier tails, and coefficients that give odds ratios.

  Both have a threshold reading. An unobserved propensity y* = x'β + ε gives y = 1 when it is above
  0. A logistic ε gives the logit, and a standard normal ε the probit. In the random utility reading, a
  person takes the option of higher utility, and ε is the difference of the two utilities' errors.

  The usual trap is comparing their coefficients directly. The logistic distribution is more spread
  out, so logit coefficients are typically 1.6 to 1.8 times as large, for much the same fit.
templates:
  - id: binary-model-from-description
    title: Name a binary model from a property
    difficulty: 2
    situations:
      - situation: changes the probability by the same amount for each extra unit of x, wherever x starts
        answer: Linear probability
        because: Only the identity link makes the probability a straight line in x.
      - situation: can give a negative fitted probability
        answer: Linear probability
        because: A straight line has no floor. Each of the other models gives a positive value.
      - situation: multiplies the odds by the same factor for each extra unit of x, wherever x starts
        answer: Logit
        because: The logit is the log odds, so each unit of x multiplies the odds by exp(β₁).
      - situation: uses the canonical link for its response
        answer: Logit
        because: The Bernoulli's parameter θ is the log odds.
      - situation: arises when the event occurs if an unobserved, normally distributed score passes a threshold
        answer: Probit
        because: The chance that a normal score passes a threshold is Φ of a linear predictor.
      - situation: arises when a person picks the higher of two utilities whose difference has a normal error
        answer: Probit
        because: The chance that the difference is positive is Φ of a linear predictor.
      - situation: >-
          keeps the probability between 0 and 1 at every x, but approaches the two limits at different
          rates
        answer: Complementary log-log
        because: Logit and probit are symmetric about one half, and the other two models can exceed 1.
      - situation: multiplies the probability by the same factor for each extra unit of x, wherever x starts
        answer: Bernoulli with a log link
        because: >-
          A log link multiplies the mean, which is the probability. The logit multiplies the odds instead.
      - situation: is the one that ordinary least squares fits to the 0s and 1s
        answer: Linear probability
        because: Least squares fits the mean as a straight line, and the mean of a 0/1 response is its probability.
      - situation: has an error variance of η(1 - η), where η is the linear predictor
        answer: Linear probability
        because: The variance is π(1 - π) in every model, but only here is π the linear predictor itself.
      - situation: gives a probability of 0 when the linear predictor is 0
        answer: Linear probability
        because: The probability is the linear predictor itself.
      - situation: arises when the event occurs if an unobserved score with a logistic error passes a threshold
        answer: Logit
        because: The logistic distribution function is 1/(1 + exp(-η)).
      - situation: arises when a person picks the higher of two utilities with independent extreme-value errors
        answer: Logit
        because: The difference of two independent, like extreme-value errors is logistic.
      - situation: has a probability that changes with x at the rate β₁π(1 - π), where π is the probability
        answer: Logit
        because: The derivative of 1/(1 + exp(-η)) is π(1 - π).
      - situation: has exp(β₀) as its odds at x = 0, whatever the value of β₀
        answer: Logit
        because: Its linear predictor is the log odds, and is β₀ at x = 0.
      - situation: needs the normal table to turn a linear predictor into a probability
        answer: Probit
        because: Its probability is Φ(η), which has no closed form.
      - situation: gives a probability of 0.975 when the linear predictor is 1.96
        answer: Probit
        because: The standard normal distribution has 0.975 of its probability below 1.96.
      - situation: >-
          has a probability that changes with x at β₁ times the standard normal density of the linear predictor
        answer: Probit
        because: The derivative of Φ is the standard normal density.
      - situation: gives a probability of about 0.632 when the linear predictor is 0
        answer: Complementary log-log
        because: Its probability there is 1 - exp(-1).
      - situation: gives the chance that a Poisson count with a log link is not zero
        answer: Complementary log-log
        because: The count's mean is exp(η), so that chance is 1 - exp(-exp(η)).
      - situation: can give a fitted probability above 1, but never one below 0
        answer: Bernoulli with a log link
        because: exp(η) is always positive, and exceeds 1 when η is positive.
      - situation: gives a probability of 1 when the linear predictor is 0
        answer: Bernoulli with a log link
        because: Its probability there is exp(0).
    question: >-
      A 0/1 response is modeled with the linear predictor β₀ + β₁x, where β₁ is not zero. Determine
      which model {situation}.
    hint: Write each model's probability as a function of the linear predictor.
    options: [Linear probability, Logit, Probit, Complementary log-log, Bernoulli with a log link]
    show:
      - Compare each model's probability, as a function of the linear predictor η.
      - rows:
          - [Model, Probability, Range, At η = 0]
          - [Linear probability, η, Any number, "0"]
          - [Logit, 1/(1 + exp(-η)), 0 to 1, "0.5"]
          - [Probit, Φ(η), 0 to 1, "0.5"]
          - [Complementary log-log, 1 - exp(-exp(η)), 0 to 1, "0.632"]
          - [Bernoulli with a log link, exp(η), Above 0, "1"]

  - id: binary-threshold-probability
    title: A probability from a threshold model
    difficulty: 2
    given:
      b0: decimal(1, 4, 1) | the intercept of y*
      b1: decimal(0.3, 0.9, 2) | the coefficient of x
      x: decimal(3, 9, 0) | the percent rate increase | percent
      sigma: choice([2, 2.5, 4]) | the standard deviation of the error | above 0
      threshold: round(b0 + b1*x + sigma*uniform(0.4, 1.5), 0) | the threshold
    symbols: {sigma: σ, center: E(y*), threshold: Threshold, below: Φ(z)}
    require:
      - abs(mod(100*z, 1) - 0.5) > 0.1
    question: >-
      A policyholder's unobserved dissatisfaction is y* = {b0} {b1:+}x + ε, where x is the percent
      rate increase and ε is normal with mean 0 and standard deviation {sigma}. The policy lapses if
      y* exceeds {threshold}. Calculate the probability of a lapse when x = {x}.
    hint: At a given x, y* is a normal variable. Find the chance that it is above the threshold.
    steps:
      - name: center
        say: Find the mean of the unobserved variable.
        formula: b0 + b1*x
      - name: z
        say: Standardize the threshold.
        formula: (threshold - center)/sigma
        mistakes:
          - formula: (threshold - center)/sigma^2
            say: You divided by the variance. Divide by the standard deviation.
          - formula: (threshold - b1*x)/sigma
            say: You left the intercept out of the mean.
      - name: below
        say: Read the normal table at {z:2}.
        ask: Read the normal table at z.
        formula: normal_table(z)
      - name: p
        say: A lapse is the area above the threshold.
        formula: 1 - below
        mistakes:
          - formula: below
            say: That is the probability of staying below the threshold.
    answer: {value: p, decimals: 3, range: [0, 1]}
    meaning: This is a probit model, with intercept {(b0 - threshold)/sigma:3} and slope {b1/sigma:3}.

  - id: linear-probability-second-stage-weight
    title: A second-stage weight for a linear probability model
    difficulty: 2
    given:
      x: sort(sample(seq(1, 10), 6)) | the drivers' risk scores
      y: shuffle([0, 0, 0, 1, 1, choice([0, 1])]) | 1 for a driver with a claim, and otherwise 0 | whole, 0 to 1
      j: choice([1, 2, 5, 6]) | the driver whose weight is wanted | whole, at least 1
    let:
      driver: seq(1, len(x))
    valid:
      - if: len(y) == len(x) and j <= len(x) and max(x) > min(x)
        say: Give a response for each score, at least two different scores, and one of the drivers.
      - if: 0 < p < 1
        say: This driver's fitted value is not between 0 and 1, so it gives no positive variance and no weight.
    require:
      - 0.08 < p < 0.92 and abs(p - 0.5) > 0.15 and abs(p - ybar) > 0.1
      - abs(ols(x, y).fitted - 0.5) < 0.49
    symbols: {xbar: Mean of x, ybar: Mean of y, p: π, weight: Weight}
    question:
      - A linear probability model with an intercept relates y, which is 1 if a driver has a claim, to a risk score x.
      - table: {Driver: driver, x: x, y: y}
        across: true
      - >-
        It is fitted by ordinary least squares, and is then refitted by weighted least squares to allow for its
        unequal variances. Each weight is the reciprocal of an estimated variance. Calculate the weight of
        driver {j}.
    hint: The first fit estimates each driver's probability π, and a 0/1 response has variance π(1 - π).
    steps:
      - name: xbar
        say: The first stage is an ordinary straight-line fit. Start with the two means.
        formula: mean(x)
      - name: ybar
        say: The mean of y is the share of drivers with a claim.
        formula: mean(y)
      - name: b1
        say: Find the least squares slope. The deviations of x add up to zero, so y need not be centered.
        formula: sum((x - xbar)*y)/sum((x - xbar)^2)
      - name: p
        say: The line passes through the two means, and its height is the fitted probability.
        formula: ybar + b1*(x[j] - xbar)
        mistakes:
          - formula: ybar
            say: You used the overall share of claims. Each driver has a fitted probability of their own.
      - name: weight
        say: A 0/1 response has variance π(1 - π), and the weight is its reciprocal.
        formula: 1/(p*(1 - p))
        mistakes:
          - formula: p*(1 - p)
            say: That is the variance. The weight is its reciprocal.
          - formula: 1/sqrt(p*(1 - p))
            say: That is the reciprocal of the standard deviation. Use the variance.
          - formula: 1/p
            say: You took the variance to be the mean, as for a Poisson count.
          - formula: 1/(y[j] - p)^2
            say: You used the squared residual. The model gives the variance, π(1 - π).
    answer: {value: weight, decimals: 2, range: [0, null]}
    meaning: No weight can be below 4, the weight at a probability of one half, where the response varies most.

  - id: random-utility-choice-probability
    title: A choice probability from two random utilities
    difficulty: 3
    given:
      b1: decimal(-0.9, -0.4, 2) | the coefficient of the premium, in hundreds
      b2: decimal(-0.3, -0.15, 2) | the coefficient of the deductible, in hundreds
      premium1: decimal(900, 1200, -1) | plan 1's premium | at least 0
      premium2: round(premium1 - uniform(150, 350), -1) | plan 2's premium | at least 0
      deductible1: choice([200, 250, 500]) | plan 1's deductible | at least 0
      deductible2: choice([750, 1000, 1500]) | plan 2's deductible | at least 0
      sigma: choice([0.6, 0.8, 1.2, 1.5]) | the standard deviation of each error | above 0
    require:
      - 0.35 < abs(z) < 1.5 and abs(mod(100*z, 1) - 0.5) > 0.15
    symbols: {premium1: P₁, premium2: P₂, deductible1: D₁, deductible2: D₂, sigma: σ, gap: V₁ - V₂, spread: SD, p: π}
    question:
      - "A customer buys whichever of two plans has the higher utility. You are given:"
      - items:
          - A plan's utility is {b1}P {b2:+}D + ε, where P is its premium and D its deductible, both in hundreds of dollars.
          - The two plans' errors ε are independent and normal, each with mean 0 and standard deviation {sigma}.
          - Plan 1 has a premium of {premium1} dollars and a deductible of {deductible1} dollars.
          - Plan 2 has a premium of {premium2} dollars and a deductible of {deductible2} dollars.
      - Calculate the probability that the customer buys plan 1.
    hint: Only the difference of the utilities matters. It is normal, so find its mean and its standard deviation.
    steps:
      - name: gap
        say: Plan 1 is bought if its utility less plan 2's is positive. Find the mean of that difference.
        formula: b1*(premium1 - premium2)/100 + b2*(deductible1 - deductible2)/100
        mistakes:
          - formula: b1*(premium2 - premium1)/100 + b2*(deductible2 - deductible1)/100
            say: That leads to the probability of plan 2. Take plan 1's value less plan 2's.
      - name: spread
        say: The variances of independent errors add, even when one error is subtracted from the other.
        formula: sqrt(2*sigma^2)
        mistakes:
          - formula: sigma
            say: You used the standard deviation of one error. The difference has two, and twice the variance.
          - formula: 2*sigma
            say: You added the standard deviations. Add the variances.
      - name: z
        say: Find how many standard deviations the mean lies above zero.
        formula: gap/spread
      - name: p
        say: By symmetry, the chance of a positive difference is Φ(z). Read the normal table.
        formula: normal_table(z)
        mistakes:
          - formula: 1/(1 + exp(-z))
            say: That is the logit's formula, which needs a logistic difference. Normal errors give Φ.
    answer: {value: p, decimals: 3, range: [0, 1]}
    meaning: Normal errors in the utilities make this a probit model.
facts:
  - id: lpm-fitted-values-escape
    core: true
    right: A linear probability model can give fitted values outside the range from 0 to 1.
    wrong: A probit regression model can give fitted values outside the range from 0 to 1.
    why: The linear model uses x'β itself, which is unbounded. The probit passes it through a distribution function.
  - id: lpm-heteroscedastic
    core: true
    right: In a linear probability model, the variance of the error depends on the mean of the response.
    wrong: In a linear probability model, the variance of the error is free of the mean of the response.
    why: A 0/1 response has variance π(1 - π), so the errors are heteroscedastic when π varies.
    group: lpm-variance
  - id: lpm-weights
    core: false
    right: Weighted least squares for a linear probability model gives the least weight to fitted values near 0.5.
    wrong: Weighted least squares for a linear probability model gives the most weight to fitted values near 0.5.
    why: The weight is the reciprocal of the variance π(1 - π), which is 0.09 at 0.1 and 0.25 at 0.5.
    group: lpm-variance
  - id: lpm-still-consistent
    core: true
    right: If the probability really is linear in the predictors, least squares on a 0/1 response is consistent despite its non-normal errors.
    wrong: If the probability really is linear in the predictors, least squares on a 0/1 response is inconsistent due to its non-normal errors.
    why: Consistency needs a correct mean, and not normality or constant variance. It is the usual standard errors that need repair.
  - id: lpm-residuals-two-values
    core: false
    right: At given predictor values, the error in a linear probability model can take only two values.
    wrong: At given predictor values, the error in a linear probability model can be only 0 or 1.
    why: It is 1 - π or -π. So residuals fall on two lines, and the usual residual plots say little.
    group: binary-residuals
  - id: binary-threshold-errors
    core: true
    right: In the threshold reading of a binary model, a normal error gives the probit and a logistic error the logit.
    wrong: In the threshold reading of a binary model, a normal error gives the probit and a lognormal error the logit.
    why: The probability is the error's distribution function at x'β, and 1/(1 + exp(-η)) is that of the logistic distribution.
    group: binary-threshold
  - id: binary-threshold-what-is-seen
    core: true
    right: In the threshold reading of a probit model, the underlying continuous variable is unobserved.
    wrong: In the threshold reading of a probit model, the underlying continuous variable is observed.
    why: A continuous propensity follows a linear model, and the data show only whether it crossed the threshold.
    group: binary-threshold
  - id: logit-probit-similar-fits
    core: true
    right: Logit and probit fits to the same data usually give nearly the same fitted probabilities.
    wrong: Logit and probit fits to the same data usually give nearly the same estimated coefficients.
    why: The two curves have almost the same shape, on different scales. The logit's coefficients are typically 1.6 to 1.8 times as large.
    group: logit-probit-scale
  - id: logit-heavier-tails
    core: false
    right: The logistic distribution has heavier tails than the standard normal.
    wrong: The logistic distribution has lighter tails than the standard normal.
    why: At -3 the logistic distribution function is 0.047, and the standard normal's is 0.001.
    group: logit-probit-scale
  - id: logit-closed-form
    core: true
    right: The probability has a closed form in elementary functions under the logit model, but not under the probit.
    wrong: The maximum likelihood estimates have a closed form in general under the logit model, but not under the probit.
    why: The logit's probability needs only an exponential, whereas Φ needs a table. Both models are fitted by iteration.
  - id: probit-has-no-odds-ratio
    core: false
    right: In a logit model, exponentiating a predictor's coefficient gives an odds ratio.
    wrong: In a probit model, exponentiating a predictor's coefficient gives an odds ratio.
    why: Only the logit is linear in the log odds. A probit coefficient is a shift in a standard normal score.
  - id: binary-slope-steepest-at-half
    core: false
    right: In a simple logit or probit model, a probability near 0.5 is the most sensitive to a small change in x.
    wrong: In a simple logit or probit model, a probability near 0.5 is the least sensitive to a small change in x.
    why: The S-curve is steepest in the middle, and flattens toward 0 and 1.
    group: binary-steepest-at-half
  - id: binary-recoding-flips-signs
    core: false
    right: Swapping which outcome is coded 1 reverses the signs of all the coefficients in a probit model.
    wrong: Swapping which outcome is coded 1 reverses the signs of just the slopes in a probit model.
    why: By symmetry, 1 - Φ(η) = Φ(-η), so the whole linear predictor changes sign. The same holds for the logit.
  - id: binary-random-utility
    core: true
    right: In the random utility reading of a binary choice, the outcome depends only on the difference between the two utilities.
    wrong: In the random utility reading of a binary choice, the outcome depends only on the total of the two utilities.
    why: The person takes whichever is higher. A logistic error in the difference gives the logit, and a normal one the probit.
  - id: lpm-residual-analysis
    core: true
    right: The usual residual analysis means little for a linear probability model.
    wrong: The usual residual analysis is a sound check of a linear probability model.
    why: It supposes a continuous error, but at given predictors the error has only two possible values.
    group: binary-residuals
  - id: binary-mean-is-probability
    core: true
    right: The mean of a 0/1 response is the probability that it equals 1.
    wrong: The mean of a 0/1 response is the odds that it equals 1.
    why: The mean is 0 × (1 - π) + 1 × π, which is π.
  - id: lpm-easy-to-interpret
    core: true
    right: In a linear probability model, a slope is the change in the probability per unit of its predictor.
    wrong: In a logistic regression model, a slope is the change in the probability per unit of its predictor.
    why: Only the linear model is a straight line in the probability. A logit's slope is a change in the log odds.
    group: binary-steepest-at-half
