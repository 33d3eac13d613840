"""``iworld task schema``: the format of a pack, for editors."""


def schema() -> None:
    """Print the JSON Schema of a TaskPack, with which an editor completes and checks fields."""
    from interactive_world.tasks.json_schema import schema_text

    print(schema_text(), end="")
