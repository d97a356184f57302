reading: ISL 2.2.1-2.2.2
subject: training and test error
lesson: |
  Plotted against flexibility, five curves have shapes that are worth knowing by sight.

  - Training MSE falls, and can go below the irreducible error.
  - Squared bias falls, quickly at first, and flattens out near zero.
  - Variance starts near zero and rises.
  - Irreducible error is a horizontal line.
  - Expected test MSE is squared bias plus variance plus that line: typically a U, and never below the line.

  Left of the bottom of the U, the model underfits: both errors are high, mainly from bias. To the
  right it overfits: training error keeps falling while test error climbs with the variance.

  Read the horizontal axis first. Flexibility rises with a polynomial's degree. It falls as a fit
  averages over more neighbors (K) or is held back by a larger penalty (λ), and then the picture is
  mirrored.
templates:
  - id: identify-error-components
    title: Name the curves of bias, variance and test MSE
    difficulty: 2
    # Exact averages over training sets: polynomials on 18 evenly spaced points, or ridge regression on
    # 14 orthonormal predictors and 18 rows.
    situations:
      - words: {axis: Flexibility, scene: its flexibility, reading: Flexibility rises to the right.}
        formulas: {setting: degree, bias_curve: "missed/missed[1]", variance_curve: (degree + 1)/18}
      - words: {axis: Degree, scene: the degree of its polynomial, reading: A higher degree is more flexible.}
        formulas: {setting: degree, bias_curve: "missed/missed[1]", variance_curve: (degree + 1)/18}
      - words:
          axis: ln λ
          scene: the logarithm of λ, a penalty that pulls its slopes toward zero
          reading: A larger penalty means less flexibility, so flexibility rises to the left.
        formulas: {setting: ln(penalty), bias_curve: (penalty/(1 + penalty))^2, variance_curve: (1 + 14/(1 + penalty)^2)/18}
    hidden:
      degree: seq(1, 14)
      u: grid(-1, 1, 18)
      missed: polynomial_sse(u, 1/(1 + uniform(4, 14)*(u - uniform(0.1, 0.5))^2), 14)
      penalty: exp(grid(-4, 2.5, 27))
      noise: uniform(2, 8)
      squared: noise*uniform(1.3, 1.7)*bias_curve
      spread: noise*variance_curve
      curves: transpose(columns(squared, spread, noise + 0*spread, squared + spread + noise))
    given:
      role: shuffle(seq(1, 4)) | what curves I to IV show, where 1 is squared bias, 2 variance, 3 noise and 4 test MSE | whole, 1 to 4
    valid:
      - if: len(role) == 4 and all(member(seq(1, 4), role))
        say: Give 1, 2, 3 and 4 in some order.
    let:
      names: "['I', 'II', 'III', 'IV']"
      label: names[order(role)]
    question:
      - These curves show a method's squared bias, variance, irreducible error and expected test MSE against {scene}.
      - plot:
          - {x: setting, y: "transpose(curves[role])", style: line, labels: names}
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
    title: Name a curve drawn beside the test MSE
    difficulty: 2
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
      - formulas: {asked: noise + 0*spread}
        answer: Irreducible error
        because: It does not depend on the method, so it is flat, and the test MSE stays above it.
      - formulas: {asked: squared + spread}
        answer: Reducible error
        because: >-
          It has the same U shape as the test MSE and lies a constant distance below it. That distance is
          Var(ε).
    hidden:
      # Exact averages over training sets, for polynomials on 26 evenly spaced points.
      degree: seq(1, 20)
      u: grid(-1, 1, 26)
      missed: polynomial_sse(u, 1/(1 + uniform(5, 25)*(u - uniform(0.1, 0.5))^2), 20)
      noise: uniform(4, 5)
      squared: uniform(3.5, 4.6)*missed/missed[1]
      spread: noise*(degree + 1)/26
      training: squared + noise - spread
    question:
      - >-
        The plot shows a method's expected test MSE, and one other quantity, against its flexibility.
        The least flexible fit has very few parameters for the size of the training set.
      - plot:
          - {x: degree, y: squared + spread + noise, style: line, label: Test MSE}
          - {x: degree, y: asked, style: line, label: Other}
        x_label: Flexibility
        y_label: Error
        y_ticks: "[0, 2, 4, 6, 8, 10]"
      - Determine what the other curve shows.
    hint: Look at its direction, and at how far it is below the test MSE for the least flexible model.
    options: [Training MSE, Squared bias, Variance, Irreducible error, Reducible error]

  - id: read-training-and-test-curves
    title: The best setting, and which side overfits
    difficulty: 2
    cases:
      - name: degree
        words:
          axis: Degree
          before: "degree "
          after: ""
          method: A polynomial is fitted with each of several degrees
          reading: A higher degree is more flexible
        formulas:
          direction: 1
          own: last(polynomial_sse(u, wave + noise, 9), 8)/14
          # The exact average over new responses at the same 14 points.
          fresh: 1 + last(polynomial_sse(u, wave, 9) + sum(noise^2) - polynomial_sse(u, noise, 9), 8)/14
      - name: predictors
        words:
          axis: Predictors
          before: ""
          after: " predictors"
          method: A linear model is fitted with more and more predictors, added in a fixed order
          reading: A model with more predictors is more flexible
        formulas: {direction: 1, own: "last(growing.training, 8)", fresh: "last(growing.test, 8)"}
      - name: neighbors
        words:
          axis: K
          before: "K = "
          after: ""
          method: K-nearest neighbors, which averages the K nearest responses, is fitted with several values of K
          reading: A smaller K is more flexible
        formulas:
          direction: -1
          own: column_sums((averages - repeat_columns(seen, 8))^2)/40
          fresh: 1 + column_sums((averages - repeat_columns(hill, 8))^2)/40
    hidden:
      u: grid(-1, 1, 14)
      bump: 1/(1 + uniform(2, 8)*(u - uniform(-0.5, 0.5))^2)
      wave: uniform(1.3, 2)*bump/sd(bump)
      noise: normal(0, 1, 14)
      z: normal_matrix(120, 9)
      growing: growing_fit_errors(z, z @ (uniform(0.6, 0.9, 9)*(seq(1, 9) <= integer(4, 7))) + normal(0, 1, 120), 18)
      place: seq(1, 40) + uniform(-0.3, 0.3, 40)
      hill: uniform(1, 1.8)*abs(mod(place, 20) - 10)/3
      seen: normal(hill, 1)
      averages: >-
        columns(knn_fit(place, seen, place, 2).fitted, knn_fit(place, seen, place, 3).fitted,
        knn_fit(place, seen, place, 4).fitted, knn_fit(place, seen, place, 5).fitted,
        knn_fit(place, seen, place, 6).fitted, knn_fit(place, seen, place, 7).fitted,
        knn_fit(place, seen, place, 8).fitted, knn_fit(place, seen, place, 9).fitted)
      scale: uniform(70, 99)/max(fresh)
    given:
      test: round(scale*fresh, 0) | the test MSEs at settings 2 to 9 | at least 0
      training: round(scale*own, 0) | the training MSEs at settings 2 to 9 | at least 0
      best: whole(argmin(test) + 1) | the setting with the lowest test MSE | whole, 3 to 8
      asked: integer(3, 8) | the setting asked about | whole, 2 to 9
      swap: integer(0, 1) | 1 if curve I is the training MSE, and 0 if curve II is | whole, 0 to 1
    valid:
      - if: len(test) == 8 and len(training) == 8
        say: Give eight test MSEs and eight training MSEs.
      - if: all(training < test)
        say: Each training MSE must be below its test MSE, or the curves cannot be told apart.
      - if: margin(test) > 0 and best == argmin(test) + 1 and asked != best
        say: The best setting must be the only one with the lowest test MSE, and not the one asked about.
      - if: direction < 0 or all(diff(training) <= 0)
        say: Each of these models includes the one before, so the training MSE cannot rise from one to the next.
    require:
      - test[asked - 1] >= min(test) + 3
    let:
      x: seq(2, 9)
      names: "if(swap == 1, ['II', 'I'], ['I', 'II'])"
      others: x[x != asked]
      one: if(swap == 1, training, test)
      two: if(swap == 1, test, training)
    question:
      - "{method}. One curve is the training MSE, and the other is the test MSE."
      - plot:
          - {x: x, y: one, style: connected, label: I, names: one}
          - {x: x, y: two, style: connected, label: II, names: two}
        x_label: "{axis}"
        y_label: MSE
        x_ticks: x
      - Determine the best setting, and whether the model with {before}{asked}{after} underfits or overfits.
    hint: A fit does better on its own data than on new data. Find the test curve, and then the flexible end of the axis.
    steps:
      - name: chosen
        say: >-
          Curve {names[1]} is the higher, and rises on both sides of its lowest point, so it is the test MSE. It
          is lowest with {before}{chosen}{after}.
        ask: Which setting is best?
        formula: x[argmin(test)]
        mistakes:
          - formula: if(direction == 1, 9, 2)
            say: That is the most flexible setting, which the training MSE favors. Use the test MSE.
      - name: verdict
        say: >-
          {reading}, so the model with {before}{asked}{after} is
          {if(verdict == 2, 'more flexible than the best one. It overfits', 'less flexible than the best one. It underfits')}.
        ask: Does the model with {before}{asked}{after} underfit or overfit?
        formula: if(direction*(asked - chosen) > 0, 2, 1)
        mistakes:
          - formula: if(direction*(asked - chosen) > 0, 1, 2)
            say: An overfitted model is more flexible than the best one, and an underfitted model less.
    answer:
      - {value: chosen, label: Best setting, among: others}
      - {value: verdict, label: Model asked about, options: [Underfits, Overfits]}
    meaning: A high test MSE alone does not say which fault a model has. The side of the best setting that it is on does.

  - id: statements-about-training-and-test-errors
    title: Statements about four polynomials, from their expected errors
    kind: concept
    difficulty: 2
    hidden:
      # Exact averages over training sets, for polynomials on 20 evenly spaced points.
      u: grid(-1, 1, 20)
      bump: 1/(1 + uniform(1, 8)*(u - uniform(0.1, 0.6))^2)
      degree: shuffle([1, integer(3, 4), integer(6, 8), integer(11, 14)])
      noise: uniform(20, 60)
      squared: noise*polynomial_sse(u, uniform(0.6, 2)*bump/sd(bump), 14)[degree]/20
      spread: noise*(degree + 1)/20
    given:
      training: round(squared + noise - spread, 1) | each model's expected training MSE | at least 0
      test: round(squared + noise + spread, 1) | each model's expected test MSE | above 0
      pick: sample(seq(1, 4), 3) | the three models that the statements name | whole, at least 1
    let:
      model: seq(1, len(test))
      a: pick[1]
      b: pick[2]
      c: pick[3]
    valid:
      - if: len(training) == len(test) and len(pick) == 3 and max(pick) <= len(test) and spacing(pick) > 0
        say: Give both errors for each model, and name three different models.
      - if: spacing(training) > 0 and spacing(test) > 0 and all(training < test)
        say: No two models may tie, and each training MSE must be below its test MSE.
    require:
      - spacing(test) > 0.5
    question:
      - Polynomials of different degrees are fitted to the same data by least squares. They are listed in no special order.
      - table: {Model: model, Expected training MSE: training, Expected test MSE: test}
    subject: these models
    hint: The training MSE puts the models in order of flexibility.
    statements:
      - say: Model {a} has a higher degree than Model {b}.
        opposite: Model {a} has a lower degree than Model {b}.
        true_if: training[a] < training[b]
        why: Training MSE cannot rise with the degree, and theirs are {training[a]} and {training[b]}.
      - say: Model {c} overfits, compared with the best of these models.
        true_if: training[c] < training[argmin(test)]
        why: >-
          Model {argmin(test)} has the lowest test MSE. By its training MSE, Model {c} is
          {if(c == argmin(test), 'neither more nor less flexible, being that very model', if(training[c] < training[argmin(test)], 'more flexible', 'less flexible'))}.
      - say: Model {b} is the best of these for predicting new observations.
        true_if: b == argmin(test)
        why: The lowest test MSE decides, and it is Model {argmin(test)}'s.
      - say: The irreducible error is at most {min(test)}.
        opposite: The irreducible error is above {min(test)}.
        true_if: min(test) > 0
        why: No expected test MSE can be below the irreducible error, and Model {argmin(test)}'s is {min(test)}.
      - say: Model {a} has a higher variance than Model {c}.
        opposite: Model {a} has a lower variance than Model {c}.
        true_if: training[a] < training[c]
        why: Variance rises with the degree, and Model {if(training[a] < training[c], a, c)} has the lower training MSE, so the higher degree.
facts:
  - id: training-mse-never-rises
    core: true
    right: As the degree of a least squares polynomial rises, its training MSE can never increase.
    wrong: As the degree of a least squares polynomial rises, its test MSE can never increase.
    why: A higher degree can reproduce the lower degree's fit to the training data. On new data, the extra terms may do harm.
    group: error-curve-shapes
  - id: test-mse-is-u-shaped
    core: true
    right: Plotted against flexibility, test MSE typically falls at first and then rises.
    wrong: Plotted against flexibility, training MSE typically falls at first and then rises.
    why: Test MSE turns up once variance grows faster than squared bias shrinks. Training MSE just keeps falling.
    group: error-curve-shapes
  - id: training-mse-can-cross-the-floor
    core: true
    right: For a very flexible method, the expected training MSE can be below the irreducible error.
    wrong: For a very flexible method, the expected test MSE can be below the irreducible error.
    why: A fit can absorb the noise in its own training data, but not the noise in observations that it has never seen.
    group: irreducible-floor
  - id: overfitting-signature
    core: true
    right: If added flexibility lowers the training MSE but raises the expected test MSE, the model is overfitting.
    wrong: If added flexibility lowers the training MSE but raises the expected test MSE, the model is underfitting.
    why: The extra flexibility is being spent on patterns in the training data that do not recur.
  - id: gap-alone-is-not-overfitting
    core: true
    right: Even at the best flexibility, training MSE is usually lower than test MSE.
    wrong: At the best flexibility, training MSE is usually higher than test MSE.
    why: Fitting adapts to the training rows at any flexibility. Overfitting means that a simpler model would test better.
    group: training-error-flatters
  - id: curve-minimum-and-true-shape
    core: true
    right: When the true f is nearly linear, the test MSE curve tends to reach its minimum at low flexibility.
    wrong: When the true f is nearly linear, the test MSE curve tends to reach its minimum at high flexibility.
    why: A simple model already has little bias, so more flexibility mostly adds variance.
  - id: knn-error-against-inverse-k
    core: true
    right: In a plot of KNN error rates against 1/K, the training error tends to fall from left to right.
    wrong: In a plot of KNN error rates against K, the training error tends to fall from left to right.
    why: Flexibility grows with 1/K. Against K itself, training error starts at its lowest and tends to rise.
    reading: ISL 2.2.3
    group: knn-effect-of-k
  - id: test-curve-above-its-parts
    core: false
    right: At every flexibility, the expected test MSE is at least as high as both the squared bias and the variance.
    wrong: At high flexibility, the variance can climb above both the squared bias and the expected test MSE.
    why: Expected test MSE is the sum of those two and Var(ε), and none of the three is negative.
    group: decomposition-terms
