opening:
  - title: Welcome
    body: |
      An insurer has records of the past, and must make decisions about the future. What will this policy
      cost? Which customers will leave? What makes a claim expensive? This course is about methods that answer
      such questions from data.

      You need the probability of Exam P, and nothing else. Each new word is explained when it first matters,
      and the short checks along the way are there to help it stick.

      This first unit gives you the ideas that all the methods share.

      - What kind of problem is this, and what do you want from the answer?
      - Should you assume a shape for the pattern, or let the data draw it?
      - How do you score a model's predictions fairly?
      - How well could even a perfect model do?
closing:
  - title: Regression and classification, side by side
    body:
      - rows:
          - ["", Regression, Classification]
          - [Response, A quantity, A class]
          - [Usual score, Mean squared error, Error rate]
          - [Best possible prediction, The true f(x), The likeliest class at x]
          - [Floor for average test error, "Irreducible error, Var(ε)", Bayes error rate]
      - Both are supervised, and both are judged on test data. For either, you can estimate the pattern in two ways.
      - rows:
          - ["", Parametric, Non-parametric]
          - [Assumes a form for f, "Yes", "No"]
          - [Observations needed, Fewer, Many more]
          - [Main risk, The wrong form, Too few data for its freedom]
          - [You must choose, The form, The smoothness]
          - [Example, A polynomial, A local average]
  - check: bayes-error-like-irreducible
