reading: Frees 12.1.2
subject: Poisson regression with exposures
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
    title: An expected count with an offset
    given:
      b0: decimal(-3.2, -1.8, 2) | the intercept
      b1: decimal(0.04, 0.15, 3) | the coefficient of x
      x: decimal(3, 9, 0) | the value of x
      e: decimal(40, 400, -1) | the exposure, in policy-years | above 0
    valid:
      - if: abs(eta) < 20
        say: The linear predictor must be between -20 and 20. Check the units of the coefficients.
    question: >-
      A Poisson regression for claim counts has a log link, and the log of exposure in policy-years as an
      offset. The intercept is {b0}, and the coefficient of x is {b1}. Calculate the expected number of
      claims for a group with x = {x} and {e} policy-years.
    hint: The coefficients give the log of the rate for one policy-year. The offset scales that rate up.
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
        notation: \mu = E \exp(\eta), \qquad \ln \mu = \ln E + \eta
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
    title: A claim probability for part of a year, or more
    difficulty: 2
    cases:
      - name: at-least-one
        words: {outcome: at least one claim, rule: Take the probability of no claims from 1., slip: That is the probability of no claims.}
        formulas: {chance: 1 - exp(-mu), near: exp(-mu)}
      - name: exactly-two
        words: {outcome: exactly two claims, rule: Use the Poisson probability for a count of 2., slip: You did not divide by 2!.}
        formulas: {chance: exp(-mu)*mu^2/2, near: exp(-mu)*mu^2}
      - name: at-least-two
        words: {outcome: at least two claims, rule: Take the probabilities of 0 and 1 from 1., slip: That is the probability of at least one claim.}
        formulas: {chance: 1 - exp(-mu)*(1 + mu), near: 1 - exp(-mu)}
    given:
      b0: decimal(-1.5, -0.8, 2) | the intercept
      b1: decimal(0.2, 0.5, 2) | the urban coefficient
      b2: decimal(0.03, 0.09, 3) | the coefficient of the risk score
      x: decimal(2, 9, 0) | the risk score
      months: choice([6, 8, 9, 18, 24, 30]) | the exposure, in months | above 0
    valid:
      - if: abs(eta) < 20
        say: The linear predictor must be between -20 and 20. Check the units of the coefficients.
    question:
      - >-
        A Poisson regression for a policy's claim count has a log link, and the log of exposure in years
        as an offset.
      - rows: [[Term, Coefficient], [Intercept, "{b0}"], [Urban (1 if so), "{b1}"], [Risk score, "{b2}"]]
      - Calculate the probability that an urban policy with a risk score of {x} has {outcome} in {months} {months|month|months}.
    hint: Scale the mean by the exposure in years, and only then find the Poisson probability.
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
    title: A coefficient from counts and exposures
    difficulty: 2
    given:
      e0: decimal(800, 2400, -1) | the rural exposure | above 0
      e1: round(e0*uniform(0.25, 0.7), -1) | the urban exposure | above 0
      y0: whole(e0*uniform(0.05, 0.1)) | the number of rural claims | whole, at least 1
      y1: whole(e1*y0/e0*uniform(1.3, 2.4)) | the number of urban claims | whole, at least 1
    symbols: {e0: E₀, e1: E₁}
    question:
      - >-
        A Poisson regression for claim counts has a log link, the log of exposure as an offset, an
        intercept, and one predictor x, which is 1 for urban policies and 0 for rural ones. The data
        have these totals.
      - rows: [[Area, Exposure, Claims], [Rural, "{e0}", "{y0}"], [Urban, "{e1}", "{y1}"]]
      - Calculate the maximum likelihood estimate of the coefficient of x.
    hint: With a coefficient for each group, each fitted rate is that group's claims over its exposure.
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

  - id: portfolio-probability-from-r-output
    title: A portfolio's claim probability from R output with an offset
    difficulty: 3
    hidden:
      city: bernoulli(0.5, 400)
      points: integer(0, 6, 400)
      cover: uniform(1, 4, 400)
      counts: poisson(cover*exp(-1.5 + 0.4*city + 0.1*points + 0.09*city*points))
      fit: glm(columns(city, points, city*points), counts, 'poisson', 'log', ln(cover))
    given:
      b: round(fit.coefficients, 3) | the four estimates, in the listing's order
      se: round(fit.se, 3) | their standard errors | above 0
      urban: shuffle([0, 1, 1]) | each policy's urban indicator | whole, 0 to 1
      score: sample(seq(1, 6), 3) | each policy's score
      months: sample([3, 6, 9, 18], 3) | each policy's months of cover | above 0
    let:
      policy: seq(1, len(urban))
    valid:
      - if: len(b) == 4 and len(se) == 4
        say: Give four estimates and four standard errors.
      - if: len(score) == len(urban) and len(months) == len(urban)
        say: Give an indicator, a score and a number of months for each policy.
      - if: abs(eta) < 20
        say: The linear predictor must be between -20 and 20. Check the units of the coefficients.
    require:
      - abs(b[4]) > 0.04 and 0.5 < total < 2.5
    symbols: {urban: Urban, score: Score, months: Months, total: Total}
    question:
      - listing: |
          glm(claims ~ urban * score + offset(log(years)), family = poisson)

          {r_z_coefficients(['urban', 'score', 'urban:score'], b, se)}
      - table: {Policy: policy, Urban: urban, Score: score, Months of cover: months}
      - >-
        The policies are independent. Use the whole fitted model to calculate the probability that they have at
        least two claims in total.
    hint: Find each policy's mean, with its exposure in years. A total of independent Poisson counts is Poisson.
    steps:
      - name: eta
        say: >-
          R's default link for this family is the log, and urban:score is the product of the two. With b₁ to b₄
          for the four estimates, find each policy's log rate for one year.
        formula: b[1] + b[2]*urban + b[3]*score + b[4]*urban*score
        mistakes:
          - formula: b[1] + b[2]*urban + b[3]*score
            say: You left out the interaction, urban:score.
      - name: mu
        say: >-
          The offset has no row in the listing, since its coefficient is fixed at 1. Multiply each rate by the
          exposure in years.
        formula: months/12*exp(eta)
        mistakes:
          - formula: exp(eta)
            say: You gave every policy one year. Multiply each rate by its exposure.
      - name: total
        say: Independent Poisson counts add up to a Poisson count, whose mean is the sum of theirs.
        formula: sum(mu)
      - name: p
        say: Take the probabilities of 0 and 1 from 1.
        formula: 1 - exp(-total)*(1 + total)
        mistakes:
          - formula: 1 - exp(-total)
            say: That is the probability of at least one claim.
          - formula: exp(-total)*total^2/2
            say: That is the probability of exactly two claims.
    answer: {value: p, decimals: 3, range: [0, 1], choices: rounded}
    meaning: The means add across the policies, but their probabilities do not.

  - id: claim-probability-from-another-policy
    title: One policy's claim probability from another's
    difficulty: 2
    given:
      b1: decimal(0.25, 0.6, 2) | the urban coefficient
      b2: decimal(-0.035, -0.015, 3) | the coefficient of age
      age1: decimal(42, 60, 0) | the age of the first driver | at least 0
      age2: decimal(20, 34, 0) | the age of the second driver | at least 0
      months1: choice([6, 8, 9]) | the first driver's months of cover | above 0
      months2: choice([15, 18, 24]) | the second driver's months of cover | above 0
      p1: decimal(0.08, 0.2, 2) | the first driver's probability of at least one claim | above 0, below 1
    valid:
      - if: abs(b1 + b2*(age2 - age1)) < 20
        say: The change in the linear predictor must be between -20 and 20. Check the units of the coefficients.
    symbols: {p1: p₁, mu1: μ₁, mu2: μ₂, ratio: Ratio, age1: Age₁, age2: Age₂, months1: E₁, months2: E₂}
    question:
      - "You are given the following about a Poisson regression for claim counts:"
      - items:
          - It has a log link, and the log of exposure as an offset.
          - Its predictors are an urban indicator, with coefficient {b1}, and age, with coefficient {b2}.
          - A rural driver aged {age1} has a probability of {p1} of at least one claim in {months1} {months1|month|months}.
      - Calculate the probability that an urban driver aged {age2} has no claims in {months2} {months2|month|months}.
    hint: >-
      The predictors and the exposure multiply the mean, and not the probability. Recover the first driver's
      mean from Pr(y = 0).
    steps:
      - name: mu1
        say: The first driver has no claims with probability exp(-μ₁). Solve for the mean.
        formula: -ln(1 - p1)
        mistakes:
          - formula: p1
            say: You used the probability as the mean. Solve 1 - exp(-μ) = {p1}.
      - name: ratio
        say: Compare the two drivers' rates. The unknown intercept cancels.
        formula: exp(b1 + b2*(age2 - age1))
        mistakes:
          - formula: exp(b1 + b2*(age1 - age2))
            say: Take the second driver's age less the first's.
          - formula: exp(b2*(age2 - age1))
            say: You left out the urban coefficient.
      - name: mu2
        say: The mean is also proportional to the exposure. Its units cancel in the ratio.
        formula: mu1*ratio*months2/months1
        mistakes:
          - formula: mu1*ratio
            say: You left out the difference in exposure.
          - formula: mu1*ratio*months2/12
            say: The first mean is for {months1} {months1|month|months}, and not for a year.
      - name: p
        say: Find the Poisson probability of zero.
        formula: exp(-mu2)
        mistakes:
          - formula: 1 - exp(-mu2)
            say: That is the probability of at least one claim.
    answer: {value: p, decimals: 3, range: [0, 1]}
    meaning: The second driver's expected count is {mu2/mu1:2} times the first's.
facts:
  - id: offset-coefficient-fixed
    core: true
    right: An offset in a Poisson regression is a term whose coefficient is fixed at 1.
    wrong: An offset in a Poisson regression is a term whose coefficient is fixed at 0.
    why: It enters the linear predictor just as it is. Nothing is estimated for it, so it uses no degree of freedom.
  - id: offset-is-log-exposure
    core: true
    right: To make a Poisson mean proportional to exposure under a log link, the log of exposure is added to the linear predictor.
    wrong: To make a Poisson mean proportional to exposure under a log link, the log of exposure multiplies the linear predictor.
    why: Taking logs of μ = E exp(η) gives ln μ = ln E + η.
  - id: exposure-scales-variance
    core: false
    right: In a Poisson regression with log exposure as an offset, doubling a policy's exposure will double the variance of its count.
    wrong: In a Poisson regression with log exposure as an offset, doubling a policy's exposure quadruples the variance of its count.
    why: The mean doubles, and a Poisson variance equals its mean. Twice the exposure is not the same as twice the count.
    group: exposure-doubling
  - id: exposure-and-no-claims
    core: false
    right: In a Poisson regression with log exposure as an offset, doubling a policy's exposure squares its probability of no claims.
    wrong: In a Poisson regression with log exposure as an offset, doubling a policy's exposure halves its probability of no claims.
    why: The probability goes from exp(-μ) to exp(-2μ). The policy must get through two periods without a claim.
    group: exposure-doubling
  - id: exposure-units-move-intercept
    core: false
    right: In a log-link Poisson regression with an intercept, restating the offset's exposure from years to months changes only the intercept.
    wrong: In a log-link Poisson regression with an intercept, restating the offset's exposure from years to months changes only the slopes.
    why: Every offset rises by ln 12, and the intercept falls by ln 12 to match. The fitted counts are unchanged.
  - id: exposure-may-be-fractional
    core: true
    right: In a Poisson regression, a fraction such as half a year is a valid value of exposure.
    wrong: In a Poisson regression, an exposure has to be a whole number, like the count.
    why: Half a year of cover is an exposure of 0.5. It must be positive for its logarithm to exist.
  - id: exposure-is-known
    core: true
    right: In a Poisson regression, each observation's exposure is a known quantity.
    wrong: In a Poisson regression, each observation's exposure is an estimated parameter.
    why: Exposure is recorded with the data, such as the time for which a policy was in force.
  - id: exposure-scales-mean
    core: true
    right: With log exposure as an offset, the expected count is proportional to the exposure.
    wrong: With log exposure as an offset, the expected count is proportional to the log exposure.
    why: ln μ = ln E + η gives μ = E exp(η).
    group: exposure-doubling
  - id: poisson-variance-equals-mean
    core: true
    right: In a Poisson regression, each count's variance equals its mean.
    wrong: In a Poisson regression, each count's standard deviation equals its mean.
    why: The Poisson has one parameter, μ, which is both its mean and its variance.
    group: variance-powers
  - id: poisson-counts-add
    core: true
    right: A sum of independent Poisson counts has a Poisson distribution.
    wrong: An average of independent Poisson counts has a Poisson distribution.
    why: The sum is Poisson, with the sum of the means. An average need not even be a whole number.
  - id: poisson-log-link-keeps-mean-positive
    core: true
    right: The log link in Poisson regression ensures that the mean is positive.
    wrong: The log link in Poisson regression ensures that the mean is a whole number.
    why: The mean is an exponential, which can be any positive number. Only the counts are whole.
    group: log-link-positive-mean
