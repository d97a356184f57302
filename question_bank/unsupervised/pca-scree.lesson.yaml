values:
  x: unit_variance_columns(normal_matrix(60, 3) @ normal_matrix(3, 8) + 0.6*normal_matrix(60, 8))
  fit: principal_components(x)
  pve: round(100*fit.pve, 0)
  running: cumsum(pve)
  component: seq(1, 8)
require:
  - pve[3] > 14 and pve[4] < 6 and running[8] == 100 and running[2] < 78 and running[3] > 82
mentions: [mean squared error, cross-validation, error sum of squares]
pages:
  - title: How many components?
    teaches: [scree-goal-fewest, scree-all-components-no-reduction]
    body: |
      A health insurer has eight standardized measures of each of 60 clinics, and so eight principal
      components. How many should go in the report?

      Keeping all eight loses nothing, but eight columns are no simpler than the eight that you began
      with. Keeping one is simple, but here it explains only {pve[1]}% of the variance. The aim is the
      smallest number that still explains much of the variance, and so gives a fair picture.

      That is a trade, and it helps to see what each further component buys.

  - title: The scree plot
    teaches: [scree-axes, scree-never-rises, scree-elbow]
    defines:
      - term: scree plot
        means: A plot of each principal component's proportion of variance explained, in order.
    body:
      - A scree plot shows each component's own share of the variance, in order. It never rises.
      - plot:
          - {x: component, y: pve, style: connected, names: pve}
        x_label: Principal component
        y_label: Variance explained (%)
        caption: Three components stand above a nearly flat tail. Each later one adds {pve[4]}% or less.

  - title: The elbow, and other rules of thumb
    teaches: [scree-keep-before-elbow, scree-elbow-meaning, scree-is-subjective, scree-no-objective-rule,
              scree-supervised-cv, scree-first-few-first, scree-components-for-target, scree-flat-plot]
    defines:
      - term: elbow
        everyday: true
        means: The bend in a scree plot after which each further component explains little variance.
    body: |
      The bend where the plot levels off is called the elbow. Beyond it, each component adds little. So
      keep those on the steep part, to the left of the flat tail: here, three.

      Or set a target, and add the shares from the left until you reach it. For 80%, two components fall
      short with {running[2]}%, and three are enough with {running[3]}%.

      Neither is a formal test, and no objective rule is generally accepted. Analysts can see different
      elbows, and nearly uncorrelated standardized variables give a flat plot with none. In practice, you
      look at the first few components and go on while they show something of interest. If the first few
      show nothing, later ones are unlikely to.

      It is different when the components are used to predict a response. Then each number of components
      can be judged by its error on rows that were held out of the fit, which is cross-validation.

  - title: The cumulative plot
    teaches: [scree-cumulative-flattens, variance-from-cumulative-plot, statements-on-a-scree-plot]
    body:
      - The same shares can be shown as running totals, which climb to 100%.
      - plot:
          - {x: component, y: running, style: connected, names: running}
        x_label: Number of components
        y_label: Cumulative variance explained (%)
        caption: >-
          A component's own share is its step up: for the second, {running[2]} - {running[1]} = {pve[2]}%.
          No step is larger than the one before.

  - title: Read the vertical axis first
    teaches: [error-left-by-a-scree-choice]
    body:
      - |
        The heights may be shares, running totals, or the components' variances. You can pass between
        them with the total variance, which is p for standardized variables.

        Here p = 8, so the second component's variance is {pve[2]}% of 8, or {pve[2]*8/100}. Three
        components keep {running[3]}% of 8, or {running[3]*8/100}. The other {8 - running[3]*8/100} is the
        mean squared error of their approximation. With variances that divide by n, multiply it by the 60
        clinics to get the residual sum of squares, about {60*(8 - running[3]*8/100):0}.
      - trap: The points on the plot add up to the total variance.
        tempts: they do when every component is shown.
        truth: A plot may stop early. The components left off still count in the total, and in the error.

  - example: error-left-by-a-scree-choice
  - turn: variance-from-cumulative-plot
  - check: scree-no-objective-rule
  - check: statements-on-a-scree-plot
