"""Who is asking, and what they may do. Every view needs a sign-in unless it opts out."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from vibe_site.people.models import Member, Role

__all__ = ["Request", "Role", "SignInRequiredMiddleware", "member_context", "requires"]

Arguments = ParamSpec("Arguments")


class Request(HttpRequest):
    """A signed-in person's request, as the middleware leaves it."""

    user: User
    member: Member
    htmx: HtmxDetails


View = Callable[Concatenate[Request, Arguments], HttpResponse]


def requires(role: Role) -> Callable[[View[Arguments]], View[Arguments]]:
    def decorate(view: View[Arguments]) -> View[Arguments]:
        @wraps(view)
        def checked(request: Request, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> HttpResponse:
            request.member.require(role)
            return view(request, *args, **kwargs)

        return checked

    return decorate


class SignInRequiredMiddleware(LoginRequiredMiddleware):
    def process_view(self, request: Any, view_func: Any, view_args: Any, view_kwargs: Any) -> Any:
        if request.user.is_authenticated:
            request.member = Member.of(request.user)
        return super().process_view(request, view_func, view_args, view_kwargs)

    def handle_no_permission(self, request: Any, view_func: Any) -> HttpResponseBase:  # type: ignore[override]
        if request.htmx:
            # Otherwise the sign-in page would be swapped into a corner of the old one.
            return HttpResponseClientRedirect(reverse("login"))
        return super().handle_no_permission(request, view_func)


def member_context(request: HttpRequest) -> dict[str, Member | None]:
    user = getattr(request, "user", None)
    if hasattr(request, "member") or not isinstance(user, User):
        return {"member": getattr(request, "member", None)}
    return {"member": Member.of(user)}
