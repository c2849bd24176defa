"""The MCP server: a language model does the reading, and the engine the proof."""
