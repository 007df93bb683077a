"""A stored document, cut up for searching."""

from yuantu.cypher import statement
from yuantu.kg.store import Row, Store
from yuantu.lexicon.bodies import identify
from yuantu.lexicon.words import fold_tightly
from yuantu.schema.plain import from_plain
from yuantu.schema.section import Section
from yuantu.schema.stored import StoredDocument
from yuantu.search.bodies import find_entries
from yuantu.search.book import Book, Covered
from yuantu.search.clauses import cut_clauses


def read_text(store: Store, document: str) -> tuple[str, list[Section]]:
    """Empty if the document has just been removed."""
    readings = store.read(statement("read/reading"), document=document)
    rows = store.read(statement("books/sections"), document=document) if readings else []
    return "".join(row["text"] for row in readings), [from_plain(Section, row) for row in rows]


def read_book(store: Store, document: StoredDocument) -> Book:
    def read(name: str) -> list[Row]:
        return store.read(statement(f"books/{name}"), document=document.id)

    text, sections = read_text(store, document.id)
    clauses, mentions = cut_clauses(text, sections), read("mentions")
    forms = {row["short"]: row["full"] for row in read("short_forms")}
    names = {text[row["start"] : row["end"]] for row in mentions} | {*forms, *forms.values()}
    names.update(find_entries(text, clauses))
    renamed = store.read(statement("corrections/names"), document=document.id)
    names.update(row["name"] for row in renamed)
    # A split speaks of some mentions of a name, and a merge of the name itself.
    merged = {row["mention"]: row["name"] for row in renamed if not row["meant"]}
    folded = {name: fold_tightly(name) for name in sorted(names)}
    region = document.metadata.region
    return Book(
        document.id,
        fold_tightly(document.title),
        text,
        tuple(clauses),
        "\n".join(fold_tightly(text[c.start : c.end].replace("\t", "|")) for c in clauses),
        tuple(from_plain(Covered, row) for row in read("covered")),
        tuple((row["start"], row["end"]) for row in mentions if row["acts"]),
        {folded[name]: identify(merged.get(name, name), region, forms).name for name in folded},
        folded,
        tuple((row["violation"], row["duty"]) for row in read("breaches")),
        _read_overruled(store, document.id),
    )


def _read_overruled(store: Store, document: str) -> tuple[tuple[int, int], ...]:
    rows = store.read(statement("corrections/overruled"), document=document)
    offsets = [offset for row in rows for offset in row["offsets"]]
    return tuple(zip(offsets[::2], offsets[1::2], strict=True))
