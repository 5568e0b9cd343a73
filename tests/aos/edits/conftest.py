import pytest

pytest.register_assert_rewrite("tests.aos.edits.examples")
