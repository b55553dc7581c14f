"""`perceptron-lab uploads`: what fills the quota, and the only way that it is freed in bulk."""

import argparse
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from perceptron_lab.spec.errors import InputError, NotFoundError

DAY_SECONDS = 24 * 60 * 60


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser(
        "uploads",
        help="list the server's uploads, and prune them",
        description="List uploads by size and last use. With --prune, delete those listed.",
    )
    parser.add_argument("ids", nargs="*", metavar="ID", help="only these uploads")
    parser.add_argument("--unused-days", type=days, metavar="N", help="only those unused this long")
    parser.add_argument(
        "--sort",
        choices=["size", "last-use"],
        default="size",
        help="the largest first (default), or the longest unused",
    )
    parser.add_argument("--prune", action="store_true", help="delete the uploads listed")
    parser.add_argument("--data-dir", type=Path, metavar="D", help="the server's data directory")
    parser.set_defaults(run=run)


def days(text: str) -> float:
    if not float(text) >= 0:
        raise ValueError(text)
    return float(text)


def run(arguments: argparse.Namespace) -> None:
    from perceptron_web.settings import Settings
    from perceptron_web.store import DatasetStore

    if arguments.prune and not arguments.ids and arguments.unused_days is None:
        raise InputError(
            "--prune",
            "say which uploads to delete, by --unused-days or by id",
            "请用 --unused-days 或 id 指明要删除哪些上传",
        )
    settings = Settings(data_dir=arguments.data_dir) if arguments.data_dir else Settings()
    store = DatasetStore(settings)
    uploads = store.uploads()
    if unknown := ", ".join(sorted(set(arguments.ids) - {upload.id for upload in uploads})):
        raise NotFoundError("ID", f"there is no upload {unknown}", f"找不到上传 {unknown}")

    chosen = [upload for upload in uploads if not arguments.ids or upload.id in arguments.ids]
    if arguments.unused_days is not None:
        before = datetime.now().timestamp() - arguments.unused_days * DAY_SECONDS
        chosen = [upload for upload in chosen if upload.last_used.timestamp() <= before]
    chosen.sort(key=lambda upload: upload.last_used)
    if arguments.sort == "size":
        chosen.sort(key=lambda upload: -upload.size)

    print(f"{'id':32}  {'size':>13}  last use")
    for id, size, last_used in chosen:
        if arguments.prune:
            with suppress(NotFoundError):  # Its owner was quicker.
                store.delete(id)
        print(f"{id}  {_mib(size):>13}  {last_used:%Y-%m-%d %H:%M}")
    listed, total = (sum(upload.size for upload in some) for some in (chosen, uploads))
    print(
        f"{'Deleted' if arguments.prune else 'Listed'} {len(chosen):,} of {len(uploads):,} "
        f"uploads, {_mib(listed)}. In use: {_mib(total - listed if arguments.prune else total)} "
        f"of {_mib(settings.upload_quota_bytes)}, in {settings.data_dir}"
    )


def _mib(size: int) -> str:
    return f"{size / 2**20:,.2f} MiB"
