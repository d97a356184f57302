values:
  b0: "-2.2"
  b1: "0.15"
  eta: b0 + b1*8
  along: grid(-3, 3, 49)
  levels: "[0.1, 0.3, 0.5, 0.7, 0.9]"
pages:
  - title: From coefficients to a probability
    teaches: [logit-probability, logit-probability-form, binary-identity-gives-linear-model]
    defines:
      - term: logistic function
        also: [inverse logit, sigmoid, expit]
        means: The function 1/(1 + exp(-η)), which turns log odds η into a probability.
    body:
      - |
        A logistic regression for lapses has an intercept of {b0}, and a coefficient of {b1} on the percent
        rate increase. What share of customers will leave after an increase of 8%?

        As in any GLM, start with the linear predictor: η = {b0} + {b1} × 8 = {eta}. In a linear probability
        model that would be the probability itself. Here it is the log odds, so solve ln[π/(1 - π)] = η for
        the probability π. Exponentiating gives π/(1 - π) = exp(η), and so
      - math: \pi = \frac{e^{\eta}}{1 + e^{\eta}} = \frac{1}{1 + e^{-\eta}} = \val{1/(1 + exp(-eta)):3}
      - |
        This is the logistic function, also called the inverse logit or the sigmoid. The two forms are
        equal, and the second needs the exponential only once. As a check, a negative η
        must give a probability below one half, and a positive η one above it.

  - turn: logit-probability

  - title: Two other links
    teaches:
      - probit-link-is-quantile
      - probit-link-inverts-normal
      - cloglog-form
      - cloglog-probability
      - three-links-for-bernoulli
    body:
      - |
        The logit is the canonical link for a Bernoulli response, but two others are in use. The probit link
        is Φ⁻¹(π), the inverse of the standard normal distribution function. So the probability is Φ(η), the
        area to the left of η. Round η to two decimals and read the normal table. The table lists only
        positive values, so use the symmetry of the curve:
      - math: \Phi(-1) = 1 - \Phi(1) = 1 - \val{normal_table(1)} = \val{normal_table(-1)}
      - |
        The complementary log-log link is ln[-ln(1 - π)]. Undo it from the outside in. Exponentiating gives
        -ln(1 - π) = exp(η). Change the sign and exponentiate again, and you have 1 - π. So
      - math: \pi = 1 - \exp(-e^{\eta})
      - At η = -1 that is {1 - exp(-exp(-1)):3}. The same η gives a different probability under each link.

  - title: Three S-curves
    teaches:
      - binary-links-at-zero
      - probit-negated-predictor
      - probit-further-from-half
      - binary-probability-is-nonlinear
    body:
      - plot:
          - {x: along, y: 1/(1 + exp(-along)), style: line, label: Logit}
          - {x: along, y: normal_table(along), style: line, label: Probit}
          - {x: along, y: 1 - exp(-exp(along)), style: line, label: C. log-log}
        x_label: Linear predictor η
        y_label: Probability
        caption: >-
          None is a straight line. The logit and the steeper probit are symmetric, and give 0.5 at η = 0. The
          complementary log-log is not, and gives {1 - exp(-1):3} there.

  - title: A coefficient is not a change in probability
    teaches: [probit-change-in-probability, logit-marginal-effect, gap-between-logit-and-probit]
    body:
      - |
        Because the curves flatten toward 0 and 1, the same step in η does not always move the probability
        equally. In a probit model, adding 0.5 to η takes the probability from {normal_table(0)} to
        {normal_table(0.5)} if η starts at 0. If it starts at -2, the probability goes only from
        {normal_table(-2)} to {normal_table(-1.5)}.

        So to find the effect of a change, work out the probability before and after, and subtract. The same
        goes for comparing two models: take each through its own curve, and compare only the probabilities.

        For a very small change in x, the logit has a shortcut. Its probability moves at the rate
      - math: \frac{d\pi}{dx} = \beta_1 \pi (1 - \pi)
      - which is largest in size where π is one half.

  - example: probit-change-in-probability

  - title: Working back from probabilities
    teaches:
      - logit-probability-from-two-points
      - probit-from-two-probabilities
      - logit-probit-almost-linear
      - logit-half-point
    body:
      - |
        If you are given probabilities in place of coefficients, apply the link to them. For the logit, take
        the log odds. For the probit, find the probability in the body of the normal table, and read off its
        z.
      - table: {Probability: levels, Logit: "round(ln(levels/(1 - levels)), 2)", Probit: "round(normal_quantile(levels), 2)"}
        across: true
      - |
        On that scale the model is a straight line. Two points give its slope, and you can continue it to a
        new x, add any indicator's coefficient, and undo the link. Never extend the probabilities themselves
        in a straight line.

        The table also shows why the two models fit alike. From 0.1 to 0.9 the logit is about 1.6 to 1.7
        times the probit, so the two are almost linearly related, though they are not equal.

  - check: logit-probability-from-two-points

  - title: Traps
    body:
      - trap: The probability is 1/(1 + exp(η)).
        tempts: it is a blend of the two right forms.
        truth: That is 1 - π. With 1 on top, the exponent needs a minus sign.
      - trap: A statement that calls exp(z)/(1 + exp(z)) the logit function must be false.
        tempts: Frees defines the logit function as ln[p/(1 - p)], which is its inverse.
        truth: >-
          An SOA sample question uses "logit function" and "probit function" for the S-curves themselves. Accept
          either use, and go by the formula.

  - check: probit-link-is-quantile
