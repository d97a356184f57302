reading: ISL 8.2.1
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
    cases:
      - words: {event: is out of bag for a given tree, finish: That is the probability asked for.}
        formulas: {wanted: missed, opposite: 1 - missed}
      - words: {event: appears at least once in a given tree's sample, finish: It appears unless every draw misses it.}
        formulas: {wanted: 1 - missed, opposite: missed}
    given:
      n: integer(4, 12)
    valid:
      - if: n >= 2
        say: There must be at least two observations.
    symbols: {missed: P(out of bag), chance: P}
    question: >-
      Trees are bagged on a training set of {n} observations, using bootstrap samples of the same
      size. Calculate the exact probability that a given observation {event}.
    steps:
      - name: missed
        say: The observation is out of bag if each of the n independent draws misses it.
        hint: What is the chance that one draw misses it? The draws are made with replacement.
        sheet: Chance that an observation is out of bag for one tree, with n observations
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
    difficulty: 2
    given:
      n: decimal(1000, 5000, -2)
      trees: integer(3, 7)
    valid:
      - if: n >= 2 and n == whole(n) and trees >= 1
        say: There must be a whole number of observations, at least two, and at least one tree.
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
        say: Multiply by the number of observations.
        formula: n*always
    answer: {value: count, decimals: 1, range: [0, n]}
    meaning: With hundreds of trees, practically every observation has an out-of-bag prediction.

  - id: oob-prediction-from-samples
    difficulty: 2
    hidden:
      target: integer(1, 6)
      pool: seq(1, 6)[seq(1, 6) != target]
      held: shuffle([1, 1, 1, 0, 0, choice([0, 1])])
      lead: if(held == 1, target, choice(pool, 6))
    given:
      i: whole(target)
      samples: sort_rows(columns(lead, choice_matrix(pool, 6, 5)))
      y: integer(30, 70)
      f: whole(y + if(held == 1, integer(-2, 2, 6), choice([-1, 1])*integer(2, 14, 6)))
    let:
      number: seq(1, 6)
      listed: join_rows(samples, ', ')
      out: which(row_sums(samples == i) == 0)
      f_out: f[out]
      seen: which(row_sums(samples == i) > 0)
    valid:
      - if: len(samples) == 6 and len(f) == 6
        say: Give a sample and a prediction for each of six trees.
      - if: len(out) >= 1
        say: The observation is in every sample, so it has no out-of-bag prediction.
    require:
      - abs((y - mean(f))^2 - abs(y - fit)) > 0.2
    symbols: {error: Squared error, f_out: f}
    question:
      - >-
        Six regression trees are bagged on six observations. The table lists each tree's bootstrap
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
        say: Compare it with the response.
        formula: (y - fit)^2
        mistakes:
          - formula: mean((y - f[out])^2)
            say: You scored each tree alone. Average the predictions first, then square the error.
          - formula: abs(y - fit)
            say: That is the size of the error. Square it.
    answer: {value: error, decimals: 2, range: [0, null]}
    meaning: The trees that saw observation {i} tend to fit it closely, so including them would flatter the model.

  - id: oob-mse-from-table
    difficulty: 2
    hidden:
      pattern: shuffle([[1, 1, 0, 0, 0], [0, 0, 1, 1, 0], [0, 1, 0, 0, 1], choice([[1, 0, 0, 0, 0], [0, 0, 0, 1, 0]])])
    given:
      y: sample(seq(20, 60), 4)
      out: pattern
      f: whole(repeat_columns(y, 5) + clip(normal_matrix(4, 5), -2, 2)*(1 + 5*pattern))
    let:
      row: seq(1, len(y))
      by_tree: starred(transpose(f), transpose(out))
      total: row_sums(f*out)
      count: row_sums(out)
    valid:
      - if: len(f) == len(y) and len(out) == len(y) and len(f[1]) == 5 and len(out[1]) == 5
        say: Give five predictions and five marks for each observation.
      - if: out*(1 - out) == 0
        say: Each mark is 1 for out of bag, or 0.
      - if: row_sums(out) >= 1
        say: Every observation must be out of bag for at least one tree.
    question:
      - >-
        Five regression trees are bagged. The table shows each tree's predictions for four of the
        training observations. A star means that the observation was not in that tree's bootstrap sample.
      - table:
          Observation: row
          Response: y
          Tree 1: by_tree[1]
          Tree 2: by_tree[2]
          Tree 3: by_tree[3]
          Tree 4: by_tree[4]
          Tree 5: by_tree[5]
      - Calculate the out-of-bag mean squared error of these four observations.
    steps:
      - name: fit
        say: For each observation, divide the total of the starred predictions by their count.
        formula: total/count
        mistakes:
          - formula: row_sums(f)/5
            say: You averaged all the trees, which gives the training error.
          - formula: row_sums(f*(1 - out))/row_sums(1 - out)
            say: You averaged the trees that were trained on each observation. Use the starred ones.
      - name: mse
        say: Average the squared errors of those predictions.
        formula: mean((y - fit)^2)
        mistakes:
          - formula: sum(row_sums(out*(f - repeat_columns(y, 5))^2))/sum(row_sums(out))
            say: You scored each starred prediction alone. Average them for each observation first.
          - formula: sum((y - fit)^2)
            say: That is the sum of the squared errors. Divide by the number of observations.
    answer: {value: mse, decimals: 2, range: [0, null]}
    meaning: Their training MSE, from all five trees, is {mean((y - row_sums(f)/5)^2):2}.

  - id: oob-error-rate-from-votes
    difficulty: 2
    hidden:
      truth: shuffle([1, 1, 1, 2, 2, 2, choice([1, 2]), choice([1, 2])])
      voters: integer(15, 22, 8)
      fooled: shuffle(seq(1, 8) <= integer(1, 4))
      good: whole(voters*if(fooled, uniform(0.2, 0.42, 8), uniform(0.58, 0.9, 8)))
    given:
      actual: "['Yes', 'No'][truth]"
      votes_yes: whole(if(truth == 1, good, voters - good))
      votes_no: whole(voters - votes_yes)
    let:
      row: seq(1, len(actual))
      n: len(actual)
    valid:
      - if: member(actual, ['Yes', 'No'])
        say: Each class is Yes or No.
      - if: len(votes_yes) == n and len(votes_no) == n and all(votes_yes >= 0) and all(votes_no >= 0)
        say: Give two counts of votes, neither negative, for each observation.
      - if: votes_yes != votes_no
        say: An observation's votes are tied.
    symbols: {errors: Errors, rate: OOB error}
    question:
      - >-
        Fifty classification trees are bagged on {n} observations. For each observation, the table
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
          - formula: errors/50
            say: Divide by the number of observations, not of trees.
    answer: {value: rate, decimals: 3, range: [0, 1]}
    meaning: This estimates the test error rate without setting any data aside.
facts:
  - id: oob-about-a-third
    right: With a large training set, roughly one third of the observations are out of bag for a given bagged tree.
    wrong: With a large training set, roughly two thirds of the observations are out of bag for a given bagged tree.
    why: The chance that all n draws miss an observation is (1 - 1/n)^n, which is near 0.368.
    group: oob-share
  - id: oob-share-has-a-limit
    right: As the training set grows, the expected share of observations left out of a bootstrap sample tends to 1/e.
    wrong: As the training set grows, the expected share of observations left out of a bootstrap sample tends to 0.
    why: There are more draws, but each is less likely to hit a given observation, and (1 - 1/n)^n tends to 1/e.
    group: oob-share
  - id: oob-trees-per-observation
    right: With 900 bagged trees, the number behind a typical out-of-bag prediction is nearer to 300 than to 600.
    wrong: With 900 bagged trees, the number behind a typical out-of-bag prediction is nearer to 600 than to 300.
    why: An observation is out of bag for roughly a third of the trees. The rest were trained on it.
    group: oob-share
  - id: oob-which-trees
    right: An observation's out-of-bag prediction uses only the trees whose bootstrap samples omit it.
    wrong: An observation's out-of-bag prediction uses only the trees whose bootstrap samples contain it.
    why: Those trees never saw the observation, so it acts as test data for them.
    group: oob-is-test-error
  - id: oob-estimates-test-error
    right: Out-of-bag error estimates a bagged model's test error from the rows of the training set.
    wrong: Out-of-bag error estimates a bagged model's test error from the rows of a separate test set.
    why: No data are set aside. Each training observation is predicted only by the trees that were not fitted to it.
    group: oob-is-test-error
  - id: oob-close-to-loocv
    right: As more and more trees are bagged, out-of-bag error settles near the ensemble's leave-one-out cross-validation error.
    wrong: As more and more trees are bagged, out-of-bag error settles near the ensemble's error on the data used to train it.
    why: >-
      The trees that omit an observation form a bagged model of the other n - 1 observations, which is
      just what leave-one-out cross-validation would build.
    group: oob-is-test-error
  - id: oob-needs-no-refit
    right: Finding a bagged model's out-of-bag error needs no trees beyond those already in the model.
    wrong: Finding a bagged model's out-of-bag error needs a new set of trees for each observation left out.
    why: It reuses the fitted trees, which makes it far cheaper than cross-validation on a large data set.
  - id: oob-sets-differ-by-tree
    right: In bagging, the out-of-bag observations are determined separately for each tree, and their number can vary.
    wrong: In bagging, the out-of-bag observations are set aside once for all the trees, and their number is fixed.
    why: They are whichever observations a tree's own bootstrap sample happens to miss.
  - id: oob-with-few-trees
    right: With only a few bagged trees, out-of-bag error tends to overstate the test error of the whole ensemble.
    wrong: With only a few bagged trees, out-of-bag error tends to understate the test error of the whole ensemble.
    why: Each out-of-bag prediction averages only about a third of the trees, so it is noisier than the full model's.
    outside: true
  - id: oob-tunes-m
    right: A random forest has out-of-bag observations just as bagging does, so out-of-bag error can be used to choose m.
    wrong: A random forest samples predictors instead of observations, so out-of-bag error cannot be used to choose m.
    why: A forest also grows each tree on a bootstrap sample. Sampling m predictors at each split is an extra step.
    reading: ISL 8.2.2
    group: forest-tuning-m
