reading: ISL 2.2.1, 3.3.2, 6.1.3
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
    hidden:
      highest: integer(6, 8)
      best: integer(1, highest)
      term: seq(1, highest)
      fall: if(term <= best, uniform(3, 9, highest)*1.6^clip(best - term, 0, 3), uniform(0, 1.7, highest))
    given:
      aic: round(uniform(180, 420) + cumsum(2 - fall), 1)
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
            say: You took the highest AIC. The lowest is best.
    answer: {value: chosen, label: Degree, among: degree}
    hint: AIC is a lack of fit plus a penalty.
    meaning: >-
      {if(chosen == len(aic), 'The best is the highest degree tried, so a higher one is worth trying.',
      'Beyond that degree, the better fit does not pay for the extra terms.')}

  - id: degree-from-criteria-table
    cases:
      - words: {criterion: adjusted R², end: highest}
        formulas: {loss: -r2_adj, charge: size/(size - term - 0.5)}
      - words: {criterion: BIC, end: lowest}
        formulas: {loss: bic, charge: ln(size)}
      - words: {criterion: AIC, end: lowest}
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
      r2: round(1 - left, 4)
      r2_adj: round(1 - left*(size - 1)/(size - term - 1), 4)
      aic: round(misfit + 2*(term + 2), 1)
      bic: round(misfit + ln(size)*(term + 2), 1)
    let:
      degree: seq(1, len(r2))
    valid:
      - if: len(r2) >= 2 and len(r2_adj) == len(r2) and len(aic) == len(r2) and len(bic) == len(r2)
        say: Give all four measures for each of at least two degrees.
      - if: all(0 <= r2) and all(r2 <= 1) and all(r2_adj <= r2)
        say: R² lies between 0 and 1, and adjusted R² cannot exceed it.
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
    cases:
      - words: {criterion: Adjusted R², name: adjusted R², end: highest}
        formulas: {shown: "round(1 - left*(size - 1)/(size - term - 1), 3)", loss: -score}
      - words: {criterion: BIC, name: BIC, end: lowest}
        formulas: {shown: "round(size*(6 + ln(left)) + ln(size)*(term + 2), 1)", loss: score}
      - words: {criterion: AIC, name: AIC, end: lowest}
        formulas: {shown: "round(size*(6 + ln(left)) + 2*(term + 2), 1)", loss: score}
    hidden:
      size: integer(18, 26)
      term: seq(1, 6)
      best: integer(1, 6)
      left: uniform(0.4, 0.6)*exp(-cumsum(if(term <= best, uniform(4.3, 5.8, 6), uniform(0, 0.4, 6)))/size)
    given:
      score: shown
    let:
      degree: seq(1, len(score))
    valid:
      - if: 2 <= len(score) <= 8
        say: Give a value for each of 2 to 8 degrees.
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
    difficulty: 2
    hidden:
      term: seq(1, 5)
      best: integer(1, 5)
      t: if(term <= best, uniform(1.4, 3, 5), uniform(0.3, 0.8, 5))
    given:
      n: integer(14, 30)
      r2: round(1 - uniform(0.5, 0.75)/cumprod(1 + t^2/(n - term - 1)), 3)
    let:
      degree: seq(1, len(r2))
    valid:
      - if: 2 <= len(r2) <= 12 and n > len(r2) + 1
        say: Give R² for 2 to 12 degrees, with n above the highest degree plus 1.
      - if: all(0 <= r2) and all(r2 <= 1) and all(diff(r2) >= 0)
        say: R² lies between 0 and 1, and cannot fall as the degree rises.
      - if: margin(-r2_adj) > 1e-9
        say: Two degrees tie for the highest adjusted R².
    require:
      - margin(-r2_adj) > 0.002
    question:
      - Polynomials in {predictor}, each with an intercept, are fitted to the same {n} {units}.
      - table: {Degree: degree, R²: r2}
        across: true
      - Determine the degree that adjusted R² selects.
    steps:
      - name: r2_adj
        say: A polynomial of degree k has k predictors.
        formula: 1 - (1 - r2)*(n - 1)/(n - degree - 1)
        decimals: 4
        mistakes:
          - formula: r2
            say: That degree has the highest plain R², as the highest degree always does. Adjust each first.
      - name: chosen
        say: Higher is better, and degree {chosen} has the highest.
        ask: Which degree does adjusted R² select?
        formula: argmax(r2_adj)
        mistakes:
          - formula: argmin(r2_adj)
            say: You took the lowest adjusted R². The highest is best.
    answer: {value: chosen, label: Degree, among: degree}
    meaning: A term pays for itself only if it lowers s², the estimate of the error variance.

  - id: degree-by-bic-from-aic
    difficulty: 2
    hidden:
      term: seq(1, 5)
      best: integer(1, 5)
    given:
      n: decimal(60, 300, -1)
      aic: round(n*uniform(3, 5) + cumsum(2 - if(term <= best, uniform(7, 16, 5), uniform(1.2, 3.9, 5))), 1)
    let:
      degree: seq(1, len(aic))
    valid:
      - if: 2 <= len(aic) <= 12 and n > len(aic) + 1 and n == whole(n)
        say: Give the AIC of 2 to 12 degrees, and a whole n above the highest degree plus 1.
      - if: margin(bic) > 1e-9
        say: Two degrees tie for the lowest BIC.
    question:
      - >-
        Polynomials are fitted to the same {n} {units}. Each AIC is found from the log-likelihood,
        counting the coefficients and the error variance as parameters.
      - table: {Degree: degree, AIC: aic}
        across: true
      - Determine the degree that BIC selects.
    steps:
      - name: bic
        say: Degree k has k + 2 parameters. For each, swap AIC's charge of 2 for ln n.
        formula: aic + (degree + 2)*(ln(n) - 2)
        decimals: 2
        mistakes:
          - formula: aic
            say: That degree has the lowest AIC. BIC charges more for each term.
      - name: chosen
        say: Degree {chosen} has the lowest BIC.
        ask: Which degree does BIC select?
        formula: argmin(bic)
        mistakes:
          - formula: argmax(bic)
            say: You took the highest BIC. The lowest is best.
    answer: {value: chosen, label: Degree, among: degree}
    meaning: From n = 8 on, BIC selects the same degree as AIC or a lower one.
facts:
  - id: polynomial-training-error-never-rises
    right: Raising the degree of a least squares polynomial never raises its error sum of squares on the training data.
    wrong: Raising the degree of a least squares polynomial never raises its error sum of squares on the test data.
    why: The lower degree is a special case of the higher, so the training fit cannot worsen. The test fit can, once the curve follows noise.
    group: error-curve-shapes
  - id: polynomial-r2-picks-top
    right: Among polynomials of degrees 1 to 8 fitted to noisy data from a cubic, none can have a higher R² than degree 8.
    wrong: Among polynomials of degrees 1 to 8 fitted to noisy data from a cubic, none can have a higher R² than degree 3.
    why: R² never falls as terms are added, whether they capture signal or noise. That is why it cannot choose the degree.
    group: error-curve-shapes
  - id: polynomial-interpolates
    right: For 12 points with distinct x values, degree 11 is the lowest at which a polynomial fit is sure to have no residual error.
    wrong: For 12 points with distinct x values, degree 12 is the lowest at which a polynomial fit is sure to have no residual error.
    why: Degree n - 1 has n coefficients, enough to pass through n points. Its R² of 1 says nothing about new data.
    group: polynomial-interpolation
  - id: polynomial-repeated-x
    right: If two observations share an x value but differ in y, no polynomial in x can reach R² = 1.
    wrong: If two observations share an x value but differ in y, a polynomial in x of degree n can reach R² = 1.
    why: A curve has one height at each x, so it must miss at least one of the two.
    group: polynomial-interpolation
  - id: polynomial-overfit-sign
    right: A training error far below the test error is a typical sign that a polynomial's degree is too high.
    wrong: A training error far below the test error is a typical sign that a polynomial's degree is too low.
    why: An overfitted curve has learned noise that new data do not share. An underfitted one does badly on both sets.
    group: polynomial-over-and-under
  - id: polynomial-underfit-bias
    right: Next to a cubic fit, a straight line fitted to strongly cubic data has more bias and less variance.
    wrong: Next to a cubic fit, a straight line fitted to strongly cubic data has less bias and more variance.
    why: The line cannot follow the curve, which is bias. With fewer coefficients it changes less from sample to sample.
    group: polynomial-over-and-under
  - id: polynomial-extrapolation
    right: A high-degree polynomial's predictions are usually less reliable beyond the range of the data than within it.
    wrong: A high-degree polynomial's predictions are usually as reliable beyond the range of the data as within it.
    why: Far from the data the top power dominates. A trend fitted to past years can therefore forecast very badly.
    group: polynomial-beyond-data
  - id: polynomial-cannot-level-off
    right: A fitted cubic with a nonzero top coefficient always rises or falls without limit as x grows.
    wrong: A fitted cubic with a negative top coefficient always levels off toward a limit as x grows.
    why: The cubic term eventually swamps the rest. A polynomial can mimic a plateau, as in a dose-response curve, only over a limited range.
    group: polynomial-beyond-data
  - id: polynomial-aic-may-dip-again
    right: If AIC rises from degree 1 to degree 2, then degree 3 may still have the lowest AIC of the three.
    wrong: If AIC rises from degree 1 to degree 2, then degree 2 may also have the lower R² of the two.
    why: R² cannot fall with the degree. But an S-shaped pattern may gain little from a square and much from a cube, so compare every degree's AIC.
    group: error-curve-shapes
  - id: polynomial-is-linear-model
    right: A cubic regression is linear in its coefficients, so ordinary least squares can fit it.
    wrong: A cubic regression is nonlinear in its coefficients, so it needs an iterative method to fit it.
    why: Treat x, x² and x³ as three predictors, and it is a multiple linear regression.
  - id: polynomial-adjusted-r2-overshoots
    right: On data from a clear cubic, with degrees 1 to 12 tried, adjusted R² overshoots the true degree more often than BIC does.
    wrong: On data from a clear cubic, with degrees 1 to 12 tried, adjusted R² overshoots the true degree less often than BIC does.
    why: Adjusted R² has the mildest penalty, so chance gains often pay for extra terms. In such trials BIC finds the cubic most often, then AIC.
    group: polynomial-recovery
    outside: true
  - id: polynomial-aic-recovery-in-between
    right: On 30 points from a clear cubic, with degrees 1 to 12 tried, AIC finds the cubic more often than adjusted R² and less often than BIC.
    wrong: On 30 points from a clear cubic, with degrees 1 to 12 tried, AIC finds the cubic less often than adjusted R² and more often than BIC.
    why: When the cubic term is plain to see, the misses are overshoots, so a heavier penalty misses less. AIC's lies between the other two.
    group: polynomial-recovery
    outside: true
  - id: polynomial-recovery-in-large-samples
    right: With a true cubic among degrees 1 to 12, the chance of choosing it tends to 1 under BIC but not under adjusted R² as n grows.
    wrong: With a true cubic among degrees 1 to 12, the chance of choosing it tends to 1 under adjusted R² but not under AIC as n grows.
    why: More data stop every criterion from underfitting. But only BIC's penalty grows, so AIC and adjusted R² keep overshooting.
    group: polynomial-recovery
    outside: true
  - id: polynomial-degree-by-validation
    right: Choosing a polynomial's degree by cross-validation means taking the one that best predicts the held-out rows.
    wrong: Choosing a polynomial's degree by cross-validation means taking the one that best fits the training folds.
    why: The highest degree always fits the training folds best. Only rows that the fit has not seen expose overfitting.
