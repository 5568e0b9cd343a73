import pytest

from tests.intents.board import Board


@pytest.fixture(params=["aos", "terraform"])
def board(request):
    """A VPC with the subnets `front` and `back`."""
    board = Board(request.param)
    board.draw("vpc", "main")
    board.draw("subnet", "front")
    board.draw("subnet", "back")
    return board
