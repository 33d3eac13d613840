"""The bundled TaskPacks: one YAML file a task, one folder a category."""
