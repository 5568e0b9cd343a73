"""Adding, wiring, nesting and deleting."""

import pytest

from designer.intents import linking
from designer.languages.terraform.model import read_clip
from designer.languages.terraform.project import open_project
from designer.languages.terraform.schema.curation import curated_entries
from designer.model.errors import Question
from designer.model.graph import Link
from designer.text import Refused
from tests.terraform.edits.support import (
    NETWORK,
    SERVER,
    SUBNET,
    VPC,
    changed,
    commit_of,
    diff,
    edited,
    type_named,
)
from tests.terraform.samples import model_of, write_files

WEB, GROUP = f"{SERVER}.web", "huaweicloud_networking_secgroup"


def block(type_name, name, *lines):
    return "\n".join(["", f'resource "huaweicloud_{type_name}" "{name}" {{', *(f"  {line}" for line in lines), "}", ""])


def with_lines(*lines):
    """The network, with more lines in its server."""
    return NETWORK.replace('  name = "web"\n\n', '  name = "web"\n\n' + "".join(f"  {line}\n" for line in lines) + "\n")


def link(source, port, target):
    return lambda edit: linking.link(edit, source, port, target)


@pytest.mark.parametrize("file", ["main.tf", "main.tf.json"])
def test_every_curated_type_can_be_added_and_lacks_only_what_the_user_must_give(file):
    for name in curated_entries():
        model = edited(
            {file: "{}" if file.endswith("json") else ""}, lambda edit, name=name: edit.add(type_named(name))
        )
        rules = {finding.rule for finding in model.check(None) if finding.severity == "error"}
        assert rules <= {"missing-property"}, name


def test_a_subnet_starts_in_a_free_range_with_its_gateway():
    model = edited(NETWORK, lambda edit: edit.add(type_named(SUBNET), f"{VPC}.main"))
    assert diff(model)[:6] == [
        '+resource "huaweicloud_vpc_subnet" "subnet_1" {',
        '+  name       = "subnet_1"',
        "+  vpc_id     = huaweicloud_vpc.main.id",
        '+  cidr       = "10.0.2.0/24"',
        '+  gateway_ip = "10.0.2.1"',
        "+}",
    ]


def test_a_second_vpc_gets_a_range_of_its_own():
    model = edited("", lambda edit: (edit.add(type_named(VPC)), edit.add(type_named(VPC))))
    assert [model.subtitle(key) for key in model.graph.elements] == ["192.168.0.0/16", "10.1.0.0/16"]


def test_an_element_gets_the_id_that_its_type_wants_and_the_vpc_too():
    lines = changed(NETWORK, lambda edit: edit.add(type_named("huaweicloud_elb_loadbalancer"), f"{SUBNET}.web"))
    assert "+  ipv4_subnet_id = huaweicloud_vpc_subnet.web.ipv4_subnet_id" in lines
    assert "+  vpc_id         = huaweicloud_vpc.main.id" in lines


def test_moving_rewrites_the_links_and_frees_the_range():
    files = NETWORK + block("vpc", "other", 'name = "other"', 'cidr = "172.16.0.0/16"')
    model = edited(files, lambda edit: edit.move_into({f"{SUBNET}.web": f"{VPC}.other"}))
    assert diff(model)[3:] == [
        '+  cidr       = "172.16.1.0/24"',
        '+  gateway_ip = "172.16.1.1"',
        "+  vpc_id     = huaweicloud_vpc.other.id",
    ]
    assert changed(NETWORK, lambda edit: edit.move_into({WEB: None})) == [
        "-",
        "-  network {",
        "-    uuid = huaweicloud_vpc_subnet.web.id",
        "-  }",
    ]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('["a"]', '["a", NEW]'),
        ('[\n    "a", # first\n  ]', '[\n    "a", # first\n    NEW,\n  ]'),
        ('[\n    ("a") # first\n  ]', '[\n    ("a"), # first\n    NEW\n  ]'),
    ],
)
def test_a_link_joins_a_list(before, after):
    group = block("networking_secgroup", "web")
    model = edited(with_lines(f"security_group_ids = {before}") + group, link(WEB, "link", f"{GROUP}.web"))
    assert (
        model.texts["main.tf"] == with_lines(f"security_group_ids = {after}".replace("NEW", f"{GROUP}.web.id")) + group
    )
    unlinked = edited(model, lambda edit: edit.disconnect(Link(WEB, f"{GROUP}.web", "property", "security_group_ids")))
    assert f"{GROUP}.web" not in unlinked.texts["main.tf"] and ("first" in before) == (
        "first" in unlinked.texts["main.tf"]
    )


def test_a_second_subnet_is_another_block():
    files = NETWORK + block("vpc_subnet", "db")
    assert changed(files, link(WEB, "network.uuid", f"{SUBNET}.db")) == [
        "+",
        "+  network {",
        "+    uuid = huaweicloud_vpc_subnet.db.id",
        "+  }",
    ]


def test_a_link_removes_the_literal_that_it_replaces():
    files = block("networking_secgroup", "a") + block(
        "networking_secgroup_rule", "r", 'remote_ip_prefix = "10.0.0.0/8"'
    )
    lines = changed(files, link(f"{GROUP}_rule.r", "remote_group_id", f"{GROUP}.a"))
    assert lines == ['-  remote_ip_prefix = "10.0.0.0/8"', f"+  remote_group_id = {GROUP}.a.id"]


@pytest.mark.parametrize(
    ("repetition", "options", "answer", "written"),
    [
        ("count = 2", ["[*]", "[0]", "[1]"], "[1]", f"[{GROUP}.g[1].id]"),
        ("count = 2", ["[*]", "[0]", "[1]"], "[*]", f"{GROUP}.g[*].id"),
        ('for_each = toset(["a", "$${b}"])', ["[*]", '["$${b}"]', '["a"]'], '["$${b}"]', f'[{GROUP}.g["$${{b}}"].id]'),
        ('for_each = toset(["a", "b"])', ["[*]", '["a"]', '["b"]'], "[*]", f"values({GROUP}.g)[*].id"),
    ],
)
def test_it_asks_which_instance(repetition, options, answer, written):
    files, connect = (
        NETWORK + block("networking_secgroup", "g", repetition),
        link(WEB, "security_group_ids", f"{GROUP}.g"),
    )
    with pytest.raises(Question) as asked:
        edited(files, connect)
    assert list(asked.value.options) == options
    assert changed(files, connect, answer=answer)[-1] == f"+  security_group_ids = {written}"


@pytest.mark.parametrize("is_reversed", [False, True])
def test_a_disk_gets_an_attachment_which_goes_with_either_end(is_reversed):
    files, ends = NETWORK + block("evs_volume", "data"), [WEB, "huaweicloud_evs_volume.data"]
    source, target = reversed(ends) if is_reversed else ends
    model = edited(files, link(source, "link", target), answer="huaweicloud_compute_volume_attach")
    assert {
        "+  instance_id = huaweicloud_compute_instance.web.id",
        "+  volume_id   = huaweicloud_evs_volume.data.id",
    } <= {*diff(model)}
    with pytest.raises(Refused, match="already linked"):
        edited(model, link(source, "link", target), answer="huaweicloud_compute_volume_attach")
    assert "attach" not in edited(model, lambda edit: edit.delete([WEB])).texts["main.tf"]


def test_a_pool_gets_a_member_for_each_server():
    files = with_lines("count = 2") + block("elb_pool", "web")
    model = edited(files, link("huaweicloud_elb_pool.web", "link", WEB), answer="[each]")
    assert "+  count = length(huaweicloud_compute_instance.web)" in diff(model)
    members = model.defaults.instances_of["huaweicloud_elb_member.web_web"]
    assert [member.arguments["address"].source for member in members] == [f"{WEB}[{n}].access_ip_v4" for n in (0, 1)]
    assert members[0].arguments["subnet_id"].source == f"{SUBNET}.web.ipv4_subnet_id"


def test_where_nothing_fits_a_link_is_a_dependency_and_never_a_cycle():
    files = NETWORK + block("smn_topic", "alerts")
    model = edited(files, link(f"{VPC}.main", "link", "huaweicloud_smn_topic.alerts"))
    assert diff(model) == ["+", "+  depends_on = [huaweicloud_smn_topic.alerts]"]
    with pytest.raises(Refused, match="cycle"):
        edited(model, link("huaweicloud_smn_topic.alerts", "depends_on", WEB))


@pytest.mark.parametrize("code", ["true ? huaweicloud_vpc.main.id : null", 'coalesce(huaweicloud_vpc.main.id, "a")'])
def test_a_link_inside_an_expression_is_never_rewritten(code):
    model = model_of(NETWORK.replace("huaweicloud_vpc.main.id", code) + block("vpc", "other"))
    assert model.graph.parent(f"{SUBNET}.web") == f"{VPC}.main"
    for edit in (
        lambda edit: edit.move_into({f"{SUBNET}.web": f"{VPC}.other"}),
        lambda edit: edit.move_into({f"{SUBNET}.web": None}),
        lambda edit: edit.disconnect(model.graph.containment[f"{SUBNET}.web"]),
    ):
        with pytest.raises(Refused, match=r"web\.vpc_id is an expression"):
            edited(model, edit)


def test_delete_unlinks_plain_references_and_names_the_others():
    files = with_lines(f"security_group_ids = [{GROUP}.g.id, 1]", f'description        = "in ${{{GROUP}.g.name}}"')
    files += (
        block("networking_secgroup", "g")
        + f'\noutput "g" {{\n  value = {GROUP}.g.id\n}}\n\nimport {{\n  to = {GROUP}.g\n  id = "1"\n}}\n'
    )
    commit = commit_of(files, lambda edit: edit.delete([f"{GROUP}.g"]))
    assert commit.model.texts["main.tf"] == with_lines(
        "security_group_ids = [1]", f'description        = "in ${{{GROUP}.g.name}}"'
    )
    assert commit.unlinked == ["web.security_group_ids", "output.g"] and "web.description" in commit.notice


MODULES = {
    "main.tf": 'module "net" {\n  source = "./net"\n}\n'
    + block("networking_secgroup", "g")
    + block("nat_gateway", "nat"),
    "net/main.tf": NETWORK,
}


def test_a_link_out_of_a_module_is_a_variable_and_into_it_an_output():
    model = edited(MODULES, link(f"module.net.{WEB}", "security_group_ids", f"{GROUP}.g"))
    assert f"+  g_id   = {GROUP}.g.id" in diff(model) and "+  security_group_ids = [var.g_id]" in diff(model)
    model = edited(model, link("huaweicloud_nat_gateway.nat", "vpc_id", f"module.net.{VPC}.main"))
    assert "+  vpc_id = module.net.main_id" in diff(model) and "+  value = huaweicloud_vpc.main.id" in diff(model)
    pairs = {(each.source, each.target) for each in model.graph.links}
    assert {(f"module.net.{WEB}", f"{GROUP}.g"), ("huaweicloud_nat_gateway.nat", f"module.net.{VPC}.main")} <= pairs


def test_a_shared_module_is_edited_in_place_with_a_notice():
    files = MODULES | {"other.tf": 'module "two" {\n  source = "./net"\n}\n'}
    commit = commit_of(files, lambda edit: edit.add(type_named(SUBNET), f"module.net.{VPC}.main"))
    assert list(commit.splices) == ["net/main.tf"] and f"module.two.{SUBNET}.subnet_1" in commit.model.graph.elements
    assert "module.net, module.two share" in commit.notice == commit.model.forms.notice((commit.added[0],))
    with pytest.raises(Refused, match="Other calls share"):
        edited(files, link(f"module.net.{WEB}", "security_group_ids", f"{GROUP}.g"))
    assert list(commit_of(files, lambda edit: edit.delete(["module.two"])).splices) == ["other.tf"]


def test_every_port_of_every_curated_type_writes_a_link_that_is_drawn():
    for name in curated_entries():
        own = type_named(name)
        for port, targets in {} if own.is_lookup else own.links.items():
            target = type_named(next(iter(targets)))
            if not own.attribute_for(port, target) or name.startswith("data."):
                continue
            files = f'resource "{name}" "a" {{}}\n\nresource "{target.key}" "b" {{}}\n'
            model = edited(files, link(f"{name}.a", port, f"{target.key}.b"))
            assert [(each.name, each.target) for each in model.graph.elements[f"{name}.a"].links] == [
                (port, f"{target.key}.b")
            ]
            assert not any(each.rule.startswith(("wrong-", "unknown-")) for each in model.check(None)), (name, port)


def test_a_free_range_avoids_the_subnets_of_other_modules():
    model = edited(NETWORK, lambda edit: edit.make_module([f"{SUBNET}.web"], "m"))
    model = edited(model, lambda edit: edit.add(type_named(SUBNET), f"{VPC}.main"))
    model = edited(model, lambda edit: edit.paste(read_clip(model.copy([f"module.m.{SUBNET}.web"], {}))))
    ranges = [model.subtitle(key) for key, element in model.graph.elements.items() if element.type_name == SUBNET]
    assert sorted(ranges) == ["10.0.1.0/24", "10.0.2.0/24", "10.0.3.0/24"]


def test_a_new_element_does_not_take_the_cloud_name_of_a_renamed_one():
    model = edited(
        block("obs_bucket", "logs", 'bucket = "bucket-1"'), lambda edit: edit.add(type_named("huaweicloud_obs_bucket"))
    )
    assert '+  bucket = "bucket-2"' in diff(model)


def test_a_module_outside_the_folder_may_have_other_callers(tmp_path):
    write_files(tmp_path, {"site/main.tf": 'module "net" {\n  source = "../net"\n}\n', "net/main.tf": NETWORK})
    project = open_project(tmp_path / "site")
    commit = commit_of(project.read(project.texts()), lambda edit: edit.set((f"module.net.{WEB}", "name"), "a"))
    assert "other templates may call it" in commit.notice


def test_removing_never_widens_access():
    rule, source = f"{GROUP}_rule.r", f"{GROUP}.a"
    files = with_lines(f"security_group_ids = [{source}.id]") + block("networking_secgroup", "a")
    model = model_of(files + block("networking_secgroup_rule", "r", 'ports = "22"', f"remote_group_id = {source}.id"))
    for edit in (
        lambda edit: edit.disconnect(Link(rule, source, "property", "remote_group_id")),
        lambda edit: edit.disconnect(Link(WEB, source, "property", "security_group_ids")),
        lambda edit: edit.remove((rule, "ports")),
    ):
        with pytest.raises(Refused, match="more traffic may get in"):
            edited(model, edit)
    deleted = edited(model, lambda edit: edit.delete([source]))
    assert deleted.dangling(rule) == deleted.dangling(WEB) == (source,)
    on_purpose = model.forms.field((rule, "ports")).menu()[-1][-1].edit
    assert changed(model, lambda edit: edit.apply(on_purpose)) == ['-  ports = "22"']


def test_a_module_s_argument_stays_when_its_target_is_deleted():
    call = f'module "m" {{\n  source = "./m"\n  from   = {GROUP}.g.id\n}}\n'
    files = {
        "main.tf": call + block("networking_secgroup", "g"),
        "m/main.tf": 'variable "from" {\n  default = null\n}\n',
    }
    assert edited(files, lambda edit: edit.delete([f"{GROUP}.g"])).texts["main.tf"] == call


def test_an_import_goes_with_its_target_in_a_module():
    files = MODULES | {"imports.tf": f'import {{\n  to = module.net.{WEB}\n  id = "1"\n}}\n'}
    for key in "module.net", f"module.net.{WEB}":
        assert edited(files, lambda edit, key=key: edit.delete([key])).texts["imports.tf"] == ""
