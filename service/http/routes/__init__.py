"""Thin routers, one module a subject."""
