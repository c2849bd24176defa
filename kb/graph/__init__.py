"""Records to RDF, the read model derived from it, its store, SPARQL and export."""
