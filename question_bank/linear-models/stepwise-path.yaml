reading: ISL 6.1.1-6.1.2; Frees 5.2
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
  ratio can move. The usual trap is to take the table's best pair when the search cannot reach it.
templates:
  - id: forward-selection-pair
    hidden:
      z: normal_matrix(60, 4)
      x: columns(column(z, 1), column(z, 2), z @ [1, 1, uniform(0.6, 1.2), 0], column(z, 4))
      y: z @ [uniform(0.9, 1.1), uniform(0.9, 1.1), 0, uniform(0.1, 0.6)] + normal(0, 0.8, 60)
    given:
      rss: whole(subset_sse(transpose(shuffle(transpose(x))), uniform(2, 5)*y))
    let:
      model: subset_names(4)
      size: subset_sizes(4)
      path: subset_search(rss, 'forward')
      pairs: model[size == 2]
    valid:
      - if: len(rss) == 16 and subset_sse_possible(rss)
        say: Give 16 sums of squares in the table's order. None can be negative, or rise as a predictor is added.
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
    difficulty: 2
    hidden:
      z: normal_matrix(60, 4)
      x: columns(column(z, 1), column(z, 2), z @ [1, 1, uniform(0.6, 1.1), 0], column(z, 4))
      y: z @ [uniform(0.8, 1.2), uniform(0.8, 1.2), uniform(0, 0.3), uniform(0.3, 0.9)] + normal(0, 0.8, 60)
    given:
      rss: whole(subset_sse(transpose(shuffle(transpose(x))), uniform(2, 5)*y))
    let:
      model: subset_names(4)
      size: subset_sizes(4)
      path: subset_search(rss, 'backward')
      predictor: model[size == 1]
    valid:
      - if: len(rss) == 16 and subset_sse_possible(rss)
        say: Give 16 sums of squares in the table's order. None can be negative, or rise as a predictor is added.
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
    difficulty: 2
    cases:
      - words: {method: forward}
      - words: {method: backward}
    hidden:
      size_n: 10*integer(4, 8)
      z: normal_matrix(size_n, 3)
      x: columns(column(z, 1), column(z, 2), z @ [1, 1, uniform(0.6, 1.1)])
      y: z @ [1, uniform(0.5, 1.1), choice([0, 0, 0.6])] + normal(0, uniform(0.8, 1.8), size_n)
    given:
      n: whole(size_n)
      rss: whole(subset_sse(transpose(shuffle(transpose(x))), uniform(3, 6)*y))
    let:
      model: subset_names(3)
      d: seq(0, 3)
      path: subset_search(rss, method)
      full: last(rss, 1)[1]
    valid:
      - if: len(rss) == 8 and subset_sse_possible(rss)
        say: Give 8 sums of squares in the table's order. None can be negative, or rise as a predictor is added.
      - if: n > 4
        say: There must be more observations than the full model's 4 coefficients.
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
        say: The full model has 4 coefficients.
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
    hidden:
      ratios: shuffle([choice([uniform(0.3, 1.1), uniform(0.3, 1.1), uniform(0.3, 1.1), uniform(1.2, 1.4), uniform(2.2, 2.6)]), choice([uniform(1.6, 1.85), uniform(2.8, 3.2)]), uniform(2.8, 4), uniform(3.5, 6)])
    given:
      se: round(shuffle([0.05, 0.2, 0.6, 1.5])*uniform(0.7, 1.4, 4), 3)
      b: round(ratios*se*choice([-1, 1], 4), 3)
    let:
      predictor: paste('X', seq(1, len(b)))
      moves: concat(paste('Drop ', predictor), 'Stop')
    valid:
      - if: len(b) == len(se) and min(se) > 0
        say: Give a positive standard error for each estimate.
      - if: margin(abs(b/se)) > 0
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
        say: Divide each estimate by its standard error.
        formula: b/se
        decimals: 2
      - name: move
        say: >-
          The smallest |t| is {min(abs(t)):2}, for {predictor[argmin(abs(t))]}. That is
          {if(min(abs(t)) < 2, 'below 2, so drop it and refit', 'at least 2, so stop')}.
        ask: What is the next move?
        formula: if(min(abs(t)) < 2, moves[argmin(abs(t))], 'Stop')
        mistakes:
          - formula: moves[argmin(t)]
            say: That predictor has the lowest signed t ratio. Compare absolute values, and check the cutoff.
          - formula: moves[argmin(abs(b))]
            say: That predictor has the smallest estimate, which depends on its units. Use the t ratios.
    answer: {value: move, options_from: moves, ordered: true}
    meaning: Only one predictor leaves at a time, because the other t ratios change when the model is refitted.

  - id: stepwise-add-then-delete
    difficulty: 2
    hidden:
      z: normal_matrix(80, 5)
      current: transpose(shuffle([column(z, 1), z @ [0.6, 1, 0.6, 0, 0]]))
      waiting: shuffle([column(z, 2), z @ [0, 0.5, 0, 1, 0], column(z, 5)])
      y: choice([-1, 1])*(z @ [1.3, 1.3, choice([0, 0, 0.4]), 0, 0.3]) + normal(0, 0.8, 80)
      ratios: candidate_t_ratios(current, waiting, y)
    given:
      t1: round(column(ratios, 2), 2)
      t2: round(column(ratios, 3), 2)
      t: round(column(ratios, 4), 2)
    let:
      added: "['X3', 'X4', 'X5']"
      row: argmax(abs(t))
      first_t: t1[row]
      second_t: t2[row]
      models: concat(paste('X1, ', added), paste('X2, ', added), paste('X1, X2, ', added))
    valid:
      - if: len(t1) == 3 and len(t2) == 3 and len(t) == 3
        say: Give three t ratios in each column.
      - if: max(abs(t)) > 2
        say: At least one candidate must have a t ratio above 2 in absolute value.
      - if: abs(t1[row]) != abs(t2[row])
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
facts:
  - id: stepwise-forward-entry-rule
    right: Forward selection adds the predictor that gives the lowest RSS when joined to those already in the model.
    wrong: Forward selection adds the unused predictor that gives the lowest RSS in a simple regression by itself.
    why: What counts is the extra fit. A predictor that is strong alone may only repeat what the model already has.
  - id: stepwise-backward-exit-rule
    right: Backward selection drops the predictor whose removal raises RSS the least.
    wrong: Backward selection drops the predictor whose removal raises RSS the most.
    why: The least useful predictor is the one that the fit misses least, so the model kept has the lowest RSS.
    group: stepwise-exit
  - id: stepwise-smallest-t-leaves
    right: >-
      When backward selection drops one of several numeric predictors, it always drops the one whose
      t ratio is nearest zero.
    wrong: >-
      When backward selection drops one of several numeric predictors, it always drops the one whose
      estimate is nearest zero.
    why: Dropping a predictor raises RSS by its t² times s². The size of an estimate depends on its units.
    group: stepwise-exit
  - id: stepwise-first-entry-correlation
    right: >-
      If all candidates are numeric, the first to enter in forward selection must have the largest
      absolute correlation with the response.
    wrong: >-
      If all candidates are numeric, the first to enter in forward selection must have the largest
      absolute slope in the full regression.
    why: With one predictor, R² is the squared correlation, so the strongest correlation gives the lowest RSS.
  - id: stepwise-refit-after-each-drop
    right: If two predictors both fail the t cutoff, backward selection drops the weaker and refits before judging the other.
    wrong: If two predictors both fail the t cutoff, backward selection drops the pair and refits before judging the others.
    why: Two correlated predictors can each look useless beside the other. Once one leaves, the other may be highly significant.
  - id: stepwise-t-and-f-agree
    right: >-
      Among numeric predictors, a stepwise search by partial F with a cutoff of 4 always makes the
      same moves as one by |t| with a cutoff of 2.
    wrong: >-
      Among numeric predictors, a stepwise search by partial F with a cutoff of 2 always makes the
      same moves as one by |t| with a cutoff of 4.
    why: >-
      For one coefficient, the partial F statistic is the square of the t ratio, so the cutoff is
      squared too.
    reading: Frees 5.2
    group: partial-f-and-t
  - id: stepwise-lower-cutoff
    right: >-
      With an entry cutoff for |t| of 1 instead of 2, forward selection always ends with at least as
      many predictors.
    wrong: >-
      With an entry cutoff for |t| of 1 instead of 2, forward selection always ends with at most as
      many predictors.
    why: >-
      The order of entry stays as it was, and a lower bar lets the search run at least as far. Frees
      suggests a low cutoff, so that fewer useful predictors are screened out.
    reading: Frees 5.2
