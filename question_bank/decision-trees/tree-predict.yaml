reading: ISL 8.1.1-8.1.2
subject: predicting from a decision tree
lesson: |
  To predict from a tree, start at the root, which is drawn at the top. At each split, take the
  branch whose condition the observation meets, and go on until you reach a leaf (a terminal
  node). The leaf holds the prediction: a mean for a regression tree, a class for a
  classification tree. Nothing is added up along the way, and predictors that are not on the
  route play no part.

  Read the branch labels every time. ISL sends "less than" to the left, but other drawings send
  it to the right, or ask a question at the node and mark the branches Yes and No. Where only a
  condition is shown, the question says which way is true; in ISL it is left. A value equal to
  the cutpoint goes with ≥, not with <.

  If the tree was fitted to the log of the response, its leaves are logs too. Exponentiate
  each leaf before you compare or subtract predictions.
symbols: {fit: ŷ, y: y, mse: MSE}
templates:
  - id: tree-follow-one
    title: Follow one policy down a tree
    given:
      tree: random_tree(integer(5, 6), [[30, 40, 50], [4, 7, 10], [8, 12, 16]]) | the tree's splits
      values: 10*sample(seq(25, 95), sum(tree.variable == 0)) | the leaves' predictions | whole
      x: "[integer(22, 60), integer(1, 13), integer(4, 20)] | the policy's Age, Car and Miles | at least 0"
      flipped: integer(0, 1) | 1 to put the ≥ branches on the left, or 0 | whole, 0 to 1
      asks: integer(0, 1) | 1 to mark the branches Yes and No, or 0 | whole, 0 to 1
    let:
      names: "['Age', 'Car', 'Miles']"
    valid:
      - if: len(values) == sum(tree.variable == 0)
        say: Give one value for each leaf.
      - if: len(x) == 3
        say: Give three predictor values.
      - if: spacing(values) > 0
        say: Give each leaf a different value, since the leaves are the choices.
    question:
      - >-
        This regression tree predicts annual claim cost from the driver's age (Age), the car's
        age (Car) and thousands of miles driven (Miles).
      - tree: tree_drawing(tree, names, paste(values), flipped, asks)
      - Determine the prediction for a policy with Age = {x[1]}, Car = {x[2]} and Miles = {x[3]}.
    steps:
      - name: fit
        say: "From the root, the policy meets these conditions in turn: {tree_route(tree, names, x)}."
        hint: Start at the top, and read each branch's label before you take it.
        ask: Follow the policy from the root to a leaf, and read the leaf.
        formula: values[tree_leaf(tree, x)]
        mistakes:
          - formula: values[tree_leaf(tree, x, 1)]
            say: That leaf is reached by taking the other branch at every split. Check which way the labels point.
          - formula: values[tree_leaf(tree, x[[1, 3, 2]])]
            say: That is the leaf for a policy with the values of Car and Miles swapped.
    answer: {value: fit, among: values}
    meaning: Every policy that meets those conditions gets the same prediction, {fit}.

  - id: tree-rank-three
    title: Rank three policies by a tree with categorical splits
    difficulty: 2
    given:
      young: integer(24, 30) | the cutpoint on the driver's age | above 0
      old: integer(6, 10) | the cutpoint on the car's age | above 0
      values: 10*sample(seq(30, 120), 5) | the five leaves' predictions, from left to right
      age: integer(young - 6, young + 8, 3) | the three drivers' ages | at least 0
      car: integer(old - 4, old + 4, 3) | the three cars' ages | at least 0
      area: choice(['Rural', 'Suburb', 'City'], 3) | the three policies' areas | Rural or Suburb or City
      use: choice(['Work', 'Leisure'], 3) | the three policies' uses | Work or Leisure
    let:
      policy: "['I', 'II', 'III']"
    valid:
      - if: len(values) == 5 and len(age) == 3 and len(car) == 3 and len(area) == 3 and len(use) == 3
        say: Give five leaf values, and two ages, an area and a use for each of three policies.
      - if: spacing(fit) > 0
        say: Two policies have the same prediction, so they cannot be ranked.
    question:
      - This regression tree predicts annual claim cost. Age is the driver's age, and Car is the car's.
      - tree:
          Age ≥ {young}:
            Car < {old}: "{values[1]}"
            Car ≥ {old}: "{values[2]}"
          Age < {young}:
            Rural: "{values[3]}"
            Suburb, City:
              Work: "{values[4]}"
              Leisure: "{values[5]}"
      - table: {Policy: policy, Age: age, Car: car, Area: area, Use: use}
      - Rank the three policies by predicted cost.
    steps:
      - name: fit
        say: >-
          Age decides the first branch. From {young} up, only Car matters. Below {young}, look at
          the area and then, outside rural areas, at the use.
        formula: >-
          values[if(age >= young, if(car < old, 1, 2), if(area == 'Rural', 3, if(use == 'Work', 4, 5)))]
        over: policy
        mistakes:
          - formula: >-
              values[if(age < young, if(car < old, 1, 2), if(area == 'Rural', 3, if(use == 'Work', 4, 5)))]
            say: That comes from sending the younger drivers left. In this drawing the left branch is Age ≥ {young}.
          - formula: >-
              values[if(age > young, if(car <= old, 1, 2), if(area == 'Rural', 3, if(use == 'Work', 4, 5)))]
            say: A value equal to the cutpoint takes the ≥ branch.
      - name: ranked
        say: From lowest to highest, the order is {ranked}.
        formula: ranking(policy, fit)
    answer: {value: ranked, options_from: rankings(policy)}
    meaning: A tree can use different predictors for different policies, and so captures interactions.

  - id: tree-log-leaves-difference
    title: The gap between two predictions, from leaves that are logs
    difficulty: 2
    given:
      tree: random_tree(5, [[35, 45, 55], [3, 6, 9], [4, 8, 12]]) | the tree's splits
      values: round(sample(seq(60, 88), 5)/10 + uniform(0, 0.06, 5), 2) | the leaves' mean log costs | -20 to 20
      age: integer(28, 62, 2) | the two claimants' ages | at least 0
      delay: integer(1, 12, 2) | the two reporting delays | at least 0
      weeks: integer(1, 15, 2) | the two numbers of weeks off work | at least 0
      flipped: integer(0, 1) | 1 to put the ≥ branches on the left, or 0 | whole, 0 to 1
    let:
      names: "['Age', 'Delay', 'Weeks']"
      x: columns(age, delay, weeks)
      claim: seq(1, 2)
    valid:
      - if: len(values) == sum(tree.variable == 0)
        say: Give one value for each leaf.
      - if: len(age) == 2 and len(delay) == 2 and len(weeks) == 2
        say: Give the predictors of two claims.
    require:
      - logs[1] != logs[2]
    symbols: {logs: leaf, gap: Difference}
    question:
      - This regression tree was fitted to the natural logarithm of the cost of an injury claim.
      - tree: tree_drawing(tree, names, paste(values), flipped, 1)
      - table: {Claim: claim, Age: age, Delay: delay, Weeks: weeks}
      - >-
        Predictions are converted to costs by exponentiating, with no other adjustment. Calculate
        the absolute difference between the two predicted costs.
    steps:
      - name: logs
        say: Follow each claim to its leaf.
        formula: values[tree_leaf(tree, x)]
        decimals: 2
        show:
          - table: {Claim: claim, Route: "tree_route(tree, names, x)"}
        mistakes:
          - formula: values[tree_leaf(tree, x, 1)]
            say: You took the other branch at every split. Check which way the labels point.
      - name: gap
        say: The leaves are logs, so exponentiate each before subtracting.
        formula: abs(exp(logs[1]) - exp(logs[2]))
        mistakes:
          - formula: exp(abs(logs[1] - logs[2]))
            say: You exponentiated the difference of the logs, which gives the ratio of the costs.
          - formula: abs(logs[1] - logs[2])
            say: That is the difference of the logs, not of the costs.
    answer: {value: gap, decimals: 1, range: ["min(gap, 30)", null]}
    meaning: The predicted costs are {exp(logs[1]):0} and {exp(logs[2]):0}.

  - id: tree-test-mse
    title: A regression tree's test MSE
    difficulty: 2
    given:
      tree: random_tree(4, [[3, 5, 7], [3, 5, 7]]) | the tree's splits
      values: sample(seq(12, 40), 4) | the leaves' predictions
      x1: integer(1, 9, 4) | the test values of X1
      x2: integer(1, 9, 4) | the test values of X2
      y: >-
        whole(values[tree_leaf(tree, columns(x1, x2))] + sample([-7, -5, -4, -3, -2, 1, 2, 3, 4, 6], 4))
        | the test responses
      flipped: integer(0, 1) | 1 to put the ≥ branches on the left, or 0 | whole, 0 to 1
    let:
      names: "['X1', 'X2']"
      x: columns(x1, x2)
    valid:
      - if: len(values) == sum(tree.variable == 0)
        say: Give one value for each leaf.
      - if: len(y) == len(x1) and len(x2) == len(x1)
        say: Give both predictors and a response for each test observation.
    require:
      - len(unique(fit)) >= 3
    question:
      - You are given a fitted regression tree and a test set.
      - tree: tree_drawing(tree, names, paste(values), flipped)
      - table: {X1: x1, X2: x2, Y: y}
        across: true
      - Calculate the test mean squared error.
    steps:
      - name: fit
        say: Follow each observation to its leaf.
        formula: values[tree_leaf(tree, x)]
        show:
          - table: {X1: x1, X2: x2, Route: "tree_route(tree, names, x)"}
        mistakes:
          - formula: values[tree_leaf(tree, x, 1)]
            say: You took the other branch at every split. Check which way the labels point.
      - name: mse
        say: The test MSE is the average squared gap between a response and its leaf.
        formula: mean((y - fit)^2)
        mistakes:
          - formula: sum((y - fit)^2)
            say: That is the sum of the squared errors. Divide by the number of observations.
          - formula: sum((y - fit)^2)/(len(y) - 1)
            say: You divided by n - 1. A test MSE divides by n.
          - formula: mean(abs(y - fit))
            say: That is the mean absolute error. Square each error.
    answer: {value: mse, decimals: 2, range: [0, null]}
    meaning: The leaves were fixed by the training data, so the test responses do not change them.

  - id: tree-portfolio-average
    title: A portfolio's average prediction, from a tree with no branch labels
    difficulty: 2
    given:
      tree: random_tree(6, [[30, 40, 50], [4, 7, 10], [8, 12, 16]]) | the tree's splits
      values: 10*sample(seq(25, 95), 6) | the leaves' predictions
      policies: 10*sample(seq(1, 9), 4) | the number of policies in each group | whole, at least 1
      age: 5*integer(5, 12, 4) | each group's Age | at least 0
      car: integer(2, 12, 4) | each group's Car | at least 0
      miles: 2*integer(3, 9, 4) | each group's Miles | at least 0
      true_right: integer(0, 1) | 1 if a true condition leads right, or 0 | whole, 0 to 1
    let:
      names: "['Age', 'Car', 'Miles']"
      x: columns(age, car, miles)
      group: seq(1, len(policies))
    valid:
      - if: len(values) == 6
        say: Give a value for each of the six leaves.
      - if: len(age) == len(policies) and len(car) == len(policies) and len(miles) == len(policies)
        say: Give all three predictors for each group.
    require:
      - len(unique(fit)) >= 3
    symbols: {policies: n, total: Total, average: Average}
    question:
      - >-
        This regression tree predicts a policy's annual claim cost. Where the condition at a node is
        true, take the {if(true_right == 1, 'right', 'left')} branch.
      - tree: tree_conditions(tree, names, paste(values), true_right)
      - An insurer is offered a portfolio made up of these groups of identical policies.
      - table: {Group: group, Policies: policies, Age: age, Car: car, Miles: miles}
      - Calculate the portfolio's predicted cost per policy.
    steps:
      - name: fit
        say: Follow each group to its leaf. A value equal to the cutpoint makes the condition false.
        hint: Check which side is true before you start. Then weight each group's leaf by its policies.
        formula: values[tree_leaf(tree, x)]
        show:
          - table: {Group: group, Route: "tree_route(tree, names, x)"}
        mistakes:
          - formula: values[tree_leaf(tree, x, 1)]
            say: You went the wrong way at every node. Check which side the question says is true.
          - formula: values[tree_leaf(tree, x - 0.000001)]
            say: You took a value equal to the cutpoint as below it. At the cutpoint, the condition is false.
      - name: total
        say: Every policy in a group gets that group's prediction.
        formula: sum(policies*fit)
      - name: average
        say: Spread the total over all the policies.
        formula: total/sum(policies)
        mistakes:
          - formula: mean(fit)
            say: You averaged the groups equally. Weight each by its number of policies.
    answer: {value: average, decimals: 1, range: [min(values), max(values)], choices: rounded}
    meaning: Only the leaves that the portfolio reaches affect its predicted cost.

  - id: tree-renewal-change
    title: The change in predicted cost as policies age, from log leaves
    difficulty: 2
    given:
      young: integer(25, 30) | the cutpoint on Age at the root | above 0
      senior: integer(55, 65) | the second cutpoint on Age | above 0
      newer: integer(3, 5) | the cutpoint on Car for younger drivers | above 0
      older: integer(7, 10) | the cutpoint on Car for the other drivers | above 0
      zones: sort(sample(['A', 'B', 'C', 'D'], 2)) | the zones that go left
      values: round(sample(seq(58, 76), 6)/10 + uniform(0.01, 0.06, 6), 2) | the six leaves, from left to right | -20 to 20
      age: shuffle([young - integer(1, 3), young - integer(4, 7), senior - integer(1, 6)]) | the drivers' ages now | at least 0
      car: integer(1, 9, 3) | the cars' ages now | at least 0
      zone: choice(['A', 'B', 'C', 'D'], 3) | the policies' zones | A or B or C or D
      years: integer(2, 3) | the years until the later date | above 0
    let:
      policy: seq(1, len(age))
      listed: member(zone, zones)
      age2: age + years
      car2: car + years
      leaf_now: if(age >= young, if(car >= older, 1, if(age >= senior, 2, 3)), if(listed, if(car >= newer, 4, 5), 6))
      leaf_later: if(age2 >= young, if(car2 >= older, 1, if(age2 >= senior, 2, 3)), if(listed, if(car2 >= newer, 4, 5), 6))
      leaf_same_car: if(age2 >= young, if(car >= older, 1, if(age2 >= senior, 2, 3)), if(listed, if(car >= newer, 4, 5), 6))
    valid:
      - if: len(values) == 6
        say: Give a value for each of the six leaves.
      - if: len(age) == len(zone) and len(car) == len(zone)
        say: Give a driver's age, a car's age and a zone for each policy.
      - if: young < senior
        say: The second cutpoint on Age must be above the first.
    require:
      - abs(change) > 15 and sum(leaf_now != leaf_later) >= 2
    symbols: {now: a, later: b, total_now: Now, total_later: Later, change: Change}
    question:
      - >-
        This regression tree was fitted to the natural logarithm of annual claim cost. Age is the
        driver's age and Car is the car's, in years. Where the condition at a node is true, take the
        left branch.
      - tree: >-
          tree_nodes([0, 1, 2, 2, 4, 4, 1, 7, 8, 8, 7], repeat('', 11),
          [paste('Age ≥ ', young), paste('Car ≥ ', older), paste(values[1]), paste('Age ≥ ', senior),
          paste(values[2]), paste(values[3]), paste('Zone is ', join(zones, ' or ')),
          paste('Car ≥ ', newer), paste(values[4]), paste(values[5]), paste(values[6])])
      - table: {Policy: policy, Age now: age, Car now: car, Zone: zone}
      - >-
        Each driver keeps the same car and zone. Predictions are converted to costs by exponentiating,
        with no other adjustment. Calculate the percentage change in the policies' total predicted cost
        between now and {years} {years|year|years} from now.
    steps:
      - name: now
        say: Follow each policy to its leaf as it is now.
        hint: Both the driver and the car grow older. Turn each leaf into a cost before you add.
        formula: values[leaf_now]
        decimals: 2
      - name: later
        say: Add {years} to both ages, and follow each policy again.
        formula: values[leaf_later]
        decimals: 2
        show:
          - table: {Policy: policy, Age later: age2, Car later: car2, Zone: zone}
        mistakes:
          - formula: values[leaf_same_car]
            say: You aged the drivers but not their cars.
      - name: total_now
        say: The leaves are logs, so exponentiate each one before adding.
        formula: sum(exp(now))
      - name: total_later
        say: Do the same at the later date.
        formula: sum(exp(later))
      - name: change
        say: Compare the later total with today's, in percent.
        formula: 100*(total_later/total_now - 1)
        mistakes:
          - formula: 100*(sum(later)/sum(now) - 1)
            say: That is the change in the total of the logs, not of the costs.
          - formula: 100*(1 - total_now/total_later)
            say: You measured the change against the later total. Divide by today's.
          - formula: 100*(mean(exp(later - now)) - 1)
            say: You averaged the policies' own changes. The costlier policies count for more in the total.
    answer: {value: change, decimals: 1, percent: true, range: [-100, null]}
    meaning: A tree's prediction moves in jumps, and only when a policy crosses a cutpoint on its route.

  - id: tree-predictor-in-a-range
    title: The gap between two predictions, with a predictor known roughly
    difficulty: 2
    given:
      tree: random_tree(6, [[30, 40, 50], [4, 7, 10], [8, 12, 16]]) | the tree's splits
      values: 10*sample(seq(25, 95), 6) | the leaves' predictions
      age: integer(22, 60, 2) | the two drivers' ages | at least 0
      car: integer(1, 13, 2) | the two cars' ages | at least 0
      miles: integer(4, 20) | the first policy's Miles | at least 0
      low: integer(5, 14) | the least that the second policy's Miles can be | at least 0
      high: low + integer(3, 4) | the most that the second policy's Miles can be | at least 0
      true_right: integer(0, 1) | 1 if a true condition leads right, or 0 | whole, 0 to 1
    let:
      names: "['Age', 'Car', 'Miles']"
      known: "[age[1], car[1], miles]"
      ends: "[[age[2], car[2], low], [age[2], car[2], high]]"
      reached: tree_leaf(tree, ends)
      # The ends of the range and the cutpoints inside it reach every leaf that policy 2 can.
      tried: clip(concat(low, high, tree.cut), low, high)
      possible: values[tree_leaf(tree, columns(repeat(age[2], len(tried)), repeat(car[2], len(tried)), tried))]
      gaps: abs(possible - values[tree_leaf(tree, known)])
    valid:
      - if: len(age) == 2 and len(car) == 2
        say: Give the ages of two drivers and two cars.
      - if: len(values) == 6 and spacing(values) > 0
        say: Give six different leaf values.
      - if: low <= high
        say: The range of Miles must run from its lower end to its upper.
    require:
      - gap > 0
    symbols: {one: ŷ₁, two: ŷ₂, gap: Difference}
    question:
      - >-
        This regression tree predicts annual claim cost. Where the condition at a node is true, take the
        {if(true_right == 1, 'right', 'left')} branch.
      - tree: tree_conditions(tree, names, paste(values), true_right)
      - "You are given:"
      - items:
          - Policy 1 has Age = {age[1]}, Car = {car[1]} and Miles = {miles}.
          - Policy 2 has Age = {age[2]} and Car = {car[2]}. Its Miles is at least {low} and at most {high}.
      - Calculate the absolute difference between the two predictions.
    undetermined:
      if: max(gaps) > min(gaps)
      say: >-
        Policy 2's route meets a cutpoint on Miles inside its range. At Miles = {low} it is predicted
        {values[reached[1]]}, and at {high} it is predicted {values[reached[2]]}. So its prediction is not known,
        and the difference could be as little as {min(gaps)} or as much as {max(gaps)}.
    steps:
      - name: one
        say: "Policy 1 meets these conditions in turn: {tree_route(tree, names, known)}."
        hint: An unknown value matters only if the route meets a cutpoint inside its range.
        ask: Follow policy 1 to its leaf.
        formula: values[tree_leaf(tree, known)]
        mistakes:
          - formula: values[tree_leaf(tree, known, 1)]
            say: You went the wrong way at every node for policy 1. Check which side is true.
      - name: two
        say: >-
          {if(reached[1] == reached[2], 'Throughout its range, policy 2 has the same route:',
          'Policy 2 can reach two leaves. At the lower end of its range, it has this route:')}
          {tree_route(tree, names, ends[1])}.
        ask: Follow policy 2 to its leaf{if(reached[1] == reached[2], '', ', at the lower end of its range')}.
        formula: values[tree_leaf(tree, ends[1])]
        mistakes:
          - formula: values[tree_leaf(tree, ends[1], 1)]
            say: You went the wrong way at every node for policy 2. Check which side is true.
      - name: gap
        say: >-
          {if(reached[1] == reached[2], 'Both predictions are known, so subtract.',
          'The first prediction is midway between those two leaves, so either gives the same absolute difference.')}
        formula: abs(one - two)
    answer: {value: gap, decimals: 0, range: [0, null]}
    meaning: A tree needs to know only on which side of each cutpoint on the route a value lies.

  - id: tree-reading-statements
    title: Statements about what a tree predicts
    difficulty: 2
    given:
      tree: random_tree(5, [[30, 40, 50], [4, 7, 10]]) | the tree's splits
      values: 10*sample(seq(25, 95), 5) | the leaves' predictions
      age: 5*integer(5, 11, 2) | two drivers' ages | at least 0
      car: integer(2, 12, 2) | two cars' ages | at least 0
      true_right: integer(0, 1) | 1 if a true condition leads right, or 0 | whole, 0 to 1
    let:
      names: "['Age', 'Car']"
      pair: values[tree_leaf(tree, columns(age, car))]
      ages: "[20, 30, 40, 50]"
      cars: "[0, 4, 7, 10]"
      by_car: values[tree_leaf(tree, columns(repeat(age[1], 4), cars))]
      by_age: values[tree_leaf(tree, columns(ages, repeat(car[2], 4)))]
      open: values[tree_leaf(tree, columns(repeat(age[2], 4), cars))]
      beyond: values[tree_leaf(tree, [[55, car[1]], [80, car[1]]])]
    valid:
      - if: len(values) == 5 and len(age) == 2 and len(car) == 2
        say: Give five leaf values, and the ages of two drivers and two cars.
    require:
      - age[1] != age[2] and pair[1] != pair[2]
    subject: the tree's predictions
    question:
      - >-
        This regression tree predicts annual claim cost from the driver's age (Age) and the car's (Car).
        Where the condition at a node is true, take the {if(true_right == 1, 'right', 'left')} branch.
      - tree: tree_conditions(tree, names, paste(values), true_right)
    hint: Fix the predictor that is given, and list the leaves that the other one can still reach.
    statements:
      - say: Age {age[1]} with Car {car[1]} is predicted to cost more than Age {age[2]} with Car {car[2]}.
        true_if: pair[1] > pair[2]
        why: The first reaches the leaf {pair[1]}, and the second the leaf {pair[2]}.
      - say: At Age {age[1]}, the prediction does not depend on Car.
        opposite: At Age {age[1]}, the prediction depends on Car.
        true_if: len(unique(by_car)) == 1
        why: At that age, the cars can reach {len(unique(by_car))|only the leaf|the leaves} {unique(by_car)}.
      - say: At Car {car[2]}, the prediction never rises as Age rises.
        opposite: At Car {car[2]}, the prediction rises at some cutpoint as Age rises.
        true_if: all(diff(by_age) <= 0)
        why: At that Car, the predictions at ages {ages} are {by_age}.
      - say: A driver of Age {age[2]} can receive the tree's highest prediction.
        opposite: No driver of Age {age[2]} receives the tree's highest prediction.
        true_if: max(open) == max(values)
        why: The highest leaf is {max(values)}, and the highest that this age can reach is {max(open)}.
      - say: At Car {car[1]}, the prediction is the same at Age 80 as at Age 55.
        opposite: At Car {car[1]}, the prediction at Age 80 differs from that at Age 55.
        true_if: beyond[1] == beyond[2]
        why: No cutpoint lies between those ages, so both reach the leaf {beyond[1]}.

  - id: tree-with-two-splits
    title: Predict from a tree with two splits, with plain or logged leaves
    cases:
      - name: plain
        words: {target: y, proviso: "", back: The leaf's value is the prediction.}
        formulas: {leaves_drawn: "10*sample(seq(20, 90), 3)", on_scale: leaf}
      - name: log
        words: {target: ln y, proviso: ", with no adjustment for bias", back: "The leaf is a mean of logs, so exponentiate it."}
        formulas: {leaves_drawn: "round(sample(seq(40, 70), 3)/10 + uniform(0.01, 0.08, 3), 2)", on_scale: exp(leaf)}
    given:
      cut1: integer(3, 9) + 0.5 | the first cutpoint, on X1
      cut2: integer(20, 60) + 0.5 | the second cutpoint, on X2, where X1 is at least the first
      values: leaves_drawn | the three leaves' values, from left to right
      x1: round(cut1 + choice([-1, 1, 1])*uniform(1, 3), 0) | the new observation's X1
      x2: round(cut2 + choice([-1, 1])*uniform(2, 15), 0) | its X2
    valid:
      - if: len(values) == 3
        say: Give a value for each of the three leaves.
      - if: target == 'y' or all(abs(values) <= 20)
        say: A leaf that is a log must be from -20 to 20.
    symbols: {leaf: Leaf, fitted: ŷ}
    question:
      - This regression tree is fitted to {target}. Each leaf shows its mean.
      - tree:
          X1 < {cut1}: "{values[1]}"
          X1 ≥ {cut1}:
            X2 < {cut2}: "{values[2]}"
            X2 ≥ {cut2}: "{values[3]}"
      - Calculate the prediction of y for X1 = {x1} and X2 = {x2}{proviso}.
    steps:
      - name: leaf
        say: >-
          X1 is {if(x1 < cut1, 'below', 'at least')} {cut1}, so go
          {if(x1 < cut1, 'left, to a leaf', if(x2 < cut2, 'right. X2 is below its cutpoint, so go left', 'right. X2 is at least its cutpoint, so go right again'))}.
        hint: Start at the top, and take the branch whose condition holds.
        ask: Which value does the observation's leaf show?
        formula: values[if(x1 < cut1, 1, if(x2 < cut2, 2, 3))]
        mistakes:
          - formula: values[if(x1 < cut1, if(x2 < cut2, 2, 3), 1)]
            say: You took the wrong branch at the first split.
          - formula: values[if(x1 < cut1, 1, if(x2 < cut2, 3, 2))]
            say: You took the wrong branch at the second split.
      - name: fitted
        say: "{back}"
        formula: on_scale
    answer: {value: fitted, decimals: 1}
    meaning: Every observation in that leaf gets the same prediction.

facts:
  - id: tree-prediction-from-leaf
    core: true
    right: A regression tree's prediction for an observation is the mean response of the last node on its route.
    wrong: A regression tree's prediction for an observation is the average of the means of the nodes on its route.
    why: The internal nodes only direct the observation. The leaf that it reaches supplies the whole prediction.
    group: tree-stays-in-range
  - id: tree-off-route-predictor
    core: false
    right: Changing a predictor that appears in no split on an observation's route must leave a tree's prediction for it as it was.
    wrong: Changing a predictor that appears in no split on an observation's route may alter a tree's prediction for it.
    why: A prediction moves only when a change carries the observation across a cutpoint on its own route.
  - id: tree-distinct-predictions
    core: false
    right: A regression tree with six leaves gives at most six different predicted values.
    wrong: A regression tree with six splits gives at most six different predicted values.
    why: Each leaf has one prediction, and six splits make seven leaves.
  - id: tree-beyond-training-range
    core: false
    right: As its one predictor rises beyond the largest training value, a regression tree's prediction stays constant.
    wrong: As its one predictor rises beyond the largest training value, a regression tree's prediction follows the trend.
    why: Every value above the highest cutpoint lands in the same leaf, so a tree does not extend a trend.
    group: tree-stays-in-range
  - id: tree-one-leaf-each
    core: true
    group: tree-one-route
    right: An observation with no missing values reaches exactly one leaf, even if a predictor is used in several splits.
    wrong: An observation with no missing values can reach more than one leaf if a predictor is used in several splits.
    why: The two branches of each split do not overlap and cover every value, so there is one route.
  - id: tree-same-leaf-same-prediction
    core: true
    right: A regression tree gives the same prediction to all observations in one leaf.
    wrong: A regression tree fits a separate straight line to all observations in one leaf.
    why: Each leaf holds one number, the mean response of its training observations.
    group: tree-stays-in-range
  - id: tree-read-from-root
    core: true
    right: A tree's prediction is found by following the splits from the root to a leaf.
    wrong: A tree's prediction is found by adding a term for each split from root to leaf.
    why: The splits only direct an observation. Nothing is added on the way.
    group: tree-stays-in-range
  - id: tree-top-split-most-important
    core: true
    right: The predictor in a tree's top split is usually read as the most important.
    wrong: The predictor in a tree's last split is usually read as the most important.
    why: The top split is the best single split of all the data, and every prediction passes through it.
  - id: tree-predictor-matters-in-part
    core: true
    right: In a tree, a predictor can matter for some observations and not for others.
    wrong: In a tree, a predictor that is used has the same effect for each observation.
    why: A split affects only the observations that reach its node.
  - id: tree-log-response-leaves
    core: true
    right: If a tree is fitted to log cost, a leaf shows the mean of the log costs.
    wrong: If a tree is fitted to log cost, a leaf shows the log of the mean cost.
    why: The tree sees only the logs, and averages them. Exponentiating a leaf puts it back in dollars.
  - id: tree-qualitative-no-dummies
    core: true
    right: A tree can split on a qualitative predictor without coding it as numbers.
    wrong: A tree can split on a qualitative predictor only after coding it as numbers.
    why: The split sends some of the predictor's values down one branch, and the rest down the other.
    group: tree-categorical
