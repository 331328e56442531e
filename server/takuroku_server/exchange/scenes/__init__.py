"""Scenes as YAML files. docs/formats/scenes.md is the format."""
