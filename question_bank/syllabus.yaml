# The topics, with their share of the exam in percent, and then the units in study order.
# A skill's questions are in <topic>/<skill>.yaml. It comes after the skills that it `needs`.
# `samples` are the numbers of the SOA's public sample questions that are about it (model-labelled).
topics:
  - {id: basics, title: Basics of statistical learning, weight: [5, 10]}
  - {id: linear-models, title: Linear models, weight: [40, 50]}
  - {id: time-series, title: Time series, weight: [10, 15]}
  - {id: decision-trees, title: Decision trees, weight: [20, 25]}
  - {id: unsupervised, title: Unsupervised learning, weight: [10, 15]}
units:
  - id: learning-from-data
    title: Learning from data
    topic: basics
    skills:
      - {id: problem-types, title: Types of learning problem, kind: concept}
      - {id: prediction-vs-inference, title: Prediction and inference, kind: concept,
         needs: [problem-types]}
      - {id: parametric-vs-nonparametric, title: Parametric and non-parametric methods, kind: concept,
         needs: [prediction-vs-inference]}
      - {id: mse-and-error-rate, title: MSE and error rate, kind: calculation,
         needs: [problem-types], samples: [11]}
      - {id: bayes-classifier, title: The Bayes classifier, kind: calculation,
         needs: [prediction-vs-inference, mse-and-error-rate]}
  - id: bias-and-variance
    title: Flexibility, bias and variance
    topic: basics
    skills:
      - {id: train-test-error-curves, title: Training and test error curves, kind: figure,
         needs: [mse-and-error-rate, parametric-vs-nonparametric]}
      - {id: bias-variance-tradeoff, title: The bias-variance trade-off, kind: concept,
         needs: [train-test-error-curves]}
      - {id: bias-variance-decomposition, title: Decomposing test error, kind: calculation,
         needs: [bias-variance-tradeoff]}
      - {id: flexibility-vs-interpretability, title: Flexibility and interpretability, kind: concept,
         needs: [bias-variance-tradeoff], samples: [12, 50]}
  - id: least-squares
    title: Least squares
    topic: linear-models
    skills:
      - {id: slr-coefficients, title: Fitting a line, kind: calculation,
         needs: [prediction-vs-inference], samples: [23]}
      - {id: ols-assumptions, title: Assumptions of the linear model, kind: concept,
         needs: [slr-coefficients], samples: [53]}
      - {id: ols-properties, title: Properties of least squares, kind: concept,
         needs: [ols-assumptions]}
      - {id: anova-table, title: The ANOVA table, kind: calculation,
         needs: [ols-properties]}
      - {id: r-squared, title: R², kind: calculation,
         needs: [anova-table], samples: [18]}
      - {id: adjusted-r-squared, title: Adjusted R², kind: calculation,
         needs: [r-squared]}
  - id: tests-and-intervals
    title: Tests and intervals
    topic: linear-models
    skills:
      - {id: slr-standard-errors, title: Standard errors of a line, kind: calculation,
         needs: [anova-table, ols-properties]}
      - {id: coefficient-t-test, title: Testing a coefficient, kind: calculation,
         needs: [slr-standard-errors]}
      - {id: coefficient-interval, title: Interval for a coefficient, kind: calculation,
         needs: [coefficient-t-test], samples: [62]}
      - {id: mean-response-interval, title: Interval for the mean response, kind: calculation,
         needs: [coefficient-interval]}
      - {id: prediction-interval, title: Prediction intervals, kind: calculation,
         needs: [mean-response-interval]}
      - {id: intervals-compare, title: The two intervals compared, kind: concept,
         needs: [prediction-interval], samples: [13, 49, 56]}
  - id: multiple-regression
    title: Multiple regression
    topic: linear-models
    skills:
      - {id: mlr-matrix-estimates, title: Estimates from matrices, kind: calculation,
         needs: [slr-standard-errors, prediction-interval]}
      - {id: interpret-coefficients, title: Interpreting coefficients, kind: concept,
         needs: [coefficient-t-test]}
      - {id: categorical-predictors, title: Categorical predictors, kind: calculation,
         needs: [interpret-coefficients]}
      - {id: interactions, title: Interactions, kind: calculation,
         needs: [categorical-predictors]}
      - {id: transformed-variables, title: Transformed variables, kind: calculation,
         needs: [interpret-coefficients, interactions]}
      - {id: partial-correlation, title: Partial correlation, kind: calculation,
         needs: [interpret-coefficients, r-squared]}
  - id: testing-models
    title: Testing whole models
    topic: linear-models
    skills:
      - {id: f-test-overall, title: The overall F test, kind: calculation,
         needs: [r-squared, coefficient-t-test, categorical-predictors], samples: [24, 44]}
      - {id: f-test-partial, title: The partial F test, kind: calculation,
         needs: [f-test-overall, categorical-predictors, interactions]}
      - {id: read-regression-output, title: Reading regression output, kind: figure,
         needs: [f-test-overall, f-test-partial, adjusted-r-squared, categorical-predictors], samples: [27, 54, 72]}
      - {id: omitted-and-extra-variables, title: Omitted and extra variables, kind: concept,
         needs: [interpret-coefficients, prediction-interval], samples: [71]}
  - id: residual-diagnostics
    title: Residuals and unusual points
    topic: linear-models
    skills:
      - {id: residual-plots, title: Residual plots, kind: figure,
         needs: [ols-properties, coefficient-interval]}
      - {id: leverage, title: Leverage, kind: calculation,
         needs: [mlr-matrix-estimates]}
      - {id: scaled-residuals, title: Standardized and studentized residuals, kind: calculation,
         needs: [leverage, residual-plots]}
      - {id: cooks-distance, title: Cook's distance, kind: calculation,
         needs: [scaled-residuals, r-squared]}
      - {id: unusual-points, title: "Outliers, leverage and influence", kind: concept,
         needs: [cooks-distance, categorical-predictors]}
  - id: regression-troubles
    title: Collinearity and other troubles
    topic: linear-models
    skills:
      - {id: vif, title: Variance inflation factors, kind: calculation,
         needs: [r-squared, interpret-coefficients]}
      - {id: collinearity-effects, title: Collinearity, kind: concept,
         needs: [vif, f-test-overall, leverage]}
      - {id: heteroscedasticity-remedies, title: Remedies for heteroscedasticity, kind: concept,
         needs: [residual-plots, transformed-variables], samples: [14]}
      - {id: breusch-pagan, title: The Breusch-Pagan test, kind: calculation,
         needs: [heteroscedasticity-remedies, r-squared, categorical-predictors]}
      - {id: data-collection-pitfalls, title: Pitfalls in collecting data, kind: concept,
         needs: [omitted-and-extra-variables]}
  - id: resampling-methods
    title: Cross-validation
    topic: basics
    skills:
      - {id: resampling-compare, title: Resampling methods compared, kind: concept,
         needs: [bias-variance-tradeoff]}
      - {id: cv-error, title: Cross-validation error, kind: calculation,
         needs: [resampling-compare, slr-coefficients]}
      - {id: loocv-press, title: LOOCV and PRESS, kind: calculation,
         needs: [cv-error, leverage]}
  - id: information-criteria
    title: AIC, BIC and their kin
    topic: linear-models
    skills:
      - {id: cp-aic-bic-least-squares, title: "Cp, AIC and BIC from RSS", kind: calculation,
         needs: [adjusted-r-squared, train-test-error-curves], samples: [70]}
      - {id: aic-bic-likelihood, title: AIC and BIC from a likelihood, kind: calculation,
         needs: [cp-aic-bic-least-squares, interactions]}
      - {id: selection-criteria-compare, title: Selection criteria compared, kind: concept,
         needs: [aic-bic-likelihood, resampling-compare, f-test-partial], samples: [61]}
      - {id: aic-bic-sse, title: AIC and BIC from SSE, kind: calculation, outside: true,
         needs: [aic-bic-likelihood]}
      - {id: aicc, title: Corrected AIC, kind: calculation, outside: true,
         needs: [aic-bic-likelihood]}
  - id: searching-for-a-model
    title: Searching for a model
    topic: linear-models
    skills:
      - {id: polynomial-degree, title: Choosing a polynomial's degree, kind: calculation,
         needs: [selection-criteria-compare, transformed-variables]}
      - {id: polynomial-inference, title: Inference in a polynomial fit, kind: calculation,
         needs: [polynomial-degree, intervals-compare, mlr-matrix-estimates]}
      - {id: r-commands, title: Reading R calls, kind: concept, outside: true,
         needs: [polynomial-inference, aic-bic-sse, read-regression-output]}
      - {id: subset-selection-concepts, title: Subset selection, kind: concept,
         needs: [selection-criteria-compare], samples: [8]}
      - {id: subset-model-counts, title: Counting candidate models, kind: calculation,
         needs: [subset-selection-concepts]}
      - {id: stepwise-path, title: Tracing a stepwise search, kind: calculation,
         needs: [subset-selection-concepts]}
      - {id: one-standard-error-rule, title: The one-standard-error rule, kind: figure,
         needs: [cv-error]}
  - id: ridge-and-lasso
    title: Ridge and lasso
    topic: linear-models
    skills:
      - {id: ridge-lasso-compare, title: Ridge and lasso compared, kind: concept,
         needs: [subset-selection-concepts]}
      - {id: shrinkage-tuning, title: Tuning the penalty, kind: concept,
         needs: [ridge-lasso-compare, one-standard-error-rule]}
      - {id: shrinkage-calculate, title: Ridge and lasso calculations, kind: calculation,
         needs: [ridge-lasso-compare]}
      - {id: shrinkage-plots, title: Ridge and lasso plots, kind: figure,
         needs: [shrinkage-tuning]}
  - id: growing-trees
    title: Growing a tree
    topic: decision-trees
    skills:
      - {id: recursive-binary-splitting, title: Recursive binary splitting, kind: concept,
         needs: [mse-and-error-rate]}
      - {id: tree-predict, title: Predicting from a tree, kind: figure,
         needs: [recursive-binary-splitting], samples: [33, 51, 63]}
      - {id: tree-regions, title: Trees and their regions, kind: figure,
         needs: [tree-predict], samples: [26, 48, 66]}
      - {id: leaf-predictions, title: Predictions in the leaves, kind: calculation,
         needs: [tree-predict], samples: [57]}
      - {id: best-regression-split, title: The best regression split, kind: calculation,
         needs: [leaf-predictions]}
      - {id: node-impurity, title: Node impurity, kind: calculation,
         needs: [leaf-predictions]}
      - {id: best-classification-split, title: The best classification split, kind: calculation,
         needs: [node-impurity, best-regression-split], samples: [9]}
      - {id: impurity-compare, title: Impurity measures compared, kind: concept,
         needs: [best-classification-split]}
  - id: pruning-trees
    title: Pruning and judging a tree
    topic: decision-trees
    skills:
      - {id: pruning-concepts, title: Pruning, kind: concept,
         needs: [best-regression-split, resampling-compare], samples: [25]}
      - {id: cost-complexity, title: Cost-complexity pruning, kind: calculation,
         needs: [pruning-concepts]}
      - {id: choose-tree-size, title: Choosing a tree's size, kind: figure,
         needs: [cost-complexity, cv-error], samples: [73]}
      - {id: read-tree-output, title: Reading tree output, kind: figure,
         needs: [node-impurity, cost-complexity]}
      - {id: trees-vs-linear, title: Trees and linear models, kind: concept,
         needs: [tree-regions, slr-coefficients, resampling-compare], samples: [39]}
      - {id: tree-pros-cons, title: Strengths and weaknesses of trees, kind: concept,
         needs: [trees-vs-linear, pruning-concepts], samples: [29]}
  - id: tree-ensembles
    title: Bagging, forests and boosting
    topic: decision-trees
    skills:
      - {id: bagging-concepts, title: Bagging, kind: concept,
         needs: [tree-pros-cons]}
      - {id: bagging-predict, title: Predicting from bagged trees, kind: calculation,
         needs: [bagging-concepts]}
      - {id: out-of-bag, title: Out-of-bag error, kind: calculation,
         needs: [bagging-predict]}
      - {id: variable-importance, title: Variable importance, kind: figure,
         needs: [out-of-bag, node-impurity]}
      - {id: random-forest-concepts, title: Random forests, kind: concept,
         needs: [out-of-bag], samples: [10, 74]}
      - {id: random-forest-split-probability, title: Predictors at a forest's split, kind: calculation,
         needs: [random-forest-concepts], samples: [41]}
      - {id: boosting-update, title: Boosting rounds, kind: calculation,
         needs: [bagging-concepts], samples: [68, 69]}
      - {id: boosting-hyperparameters, title: Tuning boosting, kind: concept,
         needs: [boosting-update]}
      - {id: ensembles-compare, title: Ensembles compared, kind: concept,
         needs: [random-forest-concepts, boosting-hyperparameters, variable-importance]}
  - id: glm-foundations
    title: Generalized linear models
    topic: linear-models
    skills:
      - {id: glm-vs-ols, title: GLMs and linear models, kind: concept,
         needs: [ols-assumptions]}
      - {id: exponential-family, title: The exponential family, kind: calculation,
         needs: [glm-vs-ols]}
      - {id: canonical-links, title: Canonical links, kind: concept,
         needs: [exponential-family]}
      - {id: glm-predict, title: Predicting from a GLM, kind: calculation,
         needs: [canonical-links, interactions], samples: [45]}
      - {id: log-link-effects, title: Effects under a log link, kind: calculation,
         needs: [glm-predict]}
      - {id: choose-distribution-link, title: Choosing a distribution and link, kind: concept,
         needs: [canonical-links], samples: [7]}
      - {id: poisson-exposure, title: Poisson counts with exposure, kind: calculation,
         needs: [log-link-effects]}
  - id: categorical-responses
    title: Binary and categorical responses
    topic: linear-models
    skills:
      - {id: binary-models-compare, title: Binary models compared, kind: concept,
         needs: [glm-predict], samples: [20, 42]}
      - {id: logit-probit-probability, title: Logit and probit probabilities, kind: calculation,
         needs: [binary-models-compare]}
      - {id: odds-ratios, title: Odds and odds ratios, kind: calculation,
         needs: [logit-probit-probability, coefficient-interval]}
      - {id: nominal-logit, title: Nominal responses, kind: calculation,
         needs: [odds-ratios]}
      - {id: ordinal-logit, title: Ordinal responses, kind: calculation,
         needs: [odds-ratios]}
  - id: glm-fit
    title: Fitting and judging a GLM
    topic: linear-models
    skills:
      - {id: glm-log-likelihood, title: GLM log-likelihoods, kind: calculation,
         needs: [logit-probit-probability, poisson-exposure, aic-bic-likelihood]}
      - {id: glm-estimation, title: Estimating a GLM, kind: concept,
         needs: [glm-log-likelihood, coefficient-interval]}
      - {id: likelihood-ratio-test, title: The likelihood ratio test, kind: calculation,
         needs: [glm-log-likelihood, coefficient-t-test, r-squared], samples: [19, 67]}
      - {id: pseudo-r-squared, title: Pseudo-R², kind: calculation,
         needs: [likelihood-ratio-test, r-squared]}
      - {id: pearson-chi-square, title: Pearson's chi-square, kind: calculation,
         needs: [poisson-exposure, likelihood-ratio-test]}
      - {id: deviance, title: Deviance, kind: calculation,
         needs: [likelihood-ratio-test]}
      - {id: glm-residuals, title: GLM residuals, kind: concept,
         needs: [deviance, pearson-chi-square, glm-estimation], samples: [52]}
  - id: counts-and-losses
    title: Counts and total losses
    topic: linear-models
    skills:
      - {id: overdispersion, title: Overdispersion, kind: calculation,
         needs: [pearson-chi-square, glm-estimation]}
      - {id: zero-inflated-hurdle, title: Zero-inflated and hurdle models, kind: calculation,
         needs: [overdispersion, logit-probit-probability]}
      - {id: count-models-compare, title: Count models compared, kind: concept,
         needs: [zero-inflated-hurdle, likelihood-ratio-test]}
      - {id: tweedie, title: The Tweedie distribution, kind: concept,
         needs: [choose-distribution-link, poisson-exposure], samples: [75]}
  - id: principal-components
    title: Principal components
    topic: unsupervised
    skills:
      - {id: pca-concepts, title: Principal components, kind: concept,
         needs: [problem-types], samples: [5]}
      - {id: pca-loading-constraints, title: Constraints on loadings, kind: calculation,
         needs: [pca-concepts], samples: [30]}
      - {id: pca-scores, title: Component scores, kind: calculation,
         needs: [pca-loading-constraints]}
      - {id: pca-pve, title: Proportion of variance explained, kind: calculation,
         needs: [pca-scores]}
      - {id: pca-scree, title: Scree plots, kind: figure,
         needs: [pca-pve], samples: [6, 35]}
      - {id: pca-scaling-signs, title: Scaling and signs in PCA, kind: concept,
         needs: [pca-pve], samples: [37]}
      - {id: pca-interpret, title: Interpreting components, kind: figure,
         needs: [pca-scaling-signs], samples: [76]}
  - id: many-dimensions
    title: Neighbors and many dimensions
    topic: linear-models
    skills:
      - {id: knn-predict, title: Predicting with KNN, kind: calculation,
         needs: [parametric-vs-nonparametric, bayes-classifier]}
      - {id: knn-vs-linear, title: KNN and linear regression, kind: concept,
         needs: [knn-predict, bias-variance-tradeoff, slr-coefficients]}
      - {id: pcr-pls, title: PCR and PLS, kind: concept,
         needs: [pca-pve, ridge-lasso-compare]}
      - {id: high-dimensions, title: High dimensions, kind: concept,
         needs: [pcr-pls, knn-vs-linear]}
  - id: k-means-clustering
    title: K-means clustering
    topic: unsupervised
    skills:
      - {id: clustering-concepts, title: Clustering, kind: concept,
         needs: [pca-concepts], samples: [32, 43]}
      - {id: kmeans-iterate, title: A K-means pass, kind: calculation,
         needs: [clustering-concepts], samples: [15]}
      - {id: kmeans-within-variation, title: Within-cluster variation, kind: calculation,
         needs: [kmeans-iterate], samples: [59]}
      - {id: kmeans-properties, title: Properties of K-means, kind: concept,
         needs: [kmeans-within-variation]}
  - id: hierarchical-clustering
    title: Hierarchical clustering
    topic: unsupervised
    skills:
      - {id: linkage-distance, title: Linkage distances, kind: calculation,
         needs: [kmeans-iterate], samples: [1]}
      - {id: hierarchical-build, title: Building a hierarchy, kind: calculation,
         needs: [linkage-distance]}
      - {id: dendrogram-read, title: Reading a dendrogram, kind: figure,
         needs: [hierarchical-build], samples: [40]}
      - {id: linkage-and-dissimilarity, title: Linkages and dissimilarities, kind: concept,
         needs: [dendrogram-read]}
      - {id: kmeans-vs-hierarchical, title: K-means and hierarchical clustering, kind: concept,
         needs: [dendrogram-read, kmeans-properties], samples: [2, 16, 34]}
      - {id: choose-cluster-count, title: Choosing the number of clusters, kind: concept,
         needs: [kmeans-vs-hierarchical], samples: [60]}
      - {id: clustering-practical, title: Clustering in practice, kind: concept,
         needs: [kmeans-vs-hierarchical, linkage-and-dissimilarity], samples: [36]}
  - id: trends-and-walks
    title: Trends and random walks
    topic: time-series
    skills:
      - {id: ts-components, title: Components of a series, kind: concept,
         needs: [slr-coefficients]}
      - {id: trend-forecast, title: Forecasting a trend, kind: calculation,
         needs: [ts-components, categorical-predictors]}
      - {id: stationarity, title: Stationarity, kind: concept,
         needs: [ts-components]}
      - {id: white-noise-forecast, title: Forecasting white noise, kind: calculation,
         needs: [stationarity, prediction-interval]}
      - {id: random-walk-properties, title: Properties of a random walk, kind: concept,
         needs: [stationarity], samples: [21, 31]}
      - {id: random-walk-forecast, title: Forecasting a random walk, kind: calculation,
         needs: [random-walk-properties, white-noise-forecast], samples: [3, 4]}
      - {id: random-walk-vs-trend, title: Random walk or linear trend, kind: concept,
         needs: [random-walk-properties, trend-forecast], samples: [38]}
      - {id: ts-plots, title: Series plots and control charts, kind: figure,
         needs: [random-walk-properties]}
      - {id: filtering, title: Filtering to stationarity, kind: concept,
         needs: [ts-plots]}
      - {id: forecast-error-measures, title: Measures of forecast error, kind: calculation,
         needs: [random-walk-forecast], samples: [55]}
  - id: autoregression
    title: Autocorrelation and AR(1)
    topic: time-series
    skills:
      - {id: sample-autocorrelation, title: Sample autocorrelation, kind: calculation,
         needs: [stationarity]}
      - {id: ar1-properties, title: Properties of AR(1), kind: concept,
         needs: [sample-autocorrelation, random-walk-properties], samples: [22, 64]}
      - {id: ar1-moments, title: Moments of AR(1), kind: calculation,
         needs: [ar1-properties]}
      - {id: acf-plots, title: Autocorrelation plots, kind: figure,
         needs: [ar1-moments]}
      - {id: ar1-estimate, title: Estimating AR(1), kind: calculation,
         needs: [ar1-moments], samples: [58]}
      - {id: ar1-forecast, title: Forecasting AR(1), kind: calculation,
         needs: [ar1-estimate, white-noise-forecast]}
      - {id: unit-root-test, title: Unit root tests, kind: concept,
         needs: [ar1-estimate, random-walk-vs-trend]}
  - id: smoothing-and-volatility
    title: Smoothing, seasons and volatility
    topic: time-series
    skills:
      - {id: moving-average, title: Moving averages, kind: calculation,
         needs: [trend-forecast]}
      - {id: exponential-smoothing, title: Exponential smoothing, kind: calculation,
         needs: [moving-average]}
      - {id: double-exponential-smoothing, title: Double exponential smoothing, kind: calculation,
         needs: [exponential-smoothing], samples: [46]}
      - {id: smoothing-concepts, title: How smoothing behaves, kind: concept,
         needs: [double-exponential-smoothing]}
      - {id: seasonal-models, title: Seasonal models, kind: concept,
         needs: [double-exponential-smoothing, ar1-properties]}
      - {id: arch-garch-concepts, title: ARCH and GARCH models, kind: concept,
         needs: [ar1-properties]}
      - {id: arch-garch-variance, title: ARCH and GARCH variances, kind: calculation,
         needs: [arch-garch-concepts]}
sets:
  - id: model-selection
    title: Model selection
    skills:
      - r-squared
      - adjusted-r-squared
      - intervals-compare
      - aic-bic-likelihood
      - selection-criteria-compare
      - aic-bic-sse
      - aicc
      - polynomial-degree
      - polynomial-inference
      - r-commands
