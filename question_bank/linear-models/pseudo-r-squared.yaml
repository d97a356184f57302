reading: Frees 11.3.2
subject: measures like R² for a GLM
lesson: |
  Outside least squares, the total sum of squares rarely splits into an explained part and an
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
    title: Pseudo-R² from three log-likelihoods
    given:
      l0: decimal(-900, -200, 1) | the intercept-only model's log-likelihood | below 0
      lmax: round(l0*uniform(0.4, 0.6), 1) | the saturated model's log-likelihood | at most 0
      l1: round(l0 + (lmax - l0)*uniform(0.12, 0.42), 1) | the fitted model's log-likelihood | at most 0
    valid:
      - if: l0 <= l1 <= lmax and l0 < lmax
        say: The log-likelihoods must rise from intercept-only to fitted to saturated.
    question: >-
      A Poisson regression of {count} has a maximized log-likelihood of {l1}. The intercept-only model
      has {l0}, and the saturated model has {lmax}. Calculate the pseudo-R², which measures the model's
      gain in log-likelihood against the largest gain achievable.
    steps:
      - name: pseudo
        say: Divide the gain over the intercept-only model by the saturated model's gain.
        sheet: Pseudo-R², from the fitted ℓ, the intercept-only ℓ₀ and the highest achievable ℓmax
        notation: >-
          \text{pseudo-}R^2 = \frac{\ell - \ell_0}{\ell_{\text{max}} - \ell_0}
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
    title: Max-scaled R² from a count of ones and a log-likelihood
    difficulty: 2
    given:
      n: decimal(100, 600, -1) | the number of observations | whole, at least 2
      m: whole(n*uniform(0.12, 0.4)) | the number of ones | whole, at least 1
      l1: >-
        round((m*ln(m/n) + (n - m)*ln(1 - m/n))*uniform(0.62, 0.9), 1)
        | the fitted model's log-likelihood | at most 0
    valid:
      - if: m < n
        say: The data must hold both zeros and ones.
      - if: l0 <= l1
        say: The model's log-likelihood cannot be below the intercept-only model's.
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
        say: The top of the ratio turns the gain in log-likelihood per observation into a share.
        formula: 1 - exp(2*(l0 - l1)/n)
        mistakes:
          - formula: 1 - exp((l0 - l1)/n)
            say: You left out the 2, as Frees's online text does. Without it a perfect fit would not score 1.
      - name: top
        say: A perfect fit has ℓ = 0, which gives the largest possible value.
        formula: 1 - exp(2*l0/n)
      - name: scaled
        say: Dividing by that largest value lets a perfect fit score 1.
        formula: r2/top
        mistakes:
          - formula: r2
            say: That is the unscaled value. Divide it by its maximum.
          - formula: 1 - l1/l0
            say: That is the pseudo-R², a different measure.
    answer: {value: scaled, decimals: 3, range: [0, 1]}
    meaning: The same fit has a pseudo-R² of {1 - l1/l0:3}, so always say which measure you quote.

  - id: lrt-from-pseudo-r2
    title: The likelihood ratio statistic from a pseudo-R²
    difficulty: 2
    given:
      n: decimal(100, 500, -1) | the number of observations | whole, at least 2
      pseudo: decimal(0.12, 0.35, 3) | the pseudo-R² | at least 0, below 1
      l1: round(-n*uniform(0.45, 0.67)*(1 - pseudo), 1) | the fitted model's log-likelihood | below 0
    valid:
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
        say: The statistic is twice the gain over the intercept-only model.
        formula: 2*(l1 - l0)
        mistakes:
          - formula: l1 - l0
            say: The statistic is twice the gain in log-likelihood.
    answer: {value: lrt, decimals: 1, range: [0, null]}
    meaning: The statistic is -2ℓ₀ times the pseudo-R², so in a large sample even a modest fit can be highly significant.

  - id: pseudo-r2-needed-for-a-factor
    title: The pseudo-R² at which an added factor becomes significant
    difficulty: 3
    given:
      n: decimal(80, 240, -1) | the number of policies | whole, at least 2
      m: whole(n*uniform(0.15, 0.35)) | the number with a claim | whole, at least 1
      pseudo: decimal(0.06, 0.16, 3) | Model 1's pseudo-R² | at least 0, below 1
      levels: integer(3, 6) | the factor's number of levels | whole, at least 2
      level: choice([1, 5]) | the significance level, in percent | percent, 0.1 to 50
    let: {alpha: level/100}
    valid:
      - if: m < n
        say: Some policies must have no claim.
      - if: needed < 1
        say: With so little left to explain, no fit could make the factor significant.
    symbols: {pseudo: R²₁, needed: R²₂, critical: c, levels: Levels, alpha: α}
    question:
      - "Logistic regressions are fitted to whether each of {n} policies had a claim. You are given:"
      - items:
          - "{m} of the policies had a claim."
          - Model 1 has a pseudo-R² of {pseudo}.
          - Model 2 adds vehicle type, a factor with {levels} levels.
      - >-
        Calculate the pseudo-R² that Model 2 must exceed for the likelihood ratio test to find vehicle type
        significant at the {level}% level.
    hint: For 0/1 data, pseudo-R² is 1 - ℓ/ℓ₀, and ℓ₀ follows from the share of ones.
    steps:
      - name: l0
        say: The intercept-only model fits every policy the share of ones.
        formula: m*ln(m/n) + (n - m)*ln(1 - m/n)
        mistakes:
          - formula: m*ln(m/n)
            say: You left the policies with no claim out of ℓ₀. Each adds ln(1 - π).
      - name: df
        say: One level is the base, and each of the others adds a coefficient.
        formula: levels - 1
        mistakes:
          - formula: levels
            say: The base level has no coefficient.
          - formula: 1
            say: Vehicle type is one variable, but it adds {levels - 1} {levels - 1|coefficient|coefficients}.
      - {name: critical, say: "Read the chi-square table with {level}% in the upper tail.", formula: "chi2_table(df, alpha)"}
      - name: needed
        say: >-
          The log-likelihood must rise by half of that. For 0/1 data ℓmax is 0, so each unit of
          log-likelihood adds 1/(0 - ℓ₀) to the pseudo-R².
        formula: pseudo + (critical/2)/(0 - l0)
        mistakes:
          - formula: pseudo + critical/(0 - l0)
            say: The statistic is twice the gain, so half the critical value is enough.
          - formula: (critical/2)/(0 - l0)
            say: That is the rise. Add it to Model 1's pseudo-R².
    answer: {value: needed, decimals: 3, range: [pseudo, 1]}
    meaning: Even a useless factor tends to raise the pseudo-R², so a smaller rise is put down to chance.

  - id: pseudo-r2-from-test-statistic
    title: Pseudo-R² from a test statistic, if it can be found
    difficulty: 2
    given:
      counts: whole(bernoulli(0.22)) | 1 for a Poisson regression, 0 for a probit one | whole, 0 to 1
      n: decimal(300, 900, -1) | the number of observations | whole, at least 3
      k: integer(3, 8) | the number of predictors | whole, at least 1
      misfit: round(n*uniform(0.75, 1), 1) | -2 times the fitted log-likelihood | above 0
      lrt: round(misfit*uniform(0.12, 0.36), 1) | the statistic for testing all the slopes | above 0
    valid:
      - if: counts == 1 or misfit + lrt <= 2*n*ln(2)
        say: With so few observations, the intercept-only log-likelihood cannot be that low.
    symbols: {misfit: M}
    question:
      - >-
        A {if(counts == 1, 'Poisson regression of the number of claims', 'probit regression of whether there is a claim')}
        is fitted to {n} individual policies. You are given:
      - items:
          - The model has an intercept and {k} {k|predictor|predictors}.
          - -2 times its maximized log-likelihood is {misfit}.
          - The likelihood ratio statistic for testing that all the slopes are zero is {lrt}.
      - Calculate the pseudo-R², the gain in log-likelihood as a share of the largest gain achievable.
    hint: You need three log-likelihoods. Ask what the highest achievable one is for this kind of response.
    undetermined:
      if: counts == 1
      say: >-
        The data give ℓ and ℓ₀, but pseudo-R² also needs the highest achievable log-likelihood. That is 0 for
        0/1 responses. For Poisson counts it depends on the counts themselves, which are not given.
    steps:
      - {name: l1, say: Recover the log-likelihood from M = -2ℓ., formula: -misfit/2}
      - name: l0
        say: The statistic is twice the gain over the intercept-only model.
        formula: l1 - lrt/2
        mistakes:
          - formula: l1 - lrt
            say: The statistic is twice the gain, so the gain is half of it.
      - name: pseudo
        say: A model could give every 0/1 outcome a probability of 1, so ℓmax is 0.
        formula: (l1 - l0)/(0 - l0)
        mistakes:
          - formula: (l1 - l0)/(0 - l1)
            say: The largest gain is measured from the intercept-only model, not from the fitted one.
          - formula: l1/l0
            say: That is the share of the possible gain that the model has not made.
    answer: {value: pseudo, decimals: 3, range: [0, 1]}
    meaning: The model has come {100*pseudo:1}% of the way from the intercept-only fit to a perfect one.
facts:
  - id: pseudo-r2-zero-at-null
    core: true
    right: The pseudo-R² of a logistic regression is 0 when its log-likelihood equals that of the intercept-only model.
    wrong: The pseudo-R² of a logistic regression is 0 when its log-likelihood equals that of the fully saturated model.
    why: It measures progress from the intercept-only model, which scores 0, toward the saturated model, which scores 1.
    group: pseudo-r2-scale
  - id: pseudo-r2-never-falls
    core: false
    right: Adding a predictor to a logistic regression on the same rows can raise the pseudo-R² (ℓ - ℓ₀)/(ℓmax - ℓ₀), but cannot lower it.
    wrong: Adding a predictor to a logistic regression on the same rows can raise the pseudo-R² (ℓ - ℓ₀)/(ℓmax - ℓ₀), and can lower it.
    why: ℓ cannot fall, and ℓ₀ and ℓmax stay the same. Like R², it has no penalty for size.
    group: glm-larger-model-fits-no-worse
  - id: pseudo-r2-highest-loglik
    core: false
    right: The highest achievable log-likelihood is 0 for individual 0/1 responses.
    wrong: The highest achievable log-likelihood is 0 for any set of Poisson counts.
    why: A 0/1 outcome can be given probability 1. No Poisson mean gives a positive count probability 1.
    group: saturated-log-likelihood
  - id: max-scaled-r2-purpose
    core: false
    right: For 0/1 data, max-scaled R² rescales a likelihood-based R² because the unscaled version cannot reach 1.
    wrong: For 0/1 data, max-scaled R² rescales a likelihood-based R² because the unscaled version can exceed 1.
    why: Even a perfect fit gives only 1 - exp(2ℓ₀/n), which is at most 0.75. Dividing by that restores a scale from 0 to 1.
    group: max-scaled-r2
  - id: pseudo-r2-from-deviances
    core: false
    right: A logistic regression on individual 0/1 responses with null deviance 200 and residual deviance 150 has a pseudo-R² of 0.25.
    wrong: A logistic regression on individual 0/1 responses with null deviance 200 and residual deviance 150 has a pseudo-R² of 0.75.
    why: Pseudo-R² is the share of the null deviance that the predictors remove, here 50 of 200.
  - id: pseudo-r2-range
    core: true
    right: The pseudo-R² of a fitted logistic regression with an intercept must lie between 0 and 1.
    wrong: The pseudo-R² of a fitted logistic regression with an intercept can be less than 0.
    why: The fitted log-likelihood is at least that of the intercept-only model, and at most the highest achievable.
    group: pseudo-r2-scale
  - id: pseudo-r2-uses-logliks
    core: true
    right: Pseudo-R² is computed from log-likelihoods.
    wrong: Pseudo-R² is computed from sums of squares.
    why: It is (ℓ - ℓ₀)/(ℓmax - ℓ₀), the share of the possible gain in log-likelihood that the model makes.
  - id: pseudo-r2-larger-is-closer
    core: true
    right: On the same data, a larger pseudo-R² indicates a closer fit.
    wrong: On the same data, a larger pseudo-R² indicates a looser fit.
    why: It rises with the log-likelihood, as the model gives more probability to what happened.
    group: pseudo-r2-scale
  - id: glm-sums-of-squares-do-not-split
    core: true
    right: In a nonlinear model, the error and regression sums of squares rarely add up to the total.
    wrong: In a nonlinear model, the error and regression sums of squares still add up to the total.
    why: A sum of cross-products is left over. Least squares with an intercept makes it zero, but other fits seldom do.
    group: glm-ordinary-r2
  - id: glm-r2-definitions-differ
    core: true
    right: For a logistic regression, Regression SS/Total SS and 1 - Error SS/Total SS usually differ.
    wrong: For a logistic regression, Regression SS/Total SS and 1 - Error SS/Total SS are equal.
    why: They agree only if the two sums of squares add up to the total, which a nonlinear fit does not ensure.
    group: glm-ordinary-r2
  - id: pseudo-r2-tied-to-lrt
    core: true
    right: Pseudo-R²'s numerator is half the likelihood ratio statistic for all the slopes.
    wrong: Pseudo-R²'s numerator is twice the likelihood ratio statistic for all the slopes.
    why: The numerator is the gain ℓ - ℓ₀, and the statistic is 2(ℓ - ℓ₀).
  - id: max-scaled-r2-divisor
    core: true
    right: Max-scaled R² divides a likelihood-based R² by its largest possible value.
    wrong: Max-scaled R² divides a likelihood-based R² by its degrees of freedom.
    why: The divisor is what a perfect fit would score. The number of predictors plays no part.
    group: max-scaled-r2
