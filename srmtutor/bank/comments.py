"""Finding prose that YAML has cut short, by taking the rest of its line for a comment.

YAML cannot tell `item #1` from a comment, so this goes by how the two sides read. A comment that
follows its text after two spaces is always left alone.
"""

import re

import yaml

# Only a file with such a sign is worth parsing again. In UTF-16, a zero byte is beside each sign.
_SUSPECT = re.compile(rb"#(?:(?<=\S #)|[0-9]|\x00|(?<=\x00#))")
_QUOTED = re.compile(r"'[^']*'")
# Two words in a row, which no formula has; or a first word, or nothing, before the sign.
_WORDS = re.compile(r"\b(?!(?:and|or|not)\b)[^\W\d]+[,;]? (?!(?:and|or|not)\b)[^\W\d]")
_OPENING = re.compile(r"(?:[A-Z][a-z]*)?")
_SENTENCE_END = re.compile(r"""[.?!:]["'”’)]?\s*$""")
_DANGLING = re.compile(r"\b(?:an?|the|of|by|to|in|on|for|with|and|or|is|are)$", re.IGNORECASE)
_NUMBER_SIGN = re.compile(r"[0-9{]|s? ?of\b")
_NEW_SENTENCE = re.compile(r" *[A-Z]")


def cut_prose(source: bytes) -> tuple[int, str] | None:
    """Return the line and the lost words of the first unquoted text that a # cuts short."""
    if not _SUSPECT.search(source):
        return None
    opening, *events = yaml.parse(source, yaml.CBaseLoader)
    assert isinstance(opening, yaml.StreamStartEvent)
    assert opening.encoding
    lines = [*source.decode(opening.encoding).removeprefix("\ufeff").splitlines(), "", ""]
    for event in events:
        if not isinstance(event, yaml.ScalarEvent) or event.style or not event.end_mark:
            continue
        line = event.end_mark.line
        rest, below = lines[line][event.end_mark.column :], lines[line + 1].strip()
        if rest.startswith(" #") and _reads_on(event.value, rest.removeprefix(" #")):
            return line + 1, rest.strip()
        if not rest.strip() and re.match("#[0-9]", below) and _is_unfinished(event.value):
            return line + 2, below
    return None


def _reads_on(text: str, comment: str) -> bool:
    """Say whether what YAML takes for a comment is really the rest of the text."""
    if _NUMBER_SIGN.match(comment):
        return _is_prose(text) or bool(_OPENING.fullmatch(text))
    if not comment.strip():
        return _is_unfinished(text) or bool(text and _OPENING.fullmatch(text))
    ends_the_sentence = _SENTENCE_END.search(comment) and not _NEW_SENTENCE.match(comment)
    return _is_unfinished(text) and bool(ends_the_sentence or _DANGLING.search(text))


def _is_prose(text: str) -> bool:
    return bool(_WORDS.search(_QUOTED.sub("", text)))


def _is_unfinished(text: str) -> bool:
    return _is_prose(text) and not _SENTENCE_END.search(text)
