reading: ISL 12.2.3-12.2.4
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
    hidden:
      shares: reverse(sort(uniform(0.6, 0.8)^seq(1, 8)*uniform(0.8, 1.2, 8)))
      later: round(100*last(shares, 7)/sum(shares), 0)
      totals: 100 - cumsum(reverse(later))
      targets: "[60, 70, 75, 80, 85, 90, 95]"
    given:
      pve: whole(concat(100 - sum(later), later))
      target: choice(targets[not member(targets, concat(totals - 1, totals, totals + 1))])
    let:
      component: seq(1, len(pve))
    valid:
      - if: all(pve > 0) and all(diff(pve) <= 0) and sum(pve) == 100 and 2 <= len(pve) <= 12
        say: Give 2 to 12 positive percentages, largest first, that sum to 100.
      - if: 0 < target <= 100
        say: The target is a percentage above 0.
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
        say: Add the percentages from the left.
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
    hidden:
      strong: integer(2, 5)
      shares: concat(reverse(sort(uniform(9, 16, strong))), reverse(sort(uniform(0.7, 1.8, 8 - strong))))
    given:
      pve: round(100*shares/sum(shares), 1)
    let:
      component: seq(1, len(pve))
    valid:
      - if: all(pve > 0) and all(diff(pve) <= 0) and 3 <= len(pve) <= 12 and sum(pve) < 100.5
        say: Give 3 to 12 positive percentages, largest first, that sum to at most 100.
      - if: max(-diff(pve)) > 2*pve[argmax(-diff(pve)) + 1]
        say: These percentages have no clear elbow.
    question:
      - plot: [{x: component, y: pve, style: connected}]
        x_label: Principal component
        y_label: Variance explained (%)
      - >-
        An analyst keeps the components that stand clearly above the flat tail of this scree plot, and
        drops those in the tail. Determine how many are kept.
    steps:
      - name: kept
        say: The plot drops sharply after component {kept}, and is nearly flat from the next one on.
        hint: Find where the flat part begins, and count the points to the left of it.
        ask: How many components come before the flat tail?
        formula: argmax(-diff(pve))
        mistakes:
          - formula: argmax(-diff(pve)) + 1
            say: You included the first component of the flat tail, which explains little more than those after it.
          - formula: len(pve) - argmax(-diff(pve))
            say: That is the number of components in the tail.
    answer: {value: kept, label: Components, among: component}
    meaning: The components kept explain {sum(first(pve, kept)):0}% of the variance. Real elbows are often less clear.

  - id: variance-from-cumulative-plot
    difficulty: 2
    hidden:
      count: integer(5, 7)
      shares: reverse(sort(uniform(0.55, 0.75)^seq(1, count)*uniform(0.8, 1.2, count)))
    given:
      running: round(100*cumsum(shares)/sum(shares), 0)
      m: integer(2, 4)
    let:
      p: len(running)
      previous: m - 1
      component: seq(1, p)
    valid:
      - if: 3 <= p <= 12 and running[p] == 100 and all(diff(running) > 0) and all(diff(diff(concat(0, running))) <= 0)
        say: Give 3 to 12 percentages that rise to 100, by steps that never grow.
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
facts:
  - id: scree-axes
    right: A scree plot shows the proportion of variance explained by each principal component.
    wrong: A scree plot shows the proportion of variance explained by each original variable.
    why: It is a tool for deciding how many components to keep, so it has one point for each of them.
    group: scree-shape
  - id: scree-cumulative-flattens
    right: >-
      In a plot of cumulative variance explained by principal components, each step up is never
      larger than the one before.
    wrong: >-
      In a plot of cumulative variance explained by principal components, each step up is never
      smaller than the one before.
    why: Each step is one component's share, and the components come in decreasing order of variance.
    group: scree-shape
  - id: scree-keep-before-elbow
    right: An elbow in a scree plot suggests keeping the components on the steep part, to its left.
    wrong: An elbow in a scree plot suggests keeping the components on the flat part, to its right.
    why: Past the elbow, each further component adds little variance.
  - id: scree-is-subjective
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
    right: >-
      The number of principal components is easier to choose objectively when they are used to
      predict a response than when they are used to explore the data.
    wrong: >-
      The number of principal components is easier to choose objectively when they are used to
      explore the data than when they are used to predict a response.
    why: >-
      With a response, each number can be scored by its cross-validation error. Without one, how
      much variance is enough is a matter of judgment.
    group: scree-judgment
  - id: scree-flat-plot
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
    right: >-
      To explore data with PCA, the usual aim is to keep just enough components to explain much of
      the variance.
    wrong: >-
      To explore data with PCA, the usual aim is to keep just enough components to explain all of
      the variance.
    why: >-
      Keeping enough to explain everything generally means keeping every component, which simplifies
      nothing.
