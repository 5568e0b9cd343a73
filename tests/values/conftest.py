"""A design to start from, in each language."""

import pytest

from tests.design.designs import Blueprint, Terraform


@pytest.fixture(params=[Terraform, Blueprint])
def design(request):
    return request.param()
