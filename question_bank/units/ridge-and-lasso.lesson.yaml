opening:
  - title: Turning predictors down
    body: |
      A subset search treats each predictor as a switch, either on or off. This unit uses a dial.
      Ridge regression and the lasso fit all the predictors at once, but charge for large slopes.
      That adds some bias, and can remove much more variance.

      The four lessons take one question each.

      - What are the two methods, and when does each do better?
      - What happens as the charge λ rises, and how do you choose it?
      - How do you score a penalized fit, and which cases can you solve by hand?
      - How do you read their plots, and why does only the lasso set slopes to zero?
closing:
  - title: Four ways to fit a linear model
    body:
      - rows:
          - ["", Least squares, Best subset, Ridge, Lasso]
          - [Limits, Nothing, Slopes used, Σβ², Σ|β|]
          - [Shrinks slopes, "No", "No", "Yes", "Yes"]
          - [Drops predictors, "No", "Yes", "No", It can]
          - [Units matter, "No", "No", "Yes", "Yes"]
          - [Simpler with, "-", Smaller size, Larger λ, Larger λ]
          - [Region, "-", "-", Circle, Diamond]
          - [Suits, Ample data, Few candidates, Many effects, Few effects]
      - |
        Least squares on all the predictors has the lowest training error. The other three give up
        some of that fit for lower variance. None always has the lowest test error, so let
        cross-validation choose both the method and its setting.
  - check: penalty-neither-dominates
