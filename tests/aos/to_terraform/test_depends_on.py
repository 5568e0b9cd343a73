"""Resources are created in an order that works, and each database has one privilege resource."""

import pytest

from tests.aos.to_terraform.elements import ID, PASSWORD, depends_on, element, export_with, get_input, reference
from tests.aos.to_terraform.tofu import plan

PRIVILEGE = "rds_mysql_database_privilege"


def schema(name):
    return {"name": name, "characterSet": "utf8", "collate": "utf8_general_ci"}


def user(name, *databases, instance="db", **options):
    account = {"name": name, "userPassword": PASSWORD, "userDatabase": [{"name": one} for one in databases]}
    return element("RDS.MySQL.User", instanceId=reference(instance), dbUser=account, **options)


def database(name, **options):
    return element("RDS.MySQL.DataBase", instanceId=reference("db"), dataBase=schema(name), **options)


def grants(export, **inputs):
    return {
        address.partition(".")[2]: [one["name"] for one in values["users"]]
        for address, values in plan(export.text, **inputs).items()
        if address.startswith(PRIVILEGE)
    }


def test_each_database_has_one_privilege_resource_that_depends_on_it():
    export = export_with(
        db=element("RDS.MySQL", dataBase=schema("shop")),
        other=element("RDS.MySQL"),
        reports=database("figures"),
        reader=user("reader", "shop", "figures"),
        writer=user("writer", "shop", reference("reports")),
        stranger=user("stranger", "shop", instance="other"),
    )
    assert export.omissions == []
    assert grants(export) == {
        "db_database_access": ["reader", "writer"],
        "reports_access": ["reader", "writer"],
        "shop_access": ["stranger"],
    }
    assert depends_on(export, PRIVILEGE, "db_database_access") == ["rds_mysql_database.db_database"]
    assert depends_on(export, PRIVILEGE, "reports_access") == ["rds_mysql_database.reports"]
    assert depends_on(export, PRIVILEGE, "shop_access") == []


def test_a_grant_on_a_name_from_an_input_depends_on_every_database_of_its_instance():
    export = export_with(
        {"name": {}}, db=element("RDS.MySQL"), shop=database("shop"), ann=user("ann", get_input("name"))
    )
    assert depends_on(export, PRIVILEGE, "database_access") == ["rds_mysql_database.shop"]


def test_a_grant_exists_only_with_its_user():
    export = export_with(
        db=element("RDS.MySQL"),
        ann=user("ann", "shop", "archive", condition="is-big"),
        bob=user("bob", "shop"),
    )
    assert grants(export, big="true") == {"shop_access": ["ann", "bob"], "archive_access[0]": ["ann"]}
    assert grants(export, big="false") == {"shop_access": ["bob"]}


def test_a_dependency_on_a_user_includes_its_grants_unless_that_makes_a_cycle():
    export = export_with(
        db=element("RDS.MySQL"),
        ann=user("ann", "shop"),
        shop=database("shop", after=["ann"]),
        bob=user("bob", "shop", after=["ann"]),
        web=element("ECS.CloudServer", after=["ann"]),
    )
    assert depends_on(export, "compute_instance", "web") == ["rds_mysql_account.ann", f"{PRIVILEGE}.shop_access"]
    assert grants(export) == {"shop_access": ["ann", "bob"]}  # OpenTofu refuses a cycle


def test_a_reference_depends_on_all_the_resources_of_its_element():
    nodes = {key: value for key, value in element("CCE.NodePool")["properties"].items() if key != "clusterId"}
    export = export_with(
        cluster=element("CCE.Cluster", nodes=nodes),
        scaler=element("CCE.Addon.AutoScaler", clusterId=reference("cluster")),
    )
    assert depends_on(export, "cce_addon", "scaler") == ["cce_node.cluster_nodes"]


@pytest.mark.parametrize(
    ("resource", "kind", "own", "key", "earlier_kind", "earlier_own", "earlier_key", "earlier"),
    [
        ("cce_addon", "CCE.Addon.AutoScaler", {}, "clusterId", "CCE.NodePool", {}, "clusterId", "cce_node"),
        (
            "fgs_function",
            "FGS.Function",
            {},
            "role",
            "IAM.Agency",
            {"trustDomainName": "partner", "roles": [{"roleId": "r1"}]},
            "name",
            "identity_agency",
        ),
        ("fgs_function_trigger", "FGS.SmnEventMap", {"funcId": ID}, "topicName", "SMN.Topic", {}, "name", "smn_topic"),
        (
            "fgs_function_trigger",
            "FGS.ObsEventMap",
            {"funcId": ID, "eventType": ["ObjectCreated:*"]},
            "bucketName",
            "OBS.Bucket",
            {},
            "name",
            "obs_bucket",
        ),
    ],
)
def test_an_implicit_dependency_needs_no_link(
    resource, kind, own, key, earlier_kind, earlier_own, earlier_key, earlier
):
    def export(**options):
        return export_with(
            {"same": {}, "other": {}},
            it=element(kind, **own, **{key: get_input("same")}),
            needed=element(earlier_kind, **earlier_own, **{earlier_key: get_input("same")}, **options),
            unrelated=element(earlier_kind, **earlier_own, **{earlier_key: get_input("other")}),
        )

    assert depends_on(export(), resource, "it") == [f"{earlier}.needed"]
    assert depends_on(export(after=["it"]), resource, "it") == []
