reading: Frees 12.1.1, 12.1.4, 13.3.3
lesson: |
  A miss of 3 is large when the mean count is 1, and small when it is 100. A Pearson residual
  allows for this by dividing y - μ by the model's standard deviation for that observation. The
  variance is μ for Poisson, μ(1 - μ) for a 0/1 response, and φμ² for gamma.

  Pearson's chi-square statistic comes in two forms, and a large value is a poor fit in both.

  - By observation, it is the sum of the squared Pearson residuals. If the model is right, it
    should be near n less the number of coefficients.
  - By cell, it compares how many policies had 0, 1, 2, ... claims with how many the model expects.
    Its degrees of freedom are the cells, less 1, less the number of estimated parameters.

  The usual traps are to divide by the observed value in place of the fitted one, and to forget
  the square root in a residual.
symbols: {mu: μ, chi2: χ², phi: φ}
templates:
  - id: pearson-residual-by-family
    cases:
      - words: {family: Poisson, extra: "", rule: A Poisson variance equals the mean., slip: You used the observed count as the variance. Use the fitted mean.}
        formulas: {variance: mu, other: y}
      - words: {family: gamma, extra: " Its variance includes the dispersion, φ = 0.25.", rule: A gamma variance is φμ²., slip: "You left out the dispersion, as R's Pearson residuals do."}
        formulas: {variance: 0.25*mu^2, other: mu^2}
    given:
      mu: decimal(2.2, 9.5, 2)
      y: whole(max(1, mu + choice([-1, 1])*uniform(1.2, 4)))
    valid:
      - if: mu > 0 and y > 0
        say: The fitted mean and the observed value must be positive.
    question: >-
      In a {family} regression, an observation has y = {y} and a fitted mean of {mu}.{extra} Calculate its
      Pearson residual.
    steps:
      - name: v
        symbol: Var(y)
        say: "{rule}"
        formula: variance
        mistakes:
          - formula: other
            say: "{slip}"
      - name: r
        say: Divide the raw residual by the standard deviation.
        sheet: The Pearson residual of a response y with fitted mean μ
        formula: (y - mu)/sqrt(v)
        mistakes:
          - formula: (y - mu)/v
            say: You divided by the variance. Divide by its square root.
          - formula: (mu - y)/sqrt(v)
            say: A residual is observed less fitted.
          - formula: (y - mu)^2/v
            say: That is the squared residual, this observation's share of the chi-square statistic.
    answer: {value: r, decimals: 3}
    meaning: The observation is {abs(r):2} standard deviations {if(r > 0, 'above', 'below')} its fitted mean.

  - id: pearson-statistic-logistic
    difficulty: 2
    given:
      eta: sort(decimal(-1.8, 1.5, 1, 4))
      y: whole(choice([[0, 0, 1, 1], [0, 1, 0, 1], [0, 0, 0, 1], [1, 0, 0, 1], [0, 1, 1, 1]]))
    valid:
      - if: len(y) == len(eta) and len(y) <= 12 and all(member(y, [0, 1]))
        say: Give a linear predictor and a response of 0 or 1 for each of up to 12 observations.
    symbols: {eta: η, p: π}
    question:
      - A logistic regression for the probability that y = 1 gives these results for part of its data.
      - table: {Observed y: y, Fitted linear predictor: eta}
        across: true
      - Calculate these observations' total contribution to the Pearson chi-square statistic.
    steps:
      - name: p
        say: Turn the log odds into probabilities.
        formula: 1/(1 + exp(-eta))
        mistakes:
          - formula: 1/(1 + exp(eta))
            say: You used the probability of a 0 as that of a 1. The exponent is -η.
      - name: chi2
        say: Divide each squared miss by the variance of a 0/1 response, and add.
        formula: sum((y - p)^2/(p*(1 - p)))
        mistakes:
          - formula: sum((y - p)^2/p)
            say: You used the Poisson variance. A 0/1 response has variance π(1 - π).
          - formula: sum((y - p)^2)
            say: Each squared miss must be divided by its variance, π(1 - π).
          - formula: -2*sum(y*ln(p) + (1 - y)*ln(1 - p))
            say: That is their contribution to the deviance.
    answer: {value: chi2, decimals: 3, range: [0, null]}
    meaning: Under a correct model, each observation adds about 1 on average.

  - id: pearson-fit-of-count-table
    difficulty: 2
    hidden:
      rate: uniform(0.55, 0.85)
      size: uniform(250, 600)
      # Clear misses in the first and last cells keep the mistakes apart from the key.
      tilt: "[1, uniform(0.8, 0.88), uniform(0.85, 1.05), uniform(1.35, 1.7)]"
    given:
      observed: whole(size*[1, rate, rate^2/2, rate^3/6]*tilt*exp(-rate))
    let:
      j: seq(0, len(observed) - 1)
      fact: cumprod(max(j, 1))
    valid:
      - if: 3 <= len(observed) <= 8 and all(observed >= 0) and sum(j*observed) > 0
        say: Give 3 to 8 numbers of policies, none negative, with at least one claim among them.
    require:
      - chi2 > 1.5
    symbols: {observed: O, expected: E, fact: j!}
    question:
      - A Poisson distribution is fitted by maximum likelihood to these data. No policy had more claims.
      - table: {Claims: j, Policies: observed}
        across: true
      - >-
        Calculate Pearson's chi-square statistic over the {len(observed)} cells shown, taking each cell
        as exactly that number of claims, with no cell for larger counts.
    steps:
      - name: n
        say: Count the policies.
        formula: sum(observed)
      - name: mu
        say: The estimate of the Poisson mean is the average number of claims.
        formula: sum(j*observed)/n
        mistakes:
          - formula: sum((j > 0)*observed)/n
            say: You used the share of policies with a claim. The mean counts every claim.
      - name: expected
        say: Multiply each Poisson probability by the number of policies.
        formula: n*exp(-mu)*mu^j/fact
        over: j
      - name: chi2
        say: Divide each squared gap by the expected number, and add.
        sheet: Pearson's chi-square statistic, from observed and expected numbers O and E in each cell
        formula: sum((observed - expected)^2/expected)
        mistakes:
          - formula: sum((observed - expected)^2/max(observed, 1))
            say: You divided by the observed numbers. Divide by the expected ones.
          - formula: sum((j > 0)*(observed - expected)^2/expected)
            say: You left out the cell for no claims.
    answer: {value: chi2, decimals: 2, range: [0, null]}
    meaning: >-
      With {len(observed)} cells and one estimated parameter, compare this with the chi-square table at
      df = {len(observed) - 2}.
facts:
  - id: pearson-cells-df
    right: A chi-square test of a Poisson distribution over 6 cells, with its mean estimated from the data, has 4 degrees of freedom.
    wrong: A chi-square test of a Poisson distribution over 6 cells, with its mean estimated from the data, has 5 degrees of freedom.
    why: One is lost because the cells must add up to n, and one more for the estimated mean.
  - id: pearson-large-is-poor-fit
    right: A Pearson chi-square statistic far above its degrees of freedom suggests that the model fits poorly.
    wrong: A Pearson chi-square statistic far above its degrees of freedom suggests that the model fits closely.
    why: The statistic adds up squared misses, and the null hypothesis is that the model is right.
  - id: pearson-statistic-from-residuals
    right: A Poisson regression's Pearson chi-square statistic is the sum of the squares of its Pearson residuals.
    wrong: A Poisson regression's Pearson chi-square statistic is the square of the sum of its Pearson residuals.
    why: Each residual is squared first, so that misses above and below the mean cannot cancel.
  - id: pearson-same-miss-smaller-mean
    right: In a Poisson regression, a raw residual of 2 adds more to the Pearson statistic at a fitted mean of 1 than at a fitted mean of 8.
    wrong: In a Poisson regression, a raw residual of 2 adds more to the Pearson statistic at a fitted mean of 8 than at a fitted mean of 1.
    why: The squared miss is divided by the variance, which is the fitted mean. It adds 4 in one case and 0.5 in the other.
    group: pearson-residual-scaling
  - id: pearson-small-expected-cells
    right: The chi-square approximation to Pearson's statistic tends to be poor when some cells have very small expected counts.
    wrong: The chi-square approximation to Pearson's statistic tends to be poor when some cells have very large expected counts.
    why: It treats each cell's count as roughly normal. In a cell that expects almost nothing, one observation can swamp the total.
    outside: true
  - id: pearson-empty-cell
    right: In Pearson's chi-square statistic, a cell with no observations and an expected count of 3 adds 3.
    wrong: In Pearson's chi-square statistic, a cell with no observations and an expected count of 3 adds 0.
    why: The term is (0 - 3)²/3. The divisor is the expected count, so an empty cell still counts.
