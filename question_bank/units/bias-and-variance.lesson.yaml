opening:
  - title: Not too simple, and not too clever
    body: |
      A straight line may miss the real pattern in your data. A very wiggly curve may find patterns that are
      only luck. Almost every method in this course makes you choose a place between the two, so this one idea
      will come back again and again.

      You can see all of it with a curve drawn through a few dots. This unit takes four steps.

      - Watch what happens to training and test error as a curve is allowed to bend more.
      - Meet the two forces behind that, bias and variance, and learn what moves each.
      - Put numbers on them, and add them up to get the expected test error.
      - Weigh one more cost of flexibility: a model that is harder to explain.
closing:
  - title: Rigid and flexible methods
    body:
      - These are tendencies, for methods that are fitted to the same data.
      - rows:
          - ["", More rigid, More flexible]
          - [Bias, Higher, Lower]
          - [Variance, Lower, Higher]
          - [Irreducible error, The same, The same]
          - [Training error, Higher, Lower]
          - [Test error, High if it underfits, High if it overfits]
          - [Interpretability, Higher, Lower]
          - [Suits a sample that is, Small, Large]
          - [Suits noise that is, Large, Small]
          - [Suits a true f that is, Simple, Complicated]
      - Only the test error can say which predicts better. Later units show how to estimate it when you have no test data.
  - check: noise-favors-simplicity
