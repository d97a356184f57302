from tests.oracles.stamp import solved
from tests.oracles.wording import chosen


@solved("c948a1c7")
def name_the_data_pitfall(seen):
    return chosen(
        seen,
        {
            "Censoring": ["still open after", "recorded as"],
            "Sampling frame": ["life annuities", "luxury car"],
            "Extrapolation": ["scenario at 12%", "increase of 40%"],
            "Endogeneity": ["chose a deductible", "more inspections"],
            "Truncation": ["only if it exceeds", "never reported"],
        },
    )
