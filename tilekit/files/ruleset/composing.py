"""A ruleset as one mapping: what it `extends`, its add-ons, its own keys and the settings."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from tilekit.files.limits import MOST_ADDONS
from tilekit.files.parsing.node import Node
from tilekit.files.parsing.report import AlreadyReportedError
from tilekit.files.parsing.schema import conform, schema_of
from tilekit.files.resolver import Resolver
from tilekit.files.ruleset.about import DETAILS
from tilekit.files.ruleset.inherited import without, without_stale_sentences
from tilekit.files.ruleset.merging import Merger, merged
from tilekit.files.ruleset.settings import FLAG, with_setting
from tilekit.files.search import is_shipped, real
from tilekit.model.findings import Source
from tilekit.model.words import listed

_WITHOUT = "without="
_OWN_TO_AN_ADDON = ("format", "kind", "name", "description", "with", *DETAILS, "pitch")
_OWN_TO_A_SHIPPED_GAME = ("author", "version", "date", "contact")


@dataclass(frozen=True)
class Composer:
    resolver: Resolver
    addons: dict[Path, str] = field(default_factory=dict)
    """Those taken in so far, each with its file's name as nodes have it."""
    left_out: dict[str, bool] = field(default_factory=dict)
    """The add-ons that `--set without=NAME` names, and whether anything has asked for each."""

    def composed(self, root: Node, path: Path, settings: Sequence[str]) -> Node:
        omissions = [setting for setting in settings if setting.startswith(_WITHOUT)]
        self.left_out.update((it.removeprefix(_WITHOUT).strip(), False) for it in omissions)
        others = [setting for setting in settings if setting not in omissions]
        whole = self.with_settings(self.whole(root, (path,)), others)
        for name in (name for name, was_asked in self.left_out.items() if not was_asked):
            taken = listed(addon.stem for addon in self.addons)
            remedy = f"It takes in {taken}." if taken else "Leave the setting out."
            setting = Node("", Source(f"{FLAG}{_WITHOUT}{name}", 1, len(FLAG + _WITHOUT) + 1))
            raise setting.fault(f'the game takes in no add-on "{name}"', remedy)
        return whole

    def whole(self, root: Node, chain: tuple[Path, ...]) -> Node:
        """A file that extends another has the last word, over its add-ons too."""
        own = without(root, "with")
        if "extends" not in root or root["extends"].is_null:
            return self.with_addons(own, root, chain)
        resolver = self.resolver
        with resolver.report.part():
            path = resolver.follow(root["extends"], "ruleset", chain)
            base = self.whole(resolver.document(path, "ruleset"), (*chain, path))
            base = without(base, *_OWN_TO_A_SHIPPED_GAME) if is_shipped(path) else base
            base = self.with_addons(base, root, chain)
            whole = merged(base, own, schema_of("ruleset"), resolver.report)
            return without_stale_sentences(base, whole)
        # What is missing can't be judged, but what is written can.
        conform(root, "ruleset", resolver.report)
        raise AlreadyReportedError

    def with_settings(self, root: Node, settings: Sequence[str]) -> Node:
        report = self.resolver.report
        for setting in settings:
            changed = report.attempt(with_setting, root, setting, report) or root
            root = without_stale_sentences(root, changed)
            if root["kind"].text == "ruleset":
                root = self.with_addons(without(root, "with"), root, ())
        return root

    def with_addons(self, base: Node, asker: Node, chain: tuple[Path, ...]) -> Node:
        names, resolver = asker.entries.get("with"), self.resolver
        if names is None or names.is_null or names.is_blank:
            return base
        if isinstance(names.value, dict) or (isinstance(names.value, str) and "," in names.value):
            remedy = "Write their names in square brackets: [first, second]."
            names.broken = True  # So that the schema doesn't say it again.
            raise names.fault("`with` must name an add-on, or be a list of them", remedy)
        for name in names.items if isinstance(names.value, list) else [names]:
            path = resolver.follow(replace(name, key="with"), "addon", chain)
            if path.stem in self.left_out:
                self.left_out[path.stem] = True
                continue
            if real(path) in self.addons:
                continue
            addon = resolver.document(path, "addon")
            if "extends" in addon:
                remedy = "A ruleset takes it in with `with`. To need another add-on, write `with`."
                raise addon["extends"].name().fault("an add-on can't have `extends`", remedy)
            base = self.with_addons(base, addon, (*chain, path))
            if len(self.addons) == MOST_ADDONS:
                message = f"there are too many add-ons: the limit is {MOST_ADDONS}"
                raise name.fault(message, "Join some into one file.")
            links = resolver.links.get(str(path), {}).values()
            needed = tuple(self.addons.get(real(Path(link)), "") for link in links)
            merger = Merger(resolver.report, True, tuple(self.addons.values()), needed)
            changes = without(addon, *_OWN_TO_AN_ADDON)
            whole = replace(base, value=merger.merged(base, changes, schema_of("ruleset")).value)
            base = without_stale_sentences(base, whole)
            self.addons[real(path)] = addon.source.file
        return base
