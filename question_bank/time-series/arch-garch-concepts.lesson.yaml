values:
  t: seq(1, 150)
  z: normal(0, 1, 150)
  # A GARCH(1, 1) path. Each variance is 0.2 plus (0.3 z² + 0.65) times the one before.
  carried: cumprod(0.3*z^2 + 0.65)
  v: concat(4, first(carried*(4 + 0.2*cumsum(1/carried)), -1))
  e: z*sqrt(v)
  plain: autocorrelations(e, 1)[1]
  squared: autocorrelations(e^2, 1)[1]
require:
  - abs(plain) < 0.1 and squared > 0.3 and sum(v > 8) > 15 and sum(v < 2) > 40
mentions: [forecast interval]
pages:
  - title: Calm spells and stormy spells
    teaches: [volatility-clustering-meaning]
    defines:
      - term: volatility clustering
        means: The tendency of large changes, of either sign, to come in spells, with calm spells between.
      - term: volatility
        everyday: true
        means: How widely a series moves, as measured by its variance or standard deviation.
    body:
      - |
        An insurer guarantees the value of a fund. It cannot predict tomorrow's return, but it needs to know
        how large the move might be. The size of the moves is called volatility.
      - plot:
          - {x: t, y: e, style: spikes}
        x_label: Day
        y_label: Return less mean, %
        caption: Large moves of both signs come in spells, with calm between. This is volatility clustering.

  - title: Two kinds of variance
    teaches: [arch-models-variance, arch-normal-given-past]
    defines:
      - term: conditional variance
        everyday: true
        means: In a time series, the variance of the next value given everything observed so far.
      - term: unconditional variance
        also: [long-run variance]
        means: The variance of a series with no knowledge of its past, which is constant if the series is stationary.
    body:
      - |
        An AR(1) model forecasts the mean of the next value, and gives every error the same variance. For
        this fund, that would overstate the risk in calm spells and understate it in storms. We need an
        equation for the variance. The mean keeps a model of its own, often just a constant.

        Write εₜ for the error, the return less its mean. You can ask two questions about its spread.

        - How large might it be, given all that has happened up to yesterday? That is the conditional
          variance, σₜ². It can change every day.
        - How large might it be on a day that you know nothing about? That is the unconditional, or
          long-run, variance.

        The models in this lesson take εₜ, given the past, to be normal with mean zero and variance σₜ². They
        differ in how they work out σₜ².

  - title: ARCH
    teaches: [arch-symmetric-response, arch-changes-intervals, arch-variance-known-in-advance]
    defines:
      - term: ARCH model
        also: [ARCH, autoregressive conditional heteroscedasticity, autoregressive changing heteroscedasticity]
        means: A model whose conditional variance is a constant plus multiples of the latest squared errors.
    body:
      - |
        A large recent error is a sign of a storm. So let the variance be a constant w, plus multiples
        γ (gamma) of the last p squared errors. This is the ARCH(p) model:
      - math: \sigma_t^2 = w + \gamma_1 \varepsilon_{t-1}^2 + \cdots + \gamma_p \varepsilon_{t-p}^2
      - |
        The letters stand for autoregressive conditional heteroscedasticity, meaning a variance that
        changes with the series' own past. Frees has "changing" for the C.

        Take p = 1, w = 1 and γ₁ = 0.5. After an error of 1, the next variance is {1 + 0.5*1}. After an error
        of 3, it is {1 + 0.5*9}. An error of -3 gives the same, since squaring loses the sign.

        A large error widens tomorrow's forecast interval, but does not move its center: the next error
        still has mean zero. And σₜ² uses only earlier errors, so you know it a day ahead.

  - title: GARCH
    teaches: [garch-adds-lagged-variances, garch-long-memory]
    defines:
      - term: GARCH model
        also: [GARCH, generalized ARCH]
        means: An ARCH model whose variance equation also has multiples of the latest conditional variances.
    body:
      - |
        The ARCH(p) equation drops an error after p days, and real storms can last for months. The
        generalized model, GARCH(p, q), also carries forward multiples δ (delta) of the last q conditional
        variances. The usual choice is GARCH(1, 1):
      - math: \sigma_t^2 = w + \gamma_1 \varepsilon_{t-1}^2 + \delta_1 \sigma_{t-1}^2
      - |
        Yesterday's variance holds the squared error before it, and an earlier variance, and so on back. So
        every old squared error counts, with a weight that fades by a factor of δ₁ a day. Three parameters
        give a long memory.

        The returns that you saw came from this model, with w = 0.2, γ₁ = 0.3 and δ₁ = 0.65. Frees writes
        the δ terms on the left with minus signs, which is the same equation.

  - check: garch-adds-lagged-variances

  - title: Which parameters are allowed?
    teaches: [classify-variance-equation, arch-which-variance-moves, garch-stationarity-sum, garch-persistence, arch-constant-unbounded, arch-coefficient-signs]
    body:
      - |
        A variance must be positive, whatever the errors were. So w > 0, and no γ or δ may be negative. The
        constant w has no upper limit, since its size depends on the units. The errors must be squared, or a
        large negative one could make the variance negative.

        For the errors to be weakly stationary, the γs and δs must also add to less than 1:
      - math: \gamma_1 + \cdots + \gamma_p + \delta_1 + \cdots + \delta_q < 1
      - |
        In GARCH(1, 1), that sum is the share of any excess variance that is expected to last to the next
        day. Near 1, storms die down slowly. At 1 or more, there is no finite long-run variance. It is not
        enough that each coefficient is below 1.

        When the sum is below 1, the unconditional variance is constant, although the conditional variance
        keeps moving. If every γ and δ is zero, the errors are independent with variance w.

  - check: classify-variance-equation

  - title: Traps
    teaches: [arch-squares-correlated, arch-not-independent]
    body:
      - trap: A changing σₜ² makes the series nonstationary.
        tempts: stationarity requires a constant variance.
        truth: It requires a constant unconditional variance. The variance given the past is free to move.
      - trap: The errors are uncorrelated, so they are independent.
        tempts: one error says nothing about the sign of the next.
        truth: >-
          It does say something about the size. Our fund's errors have a lag 1 autocorrelation of
          {plain:2}, but their squares have one of {squared:2}.

  - check: arch-which-variance-moves
