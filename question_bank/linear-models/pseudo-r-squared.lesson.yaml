values:
  n: "200"
  m: "50"
  l0: m*ln(m/n) + (n - m)*ln(1 - m/n)
  l1: "-90"
  pseudo: 1 - l1/l0
  r2: 1 - exp(2*(l0 - l1)/n)
  top: 1 - exp(2*l0/n)
  l: grid(l0, 0, 50)
mentions: [saturated model, deviance, null model]
pages:
  - title: Why not use R²?
    teaches: [glm-sums-of-squares-do-not-split, glm-r2-definitions-differ]
    body:
      - |
        A logistic regression for {n} policies, of which {m} lapsed, has a log-likelihood of {l1}.
        Your manager is used to R², and asks for a score between 0 and 1.

        R² rests on a split of the total sum of squares. Write each y - ȳ as (y - ŷ) + (ŷ - ȳ), square
        it, and add:
      - math: \text{Total SS} = \text{Error SS} + \text{Regression SS} + 2 \sum (y_i - \hat{y}_i)(\hat{y}_i - \bar{y})
      - |
        Least squares with an intercept makes the last sum zero. In a nonlinear model it rarely is, so
        the two parts do not add up to the total. Then Regression SS/Total SS and 1 - Error SS/Total SS
        are different numbers, and neither is the accepted measure.

        The model was fitted by its likelihood, so we will score it by its likelihood.

  - title: How far has the model come?
    teaches: [pseudo-r2-from-deviances, pseudo-r2-from-logliks, pseudo-r2-zero-at-null, pseudo-r2-range, pseudo-r2-uses-logliks, pseudo-r2-larger-is-closer, pseudo-r2-highest-loglik]
    defines:
      - term: pseudo-R²
        also: [pseudo-R-squared, pseudo-R2]
        means: A model's gain in log-likelihood over the intercept-only model, as a share of the largest gain achievable.
      - term: McFadden's R²
        also: [McFadden's pseudo-R²]
        means: The measure 1 - ℓ/ℓ₀, which is what pseudo-R² becomes for individual 0/1 responses.
    body:
      - |
        Mark two ends of a scale. At the bottom is ℓ₀, the log-likelihood with only an intercept. At the
        top is ℓmax, the highest achievable, which belongs to the saturated model that fits every
        observation exactly. The fitted ℓ lies between them, and pseudo-R² says where:
      - math: \text{pseudo-}R^2 = \frac{\ell - \ell_0}{\ell_{\text{max}} - \ell_0}
      - |
        It is 0 if the predictors gain nothing and 1 for a perfect fit. Larger means closer. A deviance is
        proportional to the distance below ℓmax, so pseudo-R² is also the share of the intercept-only model's
        deviance that the predictors remove. A fall from 80 to 56 gives {(80 - 56)/80}.

        For individual 0/1 responses, a perfect model gives each outcome probability 1. So ℓmax = 0,
        and the formula becomes 1 - ℓ/ℓ₀, which other books call McFadden's R². You can find ℓ₀ from the
        share of ones. Here it is {l0:2}, so pseudo-R² is {pseudo:3}.

        Counts are different. No Poisson mean makes a count of 2 certain, so ℓmax is below 0. It
        depends on the counts, and without them or its value you cannot find pseudo-R².

  - example: pseudo-r2-from-logliks

  - title: Its tie to the likelihood ratio test
    teaches: [pseudo-r2-tied-to-lrt, lrt-from-pseudo-r2, pseudo-r2-from-test-statistic, pseudo-r2-needed-for-a-factor, pseudo-r2-never-falls]
    body:
      - |
        The numerator ℓ - ℓ₀ is half of the likelihood ratio statistic for all the slopes. So for 0/1
        responses,
      - math: \text{LRT} = -2 \ell_0 \times \text{pseudo-}R^2
      - |
        Any two of ℓ, ℓ₀, LRT and pseudo-R² then give the others. From ℓ and pseudo-R², for instance,
        ℓ₀ = ℓ/(1 - pseudo-R²). From ℓ and LRT, ℓ₀ = ℓ - LRT/2.

        Adding a predictor cannot lower ℓ, so it cannot lower pseudo-R². How large a rise means
        something? To pass a chi-square value c, ℓ must rise by c/2. For 0/1 responses that raises
        pseudo-R² by c/2 over -ℓ₀. One more coefficient in our model needs c = {chi2_table(1, 0.05)} at the 5%
        level, which is a rise of {chi2_table(1, 0.05)/2/(0 - l0):3}.

  - turn: lrt-from-pseudo-r2

  - title: Max-scaled R²
    teaches: [max-scaled-r2-from-counts, max-scaled-r2-purpose, max-scaled-r2-divisor]
    defines:
      - term: max-scaled R²
        also: [max-scaled R-squared, max-scaled R2]
        means: An R² built from the gain in log-likelihood per observation, divided by its largest possible value.
    body:
      - |
        Another measure starts from a fact about the linear model with normal errors: its R² equals
        1 - exp(2(ℓ₀ - ℓ)/n). Any model with a likelihood can use that formula. But for 0/1 responses
        even a perfect fit, with ℓ = 0, scores less than 1. So divide by that largest possible value.
        The result is the max-scaled R²:
      - math: R^2_{\text{ms}} = \frac{1 - \exp(2(\ell_0 - \ell)/n)}{1 - \exp(2 \ell_0 / n)}
      - Ours is {r2:3}/{top:3} = {r2/top:3}.
      - trap: Max-scaled R² has one agreed formula, so there is no need to read the question's.
        tempts: it has one name.
        truth: >-
          Frees's online text prints the numerator without the 2, and a perfect fit would then not score
          1. Use the formula that a question gives.

  - title: Two scales for one fit
    body:
      - Here are both measures for our {n} policies, for every ℓ from ℓ₀ up to 0.
      - plot:
          - {x: l, y: 1 - l/l0, style: line, label: Pseudo-R²}
          - {x: l, y: (1 - exp(2*(l0 - l)/n))/top, style: line, label: Max-scaled}
        marks: l1
        x_label: Log-likelihood
        y_label: Score
        caption: >-
          They agree only at the ends. Our fit scores {pseudo:2} on one and {r2/top:2} on the other, so say
          which you quote.

  - check: pseudo-r2-highest-loglik
  - check: pseudo-r2-tied-to-lrt
