values:
  wide: grid(0, 12, 40)
  rate: grid(1, 4, 12)
  lapses: 3 + 0.2*rate^2 + normal(0, 0.15, 12)
  narrow: ols(rate, lapses)
  x: grid(1, 10, 50)
  loss: 12 + 3*x + normal(0, 5, 50)
  full: ols(x, loss)
  capped: ols(x, min(loss, 30))
  seen: loss >= 27
  cut: ols(x[seen], loss[seen])
require:
  - loss > 0 and cut.coefficients[2] < 0.65*full.coefficients[2] and narrow.r2 > 0.9
mentions: [R²]
pages:
  - title: The wrong list
    teaches: [frame-error-definition, frame-error-survives-large-samples, annuitant-adverse-selection]
    defines:
      - term: sampling frame
        means: The list from which a sample is drawn.
      - term: sampling frame error
        also: [frame error, sampling frame bias]
        means: A mismatch between the list that is sampled and the population of interest.
      - term: adverse selection
        also: [anti-selection]
        means: The tendency of people to buy insurance when they know themselves to be costlier than the price assumes.
    body: |
      You price a life annuity from national death records. The sample is huge and the model fits
      well, and the product loses money. The fault was in the data before any model was fitted.

      The list from which a sample is drawn is its sampling frame. If that list is not a good stand-in
      for the population that you care about, you have sampling frame error. A larger sample does not
      remove this bias. It gives a more precise picture of the wrong people.

      In insurance, a common cause is adverse selection. People know things about their own risk that the
      insurer does not, and they buy when the price looks low to them. Annuities attract those who expect
      to live long, so national data overstate the buyers' mortality. The remedy is to treat buyers as the
      population, and use data on them.

  - title: Too narrow a range
    teaches: [good-fit-does-not-license-extrapolation]
    body:
      - Interest rates stayed between 1% and 4% in these data, and a line fits with R² = {narrow.r2:2}.
      - plot:
          - {x: rate, y: lapses}
          - {x: wide, y: "narrow.coefficients[1] + narrow.coefficients[2]*wide", style: line, label: Line}
          - {x: wide, y: 3 + 0.2*wide^2, style: line, label: Truth}
        x_label: Interest rate
        y_label: Lapse rate
        caption: At 12%, the line is badly wrong, though it looks excellent where there are data.

  - title: Limited regions and limited responses
    teaches: [narrow-region-imprecise-slope, censored-versus-truncated, limit-censors-deductible-truncates, truncation-loses-more]
    defines:
      - term: limited sampling region
        means: A narrow range of predictor values in the data, which makes slopes imprecise and extrapolation risky.
      - term: extrapolation
        also: [extrapolate]
        means: Using a model at predictor values outside the range of its data.
      - term: limited dependent variable
        means: A response that is confined to part of the number line, as by a floor or a cap.
      - term: censoring
        also: [censored]
        means: Recording an observation whose response is known only to be beyond a limit.
      - term: truncation
        also: [truncated]
        means: The complete absence from the data of observations whose response is beyond a threshold.
    body: |
      Those data cover a limited sampling region, and using the line outside it is extrapolation. A
      narrow range of x has a second cost. Even if the truth is a line, so that there is no bias, the
      slope is imprecise, because its standard error is inversely proportional to the spread of x.

      The response can be restricted too, which makes it a limited dependent variable.

      - Censoring: the record is there, but its response is known only to be beyond a limit. A loss above
        a policy limit is entered at the limit. A floor can censor too, as when everyone who buys no
        insurance is entered at zero.
      - Truncation: the record is not there at all. A loss below a deductible is never reported.

      Ask whether you could count the affected cases. Censored data still show how many there are, and
      their predictors. Truncated data do not, so truncation tends to be the more serious.

  - title: Both bias the slope
    teaches: [selecting-on-response-biases]
    body:
      - plot:
          - {x: x, y: loss}
          - {x: x, y: full.fitted, style: line, label: All}
          - {x: x, y: "cut.coefficients[1] + cut.coefficients[2]*x", style: line, label: Reported}
        levels: "[27]"
        x_label: Hazard score
        y_label: Loss
        caption: >-
          Suppose that only losses of 27 or more are reported. At low scores those are the unusually large ones, so
          the slope falls from {full.coefficients[2]:2} to {cut.coefficients[2]:2}.

  - title: What reaches the file
    teaches: [slope-from-limited-losses, censoring-flattens-slope]
    body: |
      A cap flattens the line too, by pulling down the large losses at high scores. Capping the same
      losses at 30 gives a slope of {capped.coefficients[2]:2}. Both troubles come from a rule on y. Choosing rows by
      x does not bias a correct model, since regression takes x as given.

      To see what least squares will find, first build the file as the insurer sees it. Delete the
      truncated rows, set the censored responses to the limit, and then fit the line as usual.

  - example: slope-from-limited-losses

  - title: A predictor that is not a given
    teaches: [endogenous-predictor-meaning, omitted-variable-makes-endogeneity, feedback-makes-endogeneity, name-the-data-pitfall]
    defines:
      - term: endogenous variable
        also: [endogenous, endogeneity]
        means: A predictor that is related to the model's error, and so cannot be taken as given.
      - term: exogenous variable
        also: [exogenous]
        means: A variable that can be taken as given, being unrelated to the model's error.
      - term: structural model
        means: A model that represents cause and effect, and not merely association.
    body: |
      Regression treats each predictor as exogenous: given from outside, and unrelated to the error. A
      predictor that is related to the error is endogenous. Least squares credits it with whatever part
      of the error moves with it, so its coefficient is biased, however large the sample.

      - An omitted variable can drive both x and y. Careful drivers take a safety course, and would have
        had fewer claims anyway. Care is not recorded, so the course gets the credit.
      - The response can feed back into the predictor. Managers order inspections where fraud is high, so
        inspections can appear to cause fraud.

      This matters most in a structural model, one that is meant to describe cause and effect.

  - check: name-the-data-pitfall

  - title: Missing values
    teaches:
      - deleting-rows-missing-by-chance
      - missing-mostly-in-one-variable
      - imputation-understates-variability
      - missing-because-of-response
    defines:
      - term: missing at random
        also: [ignorable missing data]
        means: In Frees's usage, missing for a reason that is unrelated to the data's values.
      - term: imputation
        also: [impute, imputed]
        means: Filling in missing values with estimates.
    body:
      - |
        Frees calls data missing at random, or ignorable, when the reason is unrelated to their values.
        There are then three simple courses.

        - If few rows are affected, delete them. That loses a little precision, and causes no bias.
        - If the gaps are mostly in one variable, consider dropping that variable and keeping the rows.
        - Fill in the gaps, which is imputation. Filled-in values, such as the mean, lack the scatter of
          real ones, so the results tend to understate the variability.
      - trap: Incomplete rows can always be dropped if enough are left.
        tempts: the sample is still large.
        truth: >-
          If people with large losses are the ones who do not answer, the rows that remain are biased,
          however many there are.

  - check: limit-censors-deductible-truncates
