"""From a draft to a force of the catalogue's units, with a report of what was assumed."""
