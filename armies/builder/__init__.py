"""The builder page as view models: what each region shows, and what each click does."""
