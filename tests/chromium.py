"""The Chromium that browser tests and benchmarks drive."""

import os
import shutil

from playwright.sync_api import Page

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
]
# A new window would load the address bar's own web pages, which takes as long as a short test.
# This list replaces Playwright's, so it repeats what matters of that.
LEAN = [
    "--disable-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,"
    "SpareRendererForSitePerProcess,RenderDocument,HttpsUpgrades,MediaRouter,OptimizationHints,"
    "PaintHolding,Translate",
]
MISSING = "No Chromium on PATH. Install it, or set RIVOLI_CHROMIUM, to run the browser tests."


def find_chromium() -> str | None:
    names = [chosen] if (chosen := os.environ.get("RIVOLI_CHROMIUM")) else NAMES
    return next(filter(None, map(shutil.which, names)), None)


def add_latency(page: Page, milliseconds: int = 400) -> None:
    """As on a phone in a hall. Chromium only."""
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    network = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    session.send("Network.emulateNetworkConditions", {**network, "latency": milliseconds})
