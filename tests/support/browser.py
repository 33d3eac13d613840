"""Headless Chromium, which this machine may lack."""

import os
import shutil
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait

from support.sittings import PATIENCE_S

_FLAGS = (
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update", "--no-proxy-server"),
    "--disable-dev-shm-usage",
)


@contextmanager
def chromium():
    """Skip where it is absent, unless IWORLD_REQUIRE_BROWSER is set, as in CI."""
    names = ("chromium", "chromium-browser", "google-chrome")
    binary, driver = (
        next(filter(None, map(shutil.which, names)), None),
        shutil.which("chromedriver"),
    )
    if not (binary and driver):
        give_up = pytest.fail if os.environ.get("IWORLD_REQUIRE_BROWSER") else pytest.skip
        give_up("chromium and chromedriver are not both on PATH.")
    options = webdriver.ChromeOptions()
    options.binary_location = binary
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in (*_FLAGS, *["--no-sandbox"] * is_root):
        options.add_argument(flag)
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.upper().endswith("_PROXY")]:
            patch.delenv(name)
        browser = webdriver.Chrome(options, webdriver.ChromeService(driver))
    with browser:
        yield Page(browser)


class Page:
    """The play page, as a user handles it."""

    def __init__(self, browser):
        self.browser = browser

    def open(self, url, size=(1280, 800), scheme="light"):
        self.look(size, scheme)
        self.browser.get(url)
        self.settle()

    def look(self, size, scheme="light"):
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})

    def __getitem__(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        return self.run(
            "return [...document.querySelectorAll(arguments[0])].map(e => e.innerText)", selector
        )

    def run(self, script, *arguments):
        return self.browser.execute_script(script, *arguments)

    def until(self, condition, patience_s=30):
        return WebDriverWait(self.browser, patience_s, 0.03).until(lambda _: condition())

    @property
    def view(self):
        return self.run("return document.querySelector('main:not([hidden])')?.id")

    @property
    def screen(self):
        return self.run("return document.body.dataset.screen")

    def settle(self, after=None):
        """Wait for a screen other than ``after`` that takes a move, with its pictures loaded."""
        ready = (
            "return document.body.dataset.screen != arguments[0]"
            " && !document.body.classList.contains('busy')"
            " && [...document.querySelectorAll('main:not([hidden]) img')].every(i => i.complete)"
        )
        self.until(lambda: self.screen and self.run(ready, after), PATIENCE_S)

    @contextmanager
    def moving(self):
        before = self.screen
        yield
        self.settle(before)

    def move(self, selector):
        with self.moving():
            self[selector].click()

    def press(self, *keys):
        self.browser.switch_to.active_element.send_keys(*keys)

    def choose(self, selector, text):
        Select(self[selector]).select_by_visible_text(text)

    def complaints(self):
        """Script errors and breaches of the content policy since the last call."""
        entries = self.browser.get_log("browser")
        return [entry["message"] for entry in entries if entry["source"] != "network"]
