from . import clicks

EDITS = {do: function for do, (function, _) in clicks.EDITS.items()}  # TEMPORARY
