"""``iworld scene``: listing, drawing and making places."""

import typer

from interactive_world.cli import importing, options
from interactive_world.cli.listing import show_rows

app = typer.Typer(help="Scenes.", no_args_is_help=True)
app.command("import")(importing.import_scene)


@app.command("list")
def list_scenes(as_json: options.AsJson = False) -> None:
    """List the bundled scenes."""
    from interactive_world.scenes.loading import load_layout, scene_names

    rows = [
        {
            "name": each.name,
            "kind": each.kind,
            "rooms": len(each.rooms),
            "objects": len(each.placements),
        }
        for each in map(load_layout, scene_names())
    ]
    show_rows(rows, ("name", "kind", "rooms", "objects"), as_json)
