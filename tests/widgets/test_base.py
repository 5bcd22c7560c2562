import sys
import types

from innovation_nb import Innovation, table

THREE_SQUARES = """
from innovation_nb.core.display import svg
from innovation_nb.core.display.picture import Picture
from innovation_nb.widgets.workbenches.bench import Bench

class Squares(Bench):
    def picture(self):
        hit = '<rect class="hit" x="{}" y="9" width="80" height="80" fill-opacity="0"/>'
        body = "".join(svg.part(name, hit.format(9 + 99 * n)) for n, name in enumerate("abc"))
        return Picture(svg.document(300, 99, body), "Squares", "abc")

    def click(self, target):
        if target == "b":
            raise ValueError("<b>No</b>")
        clicks.append(target)

    form = lambda self: {}
    clickable = lambda self: ["a", "c"]
    tips = lambda self: {"c": "<i>See</i>"}

clicks, widget = [], Squares()
widget.refresh()
widget
"""


def test_a_saved_notebook_keeps_the_picture_and_fixed_text():
    game = Innovation(seed=1)
    bundle, _ = table(game, view="teacher")._repr_mimebundle_()
    assert bundle["text/plain"] == repr(game)
    assert bundle["text/html"].startswith('<img src="data:image/svg+xml')


def test_colab_is_told_of_its_widget_manager(monkeypatch):
    colab = types.ModuleType("google.colab.output")
    colab.enable_custom_widget_manager = lambda: None
    colab._widgets = types.SimpleNamespace(_installed_url="manager.js")
    monkeypatch.setitem(sys.modules, colab.__name__, colab)
    _, metadata = table(Innovation(seed=1))._repr_mimebundle_()
    assert "manager.js" in str(metadata)


def test_pointing_by_mouse_and_keys(lab):
    output = lab.run(THREE_SQUARES)
    output.locator('[data-target="c"]').hover()
    assert output.locator(".inb-tip").inner_text() == "<i>See</i>"
    before = output.locator(".inb-canvas").bounding_box()
    output.locator('[data-target="b"]').click()
    output.get_by_text("<b>No</b>").wait_for()
    assert output.locator(".inb-canvas").bounding_box() == before
    for key in ["Shift+Tab", "Tab", "d", "d", "ArrowRight", "Enter", "ArrowRight", " "]:
        lab.page.keyboard.press(key)
    output.get_by_text("<b>No</b>").wait_for(state="hidden")
    assert lab.value("clicks") == ["c", "a"]
    assert output.locator(".inb-ring").count() == 1  # "d d" has not deleted the cell


def test_a_double_click_on_a_workbench_acts_once(lab):
    output = lab.run(THREE_SQUARES)
    output.locator('[data-target="a"]').dblclick(delay=60)
    output.locator('[data-target="c"]').click()
    assert lab.value("clicks") == ["a", "c"]
