from ..transport import carried as carried  # TEMPORARY, the whole file
from ..transport import role as role
from ..transport import seats_taken as seats_taken
from ..transport import why_not_carried as why_not_carried
