reading: ISL 8.1.1
subject: choosing the splits of a regression tree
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
    title: The RSS of one split
    given:
      x: sample(seq(1, 12), 6) | the values of the predictor
      cut: sort(x)[integer(2, 4)] + 0.5 | the cutpoint
      y: whole(integer(6, 18, 6) + (x > cut)*integer(5, 12)) | the responses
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
        say: Each leaf predicts its own mean. Average the responses with X < {cut}.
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
        say: Add the two with no weights, since a sum already grows with its number of rows.
        sheet: The RSS of a split, where ŷ is the mean response in each of its regions R₁ and R₂
        notation: \text{RSS} = \sum_{i \in R_1} (y_i - \hat{y}_{R_1})^2 + \sum_{i \in R_2} (y_i - \hat{y}_{R_2})^2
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
    title: The best cutpoint on one predictor
    difficulty: 2
    hidden:
      place: shuffle(seq(1, 6))
    given:
      x: whole(2*sort(sample(seq(1, 12), 6))[place]) | the values of the predictor
      y: whole(integer(8, 16, 6) + (place > choice([1, 1, 2, 3, 4, 5, 5]))*choice([-7, -6, 6, 8])) | the responses
    let:
      cuts: (first(unique(x), -1) + last(unique(x), -1))/2
      n: len(y)
      total: sum(y)
    valid:
      - if: len(x) == len(y) and len(unique(x)) >= 3
        say: Give a response for each value of X, with at least 3 different values of X.
      # Each RSS is a difference of large sums, so its rounding error grows with them.
      - if: margin(rss) > 1e-9 + 1e-14*squares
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
    title: The best first split on two predictors
    difficulty: 2
    hidden:
      rows: shuffle(seq(1, 6))
    given:
      x1: whole([1, 1, 2, 2, 3, 3][rows]) | the values of X1 | whole, 1 to 3
      x2: whole(shuffle([0, 0, 0, 1, 1, 1])) | the values of X2 | whole, 0 to 1
      y: whole(integer(12, 19, 6) + integer(-4, 4)*x1 + integer(-7, 7)*x2 + 6) | the responses
    let:
      split: "['X1 < 1.5', 'X1 < 2.5', 'X2 < 0.5']"
      n: len(y)
      total: sum(y)
    valid:
      - if: len(y) == len(x1) and len(x2) == len(x1)
        say: Give both predictors and a response for each row.
      - if: len(unique(x1)) == 3 and len(unique(x2)) == 2
        say: X1 must take each of the values 1, 2 and 3, and X2 both 0 and 1.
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
    meaning: >-
      {sum(rss <= lowest + 1e-14*squares)|The first split is|These splits tie to be the first:}
      {split[rss <= lowest + 1e-14*squares]}.

  - id: split-decrease-from-means
    title: The RSS after a split, from the leaves' sizes and means
    difficulty: 2
    given:
      n1: integer(8, 30) | the first leaf's size | whole, at least 1
      n2: integer(32, 60) | the second leaf's size | whole, at least 1
      m1: decimal(10, 30, 1) | the first leaf's mean
      m2: round(m1 + choice([-1, 1])*uniform(3, 8), 1) | the second leaf's mean
      before: round(n1*n2/(n1 + n2)*(m1 - m2)^2*uniform(2.3, 5), 0) | the node's RSS | above 0
    valid:
      - if: rss >= 0
        say: The node's RSS is too small for means that far apart.
      - if: n1 + n2 > 2 or before == drop
        say: Leaves of one observation each have no RSS, so the node's must be half the squared gap between their means.
    symbols: {m1: mean₁, m2: mean₂, m: mean, before: RSS before}
    question: >-
      A node of a regression tree has a residual sum of squares of {before}. A split sends {n1} of
      its observations, with mean response {m1}, to one leaf and the other {n2}, with mean response
      {m2}, to the other. Calculate the total residual sum of squares of the two leaves.
    steps:
      - name: m
        say: The node's mean weights the leaves' means by their sizes.
        hint: The node's RSS is the part within the leaves plus the part between them.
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

  - id: split-second-step
    title: Find a tree's second split, and the RSS after it
    difficulty: 3
    hidden:
      ends: sort(sample(seq(2, 5), 2))
      place: seq(1, 7)
      levels: shuffle([10, integer(17, 21), integer(30, 36)])
    given:
      x: 2*sort(sample(seq(1, 14), 7)) | the values of the predictor
      y: whole(levels[if(place <= ends[1], 1, if(place <= ends[2], 2, 3))] + integer(-4, 4, 7)) | the responses
    let:
      all_cuts: (first(unique(x), -1) + last(unique(x), -1))/2
      count: total_below(x, 1, all_cuts)
      total: total_below(x, y, all_cuts)
      gain: total^2/count + (sum(y) - total)^2/(len(y) - count)
      root: all_cuts[argmax(gain)]
      cuts: all_cuts[all_cuts != root]
      low: x < root
      y1: y[low]
      y2: y[not low]
      size: if(cuts < root, len(y1), len(y2))
      each: seq(1, len(cuts))
      under: total_below(x, 1, cuts) - if(cuts < root, 0, len(y1))
      s1: total_below(x, y, cuts) - if(cuts < root, 0, sum(y1))
      s2: if(cuts < root, sum(y1), sum(y2)) - s1
    valid:
      - if: len(x) == len(y) and len(unique(x)) >= 4
        say: Give a response for each value of X, with at least 4 different values of X.
      - if: margin(-gain) > 1e-9
        say: Two cuts tie for the first split.
    require:
      - len(y1) >= 2 and len(y2) >= 2 and margin(-drop) > 4 and rss > 20
    symbols: {before: RSS before, m1: mean₁, m2: mean₂, y1: y, y2: y}
    question:
      - A regression tree is grown on these data by recursive binary splitting.
      - table: {X: x, Y: y}
        across: true
      - >-
        Its first split is at X = {root}. A leaf may hold a single observation. Calculate the tree's
        residual sum of squares after its second split.
    steps:
      - name: before
        say: >-
          The two leaves have means {mean(y1):3} and {mean(y2):3}. Measure each response from its own
          leaf's mean, and add the squares.
        hint: The second split may be in either leaf. It saves n₁n₂/(n₁ + n₂) times the squared gap between its two means.
        formula: sum(group_sums((y - if(low, mean(y1), mean(y2)))^2, if(low, 1, 2), [1, 2]))
      - name: n1
        say: >-
          The cuts that remain are {cuts}. Each divides only the leaf that it lies in. Count that leaf's
          rows below the cut.
        formula: under[each]
        over: cuts
      - name: n2
        say: Count the same leaf's rows above the cut.
        formula: size - n1
        over: cuts
      - name: m1
        say: Average the leaf's responses below each cut, whose total is S₁.
        formula: s1/n1
        over: cuts
      - name: m2
        say: Average its responses above each cut, whose total is S₂.
        formula: s2/n2
        over: cuts
      - name: drop
        say: A split removes the sum of squares between its two sides.
        formula: n1*n2/(n1 + n2)*(m1 - m2)^2
        over: cuts
      - name: rss
        say: The greedy method makes only the one split with the largest decrease.
        formula: before - max(drop)
        mistakes:
          - formula: before - max(if(cuts < root, drop, 0)) - max(if(cuts > root, drop, 0))
            say: You split both leaves. One step splits only one of them.
          - formula: before - if(min(cuts) < root < max(cuts), min(max(if(cuts < root, drop, 0)), max(if(cuts > root, drop, 0))), max(drop))
            say: You split the other leaf. Compare the best cuts of both.
          - formula: max(drop)
            say: That is the decrease in RSS, not what remains.
          - formula: before
            say: That is the RSS after the first split.
    answer: {value: rss, decimals: 1, range: [0, null]}
    meaning: >-
      {sum(drop == max(drop))|The second split is|The same RSS results from each of the cuts} at X =
      {cuts[drop == max(drop)]}.

  - id: split-categorical-from-summaries
    title: The best split on a qualitative predictor, from group summaries
    difficulty: 3
    hidden:
      step: uniform(4, 7)
    given:
      n: sample(seq(5, 16), 3) | the number of claims of each type | whole, at least 2
      m: round(uniform(12, 30) + shuffle([0, step, step*uniform(2.05, 2.5)]), 1) | the mean response of each type
      s: decimal(2, 4, 1, 3) | the sample standard deviation of each type | at least 0
    let:
      type: "['Fire', 'Theft', 'Water']"
      na: n[[2, 1, 1]]
      nb: n[[3, 3, 2]]
      ma: m[[2, 1, 1]]
      mb: m[[3, 3, 2]]
    valid:
      - if: len(n) == 3 and len(m) == 3 and len(s) == 3
        say: Give a count, a mean and a standard deviation for each of the three types.
    require:
      - margin(added) > 15
    symbols: {within: Within, na: n₁, nb: n₂, ma: mean₁, mb: mean₂, added: extra}
    question:
      - >-
        A regression tree predicts the days taken to settle a home claim. Its only predictor is the type
        of claim, which is qualitative. The table summarizes the training responses. Each variance behind a
        standard deviation has the divisor n - 1.
      - table: {Type: type, Claims n: n, Mean: m, Standard deviation: s}
      - Calculate the residual sum of squares after the first split of recursive binary splitting.
    steps:
      - name: within
        say: >-
          Each type's sum of squares about its own mean is n - 1 times its sample variance. No split on
          type can remove any of that.
        hint: A split puts one type alone and the other two in one leaf, where they share a mean. Try all three.
        formula: sum((n - 1)*s^2)
        mistakes:
          - formula: sum(n*s^2)
            say: A sample variance divides by n - 1, so multiply by n - 1 to get the sum of squares.
          - formula: sum((n - 1)*s)
            say: Square each standard deviation first.
      - name: added
        say: >-
          A split puts one type alone, and the other two must share one mean. That adds the sum of squares
          between those two. Find it with each type alone in turn.
        formula: na*nb/(na + nb)*(ma - mb)^2
        over: type
      - name: rss
        say: The tree takes the split that adds least.
        formula: within + min(added)
        mistakes:
          - formula: within
            say: That is the RSS with a leaf for each type. One split makes only two leaves.
          - formula: within + median(added)
            say: That is the RSS of the second-best split. Any one of the three types may go alone.
          - formula: min(added)
            say: That is only the part between the two pooled types. Add the sums of squares within all three.
    answer: {value: rss, decimals: 1, range: [0, null], choices: rounded}
    meaning: >-
      The first split sends {join(type[added == min(added)], ' or ')} one way, and the other two types the other way.
      {if(sum(added == min(added)) > 1, 'Those splits tie.', '')}
facts:
  - id: split-rss-never-rises
    core: false
    right: Splitting a leaf of a regression tree can never increase the RSS on the training data.
    wrong: Splitting a leaf of a regression tree can never increase the RSS on the test data.
    why: Each side's own mean fits its training rows at least as well as the parent's mean. New data carry no such promise.
    group: tree-training-rss-and-size
  - id: split-rss-added
    core: true
    right: A candidate split of a regression tree is scored by adding the two sides' residual sums of squares.
    wrong: A candidate split of a regression tree is scored by adding the two sides' sample variances of the response.
    why: The aim is the smallest total squared error. Adding variances would count a tiny side as heavily as a large one.
    group: split-score
  - id: split-candidate-count
    core: false
    right: A numeric predictor with 10 distinct values in a node offers 9 different ways to split that node in two.
    wrong: A numeric predictor with 10 distinct values in a node offers 45 different ways to split that node in two.
    why: A split keeps the order of the values, so there is one for each gap between neighbors.
    group: split-cuts
  - id: split-equal-means-no-gain
    core: false
    group: split-gap
    right: A split of a regression tree leaves the training RSS unchanged whenever its two sides have equal mean responses.
    wrong: A split of a regression tree leaves the training RSS unchanged whenever its two sides have equal response variances.
    why: The decrease is n₁n₂/(n₁ + n₂) times the squared gap between the means, whatever the variances are.
  - id: split-monotone-transform
    core: false
    right: Taking the log of a positive predictor never changes how the best split of a regression tree groups the training rows.
    wrong: Taking the log of a positive response never changes how the best split of a regression tree groups the training rows.
    why: A split uses only the order of a predictor's values, but the RSS uses the actual sizes of the responses.
    group: tree-order-only
  - id: split-wider-gap-can-lose
    core: false
    group: split-gap
    right: Of two splits of a node, the one with the wider gap between its means can have the higher RSS.
    wrong: Of two splits of a node, the one with the wider gap between its means must have the lower RSS.
    why: >-
      The decrease in RSS is n₁n₂/(n₁ + n₂) times the squared gap between the means. So a
      wide gap counts for little if one side is tiny.
  - id: split-lowest-rss-wins
    core: true
    right: A regression tree chooses the split that gives the lowest RSS.
    wrong: A regression tree chooses the split that gives the most equal sizes.
    why: The aim is to fit the responses. The two sides of the best split may be very different in size.
    group: split-aim
  - id: split-own-means
    core: true
    right: In scoring a split, each side is predicted by its own mean response.
    wrong: In scoring a split, each side is predicted by the parent's mean response.
    why: If both sides kept the parent's mean, no split would change the RSS.
  - id: split-all-predictors-tried
    core: true
    right: A regression tree compares the best cutpoints of all its predictors at each split.
    wrong: A regression tree splits the predictor most correlated with the response at each split.
    why: The predictor and the cutpoint are chosen together, by the RSS. A correlation measures only straight-line fit.
    group: split-search
  - id: split-cutpoint-midway
    core: true
    right: A cutpoint is allowed to lie between the observed values of its predictor.
    wrong: A cutpoint must equal one of the observed values of its predictor.
    why: Any cutpoint between two neighboring values groups the rows alike, and software reports the midpoint.
    group: split-cuts
  - id: split-second-in-either-leaf
    core: true
    right: The second split of a regression tree may divide either of the two regions.
    wrong: The second split of a regression tree always divides the larger region.
    why: Both regions are searched, and the split that lowers the total RSS most is made.
  - id: split-search-is-quick
    core: true
    right: With few predictors, the best single split can be found quickly by trying them all.
    wrong: With few predictors, the best single split can be found only by random search.
    why: A predictor has fewer cuts to try than there are rows. It is the search over whole trees that is too large.
    group: split-search
