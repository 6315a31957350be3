"""What the pages and routes of both apps share: who is asking, and the shapes of their JSON."""
