values:
  y: "[0, 3, 10]"
  mu: "[2, 3, 8]"
  fact: "[1, 6, prod(seq(1, 10))]"
  ours: xlny(y, mu) - mu - ln(fact)
  best: xlny(y, y) - y - ln(fact)
  d: 2*(best - ours)
  m: grid(0.6, 9, 57)
mentions: [null model]
pages:
  - title: How far from perfect?
    teaches: [saturated-parameter-count, saturated-highest-likelihood]
    defines:
      - term: saturated model
        means: The model with one parameter for each observation, which fits every response exactly and has the highest possible likelihood.
    body: |
      A linear model has the error sum of squares to say how much it leaves unexplained. A Poisson model
      of three fleets' claims has a log-likelihood of {sum(ours):2}. Does that leave much?

      You might compare it with 0, but 0 is out of reach. Even if a fleet's mean is exactly 3, it has
      exactly 3 claims with a probability of only {exp(best[2]):2}. Part of the log-likelihood is the price of
      chance, which no model can avoid.

      So find the best score that is within reach. Give every observation a parameter of its own. Each
      one's likelihood is then highest when its mean μ equals its response y. This is the saturated
      model. It merely repeats the data, noise and all, so it is no use for prediction. But no model with
      the same distribution can have a higher likelihood, and that makes it a fair benchmark.

  - title: The scaled deviance
    teaches: [deviance-compares-with-saturated, deviance-smaller-is-closer]
    defines:
      - term: scaled deviance
        means: Twice the amount by which a model's log-likelihood falls short of the saturated model's.
    body:
      - Here is each fleet's log-likelihood under both models.
      - table: {Count y: y, Fitted μ: mu, Ours: "round(ours, 3)", Saturated: "round(best, 3)", Twice the gap: "round(d, 3)"}
      - "The total of the last column, {sum(d):2}, is the scaled deviance:"
      - math: D^* = 2(\ell_{\text{sat}} - \ell)
      - |
        It is the likelihood ratio statistic for our model against the saturated one, which explains the
        2. It is never negative, and smaller means closer.

        The first and third fleets are both missed by 2, but the first costs far more. A miss of 2 is
        more surprising where the mean is small.

  - title: The Poisson formula
    teaches: [poisson-deviance-from-rows, deviance-zero-count-share]
    body:
      - Subtract y ln μ - μ - ln y! from the same with y for μ, and double. One count's share is
      - math: d = 2 \left[ y \ln \frac{y}{\mu} - (y - \mu) \right]
      - plot:
          - {x: m, y: 2*(3*ln(3/m) - (3 - m)), style: line}
        marks: "3"
        x_label: Fitted mean μ
        y_label: Share d for y = 3
        caption: The share is 0 at μ = y, and climbs faster when the mean is too low than when it is too high.
      - Take y ln(y/μ) as 0 when y = 0, so a zero count's share is 2μ.

  - turn: poisson-deviance-from-rows

  - title: Deviance, without the scale
    teaches: [deviance-from-logliks, deviance-is-phi-times-scaled, deviance-normal-is-sse, deviance-scaled-equal-for-poisson, deviance-binary-is-minus-two-loglik]
    defines:
      - term: deviance
        also: [deviance statistic]
        means: A measure of misfit built from the log-likelihood, which for a GLM is the scaled deviance times the dispersion φ.
    body:
      - |
        For a normal response, D* works out to Σ(y - μ)²/σ². It has the dispersion φ = σ² in its
        denominator, as it does in every GLM. Multiplying by φ removes it, and gives the deviance:
      - math: D = \phi D^*
      - |
        So a normal model's deviance is its error sum of squares. Poisson and 0/1 responses have φ = 1,
        and for them D and D* are equal.
      - rows:
          - [Response, One observation's share of D]
          - [Normal, (y - μ)²]
          - [Poisson, "2[y ln(y/μ) - (y - μ)]"]
          - [0/1, -2 ln(probability of what happened)]
          - [Gamma, "2[(y - μ)/μ - ln(y/μ)]"]
      - |
        The saturated model gives each 0/1 outcome probability 1, so ℓsat = 0 and D = -2ℓ. That does not
        hold for counts.

  - title: Deriving a deviance
    teaches: [gamma-deviance-from-rows]
    body:
      - |
        You can work out any row of that table from the log density. Put μ = y for the saturated model,
        subtract the fitted value, and double. Terms without μ cancel. A gamma log density is
        -(y/μ + ln μ)/φ plus such terms, so one claim adds this to the scaled deviance:
      - math: >-
          \frac{2}{\phi} \left[ -(1 + \ln y) + \frac{y}{\mu} + \ln \mu \right]
          = \frac{2}{\phi} \left[ \frac{y}{\mu} - 1 - \ln \frac{y}{\mu} \right]
      - |
        Only the ratio y/μ matters. A claim of 200 with a mean of 100 costs the same as one of 2,000 with
        a mean of 1,000.

  - example: gamma-deviance-from-rows

  - title: Comparing models
    teaches: [deviance-tests-nested-models, deviance-never-rises, gamma-test-from-deviances, statements-on-deviance-output]
    defines:
      - term: null deviance
        means: The deviance of the model with only an intercept.
      - term: residual deviance
        means: R's name for the deviance of the fitted model.
    body:
      - |
        Adding a predictor never raises the deviance. For nested models, ℓsat cancels from the drop in
        scaled deviance, and what is left is the likelihood ratio statistic:
      - math: \text{LRT} = \frac{D_{\text{reduced}} - D_{\text{full}}}{\phi}
      - R prints two deviances, and neither is scaled.
      - listing: |
          {r_glm_footer(131.8, 120.4, 126.4, 100, 2)}
      - |
        The null deviance belongs to the intercept-only model, and has n - 1 degrees of freedom. The
        residual deviance belongs to the fitted model, and has n - (k + 1). So this logistic regression
        has 100 rows and 2 slopes, and the statistic for testing them is {131.8 - 120.4:1}.

  - title: Deviance residuals
    teaches: [poisson-deviance-residual, probability-from-deviance-residual]
    defines:
      - term: deviance residual
        means: The square root of one observation's share of the scaled deviance, with the sign of the response less its fitted mean.
    body:
      - |
        Take the square root of one observation's share d of the scaled deviance, and give it the sign of
        y - μ. This is its deviance residual, and the squares add up to D*. Our first fleet's is {-sqrt(d[1]):1}.

        For a 0/1 response you can go backward. A residual r means that the outcome seen had
        probability exp(-r²/2). That outcome was 1 if r is positive, and 0 if it is negative.
      - trap: The terms y - μ can be dropped from a Poisson deviance.
        tempts: with a log link and an intercept they add up to zero.
        truth: That is over all the data. For one row, or a few, you need them.
      - trap: The formulas in Frees 13.3.3 can be used as printed.
        tempts: it is the assigned text.
        truth: >-
          His online text omits the 2 for Poisson and 0/1 responses, and adds y - μ where it should subtract.
          His definition, 2(ℓsat - ℓ), is right.

  - check: deviance-is-phi-times-scaled
  - check: deviance-normal-is-sse
