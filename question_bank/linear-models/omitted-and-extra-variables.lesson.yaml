values:
  # The sampling distribution of the slope of x, under three lists of predictors.
  n: 30
  x: grid(-1.7, 1.7, n)
  z: normal(0.6*x, 0.8)
  junk: normal(x, 0.45)
  right: ols(columns(x, z), x + normal(0, 1, n))
  wide: ols(columns(x, z, junk), x + normal(0, 1, n))
  d: ols(x, z).coefficients[2]
  sigma: 1.5
  sd_right: sigma*sqrt(right.xtx_inverse[2, 2])
  sd_wide: sigma*sqrt(wide.xtx_inverse[2, 2])
  sd_short: sigma/sqrt(sum(x^2))
  at: grid(0, 5, 120)
require:
  - abs(d - 0.6) < 0.03 and 1.8 < sd_wide/sd_right < 2.4
mentions: [overfitting, underfitting, collinearity, bias of a method]
pages:
  - title: Two ways to be wrong
    defines:
      - term: omitted variable
        also: [omitted variable bias]
        means: A variable that affects the response but is left out of the model, so that others may take the credit for it.
      - term: extraneous variable
        also: [irrelevant predictor, superfluous variable]
        means: A predictor that is in the model although its true coefficient is zero.
    body:
      - |
        You are not sure that a rating variable belongs in your model. You could leave out one that
        matters, which makes it an omitted variable. Frees calls that underfitting. Or you could keep
        an extraneous variable, whose true coefficient is zero. He calls that overfitting.

        Which is the safer mistake? Suppose that claim cost truly follows
      - math: y = 10 + 2x + 3z + \varepsilon
      - |
        Here x is a car's engine size and z is its mileage, and the two tend to rise together. We want
        the effect of engine size, which is 2. Compare three analysts. One fits the right model, one
        omits z, and one adds a useless third predictor that is closely correlated with x.

  - title: Off target, or just less steady
    body:
      - Each curve shows how one analyst's estimate would vary from sample to sample.
      - plot:
          - {x: at, y: "exp(-((at - 2)/sd_right)^2/2)/(sd_right*sqrt(2*pi))", style: line, label: Right model}
          - {x: at, y: "exp(-((at - 2 - 3*d)/sd_short)^2/2)/(sd_short*sqrt(2*pi))", style: line, label: Omits z}
          - {x: at, y: "exp(-((at - 2)/sd_wide)^2/2)/(sd_wide*sqrt(2*pi))", style: line, label: Adds one}
        x_label: Estimated slope of x
        y_label: Density
        caption: >-
          The extra variable spreads the estimates out, but they still center on 2. Omitting z moves their
          center to {2 + 3*d:1}.

  - title: Where the omitted effect goes
    teaches: [expected-slope-with-omitted-variable, omitted-bias-direction, omitted-uncorrelated-no-slope-bias,
              omitted-variable-false-significance, omitted-bias-survives-large-samples, restore-an-omitted-variable]
    body:
      - |
        In this sample, one more unit of x comes with {d:2} more units of z, and each of those adds 3 to
        the cost. With z left out, x gets the credit. Write β₁ and β₂ for the true coefficients of x and
        z, d for the slope of z on x, and r for their correlation. The slope of x alone has mean
      - math: \beta_1 + \beta_2 d, \qquad d = r \frac{s_z}{s_x}
      - |
        The bias is upward if β₂ and r have the same sign, and downward if they differ. It vanishes if
        either is zero. It can reverse a sign, or make a predictor with no effect look highly
        significant. More data from the same population do not remove it.

        The estimates obey the same rule exactly: the slope of x alone is b₁ + b₂d, where b₁ and b₂ come
        from the fit on both.

  - example: expected-slope-with-omitted-variable

  - title: Predictions suffer too
    teaches: [omission-inflates-s2, omission-widens-prediction-intervals, mean-only-model-prediction-bias,
              cost-of-omitting-the-only-predictor, biased-small-model-can-win]
    body:
      - |
        Whatever part of z the other predictors cannot mimic stays in the residuals. So s² tends to
        overestimate σ², prediction intervals widen, and tests become unreliable.

        Take the simplest case. The truth is a rising line, but you omit x and predict with ȳ. On average
        that is the height of the line at the mean of x. So it is too low at large x, and too high at small x:
      - math: \text{Bias at } x_0 = \beta_1 (\bar{x} - x_0)
      - |
        An expected squared prediction error is the squared bias, plus the prediction's variance, plus σ².
        The variance of ȳ is σ²/n. The fitted line has no bias, but its variance is larger by
      - math: \frac{\sigma^2 (x_0 - \bar{x})^2}{\sum (x_i - \bar{x})^2}
      - So the line wins unless the true slope is small next to the noise.

  - title: What an extra variable costs
    teaches: [omission-biases-extra-does-not, extra-variable-can-raise-s2, extra-variable-collinearity,
              extra-variable-variance, extra-variable-cost-and-correlation, extra-variables-train-and-test,
              effect-of-wrong-variable-list]
    body:
      - |
        A correct model with an extraneous variable added is still correct. One of its true coefficients
        just happens to be zero. So the coefficients stay unbiased, and so does s². The cost is precision.

        - A degree of freedom is lost. The error sum of squares cannot rise, but it may fall so little
          that s² rises. With one or two extra variables and a fair sample, this hardly matters.
        - The extra variable may move with the other predictors, which creates or worsens collinearity.
          The more closely it does, the more the variances of their slopes grow. If it is uncorrelated with
          them, those variances stay as they were.
        - Its coefficient fits noise. Many such variables improve the fit to the sample, and tend to
          worsen predictions for new data.

        Frees puts the first point more strongly: in his summary, extraneous variables simply raise s².
        They can in one sample, though not on average. Know his version for the exam.

  - turn: effect-of-wrong-variable-list

  - title: Which way to lean
    teaches: [parsimony-principle, underfitting-more-serious]
    defines:
      - term: parsimony
        also: [principle of parsimony, parsimonious, Occam's razor]
        means: The principle that of several models that explain the data about equally well, the simplest is preferred.
    body:
      - |
        The principle of parsimony, or Occam's razor, says that when models explain the data about equally
        well, you should take the one with fewer parameters. It is easier to explain, often predicts new
        data well, and has less collinearity.

        But omitting an important variable is usually the worse error. An extra variable costs some
        precision, which more data would restore. An omitted one can leave you wrong on average, in a
        sample of any size. So Frees advises keeping a variable that is in real doubt.
      - trap: Overfitting biases the coefficients.
        tempts: the model is wrong, and wrong sounds like biased.
        truth: It adds variance. The bias comes from leaving out a variable that matters.

  - check: omission-inflates-s2
  - check: omitted-bias-survives-large-samples
