values:
  age: "[20, 23, 26, 34, 41, 48, 55, 62]"
  car: "[2, 9, 3, 3, 10, 2, 7, 12]"
  y: "[88, 96, 92, 58, 32, 62, 28, 30]"
  grown: boosting_tree(columns(age, car), y, 2)
  leaf: tree_leaf(grown, columns(age, car))
  means: group_sums(y, leaf, seq(1, 3))/group_sums(1, leaf, seq(1, 3))
  logs: group_sums(ln(y), leaf, seq(1, 3))/group_sums(1, leaf, seq(1, 3))
  shown: round(logs, 2)
  new_age: "[24, 30, 45]"
  new_car: "[8, 2, 5]"
  new_y: "[99, 57, 35]"
  fit: means[tree_leaf(grown, columns(new_age, new_car))]
  policies: "[10, 30, 60]"
require:
  - grown.node == [1, 2, 3, 6, 7] and grown.cut[1] == 30 and grown.cut[3] == 5
mentions: [qualitative predictor]
pages:
  - title: From the root to a leaf
    teaches: [tree-follow-one, tree-with-two-splits, tree-prediction-from-leaf, tree-read-from-root, tree-one-leaf-each, tree-same-leaf-same-prediction]
    body:
      - A driver of 45 with a 3-year-old car asks for a quote. What does this tree predict?
      - tree: tree_drawing(grown, ['Age', 'Car'], paste(means))
        caption: Each leaf shows the mean annual cost of its training policies.
      - |
        Start at the root, and take the branch whose condition the policy meets. The driver is not under {grown.cut[1]}, so go right. The car is
        under {grown.cut[3]}, so go left. That is a leaf, and the prediction is {means[2]}.

        The splits only give directions. Nothing is added or averaged on the way, and the leaf supplies the whole prediction. Exactly one
        branch of each split applies, so every policy reaches exactly one leaf, and all the policies in a leaf get the same number.

  - title: Which way is true?
    teaches: [tree-rank-three, tree-qualitative-no-dummies]
    body:
      - ISL writes one condition at each node, and leaves the branches bare.
      - tree: tree_conditions(grown, ['Age', 'Car'], paste(means))
        caption: The same tree. Go left where the condition is true, and right where it is false.
      - |
        Exam questions do not all follow ISL. Some send true to the right, write ≥ for <, or mark the branches Yes and No. Find the rule before
        you start. A value equal to the cutpoint is not below it, so Age < {grown.cut[1]} is false at Age {grown.cut[1]}.

        A qualitative predictor needs no coding as numbers. Its split lists the values that go one way, and the rest go the other. ISL's figures use letters
        for them: Zone:ac would send the first and third zones left.

  - example: tree-follow-one

  - title: What a tree says about its predictors
    teaches:
      [tree-top-split-most-important, tree-predictor-matters-in-part, tree-off-route-predictor, tree-distinct-predictions,
      tree-beyond-training-range, tree-predictor-in-a-range, tree-reading-statements]
    body: |
      The top split is the best single split of all the data, so its predictor is usually read as the most important. Here that is Age.

      A predictor can matter for some policies and not for others. Car changes the prediction for older drivers, but a young driver's route
      never asks about it. To see a predictor's effect, hold the others fixed, and list the leaves that can still be reached as it rises.

      Predictions move in jumps, and only when a policy crosses a cutpoint on its own route. Three leaves give at most three different predictions.
      A driver of 90 is treated like one of 35, since a tree does not extend a trend.

      So you may not need a predictor's exact value. For a driver of 45, any car from 6 to 9 years old gives {means[3]}. But a car from 4 to 7
      years old could be on either side of {grown.cut[3]}, and the prediction cannot be determined.

  - title: Several policies at once
    teaches: [tree-test-mse, tree-portfolio-average]
    body:
      - Many questions route a few policies, and then do something with their leaves. Write each prediction down first.
      - table: {Age: new_age, Car: new_car, Prediction: fit, Actual cost: new_y, Squared error: (new_y - fit)^2}
      - |
        If these are test policies, the test MSE is the average of the last column, {mean((new_y - fit)^2):2}. Their actual costs do not change
        the leaves.

        If the rows stand for groups of {policies} identical policies, weight each prediction by its group's size. The total is
        {sum(policies*fit)}, which is {sum(policies*fit)/sum(policies):1} a policy.

  - turn: tree-test-mse

  - title: When the leaves are logs
    teaches: [tree-log-response-leaves, tree-log-leaves-difference, tree-renewal-change]
    body:
      - Costs are skewed, so a tree is often fitted to their natural logarithms. A leaf then shows the mean of the log costs.
      - tree: tree_conditions(grown, ['Age', 'Car'], digits(shown, 2))
        caption: The same splits, with each leaf's mean log cost. True goes left.
      - |
        Exponentiate each leaf before you add, subtract or take a percentage. Suppose a driver of 28 has a car aged 4. The prediction now is
        exp({shown[1]:2}) = {exp(shown[1]):0}.

        In two years, both are older. Start again from the root with Age 30 and Car 6, to get exp({shown[3]:2}) = {exp(shown[3]):0}. That is a fall of
        {exp(shown[1]) - exp(shown[3]):0}, or {100*(1 - exp(shown[3] - shown[1])):0}%. For several policies, total the costs at each date, and compare the totals.

  - title: Traps
    body:
      - trap: The left branch always holds the smaller values.
        tempts: ISL draws it so.
        truth: It is only a habit of drawing. Read the labels, or the sentence that says which way is true.
      - trap: Subtract two log leaves, and exponentiate to get the difference in cost.
        tempts: it saves a step.
        truth: That gives the ratio of the two costs. For their difference, exponentiate each first.

  - check: tree-predictor-matters-in-part
  - check: tree-log-leaves-difference
