"""Private: what things are. The vocabulary, its shapes and the termbase, in Turtle."""

from pathlib import Path

FOLDER = Path(__file__).parent
VOCABULARY = FOLDER / "vocabulary.ttl"
SHAPES = FOLDER / "shapes.ttl"

# A reserved domain: the IRIs are names, the same in every installation, and nothing is served at them.
TERMS = "https://rulechain.example/ontology#"
THINGS = "https://rulechain.example/id/"

PREFIXES = {
    "rc": TERMS,
    "dct": "http://purl.org/dc/terms/",
    "eli": "http://data.europa.eu/eli/ontology#",
    "owl": "http://www.w3.org/2002/07/owl#",
    "prov": "http://www.w3.org/ns/prov#",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
}
