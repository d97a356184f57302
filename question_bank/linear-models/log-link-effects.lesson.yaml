values:
  b0: "6"
  young: "0.5"
  urban: "0.2"
  b: grid(-1, 1, 41)
pages:
  - title: From a model to a rate manual
    teaches:
      - risk-classification-meaning
      - log-link-gives-product-of-factors
      - log-link-relativity-is-exponential
      - log-link-base-rate
      - log-link-base-relativity
    defines:
      - term: risk classification
        means: Grouping risks that have similar characteristics, so that each group can be given its own rate.
      - term: ratemaking
        means: Setting premiums from the loss experience and the amount of cover of classes of risks.
      - term: multiplicative rating plan
        also: [multiplicative plan]
        means: >-
          A plan in which the rate is a base rate times a factor for each characteristic, as a GLM with a log
          link gives.
      - term: relativity
        also: [relativities]
        means: >-
          The ratio of a category's mean to that of the base category, which under a log link is the exponential
          of its coefficient.
    body:
      - |
        Insurers group risks that have similar characteristics, which is called risk classification, and set
        a premium for each class, which is ratemaking. An underwriter does not want coefficients. She wants
        to hear that young drivers cost so many percent more.

        The log link gives her that, because the exponential of a sum is a product:
      - math: >-
          \mu = \exp(\beta_0 + \beta_1 x_1 + \beta_2 x_2) = e^{\beta_0} \times e^{\beta_1 x_1} \times e^{\beta_2
          x_2}
      - |
        This is a multiplicative rating plan. The exponential of the intercept is the base rate: the mean
        when every predictor is zero or at its base level. The exponential of a category's coefficient is
        its relativity, the ratio of its mean to that of the base level. The base level itself has a
        coefficient of 0, and so a relativity of 1.

  - title: Percentages compound
    teaches:
      - log-link-percentages-compound
      - log-link-constant-ratio
      - log-link-negative-coefficient
      - log-link-percent-change
    body:
      - rows:
          - [Term, Coefficient, Exponential]
          - [Intercept, "{b0:1}", "{exp(b0):1}"]
          - [Young, "{young}", "{exp(young):3}"]
          - [Urban, "{urban}", "{exp(urban):3}"]
      - |
        Here youth adds {100*(exp(young) - 1):0}% and a city address {100*(exp(urban) - 1):0}%. A young,
        urban driver has both factors, {exp(young):3} × {exp(urban):3} = {exp(young + urban):3}, and so
        costs {100*(exp(young + urban) - 1):0}% more. That is more than the sum of the two percentages.

        A numeric predictor works in the same way. Raising it by d, with the others fixed, adds bd to ln μ:
      - math: \frac{\mu(x + d)}{\mu(x)} = e^{bd}, \qquad \text{percent change} = 100 (e^{bd} - 1)
      - |
        The percentage is the same wherever you start, so the change in dollars is larger where the mean is
        larger. A negative coefficient gives a factor between 0 and 1.

  - title: Is the coefficient the percent change?
    teaches: [log-link-proportional-rate, log-link-exact-exceeds-coefficient, log-link-opposite-coefficients]
    body:
      - |
        Frees calls b the proportional change in the mean. As a rate that is exact: the derivative of μ,
        divided by μ, is b. Over a whole unit it is close only if b is small.
      - plot:
          - {x: b, y: 100*(exp(b) - 1), style: line, label: Exact}
          - {x: b, y: 100*b, style: line, label: 100b}
        x_label: Coefficient b
        y_label: Percent change
        caption: >-
          The two agree near zero. A coefficient of 0.5 is a rise of {100*(exp(0.5) - 1):0}%, but one of -0.5 is
          a fall of only {100*(1 - exp(-0.5)):0}%.

  - turn: log-link-percent-change

  - title: Comparing any two risks
    teaches: [log-link-compare-two-risks, log-link-ratio-of-two-levels, log-link-compare-levels, log-link-rebase, log-link-rebase-rating-plan]
    body:
      - |
        To compare two risks, subtract their linear predictors and exponentiate. Whatever they share
        cancels, the intercept included.
      - math: \frac{\mu_2}{\mu_1} = \exp(\eta_2 - \eta_1)
      - |
        So if zones B and C have coefficients of 0.1 and 0.4 against zone A, then zone B's mean is exp(0.1 -
        0.4) = {exp(0.1 - 0.4):3} times zone C's.

        That is also what happens if you make zone C the base level. Its coefficient is subtracted from that
        of every zone, and added to the intercept. The base rate and the relativities change, but no
        prediction does.

  - example: log-link-compare-two-risks

  - title: Logged predictors, and working backward
    teaches:
      - log-link-elasticity
      - log-link-logged-predictor-interaction
      - log-link-payroll-change-from-total-effect
    body:
      - |
        A measure of size, such as payroll x, often enters as ln x. Multiplying x by c then adds b ln c to
        ln μ, so it multiplies the mean by a power of c:
      - math: \frac{\mu(cx)}{\mu(x)} = \exp(b \ln c) = c^b
      - |
        With b = 0.8, doubling the payroll multiplies the mean by {2^0.8:2}. If the predictor is in an
        interaction, first add up its whole slope for the risk in question, and use that as b.

        When several things change at once, their effects add on the log scale. So to find one of them from
        the total, turn the total percent change into a change in ln μ, take off the effects that you know,
        and solve for the one that is left. A rise of 30%, for example, is a change of ln 1.3 = {ln(1.3):3}.

  - title: Interaction depends on the link
    teaches: [statements-on-interaction-and-link]
    body:
      - rows:
          - [Mean claim, Rural, Urban]
          - [Older, "200", "300"]
          - [Young, "400", "600"]
      - |
        Youth doubles the mean in both columns. So under a log link these means need no interaction. But it
        adds 200 in one column and 300 in the other, so under the identity link they need one, of 100.

        Had the last mean been 500, youth would add 200 in both. Then the identity link would need no
        interaction, and the log link would need one of ln(500/300) - ln(400/200) = {ln(500/300) - ln(2):3}.
      - trap: No interaction means that a predictor adds the same amount for everyone.
        tempts: it does in a linear model.
        truth: It adds the same amount to the link of the mean. Under a log link, that is the same percentage.

  - check: statements-on-interaction-and-link
  - check: log-link-percentages-compound
