"""The settings that a case inherits from the folders above it, in 2025-09 and its drafts."""

from pathlib import Path
from typing import NamedTuple

from judge.formats.kattis.cases import CaseFiles, check_flags
from judge.formats.kattis.folder import BOOLEAN, TEXT, TEXT_OR_TEXTS, TEXTS, Schema, keys
from judge.formats.kattis.metadata import words
from judge.model.cases import CaseOptions
from judge.yamlio.schema import Section

TESTDATA, TEST_GROUP = "testdata.yaml", "test_group.yaml"
_NOTES = {"hint": TEXT, "description": TEXT}


def inheritable(is_draft: bool) -> dict[str, Schema]:
    """The schema of each key. BAPCtools wrote a draft's arguments as one string."""
    arguments = TEXT_OR_TEXTS if is_draft else TEXTS
    by_name = {"type": ["string"] * is_draft + ["array", "object"]}
    return {
        **dict.fromkeys(("args", "output_validator_args"), arguments),
        **dict.fromkeys(("input_visualizer_args", "output_visualizer_args"), arguments),
        "input_validator_args": TEXTS | by_name | {"additionalProperties": arguments},
        "full_feedback": BOOLEAN,
        **(_NOTES if is_draft else {}),
    }


class Inherited(NamedTuple):
    options: CaseOptions
    input_arguments: tuple[tuple[str, ...], ...]  # for each input validator
    full_feedback: bool | None = None

    @classmethod
    def defaults(cls, files: CaseFiles) -> "Inherited":
        return cls(CaseOptions(), ((),) * len(files.input_validators))

    def updated(self, settings: Section, files: CaseFiles) -> "Inherited":
        """A copy in which the keys that `settings` gives replace the inherited ones."""
        options, each = self.options, self.input_arguments
        if "hint" in settings:
            files.folder.pass_over("the hints of cases")
        if "args" in settings:
            options = options._replace(arguments=words(settings, "args"))
        if (key := "output_validator_args") in settings:
            options = options._replace(checker_arguments=words(settings, key))
            if not files.output_validators:
                check_flags(settings, key, options.checker_arguments, is_legacy=False)
        if (key := "input_validator_args") in settings:
            if isinstance(settings.get(key), dict):
                named = settings.section(key)
                by_name = {name: words(named, name) for name in named.data}
                each = files.for_each_validator(settings, key, by_name)
            else:
                each = (words(settings, key),) * len(files.input_validators)
        return Inherited(options, each, settings.get("full_feedback", self.full_feedback))

    def with_file(self, file: Path, files: CaseFiles) -> "Inherited":
        """As `updated`, from a YAML file that may be absent, and may hold no other keys."""
        if not file.is_file():
            return self
        schema = keys(**inheritable(files.is_draft) | _NOTES)
        return self.updated(files.folder.settings(file, schema), files)

    def of_case(self, input_file: Path, files: CaseFiles) -> "Inherited":
        """A copy with the case's own `.yaml` and `.files`."""
        own = self.with_file(input_file.with_suffix(".yaml"), files)
        files.input_arguments[files.name(input_file)] = own.input_arguments
        given = files.folder.files(input_file.with_suffix(".files"))
        return own._replace(options=own.options._replace(files=given))
