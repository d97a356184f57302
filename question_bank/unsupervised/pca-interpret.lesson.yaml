values:
  x: unit_variance_columns(normal_matrix(60, 2) @ [[1, 1, -1, 0], [0.25, -0.25, 0, 1]] + 0.3*normal_matrix(60, 4))
  fit: principal_components(x)
  name: "['Claims', 'Complaints', 'Renewals', 'Staff']"
  way: sign(fit.loadings[1, 1])
  a: way*column(fit.loadings, 1)
  b: column(fit.loadings, 2)
  z1: way*column(fit.scores, 1)
  z2: column(fit.scores, 2)
  shown: "[argmax(z1 - 3*abs(z2 + 1.7)), argmax(z2 - 2*abs(z1 + 1.5)), argmin((z1 + 0.2)^2 + (z2 + 0.5)^2)]"
  raw: principal_components(x*[50, 1, 20, 10])
require:
  - abs(a[4]) < 0.04 and b[4] > 0.9 and z1[shown[1]] > 2 and z2[shown[1]] < -1.3 and z2[shown[2]] > 1.3
  - z1[shown[3]]^2 + z2[shown[3]]^2 < 0.5
pages:
  - title: What does a component mean?
    teaches: [loading-size-not-sign, loading-level-or-contrast, loading-negative-score, profile-from-loadings]
    body:
      - A PCA of four standardized measures of 60 agencies gives these loadings.
      - table: {Variable: name, PC1: "round(a, 2)", PC2: "round(b, 2)"}
        across: true
      - |
        Read a component from its large loadings. A loading's size is the variable's weight, and its sign only the way
        that it pushes. Renewals counts about as much in PC1 as claims does, but in the other direction.

        An observation scores high if it is above the mean where the loadings are positive, and below it
        where they are negative. So a high PC1 means many claims and complaints and few renewals. You might
        call it poor service. PC2 is mostly the number of staff.

        A component with mixed signs, like PC1, is a contrast between variables. One with similar loadings
        of one sign measures their overall level. If those are all negative, high values give negative
        scores. To rank observations, work out their scores.

  - title: The biplot
    teaches: [biplot-contents, biplot-arrow-coordinates]
    defines:
      - term: biplot
        means: A plot of two principal components that shows observations at their scores, and variables as arrows given by their loadings.
    body:
      - A biplot shows scores as points, and each variable's two loadings as an arrow.
      - plot:
          - {x: "z1[shown]", y: "z2[shown]", names: "['A', 'B', 'C']"}
          - {x: 2.5*a, y: 2.5*b, style: arrows, names: name}
        x_label: PC1
        y_label: PC2
        square: true
        caption: >-
          Three of the agencies are shown. An arrow goes across by its PC1 loading and up by its PC2
          loading, stretched to be easier to see.

  - title: Reading a biplot
    teaches: [biplot-arrows-together, biplot-arrows-opposite, biplot-origin, biplot-far-along-arrow,
              biplot-extreme-observation, biplot-correlated-variables]
    body: |
      These two components explain {100*sum(first(fit.pve, 2)):0}% of the variance, so the picture is a
      fair guide. With a low share, much would be hidden from it.

      Compare the arrows by their angles. Long arrows that point the same way mark variables that rise
      together: claims and complaints have a correlation of {cor(column(x, 1), column(x, 2)):2}. Opposite
      arrows mark a negative correlation, {cor(column(x, 1), column(x, 3)):2} for claims and renewals. A
      right angle suggests little correlation, as for renewals and staff.

      To judge an observation on a variable, extend the arrow both ways, and drop the point onto that line
      at a right angle. The farther out it lands in the arrow's direction, the higher its value tends to
      be. Being close to the arrow's tip is not what counts.

      So agency A has many complaints and few renewals, and B has a large staff. C is near the origin, which means
      near the average on everything, since the data are centered.

  - example: biplot-extreme-observation
  - turn: profile-from-loadings

  - title: What a tiny loading does not mean
    teaches: [loading-tiny-other-component, loading-tiny-still-predicts, statements-on-a-loading-table]
    body:
      - Staff has a loading of {a[4]:2} on PC1. That says only that it hardly moves the PC1 score.
      - trap: A variable with a tiny first loading holds little of the variance.
        tempts: the first component holds the most.
        truth: >-
          Each standardized variable holds an equal share. The share of staff is mostly in PC2, where its loading
          is {b[4]:2}.
      - trap: It can be dropped from a model that predicts profit.
        tempts: PCA seems to rank the variables.
        truth: PCA never saw profit. Staff could be the best predictor of the four.

  - title: Tiny loadings without scaling
    teaches: [variance-kept-despite-a-tiny-loading]
    body:
      - |
        Without scaling, a loading can be tiny just because the variable has a small variance. Give the
        same four variables standard deviations of 50, 1, 20 and 10. Complaints then has a PC1 loading of
        only {abs(raw.loadings[2, 1]):3} in size. Yet its correlation with PC1 is
        {abs(cor(column(x, 2), column(raw.scores, 1))):2} in size.

        To see how much of variable j two components keep, recall that its centered value is approximated
        by each score times its loading. The scores are uncorrelated, so the variances of the terms add:
      - math: \operatorname{Var}(\hat{X}_j) = \phi_{j1}^2 \operatorname{Var}(Z_1) + \phi_{j2}^2 \operatorname{Var}(Z_2)
      - |
        Divide that by the variable's own variance. A tiny loading on a component with a huge variance can
        account for most of a small variable.

  - check: statements-on-a-loading-table
