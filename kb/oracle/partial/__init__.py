"""What is certain of a sentence that no grammar reads whole. It is kept, as a typed value, and heeded."""
