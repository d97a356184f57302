values:
  z: grid(1, 20, 60)
  fit: ols(z, 30 + 2*z + normal(0, 1 + 0.4*z))
  u: fit.residuals^2/fit.s^2
  second: ols(z, u)
  explained: second.sst - second.sse
  lm: explained/2
require:
  - 7 < lm < 16 and max(u) < 7
pages:
  - title: A real funnel, or chance?
    teaches: [breusch-pagan-null-is-constant, breusch-pagan-needs-variables]
    defines:
      - term: Breusch-Pagan test
        also: [Breusch-Pagan, Breusch-Pagan statistic]
        means: A test of constant error variance that regresses the scaled squared residuals on variables that may drive it.
    body:
      - |
        The residuals of 60 employers' claims seem to spread out as the employers get larger. Before
        you change the model, you want to know whether chance could have done that.

        The Breusch-Pagan test starts from p known variables z that might drive the variance. They are
        often the model's predictors, but any observed variable will do. The alternative hypothesis is
      - math: \operatorname{Var}(y_i) = \sigma^2 + \gamma_1 z_{i1} + \cdots + \gamma_p z_{ip}
      - |
        The null hypothesis is that every γ is zero, so that the variance is constant.

        You cannot see a variance, but a squared residual is a rough estimate of one. So ask whether z
        predicts the squared residuals. Dividing them by s² first removes the units. Call the result u.

  - title: A second regression
    teaches: [breusch-pagan-second-response]
    body:
      - Regress u = e²/s² on z and an intercept. Here z is just the employer's size.
      - plot:
          - {x: z, y: u}
          - {x: z, y: second.fitted, style: line, label: Line}
        x_label: Size z
        y_label: u
        caption: With a constant variance, the line would be nearly flat, at about 1. This one climbs.

  - title: The statistic
    teaches:
      - breusch-pagan-statistic
      - breusch-pagan-decision
      - breusch-pagan-null
      - breusch-pagan-upper-tail
      - breusch-pagan-degrees-of-freedom
      - breusch-pagan-reference
      - breusch-pagan-explained-part
    body:
      - |
        The evidence is the variation in u that z explains: the second regression's regression sum of
        squares. That is its total less its error sum of squares, or its R² times its total. Halve it:
      - math: \text{LM} = \frac{\text{Regression SS}_z}{2} = \frac{\val{explained:2}}{2} = \val{lm:2}
      - |
        Why 2? A regression sum of squares is judged against the variance of its response. With normal
        errors of constant variance, u is about a squared standard normal value, whose variance is 2.

        Under the null hypothesis, in a large sample, LM is about chi-square with p degrees of freedom,
        one for each z. Only large values count against it. Here p = 1, and the table's 5% value is
        {chi2_table(1, 0.05)}. LM exceeds that, so we reject, and conclude that the errors are heteroscedastic.
        (LM stands for Lagrange multiplier, after the way the test was derived.)

  - example: breusch-pagan-decision
  - turn: breusch-pagan-statistic

  - title: Doing the second regression by hand
    teaches: [breusch-pagan-from-residuals, breusch-pagan-across-groups]
    body:
      - First find s² = SSE/(n - k - 1), where k counts the main model's predictors. With one z,
      - math: \text{Regression SS}_z = \frac{\left[ \sum (z_i - \bar{z}) u_i \right]^2}{\sum (z_i - \bar{z})^2}
      - |
        If the z variables are indicators for groups, such as territories, the second regression fits
        each observation with its group's mean of u. For groups g, of sizes m,
      - math: \text{Regression SS}_z = \sum_{g} m_g (\bar{u}_g - \bar{u})^2
      - Three groups need two indicators, so the test then has 2 degrees of freedom.

  - title: Traps
    teaches: [breusch-pagan-can-miss]
    body:
      - trap: The statistic is n times the second regression's R².
        tempts: many books and programs use that version.
        truth: It gives a different number. The exam's reading halves the regression sum of squares.
      - trap: Not rejecting shows that the variance is constant.
        tempts: that is the null hypothesis.
        truth: >-
          The test looks for a linear trend in the z that you chose. It can miss a variance that is high
          at both ends, or that depends on something else.

  - check: breusch-pagan-degrees-of-freedom
  - check: breusch-pagan-null
