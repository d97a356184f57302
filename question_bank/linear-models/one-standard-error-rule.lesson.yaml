values:
  k: 5
  size: seq(1, 8)
  x: normal_matrix(100, 8)
  y: 15*(x @ (0.95*0.7^seq(0, 7)) + normal(0, 1, 100))
  curve: cv_forward(x, y, k)
  cv: whole(curve.cv)
  best: argmin(curve.cv)
  folds: whole(curve.folds[best])
  se: whole(sd(folds)/sqrt(k))
  limit: cv[best] + se
  chosen: which(cv <= limit)[1]
  # The same rows, dealt into other folds.
  dealt: shuffle(seq(1, 100))
  again: whole(cv_forward(x[dealt], y[dealt], k).cv)
  excess: min(first(cv, max(chosen - 1, 1))) - cv[best]
require:
  - 2 <= chosen <= best - 1 and margin(cv) > 0 and margin(again) > 0
  - argmin(again) != best and abs(mean(folds) - cv[best]) < 0.5
  - abs(cv - limit) > 4
  - max(diff(first(cv, max(best, 2)))) < 0 and cv[chosen] - cv[best] >= 8 and best <= 6
mentions: [ridge regression, lasso, K-nearest neighbors, principal component, leaf, standard error]
pages:
  - title: A winner by a hair
    teaches: [one-se-minimum-moves, one-se-reason]
    body:
      - |
        You are choosing how many predictors to use in a model of claim size. You run {k}-fold
        cross-validation (CV) on the models of each size. A colleague does the same on the same
        data, but deals the rows into different random folds.
      - table: {Predictors: size, Your CV error: cv, Your colleague's: again}
        across: true
      - |
        Your lowest error is at size {best}, and your colleague's is at size {argmin(again)}. Neither of you made a
        mistake. A CV error is only an estimate of the test error, and where the curve is nearly
        flat, chance decides which point is lowest.

        So it is unwise to pay for extra predictors to win by a hair. But how large must a gap be
        before it means something? We need a measure of the noise.

  - title: How noisy is a CV error?
    teaches: [one-se-from-fold-errors, one-se-not-coefficient-error]
    body:
      - A CV error is the mean of the errors on the k folds. Here are yours for size {best}.
      - table: {Fold: "seq(1, k)", Mean squared error: folds}
        across: true
      - |
        They differ, with a sample standard deviation of s = {sd(folds):1}. A mean varies less than the
        values that go into it, so the usual standard error (SE) of the CV error is
      - math: \text{SE} = \frac{s}{\sqrt{k}} = \frac{\val{sd(folds):1}}{\sqrt{\val{k}}} \approx \val{se}
      - |
        This is a rough guide, since the folds' fits share most of their rows and are not
        independent. It measures how well we know the test error, and is not the standard error of
        any coefficient. On a plot, an error bar reaches one SE above and below a point.

  - title: The rule
    teaches:
      - one-se-size-from-curve
      - one-se-takes-smallest
      - one-se-limit-from-minimum
      - one-se-prefers-simple
      - one-se-uses-test-error
      - one-se-can-keep-minimum
    defines:
      - term: one-standard-error rule
        also: [1-SE rule, one-SE rule, 1SE]
        means: Add one standard error to the lowest estimate of test error, and choose the simplest model at or below that limit.
    body:
      - |
        The one-standard-error rule treats every model within one SE of the lowest error as about
        equally good, and takes the simplest of them. A simpler model is easier to explain, and
        varies less from sample to sample.

        - Find the lowest estimated test error. Yours is {cv[best]}, at size {best}.
        - Add that model's SE, to get a limit: {cv[best]} + {se} = {limit}.
        - Take the simplest model at or below the limit. That is size {chosen}, with {cv[chosen]}.

        If every simpler model is above the limit, the rule keeps the model with the lowest error. Each
        model has an SE of its own, and ISL does not spell out which to add. The usual practice, which
        we follow, takes that of the model with the lowest error.

        The errors may come from cross-validation or from a validation set. Training errors will not
        do, since they keep falling as the model grows.

  - title: The rule in a picture
    body:
      - plot:
          - {x: size, y: cv, style: points, names: cv, error: "whole(if(size == best, se, curve.se))"}
        levels: "[limit]"
        x_label: Number of predictors
        y_label: CV error
        x_ticks: size
        caption: The line is at {limit}, the top of the lowest point's bar.
      - Come in from the simple end, and stop at the first point that is on or below the line. Here it is size {chosen}.

  - example: one-se-size-from-curve

  - title: Which way is simpler?
    teaches: [one-se-tuning-from-curve, one-se-lambda-direction, one-se-bias-for-variance]
    body:
      - |
        The rule works for any setting that controls flexibility, and later lessons bring several.
        The simplest model is the least flexible, which is not always at the left of the plot.
      - rows:
          - [Setting, Simpler when, Because]
          - [Predictors, Fewer, Less is estimated]
          - [Principal components, Fewer, Less is estimated]
          - [Leaves of a tree, Fewer, Each leaf averages more rows]
          - [λ in ridge or the lasso, Larger, Slopes are pulled toward zero]
          - [K in nearest neighbors, Larger, Each prediction averages more rows]
      - |
        So for λ or K, take the largest value within the limit. In every case the rule stays at the
        minimum or moves to a less flexible model. It tends to accept more bias for less variance.

  - turn: one-se-from-fold-errors

  - title: Working backward
    teaches: [one-se-spread-from-choice, one-se-wider-bars]
    body:
      - |
        A larger SE raises the limit and lets more models qualify, so the choice can only stay or
        get simpler. That means the choice itself tells you something about the SE.

        Suppose you knew only your CV errors, and that the rule chose size {chosen}. That size qualified,
        so the SE is at least {cv[chosen]} - {cv[best]}. No smaller size did, and the best of those has
        {cv[best] + excess}, so the SE is less than {cv[best] + excess} - {cv[best]}.
      - math: \val{cv[chosen] - cv[best]} \le \text{SE} < \val{excess}
      - Multiply by √k to bound the standard deviation of the fold errors. It lies between {sqrt(k)*(cv[chosen] - cv[best]):1} and {sqrt(k)*excess:1}.

  - title: Traps
    teaches: [one-se-points-not-bars]
    body:
      - trap: A model qualifies if its error bar overlaps the best model's bar.
        tempts: overlapping bars look like a tie.
        truth: That allows about two standard errors. The model's own point must be at or below the limit.
      - trap: Always use the rule when a plot has error bars.
        tempts: the bars seem to be there for that purpose.
        truth: If a question asks only for the model that cross-validation selects, take the lowest point.

  - check:
      ask: Sizes 1 to 5 have CV errors of 70, 58, 53, 50 and 54, each with a standard error of 5. Which size does the rule choose?
      right: "3"
      wrong: ["2", "4", "5"]
      why: The limit is 50 + 5 = 55. Sizes 3, 4 and 5 are within it, and 3 is the simplest.
