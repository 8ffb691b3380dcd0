"""The forms with which a problem is uploaded, and one of its files is edited."""

from pathlib import Path
from typing import Any

from django import forms

from judge.languages.folder import MAX_SOURCE_BYTES
from judge.sandbox.policy import UNTRUSTED_LIMITS
from judge.text import size
from judge.web.accounts.forms import NameField
from judge.web.problems.unpacking import MAX_BYTES, MAX_ENTRIES, MAX_UPLOAD_BYTES

MAX_TEXT_BYTES = 1 << 20


class FilesInput(forms.FileInput):
    allow_multiple_selected = True


class FilesField(forms.FileField):
    widget = FilesInput

    def clean(self, value: Any, initial: Any = None) -> list[Any]:
        clean_one = super().clean
        return [clean_one(each) for each in value or [None]]


class UploadForm(forms.Form):
    uploads = FilesField(
        label="Files",
        allow_empty_file=True,
        help_text=(
            "Choose a test file or a problem.yaml, with the files that lie beside it. Or choose "
            f"one zip, of a folder or a Kattis package: up to {size(MAX_UPLOAD_BYTES)}, with "
            f"{MAX_ENTRIES:,} entries that come to {size(MAX_BYTES)}."
        ),
    )
    title = NameField(
        max_length=150,
        required=False,
        help_text="Without one, it has the title in its problem.yaml, or else its file's name.",
    )
    reference = forms.FileField(
        label="Reference solution",
        required=False,
        widget=forms.FileInput({"accept": ".py"}),
        help_text="Your own solution in Python, to check the tests with. It becomes reference.py.",
    )
    time_limit = forms.FloatField(
        label="Time limit of a Kattis package, in seconds",
        required=False,
        min_value=0.1,
        max_value=UNTRUSTED_LIMITS.time,
        help_text="For a package that states none. If this is empty, its submissions are timed.",
    )

    def clean_reference(self) -> Any:
        file = self.cleaned_data["reference"]
        if file and (not file.name.lower().endswith(".py") or file.size > MAX_SOURCE_BYTES):
            raise forms.ValidationError(f"Choose a Python file of up to {size(MAX_SOURCE_BYTES)}.")
        return file


class EditForm(forms.Form):
    text = forms.CharField(
        strip=False,
        required=False,
        max_length=MAX_TEXT_BYTES,
        widget=forms.Textarea(
            {
                "class": "code",
                "rows": 26,
                "aria-label": "The file's text",
                "spellcheck": "false",
                "autocapitalize": "off",
            }
        ),
    )

    def clean_text(self) -> str:
        """Return the text with the line ends that the file had. A browser sends its own."""
        end = "\r\n" if "\r\n" in self.initial["text"] else "\n"
        text: str = self.cleaned_data["text"]
        return text.replace("\r\n", "\n").replace("\n", end)


def text_of(file: Path) -> str | None:
    """Return a file's text, or None if it is too large to show or is not text in UTF-8."""
    if file.stat().st_size > MAX_TEXT_BYTES or b"\0" in (content := file.read_bytes()):
        return None
    try:
        return content.decode()
    except UnicodeDecodeError:
        return None
