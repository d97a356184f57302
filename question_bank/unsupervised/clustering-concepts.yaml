reading: ISL 12.1, 12.4
subject: clustering
lesson: |
  Clustering looks for subgroups: observations in one group should be alike, and those in different
  groups unlike. It is unsupervised. No response is used and the groups are not known beforehand,
  which sets it apart from classification, where labeled examples teach the groups.

  PCA also simplifies data without a response, but in another way. It finds a few continuous
  directions that hold most of the variance, while clustering gives each observation a group. They
  combine well: cluster on the first few scores, or use them to plot the clusters.

  K-means is told how many groups to find. Hierarchical clustering builds a tree of nested groups,
  from which any number can be taken.

  We can cluster observations by their features or, turning the table round, features by their
  observations. Either way, the analyst must say what "alike" means.

  The usual trap is to treat the clusters as proven. The methods return clusters even from noise.
templates:
  - id: which-method-for-the-goal
    title: Choose a method for a goal
    situations:
      - situation: >-
          divide two million customers into exactly six segments of similar behavior, with no outcome in
          mind
        answer: K-means clustering
        because: >-
          There is no response, and the number of groups is fixed. K-means also copes with a size at which
          a table of all pairs would not.
      - situation: >-
          see how 40 territories merge, step by step, into ever broader families with similar risk
          profiles
        answer: Hierarchical clustering
        because: Nested groupings at every level are what a dendrogram shows.
      - situation: group 60 occupations when all it has is an expert's rating of how unlike each pair is
        answer: Hierarchical clustering
        because: >-
          Linkages such as complete and average need only the dissimilarities. K-means needs coordinates
          to average.
      - situation: >-
          condense 30 correlated economic series into two indexes that keep as much of their variation as
          possible
        answer: Principal components analysis
        because: The aim is a few continuous summaries with the greatest variance, not groups.
      - situation: draw one scatter plot that best shows the spread of agencies measured on 25 variables
        answer: Principal components analysis
        because: The first two components give the plane that lies closest to the data.
      - situation: sort new claims into fraudulent and honest, learning from past claims whose status is known
        answer: Logistic regression
        because: The groups are known and labeled, so this is supervised classification, not clustering.
      - situation: >-
          estimate next year's dollar cost for each member, learning from past members' features and costs
        answer: Linear regression
        because: There is a quantitative response, so this is supervised regression.
      - situation: >-
          split 400,000 members, by their use of services, into one group of similar members for each of
          four new outreach teams
        answer: K-means clustering
        because: >-
          Nothing is predicted, the number of groups is fixed at four, and there are too many members
          for a table of all pairs.
      - situation: >-
          stand in for a million policies, in a slow cash flow model, with 500 typical policies that are
          each the mean of many similar ones
        answer: K-means clustering
        because: >-
          The rows are to be reduced to a fixed number of groups, each with its mean. PCA would reduce
          the columns.
      - situation: sort 300,000 recorded trips into five driving styles that nobody has yet defined
        answer: K-means clustering
        because: No trip has a label to learn from, and the number of groups is set in advance.
      - situation: >-
          group its 50 agencies, and decide how many groups to keep only after seeing every number from
          one analysis
        answer: Hierarchical clustering
        because: One tree holds a grouping for every number of groups. K-means must be told the number first.
      - situation: >-
          arrange 80 vehicle models into classes and subclasses by their specifications, with each
          subclass inside one class
        answer: Hierarchical clustering
        because: Groups within groups are what a tree of fusions gives. Separate runs of K-means need not nest.
      - situation: >-
          draw a family tree of 30 survey questions, in which questions that are answered alike join
          first
        answer: Hierarchical clustering
        because: >-
          Features can be clustered as well as observations, and a tree is what hierarchical clustering
          returns.
      - situation: >-
          replace 40 overlapping credit measures by a few uncorrelated variables, without looking at any
          outcome
        answer: Principal components analysis
        because: The aim is fewer columns, and no response is used. Principal components are uncorrelated.
      - situation: >-
          place every county on one continuous scale that captures as much as possible of the variance
          in 15 census measures
        answer: Principal components analysis
        because: >-
          A continuous summary with the greatest variance is the first principal component. Clustering
          would give labels.
      - situation: >-
          find the few weighted combinations of 20 interest rates that account for most of their
          movement
        answer: Principal components analysis
        because: The aim is new variables that explain most of the variance, not groups of observations.
      - situation: >-
          divide new customers into likely renewers and likely leavers, using last year's record of who
          renewed
        answer: Logistic regression
        because: >-
          Groups are wanted, but they are known in advance and labeled in the data. That is
          classification.
      - situation: >-
          assign applicants to its two existing risk classes, imitating thousands of past decisions by
          its underwriters
        answer: Logistic regression
        because: The past decisions are a response with two values, so the problem is supervised.
      - situation: measure how the average repair bill changes with a car's age, holding its mileage fixed
        answer: Linear regression
        because: The bill is a quantitative response, and the aim is to relate it to predictors.
      - situation: >-
          combine 12 building measurements into the weighted sum that comes closest to known rebuilding
          costs
        answer: Linear regression
        because: The weights are chosen to match a response. PCA would choose them with no regard to cost.
    question: An insurer wants to {situation}. Determine which method fits this goal best.
    hint: Is there a response to predict? If not, is the aim to form groups or to form new variables?
    show:
      - items:
          - With a response, use linear regression for an amount and logistic regression for two classes.
          - With none, PCA makes a few new variables, and clustering makes groups.
          - K-means gives a stated number of groups, and hierarchical clustering a tree of nested ones.
    options:
      - K-means clustering
      - Hierarchical clustering
      - Principal components analysis
      - Logistic regression
      - Linear regression

  - id: clusters-in-a-scatter-plot
    title: The groups that remain when a feature is left out
    cases:
      - {words: {number: two}, formulas: {count: 2}}
      - {words: {number: three}, formulas: {count: 3}}
      - {words: {number: four}, formulas: {count: 4}}
      - {words: {number: five}, formulas: {count: 5}}
      - {words: {number: six}, formulas: {count: 6}}
    hidden:
      doubled: integer(1, 2)
      places: sample([10, 40, 70, 100, 130, 160], count)
      upper: integer(0, 1, count)
      member_of: mod(seq(1, 48), count + doubled) + 1
      x: concat(places, first(places, doubled))[member_of] + uniform(-5, 5, 48)
      y: 10 + 50*concat(upper, 1 - first(upper, doubled))[member_of] + uniform(-8, 8, 48)
    question:
      - plot: [{x: x, y: y}]
        x_label: X1
        y_label: X2
      - >-
        An analyst clusters these observations with X1 as the only feature. Determine how many
        well-separated groups there are for the analyst to find.
    hint: Imagine every point dropping straight down onto the horizontal axis.
    steps:
      - name: k
        say: >-
          Without X2, groups that lie one above the other cannot be told apart. Along X1 alone, there are
          {number} stretches of points with gaps between them.
        ask: How many separate stretches of X1 hold points?
        formula: count
    answer: {value: k, label: Clusters, among: "seq(2, 6)"}
    meaning: Which observations count as alike depends on the features that the analyst chooses.
facts:
  - id: clustering-goal
    core: true
    right: Clustering seeks subgroups whose observations are similar to each other.
    wrong: Clustering seeks subgroups that each resemble the data set as a whole.
    why: A cluster is useful when its members are alike, and unlike the members of other clusters.
  - id: clustering-no-response
    core: true
    right: K-means and hierarchical clustering both form their groups from the features alone, with no response.
    wrong: K-means and hierarchical clustering both form their groups from the features and a labeled response.
    why: Both are unsupervised. They compare observations with each other, not with an outcome.
    group: clustering-is-unsupervised
  - id: clustering-finds-subgroups
    core: true
    right: The aim of clustering is to sort the observations into homogeneous subgroups.
    wrong: The aim of clustering is to find the directions in which the data vary most.
    why: >-
      Clustering simplifies data by forming groups. Finding the directions of greatest variance is the
      job of PCA.
    group: clustering-goal
  - id: clustering-output-discrete
    core: false
    right: K-means gives each observation a group label.
    wrong: K-means gives each observation a continuous score.
    why: Clustering partitions the observations. A component places them along a line.
    group: clustering-partition
  - id: clustering-features-too
    core: true
    right: Transposing the data matrix makes a clustering method group the features instead of the observations.
    wrong: >-
      Standardizing the data matrix makes a clustering method group the features instead of the
      observations.
    why: >-
      Transposing makes each feature a row, described by its values across the observations.
      Standardizing leaves the rows as observations.
  - id: clustering-on-scores
    core: true
    right: >-
      To cut noise before clustering, it is common to keep only the scores on the principal components
      of highest variance.
    wrong: >-
      To cut noise before clustering, it is common to keep only the scores on the principal components
      of lowest variance.
    why: >-
      Strong patterns shared by many variables show up in the early components, and the late ones are
      often mostly noise.
    reading: ISL 12.2.5
  - id: clustering-segmentation
    core: true
    right: Finding segments of similar customers, with none defined in advance, is a clustering problem.
    wrong: Finding segments of similar customers, with none defined in advance, is a classification problem.
    why: No customer comes with a segment label, so there is no response to predict.
    group: clustering-is-unsupervised
  - id: clustering-labels-arbitrary
    core: true
    right: In the output of K-means, the numbers that label the clusters are arbitrary, and their order means nothing.
    wrong: In the output of K-means, the numbers that label the clusters rank the clusters by their variation.
    why: Only the grouping matters. Another run can find the same clusters under different numbers.
  - id: clustering-finds-groups-in-noise
    core: true
    right: >-
      Applied to a sample from one homogeneous population, K-means with K = 3 will typically return
      three clusters at convergence.
    wrong: >-
      Applied to a sample from one homogeneous population, K-means with K = 3 will typically return one
      cluster at convergence.
    why: The algorithm divides whatever it is given. Getting clusters is no evidence that subgroups exist.
    group: clustering-validity
  - id: clustering-no-test-error
    core: false
    right: Without known labels, a clustering can be scored by its within-cluster variation.
    wrong: Without known labels, a clustering can be scored by its misclassification rate.
    why: Variation needs only the features. An error rate needs true groups to compare with.
    group: clustering-validity
  - id: clustering-similarity-is-chosen
    core: true
    right: In clustering, what makes two observations similar is a choice that the analyst makes.
    wrong: In clustering, what makes two observations similar is estimated by the algorithm itself.
    why: >-
      The variables, their scaling and the dissimilarity measure are inputs, and should reflect the
      purpose of the study.
  - id: clustering-partition
    core: true
    right: A K-means clustering places each observation in exactly one cluster.
    wrong: A K-means clustering can place an observation in two clusters.
    why: The clusters do not overlap, and together they cover all the observations.
  - id: clustering-cuts-rows-not-columns
    core: false
    right: >-
      Representing each observation by its K-means centroid reduces the number of distinct points in a
      large data set.
    wrong: >-
      Representing each observation by its K-means centroid reduces the number of variables in a large
      data set.
    why: At most K different points remain, but each still has a value for every variable.
  - id: clustering-and-pca-simplify
    core: true
    right: Clustering and PCA both condense a data set into a few summaries.
    wrong: Clustering and PCA both condense a data set by predicting a response.
    why: >-
      The summaries are a few groups in one case and a few new variables in the other. Neither method has
      a response.
  - id: clustering-unsupervised
    core: true
    right: Clustering is a method of unsupervised learning.
    wrong: Clustering is a method of supervised learning.
    why: It looks for structure among the features, with no response to predict.
    group: clustering-is-unsupervised
  - id: clustering-rows-or-columns
    core: true
    right: Either the observations or the features of a data set can be clustered.
    wrong: The observations of a data set can be clustered, but its features cannot.
    why: Features are clustered by comparing their values across the observations.
    group: clustering-features-too
