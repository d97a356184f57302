reading: Frees 3.2.2, 6.1.1
lesson: |
  A coefficient in a multiple regression is the change in the expected response for one more unit
  of its predictor, with the other predictors held fixed. So it belongs to the model, and can
  change, even in sign, when other predictors come or go. Ask three separate questions of it.

  - Is it statistically significant? That is, is it large next to its standard error? A real
    effect can fail this test through noisy data, collinearity, a small sample or a predictor
    that hardly varies.
  - Is it substantively significant? That is, is it large enough to matter for a realistic change
    in the predictor? In a huge sample, a trivial effect can have a tiny p-value.
  - Is it causal? That takes association, the right order in time, and ruling out other
    explanations. A regression on observational data supplies only the first.

  The usual trap is to rank predictors by their raw coefficients, which depend on the units.
templates:
  - id: name-the-flaw-in-a-reading
    difficulty: 2
    situations:
      - situation: >-
          With two million policies, a dummy for paperless billing has a coefficient of $1 on an average
          annual cost of $900, and a p-value of 0.0001. An analyst calls it a major driver of cost.
        answer: Statistical significance is taken for practical importance
        because: A huge sample can detect an effect that is far too small to matter, as $1 in $900 is.
      - situation: >-
          A survey of 400,000 members finds that satisfaction, on a scale of 0 to 100, is 0.05 higher for
          app users, with t = 6. An analyst reports that the two groups feel very differently.
        answer: Statistical significance is taken for practical importance
        because: The large t shows that the gap is not zero. At 0.05 on a scale of 100, it is still negligible.
      - situation: >-
          In records of past fires, the loss is much larger when more fire engines attended. An analyst
          advises sending fewer engines, so as to cut losses.
        answer: An association is taken for cause and effect
        because: >-
          Bigger fires bring both more engines and larger losses. The slope does not say what sending
          fewer would do.
      - situation: >-
          Drivers who chose to install a monitoring device have claim costs that are 30% lower. An analyst
          promises that making the device compulsory will cut everyone else's costs by 30%.
        answer: An association is taken for cause and effect
        because: Careful drivers may be the ones who volunteer, so the gap need not be due to the device.
      - situation: >-
          In a study of 14 claims, attorney involvement has a coefficient of $8,000 with a standard error
          of $7,000. An analyst concludes that mean costs are the same with and without an attorney.
        answer: Lack of evidence is taken for proof of no effect
        because: >-
          The confidence interval includes zero, but it includes very large effects too. The study is too
          small to tell.
      - situation: >-
          In a small pilot, sprinklered buildings have losses that are 35% lower, with a p-value of 0.2.
          An analyst reports that the true coefficient has been shown to be zero.
        answer: Lack of evidence is taken for proof of no effect
        because: >-
          Failing to reject a zero coefficient does not establish it. A 35% reduction fits the data even
          better.
      - situation: >-
          In a model of insurance purchased, income in dollars has a coefficient of 2.1 and the number of
          children has one of 9,000. From these two numbers alone, an analyst ranks children as far more
          important.
        answer: Coefficients on different scales are compared directly
        because: >-
          One dollar and one child are not comparable steps. In thousands of dollars, income's coefficient
          would be 2,100.
      - situation: >-
          In a model of claim cost, miles driven has a coefficient of 0.03 and years licensed has one of
          -12. From these two numbers alone, an analyst says that experience matters 400 times as much.
        answer: Coefficients on different scales are compared directly
        because: >-
          Drivers differ by thousands of miles but by only a few years, so the raw coefficients cannot be
          compared.
      - situation: >-
          House price is regressed on floor area and bedrooms, and bedrooms has a negative coefficient. An
          analyst concludes that in these data, houses with more bedrooms sell for less on average.
        answer: The other predictors are not treated as held fixed
        because: >-
          The coefficient compares houses of the same floor area. Houses with more bedrooms are usually
          larger, and may well sell for more.
      - situation: >-
          Salary is regressed on age and years of service, and the coefficient of age is very close to
          zero. An analyst concludes that a scatter plot of salary against age would show no trend.
        answer: The other predictors are not treated as held fixed
        because: >-
          The coefficient compares people with equal service. Older staff usually have more service, so
          the simple trend may be strong.
    question:
      - "{situation}"
      - Determine the main flaw in this reasoning.
    hint: Compare what the number measures with what the analyst claims.
    options:
      - Statistical significance is taken for practical importance
      - An association is taken for cause and effect
      - Lack of evidence is taken for proof of no effect
      - Coefficients on different scales are compared directly
      - The other predictors are not treated as held fixed

  - id: difference-between-two-predictions
    given:
      b0: decimal(220, 290, 1)
      b1: decimal(0.15, 0.9, 2)
      b2: decimal(-3, -0.6, 2)
      b3: decimal(4, 15, 1)
      more: decimal(12000, 40000, -3)
      younger: integer(2, 8)
    symbols: {gap: Difference, d1: Δx₁, d2: Δx₂, more: Extra income, younger: Years younger}
    question:
      - >-
        A model of annual premium uses income in thousands of dollars (x₁), age in years (x₂) and a
        dummy for homeowners (x₃).
      - listing: "ŷ = {b0} {b1:+} x₁ {b2:+} x₂ {b3:+} x₃"
      - >-
        Customers 1 and 2 are both homeowners. Customer 1 earns ${more} more than Customer 2, and is
        {younger} {younger|year|years} younger. Calculate Customer 1's prediction less Customer 2's.
    steps:
      - name: d1
        say: Put the difference in income into the model's units.
        formula: more/1000
      - name: d2
        say: Customer 1 is younger, so the difference in age is negative.
        formula: -younger
        mistakes:
          - formula: younger
            say: Customer 1 is younger, so the difference in age is negative.
      - name: gap
        say: Each coefficient multiplies the difference in its predictor. The intercept and the dummy cancel.
        formula: b1*d1 + b2*d2
        mistakes:
          - formula: b1*d1 + b2*d2 + b3
            say: Both are homeowners, so the dummy's coefficient cancels.
          - formula: b1*d1
            say: That is the difference at equal ages, but the ages differ too.
    answer: {value: gap, decimals: 2, range: [null, null]}
    meaning: This compares two customers. It does not say that a raise would change anyone's premium.
facts:
  - id: coefficient-holds-others-fixed
    right: >-
      In an additive linear model, a slope is the change in mean response per unit of its predictor as
      the others stay fixed.
    wrong: >-
      In an additive linear model, a slope is the change in mean response per unit of its predictor as
      the others vary with it.
    why: >-
      It is a partial effect. The slope of a simple regression is the one that lets other variables move
      along with the predictor.
    group: partial-effect
    reading: Frees 3.2.1
  - id: coefficient-sign-can-reverse
    right: >-
      A predictor that is positively correlated with y can have a negative slope in a multiple
      regression with an intercept.
    wrong: >-
      A predictor that is positively correlated with y can have a negative slope in a simple regression
      with an intercept.
    why: A simple slope always has the sign of the correlation. Holding other predictors fixed can reverse it.
    group: partial-effect
    reading: Frees 3.4.3
  - id: intercept-is-at-zero
    right: >-
      The intercept of a linear model is always its mean response when every predictor is equal to
      zero.
    wrong: >-
      The intercept of a linear model is always its mean response when every predictor is at its
      mean.
    why: >-
      Setting every predictor to zero leaves only β₀. That point may be far outside the data, and then
      the intercept has no practical meaning.
    reading: Frees 3.2.1
  - id: large-sample-trivial-effects
    right: >-
      In simple regression with given s and variance of x, a larger sample needs a smaller slope to
      reach significance.
    wrong: >-
      In simple regression with given s and variance of x, a larger sample needs a larger slope to reach
      significance.
    why: >-
      The standard error shrinks as the sample grows, so a huge sample can make a trivial effect highly
      significant.
    group: significance-and-size
  - id: substantive-significance-meaning
    right: >-
      Substantive significance is judged from the size of an effect in its business setting, not from
      its p-value.
    wrong: >-
      Substantive significance is judged from the p-value of an effect, not from its size in its
      business setting.
    why: >-
      The p-value speaks to whether an effect could be chance. Whether it is worth acting on depends on
      how large it is.
    group: significance-and-size
  - id: insignificant-is-not-zero
    right: A coefficient's large p-value shows only that the estimate is small relative to its standard error.
    wrong: >-
      A coefficient's large p-value shows that the true effect is small, even if the standard error is
      large.
    why: >-
      The p-value is large whenever the estimate is small next to its standard error, and the standard
      error may be huge.
    group: reasons-for-insignificance
  - id: noise-hides-effects
    right: >-
      Other things equal, a real effect is less likely to be found significant when the error variance
      is larger.
    wrong: >-
      Other things equal, a real effect is less likely to be found significant when the predictor's
      variance is larger.
    why: The standard error of a slope rises with the noise, and falls as the predictor is more spread out.
    group: reasons-for-insignificance
  - id: raw-coefficients-and-importance
    right: >-
      Which of two predictors has the larger coefficient can depend on the units in which they are
      measured.
    wrong: >-
      Which of two predictors has the larger t statistic can depend on the units in which they are
      measured.
    why: >-
      A change of units rescales a coefficient and its standard error alike. So raw coefficients cannot
      rank predictors, while t is unaffected.
    group: rescaling-keeps-t
  - id: association-not-sufficient-for-cause
    right: >-
      Statistical association is one of the conditions for establishing a causal effect, but is not
      enough alone.
    wrong: >-
      Statistical association is enough alone to establish a causal effect, provided that it is highly
      significant.
    why: The cause must also come first, and other explanations must be ruled out. A small p-value does neither.
    group: conditions-for-cause
  - id: time-order-not-sufficient
    right: >-
      If x is measured before y and predicts it well, a third variable may still account for the
      relationship.
    wrong: If x is measured before y and predicts it well, one may conclude that changing x would change y.
    why: The right order in time rules out y causing x. Something earlier could still drive both.
    group: conditions-for-cause
  - id: prediction-needs-no-cause
    right: >-
      A variable must be associated with the response to help predict it in simple regression, but need
      not cause it.
    wrong: >-
      A variable must be a cause of the response to help predict it in simple regression, and not just
      associated with it.
    why: >-
      Prediction only uses the information in x. Cause matters when someone plans to change x in order
      to change y.
  - id: coefficient-units
    right: If cost in dollars is regressed on age in years, the slope is measured in dollars per year.
    wrong: If cost in dollars is regressed on age in years, the slope is a pure number with no units.
    why: >-
      A slope is in units of the response per unit of the predictor. The correlation and the t statistic
      are the ones with no units.
  - id: slope-is-about-the-mean
    right: >-
      A slope of 3 on x means that responses at x + 1 are expected to be 3 higher on average than
      comparable ones at x.
    wrong: A slope of 3 on x means that each response at x + 1 is exactly 3 higher than any comparable one at x.
    why: A coefficient describes the mean response. Each observation also has its own error.
    reading: Frees 3.2.1
    group: ols-regression-function
