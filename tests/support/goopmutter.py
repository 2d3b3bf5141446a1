# SPDX-License-Identifier: LGPL-2.1-or-later
"""Input and photographs on the Mutter of with-display. Tests use them through goopdesktop.

goop-test-mutter.c makes the same calls for tests in C. Python cannot load that code instead, because it is built with
the GLib and the sanitizers of the build, and the interpreter has the system's GLib.
"""

import ctypes
import os
import tempfile

import cairo
from gi.repository import Gio, GLib

from gooptest import BUILD_DIR, PATIENCE_SECONDS, run

REMOTE_DESKTOP = "org.gnome.Mutter.RemoteDesktop"
SCREEN_CAST = "org.gnome.Mutter.ScreenCast"
IDLE_MONITOR = "org.gnome.Mutter.IdleMonitor"
BTN_LEFT = 0x110
MODIFIERS = {"shift": "Shift_L", "ctrl": "Control_L", "alt": "Alt_L"}


class Mutter:
    """A remote desktop session. Points are in the screen's pixels."""

    def __init__(self) -> None:
        self.width, self.height = map(int, os.environ["GOOP_TEST_SCREEN"].split("x"))
        self._bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        self._context = GLib.MainContext()
        self._signals: dict[str, int] = {}
        self._context.push_thread_default()
        for name in "WatchFired", "PipeWireStreamAdded":
            self._bus.signal_subscribe(None, None, name, None, None, Gio.DBusSignalFlags.NONE, self._note_signal)
        self._context.pop_thread_default()

        [self._session] = self._call(REMOTE_DESKTOP, "/org/gnome/Mutter/RemoteDesktop", ".CreateSession")
        [name] = self._call(REMOTE_DESKTOP, self._session, "org.freedesktop.DBus.Properties.Get", "ss",
                            f"{REMOTE_DESKTOP}.Session", "SessionId")
        [cast] = self._call(SCREEN_CAST, "/org/gnome/Mutter/ScreenCast", ".CreateSession", "a{sv}",
                            {"remote-desktop-session-id": GLib.Variant("s", name)})
        [self._stream] = self._call(SCREEN_CAST, cast, ".Session.RecordMonitor", "sa{sv}", "Meta-0", {})
        self._call(REMOTE_DESKTOP, self._session, ".Session.Start")
        self._wait_for_signal("PipeWireStreamAdded")

        # A device comes into being with its first event.
        self.press("shift")
        self.tap(self.width, self.height)
        self.move_pointer(self.width, self.height)

    def _call(self, service: str, path: str, method: str, signature: str = "", *arguments: object) -> tuple[str]:
        """A method that begins with a dot is relative to the service's name."""
        interface, _, name = (service + method if method.startswith(".") else method).rpartition(".")
        reply: tuple[str] = self._bus.call_sync(service, path, interface, name,
                                                GLib.Variant(f"({signature})", arguments), None,
                                                Gio.DBusCallFlags.NONE, PATIENCE_SECONDS * 1000).unpack()
        return reply

    def _note_signal(self, bus: object, sender: str, path: str, interface: str, name: str,
                     arguments: GLib.Variant) -> None:
        self._signals[name] = arguments[0]

    def _wait_for_signal(self, name: str) -> int:
        timeout = GLib.timeout_source_new_seconds(PATIENCE_SECONDS)
        timeout.set_callback(lambda *data: GLib.SOURCE_REMOVE)
        timeout.attach(self._context)
        while name not in self._signals:
            assert not timeout.is_destroyed(), f"Mutter did not send {name}"
            self._context.iteration(True)
        timeout.destroy()
        return self._signals.pop(name)

    def _send(self, method: str, signature: str, *arguments: object) -> None:
        """Returns once the event has passed through Mutter, which its idle monitor tells."""
        self._call(IDLE_MONITOR, "/org/gnome/Mutter/IdleMonitor/Core", ".AddUserActiveWatch")
        self._call(REMOTE_DESKTOP, self._session, f".Session.{method}", signature, *arguments)
        self._wait_for_signal("WatchFired")

    def _keep_on_screen(self, x: float, y: float) -> tuple[float, float]:
        return min(x, self.width - 1), min(y, self.height - 1)

    def press(self, combination: str) -> None:
        find_symbol = ctypes.CDLL("libxkbcommon.so.0").xkb_keysym_from_name
        symbols = [find_symbol(MODIFIERS.get(name, name).encode(), 0) for name in combination.split("+")]
        assert all(symbols), f"there is no key {combination}"
        for pressed, order in (True, symbols), (False, symbols[::-1]):
            for symbol in order:
                self._send("NotifyKeyboardKeysym", "ub", symbol, pressed)

    def move_pointer(self, x: float, y: float) -> None:
        self._send("NotifyPointerMotionAbsolute", "sdd", self._stream, *self._keep_on_screen(x, y))

    def click(self) -> None:
        for pressed in True, False:
            self._send("NotifyPointerButton", "ib", BTN_LEFT, pressed)

    def tap(self, x: float, y: float) -> None:
        self._send("NotifyTouchDown", "sudd", self._stream, 0, *self._keep_on_screen(x, y))
        self._send("NotifyTouchUp", "u", 0)

    def photograph(self) -> cairo.ImageSurface:
        """Each has a screen cast of its own, because Mutter may send nothing to a stream's second reader."""
        [cast] = self._call(SCREEN_CAST, "/org/gnome/Mutter/ScreenCast", ".CreateSession", "a{sv}", {})
        self._call(SCREEN_CAST, cast, ".Session.RecordMonitor", "sa{sv}", "Meta-0", {})
        self._call(SCREEN_CAST, cast, ".Session.Start")
        with tempfile.NamedTemporaryFile(suffix=".png") as file:
            run(BUILD_DIR / "tests/support/grab-screen", str(self._wait_for_signal("PipeWireStreamAdded")), file.name)
            self._call(SCREEN_CAST, cast, ".Session.Stop")
            return cairo.ImageSurface.create_from_png(file.name)
