values:
  y: "[16, 17, 21, 24, 23, 19]"
  d: y - mean(y)
  products: first(d, -1)*last(d, -1)
  r: autocorrelations(y, 2)
  long: 70 + recursion(normal(0, 3, 60), 0.8, 0)
  r_long: autocorrelations(long, 1)[1]
require:
  - 0.7 < r_long < 0.85
mentions: [standard error]
pages:
  - title: Does one month tell you about the next?
    body:
      - |
        Here is an insurer's loss ratio for 60 months. It has no trend. But after a bad month,
        should you expect another? If the series were white noise, the answer would be no.
      - plot:
          - {x: "seq(1, 60)", y: long, style: connected}
        levels: mean(long)
        x_label: Month
        y_label: Loss ratio, %
        caption: The series stays on one side of its mean for months at a time.

  - title: Plot the series against its own past
    teaches: [autocorrelation-is-linear]
    defines:
      - term: lag
        also: [lagged value]
        everyday: true
        means: A number of periods back in time, so that the lag k value of a series is the one k periods earlier.
    body:
      - |
        Pair each value yₜ with the one before, yₜ₋₁, which is called the lagged value. The lag is
        the number of periods between the two, here 1.
      - plot:
          - {x: "first(long, -1)", y: "last(long, -1)"}
        x_label: Last month
        y_label: This month
        caption: High follows high, and low follows low. A correlation can measure this linear pattern.

  - title: The lag k autocorrelation
    teaches: [autocorrelation-term-counts, autocorrelation-one-mean, autocorrelation-bounds]
    defines:
      - term: autocorrelation
        also: [sample autocorrelation, autocorrelated, serial correlation, autocorrelation statistic]
        means: The correlation of a series with its own value a fixed number of periods earlier.
    body:
      - |
        The correlation of a series with its own past is an autocorrelation, or serial correlation.
        For T values with mean ȳ, the sample autocorrelation at lag k is
      - math: r_k = \frac{\sum_{t=k+1}^{T} (y_{t-k} - \bar{y})(y_t - \bar{y})}{\sum_{t=1}^{T} (y_t - \bar{y})^2}
      - |
        A stationary series has one mean and one variance. So both members of a pair are measured
        from the same ȳ, and one sum of squares serves for both.

        Only T - k pairs are k periods apart, so the numerator has T - k terms. The denominator has
        all T. Dividing by it removes the units, and keeps rₖ between -1 and 1.

  - title: By hand
    teaches: [autocorrelation-from-data, autocorrelation-positive-meaning, autocorrelation-negative-zigzag, autocorrelation-of-a-trend]
    body:
      - These six claim counts have mean {mean(y)}. Subtract it from each, to get the deviations.
      - table: {t: "seq(1, 6)", Count: y, Deviation: d}
        across: true
      - |
        Multiply each deviation by the next. The five products are {join(products, ', ')}, and they
        add up to {sum(products)}. The six squared deviations add up to {sum(d^2)}. So
        r₁ = {sum(products)}/{sum(d^2)} = {r[1]:3}.

        A product is positive when both values are on the same side of the mean. So in a positively
        autocorrelated series, high values tend to follow high ones, and low values low ones. A
        series that zigzags across its mean has a negative r₁.

        The sign does not say whether the series rises. A strong trend, up or down, keeps neighbors
        on the same side of the overall mean, and in a long series gives r₁ near 1.

  - example: autocorrelation-from-data

  - title: Could it be chance?
    teaches: [autocorrelation-test-statistic, autocorrelation-in-standard-errors, autocorrelation-length-for-significance, autocorrelation-se-formula, autocorrelation-white-noise-zero, autocorrelation-two-sided, autocorrelation-significance-example, autocorrelation-se-and-length]
    body:
      - |
        White noise values are independent, so each rₖ should be near 0. It will not be exactly 0,
        because samples vary. Its standard error, the typical size of that chance variation, is about
      - math: se(r_k) = \frac{1}{\sqrt{T}}
      - |
        The same value serves at every lag. An rₖ more than two standard errors from zero, in either
        direction, is significant at about the 5% level: white noise would do that only about one
        time in twenty.

        Our 60 loss ratios have r₁ = {r_long:2}, and the cut-off is 2/√60 = {2/sqrt(60):2}. They are
        clearly not white noise.

        The cut-off is {2/sqrt(36):2} for 36 values and {2/sqrt(100):2} for 100, and it takes four
        times the data to halve it. Turned around, the rule says that a given rₖ is significant
        once T exceeds (2/rₖ)².

  - check: autocorrelation-significance-example

  - title: When the data come in another form
    teaches: [autocorrelation-from-raw-sums, autocorrelation-of-changes]
    body:
      - |
        If you are given the sample standard deviation s, the denominator is (T - 1)s².

        If you are asked about a series' changes, take the differences first. Treat them as a new
        series, one value shorter, with its own mean.

        If you are given sums that are not centered, multiply out the brackets. Every value is in
        two of the T - 1 pairs, except the first and the last. So with S for the total of all the
        values, the numerator of r₁ is
      - math: \sum_{t=2}^{T} y_{t-1} y_t - \bar{y}(2S - y_1 - y_T) + (T - 1)\bar{y}^2
      - The denominator is the sum of the squared values, less Tȳ².

  - turn: autocorrelation-test-statistic

  - title: Traps
    teaches: [autocorrelation-zero-allows-dependence]
    body:
      - trap: You can enter the lagged pairs in a calculator, and read off their correlation.
        tempts: an autocorrelation is a kind of correlation.
        truth: >-
          The calculator uses two means and two shorter sums of squares. For our six counts it gives
          {cor(first(y, -1), last(y, -1)):3}, where r₁ is {r[1]:3}.
      - trap: If every autocorrelation is zero, the values are independent.
        tempts: independent values do have zero autocorrelations.
        truth: >-
          An autocorrelation sees only linear dependence. Large moves of either sign can come in runs
          while the values stay uncorrelated.
