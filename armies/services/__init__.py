"""The only code that writes an owner or a force. Pages and the API both come through here."""
