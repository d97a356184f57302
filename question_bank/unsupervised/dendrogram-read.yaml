reading: ISL 12.4.2
lesson: |
  Each leaf of a dendrogram is an observation, and each fusion is drawn at the dissimilarity of the
  two clusters that it joins. To judge how alike two observations are, climb from both until the
  branches meet: the lower the meeting, the more alike.

  A horizontal cut gives a clustering, with one cluster for each vertical line that it crosses.
  Raising the cut only merges clusters, so one dendrogram holds a nested clustering for every K.

  The usual trap is to read across the page. The two branches of any fusion can be swapped without
  changing the meaning, so n leaves can be drawn in 2^(n - 1) orders, and neighbors need not be
  alike. Two drawings are equivalent when they fuse the same members at the same heights.
templates:
  - id: clusters-at-a-cut
    given:
      tree: random_dendrogram(2*sample(seq(1, 10), 8))
      cut: choice(first(tree.height, 7)) + 1
    let:
      leaf: seq(1, len(tree.height) + 1)
    valid:
      - if: cut > 0 and all(tree.height != cut)
        say: The cut must be above 0, and not at the height of a fusion.
    question:
      - {dendrogram: tree, labels: leaf}
      - Calculate the number of clusters that result from cutting this dendrogram at height {cut}.
    steps:
      - name: below
        symbol: Fusions
        say: Count the fusions below the cut.
        formula: len(which(tree.height < cut))
        show:
          - {dendrogram: tree, labels: leaf, cut: cut}
      - name: k
        symbol: K
        say: There are {len(leaf)} clusters at the start, and each fusion removes one.
        formula: len(leaf) - below
        mistakes:
          - formula: len(leaf) - below - 1
            say: That is the number of fusions above the cut. The cut crosses one more line than that.
          - formula: below
            say: That is the number of fusions below the cut. Count the vertical lines that it crosses.
          - formula: len(leaf) - below - sum(row_sums(joining_heights(tree) < cut) == 1)
            say: You left out the lone observations. Each is a cluster too.
    answer: {value: k, range: [1, len(leaf)]}
    meaning: The clusters are {cluster_sets(cut_dendrogram(tree, k))}.

  - id: cluster-size-from-dendrogram
    difficulty: 2
    given:
      tree: random_dendrogram(sample(seq(2, 12), 9))
      k: integer(2, 4)
      i: integer(1, 10)
    let:
      leaf: seq(1, 10)
      labels: cut_dendrogram(tree, k)
      finer: cut_dendrogram(tree, k + 1)
      coarser: cut_dendrogram(tree, k - 1)
    valid:
      - if: 2 <= k <= 9 and 1 <= i <= 10
        say: k must be from 2 to 9, and i from 1 to 10.
    question:
      - {dendrogram: tree, labels: leaf}
      - >-
        The dendrogram is cut to give {k} clusters. Calculate the number of observations in the cluster
        that holds observation {i}, counting that observation.
    steps:
      - name: cut
        say: >-
          For {k} clusters, cut between heights {tree.height[10 - k]} and {tree.height[11 - k]}, where a
          horizontal line crosses {k} branches.
        hint: Lower a horizontal line from the top until it crosses {k} branches.
        formula: median(tree.height[[10 - k, 11 - k]])
        show:
          - {dendrogram: tree, labels: leaf, cut: cut}
      - name: size
        symbol: Size
        say: Count the leaves on the branch that holds observation {i}.
        formula: len(which(labels == labels[i]))
        mistakes:
          - formula: sum(finer == finer[i])
            say: That is its size with {k + 1} clusters. Cut one fusion higher.
          - formula: sum(coarser == coarser[i])
            say: That is its size when the cut is one fusion too high.
          - formula: sum(labels == labels[i]) - 1
            say: That leaves out one member. Count observation {i} too.
    answer: {value: size, range: [1, 10]}
    meaning: The clusters are {cluster_sets(labels)}.

  - id: most-similar-pair-in-dendrogram
    difficulty: 2
    hidden:
      drawn: random_dendrogram(sample(seq(2, 12), 8))
      meets: joining_heights(drawn)
      leaves: leaf_sequence(drawn)
      neighbors: meets[first(leaves, 8), last(leaves, 8)]
      highest: sample(last(order(neighbors), 4), 3)
      places: concat(highest, sample(seq(1, 7), 2))
    given:
      tree: drawn
      one: whole(leaves[places])
      other: whole(leaves[places + [1, 1, 1, 2, 2]])
    let:
      leaf: seq(1, 9)
      pair: paste(one, ' and ', other)
    valid:
      - if: len(one) == len(other) and all(one != other)
        say: Each pair needs two different observations.
    symbols: {pair: Pair}
    question:
      - {dendrogram: tree, labels: leaf}
      - >-
        Determine which of these pairs of observations the dendrogram shows to be the most similar:
        {paste('(', one, ', ', other, ')')}.
    steps:
      - name: heights
        symbol: Height
        say: Find the height at which each pair's branches meet.
        formula: joining_heights(tree)[one, other]
        over: pair
      - name: best
        say: Observations {pair[best]} meet lowest.
        formula: argmin(heights)
        mistakes:
          - formula: order(heights)[2]
            say: Another pair meets lower. Compare heights, since position across the page means nothing.
          - formula: argmax(heights)
            say: That pair meets highest, so it is the least similar.
    answer: {value: best, options_from: pair}
    meaning: Only the height of the meeting counts, not how near the leaves are drawn.

  - id: equivalent-dendrogram
    difficulty: 2
    hidden:
      same: flip_branches(random_dendrogram(sample(seq(1, 6), 4)))
      drawn: leaf_sequence(same)
      copy1: flip_branches(same)
      copy2: flip_branches(same)
      copy3: flip_branches(same)
      copy4: flip_branches(same)
      copy5: flip_branches(same)
      swaps: traded_leaves(same, 4)
    require:
      - any(leaf_sequence(copy1) != drawn)
    question:
      - {dendrogram: same, labels: "seq(1, 5)"}
      - Determine which drawing shows the same hierarchical clustering as the one above.
    hint: Ignore left and right. List the members of each cluster, from the lowest fusion up.
    answer: {dendrogram: copy1, labels: "seq(1, 5)"}
    because: >-
      List the clusters after each fusion, ignoring left and right. They are
      {cluster_sets(cut_dendrogram(same, 4))}, then {cluster_sets(cut_dendrogram(same, 3))}, then
      {cluster_sets(cut_dendrogram(same, 2))}. Only one drawing agrees at every height.
    rivals:
      - {dendrogram: copy2, labels: "swaps[1]"}
      - {dendrogram: copy3, labels: "swaps[2]"}
      - {dendrogram: copy4, labels: "swaps[3]"}
      - {dendrogram: copy5, labels: "swaps[4]"}
    meaning: Swapping the branches of a fusion changes nothing. Each other drawing trades two leaves between branches.
facts:
  - id: dendrogram-similarity-is-vertical
    right: >-
      In an upright dendrogram, the similarity of two observations is judged by the height at which
      their branches meet.
    wrong: >-
      In an upright dendrogram, the similarity of two observations is judged by the horizontal gap
      between their leaves.
    why: The order of the leaves is largely arbitrary, since the branches of any fusion can be swapped.
    group: dendrogram-position
  - id: dendrogram-swap-branches
    right: Swapping the two branches of any fusion in a dendrogram always leaves its meaning unchanged.
    wrong: Swapping any two neighboring leaves in a dendrogram always leaves its meaning unchanged.
    why: >-
      A fusion does not order its branches. Neighboring leaves may belong to different branches, and
      trading them changes the clusters.
    group: dendrogram-position
  - id: dendrogram-lower-more-alike
    right: >-
      In a dendrogram, a pair of observations first joined at height 1 is likely to be more alike
      than a pair first joined at height 8.
    wrong: >-
      In a dendrogram, a pair of observations first joined at height 1 is likely to be less alike
      than a pair first joined at height 8.
    why: The height of a fusion is a dissimilarity, and the leaves are at zero.
    group: dendrogram-position
  - id: dendrogram-raise-cut
    right: In a dendrogram with no inversions, raising the cut never increases the number of clusters.
    wrong: In a dendrogram with no inversions, lowering the cut never increases the number of clusters.
    why: A higher cut lets more fusions take effect, and each removes a cluster.
    group: dendrogram-cuts
  - id: dendrogram-cuts-nested
    right: >-
      In a dendrogram with no inversions, two observations that share a cluster at one cut also
      share one at every higher cut.
    wrong: >-
      In a dendrogram with no inversions, two observations that share a cluster at one cut also
      share one at every lower cut.
    why: Going up, clusters only merge. Going down, they split until each observation is alone.
    group: dendrogram-cuts
  - id: dendrogram-orderings
    right: >-
      By swapping branches at its fusions, a dendrogram of 5 observations can be drawn with 16
      different orders of its leaves.
    wrong: >-
      By swapping branches at its fusions, a dendrogram of 5 observations can be drawn with 120
      different orders of its leaves.
    why: >-
      Each of the 4 fusions can be drawn in two ways, giving 2⁴. Most of the 120 permutations would
      make branches cross.
  - id: dendrogram-complete-cut-bound
    right: >-
      If a complete linkage dendrogram is cut at height 5, no two observations in one cluster have a
      dissimilarity above 5.
    wrong: >-
      If a single linkage dendrogram is cut at height 5, no two observations in one cluster have a
      dissimilarity above 5.
    why: >-
      A complete linkage fusion is at the height of the farthest pair. Single linkage needs only a
      chain of short links, whose ends may be far apart.
  - id: dendrogram-height-lower-bound
    right: >-
      If two observations first share a cluster at height 4 under single linkage, their own
      dissimilarity must be at least 4.
    wrong: >-
      If two observations first share a cluster at height 4 under single linkage, their own
      dissimilarity must be at most 4.
    why: >-
      That fusion is at the smallest dissimilarity between the two clusters, and this pair is just
      one of the pairs between them.
