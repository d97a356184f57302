reading: ISL 12.2.1, 12.5.1
subject: loadings and biplots
lesson: |
  Read a component from its large loadings. If they share a sign, it measures overall level. If
  they have opposite signs, it contrasts one group of variables with another. An observation scores
  high when it is above average where the loadings are positive, and below where they are negative.

  A biplot shows the scores as points and the loadings as arrows, for two components. When those two
  explain most of the variance:

  - Arrows that point the same way mark positively correlated variables, and opposite ways,
    negatively correlated ones. A right angle suggests little correlation.
  - A point far out in an arrow's direction is high on that variable. One near the origin is average.

  A loading near 0 says only that the variable has little weight in that one component. The variable
  may lead another component, or predict a response well. Without scaling, it may just have a small variance.

  The usual trap is to read a negative loading as unimportant. Size gives the weight, and sign only
  the direction. Reversing all of a component's signs tells the same story.
templates:
  - id: profile-from-loadings
    title: The extreme profile on a contrast
    difficulty: 2
    cases:
      - {name: highest, words: {extreme: highest}, formulas: {wanted: argmax(z), opposite: argmin(z), lead: margin(-z), by_first: argmax(profiles @ a)}}
      - {name: lowest, words: {extreme: lowest}, formulas: {wanted: argmin(z), opposite: argmax(z), lead: margin(z), by_first: argmin(profiles @ a)}}
    hidden:
      level: uniform(0.8, 1.2, 4)
      raw: shuffle([1, 1, -1, -1])*uniform(0.7, 1.3, 4)
      contrast: raw - level*sum(raw*level)/sum(level^2)
    given:
      a: round(level/sqrt(sum(level^2)), 2) | PC1's loadings | -1 to 1
      b: round(contrast/sqrt(sum(contrast^2)), 2) | PC2's loadings | -1 to 1
      profiles: >-
        columns(integer(-2, 2, 5), integer(-2, 2, 5), integer(-2, 2, 5), integer(-2, 2, 5))
        | the standardized loss ratios, with a row for each of five insurers
    let:
      line: "['Auto', 'Home', 'Marine', 'Liability']"
      insurer: seq(1, 5)
    valid:
      - if: len(a) == 4 and len(b) == 4 and abs(sum(a^2) - 1) < 0.03 and abs(sum(b^2) - 1) < 0.03 and abs(sum(a*b)) < 0.03
        say: Give two orthogonal vectors of four loadings, each of unit length.
      - if: len(profiles) == 5 and len(transpose(profiles)) == 4
        say: Give four loss ratios for each of five insurers.
      - if: all(a > 0) and any(b > 0) and any(b < 0)
        say: PC1's loadings must all be positive, and PC2's must have both signs.
      - if: lead > 0
        say: Two insurers tie.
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
    title: The extreme observation in a biplot
    difficulty: 1
    cases:
      - {name: highest, words: {extreme: highest, way: in the direction of}, formulas: {wanted: argmax(reach), opposite: argmin(reach), lead: margin(-reach), side: 1}}
      - {name: lowest, words: {extreme: lowest, way: in the direction opposite to}, formulas: {wanted: argmin(reach), opposite: argmax(reach), lead: margin(reach), side: -1}}
    hidden:
      directions: shuffle([[1, 0], [0.6, 0.8], [-0.5, 0.9], [-0.9, -0.5]]) + 0.08*normal_matrix(4, 2)
      phi: biplot_loadings(directions)
      ring: "[[2.6, 0.2], [1.3, 1.7], [-0.9, 1.9], [-2.6, 0.7], [-2, -1.4], [0.1, -1.9], [2.1, -1.5]] + 0.12*normal_matrix(7, 2)"
      asked: integer(1, 4)
      along: side*(ring @ first(phi[asked], 2))
      winner: choice(which(along > sort(along)[4] + 0.7))
      scores: ring[shuffle(concat(winner, sample(which(along < along[winner] - 0.7), 4)))]
    given:
      a: round(column(phi, 1), 2) | PC1's loadings | -1 to 1
      b: round(column(phi, 2), 2) | PC2's loadings | -1 to 1
      z1: round(column(scores, 1), 1) | the scores on PC1
      z2: round(column(scores, 2), 1) | the scores on PC2
      j: whole(asked) | the number of the variable asked about | whole, at least 1
    let:
      point: seq(1, len(z1))
      variable: paste('X', seq(1, len(a)))
      reach: round(z1*a[j] + z2*b[j], 1)
    valid:
      - if: len(a) == len(b) and len(z1) == len(z2) and 1 <= j <= len(a)
        say: Give two loadings for each variable and two scores for each observation. j numbers a variable.
      - if: len(a) + len(z1) <= 40
        say: A plot can label at most 40 variables and observations.
      - if: lead > 0.3
        say: No observation is clearly the {extreme}.
    require:
      - lead > 0.55
      - min(pair_distances(columns(concat(z1, 2*a), concat(z2, 2*b)))) > 0.55
    question:
      - >-
        This biplot of standardized variables shows {len(z1)} of the observations, and the loadings at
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
    title: Correlated variables in a biplot
    cases:
      - {name: positive, words: {kind: positive, way: most nearly the same way}, formulas: {wanted: argmax(alike), opposite: argmin(alike), lead: margin(-alike)}}
      - {name: negative, words: {kind: negative, way: most nearly opposite ways}, formulas: {wanted: argmin(alike), opposite: argmax(alike), lead: margin(alike)}}
    hidden:
      directions: shuffle([[1, 0], [0.9, 0.45], [-0.2, 1], [0.25, -1]]) + 0.05*normal_matrix(4, 2)
      phi: biplot_loadings(directions)
    given:
      a: round(column(phi, 1), 2) | PC1's loadings | -1 to 1
      b: round(column(phi, 2), 2) | PC2's loadings | -1 to 1
    let:
      variable: paste('X', seq(1, 4))
      left: pairs_within(seq(1, 4)).first
      right: pairs_within(seq(1, 4)).second
      pair: paste(variable[left], ' and ', variable[right])
      alike: round((a[left]*a[right] + b[left]*b[right])/sqrt((a[left]^2 + b[left]^2)*(a[right]^2 + b[right]^2)), 3)
    valid:
      - if: len(a) == 4 and len(b) == 4 and all(a^2 + b^2 > 0)
        say: Give two loadings, not both 0, for each of four variables.
      - if: lead > 0.1
        say: One pair must be clearly ahead.
      - if: alike[wanted]*if(kind == 'positive', 1, -1) > 0.5
        say: No two arrows suggest a strong correlation of that sign.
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
        say: Variables that rise together have arrows that agree, and the arrows of {pair[pick]} point {way}.
        hint: Compare the angles between the arrows.
        formula: wanted
        mistakes:
          - formula: opposite
            say: That pair is at the other extreme. Arrows that agree mark a positive correlation.
    answer: {value: pick, options_from: pair}
    meaning: Angles are a fair guide here because the two components hold nearly all the variance.

  - id: variance-kept-despite-a-tiny-loading
    title: How much of one variable two components keep
    difficulty: 3
    hidden:
      spread: shuffle(round([uniform(40, 60), uniform(20, 30), uniform(7, 11), uniform(1.5, 3)], 1))
      common: normal_matrix(40, 2) @ normal_matrix(2, 4)
      found: principal_components(spread*unit_variance_columns(common + 0.6*normal_matrix(40, 4)))
    given:
      s: round(spread, 1) | the variables' standard deviations | above 0
      a: round(column(found.loadings, 1), 4) | PC1's loadings | -1 to 1
      b: round(column(found.loadings, 2), 4) | PC2's loadings | -1 to 1
      d1: round(sqrt(found.variances[1]), 2) | the standard deviation of PC1's scores | above 0
      d2: round(sqrt(found.variances[2]), 2) | the standard deviation of PC2's scores | above 0
      j: whole(argmin(s)) | the number of the variable asked about | whole, at least 1
    let:
      variable: paste('X', seq(1, len(s)))
    valid:
      - if: len(s) == len(a) == len(b) and j <= len(s) and d2 <= d1
        say: Give a standard deviation and two loadings for each variable, let j be one of them, and put the larger component first.
      - if: abs(sum(a^2) - 1) < 0.03 and abs(sum(b^2) - 1) < 0.03 and abs(sum(a*b)) < 0.03
        say: The two loading vectors must have unit length and be orthogonal.
      - if: d1^2 + d2^2 <= 1.02*sum(s^2)
        say: The two components cannot have more variance than all the variables together.
      - if: share <= 1
        say: The components cannot hold more of a variable's variance than it has.
    require:
      - share > 0.4 and min(v1, v2) > 0.08*s[j]^2
    symbols: {share: Share}
    question:
      - "A principal components analysis is run on variables that are centered but not scaled. You are given:"
      - table: {Variable: variable, Standard deviation: s, PC1: a, PC2: b}
      - >-
        The scores have standard deviations of {d1} on PC1 and {d2} on PC2. Every observation is
        approximated by these two components. Calculate the variance of the approximated values of
        X{j}, as a proportion of the variance of X{j}.
    hint: Write the approximation of the variable as a weighted sum of the two scores, which are uncorrelated.
    steps:
      - name: v1
        say: >-
          X{j} is approximated by aZ₁ + bZ₂, where a and b are its loadings. The first term's variance is
          the square of the loading times that of the score's standard deviation d₁.
        formula: (a[j]*d1)^2
      - name: v2
        say: The second term is like it.
        formula: (b[j]*d2)^2
      - name: share
        say: The scores are uncorrelated, so the two variances add. Compare them with the variable's own.
        formula: (v1 + v2)/s[j]^2
        mistakes:
          - formula: v1/s[j]^2
            say: You used only the first component.
          - formula: (d1^2 + d2^2)/sum(s^2)
            say: That is the share of the total variance, over all the variables.
          - formula: sqrt(v1 + v2)/s[j]
            say: That is a ratio of standard deviations. Compare variances.
          - formula: a[j]^2 + b[j]^2
            say: Squared loadings alone are not shares of a variable's variance. Each multiplies a score's variance.
    answer: {value: share, decimals: 3, range: [0, 1]}
    meaning: >-
      Loadings of {a[j]} and {b[j]} keep {100*share:0}% of this variable. Without scaling, a loading's
      size reflects the variable's units as well as its link to the component.

  - id: statements-on-a-loading-table
    title: Judge statements on a table of loadings
    difficulty: 2
    kind: figure
    hidden:
      pull: shuffle(concat(0, uniform(0.8, 2.2, 3)*choice([-1, 1], 3)))
      found: >-
        principal_components(unit_variance_columns(
        normal_matrix(60, 1) @ [pull] + normal_matrix(60, 4)))
    given:
      a: round(choice([-1, 1])*column(found.loadings, 1), 3) | PC1's loadings | -1 to 1
      b: round(column(found.loadings, 2), 3) | PC2's loadings | -1 to 1
      d: round(sqrt(first(found.variances, 2)), 3) | the two components' standard deviations | above 0
      k: >-
        whole(choice(concat(argmax(abs(a)), which(abs(a) > 0.3))))
        | the variable that two statements are about | whole, at least 1
      claimed: >-
        round(100*sum(d^2)/len(a) + choice([-5, 5]), 0)
        | the percentage that a statement says two components exceed | percent, 0 to 100
    let:
      variable: paste('X', seq(1, len(a)))
      tiny: argmin(abs(a))
    valid:
      - if: len(a) == len(b) and k <= len(a) and len(d) == 2
        say: Give two loadings for each variable, let k be one of them, and give two standard deviations.
      - if: abs(sum(a^2) - 1) < 0.03 and abs(sum(b^2) - 1) < 0.03 and abs(sum(a*b)) < 0.03
        say: The two loading vectors must have unit length and be orthogonal.
      - if: d[2] <= d[1] and sum(d^2) <= len(a)
        say: The variances must fall, and sum to at most the number of variables.
      - if: d[1]^2 + (len(a) - 1)*d[2]^2 >= 0.98*len(a)
        say: The standard deviations are too small, since all the components' variances must sum to the number of variables.
      - if: margin(-abs(a)) > 0 and margin(abs(a)) > 0 and a[k] != 0
        say: PC1 needs one largest and one smallest loading, and its loading on variable k must not be 0.
    require:
      - abs(a[tiny]) < 0.08 and margin(-abs(a)) > 0.01
    symbols: {pve: Cumulative PVE}
    question:
      - >-
        An actuary who will later model claim costs runs a principal components analysis on {len(a)}
        standardized rating variables. The first two components have these loadings.
      - table: {Variable: variable, PC1: a, PC2: b}
      - Their scores have standard deviations of {d[1]} and {d[2]}.
    hint: A loading is one variable's weight in one component. Ask what else it can, and cannot, tell you.
    steps:
      - name: pve
        say: Standardized variables each bring a variance of 1 to the total.
        formula: sum(d^2)/len(a)
    subject: this analysis
    statements:
      - say: X{tiny} makes up as much of the total variance as any other variable does.
        opposite: X{tiny} makes up less of the total variance than the other variables do.
        true_if: len(a) > 0
        why: >-
          Every standardized variable has a variance of 1, whatever its loading. The part that PC1
          misses lies in other components.
      - say: X{tiny} could still be the best of these variables for predicting claim costs.
        opposite: The loadings show that X{tiny} is the worst of these variables for predicting claim costs.
        true_if: len(a) > 0
        why: The analysis never saw the claim costs, so its loadings cannot rank the variables as predictors.
      - say: Of all the variables, X{k} has the most influence on PC1.
        true_if: k == argmax(abs(a))
        why: Influence goes by size and not sign, and the largest loading in size is that of X{argmax(abs(a))}.
      - say: An observation that is above the mean on X{k}, and at the mean on the rest, has a positive score on PC1.
        true_if: a[k] > 0
        why: Its score is a positive standardized value times the loading of {a[k]}.
      - say: The two components together explain more than {claimed}% of the variance.
        true_if: 100*pve > claimed
        why: They explain {100*pve:1}%.
facts:
  - id: biplot-contents
    core: true
    right: A biplot shows both the scores and the loadings of two principal components.
    wrong: A biplot shows both the single and the cumulative variance explained by the components.
    why: >-
      Each observation has a score on each component, and each variable has a loading. The biplot
      overlays the two.
  - id: biplot-arrows-together
    core: true
    right: >-
      In a biplot that captures most of the variance, long arrows pointing the same way suggest
      strongly correlated variables.
    wrong: >-
      In a biplot that captures most of the variance, long arrows at right angles suggest strongly
      correlated variables.
    why: Variables that move together get similar loadings. A right angle suggests little correlation.
    group: biplot-angles
  - id: biplot-arrows-opposite
    core: false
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
    core: true
    right: >-
      In a biplot that captures most of the variance, an observation near the origin tends to have
      values near the variables' means.
    wrong: >-
      In a biplot that captures most of the variance, an observation near the origin tends to have
      values near the variables' minimums.
    why: The data are centered, so scores of 0 correspond to average values.
  - id: loading-size-not-sign
    core: true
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
    core: true
    right: A principal component with similar, positive loadings on its variables measures their overall level.
    wrong: >-
      A principal component with similar, positive loadings on its variables measures the gaps between
      them.
    why: >-
      With one sign, the component is like an average of the variables. With both, it is like a
      difference between two groups of them.
  - id: loading-negative-score
    core: true
    right: >-
      If all of a principal component's loadings are negative, an observation above the mean on
      every variable has a negative score on it.
    wrong: >-
      If all of a principal component's loadings are negative, an observation above the mean on
      every variable has a positive score on it.
    why: Each term is a negative loading times a positive centered value.
  - id: loading-tiny-other-component
    core: true
    right: A variable with a loading near 0 on the first component can dominate the second.
    wrong: A variable with a loading near 0 on the first component can be ignored in the later ones.
    why: >-
      A loading is the variable's weight in one component. What the first leaves out is there for the
      later ones to describe.
    group: loading-tiny
  - id: loading-tiny-still-predicts
    core: false
    right: A variable with a loading near 0 on the first component can be a strong predictor of a response.
    wrong: >-
      A variable with a loading near 0 on the first component can safely be dropped as a predictor of a
      response.
    why: PCA never sees the response, so its loadings say nothing about which variables predict it.
    group: loading-tiny
  - id: biplot-far-along-arrow
    core: true
    right: In a biplot, an observation far out along a variable's arrow tends to be high on that variable.
    wrong: >-
      In a biplot, an observation far out along a variable's arrow tends to be near the mean on that
      variable.
    why: Its scores, times the variable's loadings, give a large positive approximation to its centered value.
  - id: biplot-arrow-coordinates
    core: true
    right: A biplot's arrow for a variable is set by its loadings on the two components.
    wrong: A biplot's arrow for a variable is set by its mean and its standard deviation.
    why: The arrow runs across by the variable's first loading, and up by its second.
    group: biplot-contents
