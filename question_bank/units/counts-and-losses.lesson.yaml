opening:
  - title: When the Poisson is not enough
    body: |
      The Poisson distribution has one parameter. Once you have fitted its mean, its variance and its share
      of zeros are settled too, and insurance data often disagree with both.

      This unit offers repairs, from the lightest to the most thorough.

      - If you need only honest standard errors, keep the Poisson fit and measure its overdispersion.
      - If the zeros have a cause of their own, use a zero-inflated model or a hurdle model.
      - If risks differ in ways that you cannot see, use the negative binomial or latent classes.

      The last lesson turns from the number of claims to their total cost. The Tweedie distribution handles a
      loss that is often zero, and otherwise a positive amount.
closing:
  - title: The models side by side
    body:
      - rows:
          - [Model, Mean, Variance, Underdispersion?]
          - [Poisson, μ, μ, "No"]
          - [Quasi-Poisson, μ, φμ, "If φ < 1"]
          - [Negative binomial, μ, μ + μ²/r, "No"]
          - [Zero-inflated Poisson, (1 - π)μ, (1 - π)μ + π(1 - π)μ², "No"]
          - [Poisson hurdle, kμ, kμ + k(1 - k)μ², "If k > 1"]
          - [Latent class, By class, By class, Possible]
      - |
        All but quasi-Poisson are full distributions, and so give the probability of each count.

        The Tweedie distribution is for amounts, not counts. Its variance is φ times the mean to a power
        between 1 and 2.
  - check: hurdle-either-dispersion
