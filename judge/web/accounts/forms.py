"""The forms of an account."""

from django import forms
from django.contrib.auth import forms as auth

from judge.web.accounts.models import User

_PASSWORD_HELP = "Use 8 characters or more: not a common word, all digits, or like your name."


class NameField(forms.CharField):
    """A name or a title, on one line."""

    def to_python(self, value: object) -> str:
        return " ".join((super().to_python(value) or "").split())


class UsernameField(auth.UsernameField):
    def to_python(self, value: object) -> str:
        typed = super().to_python(value) or ""
        return User.normalize_username(typed) if len(typed) <= 150 else typed


class LoginForm(auth.AuthenticationForm):
    username = UsernameField(widget=forms.TextInput({"autofocus": True}))
    error_messages = {
        **auth.AuthenticationForm.error_messages,
        "invalid_login": "The username or the password is wrong.",
    }


class NameForm(forms.Form):
    name = NameField(
        label="Full name", max_length=150, widget=forms.TextInput({"autocomplete": "name"})
    )


class SignUpForm(auth.SetPasswordMixin, NameForm):  # type: ignore[type-arg]
    username = UsernameField(
        max_length=150,
        validators=[User.username_validator],
        help_text="You will log in with it. It may have letters, digits and @ . + - _",
    )
    password1, password2 = auth.SetPasswordMixin.create_password_fields(label2="Password again")
    password1.help_text, password2.help_text = _PASSWORD_HELP, ""

    def clean_username(self) -> str:
        if User.objects.filter(username=(username := self.cleaned_data["username"])).exists():
            raise forms.ValidationError("This username is taken. If it is yours, log in.")
        return str(username)

    def clean(self) -> None:
        self.validate_passwords()
        self.validate_password_for_user(self._user())

    def new_user(self) -> User:
        """Return the user unsaved. Hashing is slow, so call this outside any transaction."""
        (user := self._user()).set_password(self.cleaned_data["password1"])
        return user

    def _user(self) -> User:
        return User(**{field: self.cleaned_data.get(field, "") for field in ("username", "name")})


class ChoosePasswordForm(auth.SetPasswordForm):  # type: ignore[type-arg]
    new_password1, new_password2 = auth.SetPasswordMixin.create_password_fields(
        "New password", "New password again"
    )
    new_password1.help_text, new_password2.help_text = _PASSWORD_HELP, ""


class ChangePasswordForm(ChoosePasswordForm, auth.PasswordChangeForm):
    pass


class TokenForm(forms.Form):
    name = NameField(max_length=100, required=False, help_text="Say where you will use it.")


class InvitationForm(forms.Form):
    is_teacher = forms.BooleanField(label="As a teacher, who may create courses", required=False)
