reading: ISL 12.4.2-12.4.3
lesson: |
  Small decisions can change clusters a great deal: whether to standardize, which dissimilarity and
  linkage to use, and how many clusters to take. None has one right answer.

  Unscaled, a variable with a large spread dominates Euclidean distance, perhaps only because of its
  units. Standardizing gives the variables equal weight, which is often wanted but not always.

  Both K-means and hierarchical clustering put every observation in a cluster, so outliers can
  distort the result. Mixture models, which give probabilities of membership, cope better. Clusters
  can also shift when a few observations are removed, and they appear even in pure noise.

  So try several choices, repeat on subsets, and trust the patterns that keep coming back. The usual
  trap is to report one clustering as the truth. It is a hypothesis, to be checked on new data.
templates:
  - id: clustering-remedy
    difficulty: 2
    situations:
      - situation: >-
          The variables are sum insured, in dollars, and number of claims. The clusters reflect only the
          first.
        answer: Standardize each variable
        because: >-
          The variable with the far larger spread dominates the distances until both are put on one scale.
      - situation: The clusters change when annual distance driven is restated in kilometers instead of miles.
        answer: Standardize each variable
        because: Dividing by the standard deviation removes the units.
      - situation: >-
          Spending on 20 services is recorded. The clusters separate heavy from light users, but the aim
          is to group those with a similar mix.
        answer: Use correlation-based distance
        because: Correlation compares the shapes of the profiles and ignores their levels.
      - situation: >-
          Some policyholders fit no group well, and the actuary wants degrees of membership instead of
          forced assignments.
        answer: Use a mixture model
        because: >-
          A mixture model is a soft form of clustering, which gives each observation a probability for
          each group.
      - situation: >-
          The actuary wonders whether the same groups would have emerged had a tenth of the records been
          missing.
        answer: Recluster random subsets of the data
        because: Clusters that survive the removal of some observations are more likely to be real.
      - situation: With the same data and the same K, K-means gives a different total variation each time.
        answer: Use more random starts
        because: >-
          The runs end at different local optima. Keeping the best of many makes the result more reliable.
    question: >-
      An actuary clusters policyholders. {situation} Determine which step addresses this most
      directly.
    hint: >-
      Decide whether the concern is units, pattern against volume, stray points, stability or the
      random start.
    options:
      - Standardize each variable
      - Use correlation-based distance
      - Use a mixture model
      - Recluster random subsets of the data
      - Use more random starts

  - id: nearest-before-and-after-scaling
    difficulty: 2
    hidden:
      rows: shuffle([[integer(1, 2), integer(16, 24)], [integer(5, 8), integer(1, 3)], [integer(12, 20), integer(5, 10)]])
    given:
      income: whole(100*concat(0, column(rows, 1)*choice([-1, 1], 3)) + 100*integer(45, 70))
      age: whole(concat(0, column(rows, 2)*choice([-1, 1], 3)) + integer(44, 52))
      s1: decimal(1200, 2000, -2)
      s2: integer(9, 14)
    let:
      person: seq(1, len(age))
      others: last(person, -1)
      u: last(income, -1) - income[1]
      v: last(age, -1) - age[1]
    valid:
      - if: len(income) == len(age) and 3 <= len(age) <= 12
        say: Give an income and an age for each of 3 to 12 policyholders.
      - if: s1 > 0 and s2 > 0
        say: Standard deviations must be positive.
    symbols: {raw: Raw d², scaled: Scaled d²}
    question:
      - >-
        In a large portfolio, monthly income has a standard deviation of {s1}, and age has one of {s2}.
        These are some of the policyholders.
      - table: {Policyholder: person, Monthly income: income, Age: age}
        across: true
      - >-
        Determine which is nearest to policyholder 1 in Euclidean distance, first with the raw values and
        then with standardized variables.
    steps:
      - name: raw
        say: Take each one's gaps from policyholder 1, u in income and v in age. Add their squares.
        formula: u^2 + v^2
        over: others
      - name: scaled
        say: Divide each gap by its variable's standard deviation, and repeat. The means cancel.
        formula: (u/s1)^2 + (v/s2)^2
        over: others
        mistakes:
          - formula: raw
            say: Standardizing changes the answer here, because it shrinks the income gaps far more.
      - name: before
        say: With raw values, income decides, and policyholder {before} is nearest.
        ask: Who is nearest with the raw values?
        formula: others[argmin(raw)]
      - name: after
        say: With standardized variables, policyholder {after} is nearest.
        ask: Who is nearest with standardized variables?
        formula: others[argmin(scaled)]
    answer:
      - {value: before, label: Raw, among: others}
      - {value: after, label: Standardized, among: others}
    meaning: Any clustering built on these distances depends on the choice of scale.
facts:
  - id: practical-spread-dominates
    right: >-
      In clustering unscaled data by Euclidean distance, the variable with the largest variance
      tends to have the most influence.
    wrong: >-
      In clustering unscaled data by Euclidean distance, the variable with the largest mean tends to
      have the most influence.
    why: Distances are built from differences between observations, in which a variable's mean cancels.
    group: practical-scaling
  - id: practical-standardize-equal
    right: >-
      Scaling each variable to standard deviation 1 before clustering gives more relative weight
      than before to the variables that had little spread.
    wrong: >-
      Scaling each variable to standard deviation 1 before clustering gives less relative weight
      than before to the variables that had little spread.
    why: After scaling, each variable contributes equally to the average squared distance.
    group: practical-scaling
  - id: practical-centering-no-effect
    right: Centering each variable never changes the Euclidean distances between observations.
    wrong: Scaling each variable never changes the Euclidean distances between observations.
    why: >-
      Subtracting a mean moves all the points together. Dividing by standard deviations stretches
      the axes by different amounts.
    group: practical-scaling
  - id: practical-scaling-is-a-choice
    right: >-
      Whether to standardize the variables before clustering is best decided by the purpose of the
      analysis.
    wrong: >-
      Whether to standardize the variables before clustering is best decided by the lower total
      variation.
    why: >-
      Variations on different scales cannot be compared. The question is how much each variable
      ought to count.
  - id: practical-outliers-distort
    right: >-
      Because K-means assigns every observation to a cluster, a few outliers can greatly shift its
      centroids.
    wrong: >-
      Because K-means sets distant observations aside, a few outliers can only slightly shift its
      centroids.
    why: >-
      Every point must join a cluster, and both means and squared distances react strongly to
      extreme values.
    group: practical-outliers
  - id: practical-outlier-in-dendrogram
    right: In a dendrogram, an observation far from all the others tends to fuse late, near the top.
    wrong: In a dendrogram, an observation far from all the others tends to fuse early, near the bottom.
    why: Its dissimilarity to every cluster is large, so other fusions come first.
  - id: practical-mixture-soft
    right: >-
      A mixture model gives each observation probabilities of membership, whereas K-means gives it
      one cluster outright.
    wrong: >-
      K-means gives each observation probabilities of membership, whereas a mixture model gives it
      one cluster outright.
    why: Soft assignment is a way to allow for observations that fit no group well.
    group: practical-outliers
  - id: practical-not-robust
    right: >-
      Rerunning a clustering with a random part of the data left out often changes how the remaining
      observations are grouped.
    wrong: >-
      Rerunning a clustering with a random part of the data left out almost never changes how the
      remaining observations are grouped.
    why: >-
      Clustering is not very robust. Early fusions and centroids depend on particular points, and a
      small change can carry through the whole result.
    group: practical-stability
  - id: practical-subsets
    right: >-
      Clusters that recur across random subsets of the data are more likely to reflect real
      subgroups.
    wrong: >-
      Clusters that change across random subsets of the data are more likely to reflect real
      subgroups.
    why: Real structure should not depend on which observations happened to be included.
    group: practical-stability
  - id: practical-try-several
    right: >-
      Good practice in clustering is to try several linkages and scalings, and to stress the
      patterns that appear under most of them.
    wrong: >-
      Good practice in clustering is to try several linkages and scalings, and to stress the
      patterns that appear under just one of them.
    why: Each choice can change the result, so a pattern that survives them deserves more trust.
  - id: practical-hypothesis
    right: Clusters found in one data set are best treated as hypotheses to check on independent data.
    wrong: Clusters found in one data set are best treated as conclusions confirmed by the algorithm.
    why: The algorithm returns clusters whether or not real subgroups exist.
    group: practical-validation
  - id: practical-p-values
    right: >-
      For judging whether a cluster is more than chance, there are several methods but no agreed
      best one.
    wrong: >-
      For judging whether a cluster is more than chance, there are no methods other than visual
      inspection.
    why: Ways to attach a p-value to a cluster have been proposed, but none has become the standard.
    group: practical-validation
  - id: practical-duplicate-variable
    right: >-
      Adding a copy of one standardized variable before clustering by Euclidean distance doubles
      what that variable adds to each squared distance.
    wrong: >-
      Adding a copy of one standardized variable before clustering by Euclidean distance does not
      alter what that variable adds to each squared distance.
    why: >-
      Every column adds its own squared difference, so highly correlated variables count the same
      trait more than once.
  - id: practical-noise-variables
    right: >-
      Adding many standardized variables that are pure noise tends to make real clusters harder to
      find.
    wrong: >-
      Adding many standardized variables that are pure noise tends to make real clusters easier to
      find.
    why: Each adds random amounts to every distance, which drowns the differences that matter.
  - id: practical-test-on-same-data
    right: >-
      After K-means splits pure noise into two clusters, an ordinary t test of their means on the
      same data rejects far more often than its stated level.
    wrong: >-
      After K-means splits pure noise into two clusters, an ordinary t test of their means on the
      same data rejects about as often as its stated level.
    why: >-
      The clusters were chosen to be far apart, so a difference between them is no evidence of real
      groups.
    outside: true
