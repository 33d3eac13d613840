"""Where a model is served, and the secrets that go there and nowhere else."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import SplitResult, parse_qsl, urlsplit

from interactive_world.models.secrecy import basic_credentials, spellings
from interactive_world.models.vendors import LOCAL, VENDOR_KEY_VARIABLES, Vendor
from interactive_world.protocol import InputError

EXAMPLE_URL = "http://127.0.0.1:8000/v1"

_WITHOUT_KEY = {"assistant": "--assistant oracle", "human": "--human literal"}


@dataclass(frozen=True)
class Endpoint:
    """``url_source`` and ``key_variable`` say where the user can change the URL and the key."""

    url: SplitResult = field(repr=False)
    url_source: str
    key: str = field(repr=False)
    key_variable: str

    @property
    def base_url(self) -> str:
        """Without the query, after which the SDKs would append their paths."""
        return self.url._replace(query="", fragment="").geturl()

    @property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(self.url.query))

    @property
    def public_url(self) -> str:
        return f"{self.url.scheme}://{self.url.netloc.rpartition('@')[2]}{self.url.path}"

    def secrets(self) -> Iterator[str]:
        """Each credential, in every spelling in which a server gets it."""
        user, password = self.url.username or "", self.url.password or ""
        for secret in (self.key, password or user, *self.query.values()):
            yield from spellings(secret)
        if user or password:
            yield basic_credentials(user, password)


def find_endpoint(vendor: Vendor, role: str, url: str | None, key_variable: str | None) -> Endpoint:
    """Read the URL and the key from the flag and the environment."""
    if vendor is LOCAL:
        url_source = f"--{role}-url"
        if not url:
            raise InputError(f"local: needs its server's address, as in {url_source} {EXAMPLE_URL}")
        if key_variable in VENDOR_KEY_VARIABLES:
            raise InputError(
                f"local: never receives a vendor's key, so it cannot use {key_variable}. Put the "
                f"server's key in a variable of its own, as in --{role}-arg api_key_env=MY_KEY."
            )
    else:
        url_source = vendor.url_variable
        if url:
            raise InputError(
                f"--{role}-url is for local:MODEL. To send {vendor.name}'s requests and key "
                f"to another address, set {url_source}."
            )
        url = os.environ.get(url_source) or vendor.default_url
    address = _split_url(url, url_source)
    variables = (key_variable,) if key_variable else vendor.key_variables
    return Endpoint(address, url_source, *_read_key(variables, vendor, role))


def _split_url(url: str, source: str) -> SplitResult:
    try:
        parts = urlsplit(url.strip())
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        # A password with a bare "/" or "?" in it would be read as the host and shown.
        usable = usable and url.count("@") == parts.netloc.count("@")
        if usable and re.fullmatch(r"[!-~]{1,2000}", url.strip()):
            return parts
    except ValueError:
        pass
    raise InputError(
        f"{source} must be an http or https address, as in {EXAMPLE_URL}, "
        "with any special characters percent-encoded."
    )


def _read_key(variables: tuple[str, ...], vendor: Vendor, role: str) -> tuple[str, str]:
    for variable in variables:
        if key := os.environ.get(variable, "").strip():
            if not re.fullmatch(r"[!-~]+", key):
                raise InputError(f"{variable} holds characters that no key has. Set it again.")
            return key, variable
    if variables:
        keyless = _WITHOUT_KEY.get(role, f"--{role} local:MODEL")
        raise InputError(
            f"--{role} {vendor.name} needs a key. Set {' or '.join(variables)}, "
            f"or use {keyless}, which needs none."
        )
    return "", ""
