import pytest

from preferences.planner.features import Features
from tests.language.models import encoder_or_skip
from vibe_site.language.downloads import ModelUnavailable, Repository


@pytest.fixture
def models(monkeypatch):
    monkeypatch.setattr(Features, "encoder", encoder_or_skip())


@pytest.fixture
def no_models(monkeypatch):
    def fail(repository, *_, **__):
        raise ModelUnavailable(repository.name, "the hub cannot be reached")

    monkeypatch.setattr(Repository, "file", fail)
