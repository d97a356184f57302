opening:
  - title: From a cloud of points to a line
    body: |
      An insurer rarely wants only the average claim. It wants to know how claims change with a
      driver's age, or a building's size. The simplest answer is a straight line, and most of the
      methods in this course grow out of it.

      This unit asks three questions in turn.

      - Which line? You will fit the one that makes the squared misses as small as possible.
      - Why trust it? You will state what the linear model assumes, and see what least squares
        guarantees when those assumptions hold.
      - How well does it fit? You will split the variation in the response into an explained and an
        unexplained part, and turn that split into three measures of fit: s, R² and adjusted R².
closing:
  - title: Three measures of fit
    body:
      - Each is built from the error sum of squares, for a fit with an intercept.
      - rows:
          - ["", s, R², Adjusted R²]
          - [Measures, A typical miss, Share explained, "Share, less a charge"]
          - [Units, Those of y, None, None]
          - [Better when, Lower, Higher, Higher]
          - [Range, 0 or more, 0 to 1, At most R²]
          - [Add a predictor, Either way, Never falls, Either way]
      - |
        For one response on the same rows, s and adjusted R² always rank models alike. R² can
        disagree with them, because it charges nothing for a predictor. None of the three says
        whether the model has the right form.
  - check: adjusted-r2-tracks-s2
