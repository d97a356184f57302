reading: ISL 8.2.2
subject: the candidates at a random forest's splits
lesson: |
  At each split, a random forest draws m of the p predictors, without replacement, and may split
  only on one of those. Every predictor has the same chance of being drawn, however useful it is.
  So a given predictor is a candidate with probability m/p, and is left out with probability
  (p - m)/p. Bagging has m = p, so nothing is ever left out.

  Within one split the draws are dependent, like cards dealt from a deck. The chance that two
  given predictors are both left out is (p - m)/p times (p - m - 1)/(p - 1).

  From split to split the draws are independent, since each split takes a fresh sample. So
  multiply across splits, and find "at least once" as 1 less the chance of "never".

  The usual traps are giving m/p when the question asks for its complement, and confusing being a
  candidate with being used: the split goes to the best of the m candidates.
symbols: {p: p, m: m}
templates:
  - id: forest-candidate-chance
    title: The chance that a predictor is a candidate
    cases:
      - name: left-out
        words: {event: is not among, other: is}
        formulas: {chance_of: (p - m)/p, opposite: m/p, replaced: (1 - 1/p)^m, single: 1 - 1/m, lone: 1 - 1/p}
      - name: candidate
        words: {event: is among, other: is not}
        formulas: {chance_of: m/p, opposite: (p - m)/p, replaced: 1 - (1 - 1/p)^m, single: 1/m, lone: 1/p}
    given:
      p: integer(8, 40) | the number of predictors | whole, at least 2
      m: whole(choice([sqrt(p), p/3]) + integer(0, 1)) | the number of candidates at each split | whole, at least 1
      trees: choice([200, 300, 500, 1000]) | the number of trees | whole, at least 1
    valid:
      - if: 1 <= m <= p
        say: A split considers from 1 to all p of the predictors.
    require:
      - m^2 != p and 2*m != p
    symbols: {chance: P}
    question: >-
      A random forest of {trees} {trees|tree|trees} is grown on {p} predictors, and considers {m} of them at each
      split. One predictor is much stronger than the others. Calculate the probability that it
      {event} the candidates at a given split.
    steps:
      - name: chance
        say: The candidates are a simple random sample, so strength and the number of trees play no part.
        hint: Every predictor has the same chance of being among the m that are drawn.
        formula: chance_of
        mistakes:
          - formula: opposite
            say: That is the probability that it {other} a candidate.
          - formula: replaced
            say: You drew the candidates with replacement. They are {m} different predictors.
          - formula: single
            say: You used 1/m as the chance of being drawn. It is m/p.
          - formula: lone
            say: That would be right if each split drew just one predictor.
    answer: {value: chance, decimals: 3, range: [0, 1]}
    meaning: >-
      {if(m < p, 'At the splits that leave out the strong predictor, the others get their turn.',
      'With m = p, no split leaves out any predictor, and the forest is the same as bagging.')}

  - id: forest-expected-roots
    title: Expected trees that do not start on the strongest predictor
    difficulty: 2
    given:
      p: choice([9, 16, 25, 36, 49, 64, 100]) | the number of predictors | whole, at least 2
      trees: decimal(200, 1200, -2) | the number of trees | whole, at least 1
      n: decimal(1500, 6000, -2) | the number of observations | whole, at least 2
    valid:
      - if: p >= 1 and sqrt(p) == whole(sqrt(p))
        say: The number of predictors must be a perfect square, so that m is a whole number.
    symbols: {trees: B, missed: P(left out), roots: Expected}
    question: >-
      A random forest of {trees} {trees|tree|trees} is grown on {n} {units} with p = {p} {p|predictor|predictors}, and considers
      √p predictors at each split. One predictor is so strong that a tree's first split uses it
      whenever it is a candidate. Calculate the expected number of trees whose first split uses
      some other predictor.
    steps:
      - name: m
        say: Find the number of candidates at each split.
        formula: sqrt(p)
      - name: missed
        say: Another predictor is used exactly when the strong one is left out.
        sheet: Chance that a forest's split leaves out a given predictor, with m candidates from p
        formula: (p - m)/p
        decimals: 4
        mistakes:
          - formula: m/p
            say: That counts the trees whose first split does use the strong predictor.
          - formula: (p - 1)/p
            say: That treats the first split as a random pick of one predictor. The strong one wins whenever it is drawn.
          - formula: (1 - 1/p)^m
            say: You drew the candidates with replacement. They are all different.
      - name: roots
        say: Each tree has one first split.
        formula: trees*missed
    answer: {value: roots, decimals: 1, range: [0, trees]}
    meaning: With bagging there would be none, and the trees would be much more alike.

  - id: forest-either-of-two
    title: The chance that either of two predictors is a candidate
    difficulty: 2
    given:
      p: integer(7, 20) | the number of predictors | whole, at least 2
      m: whole(sqrt(p) + integer(0, 2)) | the number of candidates at each split | whole, at least 1
    valid:
      - if: 1 <= m < p
        say: m must be at least 1 and below p.
    symbols: {neither: P(neither), chance: P(at least one)}
    question: >-
      A random forest considers {m} of its {p} predictors at each split. Two of the predictors are
      {predictor} and {predictor2}. Calculate the probability that at least one of these two is a
      candidate at a given split.
    steps:
      - name: neither
        say: >-
          The first must be among the p - m that are left out. Then the second must take one of the
          other p - m - 1 places, out of p - 1.
        hint: Find the chance that both are left out. The candidates are drawn without replacement.
        formula: (p - m)/p*((p - m - 1)/(p - 1))
        decimals: 4
        mistakes:
          - formula: ((p - m)/p)^2
            say: You treated the two as independent. Within a split, candidates are drawn without replacement.
      - name: chance
        say: At least one is the complement of neither.
        formula: 1 - neither
        mistakes:
          - formula: 2*m/p
            say: Adding the two chances counts twice the samples that hold both predictors.
          - formula: neither
            say: That is the probability that neither is a candidate.
          - formula: m*(m - 1)/(p*(p - 1))
            say: That is the probability that both are candidates.
    answer: {value: chance, decimals: 4, range: [0, 1]}
    meaning: For either one alone, the probability is {m/p:4}.

  - id: forest-candidate-somewhere-in-tree
    title: The chance of being a candidate somewhere in a tree
    difficulty: 2
    given:
      p: integer(12, 40) | the number of predictors | whole, at least 2
      m: whole(sqrt(p)) | the number of candidates at each split | whole, at least 1
      leaves: integer(4, 8) | the number of terminal nodes | whole, at least 2
    valid:
      - if: 1 <= m <= p
        say: A split considers from 1 to all p of the predictors.
    symbols: {splits: s, never: P(never), chance: P(at least once)}
    question: >-
      A random forest considers {m} of its {p} predictors at each split, and every tree is grown to
      {leaves} terminal nodes. Calculate the probability that a given predictor is a candidate for at
      least one split of a given tree. Treat the samples at the tree's splits as independent.
    steps:
      - name: splits
        say: Each split adds one terminal node to the one that the tree starts with.
        formula: leaves - 1
        mistakes:
          - formula: leaves
            say: A tree has one split fewer than it has terminal nodes.
      - name: never
        say: Each split draws afresh, so multiply the chances of being left out.
        formula: ((p - m)/p)^splits
        decimals: 4
        mistakes:
          - formula: (p - m)/p
            say: You drew the predictors once for the tree. A fresh sample is drawn at every split.
          - formula: (1 - 1/p)^splits
            say: Each split draws m predictors, not one.
      - name: chance
        say: At least once is the complement of never.
        formula: 1 - never
        mistakes:
          - formula: never
            say: That is the probability that it is never a candidate.
    answer: {value: chance, decimals: 4, range: [0, 1]}
    meaning: A predictor that is left out at one split can still be used further down the same tree.

  - id: forest-runner-up-at-root
    title: The chance that the second-best predictor splits first
    difficulty: 2
    given:
      p: integer(6, 16) | the number of predictors | whole, at least 2
      m: whole(sqrt(p) + integer(0, 1)) | the number of candidates at each split | whole, at least 1
    valid:
      - if: 1 <= m < p
        say: m must be at least 1 and below p.
    symbols: {missed: P(X1 out), drawn: P(X2 in | X1 out), chance: P}
    question: >-
      A random forest considers {m} of its {p} predictors at each split. In every bootstrap sample,
      X1 gives the best first split and X2 gives a better one than any predictor but X1. Calculate
      the probability that a given tree's first split uses X2.
    steps:
      - name: missed
        say: X2 is used only if X1 is left out.
        hint: What must be true of X1, and of X2, for X2 to be the best candidate?
        formula: (p - m)/p
        decimals: 4
        mistakes:
          - formula: "1"
            say: X2 loses whenever X1 is also a candidate, so X1 must be left out.
      - name: drawn
        say: Given that, the m candidates come from the other p - 1 predictors.
        formula: m/(p - 1)
        decimals: 4
        mistakes:
          - formula: m/p
            say: Once X1 is known to be left out, only p - 1 predictors remain.
          - formula: "1"
            say: It is not enough that X1 is left out. X2 must also be drawn.
      - name: chance
        say: Both must happen.
        formula: missed*drawn
        mistakes:
          - formula: m/p
            say: That is the probability that X2 is a candidate, not that it is used.
    answer: {value: chance, decimals: 4, range: [0, 1]}
    meaning: X1 takes the first split with probability {m/p:4}. Under bagging it would take every one.

  - id: forest-largest-m-for-target
    title: The largest m that leaves a predictor out often enough
    difficulty: 2
    given:
      p: integer(18, 60) | the number of predictors | whole, at least 2
      percent: >-
        choice([60, 65, 70, 75, 80, 85])
        | the least percentage of splits that leave it out | percent, above 0, below 100
    valid:
      - if: 0 < percent < 100 and bound >= 1
        say: The percentage must be above 0, and low enough for m = 1 to meet it.
    require:
      - abs(bound - whole(bound)) > 0.05
    symbols: {percent: target, bound: Bound}
    question: >-
      A random forest is to be grown on {p} predictors. The actuary wants the strongest predictor to
      be left out of the candidates at no less than {percent}% of the splits, on average. Calculate
      the largest number of candidates per split that achieves this.
    steps:
      - name: bound
        say: The share left out is (p - m)/p. Set it equal to the target, and solve for m.
        formula: p*(100 - percent)/100
        mistakes:
          - formula: p*percent/100
            say: That makes the predictor a candidate at {percent}% of the splits, not absent from them.
      - name: m
        say: A larger m leaves the predictor out less often, so round down.
        formula: floor(bound)
        mistakes:
          - formula: ceil(bound)
            say: Rounding up leaves the predictor out of slightly too few splits.
    answer: {value: m, range: [1, p]}
    meaning: With m = {m}, it is left out of {100*(p - m)/p:1}% of the splits on average.

  - id: forest-of-stumps-limit
    title: The prediction of a large forest of stumps
    difficulty: 3
    hidden:
      count: choice([5, 5, 6])
    given:
      rss: 10*sample(seq(40, 95), count) | the RSS after the best split on each predictor | at least 0
      f: 10*sample(seq(20, 70), count) | the prediction of the tree that makes that split
      m: integer(2, 3) | the number of candidates at each split | whole, at least 1
    let:
      p: len(rss)
      names: paste('X', seq(1, p))
      best: first(order(rss), p - m + 1)
      ranked: names[best]
      worse: p - seq(1, p - m + 1)
      # Each is the number of ways to choose m - 1 of the worse predictors.
      wins: whole(choose(p - 1, m - 1)*cumprod(concat(1, first((worse - m + 1)/max(worse, 1), -1))))
      ranked_f: f[best]
    valid:
      - if: len(f) == len(rss) and m < len(rss)
        say: Give an RSS and a prediction for each predictor, and have more predictors than candidates.
      - if: spacing(rss) > 0
        say: Two predictors tie.
    symbols: {sets: Sets, wins: Sets won, chance: P, ranked: Predictor, ranked_f: f, fit: ŷ}
    question:
      - >-
        A random forest has a very large number of regression trees, each with one split, and m = {m}. For each
        of the {p} predictors, the table gives the residual sum of squares (RSS) after the best split on it, and
        what that tree would predict for a new policy.
      - table: {Predictor: names, RSS: rss, Prediction: f}
        across: true
      - Assuming that the table is the same for every bootstrap sample, calculate the forest's prediction for the policy.
    hint: Every set of m candidates is equally likely, and its member with the lowest RSS is used. Count the sets that each predictor wins.
    steps:
      - name: sets
        say: Count the equally likely sets of candidates.
        formula: choose(p, m)
      - name: chance
        say: >-
          Rank the predictors from the lowest RSS up. One wins when it is drawn and the other m - 1 candidates all come
          from those that are worse, so count the ways to choose m - 1 of those. With too few of them, it never wins.
        formula: wins/sets
        over: ranked
        decimals: 4
      - name: fit
        say: Over very many trees, each prediction's share of the average is its chance of winning.
        formula: sum(chance*ranked_f)
        mistakes:
          - formula: mean(f)
            say: You gave every predictor the same chance of being used. They are only equally likely to be candidates.
          - formula: ranked_f[1]
            say: That is bagging's prediction. In a forest, the best predictor is often not a candidate.
          - formula: sum(chance*f[first(order(-rss), p - m + 1)])
            say: You ranked the highest RSS first. The best split leaves the lowest RSS.
          - formula: m/p*ranked_f[1] + (1 - m/p)*ranked_f[2]
            say: When the best predictor is left out, the second best may be left out too.
    answer: {value: fit, decimals: 1, range: [min(f), max(f)]}
    meaning: Bagging would split on {ranked[1]} every time. The forest does so in {100*m/p:1}% of its trees.

  - id: forest-infer-m-from-roots
    title: Recover m from the first splits, and use it
    difficulty: 2
    hidden:
      drawn: integer(2, 4)
    given:
      p: integer(7, 12) | the number of predictors | whole, at least 4
      trees: whole(p*choice([40, 50, 60, 100])) | the number of trees | whole, at least 1
      rooted: whole(trees*drawn/p) | the expected number of trees that split first on X1 | above 0
    valid:
      - if: abs(m - whole(m)) < 1e-9 and m < p - 2
        say: The expected number must imply a whole number of candidates, at most p - 3.
    symbols: {trees: B, rooted: Expected, two: P(X1 and X2 out), chance: P}
    question:
      - "A random forest of {trees} trees is grown on {p} predictors. You are given:"
      - items:
          - For the first split of every tree, X1 is the best predictor, X2 the second best and X3 the third best.
          - The expected number of trees whose first split uses X1 is {rooted}.
      - Calculate the probability that a given tree's first split uses none of X1, X2 and X3.
    hint: X1 is used whenever it is a candidate, which reveals m. A weaker predictor is used only if all three are left out.
    steps:
      - name: m
        say: X1 wins whenever it is drawn, so its share of the first splits is m/p.
        formula: p*rooted/trees
      - name: two
        say: >-
          If any of the three is a candidate, one of them is used, so all must be left out. Start with two. The
          candidates are drawn without replacement, so each one left out takes up one of the p - m places.
        formula: (p - m)/p*((p - m - 1)/(p - 1))
        decimals: 4
      - name: chance
        say: X3 must then take one of the places that remain.
        formula: two*(p - m - 2)/(p - 2)
        mistakes:
          - formula: ((p - m)/p)^3
            say: You treated the three as independent. Within a split, candidates are drawn without replacement.
          - formula: 1 - two*(p - m - 2)/(p - 2)
            say: That is the probability that one of the three is used.
          - formula: (p - 3)/p
            say: That treats the split as a random pick of one predictor. The best candidate is used.
          - formula: two
            say: X3 must be left out as well.
    answer: {value: chance, decimals: 4, range: [0, 1], choices: fractions}
    meaning: With bagging the probability would be 0, and the weaker predictors would never split first.
facts:
  - id: forest-share-of-splits-skipping
    core: true
    right: With 4 candidates drawn from 20 predictors, on average 80% of a forest's splits do not consider a given predictor.
    wrong: With 4 candidates drawn from 20 predictors, on average 20% of a forest's splits do not consider a given predictor.
    why: A predictor is left out with probability (p - m)/p, which is 16/20.
    group: forest-skip-chance
  - id: forest-strength-and-candidacy
    core: false
    right: In a forest with several candidates per split, the strongest and weakest predictors have the same chance of being a candidate.
    wrong: In a forest with several candidates per split, the strongest and weakest predictors have the same chance of being the one used.
    why: The candidates are drawn blindly, but the split then goes to the best of them.
    group: forest-candidate-or-used
  - id: forest-used-at-most-m-over-p
    core: false
    right: With 4 of 20 predictors drawn at each split, every predictor has at most a 20% chance of being used in a tree's first split.
    wrong: With 4 of 20 predictors drawn at each split, every predictor has at least a 20% chance of being used in a tree's first split.
    why: To be used, a predictor must be drawn, which has probability 4/20, and must then beat the other three candidates.
    group: forest-candidate-or-used
  - id: forest-skip-chance-and-trees
    core: true
    right: A random forest's split is less likely to leave out a given predictor if the number of candidates is raised.
    wrong: A random forest's split is less likely to leave out a given predictor if the number of trees is raised.
    why: The chance is (p - m)/p at every split, however many trees are grown.
    group: forest-skip-chance
  - id: forest-square-root-rule-share
    core: false
    right: With m = √p, the chance that a given predictor is a candidate at a forest's split falls as p grows.
    wrong: With m = √p, the chance that a given predictor is a candidate at a forest's split rises as p grows.
    why: Although m grows, the chance m/p is 1/√p. It is 1/3 with 9 predictors and 1/10 with 100.
  - id: forest-splits-draw-independently
    core: true
    right: In a random forest, a predictor left out at a tree's first split has its usual chance of being drawn at the next.
    wrong: In a random forest, a predictor left out at a tree's first split has a raised chance of being drawn at the next.
    why: Each split takes a fresh sample from all p predictors, with no memory of earlier samples.
  - id: forest-two-candidates-dependent
    core: false
    right: With 3 candidates drawn from 10 predictors, the chance that two given predictors are both drawn is less than 0.3².
    wrong: With 3 candidates drawn from 10 predictors, the chance that two given predictors are both drawn is exactly 0.3².
    why: The draws are without replacement, so the chance is (3/10)(2/9), or about 0.067.
  - id: forest-one-candidate
    core: false
    right: With one candidate per split, a random forest picks the split's predictor at random and its cutpoint from the data.
    wrong: With one candidate per split, a random forest picks both the split's predictor and its cutpoint entirely at random.
    why: Only the candidates are random. With m = 1 there is no rival, but the best cutpoint is still searched for.
  - id: forest-noise-crowds-out
    core: false
    right: With m fixed, adding useless predictors makes a forest's split less likely to have a useful one among its candidates.
    wrong: With m fixed, adding useless predictors leaves a forest's split as likely to have a useful one among its candidates.
    why: Useless predictors are drawn as readily as useful ones. With many of them, a small m can hurt.
  - id: forest-skip-formula
    core: true
    right: On average, (p - m)/p of a random forest's splits ignore a given predictor.
    wrong: On average, m/p of a random forest's splits ignore a given predictor.
    why: A split draws m of the p predictors, and leaves the other p - m out.
    group: forest-skip-chance
  - id: forest-draw-ignores-strength
    core: true
    right: A random forest gives every predictor the same chance of being a candidate.
    wrong: A random forest gives stronger predictors a higher chance of being a candidate.
    why: The candidates are a simple random sample. Strength matters only in choosing among them.
    group: forest-candidate-or-used
  - id: forest-split-only-candidates
    core: true
    right: A random forest's split must use one of the m predictors drawn for it.
    wrong: A random forest's split may use any predictor that beats its m candidates.
    why: The other predictors are not even examined at that split.
  - id: forest-strongest-can-be-absent
    core: true
    right: With m < p, a random forest's split can leave out the strongest predictor.
    wrong: With m < p, a random forest's split still includes the strongest predictor.
    why: Leaving it out of some splits is the point, since the other predictors then get a turn.
    group: forest-candidate-or-used
  - id: forest-bagging-skips-nothing
    core: true
    right: With m = p, a predictor is a candidate at every one of the splits.
    wrong: With m = p, a predictor is a candidate at two thirds of the splits.
    why: Candidates are drawn without replacement, so p of them are all the predictors. Two thirds is the share of rows in a bootstrap sample.
    group: forest-and-bagging
  - id: forest-same-m-throughout
    core: true
    right: Every split of a random forest has the same number of candidates.
    wrong: Deeper splits of a random forest have a smaller number of candidates.
    why: Each split draws m from all p predictors, including those that were already used.
