reading: Frees 11.3.2
lesson: |
  Outside least squares, the total sum of squares no longer splits into an explained part and an
  error part. Measures like R² are built from three log-likelihoods instead: ℓ₀ with only an
  intercept, ℓ for the fitted model, and ℓmax, the highest that any model could reach.

  Pseudo-R² is the share of the way from ℓ₀ to ℓmax that the model has come. It is also 1 less the
  ratio of the residual deviance to the null deviance. For individual 0/1 responses ℓmax is 0, so
  it is 1 - ℓ/ℓ₀. For counts ℓmax is below 0, and taking it as 0 is the usual trap.

  Max-scaled R² starts from 1 - exp(2(ℓ₀ - ℓ)/n). For 0/1 data that cannot reach 1, so it is
  divided by its largest value, 1 - exp(2ℓ₀/n). Frees's online text prints the first part without
  the 2, so use the formula that a question gives.

  Both run from 0 to 1, and neither charges for extra predictors.
symbols: {l0: ℓ₀, l1: ℓ, lmax: ℓmax, pseudo: pseudo-R², lrt: LRT, p: π}
templates:
  - id: pseudo-r2-from-logliks
    given:
      l0: decimal(-900, -200, 1)
      lmax: round(l0*uniform(0.4, 0.6), 1)
      l1: round(l0 + (lmax - l0)*uniform(0.12, 0.42), 1)
    valid:
      - if: l0 <= l1 <= lmax <= 0 and l0 < lmax
        say: The log-likelihoods must rise from intercept-only to fitted to saturated, and none can be positive.
    question: >-
      A Poisson regression of {count} has a maximized log-likelihood of {l1}. The intercept-only model
      has {l0}, and the saturated model has {lmax}. Calculate the pseudo-R², which measures the model's
      gain in log-likelihood against the largest gain achievable.
    steps:
      - name: pseudo
        say: Divide the gain over the intercept-only model by the saturated model's gain.
        sheet: Pseudo-R², from the fitted ℓ, the intercept-only ℓ₀ and the highest achievable ℓmax
        formula: (l1 - l0)/(lmax - l0)
        mistakes:
          - formula: 1 - l1/l0
            say: You took ℓmax as 0, as McFadden's version in software does. That matches only for 0/1 data.
          - formula: (lmax - l1)/(lmax - l0)
            say: That is the share of the possible gain that the model has not made.
          - formula: 2*(l1 - l0)/(lmax - l0)
            say: You doubled the top alone. The 2 of a likelihood ratio statistic cancels here.
    answer: {value: pseudo, decimals: 3, range: [0, 1]}
    meaning: The predictors remove {100*pseudo:1}% of the null deviance.

  - id: max-scaled-r2-from-counts
    difficulty: 2
    given:
      n: decimal(100, 600, -1)
      m: whole(n*uniform(0.12, 0.4))
      l1: round((m*ln(m/n) + (n - m)*ln(1 - m/n))*uniform(0.62, 0.9), 1)
    valid:
      - if: 0 < m < n and n == whole(n)
        say: n must be a whole number, and the data must hold both zeros and ones.
      - if: l0 <= l1 <= 0
        say: The model's log-likelihood must lie between the intercept-only value and 0.
    symbols: {r2: R², top: R²max, scaled: R²ms}
    question:
      - >-
        A logistic regression is fitted to the 0/1 responses of n = {n} {units}, of which {m} are ones. Its
        maximized log-likelihood is ℓ = {l1}. Let ℓ₀ be that of the intercept-only model.
      - Calculate the max-scaled R², defined as follows.
      - listing: |
          [1 - exp(2(ℓ₀ - ℓ)/n)] / [1 - exp(2ℓ₀/n)]
    steps:
      - name: p
        say: With only an intercept, the fitted probability is the share of ones.
        formula: m/n
        mistakes:
          - formula: 1/2
            say: The intercept-only model fits the share of ones, not a probability of one half.
      - name: l0
        say: Each 1 adds ln π, and each 0 adds ln(1 - π).
        formula: m*ln(p) + (n - m)*ln(1 - p)
      - name: r2
        say: Work out the top of the ratio.
        formula: 1 - exp(2*(l0 - l1)/n)
        mistakes:
          - formula: 1 - exp((l0 - l1)/n)
            say: You left out the 2, as Frees's online text does. Without it a perfect fit would not score 1.
      - name: top
        say: A perfect fit has ℓ = 0, which gives the largest possible value.
        formula: 1 - exp(2*l0/n)
      - name: scaled
        say: Divide one by the other.
        formula: r2/top
        mistakes:
          - formula: r2
            say: That is the unscaled value. Divide it by its maximum.
          - formula: 1 - l1/l0
            say: That is the pseudo-R², a different measure.
    answer: {value: scaled, decimals: 3, range: [0, 1]}
    meaning: The same fit has a pseudo-R² of {1 - l1/l0:3}, so always say which measure you quote.

  - id: lrt-from-pseudo-r2
    difficulty: 2
    given:
      n: decimal(100, 500, -1)
      pseudo: decimal(0.12, 0.35, 3)
      l1: round(-n*uniform(0.45, 0.67)*(1 - pseudo), 1)
    valid:
      - if: 0 <= pseudo < 1 and l1 < 0
        say: The pseudo-R² must be from 0 to below 1, and the log-likelihood negative.
      - if: l0 >= -n*ln(2)
        say: With so few observations, the intercept-only log-likelihood cannot be that low.
    question: >-
      A logistic regression on {n} individual 0/1 responses has a maximized log-likelihood of {l1}. Its
      pseudo-R², the gain in log-likelihood over the intercept-only model as a share of the largest gain
      achievable, is {pseudo}. Calculate the likelihood ratio statistic for testing that all the slopes
      are zero.
    symbols: {pseudo: R²}
    steps:
      - name: l0
        say: For 0/1 data the highest log-likelihood is 0, so the pseudo-R² is R² = 1 - ℓ/ℓ₀. Solve for ℓ₀.
        formula: l1/(1 - pseudo)
        mistakes:
          - formula: l1*(1 + pseudo)
            say: You took the gain as a share of the fitted log-likelihood. It is a share of the intercept-only one.
          - formula: l1/pseudo
            say: The ratio ℓ/ℓ₀ is 1 less the pseudo-R², not the pseudo-R² itself.
      - name: lrt
        say: Double the gain in log-likelihood.
        formula: 2*(l1 - l0)
        mistakes:
          - formula: l1 - l0
            say: The statistic is twice the gain in log-likelihood.
    answer: {value: lrt, decimals: 1, range: [0, null]}
    meaning: The statistic is -2ℓ₀ times the pseudo-R², so in a large sample even a modest fit is highly significant.
facts:
  - id: pseudo-r2-zero-at-null
    right: The pseudo-R² of a logistic regression is 0 when its log-likelihood equals that of the intercept-only model.
    wrong: The pseudo-R² of a logistic regression is 0 when its log-likelihood equals that of the fully saturated model.
    why: It measures progress from the intercept-only model, which scores 0, toward the saturated model, which scores 1.
  - id: pseudo-r2-never-falls
    right: Adding a predictor to a logistic regression on the same rows can raise the pseudo-R² (ℓ - ℓ₀)/(ℓmax - ℓ₀), but cannot lower it.
    wrong: Adding a predictor to a logistic regression on the same rows can raise the pseudo-R² (ℓ - ℓ₀)/(ℓmax - ℓ₀), and can lower it.
    why: ℓ cannot fall, and ℓ₀ and ℓmax stay the same. Like R², it has no penalty for size.
    group: glm-larger-model-fits-no-worse
  - id: pseudo-r2-highest-loglik
    right: The highest achievable log-likelihood is 0 for individual 0/1 responses, and below 0 for Poisson counts that are not all zero.
    wrong: The highest achievable log-likelihood is below 0 for individual 0/1 responses, and 0 for Poisson counts that are not all zero.
    why: A 0/1 outcome can be given probability 1. No Poisson mean gives a positive count probability 1.
    group: saturated-log-likelihood
  - id: max-scaled-r2-purpose
    right: For 0/1 data, max-scaled R² rescales a likelihood-based R² because the unscaled version cannot reach 1.
    wrong: For 0/1 data, max-scaled R² rescales a likelihood-based R² because the unscaled version can exceed 1.
    why: Even a perfect fit gives only 1 - exp(2ℓ₀/n), which is at most 0.75. Dividing by that restores a scale from 0 to 1.
  - id: pseudo-r2-from-deviances
    right: A logistic regression on individual 0/1 responses with null deviance 200 and residual deviance 150 has a pseudo-R² of 0.25.
    wrong: A logistic regression on individual 0/1 responses with null deviance 200 and residual deviance 150 has a pseudo-R² of 0.75.
    why: Pseudo-R² is the share of the null deviance that the predictors remove, here 50 of 200.
