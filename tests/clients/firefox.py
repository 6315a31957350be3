"""A stock Firefox, driven by Mozilla's Marionette. Playwright needs a build of its own."""

import shutil
from base64 import b64decode
from pathlib import Path

from marionette_driver import By, Wait, errors
from marionette_driver.marionette import Marionette

# Marionette turns off updates, telemetry and most other background requests. This is the rest.
QUIET = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}
NOT_READY = (
    errors.ElementClickInterceptedException,
    errors.ElementNotInteractableException,
    errors.NoSuchElementException,
    errors.StaleElementException,
)


def find_firefox():
    found = shutil.which("firefox") or shutil.which("firefox-esr")
    if found is None:
        return None
    # Marionette needs the program itself, and a package puts a script on PATH.
    folder = Path(found).parent
    programs = (folder / "FirefoxApp/firefox", folder / "firefox-esr", Path(found))
    return next(program.resolve() for program in programs if program.exists())


class Firefox(Marionette):
    def __init__(self, program, folder):
        self.downloads, self.log = folder / "downloads", folder / "firefox.log"
        self.downloads.mkdir()
        saving = {"browser.download.folderList": 2, "browser.download.dir": str(self.downloads)}
        super().__init__(
            app="fxdesktop",
            bin=str(program),
            port=0,
            headless=True,
            prefs=QUIET | saving | {"pdfjs.disabled": True},
            gecko_log=str(self.log),
        )

    def until(self, condition, what):
        wait = Wait(self, 30, ignored_exceptions=NOT_READY)
        return wait.until(lambda _: condition(), message=what)

    def showing(self, selector, words=""):
        """The first visible element of those that hold the words, in any case."""
        for element in self.find_elements(By.CSS_SELECTOR, selector):
            held = " ".join(element.get_property("textContent").split())
            if words.lower() in held.lower() and element.is_displayed():
                return element
        raise errors.NoSuchElementException(f"No {selector} shows “{words}”.")

    def expect(self, selector, words=""):
        return self.until(lambda: self.showing(selector, words), f"{selector} “{words}”")

    def expect_text(self, selector, text):
        def matches():
            return self.showing(selector).text.lower().split() == text.lower().split()

        self.until(matches, f"{selector} = “{text}”")

    def press(self, words, selector="button"):
        def click():
            element = self.showing(selector, words)
            # Marionette would scroll it only as far as the bottom edge, under the totals bar.
            self.execute_script("arguments[0].scrollIntoView({block: 'center'})", [element])
            element.click()
            return True

        self.until(click, f"press “{words}”")

    def printed(self):
        """The page as Firefox prints it."""
        return b64decode(self._send_message("WebDriver:Print", {}, key="value"))

    def downloaded(self):
        def finished():
            files = [*self.downloads.iterdir()]
            return len(files) == 1 and files[0].suffix != ".part" and files[0].read_bytes()

        return self.until(finished, "a download")

    def page_errors(self):
        lines = self.log.read_text(errors="replace").splitlines()
        return [line for line in lines if line.startswith("JavaScript error: http")]
