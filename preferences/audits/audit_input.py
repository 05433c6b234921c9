"""All that one audit reads, and how the planner's answer becomes a sheet."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from hashlib import blake2b
from pathlib import PurePosixPath

from preferences import planner
from preferences.accounts.active import active_set
from preferences.accounts.confidence import ACTIVE_CAP
from preferences.accounts.texts import excerpt, some_of, tokens
from preferences.audits import planner_input
from preferences.audits.broken import broken_files
from preferences.audits.sheet import Original, Sheet
from preferences.context.positions import code_of, passages_of
from preferences.context.stored import Group, groups_of
from preferences.files.formats import instructions, memories
from preferences.models import Account, Preference
from preferences.planner.audience import Audience
from preferences.planner.values import Position

PLACES_NAMED = 5
LEFT_OUT = "Left out for"


class AuditInput:
    """An agent reads the whole of a file, so the cap and `skip` apply only to a store's preferences."""

    def __init__(self, account: Account, now: datetime, skip: int = 0) -> None:
        active = active_set(account, now)
        stored = [each for each in active if not each.line][skip : skip + ACTIVE_CAP]
        chosen = {each.pk for each in stored}
        self.account, self.now, self.skip, self.active = account, now, skip, active
        self.preferences = [each for each in active if each.line or each.pk in chosen]
        self.groups = groups_of(account)
        self.group_of = {file.pk: group for group in self.groups for file in group.files}
        self.names = {group.key: group.name for group in self.groups}
        self.broken = {group.key: broken_files(group) for group in self.groups}

    @cached_property
    def rules(self) -> list[planner.Rule]:
        return [self.rule_of(each) for each in self.preferences]

    @cached_property
    def passages(self) -> list[planner.Rule]:
        """What the files hold beside the rules. One that was retired here is as good as gone."""
        in_files = self.account.preferences.filter(gone=False, file__kind=instructions.KIND).with_files()
        taken = set(map(self._id_of, in_files))
        return [_with_short_id(passage) for key, passage in self._all_passages.items() if key not in taken]

    @cached_property
    def capabilities(self) -> list[planner.Capability]:
        return planner_input.capabilities(self.account, self.groups)

    def sheet(self, planned: planner.Plan) -> Sheet:
        sheet = Sheet.of(planned.items, {each.key: self._original(each) for each in self.preferences})
        _keep_listed_memories(sheet)
        findings = [*self._broken_by_hand(planned), *self._about_loads(), *planned.findings]
        sheet.findings = [replace(finding, scope=self.names.get(finding.scope, "")) for finding in findings]
        sheet.files, sheet.refused = len(self.group_of), list(planned.refused)
        return sheet

    def objections(self, planned: planner.Plan) -> list[str]:
        """One notice for each reason why a guard left proposals out."""
        known = {each.id: self._place(each) for each in [*self.rules, *self.passages] if each.position}
        places = defaultdict(list)
        for key, objection in planned.refused.items():
            places[objection].append(excerpt(known.get(key, key), 100))
        return [f"{LEFT_OUT} {some_of(named, PLACES_NAMED)}: {why}" for why, named in places.items()]

    def _place(self, rule: planner.Rule) -> str:
        group = self.names.get(rule.scope) if len(self.groups) > 1 else ""
        return f"{rule.position} in {group}" if group else str(rule.position)

    @cached_property
    def _mended(self) -> dict[str, tuple[str, str]]:
        return {
            self._id(group, file.name, line): mend
            for group in self.groups
            for file in self.broken[group.key]
            for line, mend in file.mended().items()
        }

    @cached_property
    def _all_passages(self) -> dict[str, planner.Rule]:
        return {
            each.id: each
            for group in self.groups
            for read in (passages_of, code_of)
            for each in read(group.workspace, self._scope(group))
        }

    def _scope(self, group: Group) -> str:
        """Claude Code names a repository's memory folder after its path, and reads the two together."""
        for other in self.groups if group.workspace.kind == "memory" else ():
            slug = re.sub(r"[^A-Za-z0-9]", "-", str(other.workspace.root))
            if (other.host, slug) == (group.host, group.workspace.root.parent.name):
                return other.key
        return group.key

    def _id(self, group: Group, name: str, line: int | None) -> str:
        return f"{group.key}{name}:{line}"

    def _id_of(self, preference: Preference) -> str:
        group = self.group_of.get(preference.file_id or 0)
        return self._id(group, self._name(preference), preference.line) if group else ""

    def _name(self, preference: Preference) -> str:
        if not preference.file:
            return ""
        group, path = self.group_of.get(preference.file.pk), PurePosixPath(preference.file.path)
        return group.workspace.name_of(path) if group else path.name

    def rule_of(self, preference: Preference) -> planner.Rule:
        rule, file = planner_input.rule(preference, self.now), preference.file
        if not (file and preference.line):
            return rule
        if file.kind != instructions.KIND:
            # Two laptops can have one path.
            return replace(rule, scope=f"{file.host}:{rule.scope}")
        key = self._id_of(preference)
        if not (passage := self._all_passages.get(key)):
            # Its file could not be read this time, so nothing is known of what stands around it.
            unknown = Position(self._name(preference), preference.line, Audience(), is_part=True)
            return replace(rule, position=unknown, settled=True)
        is_as_checked = passage.text == rule.text and not preference.is_masked
        return replace(
            rule,
            scope=passage.scope,
            heading=passage.heading,
            position=passage.position,
            mended=self._mended.get(key) if is_as_checked else None,
        )

    def _original(self, preference: Preference) -> Original:
        each, group = preference, self.group_of.get(preference.file_id or 0)
        original = Original(each.pk, each.key, each.value, each.project, each.place, each.scope)
        if not (each.file and each.line):
            return replace(original, loaded_by=[] if self.skip else None)
        original = replace(original, file=self._name(each), line=each.line, loaded_by=[])
        if not group:
            return original
        name, line = original.file, each.line
        if each.file.kind == memories.KIND:
            index = group.workspace.texts.get(group.workspace.root / memories.INDEX_NAME, "")
            name, (line, entry) = memories.INDEX_NAME, memories.index_entry(index, original.file)
            original.index_tokens = tokens(entry)
        original.loaded_by = [
            f"{agent.name} in {group.name}"
            for agent in group.context.agents
            if any(file.path == name and 0 < line <= file.lines for file in agent.files)
        ]
        return original

    def _broken_by_hand(self, planned: planner.Plan) -> Iterator[planner.Finding]:
        mended = defaultdict[tuple[str, str], set[int]](set)
        for rule, item in zip(self.rules, planned.items, strict=True):
            if rule.mended and rule.position and item.after == rule.mended[0]:
                mended[rule.scope, rule.position.file].update(
                    range(rule.position.line, rule.position.last_line + 1)
                )
        for key, files in self.broken.items():
            yield from (finding for file in files for finding in file.by_hand(mended[key, file.name], key))

    def _about_loads(self) -> Iterator[planner.Finding]:
        for group in self.groups:
            broken = {(file.name, each.line) for file in self.broken[group.key] for each in file.findings}
            for each in group.context.warnings:
                if (each.path, each.line) not in broken:
                    place = (planner.Quote(each.path, each.line),)
                    yield planner.Finding("lost" if each.is_lost else "heavy", each.message, place, group.key)


def _with_short_id(passage: planner.Rule) -> planner.Rule:
    """An agent names a passage by it. It changes with the text, so a report never lands on other words."""
    digest = blake2b(f"{passage.id}\n{passage.text}".encode(), digest_size=5).hexdigest()
    return replace(passage, id=f"text-{digest}")


def _keep_listed_memories(sheet: Sheet) -> None:
    """An agent hears of a memory through its index, so a listed one never goes for one that is not."""
    originals = {original.pk: original for original in sheet.originals}
    for step in sheet.steps:
        if step.originals[0].index_tokens is not None:
            step.originals.sort(key=lambda original: not original.loaded_by)
            if step.originals[0].loaded_by and not all(originals[pk].loaded_by for pk in step.relies_on):
                step.ticked = step.starts_ticked = False
                step.reason += f" But an agent never sees that one in {memories.INDEX_NAME}."
