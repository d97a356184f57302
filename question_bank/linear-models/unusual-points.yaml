reading: Frees 2.6, 5.3.2, 5.4; ISL 3.3.3
subject: outliers and high leverage points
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
    title: Classify a point from its residual and leverage
    cases:
      - name: outlier
        words: {key: "An outlier, but not a high leverage point"}
        formulas: {times: "uniform(0.5, 1.1)", size: "uniform(3.2, 4.2)"}
      - name: leverage
        words: {key: "A high leverage point, but not an outlier"}
        formulas: {times: "uniform(3.5, 5)", size: "uniform(0.2, 1.2)"}
      - name: both
        words: {key: Both an outlier and a high leverage point}
        formulas: {times: "uniform(3.5, 5)", size: "uniform(3.2, 4.2)"}
      - name: neither
        words: {key: Neither an outlier nor a high leverage point}
        formulas: {times: "uniform(0.6, 1.4)", size: "uniform(0.5, 1.5)"}
    given:
      n: integer(50, 150) | the number of observations | whole, at least 3
      k: integer(2, 5) | the number of predictors | whole, at least 1
      s: round(choice([0.2, 1, 8])*uniform(1, 3), 2) | the residual standard error | above 0
      h: round(times*(k + 1)/n, 3) | the observation's leverage | above 0, below 1
      e: round(choice([-1, 1])*size*s*sqrt(1 - h), 2) | the observation's residual
    valid:
      - if: n > k + 1
        say: There must be more observations than coefficients.
      - if: h >= 1/n
        say: The leverage must be at least 1/n.
      - if: e^2 <= 1.05*(n - k - 1)*s^2*(1 - h)
        say: That residual is too large for this s, since no standardized residual can pass √(n - k - 1) in size.
    symbols: {cutoff: Cutoff}
    question: >-
      A regression on {k} {k|predictor|predictors} and an intercept, fitted to {n} observations, has residual standard
      error {s}. One observation has residual {e} and leverage {h}. Take an outlier to have a
      standardized residual beyond 2 in size, and high leverage to be over three times the average.
      Classify the observation.
    hint: >-
      Test the two things separately: the standardized residual against 2, and the leverage against 3(k +
      1)/n.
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
    title: Spot an unusual point in a scatter plot
    kind: figure
    difficulty: 2
    cases:
      - name: leverage
        words:
          task: has the highest leverage
          reason: >-
            Leverage depends only on the distance of x from its mean, and this point is the farthest
            out, though it follows the trend.
        formulas: {role: 1}
      - name: influence
        words:
          task: would change the slope most if it were deleted
          reason: This point is both far from the mean of x and well off the trend, so it tilts the line.
        formulas: {role: 2}
      - name: outlier
        words:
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
      tags: shuffle(seq(1, 5)) | the labels of the five marked points | whole, 1 to 5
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
    meaning: >-
      Point {tags[1]} is far out in x but on the trend, point {tags[2]} is far out and off the trend, and point
      {tags[3]} is off the trend but central in x. Points {tags[4]} and {tags[5]} merely continue the main cloud.

  - id: choose-action-for-unusual-point
    title: Choose what to do about an unusual point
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
      - situation: >-
          One building has a leverage of 0.9. Its floor area is in square feet, while every other
          building's is in square meters.
        answer: Correct the value and refit
        because: The unit is wrong but the measurement is known, so converting it keeps a valid record.
      - situation: >-
          One premium has the largest Cook's distance by far. The invoice confirms that its minus sign is
          a typing error.
        answer: Correct the value and refit
        because: The influence comes from a clerical error whose true value is on the invoice.
      - situation: >-
          A large negative residual belongs to a policy with no claim cost. The payments ledger shows a
          cost of $18,200 that failed to load.
        answer: Correct the value and refit
        because: The response is wrong, and the ledger supplies the right one.
      - situation: >-
          The largest residual in a file of claims belongs to a made-up claim that programmers entered to
          test the system.
        answer: Remove the record and say why
        because: >-
          It is not a real claim, so it says nothing about the population and has no true value to
          restore.
      - situation: >-
          A model of the medical costs of working adults has one very high leverage point. It is an
          accurate record of a newborn dependent.
        answer: Remove the record and say why
        because: A newborn is outside the population that the model is meant to describe.
      - situation: >-
          A study of standard life policies has one extreme record. It is an accurate entry for a
          reinsurance treaty, filed under the wrong product.
        answer: Remove the record and say why
        because: A treaty is not a standard policy, so it does not belong in the study.
      - situation: >-
          Payrolls run from $50,000 to $900 million, and the biggest employers have very high leverage.
          All are valid. Each 10% rise in payroll adds about the same amount to the response.
        answer: Take the logarithm of a predictor
        because: >-
          Equal effects for equal percentage changes mean a line in the log, which also draws the biggest
          employers in.
      - situation: >-
          A few valid, very large sums insured give most of the leverage. The response steps up about
          equally from 10,000 to 100,000, to 1 million and to 10 million.
        answer: Take the logarithm of a predictor
        because: >-
          Equal steps for each factor of ten are linear in the log, where those policies are no longer
          remote.
      - situation: >-
          In ten years of monthly losses, the six large positive residuals are accurate, and are just the
          months in which a hurricane made landfall. The model must cover such months too.
        answer: Add a dummy variable
        because: They share a known cause that will happen again, so the model should have a term for it.
      - situation: >-
          Nine of 250 homes have large negative residuals. All are valid, and they are the only ones with
          sprinklers, which the model does not record.
        answer: Add a dummy variable
        because: A group of outliers with one feature in common points to a missing predictor.
      - situation: >-
          Of 400 verified records, 19 have standardized residuals beyond 2 in size and none is beyond 3.
          They have nothing in common, and none is influential.
        answer: Keep the data and model as they are
        because: About one record in 20 lies beyond 2 by chance, so this is what a sound model gives.
      - situation: >-
          A colleague notes that R² would rise from 0.71 to 0.73 without the record with the largest
          residual. That record is accurate, within scope and has no special cause, and the slopes hardly
          depend on it.
        answer: Keep the data and model as they are
        because: Dropping the worst miss flatters almost any fit. That is no reason to discard a valid record.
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
    show:
      - Compare what each choice calls for.
      - items:
          - >-
            Correct the value and refit. This needs a recording error whose true value can be found.
          - >-
            Remove the record and say why. This suits only a record that is outside the population, or
            wrong beyond repair.
          - >-
            Take the logarithm of a predictor. This suits a skewed predictor whose valid large values
            dominate the fit.
          - >-
            Add a dummy variable. This suits valid outliers with a known special cause that can recur.
          - >-
            Keep the data and model as they are. This suits points that are valid, within scope and of
            little consequence.

  - id: slope-change-from-deleting-a-point
    title: How far the slope moves when a point is deleted
    difficulty: 2
    hidden:
      size: integer(8, 12)
      xs: concat(integer(1, 7, size - 1), integer(11, 15))
      ys: round(concat(3 + 1.5*first(xs, -1) + normal(0, 1.5, size - 1), choice([uniform(3, 11), uniform(32, 40)])), 0)
    given:
      n: whole(size) | the number of observations | whole, at least 3
      sum_x: sum(xs) | the sum of x
      sum_y: sum(ys) | the sum of y
      sum_xx: sum(xs^2) | the sum of x² | above 0
      sum_xy: sum(xs*ys) | the sum of xy
      x0: xs[size] | the deleted observation's x
      y0: ys[size] | the deleted observation's y
    valid:
      - if: (n - 1)*(sum_xx - x0^2) > (sum_x - x0)^2
        say: These sums leave no spread in x once that observation is deleted.
    symbols: {sum_x: Σx, sum_y: Σy, sum_xx: Σx², sum_xy: Σxy, x0: x, y0: y, sxx: Sxx, sxy: Sxy, refit: New b₁, change: Change}
    question:
      - "For a simple linear regression of y on x, fitted to {n} {units}, you are given:"
      - items:
          - Σx = {sum_x} and Σy = {sum_y}.
          - Σx² = {sum_xx} and Σxy = {sum_xy}.
          - The observation with x = {x0} and y = {y0} is found to be outside the scope of the study.
      - Calculate the slope of the line fitted without that observation, minus the slope fitted with it.
    hint: Take the observation out of all four sums, and out of n. Then find the slope from each set of sums.
    steps:
      - name: b1
        say: With all the data, the slope is the centered sum of cross products over the centered sum of squares.
        formula: (sum_xy - sum_x*sum_y/n)/(sum_xx - sum_x*sum_x/n)
      - name: sxy
        say: Take the observation out of each sum, and center again with one observation fewer.
        formula: sum_xy - x0*y0 - (sum_x - x0)*(sum_y - y0)/(n - 1)
      - name: sxx
        say: Do the same for the sum of squares of x.
        formula: sum_xx - x0^2 - (sum_x - x0)^2/(n - 1)
      - name: refit
        say: Their ratio is the slope of the remaining observations.
        formula: sxy/sxx
        mistakes:
          - formula: (sum_xy - x0*y0 - (sum_x - x0)*(sum_y - y0)/n)/(sum_xx - x0^2 - (sum_x - x0)^2/n)
            say: You reduced the sums but not n. One observation fewer remains.
          - formula: sxy/(sum_xx - sum_x*sum_x/n)
            say: You kept the old sum of squares of x. The deleted point was part of it.
          - formula: (sum_xy - x0*y0)/(sum_xx - x0^2)
            say: You did not center the sums, which forces the new line through the origin.
      - name: change
        say: Subtract the first slope.
        formula: refit - b1
        mistakes:
          - formula: b1 - refit
            say: The question asks for the slope without the observation minus the slope with it.
    answer: {value: change, decimals: 2, range: [null, null]}
    meaning: >-
      The observation's leverage was {1/n + (x0 - sum_x/n)^2/(sum_xx - sum_x*sum_x/n):2}, against an average of
      {2/n:2}. Without it the slope goes from {b1:2} to {refit:2}.

  - id: statements-on-diagnostics
    title: Judge statements on a table of residuals and leverages
    difficulty: 2
    kind: calculation
    given:
      n: integer(40, 60) | the number of observations | whole, at least 5
      k: integer(3, 5) | the number of predictors | whole, at least 1
      s: decimal(2, 9, 1) | the residual standard error | above 0
      h: round((k + 1)/n*uniform(1, 4, 4), 2) | the leverages of four observations | above 0, below 1
      e: round(choice([-1, 1], 4)*uniform(1.2, 2.7, 4)*s*sqrt(1 - h), 1) | their residuals
    let:
      row: seq(1, len(e))
    valid:
      - if: len(e) == 4 and len(h) == 4
        say: The statements are about four observations, so give four residuals and four leverages.
      - if: n > k + 1
        say: There must be more observations than coefficients.
      - if: sum(h) <= k + 1.02
        say: These leverages add up to more than k + 1, which is the total of all n.
      - if: e^2 <= 1.05*(n - k - 1)*s^2*(1 - h)
        say: A residual is too large for this s, since no standardized residual can pass √(n - k - 1) in size.
    require:
      - abs(abs(r[1]) - 2) > 0.06 and abs(h[2] - cutoff) > 0.01 and abs(ln(d[3]/d[4])) > 0.1
      - abs(h[1] - h[3]) > 0.015 and abs(ln(n*d[2]/10)) > 0.1
    symbols: {cutoff: Cutoff, d: D}
    question:
      - >-
        A regression on {k} {k|predictor|predictors} and an intercept, fitted to {n} {units}, has residual standard
        error {s}. Four of the observations follow.
      - table: {Observation: row, Residual: e, Leverage: h}
        across: true
    hint: A residual's standard error is s√(1 - h). Cook's distance combines the standardized residual with h.
    steps:
      - name: r
        say: Standardize each residual, to see how unusual its response is.
        formula: e/(s*sqrt(1 - h))
        decimals: 2
      - {name: cutoff, say: Find three times the average leverage., formula: 3*(k + 1)/n, decimals: 3}
      - name: d
        say: Cook's distance combines the two kinds of unusualness.
        formula: r^2*h/((k + 1)*(1 - h))
        decimals: 3
    subject: these observations
    statements:
      - say: The residual of observation 1 is more than twice its own standard error in size.
        true_if: abs(r[1]) > 2
        why: Its standardized residual is {r[1]:2}.
      - say: The leverage of observation 2 is more than three times the average.
        true_if: h[2] > cutoff
        why: Its leverage is {h[2]}, and three times the average is {cutoff:3}.
      - say: Deleting observation 3 would move the fitted values more, in sum of squares, than deleting observation 4.
        true_if: d[3] > d[4]
        why: That is what Cook's distance measures, and the two distances are {d[3]:3} and {d[4]:3}.
      - say: If the errors have equal variances, residual 1 has a larger variance than residual 3.
        true_if: h[1] < h[3]
        why: A residual has variance σ²(1 - h), and their leverages are {h[1]} and {h[3]}.
      - say: Cook's distance for observation 2 is more than 10/n.
        true_if: d[2] > 10/n
        why: It is {d[2]:3}, and 10/n is {10/n:3}.
facts:
  - id: outlier-versus-leverage-definition
    core: true
    right: In regression, an outlier has an unusual response, given its predictor values.
    wrong: In regression, an outlier is any point with unusually extreme predictor values.
    why: >-
      An outlier lies far above or below the fit. A high leverage point lies far from the other
      observations' predictor values.
    group: kinds-of-unusual-point
  - id: point-can-be-outlier-and-leverage
    core: true
    right: >-
      An outlier can also have high leverage, and then it usually moves the fitted line more than other
      outliers do.
    wrong: >-
      An outlier can also have high leverage, and then it usually moves the fitted line less than other
      outliers do.
    why: Its large miss acts on a long lever. Cook's distance captures this by multiplying a measure of each.
    group: outlier-position
  - id: outlier-at-mean-keeps-slope
    core: false
    right: >-
      In simple linear regression, raising the response of a point whose x equals the mean of x leaves the
      slope unchanged.
    wrong: >-
      In simple linear regression, raising the response of a point whose x equals the mean of x leaves the
      intercept unchanged.
    why: >-
      The slope weights each response by x less its mean, which is zero here. The whole line shifts up
      with the mean response.
    group: outlier-position
  - id: edge-outlier-moves-slope-more
    core: false
    right: >-
      A recording error of a given size in y moves a fitted slope more when the point's x is far from the
      mean of x.
    wrong: >-
      A recording error of a given size in y moves a fitted slope more when the point's x is close to the
      mean of x.
    why: >-
      The change in the slope is the error times the point's deviation in x, divided by the sum of squared
      deviations.
    group: outlier-position
  - id: central-outlier-inflates-s
    core: true
    right: >-
      An outlier with low leverage can widen confidence intervals a good deal while barely moving the
      fitted line.
    wrong: >-
      An outlier with low leverage cannot widen confidence intervals much, since it barely moves the
      fitted line.
    why: Its squared residual inflates s, which enters every standard error.
    reading: ISL 3.3.3
  - id: good-leverage-point-raises-r2
    core: true
    right: Adding a point that is far out in x and exactly on an imperfect, sloping fitted line raises R².
    wrong: Adding a point that is far out in x and exactly on an imperfect, sloping fitted line lowers R².
    why: The line and the error sum of squares stay as they were, while the total sum of squares grows.
    group: good-leverage-point
  - id: good-leverage-point-precision
    core: false
    right: >-
      Deleting a high leverage point that follows the trend of the other points tends to increase the
      slope's standard error.
    wrong: >-
      Deleting a high leverage point that follows the trend of the other points tends to decrease the
      slope's standard error.
    why: The point supplies much of the spread in x, and more spread means a more precise slope.
    group: good-leverage-point
  - id: influential-point-small-residual
    core: false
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
    core: true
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
  - id: deleting-outliers-understates-risk
    core: false
    right: >-
      Routinely deleting valid observations with large residuals tends to make prediction intervals too
      narrow.
    wrong: >-
      Routinely deleting valid observations with large residuals tends to make prediction intervals too
      wide.
    why: It lowers s, but future observations will still include such values.
  - id: influential-is-not-wrong
    core: true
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
    core: true
    right: Taking the logarithm of a right-skewed predictor can reduce the leverage of its largest values.
    wrong: Taking the logarithm of a right-skewed response can reduce the leverage of its largest values.
    why: Leverage is computed from the predictors alone, so only a change to them can alter it.
    group: kinds-of-unusual-point
  - id: one-point-can-swing-the-line
    core: true
    right: A single unusual observation can change a least squares line dramatically.
    wrong: Least squares gives every observation the same influence on the fitted line.
    why: Squaring makes one large miss count for a great deal, and a point far out in x has the most pull.
  - id: outlier-may-signal-missing-predictor
    core: true
    right: An outlier may indicate that the model lacks a predictor.
    wrong: An outlier should be deleted whenever doing so improves the fit.
    why: >-
      Deleting a large miss flatters almost any fit. The point may be valid, and show what the model has
      left out.
  - id: leverage-point-need-not-be-outlier
    core: true
    right: A high leverage point need not be an outlier.
    wrong: High leverage implies a large residual.
    why: A point far out in the predictors can lie right on the trend of the others.
    group: kinds-of-unusual-point
