values:
  years: grid(0, 4, 33)
  rate: "0.5"
  cover: "[2000, 500]"
  claims: "[120, 60]"
  rates: claims/cover
pages:
  - title: More claims, or just more cover?
    teaches: [exposure-is-known, exposure-may-be-fractional]
    defines:
      - term: exposure
        everyday: true
        means: >-
          A known measure of how much was at risk, such as years of cover, to which an expected count is
          proportional.
    body:
      - table: {Area: "['Rural', 'Urban']", Years of cover: cover, Claims: claims, Claims a year: rates}
      - |
        Rural policies had twice as many claims as urban ones. Are they worse risks? No: they had four times
        as much cover. For each year of cover, it is the urban policies that have twice the claims.

        The amount at risk is called the exposure, E. It might be years of cover, vehicles or payroll. It is
        known from the records and is not estimated. It must be positive, but need not be a whole number: a
        policy that ran for six months has an exposure of half a year.

        A model for counts has to allow for exposure, or it will mistake size for risk.

  - title: The Poisson count
    teaches: [poisson-variance-equals-mean, poisson-counts-add, poisson-log-link-keeps-mean-positive]
    body:
      - Recall that a Poisson count y with mean μ has the probabilities
      - math: \Pr(y = j) = \frac{\mu^j e^{-\mu}}{j!}, \qquad j = 0, 1, 2, \ldots
      - |
        Its variance is also μ. The mean must be positive, though it need not be a whole number. Poisson
        regression sees to that with the log link, since exp(η) is positive for every η.

        A sum of independent Poisson counts is Poisson too, with the sum of their means. Two years of cover
        are two one-year counts added together, so they have twice the mean. That is why we make the mean
        proportional to the exposure.

  - title: The offset
    teaches:
      - offset-coefficient-fixed
      - offset-is-log-exposure
      - exposure-scales-mean
      - expected-count-with-exposure
      - exposure-units-move-intercept
    defines:
      - term: offset
        everyday: true
        means: >-
          A term in a linear predictor whose coefficient is fixed at 1, such as the log of exposure in a Poisson
          regression.
    body:
      - |
        Let exp(η) be the claim rate for one unit of exposure, where η = x'β. Multiply by the exposure to
        get the mean, and then take logarithms:
      - math: \mu = E \exp(\eta), \qquad \ln \mu = \ln E + \eta
      - |
        So ln E is added to the linear predictor like one more variable, but with its coefficient fixed at
        1. Such a term is called an offset. Any other coefficient would spoil the proportion between
        exposure and claims.

        In R it is written offset(log(years)), and it has no row in the table of coefficients, since nothing
        is estimated for it. You must remember to put it back when you predict, in the units that the model
        used. Had the model used months, its intercept would be lower by ln 12, and its slopes the same.

  - turn: expected-count-with-exposure

  - title: Only the mean scales
    teaches: [exposure-and-no-claims, exposure-scales-variance]
    body:
      - plot:
          - {x: years, y: rate*years, style: line, label: Mean}
          - {x: years, y: 1 - exp(-rate*years), style: line, label: Chance of a claim}
        x_label: Years of cover
        y_label: At {rate} claims a year
        caption: >-
          From one year to two, the mean doubles. The chance of at least one claim goes only from {1 -
          exp(-rate):2} to {1 - exp(-2*rate):2}.

  - title: Probabilities go through the mean
    teaches:
      - claim-probability-with-exposure
      - portfolio-probability-from-r-output
      - claim-probability-from-another-policy
    body:
      - |
        To find a probability, get the mean first, with its exposure, and only then use the Poisson formula.
        For "at least", subtract the small counts from 1:
      - math: \Pr(y \ge 1) = 1 - e^{-\mu}, \qquad \Pr(y \ge 2) = 1 - e^{-\mu}(1 + \mu)
      - |
        For several independent policies, find each one's mean, add the means, and treat the total as one
        Poisson count.

        If you are given a probability, go back to the mean. A 20% chance of at least one claim means that
        exp(-μ) = 0.8, so μ = {-ln(0.8):3}. For another policy, multiply that by the ratio of the exposures
        and by the ratio of the rates, exp(η₂ - η₁).
      - trap: Add the exposure to the linear predictor.
        tempts: the offset is added.
        truth: It is ln E that is added. Outside the exponential, E multiplies.

  - example: claim-probability-with-exposure

  - title: Coefficients from totals
    teaches: [rate-coefficient-from-exposures]
    body:
      - |
        When the group is the only predictor, the fitted rates are simply the observed ones: claims
        over exposure. Take the table on the first page, with rural as the base. The intercept is the log of
        the rural rate, and the urban coefficient is the log of the ratio of the rates:
      - math: >-
          b_0 = \ln \val{rates[1]} = \val{ln(rates[1]):3}, \qquad b_1 = \ln
          \frac{\val{rates[2]}}{\val{rates[1]}} = \val{ln(rates[2]/rates[1]):3}
      - Comparing the bare counts would have given {ln(claims[2]/claims[1]):3}, which has the wrong sign.

  - check: rate-coefficient-from-exposures
  - check: offset-coefficient-fixed
