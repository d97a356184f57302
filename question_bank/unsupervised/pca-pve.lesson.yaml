values:
  n: "30"
  x: normal_matrix(n, 2) @ [[3, 2, 2.5, 1], [1, -2, 0, 2]] + normal_matrix(n, 4)
  fit: principal_components(x)
  own: column_sums((x - column_sums(x)/n)^2)/n
  total: sum(own)
  kept: sum(first(fit.variances, 2))
require:
  - abs(round(kept, 1) + round(total - kept, 1) - round(total, 1)) < 0.01
  - abs(sum(round(own, 2)) - sum(round(fit.variances, 2))) < 0.001
  - fit.pve[1] > 0.55 and fit.pve[2] > 0.2
mentions: [mean squared error, total sum of squares, R², error sum of squares]
pages:
  - title: How much did we keep?
    teaches: [pve-total-is-sum-of-variances, pve-total-preserved]
    defines:
      - term: total variance
        means: In a principal components analysis, the sum of the variances of all the variables.
      - term: eigenvalue
        means: In PCA, the variance of one component's scores.
    body:
      - |
        You have replaced four loss ratios of {n} insurers by two components. Is the picture faithful,
        or have you thrown away half of what was there? We need a measure of what was there.

        PCA uses the total variance: each variable's own variance, added up.
      - table: {Variable: "paste('X', seq(1, 4))", Variance: "round(own, 2)"}
        across: true
      - The total is {total:1}. Now find the variance of the scores on each component.
      - table: {Component: "paste('PC', seq(1, 4))", Variance: "round(fit.variances, 2)"}
        across: true
      - |
        These also add up to {total:1}. Turning the axes moves no point nearer to the center or farther
        from it. It only shares out the same total differently, with as much as possible going first.
        Software often lists the components' variances under the name eigenvalues.

  - title: The proportion of variance explained
    teaches: [pve-from-variances, pve-from-scores, pve-from-data-and-loadings, pve-from-raw-data, pve-divisor-cancels]
    defines:
      - term: proportion of variance explained
        also: [PVE]
        means: The variance of a principal component's scores, divided by the total variance.
    body:
      - |
        A component's proportion of variance explained (PVE) is its share of the total. For PC1 that is
        {fit.variances[1]:2}/{total:2} = {fit.pve[1]:3}.

        Scores z and centered values x have means of 0, so each variance is a sum of squares divided by n.
        The divisor cancels, whether you use n, as ISL does, or n - 1. For component m,
      - math: \text{PVE}_m = \frac{\sum_{i=1}^{n} z_{im}^2}{\sum_{j=1}^{p} \sum_{i=1}^{n} x_{ij}^2}
      - |
        The denominator is the total sum of squares, TSS. From raw data, center each column, and make
        sure that the loadings have unit length. Then find the scores, add their squares, and divide by TSS.

  - title: Adding the shares
    teaches: [pve-sum-to-one, pve-order, pve-cumulative-rises, pve-first-at-least-average]
    defines:
      - term: cumulative proportion of variance explained
        also: [cumulative PVE]
        means: The sum of the proportions of variance explained by the first few principal components.
    body:
      - The cumulative PVE of the first M components is the sum of their shares.
      - bars: round(100*fit.pve, 1)
        labels: paste('PC', seq(1, 4))
        title: Variance explained (%)
        captions: true
        caption: The first two components together explain about {100*kept/total:0}%.
      - |
        No share is larger than the one before it, and all of them add up to 1. So the cumulative PVE
        climbs, by steps that never grow, to 100%. It never turns down. The first of p shares is the
        largest, so it is at least 1/p.

  - title: Finding the total
    teaches: [pve-standardized-total, cumulative-pve-from-prcomp, pve-from-squared-scores]
    body: |
      A question often shows only the first few components. Their variances do not add up to the total,
      so look for it elsewhere.

      - If the p variables are standardized, each has a variance of 1, and the total variance is p.
        With variances that divide by n, TSS is np.
      - If you have the variables' sample standard deviations, add their squares. These divide by
        n - 1, so multiply by n - 1 to get TSS.
      - If the variables are not scaled and you have nothing else, the PVE cannot be determined.

      R's prcomp() lists each component's standard deviation. Square it first, because it is variances
      that add up. The argument scale. = TRUE tells you that the variables were standardized.

  - example: pve-from-squared-scores
  - turn: cumulative-pve-from-prcomp

  - title: It is an R² for the variables
    teaches: [pve-as-r-squared, pve-kept-plus-error, pve-from-approximation-error, pve-of-the-missing-component]
    body:
      - |
        Rebuild all the centered values from M components, and add the squared misses. That is the
        residual sum of squares, RSS. Whatever the scores do not keep is in it:
      - math: \text{TSS} = \sum_{m=1}^{M} \sum_{i=1}^{n} z_{im}^2 + \text{RSS}, \qquad \text{Cumulative PVE} = 1 - \frac{\text{RSS}}{\text{TSS}}
      - |
        Divide the first equation by n, and it says that the total variance is the variance kept plus the
        mean squared error. For our two components, {total:1} is {kept:1} kept and {total - kept:1} of error.

        So the cumulative PVE is the R² of the approximation to the variables themselves, with no response
        involved. Adding a component lowers RSS by exactly its sum of squared scores. Given all the pieces
        but one, you can find the last by subtraction.

  - title: From a correlation
    teaches: [pve-from-a-correlation, pve-two-standardized]
    body:
      - |
        With two variables, you can find a component's variance without its scores. It is a weighted sum,
        so a rule from Exam P applies. With loadings φ₁ and φ₂, standard deviations s₁ and s₂, and
        correlation r,
      - math: \operatorname{Var}(Z_1) = \phi_1^2 s_1^2 + \phi_2^2 s_2^2 + 2 \phi_1 \phi_2 r s_1 s_2
      - |
        The first component makes the last term positive. Its loadings have the same sign if r is
        positive, and opposite signs if r is negative. Divide by s₁² + s₂² for the PVE.

        If both variables are standardized, each loading is 1/√2 in size. The variance is then 1 + |r|,
        out of 2. A correlation of 0.6 gives a PVE of {(1 + 0.6)/2}.
      - trap: Squared loadings show how much variance a component explains.
        tempts: they add up to 1, as shares do.
        truth: They add up to 1 for every component, even the last. The scores carry the variance.

  - check: pve-standardized-total
