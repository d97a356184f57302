reading: ISL 6.1.1-6.1.2, 6.5.1; Frees 5.2
subject: the moves of a stepwise search
lesson: |
  Given a table of residual sums of squares (RSS), follow the search one stage at a time.

  - Forward: start with no predictors. Of the models that add one to the current model, keep the
    one with the lowest RSS.
  - Backward: start with them all. Of the models that drop one, keep the one with the lowest RSS.
  - Best subset: at each size keep the lowest RSS, whatever was kept before.

  RSS compares only models of one size. Choose among the sizes by Cp, AIC, BIC, adjusted R² or
  cross-validation.

  With t ratios, add the candidate with the largest |t| if it passes the cutoff, and drop the
  predictor with the smallest |t| if it fails. Make one change at a time and refit, since every t
  ratio can move. For one predictor, t² is the change in RSS over the larger model's s².

  The usual trap is to take the table's best pair when the search cannot reach it.
templates:
  - id: forward-selection-pair
    title: The pair that forward selection reaches
    hidden:
      z: normal_matrix(60, 4)
      x: columns(column(z, 1), column(z, 2), z @ [1, 1, uniform(0.6, 1.2), 0], column(z, 4))
      y: z @ [uniform(0.9, 1.1), uniform(0.9, 1.1), 0, uniform(0.1, 0.6)] + normal(0, 0.8, 60)
    given:
      rss: >-
        whole(subset_sse(transpose(shuffle(transpose(x))), uniform(2, 5)*y))
        | the RSS of each subset, in the table's order | at least 0
    let:
      model: subset_names(4)
      size: subset_sizes(4)
      path: subset_search(rss, 'forward')
      pairs: model[size == 2]
    valid:
      - if: len(rss) == 16 and subset_sse_possible(rss)
        say: Give 16 sums of squares in the table's order. None can be negative, or rise as a predictor is added.
      - if: len(subset_search(rss, 'forward').rows) + len(subset_search(rss, 'best').rows) > 0
        say: Two models of the same size tie for the lowest RSS at some stage.
    require:
      - spacing(rss[size == 1]) > 3 and spacing(rss[size == 2]) > 3
    question:
      - Least squares fits of y on every subset of four predictors have these residual sums of squares (RSS).
      - table: {Predictors: "first(model, 8)", RSS: "first(rss, 8)", "Predictors ": "last(model, 8)", "RSS ": "last(rss, 8)"}
      - Determine the two-predictor model that forward stepwise selection reaches.
    steps:
      - name: single
        symbol: RSS
        say: Of the single predictors, {model[path.rows[2]]} has the lowest RSS, so it enters first.
        ask: Find the RSS after the first predictor enters.
        hint: Start with the best single predictor. It can never leave.
        formula: min(rss[size == 1])
      - name: pair
        say: "Compare only the pairs that contain it: {path.compared[3]}. The lowest is {pair}."
        ask: Which pair does the next stage keep?
        formula: model[subset_search(rss, 'forward').rows[3]]
        mistakes:
          - formula: pairs[argmin(rss[size == 2])]
            say: That is the best pair of all, but forward selection cannot drop its first pick.
          - formula: pairs[argmax(rss[size == 2])]
            say: That pair has the highest RSS. Lower is better.
    answer: {value: pair, options_from: pairs}
    meaning: >-
      Best subset selection would keep
      {if(pairs[argmin(rss[size == 2])] == pair, 'the same pair', pairs[argmin(rss[size == 2])])} here.

  - id: backward-selection-path
    title: The order in which backward selection drops predictors
    difficulty: 2
    hidden:
      z: normal_matrix(60, 4)
      x: columns(column(z, 1), column(z, 2), z @ [1, 1, uniform(0.6, 1.1), 0], column(z, 4))
      y: z @ [uniform(0.8, 1.2), uniform(0.8, 1.2), uniform(0, 0.3), uniform(0.3, 0.9)] + normal(0, 0.8, 60)
    given:
      rss: >-
        whole(subset_sse(transpose(shuffle(transpose(x))), uniform(2, 5)*y))
        | the RSS of each subset, in the table's order | at least 0
    let:
      model: subset_names(4)
      size: subset_sizes(4)
      path: subset_search(rss, 'backward')
      predictor: model[size == 1]
    valid:
      - if: len(rss) == 16 and subset_sse_possible(rss)
        say: Give 16 sums of squares in the table's order. None can be negative, or rise as a predictor is added.
      - if: len(subset_search(rss, 'backward').rows) + len(subset_search(rss, 'best').rows) > 0
        say: Two models of the same size tie for the lowest RSS at some stage.
    require:
      - spacing(rss[size == 1]) > 3 and spacing(rss[size == 3]) > 3 and spacing(rss[size == 2]) > 3
    symbols: {three: RSS₃, two: RSS₂, one: RSS₁}
    question:
      - Least squares fits of y on every subset of four predictors have these residual sums of squares (RSS).
      - table: {Predictors: "first(model, 8)", RSS: "first(rss, 8)", "Predictors ": "last(model, 8)", "RSS ": "last(rss, 8)"}
      - Determine the order in which backward stepwise selection drops the predictors. X1 < X2 means that X1 leaves before X2.
    steps:
      - name: three
        say: "Try each deletion from the full model: {path.compared[4]}. Keep {model[path.rows[4]]}."
        ask: Find the RSS after the first deletion.
        hint: Start from the full model. A predictor that leaves never returns.
        formula: rss[subset_search(rss, 'backward').rows[4]]
      - name: two
        say: "Try each deletion from that model: {path.compared[3]}. Keep {model[path.rows[3]]}."
        ask: Find the RSS after the second deletion.
        formula: rss[subset_search(rss, 'backward').rows[3]]
      - name: one
        say: "Two models remain within reach: {path.compared[2]}. Keep {model[path.rows[2]]}."
        ask: Find the RSS after the third deletion.
        formula: rss[subset_search(rss, 'backward').rows[2]]
      - name: leaving
        say: So they leave in the order {leaving}.
        ask: In what order do the predictors leave?
        formula: ranking(predictor, subset_search(rss, 'backward').appearances)
        mistakes:
          - formula: ranking(predictor, reverse(rss[size == 3]))
            say: That ranks them all by their deletion from the full model. Compare afresh after each one leaves.
          - formula: ranking(predictor, -rss[size == 1])
            say: That ranks them by how well each does alone. Backward selection judges each beside the others still in.
          - formula: ranking(predictor, -path.appearances)
            say: That is the reverse. The predictor whose removal leaves the lowest RSS goes first.
    answer: {value: leaving, options_from: rankings(predictor)}
    meaning: The best single predictor is {model[1 + argmin(rss[size == 1])]}, which is where forward selection would start.

  - id: stepwise-then-cp
    title: Trace a stepwise path, and choose on it by Cp
    difficulty: 2
    cases:
      - {name: forward, words: {method: forward}}
      - {name: backward, words: {method: backward}}
    hidden:
      size_n: 10*integer(4, 8)
      z: normal_matrix(size_n, 3)
      x: columns(column(z, 1), column(z, 2), z @ [1, 1, uniform(0.6, 1.1)])
      y: z @ [1, uniform(0.5, 1.1), choice([0, 0, 0.6])] + normal(0, uniform(0.8, 1.8), size_n)
    given:
      n: whole(size_n) | the number of observations | whole, at least 5
      rss: >-
        whole(subset_sse(transpose(shuffle(transpose(x))), uniform(3, 6)*y))
        | the RSS of each subset, in the table's order | at least 0
    let:
      model: subset_names(3)
      d: seq(0, 3)
      path: subset_search(rss, method)
      full: last(rss, 1)[1]
    valid:
      - if: len(rss) == 8 and subset_sse_possible(rss)
        say: Give 8 sums of squares in the table's order. None can be negative, or rise as a predictor is added.
      - if: len(subset_search(rss, method).rows) > 0
        say: Two models of the same size tie for the lowest RSS at some stage.
      - if: margin(cp) > 1e-9
        say: Two models on the path tie for the lowest Cp.
    require:
      - margin(cp) > 0.1
    symbols: {kept: RSS, full: Full RSS, v: s², cp: Cp}
    question:
      - Least squares fits with an intercept, on {n} observations, have these residual sums of squares (RSS).
      - table: {Predictors: model, RSS: rss}
      - >-
        An actuary runs {method} stepwise selection to the end, and then chooses among the models on
        its path by Cp = (RSS + 2ds²)/n. Here d counts predictors and s² is the full model's unbiased
        estimate of the error variance. Determine the predictors chosen.
    steps:
      - name: kept
        say: "By size, the {method} path is: {join(model[path.rows], '; ')}. Their RSS are {join(kept, ', ')}."
        ask: Find the RSS of the model on the path at each size from 0 to 3.
        hint: Trace the path by RSS first. Cp compares only the four models on it.
        over: d
        formula: rss[subset_search(rss, method).rows]
      - name: v
        say: Estimate the error variance from the full model, which spends 4 degrees of freedom on its coefficients.
        formula: full/(n - 4)
      - name: cp
        say: Charge each model on the path for its size.
        over: d
        decimals: 2
        formula: (kept + 2*d*v)/n
      - name: chosen
        say: Cp is lowest for {chosen}.
        ask: Which model has the lowest Cp?
        formula: model[path.rows[argmin(cp)]]
        mistakes:
          - formula: model[8]
            say: The full model has the lowest RSS, as it always does. Compare sizes by Cp.
          - formula: model[argmin(rss + 2*subset_sizes(3)*v)]
            say: That model has the lowest Cp of all eight, but it is not on the {method} path.
    answer: {value: chosen, options_from: model}
    meaning: RSS steers the search within each size, and Cp then chooses the size.

  - id: backward-step-from-t-ratios
    title: The next backward move from t ratios
    hidden:
      ratios: shuffle([choice([uniform(0.3, 1.1), uniform(0.3, 1.1), uniform(0.3, 1.1), uniform(1.2, 1.4), uniform(2.2, 2.6)]), choice([uniform(1.6, 1.85), uniform(2.8, 3.2)]), uniform(2.8, 4), uniform(3.5, 6)])
    given:
      se: round(shuffle([0.05, 0.2, 0.6, 1.5])*uniform(0.7, 1.4, 4), 3) | the slopes' standard errors | above 0
      b: round(ratios*se*choice([-1, 1], 4), 3) | the estimated slopes
    let:
      predictor: paste('X', seq(1, len(b)))
      # However many predictors there are, only the four weakest are offered as choices.
      offered: sort(first(order(abs(b/se)), 4))
      moves: concat(paste('Drop ', predictor[offered]), 'Stop')
    valid:
      - if: len(b) == len(se) and len(b) >= 2
        say: Give two or more estimates, and a standard error for each.
      - if: margin(abs(b/se)) > 0 or min(abs(b/se)) >= 2
        say: Two predictors tie for the smallest t ratio.
    symbols: {se: SE}
    question:
      - >-
        Backward selection drops one predictor at a time, and stops once every t ratio is at least 2
        in absolute value. The current model has an intercept and these slopes.
      - table: {Predictor: predictor, Estimate: b, Standard error: se}
      - Determine the next move.
    steps:
      - name: t
        say: An estimate's size depends on its units, so judge each one against its own standard error.
        formula: b/se
        decimals: 2
      - name: move
        say: >-
          The smallest |t| is {min(abs(t)):2}, for {predictor[abs(t) == min(abs(t))]}.
          {if(1.995 <= min(abs(t)) < 2, 'Before rounding, that', 'That')} is
          {if(min(abs(t)) < 2, 'below 2, so drop it and refit', 'at least 2, so stop')}.
        ask: What is the next move?
        formula: if(min(abs(t)) < 2, moves[argmin(abs(t[offered]))], 'Stop')
        mistakes:
          - formula: moves[argmin(t[offered])]
            say: Of the predictors offered, that one has the lowest signed t ratio. Compare absolute values, and check the cutoff.
          - formula: moves[argmin(abs(b[offered]))]
            say: Of the predictors offered, that one has the estimate nearest zero, which depends on its units. Use the t ratios, and check the cutoff.
    answer: {value: move, options_from: moves, ordered: true}
    meaning: Only one predictor leaves at a time, because the other t ratios change when the model is refitted.

  - id: stepwise-add-then-delete
    title: One addition and one deletion by t ratios
    difficulty: 2
    hidden:
      z: normal_matrix(80, 5)
      current: transpose(shuffle([column(z, 1), z @ [0.6, 1, 0.6, 0, 0]]))
      waiting: shuffle([column(z, 2), z @ [0, 0.5, 0, 1, 0], column(z, 5)])
      y: choice([-1, 1])*(z @ [1.3, 1.3, choice([0, 0, 0.4]), 0, 0.3]) + normal(0, 0.8, 80)
      ratios: candidate_t_ratios(current, waiting, y)
    given:
      t1: round(column(ratios, 2), 2) | X1's t ratio beside each candidate
      t2: round(column(ratios, 3), 2) | X2's t ratio beside each candidate
      t: round(column(ratios, 4), 2) | each candidate's own t ratio
    let:
      added: "['X3', 'X4', 'X5']"
      row: argmax(abs(t))
      first_t: t1[row]
      second_t: t2[row]
      models: concat(paste('X1, ', added), paste('X2, ', added), paste('X1, X2, ', added))
    valid:
      - if: len(t1) == 3 and len(t2) == 3 and len(t) == 3
        say: Give three t ratios in each column.
      - if: margin(-abs(t)) > 0
        say: Two candidates tie for the largest t ratio.
      - if: max(abs(t)) > 2
        say: At least one candidate must have a t ratio above 2 in absolute value.
      - if: abs(t1[row]) != abs(t2[row]) or abs(t1[row]) >= 2
        say: X1 and X2 tie for the smallest t ratio.
    require:
      - margin(-abs(t)) > 0.2 and abs(weakest - 2) > 0.15
    symbols: {weakest: Smallest |t|, first_t: t₁, second_t: t₂}
    question:
      - >-
        Stepwise regression adds the best candidate if its |t| exceeds 2, and then deletes the weakest
        predictor if its |t| is below 2. The model now has X1 and X2. Each row gives the t ratios
        when one candidate is added to it.
      - table: {Candidate: added, t for X1: t1, t for X2: t2, t for candidate: t}
      - Determine the predictors in the model after one addition step and one deletion step.
    steps:
      - name: weakest
        say: "{added[row]} has the largest |t| of the candidates, {abs(t[row]):2}, so it enters. Check X1 and X2 in its row."
        ask: After the best candidate enters, find the smaller |t| of X1 and X2.
        hint: Pick the row by the last column, and then read only that row.
        formula: min(abs(first_t), abs(second_t))
      - name: result
        say: That is {if(weakest < 2, 'below 2, so that predictor leaves', 'not below 2, so nothing leaves')}. The model has {result}.
        ask: Which predictors remain?
        formula: paste(if(weakest >= 2, 'X1, X2, ', if(abs(t1[row]) > abs(t2[row]), 'X1, ', 'X2, ')), added[row])
        mistakes:
          - formula: paste('X1, X2, ', added[row])
            say: That is where forward selection would be. Stepwise regression also deletes a predictor that has become weak.
          - formula: paste(if(abs(t1[row]) > abs(t2[row]), 'X1, ', 'X2, '), added[row])
            say: The weakest predictor leaves only if its |t| is below the cutoff.
    answer: {value: result, options_from: models}
    meaning: A newcomer can make an earlier predictor redundant, which is why the deletion step exists.

  - id: two-searches-compared
    title: Run forward and backward selection, and compare their choices
    difficulty: 3
    hidden:
      size_n: integer(18, 26)
      z: normal_matrix(size_n, 4)
      x: columns(column(z, 1), column(z, 2), z @ [1, 1, uniform(0.5, 0.9), 0], z @ [uniform(0, 1), uniform(0, 1), 0, 0.7])
      y: z @ [1, uniform(0.8, 1.1), uniform(0, 0.15), uniform(0, 0.15)] + normal(0, uniform(0.6, 1), size_n)
    given:
      n: whole(size_n) | the number of observations | whole, at least 6
      rss: >-
        whole(subset_sse(transpose(shuffle(transpose(x))), uniform(4, 9)*y))
        | the RSS of each subset, in the table's order | at least 0
    let:
      model: subset_names(4)
      d: seq(0, 4)
      up: subset_search(rss, 'forward')
      down: subset_search(rss, 'backward')
      full: rss[16]
    valid:
      - if: len(rss) == 16 and subset_sse_possible(rss)
        say: Give 16 sums of squares in the table's order. None can be negative, or rise as a predictor is added.
      - if: len(subset_search(rss, 'forward').rows) + len(subset_search(rss, 'backward').rows) > 0
        say: Two models of the same size tie for the lowest RSS at some stage.
    require:
      - gap > 0.05*min(cp_forward)
    symbols: {forward: Forward RSS, backward: Backward RSS, full: Full RSS, v: s², cp_forward: Forward Cp, cp_backward: Backward Cp, gap: Difference}
    question:
      - Least squares fits with an intercept, on {n} {units}, have these residual sums of squares (RSS).
      - table: {Predictors: "first(model, 8)", RSS: "first(rss, 8)", "Predictors ": "last(model, 8)", "RSS ": "last(rss, 8)"}
      - >-
        One actuary runs forward stepwise selection to the end, and another backward. Each then takes the model
        on their own path with the lowest Cp = (RSS + 2ds²)/n, where d counts predictors and s² is the full
        model's estimate of the error variance. Calculate the absolute difference between the Cp values of their two models.
    steps:
      - name: forward
        say: >-
          Forward selection keeps the best addition at each stage. By size, its path is:
          {join(model[up.rows], '; ')}. Their RSS are {join(forward, ', ')}.
        ask: Find the RSS on the forward path at each size from 0 to 4.
        hint: Trace each path by RSS alone. Then score both with one s², that of the full model.
        over: d
        formula: rss[subset_search(rss, 'forward').rows]
      - name: backward
        say: >-
          Backward selection keeps the best deletion, starting from the full model. By size, its path is:
          {join(model[down.rows], '; ')}. Their RSS are {join(backward, ', ')}.
        ask: Find the RSS on the backward path at each size from 0 to 4.
        over: d
        formula: rss[subset_search(rss, 'backward').rows]
      - name: v
        say: Every Cp uses the full model's estimate of the error variance. That model has 5 coefficients.
        formula: full/(n - 5)
        mistakes:
          - formula: full/n
            say: Divide the full model's RSS by its degrees of freedom, n - 5.
      - name: cp_forward
        say: Charge each model on the forward path for its size.
        over: d
        decimals: 2
        formula: (forward + 2*d*v)/n
      - name: cp_backward
        say: Do the same on the backward path. A model that is on both paths has the same Cp on each.
        over: d
        decimals: 2
        formula: (backward + 2*d*v)/n
      - name: gap
        say: Each actuary takes the lowest Cp on their own path.
        formula: abs(min(cp_forward) - min(cp_backward))
        mistakes:
          - formula: abs(cp_forward[3] - cp_backward[3])
            say: That compares the two-predictor models. Each actuary chooses a size by Cp.
          - formula: abs(forward[argmin(cp_forward)] - backward[argmin(cp_backward)])/n
            say: That compares the chosen models' training errors, without the charge for size.
          - formula: abs(min(forward + 2*d*v) - min(backward + 2*d*v))
            say: Divide by n.
    answer: {value: gap, decimals: 2, range: [0, null], choices: rounded}
    meaning: >-
      {if(gap == 0, 'The two searches do equally well here.', if(min(cp_forward) < min(cp_backward),
      'Forward selection finds the lower Cp here.', 'Backward selection finds the lower Cp here.'))}
      Each sees only some of the subsets, so neither wins on every data set.

  - id: stepwise-cutoff-from-rss
    title: Stop a stepwise search by t ratios worked from RSS
    difficulty: 3
    cases:
      - name: forward
        words:
          method: forward
          rule: The best candidate enters if the absolute value of its t ratio exceeds
          walk: Go up from size 1, and stop at the first |t| that fails the cutoff.
        formulas: {reach: "sum(cumprod(if(t > cutoff, 1, 0)))"}
      - name: backward
        words:
          method: backward
          rule: The weakest predictor leaves unless the absolute value of its t ratio exceeds
          walk: Go down from size 4, and stop at the first |t| that passes the cutoff.
        formulas: {reach: "4 - sum(cumprod(if(reverse(t) > cutoff, 0, 1)))"}
    hidden:
      size_n: integer(25, 45)
      z: normal_matrix(size_n, 4)
      x: columns(column(z, 1), column(z, 2), z @ [1, 1, uniform(0.7, 1.2), 0], column(z, 4))
      y: z @ [1, uniform(0.4, 1), uniform(0, 0.4), uniform(0.1, 0.6)] + normal(0, uniform(0.9, 1.3), size_n)
    given:
      n: whole(size_n) | the number of observations | whole, at least 6
      cutoff: round(choice([2, 2, 1.645]), 3) | the cutoff for the absolute value of a t ratio | above 0
      rss: >-
        whole(subset_sse(transpose(shuffle(transpose(x))), uniform(3, 6)*y))
        | the RSS of each subset, in the table's order | above 0
    let:
      model: subset_names(4)
      d: seq(1, 4)
      path: subset_search(rss, method)
      smaller: rss[first(path.rows, 4)]
    valid:
      - if: len(rss) == 16 and subset_sse_possible(rss)
        say: Give 16 sums of squares in the table's order. None can be negative, or rise as a predictor is added.
      - if: len(subset_search(rss, method).rows) + len(subset_search(rss, 'best').rows) > 0
        say: Two models of the same size tie for the lowest RSS at some stage.
    require:
      - abs(t - cutoff) > 0.1
      - 1 <= size <= 3
    symbols: {larger: RSS, smaller: RSS before, t: "|t|", size: Size}
    question:
      - Least squares fits with an intercept, on {n} {units}, have these residual sums of squares (RSS).
      - table: {Predictors: "first(model, 8)", RSS: "first(rss, 8)", "Predictors ": "last(model, 8)", "RSS ": "last(rss, 8)"}
      - >-
        An actuary runs {method} selection on these numeric predictors. {rule} {cutoff}. Otherwise the
        search stops. Determine the predictors in the final model.
    steps:
      - name: larger
        say: >-
          At any stage, the move that is best by t ratio is also best by RSS. With no cutoff, the path by size
          would be: {join(model[path.rows], '; ')}. Their RSS are {join(rss[path.rows], ', ')}.
        ask: Find the RSS on the path at each size from 1 to 4, as if there were no cutoff.
        hint: For one predictor, t² is the partial F statistic, which you can work out from two RSS values.
        over: d
        formula: rss[subset_search(rss, method).rows[d + 1]]
      - name: t
        say: >-
          Compare each size d with the size before it. The extra predictor's t² is the fall in RSS over the
          larger model's error mean square.
        over: d
        decimals: 2
        formula: sqrt((smaller - larger)/(larger/(n - d - 1)))
        mistakes:
          - formula: (smaller - larger)/(larger/(n - d - 1))
            say: That compares F with the cutoff for t. Take its square root first.
      - name: size
        say: "{walk}"
        ask: How many predictors does the final model have?
        formula: reach
      - name: chosen
        say: The path's model of that size is {chosen}.
        ask: Which model is that?
        formula: model[path.rows[size + 1]]
        mistakes:
          - formula: model[subset_search(rss, 'best').rows[size + 1]]
            say: That is the best subset of the right size, but it is not on the {method} path.
          - formula: model[path.rows[min(size + 2, 5)]]
            say: That model is on the path, but its weakest predictor fails the cutoff.
          - formula: model[path.rows[max(size, 1)]]
            say: That model is on the path, but it leaves out a predictor that passes the cutoff.
    answer: {value: chosen, options_from: model}
    meaning: RSS decides which move comes next, and the cutoff decides whether it is made.

  - id: regsubsets-cp-against-bic
    title: Compare the choices of Cp and BIC in regsubsets output
    difficulty: 2
    hidden:
      size_n: 10*integer(6, 12)
      x: normal_matrix(size_n, 5)
      noise: ols(x, normal(0, 1, size_n)).residuals
      ratios: shuffle([uniform(5, 7), choice([0.5, 3.5]), choice([0.9, 2.8]), uniform(1.65, 1.9), uniform(0.3, 1)])
      winners: best_subsets(x, uniform(4, 8)*(x @ ratios/sqrt(size_n) + noise))
    given:
      n: whole(size_n) | the number of observations | whole, at least 5
      members: >-
        winners.members
        | a row for each size, with 1 for each predictor in the best model and 0 for the others | whole, 0 to 1
      rss: whole(winners.sse) | the RSS of the best model of each size | above 0
    let:
      p: len(members)
      d: seq(1, p)
      predictor: paste('X', d)
      full: last(rss, 1)[1]
    valid:
      - if: 3 <= len(members) <= 9 and len(transpose(members)) == len(members)
        say: Give a square table, for 3 to 9 predictors.
      - if: row_sums(members) == seq(1, len(members))
        say: Row 1 must have one predictor, row 2 two, and so on.
      - if: len(rss) == len(members) and max(diff(rss)) < 0
        say: Give an RSS for each size, each lower than the one before.
      - if: n > len(members) + 1
        say: There must be more observations than coefficients.
      - if: margin(cp) > 0 and margin(bic) > 0
        say: Two sizes tie for the lowest Cp or BIC.
      - if: sum(members[argmin(cp)] > members[argmin(bic)]) == 1
        say: Exactly one predictor must be in Cp's model and not in BIC's.
    require:
      - margin(cp) > 0.002*min(cp) and margin(bic) > 0.002*min(bic)
      # The BIC that R works out from the likelihood must choose the same size.
      - argmin(n*ln(rss) + d*ln(n)) == argmin(bic)
    symbols: {rss: RSS, full: Full RSS, v: s², cp: Cp, bic: BIC}
    question:
      - An actuary applies R's regsubsets to {n} {units}, with {p} candidate predictors of {response}.
      - listing: |
          > summary(fit)
          Selection Algorithm: exhaustive
          {r_regsubsets(predictor, members)}
          > summary(fit)$rss
          [1] {join(rss, ' ')}
      - >-
        One of these models is chosen by Cp, and one by BIC. Determine the predictor that is in Cp's model
        but not in BIC's.
    steps:
      - name: v
        say: Both criteria use the error variance of the full model, which is the last one listed.
        hint: Cp is (RSS + 2ds²)/n for d predictors, and BIC has ln n in place of 2. Both take s² from the full model.
        formula: full/(n - p - 1)
      - name: cp
        say: Cp charges 2s² for each of a model's d predictors.
        over: d
        decimals: 2
        formula: (rss + 2*d*v)/n
      - name: bic
        say: BIC has ln n in place of the 2.
        over: d
        decimals: 2
        formula: (rss + ln(n)*d*v)/n
      - name: extra
        say: Cp is lowest at size {argmin(cp)}, and BIC at size {argmin(bic)}. Of those two rows, only Cp's has a star for {extra}.
        ask: Which predictor is in Cp's model but not in BIC's?
        formula: predictor[argmax(members[argmin(cp)] - members[argmin(bic)])]
        mistakes:
          - formula: predictor[argmin(members[p - 1])]
            say: That is the predictor that the full model adds to the row above it. The lowest RSS need not give the lowest Cp.
    answer: {value: extra, options_from: predictor, ordered: true}
    meaning: >-
      The listing gives the best model of each size. It takes a criterion to choose among the sizes.
      {if((n*ln(rss) + d*ln(n))[argmin(bic)] > min(n*ln(rss) + d*ln(n)),
      'This BIC is the one in ISL. R works out its own from the likelihood, and here that would choose another size.', '')}

  - id: stepwise-fit-from-regsubsets
    title: What best subset output says about a stepwise model
    difficulty: 3
    cases:
      - name: forward
        words:
          method: forward
          reason: >-
            Forward selection starts with row 1. Each row from there to the one wanted is contained in the next,
            so the best model of the next size is among those tried, and wins.
          fault: Forward selection starts with row 1, but a predictor is lost on the way up to the row wanted.
        formulas: {on_the_way: "seq(1, p - 1) < d"}
      - name: backward
        words:
          method: backward
          reason: >-
            Backward selection starts with the last row. Each row from there to the one wanted contains the row
            above it, so the best model of the next size is among those tried, and wins.
          fault: Backward selection starts with the last row, but a dropped predictor returns on the way to the row wanted.
        formulas: {on_the_way: "seq(1, p - 1) >= d"}
    hidden:
      size_n: integer(20, 36)
      x: normal_matrix(size_n, 5) @ (diag(repeat(1, 5)) + 0.7*normal_matrix(5, 5))
      y: uniform(3, 6)*(x @ normal(0, 0.6, 5) + normal(0, 2, size_n))
      winners: best_subsets(x, y)
    given:
      n: whole(size_n) | the number of observations | whole, at least 5
      tss: whole(sum((y - mean(y))^2)) | the total sum of squares | above 0
      d: integer(2, 3) | the size of the stepwise model | whole, at least 1
      members: >-
        winners.members
        | a row for each size, with 1 for each predictor in the best model and 0 for the others | whole, 0 to 1
      rss: whole(winners.sse) | the RSS of the best model of each size | above 0
    let:
      p: len(members)
      predictor: paste('X', seq(1, p))
      lost: row_sums(max(first(members, -1) - last(members, -1), 0))
    valid:
      - if: 3 <= len(members) <= 9 and len(transpose(members)) == len(members)
        say: Give a square table, for 3 to 9 predictors.
      - if: row_sums(members) == seq(1, len(members))
        say: Row 1 must have one predictor, row 2 two, and so on.
      - if: len(rss) == len(members) and max(diff(rss)) < 0
        say: Give an RSS for each size, each lower than the one before.
      - if: n > len(members) + 1
        say: There must be more observations than coefficients.
      - if: d <= len(members) and rss[1] <= tss
        say: The size must be one of those listed, and no RSS can exceed the total sum of squares.
      - if: 1 < d < len(members) - 1
        say: The size must be at least 2, and at least 2 short of the full model.
    require:
      - adjusted > 0.25
    symbols: {kept: Its RSS, rss: RSS, tss: TSS, v: s², adjusted: R²adj}
    question:
      - >-
        R's regsubsets runs best subset selection on {n} {units}. The total sum of squares is {tss}, and no
        two subsets have the same RSS.
      - listing: |
          > summary(fit)
          Selection Algorithm: exhaustive
          {r_regsubsets(predictor, members)}
          > summary(fit)$rss
          [1] {join(rss, ' ')}
      - Calculate the adjusted R² of the model with {d} predictors that {method} stepwise selection would reach.
    undetermined:
      if: sum(if(on_the_way, lost, 0)) > 0
      say: >-
        {fault} A stepwise search cannot make that move, so it leaves the listed models there. The listing
        gives the RSS of no other subset, so it does not show where the search goes or how well its model fits.
    steps:
      - name: kept
        say: "{reason} So the search reaches row {d}, with RSS {kept}."
        ask: Find the RSS of the stepwise model.
        hint: Follow the rows from the end where the search starts, and see whether each is one move from the last.
        formula: rss[d]
      - name: v
        say: Adjusted R² compares variances, so divide the RSS by its degrees of freedom.
        formula: kept/(n - d - 1)
        mistakes:
          - formula: kept/(n - p - 1)
            say: Count the {d} predictors in this model, not all {p} candidates.
          - formula: kept/(n - 1)
            say: That gives the unadjusted R².
          - formula: kept/(n - d)
            say: The intercept uses a degree of freedom too.
      - name: adjusted
        say: Compare that with the variance of the response.
        formula: 1 - v/(tss/(n - 1))
    answer: {value: adjusted, decimals: 3, range: ["min(adjusted, 0)", 1]}
    meaning: A stepwise search matches best subset selection for as long as the best models are nested.

  - id: statements-on-subset-table
    title: Judge statements on three searches through one table
    difficulty: 2
    kind: calculation
    hidden:
      z: normal_matrix(40, 4)
      x: columns(column(z, 1), column(z, 2), z @ [1, 1, uniform(0.6, 1.1), 0], column(z, 4))
      y: z @ [1, uniform(0.7, 1.1), uniform(0, 0.5), uniform(0.2, 0.9)] + normal(0, 0.8, 40)
    given:
      rss: >-
        whole(subset_sse(transpose(shuffle(transpose(x))), uniform(3, 6)*y))
        | the RSS of each subset, in the table's order | at least 0
      named: integer(1, 4) | the predictor that a statement names | whole, 1 to 4
    let:
      model: subset_names(4)
      up: subset_search(rss, 'forward')
      down: subset_search(rss, 'backward')
      best: subset_search(rss, 'best')
    valid:
      - if: len(rss) == 16 and subset_sse_possible(rss)
        say: Give 16 sums of squares in the table's order. None can be negative, or rise as a predictor is added.
      - if: len(subset_search(rss, 'forward').rows) + len(subset_search(rss, 'backward').rows) + len(subset_search(rss, 'best').rows) > 0
        say: Two models of the same size tie for the lowest RSS at some stage.
    question:
      - Least squares fits of {response} on every subset of four predictors have these residual sums of squares (RSS).
      - table: {Predictors: "first(model, 8)", RSS: "first(rss, 8)", "Predictors ": "last(model, 8)", "RSS ": "last(rss, 8)"}
    hint: Write out the forward path, the backward path and the best model of each size before you read the statements.
    subject: searches through these models
    statements:
      - say: Forward selection and best subset selection give the same two-predictor model.
        opposite: Forward selection and best subset selection give different two-predictor models.
        true_if: up.rows[3] == best.rows[3]
        why: >-
          Forward selection starts with {model[up.rows[2]]}, and so reaches {model[up.rows[3]]}. The best pair is
          {model[best.rows[3]]}.
        group: pairs
      - say: Forward selection and backward selection give the same two-predictor model.
        opposite: Forward selection and backward selection give different two-predictor models.
        true_if: up.rows[3] == down.rows[3]
        why: >-
          Forward selection goes from {model[up.rows[2]]} to {model[up.rows[3]]}. Backward selection goes from
          {model[down.rows[4]]} to {model[down.rows[3]]}.
        group: pairs
      - say: Backward selection's one-predictor model has the lowest RSS of its size.
        opposite: Backward selection's one-predictor model does not have the lowest RSS of its size.
        true_if: down.rows[2] == best.rows[2]
        why: >-
          Backward selection keeps {model[down.rows[4]]}, then {model[down.rows[3]]}, then {model[down.rows[2]]}.
          The best single predictor is {model[best.rows[2]]}.
      - say: Forward selection's three-predictor model has a higher RSS than backward selection's.
        opposite: Forward selection's three-predictor model has the same RSS as backward selection's.
        true_if: up.rows[4] != down.rows[4]
        why: >-
          Backward selection tries every trio, and keeps {model[down.rows[4]]}. Forward selection extends
          {model[up.rows[3]]} to {model[up.rows[4]]}.
      - say: X{named} is in forward selection's two-predictor model.
        true_if: up.appearances[named] >= 3
        why: Forward selection starts with {model[up.rows[2]]}, and the best pair that contains it is {model[up.rows[3]]}.
      - say: X{named} is one of the first two predictors that backward selection drops.
        true_if: down.appearances[named] <= 2
        why: Backward selection keeps {model[down.rows[4]]}, and then {model[down.rows[3]]}.
    meaning: A stepwise search compares only the models that are one move from where it stands.
facts:
  - id: stepwise-forward-entry-rule
    core: true
    right: Forward selection adds the predictor that gives the lowest RSS when joined to those already in the model.
    wrong: Forward selection adds the unused predictor that gives the lowest RSS in a simple regression by itself.
    why: What counts is the extra fit. A predictor that is strong alone may only repeat what the model already has.
  - id: stepwise-backward-exit-rule
    core: true
    right: Backward selection drops the predictor whose removal raises RSS the least.
    wrong: Backward selection drops the predictor whose removal raises RSS the most.
    why: The least useful predictor is the one that the fit misses least, so the model kept has the lowest RSS.
    group: stepwise-exit
  - id: stepwise-smallest-t-leaves
    core: true
    right: >-
      When backward selection drops one of several numeric predictors, it always drops the one whose
      t ratio is nearest zero.
    wrong: >-
      When backward selection drops one of several numeric predictors, it always drops the one whose
      estimate is nearest zero.
    why: Dropping a predictor raises RSS by its t² times s². The size of an estimate depends on its units.
    group: stepwise-exit
  - id: stepwise-first-entry-correlation
    core: false
    right: >-
      If all candidates are numeric, the first to enter in forward selection must have the largest
      absolute correlation with the response.
    wrong: >-
      If all candidates are numeric, the first to enter in forward selection must have the largest
      absolute slope in the full regression.
    why: With one predictor, R² is the squared correlation, so the strongest correlation gives the lowest RSS.
  - id: stepwise-refit-after-each-drop
    core: true
    right: If two predictors both fail the t cutoff, backward selection drops the weaker and refits before judging the other.
    wrong: If two predictors both fail the t cutoff, backward selection drops the pair and refits before judging the others.
    why: Two correlated predictors can each look useless beside the other. Once one leaves, the other may be highly significant.
  - id: stepwise-t-and-f-agree
    core: true
    right: >-
      Among numeric predictors, a stepwise search by partial F with a cutoff of 4 always makes the
      same moves as one by |t| with a cutoff of 2.
    wrong: >-
      Among numeric predictors, a stepwise search by partial F with a cutoff of 2 always makes the same moves
      as one by |t| with a cutoff of 2.
    why: >-
      For one coefficient, the partial F statistic is the square of the t ratio, so the cutoff is
      squared too.
    reading: Frees 5.2
    group: partial-f-and-t
  - id: stepwise-lower-cutoff
    core: false
    right: >-
      With an entry cutoff for |t| of 1 instead of 2, forward selection always ends with at least as
      many predictors.
    wrong: >-
      With an entry cutoff for |t| of 1 instead of 2, forward selection always ends with a model that has a
      lower test error.
    why: >-
      The order of entry stays as it was, and a lower bar lets the search run at least as far. Fewer useful
      predictors are screened out, but more noise gets in.
    reading: Frees 5.2
  - id: stepwise-entry-by-absolute-t
    core: true
    right: In stepwise regression, the candidate with the largest absolute t ratio is first in line.
    wrong: In stepwise regression, the candidate with the largest absolute coefficient is first in line.
    why: >-
      A coefficient's size depends on the predictor's units. Its t ratio measures its contribution, whichever
      its sign.
    reading: Frees 5.2
    group: stepwise-forward-entry-rule
  - id: stepwise-rss-or-r2
    core: true
    right: At each stage, the lowest RSS and the highest R² pick the same model.
    wrong: At each stage, the lowest RSS and the highest R² may pick different models.
    why: R² is 1 - RSS/TSS, and all the models share one TSS.
  - id: stepwise-s-falls-above-one
    core: true
    right: A predictor that enters with a t ratio of 1.5 lowers the residual standard error.
    wrong: A predictor that enters with a t ratio of 0.5 lowers the residual standard error.
    why: >-
      The fall in RSS outweighs the lost degree of freedom exactly when |t| exceeds 1. That makes 1 the lowest
      sensible cutoff.
    reading: Frees 5.2
  - id: stepwise-may-admit-nothing
    core: true
    right: Stepwise regression with a t cutoff can end with no predictors in the model.
    wrong: Stepwise regression with a t cutoff keeps its best predictor, significant or not.
    why: If even the largest first-stage t ratio fails the cutoff, the search halts with the intercept alone.
    reading: Frees 5.2
