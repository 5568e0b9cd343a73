"""A name in the cloud follows its element, until the user sets it or it has been saved."""

import pytest

from designer.languages.registry import DEFAULT_LANGUAGE, TERRAFORM
from tests.values.editing import added, committed, errors_of, text_of, values_of

UNSAVED = {}


def renamed(model, key, name, saved=UNSAVED):
    commit = committed(model, lambda transaction: transaction.rename(model.graph.elements[key].path, name), saved)
    return commit.model, commit.renamed[key]


def is_saved(model, key, saved):
    return model.begin(saved).is_saved(model.graph.elements[key].path)


@pytest.mark.parametrize("kind", ["vpc", "subnet", "server"])
def test_a_name_follows_each_rename(design, kind):
    model, key = added(design.model(), kind)
    for name in ("public", "edge"):
        model, key = renamed(model, key, name, saved=design.model().texts)
        assert values_of(model, key)["name"] == name


def test_a_name_that_the_user_has_set_stays(design):
    model, key = added(design.model(), "subnet")
    model = committed(model, lambda transaction: transaction.set(model.property_path(key, "name"), "mine")).model
    assert values_of(*renamed(model, key, "public"))["name"] == "mine"


@pytest.mark.parametrize("is_command_line", [False, True])
def test_a_saved_name_stays(design, is_command_line):
    model, key = added(design.model(), "subnet")
    saved = None if is_command_line else model.texts
    assert values_of(*renamed(model, key, "public", saved))["name"] == values_of(model, key)["name"]


def test_a_saved_element_is_still_saved_after_renames(design):
    model, key = added(design.model(), "subnet")
    saved = model.texts
    assert is_saved(model, key, saved) and not is_saved(model, key, design.model().texts)
    assert not is_saved(model, key, UNSAVED)
    for name in ("public", "edge"):
        model, key = renamed(model, key, name, saved)
        assert is_saved(model, key, saved)
    assert not is_saved(*added(model, "subnet"), saved)


def test_a_saved_file_that_does_not_parse_may_have_anything(design):
    model, key = added(design.model(), "subnet")
    assert is_saved(model, key, dict.fromkeys(model.texts, "{ ["))


def test_an_element_that_is_added_and_renamed_at_once_is_reported_by_its_last_key(design):
    model, _ = added(design.model(), "subnet")
    transaction = model.begin(UNSAVED)
    key = transaction.add(model.graph.elements[design.name("front")].type)
    transaction.rename(transaction.model.graph.elements[key].path, "public")
    commit = transaction.commit()
    assert [commit.model.graph.elements[each].name for each in commit.added] == ["public"]


def test_a_name_stays_valid(design):
    model, key = added(design.model(), "database")
    model = committed(model, lambda each: each.set(model.property_path(key, "name"), key.rpartition(".")[2])).model
    model, key = renamed(model, key, "db")
    assert len(values_of(model, key)["name"]) >= 4 and values_of(model, key)["name"].startswith("db")
    assert values_of(*renamed(model, key, "orders"))["name"] == "orders"


def test_a_name_stays_unique(design):
    model, first = added(design.model(), "server")
    model = committed(model, lambda transaction: transaction.set(model.property_path(first, "name"), "web")).model
    assert values_of(*renamed(*added(model, "server"), "web"))["name"] == "web-2"


def test_every_start_value_of_a_resource_follows():
    model, key = added(TERRAFORM.read({"main.tf": ""}), "huaweicloud_vpc_eip")
    model, _ = renamed(model, key, "front")
    model, _ = renamed(*added(model, "huaweicloud_obs_bucket"), "Web_Logs")
    text = " ".join(text_of(model).split())
    assert text.count('name = "front"') == 2 and 'bucket = "web-logs"' in text


def test_a_manifest_follows_unless_another_object_names_it():
    model, key = added(DEFAULT_LANGUAGE.read(DEFAULT_LANGUAGE.new_texts()), "CCE.Deployment")
    old = key
    model, key = renamed(model, key, "shop_api")
    assert f": {old}" not in text_of(model) and text_of(model).count("shop-api") >= 4
    model, service = added(model, "CCE.Service")
    path = (*model.property_path(service, "k8sManifest"), "spec", "selector")
    model = committed(model, lambda transaction: transaction.set(path, {"app": "shop-api"})).model
    assert text_of(renamed(model, key, "api")[0]).count("shop-api") == text_of(model).count("shop-api")


@pytest.mark.parametrize("language", [DEFAULT_LANGUAGE, TERRAFORM], ids=["aos", "terraform"])
def test_no_rename_of_a_new_element_makes_an_error(language):
    for element_type in language.palette_types():
        model = language.read(language.new_texts())
        transaction = model.begin(UNSAVED)
        key = transaction.add(element_type)
        model = transaction.commit().model
        if key in model.graph.elements:
            assert len(errors_of(renamed(model, key, "A_1")[0])) <= len(errors_of(model)), element_type.key
