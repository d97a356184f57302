values:
  p: "[0.01, 0.2, 0.5, 0.75, 0.9]"
  along: grid(0, 0.5, 26)
  whole_range: grid(0, 1, 41)
pages:
  - title: One number for a predictor's effect
    teaches:
      - odds-are-ratio-to-complement
      - odds-three-to-one
      - odds-determine-probability
      - logit-is-log-odds
      - odds-exceed-probability
    defines:
      - term: odds
        everyday: true
        means: The probability that an event happens, divided by the probability that it does not.
    body:
      - |
        Your manager asks how much smoking raises the chance of a claim. In a logistic regression the change
        in probability is different for every person. But there is a scale on which one number does for all.

        The odds of an event compare the chance π that it happens with the chance that it does not. Each
        gives the other:
      - math: \text{odds} = \frac{\pi}{1 - \pi}, \qquad \pi = \frac{\text{odds}}{1 + \text{odds}}
      - table: {Probability: p, Odds: "round(p/(1 - p), 4)", Log odds: "round(ln(p/(1 - p)), 2)"}
        across: true
      - |
        Odds of 3, or "3 to 1", mean that the event is three times as likely to happen as not, a probability
        of 3/4. Odds can be any positive number, and their logarithm, the logit, can be any number at all.

  - title: Coefficients multiply the odds
    teaches:
      - odds-ratio-of-complement
      - logistic-linear-in-log-odds
      - odds-from-logit
      - odds-ratio-from-coefficient
      - indicator-odds-ratio
      - odds-ratio-multiplies-odds
      - logit-slope-is-proportional-change
      - odds-ratio-several-units
      - odds-ratio-negative-coefficient
      - logit-intercept-odds
    defines:
      - term: odds ratio
        means: >-
          The ratio of two odds, which in a logistic regression is exp(b) for one more unit of a predictor that
          is in no interaction.
    body:
      - |
        Logistic regression sets the log odds equal to the linear predictor η, so the odds are exp(η). Raise
        a predictor with coefficient b by d, and hold the others fixed. That adds bd to η, and so multiplies
        the odds:
      - math: \frac{\text{odds at } x + d}{\text{odds at } x} = e^{bd}
      - |
        This factor is the odds ratio. For an indicator, d = 1 and it is exp(b). If smoking has b = ln 2,
        then every smoker has twice the odds of a like nonsmoker. A negative b gives an odds ratio between 0
        and 1. The odds against an event are the reciprocal of the odds for it, so a smoker's odds of having no
        claim are half those of a like nonsmoker.

        For a continuous predictor, b is the derivative of the log odds, which is the proportional rate of
        change in the odds. So b = 0.03 means that the odds grow by about 3% for each unit. Frees calls
        b the proportional change in the odds ratio, so accept that wording too.

  - title: Twice the odds is not twice the chance
    teaches: [probability-after-odds-ratio, odds-ratio-from-probabilities, odds-ratio-rare-events]
    body:
      - To apply an odds ratio, convert the probability to odds, multiply, and convert back.
      - plot:
          - {x: whole_range, y: 2*whole_range/(1 + whole_range), style: line, label: Odds × 2}
          - {x: along, y: 2*along, style: line, label: Chance × 2}
        x_label: Nonsmoker's probability
        y_label: Smoker's probability
        caption: >-
          The two agree only for rare events. Doubling the odds takes 0.01 to {0.02/1.01:4}, but 0.5 only to
          {2/3:3}.

  - turn: probability-after-odds-ratio

  - title: Odds ratios from counts, and their intervals
    teaches: [logit-slope-from-counts, adjusted-odds-ratio, odds-ratio-interval]
    body:
      - |
        Suppose that 20 of 100 nonsmokers claim, and 40 of 100 smokers. The odds are 20/80 and 40/60, so the
        odds ratio is {(40/60)/(20/80):3}. A logistic regression with only that indicator fits both
        proportions exactly, and its coefficient is the logarithm of this ratio, {ln((40/60)/(20/80)):3}.

        Add age to the model, and the odds ratio will usually change. It then compares people of the same
        age, which the raw counts do not.

        In a large sample the estimate b is close to normal. So for a confidence interval, find the limits
        for b with the normal table, and exponentiate last. At 95%, for a rise of d,
      - math: \exp\left( d\,[b \pm 1.96\, \text{se}(b)] \right)

  - title: With an interaction
    teaches: [odds-ratio-with-interaction, fourth-probability-from-odds, statements-on-a-logistic-model]
    body:
      - |
        To compare any two people, subtract their linear predictors and exponentiate. The intercept cancels,
        as does any term that is the same for both. But suppose that smoking z interacts with age x:
      - math: \eta = \beta_0 + \beta_1 x + \beta_2 z + \beta_3 x z
      - |
        For a smoker and a nonsmoker of the same age, the odds ratio is exp(β₂ + β₃x). It depends on their
        age, and cannot be found without it.

        With two indicators, the odds for someone who has both are the base odds, times each indicator's own
        odds ratio, times exp(β₃). For example, base odds of 1/4, odds ratios of 2 and 3, and β₃ = -ln 2
        give odds of {2*3/4/2}, which is a probability of 3/7.

  - title: Log odds as a transformed response
    teaches: [least-squares-on-log-odds, log-odds-of-single-responses]
    body:
      - |
        Could you simply take the log odds of the response, and run least squares? Not for single policies.
        Their responses are 0 and 1, whose log odds are infinite. Logistic regression avoids this by taking
        the log odds of the mean.

        But it can be done if each response is a proportion strictly between 0 and 1, such as the share of a
        group that lapsed. Transform each proportion p to z = ln[p/(1 - p)], and fit a line to z. Then turn
        a fitted z back into a proportion with 1/(1 + exp(-z)), which keeps every prediction between 0 and
        1.

        That is a linear model for a transformed response, and in general its coefficients differ from those
        of logistic regression.
      - trap: An odds ratio of 2 means twice as likely.
        tempts: people say so, and so does Frees in his examples.
        truth: It means twice the odds. That is near twice the probability only if the event is rare in both groups.

  - example: least-squares-on-log-odds
  - check: statements-on-a-logistic-model
