reading: ISL 6.1.1-6.1.2; Frees 5.2
subject: the number of models that a subset search fits
lesson: |
  With p candidate predictors, each is either in or out, so best subset selection fits 2^p
  models. Of these, "p choose d" have exactly d predictors. One more candidate doubles the work.

  Forward selection fits the null model, which has only the intercept. It then tries p models to
  pick the first predictor, p - 1 to pick the second, and so on: 1 + p(p + 1)/2 in all. Backward
  selection starts from the full model, tries p deletions, then p - 1, and reaches the same total.
  For p = 20 that is 211 models against 1,048,576.

  Each procedure ends with a short list of p + 1 models, one of each size from 0 to p.

  The usual traps are leaving out the starting model, and counting the intercept in p.
symbols: {best: Best subset, stepwise: Stepwise}
templates:
  - id: count-best-subset-models
    title: Count the models in best subset selection
    given:
      p: integer(5, 26) | the number of candidate predictors | whole, 1 to 46
    question: >-
      An actuary has {p} candidate {p|predictor|predictors} of {response}, and every model has an intercept.
      Calculate the number of models that best subset selection fits, counting the model with no
      predictors.
    steps:
      - name: best
        say: Each predictor is either in or out, so each one doubles the number of subsets.
        sheet: The number of models that best subset selection fits, with p candidate predictors
        notation: \sum_{k=0}^{p} \binom{p}{k} = 2^p
        formula: 2^p
        mistakes:
          - formula: 2^p - 1
            say: You left out the model with no predictors.
          - formula: 2^(p + 1)
            say: The intercept is in every model, so it is not a choice.
          - formula: 1 + p*(p + 1)/2
            say: That is the count for forward or backward selection.
          - formula: p + 1
            say: That counts only the winners, one of each size.
    answer: {value: best, range: [1, null]}
    meaning: Forward selection would fit {1 + p*(p + 1)/2}.

  - id: count-stepwise-models
    title: Count the models in forward or backward selection
    cases:
      - name: forward
        words: {method: Forward, start: the null model, move: additions}
      - name: backward
        words: {method: Backward, start: the full model, move: deletions}
    given:
      p: integer(6, 25) | the number of candidate predictors | whole, at least 1
      n: decimal(200, 900, -1) | the number of observations | whole, at least 3
    valid:
      - if: p < n - 1
        say: There must be more observations than coefficients.
    question: >-
      {method} stepwise selection is run to the end on {n} {units}, with {p} candidate {p|predictor|predictors}.
      Calculate the number of models fitted, counting both the null model and the full model.
    steps:
      - name: stepwise
        say: After {start} come p trial {move}, then p - 1, and so on down to 1.
        sheet: The number of models that forward or backward selection fits, with p candidate predictors
        notation: 1 + \sum_{k=0}^{p-1} (p - k) = 1 + \frac{p(p + 1)}{2}
        formula: 1 + p*(p + 1)/2
        mistakes:
          - formula: p*(p + 1)/2
            say: You left out {start}, where the search starts.
          - formula: 1 + p*(p - 1)/2
            say: The first stage tries all p predictors, not p - 1.
          - formula: p + 1
            say: That counts only the winners, one of each size.
    answer: {value: stepwise, range: [1, null]}
    meaning: The number of observations plays no part in the count.

  - id: count-models-up-to-a-size
    title: Compare two searches that stop at a size
    difficulty: 2
    given:
      p: integer(7, 22) | the number of candidate predictors | whole, 1 to 46
      d: integer(3, 4) | the largest size allowed | whole, at least 1
    valid:
      - if: d <= p
        say: The size limit must be at most the number of candidates.
    let:
      k: seq(1, d)
    question: >-
      A model of {response} may use at most {d} of {p} candidate predictors, so no larger model is
      fitted. Calculate how many more models best subset selection fits than forward stepwise
      selection. Both fit the null model.
    steps:
      - name: best
        say: Best subset fits the null model, and every subset of each size k from 1 to {d}.
        formula: 1 + sum(choose(p, k))
        mistakes:
          - formula: choose(p, d)
            say: You counted only the subsets of the largest size. The smaller ones are fitted too.
          - formula: 2^p
            say: You counted every subset, including those above the size limit.
      - name: stepwise
        say: To pick its kth predictor, forward selection tries each of the p - k + 1 not yet in.
        formula: 1 + sum(p - k + 1)
        mistakes:
          - formula: 1 + p*d
            say: Each stage of forward selection has one candidate fewer than the last.
          - formula: 1 + d
            say: For forward selection you counted only the winner of each stage.
      - name: extra
        symbol: Difference
        say: Every model that forward selection fits is among best subset's, so the rest are the extra work.
        formula: best - stepwise
    answer: {value: extra, range: [0, null]}
    meaning: The two searches fit the same models of sizes 0 and 1, and can differ only at larger sizes.

  - id: count-best-subset-from-stepwise
    title: From a stepwise count to a search with forced predictors
    difficulty: 2
    hidden:
      candidates: integer(7, 18)
    given:
      fits: whole(1 + candidates*(candidates + 1)/2) | the number of models that forward selection fits | whole, 2 to 1082
      forced: integer(2, 4) | the number of predictors that must be in every model | whole, at least 0
    valid:
      - if: p == whole(p)
        say: The count must be 1 + p(p + 1)/2 for a whole number p.
      - if: forced <= p
        say: The number of required predictors must be at most p.
    symbols: {fits: N, forced: r}
    question: >-
      Forward stepwise selection, run from the null model to the full model, fits {fits} models in
      all. An actuary then decides that {forced} particular {forced|predictor|predictors} must be in every model, and
      runs best subset selection on the same candidates. Calculate the number of models that meet
      this requirement.
    steps:
      - name: p
        say: Solve N = 1 + p(p + 1)/2 for the number of candidates, by trial or as a quadratic.
        formula: (sqrt(8*fits - 7) - 1)/2
        mistakes:
          - formula: (sqrt(8*fits - 7) + 1)/2
            say: That takes one candidate too many. The count is 1 + p(p + 1)/2.
      - name: best
        say: With r predictors required, only the rest can be in or out.
        formula: 2^(p - forced)
        mistakes:
          - formula: 2^p
            say: That counts every subset, with or without the required predictors.
          - formula: 2^(p - forced) - 1
            say: The model with only the required predictors counts too.
          - formula: 2^p - 2^forced
            say: Each required predictor halves the count. Subtract in the exponent.
    answer: {value: best, range: [1, null]}
    meaning: Each predictor that is forced in halves the search.

  - id: count-fits-with-cross-validation
    title: Count the fits when a search is cross-validated
    difficulty: 2
    given:
      m: integer(4, 9) | the number of numeric variables | whole, 2 to 1000
      k: whole(choice([4, 5, 8, 10])) | the number of folds | whole, 2 to 1000
    symbols: {stepwise: One search, total: Total}
    question:
      - "An actuary models {response} by forward stepwise selection on a large data set. You are given:"
      - items:
          - The candidates are {m} numeric variables and the product of each two different ones. Any candidate may enter at any stage.
          - Each search starts by fitting the null model, and runs to the full model.
          - The size is chosen by {k}-fold cross-validation, with a fresh search on each training set.
          - One last search is then run on all the data.
      - Calculate the total number of least squares fits.
    steps:
      - name: p
        say: Each pair of variables gives one product, which is a candidate like any other.
        hint: Count the candidates, then the fits in one search, and then the searches.
        formula: m + m*(m - 1)/2
        mistakes:
          - formula: m
            say: The products are candidates too.
          - formula: m + m*(m - 1)
            say: That counts each product twice, once in each order.
      - name: stepwise
        say: One search fits the null model, and then p, p - 1, and so on down to 1.
        formula: 1 + p*(p + 1)/2
        mistakes:
          - formula: p + 1
            say: That counts only the winners, one of each size.
          - formula: p*(p + 1)/2
            say: Each search also fits the null model.
      - name: total
        say: There is a search for each fold, and one more on all the data.
        formula: (k + 1)*stepwise
        mistakes:
          - formula: k*stepwise
            say: You left out the last search, on all the data.
    answer: {value: total, range: [1, null]}
    meaning: The search is repeated for each fold so that the held-out rows play no part in choosing the predictors.

  - id: count-searches-from-both-ends
    title: Compare forward and backward searches that stop at one size
    difficulty: 2
    hidden:
      candidates: integer(11, 24)
    given:
      pairs: whole(choose(candidates, 2)) | the number of two-predictor models in best subset selection | whole, at least 1
      d: integer(3, 6) | the size at which both searches stop | whole, at least 1
    valid:
      - if: p == whole(p)
        say: The number of pairs must be p(p - 1)/2 for a whole number p.
      - if: d < p
        say: The searches must stop at fewer predictors than there are candidates.
    require:
      - backward - forward > 5
    symbols: {pairs: N, forward: Forward, backward: Backward, gap: Difference}
    question:
      - "Three actuaries search the same candidate predictors of {response}. You are given:"
      - items:
          - The first uses best subset selection, and fits {pairs} {pairs|model|models} with exactly two predictors.
          - The second uses forward stepwise selection, and the third backward stepwise selection.
          - Each of these two fits a starting model, and stops on choosing a model with {d} {d|predictor|predictors}.
          - Each stage of a stepwise search fits every model that is one move away.
      - Calculate the absolute difference between the numbers of models that the second and third actuaries fit.
    steps:
      - name: p
        say: There are p(p - 1)/2 pairs. Solve for the number of candidates, by trial or as a quadratic.
        hint: Find p first. Then list the number of trial fits at each stage of each search.
        formula: (1 + sqrt(1 + 8*pairs))/2
        mistakes:
          - formula: (sqrt(1 + 8*pairs) - 1)/2
            say: The number of pairs is p(p - 1)/2, not p(p + 1)/2.
      - name: forward
        say: After the null model come d stages, with p trial fits at the first and p - d + 1 at the last.
        formula: 1 + d*(2*p - d + 1)/2
        mistakes:
          - formula: 1 + d*p
            say: Each stage of forward selection has one candidate fewer than the last.
      - name: backward
        say: After the full model come p - d stages, with p trial deletions at the first and d + 1 at the last.
        formula: 1 + (p - d)*(p + d + 1)/2
        mistakes:
          - formula: 1 + (p - d + 1)*(p + d)/2
            say: That counts one stage too many. The last stage chooses among d + 1 deletions.
          - formula: 1 + (p - d)*(p - d + 1)/2
            say: Backward selection starts with its largest stage, of p trial deletions.
          - formula: 1 + p*(p + 1)/2
            say: That runs backward selection all the way to the null model.
      - name: gap
        say: The searches stop part of the way, so their counts need not agree.
        formula: abs(backward - forward)
    answer: {value: gap, range: [0, null]}
    meaning: Run to the end, each would fit {1 + p*(p + 1)/2} models. Stopped early, the one that starts nearer its goal does less work.
facts:
  - id: model-count-one-more-candidate
    core: true
    right: One more candidate predictor doubles the number of models in best subset selection.
    wrong: One more candidate predictor doubles the number of models in forward stepwise selection.
    why: Every old subset can be taken with or without the newcomer. A stepwise search only gains p + 1 fits.
  - id: model-count-forward-equals-backward
    core: true
    right: Run to the end on 10 predictors, backward selection fits as many models as forward selection.
    wrong: Run to the end on 10 predictors, backward selection fits more models than forward selection.
    why: Each fits its starting model and then 10 + 9 + ... + 1 others, which makes 56.
  - id: model-count-short-list
    core: true
    right: With p predictors, best subset selection leaves p + 1 finalists for its last comparison across sizes.
    wrong: With p predictors, best subset selection leaves 2^p finalists for its last comparison across sizes.
    why: Training error first picks one winner at each size from 0 to p. Only those go on to the last comparison.
  - id: model-count-third-stage
    core: true
    right: With 8 candidates and 2 already in the model, the next stage of forward selection compares 6 models.
    wrong: With 8 candidates and 2 already in the model, the next stage of forward selection compares 56 models.
    why: It tries each unused predictor once. It is best subset selection that compares all 56 models of size 3.
  - id: model-count-first-deletion
    core: false
    right: From a full model with 9 predictors, the first stage of backward selection compares all subsets of size 8.
    wrong: From a full model with 9 predictors, the second stage of backward selection compares all subsets of size 7.
    why: The first stage tries all 9 deletions. The second tries 8 more, out of the 36 subsets of size 7.
  - id: model-count-all-subsets
    core: true
    right: With 5 candidates, best subset selection fits 32 models, including the null model.
    wrong: With 5 candidates, best subset selection fits 120 models, including the null model.
    why: >-
      Each predictor is in or out, which makes 2⁵ subsets. The order of the predictors does not matter, so the
      count is not 5!.
    group: model-count-one-more-candidate
  - id: model-count-pairs
    core: true
    right: With 6 candidates, best subset selection fits 15 models with two predictors.
    wrong: With 6 candidates, best subset selection fits 30 models with two predictors.
    why: There are 6 × 5 ordered pairs, and the two orders of a pair give the same model.
  - id: model-count-stepwise-total
    core: true
    right: Run to the end on p candidates, forward selection fits 1 + p(p + 1)/2 models.
    wrong: Run to the end on p candidates, forward selection fits only p + 1 models in all.
    why: It keeps p + 1 models, but to find each one it tries every candidate that is not yet in.
    group: model-count-forward-equals-backward
  - id: model-count-starts-with-null
    core: true
    right: The null model in a subset search predicts the sample mean for every observation.
    wrong: The null model in a subset search predicts a value of zero for every observation.
    why: It has no predictors but keeps the intercept, whose least squares estimate is the mean response.
