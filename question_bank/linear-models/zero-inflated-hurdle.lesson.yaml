values:
  j: seq(0, 6)
  fact: cumprod(max(j, 1))
  mu: "2"
  w: "0.3"
  g: exp(-mu)*mu^j/fact
  inflated: (1 - w)*g + w*(j == 0)
  m: (1 - w)*mu
  plain: exp(-m)*m^j/fact
  k: (1 - w)/(1 - g[1])
  hurdle: if(j == 0, w, k*g)
mentions: [negative binomial distribution]
pages:
  - title: Too many zeros
    body:
      - Some drivers pay for their own repairs rather than risk a higher premium. What does that do to the counts?
      - plot:
          - {x: j, y: inflated, style: connected, label: Reported}
          - {x: j, y: plain, style: connected, label: Poisson}
        x_label: Claims
        y_label: Probability
        caption: >-
          Both have mean {m}. The Poisson gives too few zeros and too many ones, and a mean that matched the
          zeros would miss the rest.

  - title: The zero-inflated model
    teaches: [zero-inflated-is-mixture, zero-inflated-two-sources, zero-inflated-non-reporting, zero-inflated-base-choice, zero-inflated-zero-probability]
    defines:
      - term: zero-inflated model
        also: [zero-inflated, zero inflation, zero-inflated Poisson, ZIP]
        means: A count model that mixes a point mass at zero with an ordinary count distribution, so that zeros have two sources.
    body:
      - |
        Suppose that a share π of the drivers never report a claim. They are a point mass at zero: a lump
        of probability on that one value. The rest follow an ordinary count distribution, with
        probabilities g(j). It is usually Poisson, as it will be here, or negative binomial. This mixture
        is a zero-inflated model.
      - math: >-
          \Pr(y = j) = \begin{cases} \pi + (1 - \pi) g(0) & j = 0 \\ (1 - \pi) g(j) & j = 1, 2, \ldots \end{cases}
      - |
        A zero can come from either part: a driver who would never report, or one who happened to have
        nothing to report. With π = {w} and a Poisson mean of μ = {mu}, g(0) = exp(-{mu}) = {g[1]:3}, and the
        probability of zero is {inflated[1]:3}. Of those zeros, the share from the point mass is
        {w}/{inflated[1]:3} = {w/inflated[1]:2}.

  - title: The hurdle model
    teaches: [hurdle-truncated-second-part, hurdle-likelihood-separates, hurdle-can-deflate-zeros, hurdle-reduces-to-poisson]
    defines:
      - term: hurdle model
        means: A count model in which one process decides whether the count is zero, and another decides how large a positive count is.
    body:
      - |
        Doctor visits have another story. The patient decides whether to go at all, and once past that
        hurdle, the doctor decides how many visits are needed. In a hurdle model, π is the whole
        probability of zero. The second part is a count distribution with its zero removed, rescaled so
        that the positive counts share the remaining 1 - π.
      - math: >-
          \Pr(y = j) = \begin{cases} \pi & j = 0 \\ k \, g(j) & j = 1, 2, \ldots \end{cases}
          \qquad k = \frac{1 - \pi}{1 - g(0)}
      - |
        Since π is free, it can be above or below g(0). A hurdle model can add zeros or take them away,
        while zero inflation can only add them.

        Here every zero comes from the first part, so the data show which part gave each value. If the
        parts share no parameters, you can fit them separately: a 0/1 model for all rows, and a count
        model for the positive ones. A zero-inflated model cannot be split like this.

  - title: One pair of formulas for both
    teaches: [hurdle-probability-or-moment, zero-inflated-mean-below-poisson, hurdle-keeps-positive-ratios]
    body:
      - |
        Both models multiply the Poisson probability of every positive count by a constant k. For zero
        inflation, k = 1 - π. With π = {w} and μ = {mu}:
      - rows:
          - [Model, k, Pr(0), Pr(1), Pr(2)]
          - [Poisson, "1", "{g[1]:3}", "{g[2]:3}", "{g[3]:3}"]
          - [Zero-inflated, "{1 - w:3}", "{inflated[1]:3}", "{inflated[2]:3}", "{inflated[3]:3}"]
          - [Hurdle, "{k:3}", "{hurdle[1]:3}", "{hurdle[2]:3}", "{hurdle[3]:3}"]
      - |
        Zeros add nothing to a mean or a second moment. So these are just k times the Poisson's μ and
        μ + μ². Subtract the squared mean for the variance:
      - math: \operatorname{E} y = k\mu, \qquad \operatorname{Var} y = k\mu + k(1 - k)\mu^2
      - |
        With k below 1, the mean is below μ and the count is overdispersed. That is always so with zero
        inflation. A hurdle model can also have k above 1, and is then underdispersed.

  - turn: hurdle-probability-or-moment

  - title: With predictors, and backward
    teaches: [zero-probability-by-logit, zero-inflated-variance-from-regression, zero-inflated-and-hurdle-gap, zero-inflated-from-moments, zero-inflated-share-from-probabilities]
    body:
      - |
        In a regression, each policyholder has their own π and μ. Usually π follows a logit model and μ
        a log link. Undo both links first, and then go on as before. The probability of at least two, for
        example, is k times the Poisson's 1 - g(0) - g(1).

        You may instead have to recover a zero-inflated model's π and μ.

        - From two probabilities: k cancels from Pr(2)/Pr(1), which is μ/2. Then Pr(1) gives 1 - π.
        - From the mean and variance: the mean is (1 - π)μ, and the variance over the mean is 1 + πμ.
          These two add up to 1 + μ. Then the mean gives π.
      - trap: π is the probability of zero in both models.
        tempts: Frees uses the same letter for both.
        truth: Only in the hurdle model. A zero-inflated model adds the Poisson part's own zeros to it.

  - example: zero-inflated-share-from-probabilities
  - check: zero-inflated-two-sources
  - check: hurdle-can-deflate-zeros
