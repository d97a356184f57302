values:
  x: "[1, 2, 3, 4, 8]"
  y: "[6, 9, 8, 11, 10]"
  fit: ols(x, y)
  without: ols(first(x, 4), first(y, 4)).coefficients
  guess: without[1] + without[2]*x
  d: fit.residuals/(1 - fit.leverage)
  press: sum(d^2)
  # R's adjustment takes off the rise in the training MSE that the n refits show on average.
  adjusted: press/5 - sum(fit.leverage*d^2)/25
require:
  - abs(y[5] - guess[5] - d[5]) < 1e-9 and argmax(abs(d)) == 5 and argmax(abs(fit.residuals)) != 5
mentions: [standardized residual, logistic regression, degree of a polynomial]
pages:
  - title: Too few rows to split
    teaches: [press-omits-one-row, press-needs-no-split, press-suits-small-samples, press-and-loocv-rank-alike, loocv-from-a-table-of-refits]
    defines:
      - term: PRESS
        also: [predicted residual sum of squares, PRESS statistic]
        means: The sum of the squared errors made when each observation is predicted from a fit to all the others.
    body:
      - |
        A new line of business has had only five claims. You cannot spare half of them for validation. So
        leave out claim i, fit a line to the others, and call its prediction for that claim ŷ₍ᵢ₎. Do that for
        each claim in turn.

        Frees adds the squared misses, and calls the total PRESS, the predicted residual sum of squares.
        ISL averages them, to get the LOOCV estimate of the test MSE.
      - math: \text{PRESS} = \sum_{i=1}^{n} (y_i - \hat{y}_{(i)})^2, \qquad \text{CV}_{(n)} = \frac{\text{PRESS}}{n}
      - |
        Either way, choose the model with the lowest. Unlike SSPE, PRESS needs no random split and no choice
        of sizes. Every row is scored, by a fit to nearly all the data, so it suits small samples.

  - title: Leaving one out
    body:
      - plot:
          - {x: x, y: y}
          - {x: x, y: fit.fitted, style: line, label: All five}
          - {x: x, y: guess, style: line, label: Without it}
        x_label: x
        y_label: Cost
        caption: >-
          The claim at x = {x[5]} drags the line toward itself, so its residual is only {fit.residuals[5]:2}. The line
          that is fitted without it predicts {guess[5]:1}, and misses by {d[5]:1}.

  - title: One fit is enough
    teaches: [press-needs-one-fit, press-shortcut-is-exact, leverage-from-leave-one-out-prediction]
    body:
      - |
        That looks like n fits. But the leverage hᵢ already says how hard a row pulls: it is the weight of the
        row's own response in its fitted value. In least squares, putting a row back moves the prediction
        the share hᵢ of the way toward its response. The share 1 - hᵢ of the miss is left over, and that is
        the ordinary residual eᵢ. So
      - math: y_i - \hat{y}_{(i)} = \frac{e_i}{1 - h_i}, \qquad \text{PRESS} = \sum_{i=1}^{n} \left( \frac{e_i}{1 - h_i} \right)^2
      - |
        Our far claim has leverage {fit.leverage[5]:4}, and {fit.residuals[5]:4}/(1 - {fit.leverage[5]:4}) is about {d[5]:1}, just as
        the refit found. This is algebra, so it is exact whatever the distribution of the errors. It also runs
        backward: from a residual and its leave-one-out error, 1 - h is their ratio.

  - title: What the shortcut shows
    teaches: [press-at-least-sse, press-high-leverage-counts-more, press-lowest-wins, press-shortcut-scope, statements-on-leave-one-out-errors]
    body:
      - table: {x: x, Residual e: "round(fit.residuals, 2)", Leverage h: "round(fit.leverage, 2)", e/(1 - h): "round(d, 2)"}
        across: true
      - |
        Dividing by 1 - h keeps each residual's sign and enlarges it, most of all where the leverage is high.
        So PRESS, here {press:1}, is never below the error sum of squares, here {fit.sse:1}. The row with the
        largest residual need not be the one that adds the most.

        Another predictor never raises the error sum of squares. But it tends to raise the leverages, so it can
        raise PRESS. That is why PRESS can choose a smaller model.

        The shortcut holds for any linear model fitted by least squares, polynomials included. It does not
        hold in general. A logistic regression or a tree must be refitted n times.

  - example: press-from-residuals-and-leverages
  - turn: press-from-residuals-and-leverages

  - title: When a piece is not given
    teaches: [loocv-error-of-a-line, loocv-error-of-group-means, loocv-error-from-press-and-summary]
    body:
      - For a line, find the leverages from the values of x.
      - math: h_i = \frac{1}{n} + \frac{(x_i - \bar{x})^2}{\sum_j (x_j - \bar{x})^2}
      - |
        If the only predictor is a rating class, each fitted value is the mean of its class. In a class of m
        policies, each response has weight 1/m in that mean, so h = 1/m. The class's squared residuals add up
        to m - 1 times its sample variance. Divide that by (1 - h)², and add over the classes.

        To turn PRESS into an MSE you need n. With k predictors, the error sum of squares divided by s² is
        n - k - 1, and the leverages add up to k + 1. Together they give n. The first alone does not.

  - title: In R
    teaches: [cv-glm-default-is-loocv, cv-glm-delta, cv-glm-against-training-mse]
    defines:
      - term: cv.glm
        means: The R function that cross-validates a model fitted by glm(), leaving out one row at a time unless K is given.
    body:
      - ISL's lab uses the function cv.glm. With no family named, glm() fits by least squares.
      - listing: |
          > fit <- glm(cost ~ x, data = claims)
          > cv.glm(claims, fit)$delta
          [1] {press/5:3} {adjusted:3}
      - |
        With no K, it does LOOCV, and with K = 10 it does 10-fold CV. The first number is the usual estimate,
        here PRESS/5. The second is corrected for the bias of fitting to fewer rows. For LOOCV on a large
        sample, the two are nearly equal. A loop over poly(x, i) stores one estimate for each degree i.

        To compare with the training MSE, remember that it is SSE/n, and not s². For a polynomial of degree d,
        SSE = (n - d - 1)s².

  - check: cv-glm-default-is-loocv

  - title: Traps
    body:
      - trap: PRESS adds up e²/(1 - h).
        tempts: the standardized residual divides by the square root of 1 - h.
        truth: The whole of e/(1 - h) is squared, so e² is divided by (1 - h)².
      - trap: PRESS is the LOOCV estimate of the test MSE.
        tempts: they always rank models alike, on the same rows.
        truth: PRESS is a sum. Divide it by n, and not by the degrees of freedom.

  - check: press-shortcut-scope
