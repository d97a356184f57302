reading: ISL 2.1.4-2.1.5
lesson: |
  Two questions sort most statistical learning problems.

  First, do the data include a response to learn from? If so, the problem is supervised. If there
  are only features, it is unsupervised, and the aim is to find structure: groups of similar
  observations (clustering), or a few directions that hold most of the variation (principal
  components). If only some observations have a response, it is semi-supervised.

  Second, if there is a response, what kind is it? A quantity makes a regression problem, and a
  category makes a classification problem. The type of the predictors does not matter.

  Names are the usual trap. Logistic regression is used for classification. K-nearest neighbors is
  supervised, while K-means is not. A category coded 1, 2, 3 is still a category. Trees, boosting
  and K-nearest neighbors can each handle either kind of response.
templates:
  - id: type-of-learning-problem
    difficulty: 2
    situations:
      - situation: >-
          An insurer has the final cost of 8,000 closed claims, with each one's injury type, state and
          attorney status. It wants to estimate what each open claim will cost.
        answer: Supervised regression
        because: >-
          Cost is a recorded response and is a quantity. That the predictors are categories does not
          matter.
      - situation: >-
          An actuary has last year's number of days in hospital for each plan member, with age band and
          region. She wants to estimate the days for each of next year's members.
        answer: Supervised regression
        because: The number of days is a recorded response, and is a quantity.
      - situation: >-
          Each past claim was settled, denied or withdrawn, recorded as 1, 2 or 3. An analyst wants to
          predict this code for new claims from their amounts and reporting delays.
        answer: Supervised classification
        because: The code is a recorded response. Its numbers only name categories.
      - situation: >-
          A lender knows which of its past borrowers defaulted. It fits a logistic regression on income
          and debt, to sort new applicants into those who will default and those who will not.
        answer: Supervised classification
        because: Default is a recorded response with two categories, whatever the method is called.
      - situation: >-
          An insurer has already placed each of its policyholders in one of four tiers. It wants a rule,
          learned from those records, that puts each new applicant in a tier.
        answer: Supervised classification
        because: The groups exist already and are recorded for everyone, so the tier is a categorical response.
      - situation: >-
          A marketing team has the ages, incomes and products of 50,000 customers. It wants to learn
          whether they fall into a few types, none of which has been defined in advance.
        answer: Unsupervised clustering
        because: There is no response. The aim is to discover groups of similar observations.
      - situation: >-
          An actuary has 20 weather measurements for each of 900 counties, and no loss data. He wants to
          form territories of counties that resemble one another.
        answer: Unsupervised clustering
        because: >-
          No territory is recorded to learn from. The groups of observations have to be found from the
          features.
      - situation: >-
          An analyst has daily interest rates at 30 maturities. She wants two or three combinations of the
          rates that capture most of their variation.
        answer: Unsupervised dimension reduction
        because: >-
          There is no response, and it is the variables that are summarized, not the observations that are
          grouped.
      - situation: >-
          A telematics device records 60 correlated measures of each driver. With no claims data yet, an
          analyst wants to replace them with two continuous scores that lose little information.
        answer: Unsupervised dimension reduction
        because: There is no response. Many features are being condensed into a few, as principal components do.
      - situation: >-
          An insurer has the details of 100,000 claims, but only 2,000 have been audited and marked as
          fraudulent or not. It wants to train a fraud detector on both the audited and the unaudited
          claims.
        answer: Semi-supervised learning
        because: The response is recorded for only some observations, and the fit is to use the others as well.
    question:
      - "{situation}"
      - Determine which term best describes this problem.
    hint: Is a response recorded? If so, for which observations, and is it a quantity or a category?
    options:
      - Supervised regression
      - Supervised classification
      - Unsupervised clustering
      - Unsupervised dimension reduction
      - Semi-supervised learning

  - id: method-for-the-problem-type
    situations:
      - situation: is unsupervised
        formulas: {others: supervised}
        answer: K-means clustering
        because: It groups observations by their features alone. Each of the others needs a response.
      - situation: is unsupervised
        formulas: {others: supervised}
        answer: Principal components analysis
        because: It summarizes the features alone. Each of the others needs a response.
      - situation: is supervised
        formulas: {others: unsupervised}
        answer: K-nearest neighbors
        because: It predicts from the responses of nearby observations. The others use no response.
      - situation: is supervised
        formulas: {others: unsupervised}
        answer: Partial least squares
        because: It uses the response to choose its directions. The others use no response.
      - situation: >-
          is suited to predicting which of three unordered categories applies, given labeled training data
        formulas: {others: "concat(unsupervised, 'Least squares regression', 'Poisson regression')"}
        answer: Random forest
        because: Its trees can vote on a category. The others need a numeric response, or use none.
      - situation: is suited to predicting a dollar amount, given training data in which the amount is recorded
        formulas: {others: "concat(unsupervised, 'Logistic regression', 'Probit regression')"}
        answer: K-nearest neighbors
        because: >-
          It can average the amounts of nearby observations. The others need a categorical response, or
          use none.
    hidden:
      supervised: >-
        ['K-nearest neighbors', 'Logistic regression', 'Principal components regression',
        'Partial least squares', 'Boosting', 'Classification tree', 'Random forest']
      unsupervised: >-
        ['K-means clustering', 'Complete linkage clustering', 'Single linkage clustering',
        'Principal components analysis']
    given:
      rivals: sample(others, 4)
    question: Determine which of these methods {situation}.
    hint: Ask of each method whether it uses a response, and of what kind.
    rivals_from: rivals
facts:
  - id: supervised-has-a-response
    right: A learning problem is supervised when the training observations have a recorded response as well as features.
    wrong: A learning problem is supervised when the analyst, rather than an algorithm, chooses which features to use.
    why: The response does the supervising, since it gives each prediction something to be checked against.
    group: supervision-needs-a-response
  - id: unsupervised-cannot-be-scored
    right: Checking results against held-out responses is possible in supervised learning but not in unsupervised learning.
    wrong: Checking results against held-out responses is possible in unsupervised learning but not in supervised learning.
    why: An unsupervised problem has no response, which is why its results are harder to assess.
    group: supervision-needs-a-response
  - id: response-sets-problem-type
    right: Whether a supervised problem is regression or classification depends on the type of its response.
    wrong: Whether a supervised problem is regression or classification depends on the type of its predictors.
    why: A quantitative response makes it regression. Either kind of problem can have either kind of predictor.
    group: response-not-predictors
  - id: categorical-predictors-still-regression
    right: Predicting a claim's dollar amount from only gender and region is a regression problem.
    wrong: Predicting a claim's dollar amount from only gender and region is a classification problem.
    why: The response is a quantity. Categorical predictors are simply coded as indicator variables.
    group: response-not-predictors
  - id: logistic-is-for-categories
    right: Logistic regression is a supervised method suited to a response such as whether a policy lapses.
    wrong: Logistic regression is a supervised method suited to a response such as the dollar size of a claim.
    why: It models a qualitative response by estimating the probability of a category, so despite its name it serves for classification.
  - id: coded-categories-stay-qualitative
    right: Cause of loss, recorded as 1 for fire, 2 for theft and 3 for flood, is a qualitative variable.
    wrong: Cause of loss, recorded as 1 for fire, 2 for theft and 3 for flood, is a quantitative variable.
    why: The numbers are only labels. Their order and the gaps between them mean nothing.
  - id: knn-supervised-k-means-not
    right: K-nearest neighbors is a supervised method, whereas K-means is an unsupervised method.
    wrong: K-means is a supervised method, whereas K-nearest neighbors is an unsupervised method.
    why: KNN predicts a response from those of nearby observations. K-means groups observations with no response at all.
    group: clustering-is-unsupervised
  - id: clustering-versus-classification
    right: Classification learns from groups that are already labeled, while clustering looks for groups that are not.
    wrong: Clustering learns from groups that are already labeled, while classification looks for groups that are not.
    why: Both put observations in groups, but only a classifier is shown the right groups in its training data.
    group: clustering-is-unsupervised
  - id: pca-uses-no-response
    right: Principal components are found from the features alone, so finding them is unsupervised learning.
    wrong: Principal components are found from the features and a response, so finding them is supervised learning.
    why: They are the directions in which the features vary most. A later regression on them is a separate, supervised step.
    reading: ISL 12.2
  - id: trees-take-either-response
    right: Decision trees can be used with a quantitative response, and also with a qualitative one.
    wrong: Decision trees can be used with a qualitative response, but not with a quantitative one.
    why: A leaf predicts its mean response in a regression tree, and its commonest class in a classification tree.
    group: methods-for-both-types
  - id: knn-takes-either-response
    right: K-nearest neighbors predicts a class by a vote of the neighbors, and a quantity by their average.
    wrong: K-nearest neighbors predicts a quantity by a vote of the neighbors, and a class by their average.
    why: The neighbors are found in the same way for both. Only the summary of their responses differs.
    group: methods-for-both-types
  - id: semi-supervised-meaning
    right: In semi-supervised learning, all observations have predictors but only some have a response.
    wrong: In semi-supervised learning, all observations have a response but only some have predictors.
    why: It arises when predictors are cheap to collect and the response is costly, as when each claim must be audited.
  - id: inference-is-still-supervised
    right: A regression fitted only to learn which factors drive claim cost is an example of supervised learning.
    wrong: A regression fitted only to learn which factors drive claim cost is an example of unsupervised learning.
    why: Claim cost is a response. Supervised learning serves both inference and prediction.
