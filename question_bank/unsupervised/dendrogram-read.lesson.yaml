values:
  name: "['A', 'B', 'C', 'D', 'E', 'F']"
  table: dissimilarity_matrix([1, 4, 8, 9, 7, 3, 7, 8, 6, 6, 7, 6, 2, 5, 4])
  tree: agglomerate(table, 'complete')
  meets: joining_heights(tree)
  flipped: flip_branches(tree)
require:
  - all(tree.height == [1, 2, 4, 5, 9]) and all(leaf_sequence(tree) == seq(1, 6))
  - leaf_sequence(flipped)[1] == 3 and leaf_sequence(flipped)[4] == 6
mentions: [inversion]
pages:
  - title: A picture of six territories
    teaches: [dendrogram-leaf-is-observation]
    body:
      - |
        A colleague hands you this dendrogram, and asks which territories could share a rate. Each
        tip at the foot, called a leaf, is one observation. Each bar is a fusion.
      - dendrogram: tree
        labels: name
        caption: A and B fuse first, at height {meets[1, 2]}. The two main branches do not fuse until {max(tree.height)}.

  - title: Read up, not across
    teaches: [most-similar-pair-in-dendrogram, dendrogram-similarity-is-vertical, dendrogram-lower-more-alike, dendrogram-swap-branches, dendrogram-orderings]
    body: |
      The height of a fusion is a dissimilarity. So to judge two observations, climb from both
      until their branches meet. The lower they meet, the more alike they are.

      A and C meet at height {meets[1, 3]}. C and D are drawn side by side, but they do not meet until
      {meets[3, 4]}. As far as the dendrogram can tell, C is no more like D than it is like E or F,
      since it meets all three at the same fusion.

      Position across the page says nothing, because a fusion has no left or right. Think of a
      hanging mobile, in which every bar can turn round. There are n - 1 bars with two positions
      each, so one dendrogram can be drawn with its leaves in 2ⁿ⁻¹ orders. For five observations
      that is {2^4}, and for our six it is {2^5}.

      Take heights from the numbers on the axis. A figure drawn in text may say that its rows are not to scale.

  - title: The same tree again
    teaches: [equivalent-dendrogram]
    body:
      - dendrogram: flipped
        labels: name
        caption: >-
          Some bars have turned, and C now has a different neighbor. The same members still fuse at
          the same heights, so nothing has changed. Trading the leaves B and C would change it.

  - check: dendrogram-similarity-is-vertical

  - title: Cutting the tree
    teaches: [clusters-at-a-cut, dendrogram-cut-is-horizontal]
    body:
      - To get clusters, cut straight across. Each vertical line that you cross holds one cluster.
      - dendrogram: tree
        labels: name
        cut: 3
        caption: >-
          A cut at height 3 crosses {6 - sum(tree.height < 3)} lines. A and B are one cluster, and D and E another.
          C and F are each a cluster of one.

  - title: One tree, every number of clusters
    teaches: [cluster-size-from-dendrogram, dendrogram-raise-cut, dendrogram-cuts-nested, dendrogram-any-count]
    defines:
      - term: nested clusters
        means: Two clusterings of which each cluster in the finer one lies wholly inside a cluster of the coarser one.
    body:
      - Only the fusions below a cut have taken effect, and each has removed one cluster. So
      - math: \text{clusters} = n - \text{fusions below the cut} = 1 + \text{fusions above it}
      - |
        To get K clusters, undo the highest K - 1 fusions. For three clusters here, undo those at
        {tree.height[5]} and {tree.height[4]}. That leaves A, B and C together, D with E, and F alone.

        A cut at the foot gives n clusters, and a cut above the top gives one. The same dendrogram
        gives every number between, with no new calculation.

        Raising the cut can only merge clusters. Two observations that are together at one height
        stay together at every greater height, so the small clusters lie wholly inside the large
        ones. They are nested clusters, and that is what "hierarchical" means.

        All this assumes that no fusion is drawn lower than one of its own branches. Such a fusion is
        called an inversion, and complete, single and average linkage never make one.

  - example: cluster-size-from-dendrogram
  - turn: clusters-at-a-cut

  - title: What a height says about one pair
    teaches: [lost-distance-from-dendrogram, statements-on-a-dendrogram, dendrogram-complete-cut-bound, dendrogram-height-lower-bound]
    body: |
      A height describes two clusters. What it tells you about two of their members depends on
      the linkage.

      - Under complete linkage it is the largest distance between the clusters. So any two members
        are at most that far apart, and the top of the tree is the largest distance of all.
      - Under single linkage it is the smallest. Two observations that first meet there are at
        least that far apart.
      - Under average linkage it is the mean, so the distances add up to the height times the
        number of pairs.

      This can recover a missing entry. Say that one observation joins a cluster of three at height
      10 under average linkage, and two of its distances are 8 and 9. The third is
      3(10) - 8 - 9 = {3*10 - 8 - 9}. Under complete linkage, the third would have to be 10. But if a known
      distance were already 10, you could say only that the third is no larger.

  - title: Traps
    body:
      - trap: Leaves that are drawn side by side are similar.
        tempts: in most pictures, near means alike.
        truth: Neighbors may belong to branches that meet only at the very top.
      - trap: The number of clusters is the number of fusions above the cut.
        tempts: each of those fusions has been undone.
        truth: With none undone there is already one cluster, so add one. Lone observations count too.

  - check: dendrogram-cuts-nested
