"""`tilekit schema`."""

from pathlib import Path
from typing import Annotated

import typer

from tilekit.cli.output import say


def command(
    folder: Annotated[
        Path, typer.Argument(metavar="FOLDER", help="Where to write them.", file_okay=False)
    ] = Path("schemas"),
) -> None:
    """Write the JSON Schemas, which give an editor completion and help without the internet."""
    from tilekit.files.atomic import write_bytes
    from tilekit.files.parsing.schema import schema_files

    for schema in schema_files().values():
        write_bytes(folder / schema.name, schema.read_bytes())
        say(f"Wrote {folder / schema.name}")
    say("To use one, begin a YAML file with a line like this, with the path from that file:")
    path = (folder / schema_files()["ruleset"].name).as_posix()
    # The editor's path ends at the first blank.
    say(f"# yaml-language-server: $schema={path.replace(' ', '%20')}")
