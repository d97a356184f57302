reading: Frees 6.2
subject: omitted and extraneous variables
lesson: |
  A model can be wrong in two directions, and they are not equally costly.

  Underfitting leaves out a variable that matters. Its effect goes partly into the coefficients of
  the predictors that are correlated with it, which biases them, and partly into the residuals,
  which inflates s² and widens prediction intervals. With one predictor kept and one omitted, the
  bias is the omitted coefficient times the slope of the omitted variable on the kept one. More
  data do not remove it.

  Overfitting includes a variable whose true coefficient is zero. The coefficients stay unbiased.
  The cost is precision: a degree of freedom is lost, and standard errors grow if the extra
  variable is correlated with the others. s² is still right on average. It can rise in a given
  sample, and Frees says simply that extraneous variables increase it.

  Parsimony favors the simpler model, which is easier to explain and often predicts better. But
  bias is usually the worse fault, so Frees advises keeping a variable that is in real doubt.
templates:
  - id: effect-of-wrong-variable-list
    title: What omitting or adding a variable does to a slope
    difficulty: 2
    given:
      size: decimal(1.5, 6, 1) | the size of z's coefficient, where it is not 0 | above 0
      strength: decimal(0.5, 0.9, 2) | the size of z's correlation with x, where it is not 0 | above 0, below 1
    situations:
      - situation: >-
          The true coefficient of z is {size}, and its sample correlation with x is {strength}. The analyst leaves
          z out.
        answer: Biased upward
        because: x gets the credit for z. The bias is a positive effect times a positive slope of z on x.
      - situation: >-
          The true coefficient of z is {-size}, and its sample correlation with x is {-strength}. The analyst leaves
          z out.
        answer: Biased upward
        because: >-
          High x goes with low z, which raises y. The bias is a negative effect times a negative slope of
          z on x.
      - situation: >-
          The true coefficient of z is {size}, and its sample correlation with x is {-strength}. The analyst leaves
          z out.
        answer: Biased downward
        because: >-
          High x goes with low z, which lowers y. The bias is a positive effect times a negative slope of
          z on x.
      - situation: >-
          The true coefficient of z is {-size}, and its sample correlation with x is {strength}. The analyst leaves
          z out.
        answer: Biased downward
        because: >-
          High x goes with high z, which lowers y. The bias is a negative effect times a positive slope of
          z on x.
      - situation: >-
          The true coefficient of z is 0, and its sample correlation with x is {strength}. The analyst includes z.
        answer: Unbiased, as is s², but the slope has extra variance
        because: >-
          The larger model is still correct, so nothing is biased. But z overlaps with x, and that inflates the
          slope's variance.
      - situation: >-
          The true coefficient of z is {size}, and its sample correlation with x is exactly 0. The
          analyst leaves z out.
        answer: Unbiased, but s² is biased upward
        because: None of the effect of z is passed to x. It all goes into the residuals, and inflates s².
      - situation: >-
          The true coefficient of z is 0, and its sample correlation with x is {strength}. The analyst leaves z
          out.
        answer: Unbiased, as is s², and the slope has no extra variance
        because: >-
          This is the true model. Leaving out a variable with no effect causes no bias, however correlated
          it is with x.
      - situation: >-
          The true coefficient of z is 0, and its sample correlation with x is exactly 0. The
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
    hint: A bias in the slope needs an omitted variable that both affects y and is correlated with x.
    options:
      - Biased upward
      - Biased downward
      - Unbiased, but s² is biased upward
      - Unbiased, as is s², but the slope has extra variance
      - Unbiased, as is s², and the slope has no extra variance
    show:
      - Each outcome needs its own conditions.
      - items:
          - An upward bias needs z left out, with a coefficient and a correlation of the same sign.
          - A downward bias needs z left out, with a coefficient and a correlation of opposite signs.
          - A bias in s² alone needs z left out, with a real effect and no correlation with x.
          - Extra variance with no bias needs z included, with no effect and some correlation with x.
          - To give no bias and no extra variance, z must have no effect, and be left out or uncorrelated with x.

  - id: expected-slope-with-omitted-variable
    title: The expected slope when a variable is omitted
    difficulty: 2
    given:
      beta0: integer(5, 40) | the true intercept
      beta1: decimal(1.2, 5, 1) | the true coefficient of x₁
      beta2: round(choice([-1, 1])*uniform(1.5, 5), 1) | the true coefficient of x₂
      r: round(choice([-1, 1])*uniform(0.3, 0.8), 2) | the correlation of the predictors | -1 to 1
      s1: decimal(2, 8, 1) | the standard deviation of x₁ | above 0
      s2: decimal(2, 8, 1) | the standard deviation of x₂ | above 0
    symbols: {expected: E(b₁)}
    question:
      - The true model, whose errors have mean zero, is
      - listing: "y = {beta0} {beta1:+} x₁ {beta2:+} x₂ + ε"
      - >-
        The predictors are fixed. In the sample, x₁ has standard deviation {s1}, x₂ has standard
        deviation {s2}, and their correlation is {r}. An analyst regresses y on x₁ and an intercept
        only. Calculate the expected value of the estimated slope.
    hint: x₁ gets the credit for whatever x₂ comes with it. How much x₂ comes with one unit of x₁?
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
    meaning: >-
      The bias of {beta2*d:2} {if(beta2*d == 0, 'shows that omitting x₂ does no harm to the expected slope here',
      'would remain in a larger sample with the same pattern of predictors')}.

  - id: cost-of-omitting-the-only-predictor
    title: The mean against the line, by mean squared error
    difficulty: 3
    given:
      x: sort(sample(seq(1, 12), 5)) | the values of the predictor in the sample
      x0: choice([1, 2, 10, 11, 12]) | the value at which to predict
      beta0: integer(10, 40) | the true intercept
      beta1: decimal(0.4, 1.6, 1) | the true slope
      variance: integer(8, 30) | the error variance | above 0
    let:
      n: len(x)
    valid:
      - if: n >= 2 and max(x) > min(x)
        say: Give at least two different values of x.
    require:
      - abs(x0 - center) > 2.5 and abs(gap) > 0.4*extra and abs(gap) > 1.5
    symbols: {variance: σ², center: m, sxx: Sxx, bias: Bias, extra: Extra variance, gap: Difference}
    question:
      - "You are given:"
      - items:
          - The true model is y = {beta0} {beta1:+} x + ε, with independent errors of mean 0 and variance {variance}.
          - One response is observed at each of x = {x}.
          - Analyst A leaves x out, and predicts with the sample mean of y.
          - Analyst B predicts with the least squares line.
      - For a new response at x = {x0}, calculate A's expected squared prediction error less B's.
    hint: Each error is squared bias, plus the prediction's variance, plus σ². A has a bias, and B has the variance of a slope.
    steps:
      - {name: center, say: "The sample mean of y is centered on the true line at m, the mean of x.", formula: sum(x)/n}
      - name: bias
        say: So A's prediction is off on average by the true line's change between x₀ and m. B's is unbiased.
        formula: beta1*(center - x0)
        mistakes:
          - formula: -beta1*x0
            say: The sample mean estimates the true line at the mean of x, and not at 0.
      - {name: sxx, say: B's precision depends on the spread of x., formula: sum((x - center)^2)}
      - name: extra
        say: Both predictions have the variance σ²/n of a mean, which cancels. B also pays for estimating the slope.
        formula: variance*(x0 - center)^2/sxx
        mistakes:
          - formula: 0
            say: That working leads to A's squared bias alone. B pays for estimating the slope with extra variance.
          - formula: variance*(1/n + (x0 - center)^2/sxx)
            say: A's prediction has the variance σ²/n too, so that term cancels.
      - name: gap
        say: The new response's own error is the same for both, so weigh A's squared bias against B's extra variance.
        formula: bias^2 - extra
        mistakes:
          - formula: abs(bias) - extra
            say: The bias enters the expected squared error as its square.
          - formula: bias^2 + extra
            say: The extra variance is B's, so it is subtracted.
    answer: {value: gap, decimals: 2, range: [null, null]}
    meaning: >-
      {if(gap > 0, 'Here leaving x out costs more in bias than it saves in variance.',
      'Here leaving x out saves at least as much in variance as it costs in bias.')}

  - id: restore-an-omitted-variable
    title: The coefficient that a short regression hides
    difficulty: 3
    given:
      s1: decimal(2, 8, 1) | the standard deviation of x₁ | above 0
      s2: decimal(2, 8, 1) | the standard deviation of x₂ | above 0
      r: round(choice([-1, 1])*uniform(0.35, 0.75), 2) | the correlation of the predictors | above -1, below 1
      b2: round(choice([-1, 1])*uniform(1.5, 5), 2) | the coefficient of x₂ in the model with both
      short: round(choice([-1, 1])*uniform(1.5, 6), 2) | the slope of y on x₁ alone
    require:
      - abs(b1) > 0.7 and abs(other) > 0.7
    symbols: {short: a₁, other: a₂}
    question:
      - "Three regressions with intercepts are fitted to the same data by least squares. You are given:"
      - items:
          - The predictors x₁ and x₂ have standard deviations {s1} and {s2}, and a correlation of {r}.
          - In the regression of y on x₁ alone, the slope is {short}.
          - In the regression of y on x₁ and x₂, the coefficient of x₂ is {b2}.
      - Calculate the slope in the regression of y on x₂ alone.
    hint: A predictor's slope by itself is its own coefficient, plus the omitted one's times the slope of the omitted variable on it.
    steps:
      - name: d1
        say: Alone, x₁ is credited with the x₂ that comes with it. Find the slope of x₂ on x₁.
        formula: r*s2/s1
        mistakes:
          - formula: r*s1/s2
            say: With x₂ omitted, you need the slope of x₂ on x₁, not of x₁ on x₂.
      - name: b1
        say: Its slope alone is a₁ = b₁ + b₂d₁, so take off the borrowed part to get its coefficient in the model with both.
        formula: short - b2*d1
        mistakes:
          - formula: short
            say: You took the slope of x₁ alone for its coefficient in the model with both.
          - formula: short + b2*d1
            say: The slope of x₁ alone already includes the borrowed part, so subtract it.
      - name: d2
        say: Now x₁ is the omitted variable, so find its slope on x₂.
        formula: r*s1/s2
        mistakes:
          - formula: r*s2/s1
            say: With x₁ omitted, you need the slope of x₁ on x₂, not of x₂ on x₁.
      - name: other
        say: Alone, x₂ gets its own coefficient and the credit for the x₁ that comes with it.
        formula: b2 + b1*d2
        mistakes:
          - formula: b2
            say: That is its coefficient with x₁ held fixed. Omitting a correlated predictor changes it.
    answer: {value: other, decimals: 2, range: [null, null]}
    meaning: Omitting x₁ moves the coefficient of x₂ from {b2} to {other:2}.
facts:
  - id: omission-biases-extra-does-not
    core: true
    right: Adding an irrelevant predictor to a correct model leaves the coefficients unbiased.
    wrong: Adding an irrelevant predictor to a correct model biases the other coefficients.
    why: >-
      A model with an extra variable is still correct, with one true coefficient of zero. A model that
      lacks a needed variable is not.
    group: which-error-biases
  - id: underfitting-more-serious
    core: true
    right: Omitting an important variable is usually a worse error than including an extraneous one.
    wrong: Omitting an important variable is usually harmless when the sample is large enough.
    why: >-
      An extraneous variable costs only precision. An omitted one can make the estimates wrong on average, in a
      sample of any size.
    group: which-error-biases
  - id: omitted-uncorrelated-no-slope-bias
    core: false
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
    core: false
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
    core: true
    right: >-
      Leaving an important predictor out of a linear model tends to make s² overestimate the true error
      variance.
    wrong: >-
      Leaving an important predictor out of a linear model tends to make s² underestimate the true error
      variance.
    why: The variation that the predictor would have explained stays in the residuals.
    group: omission-and-s
  - id: omission-widens-prediction-intervals
    core: true
    right: In a large sample, omitting an important predictor usually makes prediction intervals wider.
    wrong: In a large sample, omitting an important predictor usually makes prediction intervals narrower.
    why: The width is driven by s, which now includes the omitted variable's effect.
    group: omission-and-s
  - id: extra-variable-variance
    core: false
    right: >-
      Adding an irrelevant predictor to a correct linear model never reduces the true variance of
      another slope's estimator.
    wrong: >-
      Adding an irrelevant predictor to a correct linear model never increases the true variance of
      another slope's estimator.
    why: The error variance is unchanged, and any overlap with the new predictor makes the slope harder to pin down.
    group: extra-variable-precision
  - id: extra-variable-cost-and-correlation
    core: true
    right: >-
      An irrelevant predictor costs the other slopes more precision when it is strongly correlated with
      their predictors.
    wrong: >-
      An irrelevant predictor costs the other slopes more precision when it is nearly uncorrelated with
      their predictors.
    why: The cost comes through collinearity. An orthogonal extra variable uses up only a degree of freedom.
    group: extra-variable-precision
  - id: omitted-bias-survives-large-samples
    core: true
    right: The bias from an omitted variable persists as the sample from a population grows.
    wrong: The bias from an omitted variable fades as the sample from a population grows.
    why: >-
      Variances fall as n grows. With a variable omitted, the estimate just settles more firmly on the
      wrong value.
  - id: mean-only-model-prediction-bias
    core: true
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
    core: true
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
    core: false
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
    core: true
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
    core: false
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
  - id: extra-variable-can-raise-s2
    core: true
    right: Adding an extraneous variable can raise the error mean square.
    wrong: Adding an extraneous variable can raise the error sum of squares.
    why: The error sum of squares cannot rise, but it is divided by one fewer degree of freedom.
    group: r2-and-model-size
  - id: extra-variable-collinearity
    core: true
    right: Extraneous variables can create or worsen collinearity.
    wrong: Extraneous variables are uncorrelated with the other predictors.
    why: Having no effect on y does not stop a variable from moving with the other predictors.
    group: extra-variable-precision
