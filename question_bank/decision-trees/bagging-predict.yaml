reading: ISL 8.2.1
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
    given:
      f: 10*sample(seq(30, 75), integer(5, 6))
      sizes: integer(3, 12, len(f))
    let:
      number: seq(1, len(f))
      trees: len(f)
    valid:
      - if: len(sizes) == len(f) and len(f) >= 2
        say: Give a prediction and a leaf size for each of at least two trees.
      - if: sizes >= 1
        say: A leaf holds at least one observation.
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
    difficulty: 2
    hidden:
      count: choice([7, 9])
      mild: (count + 1)/2 + choice([0, 0, 1])
      lean: concat(uniform(0.02, 0.2, mild), -uniform(0.03, choice([0.2, 0.45, 0.48]), count - mild))
    given:
      chances: round(shuffle(0.5 + choice([-1, 1])*lean), 2)
    let:
      number: seq(1, len(chances))
      trees: len(chances)
    valid:
      - if: 0 <= chances <= 1
        say: Probabilities lie between 0 and 1.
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
        say: Average the probabilities themselves.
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
    difficulty: 2
    given:
      y: sample(seq(20, 60), 3)
      f1: whole(y + integer(-9, 9, 3))
      f2: whole(y + integer(-9, 9, 3))
      f3: whole(3*(y + sample([-4, -3, -2, -1, 1, 2, 3, 5], 3)) - f1 - f2)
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
        say: First average the trees for each observation.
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
    difficulty: 2
    given:
      one: random_tree(3, [[30, 40, 50], [4, 7, 10]])
      two: random_tree(4, [[35, 45, 55], [3, 6, 9]])
      leaves1: 10*sample(seq(30, 80), 3)
      leaves2: 10*sample(seq(30, 80), 4)
      x: "[integer(22, 65), integer(1, 12)]"
      others: integer(3, 8)
      rest: decimal(400, 700, -1)
    let:
      names: "['Age', 'Car']"
    valid:
      - if: len(x) == 2 and others >= 1
        say: Give two predictor values, and at least one other tree.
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
    answer: {value: fit, decimals: 1, range: [0, null]}
    meaning: The trees split differently because each was grown on its own bootstrap sample.
facts:
  - id: bag-trees-weighted-equally
    right: A bagged regression model gives each tree the same weight, whatever that tree's out-of-bag error.
    wrong: A bagged regression model gives each tree its own weight, based on that tree's out-of-bag error.
    why: The trees come from the same random process, and the prediction is their plain average.
  - id: bag-vote-plurality
    right: With three classes, the class that bagged trees predict by vote may have fewer than half of the votes.
    wrong: With three classes, the class that bagged trees predict by vote may have fewer than a third of the votes.
    why: The most common class wins. It could have 40% against 35% and 25%, but the largest of three shares is at least a third.
  - id: bag-vote-and-average-differ
    right: If most bagged trees put a class's probability above 0.5, their average probability for it can still be below 0.5.
    wrong: If all bagged trees put a class's probability above 0.5, their average probability for it can still be below 0.5.
    why: >-
      Probabilities of 0.6, 0.6 and 0.1 win the vote but average 0.43. If every tree is above 0.5, so is
      the average.
    reading: ISL 8.2.1, 8.4
  - id: bag-mse-at-most-mean-mse
    right: On any test set, the MSE of a bagged regression model is never above the average of its trees' MSEs.
    wrong: On any test set, the MSE of a bagged regression model is never below the average of its trees' MSEs.
    why: The trees' average squared error equals the ensemble's squared error plus the spread of the trees about their mean.
    outside: true
  - id: bag-stays-in-training-range
    right: For a predictor value far beyond the training data, bagged regression trees must predict within the range of the training responses.
    wrong: For a predictor value far beyond the training data, bagged regression trees may predict outside the range of the training responses.
    why: Each leaf is a mean of training responses, and an average of such means cannot leave their range.
    group: tree-stays-in-range
  - id: bag-new-observation-uses-all-trees
    right: A bagged model's prediction for a new observation combines the predictions of all the trees.
    wrong: A bagged model's prediction for a new observation combines the predictions of about a third of the trees.
    why: No tree has seen a new observation, so all are used. The one third applies to out-of-bag predictions for training observations.
  - id: bag-forest-combine-alike
    right: A random forest differs from bagging in how each tree is grown, and not in how the predictions are combined.
    wrong: A random forest differs from bagging in how the predictions are combined, and not in how each tree is grown.
    why: Both average or vote. The forest limits each split to a random sample of the predictors.
    group: forest-and-bagging
