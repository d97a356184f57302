reading: Frees 12.1.1, 12.1.4, 13.3.3
subject: Pearson residuals and Pearson's chi-square statistic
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
    title: A Pearson residual for a Poisson or gamma response
    cases:
      - name: poisson
        words: {family: Poisson, extra: "", rule: A Poisson variance equals the mean., slip: You used the observed count as the variance. Use the fitted mean.}
        formulas: {variance: mu, other: y}
      - name: gamma
        words: {family: gamma, extra: " Its variance includes the dispersion, φ = {phi}.", rule: A gamma variance is φμ²., slip: "You left out the dispersion, as R's Pearson residuals do."}
        formulas: {variance: phi*mu^2, other: mu^2}
    given:
      mu: decimal(2.2, 9.5, 2) | the fitted mean | above 0
      y: whole(max(1, mu + choice([-1, 1])*uniform(1.2, 4))) | the observed value | at least 0
      phi: decimal(0.15, 0.6, 2) | the dispersion, for a gamma response | above 0
    valid:
      - if: y > 0 or family == 'Poisson'
        say: A gamma response must be positive.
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
        notation: >-
          r_i = \frac{y_i - \hat{\mu}_i}{\sqrt{\operatorname{Var} y_i}}
        formula: (y - mu)/sqrt(v)
        mistakes:
          - formula: (y - mu)/v
            say: You divided by the variance. Divide by its square root.
          - formula: (mu - y)/sqrt(v)
            say: A residual is observed less fitted.
          - formula: (y - mu)^2/v
            say: That is the squared residual, this observation's share of the chi-square statistic.
    answer: {value: r, decimals: 3}
    meaning: The observation is {abs(r):2} standard deviations from its fitted mean.

  - id: pearson-statistic-logistic
    title: Pearson's statistic for a logistic regression
    difficulty: 2
    given:
      eta: sort(decimal(-1.8, 1.5, 1, 4)) | the fitted linear predictors | -30 to 30
      y: >-
        whole(choice([[0, 0, 1, 1], [0, 1, 0, 1], [0, 0, 0, 1], [1, 0, 0, 1], [0, 1, 1, 1]]))
        | the responses | whole, 0 to 1
    valid:
      - if: len(y) == len(eta)
        say: Give one linear predictor for each response.
    require:
      - eta != 0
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
    title: Pearson's statistic for a table of claim counts
    difficulty: 2
    hidden:
      rate: uniform(0.55, 0.85)
      size: uniform(250, 600)
      # Clear misses in the first and last cells keep the mistakes apart from the key.
      tilt: "[1, uniform(0.8, 0.88), uniform(0.85, 1.05), uniform(1.35, 1.7)]"
    given:
      observed: >-
        whole(size*[1, rate, rate^2/2, rate^3/6]*tilt*exp(-rate))
        | the numbers of policies with 0, 1, 2, ... claims | whole, at least 0
    let:
      j: seq(0, len(observed) - 1)
      fact: cumprod(if(j <= 100, max(j, 1), 1))
    valid:
      - if: 3 <= len(observed) <= 101
        say: Give the numbers of policies for 3 to 101 cells.
      - if: sum(j*observed) > 0
        say: Some policy must have a claim.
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
        notation: >-
          \chi^2 = \sum_j \frac{(O_j - E_j)^2}{E_j}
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

  - id: pearson-test-with-open-cell
    title: Test a Poisson fit when the last cell is open-ended
    difficulty: 3
    hidden:
      rate: uniform(0.75, 1.05)
      head: exp(-rate)*[1, rate, rate^2/2]
      typical: uniform(150, 300)*concat(head, 1 - sum(head))
      # This pattern of misses leaves the number of policies, and nearly the mean, as they were.
      pattern: choice([-1, 1])*([1, -2, 1, 0] + uniform(0.2, 1.2)*[0, 1.25, -2.25, 1])
      target: choice([3.2, 5.3, 6.7, 8.3, 11])
    given:
      observed: >-
        whole(typical + pattern*sqrt(target/sum(pattern^2/typical)))
        | the numbers of policies with 0, 1, 2, and 3 or more claims | whole, at least 0
      claims: >-
        whole(sum(observed*[0, 1, 2, 3.27]))
        | the total number of claims | whole, at least 1
    let:
      j: "[0, 1, 2]"
      fact: "[1, 1, 2]"
    valid:
      - if: len(observed) == 4
        say: Give the numbers of policies for four cells.
      - if: claims >= sum(observed*[0, 1, 2, 3]) and (observed[4] > 0 or claims == observed[2] + 2*observed[3])
        say: The total number of claims does not agree with the table.
      - if: 0.01 <= claims/sum(observed) <= 30
        say: The mean must be from 0.01 to 30, or some cell expects almost nothing.
    require:
      - abs(chi2 - [c10, c5, c25, c1]) > 0.2
    symbols: {observed: O, expected: E, fact: j!, rest: E(3+), claims: Claims, c10: 10% value, c5: 5% value, c25: 2.5% value, c1: 1% value}
    question:
      - An insurer's policies had {claims} {claims|claim|claims} in all, spread as follows.
      - table: {Claims: "['0', '1', '2', '3 or more']", Policies: observed}
        across: true
      - >-
        A Poisson distribution is fitted, with its mean estimated by the average number of claims. Determine
        the p-value of Pearson's chi-square test of the fit, using these four cells.
    hint: The last cell expects all the policies that the others do not. Estimating the mean costs a degree of freedom.
    steps:
      - {name: n, say: Count the policies., formula: sum(observed)}
      - {name: mu, say: The estimate of the mean is the average number of claims., formula: claims/n}
      - name: expected
        say: Multiply each of the first three Poisson probabilities by the number of policies.
        formula: n*exp(-mu)*mu^j/fact
        over: j
      - name: rest
        say: The open cell takes all the remaining probability.
        formula: n - sum(expected)
        mistakes:
          - formula: n*exp(-mu)*mu^3/6
            say: Using the probability of exactly 3 claims gives that. The last cell is 3 or more.
      - name: chi2
        say: Divide each squared gap by the expected number, and add.
        formula: sum((first(observed, 3) - expected)^2/expected) + (observed[4] - rest)^2/rest
      - name: df
        say: Of the four cells, one degree of freedom goes to the fixed total and one to the estimated mean.
        formula: 4 - 1 - 1
        mistakes:
          - formula: 4 - 1
            say: The mean was estimated from the data, which costs another degree of freedom.
      - {name: c10, say: Read the 10% value from the chi-square table., formula: "chi2_table(df, 0.1)"}
      - {name: c5, say: Read the 5% value., formula: "chi2_table(df, 0.05)"}
      - {name: c25, say: Read the 2.5% value., formula: "chi2_table(df, 0.025)"}
      - {name: c1, say: Read the 1% value., formula: "chi2_table(df, 0.01)"}
      - name: result
        say: >-
          The p-value is below each level whose value the statistic exceeds. It exceeds
          {['none of them', 'only the first', 'the first two', 'the first three', 'all four'][result]}.
        ask: In which range is the p-value?
        formula: len(which(chi2 > [-1, c10, c5, c25, c1]))
    answer:
      value: result
      ordered: true
      options:
        - At least 0.10
        - At least 0.05, but less than 0.10
        - At least 0.025, but less than 0.05
        - At least 0.01, but less than 0.025
        - Less than 0.01
    meaning: The null hypothesis is that the counts are Poisson, so a small p-value means a poor fit.

  - id: pearson-statistic-with-exposure
    title: Pearson's statistic for one claim rate and unequal exposures
    difficulty: 2
    hidden:
      drawn_rate: integer(2, 4)
      years: sample([1, 2, 3, 4, 6], 4)
      miss: integer(-3, 3, 3)
    given:
      exposure: whole(years) | each fleet's years of exposure | above 0
      y: whole(max(0, drawn_rate*years + concat(miss, -sum(miss)))) | each fleet's number of claims | whole, at least 0
    valid:
      - if: len(y) == len(exposure) and len(y) >= 2
        say: Give an exposure and a count for each of at least two fleets.
      - if: sum(y) > 0
        say: Some fleet must have a claim.
    require:
      - rate == drawn_rate and chi2 > 1 and chi2 != whole(chi2)
    symbols: {exposure: E, rate: Rate}
    question:
      - >-
        A Poisson regression with a log link has only an intercept, and the logarithm of exposure as an
        offset. It is fitted by maximum likelihood to these fleets.
      - table: {Years of exposure: exposure, Claims: y}
        across: true
      - Calculate the Pearson chi-square statistic.
    hint: The fitted claim rate is total claims over total exposure, and each fleet's mean is that rate times its exposure.
    steps:
      - name: rate
        say: With only an intercept, every fleet has the same rate, fitted as total claims over total exposure.
        formula: sum(y)/sum(exposure)
      - name: mu
        say: The offset makes each mean proportional to the exposure.
        formula: rate*exposure
      - name: chi2
        say: A Poisson variance is the mean, so divide each squared miss by the fitted mean, and add.
        formula: sum((y - mu)^2/mu)
        mistakes:
          - formula: sum((y - mean(y))^2)/mean(y)
            say: You fitted every fleet the average count, which ignores the exposures.
          - formula: sum((y - mu)^2)/rate
            say: You divided by the rate. Each count's variance is its own fitted mean.
          - formula: sum((y - mu)^2/mu)/(len(y) - 1)
            say: You divided by the degrees of freedom. The statistic is the sum itself.
          - formula: sum((y - mu)^2/exposure)
            say: You divided by the exposure. Each count's variance is its fitted mean.
    answer: {value: chi2, decimals: 3, range: [0, null], choices: fractions}
    meaning: If one rate suits every fleet, the statistic should be near {len(y) - 1}, the fleets less one coefficient.

  - id: pearson-from-fitted-counts
    title: Pearson's statistic from observed and fitted counts
    hidden:
      size: decimal(300, 600, -1)
      shares: "[uniform(0.5, 0.6), uniform(0.22, 0.28), uniform(0.1, 0.14), uniform(0.04, 0.07)]"
      gaps: integer(4, 12, 3)*[1, -1, choice([-1, 1])]
      fitted: round(size*shares/sum(shares), 1)
      leading: round(first(fitted, 3) + gaps, 0)
    given:
      observed: concat(leading, [size - sum(leading)]) | the observed number in each cell | whole, at least 0
      expected: round(fitted, 1) | the fitted number in each cell | above 0
    let:
      cell: seq(1, len(observed))
    valid:
      - if: len(observed) == len(expected) and len(observed) >= 2
        say: Give an observed and a fitted number for each of at least two cells.
    symbols: {observed: O, expected: E, statistic: χ²}
    question:
      - Policies are sorted into cells by their numbers of claims. A count model gives a fitted number of policies for each cell.
      - table: {Cell: cell, Observed: observed, Fitted: expected}
        across: true
      - Calculate Pearson's chi-square statistic over these cells.
    steps:
      - name: statistic
        say: Divide each squared gap by the fitted number, and add.
        formula: sum((observed - expected)^2/expected)
        mistakes:
          - {formula: sum((observed - expected)^2/observed), say: "Divide by the fitted number, not the observed one."}
          - {formula: sum(abs(observed - expected)/sqrt(expected)), say: You added the sizes of the Pearson residuals. Add their squares.}
    answer: {value: statistic, decimals: 2, range: [0, null]}
    meaning: The largest term is {max((observed - expected)^2/expected):2}. A gap counts for more where the fitted number is small.

facts:
  - id: pearson-cells-df
    core: true
    right: A chi-square test of a Poisson distribution over 6 cells, with its mean estimated from the data, has 4 degrees of freedom.
    wrong: A chi-square test of a Poisson distribution over 6 cells, with its mean estimated from the data, has 5 degrees of freedom.
    why: One is lost because the cells must add up to n, and one more for the estimated mean.
  - id: pearson-large-is-poor-fit
    core: true
    right: A Pearson chi-square statistic far above its degrees of freedom suggests that the model fits poorly.
    wrong: A Pearson chi-square statistic far above its degrees of freedom suggests that the model fits closely.
    why: The statistic adds up squared misses, and the null hypothesis is that the model is right.
    group: pearson-size
  - id: pearson-statistic-from-residuals
    core: true
    right: A Poisson regression's Pearson chi-square statistic always equals the sum of the squares of its Pearson residuals.
    wrong: A Poisson regression's Pearson chi-square statistic always equals the sum of the absolute values of its Pearson residuals.
    why: Each term is (y - μ)²/μ, which is the square of (y - μ)/√μ.
  - id: pearson-same-miss-smaller-mean
    core: false
    right: In a Poisson regression, a raw residual of 2 adds less to the Pearson statistic as the fitted mean grows.
    wrong: In a Poisson regression, a raw residual of 2 adds the same to the Pearson statistic at any fitted mean.
    why: The squared miss is divided by the variance, which is the fitted mean. It adds 4 at a mean of 1, and 0.5 at a mean of 8.
    group: pearson-residual-scaling
  - id: pearson-small-expected-cells
    core: false
    right: The chi-square approximation to Pearson's statistic tends to be poor when some cells have very small expected counts.
    wrong: The chi-square approximation to Pearson's statistic tends to be poor when some cells have very large expected counts.
    why: It treats each cell's count as roughly normal. In a cell that expects almost nothing, one observation can swamp the total.
    outside: true
  - id: pearson-empty-cell
    core: false
    right: In Pearson's chi-square statistic, a cell with no observations and an expected count of 3 adds 3.
    wrong: In Pearson's chi-square statistic, a cell with no observations and an expected count of 3 adds 0.
    why: The term is (0 - 3)²/3. The divisor is the expected count, so an empty cell still counts.
    group: pearson-divisor
  - id: pearson-expected-size
    core: true
    right: Under a correct Poisson regression, Pearson's statistic should be near n - (k + 1).
    wrong: Under a correct Poisson regression, Pearson's statistic should be near k + 1.
    why: Each of the n squared residuals averages about 1, and fitting k + 1 coefficients takes up about k + 1 of that.
    group: pearson-size
  - id: pearson-divides-by-expected
    core: true
    right: Pearson's statistic divides each squared gap by the expected count.
    wrong: Pearson's statistic divides each squared gap by the observed count.
    why: The divisor stands for the variance under the model, which comes from the fitted value.
    group: pearson-divisor
  - id: pearson-null-is-model
    core: true
    right: In Pearson's goodness-of-fit test, the null hypothesis is that the model is correct.
    wrong: In Pearson's goodness-of-fit test, the null hypothesis is that the model is inadequate.
    why: The chi-square distribution is worked out as if the model were right, and a large statistic rejects it.
    group: pearson-size
  - id: pearson-residuals-even-spread
    core: true
    right: Under a correct Poisson regression, Pearson residuals have roughly constant variance.
    wrong: Under a correct Poisson regression, Pearson residuals have variance equal to the mean.
    why: It is the count whose variance is the mean. Dividing by its standard deviation leaves a variance near 1.
    group: glm-residual-spread
  - id: pearson-poisson-residual-form
    core: true
    right: A Poisson Pearson residual divides y - μ by the square root of μ.
    wrong: A Poisson Pearson residual divides y - μ by the square of μ.
    why: The divisor is the standard deviation, and a Poisson variance is μ.
    group: pearson-residual-scaling
