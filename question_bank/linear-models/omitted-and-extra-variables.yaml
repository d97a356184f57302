reading: Frees 6.2
lesson: |
  A model can be wrong in two directions, and they are not equally costly.

  Underfitting leaves out a variable that matters. Its effect goes partly into the coefficients of
  the predictors that are correlated with it, which biases them, and partly into the residuals,
  which inflates s² and widens prediction intervals. With one predictor kept and one omitted, the
  bias is the omitted coefficient times the slope of the omitted variable on the kept one. More
  data do not remove it.

  Overfitting includes a variable whose true coefficient is zero. The coefficients stay unbiased.
  The cost is precision: a degree of freedom is lost, and standard errors grow if the extra
  variable is correlated with the others. s² is still right on average, but Frees stresses that in
  a given sample it can rise.

  Parsimony favors the simpler model, which is easier to explain and often predicts better. But
  bias is usually the worse fault, so Frees advises keeping a variable that is in real doubt.
templates:
  - id: effect-of-wrong-variable-list
    difficulty: 2
    situations:
      - situation: >-
          The true coefficient of z is positive, and z is positively correlated with x. The analyst leaves
          z out.
        answer: Biased upward
        because: x gets the credit for z. The bias is a positive effect times a positive slope of z on x.
      - situation: >-
          The true coefficient of z is negative, and z is negatively correlated with x. The analyst leaves
          z out.
        answer: Biased upward
        because: >-
          High x goes with low z, which raises y. The bias is a negative effect times a negative slope of
          z on x.
      - situation: >-
          The true coefficient of z is positive, and z is negatively correlated with x. The analyst leaves
          z out.
        answer: Biased downward
        because: >-
          High x goes with low z, which lowers y. The bias is a positive effect times a negative slope of
          z on x.
      - situation: >-
          The true coefficient of z is negative, and z is positively correlated with x. The analyst leaves
          z out.
        answer: Biased downward
        because: >-
          High x goes with high z, which lowers y. The bias is a negative effect times a positive slope of
          z on x.
      - situation: >-
          The true coefficient of z is zero, and z is strongly correlated with x. The analyst includes z.
        answer: Unbiased, as is s², but the slope has extra variance
        because: >-
          The larger model is still correct, so nothing is biased. But collinearity with z inflates the
          slope's variance.
      - situation: >-
          The true coefficient of z is large, and the sample correlation of z with x is exactly zero. The
          analyst leaves z out.
        answer: Unbiased, but s² is biased upward
        because: None of the effect of z is passed to x. It all goes into the residuals, and inflates s².
      - situation: >-
          The true coefficient of z is zero, and z is strongly correlated with x. The analyst leaves z
          out.
        answer: Unbiased, as is s², and the slope has no extra variance
        because: >-
          This is the true model. Leaving out a variable with no effect causes no bias, however correlated
          it is with x.
      - situation: >-
          The true coefficient of z is zero, and the sample correlation of z with x is exactly zero. The
          analyst includes z.
        answer: Unbiased, as is s², and the slope has no extra variance
        because: >-
          An orthogonal variable leaves the estimated slope of x, and so its variance, exactly as it was.
          Only a degree of freedom is spent.
    question:
      - >-
        The true model is y = β₀ + β₁x + β₂z + ε, with fixed predictors and the usual assumptions. An
        analyst regresses y on an intercept, x and perhaps z.
      - "{situation}"
      - >-
        Determine which describes the estimated slope of x. Extra variance means a larger true variance
        than under the smallest correct model.
    hint: A bias needs an omitted variable that both affects y and is correlated with x.
    options:
      - Biased upward
      - Biased downward
      - Unbiased, but s² is biased upward
      - Unbiased, as is s², but the slope has extra variance
      - Unbiased, as is s², and the slope has no extra variance

  - id: expected-slope-with-omitted-variable
    difficulty: 2
    given:
      beta0: integer(5, 40)
      beta1: decimal(1.2, 5, 1)
      beta2: round(choice([-1, 1])*uniform(1.5, 5), 1)
      r: round(choice([-1, 1])*uniform(0.3, 0.8), 2)
      s1: decimal(2, 8, 1)
      s2: decimal(2, 8, 1)
    valid:
      - if: abs(r) <= 1 and s1 > 0 and s2 > 0
        say: A correlation lies between -1 and 1, and standard deviations must be positive.
    symbols: {expected: E(b₁)}
    question:
      - The true model, whose errors have mean zero, is
      - listing: "y = {beta0} {beta1:+} x₁ {beta2:+} x₂ + ε"
      - >-
        The predictors are fixed. In the sample, x₁ has standard deviation {s1}, x₂ has standard
        deviation {s2}, and their correlation is {r}. An analyst regresses y on x₁ and an intercept
        only. Calculate the expected value of the estimated slope.
    steps:
      - name: d
        say: Find how much x₂ moves with each unit of x₁, which is the slope of x₂ on x₁.
        formula: r*s2/s1
        mistakes:
          - formula: r*s1/s2
            say: That uses the slope of x₁ on x₂. Regress the omitted variable on the included one.
          - formula: r
            say: You used the correlation in place of the slope of x₂ on x₁.
      - name: expected
        say: x₁ is credited with its own effect, and with that of the x₂ that comes with it.
        formula: beta1 + beta2*d
        mistakes:
          - formula: beta1
            say: The slope is unbiased only if the omitted variable has no effect or is uncorrelated with x₁.
          - formula: beta2*d
            say: That is the bias. Add the true coefficient.
          - formula: beta1 - beta2*d
            say: The bias is added to the true coefficient, not subtracted.
    answer: {value: expected, decimals: 3, range: [null, null]}
    meaning: The bias of {beta2*d:2} would remain in a larger sample with the same pattern of predictors.
facts:
  - id: omission-biases-extra-does-not
    right: >-
      Omitting a relevant predictor can bias the least squares slopes, but including an irrelevant one
      does not.
    wrong: >-
      Including an irrelevant predictor can bias the least squares slopes, but omitting a relevant one
      does not.
    why: >-
      A model with an extra variable is still correct, with one true coefficient of zero. A model that
      lacks a needed variable is not.
    group: which-error-biases
  - id: underfitting-more-serious
    right: >-
      For estimating a predictor's effect without bias, underfitting is a more serious error than
      overfitting.
    wrong: >-
      For estimating a predictor's effect without bias, overfitting is a more serious error than
      underfitting.
    why: An extraneous variable costs only precision. An omitted one can make the estimate wrong on average.
    group: which-error-biases
  - id: omitted-uncorrelated-no-slope-bias
    right: >-
      Omitting a relevant variable does not bias the remaining slopes if it is uncorrelated with all the
      remaining predictors.
    wrong: >-
      Omitting a relevant variable does not bias the remaining slopes if it is uncorrelated with at
      least one of the predictors.
    why: >-
      Its effect is passed to whichever predictors help to predict it. Only if none does are all the
      slopes safe.
    group: omitted-bias-formula
    reading: Frees 6.3.4
  - id: omitted-bias-direction
    right: >-
      If an omitted variable lowers y and is positively correlated with the only predictor, that
      predictor's slope is biased downward.
    wrong: >-
      If an omitted variable lowers y and is negatively correlated with the only predictor, that
      predictor's slope is biased downward.
    why: >-
      The bias has the sign of the omitted effect times the sign of the correlation. Two negatives make
      it upward.
    group: omitted-bias-formula
    reading: Frees 6.3.4
  - id: omission-inflates-s2
    right: >-
      Leaving an important predictor out of a linear model tends to make s² overestimate the true error
      variance.
    wrong: >-
      Leaving an important predictor out of a linear model tends to make s² underestimate the true error
      variance.
    why: The variation that the predictor would have explained stays in the residuals.
    group: omission-and-s
  - id: omission-widens-prediction-intervals
    right: In a large sample, omitting an important predictor usually makes prediction intervals wider.
    wrong: In a large sample, omitting an important predictor usually makes prediction intervals narrower.
    why: The width is driven by s, which now includes the omitted variable's effect.
    group: omission-and-s
  - id: extra-variable-variance
    right: >-
      Adding an irrelevant predictor to a correct linear model never reduces the true variance of
      another slope's estimator.
    wrong: >-
      Adding an irrelevant predictor to a correct linear model never increases the true variance of
      another slope's estimator.
    why: The error variance is unchanged, and the slope's VIF can only rise or stay the same.
    group: extra-variable-precision
  - id: extra-variable-cost-and-correlation
    right: >-
      An irrelevant predictor costs the other slopes more precision when it is strongly correlated with
      their predictors.
    wrong: >-
      An irrelevant predictor costs the other slopes more precision when it is nearly uncorrelated with
      their predictors.
    why: The cost comes through collinearity. An orthogonal extra variable uses up only a degree of freedom.
    group: extra-variable-precision
  - id: omitted-bias-survives-large-samples
    right: >-
      A larger sample from the same population shrinks the variance added by an irrelevant predictor,
      but not the bias from an omitted one.
    wrong: >-
      A larger sample from the same population shrinks the bias from an omitted predictor, but not the
      variance added by an irrelevant one.
    why: >-
      Variances fall as n grows. With a variable omitted, the estimate just settles more firmly on the
      wrong value.
  - id: mean-only-model-prediction-bias
    right: >-
      If y truly rises with x but the sample mean is used as the prediction, it tends to be too low at
      large x.
    wrong: >-
      If y truly rises with x but the sample mean is used as the prediction, it tends to be too high at
      large x.
    why: >-
      The mean is right on average only at the mean of x. It falls short above that point and overshoots
      below it.
  - id: omitted-variable-false-significance
    right: >-
      A predictor with no effect of its own can appear highly significant when a variable correlated
      with it is omitted.
    wrong: >-
      A predictor with no effect of its own keeps an expected slope of zero whichever other variables
      are omitted.
    why: It stands in for the missing variable, and picks up part of that variable's effect.
    group: omitted-bias-formula
    reading: Frees 3.4.3
  - id: extra-variables-train-and-test
    right: >-
      Adding many irrelevant predictors to a correct model tends to lower the training error and raise
      the test error.
    wrong: >-
      Adding many irrelevant predictors to a correct model tends to raise the training error as well as
      the test error.
    why: >-
      The extra coefficients fit noise in the training data, which adds variance to predictions and
      removes no bias.
  - id: parsimony-principle
    right: >-
      Of two models that explain the data about equally well, parsimony always prefers the one with
      fewer parameters.
    wrong: >-
      Of two models that explain the data about equally well, parsimony always prefers the one with
      the higher R².
    why: >-
      Simplicity settles near ties, since a simple model is easier to explain and often predicts better.
      It does not justify omitting what matters.
  - id: biased-small-model-can-win
    right: >-
      Omitting a predictor with a small true effect can lower the mean squared error of predictions,
      despite the bias.
    wrong: >-
      Omitting a predictor with a small true effect can lower the bias of predictions, but not their
      variance.
    why: >-
      Mean squared error includes variance as well as squared bias, and estimating a weak effect can add
      more than it removes.
    reading: ISL 2.2.2, 6.1
