values:
  theta: grid(-1, 2, 40)
  near: grid(0.1, 2, 20)
mentions: [negative binomial distribution]
pages:
  - title: One form for many distributions
    teaches: [family-has-discrete-members, family-s-free-of-theta]
    defines:
      - term: linear exponential family
        also: [exponential family, exponential dispersion family]
        means: The distributions whose density or probability function is exp[(yθ - b(θ))/φ + S(y, φ)].
    body:
      - |
        An insurer models counts with the Poisson, claim sizes with the gamma, and lapses with the
        Bernoulli. It would be tiresome to need a separate theory for each. Luckily, all of them can be
        written in one form, the linear exponential family:
      - math: f(y) = \exp\left( \frac{y\theta - b(\theta)}{\phi} + S(y, \phi) \right)
      - |
        Here f is the density of a continuous response y, or the probability function of a discrete one.

        - θ (theta) is the parameter of interest. It settles the mean.
        - φ is the scale parameter, which settles the spread at a given mean.
        - b(θ) is a function of θ alone. Each distribution has its own.
        - S collects what is left. It may involve y and φ, but never θ.

        The name says "linear" because θ meets the data in just one place, multiplied by y itself.

  - title: Finding the parts
    teaches: [family-poisson-theta, family-normal-scale, family-parts-from-mass-function]
    body:
      - Take the logarithm of f, and see what multiplies y. For a Poisson count with mean μ,
      - math: \ln f(y) = \ln \frac{\mu^y e^{-\mu}}{y!} = y \ln \mu - \mu - \ln y!
      - |
        So θ = ln μ and φ = 1. The other term in μ is -b(θ), so b(θ) = μ, which in terms of θ is exp θ. The
        last term is S. For a normal response, multiply out the square:
      - math: \ln f(y) = \frac{y\mu - \mu^2/2}{\sigma^2} - \frac{y^2}{2\sigma^2} - \frac{1}{2}\ln(2\pi\sigma^2)
      - |
        Now θ = μ, b(θ) = θ²/2 and φ = σ². Watch the sign: the form subtracts b(θ), so b is minus the term
        that you find.

  - example: family-parts-from-mass-function

  - title: b gives the mean and the variance
    teaches: [family-mean-is-first-derivative, family-variance-is-second-derivative, family-moments-from-b]
    body:
      - |
        The job of b(θ) is to keep the total probability at 1 as θ changes. So if you differentiate that
        total with respect to θ, you must get zero. Doing so brings down a factor of (y - b'(θ))/φ, which
        shows that y - b'(θ) averages zero. Differentiating again gives the variance:
      - math: \operatorname{E} y = b'(\theta), \qquad \operatorname{Var} y = \phi\, {b'}'(\theta)
      - |
        You get both moments with no sum or integral. For the Poisson, both derivatives of exp θ are exp θ =
        μ, so the variance equals the mean. For the normal, the derivatives of θ²/2 are θ and 1, so the mean
        is θ and the variance is φ.

        Written in terms of the mean, b''(θ) is the variance function v(μ).

  - title: The mean is a slope
    body:
      - plot:
          - {x: theta, y: exp(theta), style: line, label: b(θ)}
          - {x: near, y: exp(1)*near, style: line, label: Tangent}
        x_label: θ
        y_label: b(θ) for the Poisson
        caption: >-
          At θ = 1 the slope of b is {exp(1):2}, and that is the mean. The faster the curve bends away from its
          tangent, the larger the variance.

  - title: The members to know
    teaches: [family-known-scale, family-lognormal-is-out, family-uniform-is-out, statements-on-a-family-member]
    defines:
      - term: inverse Gaussian distribution
        also: [inverse Gaussian]
        means: A right-skewed distribution on the positive numbers whose variance function is μ³.
    body:
      - rows:
          - [Distribution, θ, b(θ), φ, v(μ)]
          - [Normal, μ, θ²/2, σ², "1"]
          - [Bernoulli, "ln[μ/(1 - μ)]", ln(1 + exp θ), "1", μ(1 - μ)]
          - [Poisson, ln μ, exp θ, "1", μ]
          - [Gamma, -1/μ, -ln(-θ), 1/shape, μ²]
          - [Inverse Gaussian, -1/(2μ²), -√(-2θ), Free, μ³]
      - |
        The inverse Gaussian may be new to you. Like the gamma, it is continuous, positive and skewed to the
        right. For the Bernoulli and the Poisson, φ is fixed at 1, so the mean settles the variance.

        The binomial with a known number of trials belongs too, as do the exponential (a gamma with φ = 1)
        and the negative binomial with a known r. The lognormal does not, since its parameter multiplies ln
        y. Nor does a uniform with an unknown limit, since a member's possible values cannot depend on θ.

  - turn: family-moments-from-b

  - title: Weights, and working backward
    teaches:
      - family-weight-lowers-variance
      - family-same-across-observations
      - family-gamma-parameters-from-moments
      - family-variance-from-mean
    body:
      - |
        In a GLM every observation has the same type of distribution, but its own θ, and so its own mean.
        They share φ, unless some are known to be more reliable. An average of w claims has 1/w of the
        variance of one claim. We call w its weight, and replace φ by φ/w:
      - math: \operatorname{Var} y_i = \frac{\phi\, {b'}'(\theta_i)}{w_i}
      - |
        So a larger weight means a smaller variance.

        A harder question gives you the mean and not θ. Then solve b'(θ) = μ first, and put the result into
        b''(θ). For the gamma, a mean of 5 gives θ = {-1/5}, and b''(θ) = 1/θ² = {1/(-1/5)^2}. If b contains
        exp θ, solve for exp θ and never mind θ itself.
      - trap: The variance is b''(θ).
        tempts: that is true of the Poisson and the Bernoulli, whose φ is 1.
        truth: In general you must multiply by φ, and divide by any weight.

  - check: family-weight-lowers-variance
  - check: statements-on-a-family-member
