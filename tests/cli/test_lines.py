import io
import json

import pytest


@pytest.fixture
def sit(run, monkeypatch):
    def sit(line, *typed):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{each}\n" for each in typed)))
        status, out, err = run(line)
        assert (status, err) == (0, "")
        return [json.loads(each) for each in out.splitlines()] if "--json" in line else out

    return sit


def stats(run):
    return json.loads(run("stats --json")[1])


def test_a_json_sitting_asks_judges_and_records(run, sit):
    shown = json.loads(run("show adjusted-r2 --seed 3 --json")[1])
    objects = sit("practice adjusted-r2 --seed 3 --json", "abc", shown["answer"], "?")
    assert [each.get("ask") or each.get("verdict") for each in objects] == [
        *("question", "unreadable", "question", "correct"),
        *("question", "incorrect", "question", None),
    ]
    assert shown.keys() <= objects[0].keys()
    assert (objects[0]["code"], objects[0]["key"]) == (shown["code"], shown["key"])
    assert (stats(run)["attempts"], stats(run)["correct"]) == (2, 1)


def test_the_checkup_holds_its_verdicts_back_and_gives_a_score(run, sit):
    objects = sit("checkup --seed 1 --json", *"?" * 100)
    asked = [each for each in objects if "ask" in each]
    assert objects[: len(asked)] == asked
    assert (len(asked[0]["choices"]), len(asked[0]["facts"])) == (2, 1)
    assert objects[-1]["estimate"] == stats(run)["estimate"]
    assert objects[-1]["estimate"]["enough"]
    assert "Where to start" in objects[-1]["done"]


def test_a_checkup_left_early_keeps_its_answers_and_gives_no_score(run, sit):
    said = sit("checkup --plain", "A", "?", "B")
    assert "Too little evidence" in said
    assert "You stopped early" in said
    assert "Expected exam score" not in said + run("stats")[1]
    assert (stats(run)["attempts"], stats(run)["estimate"]["enough"]) == (3, False)


def test_today_teaches_someone_who_knows_nothing_before_it_asks(sit):
    sit("checkup --seed 1 --json", *"?" * 100)
    lesson, question, *_ = sit("today --seed 1 --json")
    assert lesson["lesson"] == question["skill"]
    assert lesson["text"]


def test_a_plain_sitting_is_plain(sit):
    said = sit("practice adjusted-r2 --seed 3 --count 1 --plain", "0.01")
    assert "Not right." in said
    assert "The answer is" in said
    assert "0 of 1 right." in said
    assert "\x1b" not in said


def test_q_stops_a_plain_sitting_and_no_answer_gives_no_tally(run, sit):
    said = sit("practice adjusted-r2 --seed 3 --plain", "Q", "0.01")
    assert "q to stop" in said
    assert "That is all." in said
    assert "0 of 0" not in said
    assert stats(run)["attempts"] == 0


def test_a_single_statement_takes_true_or_false(sit):
    objects = sit("checkup --seed 1 --json", "t", "False")
    keys = [each["key"] for each in objects if "ask" in each]
    verdicts = [each["verdict"] == "correct" for each in objects if "verdict" in each]
    assert verdicts == [keys[0] == "A", keys[1] == "B"]


def test_a_sitting_ends_with_the_expected_score_once_there_is_one(sit):
    assert "Expected exam score" not in sit("practice adjusted-r2 --plain", "?")
    assert "You stopped early" not in sit("checkup --seed 1 --plain", *"?" * 100)
    assert "Expected exam score" in sit("practice adjusted-r2 --plain", "?")
