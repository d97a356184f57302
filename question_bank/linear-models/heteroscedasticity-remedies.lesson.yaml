values:
  x: grid(1, 10, 70)
  cost: exp(2 + 0.25*x + normal(0, 0.3, 70))
  plain: ols(x, cost)
  logged: ols(x, ln(cost))
  members: "[4, 25, 100]"
require:
  - sd(last(plain.residuals, 20)) > 3*sd(first(plain.residuals, 20))
  - abs(ln(sd(last(logged.residuals, 25))/sd(first(logged.residuals, 25)))) < 0.2
pages:
  - title: Big claims vary more
    body:
      - A line is fitted to injury costs. The assumption of one common error variance is plainly false.
      - plot:
          - {x: plain.fitted, y: plain.residuals}
        levels: "[0]"
        x_label: Fitted cost
        y_label: Residual
        caption: The band bends a little, and its spread grows with the mean. What does an uneven spread spoil?

  - title: What goes wrong
    teaches:
      - heteroscedastic-ols-unbiased
      - heteroscedasticity-loses-gauss-markov
      - heteroscedastic-se-either-way
      - choose-heteroscedasticity-remedy
    body:
      - |
        If the mean has the right form, least squares is still unbiased. That needs only errors with
        mean zero. But two things are lost.

        The Gauss-Markov theorem assumes equal variances, so least squares need no longer be the most
        precise linear unbiased estimator. It trusts a noisy observation as much as a precise one. And
        the usual standard errors, which apply one s² to every point, can be too small or too large.

        There are three remedies, and the choice depends on what you know.
      - rows:
          - [What you know, Remedy]
          - ["It is mild, with no known form", Robust standard errors]
          - ["Each variance, up to a constant", Weighted least squares]
          - [y is skewed and its spread grows with its mean, Transform y]

  - title: Keep the fit, and mend the standard errors
    teaches:
      - robust-se-keep-coefficients
      - robust-se-need-no-form
      - robust-against-usual-standard-error
      - more-data-no-cure-for-heteroscedasticity
    defines:
      - term: robust standard error
        also: [heteroscedasticity-consistent standard error, heteroskedasticity-consistent standard error, empirical standard error, sandwich estimator]
        means: A standard error that lets each squared residual stand in for its own observation's variance.
    body:
      - |
        A line's slope is a weighted sum of the responses. Each weight is that point's deviation in x
        over Sxx, the sum of squared deviations. So if response i has variance σᵢ²,
      - math: \operatorname{Var}(b_1) = \frac{\sum (x_i - \bar{x})^2 \sigma_i^2}{S_{xx}^2}
      - |
        Putting s² for every σᵢ² gives the usual s²/Sxx. Put each point's own squared residual there
        instead, and take the root. That is the robust, or heteroscedasticity-consistent, standard error.
        One squared residual is a poor guess at one variance, but in a large sample the sum is accurate.

        The coefficients do not change, and you need no model for the variance. With several
        predictors, the same idea estimates the variance matrix of b, where xᵢ is row i of X:
      - math: >-
          (\mathbf{X}'\mathbf{X})^{-1} \left( \sum e_i^2 \mathbf{x}_i \mathbf{x}_i' \right) (\mathbf{X}'\mathbf{X})^{-1}

  - title: Trust the precise observations more
    teaches: [wls-weights-inverse-variance, wls-weights-for-averages, wls-weights-relative]
    defines:
      - term: weighted least squares
        also: [WLS, weighted regression]
        means: Minimizing a weighted sum of squared residuals, with weights inversely proportional to the error variances.
    body:
      - Suppose that each response is the average cost of a plan's m members, and one member's cost has σ = 100.
      - table: {Members m: members, Standard deviation of the average: 100/sqrt(members)}
        across: true
      - |
        A miss of 30 is ordinary for the smallest plan, and startling for the largest. Weighted least
        squares allows for this. If an error's variance is σ²/wᵢ, with wᵢ known, it minimizes
      - math: \sum_{i=1}^{n} w_i (y_i - \hat{y}_i)^2
      - |
        The weight is inversely proportional to the variance, and only the ratios of the weights matter.
        An average of m independent values has variance σ²/m, so its weight is m. A total has variance
        mσ², so its weight is 1/m.

  - title: Computing a weighted fit
    teaches: [wls-as-rescaled-ols, weighted-slope-through-origin, weighted-line-from-group-totals]
    body:
      - |
        Multiply y and every column of X, the intercept's too, by √w. Each error then has variance σ²,
        so ordinary least squares is right again. With the weights on the diagonal of a matrix W, that gives
      - math: \mathbf{b} = (\mathbf{X}'\mathbf{W}\mathbf{X})^{-1} \mathbf{X}'\mathbf{W}\mathbf{y}
      - For a line, weight every mean and every sum. The line passes through the weighted means.
      - math: >-
          \bar{x}_w = \frac{\sum w x}{\sum w}, \qquad
          b_1 = \frac{\sum w (x - \bar{x}_w)(y - \bar{y}_w)}{\sum w (x - \bar{x}_w)^2}
      - With no intercept, nothing is centered, and the slope is Σwxy/Σwx².

  - example: weighted-slope-through-origin

  - title: Change the scale of the response
    teaches: [concave-transform-for-funnel]
    defines:
      - term: Box-Cox transformation
        also: [power transformation]
        means: Replacing a positive y by (y^λ - 1)/λ for a chosen power λ, or by ln y when λ is 0.
    body:
      - |
        A concave function, such as ln y or √y, rises ever more slowly, and so shrinks large values most.
        Apart from a shift and a scale, both are Box-Cox transformations, which raise y to a chosen power,
        with the log in place of the power 0.
      - plot:
          - {x: logged.fitted, y: logged.residuals}
        levels: "[0]"
        x_label: Fitted ln(cost)
        y_label: Residual
        caption: These are the injury costs again, with ln(cost) as the response. The funnel has gone.

  - title: The limits of transforming
    teaches: [log-with-zero-responses, transform-changes-shape-too, transform-needs-monotone-spread, rescaling-is-no-remedy]
    body:
      - |
        A log or a root is most useful when the spread grows with the mean. It squeezes in one direction
        only, so it cannot undo a spread that rises and then falls. It also changes the skewness. That is
        welcome for right-skewed claims, but it would make symmetric data skewed.

        Only a positive number has a logarithm. If y can be zero or negative, first add a constant that
        makes every value positive. For zeros, ln(1 + y) will do.
      - trap: Standardizing y will even out the variances.
        tempts: it makes the variance of y equal to 1.
        truth: Every error is divided by the same number, so their ratios stay as they were.
      - trap: Weight each observation by its variance.
        tempts: the noisy ones seem to need the attention.
        truth: They say least about the mean. Weight by one over the variance.

  - check: choose-heteroscedasticity-remedy
  - check: heteroscedastic-ols-unbiased
