"""The events that a request can state, each as a deed: alone in `/v1/resolve`, or as a step of a story."""
