reading: ISL 12.2.3-12.2.4
subject: scree plots and the number of principal components
lesson: |
  A scree plot shows the proportion of variance explained by each component, in order, so it never
  rises. Its companion shows the cumulative proportion, which never falls and ends at 100%.

  We want the fewest components that give a good picture. One way is to look for an elbow, and keep
  the components that come before the plot flattens out. Another is to keep enough to reach a
  chosen share of the variance. Both rest on judgment: no objective rule is generally accepted.
  When the components feed a regression, though, cross-validation can choose their number.

  The usual trap is to mix up the two plots. Check the vertical axis first. On a scree plot, add
  the heights to get a cumulative share; on a cumulative plot, subtract to get a single one.
templates:
  - id: scree-components-for-target
    title: Components needed for a target share
    hidden:
      shares: reverse(sort(uniform(0.6, 0.8)^seq(1, 8)*uniform(0.8, 1.2, 8)))
      later: round(100*last(shares, 7)/sum(shares), 0)
      totals: 100 - cumsum(reverse(later))
      targets: "[60, 70, 75, 80, 85, 90, 95]"
    given:
      pve: >-
        round(concat(100 - sum(later), later), 0)
        | each component's percentage of the variance, largest first | percent, 0 to 100
      target: >-
        choice(targets[not member(targets, concat(totals - 1, totals, totals + 1))])
        | the percentage to explain | percent, above 0, at most 100
    let:
      component: seq(1, len(pve))
    valid:
      - if: 2 <= len(pve) <= 40 and all(diff(pve) <= 0) and sum(pve) <= 101
        say: Give 2 to 40 percentages, which is all that a plot can label, largest first and summing to at most 100.
      - if: target <= round(sum(pve), 6)
        say: The components given must be able to reach the target.
    require:
      - abs(running - target) >= 2
    symbols: {running: Cumulative %}
    question:
      - plot: [{x: component, y: pve, style: connected, names: pve}]
        x_label: Principal component
        y_label: Variance explained (%)
      - Determine the fewest components that together explain at least {target}% of the variance.
    steps:
      - name: running
        say: Each point is one component's own share, so add them from the left.
        formula: cumsum(pve)
      - name: needed
        say: The total first reaches {target}% at component {needed}.
        ask: At which component does the total first reach {target}%?
        formula: which(running >= target)[1]
        mistakes:
          - formula: sum(running < target)
            say: Those components fall short of the target. One more is needed.
          - formula: which(pve <= 100 - target)[1]
            say: That is the first component whose own share is at most {100 - target}%. Use the running total.
    answer: {value: needed, label: Components, among: component}
    meaning: The components kept explain {running[needed]}%. The target itself is a matter of judgment.

  - id: scree-elbow
    title: The elbow of a scree plot
    hidden:
      strong: integer(2, 5)
      shares: concat(reverse(sort(uniform(9, 16, strong))), reverse(sort(uniform(0.7, 1.8, 8 - strong))))
    given:
      pve: round(100*shares/sum(shares), 1) | each component's percentage of the variance, largest first | percent, 0 to 100
    let:
      component: seq(1, len(pve))
      # A tail has two points or more. For each place where it could start, these are the fall into it
      # and the fall along it. The elbow is the last fall that is plain to see and has a flat tail after it.
      into: first(-diff(pve), -1)
      along: last(first(pve, -1), -1) - min(pve)
      visible: into > 0.15*pve[1] or (into > 0.05*pve[1] and first(pve, -2) > 3*min(pve))
      sharp: visible and into > 3*along and along < 0.2*pve[1]
    valid:
      - if: len(pve) >= 3 and all(diff(pve) <= 0) and sum(pve) < 100.5
        say: Give at least three percentages, largest first, that sum to at most 100.
      - if: any(sharp)
        say: These percentages have no clear elbow, which is a sharp drop to a flat tail of two or more components.
    question:
      - plot: [{x: component, y: pve, style: connected}]
        x_label: Principal component
        y_label: Variance explained (%)
      - >-
        An analyst keeps the components that stand clearly above the flat tail of this scree plot, and
        drops those in the tail. Determine how many are kept.
    steps:
      - name: kept
        say: The plot drops sharply after component {kept}, and is much flatter from the next one on.
        hint: Find where the flat part begins, and count the points to the left of it.
        ask: How many components come before the flat tail?
        formula: argmax(sharp*first(component, -2))
        mistakes:
          - formula: argmax(sharp*first(component, -2)) + 1
            say: That count includes the first component of the tail. Keep only those before the sharp drop.
          - formula: len(pve) - argmax(sharp*first(component, -2))
            say: That is the number of components in the tail.
    answer: {value: kept, label: Components, among: component}
    meaning: The components kept explain {sum(first(pve, kept)):0}% of the variance. Real elbows are often less clear.

  - id: variance-from-cumulative-plot
    title: A component's variance from a cumulative plot
    difficulty: 2
    hidden:
      count: integer(5, 7)
      shares: reverse(sort(uniform(0.55, 0.75)^seq(1, count)*uniform(0.8, 1.2, count)))
    given:
      running: >-
        round(100*cumsum(shares)/sum(shares), 0)
        | the cumulative percentages of variance explained | percent, above 0, at most 100
      m: integer(2, 4) | the component asked about | whole, at least 2
    let:
      p: len(running)
      previous: m - 1
      component: seq(1, p)
    valid:
      - if: 3 <= p <= 40 and running[p] == 100 and all(diff(running) > 0) and all(diff(diff(concat(0, running))) <= 1e-9)
        say: Give 3 to 40 percentages, which is all that a plot can label, that rise to 100, by steps that never grow.
      - if: 2 <= m <= p
        say: m must be the number of a component after the first.
    symbols: {running: C, pve: PVE}
    question:
      - This plot covers all the principal components of {p} standardized variables.
      - plot: [{x: component, y: running, style: connected, names: running}]
        x_label: Number of components
        y_label: Cumulative variance explained (%)
      - Calculate the variance of the scores on component {m}.
    steps:
      - name: pve
        say: The component's own share is the rise in the cumulative percentage C.
        formula: (running[m] - running[previous])/100
        mistakes:
          - formula: running[m]/100
            say: You used the cumulative share. Subtract that of the components before.
          - formula: (running[m + 1] - running[m])/100
            say: You used the rise to the next point, which belongs to component {m + 1}.
      - name: v
        symbol: Variance
        say: Each standardized variable has variance 1, so the total variance is {p}.
        formula: pve*p
        mistakes:
          - formula: pve
            say: That is the proportion. Multiply it by the total variance.
          - formula: sqrt(pve*p)
            say: That is the standard deviation of the scores.
    answer: {value: v, decimals: 2, range: [0, p]}
    meaning: That is {if(v > 1, 'more than', 'no more than')} the variance of one standardized variable.

  - id: error-left-by-a-scree-choice
    title: Choose components from a scree plot, and find the error left
    difficulty: 2
    hidden:
      rows: decimal(40, 90, -1)
      count: integer(8, 10)
      found: >-
        principal_components(unit_variance_columns(
        normal_matrix(rows, 3) @ normal_matrix(3, count) + normal_matrix(rows, count)))
    given:
      n: whole(rows) | the number of observations | whole, at least 3
      p: whole(count) | the number of variables | whole, at least 2
      v: round(first(found.variances, 6), 2) | the first components' variances, largest first | above 0
      target: choice([60, 65, 70, 75, 80]) | the percentage to explain | percent, above 0, below 100
    let:
      component: seq(1, len(v))
    valid:
      - if: 2 <= len(v) <= min(min(n - 1, p), 40) and all(diff(v) <= 0)
        say: Give 2 to 40 variances, largest first, and no more than there are components.
      - if: sum(v) <= p + 0.02 and sum(v) + (min(n - 1, p) - len(v))*min(v) >= p - 0.02
        say: The variances of all the components, of which there are at most n - 1, must be able to sum to p.
      - if: target*p/100 <= sum(v)
        say: The components given must be able to reach the target.
      - if: kept <= p
        say: The components kept cannot have more than the total variance.
    require:
      - abs(cumsum(v) - goal) > 0.08
      - 2 <= needed <= 5
    symbols: {goal: Goal, kept: Kept, rss: RSS}
    question:
      - >-
        A principal components analysis is run on {p} standardized variables for {n} {units}. All
        variances divide by n. The plot shows the first {len(v)} components.
      - plot: [{x: component, y: v, style: connected, names: v}]
        x_label: Principal component
        y_label: Variance of the scores
      - >-
        An actuary keeps the fewest components that explain at least {target}% of the variance. Calculate
        the residual sum of squares of their approximation to the standardized data.
    hint: The heights are variances, not percentages. What do the variances of all the components add up to?
    steps:
      - name: goal
        say: Each standardized variable has variance 1, so the total is p. Turn the target into a variance.
        formula: p*target/100
        mistakes:
          - formula: sum(v)*target/100
            say: You took the total of the components shown as the total variance, which is {p}.
      - name: needed
        say: The running totals are {cumsum(v)}, which first reach the goal at component {needed}.
        ask: How many components are kept?
        formula: which(cumsum(v) >= goal)[1]
        mistakes:
          - formula: sum(cumsum(v) < goal)
            say: That working keeps components that fall short of the target. One more is needed.
      - name: kept
        say: That keeps a variance of {kept}.
        ask: Find the total variance of the components kept.
        formula: sum(first(v, needed))
      - name: rss
        say: The variance not kept is the mean squared error per observation. Multiply by n for the sum.
        formula: n*(p - kept)
        mistakes:
          - formula: n*(sum(v) - kept)
            say: The components that are not on the plot are left out too, and add to the error.
          - formula: n*(p - goal)
            say: Use the variance that the components do keep, not the target.
          - formula: n*kept
            say: That is the sum of squares that is explained.
    answer: {value: rss, decimals: 1, range: [0, null], choices: rounded}
    meaning: The total sum of squares is {n*p}, so the components kept explain {100*kept/p:1}%.

  - id: statements-on-a-scree-plot
    title: Judge statements on a cumulative variance plot
    difficulty: 2
    kind: figure
    hidden:
      count: integer(5, 7)
      found: >-
        principal_components(unit_variance_columns(
        normal_matrix(40, 2) @ normal_matrix(2, count) + 1.2*normal_matrix(40, count)))
    given:
      running: round(100*cumsum(found.pve), 0) | the cumulative percentages of variance explained | percent, above 0, at most 100
      target: choice([70, 75, 80, 85, 90]) | the percentage that a statement aims for | percent, above 0, at most 100
      claimed: >-
        whole(which(running >= target)[1] + choice([-1, 0, 0, 1]))
        | the number of components that it says are needed | whole, at least 1
      m: integer(2, 3) | the component that two statements are about | whole, at least 2
      share: >-
        round(running[m] - running[m - 1] + choice([-4, 4]), 0)
        | the percentage that a statement says this component exceeds | percent, 0 to 100
    let:
      p: len(running)
      component: seq(1, p)
    valid:
      - if: 3 <= p <= 40 and running[p] == 100 and all(diff(running) > 0) and all(diff(diff(concat(0, running))) <= 1e-9)
        say: Give 3 to 40 percentages, which is all that a plot can label, that rise to 100 by steps that never grow.
      - if: m <= p
        say: m must be the number of one of the components.
    require:
      - abs(running - target) >= 2
      - abs(pve[m]*p - 100) > 10 and abs(pve[1] - 2*pve[2]) > 2 and claimed >= 2
    symbols: {pve: PVE %}
    question:
      - This plot covers all the principal components of {p} standardized variables.
      - plot: [{x: component, y: running, style: connected, names: running}]
        x_label: Number of components
        y_label: Cumulative variance explained (%)
    hint: The plot is cumulative, so a component's own share is the rise from the point before.
    steps:
      - name: pve
        say: The rises give the components' own percentages, which are {pve}.
        ask: List each component's own percentage.
        formula: diff(concat(0, running))
    subject: this analysis
    statements:
      - say: To explain at least {target}% of the variance, the smallest number of components is {claimed}.
        true_if: which(running >= target)[1] == claimed
        group: target
        why: The plot first reaches {target}% at component {which(running >= target)[1]}.
      - say: Component {m} explains more than {share}% of the variance.
        true_if: pve[m] > share
        why: It explains {running[m]} - {running[m - 1]} = {pve[m]}%.
        group: own-share
      - say: The scores on component {m} have a variance above 1.
        true_if: pve[m]*p > 100
        why: The total variance is {p}, and {pve[m]}% of it is {pve[m]*p/100}.
        group: own-share
      - say: The first component explains more than twice as much variance as the second.
        true_if: pve[1] > 2*pve[2]
        why: They explain {pve[1]}% and {pve[2]}%.
      - say: Approximating the data by two components leaves an RSS below {100 - target}% of the total sum of squares.
        true_if: running[2] > target
        why: Two components explain {running[2]}%, so RSS/TSS is {100 - running[2]}%.
        group: target
facts:
  - id: scree-axes
    core: true
    right: A scree plot shows the proportion of variance explained by each principal component.
    wrong: A scree plot shows the proportion of variance explained by each original variable.
    why: It is a tool for deciding how many components to keep, so it has one point for each of them.
    group: scree-shape
  - id: scree-cumulative-flattens
    core: true
    right: >-
      In a plot of cumulative variance explained by principal components, each step up is never
      larger than the one before.
    wrong: >-
      In a plot of cumulative variance explained by principal components, each step up is never
      smaller than the one before.
    why: Each step is one component's share, and the components come in decreasing order of variance.
    group: scree-shape
  - id: scree-keep-before-elbow
    core: true
    right: An elbow in a scree plot suggests keeping the components on the steep part, to its left.
    wrong: An elbow in a scree plot suggests keeping the components on the flat part, to its right.
    why: Past the elbow, each further component adds little variance.
  - id: scree-is-subjective
    core: true
    right: >-
      Choosing the number of principal components from a scree plot is a judgment on which analysts
      can differ.
    wrong: >-
      Choosing the number of principal components from a scree plot is a formal test with a known
      error rate.
    why: >-
      An elbow is found by eye, and many plots have no clear one. What is enough depends on the
      purpose.
    group: scree-judgment
  - id: scree-supervised-cv
    core: true
    right: >-
      When principal components are used to predict a response, cross-validation is a sound way to
      choose their number.
    wrong: When principal components are used to predict a response, training error is a sound way to choose their number.
    why: >-
      With a response, each number can be scored on held-out rows. Training error never rises as
      components are added, so it would keep them all.
    group: directions-number
  - id: scree-flat-plot
    core: false
    right: >-
      For standardized variables, a nearly flat scree plot indicates that the variables are nearly
      uncorrelated.
    wrong: >-
      For standardized variables, a nearly flat scree plot indicates that the variables are highly
      correlated.
    why: >-
      With little shared variation, no direction stands out. Strong correlations give a tall first
      point and a steep fall.
  - id: scree-goal-fewest
    core: true
    right: >-
      To explore data with PCA, the usual aim is to keep just enough components to explain much of
      the variance.
    wrong: >-
      To explore data with PCA, the usual aim is to keep just enough components to explain all of
      the variance.
    why: >-
      Keeping enough to explain everything generally means keeping every component, which simplifies
      nothing.
  - id: scree-no-objective-rule
    core: true
    right: There is no generally accepted objective rule for how many principal components to keep.
    wrong: The generally accepted rule is to keep the principal components that explain 90% of the variance.
    why: How much is enough depends on the data and the purpose. A target such as 90% is one analyst's choice.
    group: scree-judgment
  - id: scree-never-rises
    core: true
    right: The points of a scree plot do not rise from left to right.
    wrong: The points of a scree plot fall and then rise again, in a U shape.
    why: Components are numbered in decreasing order of variance. A U shape belongs to test error.
    group: scree-shape
  - id: scree-elbow-meaning
    core: true
    right: After the elbow of a scree plot, each further component explains little variance.
    wrong: At the elbow of a scree plot, the cumulative variance explained reaches its maximum.
    why: The elbow is where the plot levels off. The later components still add a little each.
    group: scree-keep-before-elbow
  - id: scree-first-few-first
    core: true
    right: If the first few principal components show no interesting pattern, later ones are unlikely to.
    wrong: If the first few principal components show no interesting pattern, later ones are likely to.
    why: >-
      The first few hold the most variation, so exploration starts with them and goes on while they are
      of interest.
  - id: scree-all-components-no-reduction
    core: true
    right: Keeping all p principal components of p variables gives no reduction in dimension.
    wrong: Keeping all p principal components of p variables gives the simplest summary of the data.
    why: The p components lose nothing, but they are as many columns as there were before.
    group: scree-goal-fewest
