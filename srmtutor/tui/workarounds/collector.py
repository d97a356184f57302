"""Steering the garbage collector, so that its pauses fall where the learner is not waiting."""

import gc


def pause_for_launch() -> None:
    """Stop collecting, which would otherwise take a seventh of the launch."""
    gc.disable()


def resume_after_launch() -> None:
    gc.enable()


def pass_over_what_is_loaded() -> None:
    """Keep the modules out of later collections, since going through them holds up a verdict."""
    gc.freeze()


def collect_while_reading() -> None:
    """Free the last question's widgets now, or a collection would fall on the next verdict."""
    gc.collect()
