reading: ISL 8.2.3
lesson: |
  Boosting has three tuning parameters, and raising any of them fits the training data harder.

  - B, the number of trees. Training error keeps falling as B grows, but test error can turn up
    again, usually slowly. Choose B by cross-validation.
  - λ, the shrinkage parameter or learning rate, often 0.01 or 0.001. A smaller λ learns more
    slowly, which tends to predict well, but needs more trees. Halving λ roughly doubles the best B.
  - d, the number of splits in each tree, or interaction depth. A tree has d + 1 leaves and can
    involve at most d predictors.

  With d = 1 each tree is a stump that uses one predictor, so the model is additive: it can bend
  in each predictor, but has no interactions. Small trees are enough because each one builds on
  those before it.

  The usual trap is the direction of λ. In ridge regression a larger λ shrinks more. Here λ
  multiplies each tree, so a smaller λ shrinks more.
templates:
  - id: boosting-adjustment-scenario
    situations:
      - situation: >-
          With λ = 0.001 and 200 trees, training and cross-validation errors are both high, and both still
          falling steadily. The value of λ and the tree size are fixed by company policy.
        answer: Use more trees
        because: Such a small λ has made little progress in 200 rounds. The model needs more of them.
      - situation: >-
          The value of λ has just been cut from 0.05 to 0.005, with the number of trees left at its old
          best value. The new λ and the tree size are to be kept.
        answer: Use more trees
        because: Each tree now adds a tenth as much, so roughly ten times as many are needed.
      - situation: >-
          The model has 8,000 stumps. Cross-validation error was lowest at 1,500 and has risen since,
          while training error has kept falling. The value of λ is to be kept.
        answer: Use fewer trees
        because: The later trees are fitting noise. Stop where the cross-validation error is lowest.
      - situation: >-
          The model uses stumps, and its cross-validation error has leveled off. The effect of age is
          known to differ sharply by vehicle type, and the residuals still show this.
        answer: Use more splits per tree
        because: >-
          A sum of stumps is additive, however many there are. An interaction needs at least two splits in
          a tree.
      - situation: >-
          Each tree has two splits. The model must capture a joint effect of three predictors that is not
          a sum of effects of pairs.
        answer: Use more splits per tree
        because: >-
          A tree with two splits involves at most two predictors. A three-way interaction needs at least
          three.
      - situation: >-
          Each tree has four splits. A regulator requires the prediction to be a sum of separate effects,
          one for each rating factor.
        answer: Use fewer splits per tree
        because: >-
          With one split, each tree involves one predictor, and the trees can be grouped into one function
          for each.
      - situation: >-
          The model uses stumps with λ = 1. Cross-validation error is erratic, and is poor even at its
          best number of trees. The true effects are known to be additive.
        answer: Use a smaller λ
        because: >-
          With λ = 1 each stump is taken in full, noise and all. Smaller steps, with the number of trees
          tuned again, usually predict better.
    question: >-
      An actuary is boosting regression trees with shrinkage parameter λ. {situation} Determine the
      most suitable change.
    hint: B sets how long the model learns, λ how fast, and d which interactions it can learn.
    options:
      - Use more trees
      - Use fewer trees
      - Use more splits per tree
      - Use fewer splits per tree
      - Use a smaller λ

  - id: boosting-rank-rates-from-curves
    difficulty: 2
    cases:
      - words: {shown: Training MSE, reason: "A larger λ takes bigger steps, so its training error falls sooner."}
        formulas: {floor_of: 8, climb: 0, sink: 0.35}
      - words: {shown: Test MSE, reason: "A larger λ takes bigger steps, so its test error falls sooner and starts to overfit sooner."}
        formulas: {floor_of: 22, climb: 3.6, sink: 0}
    hidden:
      b: grid(0, 1000, 81)
      pace: uniform(0.0009, 0.0012)*[1, 3.2, 14]
      start: uniform(85, 100)
      heights: >-
        [floor_of + (start - floor_of)*exp(-pace[1]*b) + climb*pace[1]*b,
        floor_of + (start - floor_of)*exp(-pace[2]*b) + climb*pace[2]*b,
        floor_of + (start - floor_of)*exp(-pace[3]*b) + climb*pace[3]*b - sink*pace[3]*b]
    given:
      speed: shuffle(seq(1, 3))
    let:
      names: "['I', 'II', 'III']"
    valid:
      - if: len(speed) == 3 and all(member(seq(1, 3), speed))
        say: Give 1, 2 and 3 in some order.
    question:
      - Three boosted models are fitted to the same data. They differ only in the shrinkage parameter λ.
      - plot:
          - {x: b, y: "transpose(heights[speed])", style: line, labels: names}
        x_label: Number of trees
        y_label: "{shown}"
      - Rank the models by λ.
    hint: Look at how fast each curve falls over the first trees.
    steps:
      - name: ranked
        say: "{reason} From the slowest early fall to the fastest, the order is {ranked}."
        ask: Rank the models from the smallest λ to the largest.
        formula: ranking(names, speed)
        mistakes:
          - formula: ranking(names, -speed)
            say: In ridge regression a larger λ holds the fit back. In boosting λ multiplies each tree, so a larger one learns faster.
    answer: {value: ranked, options_from: rankings(names)}
    meaning: The slowest model is not worse in itself. It has not yet had enough trees.

  - id: boosting-trees-from-cv-curve
    difficulty: 2
    hidden:
      low: uniform(30, 40)
      rise: uniform(26, 34)
    given:
      gap: choice([200, 500, 1000])
      best: integer(2, 4)
      lam: choice([0.02, 0.04, 0.1])
      divisor: choice([2, 4, 5])
    valid:
      - if: 2 <= best <= 4 and gap >= 1
        say: The lowest point must be at the second, third or fourth tick, and the ticks must be a tree or more apart.
      - if: 0 < lam <= 1 and divisor > 1
        say: λ must be above 0 and at most 1, and the divisor must exceed 1.
    symbols: {lam: λ, chosen: B, counts: trees, needed: B new, slower: λ new}
    let:
      slower: lam/divisor
      tried: seq(1, 6)
      counts: gap*tried
    question:
      - A boosted model with shrinkage parameter λ = {lam} is evaluated at six numbers of trees.
      - plot:
          - {x: counts, y: "low + if(tried < best, rise*(abs(best - tried)/(best - 1))^0.85, 0.85*rise*(abs(tried - best)/(6 - best))^0.55)", style: connected, label: Cross-validation}
          - {x: counts, y: "(low + rise - 12)*exp(-1.05*(tried - 1)^0.7/(best - 1)^0.7)", style: connected, label: Training}
        x_label: Number of trees
        y_label: MSE
        x_ticks: counts
      - >-
        The model is to be refitted with λ = {slower}. Assuming that the fit depends only on λ times
        the number of trees, estimate how many trees it should have.
    steps:
      - name: chosen
        say: Cross-validation error is lowest at {chosen} trees. Training error keeps falling, so it is no guide.
        ask: How many trees are best at the present λ?
        formula: counts[argmin(abs(tried - best))]
        mistakes:
          - formula: 6*gap
            say: You started from the lowest training error. Use the cross-validation error.
      - name: needed
        say: Keep λ times the number of trees the same.
        formula: whole(chosen*lam/slower)
        mistakes:
          - formula: whole(chosen*slower/lam)
            say: A smaller λ takes smaller steps, so it needs more trees, not fewer.
          - formula: chosen
            say: That is the best number at the old λ. Smaller steps need more trees.
    answer: {value: needed, range: [1, null]}
    meaning: This is a starting point. Cross-validation at the new λ would settle the number.
facts:
  - id: boosting-three-parameters
    right: Boosting is tuned by the number of trees, the shrinkage parameter and the number of splits in each tree.
    wrong: Boosting is tuned by the number of trees, the shrinkage parameter and the number of bootstrap samples per tree.
    why: The three are B, λ and d. Boosting fits each tree to residuals, and takes no bootstrap samples.
    group: boosting-what-is-tuned
  - id: boosting-large-b-can-overfit
    right: In boosting, too many trees can overfit the data and too few can underfit it.
    wrong: In boosting, too few trees can overfit the data and too many can underfit it.
    why: Each tree fits some of what is left. At first that is signal, and eventually it is noise.
    group: boosting-number-of-trees
  - id: boosting-b-by-cross-validation
    right: The number of trees in boosting should be chosen to minimize the cross-validation error.
    wrong: The number of trees in boosting should be chosen to minimize the training error.
    why: Training error keeps falling as trees are added, so it would always ask for more.
    group: boosting-number-of-trees
  - id: boosting-training-error-never-rises
    right: In least squares boosting with λ between 0 and 1, adding a tree never raises the training MSE.
    wrong: In least squares boosting with λ between 0 and 1, adding a tree never raises the test MSE.
    why: Each round moves the training residuals in every leaf toward a mean of zero. New data get no such guarantee.
    group: boosting-number-of-trees
  - id: boosting-more-trees-less-bias
    right: Adding trees to a boosted model tends to lower its bias and raise its variance.
    wrong: Adding trees to a boosted model tends to raise its bias and lower its variance.
    why: Each round lets the model follow the training data more closely, so the number of trees controls flexibility.
    group: boosting-number-of-trees
  - id: boosting-small-lambda-more-trees
    right: In boosting, a smaller shrinkage parameter usually needs more trees to perform well.
    wrong: In boosting, a larger shrinkage parameter usually needs more trees to perform well.
    why: Each tree is multiplied by λ, so with a small λ it takes many trees to build up the fit.
    group: boosting-rate
  - id: boosting-lambda-direction
    right: With the number and size of the trees fixed, lowering λ from 0.1 to 0.001 makes a boosted model less flexible.
    wrong: With the number and size of the trees fixed, lowering λ from 0.1 to 0.001 makes a boosted model more flexible.
    why: Each tree counts a hundredth as much, so the same number of trees gets much less far. This is the reverse of λ in ridge regression.
    group: boosting-rate
  - id: boosting-lambda-one
    right: In boosting, a shrinkage parameter of 1 means that each new tree is added with no shrinkage.
    wrong: In boosting, a shrinkage parameter of 0 means that each new tree is added with no shrinkage.
    why: The fit gains λ times the tree. With λ = 0 it would never move, so typical values are small but positive, such as 0.01.
    group: boosting-rate
  - id: boosting-slow-learning-pays
    right: If the number of trees is tuned for each, boosting with λ = 0.01 tends to predict better than with λ = 1.
    wrong: If the number of trees is tuned for each, boosting with λ = 1 tends to predict better than with λ = 0.01.
    why: Small steps keep any one tree's noise from entering in full, and let many different trees share the work.
  - id: boosting-stumps-additive
    right: Boosted regression stumps can capture a nonlinear effect of one predictor, but not an interaction between two.
    wrong: Boosted regression stumps can capture an interaction between two predictors, but not a nonlinear effect of one.
    why: Each stump is a step in one predictor. Many steps can trace a curve, but their sum is always additive.
    group: boosting-depth
  - id: boosting-depth-limits-interactions
    right: The highest order of interaction in a boosted regression model is limited by the number of splits in each tree.
    wrong: The highest order of interaction in a boosted regression model is limited by the size of the shrinkage parameter.
    why: A tree with d splits involves at most d predictors, and adding trees together creates no new interactions.
    group: boosting-depth
  - id: boosting-stumps-use-many-predictors
    right: In a boosted model made only of stumps, each tree splits on one predictor, which is chosen afresh in every round.
    wrong: In a boosted model made only of stumps, each tree splits on one predictor, which is fixed by the first round.
    why: Each round picks the split that best fits the current residuals, and the predictor can change from round to round.
    group: boosting-depth
  - id: boosting-leaves-from-d
    right: In boosting with d = 3 splits per tree, each tree has four terminal nodes.
    wrong: In boosting with d = 3 splits per tree, each tree has eight terminal nodes.
    why: Each split turns one leaf into two, so d splits give d + 1 leaves. Here d counts splits, not levels.
  - id: boosting-small-trees-suffice
    right: Boosting can work well even if each tree has only a few terminal nodes.
    wrong: Boosting can work well only if each tree has many terminal nodes.
    why: The bias is removed a little at a time by the whole sequence, so no single tree has to be good.
    group: ensembles-bias-variance
  - id: boosting-deeper-not-always-better
    right: Raising the number of splits per tree in boosting tends to lower the training error, but may raise the test error.
    wrong: Raising the number of splits per tree in boosting tends to raise the training error, but may lower the test error.
    why: Larger trees fit the residuals more closely. If the truth is nearly additive, the extra splits mostly fit noise.
  - id: boosting-shrinkage-after-fitting
    right: In boosting from a fit of 0, changing λ can alter the splits of later trees, but not those of the first.
    wrong: In boosting from a fit of 0, changing λ can alter the splits of the first tree, but not those of later ones.
    why: The first tree is fitted to the responses before any shrinkage. Later trees are fitted to residuals, which depend on λ.
