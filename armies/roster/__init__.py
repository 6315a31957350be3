"""A force as it goes to the table: one view model for the page and every other format."""
