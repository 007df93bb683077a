"""A policy's profile and its links, as JSON."""

from apiflask import APIBlueprint
from pydantic import BaseModel

from yuantu.schema.policy import Profile
from yuantu.schema.related import DEFAULT_LIMIT, Pairing, Relative
from yuantu.webui.api import returns
from yuantu.webui.guard import Role, needs
from yuantu.workspace import Workspace


class Limit(BaseModel):
    limit: int = DEFAULT_LIMIT


def related_routes(workspace: Workspace) -> APIBlueprint:
    routes = APIBlueprint("related", __name__, tag="Policies")

    @routes.get("/api/documents/<document>/profile")
    @needs(Role.READER)
    @returns(Profile)
    def profile(document: str) -> Profile:
        """A policy's domain, sentences and targets."""
        return workspace.profile(document)

    @routes.get("/api/documents/<document>/related")
    @needs(Role.READER)
    @routes.input(Limit, "query", "asked")
    @returns(list[Relative])
    def related(document: str, asked: Limit) -> list[Relative]:
        """The policies and laws that it is linked to."""
        return workspace.policies.related(document, limit=asked.limit)

    @routes.get("/api/documents/<document>/related/<other>")
    @needs(Role.READER)
    @returns(Pairing)
    def pairing(document: str, other: str) -> Pairing:
        """Two policies, sentence by sentence."""
        return workspace.policies.compare(document, other)

    return routes
