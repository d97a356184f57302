values:
  mu: grid(0.02, 0.98, 49)
pages:
  - title: Which functions can be links?
    teaches: [link-must-be-one-to-one, statements-on-candidate-links]
    body:
      - |
        You are modeling whether a policy lapses. The mean μ of that 0/1 response is a probability, between
        0 and 1, but the linear predictor η can be any number. What should the link g be?

        It must be smooth and one-to-one, always rising or always falling, so that you can undo it and get a
        single mean from η. The function (μ - 0.5)² fails, because means of 0.3 and 0.7 give the same value.

        Ideally it also stretches the range of the mean over the whole real line. Then every η gives a
        possible mean. To test a candidate, check that it is defined over the whole range, and find its
        limit at each end. The logarithm runs from -∞ to ∞ over the positive numbers, so it suits a count or
        a claim size. Between 0 and 1 it takes only negative values, so a positive η would give a
        probability above 1.

        A link that misses this ideal, such as √μ or 1/μ for a positive mean, can still be used. It just
        needs η to stay where it makes sense.

  - title: Three links for a probability
    teaches: [link-maps-onto-real-line]
    defines:
      - term: logit
        also: [logit link, logit function, log odds]
        means: The function ln[p/(1 - p)] of a probability p, which is the logarithm of its odds.
      - term: probit
        also: [probit link, probit function]
        means: The function Φ⁻¹(p), which gives the standard normal value that has probability p below it.
      - term: complementary log-log
        also: [complementary log-log link, cloglog]
        means: The link ln[-ln(1 - p)] for a probability p.
    body:
      - Each of these maps the interval from 0 to 1 onto the whole real line.
      - math: >-
          \begin{aligned} \text{logit} \quad g(\mu) &= \ln \frac{\mu}{1 - \mu} \\ \text{probit} \quad g(\mu) &=
          \Phi^{-1}(\mu) \\ \text{complementary log-log} \quad g(\mu) &= \ln[-\ln(1 - \mu)] \end{aligned}
      - |
        The logit works in two moves. The ratio μ/(1 - μ), called the odds, stretches the interval over the
        positive numbers, and the logarithm stretches those over the line. So the logit is also called the
        log odds.

        In the probit, Φ is the standard normal distribution function, and Φ⁻¹(μ) is the value with
        probability μ below it. The complementary log-log makes two moves as the logit does, but its first
        is -ln(1 - μ).

  - title: Stretching a probability
    body:
      - plot:
          - {x: mu, y: ln(mu/(1 - mu)), style: line, label: Logit}
          - {x: mu, y: ln(mu), style: line, label: Log}
        x_label: Mean μ
        y_label: g(μ)
        caption: The logit heads for -∞ at one end and ∞ at the other. The log never gets above 0 for a probability.

  - title: The link that the distribution suggests
    teaches: [canonical-link-equates-theta, canonical-link-inverts-b-prime, canonical-coefficients-from-b]
    defines:
      - term: canonical link
        also: [canonical link function, natural link]
        means: >-
          The link that makes a GLM's linear predictor equal the parameter θ, which is the inverse of the
          function b'.
    body:
      - |
        With several links to choose from, is one of them the natural choice? Every member of the linear
        exponential family already has a parameter θ, tied to the mean by μ = b'(θ). The canonical link is
        the one that makes the linear predictor equal θ. It must take μ back to θ, so it is the inverse of
        b':
      - math: \eta = g(\mu) = \theta \quad \text{where} \quad \mu = b'(\theta)
      - |
        To find it, differentiate b, set the result equal to μ, and solve for θ. The Poisson has b(θ) = exp
        θ, so μ = exp θ, and the link is ln μ. The Bernoulli has b(θ) = ln(1 + exp θ), so μ = exp θ/(1 + exp
        θ). Solving gives exp θ = μ/(1 - μ), and the link is the logit.

        The same steps work for a b that you have never seen. Under its canonical link, θ is a straight line
        in the predictors, so two known means give two points on that line.

  - example: canonical-coefficients-from-b

  - title: The table to know
    teaches:
      - canonical-link-for-distribution
      - canonical-gamma-reciprocal
      - canonical-inverse-gaussian
      - canonical-bernoulli-logit
      - canonical-normal-identity
      - link-scale-is-immaterial
      - variance-function-inverse-gaussian
    defines:
      - term: reciprocal link
        means: The link g(μ) = 1/μ, which up to its sign is canonical for the gamma distribution.
    body:
      - rows:
          - [Distribution, Variance function, Canonical link, Usually given as]
          - [Normal, "1", μ, Identity]
          - [Bernoulli, μ(1 - μ), "ln[μ/(1 - μ)]", Logit]
          - [Poisson, μ, ln μ, Log]
          - [Gamma, μ², -1/μ, 1/μ]
          - [Inverse Gaussian, μ³, -1/(2μ²), 1/μ²]
      - |
        Links are quoted only up to a constant factor. If you replace -1/μ with the reciprocal link 1/μ,
        every coefficient changes sign and the fitted means stay as they were.

        One column helps you to recall the other, because each canonical link has the derivative 1/v(μ).
        Integrate 1/μ and you get ln μ. Integrate 1/μ² and you get -1/μ.

  - check: canonical-link-for-distribution

  - title: The variance comes from the distribution
    teaches:
      - variance-function-bernoulli-peak
      - variance-function-from-distribution
      - variance-function-gamma-cv
      - variance-function-rescale
      - variance-function-order
      - canonical-link-optional
      - canonical-link-not-best-fit
      - canonical-link-range
    body:
      - |
        Changing the link never changes the variance function. A gamma response has variance φμ² under any
        link, so its standard deviation is proportional to its mean. And φ is common to all observations, so
        one known variance gives the rest. If a gamma claim with mean 2 has variance 3, then φ = {3/2^2},
        and a claim with mean 4 has variance {3/2^2*4^2}.

        A variance need not keep growing with the mean. The Bernoulli's, μ(1 - μ), is largest at μ = 0.5, since
        an outcome that is nearly certain either way hardly varies.
      - trap: A GLM must use its canonical link, or at least fits best with it.
        tempts: the word sounds like a rule.
        truth: >-
          The canonical link only simplifies the equations for the estimates. Another link may be used, and may
          fit better.
      - trap: The gamma's canonical link is the log.
        tempts: actuaries nearly always pair the two.
        truth: >-
          It is the reciprocal. The log is preferred because it keeps the mean positive for every η, which the
          reciprocal does not.
      - trap: In logistic regression, x'β = exp(μ)/(1 + exp(μ)).
        tempts: Frees's online text prints that in 13.1.
        truth: The two are swapped there. The link is x'β = ln[μ/(1 - μ)], as he has it in 13.2.2.

  - check: statements-on-candidate-links
