"""A small HTTP server on loopback, which the stand-ins are built on."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Exchange(BaseHTTPRequestHandler):
    """One request. The connection closes after it, so a handler that sends nothing hangs up."""

    disable_nagle_algorithm = True

    def do_POST(self):
        length = int(self.headers.get("Content-Length", 0))
        self.body = self.rfile.read(length)
        if len(self.body) < length:  # the sender was killed midway
            return
        with suppress(ConnectionError):
            self.server.respond(self)

    do_GET = do_DELETE = do_POST

    def begin(self, status=200, headers=None):
        self.send_response(status)
        for name, value in ({"Content-Type": "application/json"} | (headers or {})).items():
            self.send_header(name, str(value))
        self.end_headers()

    def send_line(self, data):
        self.wfile.write(json.dumps(data).encode() + b"\n")

    def reply(self, data, status=200, headers=None):
        self.begin(status, headers)
        self.send_line(data)

    def log_message(self, *_):
        pass


class WebServer:
    """Calls `respond(exchange)` in a thread per request. It keeps its port across a restart."""

    def __init__(self, respond):
        self.port = 0
        self._respond = respond
        self._server = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        self._server = _Server(("127.0.0.1", self.port), Exchange)
        self._server.respond = self._respond
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        if server := self._server:
            self._server = None
            server.shutdown()
            server.server_close()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128
