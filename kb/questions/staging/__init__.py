"""A scene to the requests that fit it."""
