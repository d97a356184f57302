reading: Frees 8.1-8.2
subject: sample autocorrelations
lesson: |
  The lag k autocorrelation, rₖ, measures how a series moves with its own value k periods earlier.
  Subtract the mean of the whole series from every value. Multiply each deviation by the one k
  periods before it and add these T - k products. Then divide by the sum of all T squared deviations.

  The usual trap is to enter the lagged pairs in a calculator and take their correlation. That
  uses two means and two shorter sums of squares, and in a short series it can be far from rₖ.

  If the series is white noise, each rₖ has a standard error of about 1/√T, whatever the lag. So a
  value beyond 2/√T in size is significant at about the 5% level, and is evidence against white
  noise. A positive r₁ means that neighbors tend to lie on the same side of the mean; a negative one,
  that the series zigzags.
symbols: {n: T, ybar: ȳ, top: P, bottom: SS}
templates:
  - id: autocorrelation-from-data
    title: An autocorrelation from a series
    hidden:
      size: integer(5, 7)
      off: integer(-6, 6, size - 1)
    given:
      y: round(integer(15, 60) + shuffle(concat(off, -sum(off))), 0) | the series, in time order
      k: choice([1, 1, 2]) | the lag | whole, at least 1
    valid:
      - if: k <= len(y) - 2
        say: The lag must leave at least two pairs.
      - if: max(y) > min(y)
        say: A constant series has no autocorrelations.
    require:
      - abs(r) > 0.1 and abs(sum(off)) < 10
    let: {n: len(y)}
    symbols: {r: rₖ, early: dₜ₋ₖ, late: dₜ}
    question:
      - You are given this time series.
      - table: {t: "seq(1, n)", y: y}
        across: true
      - Calculate the lag {k} sample autocorrelation.
    steps:
      - {name: ybar, say: "A stationary series has one mean, so estimate it from all the values.", formula: sum(y)/n}
      - {name: d, say: Find the deviations from it., formula: y - ybar}
      - name: products
        symbol: p
        say: Multiply each deviation by the one that is {if(k == 1, 'just', paste(k, ' periods'))} before it.
        formula: first(d, -k)*last(d, -k)
      - {name: top, say: "Add the {n - k} products.", formula: sum(products)}
      - {name: bottom, say: "Add the squares of all {n} deviations.", formula: sum(d^2)}
      - name: r
        say: Dividing removes the units, and keeps the result between -1 and 1.
        sheet: Lag k sample autocorrelation of a series of T values
        notation: r_k = \frac{\sum_{t=k+1}^{T} (y_{t-k} - \bar{y})(y_t - \bar{y})}{\sum_{t=1}^{T} (y_t - \bar{y})^2}
        formula: top/bottom
        mistakes:
          - {formula: "cor(first(y, -k), last(y, -k))", say: "That is the ordinary correlation of the lagged pairs, as a calculator or a spreadsheet's CORREL gives it. Use one mean and the full sum of squares."}
          - {formula: "top/sum(last(d, -k)^2)", say: "The denominator takes all T squared deviations, including the earliest."}
          - {formula: (top/(n - k))/(bottom/n), say: You averaged each sum over its own number of terms. Divide the sums as they are.}
    answer: {value: r, decimals: 3, range: [-1, 1]}
    meaning: >-
      At this lag, values {if(r > 0, 'tend to lie on the same side of the mean', if(r < 0, 'tend to lie on opposite sides of the mean', 'show no linear relationship'))}.
      The usual yardstick for chance is 2/√T = {2/sqrt(n):2}, and this is {if(abs(r) > 2/sqrt(n), 'beyond', 'within')} it.

  - id: autocorrelation-test-statistic
    title: Test an autocorrelation against zero
    difficulty: 2
    hidden:
      z: choice([-1, 1, 1])*choice([uniform(0.8, 1.7), uniform(2.3, 3.6)])
    given:
      n: integer(30, 90) | the number of observations | whole, at least 3
      s: decimal(2, 8, 1) | the sample standard deviation | above 0
      k: integer(2, 5) | the lag | whole, at least 1
      top: round(z/sqrt(n)*(n - 1)*s^2, 1) | the sum of the products of deviations
    valid:
      - if: k < n
        say: The lag must be less than the number of observations.
      - if: abs(r) < 1
        say: The sum of products must be smaller in size than the sum of squares.
    symbols: {r: rₖ, ratio: z}
    question:
      - "For a series of {n} observations, you are given:"
      - items:
          - The sample standard deviation is {s}.
          - The products of deviations from the sample mean that are {k} {k|period|periods} apart add up to {top}.
      - >-
        Calculate the ratio of the lag {k} autocorrelation to its approximate standard error under
        white noise, and determine whether the autocorrelation is significant at the 5% level.
    steps:
      - name: bottom
        say: An autocorrelation divides by the sum of squared deviations, which is T - 1 times the sample variance.
        formula: (n - 1)*s^2
        mistakes:
          - {formula: n*s^2, say: "The sample variance divides by T - 1, so multiply it by T - 1."}
          - {formula: (n - 1)*s, say: Square the standard deviation first.}
      - {name: r, say: Divide to get the autocorrelation., formula: top/bottom}
      - name: se
        say: The standard error does not depend on the lag.
        sheet: Approximate standard error of an autocorrelation of T observations of white noise
        notation: se(r_k) = \frac{1}{\sqrt{T}}
        formula: 1/sqrt(n)
        mistakes:
          - {formula: 2/sqrt(n), say: "2/√T is the cut-off. The standard error is 1/√T."}
          - {formula: 1/sqrt(n - k), say: "The standard error uses the length of the series, not the number of pairs."}
      - {name: ratio, say: Count the standard errors., formula: r/se}
      - name: verdict
        say: Its size is {if(abs(ratio) > 1.96, 'above 1.96, so it is', 'not above 1.96, so it is not')} significant.
        ask: Is it significant?
        formula: if(abs(ratio) > 1.96, 1, 2)
        mistakes:
          - {formula: "if(abs(ratio) > 1.96, 2, 1)", say: "An autocorrelation is significant when its ratio, of either sign, is beyond 1.96, or roughly 2."}
    answer:
      - {value: ratio, label: Ratio, decimals: 3, range: [null, null]}
      - {value: verdict, label: Verdict, options: [Significant, Not significant]}
    meaning: This lag gives {if(abs(ratio) > 1.96, 'evidence', 'no clear evidence')} against white noise.

  - id: autocorrelation-length-for-significance
    title: The length that makes an autocorrelation significant
    difficulty: 2
    given:
      r: choice([-1, 1])*decimal(0.11, 0.36, 3) | the sample autocorrelation | above -1, below 1
      k: integer(1, 4) | the lag | whole, at least 1
    valid:
      - if: abs(r) >= 0.0001
        say: An autocorrelation so near zero would need hundreds of millions of observations, or more.
      - if: n > k
        say: The lag must be shorter than the series that results.
    require:
      - 0.25 < mod(4/r^2, 1) < 0.75
    symbols: {r: rₖ, edge: Bound}
    question: >-
      A series has a lag {k} sample autocorrelation of {r}. An autocorrelation is called significant
      if it is more than two approximate standard errors from zero. Calculate the smallest number
      of observations for which this one would be significant.
    steps:
      - name: edge
        say: Its size must exceed 2/√T, so T must exceed this bound.
        formula: (2/r)^2
        mistakes:
          - {formula: (1/r)^2, say: You used one standard error in place of two.}
          - {formula: 2/r^2, say: Square the 2 as well.}
          - {formula: 2/abs(r), say: That working stops at the bound for √T. Square it.}
      - name: n
        say: Take the next whole number.
        formula: floor(edge) + 1
        mistakes:
          - {formula: floor(edge), say: "With that many observations, the autocorrelation is not yet beyond the limit. T must be strictly above the bound."}
    answer: {value: n, range: [2, null]}
    meaning: An autocorrelation half as large would need about four times as many observations.

  - id: autocorrelation-from-raw-sums
    title: The lag 1 autocorrelation from sums that are not centered
    difficulty: 3
    hidden:
      size: choice([10, 20, 25])
      path: round(max(0, integer(5, 7) + recursion(normal(0, 2.4, size), choice([-0.6, 0.6, 0.7]), 0)), 0)
    given:
      n: whole(size) | the number of observations | whole, at least 3
      total: round(sum(path), 0) | the sum of the values
      squares: round(sum(path^2), 0) | the sum of the squared values | above 0
      cross: round(sum(first(path, -1)*last(path, -1)), 0) | the sum of the products of neighboring values
      opening: round(path[1], 0) | the first value
      closing: round(path[size], 0) | the last value
    valid:
      - if: squares > total^2/n
        say: The sum of squares must exceed the squared total divided by the number of observations.
      - if: opening^2 + closing^2 + (total - opening - closing)^2/(n - 2) <= squares
        say: The sum of squares is too small for a series with that total and those first and last values.
      - if: abs(r) < 1
        say: No series has these sums, since they give an autocorrelation outside -1 to 1.
    require:
      - 0.2 < abs(r) < 0.75 and abs(opening + closing - 2*ybar) > 2
    symbols: {total: Σy, squares: Σy², cross: Σyₜ₋₁yₜ, opening: y₁, closing: y(T), r: r₁, paired: A}
    question:
      - "An insurer records its number of large claims yₜ in each of {n} months. You are given:"
      - items:
          - The counts add up to {total}, and their squares add up to {squares}.
          - The {n - 1} products yₜ₋₁yₜ of neighboring counts add up to {cross}.
          - The first count is {opening}, and the last is {closing}.
      - Calculate the lag 1 sample autocorrelation.
    hint: Multiply out (yₜ₋₁ - ȳ)(yₜ - ȳ), and sum each term over the T - 1 pairs.
    steps:
      - name: ybar
        say: Both members of a pair are centered on the mean of the whole series.
        formula: total/n
      - name: paired
        say: >-
          Multiplying out the products calls for the total of both members of all the pairs. Every value
          is in two pairs, except the first and the last.
        formula: 2*total - opening - closing
      - name: top
        say: Each of the T - 1 products is yₜ₋₁yₜ - ȳ(yₜ₋₁ + yₜ) + ȳ². Add them.
        formula: cross - ybar*paired + (n - 1)*ybar^2
        mistakes:
          - formula: cross - n*ybar^2
            say: That shortcut needs T pairs, with the whole series on each side. Here there are T - 1.
          - formula: cross - (n - 1)*ybar^2
            say: You took each side of the pairs to have mean ȳ. One side lacks the first value, and the other the last.
          - formula: cross - ybar*paired + n*ybar^2
            say: There are T - 1 products, so ȳ² is added T - 1 times.
      - name: bottom
        say: The denominator covers all T values, so the usual shortcut holds.
        formula: squares - n*ybar^2
        mistakes:
          - formula: squares
            say: The denominator is the sum of squared deviations. Subtract Tȳ².
      - name: r
        say: The autocorrelation is the ratio of the two centered sums.
        formula: top/bottom
    answer: {value: r, decimals: 3, range: [-1, 1], choices: rounded}
    meaning: Its standard error under white noise is about 1/√T = {1/sqrt(n):2}.

  - id: autocorrelation-of-changes
    title: The autocorrelation of a series' changes
    difficulty: 2
    hidden:
      off: integer(-4, 4, 5)
    given:
      y: >-
        round(integer(40, 90) + concat(0, cumsum(integer(3, 7) + shuffle(concat(off, -sum(off))))), 0)
        | the series, in time order
    valid:
      - if: len(y) >= 4
        say: Give at least 4 values.
      - if: max(diff(y)) > min(diff(y))
        say: Changes that are all equal have no autocorrelation.
    require:
      - abs(r) > 0.1 and abs(sum(off)) < 6
    let: {n: len(y), now: "last(y, -1)", before: "first(y, -1)"}
    symbols: {now: yₜ, before: yₜ₋₁, cbar: m, r: r₁}
    question:
      - An actuary suspects that this index of repair costs is a random walk, and examines its changes.
      - table: {Year: "seq(1, n)", Index: y}
        across: true
      - Calculate the lag 1 sample autocorrelation of the first differences.
    hint: Treat the changes as a series of their own, with their own mean.
    steps:
      - name: c
        say: The changes form a series that is one value shorter.
        formula: now - before
        over: seq(2, n)
      - name: cbar
        say: An autocorrelation is built from deviations, so find the mean change.
        formula: sum(c)/(n - 1)
        mistakes:
          - formula: "0"
            say: You did not center the changes. Subtract their mean first.
      - name: d
        say: Subtract it from each change.
        formula: c - cbar
        over: seq(2, n)
      - name: top
        say: Multiply each deviation by the next, and add.
        formula: sum(first(d, -1)*last(d, -1))
      - name: bottom
        say: The denominator takes every squared deviation.
        formula: sum(d^2)
        mistakes:
          - formula: sum(last(d, -1)^2)
            say: You left out the first squared deviation. The denominator has one more term than the numerator.
          - formula: sum(first(d, -1)^2)
            say: You left out the last squared deviation. The denominator has one more term than the numerator.
      - name: r
        say: Their ratio is the autocorrelation of the changes.
        formula: top/bottom
        mistakes:
          - formula: autocorrelations(y, 1)[1]
            say: That is the autocorrelation of the index itself. Take differences first.
    answer: {value: r, decimals: 3, range: [-1, 1], choices: fractions}
    meaning: A random walk's changes are white noise, so in a long series this would be near zero.

  - id: autocorrelation-in-standard-errors
    title: An autocorrelation's standard error and test, from its value
    given:
      n: integer(30, 150) | the number of observations | whole, at least 3
      r: choice([-1, 1, 1])*decimal(0.1, 0.45, 3) | the sample autocorrelation | above -1, below 1
    require:
      - abs(abs(ratio) - 2) > 0.1
    symbols: {n: T, r: rₖ, ratio: Ratio}
    question: >-
      A series of {n} observations has a sample autocorrelation of {r} at one lag. Calculate the ratio
      of that autocorrelation to its approximate standard error under white noise.
    steps:
      - name: se
        say: Under white noise, the approximate standard error depends only on the length of the series.
        formula: 1/sqrt(n)
        mistakes:
          - {formula: 1/n, say: That working uses the variance. The standard error is its square root.}
          - {formula: 2/sqrt(n), say: "That working uses two standard errors, the usual cutoff."}
      - name: ratio
        say: Count the standard errors between the autocorrelation and 0.
        formula: r/se
    answer: {value: ratio, decimals: 2}
    meaning: By the rule of two standard errors, it is {if(abs(ratio) > 2 + 1e-9, 'significant', 'not significant')}.

facts:
  - id: autocorrelation-term-counts
    core: true
    right: For T observations, the lag k autocorrelation sums T - k terms in its numerator and T in its denominator.
    wrong: >-
      For T observations, the lag k autocorrelation sums T - k terms in its numerator and T - k in its
      denominator.
    why: Only T - k pairs are k periods apart, while the denominator is the sum of squares of the whole series.
    group: autocorrelation-formula
  - id: autocorrelation-one-mean
    core: true
    right: The lag 1 sample autocorrelation centers both the current and the lagged values on the mean of the whole series.
    wrong: The lag 1 sample autocorrelation centers the current values on their mean and the lagged values on theirs.
    why: A stationary series has one mean, so one estimate is used. Separate means give the ordinary correlation of the pairs.
    group: autocorrelation-formula
  - id: autocorrelation-se-and-length
    core: false
    right: Under white noise, halving the standard error of a sample autocorrelation takes about four times as many observations.
    wrong: Under white noise, halving the standard error of a sample autocorrelation takes about two times as many observations.
    why: The standard error is about 1/√T.
    group: autocorrelation-standard-error
  - id: autocorrelation-significance-example
    core: true
    right: A sample autocorrelation of -0.25 from 100 observations differs significantly from zero at the 5% level.
    wrong: A sample autocorrelation of 0.25 from 36 observations differs significantly from zero at the 5% level.
    why: The cut-off for its size is 2/√T, which is 0.20 for 100 observations and 0.33 for 36.
    group: autocorrelation-standard-error
  - id: autocorrelation-negative-zigzag
    core: false
    right: A series that crosses its mean at nearly every step usually has a negative lag 1 autocorrelation.
    wrong: A series that stays below its mean for long runs usually has a negative lag 1 autocorrelation.
    why: The sign comes from products of neighboring deviations. Two negative deviations give a positive product.
    group: autocorrelation-sign
  - id: autocorrelation-zero-allows-dependence
    core: false
    right: A process can have zero autocorrelation at every positive lag and still have dependent values.
    wrong: A process that has zero autocorrelation at every positive lag must have independent values.
    why: Autocorrelation detects only linear dependence. Returns with clustered volatility can be uncorrelated and still dependent.
  - id: autocorrelation-of-a-trend
    core: false
    right: A long series made of a strong downward trend plus independent errors usually has r₁ close to 1.
    wrong: A long series made of a strong downward trend plus independent errors usually has r₁ close to -1.
    why: Neighbors are both above the overall mean early on and both below it later, so their products are positive.
    group: acf-walk-shape
  - id: autocorrelation-bounds
    core: true
    right: A sample autocorrelation always lies between -1 and 1.
    wrong: A sample autocorrelation always lies between 0 and 1.
    why: It is scaled like a correlation, and is negative when paired values tend to lie on opposite sides of the mean.
  - id: autocorrelation-is-linear
    core: true
    right: An autocorrelation measures the linear relationship between a series and its own past.
    wrong: An autocorrelation measures the linear relationship between a series and the time index.
    why: It pairs each value with the one k periods earlier. Time itself is not one of the two variables.
  - id: autocorrelation-se-formula
    core: true
    right: Under white noise, a sample autocorrelation of T values has standard error about 1/√T.
    wrong: Under white noise, a sample autocorrelation of T values has standard error about 1/T.
    why: Its variance is about 1/T, and the standard error is the square root of that.
    group: autocorrelation-standard-error
  - id: autocorrelation-white-noise-zero
    core: true
    right: For a long white noise series, the lag 1 autocorrelation should be near 0.
    wrong: For a long white noise series, the lag 1 autocorrelation should be near -1.
    why: White noise values are independent, so even neighbors are uncorrelated.
  - id: autocorrelation-two-sided
    core: true
    right: A large negative autocorrelation is evidence against white noise.
    wrong: Only a positive autocorrelation is evidence against white noise.
    why: The test is two-sided. A value more than two standard errors from zero, either way, is significant.
    group: autocorrelation-test
  - id: autocorrelation-positive-meaning
    core: true
    right: In a positively autocorrelated series, high values tend to follow high values.
    wrong: A positive autocorrelation means that a series tends to rise over time.
    why: The sign says that neighbors lie on the same side of the mean. The series may have no trend, or a falling one.
    group: autocorrelation-sign
