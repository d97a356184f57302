reading: ISL 2.2.1-2.2.2
lesson: |
  Plotted against flexibility, five curves have shapes that are worth knowing by sight.

  - Training MSE falls, and can go below the irreducible error.
  - Squared bias falls, quickly at first, and flattens out near zero.
  - Variance starts near zero and rises.
  - Irreducible error is a horizontal line.
  - Expected test MSE is squared bias plus variance plus that line: typically a U, and never below the line.

  Left of the bottom of the U, the model underfits: both errors are high, mainly from bias. To the
  right it overfits: training error keeps falling while test error climbs with the variance.

  Read the horizontal axis first. Flexibility rises with a polynomial's degree or a tree's size,
  but falls as K rises in KNN or λ rises in ridge regression, and then the picture is mirrored.
templates:
  - id: identify-error-components
    difficulty: 2
    situations:
      - words: {axis: Flexibility, scene: its flexibility, reading: Flexibility rises to the right.}
        formulas: {flexible: t}
      - words: {axis: Flexibility, scene: its flexibility, reading: Flexibility rises to the right.}
        formulas: {flexible: t}
      - words: {axis: ln λ, scene: "the logarithm of its shrinkage penalty λ", reading: "A larger penalty means less flexibility, so flexibility rises to the left."}
        formulas: {flexible: 1 - t}
    hidden:
      t: grid(0, 1, 40)
      noise: uniform(2.2, 3)
      squared: uniform(5.2, 6.5)*exp(-uniform(3.5, 5)*flexible)
      spread: 0.1 + uniform(5, 6.5)*flexible^uniform(2, 3)
      curves: transpose(columns(squared, spread, noise + 0*t, squared + spread + noise))
    given:
      role: shuffle(seq(1, 4))
    valid:
      - if: len(role) == 4 and all(member(seq(1, 4), role))
        say: Give 1, 2, 3 and 4 in some order.
    let:
      names: "['I', 'II', 'III', 'IV']"
      label: names[order(role)]
    question:
      - These curves show a method's squared bias, variance, irreducible error and expected test MSE against {scene}.
      - plot:
          - {x: 1 + 9*t, y: "transpose(curves[role])", style: line, labels: names}
        x_label: "{axis}"
        y_label: Error
      - Determine which curves are the squared bias, the variance and the test MSE, in that order.
    hint: Decide which way flexibility runs. Then find the curve that is the sum of the others.
    answer: "{label[1]}, {label[2]}, {label[4]}"
    because: >-
      {reading} Squared bias falls with flexibility, so it is {label[1]}. Variance rises with it,
      so it is {label[2]}. The flat line, {label[3]}, is the irreducible error, and {label[4]} is the
      sum of the three, the test MSE.
    rivals:
      - text: "{label[2]}, {label[1]}, {label[4]}"
        because: You swapped squared bias and variance. Variance is highest where the method is most flexible.
      - "{label[1]}, {label[4]}, {label[2]}"
      - "{label[4]}, {label[2]}, {label[1]}"
      - "{label[2]}, {label[4]}, {label[1]}"
      - "{label[4]}, {label[1]}, {label[2]}"

  - id: name-one-error-curve
    situations:
      - formulas: {asked: training}
        answer: Training MSE
        because: >-
          It starts close to the test MSE and keeps falling as flexibility rises. Squared bias falls too,
          but it would start well below the test MSE, by at least Var(ε).
      - formulas: {asked: squared}
        answer: Squared bias
        because: >-
          It falls toward zero as flexibility rises. It is not the training MSE, which for a rigid model
          includes the noise and so starts close to the test MSE.
      - formulas: {asked: spread}
        answer: Variance
        because: Of these quantities, only the variance starts near zero and rises with flexibility.
      - formulas: {asked: noise + 0*t}
        answer: Irreducible error
        because: It does not depend on the method, so it is flat, and the test MSE stays above it.
      - formulas: {asked: squared + spread}
        answer: Reducible error
        because: >-
          It has the same U shape as the test MSE and lies a constant distance below it. That distance is
          Var(ε).
    hidden:
      t: grid(0, 1, 40)
      noise: uniform(4, 5)
      squared: uniform(4, 5.5)*exp(-uniform(4, 6)*t)
      spread: noise*(0.02 + uniform(0.7, 0.85)*t^uniform(1.3, 1.8))
      training: squared + noise - spread
    question:
      - >-
        The plot shows a method's expected test MSE, and one other quantity, against its flexibility.
        The least flexible fit has very few parameters for the size of the training set.
      - plot:
          - {x: 1 + 9*t, y: squared + spread + noise, style: line, label: Test MSE}
          - {x: 1 + 9*t, y: asked, style: line, label: Other}
        x_label: Flexibility
        y_label: Error
        y_ticks: "[0, 2, 4, 6, 8, 10]"
      - Determine what the other curve shows.
    hint: Look at its direction, and at how far it is below the test MSE for the least flexible model.
    options: [Training MSE, Squared bias, Variance, Irreducible error, Reducible error]

  - id: read-training-and-test-curves
    difficulty: 2
    cases:
      - words: {axis: Degree, before: "degree ", after: "", method: Polynomial regression, reading: A higher degree is more flexible}
        formulas: {flexible: x, turned: best}
      - words: {axis: Leaves, before: "", after: " leaves", method: A regression tree, reading: A tree with more leaves is more flexible}
        formulas: {flexible: x, turned: best}
      - words: {axis: K, before: "K = ", after: "", method: K-nearest neighbors regression, reading: A smaller K is more flexible}
        formulas: {flexible: 11 - x, turned: 11 - best}
    given:
      best: integer(4, 7)
      asked: whole(choice([2, 9]))
      swap: integer(0, 1)
    valid:
      - if: 4 <= best <= 7 and member(asked, [2, 9]) and member(swap, [0, 1])
        say: The best setting is from 4 to 7, the one asked about is 2 or 9, and swap is 0 or 1.
    let:
      x: seq(2, 9)
      beyond: flexible - turned
      test: round(55 + 15*abs(beyond)^0.65, 0)
      training: round(if(beyond < 0, 38 + 15*abs(beyond)^0.65, 38 - 4*beyond), 0)
      names: "if(swap == 1, ['II', 'I'], ['I', 'II'])"
      over: beyond[asked - 1] > 0
    question:
      - "{method} is fitted with several settings. One curve is the training MSE, and the other is the test MSE."
      - plot:
          - {x: x, y: "if(swap == 1, training, test)", style: connected, label: I}
          - {x: x, y: "if(swap == 1, test, training)", style: connected, label: II}
        x_label: "{axis}"
        y_label: MSE
        x_ticks: x
      - Determine the best setting, and whether the model with {before}{asked}{after} underfits or overfits.
    hint: Only the test MSE turns upward. Then ask which end of the axis is the flexible one.
    steps:
      - name: chosen
        say: Curve {names[1]} falls and then rises, so it is the test MSE. It is lowest with {before}{chosen}{after}.
        ask: Which setting is best?
        formula: x[argmin(test)]
        mistakes:
          - formula: x[argmin(training)]
            say: That has the lowest training MSE, which always favors flexibility. Use the test MSE.
      - name: verdict
        say: >-
          {reading}, so the model with {before}{asked}{after} is
          {if(over, 'more flexible than the best one. It overfits', 'less flexible than the best one. It underfits')}.
        ask: Does the model with {before}{asked}{after} underfit or overfit?
        formula: if(over, 2, 1)
        mistakes:
          - formula: if(over, 1, 2)
            say: An overfitted model has a lower training MSE than the best model, and an underfitted one a higher.
    answer:
      - {value: chosen, label: Best setting, among: x}
      - {value: verdict, label: Model asked about, options: [Underfits, Overfits]}
    meaning: A high test MSE alone does not say which fault a model has. The training MSE tells them apart.
facts:
  - id: training-mse-never-rises
    right: As the degree of a least squares polynomial rises, its training MSE can never increase.
    wrong: As the degree of a least squares polynomial rises, its test MSE can never increase.
    why: A higher degree can reproduce the lower degree's fit to the training data. On new data, the extra terms may do harm.
    group: error-curve-shapes
  - id: test-mse-is-u-shaped
    right: Plotted against flexibility, test MSE typically falls at first and then rises.
    wrong: Plotted against flexibility, training MSE typically falls at first and then rises.
    why: Test MSE turns up once variance grows faster than squared bias shrinks. Training MSE just keeps falling.
    group: error-curve-shapes
  - id: training-mse-can-cross-the-floor
    right: For a very flexible method, the expected training MSE can be below the irreducible error.
    wrong: For a very flexible method, the expected test MSE can be below the irreducible error.
    why: A fit can absorb the noise in its own training data, but not the noise in observations that it has never seen.
    group: irreducible-floor
  - id: overfitting-signature
    right: If added flexibility lowers the training MSE but raises the expected test MSE, the model is overfitting.
    wrong: If added flexibility lowers the training MSE but raises the expected test MSE, the model is underfitting.
    why: The extra flexibility is being spent on patterns in the training data that do not recur.
  - id: gap-alone-is-not-overfitting
    right: Even at the best flexibility, training MSE is usually lower than test MSE.
    wrong: At the best flexibility, training MSE is usually higher than test MSE.
    why: Fitting adapts to the training rows at any flexibility. Overfitting means that a simpler model would test better.
    group: training-error-flatters
  - id: curve-minimum-and-true-shape
    right: When the true f is nearly linear, the test MSE curve tends to reach its minimum at low flexibility.
    wrong: When the true f is nearly linear, the test MSE curve tends to reach its minimum at high flexibility.
    why: A simple model already has little bias, so more flexibility mostly adds variance.
  - id: knn-error-against-inverse-k
    right: In a plot of KNN error rates against 1/K, the training error tends to fall from left to right.
    wrong: In a plot of KNN error rates against K, the training error tends to fall from left to right.
    why: Flexibility grows with 1/K. Against K itself, training error starts at its lowest and tends to rise.
    reading: ISL 2.2.3
    group: knn-effect-of-k
  - id: test-curve-above-its-parts
    right: At every flexibility, the expected test MSE is at least as high as both the squared bias and the variance.
    wrong: At high flexibility, the variance can climb above both the squared bias and the expected test MSE.
    why: Expected test MSE is the sum of those two and Var(ε), and none of the three is negative.
    group: decomposition-terms
