"""The builder page: what each region shows, and what each click does."""
