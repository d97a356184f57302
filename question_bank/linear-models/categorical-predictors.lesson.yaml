values:
  age: concat(seq(1, 8), seq(1, 8))
  urban: concat(repeat(0, 8), repeat(1, 8))
  cost: normal(20 + 2*age + 12*urban, 1.6)
  fit: ols(columns(age, urban), cost)
  b: round(fit.coefficients, 1)
  means: "[40, 55, 46]"
mentions: [interaction, F test, R²]
pages:
  - title: A predictor that is not a number
    teaches: [dummies-fit-by-least-squares, factors-mix-with-numbers, dummy-shifts-intercept]
    defines:
      - term: dummy variable
        also: [dummy, dummies, indicator variable, binary variable, one-hot encoding]
        means: A predictor that is 1 for the observations in some category, and 0 for the rest.
    body:
      - |
        Repairs cost more in town than in the country, but you cannot multiply "urban" by a
        coefficient. So make a dummy variable, also called an indicator: D is 1 for an urban car and
        0 for a rural one. It is one more column of numbers. It can sit beside a quantitative
        predictor such as age, x, and ordinary least squares works as usual.
      - math: \hat{y} = \val{b[1]} \val{b[2]:+} x \val{b[3]:+} D
      - To read such a model, write it out for each group.
      - math: >-
          \hat{y} = \begin{cases} \val{b[1]} \val{b[2]:+} x & \text{rural} \\
          \val{b[1] + b[3]} \val{b[2]:+} x & \text{urban} \end{cases}
      - The dummy changes the intercept, and leaves the slope alone.

  - title: Two parallel lines
    defines:
      - term: letter plot
        means: A scatter plot whose symbols show each point's category, so that it displays three variables.
    body:
      - Frees marks each group with its own symbol, and calls the result a letter plot.
      - plot:
          - {x: "age[urban == 1]", y: "cost[urban == 1]", label: Urban}
          - {x: "age[urban == 0]", y: "cost[urban == 0]", label: Rural}
          - {x: "age[urban == 1]", y: "fit.fitted[urban == 1]", style: line}
          - {x: "age[urban == 0]", y: "fit.fitted[urban == 0]", style: line}
        x_label: Age of car
        y_label: Repair cost
        caption: At every age, the urban line is {b[3]} higher. Different slopes would need an interaction.

  - title: More than two categories
    teaches: [dummies-one-fewer-than-levels, dummy-coefficient-compares-with-base, intercept-is-base-mean,
              dummy-coefficient-from-groups]
    defines:
      - term: categorical predictor
        also: [qualitative predictor, factor with levels]
        means: A predictor whose values are categories, which are called its levels; it is also called a factor.
      - term: base level
        also: [baseline level, baseline category, reference level, reference category]
        means: The level of a categorical predictor that has no dummy, and with which the others are compared.
    body:
      - |
        A categorical predictor, or factor, has categories called levels. Choose one as the base level
        (ISL says baseline), and give each other level a dummy. Three regions need two:
      - rows:
          - [Region, East dummy, South dummy, Fitted value, Mean of y]
          - [North, "0", "0", b₀, "{means[1]}"]
          - [East, "1", "0", b₀ + b₁, "{means[2]}"]
          - [South, "0", "1", b₀ + b₂, "{means[3]}"]
      - |
        With no other predictors, least squares fits each region by its own mean. So the intercept is
        the base level's mean, {means[1]}, and not the overall mean. Each dummy's coefficient is its
        level's difference from the base: b₁ = {means[2] - means[1]} and b₂ = {means[3] - means[1]}.

        With other predictors in the model, it is that difference with the others held fixed.

  - example: dummy-coefficient-from-groups

  - title: Why one fewer?
    teaches: [dummy-for-every-level, count-coefficients-with-factors]
    body:
      - |
        Suppose that North had a dummy too. You could then add 10 to the intercept, take 10 from each
        region's coefficient, and get the very same fitted values. Least squares would have no
        unique answer.

        So beside an intercept, a factor with c levels takes c - 1 coefficients, and uses c - 1 degrees
        of freedom. Each factor has its own base. A model with age, three regions and five vehicle
        classes has k = 1 + 2 + 4 = {1 + 2 + 4} predictors, and its error has n - k - 1 degrees of freedom.

  - check: count-coefficients-with-factors

  - title: The coding is your choice
    teaches: [base-level-is-free-choice, base-level-keeps-fit, factor-f-test-ignores-base, change-the-base-level, intercept-of-one-level]
    body:
      - Any level can be the base. Here is the same fit, written in two ways.
      - rows:
          - [Base, Intercept, North, East, South]
          - [North, "{means[1]}", none, "{means[2] - means[1]}", "{means[3] - means[1]}"]
          - [East, "{means[2]}", "{means[1] - means[2]}", none, "{means[3] - means[2]}"]
      - |
        To move the base to East, add East's old coefficient to the intercept, and subtract it from
        each level's, counting North's as 0.

        No fitted value changes, so neither do R² and s. But the dummies' t statistics and p-values can,
        since each now tests a different comparison. To ask whether region matters at all, use an
        F test, which comes in the next unit. It compares the error sums of squares with and without
        the whole factor, and so is the same for every base.

  - turn: change-the-base-level

  - title: Other codes
    teaches: [plus-minus-one-coding, intercept-after-recoding-a-binary, integer-coding-forces-spacing,
              sse-when-levels-are-coded-as-numbers]
    body:
      - |
        Two groups can be coded by any two numbers, with the same fitted values. The coefficient is
        the gap between the groups divided by the gap between their codes. So -1 and 1 halve the
        coefficient of 0 and 1, and put the intercept midway between the groups. ISL calls that the
        overall average, but the two agree only for groups of equal size. After any recoding,
        find the new intercept by matching one fitted value.
      - trap: Three regions can be coded 1, 2 and 3, in one column.
        tempts: any codes will do for two groups.
        truth: One slope forces equal steps from region to region, so this is a different model.
      - |
        With equally many cars in each region, that line passes through the overall mean at code 2, and
        its slope is half the rise from the first mean to the third. It fits our means by
        {ols(seq(1, 3), means).fitted}. The error sum of squares grows by each region's squared miss, once
        for every car in it.

  - check: base-level-keeps-fit
