"""Serving the play page with Voila, to this computer alone."""

import json
import secrets
import webbrowser
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

from innovation_nb.core.validation import whole_number

# Voila's own page, less the two style sheets that it would fetch from the internet. The warning
# must come before Voila's own listener, which ends the game even if the user chooses to stay.
_TEMPLATE = """\
{%- extends "voila/templates/lab/index.html.j2" -%}
{%- block notebook_css -%}
{% for line in super().splitlines() if "cdn.jsdelivr.net" not in line %}{{ line | safe }}
{% endfor %}
<script>
  addEventListener("beforeunload", (event) => {
    if (!document.querySelector("[data-unsaved]")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  });
</script>
{%- endblock notebook_css -%}
"""
# The extra `site` installs JupyterLite's kernel as an extension, which cannot load here.
_WITHOUT_LITE = {"extension_denylist": ["@jupyterlite/pyodide-kernel-extension"]}


def serve(port: int = 8866, open_browser: bool = True) -> None:
    """Serve until interrupted, on the first free port from `port`, and print the address.

    The address holds a secret token, which keeps out the computer's other users and other web
    sites. Games are saved in, and opened from, the current folder.
    """
    port = whole_number(port, "port", 1, 65535)
    if find_spec("voila") is None:
        raise RuntimeError("The play page needs Voila. Install it with: pip install voila")
    from jupyter_server.auth.identity import PasswordIdentityProvider
    from traitlets.config import Config
    from voila.app import Voila  # type: ignore[import-untyped]

    token = secrets.token_hex(24)

    class Identities(PasswordIdentityProvider):
        def set_login_cookie(self, handler: Any, user: Any) -> None:
            super().set_login_cookie(handler, user)
            if not handler.get_cookie("_xsrf"):  # a closing tab needs it to end its kernel
                handler.set_cookie("_xsrf", secrets.token_hex(16))

    class Server(Voila):  # type: ignore[misc]
        def launch_browser(self) -> None:
            """Voila calls this once it listens. Its own address would lack the token."""
            address = f"{self.connection_url}?token={token}"
            print(f"Play at {address}\nPress Ctrl+C to stop.", flush=True)
            if open_browser:
                Thread(target=webbrowser.open, args=[address], daemon=True).start()

        def init_settings(self) -> Any:
            settings = super().init_settings()
            self.kernel_spec_manager.kernel_dirs = []  # so that the kernel is this Python
            return settings | {"allow_remote_access": False}

    with TemporaryDirectory() as folder:
        notebook = Path(folder, "Innovation.ipynb")
        notebook.write_text(json.dumps(_notebook()))
        Path(folder, "index.html.j2").write_text(_TEMPLATE)
        config = {"ServerApp": {"allow_remote_access": False}, "VoilaConfiguration": _WITHOUT_LITE}
        server = Server(config=Config(config))
        fixed = ["--Voila.ip=127.0.0.1", "--Voila.open_browser=True", "--Voila.log_level=ERROR"]
        server.initialize([str(notebook), f"--port={port}", *fixed])
        server.token, server.identity_provider_class = token, Identities
        server.template_paths.insert(0, folder)
        server.start()


def _notebook() -> dict[str, Any]:
    code = (
        f"import os; os.chdir({str(Path.cwd())!r})\n"
        "from innovation_nb.widgets.play_page import play_page\n"
        "play_page()"
    )
    cell = {"cell_type": "code", "id": "page", "source": code, "execution_count": None}
    return {
        "cells": [{**cell, "metadata": {}, "outputs": []}],
        "metadata": {"kernelspec": {"name": "python3", "display_name": "", "language": "python"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
