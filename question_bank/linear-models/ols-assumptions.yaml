reading: Frees 2.2, 3.2.3; ISL 3.1.2
subject: the assumptions of the linear model
lesson: |
  The linear model says y = β₀ + β₁x₁ + ... + ε. The βs are fixed, unknown numbers, and the error ε
  is all that the predictors leave out. It assumes that:

  - the errors have mean 0, so the mean of y is the linear part;
  - the predictors are treated as fixed, and none is an exact linear combination of the others;
  - the errors share one variance σ² (homoscedasticity);
  - the errors are independent;
  - for exact tests and intervals only, the errors are normal.

  Each can be said of y instead: given the predictors, the responses are independent, with one
  variance but with different means. Nothing is assumed about the shape of the predictors.

  "Linear" means linear in the βs, so x² and ln x are welcome. The usual trap is to mix up the
  model with its fit: β and ε are never seen, while b and the residual e come from the sample.
templates:
  - id: ols-which-assumption-fails
    title: Which assumption a situation contradicts
    difficulty: 2
    situations:
      - situation: >-
          Claim cost is regressed on the sum insured. Costs for small policies fall within a few hundred
          of the line, while those for large policies miss it by many thousands in either direction.
        answer: The errors all have the same variance
        because: The size of a typical miss grows with the predictor, so no single σ² fits all the rows.
      - situation: >-
          In a regression across employers, each response is one employer's average cost per worker, and
          workers' costs are independent and equally variable. Some employers have 20 workers and others
          have 20,000.
        answer: The errors all have the same variance
        because: An average of m workers has variance σ²/m, so small employers are far noisier.
      - situation: >-
          Monthly sales are regressed on advertising. A shock that lifts sales in one month fades slowly,
          and lifts them in the next few months as well.
        answer: The errors are independent of one another
        because: One month's error carries into the next, so the errors are correlated.
      - situation: >-
          Crop yield is regressed on fertilizer use, with one row for each farm. Neighboring farms share
          the same weather, which is not in the model.
        answer: The errors are independent of one another
        because: Shared weather pushes neighbors' errors in the same direction.
      - situation: >-
          Claim cost is regressed on the driver's age alone. Expected cost is high for the youngest
          drivers, low in middle age, and high again for the oldest.
        answer: The mean response is linear in the predictors
        because: No straight line in age can follow a U shape. A term in age² would help.
      - situation: >-
          Sales are regressed on advertising alone. The first dollars spent raise expected sales sharply,
          but further spending adds less and less.
        answer: The mean response is linear in the predictors
        because: >-
          The expected response bends, so a straight line is too high in some places and too low in
          others.
      - situation: >-
          Expenses are regressed on personal premium, commercial premium and total premium, for insurers
          that write only those two kinds of business.
        answer: The predictors are not perfectly collinear
        because: >-
          The total is the sum of the other two predictors, so their separate effects cannot be estimated.
      - situation: >-
          A model has an intercept and four indicator variables, one for each of the four regions in which
          a policyholder can live.
        answer: The predictors are not perfectly collinear
        because: The four indicators add up to the intercept's column of ones, so one must be dropped.
      - situation: >-
          Repair cost is regressed on vehicle value. At every value the misses average zero and have the
          same spread, but most are small and negative while a few are very large and positive.
        answer: The errors follow a normal distribution
        because: The errors are skewed to the right, and a normal distribution is symmetric.
      - situation: >-
          Annual payroll is regressed on staff count. The line is right on average at every size of firm, and a
          typical miss is about 10% of the expected payroll.
        answer: The errors all have the same variance
        because: A miss that is a fixed share of the mean grows with the mean, so the spread is not constant.
      - situation: >-
          Repair cost is regressed on vehicle value. Half of the costs come from exact invoices, and the rest from
          rough but unbiased estimates made by phone.
        answer: The errors all have the same variance
        because: The rough estimates carry extra noise, so their errors are more spread out than the others.
      - situation: >-
          Medical cost is regressed on age, with five yearly rows for each member. Some members have lasting
          conditions that are not in the model.
        answer: The errors are independent of one another
        because: A lasting condition pushes all five of a member's errors the same way.
      - situation: >-
          Roof damage is regressed on roof age, with one row for each house. The houses were hit by six storms of
          very different strength, and the model does not record which.
        answer: The errors are independent of one another
        because: Houses hit by the same storm share its effect, so their errors move together.
      - situation: >-
          A file of claims is accidentally appended to itself, and cost is regressed on the sum insured using all
          the rows.
        answer: The errors are independent of one another
        because: Each error appears twice, so knowing one row tells you the error of its copy.
      - situation: A fund balance is regressed on the year alone, over 40 years. Its expected value grows by 8% each year.
        answer: The mean response is linear in the predictors
        because: Compound growth curves upward, and a straight line in the year cannot follow it.
      - situation: >-
          The payment on a claim is regressed on the size of the loss alone. On average, payments rise with the loss
          up to a policy limit, which many losses exceed, and are level beyond it.
        answer: The mean response is linear in the predictors
        because: The mean has a kink at the limit, which one straight line cannot follow.
      - situation: >-
          Claim cost in one calendar year is regressed on the driver's year of birth and on the age that the driver
          reaches in that year, with an intercept.
        answer: The predictors are not perfectly collinear
        because: Age is the calendar year less the year of birth, so one column is fixed by the other and the intercept.
      - situation: Fire loss is regressed on a building's floor area in square feet and its floor area in square meters.
        answer: The predictors are not perfectly collinear
        because: One predictor is a constant multiple of the other, so their effects cannot be told apart.
      - situation: >-
          A delivery time is regressed on distance. At every distance, a miss is equally likely to be anything from
          5 minutes under to 5 minutes over, and is never more.
        answer: The errors follow a normal distribution
        because: The errors have mean zero and one variance, but they are uniform and not bell-shaped.
      - situation: >-
          A reserve is regressed on premium. At every premium the misses are symmetric about zero with the same
          spread, but one in fifty is more than five standard deviations out.
        answer: The errors follow a normal distribution
        because: A normal error is that far out less than once in a million times, so these tails are far too heavy.
    question:
      - "{situation}"
      - Determine which assumption of the linear model this most directly contradicts.
    hint: Ask whether the trouble is in the average, the spread, the shape, a link between rows, or a link between columns.
    options:
      - The mean response is linear in the predictors
      - The errors all have the same variance
      - The errors are independent of one another
      - The errors follow a normal distribution
      - The predictors are not perfectly collinear
    meaning: >-
      Each assumption is about one thing. Linearity concerns the average, equal variance the spread, normality the
      shape, independence a link between rows, and collinearity a link between columns.

  - id: ols-which-model-is-not-linear
    title: Which model is not linear in its coefficients
    hidden:
      linear: >-
        sample(['y = β₀ + β₁x + β₂x² + ε', 'y = β₀ + β₁ ln(x) + ε', 'y = β₀ + β₁/x + ε',
        'y = β₀ + β₁x + β₂z + β₃xz + ε', 'y = β₀ + β₁ exp(x) + β₂z + ε', 'y = β₀ + β₁√x + β₂/z + ε',
        'y = β₀ + β₁ max(x - 40, 0) + ε', 'y = β₀ + β₁ ln(x + z) + β₂z² + ε',
        'y = β₀ + β₁x/(1 + z) + ε', 'y = β₀ + β₁ sin(x) + ε', 'y = β₀ + β₁|x - 5| + ε',
        'y = β₀ + β₁x^z + ε', 'y = β₀ + β₁ min(x, z) + ε'], 4)
    situations:
      - words: {place: β₂ is inside the exponential}
        answer: y = β₀ + β₁ exp(β₂x) + ε
      - words: {place: β₂ is in a denominator}
        answer: y = β₀ + β₁x/(β₂ + x) + ε
      - words: {place: β₂ is inside the logarithm}
        answer: y = β₀ + β₁ ln(x + β₂) + ε
      - words: {place: β₂ sets where the line bends}
        answer: y = β₀ + β₁ max(x - β₂, 0) + ε
      - words: {place: both coefficients are in a denominator}
        answer: y = 1/(β₀ + β₁x) + ε
      - words: {place: β₁ and β₂ are under the root}
        answer: y = β₀ + √(β₁x + β₂z) + ε
      - words: {place: "β₂ is an exponent"}
        answer: y = β₀ + β₁x^β₂ + ε
      - words: {place: "β₁ is raised to the power x"}
        answer: y = β₀ + β₁^x + ε
      - words: {place: "β₂ shifts x inside a denominator"}
        answer: y = β₀ + β₁/(x + β₂) + ε
      - words: {place: "β₂ is under the root with x"}
        answer: y = β₀ + β₁√(x + β₂) + ε
      - words: {place: "β₂ sets where the line levels off"}
        answer: y = β₀ + β₁ min(x, β₂) + ε
      - words: {place: "both coefficients are inside the exponential"}
        answer: y = exp(β₀ + β₁x) + ε
      - words: {place: "both coefficients are inside the logarithm"}
        answer: y = ln(β₀ + β₁x) + ε
      - words: {place: "β₂ sets how fast the wave repeats"}
        answer: y = β₀ + β₁ sin(β₂x) + ε
      - words: {place: "β₂ sets where the V has its point"}
        answer: y = β₀ + β₁|x - β₂| + ε
      - words: {place: "β₂ weights z in the denominator"}
        answer: y = β₀ + β₁x/(1 + β₂z) + ε
      - words: {place: "β₂ weights z inside the logarithm"}
        answer: y = β₀ + β₁ ln(x + β₂z) + ε
      - words: {place: "β₁ and β₂ are exponents"}
        answer: y = β₀(x^β₁)(z^β₂) + ε
      - words: {place: "β₁ appears squared as well, which ties the two slopes by a curve"}
        answer: y = β₀ + β₁x + β₁²z + ε
      - words: {place: "β₁ and β₂ are inside the maximum"}
        answer: y = β₀ + max(β₁x, β₂z) + ε
    question: >-
      In each model, x and z are positive predictors and the βs are unknown. Determine which one is
      not a linear regression model.
    hint: Look at where the βs sit, and ignore what is done to x and z.
    because: >-
      In a linear model, each β stands alone or multiplies something that can be computed from the data,
      and the terms are added. In {answer}, {place}.
    rivals:
      - {text: "{linear[1]}", because: "Each β stands alone or multiplies a column that the data give."}
      - {text: "{linear[2]}", because: "Each β stands alone or multiplies a column that the data give."}
      - {text: "{linear[3]}", because: "Each β stands alone or multiplies a column that the data give."}
      - {text: "{linear[4]}", because: "Each β stands alone or multiplies a column that the data give."}
    meaning: The other four are fitted by ordinary least squares once the predictors are transformed.

  - id: ols-chance-from-true-model
    title: The chance that one response exceeds another
    difficulty: 2
    given:
      beta0: decimal(150, 400, -1) | the true intercept
      beta1: decimal(2, 6, 1) | the true slope
      variance: 100*integer(4, 25) | the error variance | above 0
      x1: integer(25, 45) | the first member's age
      x2: whole(x1 + integer(5, 18)) | the second member's age
    require:
      - 0.3 < z < 1.9
    symbols: {variance: σ², gap: E(D), spread: sd(D)}
    question: >-
      The monthly cost of a health plan member aged x follows the linear regression model
      y = {beta0} {beta1:+}x + ε, with all the usual assumptions and normal errors of variance {variance}. Calculate the
      probability that a member aged {x1} costs more than another member aged {x2}.
    hint: The difference of two independent normal responses is normal. Find its mean and its variance.
    steps:
      - name: gap
        say: Let D be the second member's cost less the first's. The intercept cancels, and the errors have mean 0.
        formula: beta1*(x2 - x1)
      - name: spread
        say: The two errors are independent and share one variance, so the variances add, even in a difference.
        formula: sqrt(2*variance)
        mistakes:
          - formula: sqrt(variance)
            say: Both members have an error, so the variance of the difference is 2σ².
          - formula: 2*sqrt(variance)
            say: You added standard deviations. Add the variances, and then take the root.
      - name: z
        say: The first member costs more when D is below 0. Count the standard deviations from 0 to the mean of D.
        formula: gap/spread
      - name: below
        symbol: Φ(z)
        say: D is normal, so the table gives the chance that it is above 0.
        formula: normal_table(z)
      - name: p
        say: The question asks for the other side.
        formula: 1 - below
        mistakes:
          - formula: below
            say: That is the chance that the second member costs more.
    answer: {value: p, decimals: 3, range: [0, "max(0.5, p)"], choices: rounded}
    meaning: The line orders the expected costs. Individual costs can fall in either order.

  - id: statements-on-a-true-model
    title: Judge statements on a known linear model
    given:
      beta0: decimal(20, 80, 0) | the true intercept
      beta1: integer(2, 7) | the true slope
      sigma: integer(3, 9) | the standard deviation of the errors | above 0
      x1: integer(2, 6) | one value of x
      x2: whole(x1*integer(2, 3)) | another value of x
      y1: beta0 + beta1*x1 + choice([-1, 1])*integer(2, 6) | a response seen at the first x
      claimed_gap: beta1*(x2 - x1) + choice([0, beta0]) | the gap in means that a statement claims
      claimed_variance: sigma^2*choice([2, 2, 1, 4]) | the variance of a difference that a statement claims | at least 0
      cut: beta0 + beta1*x2 + choice([-1, 1])*integer(2, 6) | a level for the response at the second x
    let:
      mean1: beta0 + beta1*x1
      mean2: beta0 + beta1*x2
    valid:
      - if: x1 != x2 and beta1 != 0
        say: The two values of x must differ, and the slope cannot be 0.
      - if: y1 != mean1 and cut != mean2
        say: The response and the level must each be off the line.
    question: >-
      Claim costs follow the linear regression model y = {beta0} {beta1:+}x + ε, with all the usual assumptions and normal
      errors of standard deviation {sigma}. Claim P has x = {x1}, and claim Q has x = {x2}.
    hint: The line gives each claim's mean. The spread about it is the same for both, and their errors are independent.
    subject: the two claims
    statements:
      - say: The expected cost of Q less that of P is {claimed_gap}.
        true_if: abs(claimed_gap - (mean2 - mean1)) < 0.000001
        why: The means are {mean2} and {mean1}. The intercept cancels, and the gap is {mean2 - mean1}.
      - say: The costs of P and Q have the same variance.
        opposite: The costs of P and Q have the same distribution.
        true_if: mean1 != mean2
        why: Both have variance σ² = {sigma^2}, but their means are {mean1} and {mean2}.
      - say: The difference between the two costs has variance {claimed_variance}.
        true_if: abs(claimed_variance/(2*sigma^2) - 1) < 0.000001
        why: The errors are independent, so their variances add, to {2*sigma^2}.
        group: independence
      - say: If P costs {y1}, its error is positive.
        opposite: If P costs {y1}, its error is negative.
        true_if: y1 > mean1
        why: The error is the cost less its mean. The mean is {mean1}, so the error is {y1 - mean1}.
      - say: The cost of Q is more likely than not to exceed {cut}.
        opposite: The cost of Q is more likely than not to fall below {cut}.
        true_if: mean2 > cut
        why: A normal cost is as likely to be above its mean as below it, and the mean for Q is {mean2}.
      - say: Learning the cost of P would leave the expected cost of Q unchanged.
        opposite: Learning that P cost more than expected would raise the expected cost of Q.
        true_if: sigma > 0
        why: The line is known and the errors are independent, so one claim says nothing about another.
        group: independence
facts:
  - id: ols-linear-in-coefficients
    core: true
    right: A regression with x² and ln x as predictors still counts as a linear model.
    wrong: A regression with x² and ln x as predictors is not a linear model.
    why: Terms such as x² and ln x are just new columns of data. What matters is that each β multiplies a known quantity.
    reading: Frees 3.5
  - id: ols-responses-share-variance
    core: true
    right: The linear regression model assumes that all the responses have the same variance.
    wrong: The linear regression model assumes that all the responses have the same distribution.
    why: The mean moves with the predictors, which is the point of the model. The spread around it is σ² everywhere.
    group: ols-constant-variance
  - id: ols-homoscedasticity-meaning
    core: true
    right: Homoscedasticity means that the variance of the error is the same for every observation.
    wrong: Homoscedasticity means that the variance of every predictor in the model is the same.
    why: It concerns the scatter of the response around its mean. Predictors may be on any scales.
    group: ols-constant-variance
  - id: ols-errors-identically-distributed
    core: false
    right: In a normal linear model, the errors at different values of x are identically distributed.
    wrong: In a normal linear model with a positive slope, the errors at larger x have a larger mean.
    why: Every error is normal with mean 0 and variance σ². Each response adds its own mean, β₀ + β₁x.
    group: ols-constant-variance
  - id: ols-normality-is-of-errors
    core: true
    right: Exact t tests in linear regression assume that the errors are normally distributed.
    wrong: Exact t tests in linear regression assume that the predictors are normally distributed.
    why: The predictors are treated as fixed, and may be skewed or even binary. The randomness is all in the errors.
    group: ols-what-is-normal
  - id: ols-pooled-response-shape
    core: false
    right: Under a linear model with normal errors, a histogram of all the responses can be strongly skewed even in a large sample.
    wrong: Under a linear model with normal errors, a histogram of all the responses must be nearly symmetric in a large sample.
    why: y is normal at each x, but the histogram mixes different means. A skewed predictor gives a skewed mixture.
    group: ols-what-is-normal
  - id: ols-errors-are-unobserved
    core: true
    right: In linear regression, the errors are measured from the unknown true line.
    wrong: In linear regression, the errors are measured from the least squares line.
    why: An error is measured from the true line, which is unknown. A residual is measured from the fitted one.
    group: ols-model-and-fit
  - id: ols-population-line-is-fixed
    core: true
    right: The population regression line is the same whichever sample is drawn.
    wrong: The population regression line is the least squares line of the observed sample.
    why: The βs describe the process that makes the data. Their estimates depend on which errors happened to be drawn.
    group: ols-model-and-fit
  - id: ols-mean-has-no-error-term
    core: true
    right: In the simple linear regression model, the expected response at a given x is β₀ + β₁x.
    wrong: In the simple linear regression model, the expected response at a given x is β₀ + β₁x + ε.
    why: The error has mean 0, so it drops out of the expectation. With ε included, the expression is the response itself.
    group: ols-regression-function
  - id: ols-predictors-may-correlate
    core: false
    right: The multiple regression model allows predictors to be correlated, provided that none is an exact linear combination of the others.
    wrong: The multiple regression model requires predictors to be uncorrelated, so that none is even partly explained by the others.
    why: Correlation among predictors raises standard errors but breaks no assumption. Only an exact relation stops the fit.
    reading: Frees 3.1, 5.5.1
    group: mlr-inverse-exists
  - id: ols-predictors-nonrandom
    core: true
    right: >-
      In the classical linear regression model, the responses are random, and the predictors are
      treated as fixed.
    wrong: >-
      In the classical linear regression model, the true coefficients are random, and the predictors
      are treated as fixed.
    why: The analysis is conditional on the observed predictors, and the coefficients are unknown constants. Only ε, and so y, is random.
    group: ols-model-and-fit
  - id: ols-sigma-is-conditional
    core: false
    right: In the linear regression model, σ² is the variance of the response when only cases with the same predictor values are pooled.
    wrong: In the linear regression model, σ² is the variance of the response when cases with different predictor values are pooled.
    why: The overall variance of y also includes the variation that the predictors explain. σ² is only the scatter around the line.
    group: ols-sigma-meaning
  - id: ols-sigma-does-not-shrink
    core: false
    right: In a linear model, the error variance σ² is the same however large the sample is.
    wrong: In a linear model, the error variance σ² falls toward zero as the sample grows.
    why: σ² belongs to the population. More data locate the line better, and leave the scatter around it as it was.
    group: ols-sigma-meaning
  - id: ols-independence-of-errors
    core: false
    right: If each month's error tends to have the sign of the one before, the linear model's assumption of independence fails.
    wrong: If each month's predictor tends to be close to the one before, the linear model's assumption of independence fails.
    why: Independence is assumed of the errors. A predictor may move smoothly, as time itself does in a trend model.
  - id: ols-error-holds-omitted-causes
    core: true
    right: The error term of a linear model can include the effects of variables that were never measured.
    wrong: The error term of a linear model can include only mistakes made in measuring the response.
    why: It collects all that the linear part misses, including other causes of y as well as measurement error.
  - id: ols-zero-mean-errors
    core: true
    right: The linear model assumes that each error has an expected value of exactly zero.
    wrong: The linear model assumes that the errors in each sample sum to exactly zero.
    why: Independent errors cancel only on average. It is the residuals of a fit with an intercept that sum to zero.
    group: ols-regression-function
  - id: ols-intercept-is-mean-at-zero
    core: true
    right: In y = β₀ + β₁x + ε, β₀ is the expected response when x is 0.
    wrong: In y = β₀ + β₁x + ε, β₀ is the expected response over all values of x.
    why: Setting x to 0 in β₀ + β₁x leaves β₀. At any other x the slope contributes too.
    group: ols-regression-function
  - id: ols-slope-is-average-change
    core: true
    right: In y = β₀ + β₁x + ε, β₁ is the average change in y per unit of x.
    wrong: In y = β₀ + β₁x + ε, β₁ is the percentage change in y per unit of x.
    why: Raising x by 1 adds β₁ to the mean of y, in the units of y.
  - id: ols-error-independent-of-x
    core: true
    right: The error term of a linear model is usually assumed to be independent of the predictor.
    wrong: The error term of a linear model is usually assumed to be independent of the response.
    why: >-
      The response is its mean plus the error, so those two move together. It is x that should say nothing about the
      error.
    reading: ISL 3.1.2
  - id: ols-two-representations
    core: true
    right: The linear model's assumptions can be stated equivalently for the responses or for the errors.
    wrong: The linear model's assumptions are stronger when stated for the errors than for the responses.
    why: An error is a response less a fixed mean, so each list of assumptions implies the other.
