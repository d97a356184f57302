import json


def test_find_prints_an_object_a_line_or_results_with_their_commands(run):
    status, output, _ = run("find hat matrix --json")
    results = [json.loads(line) for line in output.splitlines()]
    assert status == 0
    assert all(each.keys() >= {"kind", "skill", "title", "excerpt"} for each in results)
    assert [results[0][key] for key in ("kind", "skill", "title")] == [
        "term",
        "leverage",
        "hat matrix",
    ]
    assert "srmtutor lesson tweedie" in run("find Frees 13.6")[1]


def test_finding_nothing_is_no_fault(run):
    assert run("find zzqqxx --json") == (0, "", "")
    assert run("find zzqqxx") == (0, "Nothing matches.\n", "")
