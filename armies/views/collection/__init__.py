"""The pages of an owner's collection."""
