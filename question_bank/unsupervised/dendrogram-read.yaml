reading: ISL 12.4.2
subject: dendrograms
lesson: |
  Each leaf of a dendrogram is an observation, and each fusion is drawn at the dissimilarity of the
  two clusters that it joins. To judge how alike two observations are, climb from both until the
  branches meet: the lower the meeting, the more alike.

  A horizontal cut gives a clustering, with one cluster for each vertical line that it crosses.
  Raising the cut only merges clusters, so one dendrogram holds a nested clustering for every K.

  The usual trap is to read across the page. Which branch of a fusion is drawn on the left means
  nothing, so n leaves can be drawn in 2ⁿ⁻¹ orders, and neighbors need not be
  alike. Two drawings are equivalent when they fuse the same members at the same heights.
templates:
  - id: clusters-at-a-cut
    title: The number of clusters at a cut
    given:
      tree: random_dendrogram(2*sample(seq(1, 10), 8)) | the dendrogram
      cut: choice(first(tree.height, 7)) + 1 | the height of the cut | above 0
    let:
      leaf: seq(1, len(tree.height) + 1)
    valid:
      - if: all(tree.height != cut)
        say: The cut must not be at the height of a fusion.
    question:
      - {dendrogram: tree, labels: leaf}
      - Calculate the number of clusters that result from cutting this dendrogram at height {cut}.
    steps:
      - name: below
        symbol: Fusions
        say: Only the fusions below the cut have taken effect. Count them.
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
            say: Leaving out the lone observations gives that count. Each is a cluster too.
    answer: {value: k, range: [1, len(leaf)]}
    meaning: The clusters are {cluster_sets(cut_dendrogram(tree, k))}.

  - id: cluster-size-from-dendrogram
    title: The size of a cluster in a cut dendrogram
    difficulty: 2
    given:
      tree: random_dendrogram(sample(seq(2, 12), 9)) | the dendrogram
      k: integer(2, 4) | the number of clusters | whole, 2 to 9
      i: integer(1, 10) | the observation whose cluster is counted | whole, 1 to 10
    let:
      leaf: seq(1, 10)
      labels: cut_dendrogram(tree, k)
      finer: cut_dendrogram(tree, k + 1)
      coarser: cut_dendrogram(tree, k - 1)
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
    title: The most similar pair in a dendrogram
    difficulty: 2
    hidden:
      drawn: random_dendrogram(sample(seq(2, 12), 8))
      meets: joining_heights(drawn)
      leaves: leaf_sequence(drawn)
      neighbors: meets[first(leaves, 8), last(leaves, 8)]
      highest: sample(last(order(neighbors), 4), 3)
      places: concat(highest, sample(seq(1, 7), 2))
    given:
      tree: drawn | the dendrogram
      one: whole(leaves[places]) | the first observation of each pair | whole, 1 to 9
      other: whole(leaves[places + [1, 1, 1, 2, 2]]) | the second observation of each pair | whole, 1 to 9
    let:
      leaf: seq(1, 9)
      pair: paste(one, ' and ', other)
    valid:
      - if: len(one) == len(other) and len(one) >= 2 and all(one != other)
        say: Give at least two pairs, each of two different observations.
      - if: len(unique(pair)) == len(pair) and margin(heights) > 0
        say: A pair is given twice, or two pairs tie for the lowest meeting.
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
    title: Recognize the same dendrogram, drawn differently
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

  - id: lost-distance-from-dendrogram
    title: Recover a lost distance from a dendrogram
    difficulty: 3
    cases:
      - name: average
        words:
          linkage: average
          rule: the mean of the m distances between the two clusters, so their total is mh
        formulas:
          recovered: m*h - sum(known)
          unknown: m < 1
      - name: complete
        words:
          linkage: complete
          rule: the largest distance between the two clusters. No known distance is that large, so the lost one is
        formulas:
          recovered: h
          unknown: max(known) >= h
    hidden:
      pick: sort(sample(seq(1, 5), 2))
      luck: uniform(0, 1)
    given:
      pairs: >-
        round(pair_distances(columns(uniform(0, 480, 5), uniform(0, 480, 5))), 0)
        | all the distances, the lost one too, in the order 1-2, 1-3, ..., 2-3, ... | above 0
      i: whole(pick[1]) | one observation of the lost pair | whole, at least 1
      j: whole(pick[2]) | the other observation of the lost pair | whole, at least 1
    let:
      table: dissimilarity_matrix(pairs)
      point: seq(1, len(table))
      tree: agglomerate(table, linkage)
      meets: joining_heights(tree)
      one: which(meets[i] < meets[i, j])
      other: which(meets[j] < meets[i, j])
      cross: pairs_between(one, other)
      kept: cross.first != i or cross.second != j
      ends: repeat_columns(member(point, [i, j]), len(point))
      lost: ends and transpose(ends) and table > 0
    valid:
      - if: member(len(pairs), cumsum(seq(1, 29))) and len(pairs) >= 3
        say: Give one value for each pair of 3 to 30 observations, so 3, 6, 10, 15 and so on.
      - if: i != j and max(i, j) <= len(table)
        say: i and j must be two different observations.
      - if: tree.margin > 1e-9*max(pairs) and spacing(tree.height) > 0
        say: Two pairs of clusters tie for a fusion.
      - if: len(one)*len(other) > 1
        say: The lost pair must not be a fusion of two single observations, whose height can simply be read.
    require:
      - table[i, j] > 100 and len(one)*len(other) >= 3 and sum(pairs == meets[i, j]) <= 1
      # The height must be shown exactly.
      - abs(2*meets[i, j] - round(2*meets[i, j], 0)) < 1e-9
      - linkage == 'average' or table[i, j] == meets[i, j] or luck < 0.2
    symbols: {known: d, x: Lost, h: h}
    question:
      - Hierarchical clustering with {linkage} linkage gave this dendrogram.
      - {dendrogram: tree, labels: point}
      - One entry in the table of distances has since been lost.
      - matrix: if(lost, '?', starred(dissimilarity_matrix(pairs), lost))
        row_labels: point
        column_labels: point
      - Calculate the distance between observations {i} and {j}.
    hint: Find the fusion at which the two observations first meet, and ask how its height was calculated.
    steps:
      - name: h
        say: Observations {i} and {j} first meet when {{{one}}} fuses with {{{other}}}. Read that height.
        ask: At what height do observations {i} and {j} first meet?
        formula: joining_heights(tree)[i, j]
      - name: m
        say: Count the pairs with one member in each of those clusters.
        formula: len(one)*len(other)
        mistakes:
          - formula: len(one) + len(other)
            say: The number of pairs between two clusters is the product of their sizes, not the sum.
      - name: known
        say: List the distances of those pairs, apart from the lost one.
        formula: table[cross.first[kept], cross.second[kept]]
        over: paste(cross.first[kept], '-', cross.second[kept])
      - name: x
        say: Under {linkage} linkage, the height is {rule}.
        formula: recovered
        mistakes:
          - formula: h
            say: That is the height of the fusion, which is a mean over all the pairs between the clusters.
          - formula: 2*h - mean(known)
            say: The height is not midway between the lost distance and the mean of the rest. It is the {if(linkage == 'average', 'mean', 'largest')} of all the pairs' distances.
          - formula: mean(known)
            say: That is the mean of the known distances. Use the height of the fusion too.
    answer: {value: x, decimals: 0, range: [0, null]}
    undetermined:
      if: unknown
      say: >-
        Observations {i} and {j} first meet at height {meets[i, j]}, when {{{one}}} fuses with {{{other}}}.
        Under complete linkage that is the largest distance between the two clusters, and a known distance
        already equals it. So the lost distance is at most {meets[i, j]}, and no height gives its value.
    meaning: A height describes two clusters. It need not be the distance between any two given members.

  - id: statements-on-a-dendrogram
    title: Judge statements on a dendrogram
    difficulty: 2
    hidden:
      drawn: flip_branches(agglomerate(dissimilarity_matrix(whole(pair_distances(columns(uniform(0, 30, 8), uniform(0, 30, 8))))), 'complete'))
      place: integer(1, 7)
      beside: leaf_sequence(drawn)[[place, place + 1]]
      rest: sample(which(not member(seq(1, 8), beside)), 2)
      stage: integer(3, 6)
    given:
      tree: drawn | the dendrogram
      a: whole(beside[1]) | the observation that two statements start from | whole, 1 to 8
      b: whole(beside[2]) | the observation that it is first compared with | whole, 1 to 8
      c: whole(rest[1]) | a third observation | whole, 1 to 8
      d: whole(rest[2]) | a fourth observation | whole, 1 to 8
      cut: floor(mean(tree.height[[stage, stage + 1]])) + 0.5 | the height of a cut | above 0
      claimed: whole(8 - stage + choice([-1, 0, 0, 1])) | the number of clusters claimed at that cut | whole, at least 1
      k: integer(2, 4) | the number of clusters in another cut | whole, 2 to 7
      bound: whole(tree.height[7] + choice([-3, 3])) | a distance that a statement says is exceeded | above 0
    let:
      leaf: seq(1, 8)
      meets: joining_heights(tree)
      labels: cut_dendrogram(tree, k)
    valid:
      - if: len(unique([a, b, c, d])) == 4
        say: The four observations must be different.
      - if: all(tree.height != cut)
        say: The cut must not be at the height of a fusion.
    require:
      - spacing(tree.height) > 0
    question:
      - Eight territories are clustered with Euclidean distance and complete linkage.
      - {dendrogram: tree, labels: leaf}
    hint: Go by the heights at which branches meet, and ignore left and right.
    subject: this dendrogram
    statements:
      - say: The dendrogram shows territory {a} to be more similar to territory {b} than to territory {c}.
        true_if: meets[a, b] < meets[a, c]
        why: >-
          Territory {a} meets {b} at height {meets[a, b]}, and meets {c} at height {meets[a, c]}. Only a lower
          meeting shows greater similarity.
      - say: A cut at height {cut} gives {claimed} {claimed|cluster|clusters}.
        true_if: claimed == 1 + sum(tree.height > cut)
        why: The clusters at that height are {cluster_sets(cut_dendrogram(tree, 1 + sum(tree.height > cut)))}.
      - say: With {k} clusters, territories {c} and {d} are in the same cluster.
        opposite: With {k} clusters, territories {c} and {d} are in different clusters.
        true_if: labels[c] == labels[d]
        why: The {k} clusters are {cluster_sets(labels)}.
        group: one-cut
      - say: With {k} clusters, some territory is in a cluster by itself.
        opposite: With {k} clusters, every cluster has at least two territories.
        true_if: min(group_sums(1, labels, seq(1, k))) == 1
        why: The {k} clusters are {cluster_sets(labels)}.
        group: one-cut
      - say: Some two territories are more than {bound} apart.
        opposite: No two territories are more than {bound} apart.
        true_if: max(tree.height) > bound
        why: Under complete linkage, the last fusion is at the largest distance of all, which is {max(tree.height)}.
    meaning: Heights carry all the meaning. Leaves that are drawn side by side need not be alike.
facts:
  - id: dendrogram-similarity-is-vertical
    core: true
    right: >-
      In an upright dendrogram, the similarity of two observations is judged by the height at which
      their branches meet.
    wrong: >-
      In an upright dendrogram, the similarity of two observations is judged by the horizontal gap
      between their leaves.
    why: The order of the leaves is largely arbitrary, since the branches of any fusion can be swapped.
    group: dendrogram-position
  - id: dendrogram-swap-branches
    core: true
    right: Swapping the two branches of any fusion in a dendrogram always leaves its meaning unchanged.
    wrong: Swapping any two neighboring leaves in a dendrogram always leaves its meaning unchanged.
    why: >-
      A fusion does not order its branches. Neighboring leaves may belong to different branches, and
      trading them changes the clusters.
    group: dendrogram-position
  - id: dendrogram-lower-more-alike
    core: true
    right: >-
      In a dendrogram, a pair of observations first joined at height 1 is likely to be more alike than a
      pair first joined at height 8.
    wrong: >-
      In a dendrogram, a pair of observations first joined at height 1 is likely to be less alike than a
      pair first joined at height 8.
    why: The height of a fusion is a dissimilarity, and the leaves are at zero.
    group: dendrogram-position
  - id: dendrogram-raise-cut
    core: true
    right: In a dendrogram with no inversions, raising the cut never increases the number of clusters.
    wrong: In a dendrogram with no inversions, lowering the cut never increases the number of clusters.
    why: A higher cut lets more fusions take effect, and each removes a cluster.
    group: dendrogram-cuts
  - id: dendrogram-cuts-nested
    core: true
    right: >-
      In a dendrogram with no inversions, two observations that share a cluster at one cut also share
      one at every higher cut.
    wrong: >-
      In a dendrogram with no inversions, two observations that share a cluster at one cut also share
      one at every lower cut.
    why: Going up, clusters only merge. Going down, they split until each observation is alone.
    group: dendrogram-cuts
  - id: dendrogram-orderings
    core: true
    right: >-
      By swapping branches at its fusions, a dendrogram of 5 observations can be drawn with 16 different
      orders of its leaves.
    wrong: >-
      By swapping branches at its fusions, a dendrogram of 5 observations can be drawn with 120
      different orders of its leaves.
    why: >-
      Each of the 4 fusions can be drawn in two ways, giving 2⁴. Most of the 120 permutations would make
      branches cross.
  - id: dendrogram-complete-cut-bound
    core: false
    right: >-
      If a complete linkage dendrogram is cut at height 5, no two observations in one cluster have a
      dissimilarity above 5.
    wrong: >-
      If a single linkage dendrogram is cut at height 5, no two observations in one cluster have a
      dissimilarity above 5.
    why: >-
      A complete linkage fusion is at the height of the farthest pair. Single linkage needs only a chain
      of short links, whose ends may be far apart.
  - id: dendrogram-height-lower-bound
    core: false
    right: >-
      If two observations first share a cluster at height 4 under single linkage, their own
      dissimilarity must be at least 4.
    wrong: >-
      If two observations first share a cluster at height 4 under single linkage, their own
      dissimilarity must be at most 4.
    why: >-
      That fusion is at the smallest dissimilarity between the two clusters, and this pair is just one
      of the pairs between them.
  - id: dendrogram-leaf-is-observation
    core: true
    right: When observations are clustered, each leaf of the dendrogram is one observation.
    wrong: When observations are clustered, each leaf of the dendrogram is one feature.
    why: The tree starts with every observation alone at its foot.
  - id: dendrogram-cut-is-horizontal
    core: true
    right: Clusters are read from an upright dendrogram by making a horizontal cut.
    wrong: Clusters are read from an upright dendrogram by making a vertical cut.
    why: A cut at one height undoes every fusion above it. Each branch that it crosses is a cluster.
  - id: dendrogram-any-count
    core: true
    right: One dendrogram of n observations is enough for any number of clusters from 1 to n.
    wrong: A dendrogram of n observations can be used for only one number of clusters.
    why: Each fusion lowers the count by one, so the tree passes through every number.
    group: versus-k
