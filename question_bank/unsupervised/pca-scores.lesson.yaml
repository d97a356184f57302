values:
  a: "[0.8, 0.6]"
  b: "[-0.6, 0.8]"
  c: "[2, 4]"
  z1: sum(a*c)
  z2: sum(b*c)
  foot: z1*a
pages:
  - title: Where does this agency stand?
    teaches: [scores-weighted-sum, score-from-centered-data, score-from-standardized-data, scores-new-observation]
    body:
      - |
        A PCA of agencies' premium and policy counts has the first loadings (0.8, 0.6). The means are 30
        and 20. One agency has the values 32 and 24. Where does it stand on the first component?

        Loadings describe a direction from the center of the data, so first subtract the means. That
        leaves ({c}). Then multiply each centered value by its loading, and add. The score is
        0.8({c[1]}) + 0.6({c[2]}) = {z1}. For observation i and component m,
      - math: z_{im} = \sum_{j=1}^{p} \phi_{jm} (x_{ij} - \bar{x}_j)
      - |
        Often the analysis was run on standardized variables. Then also divide each centered value by
        that variable's standard deviation, before you apply the loadings. If you are given a variance,
        take its root. A new observation is prepared with the original data's means and standard deviations.

  - title: A score is a position along a line
    teaches: [scores-are-projections, statements-on-component-directions]
    defines:
      - term: projection
        everyday: true
        means: The point of a line or plane that is closest to an observation, reached by moving to it at a right angle.
    body:
      - Move from the agency to the line of PC1 at a right angle. The point that you reach is its projection.
      - plot:
          - {x: "[-1, 6]*a[1]", y: "[-1, 6]*a[2]", style: line, label: PC1}
          - {x: "[c[1], foot[1]]", y: "[c[2], foot[2]]", style: line}
          - {x: "[0, c[1], foot[1]]", y: "[0, c[2], foot[2]]", names: "['Center', 'Agency', 'Projection']"}
        x_label: Centered premium
        y_label: Centered policies
        square: true
        caption: >-
          The projection is {z1} from the center, which is the first score. On the other side of the
          center, it would be negative. The miss of {z2} is the size of the second score.

  - title: What the scores are like
    teaches: [scores-average-zero, scores-at-the-mean, scores-first-spread-most, scores-plot-is-projection]
    body: |
      An observation at the mean of every variable has centered values of 0, so all its scores are 0.

      Each centered variable has a mean of 0, and so does any weighted sum of them. The scores on each
      component therefore have a mean of 0. Their variances are not all 1, even for standardized
      variables. The first component's scores vary most, and each later component's vary no more than
      those of the one before.

      With many variables, the first two scores are an observation's coordinates in the plane of the
      first two directions. A plot of them shows the whole cloud projected onto that plane, like its shadow.

  - example: score-from-standardized-data
  - turn: score-from-standardized-data

  - title: From scores back to values
    teaches: [scores-rebuild-rule, scores-best-approximation, rebuild-from-scores]
    body:
      - |
        Suppose that you kept only the agency's first score, {z1}. Your best guess is its projection:
        go {z1} along (0.8, 0.6), to ({foot}). The true centered values were ({c}).

        The second component has the loadings ({b}), and the agency's score on it is {z2}. Go that far
        along it too, and you reach ({foot + z2*b}) exactly. With M components, multiply each score by
        the variable's loading on that component, and add:
      - math: x_{ij} - \bar{x}_j \approx \sum_{m=1}^{M} z_{im} \phi_{jm}
      - |
        No other M-dimensional linear approximation has a smaller total squared error. For the original
        units, add the mean back. If the variables were standardized, the sum is in standard deviations,
        so multiply by the standard deviation first.

  - turn: rebuild-from-scores

  - title: How far off is it?
    teaches: [approximation-error-of-one-observation, scores-keep-length]
    body:
      - |
        To measure the error for one observation, rebuild each of its values and add the squared misses.
        With one component, the agency has ({c[1]} - {foot[1]})² + ({c[2]} - {foot[2]})² = {sum((c - foot)^2)}.

        Pythagoras gives a shortcut. The squares of all the scores add up to the squares of the centered
        values, here {sum(c^2)}. So the error is that total less the squared scores that you kept:
        {sum(c^2)} - {z1}² = {sum(c^2) - z1^2}.
      - trap: The loading table is read the same way in both directions.
        tempts: both formulas multiply by loadings and add.
        truth: >-
          A score uses one component's column, over all the variables. Rebuilding a value uses one
          variable's row, over the components kept.

  - check: statements-on-component-directions
