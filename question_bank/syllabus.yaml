# Topics with their share of the exam in percent, and skills in study order.
# A skill's questions are in <topic>/<skill>.yaml.
topics:
  - id: basics
    title: Basics of statistical learning
    weight: [5, 10]
    skills:
      - {id: problem-types, title: Types of learning problem, kind: concept}
      - {id: prediction-vs-inference, title: Prediction and inference, kind: concept}
      - {id: parametric-vs-nonparametric, title: Parametric and non-parametric methods, kind: concept}
      - {id: flexibility-vs-interpretability, title: Flexibility and interpretability, kind: concept}
      - {id: mse-and-error-rate, title: MSE and error rate, kind: calculation}
      - {id: train-test-error-curves, title: Training and test error curves, kind: figure}
      - {id: bias-variance-tradeoff, title: The bias-variance trade-off, kind: concept}
      - {id: bias-variance-decomposition, title: Decomposing test error, kind: calculation}
      - {id: bayes-classifier, title: The Bayes classifier, kind: calculation}
      - {id: resampling-compare, title: Resampling methods compared, kind: concept}
      - {id: cv-error, title: Cross-validation error, kind: calculation}
      - {id: loocv-press, title: LOOCV and PRESS, kind: calculation}
  - id: linear-models
    title: Linear models
    weight: [40, 50]
    skills:
      - {id: slr-coefficients, title: Fitting a line, kind: calculation}
      - {id: ols-assumptions, title: Assumptions of the linear model, kind: concept}
      - {id: ols-properties, title: Properties of least squares, kind: concept}
      - {id: anova-table, title: The ANOVA table, kind: calculation}
      - {id: r-squared, title: R², kind: calculation}
      - {id: adjusted-r-squared, title: Adjusted R², kind: calculation}
      - {id: slr-standard-errors, title: Standard errors of a line, kind: calculation}
      - {id: mlr-matrix-estimates, title: Estimates from matrices, kind: calculation}
      - {id: coefficient-t-test, title: Testing a coefficient, kind: calculation}
      - {id: coefficient-interval, title: Interval for a coefficient, kind: calculation}
      - {id: mean-response-interval, title: Interval for the mean response, kind: calculation}
      - {id: prediction-interval, title: Prediction intervals, kind: calculation}
      - {id: intervals-compare, title: The two intervals compared, kind: concept}
      - {id: f-test-overall, title: The overall F test, kind: calculation}
      - {id: f-test-partial, title: The partial F test, kind: calculation}
      - {id: read-regression-output, title: Reading regression output, kind: figure}
      - {id: interpret-coefficients, title: Interpreting coefficients, kind: concept}
      - {id: categorical-predictors, title: Categorical predictors, kind: calculation}
      - {id: interactions, title: Interactions, kind: calculation}
      - {id: transformed-variables, title: Transformed variables, kind: calculation}
      - {id: partial-correlation, title: Partial correlation, kind: calculation}
      - {id: residual-plots, title: Residual plots, kind: figure}
      - {id: scaled-residuals, title: Standardized and studentized residuals, kind: calculation}
      - {id: leverage, title: Leverage, kind: calculation}
      - {id: cooks-distance, title: Cook's distance, kind: calculation}
      - {id: unusual-points, title: "Outliers, leverage and influence", kind: concept}
      - {id: vif, title: Variance inflation factors, kind: calculation}
      - {id: collinearity-effects, title: Collinearity, kind: concept}
      - {id: heteroscedasticity-remedies, title: Remedies for heteroscedasticity, kind: concept}
      - {id: breusch-pagan, title: The Breusch-Pagan test, kind: calculation}
      - {id: omitted-and-extra-variables, title: Omitted and extra variables, kind: concept}
      - {id: data-collection-pitfalls, title: Pitfalls in collecting data, kind: concept}
      - {id: subset-selection-concepts, title: Subset selection, kind: concept}
      - {id: subset-model-counts, title: Counting candidate models, kind: calculation}
      - {id: stepwise-path, title: Tracing a stepwise search, kind: calculation}
      - {id: cp-aic-bic-least-squares, title: "Cp, AIC and BIC from RSS", kind: calculation}
      - {id: aic-bic-likelihood, title: AIC and BIC from a likelihood, kind: calculation}
      - {id: selection-criteria-compare, title: Selection criteria compared, kind: concept}
      - {id: aic-bic-sse, title: AIC and BIC from SSE, kind: calculation, outside: true}
      - {id: aicc, title: Corrected AIC, kind: calculation, outside: true}
      - {id: polynomial-degree, title: Choosing a polynomial's degree, kind: calculation}
      - {id: polynomial-inference, title: Inference in a polynomial fit, kind: calculation}
      - {id: r-commands, title: Reading R calls, kind: concept, outside: true}
      - {id: one-standard-error-rule, title: The one-standard-error rule, kind: figure}
      - {id: ridge-lasso-compare, title: Ridge and lasso compared, kind: concept}
      - {id: shrinkage-tuning, title: Tuning the penalty, kind: concept}
      - {id: shrinkage-calculate, title: Ridge and lasso calculations, kind: calculation}
      - {id: shrinkage-plots, title: Ridge and lasso plots, kind: figure}
      - {id: pcr-pls, title: PCR and PLS, kind: concept}
      - {id: high-dimensions, title: High dimensions, kind: concept}
      - {id: knn-predict, title: Predicting with KNN, kind: calculation}
      - {id: knn-vs-linear, title: KNN and linear regression, kind: concept}
      - {id: glm-vs-ols, title: GLMs and linear models, kind: concept}
      - {id: exponential-family, title: The exponential family, kind: calculation}
      - {id: canonical-links, title: Canonical links, kind: concept}
      - {id: choose-distribution-link, title: Choosing a distribution and link, kind: concept}
      - {id: glm-predict, title: Predicting from a GLM, kind: calculation}
      - {id: log-link-effects, title: Effects under a log link, kind: calculation}
      - {id: glm-estimation, title: Estimating a GLM, kind: concept}
      - {id: binary-models-compare, title: Binary models compared, kind: concept}
      - {id: logit-probit-probability, title: Logit and probit probabilities, kind: calculation}
      - {id: odds-ratios, title: Odds and odds ratios, kind: calculation}
      - {id: glm-log-likelihood, title: GLM log-likelihoods, kind: calculation}
      - {id: likelihood-ratio-test, title: The likelihood ratio test, kind: calculation}
      - {id: pseudo-r-squared, title: Pseudo-R², kind: calculation}
      - {id: nominal-logit, title: Nominal responses, kind: calculation}
      - {id: ordinal-logit, title: Ordinal responses, kind: calculation}
      - {id: poisson-exposure, title: Poisson counts with exposure, kind: calculation}
      - {id: pearson-chi-square, title: Pearson's chi-square, kind: calculation}
      - {id: deviance, title: Deviance, kind: calculation}
      - {id: glm-residuals, title: GLM residuals, kind: concept}
      - {id: overdispersion, title: Overdispersion, kind: calculation}
      - {id: zero-inflated-hurdle, title: Zero-inflated and hurdle models, kind: calculation}
      - {id: count-models-compare, title: Count models compared, kind: concept}
      - {id: tweedie, title: The Tweedie distribution, kind: concept}
  - id: time-series
    title: Time series
    weight: [10, 15]
    skills:
      - {id: ts-components, title: Components of a series, kind: concept}
      - {id: trend-forecast, title: Forecasting a trend, kind: calculation}
      - {id: stationarity, title: Stationarity, kind: concept}
      - {id: ts-plots, title: Series plots and control charts, kind: figure}
      - {id: white-noise-forecast, title: Forecasting white noise, kind: calculation}
      - {id: random-walk-properties, title: Properties of a random walk, kind: concept}
      - {id: random-walk-forecast, title: Forecasting a random walk, kind: calculation}
      - {id: random-walk-vs-trend, title: Random walk or linear trend, kind: concept}
      - {id: filtering, title: Filtering to stationarity, kind: concept}
      - {id: forecast-error-measures, title: Measures of forecast error, kind: calculation}
      - {id: sample-autocorrelation, title: Sample autocorrelation, kind: calculation}
      - {id: acf-plots, title: Autocorrelation plots, kind: figure}
      - {id: ar1-properties, title: Properties of AR(1), kind: concept}
      - {id: ar1-moments, title: Moments of AR(1), kind: calculation}
      - {id: ar1-estimate, title: Estimating AR(1), kind: calculation}
      - {id: ar1-forecast, title: Forecasting AR(1), kind: calculation}
      - {id: moving-average, title: Moving averages, kind: calculation}
      - {id: exponential-smoothing, title: Exponential smoothing, kind: calculation}
      - {id: double-exponential-smoothing, title: Double exponential smoothing, kind: calculation}
      - {id: smoothing-concepts, title: How smoothing behaves, kind: concept}
      - {id: seasonal-models, title: Seasonal models, kind: concept}
      - {id: unit-root-test, title: Unit root tests, kind: concept}
      - {id: arch-garch-concepts, title: ARCH and GARCH models, kind: concept}
      - {id: arch-garch-variance, title: ARCH and GARCH variances, kind: calculation}
  - id: decision-trees
    title: Decision trees
    weight: [20, 25]
    skills:
      - {id: recursive-binary-splitting, title: Recursive binary splitting, kind: concept}
      - {id: tree-predict, title: Predicting from a tree, kind: figure}
      - {id: tree-regions, title: Trees and their regions, kind: figure}
      - {id: leaf-predictions, title: Predictions in the leaves, kind: calculation}
      - {id: best-regression-split, title: The best regression split, kind: calculation}
      - {id: node-impurity, title: Node impurity, kind: calculation}
      - {id: best-classification-split, title: The best classification split, kind: calculation}
      - {id: impurity-compare, title: Impurity measures compared, kind: concept}
      - {id: pruning-concepts, title: Pruning, kind: concept}
      - {id: cost-complexity, title: Cost-complexity pruning, kind: calculation}
      - {id: choose-tree-size, title: Choosing a tree's size, kind: figure}
      - {id: read-tree-output, title: Reading tree output, kind: figure}
      - {id: trees-vs-linear, title: Trees and linear models, kind: concept}
      - {id: tree-pros-cons, title: Strengths and weaknesses of trees, kind: concept}
      - {id: bagging-concepts, title: Bagging, kind: concept}
      - {id: bagging-predict, title: Predicting from bagged trees, kind: calculation}
      - {id: out-of-bag, title: Out-of-bag error, kind: calculation}
      - {id: variable-importance, title: Variable importance, kind: figure}
      - {id: random-forest-concepts, title: Random forests, kind: concept}
      - {id: random-forest-split-probability, title: Predictors at a forest's split, kind: calculation}
      - {id: boosting-update, title: Boosting rounds, kind: calculation}
      - {id: boosting-hyperparameters, title: Tuning boosting, kind: concept}
      - {id: ensembles-compare, title: Ensembles compared, kind: concept}
  - id: unsupervised
    title: Unsupervised learning
    weight: [10, 15]
    skills:
      - {id: pca-concepts, title: Principal components, kind: concept}
      - {id: pca-loading-constraints, title: Constraints on loadings, kind: calculation}
      - {id: pca-scores, title: Component scores, kind: calculation}
      - {id: pca-pve, title: Proportion of variance explained, kind: calculation}
      - {id: pca-scree, title: Scree plots, kind: figure}
      - {id: pca-scaling-signs, title: Scaling and signs in PCA, kind: concept}
      - {id: pca-interpret, title: Interpreting components, kind: figure}
      - {id: clustering-concepts, title: Clustering, kind: concept}
      - {id: kmeans-iterate, title: A K-means pass, kind: calculation}
      - {id: kmeans-within-variation, title: Within-cluster variation, kind: calculation}
      - {id: kmeans-properties, title: Properties of K-means, kind: concept}
      - {id: linkage-distance, title: Linkage distances, kind: calculation}
      - {id: hierarchical-build, title: Building a hierarchy, kind: calculation}
      - {id: dendrogram-read, title: Reading a dendrogram, kind: figure}
      - {id: linkage-and-dissimilarity, title: Linkages and dissimilarities, kind: concept}
      - {id: kmeans-vs-hierarchical, title: K-means and hierarchical clustering, kind: concept}
      - {id: choose-cluster-count, title: Choosing the number of clusters, kind: concept}
      - {id: clustering-practical, title: Clustering in practice, kind: concept}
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
