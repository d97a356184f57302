values:
  age: "[20, 23, 26, 34, 41, 48, 55, 62]"
  car: "[2, 9, 3, 3, 10, 2, 7, 12]"
  y: "[88, 96, 92, 58, 32, 62, 28, 30]"
  grown: boosting_tree(columns(age, car), y, 2)
  leaf: tree_leaf(grown, columns(age, car))
  means: group_sums(y, leaf, seq(1, 3))/group_sums(1, leaf, seq(1, 3))
  young: age < 30
  rss0: sum((y - mean(y))^2)
  rss1: sum((y - if(young, mean(y[young]), mean(y[not young])))^2)
  rss2: sum((y - means[leaf])^2)
  saves: "[200, 40, 60, 150, 30]"
require:
  - grown.node == [1, 2, 3, 6, 7] and grown.cut[1] == 30 and grown.variable[3] == 2
mentions: [RSS, pruning]
pages:
  - title: Sorting policies into groups
    teaches: [rbs-one-predictor-a-split, rbs-categorical-split]
    defines:
      - term: decision tree
        also: [tree-based method]
        means: A model that sorts observations into groups by a series of two-way conditions, and gives each group one prediction.
      - term: regression tree
        means: A decision tree for a numeric response, which predicts the mean training response of each leaf.
      - term: split
        also: [splitting rule]
        everyday: true
        means: A condition on one predictor that divides a group of observations in two.
      - term: cutpoint of a split
        also: [split point]
        means: The value with which a split compares a numeric predictor.
    body:
      - You must price these policies from the driver's age (Age) and the car's (Car).
      - table: {Age: age, Car: car, Annual cost: y}
        across: true
      - |
        An underwriter might not write an equation at all. She might ask whether the driver is under {grown.cut[1]}, and if
        not, whether the car is under {grown.cut[3]} years old. Then she would charge each group its average cost.

        A model of that kind is a decision tree. With a numeric response, it is a regression tree.

        Each question is a split. It looks at a single predictor, and has just two answers. A numeric predictor is compared with
        a value called the cutpoint. A predictor with categories, such as four territories, is split by sending some of them one way and
        the rest the other.

  - title: The parts of a tree
    teaches: [rbs-terminal-node-is-leaf, rbs-internal-node-splits]
    defines:
      - term: leaf
        also: [leaves, terminal node]
        everyday: true
        means: A node of a tree that is not split, where the prediction is made.
      - term: internal node
        means: A node of a tree at which the observations are split in two.
      - term: root
        also: [root node]
        everyday: true
        means: The top node of a tree, which holds all the observations.
      - term: branch
        everyday: true
        means: A line that joins a node of a tree to one of its two children.
    body:
      - tree: tree_drawing(grown, ['Age', 'Car'], paste(means))
        caption: Two splits make three groups. Each shows its mean cost.
      - |
        A tree is drawn upside down. Each point in it is a node, and stands for the policies that get that far. The top node, which holds
        them all, is the root.

        A node that is split is an internal node, and the root counts as one. Two lines, or branches, join it to its two children, and it is their parent.

        A node that is not split is a terminal node, or leaf. The predictions are made there. This tree has two internal nodes and three leaves.

  - title: Which tree?
    teaches: [rbs-why-greedy]
    defines:
      - term: predictor space
        also: [feature space]
        everyday: true
        means: The set of all possible combinations of values of the predictors.
    body:
      - |
        The set of all possible values of the predictors is the predictor space. A tree's J leaves divide it into regions R₁, R₂ and so on, which
        are shaped like boxes. Each region predicts ŷ, the mean of the training responses y in it.

        A good tree has small misses. Square every miss and add them up, to get the residual sum of squares:
      - math: \text{RSS} = \sum_{j=1}^{J} \sum_{i \in R_j} (y_i - \hat{y}_{R_j})^2
      - |
        We would like the J boxes with the lowest RSS. But each split can be combined with every choice of the splits below it, so with real data
        there are far too many trees for any computer to try. We need a shortcut.

  - title: One split at a time
    teaches:
      [rbs-top-down, rbs-one-region-split, rbs-searches-both, rbs-training-criterion, rbs-response-chooses-splits,
      rbs-predictor-reuse]
    defines:
      - term: recursive binary splitting
        also: [recursive partitioning, top-down splitting]
        means: Growing a tree from the root down, by making at each step the one split that most improves the fit to the training data.
      - term: CART
        also: [classification and regression trees]
        means: A name that other books use for decision trees grown by recursive binary splitting and then pruned.
    body:
      - |
        The shortcut is recursive binary splitting. It is top-down, because it starts with all the observations in one region.

        - Try every predictor, and every cutpoint of each.
        - Make the one split that lowers the RSS of the training responses most.
        - Repeat. Search all the current regions, and divide just one of them in two.
      - rows:
          - [Split made, Leaves, RSS]
          - [None yet, "1", "{rss0:1}"]
          - ["Age < {grown.cut[1]}", "2", "{rss1:1}"]
          - ["Car < {grown.cut[3]}, for the older drivers", "3", "{rss2:1}"]
      - |
        So the conditions are on the predictors, but the response chooses them. Test data play no part. Every predictor is a candidate at every
        step, so one may be used many times and another never. Other books call trees that are grown in this way,
        and later cut back, classification and regression trees, or CART.

  - title: The price of being greedy
    teaches: [rbs-greedy-meaning, rbs-not-optimal, rbs-earlier-splits-fixed, rbs-gains-not-monotone, tree-greedy-against-best]
    defines:
      - term: greedy
        also: [greedy algorithm]
        everyday: true
        means: Taking the choice that is best at the current step, without looking ahead or going back.
    body:
      - |
        The method is greedy. It takes what is best at this step, does not look ahead, and never moves an earlier cutpoint. Here each
        node shows what its split would save: its RSS less that of its two children.
      - tree: tree_nodes([0, 1, 2, 2, 1, 5, 5], repeat('', 7), paste(['A', 'B', 'D', 'E', 'C', 'F', 'G'], ' ', [200, 40, 150, 10, 60, 30, 20]))
        caption: B saves little, but D below it saves a lot.
      - |
        Four leaves take three splits. After A, the method takes C over B. Of B, F and G it then takes B, and has saved
        {saves[1] + saves[3] + saves[2]} in all. Splitting A, B and D would have saved {saves[1] + saves[2] + saves[4]}, but D cannot be split until B has been.

        So the greedy tree need not be the best of its size. A weak split can open the way to a strong one, and a later split can save more than even the first did.

  - title: When to stop, and how to count
    teaches:
      [rbs-stopping-by-size, rbs-minimum-node-size, rbs-leaves-and-splits, tree-count-leaves, tree-next-greedy-split,
      tree-growth-statements]
    defines:
      - term: stopping criterion
        also: [minimum node size, minimum leaf size]
        means: The rule that ends the growth of a tree, usually a limit on how few observations a node may hold.
    body: |
      Left alone, the method could go on until each policy had its own leaf, and the tree would only have memorized the data. So growth ends by a
      stopping criterion. One is to go on until no region holds more than some small number of observations.

      Another is a minimum leaf size. Strike out any split that would make a smaller leaf, and take the largest decrease in RSS among the rest. A higher
      minimum tends to give fewer leaves. Cutting a grown tree back, called pruning, comes in the next unit.

      Each split turns one leaf into two, so it adds one leaf and one internal node.

      - With s splits there are s internal nodes, s + 1 leaves or regions, and 2s + 1 nodes in all.
      - If the longest route from the root has d splits, there are at least d + 1 leaves. There are at most 2^d, since each level can at most double them.

  - example: tree-next-greedy-split

  - title: Traps
    body:
      - trap: The next split is the one whose two new leaves have the lowest RSS.
        tempts: that is how the splits of a single node are compared.
        truth: Different leaves start from different RSS. Compare the decreases.
      - trap: A tree grows a whole level at a time.
        tempts: it is drawn in levels.
        truth: Each step divides one region. One side may be split several times while the other stays a leaf.

  - check: rbs-greedy-meaning
  - check: tree-count-leaves
