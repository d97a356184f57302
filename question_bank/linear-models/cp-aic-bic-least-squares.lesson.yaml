values:
  # Thirty buildings. The first three predictors matter, and the last four are noise.
  n: 30
  x1: normal(0, 1, n)
  x2: normal(0, 1, n)
  x3: normal(0, 1, n)
  x4: normal(0, 1, n)
  x5: normal(0, 1, n)
  x6: normal(0, 1, n)
  x7: normal(0, 1, n)
  loss: normal(60 + 9*x1 + 5*x2 + 5*x3, 10)
  d: seq(1, 7)
  rss: >-
    round([ols(x1, loss).sse, ols(columns(x1, x2), loss).sse, ols(columns(x1, x2, x3), loss).sse,
    ols(columns(x1, x2, x3, x4), loss).sse, ols(columns(x1, x2, x3, x4, x5), loss).sse,
    ols(columns(x1, x2, x3, x4, x5, x6), loss).sse, ols(columns(x1, x2, x3, x4, x5, x6, x7), loss).sse], 0)
  v: rss[7]/(n - 8)
  cp: (rss + 2*d*v)/n
  bic: (rss + ln(n)*d*v)/n
require:
  - argmin(cp) == 3 and argmin(bic) == 3 and all(diff(rss) < -5) and all(last(diff(rss), 4) > -1.7*v)
  - cp[7] - cp[3] > 0.08*v and cp[1] - cp[3] < 0.5*v and margin(cp) > 0.02*v
mentions: [maximum likelihood]
pages:
  - title: Which model will predict best?
    teaches: [rss-cannot-choose-size]
    defines:
      - term: model selection
        everyday: true
        means: Choosing one of several candidate models, usually by weighing how well each fits against its size.
    body:
      - |
        You have the fire losses of {n} buildings and seven possible predictors. You fit seven
        candidates, with the first predictor, the first two, and so on. Choosing among them is
        called model selection. As in ISL, d counts a model's predictors, and RSS is its residual
        sum of squares, which Frees calls the error sum of squares.
      - table: {Predictors d: d, RSS: rss, Training MSE: "round(rss/n, 1)"}
        across: true
      - |
        RSS falls at every step. Yet these losses were simulated, and the last four predictors are
        pure noise. Another predictor can never raise RSS, so RSS is a fair judge only among
        models of the same size.

        What you want is the test MSE, the error on buildings that the model has not seen. You have
        no such buildings. But if you knew by how much the training MSE flatters a model, you could
        add that amount back.

  - title: How much does the training error flatter?
    teaches: [cp-from-rss, cp-above-training-mse, cp-estimates-test-mse, cp-lowest-wins, cp-penalty-counts-predictors]
    defines:
      - term: Cp
        also: [Mallows' Cp, Mallows's Cp, Mallow's Cp, Mallows Cp, Cp statistic]
        means: A least squares model's training error plus a charge of twice the error variance for each predictor, which estimates its test error.
    body:
      - |
        Let σ² be the variance of the errors. Every coefficient that you estimate bends the fit a
        little toward the noise in your data, and that misleads you twice.

        - On the training data, it soaks up noise, and on average lowers RSS by σ².
        - On new responses at the same predictor values, that noise is gone. The bend is now a
          mistake, and on average adds σ² to the sum of squares.

        So each predictor opens a gap of 2σ². Add it back for all d of them, and divide by the
        number of observations n. The result is Mallows' Cp:
      - math: C_p = \frac{1}{n} (\text{RSS} + 2 d \hat{\sigma}^2)
      - |
        The term added to RSS is the penalty, and it keeps Cp above the training MSE. Cp estimates
        the test MSE, so the lowest value wins. The intercept would cost every model the same, and
        ISL leaves it out of d.

  - title: One variance for every candidate
    teaches: [cp-variance-from-full-model, aic-from-rss-and-full-model, cp-break-even-drop, cp-noisier-data-larger-penalty]
    body:
      - |
        The formula needs an estimate of σ², which we shall write s². A small model may
        overestimate it, by mistaking omitted predictors for noise. So take it from the model with
        all p available predictors, the full model, and use that one value for every candidate.
      - math: >-
          \hat{\sigma}^2 = s^2 = \frac{\text{RSS}_{\text{full}}}{n - p - 1}
          = \frac{\val{rss[7]}}{\val{n - 8}} = \val{v:1}
      - |
        With three predictors, Cp = ({rss[3]} + 2 × 3 × {v:1})/{n} = {(rss[3] + 6*round(v, 1))/n:1}.

        There is a quicker way to compare neighbors. A predictor lowers Cp exactly when it cuts RSS
        by more than its charge, 2s² = {2*v:0}. The third predictor cuts {rss[2] - rss[3]}, and pays its
        way. The fourth cuts only {rss[3] - rss[4]}. A larger s² raises the charge, so with noisier data
        a predictor must do more.

  - title: AIC and BIC
    teaches: [cp-proportional-to-aic, bic-replaces-the-two, sizes-by-cp-and-bic, statements-on-rss-by-size]
    defines:
      - term: AIC
        also: [Akaike information criterion, Akaike's information criterion]
        means: A measure of a model's lack of fit plus a fixed charge for each parameter, for which lower is better.
      - term: BIC
        also: [Bayesian information criterion, Bayes information criterion, Schwarz criterion]
        means: A measure like AIC whose charge for each parameter has ln n in place of 2, so that it favors smaller models.
    body:
      - |
        Two more criteria come from other arguments, and end in nearly the same place. They are
        Akaike's information criterion, AIC, and the Bayesian information criterion, BIC. The next
        lesson gives their general form. For least squares with normal errors, ISL drops
        constants that cannot change a ranking, and writes
      - math: >-
          \text{AIC} = \frac{1}{n} (\text{RSS} + 2 d \hat{\sigma}^2), \qquad
          \text{BIC} = \frac{1}{n} (\text{RSS} + \ln(n) \, d \hat{\sigma}^2)
      - |
        So AIC is proportional to Cp, and in this form equal to it. BIC replaces the 2 by ln n,
        the natural logarithm, which ISL writes as log. That is more than 2 from n = 8 on, so BIC
        leans toward smaller models. Here it charges {ln(n)*v:0} for a predictor, against {2*v:0}.

        When the exam gives you sums of squares and asks for AIC or BIC, it expects you to recall
        these forms.

  - title: Now there is a lowest point
    body:
      - plot:
          - {x: d, y: rss/n, style: connected, label: Training MSE}
          - {x: d, y: cp, style: connected, label: Cp}
          - {x: d, y: bic, style: connected, label: BIC}
        x_label: Predictors d
        y_label: Mean squared error
        x_ticks: d
        caption: >-
          The training MSE only falls. Cp and BIC both turn upward after the three real predictors,
          and BIC climbs faster.

  - example: sizes-by-cp-and-bic
  - turn: aic-from-rss-and-full-model

  - title: When the inputs are in disguise
    teaches:
      - criterion-from-r2-values
      - bic-from-another-models-cp
      - bic-from-cp-and-rss
      - cp-from-terms-added-in-turn
      - variance-range-for-a-size
    body:
      - |
        A hard question hides the candidate's RSS or the full model's s². Find those two, and the
        rest is the formula. Below, TSS is the total sum of squares, and Var(y) is the
        sample variance of the response, TSS/(n - 1).
      - rows:
          - [You are given, You can find]
          - [A model's R², Its RSS = (1 - R²) TSS]
          - [A model's residual standard error, Its RSS = that squared × (n - d - 1)]
          - [The full model's adjusted R², s² = (1 - adjusted R²) Var(y)]
          - [Any candidate's Cp and RSS, ds² = (n Cp - RSS)/2]
          - [The drop in RSS from each variable, RSS = full RSS + the drops left out]
      - |
        A variable that uses several degrees of freedom, as a categorical one does, adds that many
        to d. And if you are told which size won, work backward: the last predictor kept cut RSS by
        more than the charge, and the next would have cut it by less. That brackets s².

  - title: Frees writes them differently
    teaches:
      - mallows-cp-frees-form
      - adjusted-r2-from-frees-cp
      - frees-aic-gap
      - frees-cp-judged-against-coefficients
      - frees-aic-same-size-follows-s
      - cp-two-forms-rank-alike
      - cp-frees-large-means-bias
      - cp-frees-full-model
    body:
      - Frees measures RSS in units of the full model's s², and counts the intercept.
      - math: C_p = \frac{\text{RSS}}{s^2} - n + 2(d + 1)
      - |
        Like ISL's Cp, this rises with RSS + 2ds², so the two rank models alike. It also has a
        benchmark. If a model omits nothing important, RSS/s² is about n - d - 1, and Cp is about
        d + 1, its number of coefficients. A value far above that points to a missing predictor. The
        full model scores exactly its own number of coefficients, which proves nothing.

        Frees's AIC uses no full model. It takes the candidate's own error mean square:
      - math: \text{AIC} = n \ln \frac{\text{RSS}}{n - d - 1} + n \ln(2\pi) + n + 3 + d
      - |
        Among models of one size, it prefers the smallest residual standard error. In Frees's own
        letters, our d is k, and the p in his Cp is our d + 1.

  - check:
      ask: >-
        The full model has s² = 50, and n = 100, so ln n is 4.6. One more predictor would cut a candidate's RSS
        by 160. Which criteria would add it?
      right: Cp and AIC, but not BIC
      wrong: ["Cp, AIC and BIC", "BIC, but not Cp or AIC", None of them]
      why: Cp and AIC charge 2 × 50 = 100, which the drop of 160 covers. BIC charges 4.6 × 50 = 230.

  - title: Traps
    teaches: [cp-units-of-response]
    body:
      - trap: In Cp, each candidate uses its own s².
        tempts: that value is printed with the candidate's output.
        truth: A bad model would then set its own charge. Every candidate uses the full model's s².
      - trap: BIC charges less for size than AIC.
        tempts: section 5.6.1 of Frees's online text says so.
        truth: That is a slip. From n = 8 on it charges more, as his section 11.9.4 and ISL both say.
      - trap: A Cp of 90 is bad, and a Cp of 0.9 is good.
        tempts: lower is better.
        truth: >-
          ISL's Cp is in the squared units of y. Multiply y by 10, and every Cp is multiplied by 100, with
          the same winner. Compare only models of the same data.

  - check: cp-variance-from-full-model
