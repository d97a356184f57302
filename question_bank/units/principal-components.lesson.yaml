opening:
  - title: Many variables, and no response
    body: |
      So far, one variable has been the response, and the others have served to predict it. Sometimes there
      is no response. You have a wide table of agencies, clinics or policies, and want to know what it says.

      Principal components analysis replaces the many columns by a few that keep most of their variation.
      Software finds those few. The exam asks you to work with the results, and this unit takes them in turn.

      - What is a component, and what rules do its weights, the loadings, obey?
      - Where does one observation stand on it? That is its score.
      - How much of the variance does it explain, and how many components are enough?
      - What depends on the units, and what do the components mean?

      ISL's section on matrix completion, 12.3, is not assigned, and this unit does not teach it.
closing:
  - title: Three things that a PCA reports
    body:
      - rows:
          - ["", Loadings, Scores, PVE]
          - [One for each, Variable, Observation, Component]
          - [Tells you, What it measures, Who stands where, How much it keeps]
          - [Rule, Squares sum to 1, Mean of 0, All sum to 1]
          - [Two components, Orthogonal, Uncorrelated, Shares add]
          - [Shown as, Biplot arrows, Biplot points, Scree plot]
          - [Flip the sign, Reversed, Reversed, Unchanged]
          - [Standardize, Can change, Can change, Can change]
      - Before any calculation, ask whether the variables were standardized or only centered.
  - check: pca-flip-scores
