values:
  along: grid(-4, 4, 20) + normal(0, 0.3, 20)
  across: normal(0, 0.6, 20)
  fit: principal_components(columns(0.85*along - 0.5*across, 0.5*along + 0.85*across))
  x: fit.scores @ transpose(fit.loadings)
  a: column(fit.loadings, 1)
  b: column(fit.loadings, 2)
  v: column_sums(x^2)/20
require:
  - min(a) > 0.4 and fit.pve[1] > 0.9
mentions: [scatter plot]
pages:
  - title: Too many variables to look at
    teaches: [pca-ignores-response, pca-hard-to-validate]
    defines:
      - term: principal components analysis
        also: [PCA, principal component analysis]
        means: An unsupervised method that summarizes many variables by a few uncorrelated combinations of them that keep as much variance as possible.
      - term: exploratory data analysis
        means: Looking through data for patterns, before or without fitting a model to predict something.
    body: |
      An insurer records 12 figures for each of its agencies: premium, policies sold, staff, claims
      and so on. You want to see which agencies are alike. One scatter plot shows two variables, and p
      variables make p(p - 1)/2 pairs. That is {12*11/2} plots here, each with a sliver of the story.

      But the figures repeat each other. An agency with a lot of premium also has many policies and a
      large staff. Perhaps one new variable, something like size, could stand in for all three.

      Principal components analysis (PCA) finds such variables. It is unsupervised, which means that
      there is no response to predict. It is often part of exploratory data analysis, a first look for
      patterns. With no true answers to check against, its results are harder to validate than those
      of a regression, and reading them takes judgment.

  - title: The direction of most spread
    body:
      - Start with two variables, centered so that each has a mean of 0.
      - plot:
          - {x: "column(x, 1)", y: "column(x, 2)"}
          - {x: "[5.2*a[1], 2*b[1]]", y: "[5.2*a[2], 2*b[2]]", style: arrows, names: "['PC1', 'PC2']"}
        x_label: Premium
        y_label: Policies
        square: true
        caption: >-
          Positions along the arrow PC1 have a variance of {fit.variances[1]:2}, more than premium
          ({v[1]:2}) or policies ({v[2]:2}) has. Only {fit.variances[2]:2} is left across it, along PC2.

  - title: The first principal component
    teaches: [pca-first-maximizes-variance, pca-vector-lengths, pca-not-selection]
    defines:
      - term: principal component
        means: A normalized linear combination of the variables with the largest variance among those uncorrelated with the earlier components.
      - term: loading
        also: [loading vector, principal component loading]
        means: The weight of one variable in a principal component, whose p weights make up its loading vector.
      - term: principal component score
        also: [component score, score vector]
        means: The value that a principal component takes for one observation.
    body:
      - |
        If you could keep one number for each agency, its position along PC1 would tell the agencies
        apart best. That position is a weighted sum, or linear combination, of the centered variables:
      - math: Z_1 = \phi_{11} X_1 + \phi_{21} X_2 + \cdots + \phi_{p1} X_p
      - |
        The weights φ (phi) are called loadings, and there is one for each variable. In the plot they
        are {a[1]:2} and {a[2]:2}. They are normalized, which means that their squares add up to 1.

        The first principal component, Z₁, is the normalized combination with the largest variance.
        Its value for one observation is that observation's score. So a component of n observations
        on p variables has p loadings and n scores.

        Notice that PCA does not pick out some variables and drop the rest. Each component generally
        uses them all.

  - title: The later components
    teaches: [pca-second-component, pca-scores-uncorrelated, pca-count-wide-data, pca-all-components-exact,
              pca-component-count, statements-on-pca-output, pca-earlier-unchanged]
    body:
      - |
        The second component should say something new. So it is the normalized combination with the
        largest variance among those uncorrelated with the first. The third must be uncorrelated with
        both, and so on. However strongly the variables are correlated, their components are not. And
        asking for another component does not change the earlier ones.

        When do they run out? There are only p dimensions to use. Also, two points lie on a line and
        three in a plane, so n points spread out in at most n - 1 dimensions. The number of components
        with positive variance is therefore at most
      - math: \min(n - 1, p)
      - |
        Twenty agencies with 50 variables have at most 19. With all the components you have only turned
        the axes, and the centered data can be rebuilt exactly. With fewer, you have an approximation.

  - check: pca-component-count

  - title: The closest line, and the closest plane
    teaches: [pca-closest-line, pca-closest-plane, pca-variance-and-error, pca-is-linear, pca-works-with-correlation]
    body: |
      There is a second way to see PC1. Join a point to the line of PC1 at a right angle. By Pythagoras,
      the point's squared distance from the center is its squared score plus its squared miss.

      Turning the line does not change any distance from the center. So the line with the largest
      squared scores also has the smallest squared misses. Keeping the most variance and making the
      least error are one goal: PC1 is the line closest to the observations.

      This is not the regression line, which measures its misses vertically because it singles out a
      response. PCA treats all the variables alike.

      Add PC2 and the line widens into a plane, and no other plane is closer to the observations. These
      surfaces are always flat. They fit well when the variables are strongly correlated, since the
      cloud is then thin in most directions.

  - check: pca-closest-line

  - title: What it is used for
    teaches: [pca-pictures-data, pca-makes-predictors]
    defines:
      - term: matrix completion
        means: Filling in missing values from a principal components approximation, a method that is not assigned for the exam.
    body:
      - |
        - To picture data with any number of variables, plot the scores on the first two components.
          Observations that are alike fall near each other.
        - To simplify a supervised model, use the first few components' scores as its predictors.

        ISL also uses PCA to fill in missing values, which is called matrix completion. That section,
        12.3, is not assigned for the exam, and mock exams here leave it out.
      - trap: Keeping 2 components of 12 variables means collecting only 2 variables.
        tempts: the data do shrink to two columns.
        truth: Each of those columns is computed from all 12 variables.

  - check: statements-on-pca-output
