"""From a project to its desk."""

from collections.abc import Iterator
from contextlib import contextmanager

from holdspace.review.desk import Desk
from holdspace.runtime.assemble import open_redis
from holdspace.runtime.project import Project


@contextmanager
def open_desk(project: Project) -> Iterator[Desk]:
    with open_redis(project) as store:
        yield Desk(store, project.settings, project.texts)
