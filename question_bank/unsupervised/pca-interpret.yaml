reading: ISL 12.2.1, 12.5.1
lesson: |
  Read a component from its large loadings. If they share a sign, it measures overall level. If
  they have opposite signs, it contrasts one group of variables with another. An observation scores
  high when it is above average where the loadings are positive, and below where they are negative.

  A biplot shows the scores as points and the loadings as arrows, for two components. When those two
  explain most of the variance:

  - Arrows that point the same way mark positively correlated variables, and opposite ways,
    negatively correlated ones. A right angle suggests little correlation.
  - A point far out in an arrow's direction is high on that variable. One near the origin is average.

  The usual trap is to read a negative loading as unimportant. Size gives the weight, and sign only
  the direction. Reversing all of a component's signs tells the same story.
templates:
  - id: profile-from-loadings
    difficulty: 2
    cases:
      - {words: {extreme: highest}, formulas: {wanted: argmax(z), opposite: argmin(z), lead: margin(-z), by_first: argmax(profiles @ a)}}
      - {words: {extreme: lowest}, formulas: {wanted: argmin(z), opposite: argmax(z), lead: margin(z), by_first: argmin(profiles @ a)}}
    hidden:
      level: uniform(0.8, 1.2, 4)
      raw: shuffle([1, 1, -1, -1])*uniform(0.7, 1.3, 4)
      contrast: raw - level*sum(raw*level)/sum(level^2)
    given:
      a: round(level/sqrt(sum(level^2)), 2)
      b: round(contrast/sqrt(sum(contrast^2)), 2)
      profiles: whole(columns(integer(-2, 2, 5), integer(-2, 2, 5), integer(-2, 2, 5), integer(-2, 2, 5)))
    let:
      line: "['Auto', 'Home', 'Marine', 'Liability']"
      insurer: seq(1, 5)
    valid:
      - if: len(a) == 4 and len(b) == 4 and abs(sum(a^2) - 1) < 0.03 and abs(sum(b^2) - 1) < 0.03 and abs(sum(a*b)) < 0.03
        say: Give two orthogonal vectors of four loadings, each of unit length.
    require:
      - lead > 0.25
    question:
      - A PCA of many insurers' standardized loss ratios in four lines gives these loadings.
      - table: {Line: line, PC1: a, PC2: b}
        across: true
      - Five of the insurers have these standardized loss ratios.
      - {matrix: profiles, symbol: Insurer, row_labels: insurer, column_labels: line}
      - Determine which of the five has the {extreme} score on PC2.
    steps:
      - name: z
        symbol: Score
        say: >-
          PC2 contrasts {join(line[b > 0], ' and ')} with {join(line[b < 0], ' and ')}. Weight each
          insurer's values by its loadings, and add.
        formula: row_sums(profiles*b)
        decimals: 2
      - name: pick
        say: Insurer {pick} has the {extreme} score.
        ask: Which insurer has the {extreme} score?
        formula: wanted
        mistakes:
          - formula: opposite
            say: That insurer is at the other end of PC2. Check the signs of the loadings.
          - formula: by_first
            say: That insurer has the {extreme} score on PC1, which measures the overall level.
    answer: {value: pick, label: Insurer, among: insurer}
    meaning: PC1 measures an insurer's overall level, and PC2 which lines it does worse in.

  - id: biplot-extreme-observation
    difficulty: 2
    cases:
      - {words: {extreme: highest, way: in the direction of}, formulas: {wanted: argmax(reach), opposite: argmin(reach), lead: margin(-reach), side: 1}}
      - {words: {extreme: lowest, way: in the direction opposite to}, formulas: {wanted: argmin(reach), opposite: argmax(reach), lead: margin(reach), side: -1}}
    hidden:
      directions: shuffle([[1, 0], [0.6, 0.8], [-0.5, 0.9], [-0.9, -0.5]]) + 0.08*normal_matrix(4, 2)
      phi: biplot_loadings(directions)
      ring: "[[2.6, 0.2], [1.3, 1.7], [-0.9, 1.9], [-2.6, 0.7], [-2, -1.4], [0.1, -1.9], [2.1, -1.5]] + 0.12*normal_matrix(7, 2)"
      asked: integer(1, 4)
      along: side*(ring @ first(phi[asked], 2))
      winner: choice(which(along > sort(along)[4] + 0.7))
      scores: ring[shuffle(concat(winner, sample(which(along < along[winner] - 0.7), 4)))]
    given:
      a: round(column(phi, 1), 2)
      b: round(column(phi, 2), 2)
      z1: round(column(scores, 1), 1)
      z2: round(column(scores, 2), 1)
      j: whole(asked)
    let:
      point: seq(1, len(z1))
      variable: paste('X', seq(1, len(a)))
      reach: round(z1*a[j] + z2*b[j], 1)
    valid:
      - if: len(a) == len(b) and len(z1) == len(z2) and 1 <= j <= len(a)
        say: Give two loadings for each variable and two scores for each observation. j numbers a variable.
      - if: lead > 0.3
        say: No observation is clearly the {extreme}.
    require:
      - lead > 0.55
      - min(pair_distances(columns(concat(z1, 2*a), concat(z2, 2*b)))) > 0.55
    question:
      - >-
        This biplot of standardized variables shows five of the observations, and the loadings at
        twice their length. The two components explain 95% of the variance.
      - plot:
          - {x: z1, y: z2, names: point}
          - {x: 2*a, y: 2*b, style: arrows, names: variable}
        x_label: PC1
        y_label: PC2
        square: true
      - Determine which observation appears to have the {extreme} value of X{j}.
    steps:
      - name: pick
        say: >-
          Extend the arrow of X{j} through the origin both ways, and drop each point onto that line at a
          right angle. Observation {pick} lies farthest {way} the arrow.
        hint: A point far out in an arrow's direction is high on that variable.
        ask: Which observation lies farthest {way} the arrow of X{j}?
        formula: wanted
        mistakes:
          - formula: opposite
            say: That observation is at the other extreme. An arrow points toward high values.
    answer: {value: pick, label: Observation, among: point}
    meaning: >-
      From the two components, the standardized values of X{j} are about {reach:1}, in order.

  - id: biplot-correlated-variables
    cases:
      - {words: {kind: positive, way: most nearly the same way}, formulas: {wanted: argmax(alike), opposite: argmin(alike), lead: margin(-alike)}}
      - {words: {kind: negative, way: most nearly opposite ways}, formulas: {wanted: argmin(alike), opposite: argmax(alike), lead: margin(alike)}}
    hidden:
      directions: shuffle([[1, 0], [0.9, 0.45], [-0.2, 1], [0.25, -1]]) + 0.05*normal_matrix(4, 2)
      phi: biplot_loadings(directions)
    given:
      a: round(column(phi, 1), 2)
      b: round(column(phi, 2), 2)
    let:
      variable: paste('X', seq(1, 4))
      left: pairs_within(seq(1, 4)).first
      right: pairs_within(seq(1, 4)).second
      pair: paste(variable[left], ' and ', variable[right])
      alike: round((a[left]*a[right] + b[left]*b[right])/sqrt((a[left]^2 + b[left]^2)*(a[right]^2 + b[right]^2)), 3)
    valid:
      - if: len(a) == 4 and len(b) == 4 and lead > 0.1
        say: Give two loadings for each of four variables, with one pair clearly ahead.
    question:
      - >-
        These are the loading arrows from a biplot of four standardized variables. The two components
        explain 95% of the variance.
      - plot: [{x: a, y: b, style: arrows, names: variable}]
        x_label: PC1
        y_label: PC2
        square: true
      - Determine which pair of variables appears to have the strongest {kind} correlation.
    steps:
      - name: pick
        say: The arrows of {pair[pick]} point {way}.
        hint: Compare the angles between the arrows.
        formula: wanted
        mistakes:
          - formula: opposite
            say: That pair's correlation has the other sign. Arrows that agree mark a positive one.
    answer: {value: pick, options_from: pair}
    meaning: Angles are a fair guide here because the two components hold nearly all the variance.
facts:
  - id: biplot-contents
    right: A biplot shows the observations by their scores and the variables by their loadings.
    wrong: A biplot shows the observations by their loadings and the variables by their scores.
    why: >-
      Each observation has a score on each component, and each variable has a loading. The biplot
      overlays the two.
  - id: biplot-arrows-together
    right: >-
      In a biplot that captures most of the variance, long arrows pointing the same way suggest
      strongly correlated variables.
    wrong: >-
      In a biplot that captures most of the variance, long arrows at right angles suggest strongly
      correlated variables.
    why: Variables that move together get similar loadings. A right angle suggests little correlation.
    group: biplot-angles
  - id: biplot-arrows-opposite
    right: >-
      In a biplot that captures most of the variance, two long arrows pointing opposite ways suggest
      a correlation near -1.
    wrong: >-
      In a biplot that captures most of the variance, two long arrows pointing opposite ways suggest
      a correlation near 0.
    why: >-
      Observations far along one arrow are far against the other, so one variable is high when the
      other is low.
    group: biplot-angles
  - id: biplot-origin
    right: >-
      In a biplot that captures most of the variance, an observation near the origin tends to have
      values near the variables' means.
    wrong: >-
      In a biplot that captures most of the variance, an observation near the origin tends to have
      values near the variables' minimums.
    why: The data are centered, so scores of 0 correspond to average values.
  - id: loading-size-not-sign
    right: >-
      In a principal component of standardized variables, a loading of -0.7 gives its variable more
      weight than a loading of 0.3 does.
    wrong: >-
      In a principal component of standardized variables, a loading of -0.7 gives its variable less
      weight than a loading of 0.3 does.
    why: >-
      The size of a loading is its weight. The sign only says in which direction the variable moves
      the score.
  - id: loading-level-or-contrast
    right: >-
      A principal component whose large loadings share one sign measures overall level, and one
      whose large loadings have mixed signs measures a contrast.
    wrong: >-
      A principal component whose large loadings have mixed signs measures overall level, and one
      whose large loadings share one sign measures a contrast.
    why: >-
      With one sign, the component is like an average of the variables. With both, it is like a
      difference between two groups of them.
  - id: loading-negative-score
    right: >-
      If all of a principal component's loadings are negative, an observation above the mean on
      every variable has a negative score on it.
    wrong: >-
      If all of a principal component's loadings are negative, an observation above the mean on
      every variable has a positive score on it.
    why: Each term is a negative loading times a positive centered value.
