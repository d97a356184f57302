"""Packing a record as compressed JSON, whose checksum also shows when it has been damaged."""

import zlib
from typing import TypeVar

import msgspec

# What most records have in common. It is part of format 2, whose records need these very bytes.
_COMMON = (
    b'{"block":"plot","x_label":"","y_label":"","series":[{"x":[,"y":[,"style":"line","label":"'
    b'{"block":"table","rows":[["{"block":"matrix","symbol":"{"block":"listing","text":"'
    b" principal component cluster decision tree time series forecast least squares residual"
    b" coefficient standard error generalized linear model regression observations predictors"
    b" response variance distribution of the number of is the to the in the for the with the"
    b" You are given the following: Calculate the Determine which of the following statements"
    b' are true."},{"block":"item","marker":"I.","blocks":[{"block":"text","text":"'
    b'"},"mistake":{"id":"","say":"Statement I is true. Statement II is false."},"misjudged":["'
    b'I, II and III"}},{"content":{"block":"text","text":"Not given by A, B, C or D"}}],"key":'
    b',"hint":"","statements":[{"fact":"","skill":"","marker":"III","text":"","true":false,'
    b'"right":"","why":". (Frees ; ISL )"},"given":{"derived":{"parts":[{"name":"","label":"'
    b'","key":,"decimals":4,"tolerance":0.000}],"mistakes":[{"id":"","say":"You ","outcome":['
    b'"steps":[{"name":"","symbol":"","say":"","blocks":[{"block":"equation","sides":[["name","'
    b'",[]],["call","sqrt",[["/","",[["-","",[["number","1",[]],["*","",[["^","",[["name","'
    b'",[]],["number","2",[]]]]]]]}],"formula":["+","",[,"value":,"ask":"Find the ","hint":"'
    b'","slips":[{"id":"","meaning":"."},"typed":"","verdict":{"outcome":"incorrect","message":"'
    b'Correct. The answer is ","read":[,"choice":},"seconds":,"rating":"good","card":"'
    b'{"id":"","at":"2027-01-01T00:00:00.000000-05:00","problem":{"version":1,"recipe":{"seed":'
    b',"form":"three","facts":[","template":""},"code":"","topic":"linear-models","topic_title":"'
    b'Linear models","skill":"","skill_title":"","kind":"concept","kind":"calculation",'
    b'"difficulty":2,"outside":false,"question":[{"block":"text","text":"."},{"block":"item",'
    b'"marker":"(ii)","blocks":[{"block":"text","text":"."}]}],"choices":[{"content":{"block":"text"'
)
_T = TypeVar("_T")


def pack(record: object) -> bytes:
    """Turn a record into the bytes that are stored."""
    return compress(msgspec.json.encode(record))


def unpack(content: bytes | str, kind: type[_T]) -> _T:
    """Read a stored record, or raise a ValueError. Format 1 stored the JSON as plain text."""
    text = decompress(content) if isinstance(content, bytes) else str(content)
    try:
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(error) from error


def compress(text: bytes) -> bytes:
    compressor = zlib.compressobj(zdict=_COMMON)
    return compressor.compress(text) + compressor.flush()


def decompress(content: bytes) -> bytes:
    """Return what was compressed, or raise a ValueError if it is cut short or altered."""
    decompressor = zlib.decompressobj(zdict=_COMMON)
    try:
        text = decompressor.decompress(content)
    except zlib.error as error:
        raise ValueError("a record fails its checksum") from error
    if not decompressor.eof:
        raise ValueError("a record is cut short")
    return text
