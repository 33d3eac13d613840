"""Records keep secrets by the same rules as the models' clients."""

from interactive_world.models.secrecy import redacted, secrets_among, secrets_in, without_secrets

__all__ = ["redacted", "secrets_among", "secrets_in", "without_secrets"]
