"""The base of all typed data, and the bounded types that users' input is made of."""

from typing import Annotated, Literal, TypeVar, dataclass_transform

from msgspec import Meta, Struct, field

from takuroku_protocol import limits


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Data(Struct, frozen=True, gc=False):
    """Immutable, so it holds no cycles and the garbage collector can skip it."""


Role = Literal["gm", "player", "spectator"]

Id = Annotated[str, Meta(min_length=1, max_length=limits.ID_LENGTH)]
Seq = Annotated[int, Meta(ge=0, le=limits.SAFE_INTEGER)]
Number = Annotated[int, Meta(ge=-limits.NUMBER, le=limits.NUMBER)]
Text = Annotated[str, Meta(max_length=limits.TEXT_LENGTH)]
LongText = Annotated[str, Meta(max_length=limits.LONG_TEXT_LENGTH)]

COLOR_PATTERN = r"^(#[0-9a-fA-F]{6})?(?![\s\S])"
Color = Annotated[str, Meta(pattern=COLOR_PATTERN)]

PICTURE_PATTERN = r"^([0-9a-f]{64})?(?![\s\S])"
PictureId = Annotated[str, Meta(pattern=PICTURE_PATTERN)]

# One line that is not blank. A label may become a map's key, where `__proto__` stops a browser's decoder.
LABEL_PATTERN = r"^(?!__proto__$)(?=.*\S)[^\x00-\x1f\x7f]+(?![\s\S])"
Label = Annotated[str, Meta(max_length=limits.LABEL_LENGTH, pattern=LABEL_PATTERN)]

# The parts that each rule set brings: its side of a character, and the command that starts its scene.
SheetT = TypeVar("SheetT")
StartT = TypeVar("StartT")
