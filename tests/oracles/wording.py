"""Reading a question's sentences."""

import re


def judged(text, phrases_by_verdict):
    """The one verdict that has a phrase in the text."""
    (verdict,) = (
        verdict
        for verdict, phrases in phrases_by_verdict.items()
        if any(phrase in text for phrase in phrases)
    )
    return verdict


def chosen(seen, phrases_by_word):
    """The choice that has a word, which is the one word with a phrase in the question."""
    return seen.choice(judged(seen.text, phrases_by_word))


def by_phrase(seen, answers):
    """The answer filed under the one phrase that the question contains."""
    (answer,) = (answer for phrase, answer in answers.items() if phrase in seen.text)
    return answer


def numbers_in(text):
    return [float(number) for number in re.findall(r"-?\d+(?:\.\d+)?", text)]


def truths_of(seen, truths):
    """For each statement, the truth filed under the one phrase that it contains."""
    phrases = {phrase: [phrase] for phrase in truths}
    return tuple(bool(truths[judged(statement, phrases)]) for statement in seen.statements)


def upper_tails(seen):
    """The tail beyond each two-sided level that the question names."""
    return [(100 - int(level)) / 200 for level in re.findall(r"(\d+)%", seen.text)]


def linkage_named(seen):
    return re.search(r"(single|complete|average|centroid) linkage", seen.text)[1]


def stated_point(seen):
    return {name: float(value) for name, value in re.findall(r"(\w+) = (\d+)", seen.text)}
