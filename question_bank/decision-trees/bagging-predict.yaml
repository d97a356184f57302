reading: ISL 8.2.1
subject: predictions from bagged trees
lesson: |
  To predict from bagged trees or a random forest, send the observation down every tree and
  combine the results. Each tree counts equally.

  For regression, take the mean of the B predictions. For classification, take a majority vote:
  each tree names one class, and the class named most often wins, even if it has under half the
  votes.

  If the trees give class probabilities, there is a second way: average the probabilities, then
  pick the most probable class. The two ways can disagree, since a vote ignores how sure each tree
  is. Use the one that the question names.

  The usual trap is doing things in the wrong order. To find the ensemble's error, combine the
  trees first and then compare with the response. The mean of the trees' own squared errors is
  never smaller, and the gap is what bagging gains.
symbols: {fit: ŷ, f: f, y: y, mse: MSE, trees: B}
templates:
  - id: bag-average-of-trees
    title: Average the predictions of bagged trees
    given:
      f: 10*sample(seq(30, 75), integer(5, 6)) | each tree's prediction
      sizes: integer(3, 12, len(f)) | the size of the leaf behind each prediction | whole, at least 1
    let:
      number: seq(1, len(f))
      trees: len(f)
    valid:
      - if: len(sizes) == len(f) and len(f) >= 2
        say: Give a prediction and a leaf size for each of at least two trees.
    question:
      - >-
        A bagged regression model has {trees} trees. For a new observation, the table shows each
        tree's prediction and the number of training observations in the leaf that gave it.
      - table: {Tree: number, Prediction: f, Leaf size: sizes}
        across: true
      - Calculate the bagged prediction.
    steps:
      - name: fit
        say: Every tree counts equally, whatever the size of its leaf.
        sheet: Bagged or random forest prediction for regression, from the predictions f of B trees
        notation: \hat{f}_{\text{bag}}(x) = \frac{1}{B} \sum_{b=1}^{B} \hat{f}^{*b}(x)
        formula: sum(f)/trees
        mistakes:
          - formula: sum(sizes*f)/sum(sizes)
            say: You weighted the trees by leaf size. Bagging takes a plain average.
          - formula: median(f)
            say: That is the median. Bagging takes the mean.
          - formula: f[last(order(sizes), 1)[1]]
            say: That is the prediction of one tree with the largest leaf. Bagging uses all the trees.
    answer: {value: fit, decimals: 1, range: [min(f), max(f)]}
    meaning: The trees range from {min(f)} to {max(f)}. Averaging smooths out that variation.

  - id: bag-vote-or-average-probability
    title: A majority vote and an average probability
    difficulty: 2
    hidden:
      count: choice([7, 9])
      mild: (count + 1)/2 + choice([0, 0, 1])
      lean: concat(uniform(0.02, 0.2, mild), -uniform(0.03, choice([0.2, 0.45, 0.48]), count - mild))
    given:
      chances: round(shuffle(0.5 + choice([-1, 1])*lean), 2) | each tree's probability of a lapse | 0 to 1
    let:
      number: seq(1, len(chances))
      trees: len(chances)
    valid:
      - if: len(chances) >= 2
        say: Give a probability for each of at least two trees.
      - if: all(chances != 0.5) and 2*votes != trees and abs(average - 0.5) > 1e-9
        say: There is a tie, within a tree or between the classes.
    require:
      - abs(average - 0.5) > 0.01
    symbols: {chances: p, average: Mean p, votes: Votes}
    question:
      - >-
        A bagged model's {trees} classification trees estimate these probabilities that a policy will lapse.
        Each tree votes for the class, Lapse or Renew, that it finds more probable.
      - table: {Tree: number, P(Lapse): chances}
        across: true
      - >-
        Determine the class predicted by majority vote, and calculate the probability of a lapse
        found by averaging the trees' probabilities.
    steps:
      - name: votes
        say: Count the trees whose probability is above 0.5.
        formula: len(which(chances > 0.5))
      - name: winner
        say: Lapse has {votes} of the {trees} votes, so the vote gives {winner}.
        ask: Which class wins the vote?
        formula: if(2*votes > trees, 'Lapse', 'Renew')
        mistakes:
          - formula: if(mean(chances) > 0.5, 'Lapse', 'Renew')
            say: That is the class with the higher average probability. A vote counts trees.
          - formula: if(2*votes > trees, 'Renew', 'Lapse')
            say: That class has fewer votes. A tree votes Lapse if its probability is above 0.5, and Renew if not.
      - name: average
        say: The second method keeps how sure each tree is, by averaging the probabilities themselves.
        formula: sum(chances)/trees
        mistakes:
          - formula: votes/trees
            say: That is the share of the votes, not the mean of the probabilities.
          - formula: median(chances)
            say: That is the median probability, not the mean.
    answer:
      - {value: winner, label: Vote, options: [Lapse, Renew]}
      - {value: average, label: Average probability, decimals: 3, range: [0, 1]}
    meaning: >-
      {if((average > 0.5) == (2*votes > trees), 'The two methods give the same class here, but they need not.',
      'The methods disagree. A few confident trees outweigh the others in the average, but not in the vote.')}

  - id: bag-test-mse
    title: The test MSE of three averaged trees
    difficulty: 2
    given:
      y: sample(seq(20, 60), 3) | the test responses
      f1: whole(y + integer(-9, 9, 3)) | the first tree's predictions
      f2: whole(y + integer(-9, 9, 3)) | the second tree's predictions
      f3: whole(3*(y + sample([-4, -3, -2, -1, 1, 2, 3, 5], 3)) - f1 - f2) | the third tree's predictions
    let:
      row: seq(1, len(y))
    valid:
      - if: len(f1) == len(y) and len(f2) == len(y) and len(f3) == len(y)
        say: Each tree needs one prediction for each observation.
    require:
      - abs(f3 - y) <= 15
    symbols: {f1: f₁, f2: f₂, f3: f₃}
    question:
      - A random forest has three regression trees. Their predictions for a test set follow.
      - table: {Observation: row, Response: y, Tree 1: f1, Tree 2: f2, Tree 3: f3}
      - Calculate the forest's test mean squared error.
    steps:
      - name: fit
        say: The forest makes one prediction for each observation, so first average the trees.
        formula: (f1 + f2 + f3)/3
      - name: mse
        say: Then average the squared errors of those predictions.
        formula: mean((y - fit)^2)
        mistakes:
          - formula: mean((y - f1)^2 + (y - f2)^2 + (y - f3)^2)/3
            say: That is the mean of the trees' own MSEs. Average the predictions before you square.
          - formula: sum((y - fit)^2)
            say: That is the sum of the squared errors. Divide by the number of observations.
          - formula: mean(abs(y - fit))
            say: That is the mean absolute error. Square each error.
    answer: {value: mse, decimals: 2, range: [0, null]}
    meaning: >-
      Alone, the trees have a mean MSE of {mean((y - f1)^2 + (y - f2)^2 + (y - f3)^2)/3:2}. Errors in
      opposite directions cancel in the average.

  - id: bag-two-drawn-trees
    title: A bagged prediction from two pictured trees
    difficulty: 2
    given:
      one: random_tree(3, [[30, 40, 50], [4, 7, 10]]) | the first tree
      two: random_tree(4, [[35, 45, 55], [3, 6, 9]]) | the second tree
      leaves1: 10*sample(seq(30, 80), 3) | the first tree's leaf values, from left to right
      leaves2: 10*sample(seq(30, 80), 4) | the second tree's leaf values, from left to right
      x: "[integer(22, 65), integer(1, 12)] | the policy's Age and Car"
      others: integer(3, 8) | the number of other trees | whole, at least 1
      rest: decimal(400, 700, -1) | the mean prediction of the other trees
    let:
      names: "['Age', 'Car']"
    valid:
      - if: len(x) == 2
        say: Give two predictor values.
      - if: len(leaves1) == sum(one.variable == 0) and len(leaves2) == sum(two.variable == 0)
        say: Give a value for each leaf.
    symbols: {f1: f₁, f2: f₂, others: k, rest: Mean of others}
    question:
      - A bagged model of claim cost has {others + 2} trees. This is the first.
      - tree: tree_drawing(one, names, paste(leaves1))
      - This is the second.
      - tree: tree_drawing(two, names, paste(leaves2))
      - >-
        For a policy with Age = {x[1]} and Car = {x[2]}, the mean prediction of the other {others|tree|_ trees}
        is {rest}. Calculate the bagged prediction.
    steps:
      - name: f1
        say: "In the first tree the route is {tree_route(one, names, x)}."
        ask: Find the first tree's prediction.
        formula: leaves1[tree_leaf(one, x)]
      - name: f2
        say: "In the second it is {tree_route(two, names, x)}."
        ask: Find the second tree's prediction.
        formula: leaves2[tree_leaf(two, x)]
      - name: fit
        say: Add all the predictions, counting the mean of the other k trees k times, and divide by the number of trees.
        formula: (f1 + f2 + others*rest)/(others + 2)
        mistakes:
          - formula: (f1 + f2 + rest)/3
            say: You counted the other {others|tree|_ trees} as one.
          - formula: ((f1 + f2)/2 + rest)/2
            say: You gave the two drawn trees as much weight as all the others together.
          - formula: (f1 + f2)/2
            say: That averages only the two trees that are drawn.
    answer: {value: fit, decimals: 1}
    meaning: The trees split differently because each was grown on its own bootstrap sample.

  - id: bag-stumps-from-samples
    title: Bag three stumps from their bootstrap samples
    difficulty: 2
    given:
      x: 2*sort(sample(seq(1, 10), 6)) | each building's age
      y: whole(15 + 3*x + integer(-9, 9, 6)) | each building's loss
      s1: sort(choice(seq(1, 6), 6)) | the observations in the first sample | whole, at least 1
      s2: sort(choice(seq(1, 6), 6)) | the observations in the second sample | whole, at least 1
      s3: sort(choice(seq(1, 6), 6)) | the observations in the third sample | whole, at least 1
      cuts: >-
        round([boosting_tree(columns(x[s1]), y[s1], 1).cut[1], boosting_tree(columns(x[s2]), y[s2], 1).cut[1],
        boosting_tree(columns(x[s3]), y[s3], 1).cut[1]], 1) | the three trees' cutpoints
      x0: integer(5, 17) | the new building's age
    let:
      row: seq(1, len(y))
      number: seq(1, 3)
      listed: "[join(s1, ', '), join(s2, ', '), join(s3, ', ')]"
      copies: "[group_sums(1, s1, row), group_sums(1, s2, row), group_sums(1, s3, row)]"
      below: if([x < cuts[1], x < cuts[2], x < cuts[3]], 1, 0)
      same: if(repeat_columns(x0 < cuts, len(y)), below, 1 - below)
      total: (copies*same) @ y
      size: row_sums(copies*same)
      once: min(copies, 1)*same
    valid:
      - if: len(x) == len(y) and len(cuts) == 3
        say: Give a response for each x, and three cutpoints.
      - if: row_sums(copies) == len(y) and [len(s1), len(s2), len(s3)] == len(y)
        say: Each sample must list as many of the observations as there are, counting repeats.
      - if: 0 < row_sums(copies*below) < len(y)
        say: Each cutpoint must leave some of its sample on both sides.
      - if: cuts != x0
        say: The new building is exactly on a cutpoint.
    require:
      - len(unique(round(total/size, 1))) == 3
    symbols: {total: Leaf total, size: Leaf size, number: Tree}
    question:
      - An insurer bags three regression trees, each with one split, to predict a building's loss from its age.
      - table: {Building: row, Age: x, Loss: y}
        across: true
      - table: {Tree: number, Buildings in its bootstrap sample: listed, Splits at age: cuts}
      - Calculate the bagged prediction for a building of age {x0}.
    hint: Each tree knows only its own sample, in which a building that was drawn twice counts twice.
    steps:
      - name: f
        say: >-
          In each tree, keep the sampled buildings that are on the same side of the cutpoint as age {x0}.
          The leaf predicts their mean loss, with each counted as often as it was drawn.{if(member(cuts[1], x[s1])
          or member(cuts[2], x[s2]) or member(cuts[3], x[s3]), ' A building exactly on a cutpoint goes with the older ones.', '')}
        formula: total/size
        over: number
        mistakes:
          - formula: (once @ y)/row_sums(once)
            say: You counted each sampled building once. A repeat counts every time that it was drawn.
          - formula: (same @ y)/row_sums(same)
            say: You used the original data in each leaf. A tree sees only its bootstrap sample.
          - formula: ((copies*(1 - same)) @ y)/(len(y) - size)
            say: You took the other leaf of each tree.
      - name: fit
        say: Bagging gives each tree the same weight.
        formula: sum(f)/3
        mistakes:
          - formula: sum(total)/sum(size)
            say: You pooled the three leaves, which weights the trees by leaf size.
    answer: {value: fit, decimals: 1, range: [min(y), max(y)]}
    meaning: Only the samples make the trees differ, and the average smooths out those differences.

  - id: bag-three-classes-from-leaf-counts
    title: A vote and an average from class counts in the leaves
    difficulty: 2
    hidden:
      sizes: choice([5, 8, 10, 20], 5)
      some: whole(sizes*uniform(0.05, 0.65, 5))
    given:
      low: whole(some) | the Low policies in each tree's leaf | whole, at least 0
      high: whole((sizes - low)*uniform(0.1, 0.9, 5)) | the High policies in each tree's leaf | whole, at least 0
      medium: whole(sizes - low - high) | the Medium policies in each tree's leaf | whole, at least 0
    let:
      number: seq(1, len(low))
      classes: "['Low', 'Medium', 'High']"
      trees: len(low)
      ordered: sort_rows(columns(low, medium, high))
      vote: if(low > max(medium, high), 'Low', if(medium > high, 'Medium', 'High'))
    valid:
      - if: len(low) >= 2 and len(medium) == len(low) and len(high) == len(low)
        say: Give three counts for each of at least two trees.
      - if: column(ordered, 3) > column(ordered, 2)
        say: Two classes tie in a leaf.
      - if: margin(-votes) > 0
        say: Two classes tie in the vote.
    symbols: {votes: Votes, classes: Class, share: p, average: Mean p, low: Low, medium: Medium, high: High}
    question:
      - >-
        A bagged model sorts policies into three risk classes. A new policy is sent down each of its
        {trees} trees. The table counts the training policies of each class in the leaf that it reaches.
      - table: {Tree: number, Low: low, Medium: medium, High: high}
        across: true
      - >-
        Determine the policy's class by majority vote, and calculate its probability of being High by
        averaging the trees' estimates.
    hint: Let each tree reach its own verdict from its own leaf. Only then combine the trees, with equal weights.
    steps:
      - name: votes
        say: "Each tree votes for its leaf's most common class, which gives {join(vote, ', ')}."
        ask: Count the votes for each class.
        formula: group_sums(1, vote, classes)
        over: classes
        mistakes:
          - formula: "[sum(low), sum(medium), sum(high)]"
            say: Pooling the policies in the leaves gives that result. Each tree has one vote.
      - name: winner
        say: The class with the most votes is {winner}.
        ask: Which class wins the vote?
        formula: classes[argmax(votes)]
      - name: share
        say: A tree estimates the probability of High by that class's share of its leaf.
        formula: high/(low + medium + high)
      - name: average
        say: Each tree counts equally, whatever the size of its leaf.
        formula: sum(share)/trees
        mistakes:
          - formula: sum(high)/sum(low + medium + high)
            say: You pooled the leaves, which gives large leaves more weight.
          - formula: votes[3]/trees
            say: That is High's share of the votes, not the mean of its probabilities.
    answer:
      - {value: winner, label: Vote, options_from: classes}
      - {value: average, label: P(High), decimals: 3, range: [0, 1]}
    meaning: A vote uses only each leaf's most common class, while the average also uses how common it is.
facts:
  - id: bag-trees-weighted-equally
    core: true
    right: A bagged regression model gives each tree the same weight, whatever that tree's out-of-bag error.
    wrong: A bagged regression model gives each tree its own weight, based on that tree's out-of-bag error.
    why: The trees come from the same random process, and the prediction is their plain average.
  - id: bag-vote-plurality
    core: false
    right: With three classes, the class that bagged trees predict by vote may have fewer than half of the votes.
    wrong: With three classes, the class that bagged trees predict by vote may have fewer than a third of the votes.
    why: The most common class wins. It could have 40% against 35% and 25%, but the largest of three shares is at least a third.
  - id: bag-vote-and-average-differ
    core: true
    right: If most bagged trees put a class's probability above 0.5, their average probability for it can still be below 0.5.
    wrong: If all bagged trees put a class's probability above 0.5, their average probability for it can still be below 0.5.
    why: >-
      Probabilities of 0.6, 0.6 and 0.1 win the vote but average 0.43. If every tree is above 0.5, so is
      the average.
    reading: ISL 8.2.1, 8.4
  - id: bag-mse-at-most-mean-mse
    core: false
    right: On any test set, the MSE of a bagged regression model is never above the average of its trees' MSEs.
    wrong: On any test set, the MSE of a bagged regression model is never below the average of its trees' MSEs.
    why: The trees' average squared error equals the ensemble's squared error plus the spread of the trees about their mean.
    outside: true
  - id: bag-stays-in-training-range
    core: false
    right: For a predictor value far beyond the training data, bagged regression trees must predict within the range of the training responses.
    wrong: For a predictor value far beyond the training data, bagged regression trees may predict outside the range of the training responses.
    why: Each leaf is a mean of training responses, and an average of such means cannot leave their range.
    group: tree-stays-in-range
  - id: bag-new-observation-uses-all-trees
    core: true
    right: A bagged model's prediction for a new observation combines the predictions of all the trees.
    wrong: A bagged model's prediction for a new observation combines the predictions of about a third of the trees.
    why: No tree has seen a new observation, so all are used. The one third applies to out-of-bag predictions for training observations.
  - id: bag-forest-combine-alike
    core: true
    right: A random forest differs from bagging in how each tree is grown, and not in how the predictions are combined.
    wrong: A random forest differs from bagging both in how each tree is grown and in how the predictions are combined.
    why: Both average or vote. The forest limits each split to a random sample of the predictors.
    group: forest-and-bagging
  - id: bag-regression-is-mean
    core: true
    right: Bagged regression trees predict the mean of the trees' predictions.
    wrong: Bagged regression trees predict the median of the trees' predictions.
    why: The B predictions are added and divided by B.
    group: bag-trees-weighted-equally
  - id: bag-vote-most-common
    core: true
    right: A majority vote picks the class that the most trees predict.
    wrong: A majority vote picks the class with the highest average probability.
    why: Each tree names one class, and how sure it is plays no part.
    group: bag-vote-and-average-differ
  - id: bag-one-vote-each
    core: true
    right: In a majority vote of bagged trees, each tree has one vote.
    wrong: In a majority vote of bagged trees, each leaf has one vote.
    why: An observation reaches just one leaf of each tree, and the class of that leaf is the vote.
  - id: bag-combine-predictions
    core: true
    right: Bagging averages the predictions that its trees make.
    wrong: Bagging averages the cutpoints that its trees use.
    why: The trees may split on quite different predictors, so only their outputs can be combined.
  - id: bag-leaf-from-own-sample
    core: true
    right: A bagged tree's leaf values are computed from its own bootstrap sample.
    wrong: A bagged tree's leaf values are computed from the whole training set.
    why: The sample is the only data that the tree sees, for its splits and for its leaves.
