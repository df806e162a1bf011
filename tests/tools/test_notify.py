import pytest

from tests.support.context import make_context, result_of
from tools.errors import ToolError
from tools.notify import notify


def test_a_notice_past_the_limit_is_refused():
    context = make_context()
    result_of(notify.call(context, {"message": "a" * 3000}), context)
    context.notify.assert_called_once_with("a" * 3000)
    with pytest.raises(ToolError, match="at most 3000 characters"):
        notify.call(context, {"message": "a" * 3001})
