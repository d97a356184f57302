values:
  lags: seq(1, 12)
  noise: normal(0, 1, 400)
  band: 2/sqrt(400)
  white: autocorrelations(noise, 12)
  positive: autocorrelations(recursion(noise, 0.7, 0), 12)
  negative: autocorrelations(recursion(noise, -0.7, 0), 12)
  walk: autocorrelations(cumsum(noise), 12)
  season: autocorrelations(noise + 3*(mod(seq(1, 400), 4) == 0), 12)
require:
  - max(abs(white)) < band and max(abs(first(positive, 4) - positive[1]^seq(1, 4))) < 0.06
  - negative[3] < -0.2 and negative[4] > 0.1 and walk[12] > 0.6
mentions: [standard error]
pages:
  - title: Which model should you try?
    teaches: [acf-band-level, acf-bands-narrow-with-length, acf-one-spike-by-chance, count-significant-autocorrelations]
    defines:
      - term: autocorrelation plot
        also: [autocorrelation function, ACF, correlogram]
        means: The autocorrelations of a series shown against the lag, whose shape suggests a model.
    body:
      - |
        You have a long series of claim counts. It might be white noise, an AR(1) process, a random
        walk, or seasonal. Plotted over time, these can be hard to tell apart. But each leaves its
        own pattern in the autocorrelations.

        So work out r₁, r₂, r₃ and so on, and draw each as a spike against its lag. This is an
        autocorrelation plot. It is also called a correlogram, or the sample autocorrelation
        function (ACF).

        The plot usually has two bands, at ±2/√T for a series of T values. They are two standard
        errors from zero, so they test each spike against white noise at about the 5% level. A spike
        beyond either band is significant. Even for white noise, about one in twenty will be.

        The bands narrow as the series gets longer, and do not depend on its units. The plots that
        follow each come from 400 values, so their bands are at ±{band}.

  - title: White noise
    body:
      - Independent values have no true autocorrelation at any lag.
      - plot:
          - {x: lags, y: white, style: spikes}
        levels: "[-band, band]"
        x_ticks: lags
        x_label: Lag
        y_label: Autocorrelation
        caption: Every spike is small, and there is no pattern. Read the scale before you judge a spike's size.

  - title: AR(1) with a positive slope
    teaches: [acf-ar1-tails-off]
    body:
      - This series has slope 0.7, so its true autocorrelations are 0.7, {0.7^2}, {0.7^3} and so on.
      - plot:
          - {x: lags, y: positive, style: spikes}
        levels: "[-band, band]"
        x_ticks: lags
        x_label: Lag
        y_label: Autocorrelation
        caption: The spikes shrink gradually toward zero. They do not stop after lag 1.

  - title: AR(1) with a negative slope
    body:
      - With slope -0.7, the odd powers are negative and the even powers positive.
      - plot:
          - {x: lags, y: negative, style: spikes}
        levels: "[-band, band]"
        x_ticks: lags
        x_label: Lag
        y_label: Autocorrelation
        caption: The spikes start below zero, and alternate in sign as they shrink.

  - title: A random walk
    teaches: [acf-walk-decays-slowly]
    body:
      - Nearby values of a random walk share almost all their past shocks.
      - plot:
          - {x: lags, y: walk, style: spikes}
        levels: "[-band, band]"
        x_ticks: lags
        x_label: Lag
        y_label: Autocorrelation
        caption: >-
          The spikes start near 1 and fall very slowly. That warns you that the series may not be
          stationary, so look at its differences.

  - title: A seasonal pattern
    teaches: [acf-seasonal-lags, acf-suggests-season, match-acf-to-model]
    body:
      - |
        Values a whole year apart are in the same season, so they tend to be high or low together.
        The lags at which spikes recur give the length of the cycle.
      - plot:
          - {x: lags, y: season, style: spikes}
        levels: "[-band, band]"
        x_ticks: lags
        x_label: Lag
        y_label: Autocorrelation
        caption: Quarterly data give tall positive spikes at 4, 8 and 12. Monthly data would at 12 and 24.

  - example: match-acf-to-model

  - title: Checking the match
    teaches: [acf-against-ar1-pattern, acf-ar1-matches-powers, acf-identification, acf-of-good-residuals]
    body:
      - |
        If the plot suggests an AR(1) model, check it with numbers. The model says that ρₖ is ρ₁ to the
        power k. So raise r₁ to each power, and compare the result with the observed rₖ, which assumes
        no model. These are from our series with the positive slope.
      - table: {Lag: "seq(1, 4)", Observed: "round(first(positive, 4), 2)", Power of r₁: "round(positive[1]^seq(1, 4), 2)"}
        across: true
      - |
        The rows are close, so the model is worth fitting. Values of 0.80, 0.35 and 0.01 would not
        match, since the powers of 0.80 are {0.8^2} and {0.8^3}.

        After fitting a model, draw the plot again for its residuals. A good model has taken the
        dependence out of the series, so these autocorrelations should all be near zero, as for white
        noise. A clear spike is a pattern that the model missed.

  - turn: acf-against-ar1-pattern

  - title: From the plot to a forecast
    teaches: [forecast-from-acf-plot]
    body:
      - |
        The model that you choose decides the forecast. Suppose that a series of 101 values starts at
        20, ends at 60 and has a mean of 50, and that you want its value two steps ahead.

        - If every spike is small, it is white noise. The past says nothing about the next value, so
          the forecast is the mean, 50.
        - If the spikes die away like the powers of 0.6, it is an AR(1) series with a slope near 0.6.
          Each step multiplies the gap from the mean by the slope, which gives
          50 + 0.6²(60 - 50) = {50 + 0.6^2*10}.
        - If the spikes stay high, a random walk suits it best of the three. Its 100 changes average
          {40/100}, and each step adds that to the last value, which gives {60 + 2*40/100}.

  - title: Traps
    teaches: [acf-slow-decay-has-two-causes]
    body:
      - trap: An AR(1) series has a spike only at lag 1.
        tempts: its equation has only one lagged value.
        truth: That value holds part of the one before it, and so on back. The spikes tail off.
      - trap: Slowly falling spikes prove that the series is a random walk.
        tempts: that is how a random walk's plot looks.
        truth: A strong linear trend looks the same. This plot cannot separate the two.
      - trap: One spike just outside the bands rules out white noise.
        tempts: it is significant.
        truth: Each spike is a separate test. Among 40, about two will cross by chance.

  - check: acf-one-spike-by-chance
