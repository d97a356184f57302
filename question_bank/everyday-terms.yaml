# Terms that a reader brings from Exam P. They are in the glossary, and any lesson may use them.
terms:
  - term: random variable
    means: A number whose value depends on chance, such as next year's claim count.
  - term: expected value
    also: [expectation]
    means: The average of a random variable's possible values, each weighted by its probability.
  - term: mean
    means: Of a random variable, its expected value; of some numbers, their total divided by how many there are.
  - term: median
    means: A value with at least half of the probability, or of the data, at or below it, and at least half at or above it.
  - term: variance
    means: The expected squared distance of a random variable from its mean.
  - term: standard deviation
    means: The square root of a variance, which measures spread in the variable's own units.
  - term: covariance
    means: The expected product of two random variables' distances from their means, which is positive if they tend to move together.
  - term: correlation
    means: A covariance divided by both standard deviations, which lies between -1 and 1 and measures how closely two variables follow a straight line.
  - term: independent
    also: [independence]
    means: Random variables are independent if knowing some of them changes no probability about the others.
  - term: conditional probability
    means: The probability of one event given that another has happened, which is the probability of both divided by that of the other.
  - term: percentile
    also: [quantile]
    means: The value below which a stated share of a distribution lies.
  - term: distribution function
    also: [cumulative distribution function, cdf]
    means: The function that gives, for each number, the probability that a random variable is at or below it.
  - term: probability density
    also: [probability density function, density function]
    means: For a continuous random variable, the function whose area over an interval is the probability of that interval.
  - term: normal distribution
    also: [Gaussian distribution]
    means: The symmetric, bell-shaped distribution that is fixed by its mean and variance.
  - term: standard normal
    means: The normal distribution with mean 0 and variance 1.
  - term: Bernoulli distribution
    means: The distribution of a variable that is 1 with some probability and otherwise 0.
  - term: binomial distribution
    means: The distribution of the number of successes in a fixed number of independent trials that have the same chance of success.
  - term: Poisson distribution
    means: The distribution of a count of events that occur independently at a steady rate, whose variance equals its mean.
  - term: gamma distribution
    means: A right-skewed distribution on the positive numbers, with a shape and a scale, which is often used for claim sizes.
  - term: central limit theorem
    means: The result that the mean of many independent draws from one distribution with a finite variance is close to normal.
