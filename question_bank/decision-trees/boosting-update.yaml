reading: ISL 8.2.3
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
    hidden:
      low: decimal(90, 180, 1)
      high: decimal(240, 420, 1)
    given:
      lam: decimal(0.04, 0.2, 2)
      tree: shuffle([low, low, high])
      y: whole(tree*uniform(0.75, 1.25, 3))
      i: integer(1, 3)
    let:
      row: seq(1, len(y))
    valid:
      - if: 0 < lam <= 1
        say: The shrinkage parameter must be above 0 and at most 1.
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
            say: That is the updated fit. The next tree is fitted to the residual.
      - name: asked
        say: The second tree is fitted to these residuals. Read off observation {i}.
        formula: r[i]
    answer: {value: asked, decimals: 2}
    meaning: A small λ leaves most of each response for later trees, which is what learning slowly means.

  - id: boost-sum-of-stumps
    given:
      lam: choice([0.2, 0.25, 0.3, 0.4])
      cuts: "[choice([30, 35, 40]), choice([4, 6, 8]), choice([50, 55, 60])]"
      below: whole([uniform(85, 100), uniform(66, 80)*(1 - lam), uniform(66, 76)*(1 - lam)^2])
      above: whole([uniform(45, 58), uniform(42, 54)*(1 - lam), uniform(26, 40)*(1 - lam)^2])
      age: integer(22, 70)
      car: integer(1, 12)
    let:
      number: seq(1, 3)
      split: paste(['Age < ', 'Car < ', 'Age < '], cuts)
    valid:
      - if: 0 < lam <= 1
        say: The shrinkage parameter must be above 0 and at most 1.
      - if: len(below) == 3 and len(above) == 3
        say: Give both leaves of each of the three stumps.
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
        say: Add the trees, and shrink the total.
        sheet: Boosted prediction from the trees' predictions f, with shrinkage λ and a start of 0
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
    difficulty: 2
    hidden:
      places: sample([2, 3, 4], 2)
    given:
      lam: choice([0.4, 0.6, 0.7, 0.8])
      x: seq(1, 5)
      y: whole(uniform(8, 14) + 26*(x > places[1]) + 19*(x > places[2]) + uniform(-3, 3, 5))
      cut1: round(places[1] + 0.5, 1)
      cut2: round(places[2] + 0.5, 1)
      x0: integer(1, 5)
    valid:
      - if: 0 < lam <= 1
        say: The shrinkage parameter must be above 0 and at most 1.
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
        say: Round 2. Average the residuals on the same side of {cut2} as x = {x0}.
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
    meaning: Two shrunken stumps go only part of the way. Later rounds would work on what is left.

  - id: boost-rss-after-a-round
    difficulty: 2
    hidden:
      way: choice([-1, 1])
      size: integer(2, 3)
      level: 10*integer(3, 6) + 2*seq(1, 5) + integer(0, 3, 5)
    given:
      lam: choice([0.1, 0.2, 0.25, 0.4])
      x: sort(sample(seq(1, 12), 5))
      fit: whole(level)
      y: whole(fit + way*if(seq(1, 5) <= size, 1, -1)*integer(2, 9, 5))
      cut: round((x[size] + x[size + 1])/2, 1)
    valid:
      - if: 0 < lam <= 1
        say: The shrinkage parameter must be above 0 and at most 1.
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
            say: You shrank each residual by its own value. The stump predicts the mean of each leaf.
          - formula: r
            say: That is the residual sum of squares before the update.
      - name: rss
        say: Square and add.
        formula: sum(updated^2)
    answer: {value: rss, decimals: 2, range: [0, null]}
    meaning: It was {sum(r^2)} before this round. A round never raises the training RSS.

  - id: boost-choose-next-split
    difficulty: 2
    kind: calculation
    hidden:
      places: sample(seq(1, 5), 2)
      way: choice([-1, 1])
    given:
      x: seq(1, 6)
      fit: whole(integer(20, 30) + integer(28, 40)*(x > places[1]))
      y: whole(fit + way*if(x > places[2], 1, -1)*integer(2, 8, 6))
    let:
      cuts: (first(x, -1) + last(x, -1))/2
      named: paste('x = ', cuts)
      n_left: seq(1, len(x) - 1)
      n_right: len(x) - n_left
    valid:
      - if: 3 <= len(x) <= 12 and len(y) == len(x) and len(fit) == len(x)
        say: Give a response and a current fit for each of 3 to 12 values of x.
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
            say: That is the best split of the responses. The next tree is fitted to the residuals.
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
    difficulty: 2
    hidden:
      rate: decimal(0.05, 0.25, 2)
    given:
      y: integer(120, 300)
      f1: whole(y*uniform(0.8, 1.2))
      f2: whole((y - rate*f1)*uniform(0.8, 1.2))
      f3: whole((y - rate*(f1 + f2))*uniform(0.8, 1.2))
      r: round(y - rate*(f1 + f2), 2)
    valid:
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
        sheet: Boosting's new residual r₃, from the previous residual r₂, the new tree f₃ and shrinkage λ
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
    difficulty: 3
    given:
      lam: choice([0.01, 0.02, 0.04, 0.05, 0.08, 0.1])
      average: decimal(400, 900, -1)
      target: round(average*uniform(0.6, 0.95), -1)
    valid:
      - if: 0 < lam < 1
        say: The shrinkage parameter must lie between 0 and 1.
      - if: 0 < target < average
        say: The target must be positive and below the mean, which the fit never quite reaches.
      - if: abs(needed - whole(needed)) > 1e-9
        say: The fit equals the target exactly at some round, so rounding would decide the answer.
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
        say: Round up to a whole number of trees.
        formula: ceil(needed)
        mistakes:
          - formula: floor(needed)
            say: With that many trees the prediction is still just short of the target. Round up.
    answer: {value: trees, range: [1, null]}
    meaning: Halving λ would roughly double the number of trees needed.
facts:
  - id: boost-tree-fitted-to-residuals
    right: In boosting for regression, the third tree is fitted to the residuals left by the first two shrunken trees together.
    wrong: In boosting for regression, the third tree is fitted to the predictions made by the first two shrunken trees together.
    why: Each tree works on what the whole model so far has failed to explain.
    group: boost-what-is-fitted
  - id: boost-first-tree-target
    right: When boosting for regression starts from a fit of 0, the first tree is fitted to the responses themselves.
    wrong: When boosting for regression starts from a fit of 0, the first tree is fitted to the responses less their mean.
    why: With a fit of 0, each residual equals its response. Shrinkage is applied to the tree after it is fitted.
  - id: boost-output-is-a-sum
    right: A boosted regression model that starts from 0 predicts λ times the sum of its trees' predictions.
    wrong: A boosted regression model that starts from 0 predicts λ times the mean of its trees' predictions.
    why: Each tree supplies a further piece of the fit, so the pieces are added. Averaging belongs to bagging and forests.
    group: boost-tree-weights
  - id: boost-same-weight-each-tree
    right: In boosting for regression with λ = 0.1, the first and third trees are multiplied by 0.1 and 0.1.
    wrong: In boosting for regression with λ = 0.1, the first and third trees are multiplied by 0.1 and 0.001.
    why: The factor is the same in every round. Later trees tend to add less only because the residuals they fit are smaller.
    group: boost-tree-weights
  - id: boost-fit-and-residual-move-oppositely
    right: If a boosting round with λ = 0.1 raises a training observation's fit by 2, it must lower that observation's residual by 2.
    wrong: If a boosting round with λ = 0.1 raises a training observation's fit by 2, it must lower that observation's residual by 0.2.
    why: The same shrunken tree is added to the fit and taken off the residual, so the two always add up to the response.
  - id: boost-one-residual-can-grow
    right: With λ between 0 and 1, a round of least squares boosting can increase the size of one training residual.
    wrong: With λ between 0 and 1, a round of least squares boosting can increase the sum of squared training residuals.
    why: Every residual in a leaf is reduced by λ times their mean. That cannot raise the sum of squares, but it enlarges a residual whose sign is opposite to the mean's.
    group: boosting-number-of-trees
  - id: boost-leaf-can-be-negative
    right: In boosting a response that is always positive, a leaf of a later tree can have a negative value.
    wrong: In boosting a positive response from a fit of 0, a leaf of the first tree can have a negative value.
    why: >-
      A leaf is a mean of residuals. At the start these are the positive responses, but later the fit may
      overshoot in some region, and the residuals there are negative.
    group: boost-what-is-fitted
  - id: boost-same-leaf-same-change
    right: In a boosting round, observations in the same leaf of the new tree always have their fits changed by equal amounts.
    wrong: In a boosting round, observations in the same leaf of the new tree always end that round with equal fits.
    why: Each gains λ times the leaf's value, but earlier trees may have put them in different leaves.
