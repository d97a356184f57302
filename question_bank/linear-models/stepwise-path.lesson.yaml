values:
  n: 40
  z: normal_matrix(n, 3)
  x: columns(column(z, 1), column(z, 2), z @ [1, 1, 0.8])
  rss: whole(subset_sse(x, 4*(z @ [1.1, 0.9, 0] + normal(0, 0.9, n))))
  model: subset_names(3)
  d: seq(0, 3)
  up: subset_search(rss, 'forward').rows
  down: subset_search(rss, 'backward').rows
  v: rss[8]/(n - 4)
  cp_up: (rss[up] + 2*d*v)/n
  cp_down: (rss[down] + 2*d*v)/n
  # The |t| of each move, from the RSS before and after it.
  t_up: sqrt(-diff(rss[up])/(last(rss[up], 3)/(n - seq(2, 4))))
  t_down: sqrt(-diff(rss[down])/(last(rss[down], 3)/(n - seq(2, 4))))
require:
  - all(up == [1, 4, 6, 8]) and all(down == [1, 2, 5, 8])
  - argmin(cp_up) == 4 and argmin(cp_down) == 3
  - cp_down[2] > 1.08*cp_up[2]
  - min(t_up) > 2.1 and 0.3 < t_down[3] < 1.2
pages:
  - title: A search by hand
    teaches: [stepwise-rss-or-r2]
    body:
      - |
        An actuary has {n} repair bills and three predictors: a car's weight (X1), its power (X2) and
        its price (X3). Here is the residual sum of squares (RSS) of every subset.
      - table: {Predictors: model, RSS: rss}
      - |
        A stepwise search would not fit them all. Your task is to ignore the rows that it would never
        see. At each stage, list the models that are one move away, and keep the lowest RSS. They
        share one total sum of squares, so the highest R² would pick the same model.

  - title: Going forward
    teaches: [forward-selection-pair, stepwise-forward-entry-rule, stepwise-first-entry-correlation]
    body:
      - Start with no predictors, and add one at each stage.
      - rows:
          - [From, "Models one move away, with RSS", Keep]
          - [None, "X1 ({rss[2]}); X2 ({rss[3]}); X3 ({rss[4]})", X3]
          - [X3, "X1, X3 ({rss[6]}); X2, X3 ({rss[7]})", "X1, X3"]
          - ["X1, X3", "X1, X2, X3 ({rss[8]})", "X1, X2, X3"]
      - |
        The pair X1, X2 has an RSS of only {rss[5]}. But it lacks X3, so the search never sees it.

        With one predictor, R² is the squared correlation. So the first to enter is the one most
        strongly correlated with the response. After that, strength alone does not count. What
        matters is how much a predictor adds to those already in.

  - title: Going backward
    teaches: [backward-selection-path, stepwise-backward-exit-rule, statements-on-subset-table]
    body:
      - Start with them all, and drop one at each stage. You still keep the lowest RSS, which means dropping the predictor that is missed least.
      - rows:
          - [From, "Models one move away, with RSS", Drop]
          - ["X1, X2, X3", "X1, X2 ({rss[5]}); X1, X3 ({rss[6]}); X2, X3 ({rss[7]})", X3]
          - ["X1, X2", "X1 ({rss[2]}); X2 ({rss[3]})", X2]
          - [X1, "None ({rss[1]})", X1]
      - |
        Price was the first in going forward, and is the first out going backward. It stands in for
        weight and power when they are absent, and adds little when both are present.

        Best subset selection ignores the path, and takes the lowest RSS of each size: X3, and then
        X1, X2. To compare searches, write out each one's models by size first.

  - example: backward-selection-path

  - title: Choosing a size on the path
    teaches: [stepwise-then-cp, two-searches-compared]
    body:
      - |
        RSS steers the search, but it cannot say where to stop. For that, score each model on the
        path by a criterion. For d predictors,
      - math: C_p = \frac{\text{RSS} + 2 d s^2}{n}
      - The error variance always comes from the full model. Here s² = {rss[8]}/{n - 4} = {v:2}.
      - table: {d: d, Forward: "model[up]", Cp: "round(cp_up, 2)", Backward: "model[down]", "Cp ": "round(cp_down, 2)"}
      - Forward selection ends with all three predictors. Backward selection ends with X1 and X2, and a lower Cp.

  - title: Two paths, two answers
    body:
      - plot:
          - {x: "seq(1, 3)", y: "last(cp_up, 3)", style: connected, label: Forward}
          - {x: "seq(1, 3)", y: "last(cp_down, 3)", style: connected, label: Backward}
        x_label: Number of predictors
        y_label: Cp
        x_ticks: "seq(1, 3)"
        caption: Forward does better at size 1, and backward at size 2.
      - A criterion can choose only among the models that the search hands it. On other data, forward selection may be the one that ends lower.

  - turn: stepwise-then-cp

  - title: Searching by t statistics
    teaches:
      - backward-step-from-t-ratios
      - stepwise-add-then-delete
      - stepwise-entry-by-absolute-t
      - stepwise-may-admit-nothing
      - stepwise-refit-after-each-drop
    body: |
      Frees steers by the t statistic, or t ratio, which is an estimate over its standard error. A
      cutoff such as 2 then decides when to stop.

      - To add, fit each candidate beside the current predictors. The one with the largest |t|
        enters if it passes the cutoff. If none passes at the first stage, the model stays empty.
      - To delete, find the smallest |t| in the current model. That predictor leaves if it fails
        the cutoff.

      Forward selection only adds, and backward selection only deletes. Stepwise regression takes
      the two in turn, so after an addition, read the t statistics of the enlarged model.

      Make one move, and then refit. Two correlated predictors can each look useless beside the
      other, and yet the survivor may be highly significant.

  - title: RSS and t pick the same move
    teaches:
      - stepwise-cutoff-from-rss
      - stepwise-smallest-t-leaves
      - stepwise-t-and-f-agree
      - stepwise-s-falls-above-one
      - stepwise-lower-cutoff
    body:
      - For one coefficient, t² is the partial F statistic. If the larger model has d predictors,
      - math: t^2 = F = \frac{\text{RSS}_{\text{smaller}} - \text{RSS}_{\text{larger}}}{\text{RSS}_{\text{larger}}/(n - d - 1)}
      - |
        So the best move by RSS is also the best by |t|, and a cutoff of 2 on |t| is a cutoff of 4
        on F. Trace the path by RSS, and test each move in turn until one is refused.

        Going backward in our table, X3 has t² = ({rss[5]} - {rss[8]})/{v:2}, so |t| = {t_down[3]:2} and it leaves.
        Next X2 has |t| = {t_down[2]:2}, so it stays and the search stops.

        A lower cutoff lets forward selection run at least as far. It loses fewer useful predictors,
        and admits more noise. Frees suggests 1.645, or as little as 1 for exploring, because a
        newcomer lowers the residual standard error exactly when its |t| exceeds 1.

  - title: Reading regsubsets
    teaches: [regsubsets-cp-against-bic, stepwise-fit-from-regsubsets]
    body:
      - After fit <- regsubsets(y ~ ., data = bills), the printout of summary(fit) ends with these stars.
      - listing: |
          Selection Algorithm: exhaustive
          {r_regsubsets(['X1', 'X2', 'X3'], [[0, 0, 1], [1, 1, 0], [1, 1, 1]])}
          > summary(fit)$rss
          [1] {join(rss[[4, 5, 8]], ' ')}
      - |
        "Exhaustive" means best subset selection. Each row stars the best model of its size, and the
        RSS values follow in the same order. The last is the full model's, which gives s². From
        these you can work out Cp or adjusted R², or BIC, which has ln n in place of Cp's 2. R's own
        cp and bic come from other formulas, so their values differ, but lower is still better.

        Can the listing tell you about a stepwise model? Start from row 1 for forward selection, or
        the last row for backward. While each row is one move from the one before, the search
        follows the rows. At a break, it moves to a model that is not listed. Here backward selection's
        pair has RSS {rss[5]}, but the listing does not give the RSS of forward selection's pair.

        To run a stepwise search itself, add method = "forward" or "backward" to the call. The listing stops
        at 8 predictors unless you raise nvmax.

  - turn: stepwise-fit-from-regsubsets

  - title: Traps
    body:
      - trap: The two-predictor model is the pair with the lowest RSS in the table.
        tempts: every pair is listed.
        truth: That is best subset selection. A stepwise search compares only the pairs that it can reach.
      - trap: The weakest predictor has the smallest coefficient, or the most negative t.
        tempts: both look like the lowest number in the output.
        truth: A coefficient's size depends on its units, and a sign shows only direction. Compare the values of |t|.

  - check:
      ask: In backward selection with a cutoff of 2, X1, X2 and X3 have t statistics of -3.1, 1.4 and -0.6. What comes next?
      right: Drop X3, and refit.
      wrong: ["Drop X2 and X3, and refit.", "Drop X1, and refit.", Stop.]
      why: X3 has the smallest |t|. X2 is judged only after the refit, when its t statistic may be quite different.
