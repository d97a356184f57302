values:
  # Twenty ages, rescaled to run from -2 to 2, and costs from a cubic plus noise.
  n: 20
  x: grid(-2, 2, n)
  cost: normal(12 - 3*x + 0.5*x^2 + 1.2*x^3, 1.1)
  k: seq(1, 6)
  sse: polynomial_sse(x, cost, 6)
  r2: 1 - sse/((n - 1)*var(cost))
  adjusted: 1 - (1 - r2)*(n - 1)/(n - k - 1)
  aic: n*ln(2*pi*sse/n) + n + 2*(k + 2)
  bic: aic + (k + 2)*(ln(n) - 2)
  line: ols(x, cost)
  cubic: ols(powers(x, 3), cost)
  high: ols(powers(x, 9), cost)
  inside: grid(-2, 2, 80)
  beyond: grid(-2, 2.35, 80)
  cubic_inside: columns(1 + 0*inside, powers(inside, 3)) @ cubic.coefficients
  cubic_beyond: columns(1 + 0*beyond, powers(beyond, 3)) @ cubic.coefficients
  high_beyond: columns(1 + 0*beyond, powers(beyond, 9)) @ high.coefficients
  # Past the true degree, each power lowers SSE by σ² times an independent chi-square with 1 degree of
  # freedom. So a row of nine such drops, for degrees 4 to 12, stands for a data set with σ = 1.
  sets: 1000
  extra: transpose(repeat_columns(seq(1, 9), sets))
  drops: normal_matrix(sets, 9)^2 @ (repeat_columns(seq(1, 9), 9) <= transpose(repeat_columns(seq(1, 9), 9)))
  small_ratio: 1 - drops/repeat_columns(column(drops, 9) + gamma((30 - 13)/2, 2, sets), 9)
  small: >-
    [mean(row_sums(30*ln(small_ratio) + ln(30)*extra < 0) == 0),
    mean(row_sums(30*ln(small_ratio) + 2*extra < 0) == 0),
    mean(row_sums(small_ratio*(30 - 4) < 30 - 4 - extra) == 0)]
  large_ratio: 1 - drops/repeat_columns(column(drops, 9) + gamma((1000 - 13)/2, 2, sets), 9)
  large: >-
    [mean(row_sums(1000*ln(large_ratio) + ln(1000)*extra < 0) == 0),
    mean(row_sums(1000*ln(large_ratio) + 2*extra < 0) == 0),
    mean(row_sums(large_ratio*(1000 - 4) < 1000 - 4 - extra) == 0)]
require:
  - argmin(aic) == 3 and argmin(bic) == 3 and argmax(adjusted) == 3 and margin(-adjusted) > 0.003
  - bic[2] > bic[1] + 0.2 and 0 < high_beyond[80] < 9
  - r2[6] - r2[3] > 0.005
mentions: [likelihood, log-likelihood]
pages:
  - title: How many bends?
    teaches: [polynomial-is-linear-model, polynomial-approximates-curves, polynomial-degree-is-flexibility]
    defines:
      - term: degree of a polynomial
        also: [polynomial degree, order of a polynomial]
        means: The highest power of x in a polynomial, which is also its number of predictors.
    body:
      - |
        You have the average claim cost at each of {n} ages, and the pattern is plainly not a straight
        line. You do not know its formula. But over a limited range, enough powers of x can come
        close to any smooth curve, so you try a polynomial:
      - math: y = \beta_0 + \beta_1 x + \beta_2 x^2 + \cdots + \beta_k x^k + \varepsilon
      - |
        The highest power, k, is the degree. The curve bends, but the model is linear in its
        coefficients. Treat x, x² and the rest as k predictors, and ordinary least squares fits it.

        Each degree allows one more turn, so the degree sets the flexibility. The same question comes
        up for a dose and its effect, or for a trend in temperatures: which degree should you use?

  - title: Too low a degree
    teaches: [polynomial-underfit-bias, polynomial-residual-curve]
    body:
      - plot:
          - {x: x, y: cost}
          - {x: x, y: line.fitted, style: line, label: Degree 1}
          - {x: inside, y: cubic_inside, style: line, label: Degree 3}
        x_label: Age, rescaled
        y_label: Cost
        caption: >-
          These costs were simulated from a cubic. The line underfits: it has less variance than the cubic,
          but much more bias. The points lie in long runs above it and below it, and such a curve in the
          residuals calls for a higher degree.

  - title: Too high a degree
    teaches: [polynomial-extrapolation, polynomial-cannot-level-off]
    body:
      - plot:
          - {x: x, y: cost}
          - {x: beyond, y: cubic_beyond, style: line, label: Degree 3}
          - {x: beyond, y: high_beyond, style: line, label: Degree 9}
        marks: 2
        x_label: Age, rescaled
        y_label: Cost
        caption: >-
          Degree 9 overfits, and shows it most just past the data, where the two fits part. Far enough out,
          every polynomial of degree 1 or more rises or falls without limit, so trust one only within the data.

  - title: R² cannot choose
    teaches: [polynomial-training-error-never-rises, polynomial-r2-picks-top, polynomial-interpolates, polynomial-overfit-sign]
    body:
      - |
        A higher degree can copy any lower one, by setting its extra coefficients to zero. So as the
        degree rises, the training SSE never rises, and R² never falls. Whatever the truth, no
        degree beats the highest one tried.

        Follow that to its end. A line can pass through two points, and a parabola through three.
        If the n values of x are all different, degree n - 1 has n coefficients, and passes through
        every point. Its R² is 1, and all that it has learned is this sample's noise.

        On new data, such a curve misses badly. A training error far below the test error is the
        usual sign of too high a degree. With too low a degree, both errors are high.

        So fit each degree up to a sensible limit, and score them with something that charges for size.

  - title: Let the criteria choose
    teaches: [degree-from-aic, degree-from-criteria-table, degree-from-criterion-plot, polynomial-aic-may-dip-again]
    body:
      - table: {Degree: k, R²: "round(r2, 3)", Adjusted R²: "round(adjusted, 3)", AIC: "round(aic, 1)", BIC: "round(bic, 1)"}
      - |
        R² points to degree 6. Take the highest adjusted R², or the lowest AIC or BIC, and all three
        find the cubic.

        Read the whole list. BIC gets worse from degree 1 to degree 2, because a square does little
        for an S-shaped pattern. Had you stopped there, you would have missed the best model. If the
        best is the last degree tried, try a higher one.

        In the lab, "Fit a degree" lets you step through the degrees, and watch the curve and the scores change.

  - example: degree-from-criteria-table

  - title: When you must do the scoring
    teaches: [degree-from-r2-list, degree-by-bic-from-aic, choose-degree-then-predict]
    body:
      - Degree k has k predictors and n - k - 1 error degrees of freedom, so the earlier formulas apply.
      - rows:
          - [You are given, Do this for each degree]
          - [R², Adjusted R² = 1 - (1 - R²)(n - 1)/(n - k - 1)]
          - [AIC from a likelihood, BIC = AIC + (k + 2)(ln n - 2)]
          - [Residual standard error s, "RSS = (n - k - 1)s², and then Cp or BIC"]
      - |
        Some courses write the first row as a single fraction, ((n - 1)R² - k)/(n - k - 1), which is the
        same number.

        The k + 2 counts the powers, the intercept and the variance. For ISL's Cp and BIC, the highest
        degree is the full model, and supplies the one estimate of the variance.

        To predict, use the chosen degree's own coefficients. Do not take a higher degree's fit and cross
        out its last terms, because the remaining coefficients generally change when it is refitted.

  - turn: degree-from-r2-list

  - title: Or let held-out data choose
    teaches: [polynomial-degree-by-validation, degree-from-validation-points, statements-on-errors-by-degree]
    body:
      - |
        You can also estimate the test error directly. Fit each degree to the training rows, put each
        held-out x into each fitted curve, and average the squared misses. Choose the degree whose
        average is lowest. Cross-validation repeats this over several splits.

        If a table does not say which error is which, look at its shape. The training MSE never rises
        with the degree, and is below the leave-one-out error throughout. The held-out error
        usually falls and then rises, and the degrees past its lowest point overfit.

        A training MSE is RSS/n, so you can also recover RSS from it. Adjusted R² then prefers the degree
        with the lower RSS/(n - k - 1).

  - title: Which criterion finds the true degree?
    teaches: [polynomial-adjusted-r2-overshoots, polynomial-aic-recovery-in-between, polynomial-recovery-in-large-samples]
    body:
      - |
        One data set proves little. Suppose that we simulate many from a cubic whose top term is too
        strong ever to be dropped, and try degrees 1 to 12 on each. Here is how often each
        criterion stops at degree 3, in {sets} data sets of each size.
      - table: {Criterion: "['BIC', 'AIC', 'Adjusted R²']", With 30 points: "paste(whole(100*small), '%')", "With 1,000 points": "paste(whole(100*large), '%')"}
      - |
        Every miss is an overshoot, so the heaviest penalty does best. Adjusted R² spreads its choices over
        all the higher degrees, and quite often takes the very highest. More data help, but only BIC's
        rate tends to 100%, and only because the true model is a candidate.

        That does not crown BIC. When the cubic term is faint, BIC drops it most often, and AIC can
        do better. Try both cases in the lab's "Which criterion finds the truth?". The exam's readings
        do not cover these rates, so learn only the pattern.

  - check:
      ask: Degrees 1 to 6 have AICs of 214, 215, 196, 193, 194 and 196. Which degree does AIC select?
      right: "4"
      wrong: ["1", "2", "3", "6"]
      why: The lowest AIC is 193. Neither the early rise nor the biggest single drop decides it.

  - title: Traps
    body:
      - trap: The degree with the highest R² is the best model.
        tempts: it fits these data best.
        truth: The highest degree always does, whether its terms follow signal or noise.
      - trap: Every criterion is best at its lowest value.
        tempts: Cp, AIC, BIC and the held-out error all are.
        truth: Adjusted R² measures what is explained, so take its highest value.
      - trap: BIC sometimes picks a higher degree than AIC.
        tempts: it only "tends to" pick simpler models.
        truth: >-
          With the same data and candidates, and n of 8 or more, it cannot. It picks the same degree or a lower one.

  - check: polynomial-training-error-never-rises
