reading: ISL 8.1.1
lesson: |
  A regression tree chooses the split with the smallest residual sum of squares (RSS). Each side
  is predicted by its own mean, and the two sides' sums of squares are simply added. They are not
  weighted, since a sum already grows with the number of observations.

  To search by hand, sort the rows by the predictor and try a cut between each pair of
  neighboring values. Do that for every predictor, and keep the lowest RSS of all.

  A shortcut saves time. A group of n responses with total S has RSS = Σy² - S²/n. Σy² over both
  sides is the same for every split, so only each side's count and total are needed.

  The usual traps are measuring from the overall mean, using variances in place of sums, and
  forgetting to sort. The best cut need not be at the biggest jump in y, or in the middle.
symbols: {rss: RSS, y: y, n1: n₁, n2: n₂, s1: S₁, s2: S₂, squares: Q, cuts: cut, drop: Decrease}
templates:
  - id: split-rss-one-cut
    given:
      x: sample(seq(1, 12), 6)
      cut: sort(x)[integer(2, 4)] + 0.5
      y: whole(integer(6, 18, 6) + (x > cut)*integer(5, 12))
    valid:
      - if: len(x) == len(y)
        say: Give one response for each value of X.
      - if: min(x) < cut <= max(x)
        say: The cut must leave observations on both sides.
    let:
      y1: y[x < cut]
      y2: y[x >= cut]
    symbols: {m1: mean₁, m2: mean₂, rss1: RSS₁, rss2: RSS₂}
    question:
      - A regression tree with one split, at X = {cut}, is fitted to these data.
      - table: {X: x, Y: y}
        across: true
      - Calculate its residual sum of squares.
    steps:
      - name: m1
        say: Average the responses with X < {cut}.
        formula: mean(y1)
      - name: m2
        say: Average the other responses.
        formula: mean(y2)
      - name: rss1
        say: Add the squared deviations of the first group from its own mean.
        formula: sum((y1 - m1)^2)
      - name: rss2
        say: Do the same for the second group.
        formula: sum((y2 - m2)^2)
      - name: rss
        say: Add the two, with no weights.
        where: [rss1, rss2]
        sheet: The RSS of a split, from each side's sum of squares about its own mean
        formula: rss1 + rss2
        mistakes:
          - formula: sum((y - mean(y))^2)
            say: That is the RSS before the split. Each side is measured from its own mean.
          - formula: (len(y1)*rss1 + len(y2)*rss2)/len(y)
            say: You weighted the sides by size, as for the Gini index. Sums of squares are simply added.
          - formula: (rss1 + rss2)/len(y)
            say: That is the mean squared error. The RSS is not divided by n.
          - formula: sum((y - mean(y))^2) - rss1 - rss2
            say: That is the decrease in RSS, not what remains.
    answer: {value: rss, decimals: 2, range: [0, null]}
    meaning: Before the split, the RSS was {sum((y - mean(y))^2):2}.

  - id: split-search-one-predictor
    difficulty: 2
    hidden:
      place: shuffle(seq(1, 6))
    given:
      x: whole(2*sort(sample(seq(1, 12), 6))[place])
      y: whole(integer(8, 16, 6) + (place > choice([1, 1, 2, 3, 4, 5, 5]))*choice([-7, -6, 6, 8]))
    let:
      cuts: (first(unique(x), -1) + last(unique(x), -1))/2
      n: len(y)
      total: sum(y)
    valid:
      - if: len(x) == len(y) and 3 <= len(unique(x)) <= 12
        say: Give a response for each value of X, with 3 to 12 different values of X.
      - if: margin(rss) > 1e-9
        say: Two cuts tie for the lowest RSS.
    require:
      - margin(rss) > 1.5
    symbols: {total: S}
    question:
      - A regression tree is grown on these data by recursive binary splitting.
      - table: {X: x, Y: y}
        across: true
      - >-
        Cutpoints lie midway between neighboring values of X, and a leaf may hold a single
        observation. Determine the cutpoint of the first split.
    steps:
      - name: squares
        say: Sort the rows by X. The sum of the squared responses is the same for every cut.
        hint: For a group of n responses with total S, RSS = Σy² - S²/n.
        formula: sum(y^2)
        show:
          - table: {X: sort(x), Y: "y[order(x)]"}
            across: true
      - name: n1
        say: For each of the cuts {cuts}, count the rows below it.
        formula: total_below(x, 1, cuts)
        over: cuts
      - name: s1
        say: Total the responses below each cut.
        formula: total_below(x, y, cuts)
        over: cuts
      - name: rss
        say: The other side has the rest of the {n} rows, and the rest of the total S = {total}.
        formula: squares - s1^2/n1 - (total - s1)^2/(n - n1)
        decimals: 2
        over: cuts
      - name: best
        say: The cut at {best} has the lowest RSS.
        ask: Which cutpoint is chosen?
        formula: cuts[argmin(rss)]
        mistakes:
          - formula: cuts[argmax(rss)]
            say: That cut has the highest RSS. The lowest is best.
          - formula: cuts[argmax(abs(s1/n1 - (total - s1)/(n - n1)))]
            say: That cut has the widest gap between the two means, but the RSS also depends on the sizes of the sides.
    answer: {value: best, among: cuts}
    meaning: After this split, the tree predicts {mean(y[x < best]):2} below {best}, and {mean(y[x > best]):2} above it.

  - id: split-search-two-predictors
    difficulty: 2
    hidden:
      rows: shuffle(seq(1, 6))
    given:
      x1: whole([1, 1, 2, 2, 3, 3][rows])
      x2: whole(shuffle([0, 0, 0, 1, 1, 1]))
      y: whole(integer(12, 19, 6) + integer(-4, 4)*x1 + integer(-7, 7)*x2 + 6)
    let:
      split: "['X1 < 1.5', 'X1 < 2.5', 'X2 < 0.5']"
      n: len(y)
      total: sum(y)
    valid:
      - if: member(x1, [1, 2, 3]) and member(x2, [0, 1])
        say: X1 takes the values 1, 2 and 3, and X2 the values 0 and 1.
    require:
      - margin(rss) > 2 and min(y) > 0
    symbols: {total: S, lowest: Lowest RSS}
    question:
      - A regression tree is grown on these data by recursive binary splitting. Both predictors are numeric.
      - table: {X1: x1, X2: x2, Y: y}
        across: true
      - Calculate the residual sum of squares after the first split.
    steps:
      - name: squares
        say: There are three possible splits, and they share the sum of the squared responses.
        hint: List every possible split of both predictors. For n responses with total S, RSS = Σy² - S²/n.
        formula: sum(y^2)
      - name: n1
        say: Count the rows that meet each of {split}.
        formula: concat(total_below(x1, 1, [1.5, 2.5]), total_below(x2, 1, 0.5))
        over: split
      - name: s1
        say: Total the responses of those rows.
        formula: concat(total_below(x1, y, [1.5, 2.5]), total_below(x2, y, 0.5))
        over: split
      - name: rss
        say: The other side has the rest of the {n} rows, and the rest of the total S = {total}.
        formula: squares - s1^2/n1 - (total - s1)^2/(n - n1)
        decimals: 2
        over: split
      - name: lowest
        say: The tree takes the split with the lowest RSS.
        formula: min(rss)
        mistakes:
          - formula: median(rss)
            say: That is the RSS of the second-best split. Try every cut of both predictors.
          - formula: max(rss)
            say: That is the RSS of the worst split.
          - formula: squares - total^2/n - min(rss)
            say: That is the decrease in RSS, not what remains.
          - formula: squares - total^2/n
            say: That is the RSS before any split.
    answer: {value: lowest, decimals: 2, range: [0, null]}
    meaning: The first split is {split[argmin(rss)]}.

  - id: split-decrease-from-means
    difficulty: 2
    given:
      n1: integer(8, 30)
      n2: integer(32, 60)
      m1: decimal(10, 30, 1)
      m2: round(m1 + choice([-1, 1])*uniform(3, 8), 1)
      before: round(n1*n2/(n1 + n2)*(m1 - m2)^2*uniform(2.3, 5), 0)
    valid:
      - if: n1 >= 1 and n2 >= 1
        say: Each side must hold at least one observation.
      - if: rss >= 0
        say: The node's RSS is too small for means that far apart.
    symbols: {m1: mean₁, m2: mean₂, m: mean, before: RSS before}
    question: >-
      A node of a regression tree has a residual sum of squares of {before}. A split sends {n1} of
      its observations, with mean response {m1}, to one leaf and the other {n2}, with mean response
      {m2}, to the other. Calculate the total residual sum of squares of the two leaves.
    steps:
      - name: m
        say: The node's mean weights the leaves' means by their sizes.
        hint: As in analysis of variance, the node's RSS is the part within the leaves plus the part between them.
        formula: (n1*m1 + n2*m2)/(n1 + n2)
        mistakes:
          - formula: (m1 + m2)/2
            say: The node's mean is weighted by the leaves' sizes. You took the plain average.
      - name: drop
        say: The split removes the sum of squares between the leaves.
        formula: n1*(m1 - m)^2 + n2*(m2 - m)^2
        also:
          - n1*n2/(n1 + n2)*(m1 - m2)^2
        mistakes:
          - formula: (m1 - m)^2 + (m2 - m)^2
            say: Each squared gap counts once for every observation in its leaf.
      - name: rss
        say: The rest lies within the leaves.
        formula: before - drop
        mistakes:
          - formula: drop
            say: That is the decrease in RSS, not what remains.
    answer: {value: rss, decimals: 1, range: [0, before]}
    meaning: A split gains most when its sides have very different means and neither is tiny.
facts:
  - id: split-rss-never-rises
    right: Splitting a leaf of a regression tree can never increase the RSS on the training data.
    wrong: Splitting a leaf of a regression tree can never increase the RSS on the test data.
    why: Each side's own mean fits its training rows at least as well as the parent's mean. New data carry no such promise.
    group: tree-training-rss-and-size
  - id: split-rss-added
    right: A candidate split of a regression tree is scored by adding the two sides' residual sums of squares.
    wrong: A candidate split of a regression tree is scored by adding the two sides' sample variances of the response.
    why: The aim is the smallest total squared error. Adding variances would count a tiny side as heavily as a large one.
  - id: split-candidate-count
    right: A numeric predictor with 10 distinct values in a node offers 9 different ways to split that node in two.
    wrong: A numeric predictor with 10 distinct values in a node offers 45 different ways to split that node in two.
    why: A split keeps the order of the values, so there is one for each gap between neighbors.
  - id: split-equal-means-no-gain
    group: split-gap
    right: A split of a regression tree leaves the training RSS unchanged whenever its two sides have equal mean responses.
    wrong: A split of a regression tree leaves the training RSS unchanged whenever its two sides have equal response variances.
    why: The decrease is n₁n₂/(n₁ + n₂) times the squared gap between the means, whatever the variances are.
  - id: split-monotone-transform
    right: Taking the log of a positive predictor never changes how the best split of a regression tree groups the training rows.
    wrong: Taking the log of a positive response never changes how the best split of a regression tree groups the training rows.
    why: A split uses only the order of a predictor's values, but the RSS uses the actual sizes of the responses.
    group: tree-order-only
  - id: split-gap-and-sizes
    group: split-gap
    right: Of two splits of a node that give the same pair of sizes, the one with the wider gap between its means must have the lower RSS.
    wrong: Of two splits of a node that give any pairs of sizes, the one with the wider gap between its means must have the lower RSS.
    why: >-
      The decrease in RSS is n₁n₂/(n₁ + n₂) times the squared gap between the means. So a
      wide gap counts for little if one side is tiny.
