reading: ISL 12.4.2
subject: the hierarchical clustering algorithm
lesson: |
  Start with every observation as a cluster of its own. Find the two least dissimilar clusters and
  fuse them; their dissimilarity is the height of the fusion. Repeat until one cluster is left,
  which takes n - 1 fusions.

  On paper, keep a table of dissimilarities. After each fusion, merge the two rows into one: keep
  the larger entry for complete linkage, the smaller for single, and for average linkage the mean
  weighted by the two clusters' sizes. The other entries stay as they were.

  The usual trap is to think that complete linkage fuses the farthest clusters. The linkage only
  fills in the table. The next fusion is always at the table's smallest entry, and it need not
  involve the cluster just made.
templates:
  - id: second-fusion-height
    title: The height of the second fusion of four observations
    cases:
      - name: complete
        words: {linkage: complete, rule: larger, rival: single}
        formulas: {merged: "max(stage.to_first, stage.to_second)", rival_merged: "min(stage.to_first, stage.to_second)"}
      - name: single
        words: {linkage: single, rule: smaller, rival: complete}
        formulas: {merged: "min(stage.to_first, stage.to_second)", rival_merged: "max(stage.to_first, stage.to_second)"}
    given:
      pairs: >-
        round(pair_distances(columns(uniform(0, 9, 4), uniform(0, 9, 4))), 1)
        | the dissimilarities, in the order 1-2, 1-3, ..., 2-3, ... | above 0
    let:
      point: seq(1, 4)
      stage: fusion_stage(dissimilarity_matrix(pairs), linkage, 1)
    valid:
      - if: len(pairs) == 6
        say: Give six dissimilarities, in the order 1-2, 1-3, 1-4, 2-3, 2-4, 3-4.
      - if: margin(pairs) > 0
        say: Two pairs tie for the first fusion.
    question:
      - Four observations with these dissimilarities are clustered with {linkage} linkage.
      - {matrix: dissimilarity_matrix(pairs), row_labels: point, column_labels: point}
      - Calculate the height of the second fusion.
    steps:
      - name: h1
        say: The first fusion is at the smallest dissimilarity.
        formula: min(concat(pairs))
      - name: row
        symbol: d
        say: >-
          It joins {stage.first} and {stage.second}. For each of {join(stage.others, ' and ')}, keep the
          {rule} of its dissimilarities to those two.
        formula: merged
        over: stage.others
        mistakes:
          - formula: rival_merged
            say: That follows from {rival} linkage. Merge the two rows by keeping the {rule} entry.
          - formula: (stage.to_first + stage.to_second)/2
            say: You averaged the two rows, which is average linkage.
        show:
          - {matrix: stage.table, row_labels: stage.names, column_labels: stage.names}
      - name: h2
        say: The second fusion is at the new table's smallest entry off the diagonal.
        formula: min(concat(row, stage.untouched))
        mistakes:
          - formula: max(concat(row, stage.untouched))
            say: You took the largest entry. Whatever the linkage, the closest clusters fuse.
          - formula: h1
            say: That is the height of the first fusion.
    answer: {value: h2, decimals: 2, range: [0, null]}
    meaning: After two fusions, two clusters remain.

  - id: sequence-of-fusions
    title: Three fusions of five observations
    difficulty: 2
    cases:
      - name: complete
        words: {linkage: complete, rule: keep the larger entry, rival: single, rival2: average}
        formulas:
          merged1: max(s1.to_first, s1.to_second)
          merged2: max(s2.to_first, s2.to_second)
      - name: single
        words: {linkage: single, rule: keep the smaller entry, rival: complete, rival2: average}
        formulas:
          merged1: min(s1.to_first, s1.to_second)
          merged2: min(s2.to_first, s2.to_second)
      - name: average
        words: {linkage: average, rule: take the mean weighted by cluster size, rival: complete, rival2: single}
        formulas:
          merged1: (s1.to_first + s1.to_second)/2
          merged2: (s2.first_size*s2.to_first + s2.second_size*s2.to_second)/(s2.first_size + s2.second_size)
    given:
      pairs: >-
        whole(pair_distances(columns(uniform(0, 70, 5), uniform(0, 70, 5))))
        | the dissimilarities, in the order 1-2, 1-3, ..., 2-3, ... | above 0
    let:
      point: seq(1, 5)
      table: dissimilarity_matrix(pairs)
      tree: agglomerate(table, linkage)
      s1: fusion_stage(table, linkage, 1)
      s2: fusion_stage(table, linkage, 2)
    valid:
      - if: len(pairs) == 10
        say: Give ten dissimilarities, in the order 1-2, 1-3, 1-4, 1-5, 2-3 and so on.
      - if: tree.margin > 1e-9*max(pairs)
        say: Two pairs of clusters tie for a fusion.
    question:
      - Five observations with these dissimilarities are clustered with {linkage} linkage.
      - {matrix: dissimilarity_matrix(pairs), row_labels: point, column_labels: point}
      - Calculate the height of the fusion that takes the number of clusters from three to two.
    steps:
      - name: h1
        say: The first fusion is at the smallest dissimilarity.
        formula: min(concat(pairs))
      - name: row1
        symbol: d
        say: It joins {s1.first} and {s1.second}. Merge their rows. For each of {s1.others}, {rule}.
        formula: merged1
        over: s1.others
        show:
          - {matrix: s1.table, row_labels: s1.names, column_labels: s1.names}
      - name: h2
        say: The second fusion is at the new table's smallest entry off the diagonal.
        formula: min(concat(row1, s1.untouched))
      - name: row2
        symbol: d
        say: It joins {s2.first} and {s2.second}. Merge their rows. For each of {s2.others}, {rule}.
        formula: merged2
        over: s2.others
        show:
          - {matrix: s2.table, row_labels: s2.names, column_labels: s2.names}
      - name: h3
        say: Three clusters remain, and the closest two fuse next.
        formula: min(concat(row2, s2.untouched))
        mistakes:
          - formula: agglomerate(table, rival).height[3]
            say: That is the height under {rival} linkage.
          - formula: agglomerate(table, rival2).height[3]
            say: That is the height under {rival2} linkage.
          - formula: h2
            say: That is the second fusion, which leaves three clusters.
          - formula: tree.height[4]
            say: That is the last fusion, which leaves one cluster.
        show:
          - {dendrogram: tree, labels: point}
    answer: {value: h3, decimals: 2, range: [0, null]}
    meaning: In order, the fusions are {join(tree.fused, '; ')}.

  - id: cluster-size-on-a-line
    title: Cluster the values of one variable
    difficulty: 2
    cases:
      - name: complete
        words: {linkage: complete, rival: single, rule: between their farthest members}
      - name: single
        words: {linkage: single, rival: complete, rule: between their nearest members}
    given:
      x: cumsum(sample(seq(2, 14), 6)) | the values, in increasing order
    let:
      point: seq(1, len(x))
      table: dissimilarity_matrix(pair_distances(x))
      tree: agglomerate(table, linkage)
    valid:
      - if: 3 <= len(x) <= 30 and all(diff(x) > 0)
        say: Give 3 to 30 different values, in increasing order.
      - if: tree.margin > 1e-9*sd(x)
        say: Two pairs of clusters tie for a fusion.
    question:
      - These values of one variable are clustered with Euclidean distance and {linkage} linkage.
      - table: {Observation: point, Value: x}
        across: true
      - >-
        The dendrogram is cut to give two clusters. Calculate the mean of the values in the cluster that
        holds observation 1.
    steps:
      - name: heights
        symbol: Height
        say: >-
          On a line, only neighboring clusters can fuse. Measure {rule}, and fuse the closest two each
          time.
        ask: Measure clusters {rule}, and give the heights of all the fusions in order.
        formula: tree.height
        over: seq(1, len(x) - 1)
        show:
          - table: {Fusion: "seq(1, len(x) - 1)", Joins: tree.fused}
          - {dendrogram: tree, labels: point}
      - name: size
        symbol: Members
        say: Undo the last fusion, and count the members of observation 1's cluster.
        formula: sum(cut_dendrogram(tree, 2) == 1)
        mistakes:
          - formula: sum(cut_dendrogram(agglomerate(table, rival), 2) == 1)
            say: That working uses the cluster under {rival} linkage.
          - formula: sum(cut_dendrogram(tree, 3) == 1)
            say: Stopping a fusion early, with three clusters left, gives that.
      - name: center
        symbol: Mean
        say: Average their values.
        formula: mean(first(x, size))
        mistakes:
          - formula: mean(last(x, -size))
            say: That is the mean of the other cluster.
    answer: {value: center, decimals: 2, range: [min(x), max(x)]}
    meaning: The two clusters are observations {cluster_sets(cut_dendrogram(tree, 2))}.

  - id: dendrogram-from-table
    title: Choose the dendrogram for a table of dissimilarities
    difficulty: 2
    situations:
      - words: {linkage: complete, rival: single, rule: largest}
      - words: {linkage: single, rival: complete, rule: smallest}
    hidden:
      swapped: shuffle(seq(1, 4))
    given:
      pairs: sample(seq(10, 20), 6) | the dissimilarities, in the order 1-2, 1-3, ..., 2-3, ... | above 0
    let:
      point: seq(1, 4)
      table: dissimilarity_matrix(pairs)
      tree: agglomerate(table, linkage)
      rival_tree: agglomerate(table, rival)
      mean_tree: agglomerate(table, 'average')
    valid:
      - if: len(pairs) == 6 and spacing(pairs) > 0
        say: Give six different dissimilarities, in the order 1-2, 1-3, 1-4, 2-3, 2-4, 3-4.
      - if: table[swapped[-tree.left[1]], swapped[-tree.right[1]]] != min(pairs)
        say: Only one drawing may be right.
    question:
      - Four observations with these dissimilarities are clustered with {linkage} linkage.
      - {matrix: dissimilarity_matrix(pairs), row_labels: point, column_labels: point}
      - Determine which dendrogram results.
    steps:
      - name: heights
        symbol: Height
        say: >-
          Fuse the closest two clusters each time, measuring by the {rule} dissimilarity between their
          members. Find the three heights.
        formula: tree.height
    answer: {dendrogram: tree, labels: point}
    because: The fusions are {join(tree.fused, '; ')}. One drawing has both these members and these heights.
    rivals:
      - dendrogram: rival_tree
        labels: point
        because: That is the dendrogram under {rival} linkage.
      - dendrogram: mean_tree
        labels: point
        because: That is the dendrogram under average linkage.
      - dendrogram: tree
        labels: swapped
        because: The heights are right, but the first fusion must join the least dissimilar pair.
      - dendrogram: rival_tree
        labels: swapped
        because: Its first fusion does not join the least dissimilar pair.

  - id: cutree-from-dist-output
    title: Follow R's hclust and cutree from a table of distances of any size
    difficulty: 2
    cases:
      - name: complete
        words: {linkage: complete, rule: largest, rival: single, rival2: average}
      - name: average
        words: {linkage: average, rule: mean, rival: single, rival2: complete}
      - name: single
        words: {linkage: single, rule: smallest, rival: complete, rival2: average}
    given:
      pairs: >-
        round(pair_distances(columns(uniform(0, 7, 6), uniform(0, 7, 6))), 1)
        | the distances, in the order 1-2, 1-3, ..., 2-3, ... | above 0
      policies: 10*sample(seq(11, 60), 6) | the number of policies in each territory | at least 0
      k: "2 | the number of clusters | whole, at least 2"
      i: integer(1, 6) | the territory whose cluster is totaled | whole, at least 1
    let:
      table: dissimilarity_matrix(pairs)
      point: seq(1, len(table))
      tree: agglomerate(table, linkage)
      needed: len(table) - k
    valid:
      - if: member(len(pairs), cumsum(seq(1, 29))) and len(pairs) >= 3
        say: Give one value for each pair of 3 to 30 observations, so 3, 6, 10, 15 and so on.
      - if: len(policies) == len(table)
        say: Give a number of policies for each territory.
      - if: k < len(table) and i <= len(table)
        say: k must be less than the number of territories, and i must be one of them.
      - if: tree.margin > 1e-9*max(pairs)
        say: Two pairs of clusters tie for a fusion.
    require:
      - tree.margin > 0.04 and min(group_sums(1, labels, seq(1, k))) > 1
      - any(labels != cut_dendrogram(agglomerate(table, rival), k))
    symbols: {point: Territory, total: Total}
    question:
      - The rows of x describe {len(point)} rating territories, which are clustered in R.
      - listing: |
          > dist(x)
          {r_dist(table)}
          > hc <- hclust(dist(x), method = "{linkage}")
          > group <- cutree(hc, {k})
      - table: {Territory: point, Policies: policies}
        across: true
      - Calculate the total number of policies in the territories with the same group as territory {i}, including it.
    hint: cutree's second argument is the number of clusters. Fuse the closest two clusters until that many remain.
    steps:
      - name: heights
        symbol: Height
        say: >-
          It takes {needed} {needed|fusion|fusions} to leave {k} clusters. Each time, score every two clusters by
          the {rule} distance between their members, and fuse the two with the lowest score.
        formula: first(tree.height, needed)
        over: seq(1, needed)
        show:
          - table: {Fusion: "seq(1, needed)", Joins: "first(tree.fused, needed)"}
      - name: labels
        symbol: Group
        say: cutree labels each territory with its cluster, numbering the clusters as it first meets them.
        formula: cut_dendrogram(tree, k)
        over: point
        mistakes:
          - formula: cut_dendrogram(agglomerate(table, rival), k)
            say: That working uses the clusters under {rival} linkage.
          - formula: cut_dendrogram(tree, k + 1)
            say: Stopping a fusion early, with {k + 1} clusters left, gives that.
      - name: total
        say: Add the policies of the territories that share territory {i}'s label.
        formula: sum(policies[labels == labels[i]])
        mistakes:
          - formula: sum(policies*(labels != labels[i]))
            say: Those are the policies outside territory {i}'s cluster.
          - formula: sum(policies[labels == labels[i]]) - policies[i]
            say: You left out territory {i} itself.
    answer: {value: total, decimals: 0, range: [0, sum(policies)]}
    meaning: The clusters are {cluster_sets(labels)}. The numbers of policies played no part in forming them.
facts:
  - id: hierarchy-starts-from-leaves
    core: true
    right: Agglomerative clustering starts with each observation in a separate cluster.
    wrong: Agglomerative clustering starts with all the observations in a single cluster.
    why: It works from the bottom up, fusing two clusters at a time until one is left.
  - id: hierarchy-fusions-n-less-one
    core: true
    right: A full agglomerative clustering of 10 observations makes 9 fusions.
    wrong: A full agglomerative clustering of 10 observations makes 45 fusions.
    why: Each fusion removes one cluster, so n - 1 fusions leave one. It is the pairs that number n(n - 1)/2.
    group: hierarchy-counts
  - id: hierarchy-fuses-least-dissimilar
    core: true
    right: With complete linkage, each step fuses the two clusters that are least dissimilar.
    wrong: With complete linkage, each step fuses the two clusters that are most dissimilar.
    why: >-
      The linkage scores each pair of clusters by its farthest members. The pair with the lowest score
      then fuses, as under any linkage.
  - id: hierarchy-first-fusion-same
    core: false
    right: >-
      Barring ties, the first fusion of a hierarchical clustering always joins the same two clusters
      under single, complete and average linkage.
    wrong: >-
      Barring ties, the last fusion of a hierarchical clustering always joins the same two clusters
      under single, complete and average linkage.
    why: >-
      At the start every cluster is one observation, so all linkages see the same table. They part ways
      once a cluster has two members.
  - id: hierarchy-top-height-complete
    core: false
    right: >-
      Under complete linkage, the last fusion is always at the largest dissimilarity between any two
      observations.
    wrong: >-
      Under single linkage, the last fusion is always at the largest dissimilarity between any two
      observations.
    why: >-
      Complete linkage joins the farthest pair at their own dissimilarity, and no fusion can be higher.
      Single linkage ends at the shortest link between the last two clusters.
  - id: hierarchy-update-only-new
    core: true
    right: >-
      After a fusion, hierarchical clustering must recompute the dissimilarities between the new cluster
      and the others.
    wrong: >-
      After a fusion, hierarchical clustering must recompute the dissimilarities among the clusters that
      were not fused.
    why: >-
      A linkage depends only on the members of the two clusters compared, so entries for unchanged
      clusters stay as they were.
  - id: hierarchy-pair-count
    core: true
    right: Hierarchical clustering of n observations begins with n(n - 1)/2 pairwise dissimilarities.
    wrong: Hierarchical clustering of n observations begins with n - 1 pairwise dissimilarities.
    why: Every observation is compared once with every other.
    group: hierarchy-counts
  - id: hierarchy-ends-in-one
    core: true
    right: A dendrogram is complete when all the observations are in one cluster.
    wrong: A dendrogram is complete when all the observations have been fused once.
    why: The fusions go on, joining clusters to clusters, until only one is left.
    group: hierarchy-starts-from-leaves
  - id: hierarchy-height-is-dissimilarity
    core: true
    right: The height of a fusion is the dissimilarity between the two clusters fused.
    wrong: The height of a fusion is the number of observations in the two clusters fused.
    why: The linkage gives each pair of clusters a dissimilarity, and their fusion is drawn at that height.
  - id: hierarchy-bottom-up-usual
    core: true
    right: In practice, a hierarchical clustering is usually built from the bottom up.
    wrong: In practice, a hierarchical clustering is usually built from the top down.
    why: >-
      The usual method is agglomerative: it starts from single observations and fuses them.
    group: hierarchy-starts-from-leaves
  - id: hierarchy-two-at-a-time
    core: true
    right: Each step of agglomerative clustering reduces the number of clusters by one.
    wrong: Each step of agglomerative clustering reduces the number of clusters by half.
    why: Only the closest two clusters fuse in a step. The rest wait.
    group: hierarchy-counts
