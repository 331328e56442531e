"""How every layer says no."""


class Refusal(Exception):
    """Nothing changed. `code` is stable, and is the catalogue key of the message that `values` fill."""

    def __init__(self, code: str, /, **values: object) -> None:
        super().__init__(code, values)
        self.code = code
        self.values = values
