opening:
  - title: Which predictors belong?
    body: |
      A t test judges one coefficient. But a model may have dozens, and one rating variable, such as
      region, may have several of its own. This unit judges them in groups.

      - The overall F test asks whether the predictors explain anything at all.
      - The partial F test asks whether some of them add anything to the rest.
      - R prints many of these results, and you will learn to read its output and fill in what is hidden.
      - No test is always right. The last lesson weighs leaving out a variable that matters against
        keeping one that does not.
closing:
  - title: Three tests, one idea
    body:
      - Each compares the full model, which has k predictors and an intercept, with a reduced one.
      - rows:
          - ["", Two-sided t, Partial F, Overall F]
          - [Slopes set to zero, One, A group of q, All k]
          - [Reduced model, The other k - 1, The other k - q, Intercept only]
          - [Numerator df of F, "1, and F = t²", q, k]
          - [Denominator df, n - k - 1, n - k - 1, n - k - 1]
          - [In R, A summary row, anova, Last summary line]
      - |
        All three measure the rise in the error sum of squares against the full model's s². Rejecting
        shows that at least one of the tested slopes is not zero. Failing to reject does not show that
        they are all zero.
  - check: partial-f-one-predictor
