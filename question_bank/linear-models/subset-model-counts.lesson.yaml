values:
  p: seq(1, 8)
  stage: seq(1, 5)
pages:
  - title: How long will the search take?
    teaches: [count-best-subset-models, model-count-one-more-candidate, model-count-all-subsets, model-count-starts-with-null]
    body:
      - |
        You have 30 candidate rating variables, and one fit takes a second. Can you try every subset
        overnight? To find out, count the models.

        Start with three candidates. Every model has an intercept, so that is not a choice. The null
        model has nothing else, and predicts the sample mean.
      - rows:
          - [Size, Subsets, Count]
          - ["0", The null model, "1"]
          - ["1", X1; X2; X3, "3"]
          - ["2", X1 X2; X1 X3; X2 X3, "3"]
          - ["3", X1 X2 X3, "1"]
      - |
        Each predictor is either in or out, so there are 2 × 2 × 2 = 8 subsets. One more candidate
        doubles the count, since every old subset can be taken with it or without it. With 30
        candidates, your search would take {2^30/(3600*24*365.25):0} years.

  - title: Best subset, size by size
    teaches: [model-count-pairs, model-count-short-list]
    body:
      - |
        With p candidates, a model of size k is a choice of k of them. Their order does not matter,
        so the count is a binomial coefficient. The sizes add up to all the subsets.
      - math: \binom{p}{k} = \frac{p!}{k!\,(p - k)!}, \qquad \sum_{k=0}^{p} \binom{p}{k} = 2^p
      - |
        For pairs, this is p(p - 1)/2. Six candidates give {choose(6, 2)} pairs, among {2^6} subsets in all.

        Far fewer models are kept than are fitted. The search keeps one winner at each size
        from 0 to p, so only p + 1 finalists go on to be compared by Cp or cross-validation.

  - title: Stepwise searches
    teaches:
      - count-stepwise-models
      - model-count-stepwise-total
      - model-count-forward-equals-backward
      - model-count-third-stage
      - model-count-first-deletion
    body:
      - |
        Forward selection fits the null model, and then tries each unused predictor once at each
        stage. Backward selection fits the full model, and then tries each possible deletion. With
        five candidates, the stages go like this.
      - table: {Stage: stage, "Forward: size tried": stage, "Backward: size tried": 5 - stage, Models fitted: 6 - stage}
      - Both have one choice fewer at each stage, so run to the end they fit equally many models.
      - math: 1 + p + (p - 1) + \cdots + 1 = 1 + \frac{p(p + 1)}{2}
      - The first 1 is the starting model. The first stage sees every subset of its size, but the second already skips some.

  - title: Doubling soon wins
    body:
      - plot:
          - {x: p, y: 2^p, style: connected, label: Best subset}
          - {x: p, y: 1 + p*(p + 1)/2, style: connected, label: Stepwise}
        x_label: Candidates p
        y_label: Models fitted
        x_ticks: p
        caption: The counts agree up to p = 2, and then part quickly.
      - At p = 30, a stepwise search fits {1 + 30*31/2} models, which would take you {(1 + 30*31/2)/60:0} minutes.

  - example: count-stepwise-models

  - title: Stopping early
    teaches: [count-models-up-to-a-size, count-searches-from-both-ends]
    body:
      - |
        The formulas assume that the search runs to the end. If it stops at size d, list the stages
        and add. Here are the counts for p = 10 and d = 3, each with its starting model.
      - rows:
          - [Search, Fits at each stage, Total]
          - [Best subset, "1 + {join(choose(10, seq(1, 3)), ' + ')}", "{1 + sum(choose(10, seq(1, 3)))}"]
          - [Forward, "1 + {join(reverse(seq(8, 10)), ' + ')}", "{1 + sum(seq(8, 10))}"]
          - [Backward, "1 + {join(reverse(seq(4, 10)), ' + ')}", "{1 + sum(seq(4, 10))}"]
      - |
        Forward selection needs d stages to climb to size d. Backward selection needs p - d stages to
        come down to it, and its last stage tries the d + 1 deletions from a model of size d + 1. So
        the two counts need no longer agree.

  - turn: count-models-up-to-a-size

  - title: Finding p first
    teaches: [count-best-subset-from-stepwise, count-fits-with-cross-validation]
    body: |
      A harder question hides the number of candidates, or repeats the search.

      - Given a count, solve for p by trial. If forward selection fits {1 + 12*13/2} models, then
        p(p + 1) = {12*13}, so p = 12. If there are {choose(12, 2)} pairs, then p(p - 1) = {12*11}, and again p = 12.
      - A predictor that is forced into every model is no longer a choice. Forcing 3 of 12 leaves
        2⁹ = {2^9} subsets.
      - A product of two variables is a candidate like any other. Five variables and their
        {choose(5, 2)} products make p = {5 + choose(5, 2)}.
      - Cross-validation repeats the whole search for each fold. Ten folds and a last search on all
        the data make 11 searches.

  - turn: count-fits-with-cross-validation

  - title: Traps
    body:
      - trap: Forward selection fits p + 1 models.
        tempts: its path has one model of each size.
        truth: Those are the winners. To find each, it had to fit all of that stage's rivals.
      - trap: A model with 6 predictors and an intercept has 2⁷ subsets.
        tempts: it has 7 coefficients.
        truth: The intercept is always in, so there are 2⁶. That count includes the null model and the full model.

  - check:
      ask: With 7 candidates, how many more models does best subset selection fit than backward selection run to the end?
      right: "{2^7 - 1 - 7*8/2}"
      wrong: ["{2^7 - 7*8/2}", "{2^7 - 8}", "{2^8 - 1 - 7*8/2}"]
      why: Best subset fits 2⁷ = {2^7}. Backward selection fits the full model and then 7 + 6 + ... + 1 others, or {1 + 7*8/2}.
