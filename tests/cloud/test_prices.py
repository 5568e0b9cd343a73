"""The totals and the words of an estimate."""

import json
from decimal import Decimal

import pytest

from designer.cloud.records import Estimate, Price, PricedItem
from designer.cloud.reviewing.prices import cost_of
from designer.model.submission import Address, Owner, Submission
from tests.cloud.reviews import item, three_tier

FREE = Price(Decimal(0), "", 1, "FREE")


def price(amount, unit, quantity=1, mode="POST_PAID"):
    return Price(Decimal(amount), unit, quantity, mode)


def cost(*prices, unpriced=0):
    items = [PricedItem(Address("t", f"r{index}"), each) for index, each in enumerate(prices)]
    items += [PricedItem(Address("t", "u", str(index)), (), "No flavor.") for index in range(unpriced)]
    return cost_of(Estimate("USD", items), Submission())


@pytest.mark.parametrize(
    ("given", "monthly", "text"),
    [
        (price("0.10", "HOUR"), "73.00", "73.00 USD a month (0.10 USD an hour)"),
        (price("2.40", "DAY"), "73.00", "73.00 USD a month (2.40 USD a day)"),
        (price("50", "MONTH", 1, "PRE_PAID"), "50.00", "50.00 USD a month, prepaid"),
        (price("100", "MONTH", 3, "PRE_PAID"), "33.33", "33.33 USD a month (100.00 USD for 3 months, prepaid)"),
        (price("2400", "YEAR", 2, "PRE_PAID"), "100.00", "100.00 USD a month (2,400.00 USD for 2 years, prepaid)"),
    ],
)
def test_each_period_becomes_a_month(given, monthly, text):
    found = cost([given])
    assert (found.monthly, found.lines, found.is_complete) == (Decimal(monthly), [("t.r0", text)], True)
    assert found.summary == f"The added resources cost about {monthly} USD a month."
    assert any("730 hours" in note for note in found.notes) == (given.mode == "POST_PAID")


def test_the_total_is_rounded_once():
    assert cost(*[[price("100", "MONTH", 3, "PRE_PAID")]] * 3).monthly == Decimal("100.00")


def test_what_is_prepaid_is_charged_at_once():
    found = cost([price("1200", "YEAR", 1, "PRE_PAID")], [price("0.10", "HOUR")])
    assert (found.monthly, found.notes[0]) == (Decimal(173), "1,200.00 USD is prepaid, and is charged at once.")


@pytest.mark.parametrize("unit", ["GB", "MB", "BYTE", "FORTNIGHT"])
def test_other_units_are_never_added_in(unit):
    found = cost([price("0.01", "HOUR"), price("0.08", unit)])
    assert (found.monthly, found.by_volume) == (Decimal("7.30"), [("t.r0", f"0.08 USD per {unit}")])
    assert not found.is_complete and "plus what is not in that total" in found.summary


def test_a_partial_total_says_so():
    found = cost([price("0.10", "HOUR")], unpriced=2)
    assert found.unpriced == [("t.u[0]", "No flavor."), ("t.u[1]", "No flavor.")]
    assert found.summary.endswith("(resources without a price: 2).") and not found.is_complete


@pytest.mark.parametrize("found", [cost(), cost(unpriced=1), cost([FREE], unpriced=1), cost([price("1", "GB")])])
def test_what_is_not_priced_is_not_free(found):
    assert found.monthly is None and "free" not in found.summary and "0.00" not in found.summary


def test_what_is_all_free_is():
    assert (cost([FREE]).monthly, cost([FREE]).lines) == (0, [("t.r0", "free")])


def test_what_a_plan_adds_and_the_estimate_lacks_is_named():
    estimate = Estimate("USD", [PricedItem(Address("huaweicloud_vpc", "a"), [FREE])])
    found = cost_of(estimate, Submission(), [item("vpc.a", "ADD"), item("vpc.b", "ADD"), item("vpc.c", "UPDATE")])
    assert found.monthly is None and [name for name, _ in found.unpriced] == ["huaweicloud_vpc.b"]


def test_a_problem_is_told_masked():
    found = cost_of(Estimate(problem="No\nword."), Submission(mask=lambda text: text.replace("word", "***")))
    assert found.summary.endswith("no estimate: No ***.") and found.as_json()["monthly"] is None


def test_a_price_is_of_its_own_module():
    addresses = [Address("t", "r", "", module) for module in ("", "module.a")]
    submission = Submission(owners={each: Owner(str(each), str(each)) for each in addresses})
    found = cost_of(Estimate("USD", [PricedItem(each, [FREE]) for each in addresses]), submission)
    assert [name for name, _ in found.lines] == ["t.r", "module.a.t.r"]


def test_a_blueprints_estimate_has_its_names(rfs):
    design = three_tier(inputs={"web-count": "2"})
    plan, _ = design.planned(rfs)
    found = cost_of(plan.estimate, design.submission, plan.items)
    # Six servers, a database, a NAT gateway, two balancers and two addresses, by the stand-in's hourly prices.
    assert found.monthly == Decimal("1.22") * 730
    assert found.lines[0].name == "database" and "web[1]" in dict(found.lines)
    assert "web-balancer (huaweicloud_vpc_eip_associate)" in dict(found.unpriced)
    assert json.loads(json.dumps(found.as_json()))["monthly"] == "890.60"
