reading: ISL 12.2.3
lesson: |
  The total variance is the sum of the variances of the variables, and the components share out
  exactly that total. A component's proportion of variance explained (PVE) is the variance of its
  scores over the total. Adding the first M gives the cumulative PVE, which reaches 1 at the end.

  If the p variables are standardized, the total is simply p. Sums of squares work as well as
  variances, since the divisor cancels. The cumulative PVE is also 1 - RSS/TSS for the
  approximation by M components, just like an R².

  The usual trap is R's output, which lists standard deviations: square them first. Another is to
  divide by the total of only the components shown.
symbols: {pve: PVE, total: Total}
templates:
  - id: pve-from-variances
    given:
      v: reverse(sort(round([uniform(9, 20), uniform(4, 8), uniform(1.5, 3.5), uniform(0.3, 1.4)], 1)))
      m: integer(2, 3)
    let:
      component: paste('PC', seq(1, len(v)))
    valid:
      - if: all(v > 0) and all(diff(v) <= 0) and len(v) <= 12
        say: Give at most 12 positive variances, from the largest to the smallest.
      - if: 1 <= m <= len(v)
        say: m must be the number of one of the components.
    question:
      - These are the variances of the scores on all the principal components of a data set.
      - table: {Component: component, Variance: v}
        across: true
      - Calculate the proportion of variance explained by PC{m}.
    steps:
      - name: total
        say: The components' variances add up to the total variance.
        formula: sum(v)
      - name: pve
        say: Divide the component's variance by the total.
        where: [total]
        sheet: Proportion of variance explained by component m, from the components' variances v
        formula: v[m]/total
        mistakes:
          - formula: sum(first(v, m))/total
            say: That is the cumulative proportion for the first {m|component|_ components}.
          - formula: v[m]^2/sum(v^2)
            say: You squared the figures, but they are variances already.
          - formula: sqrt(v[m])/sum(sqrt(v))
            say: You used standard deviations. It is variances that add up.
    answer: {value: pve, decimals: 4, range: [0, 1]}
    meaning: The first {m|component explains|_ components together explain} {100*sum(first(v, m))/total:1}%.

  - id: cumulative-pve-from-prcomp
    difficulty: 2
    hidden:
      count: integer(6, 9)
      shares: reverse(sort(uniform(0.55, 0.75)^seq(1, count)*uniform(0.8, 1.2, count)))
    given:
      p: whole(count)
      s: round(sqrt(first(count*shares/sum(shares), 4)), 3)
      m: integer(2, 3)
    valid:
      - if: len(s) == 4 and all(s > 0) and all(diff(s) <= 0) and 1 <= m <= 4
        say: Give four positive standard deviations, largest first, and m from 1 to 4.
      - if: p >= 4 and sum(s^2) <= p + 0.01 and sum(s^2) + (p - 4)*s[4]^2 >= p - 0.01
        say: The variances of all p components must be able to sum to p.
    question:
      - A principal components analysis of {p} variables on 200 {units} is run in R. The output begins as follows.
      - listing: |
          > summary(prcomp(x, scale. = TRUE))
          Importance of components:
                               PC1   PC2   PC3   PC4
          Standard deviation {join(digits(s, 3), ' ')}
      - Calculate the cumulative proportion of variance explained by the first {m|component|_ components}.
    steps:
      - name: v
        say: Square the first {m|standard deviation to get a variance|_ standard deviations to get variances}.
        formula: first(s, m)^2
        mistakes:
          - formula: first(s, m)
            say: You did not square the standard deviations.
      - name: pve
        say: The variables were scaled to variance 1, so the total variance is the number of variables.
        sheet: Cumulative proportion of variance explained, from component variances v and p standardized variables
        formula: sum(v)/p
        mistakes:
          - formula: sum(v)/sum(s^2)
            say: You divided by the total of the four components shown. There are {p} in all.
          - formula: v[m]/p
            say: That is the share of PC{m} alone.
    answer: {value: pve, decimals: 3, range: [0, 1]}
    meaning: The other {p - m} components share the remaining {100*(1 - pve):1}%.

  - id: pve-from-data-and-loadings
    difficulty: 2
    hidden:
      one: sample(seq(-6, 6), 3)
      two: round(choice([-1, 1])*0.6*one + normal(0, 2, 3), 0)
    given:
      x1: whole(concat(one, -sum(one)))
      x2: whole(concat(two, -sum(two)))
      phi: round(column(principal_components(columns(x1, x2)).loadings, 1), 3)
    let:
      point: seq(1, len(x1))
    valid:
      - if: len(x1) == len(x2) and len(x1) <= 12 and sum(x1) == 0 and sum(x2) == 0
        say: Give at most 12 values of each variable, centered so that they sum to 0.
      - if: len(phi) == 2 and abs(abs(sum(phi*column(principal_components(columns(x1, x2)).loadings, 1))) - 1) < 0.002
        say: These are not the loadings of the first component of these data.
    require:
      - 0.65 < pve < 0.97 and min(abs(phi)) > 0.2
    symbols: {phi: φ}
    question:
      - A data set has these centered values, which are not scaled.
      - table: {Observation: point, X1: x1, X2: x2}
        across: true
      - >-
        The first principal component has the loadings ({phi}). Calculate the proportion of variance that
        it explains.
    steps:
      - name: z
        say: Find each observation's score.
        formula: phi[1]*x1 + phi[2]*x2
      - name: total
        say: Add the squares of all the centered values.
        formula: sum(x1^2) + sum(x2^2)
      - name: pve
        say: Compare the sum of squared scores with this total. The divisor n would cancel.
        formula: sum(z^2)/total
        mistakes:
          - formula: max(sum(x1^2), sum(x2^2))/total
            say: That is the share of the more variable of X1 and X2. The component explains more.
          - formula: 1 - sum(z^2)/total
            say: That is the share left for the second component.
          - formula: sqrt(sum(z^2)/total)
            say: That is a ratio of standard deviations. Compare variances.
    answer: {value: pve, decimals: 3, range: [0, 1]}
    meaning: The second component explains the other {100*(1 - pve):1}%.

  - id: pve-from-approximation-error
    difficulty: 2
    hidden:
      size: decimal(600, 3000, -1)
      lead: uniform(0.45, 0.6)
    given:
      share: round(lead, 2)
      rss1: round(size*(1 - share), 0)
      rss2: round(size*(1 - share - uniform(0.16, 0.28)), 0)
    valid:
      - if: 0 < share < 1 and 0 <= rss2 < rss1
        say: The share must lie between 0 and 1, and the second error must be below the first.
      - if: pve <= share
        say: The second component cannot explain more than the first.
    symbols: {share: PVE₁, rss1: RSS₁, rss2: RSS₂, tss: TSS, pve: PVE₂}
    question: >-
      A centered data set is approximated from its principal components. The sum of squared errors is
      {rss1} with the first component, and {rss2} with the first two. The first component explains
      {100*share:0}% of the variance. Calculate the proportion of variance explained by the second
      component.
    steps:
      - name: tss
        say: Since PVE₁ = 1 - RSS₁/TSS, the first error gives the total sum of squares.
        formula: rss1/(1 - share)
        mistakes:
          - formula: rss1/share
            say: The error is the unexplained part, so divide by 1 less the proportion explained.
          - formula: rss1
            say: You divided by the error left after one component, not by the total sum of squares.
      - name: pve
        say: The second component explains the fall in the error.
        formula: (rss1 - rss2)/tss
        mistakes:
          - formula: 1 - rss2/tss
            say: That is the cumulative proportion for both components.
          - formula: rss2/tss
            say: That is the proportion that two components leave unexplained.
    answer: {value: pve, decimals: 3, range: [0, 1]}
    meaning: Together the two components explain {100*(share + pve):1}%.
facts:
  - id: pve-total-preserved
    right: >-
      The variances of all the principal components always sum to the same total as those of the
      variables analyzed.
    wrong: >-
      The standard deviations of all the principal components always sum to the same total as those
      of the variables analyzed.
    why: >-
      PCA rotates the axes, which shares out the total variance without changing it. Standard
      deviations do not add in that way.
  - id: pve-standardized-total
    right: In a PCA of p standardized variables on n observations, the components' variances sum to p.
    wrong: In a PCA of p standardized variables on n observations, the components' variances sum to n.
    why: Each standardized variable contributes a variance of 1 to the total.
  - id: pve-order
    right: >-
      As m increases, the proportion of variance explained by the mth component of a PCA never
      rises.
    wrong: >-
      As m increases, the cumulative proportion of variance explained by m principal components
      never rises.
    why: >-
      Components come in order of variance, so each adds no more than the one before. The running
      total still climbs to 1.
    group: pve-monotone
  - id: pve-first-at-least-average
    right: >-
      The first principal component of five variables always explains at least 20% of their total
      variance.
    wrong: >-
      The first principal component of five variables always explains at least 50% of their total
      variance.
    why: >-
      The largest of five shares is at least their average. With uncorrelated variables of equal
      variance, it is no more than that.
    group: pve-monotone
  - id: pve-as-r-squared
    right: >-
      The cumulative proportion of variance explained by M principal components equals 1 - RSS/TSS,
      where RSS is the squared error of their approximation to the centered data.
    wrong: >-
      The cumulative proportion of variance explained by M principal components equals 1 - TSS/RSS,
      where RSS is the squared error of their approximation to the centered data.
    why: >-
      The total sum of squares splits into the part that the scores keep and the error, as it does
      for R² in regression.
  - id: pve-divisor-cancels
    right: >-
      In an unscaled PCA, computing variances with the divisor n - 1 instead of n leaves each
      component's share of the total variance unchanged.
    wrong: >-
      In an unscaled PCA, computing variances with the divisor n - 1 instead of n leaves each
      component's reported standard deviation unchanged.
    why: >-
      The divisor appears above and below in the proportion, and cancels. The variances themselves
      change by a factor of n/(n - 1).
  - id: pve-two-standardized
    right: >-
      For two standardized variables with a correlation of 0.6, the first principal component
      explains 80% of the variance.
    wrong: >-
      For two standardized variables with a correlation of 0.6, the first principal component
      explains 60% of the variance.
    why: The components have variances 1 + 0.6 and 1 - 0.6, out of a total of 2.
