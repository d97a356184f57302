values:
  rank: seq(1, 5)
  wins: 5 - rank
  f: "[500, 420, 380, 300, 350]"
pages:
  - title: How often is a predictor left out?
    teaches:
      [forest-candidate-chance, forest-skip-formula, forest-share-of-splits-skipping, forest-draw-ignores-strength,
      forest-strongest-can-be-absent, forest-bagging-skips-nothing, forest-skip-chance-and-trees, forest-split-only-candidates]
    body:
      - |
        A forest works by keeping a dominant predictor, such as age, away from some splits. How many?

        Each split picks m of the p predictors blindly, and must use one of those. The strongest predictor has the
        same chance of being picked as the weakest. There are m places for p predictors, so
      - math: \Pr(\text{candidate}) = \frac{m}{p}, \qquad \Pr(\text{left out}) = \frac{p - m}{p}
      - |
        With 4 candidates from 20 predictors, {100*16/20}% of the splits do not consider age, on average. The number of
        trees makes no difference. Raising m lowers that share, and at m = p, which is bagging, it is 0.

  - title: Counting trees, and working backward
    teaches: [forest-expected-roots, forest-largest-m-for-target, forest-square-root-rule-share]
    body: |
      Suppose that age wins a tree's first split whenever it is a candidate. Then a share m/p of the trees start with
      it. Of 500 trees with m = 4 and p = 20, you expect {500*4/20} to start with age and {500*16/20} with something else.

      You can run this backward. If 150 of 500 trees are expected to start with age, then m/p = {150/500}, so m = {20*150/500}.

      To leave age out of at least 72% of the splits, you need (20 - m)/20 ≥ 0.72, or m ≤ {20*0.28:1}. A larger m leaves
      it out less often, so round down to {floor(20*0.28)}.

      Under the rule m = √p, the chance of being a candidate is 1/√p, which falls as p grows.

  - turn: forest-expected-roots

  - title: Several predictors, or several splits
    teaches:
      [forest-either-of-two, forest-candidate-somewhere-in-tree, forest-infer-m-from-roots, forest-splits-draw-independently,
      forest-same-m-throughout, forest-two-candidates-dependent, forest-noise-crowds-out]
    body:
      - |
        Within one split, candidates are dealt like cards, without replacement. Once one predictor has been left out, it
        fills one of the p - m places outside the sample. So
      - math: \Pr(\text{two given ones left out}) = \frac{p - m}{p} \cdot \frac{p - m - 1}{p - 1}
      - |
        For a third, multiply by (p - m - 2)/(p - 2). The chance that at least one is a candidate is 1 minus the product.

        From split to split, the deck is reshuffled. Every split takes m from all p, whatever happened before, so the
        samples are independent. A tree with s + 1 terminal nodes has s splits, and
      - math: \Pr(\text{a candidate at least once}) = 1 - \left(\frac{p - m}{p}\right)^s

  - example: forest-infer-m-from-roots

  - title: Being a candidate is not being used
    teaches: [forest-runner-up-at-root, forest-of-stumps-limit, forest-strength-and-candidacy, forest-used-at-most-m-over-p]
    body:
      - |
        A predictor is used only if it is picked and every better one is left out. Rank p = 5 predictors from the best
        down, and take m = 2. There are {choose(5, 2)} equally likely pairs. A predictor wins those in which its partner is worse.
      - bars: wins/10
        labels: paste('Rank ', rank)
        title: Chance of being used
        captions: true
        caption: Each is a candidate with probability {2/5}, but only the best is used that often.
      - |
        In general, count the ways to choose the other m - 1 candidates from the worse predictors. For the second best,
        the chance comes to (p - m)/p times m/(p - 1).

        If stumps on these five would predict {join(f, ', ')}, a very large forest of stumps predicts their
        average weighted by these chances, {sum(wins*f)/10}.

  - title: Traps
    teaches: [forest-one-candidate]
    body:
      - trap: The chance that two predictors are both left out is the square of the chance for one.
        tempts: that is how separate splits combine.
        truth: Within one split there is no replacement, so the second factor is smaller.
      - trap: With m = 1, the whole split is random.
        tempts: the predictor has no rival.
        truth: The predictor is random, but its best cutpoint is still found from the data.

  - check: forest-skip-formula
  - check: forest-either-of-two
