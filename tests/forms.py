"""Working a workbench's form as the browser does."""


def choose(bench, row, label, value=None):
    bench.receive({"do": "set", "row": row, "label": label, "value": value})
    assert not bench.error


def click(bench, *targets):
    for target in targets:
        bench.receive({"do": "click", "target": target})
        assert not bench.error
