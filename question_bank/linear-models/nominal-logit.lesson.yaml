values:
  v: "[0.5, -0.3, 0]"
  x: grid(0, 12, 37)
  w1: exp(-3 + 0.6*x)
  w2: exp(-0.5 + 0.25*x)
pages:
  - title: More than two outcomes
    teaches: [nominal-has-no-order]
    defines:
      - term: nominal response
        also: [nominal dependent variable, nominal variable]
        means: A categorical response whose categories have no natural order.
      - term: polytomous
        also: [polychotomous, multicategory]
        means: Having more than two categories.
      - term: softmax
        also: [softmax function]
        means: The rule that turns scores into probabilities by exponentiating each and dividing by the total.
    body:
      - |
        A customer picks one of three health plans. A response with more than two categories is called
        polytomous, or polychotomous. If the categories have no natural order, it is a nominal response. You
        may number them 1 to c, but the numbers are only labels, so a regression on them would mean nothing.

        We need c probabilities that are positive and add up to 1. So give each category j a score Vⱼ, which
        can be any number. Exponentiate to make it positive, and divide by the total. Other books call this
        rule the softmax:
      - math: \pi_j = \frac{\exp(V_j)}{\sum_{k=1}^{c} \exp(V_k)}
      - table: {Plan: "seq(1, 3)", Score V: v, exp(V): "round(exp(v), 3)", Probability: "round(exp(v)/sum(exp(v)), 3)"}

  - title: The generalized logit
    teaches:
      - generalized-logit-what-varies
      - generalized-logit-base-is-zero
      - generalized-logit-two-categories
      - generalized-logit-probability
      - generalized-logit-parameter-count
    defines:
      - term: generalized logit
        also: [generalized logit model]
        means: >-
          A model for a nominal response in which the predictors describe the person, and each category has its
          own coefficients.
    body:
      - |
        Where do the scores come from? A predictor such as the customer's income is the same whichever plan
        we score, so it can tell the plans apart only if each has its own coefficients. That is the
        generalized logit, Vⱼ = x'βⱼ.

        Adding one amount to every score would change no probability. So one category is the base, with all
        its coefficients set to 0. Frees uses the last. The base still counts in the total, as exp(0) = 1.
        The total cancels from a ratio. So against the base c, and against any other category h,
      - math: \ln \frac{\pi_j}{\pi_c} = V_j, \qquad \ln \frac{\pi_j}{\pi_h} = V_j - V_h
      - |
        Each score is the log odds of its category against the base. With only two categories, this is
        logistic regression.

  - example: generalized-logit-probability

  - title: Reading the coefficients
    teaches: [generalized-logit-ignores-order, generalized-logit-shift-shares, generalized-logit-base-choice, statements-on-a-generalized-logit]
    body:
      - |
        One more unit of a predictor multiplies a category's odds against the base by exp(b), with that
        category's b. So if you are given probabilities, divide each by the base's, multiply each by its own
        factor, and share out again, with 1 for the base.

        To compare two other categories, subtract their coefficients. Changing the base does the same: the
        new base's coefficients are subtracted from every category's, and the probabilities stay as they
        were. Nor does renumbering the categories change any fitted probability. That is not true of the next
        lesson's models, which use the categories' order.
      - trap: A positive slope means that the category becomes more likely.
        tempts: that is so in logistic regression.
        truth: >-
          It gains on the base, but a third category may gain faster. As x grows, the category with the largest
          slope takes all the probability.

  - title: A positive slope, and a falling share
    teaches: [generalized-logit-sign]
    body:
      - plot:
          - {x: x, y: w1/(1 + w1 + w2), style: line, label: Plan 1}
          - {x: x, y: w2/(1 + w1 + w2), style: line, label: Plan 2}
          - {x: x, y: 1/(1 + w1 + w2), style: line, label: Base}
        x_label: Income x
        y_label: Probability
        caption: >-
          Plan 2 has a slope of 0.25, and always gains on the base. But plan 1 has 0.6, so plan 2's probability
          rises and then falls.

  - title: Predictors that describe the alternatives
    teaches:
      - conditional-logit-probability
      - conditional-logit-predictors-vary
      - generalized-logit-is-special-case
      - categorical-response-model-choice
    defines:
      - term: multinomial logit
        also: [multinomial logit model, conditional logit, multinomial logistic regression]
        means: >-
          In Frees, a model for a choice in which the predictors vary by alternative and the coefficients do
          not; elsewhere, often the generalized logit.
      - term: mixed logit
        also: [mixed logit model]
        means: >-
          In Frees, a model for a choice that has both predictors that vary by alternative and predictors that
          describe the person.
    body:
      - |
        A predictor such as the premium differs from plan to plan. Then one coefficient can serve for all of
        them, and Vⱼ = xⱼ'β. Frees calls this the multinomial logit, or conditional logit. The probabilities
        are found as before. No score is fixed at 0, so do not add a 1 to the total.

        The generalized logit is a special case. Give each category its own copy of the person's predictors,
        set to zero for the other categories, and one long list of coefficients does the job. That is why
        many authors, ISL among them, use the name "multinomial" for the generalized logit. A model with
        predictors of both kinds is a mixed logit.
      - rows:
          - [Model, Predictors, Coefficients]
          - [Generalized logit, Same for every category, Differ by category]
          - [Multinomial logit, Differ by category, Same for every category]

  - title: Irrelevant alternatives
    teaches: [nominal-logit-iia, conditional-logit-price-for-share]
    defines:
      - term: independence of irrelevant alternatives
        also: [IIA]
        means: >-
          The property that the ratio of two alternatives' probabilities does not depend on any other
          alternative.
    body:
      - |
        In these models the ratio of two probabilities, exp(V₁)/exp(V₂), does not involve any third
        alternative. This is the independence of irrelevant alternatives. The difference of two
        probabilities does involve it, through the total.

        It makes price changes easy. Treat today's shares as the values of exp(V), and multiply one by
        exp(bd) if its price rises by d. Then divide by the new total. If shares of 0.2, 0.3 and 0.5 have
        the last multiplied by 0.6, they become {0.2/0.8}, {0.3/0.8} and {0.3/0.8}. To reach a target share
        t, a plan's value must be t/(1 - t) times the others' total.

        But it can be unrealistic. Suppose that half of all households buy flood cover from one insurer, and
        half buy none. A second insurer offers an identical policy. The model must keep the first ratio at
        1, and so predicts a third for each. Common sense says that the two insurers would split the same
        half.

  - title: The nested logit
    teaches: [nested-logit-relaxes-iia, nested-logit-rho-one, nested-logit-probability]
    defines:
      - term: nested logit
        also: [nested logit model]
        means: >-
          A model in which a choice is made in stages, with close substitutes grouped, so as to relax the
          independence of irrelevant alternatives.
    body:
      - |
        The nested logit relaxes that property by grouping close substitutes. First the household chooses
        between alternative 1 and the group, or nest. Then it chooses within the nest. With S for the nest's
        total,
      - math: S = \sum_{k=2}^{c} \exp(V_k/\rho), \qquad \pi_1 = \frac{\exp(V_1)}{\exp(V_1) + S^{\rho}}
      - math: \pi_j = (1 - \pi_1) \frac{\exp(V_j/\rho)}{S}, \quad j = 2, \ldots, c
      - |
        The parameter ρ (rho) measures the association within the nest. At ρ = 1 this is the multinomial
        logit, and the nearer ρ is to 0, the closer the substitutes are. One drawback is that you see only
        the final choice, so the data do not show which alternative belongs in the first stage.

  - turn: conditional-logit-probability
  - check: nested-logit-rho-one
  - check: generalized-logit-what-varies
