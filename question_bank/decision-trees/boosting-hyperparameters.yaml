reading: ISL 8.2.3
subject: the tuning parameters of boosting
lesson: |
  Boosting has three tuning parameters, and raising any of them fits the training data harder.

  - B, the number of trees. Training error keeps falling as B grows, but test error can turn up
    again, usually slowly. Choose B by cross-validation.
  - λ, the shrinkage parameter or learning rate, often 0.01 or 0.001. A smaller λ learns more
    slowly, which tends to predict well, but needs more trees. Halving a small λ roughly doubles the best B.
  - d, the number of splits in each tree, or interaction depth. A tree has d + 1 leaves and can
    involve at most d predictors.

  With d = 1 each tree is a stump that uses one predictor, so the model is additive: it can bend
  in each predictor, but has no interactions. Small trees are enough because each one builds on
  those before it.

  In R's gbm these are n.trees, shrinkage and interaction.depth.

  The usual trap is the direction of λ. In ridge regression a larger λ shrinks more. Here λ
  multiplies each tree, so a smaller λ shrinks more.
templates:
  - id: boosting-adjustment-scenario
    title: Decide how to retune a boosted model
    difficulty: 2
    given:
      slow: choice([0.001, 0.002]) | a very small shrinkage parameter | above 0, at most 0.002
      few: decimal(50, 200, -1) | a small number of trees | whole, 2 to 200
      lam: choice([0.02, 0.04, 0.05, 0.1]) | a usual shrinkage parameter | above 0.002, at most 0.2
      best: decimal(600, 2000, -2) | the best number of trees at that rate | whole, at least 100
      d: integer(2, 4) | a number of splits | whole, at least 2
    valid:
      - if: lam >= 2*slow
        say: The usual shrinkage parameter must be at least twice the very small one.
    situations:
      - situation: >-
          With λ = {slow}, {d} splits per tree and {few} trees, starting from 0, the predictions are far too low for nearly
          every training policy. The value of λ is to be kept.
        answer: Use more trees
        because: Each tree adds only a share λ of what is left, so {few} rounds have covered little of the distance from 0.
        rivals:
          Use more splits per tree: A larger tree is still multiplied by the same tiny λ.
          Use a smaller λ: That would slow the model further.
      - situation: >-
          With λ = {lam}, cross-validation chose {best} trees. The model is then refitted with λ = {slow}, which
          is to be kept, and nothing else is changed.
        answer: Use more trees
        because: Each tree now adds less, so roughly {whole(lam/slow)} times as many are needed to go as far.
        rivals:
          Use fewer trees: A smaller λ takes smaller steps, so stopping sooner underfits even more.
      - situation: >-
          The model has {5*best} stumps and λ = {lam}, which is to be kept. Compared with its first {best} stumps
          alone, it has a lower training error and a higher cross-validation error.
        answer: Use fewer trees
        because: The later trees are fitting noise. Stop where the cross-validation error is lowest.
        rivals:
          Use more trees: That would lower only the training error.
          Use more splits per tree: The model is already too flexible.
      - situation: >-
          The model has {best} stumps and λ = {lam}, and its cross-validation error has leveled off. For sports
          cars the residuals fall with the driver's age, and for other cars they rise.
        answer: Use more splits per tree
        because: >-
          The effect of age depends on the type of car. A sum of stumps is additive, however many there are, so
          such an interaction needs at least two splits in a tree.
        rivals:
          Use more trees: More stumps still give an additive model.
          Use a smaller λ: Slower learning does not change the form of the model.
      - situation: >-
          Each of {best} trees has {d + 1} terminal nodes. The model must capture a joint effect of {d + 1} predictors
          that is not a sum of effects of smaller groups of them.
        answer: Use more splits per tree
        because: A tree with {d + 1} terminal nodes has {d} splits, so it involves at most {d} predictors.
        rivals:
          Use more trees: Adding trees together creates no new interactions.
      - situation: >-
          Each of {best} trees has {d + 1} terminal nodes. A regulator requires that changing one rating factor move
          the prediction by an amount that does not depend on the others.
        answer: Use one split per tree
        because: >-
          That asks for an additive model. With one split, each tree involves one predictor, and the trees can be
          grouped into one function for each.
        rivals:
          Use fewer trees: Even one tree with {d} splits can hold an interaction.
      - situation: >-
          The model uses stumps with λ = 1, and the true effects are known to be additive. Every number of trees
          from 1 to {best} has been tried, and even the best has a disappointing cross-validation error.
        answer: Use a smaller λ
        because: >-
          With λ = 1 each stump is taken in full, noise and all. Smaller steps, with the number of trees
          tuned again, usually predict better.
        rivals:
          Use more splits per tree: There are no interactions to find.
          Use fewer trees: Every smaller number has been tried.
    question: >-
      An actuary is boosting regression trees with shrinkage parameter λ. {situation} Determine the
      most suitable change.
    hint: B sets how long the model learns, λ how fast, and d which interactions it can learn.
    options:
      - Use more trees
      - Use fewer trees
      - Use more splits per tree
      - Use one split per tree
      - Use a smaller λ

  - id: boosting-rank-rates-from-curves
    title: Rank shrinkage parameters from error curves
    difficulty: 2
    cases:
      - name: training
        words: {shown: Training MSE, reason: "A larger λ takes bigger steps, so its training error falls sooner."}
        formulas: {heights: "[slow.training, middle.training, fast.training]"}
      - name: test
        words: {shown: Test MSE, reason: "A larger λ takes bigger steps, so its test error falls sooner."}
        formulas: {heights: "[slow.test, middle.test, fast.test]"}
    hidden:
      x: choice_matrix(seq(1, 6), 140, 3)
      y: x @ [2, 1, 1] + normal(0, uniform(3, 5), 140)
      rate: uniform(0.006, 0.009)
      slow: boosting_fit(x, y, 60, 60, 1, rate)
      middle: boosting_fit(x, y, 60, 60, 1, 3.5*rate)
      fast: boosting_fit(x, y, 60, 60, 1, 18*rate)
    given:
      speed: shuffle(seq(1, 3)) | each model's rank, with 1 for the smallest λ | whole, 1 to 3
    let:
      names: "['I', 'II', 'III']"
    valid:
      - if: len(speed) == 3 and all(member(seq(1, 3), speed))
        say: Give 1, 2 and 3 in some order.
    question:
      - Three boosted models are fitted to the same data. They differ only in the shrinkage parameter λ.
      - plot:
          - {x: "seq(1, 60)", y: "transpose(heights[speed])", style: line, labels: names}
        x_label: Number of trees
        y_label: "{shown}"
      - Rank the models by λ.
    hint: Look at how fast each curve falls over the first trees.
    steps:
      - name: ranked
        say: "{reason} From the slowest early fall to the fastest, the order is {ranked}."
        ask: Rank the models from the smallest λ to the largest.
        formula: ranking(names, speed)
        mistakes:
          - formula: ranking(names, -speed)
            say: In ridge regression a larger λ holds the fit back. In boosting λ multiplies each tree, so a larger one learns faster.
    answer: {value: ranked, options_from: rankings(names)}
    meaning: The slowest model is not worse in itself. It has not yet had enough trees.

  - id: boosting-trees-from-cv-curve
    title: Choose the number of trees, then change λ
    difficulty: 2
    hidden:
      step: choice([4, 5, 6, 8])
      rate: choice([0.2, 0.25, 0.3])
      x: choice_matrix(seq(1, 6), 200, 4)
      y: x @ [4, 3, 2, 0] + normal(0, 9, 200)
      model: boosting_fit(x, y, 60, 6*step, 2, rate)
    given:
      gap: whole(step) | the step between the numbers of trees tried | whole, at least 1
      held_out: round(model.test[step*seq(1, 6)], 0) | the validation MSE at each number of trees | above 0
      training: round(model.training[step*seq(1, 6)], 0) | the training MSE at each number of trees | at least 0
      best: whole(argmin(held_out)) | the position of the lowest validation MSE | whole, at least 1
      lam: round(rate, 2) | the shrinkage parameter | above 0, at most 1
      divisor: choice([4, 5, 10, 20]) | what λ is to be divided by | above 1
    valid:
      - if: sum(held_out == min(held_out)) == 1
        say: Two numbers of trees tie for the lowest validation MSE.
      - if: len(training) == len(held_out) and best == argmin(held_out)
        say: Give both errors at each number of trees. The best must be where the validation MSE is lowest.
      - if: len(held_out) >= 2
        say: Give the errors for at least two numbers of trees.
      - if: diff(training) <= 0
        say: The training MSE cannot rise as trees are added.
    require:
      - best < 6
    symbols: {lam: λ, chosen: B, counts: trees, needed: B new, slower: λ new}
    let:
      slower: lam/divisor
      counts: gap*seq(1, len(held_out))
    question:
      - A boosted model with shrinkage parameter λ = {lam} is evaluated at {len(counts)} numbers of trees.
      - plot:
          - {x: counts, y: held_out, style: connected, label: Validation, names: held_out}
          - {x: counts, y: training, style: connected, label: Training}
        x_label: Number of trees
        y_label: MSE
        x_ticks: counts
      - >-
        The model is to be refitted with λ = {slower}. Assuming that the fit depends only on λ times
        the number of trees, estimate how many trees it should have.
    hint: Choose the number of trees by error on data that were not fitted. Smaller steps need more trees to go as far.
    steps:
      - name: chosen
        say: Validation error is lowest at {chosen} trees. Training error never rises with more trees, so it is no guide.
        ask: How many trees are best at the present λ?
        formula: counts[argmin(held_out)]
        mistakes:
          - formula: max(counts)
            say: You started from the lowest training error. Use the validation error.
      - name: needed
        say: Keep λ times the number of trees the same.
        formula: whole(chosen*lam/slower)
        mistakes:
          - formula: chosen
            say: That is the best number at the old λ. Smaller steps need more trees.
    answer: {value: needed, range: [1, null]}
    meaning: >-
      This is a starting point.{if(best == len(counts),
      ' The validation error was still falling at the end of the plot, so more trees may do better.', '')}
      Cross-validation at the new λ would settle the number.

  - id: boosting-stumps-fill-in-prediction
    title: Deduce a prediction of a gbm model from others
    difficulty: 3
    hidden:
      base: 10*integer(30, 60)
      by_age: 5*sample(seq(-24, -4), 2)
      by_car: 5*sample(seq(4, 30), 2)
    given:
      d: choice([1, 1, 1, 1, 2]) | interaction.depth | whole, at least 1
      trees: choice([1000, 2000, 5000]) | the number of trees | whole, at least 100
      lam: choice([0.01, 0.02, 0.05]) | the shrinkage parameter | above 0, at most 1
      age: "[integer(20, 29), integer(35, 45), integer(50, 65)] | three ages, in rising order"
      car: "[integer(1, 3), integer(5, 7), integer(9, 12)] | three values of car, in rising order"
      f: >-
        whole(base + [0, by_car[1], by_age[1] + by_car[1], by_age[1] + by_car[2], by_age[2] + by_car[2]])
        | the five known predictions
    valid:
      - if: len(age) == 3 and len(car) == 3 and len(f) == 5
        say: Give three ages, three values of car and five predictions.
      - if: all(diff(age) > 0) and all(diff(car) > 0)
        say: The ages must rise, and so must the values of car.
    symbols: {step1: Δ₁, step2: Δ₂, fit: ŷ}
    question:
      - A model of claim cost on the two predictors age and car is fitted in R.
      - listing: |
          > fit <- gbm(cost ~ ., data = Claims, distribution = "gaussian",
          +     n.trees = {trees}, interaction.depth = {d}, shrinkage = {lam})
      - table: {age: "age[[1, 1, 2, 2, 3]]", car: "car[[1, 2, 2, 3, 3]]", Prediction: f}
        across: true
      - Calculate the model's prediction for age = {age[3]} and car = {car[1]}.
    hint: What form does a sum of trees take when each has this many splits? Compare policies that differ in one predictor only.
    undetermined:
      if: d > 1
      say: >-
        With interaction.depth = {d}, a tree can split on both predictors, so the effect of age can differ from one value of car to
        another. The five predictions then do not fix a sixth. Only stumps guarantee an additive model.
    steps:
      - name: step1
        say: >-
          With interaction.depth = 1 every tree is a stump, so the model is a function of age plus a function of car.
          A change of age then has the same effect for any car. Read the effect of going from {age[1]} to {age[2]} at
          car = {car[2]}.
        formula: f[3] - f[2]
      - name: step2
        say: Read the effect of going on from {age[2]} to {age[3]} at car = {car[3]}.
        formula: f[5] - f[4]
      - name: fit
        say: Apply both to the known prediction at car = {car[1]}. The predictions already include the shrinkage.
        formula: f[1] + step1 + step2
        mistakes:
          - formula: f[1] + step2
            say: You moved the age only from {age[2]} to {age[3]}. The known prediction is at {age[1]}.
          - formula: f[1]*f[3]/f[2]*f[5]/f[4]
            say: You multiplied the effects. Boosted stumps add them.
          - formula: f[1] - step1 - step2
            say: You applied the changes of age in the wrong direction.
          - formula: f[5] - (f[4] - f[3])
            say: That is the prediction at car = {car[2]}.
    answer: {value: fit, decimals: 0}
    meaning: Stumps can give each predictor any shape of effect, but never an interaction.

  - id: boosting-training-mse-after-b-trees
    title: The training MSE after many rounds on one split
    difficulty: 3
    given:
      n: 10*integer(2, 8, 2) | the numbers of urban and rural policies | whole, at least 1
      means: "[integer(20, 32), integer(8, 16)] | their mean responses"
      within: whole(10*whole(n*uniform(2, 5, 2))) | each group's sum of squares about its own mean | at least 0
      lam: choice([0.01, 0.02, 0.04, 0.05]) | the shrinkage parameter | above 0, below 1
      trees: whole(5*whole(uniform(0.1, 0.25)/lam)) | the number of trees | whole, at least 1
    let:
      group: "['Urban', 'Rural']"
    valid:
      - if: len(n) == 2 and len(means) == 2 and len(within) == 2
        say: Give a size, a mean and a sum of squares for each of two groups.
      - if: n > 1 or within == 0
        say: A group of one policy has a sum of squares of 0 about its own mean.
    symbols: {lam: λ, trees: B, means: ȳ, within: W, left: Share left, short: e, group: Group, rss: RSS, mse: MSE}
    question:
      - "A boosted regression model has territory as its only predictor. You are given:"
      - table: {Territory: group, Policies: n, Mean response: means, Sum of squares about that mean: within}
      - items:
          - Every tree is a stump that separates the two territories.
          - There are {trees} {trees|tree|trees}, and the shrinkage parameter is {lam}.
      - Calculate the model's training mean squared error.
    hint: The fit starts from 0, and each round removes a share λ of each territory's mean residual.
    steps:
      - name: left
        say: Each stump predicts a territory's mean residual, and removes a share λ of it. Repeat that B times.
        formula: (1 - lam)^trees
        decimals: 4
        mistakes:
          - formula: 1 - lam*trees
            say: You let every tree predict the full mean. Later trees fit residuals, which keep shrinking.
          - formula: 1 - (1 - lam)^trees
            say: You used the share that has been fitted. The residuals hold the share that is left.
      - name: short
        say: The fit started from 0, so that share of each mean is still missing.
        formula: left*means
        over: group
        mistakes:
          - formula: left*(means - sum(n*means)/sum(n))
            say: You started from the overall mean, as R's gbm does. The textbook algorithm starts from 0.
      - name: rss
        say: A group's RSS is its sum of squares about its mean, plus its size times the squared miss of that mean.
        formula: sum(within + n*short^2)
        mistakes:
          - formula: sum(n*short^2)
            say: You left out the variation within the territories, which no tree removes.
      - name: mse
        say: Divide by the number of policies.
        formula: rss/sum(n)
    answer: {value: mse, decimals: 1, range: [0, null], choices: rounded}
    meaning: With more trees, or a larger λ, it would move toward {sum(within)/sum(n):1}, the error of the two means.

  - id: boosting-tune-depth-and-trees
    title: Tune d and B together, and size the model
    difficulty: 2
    hidden:
      x: choice_matrix(seq(1, 6), 160, 3)
      y: x @ [3, 2, 1] + choice([0, 0.7, 1.5])*(column(x, 1) - 3.5)*(column(x, 2) - 3.5) + normal(0, 4, 160)
      fit1: boosting_fit(x, y, 70, 40, 1, 0.25)
      fit2: boosting_fit(x, y, 70, 40, 2, 0.25)
      fit3: boosting_fit(x, y, 70, 40, 3, 0.25)
    given:
      d: whole([1, 1, 2, 2, 3, 3]) | each model's interaction.depth | whole, at least 1
      trees: whole([15, 40, 15, 40, 15, 40]) | each model's n.trees | whole, at least 1
      training: >-
        round(concat(fit1.training[[15, 40]], fit2.training[[15, 40]], fit3.training[[15, 40]]), 1)
        | each model's training MSE | at least 0
      held_out: >-
        round(concat(fit1.test[[15, 40]], fit2.test[[15, 40]], fit3.test[[15, 40]]), 1)
        | each model's validation MSE | at least 0
    let:
      # The rows by depth, and within each depth by the number of trees.
      sorted: order(d*(max(trees) + 1) + trees)
    valid:
      - if: len(trees) == len(d) and len(training) == len(d) and len(held_out) == len(d)
        say: Give a depth, a number of trees and both errors for each model.
      - if: len(d) >= 2 and margin(held_out) > 0
        say: Give at least two models, of which one has the lowest validation MSE.
      - if: diff(d[sorted]) > 0 or diff(trees[sorted]) == 0 or diff(training[sorted]) <= 0
        say: At the same depth, the training MSE cannot rise as trees are added.
    symbols: {best: Row, each: Leaves per tree, leaves: Leaves, trees: B}
    question:
      - Boosted regression models are fitted with the same shrinkage. The columns have the names that R's gbm uses.
      - table: {interaction.depth: d, n.trees: trees, Training MSE: training, Validation MSE: held_out}
      - Calculate the total number of terminal nodes in the model that should be chosen.
    hint: Choose by error on data that were not fitted. The interaction depth counts the splits in a tree, not its levels.
    steps:
      - name: best
        say: Training error favors the most flexible model, so choose the row with the lowest validation MSE, {min(held_out)}.
        ask: Which row should be chosen?
        formula: argmin(held_out)
        mistakes:
          - formula: argmin(training)
            say: You chose by training error, which rewards overfitting.
      - name: each
        say: The interaction depth is the number of splits, and each split adds one terminal node to the first.
        formula: d[best] + 1
        mistakes:
          - formula: 2^d[best]
            say: The interaction depth counts splits, not levels.
          - formula: d[best]
            say: That counts the splits. A tree has one more terminal node than it has splits.
      - name: leaves
        say: Every tree is that size.
        formula: trees[best]*each
    answer: {value: leaves, range: [1, null]}
    meaning: Both d and B add flexibility, so they are tuned together.
facts:
  - id: boosting-three-parameters
    core: true
    right: Boosting is tuned by the number of trees, the shrinkage parameter and the number of splits in each tree.
    wrong: Boosting is tuned by the number of trees, the shrinkage parameter and the number of bootstrap samples per tree.
    why: The three are B, λ and d. Boosting fits each tree to residuals, and takes no bootstrap samples.
    group: boosting-what-is-tuned
  - id: boosting-large-b-can-overfit
    core: true
    right: Boosting can overfit if the number of trees is too large.
    wrong: Boosting cannot overfit, however large the number of trees.
    why: Each tree fits some of what is left. At first that is signal, and eventually it is noise.
    group: boosting-number-of-trees
  - id: boosting-b-by-cross-validation
    core: true
    right: The number of trees in boosting should be chosen to minimize the cross-validation error.
    wrong: The number of trees in boosting should be chosen to minimize the training error.
    why: Training error keeps falling as trees are added, so it would always ask for more.
    group: boosting-number-of-trees
  - id: boosting-training-error-never-rises
    core: false
    right: In least squares boosting with λ between 0 and 1, adding a tree never raises the training MSE.
    wrong: In least squares boosting with λ between 0 and 1, adding a tree never raises the test MSE.
    why: Each round moves the training residuals in every leaf toward a mean of zero. New data get no such guarantee.
    group: boosting-number-of-trees
  - id: boosting-more-trees-less-bias
    core: false
    right: Adding trees to a boosted model tends to lower its bias and raise its variance.
    wrong: Adding trees to a boosted model tends to lower both its bias and its variance.
    why: Each round lets the model follow the training data more closely, so the number of trees controls flexibility.
    group: boosting-number-of-trees
  - id: boosting-small-lambda-more-trees
    core: true
    right: In boosting, a smaller shrinkage parameter usually needs more trees to perform well.
    wrong: In boosting, a larger shrinkage parameter usually needs more trees to perform well.
    why: Each tree is multiplied by λ, so with a small λ it takes many trees to build up the fit.
    group: boosting-rate
  - id: boosting-lambda-direction
    core: false
    right: With the number and size of the trees fixed, lowering λ from 0.1 to 0.001 makes a boosted model less flexible.
    wrong: With the number and size of the trees fixed, lowering λ from 0.1 to 0.001 makes a boosted model more flexible.
    why: Each tree counts a hundredth as much, so the same number of trees gets much less far. This is the reverse of λ in ridge regression.
    group: boosting-rate
  - id: boosting-lambda-one
    core: false
    right: In boosting, a shrinkage parameter of 1 means that each new tree is added with no shrinkage.
    wrong: In boosting, a shrinkage parameter of 0 means that each new tree is added with no shrinkage.
    why: The fit gains λ times the tree. With λ = 0 it would never move, so typical values are small but positive, such as 0.01.
    group: boosting-rate
  - id: boosting-slow-learning-pays
    core: true
    right: If the number of trees is tuned for each, boosting with λ = 0.01 tends to predict better than with λ = 1.
    wrong: If the number of trees is tuned for each, boosting with λ = 0.01 tends to overfit more than with λ = 1.
    why: Small steps keep any one tree's noise from entering in full, and let many different trees share the work.
  - id: boosting-stumps-additive
    core: true
    right: Boosted regression stumps can capture a nonlinear effect of one predictor, but not an interaction between two.
    wrong: Boosted regression stumps can capture an interaction between two predictors, if there are enough of them.
    why: Each stump is a step in one predictor. Many steps can trace a curve, but their sum is always additive.
    group: boosting-depth
  - id: boosting-depth-limits-interactions
    core: true
    right: The highest order of interaction in a boosted regression model is limited by the number of splits in each tree.
    wrong: The highest order of interaction in a boosted regression model is limited by the size of the shrinkage parameter.
    why: A tree with d splits involves at most d predictors, and adding trees together creates no new interactions.
    group: boosting-depth
  - id: boosting-stumps-use-many-predictors
    core: true
    right: In a boosted model made only of stumps, each tree splits on one predictor, which is chosen afresh in every round.
    wrong: In a boosted model made only of stumps, each tree splits on one predictor, which is fixed by the first round.
    why: Each round picks the split that best fits the current residuals, and the predictor can change from round to round.
    group: boosting-depth
  - id: boosting-leaves-from-d
    core: true
    right: In boosting with d = 3 splits per tree, each tree has four terminal nodes.
    wrong: In boosting with d = 3 splits per tree, each tree has eight terminal nodes.
    why: Each split turns one leaf into two, so d splits give d + 1 leaves. Here d counts splits, not levels.
  - id: boosting-small-trees-suffice
    core: true
    right: Boosting can work well even if each tree has only a few terminal nodes.
    wrong: Boosting can work well only if each tree has many terminal nodes.
    why: The bias is removed a little at a time by the whole sequence, so no single tree has to be good.
    group: ensembles-bias-variance
  - id: boosting-deeper-not-always-better
    core: false
    right: Raising the number of splits per tree in boosting tends to lower the training error, but may raise the test error.
    wrong: Raising the number of splits per tree in boosting lowers the test error whenever it lowers the training error.
    why: Larger trees fit the residuals more closely. If the truth is nearly additive, the extra splits mostly fit noise.
  - id: boosting-typical-lambda
    core: true
    right: Typical shrinkage parameters in boosting are 0.01 and 0.001.
    wrong: Typical shrinkage parameters in boosting are 0.9 and 0.99.
    why: λ is the share of each tree that is kept, and boosting does best when it learns slowly.
    group: boosting-rate
