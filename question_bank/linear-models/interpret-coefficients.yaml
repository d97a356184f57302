reading: Frees 3.2.1-3.2.2, 6.1.1; ISL 3.2.1
subject: interpreting regression coefficients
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
    explanations. A regression by itself supplies only the first.

  The usual trap is to rank predictors by their raw coefficients, which depend on the units.
templates:
  - id: name-the-flaw-in-a-reading
    title: Name the flaw in an analyst's reading of a coefficient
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
      - situation: >-
          Among five million lives, those born in winter have a life expectancy that is two days shorter, with t
          = -4.5. An analyst says that so large a t makes birth season essential to pricing.
        answer: Statistical significance is taken for practical importance
        because: With millions of lives, a large t can come from a tiny effect. Two days would hardly move a premium.
      - situation: >-
          In 900,000 claims averaging $5,000, those reported online cost $3 less. The p-value is the smallest in
          the model, so an analyst calls this the effect that matters most to profit.
        answer: Statistical significance is taken for practical importance
        because: >-
          A p-value measures the evidence that an effect exists. What it is worth depends on its size, and $3 in
          $5,000 is trivial.
      - situation: >-
          A lapse study of seven million policies finds that a new logo goes with a lapse rate of 10.00% in
          place of 10.06%, with p = 0.01. An analyst concludes that the gap must be large.
        answer: Statistical significance is taken for practical importance
        because: The p-value is small because the sample is huge. The gap itself is 0.06 of a percentage point.
      - situation: >-
          Members who see a doctor more often have higher death rates. An analyst advises limiting visits so
          that members will live longer.
        answer: An association is taken for cause and effect
        because: Illness leads to both the visits and the deaths. Limiting visits would not remove the illness.
      - situation: >-
          Claims handled by senior adjusters, who are given the hardest files, settle for much more. An analyst
          expects large savings from handing those files to trainees.
        answer: An association is taken for cause and effect
        because: >-
          The difficulty of a file drives both who gets it and what it costs, so the slope does not measure the
          adjuster's effect.
      - situation: >-
          Households that bought a second policy renew more often. An analyst forecasts that giving every
          household a free second policy will raise renewals by the same amount.
        answer: An association is taken for cause and effect
        because: Loyal households may be the ones that buy more. A gift need not create that loyalty.
      - situation: >-
          Every car in a fleet is between 3 and 4 years old, and the slope of repair cost on age has t = 0.6. An
          analyst concludes that repair costs do not change as cars age.
        answer: Lack of evidence is taken for proof of no effect
        because: A predictor that hardly varies has a large standard error, so even a sizable effect could be missed.
      - situation: >-
          The 95% interval for the effect of a wellness program on annual cost runs from -$900 to $400. An
          analyst reports that the program is now known to save nothing.
        answer: Lack of evidence is taken for proof of no effect
        because: Zero is in the interval, but so is a saving of $800. The data do not settle the matter.
      - situation: >-
          Hurricane losses are very erratic, and in 25 of them roof type has a p-value of 0.3. An analyst states
          that roof type has been shown to be irrelevant.
        answer: Lack of evidence is taken for proof of no effect
        because: >-
          Noisy responses and a small sample give a large standard error. A real effect could easily fail the
          test.
      - situation: >-
          In a model of fire loss, floor area in square feet has a coefficient of 0.8 and the number of stories
          has one of 600. From these two numbers alone, an analyst dismisses floor area as minor.
        answer: Coefficients on different scales are compared directly
        because: >-
          Buildings differ by thousands of square feet and by only a few stories. Compare realistic changes in
          each.
      - situation: >-
          In a model of loan balance, the debt ratio as a fraction has a coefficient of 4,000 and the credit
          score has one of 25. From these two numbers alone, an analyst calls the debt ratio the stronger
          predictor.
        answer: Coefficients on different scales are compared directly
        because: Written as a percentage, the debt ratio would have a coefficient of 40, with the very same fit.
      - situation: >-
          One model measures delay in days and has a slope of 15. Another, on similar claims, measures it in
          weeks and has a slope of 105. An analyst says that delay is far more costly in the second.
        answer: Coefficients on different scales are compared directly
        because: 15 a day is 105 a week, so the two models agree.
      - situation: >-
          Medical cost is regressed on weight and height, and height has a negative coefficient. An analyst
          concludes that in these data, tall members cost less on average than short ones.
        answer: The other predictors are not treated as held fixed
        because: >-
          The coefficient compares members of equal weight. Taller members usually weigh more, so their average
          cost may be higher.
      - situation: >-
          Expenses are regressed on the number of policies and total premium, and policies has a coefficient of
          20. An analyst says that insurers in these data with 1,000 more policies spend 20,000 more on average.
        answer: The other predictors are not treated as held fixed
        because: >-
          The coefficient compares insurers with equal premium. Those with more policies usually have more
          premium too.
      - situation: >-
          Claim cost is regressed on a car's age and its current value, and age has a positive coefficient. An
          analyst expects a regression on age alone to have the same slope.
        answer: The other predictors are not treated as held fixed
        because: >-
          The coefficient compares cars of equal value. Older cars are usually worth less, and the simple slope
          includes that.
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
    show:
      - Each flaw has its own mark.
      - items:
          - Taking significance for importance calls a tiny effect large because its p-value is small.
          - Taking association for cause uses a slope to forecast what stepping in to change x would do.
          - Taking no evidence for no effect declares an effect absent because it fails a test.
          - Comparing across scales sets one raw coefficient against another in different units.
          - Forgetting the other predictors reads a coefficient as if its predictor were alone in the model.

  - id: difference-between-two-predictions
    title: The difference between two customers' predictions
    given:
      b0: decimal(220, 290, 1) | the intercept
      b1: decimal(0.15, 0.9, 2) | the coefficient of income in thousands
      b2: decimal(-3, -0.6, 2) | the coefficient of age
      b3: decimal(4, 15, 1) | the coefficient for homeowners
      more: decimal(12000, 40000, -3) | how many dollars more Customer 1 earns | at least 0
      younger: integer(2, 8) | how many years younger Customer 1 is | at least 0
    symbols: {gap: Difference, d1: Δx₁, d2: Δx₂, more: Extra income, younger: Years younger}
    question:
      - >-
        A model of annual premium uses income in thousands of dollars (x₁), age in years (x₂) and a
        dummy for homeowners (x₃).
      - listing: "ŷ = {b0} {b1:+} x₁ {b2:+} x₂ {b3:+} x₃"
      - >-
        Customers 1 and 2 are both homeowners. Customer 1 earns ${more} more than Customer 2, and is
        {younger} {younger|year|years} younger. Calculate Customer 1's prediction less Customer 2's.
    hint: Only the predictors that differ matter. Put each difference into the model's units, with its sign.
    steps:
      - name: d1
        say: Put the difference in income into the model's units.
        formula: more/1000
      - name: d2
        say: "{if(younger > 0, 'Customer 1 is younger, so the difference in age is negative.', 'The customers are the same age.')}"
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

  - id: sample-size-to-detect-a-slope
    title: The sample size at which a slope would be significant
    difficulty: 3
    given:
      n: integer(21, 61) | the pilot's number of observations | whole, at least 3
      se: decimal(1.5, 6, 2) | the pilot's standard error of the slope | above 0
      b: round(se*choice([-1, 1])*uniform(0.45, 0.9), 2) | the pilot's slope
      quieter: choice([10, 20, 25]) | the percentage by which s falls | percent, at least 0, below 100
      wider: choice([10, 20, 30]) | the percentage by which the standard deviation of x rises | percent, at least 0
    valid:
      - if: b != 0
        say: A slope of 0 is not significant at any sample size.
      - if: needed >= 3
        say: The slope is so large that even three observations would pass the target.
    require:
      - needed > 100
    symbols: {n: n₁, quieter: p, wider: q, se: se₁, redesigned: se₂, target: Target, needed: n₂}
    question:
      - >-
        In a pilot study of {n} {units}, a simple regression of {response} on {predictor} has a slope of {b},
        with standard error {se}. For the full study, you are given:
      - items:
          - Better records will lower the residual standard error by {quieter}%.
          - The standard deviation of {predictor} will be {wider}% higher.
          - The estimated slope is expected to stay the same.
      - Calculate the sample size at which the slope's t statistic would be 2 in absolute value.
    hint: The standard error of a slope is s/(sₓ√(n - 1)). Find how far it must fall, and how much of that the new design does.
    steps:
      - name: redesigned
        say: >-
          The standard error is s/(sₓ√(n - 1)). At the pilot's size, it falls as s falls by p%, and again as sₓ rises
          by q%.
        formula: se*(1 - quieter/100)/(1 + wider/100)
        mistakes:
          - formula: se*(1 - quieter/100)*(1 + wider/100)
            say: A more spread-out predictor lowers the standard error, so divide by its factor.
          - formula: se*sqrt((1 - quieter/100)/(1 + wider/100))
            say: The changes are in standard deviations, not variances, so they need no root.
          - formula: se
            say: You left out the changes in s and in the spread of the predictor.
      - name: target
        say: For |t| to be 2, the standard error must be half the size of the slope.
        formula: abs(b)/2
      - name: needed
        say: The sample size must do the rest. It enters as √(n - 1), so square the ratio.
        formula: 1 + (n - 1)*(redesigned/target)^2
        mistakes:
          - formula: 1 + (n - 1)*redesigned/target
            say: The standard error falls with the root of the sample size, so the ratio must be squared.
    answer: {value: needed, decimals: 0, range: [2, null]}
    meaning: The effect is the same in both studies. Whether it is significant also depends on the design and size of the study.

  - id: statements-on-size-and-significance
    title: Judge statements on the size and significance of two effects
    difficulty: 2
    kind: calculation
    given:
      b1: round(choice([-1, 1])*uniform(0.02, 0.09), 3) | the coefficient of miles
      se1: round(abs(b1)/choice([uniform(0.9, 1.6), uniform(2.5, 6)]), 4) | its standard error | above 0
      sd1: decimal(2000, 5000, -2) | the standard deviation of miles | above 0
      sd2: decimal(4, 12, 0) | the standard deviation of years | above 0
      b2: round(-abs(b1)*sd1/sd2*choice([uniform(0.4, 0.75), uniform(1.35, 2.2)]), 1) | the coefficient of years
      se2: round(abs(b2)/choice([uniform(0.9, 1.6), uniform(2.5, 6)]), 1) | its standard error | above 0
      miles: choice([2000, 4000, 5000, 8000]) | the extra miles in a statement | above 0
      years: integer(3, 12) | the extra years in that statement | above 0
    valid:
      - if: abs(t1) != abs(t2) and abs(b1)*sd1 != abs(b2)*sd2 and b1*miles + b2*years != 0
        say: Two of the quantities that the statements compare are equal.
    require:
      - abs(abs(t1) - abs(t2)) > 0.25 and abs(b1*miles + b2*years) > 15
    question:
      - Annual claim cost is regressed on miles driven and years licensed, with an intercept, in a very large sample.
      - rows:
          - [Predictor, Coefficient, Standard error, Standard deviation of predictor]
          - [Miles, "{b1}", "{se1}", "{sd1}"]
          - [Years, "{b2}", "{se2}", "{sd2}"]
    hint: Evidence is the coefficient over its standard error. Size is the coefficient times a change in the predictor.
    steps:
      - {name: t1, say: The evidence for an effect of miles is its t statistic., formula: b1/se1}
      - {name: t2, say: Do the same for years., formula: b2/se2}
    subject: this model
    statements:
      - say: Miles is significant in a two-sided test at the 5% level.
        true_if: abs(t1) > 1.96
        why: Its |t| is {abs(t1):2}, and a very large sample needs more than 1.96.
      - say: Years has a smaller p-value than miles.
        opposite: Miles has a smaller p-value than years.
        true_if: abs(t2) > abs(t1)
        why: The larger |t| has the smaller p-value. It is {abs(t1):2} for miles and {abs(t2):2} for years.
      - say: A change of one standard deviation moves the prediction further for miles than for years.
        opposite: A change of one standard deviation moves the prediction further for years than for miles.
        true_if: abs(b1)*sd1 > abs(b2)*sd2
        why: Coefficient times standard deviation is {b1*sd1:1} for miles and {b2*sd2:1} for years. Compare their sizes.
      - say: Adding {miles} to miles and {years} to years raises the prediction.
        opposite: Adding {miles} to miles and {years} to years lowers the prediction.
        true_if: b1*miles + b2*years > 0
        why: Miles adds {b1*miles:1} and years adds {b2*years:1}, for a change of {b1*miles + b2*years:1}.
      - say: With miles in thousands, its coefficient would be larger in absolute value than that of years.
        true_if: 1000*abs(b1) > abs(b2)
        why: It would be 1,000 times as large, or {1000*b1}, against {b2} for years.
    meaning: A raw coefficient shows neither the evidence for an effect nor how much it matters.
facts:
  - id: coefficient-holds-others-fixed
    core: true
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
    core: true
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
    core: true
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
    core: true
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
    core: true
    right: Statistical significance does not show that an effect is large enough to matter.
    wrong: Whether an effect is large enough to matter can be read from its p-value.
    why: >-
      The p-value speaks to whether an effect could be chance. Substantive significance depends on how large it
      is.
    group: significance-and-size
  - id: insignificant-is-not-zero
    core: true
    right: A coefficient's large p-value shows only that the estimate is small relative to its standard error.
    wrong: >-
      A coefficient's large p-value shows that the true effect is small, even if the standard error is
      large.
    why: >-
      The p-value is large whenever the estimate is small next to its standard error, and the standard
      error may be huge.
    group: reasons-for-insignificance
  - id: noise-hides-effects
    core: true
    right: >-
      Other things equal, a real effect is less likely to be found significant when the error variance
      is larger.
    wrong: >-
      Other things equal, a real effect is less likely to be found significant when the predictor's
      variance is larger.
    why: The standard error of a slope rises with the noise, and falls as the predictor is more spread out.
    group: reasons-for-insignificance
  - id: raw-coefficients-and-importance
    core: false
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
    core: true
    right: >-
      Statistical association is one of the conditions for establishing a causal effect, but is not
      enough alone.
    wrong: >-
      Statistical association is enough alone to establish a causal effect, provided that it is highly
      significant.
    why: The cause must also come first, and other explanations must be ruled out. A small p-value does neither.
    group: conditions-for-cause
  - id: time-order-not-sufficient
    core: true
    right: >-
      If x is measured before y and predicts it well, a third variable may still account for the
      relationship.
    wrong: If x is measured before y and predicts it well, one may conclude that changing x would change y.
    why: The right order in time rules out y causing x. Something earlier could still drive both.
    group: conditions-for-cause
  - id: coefficient-units
    core: true
    right: If cost in dollars is regressed on age in years, the slope is measured in dollars per year.
    wrong: If cost in dollars is regressed on age in years, the slope is a pure number with no units.
    why: >-
      A slope is in units of the response per unit of the predictor. The correlation and the t statistic
      are the ones with no units.
  - id: slope-is-about-the-mean
    core: true
    right: >-
      A slope of 3 on x means that responses at x + 1 are expected to be 3 higher on average than
      comparable ones at x.
    wrong: A slope of 3 on x means that each response at x + 1 is exactly 3 higher than any comparable one at x.
    why: A coefficient describes the mean response. Each observation also has its own error.
    reading: Frees 3.2.1
    group: ols-regression-function
  - id: predictor-need-not-be-cause
    core: true
    right: A variable need not cause the response in order to help predict it.
    wrong: A variable has to cause the response before it can help predict it.
    why: Prediction uses only the association. A variable can stand in for the real cause.
    group: conditions-for-cause
    reading: ISL 3.2.1
  - id: simple-significance-can-vanish
    core: true
    right: A predictor that is significant alone can be insignificant once others are added.
    wrong: A predictor that is significant alone stays significant once others are added.
    why: >-
      Alone, it gets the credit for whatever moves with it. Holding those variables fixed can take the credit
      away.
    group: partial-effect
    reading: ISL 3.2.1
  - id: cause-needs-time-order
    core: true
    right: A causal claim needs the cause to come before the effect.
    wrong: A causal claim needs the correlation to be above 0.5 in size.
    why: >-
      The conditions are association, the right order in time, and ruling out other explanations. A cause can
      have a weak effect.
    group: conditions-for-cause
