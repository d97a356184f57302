values:
  mu: grid(1, 40, 70)
  y: poisson(mu)
  raw: y - mu
  observed: "[130, 42, 20, 8]"
  n: sum(observed)
  claims: "110"
  rate: claims/n
  head: n*exp(-rate)*[1, rate, rate^2/2]
  expected: concat(head, n - sum(head))
  share: (observed - expected)^2/expected
require:
  - sd(last(raw, 20)) > 2*sd(first(raw, 20))
  - abs(raw/sqrt(mu)) < 2.8
  - 0.8 < sd(first(raw/sqrt(mu), 35))/sd(last(raw/sqrt(mu), 35)) < 1.25
  - sum(share) > chi2_table(2, 0.01)
mentions: [goodness of fit]
pages:
  - title: When is a miss large?
    body:
      - These fleets' claim counts were drawn from a Poisson model, so the model is exactly right.
      - plot:
          - {x: mu, y: raw}
        levels: "0"
        x_label: Mean μ
        y_label: Miss y - μ
        caption: >-
          The misses still fan out, because a Poisson variance equals its mean. Missing by 5 is ordinary
          on the right and startling on the far left.

  - title: Pearson residuals
    teaches: [pearson-residual-by-family, pearson-poisson-residual-form, pearson-same-miss-smaller-mean]
    defines:
      - term: Pearson residual
        means: A response less its fitted mean, divided by the standard deviation that the model gives that response.
    body:
      - |
        To compare misses fairly, count each in its own standard deviations. That gives the Pearson
        residual. With μ for the fitted mean,
      - math: r_i = \frac{y_i - \mu_i}{\sqrt{\operatorname{Var} y_i}}
      - The variance is the one that the model assumes.
      - rows:
          - [Response, Variance, Pearson residual]
          - [Poisson, μ, (y - μ)/√μ]
          - ["0/1, with probability π", π(1 - π), (y - π)/√(π(1 - π))]
          - ["Gamma, with dispersion φ", φμ², (y - μ)/(μ√φ)]
      - A Poisson miss of 2 has a residual of 2 at a mean of 1, but only {2/sqrt(16)} at a mean of 16.

  - title: The same fleets, rescaled
    teaches: [pearson-residuals-even-spread]
    body:
      - plot:
          - {x: mu, y: raw/sqrt(mu)}
        levels: "0"
        x_label: Mean μ
        y_label: Pearson residual
        caption: >-
          The fan is gone. Under a correct model, Pearson residuals have a roughly constant variance,
          near 1.

  - title: One number for the whole fit
    teaches: [pearson-statistic-from-residuals, pearson-expected-size, pearson-large-is-poor-fit, pearson-statistic-logistic, pearson-statistic-with-exposure]
    defines:
      - term: Pearson's chi-square statistic
        also: [Pearson chi-square statistic, Pearson's statistic, Pearson statistic, Pearson goodness of fit statistic]
        means: The sum of the squared gaps between observed and fitted values, each divided by its variance under the model.
    body:
      - |
        Square the Pearson residuals and add them, and you have Pearson's chi-square statistic, a
        measure of goodness of fit. For a Poisson regression it is
      - math: \chi^2 = \sum_{i=1}^{n} r_i^2 = \sum_{i=1}^{n} \frac{(y_i - \mu_i)^2}{\mu_i}
      - |
        For a logistic regression, turn each linear predictor into π, and divide by π(1 - π).

        If the model is right, each square averages about 1. Fitting k slopes and an intercept takes up
        about k + 1 of the total, so the statistic should be near n - (k + 1). A value far above that
        means a poor fit.

        You may have to find the fitted means first. With only an intercept and an offset, the fitted
        rate is total claims over total exposure, and each μ is that rate times the row's exposure.

  - turn: pearson-statistic-with-exposure

  - title: Testing a table of counts
    teaches: [pearson-fit-of-count-table, pearson-from-fitted-counts, pearson-divides-by-expected, pearson-test-with-open-cell]
    body:
      - |
        The same idea works on cells. Suppose that {n} policies had {claims} claims, so the fitted
        Poisson mean is {rate}. A cell's expected number E is {n} times its Poisson probability. An
        open-ended last cell gets all the policies that are left. With O for the observed number,
      - math: \chi^2 = \sum \frac{(O - E)^2}{E}
      - table: {Claims: "['0', '1', '2', '3 or more']", O: observed, E: "round(expected, 2)", (O - E)²/E: "round(share, 2)"}
      - The statistic is {sum(share):1}. The data have too many policies at both ends.

  - title: The verdict
    teaches: [pearson-small-expected-cells, pearson-cells-df, pearson-null-is-model, pearson-empty-cell]
    body:
      - |
        The null hypothesis is that the model is correct. In a large sample the statistic is then about
        chi-square, and its degrees of freedom are
      - math: \text{cells} - 1 - \text{estimated parameters}
      - |
        One is lost because the cells must add up to the number of policies. Here we also estimated the
        mean, which leaves 4 - 1 - 1 = 2. The table's 1% value is {chi2_table(2, 0.01)}, and {sum(share):1} is above it.
        So the p-value is below 0.01, and we reject the Poisson distribution.

        The chi-square approximation tends to be poor if some cells have very small expected numbers, since one
        policy in such a cell can swamp the total. That is why the rare counts share one last cell.
      - trap: Divide by the observed number.
        tempts: that is the number that the question gives you.
        truth: >-
          The divisor stands for the variance under the model, so it is the expected number. An empty cell
          still counts, and adds E.

  - example: pearson-test-with-open-cell
  - check: pearson-cells-df
  - check: pearson-expected-size
