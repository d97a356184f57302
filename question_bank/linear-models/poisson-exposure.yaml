reading: Frees 12.1.2
lesson: |
  A policy in force for two years should have twice the claims of a like policy in force for one.
  Exposure E is that known measure of size: years, vehicles or payroll. Poisson regression makes
  the mean count proportional to it, so μ = E exp(η), where η is the linear predictor and exp(η)
  is the rate for one unit of exposure.

  On the log scale, ln μ = ln E + η. The term ln E is an offset: it enters like a predictor, but
  its coefficient is fixed at 1 and is not estimated. One more unit of a predictor still
  multiplies the mean by exp(b).

  For a probability, find μ first and then use Pr(y = j) = exp(-μ) μ^j/j!. Independent Poisson
  counts add up to a Poisson count, whose mean is the sum of theirs.

  The usual traps are to add E where ln E belongs, to leave months unconverted, and to scale a
  probability by the exposure. Only the mean scales.
symbols: {mu: μ, eta: η, e: E}
templates:
  - id: expected-count-with-exposure
    given:
      b0: decimal(-3.2, -1.8, 2)
      b1: decimal(0.04, 0.15, 3)
      x: integer(3, 9)
      e: decimal(40, 400, -1)
    valid:
      - if: e > 0
        say: Exposure must be positive.
    question: >-
      A Poisson regression for claim counts has a log link, and the log of exposure in policy-years as an
      offset. The intercept is {b0}, and the coefficient of x is {b1}. Calculate the expected number of
      claims for a group with x = {x} and {e} policy-years.
    steps:
      - name: eta
        say: Find the linear predictor, leaving out the offset.
        formula: b0 + b1*x
        mistakes:
          - formula: b0 + b1
            say: You did not multiply the coefficient by x.
      - name: mu
        say: Multiply the rate for one policy-year by the exposure.
        sheet: The mean of a Poisson regression with a log link, exposure E and linear predictor η
        formula: e*exp(eta)
        mistakes:
          - formula: exp(eta)
            say: That is the rate for one policy-year. Multiply it by the exposure.
          - formula: ln(e)*exp(eta)
            say: ln E is added inside the exponent, so the rate is multiplied by E itself.
          - formula: e/(1 + exp(-eta))
            say: You undid a logit link. The log link is undone by exp alone.
    answer: {value: mu, decimals: 2, range: [0, null]}
    meaning: The fitted rate is {exp(eta):4} claims a policy-year.

  - id: claim-probability-with-exposure
    difficulty: 2
    cases:
      - words: {outcome: at least one claim, rule: Take the probability of no claims from 1., slip: That is the probability of no claims.}
        formulas: {chance: 1 - exp(-mu), near: exp(-mu)}
      - words: {outcome: exactly two claims, rule: Use the Poisson probability for a count of 2., slip: You did not divide by 2!.}
        formulas: {chance: exp(-mu)*mu^2/2, near: exp(-mu)*mu^2}
      - words: {outcome: at least two claims, rule: Take the probabilities of 0 and 1 from 1., slip: That is the probability of at least one claim.}
        formulas: {chance: 1 - exp(-mu)*(1 + mu), near: 1 - exp(-mu)}
    given:
      b0: decimal(-1.5, -0.8, 2)
      b1: decimal(0.2, 0.5, 2)
      b2: decimal(0.03, 0.09, 3)
      x: integer(2, 9)
      months: choice([6, 8, 9, 18, 24, 30])
    valid:
      - if: months > 0
        say: Exposure must be positive.
    question:
      - >-
        A Poisson regression for a policy's claim count has a log link, and the log of exposure in years
        as an offset.
      - rows: [[Term, Coefficient], [Intercept, "{b0}"], [Urban (1 if so), "{b1}"], [Risk score, "{b2}"]]
      - Calculate the probability that an urban policy with a risk score of {x} has {outcome} in {months} {months|month|months}.
    steps:
      - name: eta
        say: Find the linear predictor, leaving out the offset.
        formula: b0 + b1 + b2*x
        mistakes:
          - formula: b0 + b2*x
            say: You left out the urban coefficient.
      - name: mu
        say: Multiply the yearly rate by the exposure in years.
        formula: months/12*exp(eta)
        mistakes:
          - formula: exp(eta)
            say: You used the mean for one year. The exposure is {months} {months|month|months}.
          - formula: exp(months/12 + eta)
            say: You added the exposure to the linear predictor. The offset is its logarithm.
      - name: p
        say: "{rule}"
        formula: chance
        mistakes:
          - formula: near
            say: "{slip}"
    answer: {value: p, decimals: 4, range: [0, 1]}
    meaning: The mean is proportional to the exposure, but this probability is not.

  - id: rate-coefficient-from-exposures
    difficulty: 2
    given:
      e0: decimal(800, 2400, -1)
      e1: round(e0*uniform(0.25, 0.7), -1)
      y0: whole(e0*uniform(0.05, 0.1))
      y1: whole(e1*y0/e0*uniform(1.3, 2.4))
    valid:
      - if: e0 > 0 and e1 > 0 and y0 > 0 and y1 > 0
        say: Each group needs a positive exposure and at least one claim.
    symbols: {e0: E₀, e1: E₁}
    question:
      - >-
        A Poisson regression for claim counts has a log link, the log of exposure as an offset, an
        intercept, and one predictor x, which is 1 for urban policies and 0 for rural ones. The data
        have these totals.
      - rows: [[Area, Exposure, Claims], [Rural, "{e0}", "{y0}"], [Urban, "{e1}", "{y1}"]]
      - Calculate the maximum likelihood estimate of the coefficient of x.
    steps:
      - name: r0
        say: With a coefficient for each group, the fitted rates are the observed ones. Start with rural.
        formula: y0/e0
      - name: r1
        say: Do the same for urban.
        formula: y1/e1
      - name: b1
        say: The coefficient is the difference of the log rates.
        formula: ln(r1/r0)
        mistakes:
          - formula: ln(y1/y0)
            say: You compared the counts. With an offset, the model compares claims per unit of exposure.
          - formula: r1/r0
            say: That is the ratio of the rates, exp(b₁). Take its logarithm.
          - formula: ln(r0/r1)
            say: The ratio is upside down. Rural is the base, so it goes underneath.
          - formula: ln(r1)
            say: That is b₀ + b₁. Subtract the intercept, which is the log of the rural rate.
    answer: {value: b1, decimals: 3}
    meaning: For equal exposure, an urban policy is expected to have {r1/r0:2} times the claims of a rural one.
facts:
  - id: offset-coefficient-fixed
    right: An offset in a Poisson regression is a term whose coefficient is fixed at 1.
    wrong: An offset in a Poisson regression is a term whose coefficient is fixed at 0.
    why: It enters the linear predictor just as it is. Nothing is estimated for it, so it uses no degree of freedom.
  - id: offset-is-log-exposure
    right: To make a Poisson mean proportional to exposure under a log link, the log of exposure is added to the linear predictor.
    wrong: To make a Poisson mean proportional to exposure under a log link, the log of exposure multiplies the linear predictor.
    why: Taking logs of μ = E exp(η) gives ln μ = ln E + η.
  - id: exposure-scales-variance
    right: In a Poisson regression with log exposure as an offset, doubling a policy's exposure will double the variance of its count.
    wrong: In a Poisson regression with log exposure as an offset, doubling a policy's exposure quadruples the variance of its count.
    why: The mean doubles, and a Poisson variance equals its mean. Twice the exposure is not the same as twice the count.
    group: exposure-doubling
  - id: exposure-and-no-claims
    right: In a Poisson regression with log exposure as an offset, doubling a policy's exposure squares its probability of no claims.
    wrong: In a Poisson regression with log exposure as an offset, doubling a policy's exposure halves its probability of no claims.
    why: The probability goes from exp(-μ) to exp(-2μ). The policy must get through two periods without a claim.
    group: exposure-doubling
  - id: exposure-units-move-intercept
    right: In a log-link Poisson regression with an intercept, restating the offset's exposure from years to months changes only the intercept.
    wrong: In a log-link Poisson regression with an intercept, restating the offset's exposure from years to months changes only the slopes.
    why: Every offset rises by ln 12, and the intercept falls by ln 12 to match. The fitted counts are unchanged.
  - id: exposure-may-be-fractional
    right: In a Poisson regression with an offset, an exposure must be positive but need not be a whole number.
    wrong: In a Poisson regression with an offset, an exposure must be a whole number but need not be positive.
    why: Half a year of cover is an exposure of 0.5. It must be positive for its logarithm to exist.
