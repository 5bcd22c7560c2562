from innovation_nb.core.display.picture import Picture
from innovation_nb.widgets.base import Panel, PictureWidget

THREE_SQUARES = """
from innovation_nb.core import svg
from innovation_nb.core.picture import Picture
from innovation_nb.widgets.base import PictureWidget

def clicked(target):
    if target == "b":
        raise ValueError("<b>No</b>")
    clicks.append(target)

square = '<rect class="hit" x="{}" y="9" width="80" height="80" fill="transparent" stroke="none"/>'
body = "".join(svg.part(name, square.format(9 + 99 * n)) for n, name in enumerate("abc"))
clicks, widget = [], PictureWidget(clicked)
widget.show(Picture(svg.document(300, 99, body), "Squares", "abc"), ["a", "c"], {"c": "<i>See</i>"})
widget
"""


def test_a_saved_notebook_keeps_the_picture_and_fixed_text():
    widget = PictureWidget()
    widget.show(Picture("<svg/>", "Nothing", "no parts"))
    for shown in (widget, Panel([widget], widget)):
        bundle = shown._repr_mimebundle_()
        assert bundle["text/plain"] == "no parts"
        assert bundle["text/html"].startswith('<img src="data:image/svg+xml')


def test_pointing_by_mouse_and_keys(lab):
    output = lab.run(THREE_SQUARES)
    output.locator('[data-target="c"]').hover()
    assert output.locator(".inb-tip").inner_text() == "<i>See</i>"
    output.locator('[data-target="b"]').click()
    output.get_by_text("<b>No</b>").wait_for()
    for key in ["Shift+Tab", "Tab", "d", "d", "ArrowRight", "Enter", "ArrowRight", " "]:
        lab.page.keyboard.press(key)
    output.locator(".inb-error").wait_for(state="hidden")
    assert lab.value("clicks") == ["c", "a"]
    assert output.locator(".inb-ring").count() == 1  # "d d" has not deleted the cell
