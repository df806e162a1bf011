"""The machines that Prometheus knows: which are listed already, and what to call the rest."""

import re
import time
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import urlsplit

from pydantic import ValidationError

from tools.errors import ToolError
from tools.hosts.fleet import Fleet
from tools.hosts.host import Host
from tools.hosts.settings import HostSettings
from tools.prometheus.api import Api, matchers
from tools.prometheus.settings import PrometheusSettings

MAX_HOSTS = 20_000
NAMES_SECONDS = 30 * 86400
"""A machine that has been down for long still goes by the name that it last gave."""
TARGETS_SECONDS = 86400
"""One that Prometheus no longer scrapes is listed for this long."""

_WORD = re.compile(r"\w[\w.:@-]{0,252}")
_NUMERIC = re.compile(r"[\d.]+|.*:.*")
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True, slots=True)
class Node:
    instance: str
    address: str
    names: tuple[str, ...]
    """What it could be called, best first, in small letters."""
    tags: tuple[str, ...] = ()


def find_nodes(api: Api, settings: PrometheusSettings) -> list[Node]:
    """In two requests, both answered from Prometheus's index alone."""
    selector = f"{{{','.join(matchers(settings.labels))}}}"
    uname, now = f"node_uname_info{selector}", time.time()
    ever = api.call(
        "GET", "/api/v1/series", params={"match[]": uname, "start": now - NAMES_SECONDS}
    )
    lately = api.call(
        "GET",
        "/api/v1/label/instance/values",
        params={"match[]": [uname, f"up{selector}"], "start": now - TARGETS_SECONDS},
    )
    own_address = urlsplit(settings.url.get_secret_value()).hostname or ""
    with api.understanding():
        targets = set(lately["data"])
        series = {
            each["instance"]: each for each in ever["data"] if each.get("instance") in targets
        }
        if len(series) > MAX_HOSTS:
            raise ToolError(f"{api.title} has over {MAX_HOSTS:,} hosts. Narrow it with `labels`.")
        return [node_of(series[key], settings.tags_from, own_address) for key in sorted(series)]


def node_of(labels: Mapping[str, str], tags_from: Sequence[str], own_address: str) -> Node:
    instance = labels["instance"]
    address, nodename = address_of(instance), labels.get("nodename", "")
    if address in _LOOPBACK:  # as Prometheus sees it
        names, address = [*short_and_long(nodename)], own_address
    elif _NUMERIC.fullmatch(address):
        names = [*short_and_long(nodename), address]
    else:  # in a container, the exporter's own name is the container's
        names = [*short_and_long(address), *short_and_long(nodename)]
    names.append(re.sub(r"[^\w.:-]+", "-", instance.lower()).strip("-.:")[:250])
    tags = (labels.get(name, "") for name in tags_from)
    return Node(
        instance,
        address,
        tuple(dict.fromkeys(filter(_is_label, names))),
        tuple(filter(_is_label, tags)),
    )


def address_of(instance: str) -> str:
    """Without the port."""
    found = re.fullmatch(r"\[(.*)\](?::\d+)?|([^:]*):\d+", instance)
    return (found[1] or found[2] or "" if found else instance).lower()


def short_and_long(name: str) -> tuple[str, str]:
    name = name.lower()
    return name if _NUMERIC.fullmatch(name) else name.partition(".")[0], name


def match_listed(nodes: Sequence[Node], listed: Sequence[Host]) -> dict[str, Host]:
    """The listed host that each instance is, where a name or an address leaves no doubt."""
    by_key: defaultdict[str, set[Host]] = defaultdict(set)
    for host in listed:
        for key in (host.name, host.settings.address or host.name):
            by_key[key.lower()].add(host)
    claims = Counter(key for node in nodes for key in {*node.names, node.address} if key in by_key)
    matched: dict[Host, str] = {}
    for node in nodes:
        for key in (*node.names, node.address):
            if claims[key] == 1 and len(by_key[key]) == 1:
                matched.setdefault(next(iter(by_key[key])), node.instance)
                break
    return {instance: host for host, instance in matched.items()}


def add_to_fleet(fleet: Fleet, nodes: Sequence[Node], known: Collection[str]) -> dict[str, Host]:
    """Adds the instances that are not `known`, each under its best name that is nobody else's."""
    uses = Counter(name for node in nodes for name in node.names)
    # A machine that could call itself `storage` would get that tag's rules of the policy.
    taken = {label for host in fleet.hosts for label in host.labels}
    taken |= {tag.lower() for node in nodes for tag in node.tags}
    added = {}
    for node in nodes:
        if node.instance in known:
            continue
        name = next((name for name in node.names if uses[name] == 1 and name not in taken), None)
        if not name:
            continue
        try:
            settings = HostSettings(address=node.address, tags=list(node.tags))
        except ValidationError:  # the instance label is no address, so ~/.ssh/config may know it
            settings = HostSettings(tags=list(node.tags))
        added[node.instance] = fleet.add(name, settings)
    return added


def _is_label(text: str) -> bool:
    return bool(_WORD.fullmatch(text)) and text.lower() != "all"
