mentions: [random forest, out-of-bag error]
values:
  age: "[2, 4, 6, 8, 10]"
  loss: "[10, 16, 20, 40, 44]"
  s1: "[1, 1, 3, 4, 5]"
  s2: "[1, 2, 2, 2, 4]"
  one: boosting_tree(columns(age[s1]), loss[s1], 1)
  two: boosting_tree(columns(age[s2]), loss[s2], 1)
  low1: mean(loss[s1][age[s1] < one.cut[1]])
  high1: mean(loss[s1][age[s1] >= one.cut[1]])
  low2: mean(loss[s2][age[s2] < two.cut[1]])
  high2: mean(loss[s2][age[s2] >= two.cut[1]])
  p: "[0.55, 0.6, 0.6, 0.15, 0.1]"
  f: "[44, 52, 57]"
require:
  - one.cut[1] == 7 and two.cut[1] == 6
pages:
  - title: One premium from many trees
    teaches:
      [bag-average-of-trees, bag-trees-weighted-equally, bag-regression-is-mean, bag-combine-predictions,
      bag-new-observation-uses-all-trees, bag-forest-combine-alike, bag-two-drawn-trees]
    body:
      - |
        A new policy arrives, and your model has 500 trees, each with its own splits. There is no way to
        merge the trees themselves, so you combine what they say. Send the policy down every tree, note the
        leaf that it reaches, and take the mean of those B predictions:
      - math: \hat{f}_{\text{bag}}(x) = \frac{1}{B} \sum_{b=1}^{B} \hat{f}^{*b}(x)
      - |
        Every tree has the same weight, whatever the size of its leaf and however well it fits. They all
        came from the same random process, so there is no reason to favor one.

        If you are given the mean of k of the trees, count it k times in the sum.

        A random forest grows its trees differently, but combines them in just this way.

  - title: Where a leaf's value comes from
    teaches: [bag-leaf-from-own-sample, bag-stumps-from-samples]
    body:
      - A tree knows only its own bootstrap sample. Take these five buildings.
      - table: {Building: "seq(1, 5)", Age: age, Loss: loss}
        across: true
      - |
        The first sample is buildings {join(s1, ', ')}, and its best split is at age {one.cut[1]}. Building 1 was
        picked twice, so it counts twice: the lower leaf is ({loss[1]} + {loss[1]} + {loss[3]})/3 = {low1:2}.
      - tree:
          "Age < {one.cut[1]}": "{low1:2}"
          "Age ≥ {one.cut[1]}": "{high1:2}"
        caption: Building 2 is not in the sample, so it has no say in either leaf.
      - |
        The second sample is {join(s2, ', ')}. It splits at age {two.cut[1]}, with leaves {low2:2} and {high2:2}.
        For a building of age 3, the two trees average to ({low1:2} + {low2:2})/2 = {(low1 + low2)/2:2}.

  - example: bag-stumps-from-samples
  - turn: bag-two-drawn-trees

  - title: Classes are decided by a vote
    teaches:
      [bag-vote-most-common, bag-one-vote-each, bag-vote-plurality, bag-vote-and-average-differ,
      bag-vote-or-average-probability, bag-three-classes-from-leaf-counts]
    defines:
      - term: majority vote
        means: Predicting the class that the most trees predict, with one vote for each tree.
    body:
      - |
        Classes cannot be averaged, so the trees take a majority vote. Each tree has one vote, for the most
        common class in the leaf that the policy reaches. The class with the most votes wins, which with three
        classes may be under half of them.

        A leaf also estimates a class's probability, by its share of the leaf. So there is a second method:
        average those probabilities over the trees, and pick the likeliest class.
      - table: {Tree: "seq(1, 5)", P(Lapse): p, Vote: "if(p > 0.5, 'Lapse', 'Renew')"}
        across: true
      - |
        Lapse wins the vote by {sum(p > 0.5)} to {sum(p < 0.5)}, yet its average probability is only {mean(p):2}.
        A vote ignores how sure each tree is, so the methods can disagree. They must agree if every tree is on
        the same side of 0.5. Use the one that the question names.

  - check: bag-vote-or-average-probability

  - title: Combine first, then score
    teaches: [bag-test-mse, bag-mse-at-most-mean-mse, bag-stays-in-training-range]
    body:
      - |
        A policy costs 50, and three trees predict {join(f, ', ')}. The model predicts their mean, {mean(f)}, so
        its squared error is {(50 - mean(f))^2}. For a test MSE, do that for each policy and average.
      - trap: The model's MSE is the average of its trees' MSEs.
        tempts: the model is the average of its trees.
        truth: >-
          Here the trees' squared errors average {mean((50 - f)^2):1}. Misses in opposite directions cancel before
          they are squared, so the model is never worse than that average.
      - trap: With enough trees, the model can follow a trend beyond the data.
        tempts: the bagged curve looks smooth.
        truth: Every leaf is a mean of training responses, so no prediction can leave their range.

  - check: bag-trees-weighted-equally
