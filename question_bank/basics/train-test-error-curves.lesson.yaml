values:
  # Twelve ages, the true mean cost f at each, and two years of costs scattered round it.
  age: grid(20, 75, 12)
  u: (age - 47.5)/27.5
  f: 7 + 11*exp(-(age - 20)/9)
  sigma: 2
  cost: normal(f, sigma)
  next: normal(f, sigma)
  stiff: ols(u, cost)
  middle: ols(powers(u, 3), cost)
  loose: ols(powers(u, 9), cost)
  fine: grid(-1, 1, 90)
  wiggle: columns(1 + 0*fine, powers(fine, 9)) @ loose.coefficients
  training: "[stiff.sse, middle.sse, loose.sse]/12"
  test: "[mean((next - stiff.fitted)^2), mean((next - middle.fitted)^2), mean((next - loose.fitted)^2)]"
  # The exact averages over all training sets at these ages.
  degree: seq(1, 10)
  bias2: polynomial_sse(u, f, 10)/12
  variance: sigma^2*(degree + 1)/12
  expected_test: bias2 + variance + sigma^2
  expected_training: bias2 - variance + sigma^2
  best: argmin(expected_test)
require:
  - test[1] > 1.2*test[2] and test[3] > 1.2*test[2]
  - test > training and test > sigma^2 and training[1] > 1.3*sigma^2
  - best == 3
pages:
  - title: How flexible should the model be?
    body:
      - |
        You have last year's average claim cost at each of twelve ages, and must predict next
        year's. You decide to fit a polynomial in age. Degree 1 is a straight line, degree 2 can
        turn once, and each further degree allows one more turn. So the degree sets the model's
        flexibility: how many different shapes it can take.

        The obvious plan is to try every degree, and keep the one that fits best. Here is the
        training MSE, the mean squared error on the data that were used for fitting.
      - table: {Degree: "[1, 3, 9]", Training MSE: "round(training, 2)"}
        across: true
      - |
        Degree 9 wins, but the contest was rigged. A higher degree can always copy a lower degree's
        curve, by giving its extra terms coefficients of zero. So as the degree rises, the training
        MSE can never rise.

  - title: Too stiff, and too loose
    body:
      - plot:
          - {x: age, y: cost}
          - {x: age, y: stiff.fitted, style: line, label: Degree 1}
          - {x: 47.5 + 27.5*fine, y: wiggle, style: line, label: Degree 9}
        x_label: Age
        y_label: Cost
        caption: >-
          The line misses a real pattern: costs fall steeply at first, and then level off. Degree 9
          finds that pattern, but also bends toward each point's own luck, which will not come again.

  - title: Next year's data decide
    teaches: [training-mse-never-rises, overfitting-signature]
    defines:
      - term: overfitting
        also: [overfit, overfitted]
        means: Following the noise in the training data, so that a less flexible model would have had a lower test error.
      - term: underfitting
        also: [underfit, underfitted]
        means: Being too rigid to follow the real pattern, so that a more flexible model would have had a lower test error.
    body:
      - |
        Now score the same three curves on next year's costs, which they have never seen. That gives
        the test MSE.
      - table: {Degree: "[1, 3, 9]", Training MSE: "round(training, 2)", Test MSE: "round(test, 2)"}
        across: true
      - |
        Degree 3 predicts best, and the other two fail for opposite reasons.

        - The line underfits. It is too rigid to follow the real pattern, so both of its errors are
          high, and more flexibility would help.
        - Degree 9 overfits. It has followed the noise, so its training error is the lowest of the
          three, and yet less flexibility would predict better.

        One year's test MSE has luck in it too. To see the pattern clearly, average over all the
        training and test data that could have come. That is the expected test MSE.

  - title: The two curves
    teaches: [test-mse-is-u-shaped, training-mse-can-cross-the-floor]
    defines:
      - term: expected test MSE
        also: [expected test error]
        means: A method's squared error on a new observation, averaged over all the training sets and new observations that could occur.
    body:
      - plot:
          - {x: degree, y: expected_test, style: connected, label: Test}
          - {x: degree, y: expected_training, style: connected, label: Training}
        levels: sigma^2
        x_label: Degree
        y_label: Expected MSE
        x_ticks: degree
        caption: >-
          Training MSE keeps falling. Test MSE makes a U, lowest at degree {best}. The flat line is the
          irreducible error, the variance of the noise. A fit can absorb the noise in its own data and
          go below that line, but cannot predict new noise.

  - check: training-mse-can-cross-the-floor

  - title: Why a U?
    teaches: [test-curve-above-its-parts]
    defines:
      - term: bias of a method
        also: [squared bias]
        means: How far a method's fit, averaged over all training sets, is from the true mean response.
      - term: variance of a method
        means: How much a method's fit varies from one training set to another.
    body:
      - |
        Imagine fitting the same degree again and again, each time to a fresh training set. A
        prediction can miss for three reasons.

        - Bias: the average of all those fits is not the true curve. A line cannot bend, however
          much data it gets.
        - Variance: each fit strays from that average, pulled by the noise in its own training set.
          The more flexible it is, the more it tends to stray.
        - The noise ε in the new observation, which no method can predict.
      - math: \text{Expected test MSE} = \text{Bias}^2 + \text{Variance} + \operatorname{Var}(\varepsilon)
      - |
        No part is negative, so the total is never below any one of them. The first two make up the
        reducible error, which a better choice of method can lower. The last is the irreducible error.

  - title: The parts of the U
    teaches: [identify-error-components]
    body:
      - plot:
          - {x: degree, y: expected_test, style: line, label: Test MSE}
          - {x: degree, y: bias2, style: line, label: Bias²}
          - {x: degree, y: variance, style: line, label: Variance}
        levels: sigma^2
        x_label: Degree
        y_label: Error
        x_ticks: degree
        caption: >-
          Squared bias drops quickly and flattens near zero. Variance starts low and climbs. The
          irreducible error is flat. Their sum turns upward once a step in flexibility adds more
          variance than it removes squared bias.

  - title: Naming an unlabeled curve
    teaches: [name-one-error-curve, curve-minimum-and-true-shape]
    body:
      - The exam may show these curves with no names. As flexibility rises, look for these shapes.
      - rows:
          - [Curve, Usual shape]
          - [Expected test MSE, "A U, above all the others"]
          - [Reducible error, "The same U, lower by Var(ε) everywhere"]
          - [Irreducible error, Flat]
          - [Variance, Rises from near zero]
          - [Squared bias, "Falls, from at least Var(ε) below the test MSE"]
          - [Training MSE, "Falls, from close to the test MSE"]
      - |
        The last two both fall, so look at the rigid end. A rigid fit absorbs little noise, so its
        training MSE includes nearly all of Var(ε). Squared bias includes none.

        The U can be lopsided. If the truth is nearly a line, there is little bias to remove, and the
        bottom comes early. If it is very curved, the bottom comes late.

  - title: Read the axis first
    teaches: [read-training-and-test-curves, statements-about-training-and-test-errors, knn-error-against-inverse-k]
    body:
      - |
        The horizontal axis may show a method's own setting, and some settings run backward.

        Recall the local average, which predicts with the mean of the K nearest responses. With K = 1
        it copies every training point, and with a large K it is nearly flat. So a larger K is less
        flexible. The same goes for a penalty, often written λ, that holds a fit back.

        Against such a setting the picture is mirrored: overfitting is on the left, and the training
        error tends to rise to the right. Against 1/K it is the usual way round. A classifier's error
        rates make the same shapes as the MSE does.

        If in doubt, find the end where the training error is lowest. That is the flexible end. The
        best setting is at the bottom of the test curve. Models on the flexible side of it overfit,
        and those on the other side underfit. A table can be read in the same way: among polynomials,
        a lower training MSE means a higher degree.

  - example: read-training-and-test-curves
  - turn: identify-error-components

  - title: Traps
    teaches: [gap-alone-is-not-overfitting]
    body:
      - trap: If test error is above training error, the model overfits.
        tempts: an overfitted model does have a wide gap.
        truth: >-
          Even the best model usually has a gap, because every fit adapts to its own data. It
          overfits only if a less flexible model would test better.
      - trap: A high test error calls for a simpler model.
        tempts: overfitting gets most of the attention.
        truth: >-
          Both ends of the U are high. If the model underfits, a simpler one is usually worse still.
      - trap: With enough data, expected test MSE falls to zero.
        tempts: more data does lower the variance.
        truth: It can never go below the irreducible error.

  - check: overfitting-signature
