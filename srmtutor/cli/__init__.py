"""The command line. Each command is imported only when it is run."""

import errno
import importlib
import io
import os
import sys
from pathlib import Path

import click

from srmtutor import TutorError
from srmtutor.cli.paths import SkillsPath
from srmtutor.tui.workarounds import collector

# Under each heading of the help, each command with the module and function that define it.
GROUPS = {
    "Study": {
        "today": "practice:today",
        "lesson": "lesson:lesson",
        "find": "browse:find",
        "practice": "practice:practice",
        "simulate": "simulate:simulate",
        "fit": "fit:fit",
        "deck": "paper:deck",
    },
    "Test yourself": {
        "checkup": "practice:checkup",
        "exam": "exam:exam",
        "print": "paper:print_",
        "mark": "paper:mark",
    },
    "Keep track": {
        "stats": "progress:stats",
        "export": "backup:export",
        "import": "backup:import_",
        "restore": "backup:restore",
    },
    "Look into the question bank": {
        "list": "browse:list_",
        "show": "problems:show",
        "grade": "problems:grade",
        "check": "check:check",
    },
}
COMMANDS = {name: place for group in GROUPS.values() for name, place in group.items()}
_HELP_MARGINS = 6


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        column = max(map(len, COMMANDS))
        room = formatter.width - column - _HELP_MARGINS
        for heading, names in GROUPS.items():
            with formatter.section(heading):
                formatter.write_dl(
                    (name.ljust(column), self.get_command(ctx, name).get_short_help_str(room))
                    for name in names
                )

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            from difflib import get_close_matches

            nearest = get_close_matches(cmd_name, COMMANDS, 1)
            near = f" Did you mean '{nearest[0]}'?" if nearest else ""
            raise click.UsageError(f"There is no command {cmd_name[:100]!r}.{near}")
        module_name, function = COMMANDS[cmd_name].split(":")
        module = importlib.import_module(f"{__name__}.commands.{module_name}")
        command: click.Command = getattr(module, function)
        return command


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option(
    "--skills",
    multiple=True,
    envvar="SRMTUTOR_SKILLS",
    type=SkillsPath(),
    help="A skill file of your own, or a folder of them, to add to the bank.",
)
@click.version_option(package_name="srmtutor")
@click.pass_context
def srmtutor(context: click.Context, skills: tuple[Path, ...]) -> None:
    """A terminal tutor for Exam SRM. With no command, it opens the app."""
    context.obj = skills
    if context.invoked_subcommand is None:
        from srmtutor.cli.launch import run_app
        from srmtutor.cli.options import open_bank

        run_app(open_bank())


def _use_utf8() -> None:
    """Read and write UTF-8 in pipes and files, where Windows would use its local code page."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        # PowerShell may start what it pipes with a byte order mark.
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")


def main() -> None:
    """Run a command. A fault of the user's is one line on standard error, and exit status 2."""
    # Starting numpy's pool of threads would slow the launch, and no matrix here is large.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    collector.collect_less_often()
    _use_utf8()
    try:
        sys.exit(
            srmtutor.main(prog_name="srmtutor", standalone_mode=False, windows_expand_args=False)
        )
    except click.Abort:
        sys.exit(130)
    except OSError as error:
        # Windows reports a closed pipe, as after `| more`, as EINVAL. Click knows only EPIPE.
        if error.errno != errno.EINVAL or error.filename or sys.stdout.isatty():
            raise
        sys.stdout = io.StringIO()  # Otherwise Python tries the pipe again as it exits.
        sys.exit(1)
    except (click.ClickException, TutorError) as error:
        cause = error.format_message() if isinstance(error, click.ClickException) else str(error)
        click.echo(f"Error: {' '.join(cause.splitlines())}", err=True)
        sys.exit(2)
