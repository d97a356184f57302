values:
  # Three sizes of building, with five buildings of each size.
  size: concat(repeat(1, 5), repeat(2, 5), repeat(3, 5))
  spend: 3*size + concat(seq(-2, 2), seq(-2, 2), seq(-2, 2))
  loss: 10 + 24*size - 3*spend + normal(0, 1, 15)
  alone: ols(spend, loss)
  both: ols(columns(spend, size), loss)
  b: both.coefficients
require:
  - alone.coefficients[2] > 2 and b[2] < -2.5
mentions: [collinearity, mean response, confidence interval]
pages:
  - title: Does fire protection cause fires?
    body:
      - |
        An insurer regresses fire loss on what each building spends on protection, both in thousands
        of dollars. The slope is {alone.coefficients[2]:1}, so buildings that spend more lose more.

        Then it adds a second predictor, floor area in tens of thousands of square feet. The
        multiple regression gives
      - math: \hat{y} = \val{b[1]:1} \val{round(b[2], 1):+} \text{ Spending} \val{round(b[3], 1):+} \text{ Area}
      - |
        Now the coefficient of spending is negative. Neither fit has an arithmetic error. They answer
        different questions, and to use a regression you must know which one you have asked.

  - title: Compare like with like
    body:
      - plot:
          - {x: "spend[size == 1]", y: "loss[size == 1]", label: Small}
          - {x: "spend[size == 2]", y: "loss[size == 2]", label: Medium}
          - {x: "spend[size == 3]", y: "loss[size == 3]", label: Large}
        x_label: Spending on protection
        y_label: Fire loss
        caption: >-
          The whole cloud rises, because large buildings both spend more and lose more. Among buildings
          of one size, more spending goes with lower losses.

  - title: With the others held fixed
    teaches: [coefficient-holds-others-fixed, coefficient-sign-can-reverse, simple-significance-can-vanish,
              intercept-is-at-zero, slope-is-about-the-mean]
    defines:
      - term: partial effect
        also: [partial slope, partial regression coefficient]
        means: The change in the mean response for one more unit of a predictor, with the other predictors held fixed.
    body:
      - A coefficient is a partial derivative of the mean response.
      - math: \operatorname{E} y = \beta_0 + \beta_1 x_1 + \cdots + \beta_k x_k, \qquad \beta_j = \frac{\partial \operatorname{E} y}{\partial x_j}
      - |
        So βⱼ is a partial effect: the change in the mean for one more unit of xⱼ, with the other
        predictors held fixed. It describes the mean, and each building still has its own error.

        A simple regression holds nothing fixed. Its slope has the sign of the correlation, and
        takes the credit for whatever moves with its predictor. When other predictors come in, a
        coefficient can change sign, and a significant one can become insignificant.

        The intercept is the mean response when every predictor is zero. No building has zero area,
        so here it only sets the height of the fit.

  - title: Is it large enough to matter?
    teaches: [coefficient-units, raw-coefficients-and-importance, substantive-significance-meaning,
              difference-between-two-predictions, statements-on-size-and-significance]
    defines:
      - term: substantive significance
        also: [practical significance, economic significance, substantively significant]
        means: An effect's being large enough to matter in its setting, whatever its p-value.
    body:
      - |
        A slope is in units of the response per unit of the predictor. Measure area in square feet,
        and its coefficient of {b[3]:1} becomes {b[3]/10000:5}, with the same fit and the same t
        statistic. So raw coefficients cannot rank predictors.

        Multiply each coefficient by a realistic change in its predictor, such as one standard
        deviation. To compare two buildings, do that for each predictor in which they differ, and add.

        Then ask whether the result matters to the business. If it does, the effect has substantive
        significance. This is not the same as statistical significance, which asks only whether the
        estimate could be chance. A gap of $1 on a premium of $900 can be certain, and trivial.

  - example: difference-between-two-predictions

  - title: Could it be chance?
    teaches: [insignificant-is-not-zero, noise-hides-effects, large-sample-trivial-effects, sample-size-to-detect-a-slope]
    body:
      - |
        A large p-value says only that the estimate is small next to its standard error. With one
        predictor, whose standard deviation is sₓ,
      - math: se(b_1) = \frac{s}{s_x \sqrt{n - 1}}
      - |
        So a real effect can be missed because the response is noisy, the predictor hardly varies, or
        the sample is small. With several predictors there is a fourth cause, collinearity: some
        move together so closely that their effects cannot be told apart.

        The formula also says what a better study would do. To halve the standard error, halve s,
        double sₓ, or make n - 1 four times as large. And as n grows, an ever smaller slope becomes
        significant, which is why huge samples find effects that do not matter.

  - turn: sample-size-to-detect-a-slope

  - title: Would changing x change y?
    teaches: [association-not-sufficient-for-cause, time-order-not-sufficient, cause-needs-time-order,
              predictor-need-not-be-cause, name-the-flaw-in-a-reading]
    defines:
      - term: causal effect
        also: [causality, causation]
        means: The change in the response that would follow from stepping in to change a predictor.
    body:
      - |
        Should the insurer pay for more protection? That needs a causal effect: changing x must
        change y. Frees lists three necessary conditions.

        - The variables are associated, strongly or weakly.
        - The cause comes before the effect.
        - Other explanations are ruled out, or a mechanism is established.

        A regression by itself supplies only the first, however small its p-value. Nor is the right
        order in time enough. Careful owners may both buy protection and have fewer fires, and care
        is not in our model.

        Prediction needs none of this but association. Spending can help to predict losses, and so
        to set a price, even if it only marks out the careful owners.

  - title: Traps
    body:
      - trap: The effect is not significant, so it is zero.
        tempts: the test did not reject zero.
        truth: Look at the confidence interval. It may hold very large effects as well.
      - trap: The smallest p-value marks the effect that matters most.
        tempts: significant means important in everyday speech.
        truth: A p-value measures evidence. Importance depends on the size of the effect.

  - check: name-the-flaw-in-a-reading
  - check: coefficient-sign-can-reverse
