"""The forms that start, apply and discard a preview."""

from django import forms

from judge.web.pages.refusals import LARGEST_ID, Refusal


class StartForm(forms.Form):
    problem = forms.IntegerField()
    only_leftovers = forms.BooleanField(required=False)


class PreviewForm(forms.Form):
    """Names the preview that she saw, in case another teacher has since started another."""

    preview = forms.IntegerField(min_value=1, max_value=LARGEST_ID, widget=forms.HiddenInput)


class ApplyForm(PreviewForm):
    why = forms.CharField(
        label="Reason", max_length=500, help_text="It is recorded with each mark that changes."
    )


def number_in(form: forms.Form, name: str) -> int:
    """Return what a button has sent, or raise `Refusal`."""
    if not form.is_valid():
        raise Refusal("This form is not complete. Reload its page, and try again.")
    return int(form.cleaned_data[name])
