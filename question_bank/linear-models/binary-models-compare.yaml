reading: Frees 11.1-11.2
lesson: |
  A 0/1 response has mean π and variance π(1 - π). The linear probability model sets π = x'β and
  uses least squares. It is easy to read, but fitted values can leave the range from 0 to 1, the
  variance is not constant, and the usual residual checks mean little.

  Logit and probit pass η = x'β through a distribution function: π = 1/(1 + exp(-η)) or π = Φ(η).
  Both are symmetric S-curves, fitted by maximum likelihood, and they give very similar fitted
  probabilities. The logit has a closed form, heavier tails, and coefficients that give odds ratios.

  Both have a threshold reading. An unobserved propensity y* = x'β + ε gives y = 1 when it is above
  0. A logistic ε gives the logit, and a standard normal ε the probit.

  The usual trap is comparing their coefficients directly. The logistic distribution is more spread
  out, so logit coefficients are typically 1.6 to 1.8 times as large, for much the same fit.
templates:
  - id: binary-model-from-description
    situations:
      - situation: changes the probability by the same amount for each extra unit of x, wherever x starts
        answer: Linear probability
        because: Only the identity link makes the probability a straight line in x.
      - situation: can give a negative fitted probability
        answer: Linear probability
        because: A straight line has no floor. Each of the other models gives a positive value.
      - situation: multiplies the odds by the same factor for each extra unit of x, wherever x starts
        answer: Logit
        because: The logit is the log odds, so a linear predictor multiplies the odds.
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
    question: >-
      A 0/1 response is modeled with the linear predictor β₀ + β₁x, where β₁ is not zero. Determine
      which model {situation}.
    hint: Write each model's probability as a function of the linear predictor.
    options: [Linear probability, Logit, Probit, Complementary log-log, Bernoulli with a log link]

  - id: binary-threshold-probability
    difficulty: 2
    given:
      b0: decimal(1, 4, 1)
      b1: decimal(0.3, 0.9, 2)
      x: integer(3, 9)
      sigma: choice([2, 2.5, 4])
      threshold: round(b0 + b1*x + sigma*uniform(0.4, 1.5), 0)
    symbols: {sigma: σ, center: E(y*), threshold: Threshold, below: Φ(z)}
    valid:
      - if: sigma > 0
        say: The standard deviation must be positive.
    require:
      - abs(mod(100*z, 1) - 0.5) > 0.1
    question: >-
      A policyholder's unobserved dissatisfaction is y* = {b0} {b1:+}x + ε, where x is the percent
      rate increase and ε is normal with mean 0 and standard deviation {sigma}. The policy lapses if
      y* exceeds {threshold}. Calculate the probability of a lapse when x = {x}.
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
facts:
  - id: lpm-fitted-values-escape
    right: Fitted probabilities can fall outside the range from 0 to 1 in a linear probability model, but not in a probit model.
    wrong: Fitted probabilities can fall outside the range from 0 to 1 in a probit model, but not in a linear probability model.
    why: The linear model uses x'β itself, which is unbounded. The probit passes it through a distribution function.
  - id: lpm-heteroscedastic
    right: In a linear probability model, the variance of the error depends on the mean of the response.
    wrong: In a linear probability model, the variance of the error is free of the mean of the response.
    why: A 0/1 response has variance π(1 - π), so the errors are heteroscedastic when π varies.
    group: lpm-variance
  - id: lpm-weights
    right: Weighted least squares for a linear probability model gives more weight to fitted probabilities near 0.1 than near 0.5.
    wrong: Weighted least squares for a linear probability model gives more weight to fitted probabilities near 0.5 than near 0.1.
    why: The weight is the reciprocal of the variance π(1 - π), which is 0.09 at 0.1 and 0.25 at 0.5.
    group: lpm-variance
  - id: lpm-still-consistent
    right: If the probability really is linear in the predictors, least squares on a 0/1 response is consistent despite its non-normal errors.
    wrong: If the probability really is linear in the predictors, least squares on a 0/1 response is inconsistent due to its non-normal errors.
    why: Consistency needs a correct mean, and not normality or constant variance. It is the usual standard errors that need repair.
  - id: lpm-residuals-two-values
    right: At given predictor values, the error in a linear probability model can take only two values.
    wrong: At given predictor values, the error in a linear probability model can be only 0 or 1.
    why: It is 1 - π or -π. So residuals fall on two lines, and the usual residual plots say little.
    group: binary-residuals
  - id: binary-threshold-errors
    right: In the threshold reading of a binary model, a normal error gives the probit and a logistic error the logit.
    wrong: In the threshold reading of a binary model, a normal error gives the probit and a lognormal error the logit.
    why: The probability is the error's distribution function at x'β, and 1/(1 + exp(-η)) is that of the logistic distribution.
    group: binary-threshold
  - id: binary-threshold-what-is-seen
    right: In the threshold reading of a probit model, the underlying variable is continuous and the observed response is binary.
    wrong: In the threshold reading of a probit model, the underlying variable is binary and the observed response is continuous.
    why: A continuous propensity follows a linear model, and the data show only whether it crossed the threshold.
    group: binary-threshold
  - id: logit-probit-similar-fits
    right: Logit and probit fits to the same data usually give nearly the same fitted probabilities.
    wrong: Logit and probit fits to the same data usually give nearly the same estimated coefficients.
    why: The two curves have almost the same shape, on different scales. The logit's coefficients are typically 1.6 to 1.8 times as large.
    group: logit-probit-scale
  - id: logit-heavier-tails
    right: As the linear predictor falls, the probability approaches 0 more slowly under the logit than under the probit.
    wrong: As the linear predictor falls, the probability approaches 0 more slowly under the probit than under the logit.
    why: The logistic distribution has heavier tails. At -3 the logit gives 0.047 and the probit 0.001.
    group: logit-probit-scale
  - id: logit-closed-form
    right: The probability has a closed form in elementary functions under the logit model, but not under the probit.
    wrong: The maximum likelihood estimates have a closed form in general under the logit model, but not under the probit.
    why: The logit's probability needs only an exponential, whereas Φ needs a table. Both models are fitted by iteration.
  - id: probit-has-no-odds-ratio
    right: Exponentiating a predictor's coefficient gives an odds ratio in a logit model, but not in a probit model.
    wrong: Exponentiating a predictor's coefficient gives an odds ratio in a probit model, but not in a logit model.
    why: Only the logit is linear in the log odds. A probit coefficient is a shift in a standard normal score.
  - id: binary-slope-steepest-at-half
    right: In a simple logit or probit model, a probability near 0.5 is the most sensitive to a small change in x.
    wrong: In a simple logit or probit model, a probability near 0.5 is the least sensitive to a small change in x.
    why: The S-curve is steepest in the middle, and flattens toward 0 and 1.
    group: binary-steepest-at-half
  - id: binary-recoding-flips-signs
    right: Swapping which outcome is coded 1 reverses the signs of all the coefficients in a probit model.
    wrong: Swapping which outcome is coded 1 reverses the signs of just the slopes in a probit model.
    why: By symmetry, 1 - Φ(η) = Φ(-η), so the whole linear predictor changes sign. The same holds for the logit.
  - id: logit-probit-not-nested
    right: Logit and probit models with the same predictors and data always have equal numbers of coefficients.
    wrong: Logit and probit models with the same predictors and data always have equal maximized log-likelihoods.
    why: Only the link differs. The fits are close but in general not identical, and the one with the higher log-likelihood also has the lower AIC.
  - id: binary-random-utility
    right: In the random utility reading of a binary choice, the outcome depends only on the difference between the two utilities.
    wrong: In the random utility reading of a binary choice, the outcome depends only on the total of the two utilities.
    why: The person takes whichever is higher. A logistic error in the difference gives the logit, and a normal one the probit.
