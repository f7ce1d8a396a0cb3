"""Compiles each language's catalogue into the wheel. A checkout reads the ``.po`` files."""

from pathlib import Path
from tempfile import TemporaryDirectory

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

LOCALES = "bot/render/locales"


class CompileCatalogues(BuildHookInterface):
    def initialize(self, version, build_data):
        self._folder = TemporaryDirectory()
        if version == "editable":
            return
        for source in Path(self.root, LOCALES).glob("*.po"):
            compiled = Path(self._folder.name, f"{source.stem}.mo")
            with source.open("rb") as po, compiled.open("wb") as mo:
                write_mo(mo, read_po(po, abort_invalid=True))
            build_data["force_include"][str(compiled)] = f"{LOCALES}/{compiled.name}"

    def finalize(self, version, build_data, artifact_path):
        self._folder.cleanup()
