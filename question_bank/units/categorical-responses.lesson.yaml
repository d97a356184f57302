opening:
  - title: When the response is a category
    body: |
      Will the policy lapse? Which plan will the customer buy? How bad is the injury? None of these answers
      is an amount, so we model the probability of each category.

      The unit starts with two categories. You will see why a straight line makes a poor probability, how
      the logit and probit models bend it into an S, and how to compute with them. Then you will read a
      logit's coefficients as odds ratios.

      The last two lessons extend the logit to more categories: first those with no order, and then those
      with one. In every model, the method is the one that you know from GLMs. Add up a linear predictor,
      and then turn it into a probability.
closing:
  - title: Which model for which response?
    body:
      - rows:
          - [Model, Categories, What is linear, Slopes]
          - [Linear probability, Two, The probability, One set]
          - [Logit, Two, The log odds, One set]
          - [Probit, Two, Φ⁻¹ of the probability, One set]
          - [Generalized logit, Unordered, Log odds against the base, By category]
          - [Multinomial logit, Unordered, Log odds of any pair, One set]
          - [Proportional odds, Ordered, Log odds of y ≤ j, One set]
          - [Cumulative probit, Ordered, Φ⁻¹ of Pr(y ≤ j), One set]
      - |
        In the multinomial logit, the predictors describe the alternatives and not the person. If some
        alternatives are close substitutes, group them in a nested logit. Only the linear probability model
        can give a fitted value below 0 or above 1.
  - check: categorical-response-model-choice
