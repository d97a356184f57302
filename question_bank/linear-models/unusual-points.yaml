reading: Frees 2.6, 5.3.2, 5.4; ISL 3.3.3
lesson: |
  An observation can be unusual in three ways, and each has its own measure.

  - An outlier has an unusual response, given its predictors. Look at its scaled residual.
  - A high leverage point has unusual predictor values. Look at its leverage.
  - An influential point changes the fit a lot when it is deleted. Look at Cook's distance.

  An outlier in the middle of the x values barely tilts the line, but it inflates s and lowers R².
  A far-out point that follows the trend raises R² and shrinks the slope's standard error. A point
  that is both far out and off the trend can swing the whole line.

  First look for a cause. Correct a recording error, and remove a point that does not belong to
  the population, saying so. Otherwise keep it and report its effect, or give it a dummy variable.
  Transforming or replacing a skewed predictor reduces leverage. The usual trap is to delete a
  point just because the fit looks better without it.
templates:
  - id: classify-point-from-diagnostics
    cases:
      - words: {key: "An outlier, but not a high leverage point"}
        formulas: {times: "uniform(0.5, 1.1)", size: "uniform(3.2, 4.2)"}
      - words: {key: "A high leverage point, but not an outlier"}
        formulas: {times: "uniform(3.5, 5)", size: "uniform(0.2, 1.2)"}
      - words: {key: Both an outlier and a high leverage point}
        formulas: {times: "uniform(3.5, 5)", size: "uniform(3.2, 4.2)"}
      - words: {key: Neither an outlier nor a high leverage point}
        formulas: {times: "uniform(0.6, 1.4)", size: "uniform(0.5, 1.5)"}
    given:
      n: integer(50, 150)
      k: integer(2, 5)
      s: round(choice([0.2, 1, 8])*uniform(1, 3), 2)
      h: round(times*(k + 1)/n, 3)
      e: round(choice([-1, 1])*size*s*sqrt(1 - h), 2)
    valid:
      - if: k >= 1 and n > k + 1 and s > 0
        say: There must be a predictor, more observations than coefficients, and a positive s.
      - if: 1/n <= h < 1
        say: The leverage must be at least 1/n, and below 1.
    symbols: {cutoff: Cutoff}
    question: >-
      A regression on {k} {k|predictor|predictors} and an intercept, fitted to {n} observations, has residual standard
      error {s}. One observation has residual {e} and leverage {h}. Take an outlier to have a
      standardized residual beyond 2 in size, and high leverage to be over three times the average.
      Classify the observation.
    steps:
      - {name: r, say: Standardize the residual., formula: e/(s*sqrt(1 - h)), decimals: 2}
      - {name: cutoff, say: Find three times the average leverage., formula: 3*(k + 1)/n, decimals: 3}
      - name: verdict
        say: >-
          The standardized residual is {if(abs(r) > 2, 'beyond', 'within')} 2 in size, and the leverage
          is {if(h > cutoff, 'above', 'not above')} the cutoff.
        ask: Classify the observation.
        formula: if(h > cutoff, if(abs(r) > 2, 4, 3), if(abs(r) > 2, 2, 1))
        mistakes:
          - formula: if(h > cutoff, if(abs(e) > 2, 4, 3), if(abs(e) > 2, 2, 1))
            say: That follows from comparing the raw residual with 2. Standardize it first.
    answer:
      value: verdict
      ordered: true
      options:
        - Neither an outlier nor a high leverage point
        - An outlier, but not a high leverage point
        - A high leverage point, but not an outlier
        - Both an outlier and a high leverage point
    meaning: Its Cook's distance is {r^2*h/((k + 1)*(1 - h)):4}, against about {1/n:4} for an ordinary point.

  - id: spot-the-unusual-point
    kind: figure
    difficulty: 2
    cases:
      - words:
          task: has the highest leverage
          reason: >-
            Leverage depends only on the distance of x from its mean, and this point is the farthest
            out, though it follows the trend.
        formulas: {role: 1}
      - words:
          task: would change the slope most if it were deleted
          reason: This point is both far from the mean of x and well off the trend, so it tilts the line.
        formulas: {role: 2}
      - words:
          task: is an outlier with low leverage
          reason: This point is far from the trend, but its x is close to the mean.
        formulas: {role: 3}
    hidden:
      flip: choice([-1, 1])
      tilt: choice([-1, 1])
      xs: grid(-3.5, 3.5, 30) + uniform(-0.1, 0.1, 30)
      ys: 0.8*xs + uniform(-0.6, 0.6, 30)
      px: "[-uniform(9.8, 10.3), uniform(6.5, 7), uniform(-0.4, 0.4), -4.5, 4.5]"
      py: 0.8*px + [0, -uniform(8, 9), choice([-1, 1])*uniform(6.5, 7.5), 0, 0]
      x: 20 + flip*xs
      y: 30 + tilt*ys
      marked_x: 20 + flip*px
      marked_y: 30 + tilt*py
    given:
      tags: shuffle(seq(1, 5))
    let:
      point: seq(1, 5)
    valid:
      - if: len(tags) == 5 and sort(tags) == seq(1, 5)
        say: The labels must be 1 to 5 in some order.
    question:
      - A line is fitted to all these points. Determine which numbered point {task}.
      - plot:
          - {x: x, y: y, style: points}
          - {x: marked_x, y: marked_y, style: points, names: tags}
        x_label: x
        y_label: y
    steps:
      - name: found
        say: It is point {found}. {reason}
        ask: Which point is it?
        hint: Leverage is distance along x. An outlier is far above or below the trend. Influence takes both.
        formula: tags[role]
    answer: {value: found, among: point}

  - id: choose-action-for-unusual-point
    difficulty: 2
    situations:
      - situation: >-
          One claim has a standardized residual of 9. The claim file shows that it was paid at $4,100, but
          keyed in as $41,000.
        answer: Correct the value and refit
        because: The true value is known, so nothing need be lost.
      - situation: >-
          One driver has very high leverage, with an age of 350. The application form gives a date of
          birth 35 years ago.
        answer: Correct the value and refit
        because: This is a recording error, and the source shows what the age should be.
      - situation: >-
          A model is meant only for private cars. Its most influential record is accurate, but turns out
          to be for a fleet of buses.
        answer: Remove the record and say why
        because: The record is not from the population that the model describes.
      - situation: >-
          A study of single-family homes has one huge residual. The figures are right, but the building is
          a hotel that was included by accident.
        answer: Remove the record and say why
        because: >-
          A hotel is outside the population of interest, which is a reason that does not depend on the
          fit.
      - situation: >-
          Company assets are strongly right-skewed, so several large insurers have very high leverage.
          Their data are right and they belong in the study. The response rises by about the same amount
          for each doubling of assets.
        answer: Take the logarithm of a predictor
        because: The log pulls in the large values, and equal steps for each doubling are just what it models.
      - situation: >-
          City population runs from 5,000 to 8 million, and the few largest cities dominate the fit. All
          are valid, and the residuals show a curve that flattens as population grows.
        answer: Take the logarithm of a predictor
        because: The log both reduces the leverage of the largest cities and fits a curve that flattens.
      - situation: >-
          In a model of 20 years of quarterly sales, the fourth quarter is a large positive outlier in
          almost every year, because of a known annual promotion that will continue.
        answer: Add a dummy variable
        because: >-
          A known cause that recurs belongs in the model, where its effect is estimated and can be
          forecast.
      - situation: >-
          Twelve of 300 claims have large positive residuals. All are accurate and within the study's
          scope, and they are exactly the ones that went to trial, which the model ignores.
        answer: Add a dummy variable
        because: The outliers share a cause, so they point to a missing predictor.
      - situation: >-
          Among 200 accurate records, the largest standardized residual in size is 2.6. That record has
          low leverage and no special cause, and the fit barely moves without it.
        answer: Keep the data and model as they are
        because: In 200 observations a residual of that size is to be expected, and it has little influence.
      - situation: >-
          One valid record has leverage just over the cutoff. It lies close to the line through the
          others, its Cook's distance is tiny, and the residual plots show no pattern.
        answer: Keep the data and model as they are
        because: The point agrees with the rest, and makes the slope more precise.
    question:
      - "{situation}"
      - Determine the most suitable action.
    hint: Is the record wrong, out of scope, a sign of something missing, or just ordinary variation?
    options:
      - Correct the value and refit
      - Remove the record and say why
      - Take the logarithm of a predictor
      - Add a dummy variable
      - Keep the data and model as they are
facts:
  - id: outlier-versus-leverage-definition
    right: >-
      In regression, an outlier is unusual in its response, and a high leverage point is unusual in its
      predictors.
    wrong: >-
      In regression, an outlier is unusual in its predictors, and a high leverage point is unusual in
      its response.
    why: >-
      An outlier lies far above or below the fit. A high leverage point lies far from the other
      observations' predictor values.
    group: kinds-of-unusual-point
  - id: point-can-be-outlier-and-leverage
    right: >-
      An outlier can also have high leverage, and then it usually moves the fitted line more than
      other outliers do.
    wrong: >-
      An outlier can also have high leverage, and then it usually moves the fitted line less than
      other outliers do.
    why: >-
      Its large miss acts on a long lever. Cook's distance captures this by multiplying a measure of
      each.
    group: outlier-position
  - id: outlier-at-mean-keeps-slope
    right: >-
      In simple linear regression, raising the response of a point whose x equals the mean of x changes
      only the intercept, not the slope.
    wrong: >-
      In simple linear regression, raising the response of a point whose x equals the mean of x changes
      only the slope, not the intercept.
    why: >-
      The slope weights each response by x less its mean, which is zero here. The whole line shifts up
      with the mean response.
    group: outlier-position
  - id: edge-outlier-moves-slope-more
    right: >-
      A recording error of a given size in y moves a fitted slope more when the point's x is far from
      the mean of x.
    wrong: >-
      A recording error of a given size in y moves a fitted slope more when the point's x is close to
      the mean of x.
    why: >-
      The change in the slope is the error times the point's deviation in x, divided by the sum of
      squared deviations.
    group: outlier-position
  - id: central-outlier-inflates-s
    right: >-
      An outlier with low leverage can widen confidence intervals a good deal while barely moving the
      fitted line.
    wrong: >-
      An outlier with low leverage cannot widen confidence intervals much, since it barely moves the
      fitted line.
    why: Its squared residual inflates s, which enters every standard error.
    reading: ISL 3.3.3
  - id: good-leverage-point-raises-r2
    right: Adding a point that is far out in x and exactly on an imperfect, sloping fitted line raises R².
    wrong: Adding a point that is far out in x and exactly on an imperfect, sloping fitted line lowers R².
    why: The line and the error sum of squares stay as they were, while the total sum of squares grows.
    group: good-leverage-point
  - id: good-leverage-point-precision
    right: >-
      Deleting a high leverage point that follows the trend of the other points tends to increase the
      slope's standard error.
    wrong: >-
      Deleting a high leverage point that follows the trend of the other points tends to decrease the
      slope's standard error.
    why: The point supplies much of the spread in x, and more spread means a more precise slope.
    group: good-leverage-point
  - id: influential-point-small-residual
    right: >-
      Deleting a point with very high leverage can change the fit greatly even if its raw residual is
      small.
    wrong: >-
      Deleting a point with very high leverage can change the fit greatly only if its raw residual is
      large.
    why: >-
      It can drag the line close to itself. Its residual from the fit without it is e/(1 - h), which may
      be huge.
  - id: dummy-for-one-point
    right: >-
      Giving one observation its own dummy variable has the same effect on the other coefficients as
      deleting it.
    wrong: >-
      Giving one observation its own dummy variable has the same effect on the other coefficients as
      doubling its weight.
    why: >-
      The dummy fits that observation exactly, so the other coefficients are determined by the remaining
      data.
    group: dummy-for-an-outlier
  - id: dummy-for-one-point-residual
    right: An outlier that is given its own dummy variable always has a residual of zero in the new fit.
    wrong: An outlier that is given its own dummy variable always has a leverage of zero in the new fit.
    why: Its coefficient is free to match that one response, so the residual is 0 and the leverage is 1.
    group: dummy-for-an-outlier
  - id: deleting-outliers-understates-risk
    right: >-
      Routinely deleting valid observations with large residuals tends to make prediction intervals too
      narrow.
    wrong: >-
      Routinely deleting valid observations with large residuals tends to make prediction intervals too
      wide.
    why: It lowers s, but future observations will still include such values.
  - id: influential-is-not-wrong
    right: >-
      That an observation is influential shows only that the fit is sensitive to it, not that it is an
      error.
    wrong: >-
      That an observation is influential shows that it is an error, and not a valid member of the
      population.
    why: >-
      Influence says that the results depend on the point. It may be the most informative observation in
      the data.
  - id: transform-predictor-to-cut-leverage
    right: Taking the logarithm of a right-skewed predictor can reduce the leverage of its largest values.
    wrong: Taking the logarithm of a right-skewed response can reduce the leverage of its largest values.
    why: Leverage is computed from the predictors alone, so only a change to them can alter it.
    group: kinds-of-unusual-point
  - id: least-squares-outlier-sensitivity
    right: >-
      A fit that minimizes squared errors is usually more sensitive to an outlying response than one
      that minimizes absolute errors.
    wrong: >-
      A fit that minimizes absolute errors is usually more sensitive to an outlying response than one
      that minimizes squared errors.
    why: >-
      Squaring makes one large residual count for a great deal. Robust methods limit what any single
      point can do.
