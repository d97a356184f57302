reading: Frees 11.3.1, 12.1.1, 12.1.3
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
    given:
      p: decimal(0.15, 0.85, 2, 4)
      y: whole(shuffle([0, 1, 0, bernoulli(0.6)]))
    valid:
      - if: len(y) == len(p) and len(y) <= 12
        say: Give a response and a probability for each of up to 12 observations.
      - if: all(member(y, [0, 1])) and all(0 < p < 1)
        say: Each response must be 0 or 1, and each probability strictly between them.
    question:
      - A model for a 0/1 response y gives these probabilities that y = 1, for independent observations.
      - table: {Observed y: y, Probability π: p}
        across: true
      - Calculate the log-likelihood of these observations.
    steps:
      - name: term
        say: A row with y = 1 adds ln π, and a row with y = 0 adds ln(1 - π).
        sheet: What a 0/1 response y adds to the log-likelihood, with probability π of a 1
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
      - {name: loglik, say: Add the terms., formula: sum(term)}
    answer: {value: loglik, decimals: 3, range: [null, 0]}
    meaning: The model gives this set of outcomes a probability of {exp(loglik):4}.

  - id: logistic-loglik-from-coefficients
    difficulty: 2
    given:
      b0: decimal(-2.4, -0.8, 1)
      b1: decimal(0.25, 0.55, 2)
      x: sort(sample(seq(1, 8), 3))
      y: whole(choice([[0, 0, 1], [0, 1, 1], [1, 0, 1], [0, 1, 0]]))
    valid:
      - if: len(y) == len(x) and len(y) <= 12 and all(member(y, [0, 1]))
        say: Give an x and a response of 0 or 1 for each of up to 12 observations.
    question:
      - >-
        A logistic regression for the probability that y = 1 has intercept {b0} and slope {b1}. These
        independent observations are part of the data.
      - table: {x: x, y: y}
        across: true
      - Calculate their total contribution to the log-likelihood.
    steps:
      - name: eta
        say: Find each linear predictor.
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
      - {name: loglik, say: Add the terms., formula: sum(term)}
    answer: {value: loglik, decimals: 3, range: [null, 0]}
    meaning: The rows whose outcomes the model found least likely pull ℓ down the most.

  - id: poisson-loglik-from-coefficients
    difficulty: 2
    given:
      b0: decimal(-0.6, -0.1, 2)
      b1: decimal(0.2, 0.35, 2)
      x: sort(sample(seq(1, 5), 3))
      y: whole([0, integer(1, 2), integer(2, 4)])
    let:
      fact: cumprod(concat(1, seq(1, 12)))[clip(y, 0, 12) + 1]
    valid:
      - if: len(y) == len(x) and len(y) <= 12 and all(0 <= y <= 12)
        say: Give an x and a count from 0 to 12 for each of up to 12 observations.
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
        formula: y*ln(mu) - mu - ln(fact)
        mistakes:
          - formula: y*ln(mu) - mu
            say: You left out ln y!. It does not affect the estimates, but it is part of the value.
          - formula: (y > 0)*(y*ln(mu) - mu - ln(fact))
            say: You skipped the count of zero. It adds -μ.
          - formula: y*ln(mu) - mu - fact
            say: You subtracted y! itself. Subtract its logarithm.
      - {name: loglik, say: Add the terms., formula: sum(term)}
    answer: {value: loglik, decimals: 3, range: [null, 0]}
    meaning: The model gives this set of counts a probability of {exp(loglik):4}.

  - id: intercept-only-binary-loglik
    difficulty: 2
    given:
      n: decimal(80, 600, -1)
      m: whole(n*uniform(0.08, 0.38))
    valid:
      - if: 0 < m < n and n == whole(n)
        say: n must be a whole number, and the data must hold both zeros and ones.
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
facts:
  - id: loglik-sums-over-observations
    right: For independent observations, a Poisson regression's log-likelihood is the sum of the logs of their probabilities.
    wrong: For independent observations, a Poisson regression's log-likelihood is the log of the sum of their probabilities.
    why: Independent probabilities multiply, and the logarithm turns that product into a sum.
  - id: loglik-discrete-not-positive
    right: The log-likelihood of a Poisson regression, with all its terms included, is never positive.
    wrong: The log-likelihood of a Poisson regression, with all its terms included, is never negative.
    why: Each term is the logarithm of a probability, which is at most 1. Only a density can exceed 1.
  - id: loglik-factorial-term
    right: Dropping the ln y! terms from a Poisson log-likelihood can change its value but not the coefficient estimates.
    wrong: Dropping the ln y! terms from a Poisson log-likelihood can change the coefficient estimates but not its value.
    why: Those terms hold no coefficients, so they shift the whole function without moving its peak.
  - id: loglik-poisson-zero-count
    right: In a Poisson regression, a count of zero with fitted mean μ adds -μ to the log-likelihood.
    wrong: In a Poisson regression, a count of zero with fitted mean μ adds ln μ to the log-likelihood.
    why: The probability of a zero is exp(-μ). A zero is evidence too, and counts against a large mean.
  - id: loglik-binary-zero-row
    right: In a logistic regression, the log-likelihood of a row with y = 0 increases as its fitted Pr(y = 1) falls.
    wrong: In a logistic regression, the log-likelihood of a row with y = 0 increases as its fitted Pr(y = 1) rises.
    why: The row adds ln(1 - π), which climbs toward 0 as π falls.
  - id: loglik-poisson-intercept-estimate
    right: With only an intercept, a log link and no offset, a Poisson regression's intercept estimate is the log of the mean count.
    wrong: With only an intercept, a log link and no offset, a Poisson regression's intercept estimate is the mean of the log counts.
    why: The likelihood peaks where μ is the sample mean, and the link applies to μ. The counts themselves are never logged.
