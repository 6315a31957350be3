"""`python -m bench.filling N` saves N forces, five to an owner, in the environment's database."""

import json
import sys

from django.db import connection, transaction

from config.commands.installation import disconnect, prepare

from .forces import TWENTY_UNITS

EACH_OWNER = 5
BATCH = 100


@transaction.atomic
def fill(count: int) -> None:
    """Each owner has a key, and each force a step, as if they had come through the services."""
    from armies.engine.document import read_stored_force
    from armies.models import Key, Owner, SavedForce, Step
    from armies.services import forces, owners, tokens

    first = forces.create(owners.create_owner()[0], read_stored_force(json.loads(TWENTY_UNITS)))
    for done in range(1, count, BATCH):
        size = min(BATCH, count - done)
        batch = Owner.objects.bulk_create(Owner() for _ in range(0, size, EACH_OWNER))
        Key.objects.bulk_create(Key(tokens.digest(str(owner)), owner.pk) for owner in batch)
        saved = SavedForce.objects.bulk_create(
            SavedForce(owner=batch[n // EACH_OWNER], document=first.document, seen=first.seen)
            for n in range(size)
        )
        Step.objects.bulk_create(
            Step(force=force, position=0, document=force.document) for force in saved
        )


if __name__ == "__main__":
    prepare()
    fill(int(sys.argv[1]))
    if connection.vendor == "postgresql":
        # Or its own clearing up after so many inserts would fall in the measurement.
        connection.cursor().execute("VACUUM ANALYZE")
        connection.cursor().execute("CHECKPOINT")
    disconnect()
