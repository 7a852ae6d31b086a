"""What several commands need: errors, users' files, colours' names and npm."""
