from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from ninja.security import HttpBearer

from vibe_site.connect import tokens
from vibe_site.connect.models import Token


class Call(HttpRequest):
    """A request whose token was accepted."""

    auth: Token


class Bearer(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Token | None:
        return tokens.authenticate(token.strip(), timezone.now())


def signed_in_or_token(view: Callable[..., HttpResponse]) -> Any:
    @login_not_required
    @wraps(view)
    def checked(request: HttpRequest) -> HttpResponse:
        if request.user.is_authenticated or Bearer()(request):
            return view(request)
        return redirect_to_login(request.get_full_path())

    return checked
