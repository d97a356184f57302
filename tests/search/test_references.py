import pytest

from srmtutor.search.references import BookSection, Sample, split_reference


@pytest.mark.parametrize(
    ("typed", "reference", "rest"),
    [
        ("ISL 8.1", BookSection("ISL", (8, 1)), ""),
        ("isl2.1", BookSection("ISL", (2, 1)), ""),
        ("ISLR2 ch. 12", BookSection("ISL", (12,)), ""),
        ("Frees §5.4 leverage", BookSection("Frees", (5, 4)), "leverage"),
        ("13.6", BookSection(None, (13, 6)), ""),
        ("SOA sample question 7", Sample(7), ""),
        ("Q23", Sample(23), ""),
        ("sample 30 policies", None, "sample 30 policies"),
        ("a mean of 8.1", None, "a mean of 8.1"),
    ],
)
def test_a_reference_is_told_from_the_words_round_it(typed, reference, rest):
    found, left = split_reference(typed)
    assert (found, left.strip()) == (reference, rest)


def test_a_reading_is_closer_the_more_squarely_it_is_about_the_section():
    section = BookSection("ISL", (8, 2, 2))
    readings = ["ISL 8.2.2", "Frees 1.1; ISL 8.2.2", "ISL 8.2.1-8.2.3", "ISL 8.2", "Frees 8.2.2"]
    closeness = [section.closeness(each) for each in readings]
    assert closeness == sorted(set(closeness), reverse=True)
    assert closeness[-1] == section.closeness("ISL 8.2.20, 8.1, 8.2.3-8.3") == 0
