opening:
  - title: Checking a fitted model
    body: |
      Least squares will fit any data that you give it, and report tests and intervals as if the model
      were right. This unit is about finding out whether to believe them.

      - Is the model wrong as a whole? You will read plots of the residuals for curves, funnels and runs.
      - Is an observation unusual in its predictors? Leverage measures that.
      - Is it unusual in its response? You will scale its residual, which needs its leverage.
      - Does it change the answer? Cook's distance combines the last two.

      The last lesson puts these together, and asks what to do with a point that stands out.
closing:
  - title: Four measures of one observation
    body:
      - Write e for its residual and h for its leverage. The model has k predictors and n observations.
      - rows:
          - [Measure, Formula, "Uses y?", Look closer if]
          - [Leverage, Diagonal of H, "No", Above 3(k + 1)/n]
          - [Standardized r, e/(s√(1 - h)), "Yes", Beyond 2 (Frees)]
          - [Studentized, e/(s(i)√(1 - h)), "Yes", Beyond 3 (ISL)]
          - [Cook's distance, r²h/((k + 1)(1 - h)), "Yes", Far above 1/n]
      - |
        Here s(i) is s from a fit without the observation, as in Frees. ISL gives its cutoff without
        mentioning a refit. Each flag is a reason to look for a cause, and none is by itself a reason
        to delete the point.
  - check: point-can-be-outlier-and-leverage
