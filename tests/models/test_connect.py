import subprocess
import sys

import pytest

from interactive_world.models.connect import connect, vendor_of
from interactive_world.protocol import InputError

URL = "http://127.0.0.1:8000/v1"


def test_specs_are_told_from_other_names():
    specs = ["claude", "gpt:gpt-5.5", "gemini", "local:qwen3:8b", "local"]
    assert [vendor_of(spec) for spec in specs] == ["claude", "gpt", "gemini", "local", "local"]
    assert all(map(vendor_of, specs))
    assert not any(map(vendor_of, ["oracle", "", "claude.py:Mine", "localise:Mine"]))


def test_a_client_has_a_resolved_name_and_settings(monkeypatch):
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", "not-a-real-key")
    monkeypatch.setenv("ANTHROPIC_BASE_URL", URL)
    client = connect("claude", "assistant", settings={"temperature": "0"})
    assert client.name == "claude:claude-opus-5-6"
    assert client.settings == {
        "api_key_env": "ANTHROPIC_AUTH_TOKEN",
        "url": URL,
        "temperature": 0,
        "max_tokens": 16000,
        "json_schema": True,
        "cache": True,
        "max_frames": 32,
        "timeout": 300,
        "retries": 5,
        "backoff": 1,
    }
    assert connect("local:qwen3:8b", "human", URL).name == "local:qwen3:8b"


@pytest.mark.parametrize(
    ("spec", "role", "url", "message"),
    [
        ("claude", "assistant", None, "ANTHROPIC_API_KEY.*--assistant oracle"),
        ("gpt", "human", None, "OPENAI_API_KEY.*--human literal"),
        ("gemini", "assistant", None, "GEMINI_API_KEY.*--assistant oracle"),
        ("claud", "assistant", None, "Did you mean claude"),
        ("gpt-5.5", "assistant", None, "Did you mean gpt.*colon"),
        ("claude:", "assistant", None, "claude:claude-opus"),
        ("gemini:a?b", "assistant", None, "model's id"),
        ("claude", "human", URL, "--human-url is for local.*ANTHROPIC_BASE_URL"),
        ("local", "human", URL, "local:MODEL"),
        ("local:", "human", URL, "local:MODEL"),
        ("local:http://me:hunter2@127.0.0.1", "human", None, "local:MODEL"),
        ("local:tiny", "human", None, "--human-url"),
        ("local:tiny", "assistant", "127.0.0.1:8000", "--assistant-url must be"),
        ("local:tiny", "assistant", "http://me:hunter2@127.0.0.1:port", "must be an http"),
        ("local:tiny", "assistant", "http://me:1/hunter2@127.0.0.1", "percent-encoded"),
        ("local:tiny", "assistant", "http://[", "must be an http"),
    ],
)
def test_a_wrong_spec_says_how_to_mend_it(spec, role, url, message):
    with pytest.raises(InputError, match=message) as caught:
        connect(spec, role, url)
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("temprature", "1", "--human-arg.*Did you mean temperature"),
        ("api_key", "hunter2", "Did you mean api_key_env"),
        ("top_p", "0.9", "go in extra"),
        ("temperature", "nan", "from 0 to 2"),
        ("max_tokens", "1.5", "whole number"),
        ("timeout", "0", "above 0"),
        ("retries", "-1", "from 0"),
        ("effort", "lots", "low, medium"),
        ("json_schema", "maybe", "true or false"),
        ("max_frames", "5", "from 0 to 4"),
        ("frames", "2", "Did you mean max_frames"),
        ("frame_size", "640x480", "longer side"),
        ("memory", "true", "no setting 'memory'"),
        ("prompt", "mine.txt", "no setting 'prompt'"),
        ("extra", "[1]", "JSON object"),
        ("extra", '{"a": NaN}', "JSON object"),
        pytest.param("extra", "[" * 9000, "JSON object", id="deep"),
        ("extra", '{"stream": true}', "cannot set 'stream'"),
        ("api_key_env", "sk-hunter2", "not a key"),
        ("api_key_env", "UNSET_KEY", "Set UNSET_KEY"),
        ("api_key_env", "SPOILT_KEY", "characters that no key has"),
        ("api_key_env", "OPENAI_API_KEY", "never receives a vendor's key"),
    ],
)
def test_a_wrong_setting_says_how_to_mend_it(name, value, message, monkeypatch):
    monkeypatch.setenv("SPOILT_KEY", "“hunter2”")
    with pytest.raises(InputError, match=message) as caught:
        connect("local:tiny", "human", URL, {name: value})
    assert "hunter2" not in str(caught.value)


def test_connecting_and_parsing_import_no_sdk():
    program = f"""
import os, sys
import interactive_world.assistants.model, interactive_world.human_agent.model
from interactive_world.models.connect import connect
os.environ["MY_KEY"] = "not-a-real-key"
for spec in ("claude", "gpt", "gemini"):
    connect(spec, "assistant", settings=dict(api_key_env="MY_KEY"))
connect("local:tiny", "human", "{URL}")
print([name for name in ("anthropic", "openai", "google.genai") if name in sys.modules])
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"
