"""The program on a real X server, as a screen reader and a keyboard with dead keys meet it.

Run by `./dev test-desktop`, which supplies the display and the session bus.
"""

import os
import subprocess
import tempfile
import time
import unittest

import pyatspi
from gi.repository import GLib

PROGRAM = os.environ["HITBOX_PROGRAM"]


def xdotool(*words):
    subprocess.run(["xdotool", *map(str, words)], check=True)


def wait_for(condition):
    deadline = time.monotonic() + 20
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        if found := condition():
            return found
        time.sleep(0.05)
    raise AssertionError("It did not happen")


def showing(node):
    for child in node:
        if child and child.getState().contains(pyatspi.STATE_SHOWING):
            yield child
            yield from showing(child)


def text_of(node):
    return node.queryText().getText(0, -1)


class DesktopTest(unittest.TestCase):
    def start(self, language):
        home = self.enterContext(tempfile.TemporaryDirectory())
        process = subprocess.Popen(
            [PROGRAM, "--lang", language],
            env=os.environ | {"XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home},
        )
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)

        def application():
            for each in pyatspi.Registry.getDesktop(0):
                if each and each.get_process_id() == process.pid and list(showing(each)):
                    self.application = each
                    return self.focused()

        wait_for(application)

    def find(self, name):
        return wait_for(lambda: [n for n in showing(self.application) if n.name == name])[0]

    def focused(self):
        return [
            node
            for node in showing(self.application)
            if node.getState().contains(pyatspi.STATE_FOCUSED)
        ]

    def press(self, name):
        button = self.find(name)
        button.queryComponent().grabFocus()
        wait_for(lambda: button in self.focused())
        xdotool("key", "space")

    def spoken(self, node):
        """AT-SPI has no textual value, so it travels as the description."""
        return node.description.replace("\xa0", " ")

    def test_shapes_rows_and_the_verdict_have_translated_names_and_values(self):
        self.start("nl")
        self.assertIn("x = 140, y = 130, straal = 30", self.spoken(self.find("cirkel c2")))
        self.assertIn("GEEN BOTSING", self.spoken(self.find("Uitkomst")))
        self.assertIn("40 + 30", self.spoken(self.find("De som van de stralen")))

    def test_a_drag_into_a_collision_is_announced_once(self):
        self.start("pt")
        heard = []

        def listen(event):
            if event.detail1 and event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
                heard.append(event.source.name)

        pyatspi.Registry.registerEventListener(listen, "object:state-changed:showing")
        self.addCleanup(
            pyatspi.Registry.deregisterEventListener, listen, "object:state-changed:showing"
        )
        shape = self.find("círculo c2")
        box = shape.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)
        xdotool("mousemove", box.x + box.width // 2, box.y + box.height // 2, "mousedown", 1)
        for _ in range(box.width // 2):
            xdotool("mousemove_relative", "--", -2, 0)
        xdotool("mouseup", 1)
        wait_for(lambda: heard and "Está colidindo" in self.spoken(shape))
        wait_for(self.focused)  # One more exchange, for anything that was still on its way.
        self.assertEqual([words.split(".")[0] for words in heard], ["COLISÃO"])

    def test_dead_keys_work_in_every_kind_of_field(self):
        subprocess.run(["setxkbmap", "br"], check=True)
        self.start("en")

        def check(name):
            field = self.find(name) if isinstance(name, str) else name
            field.queryComponent().grabFocus()
            wait_for(lambda: field in self.focused())
            xdotool("key", "ctrl+a", "dead_tilde", "a", "dead_diaeresis", "e")
            wait_for(lambda: text_of(field) == "ãë")

        def check_dialog(count):
            def fields():
                dialog = self.application[self.application.childCount - 1]
                found = [n for n in showing(dialog) if n.getRole() == pyatspi.ROLE_TEXT]
                return dialog.getRole() == pyatspi.ROLE_DIALOG and found

            self.assertEqual(len(wait_for(fields)), count)
            for field in fields():
                check(field)

        check("x of c1")
        xdotool("key", "Escape", "ctrl+4")
        check("Your code")
        xdotool("key", "ctrl+3", "ctrl+Next")
        self.press("Enter a class code…")
        check_dialog(1)
        xdotool("key", "Escape")
        wait_for(lambda: self.application.childCount == 1 and self.focused())
        xdotool("key", "ctrl+Next")
        self.press("Make a lesson…")
        check_dialog(10)


if __name__ == "__main__":
    unittest.main()
