"""The part of OBS that RFS needs: uploaded objects, and downloads by a signed address."""

from urllib.parse import quote, unquote, urlencode

from .protocol import Refusal, Reply, new_id

FORBIDDEN_HEADERS = ("Authorization", "X-Security-Token", "X-Project-Id", "Content-Type")


class Storage:
    def __init__(self):
        self.address = ""
        self.objects = {}  # path: content
        self.signatures = {}  # path: the query that it needs
        self.leaks = []  # the requests that came with a forbidden header

    def upload(self, name, content):
        self.objects[f"/{name}"] = content.encode() if isinstance(content, str) else content
        return f"{self.address}/{quote(name)}"

    def redirect(self, content):
        """A 307 to a signed address of the content."""
        name = f"rfs/{new_id()}"
        query = {"AccessKeyId": "STANDINOBS", "Expires": "4102444800", "Signature": f"{new_id()}+/="}
        self.signatures[f"/{name}"] = query
        return Reply(307, headers={"Location": f"{self.upload(name, content)}?{urlencode(query)}"})

    def read(self, address):
        """The object that a template_uri or vars_uri names. No other address is ever fetched."""
        path = unquote(address.removeprefix(self.address).partition("?")[0])
        if not address.startswith(self.address) or path not in self.objects:
            raise Refusal(400, 10011051, "The address is not that of a readable object in OBS in this region.")
        return self.objects[path]

    def download(self, request):
        if any(name in request.headers for name in FORBIDDEN_HEADERS):
            self.leaks.append(request)
            return error(403, "SignatureDoesNotMatch")
        if request.method != "GET" or request.path not in self.objects:
            return error(404, "NoSuchKey")
        if request.query != self.signatures.get(request.path, request.query):
            return error(403, "SignatureDoesNotMatch")
        return Reply(200, self.objects[request.path], {"Content-Type": "binary/octet-stream"})


def error(status, code):
    return Reply(status, f"<Error><Code>{code}</Code></Error>".encode(), {"Content-Type": "application/xml"})
