reading: ISL 12.4.2-12.4.3
subject: clustering in practice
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
    title: Choose the remedy for a clustering problem
    formerly: [kmeans-what-to-do]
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
      - situation: >-
          With the same data and K, K-means ends at a different total variation each time, and the actuary wants the lowest.
        answer: Use more random starts
        because: >-
          The runs end at different local optima. Keeping the best of many makes the result more reliable.
      - situation: >-
          Pharmacy visits are frequent and hospital stays rare. Both counts should matter equally, but
          the clusters follow the visits.
        answer: Standardize each variable
        because: >-
          The frequent item varies far more, so it drives the distances until both have standard
          deviation 1.
      - situation: Recording height in millimeters instead of meters changes the K-means clusters completely.
        answer: Standardize each variable
        because: Units decide how much a variable adds to a distance, and scaling removes them.
      - situation: >-
          All those who seldom claim fall into one cluster, although the kinds of claim that they make
          differ.
        answer: Use correlation-based distance
        because: >-
          Small counts are all close in Euclidean distance. Correlation looks at the pattern across the
          kinds of claim.
      - situation: >-
          Fleets with the same seasonal pattern of monthly mileage should be together, whether they are
          large or small.
        answer: Use correlation-based distance
        because: The shape of the profile matters and its level does not, which is what correlation measures.
      - situation: >-
          A few policyholders resemble no one else, and forcing each into one cluster has distorted the
          groups.
        answer: Use a mixture model
        because: A mixture model assigns softly, and so can accommodate observations that belong to no group.
      - situation: For each policyholder, the report must give the probability of belonging to each segment.
        answer: Use a mixture model
        because: K-means and a dendrogram both assign outright. A mixture model gives probabilities.
      - situation: >-
          A reviewer suspects that the dendrogram's main branches hang on a handful of particular
          records.
        answer: Recluster random subsets of the data
        because: Leaving records out and clustering again shows whether the branches survive.
      - situation: >-
          A colleague's converged K-means run, with the same data and K, has a lower objective than the
          actuary's.
        answer: Use more random starts
        because: >-
          The actuary's run is only a local optimum. It cannot improve with more passes, and needs a
          different start.
      - situation: >-
          K-means was run once and converged, but the actuary doubts that its objective is the least
          possible for that K.
        answer: Use more random starts
        because: One run finds a local optimum. The best of many has a better chance of being the global one.
      - situation: >-
          With single linkage, the dendrogram is one trailing cluster that takes in the policyholders
          one at a time.
        answer: Switch to complete linkage
        because: Single linkage chains. Complete linkage tends to give more balanced clusters.
      - situation: With centroid linkage, some fusions are drawn below the branches that they join.
        answer: Switch to complete linkage
        because: Those are inversions, which complete linkage never has.
      - situation: >-
          An auditor must be able to rerun the K-means script and get exactly the same output, cluster
          numbers included.
        answer: Set a random seed
        because: >-
          A seed fixes the random starts. More starts would improve the result, but would not fix the
          numbering.
      - situation: >-
          The K-means runs agree, but nobody knows whether four segments describe the book better than
          three or five.
        answer: Try several numbers of clusters
        because: The algorithm takes K as given, so the way to judge it is to compare it with others.
      - situation: >-
          One of the three K-means segments is too broad for marketing to use, and K = 3 was only a
          first guess.
        answer: Try several numbers of clusters
        because: >-
          K has a strong effect and no single right value, so look for the most useful solution among
          several.
    question: >-
      An actuary clusters policyholders. {situation} Determine which step addresses this most
      directly.
    hint: >-
      Decide whether the concern is units, pattern against volume, stray points, stability, the
      linkage, the random start or the number of clusters.
    show:
      - rows:
          - [Step, Addresses]
          - [Standardizing, Units and unequal spreads]
          - [Correlation, Pattern mattering more than volume]
          - [A mixture model, Observations that fit no one group]
          - [Random subsets, Doubt that the clusters are stable]
          - [More starts, A poor local optimum]
          - [Complete linkage, Trailing clusters and inversions]
          - [A seed, Repeating a run exactly]
          - [Several numbers, Doubt about K]
    options:
      - Standardize each variable
      - Use correlation-based distance
      - Use a mixture model
      - Recluster random subsets of the data
      - Use more random starts
      - Switch to complete linkage
      - Set a random seed
      - Try several numbers of clusters

  - id: nearest-before-and-after-scaling
    title: The nearest neighbor before and after standardizing
    difficulty: 2
    hidden:
      rows: shuffle([[integer(1, 2), integer(16, 24)], [integer(5, 8), integer(1, 3)], [integer(12, 20), integer(5, 10)]])
    given:
      income: >-
        whole(100*concat(0, column(rows, 1)*choice([-1, 1], 3)) + 100*integer(45, 70))
        | each policyholder's monthly income
      age: whole(concat(0, column(rows, 2)*choice([-1, 1], 3)) + integer(44, 52)) | each policyholder's age
      s1: decimal(1200, 2000, -2) | the standard deviation of income | above 0
      s2: integer(9, 14) | the standard deviation of age | above 0
    let:
      person: seq(1, len(age))
      others: last(person, -1)
      u: last(income, -1) - income[1]
      v: last(age, -1) - age[1]
    valid:
      - if: len(income) == len(age) and len(age) >= 3
        say: Give an income and an age for each of at least 3 policyholders.
      - if: margin(raw) > 0 and margin(scaled) > 1e-9*min(scaled)
        say: Two policyholders tie for nearest.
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
            say: Standardizing changes the answer here, because it changes the weight of each variable.
      - name: before
        say: With raw values, policyholder {before} is nearest.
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

  - id: fusion-height-after-scaling
    title: Scale the variables, and then cluster
    difficulty: 3
    given:
      premium: 100*sample(seq(4, 20), 4) | each policyholder's premium
      claims: sample(seq(0, 7), 4) | each policyholder's number of claims
    let:
      point: seq(1, len(premium))
      pair: pairs_within(point)
      u: premium[pair.first] - premium[pair.second]
      v: claims[pair.first] - claims[pair.second]
      apart: sqrt((u/sd(premium))^2 + (v/sd(claims))^2)
      closest: apart < min(apart) + 1e-9
      tree: agglomerate(dissimilarity_matrix(apart), 'complete')
    valid:
      - if: len(premium) == len(claims) and 3 <= len(claims) <= 30
        say: Give a premium and a number of claims for each of 3 to 30 policyholders.
      - if: sd(premium) > 0 and sd(claims) > 0
        say: A variable that does not vary cannot be scaled.
      - if: len(unique(concat(pair.first[closest], pair.second[closest]))) == 2*sum(closest)
        say: Two pairs that share a policyholder tie for the first fusion.
    require:
      - tree.margin > 0.05
    symbols: {s1: s₁, s2: s₂, h2: h₂}
    question:
      - The matrix x has a row for each of these policyholders, and a column for each variable.
      - table: {Policyholder: point, Premium: premium, Claims: claims}
        across: true
      - listing: |
          > xsc <- scale(x)
          > hc <- hclust(dist(xsc), method = "complete")
      - R's scale uses the sample standard deviation, with divisor n - 1. Calculate the height of the second fusion.
    hint: The means cancel in a difference, so just divide each gap by its variable's standard deviation.
    steps:
      - name: s1
        say: Find the standard deviation of the premiums.
        formula: sd(premium)
      - name: s2
        say: Find that of the claims.
        formula: sd(claims)
      - name: d
        say: Each pair differs by u in premium and v in claims. Scale both gaps before finding the distance.
        formula: sqrt((u/s1)^2 + (v/s2)^2)
        over: paste(pair.first, '-', pair.second)
        mistakes:
          - formula: (u/s1)^2 + (v/s2)^2
            say: You used squared distances. dist takes the square root.
          - formula: sqrt(((u/s1)^2 + (v/s2)^2)*len(point)/(len(point) - 1))
            say: You divided by n in the standard deviations. R divides by n - 1.
      - name: h2
        say: >-
          The first fusion joins {tree.fused[1]}, {sum(closest)|the closest pair|one of the closest pairs}.
          That cluster is as far from any other as its farther member is.
          The lowest score is now that of {tree.fused[2]}.
        ask: Fuse the closest pair, update the table by complete linkage, and find its smallest entry.
        formula: agglomerate(dissimilarity_matrix(d), 'complete').height[2]
        mistakes:
          - formula: min(d)
            say: That is the height of the first fusion.
          - formula: agglomerate(dissimilarity_matrix(d), 'single').height[2]
            say: That is the height under single linkage.
          - formula: max(d)
            say: That is the height of the last fusion.
    answer: {value: h2, decimals: 2, range: [0, null]}
    meaning: After scaling, the heights have no units, and would be the same with premiums in any currency.
facts:
  - id: practical-spread-dominates
    core: true
    right: >-
      In clustering unscaled data by Euclidean distance, the variable with the largest variance tends to
      have the most influence.
    wrong: >-
      In clustering unscaled data by Euclidean distance, the variable with the largest mean tends to
      have the most influence.
    why: Distances are built from differences between observations, in which a variable's mean cancels.
    group: practical-scaling
  - id: practical-scaling-equal-weight
    core: true
    right: Scaling the variables to standard deviation 1 gives them equal importance in clustering.
    wrong: Scaling the variables to standard deviation 1 removes the correlations between them.
    why: >-
      After scaling, each variable contributes equally to the average squared distance. Their
      correlations are unchanged.
    group: practical-scaling
  - id: practical-centering-no-effect
    core: false
    right: Centering each variable never changes the Euclidean distances between observations.
    wrong: Scaling each variable never changes the Euclidean distances between observations.
    why: >-
      Subtracting a mean moves all the points together. Dividing by standard deviations stretches the
      axes by different amounts.
    group: practical-scaling
  - id: practical-scaling-is-a-choice
    core: true
    right: >-
      Whether to standardize the variables before clustering is best decided by the purpose of the
      analysis.
    wrong: Whether to standardize the variables before clustering is best decided by the lower total variation.
    why: >-
      Variations on different scales cannot be compared. The question is how much each variable ought to
      count.
  - id: practical-outliers-distort
    core: true
    right: >-
      Because K-means assigns every observation to a cluster, a few outliers can greatly shift its
      centroids.
    wrong: >-
      Because K-means sets distant observations aside, a few outliers can only slightly shift its
      centroids.
    why: Every point must join a cluster, and both means and squared distances react strongly to extreme values.
    group: practical-outliers
  - id: practical-outlier-in-dendrogram
    core: false
    right: In a dendrogram, an observation far from all the others tends to fuse late, near the top.
    wrong: In a dendrogram, an observation far from all the others tends to fuse early, near the bottom.
    why: Its dissimilarity to every cluster is large, so other fusions come first.
  - id: practical-mixture-soft
    core: true
    right: A mixture model is a soft version of K-means that can accommodate outliers.
    wrong: A mixture model is a blend of K-means and hierarchical clustering.
    why: It gives each observation probabilities of membership instead of one cluster outright.
    group: practical-outliers
  - id: practical-not-robust
    core: true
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
    core: true
    right: Clustering subsets of the data gives a sense of how robust the clusters are.
    wrong: Clustering subsets of the data guarantees that the clusters found are real.
    why: >-
      Real structure should not depend on which observations were included. Passing that check is
      evidence, not proof.
    group: practical-stability
  - id: practical-try-several
    core: true
    right: >-
      Good practice in clustering is to try several linkages and scalings, and to stress the patterns
      that appear under most of them.
    wrong: >-
      Good practice in clustering is to try several linkages and scalings, and to report only the one
      that gives the most striking pattern.
    why: Each choice can change the result, so a pattern that survives them deserves more trust.
  - id: practical-hypothesis
    core: true
    right: Clusters found in one data set are best treated as hypotheses to check on independent data.
    wrong: Clusters found in one data set are best treated as conclusions confirmed by the algorithm.
    why: The algorithm returns clusters whether or not real subgroups exist.
    group: practical-validation
  - id: practical-p-values
    core: true
    right: For judging whether a cluster is more than chance, there are several methods but no agreed best one.
    wrong: For judging whether a cluster is more than chance, there are no methods other than visual inspection.
    why: Ways to attach a p-value to a cluster have been proposed, but none has become the standard.
    group: practical-validation
  - id: practical-duplicate-variable
    core: false
    right: >-
      Adding a copy of one standardized variable before clustering by Euclidean distance doubles what
      that variable adds to each squared distance.
    wrong: >-
      Adding a copy of one standardized variable before clustering by Euclidean distance does not alter
      what that variable adds to each squared distance.
    why: >-
      Every column adds its own squared difference, so highly correlated variables count the same trait
      more than once.
  - id: practical-noise-variables
    core: false
    right: Adding many standardized variables that are pure noise tends to make real clusters harder to find.
    wrong: Adding many standardized variables that are pure noise tends to make real clusters easier to find.
    why: Each adds random amounts to every distance, which drowns the differences that matter.
  - id: practical-units-matter
    core: true
    right: Changing one variable's units can change the clusters found from unscaled data.
    wrong: Changing one variable's units cannot change the clusters found from unscaled data.
    why: Smaller units make that variable's differences larger, so it counts for more in each distance.
    group: practical-scaling
