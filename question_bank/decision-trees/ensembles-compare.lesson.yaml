mentions: [interaction, mean response, RSS]
values:
  shared: normal(0, 1, 250)
  x: clip(round(3.5 + repeat_columns(shared, 9) + 1.2*normal_matrix(250, 9), 0), 1, 6)
  y: 10 + 4*shared + normal(0, 8, 250)
  bag: forest_errors(x, y, 50, 70, 9)
  forest: forest_errors(x, y, 50, 70, 1)
  boosted: boosting_fit(x, y, 50, 70, 2, 0.35)
  names: "['age', 'mileage', 'power', 'tenure']"
  rated: choice_matrix(seq(1, 6), 152, 4)
  cost: rated @ [-5, 3.5, 2, 0] + normal(0, 4, 152)
  influence: round(boosting_fit(rated, cost - mean(cost), 150, 100, 2, 0.1).influence, 2)
  young: "[520, 610, 700]"
  older: "[300, 320, 370]"
require:
  - forest.test[70] < 0.92*bag.test[70] and boosted.test[70] > 1.2*bag.test[70]
  - min(boosted.test) < bag.test[70]
  - argmax(influence) == 1 and abs(sum(influence) - 100) < 0.001
pages:
  - title: Which ensemble?
    teaches:
      [ensemble-which-methods, ensembles-which-bootstrap, ensembles-response-changes, ensembles-which-sample-predictors,
      ensembles-sequential, ensembles-which-have-oob, ensembles-which-are-random]
    body: |
      You must recommend one method for a pricing model, and explain how it differs from the other two. You need not
      memorize a list. Nearly everything follows from one question: what makes one tree differ from the next?

      - Bagging changes the rows. Each tree has its own bootstrap sample, and is fitted to the original response.
      - A random forest changes the rows too, and also the predictors that each split may use. It is the only one of the three
        that keeps any predictor from a split.
      - Boosting changes the response. Each tree sees all the rows, and is fitted to the current residuals.

      So only the first two have out-of-bag error, and only they change with the random seed. Their trees do not depend on
      one another, and can be grown at the same time. A boosted tree must wait for those before it.

      That is boosting as ISL defines it, and as the exam means it. Software can differ: by default, R's gbm grows each
      tree on a random half of the rows.

  - title: Averaging, or adding
    teaches:
      [ensembles-average-or-sum, ensembles-bias-or-variance, ensembles-tree-size, ensembles-one-tree-alone,
      ensembles-tuning-parameters, ensemble-bag-and-boost-same-data]
    body:
      - |
        In bagging and in a forest, each tree estimates the whole response. The trees are deep, with low bias and high
        variance, and the average removes variance. In boosting, each tree is only a correction. The trees are small and
        rigid, and adding them up removes bias.
      - math: >-
          \text{Bagging, forest } \frac{1}{B} \sum_{b=1}^{B} \hat{f}^{*b}(x) \qquad
          \text{Boosting } \sum_{b=1}^{B} \lambda \hat{f}^b(x)
      - |
        Bagging has nothing to tune beyond having enough trees. A forest has m, the number of split candidates, and no
        shrinkage. Boosting has B, λ and d.

        By hand, a bagged leaf is a mean response in a bootstrap sample, with repeats. A boosted leaf is a mean residual
        in the original rows, starting from a fit of 0.

  - title: Only boosting overfits with more trees
    teaches: [ensemble-identify-curves, ensembles-which-overfits, ensembles-tuning-b]
    body:
      - These data are few and noisy, and λ is a large 0.35, so overfitting shows early.
      - plot:
          - {x: "seq(4, 70)", y: "last(boosted.test, -3)", style: line, label: Boosting}
          - {x: "seq(4, 70)", y: "last(bag.test, -3)", style: line, label: Bagging}
          - {x: "seq(4, 70)", y: "last(forest.test, -3)", style: line, label: Forest}
        x_label: Number of trees
        y_label: Test MSE
        caption: >-
          The two averages level off, here with the forest lower. Boosting turns upward, so only its number of trees needs
          careful tuning.

  - check: ensemble-which-methods

  - title: Looking inside a boosted model
    teaches: [ensemble-statements-on-gbm-output, ensemble-compare-importance-outputs, ensembles-harder-to-interpret]
    defines:
      - term: relative influence
        also: [rel.inf]
        means: A predictor's variable importance in a boosted model, as a percentage of the total over all predictors.
    body:
      - |
        All three methods are harder to interpret than one pruned tree, so we summarize them. For a boosted model, R's gbm
        gives each predictor's relative influence: its percentage of the total decrease in the residual sum of squares.
      - listing: |
          > summary(boost.cost)
          {r_gbm_summary(names, influence)}
      - |
        The column adds up to 100, so a missing entry is what the others leave. To score predictors against the top one,
        divide by the largest: mileage gets 100({influence[2]})/{influence[1]} = {100*influence[2]/influence[1]:1}. The matching column for a forest is
        IncNodePurity, which you would rescale in the same way.

  - example: ensemble-compare-importance-outputs

  - title: Which way does a predictor act?
    teaches: [ensembles-partial-dependence]
    defines:
      - term: partial dependence plot
        also: [partial dependence]
        means: A plot of a model's average prediction against one predictor, with the other predictors averaged out.
    body:
      - |
        Importance has no direction. For that, set every training policy's age to 20, leave its other predictors alone, and
        average the model's predictions. Repeat for other ages. Nothing is refitted. With three policies:
      - rows:
          - [Age set to, Policy 1, Policy 2, Policy 3, Average]
          - ["20", "{young[1]}", "{young[2]}", "{young[3]}", "{mean(young)}"]
          - ["50", "{older[1]}", "{older[2]}", "{older[3]}", "{mean(older)}"]
      - |
        The averages, plotted against age, make a partial dependence plot. It shows the effect of age with the other predictors
        averaged out. Here predicted cost falls with age. It falls by more for some policies than for others, which is an
        interaction, and the average hides that.

  - title: Traps
    teaches: [ensembles-no-universal-winner, ensembles-both-response-types, ensembles-no-scaling-needed]
    body:
      - trap: Well-tuned boosting is always the most accurate.
        tempts: it often is.
        truth: No method wins on every data set. Compare them on data that were not fitted.
      - trap: Boosting is only for regression.
        tempts: ISL gives only the regression algorithm.
        truth: All three methods also handle classification.
      - trap: The predictors must be standardized for boosting.
        tempts: other methods with a λ need that.
        truth: A split depends only on the order of a predictor's values, and λ shrinks whole trees.

  - check: ensembles-which-overfits
  - check: ensemble-statements-on-gbm-output
