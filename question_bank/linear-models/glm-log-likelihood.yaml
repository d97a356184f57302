reading: Frees 11.3.1, 12.1.1, 12.1.3
subject: the likelihood of a GLM
lesson: |
  The likelihood is the probability that a model gives to the data that were seen. With
  independent observations it is a product, so its natural logarithm ℓ is a sum, with one term for
  each observation. Maximum likelihood picks the coefficients that make ℓ largest.

  - A 0/1 response with probability π of a 1 adds ln π if y = 1, and ln(1 - π) if y = 0.
  - A Poisson count with mean μ adds y ln μ - μ - ln y!, which is just -μ if y = 0.

  Turn the linear predictor into π or μ first. With only an intercept and no offset, the best π or
  μ is the sample mean. Both kinds of term are logs of probabilities, so a positive total is a slip.

  The usual traps are to use π for a row with y = 0, and to skip the zero counts. The term ln y!
  drops out when two fits are compared, but it belongs in the value of ℓ.
symbols: {loglik: ℓ, term: Term, p: π, mu: μ, eta: η, fact: y!}
templates:
  - id: bernoulli-loglik-from-probabilities
    title: A log-likelihood from 0/1 responses and their probabilities
    given:
      p: decimal(0.15, 0.85, 2, 4) | the probabilities that y = 1 | above 0, below 1
      y: whole(shuffle([0, 1, 0, bernoulli(0.6)])) | the responses | whole, 0 to 1
    valid:
      - if: len(y) == len(p)
        say: Give one probability for each response.
    question:
      - A model for a 0/1 response y gives these probabilities that y = 1, for independent observations.
      - table: {Observed y: y, Probability π: p}
        across: true
      - Calculate the log-likelihood of these observations.
    steps:
      - name: term
        say: A row with y = 1 adds ln π, and a row with y = 0 adds ln(1 - π).
        sheet: What a 0/1 response y adds to the log-likelihood, with probability π of a 1
        notation: >-
          \ell_i = y_i \ln \pi_i + (1 - y_i) \ln(1 - \pi_i)
        formula: y*ln(p) + (1 - y)*ln(1 - p)
        mistakes:
          - formula: ln(p)
            say: You used ln π in every row. A row with y = 0 adds ln(1 - π).
          - formula: y*ln(p)
            say: You left out the rows with y = 0. Each adds ln(1 - π).
          - formula: (1 - y)*ln(p) + y*ln(1 - p)
            say: You swapped the outcomes. π is the probability of a 1.
          - formula: y*log10(p) + (1 - y)*log10(1 - p)
            say: You used the logarithm to base 10. Use the ln key.
      - {name: loglik, say: "Independent probabilities multiply, so their logarithms add.", formula: sum(term)}
    answer: {value: loglik, decimals: 3, range: [null, 0]}
    meaning: The closer ℓ is to 0, the more probable the model finds what happened.

  - id: logistic-loglik-from-coefficients
    title: A logistic log-likelihood from the coefficients
    difficulty: 2
    given:
      b0: decimal(-2.4, -0.8, 1) | the intercept
      b1: decimal(0.25, 0.55, 2) | the slope
      x: sort(sample(seq(1, 8), 3)) | the values of the predictor
      y: whole(choice([[0, 0, 1], [0, 1, 1], [1, 0, 1], [0, 1, 0]])) | the responses | whole, 0 to 1
    valid:
      - if: len(y) == len(x)
        say: Give one x for each response.
      - if: abs(b0 + b1*x) < 30
        say: Each linear predictor must be below 30 in size.
    require:
      - abs(eta) > 0.05
    question:
      - >-
        A logistic regression for the probability that y = 1 has intercept {b0} and slope {b1}. These
        independent observations are part of the data.
      - table: {x: x, y: y}
        across: true
      - Calculate their total contribution to the log-likelihood.
    steps:
      - name: eta
        say: The likelihood needs probabilities, and they come from the linear predictors.
        formula: b0 + b1*x
      - name: p
        say: Turn the log odds into probabilities.
        formula: 1/(1 + exp(-eta))
        mistakes:
          - formula: 1/(1 + exp(eta))
            say: You used the probability of a 0 as that of a 1. The exponent is -η.
      - name: term
        say: A row with y = 1 adds ln π, and a row with y = 0 adds ln(1 - π).
        formula: y*ln(p) + (1 - y)*ln(1 - p)
        mistakes:
          - formula: ln(p)
            say: You used ln π in every row. A row with y = 0 adds ln(1 - π).
          - formula: y*ln(p)
            say: You left out the rows with y = 0. Each adds ln(1 - π).
      - {name: loglik, say: "Independent probabilities multiply, so their logarithms add.", formula: sum(term)}
    answer: {value: loglik, decimals: 3, range: [null, 0]}
    meaning: The rows whose outcomes the model found least likely pull ℓ down the most.

  - id: poisson-loglik-from-coefficients
    title: A Poisson log-likelihood from the coefficients
    difficulty: 2
    given:
      b0: decimal(-0.6, -0.1, 2) | the intercept
      b1: decimal(0.2, 0.35, 2) | the slope
      x: sort(sample(seq(1, 5), 3)) | the values of the predictor
      y: whole([0, integer(1, 2), integer(2, 4)]) | the counts | whole, at least 0
    let:
      fact: cumprod(concat(1, seq(1, clip(max(y), 1, 170))))[clip(y, 0, 170) + 1]
    valid:
      - if: len(y) == len(x)
        say: Give one x for each count.
      - if: abs(b0 + b1*x) < 20
        say: Each linear predictor must be below 20 in size.
      - if: max(y) <= 170
        say: The factorial of a count above 170 is too large to work with.
    question:
      - >-
        A Poisson regression with a log link has intercept {b0} and slope {b1}. These independent
        observations are part of the data.
      - table: {x: x, Count y: y}
        across: true
      - Calculate their total contribution to the log-likelihood, including all constant terms.
    steps:
      - name: mu
        say: Undo the log link to get each mean.
        formula: exp(b0 + b1*x)
      - name: term
        say: Each row adds the logarithm of its Poisson probability.
        sheet: What a Poisson count y with mean μ adds to the log-likelihood
        notation: >-
          \ell_i = y_i \ln \mu_i - \mu_i - \ln y_i!
        formula: y*ln(mu) - mu - ln(fact)
        mistakes:
          - formula: y*ln(mu) - mu
            say: You left out ln y!. It does not affect the estimates, but it is part of the value.
          - formula: (y > 0)*(y*ln(mu) - mu - ln(fact))
            say: You skipped the count of zero. It adds -μ.
          - formula: y*ln(mu) - mu - fact
            say: You subtracted y! itself. Subtract its logarithm.
      - {name: loglik, say: "Independent probabilities multiply, so their logarithms add.", formula: sum(term)}
    answer: {value: loglik, decimals: 3, range: [null, 0]}
    meaning: The closer ℓ is to 0, the more probable the model finds these counts.

  - id: intercept-only-binary-loglik
    title: The log-likelihood of a logistic model with only an intercept
    difficulty: 2
    given:
      n: decimal(80, 600, -1) | the number of observations | whole, at least 2
      m: whole(n*uniform(0.08, 0.38)) | the number of ones | whole, at least 1
    valid:
      - if: m < n
        say: The data must hold both zeros and ones.
    question: >-
      Among {n} independent {units}, a 0/1 response equals 1 for {m}. A logistic regression with only an
      intercept is fitted to the individual responses. Calculate its maximized log-likelihood.
    steps:
      - name: p
        say: With only an intercept, the fitted probability is the share of ones.
        formula: m/n
        mistakes:
          - formula: 1/2
            say: A probability of one half needs an intercept of 0. The intercept is estimated.
          - formula: m/(n - m)
            say: You used the odds as the probability. Divide by all n observations.
      - name: loglik
        say: Each 1 adds ln π, and each 0 adds ln(1 - π).
        formula: m*ln(p) + (n - m)*ln(1 - p)
        mistakes:
          - formula: m*ln(p)
            say: You left out the zeros. Each adds ln(1 - π).
          - formula: (n - m)*ln(p) + m*ln(1 - p)
            say: You swapped the counts. ln π goes with the ones.
    answer: {value: loglik, decimals: 2, range: [null, 0]}
    meaning: This is the baseline for the overall likelihood ratio test and for pseudo-R².

  - id: poisson-loglik-from-frequency-table
    title: The maximized Poisson log-likelihood of a table of claim counts
    difficulty: 2
    hidden:
      rate: uniform(0.55, 0.9)
    given:
      policies: >-
        whole(uniform(60, 160)*exp(-rate)*[1, rate, rate^2/2, rate^3/6]*uniform(0.85, 1.3, 4) + [0, 0, 0, 1])
        | the numbers of policies with 0, 1, 2, ... claims | whole, at least 0
    let:
      j: seq(0, len(policies) - 1)
      fact: cumprod(if(j <= 100, max(j, 1), 1))
    valid:
      - if: len(policies) <= 101
        say: Give the numbers of policies for at most 100 claims.
      - if: sum(j*policies) > 0
        say: Some policy must have a claim.
    symbols: {policies: nⱼ, fact: j!, claims: Σy, constant: Σ ln y!}
    question:
      - An insurer's policies had these numbers of claims last year. None had more.
      - table: {Claims: j, Policies: policies}
        across: true
      - >-
        The counts are independent, and a Poisson distribution is fitted to them by maximum likelihood.
        Calculate the maximized log-likelihood.
    hint: The estimate of the mean is the average count. Each column of the table stands for many policies.
    steps:
      - {name: n, say: Every policy adds a term. Count them., formula: sum(policies)}
      - {name: claims, say: A policy with j claims adds j to the total., formula: sum(j*policies)}
      - name: mu
        say: The likelihood is highest when the mean is the average count.
        formula: claims/n
        mistakes:
          - formula: sum((j > 0)*policies)/n
            say: You used the share of policies with a claim. The mean counts every claim.
      - name: constant
        say: Each policy with j claims also brings ln j!, which is 0 for no claim or one.
        formula: sum(policies*ln(fact))
        mistakes:
          - formula: sum(ln(fact))
            say: You took ln j! once for each column. It belongs to every policy in the column.
      - name: loglik
        say: Add y ln μ - μ - ln y! over the policies.
        formula: claims*ln(mu) - n*mu - constant
        mistakes:
          - formula: claims*ln(mu) - n*mu
            say: You left out ln y!. It does not affect the estimate, but it is part of the value.
          - formula: claims*ln(mu) - (n - policies[1])*mu - constant
            say: You skipped the policies with no claim. Each adds -μ.
    answer: {value: loglik, decimals: 1, range: [null, 0], choices: rounded}
    meaning: No other Poisson mean gives these counts a higher log-likelihood.

  - id: loglik-gap-logit-and-probit
    title: The gap in log-likelihood between a logit and a probit model
    difficulty: 3
    given:
      a0: decimal(-2.4, -1.2, 1) | the logit model's intercept
      a1: decimal(0.25, 0.45, 2) | the logit model's slope
      b0: decimal(-1.6, -0.4, 1) | the probit model's intercept
      b1: decimal(0.1, 0.3, 2) | the probit model's slope
      x: sort(sample(seq(1, 8), 3)) | the values of the predictor
      y: whole(choice([[0, 0, 1], [0, 1, 1], [1, 0, 1], [0, 1, 0]])) | the responses | whole, 0 to 1
    valid:
      - if: len(y) == len(x)
        say: Give one x for each response.
      - if: abs(a0 + a1*x) < 30
        say: The logit model's linear predictors must be below 30 in size.
      - if: abs(b0 + b1*x) < 3.49
        say: The probit model's linear predictors must be within the normal table, below 3.49 in size.
    require:
      - abs(gap) > 0.2
      - abs(a0 + a1*x) > 0.05
      - abs(z) > 0.05
    symbols: {p1: π₁, p2: π₂, l1: ℓ₁, l2: ℓ₂, gap: ℓ₁ - ℓ₂}
    question:
      - "Two models are proposed for the probability that a policy lapses. You are given:"
      - items:
          - Model 1 is a logit model with linear predictor {a0} {a1:+}x.
          - Model 2 is a probit model with linear predictor {b0} {b1:+}x.
          - These independent policies were observed, where y = 1 is a lapse.
      - table: {x: x, y: y}
        across: true
      - Calculate the log-likelihood of these policies under Model 1, less that under Model 2.
    hint: Each model has its own way from the linear predictor to π. A policy that stays adds ln(1 - π).
    steps:
      - name: p1
        say: Model 1's linear predictor is the log odds.
        formula: 1/(1 + exp(-(a0 + a1*x)))
        mistakes:
          - formula: 1/(1 + exp(a0 + a1*x))
            say: Under Model 1 you used the probability of staying as that of a lapse.
      - name: l1
        say: A lapse adds ln π, and a policy that stays adds ln(1 - π).
        formula: sum(y*ln(p1) + (1 - y)*ln(1 - p1))
      - {name: z, say: Model 2's linear predictor is a standard normal value., formula: b0 + b1*x}
      - name: p2
        say: Read its probabilities from the normal table.
        formula: normal_table(z)
        mistakes:
          - formula: 1/(1 + exp(-z))
            say: You used the logistic function for Model 2. A probit model uses the normal table.
          - formula: 1 - normal_table(z)
            say: Under Model 2 you read the upper tail. The probability of a lapse is Φ(z).
      - name: l2
        say: The log-likelihood is built from the probabilities in the same way, whatever the link.
        formula: sum(y*ln(p2) + (1 - y)*ln(1 - p2))
      - name: gap
        say: Subtract.
        formula: l1 - l2
        mistakes:
          - formula: sum(ln(p1)) - sum(ln(p2))
            say: You used ln π in every row. A policy that stays adds ln(1 - π).
          - formula: sum(y*ln(p1)) - sum(y*ln(p2))
            say: You left out the policies that stayed. Each adds ln(1 - π).
    answer: {value: gap, decimals: 3}
    meaning: "{if(gap > 0, 'Model 1 finds these outcomes more probable.', if(gap < 0, 'Model 2 finds these outcomes more probable.', 'The models find these outcomes equally probable.'))}"
facts:
  - id: loglik-sums-over-observations
    core: true
    right: For independent observations, a Poisson regression's log-likelihood is the sum of the logs of their probabilities.
    wrong: For independent observations, a Poisson regression's log-likelihood is the log of the sum of their probabilities.
    why: Independent probabilities multiply, and the logarithm turns that product into a sum.
  - id: loglik-discrete-not-positive
    core: false
    right: The log-likelihood of a Poisson regression, with all its terms included, is never positive.
    wrong: The log-likelihood of a Poisson regression, with all its terms included, is never negative.
    why: Each term is the logarithm of a probability, which is at most 1. Only a density can exceed 1.
  - id: loglik-factorial-term
    core: false
    right: Dropping the ln y! terms from a Poisson log-likelihood leaves the coefficient estimates the same.
    wrong: Dropping the ln y! terms from a Poisson log-likelihood biases the coefficient estimates upward.
    why: Those terms hold no coefficients, so they shift the whole function without moving its peak.
  - id: loglik-poisson-zero-count
    core: true
    right: In a Poisson regression, a count of zero with fitted mean μ adds -μ to the log-likelihood.
    wrong: In a Poisson regression, a count of zero with fitted mean μ adds ln μ to the log-likelihood.
    why: The probability of a zero is exp(-μ). A zero is evidence too, and counts against a large mean.
  - id: loglik-binary-zero-row
    core: true
    right: In a logistic regression, the log-likelihood of a row with y = 0 increases as its fitted Pr(y = 1) falls.
    wrong: In a logistic regression, the log-likelihood of a row with y = 0 increases as its fitted Pr(y = 1) rises.
    why: The row adds ln(1 - π), which climbs toward 0 as π falls.
  - id: loglik-poisson-intercept-estimate
    core: false
    right: With only an intercept, a log link and no offset, a Poisson regression's intercept estimate is the log of the mean count.
    wrong: With only an intercept, a log link and no offset, a Poisson regression's intercept estimate is the mean of the log counts.
    why: The likelihood peaks where μ is the sample mean, and the link applies to μ. The counts themselves are never logged.
    group: poisson-single-mean
  - id: mle-maximizes-data-probability
    core: true
    right: >-
      In logistic regression, maximum likelihood picks the coefficients that make the observed responses
      most probable.
    wrong: In logistic regression, maximum likelihood makes the fitted Pr(y = 1) as high as it can for every row.
    why: It raises the probability of what happened. For a row with y = 0, that means a low fitted probability.
    group: mle-aim
  - id: logit-fitted-by-likelihood
    core: true
    right: Logit and probit models are customarily fitted by maximum likelihood.
    wrong: Logit and probit models are customarily fitted by ordinary least squares.
    why: A 0/1 response has a known distribution, whose variance changes with its mean. The likelihood uses both facts.
    group: mle-aim
  - id: likelihood-holds-data-fixed
    core: true
    right: The likelihood treats the observed data as constants and the parameters as its variables.
    wrong: The likelihood is a probability distribution of the parameters, given the observed data.
    why: It is the probability of the data, worked out for each value of the parameters. It need not add up to 1 over those values.
  - id: loglik-same-maximizer
    core: true
    right: The likelihood and its logarithm are always maximized by the same coefficients.
    wrong: The likelihood and its logarithm can be maximized by different coefficients.
    why: The logarithm is an increasing function, so it keeps the order of any two likelihoods.
  - id: poisson-mle-is-sample-mean
    core: true
    right: The maximum likelihood estimate of a single Poisson mean is the average count.
    wrong: The maximum likelihood estimate of a single Poisson mean is the commonest count.
    why: The derivative of the log-likelihood is Σy/μ - n, which is zero at μ = Σy/n.
    group: poisson-single-mean
