"""The Dask cluster that the examples use."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from distributed import Client, LocalCluster


@contextmanager
def connect(scheduler: str | None = None) -> Iterator[Any]:
    """A client of the scheduler at that address, or of two workers on this computer.

    Whoever can reach a Dask port can run code there, so the local cluster listens only on
    127.0.0.1. The scheduler has an HTTP server even with no dashboard; it needs its own address.
    """
    if scheduler:
        with Client(scheduler) as client:
            yield client
        return
    with (
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            processes=True,
            protocol="tcp",
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        ) as cluster,
        Client(cluster) as client,
    ):
        yield client
