"""The mark that an oracle carries of the question that it was written against."""


def solved(fingerprint):
    """Record the question's fingerprint. Only `scripts/blind_solve.py stamp` writes these."""

    def mark(oracle):
        oracle.fingerprint = fingerprint
        return oracle

    return mark
