mentions: [likelihood, log-likelihood]
opening:
  - title: Making a model pay for its size
    body: |
      Add a predictor to a model, and it never fits the training data worse, even if the predictor
      is nonsense. So fit alone cannot choose a model. Cp, AIC and BIC all make the same
      repair: each scores a model by its lack of fit plus a charge for its size, and takes the lowest score.

      - You will first see why the fair charge is twice the error variance. That gives Cp, and the
        forms of AIC and BIC that the exam uses with sums of squares.
      - You will then measure fit by likelihood, which carries AIC and BIC to counts and other
        responses.
      - Next you will set the criteria beside one another, and beside cross-validation, to see why they
        disagree and which to follow.

      Two short lessons go beyond the exam's readings. One explains the forms of AIC that courses and
      software use, and the other corrects AIC for small samples.
closing:
  - title: The criteria side by side
    body:
      - rows:
          - ["", Best, Needs, Charge for a term]
          - [Adjusted R², Highest, Least squares, Lightest]
          - [Cp, Lowest, The full model's s², 2s² on RSS]
          - [AIC, Lowest, A likelihood, 2 on -2ℓ]
          - [AICc, Lowest, A likelihood, "Above 2, tending to 2"]
          - [BIC, Lowest, A likelihood, ln n on -2ℓ]
          - [Cross-validation, Lowest, Only predictions, None is needed]
      - |
        Cross-validation estimates the test error directly, and the rest adjust the training fit. All
        need the same response on the same rows, and none needs nested models. From n = 8 on, BIC
        never selects a larger model than AIC does, when both measure fit in the same way.
  - title: Which formula does the question want?
    body:
      - rows:
          - [You are given, Use]
          - [RSS and a full model, Cp = AIC = (RSS + 2ds²)/n]
          - ["", BIC = (RSS + ln(n) ds²)/n]
          - [A log-likelihood ℓ, AIC = -2ℓ + 2k]
          - ["", BIC = -2ℓ + k ln n]
          - [Frees's Cp by name, RSS/s² - n + 2(d + 1)]
      - |
        Here d counts the predictors, without the intercept, and k counts every estimated parameter. The
        variance s² always comes from the full model. Never compare values from different forms.
  - check: criteria-bic-never-larger
