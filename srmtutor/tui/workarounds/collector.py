"""Steering the garbage collector, so that its pauses fall where the learner is not waiting."""

import gc

_NEW_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def collect_less_often() -> None:
    """Raise Python's threshold of 700, at which collecting takes a quarter of reading the bank."""
    gc.set_threshold(_NEW_OBJECTS_BETWEEN_COLLECTIONS)


def pause_for_launch() -> None:
    """Stop collecting, which would otherwise take a seventh of the launch."""
    gc.disable()


def resume_after_launch() -> None:
    """Start collecting again, without going through all that the launch has made."""
    gc.freeze()
    gc.enable()


def pass_over_what_is_loaded() -> None:
    """Keep the modules out of later collections, since going through them holds up a verdict."""
    gc.freeze()


def collect_while_reading() -> None:
    """Free the last question's widgets now, or a collection would fall on the next verdict."""
    if gc.isenabled():  # During the launch there is no last question.
        gc.collect()
