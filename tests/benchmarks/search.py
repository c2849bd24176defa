"""How often search finds a right rule, and what a query costs beside a plain scan of the rules."""

import time

from kb.search import search
from tests.kb.search.relevance import LANGUAGES, QUERY_SETS, own_queries, share_found, shared_queries
from tests.real_texts import library_of, real_library


def cpu_ms(work, items, rounds=5):
    """The best round's mean, since other processes only ever add time."""
    times = []
    for _ in range(rounds):
        start = time.process_time()
        for item in items:
            work(item)
        times.append((time.process_time() - start) / len(items) * 1000)
    return min(times)


def main():
    library = real_library()
    print(f"First query, with loading: {cpu_ms(lambda q: search(library, None, q), ['пробивной удар'], 1):.0f} ms")
    texts = [rule["text"] for rule in library.edition().rules.values()]
    for lang in LANGUAGES:
        queries = [query for query, _ in own_queries("tuning", lang)]
        new = cpu_ms(lambda query, lang=lang: search(library, None, query, 10, lang), queries, 1)
        warm = cpu_ms(lambda query, lang=lang: search(library, None, query, 10, lang), queries)
        scan = cpu_ms(lambda query: [text for text in texts if query in text.lower()], queries[:20])
        print(f"{lang}: {warm:.2f} ms of CPU a query, {warm / scan:.2f} of a substring scan; {new:.2f} ms at first")
    print(f"\n{'queries':18}{'lang':6}{'count':>6}{'first five':>12}{'first':>8}")
    for name in (*QUERY_SETS, "shared"):
        for lang in LANGUAGES:
            queries = shared_queries(lang) if name == "shared" else own_queries(name, lang)
            five, first = share_found(library, queries), share_found(library, queries, 1)
            print(f"{name:18}{lang:6}{len(queries):6}{five:12.1%}{first:8.1%}")
    # People wrote these, and the library that they are looked for in has no Russian translation.
    translated = library.edition("2014-02-01").translations
    queries = [(" ".join(rule["text"].split()[:20]), [number]) for number, rule in translated.items() if "." in number]
    english_only = library_of("2014-02-01")
    five, first = share_found(english_only, queries), share_found(english_only, queries, 1)
    print(f"{'translations':18}{'ru':6}{len(queries):6}{five:12.1%}{first:8.1%}")


if __name__ == "__main__":
    main()
