values:
  rise: seq(1, 16)
  lapsed: "[0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 1, 1, 1, 1, 1, 1]"
  line: ols(rise, lapsed)
  fit: glm(rise, lapsed, 'binomial', 'logit')
  along: grid(1, 16, 46)
  eta: grid(-5, 5, 51)
require:
  - line.fitted[1] < 0 and line.fitted[16] > 1
mentions: [weighted least squares, heteroscedasticity, maximum likelihood, odds ratio, residual analysis]
pages:
  - title: Will this policy lapse?
    teaches: [binary-mean-is-probability, lpm-easy-to-interpret, lpm-still-consistent]
    defines:
      - term: linear probability model
        means: A linear regression of a 0/1 response, in which the probability of a 1 is the linear predictor itself.
    body:
      - |
        Sixteen policyholders were given rate increases of 1% to 16%. Write y = 1 for those who left and y =
        0 for those who stayed, and π for the probability that y = 1. The mean of y is 0 × (1 - π) + 1 × π,
        which is π. So a model for the mean is a model for the probability.
      - math: \operatorname{E} y = \pi, \qquad \operatorname{Var} y = \pi(1 - \pi)
      - |
        The simplest idea is to run least squares on the 0s and 1s. This is the linear probability model: π
        = x'β, where x'β stands for the linear predictor β₀ + β₁x₁ + ... as usual.

        It is quick, and easy to read. Here the slope is {line.coefficients[2]:3}, so each point of rate
        increase adds that much to the probability of a lapse. And if the probability really is linear,
        least squares is consistent: it homes in on the true coefficients as the sample grows, although the
        errors are not normal.

  - title: The line leaves the range
    body:
      - plot:
          - {x: rise, y: lapsed}
          - {x: rise, y: line.fitted, style: line, label: Line}
          - {x: along, y: "1/(1 + exp(-fit.coefficients[1] - fit.coefficients[2]*along))", style: line, label: Logit}
        x_label: Rate increase (%)
        y_label: Lapsed
        caption: >-
          The line gives "probabilities" of {line.fitted[1]:2} and {line.fitted[16]:2} at the ends. The S-shaped
          curve, which we come to shortly, stays between 0 and 1.

  - title: Three drawbacks, and one repair
    teaches:
      - lpm-fitted-values-escape
      - lpm-heteroscedastic
      - lpm-residual-analysis
      - lpm-residuals-two-values
      - lpm-weights
      - linear-probability-second-stage-weight
    body:
      - |
        - Fitted values can fall below 0 or above 1.
        - The variance π(1 - π) changes with the mean, so there is heteroscedasticity.
        - At given predictors the error is either 1 - π or -π. The usual residual analysis supposes a
          continuous error, so it means little here.

        The second drawback can be repaired in two stages. First fit by ordinary least squares, and call
        each fitted value p. Then refit by weighted least squares, which multiplies each squared residual by
        a weight, so that the more reliable observations count for more. Each weight is the reciprocal of
        the estimated variance:
      - math: w_i = \frac{1}{p_i(1 - p_i)}
      - |
        A fitted value of 0.5 gets the least weight, {1/0.25}, and one of 0.1 gets {1/0.09:1}. A fitted
        value outside the range from 0 to 1 gives no usable weight. Another remedy keeps the first fit, with
        standard errors that allow for unequal variances. Neither mends the other two drawbacks.

  - title: Bend the line into an S
    teaches:
      - binary-recoding-flips-signs
      - logit-closed-form
      - binary-model-from-description
      - probit-has-no-odds-ratio
      - binary-slope-steepest-at-half
    defines:
      - term: logistic regression
        also: [logit model, logit regression]
        means: A model for a 0/1 response in which the log odds of a 1 are the linear predictor.
      - term: probit regression
        also: [probit model]
        means: >-
          A model for a 0/1 response in which the probability of a 1 is the standard normal distribution
          function of the linear predictor.
      - term: logistic distribution
        means: The symmetric distribution whose distribution function is 1/(1 + exp(-z)).
    body:
      - |
        A distribution function takes any number and returns one between 0 and 1. So pass the linear
        predictor η through one. Using that of the logistic distribution gives logistic regression, or the
        logit model. Using Φ, that of the standard normal, gives probit regression:
      - math: \pi = \frac{1}{1 + e^{-\eta}} \text{ (logit)}, \qquad \pi = \Phi(\eta) \text{ (probit)}
      - |
        They are the Bernoulli GLMs with the logit and probit links. Both curves are symmetric, pass through
        0.5 at η = 0, and are steepest there. A slope is now a change in η, and not in the probability.
        By that symmetry, swapping which outcome is coded 1 reverses the sign of every coefficient, the
        intercept included.

        The logit's probability has a closed form, whereas Φ needs a table. Its coefficients also have a
        simple reading, since each unit of a predictor multiplies the odds by exp(β). Neither model has a
        general formula for its estimates, which a computer finds by maximum likelihood.

  - title: Logit or probit?
    teaches: [logit-probit-similar-fits, logit-heavier-tails]
    body:
      - plot:
          - {x: eta, y: 1/(1 + exp(-eta)), style: line, label: Logit at η}
          - {x: eta, y: normal_table(eta/1.7), style: line, label: Probit at η/1.7}
        x_label: η
        y_label: Probability
        caption: With the probit's scale stretched by 1.7, the two curves can hardly be told apart.
      - |
        So the two fits give nearly the same probabilities, but not the same coefficients. The logistic
        distribution is more spread out, with heavier tails, and logit coefficients are typically 1.6 to 1.8
        times as large.

  - title: A hidden variable and a threshold
    teaches: [binary-threshold-errors, binary-threshold-what-is-seen, binary-threshold-probability]
    defines:
      - term: threshold interpretation
        also: [threshold model]
        means: >-
          The reading of a categorical response as a record of whether an unobserved continuous variable passed
          a threshold.
    body:
      - |
        Why should a distribution function appear? Imagine that each policyholder has a level of
        dissatisfaction y*, which follows an ordinary linear model. You never see y*. You see only whether
        it passed a threshold, customarily 0, and the person left. This is the threshold interpretation:
      - math: y^* = \eta + \varepsilon, \qquad \pi = \Pr(y^* > 0) = \Pr(\varepsilon > -\eta) = \Pr(\varepsilon < \eta)
      - |
        The last step holds because the error ε is symmetric about zero. So π is the error's distribution
        function at η. A standard normal error gives the probit, and a logistic error the logit.

        If a question has another threshold, or a normal error whose standard deviation is not 1,
        standardize as for any normal variable.

  - example: binary-threshold-probability

  - title: Choosing the better of two options
    teaches: [binary-random-utility, random-utility-choice-probability]
    defines:
      - term: random utility
        also: [random utility interpretation, random utility model]
        means: >-
          The reading of a choice as taking the option with the highest utility, where each utility has a random
          error.
      - term: extreme-value distribution
        also: [Gumbel distribution]
        means: A skewed distribution such that the difference of two independent draws from it is logistic.
    body:
      - |
        The random utility interpretation tells a second story. Each of two options has a value V, built
        from the predictors, plus a random error for taste. A person takes the option whose total, its
        utility, is higher. Only the difference of the two utilities matters:
      - math: \pi = \Pr(V_1 + \varepsilon_1 > V_2 + \varepsilon_2) = \Pr(\varepsilon_2 - \varepsilon_1 < V_1 - V_2)
      - |
        If the difference of the errors is normal, this is a probit model. Two independent normal errors,
        each with standard deviation σ, have a difference with variance 2σ², so π is Φ of (V₁ - V₂)/(σ√2).

        If the difference is logistic, it is a logit model. That happens when the errors are independent
        draws from a skewed distribution called the extreme-value, or Gumbel, distribution.

  - check: binary-model-from-description
  - check: logit-probit-similar-fits
