"""What is known about each vendor without importing its SDK."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Vendor:
    """``name`` opens a spec and names the module that talks to it. Keys are tried in order."""

    name: str
    efforts: tuple[str, ...]
    default_model: str = ""
    key_variables: tuple[str, ...] = ()
    url_variable: str = ""
    default_url: str = ""
    # Thinking counts against the limit, so it is far above the length of a reply.
    default_max_tokens: int = 16000


_OPENAI_EFFORTS = ("none", "minimal", "low", "medium", "high", "xhigh", "max")

CLAUDE = Vendor(
    "claude",
    efforts=("low", "medium", "high", "xhigh", "max"),
    default_model="claude-opus-5-6",
    key_variables=("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"),
    url_variable="ANTHROPIC_BASE_URL",
    default_url="https://api.anthropic.com",
)
GPT = Vendor(
    "gpt",
    efforts=_OPENAI_EFFORTS,
    default_model="gpt-6.2-sol",
    key_variables=("OPENAI_API_KEY",),
    url_variable="OPENAI_BASE_URL",
    default_url="https://api.openai.com/v1",
)
GEMINI = Vendor(
    "gemini",
    efforts=("minimal", "low", "medium", "high", "xhigh"),
    default_model="gemini-3.8-flash",
    key_variables=("GOOGLE_API_KEY", "GEMINI_API_KEY"),
    url_variable="GOOGLE_GEMINI_BASE_URL",
    default_url="https://generativelanguage.googleapis.com",
)
# A local server may refuse a limit that does not fit in its context beside the prompt.
LOCAL = Vendor("local", efforts=_OPENAI_EFFORTS, default_max_tokens=4096)

VENDORS = {vendor.name: vendor for vendor in (CLAUDE, GPT, GEMINI, LOCAL)}
VENDOR_KEY_VARIABLES = (
    *(variable for vendor in VENDORS.values() for variable in vendor.key_variables),
    "OPENAI_ADMIN_KEY",
)
