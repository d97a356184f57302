mentions: [lasso, interaction, linear regression model, linear regression model]
opening:
  - title: How large a tree, and why a tree at all?
    body: |
      You can now grow a tree, one split at a time. Left alone, that process goes on until the leaves are
      tiny and the tree has learned the noise. This unit is about what comes next.

      - How do you cut it back? The first two lessons put a price on each leaf, and find the best smaller
        tree at each price.
      - Which of those trees do you keep? Cross-validation decides, and you will read its results from
        curves and from R's output.
      - Was a tree the right model? The last two lessons set it beside a linear model, and list what it does
        well and badly.

      Its main weakness, that it changes so much from sample to sample, leads to the next unit.
closing:
  - title: A tree and a linear model
    body:
      - rows:
          - ["", Regression tree, Linear regression]
          - [Form, A constant in each box, A slope for each predictor]
          - [Suits, Jumps and interactions, Steady trends]
          - [Categories, Split directly, Need coding as 0 or 1]
          - [Beyond the data, Stays flat, Carries on]
          - [Log of a predictor, Same training fit, A different fit]
          - [A few rows change, May change greatly, Usually changes little]
          - [Explained by, A diagram, Its coefficients]
          - [Made simpler by, Pruning, Dropping terms or the lasso]
      - Neither is better in general. Compare their cross-validation errors on the same data.
  - check: neither-tree-nor-line-always-wins
