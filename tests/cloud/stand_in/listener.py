"""An HTTP server on 127.0.0.1 that hands each request to a function."""

import json
import select
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer
from urllib.parse import parse_qsl, unquote, urlsplit

from .protocol import Request

HANG, CLOSE = "hang", "close"  # what the function may give in place of a reply


class Listener(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, answer, port=0):
        super().__init__(("127.0.0.1", port), Handler)
        self.answer = answer
        self.address = f"http://127.0.0.1:{self.server_address[1]}"
        self.stopped = False
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def server_bind(self):
        TCPServer.server_bind(self)  # HTTPServer's would ask DNS for the host's name

    def stop(self):
        self.stopped = True
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def respond(self):
        url = urlsplit(self.path)
        content = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        query = dict(parse_qsl(url.query, keep_blank_values=True))
        request = Request(self.command, unquote(url.path), query, self.headers, content)
        with suppress(ValueError):
            if isinstance(body := json.loads(content), dict):
                request.body = body
        reply = self.server.answer(request)
        if reply == HANG:
            # The socket becomes readable when the client closes it.
            while not self.server.stopped and not select.select([self.connection], [], [], 0.01)[0]:
                pass
        elif reply != CLOSE:
            with suppress(ConnectionError):
                self.send(request, reply)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = respond

    def send(self, request, reply):
        content, headers = reply.body, {"X-Request-Id": request.id, **reply.headers}
        if isinstance(content, dict):
            content = json.dumps(without_nulls(content), ensure_ascii=False).encode()
            headers["Content-Type"] = "application/json;charset=UTF-8"
        request.status = reply.status
        self.send_response(reply.status)
        for name, value in {**headers, "Content-Length": len(content)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *arguments):
        pass


def without_nulls(value):
    """The services leave out a field that has no value."""
    if isinstance(value, dict):
        return {key: without_nulls(item) for key, item in value.items() if item is not None}
    if isinstance(value, list):
        return [without_nulls(item) for item in value]
    return value
