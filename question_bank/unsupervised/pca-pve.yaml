reading: ISL 12.2.3
subject: the variance explained by principal components
lesson: |
  The total variance is the sum of the variances of the variables, and the components share out
  exactly that total. A component's proportion of variance explained (PVE) is the variance of its
  scores over the total. Adding the first M gives the cumulative PVE, which reaches 1 at the end.

  If the p variables are standardized, the total is simply p. Sums of squares work as well as
  variances: divide the sum of the squared scores by the sum of all the squared centered values, TSS.
  The cumulative PVE is also 1 - RSS/TSS for the approximation by M components, just like an R².

  The usual trap is R's output, which lists standard deviations: square them first. Another is to
  divide by the total of only the components shown.
symbols: {pve: PVE, total: Total}
templates:
  - id: pve-from-variances
    title: PVE from the components' variances
    given:
      v: >-
        reverse(sort(round([uniform(9, 20), uniform(4, 8), uniform(1.5, 3.5), uniform(0.3, 1.4)], 1)))
        | the variances of all the components, largest first | at least 0
      m: integer(2, 3) | the component asked about | whole, at least 1
    let:
      component: paste('PC', seq(1, len(v)))
    valid:
      - if: len(v) >= 2 and v[1] > 0 and all(diff(v) <= 0)
        say: Give at least two variances, from the largest to the smallest, and not all 0.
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
        sheet: Proportion of variance explained by component m, from its scores z and the centered values x
        notation: \text{PVE}_m = \frac{\operatorname{Var}(Z_m)}{\sum_j \operatorname{Var}(X_j)} = \frac{\sum_i z_{im}^2}{\sum_j \sum_i x_{ij}^2}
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
    title: Cumulative PVE from prcomp output
    difficulty: 2
    hidden:
      count: integer(6, 9)
      shares: reverse(sort(uniform(0.55, 0.75)^seq(1, count)*uniform(0.8, 1.2, count)))
    given:
      p: whole(count) | the number of variables | whole, at least 2
      s: round(sqrt(first(count*shares/sum(shares), 4)), 3) | the first components' standard deviations | above 0
      m: integer(2, 3) | the number of components kept | whole, at least 1
    let:
      places: if(all(abs(1000*s - whole(1000*s)) < 1e-6), 3, 6)
    valid:
      - if: m <= len(s) <= p and all(s == reverse(sort(s)))
        say: Give from m to p standard deviations, largest first.
      - if: sum(s^2) <= p + 0.01 and sum(s^2) + (p - len(s))*min(s)^2 >= p - 0.01
        say: The variances of all p components must be able to sum to p.
    question:
      - A principal components analysis of {p} variables on {units} is run in R. The output begins as follows.
      - listing: |
          > summary(prcomp(x, scale. = TRUE))
          Importance of components:
                               {join(paste('PC', seq(1, len(s))), if(places == 3, '   ', '      '))}
          Standard deviation {join(digits(s, places), ' ')}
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
        sheet: Cumulative proportion of variance explained by M components Z of p standardized variables
        notation: \text{Cumulative PVE} = \frac{1}{p} \sum_{m=1}^{M} \operatorname{Var}(Z_m)
        formula: sum(v)/p
        mistakes:
          - formula: sum(v)/sum(s^2)
            say: You divided by the total of the components shown. There are {p} in all.
          - formula: v[m]/p
            say: That is the share of PC{m} alone.
    answer: {value: pve, decimals: 3, range: [0, 1]}
    meaning: That leaves {100*max(1 - pve, 0):1}% of the variance unexplained.

  - id: pve-from-data-and-loadings
    title: PVE from centered data and loadings
    difficulty: 2
    hidden:
      one: sample(seq(-6, 6), 3)
      two: round(choice([-1, 1])*0.6*one + normal(0, 2, 3), 0)
    given:
      x1: round(concat(one, -sum(one)), 0) | the centered values of X1
      x2: round(concat(two, -sum(two)), 0) | the centered values of X2
      phi: >-
        round(column(principal_components(columns(x1, x2)).loadings, 1), 3)
        | the first component's loadings | -1 to 1
    let:
      point: seq(1, len(x1))
    valid:
      - if: len(x1) == len(x2) and abs(sum(x1)) <= 0.005*sum(abs(x1)) and abs(sum(x2)) <= 0.005*sum(abs(x2))
        say: Give as many values of X1 as of X2, centered so that they sum to 0.
      - if: len(phi) == 2 and abs(sqrt(sum(phi^2)) - 1) < 0.002
        say: Give two loadings whose squares sum to 1. They may need three decimals to do so.
      - if: abs(abs(sum(phi*column(principal_components(columns(x1, x2)).loadings, 1))) - 1) < 0.002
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
        say: A component's variance is that of its scores, so find each observation's score.
        formula: phi[1]*x1 + phi[2]*x2
      - name: total
        say: The total variation is the sum of the squares of all the centered values.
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
    meaning: The second component explains the other {100*max(1 - pve, 0):1}%.

  - id: pve-from-approximation-error
    title: PVE from approximation errors
    difficulty: 2
    hidden:
      size: decimal(600, 3000, -1)
      lead: uniform(0.45, 0.6)
    given:
      share: round(lead, 2) | the first component's proportion of variance explained | above 0, below 1
      rss1: round(size*(1 - share), 0) | the sum of squared errors with one component | above 0
      rss2: >-
        round(size*(1 - share - uniform(0.16, 0.28)), 0)
        | the sum of squared errors with two components | at least 0
    valid:
      - if: rss2 < rss1
        say: The second error must be below the first.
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

  - id: pve-from-squared-scores
    title: Variance left unexplained, from sums of squared scores
    difficulty: 2
    hidden:
      rows: integer(25, 80)
      count: integer(5, 8)
      found: >-
        principal_components(unit_variance_columns(
        normal_matrix(rows, 2) @ normal_matrix(2, count) + 0.9*normal_matrix(rows, count)))
    given:
      n: whole(rows) | the number of observations | whole, at least 3
      p: whole(count) | the number of variables | whole, at least 2
      ss: round(n*first(found.variances, 4), 1) | the first components' sums of squared scores | above 0
      m: integer(2, 3) | the number of components kept | whole, at least 1
      scaled: whole(bernoulli(0.8)) | 1 if the variables are standardized, and 0 if not | whole, 0 to 1
    let:
      component: paste('PC', seq(1, len(ss)))
    valid:
      - if: m <= len(ss) < min(n - 1, p) and all(ss == reverse(sort(ss)))
        say: Give at least m sums, largest first, for fewer than all of the components.
      - if: scaled == 0 or sum(ss) <= n*p <= sum(ss) + (min(n - 1, p) - len(ss))*min(ss)
        say: The sums for all the components of standardized variables must be able to total np.
    symbols: {total: TSS, kept: Kept, left: Unexplained}
    question:
      - "You are given the following about a principal components analysis:"
      - items:
          - There are {n} {units} and {p} variables.
          - >-
            The variables are {if(scaled == 1, 'standardized, with variances that divide by n',
            'centered but not scaled')}.
          - The table gives the sum of the squared scores on the first {len(ss)|component|_ components}.
      - table: {Component: component, Sum of squared scores: ss}
        across: true
      - Calculate the proportion of variance that is not explained by the first {m|component|_ components}.
    hint: A proportion needs the total over all the variables. Ask whether you can find it.
    undetermined:
      if: scaled == 0
      say: >-
        The proportion needs the total sum of squares. The variables are not scaled, so it need not be np,
        and neither their variances nor the later components' sums are given.
    steps:
      - name: total
        say: Each standardized variable has a variance of 1, so its n squares add up to n.
        formula: n*p
        mistakes:
          - formula: sum(ss)
            say: You used the total of the components shown. The later components hold some variance too.
      - name: kept
        say: Scores have mean 0, so a component's sum of squared scores is its part of that total.
        formula: sum(first(ss, m))
        mistakes:
          - formula: ss[m]
            say: You used PC{m} alone. Add the components before it.
      - name: left
        say: What is not kept is unexplained.
        formula: 1 - kept/total
        mistakes:
          - formula: kept/total
            say: That is the proportion explained.
    answer: {value: left, decimals: 3, range: [0, 1]}
    meaning: The approximation has a residual sum of squares of {total - kept}.

  - id: pve-of-the-missing-component
    title: PVE of a component whose sum of squares is missing
    difficulty: 3
    hidden:
      rows: integer(12, 40)
      spread: decimal(2, 6, 1, 4)
      found: >-
        principal_components(spread*unit_variance_columns(
        normal_matrix(rows, 2) @ normal_matrix(2, 4) + normal_matrix(rows, 4)))
    given:
      n: whole(rows) | the number of observations | whole, at least 5
      means: decimal(15, 60, 1, 4) | the variables' means
      s: round(spread, 1) | the variables' sample standard deviations | above 0
      ss1: round((n - 1)*found.variances[1], 0) | PC1's sum of squared scores | above 0
      ss3: round((n - 1)*found.variances[3], 0) | PC3's sum of squared scores | at least 0
      rss: round((n - 1)*found.variances[4], 0) | the residual sum of squares with three components | at least 0
    let:
      variable: paste('X', seq(1, len(s)))
    valid:
      - if: len(means) == len(s) and len(s) >= 4
        say: Give a mean and a standard deviation for each of at least four variables.
      - if: ss3 <= ss2 <= ss1
        say: These numbers must leave PC2 a sum of squares between those of PC3 and PC1.
      - if: rss <= (min(n - 1, len(s)) - 3)*ss3
        say: The residual sum of squares is too large, since no later component can have more than PC3.
    require:
      - pve > 0.17
    symbols: {total: TSS, ss1: SS₁, ss2: SS₂, ss3: SS₃, rss: RSS, pve: PVE₂}
    question:
      - A principal components analysis is run on {n} {units}. The variables are centered but not scaled.
      - table: {Variable: variable, Mean: means, Sample standard deviation: s}
        across: true
      - "You are given:"
      - items:
          - The sample standard deviations use the divisor n - 1.
          - The squared scores sum to {ss1} on the first component, and to {ss3} on the third.
          - Approximating the centered data by the first three components leaves a residual sum of squares of {rss}.
      - Calculate the proportion of variance explained by the second component.
    hint: The total sum of squares is split among the three components and the residual.
    steps:
      - name: total
        say: Each variable's sum of squares about its mean is n - 1 times its sample variance. The means are not needed.
        formula: (n - 1)*sum(s^2)
        mistakes:
          - formula: n*sum(s^2)
            say: The standard deviations divide by n - 1, so multiply their squares by n - 1.
      - name: ss2
        say: The total is the three components' sums of squared scores plus the residual sum of squares.
        formula: total - ss1 - ss3 - rss
        mistakes:
          - formula: total - ss1 - ss3
            say: The residual belongs to the components after the third, so subtract it too.
          - formula: total - ss1 - rss
            say: You took the second and third components together. Subtract the third too.
      - name: pve
        say: Divide by the total.
        formula: ss2/total
        mistakes:
          - formula: ss2/(total - rss)
            say: You divided by the part that three components explain. Divide by the whole.
          - formula: (ss1 + ss2)/total
            say: That is the cumulative proportion for the first two components.
    answer: {value: pve, decimals: 3, range: [0, 0.5]}
    meaning: The first two components together explain {100*(ss1 + ss2)/total:1}%.

  - id: pve-from-a-correlation
    title: PVE from two standard deviations and a correlation
    difficulty: 3
    given:
      s1: decimal(3, 9, 1) | the standard deviation of X1 | above 0
      s2: round(s1*choice([uniform(0.55, 0.85), uniform(1.2, 1.8)]), 1) | the standard deviation of X2 | above 0
      r: round(choice([-1, 1])*uniform(0.3, 0.75), 2) | the correlation of X1 and X2 | above -1, below 1
    let:
      phi1: round(sqrt((1 + (s1^2 - s2^2)/sqrt((s1^2 - s2^2)^2 + (2*r*s1*s2)^2))/2), 3)
    valid:
      - if: r != 0 and 0 < phi1 < 1
        say: The variables must be correlated, and near enough in spread for both to have a loading.
    symbols: {v: Var(Z₁), c: Cov}
    question:
      - "Two variables are centered, but not scaled, for a principal components analysis. You are given:"
      - items:
          - X1 has a standard deviation of {s1}, and X2 of {s2}.
          - Their correlation is {r}.
          - The first component's loading on X1 is {phi1}.
      - Calculate the proportion of variance explained by the first component.
    hint: The component is a weighted sum of two variables, so use the rule for the variance of a sum.
    steps:
      - name: phi2
        say: >-
          Unit length gives the size of the other loading. The first component runs along the cloud, so
          that loading has the sign of the correlation.
        formula: if(r > 0, sqrt(1 - phi1^2), -sqrt(1 - phi1^2))
        mistakes:
          - formula: -sign(r)*sqrt(1 - phi1^2)
            say: With the other sign on X2's loading, the direction tilts the wrong way. That loading takes the sign of the correlation.
      - name: c
        say: The variance of a sum needs the covariance.
        formula: r*s1*s2
        mistakes:
          - formula: r
            say: You used the correlation in place of the covariance.
      - name: v
        say: The component is Z₁ = φ₁X₁ + φ₂X₂.
        formula: phi1^2*s1^2 + phi2^2*s2^2 + 2*phi1*phi2*c
        mistakes:
          - formula: phi1^2*s1^2 + phi2^2*s2^2 + phi1*phi2*c
            say: The covariance term has a factor of 2.
      - name: pve
        say: The total variance is the sum of the two variables' variances.
        formula: v/(s1^2 + s2^2)
        mistakes:
          - formula: (1 + abs(r))/2
            say: That would be the proportion if the variables were standardized.
    answer: {value: pve, decimals: 3, range: [0.5, 1]}
    meaning: The more variable of X1 and X2 holds {100*max(s1, s2)^2/(s1^2 + s2^2):1}% by itself, and the first component never holds less.

  - id: pve-from-raw-data
    title: The second component's PVE from raw data, as a fraction
    difficulty: 3
    hidden:
      axes: transpose(shuffle(transpose(shuffle([[1, 2, 2], [2, 1, -2], [2, -2, 1]]))))
      size: reverse(sort(sample(seq(1, 6), 3)))
      pattern: shuffle([[1, 1, 1], [1, -1, -1], [-1, 1, -1], [-1, -1, 1]])
    given:
      x: round((pattern*size) @ axes + integer(28, 45, 3), 0) | the data, with a row for each observation
      w: round(axes[2], 0) | numbers proportional to the second component's loadings
    let:
      row: seq(1, len(x))
      variable: paste('X', seq(1, len(w)))
      c: x - column_sums(x)/len(x)
    valid:
      - if: len(x) >= 3 and len(w) >= 2 and len(transpose(x)) == len(w) and any(w != 0)
        say: Give at least three rows and two columns, and a number for each column, not all 0.
      - if: abs(sum(w*column(principal_components(x).loadings, 2))) > 0.998*sqrt(sum(w^2))
        say: These numbers are not proportional to the second component's loadings for these data.
    symbols: {norm: Length, total: TSS, pve: PVE₂, center: Means}
    question:
      - A principal components analysis is run on these data, which it centers but does not scale.
      - {matrix: x, symbol: Observation, row_labels: row, column_labels: variable}
      - >-
        The second component's loadings are proportional to ({w}). Calculate the proportion of variance
        that it explains.
    hint: Center the columns, and give the loadings unit length, before you find any scores.
    steps:
      - name: center
        say: Both the scores and the total are measured from the column means, which are {center}.
        ask: List the column means.
        formula: column_sums(x)/len(x)
        show:
          - {matrix: c, symbol: Centered, row_labels: row, column_labels: variable}
      - name: norm
        say: Dividing the given numbers by their length turns them into loadings.
        formula: sqrt(sum(w^2))
      - name: z
        say: Multiply each row of the centered data, c, by the loadings, and add. The scores are {z}.
        ask: List the scores on the second component.
        formula: (c @ w)/norm
      - name: total
        say: The squares of all the centered values add up to {total}.
        ask: Add the squares of all the centered values.
        formula: sum(column_sums(c^2))
      - name: pve
        say: Compare the sum of squared scores with that total.
        formula: sum(z^2)/total
        mistakes:
          - formula: column_sums(c^2)[2]/total
            say: That is the share of the variable X2, not of the second component.
          - formula: sum(z^2)/len(x)/total
            say: You divided the squared scores by n, but not the total.
          - formula: sum(z^2)/(total - sum(z^2))
            say: You compared the component with the rest. Divide by the whole.
    answer: {value: pve, decimals: 3, range: [0, 0.5], choices: fractions}
    meaning: The divisor of the variances, n or n - 1, would cancel from this ratio.
facts:
  - id: pve-total-preserved
    core: true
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
    core: true
    right: In a PCA of p standardized variables on n observations, the components' variances sum to p.
    wrong: In a PCA of p standardized variables on n observations, the components' variances sum to n.
    why: Each standardized variable contributes a variance of 1 to the total.
  - id: pve-order
    core: true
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
    core: false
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
    core: true
    right: The cumulative PVE of M principal components is the R² of their approximation to the centered data.
    wrong: The cumulative PVE of M principal components is the R² of a regression of the response on them.
    why: >-
      The total sum of squares of the variables splits into the part that the scores keep and the error.
      No response is involved.
  - id: pve-divisor-cancels
    core: false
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
    core: false
    right: >-
      For two standardized variables with a correlation of 0.6, the first principal component
      explains 80% of the variance.
    wrong: >-
      For two standardized variables with a correlation of 0.6, the first principal component
      explains 60% of the variance.
    why: The components have variances 1 + 0.6 and 1 - 0.6, out of a total of 2.
  - id: pve-sum-to-one
    core: true
    right: The proportions of variance explained by all the principal components sum to 1.
    wrong: The proportions of variance explained by all the principal components have squares that sum to 1.
    why: Together the components hold the whole variance. It is the loadings whose squares sum to 1.
    group: pve-totals
  - id: pve-from-scores
    core: true
    right: A component's PVE is its sum of squared scores over the centered data's total sum of squares.
    wrong: A component's PVE is its sum of squared loadings over the centered data's total sum of squares.
    why: The scores carry the variance. The squared loadings sum to 1 for each component, large or small.
  - id: pve-cumulative-rises
    core: true
    right: Cumulative variance explained rises as more principal components are kept, until it reaches 100%.
    wrong: >-
      Cumulative variance explained rises as more principal components are kept, and then falls from
      overfitting.
    why: Each component adds its own share, which cannot be negative. Nothing is being predicted on new data.
    group: pve-monotone
  - id: pve-total-is-sum-of-variances
    core: true
    right: The total variance in a PCA is the sum of the variables' variances.
    wrong: The total variance in a PCA adds the variables' variances and covariances.
    why: Covariances belong in the variance of a sum. The total in a PCA adds just each variable's own spread.
  - id: pve-kept-plus-error
    core: true
    right: The variance of the first M components and their approximation's MSE add up to the total variance.
    wrong: The variance of the first M components and their approximation's MSE both fall as M is increased.
    why: The total is fixed, so whatever another component adds to the variance kept comes off the error.
