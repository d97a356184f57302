opening:
  - title: Finding the models to compare
    body: |
      You can now score a model with Cp, AIC, BIC or cross-validation. But an insurer with thirty
      rating variables has over a billion possible models, and someone must decide which to score.
      This unit is about that search.

      - With one predictor, the candidates line up by degree: a line, a parabola, a cubic. You will
        choose a degree, draw conclusions from the chosen curve, and read the R calls that do it.
      - With many predictors, there is no natural order. You will meet best subset, forward and
        backward selection, count the models that each fits, and trace each through a table.
      - When several models score almost alike, the one-standard-error rule takes the simplest.

      One idea runs through it all. Training fit can compare models of the same size, but choosing
      a size needs an estimate of the test error.
closing:
  - title: Three searches compared
    body:
      - Each search has p candidate predictors and n observations, and is run to the end.
      - rows:
          - ["", Best subset, Forward, Backward]
          - [Starts from, Every subset, The null model, The full model]
          - [Models fitted, 2ᵖ, 1 + p(p + 1)/2, 1 + p(p + 1)/2]
          - [Models nested, Not always, "Yes", "Yes"]
          - [Sure of lowest RSS, At every size, "Sizes 0, 1, p", "Sizes 0, p - 1, p"]
          - [If p exceeds n, Small sizes only, Stops early, Cannot start]
          - [Main weakness, "Slow, can overfit", Cannot undo a pick, Cannot undo a drop]
      - |
        A hybrid search adds as forward selection does, and may also drop. None of them is sure to
        find the lowest test error, and after any of them the usual p-values look too good.
  - check: subset-size-by-test-error
