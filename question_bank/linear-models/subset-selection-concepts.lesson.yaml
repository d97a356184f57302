values:
  # Four predictors of repair cost. The third tracks the first two, and the fourth is noise.
  z: normal_matrix(60, 4)
  x: columns(column(z, 1), column(z, 2), z @ [1, 1, 0.8, 0], column(z, 4))
  rss: subset_sse(x, 4*(z @ [1, 1, 0, 0] + normal(0, 0.8, 60)))
  model: subset_names(4)
  size: subset_sizes(4)
  best: subset_search(rss, 'best').rows
  up: subset_search(rss, 'forward').rows
  down: subset_search(rss, 'backward').rows
  # Fifty predictors that have nothing to do with the response.
  response: column(unit_variance_columns(normal_matrix(100, 2)), 1)
  r: (response @ unit_variance_columns(normal_matrix(100, 50)))/100
  t: r*sqrt(98/(1 - r^2))
require:
  - best[2] == 4 and best[3] == 6 and down[3] == 6
  - rss[up[3]] > 1.25*rss[6] and rss[6] < 1.04*rss[16]
  - 2 <= sum(abs(t) > 2) <= 4
mentions: [logistic regression, deviance, outlier, high leverage point]
pages:
  - title: Which predictors belong?
    teaches: [subset-bias-variance, subset-aids-interpretation, subset-kept-coefficients-unshrunk]
    defines:
      - term: subset selection
        also: [variable selection, feature selection, automatic variable selection]
        means: Choosing which of the candidate predictors to keep in a model, and leaving the rest out.
    body: |
      An insurer records forty facts about each car, and wants to predict repair costs. Why not put
      all forty into the regression? There are two reasons.

      - Accuracy. Every estimated coefficient adds variance to the predictions. Dropping a weak
        predictor may add a little bias, but it often saves more in variance.
      - Interpretation. Least squares almost never gives a coefficient of exactly zero, so useless
        predictors stay in and hide the ones that matter.

      Subset selection, also called variable selection, keeps some of the p candidate predictors
      and refits least squares on those alone. You already know how to compare a few given models.
      The new problem is to find the few that are worth comparing.

  - title: Try them all
    teaches: [subset-rss-within-size, subset-size-by-test-error, subset-deviance-for-logistic]
    defines:
      - term: best subset selection
        also: [best subset, best regressions, all subsets regression, exhaustive search]
        means: Fitting every subset of the predictors, keeping the one with the lowest RSS at each size, and then choosing a size.
      - term: null model
        also: [intercept-only model]
        means: The model with an intercept and no predictors, which predicts the sample mean for every row.
    body: |
      A model's size is its number of predictors. Size 0 is the null model, which has only an
      intercept and predicts the sample mean. Size p is the full model.

      Best subset selection, which Frees calls best regressions, works in two rounds.

      - Within each size, fit every subset, and keep the one with the lowest residual sum of squares
        (RSS). That is also the one with the highest R². The contest is fair, because the rivals
        have equally many coefficients.
      - Across sizes, choose among those winners by an estimate of test error: cross-validation, Cp,
        AIC, BIC or adjusted R². RSS cannot judge this round, since it would pick the full model.

      The same plan works for other models. In logistic regression, a measure of misfit called the
      deviance takes the place of RSS, and the lowest wins.

  - title: The winners of each size
    teaches: [subset-rss-falls-with-size]
    body:
      - plot:
          - {x: size, y: rss, style: points}
          - {x: "seq(0, 4)", y: "rss[best]", style: line}
        x_label: Number of predictors
        y_label: RSS
        x_ticks: "seq(0, 4)"
        caption: Each point is a subset of four predictors. The line joins the winners.
      - |
        The line can never rise, since the last winner with any predictor added fits at least as
        well. Here it gains almost nothing after size 2.

  - title: One step at a time
    teaches: [subset-infeasible-when-many, subset-forward-with-wide-data, subset-hybrid-can-remove]
    defines:
      - term: forward selection
        also: [forward stepwise selection, forward stepwise]
        means: A search that starts from the null model, and at each stage adds the predictor that improves the fit most.
      - term: backward selection
        also: [backward stepwise selection, backwards selection, backward elimination]
        means: A search that starts from the full model, and at each stage drops the predictor whose loss harms the fit least.
      - term: hybrid stepwise selection
        also: [mixed selection, hybrid selection]
        means: A search that adds predictors one at a time, and after each addition may drop any that are no longer useful.
    body: |
      Each new candidate doubles the number of subsets, and beyond about 40 candidates it is not
      practical to try them all. A stepwise search looks only one move ahead, and so stays quick.

      - Forward selection starts from the null model. Each stage adds the predictor that lowers RSS
        most. A predictor that enters never leaves.
      - Backward selection starts from the full model. Each stage drops the predictor whose loss
        raises RSS least. A predictor that leaves never returns.
      - Hybrid stepwise selection goes forward, but after each addition it may drop an earlier
        predictor that is no longer useful.

      The size is then chosen as before. Backward selection must fit the full model, so it needs
      more observations than predictors. Forward selection can stop while the model is small, so it
      works even with more predictors than observations.

  - title: The searches can disagree
    teaches: [subset-best-training-rss, subset-backward-not-optimal, subset-forward-nested, subset-backward-nested-across]
    body:
      - In the plotted data, X1 is a car's weight and X2 its power. X3 is its price, which partly reflects both.
      - table:
          Size: seq(1, 3)
          Best subset: model[best[[2, 3, 4]]]
          Forward: model[up[[2, 3, 4]]]
          Backward: model[down[[2, 3, 4]]]
      - |
        Price is the best single predictor, so forward selection takes it and cannot give it back.
        Its pair has an RSS of {rss[up[3]]:0}, while weight and power together reach {rss[6]:0}. Backward
        selection finds that pair, but by then it has lost the best single predictor.

        Along a forward or a backward path the models are nested: each contains the smaller ones.
        Best subset's winners need not be, and two different paths need not meet. At any size, best
        subset has the lowest training RSS, because it tries whatever the others try.

  - title: What each search is sure to find
    teaches: [statements-on-best-subsets, which-subset-search-fits, subset-size-one-agrees, subset-directions-disagree]
    defines:
      - term: regsubsets
        means: The R function that runs best subset, forward or backward selection, and stars the predictors kept at each size.
    body:
      - |
        Forward selection's first stage tries every single predictor, so it finds the best model of
        size 1. Backward selection's first stage tries every deletion, so it finds the best of size
        p - 1. A search that holds the best model of one size reaches the best of the next size
        exactly when that is one move away, barring ties.

        The summary of R's regsubsets ends with a row for each size, and stars each predictor in the winner.
      - listing: |
          Selection Algorithm: exhaustive
          {r_regsubsets(['X1', 'X2', 'X3', 'X4'], columns([0, 1, 1, 1], [0, 1, 1, 1], [1, 0, if(best[4] == 12, 1, 0), 1], [0, 0, if(best[4] == 13, 1, 0), 1]))}
      - The star under X3 vanishes in row 2. So the listing alone shows that forward selection misses the best pair.

  - check: statements-on-best-subsets

  - title: Searching by t statistics
    teaches: [subset-backward-sees-joint-effects, subset-ignores-nonlinear-terms, subset-ignores-unusual-points]
    defines:
      - term: stepwise regression
        also: [stepwise selection, stepwise search]
        means: A search that adds or drops one predictor at a time. In Frees's version, each move must pass a cutoff on a t statistic.
    body: |
      Frees's stepwise regression is a hybrid with a stopping rule. It adds the candidate with the
      largest |t| if that passes a cutoff such as 2, deletes the weakest predictor if that fails its
      cutoff, and repeats until nothing moves. It is quick, but it has blind spots.

      - It judges one newcomer at a time. Two predictors that matter only as a pair may both be
        refused. Backward selection starts with both in, and so can detect them.
      - It tries only some subsets, and judges them by t alone.
      - It builds no squares or other nonlinear terms that you did not list.
      - It does not check for outliers or high leverage points, though one such point can change
        what is selected.
      - It knows nothing of your subject. You can force in a predictor that you know belongs.

  - title: Look long enough, and you will find something
    body:
      - plot:
          - {x: "seq(1, 50)", y: t, style: spikes}
        levels: "[-2, 2]"
        x_label: Candidate
        y_label: t statistic
        caption: All 50 candidates are pure noise, yet {sum(abs(t) > 2)} pass a cutoff of 2.
      - A test at the 5% level passes one useless predictor in twenty. A search runs many such tests, and keeps the luckiest.

  - title: Data snooping
    teaches: [chance-that-noise-enters, subset-search-overfits, subset-p-values-too-small, subset-select-inside-folds]
    defines:
      - term: data snooping
        means: Trying many models on one data set, so that the winner fits partly by luck and looks better than it is.
    body:
      - |
        Trying many models on one data set is called data snooping. Suppose that each of p useless
        candidates independently passes the cutoff with probability α, counting both tails. Nothing
        enters only if they all fail, so
      - math: \Pr(\text{some noise enters}) = 1 - (1 - \alpha)^p
      - |
        With α = 0.05 and p = 50, that is {100*(1 - 0.95^50):0}%. The survivors were picked for their large
        t statistics, so their usual p-values overstate their significance. The wider the search, the
        more room for luck, which makes best subset selection the most exposed.

        The remedy is to judge the result on rows that the search never saw. In cross-validation,
        that means running the whole search again on each training set.

  - turn: chance-that-noise-enters

  - title: Traps
    teaches: [subset-iterative-diagnostics]
    body:
      - trap: Best subset selection gives the lowest test error.
        tempts: it tries every model.
        truth: It guarantees the lowest training RSS at each size. On new data, a stepwise model may do better.
      - trap: Once the search ends, the model is ready for inference.
        tempts: every predictor left looks significant.
        truth: >-
          Frees treats modeling as a loop. Formulate a model from plots and theory, fit it, and run diagnostic
          checks. If they fail, formulate again. Inference comes last, however the model was found.
      - |
        The exam has keyed as true that subset selection is likely to improve prediction accuracy.
        It is likely, though not certain.

  - check: subset-best-training-rss
