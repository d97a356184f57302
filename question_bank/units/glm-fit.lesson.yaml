mentions: [F statistic]
opening:
  - title: From using a GLM to judging one
    body: |
      You can now turn a GLM's coefficients into a prediction. This unit asks where the coefficients come
      from, and whether to believe them.

      In a linear model, the error sum of squares answers nearly every such question. In a GLM, the
      log-likelihood takes over that job.

      - How is it fitted? You will work out a log-likelihood, see what holds at its peak, and get standard
        errors from how sharp the peak is.
      - Does a predictor help? The likelihood ratio test compares two nested models.
      - How close is the fit? Pseudo-R², Pearson's statistic and the deviance each give one number.
      - Where does it go wrong? Residuals, suitably rescaled, show you.
closing:
  - title: Four numbers for a fit
    body:
      - rows:
          - [Measure, Compares the model with, Large means, Like]
          - [LRT, A model nested in it, Keep the extra terms, An F test]
          - [Pseudo-R², Intercept-only and saturated, A close fit, R²]
          - [Deviance, The saturated model, A poor fit, Error SS]
          - [Pearson's χ², The responses themselves, A poor fit, Error SS/σ²]
      - |
        The first three come from log-likelihoods, and Pearson's statistic from the mean and variance alone.
        Adding a predictor never raises the deviance and never lowers pseudo-R², so neither can say by itself
        whether the predictor belongs. The test can.
  - title: Four residuals
    body:
      - rows:
          - [Residual, Built from, Its squares add up to]
          - [Raw, y - μ, The sum of squared misses]
          - [Pearson, y - μ over the standard deviation, Pearson's statistic]
          - [Deviance, The log-likelihood's shortfall, The scaled deviance]
          - [Anscombe, A transformed response, No named statistic]
      - Pearson residuals even out the spread. Deviance and Anscombe residuals also reduce the skewness.
  - check: deviance-tests-nested-models
