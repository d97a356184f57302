values:
  age: "[20, 23, 26, 34, 41, 48, 55, 62]"
  car: "[2, 9, 3, 3, 10, 2, 7, 12]"
  y: "[88, 96, 92, 58, 32, 62, 28, 30]"
  grown: boosting_tree(columns(age, car), y, 2)
  leaf: tree_leaf(grown, columns(age, car))
  n: group_sums(1, leaf, seq(1, 3))
  means: group_sums(y, leaf, seq(1, 3))/n
  within: group_sums((y - means[leaf])^2, leaf, seq(1, 3))
  parent: mean(y[leaf > 1])
  region: "['R₁', 'R₂', 'R₃']"
  skewed: "[10, 20, 90]"
  guess: seq(10, 70)
  claim: "[19, 11, 6]"
  none: "[1, 9, 54]"
  test_claim: "[8, 4, 3]"
  test_none: "[2, 6, 27]"
  wrong: if(claim > none, test_none, test_claim)
require:
  - grown.node == [1, 2, 3, 6, 7] and grown.cut[1] == 30 and grown.cut[3] == 5
mentions: [RSS, residual, qualitative predictor]
pages:
  - title: Filling in the leaves
    teaches: [leaf-mean-from-data, leaf-predicts-mean, leaf-uses-training-rows]
    body:
      - You are handed a tree's splits and its training data, but the leaves are blank.
      - tree: tree_drawing(grown, ['Age', 'Car'], region)
        caption: The splits say which leaf a policy is in, but not what to predict there.
      - table: {Age: age, Car: car, Cost y: y, Leaf: "region[leaf]"}
        across: true
      - |
        Send each training row down the tree, and write its leaf under it. A regression tree then predicts the mean training response of each leaf.
        R₂ holds the costs {y[leaf == 2]}, so any new policy that lands there is predicted at {means[2]}. Test rows never help to fill a leaf.

  - title: Why the mean?
    teaches: [leaf-mean-minimizes-rss, leaf-within-response-range]
    body:
      - A leaf must give one number to all its policies. Suppose that their costs are {skewed}.
      - plot:
          - {x: guess, y: "sum(skewed^2) - 2*guess*sum(skewed) + 3*guess^2", style: line}
        x_label: The leaf's prediction
        y_label: Sum of squared errors
        caption: The squared error is lowest at the mean, {mean(skewed)}, and not at the median, {median(skewed)}.
      - Since it is a mean, a prediction always lies within the range of the training responses.

  - title: Scoring a regression tree
    teaches: [leaf-rss-about-own-mean, leaf-residuals-sum-zero, tree-rss-from-rows, leaf-means-then-test-mse]
    body:
      - |
        A residual is a response less its prediction. So each training response is measured from the mean of its own leaf, and the residuals
        in a leaf add to zero. The residual sum of squares (RSS) adds their squares.
      - table: {Leaf: region, Rows: n, Mean: means, Sum of squares: within}
      - |
        The tree's RSS is the plain total, {sum(within)}. The leaves need no weights, since a larger leaf already has more terms in its sum.

        A test MSE takes two passes. First fill the leaves from the training rows. Then route the test rows, and average their squared errors. A test
        policy that lands in R₂ and costs 67 contributes (67 - {means[2]})² = {(67 - means[2])^2}.

  - example: leaf-mean-from-data

  - title: Means of groups
    teaches: [leaf-parent-weighted-mean, leaf-mean-from-parent, leaf-means-from-groups]
    body:
      - |
        Means cannot simply be averaged, but totals can be added, and a group's total is its size n times its mean ȳ. So two groups together have the mean
      - math: \bar{y} = \frac{n_1 \bar{y}_1 + n_2 \bar{y}_2}{n_1 + n_2}
      - |
        The parent of R₂ and R₃ has the mean ({n[2]} × {means[2]} + {n[3]} × {means[3]})/{n[2] + n[3]} = {parent}, and not {mean(means[[2, 3]])}.

        It works backward too. Given the parent and R₂, the total left for R₃ is {n[2] + n[3]} × {parent} - {n[2]} × {means[2]} = {n[3]*means[3]}. Divide by
        its {n[3]} rows to get {means[3]}.

        If the data come as a table of groups, with a count and an average for each, find all the groups that share a leaf. Pool them by the same formula.

  - turn: leaf-mean-from-parent

  - title: When the response is a class
    teaches:
      [leaf-classification-response, leaf-regression-any-predictors, leaf-predicts-most-common, leaf-plurality,
      leaf-probability-estimate, leaf-proportions-informative, leaf-class-share-from-data]
    defines:
      - term: classification tree
        means: A decision tree for a qualitative response, which predicts the most common training class of each leaf.
      - term: class proportion
        everyday: true
        means: The share of a node's training observations that belong to one class.
    body:
      - |
        If the response is qualitative, such as claim or no claim, the tree is a classification tree. Only the response decides that. Either kind
        of tree can split on both quantitative and qualitative predictors.

        Classes have no mean, so a leaf predicts its most common training class. With three or more classes, that one may hold less than half of the leaf.
      - table: {Leaf: "seq(1, 3)", Claim: claim, None: none, Predicts: "if(claim > none, 'Claim', 'None')", Share of claims: "digits(claim/(claim + none), 2)"}
      - |
        A class's count over the leaf's count is its class proportion, which estimates its probability there. It shows how certain the prediction is. Leaves 1
        and 2 both predict a claim, but the first is nearly sure, and the second is close to a coin toss.

  - title: Scoring a classification tree
    teaches: [leaf-majority-test-errors]
    body:
      - Now send {sum(test_claim + test_none)} test policies down that tree. In each leaf, the errors are those outside the predicted class.
      - table: {Leaf: "seq(1, 3)", Predicts: "if(claim > none, 'Claim', 'None')", "Test: claim": test_claim, "Test: none": test_none, Errors: wrong}
      - The test error rate is {sum(wrong)}/{sum(test_claim + test_none)} = {sum(wrong)/sum(test_claim + test_none):2}.
      - trap: A leaf's test errors are the smaller of its two test counts.
        tempts: that is true of its training errors.
        truth: The training data fix the prediction. Leaf 2 still predicts a claim, and so gets {wrong[2]} test policies wrong, not {test_claim[2]}.

  - check: leaf-classification-response
  - check: leaf-class-share-from-data
