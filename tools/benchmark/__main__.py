"""Times etcdlint and comparable tools on inputs made from a must-gather, and prints a Markdown table."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import inputs
from timing import Command, compare

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parent.parent
# The files that a user would give to conftest, which cannot read a whole dump.
CHOSEN_FILES = [
    "cluster-scoped-resources/config.openshift.io/clusteroperators.yaml",
    "cluster-scoped-resources/core/nodes",
    "etcd_info/member_list.json",
    *(f"{inputs.ETCD}/core/{name}.yaml" for name in ("configmaps", "events", "pods", "secrets")),
    *(f"namespaces/openshift-kube-apiserver/core/{name}.yaml" for name in ("configmaps", "pods")),
]


@dataclass
class Work:
    key: str
    title: str
    peer: str
    most: float
    # Creates the input in an empty folder. Returns etcdlint's arguments and the other tool's command.
    prepare: Callable[[Path], tuple[Command, Command]]


def all_work(dump: Path, options: argparse.Namespace) -> list[Work]:
    def folder(_: Path) -> tuple[Command, Command]:
        chosen = [dump / name for name in CHOSEN_FILES if (dump / name).exists()]
        return [dump], ["conftest", "test", "--combine", "--policy", options.policy, *chosen]

    def archive(room: Path) -> tuple[Command, Command]:
        packed = room / "must-gather.tar.gz"
        subprocess.run(["tar", "-czf", packed, "-C", dump.parent, dump.name], check=True)
        return [packed], ["tar", "-tzf", packed]

    def logs(room: Path) -> tuple[Command, Command]:
        copy = inputs.with_long_logs(dump, room / "dump", options.log_mb * 10**6)
        return [copy], ["rg", "-c", "-F", "-f", options.strings, *inputs.etcd_logs(copy)]

    def manifest(room: Path) -> tuple[Command, Command]:
        file = shutil.copy(PROJECT / "fixtures/kubeadm/cp-1/etc/kubernetes/manifests/etcd.yaml", room)
        return [file], ["conftest", "test", "--policy", HERE / "manifest.rego", file]

    def snapshot(room: Path) -> tuple[Command, Command]:
        file = inputs.snapshot(room / "snapshot.db", options.snapshot_mib)
        return [file], ["openssl", "dgst", "-sha256", file]

    def scale(room: Path) -> tuple[Command, Command]:
        return [inputs.multiplied(dump, room / "dump", 10)], [options.program, "--no-config", dump]

    def fleet(_: Path) -> tuple[Command, Command]:
        return ["--each", *[dump] * options.fleet], [options.program, "--no-config", dump]

    return [
        Work("folder", "The must-gather, as a folder", "conftest, three rules on chosen files", 0.2, folder),
        Work("archive", "The same, as `.tar.gz`", "`tar -tzf`", 1, archive),
        Work("logs", f"The same, with {options.log_mb} MB of etcd logs", "`rg -c -F`, 20 strings", 1.5, logs),
        Work("manifest", "One static-pod manifest", "conftest, one rule", 0.5, manifest),
        Work("snapshot", f"A snapshot of {options.snapshot_mib} MiB", "`openssl dgst -sha256`", 1.2, snapshot),
        Work("scale", "Ten times the nodes, revisions, events and logs", "The usual size", 11, scale),
        Work("fleet", f"`--each` on {options.fleet} must-gathers", "One", options.fleet, fleet),
    ]


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="ci/benchmark", description=__doc__)
    add = parser.add_argument
    add("dump", nargs="?", type=Path, default=PROJECT / "fixtures/healthy", help="an unpacked must-gather")
    add("--only", type=lambda text: text.split(","), help="any of folder,archive,logs,manifest,snapshot,scale,fleet")
    add("--runs", type=int, default=9)
    add("--log-mb", type=int, default=1000)
    add("--snapshot-mib", type=int, default=8192, help="size of the snapshot, created in $TMPDIR")
    add("--fleet", type=int, default=100)
    add("--policy", type=Path, default=HERE / "dump.rego", help="conftest's policy for the must-gather")
    add("--strings", type=Path, default=HERE / "strings.txt", help="the strings that ripgrep searches for")
    add("--program", type=Path, default=PROJECT / "build/etcdlint")
    return parser.parse_args()


def main() -> int:
    options = parse_options()
    found = next(options.dump.resolve().glob(f"**/{inputs.ETCD}"), None)
    if found is None or not inputs.etcd_logs(found.parent.parent):
        sys.exit(f"{options.dump} is not an unpacked must-gather with etcd's logs")
    chosen = [work for work in all_work(found.parent.parent, options) if work.key in (options.only or [work.key])]
    if options.only and len(chosen) != len(set(options.only)):
        sys.exit("--only names work that there is not; see --help")
    code = 0
    print("| Work | etcdlint | Peer | Ratio | At most |\n|---|---|---|---|---|")
    for work in chosen:
        with tempfile.TemporaryDirectory() as room:
            arguments, peer = work.prepare(Path(room))
            if shutil.which(peer[0]) is None:
                print(f"| {work.title} | | {peer[0]} is not installed | | {work.most} |")
                code = 2
                continue
            ours, theirs = compare([options.program, "--no-config", *arguments], peer, options.runs)
        ratio = ours.seconds / theirs.seconds
        print(f"| {work.title} | {ours} | {work.peer}: {theirs} | {ratio:.2f} | {work.most} |", flush=True)
    return code


if __name__ == "__main__":
    sys.exit(main())
