mentions: [interaction, random forest, ridge regression, tuning parameter, RSS]
values:
  x: choice_matrix(seq(1, 6), 300, 5)
  y: x @ [3, 2, 1, 0, 0] + normal(0, 6, 300)
  model: boosting_fit(x, y, 60, 150, 2, 0.2)
  best: argmin(model.test)
  fast: boosting_fit(x, y, 60, 100, 1, 0.2)
  slow: boosting_fit(x, y, 60, 100, 1, 0.02)
  by_age: "[300, 180]"
  by_car: "[0, 70]"
  left: 0.95^20
require:
  - model.test[150] > 1.25*model.test[best] and best > 10
pages:
  - title: Three things to choose
    teaches: [boosting-three-parameters]
    body:
      - |
        With bagging, you took plenty of trees and were done. Boosting is less forgiving: it keeps working on the
        residuals, and once the signal is used up, what is left is noise. You must decide how far it goes. It has three
        tuning parameters.
      - rows:
          - [Symbol, Meaning, In R's gbm]
          - [B, The number of trees, n.trees]
          - [λ, The share of each tree that is added, shrinkage]
          - [d, The number of splits in each tree, interaction.depth]
      - |
        Raising any of them tends to fit the training data more closely, so training error cannot choose them. Compare
        their values by cross-validation, or on a validation set. In gbm, distribution = "gaussian" asks for regression,
        and "bernoulli" for two classes.

  - title: The number of trees
    teaches: [boosting-large-b-can-overfit, boosting-b-by-cross-validation, boosting-training-error-never-rises, boosting-more-trees-less-bias]
    body:
      - |
        Each tree tends to lower the bias and add some variance. Too few underfit, and too many can overfit, though usually
        slowly. So choose B by cross-validation.
      - plot:
          - {x: "seq(6, 150)", y: "last(model.test, -5)", style: line, label: Test}
          - {x: "seq(6, 150)", y: "last(model.training, -5)", style: line, label: Training}
        x_label: Number of trees
        y_label: MSE
        caption: >-
          Training error never rises. Test error is lowest at {best} trees, and then creeps from {model.test[best]:0} to {model.test[150]:0}.

  - check: boosting-b-by-cross-validation

  - title: The shrinkage parameter
    teaches:
      [boosting-small-lambda-more-trees, boosting-typical-lambda, boosting-slow-learning-pays, boosting-lambda-one,
      boosting-trees-from-cv-curve, boosting-training-mse-after-b-trees]
    body: |
      With λ = 1, each tree is added in full, noise and all. With a small λ, no one tree matters much, and many different
      trees share the work. Such slow learning tends to predict better, and typical values are 0.01 and 0.001.

      The price is more trees. For small λ, the fit depends roughly on the product λB. If 400 trees were best at λ = 0.05,
      expect about {400*0.05/0.01} at λ = 0.01.

      You can see why when every tree gives a group its own leaf. Starting from 0, a share (1 - λ)^B of the group's mean is
      still missing after B trees. With λ = 0.05 and B = 20, a mean of 30 is missed by {30*left:2}. Each of the group's rows
      then adds that miss squared, {(30*left)^2:1}, to the residual sum of squares, on top of the group's sum of squares about
      its own mean.

  - title: Two rates on the same data
    teaches: [boosting-rank-rates-from-curves]
    body:
      - plot:
          - {x: "seq(1, 100)", y: slow.test, style: line, label: λ = 0.02}
          - {x: "seq(1, 100)", y: fast.test, style: line, label: λ = 0.2}
        x_label: Number of trees
        y_label: Test MSE
        caption: The larger λ falls sooner. The smaller is not worse in itself, but needs about ten times as many trees.

  - title: The number of splits
    teaches:
      [boosting-depth-limits-interactions, boosting-leaves-from-d, boosting-small-trees-suffice, boosting-tune-depth-and-trees,
      boosting-deeper-not-always-better]
    defines:
      - term: interaction depth
        means: The number d of splits in each boosted tree, which limits how many predictors can act together.
    body: |
      Each split turns one leaf into two, so a tree with d splits has d + 1 terminal nodes. A model of B such trees has
      B(d + 1) in all.

      Two predictors have an interaction when the effect of one depends on the other. A tree with d splits involves at most
      d predictors, and adding trees together creates no new interactions. So d is called the interaction depth. To capture a
      joint effect of three predictors, you need d of at least 3.

      Small trees are usually enough, and d = 1 often works well. No tree has to be good alone, because each builds on those
      before it. If there are no interactions to find, extra splits mostly fit noise.

  - title: Stumps give an additive model
    teaches: [boosting-stumps-additive, boosting-stumps-use-many-predictors, boosting-stumps-fill-in-prediction]
    body:
      - |
        With d = 1, each tree is a step in one predictor, which is chosen afresh in every round. Gather the stumps by
        predictor, and the model is additive, which means a sum of one function for each predictor:
      - math: \hat{f}(x) = f_1(x_1) + f_2(x_2) + \cdots + f_p(x_p)
      - Many steps can trace any curve, but a change in one predictor has the same effect whatever the others are.
      - rows:
          - [Prediction, New car, Old car]
          - [Age 20, "{by_age[1] + by_car[1]}", "{by_age[1] + by_car[2]}"]
          - [Age 50, "{by_age[2] + by_car[1]}", "?"]
      - |
        An old car adds {by_car[2]} at age 20, so it adds {by_car[2]} at age 50 too, and the missing entry is {by_age[2] + by_car[2]}. With
        d = 2 it could not be determined.

  - example: boosting-stumps-fill-in-prediction

  - title: Traps
    teaches: [boosting-lambda-direction, boosting-adjustment-scenario]
    body:
      - trap: A larger λ shrinks more.
        tempts: it does in ridge regression.
        truth: Here λ multiplies each tree, so a smaller λ shrinks more and needs more trees.
      - trap: An interaction depth of 3 means three levels, and eight leaves.
        tempts: it is called a depth.
        truth: It counts splits, so there are four leaves.
      - trap: More trees will cure any poor fit.
        tempts: they always help the training error, and do no harm in a random forest.
        truth: >-
          Add trees only while held-out error is falling. If it has turned up, use fewer. If an interaction is missed, raise d.

  - check: boosting-small-lambda-more-trees
  - check: boosting-adjustment-scenario
