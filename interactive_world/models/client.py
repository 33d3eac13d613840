"""One model, with retries, behind an interface that is the same for every vendor."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from functools import cached_property
from importlib import import_module
from itertools import count
from random import SystemRandom
from time import perf_counter, sleep
from typing import Protocol

from interactive_world.models.endpoint import Endpoint
from interactive_world.models.failures import Failure, LimitError, read_failure
from interactive_world.models.messages import Completion, Image, Request
from interactive_world.models.operator import current_operator
from interactive_world.models.output import encodable
from interactive_world.models.secrecy import redacted, secrets_in, without_secrets
from interactive_world.models.settings import Prompting, Settings
from interactive_world.models.vendors import LOCAL, Vendor
from interactive_world.protocol import Outage

MAX_BACKOFF_S = 60.0
MAX_RETRY_AFTER_S = 300.0
MAX_DETAIL_CHARS = 200


class Backend(Protocol):
    """One attempt through one SDK. Each vendor's module has a class of this name."""

    def send(self, request: Request) -> Completion: ...


class Client:
    """Made by ``connect``. Threads may share one. Its SDK is imported at the first request."""

    def __init__(
        self, vendor: Vendor, model: str, role: str, endpoint: Endpoint, settings: Settings
    ) -> None:
        self._vendor, self._model, self._role = vendor, model, role
        self._endpoint, self._settings = endpoint, settings
        self._secrets = {*endpoint.secrets(), *secrets_in(settings.extra)}

    def __repr__(self) -> str:
        return f"Client({self.name!r})"

    @property
    def name(self) -> str:
        """The spec with its model filled in."""
        return f"{self._vendor.name}:{redacted(self._model, self._secrets)}"

    @property
    def prompting(self) -> Prompting:
        return self._settings.prompting

    @property
    def settings(self) -> Mapping[str, object]:
        """Every setting in force, as JSON values that are safe to record."""
        chosen = asdict(self._settings) | self.prompting.recorded
        chosen |= {
            "api_key_env": self._endpoint.key_variable or None,
            "url": self._endpoint.public_url,
            "prompting": None,
        }
        given = {name: value for name, value in chosen.items() if value not in (None, {})}
        return without_secrets(redacted(given, self._secrets))

    def complete(self, request: Request) -> Completion:
        """Return the model's output, faulty or not, or raise ``Outage`` if there is none."""
        request = Request(
            encodable(request.system),
            tuple(encodable(part) if isinstance(part, str) else part for part in request.parts),
            request.schema if self._settings.json_schema else None,
            request.stable,
        )
        operator, attempts = current_operator(), count(1)
        if paid_for := operator.recall(self._role, request):
            return paid_for
        while isinstance(outcome := self._attempt(request), Failure):
            attempt = next(attempts)
            spent = attempt > self._settings.retries or outcome.retry_after_s > MAX_RETRY_AFTER_S
            if outcome.is_limit:
                raise LimitError(self._explain(outcome, attempt, request))
            if spent or not outcome.transient:
                raise Outage(self._explain(outcome, attempt, request))
            backoff_s = min(self._settings.backoff * 2 ** (attempt - 1), MAX_BACKOFF_S)
            if outcome.retry_after_s:
                operator.note_busy(self._role, outcome.retry_after_s)
            # Jitter keeps parallel episodes from retrying in step, and touches no seeded generator.
            sleep(max(outcome.retry_after_s, backoff_s * SystemRandom().uniform(0.75, 1)))
        operator.note_answer(self._role, request, outcome)
        return outcome

    @cached_property
    def _backend(self) -> Backend:
        module = import_module(f"interactive_world.models.{self._vendor.name}")
        backend: Backend = module.Backend(self._model, self._endpoint, self._settings)
        return backend

    def _attempt(self, request: Request) -> Completion | Failure:
        """Failures are returned, so that no ``Outage`` chains to an error that holds the key."""
        backend = self._backend
        current_operator().await_turn(self._role)
        start_s = perf_counter()
        try:
            completion = backend.send(request)
            text = redacted(encodable(completion.text), self._secrets)
        except Exception as error:
            return read_failure(error)
        fault = completion.fault or (None if text.strip() else "empty")
        usage = replace(completion.usage, requests=1, response_s=round(perf_counter() - start_s, 3))
        return Completion(text, usage, fault)

    def _explain(self, failure: Failure, attempts: int, request: Request) -> str:
        happened, mend = self._meaning(failure, request)
        facts = [
            f"HTTP {failure.status}" if failure.status else "",
            # A server that rejects a key tends to quote part of it, which no search would find.
            self._quote(failure.detail) if failure.kind != "key" else "",
            f"asked to wait {failure.retry_after_s:.0f} s" if failure.retry_after_s >= 1 else "",
            f"{attempts} attempts" if attempts > 1 else "",
        ]
        aside = f" ({'; '.join(filter(None, facts))})" if any(facts) else ""
        url = redacted(self._endpoint.public_url, self._secrets)
        return f"{self.name} at {url} {happened}{aside}. {mend}"

    def _meaning(self, failure: Failure, request: Request) -> tuple[str, str]:
        """What happened, and how to mend it."""
        flag, endpoint = f"--{self._role}-arg", self._endpoint
        check_url = f"Check {endpoint.url_source} and the server."
        set_key = (
            f"Check {endpoint.key_variable}."
            if endpoint.key_variable
            else f"Name the variable that holds one with {flag} api_key_env=NAME."
        )
        images = sum(isinstance(part, Image) for part in request.parts)
        frames, tokens = f"{images} frame{'s' * (images != 1)}", self._settings.max_tokens
        or_raise = ", or raise the server's limit." if self._vendor is LOCAL else "."
        return {
            "busy": ("is busy or failing", f"Try later, or raise {flag} retries=N."),
            "timeout": (
                f"gave no answer in {self._settings.timeout:g} s",
                f"Try later, or raise {flag} timeout=SECONDS.",
            ),
            "connection": ("could not be reached or hung up", check_url),
            "key": ("rejected the key" if endpoint.key else "wants a key", set_key),
            "quota": ("has no credit left for this key", "Check the account's billing."),
            "missing": ("was not found", f"Check the model's id and {endpoint.url_source}."),
            "request": ("rejected the request", f"Check the model, your access to it and {flag}."),
            "garbage": ("sent something that is not a model's response", check_url),
            "images": (
                f"has an image limit below the {frames} sent",
                f"Lower {flag} max_frames=N{or_raise}",
            ),
            "size": (
                f"has a size limit below that of a request with {frames}",
                f"Lower {flag} frame_size=PIXELS or max_frames=N{or_raise}",
            ),
            "context": (
                f"has a context limit too low for the text, {frames} and {tokens} tokens of output",
                f"Lower {flag} max_frames=N, frame_size=PIXELS or max_tokens=N{or_raise}",
            ),
            "output": (f"has an output limit below {tokens} tokens", f"Lower {flag} max_tokens=N."),
        }[failure.kind]

    def _quote(self, detail: str) -> str:
        detail = redacted(detail, self._secrets, short_too=True)
        start = " ".join(detail[: MAX_DETAIL_CHARS * 10].split())[:MAX_DETAIL_CHARS]
        return "".join(filter(str.isprintable, start))
