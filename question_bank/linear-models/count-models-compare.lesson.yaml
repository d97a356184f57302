values:
  j: seq(0, 10)
  fact: cumprod(max(j, 1))
  mu: "3"
  r: "2"
  p: r/(r + mu)
  nb: (j + 1)*p^r*(1 - p)^j
  plain: exp(-mu)*mu^j/fact
  i: seq(0, 16)
  ifact: cumprod(max(i, 1))
  classes: (0.6*exp(-2)*2^i + 0.4*exp(-10)*10^i)/ifact
pages:
  - title: Risks that look alike but are not
    teaches: [heterogeneity-adds-variance]
    defines:
      - term: heterogeneity model
        also: [heterogeneity component]
        means: A count model in which a random term in each subject's mean stands for traits that were not observed.
    body:
      - |
        Your claim counts are overdispersed, and you need the probability of a claim-free year to price
        a discount. Quasi-Poisson cannot give it, since it has a mean and a variance but no distribution.
        So build a distribution from the cause of the extra variance.

        Drivers in one rating class differ in skill that you cannot see. Give each a random factor U that
        averages 1, and let the count be Poisson with mean Uμ, where μ comes from the predictors. This is a
        heterogeneity model. (Frees writes U as exp(α), and calls α the heterogeneity component.)

        The count now varies for two reasons: Poisson chance, and the driver's own mean. The two variances add.
      - math: \operatorname{E} y = \mu, \qquad \operatorname{Var} y = \mu + \mu^2 \operatorname{Var} U
      - So mixing Poisson distributions with different means always gives overdispersion.

  - title: The negative binomial
    teaches: [negative-binomial-gamma-mixture, negative-binomial-overdispersed, negative-binomial-two-parameters, negative-binomial-variance-from-mean, gamma-heterogeneity-probability, quasi-poisson-no-probabilities]
    defines:
      - term: negative binomial distribution
        also: [negative binomial]
        means: A count distribution with two parameters and a variance above its mean, which arises when a Poisson mean has a gamma distribution.
    body:
      - |
        The usual choices for U are lognormal, which gives no closed form, and gamma, which gives the
        negative binomial distribution. It has two parameters, r and p, against the Poisson's one.
      - math: \Pr(y = j) = \binom{j + r - 1}{j} p^r (1 - p)^j
      - math: \mu = \frac{r(1 - p)}{p}, \qquad \operatorname{Var} y = \frac{\mu}{p} = \mu + \frac{\mu^2}{r}
      - |
        Since p is below 1, the variance is above the mean. Comparing with the last page, r is 1/Var U.

        In a regression, r is the same for all, μ has a log link, and p = r/(r + μ) follows from them. Then
        you have every probability: Pr(0) is p to the power r, and Pr(1) is r(1 - p) times that.

  - title: What mixing does
    teaches: [negative-binomial-more-zeros]
    body:
      - Both distributions have mean {mu}. The negative binomial has r = {r}, and so a variance of {mu/p}.
      - plot:
          - {x: j, y: plain, style: connected, label: Poisson}
          - {x: j, y: nb, style: connected, label: Negative binomial}
        x_label: Claims
        y_label: Probability
        caption: Mixing moves probability to both ends. There are more zeros, and a longer right tail.

  - turn: gamma-heterogeneity-probability

  - title: The Poisson as a limit
    teaches: [negative-binomial-poisson-limit, negative-binomial-lrt-not-formal, negative-binomial-variance-ratio, quasi-poisson-either-dispersion]
    body: |
      Hold μ fixed and let r grow without bound. Then p tends to 1, the variance μ + μ²/r falls to μ, and
      the distribution becomes the Poisson. The drivers have become all alike.

      No finite r gives the Poisson, so the two models are nested only in this limiting sense. The usual
      likelihood ratio test between them is therefore not formally appropriate. Frees compares their
      Pearson statistics instead.

      The negative binomial also differs from quasi-Poisson in how its variance grows. Its variance is
      1 + μ/r times its mean, a ratio that rises with the mean. Quasi-Poisson keeps the ratio at a constant
      φ, which may be above or below 1.

  - title: A few kinds of risk
    teaches: [latent-class-discrete-mixture, latent-class-unobserved]
    defines:
      - term: latent class model
        also: [latent class]
        means: A mixture in which each subject belongs to one of a few unobserved groups, each with its own count distribution.
    body:
      - |
        A latent class model mixes a few discrete groups, such as healthy and ill. Latent means unobserved:
        you estimate each class's share and distribution without knowing who is in which.
      - plot:
          - {x: i, y: classes, style: spikes}
        x_label: Doctor visits
        y_label: Probability
        caption: >-
          Each probability is 0.6 times a Poisson one with mean 2, plus 0.4 times one with mean 10. The
          mixture has two peaks.

  - title: Choosing among them
    teaches: [choose-a-count-model, statements-on-three-count-models, latent-class-local-maxima, latent-class-either-dispersion, hurdle-either-dispersion, hurdle-dispersion-direction, zero-inflated-always-overdispersed, hurdle-two-decisions]
    body:
      - |
        Latent classes are flexible. They can give two peaks or a long tail, and since the classes need not
        be Poisson, underdispersion as well. The price is a likelihood that may have several local maxima,
        and a fit that can be slow.

        Choose by the story, and by how the variance compares with the mean.
      - rows:
          - [Model, Story, Variance against mean]
          - [Poisson, Like risks, Equal]
          - [Negative binomial, Risks vary by degrees, Above]
          - [Zero-inflated Poisson, Some can only have zero, Above]
          - [Poisson hurdle, "Whether, and then how many", Above or below]
          - [Latent class, A few hidden types, Above or below]
      - trap: Any model with a second parameter can handle underdispersion.
        tempts: it frees the variance from the mean.
        truth: >-
          Mixing Poissons only adds variance. A hurdle model goes lower by having fewer zeros than its Poisson.

  - check: choose-a-count-model
  - check: negative-binomial-lrt-not-formal
