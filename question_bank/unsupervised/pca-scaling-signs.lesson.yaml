values:
  u: unit_variance_columns(repeat_columns(normal(0, 1, 50), 3) + 0.9*normal_matrix(50, 3))
  spread: "[400, 8, 3]"
  dollars: principal_components(u*spread)
  thousands: principal_components(u*[0.4, 8, 3])
  standard: principal_components(u)
  name: "['Premium', 'Driver age', 'Car age']"
  a: round(column(standard.loadings, 1), 2)
require:
  - min(a) > 0.54
mentions: [linear regression model, covariance matrix, correlation matrix]
pages:
  - title: The units can decide the answer
    teaches: [pca-unscaled-dominance, pca-scaling-changes-loadings, pca-scaling-changes-pve, pca-smaller-units,
              dominant-variable-unscaled]
    body:
      - |
        An auto insurer runs a PCA on premium, driver's age and car's age. Their standard deviations are
        $400, 8 years and 3 years. Here are the first component's loadings from three runs on the same
        policies. The first two only center the variables. The third also scales each to a standard
        deviation of 1, so that they are standardized.
      - table:
          Variable: name
          In dollars: round(column(dollars.loadings, 1), 3)
          In thousands: round(column(thousands.loadings, 1), 3)
          Standardized: round(column(standard.loadings, 1), 3)
      - |
        PCA seeks variance. In dollars, premium has a variance of {400^2}, against 64 and 9, so the first
        component is almost exactly premium. In thousands of dollars its variance is {0.4^2}, and driver's
        age takes over. Smaller units mean larger numbers, and more pull on the component.

  - title: To scale, or not
    teaches: [pca-when-to-scale, pca-scale-usual, pca-same-units-option, pca-standardized-unit-free, pca-center-first]
    body:
      - bars: round(100*[dollars.pve[1], thousands.pve[1], standard.pve[1]], 2)
        labels: "['In dollars', 'In thousands', 'Standardized']"
        title: Variance explained by PC1 (%)
        captions: true
        caption: The proportions change too. The highest says only that premium swamps the total.
      - |
        Linear regression does not behave like this, because a coefficient adjusts to any change of units.

        Variables are always centered for PCA. Scaling is a choice. When their units differ, they are
        usually scaled too, so that an arbitrary choice of units cannot shape the result. A standardized
        value is the same whether you began with dollars or thousands.

        When the variables share one unit, such as the losses in dollars on several lines, their different
        spreads may be just what you want to see. Then it is reasonable not to scale.

  - title: What changes, and what does not
    teaches: [what-changes-in-pca, pca-shift-no-effect, pca-common-factor, pve-lost-by-standardizing, pca-correlation-matrix]
    defines:
      - term: eigenvector
        also: [eigen decomposition]
        means: In PCA, the eigenvectors of the covariance matrix are the loading vectors, and its eigenvalues are the components' variances.
    body: |
      Ask what happens to the numbers after centering and any scaling.

      - Adding a constant to a variable changes nothing, since centering removes it. A large mean has
        no pull.
      - Without scaling, multiplying every variable by 10 stretches the cloud but does not turn it. The
        scores grow tenfold, and the loadings and the proportions stay.
      - Standardizing turns each covariance into a correlation, r = Cov/(s₁s₂). For two variables, the
        first component then explains (1 + |r|)/2, whatever it explained before.

      The components can be found by a method called eigen decomposition, which you will not have to
      carry out. The loading vectors are the eigenvectors of the covariance matrix, or of the correlation
      matrix if you standardize. The components' variances are its eigenvalues.

  - check: what-changes-in-pca

  - title: A line runs both ways
    teaches: [pca-sign-whole-vector, pca-two-programs, pca-flip-scores, pca-flip-approximation, pca-flip-independent,
              loadings-from-another-program]
    body:
      - |
        One program reports the loadings ({a}), and another ({-a}). Both are right. A loading vector marks
        a line, and these mark the same line from opposite ends.

        Reversing every loading reverses every score. The variance stays, since Z and -Z have the same
        variance. The approximation to the data stays too, because it multiplies a score by a loading, and
        the two minus signs cancel. Each component can be flipped without the others.
      - trap: Signs are arbitrary, so any one loading can be reversed.
        tempts: components are said to be unique up to sign.
        truth: Only a whole vector can be flipped. Reversing one entry generally gives a different line.
      - trap: Loadings that differ in size are another harmless difference between programs.
        tempts: the signs were harmless.
        truth: Different sizes point to a difference in the scaling, or in the data.

  - check: loadings-from-another-program
  - check: pca-unscaled-dominance
