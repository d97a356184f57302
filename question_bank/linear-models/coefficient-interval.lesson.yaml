values:
  n: 12
  b1: 2.6
  se: 1.1
  df: n - 2
  t: t_table(df, 0.025)
  levels: "[90, 95, 99]"
  row: "[t_table(df, 0.05), t, t_table(df, 0.005)]"
  # Twenty samples from a line with slope 2, one in each row of errors.
  dx: seq(1, n) - (n + 1)/2
  sxx: sum(dx^2)
  noise: 13*normal_matrix(20, n)
  slopes: 2 + noise @ dx/sxx
  sse: row_sums(noise^2) - row_sums(noise)^2/n - (slopes - 2)^2*sxx
  margins: t*sqrt(sse/df/sxx)
  missed: abs(slopes - 2) > margins
require:
  - sum(missed) == 1 and max(abs(slopes - 2) - margins) > 0.7
pages:
  - title: How large might the effect be?
    teaches: [slope-interval-from-percentiles, coefficient-interval-from-table, coefficient-interval-centered, coefficient-interval-percentile]
    defines:
      - term: confidence interval
        also: [interval estimate, confidence limit]
        means: A range computed from a sample by a method that captures a fixed true value in a stated share of samples.
      - term: point estimate
        means: A single number that estimates an unknown quantity, with no range.
    body:
      - |
        In {n} claims, cost rises by {b1} for each year of a car's age, with a standard error of {se}. A t test says that the
        true slope is unlikely to be 0. But a price needs to know whether it is nearer 1 or 5. The single number {b1}, a point
        estimate, cannot say.

        The estimate's miss, counted in standard errors, has a t distribution. With {df} degrees of freedom, it is within
        {t} of zero in 95% of samples. Whenever the estimate is that close to the truth, the truth is that close to the
        estimate. So go that far each way, and you have a confidence interval:
      - math: b_j \pm t_{n-(k+1), 1-\alpha/2} \cdot \operatorname{se}(b_j)
      - |
        The subscripts give the degrees of freedom, for k predictors, and the percentile. For 95%, α is 0.05, and half goes
        in each tail. That is the 97.5th percentile, in the table's column for 0.025. Here {b1} ± {t} × {se} runs from
        {b1 - t*se:2} to {b1 + t*se:2}.

  - title: What the 95% means
    body:
      - Here are the intervals from 20 simulated samples, each with a true slope of 2.
      - plot:
          - {x: "seq(1, 20)", y: slopes, error: margins}
        levels: "[2]"
        x_label: Sample
        y_label: Slope
        caption: The truth stays put, and the intervals move. Only that of sample {which(missed)[1]} misses it.

  - title: The level, and the link with tests
    teaches: [coefficient-interval-coverage, coefficient-interval-level-and-width, coefficient-interval-and-test, coefficient-interval-any-null, coefficient-interval-two-standard-errors, coefficient-interval-t-wider, statements-on-a-coefficient-table]
    defines:
      - term: confidence level
        also: [coverage probability]
        means: The share of samples in which an interval's method captures its target.
    body:
      - |
        The confidence level is the share of samples in which the method catches the true value. To catch it more
        often, you need a wider interval.
      - table: {Level in percent: levels, t: "digits(row, 3)", Lower: "round(b1 - row*se, 2)", Upper: "round(b1 + row*se, 2)"}
        across: true
      - |
        An interval holds exactly the values that a two-sided test would not reject. Our 95% interval excludes 0, so a zero
        slope is rejected at the 5% level, and so is a slope of 6. The 99% interval includes 0, so a zero slope is not
        rejected at 1%.

        In a large sample the t value for 95% falls to 1.96. ISL rounds that, and gives the interval as the estimate plus or
        minus 2 standard errors. With few degrees of freedom, use the table.

  - example: coefficient-interval-from-table

  - title: Working backward and scaling up
    teaches: [coefficient-interval-change-level, coefficient-interval-from-p-value, slope-interval-from-anova, interval-for-a-change-in-x, coefficient-interval-scales-with-change]
    body: |
      Every question comes down to an estimate, a standard error and a t value. The last two multiply to give the margin,
      which is half of the width.

      - Given an interval, the estimate is its midpoint, and the standard error is its margin over its t value. From those
        you can build any other level.
      - Given a two-sided p-value, find the t with half of it in the upper tail. The standard error is the size of the
        estimate over that t.
      - Given a line's ANOVA table, the regression sum of squares is b₁²Sxx, and the slope has the sign of the correlation.
        The standard error is the root of the error mean square over Sxx.

      For the effect of 10 more years, multiply the estimate and its margin by 10, and so both limits. Ours would run from
      {10*(b1 - t*se):1} to {10*(b1 + t*se):1}. The intercept cancels in a change.

  - turn: coefficient-interval-change-level

  - title: Traps
    teaches: [coefficient-interval-width-inputs]
    body:
      - trap: A 95% interval uses the column for 0.05.
        tempts: 5% is what is left over.
        truth: The table gives one tail, and an interval has two. That column gives a 90% interval.
      - trap: Divide the standard error by √n.
        tempts: the interval for a sample mean has s/√n.
        truth: >-
          A standard error already allows for the sample size. But if you are given a variance or a mean square, do take
          its root.

  - check: coefficient-interval-coverage
  - check:
      ask: A slope's 95% confidence interval is (0.1, 1.9). What is true of the two-sided p-value for a zero slope?
      right: It is between 0.01 and 0.05.
      wrong: [It is below 0.01., It is above 0.05., It is exactly 0.05.]
      why: Zero is outside the 95% interval, so it is rejected at the 5% level. But the 99% interval is at least 1.3 times as wide, and so includes 0.
