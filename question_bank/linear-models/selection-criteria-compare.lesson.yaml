values:
  # The chance that one useless predictor clears each hurdle for t², in a large sample.
  n: 200
  hurdle: "[1, 2, ln(n)]"
  kept: 100*chi2_tail(hurdle, 1)
  power: grid(2, 6, 41)
  by_bic: 100*chi2_tail(ln(10^power), 1)
mentions: [likelihood, log-likelihood, maximum likelihood, likelihood ratio test, logistic regression, random forest, Poisson regression, time series]
pages:
  - title: Two roads to the test error
    teaches: [criteria-direct-and-indirect, criteria-need-no-split, criteria-training-error-optimistic]
    defines:
      - term: indirect estimate of test error
        also: [indirect estimate]
        means: An estimate made by adjusting the training error for the model's size, as Cp, AIC, BIC and adjusted R² do.
    body:
      - |
        You are choosing a rating model. Adjusted R² wants nine predictors, AIC wants seven, and BIC
        wants five. Cross-validation says six. They have all seen the same data, so why do they
        disagree, and which should you follow?

        All four answer the same problem. The training error tends to understate the test error, and
        more so with more predictors. There are two ways to deal with that.

        - Estimate the test error directly. A validation set or cross-validation holds rows out of
          the fit, and measures how well they are predicted.
        - Estimate it indirectly. Cp, AIC, BIC and adjusted R² keep every row in the fit, and then
          adjust the training error for the model's size.

        An indirect estimate needs only one fit of each candidate. Maximize adjusted R², and minimize
        the others.

  - title: One statistic, three hurdles
    teaches:
      - statements-on-one-more-predictor
      - predictors-a-criterion-would-drop
      - criteria-cp-matches-aic
      - criteria-adjusted-r2-mildest
      - criteria-ln-n-against-two
    body:
      - |
        The indirect criteria differ only in what they charge. Take the full model, with error mean
        square s², and leave out one predictor. Its partial F statistic is its t², so RSS rises by
        t²s². Cp saves 2s² in return, and so it keeps the predictor when t² exceeds 2. ISL's AIC charges
        the same, and always agrees with Cp. The others have their own hurdles.
      - rows:
          - [Judge, Keeps it if t² exceeds, "So |t| exceeds"]
          - [Adjusted R², "1", "1"]
          - [Cp and AIC, "2", "{sqrt(2):2}"]
          - [BIC, ln n, "{sqrt(ln(n)):2} when n = {n}"]
          - [A test at 5%, About 4, About 2]
      - |
        In a large sample, the forms built on a likelihood have nearly the same hurdles.

        The natural logarithm of n passes 2 between n = 7 and n = 8. So in any practical sample,
        adjusted R² is the most lenient of the criteria, and BIC is the strictest.

  - title: Several predictors at once
    teaches:
      - criterion-from-partial-f
      - which-criteria-keep-the-terms
      - criteria-bic-never-larger
      - criteria-bic-tends-smaller
      - criteria-may-disagree
      - criteria-same-size-agree
    body:
      - For q predictors left out together, turn the partial F statistic into the rise in RSS.
      - math: \text{RSS}_{\text{reduced}} = \text{RSS}_{\text{full}} + q F s^2
      - |
        The charge is q times as large too, so F faces the same hurdles of 1, 2 and ln n. With
        likelihoods, set twice the gain in log-likelihood against 2q for AIC, or q ln n for BIC.

        Could BIC ever select a larger model than AIC, from the same candidates? Not once n is 8 or
        more. AIC has already found that every larger model is too dear, and BIC only raises the
        price. So BIC tends to select smaller models than AIC and Cp, though it often selects the same one.

        Among models of one size the charges are equal, and all the criteria agree. Across sizes they
        may not. Then, as Frees advises, lean on what you know beyond the data.

  - example: statements-on-one-more-predictor
  - turn: criterion-from-partial-f

  - title: How often does noise get in?
    body:
      - plot:
          - {x: power, y: "kept[1] + 0*power", style: line, label: Adjusted R²}
          - {x: power, y: "kept[2] + 0*power", style: line, label: AIC}
          - {x: power, y: by_bic, style: line, label: BIC}
        x_label: Sample size, as a power of 10
        y_label: Percent kept
        x_ticks: seq(2, 6)
        caption: >-
          In large samples, a useless predictor's t is about standard normal. It gets past adjusted R²
          {kept[1]:0}% of the time and past AIC {kept[2]:0}%, however much data you have. Only BIC's rising hurdle
          shuts it out.

  - title: Prediction, or the true model?
    teaches:
      - criteria-bic-consistent
      - criteria-aic-errs-large
      - criteria-aic-and-leave-one-out
      - criteria-prediction-or-identification
      - criteria-bic-not-always-better
      - criteria-bic-is-bayesian
    defines:
      - term: consistent criterion
        also: [consistent model selection, selection consistency]
        means: A criterion whose chance of choosing the true model, when that is a candidate, tends to 1 as the sample grows.
    body:
      - |
        A real predictor's t² grows in proportion to n, and in the end clears every hurdle. So if the
        true model is among the candidates, BIC's chance of choosing it tends to 1. BIC is a
        consistent criterion. AIC is not: in large samples it errs by keeping spare terms.

        That does not make BIC better. The two were built for different jobs.

        - AIC estimates how well a model will predict. For linear models in large samples, it chooses
          as leave-one-out cross-validation does. A spare term costs little accuracy, so AIC suits
          pricing, where prediction matters most.
        - BIC comes from a Bayesian argument about which model is most probably true. It suits a
          lean model that must be explained, as in a rate filing. But where there are many small
          real effects, it drops some, and can predict worse than AIC.

        The exam's readings stop at BIC's heavier penalty and Bayesian origin. To see the rest, run the
        lab's experiment "Which criterion finds the truth?", and then weaken its cubic term.

  - title: What each one needs
    teaches:
      - criteria-cross-validation-assumes-less
      - criteria-cross-validation-needs-no-count
      - criteria-large-sample-theory
      - criteria-adjusted-r2-less-theory
      - criteria-any-likelihood
    body:
      - |
        Adjusted R² and Cp are for least squares, and Cp also needs an estimate of the error variance.
        AIC and BIC reach further, to any model with a maximized likelihood and a count of
        parameters. That includes a logistic regression or a time series model, but not a random forest.

        Cp, AIC and BIC are each backed by theory about large samples. Adjusted R² is popular and
        easy to read, but its charge has less theory behind it.

        Cross-validation asks the least. It needs only predictions, so it works when the error
        variance is hard to estimate, or when nobody can say how many degrees of freedom a method
        uses. It also assumes less about the true model. Its price is refitting, which once
        favored the criteria, and now seldom matters.

  - title: Which comparisons are fair?
    teaches: [statements-on-what-can-be-compared, criteria-non-nested, criteria-across-families, criteria-differences-matter]
    body:
      - |
        Every one of these tools needs the same response on the same rows. A model of y cannot be
        scored against a model of ln y as they stand, nor against one that lost rows to missing values.
        Changing the predictors is fine, and so is taking their logarithms. AIC and BIC can even
        compare two distributions for the same counts, if the log-likelihoods keep all their constants.

        The partial F test needs more: one model must be nested in the other. So does its cousin for
        likelihoods, the likelihood ratio test. In return they give a p-value. The criteria score
        each model alone, so they need no nesting, and give only a ranking.

        Plain R² has no penalty, and is fair only between models of one size.

        Read AICs by their differences, not their ratios. A dropped constant shifts them all.

  - check: statements-on-what-can-be-compared

  - title: Traps
    teaches: [criteria-only-relative]
    defines:
      - term: goodness of fit
        everyday: true
        means: How close a fitted model is to the data that were observed.
    body:
      - trap: The model with the lowest AIC fits well.
        tempts: it won.
        truth: >-
          It beat the other candidates, which may all be poor. Look at its residuals, and check its goodness of
          fit, which is how close it comes to the data.
      - trap: BIC always selects a smaller model than AIC.
        tempts: its penalty is heavier.
        truth: From n = 8 on it never selects a larger one, but the two often select the same model.
      - trap: If AIC keeps a predictor, the predictor is significant at 5%.
        tempts: it paid its charge.
        truth: AIC asks for |t| above about {sqrt(2):1}, and the test asks for about 2.

  - check: criteria-direct-and-indirect
