"""Search and the glossary, in English and Russian. Importing this loads nothing heavy."""

import unicodedata
from typing import TYPE_CHECKING

from corpus.errors import BadInputError
from corpus.pasted import without_invisibles
from ontology.messages import say

if TYPE_CHECKING:
    from kb.library import Library
    from kb.search.results import GlossaryPage, SearchResults
    from kb.search.termbase import Language

LONGEST_QUERY = 1000
LONGEST_TERM = 100
MOST_HITS = 100


def prepare(library: "Library") -> None:
    """Loads the default edition's index, and works out what its first queries would."""
    from kb.search.loading import policy_searcher_of, searcher_of

    searcher_of(library, library.edition()).prepare()
    policy_searcher_of(library).search(library.policy.at(), "penalty", 1, "en")


def is_loaded(library: "Library", edition: str | None) -> bool:
    """Whether a query on this edition has no index to wait for."""
    from kb.search.loading import has_searcher

    return has_searcher(library, library.edition(edition))


def search(
    library: "Library", edition: str | None, q: str, limit: int = 10, lang: "Language" = "en"
) -> "SearchResults":
    """The rules that answer a query in either language, best first. `lang` is that of snippets and headings."""
    from kb.search.loading import policy_searcher_of, searcher_of

    if not 1 <= limit <= MOST_HITS:
        raise BadInputError(say("lookup-limit", most=MOST_HITS, limit=limit), field="limit")
    query = _checked(q, "q", LONGEST_QUERY)
    results = searcher_of(library, library.edition(edition)).search(query, limit, lang)
    # The rules' speller takes judges' slang for typos, so the words are first tried as they were typed.
    policy, view = policy_searcher_of(library), library.policy.at()
    results["policy"] = policy.search(view, query, limit, lang)
    if results["corrected"] and not results["policy"]:
        results["policy"] = policy.search(view, results["corrected"], limit, lang)
    return results


def glossary(library: "Library", edition: str | None, term: str, lang: "Language" = "en") -> "GlossaryPage":
    """The entry for an English or Russian term, an inflection of it, slang for it, or a typo of any of those."""
    from kb.search.loading import glossary_of

    typed = _checked(term, "term", LONGEST_TERM)
    terms = glossary_of(library, library.edition(edition))
    meant, *others = terms.find(typed)
    return terms.page(meant, lang, [other.name for other in others])


def glossary_names(library: "Library", edition: str | None) -> list[tuple[str, str | None]]:
    from kb.search.loading import glossary_of

    return glossary_of(library, library.edition(edition)).names()


def _checked(text: str, field: str, longest: int) -> str:
    if len(text) > longest:
        raise BadInputError(say("lookup-too-long", field=field, length=len(text), most=longest), field=field)
    # NFKC, for full-width digits.
    text = without_invisibles(unicodedata.normalize("NFKC", text))
    if not text.strip():
        raise BadInputError(say("lookup-empty", field=field), field=field)
    return text.strip()
