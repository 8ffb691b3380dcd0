"""The forms of the page on which a problem is solved."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile

from judge.languages.registry import Language
from judge.text import size
from judge.web.pages.forms import TextField
from judge.web.pages.refusals import Refusal
from judge.web.submissions.models import Kind
from judge.web.submissions.submitting import MAX_BYTES

MAX_INPUT_CHARACTERS = 100_000


class DraftForm(forms.Form):
    language = forms.ChoiceField()
    code = TextField(strip=False, required=False, max_length=1 << 20)

    def __init__(self, data: Any, languages: list[Language]) -> None:
        super().__init__(data)
        self.fields["language"] = forms.TypedChoiceField(
            choices=[(each.id, each.name) for each in languages],
            coerce={each.id: each for each in languages}.__getitem__,
        )

    def values(self) -> dict[str, Any]:
        """Return the cleaned data, or raise `Refusal`."""
        for name, errors in self.errors.items():
            raise Refusal(f"{self[name].label}: {errors[0]}")
        return self.cleaned_data


class SubmitForm(DraftForm):
    kind = forms.TypedChoiceField(choices=Kind.choices, coerce=Kind)
    own_input = TextField(strip=False, required=False, max_length=MAX_INPUT_CHARACTERS)


def read_uploads(uploads: "list[UploadedFile[Any]]", paths: Sequence[str] = ()) -> dict[str, bytes]:
    """Return uploaded files by name, or by the given paths. Too much is refused unread."""
    if sum(each.size or 0 for each in uploads) > MAX_BYTES:
        raise Refusal(f"A submission may be {size(MAX_BYTES)} in all.", 413)
    if len(names := paths or [each.name or "" for each in uploads]) != len(uploads):
        raise Refusal("Give one path for each file, or none.")
    files = {name: each.read() for name, each in zip(names, uploads, strict=True)}
    if len(files) < len(uploads):
        raise Refusal("Two of these files have the same name.")
    return files
