"""Each shape, declared once. The API, the pages' forms and the CSV file all go through these."""
