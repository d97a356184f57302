values:
  x: "[1, 3, 5, 7, 9, 11]"
  y: "[4, 8, 12, 20, 22, 30]"
  cuts: "[2, 4, 6, 8, 10]"
  n1: total_below(x, 1, cuts)
  s1: total_below(x, y, cuts)
  n2: len(y) - n1
  s2: sum(y) - s1
  rss: sum(y^2) - s1^2/n1 - s2^2/n2
  before: sum((y - mean(y))^2)
  low: y[x < 6]
  high: y[x > 6]
  gap: s2/n2 - s1/n1
  left_drop: 2/3*(mean(low[[2, 3]]) - low[1])^2
  right_drop: 2/3*(high[3] - mean(high[[1, 2]]))^2
  n: "[10, 10, 5]"
  m: "[20, 30, 23]"
  s: "[2, 3, 2]"
  added: n[[2, 1, 1]]*n[[3, 3, 2]]/(n[[2, 1, 1]] + n[[3, 3, 2]])*(m[[2, 1, 1]] - m[[3, 3, 2]])^2
require:
  - argmin(rss) == 3 and right_drop > left_drop and argmin(added) == 2
mentions: [RSS, qualitative predictor]
pages:
  - title: Where should the cut go?
    teaches: [split-own-means]
    body:
      - Here are six repair costs y, by the age X of the building. You may divide the buildings into just two groups.
      - plot:
          - {x: x, y: y, style: points, label: Costs}
          - {x: "[1, 6, 6.001, 11]", y: "[mean(low), mean(low), mean(high), mean(high)]", style: line, label: Prediction}
        x_label: X
        y_label: Cost
        caption: With a cut at 6, each side is predicted by its own mean, {mean(low)} or {mean(high)}.

  - title: The score of a split
    teaches: [split-rss-one-cut, split-rss-added, split-lowest-rss-wins, split-rss-never-rises]
    body:
      - |
        A split on predictor j at cutpoint s makes two regions: R₁, where that predictor is below s, and R₂, where it is not. Each predicts its own
        mean, ŷ. The split's score is the residual sum of squares (RSS) of the two sides, added together:
      - math: \sum_{i \in R_1} (y_i - \hat{y}_{R_1})^2 + \sum_{i \in R_2} (y_i - \hat{y}_{R_2})^2
      - |
        For the cut at 6, the left side's misses are {low - mean(low)}, whose squares add to {sum((low - mean(low))^2)}. The right side's add to
        {sum((high - mean(high))^2)}. So the RSS is {rss[3]:0}, down from {before} with no split.

        The tree chooses the j and s with the lowest RSS. The two sides need not be alike in size.

        No split can raise the training RSS, because a side's own mean fits it at least as well as the parent's mean did. The test RSS can rise.

  - title: Trying every cut
    teaches: [split-search-one-predictor, split-candidate-count, split-cutpoint-midway]
    body:
      - |
        Sort the rows by X. All cutpoints between two neighboring values group the rows alike, so try only the midpoints. Six different values give five cuts.

        A shortcut saves finding the misses. If the sides have n₁ and n₂ rows, with total responses S₁ and S₂, then
      - math: \text{RSS} = \sum_{i} y_i^2 - \frac{S_1^2}{n_1} - \frac{S_2^2}{n_2}
      - The first term is {sum(y^2)} for every cut, so you need only running totals.
      - table: {Cut: cuts, n₁: n1, S₁: s1, n₂: n2, S₂: s2, RSS: "digits(rss, 1)"}
      - The cut at {cuts[argmin(rss)]} has the lowest RSS.

  - example: split-search-one-predictor

  - title: Several predictors
    teaches: [split-search-two-predictors, split-all-predictors-tried, split-search-is-quick, split-monotone-transform]
    body: |
      With several predictors, make that table for each, sorting the rows afresh every time. The lowest RSS in any of the tables gives both the
      predictor and the cutpoint. Correlation with the response plays no part.

      This is quick for a computer, above all when the predictors are few, since each offers fewer cuts than there are rows. It is only the search over whole trees that is out of reach.

      The search uses nothing but the order of a predictor's values. So taking the log of a positive predictor groups the training rows just as before. Taking the log
      of the response can change the split, because the RSS uses the sizes of the responses.

  - title: What a split saves
    teaches: [split-decrease-from-means, split-equal-means-no-gain, split-second-step, split-second-in-either-leaf]
    body:
      - |
        A node's RSS has two parts: the spread within its two sides, and the gap between their means ȳ₁ and ȳ₂. A split removes the second part:
      - math: \text{Decrease} = \frac{n_1 n_2}{n_1 + n_2} (\bar{y}_1 - \bar{y}_2)^2
      - |
        Our cut at 6 saves (3 × 3/6)({mean(high)} - {mean(low)})² = {before - rss[3]}, which is {before} - {rss[3]:0}. If the two means were equal, it would save nothing.

        The formula also finds the second split, which may be in either leaf. Try each remaining cut, using only the rows of the leaf that it lies in. On
        the left, the cuts at 2 and 4 each save {left_drop}. On the right, the cut at 10 saves {right_drop}, and the cut at 8 saves {2/3*(mean(high[[2, 3]]) - high[1])^2}.

        Only the best one is made, so the RSS becomes {rss[3]:0} - {right_drop} = {rss[3] - right_drop}.

  - turn: split-decrease-from-means

  - title: A qualitative predictor
    teaches: [split-categorical-from-summaries]
    body:
      - |
        Types of claim have no order, so try each way to put them in two groups. With three, one goes alone and the other two share a leaf.
        The response here is the days taken to settle.
      - table: {Type: "['Fire', 'Theft', 'Water']", Count n: n, Mean: m, Standard deviation: s, Added if alone: "digits(added, 1)"}
      - |
        Each type's sum of squares about its own mean is n - 1 times its sample variance. Those total {sum((n - 1)*s^2)}, and no split on type can remove them.

        Making two types share a mean undoes a split, so it adds what that split would have saved. With Theft alone, Fire and Water share a leaf, which adds
        ({n[1]} × {n[3]}/{n[1] + n[3]})({m[3]} - {m[1]})² = {added[2]:0}. That is the least of the three, so the RSS of the best split is {sum((n - 1)*s^2) + added[2]}.

  - title: Traps
    teaches: [split-wider-gap-can-lose]
    body:
      - trap: The best cut is the one with the widest gap between the two means.
        tempts: the decrease grows with that gap.
        truth: >-
          It depends on the sizes too. The cut at 10 has a gap of {gap[5]:1}, against {gap[3]} for the cut at 6. But it has only one row on
          its right, and saves just {before - rss[5]:1}.
      - trap: Average the two sides' sums of squares, or add their variances.
        tempts: it seems fair to allow for their sizes.
        truth: A sum already has one term for each row. Just add the two sums.

  - check: split-rss-added
  - check: split-rss-one-cut
