import json

import pytest


def test_json_gives_each_criterions_share_by_degree(run):
    status, out, err = run("simulate --datasets 4000 --seed 1 --json")
    record = json.loads(out)
    assert (status, err) == (0, "")
    for name, share in {"bic": 0.84, "aic": 0.525, "adjusted_r2": 0.25}.items():
        assert list(record[name]) == [str(degree) for degree in range(1, 13)]
        assert sum(record[name].values()) == pytest.approx(1)
        assert record[name]["3"] == pytest.approx(share, abs=0.03)


def test_the_seed_of_an_unseeded_run_repeats_it_as_a_table(run):
    record = json.loads(run("simulate --max-degree 4 --json")[1])
    _, out, _ = run(f"simulate --max-degree 4 --seed {record['settings']['seed']}")
    [row] = (line.split() for line in out.splitlines() if line.split()[:1] == ["4"])
    assert [row[3], row[5]] == [f"{record[name]['4']:.1%}" for name in ("aic", "bic")]


@pytest.mark.parametrize(
    ("line", "truth"),
    [("--max-degree 2", "is 3, which is not a candidate."), ("--cubic 0", "degree is 2.")],
)
def test_the_table_says_what_the_truth_is(run, line, truth):
    assert truth in run(f"simulate {line}")[1]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("line", ["--n 22 --max-degree 20", "--n 5 --max-degree 1 --datasets 1"])
def test_the_smallest_samples_allowed_run_cleanly(run, line):
    assert run(f"simulate {line}")[::2] == (0, "")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--n 13", "Degree 12 needs n of at least 14"),
        ("--n -4", "n must be from 5 to 10,000"),
        ("--n 99999999999999999999", "n must be from 5 to 10,000"),
        ("--n 3.5", "not a valid integer"),
        ("--max-degree 0", "from 1 to 20"),
        ("--max-degree 21 --n 100", "from 1 to 20"),
        ("--datasets 0", "from 1 to 1,000,000"),
        ("--datasets 1000001", "from 1 to 1,000,000"),
        ("--n 10000 --datasets 20001", "at most 20,000 data sets"),
        ("--cubic nan", "from -100 to 100"),
    ],
)
def test_impossible_settings_are_refused_in_one_line(run, line, cause):
    status, out, err = run(f"simulate {line} --json")
    [message] = err.splitlines()
    assert (status, out) == (2, "")
    assert cause in message
