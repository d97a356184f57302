values:
  name: "['A', 'B', 'C', 'D']"
  premium: "[1000, 1100, 1400, 1600]"
  claims: "[0, 6, 1, 5]"
  raw: agglomerate(dissimilarity_matrix(round(pair_distances(columns(premium, claims)), 0)), 'complete')
  d: pair_distances(columns(premium/sd(premium), claims/sd(claims)))
  scaled: agglomerate(dissimilarity_matrix(round(d, 2)), 'complete')
  amounts: "[1, 2, 3, 11, 12, 13, 60]"
  split: "[1, 1, 1, 2, 2, 2, 2]"
  alone: "[1, 1, 1, 1, 1, 1, 2]"
require:
  - all(cut_dendrogram(raw, 2) == [1, 1, 2, 2]) and all(cut_dendrogram(scaled, 2) == [1, 2, 1, 2])
mentions: [outlier, p-value]
pages:
  - title: Dollars drown out claims
    teaches: [practical-spread-dominates, practical-units-matter, practical-centering-no-effect]
    body:
      - An actuary clusters four policyholders on their premiums and their numbers of claims.
      - table: {Policyholder: name, Premium: premium, Claims: claims}
        across: true
      - |
        A and B differ by 100 dollars and by 6 claims. Their squared distance is
        100² + 6² = {100^2 + 6^2}, and the claims hardly register. Complete linkage pairs A with B and
        C with D, by premium alone.

        The variable with the largest variance tends to dominate Euclidean distance. Its mean does
        not matter, since a mean cancels from every difference. But its units do. Had the premiums
        been written in thousands, the claims would have decided everything. The same is true of
        K-means.

  - title: Scaling the variables
    teaches: [nearest-before-and-after-scaling, fusion-height-after-scaling, practical-scaling-equal-weight, practical-scaling-is-a-choice]
    body:
      - |
        The remedy is to standardize: subtract each variable's mean and divide by its standard
        deviation. Every variable then has standard deviation 1 and equal importance, whatever its
        units. R's scale(x) does this, with the divisor n - 1.

        Since the means cancel, just divide each gap by its standard deviation. Here those are
        {sd(premium):1} and {sd(claims):3}, so the distance from A to B becomes
      - math: \sqrt{\left(\frac{100}{\val{sd(premium):1}}\right)^2 + \left(\frac{6}{\val{sd(claims):3}}\right)^2} = \val{d[1]:2}
      - |
        From A to C it is only {d[2]:2}. Find all the distances in this way, and then cluster as usual.

        Scaling is a choice, not a rule. If the variables are all dollars of cost, you may want the
        large ones to count for more. Decide by the purpose of the analysis.

  - title: The same data, other clusters
    body:
      - dendrogram: scaled
        labels: name
        caption: >-
          After scaling, A goes with C and B with D. The policyholders are now paired by their
          claims, and neither of the earlier pairs survives.

  - check: practical-spread-dominates

  - title: Observations that belong nowhere
    teaches: [practical-outliers-distort, practical-mixture-soft, practical-outlier-in-dendrogram]
    defines:
      - term: mixture model
        also: [soft clustering]
        means: A soft version of K-means that gives each observation a probability of belonging to each group.
    body: |
      Neither method can leave an observation out. Take the claims {amounts}. There are
      two plain groups and one outlier, a value far from all the rest. We ask K-means for two clusters.

      If 60 joins the upper group, it drags that centroid from 12 to {mean(amounts[split == 2])}, and the total
      variation is {sum(within_variation(amounts, split))}. It is far cheaper, at {sum(within_variation(amounts, alone))}, to give 60 a cluster of its own
      and lump the two real groups together. One observation has hidden the whole pattern.

      In a dendrogram, such an observation tends to stay alone until near the top, and so it uses
      up one of the clusters in a cut.

      A mixture model copes better with outliers. In place of one cluster, it gives each observation
      a probability of belonging to each group, and so it is called a soft version of K-means. You
      need to know what it is for, but not how to fit one.

  - title: Are the clusters real?
    teaches: [practical-not-robust, practical-subsets, practical-p-values, practical-hypothesis, practical-try-several, practical-noise-variables, practical-duplicate-variable]
    body: |
      Any data will give clusters, even pure noise. There are several ways to attach a p-value to
      a cluster, but none is agreed to be best.

      Nor are clusters very robust. Leave out some observations at random and cluster again, and
      the rest are often grouped differently. Small decisions have large effects too: the scaling,
      the dissimilarity, the linkage and the number of clusters. So does the choice of variables.
      A useless one blurs every distance, and a duplicated one counts twice.

      So be your own skeptic.

      - Repeat the analysis with several choices, and stress the patterns that keep appearing.
      - Cluster random subsets of the data, to see how robust the groups are.
      - Report the clusters as a hypothesis, to be checked on independent data.

      Passing these checks is evidence that the groups are real. It is not proof.

  - title: Match the remedy to the trouble
    teaches: [clustering-remedy]
    body:
      - rows:
          - [Trouble, Remedy]
          - [One variable dominates through its spread, Standardize]
          - [Volume hides the pattern, Correlation-based distance]
          - [Some observations fit no group, A mixture model]
          - [The groups may hang on a few records, Cluster random subsets]
          - [K-means runs end at different totals, More random starts]
          - [A run must be repeated exactly, Set a seed]
          - [Chaining or inversions, Complete or average linkage]
          - [The number of clusters is in doubt, Try several]
      - trap: The variables must always be standardized before clustering.
        tempts: unscaled data so often mislead.
        truth: It is often wise, but whether equal weights are right depends on the application.

  - check: clustering-remedy
  - check: practical-not-robust
