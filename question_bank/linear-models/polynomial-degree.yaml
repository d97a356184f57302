reading: ISL 2.2.1, 3.3.2, 6.1.3
subject: choosing a polynomial's degree
lesson: |
  Each polynomial contains those of lower degree, so a higher degree never fits the training data
  worse. With n distinct x values, degree n - 1 passes through every point and has R² = 1. By then
  the curve is tracing the noise and predicts new data badly: it overfits. Too low a degree
  underfits, and leaves a curve in the residuals.

  So fit each degree up to a sensible limit, and score them with something that charges for size.
  Take the highest adjusted R², the lowest AIC or BIC, or the lowest error on held-out data. Look
  at the whole list, since a score can worsen and then improve. On 30 points from a clear cubic,
  BIC finds degree 3 most often, then AIC, then adjusted R², whose mild penalty lets it overshoot.
  More data help all three, but only BIC's chance of finding the true degree tends to 1.

  Whatever the degree, trust the curve only within the range of the data. Beyond it the top power
  takes over, and fits that agreed closely can part widely.

  The usual traps are reading a criterion in the wrong direction, and choosing by plain R².
symbols: {aic: AIC, bic: BIC, r2: R², r2_adj: R²adj, degree: k}
templates:
  - id: degree-from-aic
    title: The degree that AIC selects
    hidden:
      highest: integer(6, 8)
      best: integer(1, highest)
      term: seq(1, highest)
      fall: if(term <= best, uniform(3, 9, highest)*1.6^clip(best - term, 0, 3), uniform(0, 1.7, highest))
    given:
      aic: round(uniform(180, 420) + cumsum(2 - fall), 1) | the AIC of each degree, from 1 up
    let:
      degree: seq(1, len(aic))
    valid:
      - if: len(aic) >= 2
        say: Give the AIC of at least two degrees.
      - if: margin(aic) > 1e-9
        say: Two degrees tie for the lowest AIC.
    question:
      - Polynomials in {predictor} are fitted to {response}, all on the same data.
      - table: {Degree: degree, AIC: aic}
        across: true
      - Determine the degree that AIC selects.
    steps:
      - name: chosen
        say: Lower is better. The lowest AIC is {aic[chosen]}, at degree {chosen}.
        formula: argmin(aic)
        mistakes:
          - formula: argmax(aic)
            say: That degree has the highest AIC. The lowest is best.
    answer: {value: chosen, label: Degree, among: degree}
    hint: AIC is a lack of fit plus a penalty, so ask whether you want much of it or little. Read the whole list.
    meaning: >-
      {if(chosen == len(aic), 'The best is the highest degree tried, so a higher one is worth trying.',
      'Beyond that degree, the better fit does not pay for the extra terms.')}

  - id: degree-from-criteria-table
    title: The degree that a criterion selects, from a table
    cases:
      - name: adjusted-r2
        words: {criterion: adjusted R², end: highest}
        formulas: {loss: -r2_adj, charge: size/(size - term - 0.5)}
      - name: bic
        words: {criterion: BIC, end: lowest}
        formulas: {loss: bic, charge: ln(size)}
      - name: aic
        words: {criterion: AIC, end: lowest}
        formulas: {loss: aic, charge: 2}
    hidden:
      size: integer(30, 60)
      term: seq(1, 5)
      best: integer(1, 5)
      # Sometimes the score worsens just before its best degree, which then makes up the loss.
      lull: bernoulli(0.25)
      weak: term > best or term == lull*(best - 1)
      gain: charge*if(weak, uniform(0.05, 0.85, 5), 1.3 + lull*(term == best)) + if(weak, 0, uniform(0, 3, 5)^2)
      left: uniform(0.4, 0.6)*exp(-cumsum(gain)/size)
      misfit: size*(uniform(4, 7) + ln(left))
    given:
      r2: round(1 - left, 4) | the R² of each degree, from 1 up | 0 to 1
      r2_adj: round(1 - left*(size - 1)/(size - term - 1), 4) | the adjusted R² of each degree | at most 1
      aic: round(misfit + 2*(term + 2), 1) | the AIC of each degree
      bic: round(misfit + ln(size)*(term + 2), 1) | the BIC of each degree
    let:
      degree: seq(1, len(r2))
    valid:
      - if: len(r2) >= 2 and len(r2_adj) == len(r2) and len(aic) == len(r2) and len(bic) == len(r2)
        say: Give all four measures for each of at least two degrees.
      - if: all(r2_adj <= r2) and all(diff(r2) >= 0)
        say: R² cannot fall as the degree rises, and adjusted R² cannot exceed it.
      - if: margin(loss) > 1e-9
        say: Two degrees tie for the best value.
    question:
      - Polynomials in {predictor} are fitted to {response}, all on the same data.
      - table: {Degree: degree, R²: r2, Adjusted R²: r2_adj, AIC: aic, BIC: bic}
      - Determine the degree that {criterion} selects.
    steps:
      - name: chosen
        say: The best {criterion} is the {end}, which is at degree {chosen}.
        hint: Adjusted R² measures what is explained. AIC and BIC measure misfit.
        formula: argmin(loss)
        mistakes:
          - formula: argmax(loss)
            say: That degree has the worst {criterion}. The {end} is best.
          - formula: len(r2)
            say: That is the highest degree, which plain R² always favors. Look for the {end} {criterion}.
    answer: {value: chosen, label: Degree, among: degree}
    meaning: Plain R² never falls down the table, so it is no guide.

  - id: degree-from-criterion-plot
    title: The degree that a criterion selects, from a plot
    cases:
      - name: adjusted-r2
        words: {criterion: Adjusted R², name: adjusted R², end: highest}
        formulas: {shown: "round(1 - left*(size - 1)/(size - term - 1), 3)", loss: -score}
      - name: bic
        words: {criterion: BIC, name: BIC, end: lowest}
        formulas: {shown: "round(size*(6 + ln(left)) + ln(size)*(term + 2), 1)", loss: score}
      - name: aic
        words: {criterion: AIC, name: AIC, end: lowest}
        formulas: {shown: "round(size*(6 + ln(left)) + 2*(term + 2), 1)", loss: score}
    hidden:
      size: integer(18, 26)
      term: seq(1, 6)
      best: integer(1, 6)
      left: uniform(0.4, 0.6)*exp(-cumsum(if(term <= best, uniform(4.3, 5.8, 6), uniform(0, 0.4, 6)))/size)
    given:
      score: shown | the {name} of each degree, from 1 up
    let:
      degree: seq(1, len(score))
    valid:
      - if: 2 <= len(score) <= 12
        say: Give a value for each of 2 to 12 degrees, which is as many as the plot can label.
      - if: margin(loss) > 1e-9
        say: Two degrees tie for the best value.
    question:
      - The plot shows {name} for polynomials fitted to the same data.
      - plot:
          - {x: degree, y: score, style: connected, names: score}
        x_label: Degree
        y_label: "{criterion}"
      - Determine the degree that this criterion selects.
    steps:
      - name: chosen
        say: The best {name} is the {end}, {score[chosen]}, at degree {chosen}.
        hint: Decide first whether this criterion is better high or low.
        formula: argmin(loss)
        mistakes:
          - formula: argmax(loss)
            say: That degree has the worst {name}. The {end} is best.
    answer: {value: chosen, label: Degree, among: degree}
    meaning: Adjusted R² is maximized, while AIC and BIC are minimized.

  - id: degree-from-r2-list
    title: The degree that adjusted R² selects, from values of R²
    difficulty: 2
    hidden:
      term: seq(1, 5)
      best: integer(1, 5)
      t: if(term <= best, uniform(1.4, 3, 5), uniform(0.3, 0.8, 5))
    given:
      n: integer(14, 30) | the number of observations | whole, at least 2
      r2: round(1 - uniform(0.5, 0.75)/cumprod(1 + t^2/(n - term - 1)), 3) | the R² of each degree, from 1 up | 0 to 1
    let:
      degree: seq(1, len(r2))
    valid:
      - if: len(r2) >= 2 and n > len(r2) + 1
        say: Give R² for two or more degrees, with n above the highest degree plus 1.
      - if: all(diff(r2) >= 0)
        say: R² cannot fall as the degree rises.
      - if: margin(-r2_adj) > 1e-9
        say: Two degrees tie for the highest adjusted R².
    require:
      - margin(-r2_adj) > 0.002
    question:
      - Polynomials in {predictor}, each with an intercept, are fitted to the same {n} {units}.
      - table: {Degree: degree, R²: r2}
        across: true
      - Determine the degree that adjusted R² selects.
    hint: Plain R² favors the highest degree. Adjust each value, with the degree as the number of predictors.
    steps:
      - name: r2_adj
        say: Plain R² never falls with the degree, so adjust it. A polynomial of degree k has k predictors.
        formula: 1 - (1 - r2)*(n - 1)/(n - degree - 1)
        decimals: 4
        mistakes:
          - formula: r2
            say: That working picks the degree with the highest plain R², which is always the highest degree. Adjust each first.
      - name: chosen
        say: Higher is better, and degree {chosen} has the highest.
        ask: Which degree does adjusted R² select?
        formula: argmax(r2_adj)
        mistakes:
          - formula: argmin(r2_adj)
            say: That degree has the lowest adjusted R². The highest is best.
    answer: {value: chosen, label: Degree, among: degree}
    meaning: A term pays for itself only if it lowers s², the estimate of the error variance.

  - id: degree-by-bic-from-aic
    title: The degree that BIC selects, from values of AIC
    difficulty: 2
    hidden:
      term: seq(1, 5)
      best: integer(1, 5)
    given:
      n: decimal(60, 300, -1) | the number of observations | whole, at least 2
      aic: >-
        round(n*uniform(3, 5) + cumsum(2 - if(term <= best, uniform(7, 16, 5), uniform(1.2, 3.9, 5))), 1)
        | the AIC of each degree, from 1 up
    let:
      degree: seq(1, len(aic))
    valid:
      - if: len(aic) >= 2 and n > len(aic) + 1
        say: Give the AIC of two or more degrees, with n above the highest degree plus 1.
      - if: margin(bic) > 1e-9
        say: Two degrees tie for the lowest BIC.
    question:
      - >-
        Polynomials are fitted to the same {n} {units}. Each AIC is found from the log-likelihood,
        counting the coefficients and the error variance as parameters.
      - table: {Degree: degree, AIC: aic}
        across: true
      - Determine the degree that BIC selects.
    hint: AIC and BIC share -2ℓ, so you can turn one into the other by changing the charge for each parameter.
    steps:
      - name: bic
        say: Degree k has k + 2 parameters. For each, swap AIC's charge of 2 for ln n.
        formula: aic + (degree + 2)*(ln(n) - 2)
        decimals: 2
        mistakes:
          - formula: aic
            say: That working picks the degree with the lowest AIC. BIC charges ln n for each term, not 2.
      - name: chosen
        say: Degree {chosen} has the lowest BIC.
        ask: Which degree does BIC select?
        formula: argmin(bic)
        mistakes:
          - formula: argmax(bic)
            say: That degree has the highest BIC. The lowest is best.
    answer: {value: chosen, label: Degree, among: degree}
    meaning: From n = 8 on, BIC selects the same degree as AIC or a lower one.

  - id: choose-degree-then-predict
    title: Choose a degree by Cp or BIC, then predict
    difficulty: 3
    cases:
      - name: cp
        words: {criterion: Cp, rival: BIC, factor: "2"}
        formulas: {charge: 2, rival_charge: ln(n)}
      - name: bic
        words: {criterion: BIC, rival: Cp, factor: ln n}
        formulas: {charge: ln(n), rival_charge: 2}
    hidden:
      size: integer(25, 45)
      x: grid(-2, 2, size)
      truth: choice([-1, 1], 4)*[4, 1.6, 1.4, 1.2]*(seq(1, 4) <= integer(1, 4))
      y: normal(uniform(25, 60) + powers(x, 4) @ truth, 3)
      fit1: ols(x, y)
      fit2: ols(powers(x, 2), y)
      fit3: ols(powers(x, 3), y)
      fit4: ols(powers(x, 4), y)
    given:
      n: whole(size) | the number of observations | whole, at least 3
      b: >-
        round(transpose(columns(concat(fit1.coefficients, 0, 0, 0), concat(fit2.coefficients, 0, 0),
        concat(fit3.coefficients, 0), fit4.coefficients)), 2)
        | a row of coefficients for each degree from 1 up, with the intercept first and zeros for absent powers
      s: round([fit1.s, fit2.s, fit3.s, fit4.s], 3) | the residual standard error of each degree | above 0
      x0: choice([-2, 2]) | the value of x at which to predict
    let:
      degree: seq(1, len(s))
      power: seq(0, len(s))
      top: s[len(s)]
      # How far rounding can have moved s, which decides whether a rise in RSS is real.
      slack: min(0.05*s, if(all(10*s == whole(10*s)), 0.05, if(all(100*s == whole(100*s)), 0.005, 0.0005)))
      rows: paste('Degree ', degree)
      headings: concat('Intercept', paste('x^', degree))
    valid:
      - if: 2 <= len(s) < n - 1 and len(b) == len(s) and len(transpose(b)) == len(s) + 1
        say: Give s and a full row of coefficients for each of two or more degrees, with n above the highest plus 1.
      - if: b*(transpose(repeat_columns(power, len(s))) > repeat_columns(degree, len(s) + 1)) == 0
        say: Each row must have zeros for the powers above its degree.
      - if: last((n - degree - 1)*(s - slack)^2, -1) <= first((n - degree - 1)*(s + slack)^2, -1)
        say: These residual standard errors imply an RSS that rises with the degree, which least squares cannot give.
      - if: margin(score) > 1e-9
        say: Two degrees tie for the lowest value.
    require:
      - margin(score) > 0.4*top^2/n and margin(s) > 0.002
      - margin(abs(b @ x0^power - fit)) > 0.12
    symbols: {rss: RSS, score: Criterion, top: s(full), fit: ŷ, coefficient: b, power: j}
    question:
      - Polynomials in x are fitted by least squares to the same {n} observations, with these coefficients.
      - matrix: b
        row_labels: rows
        column_labels: headings
      - table: {Degree: degree, Residual standard error: s}
        across: true
      - >-
        An actuary chooses among them by {criterion}, as James et al. (ISL) define it, with the highest degree as the
        full model. Calculate the chosen model's prediction at x = {x0}.
    hint: Turn each residual standard error into an RSS, and score every degree with the highest degree's s².
    steps:
      - name: rss
        say: A polynomial of degree k has k predictors, so its RSS is s² times n - k - 1.
        formula: (n - degree - 1)*s^2
      - name: score
        say: "{criterion} charges {factor} times the full model's s² for each power."
        formula: (rss + charge*degree*top^2)/n
        mistakes:
          - formula: (rss + rival_charge*degree*top^2)/n
            say: That working leads to the prediction of the degree that {rival} chooses.
      - name: chosen
        say: Degree {chosen} has the lowest {criterion}.
        ask: Which degree is chosen?
        formula: argmin(score)
        mistakes:
          - formula: len(s)
            say: That working leads to the prediction of the highest degree, which does not have the lowest {criterion}.
          - formula: argmin(s)
            say: That working leads to the prediction of the degree with the lowest s, which is what adjusted R² chooses.
      - name: coefficient
        say: Take that degree's own row, since the coefficients change with the degree.
        formula: b[chosen]
        over: power
      - name: fit
        say: Multiply each coefficient by its power of x, and add.
        formula: sum(coefficient*x0^power)
        over: power
    answer: {value: fit, decimals: 2}
    meaning: The criterion only picks the row. The prediction then comes from that fit alone.

  - id: degree-from-validation-points
    title: The lowest validation error among three polynomials
    difficulty: 2
    hidden:
      seen: grid(-2, 2, 7)
      truth: concat(uniform(8, 16), choice([-1, 1], 3)*[2, 1.2, 0.9]*(seq(1, 3) <= integer(1, 3)))
      response: normal(columns(1 + 0*seen, powers(seen, 3)) @ truth, 1.5)
      fit1: ols(seen, response)
      fit2: ols(powers(seen, 2), response)
      fit3: ols(powers(seen, 3), response)
    given:
      a: round(fit1.coefficients, 1) | the line's two coefficients, the intercept first
      b: round(fit2.coefficients, 1) | the quadratic's three coefficients
      c: round(fit3.coefficients, 1) | the cubic's four coefficients
      training: round([fit1.sse, fit2.sse, fit3.sse]/7, 2) | the three training MSEs | at least 0
      x: sort(sample([-2, -1, 1, 2], 3)) | the held-out values of x
      y: round(normal(columns(1 + 0*x, powers(x, 3)) @ truth, 1.5), 0) | the held-out responses
    valid:
      - if: len(a) == 2 and len(b) == 3 and len(c) == 4 and len(training) == 3 and len(x) == len(y)
        say: Give two, three and four coefficients, three training errors, and a y for each x.
      - if: all(diff(training) <= 0)
        say: The training MSE cannot rise with the degree.
      - if: margin(mse) > 1e-9
        say: Two degrees tie for the lowest validation error.
    require:
      - margin(mse) > 0.15 and min(mse) > 0.5
    symbols: {e1: Line's miss, e2: Quadratic's miss, e3: Cubic's miss, mse: MSE, lowest: Lowest MSE}
    question:
      - Three polynomials are fitted to a training set.
      - rows:
          - [Degree, Fitted curve, Training MSE]
          - ["1", "{a[1]} {a[2]:+}x", "{training[1]}"]
          - ["2", "{b[1]} {b[2]:+}x {b[3]:+}x²", "{training[2]}"]
          - ["3", "{c[1]} {c[2]:+}x {c[3]:+}x² {c[4]:+}x³", "{training[3]}"]
      - "The validation set is:"
      - table: {x: x, y: y}
        across: true
      - The degree is chosen by the validation set approach. Calculate the chosen model's validation MSE.
    hint: The training errors play no part. Predict each held-out y from each curve, and average the squared misses.
    steps:
      - name: e1
        say: The training MSE cannot rise with the degree, so it cannot choose. Find the line's misses on the held-out rows.
        formula: y - (a[1] + a[2]*x)
      - name: e2
        say: Do the same for the quadratic.
        formula: y - (b[1] + b[2]*x + b[3]*x^2)
      - name: e3
        say: Do the same for the cubic.
        formula: y - (c[1] + c[2]*x + c[3]*x^2 + c[4]*x^3)
      - name: mse
        say: For each degree, average the squared misses.
        formula: "[mean(e1^2), mean(e2^2), mean(e3^2)]"
        mistakes:
          - formula: "[sum(e1^2), sum(e2^2), sum(e3^2)]"
            say: That working leads to the sum of the squared misses. Divide by the number of held-out rows.
          - formula: "[mean(abs(e1)), mean(abs(e2)), mean(abs(e3))]"
            say: You averaged the sizes of the misses. Square them first.
      - name: lowest
        say: Degree {argmin(mse)} predicts the held-out rows best, so it is chosen.
        ask: What is the validation MSE of the chosen degree?
        formula: min(mse)
        mistakes:
          - formula: mse[3]
            say: That is the cubic's validation MSE. Choose by the lowest validation MSE, not by the fit to the training set.
    answer: {value: lowest, decimals: 2, range: [0, null]}
    meaning: Another split of the data could choose another degree. Cross-validation averages over several.

  - id: statements-on-errors-by-degree
    title: Judge statements on training and cross-validation errors by degree
    difficulty: 2
    kind: calculation
    hidden:
      size: integer(16, 26)
      x: grid(-2, 2, size)
      y: normal(powers(x, 4) @ (choice([-1, 1], 4)*[4, 3, 2.5, 2.2]*(seq(1, 4) <= integer(2, 4))), uniform(3, 5))
      f1: ols(x, y)
      f2: ols(powers(x, 2), y)
      f3: ols(powers(x, 3), y)
      f4: ols(powers(x, 4), y)
      f5: ols(powers(x, 5), y)
      misses: >-
        columns(f1.residuals, f2.residuals, f3.residuals, f4.residuals, f5.residuals)
        /(1 - columns(f1.leverage, f2.leverage, f3.leverage, f4.leverage, f5.leverage))
      errors: columns(polynomial_sse(x, y, 5), column_sums(misses^2))/size
      place: integer(1, 2)
    given:
      n: whole(size) | the number of observations | whole, at least 4
      a: round(column(errors, place), 1) | row A, for each degree from 1 up | above 0
      b: round(column(errors, 3 - place), 1) | row B, for each degree from 1 up | above 0
      claimed: integer(2, 4) | the degree that a statement says cross-validation selects | whole, at least 1
      j: integer(2, 4) | the degree that a statement compares with the next | whole, at least 1
    let:
      degree: seq(1, len(a))
    valid:
      - if: len(a) == len(b) and j < len(a) < n - 1
        say: Give both rows for every degree up to j + 1 at least, with n above the highest degree plus 1.
      - if: (all(a < b) or all(b < a)) and all(diff(min(a, b)) <= 0)
        say: The training error is below the leave-one-out error at every degree, and cannot rise with the degree.
      - if: margin(max(a, b)) > 0 and own[j] != own[j + 1]
        say: Two degrees tie.
    require:
      - abs(own[j]/own[j + 1] - 1) > 0.02
    symbols: {training: Training MSE, own: s², degree: k, a: A, b: B}
    question:
      - >-
        Polynomials are fitted by least squares to the same {n} observations. One row of the table is the training
        MSE, and the other is the leave-one-out cross-validation error.
      - table: {Degree: degree, A: a, B: b}
        across: true
    hint: First decide which row is which. Adjusted R² ranks by RSS/(n - k - 1), and RSS is n times the training MSE.
    steps:
      - name: training
        say: >-
          Least squares misses a row by more when that row is left out of the fit. So the row of smaller values,
          {if(a[1] < b[1], 'A', 'B')}, is the training MSE.
        formula: min(a, b)
      - name: own
        say: RSS is n times the training MSE. Divide it by the degrees of freedom to get each fit's s².
        formula: n*training/(n - degree - 1)
        decimals: 2
    subject: these fits
    statements:
      - say: Row A is the training MSE.
        opposite: Row B is the training MSE.
        true_if: a[1] < b[1]
        why: The training MSE is the row of smaller values, and never rises with the degree.
      - say: Cross-validation selects degree {claimed}.
        true_if: argmin(max(a, b)) == claimed
        why: The cross-validation error is lowest at degree {argmin(max(a, b))}.
        group: cross-validation
      - say: Judged by cross-validation, degree {len(a)} overfits.
        opposite: Cross-validation gives no sign that degree {len(a)} overfits.
        true_if: argmin(max(a, b)) < len(a)
        why: A fit overfits if a less flexible one predicts better. The cross-validation error is lowest at degree {argmin(max(a, b))}.
        group: cross-validation
      - say: Degree {j + 1} has a higher adjusted R² than degree {j}.
        opposite: Degree {j + 1} has a lower adjusted R² than degree {j}.
        true_if: own[j + 1] < own[j]
        why: The lower s² has the higher adjusted R². It is {own[j]:2} at degree {j}, and {own[j + 1]:2} at degree {j + 1}.
    meaning: The training error alone would never argue for a lower degree.
facts:
  - id: polynomial-training-error-never-rises
    core: true
    right: Raising the degree of a least squares polynomial never raises its error sum of squares on the training data.
    wrong: Raising the degree of a least squares polynomial never raises its error sum of squares on the test data.
    why: The lower degree is a special case of the higher, so the training fit cannot worsen. The test fit can, once the curve follows noise.
    group: error-curve-shapes
  - id: polynomial-r2-picks-top
    core: true
    right: Among polynomials of degrees 1 to 8 fitted to noisy data from a cubic, none can have a higher R² than degree 8.
    wrong: Among polynomials of degrees 1 to 8 fitted to noisy data from a cubic, none can have a higher R² than degree 3.
    why: R² never falls as terms are added, whether they capture signal or noise. That is why it cannot choose the degree.
    group: error-curve-shapes
  - id: polynomial-interpolates
    core: false
    right: For 12 points with distinct x values, degree 11 is the lowest at which a polynomial fit is sure to have no residual error.
    wrong: For 12 points with distinct x values, degree 12 is the lowest at which a polynomial fit is sure to have no residual error.
    why: Degree n - 1 has n coefficients, enough to pass through n points. Its R² of 1 says nothing about new data.
    group: polynomial-interpolation
  - id: polynomial-overfit-sign
    core: true
    right: A training error far below the test error is a typical sign that a polynomial's degree is too high.
    wrong: A training error far below the test error is a typical sign that a polynomial's degree is too low.
    why: An overfitted curve has learned noise that new data do not share. An underfitted one does badly on both sets.
    group: polynomial-over-and-under
  - id: polynomial-underfit-bias
    core: true
    right: Next to a cubic fit, a straight line fitted to strongly cubic data has more bias.
    wrong: Next to a cubic fit, a straight line fitted to strongly cubic data has more variance.
    why: The line cannot follow the curve, which is bias. With fewer coefficients it changes less from sample to sample.
    group: polynomial-over-and-under
  - id: polynomial-extrapolation
    core: false
    right: A high-degree polynomial's predictions are usually less reliable beyond the range of the data than within it.
    wrong: A high-degree polynomial's predictions are usually as reliable beyond the range of the data as within it.
    why: Far from the data the top power dominates. A trend fitted to past years can therefore forecast very badly.
    group: polynomial-beyond-data
  - id: polynomial-cannot-level-off
    core: false
    right: A fitted cubic with a nonzero top coefficient always rises or falls without limit as x grows.
    wrong: A fitted cubic with a negative top coefficient always levels off toward a limit as x grows.
    why: The cubic term eventually swamps the rest. A polynomial can mimic a plateau, as in a dose-response curve, only over a limited range.
    group: polynomial-beyond-data
  - id: polynomial-aic-may-dip-again
    core: false
    right: If AIC rises from degree 1 to degree 2, then degree 3 may still have the lowest AIC of the three.
    wrong: If AIC rises from degree 1 to degree 2, then degree 2 may also have the lower R² of the two.
    why: R² cannot fall with the degree. But an S-shaped pattern may gain little from a square and much from a cube, so compare every degree's AIC.
    group: error-curve-shapes
  - id: polynomial-is-linear-model
    core: true
    right: A cubic regression is linear in its coefficients, so it is fitted by ordinary least squares.
    wrong: A cubic regression is not linear in its coefficients, so ordinary least squares fails.
    why: Treat x, x² and x³ as three predictors, and it is a multiple linear regression.
  - id: polynomial-adjusted-r2-overshoots
    core: false
    right: On data from a clear cubic, with degrees 1 to 12 tried, adjusted R² overshoots the true degree more often than BIC does.
    wrong: On data from a clear cubic, with degrees 1 to 12 tried, adjusted R² overshoots the true degree less often than BIC does.
    why: Adjusted R² has the mildest penalty, so chance gains often pay for extra terms. In such trials BIC finds the cubic most often, then AIC.
    group: polynomial-recovery
    outside: true
  - id: polynomial-aic-recovery-in-between
    core: false
    right: On 30 points from a clear cubic, with degrees 1 to 12 tried, AIC finds the cubic less often than BIC.
    wrong: >-
      On 30 points from a clear cubic, with degrees 1 to 12 tried, AIC finds the cubic about as often as
      BIC.
    why: >-
      When the cubic term is plain to see, the misses are overshoots, so BIC's heavier penalty misses
      much less often.
    group: polynomial-recovery
    outside: true
  - id: polynomial-recovery-in-large-samples
    core: false
    right: With a true cubic among degrees 1 to 12, the chance that BIC chooses it tends to 1 as n grows.
    wrong: With a true cubic among degrees 1 to 12, the chance that adjusted R² chooses it tends to 1 as n grows.
    why: More data stop every criterion from underfitting. But only BIC's penalty grows, so AIC and adjusted R² keep overshooting.
    group: polynomial-recovery
    outside: true
  - id: polynomial-degree-by-validation
    core: true
    right: Choosing a polynomial's degree by cross-validation means taking the one that best predicts the held-out rows.
    wrong: Choosing a polynomial's degree by cross-validation means taking the one that best fits the training folds.
    why: The highest degree always fits the training folds best. Only rows that the fit has not seen expose overfitting.
  - id: polynomial-degree-is-flexibility
    core: true
    right: A higher degree makes a polynomial fit more flexible.
    wrong: A higher degree makes a polynomial fit more biased.
    why: Each degree can copy those below it and take more shapes, which tends to lower bias and raise variance.
    group: polynomial-over-and-under
  - id: polynomial-approximates-curves
    core: true
    right: A polynomial can approximate a smooth curve of unknown form.
    wrong: A polynomial is useful only when the true curve is a polynomial.
    why: Over a limited range, enough powers of x come close to any smooth curve.
    reading: Frees 3.5.2
  - id: polynomial-residual-curve
    core: true
    right: A curved pattern in the residuals suggests that the degree is too low.
    wrong: A curved pattern in the residuals suggests that the degree is too high.
    why: The residuals hold what the fit has missed. A bend in them is one that the polynomial could not make.
    reading: ISL 3.3.3
