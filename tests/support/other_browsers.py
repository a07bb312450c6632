"""WebKit and Firefox behind one small interface, with real pointer and key input."""

import itertools
import json
import os
import signal
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from websockets.sync.client import connect

from tests.support.browser import find_free_port
from tests.support.waiting import wait_until

# Resolves to the centre of the first visible match that has `text`, after scrolling to it.
_LOCATE_SCRIPT = """(selector, text) => {
  const element = [...document.querySelectorAll(selector)].find(
    (e) => e.getClientRects().length && e.textContent.includes(text) && e.ariaBusy !== "true");
  element?.scrollIntoView({ block: "nearest", behavior: "instant" });
  const box = element?.getBoundingClientRect();
  return box ? [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)] : null;
}"""
_RECORD_ERRORS_SCRIPT = """() => {
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
}"""


class Browser:
    """A subclass has `load_url`, `evaluate_script`, `click_point` and `type_text`."""

    def open_url(self, url):
        self.load_url(url)
        self.evaluate_script(_RECORD_ERRORS_SCRIPT)

    def locate_element(self, selector, text=""):
        """Wait until the element exists and has stopped moving, and return its centre."""
        points = [None]

        def is_stable():
            points.append(self.evaluate_script(_LOCATE_SCRIPT, selector, text))
            return points[-1] and points[-1] == points[-2]

        wait_until(is_stable)
        return points[-1]

    def click_element(self, selector, text=""):
        self.click_point(*self.locate_element(selector, text))


class WebKitBrowser(Browser):
    def __init__(self, driver):
        self.driver = driver

    def load_url(self, url):
        self.driver.get(url)

    def evaluate_script(self, function, *arguments):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def click_point(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def type_text(self, text):
        self.driver.switch_to.active_element.send_keys(text)


class FirefoxBrowser(Browser):
    """Speaks WebDriver BiDi, since Debian has no geckodriver."""

    def __init__(self, websocket):
        self._websocket, self._command_ids = websocket, itertools.count(1)
        self._send_command("session.new", capabilities={})
        self._context = self._send_command("browsingContext.create", type="tab")["context"]
        self._send_page_command(
            "browsingContext.setViewport", viewport={"width": 360, "height": 740}
        )

    def load_url(self, url):
        self._send_page_command("browsingContext.navigate", url=url, wait="complete")

    def evaluate_script(self, function, *arguments):
        reply = self._send_command(
            "script.evaluate",
            expression=f"JSON.stringify(({function})(...{json.dumps(arguments)}) ?? null)",
            target={"context": self._context},
            awaitPromise=False,
        )
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def click_point(self, x, y):
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._perform_actions("pointer", [{"type": "pointerMove", "x": x, "y": y}, *presses])

    def type_text(self, text):
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._perform_actions("key", keys)

    def _perform_actions(self, source_type, actions):
        source = {"type": source_type, "id": source_type, "actions": actions}
        self._send_page_command("input.performActions", actions=[source])

    def _send_page_command(self, method, **parameters):
        return self._send_command(method, context=self._context, **parameters)

    def _send_command(self, method, **parameters):
        command_id = next(self._command_ids)
        self._websocket.send(json.dumps({"id": command_id, "method": method, "params": parameters}))
        while (reply := json.loads(self._websocket.recv(60))).get("id") != command_id:
            pass
        assert reply["type"] == "success", reply
        return reply["result"]


@contextmanager
def _run_listening_process(command, port, environment):
    """Run `command` in a process group of its own until the block ends."""

    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(
        command,
        env=os.environ | environment,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    ) as process:
        try:
            wait_until(is_listening, 90)
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def launch_webkit(directory):
    port = find_free_port()
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    with _run_listening_process(command, port, {"HOME": str(directory), "no_proxy": "*"}):
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        options.ignore_local_proxy_environment_variables()
        with webdriver.Remote(f"http://127.0.0.1:{port}", options=options) as driver:
            driver.set_window_rect(width=450, height=900)
            yield WebKitBrowser(driver)


@contextmanager
def launch_firefox(directory):
    port = find_free_port()
    command = ["firefox-esr", "--headless", "--profile", directory, "--remote-debugging-port"]
    # With this variable, Firefox opens no connection beyond loopback.
    environment = {"HOME": str(directory), "MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"}
    with (
        _run_listening_process([*command, str(port)], port, environment),
        connect(f"ws://127.0.0.1:{port}/session", max_size=None) as websocket,
    ):
        yield FirefoxBrowser(websocket)
