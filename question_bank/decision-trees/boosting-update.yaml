reading: ISL 8.2.3
subject: boosting for regression
lesson: |
  Boosting builds a model a little at a time. Start with a fit of 0 for every observation, so
  that the residuals r are the responses themselves. Then repeat, B times:

  - Fit a small tree to the current residuals. Each leaf predicts its mean residual.
  - Add λ times that tree to the fit.
  - Subtract λ times that tree from the residuals.

  The boosted prediction is λ times the sum of the B trees. It is not their average, since each
  tree only corrects what the earlier ones left. As a check, fit plus residual always equals y.

  On paper, keep a column of residuals and update it after each round. The usual traps are leaving
  out λ and fitting a later tree to y. Software such as R's gbm starts from the mean response, but
  the exam starts from 0 and shrinks the first tree like any other.
symbols: {lam: λ, y: y, x: x, fit: ŷ, r: r, rss: RSS}
templates:
  - id: boost-first-round
    title: The residual after the first round
    hidden:
      low: decimal(90, 180, 1)
      high: decimal(240, 420, 1)
    given:
      lam: decimal(0.04, 0.2, 2) | the shrinkage parameter | above 0, at most 1
      tree: shuffle([low, low, high]) | the first tree's predictions, before shrinkage
      y: whole(tree*uniform(0.75, 1.25, 3)) | the responses
      i: integer(1, 3) | the observation asked about | whole, at least 1
    let:
      row: seq(1, len(y))
    valid:
      - if: len(tree) == len(y) and 1 <= i <= len(y)
        say: Give one tree prediction for each response, and ask about one of those observations.
    symbols: {tree: f₁, asked: Residual}
    question:
      - >-
        A boosted regression model starts from a fit of 0 and has shrinkage parameter λ = {lam}. The
        table shows some of the training observations, and the first tree's predictions before
        shrinkage.
      - table: {Observation: row, Response: y, First tree: tree}
      - Calculate the value that the second tree is fitted to for observation {i}.
    steps:
      - name: fit
        say: The fit was 0, so it becomes the shrunken first tree.
        hint: Only a fraction λ of each tree is added to the fit.
        formula: lam*tree
        mistakes:
          - formula: tree
            say: >-
              You took the first tree in full. Software such as R's gbm has an unshrunken starting
              value, but here the start is 0 and every tree is multiplied by λ.
          - formula: (1 - lam)*tree
            say: λ is the share of the tree that is kept, not the share that is removed.
      - name: r
        say: The residuals were the responses. Take off what has just been fitted.
        formula: y - fit
        mistakes:
          - formula: lam*(y - tree)
            say: You shrank the response too. λ multiplies only the tree.
          - formula: y + fit
            say: The shrunken tree is added to the fit, and subtracted from the residual.
          - formula: fit
            say: That working uses the updated fit. The next tree is fitted to the residual.
      - name: asked
        say: The second tree is fitted to these residuals. Read off observation {i}.
        formula: r[i]
    answer: {value: asked, decimals: 2}
    meaning: The smaller λ is, the more is left for later trees, which is what learning slowly means.

  - id: boost-sum-of-stumps
    title: A boosted prediction from three stumps
    given:
      lam: choice([0.2, 0.25, 0.3, 0.4]) | the shrinkage parameter | above 0, at most 1
      cuts: "[choice([30, 35, 40]), choice([4, 6, 8]), choice([50, 55, 60])] | the cutpoints, on Age, Car and Age"
      below: >-
        whole([uniform(85, 100), uniform(66, 80)*(1 - lam), uniform(66, 76)*(1 - lam)^2])
        | each stump's value below its cutpoint
      above: >-
        whole([uniform(45, 58), uniform(42, 54)*(1 - lam), uniform(26, 40)*(1 - lam)^2])
        | each stump's value at or above its cutpoint
      age: integer(22, 70) | the policy's Age
      car: integer(1, 12) | the policy's Car
    let:
      number: seq(1, 3)
      split: paste(['Age < ', 'Car < ', 'Age < '], cuts)
    valid:
      - if: len(cuts) == 3 and len(below) == 3 and len(above) == 3
        say: Give the cutpoint and both leaves of each of the three stumps.
    symbols: {f: f}
    question:
      - >-
        A boosted model of claim cost starts from a fit of 0 and uses three stumps, with shrinkage
        parameter λ = {lam}. The leaf values are shown before shrinkage.
      - table: {Tree: number, Split: split, If true: below, If false: above}
      - Calculate the boosted prediction for a policy with Age = {age} and Car = {car}.
    steps:
      - name: f
        say: Find the leaf that the policy reaches in each stump.
        ask: Find the leaf that the policy reaches in each stump.
        formula: if([age, car, age] < cuts, below, above)
        mistakes:
          - formula: if([age, car, age] < cuts, above, below)
            say: You took the other leaf of each stump.
      - name: fit
        say: Each tree corrects those before it, so add them, and shrink the total.
        sheet: Boosted prediction from the trees' predictions f, with shrinkage λ and a start of 0
        notation: \hat{f}(x) = \sum_{b=1}^{B} \lambda \hat{f}^b(x)
        formula: lam*sum(f)
        mistakes:
          - formula: f[1] + lam*(f[2] + f[3])
            say: >-
              You left the first tree unshrunken, like the starting value in R's gbm. Here the start is
              0 and every tree is multiplied by λ.
          - formula: mean(f)
            say: You averaged the trees, as in bagging. Boosting adds shrunken trees.
          - formula: lam*mean(f)
            say: Boosting adds the shrunken trees. It does not divide by their number.
          - formula: sum(f)
            say: You left out the shrinkage parameter.
          - formula: sum(lam^number*f)
            say: Every tree is multiplied by the same λ, not by a power of it.
    answer: {value: fit, decimals: 2}
    meaning: Each stump uses one predictor, so the model is a function of Age plus a function of Car.

  - id: boost-two-rounds
    title: Two rounds of boosting with stumps
    difficulty: 2
    hidden:
      places: sample([2, 3, 4], 2)
    given:
      lam: choice([0.4, 0.6, 0.7, 0.8]) | the shrinkage parameter | above 0, at most 1
      x: seq(1, 5) | the predictor values
      y: whole(uniform(8, 14) + 26*(x > places[1]) + 19*(x > places[2]) + uniform(-3, 3, 5)) | the responses
      cut1: round(places[1] + 0.5, 1) | the first stump's cutpoint
      cut2: round(places[2] + 0.5, 1) | the second stump's cutpoint
      x0: integer(1, 5) | the value of x to predict at
    valid:
      - if: len(x) == len(y)
        say: Give one response for each x.
      - if: min(x) < cut1 <= max(x) and min(x) < cut2 <= max(x)
        say: Each cutpoint must leave observations on both sides.
    require:
      - argmax(first(cumsum(y - mean(y)), 4)^2/[4, 6, 6, 4]) == cut1 - 0.5
      - argmax(first(cumsum(r - mean(r)), 4)^2/[4, 6, 6, 4]) == cut2 - 0.5
    let:
      y_left: y[x < cut1]
      y_right: y[x >= cut1]
    symbols: {y_left: y, y_right: y, left: Left leaf, right: Right leaf, f1: f₁, f2: f₂}
    question:
      - >-
        A boosted regression model is fitted to these data. It starts from a fit of 0 and uses two
        stumps, with shrinkage parameter λ = {lam}.
      - table: {x: x, y: y}
        across: true
      - items:
          - The first stump splits at x = {cut1}.
          - The second stump splits at x = {cut2}.
      - Calculate the boosted prediction at x = {x0}.
    steps:
      - name: left
        say: Round 1. The residuals start as the responses. Average those with x below {cut1}.
        formula: mean(y_left)
      - name: right
        say: Average the rest.
        formula: mean(y_right)
      - name: r
        say: From each response, subtract λ times the value of its leaf.
        formula: y - lam*if(x < cut1, left, right)
        mistakes:
          - formula: y - if(x < cut1, left, right)
            say: You took the whole first stump off the residuals. Only λ times it comes off.
          - formula: y
            say: You fitted the second stump to the responses. It is fitted to the residuals.
      - name: f2
        say: >-
          Round 2. Average the residuals on the same side of {cut2} as x = {x0}.{if(member(cut2, x) or x0 == cut2,
          ' A value exactly on a cutpoint goes with the larger ones.', '')}
        formula: mean(r[(x < cut2) == (x0 < cut2)])
      - name: fit
        say: Add the two leaves that x = {x0} reaches, each shrunk by λ.
        formula: lam*(if(x0 < cut1, left, right) + f2)
        mistakes:
          - formula: if(x0 < cut1, left, right) + lam*f2
            say: You did not shrink the first stump in the prediction. Every tree is multiplied by λ.
          - formula: (if(x0 < cut1, left, right) + f2)/2
            say: You averaged the stumps, as in bagging. Boosting adds shrunken trees.
          - formula: lam*f2
            say: That is only the second round's addition. The first stump counts too.
    answer: {value: fit, decimals: 2}
    meaning: Later rounds would work on whatever residuals these two stumps leave.

  - id: boost-rss-after-a-round
    title: The training RSS after one more round
    difficulty: 2
    hidden:
      way: choice([-1, 1])
      size: integer(2, 3)
      level: 10*integer(3, 6) + 2*seq(1, 5) + integer(0, 3, 5)
    given:
      lam: choice([0.1, 0.2, 0.25, 0.4]) | the shrinkage parameter | above 0, at most 1
      x: sort(sample(seq(1, 12), 5)) | the predictor values
      fit: whole(level) | the current fit
      y: whole(fit + way*if(seq(1, 5) <= size, 1, -1)*integer(2, 9, 5)) | the responses
      cut: round((x[size] + x[size + 1])/2, 1) | the next stump's cutpoint
    valid:
      - if: len(x) == len(y) and len(fit) == len(y)
        say: Give a response and a current fit for each x.
      - if: min(x) < cut <= max(x)
        say: The cutpoint must leave observations on both sides.
    require:
      - argmax(first(cumsum(r - mean(r)), 4)^2/[4, 6, 6, 4]) == sum(x < cut)
    symbols: {left: Left leaf, right: Right leaf, updated: r′}
    question:
      - >-
        A regression model is being boosted with shrinkage parameter λ = {lam}. The table shows the
        whole training set and the fit so far.
      - table: {x: x, Response: y, Current fit: fit}
        across: true
      - >-
        The next tree is a stump that splits at x = {cut}. Calculate the training residual sum of
        squares after the model is updated with it.
    steps:
      - name: r
        say: The stump is fitted to the current residuals.
        formula: y - fit
      - name: left
        say: Average the residuals with x below {cut}.
        formula: mean(r[x < cut])
      - name: right
        say: Average the rest.
        formula: mean(r[x >= cut])
      - name: updated
        say: From each residual, subtract λ times the value of its leaf.
        formula: r - lam*if(x < cut, left, right)
        mistakes:
          - formula: r - if(x < cut, left, right)
            say: You took off the whole stump. Only λ times it comes off.
          - formula: r + lam*if(x < cut, left, right)
            say: The shrunken stump is added to the fit, and subtracted from the residuals.
          - formula: (1 - lam)*r
            say: You took λ times each residual off that residual. The stump predicts the mean of each leaf.
          - formula: r
            say: That working leads to the residual sum of squares before the update.
      - name: rss
        say: Square and add.
        formula: sum(updated^2)
    answer: {value: rss, decimals: 2, range: [0, null]}
    meaning: It was {sum(r^2)} before this round. A round never raises the training RSS.

  - id: boost-choose-next-split
    title: Choose the next stump's cutpoint
    difficulty: 2
    kind: calculation
    hidden:
      places: sample(seq(1, 5), 2)
      way: choice([-1, 1])
    given:
      x: seq(1, 6) | the predictor values, in rising order
      fit: whole(integer(20, 30) + integer(28, 40)*(x > places[1])) | the current fit
      y: whole(fit + way*if(x > places[2], 1, -1)*integer(2, 8, 6)) | the responses
    let:
      cuts: (first(x, -1) + last(x, -1))/2
      named: paste('x = ', cuts)
      n_left: seq(1, len(x) - 1)
      n_right: len(x) - n_left
    valid:
      - if: len(x) >= 3 and len(y) == len(x) and len(fit) == len(x)
        say: Give a response and a current fit for each of at least 3 values of x.
      - if: diff(x) > 0
        say: The values of x must rise.
      - if: margin(rss) > 1e-9
        say: Two cutpoints tie.
    require:
      - margin(rss) > 5
    symbols: {cuts: Cut, n_left: nL, n_right: nR, left: SL, right: SR, squares: T}
    question:
      - A regression model is being boosted with stumps. The table shows the training set and the fit so far.
      - table: {x: x, Response: y, Current fit: fit}
        across: true
      - Determine the cutpoint of the next stump, taking cutpoints midway between the values of x.
    steps:
      - name: r
        say: The stump is fitted to the current residuals.
        formula: y - fit
        mistakes:
          - formula: y
            say: That working leads to the best split of the responses. The next tree is fitted to the residuals.
      - name: squares
        say: Add their squares.
        formula: sum(r^2)
      - name: left
        say: For each cutpoint, add the residuals on its left.
        formula: first(cumsum(r), -1)
        over: cuts
      - name: right
        say: Add those on its right.
        formula: last(reverse(cumsum(reverse(r))), -1)
        over: cuts
      - name: rss
        say: A leaf with n residuals that add up to S takes S²/n off the sum of squares.
        formula: squares - left^2/n_left - right^2/n_right
        over: cuts
        decimals: 1
      - name: best
        say: The RSS is lowest for the cutpoint {best}.
        ask: Which cutpoint is best?
        formula: named[argmin(rss)]
    answer: {value: best, options_from: named, ordered: true}
    meaning: A boosted tree looks for the pattern in what is still unexplained, not in the response.

  - id: boost-shrinkage-from-residual
    title: Recover λ from a residual, and update it
    difficulty: 2
    hidden:
      rate: decimal(0.05, 0.25, 2)
    given:
      y: integer(120, 300) | the response
      f1: whole(y*uniform(0.8, 1.2)) | the first tree's prediction
      f2: whole((y - rate*f1)*uniform(0.8, 1.2)) | the second tree's prediction
      f3: whole((y - rate*(f1 + f2))*uniform(0.8, 1.2)) | the third tree's prediction
      r: round(y - rate*(f1 + f2), 2) | the residual after two trees
    valid:
      - if: f1 + f2 != 0
        say: The first two trees cancel, so the residual does not reveal the shrinkage parameter.
      - if: 0 < lam <= 1
        say: These values imply a shrinkage parameter that is not above 0 and at most 1.
    symbols: {f1: f₁, f2: f₂, f3: f₃, r: r₂, r3: r₃}
    question:
      - A boosted regression model starts from a fit of 0. You are given the following for one training observation.
      - items:
          - The response is {y}.
          - Before shrinkage, the first three trees predict {f1}, {f2} and {f3}.
          - The residual after two trees is {r}.
      - Calculate the residual after three trees.
    steps:
      - name: lam
        say: After two trees the residual is y - λ(f₁ + f₂). Solve for λ.
        hint: Use the residual after two trees to find the shrinkage parameter.
        formula: (y - r)/(f1 + f2)
        mistakes:
          - formula: (y - r)/f2
            say: Both of the first two trees have come off the residual, not just the second.
          - formula: 2*(y - r)/(f1 + f2)
            say: You averaged the first two trees in finding λ. Boosting adds them.
      - name: r3
        say: Take the shrunken third tree off the residual.
        sheet: Boosting's update of the residual of observation i, for tree b and shrinkage λ
        notation: r_i \leftarrow r_i - \lambda \hat{f}^b(x_i)
        formula: r - lam*f3
        mistakes:
          - formula: r - f3
            say: You took off the whole third tree. Only λ times it comes off.
          - formula: y - lam*f3
            say: Update the latest residual, not the response.
          - formula: y - r + lam*f3
            say: That is the fit after three trees. The residual is the response less the fit.
    answer: {value: r3, decimals: 2}
    meaning: The fit is now {y - r3:2}, and fit plus residual still equals the response.

  - id: boost-rounds-to-reach-share
    title: How many trees bring the fit to a target
    difficulty: 3
    given:
      lam: choice([0.01, 0.02, 0.04, 0.05, 0.08, 0.1]) | the shrinkage parameter | above 0, below 1
      average: decimal(400, 900, -1) | the smokers' mean response | above 0
      target: round(average*uniform(0.6, 0.95), -1) | the prediction to be exceeded | above 0
    valid:
      - if: 0 < target < average
        say: The target must be positive and below the mean, which the fit never quite reaches.
    require:
      - abs(needed - whole(needed)) > 0.15
      # Nor may rounding decide where a mistake leads.
      - 0.05 < mod([ln(1 - left)/ln(1 - lam), (1 - left)/lam], 1) < 0.95
    symbols: {average: mean, left: Share left, needed: b, trees: B}
    question: >-
      A boosted regression model starts from a fit of 0 and has shrinkage parameter λ = {lam}. The
      only predictor is smoking status, so every tree is a stump that separates smokers from
      nonsmokers. The smokers' mean response is {average}. Calculate the smallest number of trees
      for which the prediction for a smoker exceeds {target}.
    steps:
      - name: left
        say: >-
          Each stump predicts the smokers' mean residual and removes a share λ of it, so a share
          (1 - λ)^b is left after b trees. Find the share that is left at the target.
        hint: Work out the smokers' mean residual after one tree, then two, and look for the pattern.
        formula: 1 - target/average
        decimals: 4
        mistakes:
          - formula: target/average
            say: (1 - λ)^b is the share still unexplained, not the share fitted.
      - name: needed
        say: Set (1 - λ)^b equal to that share, and take logarithms.
        formula: ln(left)/ln(1 - lam)
        decimals: 2
        mistakes:
          - formula: (1 - left)/lam
            say: You let every tree predict the full mean. Later trees fit residuals, which keep shrinking.
      - name: trees
        say: >-
          {if(floor(needed) == ceil(needed), 'After b trees the prediction only equals the target, so one more is needed.',
          'Round up to a whole number of trees.')}
        formula: if(floor(needed) == ceil(needed), floor(needed) + 1, ceil(needed))
        mistakes:
          - formula: floor(needed)
            say: With that many trees the prediction does not yet exceed the target. Take one more.
    answer: {value: trees, range: [1, null]}
    meaning: When λ is small, halving it roughly doubles the number of trees needed.

  - id: boost-predict-from-deeper-trees
    title: The gap between two predictions from three pictured trees
    difficulty: 2
    hidden:
      rate: choice([0.2, 0.25, 0.3, 0.4])
      past: columns(10*integer(2, 7, 40), 2*integer(1, 6, 40))
      cost: 260 - 2*column(past, 1) + 600*column(past, 2)/column(past, 1) + normal(0, 20, 40)
      grown1: boosting_tree(past, cost, 2)
      means1: group_sums(cost, tree_leaf(grown1, past), seq(1, 3))/group_sums(1, tree_leaf(grown1, past), seq(1, 3))
      left1: cost - rate*means1[tree_leaf(grown1, past)]
      grown2: boosting_tree(past, left1, 2)
      means2: group_sums(left1, tree_leaf(grown2, past), seq(1, 3))/group_sums(1, tree_leaf(grown2, past), seq(1, 3))
      left2: left1 - rate*means2[tree_leaf(grown2, past)]
      grown3: boosting_tree(past, left2, 2)
      means3: group_sums(left2, tree_leaf(grown3, past), seq(1, 3))/group_sums(1, tree_leaf(grown3, past), seq(1, 3))
    given:
      lam: round(rate, 2) | the shrinkage parameter | above 0, at most 1
      one: grown1 | the first tree
      two: grown2 | the second tree
      leaves1: whole(means1) | the first tree's leaf values, from left to right
      leaves2: whole(means2) | the second tree's leaf values, from left to right
      three: grown3 | the third tree
      leaves3: whole(means3) | the third tree's leaf values, from left to right
      a: "[integer(18, 24), 2*integer(2, 6)] | policy A's Age and Car"
      b: "[10*integer(3, 6) + integer(1, 4), 2*integer(1, 5)] | policy B's Age and Car"
    let:
      names: "['Age', 'Car']"
    valid:
      - if: len(a) == 2 and len(b) == 2
        say: Give Age and Car for each policy.
      - if: "[len(leaves1), len(leaves2), len(leaves3)] == [sum(one.variable == 0), sum(two.variable == 0), sum(three.variable == 0)]"
        say: Give a value for each leaf.
    require:
      - fa != fb
    symbols: {fa: f(A), fb: f(B), gap: Gap}
    question:
      - A boosted model of claim cost has λ = {lam} and three trees, shown before shrinkage. This is the first.
      - tree: tree_drawing(one, names, paste(leaves1))
      - This is the second.
      - tree: tree_drawing(two, names, paste(leaves2))
      - This is the third.
      - tree: tree_drawing(three, names, paste(leaves3))
      - >-
        Policy A has Age = {a[1]} and Car = {a[2]}. Policy B has Age = {b[1]} and Car = {b[2]}. Calculate the
        prediction for A minus the prediction for B.
    hint: Boosting starts from 0 and adds λ times every tree, including the first.
    steps:
      - name: fa
        say: Follow policy A down each tree.
        formula: "[leaves1[tree_leaf(one, a)], leaves2[tree_leaf(two, a)], leaves3[tree_leaf(three, a)]]"
      - name: fb
        say: Do the same for policy B.
        formula: "[leaves1[tree_leaf(one, b)], leaves2[tree_leaf(two, b)], leaves3[tree_leaf(three, b)]]"
      - name: gap
        say: Each prediction starts from 0 and adds λ times every tree.
        formula: lam*sum(fa) - lam*sum(fb)
        mistakes:
          - formula: mean(fa - fb)
            say: You averaged the trees, as in bagging. Boosting adds shrunken trees.
          - formula: (1 - lam)*(fa[1] - fb[1]) + lam*sum(fa - fb)
            say: You left the first tree unshrunken. Every tree is multiplied by λ.
          - formula: lam*mean(fa - fb)
            say: Boosting adds the shrunken trees. It does not divide by their number.
          - formula: sum(lam^[1, 2, 3]*(fa - fb))
            say: Every tree is multiplied by the same λ, not by a power of it.
    answer: {value: gap, decimals: 1, choices: rounded}
    meaning: With two splits in a tree, the effect of one predictor can depend on the other.

  - id: boost-third-tree-leaf
    title: Continue boosting from two pictured trees
    difficulty: 3
    hidden:
      rate: choice([0.2, 0.25, 0.3, 0.4])
      past: columns(10*integer(2, 7, 40), 2*integer(1, 6, 40))
      cost: 260 - 2*column(past, 1) + 600*column(past, 2)/column(past, 1) + normal(0, 20, 40)
      grown1: boosting_tree(past, cost, 3)
      means1: group_sums(cost, tree_leaf(grown1, past), seq(1, 4))/group_sums(1, tree_leaf(grown1, past), seq(1, 4))
      left1: cost - rate*means1[tree_leaf(grown1, past)]
      grown2: boosting_tree(past, left1, 3)
      means2: group_sums(left1, tree_leaf(grown2, past), seq(1, 4))/group_sums(1, tree_leaf(grown2, past), seq(1, 4))
      left2: left1 - rate*means2[tree_leaf(grown2, past)]
    given:
      lam: round(rate, 2) | the shrinkage parameter | above 0, at most 1
      one: grown1 | the first tree
      two: grown2 | the second tree
      leaves1: whole(means1) | the first tree's leaf values, from left to right
      leaves2: whole(means2) | the second tree's leaf values, from left to right
      age: sort(10*sample(seq(2, 5), 3) + integer(0, 4, 3)) | the Age of each policy in the leaf
      car: 2*integer(2, 6, 3) | each policy's Car
      y: whole(260 - 2*age + 600*car/age + integer(-25, 25, 3)) | each policy's response
      i: integer(1, 3) | the policy asked about | whole, at least 1
    let:
      names: "['Age', 'Car']"
      row: seq(1, len(y))
    valid:
      - if: len(age) == len(y) and len(car) == len(y) and i <= len(y)
        say: Give Age, Car and a response for each policy, and ask about one of them.
      - if: len(leaves1) == sum(one.variable == 0) and len(leaves2) == sum(two.variable == 0)
        say: Give a value for each leaf.
    require:
      - len(unique(f1 + f2)) >= 2 and abs(asked) > 15
    symbols: {f1: f₁, f2: f₂, leaf: f₃, asked: Residual}
    question:
      - A boosted model of claim cost has λ = {lam}. Leaf values are shown before shrinkage. This is its first tree.
      - tree: tree_drawing(one, names, paste(leaves1))
      - This is its second.
      - tree: tree_drawing(two, names, paste(leaves2))
      - One terminal node of the third tree holds just these training policies.
      - table: {Policy: row, Age: age, Car: car, Cost: y}
        across: true
      - Calculate the residual of policy {i} after the third round.
    hint: The fit starts from 0. The third tree's leaf is the mean of its policies' residuals after two shrunken trees.
    steps:
      - name: f1
        say: The third tree is fitted to what the first two leave. Follow each policy down the first.
        formula: leaves1[tree_leaf(one, columns(age, car))]
      - name: f2
        say: Follow each down the second.
        formula: leaves2[tree_leaf(two, columns(age, car))]
      - name: r
        say: The fit starts from 0, so take both shrunken trees off each cost.
        formula: y - lam*(f1 + f2)
        mistakes:
          - formula: y - f1 - lam*f2
            say: You left the first tree unshrunken. Every tree is multiplied by λ.
          - formula: y - lam*f2
            say: Both earlier trees come off the residual, not just the latest.
      - name: leaf
        say: A leaf predicts the mean of the residuals in it.
        formula: mean(r)
        mistakes:
          - formula: mean(y)
            say: You fitted the third tree to the costs. It is fitted to the residuals.
          - formula: r[i]
            say: The leaf predicts the mean residual of all its policies, not each one's own.
      - name: asked
        say: Take the shrunken leaf off the residual of policy {i}.
        formula: r[i] - lam*leaf
        mistakes:
          - formula: r[i] - leaf
            say: You took off the whole third tree. Only λ times it comes off.
          - formula: r[i]
            say: That is the residual after two rounds.
    answer: {value: asked, decimals: 1}
    meaning: Every policy in the leaf has its residual changed by the same amount.

  - id: boost-two-rounds-two-splits
    title: Two rounds of boosting with two splits in each tree
    difficulty: 3
    given:
      lam: choice([0.4, 0.6, 0.8]) | the shrinkage parameter | above 0, at most 1
      age: 10*seq(2, 7) | each policy's Age
      car: 2*shuffle(seq(1, 6)) | each policy's Car
      y: whole(70 - 0.6*age + 3*car + integer(-6, 6, 6)) | each policy's response
      new: "[10*integer(2, 6) + choice([2, 3, 7, 8]), 2*integer(1, 6)] | the new policy's Age and Car"
    let:
      names: "['Age', 'Car']"
      row: seq(1, len(y))
      letters: "['A', 'B', 'C']"
      one: boosting_tree(columns(age, car), y, 2)
      home: tree_leaf(one, columns(age, car))
      total: group_sums(y, home, seq(1, 3))
      size: group_sums(1, home, seq(1, 3))
      two: boosting_tree(columns(age, car), y - lam*(total/size)[home], 2)
      reached: tree_leaf(one, new)
      mates: which(tree_leaf(two, columns(age, car)) == tree_leaf(two, new))
      y_mates: y[mates]
    valid:
      - if: len(age) == len(y) and len(car) == len(y) and len(new) == 2
        say: Give Age, Car and a response for each policy, and Age and Car for the new one.
      - if: len(unique(y)) >= 4 and max(len(unique(age)), len(unique(car))) >= 4
        say: Two splits in each tree need at least four different costs, and four values of Age or of Car.
    require:
      - len(unique(home[mates])) >= 2
    symbols: {letters: Leaf, total: Total, size: Size, f1: f₁, f2: f₂, mates: Policy, y_mates: y, own: f₁}
    question:
      - A boosted regression model with λ = {lam} and two trees is fitted to these policies.
      - table: {Policy: row, Age: age, Car: car, Cost: y}
        across: true
      - The first tree has terminal nodes A to C.
      - tree: tree_drawing(one, names, letters)
      - The second has terminal nodes D to F.
      - tree: tree_drawing(two, names, ['D', 'E', 'F'])
      - Calculate the boosted prediction for a new policy with Age = {new[1]} and Car = {new[2]}.
    hint: >-
      The fit starts from 0, so the first tree's leaves are mean costs. The second tree's are mean residuals, and you need
      only the one that the new policy reaches.
    steps:
      - name: f1
        say: The fit starts from 0, so each leaf of the first tree is the mean cost of its policies.
        formula: total/size
        over: letters
      - name: own
        say: >-
          In the second tree, the new policy reaches {['D', 'E', 'F'][tree_leaf(two, new)]}. Only the policies
          there matter ({join(mates, ', ')}). Look up their leaves in the first tree.
        formula: f1[home[mates]]
        over: mates
      - name: r
        say: Their residuals are their costs less the shrunken first tree.
        formula: y_mates - lam*own
        over: mates
        mistakes:
          - formula: y_mates - own
            say: You took the whole first tree off the residuals. Only λ times it comes off.
          - formula: y_mates
            say: You fitted the second tree to the costs. It is fitted to the residuals.
      - name: f2
        say: The leaf predicts their mean.
        formula: mean(r)
      - name: fit
        say: In the first tree the new policy reaches {letters[reached]}. Add its two leaves, each shrunk by λ.
        formula: lam*(f1[reached] + f2)
        mistakes:
          - formula: f1[reached] + lam*f2
            say: You did not shrink the first tree in the prediction. Every tree is multiplied by λ.
          - formula: (f1[reached] + f2)/2
            say: You averaged the trees, as in bagging. Boosting adds shrunken trees.
    answer: {value: fit, decimals: 1}
    meaning: Each round may group the policies differently, so a few small trees can make many different predictions.

  - id: boost-find-both-stumps
    title: Boost two stumps, choosing each split
    difficulty: 3
    given:
      lam: choice([0.2, 0.4, 0.6, 0.8]) | the shrinkage parameter | above 0, at most 1
      x1: whole([0, 0, 0, 1, 1, 1]) | each policy's X1 | whole, 0 to 1
      x2: whole(concat(shuffle([0, 0, 1]), shuffle([0, 1, 1]))) | each policy's X2 | whole, 0 to 1
      y: whole(integer(20, 30) + integer(6, 24)*x1 + integer(6, 24)*x2 + integer(-3, 3, 6)) | each policy's response
      new: integer(0, 1, 2) | the new policy's X1 and X2 | whole, 0 to 1
    let:
      row: seq(1, len(y))
      names: "['X1', 'X2']"
      x: "[x1, x2]"
      ones: row_sums(x)
      zeros: len(y) - ones
      sum1: x @ y
      sum0: (1 - x) @ y
    valid:
      - if: len(x1) == len(y) and len(x2) == len(y) and len(new) == 2
        say: Give X1, X2 and a response for each policy, and X1 and X2 for the new one.
      - if: 0 < ones < len(y)
        say: Each predictor must take both values.
      - if: spacing(drop) > 1e-9
        say: The two predictors tie in the first round.
      - if: spacing(next_drop) > 1e-9
        say: The two predictors tie in the second round.
    require:
      - max(drop) > 1.15*min(drop) and max(next_drop) > 1.15*min(next_drop)
    symbols:
      {names: Predictor, ones: n₁, zeros: n₀, sum1: S₁, sum0: S₀, drop: Drop, next_drop: Drop, f1: f₁, a: f₁(new), b: f₂(new),
      next1: S₁′, next0: S₀′}
    question:
      - "A boosted regression model is fitted to these policies. You are given:"
      - table: {Policy: row, X1: x1, X2: x2, Y: y}
        across: true
      - items:
          - There are B = 2 trees, each with d = 1 split.
          - The shrinkage parameter is λ = {lam}.
      - Calculate the prediction for a policy with X1 = {new[1]} and X2 = {new[2]}.
    hint: >-
      The fit starts from 0. In each round, try both predictors on the current residuals. The second round may pick the
      same one again.
    steps:
      - name: drop
        say: >-
          The fit starts from 0, so the first tree is fitted to Y. For each predictor, find how far its split lowers
          the RSS, from the sizes n and totals S of its two sides.
        formula: ones*zeros/(ones + zeros)*(sum1/ones - sum0/zeros)^2
        over: names
        decimals: 1
      - name: f1
        say: The first tree splits on {names[argmax(drop)]}, and gives each policy the mean of its side.
        ask: Find the first tree's prediction for each policy.
        formula: if(x[argmax(drop)] == 1, (sum1/ones)[argmax(drop)], (sum0/zeros)[argmax(drop)])
      - name: r
        say: Take the shrunken tree off the responses.
        formula: y - lam*f1
        mistakes:
          - formula: y - f1
            say: You took the whole first tree off the residuals. Only λ times it comes off.
          - formula: y
            say: You fitted the second tree to the responses. It is fitted to the residuals.
      - name: next1
        say: For each predictor, total the residuals where it is 1.
        formula: "[sum(r[x1 == 1]), sum(r[x2 == 1])]"
        over: names
      - name: next0
        say: Total the rest.
        formula: sum(r) - next1
        over: names
      - name: next_drop
        say: Compare the two splits again, now on the residuals.
        formula: ones*zeros/(ones + zeros)*(next1/ones - next0/zeros)^2
        over: names
        decimals: 1
      - name: a
        say: Read off the new policy's leaf in the first tree.
        formula: if(new == 1, sum1/ones, sum0/zeros)[argmax(drop)]
      - name: b
        say: The second tree splits on {names[argmax(next_drop)]}. Take the mean residual on the new policy's side.
        ask: Find the new policy's leaf in the second tree.
        formula: if(new == 1, next1/ones, next0/zeros)[argmax(next_drop)]
        mistakes:
          - formula: if(new == 1, next1/ones, next0/zeros)[argmin(next_drop)]
            say: Your second tree used the predictor that fits the residuals less well. Try both in every round.
      - name: fit
        say: Add the two leaves, each shrunk by λ.
        formula: lam*(a + b)
        mistakes:
          - formula: a + lam*b
            say: You did not shrink the first tree in the prediction. Every tree is multiplied by λ.
    answer: {value: fit, decimals: 2}
    meaning: Any λ below 1 leaves part of the first pattern in the residuals, so the same predictor can win again.

  - id: boost-statements-on-a-round
    title: Judge statements on a round of boosting
    difficulty: 2
    kind: calculation
    given:
      lam: choice([0.1, 0.2, 0.25, 0.4]) | the shrinkage parameter | above 0, at most 1
      x: sort(sample(seq(1, 12), 5)) | the predictor values
      fit: whole(30 + 2*x + integer(-2, 2, 5)) | the current fit
      y: whole(fit + choice([-1, 1])*[6, 4, 1, -2, -5] + integer(-6, 6, 5)) | the responses
      cut: round(boosting_tree(columns(x), y - fit, 1).cut[1], 1) | the next stump's cutpoint
      i: integer(1, 5) | the observation that statements name | whole, at least 1
      claimed: >-
        round(mean((y - fit)[x >= cut])*choice([1, lam]) + choice([0, 0, 0.5]), 1)
        | the value that a statement gives for the right leaf
    let:
      row: seq(1, len(y))
    valid:
      - if: len(x) == len(y) and len(fit) == len(y) and i <= len(y)
        say: Give a response and a current fit for each x, and name one of those observations.
      - if: min(x) < cut <= max(x)
        say: The cutpoint must leave observations on both sides.
      - if: abs(left) > 1e-9 and abs(right) > 1e-9 and abs(abs(updated[i]) - abs(r[i])) > 1e-9
        say: The round must change both leaves, and the size of the named residual.
    require:
      - abs(abs(right - claimed) - 0.05) > 0.01 and abs(sum(updated^2)/sum(r^2) - 0.75) > 0.02
    symbols: {left: Left leaf, right: Right leaf, updated: r′}
    question:
      - >-
        A regression model is being boosted with λ = {lam}. The table shows the whole training set and the fit so
        far. The next tree is a stump that splits at x = {cut}.
      - table: {Observation: row, x: x, Response: y, Current fit: fit}
        across: true
    hint: The stump's leaves are means of the current residuals. Only λ times a leaf is added to the fit.
    steps:
      - name: r
        say: The stump is fitted to the current residuals.
        formula: y - fit
      - name: left
        say: Its left leaf is the mean of those with x below {cut}.
        formula: mean(r[x < cut])
      - name: right
        say: Its right leaf is the mean of the rest.
        formula: mean(r[x >= cut])
      - name: updated
        say: Each residual loses λ times its leaf.
        formula: r - lam*if(x < cut, left, right)
    subject: this round
    statements:
      - say: Before shrinkage, the stump predicts {claimed} for x above {cut}, to one decimal.
        true_if: whole(10*right) == whole(10*claimed)
        why: That leaf is the mean of its residuals, {right:2}.
      - say: The fit for observation {i} rises.
        opposite: The fit for observation {i} falls.
        true_if: updated[i] < r[i]
        why: It changes by {r[i] - updated[i]:2}, which is λ times its leaf.
      - say: The fit for observation {i} moves closer to its response.
        opposite: The fit for observation {i} moves further from its response.
        true_if: abs(updated[i]) < abs(r[i])
        why: Its residual goes from {r[i]} to {updated[i]:2}.
      - say: The training RSS falls by more than a quarter.
        opposite: The training RSS falls by at most a quarter.
        true_if: sum(updated^2) < 0.75*sum(r^2)
        why: It goes from {sum(r^2)} to {sum(updated^2):1}, a fall of {100*(1 - sum(updated^2)/sum(r^2)):1}%.
      - say: After the update, the residuals with x below {cut} add up to zero.
        opposite: After the update, the residuals with x below {cut} have a nonzero sum.
        true_if: lam == 1
        why: Each of them loses λ times the leaf's mean, so they add up to {sum(updated[x < cut]):2}.
    meaning: A round improves each leaf on average, though not always every observation in it.
facts:
  - id: boost-tree-fitted-to-residuals
    core: true
    right: In boosting for regression, the third tree is fitted to the residuals left by the first two shrunken trees together.
    wrong: In boosting for regression, the third tree is fitted to the predictions made by the first two shrunken trees together.
    why: Each tree works on what the whole model so far has failed to explain.
    group: boost-what-is-fitted
  - id: boost-first-tree-target
    core: true
    right: When boosting for regression starts from a fit of 0, the first tree is fitted to the responses themselves.
    wrong: When boosting for regression starts from a fit of 0, the first tree is fitted to the responses less their mean.
    why: With a fit of 0, each residual equals its response. Shrinkage is applied to the tree after it is fitted.
  - id: boost-output-is-a-sum
    core: true
    right: A boosted regression model that starts from 0 predicts λ times the sum of its trees' predictions.
    wrong: A boosted regression model that starts from 0 predicts λ times the mean of its trees' predictions.
    why: Each tree supplies a further piece of the fit, so the pieces are added. Averaging belongs to bagging and forests.
    group: boost-tree-weights
  - id: boost-same-weight-each-tree
    core: true
    right: In boosting for regression with λ = 0.1, the first and third trees are multiplied by 0.1 and 0.1.
    wrong: In boosting for regression with λ = 0.1, the first and third trees are multiplied by 0.1 and 0.001.
    why: The factor is the same in every round. Later trees tend to add less only because the residuals they fit are smaller.
    group: boost-tree-weights
  - id: boost-fit-and-residual-move-oppositely
    core: true
    right: If a boosting round with λ = 0.1 raises a training observation's fit by 2, it must lower that observation's residual by 2.
    wrong: If a boosting round with λ = 0.1 raises a training observation's fit by 2, it must lower that observation's residual by 0.2.
    why: The same shrunken tree is added to the fit and taken off the residual, so the two always add up to the response.
  - id: boost-one-residual-can-grow
    core: false
    right: With λ between 0 and 1, a round of least squares boosting can increase the size of one training residual.
    wrong: With λ between 0 and 1, a round of least squares boosting can increase the sum of squared training residuals.
    why: Every residual in a leaf is reduced by λ times their mean. That cannot raise the sum of squares, but it enlarges a residual whose sign is opposite to the mean's.
    group: boosting-number-of-trees
  - id: boost-leaf-can-be-negative
    core: false
    right: In boosting a response that is always positive, a leaf of a later tree can have a negative value.
    wrong: In boosting a positive response from a fit of 0, a leaf of the first tree can have a negative value.
    why: >-
      A leaf is a mean of residuals. At the start these are the positive responses, but later the fit may
      overshoot in some region, and the residuals there are negative.
    group: boost-what-is-fitted
  - id: boost-same-leaf-same-change
    core: false
    right: In a boosting round, observations in the same leaf of the new tree always have their fits changed by equal amounts.
    wrong: In a boosting round, observations in the same leaf of the new tree always end that round with equal fits.
    why: Each gains λ times the leaf's value, but earlier trees may have put them in different leaves.
  - id: boost-starts-at-zero
    core: true
    right: The textbook boosting algorithm starts from a fit of 0.
    wrong: The textbook boosting algorithm starts from one deep tree.
    why: The first residuals are the responses, and even the first tree is small and shrunken.
    group: boost-first-tree-target
  - id: boost-earlier-trees-fixed
    core: true
    right: A round of boosting adds a tree and leaves the earlier trees unchanged.
    wrong: A round of boosting adds a tree and then refits the earlier trees.
    why: Only the fit and the residuals are updated. A tree is final once it is added.
  - id: boost-uses-every-row
    core: true
    right: Textbook boosting fits each tree to all the training observations.
    wrong: Textbook boosting fits each tree to a bootstrap sample of the observations.
    why: The rows stay the same from round to round. What changes is the response, which is the current residual.
    group: ensembles-sampling
