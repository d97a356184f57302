reading: ISL 2.1.4-2.1.5, 2.3
subject: types of learning problem
lesson: |
  Two questions sort most statistical learning problems.

  First, do the data include a response to learn from? If so, the problem is supervised. If there
  are only predictors (features), it is unsupervised, and the aim is to find structure: groups of similar
  observations (clustering), or a few directions that hold most of the variation (principal
  components). If only some observations have a response, it is semi-supervised.

  Second, if there is a response, what kind is it? A quantity makes a regression problem, and a
  category makes a classification problem. The type of the predictors does not matter.

  Names are the usual trap. Logistic regression is used for classification. K-nearest neighbors is
  supervised, while K-means is not. A category coded 1, 2, 3 is still a category. Trees, boosting
  and K-nearest neighbors can each handle either kind of response.
templates:
  - id: type-of-learning-problem
    title: The type of a learning problem, from a story
    difficulty: 1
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
      - situation: >-
          An actuary has the repair bill, make and age of 700 damaged cars. She will predict nothing,
          and wants only to learn how the bill depends on the other two.
        answer: Supervised regression
        because: >-
          The bill is a recorded quantity. A response makes the problem supervised, whether the aim is to
          predict it or to understand it.
      - situation: >-
          An insurer has sorted its buildings into five construction classes. From past fires, it wants to
          estimate the percentage of a building's value that a fire destroys, given its class.
        answer: Supervised regression
        because: The classes are a predictor. The response is the percentage destroyed, which is a quantity.
      - situation: >-
          A pension fund has the age at retirement of every former member, with sex and job grade. It has no
          such age for current members, and will apply a model fitted to the former members to them.
        answer: Supervised regression
        because: >-
          Every observation used in fitting has a response, and it is a quantity. The current members are
          only predicted.
      - situation: >-
          An analyst has weekly returns on a stock index, and has marked each week as Up or Down. He wants
          to predict next week's mark from the last five returns.
        answer: Supervised classification
        because: The predictors are quantities, but the response is a recorded category.
      - situation: >-
          A mail room has 40,000 scanned digits from claim forms, each with the digit from 0 to 9 that a
          clerk read in it. It wants software to read new scans.
        answer: Supervised classification
        because: >-
          Each digit names a shape. Reading a 7 as a 6 is no better than reading it as a 1, so the response
          is a category.
      - situation: >-
          A bank suspects that its customers include savers and spenders, but has no record of who is which.
          It has their ages, incomes and postal codes, and wants to divide them up.
        answer: Unsupervised clustering
        because: >-
          Suspecting that groups exist does not supply a response. The groups must be found from the
          features.
      - situation: >-
          A health plan has 12 laboratory results for each of its diabetic members. It asks whether the
          disease has subtypes that nobody has yet named.
        answer: Unsupervised clustering
        because: No subtype is recorded, and it is the members who are to be grouped.
      - situation: >-
          A regulator has 35 financial ratios for each insurer. It wants one chart, with two axes, that
          shows as much as possible of how the insurers differ.
        answer: Unsupervised dimension reduction
        because: No ratio is a response. The 35 variables are to be condensed into two.
      - situation: >-
          A survey has 80 overlapping questions on attitudes to risk. A researcher wants to replace each
          person's 80 answers with three numbers.
        answer: Unsupervised dimension reduction
        because: Nothing is predicted and no people are grouped. The variables are being summarized.
      - situation: >-
          An insurer has aerial measurements of 60,000 roofs, and an inspector's estimate of the remaining
          life of 900. It wants its fit of remaining life to draw on all 60,000.
        answer: Semi-supervised learning
        because: The response is costly and is known for only some roofs, yet the fit is to use the rest too.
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
    title: A method that suits a type of problem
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
      - situation: is unsupervised
        formulas: {others: supervised}
        answer: Hierarchical clustering
        because: >-
          It merges similar observations into ever larger groups, with no response. Each of the others needs
          one.
      - situation: is unsupervised
        formulas: {others: supervised}
        answer: Average linkage clustering
        because: >-
          It joins the groups whose features are closest on average. Each of the others needs a response.
      - situation: can be used on data that have no response
        formulas: {others: supervised}
        answer: K-means clustering
        because: It needs only the distances between observations. The others are all fitted to a response.
      - situation: can be used on data that have no response
        formulas: {others: supervised}
        answer: Principal components analysis
        because: It looks only at how the features vary together. The others are all fitted to a response.
      - situation: is supervised
        formulas: {others: unsupervised}
        answer: Logistic regression
        because: It is fitted to a recorded yes-or-no response. The others use no response.
      - situation: is supervised
        formulas: {others: unsupervised}
        answer: Boosting
        because: >-
          Each of its small trees is fitted to what is still unexplained in the response. The others use no
          response.
      - situation: is supervised
        formulas: {others: unsupervised}
        answer: Classification tree
        because: It learns its questions from classes that are already recorded. The others use no response.
      - situation: is supervised
        formulas: {others: unsupervised}
        answer: Principal components regression
        because: Its last step is a regression, which needs a response. The others use none.
      - situation: >-
          is suited to predicting which of three unordered categories applies, given labeled training data
        formulas: {others: "concat(unsupervised, 'Least squares regression', 'Poisson regression')"}
        answer: K-nearest neighbors
        because: >-
          The nearby observations can vote on a category. The others need a numeric response, or use none.
      - situation: >-
          is suited to predicting which of three unordered categories applies, given labeled training data
        formulas: {others: "concat(unsupervised, 'Least squares regression', 'Poisson regression')"}
        answer: Decision tree
        because: >-
          Each of its final groups can predict its commonest category. The others need a numeric response,
          or use none.
      - situation: >-
          is suited to predicting a dollar amount, given training data in which the amount is recorded
        formulas: {others: "concat(unsupervised, 'Logistic regression', 'Probit regression')"}
        answer: Least squares regression
        because: >-
          It fits an equation to a numeric response. The others need a categorical response, or use none.
      - situation: >-
          is suited to predicting a dollar amount, given training data in which the amount is recorded
        formulas: {others: "concat(unsupervised, 'Logistic regression', 'Probit regression')"}
        answer: Boosting
        because: It can take either kind of response. The others need a categorical response, or use none.
      - situation: >-
          is suited to predicting a dollar amount, given training data in which the amount is recorded
        formulas: {others: "concat(unsupervised, 'Logistic regression', 'Probit regression')"}
        answer: Decision tree
        because: >-
          Each of its final groups can predict its mean amount. The others need a categorical response, or
          use none.
      - situation: >-
          is suited to predicting a dollar amount, given training data in which the amount is recorded
        formulas: {others: "concat(unsupervised, 'Logistic regression', 'Probit regression')"}
        answer: Random forest
        because: >-
          It can average the amounts that its trees predict. The others need a categorical response, or use
          none.
    hidden:
      supervised: >-
        ['K-nearest neighbors', 'Logistic regression', 'Principal components regression',
        'Partial least squares', 'Boosting', 'Classification tree', 'Random forest']
      unsupervised: >-
        ['K-means clustering', 'Complete linkage clustering', 'Single linkage clustering',
        'Principal components analysis']
    given:
      rivals: sample(others, 4) | the four wrong choices
    question: Determine which of these methods {situation}.
    hint: Ask of each method whether it uses a response, and of what kind.
    rivals_from: rivals

  - id: statements-about-a-data-set
    title: Statements about a data set, from R's dim()
    kind: concept
    difficulty: 2
    cases:
      - name: amount
        words: {target: "the amount paid on the claim, in dollars", nature: "An amount is a quantity"}
        formulas: {numeric: 1}
      - name: days
        words: {target: "the number of days until the claim closed", nature: "A number of days is a quantity"}
        formulas: {numeric: 1}
      - name: cause
        words: {target: "the cause of loss (1 for fire, 2 for theft, 3 for flood)", nature: "The codes only name categories"}
        formulas: {numeric: 0}
      - name: lawsuit
        words: {target: "whether the claim went to court (1 for yes, 0 for no)", nature: "The codes only name two categories"}
        formulas: {numeric: 0}
    given:
      rows: integer(300, 900) | the number of rows at first | whole, at least 1
      kept: whole(rows - integer(4, 30)) | the number of rows after na.omit | whole, at least 1
      width: integer(6, 12) | the number of columns | whole, at least 4
      said_p: whole(width - choice([1, 2])) | the number of predictors that a statement claims | whole, at least 1
      said_plots: whole((width - 2)*(width - 3)/choice([1, 2])) | the number of plots that a statement claims | whole, at least 1
    let:
      p: width - 2
      pad: if(width < 10, '  ', ' ')
    valid:
      - if: kept < rows
        say: There must be fewer rows after na.omit than before.
    question:
      - >-
        Each row of the data frame Claims is one claim. One column is a reference number, which is not used.
        Another is {target}, which an actuary will predict from all the remaining columns. She runs these
        commands first.
      - listing: |
          > dim(Claims)
          [1] {digits(rows, 0)} {pad}{width}
          > Claims <- na.omit(Claims)
          > dim(Claims)
          [1] {digits(kept, 0)} {pad}{width}
    subject: her problem
    hint: dim() gives rows and then columns. Decide which columns are predictors, and what kind the response is.
    statements:
      - say: It is a regression problem.
        opposite: It is a classification problem.
        true_if: numeric == 1
        why: "{nature}, and the type of the response decides."
      - say: The number of predictors is {said_p}.
        true_if: said_p == p
        why: Of the {width} columns, one is the response and one is not used, which leaves {p}.
        group: predictors
      - say: Plotting each pair of predictors once takes {said_plots} plots.
        true_if: said_plots == p*(p - 1)/2
        why: There are p = {p} predictors, and so p(p - 1)/2 = {p*(p - 1)/2} pairs.
        group: predictors
      - say: The model will be fitted to {kept} {kept|observation|observations}.
        opposite: The model will be fitted to {rows} {rows|observation|observations}.
        true_if: kept < rows
        why: na.omit() drops every row with a missing value, and its result replaced Claims.
        group: rows
      - say: At least {rows - kept} {rows - kept|value was|values were} missing from the original data.
        opposite: Fewer than {rows - kept} {rows - kept|value was|values were} missing from the original data.
        true_if: kept < rows
        why: Each dropped row had at least one missing value.
        group: rows
      - say: It is a supervised problem.
        opposite: It is a semi-supervised problem.
        true_if: kept < rows
        why: Every row that is left has a response, and the dropped rows play no part in the fit.
facts:
  - id: supervised-has-a-response
    core: true
    right: A learning problem is supervised when the training observations have a recorded response as well as features.
    wrong: A learning problem is supervised when the analyst, rather than an algorithm, chooses which features to use.
    why: The response does the supervising, since it gives each prediction something to be checked against.
    group: supervision-needs-a-response
  - id: unsupervised-cannot-be-scored
    core: true
    right: Checking results against held-out responses is possible in supervised learning but not in unsupervised learning.
    wrong: Checking results against held-out responses is the usual way to assess both supervised and unsupervised learning.
    why: An unsupervised problem has no response, which is why its results are harder to assess.
    group: supervision-needs-a-response
  - id: response-sets-problem-type
    core: true
    right: Whether a supervised problem is regression or classification depends on the type of its response.
    wrong: Whether a supervised problem is regression or classification depends on the type of its predictors.
    why: A quantitative response makes it regression. Either kind of problem can have either kind of predictor.
    group: response-not-predictors
  - id: categorical-predictors-still-regression
    core: true
    right: Predicting a claim's dollar amount from only gender and region is a regression problem.
    wrong: Predicting a claim's dollar amount from only gender and region is a classification problem.
    why: The response is a quantity. Categorical predictors are simply coded in numbers.
    group: response-not-predictors
  - id: logistic-is-for-categories
    core: true
    right: Logistic regression is a supervised method suited to a response such as whether a policy lapses.
    wrong: Logistic regression is a supervised method suited to a response such as the dollar size of a claim.
    why: It models a qualitative response by estimating the probability of a category, so despite its name it serves for classification.
  - id: coded-categories-stay-qualitative
    core: false
    right: Cause of loss, recorded as 1 for fire, 2 for theft and 3 for flood, is a qualitative variable.
    wrong: Cause of loss, recorded as 1 for fire, 2 for theft and 3 for flood, is a quantitative variable.
    why: The numbers are only labels. Their order and the gaps between them mean nothing.
  - id: knn-supervised-k-means-not
    core: true
    right: K-nearest neighbors is a supervised method, whereas K-means is an unsupervised method.
    wrong: K-nearest neighbors and K-means are both regarded as methods of unsupervised learning.
    why: KNN predicts a response from those of nearby observations. K-means groups observations with no response at all.
    group: clustering-is-unsupervised
  - id: clustering-versus-classification
    core: true
    right: Classification learns from groups that are already labeled, while clustering looks for groups that are not.
    wrong: Classification and clustering both learn from groups that are already labeled in the training data.
    why: Both put observations in groups, but only a classifier is shown the right groups in its training data.
    group: clustering-is-unsupervised
  - id: pca-uses-no-response
    core: true
    right: Principal components are found from the features alone, so finding them is unsupervised learning.
    wrong: Principal components are found from the features and a response, so finding them is supervised learning.
    why: They are the directions in which the features vary most. A later regression on them is a separate, supervised step.
    reading: ISL 12.2
  - id: trees-take-either-response
    core: false
    right: Decision trees can be used with a quantitative response, and also with a qualitative one.
    wrong: Decision trees can be used with a qualitative response, but not with a quantitative one.
    why: A leaf predicts its mean response in a regression tree, and its commonest class in a classification tree.
    group: methods-for-both-types
  - id: semi-supervised-meaning
    core: true
    right: In semi-supervised learning, all observations have predictors but only some have a response.
    wrong: In semi-supervised learning, all observations have a response but only some are used for fitting.
    why: It arises when predictors are cheap to collect and the response is costly, as when each claim must be audited.
  - id: inference-is-still-supervised
    core: true
    right: A regression fitted only to learn which factors drive claim cost is an example of supervised learning.
    wrong: A regression fitted only to learn which factors drive claim cost is an example of unsupervised learning.
    why: Claim cost is a response. Supervised learning serves both inference and prediction.
  - id: knn-and-boosting-take-either-response
    core: true
    right: K-nearest neighbors and boosting can be used for both regression and classification.
    wrong: K-nearest neighbors and boosting can be used for classification but not for regression.
    why: The neighbors can be averaged or can vote, and boosting has a version for each kind of response.
    group: methods-for-both-types
  - id: unsupervised-seeks-relationships
    core: true
    right: Unsupervised learning can reveal relationships among variables or among observations.
    wrong: Unsupervised learning predicts a response without assuming a form for the relationship.
    why: With no response there is nothing to predict, but the features can still show groups and patterns.
    group: supervision-needs-a-response
  - id: r-factor-makes-qualitative
    core: true
    right: In R, as.factor() makes a column of numeric codes be treated as qualitative.
    wrong: In R, as.factor() makes a column of category names be treated as quantitative.
    why: A factor is R's name for a qualitative variable. Left as numbers, the codes would be read as quantities.
    reading: ISL 2.3
