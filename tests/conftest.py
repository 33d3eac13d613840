import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")

VENDOR_PREFIXES = ("ANTHROPIC_", "OPENAI_", "GEMINI_", "GOOGLE_", "AZURE_OPENAI_")


@pytest.fixture(autouse=True)
def no_vendor_settings(monkeypatch):
    """No test may reach a real service, whatever keys or proxies the machine has."""
    for name in list(os.environ):
        if name.upper().startswith(VENDOR_PREFIXES) or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)
