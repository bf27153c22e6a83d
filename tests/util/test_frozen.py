"""`@frozen` classes behave as frozen dataclasses do."""

from dataclasses import field, replace

from sqlfresh.util.frozen import frozen


@frozen
class Login:
    user: str
    password: str = field(default="", repr=False)
    attempts: int = field(default=0, compare=False)


@frozen(kw_only=True)
class Admin(Login):
    pass


def test_values_are_equal_by_their_class_and_their_compared_fields():
    login = Login("reader", "secret")
    assert {login, Login("reader", "secret"), replace(login, attempts=3)} == {login}
    others = [replace(login, password="other"), Admin("reader", "secret"), ("reader", "secret")]
    assert all(login != other and other != login for other in others)


def test_a_hidden_field_is_not_printed():
    assert repr(Login("reader", "secret")) == "Login(user='reader', attempts=0)"
