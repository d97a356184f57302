values:
  t: seq(1, 16)
  y: round(normal(80, 8, 16), 0)
  m: mean(y)
  s: sd(y)
  multiplier: t_table(15, 0.025)
  half: multiplier*s*sqrt(1 + 1/16)
  future: seq(17, 24)
require:
  - abs(cor(t, y)) < 0.15 and y[16] > m + 0.6*s and abs(autocorrelations(y, 1)) < 0.25
mentions: [random walk]
pages:
  - title: A series with no pattern
    teaches: [white-noise-forecast-is-mean, white-noise-forecast-after-high-run]
    defines:
      - term: point forecast
        means: A single number given as the forecast of a future value.
    body:
      - |
        A claims office has handled these numbers of complaints in the last eight of {len(y)} months. The series
        shows no trend, season or memory, so you model it as white noise. What should the office expect next
        month, and in six months?
      - table: {Month: "last(t, 8)", Complaints: "last(y, 8)"}
        across: true
      - |
        Each future month is a fresh draw from the same distribution. The latest month, at {y[16]}, says no more
        about it than the first does. Nor is a low month owed after a run of high ones.

        So the best single number, or point forecast, is the mean of the process. We estimate that by the mean of
        all T observations, ȳ = {m:2}. It is the forecast at every lead time h.
      - math: \hat{y}_{T+h} = \bar{y}

  - title: Two ways to be wrong
    teaches: [white-noise-interval, white-noise-interval-from-data, white-noise-interval-df]
    defines:
      - term: forecast interval
        also: [interval forecast]
        means: A prediction interval for a future value of a series.
      - term: innovation uncertainty
        means: The uncertainty in a forecast that comes from the randomness of future values.
      - term: parameter uncertainty
        means: The uncertainty in a forecast that comes from estimating the model's parameters.
    body:
      - |
        A point forecast does not say how far off it may be. A forecast interval, which is a prediction interval
        for a future value, does. There are two sources of error.

        - The future value is random, with variance σ². This is innovation uncertainty.
        - The sample mean misses the true mean, with variance σ²/T. This is parameter uncertainty.

        They are independent, so their variances add, to σ²(1 + 1/T). Estimate σ by the sample standard
        deviation s, which divides by T - 1. The interval is
      - math: \bar{y} \pm t_{T-1, 1-\alpha/2} \, s \sqrt{1 + \frac{1}{T}}
      - |
        Here α is the chance of a miss. The t value leaves α/2 in each tail, so 2.5% for a 95% interval.
        It has T - 1 degrees of freedom, since
        one mean was estimated. Here s = {s:2} and t = {multiplier}, which give {m:2} ± {half:2}.

  - title: The same interval, however far ahead
    teaches: [white-noise-width-and-lead]
    body:
      - plot:
          - {x: t, y: y, style: connected}
          - {x: future, y: m + 0*future, style: line, label: Forecast}
          - {x: future, y: m + half + 0*future, style: line, label: Upper}
          - {x: future, y: m - half + 0*future, style: line, label: Lower}
        x_label: Month
        y_label: Complaints
        caption: The lead time is nowhere in the formula, so the limits are flat. A question may give it only to tempt you.

  - example: white-noise-interval
  - turn: white-noise-interval-from-data

  - title: The shortcut for a long series
    teaches: [white-noise-shortcut-ignores, white-noise-width-limit, white-noise-interval-needs-normality]
    body:
      - When T is large, 1/T is tiny and the t value for 95% is near 2. So Frees often uses
      - math: \bar{y} \pm 2s
      - |
        This keeps the innovation uncertainty and ignores the parameter uncertainty. For our short series it gives
        ± {2*s:2}, which is a little too narrow.

        More data never shrink the interval to nothing. Its width tends to about 4σ, because the future value stays
        random. And both forms assume that the values are roughly normal, however long the series is, since they
        must cover one new value and not an average.
      - trap: The standard error of the forecast is s/√T.
        tempts: the forecast is a sample mean, and that is a sample mean's standard error.
        truth: That covers only the parameter uncertainty. It gives an interval for the mean, not for a month.

  - title: Reworking an interval
    teaches: [white-noise-change-of-level, white-noise-interval-after-new-value]
    body:
      - |
        Given an interval, you can take it apart. Its midpoint is ȳ, and half its width is t times the standard
        error. For another confidence level, keep both of those and change only t.

        When a new value y arrives, update everything. The new mean is m = (Tȳ + y)/(T + 1). The sum of squared
        deviations was (T - 1)s², and about the new mean it becomes
      - math: (T - 1)s^2 + T(\bar{y} - m)^2 + (y - m)^2
      - |
        The middle term is there because the mean has moved away from the old values. Divide by T to get the new
        s², and build the interval with T + 1 observations.

        Few real series are white noise. It matters because other models, such as the random walk, are forecast by
        reducing them to it.

  - check: white-noise-width-and-lead
