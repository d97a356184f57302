mentions: [random forest]
values:
  n: "[2, 5, 10, 100, 1000]"
  samples: "[[1, 1, 2, 4, 5], [2, 3, 3, 4, 4], [1, 2, 2, 5, 5], [1, 3, 4, 4, 5]]"
  f: "[36, 31, 40, 29]"
  out: row_sums(samples == 3) == 0
  x: choice_matrix(seq(1, 6), 300, 4)
  y: 20 + x @ [4, 3, 3, 2] + normal(0, 3, 300)
  errors: forest_errors(x, y, 120, 60, 4)
  q: (1 - 1/20)^20
require:
  - abs(errors.out_of_bag[60]/errors.test[60] - 1) < 0.08 and errors.out_of_bag[5] > 1.25*errors.test[5]
pages:
  - title: A test set for free
    teaches: [oob-sets-differ-by-tree]
    defines:
      - term: out of bag
        also: [OOB, out-of-bag observation]
        means: An observation is out of bag for a tree if it is not in that tree's bootstrap sample.
    body: |
      You have bagged 500 deep trees, and they fit the training policies very closely. That says little about
      next year's policies. You could cross-validate, but then you must grow 500 more trees for every fold.

      There is a cheaper way. A bootstrap sample repeats some rows, so it must miss others. A row that a tree's
      sample missed is out of bag (OOB) for that tree. The tree has never seen it, so for that tree it is as good
      as test data.

      Nothing is set aside in advance. Each tree has its own out-of-bag rows, and their number varies by chance.

  - title: How many rows are left out?
    teaches: [oob-chance-small-sample, oob-about-a-third, oob-share-has-a-limit, oob-trees-per-observation]
    body:
      - |
        With n rows, one pick misses a given row with probability 1 - 1/n. A sample is n independent picks, so
      - math: \Pr(\text{out of bag}) = \left(1 - \frac{1}{n}\right)^n \to e^{-1} \approx \val{exp(-1):3}
      - table: {n: n, P(out of bag): "round((1 - 1/n)^n, 3)"}
        across: true
      - |
        A larger n brings more picks, but each is less likely to hit the row, so the chance settles at 1/e. ISL
        rounds this to one third: a tree uses about two thirds of the observations, and each observation is out
        of bag for about B/3 of the B trees. Use the exact formula when a question asks for it.

  - title: The out-of-bag error
    teaches:
      [oob-prediction-from-samples, oob-mse-from-table, oob-error-rate-from-votes, oob-mse-from-stumps, oob-which-trees,
      oob-combine-then-score, oob-both-response-types]
    defines:
      - term: out-of-bag error
        also: [OOB error, out-of-bag MSE, OOB MSE]
        means: The error of a bagged model when each training observation is predicted by only the trees that omitted it.
    body:
      - Predict each observation from only the trees that omitted it. Take observation 3, whose response is 30.
      - table:
          Tree: seq(1, 4)
          Bootstrap sample: join_rows(samples, ', ')
          Prediction for 3: f
          Out of bag: if(out, 'Yes', 'No')
      - |
        Only trees {join(which(out), ' and ')} count, so its OOB prediction is their mean, {mean(f[out])}, and its squared
        error is {(30 - mean(f[out]))^2}. Do the same for every observation, and average the squared errors. That is the
        out-of-bag error. For classes, those trees vote, and the error is the share of observations misclassified.

        If you must find a tree's predictions yourself, its leaves are means of its own sample, with repeats.

  - example: oob-mse-from-stumps
  - turn: oob-mse-from-table

  - title: Why it estimates test error
    teaches: [oob-estimates-test-error, oob-close-to-loocv, oob-needs-no-refit, oob-tunes-m]
    body: |
      No observation is predicted by a tree that was fitted to it. So the OOB error is a fair estimate of test
      error, although it uses only the training rows.

      The trees that omit one observation are a bagged model of the other n - 1. That is almost what leave-one-out
      cross-validation would build, so with many trees the two errors are nearly the same. But the OOB error
      reuses the trees that you already have, which matters most on a large data set.

      It works for any ensemble that is grown on bootstrap samples, including a random forest.

  - title: Out-of-bag and test error together
    teaches: [oob-with-few-trees]
    body:
      - plot:
          - {x: "seq(3, 60)", y: "last(errors.out_of_bag, -2)", style: line, label: Out of bag}
          - {x: "seq(3, 60)", y: "last(errors.test, -2)", style: line, label: Test}
        x_label: Number of trees
        y_label: MSE
        caption: >-
          With few trees, each OOB prediction rests on only one or two, so the OOB error is too high. With 60 trees it is
          {errors.out_of_bag[60]:1}, against a test MSE of {errors.test[60]:1}.

  - title: Rows that are never out of bag
    teaches: [oob-no-prediction-count, oob-trees-needed]
    body:
      - |
        A row that is in every sample has no OOB prediction, and is left out of the error. Write q for its chance of
        being out of bag for one tree. The B samples are independent, so the expected number of such rows is
      - math: n (1 - q)^B
      - |
        With n = 20, q is {q:4}, and five trees leave {20*(1 - q)^5:2} rows on average. To bring that below 0.1, take
        logarithms: B must exceed ln(0.1/20)/ln(1 - q) = {ln(0.1/20)/ln(1 - q):2}, so you need {ceil(ln(0.1/20)/ln(1 - q))} trees.
      - trap: Score each tree on its own out-of-bag rows, and average the scores.
        tempts: every row is then honestly tested.
        truth: That estimates the error of one tree. For the ensemble, combine each row's predictions first.

  - check: oob-which-trees
  - check: oob-about-a-third
