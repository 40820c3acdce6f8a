"""Serves the browser table, which `npm run build` in web/ puts in the `static` folder."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

STATIC = Path(__file__).parent / "static"

SAFE_PAGE = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src-attr 'unsafe-inline'; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}

_NOT_BUILT = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>High Orbit</title>
<body style="background: #0b1017; color: #dde4ee; font: 18px/1.5 system-ui; max-width: 36em; margin: 4em auto">
<h1>The table has not been built</h1>
<p>High Orbit is running from a checkout without its browser table. Build the table, then start High Orbit again:</p>
<pre>cd web
npm ci
npm run build</pre>
</body>
</html>
"""


class _Pages(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # After an upgrade, a cached page would ask for scripts that are gone.
        response.headers["Cache-Control"] = "no-cache"
        response.headers.update(SAFE_PAGE)
        return response


def add_pages(app: FastAPI, static: Path) -> None:
    if (static / "index.html").is_file():
        # The Windows registry can map scripts to text/plain, which browsers refuse to run as modules.
        mimetypes.add_type("text/javascript", ".js")
        app.mount("/", _Pages(directory=static, html=True))
    else:
        app.add_route("/", lambda _: HTMLResponse(_NOT_BUILT, 503, SAFE_PAGE))
