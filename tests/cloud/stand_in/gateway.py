"""The checks that come before any operation: signature, token, project, request id and fields."""

import hashlib
import hmac
import re
from urllib.parse import quote

from .protocol import ROUTES, Refusal

AUTHORIZATION = re.compile(r"SDK-HMAC-SHA256 Access=([^,]+), SignedHeaders=([^,]+), Signature=(\w+)")


def match_route(request):
    """The request's route, or None. It fills in the operation and the path's parameters."""
    for route in ROUTES:
        if route.method == request.method and (match := route.pattern.fullmatch(request.path)):
            request.operation, request.names = route.answer.__name__, match.groupdict()
            return route
    return None


def signature(request, signed_headers, secret_key):
    query = (f"{quote(key, safe='')}={quote(value, safe='')}" for key, value in sorted(request.query.items()))
    canonical = [
        request.method,
        quote(request.path).removesuffix("/") + "/",
        "&".join(query),
        "".join(f"{name}:{request.headers.get(name, '').strip()}\n" for name in signed_headers),
        ";".join(signed_headers),
        hashlib.sha256(request.content).hexdigest(),
    ]
    digest = hashlib.sha256("\n".join(canonical).encode("latin-1")).hexdigest()
    text = f"SDK-HMAC-SHA256\n{request.headers['X-Sdk-Date']}\n{digest}"
    return hmac.new(secret_key.encode(), text.encode(), "sha256").hexdigest()


def authenticate(rfs, request):
    match = AUTHORIZATION.fullmatch(request.headers.get("Authorization", ""))
    if not match:
        raise Refusal(401, 10012001, "The request is not signed.")
    signed = match[2].split(";")
    if match[1] != rfs.access_key:
        raise Refusal(401, 10012001, "The access key does not exist.")
    if "x-sdk-date" not in signed or match[3] != signature(request, signed, rfs.secret_key):
        raise Refusal(401, 10012001, "The signature is wrong.")
    if request.headers["X-Security-Token"] != rfs.token:
        raise Refusal(401, 10012001, "The security token is missing or wrong.")


def check(rfs, request, route):
    """Refuse a malformed request, and find its region from its project."""
    if route is None:
        raise Refusal(404, "APIGW.0101", "The API does not exist.")
    if route.service == "iam":
        return
    header = request.headers["X-Project-Id"]
    project = request.names.get("project_id", header or rfs.project_id)
    regions = {rfs.project_of(region): region for region in rfs.regions}
    if project not in regions or header not in (None, project):
        raise Refusal(401, 10012001, "The project is not one of this account's.")
    request.region = regions[project]
    if route.service != "rfs":
        return
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9-]{35,127}", request.headers.get("Client-Request-Id", "")):
        raise Refusal(400, 10011001, "Client-Request-Id is missing, or is not 36 to 128 characters long.")
    if request.content and request.body is None:
        raise Refusal(400, 10011033, "The body is not a JSON object.")
    for key in request.body or {}:
        if key not in route.fields:
            raise Refusal(400, 10011002, f"The field {key} is unknown.")
