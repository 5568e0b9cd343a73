"""A security group's rules as a table in Properties."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from designer.topology.builder import TopologyBuilder
from designer.ui.document.recovery_file import RecoveredWork, recovery_text
from designer.ui.icons import severity_icon
from designer.ui.rule_table.view import COLUMNS
from tests.ui.architecture import Sheet
from tests.ui.fleet import Fleet

_AOS_RULE = """\
  {name}:
    type: HuaweiCloud.VPC.SecurityGroupRule
    properties:
      securityGroupId: {{get_reference: {group}}}
      direction: ingress  # as agreed
      protocol: TCP
      minPort: {port}
      maxPort: {port}
      {remote}
    requirements: [{{securityGroupId: {{node: {group}}}}}]
"""
_TERRAFORM_RULE = """
resource "huaweicloud_networking_secgroup_rule" "{name}" {{
  security_group_id = huaweicloud_networking_secgroup.{group}.id
  direction         = "ingress" # as agreed
  ethertype         = "IPv4"
  protocol          = "tcp"
  ports             = {port}
  {remote}
}}
"""
HTTPS = ["in", "tcp", "443", "10.0.0.0/16"]


class Rules(Fleet):
    table = property(lambda self: self.properties.rules)
    view = property(lambda self: self.table.view)

    def rule(self, name, port=443, remote="10.0.0.0/16", group="web"):
        if remote[0].isdigit():
            remote = self.either("remoteIpPrefix: {}", 'remote_ip_prefix  = "{}"').format(remote)
        else:
            form = self.either(
                "remoteSecurityGroupId: {{get_reference: {}}}",
                "remote_group_id   = huaweicloud_networking_secgroup.{}.id",
            )
            remote = form.format(remote)
        port = f'"{port}"' if isinstance(port, int) and not self.is_aos else port
        return self.either(_AOS_RULE, _TERRAFORM_RULE).format(name=name, port=port, remote=remote, group=group)

    def show(self, *rules):
        path = self.open('"s6.small.1"', rest="".join(rules or [self.rule("https")]))
        self.select("web")
        return path

    @property
    def rows(self):
        model = self.view.model()
        columns = [column for column in range(1, len(COLUMNS)) if not self.view.isColumnHidden(column)]
        return [[model.index(row, column).data().lower() for column in columns] for row in range(model.rowCount())]

    @property
    def allowed(self):
        """The group's rules, as the traffic analysis reads them."""
        rules = TopologyBuilder().build(self.document.model.deployment({}, None)).groups[self.key("web")].rules
        return [
            (
                each.is_inbound,
                each.protocol,
                each.ports,
                each.remote.group.rpartition(".")[2] or str(*each.remote.ranges),
            )
            for each in rules
        ]

    def click(self, column, row=0):
        self.app.click_row(self.view, row, COLUMNS.index(column))

    def type(self, column, text, row=0):
        self.click(column, row)
        self.app.type(text)


@pytest.fixture(params=["aos", "terraform"])
def rules(app, request):
    return Rules(app, request.param)


def test_a_group_shows_its_own_rules(rules):
    rules.show(rules.rule("https"), rules.rule("other", 80, "web", group="admins"), rules.rule("ssh", 22, "admins"))
    assert rules.rows == [HTTPS, ["in", "tcp", "22", "admins"]]
    rules.select("s0")
    assert not rules.table.isVisible()


@pytest.mark.parametrize(
    ("column", "typed", "shown", "allowed"),
    [
        ("direction", "out", ["out", *HTTPS[1:]], (False, "tcp", ((443, 443),), "10.0.0.0/16")),
        ("protocol", "udp", ["in", "udp", *HTTPS[2:]], (True, "udp", ((443, 443),), "10.0.0.0/16")),
        ("protocol", "icmp", ["in", "icmp", "all", HTTPS[3]], (True, "icmp", ((1, 65535),), "10.0.0.0/16")),
        ("protocol", "all", ["in", "all", "all", HTTPS[3]], (True, "any", ((1, 65535),), "10.0.0.0/16")),
        ("ports", "80", ["in", "tcp", "80", HTTPS[3]], (True, "tcp", ((80, 80),), "10.0.0.0/16")),
        ("ports", "80 - 90", ["in", "tcp", "80-90", HTTPS[3]], (True, "tcp", ((80, 90),), "10.0.0.0/16")),
        ("ports", "all", ["in", "tcp", "all", HTTPS[3]], (True, "tcp", ((1, 65535),), "10.0.0.0/16")),
        ("remote", "admins", [*HTTPS[:3], "admins"], (True, "tcp", ((443, 443),), "admins")),
        ("remote", "anywhere", [*HTTPS[:3], "anywhere"], (True, "tcp", ((443, 443),), "0.0.0.0/0")),
        ("remote", "10.0.9.9", [*HTTPS[:3], "10.0.9.9/32"], (True, "tcp", ((443, 443),), "10.0.9.9/32")),
    ],
)
def test_a_cell_is_edited_in_one_undo_step(app, rules, column, typed, shown, allowed):
    rules.show()
    before = rules.text
    rules.type(column, typed + "\n")
    assert (rules.rows, rules.allowed, rules.errors(), rules.steps) == ([shown], [allowed], [], 1)
    assert "# as agreed" in rules.text and app.focused() is rules.view
    app.keys("Ctrl+Z")
    assert (rules.text, rules.rows) == (before, [HTTPS])


def test_a_subnet_is_picked_in_place_of_a_group(app, rules):
    rules.show(rules.rule("ssh", 22, "admins"))
    rules.click("remote")
    app.keys("F2")
    choices = QApplication.activePopupWidget().model()
    texts = [choices.index(row, 0).data() for row in range(choices.rowCount())]
    assert texts == ["web", "admins", "front (10.0.1.0/24)", "back (10.0.2.0/24)", "anywhere"]
    app.type("ba")
    app.keys("Down", "Return")
    assert (rules.allowed[0][3], rules.errors(), rules.steps) == ("10.0.2.0/24", [], 1)
    assert rules.rows[0][3] == rules.either("10.0.2.0/24", "back (10.0.2.0/24)")


@pytest.mark.parametrize("column", ["direction", "protocol", "ports", "remote"])
def test_an_emptied_cell_is_refused(app, rules, column):
    rules.show()
    rules.click(column)
    app.keys("Return", "Backspace", "Return")
    (draft,) = rules.document.drafts.values()
    assert rules.steps == 0 and draft.problem == rules.table.note.text() != ""
    app.keys("Esc")
    assert rules.rows == [HTTPS]


@pytest.mark.parametrize(("column", "typed"), [("ports", "0"), ("ports", "90-80"), ("remote", "10.0.0.5/8")])
def test_a_refused_text_stays_in_its_cell(rules, column, typed):
    rules.show()
    rules.type(column, typed + "\n")
    assert rules.steps == 0 and typed in rules.rows[0]


def test_going_from_icmp_to_tcp_asks_for_the_ports(app, rules):
    rules.show()
    rules.type("protocol", "icmp\n")
    app.type("tcp\n")
    assert rules.steps == 1
    app.type("8443\n")
    assert (rules.rows, rules.steps) == ([["in", "tcp", "8443", HTTPS[3]]], 2)


def test_tab_goes_to_the_next_cell_and_escape_discards(app, rules):
    rules.show()
    app.keys("Ctrl+3", "Tab", "Right", "Right")
    app.type("udp")
    app.keys("Tab")
    app.type("53")
    app.keys("Tab")
    app.type("admins")
    app.keys("Esc")
    assert (rules.rows, rules.steps) == ([["in", "udp", "53", HTTPS[3]]], 2)


def test_tab_goes_along_a_row_that_is_not_being_edited(app, rules):
    rules.show()
    rules.click("direction")
    app.keys("Tab", "Tab", "Shift+Tab")
    app.type("udp\n")
    assert rules.rows == [["in", "udp", *HTTPS[2:]]]
    app.keys("Tab", "Tab", "Tab")
    assert app.focused() is rules.table.add_button


def test_an_expression_is_shown_and_never_rewritten(app, rules):
    rules.show(rules.rule("https", rules.either("{get_input: size}", "var.size")))
    assert rules.either("get_input: size", "var.size") in rules.rows[0][2]
    rules.type("ports", "80")
    assert "is an expression" in rules.table.note.text()
    rules.type("protocol", "icmp\n")
    assert rules.steps == 0
    rules.click("ports")
    app.keys("Return")
    assert rules.selected == ["https"]


@pytest.mark.parametrize(("source", "remote"), [("admins", "admins"), ("back", "10.0.2.0/24"), ("10.1.0.0/16",) * 2])
def test_a_rule_is_added_once_its_traffic_and_source_are_known(app, rules, source, remote):
    rules.open('"s6.small.1"')
    rules.select("web")
    app.click(rules.table.add_button)
    app.type("udp 53\n")
    assert rules.steps == 0
    app.type(source + "\n")
    assert (rules.allowed, rules.errors(), rules.steps) == ([(True, "udp", ((53, 53),), remote)], [], 1)
    assert rules.selected == ["web"] and app.focused() is rules.view


def test_rules_are_deleted_by_key_and_by_button(app, rules):
    rules.show(rules.rule("https"), rules.rule("ssh", 22, "admins"))
    rules.click("ports", 1)
    app.keys("Del")
    assert (rules.rows, rules.steps) == ([HTTPS], 1)
    app.click(rules.table.delete_button)
    assert (rules.rows, rules.steps, rules.selected) == ([], 2, ["web"])


def test_a_problem_is_marked_and_leads_to_the_form(app, rules):
    rules.show(rules.rule("https"), rules.rule("ssh", 22, "0.0.0.0/0"))
    rules.document.checks.finish()
    (finding, *_) = rules.document.findings_under(rules.document.model.graph.elements[rules.key("ssh")].path)
    icons = [rules.view.model().index(row, 0).data(Qt.ItemDataRole.DecorationRole).cacheKey() for row in range(2)]
    assert [each == severity_icon(finding.severity).cacheKey() for each in icons] == [False, True]
    rules.click("remote", 1)
    assert finding.message in rules.table.note.text()
    app.click(rules.table.form_button)
    assert rules.selected == ["ssh"]


def test_typed_text_is_recovered_and_saved(app, rules):
    path = rules.show()
    rules.type("ports", "8443")
    storage = RecoveredWork(recovery_text(app.storage).encode()).reopen()
    assert "8443" in storage.document.text
    storage.close()
    app.keys("Ctrl+S")
    assert "8443" in path.read_text() and rules.rows[0][2] == "8443"


def test_the_table_is_one_click_from_a_stack(app, rules):
    rules.open(*['"s6.small.1"'] * 10, rest=rules.rule("https"))
    app.keys("F6")
    sheet = Sheet(app)
    sheet.click(rules.key("s0"))
    app.click_row(sheet.parts.list, 1)
    assert rules.table.isVisible() and rules.rows == [HTTPS]


def test_terraform_has_action_priority_lists_and_ipv6(app):
    rules = Rules(app, "terraform")
    rules.show(rules.rule("https"), rules.rule("ssh", 22).replace("\n}", '\n  action = "deny"\n  priority = 5\n}'))
    assert rules.rows[1] == ["in", "deny", "tcp", "22", "10.0.0.0/16", "5"]
    rules.click("direction")
    for text in "deny", "tcp", "80, 443", "2001:db8::/32", "9":
        app.keys("Right")
        app.type(text + "\n")
    assert (rules.rows[0], rules.errors()) == (["in", "deny", "tcp", "80,443", "2001:db8::/32", "9"], [])
    assert '"IPv6"' in rules.text


def test_a_blueprint_refuses_an_ipv6_range(app):
    rules = Rules(app, "aos")
    rules.show()
    rules.type("remote", "2001:db8::/32\n")
    assert (rules.steps, rules.errors()) == (0, []) and "only IPv4" in rules.table.note.text()


def test_a_repeated_group_gets_a_rule_for_each_instance(app):
    rules = Rules(app, "terraform")
    rules.open(
        rest='resource "huaweicloud_networking_secgroup" "tier" {\n  count = 2\n  name  = "t${count.index}"\n}\n'
    )
    rules.select("tier")
    app.click(rules.table.add_button)
    app.type("ping\n")
    app.type("admins\n")
    assert (rules.rows, rules.errors()) == ([["in", "icmp", "all", "admins"]], [])
    assert "tier[count.index].id" in rules.text


def test_the_table_fits_a_narrow_panel(app, rules):
    rules.show(rules.rule("https", remote="10.0.10.0/24"))
    rules.table.setFixedWidth(264)  # what a panel of 280 pixels leaves
    app.settle()
    assert rules.view.horizontalHeader().length() <= rules.view.viewport().width() < 264


def test_a_port_that_varies_by_environment_is_shown_as_an_expression(app, rules):
    rules.show()
    rules.select("https")
    app.choose(rules.field(rules.either("minPort", "ports")).menu_button, "Vary by environment")
    rules.select("web")
    assert "environments" in rules.rows[0][2]
    rules.type("ports", "80")
    assert rules.steps == 1 and not rules.document.drafts
