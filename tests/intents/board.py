"""A template that intents are applied to, as the architecture view does."""

from designer.intents import adding, allowing, outbound, placing, renaming, spreading
from designer.intents.design import Design, End, Place
from designer.languages.registry import LANGUAGES
from designer.model.errors import Question
from designer.topology.builder import TopologyBuilder
from designer.topology.port_names import describe
from designer.topology.traffic import TrafficAnalyzer
from tests.samples import ROOT
from tests.topology.topologies import opened

INTERNET = End("internet")
TYPES = {
    "vpc": ("VPC.VPC", "huaweicloud_vpc"),
    "subnet": ("VPC.Subnet", "huaweicloud_vpc_subnet"),
    "server": ("ECS.CloudServer", "huaweicloud_compute_instance"),
    "mysql": ("RDS.MySQL", "huaweicloud_rds_instance"),
    "redis": ("DCS.Redis", "huaweicloud_dcs_instance"),
    "balancer": ("ULB.LoadBalancer", "huaweicloud_elb_loadbalancer"),
    "bucket": ("OBS.Bucket", "huaweicloud_obs_bucket"),
}


class Board:
    """Hosts and subnets are named by their labels. Questions take `answers` in order, and then their first option."""

    def __init__(self, language, texts=None):
        self.language = LANGUAGES[language]
        self.is_aos = language == "aos"
        self.model = self.language.read(texts or self.language.new_texts())
        self.saved = dict(texts or {})
        self.questions, self.notice = [], ""

    @property
    def text(self):
        return "\n".join(self.model.texts.values())

    @property
    def design(self):
        deployment = self.model.deployment({}, None)
        return Design(deployment, TopologyBuilder().build(deployment))

    def save(self):
        self.saved = dict(self.model.texts)

    def run(self, intent, *answers):
        given, waiting, self.questions = {}, list(answers), []
        while True:
            transaction = self.model.begin(self.saved, given)
            try:
                result = intent(transaction)
            except Question as question:
                assert str(question) not in given, f"{given[str(question)]} is no answer to: {question}"
                self.questions.append(question)
                given[str(question)] = waiting.pop(0) if waiting else next(iter(question.options), "8080")
                continue
            commit = transaction.commit()
            self.model, self.notice = commit.model, commit.notice
            return result

    def type_of(self, kind):
        return self.model.element_type(TYPES[kind][not self.is_aos] if kind in TYPES else kind)

    def draw(self, kind, name="", subnet="", zone=""):
        place = Place(subnet=self.subnet(subnet).name if subnet else "", zone=zone)
        key = self.run(lambda each: adding.draw(each, self.design, self.type_of(kind), place))
        if name:
            self.run(lambda each: renaming.rename(each, self.model.graph.elements[key].path, name))

    def rename(self, old, new):
        self.run(lambda each: renaming.rename(each, self.element(old).path, new))

    def allow(self, source, target, *answers):
        self.run(lambda each: allowing.allow(each, self.design, self.end(source), self.end(target)), *answers)

    def move(self, label, subnet="", zone="", is_standby=False):
        place = Place(subnet=self.subnet(subnet).name if subnet else "", zone=zone)
        self.run(lambda each: placing.move(each, self.design, self.end(label).names, place, is_standby))

    def spread(self, label):
        self.run(lambda each: spreading.spread(each, self.design, self.end(label).names))

    def way_out(self, subnet):
        self.run(lambda each: outbound.give_way_out(each, self.design, self.subnet(subnet).name))

    def end(self, labels):
        if isinstance(labels, End):
            return labels
        names = tuple(host.name for label in labels.split() for host in self.hosts(label))
        return End("hosts", names) if names else End("subnet", (self.subnet(labels).name,))

    def hosts(self, label):
        return [each for each in self.design.topology.hosts.values() if _plain(each.label) == label]

    def host(self, label):
        (host,) = self.hosts(label)
        return host

    def subnet(self, label):
        (subnet,) = (each for each in self.design.topology.subnets.values() if _plain(each.label) == label)
        return subnet

    def element(self, label):
        name = (self.hosts(label) or [self.subnet(label)])[0].name
        return self.model.graph.elements[self.design.deployment.resources[name].key]

    def names(self):
        return {_plain(each.name) for each in self.model.graph.elements.values()}

    def groups(self, label):
        topology = self.design.topology
        return [_plain(topology.groups[name].label) for name in self.hosts(label)[0].groups]

    def traffic(self):
        """Each pair that a rule, a listener or a gateway joins, as `web > db: MySQL 3306`."""
        topology, found = self.design.topology, set()

        def labels(peer):
            if peer.kind in ("internet", "range"):
                return [peer.name]
            return [_plain(topology.hosts[name].label) for name in peer.hosts]

        for flow in TrafficAnalyzer().flows(topology):
            if flow.via and not flow.is_default and not flow.doubt:
                text = "NAT" if flow.gateway else describe(flow.protocol, flow.ports)
                pairs = ((one, other) for one in labels(flow.source) for other in labels(flow.target) if one != other)
                found |= {f"{one} > {other}: {text}" for one, other in pairs}
        return found

    def problems(self, *severities):
        findings = self.language.checker().check(self.model)
        return [
            f"{each.rule}: {each.message}" for each in findings if each.severity in (severities or ("error", "warning"))
        ]


def _plain(name):
    return name.replace("_", "-")


def starter(name):
    model = opened(ROOT / "resources/starters" / name)
    return Board(model.language, model.texts)


def shop(board):
    """The two-zone shop, from nothing."""
    board.draw("vpc", "shop")
    for name in ("public", "app", "data"):
        board.draw("subnet", name)
    board.draw("server", "bastion", "public")
    board.draw("server", "web", "app")
    board.draw("mysql", "db", "data")
    board.draw("redis", "cache", "data")
    board.draw("balancer", "site", "public")
    board.draw("bucket", "assets")
    board.allow(INTERNET, "bastion")
    board.allow("bastion", "web")
    board.allow("site", "web", "80 to 8080")
    board.allow(INTERNET, "site")
    board.allow("web", "db")
    board.allow("web", "cache")
    board.way_out("app")
    board.spread("web")
    board.spread("db")
