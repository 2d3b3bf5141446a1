# SPDX-License-Identifier: LGPL-2.1-or-later
"""What Orca, GNOME's screen reader, says about the menu."""

import os
import pty
import re
import subprocess
import threading
import unittest

import gooptest
from goopdesktop import Application, press
from gooptest import BUILD_DIR, wait_until


class Orca:
    """A running Orca with no voice. Its log tells what it would say."""

    def __init__(self):
        self.speech = []
        # Orca writes its log line by line only to a terminal.
        self._log, self._terminal = pty.openpty()
        threading.Thread(target=self._listen, daemon=True).start()
        environment = {name: value for name, value in os.environ.items() if name != "LD_PRELOAD"}
        self._process = subprocess.Popen(["orca", "--disable", "braille", "--debug-file", os.ttyname(self._terminal)],
                                         env={**environment, "SPEECHD_CMD": "/bin/false"},
                                         stdout=subprocess.DEVNULL)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._process.kill()
        self._process.wait()

    def _listen(self):
        for line in open(self._log, errors="replace"):
            if match := re.search(r"SPEECH OUTPUT: '(.*?)' ?(\{|voice|$)", line):
                self.speech.append(match[1])

    def expect(self, pattern):
        """Waits for Orca to say something that matches, and forgets all that it has said."""
        def has_spoken():
            assert self._process.poll() is None, "Orca has ended. It does not start while another Orca runs."
            return re.search(pattern, " ".join(self.speech))

        try:
            wait_until(has_spoken, f"Orca to say {pattern!r}")
        except AssertionError as error:
            raise AssertionError(f"{error}; it said {self.speech}") from None
        self.speech.clear()


class OrcaTest(unittest.TestCase):
    def test_speech(self):
        # GTK 4.8 warns when Orca asks for a position on the screen.
        # It also leaks the list of actions that Orca asks for. The test over AT-SPI checks this program for leaks.
        env = {"G_DEBUG": "fatal-criticals", "LSAN_OPTIONS": "detect_leaks=0"}
        self.enterContext(Application(BUILD_DIR / "tests/menu/menu-app", env=env))
        orca = self.enterContext(Orca())
        orca.expect(r"Create.*button")

        for key, speech in [("space", "expanded"),
                            ("space", "collapsed"),
                            ("space", "expanded"),
                            ("Tab", r"Copy.*button"),
                            ("Tab", r"Bold.*check box.*not checked"),
                            ("Tab", r"Size.*button"),
                            ("Return", "expanded"),
                            ("Tab", r"Small(?!.*not selected).*selected.*radio button"),
                            ("Tab", r"Large.*not selected.*radio button"),
                            ("Escape", r"Size.*button")]:
            # Orca notes an object's state only after it has spoken of it, and misses a change in between.
            press("Shift_L")
            orca.expect("(?i)shift")
            press(key)
            orca.expect(speech)


gooptest.main()
