reading: Frees 6.3
lesson: |
  Some faults are in the data before any model is fitted. A larger sample does not remove their bias.

  - Sampling frame error: the list sampled from does not match the population of interest. Adverse
    selection is one cause, since people who buy a product differ from those who do not.
  - A limited sampling region: a line that fits there may fail outside it, so extrapolation is
    risky. A narrow range of x also makes the slope imprecise.
  - Censoring: the record is there, but its response is known only to be beyond a limit, as with
    a loss above a policy limit.
  - Truncation: records beyond a limit are absent altogether, as with unreported losses below a
    deductible. This loses more information than censoring. Both bias least squares.
  - Endogeneity: a predictor is related to the error, because y affects it or an omitted variable
    drives both. This biases its coefficient.
  - Missing data: if the cause is unrelated to the values (missing at random), dropping a few rows
    costs only precision. Filling in values tends to understate the variability.
templates:
  - id: name-the-data-pitfall
    difficulty: 2
    situations:
      - situation: >-
          To estimate how much all adults in a state spend on insurance, an analyst surveys people drawn
          at random from a list of luxury car owners.
        answer: Sampling frame error
        because: The list from which the sample is drawn does not represent the population of interest.
      - situation: >-
          An analyst wants a mortality model for the general public, and fits it to complete records, at
          all adult ages, of people who chose to buy life annuities.
        answer: Sampling frame error
        because: >-
          People who buy annuities tend to be healthier than the public, so the sample comes from the
          wrong population.
      - situation: >-
          Lapse rates are regressed on the market interest rate, which stayed between 1% and 4% in the
          data. The line is then used for a scenario at 12%.
        answer: Extrapolation
        because: The data say nothing about the shape of the relationship so far outside the sampled range.
      - situation: >-
          A trial assigns price increases of 0% to 5% at random to a random sample of an insurer's
          customers. The fitted line is used to forecast their response to an increase of 40%.
        answer: Extrapolation
        because: The trial is sound, but a line that fits small increases may be far off for a large one.
      - situation: >-
          An analyst models the full size of liability losses. Every loss is in the file, but any above
          the policy limit of $500,000 is recorded as $500,000.
        answer: Censoring
        because: The large losses are present, but all that is known of them is that they reached the limit.
      - situation: >-
          An analyst models the length of disability claims. Those still open after 24 months are in the
          file, with a length of 24 months.
        answer: Censoring
        because: Each such claim is observed, but its length is known only to exceed 24 months.
      - situation: >-
          An analyst models the size of all collision losses. Losses below the $1,000 deductible are never
          reported, so the file has no trace of them.
        answer: Truncation
        because: Whether a record exists at all depends on its response, and the small losses are absent.
      - situation: >-
          A reinsurer models the size of all of a client's claims, but is told of a claim only if it
          exceeds $250,000. It does not know how many others there are.
        answer: Truncation
        because: Claims below the threshold leave no record at all, not even a count.
      - situation: >-
          To measure how fraud inspections affect fraud, an analyst regresses each branch's fraud losses
          on its inspections in the same year. Managers order more inspections when losses rise.
        answer: Endogeneity
        because: The response feeds back into the predictor, so the predictor is correlated with the error.
      - situation: >-
          To measure how deductibles affect its own customers' claims, an insurer regresses claims on the
          deductible for all of them. Each chose a deductible knowing risks that the insurer cannot see.
        answer: Endogeneity
        because: >-
          The unseen risk drives both the choice of deductible and the claims, so the predictor is
          correlated with the error.
    question:
      - "{situation}"
      - Determine which term best describes the problem.
    hint: Ask who could get into the data, what was recorded for them, and what set the predictor.
    options: [Sampling frame error, Extrapolation, Censoring, Truncation, Endogeneity]
facts:
  - id: frame-error-survives-large-samples
    right: A larger sample from an unrepresentative list reduces the variance of an estimate but not its bias.
    wrong: A larger sample from an unrepresentative list reduces the bias of an estimate but not its variance.
    why: More draws from the wrong list give a more precise picture of the wrong population.
    group: sampling-frame
  - id: frame-error-definition
    right: >-
      Sampling frame error is a mismatch between the list that was sampled and the group that the
      study is about.
    wrong: >-
      Sampling frame error is a chance mismatch between the list that was sampled and the sample
      that was drawn.
    why: >-
      Chance differences are ordinary sampling error, which standard errors allow for. A faulty list is
      a bias, which they do not.
    group: sampling-frame
  - id: annuitant-adverse-selection
    right: >-
      Because of adverse selection, general population data tend to overstate the mortality of people
      who buy life annuities.
    wrong: >-
      Because of adverse selection, general population data tend to understate the mortality of people
      who buy life annuities.
    why: Annuities appeal to people who expect to live long, so buyers die at lower rates than the public.
  - id: good-fit-does-not-license-extrapolation
    right: A very high R² for a fitted line is evidence of a good fit only within the sampled range of x.
    wrong: A very high R² for a fitted line shows that it will fit well even far outside the sampled range of x.
    why: >-
      Almost any smooth curve looks straight over a short stretch, and R² measures the fit only where
      there are data.
    group: intervals-model-risk
  - id: narrow-region-imprecise-slope
    right: >-
      If the true relationship is linear, sampling a narrow range of x makes the slope less precise but
      not biased.
    wrong: >-
      If the true relationship is linear, sampling a narrow range of x makes the slope biased but not
      less precise.
    why: >-
      The slope's standard error is inversely proportional to the spread of x. Choosing rows by x does
      not bias it.
    group: selection-on-x-or-y
  - id: selecting-on-response-biases
    right: >-
      In a correct linear model, keeping only rows with y above a cutoff can bias the slope, but a
      cutoff on x does not.
    wrong: >-
      In a correct linear model, keeping only rows with x above a cutoff can bias the slope, but a
      cutoff on y does not.
    why: >-
      Regression conditions on x, so selecting on it is harmless. Selecting on y favors positive errors
      wherever the mean is low.
    group: selection-on-x-or-y
  - id: censored-versus-truncated
    right: >-
      A censored observation appears in the data with an inexact response, whereas a truncated one does
      not appear at all.
    wrong: >-
      A truncated observation appears in the data with an inexact response, whereas a censored one does
      not appear at all.
    why: Censoring hides how far beyond the limit a value lies. Truncation hides that the observation exists.
    group: censoring-or-truncation
  - id: limit-censors-deductible-truncates
    right: >-
      A policy limit censors the large losses, and a deductible below which nothing is reported
      truncates the small ones.
    wrong: >-
      A policy limit truncates the large losses, and a deductible below which nothing is reported
      censors the small ones.
    why: A loss over the limit is still recorded, at the limit. A loss under the deductible leaves no record.
    group: censoring-or-truncation
  - id: truncation-loses-more
    right: >-
      At the same threshold, truncation always discards at least as much information about the responses
      as censoring.
    wrong: >-
      At the same threshold, censoring always discards at least as much information about the responses
      as truncation.
    why: Censored data still show how many observations lie beyond the threshold, and their predictors.
    group: censoring-or-truncation
  - id: censoring-flattens-slope
    right: >-
      If losses rise with x and the large ones are recorded at a cap, least squares tends to understate
      the slope for the full losses.
    wrong: >-
      If losses rise with x and the large ones are recorded at a cap, least squares tends to overstate
      the slope for the full losses.
    why: The cap pulls down mostly the points at high x, which flattens the line.
  - id: endogenous-predictor-meaning
    right: An endogenous predictor is one that is related to the model's error term, which biases least squares.
    wrong: >-
      An endogenous predictor is one that is related to the model's other predictors, which biases least
      squares.
    why: >-
      Least squares credits the predictor with the part of the error that moves with it. A link to other
      predictors is collinearity, which causes no bias.
    group: endogeneity
  - id: feedback-makes-endogeneity
    right: >-
      If x and y each affect the other, the least squares slope of y on x is generally a biased estimate
      of the effect of x.
    wrong: >-
      If x and y each affect the other, the least squares slope of y on x is unbiased for the effect of
      x in large samples.
    why: A shock to y feeds back into x, so x is correlated with the error however large the sample.
    group: endogeneity
  - id: deleting-rows-missing-by-chance
    right: >-
      If values are missing purely by chance, deleting the incomplete rows costs precision but does not
      bias the coefficients.
    wrong: >-
      If values are missing purely by chance, deleting the incomplete rows biases the coefficients but
      does not cost precision.
    why: >-
      The complete rows are then a smaller random sample from the same population. Frees calls such
      data missing at random, or ignorable.
    group: missing-data-mechanism
  - id: missing-because-of-response
    right: >-
      Ignoring missing responses is more dangerous when the chance of being missing depends on the
      missing value itself.
    wrong: >-
      Ignoring missing responses is less dangerous when the chance of being missing depends on the
      missing value itself.
    why: If large values are the ones withheld, for example, the rows that remain misrepresent the response.
    group: missing-data-mechanism
  - id: missing-mostly-in-one-variable
    right: >-
      When one minor predictor is missing for most rows and all else is complete, dropping that
      predictor usually loses less than dropping those rows.
    wrong: >-
      When one minor predictor is missing for most rows and all else is complete, dropping those
      rows usually loses less than dropping that predictor.
    why: >-
      Each deleted row takes its response and its other predictors with it. Deleting rows suits data
      in which only a few are incomplete.
    reading: Frees 6.3.5
  - id: imputation-understates-variability
    right: Replacing a variable's missing values with its observed mean tends to understate its variability.
    wrong: Replacing a variable's missing values with its observed mean tends to overstate its variability.
    why: The filled-in values have no scatter, though the real ones would have had some.
