"""Property tests that fail when the case that they are about comes up too seldom."""

from hypothesis import given
from hypothesis import strategies as st


def given_often(*strategies, share):
    """Like `given`, for a function that returns whether its example was such a case. At least `share` must be."""

    def decorate(check):
        def test():
            outcomes = []

            @given(st.tuples(*strategies))
            def each(arguments):
                outcomes.append(bool(check(*arguments)))

            each()
            assert sum(outcomes) >= share * len(outcomes), f"only {sum(outcomes)} of {len(outcomes)} examples"

        return test

    return decorate
