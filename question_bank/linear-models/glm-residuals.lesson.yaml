values:
  age: seq(18, 77)
  count: poisson(exp(2 + ((age - 48)/30)^2))
  fit: glm(age, count, 'poisson', 'log')
  pearson: (count - fit.fitted)/sqrt(fit.fitted)
  p: grid(0.05, 0.95, 45)
  lapsed: bernoulli(p)
  y: "[1, 4, 10]"
  mu: "4"
  root: (-3 + sqrt(3^2 + 4*10))/2
require:
  - mean(first(pearson, 8)) > 1 and mean(last(pearson, 8)) > 1 and mean(pearson[seq(22, 39)]) < -0.8
mentions: [overdispersion, goodness of fit]
pages:
  - title: Raw residuals can mislead
    teaches: [binary-raw-residuals-mislead, logistic-residuals-two-bands]
    defines:
      - term: raw residual
        also: [response residual]
        means: A response less its fitted mean, with no rescaling.
    body:
      - |
        You check a linear model by looking for patterns in y - μ, which a GLM calls the raw residual.
        Here are those of a lapse model that is exactly right.
      - plot:
          - {x: p, y: lapsed - p}
        levels: "0"
        x_label: Probability π
        y_label: Raw residual
        caption: >-
          Each residual is 1 - π or -π, so they lie on two lines. With a 0/1 response, such a pattern
          says nothing about the model.

  - title: What we want from a residual
    teaches: [cox-snell-residuals-aim, glm-raw-residuals-fan-out, pearson-residual-divisor, pearson-residuals-stay-skewed, glm-raw-residuals-sum-to-zero, gamma-pearson-residual-relative]
    defines:
      - term: Cox-Snell residual
        means: A function of a response and its fitted distribution, chosen to be nearly independent and identically distributed if the model is right.
    body: |
      Counts have a like trouble. In a Poisson regression with a log link and an intercept, the raw
      residuals add up to zero, by the intercept's score equation. But they spread more widely as the
      mean grows, even under the right model.

      Residuals are useful when, under the right model, they all look alike. Any pattern is then a fault.
      A Cox-Snell residual is the general form of this idea: a function of the response and its fitted
      distribution, chosen so that the results are close to independent and identically distributed if
      the model is well specified. In a linear model, y - μ already does the job.

      The Pearson residual is one choice. It divides y - μ by the standard deviation of the response,
      which evens out the spread. But shifting and scaling do not change a shape. A small Poisson count is
      skewed to the right, and so is its Pearson residual.

  - title: Mending the shape
    teaches: [anscombe-transforms-response, anscombe-near-deviance, deviance-residuals-any-glm, deviance-residuals-less-skewed]
    defines:
      - term: Anscombe residual
        means: A residual made by transforming the response to be nearly normal, and then centering and scaling it.
    body:
      - |
        An Anscombe residual first transforms the response, by a function h chosen to make h(y) nearly
        normal. It then centers and scales the result:
      - math: \frac{h(y) - \operatorname{E} h(y)}{\sqrt{\operatorname{Var} h(y)}}
      - |
        For a Poisson count, h is the power 2/3, and for a gamma amount it is the cube root. Each
        distribution needs its own. An h may instead be chosen to make the variance nearly constant,
        which for a Poisson count is the square root.

        The deviance residual needs no such search. It is the signed square root of the observation's
        share of the scaled deviance, so it can be defined for any GLM and is easy to compute. It is often
        very close to the Anscombe residual, and so it too can be checked for rough normality.

  - title: Four residuals side by side
    teaches: [normal-glm-residuals-agree, name-the-glm-residual, deviance-residuals-sum-of-squares, deviance-residual-sign, deviance-residual-negative-meaning, deviance-residual-from-pearson]
    body:
      - Three Poisson counts all have a fitted mean of {mu}.
      - table:
          Count: y
          Raw: y - mu
          Pearson: round((y - mu)/sqrt(mu), 2)
          Deviance: round(sign(y - mu)*sqrt(abs(2*(y*ln(y/mu) - (y - mu)))), 2)
          Anscombe: round(1.5*(y^(2/3) - mu^(2/3) + mu^(-1/3)/9)/mu^(1/6), 2)
      - |
        The last two pull in the long right tail. Pearson and deviance residuals both take the sign of
        y - μ, so a negative one means a response below its fitted mean. The squared Pearson residuals add
        up to Pearson's statistic. The squared deviance residuals add up to the scaled deviance, which
        for a Poisson model is the deviance. So both are building blocks for measures of goodness of fit.
        They differ here, but for a normal response they are equal, given the same scaling.

        To go from one kind to another, recover μ first. A Pearson residual r gives μ + r√μ - y = 0, a
        quadratic in √μ. For y = 10 and r = 3 its positive root is {root}, so μ = {root^2}.

  - turn: deviance-residual-from-pearson

  - title: A pattern that matters
    body:
      - This Poisson model of claims by driver's age takes ln μ to be a straight line in age.
      - plot:
          - {x: age, y: pearson}
        levels: "0"
        x_label: Age
        y_label: Pearson residual
        caption: >-
          The young and the old have more claims than fitted, and the middle-aged fewer. The model needs
          a squared term.

  - title: What to do about what you see
    teaches: [act-on-glm-residuals, glm-residuals-against-unused-variable, pearson-residuals-find-unusual, pearson-funnel-wrong-variance]
    body:
      - |
        Under a correct model, Pearson residuals have a mean near 0 and a variance near 1 everywhere. Plot
        them against the fitted means, the predictors, and variables that you have not used.
      - rows:
          - [You see, It suggests]
          - [A curve against a predictor, Add a squared term]
          - [A trend against an unused variable, Add that variable]
          - [One very large residual, Look into that unusual record]
          - [A variance well above 1 throughout, Allow for overdispersion]
          - [A fan as the mean grows, Change the variance function]
      - trap: Any fan or band in a residual plot is a fault.
        tempts: it would be in a linear model.
        truth: >-
          Raw Poisson residuals are meant to fan out. And small counts fall in bands, one for each value
          0, 1, 2 and so on, whichever residual you plot.

  - check: act-on-glm-residuals
  - check: anscombe-transforms-response
