from ...engine.document import DocumentError, Fault


class RosterError(DocumentError):
    """Why a file can't be read as a roster."""

    def __init__(self, message: str) -> None:
        super().__init__(Fault("", message))
