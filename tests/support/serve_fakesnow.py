"""Serves fakesnow on the port given. Runs in fakesnow's own environment, not in the tests'."""

import sys

import uvicorn
from fakesnow.server import JSONResponse, app, shared_fs


def render(self, content, plain=JSONResponse.render):
    """Connector 5 refuses a login's reply without these fields. All else is fakesnow's own."""
    reply = content.get("data") or {}
    if "token" in reply:
        reply |= {"masterToken": reply["token"], "sessionId": 1}
        reply |= {"validityInSeconds": 3600, "masterValidityInSeconds": 3600}
    return plain(self, content)


JSONResponse.render = render
shared_fs.duck_conn.execute("SET GLOBAL autoinstall_known_extensions = false")
uvicorn.run(app, host="127.0.0.1", port=int(sys.argv[1]))
