reading: ISL 6.1.1-6.1.2; Frees 5.2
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
    given:
      p: integer(5, 14)
    valid:
      - if: 1 <= p <= 40
        say: Give from 1 to 40 predictors.
    question: >-
      An actuary has {p} candidate {p|predictor|predictors} of {response}, and every model has an intercept.
      Calculate the number of models that best subset selection fits, counting the model with no
      predictors.
    steps:
      - name: best
        say: Each predictor is either in or out.
        sheet: The number of models that best subset selection fits, with p candidate predictors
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
    cases:
      - words: {method: Forward, start: the null model, move: additions}
      - words: {method: Backward, start: the full model, move: deletions}
    given:
      p: integer(6, 25)
      n: decimal(200, 900, -1)
    valid:
      - if: 1 <= p < n - 1
        say: There must be a predictor, and more observations than coefficients.
    question: >-
      {method} stepwise selection is run to the end on {n} {units}, with {p} candidate {p|predictor|predictors}.
      Calculate the number of models fitted, counting both the null model and the full model.
    steps:
      - name: stepwise
        say: After {start} come p trial {move}, then p - 1, and so on down to 1.
        sheet: The number of models that forward or backward selection fits, with p candidate predictors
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
    difficulty: 2
    given:
      p: integer(7, 16)
      d: integer(3, 4)
    valid:
      - if: 1 <= d <= p <= 40
        say: The size limit must lie between 1 and p, and p must be at most 40.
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
        say: Subtract.
        formula: best - stepwise
    answer: {value: extra, range: [0, null]}
    meaning: The two searches fit the same models of sizes 0 and 1, and part ways from size 2.

  - id: count-best-subset-from-stepwise
    difficulty: 2
    hidden:
      candidates: integer(7, 15)
    given:
      fits: whole(1 + candidates*(candidates + 1)/2)
      forced: integer(2, 3)
    valid:
      - if: 2 <= fits <= 821 and p == whole(p)
        say: The count must be 1 + p(p + 1)/2 for a whole number p from 1 to 40.
      - if: 0 <= forced <= p
        say: The number of required predictors must lie between 0 and p.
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
facts:
  - id: model-count-one-more-candidate
    right: One more candidate predictor doubles the number of models in best subset selection.
    wrong: One more candidate predictor doubles the number of models in forward stepwise selection.
    why: Every old subset can be taken with or without the newcomer. A stepwise search only gains p + 1 fits.
  - id: model-count-forward-equals-backward
    right: Run to the end on 10 predictors, backward selection fits as many models as forward selection.
    wrong: Run to the end on 10 predictors, backward selection fits more models than forward selection.
    why: Each fits its starting model and then 10 + 9 + ... + 1 others, which makes 56.
  - id: model-count-short-list
    right: With p predictors, best subset selection leaves p + 1 finalists for its last comparison across sizes.
    wrong: With p predictors, best subset selection leaves 2^p finalists for its last comparison across sizes.
    why: Training error first picks one winner at each size from 0 to p. Only those go on to the last comparison.
  - id: model-count-third-stage
    right: With 8 candidates and 2 already in the model, the next stage of forward selection compares 6 models.
    wrong: With 8 candidates and 2 already in the model, the next stage of forward selection compares 56 models.
    why: It tries each unused predictor once. It is best subset selection that compares all 56 models of size 3.
  - id: model-count-middle-sizes
    right: With 10 candidates, best subset selection fits more models of size 5 than of size 8.
    wrong: With 10 candidates, best subset selection fits more models of size 8 than of size 5.
    why: There are 252 ways to choose 5 of 10, and 45 ways to choose 8. The count peaks at the middle size.
  - id: model-count-two-predictors
    right: With exactly two candidates, forward selection run to the end fits every possible subset.
    wrong: With exactly three candidates, forward selection run to the end fits every possible subset.
    why: For p = 2 both counts are 4. For p = 3 forward selection fits 7 of the 8, missing the pair without its first pick.
  - id: model-count-first-deletion
    right: From a full model with 9 predictors, the first stage of backward selection compares all subsets of size 8.
    wrong: From a full model with 9 predictors, the second stage of backward selection compares all subsets of size 7.
    why: The first stage tries all 9 deletions. The second tries 8 more, out of the 36 subsets of size 7.
