"""``iworld view``."""

import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from interactive_world.cli import output


def view(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A run, a folder of runs or episodes, or one.")
    ],
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="The page's port; 0 for a free one.")
    ] = 0,
    open_page: Annotated[
        bool, typer.Option("--open/--no-open", help="Open the page in your browser.")
    ] = True,
) -> None:
    """Browse stored episodes, and see what a model was sent, what it said and where it erred."""
    import webbrowser

    from interactive_world.web.server import LocalServer
    from interactive_world.web.view.site import Viewer

    with (
        LocalServer(Viewer(folder), port) as server,
        output.announcing_compilation(),
        suppress(KeyboardInterrupt),
    ):
        print(f"View at {server.url}\nCtrl-C stops.", flush=True)
        if open_page:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
        while True:
            time.sleep(3600)
