"""A reverse proxy that serves the dashboard under a path, as a company's gateway would."""

import http.client
import threading
from contextlib import closing, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PATH = "/tools/freshness"


class _Forwarder(BaseHTTPRequestHandler):
    def forward(self):
        if not self.path.startswith(PATH):
            return self.send_error(404)
        if self.server.is_cut_off:
            return self.send_error(502)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        with closing(http.client.HTTPConnection(self.server.upstream)) as upstream:
            upstream.request(self.command, self.path.removeprefix(PATH) or "/", body, self.headers)
            reply = upstream.getresponse()
            self.send_response_only(reply.status)
            for header in reply.getheaders():
                self.send_header(*header)
            self.end_headers()
            return self.wfile.write(reply.read())

    do_GET = do_POST = do_PATCH = do_DELETE = forward  # noqa: N815

    def log_message(self, *_):
        pass


@contextmanager
def proxy_to(url):
    """Its `url` has no slash at the end. While `is_cut_off`, it answers with its own error page."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Forwarder) as proxy:
        proxy.upstream, proxy.is_cut_off = url.removeprefix("http://"), False
        proxy.url = f"http://127.0.0.1:{proxy.server_port}{PATH}"
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()
