values:
  y: "[1, 0, 0, 1]"
  p: "[0.7, 0.2, 0.6, 0.4]"
  seen: y*p + (1 - y)*(1 - p)
  counts: "[0, 0, 1, 2, 3]"
  mu: grid(0.3, 3, 55)
  constant: ln(2) + ln(6)
  curve: sum(counts)*ln(mu) - len(counts)*mu - constant
  best: mean(counts)
pages:
  - title: Which coefficients are best?
    teaches: [mle-maximizes-data-probability, logit-fitted-by-likelihood, likelihood-holds-data-fixed]
    body:
      - |
        So far you have been handed a GLM's coefficients. Where do they come from? Logit, probit and
        Poisson models are customarily fitted by asking how probable they make what really happened.

        Suppose that one set of coefficients gives four policies these probabilities π of a lapse,
        and that y = 1 marks those that did lapse.
      - table: {Lapsed y: y, Probability of a lapse π: p, Probability of what happened: seen}
        across: true
      - |
        A policy that stayed had probability 1 - π of doing so. The policies are independent, so the
        probability of all four outcomes is the product of the last row, {prod(seen):4}. That is the
        likelihood.

        Other coefficients would give another likelihood. So the likelihood varies with the
        parameters, while the data stay as observed. It is not a probability distribution for the parameters. The method of
        maximum likelihood picks the parameters that make it largest.

  - title: Taking logarithms
    teaches: [loglik-sums-over-observations, loglik-same-maximizer, loglik-binary-zero-row, bernoulli-loglik-from-probabilities, loglik-discrete-not-positive]
    body:
      - |
        A product of thousands of probabilities is too small to handle. Its natural logarithm, the
        log-likelihood ℓ, is a sum with one term for each observation. (Frees writes it as L.) A
        larger number has a larger logarithm, so the same coefficients maximize both.

        For n responses of 0 or 1,
      - math: \ell = \sum_{i=1}^{n} \left[ y_i \ln \pi_i + (1 - y_i) \ln(1 - \pi_i) \right]
      - |
        The factors y and 1 - y are only a switch. A row with y = 1 adds ln π. A row with y = 0 adds
        ln(1 - π), which is higher the lower π is. Our four policies give ℓ = {sum(ln(seen)):3}.

        The logarithm of a probability is never positive, so neither is ℓ for 0/1 responses or
        counts. Nearer to 0 is better.

  - title: From coefficients to a log-likelihood
    teaches: [logistic-loglik-from-coefficients, loglik-gap-logit-and-probit, intercept-only-binary-loglik]
    body:
      - |
        If you are given coefficients, there are three steps. Work out each linear predictor. Turn it
        into π, by the logistic function for a logit model or by the normal table for a probit model.
        Then add the logarithms. The last step is the same for every link, so you can compare two
        models on the same rows by subtracting their log-likelihoods.

        One case needs no coefficients. A model with only an intercept gives everyone the same π. If
        m of the n responses are ones, ℓ = m ln π + (n - m) ln(1 - π). Its derivative is
        m/π - (n - m)/(1 - π), which is zero when π is the share of ones, m/n. So the maximum is
      - math: \ell_0 = m \ln \frac{m}{n} + (n - m) \ln \left( 1 - \frac{m}{n} \right)
      - This is the baseline against which later lessons judge a model's predictors.

  - example: logistic-loglik-from-coefficients

  - title: Counts
    teaches: [poisson-loglik-from-coefficients, loglik-poisson-zero-count, loglik-factorial-term]
    body:
      - A Poisson count with mean μ takes the value y with probability
      - math: \frac{e^{-\mu} \mu^y}{y!}
      - Take the logarithm of that for each policy, with its own mean, and add.
      - math: \ell = \sum_{i=1}^{n} \left( y_i \ln \mu_i - \mu_i - \ln y_i! \right)
      - |
        Under a log link, each μ is the exponential of the linear predictor, times any exposure.

        A count of zero adds -μ. It is evidence too, against a large mean. The term ln y! holds no
        coefficient, so leaving it out shifts ℓ without moving its peak.

  - title: Finding the peak
    teaches: [poisson-mle-is-sample-mean]
    body:
      - Five policies have {join(counts, ', ')} claims. Try every value of one common mean μ.
      - plot:
          - {x: mu, y: curve, style: line}
        marks: best
        x_label: Mean μ
        y_label: Log-likelihood
        caption: >-
          The slope of ℓ is Σy/μ - n. It is zero at the average count, {best}, which is therefore the
          maximum likelihood estimate.

  - title: A table of counts
    teaches: [poisson-loglik-from-frequency-table, loglik-poisson-intercept-estimate]
    body:
      - |
        A question may give a table of how many policies had 0, 1, 2, ... claims. Write nⱼ for the
        number with j claims. The estimate of a common mean is the total claims over the total
        policies, and with a log link the intercept is the logarithm of that. Then gather like terms:
      - math: \ell = \left( \sum_j j \, n_j \right) \ln \mu - n \mu - \sum_j n_j \ln j!
      - |
        Only policies with two or more claims add to the last sum, since 0! and 1! are both 1.
      - trap: A policy with no claim, or no lapse, adds nothing.
        tempts: its y is 0.
        truth: It adds -μ to a Poisson log-likelihood, and ln(1 - π) to a 0/1 one.
      - trap: The calculator's log key will do.
        tempts: books often write log.
        truth: That key is to base 10. A log-likelihood always uses ln.

  - turn: poisson-loglik-from-frequency-table
  - check: loglik-poisson-zero-count
  - check: loglik-same-maximizer
