# SPDX-License-Identifier: LGPL-2.1-or-later
"""Uses a program as a person or a screen reader would: by real keys and clicks, and over AT-SPI.

    with Application(BUILD_DIR / "src/demo/goop-demo") as demo:
        toggle = demo.find("Menu")
        demo.click(toggle)
        wait_until(lambda: "expanded" in toggle.states)
        press("Escape")

It needs the private display and session bus of with-display, and works on X11 and on Mutter alike.
"""

import atexit
import ctypes
import functools
import io
import itertools
import os
import re
import shutil
import struct
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path

import cairo
import gi

from goopmutter import Mutter
from gooptest import run, wait_until

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib

ON_MUTTER = "WAYLAND_DISPLAY" in os.environ
_get_mutter = functools.cache(Mutter)


@functools.cache
def _start_accessibility_bus() -> None:
    launcher = shutil.which("at-spi-bus-launcher", path="/usr/libexec:/usr/lib/at-spi2-core:/usr/lib")
    assert launcher, "at-spi2-core is not installed"
    # The bus announces each service that it starts, on the stream that carries the test's results.
    bus = subprocess.Popen([launcher, "--launch-immediately"], stdout=subprocess.DEVNULL,
                           stderr=subprocess.DEVNULL)
    atexit.register(bus.terminate)
    run("gdbus", "wait", "--session", "org.a11y.Bus")
    # A busy machine can keep a program from answering for longer than AT-SPI's usual 0.8 s.
    Atspi.set_timeout(30_000, 30_000)
    # This starts the registry, so that the first program need not wait for it.
    Atspi.get_desktop(0).get_child_count()


def _ask_to_close(window: int) -> None:
    """Sends the WM_DELETE_WINDOW message, for which xdotool has no command."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    server = ctypes.c_void_p(xlib.XOpenDisplay(None))
    protocols, delete = (xlib.XInternAtom(server, name, False) for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW"))
    client_message = 33
    event = struct.pack("iLiPLLi5l", client_message, 0, True, 0, window, protocols, 32, delete, 0, 0, 0, 0)
    xlib.XSendEvent(server, ctypes.c_ulong(window), False, ctypes.c_long(0), event)
    xlib.XCloseDisplay(server)


def xdotool(*arguments: object) -> str:
    return run("xdotool", *map(str, arguments))


def _move_pointer(x: float, y: float) -> None:
    if ON_MUTTER:
        _get_mutter().move_pointer(x, y)
    else:
        xdotool("mousemove", round(x), round(y))


def press(*keys: str) -> None:
    """Presses keys such as "Tab" or "shift+Right", one after another."""
    if ON_MUTTER:
        for key in keys:
            _get_mutter().press(key)
    else:
        # With newer keymaps, xdotool adds a modifier to F1 to F10 unless it is given their key codes.
        xdotool("key", *(re.sub(r"\bF(\d|10)$", lambda match: str(66 + int(match[1])), key) for key in keys))


class Node:
    """An accessible object. Nothing is cached: each property asks the program."""

    def __init__(self, accessible: Atspi.Accessible) -> None:
        self.accessible = accessible

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Node) and self.accessible == other.accessible

    def __repr__(self) -> str:
        return f"<{self.role} {self.name!r}>"

    def _fresh(self) -> Atspi.Accessible:
        self.accessible.clear_cache()
        return self.accessible

    @property
    def name(self) -> str:
        return str(self._fresh().get_name())

    @property
    def description(self) -> str:
        return str(self._fresh().get_description())

    @property
    def role(self) -> str:
        """Such as "push button", "toggle button" or "slider"."""
        name = str(Atspi.role_get_name(self._fresh().get_role()))
        # Newer versions of AT-SPI have a shorter name for the same role.
        return "push button" if name == "button" else name

    @property
    def states(self) -> set[str]:
        """Such as "focused", "expanded", "checked" and "sensitive"."""
        return {state.value_nick for state in self._fresh().get_state_set().get_states()}

    @property
    def value(self) -> float:
        return float(self._fresh().get_current_value())

    @property
    def bounds(self) -> tuple[int, int, int, int]:
        """x, y, width and height within the window. GTK 4.22 leaves the ancestors' CSS padding out of x and y."""
        box = self._fresh().get_extents(Atspi.CoordType.WINDOW)
        return box.x, box.y, box.width, box.height

    @property
    def children(self) -> list["Node"]:
        accessible = self._fresh()
        children = map(accessible.get_child_at_index, range(accessible.get_child_count()))
        return [Node(child) for child in children if child]

    def related(self, relation: str) -> list["Node"]:
        """The targets of a relation such as "controller-for" or "labelled-by"."""
        return [Node(found.get_target(i))
                for found in self._fresh().get_relation_set()
                if found.get_relation_type().value_nick == relation
                for i in range(found.get_n_targets())]

    def pick(self, x: float, y: float) -> "Node":
        """The innermost object at a point in the window, as a screen reader finds it under the pointer."""
        child = self._fresh().get_accessible_at_point(round(x), round(y), Atspi.CoordType.WINDOW)
        return Node(child).pick(x, y) if child and child != self.accessible else self

    def activate(self) -> None:
        """Performs the default action, as a screen reader does."""
        assert self.accessible.do_action(0)

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def find_all(self, name: str | None = None, role: str | None = None, state: str | None = None,
                 limit: int | None = None) -> list["Node"]:
        """The descendants that match now."""
        def search() -> list[list[Node]]:
            matches = (node for node in self.walk()
                       if (name is None or node.name == name) and (role is None or node.role == role)
                       and (state is None or state in node.states))
            try:
                return [list(itertools.islice(matches, limit))]
            except GLib.Error:  # An object went away during the walk.
                return []

        return wait_until(search, "the program to answer")[0]

    def find(self, name: str | None = None, role: str | None = None, state: str | None = None) -> "Node":
        """Waits for a descendant that matches, and returns the first."""
        return wait_until(lambda: self.find_all(name, role, state, limit=1), f"{name=}, {role=}, {state=}")[0]

    def dump(self, depth: int = 0) -> str:
        """The tree below this object, to look at."""
        line = f"{'  ' * depth}{self!r} {' '.join(sorted(self.states))}\n"
        return line + "".join(child.dump(depth + 1) for child in self.children)


class Application(Node):
    """A running program whose window has the keyboard. A warning or a crash in it fails the test."""

    def __init__(self, *command: str | Path, env: Mapping[str, str] = {}, cwd: Path | None = None) -> None:
        _start_accessibility_bus()
        _move_pointer(30_000, 30_000)
        environment = {**os.environ, "G_DEBUG": "fatal-warnings", **env}
        environment.pop("GTK_A11Y", None)

        self._output = tempfile.TemporaryFile("a+")
        self.process = subprocess.Popen(command, env=environment, cwd=cwd, stdout=self._output,
                                        stderr=subprocess.STDOUT)
        try:
            super().__init__(wait_until(self._find_accessible, "the program on the accessibility bus"))
            if ON_MUTTER:
                # Wayland does not tell where a window is, but this Mutter puts each new one in the middle.
                self._width, self._height = wait_until(self._find_size, "the program's window")
                self._origin = (_get_mutter().width - self._width) // 2, (_get_mutter().height - self._height) // 2
            else:
                self.window = wait_until(self._find_window, "the program's window")
                xdotool("windowfocus", "--sync", self.window)
        except AssertionError:
            self.process.kill()
            raise

    def __enter__(self) -> "Application":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _assert_running(self) -> None:
        assert self.process.poll() is None, f"the program exited with {self.process.returncode}:\n{self.output}"

    def _find_size(self) -> tuple[int, int] | None:
        self._assert_running()
        sizes = (window.bounds[2:] for window in self.children if "active" in window.states)
        return next((size for size in sizes if min(size) > 0), None)

    def _find_window(self) -> str | None:
        self._assert_running()
        search = ["xdotool", "search", "--onlyvisible", "--pid", str(self.process.pid)]
        return next(iter(subprocess.run(search, capture_output=True, text=True).stdout.split()), None)

    def _find_accessible(self) -> Atspi.Accessible | None:
        self._assert_running()
        for program in Node(Atspi.get_desktop(0)).children:
            try:
                if program.accessible.get_process_id() == self.process.pid:
                    return program.accessible
            except GLib.Error:  # An earlier program has not left the list yet.
                continue
        return None

    @property
    def output(self) -> str:
        """What the program has printed so far, on either stream."""
        self._output.seek(0)
        return self._output.read()

    def move_pointer(self, x: float, y: float) -> None:
        """Moves the pointer to a point in the window."""
        if ON_MUTTER:
            _move_pointer(self._origin[0] + x, self._origin[1] + y)
        else:
            xdotool("mousemove", "--window", self.window, round(x), round(y))

    def locate(self, node: Node) -> tuple[float, float]:
        """The middle of an object in the window, once that has stopped moving."""
        places = [node.bounds]

        def is_still() -> bool:
            places.append(node.bounds)
            return places[-6:] == [places[-1]] * 6

        wait_until(is_still, f"{node} to come to rest")
        x, y, width, height = places[-1]
        return x + width / 2, y + height / 2

    def hover(self, node: Node) -> None:
        self.move_pointer(*self.locate(node))

    def click(self, node: Node) -> None:
        self.hover(node)
        if ON_MUTTER:
            _get_mutter().click()
        else:
            xdotool("click", 1)

    def tap(self, node: Node) -> None:
        """Touches an object, which needs Mutter."""
        x, y = self.locate(node)
        _get_mutter().tap(self._origin[0] + x, self._origin[1] + y)

    def screenshot(self) -> cairo.ImageSurface:
        """The window as the screen shows it."""
        if ON_MUTTER:
            image = cairo.ImageSurface(cairo.FORMAT_RGB24, self._width, self._height)
            context = cairo.Context(image)
            context.set_source_surface(_get_mutter().photograph(), -self._origin[0], -self._origin[1])
            context.paint()
            return image

        png = subprocess.run(["import", "-silent", "-window", self.window, "png24:-"], capture_output=True,
                             check=True)
        return cairo.ImageSurface.create_from_png(io.BytesIO(png.stdout))

    def close(self) -> None:
        """Closes the window as its close button would, and checks that the program ends cleanly."""
        try:
            if self.process.poll() is None and ON_MUTTER:
                press("alt+F4")
            elif self.process.poll() is None:
                _ask_to_close(int(self.window))
            wait_until(lambda: self.process.poll() is not None, "the program to end")
            assert self.process.returncode == 0, f"the program exited with {self.process.returncode}:\n{self.output}"
        finally:
            self.process.kill()
            self.process.wait()
            self._output.close()
