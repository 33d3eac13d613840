"""A stored episode as a captioned film, from the head camera or from outside."""
