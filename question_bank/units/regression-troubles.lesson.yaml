opening:
  - title: Three kinds of trouble
    body: |
      A regression can mislead you even when no single observation is odd. This unit covers three ways.

      - The predictors overlap, so that their effects cannot be told apart. You will measure this with
        variance inflation factors, and see what it does and does not spoil.
      - Some observations are noisier than others. You will meet three remedies, and then a test.
      - The data were collected in a way that distorts them.

      Ask the same two questions of each. Are the coefficients biased? Can the standard errors be trusted?
closing:
  - title: The troubles compared
    body:
      - The middle columns describe ordinary least squares, when nothing else is wrong.
      - rows:
          - [Trouble, Slopes, Usual standard errors, Found by]
          - [Collinearity, Unbiased, "Right, but large", VIFs]
          - [Heteroscedasticity, Unbiased, Too small or too large, "Plot, Breusch-Pagan"]
          - [Correlated errors, Unbiased, Often too small, Residuals in order]
          - [Censored response, Biased, Miss the bias, A pile at the limit]
          - [Truncated response, Biased, Miss the bias, Knowing the source]
          - [Endogeneity, Biased, Miss the bias, Knowing the source]
      - |
        More data make unbiased slopes more precise. They do not remove a bias, and they do not repair
        a wrong formula for the standard errors.
  - check: frame-error-survives-large-samples
