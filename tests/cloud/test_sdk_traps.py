"""The ways in which the vendor's SDK, left to itself, sends secrets or requests to the wrong place."""

import logging
import os
import socket
import ssl
import subprocess
import sys
import threading
import traceback
from concurrent.futures import ThreadPoolExecutor
from shutil import which

import pytest

from designer import VERSION
from designer.cloud.calls import stacks
from designer.cloud.calls.plans import make_plan
from designer.cloud.client import sdk
from designer.cloud.client.account import Account
from designer.cloud.client.connection import Connection
from designer.cloud.client.credentials import Credentials, from_environment
from designer.cloud.errors import CloudError, LostReply, Throttled, Unreachable
from tests.cloud import network_guard
from tests.cloud.clients import NETWORK, connect, server, submission


def failure_of(call, *arguments):
    with pytest.raises(CloudError) as caught:
        call(*arguments)
    return caught.value


def test_the_chain_of_credentials_is_never_asked(rfs, monkeypatch, tmp_path):
    from huaweicloudsdkcore.auth.provider import CredentialProviderChain

    monkeypatch.setattr(CredentialProviderChain, "get_credentials", lambda _: pytest.fail("the chain was asked"))
    (tmp_path / "credentials").write_text("[basic]\nak = A\nsk = S\n")
    monkeypatch.setenv("HUAWEICLOUD_SDK_CREDENTIALS_FILE", str(tmp_path / "credentials"))
    assert stacks.list_stacks(connect(rfs)) == []
    monkeypatch.delenv("HW_ACCESS_KEY")
    monkeypatch.delenv("HW_SECRET_KEY")
    assert from_environment() is None


def test_blank_keys_never_reach_the_sdk(rfs, monkeypatch):
    monkeypatch.setattr(sdk, "BasicCredentials", lambda *_: pytest.fail("the SDK would look for a key"))
    connection = Connection(Account(Credentials("", "", endpoint=rfs.endpoint)), rfs.region)
    assert "are needed" in str(failure_of(stacks.list_stacks, connection))


def test_the_project_is_looked_up_once_for_each_region_at_the_endpoint(rfs):
    account = connect(rfs).account
    assert rfs.requests == []
    for region in rfs.region, "cn-north-4", rfs.region:
        stacks.list_stacks(Connection(account, region))
    assert [each.query["name"] for each in rfs.calls("list_projects")] == [rfs.region, "cn-north-4"]
    assert [each.region for each in rfs.calls("list_stacks")] == [rfs.region, "cn-north-4", rfs.region]


def test_a_given_project_is_only_for_its_own_region(rfs):
    given = {"project_id": rfs.project_id, "project_region": rfs.region}
    stacks.list_stacks(connect(rfs, **given))
    assert rfs.calls("list_projects") == []
    stacks.list_stacks(connect(rfs, "cn-north-4", **given))
    assert rfs.requests[-1].region == "cn-north-4"


def test_a_region_without_a_project_is_named(rfs):
    assert "no project in cn-north-1" in str(failure_of(stacks.list_stacks, connect(rfs, "cn-north-1")))


def test_a_client_has_no_endpoint_to_fall_back_on(rfs):
    assert connect(rfs).account.client("rfs", rfs.region, "p")._client._endpoints == [rfs.endpoint]


def test_a_closed_port_fails_at_once(rfs):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        endpoint = f"http://127.0.0.1:{closed.getsockname()[1]}"
        error = failure_of(stacks.list_stacks, connect(rfs, endpoint=endpoint))
    assert isinstance(error, Unreachable) and endpoint in str(error)


def test_no_proxy_sees_a_request_to_this_computer(rfs, monkeypatch):
    rfs.add_stack("shop", NETWORK)
    with server(502, b"") as proxy:
        for name in "HTTP_PROXY", "http_proxy", "ALL_PROXY":
            monkeypatch.setenv(name, proxy.address)
        connection = connect(rfs)
        assert stacks.template_of(connection, stacks.get_stack(connection, "shop")) == NETWORK.encode()
    assert proxy.seen == []


def test_a_netrc_password_is_never_sent(rfs, monkeypatch, tmp_path):
    (tmp_path / "netrc").write_text("default login someone password hunter2\n")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    rfs.add_stack("shop", NETWORK)
    connection = connect(rfs)
    stacks.template_of(connection, stacks.get_stack(connection, "shop"))
    assert not any(each.headers.get("Authorization", "").startswith("Basic") for each in rfs.requests)


def test_a_download_has_none_of_our_headers_and_is_not_logged(rfs, caplog):
    rfs.token = "made-up-token"
    rfs.add_stack("shop", NETWORK)
    connection = connect(rfs)
    stack = stacks.get_stack(connection, "shop")
    with caplog.at_level(logging.DEBUG):
        assert stacks.template_of(connection, stack) == NETWORK.encode()
    assert len(rfs.calls("download")) == 1 and rfs.storage.leaks == [] and "Signature" not in caplog.text


@pytest.mark.parametrize("fault", ["500", "403", "lost_reply", "redirect", "html"])
def test_a_failed_download_does_not_quote_the_signed_address(rfs, fault):
    rfs.add_stack("shop", NETWORK)
    connection = connect(rfs)
    rfs.inject("download", fault, 3)
    error = failure_of(stacks.template_of, connection, stacks.get_stack(connection, "shop"))
    assert "Signature" not in "".join(traceback.format_exception(error)) and error.request_id


def test_a_download_has_a_limit(rfs):
    rfs.add_template("large", "#" * 3_000_000)
    error = failure_of(
        lambda: connect(rfs).download("show_template_version_content", template_name="large", version_id="V1")
    )
    assert "larger than" in str(error)


def test_no_other_redirect_is_followed(rfs):
    rfs.inject("list_stacks", "redirect")
    assert "not followed" in str(failure_of(stacks.list_stacks, connect(rfs)))
    assert rfs.calls("download") == []


def test_a_timeout_is_a_lost_reply_for_a_read_and_for_a_change(rfs):
    connection = connect(rfs, project_id=rfs.project_id)
    connection.account.timing = connection.account.timing._replace(timeout=(2, 0.05))
    rfs.inject("list_stacks", "timeout", 3)
    assert "did not reply in time" in str(failure_of(stacks.list_stacks, connection))
    rfs.inject("create_stack", "timeout", 3)
    error = failure_of(connection.change, "create_stack", {"body": {"stack_name": "a"}}, bool, lambda: None)
    assert isinstance(error, LostReply) and error.request_id


def test_a_429_keeps_its_code_and_request_id_and_the_pauses_double(rfs, monkeypatch):
    connection, pauses = connect(rfs), []
    monkeypatch.setattr(connection.stop, "wait", lambda seconds: seconds and pauses.append(seconds))
    rfs.inject("list_stacks", "429", 6)
    error = failure_of(stacks.list_stacks, connection)
    assert isinstance(error, Throttled) and "RF.10014001" in str(error) and rfs.requests[-1].id in str(error)
    assert len(rfs.calls("list_stacks")) == 6
    assert all(2**index <= 1000 * pause <= 1.25 * 2**index for index, pause in enumerate(pauses)) and len(pauses) == 5


@pytest.mark.parametrize("body", [b"<html>Sign in</html>", b"", b"[]", b"null", {"stacks": "x"}, {"stacks": [{}]}])
def test_a_reply_that_is_not_the_services_is_no_empty_list(rfs, body):
    with server(200, body) as portal:
        error = failure_of(stacks.list_stacks, connect(rfs, endpoint=portal.address, project_id="p"))
    assert "not the service's" in str(error)


def test_a_gateways_404_does_not_mean_that_the_stack_is_gone(rfs):
    with server(404, b"<html>Not found</html>") as gateway:
        error = failure_of(stacks.find_stack, connect(rfs, endpoint=gateway.address, project_id="p"), "shop")
    assert error.status == 404 and "html" not in str(error)


def test_a_marker_that_repeats_ends_the_paging(rfs):
    with server(200, {"stacks": [], "page_info": {"next_marker": "same"}}) as looping:
        failure_of(stacks.list_stacks, connect(rfs, endpoint=looping.address, project_id="p"))
    assert len(looping.seen) == 2


def test_every_request_has_an_id_of_its_own_and_no_empty_token(rfs):
    make_plan(connect(rfs), "shop", submission())
    assert len({each.headers["Client-Request-Id"] for each in rfs.requests}) == len(rfs.requests) > 5
    assert not any("X-Security-Token" in each.headers for each in rfs.requests)


@pytest.mark.parametrize("name", ["", "a/b", "..", "1st", "a" * 129, "shop\n"])
def test_a_wrong_name_is_not_sent(rfs, name):
    assert "A name starts" in str(failure_of(stacks.get_stack, connect(rfs), name))
    assert rfs.requests == []


def test_a_chinese_name_is_signed_rightly(rfs):
    assert make_plan(connect(rfs), "商城-1", submission()).stack.id == rfs.stacks["商城-1"].id


@pytest.mark.parametrize("wrong", ["access_key", "secret_key", "token"])
def test_a_refused_key_has_its_cause_and_request_id(rfs, wrong):
    error = failure_of(stacks.list_stacks, connect(rfs, **{wrong: "WRONG"}))
    assert error.status == 401 and "refused the key" in str(error) and rfs.requests[-1].id in str(error)


def test_a_gateway_that_quotes_the_request_does_not_leak_the_key(rfs):
    def quote(headers):
        token = headers["X-Security-Token"]
        return {"error_code": "APIGW.0301", "error_msg": f"ak {rfs.access_key} fails, canonicalRequest:{token[:-2]}"}

    with server(401, quote) as gateway:
        error = failure_of(stacks.list_stacks, connect(rfs, endpoint=gateway.address, token="madeuptoken"))
    text = "".join(traceback.format_exception(error))
    assert "fails" in text and rfs.access_key not in text and "madeuptok" not in text.replace('"madeuptoken"', "")


def test_a_long_message_is_masked_before_it_is_cut(rfs):
    with server(400, {"error_msg": "x " * 1995 + "a-given-value"}) as refusing:
        account = connect(rfs, endpoint=refusing.address, project_id="p").account
        connection = Connection(account, rfs.region, mask=lambda text: text.replace("a-given-value", "***"))
        assert "a-given" not in str(failure_of(stacks.list_stacks, connection))


def test_a_refusal_by_iam_has_its_trace_id(rfs):
    with server(401, {"error": {"code": 401, "message": "No."}}, [("X-IAM-Trace-Id", "trace-1")]) as iam:
        assert failure_of(stacks.list_stacks, connect(rfs, endpoint=iam.address)).request_id == "trace-1"


def test_records_do_not_print_values(rfs):
    body = NETWORK + 'variable "word" {}\nresource "huaweicloud_vpc" "b" {\n  name = var.word\n}\n'
    rfs.add_stack("shop", body, 'word = "hidden-1"')
    sent = submission(body, values='word = "hidden-2"')
    assert "hidden" not in repr((make_plan(connect(rfs), "shop", sent), sent))


def test_connecting_writes_and_prints_nothing_and_sends_no_lasting_id(rfs, tmp_path):
    code = """
import sys
from designer.cloud.calls import stacks
from designer.cloud.client import account, connection, credentials
assert not any(name.startswith(("huaweicloudsdk", "requests")) for name in sys.modules)
stacks.list_stacks(connection.Connection(account.Account(credentials.from_environment()), "cn-north-4"))
"""
    home = dict.fromkeys(("HOME", "USERPROFILE"), str(tmp_path))
    rfs.inject("list_stacks", "dropped")
    child = subprocess.run([sys.executable, "-c", code], env=os.environ | home, check=True, capture_output=True)
    assert list(tmp_path.iterdir()) == [] and child.stderr == b""
    assert {each.headers["User-Agent"] for each in rfs.requests} == {
        f"huaweicloud-usdk-python/3.0; aos-designer/{VERSION}"
    }


def test_jobs_share_a_client_and_its_threads(rfs):
    names = [f"stack-{number}" for number in range(24)]
    for name in names:
        rfs.add_stack(name)
    account, before = connect(rfs).account, set(threading.enumerate())
    with ThreadPoolExecutor(6, "job") as pool:
        found = list(pool.map(lambda name: stacks.get_stack(Connection(account, rfs.region), name).name, names))
    signers = [each for each in set(threading.enumerate()) - before if each.name.startswith("ThreadPoolExecutor")]
    assert found == names and len({each.name.partition("_")[0] for each in signers}) == 2  # IAM's and RFS's


@pytest.mark.skipif(not which("openssl"), reason="needs openssl")
def test_certificates_are_verified(rfs, monkeypatch, tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    options = (
        "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=a -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(["openssl", *options.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    with server(200, {"stacks": []}, context=context) as secure:
        connection = connect(rfs, endpoint=secure.address, project_id="p")
        assert "not trusted" in str(failure_of(stacks.list_stacks, connection))
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "absent.pem"))
        assert "cannot be read" in str(failure_of(stacks.list_stacks, connection))
        assert secure.seen == []
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(certificate))
        assert stacks.list_stacks(connection) == []


@pytest.mark.parametrize(
    "event", [("socket.getaddrinfo", "example.invalid"), ("socket.connect", None, ("192.0.2.1", 1))]
)
def test_the_guard_of_the_tests_stops_other_addresses(event):
    """It raises only the audit event, so nothing is sent even if the guard is broken."""
    with pytest.raises(network_guard.OutsideAddress):
        sys.audit(*event)
    network_guard.attempts.clear()
    child = subprocess.run([sys.executable, "-c", f"import sys; sys.audit(*{event!r})"], capture_output=True, text=True)
    assert "OutsideAddress" in child.stderr
