reading: ISL 6.1.1-6.1.2; Frees 5.1-5.2
subject: subset selection
lesson: |
  Dropping weak predictors makes a model easier to read and can improve its predictions, by
  trading a little bias for less variance. Each search first finds one model of each size by
  residual sum of squares (RSS), then picks a size by Cp, AIC, BIC, adjusted R² or cross-validation.

  Best subset selection tries every subset, so it has the lowest training RSS at each size. It is
  slow, its winners need not be nested, and so wide a search can overfit. Forward selection adds
  one predictor at a time, and backward selection drops one at a time. Both are fast, give nested
  models, and can miss the best subset. Backward needs more observations than predictors, while
  forward does not. A hybrid search adds predictors and may also drop earlier ones.

  Frees's stepwise regression adds and deletes by t ratio, and stops at a cutoff such as 2. It can
  miss predictors that matter only jointly, which backward selection can catch. Automatic searches
  snoop: after many tests, p-values look better than they are. They also ignore outliers, nonlinear
  terms and what you know about the subject.

  The usual trap is to think that the lowest training RSS promises the lowest test error.
templates:
  - id: which-subset-search-fits
    title: Choose the search that meets a need
    difficulty: 2
    hidden:
      few: integer(8, 12)
      many: integer(55, 90)
      wide: 50*integer(4, 9)
      short: 10*integer(6, 12)
      long: 1000*integer(3, 9)
    situations:
      - situation: has {wide} candidates and {short} observations, and wants a nested sequence of least squares fits
        answer: Forward selection
        because: Forward selection starts small, so it never needs the full model. It only adds, so its models are nested.
        rivals:
          Best subset selection: There are far too many subsets, and its winners need not be nested.
          Backward selection: It starts from the full model, which has no unique fit with so few observations.
          Hybrid stepwise selection: Its deletions can break the nesting.
          No subset selection method: A search that starts small works with more candidates than observations.
      - situation: has {few} candidates and {long} observations, and must be certain of finding the four with the highest R²
        answer: Best subset selection
        because: Only trying every subset guarantees the best of a given size, and there are just {2^few} subsets.
        rivals:
          Forward selection: It is bound by its earlier picks, which may not be among the best four.
          Backward selection: It may drop one of the best four at an early stage.
          Hybrid stepwise selection: It can undo a move, but still sees only some of the subsets.
          No subset selection method: With so few candidates, every subset can be fitted.
      - situation: >-
          has {many} candidates and {long} observations, and suspects that two of them, which look useless
          one at a time, are valuable as a pair. The search must be practical, and sure to try them together
          before it rejects either
        answer: Backward selection
        because: Backward selection starts from the full model, so it judges each predictor with all the others present.
        rivals:
          Best subset selection: With {many} candidates there are far too many subsets.
          Forward selection: It tries newcomers one at a time, and may pass over both.
          Hybrid stepwise selection: It too admits one predictor at a time, on its own merit.
          No subset selection method: There are enough observations to start from the full model.
      - situation: >-
          has {wide} candidates and {short} observations, and does not want to be left with an early pick that
          later picks have made redundant
        answer: Hybrid stepwise selection
        because: A hybrid search starts small, and follows each addition with a check for deletions.
        rivals:
          Best subset selection: With {wide} candidates there are far too many subsets.
          Forward selection: A predictor that has entered stays in.
          Backward selection: It starts from the full model, which has no unique fit with so few observations.
          No subset selection method: A search can start small and still delete.
      - situation: has {few} candidates and {short} observations, and must be certain of finding the four with the lowest test error
        answer: No subset selection method
        because: Every search ranks models of one size by their training fit, and the best in training may be partly lucky.
        rivals:
          Best subset selection: It guarantees the lowest training error, not the lowest test error.
          Forward selection: It guarantees neither the lowest training error nor the lowest test error.
          Backward selection: It guarantees neither the lowest training error nor the lowest test error.
          Hybrid stepwise selection: Its deletions are also decided on the training data.
      - situation: >-
          has {many} candidates and {long} observations, and wants nested models of every size. The
          one-predictor model must be sure to have the lowest RSS of its size
        answer: Forward selection
        because: Its first stage tries every single predictor, and each later model contains the one before.
        rivals:
          Best subset selection: There are far too many subsets, and its winners need not be nested.
          Backward selection: Its last stage chooses between just two survivors.
          Hybrid stepwise selection: Its deletions can break the nesting.
          No subset selection method: A search that begins by trying every single predictor finds the best one.
      - situation: >-
          has {few} candidates and {short} observations, and wants to learn for certain whether the
          best-fitting trio contains the best-fitting pair
        answer: Best subset selection
        because: It searches each size afresh and in full, so it finds both models whether or not they are nested.
        rivals:
          Forward selection: Its trio contains its pair by construction, and neither need be the best.
          Backward selection: Its trio contains its pair by construction, and neither need be the best.
          Hybrid stepwise selection: It does not try every pair or every trio.
          No subset selection method: With so few candidates, every subset can be fitted.
      - situation: >-
          has {many} candidates and {long} observations, and wants nested models of every size. The model with
          {many - 1} predictors must be sure to have the lowest RSS of its size
        answer: Backward selection
        because: Its first stage tries every model that omits one predictor, and each later model lies within the one before.
        rivals:
          Best subset selection: There are far too many subsets, and its winners need not be nested.
          Forward selection: At that size it chooses between just two remaining candidates.
          Hybrid stepwise selection: Its deletions can break the nesting, and it may never reach that size.
          No subset selection method: A search that begins by trying every single deletion finds the best one.
      - situation: >-
          lists {few} candidates, and wants the search itself to bring in the square of any whose effect
          is curved
        answer: No subset selection method
        because: A search only moves the listed candidates in and out. A square must be listed as a candidate of its own.
        rivals:
          Best subset selection: It tries every subset of the list, and nothing outside it.
          Forward selection: It adds only listed candidates.
          Backward selection: It only deletes.
          Hybrid stepwise selection: It adds and deletes only listed candidates.
    question: An actuary {situation}. Determine which method meets the need.
    hint: Ask where each search starts, which moves it allows, and at which sizes it sees every subset.
    options:
      - Best subset selection
      - Forward selection
      - Backward selection
      - Hybrid stepwise selection
      - No subset selection method

  - id: chance-that-noise-enters
    title: The chance that a stepwise search admits pure noise
    difficulty: 2
    given:
      p: integer(6, 24) | the number of candidates | whole, at least 1
      n: decimal(800, 3000, -2) | the number of observations | whole, at least 100
      cutoff: round(choice([1.75, 1.9, 2, 2.2, 2.4]), 2) | the cutoff that a t ratio's absolute value must exceed | above 0, at most 3.4
    symbols: {below: Φ, alpha: α, chance: Chance}
    question:
      - "An actuary runs stepwise regression on {n} {units}. You are given:"
      - items:
          - There {p|is one candidate predictor|are _ candidate predictors}, and none is related to the response.
          - A candidate can enter only if the absolute value of its t ratio exceeds {cutoff}.
          - The t ratios at the first stage may be treated as independent and standard normal.
      - Calculate the probability that the search admits at least one predictor.
    steps:
      - name: below
        say: Look up the cutoff in the normal table.
        hint: The search starts if even one of the first stage's tests is passed by luck.
        formula: normal_table(cutoff)
      - name: alpha
        say: A useless candidate passes if its t ratio falls in either tail.
        formula: 2*(1 - below)
        mistakes:
          - formula: 1 - below
            say: The cutoff is on the absolute value, so both tails count.
      - name: chance
        say: Nothing enters only if every candidate fails, and the tests are independent.
        formula: 1 - (1 - alpha)^p
        mistakes:
          - formula: alpha
            say: That is the chance for one candidate. The search takes the best of {p}.
          - formula: p*alpha
            say: That is the expected number that pass, not the chance that at least one does.
          - formula: (1 - alpha)^p
            say: That is the chance that nothing enters.
    answer: {value: chance, decimals: 3, range: [0, 1], choices: rounded}
    meaning: Whatever enters will look significant at the {100*alpha:1}% level, although it is pure noise.

  - id: statements-on-best-subsets
    title: Judge stepwise searches from regsubsets output
    difficulty: 3
    kind: figure
    hidden:
      x: normal_matrix(40, 5) @ (diag(repeat(1, 5)) + normal_matrix(5, 5))
      y: x @ normal(0, 1, 5) + normal(0, 2, 40)
    given:
      members: >-
        best_subsets(x, y).members
        | a row for each size, with 1 for each predictor in the best model and 0 for the others | whole, 0 to 1
      entrant: >-
        whole(choice([argmax(members[1]), argmax(members[1]), integer(1, len(members))]))
        | the predictor that a statement says enters first | whole, at least 1
      leaver: >-
        whole(choice([argmin(members[len(members) - 1]), integer(1, len(members))]))
        | the predictor that a statement says leaves first | whole, at least 1
    let:
      p: len(members)
      predictor: paste('X', seq(1, p))
      lost: row_sums(max(first(members, -1) - last(members, -1), 0))
    valid:
      - if: 4 <= len(members) <= 9 and len(transpose(members)) == len(members)
        say: Give a square table, for 4 to 9 predictors.
      - if: row_sums(members) == seq(1, len(members))
        say: Row 1 must have one predictor, row 2 two, and so on.
      - if: max(entrant, leaver) <= len(members)
        say: A statement must name one of the predictors.
    question:
      - R's regsubsets runs best subset selection on {p} predictors. No two subsets have the same RSS.
      - listing: |
          Selection Algorithm: exhaustive
          {r_regsubsets(predictor, members)}
      - Forward and backward stepwise selection are then run on the same data.
    hint: A stepwise search that holds the best model of one size finds the best of the next exactly when it is one move away.
    subject: the searches
    statements:
      - say: Forward selection adds X{entrant} first.
        true_if: members[1, entrant] == 1
        why: Its first stage tries every single predictor, so it takes the one in row 1, X{argmax(members[1])}.
      - say: Backward selection drops X{leaver} first.
        true_if: members[p - 1, leaver] == 0
        why: >-
          Its first stage tries every model of size {p - 1}, so it drops the predictor missing from that row,
          X{argmin(members[p - 1])}.
      - say: Forward selection's two-predictor model has the same RSS as the one shown.
        opposite: Forward selection's two-predictor model has a higher RSS than the one shown.
        true_if: lost[1] == 0
        why: >-
          Forward selection tries every pair that contains X{argmax(members[1])}, and no other. The best pair
          {if(lost[1] == 0, 'is one of them', 'is not one of them')}.
        group: forward
      - say: Backward selection's model with {p - 2} predictors has the same RSS as the one shown.
        opposite: Backward selection's model with {p - 2} predictors has a higher RSS than the one shown.
        true_if: lost[p - 2] == 0
        why: >-
          Backward selection reaches row {p - 1}, and then tries each deletion from it. Row {p - 2}
          {if(lost[p - 2] == 0, 'is one of those', 'has the predictor that has already left')}.
      - say: Forward selection reaches the model shown at every size.
        opposite: Forward selection misses the model shown at one size or more.
        true_if: sum(lost) == 0
        why: >-
          It matches every row exactly when each row is contained in the next.
          {if(sum(lost) == 0, 'Here each is.', paste('Here row ', concat(which(lost > 0), 0)[1], ' is not.'))}
        group: forward
      - say: No two-predictor model has a higher R² than the three-predictor model shown.
        opposite: A two-predictor model may have a higher R² than the three-predictor model shown.
        true_if: p >= 3
        why: Adding a predictor to any pair cannot lower its R², and the trio shown is the best of all trios.
    meaning: Each stepwise search is sure to be right at its first move, and after that only while the best models are nested.
facts:
  - id: subset-best-training-rss
    core: true
    right: At any given size, the model from best subset selection has a training RSS no higher than the one from forward selection.
    wrong: At any given size, the model from best subset selection has a test error no higher than the one from forward selection.
    why: Best subset's search includes forward selection's model, so it cannot lose on the training data. On new data either may win.
    group: subset-optimality
  - id: subset-backward-not-optimal
    core: true
    right: Backward selection can miss the three-predictor model that has the lowest training RSS.
    wrong: Best subset selection can miss the three-predictor model that has the lowest training RSS.
    why: A predictor dropped early never returns, even if it belongs in the best small model. Best subset selection tries every trio.
    group: subset-optimality
  - id: subset-forward-nested
    core: true
    right: In forward selection, the model with k predictors is always contained in the model with k + 1.
    wrong: In best subset selection, the model with k predictors is always contained in the model with k + 1.
    why: Forward selection only adds. Best subset selection starts afresh at each size, so its best pair may omit its best single predictor.
    group: subset-nesting
  - id: subset-backward-nested-across
    core: false
    right: Backward selection's two-predictor model must be contained in backward selection's three-predictor model.
    wrong: Backward selection's two-predictor model must be contained in forward selection's three-predictor model.
    why: Each path is nested within itself, but the two paths start from opposite ends and need not meet in between.
    group: subset-nesting
  - id: subset-size-one-agrees
    core: false
    right: Barring ties, forward selection and best subset selection always find the same one-predictor model.
    wrong: Barring ties, backward selection and best subset selection always find the same one-predictor model.
    why: Forward selection's first stage tries every single predictor. Backward selection's last stage chooses between just two survivors.
    group: subset-agreement
  - id: subset-directions-disagree
    core: false
    right: With 6 candidates and no ties, backward selection and forward selection can reach different three-predictor models.
    wrong: With 6 candidates and no ties, backward selection and best subset selection can reach different five-predictor models.
    why: Backward selection's first stage tries every model of size 5, so it finds the best. At middle sizes each greedy search sees only a few subsets.
    group: subset-agreement
  - id: subset-rss-within-size
    core: true
    right: Training R² is a suitable way to choose among subsets of equal size.
    wrong: Training R² is a suitable way to choose among subsets of unequal size.
    why: R² never falls as predictors are added, so across sizes it favors the full model. Within one size no model has that advantage.
    group: subset-criterion
  - id: subset-rss-falls-with-size
    core: true
    right: In best subset selection, the training RSS of the winning model never rises as the size grows.
    wrong: In best subset selection, the cross-validation error of the winning model never rises as the size grows.
    why: Adding any predictor to the last winner does at least as well in training. Error on held-out rows can rise once the extra terms fit noise.
    group: subset-criterion
  - id: subset-bias-variance
    core: true
    right: Compared with the full least squares fit, dropping weak predictors tends to lower variance and may add bias.
    wrong: >-
      Compared with the full least squares fit, dropping weak predictors tends to lower both variance and
      training error.
    group: subset-purpose
    why: >-
      Fewer coefficients are estimated, so variance falls, but a real effect may be lost. Training error
      cannot fall when a predictor leaves.
  - id: subset-search-overfits
    core: true
    right: >-
      Because it tries so many more models, best subset selection is more exposed than forward
      selection to a winner that fits by luck.
    wrong: >-
      Because it tries so many more models, best subset selection is better protected than forward selection
      against overfitting the data.
    why: Every extra model is another chance to match noise. This data snooping is a statistical cost of best subset selection.
    group: subset-snooping
  - id: subset-p-values-too-small
    core: true
    right: After stepwise selection, the usual p-values of the surviving predictors tend to overstate their significance.
    wrong: After stepwise selection, the usual p-values of the surviving predictors tend to understate their significance.
    why: The survivors were picked for their large t ratios, and the usual p-values make no allowance for that search.
    reading: Frees 5.2
    group: subset-snooping
  - id: subset-hybrid-can-remove
    core: true
    right: In hybrid stepwise selection, a predictor that has entered the model may be removed at a later stage.
    wrong: In forward stepwise selection, a predictor that has entered the model may be removed at a later stage.
    why: The hybrid checks for deletions after each addition. Forward selection never looks back.
    group: subset-nesting
  - id: subset-ignores-unusual-points
    core: true
    right: Stepwise regression does not check for outliers, so a single unusual point may change which predictors it selects.
    wrong: Stepwise regression checks for outliers, so a single unusual point does not change which predictors it selects.
    why: The t ratios come from least squares fits, which one influential point can sway. The chosen model still needs diagnostic checks.
    reading: Frees 5.2
    group: subset-blind-spots
  - id: subset-deviance-for-logistic
    core: true
    right: Best subset selection extends to logistic regression, where the lowest deviance wins at each size.
    wrong: Best subset selection extends to logistic regression, where the highest deviance wins at each size.
    why: Deviance plays the part of RSS for models fitted by maximum likelihood, so smaller means a closer fit.
  - id: subset-kept-coefficients-unshrunk
    core: true
    right: Subset selection estimates the coefficients of the predictors it keeps by refitting least squares on just those predictors.
    wrong: Subset selection estimates the coefficients of the predictors it keeps by copying their values from the full model's fit.
    why: Each subset gets its own least squares fit. With correlated predictors, the estimates change when others are dropped.
  - id: subset-select-inside-folds
    core: true
    right: To estimate the test error of stepwise selection fairly, the search should be repeated within each training fold.
    wrong: To estimate the test error of stepwise selection fairly, the search should be run once on all the data before folding.
    why: A search on all the data has already seen the held-out rows, which makes the estimate too hopeful.
    reading: ISL 6.5.1
  - id: subset-iterative-diagnostics
    core: true
    right: In iterative model building, diagnostic checks come before inference, and may send the analyst back to reformulate the model.
    wrong: In iterative model building, inference comes before diagnostic checks, and settles whether the model's assumptions hold.
    why: Inference relies on the model's assumptions, so formulate, fit and check first, and repeat until data and model agree.
    reading: Frees 5.1
  - id: subset-forward-with-wide-data
    core: true
    right: Forward selection can be used with more candidate predictors than observations.
    wrong: Backward selection can be used with more candidate predictors than observations.
    why: >-
      Backward selection starts from the full least squares fit, which is then not unique. Forward selection
      can stop while the model is small.
  - id: subset-backward-sees-joint-effects
    core: true
    right: Backward selection can detect predictors that are important only jointly.
    wrong: Backward selection must discard any predictor that is useless on its own.
    why: >-
      Backward selection sees all the predictors side by side from the start. A search that tries each
      newcomer alone may admit neither of a useful pair.
    reading: Frees 5.2
  - id: subset-ignores-nonlinear-terms
    core: true
    right: Stepwise regression ignores nonlinear terms that are not listed as candidates.
    wrong: Stepwise regression adds nonlinear terms when the residuals call for them.
    why: >-
      The search only moves the given candidates in and out. It looks at no residual plots, and builds no new
      terms.
    reading: Frees 5.2
    group: subset-blind-spots
  - id: subset-aids-interpretation
    core: true
    right: Removing irrelevant predictors makes a linear model easier to interpret.
    wrong: Least squares usually gives irrelevant predictors coefficients of exactly zero.
    why: >-
      By chance, a least squares estimate is almost never exactly zero. So irrelevant predictors clutter the
      model until a selection method removes them.
    group: subset-purpose
  - id: subset-infeasible-when-many
    core: true
    right: Best subset selection is computationally infeasible with 100 candidate predictors.
    wrong: Forward stepwise selection is computationally infeasible with 100 candidate predictors.
    why: >-
      The number of subsets doubles with each candidate, and is out of reach beyond about 40. A stepwise
      search tries at most 100 models at each of 100 stages.
  - id: subset-size-by-test-error
    core: true
    right: Subset selection chooses among sizes by an estimate of test error.
    wrong: Subset selection chooses among sizes by the lowest residual sum of squares.
    why: >-
      Training RSS would pick the full model every time. Cp, AIC, BIC, adjusted R² and cross-validation all
      allow for size.
    group: subset-criterion
