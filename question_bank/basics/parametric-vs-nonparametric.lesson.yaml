values:
  age: seq(10, 39)*2 + uniform(-0.5, 0.5, 30)
  f: 20 + 0.02*(age - 50)^2
  cost: normal(f, 3)
  line: ols(age, cost)
  fine: grid(20, 78, 110)
  smooth: knn_fit(age, cost, fine, 5).fitted
  near: sort(knn_fit(age, cost, [51], 5).neighbors[1])
  five: round(cost[near], 1)
mentions: [least squares, K-nearest neighbors, logistic regression, decision tree, overfitting]
pages:
  - title: How do you draw a curve through dots?
    teaches: [parametric-reduces-to-parameters, parameter-count-is-fixed, parametric-not-about-normality]
    defines:
      - term: parametric method
        also: [parametric, parametric model]
        means: A method that assumes a form for f, and then estimates the fixed set of numbers in that form.
      - term: parameter
        means: An unknown number in a model, which is estimated from the data.
        everyday: true
      - term: functional form
        means: The shape that is assumed for f, such as a straight line.
        everyday: true
    body:
      - |
        You have the ages and claim costs of {len(age)} drivers, and want to estimate f, the mean cost at
        each age. There are endlessly many curves to choose from. How can {len(age)} dots pick one?

        One way is to narrow the search. A parametric method takes two steps. First it assumes a shape, or
        functional form, for f. The simplest is a straight line:
      - math: f(X) = \beta_0 + \beta_1 X
      - |
        The unknown numbers β₀ and β₁ (beta) are its parameters, or coefficients. With p predictors, a linear
        form has p + 1 of them.

        Second, it fits, or trains, the model: it uses the data to choose those numbers. The usual way, least
        squares, has its own unit.

        Estimating a whole function has become estimating two numbers, and it stays two however many
        observations you add. That is all that "parametric" means here. It says nothing about the
        distribution of ε.

  - title: The risk is the wrong form
    teaches: [parametric-risk-is-wrong-form, wrong-form-bias-persists]
    body:
      - plot:
          - {x: age, y: cost}
          - {x: age, y: line.fitted, style: line, label: Fitted line}
        x_label: Age
        y_label: Cost
        caption: >-
          The line is too low at both ends and too high in the middle. More data would settle which line is
          best, but it would still be a line. A miss that is built into the form is called bias, and it
          never goes away.

  - title: Letting the form bend
    teaches: [polynomial-is-parametric, parametric-can-overfit]
    defines:
      - term: flexibility
        also: [flexible, model complexity]
        means: How wide a range of shapes a method can produce for its estimate of f.
        everyday: true
      - term: polynomial
        means: A constant plus multiples of x, x² and so on, up to a highest power that is called its degree.
        everyday: true
    body:
      - You can assume a form that bends, by adding powers of X.
      - math: f(X) = \beta_0 + \beta_1 X + \beta_2 X^2 + \beta_3 X^3
      - |
        This is a polynomial, and its highest power is its degree. Degree 1 is a line. Degree 2, a
        quadratic, can turn once. Degree 3, the cubic above, can turn twice. A method that can take more
        shapes is called more flexible.

        The cubic is curved, but it is still parametric: its form was fixed in advance, and four numbers
        settle it.

        Flexibility has a price. Each new parameter must be estimated from the same data. With many
        parameters and few observations, the curve can bend toward each dot's own luck, and then predict
        new drivers badly. That is called overfitting.

  - title: Assuming no form at all
    teaches: [parametric-assumes-a-form, nonparametric-fits-more-shapes, knn-keeps-the-data]
    defines:
      - term: non-parametric method
        also: [non-parametric, nonparametric, nonparametric method]
        means: A method that assumes no particular form for f, and lets the data shape the fit.
    body:
      - |
        A non-parametric method writes down no equation for f. It lets the dots draw the curve, and smooths
        over their scatter.

        Here is a simple one. To predict the cost at age 51, find the five drivers who are nearest in age,
        and average their costs.
      - table: {Age: "round(age[near], 0)", Cost: five}
        across: true
      - |
        The prediction is {mean(five):1}. Do the same at every age, and you have a curve. This local average is
        called K-nearest neighbors, or KNN, where K is the number averaged. It has no coefficients, so it
        must keep all the data in order to predict.

        Since it assumes no form, it cannot assume a wrong one, and it can follow a far wider range of shapes
        than a line can.

  - title: The data choose the shape
    body:
      - plot:
          - {x: age, y: cost}
          - {x: fine, y: smooth, style: line, label: Mean of the 5 nearest}
        x_label: Age
        y_label: Cost
        caption: Nobody told this method that costs fall and then rise. It found the shape by itself.

  - title: What that freedom costs
    teaches: [nonparametric-needs-more-data, correct-form-wins, nonparametric-needs-smoothness, perfect-training-fit-is-suspect, logistic-parametric-knn-not]
    defines:
      - term: thin-plate spline
        means: A non-parametric fit that is as close to the data as a chosen level of smoothness allows.
    body: |
      The line used all {len(age)} drivers for every prediction, and the local average used only five. With no
      form to lean on, each part of the curve must be learned from the data nearby. So a non-parametric method
      needs far more observations to be accurate. If a simple form happens to be right, the parametric model
      usually predicts better.

      You must also still choose how smooth the fit is. Average all {len(age)} drivers, and you get a flat line.
      Use only the nearest one, and the curve passes through every dot, noise and all. That perfect fit is
      overfitting again.

      Other non-parametric methods are decision trees, which let the data cut the observations into groups,
      and the thin-plate spline, a surface drawn as close to the data as a chosen smoothness allows. Logistic
      regression, which assumes an equation for a probability, is parametric. To tell which kind you have, ask
      whether you could write the equation, apart from its coefficients, before seeing the data.

  - title: Too rigid, or too flexible?
    teaches: [diagnose-the-approach]
    body:
      - Either kind of method can fail in either way. The signs are the same for both.
      - rows:
          - [The fit is, On its own data, On new data]
          - [Too rigid, "Poor, with a pattern of misses", "Poor, with the same pattern"]
          - [About right, Good, Error close to the irreducible]
          - [Too flexible, Nearly perfect, Much worse]
      - A fit that is too flexible also changes greatly if you refit it to another sample.
      - trap: A method with a setting such as K is parametric.
        tempts: K looks like a parameter.
        truth: K sets only the smoothness. It gives f no form.
      - trap: Only non-parametric methods can overfit.
        tempts: a fixed form sounds like a safeguard.
        truth: A polynomial with as many coefficients as there are dots, at different ages, passes through them all.

  - check: diagnose-the-approach
  - check: nonparametric-needs-more-data
