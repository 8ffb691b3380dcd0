"""The API as a whole: its operations, its refusals and its OpenAPI document."""

from collections.abc import Callable
from functools import cache
from typing import Any, NoReturn

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.urls import URLPattern, path
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, ValidationError

from judge.reports.documents import FORMAT
from judge.web.api import courses, problems, schemas, submissions
from judge.web.api.auth import Token
from judge.web.pages.refusals import refuse

app_name = "api"
api = NinjaAPI(
    title="judge",
    version=str(FORMAT),
    description="Make a token on your account's page. Later releases may add keys to any answer.",
    urls_namespace=app_name,
    auth=Token(),
    openapi_url=None,
)
for module in (courses, problems, submissions):
    api.add_router("", module.router)


@api.exception_handler(Http404)
def _pass_on(request: HttpRequest, error: Http404) -> NoReturn:
    """Leave it to the site's own handler, as ninja does with a `Refusal`."""
    raise error


@api.exception_handler(AuthenticationError)
def _no_token(request: HttpRequest, error: AuthenticationError) -> HttpResponse:
    message = "Send a token from your account's page, in the header `Authorization: Bearer TOKEN`."
    response = refuse(request, message, 401)
    response["WWW-Authenticate"] = "Bearer"
    return response


@api.exception_handler(ValidationError)
def _invalid(request: HttpRequest, error: ValidationError) -> HttpResponse:
    name = [part for part in error.errors[0]["loc"] if isinstance(part, str)][-1]
    return refuse(request, f"{name}: {error.errors[0]['msg']}.", 422)


@require_safe
def openapi(request: HttpRequest) -> HttpResponse:
    return JsonResponse(_document())


@cache
def _document() -> dict[str, Any]:
    document = api.get_openapi_schema(path_prefix="/api/")
    refusal = {
        "description": "A refusal, or a failure of the site.",
        "headers": {"Retry-After": {"description": "With 429.", "schema": {"type": "integer"}}},
        "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}},
    }
    document["components"]["schemas"]["Error"] = schemas.Error.model_json_schema()
    for operations in document["paths"].values():
        for operation in operations.values():
            operation["operationId"] = operation["summary"].lower()
            operation["responses"] |= {"4XX": refusal, "5XX": refusal}
    return document


def _without_session(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Let a view see to its own tokens, and refuse a wrong method in JSON."""

    @csrf_exempt
    @login_not_required
    def opened(request: HttpRequest, **arguments: object) -> HttpResponse:
        if (response := view(request, **arguments)).status_code != 405:
            return response
        refusal = refuse(request, f"This address takes only {response['Allow']}.", 405)
        refusal["Allow"] = response["Allow"]
        return refusal

    return opened


_OPERATIONS = [it for it in api.urls[0] if isinstance(it, URLPattern) and it.name != "api-root"]
urlpatterns = [
    path("api/openapi.json", _without_session(openapi), name="openapi"),
    *(path(f"api/{it.pattern}", _without_session(it.callback), name=it.name) for it in _OPERATIONS),
]
