"""Creates the benchmark's inputs from a must-gather, without changing the must-gather."""

import hashlib
import os
import re
import shutil
import struct
from collections.abc import Callable
from pathlib import Path

ETCD = "namespaces/openshift-etcd"


def etcd_logs(dump: Path) -> list[Path]:
    return [log for log in sorted(dump.glob(f"{ETCD}/pods/*/etcd/etcd/logs/current.log")) if log.stat().st_size]


def repeat(file: Path, times: int) -> None:
    content = file.read_bytes().rstrip(b"\n") + b"\n"
    with file.open("wb") as out:
        for _ in range(times):
            out.write(content)


def with_long_logs(dump: Path, copy: Path, total_bytes: int) -> Path:
    """Returns a copy in which etcd's own logs are repeated until they reach that size."""
    shutil.copytree(dump, copy)
    logs = etcd_logs(copy)
    times = -(-total_bytes // sum(log.stat().st_size for log in logs))
    for log in logs:
        repeat(log, times)
    return copy


def multiply_items(file: Path, times: int, vary: Callable[[str, int], str]) -> None:
    """Adds `vary(item, n)` for each item of a YAML list, and each n from 1 to below `times`."""
    found = re.search(r"(?m)^items:\n((?:[- \n].*\n|\n)*)", file.read_text()) if file.exists() else None
    if found:
        items = re.split(r"(?m)^(?=- )", found[1])
        more = "".join(vary(item, n) for n in range(1, times) for item in items)
        file.write_text(found.string[: found.end()] + more + found.string[found.end() :])


def later_revision(item: str, n: int) -> str:
    def renumber(name: re.Match[str]) -> str:
        return f"{name[1]}{int(name[2]) + 1000 * n}"

    varied, count = re.subn(r"(?m)^(    name: [a-z-]+-)(\d+)$", renumber, item)
    return varied if count else ""


def other_event(item: str, n: int) -> str:
    return re.sub(r"(?m)^(  metadata:\n(?:    .*\n)*?    name: .*)$", rf"\1-{n}", item)


def other_worker(node: str, name: str, n: int) -> str:
    node = re.sub(r"(?m)^ *node-role\.kubernetes\.io/(?:master|control-plane):.*\n", "", node)
    node = re.sub(r"\b\d+\.\d+(\.\d+\.\d+)\b(?=\n +type: InternalIP)", rf"198.{n}\1", node)
    return node.replace(name, f"copy-{n}-{name}")


def multiplied(dump: Path, copy: Path, times: int) -> Path:
    """Returns a copy with that many times the nodes, revisions, events and logs. The new nodes are workers."""
    shutil.copytree(dump, copy)
    for file in sorted(copy.glob("cluster-scoped-resources/core/nodes/*.yaml")):
        for n in range(1, times):
            file.with_name(f"copy-{n}-{file.name}").write_text(other_worker(file.read_text(), file.stem, n))
    for space in (ETCD, "namespaces/openshift-kube-apiserver"):
        for resource in ("configmaps", "secrets"):
            multiply_items(copy / space / "core" / f"{resource}.yaml", times, later_revision)
    for file in copy.glob(f"{ETCD}*/core/events.yaml"):
        multiply_items(file, times, other_event)
    for file in copy.glob(f"{ETCD}*/pods/*/*/*/logs/*.log"):
        repeat(file, times)
    return copy


def meta_page(number: int, page_bytes: int, pages: int) -> bytes:
    meta = struct.pack("<IIIIQQQQQ", 0xED0CDAED, 2, page_bytes, 0, 2, 0, 2**64 - 1, pages, number)
    checksum = 0xCBF29CE484222325
    for byte in meta:
        checksum = (checksum ^ byte) * 0x100000001B3 % 2**64
    return (struct.pack("<QHHI", number, 4, 0, 0) + meta + struct.pack("<Q", checksum)).ljust(page_bytes, b"\0")


def snapshot(file: Path, mebibytes: int) -> Path:
    """Writes a snapshot that consists of bbolt's two meta pages, random pages, and their hash."""
    page_bytes = 4096
    filler = os.urandom(2**20)
    head = b"".join(meta_page(n, page_bytes, mebibytes * 2**20 // page_bytes) for n in (0, 1))
    head += bytes(page_bytes)
    digest = hashlib.sha256()
    with file.open("wb") as out:
        for block in [head + filler[len(head) :]] + [filler] * (mebibytes - 1):
            out.write(block)
            digest.update(block)
        out.write(digest.digest())
    return file
