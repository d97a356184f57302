reading: Frees 8.2-8.3, 9.3
subject: autocorrelation plots
lesson: |
  An autocorrelation plot shows rₖ against the lag k, often with bands at ±2/√T. Match its shape
  to a model.

  - White noise: every spike is small. About one in twenty crosses a band by chance.
  - AR(1) with a positive slope: the spikes shrink geometrically, as β₁, β₁², β₁³ and so on.
  - AR(1) with a negative slope: they shrink in the same way but alternate, starting below zero.
  - Random walk or trend: they start near 1 and fall very slowly. Difference or detrend first.
  - Seasonal: large spikes return at multiples of the period, such as 4, 8 and 12 for quarters.

  The same plot checks a fitted model, whose residuals should look like white noise.

  The usual trap is to expect an AR(1) series to have a spike only at lag 1. Each value passes on
  part of the one before, so the correlation reaches back many lags.
symbols: {n: T}
templates:
  - id: match-acf-to-model
    title: Match an autocorrelation plot to a model
    situations:
      - formulas: {path: noise, plain: max(abs(r)) < 0.185}
        answer: White noise
        rivals:
          AR(1) with a slope near 0.6: Its spikes would run near 0.6, 0.36 and 0.22, and then die away.
          AR(1) with a slope near -0.6: Its spikes would run near -0.6, 0.36 and -0.22, and then die away.
          A random walk: Its spikes would start near 1 and stay high for many lags.
          A seasonal pattern of period 4: It would have tall positive spikes at lags 4, 8 and 12.
        because: No autocorrelation is outside the bands, and there is no pattern.
      - formulas:
          path: recursion(noise, 0.66, 0)
          plain: >-
            0.52 < r[1] < 0.72 and 0.25 < r[2] < r[1] - 0.12 and 0 < r[3] < r[2] and max(abs(last(r, 8)))
            < 0.2
        answer: AR(1) with a slope near 0.6
        rivals:
          White noise: Its spikes would nearly all lie inside the bands.
          AR(1) with a slope near -0.6: Its spikes would run near -0.6, 0.36 and -0.22, and then die away.
          A random walk: Its spikes would start near 1 and stay high for many lags.
          A seasonal pattern of period 4: It would have tall positive spikes at lags 4, 8 and 12.
        because: >-
          The autocorrelations start well below 1 and die away quickly, like the powers of a positive
          slope.
      - formulas:
          path: recursion(noise, -0.64, 0)
          plain: -0.72 < r[1] < -0.52 and 0.25 < r[2] and r[3] < -0.12 and max(abs(last(r, 8))) < 0.2
        answer: AR(1) with a slope near -0.6
        rivals:
          White noise: Its spikes would nearly all lie inside the bands.
          AR(1) with a slope near 0.6: Its spikes would run near 0.6, 0.36 and 0.22, and then die away.
          A random walk: Its spikes would start near 1 and stay high for many lags.
          A seasonal pattern of period 4: It would have tall positive spikes at lags 4, 8 and 12.
        because: >-
          The autocorrelations start negative, alternate in sign and die away, like the powers of a
          negative slope.
      - formulas: {path: cumsum(noise + 0.2), plain: "r[1] > 0.93 and r[12] > 0.45"}
        answer: A random walk
        rivals:
          White noise: Its spikes would nearly all lie inside the bands.
          AR(1) with a slope near 0.6: Its spikes would run near 0.6, 0.36 and 0.22, and then die away.
          AR(1) with a slope near -0.6: Its spikes would run near -0.6, 0.36 and -0.22, and then die away.
          A seasonal pattern of period 4: It would have tall positive spikes at lags 4, 8 and 12.
        because: The autocorrelations start near 1 and fall very slowly, which marks a nonstationary series.
      - formulas:
          path: noise + 3*(mod(seq(1, 100), 4) == 0)
          plain: min(r[[4, 8, 12]]) > 0.45 and max(r[[2, 6, 10]]) < 0
        answer: A seasonal pattern of period 4
        rivals:
          White noise: Its spikes would nearly all lie inside the bands.
          AR(1) with a slope near 0.6: Its spikes would run near 0.6, 0.36 and 0.22, and then die away.
          AR(1) with a slope near -0.6: Its spikes would run near -0.6, 0.36 and -0.22, and then die away.
          A random walk: Its spikes would start near 1 and stay high for many lags.
        because: Large positive autocorrelations return at lags 4, 8 and 12 without dying away.
    hidden:
      noise: normal(0, 1, 100)
      r: autocorrelations(path, 12)
    require:
      - plain
    question:
      - These are the sample autocorrelations of 100 observations, with bands at ±2/√T.
      - plot:
          - {x: "seq(1, 12)", y: r, style: spikes}
        levels: "[-0.2, 0.2]"
        x_ticks: seq(1, 12)
        x_label: Lag
        y_label: Autocorrelation
      - Determine which model best fits the series.
    hint: Look at the sign and size of the first spike, and then at how fast the rest die away.
    options:
      - White noise
      - AR(1) with a slope near 0.6
      - AR(1) with a slope near -0.6
      - A random walk
      - A seasonal pattern of period 4
    ordered: true

  - id: count-significant-autocorrelations
    title: Count the significant autocorrelations
    difficulty: 1
    kind: calculation
    hidden:
      size: integer(45, 140)
      drawn: autocorrelations(recursion(normal(0, 1, size), choice([-0.78, -0.68, 0.74]), 0), 8)
      excess: abs(drawn) - 2/sqrt(size)
    given:
      n: whole(size) | the number of observations | whole, at least 3
      r: round(sign(drawn)*(2/sqrt(size) + sign(excess)*max(abs(excess), 0.02)), 2) | the autocorrelations, from lag 1 on | above -1, below 1
    valid:
      - if: n > len(r) >= 2
        say: Give at least 2 autocorrelations, and more observations than lags.
    require:
      - min(abs(abs(r) - cutoff)) > 0.012 and significant >= 1
    let: {lags: "seq(1, len(r))", counts: "seq(0, len(r))"}
    symbols: {cutoff: Cut-off, significant: Count}
    question:
      - These are the first {len(r)} sample autocorrelations of a series of {n} observations.
      - table: {Lag: lags, Autocorrelation: r}
        across: true
      - Determine how many are more than two approximate standard errors from zero, under white noise.
    steps:
      - name: cutoff
        say: Each has a standard error of about 1/√T, and the cut-off is twice that.
        formula: 2/sqrt(n)
        mistakes:
          - {formula: 1/sqrt(n), say: That follows from a cutoff of one standard error. The cutoff is two.}
          - {formula: 2/n, say: "That follows if the standard error is taken as 1/T. It is 1/√T."}
      - name: significant
        say: Compare the size of each autocorrelation with the cut-off, whatever its sign.
        ask: Count the autocorrelations beyond the cut-off.
        formula: sum(abs(r) > cutoff)
        mistakes:
          - {formula: sum(r > cutoff), say: That is the count on the positive side alone. The test is two-sided.}
    answer: {value: significant, among: counts}
    meaning: White noise would put about one in twenty beyond the cut-off.

  - id: acf-against-ar1-pattern
    title: Compare an autocorrelation with the AR(1) pattern
    difficulty: 2
    kind: calculation
    hidden:
      size: integer(60, 120)
    given:
      n: whole(size) | the number of observations | whole, at least 3
      r: round(autocorrelations(recursion(normal(0, 1, size), 0.76, 0), 6), 2) | the autocorrelations, from lag 1 on | above -1, below 1
      k: integer(3, 4) | the lag to compare | whole, at least 2
    valid:
      - if: k <= len(r) < n
        say: The autocorrelations must reach lag k, and be fewer than the observations.
    require:
      - r1 > 0.55 and abs(gap) > 0.04
    let: {r1: "r[1]", rk: "r[k]", lags: "seq(1, len(r))"}
    symbols: {rk: rₖ, implied: ρₖ, gap: Gap}
    question:
      - An AR(1) model is proposed for a series of {n} observations with these sample autocorrelations.
      - table: {Lag: lags, Autocorrelation: r}
        across: true
      - >-
        The slope is estimated by the lag 1 autocorrelation. Calculate the observed lag {k}
        autocorrelation less the one that the fitted model implies.
    hint: Under an AR(1) model, each further lag multiplies the autocorrelation by the slope.
    steps:
      - name: implied
        say: An AR(1) model's autocorrelations are the powers of its slope.
        formula: r1^k
        mistakes:
          - {formula: "0", say: "That compares with white noise. An AR(1) model's autocorrelations are not zero after lag 1."}
          - {formula: r1^(k - 1), say: "At lag k the power is k, not k - 1."}
          - {formula: r1/k, say: "The decay is geometric. Raise r₁ to the power k."}
      - name: gap
        say: The observed value assumes no model, so the gap shows how well the model matches at this lag.
        formula: rk - implied
    answer: {value: gap, decimals: 3, range: [-2, 2]}
    meaning: >-
      Small gaps at every lag support the AR(1) model. As a rough guide to what is small, an
      autocorrelation of white noise has a standard error of about 1/√T = {1/sqrt(n):2}.

  - id: forecast-from-acf-plot
    title: Choose a model from an autocorrelation plot, and forecast with it
    difficulty: 2
    cases:
      - name: positive-slope
        formulas: {path: "recursion(noise, 0.66, 0)"}
      - name: negative-slope
        formulas: {path: "recursion(noise, -0.64, 0)"}
      - name: random-walk
        formulas: {path: cumsum(noise/2 + 0.2)}
    hidden:
      size: 10*integer(10, 16)
      noise: normal(0, 1, size)
      y: uniform(80, 160) + uniform(4, 9)*path
    given:
      n: whole(size) | the number of observations | whole, at least 10
      r: round(autocorrelations(y, 8), 2) | the autocorrelations at lags 1 to 8 | above -1, below 1
      start: round(y[1], 1) | the first observation
      latest: round(y[size], 1) | the last observation
      average: round(mean(y), 1) | the mean of the observations
      h: integer(2, 3) | the number of steps ahead | whole, 1 to 20
    let:
      lags: seq(1, 8)
      r1: r[1]
      # A random walk's r₁ falls short of 1 by only a small multiple of 1/T.
      fading: n*(1 - r1) > 25
      lasting: min(r) > 0.6 and not fading
      quiet: max(abs(r)) <= 2/sqrt(n) and not lasting
    valid:
      - if: len(r) == 8
        say: Give the autocorrelations at lags 1 to 8.
      - if: lasting or quiet or (abs(r1) > 0.3 and (r1 < 0.8 or fading) and max(abs(r - r1^lags)) < 0.16)
        say: >-
          These autocorrelations do not clearly suit one model. They must all lie within 2/√T of zero, or
          die away like the powers of a first one above 0.3 in size, or start near 1 and stay above 0.6.
    require:
      - abs(r1) > 0.5 and abs(latest - average) > 6
      - lasting or abs(r1) < 0.8
      - not lasting or (r1 > 0.95 and start < average < latest)
    symbols: {r1: r₁, start: y₁, latest: yT, average: mean(y), forecast: Forecast}
    question:
      - >-
        A series of {n} observations starts at {start}, ends at {latest} and has mean {average}. These are
        its sample autocorrelations.
      - plot:
          - {x: lags, y: r, style: spikes}
        x_ticks: lags
        x_label: Lag
        y_label: Autocorrelation
      - table: {Lag: lags, Autocorrelation: r}
        across: true
      - >-
        An actuary models it as white noise, a stationary AR(1) process or a random walk with drift,
        whichever suits it best. She estimates the parameters from this information alone. Calculate her
        forecast {h} {h|step|steps} ahead.
    hint: See whether the autocorrelations are all small, die away like powers, or stay high. Each model forecasts in its own way.
    steps:
      - name: forecast
        say: >-
          {if(lasting, 'The autocorrelations stay high at every lag, so the series looks nonstationary, and the
          random walk suits it best. Its drift is the mean of the T - 1 changes, and is added to the last value
          once for each step.', if(quiet, 'No autocorrelation is more than 2/√T from zero, so white noise suits
          the series best. Its forecast is the mean.', 'The autocorrelations die away like the powers of r₁,
          which marks a stationary AR(1) process with a slope near r₁. Each step multiplies the gap from the
          mean by that slope.'))}
        ask: Choose the model, and forecast with it.
        formula: if(lasting, latest + h*(latest - start)/(n - 1), if(quiet, average, average + r1^h*(latest - average)))
        mistakes:
          - formula: if(lasting, average + r1^h*(latest - average), latest + h*(latest - start)/(n - 1))
            say: >-
              That is the forecast of {if(lasting, 'an AR(1) model, which pulls the series back to a mean.
              Autocorrelations that stay so high point to a random walk', 'a random walk, whose
              autocorrelations would stay high for many lags')}.
          - formula: average
            say: That is the forecast of white noise, whose autocorrelations would all be near zero.
          - formula: if(lasting, latest + (latest - start)/(n - 1), average + r1*(latest - average))
            say: That is {if(quiet, 'an AR(1) forecast', 'the forecast')} one step ahead.
          - formula: latest
            say: That is the forecast of a random walk with no drift.
    answer: {value: forecast, decimals: 1}
    meaning: >-
      {if(lasting, 'The forecasts of a random walk start from its last value, and have no pull toward its mean.',
      if(quiet, 'White noise has the same forecast at every lead time.',
      'Further ahead, the forecasts of a stationary AR(1) model settle at its mean.'))}
facts:
  - id: acf-walk-decays-slowly
    core: false
    right: The sample autocorrelations of a long random walk usually start near 1 and fall slowly with the lag.
    wrong: The sample autocorrelations of a long random walk usually start near 0 and stay there at every lag.
    why: Nearby values share almost all their past changes. It is the differences that have no autocorrelation.
    group: acf-walk-shape
  - id: acf-slow-decay-has-two-causes
    core: false
    right: Sample autocorrelations that start near 1 and fall slowly are typical both of a random walk and of a strong linear trend.
    wrong: Sample autocorrelations that start near 1 and fall slowly are typical of a random walk but not of a strong linear trend.
    why: A trend keeps neighbors on the same side of the overall mean, as a random walk does. This plot cannot separate the two.
    group: acf-walk-shape
  - id: acf-ar1-matches-powers
    core: true
    right: In a long series, autocorrelations of 0.80, 0.63 and 0.52 at lags 1 to 3 are consistent with an AR(1) model.
    wrong: In a long series, autocorrelations of 0.80, 0.35 and 0.01 at lags 1 to 3 are consistent with an AR(1) model.
    why: >-
      Compare each with the powers of the first, which are 0.80, 0.64 and 0.51. An AR(1) pattern
      tails off at that rate.
    group: ar1-decay
  - id: acf-one-spike-by-chance
    core: false
    right: Among 40 sample autocorrelations of a long white noise series, roughly two are expected to fall outside ±2/√T.
    wrong: Among 40 sample autocorrelations of a long white noise series, roughly ten are expected to fall outside ±2/√T.
    why: Each is a test at about the 5% level, so a stray spike or two is no reason to reject white noise.
    group: acf-band-level
  - id: acf-seasonal-lags
    core: true
    right: Monthly data with a strong yearly pattern tend to have large positive autocorrelations at lags 12 and 24.
    wrong: Monthly data with a strong yearly pattern tend to have large negative autocorrelations at lags 12 and 24.
    why: Values a whole number of years apart are in the same season, so they deviate from the mean in the same direction.
    group: acf-season
  - id: acf-of-good-residuals
    core: true
    right: If an AR(1) model is adequate, the autocorrelations of its residuals should all be close to zero, as for white noise.
    wrong: If an AR(1) model is adequate, the autocorrelations of its residuals should all be close to those of the series.
    why: The model is meant to remove the dependence and leave white noise. What remains in the residuals is what it missed.
    group: ar1-residual-check
  - id: acf-bands-narrow-with-length
    core: true
    right: The usual white noise bands on an autocorrelation plot narrow if the series is made longer.
    wrong: The usual white noise bands on an autocorrelation plot narrow if the series is divided by 10.
    why: The usual bands are ±2/√T. Autocorrelations have no units, so the scale of the series plays no part.
    group: autocorrelation-standard-error
  - id: acf-ar1-tails-off
    core: true
    right: The autocorrelations of an AR(1) process with slope 0.7 shrink gradually toward zero.
    wrong: The autocorrelations of an AR(1) process with slope 0.7 drop to zero after lag 1.
    why: Each value passes on part of the one before, so the autocorrelations are 0.7, 0.49, 0.34 and so on.
    group: ar1-decay
  - id: acf-identification
    core: true
    right: Sample autocorrelations close to the powers of a large r₁ suggest an AR(1) model.
    wrong: Sample autocorrelations close to the powers of a large r₁ suggest a white noise model.
    why: An AR(1) model implies ρₖ = ρ₁ to the power k. White noise implies zero at every lag.
    group: ar1-decay
  - id: acf-band-level
    core: true
    right: Bands at ±2/√T test each autocorrelation at about the 5% level.
    wrong: Bands at ±2/√T test each autocorrelation at about the 1% level.
    why: They are two standard errors from zero, and about 5% of a normal distribution lies further out.
    group: acf-band-level
  - id: acf-suggests-season
    core: true
    right: The lags at which large autocorrelations recur help to choose the length of a seasonal cycle.
    wrong: The height of the lag 1 autocorrelation is what gives the length of a seasonal cycle.
    why: Values a whole cycle apart move together, so spikes return at multiples of the cycle.
    group: acf-season
