values:
  a1: "0.5"
  a2: "2"
  b: "-0.3"
  x: grid(0, 12, 37)
  c1: 1/(1 + exp(-(a1 + b*4)))
  c2: 1/(1 + exp(-(a2 + b*4)))
  shares: "[0.6, 0.3, 0.1]"
mentions: [nominal response]
pages:
  - title: Categories in order
    teaches: [ordinal-is-ordered, cumulative-logit-definition, cumulative-logit-cut-point-order]
    defines:
      - term: ordinal response
        also: [ordinal dependent variable, ordinal variable]
        means: A categorical response whose categories have a natural order.
      - term: cumulative logit
        also: [cumulative logit model, ordinal logit]
        means: The log odds that an ordinal response is in a given category or a lower one.
    body:
      - |
        An injury is minor (y = 1), moderate (y = 2) or severe (y = 3). Unlike a nominal response, such as a
        cause of loss, these categories have an order, which makes y an ordinal response. But severe is not
        "three times minor", so we want a model that uses the order and nothing more.

        The order lets us ask yes-or-no questions. Is the injury at most minor? Is it at most moderate? Each
        has a cumulative probability, Pr(y ≤ j). Add up the probabilities first, and then take the log odds.
        That is a cumulative logit:
      - math: \operatorname{logit} \Pr(y \le j) = \ln \frac{\pi_1 + \cdots + \pi_j}{\pi_{j+1} + \cdots + \pi_c}
      - |
        With probabilities of {shares}, the two cumulative logits are {ln(0.6/0.4):3} and {ln(0.9/0.1):3}.
        They can never decrease as j rises, since the total only grows. With c categories there are c - 1 of
        them, because the last cumulative probability is 1.

  - title: The proportional odds model
    teaches:
      - proportional-odds-shared-slopes
      - proportional-odds-what-is-proportional
      - proportional-odds-parameter-count
      - ordinal-needs-no-spacing
    defines:
      - term: proportional odds model
        also: [proportional odds]
        means: >-
          A model for an ordinal response in which the cumulative logits have their own intercepts and share one
          set of slopes.
      - term: cut-point
        everyday: true
        means: In a model for an ordinal response, the intercept αⱼ that separates category j from the next.
    body:
      - |
        Now let predictors, such as speed, act on the cumulative logits. If each had its own slope, their
        lines would cross somewhere, and Pr(y ≤ 1) would exceed Pr(y ≤ 2). So they all share one set of
        slopes, and differ only in their intercepts αⱼ, which are called cut-points:
      - math: \operatorname{logit} \Pr(y \le j) = \alpha_j + \mathbf{x}'\boldsymbol{\beta}
      - |
        Here x'β has no intercept of its own. The cut-points never decrease with j, and need not be evenly
        spaced.

        One more unit of a predictor multiplies the odds of y ≤ j by exp(β), and that factor is the same for
        every j. Hence the name, the proportional odds model. It is the cumulative odds that are
        proportional, and not the odds of a single category.

  - title: One category is a gap
    teaches: [cumulative-logit-middle-not-monotone]
    body:
      - plot:
          - {x: x, y: 1/(1 + exp(-(a2 + b*x))), style: line, label: y ≤ 2}
          - {x: x, y: 1/(1 + exp(-(a1 + b*x))), style: line, label: y ≤ 1}
        x_label: Speed x (tens of miles an hour)
        y_label: Cumulative probability
        caption: >-
          Here α₁ = {a1}, α₂ = {a2} and β = {b}. Minor is the height below the lower curve, moderate is the gap
          between the curves, and severe is what lies above, up to 1.

  - title: Finding the probabilities
    teaches: [cumulative-logit-middle-category, proportional-odds-expected-cost]
    body:
      - Take that model at x = 4. Undo the logit at each cut-point, and then subtract.
      - rows:
          - [Injury, Cumulative logit, Pr(y ≤ j), Pr(y = j)]
          - [Minor, "{a1 + b*4:1}", "{c1:3}", "{c1:3}"]
          - [Moderate, "{a2 + b*4:1}", "{c2:3}", "{c2 - c1:3}"]
          - [Severe, "", "1.000", "{1 - c2:3}"]
      - |
        The last column is what you need for an expected value. If the three grades cost 2, 10 and 50
        thousand on average, weight each cost by its own probability, and the expected cost is
        {2*c1 + 10*(c2 - c1) + 50*(1 - c2):1} thousand.

  - turn: cumulative-logit-middle-category

  - title: Working from probabilities
    teaches: [proportional-odds-other-group, proportional-odds-input-from-shares]
    body:
      - |
        Because the slopes are shared, what you learn at one cut-point carries over to the others. Suppose
        that daytime injuries have the probabilities {shares}, and that at night a minor injury has
        probability 0.5.

        - The odds of y ≤ 1 go from {0.6/0.4} to 1, so the odds ratio is {0.4/0.6:3}.
        - By day, the odds of y ≤ 2 are {0.9/0.1}. At night they are {0.4/0.6:3} times that, or
          {0.9/0.1*0.4/0.6}.
        - So at night Pr(y ≤ 2) = {6/7:3}, and a severe injury has probability {1/7:3}.

        With a numeric predictor, do the same on the log scale. The cumulative logits at x = 0 are the
        cut-points, and the change in one of them, divided by the change in x, is the slope. To solve for x,
        first turn the target into a cumulative probability.

  - title: Cutting a hidden variable into bands
    teaches:
      - cumulative-logit-threshold
      - cumulative-probit-latent
      - cumulative-probit-similar
      - cumulative-probit-band
      - cumulative-logit-sign
    defines:
      - term: cumulative probit
        also: [cumulative probit model, ordered probit]
        means: >-
          A model for an ordinal response in which each cumulative probability is the standard normal
          distribution function of a cut-point less x'β.
    body:
      - |
        The threshold interpretation works here too. Imagine one unobserved severity, y* = x'β + ε, cut into
        bands at the c - 1 cut-points. Then y ≤ j means that y* ≤ αⱼ, that is, ε ≤ αⱼ - x'β. A logistic
        error gives the cumulative logit model. A standard normal error gives the cumulative probit, whose
        fitted probabilities are usually similar:
      - math: \Pr(y \le j) = \Phi(\alpha_j - \mathbf{x}'\boldsymbol{\beta})
      - trap: A positive coefficient always favors the high categories.
        tempts: it does in the threshold form, αⱼ - x'β.
        truth: >-
          Frees also writes αⱼ + x'β, where a positive coefficient raises every cumulative probability, and so
          favors the low categories. The two forms are one model with the slopes' signs reversed. Use the
          equation that you are given.

  - example: cumulative-probit-band
  - check: proportional-odds-what-is-proportional
