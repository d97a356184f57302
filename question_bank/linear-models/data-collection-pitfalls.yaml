reading: Frees 6.3
subject: pitfalls in collecting data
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
    title: Name the pitfall in how data were collected
    situations:
      - situation: >-
          To estimate how much all adults in a state spend on insurance, an analyst surveys people drawn
          at random from a list of luxury car owners.
        answer: Sampling frame error
        because: The analyst sampled from a list that does not represent the population of interest.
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
      - situation: >-
          To learn how satisfied all its policyholders are, an insurer surveys a random sample of those
          who have registered for its phone app.
        answer: Sampling frame error
        because: App users are a list that leaves out whole kinds of policyholder, however fairly it is sampled.
      - situation: >-
          A study of wages in all of a city's businesses draws its sample from the members of the chamber
          of commerce, at every wage level.
        answer: Sampling frame error
        because: >-
          Businesses that join the chamber need not resemble those that do not, so the list is not the
          population.
      - situation: >-
          A model of a new mass-market product's lapses is fitted to a random sample of the insurer's own
          employees, who span the same ages and incomes as the market.
        answer: Sampling frame error
        because: >-
          The predictors' range is covered, but employees are not the population that will buy the
          product.
      - situation: >-
          A line fitted to a random sample of homes of 80 to 250 square meters is used to price a mansion
          of 1,400 square meters.
        answer: Extrapolation
        because: >-
          No home in the data is anywhere near that size, so nothing shows that the line still holds
          there.
      - situation: >-
          A quadratic in age fits the complete medical costs of a random sample of people aged 20 to 60.
          It is used to predict costs at age 95.
        answer: Extrapolation
        because: A curve that fits inside the sampled ages may bend quite wrongly beyond them.
      - situation: >-
          A study of all applicants' incomes uses a form whose top box is $200,000 or more. Everyone who
          ticks it is entered at $200,000.
        answer: Censoring
        because: Those applicants are in the data, but their incomes are known only to be at or above the limit.
      - situation: >-
          A laboratory tests every applicant's blood. Any level too low for its instrument to measure is
          entered as the instrument's lower limit, and the level is the response.
        answer: Censoring
        because: Every applicant has a record, but the low values are known only to be below the limit.
      - situation: >-
          A bank models the size of all its operational losses from a database that admits an event only
          if it cost more than $10,000.
        answer: Truncation
        because: Events with a small response never enter the data, so nothing at all is known of them.
      - situation: >-
          A study of the length of all hospital stays uses a register in which a stay is entered only if
          it lasts at least three nights.
        answer: Truncation
        because: The response decides whether a record exists, and the short stays are absent.
      - situation: >-
          To measure how advertising affects sales, an insurer regresses each region's sales on its
          advertising. Each region's budget is set as a share of that same year's sales.
        answer: Endogeneity
        because: Sales determine the advertising as well as the reverse, so the predictor moves with the error.
      - situation: >-
          To measure the effect of a safety course, an insurer regresses all its drivers' claims on
          whether they took it. Careful drivers are the likeliest to enroll, and care is not recorded.
        answer: Endogeneity
        because: An omitted variable, care, drives both the predictor and the response.
    question:
      - "{situation}"
      - Determine which term best describes the problem.
    hint: Ask who could get into the data, what was recorded for them, and what set the predictor.
    options: [Sampling frame error, Extrapolation, Censoring, Truncation, Endogeneity]
    show:
      - Compare what each choice calls for.
      - items:
          - >-
            Sampling frame error. This is a list that misses the population, with no threshold on the
            response deciding who is in it.
          - >-
            Extrapolation. This is the use of a model at predictor values far outside those sampled.
          - >-
            Censoring. This keeps every record, but shows some responses only as being beyond a limit.
          - >-
            Truncation. This leaves no record at all of an observation whose response is beyond a
            threshold.
          - >-
            Endogeneity. This is a predictor that is related to the error, through feedback or an omitted
            cause.

  - id: slope-from-limited-losses
    title: The slope after a reporting threshold and a policy limit
    difficulty: 2
    given:
      x: seq(1, 7) | the predictor's values
      y: round(2 + uniform(2.5, 4)*x + normal(0, 3, len(x)), 0) | the full losses
      low: whole(sort(y)[2] + 1) | the threshold below which a loss is not reported
      high: whole(sort(y)[6] - integer(1, 3)) | the limit at which a loss is capped
    let:
      seen: y >= low
      kept: x[seen]
      loss: y[seen]
    valid:
      - if: len(x) == len(y) and len(x) >= 3
        say: Give an x and a loss for each of at least 3 buildings.
      - if: low < high
        say: The threshold must be below the limit.
      - if: len(kept) >= 2 and var(kept) > 0
        say: At least two reported losses must have different values of x.
    require:
      - y > 0 and y != low and y != high and len(kept) == 5 and b1 > 0.5
    symbols: {kept: x, loss: Loss, high: Limit, recorded: y, centre: mean(x), sxy: Sxy, sxx: Sxx}
    question:
      - These are the full losses on {len(x)} buildings, with each building's hazard score x.
      - table: {Score x: x, Full loss: y}
        across: true
      - >-
        A loss below {low} is never reported to the insurer. A loss above {high} is recorded as {high}, and any other
        is recorded in full. Calculate the slope of the least squares line, with an intercept, of recorded loss on
        x in the insurer's file.
    hint: One rule removes rows altogether, and the other keeps the rows but changes their responses.
    steps:
      - name: recorded
        say: >-
          Unreported losses are truncated, so their rows vanish, and {len(kept)} remain. Any loss above the limit is
          censored, so its row stays with the limit as its response.
        formula: min(loss, high)
        over: paste('x = ', kept)
        mistakes:
          - formula: loss
            say: You kept the large losses in full, but the file shows them at the limit.
      - {name: centre, say: Average x over the rows in the file., formula: sum(kept)/len(kept)}
      - name: sxy
        say: Add up the cross products. The deviations of x sum to zero, so y need not be centered.
        formula: sum((kept - centre)*recorded)
      - name: b1
        say: Divide by the squared deviations of x, over the same rows.
        formula: sxy/sum((kept - centre)^2)
        mistakes:
          - formula: ols(x, y).coefficients[2]
            say: That is the slope of the full losses, which the insurer does not see.
          - formula: ols(x, clip(y, low, high)).coefficients[2]
            say: You kept the small losses at the threshold. They are truncated, so their rows are absent.
          - formula: ols(x, if(seen, min(y, high), 0)).coefficients[2]
            say: You entered the unreported losses as zeros. The file has no rows for them.
    answer: {value: b1, decimals: 2, range: [null, null]}
    meaning: The full losses have a slope of {ols(x, y).coefficients[2]:2}.
facts:
  - id: frame-error-survives-large-samples
    core: true
    right: A larger sample from an unrepresentative list leaves the bias in place.
    wrong: A larger sample from an unrepresentative list makes the bias fade away.
    why: More draws from the wrong list give a more precise picture of the wrong population.
    group: sampling-frame
  - id: frame-error-definition
    core: true
    right: >-
      Sampling frame error is a mismatch between the list that was sampled and the group that the study is
      about.
    wrong: >-
      Sampling frame error is a chance mismatch between the list that was sampled and the sample that was
      drawn.
    why: >-
      Chance differences are ordinary sampling error, which standard errors allow for. A faulty list is a
      bias, which they do not.
    group: sampling-frame
  - id: annuitant-adverse-selection
    core: true
    right: >-
      Because of adverse selection, general population data tend to overstate the mortality of people who
      buy life annuities.
    wrong: >-
      Because of adverse selection, general population data tend to understate the mortality of people who
      buy life annuities.
    why: Annuities appeal to people who expect to live long, so buyers die at lower rates than the public.
  - id: good-fit-does-not-license-extrapolation
    core: true
    right: A very high R² for a fitted line is evidence of a good fit only within the sampled range of x.
    wrong: A very high R² for a fitted line shows that it will fit well even far outside the sampled range of x.
    why: >-
      Almost any smooth curve looks straight over a short stretch, and R² measures the fit only where
      there are data.
    group: intervals-model-risk
  - id: narrow-region-imprecise-slope
    core: true
    right: If the true relationship is linear, sampling a narrow range of x makes the slope less precise.
    wrong: If the true relationship is linear, sampling a narrow range of x biases the slope toward zero.
    why: >-
      The slope's standard error is inversely proportional to the spread of x. Choosing rows by x does not
      bias it.
    group: selection-on-x-or-y
  - id: selecting-on-response-biases
    core: false
    right: In a correct linear model, keeping only rows with y above a cutoff can bias the slope.
    wrong: In a correct linear model, keeping only rows with x above a cutoff will bias the slope.
    why: >-
      Regression conditions on x, so selecting on it is harmless. Selecting on y favors positive errors
      wherever the mean is low.
    group: selection-on-x-or-y
  - id: censored-versus-truncated
    core: true
    right: A censored observation is in the data, with a response known only to be beyond a limit.
    wrong: A censored observation is left out of the data, because its response is beyond a limit.
    why: Censoring hides how far beyond the limit a value lies. Truncation hides that the observation exists.
    group: censoring-or-truncation
  - id: limit-censors-deductible-truncates
    core: true
    right: If losses below a deductible are never reported, the loss data are truncated.
    wrong: If losses below a deductible are never reported, the loss data are censored.
    why: >-
      A loss under the deductible leaves no record. Censoring would keep a record of it, as a policy limit
      does for a large loss.
    group: censoring-or-truncation
  - id: truncation-loses-more
    core: true
    right: At the same threshold, truncation tends to be a more serious problem than censoring.
    wrong: At the same threshold, truncated data hold just as much information as censored data.
    why: Censored data still show how many observations lie beyond the threshold, and their predictors.
    group: censoring-or-truncation
  - id: censoring-flattens-slope
    core: false
    right: >-
      If losses rise with x and the large ones are recorded at a cap, least squares tends to understate
      the slope for the full losses.
    wrong: >-
      If losses rise with x and the large ones are recorded at a cap, least squares tends to overstate the
      slope for the full losses.
    why: The cap pulls down mostly the points at high x, which flattens the line.
  - id: endogenous-predictor-meaning
    core: true
    right: An endogenous predictor is one that is related to the model's error term, which biases least squares.
    wrong: >-
      An endogenous predictor is one that is related to the model's other predictors, which biases least
      squares.
    why: >-
      Least squares credits the predictor with the part of the error that moves with it. A link to other
      predictors is collinearity, which causes no bias.
    group: endogeneity
  - id: feedback-makes-endogeneity
    core: false
    right: >-
      If x and y each affect the other, the least squares slope of y on x is generally a biased estimate
      of the effect of x.
    wrong: >-
      If x and y each affect the other, the least squares slope of y on x is unbiased for the effect of x
      in large samples.
    why: A shock to y feeds back into x, so x is correlated with the error however large the sample.
    group: endogeneity
  - id: deleting-rows-missing-by-chance
    core: true
    right: If a few values are missing purely by chance, deleting their rows loses little.
    wrong: If a few values are missing purely by chance, deleting their rows biases the slopes.
    why: >-
      The complete rows are then a smaller random sample from the same population. Frees calls such data
      missing at random, or ignorable.
    group: missing-data-mechanism
  - id: missing-because-of-response
    core: false
    right: >-
      Ignoring missing responses is more dangerous when the chance of being missing depends on the missing
      value itself.
    wrong: >-
      Ignoring missing responses is less dangerous when the chance of being missing depends on the missing
      value itself.
    why: If large values are the ones withheld, for example, the rows that remain misrepresent the response.
    group: missing-data-mechanism
  - id: missing-mostly-in-one-variable
    core: true
    right: If one minor predictor is missing for most rows, dropping that predictor is a reasonable remedy.
    wrong: If one minor predictor is missing for most rows, deleting those rows loses little information.
    why: >-
      Each deleted row takes its response and its other predictors with it. Deleting rows suits data in
      which only a few are incomplete.
    reading: Frees 6.3.5
  - id: imputation-understates-variability
    core: true
    right: Replacing a variable's missing values with its observed mean tends to understate its variability.
    wrong: Replacing a variable's missing values with its observed mean tends to overstate its variability.
    why: The filled-in values have no scatter, though the real ones would have had some.
  - id: omitted-variable-makes-endogeneity
    core: true
    right: An omitted variable that affects both x and y can make x endogenous.
    wrong: An omitted variable that affects both x and y leaves x exogenous.
    why: The omitted variable sits in the error, so x then moves with the error.
    group: endogeneity
