reading: ISL 12.1, 12.4
lesson: |
  Clustering looks for subgroups: observations in one group should be alike, and those in different
  groups unlike. It is unsupervised. No response is used and the groups are not known beforehand,
  which sets it apart from classification, where labeled examples teach the groups.

  PCA also simplifies data without a response, but in another way. It finds a few continuous
  directions that hold most of the variance, while clustering gives each observation a group. They
  combine well: cluster on the first few scores, or use them to plot the clusters.

  We can cluster observations by their features or, turning the table round, features by their
  observations. Either way, the analyst must say what "alike" means.

  The usual trap is to treat the clusters as proven. The methods return clusters even from noise.
templates:
  - id: which-method-for-the-goal
    difficulty: 2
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
    question: An insurer wants to {situation}. Determine which method fits this goal best.
    hint: Is there a response to predict? If not, is the aim to form groups or to form new variables?
    options:
      - K-means clustering
      - Hierarchical clustering
      - Principal components analysis
      - Logistic regression
      - Linear regression

  - id: clusters-in-a-scatter-plot
    cases:
      - {words: {number: two}, formulas: {count: 2}}
      - {words: {number: three}, formulas: {count: 3}}
      - {words: {number: four}, formulas: {count: 4}}
      - {words: {number: five}, formulas: {count: 5}}
      - {words: {number: six}, formulas: {count: 6}}
    hidden:
      sites: sample([[10, 10], [12, 60], [50, 35], [88, 10], [90, 60], [128, 35]], count)
      member_of: mod(seq(1, 40), count) + 1
      x: column(sites, 1)[member_of] + uniform(-7, 7, 40)
      y: column(sites, 2)[member_of] + uniform(-6, 6, 40)
    question:
      - plot: [{x: x, y: y}]
        x_label: X1
        y_label: X2
        square: true
      - Determine how many well-separated clusters these observations form.
    steps:
      - name: k
        say: There are {number} tight groups, with gaps between them wider than the groups themselves.
        formula: count
    answer: {value: k, label: Clusters, among: "seq(2, 6)"}
    meaning: With more than two or three variables, no single plot shows this, so an algorithm is needed.
facts:
  - id: clustering-goal
    right: >-
      Clustering seeks groups whose observations are similar within each group and dissimilar
      between groups.
    wrong: >-
      Clustering seeks groups whose observations are dissimilar within each group and similar
      between groups.
    why: A cluster is useful when its members can be treated alike, and differently from the rest.
  - id: clustering-no-response
    right: >-
      K-means and hierarchical clustering both form their groups from the features alone, with no
      response.
    wrong: >-
      K-means and hierarchical clustering both form their groups from the features and a labeled
      response.
    why: Both are unsupervised. They compare observations with each other, not with an outcome.
    group: clustering-is-unsupervised
  - id: clustering-vs-pca
    right: >-
      PCA summarizes a data set with a few new variables, and clustering with a few groups of
      similar observations.
    wrong: >-
      Clustering summarizes a data set with a few new variables, and PCA with a few groups of
      similar observations.
    why: >-
      Both simplify the data without a response. PCA looks for directions that hold much of the
      variance, and clustering for subgroups whose members are alike.
    group: clustering-and-pca
  - id: clustering-output-discrete
    right: >-
      K-means gives each observation a group label, whereas a principal component gives it a
      continuous score.
    wrong: >-
      K-means gives each observation a continuous score, whereas a principal component gives it a
      group label.
    why: Clustering partitions the observations. A component places them along a line.
    group: clustering-and-pca
  - id: clustering-features-too
    right: >-
      Transposing the data matrix makes a clustering method group the features instead of the
      observations.
    wrong: >-
      Standardizing the data matrix makes a clustering method group the features instead of the
      observations.
    why: >-
      Transposing makes each feature a row, described by its values across the observations.
      Standardizing leaves the rows as observations.
  - id: clustering-on-scores
    right: >-
      To cut noise before clustering, it is common to keep only the scores on the principal
      components of highest variance.
    wrong: >-
      To cut noise before clustering, it is common to keep only the scores on the principal
      components of lowest variance.
    why: >-
      Strong patterns shared by many variables show up in the early components, and the late ones
      are often mostly noise.
    reading: ISL 12.2.5
  - id: clustering-segmentation
    right: Finding segments of similar customers, with none defined in advance, is a clustering problem.
    wrong: >-
      Finding segments of similar customers, with none defined in advance, is a classification
      problem.
    why: No customer comes with a segment label, so there is no response to predict.
    group: clustering-is-unsupervised
  - id: clustering-labels-arbitrary
    right: >-
      In the output of K-means, the numbers that label the clusters are arbitrary and can be
      swapped.
    wrong: >-
      In the output of K-means, the numbers that label the clusters rank the clusters by their
      variation.
    why: Only the grouping matters. Another run can find the same clusters under different numbers.
  - id: clustering-finds-groups-in-noise
    right: >-
      Applied to a sample from one homogeneous population, K-means with K = 3 will typically return
      three clusters at convergence.
    wrong: >-
      Applied to a sample from one homogeneous population, K-means with K = 3 will typically return
      one cluster at convergence.
    why: >-
      The algorithm divides whatever it is given. Getting clusters is no evidence that subgroups
      exist.
    group: clustering-validity
  - id: clustering-no-test-error
    right: Without known labels, a clustering can be scored by its within-cluster variation.
    wrong: Without known labels, a clustering can be scored by its misclassification rate.
    why: Variation needs only the features. An error rate needs true groups to compare with.
    group: clustering-validity
  - id: clustering-similarity-is-chosen
    right: In clustering, what makes two observations similar is a choice that the analyst makes.
    wrong: In clustering, what makes two observations similar is estimated by the algorithm itself.
    why: >-
      The variables, their scaling and the dissimilarity measure are inputs, and should reflect the
      purpose of the study.
  - id: clustering-partition
    right: A K-means clustering places each observation in exactly one cluster.
    wrong: A K-means clustering places each observation in every cluster near to it.
    why: The clusters do not overlap, and together they cover all the observations.
  - id: clustering-cuts-rows-not-columns
    right: >-
      Representing each observation by its K-means centroid reduces the number of distinct points in
      a large data set.
    wrong: >-
      Representing each observation by its K-means centroid reduces the number of variables in a
      large data set.
    why: At most K different points remain, but each still has a value for every variable.
