"""The graph explorer's page and its API."""

from apiflask import APIBlueprint
from flask import render_template
from pydantic import BaseModel, Field

from yuantu.exploring.neighbours import PAGE
from yuantu.exploring.pieces import MOST_NODES
from yuantu.exploring.shapes import Details, Evidence, Piece
from yuantu.exploring.vocabulary import Terms
from yuantu.webui.api import returns
from yuantu.webui.guard import Role, needs
from yuantu.workspace import Workspace


class View(BaseModel):
    question: str = Field("", description="Draws what is behind its answer.")
    document: str = Field("", description="An id, a file name, a title or a number.")
    ontology: str = Field("", description="One of the names in `/api/graph/terms`.")


class Sought(BaseModel):
    text: str = Field(max_length=200, examples=["水利厅"])
    label: str = ""


class Key(BaseModel):
    key: str = Field(examples=["Region/中国"])


class Page(Key):
    type: str = Field(examples=["PART_OF"])
    outgoing: bool
    label: str = Field(examples=["Region"])
    skip: int = Field(0, ge=0)
    limit: int = Field(PAGE, ge=1, le=MOST_NODES)


class Keys(BaseModel):
    keys: list[str] = Field(max_length=10 * MOST_NODES)


class Ends(BaseModel):
    source: str
    target: str


class TypedEnds(Ends):
    type: str


def explorer_pages(workspace: Workspace) -> APIBlueprint:
    pages = APIBlueprint("explorer", __name__, tag="Graph")
    explorer = workspace.explorer

    @pages.get("/graph")
    @needs(Role.READER)
    def page() -> str:
        return render_template("explorer.html", terms=explorer.terms(), most=MOST_NODES)

    @pages.get("/api/graph")
    @needs(Role.READER)
    @pages.input(View, "query", "asked")
    @returns(Piece)
    def view(asked: View) -> Piece:
        """The graph behind an answer, of a document or of an ontology; or else an overview."""
        if asked.question:
            return explorer.behind(workspace.ask(asked.question))
        if asked.document:
            return explorer.document(workspace.document(asked.document).id)
        return explorer.ontology(asked.ontology) if asked.ontology else explorer.overview()

    @pages.get("/api/graph/terms")
    @needs(Role.READER)
    @returns(Terms)
    def terms() -> Terms:
        """All labels, types and ontologies, with their Chinese titles and properties."""
        return explorer.terms()

    @pages.get("/api/graph/search")
    @needs(Role.READER)
    @pages.input(Sought, "query", "sought")
    @returns(Piece)
    def search(sought: Sought) -> Piece:
        """Nodes by their names."""
        return explorer.search(sought.text, sought.label)

    @pages.get("/api/graph/node")
    @needs(Role.READER)
    @pages.input(Key, "query", "asked")
    @returns(Details)
    def node(asked: Key) -> Details:
        """A node's properties, its clause, and its bundles of neighbours."""
        return explorer.node(asked.key)

    @pages.get("/api/graph/neighbours")
    @needs(Role.READER)
    @pages.input(Page, "query", "asked")
    @returns(Piece)
    def neighbours(asked: Page) -> Piece:
        """A page of one of a node's bundles."""
        return explorer.expand(**asked.model_dump())

    @pages.post("/api/graph/among")
    @needs(Role.READER, max_bytes=256 << 10)
    @pages.input(Keys, arg_name="asked")
    @returns(Piece)
    def among(asked: Keys) -> Piece:
        """These nodes, and the edges that join them."""
        return explorer.among(asked.keys)

    @pages.get("/api/graph/path")
    @needs(Role.READER)
    @pages.input(Ends, "query", "ends")
    @returns(Piece)
    def path(ends: Ends) -> Piece:
        """The path between two nodes. It has no nodes if none was found."""
        return explorer.path(ends.source, ends.target)

    @pages.get("/api/graph/evidence")
    @needs(Role.READER)
    @pages.input(TypedEnds, "query", "edge")
    @returns(list[Evidence])
    def evidence(edge: TypedEnds) -> list[Evidence]:
        """The words that an edge rests on, and how it follows from them."""
        return explorer.evidence(edge.source, edge.type, edge.target)

    return pages
