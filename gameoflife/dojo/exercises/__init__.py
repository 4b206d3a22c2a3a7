"""What is handed out: the starters and the walkthrough. The folders are learners' files."""
