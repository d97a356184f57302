reading: ISL 2.2.3
subject: the Bayes classifier
lesson: |
  If you knew the true probability of each class at every value of X, the best you could do would
  be to predict the most probable class there. That is the Bayes classifier. With two classes it
  predicts whichever has a probability above 0.5, and its decision boundary is where they tie.

  It is still wrong whenever a less probable class turns up. At one x, its chance of error is 1
  less the largest class probability. The Bayes error rate averages that over the distribution of
  X. No classifier has a lower expected test error rate, so it plays the part of irreducible error.

  With real data the probabilities are unknown. Many methods estimate them, and then follow
  the same rule.

  The usual traps are forgetting to weight by Pr(X = x), and using one class's probability at every
  x. The most probable class can change from one x to the next.
symbols: {rate: Bayes error rate, miss: Error, w: Pr(x), top: Largest}
templates:
  - id: bayes-class-and-error-at-a-point
    title: The Bayes classifier's chance of error at one point
    hidden:
      raw: sample(seq(2, 14), 4)
      head: round(first(raw, 3)/sum(raw), 2)
    given:
      p: head | the probabilities of all the classes but the last | 0 to 1
    let:
      classes: len(p) + 1
      likeliest: which(concat(p, 1 - sum(p)) == max(concat(p, 1 - sum(p))))
    symbols: {p4: Last}
    valid:
      - if: sum(p) <= 1 + 1e-9
        say: The probabilities must total at most 1.
    require:
      - margin(-concat(p, 1 - sum(p))) > 1e-9
    question: >-
      A response Y has {classes} classes. At X = x₀, the true probabilities of all but the last are, in
      order: {join(p, ', ')}. Calculate the probability that the Bayes classifier
      misclassifies a new observation at x₀.
    steps:
      - name: p4
        say: The probabilities add up to 1, which gives the last class's.
        formula: 1 - sum(p)
      - name: top
        say: >-
          The Bayes classifier predicts the most probable class, Class {join(likeliest, ' or ')}.{if(len(likeliest) > 1,
          ' They tie, so the choice does not change the error.', '')}
        ask: Find the probability of the class that the Bayes classifier predicts.
        formula: max(concat(p, p4))
        mistakes:
          - formula: max(p)
            say: You overlooked Class {classes}, which is the most probable.
      - name: miss
        say: It is wrong whenever any other class occurs.
        formula: 1 - top
        mistakes:
          - formula: top
            say: That is the probability of the predicted class, so of being right.
          - formula: min(concat(p, p4))
            say: The smallest probability is the error only with two classes. Every class but the predicted one is an error.
          - formula: 1 - p4^2 - sum(p^2)
            say: That is the error of guessing at random with these probabilities.
    answer: {value: miss, decimals: 2, range: [0, 1]}
    meaning: No rule can do better at x₀, since no other class is more likely to be right.

  - id: bayes-error-rate-two-classes
    title: Bayes error rate for two classes
    difficulty: 2
    hidden:
      cuts: sort(sample(seq(1, 9), 3))
    given:
      w: round(diff(concat(0, cuts, 10))/10, 1) | the probability of each value of X | 0 to 1
      p: round(shuffle(concat(uniform(0.05, 0.42), uniform(0.58, 0.92), choice([0.1, 0.55], 2) + uniform(0, 0.35, 2))), 2) | the probability that Y = 1 at each value | 0 to 1
    let:
      x: seq(1, len(w))
    valid:
      - if: len(w) == len(p)
        say: Give both probabilities for each value of X.
      - if: abs(sum(w) - 1) < 1e-9
        say: The probabilities of X must total 1.
    question:
      - The response Y is 1 if {event}, and 0 otherwise. X is a risk group. The true probabilities follow.
      - table: {x: x, Pr(X = x): w, Pr(Y = 1 | X = x): p}
        across: true
      - Calculate the Bayes error rate.
    steps:
      - name: miss
        say: >-
          In each group the Bayes classifier predicts the likelier class, so it errs with the
          smaller of the two probabilities.
        formula: min(p, 1 - p)
        mistakes:
          - formula: max(p, 1 - p)
            say: You took the larger probability in each group, which gives the accuracy.
          - formula: p
            say: That working predicts 0 in every group. Predict 1 where its probability exceeds 0.5.
          - formula: 1 - p
            say: That working predicts 1 in every group. Predict 0 where the probability of a 1 is below 0.5.
      - name: rate
        say: Weight each group's error by the probability of the group.
        sheet: Bayes error rate for two classes, where p is the probability of one class at each x
        notation: \text{Bayes error rate} = \sum_{x} \Pr(X = x) \min(p, 1 - p)
        formula: sum(w*miss)
        mistakes:
          - formula: mean(miss)
            say: You gave the groups equal weight. Weight each by Pr(X = x).
    answer: {value: rate, decimals: 3, range: [0, 1]}
    meaning: No classifier that uses only X can have an expected test error rate below {rate}.

  - id: excess-error-over-bayes
    title: A simple rule's excess over the Bayes error rate
    difficulty: 2
    hidden:
      high: decimal(0.5, 0.75, 2, 3)
      middle: round((1 - high)*uniform(0.55, 0.8, 3), 2)
      rest: 1 - high - middle
      winner: shuffle([1, 2, 3])
    given:
      w: shuffle(choice([[0.2, 0.3, 0.5], [0.1, 0.3, 0.6], [0.1, 0.2, 0.7], [0.1, 0.4, 0.5]])) | the probability of each value of X | 0 to 1
      p1: round(if(winner == 1, high, if(winner == 2, middle, rest)), 2) | the probability of Class 1 at each value | 0 to 1
      p2: round(if(winner == 2, high, if(winner == 3, middle, rest)), 2) | the probability of Class 2 at each value | 0 to 1
      p3: round(1 - p1 - p2, 2) | the probability of Class 3 at each value | 0 to 1
      rule: integer(1, 3) | the class that the simple rule predicts | whole, 1 to 3
    let:
      x: seq(1, len(w))
      q: if(rule == 1, p1, if(rule == 2, p2, p3))
    symbols: {fixed: Rule's error rate, excess: Excess, q: "Pr(class | x)"}
    valid:
      - if: len(w) == len(p1) == len(p2) == len(p3) and abs(sum(w) - 1) < 1e-9
        say: Give a row for each value of X, with probabilities of X that total 1.
      - if: abs(p1 + p2 + p3 - 1) < 1e-9
        say: In each row the class probabilities must total 1.
    question:
      - A response has three classes. The last three columns give their true probabilities, given X = x.
      - table: {x: x, Pr(X = x): w, Class 1: p1, Class 2: p2, Class 3: p3}
      - >-
        A simple rule predicts Class {rule} for every observation. Calculate the amount by which its
        expected error rate exceeds the Bayes error rate.
    steps:
      - name: top
        say: At each x the Bayes classifier is right with the largest class probability.
        formula: if(p1 >= max(p2, p3), p1, if(p2 >= p3, p2, p3))
      - name: rate
        say: Weight its chances of error by the probabilities of X.
        sheet: Bayes error rate for any number of classes, from the largest class probability at each x
        notation: \text{Bayes error rate} = 1 - E\left(\max_{j} \Pr(Y = j \mid X)\right)
        formula: sum(w*(1 - top))
        mistakes:
          - formula: sum(w*min(min(p1, p2), p3))
            say: You took the smallest probability as the Bayes error. With three classes it is 1 less the largest.
      - name: fixed
        say: The simple rule is wrong whenever Class {rule} does not occur.
        formula: sum(w*(1 - q))
      - name: excess
        say: The Bayes error rate is the floor, so the excess is the difference.
        formula: fixed - rate
        mistakes:
          - formula: fixed
            say: That is the simple rule's error rate. Subtract the Bayes error rate.
          - formula: rate
            say: That is the Bayes error rate, not the excess over it.
          - formula: mean(top - q)
            say: You gave the values of X equal weight. Weight each by Pr(X = x).
    answer: {value: excess, decimals: 3, range: [0, 1]}
    meaning: This excess is the part of the rule's error that a better classifier could remove.

  - id: bayes-error-from-class-distributions
    title: Bayes error rate from each class's share and its distribution of X
    difficulty: 3
    hidden:
      good: round(concat(uniform(0.17, 0.26), uniform(0.07, 0.12), uniform(0.02, 0.05)), 2)
      bad: round(concat(uniform(0.1, 0.25), uniform(0.24, 0.33), uniform(0.18, 0.26)), 2)
    given:
      share: decimal(0.15, 0.38, 2) | the share of drivers who are high risks | above 0, below 1
      high: round(concat(bad, 1 - sum(bad)), 2) | the distribution of X among high risks | 0 to 1
      low: round(concat(1 - sum(good), good), 2) | the distribution of X among low risks | 0 to 1
    let:
      x: seq(1, len(high)) - 1
    symbols: {share: Pr(High), high: "Pr(x | High)", low: "Pr(x | Low)", joint_high: "Pr(x, High)", joint_low: "Pr(x, Low)"}
    valid:
      - if: len(high) == len(low) and abs(sum(high) - 1) < 1e-9 and abs(sum(low) - 1) < 1e-9
        say: Give two distributions of the same length, each with a total of 1.
    require:
      - any(joint_high > joint_low)
    question:
      - >-
        Each driver is either a high risk or a low risk, and the probability of a high risk is {share}. An
        insurer classifies drivers by X, the number of traffic tickets. You are given the true distribution of
        X within each class.
      - table: {x: x, High risks: high, Low risks: low}
        across: true
      - Calculate the lowest expected error rate that a classifier based on X can have.
    steps:
      - name: joint_high
        say: >-
          The Bayes classifier is the best. It compares the classes given x, but the table gives x given the
          class. So multiply by the class's share, to get the probability of both together.
        hint: The table is conditional on the class. Turn it into joint probabilities first.
        formula: share*high
        decimals: 4
      - name: joint_low
        say: Do the same for the low risks.
        formula: (1 - share)*low
        decimals: 4
      - name: rate
        say: >-
          At each x the class with the larger joint probability is the likelier, and is predicted. The drivers
          of the other class are the errors, so add the smaller of each pair.
        formula: sum(min(joint_high, joint_low))
        mistakes:
          - formula: sum(if(high > low, joint_low, joint_high))
            say: You predicted the class under which x is likelier. That ignores how common each class is.
          - formula: sum(min(high, low))/2
            say: You treated the two classes as equally common.
          - formula: sum(max(joint_high, joint_low))
            say: You added the larger of each pair, which gives the accuracy.
          - formula: mean(min(joint_high, joint_low)/(joint_high + joint_low))
            say: You averaged the chances of error with equal weights. Weight each by Pr(X = x).
    answer: {value: rate, decimals: 3, range: [0, 0.5]}
    meaning: Ignoring X, and always predicting the commoner class, would have an error rate of {min(share, 1 - share)}.

  - id: bayes-error-with-a-continuous-predictor
    title: Bayes boundary and error rate when the probability is a line
    difficulty: 3
    hidden:
      reach: choice([10, 20, 50])
      start: decimal(0.02, 0.3, 2)
    given:
      end: whole(reach) | the largest value of X | above 0
      a: round(start, 2) | the probability at x = 0 | at least 0, below 0.5
      b: round((uniform(0.6, 0.96) - start)/reach, 3) | the rise in the probability for each unit of x | above 0
    symbols: {cut: Boundary, end: Range, last_p: Last probability, left: Left, right: Right}
    valid:
      - if: 0.5 < a + b*end <= 1
        say: At the largest x, the probability must be above 0.5 and at most 1.
    question:
      - "For a response Y that is 0 or 1, you are given:"
      - items:
          - The only predictor, X, is uniformly distributed from 0 to {end}.
          - Pr(Y = 1 | X = x) = {a} + {b}x.
      - Calculate the Bayes error rate.
    steps:
      - name: cut
        say: The Bayes decision boundary is where the probability is 0.5. The prediction is 0 below it, and 1 above.
        hint: First find where the prediction changes. Then average the chance of error on each side.
        formula: (0.5 - a)/b
      - name: left
        say: >-
          Below the boundary, an error is a 1. Its chance runs in a straight line from {a} to 0.5, so its average
          is halfway between.
        formula: (a + 0.5)/2
      - name: last_p
        say: Find the probability of a 1 at the largest x.
        formula: a + b*end
      - name: right
        say: Above the boundary, an error is a 0. Its chance runs from 0.5 down to 1 less that probability.
        formula: (0.5 + (1 - last_p))/2
        mistakes:
          - formula: (0.5 + last_p)/2
            say: Above the boundary the prediction is 1, so the chance of error is 1 less the probability.
      - name: rate
        say: X is uniform, so weight each side by its share of the range.
        formula: (cut*left + (end - cut)*right)/end
        mistakes:
          - formula: (left + right)/2
            say: You gave the two sides equal weight, but the boundary is not in the middle.
          - formula: cut*left/end
            say: You counted only the errors below the boundary.
          - formula: min(a + b*end/2, 1 - a - b*end/2)
            say: That is the error of predicting the commoner class everywhere, without using X.
    answer: {value: rate, decimals: 3, range: [0, 0.5]}
    meaning: The classes overlap, so even the true probabilities misclassify {100*rate:1}% of observations.

  - id: statements-about-class-probabilities
    title: Statements about the Bayes classifier for a table of probabilities
    difficulty: 2
    given:
      w: shuffle(choice([[0.2, 0.3, 0.5], [0.1, 0.3, 0.6], [0.1, 0.4, 0.5]])) | the probability of each value of X | 0 to 1
      p: round(sample([0.1, 0.15, 0.2, 0.3, 0.35, 0.4, 0.45, 0.6, 0.7, 0.8], 3), 2) | the probability that Y = 1 at each value | 0 to 1
      asked: integer(1, 3) | the value of X that a statement names | whole, at least 1
      claim: round(sum(w*min(p, 1 - p)) + choice([-1, 1])*uniform(0.02, 0.05), 2) | the error rate that a statement names | 0 to 1
    let:
      x: seq(1, len(w))
    symbols: {overall: Pr(Y = 1)}
    valid:
      - if: len(w) == len(p) and abs(sum(w) - 1) < 1e-9 and asked <= len(w)
        say: Give both probabilities for each value of X, including the one named. Those of X must total 1.
      - if: p != 0.5
        say: A probability of 0.5 is a tie between the classes.
    require:
      - abs(overall - 0.5) > 0.01
    question:
      - The response Y is 0 or 1, and X is the only predictor. You are given the true probabilities.
      - table: {x: x, Pr(X = x): w, Pr(Y = 1 | X = x): p}
        across: true
    subject: this population
    steps:
      - name: rate
        say: The Bayes classifier errs with the smaller class probability at each x.
        formula: sum(w*min(p, 1 - p))
      - name: overall
        say: Find how common Class 1 is overall.
        formula: sum(w*p)
    statements:
      - say: At X = {asked}, the Bayes classifier predicts 1.
        opposite: At X = {asked}, the Bayes classifier predicts 0.
        true_if: p[asked] > 0.5
        why: The probability of a 1 there is {p[asked]}, and the likelier class is predicted.
      - say: Some classifier that uses X has an expected test error rate below {claim}.
        opposite: No classifier that uses X has an expected test error rate below {claim}.
        true_if: rate < claim
        why: The lowest possible is the Bayes error rate, {rate:3}.
      - say: Always predicting 0 has a higher expected error rate than the Bayes classifier.
        opposite: Always predicting 0 has the same expected error rate as the Bayes classifier.
        true_if: any(p > 0.5 and w > 0)
        why: Always predicting 0 errs at the rate {overall:3}, and the Bayes classifier at {rate:3}.
      - say: Class 1 is more common than Class 0 in the population.
        opposite: Class 1 is no more common than Class 0 in the population.
        true_if: overall > 0.5
        why: Its overall probability is {overall:3}.
facts:
  - id: bayes-rule-is-conditional
    core: true
    right: At X = x, the Bayes classifier predicts the class j with the largest Pr(Y = j | X = x).
    wrong: At X = x, the Bayes classifier predicts the class j with the largest Pr(X = x | Y = j).
    why: It picks the likeliest class given the predictors. Conditioning the other way would ignore how common each class is.
  - id: bayes-lowest-test-error
    core: true
    right: No classifier using the same predictors can have a lower expected test error rate than the Bayes classifier.
    wrong: No classifier using the same predictors can have a lower training error rate than the Bayes classifier has.
    why: It is best on new data. On the training rows, a flexible method such as KNN with K = 1 can make no errors at all.
    group: bayes-is-the-floor
  - id: bayes-error-with-overlap
    core: true
    right: The Bayes error rate is above zero when the classes overlap, even though the true probabilities are used.
    wrong: The Bayes error rate is zero even when the classes overlap, because the true probabilities are used.
    why: Where two classes are both possible, the less likely one sometimes occurs, and the prediction is then wrong.
    group: bayes-is-the-floor
  - id: bayes-boundary-at-half
    core: true
    right: With two classes, the Bayes classifier predicts Class 1 wherever its conditional probability exceeds one half.
    wrong: With two classes, the Bayes classifier predicts Class 1 wherever its conditional probability exceeds its overall share.
    why: It picks the likelier class at that point. A rare class can be likelier than usual there and still be the less likely one.
    group: bayes-threshold
  - id: bayes-three-classes-below-half
    core: false
    right: With three classes, the Bayes classifier can predict a class whose conditional probability is 0.40.
    wrong: With three classes, the Bayes classifier can predict a class whose conditional probability is 0.30.
    why: The winner need only be the largest, as in 0.40, 0.35, 0.25. The largest of three is always at least 1/3.
    group: bayes-threshold
  - id: bayes-needs-true-distribution
    core: true
    right: The Bayes classifier is usually out of reach because the distribution of Y given X is not known.
    wrong: The Bayes classifier is usually out of reach because its boundary takes too long to compute.
    why: The rule itself is simple. Real data give only estimates of the probabilities that it needs.
  - id: bayes-error-and-sample-size
    core: false
    right: For a given population and set of predictors, the Bayes error rate stays the same as the training set grows.
    wrong: For a given population and set of predictors, the Bayes error rate falls steadily as the training set grows.
    why: It is a property of the population. More data can bring a fitted classifier closer to it, but cannot move it.
  - id: bayes-error-like-irreducible
    core: true
    right: The Bayes error rate is the counterpart in classification of the irreducible error.
    wrong: The Bayes error rate is the counterpart in classification of the reducible error.
    why: It is what remains when the true probabilities are known, so no better method can remove it.
    group: bayes-is-the-floor
  - id: bayes-boundary-is-the-tie
    core: true
    right: With two classes, the Bayes decision boundary is where they are equally probable.
    wrong: With two classes, the Bayes decision boundary is always a straight line or a plane.
    why: The prediction changes where the probability crosses one half, and those points can form any shape.
    group: bayes-threshold
