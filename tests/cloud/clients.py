"""What the tests of the client share."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

from designer.cloud.client.account import Account
from designer.cloud.client.connection import Connection
from designer.cloud.client.credentials import checked_credentials
from designer.model.submission import Submission
from tests.cloud.stand_in.planner import Planner
from tests.cloud.stand_in.stacks import Failure
from tests.cloud.stand_in.templates import Source

NETWORK = """
resource "huaweicloud_vpc" "main" {
  name = "main"
  cidr = "10.0.0.0/16"
}

resource "huaweicloud_vpc_subnet" "app" {
  count  = 2
  name   = "app"
  vpc_id = huaweicloud_vpc.main.id
}

output "name" {
  value = "main"
}
"""


def connect(rfs, region=None, **changed):
    fields = {"access_key": rfs.access_key, "secret_key": rfs.secret_key, "token": rfs.token or ""}
    credentials = checked_credentials(**{**fields, "endpoint": rfs.endpoint, **changed})
    return Connection(Account(credentials), region or rfs.region)


def submission(body=NETWORK, **fields):
    return Submission({"main.tf": body}, body, **fields)


def deploy_behind(stack, fails=False):
    """Someone else's deployment to a stack of the stand-in, from start to end."""
    source = Source(NETWORK.replace('name = "main"', f'name = "other-{stack.deployments}"'))
    failures = [Failure("huaweicloud_vpc.main", "Someone else's failure.")] if fails else []
    stack.deploy(source, Planner(source, stack.resources), failures)
    while stack.busy:
        stack.step()


@contextmanager
def server(status, body, headers=(), context=None):
    """A server on 127.0.0.1 with one answer, which may be a function of the request's headers."""
    seen = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            seen.append(self.path)
            content = body(self.headers) if callable(body) else body
            content = content if isinstance(content, bytes) else json.dumps(content).encode()
            self.send_response(status)
            for name, value in (*headers, ("Content-Length", len(content))):
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as listener:
        if context:
            listener.socket = context.wrap_socket(listener.socket, server_side=True)
        threading.Thread(target=listener.serve_forever, args=(0.01,), daemon=True).start()
        listener.address, listener.seen = f"http{'s' if context else ''}://127.0.0.1:{listener.server_port}", seen
        try:
            yield listener
        finally:
            listener.shutdown()
