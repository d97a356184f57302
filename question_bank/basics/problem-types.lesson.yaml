values:
  age: "[22, 35, 47, 58, 71]"
  cost: "[3900, 2100, 1800, 2300, 3100]"
  customer_age: concat(normal(26, 2.5, 14), normal(46, 3, 14), normal(68, 3, 14))
  income: concat(normal(35, 5, 14), normal(95, 7, 14), normal(45, 5, 14))
  p: 20
mentions: [clustering, dimension reduction, principal components analysis, K-means clustering, hierarchical clustering,
  least squares, logistic regression, probit regression, Poisson regression, K-nearest neighbors, boosting, random forest,
  principal components regression, partial least squares, decision tree, linkage]
pages:
  - title: It starts with a table
    defines:
      - term: statistical learning
        means: A set of methods for finding patterns in data, in order to predict or to understand.
      - term: observation
        means: One row of a data set, such as one policy or one claim.
        everyday: true
      - term: response
        also: [response variable, dependent variable, output variable, outcome variable, target variable]
        means: The variable that a model is to predict or explain, written Y.
        everyday: true
      - term: predictor
        also: [feature, explanatory variable, independent variable, input variable, covariate, regressor]
        means: A variable that is used to predict or explain the response, written X.
        everyday: true
    body:
      - |
        An insurer has years of records, and wants to know what its next claim will cost. Statistical
        learning is the name for methods that find such patterns in data. Nearly all of them start from
        a table like this one.
      - table:
          Driver's age: age
          Region: "['City', 'Rural', 'City', 'Suburb', 'Rural']"
          Went to court: "['Yes', 'No', 'No', 'No', 'Yes']"
          Cost: cost
      - |
        Each row is an observation, here one claim, and each column is a variable.

        The variable that you want to predict is the response, written Y. Here it is the cost. The
        variables that you use to predict it are the predictors, written X₁, X₂ and so on. We write n
        for the number of observations, and p for the number of predictors. Here n is {len(age)} and p is 3.

        The books also call the response the output or dependent variable, and call predictors
        features, inputs, or explanatory or independent variables.

  - title: Is there a response to learn from?
    teaches: [supervised-has-a-response, unsupervised-cannot-be-scored, semi-supervised-meaning, inference-is-still-supervised]
    defines:
      - term: supervised learning
        also: [supervised]
        means: Learning from observations that each have a recorded response as well as predictors.
      - term: unsupervised learning
        also: [unsupervised]
        means: Looking for structure in observations that have features but no response.
      - term: semi-supervised learning
        also: [semi-supervised]
        means: Learning from observations that all have predictors, when only some have a response.
    body: |
      Two questions sort almost every problem. The first is whether the data include a response.

      If they do, the problem is supervised. Think of practice questions that come with answers: the
      method makes a guess for each row, and the recorded response says how good the guess was. It is
      supervised whether you want to predict new costs, or only to understand what drives them.

      If there is no response, the problem is unsupervised. You might have each customer's age and
      income, and simply wonder what kinds of customer there are. This is harder to judge. With a
      response, you can hold some rows back and check your predictions for them. Without one, there is
      no right answer to check against.

      Now and then every row has predictors, but only some have a response, perhaps because each one
      needs a costly audit. A fit that uses both kinds of row is called semi-supervised. You need only
      recognize the name.

  - title: A pattern with no response
    body:
      - plot:
          - {x: customer_age, y: income}
        x_label: Age
        y_label: Income, in thousands
        caption: >-
          Each dot is a customer. Nobody has labeled them, and nothing is being predicted, yet three groups
          stand out.

  - title: What unsupervised learning can find
    teaches: [unsupervised-seeks-relationships, clustering-versus-classification, pca-uses-no-response]
    body: |
      With no response, you can still study how the observations, or the variables, relate to one another.

      - Clustering looks for groups of similar observations, as you just did by eye. The groups are
        discovered. They are not labels that the data came with.
      - Dimension reduction replaces many variables with a few that keep most of the information. The usual
        method, principal components analysis, works from the features alone.

      In short, the first summarizes the rows and the second the columns.

      Why not always use your eyes? A plot shows two variables at a time, and p variables make p(p - 1)/2
      pairs. With {p} variables that is {p*(p - 1)/2} plots, so we need methods that do the looking for us.

  - title: What kind of response is it?
    teaches: [type-of-learning-problem, response-sets-problem-type, categorical-predictors-still-regression, coded-categories-stay-qualitative]
    defines:
      - term: quantitative variable
        also: [quantitative]
        means: A variable whose values are amounts, such as a cost or an age.
        everyday: true
      - term: qualitative variable
        also: [qualitative, categorical variable, categorical]
        means: A variable whose values are categories, such as a region.
        everyday: true
      - term: class
        means: One of the categories of a qualitative response.
        everyday: true
      - term: regression problem
        also: [regression]
        means: A supervised problem whose response is quantitative.
        everyday: true
      - term: classification problem
        also: [classification]
        means: A supervised problem whose response is qualitative.
        everyday: true
    body: |
      For a supervised problem, the second question is what kind of thing the response is.

      A quantitative variable is an amount, such as a cost, an age or a count. A qualitative, or
      categorical, variable puts each observation in a class, such as City, Suburb or Rural. One with just
      two classes is called binary.

      - A quantitative response makes a regression problem: what will this claim cost?
      - A qualitative response makes a classification problem: will this claim go to court?

      Only the response counts. Predicting cost from region alone is still regression, because
      categories can always be coded in numbers for the method to use.

      Coding does not change what a variable is. If fire, theft and flood are stored as 1, 2 and 3, a
      flood is not three fires. Cause of loss is still qualitative.

  - check: type-of-learning-problem

  - title: A map of the methods ahead
    teaches: [method-for-the-problem-type, logistic-is-for-categories, knn-supervised-k-means-not, trees-take-either-response, knn-and-boosting-take-either-response]
    body:
      - You are not expected to know these methods yet. Each has its own lesson, and this is only where they belong.
      - rows:
          - [Response, Methods]
          - [A quantity, "Least squares, and Poisson regression for counts"]
          - ["", "Principal components regression, partial least squares"]
          - [A class, "Logistic regression, probit regression"]
          - [Either kind, "K-nearest neighbors, decision trees"]
          - ["", "Random forests, boosting"]
          - [None, "K-means clustering, hierarchical (linkage) clustering"]
          - ["", Principal components analysis]
      - trap: Logistic regression is for regression problems.
        tempts: of its name.
        truth: >-
          It estimates the probability of a class, such as a lapse, so it is used for classification. ISL allows
          that estimating a probability is a kind of regression too.
      - trap: K-nearest neighbors and K-means are the same kind of method.
        tempts: both look for observations that are close together.
        truth: The first predicts from its neighbors' responses, so it is supervised. The second uses no response.

  - title: The same table in R
    teaches: [statements-about-a-data-set, r-factor-makes-qualitative]
    defines:
      - term: data frame
        means: R's table of data, with a row for each observation and a column for each variable.
        everyday: true
    body:
      - |
        The exam may show output from R, a language for statistics. You need to read it, but not to write it.
        A line that starts with > is a command, and <- stores a result under a name. R calls a table a data frame.
      - listing: |
          > Claims <- read.csv("Claims.csv")
          > dim(Claims)
          [1] 400   6
          > Claims <- na.omit(Claims)
          > dim(Claims)
          [1] 388   6
          > Claims$cause <- as.factor(Claims$cause)
      - |
        - dim() gives the number of rows, and then of columns. The [1] only numbers the first item printed.
          The columns include the response, and any that are not used, so p is smaller.
        - na.omit() drops every row that has a missing value, here {400 - 388} rows.
        - pairs(Claims) would plot every pair of columns, in one grid.
        - Claims$cause is one column. as.factor() tells R to treat its codes as qualitative. After that,
          summary() gives a count for each class, in place of a mean and quartiles.

  - check: statements-about-a-data-set
  - check: categorical-predictors-still-regression
