from itertools import islice

from srmtutor.study.progress.findings import checkup_sections
from srmtutor.study.progress.standing import unit_standings
from srmtutor.study.today.checkup import RULES, CheckUp
from srmtutor.study.today.teaching import KNOWN
from tests.drawn import BANK
from tests.study.sittings import Candidate, dont_know, right, wrong


def suggested(candidate):
    items = dict(checkup_sections(BANK, candidate.logbook))["What it suggests"]
    return {item.marker.strip(": "): item.blocks[0].text for item in items}


def mostly_right(problem):
    return wrong(problem) if problem.topic == "time-series" else right(problem)


def test_a_half_done_checkup_calls_no_unit_strong_that_only_looks_it(store):
    candidate = Candidate(store, BANK, is_new=False)
    candidate.sit(islice(CheckUp(BANK, candidate.logbook, 1), 25), mostly_right, RULES, 10)
    units = unit_standings(BANK, candidate.knowledge)
    assert any(unit.tried and unit.mastery >= KNOWN for unit in units)
    assert suggested(candidate)["Strong"].startswith("None")


def test_a_whole_checkup_names_the_units_that_it_is_sure_of(store):
    candidate = Candidate(store, BANK, is_new=False)
    candidate.check_up(lambda each: (dont_know if each.topic == "time-series" else right)(each))
    named = suggested(candidate)
    series = {unit.title for unit in BANK.units if unit.topic == "time-series"}
    assert set(named["Weak"].removesuffix(".").split("; ")) <= series
    assert not named["Strong"].startswith("None")
    assert not any(title in named["Strong"] for title in series)
