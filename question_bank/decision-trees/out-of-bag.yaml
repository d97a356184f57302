reading: ISL 8.2.1
subject: out-of-bag error
lesson: |
  A bootstrap sample makes n draws, with replacement, from n observations. One draw misses a given
  observation with probability 1 - 1/n, so all of them miss it with probability (1 - 1/n)^n. As n
  grows this tends to 1/e, or 0.368: roughly a third. An observation that a tree's sample missed is
  out of bag (OOB) for that tree.

  That gives a test set for free. For each observation, average (or take a vote of) only the trees
  for which it is out of bag. Compare these n predictions with the responses to get the OOB mean
  squared error or error rate. It is a fair estimate of test error, since no tree is judged on
  data that it saw, and with many trees it is close to leave-one-out cross-validation.

  The usual traps are using the trees that did see the observation, and scoring each tree alone.
  Combine first, then measure the error.
symbols: {n: n, trees: B, y: y, fit: ŷ, mse: MSE}
templates:
  - id: oob-chance-small-sample
    title: The exact chance of being out of bag
    cases:
      - name: out-of-bag
        words: {event: is out of bag for a given tree, finish: That is the probability asked for.}
        formulas: {wanted: missed, opposite: 1 - missed}
      - name: in-the-sample
        words: {event: appears at least once in a given tree's sample, finish: It appears unless every draw misses it.}
        formulas: {wanted: 1 - missed, opposite: missed}
    given:
      n: integer(4, 18) | the number of observations | whole, at least 2
    symbols: {missed: P(out of bag), chance: P}
    question: >-
      Trees are bagged on a training set of {n} observations, using bootstrap samples of the same
      size. Calculate the exact probability that a given observation {event}.
    steps:
      - name: missed
        say: The observation is out of bag if each of the n independent draws misses it.
        hint: What is the chance that one draw misses it? The draws are made with replacement.
        sheet: Chance that an observation is out of bag for one tree, with n observations
        notation: \left(1 - \frac{1}{n}\right)^n \to e^{-1} \approx 0.368
        formula: (1 - 1/n)^n
        decimals: 4
        mistakes:
          - formula: 1/3
            say: One third out of bag is only a rule of thumb. Use the exact formula.
          - formula: exp(-1)
            say: You used 1/e, the limit for large n. Use the exact formula.
          - formula: 1 - 1/n
            say: You allowed for one draw. There are n of them.
          - formula: (1 - 1/n)^(n - 1)
            say: A bootstrap sample has n draws, not n - 1.
      - name: chance
        say: "{finish}"
        formula: wanted
        mistakes:
          - formula: opposite
            say: That is the probability of the opposite event.
    answer: {value: chance, decimals: 4, range: [0, 1]}
    meaning: As n grows, the chance of being out of bag rises toward 1/e, or 0.3679.

  - id: oob-no-prediction-count
    title: How many observations are never out of bag
    difficulty: 2
    given:
      n: decimal(1000, 5000, -2) | the number of observations | whole, at least 2
      trees: integer(3, 7) | the number of trees | whole, at least 1
    symbols: {missed: P(out of bag), always: P(never out), count: Expected}
    question: >-
      A model bags just {trees} {trees|tree|trees}, each grown on a bootstrap sample of size {n} from {n} {units}.
      Calculate the expected number of observations that have no out-of-bag prediction. Use the
      exact large-sample limit of the chance of being out of bag.
    steps:
      - name: missed
        say: Find the chance that an observation is out of bag for one tree, the limit of (1 - 1/n)^n.
        formula: exp(-1)
        decimals: 4
        mistakes:
          - formula: 1/3
            say: You used the one-third rule of thumb. The exact limit is 1/e.
      - name: always
        say: It has no out-of-bag prediction if it is in every tree's sample. The samples are independent.
        formula: (1 - missed)^trees
        decimals: 4
        mistakes:
          - formula: missed^trees
            say: That counts the observations that are out of bag for every tree.
          - formula: 1 - (1 - missed)^trees
            say: That counts the observations that do have an out-of-bag prediction.
          - formula: 1 - missed
            say: That counts the observations in one tree's sample. They must be in all {trees}.
      - name: count
        say: Every observation has that same chance, so multiply by their number.
        formula: n*always
    answer: {value: count, decimals: 1, range: [0, n]}
    meaning: With hundreds of trees, practically every observation has an out-of-bag prediction.

  - id: oob-prediction-from-samples
    title: An out-of-bag prediction from listed samples
    difficulty: 2
    hidden:
      target: integer(1, 6)
      pool: seq(1, 6)[seq(1, 6) != target]
      held: shuffle([1, 1, 1, 0, 0, choice([0, 1])])
      lead: if(held == 1, target, choice(pool, 6))
    given:
      i: whole(target) | the observation asked about | whole, at least 1
      samples: >-
        sort_rows(columns(lead, choice_matrix(pool, 6, 5)))
        | each tree's bootstrap sample, as a row | whole, at least 1
      y: integer(30, 70) | the observation's response
      f: >-
        whole(y + if(held == 1, integer(-2, 2, 6), choice([-1, 1])*integer(2, 14, 6)))
        | each tree's prediction for it
    let:
      number: seq(1, len(f))
      listed: join_rows(samples, ', ')
      out: which(row_sums(samples == i) == 0)
      f_out: f[out]
      seen: which(row_sums(samples == i) > 0)
    valid:
      - if: len(samples) == len(f)
        say: Give a sample and a prediction for each tree.
      - if: i <= len(samples[1]) and max(samples) <= len(samples[1])
        say: A sample is as long as the training set, so no observation's number can be larger than that.
      - if: len(out) >= 1
        say: The observation is in every sample, so it has no out-of-bag prediction.
    require:
      - abs((y - mean(f))^2 - abs(y - fit)) > 0.2
    symbols: {error: Squared error, f_out: f}
    question:
      - >-
        A model bags {len(f)} regression trees on {len(samples[1])} observations. The table lists each tree's bootstrap
        sample and its prediction for observation {i}, whose response is {y}.
      - table: {Tree: number, Observations in sample: listed, Prediction: f}
      - Calculate the squared error of the out-of-bag prediction for observation {i}.
    steps:
      - name: fit
        say: Average only the trees whose samples omit observation {i} ({join(paste('tree ', out), ', ')}).
        ask: Find the out-of-bag prediction for observation {i}.
        hint: Use only the trees whose samples do not hold observation {i}.
        formula: mean(f_out)
        mistakes:
          - formula: mean(f)
            say: You averaged all the trees, including those that were trained on this observation.
          - formula: mean(f[seen])
            say: You averaged the trees that were trained on this observation. Use the others.
      - name: error
        say: Those trees never saw the response, so their miss is like a test error.
        formula: (y - fit)^2
        mistakes:
          - formula: mean((y - f[out])^2)
            say: You scored each tree alone. Average the predictions first, then square the error.
          - formula: abs(y - fit)
            say: That is the size of the error. Square it.
    answer: {value: error, decimals: 2, range: [0, null]}
    meaning: Trees tend to fit their own samples closely, so including those that saw an observation would flatter the model.

  - id: oob-mse-from-table
    title: Out-of-bag MSE from a table of predictions
    difficulty: 2
    hidden:
      pattern: shuffle([[1, 1, 0, 0, 0], [0, 0, 1, 1, 0], [0, 1, 0, 0, 1], choice([[1, 0, 0, 0, 0], [0, 0, 0, 1, 0]])])
    given:
      y: sample(seq(20, 60), 4) | the responses
      out: pattern | a row of marks for each observation, 1 where it is out of bag | whole, 0 to 1
      f: >-
        whole(repeat_columns(y, 5) + clip(normal_matrix(4, 5), -2, 2)*(1 + 5*pattern))
        | a row of the trees' predictions for each observation
    let:
      row: seq(1, len(y))
      trees: len(f[1])
      total: row_sums(f*out)
      count: row_sums(out)
    valid:
      - if: len(f) == len(y) and len(out) == len(y) and len(out[1]) == len(f[1])
        say: Give a prediction and a mark from each tree for each observation.
      - if: row_sums(out) >= 1
        say: Every observation must be out of bag for at least one tree.
    question:
      - >-
        A model bags {trees} regression trees. The table shows each tree's predictions for {len(y)} of the
        training observations. A star means that the observation was not in that tree's bootstrap sample.
      - matrix: starred(columns(y, f), columns(0*y, out))
        row_labels: paste('Observation ', row)
        column_labels: concat(['Response'], paste('Tree ', seq(1, trees)))
      - Calculate the out-of-bag mean squared error of these observations.
    steps:
      - name: fit
        say: Only the starred trees did not see an observation, so divide the total of their predictions by their count.
        formula: total/count
        mistakes:
          - formula: row_sums(f)/trees
            say: You averaged all the trees, which gives the training error.
          - formula: row_sums(f*(1 - out))/row_sums(1 - out)
            say: You averaged the trees that were trained on each observation. Use the starred ones.
      - name: mse
        say: Average the squared errors of those predictions.
        formula: mean((y - fit)^2)
        mistakes:
          - formula: sum(row_sums(out*(f - repeat_columns(y, trees))^2))/sum(row_sums(out))
            say: You scored each starred prediction alone. Average them for each observation first.
          - formula: sum((y - fit)^2)
            say: That is the sum of the squared errors. Divide by the number of observations.
    answer: {value: mse, decimals: 2, range: [0, null]}
    meaning: Their training MSE, from all the trees, is {mean((y - row_sums(f)/trees)^2):2}.

  - id: oob-error-rate-from-votes
    title: Out-of-bag error rate from votes
    hidden:
      truth: shuffle([1, 1, 1, 2, 2, 2, choice([1, 2]), choice([1, 2])])
      voters: integer(15, 22, 8)
      fooled: shuffle(seq(1, 8) <= integer(1, 4))
      good: whole(voters*if(fooled, uniform(0.2, 0.42, 8), uniform(0.58, 0.9, 8)))
    given:
      actual: "['Yes', 'No'][truth] | each observation's class | Yes or No"
      votes_yes: whole(if(truth == 1, good, voters - good)) | its out-of-bag votes for Yes | whole, at least 0
      votes_no: whole(voters - votes_yes) | its out-of-bag votes for No | whole, at least 0
      trees: whole(max(50, 2*max(votes_yes + votes_no))) | the number of trees | whole, at least 1
    let:
      row: seq(1, len(actual))
      n: len(actual)
    valid:
      - if: len(votes_yes) == n and len(votes_no) == n
        say: Give two counts of votes for each observation.
      - if: votes_yes + votes_no <= trees
        say: An observation cannot have more votes than there are trees.
      - if: votes_yes != votes_no
        say: An observation's votes are tied.
    symbols: {errors: Errors, rate: OOB error}
    question:
      - >-
        A model bags {trees} classification trees on {n} observations. For each observation, the table
        counts the votes of the trees for which it was out of bag.
      - table: {Observation: row, Actual class: actual, Votes for Yes: votes_yes, Votes for No: votes_no}
        across: true
      - Calculate the out-of-bag error rate.
    steps:
      - name: errors
        say: Give each observation the class with more votes, and count those that differ from the actual class.
        formula: len(which((votes_yes > votes_no) != (actual == 'Yes')))
        show:
          - table: {Observation: row, Actual: actual, Predicted: "if(votes_yes > votes_no, 'Yes', 'No')"}
            across: true
      - name: rate
        say: Divide by the number of observations.
        formula: errors/n
        mistakes:
          - formula: sum(if(actual == 'Yes', votes_no, votes_yes))/sum(votes_yes + votes_no)
            say: That is the share of single votes that are wrong. Take each observation's majority first.
          - formula: 1 - errors/n
            say: That is the share classified correctly.
          - formula: errors/trees
            say: Divide by the number of observations, not of trees.
    answer: {value: rate, decimals: 3, range: [0, 1]}
    meaning: This estimates the test error rate without setting any data aside.

  - id: oob-mse-from-stumps
    title: Out-of-bag MSE from the data and the samples
    difficulty: 3
    given:
      x: 2*sort(sample(seq(1, 8), 5)) | each observation's predictor
      y: whole(10 + 3*x + integer(-7, 7, 5)) | each observation's response
      s1: sort(choice(seq(1, 5), 5)) | the observations in the first sample | whole, at least 1
      s2: sort(choice(seq(1, 5), 5)) | the observations in the second sample | whole, at least 1
      s3: sort(choice(seq(1, 5), 5)) | the observations in the third sample | whole, at least 1
      cuts: >-
        round([boosting_tree(columns(x[s1]), y[s1], 1).cut[1], boosting_tree(columns(x[s2]), y[s2], 1).cut[1],
        boosting_tree(columns(x[s3]), y[s3], 1).cut[1]], 1) | the three trees' cutpoints
    let:
      row: seq(1, len(y))
      number: seq(1, 3)
      listed: "[join(s1, ', '), join(s2, ', '), join(s3, ', ')]"
      copies: "[group_sums(1, s1, row), group_sums(1, s2, row), group_sums(1, s3, row)]"
      below: if([x < cuts[1], x < cuts[2], x < cuts[3]], 1, 0)
      above: 1 - below
      once: min(copies, 1)
      out: 1 - once
      scored: which(column_sums(out) > 0)
      y_out: y[scored]
      total_below: (copies*below) @ y
      size_below: row_sums(copies*below)
      total_above: (copies*above) @ y
      size_above: row_sums(copies*above)
    valid:
      - if: len(x) == len(y) and len(cuts) == 3
        say: Give a response for each x, and three cutpoints.
      - if: row_sums(copies) == len(y) and [len(s1), len(s2), len(s3)] == len(y)
        say: Each sample must list as many of the observations as there are, counting repeats.
      - if: 0 < row_sums(copies*below) < len(y)
        say: Each cutpoint must leave some of its sample on both sides.
      - if: len(scored) >= 1
        say: Some observation must be out of bag.
      - if: not any(member(x, cuts))
        say: An observation is exactly on a cutpoint.
    require:
      - 3 <= len(scored) <= 4 and max(column_sums(out)) >= 2
    symbols:
      {total_below: Total, size_below: Size, total_above: Total, size_above: Size, y_out: y, number: Tree,
      scored: Observation, left: Lower leaf, right: Upper leaf}
    question:
      - "Three regression trees, each with one split, are bagged. You are given:"
      - table: {Observation: row, x: x, y: y}
        across: true
      - table: {Tree: number, Observations in its bootstrap sample: listed, Splits at x: cuts}
      - Calculate the out-of-bag mean squared error, over the observations that have an out-of-bag prediction.
    hint: >-
      Find each tree's two leaf values from its own sample, with repeats. Then predict each observation from
      only the trees that did not draw it.
    steps:
      - name: left
        say: A leaf predicts the mean response of its part of the sample, with repeats. Start below each cutpoint.
        formula: total_below/size_below
        over: number
      - name: right
        say: Do the same above it.
        formula: total_above/size_above
        over: number
      - name: fit
        say: For each observation, average the leaves that it reaches in the trees that did not draw it.
        formula: (left @ (out*below) + right @ (out*above))[scored]/column_sums(out)[scored]
        over: scored
        show:
          - matrix: diag(left) @ below + diag(right) @ above
            row_labels: paste('Tree ', number)
            column_labels: paste('Obs. ', row)
          - Those are each tree's predictions. Use one only where the observation is missing from that tree's sample.
        mistakes:
          - formula: (left @ below + right @ above)[scored]/3
            say: You averaged all three trees, including those that were trained on the observation.
          - formula: >-
              ((((once*below) @ y)/row_sums(once*below)) @ (out*below)
              + (((once*above) @ y)/row_sums(once*above)) @ (out*above))[scored]/column_sums(out)[scored]
            say: You counted each sampled observation once in the leaves. A repeat counts every time that it was drawn.
      - name: mse
        say: Average the squared errors of those predictions.
        formula: mean((y_out - fit)^2)
        mistakes:
          - formula: sum((y_out - fit)^2)/len(y)
            say: Divide by the number of observations that have an out-of-bag prediction, not by all of them.
          - formula: sum(out*(diag(left) @ below + diag(right) @ above - transpose(repeat_columns(y, 3)))^2)/sum(out)
            say: You scored each tree alone. Average an observation's out-of-bag predictions first.
    answer: {value: mse, decimals: 1, range: [0, null], choices: rounded}
    meaning: No tree was judged on an observation that it saw, so this estimates test error.

  - id: oob-trees-needed
    title: How many trees put every observation out of bag
    difficulty: 3
    given:
      n: integer(8, 30) | the number of observations | whole, at least 2
      p: integer(3, 6) | the number of predictors | whole, at least 1
      target: choice([0.01, 0.02, 0.05, 0.1, 0.25, 0.5]) | the expected number that is allowed | above 0
    valid:
      - if: target < n
        say: The expected number allowed must be below the number of observations.
    require:
      - abs(needed - whole(needed)) > 0.1
      - 0.05 < mod(ln(target/n)/ln([missed, 1/3, 2/3]), 1) < 0.95 and 0.05 < mod(ln(target)/ln(1 - missed), 1) < 0.95
    symbols: {missed: q, needed: b, target: limit}
    question:
      - "A reinsurer bags regression trees on a small set of large losses. You are given:"
      - items:
          - There are {n} losses and {p} {p|predictor|predictors}.
          - The expected number of losses with no out-of-bag prediction must be below {target}.
      - Using exact probabilities, calculate the smallest number of trees that will do.
    hint: A loss has no out-of-bag prediction only if it is in the bootstrap sample of every tree.
    steps:
      - name: missed
        say: A loss is out of bag for one tree if all n draws miss it.
        formula: (1 - 1/n)^n
        decimals: 4
        mistakes:
          - formula: 1/3
            say: One third is only a rule of thumb. The exact chance is (1 - 1/n)^n.
      - name: needed
        say: >-
          The samples are independent, so a loss is in all b of them with probability (1 - q)^b. Set
          n(1 - q)^b equal to the limit, and take logarithms.
        formula: ln(target/n)/ln(1 - missed)
        decimals: 2
        mistakes:
          - formula: ln(target/n)/ln(missed)
            say: You used the chance of being out of bag for every tree. The trouble is being in every sample.
          - formula: ln(target)/ln(1 - missed)
            say: You limited the chance for one loss. The expected number is n times that chance.
      - name: trees
        say: >-
          The expected number falls with each tree{if(floor(needed) == ceil(needed),
          '. After b trees it only equals the limit, so one more is needed', ', so round up')}.
        formula: if(floor(needed) == ceil(needed), floor(needed) + 1, ceil(needed))
        mistakes:
          - formula: floor(needed)
            say: With that many trees the expected number is not yet below the limit.
    answer: {value: trees, range: [1, null]}
    meaning: One out-of-bag tree gives only a rough prediction, so in practice far more trees are grown.
facts:
  - id: oob-about-a-third
    core: true
    right: With a large training set, roughly one third of the observations are out of bag for a given bagged tree.
    wrong: With a large training set, roughly two thirds of the observations are out of bag for a given bagged tree.
    why: The chance that all n draws miss an observation is (1 - 1/n)^n, which is near 0.368.
    group: oob-share
  - id: oob-share-has-a-limit
    core: false
    right: As the training set grows, the expected share of observations left out of a bootstrap sample tends to 1/e.
    wrong: As the training set grows, the expected share of observations left out of a bootstrap sample tends to 0.
    why: There are more draws, but each is less likely to hit a given observation, and (1 - 1/n)^n tends to 1/e.
    group: oob-share
  - id: oob-trees-per-observation
    core: true
    right: With B bagged trees, an out-of-bag prediction combines about B/3 of them.
    wrong: With B bagged trees, an out-of-bag prediction combines about 2B/3 of them.
    why: An observation is out of bag for roughly a third of the trees. The rest were trained on it.
    group: oob-share
  - id: oob-which-trees
    core: true
    right: An observation's out-of-bag prediction uses only the trees whose bootstrap samples omit it.
    wrong: An observation's out-of-bag prediction uses only the trees whose bootstrap samples contain it.
    why: Those trees never saw the observation, so it acts as test data for them.
    group: oob-is-test-error
  - id: oob-estimates-test-error
    core: true
    right: Out-of-bag error estimates a bagged model's test error from the rows of the training set.
    wrong: Out-of-bag error estimates a bagged model's test error from the rows of a separate test set.
    why: No data are set aside. Each training observation is predicted only by the trees that were not fitted to it.
    group: oob-is-test-error
  - id: oob-close-to-loocv
    core: true
    right: As more and more trees are bagged, out-of-bag error settles near the ensemble's leave-one-out cross-validation error.
    wrong: As more and more trees are bagged, out-of-bag error settles near the ensemble's error on the data used to train it.
    why: >-
      The trees that omit an observation form a bagged model of the other n - 1 observations, which is
      almost what leave-one-out cross-validation would build.
    group: oob-is-test-error
  - id: oob-needs-no-refit
    core: true
    right: Finding a bagged model's out-of-bag error needs no trees beyond those already in the model.
    wrong: Finding a bagged model's out-of-bag error needs a new set of trees for each observation left out.
    why: It reuses the fitted trees, which makes it far cheaper than cross-validation on a large data set.
  - id: oob-sets-differ-by-tree
    core: true
    right: In bagging, the out-of-bag observations are determined separately for each tree, and their number can vary.
    wrong: In bagging, the out-of-bag observations are set aside once for all the trees, and their number is fixed.
    why: They are whichever observations a tree's own bootstrap sample happens to miss.
  - id: oob-with-few-trees
    core: false
    right: With only a few bagged trees, out-of-bag error tends to overstate the test error of the whole ensemble.
    wrong: With only a few bagged trees, out-of-bag error tends to understate the test error of the whole ensemble.
    why: Each out-of-bag prediction averages only about a third of the trees, so it is noisier than the full model's.
    outside: true
  - id: oob-tunes-m
    core: false
    right: A random forest has out-of-bag observations just as bagging does, so out-of-bag error can be used to choose m.
    wrong: A random forest samples predictors instead of observations, so out-of-bag error cannot be used to choose m.
    why: A forest also grows each tree on a bootstrap sample. Sampling m predictors at each split is an extra step.
    reading: ISL 8.2.2
    group: forest-tuning-m
  - id: oob-both-response-types
    core: true
    right: Out-of-bag error can be found for both regression and classification.
    wrong: Out-of-bag error can be found for regression but not classification.
    why: The trees that omitted an observation are averaged for regression, and vote for classification.
  - id: oob-combine-then-score
    core: true
    right: Out-of-bag error scores one combined prediction for each observation.
    wrong: Out-of-bag error is the average of the separate trees' own errors.
    why: The aim is the error of the ensemble, so an observation's out-of-bag predictions are combined before they are scored.
