"""The public Python API: the jobs of the command line and the routes, without HTTP.

Only the names here are public. The packages that they come from are private, and may change in any release.
"""

from corpus.errors import BadInputError, DownloadError, NotFoundError, RulechainError, SourceError, StorageError
from kb.rulings.ruling import Ruling
from service.api import Rulechain

__all__ = [
    "BadInputError",
    "DownloadError",
    "NotFoundError",
    "Rulechain",
    "RulechainError",
    "Ruling",
    "SourceError",
    "StorageError",
]
