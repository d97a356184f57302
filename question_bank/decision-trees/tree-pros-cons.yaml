reading: ISL 8.1.4
subject: the strengths and weaknesses of decision trees
lesson: |
  A single tree is good at being understood. It can be drawn, it reads like a chain of everyday
  decisions, and a small one is easier to explain than even a linear regression. It takes
  categorical predictors without dummy variables, and finds interactions and thresholds by itself.
  Its splits use only the order of a predictor's values, so scaling does not matter and an extreme
  predictor value has no special pull.

  It is less good at predicting. Its fit is a set of flat steps, and above all it is unstable:
  altering a few observations can change an early split, and with it everything below. That is high
  variance. Pruning helps a little. Bagging, random forests and boosting combine many trees and
  usually predict much better, but give up the single picture.

  The usual trap is the word "robust". A tree resists outliers in a predictor. It is not robust
  to changes in the sample, and an outlying response still drags its leaf's mean.
templates:
  - id: tree-property-at-work
    title: Name the property of trees behind a result
    hidden:
      cut: integer(35, 60)
      low: 10*integer(30, 50)
      rise: 10*integer(12, 30)
    situations:
      - situation: >-
          After 3% of the rows are removed, the root splits on a different predictor and most of the
          leaves change.
        answer: They have high variance.
        because: >-
          A close contest for an early split can be tipped by a few rows, and all the later splits depend
          on it.
      - situation: >-
          Trees grown on two random halves of one data set predict {low} and {low + rise} for the same
          policy.
        answer: They have high variance.
        because: Predictions that swing from one sample to another are what high variance means.
      - situation: >-
          Income is replaced by its logarithm, and the refitted tree puts the same training rows in each
          leaf.
        answer: They use only a predictor's ranks.
        because: The log keeps the incomes in the same order, so the same groups can be formed.
      - situation: >-
          The largest building's area is mistyped as ten times its true value, and a tree that is
          grown again on those data divides the rows just as before.
        answer: They use only a predictor's ranks.
        because: It is still the largest, and a split asks only which side of a cutpoint it is on.
      - situation: >-
          Three drivers who differ only in age are {cut - 15}, {cut - 1} and {cut}. Their predicted costs are
          {low}, {low} and {low + rise}.
        answer: They are piecewise constant.
        because: The prediction is flat within a leaf, and jumps at a cutpoint.
      - situation: >-
          Costs rise steadily with the sum insured, but all sums above the last cutpoint get one
          prediction.
        answer: They are piecewise constant.
        because: A leaf has one value, so the tree cannot follow a trend within it or beyond the data.
      - situation: >-
          With no extra terms supplied, the fit adds {rise} for smoking at ages from {cut}, and nothing
          at younger ages.
        answer: They can capture interactions.
        because: A split on one predictor within a branch of another lets its effect differ between branches.
      - situation: >-
          Territory has six unordered levels and is used as it stands, with two levels sent left and four
          sent right.
        answer: They need no dummy variables.
        because: A split can divide a predictor's levels into two groups directly.
      - situation: Distance is restated in kilometers in place of miles, and the refitted tree has the same training RSS.
        answer: They use only a predictor's ranks.
        because: The order of the distances is the same, so each cutpoint is simply restated too.
      - situation: Ten years of driving experience lower the prediction by {rise} for sports cars, but by only {rise/10} for vans.
        answer: They can capture interactions.
        because: The effect of one predictor depends on another, because each branch has its own splits.
      - situation: Vehicle type is stored as text, and the first split reads "van or truck" against "sedan or coupe".
        answer: They need no dummy variables.
        because: The levels are sent left or right as they are, with no coding as numbers.
      - situation: A tree with eight leaves is applied to {10*low} new policies, and gives only eight different predictions.
        answer: They are piecewise constant.
        because: Every policy in a leaf gets that leaf's mean.
    question: >-
      An actuary is working with a single regression tree. {situation} Determine which property of trees
      this shows.
    hint: Think about what a split uses, and what a leaf predicts.
    options:
      - They have high variance.
      - They use only a predictor's ranks.
      - They are piecewise constant.
      - They can capture interactions.
      - They need no dummy variables.
    show:
      - rows:
          - [Property, Shows when]
          - [High variance, Other rows give another tree]
          - [Ranks only, A predictor is rescaled and nothing changes]
          - [Piecewise constant, "Predictions stay level, or jump"]
          - [Interactions, One predictor's effect depends on another]
          - [No dummy variables, A split divides unordered levels]

  - id: one-claim-changes-the-split
    title: How one corrected claim changes a tree's prediction
    difficulty: 3
    hidden:
      effect: uniform(6, 10)
    given:
      count: integer(2, 5, 4) | the four groups' numbers of claims | whole, at least 1
      total: whole(count*(uniform(12, 20) + effect*[2, 1, 1, 0] + normal(0, 1, 4))) | their total costs
      change: whole(choice([-1, 1])*integer(6, 14)) | the correction to one rural, young claim
    let:
      split: "['Area', 'Age']"
      n: sum(count)
      n1: "[count[1] + count[2], count[1] + count[3]]"
      n2: n - n1
      t1: "[total[1] + total[2], total[1] + total[3]]"
      t2: sum(total) - t1
      u1: t1 + [0, change]
      u2: t2 + [change, 0]
    valid:
      - if: len(count) == 4 and len(total) == 4
        say: Give a count and a total for each of four groups.
      - if: margin(-before) > 1e-9 and margin(-after) > 1e-9
        say: The two splits tie.
    require:
      - argmax(before) != argmax(after) and margin(-before) > 4 and margin(-after) > 4
    symbols: {t1: T₁, t2: T₂, u1: T₁′, u2: T₂′, before: Drop, after: Drop′, old: ŷ, new: ŷ′, gap: Change}
    question:
      - A regression tree with one split is fitted to these claims, using area and age group as predictors.
      - table: {Area: "['Urban', 'Urban', 'Rural', 'Rural']", Age group: "['Young', 'Old', 'Young', 'Old']", Claims: count, Total cost: total}
      - >-
        The cost of one rural, young claim is then {if(change < 0, 'lowered', 'raised')} by {abs(change)}, and the
        tree is fitted again. Calculate the change in the predicted cost of an urban, old claim.
    steps:
      - name: before
        say: >-
          The tree takes the split with the larger drop in RSS. Each drop follows from the counts n and totals T on
          the two sides: urban against rural, or young against old.
        hint: Find the better split before and after. A split lowers the RSS by n₁n₂/n times the squared gap between its two means.
        formula: n1*n2/n*(t1/n1 - t2/n2)^2
        over: split
      - name: old
        say: The split is on {if(before[1] > before[2], 'area, so the claim gets the urban', 'age, so the claim gets the old')} mean.
        formula: if(before[1] > before[2], t1[1]/n1[1], t2[2]/n2[2])
      - name: after
        say: The correction changes the rural total and the young total, so compare the splits again.
        formula: n1*n2/n*(u1/n1 - u2/n2)^2
        over: split
      - name: new
        say: Now the split is on {if(after[1] > after[2], 'area, so the claim gets the urban', 'age, so the claim gets the old')} mean.
        formula: if(after[1] > after[2], t1[1]/n1[1], t2[2]/n2[2])
        mistakes:
          - formula: old
            say: You kept the first split. The correction makes the other split the better one.
          - formula: old + change/n
            say: That working leads to the change in the overall mean. The tree predicts the mean of a leaf.
      - name: gap
        say: Subtract the first prediction from the second.
        formula: new - old
        mistakes:
          - formula: old - new
            say: You subtracted the second prediction from the first.
    answer: {value: gap, decimals: 2}
    meaning: The corrected claim is never in the same leaf as an urban, old claim. It can move that prediction only by changing the split.
facts:
  - id: tree-unstable
    core: true
    right: Replacing a few training rows can alter a tree's first split, and with it the splits below.
    wrong: Replacing a few training rows can alter a tree's leaf means, but not its first split.
    why: If two splits are nearly tied, a few rows can tip the choice. This is why trees are called non-robust.
    group: tree-variance
  - id: deep-tree-variance
    core: true
    right: A deep, unpruned tree typically has low bias and high variance.
    wrong: A deep, unpruned tree typically has low bias and low variance.
    why: Its many small leaves can follow almost any pattern, but each rests on only a few observations.
    group: bagging-bias-variance
  - id: tree-no-dummies
    core: true
    right: A decision tree can split on a categorical predictor without first coding it as dummy variables.
    wrong: A decision tree can split on a categorical predictor only after it is coded as dummy variables.
    why: A split simply sends some of the levels one way and the rest the other.
    group: tree-categorical
  - id: tree-unordered-levels
    core: true
    right: A tree's split on an unordered categorical predictor may put several levels on each side.
    wrong: A tree's split on an unordered categorical predictor must put a single level on one side.
    why: Any division of the levels into two groups is a candidate, such as A and C against B and D.
    group: tree-categorical
    reading: ISL 8.1.2
  - id: single-tree-accuracy
    core: true
    right: A single tree is usually less accurate on new data than a random forest, but easier to interpret.
    wrong: A single tree is usually more accurate on new data than a random forest, but harder to interpret.
    why: Averaging many trees cuts the variance, but leaves no one diagram to read.
    group: tree-versus-ensemble
  - id: tree-easy-to-explain
    core: true
    right: A small tree is generally regarded as easier to explain to a nonspecialist than a multiple linear regression.
    wrong: A small tree is generally regarded as harder to explain to a nonspecialist than a multiple linear regression.
    why: Following a few yes-or-no questions takes no algebra, and resembles the way that people make decisions.
    group: tree-explaining
  - id: tree-drawn-any-dimension
    core: true
    right: A tree that uses five predictors can still be displayed completely in a two-dimensional diagram.
    wrong: A tree can use at most two predictors if it is to be displayed in a two-dimensional diagram.
    why: The partition can be drawn only for two predictors, but the branching diagram works for any number.
    group: tree-explaining
  - id: tree-no-scaling
    core: false
    right: Standardizing the numeric predictors never changes the fitted values of a regression tree.
    wrong: Standardizing the numeric predictors usually changes the fitted values of a regression tree.
    why: Each split uses the order of one predictor's values. Rescaling moves the cutpoint along with them.
    group: tree-order-only
  - id: tree-outlier-predictor
    core: false
    right: If one row alone has the largest value of a predictor, raising that value leaves a regression tree's training fit unchanged.
    wrong: If one row alone has the largest value of the response, raising that value leaves a regression tree's training fit unchanged.
    why: Splits use only the order of a predictor. The response enters through means and squared errors, so its size matters.
    group: tree-order-only
  - id: tree-no-distribution
    core: false
    right: Growing a regression tree by minimizing RSS does not require the errors to be normally distributed.
    wrong: Growing a regression tree by minimizing RSS is not valid unless the errors are normally distributed.
    why: The method just seeks groups with small squared errors. No distribution is assumed in fitting or predicting.
  - id: tree-selects-variables
    core: false
    right: A standard tree with three splits must leave out at least two of five available predictors.
    wrong: A standard tree with three splits may make use of every one of five available predictors.
    why: Each split uses one predictor, and only where it is the best, so a tree selects variables as it grows.
  - id: tree-not-smooth
    core: false
    right: Two observations with nearly equal predictor values may get very different predictions from a regression tree.
    wrong: Two observations that fall in the same leaf may get different predictions from a regression tree.
    why: The fit is constant within a leaf and jumps at a cutpoint, which may fall between two close observations.
    group: tree-model-form
  - id: tree-both-response-types
    core: true
    right: A single decision tree is enough to handle a categorical response that has four classes.
    wrong: A categorical response with four classes needs a separate decision tree for each class.
    why: A leaf can predict the most common of any number of classes, and the Gini index and entropy add over them all.
    group: methods-for-both-types
  - id: tree-overfits-unchecked
    core: true
    right: A tree grown until every leaf is pure will usually have a higher error rate on test data than on its training data.
    wrong: A tree grown until every leaf is pure will usually have a similar error rate on test data and on its training data.
    why: Its training error is zero by construction, because it has fitted the noise as well as the signal.
    group: tree-variance
  - id: tree-non-robust
    core: true
    right: Altering a few of the training observations can produce a very different tree.
    wrong: Altering a few observations can move a tree's cutpoints, but not change its shape.
    why: A few rows can tip an early split, and every later split depends on it.
    group: tree-variance
  - id: tree-mirrors-decisions
    core: true
    right: Trees are often said to be closer than regression to the way that people make decisions.
    wrong: Trees are often said to give smoother predictions than a linear regression does.
    why: A tree asks one question after another, as people often do. Its predictions jump at each cutpoint.
    group: tree-explaining
  - id: tree-accuracy-is-weak
    core: true
    right: A single tree generally predicts less accurately than the best competing methods.
    wrong: A single tree's main advantage over competing methods is its predictive accuracy.
    why: Its flat steps and high variance hold it back. Its strength is that it is easy to explain.
    group: tree-versus-ensemble
  - id: aggregating-trees-helps
    core: true
    right: Combining many trees can substantially improve on a single tree's predictions.
    wrong: Combining many trees usually gives a model that is easier to interpret than one.
    why: Bagging, random forests and boosting usually predict much better, but leave no single diagram to read.
    group: tree-versus-ensemble
