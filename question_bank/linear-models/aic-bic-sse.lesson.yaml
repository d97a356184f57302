values:
  n: 25
  x: grid(-2, 2, n)
  cost: normal(20 + 2*x + 0.9*x^2, 2)
  k: seq(1, 5)
  sse: round(polynomial_sse(x, cost, 5), 1)
  plain: n*ln(sse) + 2*k
  averaged: n*ln(sse/n) + 2*(k + 2)
  whole_form: n*ln(2*pi*sse/n) + n + 2*(k + 2)
require:
  - argmin(plain) == 2 and margin(plain) > 1 and 5 < plain[1] - plain[2] < 12
mentions: [likelihood, log-likelihood, maximum likelihood]
pages:
  - title: Three AICs for one fit
    body:
      - |
        You fit a parabola to the claim costs of {n} age groups, and its error sum of squares is
        SSE = {sse[2]}. A colleague says that its AIC is {plain[2]:1}. Your course notes make it
        {averaged[2]:1}, and R prints {whole_form[2]:1}. Who is wrong?

        Nobody is. Each has started from the normal log-likelihood, and dropped different terms
        along the way. This lesson shows where the forms come from, and why they all choose the
        same model.

        These forms are common in courses and software. The exam's readings do not work with them,
        although ISL mentions one in a footnote, and Frees's AIC for a linear model is a close relative.

  - title: From the likelihood to SSE
    teaches: [sse-form-assumes-normal, sse-form-variance-estimate, sse-form-constant-cancels, criterion-from-mean-sse]
    body:
      - |
        Suppose that the n errors are independent and normal, with variance σ². Multiply their
        densities and take the logarithm. The data enter only through the sum of squares:
      - math: -2\ell = n \ln(2\pi\sigma^2) + \frac{\text{SSE}}{\sigma^2}
      - |
        Maximum likelihood also chooses σ². The best value is SSE/n, and not the unbiased estimate
        that divides by the degrees of freedom. Put that in, and the last term becomes n:
      - math: -2\ell = n \ln \frac{\text{SSE}}{n} + n \ln(2\pi) + n
      - |
        The last two terms are the same for every model of these rows, so they can be dropped. Then
        add the penalty, which for k parameters is 2k in AIC, and k ln n in BIC.

        This is for normal errors of constant variance. Another distribution has another likelihood.

  - title: The forms that you will meet
    teaches: [degree-criteria-from-log-sse, degrees-from-sse-table, sse-forms-rank-alike, sse-form-degree-as-count]
    body:
      - |
        Since n ln(SSE/n) is n ln(SSE) less n ln n, you can drop that constant too. And since every
        candidate has an intercept and a variance, you can leave them uncounted. For a polynomial, k
        is then just the degree, and the shortest forms are
      - math: \text{AIC} = n \ln(\text{SSE}) + 2k, \qquad \text{BIC} = n \ln(\text{SSE}) + k \ln n
      - table:
          Degree k: k
          SSE: sse
          n ln(SSE) + 2k: round(plain, 1)
          n ln(SSE/n) + 2(k + 2): round(averaged, 1)
          R's AIC: round(whole_form, 1)
        across: true
      - |
        The three rows of AICs differ by constants, so each is lowest at degree {argmin(plain)}. The same
        holds for the forms of BIC. It is changing the charge, from 2 to ln n, that can change the winner.

  - title: Only the gaps matter
    body:
      - plot:
          - {x: k, y: plain - min(plain), style: connected, label: AIC}
          - {x: k, y: "n*ln(sse/sse[2]) + (k - 2)*ln(n)", style: connected, label: BIC}
        x_label: Degree
        y_label: Excess over the lowest
        x_ticks: k
        caption: >-
          Measured from their lowest value, all three forms of AIC fall on one curve. BIC has a
          different shape, because it charges more for each degree.

  - example: degrees-from-sse-table

  - title: It is the ratio that counts
    teaches: [break-even-sse, criterion-change-from-r2, sse-form-needs-ratio, sse-form-change-of-units, sse-form-equal-counts]
    body:
      - Add m terms to a model. A difference of logarithms is the logarithm of a ratio, so
      - math: \text{change in AIC} = n \ln \frac{\text{SSE}_{\text{new}}}{\text{SSE}_{\text{old}}} + 2m
      - |
        For BIC, the last term is m ln n. Three things follow.

        - The models tie when the new SSE is the old one times exp(-charge/n), where the charge is that
          last term. With n = {n}, one term must cut SSE by {100*(1 - exp(-2/n)):1}% under AIC, and by
          {100*(1 - exp(-ln(n)/n)):1}% under BIC.
        - R² is enough. Each SSE is 1 - R² times the same total, so use the ratio of the values of 1 - R².
          Between models of one size, the higher R² wins.
        - The units of y do not matter, since they cancel from the ratio.

        The lab's experiment "Which criterion finds the truth?" applies AIC and BIC to many data sets.

  - turn: criterion-change-from-r2

  - title: Traps
    teaches: [sse-forms-do-not-mix, sse-form-log-is-natural, sse-form-negative]
    body:
      - trap: An AIC from one program can be compared with an AIC from another.
        tempts: they have the same name.
        truth: >-
          They may differ by a constant, even for one model. Stay within one form. The lowest value is best,
          even if it is negative.
      - trap: In n log(SSE), use the calculator's log key.
        tempts: that is what the formula seems to say.
        truth: Statisticians mean ln. Base 10 would shrink the fit term, but not AIC's penalty.
      - trap: ISL's (RSS + 2ds²)/n is one more of these forms.
        tempts: it is called AIC too.
        truth: >-
          It fixes the variance at the full model's estimate, where these let each model estimate its own. It can
          rank models differently, and it is the one that the exam expects.

  - check: sse-forms-rank-alike
