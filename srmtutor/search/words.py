"""Turning any text into plain words, in the same way for the bank and for what is typed."""

import re
import unicodedata

Phrase = tuple[str, ...]

_GREEK = {
    chr(code): f" {unicodedata.name(chr(code)).split()[-1].lower().replace('lamda', 'lambda')} "
    for code in range(ord("α"), ord("ω") + 1)
}
_SIGNS = {"\u0302": " hat ", "\u0304": " bar ", "√": " square root ", "’": "'"}
_NAMED = str.maketrans(_GREEK | _SIGNS)
_SQUARED = re.compile(r"\b(r|chi)(?:[\s^*-]*(?:squared?|sq)| *(?:\^|\*\*)?2(?:_?j)?)\b")
_SILENT = re.compile(r"'s\b|(?<=\bc)_(?=p\b)|[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")
_EMPTY_WORDS = """
    a about again also am an and any are as at be been being between but by can could define
    definition did do does doing done explain following for from get give given had has have how i
    if in into is it its me meaning my need of on or our please should show so some tell than that
    the their them then there these they this those to us use used using versus vs want was we were
    what whats when where whether which who why will with would you your
"""
_IGNORED = frozenset(_EMPTY_WORDS.split())


def plain_words(text: str) -> Phrase:
    """Split a text into words of letters and digits, less those that say nothing of its subject.

    Symbols get their names, so λ is `lambda`, and R², R²ⱼ, R^2 and R-squared are all `r2`.
    """
    folded = text.lower()
    if not folded.isascii():
        folded = unicodedata.normalize("NFKD", text).casefold().translate(_NAMED)
    spelled = _SQUARED.sub(r"\g<1>2", _SILENT.sub("", folded))
    return tuple(word for word in _WORD.findall(spelled) if word not in _IGNORED)
