"""The errors that Yuantu raises. Each message names the cause and, if it can, the remedy."""


class YuantuError(Exception):
    """Base of every failure that a user can cause or mend."""


class UnreadableFileError(YuantuError):
    """A file cannot become a document."""


class OntologyError(YuantuError):
    """An ontology file is malformed or contradicts itself."""


class DomainsError(YuantuError):
    """A list of domains is malformed or contradicts itself."""


class StoreError(YuantuError):
    """The graph store cannot be opened, reached or written."""


class UnreachableError(StoreError):
    """The store's server does not answer. A write that was under way is whole or absent."""


class WorkerError(YuantuError):
    """An import's worker processes or its cluster cannot be used."""


class ArchiveError(YuantuError):
    """An archive cannot be written, or cannot be restored here."""


class OutdatedError(StoreError):
    """A document was removed or read again while a question was being answered from it."""


class QueryError(YuantuError):
    """A question or a Cypher query is refused."""


class TemplateError(YuantuError):
    """A question template is malformed, or fails when it is used."""


class UnknownDocumentError(YuantuError):
    """A name matches no document in the workspace, or more than one."""


class NotEditionsError(YuantuError):
    """Two documents that were to be compared are not editions of one plan."""


class NotAPlanError(YuantuError):
    """A text that was to be audited reads as a regulation."""


class ModelError(YuantuError):
    """A model cannot be opened, imported or trained, or was never trained on a prompt."""


class CorrectionError(YuantuError):
    """A correction is malformed, or the ontology does not allow it."""


class StaleItemError(CorrectionError):
    """What was to be corrected or undone has changed since it was shown."""


class IncidentError(YuantuError):
    """An entry cannot go on an incident's board."""


class UnknownIncidentError(IncidentError):
    """No incident has the id."""


class ConflictError(IncidentError):
    """Somebody else came first."""


class AccountError(YuantuError):
    """An account, its password or one of its tokens cannot be made or changed."""
