reading: Frees 8.1-8.2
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
symbols: {n: T, ybar: m, top: P, bottom: SS}
templates:
  - id: autocorrelation-from-data
    hidden:
      size: integer(5, 7)
      off: integer(-6, 6, size - 1)
    given:
      y: round(integer(15, 60) + shuffle(concat(off, -sum(off))), 0)
      k: choice([1, 1, 2])
    valid:
      - if: 1 <= k <= len(y) - 2
        say: The lag must be at least 1, and leave at least two pairs.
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
      - {name: ybar, say: Use one mean for the whole series., formula: sum(y)/n}
      - {name: d, say: Find the deviations from it., formula: y - ybar}
      - name: products
        symbol: p
        say: Multiply each deviation by the one that is {if(k == 1, 'just', paste(k, ' periods'))} before it.
        formula: first(d, -k)*last(d, -k)
      - {name: top, say: "Add the {n - k} products.", formula: sum(products)}
      - {name: bottom, say: "Add the squares of all {n} deviations.", formula: sum(d^2)}
      - name: r
        say: Divide.
        where: [d, bottom]
        sheet: Lag k autocorrelation, where P sums the T - k products of deviations k apart and SS sums all T squared deviations
        formula: top/bottom
        mistakes:
          - {formula: "cor(first(y, -k), last(y, -k))", say: "That is the ordinary correlation of the lagged pairs, as a calculator or a spreadsheet's CORREL gives it. Use one mean and the full sum of squares."}
          - {formula: "top/sum(last(d, -k)^2)", say: "The denominator takes all T squared deviations, including the earliest."}
          - {formula: (top/(n - k))/(bottom/n), say: You averaged each sum over its own number of terms. Divide the sums as they are.}
    answer: {value: r, decimals: 3, range: [-1, 1]}
    meaning: At this lag, values tend to lie on {if(r > 0, 'the same side', 'opposite sides')} of the mean, though so short a series proves little.

  - id: autocorrelation-test-statistic
    difficulty: 2
    hidden:
      z: choice([-1, 1, 1])*choice([uniform(0.8, 1.7), uniform(2.3, 3.6)])
    given:
      n: integer(30, 90)
      s: decimal(2, 8, 1)
      k: integer(2, 5)
      top: round(z/sqrt(n)*(n - 1)*s^2, 1)
    valid:
      - if: 1 <= k < n and s > 0
        say: The lag must be from 1 to T - 1, and the standard deviation positive.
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
        say: Recover the sum of squared deviations.
        formula: (n - 1)*s^2
        mistakes:
          - {formula: n*s^2, say: "The sample variance divides by T - 1, so multiply it by T - 1."}
          - {formula: (n - 1)*s, say: Square the standard deviation first.}
      - {name: r, say: Divide to get the autocorrelation., formula: top/bottom}
      - name: se
        say: The standard error does not depend on the lag.
        sheet: Approximate standard error of an autocorrelation of T observations of white noise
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
    difficulty: 2
    given:
      r: choice([-1, 1])*decimal(0.11, 0.36, 3)
      k: integer(1, 4)
    valid:
      - if: 0 < abs(r) < 1 and k >= 1
        say: The autocorrelation must be nonzero and between -1 and 1, and the lag at least 1.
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
          - {formula: 2/abs(r), say: That is the bound for √T. Square it.}
      - name: n
        say: Take the next whole number.
        formula: floor(edge) + 1
        mistakes:
          - {formula: floor(edge), say: "You rounded down, which leaves the autocorrelation just inside the limit."}
    answer: {value: n, range: [2, null]}
    meaning: An autocorrelation half as large would need about four times as many observations.
facts:
  - id: autocorrelation-term-counts
    right: For T observations, the lag k autocorrelation sums T - k terms in its numerator and T in its denominator.
    wrong: For T observations, the lag k autocorrelation sums T terms in its numerator and T - k in its denominator.
    why: Only T - k pairs are k periods apart, while the denominator is the sum of squares of the whole series.
    group: autocorrelation-formula
  - id: autocorrelation-one-mean
    right: The lag 1 sample autocorrelation centers both the current and the lagged values on the mean of the whole series.
    wrong: The lag 1 sample autocorrelation centers the current values on their mean and the lagged values on theirs.
    why: A stationary series has one mean, so one estimate is used. Separate means give the ordinary correlation of the pairs.
    group: autocorrelation-formula
  - id: autocorrelation-se-and-length
    right: Under white noise, halving the standard error of a sample autocorrelation takes about four times as many observations.
    wrong: Under white noise, halving the standard error of a sample autocorrelation takes about two times as many observations.
    why: The standard error is about 1/√T.
    group: autocorrelation-standard-error
  - id: autocorrelation-significance-example
    right: A sample autocorrelation of -0.25 from 100 observations differs significantly from zero at the 5% level.
    wrong: A sample autocorrelation of 0.25 from 36 observations differs significantly from zero at the 5% level.
    why: The cut-off for its size is 2/√T, which is 0.20 for 100 observations and 0.33 for 36.
    group: autocorrelation-standard-error
  - id: autocorrelation-sign-flip
    right: Multiplying every value of a series by -1 leaves the sign of each sample autocorrelation as it was.
    wrong: Multiplying every value of a series by -1 reverses the sign of each sample autocorrelation that it has.
    why: Both deviations in each product change sign, so the product does not. Shifts and changes of scale have no effect either.
  - id: autocorrelation-negative-zigzag
    right: A series that crosses its mean at nearly every step usually has a negative lag 1 autocorrelation.
    wrong: A series that stays below its mean for long runs usually has a negative lag 1 autocorrelation.
    why: The sign comes from products of neighboring deviations. Two negative deviations give a positive product.
  - id: autocorrelation-zero-is-not-independence
    right: If a process with finite variance has independent values, its autocorrelations at lags 1 and up must be zero.
    wrong: If a process with finite variance has zero autocorrelations at lags 1 and up, its values must be independent.
    why: Autocorrelation detects only linear dependence. Returns with clustered volatility can be uncorrelated and still dependent.
  - id: autocorrelation-of-a-trend
    right: A long series made of a strong downward trend plus independent errors usually has r₁ close to 1.
    wrong: A long series made of a strong downward trend plus independent errors usually has r₁ close to -1.
    why: Neighbors are both above the overall mean early on and both below it later, so their products are positive.
    group: acf-walk-shape
