opening:
  - title: When least squares is not enough
    body: |
      Least squares works well when the truth is nearly linear and there are many more observations than
      predictors. This unit asks what to do when one of those fails.

      - If the truth is curved, you can give up the equation, and predict from the most similar
        observations. That is K-nearest neighbors. You will work it by hand, and then see when it beats a line.
      - If there are many predictors, you can combine them into a few before you fit. Principal components
        regression and partial least squares do that.
      - If the predictors outnumber the observations, a perfect fit means nothing. The last lesson says
        what can still be trusted.
closing:
  - title: Four ways to predict
    body:
      - rows:
          - ["", Least squares, KNN, PCR, PLS]
          - [Form, Linear, None, Linear, Linear]
          - [Tuned by, Nothing, K, M, M]
          - [More flexible, "-", Smaller K, Larger M, Larger M]
          - [Units matter, "No", "Yes", "Yes", "Yes"]
          - [Directions use y, "-", "-", "No", "Yes"]
          - [Selects variables, "No", "No", "No", "No"]
          - [With p near n, Overfits, Far neighbors, Usable, Usable]
      - |
        Where units matter, the predictors are usually standardized first. Choose K or M by
        cross-validation. With M = p, both PCR and PLS give the least squares fit.
  - check: pls-is-supervised
