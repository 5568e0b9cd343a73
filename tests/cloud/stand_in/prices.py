"""Made-up prices for the resources that a plan adds."""

FREE = {"vpc", "vpc_subnet", "networking_secgroup", "obs_bucket", "smn_topic", "smn_subscription"}
HOURLY = {
    "compute_instance": 0.10,
    "evs_volume": 0.02,
    "vpc_eip": 0.01,
    "nat_gateway": 0.10,
    "lb_loadbalancer": 0.05,
    "rds_instance": 0.40,
    "dcs_instance": 0.20,
    "dds_instance": 0.50,
    "cce_cluster": 0.30,
    "cce_node": 0.20,
    "vpcep_endpoint": 0.02,
}
PREPAID_HOURS = {"MONTH": 500, "YEAR": 5000}  # what a period costs, in hours


def price_item(resource):
    item = {
        "resource_type": resource.type,
        "resource_name": resource.name,
        "index": resource.index,
        "module_address": resource.module or None,
    }
    kind, arguments = resource.type.removeprefix("huaweicloud_"), resource.arguments
    if kind in FREE:
        prices = [price("FREE", 0)]
    elif kind not in HOURLY:
        return item | {"supported": False, "unsupported_message": "This type of resource cannot be priced."}
    elif kind == "compute_instance" and "system_disk_size" not in arguments:
        return item | {"supported": False, "unsupported_message": "The price needs system_disk_size."}
    elif arguments.get("charging_mode") == "prePaid":
        unit = "YEAR" if arguments.get("period_unit") == "year" else "MONTH"
        count = int(arguments["period"]) if str(arguments.get("period")).isdecimal() else 1
        prices = [price("PRE_PAID", HOURLY[kind] * PREPAID_HOURS[unit] * count, unit, count, discount=0.1)]
    elif kind == "nat_gateway":
        prices = [price("POST_PAID", HOURLY[kind] * 24, "DAY", 1)]
    else:
        prices = [price("POST_PAID", HOURLY[kind], "HOUR", 1)]
        if kind == "vpc_eip" and "traffic" in str(arguments.get("bandwidth")):
            prices.append(price("POST_PAID", 0.08, "GB", 1))
    return item | {"supported": True, "resource_price": prices}


def price(mode, amount, unit=None, count=None, discount=0):
    return {
        "charge_mode": mode,
        "original_price": round(amount, 2),
        "discount": round(amount * discount, 2),
        "sale_price": round(amount * (1 - discount), 2),
        "period_type": unit,
        "period_count": count,
    }
