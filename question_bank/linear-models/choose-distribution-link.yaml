reading: Frees 11.2, 12.1, 13.2, 13.4
subject: choosing a GLM's distribution and link
lesson: |
  Make two separate choices. Pick the distribution from the values that the response can take, and
  from how its variance grows with its mean.

  - Yes or no: Bernoulli.
  - A count: Poisson, or negative binomial if the variance is well above the mean.
  - A positive, right-skewed amount: gamma (variance φμ²) or inverse Gaussian (φμ³).
  - An amount that is often exactly zero, and otherwise positive: Tweedie.
  - Symmetric with constant spread, and perhaps negative: normal.

  Pick the link from the range of the mean, and from how the predictors should act. The identity
  makes effects add. The log makes them multiply, and keeps the mean positive. Logit, probit and
  complementary log-log keep a probability between 0 and 1.

  The usual traps are choosing by the predictors' types, which do not matter, and thinking that
  zeros rule out a log link. They rule out the gamma distribution, but the link acts on the mean.
templates:
  - id: choose-glm-for-response
    title: A distribution and link for a described response
    difficulty: 2
    situations:
      - situation: >-
          whether each policyholder renews, from the size of the rate increase and the number of past
          claims
        formulas:
          others: >-
            ['Poisson, identity link', 'Normal, identity link', 'Gamma, log link', 'Bernoulli, identity
            link', 'Normal, log link']
        answer: Bernoulli, logit link
        because: >-
          The response is yes or no, and the logit keeps its probability between 0 and 1. The predictors'
          types do not matter.
      - situation: >-
          whether a claim is fraudulent, from its dollar amount, which is right-skewed. Every prediction
          must be a valid probability
        formulas:
          others: >-
            ['Bernoulli, identity link', 'Bernoulli, log link', 'Gamma, log link', 'Poisson, log link',
            'Normal, identity link']
        answer: Bernoulli, probit link
        because: The response is yes or no. Of these links, only the probit keeps the mean between 0 and 1.
      - situation: >-
          each driver's number of accidents in a year. Most have none, and rating factors are to multiply
        formulas:
          others: >-
            ['Poisson, identity link', 'Gamma, log link', 'Bernoulli, logit link', 'Normal, identity
            link', 'Inverse Gaussian, log link']
        answer: Poisson, log link
        because: >-
          The response is a count, and the log link makes factors multiply. Zero counts are no obstacle to
          it.
      - situation: >-
          the cost of each repair. Costs are positive and right-skewed, and each rating factor is to
          change the mean by a percentage
        formulas:
          others: >-
            ['Gamma, identity link', 'Gamma, reciprocal link', 'Normal, identity link', 'Poisson, identity
            link', 'Bernoulli, logit link']
        answer: Gamma, log link
        because: The gamma suits a positive skewed amount, and percentage effects call for the log link.
      - situation: >-
          the size of each claim. Its standard deviation is proportional to its mean, and each rating
          factor is to add a fixed dollar amount
        formulas:
          others: >-
            ['Gamma, log link', 'Normal, identity link', 'Inverse Gaussian, identity link', 'Poisson,
            identity link', 'Normal, log link']
        answer: Gamma, identity link
        because: >-
          A constant coefficient of variation points to the gamma, and additive effects call for the
          identity link.
      - situation: >-
          each policy's total loss for a year. It is zero for 90% of policies and a skewed dollar amount
          for the rest
        formulas:
          others: >-
            ['Gamma, log link', 'Inverse Gaussian, log link', 'Poisson, log link', 'Bernoulli, logit
            link', 'Normal, identity link']
        answer: Tweedie, log link
        because: Only the Tweedie has both a mass at zero and continuous positive values.
      - situation: >-
          each branch's yearly profit. Its mean is negative for some branches, and it is symmetric about
          the mean with constant spread
        formulas:
          others: >-
            ['Normal, log link', 'Gamma, identity link', 'Inverse Gaussian, log link', 'Tweedie, log
            link', 'Poisson, identity link']
        answer: Normal, identity link
        because: >-
          The normal allows negative values with constant variance, and the identity link allows a
          negative mean.
      - situation: >-
          the cost of a hospital stay. A class with twice the mean has about eight times the variance, and
          factors are to multiply
        formulas:
          others: >-
            ['Inverse Gaussian, identity link', 'Gamma, log link', 'Normal, log link', 'Poisson, log
            link', 'Gamma, reciprocal link']
        answer: Inverse Gaussian, log link
        because: The variance grows as the cube of the mean, and the log link makes factors multiply.
      - situation: >-
          each member's number of doctor visits. Among members with the same predictors, the variance is
          far above the mean
        formulas:
          others: >-
            ['Poisson, log link', 'Poisson, identity link', 'Inverse Gaussian, identity link', 'Bernoulli,
            logit link', 'Normal, identity link']
        answer: Negative binomial, log link
        because: The response is a count, with more variance than the Poisson allows.
      - situation: >-
          whether each applicant is declined. Each predictor is to multiply the odds of a decline by a fixed
          factor
        formulas:
          others: >-
            ['Bernoulli, probit link', 'Bernoulli, log link', 'Bernoulli, identity link', 'Poisson, log link',
            'Normal, identity link']
        answer: Bernoulli, logit link
        because: >-
          The response is yes or no. The logit is the log odds, so only that link makes predictors multiply the
          odds.
      - situation: >-
          whether an insurer fails, which happens when an unobserved, normally distributed measure of strain
          passes a threshold
        formulas:
          others: >-
            ['Bernoulli, logit link', 'Normal, identity link', 'Normal, log link', 'Bernoulli, identity link',
            'Gamma, log link']
        answer: Bernoulli, probit link
        because: >-
          Only failure or survival is observed, and the chance that a normal variable passes a threshold is Φ of
          a linear predictor.
      - situation: >-
          the number of each employer's staff who join a plan. The size of the staff is known, and each person
          decides independently
        formulas:
          others: >-
            ['Poisson, log link', 'Gamma, log link', 'Binomial, identity link', 'Normal, log link', 'Negative
            binomial, log link']
        answer: Binomial, logit link
        because: >-
          The response counts successes in a known number of trials, so it has an upper limit. The logit keeps
          the chance of joining between 0 and 1.
      - situation: >-
          the number of calls that each office gets in an hour. The variance equals the mean, and each
          advertisement is to add a fixed number of expected calls
        formulas:
          others: >-
            ['Poisson, log link', 'Normal, identity link', 'Gamma, identity link', 'Negative binomial, log
            link', 'Bernoulli, logit link']
        answer: Poisson, identity link
        because: A count whose variance equals its mean points to the Poisson, and effects that add call for the identity link.
      - situation: >-
          the number of hail claims on each farm, from its acreage, which is continuous. The variance equals the
          mean, and no prediction may be negative
        formulas:
          others: >-
            ['Poisson, identity link', 'Gamma, log link', 'Normal, log link', 'Bernoulli, logit link', 'Normal,
            identity link']
        answer: Poisson, log link
        because: >-
          The response is a count whose variance equals its mean, and the log link keeps that mean positive. The
          predictor's type does not matter.
      - situation: >-
          each store's sales. They are symmetric about their mean with the same spread in every class, and each
          predictor is to change the mean by a percentage
        formulas:
          others: >-
            ['Normal, identity link', 'Gamma, log link', 'Poisson, log link', 'Inverse Gaussian, log link',
            'Gamma, identity link']
        answer: Normal, log link
        because: Symmetry and a constant variance point to the normal, and percentage effects call for the log link.
      - situation: >-
          the time taken to settle each claim. Its coefficient of variation is the same in every class, and the
          link is to be the canonical one
        formulas:
          others: >-
            ['Gamma, log link', 'Normal, identity link', 'Poisson, log link', 'Gamma, identity link', 'Inverse
            Gaussian, log link']
        answer: Gamma, reciprocal link
        because: A constant coefficient of variation points to the gamma, whose canonical link is the reciprocal.
      - situation: >-
          the size of each liability claim. Its variance is proportional to the cube of its mean, and each
          rating factor is to add a fixed dollar amount
        formulas:
          others: >-
            ['Inverse Gaussian, log link', 'Gamma, identity link', 'Normal, identity link', 'Gamma, log link',
            'Poisson, identity link']
        answer: Inverse Gaussian, identity link
        because: The inverse Gaussian has the variance function μ³, and effects that add call for the identity link.
      - situation: >-
          the amount of each theft claim, from three yes-or-no predictors. A class with twice the mean has about
          four times the variance, and factors are to multiply
        formulas:
          others: >-
            ['Bernoulli, logit link', 'Inverse Gaussian, log link', 'Gamma, identity link', 'Normal, log link',
            'Poisson, log link']
        answer: Gamma, log link
        because: >-
          The variance grows as the square of the mean, and the log link makes factors multiply. The predictors'
          types do not matter.
      - situation: >-
          the error in each reserve estimate. It is as often negative as positive, is bell-shaped with constant
          spread, and each predictor is to shift it by a fixed amount
        formulas:
          others: >-
            ['Normal, log link', 'Gamma, identity link', 'Poisson, identity link', 'Inverse Gaussian, identity
            link', 'Bernoulli, logit link']
        answer: Normal, identity link
        because: >-
          Of these distributions only the normal allows negative values, and the identity link gives shifts of
          either sign.
      - situation: >-
          each member's yearly dental cost. Many members have none, the rest have skewed dollar amounts, and the
          rating plan is to be multiplicative
        formulas:
          others: >-
            ['Tweedie, identity link', 'Gamma, log link', 'Inverse Gaussian, log link', 'Bernoulli, logit link',
            'Normal, log link']
        answer: Tweedie, log link
        because: >-
          The Tweedie has a mass at zero and continuous positive values, and a multiplicative plan has the log
          link.
      - situation: >-
          the number of claims in each fleet. Like fleets vary far more than their mean, and no prediction may
          be negative
        formulas:
          others: >-
            ['Negative binomial, identity link', 'Poisson, log link', 'Poisson, identity link', 'Bernoulli,
            logit link', 'Normal, identity link']
        answer: Negative binomial, log link
        because: >-
          The negative binomial is a count whose variance exceeds its mean, and the log link keeps the mean
          positive.
      - situation: >-
          whether a building has a fire, where the unrecorded number of fires is Poisson with a mean that the
          predictors multiply
        formulas:
          others: >-
            ['Bernoulli, probit link', 'Bernoulli, identity link', 'Gamma, log link', 'Normal, log link',
            'Poisson, identity link']
        answer: Bernoulli, complementary log-log link
        because: >-
          The response is yes or no. Its probability is 1 - exp(-exp(η)), the chance that the count is not zero,
          and that is the complementary log-log model.
    given:
      rivals: sample(others, 4) | the four wrong choices
    question:
      - An actuary is to model {situation}.
      - Determine which distribution and link are the most appropriate.
    hint: What values can the response take? Then, how should the predictors act on its mean?
    rivals_from: rivals
    show:
      - Each other choice fails on the response's values, on its variance, or on what its link does.
      - rows:
          - [Distribution, Values, Variance]
          - [Bernoulli, 0 or 1, μ(1 - μ)]
          - [Binomial, "0, 1, ..., m", μ(1 - μ/m)]
          - [Poisson, "0, 1, 2, ...", μ]
          - [Negative binomial, "0, 1, 2, ...", Above μ]
          - [Gamma, Above 0, φμ²]
          - [Inverse Gaussian, Above 0, φμ³]
          - [Tweedie, "Exactly 0, or any amount above", Rises with μ]
          - [Normal, Any, Constant]
      - >-
        The identity link makes effects add, and sets no limit on the mean. The log link makes them multiply,
        and keeps the mean positive, though it can exceed 1. Under the reciprocal link, effects add to 1/μ.

  - id: choose-distribution-from-variances
    title: A distribution from class means and variances
    difficulty: 2
    hidden:
      power: integer(0, 3)
      base: uniform(4, 9)
      level: base*uniform(1.5, 3)
    given:
      means: round(base*[1, uniform(1.5, 2), uniform(2.5, 3.2), uniform(4, 5)], 1) | the class means | above 0
      variances: round(level*(means/base)^power*uniform(0.95, 1.05, 4), 1) | the class variances | above 0
    symbols: {means: μ, variances: s², m: m}
    valid:
      - if: len(means) == 4 and len(variances) == 4 and max(means) > min(means)
        say: Give four positive means that are not all equal, and four positive variances.
      - if: binary or (-0.3 < m < 3.3 and abs(m - whole(m)) < 0.3 and whole(overall) == whole(m))
        say: The variances must grow roughly as the mean to the power 0, 1, 2 or 3.
    let:
      laws: "['Normal', 'Overdispersed Poisson', 'Gamma', 'Inverse Gaussian', 'Bernoulli']"
      low: order(means)[1]
      high: order(means)[len(means)]
      # The power that least squares finds from all four classes.
      overall: sum((ln(means) - mean(ln(means)))*ln(variances))/sum((ln(means) - mean(ln(means)))^2)
      # The Bernoulli wins if its variances are near these, and follow them more evenly than the power does.
      as_bernoulli: means*(1 - means)/variances
      as_power: means^clip(whole(overall), 0, 3)/variances
      binary: all(abs(as_bernoulli - 1) < 0.1) and max(as_bernoulli)*min(as_power/max(as_power)) < min(as_bernoulli)
    question:
      - A response is summarized for four large classes of similar risks.
      - table: {Mean: means, Variance: variances}
        across: true
      - Determine which GLM has the variance function that best matches these classes.
    hint: When the mean is multiplied by some factor, by what power of that factor is the variance multiplied?
    steps:
      - name: m
        say: If the variance is φ times the mean to the power m, the classes with the smallest and largest means give m.
        formula: ln(variances[high]/variances[low])/ln(means[high]/means[low])
        decimals: 2
      - name: law
        say: >-
          Powers 0, 1, 2 and 3 belong to the normal, Poisson (overdispersed or not), gamma and inverse Gaussian.
          {if(binary, 'But every variance here is close to μ(1 - μ), which follows them better than any of those powers.',
          paste('This one is near ', whole(m), '.'))}
        ask: "{if(binary, 'Which distribution matches these variances?', 'Which distribution has that power?')}"
        formula: laws[if(binary, 5, whole(m) + 1)]
    answer: {value: law, options_from: laws}
    meaning: The Bernoulli's variance, μ(1 - μ), is not a power of the mean, and needs every mean to be below 1.

  - id: choose-glm-from-class-table
    title: A distribution and link from a two-way table of classes
    difficulty: 2
    hidden:
      a: uniform(1.4, 1.65)
      b: uniform(1.25, 1.5)
      power: choice([0, 2, 3])
      level: uniform(0.3, 0.6)
    given:
      means: >-
        round(uniform(3, 7)*[1, a, b, choice([a + b - 1, a*b, 1/(1/a + 1/b - 1)])], 2) | the means of the
        classes, in the table's order | above 0
      sds: round(level*means[1]*(means/means[1])^(power/2), 2) | the standard deviations of the classes | above 0
    let:
      laws: "['Normal', 'Gamma', 'Inverse Gaussian']"
      links: "['Identity', 'Log', 'Reciprocal']"
      low: order(means)[1]
      high: order(means)[len(means)]
      # The power that least squares finds from all four classes.
      overall: 2*sum((ln(means) - mean(ln(means)))*ln(sds))/sum((ln(means) - mean(ln(means)))^2)
      # Whether the reciprocal link gives the last class a positive mean.
      usable: means[1]/means[2] + means[1]/means[3] > 1
    valid:
      - if: len(means) == 4 and len(sds) == 4
        say: Give four means and four standard deviations.
      - if: means[2] != means[1] and means[3] != means[1]
        say: The second and third means must differ from the first, or every link predicts the same last mean.
      - if: min(abs(m - [0, 2, 3])) < 0.3 and whole(overall) == whole(m)
        say: The variances must grow roughly as the mean to the power 0, 2 or 3.
    symbols: {means: μ, sds: s, added: Identity, multiplied: Log, inverted: Reciprocal}
    question:
      - Claim sizes, in thousands, are summarized for four large classes.
      - table:
          Driver: "['Older', 'Young', 'Older', 'Young']"
          Area: "['Rural', 'Rural', 'Urban', 'Urban']"
          Mean: means
          Standard deviation: sds
      - >-
        A GLM is to have an intercept and the main effects of driver and area, with no interaction. Determine
        the distribution and the link that best match these classes.
    hint: >-
      The spread against the mean gives the distribution. For the link, predict the last mean from the other
      three on each scale.
    steps:
      - name: m
        say: >-
          If the variance is φ times the mean to the power m, the classes with the smallest and largest means
          give m. Square the standard deviations first.
        formula: ln(sds[high]^2/sds[low]^2)/ln(means[high]/means[low])
        decimals: 2
      - name: law
        say: The powers 0, 2 and 3 belong to the normal, the gamma and the inverse Gaussian.
        formula: argmin(abs(m - [0, 2, 3]))
        mistakes:
          - formula: if(m > 2.5, 2, if(m > 1, 3, 2))
            say: Check the variance functions. The normal's is 1, the gamma's μ² and the inverse Gaussian's μ³.
      - name: added
        say: With no interaction, the first three means settle the fourth. Under the identity link, the effects add.
        formula: means[2] + means[3] - means[1]
      - name: multiplied
        say: Under the log link, they multiply.
        formula: means[2]*means[3]/means[1]
      - name: inverted
        say: >-
          Under the reciprocal link, they add on the scale of 1/μ.{if(usable, '',
          ' Here that total is not positive, so no mean has it as its reciprocal, and this link is ruled out.')}
        formula: if(usable, 1/(1/means[2] + 1/means[3] - 1/means[1]), 1/means[2] + 1/means[3] - 1/means[1])
      - name: link
        say: Choose the link that comes closest to the observed {means[4]}.
        formula: argmin(abs(first([added, multiplied, inverted], if(usable, 3, 2)) - means[4]))
        mistakes:
          - formula: argmax(abs(first([added, multiplied, inverted], if(usable, 3, 2)) - means[4]))
            say: That link's prediction for the last class is the furthest from its mean.
    answer:
      - {value: law, label: Distribution, options_from: laws}
      - {value: link, label: Link, options_from: links}
    meaning: The spreads choose the distribution, and the means choose the link. Neither choice settles the other.
facts:
  - id: choose-gamma-excludes-zeros
    core: true
    right: A Poisson GLM can suit a response that is often exactly zero.
    wrong: A gamma GLM can suit a response that is often exactly zero.
    why: >-
      The Poisson gives zero a positive probability. The gamma is continuous on the positive numbers, and gives
      it none.
    group: tweedie-support
  - id: choose-tweedie-for-total-loss
    core: true
    right: The Tweedie distribution suits a total loss that is often zero and otherwise continuous.
    wrong: The inverse Gaussian distribution suits a total loss that is often zero and otherwise continuous.
    why: A Tweedie is a Poisson number of gamma claims, so it has a mass at zero. The inverse Gaussian has none.
    reading: Frees 13.6
    group: tweedie-support
  - id: choose-link-for-multiplicative-plan
    core: true
    right: A multiplicative rating plan is based on the log link.
    wrong: A multiplicative rating plan is based on the logit link.
    why: Exponentiating a sum of effects gives a product of relativities.
    group: choose-link-by-effect
  - id: choose-link-sets-effects
    core: true
    right: Whether predictors add to a GLM's mean or multiply it is decided by the link.
    wrong: Whether predictors add to a GLM's mean or multiply it is decided by the distribution.
    why: The link shapes the mean, and the distribution shapes the variance. A gamma model can be additive or multiplicative.
    group: choose-link-by-effect
  - id: choose-by-response-not-predictors
    core: true
    right: A GLM's distribution is chosen to suit the type of the response.
    wrong: A GLM's distribution is chosen to suit the types of the predictors.
    why: The distribution describes the response. Predictors of any type can enter any GLM.
  - id: choose-links-for-probability
    core: true
    right: The logit and complementary log-log links always give a mean between 0 and 1.
    wrong: The log and complementary log-log links always give a mean between 0 and 1.
    why: Logit, probit and complementary log-log all invert distribution functions. A log link gives a mean above 1 when the linear predictor is positive.
  - id: choose-constant-cv
    core: false
    right: Claim sizes with the same coefficient of variation in classes of different means match the gamma variance function.
    wrong: Claim sizes with the same variance in classes of different means match the gamma variance function.
    why: A variance of φμ² makes the standard deviation a fixed share of the mean. A constant standard deviation matches the normal.
    group: variance-powers
    reading: Frees 13.1
  - id: choose-steeper-variance
    core: false
    right: If claim variance grows faster than the square of the mean, an inverse Gaussian may match it better than a gamma.
    wrong: If claim variance grows faster than the square of the mean, a Poisson model may match it better than a gamma.
    why: The variance functions are μ for the Poisson, μ² for the gamma and μ³ for the inverse Gaussian.
    group: variance-powers
    reading: Frees 13.1
  - id: choose-conditional-distribution
    core: false
    right: A GLM's distribution should describe the response at given values of the predictors.
    wrong: A GLM's distribution should describe the response pooled over all values of the predictors.
    why: The pooled responses mix many means. They can be skewed or have two peaks even when each one is normal.
  - id: choose-identity-risks-negative
    core: false
    right: A gamma GLM can predict a negative mean for a new risk if it uses the identity link.
    wrong: A gamma GLM can predict a negative mean for a new risk if it uses the log link.
    why: It is the link that bounds a prediction. x'β can be negative for a new risk, whereas exp(x'β) cannot.
    group: log-link-positive-mean
  - id: choose-skewed-severity
    core: true
    right: The gamma and inverse Gaussian distributions are both skewed to the right, which suits claim sizes.
    wrong: The gamma is skewed to the right, which suits claim sizes, but the inverse Gaussian is symmetric.
    why: Despite its name, the inverse Gaussian is a positive distribution with a long right tail.
  - id: choose-negative-responses
    core: false
    right: A normal GLM can be fitted to responses of which some are negative.
    wrong: An inverse Gaussian GLM can be fitted to responses of which some are negative.
    why: The gamma and inverse Gaussian are both confined to positive values. The normal covers the whole line.
  - id: choose-by-aic-across-families
    core: true
    right: Gamma and inverse Gaussian GLMs of the same claims can be compared by AIC, using their full likelihoods.
    wrong: Gamma and inverse Gaussian GLMs of the same claims can be compared by the standard chi-square likelihood ratio test.
    why: That test needs one model to be a special case of the other. AIC needs only the same response on the same rows.
    reading: Frees 13.3.3, 13.4
    group: criteria-scope
  - id: choose-link-for-additive-plan
    core: true
    right: A GLM with the identity link gives an additive rating plan.
    wrong: A GLM with the reciprocal link gives an additive rating plan.
    why: Only under the identity link is the mean itself a sum of effects.
    group: choose-link-by-effect
  - id: choose-poisson-for-counts
    core: true
    right: The Poisson distribution with a log link is a customary model for claim counts.
    wrong: The gamma distribution with a log link is a customary model for claim counts.
    why: >-
      A count takes the values 0, 1, 2 and so on, as the Poisson does. The gamma is continuous, and is used for
      claim sizes.
    group: tweedie-support
