from srmtutor.study.progress.standing import most_to_gain, unit_standings
from tests.study.sittings import Candidate, right


def test_the_units_with_most_to_gain_are_those_of_the_topic_not_known(store, synthetic):
    candidate = Candidate(store, synthetic, is_new=False)
    candidate.mock(lambda it, _: "-" if it.topic == "time-series" else right(it))
    first, second = most_to_gain(unit_standings(synthetic, candidate.knowledge), 2)
    topics = {unit.id: unit.topic for unit in synthetic.units}
    assert [topics[first.id], topics[second.id]] == ["time-series", "time-series"]
    assert first.to_gain > second.to_gain
