values:
  w: "[0.5, 0.3, 0.2]"
  p: "[0.1, 0.4, 0.8]"
  miss: min(p, 1 - p)
  rate: sum(w*miss)
  x: grid(0, 15, 31)
  line: 0.2 + 0.05*x
  cut: (0.5 - 0.2)/0.05
  left: (0.2 + 0.5)/2
  right: (0.5 + 1 - max(line))/2
  share: 0.2
  high: "[0.2, 0.3, 0.5]"
  low: "[0.7, 0.2, 0.1]"
  jh: share*high
  jl: (1 - share)*low
pages:
  - title: How good could a classifier be?
    teaches: [bayes-rule-is-conditional, bayes-boundary-at-half]
    defines:
      - term: Bayes classifier
        means: The rule that predicts, at each value of the predictors, the class with the highest true conditional probability.
    body:
      - |
        Your classifier is wrong about lapses a quarter of the time. Is that poor, or is it about as well as
        anyone could do? To find out, imagine knowing everything that the predictors can tell you: the true
        chance of a lapse for each kind of customer.
      - table: {Premium rise: "['Small', 'Medium', 'Large']", Share of customers: w, Chance of a lapse: p}
      - |
        Take a customer with a medium rise. Predict a lapse, and you are wrong with probability {1 - p[2]}. Predict a
        renewal, and you are wrong with probability {p[2]}. You can do no better than to name the likelier class.

        That rule is the Bayes classifier. At X = x, it predicts the class j with the largest conditional
        probability, Pr(Y = j | X = x). With two classes, that is the one whose probability is above one half.
        Here it predicts a lapse only after a large rise.

  - title: Even the best rule makes mistakes
    teaches: [bayes-error-rate-two-classes, bayes-error-with-overlap]
    defines:
      - term: Bayes error rate
        also: [Bayes error]
        means: The expected error rate of the Bayes classifier, which is the lowest that any classifier with those predictors can have.
    body:
      - |
        The Bayes classifier is wrong whenever the less likely class turns up. To get its overall error rate,
        weight each group's chance of error by the group's share.
      - table:
          Rise: "['Small', 'Medium', 'Large']"
          Predict: if(p > 0.5, 'Lapse', 'Renew')
          Chance of error: miss
          Share: w
          Product: round(w*miss, 2)
      - |
        The total, {rate:2}, is the Bayes error rate. So a classifier that is wrong a quarter of the time is
        not far from the best possible.

        The rate is above zero because the classes overlap: customers with the same X do different things. It
        would be zero only if X settled the class for certain.

  - title: Any number of classes
    teaches: [bayes-class-and-error-at-a-point, excess-error-over-bayes, bayes-three-classes-below-half, statements-about-class-probabilities]
    body:
      - |
        With more classes the rule is the same, but the winner need not reach one half. If three classes have
        probabilities 0.40, 0.35 and 0.25, you predict the first. You are wrong when either of the others
        occurs, with probability 0.60.

        So at each x, the chance of error is 1 less the largest probability. Averaging over X gives
      - math: \text{Bayes error rate} = 1 - E\left(\max_{j} \Pr(Y = j \mid X)\right)
      - |
        Any other rule can be scored in the same way. At each x, take 1 less the probability of the class that
        it predicts, and weight by Pr(X = x).

        In the lapse table, always predicting a renewal is wrong with probability {sum(w*p):2}. That is
        {sum(w*p) - rate:2} above the Bayes error rate, and only that excess can be removed.

  - example: bayes-error-rate-two-classes
  - turn: excess-error-over-bayes

  - title: The decision boundary
    teaches: [bayes-boundary-is-the-tie]
    defines:
      - term: decision boundary
        also: [Bayes decision boundary]
        means: The values of the predictors at which a classifier's prediction changes from one class to another.
    body:
      - plot:
          - {x: x, y: line, style: line, label: Lapse}
          - {x: x, y: 1 - line, style: line, label: Renew}
        marks: cut
        x_label: Premium rise, in percent
        y_label: Probability
        caption: >-
          Now X is a number, and the Bayes classifier follows the higher line. Its prediction changes at {cut},
          where both probabilities are one half. That is the Bayes decision boundary. The lower line is always
          the chance of error.

  - title: Averaging over a continuous predictor
    teaches: [bayes-error-with-a-continuous-predictor]
    body: |
      In that picture, the chance of a lapse is 0.2 + 0.05x. Setting it to 0.5 gives the boundary, x = {cut}. With
      two predictors the boundary would be a curve in the plane, and it need not be straight.

      Suppose that X is uniform from 0 to 15. The Bayes error rate is then the average height of the lower
      line. Take one side at a time.

      - Left of the boundary, the error is a lapse. Its chance climbs from 0.2 to 0.5 along a straight line,
        so it averages {left:2}.
      - Right of it, the error is a renewal. Its chance falls from 0.5 to {1 - max(line):2}, and averages
        {right:3}.

      Weight each side by its share of the range. The Bayes error rate is
      {cut/15:1} × {left:2} + {1 - cut/15:1} × {right:3} = {(cut*left + (15 - cut)*right)/15:3}.

  - title: When the table runs the other way
    teaches: [bayes-error-from-class-distributions]
    body:
      - |
        You may be given the distribution of X within each class, Pr(X = x | Y = j). Do not compare those
        directly, because they ignore how common each class is. Multiply each by its class's share, to get the
        joint probability of that class and that x.

        Suppose that {100*share:0}% of drivers are high risks, and that X counts their tickets.
      - table:
          x: "[0, 1, 2]"
          Pr(x | High): high
          Pr(x | Low): low
          "Pr(x, High)": round(jh, 2)
          "Pr(x, Low)": round(jl, 2)
      - |
        Dividing a row's joint probabilities by their total would give the conditional ones, so the larger
        joint probability marks the likelier class. One ticket is more typical of high risks, and yet most
        drivers with one ticket are low risks.

        The smaller entry in each row is the drivers who are misclassified. These are already weighted, so
        just add them: the Bayes error rate is {sum(min(jh, jl)):2}.

  - title: A standard that cannot be reached
    teaches: [bayes-lowest-test-error, bayes-needs-true-distribution, bayes-error-and-sample-size, bayes-error-like-irreducible]
    body:
      - |
        No classifier with the same predictors can expect a lower test error rate. So the Bayes error rate
        does for classification what the irreducible error does for regression: it is the floor. It belongs to
        the population, and more training data cannot move it.

        With real data you do not know the true probabilities, so you cannot use the Bayes classifier itself.
        Many methods imitate it. They estimate the probabilities, and then pick the largest.
      - trap: No classifier can ever score below the Bayes error rate.
        tempts: it is called the lowest possible.
        truth: >-
          That holds on average, for new data. A rule that memorizes its training data can make no errors on
          them at all.
      - trap: The error is the smallest class probability.
        tempts: that works for two classes.
        truth: Every class but the predicted one is an error, so use 1 less the largest.

  - check: bayes-lowest-test-error
  - check: statements-about-class-probabilities
